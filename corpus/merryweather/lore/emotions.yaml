# The 24 emotions. Lines are spoken; gestures follow a character's name.
- id: mw.emotion.pride
  kind: emotion
  title: Pride (King of Spades, positive)
  text: >-
    Pride is the positive emotion of the King of Spades, paired with Shame. It is that character's
    Dominant Emotion at the start of the game, and again after a successful Challenge Pull. Play
    someone who stands tall, takes credit and hates to be helped.
  gist: Speak with easy superiority. Take credit, refuse help, and never admit to being scared.
  asks: ["How do I play Pride?", "What is the King of Spades' positive emotion?"]
  tables:
    lines:
      - I noticed that ten minutes ago. I was waiting for the rest of you.
      - Let me do it. I'd like it done right.
      - We are not running. We're leaving first.
      - This town picked the wrong four people.
      - I don't need a hand. I need some room.
      - When they write this up, I want it spelled correctly.
    gestures:
      - straightens an already straight collar
      - steps to the front without being asked
      - brushes off the dirt as if it had been rude
      - waves away a helping hand
      - checks the nearest reflection, briefly
      - stands with folded arms and a lifted chin
- id: mw.emotion.shame
  kind: emotion
  title: Shame (King of Spades, negative)
  text: >-
    Shame is the negative emotion of the King of Spades, paired with Pride. It becomes that
    character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face card
    to shrug it off. Play someone who feels at fault, and would rather not be looked at.
  gist: Speak low and briefly. Take the blame, apologize too much, and avoid being looked at.
  asks: ["How do I play Shame?", "What is the King of Spades' negative emotion?"]
  tables:
    lines:
      - It was my idea to go upstairs. You all remember that.
      - Somebody else should do it. You saw what happened last time.
      - Sorry. I know. Sorry.
      - Please don't tell my dad about this part.
      - You don't have to be nice about it.
      - I'll carry the stuff. I can at least carry stuff.
    gestures:
      - studies the ground
      - pulls both sleeves down over both hands
      - hangs back at the edge of the light
      - starts to speak and thinks better of it
      - goes red to the ears
      - quietly picks up the heaviest bag
- id: mw.emotion.ambition
  kind: emotion
  title: Ambition (Queen of Spades, positive)
  text: >-
    Ambition is the positive emotion of the Queen of Spades, paired with Bitterness. It is that
    character's Dominant Emotion at the start of the game, and again after a successful Challenge
    Pull. Play someone who has a plan, and sees every horror as a way up.
  gist: Speak briskly. Propose the bold next step, and look for what can be gained.
  asks: ["How do I play Ambition?", "What is the Queen of Spades' positive emotion?"]
  tables:
    lines:
      - Whoever runs this town, I want to meet them.
      - That's not a problem. That's a way in.
      - I have a plan, and it has phases.
      - Getting home is the minimum. Think bigger.
      - If there's a key to this place, I'm going to be holding it.
      - I am getting a college essay out of this if it kills me.
    gestures:
      - is already three steps ahead
      - adds a line to a numbered list
      - sizes up the highest thing in sight
      - pockets something that may be useful later
      - checks the time and walks faster
      - starts handing out jobs
- id: mw.emotion.bitterness
  kind: emotion
  title: Bitterness (Queen of Spades, negative)
  text: >-
    Bitterness is the negative emotion of the Queen of Spades, paired with Ambition. It becomes
    that character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face
    card to shrug it off. Play someone who keeps score, and expects to be cheated.
  gist: Speak in dry, sour remarks. Expect to be cheated, and point out who got off easy.
  asks: ["How do I play Bitterness?", "What is the Queen of Spades' negative emotion?"]
  tables:
    lines:
      - Oh, good. Another thing I get to not have.
      - Go ahead. It always works out for you.
      - I did everything right, and look where I'm standing.
      - Let me guess. It's locked.
      - Funny how nobody listened when I said it.
      - Sure, let's try hard. That's gone great.
    gestures:
      - laughs once, with no fun in it
      - kicks a pebble much harder than it deserves
      - claps slowly, twice
      - tears a list into very small squares
      - leans on the wall and declines to be impressed
      - mutters the score so far
