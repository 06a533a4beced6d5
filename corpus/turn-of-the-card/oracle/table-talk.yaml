# What the Narrator says when no cards are played, and what AI players do with nothing to go on.
aside: ["", "", "{detail}", "{other_detail}"]
curtain: [And there it ends., That is how it is told afterwards., And so it was.]
impossible:
  - That is beyond {name}, and no card can change it. What could {name} really do here?
  - The world does not bend that far. Try something within {name}'s reach.
  - Not even a Major Arcana would stretch to that. What does {name} try instead?
order:
  - At this table you say what {name} tries, and the cards say how it goes. What does {name} do?
  - The rules stay as they are, and so does the story. Tell me what {name} attempts.
retry:
  - That has been tried, and nothing has changed since. Find another way.
  - The cards have already answered that one. Come at it differently.
unarmed: ["{Name} has nothing to shoot with. What else is to hand?"]
unclear: ["I did not follow that. Say what {name} does, or ask me a question."]
fallen:
  - The noise of it all draws a long way off, and the light goes with it. Whatever happens next happens without you.
  - The ground is cold, and then it is not even that. The thing you came to do stays undone.

# For a player under a human Narrator, by Trait family.
tries-body: [I climb to where I can get at it from above, I force a way through with my shoulder, I run for it before the chance is gone]
tries-speed: [I dart in before anyone can react, I dodge aside and look for an opening]
tries-fight: [I step in close and punch the nearest enemy, I tackle whoever is in our way]
tries-shoot: [I take cover and keep my weapon trained on the danger]
tries-stealth: [I sneak closer through the shadows, I creep round the side to get behind them]
tries-locks: [I check the way ahead for locks and alarms and disable them, I pick the nearest lock]
tries-craft: [I rig up something useful from what is lying about, I take the mechanism apart to make it work for us]
tries-charm: [I charm whoever is in charge into helping us, I call in a favour from somebody who knows this place]
tries-lies: [I bluff that we are expected, I spin a story about being sent to inspect the place]
tries-pressure: [I threaten the nearest of them until they talk, I demand the truth and do not blink]
tries-reading: [I watch their faces to see who is lying, I follow my hunch about what is wrong here]
tries-finding: [I search the place for clues, I listen hard for anything out of place]
tries-knowing: [I rack my memory for what I have read about this]
tries-healing: [I check everyone for injuries and treat the worst]
tries-nerve: [I steel my nerves and go first]
tries-knack: [I look for a way to put my trade to use]

# Only the cues in format-1 saves name these, when a passage is retold.
done-safely: [nothing gets in the way, it takes only a moment, nobody objects, that much is easy, no harm comes of it, it goes without a hitch]
noticed: ["{detail}", "{other_detail}", "{detail} {other_detail}"]
pressing: [It will not wait., There is no going on until it is dealt with., It could hardly have picked a worse moment.]
npc-reacts:
  - "{Npc} watches, and plainly wants {want}."
  - "{Npc} says little, but it is clear what matters here: {want}."
  - Whatever else {npc} may be after, the main thing is {want}.
answered: ["Here is how things stand.", "This much is plain.", "From here, you can tell this much."]

# For a companion who is spoken to aloud, by the kind of question.
companion-where: [I have lost my bearings as much as you have., "If I knew the way, I'd be in front.", "Not far, if I'm any judge."]
companion-whether: [I wouldn't stake my neck on it either way., "Could be. I've been wrong before.", Ask me again when we've seen more.]
companion-open: [I know no more than you do., I've been wondering that myself., "I don't like it, and I can't yet say why."]
companion-told: [I hear you., I'm right behind you., "If you say so. Keep your voice down."]
companion-leads: ["We could {lead}.", "I say we {lead}."]

# How a deed was taken, shown while the model works: alone, and before what it is aimed at.
doings:
  go: [moving on, making for]
  approach: [going closer, going up to]
  pass: [getting past, getting past]
  back: [going back]
  force: [opening it, trying]
  take: [taking something, taking]
  steal: [stealing, stealing]
  request: [asking for something, asking for]
  drop: [putting something down, putting down]
  give: [offering something, offering]
  use: [using something, using]
  break: [breaking something, breaking]
  examine: [looking, looking at]
  search: [searching, searching]
  ask: [talking, talking to]
  sway: [persuading, working on]
  insult: [giving offence, insulting]
  attack: [attacking, attacking]
  wait: [waiting]
  rest: [resting]
  tend: [giving first aid]
  prepare: [getting ready]
  antic: [no cards needed]
  other: [no cards needed]
