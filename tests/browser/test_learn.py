import re

from playwright.sync_api import expect

from tests import oracle
from tests.browser.visitor import Grid


def table(you, id):
    rows = you.page.locator(f"#{id} tr")
    expect(rows.first).to_be_attached()
    return rows.evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )


def print_preview(you):
    you.page.evaluate("dispatchEvent(new Event('beforeprint'))")


def test_chapters_compute_when_reached_or_printed_and_match_known_values(visit):
    you = visit("#learn", viewport={"width": 320, "height": 568})
    expect(you.page.locator("#determinant-rows tr")).to_have_count(0)
    you.page.locator("#determinants").scroll_into_view_if_needed()
    expect(you.page.locator("#determinant-rows tr")).to_have_count(9)
    you.click("More sizes")
    expect(you.page.locator("#chase-rows-5 tr")).to_have_count(0)
    print_preview(you)
    expect(you.page.locator("[data-chapter]:not([data-computed])")).to_have_count(0)

    assert [row[2:] for row in table(you, "rating-rows")] == [
        ["4", "7", "10"],
        ["none", "8", "11"],
        ["5", "9", "12–13"],
        ["6–7", "10–12", "14–18"],
        ["8 up", "13 up", "19 up"],
    ]
    chase = {
        size: " ".join(
            ">".join(re.sub(r"\D", "", c) for c in row) for row in table(you, f"chase-rows-{size}")
        )
        for size in (3, 5, 6)
    }
    assert chase[3] == "1>12 2>123 12>3 3>23 13>13 23>1 123>2"
    assert chase[5] == "123>2 24>345 134>5 15>45 235>1 1245>3 345>4"
    assert len(chase[6].split()) == 63
    shares = [["all", "1"], ["1 in 16", "16"], ["1 in 4", "4"], ["all", "1"]]
    assert [row[1:] for row in table(you, "share-rows")] == shares
    assert [row[2] for row in table(you, "reach-rows")] == ["2", "16", "512", "4,096"]
    rows = table(you, "determinant-rows")
    determinants = [1, -3, -7, 0, 0, 2197, -34391, -4002939, 0, 276762749, 0, -133968364171875]
    assert [int(row[1].replace("−", "-").replace(",", "")) for row in rows[:12]] == determinants
    assert [int(row[2]) for row in rows[:12]] == [d % 2 for d in determinants]
    assert (rows[4][3], rows[8][3]) == ("B5−4B3+3B", "B9−8B7+21B5−20B3+5B")
    charted = table(you, "chart-rows")
    assert [n for n, _, origin in charted if n == origin] == [
        "4",
        "5",
        "16",
        "30",
        "32",
        "62",
        "126",
        "128",
    ]
    assert ["24", "4", "4"] in charted
    expect(you.page.locator("#chart rect")).to_have_count(len(charted))
    assert you.overflow()[0] == 0
    you.audit()


def test_the_tutor_finishes_each_size_and_forgives_a_slip(visit):
    you = visit("#learn/chase")
    board, said = Grid(you.page, "Tutor’s board"), you.page.locator("#tutor-said")

    def follow():
        for _ in range(200):
            step = re.search(r"Press row (\d), column (\d)", said.inner_text())
            if not step:
                return
            if "table gives" in said.inner_text():
                current = you.page.locator("tr[aria-current]")
                assert f"left {current.locator('th').inner_text().strip()} lit" in said.inner_text()
            board.light(int(step[1]) - 1, int(step[2]) - 1).evaluate("light => light.click()")

    for size in (3, 5, 6, 4):
        you.page.locator("#tutor").get_by_role("radio", name=f"{size}×{size}").check()
        fewest = len(board.solution())
        board.press((0, 1))
        expect(said).to_contain_text("no harm done")
        follow()
        assert not oracle.cells(board.lines())
        expect(said).to_contain_text(f"The fewest is {fewest}.")
    you.click("Try an impossible one")
    follow()
    expect(said).to_contain_text("impossible")


