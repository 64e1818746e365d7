"""A returning player's board, before Python has started."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import holding_python, release, until

# Where everything is, and what it says.
SCENE = """() => [...document.querySelectorAll('header *, #play, #play *')]
    .filter(element => element.checkVisibility())
    .map(element => [
        element.tagName, element.id, element.childElementCount ? '' : element.textContent,
        ...['aria-label', 'aria-pressed', 'data-value', 'data-mark'].map(
            name => element.getAttribute(name)),
        ...Object.values(element.getBoundingClientRect().toJSON()).slice(0, 4).map(Math.round),
    ]).filter(([, id]) => id !== 'clock')"""
RECORD = "localStorage.getItem('lightsout:glance')"


def come_back(you):
    you.page.reload(wait_until="domcontentloaded")
    expect(you.page.locator("html:not([data-ready])")).to_be_attached()


@pytest.fixture
def waiting(regular):
    """Python waits to be released on each reload."""
    holding_python(held := [])(regular.page)
    yield regular, held
    regular.page.unroute_all()


@pytest.mark.parametrize(
    "query",
    [
        "board=11011-10101-01110-10101-11011",
        "board=v2._12-201-12_&states=3&pattern=hex",
        "board=v2.2013&states=4&goal=same&buttons=0.1-0.1.2-1.2.3-2.3",
    ],
)
def test_the_board_is_there_first_and_taps_on_it_are_played(waiting, query):
    you, held = waiting
    you.go(f"#play?{query}")
    places = you.page.locator("#board button")
    first, second = (places.nth(n) for n in ((-1, -2) if "buttons" in query else (1, 4)))
    first.click()
    you.shows(presses=1)
    after_one = you.page.evaluate(SCENE)
    come_back(you)
    you.page.mouse.move(0, 0)
    painted = you.page.evaluate(SCENE)
    assert painted == after_one
    expect(you.page.get_by_role("progressbar")).to_be_attached()
    release(you, held)
    assert you.page.evaluate(SCENE) == painted

    # The order shows: Undo takes back the second tap, and leaves the first.
    second.click()
    values = "lights => lights.map(light => light.dataset.value)"
    after_two = places.evaluate_all(values)
    you.click("Undo")
    come_back(you)
    second.click()
    first.click()
    you.page.locator("#undo").click(force=True)
    expect(you.page.locator("[data-pending]")).to_have_count(3)
    you.shows(presses=3)
    release(you, held)
    you.shows(presses=6)
    assert places.evaluate_all(values) == after_two
    expect(you.page.locator("[data-pending]")).to_have_count(0)


def test_a_tap_keeps_the_time_at_which_it_was_made(waiting):
    you, held = waiting
    you.go("#play?board=110-100-001")
    first, *rest = you.board.solution()
    come_back(you)
    # Python will believe that it took ten minutes to arrive.
    you.board.press(first, *rest)
    you.page.evaluate(
        "(now => performance.now = () => now() + 6e5)(performance.now.bind(performance))"
    )
    release(you, held)
    you.shows(rating="Perfect")
    assert you.page.get_by_test_id("clock").inner_text().startswith("0:0")


def test_a_stale_or_hostile_record_can_only_be_a_picture(waiting):
    you, held = waiting
    you.go("#play?board=1111-1111-1111-1111")
    you.board.press((0, 0))
    until(lambda: '"text":"1"' in (you.page.evaluate(RECORD) or ""))
    record = json.loads(you.page.evaluate(RECORD))
    you.board.press((3, 3))
    lines = you.board.lines()
    record["elements"]["task"] |= {"text": "<img src=x>", "onclick": "1", "style": "top: 0"}
    you.page.evaluate(
        "text => addEventListener('pagehide', () => localStorage['lightsout:glance'] = text)",
        json.dumps(record),
    )
    come_back(you)
    expect(you.page.locator("#task:not([onclick], [style])")).to_have_text("<img src=x>")
    you.board.press((1, 1))
    release(you, held)
    you.sees("taps were not played")
    you.shows(presses=2)
    assert you.board.lines() == lines

    # Neither another board's link nor a damaged record shows this game.
    for text, route in ((json.dumps(record), "#play?board=010-111-010"), ("[" * 9999, "")):
        you.page.goto(you.url + "licences.txt")
        you.page.evaluate("text => { localStorage['lightsout:glance'] = text }", text)
        you.page.goto(you.url + route, wait_until="domcontentloaded")
        expect(you.board.element).to_be_hidden()
        release(you, held)
        assert you.board.lines() == ["010", "111", "010"]
