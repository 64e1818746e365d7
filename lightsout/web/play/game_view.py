"""Drawing a game: its board, counters, clock and result."""

from lightsout.game.clock import clock_face
from lightsout.game.game import Game
from lightsout.game.player import Player
from lightsout.puzzle.cells import Cell
from lightsout.web import dom
from lightsout.web.board.view import BoardView
from lightsout.web.play import wording
from lightsout.web.timer import Timer

_REPLAY_STEP_MS = 700


class GameView:
    def __init__(self, player: Player, board: BoardView) -> None:
        self._player, self._board = player, board
        self._tick = Timer(self._draw_clock)
        self._replay_step = Timer(self._advance_replay)
        self._replay: list[Cell] = []
        self._replayed = 0
        self._rest: tuple[object, ...] = ()

    def draw(self) -> None:
        player, game = self._player, self._player.game
        if game is None:
            return
        self._draw_board(game)
        if not (game.clock.running and self._tick.pending):
            self._draw_clock()
        dom.text("presses", game.presses)
        dom.aria("undo", "disabled", not game.undoable)
        # Most presses change nothing else.
        rest = game.id, game.day, game.assisted, game.won and game, player.hint, player.settings
        if rest != self._rest:
            self._rest = rest
            self._draw_rest(game)

    def _draw_rest(self, game: Game) -> None:
        player, won = self._player, game.won
        dom.text("fewest", game.fewest)
        dom.aria("clock-switch", "pressed", player.settings.hide_clock)
        dom.attribute("clock", "data-off", player.settings.hide_clock and not won)
        dom.attribute("game", "data-won", won)
        dom.attribute("game", "data-no-keys", not player.settings.shortcuts)
        perfect = won and game.presses == game.fewest and not game.assisted
        dom.attribute("game", "data-celebrate", perfect and not game.revealed)
        for id in ("result", "after"):
            dom.show(id, won)
        for id in ("advice", "during"):
            dom.show(id, not won)
        dom.text("rating", game.rating if won else "")
        if won:
            dom.text("score", wording.score(game))
            dom.text("remarks", wording.remarks(player))
        else:
            dom.text("task", wording.task(player))
            dom.text("origin", wording.origin(game) + (", assisted" if game.assisted else ""))

    def _draw_board(self, game: Game) -> None:
        only, hint = game.board.lit.only, self._player.hint
        if self._replay:
            done, to_come = self._replay[: self._replayed], self._replay[self._replayed :]
            self._board.draw(
                game.first.press_all(only(done)), {"press": only(to_come)}, preview=False
            )
        elif game.won:
            self._board.draw(game.board, {"wasted": game.wasted()}, preview=False)
        else:
            goal = (
                game.board.goal
                if game.board.goal and game.board.goal != game.board.lights
                else None
            )
            self._board.draw(game.board, {"press": hint and only([next(iter(hint))]), "goal": goal})

    def _draw_clock(self) -> None:
        if game := self._player.game:
            elapsed = game.clock.elapsed(self._player.now())
            dom.text("clock", clock_face(elapsed))
            self._tick.cancel()
            if game.clock.running:
                self._tick.start(1000 - elapsed % 1000)

    def replay(self, presses: list[Cell]) -> None:
        self._replay, self._replayed = presses, 0
        self._replay_step.start(2 * _REPLAY_STEP_MS)
        dom.say(wording.route(presses))

    def stop_replay(self) -> None:
        self._replay_step.cancel()
        self._replay = []

    def _advance_replay(self) -> None:
        self._replayed += 1
        if self._replayed > len(self._replay):
            self._replay = []
        else:
            self._replay_step.start(_REPLAY_STEP_MS)
        self.draw()
