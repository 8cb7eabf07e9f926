"""What players at a real table may report. Each deed goes the way that a simulation's would."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from wyrdhouse import combat
from wyrdhouse.battle import triggers
from wyrdhouse.battle.event import ModelTrigger
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import become, hurt
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import losses, rout
from wyrdhouse.battle.permissions import FORCED, action_refusal, rout_refusal
from wyrdhouse.battle.pools import POOL, Pool, has_spent, points_left, spend_unasked
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.real import RealTable
from wyrdhouse.battle.report import Rout
from wyrdhouse.battle.tracker.buttons import (
    BADGES,
    BUTTONS,
    SIDE_BADGES,
    SIDE_BUTTONS,
    Badges,
    Buttons,
    ReportButton,
)
from wyrdhouse.battle.triggers import ChargedEvent, Event, SideEvent
from wyrdhouse.battle.turn_ids import turn_id
from wyrdhouse.combat import STANDING, Aim, Harm, lay_low
from wyrdhouse.combat.shooting import misfire_of
from wyrdhouse.combat.state import FOR_THE_BATTLE
from wyrdhouse.combat.terms import AFRAID, CHARGING, FIRED, UNLOADED
from wyrdhouse.dice import Option
from wyrdhouse.packs.core.battle.reporting_facts import WHO
from wyrdhouse.packs.core.battle.rout import NO_ROUT_TESTS
from wyrdhouse.packs.core.battle.shooting import (
    asking_about_misfires,
    describe_misfire,
    suffer_misfire,
)
from wyrdhouse.packs.core.magic.casting import casting_refusal, spells_of
from wyrdhouse.packs.core.magic.effects import apply_effect
from wyrdhouse.packs.core.magic.spell_cast import SpellCast
from wyrdhouse.packs.core.magic.targets import eligible_targets
from wyrdhouse.warband.traits import SPELL, Spell


@dataclass(frozen=True)
class SpellEvent(Event[Game]):
    spell: str


SPELL_REPORTED = ModelTrigger(
    "spell-reported", "Players at a real table say that he has cast the `spell`", SpellEvent
)
CHARGE_REPORTED = ModelTrigger(
    "charge-reported",
    "Players at a real table say that a `charger` has reached him",
    ChargedEvent[Game],
)

_TESTED = "rout-tested"
"""In a side's notes, the last turn in which it was called on to test."""


def _is_in_play(model: Model) -> bool:
    return model.presence in (Presence.PRESENT, Presence.WAITING)


def _bar(model: Model, action_id: str) -> str:
    """Why he cannot have done it. Players also report what a rule has made him do."""
    refusal = action_refusal(model, action_id, how=FORCED)
    return f"{model.name}: {refusal.text}" if refusal else ""


@BUTTONS.handler
def offer_harm(event: Event[Game], deeds: Buttons) -> Buttons:
    return (*deeds, *_harms(event.game, event.model))


def _harms(game: Game, model: Model) -> Iterator[ReportButton]:
    if _is_in_play(model):
        if model.state.wounds > 1:
            wound = partial(_wound, game, model)
            yield ReportButton(
                "wounded", "Wounded", wound, WHO, "hurt", ("wounded", ""), is_countable=True
            )
        # A state that was merged into another is found under both ids.
        for stance in {each.id: each for each in model.fighter.charts.stances.values()}.values():
            if stance.id not in (STANDING, model.state.stance):
                injure = partial(_injure, game, model, stance.id)
                is_out = stance.id == combat.OUT_OF_ACTION
                yield ReportButton(
                    stance.id, stance.name, injure, WHO, "grave" if is_out else "hurt"
                )
    yield ReportButton(
        "critical",
        "Took a critical",
        partial(game.note, "critical-wound", model),
        WHO,
        fact=("critical-wound", ""),
        is_countable=True,
    )
    yield ReportButton(
        "failed-fear",
        "Failed a fear test",
        lambda _: _take_fright(game, model),
        fact=("failed-fear-test", ""),
    )


def _wound(game: Game, model: Model, by: Model | None) -> None:
    _suffer(game, model, Harm(model.state._replace(wounds=model.state.wounds - 1), 1), by)


def _injure(game: Game, model: Model, stance: str, by: Model | None) -> None:
    state = lay_low(model.fighter, model.state._replace(wounds=0), stance)
    _suffer(game, model, Harm(state, max(1, model.state.wounds)), by)