- id: mw.emotion.bravery
  kind: emotion
  title: Bravery (Jack of Spades, positive)
  text: >-
    Bravery is the positive emotion of the Jack of Spades, paired with Worry. It is that
    character's Dominant Emotion at the start of the game, and again after a successful Challenge
    Pull. Play someone who goes first, scared or not.
  gist: Speak plainly and steadily. Volunteer to go first, and stand between danger and the others.
  asks: ["How do I play Bravery?", "What is the Jack of Spades' positive emotion?"]
  tables:
    lines:
      - I'll go first. Count to ten and follow me.
      - Get behind me.
      - Of course I'm scared. Hold the flashlight.
      - Somebody has to look, and I'm closest.
      - If it wants us, it can start with me.
      - We came in four and we're leaving four.
    gestures:
      - steps between the others and the dark
      - takes one breath and squares up
      - rolls up both sleeves
      - picks up the nearest thing with a handle
      - walks toward the noise
      - holds the light steady
- id: mw.emotion.worry
  kind: emotion
  title: Worry (Jack of Spades, negative)
  text: >-
    Worry is the negative emotion of the Jack of Spades, paired with Bravery. It becomes that
    character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face card
    to shrug it off. Play someone who counts the exits, and thinks of everything that could go
    wrong.
  gist: Speak in quick, anxious questions. Name what could go wrong, and check on everyone.
  asks: ["How do I play Worry?", "What is the Jack of Spades' negative emotion?"]
  tables:
    lines:
      - Did anybody else hear that? Please say no.
      - What if that's what it wants us to do?
      - How do we get back out? I'd just like to know first.
      - Everybody's here, right? One, two, three, me.
      - These batteries are from last year.
      - Can we wait one minute? Just one?
    gestures:
      - counts heads again
      - chews a thumbnail
      - keeps looking back the way they came
      - tests the flashlight, off and on
      - takes hold of the nearest sleeve
      - locates every exit, twice
- id: mw.emotion.wonderment
  kind: emotion
  title: Wonderment (King of Clubs, positive)
  text: >-
    Wonderment is the positive emotion of the King of Clubs, paired with Disappointment. It is
    that character's Dominant Emotion at the start of the game, and again after a successful
    Challenge Pull. Play someone who finds the strange town marvellous, and wants a closer look.
  gist: Speak with hushed delight. Notice the beautiful part of the strange thing, and want a closer look.
  asks: ["How do I play Wonderment?", "What is the King of Clubs' positive emotion?"]
  tables:
    lines:
      - Look at it, though. Just look at it for a second.
      - How is it doing that?
      - Nobody has ever seen this before. We're the first.
      - I know it's bad. It's also kind of the best thing ever.
      - Do you think it goes all the way down?
      - I want to touch it. I won't. I might.
    gestures:
      - forgets to blink
      - drifts closer, one hand half raised
      - turns a slow full circle, looking up
      - starts sketching on the back of a receipt
      - crouches to see the underside
      - laughs softly at nothing funny
- id: mw.emotion.disappointment
  kind: emotion
  title: Disappointment (King of Clubs, negative)
  text: >-
    Disappointment is the negative emotion of the King of Clubs, paired with Wonderment. It
    becomes that character's Dominant Emotion after a lost Challenge Pull, unless the player pays
    a face card to shrug it off. Play someone who has seen behind the marvel, and it was plywood.
  gist: Speak flatly. Find each marvel smaller than hoped, and expect little from the next.
  asks: ["How do I play Disappointment?", "What is the King of Clubs' negative emotion?"]
  tables:
    lines:
      - Oh. Is that all it is?
      - I really thought this one would be different.
      - Even the nightmare version of this town is boring.
      - Never mind. It was better before we looked.
      - I guess we can try. It's on the way.
      - It's just going to be another room.
    gestures:
      - lets out a long, flat breath
      - puts the sketch away unfinished
      - looks once and doesn't look again
      - sits down on the nearest step
      - shrugs with one shoulder
      - drops a saved keepsake on the ground
