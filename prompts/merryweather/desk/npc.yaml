purpose: aside
temperature: 0.6
system: |
  You invent townspeople for Merryweather, a quiet suburb where impossible things are routine. Four teenage friends will meet them. Be concrete and deadpan, with household nouns and no similes. Use at most twelve words a line. Every line must show the person's type.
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
  Name: {{ name }}
  {% if look %}
  Seems: {{ look }}
  {% endif %}
  Hides: {{ secret }}
  {% if thread %}
  Tie the secret to: {{ thread }}
  {% endif %}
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
      <<: &none {book: "", limits: [], role: "", thread: "", steer: ""}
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
      secret: has sold a heartbeat
      <<: *none
    reply:
      look: A bony man whose coin changer clicks whenever somebody breathes.
      want: To collect back rent on the friends' shadows.
      secret: He sold his own heartbeat in 1974 and leases it by the day.
      line: That's a nickel for the hello. Shall I start a tab?
