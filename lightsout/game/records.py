"""What a player has won. Records only ever grow, so two copies merge without loss."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from lightsout.game.game import Game
from lightsout.game.rating import rating


class Win(NamedTuple):
    size: int
    difficulty: str
    presses: int
    fewest: int
    time: int | None  # only where it may be a best time


class Tally(NamedTuple):
    won: int
    best_time: int | None
    ratings: Counter[str]


class Records(NamedTuple):
    wins: dict[str, Win]  # by game, so that winning one deal twice counts once
    dailies: dict[date, int]  # with the UTC offset at the time

    @classmethod
    def earned_by(cls, game: Game, utc_offset: int) -> "Records":
        records = cls({}, {})
        if game.day and not game.assisted:
            records.dailies[game.day] = utc_offset
        if game.difficulty and not game.assisted:
            time = None if game.paused or game.retried else game.clock.elapsed(0)
            records.wins[game.id] = Win(
                game.first.rows, game.difficulty, game.presses, game.fewest, time
            )
        return records

    def merged(self, other: "Records") -> "Records":
        return Records(other.wins | self.wins, other.dailies | self.dailies)

    def tally(self, size: int, difficulty: str) -> Tally:
        wins = [w for w in self.wins.values() if (w.size, w.difficulty) == (size, difficulty)]
        best = min((win.time for win in wins if win.time is not None), default=None)
        return Tally(len(wins), best, Counter(rating(win.presses, win.fewest) for win in wins))
