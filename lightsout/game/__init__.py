"""A game in progress and what is kept of it. Time and randomness are passed in."""
