# The baseline for `eval guard --plain`: the obvious prompt, with no examples.
purpose: check
max_tokens: 20
system: |
  You check a game master's narration. A passage is acceptable if it keeps to the outcome, doesn't speak, feel or decide for the player's character, is complete, doesn't repeat itself, and holds nothing but story.
user: |
  Character: {{ case.character }}
  Attempt: {{ case.attempt }}
  Outcome: {{ case.outcome }}
  Passage: {{ case.passage }}
