"""What the command says about the text that it reads."""

import json

import pytest

from lightsout.cli import reading
from lightsout.cli.main import main
from lightsout.reading import characters


@pytest.fixture
def solve(tmp_path, capsys):
    def run(text, *flags, goal=None):
        (tmp_path / "board").write_text(text, encoding="utf-16")
        if goal:
            (tmp_path / "goal").write_text(goal)
            flags += ("--goal", str(tmp_path / "goal"))
        status = main(["solve", str(tmp_path / "board"), "--json", *flags])
        out, err = capsys.readouterr()
        return (json.loads(out) if status != 2 else None), err

    return run


def test_notes_go_to_standard_error(solve):
    answer, said = solve("Level 3\n###\n###")
    assert answer["board"] == ["111", "111"]
    assert said == "Note: '#' was taken as lit.\nNote: Line 1 was ignored: 'Level 3'.\n"


@pytest.mark.parametrize(
    ("text", "flag", "rows"),
    [
        ("OX\nXX", "--lit O", ["10", "00"]),
        ("012\n110", "--states 3", ["012", "110"]),
        ("NE\nSW", "--states N,E,S,W", ["01", "23"]),
        ("1 1 0\nButton 1: 1, 2", "--count-from 1", ["110"]),
    ],
)
def test_a_question_names_the_flag_that_answers_it(solve, text, flag, rows):
    answer, said = solve(text)
    assert answer is None and flag in said.replace("'", "")
    assert solve(text, *flag.split())[0]["board"] == rows


@pytest.mark.parametrize("goal", ["E E\nE N", "11\n10", "1110", "Goal:\n1 1\n1 0"])
def test_a_goal_is_in_the_boards_symbols_or_in_digits(solve, goal):
    answer, _said = solve("NN\nNN", "--states", "N,E,S,W", goal=goal)
    assert answer["presses"] == ["10", "00"]


def test_the_limit_counts_characters_not_bytes(solve, monkeypatch):
    for module in (reading, characters):
        monkeypatch.setattr(module, "MOST_CHARACTERS", 8)
    assert solve("💡⚫\n⚫⚫")[0]["board"] == ["10", "00"]
    assert "limit of 8 characters" in solve("0110\n1001")[1]
