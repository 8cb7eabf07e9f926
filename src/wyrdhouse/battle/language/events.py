"""The events of a battle to which a rule written as data may react, on either kind of table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from wyrdhouse.battle import triggers
from wyrdhouse.battle.event import Event
from wyrdhouse.battle.game import Game, TraitEvent, collective
from wyrdhouse.battle.language import event_terms as brings
from wyrdhouse.battle.language.event_terms import EventTerms
from wyrdhouse.battle.language.running import is_for_a_whole, run_reaction, scope_of, whole_of
from wyrdhouse.battle.language.scope import Subject
from wyrdhouse.battle.loot import carrying
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.combat.checks import CASTING_SCORE
from wyrdhouse.rules import Handler, Hook, Trait, Trigger
from wyrdhouse.rules.language.reactions import EventKind, Level, Reaction
from wyrdhouse.rules.language.scope import Memory
from wyrdhouse.warband.terms import TRAIT

MUST_MOVE = "must-move"
_HITS = ("hits", "The hits that were scored")
_SCORE = (CASTING_SCORE, "What the dice showed, after any re-roll and before any bonus")
_WOUNDS = ("wounds-caused", "The unsaved wounds")


@dataclass(frozen=True)
class _BattleEvent:
    """It joins a trigger or a hook of the engine to the reactions that name it."""

    point: Trigger[Any, None] | Hook[Any, bool]
    meaning: str
    other: str = ""
    terms: EventTerms = brings.NONE
    number: tuple[str, str] | None = None
    cancels: str = ""
    comes_to_many: bool = False
    """It comes to several warriors at once, so a reaction may be once for a warband or battle."""
    id: str = ""

    def kind(self) -> EventKind:
        levels = tuple(Level) if self.comes_to_many else (Level.WARRIOR,)
        return EventKind(
            self.id or self.point.id,
            self.meaning,
            dict.fromkeys(levels, self._handler),
            other=self.other,
            numbers=dict([self.number] if self.number else []),
            terms=tuple(term.id for term in self.terms.declared),
            cancels=self.cancels,
        )

    def _handler(self, reaction: Reaction, trait: str) -> Handler:
        if isinstance(self.point, Hook):
            return self.point.handler(partial(self._allows, reaction, trait), reaction.order)
        handler = self.point.handler(partial(self.react, reaction, trait), reaction.order)
        if not (self.comes_to_many and reaction.level):
            return handler
        once_for = partial(_once_for, reaction, trait)
        return replace(handler, point=collective(handler.point), once_for=once_for)

    def _allows(self, reaction: Reaction, trait: str, event: Event[Game], allowed: bool) -> bool:
        return allowed and not self._run(reaction, trait, event)

    def react(self, reaction: Reaction, trait: str, event: Event[Game]) -> None:
        self._run(reaction, trait, event)

    def _run(self, reaction: Reaction, ref: str, event: Event[Game]) -> bool:
        """Run a reaction, and return whether it cancelled the event."""
        game, model, trait = event.game, event.model, event.game.rules.entry(ref)
        if not (isinstance(trait, Trait) and self._concerns(reaction, trait, event)):
            return False
        he: Subject = model
        if self.comes_to_many and reaction.level and _is_shared(game, model, ref):
            he = whole_of(game, reaction, model)
        if isinstance(he, Side) and (he is game.progress.neutrals) != reaction.is_for_neutrals:
            return False
        source = next((t.source for t in model.timed if t.held.ref == ref and t.source), None)
        scope = replace(
            scope_of(game, trait, he, event.other).entering(trait.reaction_name(reaction), ""),
            to=whole_of(game, reaction, model) if is_for_a_whole(reaction) else he,
            giver=game.models[source] if source else None,
            terms=frozenset(self.terms.read(event)),
            memory=Memory({self.number[0]: event.amount} if self.number else {}),
        )
        run_reaction(reaction, ref, scope)
        is_cancelled = scope.memory.is_cancelled and bool(self.cancels)
        if is_cancelled:
            game.say("rule", f"{trait.name}, for {model.name}: {self.cancels} is stopped.", model)
        return is_cancelled

    def _concerns(self, reaction: Reaction, trait: Trait, event: Event[Game]) -> bool:
        """A trait's beginning and end concern that trait, and an attack the weapon that made it."""
        if isinstance(event, TraitEvent):
            names_one = any(term.startswith(TRAIT.of("")) for term in reaction.when.terms())
            return (
                names_one
                or event.trait == trait.ref
                or _is_shared(event.game, event.model, trait.ref)
            )
        if self.terms.weapons is None or trait in event.model.fighter.person.traits:
            return True
        return any(w.trait_set and trait in w.trait_set.traits for w in self.terms.weapons(event))


