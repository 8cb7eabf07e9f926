"""Merging packs into a ruleset, and the generic parts that rules are made of."""

from wyrdhouse.rules.clashes import ClashError
from wyrdhouse.rules.code import Code
from wyrdhouse.rules.content import SEQUENCE, STEP, Entry, Kind, Step, Trait
from wyrdhouse.rules.hooks import Handler, Hook, Trigger
from wyrdhouse.rules.modifiers import Modifier, Tally, TallyPart
from wyrdhouse.rules.pack import Pack, Rule
from wyrdhouse.rules.ruleset import Ruleset
from wyrdhouse.rules.schema import Chart, Ref, RollField, SmallCount, SmallRoll, Value, id_of, typed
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
    "ClashError",
    "Code",
    "Count",
    "Entry",
    "Facts",
    "Handler",
    "Hook",
    "Kind",
    "Modifier",
    "Node",
    "Pack",
    "Ref",
    "RollField",
    "Rule",
    "Ruleset",
    "Selection",
    "SmallCount",
    "SmallRoll",
    "Stat",
    "Step",
    "Tally",
    "TallyPart",
    "Term",
    "Trait",
    "TraitSet",
    "Trigger",
    "Value",
    "When",
    "id_of",
    "typed",
]
