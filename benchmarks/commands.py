"""How long small commands take, from the start of the process to its end."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks.report import compare

GRADER = Path(sys.executable).with_name("grader")
RUNS = 9


def milliseconds(*command):
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - started)
    return min(times) * 1000


def main():
    peer = milliseconds(sys.executable, "-c", "import sympy")
    for command, target in (("--help", 1), ("list", 1), ("generate mismatched", None)):
        ours = milliseconds(GRADER, *command.split())
        compare(f"grader {command}", ours, "import sympy", peer, target, unit="ms")


if __name__ == "__main__":
    main()
