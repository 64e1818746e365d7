"""Ignoring the second half of a double click whose first half changed what is on the screen."""

from collections.abc import Callable

from pyodide.ffi import create_proxy

from lightsout.web import dom

_FINGER = 40  # pixels: two taps further apart are no double tap


class SecondClick:
    def __init__(self, id: str, scene: Callable[[], object]) -> None:
        """`scene` changes whenever other things come to lie under the pointer."""
        self._scene = scene
        self._clicked: tuple[object, dom.Event] | None = None  # the latest click, and its scene
        for kind, handler in (("click", self._click), ("pointerdown", self._down)):
            dom.element(id).addEventListener(kind, create_proxy(handler), True)

    def _changed_by(self) -> dom.Event:
        return self._clicked[1] if self._clicked and self._clicked[0] != self._scene() else None

    def _click(self, event: dom.Event) -> None:
        if event.detail > 1 and self._changed_by():
            event.stopPropagation()
            event.preventDefault()
        self._clicked = self._scene(), event

    def _down(self, event: dom.Event) -> None:
        """Only a click says which tap of a series it is, so the board must wait for this one's."""
        if (first := self._changed_by()) and first.detail:
            apart = max(abs(event.clientX - first.clientX), abs(event.clientY - first.clientY))
            if apart < _FINGER:
                event.stopPropagation()
