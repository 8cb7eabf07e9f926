"""What the verbs that change a roster do between battles.

Those that need a chart are beside it, in `injuries`, `advances` and `exploration`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import singledispatch, wraps
from typing import TypeVar

from wyrdhouse.battle.report import SETTING, Who
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.campaign.charts import at_random
from wyrdhouse.campaign.enemies import assailant, felled_by, pointed_at
from wyrdhouse.campaign.language import events
from wyrdhouse.campaign.language.scope import CampaignScope, carry_out, is_possible
from wyrdhouse.campaign.outcomes import OUTCOME
from wyrdhouse.campaign.participation import DURING_BATTLE
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.track_points import add_points, note_levels
from wyrdhouse.combat import terms
from wyrdhouse.combat.check_dice import dice_for
from wyrdhouse.combat.checks import TEST, take_test
from wyrdhouse.combat.fighter import fighter
from wyrdhouse.combat.hands import carried, main_weapon
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Term, Value
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language import campaign_effects, control, effects
from wyrdhouse.rules.language.fields import Duration, Ends
from wyrdhouse.rules.language.verb import perform
from wyrdhouse.rules.targets import Whom
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband import offers, recruiting, tracks
from wyrdhouse.warband.bans import ban_on
from wyrdhouse.warband.dearest import dearest_item
from wyrdhouse.warband.gear import fits, gear_facts, gear_key, is_bound
from wyrdhouse.warband.items import ITEM, UPGRADE, Slot
from wyrdhouse.warband.legality import gear_problem
from wyrdhouse.warband.lists import WARRIOR, Rank, WarriorType
from wyrdhouse.warband.profile import HIGHEST_CHARACTERISTIC
from wyrdhouse.warband.quantities import CHARACTERISTIC_NAMES
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster, Warrior
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import CONDITION, MUTATION, SKILL, SKILL_LIST
from wyrdhouse.warband.wording import gear_name

V = TypeVar("V", bound=Value)

EXCESS = Term("excess", "For `discard`: he can no longer carry the weapon or shield in question")
UNUSABLE = Term("unusable", "For `discard`: he may not have the item in question at all")


def on_each_warrior(verb: type[V]) -> Callable[[Callable[[V, CampaignScope, Sheet], None]], None]:
    """Register what a verb does to one warrior. Done to a warband, it is done to each in camp."""

    def register(act: Callable[[V, CampaignScope, Sheet], None]) -> None:
        @wraps(act)
        def for_each(written: V, scope: CampaignScope) -> None:
            for own, sheet in _warriors(scope):
                act(written, own, sheet)

        carry_out.register(verb, for_each)

    return register


def _warriors(scope: CampaignScope) -> Iterator[tuple[CampaignScope, Sheet]]:
    """Yield those on whom a verb acts. Meanwhile their warband is the context's own."""
    context, to = scope.context, scope.to
    if context.other(to.warband) is None:
        return
    meant = [to] if to.warrior else replace(scope, he=to).candidates(Whom.WARRIOR)
    with context.on_behalf_of(to.warband):
        for each in meant:
            if context.roster.find(each.warrior or ""):
                yield replace(scope, to=each), context.sheet(each.warrior or "")


@singledispatch
def roll_on(chart: object, scope: CampaignScope, sheet: Sheet) -> None:
    """Each kind of chart registers here how a warrior rolls on it."""
    raise InputError(f"{scope.rule} uses an entry that is neither an outcome nor a chart")


@on_each_warrior(control.Use)
def _use(verb: control.Use, scope: CampaignScope, sheet: Sheet) -> None:
    roll_on(scope.entry(verb.use), scope, sheet)


def _holder(scope: CampaignScope) -> Roster | Warrior | None:
    band = scope.context.other(scope.to.warband)
    return band.roster.holder(scope.to.warrior) if band else None


