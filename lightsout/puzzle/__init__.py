"""Boards, wirings and pressing, and their written forms."""
