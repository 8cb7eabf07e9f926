"""Where an entry was published, and how official it is."""

from enum import StrEnum

from wyrdhouse.rules import Value

EVERY_GRADE = "all"


class Grade(StrEnum):
    """These are the community's grades, with the most official first."""

    CORE = "core"
    OFFICIAL = "1a"
    PRINTED = "1b"
    EXPERIMENTAL = "1c"
    RELIABLE = "2a"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Grade.CORE: "Core",
    Grade.OFFICIAL: "1a: official",
    Grade.PRINTED: "1b: printed",
    Grade.EXPERIMENTAL: "1c: experimental",
    Grade.RELIABLE: "2a: fan-made",
}


class Published(Value):
    grade: Grade | None = None
    """`core` and `1a` are official, `1b` was printed, and `1c` and `2a` are tested fan work."""
    publication: str = ""
    """Where it appeared, such as Town Cryer 12."""
