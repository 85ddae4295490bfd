"""What Spark costs: CPU time and bytes shuffled for each image, from runs at two sizes with and without it."""

import json
import random
import resource
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from harness import JUXTA, WORK, Bench, generated, row, table, timed

Command = Callable[[int, Path], list[object]]


@dataclass(frozen=True)
class Cost:
    output: str
    cpu_seconds: float
    shuffled_bytes: int


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: Command, images: int, *spark: str) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "log")
        log.mkdir()
        settings = {"enabled": "true", "dir": log, "compress": "false", "rolling.enabled": "false"}
        options = " ".join(f"-Dspark.eventLog.{key}={value}" for key, value in settings.items())
        words = command(images, Path(scratch))
        before = children_seconds()
        run = timed(JUXTA, *words, *spark, options=options)
        seconds = children_seconds() - before
        events = [json.loads(line) for file in log.glob("[!.]*") for line in file.read_text().splitlines()]
    tasks = [event["Task Metrics"] for event in events if "Task Metrics" in event]
    return Cost(run.output, seconds, sum(task["Shuffle Write Metrics"]["Shuffle Bytes Written"] for task in tasks))


def boxes(images: int) -> Path:
    def write(out: TextIO) -> None:
        chance = random.Random(1)
        print("image,label,xmin,ymin,xmax,ymax", file=out)
        for image in range(images):
            for _ in range(6):
                x, y = chance.randrange(500), chance.randrange(500)
                label = int(20 * chance.random() ** 2)
                print(f"{image}.jpg,kind{label},{x},{y},{x + 100},{y + 100}", file=out)

    return generated(f"cluster-{images}.csv", write)


def pictures(bench: Bench, images: int) -> Path:
    folder = WORK / f"cluster-{images}"
    folder.mkdir(exist_ok=True)
    originals = sorted((bench.data / "bccd/JPEGImages").glob("*.jpg"))
    for number in range(images):
        shutil.copyfile(originals[number % len(originals)], folder / f"{number}.jpg")
    return folder


def costs(bench: Bench) -> None:
    # The first use may fetch Spark.
    timed(JUXTA, "patterns", "--spark", "local", "--help")
    table("Spark", "Command", "Images", "CPU alone", "CPU on Spark", "A further image: alone", "on Spark", "shuffled")
    mining = ["--model", "9dlt", "--min-support", "0.1%"]
    jobs: list[tuple[str, tuple[int, int], Command]] = [
        ("patterns", (100_000, 500_000), lambda images, _: ["patterns", boxes(images), *mining]),
        ("add", (100, 700), lambda images, out: ["add", out / "store", pictures(bench, images)]),
        ("index", (100, 700), lambda images, out: ["index", pictures(bench, images), "--out", out / "index"]),
    ]
    for name, sizes, command in jobs:
        alone = [measure(command, images) for images in sizes]
        spark = [measure(command, images, "--spark", "local[2]") for images in sizes]
        bench.agree &= all(ours.output == spread.output for ours, spread in zip(alone, spark))
        more = sizes[1] - sizes[0]
        row(
            name,
            " / ".join(f"{images:,}" for images in sizes),
            *(" / ".join(f"{cost.cpu_seconds:.1f} s" for cost in pair) for pair in (alone, spark)),
            *(f"{(large.cpu_seconds - small.cpu_seconds) / more * 1e3:.4f} ms" for small, large in (alone, spark)),
            f"{(spark[1].shuffled_bytes - spark[0].shuffled_bytes) / more:.0f} bytes",
        )
