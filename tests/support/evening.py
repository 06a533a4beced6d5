"""An evening of Merryweather: humans typing at a table with the AI."""

from datetime import date, timedelta

import pytest

from cardteller.core.notation import parse_move
from cardteller.core.offers import Move


class Evening:
    """Humans at a table with the AI, which uses the oracle."""

    def __init__(self, app, players="Ann", seed="evening", **answers):
        answers = {"players": players, "clock": "beats", **answers}
        self.table = app.new_table("merryweather", None, answers, seed)
        self.table.hold_clock(+1)
        self.sitting = app.sit(self.table)
        self.humans = [seat.id for seat in self.table.seats if seat.controller == "human"]
        self.sitting.advance()

    @property
    def view(self):
        return self.table.view(None)

    @property
    def passages(self):
        return list(self.table.story().passages.values())

    def offers(self, seat, due=False):
        return {o.kind: o for o in self.table.game_offers(seat) if o.due or not due}

    def play(self, line):
        """The AI's passages that follow the line."""
        seat, *words = line.split()
        before = len(self.passages)
        self.sitting.submit(seat, parse_move(words, list(self.offers(seat).values())))
        self.sitting.advance()
        return [passage for passage in self.passages[before:] if passage.by != "human"]

    def go_on(self):
        """The least that a human whom the table is waiting for can do."""
        seat = next(seat for seat in self.humans if self.offers(seat, due=True))
        due = self.offers(seat, due=True)
        if "narrate" in due and len(due) == 1:
            return self.play(f"{seat} minute")
        kind = next(k for k in ("wait", "end", "grab", *due) if k in due and k != "narrate")
        needed = [field for field in due[kind].fields if field.required and field.default is None]
        return self.play(
            " ".join(
                [
                    seat,
                    kind,
                    *(
                        "1" if f.name == "date" else f.options[0].value if f.options else "salt"
                        for f in needed
                    ),
                ]
            )
        )

    def until(self, reached):
        for _ in range(2000):
            if reached(self.view):
                return self
            self.go_on()
        pytest.fail("The game never got there.")


def three_friends(app, **answers):
    """Ann's birthday is the nearest, so she narrates first."""
    days = {f"birthday{n + 1}": f"{date.today() + timedelta(90 * n):%B %d}" for n in range(3)}
    return Evening(app, "Ann, Bo, Cy", **days, **answers)


def told(app, opening, **answers):
    """Three friends, of whom Ann is the Narrator and has typed the year's first words."""
    evening = three_friends(app, **answers)
    for line in ("ann 6", "ann 3 1"):
        evening.play(line)
    evening.sitting.submit("ann", Move("narrate", {"text": opening}))
    evening.sitting.advance()
    return evening


def hand_over(evening):
    """The humans let the AI take the narration, with no recap. Returns its first beat."""
    before = len(evening.passages)
    while not (beats := [p for p in evening.passages[before:] if p.role == "narration"]):
        bidders = [seat for seat in evening.humans if "pass" in evening.offers(seat, due=True)]
        evening.play(f"{bidders[0]} pass") if bidders else evening.go_on()
    return beats[0]


def play_year(evening, openings):
    """The humans share the narration, and whoever has it first in a scene types an opening."""
    openings, typed = iter(openings), {0}
    while not (view := evening.view).ending:
        able = [p for p in view.players if p.id in evening.humans and p.may_bid]
        neediest = min(view.players, key=lambda player: player.minutes_narrated)
        if neediest in able and not (view.bidding and view.bidding.bids):
            card = evening.offers(neediest.id)["grab"].fields[0].options[0].value
            evening.play(f"{neediest.id} {card}")
        elif able and view.bidding:
            evening.play(f"{able[0].id} pass")
        elif view.narrator in evening.humans and view.scene_index not in typed:
            typed.add(view.scene_index)
            if "narrate" in evening.offers(view.narrator):
                evening.sitting.submit(view.narrator, Move("narrate", {"text": next(openings)}))
                evening.sitting.advance()
        else:
            evening.go_on()
