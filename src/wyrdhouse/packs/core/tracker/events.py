"""Reporting what the tracker has no need to know, unless some rule of his reacts to it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

from wyrdhouse.battle import triggers
from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import MEANS, fire_attacked
from wyrdhouse.battle.melee import fail_charge
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import fire_moved
from wyrdhouse.battle.tracker.buttons import BUTTONS, ModelButton, ReportButton, adds_to, ask_who
from wyrdhouse.battle.triggers import Event
from wyrdhouse.battle.turns import steps, steps_left
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat.check_dice import casting_dice
from wyrdhouse.combat.checks import reads_casting_score
from wyrdhouse.combat.terms import MELEE, MOVED, RAN, SHOOTING, SPELL
from wyrdhouse.combat.turn import is_fight
from wyrdhouse.dice import Option
from wyrdhouse.rules import Hook, Trigger
from wyrdhouse.warband.traits import Spell

_Point: TypeAlias = Trigger[Any, None] | Hook[Any, bool]
LAST_FIRED = Variable("last-fired", "", "The ref of the missile weapon that he last fired")
_HEIGHTS = [Option(str(inches), f'{inches}"', inches) for inches in range(2, 11)]


def reacts_to(model: Model, *triggers: _Point) -> bool:
    return any(b.reaction for each in triggers for b in model.effective.handlers(each.id))


def other_if_needed(event: Event[Game], *triggers: _Point) -> Model | None:
    return ask_who(event, "At whom?") if reacts_to(event.model, *triggers) else None


def score_if_needed(event: Event[Game]) -> int:
    """Ask what his casting dice showed, if a rule of his reads that."""
    game, model = event.game, event.model
    if not reads_casting_score(model.fighter):
        return 0
    scores = sorted(casting_dice(game.rules, model.facts).dice.totals())
    options = [Option(str(score), str(score), score) for score in scores]
    return game.choose(model.side, event.why("score", "what did the dice show?"), options, model)


def likely_means(game: Game, model: Model, by: Model | None) -> str:
    """Players do not say how he was hurt, so judge that by the phase and by who did it."""
    phase = steps(game)[steps_left(game)[0]]
    if "shots" not in phase.tags or (by and by.id in model.foes and not _casts(by)):
        return MELEE.id if by or is_fight(phase) else ""
    if by is None:
        return SHOOTING.id
    guns = [gun.ref for gun in by.fighter.missiles]
    fired = LAST_FIRED.get(by) or next(iter(guns), "")
    return fired or (SPELL.id if _casts(by) else SHOOTING.id)


def _casts(model: Model) -> bool:
    return any(isinstance(trait, Spell) for trait in model.fighter.person.traits)


def _attack(hits: int, event: Event[Game]) -> None:
    if victim := ask_who(event, "Whom?"):
        MEANS.set(victim, likely_means(event.game, victim, event.model))
        fire_attacked(event.game, victim, event.model, hits)


def _be_attacked(hits: int, event: Event[Game]) -> None:
    by = ask_who(event)
    MEANS.set(event.model, likely_means(event.game, event.model, by))
    fire_attacked(event.game, event.model, by, hits)


def _parry(event: Event[Game]) -> None:
    event.game.fire(triggers.PARRIES, event.model, ask_who(event))


def _move(action: str, event: Event[Game]) -> None:
    declared = triggers.MoveEvent(event.game, event.model, action)
    if not (event.game.allows(triggers.DECLARES_MOVE, declared) and event.model.present):
        return
    event.model.mark(MOVED)
    event.model.mark_if(RAN, action == "run")
    fire_moved(event.game, event.model, action, event.game.rules.get(ACTION, action).facts)


def _fall(event: Event[Game]) -> None:
    game, model = event.game, event.model
    height = game.choose(model.side, event.why("fall", "how far did he fall?"), _HEIGHTS, model)
    game.fire(triggers.TAKES_A_FALL, model, height)


def _fail_charge(event: Event[Game]) -> None:
    fail_charge(event.game, event.model, ask_who(event, "On whom?"))


def _escape_charge(event: Event[Game]) -> None:
    if charger := ask_who(event):
        fail_charge(event.game, charger, event.model)


def _fail_to_cast(event: Event[Game]) -> None:
    game, model = event.game, event.model
    known = dict.fromkeys(each for each in model.fighter.person.traits if isinstance(each, Spell))
    options = [Option(spell.id, spell.name, spell.ref) for spell in known]
    spell = game.choose(model.side, event.why("spell", "which did he fail?"), options, model)
    game.fire(
        triggers.FAILS_TO_CAST, model, ask_who(event, "At whom?"), spell, score_if_needed(event)
    )


_OF_A_MOVE: tuple[_Point, ...] = (triggers.DECLARES_MOVE, triggers.MOVES)
_REPORTS: tuple[tuple[str, str, Callable[[Event[Game]], None], list[_Point]], ...] = (
    ("moved", "Moved", partial(_move, "walk"), [*_OF_A_MOVE]),
    ("ran", "Ran", partial(_move, "run"), [*_OF_A_MOVE, triggers.RUNS]),
    ("fell", "Fell", _fall, [triggers.TAKES_A_FALL]),
    ("failed-charge", "Failed a charge", _fail_charge, [triggers.FAILS_CHARGE]),
    ("escaped-charge", "A charge on him failed", _escape_charge, [triggers.ESCAPES_CHARGE]),
    ("missed", "Attacked and missed", partial(_attack, 0), [triggers.ATTACKS]),
    ("hit", "Hit, with no wound", partial(_attack, 1), [triggers.ATTACKS, triggers.HITS]),
    ("parried", "Parried", _parry, [triggers.PARRIES]),
    ("was-missed", "Was missed", partial(_be_attacked, 0), [triggers.IS_ATTACKED]),
    (
        "was-hit",
        "Was hit, with no wound",
        partial(_be_attacked, 1),
        [triggers.IS_ATTACKED, triggers.IS_HIT],
    ),
)


@adds_to(BUTTONS, 32)
def offer_events(event: Event[Game]) -> Iterator[ModelButton]:
    model = event.model
    if not model.present:
        return
    for key, label, report, brings in _REPORTS:
        if reacts_to(model, *brings):
            yield ReportButton(key, label, report, is_countable=True)
    if _casts(model) and reacts_to(model, triggers.FAILS_TO_CAST):
        yield ReportButton("failed-to-cast", "Failed to cast", _fail_to_cast)
