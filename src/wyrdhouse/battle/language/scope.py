"""The subjects, numbers and questions of a rule that runs in a battle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeAlias, TypeVar

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.pools import POOL, points_left
from wyrdhouse.battle.progress import Side
from wyrdhouse.dice import Dice, Option, RollLabel
from wyrdhouse.rules import Entry, Facts
from wyrdhouse.rules.language.scope import Scope
from wyrdhouse.rules.targets import Selector, Target, Whom
from wyrdhouse.rules.vocabulary import Quantity
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband import quantities
from wyrdhouse.warband.terms import HENCHMAN, HERO

T = TypeVar("T")
Subject: TypeAlias = Model | Side

OF_A_MODEL: tuple[Quantity[Model], ...] = (
    Quantity("wounds", "The Wounds that he has left", lambda model: model.state.wounds),
    Quantity("models", "The models of a group or a warband", lambda model: 1),
)
OF_A_BATTLE: tuple[Quantity[Game], ...] = (
    Quantity("turn", "The number of the turn", lambda game: game.progress.turn),
)


def side_of(subject: Subject) -> str:
    return subject.side if isinstance(subject, Model) else subject.id


@dataclass(frozen=True, kw_only=True)
class GameScope(Scope[Subject]):
    """It knows who is meant. `BattleScope` adds what the verbs do to them.

    Its `label` holds a topic and a title, to which each question adds the subject `to`.
    """

    game: Game

    @property
    def dice(self) -> Dice:
        return self.game.seats[side_of(self.to)].dice

    def why(self, part: str, text: str = "") -> RollLabel:
        topic, title = self.label
        words = ", ".join(filter(None, (title, text)))
        return RollLabel(f"{topic}/{self.to.id}", f"{self.to.name}: {words}")

    def entering(self, part: str, text: str) -> Self:
        return replace(self, label=RollLabel(part or self.label.key, text or self.label.text))

    def choose(self, why: RollLabel, options: Sequence[Option[T]]) -> T:
        model = self.to if isinstance(self.to, Model) else None
        return self.game.choose(side_of(self.to), why, options, model)

    def option(self, subject: Subject) -> Option[Subject]:
        return Option(subject.id, subject.name, subject)

    def entry(self, ref: str) -> Entry | None:
        return self.game.rules.entry(ref)

    def say(self, text: str) -> None:
        self.game.say("rule", text, self.to if isinstance(self.to, Model) else None)

    def holds(self, condition: Predicate) -> bool:
        he, other = self.he, self.other
        if isinstance(he, Model) and isinstance(other, Model) and (gifts := he.gifts_with(other)):
            return Scope.holds(replace(self, terms=self.terms | gifts), condition)
        return super().holds(condition)

    def facts_of(self, subject: Subject) -> Facts:
        if isinstance(subject, Model):
            return subject.facts
        return self.game.bands[subject.id].facts | self.game.bands.circumstances[subject.id]

    def number_of(self, subject: Subject, name: str) -> float:
        game, entry = self.game, name.partition(".")
        if entry[0] == POOL.id:
            return points_left(game, side_of(subject), game.rules.get(POOL, entry[2]))
        for of_the_battle in (each for each in OF_A_BATTLE if each.id == name):
            return of_the_battle.read(game)
        if isinstance(subject, Side):
            return quantities.number_of(game.bands[subject.id], name)
        for of_the_model in (each for each in OF_A_MODEL if each.id == name):
            return of_the_model.read(subject)
        if name in quantities.CHARACTERISTIC_NAMES:
            return subject.characteristic(quantities.CHARACTERISTIC_NAMES[name])
        # His fighter's sheet may be one of an older roster, with other gold.
        band = game.bands[subject.warband]
        is_listed = not subject.guest and band.roster.find(subject.warrior)
        return quantities.number_of(band.sheet(subject.warrior) if is_listed else band, name)

    def candidates(self, whom: Whom) -> Sequence[Subject]:
        game, he, own = self.game, self.he, side_of(self.he)
        if whom.is_warband or whom is Whom.BATTLE:
            sides = [side for side in game.sides.values() if not side.rout or side.id == own]
            is_meant = {Whom.SIDE: (True, False), Whom.OPPONENT: (False,)}.get(whom, (True,))
            return [side for side in sides if (side.id == own) in is_meant]
        # Before deployment, and for reserves, a rule reaches those who are yet to come on.
        waiting = [each for each in game.models.values() if each.presence is Presence.WAITING]
        models = [*game.models.fighters, *waiting]
        match whom:
            case Whom.FOE:
                return game.models.foes(he) if isinstance(he, Model) else []
            case Whom.ENEMY:
                return [each for each in models if each.side != own]
            case Whom.MODEL:
                return [each for each in models if each is not he]
            case Whom.LEADER:
                return [each for each in models if each is game.bands.leader(own)]
            case Whom.FRIEND:
                return [each for each in models if each.side == own and each is not he]
        rank = {Whom.HERO: {HERO.id}, Whom.HENCHMAN: {HENCHMAN.id}}.get(whom, set())
        return [each for each in models if each.side == own and rank <= each.facts]

    def near(
        self, among: Sequence[Subject], target: Target, inches: float | None
    ) -> Sequence[Subject]:
        he, space = self.he, self.game.space
        if not isinstance(he, Model):
            return []
        himself = [each for each in among if each is he]
        models = [m for m in among if isinstance(m, Model) and m.present and m is not he]
        if target.selector is Selector.NEAREST:
            limit = float("inf") if inches is None else inches
            nearest = space.nearest(he, models, f"{target.whom} models", limit)
            return [nearest] if nearest else []
        if inches == 0:
            return [*himself, *(each for each in models if each.id in he.foes)]
        return [*himself, *space.within(he, inches or 0, models, f"{target.whom} models")]
