import random
from datetime import date, timedelta

import pytest

from lightsout import Board
from lightsout.game.clock import clock_face
from lightsout.game.daily import Today, daily_board, streak
from lightsout.game.dealing import RANGES, deal
from lightsout.game.game import Game
from lightsout.game.rating import rating
from lightsout.game.tutor import Tutor
from tests import oracle


@pytest.mark.parametrize(
    ("fewest", "firsts"),
    [
        (4, {4: "Perfect", 5: "Good", 6: "Fair", 8: "Keep trying"}),
        (7, {7: "Perfect", 8: "Excellent", 9: "Good", 10: "Fair", 13: "Keep trying"}),
        (10, {10: "Perfect", 11: "Excellent", 12: "Good", 14: "Fair", 19: "Keep trying"}),
        (20, {20: "Perfect", 21: "Excellent", 24: "Good", 28: "Fair", 37: "Keep trying"}),
    ],
)
def test_the_rating_table(fewest, firsts):
    for presses in range(fewest, 60):
        assert rating(presses, fewest) == firsts[max(n for n in firsts if n <= presses)]


@pytest.mark.parametrize("size", RANGES)
def test_deals_cover_their_range_exactly(size):
    rng, board = random.Random(size), None
    for difficulty, (least, most) in RANGES[size].items():
        seen = set()
        for _ in range(45):
            before, board = board, deal(size, difficulty, rng, unlike=board)
            assert board != before
            seen.add(len(oracle.solution_of(list(board.lines()))))
        assert seen == set(range(least, most + 1))


def test_the_promised_ranges():
    assert [RANGES[size]["normal"] for size in (3, 4, 5, 6)] == [(3, 5), (4, 6), (6, 10), (8, 12)]
    assert [RANGES[size]["hard"][1] for size in (3, 4, 5)] == [9, 7, 15]


def test_the_clock_runs_from_the_first_press_to_the_last_while_in_sight():
    game = Game.on(Board.dark(3, 3).press(0, 0).press(2, 2), "a")
    assert game.hidden(5).shown(9).clock.elapsed(1000) == 0
    game = game.press((0, 0), 1000).hidden(1500).shown(9000).press((2, 2), 9250)
    assert (game.won, game.paused, game.clock.elapsed(99_999)) == (True, True, 750)
    assert game.press((1, 1), 10_000) is game.undo(10_000) is game
    assert [clock_face(ms) for ms in (999, 61_000, 3_725_000)] == ["0:00", "1:01", "1:02:05"]


def test_wasted_presses():
    game = Game.on(Board.dark(4, 4).press(1, 1), "a")
    assert set(game.press((3, 3), 0).undo(0).press((1, 1), 0).wasted()) == {(3, 3)}
    detour = oracle.cells(["0110", "1001", "1001", "0110"])
    for cell in [*detour, (1, 1)]:
        game = game.press(cell, 0)
    assert (game.won, set(game.wasted())) == (True, detour)


def test_daily_boards_never_change():
    pinned = {
        "2026-12-25": "10001-10110-10101-10101-11111",
        "2027-01-01": "10010-10011-11011-01111-01001",
        "2028-02-29": "11111-01101-00100-01110-10110",
        "2050-07-04": "00101-00111-00000-01101-01000",
    }
    assert {day: "-".join(daily_board(date.fromisoformat(day)).lines()) for day in pinned} == pinned


def test_streaks():
    def days(*numbers, offset=0):
        return {date(2027, 3, 26) + timedelta(n): offset for n in numbers}

    def on(number, offset=0):
        return Today(date(2027, 3, 26) + timedelta(number), offset)

    assert streak({}, on(0)) == 0
    assert [streak(days(0, 1, 2), on(n)) for n in (2, 3, 4)] == [3, 3, 0]
    assert streak(days(0, 2, 3), on(3)) == 2
    assert streak(days(0, 1, offset=60) | days(2, 3, offset=120), on(3, 120)) == 4  # summer time
    assert streak(days(0, 1, offset=660), on(0, -480)) == 2  # flown back into yesterday
    assert streak(days(0, 1, offset=-480) | days(3, offset=660), on(3, 660)) == 3  # a date lost
    assert streak(days(0, 1, offset=-480), on(3, 660)) == 2


@pytest.mark.parametrize("size", RANGES)
def test_the_tutor_finishes_after_any_wrong_presses(size):
    rng = random.Random(size)
    for _ in range(30):
        tutor = Tutor.on(deal(size, "normal", rng))
        for _ in range(rng.randint(0, 30)):
            stray = rng.randrange(size), rng.randrange(size)
            tutor = tutor.press(stray if rng.random() < 0.3 else tutor.step.press or stray)
        for _ in range(3 * size * size):
            tutor = tutor.press(tutor.step.press) if tutor.step.press else tutor
        assert tutor.step.kind == "solved"


def test_the_tutor_recognises_an_impossible_board():
    tutor = Tutor.on(Board.parse("1000-0000-0000-0000"))
    while tutor.step.press:
        tutor = tutor.press(tutor.step.press)
    assert tutor.step.kind == "impossible"
