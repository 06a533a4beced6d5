from random import Random

import pytest
from markdown_it import MarkdownIt

from cardteller.core.offers import Move
from cardteller.table.chronicle import export
from tests.support.random_player import play
from tests.support.tables import GAMES, begin_scene, still_table, tell

HOSTILE = "<script>x</script> [a](http://x) ![b](c) **bold** {{ 7 * 7 }} \x1b[31m雨"


@pytest.mark.parametrize("opening", ["# ", "1. ", "- ", "> ", "```"])
def test_text_stays_text_in_both_formats(opening):
    table = still_table()
    begin_scene(table, HOSTILE)
    tell(table, opening + HOSTILE)
    for page in (export(table, "html"), MarkdownIt().render(export(table, "md"))):
        assert "&lt;script&gt;x&lt;/script&gt; [a](http://x) ![b](c) **bold** {{ 7 * 7 }}" in page
        assert not any(mark in page for mark in ("<script", "<img", "\x1b", "<ol", "<blockquote"))


@pytest.mark.parametrize("game", GAMES)
def test_plays_are_optional_and_private_lines_never_appear(game):
    table = still_table(game)
    play(table, Random(1), 150)
    public = {entry.text for entry in table.history(None)}
    private = {e.text for seat in table.seats for e in table.history(seat.id)} - public
    with_plays = export(table, "md", plays=True)
    assert "\n> " in with_plays
    assert "\n> " not in export(table, "md")
    assert not any(text in with_plays.replace("\\", "") for text in private)
    assert table.log.seed not in with_plays


def test_it_goes_by_season_and_scene_and_holds_only_what_stands():
    table = still_table()
    begin_scene(table)
    tell(table, "The water is warm.", by="oracle")
    tell(table, "Ann wades in.", role="action")
    tell(table, "It is deep.")
    tell(table, "Spiders.")
    table.submit(table.seats[0].id, Move("x-card"))
    text = export(table, "md")
    assert "## Summer\n\n### The quarry\n\nThe water is warm. ◇\n\n**Ann** wades in." in text
    assert "Spiders" not in text


@pytest.mark.parametrize("format", ["md", "html"])
def test_a_game_that_the_oracle_narrated_throughout_says_so_once(format):
    table = still_table()
    tell(table, "The water is warm.", by="oracle")
    text = export(table, format)
    assert ("◇" in text, text.count("by the oracle")) == (False, 1)
