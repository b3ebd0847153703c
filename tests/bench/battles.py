#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Compares `duel` with @pkmn/sim, in turns a second on one core."""

import argparse
import os
import statistics
import subprocess
import time

BATTLES = 200_000
WANTED_RATIO = 1000


def figures(command: list[str], separator: str) -> dict[str, float]:
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    pairs = (line.split(separator) for line in output.splitlines())
    return {key: float(value) for key, value in pairs}


def own_rate(program: str, teams: list[str], seed: int) -> float:
    """By the wall clock, with starting up and drawing the teams."""
    started = time.perf_counter()
    tally = figures([program, "duel", *teams, f"--battles={BATTLES}", f"--seed={seed}"], ": ")
    return tally["battles"] * tally["mean_turns"] / (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--teams", nargs=2, default=[], help="two files; else random teams")
    parser.add_argument("program")
    parser.add_argument("peer_script")
    options = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    # Taking turns spreads any other load on the machine over both.
    own, peer = [], []
    teams = options.teams or ["random", "random"]
    for run in range(options.runs):
        peer.append(figures(["node", options.peer_script, *options.teams], "\t")["turns/s"])
        own.append(own_rate(os.path.abspath(options.program), teams, run))
    print(" against ".join(os.path.basename(team) for team in teams))
    for name, rates in ("pokeroguec", own), ("@pkmn/sim", peer):
        print(f"{name:<11}{statistics.median(rates):>12,.0f} turns/s "
              f"({min(rates):,.0f} to {max(rates):,.0f} in {options.runs} runs)")
    ratio = statistics.median(own) / statistics.median(peer)
    print(f"ratio      {ratio:>12,.0f}")
    if ratio < WANTED_RATIO:
        raise SystemExit(f"The ratio should be at least {WANTED_RATIO}.")


if __name__ == "__main__":
    main()
