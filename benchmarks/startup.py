"""Time until Python is ready, beside a stock PyScript page on the same runtime."""

import json
import sys
from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.figures import report
from lightsout.site.build import whole_site
from lightsout.site.cache import read_tree
from lightsout.site.downloads import pinned, wheel
from tests.hosting import Pages
from tests.prepare import launch

WHEN_READY = """
globalThis.readyAt = new Promise(done => new MutationObserver(() => done(performance.now()))
    .observe(document, {subtree: true, attributeFilter: ['data-ready']}));
"""
# A new window keeps the browser itself busy for a moment, whatever page comes next.
SETTLE_MS = 1000
PHONE = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 1e6}


def stock_site(with_numpy):
    files = read_tree(pinned("pyodide")) | read_tree(pinned("pyscript") / "dist")
    config, numpy = {"interpreter": "./pyodide.mjs"}, wheel("numpy")
    if with_numpy:
        files[numpy.name] = numpy.read_bytes()
        config |= {"packages": [f"./{numpy.name}"], "packages_cache": "passthrough"}
    files["index.html"] = f"""<!doctype html><link rel="icon" href="data:,">
<script type="module" src="core.js"></script>
<script type="py" config='{json.dumps(config)}'>
{"import numpy" if with_numpy else ""}
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>""".encode()
    return files


def open_page(context, url, throttled=False):
    page = context.new_page()
    page.add_init_script(WHEN_READY)
    if throttled:
        session = context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", PHONE)
    page.wait_for_timeout(SETTLE_MS)
    page.goto(url, wait_until="commit")
    return page, page.evaluate("readyAt") / 1000


def bytes_to_ready(page):
    return page.evaluate(
        """async () => {
            const ready = await readyAt;
            return performance.getEntries().filter(entry => entry.startTime < ready)
                .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
        }"""
    )


def measure(browser, site, turns=7, phone_turns=3):
    sites = {"ours": site, "baseline": stock_site(True), "no NumPy": stock_site(False)}
    hosts = {name: Pages(files, compress=True) for name, files in sites.items()}
    samples = defaultdict(lambda: defaultdict(list))
    # Turn 0 is thrown away: it warms the servers' gzip.
    for turn in range(turns + 1):
        for name, host in hosts.items():
            found = {}
            with browser.new_context() as context:
                page, found["first visit"] = open_page(context, host.url)
                found["bytes"] = bytes_to_ready(page) / 1e6
                if name == "ours":
                    page.get_by_text("Ready to use offline").wait_for()
                page.close()
                _, found["repeat visit"] = open_page(context, host.url)
            if 0 < turn <= phone_turns:
                with browser.new_context() as context:
                    _, found["first visit, throttled phone"] = open_page(context, host.url, True)
            for what, value in found.items() if turn else ():
                samples[what][name].append(value)
    for what, by_site in samples.items():
        ours, baseline, bare = (median(by_site[name]) for name in hosts)
        unit = "MB" if what == "bytes" else "s"
        detail = f"{ours:.2f} {unit}; baseline {baseline:.2f}, without NumPy {bare:.2f}"
        if what == "bytes":
            report("gzipped bytes before the first press", ours, "MB", at_most=5.5, detail=detail)
        else:
            target = 0.27 if what == "first visit" else None
            report(what, ours / baseline, "× baseline", at_most=target, detail=detail)
    for host in hosts.values():
        host.stop()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        measure(launch(playwright), whole_site(), *map(int, sys.argv[1:]))
