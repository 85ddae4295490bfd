"""Kernels on one warm thread, under JMH, against JTS, GEOS, OpenCV and scikit-image."""

import made_inputs
from harness import JUXTA, PEERS, Bench, Run, python_with, ratio, row, seconds, self_timed, table, timed
from jvm import jmh


def against_libraries(bench: Bench) -> None:
    python = python_with("geometry", "python=3.12", "shapely=2", "scikit-image", "py-opencv=4.*=headless*")
    table("Kernels", "Work", "Peer", "Peer's time", "Juxta", "Speed-up")

    def compare(work: str, peer: str, theirs: Run, ours: Run, count: int) -> None:
        each = (seconds(Run("", run.seconds / count)) for run in (theirs, ours))
        row(work, peer, *each, ratio(theirs, ours))

    polygons = made_inputs.polygons(100, 20)
    relations = timed(JUXTA, "relate", polygons, "--model", "egenhofer", "--format", "csv").output.splitlines()[1:]
    geos = self_timed(python, PEERS / "shapely_peer.py", polygons)
    intersecting = bench.agreed(sum("disjoint" not in line for line in relations), geos.answer)
    work = f"Relation of two 30-vertex polygons; {intersecting} of {len(relations):,} pairs intersect"
    times = jmh("Polygons", input=polygons)
    compare(work, "JTS RelateNG, prepared", times["relateNg"], times["juxta"], len(relations))
    compare("The same", "GEOS, through shapely", geos, times["juxta"], len(relations))

    tiles = bench.data / "ucmerced"
    times = jmh("Pictures", input=tiles)
    for name, peer in ("cube", "OpenCV `calcHist`"), ("locales", "scikit-image `label`, 64 colours"):
        theirs = self_timed(python, PEERS / "pictures_peer.py", name, tiles)
        compare(f"{name.capitalize()} of a 256×256 image", peer, theirs, times[name], theirs.answer)
