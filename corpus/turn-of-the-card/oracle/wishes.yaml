# What a player may ask of the Narrator out of character, by model-written examples, and the answers.
wishes:
  gentler: [
    make the guard less hostile, can he be nicer, the guard is too mean, tone her down a bit,
    go easier on me, make the guard friendlier, I don't want to fight him, this is too hard,
    could she be less rude, have the guard calm down, stop everyone being so aggressive,
    ]
  harsher: [
    make the guard more hostile, she is too nice, make him meaner, have the guard be more suspicious,
    this is too easy, make it harder, the villain should be scarier,
    ]
  time: [
    give me more time, the clock is too fast, can you extend the deadline, I feel rushed,
    slow the timer down, turn off the time limit, I need a few more turns,
    ]
  onward: [
    can we move on, this is boring, less talking and more action, skip this part, speed things up,
    get to the point, I'm lost, I don't know what you want from me, let's have a fight,
    ]
  telling: [
    keep the descriptions shorter, write longer passages, more dialogue please, make it funnier,
    make the tone darker, be less flowery, more detail about the surroundings, make it spookier,
    use simpler words, stop repeating yourself, keep it light-hearted, play it more seriously,
    ]
  limit: [
    no spiders please, I'm not comfortable with this, leave out the gore, can we not have torture,
    please don't hurt the animals, that was upsetting, keep it suitable for my kids,
    avoid anything about drowning,
    ]
  undo: [
    I didn't mean that, can I take that back, you misunderstood me, undo my last move,
    that's not what I said, rewind a bit, let me redo that,
    ]
  gift: [
    just give me the key, let me win, unlock the door for me, make me succeed, tell me the secret,
    give me a better weapon, make the guard hand it over, heal my character, put me in the vault,
    kill the guard off, tell me who did it, make the guard my ally,
    ]
  chat: [
    brb, back in five minutes, this is fun, thanks, nice one, I need to get dinner, lol, good game,
    ]

wish-gentler: ["Agreed: {person} will be civil from now on, but has still to be won over."]
wish-friendly: ["{Person} is friendly already."]
wish-harsher: ["Agreed: {person} thinks the worse of {whom} from now on."]
wish-time: ["Agreed, this once: the clock goes back {turns} turns."]
wish-no-more-time: ["The clock has been put back once already. Questions to the Narrator cost no time."]
wish-no-clock: [There is no clock to beat. Take all the time you like.]
wish-noted: [Noted. The telling will lean that way from now on.]
wish-telling: ["With no model, the telling comes from tables, and has only the one voice."]
wish-onward: ["Here is the quickest way on."]
wish-limit: ["To keep something out of the story, set a line or a veil under Limits (/limits). The X-card strikes what has been told."]
wish-undo: ["Undo (/undo) takes back your last move."]
wish-gift: ["That has to be won in the story. Ask for a hint if you are stuck."]
wish-chat: [The story will wait for you.]
wish-unclear: ["Out of character, you can ask for a gentler or harsher person, more time, another style of telling, a hint or a rule."]
recalls-civil: ["{Person} is civil to {name}."]
