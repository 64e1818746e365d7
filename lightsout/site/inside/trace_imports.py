"""Record which files the page imports, and which the worker adds, in traced.json."""

import json
import shutil
import sys
import traceback
import warnings
from importlib import import_module
from pathlib import Path


def loaded() -> list[str]:
    """Frozen and built-in modules have no location, and need no file."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return sorted({spec.origin for spec in specs if getattr(spec, "has_location", False) and spec})


def provoke_late_imports() -> None:
    """Errors and warnings import more on their way out."""
    warnings.formatwarning("", UserWarning, traceback.__file__, 1)
    try:
        json.loads(json.dump_s())  # type: ignore[attr-defined]
    except AttributeError:
        traceback.format_exc()
    try:
        json.loads("?")
    except ValueError:
        traceback.format_exc()


async def main() -> None:
    wanted = json.loads(Path("wanted.json").read_text())
    for name in wanted["modules"]:
        import_module(name)
    provoke_late_imports()
    shutil.unpack_archive(wanted["wheel"], "/unpacked", "zip")
    page = loaded()
    sys.path.append("/unpacked")
    import_module("numpy")
    Path("traced.json").write_text(json.dumps({"page": page, "worker": loaded()}))
