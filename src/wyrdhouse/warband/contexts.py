"""What exists on a roster, and which stats and fields are read there."""

from wyrdhouse.rules.contexts import Context, Holder, Reading

A_WARRIOR = "warband warrior"
HIS_GEAR = f"{A_WARRIOR} item gear"
OF_THE_ROSTER = Holder.WARBAND | Holder.WARRIOR
"""A weapon, a scenario and a setting act only in a battle."""

CONTEXTS = (
    Context(
        "warband",
        "of a warband",
        terms="warband friend starting",
        numbers="gold wyrdstone rating dearest-item games-played models",
        single="warband",
    ),
    Context(
        "warrior",
        "of one warrior",
        terms="is has hero henchman hired-sword dramatis-persona leader born-leader",
        numbers=(
            "m ws bs s t w i a ld experience track own-rating injuries same-injuries misses "
            "advances spells hire-fee"
        ),
        exclusive=("hero henchman hired-sword dramatis-persona",),
    ),
    Context(
        "item",
        "where an item is in question",
        terms="item slot upgraded",
        numbers="rarity cost",
        instead={"cost": "For a warrior's, write hire-fee"},
    ),
    Context("gear", single="item slot"),
    Context("buying", "in a price, or where an item is on sale", terms="named-by one-off"),
    Context("trait", "where a skill or another trait is in question", terms="trait"),
    Context("mutation", "in the price of a mutation", terms="further-mutation"),
    Context("limit", "in what a limit counts", terms="free-item bodily"),
    Context(
        "characteristic",
        "where a characteristic is in question",
        terms="characteristic",
        single="characteristic",
    ),
    Context("hiring", "in a list's hires", terms="names"),
    Context("track", "in track-rate", terms="track"),
)
READINGS = (
    Reading(
        "warband",
        "max-size max-heroes listed-size leader-for-hire budget claim member-rating warband-rating",
        OF_THE_ROSTER,
        of_members="warrior",
    ),
    Reading(
        A_WARRIOR,
        "rating experience-rating member-rating size casualty outsider max-of-type group-size "
        "learns-skills enemy-experience-need sale-size hired-after-minimums hire-fee "
        "gear-allowance not-at-the-start not-for-hire dearest-price skill-price no-experience "
        "former-life starting-skills starting-spells chosen-spells spell-rolls",
        OF_THE_ROSTER,
    ),
    Reading(
        HIS_GEAR,
        "listed free-items set-size uncounted counts-for-sales tops-up-allowance resale "
        "resale-dice brace-discount beyond-kit",
        OF_THE_ROSTER,
    ),
    Reading(f"{HIS_GEAR} buying", "price may-buy", OF_THE_ROSTER),
    Reading(
        f"{HIS_GEAR} buying",
        "may-use item.buyers item.users upgrade.fits",
        OF_THE_ROSTER | Holder.WEAPON,
    ),
    Reading(f"{A_WARRIOR} trait mutation", "mutation-price", OF_THE_ROSTER),
    Reading(f"{A_WARRIOR} characteristic", "maximum M WS BS S T W I A Ld", OF_THE_ROSTER),
    Reading(f"{A_WARRIOR} track", "track-rate", OF_THE_ROSTER),
    Reading(A_WARRIOR, "friend. skill.learners mutation.buyers track.holders limit.warrior"),
    Reading(A_WARRIOR, "warrior.employers equipment.only track.ladders"),
    Reading(f"{A_WARRIOR} hiring", "list.hires list.also_hires"),
    Reading("warband", "limit.warband warrior.joins"),
    Reading(f"{HIS_GEAR} limit", "limit.gear"),
    Reading(f"{A_WARRIOR} trait limit", "limit.traits"),
    Reading(f"{A_WARRIOR} item trait", "limit.models"),
)
