"""Drawing the answer: marks on the board, and the words beneath it."""

from lightsout.game.game import check_playable
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.puzzle.errors import BoardError
from lightsout.report import answers
from lightsout.web import address, dom
from lightsout.web.board.view import BoardView
from lightsout.web.solve.answer import Answer
from lightsout.web.solve.draft import Draft


def marks(draft: Draft, answer: Answer, explaining: bool) -> dict[str, Cells | None]:
    board, solution, chosen = draft.board, answer.solution, draft.chosen
    if draft.tool == "wiring":
        return {"chosen": board.lit.only([chosen]), "wired": board.reach(chosen)} if chosen else {}
    goal = board.goal if draft.tool != "goal" and board.goal != board.lights else None
    if solution and solution.proof and explaining:
        return {"proof": solution.proof, "slip": answer.slips, "goal": goal}
    return {"press": solution.presses if solution else None, "goal": goal}


def draw(view: BoardView, draft: Draft, answer: Answer, explaining: bool) -> None:
    board, proof = draft.board, answer.solution.proof if answer.solution else None
    preview = draft.tool == "follow" or (draft.tool == "wiring" and not draft.chosen)
    view.draw(draft.shown, marks(draft, answer, explaining), preview)
    if proof and explaining:
        dom.text("proof-words", answers.why_impossible(board, proof))
        dom.text("slip-words", answers.slip_advice(answer.slips or proof.only()))
        dom.show("slip-key", answer.slips)
    dom.show("impossible", proof)
    dom.show("why", proof)
    dom.show("explanation", proof and explaining)
    dom.aria("why", "expanded", explaining)
    _draw_count(answer)
    _draw_search(answer)
    dom.attribute("play-it", "href", address.route_to("play", board) if _playable(board) else None)


def _draw_count(answer: Answer) -> None:
    solution = answer.solution
    count = solution.count if solution else None
    dom.show("solvable", count is not None)
    dom.show("follow", count is not None)
    dom.show("working", solution is None)
    dom.text("answer-count", "" if count is None else count)
    if solution and count is not None:
        certainty = answers.certainty(solution) if count else "already solved"
        dom.text("answer-words", f"{'press' if count == 1 else 'presses'}, {certainty}")
        dom.text("answer-more", answers.how_many(solution) if count else "")


def _draw_search(answer: Answer) -> None:
    searching = answer.searched is not None
    if not searching and dom.element("searching").matches(":focus-within"):
        dom.element("answer").focus()
    dom.show("searching", searching)
    dom.attribute("searched", "value", f"{answer.searched:.2f}" if answer.searched else None)
    unproven = answer.solution and answer.solution.proven_fewest is False
    dom.show("stopped", answer.stopped)
    dom.show("worker-failed", answer.failed)
    dom.show("again", answer.stopped or answer.failed)
    dom.show("too-many", unproven and not (searching or answer.stopped or answer.failed))


def _playable(board: Board) -> bool:
    try:
        check_playable(board)
    except BoardError:
        return False
    return True
