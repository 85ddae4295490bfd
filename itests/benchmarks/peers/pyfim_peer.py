"""Counts itemsets with pyfim: pyfim_peer.py FILE SUPPORT all|closed RUNS

Prints the median seconds of the faster of fpgrowth and eclat, without reading, and then the count.
"""

import statistics
import sys
import time
from typing import Callable

import fim

Spectrum = dict[tuple[int, int], float]


def main(path: str, support: str, kind: str, runs: str) -> None:
    with open(path) as lines:
        transactions = [[int(item) for item in line.split()] for line in lines]

    def run(miner: Callable[..., Spectrum]) -> tuple[float, int]:
        start = time.perf_counter()
        # The report "#" counts the sets by size and support, and makes no Python object for each.
        spectrum = miner(transactions, target="c" if kind == "closed" else "s", supp=-int(support), zmin=1, report="#")
        return time.perf_counter() - start, round(sum(spectrum.values()))

    faster = min([fim.fpgrowth, fim.eclat], key=run)
    results = [run(faster) for _ in range(int(runs))]
    print(statistics.median(seconds for seconds, _ in results), results[0][1])


if __name__ == "__main__":
    main(*sys.argv[1:])
