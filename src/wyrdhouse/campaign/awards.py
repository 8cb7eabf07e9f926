"""This module gives what a battle earned: experience, points on other tracks, and loot."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import prod

from wyrdhouse.battle.facts import FactEvent, subject_matter
from wyrdhouse.battle.markers import MarkerCount, MarkerKind
from wyrdhouse.battle.report import LEVEL_REACHED, OUT_OF_ACTION, ROLE, Fact, Who
from wyrdhouse.battle.scenarios import AWARDS, SCENARIOS, Award, awards_of
from wyrdhouse.battle.scenarios.awards import find_award
from wyrdhouse.battle.scenarios.extras import rewards_extra
from wyrdhouse.battle.scenarios.loot import loot_of
from wyrdhouse.campaign.history import EARNED_KEY
from wyrdhouse.campaign.language.effects import use_outcome
from wyrdhouse.campaign.language.levels import names_a_warrior
from wyrdhouse.campaign.language.scope import CampaignScope
from wyrdhouse.campaign.loot import LOOT_DROPPED as LOOT_DROPPED
from wyrdhouse.campaign.loot import LOOT_KEPT as LOOT_KEPT
from wyrdhouse.campaign.loot import Loot as Loot
from wyrdhouse.campaign.loot import bring_markers_home, gatherer, keeps, left_lying, warband_keeps
from wyrdhouse.campaign.marker_counts import DROPPED, marker_count
from wyrdhouse.campaign.outcomes import OUTCOME
from wyrdhouse.campaign.participation import DURING_BATTLE
from wyrdhouse.campaign.prizes import collecting
from wyrdhouse.campaign.step_context import StepContext, StepInputs, StepVariable
from wyrdhouse.campaign.succession import appoint_heir
from wyrdhouse.dice import RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.rules import ALWAYS, NO_FACTS, Facts, Ruleset
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language.control import Use
from wyrdhouse.rules.language.effects import Increase
from wyrdhouse.rules.language.verb import Verb, perform
from wyrdhouse.rules.limits import MOST_AT_ONCE
from wyrdhouse.warband.descriptions import describe_beside
from wyrdhouse.warband.effects import Effect, Unequip, warrior_of
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.tracks import TRACK, experience, is_shared
from wyrdhouse.warband.training import ENEMY_EXPERIENCE_NEED
from wyrdhouse.warband.wording import gear_name

Earning = tuple[str | None, str, int]
EARNED = StepVariable[Sequence[Earning]](EARNED_KEY, ())
"""This lists each warrior, award and how often he earned it. Only survivors receive theirs."""


def apply_table_effects(context: StepContext) -> None:
    """Apply what was settled at the table. The roster may have changed, so some may not fit."""
    for effect in context.side.effects:
        try:
            context.do("Settled at the table", effect)
        except InputError as error:
            context.do(f"Left out of the report: {_misfit(context, effect) or error}")


def _misfit(context: StepContext, effect: Effect) -> str:
    """Say why an effect cannot apply, if the rules or the report can name what is gone."""
    warrior_id = warrior_of(effect)
    if warrior_id and not context.roster.find(warrior_id):
        return f"{context.report.name_of(context.who(warrior_id))} has left the roster"
    if isinstance(effect, Unequip):
        holder = context.name(warrior_id) if warrior_id else "the stash"
        return f"{holder} has no {gear_name(context.rules, effect.gear).lower()}"
    return ""


def settle_facts(context: StepContext) -> None:
    """Give the awards that come at once, for the facts that the battle has not settled."""
    afterwards = context.facts
    context.facts = afterwards | {DURING_BATTLE.id}
    for fact in context.report.facts:
        if fact.who.warband == context.roster.id and not fact.settled:
            with context.deferrable():
                _settle(context, fact)
    context.facts = afterwards


class _MidBattle(StepContext):
    """This context reports each change to the battle at once, so that a roll follows its reason."""

    def __init__(self, happened: FactEvent) -> None:
        band = happened.sheet.band
        inputs = StepInputs(band.rules, band.roster.id, {band.roster.id: band.roster})
        super().__init__(inputs, happened.dice, happened.player)
        self.facts = happened.circumstances | {DURING_BATTLE.id}
        self._happened = happened

    def do(self, text: str, *effects: Effect, rule: str = "", warband: str | None = None) -> None:
        changes = describe_beside(text, effects, self.band)
        super().do(text, *effects, rule=rule, warband=warband)
        self._happened.tell(f"{text} ({'; '.join(changes)})." if changes else f"{text}.", rule)


def settle_in_battle(happened: FactEvent) -> Iterator[Effect]:
    """Give the awards that come at once for one fact, as it happens."""
    if happened.fact.kind not in happened.sheet.rules.derived(_facts_read_at_once):
        return
    context = _MidBattle(happened)
    _settle(context, happened.fact)
    yield from (effect for line in context.lines for effect in line.effects)


def _facts_read_at_once(rules: Ruleset) -> frozenset[str | None]:
    return frozenset({LEVEL_REACHED, *(award.fact for award in rules.all(AWARDS) if award.at_once)})


def _settle(context: StepContext, fact: Fact) -> None:
    """If it costs the warband its leader, an heir takes over at once."""
    warrior_id, leader = fact.who.warrior, context.roster.leader
    is_a_level = fact.kind == LEVEL_REACHED and context.roster.find(warrior_id or "")
    if is_a_level and (outcome := context.rules.find(OUTCOME, fact.about.partition(".")[2])):
        use_outcome(context, outcome.id, warrior_id)
    for award in context.rules.all(AWARDS):
        if not (award.at_once and award.fact == fact.kind and warrior_id):
            continue
        # One at a time: what the first brings may change what the second does.
        for _ in range(fact.amount):
            if context.roster.find(warrior_id) and _meets(context, award, warrior_id, fact):
                _give_points(context, warrior_id, [award], award.experience)
                _give_shards(context, award, 1)
                _reward(context, award, warrior_id, 1)
    if leader:
        appoint_heir(context)


def _meets(context: StepContext, award: Award, warrior_id: str | None, fact: Fact | None) -> bool:
    about = subject_matter(context.rules, fact.about if fact else "")
    return replace(_scope(context, award, warrior_id), terms=about).holds(award.to)


def _scope(context: StepContext, award: Award, warrior_id: str | None) -> CampaignScope:
    label = RollLabel(award.id, award.name)
    label = context.why(award.id, warrior_id, award.name) if warrior_id else label
    return CampaignScope.of(context, warrior_id, label, context.rules.source(award.ref))


def _prizes(award: Award, times: int) -> tuple[Verb, ...]:
    """Return an award's outcome once, and its gold and verbs for each time that it was earned."""
    once = [Use.model_construct(use=OUTCOME.ref(award.outcome))] if award.outcome else []
    gold = [Increase.model_construct(gain={"gold": award.gold})] if award.gold else []
    return (*once, *(*gold, *award.do) * min(times, MOST_AT_ONCE))


