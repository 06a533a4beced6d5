"""A request's restricted phrases as a llama.cpp grammar for one paragraph of prose.

A grammar can only say what is allowed, so this one is a machine that reads the prose a character at
a time. Each state is the start of a restricted phrase that the text so far ends with.
"""

from collections.abc import Mapping, Sequence

from cardteller.llm.forms import literal

_SPEECH = "“"  # the state inside a quotation, where nothing is restricted
_OPENS, _CLOSES = '"“', '"”'
_START = ". "


def grammar(phrases: Mapping[str, Sequence[str]], opening: str) -> str:
    """What may follow `opening`: at least a word, since a small model often adds none."""
    states = sorted({"", *(phrase[:size] for phrase in phrases for size in range(len(phrase)))})
    names = {state: f"s{number}" for number, state in enumerate([*states, _SPEECH])}
    marks = sorted({*"".join(phrases), *_OPENS, *_CLOSES})

    def after(state: str, character: str) -> str:
        if state == _SPEECH:
            return after("", "”") if character in _CLOSES else _SPEECH
        if character in _OPENS:
            return _SPEECH
        text = state + character
        tails = (text[start:] for start in range(len(text) + 1))
        return next(tail for tail in tails if tail in phrases or tail in names)

    def ways(state: str) -> list[str]:
        usual = _SPEECH if state == _SPEECH else ""
        special = {mark: to for mark in marks if (to := after(state, mark)) != usual}
        found = [f"[^\\n\\r{''.join(map(_escaped, special))}] {names[usual]}"]
        for mark, to in special.items():
            if to not in phrases:
                found.append(f"{literal(mark)} {names[to]}")
            elif phrases[to]:
                found.append(f"{literal(mark)} ({' | '.join(map(literal, phrases[to]))}) s0")
        return found

    state = ""
    for character in _START + opening.strip():
        state = to if (to := after(state, character)) in names else ""
    rules = [
        f"root ::= {' | '.join(ways(state))}",
        *(f"{name} ::= ({' | '.join(ways(each))})?" for each, name in names.items()),
    ]
    return "\n".join(rules)


def _escaped(character: str) -> str:
    return f"\\U{ord(character):08x}"
