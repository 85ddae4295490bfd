"""How long a report of 10,000 rules takes to write, and to open in Chromium."""

import itertools
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path
from typing import TextIO

from harness import WORK, Bench, Run, generated, row, seconds, table, timed

LABELS_A_SIDE = 100
IMAGES_A_RULE = 12
FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"


def write_boxes(out: TextIO) -> None:
    """Each small label lies within each large one, but for one image in twelve."""
    draw = random.Random(1)
    print("image,label,xmin,ymin,xmax,ymax,width,height", file=out)
    for image, (small, large, copy) in enumerate(
        itertools.product(range(LABELS_A_SIDE), range(LABELS_A_SIDE), range(IMAGES_A_RULE))
    ):
        x, y = draw.randrange(520), draw.randrange(360)
        print(f"{image}.jpg,large{large},{x},{y},{x + 120},{y + 120},640,480", file=out)
        x, y = (x + draw.randrange(90), y + draw.randrange(90)) if copy else (draw.randrange(610), draw.randrange(450))
        print(f"{image}.jpg,small{small},{x},{y},{x + 30},{y + 30},640,480", file=out)


def photographs(data: Path) -> Path:
    """One for each scene, so that the report runs out of its budget for pictures."""
    folder = WORK / "report-photographs"
    if not folder.exists():
        unfinished = Path(tempfile.mkdtemp(dir=WORK))
        originals = sorted(data.glob("bccd/JPEGImages/*.jpg"))
        for number in range(LABELS_A_SIDE**2 * IMAGES_A_RULE):
            if number < len(originals):
                shutil.copyfile(originals[number], unfinished / f"{number}.jpg")
            else:
                os.link(unfinished / f"{number % len(originals)}.jpg", unfinished / f"{number}.jpg")
        unfinished.rename(folder)
    return folder


def opened(page: Path) -> Run:
    """Times a whole process of the browser, up to a picture of the page's first screen."""
    chromium = shutil.which("chromium") or sys.exit("chromium is needed; leave its group out with --only")
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory() as profile:
        picture = f"--screenshot={page.with_suffix('.png')}"
        return timed(chromium, *FLAGS.split(), *sandbox, f"--user-data-dir={profile}", "--window-size=1280,1400", picture, page.as_uri())


def opening(bench: Bench) -> None:
    mine = ["mine", generated("report-boxes.csv", write_boxes), "--top", "all", "--max-size", "2", "--min-support", "5"]
    report = WORK / "report.html"
    plain = bench.juxta(*mine, "--format", "count")
    written = bench.juxta(*mine, "--format", "count", "--report", report, "--images", photographs(bench.data))
    empty = generated("empty.html", lambda out: out.write("<!doctype html>"))
    table("A large report", "Rules", "`mine`", "With `--report`", "File", "Chromium, empty page", "Chromium, the report")
    row(
        bench.agreed(written.answer, plain.answer),
        seconds(plain),
        seconds(written),
        f"{report.stat().st_size / 1e6:.1f} MB",
        seconds(bench.median(lambda: opened(empty))),
        seconds(bench.median(lambda: opened(report))),
    )
