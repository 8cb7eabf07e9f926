"""What exists in a battle, which stats and fields are read there, and what its verbs can do."""

from wyrdhouse.battle.language.effects import ON_A_MODEL, ON_A_SUBJECT
from wyrdhouse.battle.markers import MarkerCount
from wyrdhouse.combat.contexts import A_MODEL
from wyrdhouse.rules.contexts import Context, Holder, Reading, ScopeKind

A_SIDE = "warband meeting tally turn"
AN_ORDER = f"{A_MODEL} enemy action"
OF_A_SIDE = Holder.WARBAND | Holder.SCENE

CONTEXTS = (
    Context(
        "meeting",
        "before, in and after a battle",
        terms="scenario setting role opponent underdog",
        numbers="rating-gap",
        single="scenario setting",
    ),
    Context("tally", "in and after a battle", numbers="kills losses started escaped warbands fact"),
    Context("turn", "in a battle", numbers="turn remaining"),
    Context("field", "in a battle's verbs and victory lines", terms="routed"),
    Context(
        "battle",
        terms=(
            "down senseless began-senseless engaged held-in-combat hidden fleeing rallied "
            "made-charge failed-charge fell move-spent shot-spent inert neutral tamed elevated "
            "climbed on in"
        ),
        numbers="turn wounds",
    ),
    Context("whose-turn", terms="own-turn", numbers="losses-to-break"),
    Context(
        "model",
        "in a battle's reactions and steps",
        terms=(
            "on-table standing fallen escaped guest in-sight concealed immovable state gave "
            "from-another"
        ),
        numbers="inches-moved charge-range shot-need leash waking-range",
        single="state",
    ),
    Context("gift", "in barred and will-not-strike", terms="gave from-another"),
    Context(
        "action",
        "where an action is in question",
        terms="action forced reacting bystander",
        single="action",
    ),
    Context("ground", "where some ground is in question", terms="crossing"),
    Context("battle", terms="carries helped may-hand-over"),
    Context("marker", "where a marker is in question", terms="marker"),
    Context("place", "as he enters some place", terms="entering"),
    Context("enemys-spell", "as an enemy casts a spell", terms="hostile"),
    Context("pool", "in pool-points", terms="pool"),
    Context("injury", "as he is injured", terms="becomes"),
    Context("fact", "where a fact of the report is in question", terms="about"),
    Context(
        "result",
        "after a battle",
        terms="won lost routed routed-voluntarily",
        exclusive=("won lost",),
    ),
)
READINGS = (
    Reading(
        A_MODEL,
        "roll-off-reroll base-width height harmless mob-range leash waking-range high-ground "
        "deploys-late sweep-range never-revived unled not-counted losses-excused "
        "never-rallies-warband never-withdraws climb gap free-gaps no-ladders stays-outdoors "
        "cannot-carry action.open_to aura.works marker.controlled",
    ),
    Reading(A_MODEL, "aura.affects pool.open_to reminder.of spell.cast_when flight.when"),
    Reading(f"{A_MODEL} enemy", "leadership-range blind-charge"),
    Reading(AN_ORDER, "pace reach reach-die jump compelled shielded"),
    Reading(f"{AN_ORDER} gift", "barred will-not-strike action.bars"),
    Reading(f"{A_MODEL} action ground", "slowed"),
    Reading(AN_ORDER, "sight light"),
    Reading(f"{A_MODEL} action", "shines"),
    Reading(f"{A_MODEL} pool", "pool-points"),
    Reading(A_SIDE, "break-point withdraws-sooner no-rout-tests takes-loose-loot", OF_A_SIDE),
    Reading(A_SIDE, "neutrals-first no-neutral-turn", OF_A_SIDE),
    Reading(f"{A_SIDE} enemy", "never-allies", OF_A_SIDE),
    Reading("gift", "enemy."),
    Reading("warband result", "opponent."),
)
IN_A_BATTLE = ScopeKind(
    "in a battle",
    in_battle=True,
    of_a_warband=f"{A_SIDE} whose-turn field verbs",
    of_a_warrior="warrior battle model",
    verbs={*ON_A_SUBJECT, *ON_A_MODEL},
    resources="gold wyrdstone experience wounds track pool",
    counted={
        "track": "track",
        "pool": "pool",
        "stat": "stat",
        "fact": "fact",
        "held": "ref",
        "roster": "number",
        "mount": "number",
        **dict.fromkeys(MarkerCount, "marker"),
        "felled": "warrior",
    },
    kinds="spell action terrain marker pool mood-table",
    sequences="opening turn neutral-turn",
    brings={"action": "cover"},
    unseen="cover elevated climbed inches-moved",
)
