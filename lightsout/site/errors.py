class SiteError(Exception):
    """Building or serving cannot go on. The message says what to do."""
