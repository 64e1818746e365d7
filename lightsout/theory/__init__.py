"""What is true of every classic board of a size."""
