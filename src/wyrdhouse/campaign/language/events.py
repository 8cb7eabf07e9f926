"""The events before and after a battle to which a rule written as data may react."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from wyrdhouse.battle.report import Who
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.campaign.language.levels import names_a_warrior
from wyrdhouse.campaign.language.scope import CampaignScope, Matter
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.dice import RollLabel
from wyrdhouse.rules import NO_FACTS, Facts, Handler, Step
from wyrdhouse.rules.hooks import BoundHandler
from wyrdhouse.rules.language.reactions import EventKind, Level, Program, Reaction
from wyrdhouse.rules.language.scope import Memory
from wyrdhouse.rules.language.verb import perform
from wyrdhouse.rules.targets import Whom

_USES = StepVariable[Mapping[str, int]]("reactions-used", {})


@dataclass(frozen=True)
class _Listener:
    """It stands as a handler's function, so that whoever fires the event can read the reaction."""

    reaction: Reaction

    def __call__(self) -> Reaction:
        return self.reaction


def _point(event_id: str) -> str:
    return f"between-battles/{event_id}"


def _handler(event_id: str, reaction: Reaction, trait: str) -> Handler:
    return Handler(_point(event_id), _Listener(reaction), reaction.order)


def _event(
    event_id: str,
    meaning: str,
    *levels: Level,
    other: str = "",
    numbers: Mapping[str, str] = {},
    terms: tuple[str, ...] = (),
    cancels: str = "",
) -> EventKind:
    handlers = dict.fromkeys(levels or [Level.WARRIOR], partial(_handler, event_id))
    return EventKind(event_id, meaning, handlers, False, other, numbers, terms, cancels)


_ANY = (Level.WARBAND, Level.WARRIOR, Level.BATTLE)
_FELLED_BY = "the enemy who put him out of action, if the report names one"
_THAT_ENEMY = "that enemy"

EVENTS = (
    BEFORE_BATTLE := _event("before-battle", "the warband musters for a battle", *_ANY),
    AFTER_BATTLE := _event("after-battle", "those who fought are about to roll for injury", *_ANY),
    KEEPS_LOOT := _event(
        "keeps-loot",
        "he is about to bring home the loot that he held",
        numbers={"shards": "The shards or other markers that he carries"},
        terms=("marker",),
        cancels="his keeping it",
    ),
    INJURY_ROLL := _event(
        "injury-roll",
        "he is about to roll for injury after a battle",
        other=_FELLED_BY,
        numbers={"casualty": "Which of a group's casualties he is, counting from 1"},
        cancels="the roll",
    ),
    INJURY_RESULT := _event(
        "injury-result",
        "he has rolled for injury after a battle",
        other=_FELLED_BY,
        numbers={"score": "The score of the roll"},
        terms=("result", "rolled-on", "repeated"),
        cancels="the result",
    ),
    DIES := _event("dies", "he is about to die", other=_FELLED_BY, cancels="his death"),
    LEAVES := _event("leaves", "a rule is about to strike him off, dead or alive", cancels="that"),
    ENEMY_INJURY_ROLL := _event(
        "enemy-injury-roll",
        "an enemy is about to roll for injury after a battle",
        Level.WARBAND,
        other=_THAT_ENEMY,
        numbers={"casualty": "Which of a group's casualties he is, counting from 1"},
        cancels="the roll",
    ),
    ENEMY_INJURY_RESULT := _event(
        "enemy-injury-result",
        "an enemy has rolled for injury after a battle",
        Level.WARBAND,
        other=_THAT_ENEMY,
        terms=("result", "rolled-on"),
        cancels="the result",
    ),
    ENEMY_DIES := _event(
        "enemy-dies", "an enemy dies after a battle", Level.WARBAND, other=_THAT_ENEMY
    ),
    ENDING := _event("ending", "a condition of his runs out after a battle", terms=("trait",)),
    SUCCESSION := _event("succession", "he has succeeded the leader"),
    EARNS_ADVANCE := _event(
        "earns-advance", "his experience brings him an advance", cancels="the advance"
    ),
    ADVANCE_RESULT := _event(
        "advance-result",
        "he has rolled for an advance",
        numbers={"score": "The score of the roll"},
        cancels="the advance",
    ),
    INCREASES := _event(
        "increases",
        "his advance is about to add 1 to a characteristic",
        terms=("characteristic",),
        cancels="the increase",
    ),
    PICKS_SKILL := _event(
        "picks-skill", "his advance is about to bring him a new skill", cancels="his picking one"
    ),
    ADVANCES := _event("advances", "he has taken an advance"),
    LEARNING := _event("learning", "he has learned a skill or a spell", terms=("trait",)),
    TALENT := _event("talent", "one of his group is about to become a Hero", cancels="that"),
    PROMOTED := _event("promoted", "he has become a Hero"),
    EXPLORING := _event(
        "exploring",
        "the warband is about to explore",
        *_ANY,
        numbers={"dice": "The exploration dice that it has"},
        cancels="the usual roll",
    ),
    FINDS := _event(
        "finds",
        "the exploration dice have turned up a find",
        *_ANY,
        terms=("find",),
        cancels="what the find usually brings",
    ),
    EXPLORED := _event("explored", "the warband has explored", *_ANY),
    SELLS_WYRDSTONE := _event(
        "sells-wyrdstone",
        "the warband has sold wyrdstone",
        *_ANY,
        numbers={"shards": "The shards in question", "income": "The gold that they fetched"},
    ),
    SELLS_ITEM := _event(
        "sells-item",
        "the warband has sold a piece of gear",
        *_ANY,
        numbers={
            "income": "The gold that it fetched",
            "rarity": "Its rarity, or 0 if it is common",
            "cost": "Its price in the price chart, or 0 if it has none",
        },
        terms=("item", "slot", "upgraded"),
    ),
    BEFORE_TRADING := _event(
        "before-trading", "the search for rare items is about to begin", *_ANY
    ),
    SEARCHES := _event(
        "searches",
        "he has looked for a rare item",
        numbers={"rarity": "The item's rarity"},
        terms=("item", "slot", "upgraded", "found"),
    ),
    UNPAID := _event("unpaid", "he is about to leave for want of his upkeep", cancels="that"),
    HIRED := _event("hired", "he has been hired after a battle"),
)


