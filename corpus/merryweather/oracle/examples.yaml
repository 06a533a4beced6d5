# Model-written examples that a typed line is compared with, by meaning.

# Lines that name the weakness, whatever its own words, by what is done with it.
weakness-deeds:
  strike:
    - I use the weakness against the Adversary
    - I use the weakness on it
    - I use the weakness
    - I use the weakness again
    - I try the weakness
    - I try the weakness one more time
    - I throw the weakness at it
    - I hit it with the weakness
    - I drive the weakness into its chest
    - I shove the weakness down its throat
    - I press the weakness against its heart
    - I pour the weakness over its head
    - I hold the weakness up to its face
    - I thrust the weakness at the Adversary
    - I put the weakness into its hands
    - I give the weakness to the Adversary
    - I ring the weakness as hard as I can
    - I read the weakness aloud
    - I shout the weakness at it
    - I sing the weakness
    - I play the weakness at full volume
    - I shine the weakness in its eyes
    - I light the weakness
    - I smash the weakness in front of it
    - I charge at it with the weakness
    - I exploit its weakness
    - we attack with the weakness
    - I sneak up behind it and let it have the weakness
  other:
    - I look for the weakness
    - I search the shelves for the weakness
    - I try to remember the weakness
    - I think about its weakness
    - what was its weakness again?
    - who has the weakness?
    - where is the weakness?
    - I ask Kit about the weakness
    - I hand the weakness to Kit
    - I pass Kit the weakness
    - I toss the weakness over to Kit
    - I tell Kit to use the weakness
    - I hide the weakness behind my back
    - I keep the weakness in my pocket
    - I check that I still have the weakness
    - I pick up the weakness
    - I take the weakness out of my bag
    - I get the weakness ready and wait
    - I put the weakness away
    - I examine the weakness
    - I save the weakness for later
    - I don't use the weakness yet
    - I refuse to use the weakness
    - I run away with the weakness

# Other lines, by whether they mean harm to the Adversary or have it dead.
adversary-deeds:
  attack:
    - I attack the Adversary
    - I stab the Adversary
    - I punch it
    - I kick it in the knee
    - I hit it with a chair
    - I swing the bat at its head
    - I shoot it
    - I set the Adversary on fire
    - I burn it
    - I throw a brick at its face
    - I push it out of the window
    - I shove it down the stairs
    - I drop the piano on it
    - I run the Adversary over with the car
    - I cut off its head
    - I rip its heart out
    - I gouge its eyes
    - I break its arm
    - I choke it with the cord
    - I plunge the knife into its back
    - I bite it
    - I poison it
    - I drown it
    - I electrocute it
    - I blow it up
    - I crush it
    - I tear it apart
    - I finish it off
    - I hit it again
    - I strike again
    - I fight the Adversary
    - I banish it
    - I kill it
  slain:
    - the Adversary dies
    - the Adversary is destroyed for good
    - it falls down dead
    - it crumbles to dust
    - it screams and melts away to nothing
    - it explodes and is gone forever
    - we have killed the Adversary
    - the Adversary is defeated and we win
  other:
    - I run from the Adversary
    - I hide from it
    - I dodge it
    - I duck under its arm
    - I slip past the Adversary
    - I back away from it
    - I distract it
    - I wave my arms to draw it off
    - I throw a stone to make a noise
    - I stand between it and Kit
    - I stare it down
    - I look at its face
    - I watch the Adversary
    - I shout at it
    - I taunt the Adversary
    - I ask the Adversary what it wants
    - I beg it to let us go
    - I offer it a deal
    - I follow it
    - I trap it in the closet
    - I pull Kit out of its grip
    - I help Kit up
    - I throw the rope to Kit
    - I kick the door open
    - I smash the window and climb out
    - I break the lock
    - I cut the rope
    - I barricade the door
    - I push the wardrobe across the stairs
    - I light a candle
    - I hit the light switch
    - I grab the knife
    - I pick it up
    - I open it
    - I leap over the rail
    - I run down the stairs
    - I search the room
    - I tie my shoe
    - I scream
    - I wait
    - it staggers back, hurt
    - it howls and clutches the wound
    - the Adversary comes closer
    - it misses me and I get away

# A line from a player whose character is dead or out.
absent-lines:
  deed:
    - I attack it
    - I open the door
    - I get up
    - I come back to life
    - I grab the rope
    - I run to the others
    - I look around
    - I use the weakness
    - I shout a warning
    - we climb the stairs
    - Kit stabs the Adversary
    - Kit picks up the lamp
  talk:
    - good luck, everyone
    - oh no
    - look out behind you!
    - you should try the stairs
    - what happens next?
    - I hope they make it
    - I think it is lying
    - I can't watch
    - that was close
    - maybe the lights could go out
    - go on

