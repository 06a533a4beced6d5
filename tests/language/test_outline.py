import pytest

from cardteller.language.outline import outline, with_a_name


@pytest.mark.parametrize(
    "line",
    [
        "The Mill - Three floors.",
        "The Mill: Three floors.",
        "The Mill—Three floors.",
        "* **The Mill**: Three floors.",
        "- __The Mill.__ Three floors.",
        "•The Mill – Three floors.",
        "1. The Mill. Three floors.",
        "**2) The Mill** Three floors.",
        "- [The Mill](#mill), Three floors.",
        "| Place | |\n|---|---|\n| The Mill | Three floors. |",
    ],
)
def test_an_entry_however_it_is_typed(line):
    blocks = [with_a_name(each) if each.listed else each for each in outline(line)]
    assert ("The Mill" in [each.name for each in blocks], blocks[-1].text) == (
        True,
        "Three floors.",
    )


@pytest.mark.parametrize("line", ["## People", "PEOPLE", "People:", "**People**", "People\n------"])
def test_a_heading_however_it_is_typed(line):
    heading = outline(f"{line}\nOrla - a ferrywoman")[0]
    assert (heading.name.lower(), heading.level > 0) == ("people", True)


def test_broken_lines_and_words_are_joined():
    page = "1. Mill. Dust lies on every-\nthing, and the rats have\nleft.\n2. Inn"
    assert outline(page)[0].text.endswith("Dust lies on everything, and the rats have left.")


def test_lines_without_stops_stay_apart():
    assert (
        len(outline("mill - dust and rats everywhere\ninn - warm\nthe miller is alive and well"))
        == 3
    )
