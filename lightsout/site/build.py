"""The site as a dictionary of files.

The sources say static/, runtime/ and python/. In the site each of those folders is named after
its contents, so no cache can ever hand a page a file from another release.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from lightsout.site import modules, page, runtime
from lightsout.site.bytecode import compiled, zipped
from lightsout.site.cache import Files, cached, fingerprint, read_tree, write_tree
from lightsout.site.icons import icons
from lightsout.site.single_file import packed

DOWNLOAD = "lightsout.html"
_INSTALLED = Path(__file__).with_name("page")
SOURCES = _INSTALLED if _INSTALLED.is_dir() else modules.PACKAGE.parent
_FOLDER = re.compile(r"""(?:(?<=["'])|(?<=\./))(static|runtime|python)/""")


class Release(NamedTuple):
    html: str
    files: Files
    hosted: Files  # needed only when the site is served


def app_archives(sources: Files, python: Path) -> Files:
    """Our own bytecode twice: what Play needs, and everything."""

    def make(folder: Path) -> None:
        bytecode = compiled(sources, python / "stdlib.zip")
        play = {name + "c": bytecode[name + "c"] for name in modules.needed_to_play(sources)}
        write_tree(folder, {"play.zip": zipped(play), "lightsout.zip": zipped(bytecode)})

    inputs = {python.name: b"", "rules": Path(modules.__file__).read_bytes()}
    return read_tree(cached("app", sources | inputs, make))


def release(sources: Path = SOURCES) -> Release:
    code = modules.page_sources()
    python = runtime.prepared_python(code)
    static = read_tree(sources / "static") | app_archives(code, python)
    html = page.inlined(page.text_of((sources / "index.html").read_bytes()), static)
    hosted = {name: static.pop(name) for name in ("service-worker.js", "manifest.webmanifest")}
    folders = {"runtime": runtime.stock_files(), "python": read_tree(python / "ship")}
    names = {name: f"{name}-{fingerprint(files)}/" for name, files in folders.items()}
    config = (sources / "pyscript.toml").read_bytes()
    identity = fingerprint(
        static | {"page": html.encode(), "config": config, "uses": str(names).encode()}
    )
    names["static"] = f"app-{identity}/"

    def placed(text: str) -> str:
        return _FOLDER.sub(lambda folder: names[folder[1]], text)

    folders["static"] = {
        name: placed(content.decode()).encode() if name.endswith(".mjs") else content
        for name, content in static.items()
    }
    files = {
        names[folder] + name: data for folder in folders for name, data in folders[folder].items()
    }
    files["pyscript.toml"] = placed(config.decode()).encode()
    files["licences.txt"] = runtime.licences((sources / "LICENSE").read_bytes())
    html = placed(html).replace('"pyscript.toml"', f'"pyscript.toml?{identity}"')
    return Release(html.replace(" data-unbuilt", "", 1), files, hosted | icons())


def whole_site(sources: Path = SOURCES) -> Files:
    html, files, hosted = release(sources)
    early = [name for name in files if name.endswith((".js", ".mjs", "/play.zip"))]
    early = [name for name in early if not name.endswith("worker.mjs")]
    early += re.findall(r'config="([^"]+)"', html)
    service_worker = hosted.pop("service-worker.js")
    site = files | hosted | {"index.html": page.with_head(html, early).encode()}
    offline = {name: page.integrity(content) for name, content in sorted(site.items())}
    site["service-worker.js"] = (
        f"const FILES = {json.dumps(offline, indent=2)};\n\n".encode() + service_worker
    )
    return site | {DOWNLOAD: packed(html, files), ".nojekyll": b""}


def single_file() -> bytes:
    html, files, _ = release()
    return packed(html, files)
