"""Time and memory of each reader, at the size of a usual data set and at ten times that."""

import math
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from harness import WORK, Bench, memory, row, seconds, table

WIDTH, HEIGHT = 640, 480
PER_IMAGE = 8
LABELS = 80
VERTICES = 32
HEAP = "-Xmx2g"
IMAGES_OF_500_MB = 115_000

# A file's name, and its text in pieces.
Files = Iterator[tuple[str, Iterable[str]]]


@dataclass(frozen=True)
class Thing:
    label: int
    x: float
    y: float
    radius: float

    @cached_property
    def corners(self) -> list[float]:
        return [round(centre + side * self.radius, 2) for side in (-1, 1) for centre in (self.x, self.y)]


@cache
def outline(thing: Thing, form: str, between: str, vertices: int = VERTICES) -> str:
    """A ragged ring, with each point in a form such as "[{},{}]"."""
    ragged = random.Random(thing.x)
    turns = ((thing.radius * ragged.uniform(0.6, 1), 2 * math.pi * at / vertices) for at in range(vertices))
    points = ((thing.x + far * math.cos(to), thing.y + far * math.sin(to)) for far, to in turns)
    return between.join(form.format(round(x, 2), round(y, 2)) for x, y in points)


@cache
def stock() -> list[Thing]:
    """Objects are drawn from a stock, since making each anew takes far longer than reading it."""
    draw = random.Random(0).uniform
    return [Thing(n % LABELS, draw(60, WIDTH - 60), draw(60, HEIGHT - 60), draw(5, 60)) for n in range(10_000)]


def things() -> list[Thing]:
    return random.sample(stock(), PER_IMAGE)


def listed(items: Iterable[str]) -> Iterator[str]:
    return (("," if at else "") + item for at, item in enumerate(items))


def boxes(images: int) -> Files:
    rows = (f"{n}.jpg,c{t.label},{','.join(map(str, t.corners))}\n" for n in range(images) for t in things())
    yield "boxes.csv", ["image,label,xmin,ymin,xmax,ymax\n", *rows]


def coco(images: int) -> Files:
    def annotation(number: int, image: int, thing: Thing) -> str:
        box = [*thing.corners[:2], *[round(2 * thing.radius, 2)] * 2]
        keys = f'"id":{number},"image_id":{image},"category_id":{thing.label}'
        return f'{{{keys},"bbox":{box},"segmentation":[[{outline(thing, "{},{}", ",")}]]}}'

    def pieces() -> Iterator[str]:
        yield '{"images":['
        yield from listed(f'{{"id":{n},"file_name":"{n}.jpg","width":{WIDTH},"height":{HEIGHT}}}' for n in range(images))
        yield '],"annotations":['
        yield from listed(annotation(n * PER_IMAGE + k, n, t) for n in range(images) for k, t in enumerate(things()))
        yield '],"categories":['
        yield from listed(f'{{"id":{label},"name":"c{label}"}}' for label in range(LABELS))
        yield "]}"

    yield "instances.json", pieces()


def voc(images: int) -> Files:
    box = "<bndbox><xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax></bndbox>"
    size = f"<size><width>{WIDTH}</width><height>{HEIGHT}</height></size>"
    for n in range(images):
        objects = (f"<object><name>c{t.label}</name>{box.format(*t.corners)}</object>\n" for t in things())
        yield f"{n}.xml", ["<annotation>", size, *objects, "</annotation>"]


def yolo(images: int) -> Files:
    for n in range(images):
        rows = ((t.label, t.x / WIDTH, t.y / HEIGHT, 2 * t.radius / WIDTH, 2 * t.radius / HEIGHT) for t in things())
        yield f"{n}.txt", ["{} {:.6f} {:.6f} {:.6f} {:.6f}\n".format(*numbers) for numbers in rows]


def dota(images: int) -> Files:
    for n in range(images):
        yield f"{n}.txt", [outline(t, "{} {}", " ", 4) + f" c{t.label} 0\n" for t in things()]


