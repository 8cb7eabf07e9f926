"""Close combat on the table: who fights whom. The blows themselves are `combat`'s."""

from collections.abc import Sequence
from typing import NamedTuple

from wyrdhouse.battle import triggers
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import counted, fire_attacked, hurt
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.rerolls import attack_dice
from wyrdhouse.battle.terms import FAILED_CHARGE
from wyrdhouse.battle.triggers import ChargedEvent, ChargeEvent, Event
from wyrdhouse.battle.turns import close_round
from wyrdhouse.battle.view import AttackChoice
from wyrdhouse.combat import (
    OUT_OF_ACTION,
    EngagedFighter,
    Fighter,
    State,
    Strike,
    fight_round,
    stats,
    terms,
)
from wyrdhouse.combat.attacks import attack_routine
from wyrdhouse.combat.blow import LandedHit
from wyrdhouse.combat.marks import reads_whose_turn
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.strike import StrikePlan, free_strike, plan_free_strike
from wyrdhouse.dice import Dice, Option, RollLabel
from wyrdhouse.rules import Flag, Hook, Stat

SWEEP_RANGE = Stat("sweep-range", "Inches within which a sweeping weapon catches others")
BLIND_CHARGE = Stat("blind-charge", "Inches within which he may charge an enemy whom he cannot see")
WILL_NOT_STRIKE = Flag("will-not-strike", "He strikes no blow at the foe whom `enemy` describes")
DARES_CHARGE = Hook[ChargeEvent[Game], bool](
    "dares-charge", "Whether he goes through with the charge that he has declared on the `target`"
)
LETS_CHARGE = Hook[ChargedEvent[Battle], bool](
    "lets-charge", "Whether a charge on him by the `charger`, which will reach him, goes ahead"
)
PICKS_FOES = Hook[Event[Battle], tuple[Model, ...]](
    "picks-foes", "Those in contact whom he may strike this round"
)


def make_contact(game: Game, charger: Model, target: Model) -> None:
    """Put a charger who has reached his target into close combat."""
    for model in (charger, target):
        if not any(foe.standing for foe in game.models.foes(model)):
            model.mark(terms.FIRST_ROUND)
    charger.mark(terms.CHARGING)
    target.mark(terms.CHARGED)
    game.models.engage(charger, target)
    game.fire(triggers.CHARGES, charger, target)
    if target.present:
        game.fire(triggers.IS_CHARGED, target, charger)


def fail_charge(game: Game, charger: Model, target: Model | None) -> None:
    charger.mark(FAILED_CHARGE, THIS_TURN)
    if charger.present:
        game.fire(triggers.FAILS_CHARGE, charger, target)
    if charger.present and target and target.present:
        game.fire(triggers.ESCAPES_CHARGE, target, charger)


def break_contact(game: Game, charger: Model, target: Model) -> None:
    """Take back a charge that players reported, which turns out not to have reached."""
    game.models.disengage(charger, target)
    for model in (each for each in (charger, target) if not each.foes):
        model.state = model.state.unmarked(*terms.ROUND_MARKS)


def mark_own_turn(game: Game, model: Model) -> None:
    """Mark him for this round if it is his side's turn, and some rule of combat asks."""
    if model.side in game.progress.active and reads_whose_turn(game.rules):
        model.mark(terms.OWN_TURN)


def fight(battle: Battle) -> None:
    engaged = battle.models.combatants()
    battle.fire_for_warbands(triggers.ROUND_BEGINS, engaged, for_battle=bool(engaged))
    for model in engaged:
        mark_own_turn(battle, model)
        battle.fire(triggers.ROUND_BEGINS, model)
    for combat in list(battle.models.combats()):
        if not battle.over:
            fight_one(battle, combat)
    for model in engaged:
        if model.present and not battle.over:
            battle.fire(triggers.ROUND_ENDS, model)
    if not battle.over:
        battle.fire_for_warbands(triggers.ROUND_ENDS, engaged, for_battle=bool(engaged))
    close_round(battle)


