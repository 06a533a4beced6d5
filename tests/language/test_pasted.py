from cardteller.language.pasted import read_pasted


def test_lines_are_told_from_story():
    pasted = read_pasted(
        "- **Where:** the mill\r\n- No one knows who rang.\r\nVeils: gore, needles\r\nNo spiders."
    )
    assert pasted.sentences == ("We are at the mill.", "No one knows who rang.")
    assert pasted.lines == ("gore, needles", "spiders")


def test_a_sentence_that_opens_with_no_is_story():
    assert read_pasted("No boats have come back.").lines == ()
