"""Points at which a pack's Python joins in.

A layer declares a point. A pack decorates a function with `@POINT.handler`, and lists it under
`hooks:` of a rule, to act for everyone, or of a trait, to act for whoever holds that.
Decorating registers nothing: handlers belong to a ruleset.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

Context = TypeVar("Context")
Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True, slots=True)
class Handler:
    point: str
    function: Callable[..., Any]
    order: int
    event: Callable[..., Any] | None = None
    """This is the class of the event that it is given, if a tracker may have to remake that."""
    once_for: Callable[..., str] | None = None
    """If one event comes to many holders, it acts once for all those who give the same word."""


class BoundHandler(NamedTuple):
    """A bound handler knows the rule that attached it, and the trait that carries it."""

    handler: Handler
    rule: str
    trait: str
    reaction: str = ""
    """If it is written as data, this tells it from the trait's other reactions."""


class HandlerSource(Protocol):
    def handlers(self, point: str) -> Sequence[BoundHandler]: ...


@dataclass(frozen=True)
class _Point(Generic[Function]):
    id: str
    meaning: str

    def handler(self, function: Function, order: int = 0) -> Handler:
        return Handler(self.id, function, order)

    def handler_at(self, order: int) -> Callable[[Function], Handler]:
        """Lower orders run first. Equal ones run by rule id, never by load order."""
        return lambda function: self.handler(function, order)


class Hook(_Point[Callable[[Context, Result], Result]]):
    """Each handler takes the result so far and returns it, changed or not."""

    def apply(self, source: HandlerSource, context: Context, result: Result) -> Result:
        for bound in source.handlers(self.id):
            result = bound.handler.function(context, result)
        return result


class Trigger(_Point[Callable[[Context], Iterable[Result] | None]]):
    """Each handler reacts to something that happened, and gives any number of results."""

    def fire(self, source: HandlerSource, context: Context) -> Iterator[tuple[str, Result]]:
        """Yield each result with its rule. The caller can apply one before the next is made."""
        for bound in source.handlers(self.id):
            for result in bound.handler.function(context) or ():
                yield bound.rule, result
