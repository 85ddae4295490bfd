"""Relates all pairs of polygons in each image of a COCO file with GEOS: shapely_peer.py FILE

Prints the best seconds of five rounds, without reading, and then the number of pairs that intersect.
"""

import functools
import itertools
import json
import sys
import timeit
from operator import itemgetter
from pathlib import Path

import numpy as np
import shapely


def main(path: str) -> None:
    pairs = []
    for _, objects in itertools.groupby(json.loads(Path(path).read_text())["annotations"], itemgetter("image_id")):
        polygons = [shapely.Polygon(np.reshape(one["segmentation"][0], (-1, 2))) for one in objects]
        pairs += list(itertools.combinations(polygons, 2))
    firsts, seconds = np.array(pairs).T
    shapely.prepare(firsts)
    best = min(timeit.repeat(functools.partial(shapely.relate, firsts, seconds), number=1, repeat=5))
    print(best, sum(not matrix.startswith("FF") for matrix in shapely.relate(firsts, seconds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
