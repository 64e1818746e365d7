"""Which modules the page and its worker need, read from the import statements."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from lightsout.site.cache import Files, read_tree

PACKAGE = Path(__file__).parent.parent
_NOT_IN_THE_PAGE = ("site/", "cli/", "__main__")
_PLAY = ("lightsout.web.app", "lightsout.web.play.screen")


def page_sources() -> Files:
    sources = read_tree(PACKAGE, "*.py").items()
    return {
        f"lightsout/{name}": text for name, text in sources if not name.startswith(_NOT_IN_THE_PAGE)
    }


def _imports(nodes: Iterator[ast.AST]) -> Iterator[str]:
    """`from a import b` may name a module, so it gives both a and a.b."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            if node.module.startswith("lightsout"):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def outside_imports(sources: Files) -> list[str]:
    """Everything they may import from the standard library or from Pyodide."""
    names = {name for text in sources.values() for name in _imports(ast.walk(ast.parse(text)))}
    return sorted(
        name for name in names if name.split(".")[0] in {*sys.stdlib_module_names, "pyodide"}
    )


def needed_to_play(sources: Files) -> set[str]:
    """The files that Play imports as it starts. Imports inside functions wait for the rest."""
    needed: set[str] = set()
    pending = list(_PLAY)
    while pending:
        module = pending.pop()
        path = module.replace(".", "/")
        for name in {f"{path}.py", f"{path}/__init__.py"} & sources.keys() - needed:
            needed.add(name)
            pending += [module.rpartition(".")[0], *_imports(iter(ast.parse(sources[name]).body))]
    return needed
