"""Text on its way to a model and back."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardteller.llm import forms
from cardteller.llm.messages import defuse, to_messages
from cardteller.llm.model import BadReply, Blank, Request
from cardteller.llm.reply import Reply

CHOICES = [Blank("Risky", ["yes", "no"]), Blank("Trait", ["Sleight of Hand", 'The "A | B" way'])]
MIXED = [Blank("Risky", ["yes", "no"]), Blank("Stakes", words=3)]


def sifted(chunks, opening="", stop=(), prefilled=False):
    reply, shown = Reply(opening, stop, prefilled=prefilled), ""
    for chunk in chunks:
        reply.raw += chunk
        shown += reply.take()
    return shown + reply.take(ended=True)


@pytest.mark.parametrize(
    ("raw", "prose"),
    [
        ("<think>Let me see.</think>\n\nRain falls.", "Rain falls."),
        ("Rain <THINKING>hmm</THINKING>falls.", "Rain falls."),
        ("Rain falls.<think>Was that right", "Rain falls."),
        ("2 < 3, he says <", "2 < 3, he says <"),
    ],
)
def test_reasoning_is_removed_wherever_the_chunks_break(raw, prose):
    assert sifted([raw]) == sifted(raw) == prose


def test_reasoning_with_only_a_closing_tag_is_removed():
    assert sifted(["Let me see.</think> Rain falls."]) == "Rain falls."


@pytest.mark.parametrize(
    ("opening", "raw", "prefilled", "rest"),
    [
        ("It holds, and", " a dog barks.", True, " a dog barks."),
        ("It holds, and ", " a dog barks.", True, "a dog barks."),
        ("It holds.", " It holds.", True, " It holds."),
        ("It won't give", "it won’t give, and creaks.", False, ", and creaks."),
        ("It holds.", "It creaks.", False, " It creaks."),
        ("It holds. ", "It holds. A dog barks.", False, "A dog barks."),
    ],
)
def test_a_reply_joins_its_opening(opening, raw, prefilled, rest):
    assert sifted(raw, opening, prefilled=prefilled) == rest


def test_a_stop_is_kept_even_if_the_server_ignores_it():
    assert sifted("Rain.\nMara: Hello", stop=["\nMara:"]) == "Rain."


@pytest.mark.parametrize(
    "mark",
    [
        *("<|im_end|>", "<think>", "</think>", "<tool_call>", "<end_of_turn>", "</s>", "<<SYS>>"),
        *("<｜User｜>", "<|turn>", "[INST]", "/think", "/no_think", "/system_override", "\ud83d"),
    ],
)
def test_control_tokens_reach_no_part_of_a_prompt(mark):
    text = f"say <{mark}> {mark} now"
    request = Request(text, text, [(text, text), (text, {"Name": text})])
    for _, sent in to_messages(request, lambda answer: forms.terse((), answer), text):
        assert mark not in sent
        assert "now" in sent


def test_other_text_is_left_alone():
    text = "<b>{{ Zoë }}</b> 🎴 and/or a < b | c > d [note] 名前"
    assert defuse(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "Risky: yes\nStakes: He falls far",
        '{"Risky": "yes", "Stakes": "He falls far"}',
        'Sure!\n```json\n{"risky": true, "stakes": "He falls\\nfar and fast"}\n```',
        "- **Risky:** Yes.\n- **Stakes**: He falls far",
    ],
)
def test_an_answer_is_read_in_any_shape(text):
    assert forms.read_answer(MIXED, text) == {"Risky": "yes", "Stakes": "He falls far"}


@pytest.mark.parametrize("form", [CHOICES, MIXED])
def test_an_example_is_written_as_it_would_be_read(form):
    answer = {blank.name: blank.choices[-1] if blank.choices else "He falls" for blank in form}
    assert forms.read_answer(form, forms.terse(form, answer)) == answer


@pytest.mark.parametrize(
    "text", ["", "yes", '{"Risky": "yes", "Stakes": "He', '{"Risky": ["yes"], "Stakes": null}']
)
def test_an_incomplete_answer_is_refused(text):
    with pytest.raises(BadReply):
        forms.read_answer(MIXED, text)


@given(st.lists(st.sampled_from(["yes", " | ", "Sleight of Hand", "Risky:", *'{}"\n']) | st.text()))
def test_whatever_comes_back_is_legal_or_a_fault(parts):
    try:
        answer = forms.read_answer(CHOICES, "".join(parts))
    except BadReply:
        return
    assert all(answer[blank.name] in blank.choices for blank in CHOICES)


def test_the_hint_lists_only_choices_that_the_prompt_lacks():
    hint = forms.terse_hint(CHOICES, 'Use Sleight of Hand or the "A | B" way.')
    assert hint == "Answer with: Risky (yes, no) | Trait"
