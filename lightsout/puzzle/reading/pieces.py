"""Step 2: cut the text into pieces that may each be a row: lines, or innermost brackets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lightsout.puzzle.board import LONGEST_SIDE
from lightsout.puzzle.errors import BoardError, TooLarge

_MOST_PIECES = 5 * LONGEST_SIDE
_QUOTING = re.compile(r"^\s*(?:#>|>>>|>(?= )|//(?= ))(?: >(?= ))*")
_COMMENT = re.compile(r"(?<=[\s,])(?://(?= )|# ?(?=(?:[^\W_]{1,2} )?[^\W\d_]{3})).*")
_LATEX = re.compile(r"\\(?:begin|end)\{\w+\*?\}(?:\{[clr| ]+\})?|\\hline|\\[][]|\\left|\\right")
_SUBSCRIPTS = re.compile(r"(?<=\w)(?:\[ *[\w,]{0,9} *\])+(?= *[={])")
_BOX = re.compile(r"\[([^][,;\s]{1,3}| )\]|\(([^(),])\)")
_BRACKET = re.compile(r"[][(){}]")


@dataclass
class Piece:
    line: int
    text: str
    last_line: int = 0
    # The bracket around it and the one around that, by where they open.
    bracket: int | None = None
    parent: int | None = None
    # A list within a list, and so one row whatever its length.
    nested: bool = False
    # Between the brackets of a list, where only code belongs.
    code: bool = False
    # What `name:` or `name =` called it.
    name: str = ""
    labelled: bool = False
    # For a line of column labels, how many there are.
    column_labels: int = 0

    def __post_init__(self) -> None:
        self.last_line = self.last_line or self.line


def at_line(line: int, message: str) -> BoardError:
    return BoardError(f"Line {line}: {message}")


def cut_up(text: str) -> list[Piece]:
    """Blank lines are left out; they show as gaps in the line numbers."""
    pieces = _bracketed(_lines(text)) if any(bracket in text for bracket in "[({") else _lines(text)
    kept = _capped(piece for piece in pieces if piece.text.strip(" "))
    return _uncommented(list(kept))


def _capped(pieces: Iterator[Piece]) -> Iterator[Piece]:
    for count, piece in enumerate(pieces):
        if count == _MOST_PIECES:
            raise _too_many()
        yield piece


def _too_many() -> TooLarge:
    return TooLarge(f"This text has too many rows: the limit is {LONGEST_SIDE:,}.")


def _lines(text: str) -> Iterator[Piece]:
    start, number = 0, 1
    while start < len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        yield Piece(number, _undecorated(text[start:end].rstrip("\r")))
        start, number = end + 1, number + 1
        if number > 2 * _MOST_PIECES:
            raise _too_many()


def _undecorated(line: str) -> str:
    """A line without the marks that programs and documents put around data."""
    if ">" in line or "/" in line:
        line = _QUOTING.sub("", line)
    if "/" in line or "#" in line:
        comment = _COMMENT.search(line)
        # "# on off" and "# XXX" may be cells; a comment has a varied word in it.
        if comment and (comment[0][0] == "/" or len(set(comment[0])) > 4):
            line = line[: comment.start()]
    if "\\" in line:
        line = _LATEX.sub("", line)
    if "[" in line or "(" in line:
        line = _SUBSCRIPTS.sub("", line)
        line = re.sub(r"\[,([0-9]+)\]", r"\1", line)  # R's labels
        line = re.sub(
            r"^ *\[([0-9]+),\]|^ *\[1\](?= +[\w\"])", lambda m: f"{m[1]}:" * bool(m[1]), line
        )
        if len(line.strip()) > 3 and not _BOX.sub("", line).strip():
            return "|".join(["", *(a or b for a, b in _BOX.findall(line)), ""])
    return "" if line.lstrip().startswith("```") and line.strip(" `").isalpha() else line


@dataclass
class _Bracket:
    id: int
    opener: str
    parts: list[Piece] = field(default_factory=list)
    nests: bool = False


def _bracketed(lines: Iterator[Piece]) -> Iterator[Piece]:
    """A piece for each innermost bracket, and for each stretch of text outside them."""
    stack: list[_Bracket] = []
    opened = 0
    for line in lines:
        outside, start = "", 0
        for match in _BRACKET.finditer(line.text):
            before, start = line.text[start : match.start()], match.end()
            if stack:
                stack[-1].parts.append(Piece(line.line, before))
            else:
                outside += before
            if match[0] in "[({":
                if (opened := opened + 1) > _MOST_PIECES:
                    raise _too_many()
                if stack:
                    yield Piece(line.line, outside, code=True)
                    outside = ""
                    yield from _as_code(stack[-1])
                stack.append(_Bracket(opened, match[0]))
            elif not stack:
                outside += match[0]
            elif _is_aside(stack, outside):
                outside += f" {stack.pop().parts[0].text} "
            else:
                yield Piece(line.line, outside, code=True)
                outside = ""
                yield from _closed(stack.pop(), stack[-1] if stack else None)
        rest = line.text[start:]
        if stack:
            yield Piece(line.line, outside, code=True)
            stack[-1].parts.append(Piece(line.line, rest))
        else:
            yield Piece(line.line, outside + rest)
    if stack and (len(stack) > 1 or stack[0].nests or stack[0].opener != "("):
        raise at_line(line.line, "a bracket is never closed. Is the end of the board missing?")
    for bracket in stack:
        yield from bracket.parts


def _is_aside(stack: list[_Bracket], before: str) -> bool:
    """A remark in a title, such as "Level 3 (1 = lit)"."""
    only = stack[0]
    if len(stack) > 1 or only.nests or len(only.parts) > 1 or only.opener != "(":
        return False
    return before.endswith(" ") and bool(before.strip()) and "," not in only.parts[0].text


def _as_code(bracket: _Bracket) -> Iterator[Piece]:
    bracket.nests = True
    for part in bracket.parts:
        yield Piece(part.line, part.text.strip(" \t,;"), parent=bracket.id, code=True)
    bracket.parts.clear()


def _closed(bracket: _Bracket, parent: _Bracket | None) -> Iterator[Piece]:
    if bracket.nests:
        yield from _as_code(bracket)
        return
    parts, parent_id = bracket.parts, parent.id if parent else None
    several_rows = any(mark in part.text for part in parts for mark in ";\"'")
    nested = parent is not None and parent.opener != "("
    if nested and not several_rows and len(parts) > 1:  # folded to fit the screen
        parts = [Piece(parts[0].line, " ".join(part.text for part in parts), parts[-1].line)]
    for part in parts:
        part.bracket, part.parent, part.nested = bracket.id, parent_id, nested
        yield part


def _uncommented(pieces: list[Piece]) -> list[Piece]:
    """Without a # or bullet that starts every line and cannot be a cell."""
    for mark in "#%*-":
        if pieces and all(piece.text.lstrip().startswith(mark + " ") for piece in pieces):
            rests = [piece.text.lstrip()[1:] for piece in pieces]
            symbols = set().union(*(rest[:200] for rest in rests)) - set(" ,\t")
            if mark not in symbols and len(symbols) > 1:
                for piece, rest in zip(pieces, rests, strict=True):
                    piece.text = rest
    return pieces
