heist:
  title: The Hotel Meridian
  pitch: A 1950s heist. Steal a blackmailer's ledger from a grand hotel before dawn.
  goal: Get Lucian Voss's ledger out of the Hotel Meridian before dawn
  hero: thief
  armory: {light: Switchblade 2, heavy: Revolver 3@25m}
  opening: >-
    Lucian Voss keeps half the city's secrets in a green ledger, and at dawn he sells it. Your
    sister's name is on page nine.
  won: >-
    The green ledger burns in an oil drum by the river as the sun comes up, page nine first. Voss
    has nothing left to sell, and a great many people know where he lives.
  lost: >-
    Dawn finds the green ledger in a stranger's briefcase, on its way out of the city. By noon the
    first telephone has begun to ring.
  cast:
    clerk: {name: Mr. Pell, concept: the night clerk, want: to keep his job one more year, traits: [Senses], aptitude: fair, minor: true}
    maid: {name: Odile, concept: a chambermaid, want: her own page torn out of the ledger, traits: [Psychology]}
    thug: {name: Brandt, concept: the house detective, want: to break somebody's fingers, traits: [Melee], aptitude: fair, weapon: Blackjack 2, minor: true}
    buyer: {name: Mrs. Ashgrove, concept: the buyer, want: the ledger without paying for it, traits: [Psychology, Spin Doctor]}
    boss: {name: Lucian Voss, concept: the blackmailer, want: to be feared and paid, traits: [Firearms, Psychology], weapon: Revolver 3@25m}
  details:
    - Rain runs down the tall windows.
    - Somewhere below, a dance band is playing to an empty floor.
    - The air smells of floor wax and cold cigars.
    - A radiator knocks twice and falls quiet.
    - The neon sign outside turns everything red, then dark, then red.
    - A pair of shoes waits outside a door to be polished.
    - The lift cables tick in their shaft.
    - A room-service trolley stands abandoned, one candle still alight.
    - A tram grinds past in the street, nearly empty.
    - Every clock in the hotel is four minutes fast.
  troubles:
    - A house telephone rings nearby, and a voice reads out a fair description of you.
    - A bellboy rounds the corner with a tray, stops dead, and opens his mouth.
    - Down in the street a patrol car pulls up, and two doors slam.
    - Keys jingle, coming closer, as somebody locks the service doors one by one.
    - A drunk in evening dress takes you for the staff and will not be shaken off.
    - Every light on the floor comes on at once.
    - A guest's terrier plants itself in your way and fills its lungs.
    - A clock strikes the hour, and it is one stroke more than it should be.
    - A flashbulb pops, and a society photographer backs away with your picture.
  scenes:
    - title: The lobby
      beats:
        - text: It is two in the morning in the lobby of the Meridian. Mr. Pell, the night clerk, sits between you and the register that shows which room is Voss's.
          npc: clerk
          stakes: Mr. Pell rings for the house detective
          tries: [I tell the clerk that I have an urgent telegram for Voss, I sneak behind the desk while the clerk is yawning]
        - text: Voss, it turns out, has Suite 614 and a box in the hotel safe room. The pass keys hang in a locked cabinet by the switchboard.
          stakes: you are caught with your hand on the keys
          tries: [I pick the lock on the key cabinet, I lie to the clerk that I am locked out of my room]
        - text: A pass key is yours, but the staff door is on the far side of the bar. A police sergeant is drinking there for free, facing it.
          stakes: the sergeant puts down his glass and asks your business
          tries: [I creep past behind the potted palms, I tell the sergeant the lie that his car is being stolen]
      through: The pass key opens a door marked Staff, and the stairs behind it lead down.
      around: The lobby has grown too hot, which leaves the coal chute in the alley.
    - title: The safe room
      beats:
        - text: In the basement corridor a chambermaid named Odile sits smoking on a laundry basket, right across the safe room door. She has seen you, and has not screamed yet.
          npc: maid
          stakes: Odile screams
          tries: [I charm the maid into looking the other way, I study the maid's face to work out what she is afraid of]
        - text: The safe room is open to you now. Box 614 has a dial of its own, and a hair-thin alarm wire runs from its hinge.
          stakes: the bell goes off in the manager's office
          tries: [I bypass the alarm wire and crack the dial, I search the box for a hidden catch]
        - text: Box 614 holds only a card that reads "Upstairs, and welcome." Brandt, the house detective, fills the doorway and lets a blackjack drop from his sleeve.
          npc: thug
          fight: true
          tries: [I punch Brandt in the stomach, I dodge under Brandt's arm and run]
      through: Voss has the ledger with him, then, and the service lift is standing open.
      around: A laundry cart and a dumb waiter get you out of the basement, with whistles blowing below.
    - title: The sixth floor
      beats:
        - text: Two of Voss's men are playing cards outside Suite 614. At the end of the corridor a window gives on to a wet ledge, six floors above the street.
          harm: 2
          stakes: Voss's men know that you are here
          tries: [I climb along the wet ledge to the suite's balcony, I bluff the guards that the police are on the stairs]
        - text: Suite 614 is empty, the bath still warm. Somebody has packed in a hurry and left papers smouldering in the grate.
          stakes: the last of the papers turn to ash
          tries: [I search the burnt papers for clues, I examine the suite for anything Voss has hidden]
        - text: The bedside telephone rings. A woman's voice asks whether that is Voss, and whether the arrangement still stands.
          stakes: she knows that Voss has been found out
          tries: [I imitate Voss and bluff her into saying more, I listen hard to the sounds behind her voice]
      through: The sale, it seems, has been moved to the ballroom, at five.
      around: There is no more time for the suite, but a waiter hurries by with champagne for two, ordered to the ballroom.
    - title: The ballroom
      beats:
        - text: Among the stacked chairs of the ballroom sits Mrs. Ashgrove, the buyer, with a briefcase on her knees. She looks you over and asks whether you work for Voss or could be persuaded not to.
          npc: buyer
          stakes: Mrs. Ashgrove sends word to Voss
          tries: [I tell Mrs. Ashgrove the lie that the ledger is a forgery, I watch Mrs. Ashgrove closely to see if she is lying]
        - text: Up in the musicians' gallery, a man with a green book under his arm has heard every word. Voss bolts for the roof stairs and drags an iron gate shut behind him.
          harm: 1
          stakes: Voss gains a long start
          tries: [I climb the curtains to the gallery, I pick the lock on the iron gate]
        - text: The roof stairs are pitch dark. Two flights up, something heavy scrapes, and a steamer trunk comes bounding down.
          harm: 2
          stakes: you are swept back down the stairs
          tries: [I dodge the falling trunk, I vault the banister and climb]
      through: The last flight of stairs ends in wind and a grey sky.
      around: The fire escape is the only way left, and it costs minutes that you cannot spare.
    - title: The roof
      beats:
        - text: On the roof, Voss is edging along the catwalk behind the great neon sign, toward a plank laid across to the next building. The catwalk is slick and the sign is spitting sparks.
          harm: 2
          stakes: Voss gets a foot on the plank
          tries: [I sprint along the catwalk to cut him off, I rewire the sign to black out the roof]
        - text: With nowhere left to go, Lucian Voss turns round, the ledger in one hand and a revolver in the other. He thumbs back the hammer.
          npc: boss
          fight: true
          tries: [I tackle Voss before he can aim, I bluff Voss that the police are right behind me]
        - text: The ledger skids down the wet slates and lodges in the gutter, seven floors above the street. The gutter begins to peel away from the wall.
          harm: 2
          stakes: the ledger slides nearer the drop
          tries: [I slide down the slates and grab the ledger, I rig a hook from the aerial and fish for the ledger]
