"""A cache of folders, each of which appears whole or not at all."""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

Files = dict[str, bytes]
_STRAY = re.compile(r"[.#].*|.*~|__pycache__|Thumbs\.db|desktop\.ini")


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:12]


def read_tree(folder: Path, pattern: str = "*") -> Files:
    """Without what editors and systems leave about. Hosts refuse to serve hidden files."""
    paths = {path.relative_to(folder): path for path in sorted(folder.rglob(pattern))}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not any(map(_STRAY.fullmatch, name.parts))
    }


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@contextmanager
def staging(parent: Path) -> Iterator[Path]:
    """A scratch folder. On Windows, what is moved out of tempfile's stays private to its owner."""
    folder = parent / f".unfinished-{secrets.token_hex(6)}"
    folder.mkdir(parents=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def cached(name: str, inputs: Mapping[str, bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made only if these inputs have not been seen."""
    root = Path(os.environ.get("LIGHTSOUT_CACHE") or user_cache_path("lightsout")).resolve()
    folder = root / f"{name}-{fingerprint(inputs)}"
    if not folder.is_dir():
        with staging(root) as made:
            make(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build got there first
                    raise
    return folder
