# The AI's own characters, and what they do.

# Each has a manner for the model, and sayings of their own for the oracle.
friends:
  Teddy Voss:
    voice: jokes when scared, and thinks about food
    sayings: ["If this is a dream, it could have catered.", "Is anyone else hungry, or is that terror?", "I'd like to go home and be bad at algebra.", "Great. Normal. Love it.", "I have half a sandwich and no plan."]
  June Okafor:
    voice: is exact, counts things, and wants evidence
    sayings: ["That makes three things that can't happen.", "Nobody touch it until I've written down the time.", "One, it's impossible. Two, there it is.", "I'd like to see it do that twice.", "I measured this street in May. It was shorter."]
  Marlo Reyes:
    voice: is blunt, and uses as few words as possible
    sayings: ["Nope.", "Bad. Keep moving.", "Seen worse. Not much.", "Talk later.", "I'll take the back."]
  Priya Lund:
    voice: is polite to everything, and quotes her grandmother
    sayings: ["My grandmother says never to thank a door.", "Excuse us. We won't be long.", "I do think we ought to have knocked.", "My grandmother would have brought salt.", "It costs nothing to be civil to it."]
  Gus Pulaski:
    voice: talks like a team coach, in sports terms
    sayings: ["Huddle up. New play.", "It's only the first half, people.", "We're the visiting team now.", "Eyes up, short passes.", "Walk it off. Whatever it was."]
  Hattie Crane:
    voice: is gloomy and dry, and expects the worst
    sayings: ["This will look nice in the obituary.", "I had a feeling. I always have it.", "Oh good, it gets worse.", "I'm already wearing black, at least.", "Wake me when we're missing."]
  Desmond Pike:
    voice: compares everything to old horror movies
    sayings: ["This is the part where they split up.", "I've seen this one. The dog lives.", "If there were music, it would be violins.", "Nobody say they'll be right back.", "Second reel. It always shows in the second reel."]
  Lou Tanaka:
    voice: fixes engines, and treats every marvel as a repair job
    sayings: ["Something's running, and it's running rough.", "Anything that's built comes apart.", "Hold the light. No, on it.", "That's not stock.", "Give me a minute and a coat hanger."]
  Bea Whitlock:
    voice: talks fast, and knows all the town's gossip
    sayings: ["Okay, so you didn't hear this from me.", "My cousin's dentist saw the same thing, and he moved. Well, he tried.", "I know whose that is, and she'd just die.", "Everybody knows. Nobody says, but everybody knows.", "Wait till I can't tell anyone about this."]
  Arlo Finn:
    voice: is dreamy and slow, and asks odd questions
    sayings: ["Do you think it knows it's Tuesday?", "What if we're the strange part?", "Huh. It smells like being six.", "Who do you suppose waters all this?", "I wonder what it calls us."]

# What an AI player does unasked. Each follows the character's name.
deeds:
  - tries the nearest door, just to know
  - chalks an arrow on the ground, pointing back the way they came
  - climbs up on something for a better look
  - goes a few steps ahead to look round the corner
  - counts the friends, and then counts again
  - picks up what was dropped and turns it over
  - puts an ear to the ground and listens
  - empties both pockets to see what might be useful
  - tosses a penny ahead to see what happens to it
  - stays at the back to watch the way they came
  - copies the strangest part onto the back of a hand
  - follows the sound a little way
deeds-in-danger:
  - looks for a second way out
  - drags something heavy across the way
  - waves both arms to draw it off the others
  - throws a stone at the Adversary
  - gets between it and the others
  - swings a backpack at the Adversary
  - holds a gap open for the rest to get through
  - ducks low and keeps very still

friend-questions:
  - did you see that too?
  - which way would you go?
  - what did it look like to you, in the attic?
  - was that always there?
  - do you trust any of this?
  - what do we tell our parents?

# How the oracle begins an answer, by the kind of question.
answers-whether: ["I think so. Don't hold me to it.", "No. Not tonight, anyway.", "Yes, and I wish I didn't have to say so.", "Ask me when we're indoors.", "If you are, I am."]
answers-where: ["Away from the lake, for a start.", "Wherever the lights are still on.", "Back the way we came, if it's still there.", "Closer than I'd like."]
answers-open: ["I only know it started in the attic.", "I keep almost remembering.", "I've got a guess, and you won't like it.", "I was hoping you'd tell me.", "Somebody in this town knows. I say we find who."]

# An AI player's stakes. Each follows the character's name.
hopes-ordinary:
  - pulls it off, and nobody in town notices
  - gets through, and holds the way open for the others
  - comes away with something worth knowing
  - manages it quickly enough to help a friend
  - does it cleanly, and leaves no trace
hopes-deadly:
  - stays out of its reach, and finds the others a way out
  - gets something solid between the friends and the Adversary
  - slips past it unseen
  - leads it the wrong way and doubles back
hopes-weakness:
  - "gets close enough, and it works: {weakness}"
  - "doesn't flinch, and it gets what it fears: {weakness}"
  - "waits until it looks elsewhere, and then: {weakness}"
  - "walks straight up to it, and does it: {weakness}"
