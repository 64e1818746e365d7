"""Everything a player can do. Each action makes a new game, which `_become` saves."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from lightsout.game import saved
from lightsout.game.daily import Today, daily_board, streak
from lightsout.game.dealing import deal
from lightsout.game.game import Game
from lightsout.game.records import Records
from lightsout.game.saved import Fields, Settings
from lightsout.game.store import Document, Storage
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.solver.solution import shortest_presses

_SHELF_LENGTH = 30


class Player:
    def __init__(
        self, storage: Storage, now: Callable[[], float], today: Callable[[], Today], random: Random
    ) -> None:
        self.now, self.today, self._random = now, today, random
        self._settings = Document(
            storage, "settings", saved.read_settings, saved.write_settings, Settings()
        )
        self._records = Document(
            storage, "records", saved.read_records, saved.write_records, Records({}, {})
        )
        self._current: Document[tuple[Game | None, bool]] = Document(
            storage, "game", saved.read_current, self._write_current, (None, False)
        )
        # Earlier games, so that coming back to a daily or a link neither resets nor launders it.
        self._shelf: Document[list[Fields]] = Document(
            storage, "shelf", saved.read_shelf, lambda games: {"games": games}, []
        )
        self.documents = (self._settings, self._records, self._current, self._shelf)
        self.settings = self._settings.load()
        self.game, self.playing = self._current.load()
        # A shortest way from the present position, from a hint until the next move.
        self.hint: Cells | None = None
        self.new_best = False

    def _write_current(self, current: tuple[Game | None, bool]) -> Fields:
        game, playing = current
        return {**saved.write_game(game, self.now()), "open": playing} if game else {}

    def _become(self, game: Game, playing: bool = True) -> None:
        if self.game is None or game.board is not self.game.board:
            self.hint, self.new_best = None, False
        if game is not self.game or playing != self.playing:
            self.game, self.playing = game, playing
            self._current.save((game, playing))

    def set(self, **changes: object) -> None:
        fields: Fields = changes
        self.settings = self.settings._replace(**fields)
        self._settings.change(lambda stored: stored._replace(**fields))

    def deal(self, size: int, difficulty: str) -> None:
        board = deal(size, difficulty, self._random, unlike=self.game.first if self.game else None)
        self._switch(self._new_game(board)._replace(difficulty=difficulty))

    def new_board(self) -> None:
        game = self.game
        if game and game.difficulty:
            self.deal(game.first.rows, game.difficulty)
        else:
            self.deal(self.settings.size, self.settings.difficulty)

    def open_daily(self) -> None:
        day = self.today().day
        self._switch(self._game_on(daily_board(day))._replace(day=day))

    def open_board(self, board: Board) -> None:
        """Raises BoardError if it cannot be played."""
        game = self._game_on(board)
        self._switch(game.restarted() if game.won and game is not self.game else game)

    def _new_game(self, board: Board) -> Game:
        return Game.on(board, f"{self._random.getrandbits(48):012x}")

    def _game_on(self, board: Board) -> Game:
        if self.game and self.game.first == board:
            return self.game
        key = saved.board_key(board)
        for fields in self._shelf.load():
            if fields["board"] == key:
                with suppress(saved.Damaged):
                    return saved.decode(saved.encode(fields), saved.read_game)
        return self._new_game(board)

    def _switch(self, game: Game) -> None:
        old = self.game
        if old and old.id != game.id and (old.moves or old.assisted or old.retried):
            left = saved.write_game(old, self.now())
            self._shelf.change(
                lambda games: [left, *(g for g in games if g["board"] != left["board"])][
                    :_SHELF_LENGTH
                ]
            )
        self._become(game)

    def press(self, cell: Cell) -> None:
        if self.game:
            self._move(self.game.press(cell, self.now()))

    def undo(self) -> None:
        if self.game:
            self._move(self.game.undo(self.now()))

    def _move(self, game: Game) -> None:
        if game is self.game:
            return
        self._become(game)
        if game.won:
            earned = Records.earned_by(game, self.today().utc_offset)
            for win in earned.wins.values():
                best = self.records.tally(win.size, win.difficulty).best_time
                self.new_best = win.time is not None and (best is None or win.time < best)
            self.add_records(earned)

    def start_over(self) -> None:
        if self.game:
            self._become(self.game.restarted())

    def ask_hint(self) -> None:
        if self.game and not self.game.won:
            self._become(self.game._replace(assisted=True))
            self.hint = shortest_presses(self.game.board)

    def reveal(self) -> list[Cell]:
        """A shortest solution of the game just won."""
        if not (self.game and self.game.won):
            return []
        self._become(self.game._replace(revealed=True))
        return list(shortest_presses(self.game.first))

    def set_playing(self, playing: bool) -> None:
        """Leave the game for the chooser, or come back to it."""
        if self.game:
            self._become(self.game, playing)

    def set_in_sight(self, in_sight: bool) -> None:
        watched = in_sight and self.playing
        if self.game and self.game.clock.running != watched:
            turn = self.game.shown if watched else self.game.hidden
            self._become(turn(self.now()), self.playing)

    @property
    def records(self) -> Records:
        return self._records.load()

    @property
    def streak(self) -> int:
        return streak(self.records.dailies, self.today())

    def add_records(self, more: Records) -> None:
        self._records.change(lambda records: records.merged(more))

    def clear_records(self) -> None:
        self._records.change(lambda _: Records({}, {}))
