#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Let the bot play adventures, and hold the results to the targets of doc/balance.md."""

import argparse
import csv
import math
import os
import re
import resource
import statistics
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

CHARM_TABLE = Path(__file__).parents[2] / "src/dex/charms.def"
OFFERED_CHARM = re.compile(r'^CHARM\((?!.*WITHHELD).*N_\("(.*)"\),$', re.MULTILINE)
CHALLENGE_TABLE = Path(__file__).parents[2] / "src/game/adventure/challenges.def"
COST_TABLE = Path(__file__).parents[2] / "src/game/adventure/starter_costs.def"
RANKS = 15
TEAM_COSTS = ((10,), (8, 2), (7, 3), (5, 5), (4, 3, 3))
STARTERS = 9
SKILL_GAPS = {"blunt": 5, "careless": 15, "rusher": 10, "hoarder": 0}
# By chance alone, one of sixty charms falls this many standard errors one time in twenty.
CHANCE_ERRORS = 3.1

Run = dict[str, str]
Runs = list[Run]


class Figure(NamedTuple):
    name: str
    measure: str
    target: str
    holds: bool


@dataclass
class Simulator:
    program: str
    seed: int
    runs: int
    jobs: int

    def play(self, *options: str, times: float = 1) -> Runs:
        """Return a row for each run, in the order of their seeds."""
        count = math.ceil(self.runs * times)
        end = self.seed + count
        share = math.ceil(count / self.jobs)
        commands = [
            [self.program, "simulate", "--mode=adventure", "--difficulty=rogue", *options]
            + [f"--seed={first}", f"--runs={min(share, end - first)}"]
            for first in range(self.seed, end, share)
        ]
        with ThreadPoolExecutor(self.jobs) as pool:
            return [run for part in pool.map(read_table, commands) for run in part]


def read_table(command: list[str]) -> Runs:
    table = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return list(csv.DictReader(table.splitlines(), delimiter="\t"))


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def percent(part: int, whole: int) -> float:
    return 100 * part / max(whole, 1)


def ending(runs: Runs, result: str) -> Runs:
    return [run for run in runs if run["result"] == result]


def won_percent(runs: Runs) -> float:
    return percent(len(ending(runs, "won")), len(runs))


def total(runs: Runs, column: str) -> int:
    return sum(int(run[column]) for run in runs)


def within(name: str, value: float, least: float | None, most: float | None, unit: str) -> Figure:
    if least is None:
        target = f"at most {most}{unit}"
    elif most is None:
        target = f"at least {least}{unit}"
    else:
        target = f"{least}{unit} to {most}{unit}"
    holds = (least is None or value >= least) and (most is None or value <= most)
    return Figure(name, f"{round(value, 1):g}{unit}", target, holds)


def wins_figures(wins: Runs) -> Iterator[Figure]:
    for column, least, most in (
        ("battles", 45, 80),
        ("drafts", 25, 45),
        ("encounters", 5, None),
        ("landmarks", 1, None),
        ("rival_badges", 2, None),
    ):
        median = statistics.median([int(run[column]) for run in wins] or [0])
        yield within(f"{column} in a median win", median, least, most, "")
    held = Counter(name for run in wins for name in run["charms"].split(",") if name)
    yield within("different charms in the wins", len(held), 36, None, "")
    for name, count in held.most_common(1):
        yield within(f"wins with {name}, the commonest", percent(count, len(wins)), None, 40, "%")


def rogue_figures(runs: Runs) -> Iterator[Figure]:
    yield within("rogue won", won_percent(runs), 45, 65, "%")
    yield from wins_figures(ending(runs, "won"))
    short = percent(total(runs, "short_battles"), total(runs, "battles"))
    yield Figure("short battles", f"{short:.1f}%", "under 25%", short < 25)
    status = percent(total(runs, "status_turns"), total(runs, "turns"))
    yield within("turns with a status move", status, 8, None, "%")
    stages = Counter(run["stage"] for run in ending(runs, "lost"))
    yield within("losses in the League", percent(stages["league"], stages.total()), None, 45, "%")
    yield within("losses before a badge", percent(stages["0"], stages.total()), None, 15, "%")


def skill_figure(skill: str, won: float, bot_won: float) -> Figure:
    if skill == "masher":
        return within("masher won", won, None, 8, "%")
    gap = SKILL_GAPS[skill]
    target = f"at least {gap} points under the bot" if gap else "no more than the bot"
    return Figure(f"{skill} won", f"{won:.1f}%", target, won <= bot_won - gap)


def main_figures(simulator: Simulator) -> Iterator[Figure]:
    before = children_cpu_seconds()
    rogue = simulator.play()
    seconds = (children_cpu_seconds() - before) * 200 / len(rogue)
    yield from rogue_figures(rogue)
    yield Figure("CPU time for 200 runs", f"{seconds:.0f} s", "under 120 s", seconds < 120)

    casual = simulator.play("--difficulty=casual")
    yield within("casual won", won_percent(casual), 95, None, "%")
    nuzlocke = simulator.play("--difficulty=nuzlocke")
    won = won_percent(nuzlocke)
    holds = 0 < won < won_percent(rogue)
    yield Figure("nuzlocke won", f"{won:.1f}%", "some, but fewer than rogue", holds)

    everything = rogue + casual + nuzlocke
    for skill in ("masher", *SKILL_GAPS):
        runs = simulator.play(f"--skill={skill}")
        everything += runs
        yield skill_figure(skill, won_percent(runs), won_percent(rogue))
    stuck = len(ending(everything, "stuck"))
    yield Figure(f"stuck, of all {len(everything)} runs", str(stuck), "none", stuck == 0)


