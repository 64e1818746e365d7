"""The layers hold, and the manual's examples are true."""

import ast
import doctest
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import lightsout

ROOT = Path(__file__).parent.parent
LAYERS = ["algebra", "puzzle", "solver", "theory", "report", "game", "web", "site", "cli"]
RANK = {name: rank for rank, name in enumerate(LAYERS)}
SOURCES = sorted((ROOT / "lightsout").glob("*/**/*.py"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield node.module


def test_each_layer_imports_only_those_above_it():
    assert len(SOURCES) > len(RANK)
    for path in SOURCES:
        layer = path.relative_to(ROOT).parts[1]
        for name in imports(path):
            top, *rest = name.split(".")
            if top == "lightsout":
                assert RANK[rest[0]] <= RANK[layer], f"{path} imports {name}"
            if top in ("js", "pyscript", "pyodide") or name.startswith("lightsout.web"):
                assert layer == "web", f"{path} imports {name}"
            if top == "numpy":
                assert path.stem in ("transform", "split"), f"{path} imports {name}"


def test_small_searches_do_not_import_numpy():
    code = "import sys; from lightsout import *; count = solve(Board.all_on(19)).count"
    code += "; print(count, 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "141",
        "False",
    ]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_documented_examples(page):
    text = (ROOT / page).read_text("utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    )
    assert results.attempted > 0 == results.failed


def test_docstring_examples():
    names = ["lightsout", "lightsout.theory.facts", "lightsout.theory.sizes"]
    results = [doctest.testmod(import_module(name)) for name in names]
    assert all(result.attempted > 0 == result.failed for result in results)


def test_the_public_names_are_the_documented_ones():
    manual = (ROOT / "docs/library.md").read_text("utf-8")
    documented = re.search(r">>> from lightsout import (.*)", manual)[1].split(", ")
    assert documented == lightsout.__all__
    assert all(getattr(lightsout, name) for name in documented)


def test_links_between_pages_lead_somewhere():
    targets = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert targets
    assert [target for target in targets if not target.exists()] == []
