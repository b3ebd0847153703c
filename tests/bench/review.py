#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Hold the review's chances against how the bot's battles ended, and its costs against a masher's.

With --fit, print the rows of src/review/calibration.def instead, from other seeds.
"""

import argparse
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from balance import Figure, read_table, show

FIT_SEEDS = (*range(20001, 20301), *range(30001, 30201))
HELD_OUT_SEED = 40001
MASHER_RUNS = 40
FOES = ("wild", "trainer", "leader")
# The decisions of one battle share its result, so it is battles that a tenth needs enough of.
ENOUGH_BATTLES = 30
# What the fit falls back on where few battles are lost, and how many decisions that counts for.
PRIOR = (1.0, 0.0, 0.0, 0.0)
PRIOR_WEIGHT = 4.0
# Most decisions are surer than this, and would bend the fit away from those in doubt.
SURE = 0.97
# A battle counts for no more decisions than this, or a few very long ones would decide the fit.
BATTLE_WEIGHT = 40


class Decision(NamedTuple):
    battle: tuple[str, int, int]
    foe: str
    chance: float
    cost: float
    won: bool
    search_chance: float
    medicine: float
    unseen: int


class Review(NamedTuple):
    decisions: list[Decision]
    seconds: float


def review_run(program: str, skill: str, seed: int) -> Review:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.run"
        subprocess.run(
            [program, "simulate", "--mode=adventure", "--difficulty=rogue"]
            + [f"--skill={skill}", f"--seed={seed}", f"--record={path}"],
            check=True,
            stdout=subprocess.DEVNULL,
        )
        start = time.monotonic()
        rows = read_table([program, "review", "--tsv", str(path)])
        seconds = time.monotonic() - start
    decisions = [
        Decision(
            (skill, seed, int(row["battle"])),
            row["foe"],
            float(row["chance_played"]),
            float(row["chance_best"]) - float(row["chance_played"]),
            row["won"] == "1",
            float(row["chance_search"]),
            int(row["medicine"]) / 100,
            int(row["unseen"]),
        )
        for row in rows
    ]
    return Review(decisions, seconds)


def decisions_of(reviews: list[Review]) -> list[Decision]:
    return [decision for review in reviews for decision in review.decisions]


def calibration_figures(decisions: list[Decision]) -> Iterator[Figure]:
    for tenth in range(10):
        part = [one for one in decisions if min(int(one.chance * 10), 9) == tenth]
        battles = len({one.battle for one in part})
        name = f"{10 * tenth}% to {10 * tenth + 10}%, {battles} battles"
        if battles < ENOUGH_BATTLES:
            print(f"  {name}: too few to tell")
            continue
        said = 100 * statistics.fmean(one.chance for one in part)
        won = 100 * statistics.fmean(one.won for one in part)
        target = f"won, within 10 points of the {said:.0f}% said"
        yield Figure(name, f"{won:.0f}%", target, abs(won - said) <= 10)


def figures(bot: list[Review], masher: list[Review]) -> Iterator[Figure]:
    yield from calibration_figures(decisions_of(bot))
    costs = [100 * statistics.fmean(one.cost for one in decisions_of(own)) for own in (bot, masher)]
    target = f"at least 2 times the bot's {costs[0]:.2f} points"
    ratio = costs[1] / costs[0]
    yield Figure("the masher's cost for each decision", f"{ratio:.1f}x", target, ratio >= 2)
    longest = max(review.seconds for review in bot + masher)
    yield Figure("the longest review", f"{longest:.1f} s", "under 10 s", longest < 10)


def solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination; each row ends with its right-hand side."""
    for i in range(len(rows)):
        rows[i] = [value / rows[i][i] for value in rows[i]]
        for j, row in enumerate(rows):
            if j != i:
                rows[j] = [value - row[i] * pivot for value, pivot in zip(row, rows[i])]
    return [row[-1] for row in rows]


def terms_of(one: Decision) -> tuple[float, ...]:
    return math.log2(one.search_chance / (1 - one.search_chance)), 1.0, one.medicine, one.unseen


def fit(decisions: list[Decision]) -> list[float]:
    """A logistic regression in bits, by Newton's method."""
    doubtful = [one for one in decisions if 0 < one.search_chance < SURE]
    lengths = Counter(one.battle for one in doubtful)
    samples = [
        (terms_of(one), one.won, min(1, BATTLE_WEIGHT / lengths[one.battle])) for one in doubtful
    ]
    terms = range(len(PRIOR))
    weights = [0.0 for _ in terms]
    for _ in range(20):
        rows = [
            [PRIOR_WEIGHT * (i == j) for j in terms] + [PRIOR_WEIGHT * (PRIOR[i] - weights[i])]
            for i in terms
        ]
        for values, won, share in samples:
            chance = 1 / (1 + 2 ** -sum(weight * value for weight, value in zip(weights, values)))
            slope = share * math.log(2) * chance * (1 - chance)
            for i in terms:
                for j in terms:
                    rows[i][j] += slope * values[i] * values[j]
                rows[i][-1] += share * (won - chance) * values[i]
        weights = [weight + step for weight, step in zip(weights, solve(rows))]
    return weights


def print_fit(decisions: list[Decision]) -> None:
    for foe in FOES:
        weights = fit([one for one in decisions if one.foe == foe])
        print(f"CALIBRATION({foe.upper()}, {', '.join(str(round(1000 * w)) for w in weights)})")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the pokeroguec to measure")
    parser.add_argument("--fit", action="store_true", help="fit the calibration")
    parser.add_argument("--runs", type=int, default=200, help="of the bot, unless it fits")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes at once")
    options = parser.parse_args()

    seeds = FIT_SEEDS if options.fit else range(HELD_OUT_SEED, HELD_OUT_SEED + options.runs)
    with ThreadPoolExecutor(options.jobs) as pool:
        bot = list(pool.map(lambda seed: review_run(options.program, "bot", seed), seeds))
        if options.fit:
            print_fit(decisions_of(bot))
            return 0
        seeds = seeds[:MASHER_RUNS]
        masher = list(pool.map(lambda seed: review_run(options.program, "masher", seed), seeds))
    print(f"{len(bot)} runs of the bot and {len(masher)} of the masher, from seed {seeds[0]}")
    return 0 if show(figures(bot, masher)) else 1


if __name__ == "__main__":
    sys.exit(main())
