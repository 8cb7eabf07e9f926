"""Any entry as a form of text fields, and the changes that a filled form makes to it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args, get_origin

from wyrdhouse.rules import Code, Entry
from wyrdhouse.rules.code import CODE_PREFIX
from wyrdhouse.rules.tree import Plain

_SCALARS = {"string", "integer", "number", "boolean"}


@dataclass(frozen=True)
class Field:
    path: tuple[str, ...]
    value: str = ""
    is_list: bool = False
    hint: str = ""
    options: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return "/".join(self.path)

    @property
    def label(self) -> str:
        return " › ".join(self.path).replace("_", " ")

    def read(self, text: str) -> Plain:
        if self.is_list:
            return [word.strip() for word in text.split(",") if word.strip()]
        return text or None


def fields_of(schema: type[Entry], written: Plain) -> list[Field]:
    """List the schema's simple fields, then the entry's nested values, such as a chart's rows."""
    blank = {field.path: field for field in _blank_fields(schema)}
    filled = {field.path: field for field in _filled_fields(written, ())}
    too_complex = set(written if isinstance(written, dict) else ()) - {path[0] for path in filled}
    for path, field in filled.items():
        known = blank.get(path, field)
        blank[path] = Field(path, field.value, field.is_list, known.hint, known.options)
    return [field for path, field in blank.items() if path[0] not in {"ref", *too_complex}]


def changed_values(fields: list[Field], sent: Mapping[str, str]) -> dict[tuple[str, ...], Plain]:
    """Return the values that a form changed, by their paths in the entry."""
    values = ((field, field.read(sent.get(field.name, field.value))) for field in fields)
    return {field.path: value for field, value in values if value != field.read(field.value)}


def _filled_fields(value: Plain, path: tuple[str, ...]) -> Iterator[Field]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _filled_fields(inner, (*path, key))
    elif isinstance(value, str) and not value.startswith(CODE_PREFIX):
        yield Field(path, value)
    elif isinstance(value, list):
        words = [w for w in value if isinstance(w, str) and not w.startswith(CODE_PREFIX)]
        if len(words) == len(value) and not any("," in word for word in words):
            yield Field(path, ", ".join(words), is_list=True)


def _holds_code(annotation: object) -> bool:
    is_code = Code in (annotation, get_origin(annotation))
    return is_code or any(map(_holds_code, get_args(annotation)))


@cache
def _blank_fields(schema: type[Entry]) -> tuple[Field, ...]:
    described = schema.model_json_schema(union_format="any_of")

    def variants(part: Mapping[str, Any]) -> list[Mapping[str, Any]]:
        if "$ref" in part:
            return variants(described["$defs"][part["$ref"].rpartition("/")[2]])
        return [v for each in part["anyOf"] for v in variants(each)] if "anyOf" in part else [part]

    found, declared = [], {f.alias or name: f for name, f in schema.model_fields.items()}
    for name, part in variants(described)[0]["properties"].items():
        if _holds_code(declared[name].annotation):
            continue
        hint = " ".join(part.get("description", "").split())
        for variant in variants(part):
            kind, item = variant.get("type"), variant.get("items") or {"type": "string"}
            is_list = kind == "array" and variants(item)[0].get("type") in _SCALARS
            if is_list or kind in _SCALARS:
                options = ("true", "false") if kind == "boolean" else variant.get("enum", ())
                found.append(Field((name,), "", is_list, hint, tuple(options)))
                break
    return tuple(found)
