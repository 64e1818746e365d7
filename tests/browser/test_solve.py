from playwright.sync_api import expect

from tests import oracle
from tests.browser.visitor import Grid, all_on

DESKTOP = {"width": 1280, "height": 900}


def check_marks(you, flips=None, goal=frozenset(), fewest=None):
    lines, marks = you.entry.lines(), you.entry.marked()
    flips, wrong = flips or oracle.wiring(lines), oracle.cells(lines) ^ goal
    assert not oracle.after(wrong, marks, flips)
    assert len(marks) == (len(oracle.shortest(wrong, flips)) if fewest is None else fewest)
    you.shows(answer_count=len(marks))


def paste(you, text):
    you.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    you.page.evaluate("document.activeElement.blur()")
    you.page.keyboard.press("ControlOrMeta+v")


def type_size(you, name, number):
    box = you.page.get_by_role("spinbutton", name=name)
    box.select_text()
    box.press_sequentially(str(number))
    box.blur()


def test_entering_a_board(visit):
    you = visit("#solve")
    assert you.entry.lines() == ["00000"] * 5
    you.click("Fill")
    check_marks(you, fewest=15)
    you.sees("proven fewest")
    you.sees("4 solutions")
    you.audit()
    mouse = you.page.mouse
    mouse.move(**you.entry.centre(1, 0))
    mouse.down()
    mouse.move(**you.entry.centre(1, 3))
    mouse.up()
    you.entry.light(4, 4).press("Space")
    you.click("Invert")
    drawn = ["00000", "11110", "00000", "00000", "00001"]
    assert you.entry.lines() == drawn
    type_size(you, "Rows", 12)
    you.click("Add a column")
    assert you.entry.lines() == [line + "0" for line in drawn] + ["000000"] * 7
    check_marks(you)
    you.choose("All on")
    you.click("Remove a row", "Add a row", "Clear", "Undo")
    check_marks(you, goal=oracle.cells(["1" * 6] * 12))
    type_size(you, "Columns", 999)
    assert len(you.entry.lines()[0]) == 64


def test_a_finger_paints_a_small_board_and_pans_a_large_one(visit):
    you = visit("#solve", has_touch=True, is_mobile=True)
    touch = you.page.context.new_cdp_session(you.page)

    def drag(row, columns):
        points = [you.entry.centre(row, column) for column in columns]
        for kind, at in [
            ("touchStart", points[:1]),
            *(("touchMove", [p]) for p in points[1:]),
            ("touchEnd", []),
        ]:
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})

    drag(2, [0, 2, 4])
    you.entry.light(0, 0).tap()
    assert you.entry.lines() == ["10000", "00000", "11111", "00000", "00000"]
    you.go(f"#solve?board={all_on(25)}")
    you.sees("Scroll to see it all")
    assert you.entry.light(0, 0).bounding_box()["width"] >= 24
    drag(2, range(12, 0, -1))
    expect(you.page.locator("#solve-frame")).not_to_have_js_property("scrollLeft", 0)
    assert "-".join(you.entry.lines()) == all_on(25)
    assert you.overflow()[0] == 0


def test_holes_wrap_goal_pattern_and_wiring_go_into_links_and_play(visit):
    you = visit("#solve?board=000-000-000", viewport=DESKTOP)
    expect(you.page.get_by_label("Wrap round the edges")).to_be_hidden()
    you.page.get_by_text("Holes, wrap and wiring").click()
    you.page.get_by_label("Pattern", exact=True).select_option("Knight")
    you.page.get_by_label("Pattern", exact=True).select_option("Cross (classic)")
    you.page.get_by_label("Pattern", exact=True).select_option("Drawn")
    Grid(you.page, "Press pattern").press((1, 2))
    you.page.get_by_label("Wrap round the edges").check()
    for tool, cells in [("Holes", [(2, 2)]), ("Goal", [(0, 1)]), ("Wiring", [(0, 0), (1, 1)])]:
        you.choose(tool)
        you.entry.press(*cells)
    flips = oracle.wiring(["000", "000", "00_"], [(0, 0), (1, 0), (0, 1), (0, -1)], wrap=True)
    flips[0, 0] |= {(1, 1)}
    assert you.entry.marked("flipped by") == flips[0, 0]
    you.audit()
    you.click("Done")
    you.entry.press(*oracle.after({(0, 1)}, [(0, 0), (2, 1)], flips))
    check_marks(you, flips, {(0, 1)})
    you.click("Copy link")
    friend = visit(url=you.clipboard())
    check_marks(friend, flips, {(0, 1)})
    presses = friend.entry.marked()
    friend.link("Play this board").click()
    friend.board.press(*presses)
    friend.shows(rating="Perfect")
    friend.page.go_back()
    friend.reload()
    check_marks(friend, flips, {(0, 1)})
    friend.link("Learn").click()
    friend.reload()
    friend.link("Solve").click()
    check_marks(friend, flips, {(0, 1)})


