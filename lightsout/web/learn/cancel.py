from lightsout.puzzle.board import Board
from lightsout.report import words
from lightsout.web import dom
from lightsout.web.learn.pictures import picture, spelled
from lightsout.web.learn.sandbox import Sandbox


def start() -> None:
    Sandbox("twice", Board.dark(4, 4), _comment)


def _comment(box: Sandbox) -> str:
    backwards = box.first
    for cell in reversed(box.trail):
        backwards = backwards.press(*cell)
    label = f"The same presses in reverse order. Lit: {spelled(backwards.lit)}."
    dom.html("backwards", picture(backwards.lit, label, box.odd))
    if not box.trail:
        return "Press any light, then press it again."
    if not box.odd:
        return f"{words.presses(len(box.trail))}, and nothing to show. Now try different lights."
    cancelled = len(box.trail) - len(box.odd)
    return f"{words.presses(len(box.trail))}: {len(box.odd)} still ringed, {cancelled} cancelled."
