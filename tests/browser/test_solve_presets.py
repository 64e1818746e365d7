"""Somebody stuck in each game of the gallery gets out of it by tapping alone."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

CROSS = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
SQUARE = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
LINES = [(0, 0), *((d, 0) for d in (-3, -2, -1, 1, 2, 3)), *((0, d) for d in (-3, -2, -1, 1, 2, 3))]
HEXAGON = [(r, c) for r in range(7) for c in range(7) if 3 <= r + c <= 9]
RIM = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0)]
CENTRE_OF = """element => {
    element.scrollIntoView({block: 'nearest'});
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
READ_BOARD = """() => [...document.querySelectorAll('#solve-board button')].map(
    button => [button.getAttribute('aria-label'), +(button.dataset.value || 0)])"""


def grid(rows, columns):
    return [(row, column) for row in range(rows) for column in range(columns)]


def name(light):
    return f"Row {light[0] + 1}, column {light[1] + 1}"


def near(lights, offsets):
    return {
        name((r, c)): [(r + dr, c + dc) for dr, dc in offsets if (r + dr, c + dc) in lights]
        for r, c in lights
    }


def ring(lights):
    around = zip(lights[-1:] + lights, lights, lights[1:] + lights[:1], strict=False)
    return {name(three[1]): list(three) for three in around}


def listed(lights, words, buttons=False):
    """A word for each press, with a letter for each light that it advances."""
    places = (
        [f"Button {n + 1}" for n in range(len(words.split()))] if buttons else map(name, lights)
    )
    return {
        place: [lights[ord(letter) - ord("a")] for letter in word.strip("-")]
        for place, word in zip(places, words.split(), strict=True)
    }


class Game:
    """The other game, which the page knows nothing of."""

    def __init__(self, lights, wiring, states=2, goal=0, lit_only=False):
        self.wiring, self.states, self.goal, self.lit_only = wiring, states, goal, lit_only
        self.end = goal if isinstance(goal, dict) else dict.fromkeys(lights, int(goal == 1))
        self.values = dict(self.end)

    def scramble(self, random):
        self.values = dict(self.end)
        while self.won:
            for place in random.sample(sorted(self.wiring), 2):
                self.advance(place, -random.randrange(1, self.states))

    def advance(self, place, by):
        for light in self.wiring[place]:
            self.values[light] = (self.values[light] + by) % self.states

    def press(self, place):
        assert not self.lit_only or any(name(at) == place for at, v in self.values.items() if v)
        self.advance(place, 1)

    @property
    def won(self):
        same = self.goal == "same"
        return len(set(self.values.values())) == 1 if same else self.values == self.end


ROW4, ROW5, ROW8 = grid(1, 4), grid(1, 5), grid(1, 8)
G3, G4, G5, G6 = (grid(side, side) for side in (3, 4, 5, 6))
WRAPPED = {name((r, c)): [((r + dr) % 4, (c + dc) % 4) for dr, dc in CROSS] for r, c in G4}
MERLIN = listed(G3, "abde abc bcef adg bdefh cfi degh ghi efhi")
GAMES = {
    "Classic": Game(G5, near(G5, CROSS)),
    "Something else": Game(ROW5, listed(ROW5, "ad bce - ade be")),
    "Stones in a row": Game(ROW4, near(ROW4, CROSS), 3, "same"),
    "Stones in a ring": Game(ROW4, ring(ROW4), 3, "same"),
    "Turning cubes": Game(ROW5, listed(ROW5, "ab bd ace cd be"), 4, "same"),
    "Five cubes, common wiring": Game(ROW5, listed(ROW5, "ac abc ace cde ce"), 4, "same"),
    "Compass": Game(grid(1, 3), listed(grid(1, 3), "aab bccccc aa", buttons=True), 6),
    "Ring of 8": Game(ROW8, ring(ROW8), goal=1),
    "Square of 8": Game(RIM, ring(RIM), goal=1),
    "Light box": Game(G5, listed(G5, "ay bgm cw dkx e fqr hst ijl", buttons=True), goal=1),
    "Hexagons": Game(HEXAGON, near(HEXAGON, [*CROSS, (-1, 1), (1, -1)])),
    "Square of arrows": Game(G4, near(G4, SQUARE), 4),
    "Magic square": Game(G3, MERLIN, goal={light: int(light != (1, 1)) for light in G3}),
    "Three colours": Game(G5, near(G5, CROSS), 3),
    "Row and column": Game(G4, near(G4, LINES), 4),
    "Lit-only": Game(G6, near(G6, CROSS), lit_only=True),
    "Wrapped edges": Game(G4, WRAPPED),
    "All one colour": Game(G4, near(G4, CROSS), goal="same"),
}


class Finger:
    def __init__(self, you):
        self.you, self.taps = you, 0

    def tap(self, place):
        light = f'#solve-board :is([aria-label="{place}"], [aria-label^="{place},"])'
        self.tap_on(light)

    def tap_on(self, selector):
        # Far quicker than a locator's click, and the checks on the board show any miss.
        self.you.page.mouse.click(*self.you.page.eval_on_selector(selector, CENTRE_OF))
        self.taps += 1

    def board(self):
        """Each light or button by its name: its value, and the rest of what it is called."""
        found = (
            (re.fullmatch(r"(Row \d+, column \d+|Button \d+)(.*)", label), value)
            for label, value in self.you.page.evaluate(READ_BOARD)
        )
        return {called[1]: (value, called[2]) for called, value in found}

    def marked(self, words):
        return {place: rest for place, (_, rest) in self.board().items() if words in rest}

    def copy(self, game):
        board = self.board()
        for light, value in game.values.items():
            for _ in range((value - board[name(light)][0]) % game.states):
                self.tap(name(light))

    def teach(self, game):
        self.tap_on("#teach-next")
        for _ in game.wiring:
            [place] = self.marked(", chosen")
            game.press(place)
            self.copy(game)
            self.tap_on("#teach-next")

    def answer(self):
        """How often it says to press each place."""
        rings = self.marked("press this")
        times = {place: re.search(r"press this (\d+) times", rest) for place, rest in rings.items()}
        return {place: int(found[1]) if found else 1 for place, found in times.items()}


def choose(you, title):
    you.click("Other games")
    you.page.get_by_role("dialog").get_by_text(title, exact=True).click()
    expect(you.page.get_by_role("dialog")).to_be_hidden()


def open_solve(you):
    you.page.emulate_media(reduced_motion="reduce")  # drawing the fades takes most of the time
    you.page.keyboard.press("Escape")
    you.page.evaluate("location.hash = '#solve?board=1'")
    expect(you.entry.element).to_have_attribute("data-board", "board=1")


def test_the_gallery_pictures_every_game(regular):
    open_solve(regular)
    regular.click("Other games")
    gallery = regular.page.get_by_role("dialog")
    expect(gallery.locator("a strong")).to_have_text(list(GAMES))
    expect(gallery.locator("a svg")).to_have_count(len(GAMES))
    regular.audit()
    regular.click("Close")
    expect(gallery).to_be_hidden()
    choose(regular, "Hexagons")
    expect(regular.entry.element).to_have_attribute("data-look", "hex")
    regular.page.go_back()
    expect(regular.entry.element).to_have_attribute("data-board", "board=1")


@pytest.mark.parametrize("title", GAMES)
def test_a_puzzle_is_tapped_in_followed_to_its_goal_and_reopened(regular, title):
    you, game, finger = regular, GAMES[title], Finger(regular)
    game.scramble(Random(2))
    open_solve(you)
    choose(you, title)
    expect(you.entry.element).not_to_have_attribute("data-board", "board=1")
    finger.copy(game)
    if you.button("It matches").is_visible():
        finger.teach(game)
    if title == "Turning cubes":
        assert finger.taps <= 25
    assert you.overflow()[0] == 0
    query = you.entry.element.get_attribute("data-board")
    expect(you.page).to_have_url(re.compile(re.escape(query) + "(&look=[a-z]+)?$"))
    you.sees("proven fewest")
    link, entered = you.page.evaluate("location.hash"), finger.board()
    count = int(you.page.get_by_test_id("answer-count").inner_text())
    assert count > 0
    assert game.lit_only or sum(finger.answer().values()) == count
    finger.tap_on("#follow")
    for _ in range(count):
        place = min(finger.answer())
        game.press(place)
        finger.tap(place)
    assert game.won
    expect(you.page.get_by_text("Solved!")).to_be_visible()
    open_solve(you)
    you.go(link)
    you.shows(answer_count=count)
    assert finger.board() == entered
    assert you.page.evaluate("location.hash") == link


def test_a_taught_wiring_is_shared_half_way_and_corrected(regular):
    you, finger = regular, Finger(regular)
    open_solve(you)
    choose(you, "Compass")
    you.click("It matches")
    you.sees("Button 1 of 3")
    for light in [(0, 0), (0, 0), (0, 2)]:
        finger.tap(name(light))
    assert set(finger.marked("advanced 2 steps")) == {name((0, 0))}
    you.audit()
    # Sooner than the address follows a tap.
    with you.page.expect_event("load"):
        you.button("Next").evaluate("button => { button.click(); location.reload(); }")
    you.sees("Button 2 of 3")
    you.click("It changes nothing", "Back", "Stop teaching")
    you.click("Correct the wiring")
    finger.tap("Button 2")
    finger.tap(name((0, 1)))
    you.click("Done")
    assert "buttons=0.0.2-1-" in you.entry.element.get_attribute("data-board")
    assert finger.answer() == {"Button 1": 5}
    you.audit()
