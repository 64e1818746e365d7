"""The Records dialog."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import to_js

from lightsout.game import saved
from lightsout.game.clock import clock_face
from lightsout.game.dealing import DIFFICULTIES, RANGES
from lightsout.game.player import Player
from lightsout.game.rating import RATINGS
from lightsout.game.records import Tally
from lightsout.report import words
from lightsout.web import dom

_LARGEST_IMPORT = 5_000_000
_TALLEST_BAR = 4


class RecordsView:
    def __init__(self, player: Player, on_change: Callable[[], None]) -> None:
        self._player, self._on_change = player, on_change
        self._exported = ""
        actions: dict[str, Callable[[], object]] = {
            "close": lambda: dom.element("records").close(),
            "export": self._export,
            "import": lambda: dom.element("records-file").click(),
            "ask": lambda: self._confirm(True),
            "keep": lambda: self._confirm(False),
            "clear": self._clear,
        }
        dom.on_actions("records", actions)
        dom.listen(dom.element("records-file"), "change", lambda _: self._import())
        dom.listen(
            dom.element("shortcuts"), "change", lambda e: player.set(shortcuts=e.target.checked)
        )

    def open(self) -> None:
        self._draw("")
        dom.element("records").showModal()

    def _draw(self, said: str) -> None:
        records = self._player.records
        tallies = {
            f"{words.size(size, size)} {difficulty.title()}": records.tally(size, difficulty)
            for size in RANGES
            for difficulty in DIFFICULTIES
        }
        dom.html(
            "records-rows", dom.joined(_row(*entry) for entry in tallies.items() if entry[1].won)
        )
        dom.show("records-table", records.wins)
        dom.show("records-empty", not records.wins)
        streak = words.counted(self._player.streak, "day")
        dom.text("records-daily", f"Daily boards won: {len(records.dailies)}. Streak: {streak}.")
        dom.text("records-said", said)
        dom.show("records-actions", True)
        dom.show("records-confirm", False)
        dom.element("shortcuts").checked = self._player.settings.shortcuts
        self._on_change()

    def _confirm(self, asking: bool) -> None:
        dom.show("records-actions", not asking)
        dom.show("records-confirm", asking)
        dom.element("records-keep" if asking else "records-clear").focus()

    def _clear(self) -> None:
        self._player.clear_records()
        self._draw("Records cleared.")
        self._confirm(False)

    def _export(self) -> None:
        text = saved.encode(saved.write_records(self._player.records))
        window.URL.revokeObjectURL(self._exported)
        blob = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
        link = document.createElement("a")
        link.href = self._exported = window.URL.createObjectURL(blob)
        link.download = "lights-out-records.json"
        link.click()

    async def _import(self) -> None:
        file = dom.element("records-file").files.item(0)
        if not file:
            return
        try:
            text = await file.text() if file.size <= _LARGEST_IMPORT else ""
            self._player.add_records(saved.decode(text, saved.read_records))
            said = "Imported, and added to the records already here."
        except saved.Damaged:
            said = "That is not a Lights Out records file, or it is damaged. Nothing was changed."
        except saved.FromNewerRelease:
            said = "That file is from a newer release. Update the game first. Nothing was changed."
        dom.element("records-file").value = ""
        self._draw(said)


def _row(board: str, tally: Tally) -> dom.Markup:
    most = max(tally.ratings.values())
    heights = (-(-_TALLEST_BAR * tally.ratings[name] // most) for name in RATINGS)
    return dom.fill(
        "record",
        board=board,
        won=tally.won,
        best="–" if tally.best_time is None else clock_face(tally.best_time, tenths=True),
        summary=", ".join(f"{name} {tally.ratings[name]}" for name in RATINGS),
        bars=dom.joined(dom.fill("record-bar", height=height) for height in heights),
    )