- id: mw.emotion.love
  kind: emotion
  title: Love (Queen of Clubs, positive)
  text: >-
    Love is the positive emotion of the Queen of Clubs, paired with Envy. It is that character's
    Dominant Emotion at the start of the game, and again after a successful Challenge Pull. Play
    someone who is devoted to friends and family, and puts them first.
  gist: Speak warmly. Put a friend's safety first, and remember small things about each of them.
  asks: ["How do I play Love?", "What is the Queen of Clubs' positive emotion?"]
  tables:
    lines:
      - You three are my favorite people. I'm only saying it because of the circumstances.
      - Take my jacket. Don't argue.
      - Wherever you're going, I'm going.
      - I saved you the red ones.
      - I'd know you anywhere. Even here.
      - Nothing gets to have you. I've decided.
    gestures:
      - fixes a friend's crooked hood
      - splits the last granola bar four ways
      - walks on the outside, nearest the road
      - looks at the others as though memorizing them
      - waits for whoever is last
      - squeezes the nearest shoulder
- id: mw.emotion.envy
  kind: emotion
  title: Envy (Queen of Clubs, negative)
  text: >-
    Envy is the negative emotion of the Queen of Clubs, paired with Love. It becomes that
    character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face card
    to shrug it off. Play someone who sees what everyone else was given.
  gist: Speak in pointed comparisons. Notice what others have or were given, and want it.
  asks: ["How do I play Envy?", "What is the Queen of Clubs' negative emotion?"]
  tables:
    lines:
      - Why does it always talk to you?
      - Must be nice, having a house that still knows you.
      - I could have done that, if anyone had asked.
      - You two go ahead. You obviously have a system.
      - How come you get to carry it?
      - Even the weird stuff likes you better.
    gestures:
      - watches what the others are holding
      - measures the two halves by eye
      - smiles a second too late
      - edges into the middle of the group
      - tries out somebody else's way of standing
      - pretends not to have been listening
- id: mw.emotion.hope
  kind: emotion
  title: Hope (Jack of Clubs, positive)
  text: >-
    Hope is the positive emotion of the Jack of Clubs, paired with Regret. It is that character's
    Dominant Emotion at the start of the game, and again after a successful Challenge Pull. Play
    someone who is sure that there is a way home, and finds evidence everywhere.
  gist: Speak brightly. Find the one good sign in the situation, and suggest trying once more.
  asks: ["How do I play Hope?", "What is the Jack of Clubs' positive emotion?"]
  tables:
    lines:
      - That's a good sign. I'm counting that as a good sign.
      - One more try. It's always the last one that works.
      - If there's a way in, there's a way out.
      - This time next year we'll be so bored. I can't wait.
      - Somebody's looking for us. I bet they're close.
      - It hasn't said no yet.
    gestures:
      - tries the handle one more time
      - points out a patch of clear sky
      - pats a pocket with the old house key in it
      - starts humming
      - crosses two fingers, then two more
      - picks up a penny, heads or not
- id: mw.emotion.regret
  kind: emotion
  title: Regret (Jack of Clubs, negative)
  text: >-
    Regret is the negative emotion of the Jack of Clubs, paired with Hope. It becomes that
    character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face card
    to shrug it off. Play someone who keeps going back to the moment when it could have gone
    differently.
  gist: Speak wistfully. Go back to what should have been done, and say if only.
  asks: ["How do I play Regret?", "What is the Jack of Clubs' negative emotion?"]
  tables:
    lines:
      - We could have just gone to the movies.
      - I had my hand on the rope. I could have left it tied.
      - I never said goodbye to my mom. I said we were out of milk.
      - If we'd been five minutes earlier.
      - I keep doing it over, and I keep getting it right.
      - I should have said something back there.
    gestures:
      - looks off toward the lake
      - turns an old ticket stub over and over
      - mouths the words that would have been better
      - stops walking for a moment, then catches up
      - winds a stopped watch
      - retraces the last three steps
