#!/usr/bin/env python3
"""Let the bot play adventures at each difficulty, and hold the results to doc/balance.md."""

import argparse
import csv
import resource
import statistics
import subprocess
import sys
from collections.abc import Iterator

DIFFICULTIES = ("casual", "rogue", "nuzlocke")
STARTERS = 9

Runs = list[dict[str, str]]
Figure = tuple[str, str, str, bool]


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def simulate(options: argparse.Namespace, difficulty: str) -> tuple[Runs, float]:
    """Return a row for each run, and the CPU seconds that they took."""
    command = [
        options.program,
        "simulate",
        "--mode=adventure",
        f"--difficulty={difficulty}",
        f"--seed={options.seed}",
        f"--runs={options.runs}",
    ]
    before = children_cpu_seconds()
    table = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return list(csv.DictReader(table.splitlines(), delimiter="\t")), children_cpu_seconds() - before


def won_percent(runs: Runs) -> float:
    return 100 * sum(run["result"] == "won" for run in runs) / len(runs)


def runs_by_starter(runs: Runs) -> dict[str, Runs]:
    names = sorted({run["starter"] for run in runs})
    return {name: [run for run in runs if run["starter"] == name] for name in names}


def figures(difficulty: str, runs: Runs, seconds: float, rogue_percent: float) -> Iterator[Figure]:
    """Yield the name, the measure, the target and whether it holds, for each figure."""
    won = won_percent(runs)
    target, holds = {
        "casual": ("at least 95%", won >= 95),
        "rogue": ("30% to 70%", 30 <= won <= 70),
        "nuzlocke": ("some, but fewer than rogue", 0 < won < rogue_percent),
    }[difficulty]
    yield "won", f"{won:.1f}%", target, holds

    stuck = sum(run["result"] == "stuck" for run in runs)
    yield "stuck", str(stuck), "none", stuck == 0

    wins = [run for run in runs if run["result"] == "won"]
    battles = statistics.median([int(run["battles"]) for run in wins] or [0])
    yield "battles in a median win", f"{battles:g}", "40 to 80", 40 <= battles <= 80

    rates = [won_percent(own) for own in runs_by_starter(runs).values()]
    gap = max(abs(rate - won) for rate in rates)
    holds = gap <= 20 and len(rates) == STARTERS
    yield "starter farthest from mean", f"{gap:.1f}", "20 points, all nine played", holds

    pace = seconds * 200 / len(runs)
    yield "CPU time for 200 runs", f"{pace:.1f} s", "under 60 s", pace < 60


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the pokeroguec to measure")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=200, help="at each difficulty")
    options = parser.parse_args()

    results = {difficulty: simulate(options, difficulty) for difficulty in DIFFICULTIES}
    rogue_percent = won_percent(results["rogue"][0])
    all_hold = True
    for difficulty, (runs, seconds) in results.items():
        print(f"{difficulty}, seeds {options.seed} to {options.seed + options.runs - 1}")
        for name, measure, target, holds in figures(difficulty, runs, seconds, rogue_percent):
            print(f"  {name:<27}{measure:>7}  {'holds' if holds else 'MISSED':<8}{target}")
            all_hold &= holds
        for name, own in runs_by_starter(runs).items():
            print(f"    {name:<11}{won_percent(own):4.0f}% of {len(own)}")
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
