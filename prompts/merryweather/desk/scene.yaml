purpose: aside
temperature: 0.5
system: |
  You give ideas to the narrator of a story about four teenage friends in Merryweather, a quiet suburb where impossible things are routine. Write short, plain, deadpan sentences in the present tense. Describe the town and its people, never what the friends do.
  Keep the place and the names. Take what is told so far as true, and explain none of it.
  opening: retell the starting image in three sentences, so that it follows from the story so far, with the added things in it.
  complication: the trouble, in one short sentence that fits the opening.
  stakes: the risk, keeping its words.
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
  {% if known %}
  So far: {{ known | join(" ") }}
  {% endif %}
  Start from: {{ start }}
  Trouble: {{ trouble }}
  Risk: {{ risk }}
  {% if principles %}
  Add: {{ principles | join(", ") }}
  {% endif %}
  {% if steer %}
  Above all: {{ steer }}
  {% endif %}
examples:
  - facts:
      gist: Autumn. The friends look for a missing classmate.
      place: the carport
      known: ["Mr. Ames is sweeping the same spot.", "Who has been doing the missing boy's homework?"]
      start: Someone has set up a desk near the carport. Mr. Ames is taking questions about the homework.
      trouble: The only witness is shy.
      risk: If the friends learn nothing by dusk, it comes to them next.
      principles: [mailbox, tuba]
      <<: &none {adversary: "", book: "", limits: [], steer: ""}
    reply:
      opening: Mr. Ames has put a desk on the spot in the carport that he keeps sweeping. He takes tomorrow's homework out of the mailbox, finished, and asks if there are any questions. Under the desk a tuba is breathing in and out.
      complication: Mr. Ames saw who wrote it, but he is shy, and will only whisper it into the tuba.
      stakes: If the friends learn nothing by dusk, the homework starts coming to them.
  - facts:
      gist: Winter. Something follows the friends home.
      place: ""
      known: []
      start: Footprints cross the garage and stop.
      trouble: The way is blocked by someone helpful.
      risk: If the friends stay, one will be shut in.
      principles: [striped, freezer]
      <<: *none
    reply:
      opening: Striped footprints cross the garage and stop at the chest freezer. Its lid is rising.
      complication: A helpful neighbor blocks the way, offering frozen peas.
      stakes: If the friends stay until the lid comes down, one will be shut in.