@carry_out.register
def _test(verb: control.TakeTest, scope: CampaignScope) -> bool:
    """A warband's test is taken by its leader. Nobody passes who has left."""
    leaders = replace(scope, he=scope.to).candidates(Whom.LEADER)
    sheet = scope.sheet_of(scope.to if scope.to.warrior else next(iter(leaders), scope.to))
    if sheet is None:
        return False
    context, characteristic = scope.context, CHARACTERISTIC_NAMES.get(verb.test.lower())
    bonus = scope.amount(verb.modifier, "modifier") if verb.modifier else 0
    if characteristic:
        value = sheet.profile.of(characteristic) + bonus
        is_in_label = scope.to.warrior and scope.to != scope.named
        who = "" if is_in_label else f"{sheet.warrior.name} "
        why = scope.why("test", f"{who}tests {characteristic} {value}")
        return dice_for(context.rules, characteristic, sheet.facts).passes(context.dice, value, why)
    facts = frozenset(context.facts if DURING_BATTLE.id in context.facts else ())
    place = tuple(each.ref for each in context.rules.all(SETTINGS) if SETTING.of(each.id) in facts)
    him, test = fighter(sheet, place, facts), context.rules.get(TEST, verb.test)
    # He spends nothing on it that serves once a battle, such as a relic.
    state = him.fresh.marked(terms.WAS_TESTED.id).marked(terms.REROLLED_TEST.id)
    modified = sheet.profile.of(test.on) + bonus if bonus else None
    return take_test(context.dice, him, state, test.id, modified).passed


@carry_out.register
def _run_code(verb: effects.RunCode, scope: CampaignScope) -> None:
    if scope.context.other(scope.to.warband):
        with scope.context.on_behalf_of(scope.to.warband):
            verb.code.load()(scope.context, scope.to.warrior)


# Traits and gear


def _held(scope: CampaignScope, held: HeldTrait, until: Duration | None) -> HeldTrait:
    """What is measured in rounds or turns lasts for the first so many turns of the next battle."""
    if until is None or until.ends is Ends.NEVER:
        return held
    times = max(1, scope.amount(until.times, "until", "how long?"))
    return held.but(battles=times) if until.ends is Ends.BATTLE else held.but(turns=times)


@carry_out.register
def _give(verb: effects.Give, scope: CampaignScope) -> None:
    kind, _, entry_id = verb.give.partition(".")
    entry = scope.entry(verb.give)
    if _holder(scope) is None or entry is None:
        return
    number = scope.how_many(verb.number, entry_id, f"how many ({entry.name})?")
    if kind == ITEM.id:
        _give_gear(scope, Gear(item=entry_id, upgrades=verb.upgrades, bound=verb.bound), number)
    elif kind == UPGRADE.id and (ban := ban_on(scope.context.rules, entry.ref)):
        scope.context.do(f"{scope.why('').text}, but {ban}", rule=ban.rule)
    elif kind == UPGRADE.id:
        for _ in range(number):
            _upgrade(scope, entry_id)
    elif kind == SKILL_LIST.id:
        for own, sheet in _warriors(scope):
            lists = tuple(dict.fromkeys((*sheet.warrior.skill_lists, entry_id)))
            own.change(fx.Amend(warrior=sheet.warrior.id, field="skill_lists", value=lists))
    elif verb.about:
        for own, sheet in _warriors(scope):
            if enemy := assailant(scope.context, sheet.warrior.id, scope.other):
                held = pointed_at(HeldTrait(ref=verb.give), enemy, verb.about)
                own.change(fx.Gain(warrior=sheet.warrior.id, trait=_held(own, held, verb.until)))
    else:
        held = _held(scope, HeldTrait(ref=verb.give), verb.until)
        scope.change(*[fx.Gain(warrior=scope.to.warrior, trait=held)] * number)
    if verb.boost:
        scope.apply(effects.Boost.model_construct(boost=verb.boost, until=verb.until))


@is_possible.register
def _may_give(verb: effects.Give, scope: CampaignScope) -> bool:
    sheet, held = scope.sheet_of(scope.to), HeldTrait(ref=verb.give)
    if sheet is None or held.kind != MUTATION.id:
        return True
    is_new = verb.stacks or all(each.ref != held.ref for each in sheet.warrior.traits)
    return is_new and offers.has_room_for(sheet, held)


def _give_gear(scope: CampaignScope, gear: Gear, number: int) -> None:
    """What he may not carry goes to the stash. Bound gear is his whatever his list says."""
    if scope.to.warrior is None:
        scope.change(*[fx.Equip(warrior=None, gear=gear)] * number)
        return
    for _ in range(number):
        for own, sheet in _warriors(scope):
            is_his = gear.bound or offers.may_carry(sheet, gear)
            own.change(fx.Equip(warrior=sheet.warrior.id if is_his else None, gear=gear))


