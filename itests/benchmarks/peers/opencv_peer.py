"""OpenCV on one thread: histograms of a folder, a search of rule vectors, and the mosaic that is searched."""

import json
import statistics
import sys
import time
from pathlib import Path

import cv2
import numpy as np

LEVELS = 8
SIDE = 256


def histogram(image: np.ndarray) -> np.ndarray:
    return cv2.calcHist([image], [2, 1, 0], None, [LEVELS] * 3, [0, 256] * 3)


def histograms(folder: str) -> None:
    start = time.perf_counter()
    cubes = [histogram(cv2.imread(str(file))) for file in Path(folder).iterdir()]
    print(time.perf_counter() - start, len(cubes))


def mosaic(folder: str, width: str, height: str, out: str) -> None:
    images = [cv2.resize(cv2.imread(str(file)), (SIDE, SIDE)) for file in sorted(Path(folder).glob("*/*.jpg"))]
    across, down = int(width) // SIDE + 1, int(height) // SIDE + 1
    whole = np.vstack([np.hstack(images[row * across : (row + 1) * across]) for row in range(down)])
    cv2.imwrite(out, whole[: int(height), : int(width)])


def rule_vector(image: np.ndarray) -> np.ndarray:
    cube = histogram(image).astype(float)
    support = cube / cube.sum()
    rules = []
    for head in 2, 1, 0, (1, 2), (0, 2), (0, 1):
        confidence = cube / np.maximum(1, cube.sum(axis=head, keepdims=True))
        rules.append(support * confidence * (support >= 0.001) * (confidence >= 0.2))
    return np.stack(rules, axis=-1).astype(np.float32).ravel()


def search(file: str, window: str, stride: str, runs: str, *examples: str) -> None:
    image, side, step = cv2.imread(file), int(window), int(stride)
    rows, columns = (range(0, length - side + 1, step) for length in image.shape[:2])
    corners = [(x, y) for y in rows for x in columns]
    vectors = [rule_vector(image[y : y + side, x : x + side]) for x, y in corners]
    for example in examples:
        query = rule_vector(cv2.imread(example))
        times = []
        for _ in range(int(runs)):
            start = time.perf_counter()
            distances = np.array([cv2.compareHist(query, vector, cv2.HISTCMP_CHISQR_ALT) for vector in vectors])
            best = np.argpartition(distances, 10)[:10]
            times.append(time.perf_counter() - start)
        hits = [corners[hit] for hit in np.argsort(distances, kind="stable")[: len(best)]]
        print(json.dumps({"seconds": statistics.median(times), "corners": hits}))


if __name__ == "__main__":
    cv2.setNumThreads(1)
    task, *arguments = sys.argv[1:]
    if task == "histograms":
        histograms(*arguments)
    elif task == "mosaic":
        mosaic(*arguments)
    else:
        search(*arguments)
