"""The Solve screen."""
