"""The parts of the site that are not ours, cut down to what the page uses."""

import gzip
import json
import sys
from pathlib import Path

from lightsout.site.bytecode import INSIDE, RUNNER, compiled, in_pyodide, unzipped, zipped
from lightsout.site.cache import Files, cached, read_tree, write_tree
from lightsout.site.downloads import PINS, PINS_TEXT, numpy_wheel, pinned
from lightsout.site.modules import outside_imports

# Imported by name rather than by statement: codecs for dropped files, and PyScript's own needs.
_UNSEEN_IMPORTS = [
    *(f"encodings.{name}" for name in ("ascii", "cp1252", "cp437", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "base64",
    "html",
]
# The standard library imports these if it can, and does without them otherwise.
_OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")
_UNUSED_PYSCRIPT = ("fs", "media", "web")


def stock_files() -> Files:
    return {
        Path(name).name: (pinned(package) / name).read_bytes()
        for package, pin in PINS["npm"].items()
        for name in pin["ship"]
    }


def prepared_python(app: Files) -> Path:
    """A folder with the standard library and NumPy as bytecode, pruned to what `app` imports."""
    wanted = sorted({*outside_imports(app), *_UNSEEN_IMPORTS})
    inputs = {
        "pins": PINS_TEXT,
        "wanted": str(wanted).encode(),
        "self": Path(__file__).read_bytes(),
        "runner": RUNNER.read_bytes(),
    }
    return cached("python", inputs | read_tree(INSIDE, "*.py"), lambda out: _prepare(wanted, out))


def _prepare(wanted: list[str], folder: Path) -> None:
    library = unzipped((pinned("pyodide") / "python_stdlib.zip").read_bytes())
    wheel = numpy_wheel()
    library = {name: text for name, text in library.items() if not name.startswith(_OPTIONAL)}
    numpy = unzipped(wheel.read_bytes())
    print("Preparing Python for the browser (only the first time)", file=sys.stderr)
    inputs = {wheel.name: wheel.read_bytes()}
    inputs["wanted.json"] = json.dumps({"modules": wanted, "wheel": wheel.name}).encode()
    traced = json.loads(in_pyodide("trace_imports.py", inputs, "traced.json"))
    page, worker = (
        {path.rpartition(".zip/")[2].rpartition("/unpacked/")[2] for path in traced[who]}
        for who in ("page", "worker")
    )
    # PyScript would compile its own package on every start; this copy is found first.
    pyscript = read_tree(pinned("pyscript") / "src/stdlib", "*.py")
    boot = {name: library[name] for name in page & library.keys()} | {
        name: text for name, text in pyscript.items() if Path(name).stem not in _UNUSED_PYSCRIPT
    }
    # What only NumPy needs of the standard library travels with NumPy.
    extra = {name: text for name, text in (library | numpy).items() if name in worker - page}
    boot["sitecustomize.py"] = (INSIDE / "sitecustomize.py").read_bytes()
    both = compiled(boot | extra)
    stdlib = {name + "c": both.pop(name + "c") for name in sorted(boot)}
    shipped = {"ship/stdlib.bin": _bundled(stdlib), "ship/numpy.zip": zipped(both)}
    write_tree(folder, shipped | {"stdlib.zip": zipped(stdlib)})


def _bundled(files: Files) -> bytes:
    """For `unpack` in python.mjs. Compressed whole, it is smaller than a zip."""
    lengths = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([lengths.encode(), b"\n", *files.values()]), mtime=0)


def licences(own: bytes) -> bytes:
    def standard(name: str) -> str:
        path = pinned("licences") / "licenses" / f"{name}.json"
        return str(json.loads(path.read_bytes())["licenseText"])

    pyodide, pyscript = (PINS["npm"][name]["spec"] for name in ("pyodide", "pyscript"))
    notices = {
        "Lights Out": own.decode(),
        f"{pyodide}, source at https://github.com/pyodide/pyodide": standard("MPL-2.0"),
        "CPython, copyright 2001 Python Software Foundation; its standard library is shipped in "
        "part and compiled, with Pyodide's changes": standard("Python-2.0.1"),
        f"{pyscript}, source at https://github.com/pyscript/pyscript": (
            pinned("pyscript") / "LICENSE"
        ).read_text("utf-8"),
    }
    for name, text in unzipped(numpy_wheel().read_bytes()).items():
        if ".dist-info/licenses/" in name:
            notices[f"{PINS['numpy']['spec']}: {name.partition('/licenses/')[2]}"] = text.decode()
    return "\n\n".join(f"{'=' * 78}\n{title}\n\n{text}" for title, text in notices.items()).encode(
        "utf-8-sig"
    )
