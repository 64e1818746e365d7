"""The stored form of games, settings and records, as docs/storage.md describes it."""

import json
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from lightsout.game.clock import Clock
from lightsout.game.dealing import DIFFICULTIES, RANGES
from lightsout.game.game import LONGEST_PLAYED, UNDO, Game
from lightsout.game.records import Records, Win
from lightsout.puzzle.links import read_query, write_query

VERSION = 1
Fields = dict[str, Any]
T = TypeVar("T")

_FLAGS = ("paused", "retried", "assisted", "revealed")
_LONGEST_TIME = 10**12
board_key = lru_cache(maxsize=2)(write_query)


class Damaged(ValueError):
    pass


class FromNewerRelease(ValueError):
    pass


class Settings(NamedTuple):
    size: int = 5
    difficulty: str = "normal"
    hide_clock: bool = False
    shortcuts: bool = True


def encode(fields: Fields) -> str:
    return json.dumps({"version": VERSION, **fields})


def decode(text: str, read: Callable[[Fields], T]) -> T:
    try:
        fields = json.loads(text)
        version = _whole(fields["version"], 1, 10**9)
        if version == VERSION:
            return read(fields)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise Damaged from error
    raise FromNewerRelease


def _check(holds: bool) -> None:
    if not holds:
        raise Damaged


def _whole(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Damaged
    return value


def _flag(value: object) -> bool:
    _check(isinstance(value, bool))
    return bool(value)


def _level(size: object, difficulty: str) -> tuple[int, str]:
    _check(difficulty in DIFFICULTIES)
    return _whole(size, min(RANGES), max(RANGES)), difficulty


def write_settings(settings: Settings) -> Fields:
    return settings._asdict()


def read_settings(fields: Fields) -> Settings:
    level = _level(fields["size"], fields["difficulty"])
    return Settings(*level, _flag(fields["hide_clock"]), _flag(fields["shortcuts"]))


def write_game(game: Game, now: float) -> Fields:
    return {
        "id": game.id,
        "board": board_key(game.first),
        "moves": game.moves,
        "time": game.clock.elapsed(now),
        "difficulty": game.difficulty,
        "day": game.day and game.day.isoformat(),
        **{flag: getattr(game, flag) for flag in _FLAGS},
    }


def read_game(fields: Fields) -> Game:
    _check(isinstance(fields["id"], str) and isinstance(fields["moves"], list))
    first = read_query(fields["board"], LONGEST_PLAYED)
    game = Game.on(first, fields["id"])
    for move in fields["moves"]:
        cell = divmod(_whole(move, UNDO, first.rows * first.columns - 1), first.columns)
        before, game = game, game.undo(0) if move == UNDO else game.press(cell, 0)
        _check(game is not before)
    if fields["difficulty"] is not None:
        _level(first.rows, fields["difficulty"])
    flags: Fields = {flag: _flag(fields[flag]) for flag in _FLAGS}
    # However the page was left, a game under way has been out of sight since.
    flags["paused"] |= game.clock.running
    return game._replace(
        clock=Clock(_whole(fields["time"], 0, _LONGEST_TIME)),
        difficulty=fields["difficulty"],
        day=None if fields["day"] is None else date.fromisoformat(fields["day"]),
        **flags,
    )


def read_current(fields: Fields) -> tuple[Game, bool]:
    return read_game(fields), _flag(fields["open"])


def read_shelf(fields: Fields) -> list[Fields]:
    """Left undecoded: only a game that is taken down is worth replaying."""
    _check(all(isinstance(game["board"], str) for game in fields["games"]))
    return list(fields["games"])


def write_records(records: Records) -> Fields:
    dailies = {day.isoformat(): offset for day, offset in sorted(records.dailies.items())}
    return {"wins": records.wins, "dailies": dailies}


def read_records(fields: Fields) -> Records:
    records = Records({}, {})
    for game, (size, difficulty, presses, fewest, time) in fields["wins"].items():
        records.wins[game] = Win(
            *_level(size, difficulty),
            _whole(presses, fewest, 10**9),
            _whole(fewest, 1, size * size),
            None if time is None else _whole(time, 0, _LONGEST_TIME),
        )
    for day, offset in fields["dailies"].items():
        records.dailies[date.fromisoformat(day)] = _whole(offset, -24 * 60, 24 * 60)
    return records
