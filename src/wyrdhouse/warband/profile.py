"""The nine characteristics."""

from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import PlainSerializer, PlainValidator

from wyrdhouse.rules import Count, Stat

Characteristic = Literal["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"]
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)

HIGHEST_CHARACTERISTIC = 20
"""This limits input only, and is well above any racial maximum."""
HIGHEST_TESTED = 10
"""A bonus that lasts for one test takes a characteristic no higher than this."""

MOVEMENT = Stat("M", "Movement")
WEAPON_SKILL = Stat("WS", "Weapon Skill")
BALLISTIC_SKILL = Stat("BS", "Ballistic Skill")
STRENGTH = Stat("S", "Strength")
TOUGHNESS = Stat("T", "Toughness")
WOUNDS = Count("W", "Wounds")
INITIATIVE = Stat("I", "Initiative")
ATTACKS = Count("A", "Attacks")
LEADERSHIP = Stat("Ld", "Leadership")

STATS = {
    stat.id: stat
    for stat in (
        MOVEMENT, WEAPON_SKILL, BALLISTIC_SKILL, STRENGTH, TOUGHNESS, WOUNDS, INITIATIVE, ATTACKS,
        LEADERSHIP,
    )
}  # fmt: skip


class Profile(NamedTuple):
    M: int
    WS: int
    BS: int
    S: int
    T: int
    W: int
    I: int  # noqa: E741
    A: int
    Ld: int

    def of(self, characteristic: Characteristic) -> int:
        return self[CHARACTERISTICS.index(characteristic)]

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @staticmethod
    def parse(written: object) -> "Profile":
        """Read nine numbers, in the rulebook's order.

        >>> Profile.parse("4 3 3 3 3 1 3 1 7").Ld
        7
        """
        values = written if isinstance(written, list | tuple) else str(written).split()
        words = [str(value) for value in values]
        if len(words) != len(CHARACTERISTICS) or not all(word.isdecimal() for word in words):
            raise ValueError(f"a profile is nine numbers: {' '.join(CHARACTERISTICS)}")
        if any(int(word[:9]) > HIGHEST_CHARACTERISTIC for word in words):
            raise ValueError(f"a characteristic is {HIGHEST_CHARACTERISTIC} at most")
        return Profile(*map(int, words))


ProfileField = Annotated[
    Profile,
    PlainValidator(Profile.parse, json_schema_input_type=str | list[int]),
    PlainSerializer(str),
]

BLANK = Profile(0, 0, 0, 0, 0, 0, 0, 0, 0)
