"""How long the play page takes to answer, early and late in a game.

python benchmarks/play.py

Two sample warbands fight. Each action is a POST and the page that follows it, in CPU time.
"""

import statistics
import tempfile
import time
from pathlib import Path

from wyrdhouse.web.server import start_django


def main():
    start_django(Path(tempfile.mkdtemp()))
    from django.test import Client

    from wyrdhouse.app.actors import ORGANISER
    from wyrdhouse.app.campaigns import Campaign
    from wyrdhouse.rules import Selection
    from wyrdhouse.web.storage.store import DjangoRepository

    campaign = Campaign.start(DjangoRepository(), ORGANISER, "Trial", Selection())
    client = Client(SERVER_NAME="localhost")

    def send(address, action, **fields):
        fields |= {"_action": action, "_once": str(time.time_ns())}
        assert client.post(address, fields, follow=True).status_code == 200

    seats = {"first": "sample:reikland", "second": "sample:undead", "first-player": "person"}
    send("/c/trial/games/", "begin", scenario="skirmish", place="street", **seats)
    times = []
    while not (game := campaign.store.game(1)).result:
        began = time.process_time()
        send("/c/trial/games/1/", "hand_over", span="question", moment=game.saved_battle.moment)
        times.append(1000 * (time.process_time() - began))
    third = len(times) // 3
    for name, part in (("first third", times[:third]), ("last third", times[-third:])):
        median, ninth = statistics.median(part), statistics.quantiles(part, n=10)[-1]
        print(f"{name} of {len(times)} actions: median {median:.0f} ms, 90% within {ninth:.0f} ms")


if __name__ == "__main__":
    main()
