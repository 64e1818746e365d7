"""Scripts that the build runs inside Pyodide. Each defines `main`."""
