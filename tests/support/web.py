"""A real server on loopback, and the clients that talk to it."""

import asyncio
import json
from contextlib import contextmanager
from threading import Event, Thread

import httpx2

from cardteller.app import App
from cardteller.registry import load_rules
from cardteller.table.saves import opening_row
from cardteller.web.server import Server
from tests.support.merryweather import setup as merryweather_setup


class Served:
    """`host` is a client with the host's token. `stranger` has none."""

    def __init__(self, model="none", port=0, lan=False, address=None, https=False):
        self.app = App(model=model)
        self.server = Server(self.app, port, lan, address, https)
        self.site = self.server.site
        self.base = self.server.url.partition("/?")[0]
        self.host = self.client(self.site.tokens.host)
        self.stranger = self.client()
        ready = Event()

        def started():
            self.loop = asyncio.get_running_loop()
            ready.set()

        self._thread = Thread(target=self.server.serve_until_stopped, args=(started,))
        self._thread.start()
        assert ready.wait(30)

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # Plain HTTP on loopback needs no proxy, nor the certificates that are slow to load.
        return httpx2.Client(
            base_url=self.base, headers=headers, timeout=30, trust_env=False, verify=False
        )

    def stop(self):
        self.server.should_exit = True
        self._thread.join()

    def merryweather(self, name="year", ai=("dee",)):
        """Ann, Bo, Cy and Dee. Ann narrates first."""
        setup = merryweather_setup(ai=ai, clock="live")
        rows = [opening_row(load_rules("merryweather"), setup, "seed")]
        self.app.saves.create(name, "merryweather", "seed", rows).close()
        return self.seats(name)

    def solo(self, name="heist", seed="seed", **answers):
        """Mara, with the AI narrating."""
        self.app.new_table("turn-of-the-card", name, {"players": "Mara"} | answers, seed).close()
        return self.seats(name)["mara"]

    def seats(self, name):
        links = self.host.get(f"/api/tables/{name}/links").json()
        urls = links["seats"] | {"screen": links["screen"]}
        return {seat: Sitter(self, name, url) for seat, url in urls.items()}


class Sitter:
    """Whoever holds one link."""

    def __init__(self, served, name, url):
        self.url, self.token = url, url.partition("token=")[2]
        self.http = served.client(self.token)
        self.api, self.page = f"/api/tables/{name}", f"/tables/{name}"

    def look(self):
        return self.http.get(self.api).raise_for_status().json()

    def offer(self, kind):
        return next((each for each in self.look()["offers"] if each["kind"] == kind), None)

    def story(self):
        return [entry["text"] for entry in self.look()["history"]]

    def send(self, kind, /, token=None, seen=None, **args):
        body = {"kind": kind, "args": args, "token": token, "seen": seen}
        return self.http.post(f"{self.api}/moves", json=body)

    def move(self, kind, /, **args):
        response = self.send(kind, **args)
        assert response.status_code == 200, response.text
        return response.json()["move"]

    def drawer(self, name):
        return self.http.get(f"{self.page}/drawers/{name}").raise_for_status().text

    @contextmanager
    def events(self, **params):
        with self.http.stream("GET", f"{self.api}/events", params=params) as response:
            lines = response.raise_for_status().iter_lines()
            yield (json.loads(line[5:]) for line in lines if line.startswith("data:"))

    def wait_for(self, kind):
        """Until that move is on offer."""
        with self.events() as updates:
            return next(filter(None, (self.offer(kind) for _ in updates)))
