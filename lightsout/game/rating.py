"""How good a win was."""

# Each rating, with the most presses it allows as a percentage of the fewest.
LIMITS = {"Perfect": 100, "Excellent": 115, "Good": 135, "Fair": 180}
LOWEST = "Keep trying"
RATINGS = (*LIMITS, LOWEST)


def most_presses(name: str, fewest: int) -> int:
    return fewest * LIMITS[name] // 100


def rating(presses: int, fewest: int) -> str:
    return next((name for name in LIMITS if presses <= most_presses(name, fewest)), LOWEST)
