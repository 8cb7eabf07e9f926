"""This module applies an outcome: it makes its rolls, asks its choices and gives its effects."""

from collections.abc import Iterator, Sequence

from wyrdhouse.campaign.outcomes import OUTCOME, EligibleHero, Outcome
from wyrdhouse.campaign.participation import in_camp, participation
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.track_points import add_points
from wyrdhouse.combat.check_dice import dice_for
from wyrdhouse.dice import Option, Roll, RollLabel
from wyrdhouse.rules import Chart
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband import offers, recruiting, tracks
from wyrdhouse.warband.bans import ban_on
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import WARRIOR, Rank, WarriorType
from wyrdhouse.warband.profile import Characteristic
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import type_name


def resolve(
    context: StepContext,
    outcome: Outcome,
    why: RollLabel,
    warrior: str | None = None,
    rule: str = "",
) -> None:
    """Apply an outcome. Its rolls and choices are asked under `why`'s topic."""
    if not applies(context, outcome, warrior):
        return
    if outcome.name:
        why = RollLabel(why.key, f"{why.text}{',' if ':' in why.text else ':'} {outcome.name}")
    if not context.dice.test(outcome.on, _part(why, "on", f"on {outcome.on}+")):
        return
    if outcome.to:
        warrior = _chosen(context, outcome, _part(why, "who", "which Hero?"))
    effects = [*_for_warband(context, outcome, why), *_for_warrior(context, outcome, why, warrior)]
    with context.resolving(why, len(effects)):
        _apply(context, outcome, effects, why, warrior, rule)


def _apply(
    context: StepContext,
    outcome: Outcome,
    effects: Sequence[fx.Effect],
    why: RollLabel,
    warrior: str | None,
    rule: str,
) -> None:
    has_own_lines = outcome.recruits or outcome.shared_experience
    if effects or (outcome.name and not has_own_lines):
        context.do(why.text, *effects, rule=rule)
    for track, roll in outcome.marks.items():
        if warrior and context.roster.find(warrior):
            points = _amount(context, roll, why, track, "points")
            gain_points(context, warrior, track, points, why.text, rule)
    _share_experience(context, outcome, why, rule)
    for type_id, roll in outcome.recruits.items():
        kind = context.rules.get(WARRIOR, type_id)
        for _ in range(_amount(context, roll, why, kind.id, f"how many of: {kind.name}")):
            _join_for_nothing(context, kind, why.text, rule)
    if outcome.run:
        outcome.run.load()(context, warrior)
    for index, inner in enumerate(_inner(context, outcome, why, warrior)):
        resolve(context, inner, RollLabel(f"{why.key}/{index}", why.text), warrior, rule)


def resolve_named(
    context: StepContext, outcome_id: str, warrior_id: str | None, topic: str = ""
) -> None:
    """Resolve an `outcome` entry. Its questions are asked under its id, unless a topic is given."""
    outcome = context.rules.get(OUTCOME, outcome_id)
    whose = context.name(warrior_id) if warrior_id else context.roster.name
    why = RollLabel(
        f"{topic or outcome.id}/{warrior_id or ''}/{outcome.id}", f"{whose}: {outcome.name}"
    )
    before = len(context.lines)
    resolve(context, outcome.does, why, warrior_id, context.rules.source(outcome.ref))
    if len(context.lines) == before and topic:
        context.do(why.text)


def gain_points(
    context: StepContext,
    warrior_id: str,
    track_id: str | None,
    points: int,
    text: str,
    rule: str = "",
) -> None:
    """Mark points on a track, and resolve what its levels bring."""
    for outcome_id in add_points(context, warrior_id, track_id, points, text, rule):
        if context.roster.find(warrior_id):
            resolve_named(context, outcome_id, warrior_id)


def applies(context: StepContext, outcome: Outcome, warrior: str | None = None) -> bool:
    if _is_taken(context, outcome) or (outcome.to and not _candidates(context, outcome)):
        return False
    if warrior is None:
        return outcome.when.holds(context.band.facts | context.facts)
    if not context.roster.find(warrior):
        return False
    sheet = context.sheet(warrior)
    return outcome.when.holds(sheet.facts | participation(context, sheet))


