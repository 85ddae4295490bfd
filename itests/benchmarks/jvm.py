"""Builds and runs the benchmarks that are written in Java."""

import functools
import json

from harness import HERE, WORK, Run, timed

MODULE = HERE / "kernels"
PACKAGE = "org.juxta.benchmarks"


@functools.cache
def java() -> list[str]:
    """The start of a command line that has the module on its class path."""
    root = HERE.parents[1]
    only = ["-pl", MODULE.relative_to(root), "-am"]
    timed("mvn", "-q", "-f", root / "pom.xml", "-Djuxta.heavy", "-Dquick", "-Dmaven.test.skip", *only, "package")
    built = MODULE / "target/quick"
    return ["java", "-XX:+UseParallelGC", "-cp", f"{built / 'classes'}:{(built / 'classpath').read_text()}"]


def jmh(name: str, **parameters: object) -> dict[str, Run]:
    """The mean time of each method of a class, over three seconds after three of warm-up. A value has no comma."""
    results = WORK / "jmh.json"
    settings = "-bm avgt -tu s -f 1 -wi 3 -w 1 -i 3 -r 1 -foe true -rf json".split()
    given = [word for key, value in parameters.items() for word in ("-p", f"{key}={value}")]
    timed(*java(), "org.openjdk.jmh.Main", f"{PACKAGE}.{name}", *settings, "-rff", results, *given)
    return {
        result["benchmark"].rpartition(".")[2]: Run("", result["primaryMetric"]["score"])
        for result in json.loads(results.read_text())
    }
