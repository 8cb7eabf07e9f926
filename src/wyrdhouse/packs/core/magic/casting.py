"""Casting: the action, and the spells that come before the battle."""

from collections.abc import Iterator

from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind, Forecast, Refusal
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.orders import give_orders
from wyrdhouse.battle.triggers import CastingEvent, Event
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import Fighter, State, cast
from wyrdhouse.combat.check_dice import casting_dice
from wyrdhouse.combat.procedures import rules_behind
from wyrdhouse.combat.spells import spell_facts
from wyrdhouse.combat.stats import CANNOT_CAST, CASTING_ROLL
from wyrdhouse.combat.terms import PRAYER
from wyrdhouse.dice import Enumerator
from wyrdhouse.packs.core.battle.hiding import STAYS_HIDDEN, reveal
from wyrdhouse.packs.core.magic.enchantments import casting_roll
from wyrdhouse.packs.core.magic.scope import SpellScope, work
from wyrdhouse.packs.core.magic.spell_cast import SpellCast, handler_of
from wyrdhouse.packs.core.magic.targets import is_near_a_wall, is_spared, targets_in_range
from wyrdhouse.rules import Flag
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.language.verb import Prospect
from wyrdhouse.warband.training import mastery
from wyrdhouse.warband.traits import SPELL, Spell

REBOUNDS = Flag("spell-rebounds", "A spell that he fails to cast takes effect on himself")

TIMES_CAST = Variable("{}", 0, "The times that he has cast the spell with that ref")


def spells_of(model: Model, *, before_battle: bool = False) -> list[Spell]:
    """Return the spells of his that act in a battle, whether on his roster or gained in it."""
    known = dict.fromkeys(t for t in model.fighter.person.traits if isinstance(t, Spell))
    return [spell for spell in known if spell.verbs and spell.before_battle == before_battle]


def casting_ban(model: Model, spell: Spell) -> Refusal | None:
    """Return what keeps him from casting such a spell at all, as armour does."""
    if ban := model.tally(CANNOT_CAST, spell_facts(spell)):
        label, rule = Refusal.by(ban)
        return Refusal(f"{label} keeps him from casting", rule)
    return None


def casting_refusal(model: Model, spell: Spell) -> Refusal | None:
    if ban := casting_ban(model, spell):
        return ban
    rule = model.fighter.rules.source(spell.ref)
    if spell.once and TIMES_CAST.of(spell.ref).get(model):
        return Refusal(f"{spell.name} works only once in a battle", rule)
    if not spell.cast_when.holds(model.facts):
        return Refusal(f"{spell.name} needs him to be {spell.cast_when}", rule)
    return None


def attempt_spell(game: Game, caster: Model, spell: Spell, target: Model | None = None) -> bool:
    """Roll to cast, carry out all that follows, and return whether the spell was cast.

    It runs on either kind of table, and takes the target on trust.
    """
    if not spell.before_battle:
        caster.mark(terms.SHOT_SPENT, THIS_TURN)
    if not caster.value(STAYS_HIDDEN, spell_facts(spell)):
        reveal(game, caster)
    casting = SpellCast(game, caster, spell, target)
    is_cast, score = casting_roll(casting)
    _tell(casting, is_cast)
    if is_cast:
        TIMES_CAST.of(spell.ref).add(caster, 1)
        if is_unopposed(game, caster, spell):
            work(casting)
        # This comes last, since what the fact brings may take him off the table.
        game.note("spell-cast", caster, about=spell.ref)
    outcome = triggers.CASTS if is_cast else triggers.FAILS_TO_CAST
    game.fire(outcome, caster, target, spell.ref, score)
    if not is_cast and caster.present and caster.value(REBOUNDS):
        work(SpellCast(game, caster, spell, caster if spell.target else None))
    return is_cast


def is_unopposed(game: Game, caster: Model, spell: Spell) -> bool:
    """Let each enemy's rules stop a spell that has been cast, and return whether none does."""
    enemies, difficulty = game.models.enemies(caster), spell.difficulty or 0
    events = (CastingEvent(game, each, caster, spell.ref, difficulty) for each in enemies)
    return all(game.allows(triggers.ENEMY_CASTS, event) for event in events)