def _reward(context: StepContext, award: Award, warrior_id: str | None, times: int) -> None:
    if (verbs := _prizes(award, times)) and context.roster.holder(warrior_id):
        perform(verbs, _scope(context, award, warrior_id))


def count_awards(context: StepContext) -> None:
    """Take the loot now, and note the experience for when it is known who lives."""
    earned: list[Earning] = []
    bring_markers_home(context)
    for award in awards_of(context.rules, context.report.scenario):
        if award.at_once:
            continue
        counts, shards = dict(_earners(context, award)), context.roster.wyrdstone
        with collecting(context, award, is_earned=bool(counts)) as collects:
            _give_shards(context, award, sum(counts.values()) * collects)
            for warrior_id, times in counts.items() if collects else ():
                with context.deferrable():
                    _reward(context, award, warrior_id, times)
        for warrior_id, times in counts.items() if award.experience else ():
            earned += ((each, award.key, times) for each in _sharers(context, award, warrior_id))
        if kind := loot_of(context.rules, award):
            _gather_markers(context, award, kind)
        elif award.carried and award.for_warband:
            _carry_shards_home(context, award, context.roster.wyrdstone - shards)
    context.remember(EARNED, earned)


def _gather_markers(context: StepContext, award: Award, kind: MarkerKind) -> None:
    """A victor's own sequence takes what lay loose, unless an award of its own pays for that."""
    lying = sum(context.recall(DROPPED).get(kind.id, {}).values())
    facts = (each.fact for each in awards_of(context.rules, context.report.scenario))
    if gatherer(context) == context.roster.id and kind.fact(MarkerCount.LOOSE)[0] not in facts:
        lying += left_lying(context, kind)
    if not award.secured:
        _pay_the_victor(context, award, lying)


