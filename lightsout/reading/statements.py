"""What prose and code say about the board: its size, its symbols, its rules and its goal."""

import re
from collections.abc import Callable

from lightsout.messages import N_
from lightsout.puzzle.wiring import PATTERNS
from lightsout.reading.account import Account, Size
from lightsout.reading.lines import Line
from lightsout.reading.symbols import COLOURS, MEANINGS, NAMES


def _re(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_N = r"([1-9][0-9]{0,8})(?![0-9]|\.[0-9])"
_IS = r"[\s\"',;]{0,4}(?:=|:|<-|is\b|are\b|of\b)?[\s\"']{0,4}"
_END = r"(?=\s*+(?:$|[,;.!?)\]}/|\"']|and\b))"
_COUNTS = "two three four five six seven eight".split()
_COUNT = rf"(?<![\w.])([0-9]{{1,2}}|{'|'.join(_COUNTS)})"
_LIGHTS = r"(?:light|cell|tile|square|lamp|bulb|one|button)"
_ALL = rf"(?:(?:them|it|the {_LIGHTS}s) )?(?:all|every(?:thing)?|each)(?: of)?(?: the)?(?: them| {_LIGHTS}s?)?"
_AIM = r"(?:(?:to be|turned|switched|be) )*+(on|lit|off|out|dark|(?:the )?same|equal|alike|match|one colou?r|1s?|0s?)\b"
_GOAL = rf"\b(?:goal|target|aim|objective){_IS}(?:to (?:have |be )?)?"
_PATTERN = "|".join(PATTERNS)
_SYMBOL = rf"(?:(?<![^\s(,;:\[])([^\s\w]|[^\W_](?='?s\b)|\w|{'|'.join([*NAMES, *COLOURS])})(?:'?s)?|[\"'`](\S{{1,12}}?)[\"'`])"
_MEANING = rf"(?:an? |the )?(?:{_LIGHTS}s? (?:(?:that )?(?:is|are) )?)?(?:turned |switched )?({'|'.join(MEANINGS)})\b(?: {_LIGHTS}s?)?"
_MEANS = (
    r"(?:\s*+(?:=>?|:|->|→)\s*+| (?:is|are|means?|for|represents?|marks?|denotes?|stands? for|-) )"
)

# Numbers that are plainly not cells.
_TITLE = _re(
    r"https?://\S++|\b(?:goal|target|par)\W{1,3}\d++ (?:moves|presses|clicks|steps)"
    r"|\b(?:level|stage|day|no|case|moves|presses|score|time|seed|id|out|in|page)\b[\W_]{0,4}\d++(?::\d\d)*+(?![ ,/-]?[01]\b|/|x\d)"
    r"|\b\d{4}-\d\d-\d\d\b|\b\d\d?[/.]\d\d?[/.](?:19|20)\d\d\b|\b\d\d?:[0-5]\d\b(?![ ,]?\d)|\+\d[\d -]{6,}[2-9][\d -]*+"
    r"|\b[2-9]\d\d-\d{4}\b(?!-)|(?<=\w)\.\.\.(?!\S)|(?<!\S)#\d?[2-9]\d*+|(?<=[a-z] )#\d++"
)
_SIZES = (
    (_re(rf"(?<![\w.]){_N} ?(?:[x×]|by) ?{_N}(?![x×])"), ""),
    (
        _re(
            rf"(?:shape|dims?|size|dimensions)\W{{1,5}}(?:c\()?{_N}(?:[, ]{{1,2}}{_N})?[)\]]?(?![ ,]?\d)"
        ),
        "",
    ),
    (_re(rf"(?<=\w)\[{_N}\]\[{_N}\](?= ?= ?\{{)"), ""),
    (_re(rf"(?<![^\s,;(])[nm] ?= ?{_N}(?![ ,]?\d)"), ""),
    (
        _re(
            rf"\b(?:(?:n|num)_?rows?|rows|height|h(?= ?=)){_IS}{_N}(?![ ,]?\d)|\b{_N} (?:rows|high|tall)\b"
        ),
        "rows",
    ),
    (
        _re(
            rf"\b(?:(?:n|num)_?cols?|cols|columns|width|w(?= ?=)){_IS}{_N}(?![ ,]?\d)|\b{_N} (?:columns|cols|wide)\b"
        ),
        "columns",
    ),
)
_GOALS = (
    _re(rf"{_GOAL}(?:{_ALL} |{_LIGHTS}s )?{_AIM}(?<![01])(?: colou?r| state| direction)?{_END}"),
    _re(rf"(?:{_GOAL}|\b(?:turn|switch|get|make|want|need|set|end with)(?:s|ing)? ){_ALL} {_AIM}"),
    _re(rf"\b{_ALL} (?:must|should|ha(?:ve|s) to|needs? to) (?:end up )?{_AIM}"),
    _re(rf"\b(?:turn|switch) (on|off) {_ALL}|\b(light)(?: up)? {_ALL}"),
    _re(rf"{_GOAL}all (?:at |to )?(\w|[^\w\s]){_END}"),
)
_SWITCH = rf"(?:{_IS}(true|yes|on|1|false|no|off|0)\b)?"
_RULES: tuple[tuple[str, re.Pattern[str], Callable[[str], object]], ...] = (
    (
        "wrap",
        _re(r"\b(no|without|not|doesn't|don't) wrap(?:s|ped|ping)?(?:[ -]?a?round)?"),
        lambda v: False,
    ),
    (
        "wrap",
        _re(rf"\b(?:wrap(?:s|ped|ping)?(?:[ _-]?a?round)?(?: edges)?|torus|toroidal){_SWITCH}"),
        lambda v: _yes(v),
    ),
    (
        "lit_only",
        _re(rf"\b(?:lit[ _-]only|only lit {_LIGHTS}s (?:can|may) be pressed){_SWITCH}"),
        lambda v: _yes(v),
    ),
    (
        "pattern",
        _re(
            rf"\b(?:pattern|moves){_IS}({_PATTERN})\b|\b(knight|cross)(?:'s)? (?:pattern|moves?)|\bpattern ([01]++(?:-[01]++)*+)(?=[,;)])"
        ),
        str.lower,
    ),
    (
        "states",
        _re(
            rf"\b(?:states|colou?rs|order|cycle){_IS}\[?((?:[^\s,;]{{1,9}}, ?){{1,15}}[^\s,;\]]{{1,9}})\]?\s*+$"
        ),
        lambda v: _listed(v),
    ),
    (
        "states",
        _re(r"(?<!\S)((?:[^\s,>-]{1,9} ?(?:->|→) ?){2,16}[^\s,.>-]{1,9})"),
        lambda v: _listed(v),
    ),
    (
        "states",
        _re(
            rf"{_COUNT}[ -](?:states?|colou?rs?)\b|\b(?:states|colou?rs|mod(?:ulo|ulus)?|k(?= ?=)){_IS}([0-9]{{1,2}})\b"
        ),
        lambda v: _count(v),
    ),
)
_LEGENDS = (
    _re(rf"{_SYMBOL}{_MEANS}{_MEANING}(?:{_END}|(?=\s++\S{{1,3}}\s*+[=:]))"),
    _re(rf"{_SYMBOL} \(?{_MEANING}\)?, {_SYMBOL} \(?{_MEANING}\)?{_END}"),
)
_LEGEND_REVERSED = _re(
    rf"\b{_MEANING}{_MEANS}{_SYMBOL}(?:(?=\s*+(?:$|[,;)]|\.$))|(?= (?:and )?[a-z]{{2}}))"
)
_COUNTING = _re(r"\b(?:count|number|index)[a-z ]{0,24} from ([01])\b|\b([01])[ -](?:based|indexed)")
_NUMBERED = _re(r"(?<![^\s(,;])(\w{1,9}|[^\w\s]) ?= ?([0-9])(?![\w.]|[ ,]{1,2}\d\b(?! ?=))")
_EXPLAINED = _re(rf"{_SYMBOL} ?= ?([^\W\d_]{{2,20}}){_END}")
# A rule counts only among words that cannot take it back.
_PLAIN = {
    *"a an the this that my our it its it's is are has have with and on of in at here here's note s"
    " board grid puzzle game level lights light out each every all edges edge sides rule rules mode"
    " size matrix array int bool drawn goal button buttons uses use np reshape classic standard variant".split()
}
_ABOUT_THE_BOARD = _re(
    r"\bwrap|\btor(?:us|oid)|\bperiodic|\bdiagonal(?:s|ly)?\b.|.\bdiagonal|\bknight|\bhex(?:agon\w*+)?\b|lit[ _-]only"
    r"|\bonly\b.{0,30}\b(?:lit|press)|\b(?:states|colou?rs)\W{0,2}[:=]|\d.states?\b|\bwiring\b|\b(?:8|eight) neighbo"
    r"|\b(?:row|column)s? and (?:its |the )?(?:column|row)s?\b|not itself|\b(?:invert|transpos|revers)ed\b"
    r"|\b(?:ring|circle|loop) of\b|\bin a (?:ring|circle|loop)\b|^\W*+pattern\W{1,3}[a-z]"
    r"|\b(?:toggles|flips|turns|affects) (?:lights? )?\d|(?:->|→) ?(?:\d|(?-i:[A-Z]++)\d*+\b)"
    r"|^\W*+(?:goal|target)\W{0,2}[:=]|\b(?:goal|target|aim)\b.{0,80}\b(?:on|lit|same)\W*+$"
    r"|^[\s)\]]*+\.T\b|\btranspose\b|\border ?= ?.F|^[\s\])]*+\* ?\w++[\s\])]*+$|^\W*+for \w+ in\b"
)
# Together, these are a legend in words that are not known.
_A_SYMBOL = _re(
    r"(?<![^\s(\"'])[xo01#*.](?:'?s)?(?![^\s,)\"'])(?! (?:light|more|left|cell|tile|of))"
    r"|\b(?:dots|zeroe?s|hashes|dashes|crosses|stars|blanks)\b"
)
_A_STATE = _re(rf"\b(?:lit|unlit|dark|off|on(?={_END}| {_LIGHTS}))\b")


def hear(line: Line, account: Account) -> str:
    """Notes down what a line states, and returns the rest of it."""
    rest = _TITLE.sub(" ", line.text)
    sizes: list[Size] = []

    def take(pattern: re.Pattern[str]) -> list[list[str]]:
        nonlocal rest
        found = [list(filter(None, match.groups())) for match in pattern.finditer(rest)]
        if found:
            rest = pattern.sub(" ", rest)
        return found

    def explain(symbol: str, meaning: str) -> None:
        symbol = NAMES.get(symbol.lower(), symbol)
        if account.legend.setdefault(symbol, (meaning, line))[0] != meaning:
            raise line.error(N_("Line {line}: {text} contradicts what was said before it."))
        account.used.add(line.number)

    stated = [("goal", _goal(aim)) for pattern in _GOALS for (aim,) in take(pattern)]
    for (first,) in take(_COUNTING):
        account.count_from = int(first)
        account.used.add(line.number)
    numbered = dict(_NUMBERED.findall(rest))
    if len(numbered) > 1 and sorted(map(int, numbered.values())) == list(range(len(numbered))):
        stated.append(("states", sorted(numbered, key=numbered.__getitem__)))
        take(_NUMBERED)
    rules = [(key, value("".join(found))) for key, rule, value in _RULES for found in take(rule)]
    for found in [found for pattern in _LEGENDS for found in take(pattern)]:
        for symbol, meaning in zip(found[::2], found[1::2], strict=True):
            explain(symbol, MEANINGS[meaning.casefold()])
    for meaning, symbol in take(_LEGEND_REVERSED):
        explain(symbol, MEANINGS[meaning.casefold()])
    for symbol, _word in take(_EXPLAINED):
        explain(symbol, "?")
    for pattern, side in _SIZES:
        sizes += [Size(line, tuple(map(int, found)), side) for found in take(pattern)[:9]]
    words = set(re.findall(r"[^\W\d_]{2,}(?:'\w++)?", rest.lower())) - _PLAIN
    if rules and words:
        raise not_understood(line)
    for key, value in stated + rules:
        account.settle(line, key, value)
    if stated or rules:
        account.used.add(line.number)
        account.notes.append(line.says(N_("Line {line} was read as a rule: {text}.")))
    code = re.search(r"=|\w\(|^\W*+\.", line.text)
    account.sizes += [size._replace(passing=bool(words) and not code) for size in sizes]
    return rest


def refuse_if_about_the_board(line: Line, rest: str) -> None:
    if _ABOUT_THE_BOARD.search(rest) or (_A_SYMBOL.search(rest) and _A_STATE.search(rest)):
        raise not_understood(line)


def not_understood(line: Line) -> Exception:
    return line.error(
        N_(
            "Line {line}: {text} seems to say something about the board that cannot be used. "
            "Reword it or take it out."
        )
    )


def _yes(value: str) -> bool:
    return value.lower() not in ("false", "no", "off", "0")


def _count(value: str) -> int:
    return int(value) if value.isdigit() else _COUNTS.index(value.lower()) + 2


def _listed(value: str) -> list[str]:
    return list(dict.fromkeys(s.strip(" \"'") for s in re.split(",|->|→", value)))


def _goal(aim: str) -> str | tuple[str]:
    """A name, or the symbol that every light is to show."""
    if aim.lower() in ("on", "lit", "light", "off", "out", "dark"):
        return "off" if aim.lower() in ("off", "out", "dark") else "on"
    return (aim[0],) if len(aim) <= 2 else "same"
