"""An export's time and memory against its number of versions, in every format."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

QUIZ = """\
title: Benchmark
problems:
  - template: one-hot
  - template: mismatched
  - template: zero-probability
  - template: smoothing
  - template: softmax-loss
"""
FORMATS = ["moodle", "canvas", "qti21", "pdf", "pdf --key"]
FEW, MANY = 40, 400


class Cost(NamedTuple):
    seconds: float  # Of processor time.
    memory: float  # At the peak of its largest process, in MB.
    size: float  # Of the file, in MB.


def cost(folder: Path, format: str, versions: int) -> Cost:
    """Of the whole command, in a process of its own."""
    quiz, output = folder / "quiz.yaml", folder / "output"
    quiz.write_text(QUIZ)
    command = [sys.executable, "-c", "from grader.cli import main; main()", "export", str(quiz)]
    command += ["--format", *format.split(), f"--versions={versions}", "--seed=1", f"-o{output}"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This failed: {' '.join(command)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(usage.ru_utime + usage.ru_stime, peak / 1e6, output.stat().st_size / 1e6)


def main() -> None:
    print(f"A 5-problem quiz in {FEW} and {MANY} versions. Linear growth is a ratio of 10 at most.")
    print(f"{'':10}{'processor seconds':>24}{'peak memory, MB':>24}{'file, MB':>24}")
    print(f"{'':10}" + f"{FEW:>9}{MANY:>8}{'ratio':>7}" * 3)
    with TemporaryDirectory() as folder:
        for format in FORMATS:
            few, many = (cost(Path(folder), format, versions) for versions in (FEW, MANY))
            cells = (f"{a:9.1f}{b:8.1f}{b / a:7.1f}" for a, b in zip(few, many, strict=True))
            print(f"{format:10}{''.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