def _carry_shards_home(context: StepContext, award: Award, shards: int) -> None:
    if shards > 0 and (dropped := shards - warband_keeps(context, shards)):
        _give_shards(context, award.but(wyrdstone=-1), dropped)
        _pay_the_victor(context, award.but(wyrdstone=1, gold=None, outcome=None, do=()), dropped)


def _pay_the_victor(context: StepContext, award: Award, times: int) -> None:
    """It gains what the loot is worth to a warband. What only a carrier could gain is lost."""
    if not times or (victor := gatherer(context)) is None:
        return
    times, side = min(times, award.most or times), context.report.side(victor)
    verbs = (v for v in _prizes(award, times) if not names_a_warrior(context.rules, ALWAYS, [v]))
    with context.deferrable(), context.on_behalf_of(victor):
        if _is_for(award, side.facts | context.band.facts):
            gathered = award.but(name=f"{award.name}, picked up by the victor")
            _give_shards(context, gathered, times)
            perform(tuple(verbs), _scope(context, gathered, None))


def _is_for(award: Award, victor: Facts) -> bool:
    """Of what an award asks of a carrier, only a role can be asked of a whole warband."""
    roles = {term for term in award.to.required if term.startswith(ROLE.of(""))}
    return award.to.holds(victor) if award.for_warband else roles <= victor


def _gain(resource: str, amount: int) -> Increase:
    """Return the verb to which an award's `experience` or `wyrdstone` compiles."""
    return Increase.model_construct(gain={resource: Formula(str(amount), amount)})


def _give_shards(context: StepContext, award: Award, times: int) -> None:
    if shards := award.wyrdstone * times:
        perform([_gain("wyrdstone", shards)], _scope(context, award, None))


def _sharers(context: StepContext, award: Award, warrior_id: str | None) -> Sequence[str | None]:
    """A warband's points go on its own track, or else to each of those who fought."""
    if warrior_id or is_shared(context.rules, TRACK.ref(award.track or "")):
        return [warrior_id]
    return list(filter(context.took_part, context.each_warrior()))


def _earners(context: StepContext, award: Award) -> Iterator[tuple[str | None, int]]:
    fought = [warrior.id for warrior in context.roster.warriors if context.took_part(warrior.id)]
    candidates: Sequence[str | None] = [None] if award.for_warband else fought
    left = award.most
    for warrior_id in candidates:
        times = _times(context, award, warrior_id)
        if times := min(limit for limit in (times, award.most_each, left) if limit is not None):
            left = None if left is None else left - times
            if award.carried and warrior_id and not loot_of(context.rules, award):
                kept = keeps(context, warrior_id, times)
                _pay_the_victor(context, award, times - kept)
                times = kept
            if times := times * _multiple(context, award, warrior_id):
                yield warrior_id, times


def _multiple(context: StepContext, award: Award, warrior_id: str | None) -> int:
    scenario = context.rules.find(SCENARIOS, context.report.scenario)
    lines = (each for each in (scenario.multiplies if scenario else ()) if award.key in each.awards)
    return prod(each.times for each in lines if _scope(context, award, warrior_id).holds(each.to))