def _suffer(game: Game, model: Model, harm: Harm, by: Model | None) -> None:
    game.models.set_presence(model, Presence.PRESENT)  # He may have come on unreported.
    text = f"{by.name} hits {model.name}" if by else f"{model.name} is hit"
    hurt(game, model, harm, "blow", text, by)
    if by:
        game.fire(triggers.IS_ATTACKED, model, by, hits=1)


def _take_fright(game: Game, model: Model) -> None:
    model.mark(AFRAID)
    game.fire(triggers.FAILED_TEST, model, "fear")


@BUTTONS.handler_at(10)
def offer_spells(event: Event[Game], deeds: Buttons) -> Buttons:
    game, model = event.game, event.model

    def deed(spell: Spell) -> ReportButton:
        cast, fact = partial(_cast, game, model, spell), ("spell-cast", spell.ref)
        return ReportButton(
            spell.ref, f"Cast {spell.name}", cast, fact=fact, barred=_bar(model, "cast")
        )

    return (
        *deeds,
        *(deed(spell) for spell in spells_of(model) if not casting_refusal(model, spell)),
    )


def _cast(game: Game, caster: Model, spell: Spell, _: Model | None) -> None:
    caster.counts[spell.ref] = caster.counts.get(spell.ref, 0) + 1
    game.fire(SPELL_REPORTED, caster, spell.id)
    game.note("spell-cast", caster, about=spell.ref)


@SPELL_REPORTED.handler
def work_the_spell(event: Event[Game]) -> None:
    """Players who skip this report its wounds as they would any others."""
    game, caster = event.game, event.model
    spell = game.rules.get(SPELL, event.about)
    aimed = eligible_targets(game, caster, spell.target) if spell.target else []
    ways: list[Option[list[Model | None]]] = [Option("table", "We see to it on the table", [])]
    if spell.target is None or spell.target.optional:
        ways.append(Option("here", "Work it out here", [None]))
    ways += (Option(m.id, m.name, [m], group=game.sides[m.side].name) for m in aimed)
    why = event.why("spell", f"work out {spell.name}{', on whom' if aimed else ''}?")
    for target in game.choose(caster.side, why, ways, caster):
        for effect in spell.effects:
            rule = game.rules.source(f"{spell.ref}.effects")
            game.log.under(rule, apply_effect, SpellCast(game, caster, spell, target), effect)


@BUTTONS.handler_at(20)
def offer_shots(event: Event[Game], deeds: Buttons) -> Buttons:
    return (*deeds, *_shots(event.game, event.model)) if _is_in_play(event.model) else deeds


def _shots(game: Game, model: Model) -> Iterator[ReportButton]:
    him = model.fighter
    ready = {gun.ref: gun for gun in him.missiles if combat.can_fire(him, model.state, gun)}
    for ref, gun in ready.items():
        # How it reloads and misfires does not depend on the target, so he stands in for one.
        if aimed := combat.aim(him, model.state, gun, him, him.fresh, 0):
            name, barred = gun.name.lower(), _bar(model, "shoot")
            fired = partial(report_shot, game, model, aimed)
            yield ReportButton(f"fire-{ref}", f"Fired: {name}", fired, barred=barred)
            if aimed.misfires:
                misfired, label = partial(report_misfire, game, model, aimed), f"Misfired: {name}"
                yield ReportButton(f"misfire-{ref}", label, misfired, weight="rare", barred=barred)


def report_shot(game: Game, model: Model, aimed: Aim, _: Model | None = None) -> None:
    state, ref = model.state.marked(FIRED.id), aimed.guns[0].ref
    for gun in aimed.guns if aimed.wait else ():
        state = state.without(gun.index, aimed.wait)
    model.state = state.marked(UNLOADED.id) if aimed.unloads else state
    if all((f.kind, f.who, f.about) != ("shot", model.who, ref) for f in game.progress.facts):
        game.note("shot", model, about=ref)


def report_misfire(game: Game, model: Model, aimed: Aim, _: Model | None = None) -> None:
    report_shot(game, model, aimed)
    aimed = asking_about_misfires(game, model, aimed)
    state, misfire = misfire_of(game.dice_of(model), aimed, model.state)
    if misfire:
        game.say("shot", f"{model.name}: {describe_misfire(misfire)}.", model)
        suffer_misfire(game, model, aimed.guns[0], misfire, state)


