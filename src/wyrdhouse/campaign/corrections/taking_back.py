"""This module takes changes back on today's roster, with all that came of them."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile, groupby

from wyrdhouse.campaign.consequences import CONSEQUENCE, Occasion
from wyrdhouse.campaign.history import RecordedEffect, WarbandHistory
from wyrdhouse.campaign.record import Departure, PendingOffer, RecordEntry
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.succession import DISBANDED, MAY_LEAD
from wyrdhouse.errors import InputError
from wyrdhouse.rules.language.effects import Give
from wyrdhouse.rules.language.verb import walk
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband.effects import Effect, warrior_of
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.wording import gear_name, held_name


def apply_what_fits(context: StepContext, text: str, effects: Iterable[Effect]) -> list[Effect]:
    """Apply the effects that today's roster allows. Say what is left out, and return it."""
    roster, fitting, left_out = context.roster, [], []
    for effect in effects:
        if isinstance(effect, fx.Wyrdstone) and (short := -effect.amount - roster.wyrdstone) > 0:
            context.do(f"{roster.name} no longer has {short} of the wyrdstone, and keeps its price")
            effect = effect.but(amount=-roster.wyrdstone)
        try:
            roster = effect.apply(roster)
        except InputError:
            left_out.append(effect)
        else:
            fitting.append(effect)
    if fitting := [each for each in fitting if each != fx.Wyrdstone(amount=0)]:
        context.do(text, *fitting)
    for effect in left_out:
        if isinstance(effect, fx.Unequip) and (holder := roster.holder(effect.warrior)):
            name = gear_name(context.rules, effect.gear)
            context.do(f"{holder.name} no longer has the {name}, so it is not taken")
    return left_out


def take_back(
    context: StepContext, changes: Iterable[RecordedEffect], offers: Iterable[PendingOffer] = ()
) -> None:
    """Reverse the changes, and withdraw the offers with whatever their settling did."""
    going = list(changes)
    for offer in offers:
        going += _withdrawn(context, offer)
    going = [c for c in {c.key: c for c in going}.values() if not context.is_reversed(c.key)]
    for change in going:
        context.mark_reversed(change.key)
    entries = {change.entry.number: change.entry for change in going}
    in_order = (c for n in sorted(entries) for c in context.history.remaining_effects(entries[n]))
    place = {change.key: n for n, change in enumerate(in_order)}
    newest_first = sorted(_uncancelled(going), key=lambda change: -place[change.key])
    for _, run in groupby(newest_first, lambda change: (change.warband, change.line.text)):
        _reverse_line(context, list(run))
    for change in newest_first:
        if change.departure and change.warband == context.history.warband:
            _restore_command(context, change, change.departure)


def close_offer(context: StepContext, offer: PendingOffer) -> None:
    """Close an offer without settling it, if it is still open."""
    if context.is_open(offer):
        context.settle(offer)
        context.do(f"No longer for {context.inputs.rosters[offer.to].name} to settle: {offer.text}")


def _withdrawn(context: StepContext, offer: PendingOffer) -> list[RecordedEffect]:
    """Close an offer that is open. For one that is settled, return what the settling did."""
    close_offer(context, offer)
    entry = context.history.settlement_of(offer)
    if entry is None:
        return []
    changes = context.history.remaining_effects(entry)
    if len(entry.settles) > 1 and offer.warrior:
        # The other captive of an exchange stays free.
        his = {(offer.by, offer.warrior.id), (offer.to, None)}
        return [change for change in changes if (change.warband, warrior_of(change.effect)) in his]
    # `_restore_command` decides whether the succession stands.
    succession = {change.key for change in _succession(context, entry)}
    return [change for change in changes if change.key not in succession]


def _uncancelled(changes: Iterable[RecordedEffect]) -> list[RecordedEffect]:
    """Drop the pairs that cancel out, such as gear that a captive lost and then got back."""
    kept: list[RecordedEffect] = []
    for change in changes:
        opposite = change.warband, _opposite(change.effect)
        if twin := next((each for each in kept if (each.warband, each.effect) == opposite), None):
            kept.remove(twin)
        else:
            kept.append(change)
    return kept


def _opposite(effect: Effect) -> Effect | None:
    """Return the effect that reverses this one on any roster, if there is one."""
    match effect:
        case fx.Gold() | fx.Wyrdstone() | fx.Experience() | fx.MarkTrack():
            return effect.but(amount=-effect.amount)
        case fx.Equip():
            return fx.Unequip(warrior=effect.warrior, gear=effect.gear)
        case fx.Unequip():
            return fx.Equip(warrior=effect.warrior, gear=effect.gear)
        case fx.Gain():
            return fx.Lose(warrior=effect.warrior, trait=effect.trait)
        case fx.Lose():
            return fx.Gain(warrior=effect.warrior, trait=effect.trait)
    return None


def _reverse_line(context: StepContext, changes: Sequence[RecordedEffect]) -> None:
    with context.on_behalf_of(changes[0].warband):
        for change in changes:
            if gone := change.departure:
                who = gone.warrior.name
                context.do(f"{who} comes back (was: {gone.fate})", return_of(gone, context.roster))
        effects = (reversal(each, context.roster, context.history) for each in reversed(changes))
        apply_what_fits(context, f"Taken back: {changes[0].line.text}", filter(None, effects))


def return_of(gone: Departure, roster: Roster) -> Effect:
    """Henchmen rejoin their group, or found it anew if it was wiped out or promoted."""
    present = roster.find(gone.warrior.id)
    if present and present.rank is gone.warrior.rank is Rank.HENCHMAN:
        return fx.Reinforce(warrior=present.id, count=gone.warrior.count)
    return fx.Join(warrior=gone.warrior.but(id=roster.next_id) if present else gone.warrior)


