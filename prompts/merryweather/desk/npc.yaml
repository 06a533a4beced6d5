purpose: aside
temperature: 0.6
system: |
  You invent townspeople for Merryweather, a quiet suburb where impossible things are routine. Four teenage friends will meet them. Be concrete and deadpan, with household nouns and no similes. Use at most twelve words a line. Every line must show the person's type. Tie the want, the secret and the line to the story so far, if there is one.
  look: what the friends see, with one odd detail.
  want: one exact thing that the person wants from the friends.
  secret: one impossible fact that the person hides.
  line: what the person says to the friends.
user: |
  Type: {{ archetype }}. {{ gist }}
  {% if book %}
  Background: {{ book }}
  {% endif %}
  {% if limits %}
  Leave out: {{ limits | listed }}
  {% endif %}
  {% if role %}
  Role: {{ role }}
  {% endif %}
  {% if place %}
  Place: {{ place }}
  {% endif %}
  {% if known %}
  So far: {{ known | join(" ") }}
  {% endif %}
  Name: {{ name }}
  Seems: {{ look }}
  {% if want %}
  Wants: {{ want }}
  {% endif %}
  Hides: {{ secret }}
  {% if steer %}
  Above all: {{ steer }}
  {% endif %}
examples:
  - facts:
      archetype: Gossip
      gist: Play a friendly busybody who knows everyone's business.
      name: Mrs. Tibbs
      look: a small woman in curlers
      secret: can make a rumor come true
      <<: &none {book: "", limits: [], role: "", place: "", known: [], want: "", steer: ""}
    reply:
      look: A small woman in curlers, holding a glass to the wall.
      want: To hear about the attic before her sister does.
      secret: She can make a rumor come true by repeating it three times.
      line: I won't tell a soul, dears. I only tell the others.
  - facts:
      archetype: Miser
      gist: Play a cold skinflint who charges for everything.
      name: Mr. Oster
      look: a bony man with a coin changer
      secret: has sold a heartbeat. Has been keeping a file on Nurse Abel.
      <<: *none
      place: the clinic
      known: ["Nurse Abel is locking up.", "Why is the bathtub ticking?"]
      want: To be paid for the bathtub.
    reply:
      look: A bony man whose coin changer clicks whenever somebody breathes.
      want: To be paid a penny for every tick of the bathtub.
      secret: He sold his own heartbeat to Nurse Abel in 1974 and leases it by the day.
      line: You've been listening to that tub. Shall I start a tab?
