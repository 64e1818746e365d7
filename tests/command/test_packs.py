"""`generate` and `solve --many`."""

import json
import subprocess
import sys

import pytest

from lightsout import Board, generate
from lightsout.cli import packs
from tests import oracle

BOARDS = [["010", "111", "010"], ["110", "100", "000"], ["111", "111", "111"]]
OBJECTS = [{"board": rows} for rows in BOARDS]
GRIDS = [[[*map(int, row)] for row in rows] for rows in BOARDS]
PACKS = {
    "blank lines": ("\n\n".join(map("\n".join, BOARDS)), [1, 5, 9]),
    "spaces and CRLF": ("\r\n" + "\r\n \r\n\r\n".join(map("\r\n".join, BOARDS)), [2, 7, 12]),
    "a line each": ("\n".join(map("-".join, BOARDS)), [1, 2, 3]),
    "links": ("\n".join(f"#solve?board={'-'.join(rows)}" for rows in BOARDS), [1, 2, 3]),
    "JSON Lines": ("\n".join(map(json.dumps, OBJECTS)) + "\n", [1, 2, 3]),
    "JSON Lines of grids": ("\n".join(map(json.dumps, GRIDS)), [1, 2, 3]),
    "JSON Lines of rows": ("\n".join(map(json.dumps, BOARDS)), [1, 2, 3]),
    "indented objects": ("\n".join(json.dumps(o, indent=1) for o in OBJECTS), [1, 8, 15]),
    "an array": (json.dumps(OBJECTS), [1, 1, 1]),
    "an indented array": (json.dumps(OBJECTS, indent=2), [2, 9, 16]),
    "an array of grids": (json.dumps(GRIDS), [1, 1, 1]),
    "an array of rows": (json.dumps(BOARDS, indent=1), [2, 7, 12]),
    "an array of strings": (json.dumps([*map("-".join, BOARDS)]), [1, 1, 1]),
    "printed arrays": ("\n\n".join(str(g).replace("], ", "],\n ") for g in GRIDS), [1, 5, 9]),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", PACKS)
def test_each_form_of_pack_gives_each_board_with_its_line(command, monkeypatch, form, encoding):
    monkeypatch.setattr(packs, "_PIECE", 29)  # so that reads end in the middle of things
    text, lines = PACKS[form]
    done = command("solve", "--many", "--json", text=text.encode(encoding))
    assert [(a["line"], a["board"]) for a in done.json_lines] == [*zip(lines, BOARDS, strict=True)]
    assert (done.status, done.err) == (0, "3 boards: 3 solvable, 0 impossible, 0 unreadable.\n")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("11\n11\n\n10\n1\n\n10\n__\n", 4),
        ('{"board": ["11"]}\n{"board": ["1\n{"board": ["10"]}\n', 2),
        ('[{"board": ["11"]},\n {"board": [oops]},\n {"board": ["10"]}]', 2),
    ],
)
def test_a_bad_board_is_named_and_the_rest_go_on(command, text, line):
    done = command("solve", "--many", text=text)
    assert (done.status, f"Board at line {line}:" in done.err) == (2, True)
    assert done.out.endswith(
        "No solution exists.\n3 boards: 1 solvable, 1 impossible, 1 unreadable.\n"
    )
    kinds = [
        a.get("solvable", "error")
        for a in command("solve", "--many", "--json", text=text).json_lines
    ]
    assert kinds == [True, "error", False]


def test_impossible_boards_cut_arrays_and_wrong_counts_are_noticed(command):
    assert command("solve", "--many", text="11\n11\n\n10\n__").status == 1
    assert command("solve", "--many", text=json.dumps(OBJECTS)[:-1]).status == 2
    done = command("solve", "--many", text='{"board": ["11"], "fewest": 2}')
    assert (done.status, "fewest is 1, not 2" in done.err) == (0, True)


def test_a_board_is_answered_before_the_next_has_arrived():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    call = [sys.executable, "-m", "lightsout", "solve", "--many", "--json"]
    with subprocess.Popen(call, text=True, **pipes) as process:
        for fields in OBJECTS:
            print(json.dumps(fields), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["board"] == fields["board"]
        process.communicate()
    assert process.returncode == 0


def test_generated_boards_differ_and_have_the_fewest_asked_for(command):
    dealt = command("generate", "5", "--fewest", "15", "--count", "20", "--seed", "3", "--json")
    assert {len(oracle.solution_of(puzzle["board"])) for puzzle in dealt.json_lines} == {15}
    assert len(set(dealt.out.splitlines())) == 20
    boards = [Board.parse(line) for line in dealt.out.splitlines()]
    assert boards[:5] == generate(5, fewest=15, count=5, seed=3)
    done = command("generate", "2", "--fewest", "1", "--count", "5", "--seed", "1")
    assert (done.status, "After 4 such boards" in done.err) == (2, True)


@pytest.mark.parametrize(
    "flags", ["--states 6 --goal same", "--pattern hex --wrap --goal on", "--lit-only --states 3"]
)
def test_a_generated_pack_checks_out(command, flags):
    call = ["generate", "3x4", "--count", "4", "--seed", "1", *flags.split()]
    puzzles = command(*call, "--json")
    answers = command("solve", "--many", "--json", text=puzzles.out).json_lines
    assert [a["count"] for a in answers] == [puzzle["fewest"] for puzzle in puzzles.json_lines]
    plain = command("solve", "--many", "--json", *flags.split(), text=command(*call).out)
    assert [a["presses"] for a in plain.json_lines] == [a["presses"] for a in answers]


def test_an_unseeded_deal_says_how_to_repeat_it(command):
    done = command("generate", "5")
    assert command("generate", "5", "--seed", done.err.split()[2]).out == done.out
