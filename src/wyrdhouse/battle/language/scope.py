"""The subjects, numbers and questions of a rule that runs in a battle."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import dist, inf
from typing import Self, TypeAlias, TypeVar

from wyrdhouse.battle import terms
from wyrdhouse.battle.escapes import has_escaped
from wyrdhouse.battle.game import Game, Standpoint
from wyrdhouse.battle.language.numbers import number_of
from wyrdhouse.battle.log import ANNOUNCEMENT
from wyrdhouse.battle.model import THE_BATTLE, Model, Presence, Time, Until
from wyrdhouse.battle.permissions import forced_move_refusal
from wyrdhouse.battle.progress import Progress, Side
from wyrdhouse.battle.report import NEUTRAL, ROUTED
from wyrdhouse.battle.rerolls import has_rerolls, throw_for_a_rule
from wyrdhouse.battle.scenarios.zones import IN, ZONE
from wyrdhouse.battle.table.geometry import to_segment
from wyrdhouse.battle.zones.bearings import Bearings, standing_in
from wyrdhouse.combat.terms import OWN_TURN
from wyrdhouse.dice import Dice, Option, Roll, RollLabel
from wyrdhouse.rules import Entry, Facts, Trait
from wyrdhouse.rules.language.fields import Duration, Ends
from wyrdhouse.rules.language.scope import Scope
from wyrdhouse.rules.targets import Selector, Target, Whom
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.bans import ban_on
from wyrdhouse.warband.terms import FRIEND, HENCHMAN, HERO, facts_of

T = TypeVar("T")
Subject: TypeAlias = Model | Side | Progress
"""A rule acts for a model, for a warband, or for the battle as a whole."""
_OF_THE_GONE = frozenset({terms.FALLEN.id, terms.ESCAPED.id})


@dataclass(frozen=True, kw_only=True)
class GameScope(Scope[Subject]):
    """It knows who is meant. `BattleScope` adds what the verbs do to them.

    Its `label` holds a topic and a title, to which each question adds the subject `to`.
    """

    game: Game
    giver: Model | None = None
    """He gave the holder the trait that is reacting, or is casting the spell."""
    holder: Subject | None = None
    """The rule is his, whoever "he" has since become. What it gives comes from him."""
    harm_terms: frozenset[str] = frozenset()
    """These terms, such as `spell`, are true of the hits and the tests that the verbs bring."""
    reaches_the_gone: bool = False
    """A target then means the models who have left the table too."""

    def agent(self, model: Model) -> Model | None:
        """Return the model who does to him what a verb does, if there is one."""
        by = (self.giver or self.other) if self.he is model else self.he
        return by if isinstance(by, Model) else None

    def sides_of(self, subject: Subject) -> list[Side]:
        """Return his side, or for the battle, those who are still in it."""
        if isinstance(subject, Progress):
            return [side for side in subject.sides if not side.rout] or [*subject.sides]
        return [self.game.sides[subject.side] if isinstance(subject, Model) else subject]

    def side_of(self, subject: Subject) -> Side:
        """The player whose turn it is speaks for the battle."""
        sides = self.sides_of(subject)
        return next((side for side in sides if side.id in self.game.progress.active), sides[0])

    def models_of(self, subject: Subject) -> list[Model]:
        """Return him, or all the models of a warband or the battle who are not gone."""
        if isinstance(subject, Model):
            return [subject]
        sides = [side.id for side in self.sides_of(subject)]
        sides += [NEUTRAL] if isinstance(subject, Progress) else []
        waiting = (each for each in self.game.models.values() if each.presence is Presence.WAITING)
        return [each for each in (*self.game.models.fighters, *waiting) if each.side in sides]

    def culprit(self, victim: Model) -> Model | None:
        """Return whom the report credits with harm to him: the enemy who is party to the rule."""
        by = self.agent(victim)
        return by if by and by.warband != victim.warband else None

    def until(self, duration: Duration | None, holder: Model) -> Until:
        """Return when a duration that begins now ends for its holder."""
        if duration is None:
            return THE_BATTLE
        giver = self.side_of(self.holder or self.he).id
        time, side = {
            Ends.ROUND: (Time.ROUND_END, None),
            Ends.TURN: (Time.TURN_END, None),
            Ends.HIS_NEXT_TURN: (Time.TURN_START, holder.side),
            Ends.HIS_TURN: (Time.TURN_END, holder.side),
            Ends.GIVERS_NEXT_TURN: (Time.TURN_START, giver),
            Ends.GIVERS_NEXT_SHOOTING: (Time.SHOOTING_START, giver),
        }.get(duration.ends, (Time.BATTLE_END, None))
        is_under_way = duration.ends is Ends.HIS_TURN and holder.side in self.game.progress.active
        return Until(time, side, self.amount(duration.times, text="how long?") + is_under_way)

    @property
    def bearings(self) -> Bearings:
        """Return the point of view from which the subject `to` reads a place."""
        he, other = (each if isinstance(each, Model) else None for each in (self.to, self.other))
        return Bearings(self.game, self.side_of(self.to), he, other)

    def is_banned(self, ref: str) -> bool:
        """Tell whether the club bans what a verb would bring. If so, the players are told."""
        if ban := ban_on(self.game.rules, ref):
            self.game.say("rule", f"{self.label.text}: nothing comes, as {ban}.", rules=[ban.rule])
        return ban is not None

    def tell(self, deed: str) -> None:
        """Log what a verb has done to the subject `to`, under the rule's title."""
        self.say(f"{self.label.text}: {self.option(self.to).label} {deed}.")

    @property
    def dice(self) -> Dice:
        is_anyones = isinstance(self.to, Progress)
        return self.game.dice if is_anyones else self.game.seats[self.side_of(self.to).id].dice

    @property
    def thrower(self) -> Model | None:
        """Return the model whose own the dice are. A warband's and the battle's are nobody's."""
        return self.to if isinstance(self.to, Model) else None

    @property
    def has_rerolls(self) -> bool:
        return self.thrower is not None and has_rerolls(self.game, self.thrower)

    def throw(self, roll: Roll, why: RollLabel, need: int | None) -> tuple[int, ...]:
        if self.thrower is None:
            return self.dice.throw(roll, why)
        return throw_for_a_rule(self.game, self.thrower, roll, why, need)

    def why(self, part: str, text: str = "") -> RollLabel:
        (topic, title), whom = self.label, self.option(self.to)
        words = ", ".join(filter(None, (title, text)))
        whose = "" if isinstance(self.to, Progress) else f"{whom.label}: "
        return RollLabel(f"{topic}/{whom.id}", whose + words)

    def entering(self, part: str, text: str) -> Self:
        return replace(self, label=RollLabel(part or self.label.key, text or self.label.text))

    def announcing(self, entry: Entry) -> Self:
        return Scope.announcing(self, entry).entering(entry.id, entry.name)

    def choose(self, why: RollLabel, options: Sequence[Option[T]]) -> T:
        model = self.to if isinstance(self.to, Model) else None
        return self.game.choose(self.side_of(self.to).id, why, options, model)

    def option(self, subject: Subject) -> Option[Subject]:
        if isinstance(subject, Progress):
            return Option("battle", "everyone", subject)
        return Option(subject.id, subject.name, subject)

    def entry(self, ref: str) -> Entry | None:
        return self.game.rules.entry(ref)

    def announce(self, text: str) -> None:
        self.game.say(ANNOUNCEMENT, text, self.to if isinstance(self.to, Model) else None)

    def say(self, text: str) -> None:
        self.game.say("rule", text, self.to if isinstance(self.to, Model) else None)

    def holds(self, condition: Predicate) -> bool:
        he, other, gifts = self.he, self.other, set[str]()
        if isinstance(he, Model) and isinstance(other, Model):
            gifts.update(he.gifts_with(other))
            gifts.update(self._in_sight(condition, he, other))
        if any(term.startswith(FRIEND.of("")) for term in condition.terms()):
            gifts.update(self._gifts_of_friends())
        if isinstance(he, Model):
            gifts.update(self._zones_of(he, condition))
            gifts.update(self._concealment(he, condition))
        return Scope.holds(replace(self, terms=self.terms | gifts) if gifts else self, condition)

    def _zones_of(self, model: Model, condition: Predicate) -> list[str]:
        """Return the terms of the zones that he is in. Nobody is asked unless it may matter."""
        prefix = IN.of("")
        named = (term for term in condition.terms() if term.startswith(prefix))
        asked = dict.fromkeys(term for term in named if term not in self.terms)
        if not asked:
            return []
        known = self.facts_of(model) | self.terms
        missing = (term for term in condition.required - known if "." not in term)
        if any(missing) or not (condition.barred - asked.keys()).isdisjoint(known):
            return []
        zones = (z for z in self.game.rules.all(ZONE) if not IN.about(z).isdisjoint(asked))
        return [term for z in zones if self.inside([model], z.id) for term in IN.about(z)]

    def inside(self, among: Sequence[Subject], zone: str) -> Sequence[Subject]:
        he, side = self.he if isinstance(self.he, Model) else None, self.side_of(self.he)
        models = [each for each in among if isinstance(each, Model) and each.present]
        return standing_in(self.game, side, self.game.rules.get(ZONE, zone), models, he)

    def _in_sight(self, condition: Predicate, he: Model, other: Model) -> Iterator[str]:
        """Sight is looked at only if the condition names it, since players must be asked."""
        for term in condition.terms():
            whose, _, word = term.rpartition(".")
            viewer, seen = (he, other) if whose else (other, he)
            if word == terms.IN_SIGHT.id and self.game.space.sees(viewer, seen):
                yield term

    def _concealment(self, he: Model, condition: Predicate) -> Iterator[str]:
        """The scenery is looked at only if the condition names it, since players must be asked."""
        for term in dict.fromkeys(condition.terms()):
            whose, _, word = term.rpartition(".")
            model = self.other if whose else he
            if word == terms.CONCEALED.id and isinstance(model, Model) and self._has_cover(model):
                yield term

    def _has_cover(self, model: Model) -> bool:
        why = model.why("concealed", "is he up against a wall, or in cover?")
        return model.present and self.game.space.judge(
            model, why, lambda battle: battle.table.concealed(model)
        )

    def _gifts_of_friends(self) -> Iterator[str]:
        for side in self.sides_of(self.he):
            for trait in map(self.entry, self.game.bands.gifts(side.id)):
                yield from map(FRIEND.of, facts_of(trait) if isinstance(trait, Trait) else ())

    def judge(self, condition: Predicate, question: str) -> bool:
        whom = self.to if isinstance(self.to, Model) else self.side_of(self.to)
        return self.game.space.judge(whom, self.why("", question), lambda _: self.holds(condition))

    def is_known(self, condition: Predicate) -> bool:
        return self.game.space.advise(lambda _: self.holds(condition), False)

    def leave_to_players(self, instruction: str, act: Callable[[], None]) -> None:
        model = self.to if isinstance(self.to, Model) else None
        self.game.space.carry_out(model, instruction, lambda _: act())

    def facts_of(self, subject: Subject) -> Facts:
        game, side = self.game, self.side_of(subject).id
        truths = {OWN_TURN.id: side in game.progress.active}
        truths[ROUTED.id] = bool(game.sides[side].rout)
        if isinstance(subject, Model):
            state = terms.STATE.of(subject.state.stance)
            facts = subject.facts | {state, *game.recalled.get(subject.id, ())}
            truths |= {terms.ON_TABLE.id: subject.present, terms.GUEST.id: bool(subject.guest)}
            truths[terms.STANDING.id] = subject.standing
            truths[terms.FALLEN.id] = subject.presence is Presence.FALLEN
            truths[terms.ESCAPED.id] = has_escaped(game, subject)
            truths[terms.IMMOVABLE.id] = bool(forced_move_refusal(subject))
        else:
            sides = [each.id for each in self.sides_of(subject)]
            facts = {f for s in sides for f in (*game.bands[s].facts, *game.bands.circumstances[s])}
        return facts | {term for term, is_true in truths.items() if is_true}

    def number_of(self, subject: Subject, name: str) -> float:
        model = subject if isinstance(subject, Model) else None
        return number_of(Standpoint(self.game, self.side_of(subject).id, model), name)

    def find(self, target: Target) -> Sequence[Subject]:
        """A target that asks who has fallen or escaped reaches those who are off the table."""
        if target.who and not _OF_THE_GONE.isdisjoint(Predicate.parse(target.who).terms()):
            return Scope.find(replace(self, reaches_the_gone=True), target)
        return super().find(target)

    def candidates(self, whom: Whom) -> Sequence[Subject]:
        game, he = self.game, self.he
        own = self.sides_of(he)
        neutrals, warbands = game.progress.neutrals, self.sides_of(game.progress)
        everyone = dict.fromkeys((*warbands, *(side for side in own if side is not neutrals)))
        camp = {ally for side in own for ally in game.progress.camp(side.id)}
        others = [side for side in everyone if side.id not in camp or he is game.progress]
        match whom:
            case Whom.BATTLE:
                return [game.progress]
            case Whom.GIVER:
                return [self.giver] if self.giver else []
            case Whom.FOE:
                return game.models.foes(he) if isinstance(he, Model) else []
            case Whom.WARBAND:
                return own
            case Whom.OPPONENT:
                return others
            case Whom.SIDE:
                return list(everyone)
            case Whom.ENEMY:
                hostile = others if neutrals in own else [*others, neutrals]
                return [each for each in self._in_play(hostile) if not each.is_harmless]
            case Whom.NEUTRAL:
                return self._in_play([neutrals])
            case Whom.MODEL:
                return [each for each in self._in_play([*everyone, neutrals]) if each is not he]
            case Whom.LEADER:
                return [each for each in self._in_play(own) if each is game.bands.leader(each.side)]
            case Whom.FRIEND:
                return [each for each in self._in_play(own) if each is not he]
        rank = {Whom.HERO: {HERO.id}, Whom.HENCHMAN: {HENCHMAN.id}}.get(whom, set())
        return [each for each in self._in_play(own) if rank <= each.facts]

    def _in_play(self, sides: Sequence[Side]) -> list[Model]:
        """Until the first turn, a rule also reaches those who are yet to come on."""
        if self.reaches_the_gone:
            return [
                each for side in sides for each in self.game.models.values() if each.side == side.id
            ]
        models = (model for side in sides for model in self.models_of(side))
        return [model for model in models if model.present or not self.game.progress.turn]

    def near(
        self, among: Sequence[Subject], target: Target, inches: float | None
    ) -> Sequence[Subject]:
        he, space = self.he, self.game.space
        if not isinstance(he, Model):
            return []
        himself = [each for each in among if each is he]
        models = [m for m in among if isinstance(m, Model) and m.present and m is not he]
        if target.from_post:
            models, inches = self._near_post(he, models, inches or 0), None
            if not (models and target.selector is Selector.NEAREST):
                return models
        if target.in_line:
            models, inches = self._in_line(he, models, inches or 0), None
            if not (models and target.selector is Selector.NEAREST):
                return models
        who = "models" if target.whom is Whom.MODEL else f"{target.whom} models"
        if target.selector is Selector.NEAREST:
            limit = inf if inches is None else inches
            nearest = space.nearest(he, models, who, limit)
            return [nearest] if nearest else []
        if inches == 0:
            return [*himself, *(each for each in models if each.id in he.foes)]
        return [*himself, *space.within(he, inches or 0, models, who)]

    def _in_line(self, he: Model, among: list[Model], inches: float) -> list[Model]:
        aim = self.aimed_at
        if not isinstance(aim, Model):
            return []

        def measure(_: object) -> list[Model]:
            end = he.at.part_way(aim.at, (inches + he.radius) / (dist(he.at, aim.at) or 1))
            crossed = (m for m in among if to_segment(*m.at.xy, he.at, end) <= m.radius)
            return sorted(crossed, key=lambda each: dist(he.at, each.at))

        text = f'Who is on a line of {inches:g}" from {he.name} through {aim.name}?'
        return self.game.space.pick(he.side, RollLabel(f"line/{he.id}", text), among, measure)

    def _near_post(self, he: Model, among: list[Model], inches: float) -> list[Model]:
        def measure(_: object) -> list[Model]:
            return [each for each in among if dist(each.at, he.post) <= inches + each.radius]

        text = f'Who is within {inches:g}" of the place where {he.name} was set up?'
        return self.game.space.pick(he.side, RollLabel(f"post/{he.id}", text), among, measure)
