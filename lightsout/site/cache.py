"""A cache of folders, each of which appears whole or not at all."""

import os
import re
import tempfile
from collections.abc import Callable, Mapping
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


def cached(name: str, inputs: Mapping[str, bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made only if these inputs have not been seen."""
    root = Path(os.environ.get("LIGHTSOUT_CACHE") or user_cache_path("lightsout")).resolve()
    folder = root / f"{name}-{fingerprint(inputs)}"
    if not folder.is_dir():
        root.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=root, prefix="unfinished-") as scratch:
            made = Path(scratch, "made")
            made.mkdir()
            make(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build got there first
                    raise
    return folder