@dataclass(frozen=True)
class Occurrence:
    """One event, with what it brings. Its reactions share their numbers, and a `cancel`."""

    context: StepContext
    kind: EventKind
    memory: Memory = field(default_factory=Memory)
    terms: Facts = NO_FACTS
    other: Who | None = None
    matter: Matter | None = None
    also: tuple[str, ...] = ()
    """These traits react to it too, though he has just lost them, or only borrows them."""

    def comes_to(self, warrior_id: str, orders: Callable[[int], bool] = lambda _: True) -> bool:
        """Run a warrior's reactions to it. Return whether it still goes ahead."""
        if self.context.roster.find(warrior_id):
            for bound in self._handlers(warrior_id):
                if orders(bound.handler.order) and self.context.roster.find(warrior_id):
                    self._react(bound, warrior_id)
        return not self.memory.is_cancelled

    def comes_to_the_warband(self, warriors: Iterable[str] | None = None) -> bool:
        """Run each reaction once for the warband, or for each holder among those warriors."""
        context = self.context
        shared = {_identity(bound): bound for bound in self._handlers(None)}
        found, holders = dict(shared), dict[tuple[str, int], list[str]]()
        for warrior_id in context.each_warrior() if warriors is None else warriors:
            for bound in self._handlers(warrior_id):
                found.setdefault(_identity(bound), bound)
                holders.setdefault(_identity(bound), []).append(warrior_id)
        for key, bound in sorted(found.items(), key=lambda each: each[1].handler.order):
            reaction, own = bound.handler.function(), holders.get(key, [])
            for he in _subjects(context, reaction, own, key in shared, self.kind.terms):
                with context.deferrable():
                    self._react(bound, he)
        return not self.memory.is_cancelled

    def comes_to_the_enemies_of(self, warrior_id: str) -> bool:
        """Run each reaction once for each opposing warband, with that warrior as the other."""
        context = self.context
        about_him = replace(self, other=context.who(warrior_id))
        for enemy in (each.roster.id for each in context.opponents):
            if context.other(enemy) is None:
                continue
            with context.on_behalf_of(enemy):
                holders = (None, *context.each_warrior())
                found = {_identity(each): each for he in holders for each in self._handlers(he)}
            for bound in sorted(found.values(), key=lambda each: each.handler.order):
                about_him._react(bound, None, Who(warband=enemy))
        return not self.memory.is_cancelled

    def _handlers(self, warrior_id: str | None) -> Sequence[BoundHandler]:
        """Beside his own traits and his warband's, those of his weapons and the battle's count."""
        context, report = self.context, self.context.inputs.report
        refs = [
            *context.band.shared_refs,
            SETTINGS.ref(report.setting if report else context.inputs.setting),
        ]
        refs += [SCENARIOS.ref(report.scenario)] if report else []
        if warrior_id:
            sheet = context.sheet(warrior_id)
            wielded = (gear for gear, item in sheet.items if item.slot.is_wielded)
            refs += (ref for ref in self.also if ref not in sheet.personal_refs)
            refs += (*sheet.personal_refs, *(ref for gear in wielded for ref in gear.refs))
        return context.rules.trait_set(refs).handlers(_point(self.kind.id))

    def _react(self, bound: BoundHandler, warrior_id: str | None, enemy: Who | None = None) -> None:
        """It acts for the warband whose step this is, unless an `enemy` warband holds it."""
        context, reaction = self.context, bound.handler.function()
        if self.memory.is_cancelled:
            return
        trait = context.rules.entry(bound.trait)
        topic = reaction.id or bound.trait.rpartition(".")[2]
        name = trait.name if trait else topic
        name += f" ({heading})" if self.matter and (heading := self.matter.heading) else ""
        label = context.why(topic, warrior_id, name) if warrior_id else RollLabel(topic, name)
        scope = CampaignScope.of(context, warrior_id, label, bound.rule)
        scope = replace(
            scope, other=self.other, terms=self.terms, memory=self.memory, matter=self.matter
        )
        if enemy:
            scope = replace(scope, he=enemy, to=enemy, named=enemy)
        for own in reaction.scopes(scope):
            holder = None if _is_for_warband(reaction) else own.he.warrior
            key = f"{bound.trait}/{topic}/{holder or ''}"
            used = context.recall(_USES).get(key, 0)
            if reaction.uses is None or used < own.amount(reaction.uses):
                own.memory.has_acted, context.has_run_verbs = False, True
                perform(reaction.do, own)
                if reaction.uses and own.memory.has_acted:
                    context.remember(_USES, {**context.recall(_USES), key: used + 1})


