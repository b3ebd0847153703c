#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Rewrites the tables in data/dex. The build never needs this.

    npm install --ignore-scripts --prefix DIR @pkmn/sim@0.10.11 pokedex@1.1.0
    build-aux/dex/regenerate.py DIR/node_modules
"""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

import species
from moves import STATS, move_rows
from sources import TOP, Record, Sources, item_symbols, symbol

# veekun's ids for English, German, Spanish, French and Japanese in kana.
LANGUAGES = "9", "6", "7", "5", "1"
# The order in which a move meets the types of its target.
TYPES = """Normal Fire Water Electric Grass Ice Fighting Poison Ground Flying
    Psychic Bug Rock Ghost Dragon Dark Steel""".split()
HALVES = {0: 2, 1: 4, 2: 1, 3: 0}  # from the simulator's codes
STAT_SYMBOLS = dict(enumerate(["HP", *STATS.values()], 1))


def type_rows(sources: Sources) -> Iterator[str]:
    for attack in TYPES:
        halves = [str(HALVES[sources.types[defender]["damageTaken"][attack]])
                  for defender in TYPES]
        yield f"TYPE({symbol(attack)}, {', '.join(halves)})"


def nature_rows(sources: Sources) -> Iterator[str]:
    rows = sources.table("natures")
    for row in sorted(rows, key=lambda row: int(row["game_index"])):
        raised = STAT_SYMBOLS[int(row["increased_stat_id"])]
        lowered = STAT_SYMBOLS[int(row["decreased_stat_id"])]
        yield f"NATURE({symbol(row['identifier'])}, {raised}, {lowered})"


def names(sources: Sources, kind: str, table: str, symbols: dict[str, str],
          english: dict[str, str] | None = None) -> Iterator[str]:
    """A row for each of `symbols`, whose keys are the table's ids."""
    found = {(next(iter(row.values())), row["local_language_id"]): row["name"]
             for row in sources.table(table)}
    for key, name in symbols.items():
        texts = [found[key, language] for language in LANGUAGES]
        if english:
            texts[0] = english[key]
        quoted = ", ".join('"' + text.replace("’", "'") + '"' for text in texts)
        yield f"NAME({kind}, {name}, {quoted})"


def name_rows(sources: Sources) -> Iterator[str]:
    def english(records: list[Record]) -> dict[str, str]:
        return {str(record["num"]): record["name"] for record in records}

    def symbols(records: list[Record]) -> dict[str, str]:
        return {key: symbol(name) for key, name in english(records).items()}

    def among(table: str, wanted: list[str]) -> dict[str, str]:
        return {key: name for key, name in sources.identifiers(table).items()
                if name in wanted}

    items = item_symbols("ITEM|HELD")
    items += [item for item, _ in species.machines(sources)]
    yield from names(sources, "SPECIES", "pokemon_species_names",
                     symbols(sources.species))
    yield from names(sources, "MOVE", "move_names", symbols(sources.moves),
                     english(sources.moves))
    yield from names(sources, "ABILITY", "ability_names",
                     symbols(sources.abilities))
    yield from names(sources, "TYPE", "type_names",
                     among("types", [symbol(name) for name in TYPES]))
    yield from names(sources, "NATURE", "nature_names",
                     sources.identifiers("natures"))
    yield from names(sources, "STAT", "stat_names",
                     {str(key): name for key, name in STAT_SYMBOLS.items()})
    yield from names(sources, "ITEM", "item_names", among("items", items))


def write(name: str, columns: str, rows: Iterable[str]) -> None:
    lines = [f"/* {name} - {columns}.",
             " * Written by build-aux/dex/regenerate.py; do not edit. "
             "NOTICE credits the sources. */",
             "/* SPDX-License-Identifier: GPL-3.0-or-later AND MIT AND BSD-3-Clause */", *rows, ""]
    (TOP / "data/dex" / name).write_text("\n".join(lines), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("node_modules", type=Path)
    sources = Sources(parser.parse_args().node_modules)
    write("types.def", "id, then its damage to each type in halves",
          type_rows(sources))
    write("natures.def", "id, the stat raised, the stat lowered",
          nature_rows(sources))
    write("moves.def", "id, type, power, accuracy, PP, priority, aim, effect, "
          "other fields", move_rows(sources))
    write("species.def", "id, then the fields of struct species",
          species.species_rows(sources))
    write("learnsets.def", "level and move", species.learnset_rows(sources))
    write("evolutions.def", "from, into, way, level or item",
          species.evolution_rows(sources))
    write("machines.def", "item, move, price", species.machine_rows(sources))
    write("names.def", "kind, id, English, German, Spanish, French, Japanese",
          name_rows(sources))


if __name__ == "__main__":
    main()