def _upgrade(scope: CampaignScope, upgrade_id: str) -> None:
    """Ask which piece. A warband's is a Hero's or in the stash, as a group is equipped alike."""
    band, rules = scope.context.other(scope.to.warband), scope.context.rules
    if band is None or not band.sheets:
        return
    if scope.to.warrior:
        stores = [(scope.to.warrior, band.sheet(scope.to.warrior))]
    else:
        heroes = (sheet for sheet in band.sheets if sheet.warrior.rank is Rank.HERO)
        stores = [*((sheet.warrior.id, sheet) for sheet in heroes), ("", band.sheets[0])]
    options = [
        Option(
            f"{holder or 'stash'}/{gear_key(gear)}",
            gear_name(rules, gear),
            (holder or None, gear),
            group=sheet.warrior.name if holder else "Stash",
        )
        for holder, sheet in stores
        for gear in sorted(
            dict.fromkeys(sheet.warrior.equipment if holder else band.roster.stash),
            key=lambda gear: gear.bound,
        )
        if upgrade_id not in gear.upgrades and fits(sheet, upgrade_id, gear)
    ]
    if options:
        holder, gear = scope.choose(scope.why(upgrade_id, "which one?"), options)
        finer = gear.but(upgrades=(*gear.upgrades, upgrade_id))
        scope.change(fx.Unequip(warrior=holder, gear=gear), fx.Equip(warrior=holder, gear=finer))


def _pieces(holder: Roster | Warrior) -> tuple[Gear, ...]:
    return holder.stash if isinstance(holder, Roster) else holder.equipment


@carry_out.register
def _take(verb: effects.Take, scope: CampaignScope) -> None:
    """He loses one piece of an item, and a trait however often he has it."""
    if verb.until and verb.until.ends is not Ends.NEVER:
        raise InputError(f"{scope.rule} takes something for a while, which needs a battle")
    if (holder := _holder(scope)) is None:
        return
    if verb.take == effects.DEAREST_ITEM:
        band = scope.context.other(scope.to.warband)
        if found := band and dearest_item(band):
            scope.change(fx.Unequip(warrior=found.warrior, gear=found.gear))
        return
    warrior = scope.to.warrior
    sheet = scope.sheet_of(scope.to) if verb.take == effects.MAIN_WEAPON else None
    if sheet and (weapon := main_weapon(carried(sheet, None))):
        verb = verb.but(take=weapon.ref)
    pieces = [gear for gear in _pieces(holder) if verb.take in gear.refs][:1]
    scope.change(
        *(fx.Unequip(warrior=warrior, gear=gear) for gear in pieces),
        *(fx.Lose(warrior=warrior, trait=held) for held in holder.traits if held.ref == verb.take),
    )


@carry_out.register
def _discard(verb: campaign_effects.Discard, scope: CampaignScope) -> None:
    holder, band = _holder(scope), scope.context.other(scope.to.warband)
    if holder is None or band is None:
        return
    bare = Sheet(band, holder.but(equipment=())) if isinstance(holder, Warrior) else None
    free = recruiting.free_gear(bare) if bare else ()
    models = holder.count if isinstance(holder, Warrior) else 1
    asks = bare and EXCESS.id in verb.discard.terms()
    excess = list(offers.excess_arms(band.sheet(holder.id))) if asks else []
    lost = []
    for gear in _pieces(holder):
        facts = {*gear_facts(band.rules, gear)}
        if gear in excess:
            excess.remove(gear)
            facts.add(EXCESS.id)
        if bare and (problem := gear_problem(bare, gear, new=False)) and not problem.is_warning:
            facts.add(UNUSABLE.id)
        if gear not in free and verb.discard.holds(facts):
            lost.append(gear)
    if verb.at_random and lost:
        names = ", ".join(f"{n} {gear_name(band.rules, gear)}" for n, gear in enumerate(lost, 1))
        lost = [at_random(scope.dice, lost, scope.why("lost", names))]
    for gear in lost:
        is_kept = verb.stash and not is_bound(band.rules, gear)
        stashed = [fx.Equip(warrior=None, gear=gear)] * (models if is_kept else 0)
        scope.change(fx.Unequip(warrior=scope.to.warrior, gear=gear), *stashed)


