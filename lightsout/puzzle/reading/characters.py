"""Step 1: from bytes or text to plain characters with one kind of line end."""

import codecs
import re
import unicodedata

from lightsout.puzzle.errors import BoardError, TooLarge

MOST_CHARACTERS = 320_000_000  # room for 10,000×10,000 with ", " between the cells

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Zero-width marks, emoji selectors, keycaps and skin tones.
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u20e3\ufe00-\ufe0f\ufeff🏻-🏿]")
_TYPOGRAPHY = str.maketrans("‘’“”\x85\u2028\u2029│┃║⎡⎢⎣⎤⎥⎦", "''\"\"\n\n\n|||      ")


def plain_text(source: str | bytes) -> str:
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"a board is read from str or bytes, not {type(source).__name__}")
    if len(source) > MOST_CHARACTERS:
        raise TooLarge(f"This text is past the limit of {MOST_CHARACTERS:,} characters.")
    text = source if isinstance(source, str) else decode(source)
    if "\0" in text:
        raise BoardError("This is not text. Give the board as a text file, such as .txt or .csv.")
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _UNSEEN.sub("", text)).translate(_TYPOGRAPHY)
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    # A lone CR ends a line; before an LF it is trailing space, which spares a copy of the text.
    return re.sub("\r(?!\r?\n)", "\n", text).rstrip("\x1a") if "\r" in text else text.rstrip("\x1a")


def decode(data: bytes) -> str:
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, wide encodings show in where the zero bytes of plain characters fall.
    head = data[:4096]
    if 0 not in head:
        return "utf-8"
    order = "le" if head[1::2].count(0) > head[::2].count(0) else "be"
    wide = head[2::4] if order == "le" else head[1::4]
    if len(data) % 4 == 0 and max(wide, default=2) <= 1:
        return "utf-32-le" if head[0] or head[1] else "utf-32-be"
    return f"utf-16-{order}"
