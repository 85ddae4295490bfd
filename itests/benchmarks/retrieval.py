"""Indexing and exact search against OpenCV."""

import json
import os
import shutil
from pathlib import Path

from harness import (
    JUXTA,
    PEERS,
    WORK,
    Bench,
    Run,
    memory,
    python_with,
    ratio,
    row,
    seconds,
    self_timed,
    shell,
    table,
    timed,
)

PEER = PEERS / "opencv_peer.py"
JPEGS = 20_000
WINDOW = 64


def opencv() -> Path:
    return python_with("opencv", "python=3.12", "py-opencv=4.*=headless*")


def copies(data: Path) -> Path:
    folder = WORK / f"jpegs-{JPEGS}"
    if not folder.exists():
        unfinished = folder.with_suffix(".part")
        unfinished.mkdir(exist_ok=True)
        originals = sorted(data.glob("ucmerced/*/*.jpg"))
        for number in range(JPEGS):
            shutil.copyfile(originals[number % len(originals)], unfinished / f"{number}.jpg")
        unfinished.rename(folder)
    return folder


def indexing(bench: Bench) -> None:
    folder = copies(bench.data)
    index = WORK / "jpegs.index"
    theirs = bench.median(lambda: self_timed(opencv(), PEER, "histograms", folder))
    table("Indexing 256×256 JPEGs", "Threads", "Images", "OpenCV, one thread", "Juxta, whole process", "Speed-up")
    for threads in sorted({os.cpu_count() or 1, 1}, reverse=True):
        ours = bench.juxta("index", folder, "--out", index, "--descriptor", "rules", "--rebuild", "--threads", threads)
        found = timed(JUXTA, "similar", index, folder / "0.jpg", "--top", "all", "--format", "count")
        row(threads, bench.agreed(found.answer, theirs.answer), seconds(theirs), seconds(ours), ratio(theirs, ours))


def mosaic_index(data: Path, across: int, down: int, stride: int) -> tuple[Path, Path]:
    """A mosaic of aerial images that gives so many windows, and its index."""
    mosaic = WORK / f"mosaic-{across}-{down}-{stride}.tif"
    if not mosaic.exists():
        width, height = ((count - 1) * stride + WINDOW for count in (across, down))
        timed(opencv(), PEER, "mosaic", data / "ucmerced", width, height, mosaic)
    index = mosaic.with_suffix(".index")
    timed(JUXTA, "index", mosaic, "--out", index, "--descriptor", "rules", "--window", WINDOW, "--stride", stride)
    return mosaic, index


def corners(hits: Run) -> list[list[int]]:
    return [json.loads(line)["box"][:2] for line in hits.output.splitlines()]


def search(bench: Bench) -> None:
    headers = "Tiles", "Example", "Same hits", "OpenCV", "Juxta, warm", "Speed-up", "Whole process", "Memory"
    table("The exact top 10 of rule vectors", *headers)
    mosaic, index = mosaic_index(bench.data, 400, 250, 16)
    examples = [min(bench.data.glob(f"eurosat/{name}/*.jpg")) for name in ("Forest", "Highway", "Industrial")]
    answers = timed(opencv(), PEER, "search", mosaic, WINDOW, 16, bench.runs, *examples).output.splitlines()
    for example, line in zip(examples, answers):
        answer = json.loads(line)
        theirs = Run("", answer["seconds"])
        with shell() as ask:
            ours = bench.warm(ask, f"similar '{index}' '{example}' --format jsonl")
        whole = bench.juxta("similar", index, example)
        same = bench.agreed(sum(a == b for a, b in zip(corners(ours), answer["corners"])), len(answer["corners"]))
        times = seconds(theirs), seconds(ours), ratio(theirs, ours), seconds(whole)
        row("100,000", example.parent.name, same, *times, memory(whole))
    _, index = mosaic_index(bench.data, 1000, 1000, 6)
    whole = bench.juxta("similar", index, examples[-1])
    row("1,000,000", examples[-1].parent.name, "", "", "", "", seconds(whole), memory(whole))
