#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measure the classic game beside NetHack, and say whether each target is met."""

import argparse
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median

PEER = "nethack-console"
Figures = dict[str, float]


@dataclass(frozen=True)
class Row:
    label: str
    key: str
    most_times_peer: float | None = None
    most: float | None = None

    def limit(self, peer: float) -> float | None:
        return self.most if self.most_times_peer is None else self.most_times_peer * peer


ROWS = [
    Row("start-up to the map, ms", "map_ms", most_times_peer=1),
    Row("key to screen p50, ms", "p50_ms", most_times_peer=1),
    Row("key to screen p99, ms", "p99_ms"),
    Row("peak RSS, MiB", "rss_mib", most_times_peer=1),
    Row("bytes per step", "move_bytes", most=60),
    Row("wake-ups while idle", "idle_wakeups", most=0),
    Row("Escape closes a list, ms", "esc_ms", most=50),
    Row("typed ahead, keys/s", "burst_keys_per_s"),
    Row("CPU per step, ms", "move_cpu_ms"),
    Row("engine's turn, 10 trainers, us", "turn_10_us", most_times_peer=0.2),
    Row("engine's turn, 200 trainers, us", "turn_200_us", most_times_peer=1),
]


def output_of(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def measure(program: Path, turn_bench: Path) -> tuple[Figures, Figures]:
    """One run: our figures and the peer's. Its CPU time per move stands beside our turns."""
    results = json.loads(output_of(
        sys.executable, Path(__file__).with_name("termbench"), "--json", "--peer", PEER,
        "--menu", "t", "--", program, "--mode=classic", "--seed=1", "--numtrainers=0"))
    ours, peer = results[f"*{program.name}"], results[PEER]
    for trainers in 10, 200:
        key = f"turn_{trainers}_us"
        ours[key] = float(output_of(turn_bench, trainers))
        if "move_cpu_ms" in peer:
            peer[key] = peer["move_cpu_ms"] * 1e3
    return ours, peer


def judge(row: Row, runs: list[tuple[Figures, Figures]]) -> tuple[str, bool]:
    """The row as text, and whether its target holds. A figure that is missing does not."""
    pairs = [(ours[row.key], peer[row.key]) for ours, peer in runs
             if row.key in ours and row.key in peer]
    if not pairs:
        return f"{row.label:32} NOT MEASURED", False
    values = [value for value, _ in pairs]
    value, peer = median(values), median(theirs for _, theirs in pairs)
    limit = row.limit(peer)
    met = limit is None or value <= limit
    verdict = "" if limit is None else f"at most {limit:.4g}: {'met' if met else 'MISSED'}"
    ratio = f"{value / peer:.2f}" if peer else "-"
    spread = f"{min(values):.3g}..{max(values):.3g}"
    return f"{row.label:32}{value:11.4g}{spread:>20}{peer:11.4g}{ratio:>7}  {verdict}".rstrip(), met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("program", type=Path)
    parser.add_argument("turn_bench", type=Path)
    args = parser.parse_args()
    if not Path("/usr/games", PEER).exists():
        parser.error(f"install Debian's {PEER}, the game that this one is measured beside")
    try:
        runs = [measure(args.program.resolve(), args.turn_bench.resolve())
                for _ in range(args.runs)]
    except subprocess.CalledProcessError as error:
        parser.exit(1, f"{error}\n")
    title = f"median of {args.runs} runs"
    print(f"{title:32}{'pokeroguec':>11}{'range':>20}{'NetHack':>11}{'ratio':>7}  target")
    verdicts = [judge(row, runs) for row in ROWS]
    print("\n".join(line for line, _ in verdicts))
    return 0 if all(met for _, met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
