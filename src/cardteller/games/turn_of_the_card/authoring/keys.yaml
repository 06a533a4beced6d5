# What an editor says of each key in an adventure file. docs/adventures.md has the same words.
Adventure:
  title: The adventure's name.
  premise: The situation in a sentence or two. The players are told it.
  goal: What the players are trying to do. Without it, the premise is the goal.
  opening: The first passage, told as written. Without it, the premise is told.
  lost: Told after any defeat.
  hero: The preset character that set-up offers first.
  armory: The weapons that preset characters get, under `light` and `heavy`, as in `Revolver 3@25m`.
  finds: Oddments that a search may turn up when no model is proposing one.
  names: Names for strangers whom the players seek out, likewise.
  start: The id of the first place.
  carrying: The ids of the things that the first character brings.
  places: Where the players can go, by id.
  people: Whom they can meet, by id.
  things: What they can examine and carry, by id.
  facts: What they can find out, by id.
  obstacles: What bars an exit or guards a thing, by id.
  clocks: What happens as turns pass, by id.
  endings: The ways to win. The first whose conditions all hold ends the adventure.
Entry:
  name: What it is called, as it would stand in a sentence, such as `the boathouse`.
  aliases: Other words that players may use for it.
Place:
  look: Told on the first visit, and on looking round.
  exits: The places next to it. An exit runs both ways, so write it at either end.
  details: Sights and sounds that the Narrator draws on, one at a time.
  hampers: Traits whose plays are a rank harder here.
  favours: Traits whose plays are a rank easier here.
Exit:
  to: The id of the place that it leads to.
  behind: The id of an obstacle that bars it from both sides.
  hidden_until: The id of a fact. The exit can't be seen or used until that is known.
Person:
  at: The id of the place where they begin.
  pronouns: Such as `she`, `he` or `they`. It settles whom a player means by "her".
  role: Who they are, such as `the lock keeper`. Players may call them by it.
  look: Told when they are examined.
  manner: How they speak and behave.
  wants: It follows the word "wants", as in `to be left alone`. They hint at it when spoken to.
  says: Their first greeting, and a sample of their voice for the model.
  attitude: Only the friendly answer questions and hand things over. The hostile also prevent rest.
  won_by: Conditions. Any one makes them a friendly ally, with no card play.
  difficulty: How hard they are to sway. Without it, Ordinary if friendly, Fair if wary, Great if hostile.
  traits: For Contests, as in `Melee good, Senses fair`. The others are Ordinary.
  weapon: One from the rules' table, or a name and its damage, as in `cudgel 2`.
  armor: Their armor's rating.
Thing:
  look: Told when it is examined.
  at: The id of the place where it lies or the person who has it. Leave it out for a thing in `carrying`.
  behind: The id of an obstacle that guards it where it lies.
  hidden: It is out of sight until its place is searched, its obstacle is passed, or its holder is down and searched.
  fixed: It can't be picked up.
  weapon: It arms whoever carries it. Give its damage, as in `3` or `3@25m`, or a weapon from the rules' table.
  armor: A rating. Whoever carries it wears it, if it is the best that they have.
  helps: Traits whose plays are a rank easier for whoever carries it.
Fact:
  text: What is learnt. Neither the players nor the model see it until then.
  name: Stands for the text, if there is none.
  aliases: More topics, as for `about`.
  about: The topics that bring it up, in a list or with semicolons between. Questions are matched on these alone.
  from: The ids of people who can tell it, and of things, places or obstacles that show it when examined.
Obstacle:
  look: Told when it stops somebody, or is examined.
  difficulty: The Aptitude that a play against it must reach.
  opened_by: Conditions. Any one opens it, with no card play.
  fails: What a failed play brings. The player is told it beforehand, as the stakes.
  harm: The damage that a failed play does.
  tools: A play against it is a rank harder without a thing that helps.
  summons: The id of a person who comes when a play against it fails.
Clock:
  every: The turns from one step to the next.
  steps: What happens, in order. A step may be just its text.
  unseen: The players don't see the clock, and hear of a step only if they are where its people leave or arrive.
Step:
  text: Told when the step is taken.
  moves: >-
    People who go somewhere, as `{PERSON: PLACE}`.
  takes: >-
    People who pick up a thing, as `{PERSON: THING}`, if it is lying at any place.
  turns: >-
    People whose attitude changes, as `{PERSON: hostile}`. Allies don't.
  loses: The adventure is lost at this step.
Ending:
  text: Told when it is won.
  when: Conditions, all of which must hold at once.
  route: A word for this way of winning, such as `stealth`. It labels the ending in the Narrator's brief.
Condition:
  has: The id of a thing that the character carries, or a companion in the same place does.
  at: The id of the place where the character is.
  knows: The id of a fact that has been learnt.
  ally: The id of a person who has been won over.
  down: The id of a person who is beaten, senseless or dead.
  gave: >-
    The id of a thing that has been given, in `won_by` to that person and elsewhere to anybody. `{THING: PERSON}` says to whom.
  placed: >-
    A thing that lies at a place, as `{THING: PLACE}`.
  past: The id of an obstacle that has been opened or overcome.
