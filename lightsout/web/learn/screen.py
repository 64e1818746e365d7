"""Learn's controller: each chapter is computed when the reader reaches it."""

from importlib import import_module

from pyodide.ffi import create_proxy
from pyscript import document, window
from pyscript.ffi import to_js

from lightsout.web import dom


def create() -> "LearnScreen":
    return LearnScreen()


class LearnScreen:
    def __init__(self) -> None:
        chapters = list(document.querySelectorAll("#learn [data-chapter]"))
        self._waiting = {chapter.dataset.chapter: chapter for chapter in chapters}
        self._opened_for_print: list[dom.Element] = []
        observer = window.IntersectionObserver.new(
            create_proxy(self._seen), to_js({"rootMargin": "-1px 0px 300px 0px"})
        )
        for chapter in chapters:
            observer.observe(chapter)
        # The keyboard can get there before the scrolling does.
        dom.listen(dom.element("learn"), "focusin", lambda event: self._reach(event.target))
        dom.listen(window, "beforeprint", self._before_print)
        dom.listen(window, "afterprint", self._after_print)

    def enter(self, detail: str) -> None:
        if heading := document.getElementById(f"learn/{detail}"):
            self._reach(heading)
            heading.scrollIntoView()
            heading.focus(to_js({"preventScroll": True}))
        if not dom.element("ask-progress").hidden:  # Solve may have taken the worker meanwhile
            dom.element("ask").requestSubmit()

    def leave(self) -> None:
        pass

    def _seen(self, entries: dom.Element, _: object) -> None:
        for entry in entries:
            if entry.isIntersecting:
                self._reach(entry.target)

    def _reach(self, element: dom.Element) -> None:
        chapter = element.closest("[data-chapter]")
        if chapter and self._waiting.pop(chapter.dataset.chapter, None):
            import_module(f"lightsout.web.learn.{chapter.dataset.chapter}").start()
            chapter.setAttribute("data-computed", "")

    def _before_print(self, _: object) -> None:
        if dom.element("learn").hidden:
            return
        for chapter in list(self._waiting.values()):
            self._reach(chapter)
        self._opened_for_print = list(document.querySelectorAll("#learn details.show:not([open])"))
        for details in self._opened_for_print:
            details.open = True

    def _after_print(self, _: object) -> None:
        while self._opened_for_print:
            self._opened_for_print.pop().open = False
