"""What the verbs that give and take traits, items, terms and command do in a battle."""

from collections.abc import Iterator
from dataclasses import replace

from wyrdhouse.battle import terms
from wyrdhouse.battle.bands import EVERYONES_SIGHT
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.model import THE_BATTLE, THIS_TURN, Model, TimedTrait
from wyrdhouse.combat.fighter import BOOSTED
from wyrdhouse.combat.hands import main_weapon
from wyrdhouse.combat.terms import DROPPED_MAIN, PRAYER, ROUND_MARKS, SOBERED, STUPEFIED, UNLOADED
from wyrdhouse.dice import Option
from wyrdhouse.rules import Term
from wyrdhouse.rules.language import battle_effects, effects
from wyrdhouse.rules.language.fields import ONE, Duration, Ends
from wyrdhouse.warband.dearest import dearest_item
from wyrdhouse.warband.effects import Amend, Effect, Equip, Gain, Lose, Unequip
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.profile import CHARACTERISTICS, STATS
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster, Warrior
from wyrdhouse.warband.terms import LEADER
from wyrdhouse.warband.traits import CONDITION, Spell
from wyrdhouse.warband.wording import name_of

_ENDED_BY_THE_GAME = ROUND_MARKS.union(
    term.id for term in (terms.HIDDEN, terms.FLEEING, STUPEFIED, SOBERED, UNLOADED, DROPPED_MAIN)
)


def is_lasting(scope: GameScope, duration: Duration | None) -> bool:
    """Tell whether it outlasts this battle, and so goes on a roster. A guest has none."""
    if duration is None or (isinstance(scope.to, Model) and scope.to.guest):
        return False
    return duration.ends is Ends.NEVER or (duration.ends is Ends.BATTLE and duration.times != ONE)


def _how_long(duration: Duration | None) -> str:
    if duration is None:
        return ""
    if duration.times != ONE:
        return f" for {duration}"
    return {
        Ends.ROUND: " for this round",
        Ends.TURN: " for this turn",
        Ends.HIS_NEXT_TURN: " until his next turn",
        Ends.HIS_TURN: " to the end of his next turn",
        Ends.GIVERS_NEXT_TURN: " until the giver's next turn",
        Ends.GIVERS_NEXT_SHOOTING: " until the giver's next shooting phase",
        Ends.NEVER: " for good",
    }.get(duration.ends, "")


def roster_holders(scope: GameScope) -> Iterator[tuple[str, str | None, Roster | Warrior]]:
    """Yield the side, the warrior's id if it is one, and the record of whoever is `to`."""
    bands, to = scope.game.bands, scope.to
    if not isinstance(to, Model):
        yield from ((side.id, None, bands[side.id].roster) for side in scope.sides_of(to))
    elif not to.guest and (warrior := bands[to.warband].roster.find(to.warrior)):
        yield to.warband, warrior.id, warrior


def give(scope: GameScope, verb: effects.Give) -> None:
    number = 0 if scope.is_banned(verb.give) else scope.how_many(verb.number, text="how many?")
    if number < 1:
        return
    if not (verb.quiet or verb.boost):
        name = name_of(scope.game.rules, verb.give) + f" ×{number}" * (number > 1)
        scope.tell(f"gains {name}{_how_long(verb.until)}")
    if verb.until and is_lasting(scope, verb.until):
        _give_on_the_roster(scope, verb, verb.until, number)
    else:
        for model in scope.models_of(scope.to):
            _give_for_now(scope, verb, model, number)


def _give_for_now(scope: GameScope, verb: effects.Give, model: Model, number: int) -> None:
    game, ref, until = scope.game, verb.give, scope.until(verb.until, model)
    giver = next((each for each in (scope.holder, scope.he) if isinstance(each, Model)), None)
    if model.lacks.pop(ref, None):
        game.bands.refit(model)
    if verb.boost:
        if not verb.stacks:
            game.take(model, ref)
        if boosts := boosts_of(scope, verb, model):
            game.give(model, ref, until, giver, boosts)
        return
    given = [each for each in model.timed if each.held.ref == ref and not each.from_aura]
    is_his_own = any(trait.ref == ref for trait in model.fighter.sheet.trait_set.traits)
    if verb.stacks or not (given or is_his_own):
        for _ in range(number):
            game.give(model, ref, until, giver)
    else:
        renewed = [each for each in given if each.until != THE_BATTLE]
        model.timed = tuple(t._replace(until=until) if t in renewed else t for t in model.timed)


