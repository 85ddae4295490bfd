"""Seeded inputs of kinds that the miner was not tuned on."""

import itertools
import json
import math
import random
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from harness import generated

WIDTH, HEIGHT = 640, 480
LABELS = [f"c{rank}" for rank in range(1, 201)]
ZIPF = list(itertools.accumulate(1 / rank for rank in range(1, len(LABELS) + 1)))
VERTICES = 30

Box = tuple[str, float, float, float, float]


def boxes(chance: random.Random, count: int) -> Iterator[Box]:
    """Labels follow Zipf's law, and half of the c1 have a c9 within them."""
    for label in chance.choices(LABELS, cum_weights=ZIPF, k=count):
        width, height = chance.uniform(10, 200), chance.uniform(10, 200)
        x, y = chance.uniform(0, WIDTH - width), chance.uniform(0, HEIGHT - height)
        yield label, x, y, x + width, y + height
        if label == "c1" and chance.random() < 0.5:
            yield "c9", x + width / 4, y + height / 4, x + width / 2, y + height / 2


def skewed(scenes: int, crowd: int = 0) -> Path:
    """Scenes of about seven boxes, and one of a crowd. Ten images make a patient, who is in one of two groups."""

    def write(out: TextIO) -> None:
        chance = random.Random(scenes + crowd)
        print("image,patient,group,width,height,label,xmin,ymin,xmax,ymax", file=out)
        for scene in range(scenes):
            count = crowd if crowd and scene == scenes // 2 else 1 + int(chance.expovariate(1 / 6))
            start = f"{scene:07}.jpg,p{scene // 10},{'ab'[scene // 10 % 2]},{WIDTH},{HEIGHT}"
            for label, *corners in boxes(chance, count):
                print(start, label, *(f"{corner:.2f}" for corner in corners), sep=",", file=out)

    return generated(f"skewed-{scenes}-{crowd}.csv", write)


def outline(chance: random.Random, x: float, y: float, radius: float) -> list[float]:
    corners = []
    for vertex in range(VERTICES):
        angle, reach = 2 * math.pi * vertex / VERTICES, radius * chance.uniform(0.7, 1)
        corners += [round(x + reach * math.cos(angle), 4), round(y + reach * math.sin(angle), 4)]
    return corners


def polygons(scenes: int, each: int) -> Path:
    """A COCO file of ragged outlines, of which about nine pairs in ten intersect."""

    def write(out: TextIO) -> None:
        chance = random.Random(scenes)
        images = [{"id": scene, "file_name": f"{scene}.jpg", "width": WIDTH, "height": HEIGHT} for scene in range(scenes)]
        annotations = [
            {
                "id": number,
                "image_id": number // each,
                "category_id": chance.randrange(10),
                "segmentation": [outline(chance, chance.uniform(230, 410), chance.uniform(150, 330), chance.uniform(50, 130))],
            }
            for number in range(scenes * each)
        ]
        categories = [{"id": number, "name": name} for number, name in enumerate(LABELS[:10])]
        json.dump({"images": images, "annotations": annotations, "categories": categories}, out)

    return generated(f"polygons-{scenes}-{each}.json", write)
