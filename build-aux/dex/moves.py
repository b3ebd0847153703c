# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns each move into a row over the effects of src/dex/effects.def."""

from collections.abc import Iterator

from sources import Record, Sources, symbol

# Moves whose effect the source gives as code: effect or effect:amount.
SHARED_EFFECTS = {
    "THIEF": "thief covet",
    "CRASH": "jumpkick highjumpkick",
    "EXPLODE": "selfdestruct explosion",
    "WIND_UP": "razorwind skyattack",
    "HIDE:HIDEOUT_SKY": "fly bounce",
    "HIDE:HIDEOUT_GROUND": "dig",
    "HIDE:HIDEOUT_WATER": "dive",
    "RECHARGE": "hyperbeam blastburn hydrocannon frenzyplant",
    "RAMPAGE": "thrash petaldance outrage",
    "ROLLOUT": "rollout iceball",
    "BIND": "bind wrap firespin clamp whirlpool sandtomb",
    "FLAIL": "flail reversal",
    "ERUPTION": "eruption waterspout",
    "FUTURE": "futuresight doomdesire",
    "SUN_HEAL": "morningsun synthesis moonlight",
    "CURE_PARTY": "healbell aromatherapy",
    "WEATHER:WEATHER_SUN": "sunnyday",
    "WEATHER:WEATHER_RAIN": "raindance",
    "WEATHER:WEATHER_SAND": "sandstorm",
    "WEATHER:WEATHER_HAIL": "hail",
    "SHIELD:SHIELD_REFLECT": "reflect",
    "SHIELD:SHIELD_LIGHT_SCREEN": "lightscreen",
    "SHIELD:SHIELD_SAFEGUARD": "safeguard",
    "SHIELD:SHIELD_MIST": "mist",
    "PROTECT": "protect detect",
    "TRAP": "spiderweb meanlook block",
    "ROAR": "roar whirlwind",
    "LOCK_ON": "lockon mindreader",
    "FORESIGHT": "foresight odorsleuth",
    "LEFT_OUT": "helpinghand followme",
    # Their code in the source does nothing under these rules.
    "HIT": "secretpower",
    "CHANGE": "toxic",
}
# Moves with an effect of their own name.
OWN_EFFECTS = """
    assist attract batonpass beatup bellydrum bide brickbreak camouflage charge
    conversion conversion2 counter curse defensecurl destinybond disable
    dreameater encore endeavor endure facade fakeout falseswipe focusenergy
    focuspunch frustration furycutter grudge haze hiddenpower imprison ingrain
    knockoff leechseed lowkick magiccoat magnitude memento metronome mimic
    minimize mirrorcoat mirrormove mudsport naturepower nightmare painsplit
    payday perishsong present psychup psywave pursuit rage rapidspin recycle
    refresh rest return revenge roleplay sketch skillswap skullbash sleeptalk
    smellingsalts snatch snore solarbeam spikes spite spitup splash stockpile
    struggle substitute superfang swallow taunt teleport thunder torment
    transform trick triplekick uproar watersport weatherball wish yawn
""".split()
LEFT_OUT = SHARED_EFFECTS["LEFT_OUT"].split()

LISTED_TRAITS = {
    "REACHES_SKY": "gust twister thunder skyuppercut",
    "REACHES_GROUND": "earthquake magnitude",
    "REACHES_WATER": "surf whirlpool",
    "PUNISHES_HIDING": "gust twister earthquake magnitude surf whirlpool",
    "NO_MIRROR": "curse doomdesire focuspunch futuresight mimic psychup "
                 "roleplay sketch spitup taunt teeterdance transform",
}
FLAG_TRAITS = {
    "contact": "CONTACT", "sound": "SOUND", "protect": "BLOCKABLE",
    "reflectable": "BOUNCES", "snatch": "SNATCHABLE", "defrost": "THAWS",
    "bypasssub": "PASSES_DECOY", "minimize": "TRAMPLES",
    "failencore": "NO_ENCORE", "failmimic": "NO_MIMIC",
    "noassist": "NO_ASSIST", "nosleeptalk": "NO_SLEEP_TALK",
    "charge": "NO_SLEEP_TALK",
}
AILMENTS = {
    "slp": "SLEEP", "psn": "POISON", "tox": "TOXIC", "brn": "BURN",
    "par": "PARALYSIS", "frz": "FREEZE", "confusion": "CONFUSION",
    "flinch": "FLINCH",
}
STATS = {
    "atk": "ATTACK", "def": "DEFENSE", "spa": "SP_ATTACK",
    "spd": "SP_DEFENSE", "spe": "SPEED", "accuracy": "ACCURACY",
    "evasion": "EVASION",
}
AIMS = {
    "self": "USER", "allySide": "USER", "allyTeam": "USER",
    "adjacentAlly": "USER", "all": "FIELD", "foeSide": "FIELD",
}
# The source has Endure's priority of later generations.
PRIORITIES = {"endure": 3}
# King's Rock works with the hits that have no side effect, but for these...
NOT_STARTLING = """
    counter covet doomdesire facade focuspunch futuresight hypervoice knockoff
    mirrorcoat present pursuit smellingsalts superfang thief waterspout
""".split()
# ...and with these as well.
ALSO_STARTLING = """
    bounce dragonbreath meteormash muddywater mudshot overheat poisontail
    psychoboost rollingkick signalbeam silverwind skyattack snore steelwing
    twister waterpulse
""".split()