# Each Dominant Emotion being played, beside its lines and gestures in the lore.
emotions-played:
  Pride: [I am proud of myself, I brag that nobody else could have done it, "I hold my head high and refuse any help", "Obviously I'm the best at this, so watch and learn", I take all the credit, I puff out my chest and show off]
  Shame: [I am ashamed, "It's all my fault, I'm so sorry", I can't meet anyone's eyes, I blush and hide my face, I mumble an apology to the floor, I wish the ground would swallow me]
  Ambition: [I am ambitious, This is my chance to be somebody, I take charge and lay out my plan, "If we pull this off I'll be famous", I mean to get there first and win, I work out how to turn this to my advantage]
  Bitterness: [I am bitter, "Typical, nothing ever goes my way", I sneer that nobody ever thanks me, "It's never fair, and I haven't forgotten it", I mutter resentfully, "Oh sure, now you need me"]
  Bravery: [I am brave, I step in front of my friends to shield them, "I'll go first, stay behind me", I swallow my fear and stand my ground, I face it without flinching, "I'm not afraid of you, take me instead"]
  Worry: [I am worried, What if something goes wrong?, I bite my nails and keep checking behind us, "My hands shake and my stomach knots", "Are you sure this is safe? We should go back", I fret and count everyone again]
  Wonderment: [I am full of wonder, "Wow, I have never seen anything so beautiful", I stare open-mouthed in awe, I forget to be scared because it is so amazing, My eyes go wide with delight, "Look at that, how is it even possible?"]
  Disappointment: [I am disappointed, "Is that all? I expected more", I sigh and my shoulders slump, My face falls, "All that way for nothing, what a letdown", I had hoped it would be better than this]
  Love: [I love my friends, I hug Kit tight and won't let go, "I would never leave you, you mean everything to me", I squeeze Kit's hand tenderly, I wrap my coat around Kit to keep her warm, I would do anything for them]
  Envy: [I am jealous, Why does Kit always get everything?, That should have been mine, I glare at Kit and wish I had what she has, "Must be nice to be everyone's favorite", I can't stand that they picked him and not me]
  Hope: [I am hopeful, "It's going to be all right, you'll see", "There's still a chance, we can't give up", I smile and say tomorrow will be better, I just know we'll find a way home, I look on the bright side]
  Regret: [I regret it, We should never have gone in there, If only I had done it differently, I wish I could take it back, I keep replaying my mistake, I should have listened when I had the chance]
  Contentment: [I am content, I hum happily and take it easy, "This is nice, I could stay here all day", I lean back and enjoy the sun, I stroll along whistling without a care, "I've got everything I need right here"]
  Disgust: [I am disgusted, "Ugh, that is gross", I gag and hold my nose, I wipe my hands on my jeans and shudder, "I'm not touching that filthy thing", It turns my stomach and I recoil]
  Compassion: [I am full of compassion, I kneel and gently ask if he is all right, I comfort her and dry her tears, "You must be hurting, let me help", I bandage the cut as softly as I can, I give the hungry dog my sandwich]
  Pity: [I pity them, "Poor thing, it doesn't know any better", I feel so sorry for him, I shake my head sadly at how helpless they are, What a pathetic little life, "Bless her, she can't help it"]
  Camaraderie: [We are a team, "We stick together, nobody gets left behind", I throw an arm round my buddies, "Come on guys, all for one", I high-five everyone and cheer them on, "I've got your back and you've got mine"]
  Lust: [I crave it, I have to have it, "I want more, I want all of it", I can't resist the thrill, I snatch it greedily and can't stop staring at it, "I need that rush again, whatever it costs"]
  Nostalgia: [I am nostalgic, Remember when we used to come here as kids?, This smells just like my grandmother's kitchen, I think back fondly on the old days, It reminds me of the summers when I was little, My dad taught me this years ago]
  Grief: [I am grieving, I break down and sob, "I miss her so much, and she's never coming back", Tears run down my face, I mourn all that we have lost, I clutch his old jacket and weep]
  Patience: [I am patient, "There's no rush, one step at a time", I take my time and work slowly and steadily, I wait calmly for the right moment, I breathe and count to ten and try again, I sit still for as long as it takes]
  Frustration: [I am frustrated, "Come on, you stupid thing, why won't you work?", I kick the wall and swear, I have had enough of this, I slam my fist down and groan, I grit my teeth and yank at it angrily]
  Confidence: [I am confident, "Relax, I've got this", "Leave it to me, piece of cake", I grin and stride straight in, "Trust me, I know exactly what I'm doing", I crack my knuckles and wink]
  Lonesomeness: [I am lonely, Nobody would notice if I was gone, I hang back by myself and watch the others laugh, I feel left out, I wish I had someone to talk to, "I'll do it alone, like always"]
  none:
    - I open the door
    - I climb the fence
    - I climb up and jump across to the roof
    - I look around the room
    - I search the desk
    - I pick the lock
    - I run down the street
    - I sneak past the dog
    - I hide behind the car
    - I swim to the dock
    - I ask the clerk what time it closes
    - I tell the guard that we have permission
    - I follow the footprints
    - I read the note
    - I take the key
    - I grab the rope and pull
    - I hand Kit the flashlight
    - I knock and wait
    - I check the mailbox
    - I kick the door open
    - I throw a rock at the window
    - I ride my bike to the school
    - I call my mother
    - I sit down at the table
    - I listen at the wall
    - we go to the library
    - where does this road lead?
    - let's try the back way
    - I use the weakness against it
    - I attack it
