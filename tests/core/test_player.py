import json
import random
from datetime import date
from pathlib import Path

import pytest

from lightsout import Board
from lightsout.game import saved
from lightsout.game.daily import Today, daily_board
from lightsout.game.player import Player
from tests import oracle

FIXTURE = json.loads((Path(__file__).parent.parent / "fixtures/storage-v1.json").read_text())


class Device:
    """A storage, a clock and a calendar."""

    def __init__(self, stored=()):
        self.stored, self.full, self.time = dict(stored), False, 0
        self.day, self.random = date(2027, 1, 3), random.Random(1)

    def get(self, key):
        return self.stored.get(key)

    def set(self, key, text):
        if self.full:
            raise OSError
        self.stored[key] = text

    def open(self):
        player = Player(self, lambda: self.time, lambda: Today(self.day, 0), self.random)
        player.set_in_sight(True)
        return player

    def win(self, player):
        for cell in oracle.solution_of(list(player.game.board.lines())):
            self.time += 1000
            player.press(cell)

    def win_one(self, player):
        player.deal(3, "normal")
        self.win(player)


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_actions_matches_a_simple_model(seed):
    rng, device = random.Random(seed), Device()
    player, size, wins = device.open(), 3 + seed % 3, set()
    flips = oracle.wiring(["0" * size] * size)
    actions = ["press", "follow", "undo", "hint", "over", "reload", "wait", "new"]
    for step, action in enumerate(["new", *rng.choices(actions, [5, 9, 3, 1, 1, 2, 3, 1], k=350)]):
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
            assert set(player.hint) == oracle.shortest(lit, flips)
        elif action == "wait":
            device.time += 700
            elapsed += 700 if lit and presses else 0
        elif action == "reload":
            player.set_in_sight(False)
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


def test_a_hint_on_the_daily_survives_other_games_and_its_link():
    device = Device()
    player = device.open()
    player.open_board(daily_board(device.day))
    player.ask_hint()
    device.win_one(player)
    player = device.open()
    player.open_daily()
    device.win(player)
    assert (player.game.assisted, player.streak) == (True, 0)


def test_watching_the_solution_assists_the_next_try_only():
    device = Device()
    player = device.open()
    device.win_one(player)
    assert len(player.reveal()) == player.game.fewest
    assert not player.game.assisted
    player = device.open()
    player.start_over()
    assert player.game.assisted


def test_two_tabs_keep_each_others_records_even_after_a_full_disk():
    device = Device()
    first, second = device.open(), device.open()
    device.full = True
    device.win_one(first)
    assert not all(document.saved for document in first.documents)
    assert len(first.records.wins) == 1
    device.full = False
    device.win_one(second)
    device.win_one(first)
    assert len(device.open().records.wins) == 3


def test_version_1_opens_whole():
    device = Device(FIXTURE)
    player = device.open()
    game = player.game
    assert (player.playing, game.presses, game.assisted, game.difficulty) == (True, 3, True, "hard")
    assert (len(game.undoable), game.clock.elapsed(0) // 1000) == (1, 4)
    assert player.settings == (4, "hard", True, True)
    assert (player.streak, player.records.tally(3, "normal").won) == (2, 1)
    assert player.records.tally(3, "normal").best_time > 0
    player.open_daily()
    assert player.game.won
    assert not any(document.damaged or document.newer for document in player.documents)


@pytest.mark.parametrize("key", FIXTURE)
def test_damaged_and_newer_data_is_kept_untouched(key):
    for text in ("{oops", "", "null", "[]", '{"version": 1}', FIXTURE[key][:-9], '{"version": 2}'):
        device = Device(FIXTURE | {key: text})
        player = device.open()
        player.set(size=3)
        player.open_daily()
        player.press((0, 0))
        device.win_one(player)
        assert device.open().game.won
        where = key if "2" in text and len(text) < 20 else f"{key}:damaged:1"
        assert device.stored[where] == text


def test_damaged_data_is_not_overwritten_when_there_is_no_room_to_keep_it():
    device = Device({"lightsout:records": "{oops"})
    device.full = True
    player = device.open()
    device.win_one(player)
    assert player.game.won
    assert device.stored == {"lightsout:records": "{oops"}


def test_any_wrong_field_is_damage_and_never_a_crash():
    readers = {
        "game": saved.read_current,
        "records": saved.read_records,
        "settings": saved.read_settings,
    }
    for name, read in readers.items():
        fields = json.loads(FIXTURE[f"lightsout:{name}"])
        for field in fields:
            for junk in (-7, 1e400, [[]], {"a": [1, 2, 3, 4, 5]}):
                with pytest.raises(saved.Damaged):
                    saved.decode(json.dumps(fields | {field: junk}), read)


def test_a_link_with_its_own_rules_is_saved_whole():
    device, board = Device(), Board.parse("1_1\n000").with_pattern("square", wrap=True)
    board = board.with_goal(board.press(1, 1)).with_wiring({(0, 0): [(1, 2)]})
    device.open().open_board(board)
    assert device.open().game.first == board
