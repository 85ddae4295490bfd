"""What the benchmarks share: timing of processes and shells, peers by package name, and tables in Markdown."""

import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

HERE = Path(__file__).resolve().parent
JUXTA = str(HERE.parents[1] / "juxta")
PEERS = HERE / "peers"
# Outside every target folder, so that `mvn clean` does not make the peers install again.
WORK = Path(os.environ.get("JUXTA_BENCHMARKS", HERE / ".work"))
WARM_UP_SECONDS = 5


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    megabytes: int = 0

    @property
    def answer(self) -> int:
        return int(self.output.split()[-1])


def timed(*command: object, options: str = "") -> Run:
    """Runs a whole process. The options are for Juxta's JVM."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        words = [str(word) for word in command]
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=output, stderr=errors, env={**os.environ, "JUXTA_OPTS": options})
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            sys.exit(f"{command[0]} failed with status {process.returncode}: {errors.read()}")
        return Run(output.read(), elapsed, usage.ru_maxrss // 1024)


def self_timed(*command: object) -> Run:
    """Runs a process that prints its own time in seconds first, and its answer last."""
    run = timed(*command)
    return Run(run.output, float(run.output.split()[0]), run.megabytes)


@contextmanager
def shell(*statements: str) -> Iterator[Callable[[str], Run]]:
    """Opens Juxta's shell, runs the statements, and gives a function that times a further one."""
    with subprocess.Popen(
        [JUXTA], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:

        def ask(statement: str) -> Run:
            assert process.stdin and process.stdout
            start = time.perf_counter()
            print(statement, "echo end", sep="\n", file=process.stdin, flush=True)
            output = "".join(itertools.takewhile(lambda line: line != "end\n", process.stdout))
            if process.poll() is not None:
                sys.exit(f"The shell failed on: {statement}")
            return Run(output, time.perf_counter() - start)

        for statement in statements:
            ask(statement)
        yield ask


def python_with(name: str, *packages: str) -> Path:
    """Installs conda-forge's packages once, and gives their interpreter."""
    python = WORK / name / "bin/python"
    if not python.exists():
        if not shutil.which("micromamba"):
            sys.exit(f"micromamba is needed to install {name}; leave its group out with --only")
        timed("micromamba", "create", "-y", "-p", WORK / name, "-c", "conda-forge", *packages)
    return python


def generated(name: str, write: Callable[[TextIO], object]) -> Path:
    """Writes an input once."""
    path = WORK / name
    if not path.exists():
        unfinished = path.with_name(name + ".part")
        with unfinished.open("w", encoding="utf-8") as out:
            write(out)
        unfinished.rename(path)
    return path


def row(*cells: object) -> None:
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def table(title: str, *headers: str) -> None:
    print(f"\n## {title}\n")
    row(*headers)
    print("|---" * len(headers) + "|")


def seconds(run: Run) -> str:
    for unit, scale in ("s", 1), ("ms", 1e3):
        if run.seconds * scale >= 0.1:
            return f"{run.seconds * scale:.2f} {unit}"
    return f"{run.seconds * 1e6:.2f} µs"


def memory(run: Run) -> str:
    return f"{run.megabytes:,} MB"


def ratio(slow: Run, fast: Run) -> str:
    return f"{slow.seconds / fast.seconds:.1f}×"


@dataclass
class Bench:
    """The settings of a run, and whether all its answers have agreed."""

    baseline: Path
    data: Path
    runs: int
    agree: bool = True

    def median(self, measure: Callable[[], Run]) -> Run:
        results = [measure() for _ in range(self.runs)]
        return Run(
            results[0].output,
            statistics.median(result.seconds for result in results),
            max(result.megabytes for result in results),
        )

    def juxta(self, *arguments: object, options: str = "") -> Run:
        """Times a command as a whole process."""
        return self.median(lambda: timed(JUXTA, *arguments, options=options))

    def warm(self, ask: Callable[[str], Run], statement: str) -> Run:
        """Times a statement in a shell that has repeated it for a while."""
        spent = 0.0
        while spent < WARM_UP_SECONDS:
            spent += ask(statement).seconds
        return self.median(lambda: ask(statement))

    def agreed(self, ours: object, theirs: object) -> str:
        """Gives the answer for a table, and remembers a difference."""
        text = f"{ours:,}" if isinstance(ours, int) else str(ours)
        if ours == theirs:
            return text
        self.agree = False
        return f"**{text}, but the peer finds {theirs}**"