def fight_one(battle: Battle, combat: Sequence[Model]) -> None:
    """Fight a round among those models, which must include all their foes."""
    swept = {model: _bystanders(battle, model) for model in combat if model.value(stats.SWEEPS)}
    bystanders = (other for others in swept.values() for other in others)
    models = list(dict.fromkeys([*combat, *bystanders]))
    places = {model: place for place, model in enumerate(models)}

    def declared(model: Model) -> EngagedFighter:
        foes = _targets(battle, model) if model in combat else ()
        return EngagedFighter(
            model.fighter,
            tuple([places[foe] for foe in foes]),
            _divide_attacks(battle, model, foes) if len(foes) > 1 else (),
            tuple([places[other] for other in swept.get(model, ())]),
        )

    engaged = tuple(map(declared, models))

    def states() -> tuple[State, ...]:
        gone = State(0, OUT_OF_ACTION)
        return tuple([m.state if _fights_on(battle, m, combat) else gone for m in models])

    def after(strike: Strike, _: tuple[State, ...]) -> tuple[State, ...]:
        _log_strike(battle, models[strike.by], models[strike.on], strike)
        return states()

    fought = fight_round(
        battle.dice, engaged, states(), players=_Players(battle, models), after=after
    )
    for model, state in zip(models, fought.states, strict=True):
        if model.present and not battle.over and state.idle != model.state.idle:
            model.state = model.state._replace(idle=state.idle)


def _fights_on(battle: Battle, model: Model, combat: Sequence[Model]) -> bool:
    """In the middle of a round, a rule may make him flee, or may end the battle."""
    has_run = model.fleeing and not model.foes and model in combat
    return model.present and not (has_run or battle.over)


class _Players(NamedTuple):
    battle: Battle
    models: Sequence[Model]

    @property
    def fighters(self) -> list[Fighter]:
        return [model.fighter for model in self.models]

    def dice(self, by: int, on: int) -> Dice:
        return attack_dice(self.battle, self.models[by], self.models[on])

    def parrier(self, by: int, on: int, strike_plan: StrikePlan) -> "_Parrier":
        return _Parrier(self.battle, self.models[by], self.models[on], strike_plan)


class _Parrier(NamedTuple):
    """It asks the defender's player whether to parry, and which hit."""

    battle: Battle
    by: Model
    on: Model
    strike_plan: StrikePlan

    def tries(self, hits: int, need: int) -> bool:
        battle, by, on, _ = self
        text = f"{on.name} takes {counted(hits, 'hit')} from {by.name}. Parry, needing {need}?"
        return battle.confirm(on.side, RollLabel(f"try-parry/{on.id}", text), on)

    def picks(self, die: int, beaten: Sequence[LandedHit]) -> LandedHit:
        on = self.on
        why = RollLabel(f"parry-which/{on.id}", f"{on.name} parries with a {die}: which hit?")
        return self.battle.choose(on.side, why, [self._option(hit) for hit in beaten], on)

    def _option(self, hit: LandedHit) -> Option[LandedHit]:
        plans = [plan for plan in self.strike_plan.plans if plan.blow is hit.blow]
        weapons = " or ".join(dict.fromkeys(plan.weapon for plan in plans))
        label = f"{weapons}, which wounds automatically" if hit.wounds_surely else weapons
        scores = ", ".join(f"{each.roll} {each.score}" for each in plans[0].targets[1:])
        place = self.strike_plan.throw.blows.index(hit.blow)
        return Option(f"{place}{'-sure' * hit.wounds_surely}", label, hit, scores)


def _bystanders(battle: Battle, model: Model) -> list[Model]:
    """Return the bystanders in his reach, except those in the half circle behind him."""
    if not model.foes:
        return []
    (x, y, _), ahead = model.at, battle.models[model.foes[0]].at
    return [
        other
        for other in battle.space.within(model, model.value(SWEEP_RANGE), battle.models.present)
        if other is not model and other.id not in model.foes
        if (other.at.x - x) * (ahead.x - x) + (other.at.y - y) * (ahead.y - y) >= 0
    ]


