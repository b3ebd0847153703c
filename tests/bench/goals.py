#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measure each mode, with others about, beside NetHack, Moria and a bare ncurses loop.

These are goals to tune towards, so a miss is printed but does not fail the run.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

Figures = dict[str, float]
TERMBENCH = [sys.executable, str(Path(__file__).with_name("termbench")), "--json"]
MODES = {
    "classic": ["--menu=t", "--moves=hlkj", "--battle=wants to battle", r"--battle-keys=\e"],
    "adventure": ["--menu=t", "--moves=hlkj", r"--setup=\r", "--mark=@(?=[^ ])",
                  "--battle=Enter (fight|go on|evolve)", r"--battle-keys=\r"],
    "arcade": ["--real-time"],
}
GOALS = {
    "classic": {"p50_ms": 1.05, "map_ms": 0.7, "rss_mib": 0.75, "burst_keys_per_s": 8},
    "adventure": {"p50_ms": 1.15, "map_ms": 0.95, "rss_mib": 0.9, "burst_keys_per_s": 4},
}
COLUMNS = ["map_ms", "p50_ms", "p99_ms", "rss_mib", "move_bytes", "burst_keys_per_s"]


def termbench(*arguments: str) -> list[Figures]:
    """A program that could not be measured has no figures."""
    done = subprocess.run([*TERMBENCH, *arguments], stdout=subprocess.PIPE, check=False)
    return list(json.loads(done.stdout).values())


def measure(program: Path, floor: Path) -> dict[str, Figures]:
    bare, nethack, moria = termbench("--peer=nethack-console", "--peer=moria", "--menu=t", "--",
                                     str(floor))
    crowd, = termbench("--menu=t", "--", str(floor), "--crowd")
    figures = {"floor": bare, "floor, crowded": crowd, "NetHack": nethack, "Moria": moria}
    for mode, options in MODES.items():
        figures[mode], = termbench(*options, "--", str(program), f"--mode={mode}", "--seed=2")
    return figures


def judge(label: str, value: float, goal: float, at_least: bool = False) -> None:
    met = value >= goal if at_least else value <= goal
    print(f"{label:58}{value:8.3g}  {'at least' if at_least else 'at most'} {goal:g}: "
          f"{'met' if met else 'MISSED'}")


def report(runs: list[dict[str, Figures]]) -> None:
    def middle(name: str, key: str) -> float:
        values = [run[name][key] for run in runs if key in run[name]]
        return median(values) if values else float("nan")

    print(f"{f'median of {len(runs)} runs':18}" + "".join(f"{key[:11]:>12}" for key in COLUMNS))
    for name in runs[0]:
        print(f"{name:18}" + "".join(f"{middle(name, key):12.4g}" for key in COLUMNS))
    for mode, goals in GOALS.items():
        judge(f"{mode}: key to screen, times the crowded floor",
              middle(mode, "p50_ms") / middle("floor, crowded", "p50_ms"), goals["p50_ms"])
        for key, what in ("map_ms", "start to the map"), ("rss_mib", "peak memory"):
            judge(f"{mode}: {what}, times the better peer",
                  middle(mode, key) / min(middle("NetHack", key), middle("Moria", key)), goals[key])
        judge(f"{mode}: the dearest key, drawing and all, CPU ms",
              middle(mode, "dearest_key_ms"), 5)
        key = "burst_keys_per_s"
        judge(f"{mode}: keys typed ahead, times NetHack's rate",
              middle(mode, key) / middle("NetHack", key), goals[key], True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    for name in "program", "floor", "engine_bench":
        parser.add_argument(name, type=lambda text: Path(text).resolve())
    args = parser.parse_args()
    if "POKEROGUEC_DATADIR" not in os.environ:
        parser.error("run this through `make bench`, which says where the levels are")
    report([measure(args.program, args.floor) for _ in range(args.runs)])
    with tempfile.TemporaryDirectory() as scratch:
        classic, adventure, world = map(float, subprocess.check_output(
            [args.engine_bench, Path(scratch, "bench.run")]).split())
    judge("classic: the slowest command, CPU ms", classic, 5)
    judge("adventure: the slowest command, CPU ms", adventure, 5)
    judge("all 160,801 maps, CPU seconds", world, 60)
    return 0


if __name__ == "__main__":
    sys.exit(main())
