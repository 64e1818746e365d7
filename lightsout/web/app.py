"""Starting up, and showing the screen that the address names."""

from asyncio import Future, ensure_future, gather
from importlib import import_module
from pathlib import Path
from typing import Protocol
from zipimport import zipimporter

from js import CSSStyleSheet
from pyodide.ffi import JsException
from pyscript import document, window

from lightsout.web import address, dom
from lightsout.web.offline import keep_offline

_TITLES = {"play": "Lights Out", "solve": "Solve · Lights Out", "learn": "Learn · Lights Out"}
_ARCHIVE = Path("/app/lightsout.zip")


class Screen(Protocol):
    """What `create` returns in the `screen` module of each package named in _TITLES."""

    def enter(self, detail: str) -> None: ...

    def leave(self) -> None: ...


class App:
    def __init__(self) -> None:
        self._screens: dict[str, Future[Screen]] = {}
        self._open: Screen | None = None
        self._visit = 0

    async def follow_address(self) -> None:
        name, detail = address.current()
        self._visit = visit = self._visit + 1
        if name not in self._screens:
            self._screens[name] = ensure_future(self._load(name))
        try:
            screen: Screen | None = await self._screens[name]
        except (OSError, ImportError, JsException) as error:
            window.console.error(f"{name} could not load: {error!r}")
            screen = None
            self._screens.pop(name, None)
        if visit == self._visit:  # otherwise the visitor has moved on meanwhile
            self._show(name, screen, detail)

    def _show(self, name: str, screen: Screen | None, detail: str) -> None:
        if self._open is not screen:
            if self._open:
                self._open.leave()
            for dialog in document.querySelectorAll("dialog[open]"):
                dialog.close()
            window.scrollTo(0, 0)
        self._open = screen
        dom.root.removeAttribute("data-waiting")
        dom.root.removeAttribute("data-failed")
        dom.show("unloaded", screen is None)
        for other in _TITLES:
            dom.show(other, other == name and screen)
            dom.attribute(f"to-{other}", "aria-current", "page" if other == name else None)
        document.title = _TITLES[name]
        if screen:
            screen.enter(detail)
        dom.root.removeAttribute("data-wanted")
        dom.root.setAttribute("data-ready", "")

    async def _load(self, name: str) -> Screen:
        """Play comes with the page. The others fetch their markup, looks and code on first use."""
        if name != "play":
            files = f"screens/{name}.html", f"css/{name}.css", "lightsout.zip"
            markup, looks, code = await gather(*map(_fetch, files))
            # The whole package takes the place of the part that Play came with.
            _ARCHIVE.write_bytes(code)
            zipimporter(str(_ARCHIVE)).invalidate_caches()
            sheet = CSSStyleSheet.new()
            sheet.replaceSync(looks.decode())
            document.adoptedStyleSheets.push(sheet)
            dom.html(name, dom.Markup(markup.decode()))
        screen: Screen = import_module(f"lightsout.web.{name}.screen").create()
        return screen


async def _fetch(name: str) -> bytes:
    response = await window.fetch(dom.root.dataset.static + name)
    if not response.ok:
        raise OSError(f"{name}: {response.status}")
    return bytes((await response.arrayBuffer()).to_bytes())


def _ignore_held_keys(event: dom.Event) -> None:
    """A held Enter would click its button again and again."""
    if getattr(event, "repeat", False) and event.key == "Enter" and event.target.closest("button"):
        event.preventDefault()


async def start() -> None:
    app = App()
    dom.listen(document, "keydown", _ignore_held_keys)
    dom.listen(window, "hashchange", lambda _: app.follow_address())
    while not dom.root.hasAttribute("data-ready"):
        await app.follow_address()
    await keep_offline()
