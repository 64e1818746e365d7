"""Which marks the board wears, and which of the sentences in solve.html are true just now."""

from lightsout.messages import _
from lightsout.puzzle.cells import Cell, Cells
from lightsout.report.answers import rule_notes
from lightsout.solver.solution import Solution
from lightsout.web.board.marks import Marks
from lightsout.web.solve.answer import Answer
from lightsout.web.solve.sheet import Sheet

VERDICTS = ("empty", "solvable", "won", "solved", "impossible", "stuck", "working")
TOOL_GUIDES = ("holes", "goal", "wiring", "wiring-button", "wire")
LESSON_GUIDES = ("copy", "watch", "watch-button")
RING_GUIDES = ("rings", "counts", "order", "follow", "follow-order")


def verdict(sheet: Sheet, solution: Solution | None) -> str:
    if sheet.board.solved:
        return "won" if sheet.pressed else "solved" if sheet.board.values else "empty"
    if solution is None:
        return "working"
    if solution.solvable:
        return "solvable"
    return "stuck" if sheet.pressed and sheet.tool == "follow" else "impossible"


def guide(sheet: Sheet, solution: Solution | None) -> str | None:
    """What to do next. Rings are spoken of only while there are some."""
    mode, rules = sheet.mode, sheet.board.rules
    if mode not in ("lights", "follow"):
        on_buttons = rules.separate_buttons and mode in ("wiring", "watch")
        return f"{mode}-button" if on_buttons else mode
    if not (solution and solution.presses):
        return None
    if mode == "follow":
        return "follow-order" if rules.lit_only else "follow"
    return "order" if rules.lit_only else "counts" if rules.states > 2 else "rings"


def marks(sheet: Sheet, answer: Answer, explaining: bool) -> Marks:
    board, solution = sheet.board, answer.solution
    if lesson := sheet.watching:
        chosen = {lesson.place(board): 1}
        return {"chosen": chosen, "wired": lesson.seen(board), "taught": lesson.taught(board)}
    if sheet.chosen:
        return {"chosen": {sheet.chosen: 1}, "wired": board.rules.reach(sheet.chosen)}
    if sheet.mode not in ("lights", "follow"):
        return {}
    goal = board.goal if isinstance(board.goal, Cells) and board.goal_name == "drawn" else None
    if solution and explaining:
        return {"proof": solution.proof, "slip": answer.slips, "goal": goal}
    if solution and solution.presses and board.rules.lit_only:
        order: dict[Cell, int] = {}
        for number, place in enumerate(solution.steps or (), 1):
            order.setdefault(place, number)
        following = sheet.tool == "follow"
        return {"next": {next(iter(order)): 1}, "order": None if following else order, "goal": goal}
    return {"press": solution.presses if solution else None, "goal": goal}


def rules_in_force(sheet: Sheet) -> list[str]:
    """All of them, since somebody from another game cannot know what goes without saying here."""
    board, wiring = sheet.board, sheet.board.rules.wiring
    notes = [f"{board.rows}×{board.columns}"]
    if wiring.pattern == "cross" and not (wiring.custom or wiring.buttons or sheet.lesson):
        notes.append(_("neighbours change too"))
    notes += rule_notes(board)
    if board.goal_name == "off":
        notes.append(_("goal all off") if board.states == 2 else _("goal all at 0"))
    return notes
