"""A game in progress, on either kind of table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, ParamSpec, TypeAlias, TypeVar, cast

from wyrdhouse.battle.bands import Bands
from wyrdhouse.battle.event import Event, ModelTrigger, SideEvent
from wyrdhouse.battle.facts import FACT, HAPPENED, FactEvent
from wyrdhouse.battle.log import BattleLog
from wyrdhouse.battle.model import THE_BATTLE, Model, Presence, TimedTrait, Until
from wyrdhouse.battle.models import Models
from wyrdhouse.battle.muster import band_of
from wyrdhouse.battle.progress import BySide, Marker, Progress, Seat, Side
from wyrdhouse.battle.report import NEUTRAL, Fact, Who
from wyrdhouse.battle.scenarios import SCENARIOS, Scenario, rules_in
from wyrdhouse.battle.space import Space
from wyrdhouse.battle.table import Point
from wyrdhouse.dice import DefaultPlayer, Dice, Option, Player, RollLabel
from wyrdhouse.rules import Hook, Ruleset, Step, Trigger
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.hooks import BoundHandler
from wyrdhouse.rules.language.scope import Chain
from wyrdhouse.rules.number_facts import overlaid
from wyrdhouse.warband.bans import without_banned
from wyrdhouse.warband.effects import Effect, applied
from wyrdhouse.warband.roster import HeldTrait

T = TypeVar("T")
E = TypeVar("E", bound=Event[Any])
Context = TypeVar("Context")
Details = ParamSpec("Details")
AnyEvent: TypeAlias = Event[Any] | SideEvent[Any] | FactEvent


def collective(point: str) -> str:
    """Return the point of the reactions to a trigger that are for a warband or the battle."""
    return f"{point}/collective"


@per_ruleset(16)
def _points_of_collective_reactions(rules: Ruleset, scenario_id: str) -> frozenset[str]:
    """Return the points of each event to which some reaction there may have a `for`."""
    every = cast(dict[str, dict[str, Any]], rules.compiled["entries"])
    own, of_any = SCENARIOS.ref(scenario_id), SCENARIOS.ref("")
    entries = (entry for ref, entry in every.items() if ref == own or not ref.startswith(of_any))
    reactions = (each for entry in entries for each in entry.get("reacts") or ())
    events = {each["event"] for each in reactions if each.get("for")}
    return frozenset(point for event in events for point in rules.compiled["event_points"][event])


class Game(ABC):
    """It runs the packs' code, and gives that code the parts of the battle.

    `models` knows who is on the table and who fights whom, `space` where they stand, `bands` what
    their rosters give them, and `log` what has happened. `seats` are given in the order of the
    sides, and `dice` throws what is neither side's to throw.
    """

    def __init__(
        self,
        rules: Ruleset,
        progress: Progress,
        seats: Sequence[Seat],
        dice: Dice,
        *,
        watched: bool = False,
    ) -> None:
        self.rules = rules = rules_in(rules, progress.scenario)
        self.progress = progress
        self.sides = BySide(((side.id, side) for side in progress.sides), progress.neutrals)
        self.models = Models(progress)
        self.bands = Bands(rules, progress, self.models)
        self.log = BattleLog(rules, progress, watched=watched)
        self.say = self.log.say
        self.chain = Chain()
        self.recalled: Mapping[str, Sequence[str]] = {}
        """For a rule that the tracker runs late, the terms that were then true of each model."""
        self.dice = self.log.watch(dice)
        own = (Seat(self.log.watch(seat.dice), seat.player) for seat in seats)
        neutral = Seat(self.dice, self._referee(dice))
        self.seats = BySide(zip(self.sides, own, strict=True), neutral)
        self.read_numbers(is_restored=True)

    def _referee(self, dice: Dice) -> Player:
        """Return who chooses for the neutrals: whoever is asked for the dice that are nobody's."""
        return dice if isinstance(dice, Player) else DefaultPlayer()

    @cached_property
    @abstractmethod
    def space(self) -> Space: ...

    @property
    def over(self) -> bool:
        return self.progress.winners is not None

    @property
    def scenario(self) -> Scenario:
        return self.rules.get(SCENARIOS, self.progress.scenario)

    @property
    def known_scenario(self) -> Scenario | None:
        """Return None if players at a real table play one of their own, which no pack knows."""
        return self.rules.find(SCENARIOS, self.progress.scenario)

    @property
    def active(self) -> list[Side]:
        """Return the warbands whose turn it is. In the neutrals' turn there are none."""
        return [self.sides[side] for side in self.progress.active if side != NEUTRAL]

    def decide(self, winners: Iterable[str], text: str) -> None:
        """End the battle. With no winners it is a draw. Only the first decision counts.

        The winners' allies win with them, unless they have routed.
        """
        if not self.over:
            named = tuple(winners)
            camps = dict.fromkeys(ally for side in named for ally in self.progress.camp(side))
            allies = [each for each in camps if each not in named and not self.sides[each].rout]
            names = " and ".join(self.sides[each].name for each in allies)
            self.progress.winners = (*named, *allies)
            self.say("result", f"{text} {names} share the win." if allies else text)

    def place_of(self, marker: Marker) -> Point:
        return self.models[marker.carrier].at if marker.carrier else marker.at

    def add_marker(self, kind: str, at: Point, owner: str | None = None) -> Marker:
        marker = Marker(id=f"m{len(self.progress.markers) + 1}", kind=kind, at=at, owner=owner)
        self.progress.markers.append(marker)
        return marker

    def markers(self, kind: str | None = None) -> list[Marker]:
        """Return the markers that are in play, whether they lie on the table or are carried."""
        return [m for m in self.progress.markers if not m.gone and kind in (None, m.kind)]

    def rules_with_numbers(self) -> set[Ruleset]:
        """Return its rules and those of its models' sheets, if they carry any numbers."""
        each = {self.rules, *[model.fighter.rules for model in self.models.values()]}
        return {rules for rules in each if rules.numbers}

    def read_numbers(self, *, is_restored: bool = False) -> None:
        """Tell everyone's modifiers the numbers that change in a battle, if any of them asks."""
        if asking := self.rules_with_numbers():

            def read(of: Standpoint) -> frozenset[str]:
                return frozenset(fact for rules in asking for fact in rules.further_facts(of))

            sides = {*self.sides, *(model.warband for model in self.models.values())}
            numbers = {side: read(Standpoint(self, side)) for side in sides}
            for model in self.models.values():
                own = read(Standpoint(self, model.warband, model))
                numbers[model.id] = overlaid(numbers[model.warband], own)
            self.bands.know(numbers, is_restored=is_restored)

    # Asking the players

    def dice_of(self, model: Model) -> Dice:
        return self.seats[model.side].dice

    def choose(
        self, side: str, why: RollLabel, options: Sequence[Option[T]], model: Model | None = None
    ) -> T:
        """Ask a side's player for one of the options. The first should be a sensible one."""
        return self.seats[side].player.choose(why, options)

    def confirm(
        self, side: str, why: RollLabel, model: Model | None = None, usual: bool = True
    ) -> bool:
        options = (Option("yes", "Yes", True), Option("no", "No", False))
        return self.choose(side, why, options if usual else options[::-1], model)

    # Running the packs' code

    def perform(self, step: Step) -> None:
        """Run a step of the turn. A real table leaves some steps to its players."""
        self.read_numbers()
        if step.run:
            self.log.under(self.rules.source(f"{step.ref}.run"), step.run.load(), self)

    def fire(
        self,
        trigger: ModelTrigger[Any, Details],
        model: Model,
        *details: Details.args,
        **named: Details.kwargs,
    ) -> None:
        for bound in model.effective.handlers(trigger.id):
            self.react(bound, trigger.event(self, model, *details, **named))

    def fire_for_each(self, trigger: ModelTrigger[Any, []], models: Iterable[Model]) -> None:
        """Fire a trigger for each of the models who is still on the table when his time comes."""
        for model in models:
            if model.present and not self.over:
                self.fire(trigger, model)

    def fire_for_warbands(
        self,
        trigger: ModelTrigger[Any, ...],
        models: Iterable[Model],
        *details: object,
        for_battle: bool = True,
    ) -> None:
        """Of an event that comes to all those models, run what acts once for a whole warband.

        With `for_battle`, also run what acts once for the battle, whoever holds that.
        """
        point = collective(trigger.id)
        if point not in _points_of_collective_reactions(self.rules, self.progress.scenario):
            return
        concerned, done = list(models), set()
        for model in dict.fromkeys((*concerned, *self.models.present)):
            for bound in model.effective.handlers(point):
                whose = bound.handler.once_for(self, model) if bound.handler.once_for else ""
                is_due = model in concerned if whose else for_battle
                if is_due and (bound.trait, bound.reaction, whose) not in done:
                    done.add((bound.trait, bound.reaction, whose))
                    self.react(bound, trigger.event(self, model, *details))

    def allows(self, hook: Hook[E, bool], event: E) -> bool:
        """Let the rules of its model stop something that is about to happen."""
        return self.apply(hook, event.model, event, True)

    def fire_for_side(self, trigger: Trigger[SideEvent[Any], None], side: Side) -> None:
        if side.id == NEUTRAL:
            return
        for bound in self.bands.trait_set(side.id).handlers(trigger.id):
            self.react(bound, SideEvent(self, side))

    def react(self, bound: BoundHandler, event: AnyEvent) -> None:
        """Run one handler. The tracker may instead keep it, as a prompt that is due."""

        def run() -> None:
            effects = tuple(bound.handler.function(event) or ())
            if effects and isinstance(event, FactEvent):
                self.change(event.fact.who.warband, *effects)

        self.log.under(bound.rule, run)

    def awaits(self, trigger: Trigger[Any, None]) -> bool:
        """Return whether a reaction to that trigger is still due. Only the tracker keeps any."""
        return False

    def apply(self, hook: Hook[Context, T], model: Model, context: Context, result: T) -> T:
        """Apply a model's handlers of a hook, and credit their rules with whatever they log."""
        for bound in model.effective.handlers(hook.id):
            result = self.log.under(bound.rule, bound.handler.function, context, result)
        return result

    # Changes to which rules react

    def note(
        self,
        kind: str,
        subject: Model | Side,
        by: Model | None = None,
        amount: int = 1,
        about: str = "",
    ) -> None:
        """Put a fact in the report. If it is about a model, settle its lasting effects at once."""
        if subject is self.progress.neutrals:
            return
        if isinstance(subject, Side):
            whole = Who(warband=subject.id)
            self.progress.facts.append(Fact(kind=kind, who=whole, amount=amount, about=about))
        elif who := subject.who:
            culprit = by.as_culprit if by else None
            fact = Fact(kind=kind, who=who, by=culprit, amount=amount, about=about, settled=True)
            self.progress.facts.append(fact)
            self.read_numbers()
            for bound in subject.fighter.sheet.handlers(HAPPENED.id):
                if event := happened(self, subject, fact):
                    self.react(bound, event)
        elif by and subject.reported_as and subject.side not in self.progress.camp(by.side):
            converse = self.rules.get(FACT, kind).converse
            if converse and by.who:
                self.note(converse, by, amount=amount, about=subject.reported_as)

    def give(
        self,
        model: Model,
        trait: str | HeldTrait,
        until: Until = THE_BATTLE,
        source: Model | None = None,
        boosts: Mapping[Any, int] | None = None,
    ) -> None:
        """Give a model a trait for a while. If it is given twice, it acts twice."""
        held = HeldTrait(ref=trait) if isinstance(trait, str) else trait
        timed = TimedTrait(
            held, until, source.id if source else None, tuple((boosts or {}).items())
        )
        model.timed = (*model.timed, timed)
        self.bands.refit(model)
        self.fire(TRAIT_BEGINS, model, held.ref, source)

    def take(self, model: Model, *traits: str | TimedTrait) -> None:
        """End traits that a model was given. A ref ends every gift of that trait."""
        ended = [timed for timed in model.timed if timed in traits or timed.held.ref in traits]
        for timed in ended:
            self.fire(TRAIT_ENDS, model, timed.held.ref)
        if ended:
            model.timed = tuple(timed for timed in model.timed if timed not in ended)
            self.bands.refit(model)

    def change(self, side: str, *effects: Effect) -> None:
        """Change a roster for good. The change acts from now on, and goes in the report.

        A warrior who is struck off the roster leaves the table, and counts as lost.
        """
        if side == NEUTRAL:
            return
        if self.rules.banned:
            allowed, bans = without_banned(self.rules, effects)
            for ban in bans:
                self.say("lasting", f"It cannot be kept, as {ban}.", rules=[ban.rule])
            effects = tuple(allowed)
        self.bands[side] = band_of(self.rules, applied(self.bands[side].roster, effects))
        self.sides[side].effects += effects
        for model in self.models.members(side):
            if not model.guest and not self.bands[side].roster.find(model.warrior):
                if model.presence in (Presence.PRESENT, Presence.WAITING):
                    self.models.remove(model, Presence.FLED if model.present else Presence.LEFT)
                continue
            had = model.fighter.sheet.warrior.traits
            self.bands.refit(model)
            for held in model.fighter.sheet.warrior.traits:
                if all(held.ref != old.ref for old in had):
                    self.fire(TRAIT_BEGINS, model, held.ref)


class Standpoint(NamedTuple):
    """A side of a game, and the model of it who is meant, if one is."""

    game: Game
    side: str
    model: Model | None = None


@dataclass(frozen=True)
class TraitEvent(Event[Game]):
    trait: str
    """The trait's ref."""
    giver: Model | None = None


TRAIT_BEGINS = ModelTrigger("trait-begins", "He has gained the `trait` in mid-battle", TraitEvent)
TRAIT_ENDS = ModelTrigger("trait-ends", "He is about to lose the `trait`", TraitEvent)


def happened(game: Game, model: Model, fact: Fact) -> FactEvent | None:
    """Make the event for a fact about a model, unless he has been struck off his roster."""

    def tell(text: str, rule: str) -> None:
        game.say("lasting", text, model, rules=[rule])

    # His fighter's sheet may be one of an older roster, in which only he is the same.
    band = game.bands[model.warband]
    if not band.roster.find(model.warrior):
        return None
    seat, facts = game.seats[model.warband], game.bands.circumstances[model.warband]
    return FactEvent(band.sheet(model.warrior), fact, *seat, facts, tell)