@triggers.TURN_BEGINS.handler_at(80)
def remind_to_reload(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if not (model.state.idle or model.marked(UNLOADED)) or not isinstance(game, RealTable):
        return
    waits = {index for index, turns in model.state.idle if turns != FOR_THE_BATTLE}
    names = {w.name.lower() for w in model.fighter.missiles if w.index in waits}
    if not (names or model.marked(UNLOADED)):
        return
    how = f"spends this turn reloading: {', '.join(sorted(names))}"
    why = event.why("reload", how if names else "must stand still for a turn to reload")
    ways = (Option("reloads", "So he does", False), Option("loaded", "It is loaded already", True))
    if game.choose(model.side, why, ways, model):
        spent = tuple(each for each in model.state.idle if each[0] not in waits)
        model.state = model.state._replace(idle=spent).unmarked(UNLOADED.id)


@BUTTONS.handler_at(30)
def offer_moves(event: Event[Game], deeds: Buttons) -> Buttons:
    return (*deeds, *_moves(event.game, event.model)) if event.model.present else deeds


def _moves(game: Game, model: Model) -> Iterator[ReportButton]:
    def charge(target: Model | None) -> None:
        if target and target.present:
            make_contact(game, model, target)
            game.fire(CHARGE_REPORTED, target, model)

    def flee(_: Model | None) -> None:
        game.models.remove(model, Presence.FLED)
        game.note("fled", model)

    if model.standing:
        # One charge may reach several enemies, and each is reported in turn.
        barred = "" if model.marked(CHARGING) else _bar(model, "charge")
        yield ReportButton("charge", "Charged", charge, "Whom?", barred=barred)
    else:
        up = model.state._replace(stance=STANDING)
        yield ReportButton(
            "stand", "Is on his feet", lambda _: become(game, model, up), weight="rare"
        )
    if model.foes:
        yield ReportButton(
            "part", "Left the combat", lambda _: game.models.disengage(model), weight="rare"
        )
    yield ReportButton("flee", "Fled the table", flee, weight="rare")


@BUTTONS.handler_at(40)
def offer_points(event: Event[Game], deeds: Buttons) -> Buttons:
    game, model = event.game, event.model

    def deed(pool: Pool) -> ReportButton:
        paid = f"{pool.name} was reported already of {model.name} in this turn"
        barred = paid if pool.once_a_turn and has_spent(game, model, pool) else ""
        return ReportButton(
            pool.ref, pool.name, lambda _: spend_unasked(game, model, pool), barred=barred
        )

    pools = (pool for pool in game.rules.all(POOL) if pool.open_to.holds(model.facts))
    left = (pool for pool in pools if model.standing and points_left(game, model.side, pool) > 0)
    return (*deeds, *map(deed, left))


@BADGES.handler_at(-10)
def show_points(event: Event[Game], badges: Badges) -> Badges:
    game, model = event.game, event.model
    return (*badges, *(pool.name for pool in game.rules.all(POOL) if has_spent(game, model, pool)))


@SIDE_BUTTONS.handler
def offer_routs(event: SideEvent[Game], deeds: Buttons) -> Buttons:
    return (*deeds, *_routs(event.game, event.side))


def _routs(game: Game, side: Side) -> Iterator[ReportButton]:
    def take_test(_: Model | None) -> None:
        game.fire_for_side(triggers.ROUT_CHECK, side)

    def withdraw(_: Model | None) -> None:
        rout(game, side, Rout.VOLUNTARY)

    if side.rout or game.over:
        return
    is_untested = side in game.active and side.notes.get(_TESTED) != turn_id(game)
    if is_untested and _takes_tests(game, side):
        # The tracker cannot know whether the loss came before the turn began, so it only offers.
        yield ReportButton("rout-test", "Take a missed Rout test", take_test, weight="pressing")
    yield ReportButton(
        "rout", "Failed a Rout test", lambda _: rout(game, side, Rout.FAILED), "", "grave"
    )
    if losses(game, side.id).broken:  # Otherwise an undone casualty would leave the rout standing.
        barred = refusal.text if (refusal := rout_refusal(game, side.id)) else ""
        yield ReportButton("withdraw", "Routs by choice", withdraw, barred=barred)


def _takes_tests(game: Game, side: Side) -> bool:
    return losses(game, side.id).broken and not game.bands.tally(side.id, NO_ROUT_TESTS)


@triggers.ROUT_CHECK.handler_at(-100)
def note_rout_test(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    if isinstance(game, RealTable) and _takes_tests(game, side):
        side.notes[_TESTED] = turn_id(game)


@SIDE_BADGES.handler_at(-10)
def show_rout_tests(event: SideEvent[Game], badges: Badges) -> Badges:
    game, side = event.game, event.side
    is_shaken = not (side.rout or game.over) and _takes_tests(game, side)
    return (*badges, "Tests each turn") if is_shaken else badges
