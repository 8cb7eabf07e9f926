"""Reviewing a club's rules as they load, for whatever would be accepted and then do nothing."""

from collections.abc import Container, Mapping

from wyrdhouse.rules.content import Entry
from wyrdhouse.rules.review.findings import Spot, WarningList
from wyrdhouse.rules.review.fleeting import warn_of_fleeting
from wyrdhouse.rules.review.modifiers import ModifierReviewer
from wyrdhouse.rules.review.programs import EntryReviewer
from wyrdhouse.rules.review.sites import ContextIndex
from wyrdhouse.rules.review.size import check_size
from wyrdhouse.rules.review.unreached import warn_of_unreached
from wyrdhouse.rules.tree import Node
from wyrdhouse.rules.vocabulary import Vocabulary


def review(
    entries: Mapping[str, Entry],
    written: Mapping[str, Node],
    vocabulary: Vocabulary,
    club_rules: Container[str],
    shipped: Container[str],
) -> list[str]:
    """Return the warnings about what those rules wrote. Raise `InputError` for what is refused.

    `shipped` holds the refs that installed packs add, which their code may name.
    """
    findings = WarningList()
    spots = (Spot(ref, node, club_rules, findings) for ref, node in written.items())
    touched = {spot.ref: spot for spot in spots if spot.clubs}
    check_size(entries, touched)
    index = ContextIndex(vocabulary, entries)
    EntryReviewer(index, touched).review()
    ModifierReviewer(index, touched).review()
    added = [spot for ref, spot in touched.items() if ref not in shipped]
    warn_of_unreached(index, written, added)
    warn_of_fleeting(index, touched, added)
    return findings.warnings