def reversal(change: RecordedEffect, roster: Roster, history: WarbandHistory) -> Effect | None:
    """Return the effect that takes a change back on that roster. For a `Leave`, see `return_of`."""
    effect, warrior_id = change.effect, warrior_of(change.effect)
    warrior, holder = roster.find(warrior_id or ""), roster.holder(warrior_id)
    if holder is None:
        return None
    match effect:
        case fx.Gain(trait=trait):
            # A timed condition may have run down since it was gained.
            held = (each for each in holder.traits if each.but(battles=trait.battles) == trait)
            return next((fx.Lose(warrior=warrior_id, trait=each) for each in held), None)
        case fx.Join(warrior=recruit):
            return fx.Leave(warrior=recruit.id, fate="never joined", count=1, mourned=False)
        case fx.Reinforce(warrior=group, count=count):
            return fx.Leave(warrior=group, fate="never joined", count=count, mourned=False)
        case fx.Advance() if warrior and effect.characteristic in warrior.advances:
            advances = list(reversed(warrior.advances))
            advances.remove(effect.characteristic)
            return fx.Amend(warrior=warrior.id, field="advances", value=tuple(reversed(advances)))
        case fx.MissGames() if games := _still_to_miss(change, effect, history):
            return effect.but(games=-games)
        case fx.Amend(field="skill_lists") if warrior and change.warband == history.warband:
            then = history.roster_before(change.entry).find(warrior.id)
            return effect.but(value=then.skill_lists) if then else None
    return _opposite(effect)


def _still_to_miss(change: RecordedEffect, miss: fx.MissGames, history: WarbandHistory) -> int:
    """A game that he has sat out since cannot be given back."""
    if miss.games < 0:
        return miss.games
    later = (each.effect for each in history.changes if each.entry.number > change.entry.number)
    missed = (e.games for e in later if isinstance(e, fx.MissGames) and e.warrior == miss.warrior)
    return max(0, miss.games + sum(games for games in missed if games < 0))


def _restore_command(context: StepContext, left: RecordedEffect, gone: Departure) -> None:
    """A leader who comes back leads again. Anyone who may lead brings back a disbanded warband."""
    if gone.warrior.rank is not Rank.HERO or not context.roster.find(gone.warrior.id):
        return
    hero = gone.warrior
    succession = _succession(context, left.entry)
    if context.history.roster_before(left.entry).leader == hero.id:
        if context.roster.leader != hero.id and not _is_outranked(context, hero.id):
            context.do(f"{hero.name} takes command again", fx.Lead(warrior=hero.id))
        take_back(context, succession or _later_succession(context, left))
    elif _is_disbanding(succession) and context.sheet(hero.id).tally(MAY_LEAD, base=1):
        take_back(context, succession)


def _is_outranked(context: StepContext, hero_id: str) -> bool:
    """Say whether today's leader is of the leader's own type, while the hero was only an heir."""
    born_leaders = {s.warrior.id for s in context.band.sheets if s.type and s.type.leader}
    return context.roster.leader in born_leaders and hero_id not in born_leaders


def _later_succession(context: StepContext, left: RecordedEffect) -> list[RecordedEffect]:
    """The roll-off for an heir may have been left to the player, who made it in a later entry."""
    history = context.history
    later = (e for e in history.of_battle(left.entry.battle) if e.number > left.entry.number)
    return next(filter(None, (_succession(context, entry) for entry in later)), [])


def _is_disbanding(changes: Iterable[RecordedEffect]) -> bool:
    return any(change.departure and change.departure.fate == DISBANDED for change in changes)


def _succession(context: StepContext, entry: RecordEntry) -> list[RecordedEffect]:
    """Return those of an entry's changes that disbanded the warband, or came with a new leader."""
    own = context.history.remaining_on(entry, context.history.warband)
    if ending := next((change for change in own if _is_disbanding([change])), None):
        return [change for change in own if change.line is ending.line]
    due = (each for each in context.rules.all(CONSEQUENCE) if each.at is Occasion.SUCCESSION)
    refs = {verb.give for each in due for verb in walk(each.verbs) if isinstance(verb, Give)}
    since = dropwhile(lambda change: not isinstance(change.effect, fx.Lead), own)
    return [
        change
        for change in since
        if isinstance(effect := change.effect, fx.Lead)
        or (isinstance(effect, fx.Gain) and effect.trait.ref in refs)
    ]


def take_back_advance(context: StepContext, warrior_id: str) -> None:
    """Take back his last advance, since he has lost the experience that brought it."""
    name = context.name(warrior_id)
    for change in reversed(context.history.changes):
        if warrior_of(change.effect) != warrior_id or context.is_reversed(change.key):
            continue
        what = _advance_in(context, change, warrior_id)
        if what and (loss := reversal(change, context.roster, context.history)):
            context.mark_reversed(change.key)
            context.do(f"{name} loses the last advance, {what}", loss)
            return
    context.do(f"{name} has one advance too many: take it off the roster by hand")


def _advance_in(context: StepContext, change: RecordedEffect, warrior_id: str) -> str:
    """Name the advance that a change gave. Return an empty string if no advance roll led to it."""
    rolls = (line.answered.key for line in change.entry.lines if line.answered)
    if f"advance/{warrior_id}" in rolls:
        match change.effect:
            case fx.Advance(characteristic=name):
                return f"+1 {name}"
            case fx.Gain(trait=trait) if trait.kind in ("skill", "spell"):
                return held_name(context.rules, trait)
    return ""
