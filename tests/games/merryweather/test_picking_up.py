from cardteller.app import App
from cardteller.narration.memory.summaries import recap
from cardteller.table.chronicle import export
from tests.support.evening import Evening, told


def test_a_season_of_cards_alone_has_a_recap_and_a_chronicle(tmp_path):
    with App(tmp_path, "none") as app:
        evening = Evening(app, "Ann, Bo, Cy, Dee", minutes=3).until(lambda view: view.recess)
        said = " ".join(recap(evening.table.story(), evening.view))
        for text in (said, export(evening.table, "md")):
            assert text.count(" narrated.") == 3
            assert evening.view.principles[0].principle in text
            assert evening.view.npcs[0].name in text


def test_the_first_scene_has_a_recap(tmp_path):
    with App(tmp_path, "none") as app:
        evening = told(app, "We're in the diner. Marge won't say who ordered for us.")
        said = " ".join(recap(evening.table.story(), evening.view))
        assert "The friends are in the diner, with Marge." in said
        assert "Still open: Marge won't say who ordered" in said
