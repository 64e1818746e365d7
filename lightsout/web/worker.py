"""The page's side of the worker. It starts on first need and does one job at a time."""

import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import window
from pyscript.ffi import to_js

from lightsout.web import dom

Message = dict[str, Any]


class _Worker:
    def __init__(self) -> None:
        self._thread: Any = None
        self._number = 0
        self._listeners: tuple[Callable[[Message], None], Callable[[], None]] | None = None
        self._on_message, self._on_error = create_proxy(self._heard), create_proxy(self._failed)

    def run(
        self,
        job: str,
        argument: object,
        on_message: Callable[[Message], None],
        on_failure: Callable[[], None],
    ) -> None:
        """Replaces any job under way, whose messages are never heard again."""
        self._listeners = on_message, on_failure
        try:
            if self._thread is None:
                url = dom.root.dataset.static + "worker.mjs"
                self._thread = window.Worker.new(url, to_js({"type": "module"}))
                self._thread.onmessage, self._thread.onerror = self._on_message, self._on_error
            self._post(job, argument)
        except (JsException, AttributeError):
            self._failed()

    def cancel(self) -> None:
        if self._listeners:
            self._listeners = None
            self._post(None, None)

    def _post(self, job: str | None, argument: object) -> None:
        self._number += 1
        self._thread.postMessage(
            json.dumps({"number": self._number, "job": job, "argument": argument})
        )

    def _heard(self, event: dom.Event) -> None:
        message, listeners = json.loads(event.data), self._listeners
        if listeners and message["number"] == self._number:
            if message["done"]:
                self._listeners = None
            listeners[0](message)

    def _failed(self, event: object = None) -> None:
        """The next job starts a new worker."""
        window.console.warn("The worker failed.", getattr(event, "message", ""))
        if self._thread:
            # Its errors can still arrive after this, and would be taken for the next worker's.
            self._thread.onmessage = self._thread.onerror = None
            self._thread.terminate()
        listeners, self._thread, self._listeners = self._listeners, None, None
        if listeners:
            listeners[1]()


worker = _Worker()
