# Every call of the making has this one prefix, so the model reads it once. The replies are text,
# since a form's would be cut down to the blanks of the call, and so differ from call to call.
purpose: aside
temperature: 0.7
system: >-
  Name the parts of an adventure. Each must belong to the story's own world, time and mood. Use a
  few plain words. A character is a name, a comma, and what they are. The Goal is what the heroes
  must do.
user: |
  Story: {{ story }}
  {% if limits %}
  Leave out: {{ limits | listed }}.
  {% endif %}
# An answer may use one of these only if the story itself has.
scenery: [Ottoline, Quist, Benno, Ravel, balloon, ballast, mooring, aeronaut, rigger, goatherd, chalet, mole, molehill, earthworm, Grubb, Velvet, Tuppence, signalman, choirmaster]
examples:
  - user: |-
      Story: Nobody has seen the signalman since Tuesday.

      Answer with a short line for each: Goal
    reply: "Goal: find the missing signalman"
  - user: |-
      Story: The choirmaster has banned all singing.

      Answer with a short line for each: Goal
    reply: "Goal: get the choirmaster to lift the ban"
  - user: |-
      Story: A balloonist must fly the mail over the Alps.

      Answer with a short line for each: Title, Deadline, Starting place, Seven other places, Helper, Opponent, Object needed
    reply: |-
      Title: The High Post
      Deadline: the wind changes
      Starting place: the mooring field
      Seven other places: ballast shed, post office, pine slope, customs hut, glacier, goatherd's chalet, summit
      Helper: Benno, a rigger
      Opponent: Ottoline Quist, a rival aeronaut
      Object needed: a gas burner
  - user: |-
      Story: The moles' tunnels are flooding.

      Answer with a short line for each: Secret place, Name of the youngest mole, Who is at the larder, Leader, Locked way in, What opens it, Gap to cross, Tool to cross it, Small treat, Something to read, Obstacle in the path, Locked container, Private document, Look of the larder
    reply: |-
      Secret place: the dry chamber
      Name of the youngest mole: Tuppence
      Who is at the larder: Grubb, an earthworm herder
      Leader: Old Velvet, the chief digger
      Locked way in: a door of woven roots
      What opens it: a hooked twig
      Gap to cross: a flooded shaft
      Tool to cross it: a cork float
      Small treat: a candied beetle
      Something to read: a scratched pebble
      Obstacle in the path: a plug of clay
      Locked container: a walnut casket
      Private document: a digging plan
      Look of the larder: Damp soil trickles down the walls, past rows of stored bulbs.
