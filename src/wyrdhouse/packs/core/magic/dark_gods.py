"""The rituals of Tchar, Onogal and Shornaal, where data cannot describe them."""

from wyrdhouse.battle import triggers
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import become
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.triggers import AttackEvent, Event, InjuryEvent, TraitEvent
from wyrdhouse.campaign.charts import at_random, chart_for
from wyrdhouse.campaign.injuries import INJURY_CHART, INJURY_ROLLS, Casualty
from wyrdhouse.campaign.outcomes import OUTCOME, Outcome
from wyrdhouse.combat import roll_injury
from wyrdhouse.combat.terms import PRAYER
from wyrdhouse.dice import D3, Option, Roll
from wyrdhouse.packs.core.magic.effects import harm_with_spell
from wyrdhouse.packs.core.magic.enchantments import InPlay, dispel, enchant, in_play
from wyrdhouse.packs.core.magic.motion import conjure
from wyrdhouse.packs.core.magic.special_spells import choose_gains
from wyrdhouse.packs.core.magic.spell_cast import SpellCast, SpellHandler
from wyrdhouse.warband.effects import Experience
from wyrdhouse.warband.spell_effects import SpellEffect
from wyrdhouse.warband.traits import SPELL

GREATEST_WRATH = 10
EXPERIENCE_FOR_A_GAIN = 10
LEAST_LEADERSHIP = 2

_REWARD = "condition.tchars-reward"
_BOUND = "condition.bound-daemon"
_VOICES = "condition.hearing-voices"
_FATE = "fate-rolled"


def _experience(model: Model) -> int:
    return model.fighter.sheet.warrior.experience


def _is_fighting(casting: SpellCast, model: Model) -> bool:
    return any(foe.standing for foe in casting.game.models.foes(model))


# Tchar


