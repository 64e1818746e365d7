"""The command as a user waits for it: starting, reading, solving and printing."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.figures import report

rng = random.Random(1)


def run(*arguments, repeats=5):
    """Seconds, and megabytes of peak memory."""
    runs = []
    for _ in range(repeats):
        start = perf_counter()
        command = [sys.executable, "-m", "lightsout", *map(str, arguments)]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert os.waitstatus_to_exitcode(status) in (0, 1)
        runs.append((perf_counter() - start, usage.ru_maxrss / 1000))
    return map(median, zip(*runs, strict=True))


def written(path, size, count=1):
    with path.open("w") as file:
        for _ in range(count):
            file.writelines(f"{rng.getrandbits(size):0{size}b}\n" for _ in range(size))
            file.write("\n")
    return path


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "boards.txt")
        one, _ = run("solve", written(path, 5), "--json", repeats=11)
        report("one 5×5 board", one, "s")
        many, memory = run("solve", "--many", written(path, 5, 10_000), "--json")
        report("a pack of 10,000", many / one, "× one", at_most=30, detail=f"{many:.2f} s")
        _, more = run("solve", "--many", written(path, 5, 50_000), "--json", repeats=1)
        detail = f"{more:.0f} MB"
        report(
            "  memory for 50,000, beside 10,000", more / memory, "×", at_most=1.05, detail=detail
        )
        for size in (1_000, 10_000):
            seconds, memory = run("solve", written(path, size), repeats=3)
            report(
                f"{size:,}×{size:,}, read, solved and printed",
                seconds,
                "s",
                detail=f"{memory:.0f} MB",
            )
        report("fully lit 39×39, proven", next(run("solve", "--all-on", 39)), "s")
