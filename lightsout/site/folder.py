"""Writing a site to disk without harming anything else that is there."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from lightsout.site.cache import Files, staging, write_tree
from lightsout.site.errors import SiteError

LEDGER = ".lightsout-files.json"


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _ours(folder: Path) -> set[str]:
    """Files that an earlier build wrote and nobody has changed since."""
    if not (folder / LEDGER).exists():
        return set()
    try:
        written = json.loads((folder / LEDGER).read_bytes()).items()
    except (ValueError, AttributeError):
        raise SiteError(f"{folder / LEDGER} is damaged. Build into an empty folder.") from None
    return {
        name
        for name, digest in written
        if (path := folder / name).is_file()
        and _is_inside(path, folder)
        and _digest(path.read_bytes()) == digest
    }


def _is_inside(path: Path, folder: Path) -> bool:
    return not path.is_symlink() and path.resolve().is_relative_to(folder.resolve())


def write_site(folder: Path, files: Files) -> None:
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Give a folder to build into.")
    ours = _ours(folder)
    # An identical file of someone else's, such as .nojekyll, is left to them.
    theirs = {name for name in files.keys() - ours if os.path.lexists(folder / name)}
    for name in sorted(files):
        path = folder / name
        blocked = any(parent.is_file() for parent in path.parents) or not _is_inside(path, folder)
        if blocked or (
            name in theirs and not (path.is_file() and path.read_bytes() == files[name])
        ):
            raise SiteError(
                f"{path} is in the way and is not from an earlier build, so nothing was written. "
                "Move it, or build into another folder."
            )
    files = {name: content for name, content in files.items() if name not in theirs}
    files[LEDGER] = json.dumps(
        {name: _digest(data) for name, data in files.items()}, indent=1
    ).encode()
    # Staged first, so that a full disk leaves the old site as it was.
    with staging(folder) as stage:
        write_tree(stage, files)
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(stage, name).replace(folder / name)
    for name in ours - files.keys():
        (folder / name).unlink()
        with suppress(OSError):
            (folder / name).parent.rmdir()


def write_file(path: Path, content: bytes) -> None:
    if path.is_dir():
        raise SiteError(f"{path} is a folder. Give a file name, such as lightsout.html.")
    if path.exists() and path.stat().st_size and b'id="packed"' not in path.read_bytes():
        raise SiteError(f"{path} exists and is not from an earlier build. Choose another name.")
    with staging(path.parent) as stage:
        write_tree(stage, {path.name: content})
        Path(stage, path.name).replace(path)