def _is_taken(context: StepContext, outcome: Outcome) -> bool:
    """Say whether a unique item is gone. A typed-in warband may hold one that was never found."""
    if not outcome.unique:
        return False
    rosters = (context.roster, *context.inputs.rosters.values())
    held = {gear.item for roster in rosters for _, gear in roster.all_gear()}
    return any(each in held or context.is_claimed(ITEM.ref(each)) for each in outcome.items)


def _part(why: RollLabel, key: str, text: str) -> RollLabel:
    return RollLabel(f"{why.key}/{key}", f"{why.text}, {text}")


def _amount(context: StepContext, roll: Roll, why: RollLabel, key: str, text: str) -> int:
    return context.dice.roll(roll, _part(why, key, text))


def _candidates(context: StepContext, outcome: Outcome) -> list[Sheet]:
    if outcome.to == "leader":
        return [sheet for sheet in context.band.sheets if sheet.is_leader]
    return [
        sheet
        for sheet in in_camp(context.band)
        if sheet.warrior.rank is Rank.HERO
        and outcome.among.holds(sheet.facts | participation(context, sheet))
    ]


def _chosen(context: StepContext, outcome: Outcome, why: RollLabel) -> str:
    """Ask for a Hero. Whoever is likeliest to pass the outcome's test is offered first."""
    sheets, test = _candidates(context, outcome), outcome.test
    if test:
        sheets.sort(key=lambda sheet: -sheet.profile.of(test))
    options = [
        Option(
            sheet.warrior.id,
            sheet.warrior.name,
            EligibleHero(sheet, outcome),
            f"{test} {sheet.profile.of(test)}" if test else type_name(sheet),
        )
        for sheet in sheets
    ]
    return context.player.choose(why, options).sheet.warrior.id


def _inner(
    context: StepContext, outcome: Outcome, why: RollLabel, warrior: str | None
) -> Iterator[Outcome]:
    if outcome.test and warrior and context.roster.find(warrior):
        has_passed = _tested(context, context.sheet(warrior), outcome.test, why)
        yield from filter(None, [outcome.passed if has_passed else outcome.failed])
    if outcome.chart:
        yield from _rolled(context, outcome.chart, RollLabel(f"{why.key}/chart", why.text))
    yield from [case for case in outcome.first if applies(context, case, warrior)][:1]
    options = [
        Option(str(index), case.name, case)
        for index, case in enumerate(outcome.choose)
        if applies(context, case, warrior)
    ]
    if options:
        yield context.player.choose(RollLabel(f"{why.key}/choose", why.text), options)
    yield from outcome.each
    if outcome.outcome:
        yield context.rules.get(OUTCOME, outcome.outcome).does


def _tested(
    context: StepContext, sheet: Sheet, characteristic: Characteristic, why: RollLabel
) -> bool:
    value = sheet.profile.of(characteristic)
    why = _part(why, "test", f"{sheet.warrior.name} tests {characteristic} {value}")
    return dice_for(context.rules, characteristic, sheet.facts).passes(context.dice, value, why)


def _rolled(context: StepContext, chart: Chart[Outcome], why: RollLabel) -> Iterator[Outcome]:
    table = chart.table
    if all(_is_taken(context, table.read(score)) for score in table.roll.chances()):
        context.do(f"{why.text}: all have been found already")
        return
    while _is_taken(context, result := context.dice.table(table, why)):
        context.do(f"{why.text}: that one has been found already")
    yield result


def _for_warband(context: StepContext, outcome: Outcome, why: RollLabel) -> Iterator[fx.Effect]:
    if outcome.gold:
        gold = _amount(context, outcome.gold, why, "gold", "gold crowns")
        yield fx.Gold(amount=max(-max(0, context.roster.gold), gold))
    if outcome.wyrdstone:
        shards = _amount(context, outcome.wyrdstone, why, "wyrdstone", "shards")
        yield fx.Wyrdstone(amount=max(-context.roster.wyrdstone, shards))
    for item_id, roll in outcome.items.items():
        item = context.rules.get(ITEM, item_id)
        if outcome.unique:
            context.claim(item.ref)
        for _ in range(_amount(context, roll, why, item.id, f"how many of: {item.name}")):
            yield fx.Equip(warrior=None, gear=Gear(item=item.id, upgrades=outcome.upgrades))
    for ref in outcome.warband_gains:
        yield fx.Gain(warrior=None, trait=HeldTrait(ref=ref, battles=outcome.battles))


