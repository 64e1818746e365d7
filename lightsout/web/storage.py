from pyodide.ffi import JsException
from pyscript import window


class BrowserStorage:
    """localStorage or sessionStorage. Even looking at one may be refused."""

    def __init__(self, kind: str) -> None:
        self._kind = kind

    def get(self, key: str) -> str | None:
        try:
            text = getattr(window, self._kind).getItem(key)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        try:
            getattr(window, self._kind).setItem(key, text)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None
