import subprocess
from pathlib import Path

from lightsout.site import build, modules, runtime
from lightsout.site.bytecode import pyodide_command
from lightsout.site.cache import read_tree, write_tree

TESTS = Path(__file__).parent.parent


def test_the_core_tests_pass_on_what_the_site_ships(tmp_path):
    code = modules.page_sources()
    python = runtime.prepared_python(code)
    write_tree(tmp_path / "tests", read_tree(TESTS, "*.py") | read_tree(TESTS, "*.json"))
    write_tree(tmp_path, build.app_archives(code, python) | read_tree(python / "ship"))
    command = pyodide_command(TESTS / "pyodide/run_core.py", tmp_path, python / "stdlib.zip")
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    ran = {line.split(":")[0] for line in done.stdout.splitlines() if not line.endswith(" 0 ran")}
    assert ran == {path.stem for path in (TESTS / "core").glob("test_*.py")}