@carry_out.register
def _plunder(verb: campaign_effects.Plunder, scope: CampaignScope) -> None:
    body = scope.sheet_of(scope.to)
    if not (verb.plunder and body):
        return
    pieces = (gear for gear, item in body.items if item.slot is not Slot.ANIMAL)
    loose = (gear for gear in pieces if not is_bound(body.rules, gear))
    takers = replace(scope, to=Who(warband=scope.he.warband))
    takers.change(*(fx.Equip(warrior=None, gear=gear) for gear in loose))


@on_each_warrior(effects.Boost)
def _boost(verb: effects.Boost, scope: CampaignScope, sheet: Sheet) -> None:
    for stat, amount in verb.boost.items():
        if stat.lower() not in CHARACTERISTIC_NAMES:
            raise InputError(f"{scope.rule} boosts {stat}: between battles, give a condition")
        points = scope.amount(amount, stat, stat)
        ref = CONDITION.ref(f"{stat.lower()}-{'raised' if points > 0 else 'lowered'}")
        gain = fx.Gain(warrior=sheet.warrior.id, trait=_held(scope, HeldTrait(ref=ref), verb.until))
        scope.change(*[gain] * min(abs(points), HIGHEST_CHARACTERISTIC))


# Gold, wyrdstone and points


def _add(scope: CampaignScope, amounts: Mapping[str, Formula], sign: int) -> None:
    band = scope.context.other(scope.to.warband)
    for name, amount in amounts.items() if band else ():
        kind, _, track = name.partition(".")
        if name == "gold":
            gold = sign * scope.amount(amount, "gold", "gold crowns")
            scope.change(fx.Gold(amount=max(gold, -max(0, _treasury(scope).gold))))
        elif name == "wyrdstone":
            shards = sign * scope.amount(amount, "wyrdstone", "shards")
            scope.change(fx.Wyrdstone(amount=max(shards, -_treasury(scope).wyrdstone)))
        elif name == "experience":
            for own, sheet in _warriors(scope):
                points = sign * own.amount(amount, "xp", "experience")
                points = min(points, room_for_experience(sheet, points))
                own.change(fx.Experience(warrior=sheet.warrior.id, amount=points))
                due = note_levels(own.context, sheet.warrior.id, tracks.experience(sheet), own.rule)
                _resolve_levels(own.context, sheet.warrior.id, due)
        elif tracks.is_shared(scope.context.rules, name):
            points = sign * scope.amount(amount, track, "points")
            scope.change(fx.MarkTrack(warrior=None, track=track, amount=points))
        elif kind == "track":
            for own, sheet in _warriors(scope):
                points = sign * own.amount(amount, track, "points")
                gain_points(
                    scope.context, sheet.warrior.id, track, points, own.why("").text, own.rule
                )
        else:
            raise InputError(f"{scope.rule} changes {name}, which exists only in a battle")


def _treasury(scope: CampaignScope) -> Roster:
    return (scope.context.other(scope.to.warband) or scope.context.band).roster


def room_for_experience(sheet: Sheet, wanted: int) -> int:
    standing = tracks.experience(sheet)
    if not standing.is_open:
        return 0
    return wanted if standing.room is None else standing.room


def gain_points(
    context: StepContext, warrior_id: str, track_id: str | None, points: int, text: str, rule: str
) -> None:
    """Mark points on a track, and resolve what its levels bring."""
    due = add_points(context, warrior_id, track_id, points, text, rule)
    _resolve_levels(context, warrior_id, due)


def _resolve_levels(context: StepContext, warrior_id: str, outcome_ids: Iterable[str]) -> None:
    for outcome_id in outcome_ids:
        if context.roster.find(warrior_id):
            use_outcome(context, outcome_id, warrior_id)


