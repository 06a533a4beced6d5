"""Settings and wiring. Each part is built when first needed, so commands start quickly."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardteller.registry import find_game, load_rules
from cardteller.settings import Settings, load_settings, provider_of

if TYPE_CHECKING:
    from cardteller.core.offers import Field
    from cardteller.library.library import Library
    from cardteller.llm.chat import ChatModel
    from cardteller.llm.model import Model
    from cardteller.sitting.simulation import Totals
    from cardteller.sitting.sitting import Sitting, Update
    from cardteller.speech.recognizer import Recognizer
    from cardteller.table.saves import Saves
    from cardteller.table.table import Table

MOST_SIMULATED_MOVES = 5000
_CAPABLE_WINDOW = 16_384  # tokens, on a server that refuses what it can't hold


def connect_as(settings: Settings, keys: Mapping[str, str] | None = None) -> "ChatModel | None":
    """The model that the settings name, in its tier. `keys` stand in for those that are kept."""
    from cardteller import kept
    from cardteller.llm.connect import connect

    model = connect(
        settings.model,
        timeout=settings.timeout,
        window=settings.window,
        budget=settings.budget,
        base_url=settings.base_url,
        keys=kept.keys(settings.home) if keys is None else keys,
        paid=settings.paid,
        llama_server=settings.llama_server,
    )
    if model:
        capable, served = kept.measure(settings.home, model.identity)
        measured = model.capable if capable is None else capable
        model.capable = measured if settings.tier == "auto" else settings.tier == "capable"
        if not settings.window:
            # Ollama and llama.cpp have only the room that they were started with.
            roomy = provider_of(settings.model) == "openai" or not model.free
            most = _CAPABLE_WINDOW if model.capable else model.window
            model.window = min(most, served or (most if roomy else model.window))
    return model


class App(AbstractContextManager["App"]):
    def __init__(self, home: Path | str | None = None, model: str | None = None) -> None:
        self.settings = load_settings(home, model)

    @cached_property
    def saves(self) -> "Saves":
        from cardteller.table.saves import Saves

        return Saves(self.settings.home / "saves", load_rules)

    @cached_property
    def library(self) -> "Library":
        from cardteller.library.library import Library

        return Library(self.settings.home / "library")

    @cached_property
    def model(self) -> "Model | None":
        """Never downloads. Assign None to go on with the oracle after a declined download."""
        return connect_as(self.settings)

    @cached_property
    def recognizer(self) -> "Recognizer":
        """Never downloads."""
        from cardteller.speech.connect import connect

        settings = self.settings
        return connect(settings.speech, url=settings.speech_url, timeout=settings.timeout)

    def questions(self, game: str, answers: Mapping[str, Any]) -> Sequence["Field"]:
        from cardteller.sitting.setup import questions

        return questions(find_game(game).set_up(), answers)

    def new_table(
        self, game: str, name: str | None, answers: Mapping[str, Any], seed: str | None = None
    ) -> "Table":
        """A new game, saved under `name`, or kept in memory without one."""
        from cardteller.sitting.setup import first_row
        from cardteller.table.log import Log
        from cardteller.table.table import Table

        rules, seed = load_rules(game), secrets.token_hex(16) if seed is None else seed
        rows = [first_row(rules, find_game(game).set_up(), answers, seed, self.library)]
        if name is None:
            return Table(rules, Log.create(None, rules.id, seed, rows))
        return self.saves.create(name, rules.id, seed, rows)

    def sit(self, table: "Table") -> "Sitting":
        from cardteller.narration.capable.style import Style
        from cardteller.sitting.sitting import Sitting

        return Sitting(
            table,
            find_game(table.game.id).ai(),
            self.model,
            self.library,
            work_ahead=self.settings.work_ahead,
            style=Style(self.settings.voice, self.settings.length),
        )

    def simulate(
        self,
        game: str,
        games: int,
        seed: int,
        *,
        most_moves: int = MOST_SIMULATED_MOVES,
        keep: bool = False,
        answers: Mapping[str, Any] | None = None,
        listener: "Callable[[Update], None] | None" = None,
    ) -> "Totals":
        from cardteller.sitting.simulation import Totals, play_out

        totals = Totals()
        for number in range(1, games + 1):
            form = {**(answers or {}), "players": "none"}
            with self.sit(self.new_table(game, None, form, f"{seed}:{number}")) as sitting:
                if listener:
                    sitting.subscribe(listener)
                sitting.table.hold_clock(+1)  # time passes only by skipping, so a seed repeats
                play_out(sitting, totals, most_moves)
                if keep:
                    log = sitting.table.log
                    name = self.saves.free_name(f"simulated-{log.game}-{seed}-{number}")
                    self.saves.create(name, log.game, log.seed, log.rows()).close()
        return totals

    def close(self) -> None:
        for part in ("model", "library"):
            if built := vars(self).pop(part, None):
                built.close()

    def __exit__(self, *_: object) -> None:
        self.close()
