- id: totc.world
  kind: rule
  title: The adventure's world
  status: house
  text: >-
    An adventure is a set of places, people, things, facts and clocks, which Cardteller keeps. Open
    exits, loose things and friendly people need no cards. An obstacle, a theft, a fight or winning
    somebody over does, unless you have what opens it or wins them. A human Narrator who loads an
    adventure sees its secrets and may change any of it.
  gist: Open ways and friendly people need no cards; obstacles and unwilling people do.
  asks:
    - can I load an adventure file
    - how does the Narrator change the adventure's world
    - when do I need a check at all
    - do easy things just happen
    - must I test to pick something up
- id: totc.clocks
  kind: rule
  title: An adventure's clocks
  status: house
  text: >-
    An adventure's clock takes a step every few turns, and its last step may lose the adventure.
    Each line in which a character does something is one turn, or with several human players, each
    round of them. A question to the Narrator, or a deed that can't be done, costs no time.
  gist: Clocks step as turns are taken; questions are free.
  asks:
    - does asking the Narrator a question use up the clock
    - what makes the adventure's clock advance
    - are we on a timer
    - what makes the countdown advance
