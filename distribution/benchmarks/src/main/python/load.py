"""Loads a server: 20 clients queue 200 runs at once, and lists are then timed over 10,000 runs.

Usage: python3 load.py PRODUCT/bin/polymine EMPTY_FOLDER
"""

import json
import statistics
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CLIENTS = 20
QUEUED = 200
HISTORY = 10_000
PATIENCE_SECONDS = 900

TASK = """
name: load-%d
parameters: {day: {type: number}}
steps:
  rows:   {source: rows, roles: {y: target}}
  model:  {mine: c45, data: rows}
  scores: {apply: model, data: rows}
  output: {publish: scores, as: scores, period: {day: $day}}
"""


class Api:
    def __init__(self, home):
        lines = (home / "server.properties").read_text().replace("\\", "").splitlines()
        self.settings = dict(line.split("=", 1) for line in lines if "=" in line)

    def __call__(self, path, body=None):
        request = urllib.request.Request(
            self.settings["url"].rstrip("/") + "/api/v1/" + path,
            None if body is None else body.encode(),
            {"Authorization": "Bearer " + self.settings["token"]},
        )
        with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as answer:
            return json.load(answer)


def milliseconds(api, path):
    began = time.perf_counter()
    api(path)
    return (time.perf_counter() - began) * 1000


def await_idle(api):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while api("runs?state=queued&state=running&limit=1"):
        assert time.monotonic() < deadline, "the queue did not empty"
        time.sleep(0.5)


def crowd(api, clients):
    """Each run publishes its own period, so one that is lost or done twice shows in the table."""
    began = time.perf_counter()
    ids = list(clients.map(lambda day: api(f"tasks/load-{day % CLIENTS}/runs?fresh=true&param=day={day}", "")["id"], range(QUEUED)))
    print(f"{QUEUED} runs queued in {time.perf_counter() - began:.1f} s; {len(api('queue?limit=1000'))} are waiting")
    busy = list(clients.map(lambda _: milliseconds(api, "runs?limit=50"), range(QUEUED)))
    print(f"{CLIENTS} clients listing meanwhile: median {statistics.median(busy):.0f} ms, worst {max(busy):.0f} ms")
    await_idle(api)
    states = Counter(run["state"] for run in api("runs?limit=1000"))
    days = Counter(row[-1] for row in api("tables/scores/rows?limit=10000")["rows"])
    print(f"{dict(states)} after {time.perf_counter() - began:.1f} s")
    assert len(set(ids)) == QUEUED and states == {"succeeded": QUEUED}
    assert len(days) == QUEUED and set(days.values()) == {20}


def add_to_history(api, number):
    run = api(f"tasks/load-{number % CLIENTS}/runs?up-to=rows&param=day={number}", "")
    try:
        if run["state"] == "queued":
            api(f"runs/{run['id']}/cancel", "")
    except urllib.error.HTTPError as ended:
        assert ended.code == 400


def lists(api, clients):
    list(clients.map(lambda number: add_to_history(api, number), range(HISTORY - QUEUED)))
    await_idle(api)
    assert api("runs?limit=1")[0]["id"] == HISTORY
    for query in ["", "offset=9950", "task=load-7", "state=succeeded", "state=failed", "owner=nobody", "from=2020-01-01&offset=5000"]:
        times = [milliseconds(api, f"runs?limit=50&{query}") for _ in range(20)]
        print(f"runs?{query:48} median {statistics.median(times):4.0f} ms, worst {max(times):4.0f} ms")


def main(program, home):
    with subprocess.Popen([program, "serve", "--home", home, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            next(line for line in server.stdout if "is ready at" in line)
            api = Api(home)
            api("tables/rows?file=rows.csv", "x,y\n" + "".join(f"{row}.5,{'ab'[row > 9]}\n" for row in range(20)))
            for client in range(CLIENTS):
                api("tasks", TASK % client)
            with ThreadPoolExecutor(CLIENTS) as clients:
                crowd(api, clients)
                lists(api, clients)
        finally:
            server.terminate()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