def _times(context: StepContext, award: Award, warrior_id: str | None) -> int:
    who, kind = context.who(warrior_id), loot_of(context.rules, award)
    if kind or award.fact is None:
        times = _scope(context, award, warrior_id).amount(award.per) if award.per else 1
        if kind:
            count = MarkerCount.SECURED if award.secured else MarkerCount.CARRIED
            times = marker_count(context, who, count, kind)
        return times if times > 0 and _meets(context, award, warrior_id, None) else 0
    if award.done_to is None:
        facts = list(context.report.about(who, award.fact))
    else:
        facts = [
            fact
            for fact in context.report.done_by(who, award.fact)
            if fact.who.warband != who.warband
            if award.done_to.holds(_of_enemy(context, fact.who))
        ]
    facts += [fact for fact in _deeds_on_extras(context, award, who) if fact not in facts]
    met = (fact for fact in facts if _meets(context, award, warrior_id, fact))
    return sum(_deeds_that_count(context, award, warrior_id, fact) for fact in met)


def _deeds_that_count(
    context: StepContext, award: Award, warrior_id: str | None, fact: Fact
) -> int:
    """Count a fact's deeds, less any victims who are too puny to teach him anything."""
    is_a_kill = fact.kind == OUT_OF_ACTION and award.done_to is not None
    band = context.other(fact.who.warband) if is_a_kill and award.experience else None
    if not (band and warrior_id and fact.who.warrior and band.roster.find(fact.who.warrior)):
        return fact.amount
    victim = band.sheet(fact.who.warrior)
    need = victim.tally(ENEMY_EXPERIENCE_NEED).value
    text = f"experience for {victim.warrior.name}, on {need}+"
    why = context.why(ENEMY_EXPERIENCE_NEED.id, warrior_id, text)
    return sum(context.dice.test(need, why) for _ in range(fact.amount))


def _deeds_on_extras(context: StepContext, award: Award, who: Who) -> Iterator[Fact]:
    """Yield what he, or any of the warband, did to neutral or lent models that the award reads."""
    for fact in context.report.facts:
        is_his = fact.who.warband == who.warband and who.warrior in (None, fact.who.warrior)
        if is_his and fact.about.startswith(WARRIOR.ref("")):
            is_named = rewards_extra(context.rules, award, fact.kind, fact.about)
            yield from [fact] if is_named or fact.kind == award.fact else ()


def _of_enemy(context: StepContext, who: Who) -> Facts:
    for band in context.opponents:
        if band.roster.id == who.warband:
            is_known = who.warrior and band.roster.find(who.warrior)
            own = band.sheet(who.warrior).facts if who.warrior and is_known else band.list_facts
            return own | context.report.side(who.warband).facts
    return NO_FACTS


def give_experience(context: StepContext) -> None:
    """Give the survivors the experience that `count_awards` noted."""
    give_earned(context, context.recall(EARNED))


def give_earned(context: StepContext, earned: Iterable[Earning]) -> None:
    """Write one line for each warrior and track. An award earned -1 times is taken back."""
    sums: dict[tuple[str | None, str | None], Counter[Award]] = {}
    for warrior_id, award_id, times in earned:
        if award := find_award(context.rules, award_id):
            sums.setdefault((warrior_id, award.track), Counter())[award] += times * award.experience
    for (warrior_id, _), points in sums.items():
        if context.roster.holder(warrior_id):
            by_name: Counter[str] = Counter()
            for award, amount in points.items():
                by_name[award.name] += amount
            parts = (f"{name} {amount:+}" for name, amount in by_name.items())
            reason = ", ".join(parts if len(by_name) > 1 else by_name)
            _give_points(context, warrior_id, list(points), points.total(), reason)


def _give_points(
    context: StepContext,
    warrior_id: str | None,
    awards: Sequence[Award],
    points: int,
    reason: str = "",
) -> None:
    sources = (context.rules.house_rule(context.rules.source(award.ref)) for award in awards)
    rule = next(filter(None, sources), "")
    award, text = awards[0], reason or awards[0].name
    label = context.why(award.id, warrior_id, text) if warrior_id else RollLabel(award.id, text)
    track = award.track or experience(context.sheet(warrior_id or "")).track.id
    if points:
        perform(
            [_gain(TRACK.ref(track), points)], CampaignScope.of(context, warrior_id, label, rule)
        )
