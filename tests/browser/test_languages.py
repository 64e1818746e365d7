"""The page in other languages. What it should say is looked up in the catalogues."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from PIL import Image
from playwright.sync_api import expect

from lightsout.site.build import SOURCES
from tests.browser.visitor import holding_python, release

# Notes the navigation's first link in every frame that shows it.
WATCH = """window.seen = new Set();
(function look() {
    const link = document.querySelector('nav a');
    if (link?.checkVisibility({opacityProperty: true})) seen.add(link.textContent);
    requestAnimationFrame(look);
})()"""


@cache
def words(locale):
    with (SOURCES / f"static/languages/{locale}.po").open("rb") as file:
        write_mo(compiled := BytesIO(), read_po(file))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def test_the_page_follows_the_browser_and_then_the_chooser(visit):
    german, russian, held, fetched = words("de").gettext, words("ru"), [], []

    def prepare(page):
        holding_python(held)(page)
        page.add_init_script(WATCH)
        page.on("request", lambda r: "/languages/" in r.url and fetched.append(r.url))

    small = {"width": 320, "height": 568}
    you = visit(locale="de-AT", before=prepare, wait=False, viewport=small)
    expect(you.button(german("Daily board"))).to_be_visible()
    release(you, held)
    you.page.unroute("**/*.wasm")
    assert you.page.evaluate("[...seen]") == [german("Play")] != ["Play"]
    assert sorted(url.rpartition("/")[2] for url in fetched) == ["de.bin", "de.json"]
    assert you.overflow() == [0, 0]
    you.click(german("Start"))
    you.click(german("Row {row}, column {column}").format(row=2, column=3))
    assert you.overflow() == [0, 0]

    you.page.get_by_label(german("Language")).select_option(label="Русский")
    expect(you.page.locator("html[lang=ru][data-ready]")).to_be_attached()
    assert you.page.evaluate("[...seen]") == [russian.gettext("Play")]
    you.shows(presses=1)
    # A count past a thousand shows both the plural and the grouping.
    you.go(f"#solve?board={'-'.join(['1' * 19] * 19)}")
    many = russian.ngettext("{count} solution exists.", "{count} solutions exist.", 65536)
    expect(you.page.locator("#solve")).to_contain_text(many.format(count="65\u00a0536"))
    you.link(russian.gettext("Learn")).click()
    you.sees(russian.gettext("The lessons are in English only."))
    expect(you.page.locator("#learn")).to_have_attribute("lang", "en")


def test_the_single_file_speaks_too_and_so_does_its_worker(visit, site, tmp_path):
    japanese = words("ja").gettext
    (page := tmp_path / "lightsout.html").write_bytes(site["lightsout.html"])
    you = visit(
        "#solve", url=page.as_uri(), locale="ja-JP", before=lambda p: p.add_init_script(WATCH)
    )
    assert you.page.evaluate("[...seen]") == [japanese("Play")]
    Image.new("RGB", (300, 300), "white").save(blank := tmp_path / "blank.png")
    you.page.locator("#solve input[type=file]").set_input_files(blank)
    you.sees(japanese("No board was found in this picture."))
