"""Python that a pack names in its YAML. Only an installed pack may do so."""

from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeVar, cast

from pydantic import ValidationInfo
from pydantic_core import core_schema

T_co = TypeVar("T_co", covariant=True)

CODE_PREFIX = "py:"


@cache
def load_code(path: str) -> object:
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)


class Code(Generic[T_co]):
    """Code is named as `py:module.name`, within its pack's package, and imported on first use."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Code) and other.path == self.path

    def __hash__(self) -> int:
        return hash(self.path)

    def load(self) -> T_co:
        return cast(T_co, load_code(self.path))

    @classmethod
    def _read(cls, text: str, info: ValidationInfo) -> "Code[Any]":
        if not text.startswith(CODE_PREFIX):
            raise ValueError(f"expected code, written {CODE_PREFIX}module.name")
        path = text.removeprefix(CODE_PREFIX)
        if info.context:
            info.context.check_code(path)
        return Code(path)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        return core_schema.with_info_after_validator_function(
            cls._read,
            core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda code: CODE_PREFIX + code.path
            ),
        )
