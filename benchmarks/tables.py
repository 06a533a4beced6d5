"""Move-to-screen time with many tables on one server, as a ratio to one table in the same run.

Each table is Merryweather with three humans and the AI, watched by three phones and a shared
screen. A move is timed from just before its request until its words arrive on each of the four
event streams. Everything runs on loopback, against a mock model and keyword search.
"""

import argparse
import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import httpx2

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.support.mock_model import MockModel, Say, obliging

Json = dict[str, Any]

TARGET = 5
PACE_S = 10  # the mean time between one table's typed moves
ALONE_MOVES = 40
HUMANS = ("ann", "bo", "cy")
SPOTS = ("fence", "porch", "mailbox", "hedge", "water tower", "bus stop", "creek", "garage")
DEEDS = ("check", "count", "circle", "photograph", "sketch", "watch", "measure", "avoid")


def mock_reply(body: Json) -> object:
    if "response_format" in body:
        return obliging(body)
    rng = Random(json.dumps(body["messages"]))
    here, there = rng.sample(SPOTS, 2)
    return Say(f"We should {rng.choice(DEEDS)} the {here} before the {there}.", gap=0.05)


@contextmanager
def server() -> Iterator[list[str]]:
    """The real command, in a process of its own. Yields its address and the host's token."""
    with tempfile.TemporaryDirectory() as home, MockModel(default=mock_reply) as mock:
        own = {"CARDTELLER_HOME": home, "CARDTELLER_MODELS": f"{home}/models"}
        main = "import sys; from cardteller.cli import main; sys.exit(main())"
        words = ["serve", "--port", "0", "--json", "--model", "openai:mock"]
        with subprocess.Popen(
            [sys.executable, "-c", main, *words],
            stdout=subprocess.PIPE,
            env=os.environ | mock.env | own,
        ) as process:
            try:
                assert process.stdout
                yield json.loads(process.stdout.readline())["url"].split("/?token=")
            finally:
                process.terminate()


class Client:
    """One page: it keeps the story's entries, and when each marked move arrived."""

    def __init__(self, http: httpx2.AsyncClient, path: str, link: str) -> None:
        self.http, self.path = http, path
        self.params = {"token": link.partition("token=")[2]}
        self.entries: list[int] = []
        self.arrived: dict[int, float] = {}
        self.busy = True

    async def listen(self) -> None:
        async with self.http.stream("GET", f"{self.path}/events", params=self.params) as stream:
            async for line in stream.aiter_lines():
                if line.startswith("data:"):
                    now, update = time.perf_counter(), json.loads(line[5:])
                    story, self.busy = update.get("story", ""), update["busy"]
                    self.entries += map(int, re.findall(r'data-entry="(\d+)"', story))
                    for mark in re.findall(r"number (\d+)", story):
                        self.arrived.setdefault(int(mark), now)

    async def look(self) -> Any:
        return (await self.http.get(self.path, params=self.params)).raise_for_status().json()

    async def move(self, kind: str, **args: str) -> httpx2.Response:
        body = {"kind": kind, "args": args}
        return await self.http.post(f"{self.path}/moves", params=self.params, json=body)


