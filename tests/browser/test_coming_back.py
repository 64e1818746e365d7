"""Levels, hints, the daily board, records, and what is kept between visits."""

import json
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

from tests import oracle

FIXTURE = json.loads((Path(__file__).parent.parent / "fixtures/storage-v1.json").read_text())
DAY = 24 * 60 * 60 * 1000


def script(text):
    return lambda page: page.add_init_script(text)


def stored(items):
    return script(f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(items)})")


def records(you):
    if you.button("Change size").is_visible():
        you.click("Change size")
    you.click("Records")
    return you.page.locator("#records-rows tr")


def test_difficulty_undo_and_hints(visit):
    you = visit()
    you.choose("Hard")
    you.start()
    first = you.board.lines()
    assert 11 <= len(you.board.solution()) <= 15
    you.board.press((2, 2))
    you.click("Undo")
    you.button("Undo").click(force=True)
    you.shows(presses=2)
    assert you.board.lines() == first
    you.click("Hint", "Start over")
    you.reload()
    you.sees("assisted")
    you.board.press((0, 1))
    for remaining in range(len(you.board.solution()), 0, -1):
        you.click("Hint")
        you.sees(f"{remaining} press(es)? to go")
        (hinted,) = you.board.marked()
        you.board.press(hinted)
    you.sees("Assisted, so no record")
    expect(records(you)).to_have_count(0)


def test_after_a_win(visit):
    you = visit("#play?board=110-100-000", before=lambda page: page.clock.install(time=0))
    you.page.clock.pause_at(10_000)
    you.board.press((0, 0))
    animations = "document.getAnimations().filter(a => a.animationName === 'wave').length"
    assert you.page.evaluate(animations) == 9
    you.click("Try again")
    you.page.emulate_media(reduced_motion="reduce")
    you.board.press((0, 0))
    assert you.page.evaluate(animations) == 0
    you.click("Try again")
    you.board.press((2, 2), (2, 2), (0, 0))
    assert you.board.marked("wasted press") == {(2, 2)}
    you.click("Show shortest")
    assert (you.board.lines(), you.board.marked()) == (["110", "100", "000"], {(0, 0)})
    you.page.clock.run_for(1500)
    assert not oracle.cells(you.board.lines())
    you.shows(presses=3)
    you.click("Try again")
    you.sees("assisted")


