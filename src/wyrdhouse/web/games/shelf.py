"""`app.battles.games.GameShelf`, on Django's models."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from wyrdhouse.app.battles.games import SavedGame
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.battle.events import Event
from wyrdhouse.web.games.models import EventRow, GameRow
from wyrdhouse.web.storage.models import CampaignRow

_EVENT = TypeAdapter(Event)


class DjangoShelf:
    def __init__(self, campaign_id: str) -> None:
        self._campaign = CampaignRow.objects.filter(slug=campaign_id)
        self._rows = GameRow.objects.filter(campaign__slug=campaign_id)

    def games(self, last: int) -> list[SavedGame]:
        return [
            SavedGame.model_validate_json(row.body) for row in self._rows.order_by("-number")[:last]
        ]

    def game(self, number: int) -> SavedGame:
        if (row := self._rows.filter(number=number).first()) is None:
            raise NotFoundError("there is no such game")
        return SavedGame.model_validate_json(row.body)

    def events(self, number: int, last: int | None = None) -> list[Event]:
        rows = EventRow.objects.filter(game__in=self._rows.filter(number=number)).order_by("-pk")
        return [_EVENT.validate_json(row.body) for row in rows[:last]][::-1]

    def save(self, game: SavedGame, more_events: Sequence[Event] = ()) -> None:
        row, _ = GameRow.objects.update_or_create(
            campaign=self._campaign.only("pk").get(),
            number=game.number,
            defaults={"body": game.model_dump_json()},
        )
        bodies = (_EVENT.dump_json(event).decode() for event in more_events)
        EventRow.objects.bulk_create(EventRow(game=row, body=body) for body in bodies)

    def delete(self, number: int) -> None:
        self._rows.filter(number=number).delete()
