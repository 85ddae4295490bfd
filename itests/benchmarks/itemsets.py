"""Itemset mining against Borgelt's C code and Smile."""

from harness import JUXTA, PEERS, WORK, Bench, Run, memory, python_with, ratio, row, seconds, self_timed, shell, table, timed
from jvm import PACKAGE, java

JOBS = [
    ("chess", 1119, "all"),
    ("chess", 1119, "closed"),
    ("chess", 480, "all"),
    ("mushroom", 163, "all"),
    ("mushroom", 163, "closed"),
    ("retail", 3, "all"),
    ("retail", 3, "closed"),
    ("T10I4D100K", 2, "all"),
    ("T10I4D100K", 2, "closed"),
]
# Smile has no closed sets, and takes minutes for the others.
SMILE_JOBS = [("chess", 1119), ("mushroom", 163), ("T10I4D100K", 2)]
WRITING_JOBS = [("chess", 1119, "closed"), ("retail", 3, "closed"), ("T10I4D100K", 4, "all")]


def options(support: int, kind: str) -> list[str]:
    return ["--min-support", str(support)] + (["--closed"] if kind == "closed" else [])


def warm(bench: Bench, name: str, support: int, kind: str) -> Run:
    with shell(f"load '{bench.data}/fimi/{name}.dat' --as sets") as ask:
        return bench.warm(ask, " ".join(["patterns sets --format count", *options(support, kind)]))


def against_pyfim(bench: Bench) -> None:
    peer = [python_with("pyfim", "python=3.9", "pyfim=6.28"), PEERS / "pyfim_peer.py"]
    table("Itemsets", "Input", "Support", "Sets", "Count", "pyfim", "Juxta, warm", "Speed-up", "Juxta, whole process")
    for name, support, kind in JOBS:
        transactions = bench.data / f"fimi/{name}.dat"
        theirs = self_timed(*peer, "count", transactions, support, kind, bench.runs)
        ours = warm(bench, name, support, kind)
        whole = timed(JUXTA, "patterns", transactions, "--format", "count", *options(support, kind))
        answer = bench.agreed(ours.answer, theirs.answer)
        row(name, support, kind, answer, seconds(theirs), seconds(ours), ratio(theirs, ours), seconds(whole))

    table("From file to file", "Input", "Support", "Sets", "Count", "pyfim", "Memory", "Juxta", "Memory", "Speed-up")
    out = WORK / "sets.csv"
    for name, support, kind in WRITING_JOBS:
        transactions = bench.data / f"fimi/{name}.dat"
        theirs = timed(*peer, "write", transactions, support, kind, out)
        ours = timed(JUXTA, "patterns", transactions, "--format", "csv", "--out", out, *options(support, kind))
        with out.open() as lines:
            answer = bench.agreed(sum(1 for _ in lines) - 1, theirs.answer)
        out.unlink()
        times = seconds(theirs), memory(theirs), seconds(ours), memory(ours)
        row(name, support, kind, answer, *times, ratio(theirs, ours))


def against_smile(bench: Bench) -> None:
    table("Itemsets in Java", "Input", "Support", "Count", "Smile", "Juxta, warm", "Speed-up")
    for name, support in SMILE_JOBS:
        theirs = self_timed(*java(), f"{PACKAGE}.SmilePeer", bench.data / f"fimi/{name}.dat", support)
        ours = warm(bench, name, support, "all")
        row(name, support, bench.agreed(ours.answer, theirs.answer), seconds(theirs), seconds(ours), ratio(theirs, ours))
