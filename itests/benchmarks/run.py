#!/usr/bin/env python3
"""Times Juxta against its peers, checks that the answers agree, and prints tables in Markdown.

It exits with status 1 if any answers differ. docs/benchmarks.md describes the method.
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

import arrangements
import cluster
import commands
import itemsets
import libraries
import readers
import reports
import retrieval
import tissue
from harness import JUXTA, WORK, Bench, timed

GROUPS: dict[str, Callable[[Bench], None]] = {
    "arrangements": arrangements.against_baseline,
    "models": arrangements.models,
    "scaling": arrangements.scaling,
    "itemsets": itemsets.against_pyfim,
    "indexing": retrieval.indexing,
    "search": retrieval.search,
    "reports": reports.opening,
    "readers": readers.at_ten_times,
    "smile": itemsets.against_smile,
    "kernels": libraries.against_libraries,
    "commands": commands.interfaces,
    "cluster": cluster.costs,
    "enrichment": tissue.against_squidpy,
    "cells": tissue.scaling,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path, help="the folder with dlt_baseline.cpp and make_scenes.py")
    parser.add_argument("data", type=Path, help="the folder of public data sets")
    parser.add_argument("--only", nargs="+", choices=list(GROUPS), default=list(GROUPS), help="the tables to print")
    parser.add_argument("--runs", type=int, default=3, help="the runs of which the median counts (default: 3)")
    arguments = parser.parse_args()
    WORK.mkdir(parents=True, exist_ok=True)
    # The first start may build Juxta.
    timed(JUXTA, "extensions")
    bench = Bench(arguments.baseline.resolve(), arguments.data.resolve(), arguments.runs)
    for group in arguments.only:
        GROUPS[group](bench)
    return 0 if bench.agree else 1


if __name__ == "__main__":
    sys.exit(main())
