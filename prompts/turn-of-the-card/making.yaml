# Every call of the making has this one prefix, so the model reads it once. The replies are text,
# since a form's would be cut down to the blanks of the call, and so differ from call to call.
purpose: aside
temperature: 0.5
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
scenery: [Ottoline, Quist, Benno, Ravel, balloon, ballast, mooring, aeronaut, rigger, goatherd, chalet, mole, molehill, earthworm, Grubb, Velvet, Tuppence, signalman, choirmaster, pebble, Pruitt, Dobbs, Kovac]
examples:
  - user: |-
      Story: Nobody has seen the signalman since Tuesday.

      Answer with a short line for each: Goal
    reply: "Goal: find the missing signalman"
  - user: |-
      Story: The choirmaster wants to ban all singing.

      Answer with a short line for each: Goal
    reply: "Goal: get the choirmaster to drop the ban"
  - user: |-
      Story: Two moles want to win the digging race.

      Answer with a short line for each: Goal
    reply: "Goal: win the digging race"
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

      Answer with a short line for each: Secret place, Name of the youngest mole, Who is at the larder, Leader, Something to climb or cross, Tool for that, Small treat, Something to read, Obstacle in the path, Look of the larder
    reply: |-
      Secret place: the dry chamber
      Name of the youngest mole: Tuppence
      Who is at the larder: Grubb, an earthworm herder
      Leader: Old Velvet, the chief digger
      Something to climb or cross: a flooded shaft
      Tool for that: a cork float
      Small treat: a candied beetle
      Something to read: a scratched pebble
      Obstacle in the path: a clay plug
      Look of the larder: Damp soil trickles down the walls, past rows of stored bulbs.
  - user: |-
      Story: Our office printer has died on the day of the audit.

      Answer with a short line for each: Starting place, Seven other places, Who is at the post room, Leader, Who works at the canteen, Locked door or gate, Key to it, Something to climb or cross, Tool for that, Locked box, Private document, Look of the canteen
    reply: |-
      Starting place: the front office
      Seven other places: post room, canteen, stairwell, car park, boardroom, basement, corner shop
      Who is at the post room: Dobbs, a courier
      Leader: Mrs. Pruitt, the branch manager
      Who works at the canteen: Lena Kovac, a cook
      Locked door or gate: a fire door
      Key to it: a swipe card
      Something to climb or cross: a high partition
      Tool for that: a stepladder
      Locked box: a filing cabinet
      Private document: an expense claim
      Look of the canteen: An urn ticks beside a tray of yesterday's buns.
