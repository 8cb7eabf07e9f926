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


@dataclass(frozen=True, slots=True)
class Handler:
    point: str
    function: Callable[..., Any]
    order: int
    event: Callable[..., Any] | None = None
    """The class of the event that it is given, if a tracker may have to make that again."""


class BoundHandler(NamedTuple):
    """A handler in a ruleset: the rule that attached it, and the trait that carries it."""

    handler: Handler
    rule: str
    trait: str


class HandlerSource(Protocol):
    def handlers(self, point: str) -> Sequence[BoundHandler]: ...


@dataclass(frozen=True)
class Hook(Generic[Context, Result]):
    """Each handler takes the result so far and returns it, changed or not."""

    id: str
    meaning: str

    def handler(self, function: Callable[[Context, Result], Result], order: int = 0) -> Handler:
        return Handler(self.id, function, order)

    def handler_at(self, order: int) -> Callable[[Callable[[Context, Result], Result]], Handler]:
        """Lower orders run first. Equal ones run by rule id, never by load order."""
        return lambda function: self.handler(function, order)

    def apply(self, source: HandlerSource, context: Context, result: Result) -> Result:
        for bound in source.handlers(self.id):
            result = bound.handler.function(context, result)
        return result


@dataclass(frozen=True)
class Trigger(Generic[Context, Result]):
    """Each handler reacts to something that happened, and gives any number of results."""

    id: str
    meaning: str

    def handler(
        self, function: Callable[[Context], Iterable[Result] | None], order: int = 0
    ) -> Handler:
        return Handler(self.id, function, order)

    def handler_at(
        self, order: int
    ) -> Callable[[Callable[[Context], Iterable[Result] | None]], Handler]:
        return lambda function: self.handler(function, order)

    def fire(self, source: HandlerSource, context: Context) -> Iterator[tuple[str, Result]]:
        """Each result with the rule behind it. Lazy, so one can be applied before the next."""
        for bound in source.handlers(self.id):
            for result in bound.handler.function(context) or ():
                yield bound.rule, result