def _will_not_strike(model: Model, foe: Model) -> bool:
    pairing = against(model.effective, foe.effective) | model.gifts_with(foe)
    return model.value(WILL_NOT_STRIKE, pairing) > 0


def _targets(battle: Battle, model: Model) -> Sequence[Model]:
    """Return his foes, beginning with the one whom he means to strike."""
    foes = tuple(foe for foe in battle.models.foes(model) if not _will_not_strike(model, foe))
    foes = battle.apply(PICKS_FOES, model, Event(battle, model), foes)
    if not (model.standing and foes):
        return foes
    if model.value(stats.HAS_SPECIAL_ATTACK):
        label = model.tally(stats.HAS_SPECIAL_ATTACK).parts[0].label
        why = model.why("special-attack", f"use {label}?")
        model.mark_if(terms.SPECIAL_ATTACK, battle.confirm(model.side, why, model))
    open_to_him = [foe for foe in foes if foe.standing] or foes
    if len(open_to_him) == 1:
        return foes
    softest = sorted(open_to_him, key=lambda foe: (foe.state.wounds, foe.characteristic("T")))
    why = model.why("strike", "whom does he strike?")
    options = [Option(foe.id, foe.name, AttackChoice(model, foe)) for foe in softest]
    chosen = battle.models[battle.choose(model.side, why, options, model).target.id]
    return (chosen, *(foe for foe in foes if foe is not chosen))


def _divide_attacks(battle: Battle, model: Model, foes: Sequence[Model]) -> tuple[int, ...]:
    """Return the attacks that he sets aside for each foe after his first."""
    if not model.standing:
        return ()
    outnumbered = model.fighter.in_action(model.state.marked(terms.OUTNUMBERED.id))
    spare, split = len(attack_routine(outnumbered).attacks) - 1, []
    for foe in foes[1:]:
        is_open = foe.standing or not foes[0].standing
        counts = range(max(0, spare) + 1 if is_open else 1)
        options = [Option(str(count), counted(count, "attack"), count) for count in counts]
        why = RollLabel(f"split/{model.id}/{foe.id}", f"{model.name}: how many go at {foe.name}?")
        split.append(battle.choose(model.side, why, options, model))
        spare -= split[-1]
    return tuple(split) if any(split) else ()


def _log_strike(battle: Battle, by: Model, on: Model, strike: Strike) -> None:
    if battle.over or not on.present:
        return
    weapons = " and ".join(dict.fromkeys(strike.weapons)).lower()
    parried = f", {strike.parried} parried" if strike.parried else ""
    verb = "strikes back, as he falls, at" if strike.is_parting else "attacks"
    text = f"{by.name} {verb} {on.name} ({weapons}): {counted(strike.hits, 'hit')}{parried}"
    hurt(battle, on, strike.harm, "attack", text, by, sorted(strike.rules))
    fire_attacked(battle, on, by, strike.hits, parried=strike.parried)


def strike_freely(game: Game, by: Model, on: Model, attacks: int, *, automatic: bool) -> None:
    """Have him strike outside a round, with his main weapon. `automatic` hits are not parried."""
    own, theirs = by.fighter.in_action(by.state), on.fighter.in_action(on.state)
    plan = plan_free_strike(own, theirs, on.state, attacks, automatic=automatic)
    result = free_strike(attack_dice(game, by, on), plan, on.state, automatic)
    text = f"{by.name} strikes {on.name} out of turn: {counted(result.hits, 'hit')}"
    parried = f", {result.parried} parried" if result.parried else ""
    hurt(game, on, result.harm, "blow", text + parried, by, sorted(plan.rules_behind(result)))
    fire_attacked(game, on, by, result.hits, parried=result.parried)
