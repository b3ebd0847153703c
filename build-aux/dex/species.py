# SPDX-License-Identifier: GPL-3.0-or-later
"""Rows for the species, with their learnsets, machines and evolutions."""

from collections import defaultdict
from collections.abc import Iterator

from moves import LEFT_OUT
from sources import LAST_SPECIES, Record, Sources, item_symbols, symbol

VERSION_GROUP = "7"
VERSION_GROUPS = {"386": "5"}  # the Normal Forme of Deoxys
ITEMS_VERSION = "9"  # Emerald, whose wild creatures hold the most of ours
ALWAYS, COMMON, RARE = "100", "50", "5"
BY_LEVEL, BY_MACHINE = "1", "4"
CATCH_RATES = {"Kyogre": 5, "Groudon": 5, "Rayquaza": 3}
STATS = "hp", "atk", "def", "spa", "spd", "spe"
GROWTHS = {
    "1": "SLOW", "2": "MEDIUM_FAST", "3": "FAST", "4": "MEDIUM_SLOW",
    "5": "ERRATIC", "6": "FLUCTUATING",
}
LEGENDARY_TAGS = {"Sub-Legendary", "Restricted Legendary", "Mythical"}

# Friendship, beauty, time of day and chance, as one player can reach them.
EVOLUTIONS = {
    "Pikachu": "LEVEL, 15", "Clefairy": "LEVEL, 15", "Marill": "LEVEL, 15",
    "Jigglypuff": "LEVEL, 15", "Togetic": "LEVEL, 20", "Milotic": "LEVEL, 30",
    "Crobat": "LEVEL, 35", "Blissey": "LEVEL, 35",
    "Espeon": "ITEM, ITEM_SUN_STONE", "Umbreon": "ITEM, ITEM_MOON_STONE",
    "Gorebyss": "ITEM, ITEM_WATER_STONE",
    "Hitmonlee": "HIGHER_ATTACK, 20", "Hitmonchan": "HIGHER_DEFENSE, 20",
    "Hitmontop": "EQUAL_STATS, 20",
    "Silcoon": "EVEN_GENES, 7", "Cascoon": "ODD_GENES, 7",
    "Shedinja": "SHEDDING, 20",
}


def learnt(sources: Sources, method: str) -> dict[int, list[tuple[int, str]]]:
    """Level and move for each species' number, in the order of learning."""
    rows = [row for row in sources.table("pokemon_moves")
            if int(row["pokemon_id"]) <= LAST_SPECIES
            and row["pokemon_move_method_id"] == method
            and row["version_group_id"]
            == VERSION_GROUPS.get(row["pokemon_id"], VERSION_GROUP)
            and sources.moves[int(row["move_id"]) - 1]["id"] not in LEFT_OUT]
    rows.sort(key=lambda row: (int(row["level"]), int(row["order"] or 0)))
    lists = defaultdict(list)
    for row in rows:
        lists[int(row["pokemon_id"])].append(
            (int(row["level"]), sources.move_symbol(row["move_id"])))
    return lists


def machines(sources: Sources) -> list[tuple[str, Record]]:
    """Each machine's item and move."""
    items = sources.identifiers("items")
    rows = [row for row in sources.table("machines")
            if row["version_group_id"] == VERSION_GROUP]
    rows.sort(key=lambda row: int(row["machine_number"]))
    return [(items[row["item_id"]], sources.moves[int(row["move_id"]) - 1])
            for row in rows]


def machine_rows(sources: Sources) -> Iterator[str]:
    for item, move in machines(sources):
        power = move["basePower"]
        price = 3000 if power >= 90 else 2000 if power >= 60 else 1000
        yield f"MACHINE({item}, {symbol(move['name'])}, {price})"


def learnset_rows(sources: Sources) -> Iterator[str]:
    lists = learnt(sources, BY_LEVEL)
    for species in sources.species:
        lessons = " ".join(f"AT({level}, {move})"
                           for level, move in lists[species["num"]])
        yield f"/* {species['name']} */ {lessons}"


