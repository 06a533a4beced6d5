western:
  title: Noon at Perdition Wells
  pitch: A western mystery. Find who really shot the marshal before your friend hangs for it.
  goal: Prove who shot Marshal Teague before Eli Navarro hangs for it
  hero: detective
  armory: {light: Bowie knife 2, heavy: Revolver 3@25m}
  opening: >-
    Somebody shot Marshal Teague in the back, and Perdition Wells has settled on Eli Navarro, who
    once carried you nine miles through a blizzard. He hangs in three days, at noon.
  won: >-
    The judge reads the marshal's letter twice and tells the hangman to go home. Eli Navarro comes
    down the thirteen steps, rubbing his neck, and asks if anybody has fed his horse.
  lost: >-
    The noon bell rings on time. By evening the carpenters have the gallows down, and Colonel Rusk's
    men are stringing wire around the wells.
  cast:
    deputy: {name: Deputy Coy, concept: the frightened deputy, want: it all to be over, traits: [Grit], aptitude: fair, minor: true}
    singer: {name: Lottie Marsh, concept: the saloon's owner, want: to tell what she saw and live, traits: [Spin Doctor, Psychology], aptitude: fair}
    thug: {name: Dutch, concept: a hired hand, want: strangers to stop asking questions, traits: [Melee], aptitude: fair, weapon: Broken bottle 2, minor: true}
    hermit: {name: Old Amos, concept: a half-deaf prospector, want: to be left alone, traits: [Firearms, Senses], aptitude: fair, weapon: Scattergun 3@15m}
    boss: {name: Colonel Rusk, concept: the cattle baron, want: every drop of water in the county, traits: [Firearms, Intimidation], weapon: Revolver 3@25m}
  details:
    - Dust gets into everything, even the light.
    - A windmill creaks round half a turn.
    - Far off, the carpenters are hammering at the gallows.
    - A buzzard hangs overhead as if nailed there.
    - A horse stamps at the flies.
    - The wind smells of sage and hot tin.
    - A yellow dog looks up, and lies down again.
    - Thunder mutters over the mesa and brings no rain.
    - Somebody is playing a mouth organ, badly.
    - The shadows are as sharp as cut paper.
  troubles:
    - A rider in a grey duster has stopped to watch you, and makes no secret of it.
    - A rifle cracks a long way off, and splinters jump beside your hand.
    - The wind gets up, and a brown wall of dust starts rolling in.
    - A boy runs off to tell somebody what he has just seen, for a nickel.
    - Something dry and angry rattles, very near your ankle.
    - Your horse pulls its tether and starts walking away.
    - A handbill blows against your leg, with your face on it and the ink still wet.
    - Three men with Rusk's brand on their saddles are coming this way at a walk.
    - There is a smell of lamp oil, and then of smoke.
  scenes:
    - title: The jail
      beats:
        - text: Deputy Coy sits on the jailhouse porch with a shotgun that is too big for him. He has orders that nobody sees the prisoner or the body.
          npc: deputy
          stakes: Deputy Coy fires a barrel in the air for help
          tries: [I intimidate the deputy into standing aside, I tell the deputy the lie that I am Eli's lawyer]
        - text: Through the bars, Eli swears that he was drunk in a hayloft all night. The marshal lies on a door in the back room, still in the coat he died in.
          stakes: the undertaker carts the evidence away
          tries: [I examine the marshal's wound for clues, I search the marshal's coat for anything hidden]
        - text: The bullet is a fancy nickel one that Eli could never afford. Outside, a dozen men with a rope have decided not to wait three days.
          stakes: the mob gets as far as the cell door
          tries: [I stare down the mob from the porch, I bluff that the cavalry is an hour away]
      through: The street empties, and that leaves the saloon token from the dead man's pocket.
      around: The jail has nothing more to give, but the whole street knows that the marshal spent his last hour at the saloon.
    - title: The Silver Spur
      beats:
        - text: The talk stops as the saloon doors swing. Lottie Marsh goes on polishing one clean glass, and says, before anyone has asked, that she saw nothing.
          npc: singer
          stakes: Lottie has you shown the street
          tries: [I question Lottie quietly until she tells the truth, I watch Lottie's eyes to see who she is afraid of]
        - text: The marshal rented the room upstairs, and it has been padlocked since he died. A man with a rifle is dozing on the landing.
          stakes: the man with the rifle wakes up
          tries: [I sneak past the sleeping man, I climb up to the window from the alley]
        - text: The marshal's diary says that he hid a letter at the old Amity mine. A hired hand called Dutch has been reading over your shoulder, and he breaks a bottle and comes for you.
          npc: thug
          fight: true
          tries: [I punch Dutch in the jaw, I stare Dutch down and threaten him]
      through: The Amity mine is two days' ride, there and back, and nobody else offers to stop you.
      around: You leave the saloon by the window, and a note tucked in your hat says to try the Amity mine.
    - title: The Amity mine
      days: 1
      beats:
        - text: A scattergun pokes out of the shack at the mine head. Old Amos, behind it, shouts that the last visitors burned his privy and he is done with company.
          npc: hermit
          stakes: Old Amos lets off a barrel
          tries: [I persuade Amos that I am the marshal's friend, I sneak round behind the shack]
        - text: The marshal's tin box is forty feet down the shaft, on a ledge. The ladder has lost most of its rungs, and the winch has rusted solid.
          harm: 2
          stakes: the box is knocked farther down the shaft
          tries: [I climb down the shaft, I repair the winch and lower myself]
        - text: The box is in your hands when something hisses overhead. A rider is galloping off, and a lit stick of dynamite has lodged in the timbers.
          harm: 2
          stakes: the roof of the shaft comes in
          tries: [I snatch the dynamite and throw it clear, I dive for cover]
      through: The letter in the box says that Colonel Rusk forged the deeds to the wells, and has sworn to kill the man who found out.
      around: Half the letter is lost down the shaft, but the half that is left has Colonel Rusk's name in it.
    - title: Coffin Canyon
      days: 1
      beats:
        - text: The only road back runs through Coffin Canyon, and the birds there have gone quiet. Something winks, high up among the rocks.
          stakes: the riders get the drop on you
          tries: [I scan the rocks to spot the ambush, I sneak along the dry creek bed]
        - text: Rusk's riders give up on hiding and stampede three hundred cattle into the canyon behind you. The walls are too steep for a horse.
          harm: 2
          stakes: the herd runs over you and your horse
          tries: [I ride flat out for the canyon mouth, I leap from the saddle and climb the wall]
        - text: At the canyon mouth, Rusk's foreman is waiting alone with his hands open. He offers five hundred dollars for the letter, and keeps glancing behind you.
          stakes: the foreman signals his men
          tries: [I watch the foreman to see what he is hiding, I lie that the letter is already with the judge]
      through: The town comes in sight with the sun not yet overhead.
      around: The last miles go by on foot, and the sun is very nearly overhead.
    - title: The gallows
      beats:
        - text: The whole county is packed into Main Street, and Eli already has the rope on. Rusk's men have linked arms between you and the judge.
          stakes: Rusk's men throw you back in the dirt
          tries: [I shove my way through the line, I climb along the rooftops to the gallows]
        - text: Colonel Rusk sees the letter in your hand and steps down into the street. The crowd peels back as he draws a revolver loaded with nickel bullets.
          npc: boss
          fight: true
          tries: [I tackle Rusk before he can fire, I intimidate Rusk in front of the whole town]
        - text: The judge has dined at Rusk's table for years, and he looks at the letter as if it might bite. The hangman has his hand on the lever.
          stakes: the judge nods to the hangman
          tries: [I persuade the judge with a speech to the crowd, I lay out the evidence piece by piece]
