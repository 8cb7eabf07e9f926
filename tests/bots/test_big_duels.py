"""A bot judges some gifts by whole duels, but wastes little on those that are too big to solve."""

from tests.support.fights import man
from wyrdhouse.bots import expectations


def test_after_one_duel_that_is_too_big_no_gift_is_tried_in_another(monkeypatch):
    tried = []
    monkeypatch.setattr(expectations, "quick_duel", lambda *duel: tried.append(duel))
    giant, enemy = man("W9 A7, axe"), man("W9 A6, sword", name="B")
    for gift in ("fear", "step aside"):
        assert expectations.edge_in_duels(man(f"W9 A7, axe, {gift}"), giant, enemy) == 0
    assert len(tried) == 1