def boosts_of(scope: GameScope, verb: effects.Give, model: Model) -> dict[str, int]:
    """Work out what a gift adds to his characteristics, and tell the players."""
    had = {stat for each in model.timed if each.held.ref == verb.give for stat, _ in each.boosts}
    stats = list(verb.boost)
    if verb.pick:
        left, stats = [stat for stat in stats if stat not in had], []
        for _ in range(min(len(left), scope.amount(verb.pick, text="how many?"))):
            options = [Option(s, f"{s}: {verb.boost[s]}", s) for s in left if s not in stats]
            stats.append(scope.choose(scope.why("pick", "which does he gain?"), options))
    boosts = {stat: scope.amount(verb.boost[stat], text=stat) for stat in stats}
    if boosts:
        scope.tell("has " + ", ".join(f"{amount:+} {stat}" for stat, amount in boosts.items()))
    return boosts


def _give_on_the_roster(scope: GameScope, verb: effects.Give, lasts: Duration, number: int) -> None:
    entry, changes = scope.entry(verb.give), list[Effect]()
    # A roster counts the battles after this one.
    battles = None if lasts.ends is Ends.NEVER else scope.amount(lasts.times, text="how long?") - 1
    if battles is not None and battles < 1:
        for model in scope.models_of(scope.to):
            _give_for_now(scope, verb.but(until=None), model, number)
        return
    for side, warrior, holder in roster_holders(scope):
        if isinstance(entry, Item) and battles is None:
            changes = [Equip(warrior=warrior, gear=Gear(item=entry.id))] * number
        else:
            had = [] if verb.stacks else [held for held in holder.traits if held.ref == verb.give]
            if any(held.battles is held.turns is None for held in had):
                continue
            held = HeldTrait(ref=verb.give, battles=battles)
            changes = [Lose(warrior=warrior, trait=each) for each in had]
            changes += [Gain(warrior=warrior, trait=held)] * number
        scope.game.change(side, *changes)


def _take_dearest(scope: GameScope, verb: effects.Take) -> None:
    for side in scope.sides_of(scope.to):
        if found := dearest_item(scope.game.bands[side.id]):
            members = scope.game.models.members(side.id)
            for model in (m for m in members if m.warrior == found.warrior and not m.guest):
                take(replace(scope, to=model), verb.but(take=found.gear.refs[0]))


def take(scope: GameScope, verb: effects.Take) -> None:
    if verb.take == effects.DEAREST_ITEM:
        _take_dearest(scope, verb)
        return
    if verb.take == effects.MAIN_WEAPON:
        for model in scope.models_of(scope.to):
            if weapon := main_weapon(model.effective.wielded):
                take(replace(scope, to=model), verb.but(take=weapon.ref))
        return
    game, ref, lasts = scope.game, verb.take, is_lasting(scope, verb.until)
    models = [model for model in scope.models_of(scope.to) if _has(model, ref)]
    if models and not verb.quiet:
        scope.tell(f"loses {name_of(game.rules, ref)}{_how_long(verb.until)}")
    for side, warrior, holder in roster_holders(scope) if lasts else ():
        gear = holder.stash if isinstance(holder, Roster) else holder.equipment
        # Its place among his weapons must stand until the battle is over.
        lost = [Unequip(warrior=warrior, gear=each) for each in gear if each.refs[0] == ref]
        game.sides[side].afterwards += tuple(
            each for each in lost[:1] if each not in game.sides[side].afterwards
        )
        if traits := [Lose(warrior=warrior, trait=t) for t in holder.traits if t.ref == ref]:
            game.change(side, *traits)
    for model in models:
        game.take(model, ref)
        if _has(model, ref):
            model.lacks[ref] = scope.until(verb.until, model)
            game.bands.refit(model)


def _has(model: Model, ref: str) -> bool:
    return any(each.ref == ref for each in model.fighter.person.traits) or any(
        each.ref == ref for each in model.fighter.carried
    )


def boost(scope: GameScope, verb: effects.Boost) -> None:
    amounts = {stat: scope.amount(amount, text=stat) for stat, amount in verb.boost.items()}
    words = ", ".join(f"{amount:+} {stat}" for stat, amount in amounts.items())
    scope.tell(f"has {words}{_how_long(verb.until)}")
    is_for_good = isinstance(scope.to, Model) and verb.until and verb.until.ends is Ends.NEVER
    for side, _, holder in roster_holders(scope) if is_for_good else ():
        if isinstance(holder, Warrior):
            lasting = [amounts.pop(name, 0) for name in CHARACTERISTICS]
            scope.game.change(side, _with_profile(scope, side, holder, lasting))
    for model in scope.models_of(scope.to) if amounts else ():
        held = HeldTrait(ref=BOOSTED, note=words)
        scope.game.give(model, held, scope.until(verb.until, model), boosts=amounts)


