"""Times a peer by the same rules as Measurement.java."""

import argparse
import os
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any


def parse(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Reads the script's own arguments, and after them those that every script is given."""
    parser.add_argument("output", type=Path)
    for name in ("cores", "warm_up_seconds", "timed_runs", "cut_off_seconds", "cut_off_status"):
        parser.add_argument(name, type=int)
    return parser.parse_args()


def measure(args: argparse.Namespace, work: Callable[[], Any], answer: Callable[[Any], tuple[float, str]]) -> None:
    """Writes the least time, and the figure and description that `answer` reads from a result off the clock."""

    def time_once() -> tuple[float, Any]:
        cut_off = threading.Timer(args.cut_off_seconds, os._exit, [args.cut_off_status])
        cut_off.start()
        try:
            start = time.perf_counter()
            result = work()
            return time.perf_counter() - start, result
        finally:
            cut_off.cancel()

    spent = 0.0
    while spent < args.warm_up_seconds:
        spent += time_once()[0]
    earlier = [time_once()[0] for _ in range(args.timed_runs - 1)]
    seconds, result = time_once()
    figure, description = answer(result)
    args.output.write_text(f"{min(seconds, *earlier)}\n{figure}\n{description}\n", encoding="utf-8")
