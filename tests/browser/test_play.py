import re

import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.visitor import all_on


def test_a_game_at_each_size_is_won_by_mouse(visit):
    you = visit(viewport={"width": 1280, "height": 800})
    expect(you.page.get_by_role("radio", name="5×5", exact=True)).to_be_checked()
    you.audit()
    for size, (least, most) in {3: (3, 5), 4: (4, 6), 5: (6, 10), 6: (8, 12)}.items():
        you.start(size)
        fewest = len(you.board.solution())
        assert least <= fewest <= most
        you.shows(fewest=fewest, presses=0)
        you.board.win()
        you.shows(rating="Perfect", presses=fewest, fewest=fewest)
        you.board.light(0, 0).click(force=True)
        you.shows(presses=fewest)
        assert not oracle.cells(you.board.lines())
        you.click("Change size")


def test_a_game_is_won_by_touch_and_every_tap_counts_once(visit):
    you = visit(has_touch=True, is_mobile=True)
    you.button("Start").tap()
    touch = you.page.context.new_cdp_session(you.page)
    a, b = (you.board.centre(*cell) | {"id": i} for i, cell in enumerate([(0, 0), (4, 4)]))
    overlapping = [("touchStart", [a]), ("touchStart", [a, b]), ("touchEnd", [])]
    for kind, points in overlapping * 2 + [("touchStart", [a]), ("touchEnd", [])] * 6:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    you.shows(presses=10)
    assert you.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    expect(you.page.locator("[data-reach]")).to_have_count(0)
    presses = you.board.solution()
    for cell in presses:
        you.board.light(*cell).tap()
    you.shows(rating="Keep trying", presses=10 + len(presses))


def test_a_game_is_won_by_keyboard_and_a_held_key_is_one_press(visit):
    you = visit()
    keys = you.page.keyboard
    for _ in range(6):
        keys.press("Tab")
    expect(you.button("Start")).to_be_focused()
    for _ in range(4):
        keys.down("Enter")
    keys.up("Enter")
    you.shows(presses=0)
    for key in ("Enter", "Space"):
        for _ in range(4):
            keys.down(key)
        keys.up(key)
    you.shows(presses=2)
    expect(you.page.locator("[data-reach]")).to_have_count(3)
    expect(you.page.locator("#spoken")).to_contain_text("Pressed row 1, column 1")
    expect(you.board.element.locator("[tabindex='0']")).to_have_count(1)
    for row, column in you.board.solution():
        for key in [
            "Control+Home",
            *["ArrowDown"] * row,
            "End",
            *["ArrowLeft"] * (4 - column),
            "Enter",
        ]:
            keys.press(key)
    expect(you.page.locator("#spoken")).to_contain_text("Solved.")


def test_the_three_buttons_and_that_visits_differ(visit):
    you = visit()
    you.start(6)
    first = you.board.lines()
    you.board.light(2, 2).hover()
    expect(you.page.locator("[data-reach]")).to_have_count(5)
    you.board.press((0, 3))
    assert len(oracle.cells(first) ^ oracle.cells(you.board.lines())) == 4
    you.audit()
    you.click("Start over")
    you.shows(presses=0, clock="0:00")
    assert you.board.lines() == first
    you.click("New board")
    assert you.board.lines() != first
    you.click("Change size")
    expect(you.page.get_by_role("radio", name="6×6")).to_be_focused()
    other = visit()
    other.start(6)
    assert other.board.lines() != first


def test_the_clock_and_a_wasteful_win(visit):
    you = visit("#play?board=1111-1111-1111-1111", before=lambda page: page.clock.install(time=0))
    clock = you.page.clock
    clock.pause_at(10_000)
    clock.fast_forward(30_000)
    you.shows(clock="0:00", fewest=4)
    you.board.press((0, 0))
    clock.fast_forward(65_000)
    you.shows(clock="1:05")
    you.board.press((0, 0))
    you.board.win()
    clock.fast_forward(30_000)
    you.shows(clock="1:05", presses=6, rating="Fair")
    you.sees(r"6 presses in 1:05\.0, fewest 4")


@pytest.mark.parametrize("screen", [(320, 568), (568, 320), (640, 400), (1280, 720)])
def test_everything_fits_and_the_result_moves_nothing(visit, screen):
    you = visit(viewport={"width": screen[0], "height": screen[1]})
    assert you.overflow() == [0, 0]
    you.start(6)
    places = [you.board.element.bounding_box(), you.button("New board").bounding_box()]
    you.board.press((0, 0))
    you.click("Start over", "Hint")
    you.board.press((0, 0))
    you.set_hidden(True)
    you.set_hidden(False)
    you.click("Undo")
    you.board.win()
    you.sees("paused")
    assert [you.board.element.bounding_box(), you.button("New board").bounding_box()] == places
    result, buttons = (you.page.locator(s).bounding_box() for s in ("#result", ".buttons"))
    assert result["y"] + result["height"] <= buttons["y"] + 1
    assert you.overflow() == [0, 0]
    if screen == (320, 568):
        you.audit()
        you.go(f"#play?board={all_on(12)}")
        assert you.board.light(11, 11).bounding_box()["width"] >= 24
        assert you.overflow() == [0, 0]


def test_links(visit):
    you = visit("#play?board=0110-1_01")
    assert you.board.lines() == ["0110", "1_01"]
    you.board.light(1, 1).click(force=True)
    you.shows(presses=0)
    for board, said in [
        ("01-1", "malformed"),
        ("", "malformed"),
        ("<img src=x onerror=alert(1)>", "malformed"),
        (all_on(13), "too large"),
        ("000-000", "already dark"),
        ("10", "impossible"),
    ]:
        you.go(f"#play?board={board}")
        expect(you.page.locator("#bad-link")).to_contain_text(said)
    you.audit()
    you.click("New board")
    assert len(you.board.lines()) == 5
    assert you.page.url.endswith("#play")


def test_lit_and_dark_differ_in_forced_colours(visit):
    you = visit("#play?board=010-111-010", forced_colors="active")
    colour = "light => getComputedStyle(light).backgroundColor"
    shades = [re.findall(r"\d+", you.board.light(0, c).evaluate(colour)) for c in (0, 1)]
    assert abs(int(shades[0][1]) - int(shades[1][1])) > 200


def test_switching_screens_in_the_middle_of_everything(visit):
    you = visit()
    you.start()
    you.board.press((1, 1))
    lines = you.board.lines()
    you.page.evaluate(
        "for (const s of ['solve', 'learn', 'nowhere', 'solve', 'learn']) location.hash = s"
    )
    you.sees("Where one and one")
    you.page.keyboard.press("n")
    you.link("Play").click()
    you.link("How to chase").click()
    expect(you.page.get_by_role("heading", name="Chase the lights")).to_be_in_viewport()
    you.page.go_back()
    expect(you.board.element).to_be_visible()
    you.shows(presses=1)
    assert you.board.lines() == lines
