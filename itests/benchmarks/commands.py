"""The commands with their defaults through each interface, on inputs that nothing was tuned on."""

import made_inputs
from harness import JUXTA, WORK, Bench, memory, row, seconds, shell, table, timed
from jvm import jmh

QUERY = "c9 within c1, c2 above c1, not c3 intersects c1"
COMMANDS: dict[str, list[str]] = {"patterns": [], "mine": [], "find": [QUERY], "audit": []}


def interfaces(bench: Bench) -> None:
    table("Commands", "Input", "Command", "Command line", "Peak memory", "Shell, second time", "Java API, warm")
    out = WORK / "answer.jsonl"
    for name, path in [
        ("1,000 scenes", made_inputs.skewed(1000)),
        ("100,000 scenes", made_inputs.skewed(100_000)),
        ("5,000 scenes, one of 1,000 boxes", made_inputs.skewed(5000, 1000)),
        ("5,000 scenes of 8 polygons", made_inputs.polygons(5000, 8)),
    ]:
        api = jmh("Questions", input=path, query=QUERY.replace(",", ";"))
        with shell(f"load '{path}' --as boxes") as ask:
            for command, words in COMMANDS.items():
                options = [*words, "--format", "jsonl", "--out", str(out)]
                whole = timed(JUXTA, command, path, *options)
                statement = " ".join([command, "boxes", *(f"'{word}'" for word in options)])
                ask(statement)
                row(name, f"`{command}`", seconds(whole), memory(whole), seconds(ask(statement)), seconds(api[command]))
