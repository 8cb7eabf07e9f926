"""Where the stats of the base game's own code are read, and where its terms are true."""

from wyrdhouse.battle.contexts import A_SIDE, OF_A_SIDE
from wyrdhouse.campaign.contexts import AFTERWARDS
from wyrdhouse.combat.contexts import A_MODEL
from wyrdhouse.rules import Term
from wyrdhouse.rules.contexts import Context, Reading
from wyrdhouse.warband.contexts import A_WARRIOR, OF_THE_ROSTER

CARRYING_CHEST = Term("carrying-chest", "He has the treasure chest, as `carries.chest` says too")
HELPED_WITH_CHEST = Term("helped-with-chest", "A friend has the other end of the chest this turn")

CONTEXTS = (
    Context(
        "battle",
        terms=(
            "changed-seat stood-alone botched-jump shot-a-critical misfired just-fallen "
            "carrying-chest helped-with-chest"
        ),
    ),
)
READINGS = (
    Reading(
        A_MODEL,
        "never-intercepted shooters-may-ignore quarrelsome interception company daunting-odds "
        "ignores-all-alone safe-fall spotting stealth infiltrates stupid tests-to-stand "
        "recovery-ban baggage net-range fall-save cannot-flee-table hides-in-the-open "
        "enemy-sense-bonus casting-point shots-stray spotting-save enemy-spotting spotting-test "
        "spell-rebounds",
    ),
    Reading(f"{A_MODEL} enemy item", "picks-on fielded-with kept-by harnessed charges-fearlessly"),
    Reading(f"{A_MODEL} shot weapon item", "picks-targets silent template-width template-tapers"),
    Reading(f"{A_MODEL} spell item", "stays-hidden"),
    Reading(f"{A_MODEL} action", "run-clearance"),
    Reading(f"{A_MODEL} spell", "spell-range"),
    Reading(f"{A_MODEL} enemy", "extends-spell-range"),
    Reading(A_SIDE, "priority", OF_A_SIDE),
    Reading(
        AFTERWARDS,
        "instability-rerolls serious-injury-rerolls eye-of-the-gods-score",
        OF_THE_ROSTER,
    ),
    Reading(A_WARRIOR, "may-tunnel trade-roll", OF_THE_ROSTER),
    Reading(f"{AFTERWARDS} item", "animal-lives-on", OF_THE_ROSTER),
    Reading(
        "warband injury-result",
        "keeps-captives-gear captive-fate-barred",
        OF_THE_ROSTER,
        of_members="warrior",
    ),
    Reading("warband", "tunnel-places never-frees-captives", OF_THE_ROSTER, of_members="warrior"),
)
