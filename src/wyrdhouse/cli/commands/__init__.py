"""A module for each command, named after it, with a `register(app)` function."""

import pkgutil


def names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]