def use_outcome(
    context: StepContext,
    outcome_id: str,
    warrior_id: str | None,
    topic: str = "",
    other: Who | None = None,
) -> bool:
    """Run an `outcome` entry, and return False if it says `cancel`.

    With a topic for its questions, it is recorded if it does nothing.
    """
    outcome, before = context.rules.get(OUTCOME, outcome_id), len(context.lines)
    label = RollLabel(outcome.id, outcome.name)
    scope = replace(CampaignScope.of(context, warrior_id, label), other=other).using(outcome, topic)
    perform(outcome.verbs, scope)
    if len(context.lines) == before and topic:
        context.do(scope.label.text)
    return not scope.memory.is_cancelled


@carry_out.register
def _gain(verb: effects.Increase, scope: CampaignScope) -> None:
    _add(scope, verb.gain, 1)


@carry_out.register
def _lose(verb: effects.Decrease, scope: CampaignScope) -> None:
    _add(scope, verb.lose, -1)


@carry_out.register
def _spend(verb: effects.Spend, scope: CampaignScope) -> None:
    _add(scope, verb.spend, -1)


# Joining and leaving


@on_each_warrior(effects.TakeCommand)
def _lead(verb: effects.TakeCommand, scope: CampaignScope, sheet: Sheet) -> None:
    scope.change(fx.Lead(warrior=sheet.warrior.id))


@on_each_warrior(campaign_effects.MissBattles)
def _miss(verb: campaign_effects.MissBattles, scope: CampaignScope, sheet: Sheet) -> None:
    games = scope.amount(verb.miss, "misses", "games missed")
    scope.change(fx.MissGames(warrior=sheet.warrior.id, games=games))


@on_each_warrior(effects.LeaveRoster)
def _leave(verb: effects.LeaveRoster, scope: CampaignScope, sheet: Sheet) -> None:
    context, warrior = scope.context, sheet.warrior
    kinds = (events.DIES, events.LEAVES) if verb.is_death else (events.LEAVES,)
    culprit = felled_by(context, warrior.id)
    leaving = sum(
        all(events.Occurrence(context, kind, other=culprit).comes_to(warrior.id) for kind in kinds)
        for _ in range(min(scope.amount(verb.number, "leave", "how many?"), warrior.count))
    )
    if verb.is_death and context.roster.id == context.inputs.warband:
        for _ in range(leaving):
            events.Occurrence(context, events.ENEMY_DIES).comes_to_the_enemies_of(warrior.id)
    if leaving and context.roster.find(warrior.id):
        gone = fx.Leave(warrior=warrior.id, fate=verb.leave, count=leaving, mourned=verb.mourned)
        scope.change(gone)


@carry_out.register
def _recruit(verb: campaign_effects.RecruitWarriors, scope: CampaignScope) -> None:
    context, kind = scope.context, scope.context.rules.get(WARRIOR, verb.recruit)
    number = scope.how_many(verb.number, kind.id, f"how many ({kind.name})?")
    if context.other(scope.to.warband):
        with context.on_behalf_of(scope.to.warband):
            for _ in range(number):
                recruit = recruiting.new_recruit(context.band, kind)
                recruit = recruit.but(name=scope.filled_in(verb.called) or recruit.name)
                if verb.like_other and scope.other and (was := scope.sheet_of(scope.other)):
                    skills = tuple(held for held in was.warrior.traits if held.kind == SKILL.id)
                    recruit = recruit.but(profile=was.trained, traits=skills)
                if not _join_for_nothing(context, kind, recruit, scope.why("").text, scope.rule):
                    return


def _join_for_nothing(
    context: StepContext, kind: WarriorType, recruit: Warrior, text: str, rule: str
) -> bool:
    """One model joins a group that is just like him, or starts his own. Tell whether he could."""
    if ban := ban_on(context.rules, kind.ref):
        context.do(f"{text}, but {ban}", rule=ban.rule)
        return False
    ways: list[tuple[str, fx.Effect]] = [
        (group.id, fx.Reinforce(warrior=group.id))
        for group in context.roster.warriors
        if group.rank is Rank.HENCHMAN
        and group.but(id=recruit.id, name=recruit.name, count=1, notes="") == recruit
    ]
    for warrior_id, effect in (*ways, (recruit.id, fx.Join(warrior=recruit))):
        if offers.refusal(context.band, [effect], warrior_id) is None:
            context.do(text, effect, rule=rule)
            return True
    context.do(f"{text}: there is no room for another {kind.name}", rule=rule)
    return False
