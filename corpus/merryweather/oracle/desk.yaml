# The narrator's desk.

# How a Key NPC is bound up with someone in the story.
desk-tie:
  - "Knows more about {subject} than anyone should."
  - "Changes the subject whenever {subject} comes up."
  - "Has been keeping a file on {subject}."
  - "Would give a good deal for news of {subject}."

desk-names: [Mr. Alder, Mrs. Pomeroy, Miss Vickery, Dr. Sandoval, Lee Hutchins, Pat Dombrowski,
  Mrs. Nakamura, Mr. Eubanks, Frankie Moss, Marion Tate, Mr. Castellano, Miss Dill, Terry Oakes,
  Mrs. Feeney, Robin Szabo, Mr. Wick]

# For a Principle from a table's own calendar.
any-principle:
  - "Somebody has chalked “{principle}” on the ground, with an arrow, and the arrow is right."
  - "A typed label reads “{principle}”, and what it names is within arm's reach."
  - "A passing child points, says “{principle}”, and is correct."

# One sentence that brings each Principle of the calendar into any scene, by name.
principles:
  moldy: Everything on the north side of things has gone moldy since a minute ago.
  lawyer: A lawyer in galoshes is waiting, and claims to represent the lake.
  laundromat: The laundromat is open, and one dryer is tumbling a single heavy shoe.
  sewers: Warm air rises from the sewers, with the sound of a dinner party.
  electric: An electric hum starts up, and everyone's hair leans toward the island.
  requires climbing: The only way on means climbing, and the handholds are still warm.
  nursery school: The nursery school has its lights on, and all the little chairs face the wall.
  farmer: A farmer is sowing something in the snow, and it is already coming up.
  ladder: A ladder stands straight up, leaning on nothing.
  bus depot: At the bus depot, the board lists only arrivals.
  water tower: The water tower has turned so that its lettering faces the friends.
  statue: The statue of the founder has its hands over its ears today.
  newspaper reporter: A newspaper reporter asks how to spell the friends' names, for Thursday.
  camera: A camera lies nearby with one picture left, winding itself on.
  wooden: A bird lands close by, and it is wooden.
  knife: A butter knife stands upright in the ground, quivering.
  video store: The video store has a new release with the friends on the box.
  security guard: A security guard is guarding a square of bare ground, and looks worried about it.
  road flare: A road flare burns on the ground, and has since Sunday.
  dank: The air turns dank, like a cellar that has followed someone upstairs.
  winter coat: A winter coat sits up by itself, buttoned, keeping somebody's place.
  the big game: A roar goes up from the big game, though no other team has ever come.
  forgotten: A forgotten lunch box waits here, with a note inside that says COME HOME.
  disembodied: A disembodied cough asks to get by.
  unexpected sound: There is an unexpected sound, exactly like a zipper the length of a street.
  movie theatre: The marquee of the movie theatre says HELD OVER, and then four names.
  dentist: The dentist is out walking, with a pocket that rattles.
  notebook/diary: A diary lies open at today, and today is filled in.
  road salt: Someone has poured road salt in a careful ring, with room for four.
  railroad tracks: The railroad tracks are humming, though both ends stop in the woods.
  ceramic: A ceramic spaniel has been set down here, and it is breathing.
  drive in: The screen at the drive in is showing this very spot, from above.
  criminal: The town's one criminal tips his cap and asks if they need anything.
  rock quarry: A splash comes from the rock quarry, followed by the stone.
  soda machine: A soda machine lights up and drops a can that nobody paid for.
  found remains: The remains of somebody have been found here, folded and tied with string.
  dark: A patch of dark has been left over from last night.
  sticky: The ground is sticky, and more so in the direction of home.
  garbage can: A garbage can lifts its lid an inch, and lowers it.
  power station: The power station is running hard, with all its wires cut.
  computer: A beige computer blinks awake and asks ARE YOU STILL THERE.
  liquor: A bottle of liquor stands here with a tiny rowboat in it.
  writing: There is writing in the frost, done from the other side.
  dumpsters: The dumpsters have drawn up in a circle, like wagons.
  snow drift: A snow drift has a doorbell.
  hardware store: The hardware store has sold out of locks again.
  high school dropout: A high school dropout on a milk crate says that leaving is the only way to learn anything here.
  police station: The police station has a sign on the door that says BACK IN SPRING.
  pickup truck: A pickup truck idles nearby with its bed full of lake.
  plumber: A plumber is listening to the ground through a length of pipe, and taking it badly.
  in the stove: Something in the stove, in the nearest kitchen, is knocking to be let out.
  silent: Everything goes silent, in order of size.
  cigars: Three cigars are burning in midair, at the height of three tall men.
  sword: A lodge sword has been left in an umbrella stand, with a tag that says IN CASE.
  cafeteria: The cafeteria is serving, at this hour, and the line is perfectly still.
  cul de sac: The cul de sac has closed at both ends.
  burnt: There is a burnt patch here in the shape of someone sitting down.
  flash light: A flash light rolls up, shining on things as they were last year.
  reservoir: The reservoir is down ten feet, and there are chimneys.
  wild dogs: Wild dogs sit in a row nearby, still wearing the tags of good homes.
  ritual performed: A ritual has been performed here, with paper cups, and not cleared up.
  limo driver: A limo driver holds up a card with all four names on it.
  casket: A casket has been put out with a sign that says FREE.
  wine cellar: Steps lead down to a wine cellar where every bottle is dated next year.
  funeral service: A funeral service is going on nearby, and the mourners keep checking their watches and the friends.
  delivery: There is a delivery for the friends, with air holes.
  shopping cart: A shopping cart rolls up and stops, like a dog that wants following.
  hatchet: A hatchet has been buried here, not very deep.
  scrap yard: In the scrap yard, all the crushed cars have their blinkers on.
  hunter: A hunter in orange asks if they have seen anything shaped like themselves.
  doll: A doll sits facing the lake, with wet feet.
  pizza joint: The pizza joint has an order ready in the name of someone who is missing.
  crystal radio: A crystal radio is whispering the friends' conversation, a little ahead.
  mortician: The mortician nods hello and measures by eye.
  tattoo parlor: The tattoo parlor has a floor plan of the Ancient in its window, on an arm.
  sandy: Everything underfoot is sandy, as if a tide had been in.
  expensive: An expensive watch lies on the ground, counting down.
  stationery store: The stationery store has a rack of sympathy cards addressed to the friends' parents.
  under the sink: From under the sink, in the nearest house, a small voice asks for the time.
  bowling alley: A ball is rolling in the bowling alley, and has been for days.
  oily: An oily rainbow spreads over the ground, with one color too many.
  toilette: Somebody's toilette is laid out here, comb, powder and mirror, and the mirror is still in use.
  paper: The nearest wall turns out to be paper.
  broken: Something broken has been swept into a neat pile, and is putting itself together wrong.
  poison: A bottle marked POISON has been crossed out and marked SORRY.
  ranch house: A ranch house has grown a second story overnight, and seems embarrassed.
  coins: A line of coins leads away, all heads, all with their eyes shut.
  thunder & lightning: The thunder comes first and the lightning after, looking for it.
  sharp: Every edge in sight has become very sharp, even the grass.
  janitor: The janitor is mopping up a set of footprints just before they are made.
  delivery truck: A delivery truck goes by for the third time, lower on its springs.
  radio station: The radio station dedicates the next ten minutes of silence to the friends.
  underage drinking: A poster against underage drinking uses a photograph of the friends in the Ancient.
  math teacher: The math teacher counts the friends, frowns, and carries the one.
  supermarket: The supermarket has a new aisle, and nobody has come out of it.
  unlocked door: An unlocked door stands here in its frame, with a draft coming under it.
  suitcase: A suitcase waits nearby, packed in the friends' sizes.
  pharmacist: The pharmacist holds out a small white bag and says it is for afterwards.
  can of gasoline: A can of gasoline has been left here with a bow on it.
  bodies: There are bodies under the tarp, and one of them says that they are only practicing.
  retiree: A retiree in a lawn chair says that he used to be the one who did all this.
  candle: A candle is burning here, getting taller.
  bakery: The bakery window has a cake that says GOODBYE in four colors.
  message received: A message arrives, damp, and says only RECEIVED.
  rusty: Everything metal has gone rusty on the side that faces the island.
  tool shed: A tool shed is padlocked from the inside.
  radio antenna: The radio antenna bends slowly down, like something drinking.
  over pass: Traffic can be heard on the over pass, which has no road on it.
  bone: A long bone lies here with a library sticker on it.
  covered bridge: The covered bridge is a good deal longer inside.
  black out: A black out crosses town, and goes around the friends.
  bow and arrow: A bow and arrow from summer camp lie ready, the arrow tied to a very long string.
  water-logged: A water-logged yearbook falls open at the friends' page.
  town houses: The town houses have shuffled, and their owners are trying keys.
  prosthesis: A prosthesis, a left arm, lies here pointing.
  heavy rain: Heavy rain is falling on one spot the size of a door.
  pet cemetery: All the little gates in the pet cemetery are open.
  burial: A burial is under way nearby, of something very long and thin.
  threat: A threat has been left for the friends, in frosting.
  artist: An artist at an easel is painting this scene, with one friend fewer.
  manhole cover: A manhole cover is turning slowly, like a lid being unscrewed.
  playground: The playground is going full tilt with nobody on it.
  concert: The band concert has been holding the same note since noon.
  moist: Every surface is moist, and slightly warm.
  wine: A glass of wine stands here, tilted toward the lake.
  weeds: The weeds have come up in rows, with little labels.
  silver: A silver spoon hangs on a thread, and swings toward whoever lies.
  music instrument: A music instrument lies in its open case, a clarinet, breathing in.
  old: Everything on one side of a chalk line is very old.
  the lake: The lake is a little nearer than it was.
  sleep: Sleep comes down the street like weather, and people lie down where they are.
  haunted: One mailbox is haunted, and the neighbors take turns with it.
  barbershop: The barbershop pole is winding something up out of the ground.
  mattress: A mattress lies here with a dent in it that rolls over.
  strong scent: A strong scent of pencil shavings goes by, at head height.
  order lodge: The lodge of the Order has its door ajar and four robes on the hooks.
  keys: A ring of keys hangs within reach, each tagged ATTIC.
  school bully: The school bully is here, crying, and asks to be walked home.
  music: Music is coming from under the ground, the kind played while one is on hold.
  creek: The creek is running uphill, carrying things back.
  photographer: A photographer asks the friends to leave a gap for someone.
  campsite: A campsite has been pitched here, with four sleeping bags, all occupied.
  electrician: An electrician says that none of this is connected to anything.
  fishing dock: The fishing dock is three planks longer than yesterday.
  spider webs: Spider webs cover the way, woven in a neat plaid.
  crossing guard: The crossing guard holds up her sign for something that takes a full minute to pass.
  school bus: A school bus opens its door, and the driver says last call.
  drowning: Someone is calmly drowning on dry land, and asks for a hand.
  fishing gear: Fishing gear lies here with the line running up into the sky, and it twitches.
  used car lot: Every car in the used car lot belonged to someone who tried to leave.
  fire house: The fire house has its doors open and a table laid where the engine should be.
  station wagon: A station wagon rolls by with the whole family in the rear-facing seat.
  garage sale: A garage sale is offering the contents of one friend's bedroom.
  medicine: A bottle of medicine stands here, prescribed to the town.
  disappearance: A poster announces a disappearance, and the picture is still developing.
  librarian: The librarian appears with a finger to her lips, listening to something else.
  graduation: Caps from the graduation are still up there, and haven't come down.
  wedding: A wedding party goes by on tiptoe, carrying its shoes.
  lost dog: A lost dog is putting up posters of its family.
  traffic light: The traffic light changes to a fourth color, and all the cars back up.
  gas station: The bell at the gas station rings twice for a car that isn't there.
  foot bridge: The foot bridge has moved, and now crosses a lawn.
  fire hydrant: A fire hydrant is dripping lake water, with a minnow in it.
  4th grader: A 4th grader with a clipboard says that they are late.
  moving shadows: The shadows are moving to the other side of things, a few at a time.
  drug dealer: The local drug dealer has nothing left but postcards of other towns.
  glowing: Something is glowing under an upturned bucket.
  tree stump: A tree stump still casts the shade of the whole tree.
  hills: The hills have come in closer for the evening.
  condo complex: In the condo complex, the same woman is at every window.
  waxy: The leaves here are waxy, and one has a wick.
  library: The library's book drop is pushing a book back out.
  pup tent: A pup tent stands zipped, with the sound of a large room inside.
  cheap: A cheap plastic compass points steadily at one of the friends.
  record player: A record player is playing the sound of oars.
  shredded: A shredded letter blows by, every strip in order.
  light house: The light house sweeps the town instead of the water, and pauses.
  candy: A trail of candy leads off, each piece already unwrapped.
  leather: A leather glove lies on the ground, holding something tight.
  cat lady: The cat lady is calling her cats in, and one of the names is a friend's.
  addiction: A neighbor with an addiction to lake water asks if they have any on them.
  sinking: A parked car is sinking, slowly, into dry pavement.
  knick-knack: A china knick-knack of four children in a boat has been left where they would find it.
  fisherman: A fisherman is casting into a lawn, and has a bite.
  fireworks: Fireworks go up without a sound, and stay.
  bar tender: The bar tender has stepped out to pour a drink on the ground, and the ground takes it.
  oil slick: An oil slick reflects a different sky.
  mask: A rubber mask of the mailman hangs on a nail, still warm.
  dog house: A dog house has a tiny attic window, and it is lit.
  tunnel: A tunnel opens here, carpeted.
  warm wind: A warm wind blows off the island, in and then out.
  hunting rifle: A hunting rifle leans nearby with a note that says DIDN'T HELP.
  Italian restaurant: The Italian restaurant is holding a table for four, and has been since 1961.
  school coach: The school coach jogs up and says to walk it off, whatever they saw.
  mayor: The mayor is here with big scissors, looking for something to open.
  hole: There is a hole here, with a doormat.
  convenience store: The convenience store has exactly what is needed, one of it, in the window.
  police officer: A police officer is drawing a chalk outline around nothing, and asks one of them to try it.
  paper boy: The paper boy throws a paper that hasn't happened yet.
  missing child: The missing child from the milk carton walks by, and asks them not to tell.
  hidden location: A gap in the hedge gives onto a hidden location, signposted as such.
  milk man: The milk man leaves four bottles, and takes away four that are full of something else.
  boots: A pair of boots stands here, filling slowly with water.
  groundskeeper: The groundskeeper is rolling up a length of lawn to check underneath.
  pet store: Everything in the pet store window is facing the same way.
  lights in the sky: There are lights in the sky, laid out like the streets of the town.
  garbage dump: The gulls over the garbage dump are circling something that waves.
  bonfire: A bonfire is burning, cold, and people are keeping their drinks in it.
  RV: An RV is parked here with stickers from forty places, all of them Merryweather.
  orchard: The orchard has fruited early, in doorknobs.
  rope: A rope hangs down from nothing much, and gives two tugs.
  frogs: The frogs stop, and one of them says a name.
  cab driver: A cab driver leans out to say that the meter has been running since the island.
  public pool: The public pool has a tide.
  trapped: Something is trapped under a laundry basket, and is being reasonable about it.
  festival: Bunting is up for a festival that nobody will name.
  stage play: A stage play is in rehearsal nearby, about four friends and a boat.
  garage band: A garage band is playing behind a door that has been painted shut for years.
  hailstorm: A brief hailstorm leaves the ground covered in baby teeth.
  doctor: A doctor hurries up, takes the pulse of a fence, and shakes her head.
  murder: There has been a murder, says a neighbor, and the victim is taking it well.
  street light: One street light has been following at a polite distance.
  bicycle: A bicycle goes by with nobody on it, and signals the turn.
  drunk: The town drunk, who is the only one talking sense, waves them over.
  birthday party: A birthday party is waiting in the dark, and has been for some time.
  beer: A can of beer from the night in the Ancient stands here, still fizzing.
  veterans memorial: The veterans memorial has four fresh spaces, ruled in pencil.
  greasy: A greasy handprint is here, much too high up.
  soccer field: The lines on the soccer field have been redrawn as a floor plan.
  drifter: A drifter says that he has been passing through for eleven years.
  park ranger: A park ranger asks them to stay on the path, and unrolls one.
  corn field: The corn field parts down the middle and waits.
  malfunctioning: A malfunctioning sprinkler is ticking out the same short word.
  wasp nest: A wasp nest hangs here, built in the shape of the Ancient.
  greenhouse: The greenhouse is fogged with breath, and there is nothing in it but pots.
  shovel: A shovel stands in the ground beside a sign that says YOUR TURN.
  tire: A tire swing is hanging straight out sideways.
  town historian: The town historian is going along with an eraser.
  snakes: Garter snakes have lined up by length, pointing the way.
  ice cream truck: The ice cream truck is playing its tune backward, and children are handing things in.
  lawn mower: A lawn mower is out by itself, cutting a very long letter.
  historical society: The historical society has put up a plaque here, with today's date.
  signal flares: Signal flares go up from the town line, and bounce off something.
  glass: The air ahead has a crack in it, like glass.
  raspberry briar: A raspberry briar has grown through a bicycle and is ringing the bell.
  fire: A small fire is crossing the road by itself.
  high school: The high school has one more floor than it has stairs for.
  road work: A road work crew is taking up the road and loading it on a truck.
  nurse: A nurse steps up, ties a plastic bracelet on the nearest wrist, and says not long now.
  pool hall: In the pool hall, all the balls have rolled to the side nearest the lake.
  hospital: The hospital is paging the friends, one by one.
  school principal: The school principal is standing in a hedge, taking attendance.
  old mines: A shift whistle blows in the old mines, and lamps start up the slope.
  herbs: Bunches of herbs hang over every door but one.
  security cameras: The security cameras all turn away, tactfully.
  kidnapping: A note announces a kidnapping, and asks who the friends would like it to be.
  park bench: A park bench bears a plaque in memory of one of the friends.
  sprinkler system: The sprinkler system comes on, and outlines someone who isn't there.
  tree house: A tree house has lowered its ladder, and the tree has gone.
  smoke: Smoke is going down a chimney.
  hammer & nails: A hammer and nails have been laid out, with a note that says BEFORE DARK.
  soda shop: The soda shop has one tall glass on the counter, with four straws.
  pharmacy: The pharmacy is giving out something for remembering, to stop it.
  tall grass: Something has left a path through the tall grass, with square corners.
  mother: Somebody's mother is calling them in, from the direction of the lake.
  babysitter: A babysitter says that she has been paid to watch them until spring.
  tavern: The tavern falls quiet, though the friends are nowhere near the door.
  waitress: A waitress brings the check for something that they haven't done yet.
  baseball diamond: The baseball diamond has a fifth base, a long way out.
  class ring: A class ring lies here, engraved with a friend's name and the year 1931.
  barber: The barber is sweeping up hair of the friends' exact colors.
  rooftop: On the nearest rooftop, a family sits with its luggage.
  leaf blower: A man with a leaf blower is herding one leaf toward the friends.
  public bathroom: The public bathroom has a stall with a staircase in it.
  pine grove: The pine grove is all one tree, and it smells of air freshener.
  senior hall: The lockers in senior hall are all breathing through their vents.
  quarterback: The quarterback is standing very still, waiting for a ball thrown last year.
  mechanic: A mechanic slides out from under nothing and says it will be Thursday.
  horse: A horse is standing here in a paper hat, and has seen everything.
  loud: One small thing, a dripping tap, has become terribly loud.
  crickets: The crickets are keeping time with somebody's pulse.
  pathway: A pathway of stepping stones is being laid, just ahead, by no one.
  fountain: The fountain is returning people's pennies.
  livestock: The livestock have come into town and are waiting at the bus stop.
  model rocket: A model rocket comes down on its parachute, with a dent from the sky.
  cemetery: The cemetery has put out a VACANCY sign.
  clean: One patch of ground is perfectly clean, and still wet.
  cold: There is a cold spot here, about the size of a friend.
  painted: The view to the left is painted, and not quite dry.
  swamp: The swamp has come up as far as the curb, and is waiting to cross.
  steel: Under the turf there is steel, with rivets.
  shopping center: The shopping center's map says YOU ARE HERE in four places.
  mossy: A mossy telephone begins to ring.
  dump truck: A dump truck tips out a load of front doors.
  sports equipment: A bag of sports equipment lies open, and all of it has been sharpened.
  exterminator: An exterminator is tenting a house with the family waving inside.
  golden: A golden light falls on one ordinary doorknob.
  secret compartment: A secret compartment springs open, with a sandwich in it cut the way home cuts them.
  stable girl: The stable girl leads an empty halter by, and it pulls.
  satchel: A satchel has been left here, full of letters from the friends that they haven't written.
  stable: Every stall in the stable is bolted, and has a bed made up in it.
  elementary school: The windows of the elementary school are full of crayon drawings of this moment.
  pumpkins: The pumpkins have grown with the faces already in them.
  gymnasium: Sneakers are squeaking in the locked gymnasium, in waltz time.
  luncheonette: The special at the luncheonette is what each of them had last at home.
  flood: A flood one inch deep is coming along the ground, in a straight line.
  fog: Fog arrives, and stops at the property line.
  costumes: Four children go by in costumes of the friends.
  misty: It turns misty, and the far side of things is put away.
  phone booth: A phone booth is lit, and full to the top with leaves.
  leaves: The leaves are falling in single file.
  hot: The nearest doorknob is hot.
  veterinarian: The veterinarian asks if they could help hold something down.
  fire truck: A fire truck creeps past, looking for a fire that it was promised.
  woods: The woods have taken one step forward.
  rotten: Something rotten is under the fresh paint, and a finger would go right through.
  revolver: A revolver lies in a pie dish, with one chamber full of water.
  overgrown: The way they came is overgrown, by about ten years.
  animal behavior: The animal behavior is new, with every squirrel lying flat and covering its head.
  swing set: On a swing set, one swing has stopped at the top.
  tractor: A tractor is plowing a street under.
  yellow pencils: Yellow pencils have been pushed into the ground, hundreds of them, points up.
  fire fighter: A fire fighter is hosing down a house that isn't burning yet.
  unknown smell: An unknown smell arrives, and everyone local takes off their hat.
  nest: There is a nest here, made of house keys and big enough to sit in.
  toys: Toys have been lined up across the way, facing out, like guards.
  homecoming queen: The homecoming queen goes by, still waving, and mouths the word help.
  boxcar jungle: A cook fire is burning in the boxcar jungle, where the people who tried to leave live.
  dead end street: A dead end street has a line of people waiting at the end of it.
  sirens: The sirens start, very softly, so as not to wake anyone.
  edge of town: The edge of town is right here today, with a hem.
  barn: A barn stands with its doors open on a much later evening.
  girl scouts: Three girl scouts are selling something in a box that they keep a foot on.
  tree farm: At the tree farm, one row is wearing scarves.
  dusty: Everything here is dusty, except for four clean shapes.
  traffic accident: There has been a traffic accident between two of the same car.
  food: Hot food has been left out on a tray, with a card that says KEEP YOUR STRENGTH UP.
  side of the road: At the side of the road stands a small cross with a blank name tag.
  explosives: A crate of quarry explosives has been gift wrapped.
  fell down tree: A tree fell down here, and has dragged itself some way since.
  dowser's rod: A dowser's rod lies on the ground, straining straight up.
  cookies: A plate of cookies is here, shaped like the friends, and one has been bitten.
  rowboat: The rowboat is here, far from any water, dripping.
  short order cook: A short order cook leans out and calls the friends' number.
  bloody: A bloody mitten has been put on a post, where its owner will see it.
  burnt down: A house that burnt down years ago has its lights on.
  wood pile: The wood pile is made of oars.
  murky: A murky puddle has stairs going down in it.
  tools: Tools are laid out on a cloth, and none is for anything known.
  ice: There is ice underfoot, with a lit room beneath it.
  sympathetic wounds: A neighbor has sympathetic wounds, and is bandaged wherever a friend is about to be hurt.
  ice rink: Something is cutting figures in the ice rink, from below.
  strong wind: A strong wind is blowing on only one of the friends.
  father: Somebody's father is shoveling a path straight out toward the island.
  jail: The jail has a waiting list, since it locks.
  church: The church has turned its pews to face the door.
  snow fall: The snow fall stops a foot above the ground and waits.
  clothing: A set of clothing stands here, with nobody in it, holding its hat.
  altar: An altar has been made of a card table, with the friends' school pictures on it.
  typewriter: A typewriter is taking all this down.
  lumber: A stack of lumber has been delivered, cut to the measure of one more attic.
  grave digger: The grave digger is filling one in, and says it was a cancellation.