class Group:
    def __init__(self, base: str, token: str, number: int) -> None:
        self.http = httpx2.AsyncClient(base_url=base, timeout=60, trust_env=False, verify=False)
        self.host, self.name, self.rng = {"token": token}, f"table-{number}", Random(number)
        self.sent: dict[int, float] = {}
        self.refused = 0

    async def sit_down(self) -> None:
        # Today's birthday narrates first.
        answers = {"players": "Ann, Bo, Cy", "birthday1": f"{date.today():%B %d}"}
        new = {"game": "merryweather", "name": self.name, "answers": answers}
        (await self.http.post("/api/tables", params=self.host, json=new)).raise_for_status()
        path = f"/api/tables/{self.name}"
        links = (await self.http.get(f"{path}/links", params=self.host)).json()
        self.seats = {seat: Client(self.http, path, links["seats"][seat]) for seat in HUMANS}
        self.clients = [*self.seats.values(), Client(self.http, path, links["screen"])]
        self.streams = [asyncio.create_task(client.listen()) for client in self.clients]
        self.narrator = (await self.seats["ann"].look())["view"]["narrator"]
        if first := self.seats.get(self.narrator):
            (await first.move("grab", card="10")).raise_for_status()
            day = (await first.look())["view"]["affordable"][0]
            (await first.move("buy", card=day["card"], date=day["date"])).raise_for_status()

    async def say_something(self) -> None:
        seat, mark = self.rng.choice(HUMANS), len(self.sent) + self.refused
        spot = f"the {self.rng.choice(SPOTS)} at number {mark}"
        kind, text = "act", f"I {self.rng.choice(DEEDS)} {spot}."
        if seat == self.narrator:
            kind, text = "narrate", f"A light comes on by {spot}. What do you all do?"
        started = time.perf_counter()
        response = await self.seats[seat].move(kind, text=text)
        if response.status_code == 400:  # the rules said no: the AI may have called a vote
            self.refused += 1
        else:
            response.raise_for_status()
            self.sent[mark] = started

    async def play_for(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (wait := self.rng.expovariate(1 / PACE_S)) < end - time.perf_counter():
            await asyncio.sleep(wait)
            await self.say_something()

    async def settle(self) -> None:
        await asyncio.sleep(0.25)
        while any(client.busy for client in self.clients):
            await asyncio.sleep(0.1)

    async def lost(self) -> int:
        """Entries of each viewer's history that its stream missed, doubled or put out of order."""
        await self.settle()
        wanted = [[e["id"] for e in (await c.look())["history"]] for c in self.clients]
        await self.settle()
        return sum(
            client.entries[place : place + 1] != [entry]
            for client, entries in zip(self.clients, wanted, strict=True)
            for place, entry in enumerate(entries)
        )

    def delays(self) -> list[float]:
        marks = self.sent.items()
        return [c.arrived[n] - at for n, at in marks for c in self.clients if n in c.arrived]

    async def leave(self) -> None:
        for stream in self.streams:
            stream.cancel()
        await asyncio.gather(*self.streams, return_exceptions=True)
        await self.http.aclose()


async def summary(groups: list[Group]) -> Json:
    lost = sum(await asyncio.gather(*(group.lost() for group in groups)))
    delays = [1000 * delay for group in groups for delay in group.delays()]
    entries = sum(len(client.entries) for group in groups for client in group.clients)
    await asyncio.gather(*(group.leave() for group in groups))
    return {
        "tables": len(groups),
        "moves": sum(len(group.sent) for group in groups),
        "refused": sum(group.refused for group in groups),
        "entries": entries,
        "lost": lost,
        "median_ms": round(median(delays), 1),
        "p95_ms": round(quantiles(delays, n=20)[-1], 1),
    }


async def alone(base: str, token: str, number: int, moves: int) -> Json:
    """One table doesn't wait out the pace, but each move comes to a server that is at rest."""
    group = Group(base, token, number)
    await group.sit_down()
    for _ in range(moves):
        await group.settle()
        await group.say_something()
    return await summary([group])


async def measure(base: str, token: str, tables: int, seconds: int) -> Json:
    await alone(base, token, -1, 8)  # imports, templates and the model's client
    one = await alone(base, token, 0, ALONE_MOVES)
    groups = [Group(base, token, number) for number in range(1, tables + 1)]
    for group in groups:
        await group.sit_down()
    await asyncio.gather(*(group.settle() for group in groups))
    await asyncio.gather(*(group.play_for(seconds) for group in groups))
    many = await summary(groups)
    return {"one": one, "many": many, "p95_ratio": round(many["p95_ms"] / one["p95_ms"], 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=50, choices=range(1, 101), metavar="1-100")
    parser.add_argument("--seconds", type=int, default=30, choices=range(20, 301), metavar="20-300")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with server() as (base, token):
        work = measure(base, token, options.tables, options.seconds)
        result = asyncio.run(asyncio.wait_for(work, options.seconds + 180))
    if options.json:
        print(json.dumps(result))
        return
    print(f"Four clients a table; at each, a typed move every {PACE_S} s on average.")
    for row in (result["one"], result["many"]):
        print("  " + ", ".join(f"{name} {value}" for name, value in row.items()))
    print(f"95th percentile ratio: {result['p95_ratio']} (target: at most {TARGET}, none lost)")


if __name__ == "__main__":
    main()
