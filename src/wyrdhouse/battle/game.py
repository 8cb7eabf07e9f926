"""A game in progress, on either kind of table. It knows all but where the models stand."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any, Self, TypeVar

from wyrdhouse.battle import triggers
from wyrdhouse.battle.auras import auras_of
from wyrdhouse.battle.facts import HAPPENED, Happened
from wyrdhouse.battle.field import Field
from wyrdhouse.battle.log import BattleLog, LogEntry, Token
from wyrdhouse.battle.model import THE_BATTLE, Model, ModelRecord, Presence, Timed, Until
from wyrdhouse.battle.muster import band_of, guest_sheet
from wyrdhouse.battle.progress import Progress, Seat, Side
from wyrdhouse.battle.report import Fact, Who
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS, circumstances
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.triggers import Event, SideEvent
from wyrdhouse.combat import Fighter, fighter
from wyrdhouse.dice import Dice, Option, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.rules import NO_FACTS, Facts, Hook, Ruleset, Stat, Step, Tally, TraitSet, Trigger
from wyrdhouse.rules.hooks import Bound
from wyrdhouse.warband.effects import Effect, applied
from wyrdhouse.warband.profile import Characteristic
from wyrdhouse.warband.roster import Held, Warrior
from wyrdhouse.warband.sheet import Band

MOST_MODELS = 1000

T = TypeVar("T")
Context = TypeVar("Context")


class Game(Field, ABC):
    """`seats` are in the order of the sides. `dice` throws what is neither side's to throw.

    Events are kept only if it is `watched`.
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
        super().__init__()
        self.rules = rules
        self.progress = progress
        self.sides = {side.id: side for side in progress.sides}
        self.watched = watched
        self.chronicle = BattleLog(progress.ground)
        self.phase = ""
        self._rule = ""
        self.dice = self.chronicle.watch(dice) if watched else dice
        self.seats = {
            side: Seat(self.chronicle.watch(seat.dice), seat.player) if watched else seat
            for side, seat in zip(self.sides, seats, strict=True)
        }
        self.bands = {s.id: band_of(rules, applied(s.roster, s.effects)) for s in progress.sides}
        self._stage = (SETTINGS.ref(progress.setting), SCENARIOS.ref(progress.scenario))
        self.circumstances = {side: self._circumstances_of(side) for side in self.sides}
        for record in progress.models:
            self.enlist(record)

    @abstractmethod
    def within(self, model: Model, inches: float, among: Iterable[Model], who: str) -> list[Model]:
        """Those no farther from him than that. `who` names them, for a person who is asked."""

    @abstractmethod
    def choose(
        self, side: str, why: RollLabel, options: Sequence[Option[T]], model: Model | None = None
    ) -> T:
        """A player's choice. Put a sensible option first."""

    def perform(self, step: Step) -> None:
        """Run a step of the turn. A real table leaves some to the players."""
        self.under(self.rules.source(f"{step.ref}.run"), step.run.load(), self)

    def confirm(
        self, side: str, why: RollLabel, model: Model | None = None, usual: bool = True
    ) -> bool:
        options = (Option("yes", "Yes", True), Option("no", "No", False))
        return self.choose(side, why, options if usual else options[::-1], model)

    # The sides

    @property
    def over(self) -> bool:
        return self.progress.winners is not None

    @property
    def active(self) -> list[Side]:
        return [self.sides[side] for side in self.progress.active]

    def decide(self, winners: Iterable[str], text: str) -> None:
        """End the battle. With no winners it is a draw. Only the first decision counts."""
        if not self.over:
            self.progress.winners = tuple(winners)
            self.say("result", text)

    def band(self, side: str) -> Band:
        """The warband with the battle's lasting effects so far."""
        return self.bands[side]

    def leader(self, side: str) -> Model | None:
        leader = self.bands[side].roster.leader
        return next((m for m in self.members(side) if m.warrior == leader and not m.guest), None)

    def dice_of(self, model: Model) -> Dice:
        return self.seats[model.side].dice

    def trait_set(self, side: str) -> TraitSet:
        """What acts on a warband as a whole: its own traits, the setting's and the scenario's."""
        return self.rules.trait_set((*self.bands[side].shared_refs, *self._stage))

    def tally(self, side: str, stat: Stat, facts: Facts = NO_FACTS, base: float = 0) -> Tally:
        """A stat of a warband as a whole."""
        trait_set = self.trait_set(side)
        if not trait_set.parts(stat):
            return Tally(base)
        return trait_set.tally(
            stat, self.bands[side].facts | self.circumstances[side] | facts, base
        )

    def _circumstances_of(self, side: str) -> Facts:
        opponents = (band for other, band in self.bands.items() if other != side)
        return circumstances(self.rules, self.progress.scenario, self.progress.setting, opponents)

    # Telling what happens

    @property
    def events(self) -> list[LogEntry]:
        return self.chronicle.events

    def say(
        self,
        kind: str,
        text: str,
        model: Model | None = None,
        target: Model | None = None,
        *,
        rules: Iterable[str] = (),
        path: Iterable[Point] = (),
        secret: str | None = None,
    ) -> None:
        """Tell of an event. The rule whose handler is running is credited, beside `rules`."""
        house = tuple(filter(self.rules.house_rule, dict.fromkeys((self._rule, *rules))))
        for rule in house:
            self.progress.acted[rule] = self.progress.acted.get(rule, 0) + 1
        if self.watched:
            event = LogEntry(
                turn=self.progress.turn,
                phase=self.phase,
                kind=kind,
                text=text,
                rules=house,
                model=model.id if model else None,
                target=target.id if target else None,
                path=tuple(path),
                secret=secret,
            )
            self.chronicle.add(event, self.tokens(), self.progress.ground)

    def tokens(self) -> Iterable[Token]:
        """All that there is to draw."""
        return ()

    def note(
        self, kind: str, model: Model, by: Model | None = None, amount: int = 1, about: str = ""
    ) -> None:
        """Put a fact in the report, and settle at once whatever lasting effects it has."""
        if (who := model.who) is None:
            return
        culprit = by.who if by else None
        fact = Fact(kind=kind, who=who, by=culprit, amount=amount, about=about, settled=True)
        self.progress.facts.append(fact)
        for bound in model.fighter.sheet.handlers(HAPPENED.id):
            if happened := self.happened(model, fact):
                self.react(bound, happened)

    def happened(self, model: Model, fact: Fact) -> Happened | None:
        """A fact about him, for a reaction. None if he has been struck off his roster."""

        def tell(text: str, rule: str) -> None:
            self.say("lasting", text, model, rules=[rule])

        # His fighter's sheet may be one of an older roster, in which only he is the same.
        band = self.bands[model.warband]
        if not band.roster.find(model.warrior):
            return None
        seat, facts = self.seats[model.warband], self.circumstances[model.warband]
        return Happened(band.sheet(model.warrior), fact, *seat, facts, tell)

    def note_of_side(self, kind: str, side: str, amount: int = 1) -> None:
        self.progress.facts.append(Fact(kind=kind, who=Who(warband=side), amount=amount))

    # Running packs' handlers

    def fire(
        self,
        trigger: Trigger[Any, None],
        model: Model,
        other: Model | None = None,
        about: str = "",
        amount: int = 0,
    ) -> None:
        for bound in model.effective.handlers(trigger.id):
            self.react(bound, Event(self, model, other, about, amount))

    def fire_for_each(self, trigger: Trigger[Any, None], models: Iterable[Model]) -> None:
        """For each of them who is still on the table when his time comes."""
        for model in models:
            if model.present and not self.over:
                self.fire(trigger, model)

    def fire_for_side(self, trigger: Trigger[Any, None], side: Side) -> None:
        for bound in self.trait_set(side.id).handlers(trigger.id):
            self.react(bound, SideEvent(self, side))

    def react(self, bound: Bound, event: Event[Self] | SideEvent[Self] | Happened) -> None:
        """Run one handler. A real table may instead keep it, as a prompt that is due."""
        outer, self._rule = self._rule, bound.rule
        effects = tuple(bound.handler.function(event) or ())
        if effects and isinstance(event, Happened):
            self.change(event.fact.who.warband, *effects)
        self._rule = outer

    def apply(self, hook: Hook[Context, T], model: Model, context: Context, result: T) -> T:
        """A hook of his, with whatever its handlers say credited to their rules."""
        for bound in model.effective.handlers(hook.id):
            result = self.under(bound.rule, bound.handler.function, context, result)
        return result

    def under(self, rule: str, function: Callable[..., T], *arguments: object) -> T:
        """Call a rule's code, so that it is credited with what happens."""
        outer, self._rule = self._rule, rule
        result = function(*arguments)
        self._rule = outer
        return result

    # Changing models

    def give(
        self,
        model: Model,
        trait: str | Held,
        until: Until = THE_BATTLE,
        source: Model | None = None,
        boosts: Mapping[Characteristic, int] | None = None,
    ) -> None:
        """A trait for a while. Given twice, it acts twice."""
        held = Held(ref=trait) if isinstance(trait, str) else trait
        timed = Timed(held, until, source.id if source else None, tuple((boosts or {}).items()))
        model.timed = (*model.timed, timed)
        self.refit(model)
        self.fire(triggers.TRAIT_BEGINS, model, source, held.ref)

    def take(self, model: Model, ref: str) -> None:
        """End a trait that he was given."""
        self.end_traits(model, [timed for timed in model.timed if timed.held.ref == ref])

    def end_traits(self, model: Model, ended: Sequence[Timed]) -> None:
        for timed in ended:
            self.fire(triggers.TRAIT_ENDS, model, about=timed.held.ref)
        if ended:
            model.timed = tuple(timed for timed in model.timed if timed not in ended)
            self.refit(model)

    def change(self, side: str, *effects: Effect) -> None:
        """Change a roster for good. It acts from now on, and goes in the report.

        One who is struck off it leaves the table, and counts as lost.
        """
        self.bands[side] = band_of(self.rules, applied(self.bands[side].roster, effects))
        self.sides[side].effects += effects
        for model in self.members(side):
            if not model.guest and not self.bands[side].roster.find(model.warrior):
                if model.presence in (Presence.PRESENT, Presence.WAITING):
                    self.remove(model, Presence.FLED if model.present else Presence.LEFT)
                continue
            had = model.fighter.sheet.warrior.traits
            self.refit(model)
            for held in model.fighter.sheet.warrior.traits:
                if all(held.ref != old.ref for old in had):
                    self.fire(triggers.TRAIT_BEGINS, model, about=held.ref)

    def refit(self, model: Model) -> None:
        """Read him afresh. Wounds that he gains or loses are added to those he has left."""
        before = model.fighter.fresh.wounds
        self._read(model)
        if gained := model.fighter.fresh.wounds - before:
            model.state = model.state._replace(wounds=max(0, model.state.wounds + gained))

    def _read(self, model: Model) -> None:
        model.refit(self._fighter(model.warband, model.warrior, model.guest, model.timed))
        gained = (*self._stage, *(timed.held.ref for timed in model.timed))
        model.auras = auras_of(model.fighter.sheet, gained)

    def _fighter(
        self, side: str, warrior: str, guest: Warrior | None, timed: Sequence[Timed] = ()
    ) -> Fighter:
        band = self.bands[side]
        if guest is None and band.roster.find(warrior) is None:
            guest = self.sides[side].roster.warrior(warrior)
        return fighter(
            guest_sheet(band, guest) if guest else band.sheet(warrior),
            gained=(*self._stage, *(each.held.ref for each in timed)),
            facts=frozenset(self.circumstances[side]),
            boosts=tuple(boost for each in timed for boost in each.boosts),
        )

    def recruit(self, side: str, warrior: Warrior, name: str, *, guest: bool = False) -> Model:
        """A new model, who waits off the table. A `guest` is on no roster."""
        if len(self.models) >= MOST_MODELS:
            raise InputError(f"a battle holds {MOST_MODELS} models at most")
        letter = chr(ord("a") + list(self.sides).index(side))
        record = ModelRecord(
            id=f"{letter}{len(self.members(side)) + 1}",
            name=name,
            warband=side,
            side=side,
            warrior=warrior.id,
            guest=warrior if guest else None,
            state=self._fighter(side, warrior.id, warrior if guest else None).fresh,
        )
        return self.enlist(record)

    def enlist(self, record: ModelRecord) -> Model:
        kept = {each.name: getattr(record, each.name) for each in fields(ModelRecord)}
        read = self._fighter(record.warband, record.warrior, record.guest, record.timed)
        model = self.models[record.id] = Model(**kept, fighter=read)
        self._read(model)
        self.progress.models = tuple(self.models.values())
        if model.present:
            self.set_presence(model, Presence.PRESENT)
        return model

    def remove(self, model: Model, presence: Presence) -> None:
        """Take him off the table. What he carried stays where he was, unless he left in order."""
        self.disengage(model)
        self.set_presence(model, presence)
        for marker in self.progress.markers:
            if marker.carrier == model.id and presence is Presence.FALLEN:
                marker.carrier, marker.at = None, model.at
