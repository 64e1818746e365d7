"""What prose and code say about the board: its size, its symbols, its rules and its goal."""

import re

from lightsout.messages import N_
from lightsout.puzzle.errors import BoardError
from lightsout.reading import phrases
from lightsout.reading.account import Account, Size
from lightsout.reading.lines import Line
from lightsout.reading.symbols import MEANINGS, NAMES


class _Unheard:
    """A line from which phrases are taken, one kind after another."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, phrase: re.Pattern[str]) -> list[list[str]]:
        found = [list(filter(None, match.groups())) for match in phrase.finditer(self.text)]
        if found:
            self.text = phrase.sub(" ", self.text)
        return found

    def words(self, phrase: re.Pattern[str]) -> list[str]:
        return ["".join(found) for found in self.take(phrase)]


def hear(line: Line, account: Account) -> str:
    """Notes down what a line states, and returns the rest of it."""
    rest = _Unheard(phrases.TITLES.sub(" ", line.text))
    goals = [("goal", _goal(aim)) for aim in rest.words(phrases.GOALS)]
    for first in rest.words(phrases.COUNTING):
        account.count_from = int(first)
        account.use(line)
    numbered, rules = _numbered_states(rest), _rules(rest)
    for symbol, meaning in _legend(rest):
        if account.legend.setdefault(symbol, (meaning, line))[0] != meaning:
            raise line.error(N_("Line {line}: {text} contradicts what was said before it."))
        account.use(line)
    sizes = [
        Size(line, tuple(map(int, numbers)), side)
        for side, phrase in phrases.SIZES.items()
        for numbers in rest.take(phrase)[:9]
    ]
    words = re.findall(r"[^\W\d_]{2,}(?:'\w++)?", rest.text)
    sentence = not all(map(phrases.HARMLESS.fullmatch, words))
    if rules and sentence:
        raise not_understood(line)
    for key, value in (stated := [*goals, *numbered, *rules]):
        account.settle(line, key, value)
    if stated:
        account.use(line, N_("Line {line} was read as a rule: {text}."))
    passing = sentence and not re.search(
        r"=|\w\(|^[\s)\]]*+\.", line.text
    )  # code means what it says
    account.sizes += [size._replace(passing=passing) for size in sizes]
    return rest.text


def refuse_if_about_the_board(line: Line, rest: str) -> None:
    legend = phrases.A_SYMBOL.search(rest) and phrases.A_STATE.search(rest)
    if legend or phrases.ABOUT_THE_BOARD.search(rest):
        raise not_understood(line)


def not_understood(line: Line) -> BoardError:
    return line.error(
        N_(
            "Line {line}: {text} seems to say something about the board that cannot be used. "
            "Reword it or take it out."
        )
    )


def _goal(aim: str) -> str | tuple[str]:
    """A name, or the symbol that every light is to show."""
    if aim.lower() in ("on", "lit", "light"):
        return "on"
    if aim.lower() in ("off", "out", "dark"):
        return "off"
    return (aim[0],) if len(aim) <= 2 else "same"


def _numbered_states(rest: _Unheard) -> list[tuple[str, object]]:
    numbers = dict(phrases.NUMBERED.findall(rest.text))
    if len(numbers) < 2 or sorted(map(int, numbers.values())) != list(range(len(numbers))):
        return []
    if all(name.lower() in MEANINGS for name in numbers):
        return []  # on = 1 is a legend
    rest.take(phrases.NUMBERED)
    return [("states", sorted(numbers, key=numbers.__getitem__))]


def _rules(rest: _Unheard) -> list[tuple[str, object]]:
    rules: list[tuple[str, object]] = []
    for key, phrase in (("wrap", phrases.WRAP), ("lit_only", phrases.LIT_ONLY)):
        rules += [(key, v.lower() in ("", "true", "yes", "on", "1")) for v in rest.words(phrase)]
    rules += [("pattern", name.lower()) for name in rest.words(phrases.PATTERN)]
    for listed in rest.words(phrases.STATE_LIST):
        symbols = (symbol.strip(" \"'") for symbol in re.split(",|->|→", listed))
        rules.append(("states", list(dict.fromkeys(symbols))))
    counts = rest.words(phrases.STATE_COUNT)
    return rules + [("states", phrases.COUNTS.get(count.lower(), count)) for count in counts]


def _legend(rest: _Unheard) -> list[tuple[str, str]]:
    pairs = [found[i : i + 2] for found in rest.take(phrases.LEGEND) for i in (0, 2) if found[i:]]
    pairs += [found[::-1] for found in rest.take(phrases.LEGEND_REVERSED)]
    pairs += rest.take(phrases.EXPLAINED)
    return [(NAMES.get(s.lower(), s), MEANINGS.get(word.lower(), "?")) for s, word in pairs]
