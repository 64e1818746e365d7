"""`lightsout solve`."""

import signal
import sys
from argparse import Namespace
from pathlib import Path
from threading import Event

from lightsout.cli.output import progress_bar, write_json, write_lines
from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError
from lightsout.puzzle.reading.characters import MOST_CHARACTERS, plain_text
from lightsout.report.answers import answer_fields, answer_lines
from lightsout.solver.solution import solve


def run(options: Namespace) -> int:
    if options.image and options.image.suffix.lower() != ".png":
        raise BoardError("--image writes a PNG, so give it a name that ends in .png.")
    board = _with_goal(_with_wiring(_board(options), options), options)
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
        write_json(answer_fields(board, solution))
    else:
        write_lines(answer_lines(board, solution))
    if interrupted.is_set():
        raise KeyboardInterrupt
    return 0 if solution.solvable else 1


def _text(name: str) -> str:
    if name == "-":
        return plain_text(sys.stdin.buffer.read(MOST_CHARACTERS + 1))
    with Path(name).open("rb") as file:
        return plain_text(file.read(MOST_CHARACTERS + 1))


def _board(options: Namespace) -> Board:
    if options.all_on:
        return Board.all_on(*options.all_on)
    if options.file is None and sys.stdin.isatty():
        print("Type or paste a board, then press Ctrl-D (Ctrl-Z on Windows).", file=sys.stderr)
    return Board.parse(_text(options.file or "-"), lit=options.lit)


def _with_wiring(board: Board, options: Namespace) -> Board:
    if options.pattern is None and not options.wrap:
        return board
    if board.wiring.custom:
        raise BoardError("This board brings its own wiring: leave out --pattern and --wrap.")
    pattern = board.wiring.pattern if options.pattern is None else options.pattern
    return board.with_pattern(pattern, wrap=options.wrap or board.wiring.wrap)


def _with_goal(board: Board, options: Namespace) -> Board:
    if options.goal in (None, "on", "off"):
        return board.with_goal(options.goal) if options.goal else board
    text = _text(options.goal)
    if board.rows == 1 and "\n" not in text.strip():
        text = f"1x{board.columns}\n{text}"
    # The goal may be written in the board's symbols or in plain digits.
    same_symbols = options.lit and (options.lit in text or not set(text) & set("01"))
    try:
        goal = Board.parse(text, lit=options.lit if same_symbols or options.lit == "0" else None)
    except BoardError as error:
        raise BoardError(f"In the goal, {options.goal}: {error}") from None
    return board.with_goal(goal)
