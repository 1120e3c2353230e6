"""Audits four libraries on tailprob's vectors, and rewrites the figures in docs/accuracy.md."""

import argparse
import csv
import json
import math
import re
import subprocess
import warnings
from pathlib import Path

import peers

PARAMETERS = {
    "beta": ["a", "b"],
    "gamma": ["shape", "rate"],
    "normal": ["mean", "sd"],
    "chisq": ["df"],
    "t": ["df"],
    "f": ["df1", "df2"],
    "binomial": ["n", "p"],
    "poisson": ["mean"],
    "negbinomial": ["r", "p"],
    "hypergeom": ["total", "marked", "draws"],
}
SIDES = {"lower": "--le", "upper": "--gt"}
PLOTTED = ("beta", "lower", "R")
HEADER = (
    "| distribution | library | cases | median | 99% | worst "
    "| correctly rounded | false zeros | NaNs |\n|---|---|" + "--:|" * 7
)

Row = dict[str, str]


def number(text: str) -> float:
    return float.fromhex(text) if "x" in text else float(text)


def draw(tailprob: str, dist: str, count: int, seed: int) -> list[Row]:
    command = [tailprob, "vectors", dist, "--count", str(count), "--seed", str(seed)]
    return list(csv.DictReader(subprocess.check_output(command, text=True).splitlines()))


def answer(case: Row, dist: str, side: str, libraries: list[peers.Peer]) -> Row:
    """The case with a column for each library, which is empty where that cannot be asked."""
    values = [number(case[name]) for name in PARAMETERS[dist]]
    results = {p.name: p.tail(dist, side == "upper", number(case["x"]), values) for p in libraries}
    return case | {name: "" if got is None else got.hex() for name, got in results.items()}


def is_disputed(row: Row, side: str, libraries: list[peers.Peer]) -> bool:
    """Whether the libraries are ten times closer to each other than any of them is to us."""
    results = [number(row[p.name]) for p in libraries if row[p.name]]
    ours = number(row[side])
    spread = max(max(results) - min(results), math.ulp(ours))
    return all(abs(got - ours) > 10 * spread for got in results)


def write_csv(path: Path, rows: list[Row]) -> None:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, dict.fromkeys(name for row in rows for name in row))
        writer.writeheader()
        writer.writerows(rows)


def audit(options: argparse.Namespace, dist: str, side: str, name: str, rows: list[Row]) -> str:
    """A line of the table."""
    path = options.work / f"{dist}-{side}-{name}.csv"
    write_csv(path, [row for row in rows if row[name]])
    command = [options.tailprob, "audit", dist, *(f"{p}=@{p}" for p in PARAMETERS[dist])]
    command += [SIDES[side], "@x", "--got", f"@{name}", "--input", str(path), "--json"]
    if (dist, side, name) == PLOTTED:
        command += ["--plot", str(options.page.with_suffix(".svg"))]
    found = json.loads(subprocess.check_output(command))
    cells = [dist, name, found["rows"], found["median_ulps"], found["p99_ulps"]]
    worst = float(found["max_ulps"])
    cells.append(f"{worst:.2e}" if worst >= 1000 else f"{worst:.3g}")
    cells.append(f"{100 * found['correctly_rounded'] // found['rows']}%")
    cells += [found["false_zeros"], found["nans"]]
    return "| " + " | ".join(map(str, cells)) + " |"


def fill_in(page: Path, parts: dict[str, str]) -> None:
    """Replaces what stands between <!-- NAME --> and <!-- end -->."""
    text = page.read_text()
    for name, part in parts.items():
        text = re.sub(f"(?s)(<!-- {name} -->).*?(<!-- end -->)", rf"\1\n{part}\n\2", text)
    page.write_text(text)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tailprob", help="the command")
    parser.add_argument("work", type=Path, help="a folder that holds boost.so, for the results")
    parser.add_argument("page", type=Path, help="docs/accuracy.md")
    parser.add_argument("--count", type=int, default=2000, help="cases for each distribution")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    options = read_options()
    warnings.simplefilter("ignore")
    wrapper = options.work / "boost.so"
    libraries = [peers.r_math(), peers.gsl(), peers.boost(wrapper), peers.scipy_stats()]
    lines: dict[str, list[str]] = {side: [] for side in SIDES}
    disputed: list[Row] = []
    for dist in PARAMETERS:
        print(dist, flush=True)
        cases = draw(options.tailprob, dist, options.count, options.seed)
        for side in SIDES:
            rows = [answer(c, dist, side, libraries) for c in cases if 0 < number(c[side]) <= 0.5]
            lines[side] += [audit(options, dist, side, p.name, rows) for p in libraries]
            label = {"distribution": dist, "side": side}
            disputed += [label | row for row in rows if is_disputed(row, side, libraries)]
    write_csv(options.work / "disputed.csv", disputed)
    print(f"The libraries agree against tailprob in {len(disputed)} cases; see disputed.csv.")
    versions = ", ".join(f"{p.name} {p.version}" for p in libraries)
    parts = {side: "\n".join([HEADER, *lines[side]]) for side in SIDES}
    parts["run"] = f"{versions}; {options.count} cases of each distribution, seed {options.seed}."
    fill_in(options.page, parts)


if __name__ == "__main__":
    main()
