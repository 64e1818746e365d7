"""From bytes or text to plain characters with one kind of line end."""

import re
import unicodedata

from lightsout.messages import _
from lightsout.puzzle.errors import BoardError, TooLarge

MOST_CHARACTERS = 320_000_000  # room for 10,000×10,000 with ", " between the cells

_NARROW = ["utf_8", "utf_16", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# Zero-width marks, emoji selectors, keycaps and skin tones.
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u20e3\ufe00-\ufe0f\ufeff🏻-🏿]")
_TYPOGRAPHY = str.maketrans("‘’“”\x85\u2028\u2029│┃║⎡⎢⎣⎤⎥⎦", "''\"\"\n\n\n|||      ")


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace")


def encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # the page fetches it only for a file

    best = from_bytes(data, cp_isolation=_WIDE if 0 in data else _NARROW, threshold=100).best()
    if best is None:
        raise _not_text()
    return best.encoding


def plain_text(source: str | bytes) -> str:
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"a board is read from str or bytes, not {type(source).__name__}")
    text = source if isinstance(source, str) else decode(source)
    if len(text) > MOST_CHARACTERS:
        raise too_long()
    if "\0" in text:
        raise _not_text()
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _UNSEEN.sub("", text)).translate(_TYPOGRAPHY)
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    if "\r" in text:
        text = re.sub("\r\r?\n|\r", "\n", text)
    return text.rstrip("\x1a")


def too_long() -> TooLarge:
    return TooLarge(_("This text is past the limit of {most} characters.", most=MOST_CHARACTERS))


def _not_text() -> BoardError:
    return BoardError(_("This is not text. Give the board as a text file, such as .txt or .csv."))