def has_code(move: Record) -> bool:
    """Whether the move does something that its plain fields do not say."""
    return (any(value is True and key.startswith("on")
                or value is True and key.endswith("Callback")
                for key, value in move.items())
            or any(move.get(key) for key in (
                "condition", "weather", "forceSwitch", "selfdestruct"))
            or "volatileStatus" in (move.get("self") or {})
            or move.get("volatileStatus") not in (None, "confusion"))


def effect_of(move: Record) -> str:
    if move["id"] in OWN_EFFECTS:
        return symbol(move["name"])
    for effect, names in SHARED_EFFECTS.items():
        if move["id"] in names.split():
            return effect
    if has_code(move):
        raise SystemExit(f"{move['name']} needs an effect")
    if move.get("multihit"):
        return "HITS_TWICE" if move["multihit"] == 2 else "HITS_2_TO_5"
    if move.get("recoil"):
        return f"RECOIL:{move['recoil'][1]}"
    if move.get("damage"):
        fixed = move["damage"]
        return "LEVEL_DAMAGE" if fixed == "level" else f"FIXED_DAMAGE:{fixed}"
    for key, effect in ("drain", "DRAIN"), ("ohko", "ONE_HIT_KO"), \
            ("heal", "HEAL"):
        if move.get(key):
            return effect
    return "CHANGE" if move["category"] == "Status" else "HIT"


def change_of(move: Record) -> tuple[list[str], bool]:
    """The fields for its ailment and stages, and if those are the user's."""
    change = (move.get("secondaries") or [move])[0]
    own_boosts = (change.get("self") or {}).get("boosts")
    boosts = own_boosts or change.get("boosts") or {}
    ailment = AILMENTS.get(
        change.get("status") or change.get("volatileStatus") or "")
    if move["id"] == "triattack":
        ailment = "ONE_OF_THREE"
    fields = []
    if ailment:
        fields.append(f".ailment = AILMENT_{ailment}")
    if boosts:
        (stages,) = set(boosts.values())
        stats = " | ".join(f"1 << STAT_{STATS[stat]}" for stat in boosts)
        fields += [f".stats = {stats}", f".stages = {stages}"]
    if fields and move["category"] != "Status":
        fields.append(f".chance = {change.get('chance', 100)}")
    return fields, bool(own_boosts or boosts and move["target"] == "self")


def startles(move: Record) -> bool:
    plain = (move["category"] != "Status" and not change_of(move)[0]
             and not move.get("drain") and not move.get("ohko"))
    return (plain and move["id"] not in NOT_STARTLING
            or move["id"] in ALSO_STARTLING)


def traits_of(move: Record, changes_user: bool) -> list[str]:
    damaging = move["category"] != "Status"
    derived = {
        "DAMAGING": damaging,
        # The source has Razor Wind's of other generations.
        "HIGH_CRITICAL": (move.get("critRatio", 1) > 1
                          and move["id"] != "razorwind"),
        "STARTLES": startles(move),
        "SET_DAMAGE": (move["id"] == "bide" or any(
            move.get(key) for key in ("damage", "damageCallback", "ohko"))),
        "CHANGES_USER": changes_user,
        "OBEYS_TYPES": not damaging and not move["ignoreImmunity"],
        "NO_METRONOME": ("metronome" not in move["flags"]
                         or move["id"] in LEFT_OUT),
    }
    return sorted(
        {trait for trait, holds in derived.items() if holds}
        | {FLAG_TRAITS[flag] for flag in move["flags"] if flag in FLAG_TRAITS}
        | {trait for trait, names in LISTED_TRAITS.items()
           if move["id"] in names.split()})


def move_rows(sources: Sources) -> Iterator[str]:
    for move in sources.moves:
        effect, _, amount = effect_of(move).partition(":")
        fields, changes_user = change_of(move)
        typeless = move["type"] == "???" or effect == "STRUGGLE"
        aim = "FOE" if effect == "BIDE" else AIMS.get(move["target"], "FOE")
        traits = [f"TRAIT_{name}" for name in traits_of(move, changes_user)]
        columns = [
            symbol(move["name"]),
            "NONE" if typeless else symbol(move["type"]),
            move["basePower"],
            0 if move["accuracy"] is True or aim != "FOE"
            else move["accuracy"],
            move["pp"], PRIORITIES.get(move["id"], move["priority"]),
            aim, effect, f".traits = {' | '.join(traits) or 0}", *fields,
            *([f".amount = {amount}"] if amount else [])]
        yield f"MOVE({', '.join(map(str, columns))})"
