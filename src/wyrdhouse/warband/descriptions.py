"""Describing changes to a roster in a player's words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from wyrdhouse.warband import effects as fx
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.tracks import track_name
from wyrdhouse.warband.wording import gear_name, held_name, plural, time_left, type_name


class _GearVerb(StrEnum):
    TAKES = "takes"
    GIVES_UP = "no longer has"


class _Sentence(NamedTuple):
    who: str = ""
    verb: str = ""
    what: str = ""
    gist: str = ""
    """A line of the record that has these words, and names him, has said it already."""
    cause: str = ""
    is_group: bool = False
    """No verb is sure to agree with a group's name, so a colon follows it."""
    is_stash: bool = False

    def __str__(self) -> str:
        subject = f"{self.who}:" if self.who and (self.is_group or not self.verb) else self.who
        sentence = " ".join(filter(None, (subject, self.verb, self.what)))
        return f"{sentence} ({self.cause})" if self.cause else sentence

    def times(self, count: int) -> "_Sentence":
        if count == 1 or not self.what:
            return self
        times = f"{count} × "
        return self._replace(what=times + self.what, gist=self.gist and times + self.gist)


def describe_all(effects: Iterable[fx.Effect], band: Band) -> list[str]:
    """Return a sentence for each effect that a player would notice. `band` is from before."""
    return list(map(str, _sentences(effects, band)))


def describe_beside(text: str, effects: Iterable[fx.Effect], band: Band) -> list[str]:
    """Describe what those effects do that `text`, a line of the record, has not said."""

    def is_said(words: str) -> bool:
        return bool(words and re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text, re.IGNORECASE))

    unsaid = (
        change._replace(
            who="" if is_said(change.who) and not change.is_stash else change.who,
            cause="" if is_said(change.cause) else change.cause,
        )
        for change in _merged(_sentences(filter(_does_something, effects), band))
        if not (is_said(change.gist) and (not change.who or is_said(change.who)))
    )
    return list(map(str, _joined(unsaid)))


def _does_something(effect: fx.Effect) -> bool:
    if isinstance(effect, fx.Gold | fx.Wyrdstone | fx.Experience | fx.MarkTrack):
        return effect.amount != 0
    return True


def _merged(changes: Iterable[_Sentence]) -> Iterator[_Sentence]:
    """Count alike changes as one. Gear that he gives up and takes again has not moved."""
    counts = Counter(changes)
    for change in [each for each in counts if each.verb is _GearVerb.TAKES]:
        undone = change._replace(verb=_GearVerb.GIVES_UP)
        both = min(counts[change], counts[undone])
        counts.subtract({change: both, undone: both})
    return (change.times(count) for change, count in counts.items() if count)


def _joined(changes: Iterable[_Sentence]) -> Iterator[_Sentence]:
    """Join changes that differ only in the thing gained or lost."""
    for shared, run in groupby(changes, lambda change: change._replace(what="", gist="")):
        if shared.verb:
            yield shared._replace(what=", ".join(change.what for change in run if change.what))
        else:
            yield from run


def _sentences(effects: Iterable[fx.Effect], band: Band) -> Iterator[_Sentence]:
    """Describe each effect after those before it, so that a recruit is known by his name."""
    for effect in effects:
        if not isinstance(effect, fx.SetPayments | fx.StoreCopies):
            yield _sentence(effect, band)
        band = band.after([effect])


def _sentence(effect: fx.Effect, band: Band) -> _Sentence:
    match effect:
        case fx.Gold():
            return _Sentence(what=f"{effect.amount:+} gc")
        case fx.Wyrdstone(amount=amount):
            return _Sentence(what=f"{amount:+} wyrdstone", gist=plural(abs(amount), "shard"))
        case fx.CountBattle():
            return _Sentence(what="Fought a battle", gist="fought")
        case fx.Join(warrior=recruit):
            models = type_name(Sheet(band, recruit))
            models = f"{recruit.count} × {models}" if recruit.count > 1 else models
            cause = "" if models == recruit.name else models
            return _Sentence(recruit.name, "joins", "", models, cause, recruit.count > 1)
        case fx.Equip(warrior=None) | fx.Unequip(warrior=None):
            name = gear_name(band.rules, effect.gear)
            verb = "gains" if effect.kind == "equip" else "loses"
            return _Sentence("The stash", verb, name, name, is_stash=True)
    if (warrior_id := fx.warrior_of(effect)) is None:
        return _of_holder(effect, band)._replace(who="The warband")
    warrior = band.roster.warrior(warrior_id)
    return _of_holder(effect, band)._replace(who=warrior.name, is_group=warrior.count > 1)


def _of_holder(effect: fx.Effect, band: Band) -> _Sentence:
    """Describe an effect on a warrior or on the warband, leaving out whom it concerns."""
    rules = band.rules
    match effect:
        case fx.Gain(trait=trait) if time_left(trait):
            return _Sentence(verb="gains", what=f"{held_name(rules, trait)} for {time_left(trait)}")
        case fx.Gain() | fx.Lose():
            name = held_name(rules, effect.trait)
            verb = "gains" if effect.kind == "gain" else "loses"
            return _Sentence(verb=verb, what=name, gist=name)
        case fx.Equip() | fx.Unequip():
            name = gear_name(rules, effect.gear)
            verb = _GearVerb.TAKES if effect.kind == "equip" else _GearVerb.GIVES_UP
            return _Sentence(verb=verb, what=name, gist=name)
        case fx.MarkTrack():
            return _Sentence(what=f"{track_name(rules, effect.track)} {effect.amount:+}")
    return _of_warrior(effect, band)


def _of_warrior(effect: fx.Effect, band: Band) -> _Sentence:
    match effect:
        case fx.Leave(count=int(count)) if count < band.roster.warrior(effect.warrior).count:
            return _Sentence(what=f"-{plural(count, 'model')}", cause=effect.fate)
        case fx.Leave():
            return _Sentence(verb="leaves the roster", cause=effect.fate)
        case fx.Reinforce():
            return _Sentence(what=f"+{plural(effect.count, 'model')}")
        case fx.Lead():
            return _Sentence(verb="takes command", gist="takes command")
        case fx.Experience():
            return _Sentence(what=f"{effect.amount:+} experience")
        case fx.Advance():
            return _Sentence(what=f"+1 {effect.characteristic}")
        case fx.MissGames(games=games) if games > 0:
            return _Sentence(verb="misses", what=plural(games, "game"))
        case fx.MissGames(games=games):
            return _Sentence(verb="has", what=f"{plural(-games, 'game')} less to miss")
        case fx.Amend(field="advances", value=tuple(kept)):
            change = Counter(kept)
            change.subtract(band.roster.warrior(effect.warrior or "").advances)
            return _Sentence(what=", ".join(f"{n:+} {name}" for name, n in change.items() if n))
        case fx.Amend(value=value):
            shown = ", ".join(value) if isinstance(value, tuple) else value
            outcome = f"set to {shown}" if shown or shown == 0 else "cleared"
            return _Sentence(what=f"{effect.field.replace('_', ' ')} {outcome}")
    raise AssertionError(f"a {effect.kind} concerns no one holder")