def _identity(bound: BoundHandler) -> tuple[str, int]:
    return bound.trait, id(bound.handler.function())


def _is_for_warband(program: Program) -> bool:
    return program.for_ is not None and program.for_.whom in (Whom.WARBAND, Whom.BATTLE)


def _is_for_each(context: StepContext, program: Program, own_terms: Iterable[str]) -> bool:
    if program.for_:
        return program.level is None
    return names_a_warrior(context.rules, program.when, program.do, own_terms)


def _subjects(
    context: StepContext,
    program: Program,
    holders: Iterable[str],
    is_shared: bool,
    own_terms: Iterable[str] = (),
) -> Iterator[str | None]:
    """Yield whom a program starts from: each warrior who holds it, or None for the warband."""
    whom = program.for_.whom if program.for_ else None
    if whom in (Whom.BATTLE, Whom.SIDE):
        report = context.inputs.report
        first = report.sides[0].warband if report else min(context.inputs.rosters)
        yield from [None] if whom is Whom.SIDE or first == context.roster.id else []
    elif whom is not Whom.WARBAND and (not is_shared or _is_for_each(context, program, own_terms)):
        yield from (each for each in holders if context.roster.find(each))
    else:
        yield None


def run_step(context: StepContext, step: Step) -> None:
    """Run the verbs of a step in a sequence."""
    if not step.do:
        return
    rule, context.has_run_verbs = context.rules.source(step.ref), True
    for he in _subjects(context, step, context.each_warrior(), is_shared=True):
        label = context.why(step.id, he, step.name) if he else RollLabel(step.id, step.name)
        step.run_in(CampaignScope.of(context, he, label, rule))
