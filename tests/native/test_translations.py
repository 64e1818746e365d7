"""Every catalogue is whole, and none can break a message."""

import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

from lightsout.report.markup import phrases, translated
from lightsout.site.languages import template

ROOT = Path(__file__).parent.parent.parent
CATALOGUES = sorted((ROOT / "static/languages").glob("*.po"))


@pytest.fixture(scope="module")
def messages():
    return {message.id for message in template(ROOT) if message.id}


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def test_the_languages_are_those_promised():
    assert {path.stem for path in CATALOGUES} >= {"de", "es", "ja", "ru", "zh_Hans"}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_has_every_message_with_its_placeholders(path, messages):
    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    entries = [message for message in catalogue if message.id]
    assert {entry.id for entry in entries} ^ messages == set(), "run: python3 run.py translations"
    assert catalogue.num_plurals == get_plural(path.stem).num_plurals
    for entry in entries:
        english = entry.id[-1] if entry.pluralizable else entry.id
        forms = entry.string if entry.pluralizable else [entry.string]
        assert len(forms) == (catalogue.num_plurals if entry.pluralizable else 1), english
        assert all(forms), english
        assert not entry.fuzzy, english
        for form in forms:
            assert placeholders(form) == placeholders(english), (english, form)


def test_no_tag_splits_a_sentence():
    pages = [ROOT / "index.html", *ROOT.glob("static/screens/[ps]*.html")]
    found = [phrase for page in pages for phrase in phrases(page.read_text("utf-8"))]
    assert len(found) > 100
    assert [phrase for phrase in found if re.match(r"[a-z,.;:]", phrase)] == []


def test_markup_is_translated_only_in_its_words_and_stays_text():
    markup = '<a title="Go" href="Go">\n Go  on <code>Go</code></a><!-- Go --><i>{name} 3×3</i>'
    assert phrases(markup) == ["Go", "Go on"]
    assert translated(markup, lambda phrase: '<b>"') == (
        '<a title="&lt;b&gt;&quot;" href="Go">\n &lt;b&gt;&quot; <code>Go</code></a>'
        "<!-- Go --><i>{name} 3×3</i>"
    )
