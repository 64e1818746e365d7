"""`lightsout solve --many`: one line for each board of a pack, and then a count."""

import json
import re
import sys
from argparse import Namespace
from collections import Counter

from lightsout.cli import reading, rules
from lightsout.cli.pack_lines import doubt, only_titles
from lightsout.cli.packs import boards_in
from lightsout.puzzle.errors import BoardError, quoted
from lightsout.report.answers import setting, verdict
from lightsout.report.fields import answer_fields
from lightsout.solver.solution import Solution, solve

_STATED = re.compile(r'"fewest"\s*:\s*([0-9]{1,9})\b')
_as_json = json.JSONEncoder(default=list).encode  # grids are iterators


def run(options: Namespace) -> int:
    if options.all_on or options.image:
        raise BoardError("--many reads a pack and draws nothing: leave out --all-on and --image.")
    tally: Counter[str] = Counter()
    with reading.stream(options.file or "-") as pack:
        for line, text in boards_in(pack):
            where = f"Board at line {line}: "
            try:
                if _is_passed_over(text, line):
                    continue
                board = rules.applied(reading.board_in(text, options, where), options)
                if reason := doubt(text, board):
                    raise BoardError(reason)
                solution = solve(board, shortest=not options.any, time_limit=options.time_limit)
            except BoardError as error:
                tally["unreadable"] += 1
                problem = str(error).removeprefix(where)
                print(f"lightsout: {where}{problem}", file=sys.stderr)
                if options.json:
                    print(json.dumps({"line": line, "error": problem}), flush=True)
                continue
            tally["solvable" if solution.solvable else "impossible"] += 1
            _show(solution, line, options.json)
            stated = _STATED.search(text)
            if stated and solution.proven_fewest and int(stated[1]) != solution.count:
                print(
                    f"Note: {where}Its fewest is {solution.count}, not {stated[1]}.",
                    file=sys.stderr,
                )
    if not tally:
        raise BoardError("There is no board in this pack.")
    if tally.total() == 1 and not tally["unreadable"] and board.columns != board.rows > 1:
        print(
            f"Note: The whole pack was read as one board of {board.rows}×{board.columns}. "
            "If it is several, part them with blank lines.",
            file=sys.stderr,
        )
    counts = ", ".join(
        f"{tally[kind]:,} {kind}" for kind in ("solvable", "impossible", "unreadable")
    )
    boards = "1 board" if tally.total() == 1 else f"{tally.total():,} boards"
    print(f"{boards}: {counts}.", file=sys.stderr if options.json else sys.stdout)
    return 2 if tally["unreadable"] else 1 if tally["impossible"] else 0


def _is_passed_over(text: str, line: int) -> bool:
    """A title or comment with no board of its own."""
    if not only_titles(text):
        return False
    from lightsout.reading.account import Account, Hints
    from lightsout.reading.drawing import sort_out

    sort_out(text, Hints(), account := Account())
    if account.fields:
        raise BoardError(
            "These rules stand apart from any board. Give them with each, or as flags."
        )
    print(
        f"Note: Line {line} starts no board, and was ignored: {quoted(text.strip())}.",
        file=sys.stderr,
    )
    return True


def _show(solution: Solution, line: int, as_json: bool) -> None:
    if not as_json:
        print(f"Line {line} ({setting(solution.board)}): {verdict(solution)}", flush=True)
        return
    print(_as_json({"line": line, **answer_fields(solution)}), flush=True)
    if not solution.solvable:
        print(f"Board at line {line}: {verdict(solution)}", file=sys.stderr)
