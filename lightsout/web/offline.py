"""The page's side of the service worker: saying when it is ready, and offering updates."""

from contextlib import suppress

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from lightsout.web import dom


class Offline:
    def __init__(self, workers: dom.Element, registration: dom.Element) -> None:
        self._registration = registration
        self._had_worker = bool(workers.controller)
        self._accepted = self._outdated = False
        self._on_state = create_proxy(self._draw)
        dom.listen(registration, "updatefound", self._watch)
        dom.listen(workers, "controllerchange", self._replaced)
        dom.listen(dom.element("take-update"), "click", self._accept)
        dom.listen(document, "visibilitychange", self._look_for_update)
        self._watch()

    def _watch(self, _: object = None) -> None:
        for worker in (
            self._registration.installing,
            self._registration.waiting,
            self._registration.active,
        ):
            if worker:
                worker.onstatechange = self._on_state
        self._draw()

    def _draw(self, _: object = None) -> None:
        active = self._registration.active
        dom.show("offline", active and active.state == "activated")
        dom.show("update", self._outdated or (active and self._registration.waiting))

    def _look_for_update(self, _: object) -> None:
        """An installed app may stay open for weeks."""
        if not document.hidden and window.navigator.onLine:
            self._registration.update().catch(lambda _: None)

    def _accept(self, _: object) -> None:
        self._accepted = True
        if self._registration.waiting:
            self._registration.waiting.postMessage("take over")
        else:
            window.location.reload()

    def _replaced(self, _: object) -> None:
        if self._accepted:
            window.location.reload()
        # Another tab took the update. This one carries on until its player is ready.
        self._outdated, self._had_worker = self._had_worker, True
        self._draw()


async def keep_offline() -> None:
    # The single file has no manifest, and nothing to fetch.
    if document.querySelector("link[rel=manifest]"):
        with suppress(JsException, AttributeError):  # private windows and plain http have none
            workers = window.navigator.serviceWorker
            if registration := await workers.register("service-worker.js"):
                Offline(workers, registration)
