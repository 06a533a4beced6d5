# The narrator's desk.

desk-success:
  - It works, cleanly and at the first try.
  - It works so well that for a moment nobody moves.
  - Against all sense, it works.
  - It is done before anyone can say that it can't be.
  - Whatever stood in the way gives, all at once.
  - It works, with room to spare.
  - It comes off exactly as intended.

# When several sides have played a Major.
desk-stalemate:
  - Neither side gains an inch.
  - Each effort meets its exact match.
  - For all of it, nobody has the upper hand.

desk-debt-due:
  - "Someone arrives, in no mood to wait, about {subject}."
  - "A message is pressed into your hand. It concerns {subject}, and it names an hour."
desk-debt-ignored:
  - It comes back bigger, and lands on a friend.
  - The other side hears of it, and offers to settle it for you.
  - It is collected by force, at a worse moment.

# What happens, what follows if nobody acts, and a Trait that could meet it.
desk-complications:
  - complication: A door that was open a minute ago has been locked, and the key is still turning on the other side.
    ignored: Whoever locked it comes back with help.
    trait: Security
  - complication: Someone in uniform asks for a name and a reason, with a pencil ready.
    ignored: The name is checked, and the whole place is told to look for you.
    trait: Spin Doctor
  - complication: The floor gives a long crack, and the far half starts to tilt away.
    ignored: The only way across drops out of reach.
    trait: Athletics
  - complication: A bystander folds up quietly, grey in the face, clutching something you need.
    ignored: The bystander dies, and you were the last one seen nearby.
    trait: Medical
  - complication: The guard changes early, and the new one is keen and has a dog.
    ignored: The dog finds your trail within the minute.
    trait: Sneaking
  - complication: Your contact is right on time, and is using the wrong name for you on purpose.
    ignored: You walk into the trap that the contact was trying to flag.
    trait: Psychology
  - complication: A calm voice on the other side of the wall begins to describe your home.
    ignored: The voice stops describing and sends someone there.
    trait: Grit
  - complication: A lamp goes over, and burning oil runs toward the one thing that must not burn.
    ignored: It burns, and takes the room with it.
    trait: Reaction
  - complication: The person who was to vouch for you has been replaced this morning.
    ignored: The replacement has you shown out, and remembers your face.
    trait: Connections
  - complication: The thing you came for is gone, and the dust where it stood is still settling.
    ignored: The thief gets clear away, and you get the blame.
    trait: Investigation
  - complication: Three local toughs have decided that this is their corner, and that there is a toll.
    ignored: They follow you, loudly, wherever you go next.
    trait: Intimidation
  - complication: Something in the works begins to knock, a little faster each time.
    ignored: It tears itself apart when you most need it.
    trait: Mechanical
  - complication: The road ahead fills with a funeral, just as your pursuers come into view behind.
    ignored: You are boxed in among the mourners.
    trait: Driving
  - complication: The host's bored heir has noticed that you don't belong, and is delighted.
    ignored: The heir announces it to the room, for fun.
    trait: Allure
  - complication: The instructions are here, complete, in a language that died long ago.
    ignored: The steps get done in the wrong order.
    trait: Academics
  - complication: Under the ordinary noise there is a new one, small and regular.
    ignored: You find out what it was when it stops.
    trait: Senses
  - complication: A rival crew is here for the same prize, and their leader suggests a word outside.
    ignored: They raise the alarm to cover their own exit.
    trait: Underground
  - complication: A gate starts to come down, with one of your own on the wrong side of it.
    ignored: The gate shuts, and the party is split.
    trait: Brawn
  - complication: A caught messenger swallows the message and smiles.
    ignored: The sender misses the reply and changes the plan.
    trait: Interrogation
  - complication: Everything is going perfectly, and the doorman wished you luck by name.
    ignored: The doors lock once you are all inside.
    trait: Intuition
  - complication: The air has turned sweet, and a caged bird has dropped off its perch.
    ignored: You wake up somewhere else, without your things.
    trait: Health
  - complication: Every signal in the place dies, and then one comes back that isn't yours.
    ignored: Someone else gives orders in your voice.
    trait: Electronics
  - complication: A drunk takes you for an old enemy and swings, in front of the people you were avoiding.
    ignored: The brawl spreads, and the watch arrives.
    trait: Melee
  - complication: An ally wants out, right now, and is holding the only key.
    ignored: The ally bolts, key and all.
    trait: Psychology
  - complication: A child has followed you, and is now out on the ledge.
    ignored: The child slips, or screams.
    trait: Athletics
  - complication: The real owner of the name you are using has just been announced.
    ignored: The two of you are introduced.
    trait: Spin Doctor
  - complication: The price has doubled, because somebody else has made an offer.
    ignored: It is sold to your enemy by nightfall.
    trait: Connections
  - complication: Water is coming in under the door, and the pump has stopped.
    ignored: The low way out floods, and then the high one.
    trait: Mechanical
  - complication: The enemy has a hostage, a stranger to you, and starts counting.
    ignored: The count ends, and the town hears that you let it.
    trait: Grit
  - complication: The meeting you meant to overhear has moved into the room where you are hiding.
    ignored: Someone opens the cupboard to hang up a coat.
    trait: Sneaking

# For the model to make a success of, when the narrator names no attempt.
desk-attempts:
  - get through a locked door
  - slip past the guard
  - shake off the pursuers
  - talk the gatekeeper round
  - cross the gap
  - find the hidden ledger
  - disarm the attacker
  - get the engine started
