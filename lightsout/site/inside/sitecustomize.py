"""Shipped in the standard library, so that it runs before Pyodide's own imports."""

import gc
import sys
from zipimport import zipimporter


class BytecodeImporter(zipimporter):
    """The stock importer loads every module twice: the first time just to learn its file name."""

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{fullname.replace('.', '/')}{ending}"


sys.path_hooks[sys.path_hooks.index(zipimporter)] = BytecodeImporter
# Starting makes many objects and almost no garbage.
gc.set_threshold(100_000)
