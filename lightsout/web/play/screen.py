"""Play's controller: an event calls the player, who saves, and then everything is drawn."""

from collections.abc import Callable
from datetime import date
from random import Random

from pyscript import document, window

from lightsout.game.daily import Today
from lightsout.game.game import LONGEST_PLAYED
from lightsout.game.player import Player
from lightsout.puzzle.cells import Cell
from lightsout.puzzle.errors import BoardError
from lightsout.puzzle.links import read_query
from lightsout.web import address, dom, sharing
from lightsout.web.board.view import BoardView
from lightsout.web.play import wording
from lightsout.web.play.game_view import GameView
from lightsout.web.play.records_view import RecordsView
from lightsout.web.storage import BrowserStorage


def _today() -> Today:
    now = window.Date.new()
    day = date(now.getFullYear(), now.getMonth() + 1, now.getDate())
    return Today(day, -round(now.getTimezoneOffset()))


def create() -> "PlayScreen":
    storage = BrowserStorage("localStorage")
    return PlayScreen(Player(storage, lambda: window.performance.now(), _today, Random()))


class PlayScreen:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._board = BoardView("board", self._press)
        self._view = GameView(player, self._board)
        self._records = RecordsView(player, self._draw)
        self._entered = self._bad_link = False
        self._in_sight = not document.hidden
        actions: dict[str, Callable[[], object]] = {
            "undo": lambda: self._move(player.undo),
            "hint": self._hint,
            "over": lambda: self._begin(player.start_over, keep_address=True),
            "new": lambda: self._begin(player.new_board),
            "resume": lambda: self._begin(lambda: player.set_playing(True)),
            "choose": self._choose,
            "clock": lambda: self._act(
                lambda: player.set(hide_clock=not player.settings.hide_clock)
            ),
            "replay": lambda: self._act(lambda: self._view.replay(player.reveal())),
            "link": self._copy_link,
            "share": self._share,
            "records": self._records.open,
        }
        # Not on the whole screen, where every press would pass through it.
        for id in ("chooser", "bad-link", "clock-switch", "buttons"):
            dom.on_actions(id, actions)
        dom.listen(dom.element("chooser"), "submit", self._submitted)
        dom.listen(dom.element("chooser"), "change", lambda _: self._act(self._take_choice))
        dom.listen(document, "keydown", self._shortcut)
        dom.listen(document, "visibilitychange", lambda _: self._set_in_sight(not document.hidden))
        dom.listen(window, "pagehide", lambda _: self._set_in_sight(False))
        dom.listen(window, "pageshow", lambda _: self._set_in_sight(not document.hidden))
        if not dom.root.hasAttribute("data-chosen") and not dom.root.hasAttribute("data-wanted"):
            dom.choose("size", player.settings.size)
            dom.choose("difficulty", player.settings.difficulty)
        dom.attribute("open-records", "disabled", False)

    def enter(self, detail: str) -> None:
        self._entered, self._bad_link = True, False
        if "board" in detail:
            self._act(lambda: self._open_link(detail))
        elif wanted := dom.root.getAttribute("data-wanted"):
            self._start(wanted)
        else:
            self._act(lambda: None)

    def leave(self) -> None:
        self._entered = False
        self._act(self._view.stop_replay)

    def _act(self, action: Callable[[], object]) -> None:
        action()
        self._player.set_in_sight(self._entered and self._in_sight and not self._bad_link)
        self._draw()

    def _draw(self) -> None:
        player = self._player
        playing = player.playing and not self._bad_link
        dom.show("bad-link", self._bad_link)
        dom.show("game", playing)
        dom.show("chooser", not playing and not self._bad_link)
        if playing:
            self._view.draw()
        else:
            dom.show("resume", player.game and player.game.moves and not player.game.won)
            dom.text("streak", wording.streak(player))
        dom.show("unsaved", not all(stored.saved for stored in player.documents))
        dom.show("damaged", any(stored.damaged for stored in player.documents))
        dom.show("newer", any(stored.newer for stored in player.documents))

    def _press(self, cell: Cell) -> None:
        self._move(lambda: self._player.press(cell))

    def _move(self, move: Callable[[], None]) -> None:
        before = self._player.game
        self._act(move)
        if self._player.game is not before:
            dom.say(wording.after_move(self._player))

    def _hint(self) -> None:
        self._act(self._player.ask_hint)
        dom.say(wording.task(self._player))

    def _copy_link(self) -> None:
        if game := self._player.game:
            sharing.copy_link(address.route_to("play", game.first))

    def _share(self) -> None:
        if game := self._player.game:
            sharing.share(wording.boast(game))

    def _begin(self, action: Callable[[], None], keep_address: bool = False) -> None:
        self._bad_link = False
        if not keep_address and address.current()[1]:
            address.replace("#play")
        self._view.stop_replay()
        self._act(action)
        self._board.focus()
        dom.say(wording.opening(self._player))

    def _submitted(self, event: dom.Event) -> None:
        self._start(event.submitter.value if event.submitter else "start")

    def _start(self, what: str) -> None:
        self._take_choice()
        player, settings = self._player, self._player.settings
        self._begin(player.open_daily if what == "daily" else lambda: player.deal(*settings[:2]))

    def _take_choice(self) -> None:
        self._player.set(size=int(dom.chosen("size")), difficulty=dom.chosen("difficulty"))

    def _choose(self) -> None:
        address.replace("#play")
        self._view.stop_replay()
        self._act(lambda: self._player.set_playing(False))
        document.querySelector('input[name="size"]:checked').focus()

    def _open_link(self, query: str) -> None:
        self._view.stop_replay()
        try:
            self._player.open_board(read_query(query, LONGEST_PLAYED))
        except BoardError as error:
            self._bad_link = True
            title, solver_helps = wording.bad_link(error)
            dom.text("bad-link-title", title)
            dom.text("bad-link-reason", error)
            dom.attribute("bad-link-solver", "href", f"#solve?{query}" if solver_helps else None)

    def _set_in_sight(self, in_sight: bool) -> None:
        self._in_sight = in_sight
        self._act(lambda: None)

    def _shortcut(self, event: dom.Event) -> None:
        key = getattr(event, "key", "")
        if not (
            self._entered and self._player.settings.shortcuts and len(key) == 1 and key.isalpha()
        ):
            return
        if event.ctrlKey or event.metaKey or event.altKey or event.repeat:
            return
        button = document.querySelector(f'#game [aria-keyshortcuts="{key.upper()}"]')
        if button and not button.closest("[hidden]") and not document.querySelector("dialog[open]"):
            event.preventDefault()
            button.click()