def limit_sight(scope: GameScope, verb: battle_effects.LimitSight) -> None:
    game, inches = scope.game, max(0, scope.amount(verb.sight, text="inches of sight"))
    if is_for_all := scope.to is game.progress:
        EVERYONES_SIGHT.set(game.progress, inches)
    for model in game.models.values() if is_for_all else scope.models_of(scope.to):
        model.sight = inches
    scope.tell(f'can see {inches}"')


def _with_profile(scope: GameScope, side: str, warrior: Warrior, changes: list[int]) -> Effect:
    """Return the change to the profile that he has before his advances."""
    trained = scope.game.bands[side].sheet(warrior.id).trained
    values = (
        max(0, trained.of(name) - warrior.advances.count(name) + change)
        for name, change in zip(CHARACTERISTICS, changes, strict=True)
    )
    return Amend(warrior=warrior.id, field="profile", value=" ".join(map(str, values)))


def roll_profile(scope: GameScope, verb: battle_effects.RollProfile, model: Model) -> None:
    sheet, ref = model.fighter.sheet, CONDITION.ref(verb.held_as)
    scores = {
        name: scope.dice.roll(roll, scope.why("", STATS[name].meaning))
        for name, roll in sheet.rolled.items()
        if name in verb.roll_profile
    }
    if scores:
        scope.game.take(model, ref)
        scope.game.give(model, ref, boosts={n: s - sheet.trained.of(n) for n, s in scores.items()})
        told = ", ".join(f"{name} {score}" for name, score in scores.items())
        scope.game.say("rolled", f"{model.name} rolls {told}.", model)


def dispelled(scope: GameScope, verb: battle_effects.Dispel, model: Model) -> list[TimedTrait]:
    """Return what he has from the spells that the verb would end."""
    spells = ((each, scope.entry(each.held.about)) for each in model.timed if each.held.about)
    return [
        timed
        for timed, spell in spells
        if isinstance(spell, Spell)
        and verb.dispel in ("all", "prayers" if PRAYER.id in spell.tags else "spells")
    ]


def dispel(scope: GameScope, verb: battle_effects.Dispel, model: Model) -> None:
    for timed in dispelled(scope, verb, model):
        if timed in model.timed:
            spell = name_of(scope.game.rules, timed.held.about)
            scope.game.say("spell-ends", f"{spell} ends for {model.name}.", model)
            scope.game.take(model, timed)


def set_term(scope: GameScope, verb: battle_effects.SetTerm) -> None:
    usual = None if verb.mark in _ENDED_BY_THE_GAME else THIS_TURN
    for model in scope.models_of(scope.to):
        model.mark(Term(verb.mark, ""), scope.until(verb.until, model) if verb.until else usual)
    if not verb.quiet:
        scope.tell(f"{_AS_MARKED[verb.mark]}{_how_long(verb.until)}")


def clear_term(scope: GameScope, verb: battle_effects.ClearTerm) -> None:
    term = Term(verb.unmark, "")
    models = [model for model in scope.models_of(scope.to) if model.marked(term)]
    for model in models:
        model.unmark(term)
    if models and not verb.quiet:
        scope.tell(f"no longer {_AS_MARKED[verb.unmark]}")


_AS_MARKED: dict[battle_effects.Mark, str] = {
    "move-spent": "counts as having had his move",
    "shot-spent": "counts as having had his shot",
    "moved": "counts as having moved",
    "ran": "counts as having run",
    "stood-up": "counts as having just stood up",
    "changed-seat": "counts as having mounted or dismounted",
    "failed-charge": "counts as having failed a charge",
    "charging": "counts as charging",
    "charged": "counts as charged",
    "diving": "counts as making a diving charge",
    "first-round": "fights as in the first round",
    "afraid": "fights in fear",
    "dazed": "loses this round's attacks",
    "hidden": "counts as hidden",
    "fleeing": "counts as fleeing",
    "stupefied": "counts as having failed a stupidity test",
    "sobered": "counts as having lost his frenzy",
    "unloaded": "has to reload",
    "dropped-weapon": "drops his weapon",
    "was-hit": "has used his save against the first hit",
}


def take_command(scope: GameScope, verb: effects.TakeCommand, model: Model) -> None:
    bands = scope.game.bands
    if (former := bands.leader(model.warband)) is model:
        return
    if former:
        former.unmark(LEADER)
        former.lacks[LEADER.id] = THE_BATTLE
        bands.refit(former)
    model.mark(LEADER)
    scope.tell("takes command")
