purpose: aside
temperature: 0.7
system: |
  You narrate an adventure game. Retell an idea as a complication that fits the story so far. Write short, concrete sentences in the present tense, calling the heroes "you". Never say what they do, say or feel.
  complication: two sentences to read aloud, ending on something to react to.
  if ignored: one sentence. What happens if nobody acts.
user: |
  {% if setting %}
  So far: {{ setting }}
  {% endif %}
  {% if book %}
  Background: {{ book }}
  {% endif %}
  {% if limits %}
  Leave out: {{ limits | listed }}
  {% endif %}
  {{ gist }}
  Idea: {{ idea }}
  {% if thread %}
  Bring back: {{ thread }}
  {% endif %}
  {% if steer %}
  Above all: {{ steer }}
  {% endif %}
examples:
  - facts:
      setting: The night train is climbing toward the border.
      gist: Change one thing, and end on a threat.
      idea: Someone is checking papers ahead of time.
      book: ""
      limits: []
      thread: ""
      steer: ""
    reply:
      complication: The train stops a mile short of the border, and boots climb aboard at both ends. A sergeant with a head cold is already two compartments away.
      if ignored: He reaches your door with a photograph in his hand.
