"""What can be wrong with a board that someone supplies."""


class BoardError(ValueError):
    """The input is unreadable, inconsistent or past a limit. The message says which."""


class TooLarge(BoardError):
    pass


class NewerLink(BoardError):
    pass


def quoted(text: str) -> str:
    """Someone's text, short and printable enough for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
