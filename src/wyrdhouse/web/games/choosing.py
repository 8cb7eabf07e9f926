"""A question of the battle as a page shows it, and a form as the answer to it."""

from dataclasses import dataclass, field
from math import isfinite

from django.http import QueryDict

from wyrdhouse.battle.actions import Action, Refusal
from wyrdhouse.battle.deployment import Placement
from wyrdhouse.battle.foresight import Region, in_reach, in_zone, odds_in_words
from wyrdhouse.battle.orders import DONE, Orders, read_point
from wyrdhouse.battle.table import Gait, Point
from wyrdhouse.battle.view import Decision, Figure
from wyrdhouse.dice import Json, Question
from wyrdhouse.errors import InputError
from wyrdhouse.render.table.overlay import Overlay
from wyrdhouse.web.shell.posted import Posted


@dataclass
class Asking:
    """`kind` names the part of the template that shows it."""

    kind: str
    question: Question[object]
    overlay: Overlay = field(default_factory=Overlay)
    model: Figure | None = None
    waiting: list[Figure] = field(default_factory=list)
    deeds: list[tuple[Action, str]] = field(default_factory=list)
    moves: list[Action] = field(default_factory=list)
    move: Action | None = None
    refused: list[Action] = field(default_factory=list)
    forced: Refusal | None = None
    goal: Point | None = None
    way: str = ""
    trouble: Refusal | None = None


def asking(question: Question[object], query: QueryDict, level: float) -> Asking:
    if isinstance(question, Orders):
        return _orders(question, query, level)
    if isinstance(question, Placement):
        overlay = Overlay(in_zone(question, level), objectives=question.view.objectives)
        return Asking("place", question, overlay, question.model)
    model = question.model if isinstance(question, Decision) else None
    return Asking("choice", question, Overlay(chosen=model), model)


def _orders(orders: Orders, query: QueryDict, level: float) -> Asking:
    waiting = [figure for figure in orders.waiting if orders.actions(figure)]
    model = next((f for f in orders.view.friends if f.id == query.get("model")), waiting[0])
    actions = orders.actions(model) if model in orders.waiting else ()
    shown = Asking("orders", orders, model=model, waiting=waiting, refused=orders.refusals(model))
    shown.forced = orders.compelled(model) if actions else None
    shown.deeds = [(each, odds_in_words(each)) for each in actions if each.reach is None]
    shown.moves = sorted(
        (a for a in actions if a.reach is not None), key=lambda a: not a.kind.suggested
    )
    region, route = Region(), list[Point]()
    if shown.moves:
        move = shown.move = next(
            (a for a in shown.moves if a.id == query.get("do")), shown.moves[0]
        )
        region = in_reach(orders, move, level)
        if query.get("x"):
            route = _plan(shown, orders, move, query, level)
    targets = [action.target for action, _ in shown.deeds if action.target]
    shown.overlay = Overlay(region, waiting, model, targets, route, orders.view.objectives)
    return shown


def _plan(
    shown: Asking, orders: Orders, move: Action, query: QueryDict, level: float
) -> list[Point]:
    try:
        written = [inches(query.get("x", "")), inches(query.get("y", "")), level]
        goal = read_point(orders.view.table, written)
    except InputError as error:
        shown.trouble = Refusal(str(error))
        return []
    plan = orders.plan(move, goal, careful="careful" in query)
    if isinstance(plan, Refusal):
        shown.trouble = plan
        return []
    gaits = dict.fromkeys(leg.kind.value for leg in plan.legs if leg.kind is not Gait.WALK)
    shown.goal = goal
    shown.way = f'{plan.length:.1f}"' + (f", by {' and '.join(gaits)}" if gaits else "")
    return list(plan.points)


def inches(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = float("nan")
    if not isfinite(number):
        raise InputError("a place is two numbers, in inches from the north-west corner")
    return number


def answer_from(form: Posted) -> Json:
    """It only shapes the answer. The battle judges it."""
    place = [inches(form.text(axis)) for axis in "xyz"] if "x" in form else None
    if "model" in form:
        order = {"model": form.text("model"), "action": form.text("do")}
        return {**order, "to": place, "careful": bool(form.text("careful"))} if place else order
    return place or (DONE if "done" in form else form.required("option", "a choice"))
