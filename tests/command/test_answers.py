import json
import os
import signal
import subprocess
import sys

import pytest
from PIL import Image

from tests import oracle

COMMAND = [sys.executable, "-m", "lightsout"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def run(*arguments, text=""):
    environment = os.environ | {"PYTHONUTF8": "1"}
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", env=environment
    )


def answer(*arguments, text=""):
    return json.loads(run("solve", "--json", *arguments, text=text).stdout)


def test_the_json_of_a_solvable_board():
    assert answer(text="010\n111\n010") == {
        "rows": 3,
        "columns": 3,
        "board": ["010", "111", "010"],
        "solvable": True,
        "nullity": 0,
        "presses": ["000", "010", "000"],
        "count": 1,
        "proven_fewest": True,
        "proof": None,
    }


def test_an_impossible_board_exits_1_with_a_proof():
    lines = ["10_", "___"]
    done = run("solve", "--json", text="\n".join(lines))
    found = json.loads(done.stdout)
    assert (done.returncode, found["board"]) == (1, lines)
    assert [found[name] for name in ("presses", "count", "proven_fewest")] == [None] * 3
    assert oracle.proves(oracle.cells(found["proof"]), {(0, 0)}, oracle.wiring(lines))
    assert "even number of the 2 marked lights" in run("solve", text="\n".join(lines)).stdout


def test_plain_output_has_grids_and_a_list_and_no_colour():
    done = run("solve", text=".#.\n###\n.#.")
    assert (done.returncode, done.stderr) == (0, "")
    for part in (". # .\n# # #\n", ". X .", "Row 2: column 2", "1 press, proven fewest"):
        assert part in done.stdout
    assert "\x1b" not in done.stdout


def test_flags(tmp_path):
    (goal := tmp_path / "goal.txt").write_text("OOX\nOXX\nXXX")
    assert answer("--lit", "O", "--goal", goal, text="XXX\nXXX\nXXX")["presses"] == [
        "100",
        "000",
        "000",
    ]
    assert answer("--goal", "on", text="000-000-000")["count"] == 5
    assert answer("--all-on", "3x3", "--pattern", "square")["count"] == 1
    assert answer("--wrap", text="1101-1000-0000-1000")["count"] == 1
    assert answer("--all-on", "2x7")["columns"] == 7
    assert answer("--all-on", "19", "--any")["proven_fewest"] is False
    assert "not proven shortest" in run("solve", "--all-on", "64", "--time-limit", "0").stdout


def test_pictures_show_the_presses(tmp_path):
    path = tmp_path / "answer.png"
    presses = oracle.cells(answer("--all-on", "301x310", "--any", "--image", path)["presses"])
    with Image.open(path) as picture:
        step = picture.width // 310
        cells = [(r, c) for r in range(301) for c in range(310)]
        assert {(r, c) for r, c in cells if picture.getpixel((c * step, r * step))} == presses
    run("solve", "--all-on", "3", "--image", path)
    with Image.open(path) as picture:
        tiles = [picture.crop((16 + 96 * c, 16, 112 + 96 * c, 112)).tobytes() for c in range(3)]
    assert tiles[0] == tiles[2] != tiles[1]


def test_facts_and_singular():
    text = run("facts", "24").stdout
    assert all(part in text for part in ("1 board in 16", "comes from 4×4", "An impossible board"))
    found = json.loads(run("facts", "2x3", "--json", "--matrix").stdout)
    assert (found["nullity"], found["inverse"], found["matrix"][0]) == (2, None, "110100")
    assert json.loads(run("facts", "8447", "--json").stdout)["determinant"] is None
    assert json.loads(run("singular", "11", "--json").stdout) == [4, 5, 9, 11]


@pytest.mark.parametrize(
    ("arguments", "text", "said"),
    [
        ("solve", "OX\nXO", "--lit"),
        ("solve", "011\n10\n110", "Line 2"),
        ("solve no-such-file", "", "no-such-file"),
        ("solve --all-on 10001", "", "10,000"),
        ("solve --all-on 200 --wrap", "", "10,000 cells"),
        ("solve --all-on five", "", "5x7"),
        ("solve --all-on 3 --time-limit nan", "", "seconds"),
        ("solve --all-on 3 --image a.jpg", "", ".png"),
        ("solve --wrap", "2x1:d,4", "own wiring"),
        ("facts 0", "", "at least one"),
        ("facts 100 --matrix --json", "", "limit"),
        ("singular 99999999", "", "limit"),
        ("build", "", "DIR"),
        ("", "", "COMMAND"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, text, said):
    done = run(*arguments.split(), text=text)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert said in done.stderr


@posix_only
def test_a_closed_pipe_ends_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "solve", "--all-on", "2000", "--any"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
def test_on_a_terminal_ctrl_c_ends_the_bar_and_keeps_the_best_answer():
    screen, terminal = os.openpty()
    endless = ["solve", "--all-on", "31", "--wrap", "--time-limit", "inf"]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    with subprocess.Popen(
        [*COMMAND, *endless],
        stdout=terminal,
        stderr=terminal,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while b"Searching [" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        while b"solutions exist" not in shown:
            shown += os.read(screen, 4096)
    assert process.returncode == 130
    assert b"not proven shortest" in shown
    assert b"\x1b[1;32mX" in shown
    assert b"Traceback" not in shown
