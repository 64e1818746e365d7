"""Every size and variant that More offers can be dealt, scored and finished by hints."""

import random
import sys

import pytest

from lightsout.game.dealing import DIFFICULTIES, fewest_range
from lightsout.game.variants import VARIANTS
from tests.device import Device


def fewest_by_search(board):
    """Breadth first, pressing as a player does."""
    seen, edge, depth = {board}, {board}, 0
    while not any(position.solved for position in edge):
        edge = {b.press(*at) for b in edge for at in b.rules.places if b.can_press(at)} - seen
        seen, depth = seen | edge, depth + 1
    return depth


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_deal_is_in_its_range_and_hints_solve_it_in_its_fewest(variant, monkeypatch):
    for name in ("numpy", "lightsout.algebra.transform", "lightsout.algebra.split"):
        monkeypatch.setitem(sys.modules, name, None)  # importing it now fails
    player = Device().open()
    for size in VARIANTS[variant].sizes:
        ranges = [fewest_range(size, difficulty, variant) for difficulty in DIFFICULTIES]
        ends = [end for least, most in ranges for end in (least - 0.5, most)]
        assert ends == sorted(set(ends))
        for difficulty, (least, most) in zip(DIFFICULTIES, ranges, strict=True):
            player.deal(size, difficulty, variant)
            game = player.game
            assert least <= game.fewest <= most
            if size == 3 and game.fewest < 8:
                assert game.fewest == fewest_by_search(game.first)
            for _ in range(game.fewest):
                player.ask_hint()
                player.press(player.hint.steps[0])
            assert player.game.won


def test_hints_lead_home_even_where_the_shortest_is_too_slow_to_prove(monkeypatch):
    monkeypatch.setattr("lightsout.game.game._TURNS", 8)
    rng, player = random.Random(1), Device().open()
    player.deal(6, "normal", "lit-only")
    for _ in range(25):
        player.press(rng.choice(sorted(player.game.board.lit)))
    player.ask_hint()
    assert not player.hint.proven_fewest
    for to_go in range(player.hint.count, 0, -1):
        if not player.game.won:
            player.ask_hint()
            assert player.hint.count <= to_go
            player.press(player.hint.steps[0])
    assert player.game.won