def _is_shared(game: Game, model: Model, trait: str) -> bool:
    """Tell whether he holds a trait because his whole warband does, or everyone."""
    return any(each.ref == trait for each in game.bands.trait_set(model.warband).traits)


def _once_for(reaction: Reaction, trait: str, game: Game, model: Model) -> str:
    """A trait of his own that is for several targets acts for each holder."""
    if not (is_for_a_whole(reaction) or _is_shared(game, model, trait)):
        return model.id
    return "" if reaction.level is Level.BATTLE else model.side


_of_many = partial(_BattleEvent, comes_to_many=True)

_DECLARED = (
    _of_many(triggers.MUSTERS, "he is about to deploy"),
    _of_many(triggers.BATTLE_BEGINS, "the battle begins"),
    _of_many(triggers.RECOVERS, "his recovery phase begins"),
    _of_many(triggers.TURN_BEGINS, "his turn begins"),
    _of_many(triggers.MOVES_COMPELLED, "compulsory moves are due", id=MUST_MOVE),
    _of_many(triggers.SHOOTING_BEGINS, "his shooting phase begins"),
    _of_many(triggers.ROUND_BEGINS, "a round of his close combat begins"),
    _of_many(triggers.ROUND_ENDS, "a round of his close combat ends"),
    _of_many(triggers.TURN_ENDS, "his turn ends"),
    _BattleEvent(triggers.WAITS, "his side's turn ends while he is waiting off the table"),
    _of_many(triggers.LAST_TURN_ENDS, "the last turn ends, with the battle undecided"),
    _of_many(triggers.BATTLE_ENDS, "the battle ends"),
    _BattleEvent(triggers.APPEARS, "he has been summoned", "whoever summoned him"),
    # Moves
    _BattleEvent(
        triggers.DECLARES_MOVE,
        "he is about to move or run",
        terms=brings.A_MOVE,
        cancels="the move",
    ),
    _BattleEvent(triggers.MOVES, "he has moved, run or charged", terms=brings.A_MOVE),
    _BattleEvent(triggers.RUNS, "he has run", terms=brings.A_MOVE),
    _BattleEvent(triggers.ENTERS, "he enters a zone or some terrain", terms=brings.A_PLACE),
    _BattleEvent(
        triggers.TAKES_A_FALL,
        "he has fallen from a height",
        number=("height", "The whole inches that he fell"),
    ),
    _BattleEvent(triggers.STANDS_UP, "he stands up"),
    _BattleEvent(triggers.FLEES, "he breaks and flees", "the one from whom he runs"),
    # Charges
    _BattleEvent(
        triggers.DECLARES_CHARGE, "he declares a charge", "the target", cancels="the charge"
    ),
    _BattleEvent(
        triggers.ABOUT_TO_BE_CHARGED,
        "a charge is about to reach him",
        "the charger",
        cancels="the charge",
    ),
    _BattleEvent(triggers.CHARGES, "his charge reaches its target", "the target"),
    _BattleEvent(triggers.IS_CHARGED, "he is charged", "the charger"),
    _BattleEvent(triggers.FAILS_CHARGE, "his charge fails", "the target"),
    _BattleEvent(triggers.ESCAPES_CHARGE, "a charge on him fails", "the charger"),
    # What he does to others
    _BattleEvent(
        triggers.DECLARES_SHOT,
        "he is about to shoot",
        "the target",
        brings.A_SHOT,
        cancels="the shot",
    ),
    _BattleEvent(triggers.SHOOTS, "he has shot", "the target", brings.A_SHOT),
    _BattleEvent(
        triggers.CASTS, "he has cast a spell or prayed", "the target", brings.A_SPELL, _SCORE
    ),
    _BattleEvent(
        triggers.FAILS_TO_CAST, "he fails to cast or pray", "the target", brings.A_SPELL, _SCORE
    ),
    _BattleEvent(
        triggers.ENEMY_CASTS,
        "an enemy has cast a spell or prayed, and it has yet to take effect",
        "the caster",
        brings.AN_ENEMYS_SPELL,
        ("difficulty", "The spell's difficulty, or 0 if it has none"),
        cancels="the spell",
    ),
    _BattleEvent(triggers.ATTACKS, "he has struck or shot", "the target", brings.HARM_DONE, _HITS),
    _BattleEvent(triggers.HITS, "he hits a model", "the victim", brings.HARM_DONE, _HITS),
    _BattleEvent(triggers.WOUNDS, "he wounds a model", "the victim", brings.HARM_DONE, _WOUNDS),
    _BattleEvent(
        triggers.SCORES_CRITICAL, "he scores a critical hit", "the victim", brings.HARM_DONE
    ),
    _BattleEvent(triggers.FELLS, "he puts a model out of action", "the victim", brings.HARM_DONE),
    # What is done to him
    _BattleEvent(
        triggers.ABOUT_TO_BE_SHOT, "he is about to be shot at", "the shooter", cancels="the shot"
    ),
    _BattleEvent(triggers.IS_ATTACKED, "he is attacked", "the attacker", brings.HARM_TAKEN, _HITS),
    _BattleEvent(triggers.PARRIES, "he parries a blow", "the attacker"),
    _BattleEvent(triggers.IS_HIT, "he is hit", "the attacker", brings.HARM_TAKEN, _HITS),
    _BattleEvent(triggers.WOUNDED, "he is wounded", "the attacker", brings.HARM_TAKEN, _WOUNDS),
    _BattleEvent(
        triggers.TAKES_CRITICAL, "he takes a critical hit", "the attacker", brings.HARM_TAKEN
    ),
    _BattleEvent(
        triggers.ABOUT_TO_BE_INJURED,
        "he loses his last Wound, and is about to be injured",
        "the attacker",
        brings.INJURY,
        cancels="the injury",
    ),
    _BattleEvent(
        triggers.ABOUT_TO_FALL,
        "he is about to be put out of action",
        "the attacker",
        brings.HARM_TAKEN,
        cancels="going out of action",
    ),
    _BattleEvent(triggers.DOWNED, "he is knocked down or stunned", "the attacker", brings.INJURY),
    _BattleEvent(triggers.FALLEN, "he is put out of action", "the attacker", brings.HARM_TAKEN),
    _of_many(triggers.FRIEND_FALLS, "a friend is put out of action", "the friend"),
    _of_many(triggers.LEADER_FALLS, "his leader is put out of action", "the leader"),
    # Markers
    _BattleEvent(
        carrying.SETS_OFF,
        "he is about to set off a marker",
        terms=brings.A_MARKER,
        cancels="what the marker does",
    ),
    _BattleEvent(carrying.PICKS_UP, "he picks up a marker", "whoever had it", brings.A_MARKER),
    _BattleEvent(carrying.DROPS, "he drops a marker", terms=brings.A_MARKER),
    _BattleEvent(carrying.SECURES, "he takes a marker off the table", terms=brings.A_MARKER),
    # Tests and traits
    _BattleEvent(triggers.PASSED_TEST, "he passes a test", "whoever brought it on", brings.A_TEST),
    _BattleEvent(triggers.FAILED_TEST, "he fails a test", "whoever brought it on", brings.A_TEST),
    _BattleEvent(
        triggers.TAKES_ROUT_TEST, "he is about to take a Rout test", cancels="the Rout test"
    ),
    _of_many(triggers.ROUTS, "his warband routs"),
    _BattleEvent(triggers.TRAIT_BEGINS, "he gains it in a battle", "the giver", brings.A_TRAIT),
    _BattleEvent(triggers.TRAIT_ENDS, "he is about to lose it in a battle", terms=brings.A_TRAIT),
)
EVENTS = tuple(each.kind() for each in _DECLARED)


@dataclass(frozen=True)
class _StagedEvent(Event[Game]):
    party: Model | None
    number: int = 1


def stage(
    game: Game, trait: Trait, reaction: Reaction, model: Model, other: Model, wanted: Iterable[str]
) -> None:
    """Run a reaction as if its event had come, to try it out.

    Of the `wanted` terms, only those that the event can bring are made true.
    """
    real = next(each for each in _DECLARED if reaction.event == (each.id or each.point.id))
    declared = {term.id for term in real.terms.declared}
    facts = [each for each in wanted if each.partition(".")[0] in declared]
    staged = replace(real, terms=EventTerms(real.terms.declared, lambda _: facts))
    staged.react(reaction, trait.ref, _StagedEvent(game, model, other if real.other else None))
