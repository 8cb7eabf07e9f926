"""A whole campaign as one versioned JSON file."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Literal

from pydantic import ValidationError

from wyrdhouse.battle.progress import Progress
from wyrdhouse.campaign.archive import Archive
from wyrdhouse.errors import InputError, Place
from wyrdhouse.rules import Value

FORMAT = "wyrdhouse-campaign"
VERSION = 1
LARGEST_CAMPAIGN = 500_000_000
"""Bytes."""

_ID = re.compile("[a-z0-9-]{1,50}")
_LAST_GAME = 1_000_000


class _File(Value):
    format: str
    version: Literal[1]
    campaign: Archive


def write_campaign(archive: Archive) -> str:
    return _File(format=FORMAT, version=1, campaign=archive).model_dump_json() + "\n"


def read_campaign(text: str, name: str) -> Archive:
    """Raises `InputError`, which names the cause and where in the file it lies."""
    _check_version(text, name)
    try:
        archive = _File.model_validate_json(text).campaign
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "the file"
        raise InputError(f"{name} is damaged at {where}: {fault['msg']}") from None
    for flaw in _flaws(archive):
        raise InputError(f"{name} is damaged: {flaw}")
    return archive


def _check_version(text: str, name: str) -> None:
    try:
        top = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"this is not a whole campaign file: {error.msg.lower().removesuffix(' at')}"
        raise InputError(cause, Place(name, error.lineno)) from None
    except (ValueError, RecursionError):
        top = None
    if not isinstance(top, dict) or top.get("format") != FORMAT:
        raise InputError("this is not a campaign exported from Wyrdhouse", Place(name, 1))
    if isinstance(version := top.get("version"), int) and version > VERSION:
        cause = f"this file is of version {version}, and this Wyrdhouse reads up to {VERSION}"
        raise InputError(f"{cause}: upgrade Wyrdhouse, then import it", Place(name, 1))


def _flaws(archive: Archive) -> Iterator[str]:
    if not archive.editions:
        yield "it holds no rules"
    for what, numbers in (
        ("editions of the rules", [edition.number for edition in archive.editions]),
        ("battles", [battle.number for battle in archive.battles]),
        ("games", [fixture.number for fixture in archive.fixtures]),
        ("entries", [entry.number for entry in archive.record]),
    ):
        if numbers != list(range(1, len(numbers) + 1)):
            yield f"its {what} are not numbered from 1 without a gap"
    if archive.editions and archive.editions[0].starts:
        yield "its first rules wait for a date"
    ids = [member.id for member in archive.club.members]
    if len(set(ids)) < len(ids) or not all(map(_ID.fullmatch, ids)):
        yield "a player has an unfit id"
    yield from _strangers(archive)
    for battle in archive.battles:
        if battle.edition > len(archive.editions) or battle.follows > len(archive.record):
            yield f"battle {battle.number} names rules or entries that are not in the file"
    yield from _broken_games(archive)
    yield from _broken_saved_games(archive)
    for entry in archive.record:
        if entry.undoes is not None and not 0 < entry.undoes < entry.number:
            yield f"entry {entry.number} undoes no earlier entry"
    fought = {(battle.number, warband) for battle in archive.battles for warband in battle.warbands}
    if any((due.battle, due.warband) not in fought for due in archive.due):
        yield "a sequence is due after a battle that its warband did not fight"


def _broken_games(archive: Archive) -> Iterator[str]:
    for fixture in archive.fixtures:
        if fixture.edition > len(archive.editions) or (fixture.battle or 0) > len(archive.battles):
            yield f"game {fixture.number} names rules or a battle that are not in the file"
        if fixture.is_open and fixture.log and not fixture.log.checkpoints:
            yield f"game {fixture.number} has lost its models"


def _broken_saved_games(archive: Archive) -> Iterator[str]:
    """Their numbers may have gaps, as a player may delete his own."""
    last = 0
    for game in (each.game for each in archive.games):
        where = f"game {game.number} on the drawn table"
        if not last < game.number <= _LAST_GAME:
            yield f"{where} is numbered out of order"
        if (game.counted_as or 0) > len(archive.battles):
            yield f"{where} counts as a battle that is not in the file"
        try:
            Progress.parse(game.sitting.checkpoint)
        except InputError:
            yield f"{where} has lost its models"
        last = game.number


def _strangers(archive: Archive) -> Iterator[str]:
    """Warbands and battles that are named, but never entered."""
    founded: set[str] = set()
    battles = {None, *(battle.number for battle in archive.battles)}

    def unfounded(where: str, warbands: Iterable[str]) -> Iterator[str]:
        return (f"{where} names an unknown warband {w!r}" for w in warbands if w not in founded)

    for entry in archive.record:
        if entry.founded:
            is_fit = entry.founded.id == entry.warband and _ID.fullmatch(entry.warband)
            if not is_fit or entry.warband in founded:
                yield f"entry {entry.number} founds a warband under an unfit id"
            founded.add(entry.warband)
        bereaved = (gone.warband for gone in entry.departed)
        parties = (party for offer in entry.offers for party in (offer.by, offer.to))
        yield from unfounded(f"entry {entry.number}", (*entry.warbands, *parties, *bereaved))
        if not battles.issuperset((entry.battle, *(offer.battle for offer in entry.offers))):
            yield f"entry {entry.number} names a battle that is not in the file"
    for battle in archive.battles:
        yield from unfounded(f"battle {battle.number}", battle.warbands)
    for fixture in archive.fixtures:
        yield from unfounded(f"game {fixture.number}", fixture.warbands)
    for member in archive.club.members:
        yield from unfounded(f"the player {member.name!r}", member.warbands)
    yield from unfounded("a bonus", (bonus.warband for bonus in archive.club.bonuses))
