"""The board view by itself, on a bench that records what it reports."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.visitor import Grid

RUN = """async code => {
    const folder = document.documentElement.dataset.static;
    const {loadPyodide} = await import(`./${folder}interpreter.js`);
    return (await loadPyodide()).runPython(code);
}"""
BENCH = """
from pyscript import document
from lightsout.puzzle.links import read_query
from lightsout.web.board.view import BoardView

frame = document.createElement("div")
frame.innerHTML = '<div id="bench" class="board" role="grid" aria-label="Bench"></div>'
frame.style.cssText = "max-height: 400px; overflow: auto"
document.querySelector("main").replaceChildren(frame)
heard = []
view = BoardView("bench", heard.append, lambda place: heard.append(["button", place]))
view.input.on_paint = lambda first, cells: heard.append(["paint", *cells])
"""


class Bench(Grid):
    def __init__(self, you):
        super().__init__(you.page, "Bench")
        self.you, self.page = you, you.page

    def run(self, code):
        return self.page.evaluate(RUN, code)

    def draw(self, query, marks=None, look=""):
        self.run(f"heard.clear(); view.draw(read_query({query!r}), {marks!r}, look={look!r})")

    def heard(self):
        return self.run("repr(heard)")

    def names(self):
        return self.element.locator("button").evaluate_all("all => all.map(b => b.ariaLabel)")


@pytest.fixture
def bench(regular):
    bench = Bench(regular)
    if not bench.element.count():
        bench.run(BENCH)
    return bench


def test_values_and_marks_are_named_whether_built_or_changed(bench):
    cubes = "board=v2.2013&states=4&buttons=0.1-2.3"
    marks = {"press": {(0, 1): 3}, "proof": {(0, 0): 2}, "goal": {(0, 3): 1}}
    bench.draw("board=10")
    expect(bench.light(0, 0)).to_have_attribute("aria-pressed", "true")
    bench.draw(cubes, marks)
    built = bench.element.inner_html()
    assert bench.names() == [
        "Row 1, column 1, state 2, in the proof with weight 2",
        "Row 1, column 2, state 0",
        "Row 1, column 3, state 1",
        "Row 1, column 4, state 3, should end at 1",
        "Button 1",
        "Button 2, press this 3 times",
    ]
    assert "aria-pressed" not in built
    expect(bench.element).to_have_attribute("data-board", cubes)
    bench.draw(cubes.replace("2013", "0331"), {"wired": {(0, 1): 2}, "chosen": {(0, 0): 1}})
    expect(bench.light(0, 1)).to_have_attribute("data-value", "3")
    bench.draw(cubes, marks)
    assert bench.element.inner_html() == built
    bench.light(0, 2).click()
    bench.you.button("Button 1").hover()
    expect(bench.element.locator("[data-reach]")).to_have_count(2)
    bench.page.keyboard.press("ArrowDown")
    bench.page.keyboard.press("Enter")
    assert bench.heard() == "[(0, 2), ['button', (0, 1)]]"
    bench.you.audit()


def test_a_tap_acts_on_release_and_a_drag_paints(bench):
    bench.draw("board=0000-0000")
    bench.run("view.input.paints = lambda: True")
    mouse = bench.page.mouse
    mouse.move(**bench.centre(0, 0))
    mouse.down()
    assert bench.heard() == "[]"
    mouse.up()
    assert bench.heard() == "[(0, 0)]"
    mouse.down()
    mouse.move(2, 2)
    mouse.up()
    assert bench.heard() == "[(0, 0)]"
    bench.draw("board=0000-0000")
    mouse.move(**bench.centre(1, 0))
    mouse.down()
    mouse.move(**bench.centre(1, 2))
    mouse.move(**bench.centre(1, 0))
    mouse.up()
    assert bench.heard() == "[(1, 0), ['paint', (1, 1), (1, 2)], ['paint', (1, 1), (1, 0)]]"

    bench.draw("board=0000-0000")
    bench.element.evaluate("grid => grid.style.touchAction = 'none'")
    screen = bench.page.context.new_cdp_session(bench.page)

    def touch(kind, *cells):
        points = [bench.centre(*cell) for cell in cells]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    touch("Start", (0, 3))
    assert bench.heard() == "[]"
    touch("End")
    touch("Start", (0, 0))
    touch("Move", (0, 1))
    touch("End")
    assert bench.heard() == "[(0, 3), (0, 0), ['paint', (0, 1)]]"
    bench.run("view.input.paints = lambda: False")


def test_rings_and_hexagons_put_neighbours_side_by_side(bench):
    def apart(a, b):
        one, other = bench.centre(*a), bench.centre(*b)
        return abs(complex(one["x"] - other["x"], one["y"] - other["y"]))

    bench.draw("board=v2._10-011-10_&pattern=hex")
    around = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]
    assert [apart((1, 1), cell) for cell in around] == pytest.approx([48] * 6, abs=1)
    bench.press(*around)
    assert bench.heard() == repr(around)
    bench.draw("board=10010&wrap=1")
    gaps = [apart((0, i), (0, (i + 1) % 5)) for i in range(5)]
    assert gaps == pytest.approx([gaps[0]] * 5, abs=1)
    assert 48 < gaps[0] < 60


def test_a_large_board_is_numbered_scrolls_to_a_light_and_can_shrink_under_the_focus(bench):
    bench.draw("board=" + "-".join(["01" * 20] * 40))
    bench.run("view.bring_into_view((37, 35)); view.focus((37, 35))")
    expect(bench.light(37, 35)).to_be_in_viewport(ratio=1)
    expect(bench.element.get_by_text("36", exact=True)).to_be_in_viewport()
    expect(bench.element.locator("[data-later]")).to_have_count(0)
    bench.page.keyboard.press("ArrowLeft")
    expect(bench.element.locator("[data-reach]")).to_have_count(5)
    bench.draw("board=01-10")
    expect(bench.light(0, 0)).to_be_focused()


def test_a_dark_light_has_three_to_one_against_the_case(bench):
    def luminance(colour):
        parts = [((c / 255 + 0.055) / 1.055) ** 2.4 if c > 10 else c / 3294.6 for c in colour[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    bench.draw("board=000")
    bench.page.mouse.move(0, 0)
    bench.page.evaluate("document.activeElement.blur()")
    for scheme in ("dark", "light"):
        bench.page.emulate_media(color_scheme=scheme)
        shot = Image.open(BytesIO(bench.element.screenshot(animations="disabled")))
        glass, case = (shot.getpixel((shot.width // 2, y)) for y in (shot.height * 2 // 3, 3))
        assert (luminance(glass) + 0.05) / (luminance(case) + 0.05) >= 3
