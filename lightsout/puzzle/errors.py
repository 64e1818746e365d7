"""What can be wrong with a board that someone supplies."""


class BoardError(ValueError):
    """The input is unreadable, inconsistent or past a limit. The message says which."""


class TooLarge(BoardError):
    pass


class NewerLink(BoardError):
    pass


class UnclearSymbols(BoardError):
    """The board was read, but not which of its symbols means lit."""

    def __init__(self, symbols: list[str]) -> None:
        self.symbols = symbols
        choice = " or ".join(map(quoted, symbols))
        super().__init__(
            f"Cannot tell whether {choice} means lit. "
            f"Name the lit symbol, as in --lit {quoted(symbols[0])}."
        )

    def __reduce__(self) -> tuple[type, tuple[list[str]]]:
        return type(self), (self.symbols,)


def quoted(text: str) -> str:
    """Someone's text, short and printable enough for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
