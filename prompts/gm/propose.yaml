# The form lists only the kinds of change that the deed could bring.
temperature: 0.4
system: >-
  A player does something that the adventure didn't plan for. Say what is new: a place, a person, a
  thing, a lasting mark on the place, or nothing if it is too trivial to last or doesn't belong in
  this setting. Keep it small and ordinary.
user: |
  Story: {{ premise }}
  At {{ place }}: {{ look }}
  Player: {{ deed }}
examples:
  - facts: {premise: A farm mystery., place: the orchard, look: Old pear trees., deed: I go to find a blacksmith}
    reply: {New: place, Name: the smithy, Detail: "A low shed, a hot forge, and horseshoes on every nail."}
  - facts: {premise: A farm mystery., place: the mill, look: Dust and sacks., deed: I pick up a laser rifle}
    reply: {New: nothing, Name: none, Detail: none}
  - facts: {premise: A siege., place: the gatehouse, look: Cold stone., deed: I search the place}
    reply: {New: thing, Name: a tallow candle, Detail: "Half burnt, with a thumbprint in the wax."}
  - facts: {premise: A siege., place: the yard, look: Mud and carts., deed: I ask a soldier the time}
    reply: {New: person, Name: a tired soldier, Detail: Yawns in the middle of every sentence.}
  - facts: {premise: A siege., place: the wall, look: Wet battlements., deed: I carve my name}
    reply: {New: mark, Name: a carved name, Detail: A name is freshly carved in the stone.}
  - facts: {premise: A farm mystery., place: the lane, look: Deep ruts., deed: I sit down and stretch}
    reply: {New: nothing, Name: none, Detail: none}
