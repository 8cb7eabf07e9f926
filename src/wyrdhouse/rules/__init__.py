"""Merging packs into a ruleset, and the generic parts that rules are made of."""

from wyrdhouse.rules.clashes import Clash, ClashError
from wyrdhouse.rules.code import Code
from wyrdhouse.rules.content import SEQUENCE, STEP, Entry, Kind, Step, Trait
from wyrdhouse.rules.hooks import Handler, Hook, Trigger
from wyrdhouse.rules.modifiers import Modifier, Part, Tally
from wyrdhouse.rules.pack import Pack, Rule
from wyrdhouse.rules.ruleset import Ruleset
from wyrdhouse.rules.schema import Chart, Few, Ref, Rolled, SmallRoll, Value, id_of, typed
from wyrdhouse.rules.selection import Selection
from wyrdhouse.rules.trait_set import TraitSet
from wyrdhouse.rules.tree import Node
from wyrdhouse.rules.vocabulary import Count, Stat, Term
from wyrdhouse.rules.when import ALWAYS, NO_FACTS, Facts, When

__all__ = [
    "ALWAYS",
    "NO_FACTS",
    "SEQUENCE",
    "STEP",
    "Chart",
    "Clash",
    "ClashError",
    "Code",
    "Count",
    "Entry",
    "Facts",
    "Few",
    "Handler",
    "Hook",
    "Kind",
    "Modifier",
    "Node",
    "Pack",
    "Part",
    "Ref",
    "Rolled",
    "Rule",
    "Ruleset",
    "Selection",
    "SmallRoll",
    "Stat",
    "Step",
    "Tally",
    "Term",
    "Trait",
    "TraitSet",
    "Trigger",
    "Value",
    "When",
    "id_of",
    "typed",
]