def labelme(images: int) -> Files:
    for n in range(images):
        shapes = (f'{{"label":"c{t.label}","points":[{outline(t, "[{},{}]", ",")}]}}' for t in things())
        yield f"{n}.json", ['{"shapes":[', *listed(shapes), f'],"imageWidth":{WIDTH},"imageHeight":{HEIGHT}}}']


def cvat(images: int) -> Files:
    def image(n: int) -> str:
        rings = ((t.label, outline(t, "{},{}", ";")) for t in things())
        shapes = "".join(f'<polygon label="c{label}" points="{points}"/>\n' for label, points in rings)
        return f'<image id="{n}" name="{n}.jpg" width="{WIDTH}" height="{HEIGHT}">{shapes}</image>'

    yield "annotations.xml", ["<annotations>", *map(image, range(images)), "</annotations>"]


def geojson(images: int) -> Files:
    """The objects of all images, as the cells of one slide."""

    def cell(thing: Thing) -> str:
        ring = outline(thing, "[{},{}]", ",")
        geometry = f'{{"type":"Polygon","coordinates":[[{ring},{ring[: ring.index("]") + 1]}]]}}'
        properties = f'{{"objectType":"cell","classification":{{"name":"c{thing.label}"}}}}'
        return f'{{"type":"Feature","geometry":{geometry},"properties":{properties}}}'

    yield "slide.geojson", ["[", *listed(cell(thing) for _ in range(images) for thing in things()), "]"]


def transactions(images: int) -> Files:
    yield "items.dat", (" ".join(str(thing.label) for thing in things()) + "\n" for _ in range(images))


def strings(images: int) -> Files:
    def code(a: Thing, b: Thing) -> int:
        return (2 if b.y < a.y else 4) if b.x < a.x else (8 if b.y < a.y else 6)

    def line(scene: list[Thing]) -> str:
        codes = (str(code(a, b)) for at, a in enumerate(scene) for b in scene[at + 1 :])
        return "(" + ",".join([*(f"c{thing.label}" for thing in scene), *codes]) + ")\n"

    yield "strings.9dlt", (line(things()) for _ in range(images))


def records(images: int) -> Files:
    rows = (",".join(str(thing.label) for thing in things()) + "\n" for _ in range(images))
    yield "records.csv", [",".join(f"k{column}" for column in range(PER_IMAGE)) + "\n", *rows]


READERS: dict[str, tuple[Callable[[int], Files], int]] = {
    "table": (boxes, 50_000),
    "coco": (coco, 5_000),
    "voc": (voc, 5_000),
    "yolo": (yolo, 5_000),
    "dota": (dota, 5_000),
    "labelme": (labelme, 5_000),
    "cvat": (cvat, 5_000),
    "geojson": (geojson, 5_000),
    "transactions": (transactions, 50_000),
    "9dlt": (strings, 5_000),
    "records": (records, 50_000),
}


def written(reader: str, images: int) -> list[Path]:
    """Writes the files of an input once."""
    folder = WORK / f"readers/{reader}-{images}"
    if not folder.exists():
        unfinished = folder.with_suffix(".part")
        unfinished.mkdir(parents=True, exist_ok=True)
        random.seed(images)
        for name, pieces in READERS[reader][0](images):
            with (unfinished / name).open("w", encoding="utf-8") as out:
                out.writelines(pieces)
        unfinished.rename(folder)
    return list(folder.iterdir())


def measure(bench: Bench, reader: str, images: int) -> None:
    files = written(reader, images)
    source = files[0] if len(files) == 1 else files[0].parent
    run = bench.juxta("scenes", source, "--from", reader, "--format", "count", options=HEAP)
    scenes = bench.agreed(run.answer, 1 if reader == "geojson" else images)
    size = sum(file.stat().st_size for file in files) / 1e6
    row(reader, f"{len(files):,}", f"{size:,.0f} MB", scenes, f"{images * PER_IMAGE:,}", seconds(run), memory(run))


def at_ten_times(bench: Bench) -> None:
    table("Readers, within 2 GB of heap", "Reader", "Files", "Size", "Scenes", "Objects", "Whole process", "Memory")
    for reader, (_, usual) in READERS.items():
        for images in usual, 10 * usual:
            measure(bench, reader, images)
    measure(bench, "coco", IMAGES_OF_500_MB)
