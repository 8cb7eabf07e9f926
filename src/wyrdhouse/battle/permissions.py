"""Whether a model or a warband may do something, on either kind of table.

Orders, reactions, compelled moves, the tracker and the report's check all ask here. Each function
that is named for a refusal returns the reason why not, or None if nothing forbids it.
"""

from wyrdhouse.battle.actions import ACTION, ActionKind, Refusal, Tag, kinds_of
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import losses_to_withdraw, rout_test_taker
from wyrdhouse.battle.terms import ACTION as ACTION_TERM
from wyrdhouse.battle.terms import FROM_ANOTHER, GAVE
from wyrdhouse.combat import EffectiveStats
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.terms import ENEMY, HATING
from wyrdhouse.rules import Flag, Ruleset, Tally, Term
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.prices import NAMED_BY

BARRED = Flag("barred", "He may not take the action in question; the label says why")
SHIELDED = Flag("shielded", "The `enemy` may not aim the action at him; the label says why")
NEVER_WITHDRAWS = Flag("never-withdraws", "While he holds it together, it may not rout by choice")

FORCED = Term("forced", "A rule takes the action in question for him, and his player has no say")
BYSTANDER = Term(
    "bystander", "The target is in a close combat in which the actor's side has no part"
)
REACTING = Term("reacting", "He takes the action in question in answer to an enemy's charge")

_OF_THE_TARGET = frozenset(t.id for t in (ENEMY, HATING, NAMED_BY, BYSTANDER, GAVE, FROM_ANOTHER))
_A_FORCED_MOVE = frozenset({ACTION_TERM.of(Tag.MOVE), FORCED.id})


def action_refusal(
    model: Model, action_id: str, target: Model | None = None, how: Term | None = None
) -> Refusal | None:
    """Return why he may not take that action, wherever the models stand.

    `how` is `FORCED` or `REACTING`, unless the action is his player's order.
    """
    if (kind := model.fighter.rules.find(ACTION, action_id)) is None:
        return Refusal("The rules in force have no such action")
    facts = kind.facts | {how.id} if how else kind.facts
    refusal = _own_refusal(model.effective, kind, facts)
    if refusal or target is None:
        return refusal
    if is_bystander(model, target):
        facts |= {BYSTANDER.id}
    pairing = facts | model.gifts_with(target)
    own, theirs = model.effective, target.effective
    return _shielded(theirs, own, facts) or _barred_against(own, theirs, action_id, pairing)


def is_bystander(model: Model, target: Model) -> bool:
    return bool(target.foes) and model.side != target.side and model.side not in target.foe_sides


def forcing(game: Game, model: Model) -> Term:
    """Return how he takes an action that a rule gives him. In the enemy's turn, he reacts."""
    return FORCED if model.side in game.progress.active else REACTING


def forced_move_refusal(model: Model) -> Refusal | None:
    """Return why a rule may not move him. Only his traits count, and no action's own bars."""
    return _barred_outright(model.effective, _A_FORCED_MOVE)


def target_refusal(
    model: Model, action_id: str, target: Model, *, is_aimed: bool = True
) -> Refusal | None:
    """Return why the target is safe from such an action of his. A template is not aimed."""
    facts = target.fighter.rules.get(ACTION, action_id).facts
    facts = facts if is_aimed else facts - {ACTION_TERM.of(Tag.AIMED)}
    return _shielded(target.effective, model.effective, facts)


@per_ruleset(768)
def open_kinds(
    effective: EffectiveStats, stage: str
) -> tuple[tuple[ActionKind, Refusal | None], ...]:
    """Return the actions that he is shown at a stage, each with whatever forbids it outright."""
    kinds = kinds_of(effective.fighter.rules, stage)
    shown = (kind for kind in kinds if kind.open_to.holds(effective.facts))
    return tuple((kind, _own_refusal(effective, kind, kind.facts)) for kind in shown)


def rout_refusal(game: Game, side: str) -> Refusal | None:
    if refusal := early_rout_refusal(game, side):
        return refusal
    if (model := rout_test_taker(game, side)) and (
        ban := Refusal.if_any(model.tally(NEVER_WITHDRAWS))
    ):
        return Refusal(f"{model.name} will not rout by choice ({ban.text})", ban.rule)
    if model is None and (ban := Refusal.if_any(game.bands.tally(side, NEVER_WITHDRAWS))):
        return Refusal(f"{game.sides[side].name} will not rout by choice ({ban.text})", ban.rule)
    return None


def early_rout_refusal(game: Game, side: str) -> Refusal | None:
    """Return the part of `rout_refusal` that a report can show: too few models are lost."""
    count = losses_to_withdraw(game, side)
    needed = f"until it has lost {count.break_point:g}, not {count.lost:g}"
    text = f"{game.sides[side].name} cannot rout by choice {needed}"
    return None if count.broken else Refusal(text)


@per_ruleset(768)
def _own_refusal(
    effective: EffectiveStats, kind: ActionKind, facts: frozenset[str]
) -> Refusal | None:
    """What depends on the target is left until he has one."""
    known = effective.facts | facts
    for name, bar in kind.all_bars.items():
        if bar.when.holds(known) and bar.when.verdict(known, _is_of_the_target):
            return _bar_of(effective.rules, kind, name)
    return _barred_outright(effective, facts)


def _is_of_the_target(term: str) -> bool:
    return term.partition(".")[0] in _OF_THE_TARGET


def _bar_of(rules: Ruleset, kind: ActionKind, name: str) -> Refusal:
    return Refusal(kind.all_bars[name].because, rules.source(f"{kind.ref}.bars.{name}"))


@per_ruleset(768)
def _barred_outright(effective: EffectiveStats, facts: frozenset[str]) -> Refusal | None:
    """Without a target, `not enemy.hero` would hold, and bar him from aiming at a Hero too."""
    if not (tally := effective.tally(BARRED, facts)):
        return None
    known, parts = effective.facts | facts, (*tally.parts, *tally.suppressed)
    sure = (p for p in parts if p.amount <= 0 or p.when.verdict(known, _is_of_the_target))
    return Refusal.if_any(Tally.of(sure, known))


@per_ruleset(256)
def _barred_against(
    effective: EffectiveStats, target: EffectiveStats, action_id: str, facts: frozenset[str]
) -> Refusal | None:
    facts |= against(effective, target)
    for when, refusal in _bars_by_target(effective.rules, action_id):
        if when.holds(effective.facts | facts):
            return refusal
    return Refusal.if_any(effective.tally(BARRED, facts))


@per_ruleset(64)
def _bars_by_target(rules: Ruleset, action_id: str) -> list[tuple[Predicate, Refusal]]:
    kind = rules.get(ACTION, action_id)
    return [
        (bar.when, _bar_of(rules, kind, name))
        for name, bar in kind.all_bars.items()
        if any(_is_of_the_target(str(each)) for each in (*bar.when.terms(), *bar.when.operands()))
    ]


@per_ruleset(256)
def _shielded(
    target: EffectiveStats, actor: EffectiveStats, facts: frozenset[str]
) -> Refusal | None:
    facts |= actor.as_enemy
    return Refusal.by(target.tally(SHIELDED, facts)) if target.value(SHIELDED, facts) > 0 else None
