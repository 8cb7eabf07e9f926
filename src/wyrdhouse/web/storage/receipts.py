"""Acting once on a request that arrives twice."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from wyrdhouse.web.storage.models import Receipt

_KEPT_FOR = timedelta(days=30)


def earlier_redirect(key: str) -> str | None:
    """Return where the request redirected, if it has been acted on already."""
    return Receipt.objects.filter(key=key).values_list("onward", flat=True).first()


def act_once(key: str, act: Callable[[], str]) -> str:
    """Call `act` unless the key has a receipt, and return the redirect. A duplicate waits."""
    with transaction.atomic():
        receipt, is_new = Receipt.objects.get_or_create(key=key)
        if is_new:
            receipt.onward = act()
            receipt.save(update_fields=["onward"])
            Receipt.objects.filter(at__lt=timezone.now() - _KEPT_FOR).delete()
        return receipt.onward