def _for_warrior(
    context: StepContext, outcome: Outcome, why: RollLabel, warrior: str | None
) -> Iterator[fx.Effect]:
    if warrior is None:
        return
    sheet = context.sheet(warrior)
    if outcome.experience:
        points = _amount(context, outcome.experience, why, "xp", "experience")
        yield fx.Experience(warrior=warrior, amount=min(points, _room(sheet, points)))
    if outcome.misses:
        games = _amount(context, outcome.misses, why, "misses", "games missed")
        yield fx.MissGames(warrior=warrior, games=games)
    yield from _losses(sheet, outcome)
    for ref in outcome.gains:
        yield fx.Gain(warrior=warrior, trait=HeldTrait(ref=ref, battles=outcome.battles))
    for gear in (Gear(item=item_id) for item_id in outcome.carries):
        yield fx.Equip(warrior=warrior if offers.may_carry(sheet, gear) else None, gear=gear)
    if outcome.skill_lists:
        lists = tuple(dict.fromkeys((*sheet.warrior.skill_lists, *outcome.skill_lists)))
        yield fx.Amend(warrior=warrior, field="skill_lists", value=lists)
    if outcome.leaves:
        yield fx.Leave(warrior=warrior, fate=outcome.leaves, count=1)


def _losses(sheet: Sheet, outcome: Outcome) -> Iterator[fx.Effect]:
    warrior = sheet.warrior
    if outcome.loses:
        free = recruiting.free_gear(Sheet(sheet.band, warrior.but(equipment=())))
        for gear in warrior.equipment:
            if gear not in free and outcome.loses.holds(gear_facts(sheet.rules, gear)):
                yield fx.Unequip(warrior=warrior.id, gear=gear)
    for held in warrior.traits:
        if held.ref in outcome.recovers:
            yield fx.Lose(warrior=warrior.id, trait=held)


def _room(sheet: Sheet, wanted: int) -> int:
    """Return the experience that he can still gain."""
    standing = tracks.experience(sheet)
    if not standing.is_open:
        return 0
    return wanted if standing.room is None else standing.room


def _share_experience(context: StepContext, outcome: Outcome, why: RollLabel, rule: str) -> None:
    if outcome.shared_experience is None:
        return
    points = _amount(context, outcome.shared_experience, why, "shared", "experience to share")
    for point in range(1, points + 1):
        options = [
            Option(
                sheet.warrior.id,
                sheet.warrior.name,
                EligibleHero(sheet, outcome),
                _progress(tracks.experience(sheet)),
            )
            for sheet in _candidates(context, outcome)
            if _room(sheet, 1)
        ]
        if options:
            whose = _part(why, f"share/{point}", f"who gains point {point} of {points}?")
            hero = context.player.choose(whose, options).sheet.warrior
            context.do(why.text, fx.Experience(warrior=hero.id, amount=1), rule=rule)


def _progress(standing: tracks.TrackPosition) -> str:
    advance = f", advances at {standing.next_level}" if standing.next_level else ""
    return f"{standing.points} experience{advance}"


def _join_for_nothing(context: StepContext, kind: WarriorType, text: str, rule: str = "") -> None:
    """One model joins a group that is just like him, or starts his own. Limits still apply."""
    if ban := ban_on(context.rules, kind.ref):
        context.do(f"{text}, but {ban}", rule=ban.rule)
        return
    recruit = recruiting.new_recruit(context.band, kind)
    ways: list[tuple[str, fx.Effect]] = [
        (group.id, fx.Reinforce(warrior=group.id))
        for group in context.roster.warriors
        if group.rank is Rank.HENCHMAN
        and group.but(id=recruit.id, name=recruit.name, count=1, notes="") == recruit
    ]
    for warrior_id, effect in (*ways, (recruit.id, fx.Join(warrior=recruit))):
        refusal = offers.refusal(context.band, [effect], warrior_id)
        if refusal is None:
            context.do(text, effect, rule=rule)
            return
    context.do(f"{text}: there is no room for another {kind.name}", rule=rule)
