title: Noon at Perdition Wells
premise: A western mystery. Find who really shot the marshal before your friend hangs for it.
goal: Prove who shot Marshal Teague before Eli Navarro hangs for it
opening: >-
  Somebody shot Marshal Teague in the back, and Perdition Wells has settled on Eli Navarro, who once
  carried you nine miles through a blizzard. He hangs in three days, at noon.
lost: >-
  The noon bell rings on time. By evening the carpenters have the gallows down, and Colonel Rusk's
  men are stringing wire around the wells.
hero: detective
armory: {light: Bowie knife 2, heavy: Revolver 3@25m}
start: jail
carrying: [spyglass]
finds: [a horseshoe nail, a plug of tobacco, a silver dollar, a marked ace, a tin of peaches, a candle stub, a red bandanna, a mouth organ]
names: [Hattie Boone, Silas Crabb, Doc Wen, Ruby Tate, Ignacio Vega, Preacher Stills, Widow Larkin, Moses Freeman]

places:
  jail:
    name: the jail
    aliases: [jailhouse, cell, marshal's office]
    look: One desk, one cell, and a back room kept cool for the dead. The window faces the gallows.
    details:
      - Flies walk about on the wanted posters.
      - The coffee on the stove could tan a hide.
    favours: [Interrogation]
    exits: [street, gallows]
  street:
    name: Main Street
    aliases: [street, town]
    look: Two rows of false fronts, and a dry horse trough with a price list.
    details:
      - Dust gets into everything, even the light.
      - A yellow dog looks up, and lies down again.
    hampers: [Sneaking]
    exits: [saloon, livery, gallows, canyon]
  gallows:
    name: the gallows
    aliases: [square, scaffold, court]
    look: Thirteen steps of new pine. Court is held in the shade underneath, to save walking.
    details:
      - Sap runs down the fresh boards.
      - The shadows are as sharp as cut paper.
    favours: [Spin Doctor]
  saloon:
    name: the Silver Spur
    aliases: [saloon, bar]
    look: Swing doors, a long bar, and stairs going up. Whiskey is cheaper here than water.
    details:
      - The piano is missing its middle C.
      - The sawdust has not been changed since spring.
    favours: [Connections]
    exits: [livery, {to: room, behind: padlock}]
  room:
    name: the marshal's room
    aliases: [room, upstairs]
    look: An iron bed, a washstand, and a window over the alley.
    details:
      - The clock has run down.
      - One floorboard is cleaner than the rest.
    favours: [Investigation]
  livery:
    name: the livery stable
    aliases: [livery, stable, hayloft]
    look: Ten stalls under a hayloft. A wagon track leads out the back toward Rusk's ranch.
    details:
      - A horse stamps at the flies.
      - Light falls through the boards in stripes.
    favours: [Sneaking]
    exits: [{to: ranch, behind: riders}]
  canyon:
    name: Coffin Canyon
    aliases: [canyon]
    look: Red walls too steep for a horse. One trail climbs to the mine, and one to the ranch.
    details:
      - A buzzard hangs overhead as if nailed there.
      - Every hoofbeat sounds like three.
    hampers: [Senses]
    exits: [mine, {to: ranch, behind: riders}, {to: well, hidden_until: dumped}]
  mine:
    name: the Amity mine
    aliases: [mine, shack]
    look: A shack, a slag heap, a burnt privy, and a square black hole.
    details:
      - The wind smells of sage and hot tin.
      - KEEP OUT is spelled three different ways.
    exits: [{to: ledge, behind: ladder, hidden_until: cache}]
  ledge:
    name: the ledge in the shaft
    aliases: [ledge, shaft]
    look: A shelf of rock forty feet down, under timbers as soft as cake.
    details:
      - A dropped pebble takes its time.
      - The sky is the size of a playing card.
    hampers: [Firearms]
  ranch:
    name: Rusk's ranch
    aliases: [ranch]
    look: A white porch, a mile of wire, and the only green lawn in the county.
    details:
      - A fountain plays, for nobody.
      - Three hundred cattle complain in the distance.
    exits: [{to: study, behind: mastiff}]
  study:
    name: the Colonel's study
    aliases: [study, ranch house, house]
    look: Longhorns on every wall, and a county map with the wells pinned like beetles.
    details:
      - The room smells of ink and saddle soap.
      - One peg on the gun rack is bare.
    favours: [Investigation]
  well:
    name: the dry well
    aliases: [homestead, old well]
    look: A ring of stones behind a dead orchard, up a side draw that no map shows.
    details:
      - A windmill creaks round half a turn.
      - The sand at the bottom has been disturbed.

people:
  eli:
    name: Eli Navarro
    aliases: [Eli, Navarro, prisoner]
    pronouns: he
    role: your friend, the prisoner
    at: jail
    manner: Makes light of everything, and grips the bars.
    says: Good of you to come. I'd offer you a chair, but they don't trust me with one.
    wants: to live, and to know that somebody has fed his horse
    attitude: friendly
    won_by: [{gave: oats}]
    traits: Brawn good
  coy:
    name: Deputy Coy
    aliases: [Coy, deputy]
    pronouns: he
    role: the frightened deputy
    at: jail
    manner: Starts every sentence twice, and calls everyone sir.
    says: You can't, you can't be in here, sir.
    wants: it all to be over, and his mother's farm out of debt
    attitude: wary
    difficulty: great
    won_by: [{gave: mortgage}]
    traits: Grit fair
    weapon: shotgun 3@15m
  lottie:
    name: Lottie Marsh
    aliases: [Lottie, bartender, saloon owner]
    pronouns: she
    role: the saloon's owner
    at: saloon
    manner: Polishes one clean glass, and answers before you ask.
    says: I saw nothing, I heard less, and it's two bits a shot.
    wants: to stay alive, and to have something of the marshal's to keep
    attitude: wary
    difficulty: good
    won_by: [{gave: watch}, {down: dutch}]
    traits: Spin Doctor good, Psychology good
  dutch:
    name: Dutch
    aliases: [hired hand, thug]
    pronouns: he
    role: a hired hand
    at: saloon
    manner: Uses five words at most, and counts them.
    says: You ask too many things.
    wants: strangers to stop asking questions, and his back pay
    attitude: hostile
    difficulty: good
    won_by: [{gave: payroll}]
    traits: Melee fair
    weapon: broken bottle 2
  amos:
    name: Old Amos
    aliases: [Amos, prospector, hermit]
    pronouns: he
    role: a half-deaf prospector
    at: mine
    manner: Shouts, mishears, and takes offence at what he heard.
    says: Speak up! And mind your language!
    wants: to be left alone, with something to see visitors coming by
    attitude: wary
    won_by: [{gave: spyglass}]
    traits: Firearms fair, Senses fair
    weapon: scattergun 3@15m
  rusk:
    name: Colonel Rusk
    aliases: [Rusk, colonel, cattle baron]
    pronouns: he
    role: the cattle baron
    at: ranch
    manner: Threatens you in the form of hospitality.
    says: You look thirsty, friend. People die of that out here.
    wants: every drop of water in the county, and any loose papers of the marshal's
    attitude: hostile
    won_by: [{gave: letter}]
    traits: Firearms good, Intimidation great
    weapon: revolver 3@25m
  judge:
    name: Judge Harkness
    aliases: [Harkness, judge]
    pronouns: she
    role: the circuit judge
    at: gallows
    manner: Rules on small talk. Sustains or overrules every remark.
    says: If that is a good morning, it is overruled.
    wants: evidence that she can hold in her hand, and to catch the noon stage
    attitude: wary
    difficulty: good
    won_by: [{gave: letter}, {gave: pistol}]
    traits: Academics good, Interrogation great

things:
  spyglass:
    name: a brass spyglass
    aliases: [spyglass, telescope]
    look: Dented by a mule. Turned round, it does for a magnifier.
    helps: [Senses, Investigation]
  body:
    name: the marshal's body
    aliases: [body, corpse, wound]
    at: jail
    fixed: true
    look: Laid out on a door, still in the coat he died in.
  watch:
    name: the marshal's watch
    aliases: [watch, pocket watch]
    at: jail
    hidden: true
    look: Engraved From L., who will not wait forever.
  diary:
    name: a pocket diary
    aliases: [diary, journal, notebook]
    at: room
    hidden: true
    look: Mostly weather, until the last week.
  carbine:
    name: a Winchester carbine
    aliases: [carbine, rifle, Winchester]
    at: room
    look: Loaded and left behind. The marshal expected no trouble that night.
    weapon: "3@50m"
  lariat:
    name: a rawhide lariat
    aliases: [lariat, rope, lasso]
    at: livery
    look: Sixty feet long, and better employed than some rope in this town.
    helps: [Athletics]
  oats:
    name: a nosebag of oats
    aliases: [oats, nosebag]
    at: livery
    look: Marked NAVARRO, and licked nearly empty. Somebody has been feeding his horse.
  plate:
    name: a stove plate on straps
    aliases: [plate, stove plate, armor, armour]
    at: mine
    look: Worn under the shirt. It has two dents, both at heart height.
    armor: 2
  dynamite:
    name: a stick of dynamite
    aliases: [dynamite, explosive]
    at: amos
    look: It is sweating, and so should you be.
    helps: [Intimidation, Security]
  letter:
    name: the marshal's letter
    aliases: [letter, tin box]
    at: ledge
    look: Folded in a tin box, addressed to the governor and never sent.
  pistol:
    name: a nickel-plated pistol
    aliases: [pistol, murder weapon, gun]
    at: well
    hidden: true
    look: An R on the grip, and one chamber fired. A neckerchief is knotted round it.
    weapon: "3@25m"
  mortgage:
    name: the Coy mortgage
    aliases: [mortgage, note]
    at: study
    behind: safe
    hidden: true
    look: Forty acres and a well, signed with a cross. Something is pencilled on the back.
  payroll:
    name: a payroll bag
    aliases: [payroll, money, bag]
    at: study
    behind: safe
    hidden: true
    look: Three months of other men's wages.
    helps: [Connections]

facts:
  bullet:
    text: Marshal Teague was killed at arm's length by a nickel bullet, the kind that only Colonel Rusk buys.
    about: the shooting; the bullet; the wound; the body; how the marshal died
    from: [body, pistol]
  cache:
    text: Marshal Teague hid a letter on a ledge down the Amity mine shaft, beyond Coffin Canyon.
    about: the marshal's last days; the letter; the mine; the diary; what Teague was working on
    from: [diary, amos, lottie]
  forged:
    text: Colonel Rusk forged the deeds to the wells, and swore to kill Teague for finding out.
    about: the water rights; the deeds; the wells; Colonel Rusk; the motive
    from: [letter, study, rusk]
  dumped:
    text: A rider dropped something shiny down a dry well off Coffin Canyon, on the night of the murder.
    about: the murder weapon; the gun; riders in the night; the canyon; the dry well
    from: [amos, dutch, coy]
  shooter:
    text: Deputy Coy shot the marshal with Rusk's pistol, because Rusk threatened to take his mother's farm.
    about: who pulled the trigger; the killer; who shot the marshal; the mortgage; the neckerchief
    from: [pistol, mortgage, coy]
  witness:
    text: Lottie saw Eli asleep in the hayloft when the shot came, and saw Teague turn his back on somebody he trusted.
    about: the night of the murder; Eli's alibi; the hayloft; witnesses; what Lottie saw
    from: [lottie, dutch]
  proof:
    text: Judge Harkness will free Eli if handed the murder weapon and the marshal's letter, by somebody who has examined both.
    about: the trial; evidence; the judge; proof; stopping the hanging
    from: [judge, eli]
  conscience:
    text: Deputy Coy would testify if handed the mortgage from Rusk's safe, by somebody who knows Lottie's story and the killer's name.
    about: the deputy's troubles; Coy; his mother's farm; debts; Rusk's safe
    from: [lottie, diary, coy]
  showdown:
    text: Perdition Wells will speak up once Rusk and Dutch are both beaten and the marshal's letter is carried to the gallows.
    about: the townspeople; why nobody talks; standing up to Rusk; a showdown; Dutch
    from: [eli, lottie, amos]

obstacles:
  padlock:
    name: a new padlock
    aliases: [padlock, lock]
    look: It hangs on the marshal's door, and it cost more than the door.
    difficulty: fair
    tools: true
    opened_by: [{ally: lottie}]
    fails: The hasp squeals, and the talk stops downstairs.
    summons: dutch
  ladder:
    name: a broken ladder
    aliases: [ladder, winch]
    look: It goes down the shaft with one rung in five.
    difficulty: good
    opened_by: [{has: lariat}]
    fails: A rung snaps, and the shaft takes some skin.
    harm: 2
  riders:
    name: a line of fence riders
    aliases: [riders, fence, Rusk's men]
    look: They sit their horses along the ranch wire, rifles across their knees.
    difficulty: good
    opened_by: [{ally: dutch}]
    fails: They rope you and show you some of the county.
    harm: 1
  mastiff:
    name: a chained mastiff
    aliases: [mastiff, dog]
    look: Its chain is exactly as long as the way to the study.
    difficulty: fair
    opened_by: [{ally: rusk}, {ally: dutch}]
    fails: The dog gets a mouthful, and tells the whole ranch.
    harm: 1
    summons: rusk
  safe:
    name: a Chicago safe
    aliases: [safe, strongbox]
    look: Half a ton of iron, with a waterfall painted on the door.
    difficulty: great
    tools: true
    opened_by: [{has: dynamite}, {down: rusk}]
    fails: The handle drops with a clang that carries to the porch.
    summons: rusk

clocks:
  noon:
    name: The hanging
    every: 11
    steps:
      - The first afternoon wears on. Hammering carries a long way in this air.
      - The sun goes down red. Two nights are left.
      - The second day comes up hot. The hangman tests the trap with a sack of flour.
      - Wagons are coming in from all over the county, with picnic baskets.
      - The last night passes. Somebody in town is playing a hymn, badly.
      - The third sun is nearly overhead, and the rope is up. Eli hangs within the hour.
      - {text: "The noon bell rings, and the trap drops.", loses: true}
  water:
    name: Rusk tidies up
    unseen: true
    every: 20
    steps:
      - {text: "Dutch goes to lean on the livery door, and see who rides where.", moves: {dutch: livery}}
      - {text: Dutch rides for the Amity mine with a can of lamp oil., moves: {dutch: mine}}
      - {text: Colonel Rusk and Dutch ride to the gallows to get good seats., moves: {rusk: gallows, dutch: gallows}}
  nerves:
    name: The deputy's nerves
    unseen: true
    every: 33
    steps:
      - {text: Deputy Coy goes to the Silver Spur for the first drink of his life., moves: {coy: saloon}}
      - {text: "Eli is walked out to the gallows, and Deputy Coy goes with his eyes on his boots.", moves: {coy: gallows, eli: gallows}}

endings:
  - route: evidence
    text: >-
      Judge Harkness reads the letter, unties the neckerchief from the pistol, and frees Eli, who
      asks if anybody has fed his horse. Rusk goes to prison for ordering the shot, but the law is
      the law, and Deputy Coy will hang for firing it, at nineteen.
    when: [{knows: forged}, {knows: shooter}, {gave: {letter: judge}}, {gave: {pistol: judge}}]
  - route: talk
    text: >-
      Deputy Coy burns the mortgage, unlocks the cell, and confesses so fully that the judge spares
      his neck along with Eli's. A killer's word cannot convict a colonel, so Rusk keeps his freedom
      and every well in the county.
    when: [{knows: conscience}, {knows: witness}, {knows: shooter}, {gave: {mortgage: coy}}]
  - route: force
    text: >-
      With Rusk and Dutch in the dust you read the letter from the gallows, and the town finds its
      tongue, names Rusk and his frightened deputy, and frees Eli. The wells belong to everybody
      again, but the judge saw how it was done, and the next wanted poster is yours.
    when: [{knows: showdown}, {knows: cache}, {down: rusk}, {down: dutch}, {has: letter}, {at: gallows}]
