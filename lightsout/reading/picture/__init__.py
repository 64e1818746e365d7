"""Reading a board from a picture. `grid`, `kinds` and `reading` need no NumPy; the rest does."""
