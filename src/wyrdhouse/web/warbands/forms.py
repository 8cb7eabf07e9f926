"""What the forms of a warband's pages send."""

from collections.abc import Mapping
from typing import Any

from django import forms
from pydantic import ValidationError

from wyrdhouse.formats.text import LARGEST_FILE
from wyrdhouse.rules import Value
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.profile import CHARACTERISTICS, HIGHEST_CHARACTERISTIC, Profile
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.web.shell.fields import LARGEST_NUMBER, Text, WholeNumber

RANKS = {rank: rank.replace("-", " ").title() for rank in Rank}
_MOST_BATTLES = 999
_MOST_MODELS = 99
_MOST_POINTS = 999


class _JsonField(Text):
    """A button carries this value whole, so that a stale page never acts on the wrong thing."""

    def __init__(self, schema: type[Value], required: bool = False) -> None:
        super().__init__("that choice", LARGEST_FILE, required)
        self.schema = schema

    def clean(self, value: Any) -> Value | None:
        text = super().clean(value)
        try:
            return self.schema.model_validate_json(text) if text else None
        except ValidationError as error:
            raise forms.ValidationError("is not one of this page's") from error


def _rank() -> forms.Field:
    errors = dict.fromkeys(
        ("required", "invalid_choice"), f"is one of: {', '.join(RANKS.values())}"
    )
    return forms.TypedChoiceField(
        label="a warrior", choices=list(RANKS.items()), coerce=Rank, error_messages=errors
    )


class FoundingForm(forms.Form):
    list = Text("a list", required=True)
    name = Text("name")
    how = Text("how")
    battles = WholeNumber("battles fought", 0, least=0, most=_MOST_BATTLES)

    def clean(self) -> dict[str, Any]:
        """Keep a count of battles above the suggested 1, whichever button was pressed."""
        found = self.cleaned_data
        how, battles = found.get("how"), found.get("battles", 0)
        if how == "veteran" and not battles:
            raise forms.ValidationError(f"battles fought must be from 1 to {_MOST_BATTLES}")
        if how == "sample" and battles > 1:
            raise forms.ValidationError("a sample has fought no battles: clear “Battles fought”")
        return found | {"battles": battles if how == "veteran" or battles > 1 else 0}


class _ChangeForm(forms.Form):
    reason = Text("reason")


class HoldingsForm(_ChangeForm):
    """Only the field of the button that was pressed is filled in."""

    gear = _JsonField(Gear)
    stash = _JsonField(Gear)
    discard = _JsonField(Gear)
    forget = _JsonField(HeldTrait)


class UnstashingForm(forms.Form):
    gear = _JsonField(Gear, required=True)


class AnyTraitForm(_ChangeForm):
    trait = Text("a name", required=True)
    note = Text("note")
    battles = WholeNumber("battles", 0, least=0, most=_MOST_BATTLES)


class AnyWarriorForm(_ChangeForm):
    type = Text("a type", required=True)
    rank = _rank()


class _NumbersForm(_ChangeForm):
    """This form adds a field for each track that the page sent. `tracks` maps ids to names."""

    most_points = LARGEST_NUMBER

    def __init__(self, *args: Any, tracks: Mapping[str, str]) -> None:
        super().__init__(*args)
        self._tracks = {f"track-{i}": i for i in tracks if f"track-{i}" in self.data}
        for name, track in self._tracks.items():
            self.fields[name] = WholeNumber(tracks[track], least=0, most=self.most_points)

    def clean(self) -> dict[str, Any]:
        found = self.cleaned_data
        found["tracks"] = {track: found.pop(name, 0) for name, track in self._tracks.items()}
        return found


class TreasuryForm(_NumbersForm):
    gold = WholeNumber("gold")
    wyrdstone = WholeNumber("wyrdstone", least=0)
    battles = WholeNumber("battles fought", least=0, most=_MOST_BATTLES)


class WarriorNumbersForm(_NumbersForm):
    most_points = _MOST_POINTS
    experience = WholeNumber("experience", least=0, most=_MOST_POINTS)
    count = WholeNumber("models", least=1, most=_MOST_MODELS)
    misses = WholeNumber("games to miss", least=0, most=_MOST_BATTLES)
    rank = _rank()

    def __init__(self, *args: Any, tracks: Mapping[str, str]) -> None:
        super().__init__(*args, tracks=tracks)
        for name in CHARACTERISTICS:
            self.fields[name] = WholeNumber(name, least=0, most=HIGHEST_CHARACTERISTIC)

    def clean(self) -> dict[str, Any]:
        found = super().clean()
        found["profile"] = Profile(*(found.pop(name, 0) for name in CHARACTERISTICS))
        return found
