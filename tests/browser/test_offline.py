import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lightsout.site.build import whole_site
from tests.browser.visitor import all_on

ROOT = Path(__file__).parent.parent.parent
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === 'installing')
        await new Promise(done => worker.addEventListener('statechange', done));
    return Boolean(registration.waiting);
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    sources = tmp_path_factory.mktemp("release")
    shutil.copytree(ROOT / "static", sources / "static")
    for name in ("index.html", "pyscript.toml", "LICENSE"):
        shutil.copy(ROOT / name, sources)
    for name in ("index.html", "static/screens/learn.html"):
        text = (sources / name).read_text("utf-8")
        text = text.replace("<h1>Lights Out", "<h1>Lights Two").replace("one make", "two make")
        (sources / name).write_text(text, "utf-8")
    return whole_site(sources)


def installed(visit, **options):
    you = visit(service_workers="allow", **options)
    you.sees("Ready to use offline")
    return you


def cut_off(you, host):
    host.stop()
    you.page.context.new_cdp_session(you.page).send("Network.clearBrowserCache")


def test_after_one_visit_everything_works_without_the_server(visit, host):
    you = installed(visit)
    assert "lightsout.html" not in dict(host.served)
    cut_off(you, host)
    you.reload()
    you.start()
    you.board.win()
    you.shows(rating="Perfect")
    you.go(f"#solve?board={all_on(39)}")
    you.sees("proven fewest")
    you.shows(answer_count=561)
    you.go("#learn/sizes")
    you.sees("16×16 has impossible boards")


def test_an_update_waits_for_the_player_and_reuses_the_runtime(visit, host, next_release):
    you = installed(visit)
    you.page.evaluate("caches.open('another-project').then(c => c.put('/x', new Response('x')))")
    other = visit(beside=you)
    you.page.bring_to_front()
    you.start()
    you.board.press((0, 0))
    host.publish(next_release)
    host.served.clear()
    assert you.page.evaluate(CHECK_FOR_UPDATE)
    you.sees("An update is ready")
    assert [name for name, _ in host.served if name.startswith(("runtime", "python"))] == []
    you.board.press((1, 1))
    cut_off(you, host)
    you.click("Reload")
    you.sees("Lights Two")
    you.ready().shows(presses=2)
    you.link("Learn").click()
    you.sees("one and two make")
    # The other tab is not interrupted, and still gets its own release's files.
    other.page.bring_to_front()
    other.sees("An update is ready")
    other.link("Learn").click()
    other.sees("one and one make")
    assert you.page.evaluate("caches.has('another-project')")


def test_old_releases_are_cleared_away(visit, host, next_release):
    you = installed(visit)
    count = (
        "caches.keys().then(([name]) => caches.open(name)).then(c => c.keys()).then(k => k.length)"
    )
    before = you.page.evaluate(count)
    host.publish(next_release)
    you.page.evaluate(CHECK_FOR_UPDATE)
    you.click("Reload")
    you.sees("Lights Two")
    assert you.ready().page.evaluate(count) == before


@pytest.mark.parametrize("stale", [None, b"from another release"])
def test_an_update_with_a_file_missing_leaves_the_old_release(visit, host, next_release, stale):
    you = installed(visit, troubled=True)
    files = {
        name: stale if name.endswith("later.bin") else data for name, data in next_release.items()
    }
    host.publish({name: data for name, data in files.items() if data is not None})
    assert not you.page.evaluate(CHECK_FOR_UPDATE)
    cut_off(you, host)
    you.reload()
    expect(you.page.locator("h1")).to_have_text("Lights Out")
    you.link("Learn").click()
    you.sees("one and one make")


def test_it_can_be_installed_and_its_policy_names_no_other_origin(visit, site):
    you = installed(visit)
    manifest = you.page.context.new_cdp_session(you.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert all(site[icon["src"]].startswith(b"\x89PNG") for icon in icons)
    assert "maskable" in {icon.get("purpose") for icon in icons}
    policy = you.page.locator("[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert policy.startswith("default-src 'self';")
    assert not any(word in policy for word in ("http", "*", "'unsafe-"))
