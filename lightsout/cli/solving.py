"""`lightsout solve`."""

import signal
from argparse import Namespace
from threading import Event

from lightsout.cli import reading, rules
from lightsout.cli.output import progress_bar, write_json, write_lines
from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError
from lightsout.report.answers import answer_lines
from lightsout.report.fields import answer_fields
from lightsout.solver.solution import solve


def run(options: Namespace) -> int:
    if options.image and options.image.suffix.lower() != ".png":
        raise BoardError("--image writes a PNG, so give it a name that ends in .png.")
    board = _board(options)
    interrupted = Event()

    def interrupt(*_: object) -> None:
        # The first Ctrl-C keeps the best answer so far; a second gives up.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        interrupted.set()

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        with progress_bar() as bar:
            solution = solve(
                board,
                shortest=not options.any,
                time_limit=options.time_limit,
                progress=bar,
                stop=interrupted.is_set,
            )
    finally:
        signal.signal(signal.SIGINT, before)
    if options.image:
        from lightsout.cli.picture import answer_picture

        answer_picture(board, solution).save(options.image, "PNG")
    if options.json:
        write_json(answer_fields(solution))
    else:
        write_lines(answer_lines(solution))
    if interrupted.is_set():
        raise KeyboardInterrupt
    return 0 if solution.solvable else 1


def _board(options: Namespace) -> Board:
    if options.all_on:
        rows, columns = options.all_on
        board = Board.all_on(rows, columns, rules.state_count(options))
    else:
        board = reading.given_board(options)
    board = rules.with_rules(board, options)
    if options.goal in (None, *rules.NAMED_GOALS):
        return board
    return board.with_goal(reading.given_goal(board, options))
