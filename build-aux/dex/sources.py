# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads the two pinned npm packages that the dex's facts come from."""

import csv
import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any

TOP = Path(__file__).resolve().parents[2]
PINNED = {"@pkmn/sim": "0.10.11", "pokedex": "1.1.0"}
LAST_SPECIES = 386
LAST_MOVE = 354
LAST_ABILITY = 76

Record = dict[str, Any]

# Prints the simulator's Generation III tables, with `true` in place of code.
DUMP = """
const dex = require('@pkmn/sim').Dex.forGen(3);
const tables = ['species', 'moves', 'abilities', 'types'];
console.log(JSON.stringify(
    Object.fromEntries(tables.map(table => [table, dex[table].all()])),
    (key, value) => typeof value === 'function' || value));
"""


def symbol(name: str) -> str:
    """An English name as part of a C identifier."""
    return re.sub(r"[^A-Z0-9]+", "_", re.sub("['’]", "", name.upper()))


def item_symbols(macro: str) -> list[str]:
    """The ids of the rows of items.def whose macro matches that pattern."""
    return re.findall(rf"^(?:{macro})\((\w+)",
                      (TOP / "src/dex/items.def").read_text(), re.MULTILINE)


def numbered(records: list[Record], last: int) -> list[Record]:
    """Numbers 1 to `last`, without alternate forms or typed variants."""
    plain: dict[int, Record] = {}
    for record in sorted(records, key=lambda record: len(record["name"])):
        plain.setdefault(record["num"], record)
    return [plain[number] for number in range(1, last + 1)]


class Sources:
    """Both packages, as installed in a node_modules folder."""

    def __init__(self, modules: Path) -> None:
        for package, version in PINNED.items():
            manifest = modules / package / "package.json"
            if (not manifest.exists()
                    or json.loads(manifest.read_bytes())["version"] != version):
                raise SystemExit(f"{modules} lacks {package}@{version}")
        self.modules = modules
        dump = json.loads(subprocess.run(
            ["node", "-e", DUMP], check=True, stdout=subprocess.PIPE,
            env={**os.environ, "NODE_PATH": str(modules.resolve())}).stdout)
        self.species = numbered(dump["species"], LAST_SPECIES)
        self.moves = numbered(dump["moves"], LAST_MOVE)
        self.abilities = numbered(dump["abilities"], LAST_ABILITY)
        self.types: dict[str, Record] = {
            record["name"]: record for record in dump["types"]}

    def table(self, name: str) -> list[dict[str, str]]:
        """One of veekun's tables."""
        path = self.modules / "pokedex" / "data" / "csv" / f"{name}.csv"
        with path.open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    def identifiers(self, name: str) -> dict[str, str]:
        """The symbol of each row of a table, by its id."""
        return {row["id"]: symbol(row["identifier"])
                for row in self.table(name)}

    def move_symbol(self, number: str) -> str:
        return symbol(self.moves[int(number) - 1]["name"])
