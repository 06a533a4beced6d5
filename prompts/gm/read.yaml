# Asked only when the examples in corpus/verbs.yaml leave a deed or its target in doubt.
system: >-
  Put a player's line in a text adventure as a plain command, using the names that are listed. If
  the line means a place, person or thing that isn't listed, say "somewhere else", "somebody else"
  or "something else". If the player only thinks, jokes, refuses or claims, say "do nothing".
user: |
  {% for label, names in [("Places", places), ("People", people), ("Things", things), ("Carrying", carried), ("In the way", obstacles)] if names %}
  {{ label }}: {{ names | join(", ") }}
  {% endfor %}
  Line: {{ deed }}
examples:
  - user: |-
      Places: the mill, the dairy
      People: Hobb (a beekeeper)
      Things: a ladder, a tin smoker
      Carrying: a cudgel, a flask of cider
      In the way: a bull
      Line: nab the puffer thingy
    reply: {Command: take a tin smoker}
  - {user: "Line: go find a blacksmith", reply: {Command: go somewhere else}}
  - {user: "Line: chuck the old boy my booze", reply: {Command: give a flask of cider to Hobb}}
  - {user: "Line: I do a cartwheel at the bull", reply: {Command: fool about}}
  - {user: "Line: edge round the beast, nice and slow", reply: {Command: get past a bull}}
  - {user: "Line: pick up a stone", reply: {Command: take something else}}
  - {user: "Line: head to where they make the cheese", reply: {Command: go to the dairy}}
  - {user: "Line: Hobb, ashamed, hands me his keys", reply: {Command: do nothing}}
  - {user: "Line: tell him I'm from the bank (I'm not)", reply: {Command: lie to Hobb}}
  - {user: "Line: wave down a passing farmer", reply: {Command: talk to somebody else}}
  - {user: "Line: ditch the club", reply: {Command: drop a cudgel}}
  - {user: "Line: grill gramps on the fire", reply: {Command: talk to Hobb}}
  - {user: "Line: lay him out", reply: {Command: attack Hobb}}
  - {user: "Line: scratch my nose", reply: {Command: do nothing}}
