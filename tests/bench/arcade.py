#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measure real-time levels on a pty, and say whether each target is met (Linux only)."""

import argparse
import itertools
import os
import pty
import select
import signal
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

TICKS_PER_SECOND, KEYS_PER_SECOND = 30, 30
CLOCK_SECONDS, SAMPLE_SECONDS = 10, 2
ENEMY_SPEED = 10


class Game:
    def __init__(self, pid: int, terminal: int) -> None:
        self.pid, self.terminal, self.output = pid, terminal, b""

    def watch(self, seconds: float, keys: str = "", until: bytes = b"") -> int:
        """Read for that long or until a text comes, repeating the keys. Returns the byte count."""
        self.output, typing = b"", itertools.cycle(keys)
        next_key = time.monotonic()
        end = next_key + seconds
        while (now := time.monotonic()) < end and not (until and until in self.output):
            if keys and now >= next_key:
                os.write(self.terminal, next(typing).encode())
                next_key += 1 / KEYS_PER_SECOND
            wake = min(end, next_key) if keys else end
            if select.select([self.terminal], [], [], max(wake - now, 0))[0]:
                self.output += os.read(self.terminal, 1 << 16)
        if until not in self.output:
            sys.exit(f"the game never showed {until.decode()!r}")
        return len(self.output)

    def usage(self) -> tuple[float, int]:
        """CPU seconds used and times scheduled, over all threads."""
        stats = [path.read_text().split()
                 for path in Path("/proc", str(self.pid)).glob("task/*/schedstat")]
        return sum(int(s[0]) for s in stats) / 1e9, sum(int(s[2]) for s in stats)


@contextmanager
def playing(program: Path, level: str) -> Iterator[Game]:
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, "bench.level")
        path.write_text(level)
        pid, terminal = pty.fork()
        if pid == 0:
            termios.tcsetwinsize(0, (24, 80))
            os.execve(program, [str(program), f"--level={path}", "--seed=1"],
                      {"HOME": home, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"})
        try:
            game = Game(pid, terminal)
            game.watch(10, until=b"Seed")
            yield game
        finally:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            os.close(terminal)


def open_field(enemies: int, rules: str = "") -> str:
    """80x21, with the player on the top row and each enemy on a row of its own."""
    rows = ["@"] + ["A" if row < enemies else "_" for row in range(19)] + [".".rjust(80)]
    marks = f"marks = {{ A = {{ speed = {ENEMY_SPEED}; }}; }};" if enemies else ""
    return "\n".join([*rows, "---", marks, f"rules = ({rules});"])


def tick_rate(program: Path, keys: str) -> float:
    level = open_field(2, f'{{ on = "after {CLOCK_SECONDS}"; do = "win"; }}')
    with playing(program, level) as game:
        start = time.monotonic()
        game.watch(2 * CLOCK_SECONDS, keys, until=b"cleared")
        return TICKS_PER_SECOND * CLOCK_SECONDS / (time.monotonic() - start)


def cpu_percent(program: Path, level: str, keys: str) -> float:
    with playing(program, level) as game:
        before, _ = game.usage()
        game.watch(SAMPLE_SECONDS, keys)
        return 100 * (game.usage()[0] - before) / SAMPLE_SECONDS


def wake_ups_while_paused(program: Path) -> int:
    with playing(program, open_field(2)) as game:
        os.write(game.terminal, b"p")
        game.watch(10, until=b"Paused")
        game.watch(0.2)
        _, before = game.usage()
        game.watch(SAMPLE_SECONDS)
        return game.usage()[1] - before


def bytes_per_second(program: Path, enemies: int) -> float:
    with playing(program, open_field(enemies)) as game:
        game.watch(1.2)  # the player changes colour when the safe start ends
        return game.watch(SAMPLE_SECONDS) / SAMPLE_SECONDS


def figures(program: Path, levels: list[Path]) -> Iterator[tuple[str, float, float, float]]:
    """Each has a label, a value, and the least and most that it should be."""
    for label, keys in ("idle", ""), ("key held", "l" * 70 + "h" * 70):
        yield (f"ticks a second, {label}", tick_rate(program, keys),
               0.99 * TICKS_PER_SECOND, 1.01 * TICKS_PER_SECOND)
    yield "wake-ups while paused", wake_ups_while_paused(program), 0, 0
    yield "bytes a second, nothing moving", bytes_per_second(program, 0), 0, 0
    for enemies in 1, 4, 16:
        yield (f"bytes per enemy's step, {enemies} moving",
               bytes_per_second(program, enemies) / (enemies * ENEMY_SPEED), 1, 60)
    for level in levels:
        yield f"% of a core, {level.stem}", cpu_percent(program, level.read_text(), ""), 0, 1
    yield "% of a core, key held", cpu_percent(program, open_field(2), "l"), 0, 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("levels", type=Path, nargs="*")
    args = parser.parse_args()
    missed = False
    for label, value, least, most in figures(args.program.resolve(), args.levels):
        met = least <= value <= most
        missed |= not met
        print(f"{label:36}{value:8.2f}  {least:g} to {most:g}: {'met' if met else 'MISSED'}",
              flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
