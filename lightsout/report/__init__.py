"""Answers and facts put into words, for the page and the command alike."""
