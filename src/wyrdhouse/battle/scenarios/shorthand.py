"""The short ways to write a scenario's lists, and what to say of the likely wrong ones."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator

from wyrdhouse.battle.markers import MarkerKind
from wyrdhouse.battle.scenarios.goals import Exit, Victory
from wyrdhouse.names import as_id
from wyrdhouse.rules.amounts import RELATIONS
from wyrdhouse.rules.language.battle_effects import PlaceMarkers, Summon
from wyrdhouse.rules.language.verb import Verb, as_list
from wyrdhouse.rules.limits import MOST_SCENARIO_LINES
from wyrdhouse.rules.schema import PartError
from wyrdhouse.warband.lists import WarriorType

T = TypeVar("T")

_MISTAKEN_FOR = {
    "victory": "win wins winner objective objectives goal goals victory-conditions",
    "deploys": "deployment",
    "models": "neutrals monsters",
    "awards": "rewards prizes loot experience",
    "reserves": "reinforcements",
    "roles": "sides attacker defender",
    "warbands": "players",
}
"""Each field of a scenario has here the names that people are likely to try for it."""


def _few_enough(written: object) -> object:
    if isinstance(written, list) and len(written) > MOST_SCENARIO_LINES:
        raise ValueError(f"over the limit of {MOST_SCENARIO_LINES} lines")
    return written


OneOrMore: TypeAlias = Annotated[tuple[T, ...], BeforeValidator(as_list)]
Lines: TypeAlias = Annotated[OneOrMore[T], BeforeValidator(_few_enough)]


def by_id_only(kind: str) -> BeforeValidator:
    def check(written: object) -> object:
        if isinstance(written, Mapping):
            raise ValueError(
                f"write only an id here. Add the {kind} itself beside the scenario, as "
                f"'{kind}.ID: {{...}}'"
            )
        return written

    return BeforeValidator(check)


def _bringing(verb: type[Verb], kind: str, schema: type[BaseModel]) -> BeforeValidator:
    """Refuse a line that describes an entry, where it should say how that comes on."""

    def check(written: object) -> object:
        keys = written.keys() if isinstance(written, Mapping) else set[str]()
        strays = keys & schema.model_fields.keys() - verb.model_fields.keys()
        if isinstance(written, verb) or (verb.word in keys and not strays):
            return written
        raise ValueError(
            f"write {{{verb.word}: ID, number: 2, at: within 6 of the centre}} here. What it is "
            f"like belongs in an entry beside the scenario, as '{kind}.ID: {{...}}'"
        )

    return BeforeValidator(check)


def _a_way_to_win(written: object) -> object:
    """A comparison alone is short for its `when`."""
    if isinstance(written, Mapping) and written and written.keys().isdisjoint(Victory.model_fields):
        raise ValueError("write each way to win as {role: attacker, when: escaped >= 2}")
    if not isinstance(written, str):
        return written
    if any(relation in written for relation in RELATIONS):
        return {"when": written}
    raise ValueError(
        "words alone cannot be judged: write {summary: WORDS, when: carried.ID > 0} or "
        "{summary: WORDS, most: kills}. The last warband on the field wins with no 'victory' at all"
    )


def _a_way_out(written: object) -> object:
    return {"by": written} if isinstance(written, str) else written


def check_field_names(written: object) -> object:
    for key in written if isinstance(written, Mapping) else ():
        for field in (f for f, names in _MISTAKEN_FOR.items() if as_id(key) in names.split()):
            raise PartError(f"a scenario has no such field: write this under '{field}'", key)
    return written


def check_roles(written: object) -> object:
    if not isinstance(written, Mapping):
        raise ValueError("should be written as {defender: {goes_to: lowest-rating}, attacker: {}}")
    return written


MarkerLine = Annotated[PlaceMarkers, _bringing(PlaceMarkers, "marker", MarkerKind)]
ModelLine = Annotated[Summon, _bringing(Summon, "warrior", WarriorType)]
ExitLine = Annotated[Exit, BeforeValidator(_a_way_out, json_schema_input_type=Exit | str)]
VictoryLine = Annotated[
    Victory, BeforeValidator(_a_way_to_win, json_schema_input_type=Victory | str)
]