def starter_figures(simulator: Simulator) -> Iterator[Figure]:
    """The seed picks the starter, so this plays enough seeds to give each about its share."""
    runs = simulator.play(times=STARTERS)
    names = sorted({run["starter"] for run in runs})
    yield within("starters played", len(names), STARTERS, None, "")
    for name in names:
        own = [run for run in runs if run["starter"] == name]
        lead = won_percent(own) - won_percent(runs)
        target = f"within 12 points of the mean, {won_percent(runs):.1f}%"
        yield Figure(f"{name}, {len(own)} runs", f"{lead:+.1f}", target, abs(lead) <= 12)


def charm_figures(simulator: Simulator) -> Iterator[Figure]:
    """Each run that starts with a charm is paired with that of the same seed without."""
    plain = simulator.play()
    for name in OFFERED_CHARM.findall(CHARM_TABLE.read_text()):
        gains = [
            won_percent([charmed]) - won_percent([run])
            for charmed, run in zip(simulator.play(f"--charm={name}"), plain)
        ]
        gain = statistics.fmean(gains)
        chance = CHANCE_ERRORS * statistics.pstdev(gains) / math.sqrt(len(gains))
        yield Figure(name, f"{gain:+.1f}", f"-{chance:.1f} to +20 points", -chance <= gain <= 20)


def rank_figures(simulator: Simulator) -> Iterator[Figure]:
    """A rank holds unless it wins more often than a lower one, beyond what chance explains."""
    lowest = 100.0
    for rank in range(RANKS + 1):
        runs = simulator.play(f"--rank={rank}", times=1 / 4)
        won = won_percent(runs)
        if rank == RANKS:
            yield within(f"rank {rank} won, of {len(runs)}", won, 1, 10, "%")
            return
        chance = 2 * math.sqrt(2 * won * (100 - won) / len(runs))
        holds = won <= lowest + chance
        yield Figure(f"rank {rank} won, of {len(runs)}", f"{won:.1f}%", "no more than below", holds)
        lowest = min(lowest, won)


def challenge_figures(simulator: Simulator) -> Iterator[Figure]:
    for word in re.findall(r'^CHALLENGE\(\w+, "(.*?)"', CHALLENGE_TABLE.read_text(), re.MULTILINE):
        challenge = "monotype-water" if word == "monotype" else word
        runs = simulator.play(f"--challenge={challenge}", times=1 / 10)
        if not ending(runs, "won"):
            runs = simulator.play(f"--challenge={challenge}", times=1 / 2)
        won = won_percent(runs)
        holds = won > 0 and not ending(runs, "stuck")
        yield Figure(f"{challenge} won, of {len(runs)}", f"{won:.1f}%", "some, none stuck", holds)


def team_figures(simulator: Simulator) -> Iterator[Figure]:
    """For each way to spend the whole budget, the starters that win most duels at their costs."""
    rows = re.findall(r"^STARTER\((\w+), (\d+), (\d+)", COST_TABLE.read_text(), re.MULTILINE)
    rows.sort(key=lambda row: -int(row[2]))
    for costs in TEAM_COSTS:
        team: list[str] = []
        for cost in costs:
            team.append(next(row[0] for row in rows if int(row[1]) == cost and row[0] not in team))
        names = ",".join(team).lower()
        runs = simulator.play(f"--starters={names}", times=1 / 10)
        yield within(f"{names}, of {len(runs)}", won_percent(runs), None, 85, "%")


def show(figures: Iterable[Figure]) -> bool:
    """Print each figure as it comes, and return whether they all hold."""
    all_hold = True
    for name, measure, target, holds in figures:
        print(f"  {name:<42}{measure:>7}  {'holds' if holds else 'MISSED':<8}{target}", flush=True)
        all_hold &= holds
    return all_hold


def main() -> int:
    usual = {
        "main": main_figures,
        "ranks": rank_figures,
        "challenges": challenge_figures,
        "teams": team_figures,
    }
    parts = {**usual, "starters": starter_figures, "charms": charm_figures}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the pokeroguec to measure")
    parser.add_argument("--part", choices=parts, action="append", help="default: the first 4")
    parser.add_argument("--seed", type=int, default=50001, help="the first seed")
    parser.add_argument("--runs", type=int, default=400, help="for each figure")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes at once")
    options = parser.parse_args()

    simulator = Simulator(options.program, options.seed, options.runs, options.jobs)
    print(f"{options.runs} runs for each figure, from seed {options.seed}")
    results = [show(parts[part](simulator)) for part in options.part or usual]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
