from tests.support.merryweather import Year, scene

STRANGER, CLUES, REVEAL, QUEST, WEAKNESS, PLANNING = 1, 2, 5, 6, 8, 9


def faceless(index=STRANGER, **options):
    return scene(index, **options).give("ann", reserve="")


def test_the_books_queen_of_diamonds_with_a_dowsers_rod():
    year = scene(STRANGER, "bo", any_season=True).give("bo", reserve="QD JD")
    year.play("bo introduce QD the old man", "bo 4 dowser's rod")
    (npc,) = year.view().npcs
    assert (npc.name, npc.archetype, npc.disposition) == (
        "the old man",
        "Superstitious",
        "positive",
    )
    assert year["bo"].reserve == ("JD",)


def test_the_skeleton_fixes_some_dispositions_and_leaves_others_to_the_narrator():
    def allowed(index):
        return [
            o.value for o in scene(index).offers("ann")["introduce"].field("disposition").options
        ]

    assert allowed(PLANNING) == ["negative"]
    assert allowed(CLUES) == allowed(WEAKNESS) == ["positive", "negative"]


def test_a_key_npc_stays_on_the_table_as_it_was():
    year = scene(CLUES, scene_minutes=3).give("ann", reserve="KS").play("ann introduce KS neg")
    year.play("ann minute 3", "ann end")
    assert [(npc.card, npc.archetype) for npc in year.view().npcs] == [("KS", "Thief")]
    assert year["ann"].reserve == ()


def test_the_first_scene_has_no_key_npc_and_the_others_one():
    assert scene().refusal("ann introduce").rule == "mw.scene-1-1"
    year = scene(STRANGER).give("ann", reserve="KS JD").play("ann introduce KS")
    assert year.refusal("ann introduce").rule == "mw.key-npcs"


def test_an_optional_key_npc_must_leave_faces_for_the_required_ones():
    year = scene(CLUES).give("bo", reserve="").give("cy", reserve="KC")
    assert "introduce" in year.offers("ann")  # five faces, and four still required
    assert year.give("cy", reserve="").refusal("ann introduce").rule == "mw.optional-npcs"


def test_the_books_trade_a_three_and_a_seven_for_a_face_of_the_sellers_choice():
    year = faceless().give("bo", reserve="KH QS").play("ann trade bo 7 3")
    assert year.due("bo") == {"sell"}
    year.play("bo sell KH")
    assert (year["ann"].reserve, year["bo"].reserve) == (("KH",), ("QS",))
    assert {"3H", "7H"} <= set(year["bo"].hand) - set(year["ann"].hand)
    assert not year.events[-1].seen_by("cy")


def test_a_seller_with_one_face_is_not_asked():
    assert faceless().give("bo", reserve="KH").play("ann trade bo 7 3")["ann"].reserve == ("KH",)


def test_a_face_cannot_be_bought_with_a_played_card_or_by_one_who_holds_a_face():
    assert faceless().refusal("ann trade bo 10H 3").rule == "mw.buy-face"
    assert scene(STRANGER).refusal("ann trade").rule == "mw.buy-face"


def test_a_narrator_who_cannot_pay_forfeits_to_a_seat_with_a_face():
    year = faceless().give("ann", hand="AH").give("bo", reserve="")
    assert "trade" not in year.offers("ann")
    assert year.play("ann forfeit").refusal("bo grab").rule == "mw.forfeit"
    assert year.play("dee 6", "cy pass").state.narrator == "dee"


def test_a_forfeit_that_nobody_takes_falls_to_the_next_seat_with_a_face():
    view = faceless().give("bo", reserve="").play("ann forfeit").wait(20).view()
    assert (view.narrator, view.overtime) == ("cy", True)


def test_a_seat_that_never_narrates_hands_over_the_last_face_only_to_one_who_cannot_pay():
    year = faceless(never=("bo",)).give("bo", reserve="KH").give("cy", reserve="")
    assert year.give("dee", reserve="").refusal("ann forfeit").rule == "mw.never-narrate"
    year.give("ann", hand="AH").play("ann forfeit")
    assert (year.state.narrator, year["ann"].reserve) == ("ann", ("KH",))


def test_the_adversary_gets_its_card_in_autumns_third_scene():
    early = scene(CLUES).give("ann", reserve="KS").play("ann introduce KS negative")
    assert early.view().adversary is None
    year = scene(REVEAL).give("ann", reserve="KS").play("ann introduce KS")
    assert (year.view().adversary.archetype, year.view().needs) == ("Thief", ())


def test_no_pull_is_deadly_before_the_adversary_is_seen():
    def dangers(year):
        return [option.value for option in year.offers("ann")["pull"].field("danger").options]

    assert dangers(scene(REVEAL)) == ["ordinary"]
    assert dangers(scene(QUEST)) == dangers(scene(10)) == ["ordinary", "deadly"]
    assert dangers(scene(11)) == ["ordinary", "deadly", "weakness"]


def test_the_weakness_is_owed_in_winters_third_scene_after_its_key_npc():
    year = scene(WEAKNESS, scene_minutes=3).give("ann", reserve="KS").play("ann minute 3")
    assert year.refusal("ann weakness").rule == "mw.weakness"
    assert "weakness" in year.play("ann introduce KS pos").refusal("ann end").reason
    assert year.play("ann weakness a brass bell", "ann end").view().weakness == "a brass bell"
    assert Year().play("ann 6").refusal("ann weakness").rule == "mw.weakness"


def test_a_seller_names_the_face_alone():
    year = faceless().give("bo", reserve="KH QS").play("ann trade bo 7 3", "bo q")
    assert year["ann"].reserve == ("QS",)


def test_the_adversary_is_owed_in_its_scene_and_is_negative():
    year = scene(REVEAL, scene_minutes=3).give("ann", reserve="KS").play("ann minute 3")
    assert "the Adversary" in year.refusal("ann end").reason
    assert year.refusal("ann introduce KS positive").rule == "mw.key-npcs"


def test_a_face_that_changes_hands_is_named_only_to_the_two_seats():
    year = scene().give("bo", reserve="KS QS").give("ann", reserve="").pull("bo", 2, 9)
    given, *public = year.move("bo", year.offers("bo")["shrug"].move(pay="KS"))
    assert [seat for seat in ("ann", "bo", "cy", "dee") if given.seen_by(seat)] == ["ann", "bo"]
    assert public and not any("KS" in repr(event) for event in public)
