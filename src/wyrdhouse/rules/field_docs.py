"""The docstrings below a schema's fields.

Pydantic can read them too, but does so as each class is defined, which slows every command.
"""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from textwrap import dedent


def field_docs(schema: type) -> dict[str, str]:
    """Return the docstring of each field that has one, inherited fields too."""
    return {name: doc for each in reversed(schema.__mro__) for name, doc in _own(each).items()}


@cache
def _own(schema: type) -> dict[str, str]:
    try:
        source = inspect.getsource(schema) if inspect.get_annotations(schema) else ""
    except (OSError, TypeError):  # It was made at run time, as `Chart[int]` is.
        return {}
    return dict(_documented(ast.parse(dedent(source))))


def _documented(module: ast.Module) -> Iterator[tuple[str, str]]:
    lines = (line for each in module.body if isinstance(each, ast.ClassDef) for line in each.body)
    for pair in pairwise(lines):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(doc))):
                yield name, inspect.cleandoc(doc)
