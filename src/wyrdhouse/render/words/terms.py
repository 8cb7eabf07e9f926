"""How the commonest terms, numbers and stats read within a sentence.

Any that is not here is told by the meaning with which it is declared.
"""

from collections.abc import Mapping

_IS = {
    "hero": "a Hero",
    "henchman": "a henchman",
    "hired-sword": "a Hired Sword",
    "dramatis-persona": "a Dramatis Persona",
    "leader": "the leader",
    "is": "{a}",
    "state": "{state}",
    "unarmed": "unarmed",
    "mounted": "riding",
    "frenzied": "frenzied",
    "charging": "charging",
    "outnumbered": "fighting two or more enemies",
    "indoors": "indoors",
    "standing": "standing",
    "fallen": "out of action",
    "down": "down",
    "senseless": "senseless",
    "engaged": "in close combat",
    "hidden": "hiding",
    "neutral": "neutral",
    "tamed": "tamed",
    "fleeing": "fleeing",
    "stupefied": "stupefied",
    "afraid": "afraid",
    "dazed": "dazed",
    "unloaded": "unloaded",
    "elevated": "on high ground",
    "on-table": "on the table",
    "forced": "made to by a rule",
    "diving": "making a diving charge",
    "guest": "on no roster",
    "in-sight": "in sight",
    "concealed": "in cover",
    "immovable": "held fast",
    "held-in-combat": "held in close combat",
    "absent": "absent",
    "in-battle": "in a battle",
    "on": "on {it}",
    "in": "in {it}",
    "entering": "entering {it}",
    "casting": "casting {it}",
    "aiming": "aiming",
    "large-target": "aiming at a Large Target",
    "off-hand": "striking with his second weapon",
    "underdog": "the underdog ({it})",
}
_HAS_DONE = {
    "moved": "moved this turn",
    "ran": "run this turn",
    "climbed": "climbed this turn",
    "fired": "fired this turn",
    "stood-up": "stood up this turn",
    "charged": "been charged this turn",
    "failed-charge": "failed a charge this turn",
    "move-spent": "had his move for this turn",
    "shot-spent": "shot or cast this turn",
    "escaped": "escaped",
    "fought": "fought in the battle",
    "used": "used {it} in the battle",
}
_CONCERNS = {
    "item": "the item",
    "trait": "the skill or condition",
    "characteristic": "the characteristic",
    "track": "the track",
    "test": "the test",
    "roll": "the kind of roll",
    "action": "the action",
    "pool": "the pool",
    "marker": "the marker",
    "crossing": "the ground",
    "setting": "the setting",
    "scenario": "the scenario",
    "result": "the result",
    "rolled-on": "the injury chart",
    "blow": "the source of the blow",
    "about": "its subject",
}

TERMS: Mapping[str, tuple[str, str]] = {
    **{term: (f"{{he}} is {x}", f"{{he}} is not {x}") for term, x in _IS.items()},
    **{term: (f"{{he}} has {x}", f"{{he}} has not {x}") for term, x in _HAS_DONE.items()},
    **{term: (f"{x} is {{it}}", f"{x} is not {{it}}") for term, x in _CONCERNS.items()},
    "has": ("{he} has {it}", "{he} does not have {it}"),
    "earns": ("{he} can gain {it}", "{he} cannot gain {it}"),
    "named-by": ("{his} {it} names that one", "{his} {it} does not name that one"),
    "carries": ("{he} carries “{it}”", "{he} does not carry “{it}”"),
    "helped": ("a friend helps with {his} load", "nobody helps with {his} load"),
    "wields": ("{he} wields {it}", "{he} does not wield {it}"),
    "pair": ("{he} wields a pair ({it})", "{he} does not wield a pair ({it})"),
    "two-weapons": ("{he} fights with two weapons", "{he} does not fight with two weapons"),
    "missile-weapon": ("{he} carries a missile weapon", "{he} carries no missile weapon"),
    "reloading": ("{he} has no missile weapon ready", "{he} is not reloading"),
    "warband": ("{he} is of the {it} list", "{he} is not of the {it} list"),
    "slot": ("the item is of the {it} sort", "the item is not of the {it} sort"),
    "excess": ("{he} has no hand left for it", "{he} can still carry it"),
    "unusable": ("{he} may not use it", "{he} may use it"),
    "gave": ("{he} gave the other {it}", "{he} did not give the other {it}"),
    "from-another": ("{he} has {it} from another", "{he} does not have {it} from another"),
    "becomes": ("{he} would be {state}", "{he} would not be {state}"),
    "melee": ("it is in close combat", "it is not in close combat"),
    "shooting": ("it is a shot", "it is not a shot"),
    "first-round": (
        "it is the first round of {his} combat",
        "{his} combat is past its first round",
    ),
    "role": ("{side} is the {it}", "{side} is not the {it}"),
    "won": ("{side} won the battle", "{side} did not win the battle"),
    "lost": ("{side} lost the battle", "{side} did not lose the battle"),
    "routed": ("{side} routed", "{side} did not rout"),
}
"""Each term when it is true, and when it is false. `it`, `a` and `state` are what it names."""

