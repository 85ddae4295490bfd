#!/usr/bin/env python3
"""Times Juxta against its peers, checks that the answers agree, and prints tables in Markdown.

It exits with status 1 if any answers differ. docs/benchmarks.md describes the method.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
JUXTA = str(HERE.parents[1] / "juxta")
WORK = HERE.parent / "target/benchmarks"

MODELS = ["9dlt", "17dlt", "compass", "cover", "egenhofer", "cover+compass", "17dlt+egenhofer"]
ITEMSETS = [
    ("chess", 1119, False),
    ("chess", 1119, True),
    ("chess", 480, False),
    ("mushroom", 163, False),
    ("mushroom", 163, True),
    ("retail", 3, False),
    ("retail", 3, True),
    ("T10I4D100K", 2, False),
    ("T10I4D100K", 2, True),
]
WARM_UP_SECONDS = 5


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    megabytes: int = 0

    @property
    def answer(self) -> int:
        return int(self.output.split()[-1])


def timed(*command: object) -> Run:
    """Runs a whole process."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            sys.exit(f"{command[0]} failed with status {process.returncode}: {errors.read()}")
        return Run(output.read(), seconds, usage.ru_maxrss // 1024)


def median(runs: int, measure: Callable[[], Run]) -> Run:
    results = [measure() for _ in range(runs)]
    return Run(
        results[0].output,
        statistics.median(result.seconds for result in results),
        max(result.megabytes for result in results),
    )


def row(*cells: object) -> None:
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def table(title: str, *headers: str) -> None:
    print(f"\n## {title}\n")
    row(*headers)
    print("|---" * len(headers) + "|")


def seconds(run: Run) -> str:
    return f"{run.seconds:.{2 if run.seconds >= 0.1 else 3}f} s"


def ratio(slow: Run, fast: Run) -> str:
    return f"{slow.seconds / fast.seconds:.1f}×"


class Benchmarks:
    def __init__(self, baseline: Path, data: Path, runs: int) -> None:
        self.baseline = baseline
        self.data = data
        self.runs = runs
        self.agree = True

    def answer(self, ours: Run, theirs: Run) -> str:
        if ours.answer == theirs.answer:
            return f"{ours.answer:,}"
        self.agree = False
        return f"**{ours.answer:,}, but the peer finds {theirs.answer:,}**"

    def patterns(self, boxes: Path, model: str, support: int, size: int) -> Run:
        options = ["--model", model, "--min-support", support, "--max-size", size, "--format", "count"]
        return median(self.runs, lambda: timed(JUXTA, "patterns", boxes, *options))

    def compare(self, inputs: Sequence[tuple[str, Path, int, int]]) -> None:
        native = WORK / "dlt_baseline"
        timed("g++", "-O3", "-march=native", "-o", native, self.baseline / "dlt_baseline.cpp")
        table("Arrangements", "Input", "Support", "Size", "Patterns", "Baseline", "Juxta", "Speed-up", "Peak memory")
        for name, boxes, support, size in inputs:
            theirs = timed(native, boxes, support, size)
            ours = self.patterns(boxes, "9dlt", support, size)
            times = seconds(theirs), seconds(ours), ratio(theirs, ours)
            row(name, support, size, self.answer(ours, theirs), *times, f"{ours.megabytes:,} MB")

    def arrangements(self) -> None:
        coco = self.data / "coco/val2017-boxes.csv"
        montreal = self.data / "montreal/boxes.csv"
        self.compare([("COCO", coco, 5, 4), ("COCO", coco, 3, 7), ("Montréal", montreal, 100, 5)])
        print(f"\n`./juxta extensions` takes {seconds(median(self.runs, lambda: timed(JUXTA, 'extensions')))}.")

    def million(self) -> None:
        boxes = WORK / "million.csv"
        if not boxes.exists():
            unfinished = boxes.with_suffix(".part")
            with unfinished.open("w") as out:
                subprocess.run([sys.executable, self.baseline / "make_scenes.py", "1000000", "1"], stdout=out, check=True)
            unfinished.rename(boxes)
        self.compare([("A million scenes", boxes, 100, 12)])

    def models(self) -> None:
        table("Models on Montréal", "Model", "Patterns", "Juxta", "Time relative to 9dlt", "Peak memory")
        reference = None
        for model in MODELS:
            ours = self.patterns(self.data / "montreal/boxes.csv", model, 100, 5)
            reference = reference or ours
            row(f"`{model}`", f"{ours.answer:,}", seconds(ours), ratio(ours, reference), f"{ours.megabytes:,} MB")

    def warm(self, transactions: Path, options: Sequence[str]) -> Run:
        """Times a command in a shell that has loaded the file and has run the command before."""
        with subprocess.Popen(
            [JUXTA], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as shell:

            def ask(statement: str) -> Run:
                assert shell.stdin and shell.stdout
                start = time.perf_counter()
                print(statement, "echo end", sep="\n", file=shell.stdin, flush=True)
                output = "".join(itertools.takewhile(lambda line: line != "end\n", shell.stdout))
                return Run(output, time.perf_counter() - start)

            ask(f"load '{transactions}' --as sets")
            statement = " ".join(["patterns sets --format count", *options])
            spent = 0.0
            while spent < WARM_UP_SECONDS:
                spent += ask(statement).seconds
            return median(self.runs, lambda: ask(statement))

    def itemsets(self) -> None:
        python = WORK / "pyfim/bin/python"
        if not python.exists():
            if not shutil.which("micromamba"):
                sys.exit("micromamba is needed to install pyfim; leave it out with --only")
            timed("micromamba", "create", "-y", "-p", WORK / "pyfim", "-c", "conda-forge", "python=3.9", "pyfim=6.28")
        table("Itemsets", "Input", "Support", "Sets", "Count", "pyfim", "Juxta, warm", "Speed-up", "Juxta, whole process")
        for name, support, closed in ITEMSETS:
            transactions = self.data / f"fimi/{name}.dat"
            kind = "closed" if closed else "all"
            peer = timed(python, HERE / "pyfim_peer.py", transactions, support, kind, self.runs)
            theirs = Run(peer.output, float(peer.output.split()[0]))
            options = ["--min-support", str(support)] + (["--closed"] if closed else [])
            ours = self.warm(transactions, options)
            whole = timed(JUXTA, "patterns", transactions, "--format", "count", *options)
            times = seconds(theirs), seconds(ours), ratio(theirs, ours), seconds(whole)
            row(name, support, kind, self.answer(ours, theirs), *times)


def main() -> int:
    groups = ["arrangements", "million", "models", "itemsets"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path, help="the folder with dlt_baseline.cpp and make_scenes.py")
    parser.add_argument("data", type=Path, help="the folder with coco/, montreal/ and fimi/")
    parser.add_argument("--only", nargs="+", choices=groups, default=groups, help="the tables to print")
    parser.add_argument("--runs", type=int, default=3, help="the runs of which the median counts (default: 3)")
    arguments = parser.parse_args()
    WORK.mkdir(parents=True, exist_ok=True)
    # The first start may build Juxta.
    timed(JUXTA, "extensions")
    benchmarks = Benchmarks(arguments.baseline.resolve(), arguments.data.resolve(), arguments.runs)
    for group in arguments.only:
        getattr(benchmarks, group)()
    return 0 if benchmarks.agree else 1


if __name__ == "__main__":
    sys.exit(main())
