"""One player in one tab: what each action does, and what it earns."""

import random
from datetime import timedelta

import pytest

from lightsout.game.daily import daily_board
from lightsout.game.player import Player
from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError
from tests import oracle
from tests.device import Device

DAY = timedelta(1)
CORNERS = Board.dark(4, 4).press(0, 0).press(3, 3)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_actions_matches_a_simple_model(seed):
    rng, device = random.Random(seed), Device()
    player, size, wins = device.open(), 3 + seed % 3, set()
    flips = oracle.wiring(["0" * size] * size)
    actions = ["press", "follow", "undo", "hint", "over", "reload", "wait", "new"]
    for step, action in enumerate(["new", *rng.choices(actions, [4, 16, 2, 1, 1, 2, 3, 1], k=250)]):
        if action == "new":
            player.deal(size, "normal")
            first, assisted, deal = set(player.game.first.lit), False, step
        if action in ("new", "over"):
            player.start_over()
            trail, presses, elapsed = [], 0, 0
        lit = oracle.after(first, trail, flips)
        if action in ("press", "follow"):
            cell = rng.choice(
                sorted(oracle.shortest(lit, flips) if action == "follow" and lit else flips)
            )
            player.press(cell)
            trail, presses = ([*trail, cell], presses + 1) if lit else (trail, presses)
        elif action == "undo":
            player.undo()
            trail, presses = (trail[:-1], presses + 1) if lit and trail else (trail, presses)
        elif action == "hint" and lit:
            player.ask_hint()
            assisted = True
            assert set(player.hint.presses) == oracle.shortest(lit, flips)
        elif action == "wait":
            device.time += 700
            elapsed += 700 if lit and presses else 0
        elif action == "reload":
            device.close(player)
            device.time += 50_000
            player = device.open()
        game, lit = player.game, oracle.after(first, trail, flips)
        wins |= {deal} if not lit and not assisted else set()
        assert (set(game.board.lit), game.presses, game.assisted) == (lit, presses, assisted)
        assert (game.clock.elapsed(device.time), game.won) == (elapsed, not lit)
        assert game.fewest == len(oracle.shortest(first, flips))
        assert len(player.records.wins) == len(wins)
    assert wins


def test_a_best_time_needs_an_unassisted_unpaused_first_try():
    spoilers = {
        "none": lambda player: None,
        "pause": lambda player: (player.set_in_sight(False), player.set_in_sight(True)),
        "retry": Player.start_over,
        "hint": Player.ask_hint,
    }
    outcomes = {}
    for name, spoil in spoilers.items():
        device = Device()
        player = device.open()
        player.deal(5, "normal")
        player.press((0, 0))
        spoil(player)
        device.win(player)
        tally = player.records.tally(5, "normal")
        outcomes[name] = tally.won, tally.best_time is not None, player.new_best
    spoilt = 1, False, False
    assert outcomes == {
        "none": (1, True, True),
        "pause": spoilt,
        "retry": spoilt,
        "hint": (0, False, False),
    }


def test_a_win_in_no_time_sets_no_best_time():
    device = Device()
    device.storage.write(
        "records", {"version": 1, "wins": {"old": [3, "easy", 1, 1, 0]}, "dailies": {}}
    )
    player = device.open()
    while not player.game or player.game.fewest > 1:
        player.deal(3, "easy")
    device.win(player)
    assert (player.records.tally(3, "easy")[:2], player.new_best) == ((2, None), False)


def test_taps_that_waited_for_python_keep_their_times():
    device = Device()
    device.open().open_board(CORNERS)
    device.time = 9000
    player = device.open()
    player.press((1, 1), at=2000)
    player = device.reload(player)
    assert player.game.clock.elapsed(9000) == 7000
    device.time = 50_000
    player = device.open()
    for place, at in [((1, 1), 47_000), ((0, 0), 47_500), ((3, 3), 48_250)]:
        player.press(place, at)
    assert (player.game.won, player.game.clock.elapsed(0)) == (True, 8250)


def test_watching_the_solution_assists_the_next_try_only():
    device = Device()
    player = device.open()
    device.win_one(player)
    player.reveal()
    assert not player.game.assisted
    player = device.open()
    player.start_over()
    assert player.game.assisted


def test_every_way_to_another_game_leaves_this_one_to_continue():
    device = Device()
    player = device.open()
    player.deal(6, "hard")
    ways, left = [
        lambda: player.open_board(CORNERS),
        player.open_daily,
        lambda: player.open_level(2, CORNERS),
        lambda: player.deal(7, "easy", "colours"),
        player.new_board,
    ], []  # fmt: skip
    for way in ways:
        device.press(player, (1, 1), (1, 2))
        left.insert(0, player.game)
        way()
    device.time += 60_000
    player = device.reload(player)
    assert (player.game.origin.variant, player.game.first.rows) == ("colours", 7)
    assert [(g.id, g.board, g.presses) for g in player.unfinished()] == [
        (g.id, g.board, 2) for g in left
    ]
    for game in left:
        assert player.resume(game.id)
        assert (player.game.board, player.game.clock.elapsed(device.time)) == (game.board, 1000)
    assert not player.resume("never played")


