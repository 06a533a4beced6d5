purpose: aside
max_tokens: 24
system: >-
  Pick the one new person, place, thing or unsolved thread in a passage that the story will need
  later. Copy its name from the passage. Weather and scenery are nothing.
user: "{{ passage }}"
examples:
  - facts: {passage: "Rain ticks on the awning. A ferry pilot with a split lip waves you aboard."}
    reply: {Kind: person, Subject: ferry pilot}
  - facts: {passage: "The drawer slides open. Under the receipts lies a tin whistle, still warm."}
    reply: {Kind: thing, Subject: tin whistle}
  - facts: {passage: "The wind drops. For a while nothing moves at all."}
    reply: {Kind: nothing, Subject: none}
  - facts: {passage: "The tracks end at the old pump house, whose door has been painted shut."}
    reply: {Kind: place, Subject: pump house}
  - facts: {passage: "She shrugs. Nobody has explained the missing buses, and nobody asks."}
    reply: {Kind: thread, Subject: missing buses}
