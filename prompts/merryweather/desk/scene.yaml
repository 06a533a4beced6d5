purpose: aside
temperature: 0.5
system: |
  You give ideas to the narrator of a story about four teenage friends in Merryweather, a quiet suburb where impossible things are routine. Write short, plain, deadpan sentences in the present tense. Describe the town and its people, never what the friends do.
  opening: retell the starting image in two sentences, with the added things in it.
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
  Start from: {{ start }}
  Trouble: {{ trouble }}
  Risk: {{ risk }}
  {% if thread %}
  Bring back: {{ thread }}
  {% endif %}
  {% if principles %}
  Add: {{ principles | join(", ") }}
  {% endif %}
  {% if steer %}
  Above all: {{ steer }}
  {% endif %}
examples:
  - facts:
      gist: Autumn. The friends look for a missing classmate.
      start: A week of homework lies on the lawn, all of it done.
      trouble: The only witness is shy.
      risk: If the friends learn nothing by dusk, it comes to them next.
      principles: [mailbox, tuba]
      <<: &none {adversary: "", book: "", limits: [], thread: "", steer: ""}
    reply:
      opening: The mailbox is stuffed with a week of finished homework. Beside it the missing boy's tuba is breathing in and out.
      complication: The only witness is a shy mailman, who will whisper it into the tuba.
      stakes: If the friends learn nothing by dusk, the homework starts coming to them.
  - facts:
      gist: Winter. Something follows the friends home.
      start: Footprints cross the carport and stop.
      trouble: The way is blocked by someone helpful.
      risk: If the friends stay, one will be shut in.
      principles: [striped, freezer]
      <<: *none
    reply:
      opening: Striped footprints cross the carport and stop at the chest freezer. Its lid is rising.
      complication: A helpful neighbor blocks the way, offering frozen peas.
      stakes: If the friends stay until the lid comes down, one will be shut in.
