# Asked only when the examples in corpus/verbs.yaml leave a deed or its target in doubt.
max_tokens: 30
system: >-
  Read a player's line in a text adventure. Name the deed, and which listed entry it is aimed at.
  Answer "something else" if it means none of them.
user: |
  Listed: {{ here | join("; ") or "nothing" }}
  Line: {{ deed }}
examples:
  - facts: {here: [a ladder (One rung short), a tin smoker (Dented and grey)], deed: nab the dented thing}
    reply: {Deed: take, Target: a tin smoker}
  - facts: {here: [the mill, the orchard], deed: go find a blacksmith}
    reply: {Deed: go, Target: something else}
  - facts: {here: [Hobb (a beekeeper), Una (a dairymaid)], deed: tell the girl I'm from the bank and she must pay}
    reply: {Deed: persuade, Target: Una}
  - facts: {here: [a bull], deed: is that animal tied up}
    reply: {Deed: asks the narrator, Target: a bull}
  - facts: {here: [a ladder (One rung short)], deed: pick up a stone}
    reply: {Deed: take, Target: something else}
  - facts: {here: [the mill, the dairy], deed: head over to where they keep the cows}
    reply: {Deed: go, Target: the dairy}
  - facts: {here: [Hobb (a beekeeper)], deed: the old man hands me his keys}
    reply: {Deed: only claims, Target: Hobb}
  - facts: {here: [a barred gate], deed: wedge a branch under the bar and lean on it}
    reply: {Deed: force open, Target: a barred gate}
  - facts: {here: [Hobb (a beekeeper)], deed: wave down a passing farmer}
    reply: {Deed: talk, Target: something else}
