"""A whole campaign as one versioned JSON file."""

import gzip
import io
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple, get_args

from pydantic_core import to_json

from wyrdhouse.campaign.archive import Archive
from wyrdhouse.errors import InputError, Place
from wyrdhouse.formats.campaign_checks import InconsistencyError, checked_rosters
from wyrdhouse.formats.json import Document
from wyrdhouse.formats.text import decode
from wyrdhouse.formats.versions import VERSION_KEY, check_version
from wyrdhouse.rules import Value
from wyrdhouse.warband.roster import Roster

FORMAT = "wyrdhouse-campaign"
VERSION = 2
LARGEST_CAMPAIGN = 100_000_000
"""This counts bytes. A battle and all that follows it take about 40,000."""

_BODY = "campaign"
_GZIP = b"\x1f\x8b"


class ReadCampaign(NamedTuple):
    archive: Archive
    rosters: Mapping[str, Roster]
    """These are the rosters as the record leaves them."""


def write_campaign(archive: Archive) -> str:
    """Write each battle and entry on a line of its own, for a message or a diff to name."""

    def written(value: object) -> str:
        if isinstance(value, tuple) and value:
            return "[\n" + ",\n".join(map(written, value)) + "\n]"
        if isinstance(value, Value):  # Before Pydantic 2.14, `to_json` builds no deferred schema.
            return value.model_dump_json()
        if isinstance(value, Mapping):
            return "{" + ",".join(f"{written(k)}:{written(v)}" for k, v in value.items()) + "}"
        return to_json(value).decode()

    sections = ",\n".join(f'"{key}":{written(value)}' for key, value in archive)
    return f'{{"format":"{FORMAT}","{VERSION_KEY}":{VERSION},"{_BODY}":{{\n{sections}\n}}}}\n'


def campaign_text(data: bytes, name: str) -> str:
    """Return the text of an export, or of a backup, which is an export packed by gzip."""
    is_packed = data.startswith(_GZIP) or name.lower().endswith(".gz")
    if is_packed and len(data) <= LARGEST_CAMPAIGN:
        try:
            with gzip.open(io.BytesIO(data)) as packed:
                data = packed.read(LARGEST_CAMPAIGN + 1)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"{name} is not a whole backup: try an earlier one") from error
    return decode(data, name, LARGEST_CAMPAIGN)


def read_campaign(text: str, name: str) -> ReadCampaign:
    """Read a campaign, or raise an `InputError` that names the cause and its place in the file."""
    foreign = InputError("this is not a campaign exported from Wyrdhouse", Place(name, 1))
    if not text.lstrip().startswith("{"):
        raise foreign
    document = Document(text, name)
    top = document.fields(document.value, ())
    if not isinstance(top.get("format"), str) or top["format"].lower() != FORMAT:
        raise foreign
    version = top.get(VERSION_KEY)
    written = str(version) if isinstance(version, str | int | float) else ""
    if written != str(VERSION):  # Finding its place means reading the whole file again.
        check_version("campaign", written, VERSION, document.place([VERSION_KEY]))
    sections = document.fields(top.get(_BODY), [_BODY])
    archive = document.typed(Archive, sections | dict(_parts(document, sections)), [_BODY])
    try:
        return ReadCampaign(archive, checked_rosters(archive))
    except InconsistencyError as error:
        raise document.error((_BODY, *error.path), error.cause) from None


def _parts(document: Document, sections: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """Validate the long lists an entry at a time, so that reading stops at the first fault."""
    for key, field in Archive.model_fields.items():
        schema, entries = next(iter(get_args(field.annotation)), None), sections.get(key)
        if isinstance(entries, list) and isinstance(schema, type) and issubclass(schema, Value):
            filled = ((index, each) for index, each in enumerate(entries) if each is not None)
            yield key, [document.typed(schema, each, (_BODY, key, i)) for i, each in filled]
