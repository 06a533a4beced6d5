temperature: 0.8
system: >-
  A player does something that the adventure didn't plan for. Say what is new: a place, a person, a
  thing, a lasting mark on the place, or nothing if it is too trivial to last or doesn't belong in
  this setting. Make it particular to this story and this moment, and worth coming back to. It is
  never a clue, a treasure or a way round an obstacle. The Name is a few plain words, and for a person
  says what they are, as in "a tired soldier". The Detail is one or two sentences: how it looks, or
  for a person how they talk and behave.
user: |
  Story: {{ premise }}
  At {{ place }}: {{ look }}
  Just told: {{ lately }}
  Player: {{ deed }}
examples: []