def test_a_week_of_dailies_across_a_change_of_clocks(visit):
    late_evening = datetime(2027, 3, 25, 22, 30, tzinfo=UTC)  # Madrid springs forward on the 28th
    you = visit(
        before=lambda page: page.clock.install(time=late_evening), timezone_id="Europe/Madrid"
    )
    boards = set()
    for day in range(7):
        you.click("Daily board")
        you.sees(f"Daily 2027-03-{25 + day}")
        boards.add(tuple(you.board.lines()))
        you.board.win()
        you.sees(f"Streak: {day + 1} day")
        you.click("Change size")
        you.page.clock.fast_forward(DAY - (day == 2) * DAY // 24)
    assert len(boards) == 7
    you.reload()
    you.sees("Daily streak: 7 days. Today’s is waiting")
    you.page.clock.fast_forward(DAY)
    records(you)
    you.sees("won: 7. Streak: 0 days")


def test_the_daily_board_follows_the_local_date(visit):
    moment = datetime(2026, 12, 31, 12, tzinfo=UTC)
    you = visit(before=lambda page: page.clock.install(time=moment), timezone_id="Pacific/Auckland")
    you.click("Daily board")
    assert "-".join(you.board.lines()) == "10010-10011-11011-01111-01001"


def test_sharing(visit):
    you = visit()
    you.start(3)
    link = f"{you.url}#play?board={'-'.join(you.board.lines())}"
    you.click("Copy link")
    assert you.clipboard() == link
    you.board.win()
    you.page.evaluate("navigator.share = undefined")
    you.click("Share")
    you.sees("Result copied")
    title, score, address = you.clipboard().splitlines()
    assert (title, score[:8], address) == ("Lights Out · 3×3 Normal", "Perfect:", link)
    you.page.evaluate("() => { navigator.share = async data => { document.title = data.text } }")
    you.click("Share")
    assert link in you.page.title()
    you.page.evaluate(
        """() => {
            const refuse = () => Promise.reject(new Error('no'));
            navigator.share = navigator.clipboard.writeText = refuse;
        }"""
    )
    you.click("Share")
    expect(you.page.get_by_role("textbox", name="Copy this")).to_have_value(
        "\n".join([title, score, link])
    )


def test_records_from_two_tabs_are_exported_cleared_and_imported(visit, tmp_path):
    you = visit()
    for tab in (visit(beside=you), you):
        tab.page.bring_to_front()  # a tab behind another draws one frame a second
        tab.start(3)
        tab.board.win()
    row = records(you)
    expect(row.get_by_role("cell").first).to_have_text("2")
    expect(row.get_by_role("img", name="Perfect 2, Excellent 0")).to_be_visible()
    you.audit()
    text, good, bad = row.inner_text(), tmp_path / "good.json", tmp_path / "bad.json"
    with you.page.expect_download() as download:
        you.click("Export")
    download.value.save_as(good)
    you.click("Clear", "Keep them", "Clear", "Clear all records")
    expect(row).to_have_count(0)
    for content, said in [
        (good.read_text(), "Imported"),
        (good.read_text().replace("normal", "odd"), "damaged. Nothing was changed"),
        (good.read_text(), "Imported"),
        ('{"version": 9}', "newer release"),
    ]:
        bad.write_text(content)
        with you.page.expect_file_chooser() as chooser:
            you.click("Import")
        chooser.value.set_files(bad)
        you.sees(said)
        assert row.inner_text() == text


def test_the_clock_pauses_out_of_sight_and_a_new_tab_resumes(visit):
    you = visit(before=lambda page: page.clock.install(time=0))
    clock = you.page.clock
    you.start(4)
    clock.pause_at(10_000)
    you.board.press((0, 0))
    clock.fast_forward(5_000)
    you.set_hidden(True)
    clock.fast_forward(600_000)
    you.set_hidden(False)
    clock.fast_forward(2_000)
    you.shows(clock="0:07")
    you.click("Hide the clock")
    lines = you.board.lines()
    clock.resume()
    you.page.goto("about:blank")
    you = visit(beside=you)
    assert you.board.lines() == lines
    expect(you.page.get_by_test_id("clock")).to_be_hidden()
    assert you.page.evaluate("JSON.parse(localStorage['lightsout:game']).time") >= 7000
    you.board.win()
    you.sees("The clock paused")
    expect(you.page.get_by_test_id("clock")).to_be_visible()
    expect(records(you).get_by_role("cell").nth(1)).to_have_text("–")


def test_storage_from_version_1_opens(visit):
    you = visit(before=stored(FIXTURE))
    you.shows(presses=3, fewest=7)
    you.sees("4×4 Hard, assisted")
    you.click("Change size")
    expect(you.page.get_by_role("radio", name="Hard")).to_be_checked()
    you.click("Back to game")
    expect(records(you)).to_contain_text("3×3 Normal")


def test_damaged_and_newer_data_is_kept(visit):
    newer = '{"version": 7, "wins": "in a new form"}'
    you = visit(before=stored({"lightsout:game": '{"open": true', "lightsout:records": newer}))
    you.start(3)
    you.board.win()
    you.sees("damaged and has been kept aside")
    you.sees("newer release has been kept aside")
    kept = you.page.evaluate("({...localStorage})")
    assert (kept["lightsout:game:damaged:1"], kept["lightsout:records"]) == ('{"open": true', newer)


def test_play_goes_on_without_storage(visit):
    refuse = "() => { throw new DOMException('refused', 'QuotaExceededError') }"
    for text in (
        f"Storage.prototype.setItem = {refuse}",
        "for (const name of ['localStorage', 'sessionStorage'])"
        f" Object.defineProperty(window, name, {{get: {refuse}}})",
    ):
        you = visit(before=script(text))
        you.start(3)
        you.sees("Nothing is being saved")
        you.board.win()
        you.shows(rating="Perfect")
        you.link("Solve").click()
        you.shows(answer_count=0)


def test_shortcuts_are_shown_work_and_can_be_turned_off(visit):
    you = visit(viewport={"width": 1280, "height": 800})
    you.start()
    expect(you.button("Undo").locator("kbd")).to_be_visible()
    first, keys = you.board.lines(), you.page.keyboard
    for key, presses in [("Enter", 1), ("u", 2), ("r", 0), ("h", 0)]:
        keys.press(key)
        you.shows(presses=presses)
    assert len(you.board.marked()) == 1
    keys.press("n")
    assert you.board.lines() != first
    keys.press("c")
    records(you)
    you.page.get_by_label("Single-key shortcuts").uncheck()
    you.click("Close", "Start")
    keys.press("h")
    assert not you.board.marked()
