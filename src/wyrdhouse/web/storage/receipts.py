"""Acting once on a request that arrives twice."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from wyrdhouse.web.storage.models import Receipt

_KEPT_FOR = timedelta(days=30)


def earlier_redirect(key: str) -> str | None:
    """Where the request led, if it has been acted on already."""
    return Receipt.objects.filter(key=key).values_list("onward", flat=True).first()


def act_once(key: str, act: Callable[[], str]) -> str:
    """Where `act` leads. Its receipt is in the same transaction, so a twin waits for it."""
    with transaction.atomic():
        receipt, is_new = Receipt.objects.get_or_create(key=key)
        if is_new:
            receipt.onward = act()
            receipt.save(update_fields=["onward"])
            Receipt.objects.filter(at__lt=timezone.now() - _KEPT_FOR).delete()
        return receipt.onward
