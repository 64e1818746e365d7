"""The English that `statements` knows, as patterns. Each comment gives examples."""

import re

from lightsout.puzzle.wiring import PATTERNS
from lightsout.reading.symbols import COLOURS, MEANINGS, NAMES


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


COUNTS = {"two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "eight": "8"}
_N = r"([1-9][0-9]{0,8})(?![0-9]|\.[0-9])"
_LAST = r"(?![ ,]?\d)"
_IS = r"[\s\"',;]{0,4}(?:=|:|<-|is\b|are\b|of\b)?[\s\"']{0,4}"
_END = r"(?=\s*+(?:$|[,;.!?)\]}/|\"']|and\b))"
_LIGHT = r"(?:light|cell|tile|square|lamp|bulb|one|button)"

# Numbers that are plainly not cells.
TITLES = _any(
    r"https?://\S++",
    r"\b(?:goal|target|par)\W{1,3}\d++ (?:moves|presses|clicks|steps)",
    r"\b(?:level|stage|day|no|case|moves|presses|score|time|seed|id|out|in|page)\b"
    r"[\W_]{0,4}\d++(?::\d\d)*+(?![ ,/-]?[01]\b|/|x\d)",  # Level 101, Out[7]
    r"(?<!\S)#\d?[2-9]\d*+|(?<=[a-z] )#\d++",  # Puzzle #101
    r"\b\d{4}-\d\d-\d\d\b|\b\d\d?[/.]\d\d?[/.](?:19|20)\d\d\b",  # dates
    rf"\b\d\d?:[0-5]\d\b{_LAST}",  # times
    r"\+\d[\d -]{6,20}[2-9][\d -]*+|\b[2-9]\d\d-\d{4}\b(?!-)",  # telephone numbers
    r"(?<=\w)\.\.\.(?!\S)",  # Well...
)

SIZES = {
    "": _any(
        rf"(?<![\w.]){_N} ?(?:[x×]|by) ?{_N}(?![x×])",  # 3x4
        rf"(?:shape|dims?|size|dimensions)\W{{1,5}}{_N}(?:[, ]{{1,2}}{_N})?(?! ?[x×])[)\]]?{_LAST}",
        rf"(?<=\w)\[{_N}\]\[{_N}\](?= ?= ?\{{)",  # int board[3][4] = {
        rf"(?<![^\s,;(])[nm] ?= ?{_N}{_LAST}",  # n = 5
    ),
    "rows": _any(
        rf"\b(?:(?:n|num)_?rows?|rows|height|h(?= ?=)){_IS}{_N}{_LAST}",
        rf"\b{_N} (?:rows|high|tall)\b",
    ),
    "columns": _any(
        rf"\b(?:(?:n|num)_?cols?|cols|columns|width|w(?= ?=)){_IS}{_N}{_LAST}",
        rf"\b{_N} (?:columns|cols|wide)\b",
    ),
}

_GOAL = rf"\b(?:goal|target|aim|objective){_IS}(?:to (?:have |be )?)?"
_ALL = (
    rf"(?:(?:them|it|the {_LIGHT}s) )?(?:all|every(?:thing)?|each)"
    rf"(?: of)?(?: the)?(?: them| {_LIGHT}s?)?"
)
_AIM = (
    r"(?:(?:to be|turned|switched|be) )*+"
    r"(on|lit|off|out|dark|(?:the )?same|equal|alike|match|one colou?r|1s?|0s?)\b"
)
GOALS = _any(
    rf"{_GOAL}(?:{_ALL} |{_LIGHT}s )?{_AIM}(?<![01])(?: colou?r| state| direction)?{_END}",
    rf"(?:{_GOAL}|\b(?:turn|switch|get|make|want|need|set|end with)(?:s|ing)? ){_ALL} {_AIM}",
    rf"\b{_ALL} (?:must|should|ha(?:ve|s) to|needs? to) (?:end up )?{_AIM}",
    rf"\b(?:turn|switch) (on|off) {_ALL}|\b(light)(?: up)? {_ALL}",  # light them all
    rf"{_GOAL}all (?:at |to )?(\w|[^\w\s]){_END}",  # Goal: all N
)

_WRAP = r"wrap(?:s|ped|ping)?(?:[ _-]?a?round)?(?: edges)?"
_SWITCH = rf"(?:{_IS}(true|yes|on|1|false|no|off|0)\b)?"
WRAP = _any(
    rf"\b(no|without|not|doesn't|don't) {_WRAP}",
    rf"\b(?:{_WRAP}|torus|toroidal){_SWITCH}",
)
LIT_ONLY = _any(rf"\b(?:lit[ _-]only|only lit {_LIGHT}s (?:can|may) be pressed){_SWITCH}")
PATTERN = _any(
    rf"\b(?:pattern|moves){_IS}({'|'.join(PATTERNS)})\b",
    r"\b(knight|cross)(?:'s)? (?:pattern|moves?)",
    r"\bpattern ([01]++(?:-[01]++)*+)(?=[,;)])",  # as in the heading of an answer
)
STATE_LIST = _any(
    rf"\b(?:states|colou?rs|order|cycle){_IS}\[?"
    r"((?:[^\s,;]{1,9}, ?){1,15}[^\s,;\]]{1,9})\]?\s*+$",  # States: N, E, S, W
    r"(?<!\S)((?:[^\s,>-]{1,9} ?(?:->|→) ?){2,16}[^\s,.>-]{1,9})",  # off -> red -> green
)
STATE_COUNT = _any(
    rf"(?<![\w.])([0-9]{{1,2}}|{'|'.join(COUNTS)})[ -](?:states?|colou?rs?)\b",
    rf"\b(?:states|colou?rs|mod(?:ulo|ulus)?|k(?= ?=)){_IS}([0-9]{{1,2}})\b",
)
COUNTING = _any(
    r"\b(?:count|number|index)[a-z ]{0,24} from ([01])\b", r"\b([01])[ -](?:based|indexed)"
)
# A rule counts only among words that cannot take it back.
HARMLESS = _any(
    "an|the|this|that|my|our|its?|it's|is|are|has|have|with|and|on|of|in|at|here|here's|note",
    "board|grid|puzzle|game|level|lights?|out|each|every|all|edges?|sides|rules?|mode|size|drawn",
    "goal|buttons?|uses?|classic|standard|variant|matrix|array|int|bool|np|reshape",
)

_SYMBOL = (
    rf"(?:(?<![^\s(,;:\[])([^\s\w]|\w|{'|'.join([*NAMES, *COLOURS])})(?:'?s)?"
    r"|[\"'`](\S{1,12}?)[\"'`])"
)
_MEANING = (
    rf"(?:an? |the )?(?:{_LIGHT}s? (?:(?:that )?(?:is|are) )?)?(?:turned |switched )?"
    rf"({'|'.join(MEANINGS)})\b(?: {_LIGHT}s?)?"
)
_MEANS = (
    r"(?:\s*+(?:=>?|:|->|→)\s*+"
    r"| (?:is|are|means?|for|represents?|marks?|denotes?|stands? for|-) )"
)
LEGEND = _any(
    rf"{_SYMBOL}{_MEANS}{_MEANING}(?:{_END}|(?=\s++\S{{1,3}}\s*+[=:]))",  # X = on
    rf"{_SYMBOL} \(?{_MEANING}\)?, {_SYMBOL} \(?{_MEANING}\)?{_END}",  # X on, O off
    r"^\s*+(\S) \(?(on|off|lit|dark)\)?\s*+$",
)
LEGEND_REVERSED = _any(  # on: X
    rf"\b{_MEANING}{_MEANS}{_SYMBOL}(?:(?=\s*+(?:$|[,;)]|\.$))|(?= (?:and )?[a-z]{{2}}))"
)
NUMBERED = _any(  # R=0, G=1
    r"(?<![^\s(,;])(\w{1,9}|[^\w\s]) ?= ?([0-9])(?![\w.]|[ ,]{1,2}\d\b(?! ?=))"
)
EXPLAINED = _any(rf"{_SYMBOL} ?= ?([^\W\d_]{{2,20}}){_END}")  # 2 = green

# What is left of a line must match none of these, or it is not safe to ignore.
ABOUT_THE_BOARD = _any(
    r"\bwrap|\btor(?:us|oid)|\bperiodic|\b(?:ring|circle|loop) of\b|\bin a (?:ring|circle|loop)\b",
    r"\bdiagonal(?:s|ly)?\b.|.\bdiagonal|\bknight|\bhex(?:agon\w*+)?\b|^\W*+pattern\W{1,3}[a-z]",
    r"\b(?:8|eight) neighbo|\b(?:row|column)s? and (?:its |the )?(?:column|row)s?\b|not itself",
    r"\bwiring\b|\b(?:toggles|flips|turns|affects) (?:lights? )?\d",
    r"(?:->|→) ?(?:\d|(?-i:[A-Z]++)\d*+\b)",
    r"lit[ _-]only|\bonly\b.{0,30}\b(?:lit|press)",
    r"\b(?:states|colou?rs)\W{0,2}[:=]|\d.states?\b",
    r"^\W*+(?:goal|target)\W{0,2}[:=]|\b(?:goal|target|aim)\b.{0,80}\b(?:on|lit|same)\W*+$",
    r"\b(?:inverted|reversed|transposed?)\b|^[\s)\]]*+\.T\b|\border ?= ?.F",
    r"^[\s\])]*+\* ?\w++[\s\])]*+$|^\W*+for \w+ in\b",  # code that repeats a list
)
# Together, these two are a legend in words that are not known.
A_SYMBOL = _any(
    r"(?<![^\s(\"'])[xo01#*.](?:'?s)?(?![^\s,)\"'])(?! (?:light|more|left|cell|tile|of))",
    r"\b(?:dots|zeroe?s|hashes|dashes|crosses|stars|blanks)\b",
)
A_STATE = _any(rf"\b(?:lit|unlit|dark|off|on(?={_END}| {_LIGHT}))\b")
