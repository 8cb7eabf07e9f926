"""What exists between battles, which stats and fields are read then, and what verbs can do."""

from wyrdhouse.battle.markers import MarkerCount
from wyrdhouse.campaign.language.scope import carry_out
from wyrdhouse.rules.contexts import Context, Holder, Reading, ScopeKind
from wyrdhouse.warband.contexts import A_WARRIOR, HIS_GEAR, OF_THE_ROSTER

_A_WARBAND = "warband meeting tally result report"
AFTERWARDS = f"{_A_WARBAND} warrior part"

CONTEXTS = (
    Context("warrior", numbers="armour-save"),
    Context(
        "report",
        "after a battle",
        terms="during-battle",
        numbers="hero-kills hero-losses casualties survivors shards-found",
    ),
    Context("step", "in the reactions and steps between battles", terms="had absent earns"),
    Context("part", "after a battle", terms="fought unhurt fallen used carries"),
    Context("holdings", terms="has is", numbers="track"),
    Context("expiry", "in used-up", terms="was-used"),
    Context("promotion", "in may-pick-list", terms="picking"),
    Context("injury-result", "after an injury roll", terms="result rolled-on"),
    Context("repetition", "after an injury roll", terms="repeated"),
    Context("discard", "in what is discarded", terms="excess unusable"),
    Context("stock", "in fixed-price", terms="common"),
    Context("find", "as a find turns up", terms="find", single="find"),
    Context("search", "after a search", terms="found"),
)
READINGS = (
    Reading(
        AFTERWARDS,
        "sits-out cannot-carry injured recovery-roll search-dice search-spares upkeep moves-on "
        "stays-away haggles rare-searches no-errands",
        OF_THE_ROSTER,
    ),
    Reading(
        A_WARRIOR,
        "out-of-reach promotable lists-on-promotion may-lead claim-to-lead character-search "
        "always-found veteran-rate rare-spares late-mutations",
        OF_THE_ROSTER,
    ),
    Reading("warband", "picks-scenario scenario-roll", OF_THE_ROSTER, of_members="warrior"),
    Reading(
        _A_WARBAND,
        "exploration-dice exploration-spares exploration-rerolls exploration-nudges "
        "exploration-picks exploration-matches exploration-retry exploration-roll "
        "exploration-shards wyrdstone-income",
        OF_THE_ROSTER | Holder.SCENE,
        of_members="warrior part",
    ),
    Reading(f"{AFTERWARDS} item gear", "rare-roll", OF_THE_ROSTER),
    Reading(f"{AFTERWARDS} reroll injury-result", "no-reroll"),
    Reading(HIS_GEAR, "rarity stocked rare-lot", OF_THE_ROSTER),
    Reading(f"{AFTERWARDS} item expiry", "used-up", OF_THE_ROSTER),
    Reading(f"{A_WARRIOR} characteristic", "may-pass-over", OF_THE_ROSTER),
    Reading(f"{A_WARRIOR} promotion", "may-pick-list", OF_THE_ROSTER),
    Reading(f"{HIS_GEAR} stock", "fixed-price", OF_THE_ROSTER),
    Reading(A_WARRIOR, "payment.to award.done_to"),
    Reading(f"{AFTERWARDS} fact item", "fact.possible fact.asked_of"),
    Reading("item gear discard", "verb.discard verb.loses"),
    Reading(AFTERWARDS, "advance-chart.rolled_by injury-chart.rolled_by errand.who"),
    Reading(f"{AFTERWARDS} step verbs trait", "consequence.to"),
    Reading(f"{AFTERWARDS} step verbs fact item", "award.to"),
)
BETWEEN_BATTLES = ScopeKind(
    "between battles",
    in_battle=False,
    of_a_warband=f"{_A_WARBAND} holdings verbs",
    of_a_warrior="warrior part step",
    verbs=carry_out.registry,
    resources="gold wyrdstone experience track",
    counted={
        "track": "track",
        "stash": "item",
        "price": "item",
        "held": "ref",
        "fact": "fact",
        "stat": "stat",
        **dict.fromkeys(MarkerCount, "marker"),
        "maximum": "number",
    },
    charts="advance-chart injury-chart lore",
    kinds="outcome consequence find errand award payment advance-chart injury-chart",
    sequences="pre-battle post-battle",
    early="before-battle pre-battle",
    not_yet=(
        "scenario role opponent underdog won lost routed routed-voluntarily fought unhurt fallen "
        "used carries kills hero-kills losses hero-losses casualties survivors started escaped"
        f"warbands shards-found fact {' '.join(MarkerCount)}"
    ),
)
