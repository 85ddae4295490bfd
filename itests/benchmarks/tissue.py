"""Neighbourhoods of cells: against Squidpy, and over a tenfold range of sizes."""

import json
import math
import random
import statistics
from functools import partial
from typing import TextIO

from harness import PEERS, Bench, Run, generated, memory, python_with, ratio, row, seconds, shell, table, timed

RADIUS = 20
SHUFFLES = 1000
LABELS = 25
CELLS_AN_IMAGE = 5000
IMAGES_A_PATIENT = 5


def alike(ours: float, theirs: float) -> bool:
    """Whether two z-scores differ by less than five times the error that drawing the shuffles gives Squidpy's."""
    return abs(ours - theirs) < 5 * math.sqrt((1 + ours * ours) / SHUFFLES)


def against_squidpy(bench: Bench) -> None:
    cells = bench.data / "diabetes/cells.csv"
    python = python_with("squidpy", "squidpy")
    runs = [timed(python, PEERS / "squidpy_peer.py", cells, RADIUS, SHUFFLES) for _ in range(bench.runs)]
    peer = Run(runs[0].output, statistics.median(float(run.output.split()[0]) for run in runs))
    peer_whole = Run("", statistics.median(run.seconds for run in runs))
    theirs = {tuple(pair["labels"]): pair for pair in map(json.loads, peer.output.splitlines()[1:])}
    options = f"--radius {RADIUS} --max-size 2 --fdr 1 --min-support 1 --top all --format jsonl"
    with shell(f"load '{cells}' --as cells") as ask:
        warm = bench.warm(ask, f"mine cells {options}")
    whole = bench.juxta("mine", cells, *options.split())
    rules = [json.loads(line) for line in whole.output.splitlines()]
    agreeing = 0
    for rule in rules:
        other = theirs[tuple(rule["labels"])]
        # Squidpy counts a pair of one label from both ends.
        links = rule["pairs"] * (2 if len(set(rule["labels"])) == 1 else 1)
        agreeing += links == other["links"] and alike(rule["z_score"], other["z_score"])
    agreed = bench.agreed(agreeing, len(rules) or None)
    table("Pair enrichment", "Timed", "Rules that agree", "Squidpy", "Juxta", "Speed-up")
    row("The enrichment, warm", agreed, seconds(peer), seconds(warm), ratio(peer, warm))
    row("The whole process", agreed, seconds(peer_whole), seconds(whole), ratio(peer_whole, whole))


def write_cells(count: int, per_image: int, out: TextIO) -> None:
    """About ten neighbours a cell. In odd patients, one cell in a hundred starts a trio of the three rarest labels."""
    draw = random.Random(1)
    side = math.sqrt(per_image * math.pi * RADIUS**2 / 10)
    labels = draw.choices(range(LABELS), [1 / (3 + label) for label in range(LABELS)], k=count)
    print("image,label,x,y,patient,group", file=out)
    x = y = 0.0
    for cell, label in enumerate(labels):
        image = cell // per_image
        patient = image // IMAGES_A_PATIENT
        member = cell % 100 if patient % 2 or per_image == count else LABELS
        if member in (1, 2):
            x, y = x + draw.uniform(-4, 4), y + draw.uniform(-4, 4)
        else:
            x, y = draw.uniform(0, side), draw.uniform(0, side)
        shown = LABELS - 1 - member if member < 3 else label
        print(f"i{image},t{shown},{x:.1f},{y:.1f},p{patient},g{patient % 2}", file=out)


def scaling(bench: Bench) -> None:
    table("Cells", "Cells", "Images", "Command", "Findings", "Time", "For a million cells", "Memory")
    for count, per_image in (250_000, CELLS_AN_IMAGE), (2_500_000, CELLS_AN_IMAGE), (2_500_000, 2_500_000):
        cells = generated(f"cells-{count}-{per_image}.csv", partial(write_cells, count, per_image))
        for command in [["mine"]] + ([["compare", "--by", "group"]] if per_image < count else []):
            words = f"--unit patient --radius {RADIUS} --top all --format count".split()
            run = bench.juxta(command[0], cells, *command[1:], *words, options="-Xmx3g")
            each = f"{run.seconds / count * 1e6:.1f} s"
            row(f"{count:,}", count // per_image, command[0], run.answer, seconds(run), each, memory(run))
