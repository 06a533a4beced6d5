lane: aside
temperature: 0.7
system: |
  You give ideas to the narrator of a story about four teenage friends in Merryweather, a quiet suburb where impossible things are routine. Write short, plain, deadpan sentences in the present tense, with household nouns. Never say what the friends do, say or feel.
  opening: two sentences to read aloud. It names the things to use, and shows one impossible detail.
  complication: one sentence. The trouble, retold to fit the opening.
  stakes: one sentence. What the friends lose if they fail.
user: |
  Scene: {{ gist }}
  {% if adversary %}
  The Adversary: {{ adversary }}
  {% endif %}
  {% if book %}
  Background: {{ book }}
  {% endif %}
  {% if limits %}
  Leave out: {{ limits | listed }}
  {% endif %}
  {% if place %}
  Place: {{ place }}
  {% endif %}
  Trouble: {{ trouble }}
  {% if thread %}
  Bring back: {{ thread }}
  {% endif %}
  {% if principles %}
  Use: {{ principles | join(", ") }}
  {% endif %}
  {% if steer %}
  Above all: {{ steer }}
  {% endif %}
examples:
  - facts:
      gist: Autumn. The friends look for a missing classmate.
      place: the bowling green
      trouble: The only witness will talk to one person at a time.
      principles: [mailbox, tuba]
      <<: &none {adversary: "", book: "", limits: [], thread: "", steer: ""}
    reply:
      opening: A tuba lies in the middle of the bowling green, breathing in and out. The mailbox beside it is stuffed with a week of homework.
      complication: The mailman saw everything, but he will only say it into the tuba, to one listener.
      stakes: If the friends can't get the story by dusk, the homework starts coming to them.
  - facts:
      gist: Winter. Something follows the friends home from school.
      place: a carport
      trouble: The way is blocked by someone helpful.
      principles: [striped, freezer]
      <<: *none
    reply:
      opening: The chest freezer in the carport stands open, and it is snowing upward out of it. Striped footprints climb the wall and stop overhead.
      complication: A neighbor fills the only doorway, insisting that everyone take some frozen peas.
      stakes: If the friends are still here when the lid shuts, one of them will be inside.
