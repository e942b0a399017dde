"""Times one miner of PyFIM as it lists itemsets. The baskets are lines of numbers with spaces between."""

import argparse
import gc
from pathlib import Path

import fim
import timing


def answer(itemsets: list[tuple[tuple[int, ...], int]]) -> tuple[float, str]:
    """The checksum of ItemsetCases.java."""
    return len(itemsets) + sum(len(items) * count for items, count in itemsets), f"{len(itemsets):,} itemsets"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baskets", type=Path)
    parser.add_argument("miner", choices=["fpgrowth", "eclat"])
    parser.add_argument("kind", choices=["frequent", "closed", "maximal"])
    parser.add_argument("min_count", type=int)
    args = timing.parse(parser)

    with args.baskets.open(encoding="utf-8") as lines:
        baskets = [[int(item) for item in line.split()] for line in lines]
    mine = getattr(fim, args.miner)
    target = {"frequent": "s", "closed": "c", "maximal": "m"}[args.kind]
    # Python's search for cycles among millions of tuples is no part of the miner.
    gc.disable()
    timing.measure(args, lambda: mine(baskets, target=target, supp=-args.min_count, zmin=1), answer)


if __name__ == "__main__":
    main()