NUMBERS: Mapping[str, str] = {
    "leash": "{his} leash",
    "spells": "{his} number of spells",
    "hire-fee": "{his} hire fee",
    "misses": "the battles that {he} must miss",
    "waking-range": "{his} waking range",
    "m": "{his} Movement",
    "ws": "{his} Weapon Skill",
    "bs": "{his} Ballistic Skill",
    "s": "{his} Strength",
    "t": "{his} Toughness",
    "w": "{his} Wounds",
    "i": "{his} Initiative",
    "a": "{his} Attacks",
    "ld": "{his} Leadership",
    "experience": "{his} experience",
    "wounds": "{his} remaining Wounds",
    "models": "the number of models",
    "kills": "{his} kills",
    "losses": "the warband's losses",
    "losses-to-break": "the losses that break the warband",
    "dearest-item": "the price of the Heroes' dearest item",
    "games-played": "the number of games played",
    "started": "the number who started",
    "escaped": "the number who have escaped",
    "warbands": "the number of warbands",
    "remaining": "the number who remain",
    "turn": "the turn number",
    "rating-gap": "the enemy's lead in rating",
    "armour-save": "{his} armour save",
}

MARKER_COUNTS: Mapping[str, str] = {
    "carried": "the number that {he} carries or has carried off ({it})",
    "secured": "the number that {he} has carried off the table ({it})",
    "loose": "the number left on the table ({it})",
    "controlled": "the number that {he} controls ({it})",
}

COUNTED: Mapping[str, str] = {
    "carried": "{he} holds {many} “{it}”",
    "secured": "{he} has carried {many} “{it}” off the table",
    "loose": "the table has {many} “{it}” lying on it",
    "controlled": "{he} controls {many} “{it}”",
    "escaped": "{side} has got {many} off the table",
}
"""How these numbers read when they are compared. `many` is such as "at least 2"."""

RESOURCES: Mapping[str, tuple[str, str]] = {
    "gold": ("gc", "gc"),
    "wyrdstone": ("shard of wyrdstone", "shards of wyrdstone"),
    "experience": ("experience", "experience"),
    "wounds": ("Wound", "Wounds"),
}
"""One of each, and several."""

STATS: Mapping[str, str] = {
    "to-hit": "rolls to hit",
    "enemy-to-hit": "rolls to hit him",
    "to-wound": "rolls to wound",
    "hit-strength": "the Strength of his hits",
    "attacks": "his attacks",
    "armour-piercing": "armour piercing",
    "save-strength": "the Strength by which his hits worsen a save",
    "injury-roll": "the injury rolls that he causes",
    "critical-roll": "rolls on the critical hit table",
    "parry": "his parries",
    "parry-roll": "his rolls to parry",
    "test-bonus": "his characteristic in a test",
    "casting-roll": "casting rolls",
    "rare-roll": "rolls to find rare items",
    "recovery-roll": "his injury rolls after a battle",
    "strike-initiative": "his Initiative for the order of blows",
    "leash": "his leash, in inches",
    "waking-range": "his waking range, in inches",
    "reach": "the distance that he may move",
    "sight": "the inches that he can see",
    "light": "the inches that his light adds to a limited sight",
    "range": "the range in inches",
    "shots": "shots in a turn",
    "strike-rank": "his rank in the order of blows (1 is first, −1 is last)",
    "early-attacks": "his attacks that strike out of their usual order",
    "early-rank": "the rank of those in the order of blows",
    "exploration-rerolls": "re-rolls of exploration dice",
    "max-size": "the warband's greatest size",
    "price": "the price",
    "hire-fee": "the hire fee",
    "exploration-dice": "the warband's exploration dice",
}

DENIALS: Mapping[str, str] = {
    "may-use": "he may not carry the item",
    "may-lead": "he may not succeed the leader",
    "promotable": "none of his group may become a Hero",
    "keeps-captives-gear": "the warband does not keep the gear of a captive whom it disposes of",
    "stocked": "the item is not sold at the trading post",
}
"""These yes-or-no stats start as a yes, so rules often deny them."""

OF_A_FRIEND = frozenset({"leadership-range", "kept-by", "fielded-with", "picks-on"})
"""In the conditions of these stats, `enemy` describes a friend."""
SAVES: Mapping[str, str] = {
    "armour-save": "armour save",
    "least-save": "armour save that no modifier takes away",
    "ward-save": "special save",
    "dodge": "save against hits",
    "fall-save": "save against all the hits of a fall",
    "first-hit-save": "save against the first hit of a battle",
    "regeneration": "save by regeneration",
    "spell-save": "save against spells",
    "stun-save": "save against being stunned",
}
"""These stats count the faces of a D6 that save, and players know them by the score needed."""
KIND_OF_LIST = (
    "{he} is of a list that counts as “{it}”",
    "{he} is of no list that counts as “{it}”",
)
"""These stand for `warband` before a tag that too many lists have for each to be named."""
