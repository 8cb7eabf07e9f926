"""What the simulated table's measurements cost, in CPU time: `python benchmarks/table.py`."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import median
from time import process_time

from wyrdhouse.battle.table import Base, Mobility, Tabletop, city

BOARDS = 5
QUERIES = 2000
MOBILITY = Mobility(slow=(("difficult", 2.0),))

seconds: dict[str, list[float]] = defaultdict(list)


@contextmanager
def timed(what: str, times: int = 1) -> Iterator[None]:
    began = process_time()
    yield
    seconds[what].append((process_time() - began) / times)


def measure(seed: int) -> None:
    with timed("generate a board"):
        board = city(seed, "city", "difficult")
    with timed("prepare its routes"):
        table = Tabletop(board)
        table.estimates.inches(MOBILITY)
    with timed("prepare routes that climb and jump"):
        table.estimates.inches(MOBILITY._replace(climb=4, jump=6, gap=3))
    with timed("prepare coarse sight"):
        _ = table.estimates.sight
    random = Random(seed)
    pairs = [[Base(at) for at in random.sample(table.spots, 2)] for _ in range(QUERIES)]
    crowd = [Base(at) for at in random.sample(table.spots, 24)]
    with timed("true sight, among 24 models", QUERIES):
        for viewer, target in pairs:
            table.sight(viewer, target, crowd)
    with timed("a route between any two spots", QUERIES):
        for mover, goal in pairs:
            table.route(mover.at, goal.at, MOBILITY)


if __name__ == "__main__":
    for seed in range(BOARDS):
        measure(seed)
    for what, taken in seconds.items():
        print(f"{what:40}{median(taken) * 1000:9.3f} ms")