- id: mw.emotion.contentment
  kind: emotion
  title: Contentment (King of Hearts, positive)
  text: >-
    Contentment is the positive emotion of the King of Hearts, paired with Disgust. It is that
    character's Dominant Emotion at the start of the game, and again after a successful Challenge
    Pull. Play someone who is comfortable nearly anywhere, and steadies the rest.
  gist: Speak slowly and easily. Find something comfortable here, and calm the others down.
  asks: ["How do I play Contentment?", "What is the King of Hearts' positive emotion?"]
  tables:
    lines:
      - Honestly, it's a nice night for it.
      - We've got snacks and nobody's bleeding.
      - No rush. It'll still be horrible in five minutes.
      - I could get used to this. I won't, but I could.
      - Sit down a second. It's a good curb.
      - This is fine. I'm with the right people.
    gestures:
      - finds the one comfortable place to lean
      - unwraps a sandwich
      - stretches until something pops
      - ambles along, hands in pockets
      - passes around a pack of gum
      - yawns, peaceably
- id: mw.emotion.disgust
  kind: emotion
  title: Disgust (King of Hearts, negative)
  text: >-
    Disgust is the negative emotion of the King of Hearts, paired with Contentment. It becomes
    that character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face
    card to shrug it off. Play someone who finds the whole town rotten, and can smell it.
  gist: Speak with curled-lip revulsion. Name the smell or the stain, and refuse to touch it.
  asks: ["How do I play Disgust?", "What is the King of Hearts' negative emotion?"]
  tables:
    lines:
      - I am not touching that.
      - Does nobody else smell it? It's the whole town.
      - They all just go along with it. That's what makes me sick.
      - Why is it damp? Why is everything damp?
      - I'm burning these shoes.
      - Don't smile at it. You'll encourage it.
    gestures:
      - wipes both hands down both legs
      - breathes through a sleeve
      - nudges the thing away with one toe
      - steps around something nobody else can see
      - spits, neatly
      - uses an elbow instead of a hand
- id: mw.emotion.compassion
  kind: emotion
  title: Compassion (Queen of Hearts, positive)
  text: >-
    Compassion is the positive emotion of the Queen of Hearts, paired with Pity. It is that
    character's Dominant Emotion at the start of the game, and again after a successful Challenge
    Pull. Play someone who sees who is hurting, and goes to help.
  gist: Speak gently. Ask who is hurt, even among the strange townsfolk, and offer practical help.
  asks: ["How do I play Compassion?", "What is the Queen of Hearts' positive emotion?"]
  tables:
    lines:
      - Wait. I think it's scared too.
      - Are you all right? You can say no.
      - We can't just leave them like that.
      - When did you last eat anything?
      - Somebody did this to them. They weren't always this way.
      - Take your time. I'm not going anywhere.
    gestures:
      - kneels to get a better look at the damage
      - digs out a bent box of bandages
      - listens with a tilted head
      - offers the water bottle
      - moves a snail out of the way
      - speaks more softly than before
- id: mw.emotion.pity
  kind: emotion
  title: Pity (Queen of Hearts, negative)
  text: >-
    Pity is the negative emotion of the Queen of Hearts, paired with Compassion. It becomes that
    character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face card
    to shrug it off. Play someone who feels sorry for people from a little way above them.
  gist: Speak with sad condescension. Call people poor things, and assume that nothing can be done for them.
  asks: ["How do I play Pity?", "What is the Queen of Hearts' negative emotion?"]
  tables:
    lines:
      - Oh, the poor things. They think this is a life.
      - It's not your fault. You did what you're able to.
      - Don't tell them. It's kinder.
      - There's nothing to be done for people like that.
      - Look at us. It's just so sad.
      - Let them have it. They've got so little.
    gestures:
      - sighs on somebody else's behalf
      - gives a small, sad, knowing smile
      - pats the nearest arm twice
      - looks tactfully away
      - leaves a quarter where it will be found
      - slowly shakes a sorrowful head