def test_pasting_and_dropping(visit):
    you = visit("#solve")
    paste(you, "2x1:d,4")
    you.sees("1×2, custom wiring")
    check_marks(you, {(0, 0): {(0, 0), (0, 1)}, (0, 1): {(0, 1)}})
    paste(you, "O X X\nX O X\nX X X")
    you.click("O is lit")
    assert you.entry.lines() == ["100", "010", "000"]
    box = you.page.get_by_label("Board as text")
    for text, said in [
        ("011\n10\n110", "Line 2"),
        ("011\n<img src=x onerror=alert(1)>\n110", "Line 2: '<img src=x"),
        ("\n".join(["1" * 65] * 65), "lightsout solve"),
    ]:
        paste(you, text)
        you.sees(said)
        expect(box).to_have_value(text)
        assert you.entry.lines() == ["100", "010", "000"]
    you.go("#solve?board=11&pattern=%3Cimg%20src=x%3E")
    you.sees("'<img src=x>' is not a pattern")
    expect(you.page.locator("img")).to_have_count(0)
    dropped = you.page.evaluate_handle(
        """bytes => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], 'board.txt'));
            return data;
        }""",
        list("·#·\r\n###\r\n".encode("utf-16")),
    )
    you.entry.element.dispatch_event("drop", {"dataTransfer": dropped})
    you.sees("2×3, with 4 lit")
    box.fill("XX\nXX")
    you.click("Read board", "X is dark")
    assert you.entry.lines() == ["00", "00"]


def test_an_impossible_board_is_explained_on_request(visit):
    you = visit("#solve")
    you.entry.press((0, 0))
    you.sees("No solution as entered")
    expect(you.link("Play this board")).to_have_count(0)
    assert not you.entry.marked("in the proof")
    you.click("Why?")
    you.sees("even number")
    flips = oracle.wiring(you.entry.lines())
    assert oracle.proves(you.entry.marked("in the proof"), {(0, 0)}, flips)
    mending = {x for x in flips if oracle.eliminate({(0, 0)} ^ {x}, flips)[0] is not None}
    assert you.entry.marked("possible slip") == mending
    you.audit()


def test_following_along_and_copying_the_answer(visit):
    you = visit(f"#solve?board={all_on(5)}")
    you.click("Copy answer")
    assert "15 presses, proven fewest" in you.clipboard()
    you.click("Follow along")
    first, *rest = sorted(you.entry.marked())
    you.entry.press(first)
    assert sorted(you.entry.marked()) == rest
    you.entry.press(next(c for c in oracle.cells(["11111"] * 5) if c not in [first, *rest]))
    check_marks(you)
    you.reload()
    you.entry.press(*you.entry.marked())
    you.sees("already solved")


def test_long_searches_are_stopped_overtaken_and_finished(visit):
    you = visit(f"#solve?board={all_on(19)}", viewport=DESKTOP)
    check_marks(you, fewest=141)
    assert you.page.workers == []
    endless = f"#solve?board={all_on(31)}&wrap=1"
    you.go(endless)
    you.sees("not proven shortest")
    expect(you.page.locator("#searched[value]")).to_be_visible()
    you.click("Stop")
    you.sees("Search stopped")
    check_marks(you, oracle.wiring(you.entry.lines(), wrap=True), fewest=len(you.entry.marked()))
    you.click("Search again", "Clear")
    you.shows(answer_count=0)
    # The worker does one job at a time, so this answer comes after anything left of the last.
    you.go(endless)
    you.go(f"#solve?board={all_on(39)}")
    you.sees("proven fewest")
    check_marks(you, fewest=561)
    you.click("Follow along")
    you.entry.press(min(you.entry.marked()))
    check_marks(you, fewest=560)
    expect(you.button("Stop")).to_be_hidden()


def test_a_late_result_never_lands_on_a_newer_board(visit):
    hold_messages = """
        globalThis.Worker = class extends Worker {
            set onmessage(listener) {
                this.addEventListener('message', event => {
                    if (!JSON.parse(event.data).done) return;
                    globalThis.deliver = () => listener(event);
                    document.title = 'held';
                });
            }
        }"""
    you = visit(
        f"#solve?board={all_on(39)}", before=lambda page: page.add_init_script(hold_messages)
    )
    expect(you.page).to_have_title("held")
    you.click("Clear")
    you.page.evaluate("deliver()")
    check_marks(you, fewest=0)


def test_a_failed_worker_keeps_the_unproven_answer(visit, host, site):
    host.publish({name: data for name, data in site.items() if "numpy" not in name})
    you = visit(f"#solve?board={all_on(39)}", troubled=True)
    you.sees("background search failed")
    you.sees("not proven shortest")
    check_marks(you, fewest=len(you.entry.marked()))
    host.publish(site)
    you.click("Search again")
    you.shows(answer_count=561)


def test_a_failed_workers_late_error_does_not_end_the_next_search(visit, host, site):
    # An ended worker's errors can still arrive. Here one does as soon as its successor starts.
    fail_again = """
        let last;
        globalThis.Worker = class extends Worker {
            constructor(...options) {
                super(...options);
                const ended = last;
                last = this;
                setTimeout(() => ended?.dispatchEvent(new ErrorEvent('error')));
            }
        }"""
    host.publish({name: data for name, data in site.items() if "numpy" not in name})
    you = visit(
        f"#solve?board={all_on(39)}",
        before=lambda page: page.add_init_script(fail_again),
        troubled=True,
    )
    you.sees("background search failed")
    host.publish(site)
    you.click("Search again")
    you.shows(answer_count=561)