def test_finished_games_never_push_out_an_unfinished_one():
    device = Device()
    player = device.open()
    player.open_board(CORNERS)
    player.press((1, 1))
    for _ in range(40):
        player.deal(3, "easy")
        device.win(player)
    assert [game.first.rows for game in device.open().unfinished()] == [4]
    assert len(device.storage.read("games")["games"]) <= 32


def test_stars_only_rise_and_each_try_at_a_level_is_fresh():
    device, board = Device(), daily_board(Device().day - 9 * DAY)
    player = device.open()
    seen = []
    for hint, spare_pairs in [(False, 5), (True, 0), (False, 5), (False, 0), (False, 1)]:
        player.set_playing(False)
        player.open_level(12, board)
        assert (player.game.presses, player.game.assisted) == (0, False)
        if hint:
            player.ask_hint()
        device.press(player, *[(0, 0)] * 2 * spare_pairs)
        device.win(player)
        player.reveal()
        player = device.reload(player)
        player.open_level(12, board)  # its link is in the address
        seen.append((player.game.stars, player.records.stars[12]))
    assert seen == [(1, 1), (2, 2), (1, 2), (3, 3), (2, 3)]
    assert not player.records.wins


def test_a_hint_on_the_daily_survives_other_games_and_its_link():
    device = Device()
    player = device.open()
    player.open_board(daily_board(device.day))
    assert (player.daily(), player.streak_at_stake) == ("waiting", True)
    player.ask_hint()
    assert (player.daily(), player.streak_at_stake) == ("begun", False)
    device.win_one(player)
    player = device.open()
    player.open_daily()
    device.win(player)
    assert (player.game.assisted, player.streak, player.daily()) == (True, 0, "assisted")
    del device.storage["lightsout:games"]
    player = device.open()
    player.open_daily()
    assert player.game.assisted


def test_a_daily_won_through_its_link_earns_the_streak_and_a_record():
    device = Device()
    player = device.open()
    player.open_board(daily_board(device.day))
    device.win(player)
    assert (player.streak, player.daily(), player.game.origin.day) == (1, "won", device.day)
    tally = player.records.daily_tally()
    assert (tally.won, tally.ratings["Perfect"]) == (1, 1)
    assert tally.best_time == 1000 * (player.game.fewest - 1)
    assert player.memory.clear_results()
    assert (player.streak, player.daily(), device.open().streak) == (0, "waiting", 0)


def test_tomorrows_board_won_early_can_still_be_earned_tomorrow():
    device = Device()
    player = device.open()
    player.open_board(daily_board(device.day + DAY))
    device.win(player)
    device.day += DAY
    assert player.streak == 0
    player.open_daily()
    device.win(player)
    assert (player.streak, player.records.daily_tally().best_time) == (1, None)


def test_past_dailies_are_recorded_but_mend_no_streak():
    device = Device()
    player, first = device.open(), device.day
    player.open_daily()
    device.win(player)
    device.day += DAY
    player.open_daily()
    player.press((0, 0))
    player.set_playing(False)
    device.day += DAY
    player.open_daily()
    device.win(player)
    player.open_board(daily_board(first + DAY))
    assert (player.game.presses, player.streak_at_stake) == (1, False)
    device.win(player)
    player.open_daily(first - DAY)
    device.win(player)
    assert player.streak == 1
    states = [player.daily(first + n * DAY) for n in range(-2, 3)]
    assert states == ["waiting", "late", "won", "late", "won"]
    with pytest.raises(BoardError):
        player.open_daily(device.day + DAY)


@pytest.mark.parametrize(("days", "earned"), [(1, True), (2, False)])
def test_a_daily_left_on_screen_may_be_finished_after_midnight(days, earned):
    device = Device()
    player, day = device.open(), device.day
    player.open_daily()
    player.press((0, 0))
    device.day += days * DAY
    player = device.reload(player)
    player.open_board(daily_board(day))
    device.win(player)
    assert (day in player.records.dailies, player.playing) == (earned, True)


def test_next_morning_a_win_gives_way_to_the_chooser_but_a_game_under_way_does_not():
    device = Device()
    player = device.open()
    player.open_daily()
    device.win(player)
    assert device.open().playing
    device.day += DAY
    assert not device.open().playing
    assert (player.follow(), player.playing) == (True, False)
    player.open_daily()
    device.press(player, (0, 0))
    device.day += DAY
    assert device.open().playing


def test_any_rules_are_saved_whole():
    holed = Board.from_lines(["1_1", "000"]).with_pattern("square", wrap=True)
    buttons = [[(0, 0), (0, 1)], [(0, 1), (0, 1), (0, 2)], [(0, 2)]]
    for board, place in [
        (holed.with_goal(holed.press(1, 1)).with_wiring({(0, 0): [(1, 2)]}), (0, 0)),
        (Board.from_lines(["201"], 4).with_buttons(buttons).with_goal("same"), (0, 2)),
        (CORNERS.with_lit_only(), (0, 1)),
    ]:
        device = Device()
        player = device.open()
        player.open_board(board)
        device.press(player, place)
        game = device.open().game
        assert (game.first, game.board, game.trail) == (board, board.press(*place), (place,))
