"""What Spark costs: CPU time and bytes shuffled for each image, from runs at two sizes with and without it."""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from harness import JUXTA, WORK, Bench, generated, row, table, timed

TWO_EXECUTORS = ("--spark", "local-cluster[2,1,2048]")


@dataclass(frozen=True)
class Work:
    """A command that makes a file from an input, and the answer that the file gives."""

    name: str
    sizes: tuple[int, int]
    source: Callable[[int], Path]
    command: Callable[[Path, Path], list[object]]
    answer: Callable[[Path, Path], str]


@dataclass(frozen=True)
class Cost:
    answer: str
    seconds: float
    driver_cpu: float
    executors_cpu: float
    shuffled_bytes: int


def run_counting_cpu(words: list[object], options: str) -> tuple[float, float]:
    """The CPU seconds of Juxta's process, and those of its children. Linux shows them until it is reaped."""
    process = subprocess.Popen(
        [JUXTA, *map(str, words)], stderr=subprocess.DEVNULL, env={**os.environ, "JUXTA_OPTS": options}
    )
    os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
    ticks = [int(cell) for cell in Path(f"/proc/{process.pid}/stat").read_text().split()[13:17]]
    if process.wait() != 0:
        sys.exit(f"Juxta failed on: {words}")
    per_second = os.sysconf("SC_CLK_TCK")
    return sum(ticks[:2]) / per_second, sum(ticks[2:]) / per_second


def measure(work: Work, images: int, *spark: str) -> Cost:
    source = work.source(images)
    with tempfile.TemporaryDirectory() as scratch:
        log, made = Path(scratch, "log"), Path(scratch, "made.csv" if source.is_file() else "made")
        log.mkdir()
        settings = {"enabled": "true", "dir": log, "compress": "false", "rolling.enabled": "false"}
        options = " ".join(f"-Dspark.eventLog.{key}={value}" for key, value in settings.items())
        start = time.perf_counter()
        cpu = run_counting_cpu([*work.command(source, made), *spark], options)
        seconds = time.perf_counter() - start
        events = [json.loads(line) for file in log.glob("[!.]*") for line in file.read_text().splitlines()]
        answer = work.answer(source, made)
    tasks = [event["Task Metrics"] for event in events if "Task Metrics" in event]
    return Cost(answer, seconds, *cpu, sum(task["Shuffle Write Metrics"]["Shuffle Bytes Written"] for task in tasks))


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


def pictures(data: Path, images: int) -> Path:
    """Copies of a data set's pictures, over and over."""
    folder = WORK / f"cluster-{data.name}-{images}"
    folder.mkdir(exist_ok=True)
    originals = sorted(data.rglob("*.jpg"))
    for number in range(images):
        shutil.copyfile(originals[number % len(originals)], folder / f"{number}.jpg")
    return folder


def works(bench: Bench) -> list[Work]:
    return [
        Work(
            "patterns",
            (100_000, 1_100_000),
            boxes,
            lambda source, out: ["patterns", source, "--model", "9dlt", "--min-support", "0.1%", "--out", out],
            lambda _, out: "\n".join(sorted(out.read_text().splitlines())),
        ),
        Work(
            "add",
            (200, 2200),
            lambda images: pictures(bench.data / "bccd", images),
            lambda source, out: ["add", out, source],
            lambda _, out: timed(JUXTA, "patterns", out, "--max-size", 2).output,
        ),
        Work(
            "index",
            (5000, 20_000),
            lambda images: pictures(bench.data / "eurosat", images),
            lambda source, out: ["index", source, "--out", out],
            lambda source, out: timed(JUXTA, "similar", out, source / "0.jpg", "--format", "csv").output,
        ),
    ]


def costs(bench: Bench) -> None:
    # The first use may fetch Spark.
    timed(JUXTA, "patterns", *TWO_EXECUTORS, "--help")
    table(
        "Spark",
        *("Command", "Images", "Time alone", "on Spark", "CPU alone", "on Spark"),
        *("A further image: CPU alone", "on executors", "on the driver", "shuffled"),
    )
    for work in works(bench):
        alone = [measure(work, images) for images in work.sizes]
        spark = [measure(work, images, *TWO_EXECUTORS) for images in work.sizes]
        bench.agree &= all(ours.answer == spread.answer for ours, spread in zip(alone, spark))
        more = work.sizes[1] - work.sizes[0]
        further = (
            alone[1].driver_cpu - alone[0].driver_cpu,
            spark[1].executors_cpu - spark[0].executors_cpu,
            spark[1].driver_cpu - spark[0].driver_cpu,
        )
        row(
            work.name,
            " / ".join(f"{images:,}" for images in work.sizes),
            *(" / ".join(f"{cost.seconds:.1f} s" for cost in pair) for pair in (alone, spark)),
            *(" / ".join(f"{cost.driver_cpu + cost.executors_cpu:.1f} s" for cost in pair) for pair in (alone, spark)),
            *(f"{seconds / more * 1e3:.3g} ms" for seconds in further),
            f"{(spark[1].shuffled_bytes - spark[0].shuffled_bytes) / more:.0f} bytes",
        )