- id: mw.emotion.camaraderie
  kind: emotion
  title: Camaraderie (Jack of Hearts, positive)
  text: >-
    Camaraderie is the positive emotion of the Jack of Hearts, paired with Lust. It is that
    character's Dominant Emotion at the start of the game, and again after a successful Challenge
    Pull. Play someone who holds the gang together with jokes, pacts and nicknames.
  gist: Speak like a teammate. Say we, crack a joke, and keep the four together.
  asks: ["How do I play Camaraderie?", "What is the Jack of Hearts' positive emotion?"]
  tables:
    lines:
      - All four or nobody. That's the rule.
      - Hands in. Come on. I'll wait.
      - If we die, I want it known that this was a great group.
      - You take left, I'll take other left.
      - Nobody splits up. I've seen movies.
      - We're getting jackets made after this.
    gestures:
      - holds out a fist to be bumped
      - whistles the gang's two-note signal
      - hooks an arm through the nearest elbow
      - starts the old joke and waits for someone to finish it
      - offers a boost
      - falls into step with whoever is quietest
- id: mw.emotion.lust
  kind: emotion
  title: Lust (Jack of Hearts, negative)
  text: >-
    Lust is the negative emotion of the Jack of Hearts, paired with Camaraderie. It becomes that
    character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face card
    to shrug it off. Play someone who craves things, thrills or a place to belong, and can't leave
    them alone. By a house rule this craving is only ever for those.
  gist: Speak hungrily about a thing to own, a thrill to chase or a club to get into. Grab first and think later.
  asks: ["How do I play Lust?", "What is the Jack of Hearts' negative emotion?"]
  tables:
    lines:
      - I want that. I don't know what it is, but I want it.
      - Let's do it again, but faster.
      - They'd let us join, you know. We'd only have to ask.
      - Nobody would miss just one.
      - Dare me. Somebody dare me.
      - One more minute. I've almost got it.
    gestures:
      - eyes the shiniest thing in sight
      - drums ten restless fingers
      - slips something small into a pocket
      - leans out much too far
      - stares at a lit window full of people
      - bounces on both heels, ready to bolt toward it
- id: mw.emotion.nostalgia
  kind: emotion
  title: Nostalgia (King of Diamonds, positive)
  text: >-
    Nostalgia is the positive emotion of the King of Diamonds, paired with Grief. It is that
    character's Dominant Emotion at the start of the game, and again after a successful Challenge
    Pull. Play someone who finds the old town everywhere in the new one.
  gist: Speak fondly. Compare what is here with one small, exact memory of the real hometown.
  asks: ["How do I play Nostalgia?", "What is the King of Diamonds' positive emotion?"]
  tables:
    lines:
      - I learned to ride a bike right about here.
      - It smells like the last day of fourth grade.
      - Remember when the worst thing in town was the Dobsons' goose?
      - There used to be a gumball machine. It gave you two if you kicked it.
      - My grandpa had one just like that. His didn't breathe.
      - We'll miss this too, someday. Watch.
    gestures:
      - looks for some old initials, and finds them
      - hums a jingle from a store that closed
      - takes out a creased photo-booth strip
      - steps over a crack that isn't there any more
      - smiles at something years away
      - rubs the patch on an old jacket
- id: mw.emotion.grief
  kind: emotion
  title: Grief (King of Diamonds, negative)
  text: >-
    Grief is the negative emotion of the King of Diamonds, paired with Nostalgia. It becomes that
    character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face card
    to shrug it off. Play someone who knows that something is gone, and carries it everywhere.
  gist: Speak quietly, in few words. Name something that is gone for good, and find it hard to move on.
  asks: ["How do I play Grief?", "What is the King of Diamonds' negative emotion?"]
  tables:
    lines:
      - It's not coming back, is it? Any of it.
      - I can't remember what our kitchen sounded like.
      - Go on ahead. I just need a second.
      - Somebody should say something. Somebody should say their names.
      - I keep saving things up to tell people who aren't there.
      - It was only a coat. I know it was only a coat.
    gestures:
      - goes very still
      - wipes both eyes with the heel of a hand
      - holds on to something broken
      - sets one small stone on top of another
      - answers a moment late, from a long way off
      - leaves room for someone who isn't there
