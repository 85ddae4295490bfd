"""Neighbourhood enrichment with Squidpy: squidpy_peer.py FILE RADIUS SHUFFLES

Prints the seconds of the enrichment alone, without reading and without building the graph. Then, for every two
labels, a line of JSON with their links and z-score.
"""

import contextlib
import itertools
import json
import sys
import time
from typing import TextIO

import anndata
import pandas
import squidpy


def main(out: TextIO, path: str, radius: str, shuffles: str) -> None:
    table = pandas.read_csv(path)
    cells = anndata.AnnData(obs=table[["imageID", "cellType"]].astype("category").rename(index=str))
    cells.obsm["spatial"] = table[["x", "y"]].to_numpy(dtype=float)
    squidpy.gr.spatial_neighbors(cells, library_key="imageID", coord_type="generic", radius=float(radius))

    def run(count: int) -> float:
        start = time.perf_counter()
        squidpy.gr.nhood_enrichment(
            cells, "cellType", library_key="imageID", n_perms=count, seed=1, show_progress_bar=False
        )
        return time.perf_counter() - start

    # The first call compiles its kernel.
    run(2)
    print(run(int(shuffles)), file=out)
    found = cells.uns["cellType_nhood_enrichment"]
    labels = list(cells.obs["cellType"].cat.categories)
    for a, b in itertools.product(range(len(labels)), repeat=2):
        scores = {"links": int(found["count"][a, b]), "z_score": float(found["zscore"][a, b])}
        print(json.dumps({"labels": [labels[a], labels[b]], **scores}), file=out)


if __name__ == "__main__":
    # Squidpy logs to standard output.
    results = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        main(results, *sys.argv[1:])