def test_the_live_boards_of_the_first_half(visit):
    you = visit("#learn/cancel")
    Grid(you.page, "Board to experiment on").press((1, 1), (0, 0), (1, 1))
    you.sees("1 still ringed, 2 cancelled")
    you.go("#learn/impossible")
    labels = you.page.locator("#four-solutions svg").evaluate_all(
        "all => all.map(s => s.ariaLabel)"
    )
    solutions = {
        frozenset(
            (int(r) - 1, int(c) - 1)
            for r, cs in re.findall(r"row (\d): ([^;]*)", label)
            for c in re.findall(r"\d", cs)
        )
        for label in labels
    }
    flips = oracle.wiring(["00000"] * 5)
    assert len(solutions) == 4
    assert len({frozenset(oracle.after([], presses, flips)) for presses in solutions}) == 1
    full = Grid(you.page, "Fully lit board")
    full.press(*full.marked())
    you.sees("All dark, in 15 presses")
    you.page.locator("#four-play").click()
    you.shows(fewest=min(map(len, solutions)))


def test_the_riddle(visit):
    you = visit("#learn/riddle")
    quiet = Grid(you.page, "Board with a quiet pattern")
    quiet.press(*quiet.marked())
    you.sees("8 presses and the board is as it began")
    expect(you.page.locator("#riddle-share")).to_be_hidden()
    you.page.get_by_text("Show how it grows").click()
    you.choose("24")
    you.sees("24×24: 200 presses, 0 lights changed")
    you.page.get_by_text("Show an impossible board").click()
    you.sees("15 boards in 16")
    outline = " ".join(
        you.page.locator("#riddle-picture .proof").evaluate_all(
            "p => p.map(e => e.getAttribute('d'))"
        )
    )
    proof = {(int(r), int(c)) for c, r in re.findall(r"M(\d+)\.5 (\d+)\.5", outline)}
    you.page.locator("#riddle-solve").click()
    you.sees("No solution as entered")
    lines = you.entry.lines()
    assert len(lines) == len(lines[0]) == 24
    assert oracle.proves(proof, oracle.cells(lines), oracle.wiring(lines))


def test_the_matrix(visit):
    you = visit("#learn/matrix")
    expect(you.page.locator("#product-odd")).to_have_text("0" * 16)
    lights, picture = (
        Grid(you.page, "Lights, one for each column"),
        you.page.locator("#matrix-picture"),
    )
    lights.light(2, 0).hover()
    expect(picture.locator("rect")).to_have_attribute("x", "6")
    picture.hover(position={"x": 12, "y": 50})
    expect(you.page.locator("#column-said")).to_contain_text("Column 1 has ones in rows 1, 2 and 4")
    assert lights.lines() == ["110", "100", "000"]
    you.click(*["Next step"] * 9)
    rows = you.page.locator("#equations mtr").all_text_contents()
    assert [row[:9] for row in rows] == ["0" * i + "1" + "0" * (8 - i) for i in range(9)]
    presses = [divmod(i, 3) for i, row in enumerate(rows) if row[9] == "1"]
    assert presses == oracle.solution_of(["100", "011", "001"])
    inverse = Grid(you.page, "Board to solve with the inverse")
    inverse.press((1, 2))
    assert sorted(inverse.marked()) == inverse.solution()
    you.page.locator("#pascal-size").fill("9")
    expect(you.page.locator("#pascal mark")).to_have_text(["5", "20", "21", "8", "1"])


def test_asking_about_any_size(visit):
    you = visit("#learn/sizes")
    box = you.page.get_by_label("Size, up to a million")
    for typed, said, pictures in [
        ("19", "All on: 141 presses, proven fewest", 4),
        ("6", "Every 6×6 board", 1),
        ("1.5", "whole number", 0),
        ("1000001", "whole number", 0),
        ("999,999", "comes from 4×4", 0),
    ]:
        box.fill(typed)
        box.press("Enter")
        you.sees(said)
        expect(you.page.locator("#ask-pictures svg")).to_have_count(pictures)
    box.fill("1000000")
    box.press("Enter")
    expect(you.page.locator("#ask-progress")).to_be_visible()
    you.sees("Every 1,000,000×1,000,000 board")
    assert len(you.page.workers) == 1
