"""The one board view, which every screen draws through. Its looks are in board.css."""