@triggers.BATTLE_ENDS.handler
def reap_the_blessing(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if model.presence is not Presence.FALLEN and not model.guest:
        gain = event.dice.roll(D3, event.why("blessing", "experience from Tchar"))
        game.sides[model.warband].afterwards += (Experience(warrior=model.warrior, amount=gain),)
        game.say("spell", f"Tchar grants {model.name} {gain} experience.", model)


def _is_spell(each: InPlay) -> bool:
    return PRAYER.id not in each.spell.tags


def _dispel(casting: SpellCast, _: Model) -> bool:
    dispel(casting.game, _is_spell)
    return True


def _worth_of_dispelling(casting: SpellCast, caster: Model) -> float:
    spells = filter(_is_spell, in_play(casting.game))
    return sum(-0.2 if each.caster.side == caster.side else 0.2 for each in spells)


DISPEL = SpellHandler(_dispel, _worth_of_dispelling)


def _foresee(casting: SpellCast, caster: Model) -> bool:
    game = casting.game
    sides = [Option(s.id, s.name, s) for s in game.sides.values() if s.id != caster.side]
    side = game.choose(caster.side, casting.why("spell-target", "which warband?"), sides, caster)
    if heroes := [model for model in game.models.members(side.id) if "hero" in model.facts]:
        hero = at_random(casting.dice, heroes, casting.why("foresight", "which Hero"))
        if "is.caster" in hero.facts:
            casting.say(f"{hero.name} has magic of his own, and is not kept away.", hero)
        elif not casting.is_warded(hero):
            game.give(hero, "condition.kept-away")
            game.models.remove(hero, Presence.LEFT)
            side.absent += (hero.warrior,)
            casting.say(f"{hero.name} misses the battle.", hero)
    return True


FORESIGHT = SpellHandler(_foresee, lambda *_: 1)


def _wrath(casting: SpellCast, model: Model) -> bool:
    lead = _experience(casting.caster) - _experience(model)
    if lead:
        bolt = SpellEffect(hits=Roll(0, plus=1), strength=min(GREATEST_WRATH, abs(lead)))
        harm_with_spell(casting, bolt, model if lead > 0 else casting.caster)
    else:
        casting.say("They are evenly matched, and nothing comes of it.")
    return True


def _worth_of_wrath(casting: SpellCast, model: Model) -> float:
    return 0.07 * min(6, _experience(casting.caster) - _experience(model))


WRATH = SpellHandler(_wrath, _worth_of_wrath)


def _reward(casting: SpellCast, model: Model) -> bool:
    if gains := _experience(model) // EXPERIENCE_FOR_A_GAIN:
        enchant(
            casting, model, casting.spell.enchantment(_REWARD), choose_gains(casting, model, gains)
        )
    return True


def _worth_of_reward(casting: SpellCast, model: Model) -> float:
    return 0.15 * (_experience(model) // EXPERIENCE_FOR_A_GAIN) * _is_fighting(casting, model)


REWARD = SpellHandler(_reward, _worth_of_reward)


@triggers.TRAIT_ENDS.handler
def pay_for_the_reward(event: TraitEvent) -> None:
    """He rolls for injury if the Wound that he was lent is the last that he has."""
    game, model = event.game, event.model
    lent = any(t.held.ref == _REWARD and "W" in dict(t.boosts) for t in model.timed)
    is_last = model.present and model.state.wounds == 1
    if event.trait == _REWARD and lent and is_last and not game.over:
        become(game, model, roll_injury(event.dice, model.fighter, model.state))


# Daemons in place of the dead


def _is_death(outcome: Outcome) -> bool:
    return bool(outcome.leaves) or any(map(_is_death, outcome.each))


def _dies(casting: SpellCast, model: Model) -> bool:
    """Roll his injury now. The report keeps the dice, so that the result stands."""
    game = casting.game
    found = chart_for(game.rules.all(INJURY_CHART), model.facts)
    if model.guest or not (found and found.chart):
        return False
    roll = found.chart.roll
    faces = game.dice_of(model).throw(roll, casting.why("fate", f"{model.name}'s injury roll"))
    game.note(_FATE, model, amount=int("".join(map(str, faces))))
    dies = _is_death(game.rules.get(OUTCOME, found.chart.table.read(roll.total(faces))).does)
    casting.say(f"{model.name} {'dies' if dies else 'clings to life'}.", model)
    return dies


@INJURY_ROLLS.handler_at(-10)
def keep_his_fate(hurt: Casualty, models: int) -> int:
    """Those whose injuries were rolled in the battle suffer them, and roll no more."""
    fates = list(hurt.context.report.about(hurt.context.who(hurt.warrior), _FATE))[:models]
    for fate in fates:
        hurt.suffer(hurt.read(tuple(map(int, str(fate.amount)))))
    return models - len(fates)


def _replace_with(casting: SpellCast, dead: Model, type_id: str) -> None:
    game, daemon = casting.game, conjure(casting, type_id)
    text = f"{daemon.name} bursts from the body of {dead.name}."
    game.space.place_near(daemon, dead, 0, "appear", text)
    enchant(casting, daemon, casting.spell.enchantment(_BOUND))


def _enslave(casting: SpellCast, model: Model) -> bool:
    if _dies(casting, model):
        _replace_with(casting, model, "horror-of-tzeentch")
    return True


ENSLAVE = SpellHandler(_enslave, lambda *_: 0)


@triggers.FALLEN.handler
def rot_into_a_daemon(event: InjuryEvent) -> None:
    game, model, killer = event.game, event.model, event.attacker
    touches = (each for each in model.timed if each.held.ref == "condition.touch-of-onogal")
    if killer is None or killer.id not in (each.source for each in touches):
        return
    casting = SpellCast(game, killer, game.rules.get(SPELL, "touch-of-onogal"), model)
    has_one = any(e.caster is killer and e.timed.held.ref == _BOUND for e in in_play(game))
    if _dies(casting, model) and not has_one:
        _replace_with(casting, model, "plague-bearer")


@triggers.TRAIT_ENDS.handler
def vanish(event: TraitEvent) -> None:
    game, model = event.game, event.model
    if event.trait == _BOUND and model.present and not game.over:
        game.models.remove(model, Presence.LEFT)
        game.say("vanish", f"{model.name} vanishes.", model)


# Shornaal


def _torment_by(caster: Model, each: InPlay) -> bool:
    return each.caster is caster and each.spell.id == "endless-torment"


@triggers.TURN_BEGINS.handler
def writhe(event: Event[Game]) -> None:
    game, model = event.game, event.model
    source = next(t.source for t in model.timed if t.held.ref == "condition.tormented")
    state = roll_injury(event.dice, model.fighter, model.state, -1)
    game.say("spell", f"{model.name} writhes in torment.", model)
    become(game, model, state, game.models[source] if source else None)


@triggers.TURN_BEGINS.handler
def go_on_tormenting(event: Event[Game]) -> None:
    game, model = event.game, event.model
    has_victim = any(_torment_by(model, e) and e.holder is not model for e in in_play(game))
    why = event.why("torment", "go on with the Endless Torment?")
    if not (has_victim and game.confirm(model.side, why, model, usual=not model.foes)):
        dispel(game, lambda each: _torment_by(model, each))


@triggers.IS_ATTACKED.handler
def break_the_trance(event: AttackEvent) -> None:
    if event.attacker and event.attacker.id in event.model.foes:
        dispel(event.game, lambda each: _torment_by(event.model, each))


def _voices(casting: SpellCast, model: Model) -> bool:
    casting.game.take(model, _VOICES)
    rolled = casting.dice.roll(Roll(1, 3, plus=1), casting.why("voices", "Ld lost"))
    lost = max(0, min(rolled, model.characteristic("Ld") - LEAST_LEADERSHIP))
    casting.say(f"{model.name} loses {lost} Ld.", model)
    enchant(casting, model, casting.spell.enchantment(_VOICES), {"Ld": -lost})
    return True


def _worth_of_voices(_: SpellCast, model: Model) -> float:
    return 0 if model.held(_VOICES) else 0.15 if "leader" in model.facts else 0.03


VOICES = SpellHandler(_voices, _worth_of_voices)
