"""Reporting shots and misfires, and reminding players to reload."""

from collections.abc import Iterator
from functools import partial

from wyrdhouse import combat
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Presence
from wyrdhouse.battle.rerolls import own_dice
from wyrdhouse.battle.tracker.buttons import BUTTONS, ModelButton, ReportButton, adds_to, ask_who
from wyrdhouse.battle.triggers import (
    ABOUT_TO_BE_SHOT,
    DECLARES_SHOT,
    SHOOTS,
    TURN_BEGINS,
    Event,
    FiringEvent,
)
from wyrdhouse.combat.shooting import misfire_of
from wyrdhouse.combat.state import FOR_THE_BATTLE
from wyrdhouse.combat.terms import FIRED, UNLOADED
from wyrdhouse.dice import Option
from wyrdhouse.packs.core.battle import shooting
from wyrdhouse.packs.core.tracker.checks import why_barred
from wyrdhouse.packs.core.tracker.events import LAST_FIRED, other_if_needed, reacts_to

_IS_LOADED = (
    Option("reloads", "So he does", False),
    Option("loaded", "It is loaded already", True),
)


@adds_to(BUTTONS, 20)
def offer_shots(event: Event[Game]) -> Iterator[ModelButton]:
    model, him = event.model, event.model.fighter
    guns = him.missiles if model.presence in (Presence.PRESENT, Presence.WAITING) else ()
    for ref, gun in {g.ref: g for g in guns if combat.can_fire(him, model.state, g)}.items():
        # How it reloads and misfires does not depend on the target, so he stands in for one.
        if aimed := combat.aim(him, model.state, gun, him, him.fresh, 0):
            name, barred = gun.name.lower(), why_barred(model, "shoot")
            fired = partial(report_shot, aimed=aimed)
            yield ReportButton(f"fire-{ref}", f"Fired: {name}", fired, barred=barred)
            if aimed.misfires:
                misfired, label = partial(report_misfire, aimed=aimed), f"Misfired: {name}"
                yield ReportButton(f"misfire-{ref}", label, misfired, weight="rare", barred=barred)


def report_shot(event: Event[Game], aimed: combat.Aim) -> None:
    """A rule that may stop the shot has its say first, so players tap this before they roll."""
    game, model, ref = event.game, event.model, aimed.guns[0].ref
    if any(reacts_to(enemy, ABOUT_TO_BE_SHOT) for enemy in game.models.enemies(model)):
        target = ask_who(event, "At whom?")
    else:
        target = other_if_needed(event, DECLARES_SHOT, SHOOTS)
    if shooting.goes_ahead(FiringEvent(game, model, target, ref)):
        _note_shot(event, aimed)
        game.fire(SHOOTS, model, target, ref)


def _note_shot(event: Event[Game], aimed: combat.Aim) -> None:
    game, model = event.game, event.model
    state, ref = model.state.marked(FIRED.id), aimed.guns[0].ref
    for gun in aimed.guns if aimed.wait else ():
        state = state.without(gun.index, aimed.wait)
    model.state = state.marked(UNLOADED.id) if aimed.unloads else state
    if all((f.kind, f.who, f.about) != ("shot", model.who, ref) for f in game.progress.facts):
        game.note("shot", model, about=ref)
    LAST_FIRED.set(model, ref)


def report_misfire(event: Event[Game], aimed: combat.Aim) -> None:
    game, model = event.game, event.model
    _note_shot(event, aimed)
    game.fire(SHOOTS, model, other_if_needed(event, SHOOTS), aimed.guns[0].ref)
    aimed = shooting.asking_about_misfires(game, model, aimed)
    state, misfire = misfire_of(own_dice(event.game, model), aimed, model.state)
    if misfire:
        game.say("shot", f"{model.name}: {shooting.describe_misfire(misfire)}.", model)
        shooting.suffer_misfire(game, model, aimed.guns[0], misfire, state)


@TURN_BEGINS.handler_at(80)
def remind_to_reload(event: Event[Game]) -> None:
    model = event.model
    if not (model.state.idle or model.marked(UNLOADED)):
        return
    waits = {index for index, turns in model.state.idle if turns != FOR_THE_BATTLE}
    names = {w.name.lower() for w in model.fighter.missiles if w.index in waits}
    if not (names or model.marked(UNLOADED)):
        return
    how = f"spends this turn reloading: {', '.join(sorted(names))}"
    why = event.why("reload", how if names else "must stand still for a turn to reload")
    # A space that measures has seen him stand or move, and so has nothing to correct.
    if event.game.space.select(model, why, _IS_LOADED, lambda _: False):
        spent = tuple(each for each in model.state.idle if each[0] not in waits)
        model.state = model.state._replace(idle=spent).unmarked(UNLOADED.id)
