"""Itemset mining against Borgelt's C code."""

from harness import JUXTA, PEERS, Bench, python_with, ratio, row, seconds, self_timed, shell, table, timed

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


def against_pyfim(bench: Bench) -> None:
    python = python_with("pyfim", "python=3.9", "pyfim=6.28")
    table("Itemsets", "Input", "Support", "Sets", "Count", "pyfim", "Juxta, warm", "Speed-up", "Juxta, whole process")
    for name, support, kind in JOBS:
        transactions = bench.data / f"fimi/{name}.dat"
        theirs = self_timed(python, PEERS / "pyfim_peer.py", transactions, support, kind, bench.runs)
        options = ["--format", "count", "--min-support", str(support)] + (["--closed"] if kind == "closed" else [])
        with shell(f"load '{transactions}' --as sets") as ask:
            ours = bench.warm(ask, " ".join(["patterns sets", *options]))
        whole = timed(JUXTA, "patterns", transactions, *options)
        answer = bench.agreed(ours.answer, theirs.answer)
        row(name, support, kind, answer, seconds(theirs), seconds(ours), ratio(theirs, ours), seconds(whole))