def parent_of(sources: Sources, species: Record) -> str:
    known = any(other["name"] == species["prevo"] for other in sources.species)
    return symbol(species["prevo"]) if known else "NONE"


def evolution_of(species: Record) -> str:
    if species["name"] in EVOLUTIONS:
        return EVOLUTIONS[species["name"]]
    if species.get("evoType") == "trade":
        return "ITEM, ITEM_LINK_CABLE"
    if species.get("evoType") == "useItem":
        return f"ITEM, ITEM_{symbol(species['evoItem'])}"
    if species.get("evoType") or species.get("evoCondition"):
        raise SystemExit(f"{species['name']} needs a way to evolve")
    return f"LEVEL, {species['evoLevel']}"


def evolution_rows(sources: Sources) -> Iterator[str]:
    for species in sources.species:
        parent = parent_of(sources, species)
        if parent != "NONE":
            yield (f"EVOLUTION({parent}, {symbol(species['name'])}, "
                   f"{evolution_of(species)})")


def braced(values: list[str]) -> str:
    return "{" + ", ".join(values) + "}"


def pair(prefix: str, names: list[str]) -> str:
    return braced([prefix + symbol(name) for name in (names + ["None"])[:2]])


def wild_items(sources: Sources) -> dict[str, list[str]]:
    """The common and the rare item, by species, of those that can be held."""
    items = sources.identifiers("items")
    holdable = item_symbols("HELD")
    pairs: dict[str, list[str]] = defaultdict(lambda: ["NONE", "NONE"])
    for row in sources.table("pokemon_items"):
        item = items[row["item_id"]]
        if row["version_id"] == ITEMS_VERSION and item in holdable:
            for index, rarity in enumerate([COMMON, RARE]):
                if row["rarity"] in (rarity, ALWAYS):
                    pairs[row["pokemon_id"]][index] = item
    return pairs


def species_rows(sources: Sources) -> Iterator[str]:
    facts = {row["id"]: row for row in sources.table("pokemon_species")}
    bodies = {row["id"]: row for row in sources.table("pokemon")}
    efforts = defaultdict(list)
    for row in sources.table("pokemon_stats"):
        efforts[row["pokemon_id"]].append(row["effort"])
    habitats = sources.identifiers("pokemon_habitats")
    shapes = sources.identifiers("pokemon_shapes")
    held = wild_items(sources)
    by_level = learnt(sources, BY_LEVEL)
    by_machine = learnt(sources, BY_MACHINE)
    bits = {symbol(move["name"]): 1 << index
            for index, (_, move) in enumerate(machines(sources))}

    first_lesson = 0
    for species in sources.species:
        number = species["num"]
        fact = facts[str(number)]
        columns = [
            symbol(species["name"]),
            hex(sum({bits[move] for _, move in by_machine[number]})),
            first_lesson, len(by_level[number]),
            f"SPECIES_{parent_of(sources, species)}", species["weighthg"],
            bodies[str(number)]["base_experience"],
            braced([str(species["baseStats"][stat]) for stat in STATS]),
            braced(efforts[str(number)]),
            pair("TYPE_", species["types"]),
            pair("ABILITY_", list(species["abilities"].values())),
            pair("ITEM_", held[str(number)]),
            CATCH_RATES.get(species["name"], fact["capture_rate"]),
            fact["gender_rate"], f"GROWTH_{GROWTHS[fact['growth_rate_id']]}",
            f"HABITAT_{habitats[fact['habitat_id']]}",
            f"SHAPE_{shapes[fact['shape_id']]}",
            str(bool(LEGENDARY_TAGS & set(species["tags"]))).lower()]
        yield f"SPECIES({', '.join(map(str, columns))})"
        first_lesson += len(by_level[number])
