# Every call of the making has this one prefix, so the model reads it once. The replies are text,
# since a form's would be cut down to the blanks of the call, and so differ from call to call.
purpose: aside
temperature: 0.7
system: >-
  Name the parts of an adventure. Each must belong to the story's own world, time and mood. Be
  concrete and brief, and never repeat a name. A person is a name, a comma, and what they are.
user: |
  Story: {{ story }}
  {% if limits %}
  Leave out: {{ limits | listed }}.
  {% endif %}
  {% if used %}
  Already named: {{ used | join(", ") }}.
  {% endif %}
scenery: [Ottoline, Quist, Benno, Mulch, balloon, gondola, ballast, mooring, aeronaut, rigger, mole, molehill, earthworm, Velvet, Grubb]
examples:
  - user: |-
      Story: A balloonist must fly the mail over the Alps.

      Answer with a short line for each: Title, It must be done before, First place, Helper, Opponent, Nearby place, Barrier, Small treat
    reply: |-
      Title: The High Post
      It must be done before: the wind changes
      First place: the mooring field
      Helper: Benno, a rigger
      Opponent: Ottoline Quist, a rival aeronaut
      Nearby place: the ballast shed
      Barrier: a customs gate
      Small treat: a flask of cocoa
  - user: |-
      Story: The moles' tunnels are flooding.
      Already named: the great molehill, Grubb.

      Answer with a short line for each: Goal, Farther place, Local, Something to read, Look of the great molehill
    reply: |-
      Goal: drain the tunnels
      Farther place: the root cellar
      Local: Old Velvet, an earthworm herder
      Something to read: a map scratched on bark
      Look of the great molehill: Damp crumbs of soil trickle down the walls.
