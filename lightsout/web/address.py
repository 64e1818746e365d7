"""Routes and links."""

import re
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from lightsout.puzzle.board import Board
from lightsout.puzzle.links import write_query


def current() -> tuple[str, str]:
    """The screen's name, and what follows its ? or /."""
    route = re.fullmatch(r"#(play|solve|learn)(?:[?/](.*))?", window.location.hash, re.DOTALL)
    return (route[1], route[2] or "") if route else ("play", "")


def route_to(screen: str, board: Board) -> str:
    return f"#{screen}?{write_query(board)}"


def replace(route: str) -> None:
    # Safari throws after a hundred of these in quick succession.
    with suppress(JsException):
        if window.location.hash != route:
            window.history.replaceState(None, "", route)


def is_hosted() -> bool:
    return window.location.protocol in ("http:", "https:")


def link(route: str) -> str:
    """A copy opened from disk shares only the route: its address is a private path."""
    return window.location.origin + window.location.pathname + route if is_hosted() else route
