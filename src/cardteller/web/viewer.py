"""Who is looking at a table, and what they may do there."""

from dataclasses import dataclass, replace
from urllib.parse import quote

from cardteller.core.errors import StaleMove
from cardteller.core.offers import Offer
from cardteller.table.table import Table
from cardteller.web.rooms import Room


def table_path(name: str) -> str:
    return f"/tables/{quote(name, safe='')}"


@dataclass(frozen=True)
class Viewer:
    room: Room
    token: str
    seat: str | None
    host: bool

    @property
    def table(self) -> Table:
        return self.room.table

    @property
    def may_act(self) -> bool:
        """False for the shared screen's own link."""
        return self.host or self.seat is not None

    @property
    def acts_as(self) -> str:
        """The table's own moves name no seat, so a host without one may borrow any."""
        return self.seat or self.table.seats[0].id

    @property
    def plays(self) -> bool:
        return self.seat is not None and self.table.seat(self.seat).controller == "human"

    @property
    def sees(self) -> str | None:
        """Whose secrets it is shown. Nobody comes upon the AI's, even in a seat that was theirs."""
        return self.seat if self.plays else None

    def offers(self) -> list[Offer]:
        if not self.may_act:
            return []
        with self.table.lock:
            plays, offers = self.plays, self.table.offers(self.acts_as)
        return [self._narrowed(offer) for offer in offers if plays or offer.group == "table"]

    def check_not_done(self, kind: str, seen: int | None) -> None:
        """Refuse a second undo, retelling or X-card from a page that hasn't shown the first."""
        if seen is not None and any(s.number > seen and s.kind == kind for s in self.table.steps()):
            raise StaleMove("That has just been done.")

    def _narrowed(self, offer: Offer) -> Offer:
        """Only the host passes another's seat."""
        if self.host or offer.kind != "seat":
            return offer
        field = offer.field("seat")
        own = tuple(option for option in field.options if option.value == self.seat)
        return replace(offer, fields=(replace(field, options=own),))