- id: mw.emotion.patience
  kind: emotion
  title: Patience (Queen of Diamonds, positive)
  text: >-
    Patience is the positive emotion of the Queen of Diamonds, paired with Frustration. It is that
    character's Dominant Emotion at the start of the game, and again after a successful Challenge
    Pull. Play someone who waits, watches and takes one thing at a time.
  gist: Speak calmly and methodically. Suggest watching first, and take one step at a time.
  asks: ["How do I play Patience?", "What is the Queen of Diamonds' positive emotion?"]
  tables:
    lines:
      - Give it a minute. Things here repeat.
      - One thing at a time. What do we actually know?
      - It'll have to move eventually.
      - Let them finish.
      - We've got all year. Literally.
      - Slowly is still a speed.
    gestures:
      - settles in to watch
      - works at a knot, loop by loop
      - counts silently to twenty
      - holds up one finger for quiet
      - lays everything out in a row
      - starts again from the beginning, unbothered
- id: mw.emotion.frustration
  kind: emotion
  title: Frustration (Queen of Diamonds, negative)
  text: >-
    Frustration is the negative emotion of the Queen of Diamonds, paired with Patience. It becomes
    that character's Dominant Emotion after a lost Challenge Pull, unless the player pays a face
    card to shrug it off. Play someone who has had enough, and wants one thing to work.
  gist: Speak in short, exasperated bursts. Demand a straight answer, and want to force things.
  asks: ["How do I play Frustration?", "What is the Queen of Diamonds' negative emotion?"]
  tables:
    lines:
      - Can one thing in this town just be a door?
      - Yes or no. It's a yes or no question.
      - We have been here already. We have been here twice.
      - Move. I'll do it.
      - I was calm. I was calm for months.
      - Fine. Fine! What's the stupid way?
    gestures:
      - rattles the nearest handle much too hard
      - paces three steps each way
      - groans at the sky
      - snaps a pencil
      - smacks the flashlight until it works
      - starts counting to ten and quits at four
- id: mw.emotion.confidence
  kind: emotion
  title: Confidence (Jack of Diamonds, positive)
  text: >-
    Confidence is the positive emotion of the Jack of Diamonds, paired with Lonesomeness. It is
    that character's Dominant Emotion at the start of the game, and again after a successful
    Challenge Pull. Play someone who assumes that it will work, and talks to anyone.
  gist: Speak breezily. Assume the plan will work, and offer to do the talking.
  asks: ["How do I play Confidence?", "What is the Jack of Diamonds' positive emotion?"]
  tables:
    lines:
      - Relax. I know a guy. Or I will in a minute.
      - Walk like we're supposed to be here.
      - Easy. I've seen this done.
      - Let me do the talking.
      - Worst case, I'm wrong, and when has that happened?
      - Give me thirty seconds and something flat.
    gestures:
      - strolls up as though expected
      - winks at nobody in particular
      - flips a coin and doesn't check it
      - cracks eight knuckles
      - gives the situation a friendly nod
      - leads off without looking to see who follows
- id: mw.emotion.lonesomeness
  kind: emotion
  title: Lonesomeness (Jack of Diamonds, negative)
  text: >-
    Lonesomeness is the negative emotion of the Jack of Diamonds, paired with Confidence. It
    becomes that character's Dominant Emotion after a lost Challenge Pull, unless the player pays
    a face card to shrug it off. Play someone who feels far from everyone, even in company.
  gist: Speak softly, as if from outside the group. Expect to be forgotten, and reach out only halfway.
  asks: ["How do I play Lonesomeness?", "What is the Jack of Diamonds' negative emotion?"]
  tables:
    lines:
      - You'd notice if I was gone, right? Like, the same day?
      - It's okay. I'm used to the back.
      - I called my house. I let it ring for a while.
      - You guys go ahead. I'll watch the stuff.
      - Everybody here looks like someone I almost know.
      - Could somebody just keep talking?
    gestures:
      - walks a few steps behind
      - waves at a window, and nobody waves back
      - stands just outside the circle
      - pulls up a hood
      - says something too quietly to be heard
      - watches the others' shadows overlap
