"""Arrangement mining against the native baseline, under other models, and as threads and images grow."""

import subprocess
import sys
from pathlib import Path

from harness import WORK, Bench, Run, generated, memory, ratio, row, seconds, shell, table, timed

MODELS = ["9dlt", "17dlt", "compass", "cover", "egenhofer", "cover+compass", "17dlt+egenhofer"]


def scenes(bench: Bench, count: int, seed: int) -> Path:
    command = [sys.executable, str(bench.baseline / "make_scenes.py"), str(count), str(seed)]
    return generated(f"scenes-{count}-{seed}.csv", lambda out: subprocess.run(command, stdout=out, check=True))


def options(support: object, size: int, model: str = "9dlt") -> list[str]:
    return ["--model", model, "--min-support", str(support), "--max-size", str(size), "--format", "count"]


def against_baseline(bench: Bench) -> None:
    native = WORK / "dlt_baseline"
    timed("g++", "-O3", "-march=native", "-o", native, bench.baseline / "dlt_baseline.cpp")
    coco = bench.data / "coco/val2017-boxes.csv"
    table("Arrangements", "Input", "Support", "Size", "Patterns", "Baseline", "Juxta", "Speed-up", "Peak memory")
    for name, boxes, support, size in [
        ("COCO", coco, 5, 4),
        ("COCO", coco, 3, 7),
        ("Montréal", bench.data / "montreal/boxes.csv", 100, 5),
        ("A million scenes", scenes(bench, 1_000_000, 1), 100, 12),
    ]:
        theirs = timed(native, boxes, support, size)
        ours = bench.juxta("patterns", boxes, *options(support, size))
        answer = bench.agreed(ours.answer, theirs.answer)
        row(name, support, size, answer, seconds(theirs), seconds(ours), ratio(theirs, ours), memory(ours))
    print(f"\n`./juxta extensions` takes {seconds(bench.juxta('extensions'))}.")


def models(bench: Bench) -> None:
    table("Models on Montréal", "Model", "Patterns", "Juxta", "Time relative to 9dlt", "Peak memory")
    reference: Run | None = None
    for model in MODELS:
        ours = bench.juxta("patterns", bench.data / "montreal/boxes.csv", *options(100, 5, model))
        reference = reference or ours
        row(f"`{model}`", f"{ours.answer:,}", seconds(ours), ratio(ours, reference), memory(ours))


def scaling(bench: Bench) -> None:
    table("Threads, in a warm shell", "Input", "Patterns", "One thread", "Two threads", "Speed-up")
    for name, boxes, support, size in [
        ("COCO", bench.data / "coco/val2017-boxes.csv", 3, 7),
        ("Montréal", bench.data / "montreal/boxes.csv", 100, 5),
        ("100,000 scenes", scenes(bench, 100_000, 2), 10, 12),
    ]:
        with shell(f"load '{boxes}' --as boxes") as ask:
            statement = " ".join(["patterns boxes", *options(support, size)])
            one, two = (bench.warm(ask, f"{statement} --threads {threads}") for threads in (1, 2))
        row(name, bench.agreed(two.answer, one.answer), seconds(one), seconds(two), ratio(one, two))

    table("Images, at a support of 0.1%", "Scenes", "Patterns", "Warm shell", "Per scene", "Whole process")
    for count, seed in (10_000, 2), (100_000, 2), (1_000_000, 1):
        boxes = scenes(bench, count, seed)
        with shell(f"load '{boxes}' --as boxes") as ask:
            warm = bench.warm(ask, " ".join(["patterns boxes", *options("0.001", 12)]))
        whole = bench.juxta("patterns", boxes, *options("0.001", 12))
        row(f"{count:,}", f"{warm.answer:,}", seconds(warm), seconds(Run("", warm.seconds / count)), seconds(whole))
