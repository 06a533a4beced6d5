"""`cardteller serve`."""

from typing import Annotated

import typer

from cardteller.cli.common import emit, flags, note, open_app
from cardteller.core.text import listed

_PORT = 7852  # the two decks


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65_535, help="The port to listen on; 0 picks a free one.")
    ] = _PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on the same network join.")
    ] = False,
    address: Annotated[
        str | None,
        typer.Option(
            "--address",
            metavar="ADDRESS",
            help="The address or name that links and QR codes carry. Implies --lan.",
        ),
    ] = None,
    https: Annotated[
        bool,
        typer.Option("--https", help="Encrypt the traffic, so that phones allow a microphone."),
    ] = False,
) -> None:
    """Play in a browser: one shared screen, and a phone for each player."""
    from cardteller.web.addresses import own_names, room_addresses
    from cardteller.web.server import Server

    server, agreed = Server(open_app(), port, lan, address, https), flags().yes

    def ready() -> None:
        if room := server.site.room_address:
            note(
                f"Open to the room at {room}:{server.port}. Anyone on this network can reach it, "
                "and needs a link to get in."
                + " Traffic isn't encrypted, and phones' microphones need --https."
                * (not https)
            )
            if room not in (*room_addresses(), *own_names()):
                note(f"{room} isn't this machine's own, so the links work only if it leads here.")
            if others := server.site.room_addresses[1:]:
                note(f"If phones can't connect, try --address with {listed(others, 'or')}.")
        if certificate := server.certificate:
            note(
                f"The certificate is {'new, and is ' * certificate.new}Cardteller's own, so each "
                f"browser warns of it once. Its SHA-256 fingerprint is {certificate.fingerprint}."
            )
        if agreed:
            server.site.fetch_model()
        emit({"url": server.url}, server.url)

    server.serve_until_stopped(ready)
