"""The Chaos artefacts in battle."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.movement import relocate
from wyrdhouse.battle.progress import MARKER
from wyrdhouse.battle.triggers import FALLEN, FELLS, HAS_MOVED, Event, SideEvent
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.packs.core.scenarios.battlefield import within_reach
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.effects import Equip, Leave, Unequip
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.recruiting import new_recruit
from wyrdhouse.warband.roster import Gear

ARTEFACT = "chaos-artefact"
SPAWN = "spawn-of-chaos"

_BEARERS = Predicate.parse("hero")


@FALLEN.handler
def drop_artefacts(event: Event[Game]) -> None:
    game, model = event.game, event.model
    for gear, item in model.fighter.sheet.items:
        if ARTEFACT in item.tags and game.bands[model.warband].roster.find(model.warrior):
            game.change(model.warband, Unequip(warrior=model.warrior, gear=gear))
            if isinstance(game, Battle) and game.rules.find(MARKER, item.id):
                game.add_marker(item.id, model.at)
            game.say("drop", f"{item.name} lies where {model.name} fell.", model)


@HAS_MOVED.handler
def pick_up(event: Event[Battle]) -> None:
    battle, model = event.game, event.model
    for marker in battle.markers():
        kind = battle.rules.get(MARKER, marker.kind)
        may_bear = ARTEFACT in kind.tags and not model.guest and _BEARERS.holds(model.facts)
        if may_bear and marker in within_reach(battle, model, kind.id):
            marker.gone = True
            battle.change(model.warband, Equip(warrior=model.warrior, gear=Gear(item=kind.id)))
            battle.say("pick-up", f"{model.name} takes up {kind.name}.", model)


@OBJECTIVES.handler
def objectives(event: SideEvent[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    battle = event.game
    kinds = ((battle.rules.get(MARKER, marker.kind), marker.at) for marker in battle.markers())
    loose = (
        Objective(k.name, "touch", (at,), who=_BEARERS) for k, at in kinds if ARTEFACT in k.tags
    )
    return (*found, *loose)


@FELLS.handler
def raise_spawn(event: Event[Game]) -> None:
    game, wielder, victim = event.game, event.model, event.other
    if not (
        victim
        and _was_critical(game, victim)
        and game.space.within(wielder, 1, [victim], "his foe")
    ):
        return
    fate = "made a Spawn of Chaos"
    game.sides[victim.warband].afterwards += (Leave(warrior=victim.warrior, fate=fate, count=1),)
    warrior = new_recruit(game.bands[wielder.side], game.rules.get(WARRIOR, SPAWN))
    spawn = game.bands.recruit(
        wielder.side, warrior, f"The Spawn that was {victim.name}", guest=True
    )
    text = f"{victim.name} rises as a Spawn of Chaos."
    if isinstance(game, Battle):
        relocate(game, spawn, victim.at, "summoned", text)
    else:
        game.models.set_presence(spawn, Presence.PRESENT)
        game.say("summoned", text, spawn)


def _was_critical(game: Game, victim: Model) -> bool:
    """Whether the last wound that he took was."""
    kinds = (fact.kind for fact in reversed(game.progress.facts) if fact.who == victim.who)
    return next((k for k in kinds if k in ("wounded", "critical-wound")), "") == "critical-wound"
