#!/usr/bin/env python3
"""Measures the papers' claims through ./juxta: itests/papers.py [BOXES.csv]

Prints Markdown tables. The inputs are generated from a seed; a table of real boxes, if given, is mined too.
Exits with status 1 if two miners disagree.
"""

import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

JUXTA = Path(__file__).resolve().parent.parent / "juxta"
LEAST_ROUNDS = 3
SECONDS_PER_COMPARISON = 3.0
END = "end-of-command"


@dataclass
class Result:
    patterns: int
    joined: int
    candidates: int
    seconds: float


class Shell:
    """One running ./juxta, so that neither start-up nor reading is timed. Files go by name, within a folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.process = subprocess.Popen(
            [JUXTA], cwd=folder, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )

    def run(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(f"{command}\necho {END}", file=self.process.stdin, flush=True)
        lines: list[str] = []
        for line in self.process.stdout:
            if line.strip() == END:
                return "".join(lines)
            if line.startswith("juxta: "):
                sys.exit(f"{command}\n{line}")
            lines.append(line)
        sys.exit(f"{command}\n{''.join(lines)}")

    def close(self) -> None:
        self.process.communicate()
        if self.process.returncode:
            sys.exit(self.process.returncode)


def total(word: str, summary: str) -> int:
    return sum(int(number.replace(",", "")) for number in re.findall(rf"([\d,]+) {word}", summary))


def compare(shell: Shell, query: str, miners: list[str]) -> list[Result]:
    """Checks that the miners give the same rows, which also warms them up, then times them in turns."""
    out = shell.folder / "patterns.csv"
    answers: list[list[str]] = []
    summaries: list[str] = []
    for miner in miners:
        out.unlink(missing_ok=True)
        summaries.append(shell.run(f"patterns {query} --miner {miner} --format csv --out {out.name}"))
        answers.append(sorted(out.read_text(encoding="utf-8").splitlines()[1:]))
        if not answers[-1] or answers[-1] != answers[0]:
            sys.exit(f"patterns {query}: {miner} finds nothing, or differs from {miners[0]}")
    times: list[list[float]] = [[] for _ in miners]
    while len(times[0]) < LEAST_ROUNDS or sum(sum(taken) for taken in times) < SECONDS_PER_COMPARISON:
        for miner, taken in zip(miners, times):
            start = time.perf_counter()
            shell.run(f"patterns {query} --miner {miner} --format count")
            taken.append(time.perf_counter() - start)
    return [
        Result(len(answers[0]), total("joined", summary), total("candidates", summary), statistics.median(taken))
        for summary, taken in zip(summaries, times)
    ]


def write_scenes(path: Path, images: int, labels: int, repeats: bool) -> None:
    """Images of 8 points on a 16 by 16 grid. Half of them hold one of five planted arrangements of five."""
    rng = random.Random(1)
    names = range(labels)

    def scene() -> list[tuple[int, int, int]]:
        chosen = rng.choices(names, k=8) if repeats else rng.sample(names, 8)
        return [(label, rng.randrange(16), rng.randrange(16)) for label in chosen]

    planted = [scene()[:5] for _ in range(5)]
    with path.open("w", encoding="utf-8") as file:
        print("image,label,x,y", file=file)
        for image in range(images):
            objects = rng.choice(planted) if image % 2 else []
            rest = [drawn for drawn in scene() if repeats or all(drawn[0] != label for label, _, _ in objects)]
            for label, x, y in (objects + rest)[:8]:
                print(f"{image},o{label},{x},{y}", file=file)


def write_pixels(path: Path, rows: int) -> None:
    """A transaction for each pixel, of three correlated bands with 8 levels each."""
    rng = random.Random(1)
    with path.open("w", encoding="utf-8") as file:
        for _ in range(rows):
            grey = rng.gauss(4, 1.5)
            print(*(f"{band}{min(7, max(0, int(rng.gauss(grey, 1))))}" for band in "rgb"), file=file)


def row(*cells: object) -> None:
    print("| " + " | ".join(f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in cells) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def ms(result: Result) -> str:
    return f"{result.seconds * 1000:,.1f} ms"


def ratio(slow: Result, fast: Result) -> str:
    return f"{slow.seconds / fast.seconds:.2f}"


def measure_matrix(shell: Shell, boxes: Path | None) -> None:
    write_scenes(shell.folder / "generated.csv", 5_000, 20, repeats=False)
    shell.run("load generated.csv --as generated")
    jobs = [("generated", "1%", "all"), ("generated", "0.2%", "all")]
    if boxes:
        (shell.folder / "real.csv").symlink_to(boxes)
        shell.run("load real.csv --as real")
        jobs += [("real", "5", "3"), ("real", "5", "4")]
    queries = {job: f"{job[0]} --min-support '{job[1]}' --max-size {job[2]}" for job in jobs}
    heading("Input", "Support", "Size", "Patterns", "Joined", "Candidates", "Time", "Ratio")
    for job, query in queries.items():
        slow, fast = compare(shell, f"{query} --model 9dlt", ["apriori", "9dlt-miner"])
        row(
            *job,
            fast.patterns,
            f"{slow.joined:,} / {fast.joined:,}",
            f"{slow.candidates:,} / {fast.candidates:,}",
            f"{ms(slow)} / {ms(fast)}",
            ratio(slow, fast),
        )
    heading("Input", "Support", "Size", "Patterns", "Candidates", "Time", "Ratio")
    for job, query in list(queries.items())[1::2]:
        plain, refined = compare(shell, f"{query} --model 17dlt", ["9dlt-miner", "9dlt-miner --parents-first"])
        row(
            *job,
            plain.patterns,
            f"{plain.candidates:,} / {refined.candidates:,}",
            f"{ms(plain)} / {ms(refined)}",
            ratio(plain, refined),
        )


def measure_cube(shell: Shell) -> None:
    heading("Rows", "Patterns", "Candidates", "Time", "Ratio")
    for rows in (30_000, 90_000, 900_000):
        write_pixels(shell.folder / "pixels.dat", rows)
        shell.run("load pixels.dat --as pixels")
        slow, fast = compare(shell, "pixels --min-support '0.1%'", ["apriori", "cube"])
        candidates = f"{slow.candidates:,} / {fast.candidates:,}"
        row(rows, fast.patterns, candidates, f"{ms(slow)} / {ms(fast)}", ratio(slow, fast))


def measure_maxoccur(shell: Shell) -> None:
    heading("Images", "Patterns", "Candidates", "Time", "Per image")
    for images in (25_000, 50_000, 100_000, 200_000):
        write_scenes(shell.folder / "bags.csv", images, 20, repeats=True)
        shell.run("load bags.csv --as bags")
        query = f"bags --model none --count occurrences --min-support {images // 100} --max-size all"
        result, _ = compare(shell, query, ["maxoccur", "growth"])
        row(images, result.patterns, result.candidates, ms(result), f"{result.seconds / images * 1e6:.2f} µs")


def main() -> None:
    boxes = Path(sys.argv[1]).resolve(strict=True) if len(sys.argv) > 1 else None
    with tempfile.TemporaryDirectory() as folder:
        shell = Shell(Path(folder))
        print("apriori / 9dlt-miner under 9dlt, then 9dlt-miner without / with --parents-first under 17dlt:")
        measure_matrix(shell, boxes)
        print("\napriori / cube:")
        measure_cube(shell)
        print("\nmaxoccur:")
        measure_maxoccur(shell)
        shell.close()


if __name__ == "__main__":
    main()
