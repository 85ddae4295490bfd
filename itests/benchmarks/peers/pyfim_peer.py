"""Mines itemsets with pyfim.

count FILE SUPPORT all|closed RUNS: prints the median seconds of the faster of fpgrowth and eclat, without reading, and the count.
write FILE SUPPORT all|closed OUT: writes each set with its support, and prints the count.
"""

import statistics
import sys
import time
from typing import Callable

import fim

Spectrum = dict[tuple[int, int], float]


def read(path: str) -> list[list[str]]:
    with open(path) as lines:
        return [line.split() for line in lines]


def write(path: str, support: str, kind: str, out: str) -> None:
    found = fim.fpgrowth(read(path), target="c" if kind == "closed" else "s", supp=-int(support), zmin=1)
    with open(out, "w") as lines:
        lines.writelines(f"{' '.join(items)},{times}\n" for items, times in found)
    print(len(found))


def count(path: str, support: str, kind: str, runs: str) -> None:
    transactions = [[int(item) for item in items] for items in read(path)]

    def run(miner: Callable[..., Spectrum]) -> tuple[float, int]:
        start = time.perf_counter()
        # The report "#" counts the sets by size and support, and makes no Python object for each.
        spectrum = miner(transactions, target="c" if kind == "closed" else "s", supp=-int(support), zmin=1, report="#")
        return time.perf_counter() - start, round(sum(spectrum.values()))

    faster = min([fim.fpgrowth, fim.eclat], key=run)
    results = [run(faster) for _ in range(int(runs))]
    print(statistics.median(seconds for seconds, _ in results), results[0][1])


if __name__ == "__main__":
    (count if sys.argv[1] == "count" else write)(*sys.argv[2:])