def _tell(casting: SpellCast, is_cast: bool) -> None:
    game, caster, spell, target = casting.game, casting.caster, casting.spell, casting.target
    if PRAYER.id in spell.tags:
        deed = f"calls on {spell.name}" if is_cast else f"prays in vain for {spell.name}"
    else:
        deed = f"casts {spell.name}" if is_cast else f"fails to cast {spell.name}"
    if is_cast and target and target is not caster:
        deed += f" {'on' if target.side == caster.side else 'at'} {target.name}"
    rules = [game.rules.source(f"{spell.ref}.{field}") for field in ("difficulty", "effects", "do")]
    rules += [part.rule for part in caster.tally(CASTING_ROLL, casting.facts).parts]
    rules += rules_behind(game.rules, casting_dice(game.rules, caster.facts | casting.facts).ref)
    kind = "cast" if is_cast else "failed-cast"
    stop = "" if deed.endswith("!") else "."
    game.say(kind, f"{caster.name} {deed}{stop}", caster, target, rules=rules)


@per_ruleset(64)
def _is_cast(who: Fighter, state: State, spell: Spell, easier: int, facts: frozenset[str]) -> float:
    return Enumerator().odds(cast, who, state, spell, easier, facts).get(True, 0.0)


def _forecast(casting: SpellCast) -> Forecast:
    caster, spell = casting.caster, casting.spell
    easier = mastery(caster.fighter.sheet, spell)
    handlers = (handler_of(effect.run) for effect in spell.effects if effect.run)
    if casting.target and is_spared(casting.game, spell.target, casting.target):
        return Forecast(0)
    return Forecast(
        _is_cast(caster.fighter, caster.state, spell, easier, casting.facts),
        worth=sum(each.worth(casting, casting.target or caster) for each in handlers),
        prospect=Prospect(spell.verbs, SpellScope.of(casting)),
    )


def _offer(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    for spell in spells_of(model):
        action = Action(kind, model, using=spell.id, detail=spell.name)
        if refusal := casting_refusal(model, spell):
            yield action._replace(refusal=refusal)
            continue
        if spell.near_a_wall and not is_near_a_wall(battle, model, spell.near_a_wall):
            too_far = f'He must be within {spell.near_a_wall:g}" of a wall'
            yield action.refused(too_far, battle.rules.source(spell.ref))
            continue
        ways: list[tuple[Model | None, str]] = []
        if spell.target:
            ways += targets_in_range(battle, model, spell, spell.target, kind.id)
        if spell.target is None or spell.target.optional:
            ways.append((None, ""))
        for target, objection in ways:
            aimed = action._replace(target=target)
            if objection:
                yield aimed.refused(objection, battle.rules.source(f"{spell.ref}.target"))
            else:
                yield aimed._replace(forecast=_forecast(SpellCast(battle, model, spell, target)))


def _perform(battle: Battle, action: Action) -> None:
    """A reaction that unmarks `shot-spent` gives him another casting."""
    model = action.model
    attempt_spell(battle, model, battle.rules.get(SPELL, action.using), action.target)
    if model.standing and not model.marked(terms.SHOT_SPENT):
        give_orders(battle, model.side, action.kind.stage, [model])


CAST = ActionHandler(_offer, _perform)


@triggers.BATTLE_BEGINS.handler
def cast_beforehand(event: Event[Game]) -> None:
    game, model = event.game, event.model
    for spell in spells_of(model, before_battle=True):
        if model.present and not casting_refusal(model, spell):
            casting = SpellCast(game, model, spell)
            is_wise = not spells_of(model) or all(each.worth > 0 for each in spell.effects)
            why = casting.why("cast-beforehand", f"does {model.name} cast it?")
            if game.confirm(model.side, why, model, usual=is_wise):
                attempt_spell(game, model, spell)
