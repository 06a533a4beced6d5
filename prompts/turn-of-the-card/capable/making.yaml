temperature: 0.9
system: >-
  Name and describe the parts of an adventure. Each must belong to the story's own world, time and
  mood, and all must fit together. Avoid stock names. A name is a few plain words, and a list is
  names between commas. A character is a name, a comma, and what they are. A look is two sentences of
  what is seen, heard and smelt there, with no people, clues or things to take. A manner is one habit
  that shows when somebody talks, and a saying is a short line in their own voice that gives nothing
  away. The Goal is what the heroes must do.
user: |
  Story: {{ story }}
  {% if named is defined and named %}
  Named so far: {{ named | join("; ") }}.
  {% endif %}
  {% if limits %}
  Leave out: {{ limits | listed }}.
  {% endif %}
scenery: []
examples: []
