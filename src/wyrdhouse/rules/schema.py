"""The base of every schema, and the field types that they share."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Generic, Protocol, Self, TypeGuard, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    PlainSerializer,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails

from wyrdhouse.dice import Roll, Row, Table
from wyrdhouse.names import as_id, quoted, unknown
from wyrdhouse.rules.field_docs import field_docs
from wyrdhouse.rules.limits import LONGEST_LIST, MOST_AT_ONCE
from wyrdhouse.rules.tree import Node

T = TypeVar("T")
V = TypeVar("V", bound="Value")

_SPAN = re.compile(r"(-?\d{1,6})(?:-(\d{1,6})|(\+))?")
_ENDLESS = 10**9


class Value(BaseModel):
    """An immutable, checked value. Schemas are built on first use, to start quickly."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        """A field's docstring is its description."""
        described, docs = handler(schema), field_docs(cls)
        properties = handler.resolve_ref_schema(described).get("properties", {})
        for name, field in cls.model_fields.items():
            if name in docs and (key := field.alias or name) in properties:
                properties[key]["description"] = docs[name]
        return described

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. Unlike `model_copy`, it drops cached properties."""
        fields: dict[str, Any] = {name: self.__dict__[name] for name in type(self).model_fields}
        if stray := changes.keys() - fields.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(stray)}")
        fields.update(changes)
        return self.model_construct(**fields)


class Checker(Protocol):
    """Checks names against the whole ruleset. Only a compilation has one."""

    def check_id(self, kind: str, entry_id: str) -> None: ...
    def check_ref(self, ref: str) -> None: ...
    def check_term(self, term: str) -> None: ...
    def check_stat(self, stat: str) -> None: ...
    def check_code(self, path: str) -> None: ...


def id_of(kind: str) -> AfterValidator:
    """For a field that names an entry of one kind: `Annotated[str, id_of("item")]`."""

    def check(entry_id: str, info: ValidationInfo) -> str:
        if info.context:
            info.context.check_id(kind, entry_id)
        return entry_id

    return AfterValidator(check)


def _check_ref(ref: str, info: ValidationInfo) -> str:
    if info.context:
        info.context.check_ref(ref)
    return ref


def _roll(value: object) -> Roll:
    return value if isinstance(value, Roll) else Roll.parse(str(value))


Id = Annotated[str, AfterValidator(as_id)]
"""A word that is compared as ids are, such as a tag."""

Ref = Annotated[str, AfterValidator(_check_ref)]
"""An entry of any kind, as `skill.dodge`."""

Rolled = Annotated[
    Roll, PlainValidator(_roll, json_schema_input_type=str | int), PlainSerializer(str)
]
"""A number or a dice expression."""


def _a_handful(roll: Roll) -> Roll:
    totals = roll.totals()
    if totals[0] < 0 or totals[-1] > MOST_AT_ONCE:
        raise ValueError(f"should come to a number from 0 to {MOST_AT_ONCE}")
    return roll


Handful = Annotated[Rolled, AfterValidator(_a_handful)]
"""How many things are made or done one by one, such as hits or recruits."""

Few = Annotated[int, Field(ge=1, le=MOST_AT_ONCE)]
"""The same, where it is not rolled."""


def _spans(key: str) -> Iterator[tuple[int, int]]:
    for part in key.replace(" ", "").split(","):
        match = _SPAN.fullmatch(part)
        if not match:
            raise ValueError(f"{quoted(key)} is not a score such as 4, 2-5, 12+ or '16, 21'")
        low, high = int(match[1]), _ENDLESS if match[3] else int(match[2] or match[1])
        if high < low:
            raise ValueError(f"{quoted(key)} runs backwards: put the lower score first")
        yield low, high


class Chart(Value, Generic[T]):
    """Results by score: `{roll: D6, rows: {1-2: dead, 3+: unharmed}}`.

    Without a roll it is read by some other number, such as a gap in rating.
    """

    roll: Rolled = Roll(0)
    rows: Mapping[str, T]

    @cached_property
    def table(self) -> Table[T]:
        rows = [Row(*span, result) for key, result in self.rows.items() for span in _spans(key)]
        return Table(self.roll, tuple(sorted(rows, key=lambda row: row.low)))

    @model_validator(mode="after")
    def _covers_each_score_once(self) -> Self:
        rows = self.table.rows
        if not rows:
            raise ValueError("a chart needs at least one row")
        if len(rows) > LONGEST_LIST:
            raise ValueError(f"over the limit of {LONGEST_LIST:,} rows in a chart")
        for above, below in pairwise(rows):
            if below.low <= above.high:
                raise ValueError(f"two rows hold a score of {below.low}")
        totals, covered = self.roll.totals() if self.roll.count else (), 0
        for row in rows:
            if bisect_left(totals, row.low) > covered:
                break
            covered = bisect_right(totals, row.high)
        if covered < len(totals):
            raise ValueError(f"no row holds a score of {totals[covered]}")
        return self


_EXPLANATIONS = {
    "value_error": "{error}",
    "string_type": "should be text",
    "bool_parsing bool_type": "should be true or false",
    "int_parsing int_type int_from_float": "should be a valid integer, such as 12",
    "float_parsing float_type finite_number": "should be a valid number, such as 0.5",
    "tuple_type list_type frozen_set_type": "should be a list",
    "dict_type model_type model_attributes_type": "should be a valid dictionary of keys and values",
    "literal_error enum": "should be {expected}",
    "union_tag_invalid": "its {discriminator} should be one of {expected_tags}",
    "greater_than": "should be greater than {gt}",
    "greater_than_equal": "should be greater than or equal to {ge}",
    "less_than_equal": "should be less than or equal to {le}",
}
"""Our words for Pydantic's types of error. The braces are filled from an error's context."""


def explain(fault: ErrorDetails) -> str:
    """Say what is wrong with a value, in words that can follow the name of its field."""
    for types, explanation in _EXPLANATIONS.items():
        if fault["type"] in types.split():
            return explanation.format_map(fault.get("ctx", {}))
    return fault["msg"]


def typed(schema: type[V], node: Node, checker: Checker | None = None, about: str = "") -> V:
    """Validate a node against a schema, or raise `InputError` with the line of the first fault."""
    try:
        return schema.model_validate(node.plain(), context=checker)
    except ValidationError as error:
        fault = error.errors()[0]
    path, cause = [str(part) for part in fault["loc"]], explain(fault)
    if fault["type"] == "extra_forbidden":
        cause = unknown("field", path.pop(), _field_names(schema))
    elif fault["type"] == "missing":
        cause = f"{path.pop()!r} is missing"
    where = ".".join(filter(None, [about, *(p for p in path if p.isidentifier() or "-" in p)]))
    raise node.nearest(fault["loc"]).error(f"{where}: {cause}" if where else cause)


def annotations_within(annotation: object, seen: set[type]) -> Iterator[object]:
    """Yield an annotation, its arguments, and those of the fields of each model among them."""
    yield annotation
    inner = get_args(annotation)
    if _is_model(annotation) and annotation not in seen:
        seen.add(annotation)
        inner = tuple(field.annotation for field in annotation.model_fields.values())
    for each in inner:
        yield from annotations_within(each, seen)


def _is_model(annotation: object) -> TypeGuard[type[BaseModel]]:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)


def _field_names(schema: type[Value]) -> Iterator[str]:
    for model in filter(_is_model, annotations_within(schema, set())):
        yield from (field.alias or name for name, field in model.model_fields.items())
