"""What exists in a fight, and which stats and fields are read there."""

from wyrdhouse.rules.contexts import Context, Holder, Reading
from wyrdhouse.warband.contexts import A_WARRIOR, HIS_GEAR

A_MODEL = f"{A_WARRIOR} meeting tally battle"
_IN_MELEE = f"{A_MODEL} enemy melee"
_A_SHOT = f"{A_MODEL} enemy shot weapon item"
ANY_ATTACK = f"{A_MODEL} enemy melee shot spell harm"
_A_BLOW = f"{ANY_ATTACK} weapon item"
_A_TEST = f"{A_MODEL} enemy spell test characteristic action"

CONTEXTS = (
    Context(
        "warrior",
        terms=(
            "wields pair two-weapons two-parries unarmed natural-fighter missile-weapon mounted "
            "frenzied"
        ),
    ),
    Context(
        "battle",
        "in a battle",
        terms=(
            "in-battle charging charged diving first-round afraid dazed special-attack own-turn "
            "moved ran fired stood-up steadied stupefied unloaded dropped-weapon "
            "dropped-second-weapon sobered was-hit met-doom rerolled-test was-tested outnumbered "
            "indoors reloading"
        ),
        numbers="count(foe)",
    ),
    Context("enemy", "where he faces one enemy", terms="enemy hating named-by"),
    Context("verbs", "in a reaction or a step", terms="other"),
    Context("melee", "in a blow of close combat", terms="melee", exclusive=("melee shooting",)),
    Context(
        "shot",
        "in a shot",
        terms=(
            "shooting cover over-a-fight long-range rapid-fire point-blank large-target brace "
            "within-initiative aiming"
        ),
        numbers="distance",
    ),
    Context(
        "weapon",
        "in the attacker's own stats",
        terms="blow off-hand coated part-loaded bare fist free-item",
    ),
    Context("spell", "where a spell or fire does harm", terms="spell prayer fire casting"),
    Context("harm", "after the roll to hit", terms="critical", numbers="strength"),
    Context("test", "in a test", terms="test", single="test"),
    Context("reroll", "in no-reroll", terms="roll", single="roll"),
)
READINGS = (
    Reading(_A_TEST, "M WS BS S T W I A Ld"),
    Reading(f"{_IN_MELEE} weapon item", "WS"),
    Reading(_A_SHOT, "BS"),
    Reading(_A_BLOW, "S enemy. critical-table.when"),
    Reading(ANY_ATTACK, "T"),
    Reading(_IN_MELEE, "I A"),
    Reading(
        _A_BLOW,
        "to-hit hit-need hits-automatically hit-reroll hit-reroll-success hit-strength unparriable "
        "hits-each follow-ups to-wound wound-need wound-reroll wound-reroll-success "
        "wounds-on-six-to-hit wounds-automatically wounds-each wounds-die knocks-down poisonous "
        "critical-to-hit ignores-no-pain infectious critical-faces critical-die "
        "critical-confirmation critical-needing-six parry-strength save-strength "
        "repeated-criticals critical-roll armour-piercing ignores-armour injury-roll stuns-sooner "
        "fells-sooner stuns-the-fallen unavoidable-injury once-a-battle own-shot",
    ),
    Reading(
        ANY_ATTACK,
        "enemy-to-hit enemy-hit-need parry-limit dodge first-hit-save enemy-strength "
        "enemy-wounds-each enemy-critical-confirmation enemy-critical-faces doomed armour-save "
        "least-save strength-on-save save-reroll save-reroll-success ward-save regeneration "
        "spell-save stunned-later felled-later injury-reroll stun-save never-stunned "
        "ignores-knock-down ignores-injury-up-to",
    ),
    Reading(
        _IN_MELEE,
        "parry parry-attempts parry-roll parry-need parry-reroll parry-ties parry-ties-by-skill "
        "parry-any enemy-attacks grappled-attacks hates",
    ),
    Reading(
        f"{A_MODEL} melee",
        "attacks attack-limit cannot-attack sweeps strike-rank strike-initiative",
    ),
    Reading(
        f"{A_MODEL} melee weapon item",
        "weapon-attacks blow-rank blow-initiative early-attacks early-rank",
    ),
    Reading(
        _A_SHOT,
        "range range-per-strength shots guns-at-once cannot-fire reload-turns barrels "
        "reloads-standing misfires misfire-reroll misfire-save backfire",
    ),
    Reading(
        _A_TEST,
        "test-bonus test-reroll test-reroll-die test-reroll-once test-passes test-fails "
        "test-reroll-bonus first-test-passes test-dice.when",
    ),
    Reading(
        f"{A_MODEL} enemy spell",
        "casting-roll casting-score casting-reroll cannot-cast casting-dice.when",
    ),
    Reading(f"{A_MODEL} reroll test characteristic", "no-reroll"),
    Reading(f"{A_MODEL} enemy", "causes-fear fears ignores-fear hated"),
    Reading(
        A_MODEL,
        "hands plain-off-hand needs-no-weapon rides initiative-die extra-blows has-special-attack "
        "contact-hit backlash crushes large-target ignores-psychology frenzied tireless-frenzy",
    ),
    Reading(f"{A_MODEL} weapon item", "bad-grip"),
    Reading(
        A_MODEL,
        "paired opening-weapon sidearm fights-in-melee opening-shot carried-freely",
        Holder.WEAPON,
    ),
    Reading(f"{HIS_GEAR} weapon", "hands-needed takes-poison"),
)
