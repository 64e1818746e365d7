"""Keeping documents in a storage that may be shared, damaged, full or forbidden."""

from collections.abc import Callable
from itertools import count
from typing import Generic, Protocol, TypeVar

from lightsout.game.saved import VERSION, Damaged, Fields, FromNewerRelease, decode, encode

T = TypeVar("T")


class Storage(Protocol):
    """Either method raises OSError when it is refused."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...


class Document(Generic[T]):
    """One stored value. What it cannot read, it never overwrites."""

    def __init__(
        self,
        storage: Storage,
        name: str,
        read: Callable[[Fields], T],
        write: Callable[[T], Fields],
        empty: T,
    ) -> None:
        self._storage, self._read, self._write, self._empty = storage, read, write, empty
        self._key = f"lightsout:{name}"
        self._text: str | None = None
        self._value = empty
        self._unsaved: list[Callable[[T], T]] = []
        self.damaged = self.newer = False

    @property
    def saved(self) -> bool:
        return not self._unsaved

    def load(self) -> T:
        """As stored now, perhaps by another tab, with this tab's unsaved changes on top."""
        try:
            self._refresh()
        except OSError:
            self._value, self._text = self._empty, None
        return self._changed()

    def save(self, value: T) -> None:
        """For a value where the last writer wins. This runs on every press, so it reads nothing."""
        self._unsaved.clear()
        self.change(lambda _: value, reread=self._text is None)

    def change(self, change: Callable[[T], T], reread: bool = True) -> None:
        """A change that cannot be stored is kept, and tried again with the next."""
        self._unsaved.append(change)
        try:
            if reread:
                self._refresh()
            value = self._changed()
            text = encode(self._write(value))
            self._storage.set(self._key, text)
        except OSError:
            return
        self._text, self._value = text, value
        self._unsaved.clear()

    def _changed(self) -> T:
        value = self._value
        for change in self._unsaved:
            value = change(value)
        return value

    def _refresh(self) -> None:
        text = self._storage.get(self._key)
        if text == self._text:
            return None
        try:
            self._value = self._empty if text is None else decode(text, self._read)
        except FromNewerRelease:
            # That release expects its data where it left it, so this one moves next door.
            self._key, self.newer = f"{self._key}:v{VERSION}", True
            self._value, self._text = self._empty, None
            return self._refresh()
        except Damaged:
            self._set_aside(text or "")
            self._value = self._empty
        self._text = text
        return None

    def _set_aside(self, text: str) -> None:
        self.damaged = True
        keys = (f"{self._key}:damaged:{number}" for number in count(1))
        self._storage.set(next(key for key in keys if self._storage.get(key) in (None, text)), text)
