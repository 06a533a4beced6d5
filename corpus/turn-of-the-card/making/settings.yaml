# The oracle's words for a made adventure. The setting whose `like` is nearest to the premise is
# used, or `anywhere` if none is near. `places` run from the most public to the most remote, `den` is
# where the foe keeps things, and `inner` is hard to find. `gate` and `hazard` each name an obstacle
# and then what gets past it. `roles` are the guide's, the keeper's, the witness's, the elder's and
# the foe's. A setting with no `guard` is gentle, unless the premise plainly isn't.
anywhere:
  like: []
  places:
    the meeting place: Everybody passes through here sooner or later, and most stop to talk.
    the main way: It is worn smooth down the middle by all the coming and going.
    the stores: Whatever might be needed one day has been stacked here, in no order.
    the quiet corner: The noise of everything else drops away here.
    the crossing: Several ways meet, and none is marked.
    the lookout: Most of what goes on can be seen from here.
    the far end: Few come this far, and it shows.
  den: {the private quarters: Everything is arranged to suit one owner and no visitors.}
  inner: {the hidden place: It can't be seen from three steps away.}
  roles: [an old hand, the keeper of the way, a noticer of things, the one in charge, a rival]
  names: [Ash, Marin, Teo, Sabe, Orrel, Nia, Corvin, Ilse, Bram, Yara, Pell, Odo, Mira, Tavi, Lune, Edda, Rook, Sefa, Anwen, Kip, Dov, Isa]
  gate: [a shut gate, a worn key]
  hazard: [a steep drop, a coil of rope]
  door: a heavy barrier
  box: a locked box
  gift: a lucky charm
  record: a scribbled note
  proof: a private message
  prize: a bundle of supplies
  deadline: the day is out
  guard: [a hired bruiser, club 2]

coast:
  like: [a lighthouse on a rocky island, "a fishing harbour, boats and fishermen", "smugglers in a cove by the sea", "a seaside town, its beach and pier"]
  places:
    the quay: Lobster pots stand in stacks, and the gulls watch every hand.
    the net loft: Brown nets hang from the beams, stiff with salt.
    the shingle beach: Each wave drags the stones back with a long rattle.
    the boathouse: A hull lies keel up on trestles, half tarred.
    the cliff path: It is one boot wide, with thrift on one side and air on the other.
    the rock pools: Weed lies combed flat by the last tide.
    the headland: The wind has bent every bush the same way.
  den: {the salvage shed: Everything in it came off somebody else's boat.}
  inner: {the sea cave: "Green light wobbles on the roof, above a ledge of dry sand."}
  roles: [a net mender, the ferry pilot, a beachcomber, the harbourmaster, a salvage dealer]
  names: [Morwenna, Jory Trask, Ansa, Old Pascoe, Effie Gunn, Magnus, Isbel, Davy Roe, Kerra, Nils]
  gate: [a chained gate, a rusty key]
  hazard: [a flooded causeway, a pair of waders]
  door: a fall of slippery rocks
  box: a sea chest
  gift: a brass spyglass
  record: a tide book
  proof: a salt-stained letter
  prize: a storm lantern
  deadline: the tide turns
  guard: [a surly deckhand, boathook 2]

ship:
  like: ["pirates aboard a sailing ship", "a mutiny among the crew at sea", "passengers on an ocean liner or a cruise"]
  places:
    the main deck: The planks are scrubbed white, and tilt a little with every swell.
    the galley: Pots swing on their hooks above a stove that never goes out.
    the crew's quarters: Bedding and boots fill every inch.
    the stern rail: The wake runs back, straight as a road, to nothing.
    the hold: The cargo creaks against its lashings.
    the chart room: Pencilled courses cross and recross the table.
    the lookout's perch: From up here the whole ship is the size of a shoe.
  den: {the mate's cabin: It is far better furnished than a mate's pay would allow.}
  inner: {the bilge: Black water slides from side to side under a low shelf.}
  roles: [the ship's cook, the bosun, a deckhand, the captain, the first mate]
  names: [Salt Annie, Okafor, Pim, Delacroix, Harrow, Mateus, Bridie, Lascelles, Tam, Zeb]
  gate: [a bolted hatch, a hatch key]
  hazard: [a climb along the hull, a knotted line]
  door: a wall of shifted cargo
  box: a sea chest
  gift: a jar of ginger
  record: the ship's log
  proof: a second logbook
  prize: a sealed chart
  deadline: land is sighted
  guard: [a scarred sailor, cutlass 3]

undersea:
  like: ["underwater, at the bottom of the sea", "fish, crabs and an octopus on a coral reef", "mermaids in a sunken kingdom"]
  places:
    the coral garden: Small bright fish pour in and out of every gap.
    the sandy shallows: Nets of sunlight slide across the bottom.
    the kelp forest: Brown ribbons sway up out of sight.
    the oyster beds: A thousand shells shut as you pass.
    the old wreck: Its ribs are furred with weed.
    the warm vents: The water shivers above the cracks.
    the edge of the deep: The floor stops, and the blue goes on down.
  den: {the eel's crevice: Shiny things have been pushed into every crack.}
  inner: {the pearl grotto: The walls give off a faint light of their own.}
  roles: [a cleaner shrimp, a hermit crab, a nervous seahorse, the oldest turtle, a moray eel]
  names: [Nerin, Scuttlewick, Pearl, Barnaby, Murk, Ondine, Limpet, Finn, Marisol, Wrasse]
  gate: [a giant clam, a tickling frond]
  hazard: [a racing current, a sinker stone]
  door: a curtain of jellyfish
  box: a barnacled chest
  gift: a spiral shell
  record: a scratched slate
  proof: a message in a bottle
  prize: a great pearl
  deadline: the tide turns
  guard: [a reef shark, bite 2]

garden:
  like: ["hedgehogs, mice, frogs and snails", "small animals among the allotments and vegetable beds", "bees, ants and beetles in the flowers", "squirrels, rabbits and ducks in the park"]
  places:
    the hedge bottom: Dry leaves lie deep here, under a roof of twigs.
    the cabbage rows: The leaves meet overhead, and drip.
    the compost heap: It is warm all through, and smells of last summer.
    the water butt: A slow drip has worn a pool in the moss.
    the bean poles: They go up and up, hung with red flowers.
    the long grass: Narrow runs lead off on every side.
    the pond's edge: The mud is printed with everybody's feet.
  den: {the potting shed: Somebody has made a hoard behind the seed trays.}
  inner: {the hollow stump: "Inside it is dry, round and lined with moss."}
  roles: [a chatty robin, a stout toad, a shy vole, the oldest tortoise, a sly magpie]
  names: [Bramble, Pipkin, Dandy, Sorrel, Mugwort, Teasel, Clover, Burdock, Nib, Fennel]
  gate: [a wall of netting, a sharp flint]
  hazard: [a brimming ditch, a bark raft]
  door: a dozing cat
  box: an upturned flowerpot
  gift: a ripe strawberry
  record: a scratched plant label
  proof: a telltale feather
  prize: a golden acorn
  deadline: the sun goes down

farm:
  like: ["a farm, a farmer and the harvest", "sheep, goats, pigs and hens in the barnyard", "a cow or a horse in the barn and the fields", "a shepherd, a sheepdog and the flock"]
  places:
    the farmyard: Straw blows about between the puddles.
    the henhouse: It is warm, dim and full of muttering.
    the dairy: Everything is scrubbed, cold and slightly wet.
    the orchard: Windfalls lie in the grass, loud with wasps.
    the big barn: Bales go up like stairs into the dusty light.
    the duck pond: Green scum parts and closes again.
    the top field: The whole farm lies below like a quilt.
  den: {the tack room: One corner has been swept much more often than the rest.}
  inner: {the old sheepfold: Its walls are just high enough to hide behind.}
  roles: [an old farmhand, the gatekeeper, an early riser, the head of the farm, a grasping neighbour]
  names: [Hetty, Barley, Silas, Maud, Gorse, Tilly, Amos, Dot, Wilf, Parsnip]
  gate: [a five-barred gate, a latch hook]
  hazard: [a boggy ditch, a long plank]
  door: a bad-tempered gander
  box: a feed bin
  gift: a basket of apples
  record: a chalked tally
  proof: a bill of sale
  prize: a sack of seed
  deadline: milking time

village:
  like: ["a village fete, the vicar and the parish council", "neighbours in a small sleepy town", "a suburban street, its lawns and fences", "a bakery, a tea shop and a baking or vegetable show", "a country wedding or a town festival"]
  places:
    the village green: A bench goes right round the one big tree.
    the corner shop: It sells one of everything, and news for nothing.
    the tea room: Every table has a view of every other.
    the churchyard: The stones lean together like gossips.
    the back lane: It runs behind everybody's fences, and sees their washing.
    the village hall: Stacked chairs wait under last year's bunting.
    the footbridge: The stream goes under it without hurrying.
  den: {the big house: Its gravel is raked twice a day.}
  inner: {the old lock-up: "Ivy has covered the door, but the hinges have been oiled."}
  roles: [the postie, the verger, a curtain-twitcher, the chair of the council, a pillar of the community]
  names: [Mrs. Pym, Arthur Gedge, Miss Anand, Colin, Beryl Thwaite, Mr. Okoye, Winnie, Gerald, Dilys, Norman]
  gate: [a padlocked gate, a labelled key]
  hazard: [a high garden wall, a stepladder]
  door: a yapping terrier
  box: a locked bureau
  gift: a pot of damson jam
  record: the parish newsletter
  proof: a bundle of receipts
  prize: a silver cup
  deadline: the church clock strikes six

home:
  like: ["a family at home, in the house", "children, parents and grandma at bedtime or dinner", "toys and pets in the bedroom and the kitchen", "my pet cat or dog", "flatmates in an apartment, with the laundry and the sofa"]
  places:
    the living room: The sofa has a dent for each member of the household.
    the kitchen: Something is always soaking in the sink.
    the hallway: Coats hang three deep above a drift of shoes.
    the back step: It gets the sun for one hour a day.
    the stairs: The fourth one creaks, and so does the ninth.
    the bathroom: The tap drips, however hard it is turned.
    the landing: All its doors are nearly shut.
  den: {the spare room: It is supposed to be empty, and it isn't.}
  inner: {the attic: Boxes stand about under the slope of the roof.}
  roles: [a friend of the family, the tidy one, a light sleeper, the head of the household, a difficult guest]
  names: [Nana Bea, Robin, Uncle Des, Priya, Moss, Aunt Lou, Kit, Bernard, Posy, Jo]
  gate: [a stuck door, a spare key]
  hazard: [a heap of clutter, a small torch]
  door: a very creaky floorboard
  box: a locked drawer
  gift: the last biscuit
  record: a note from the fridge
  proof: a secret diary
  prize: a family keepsake
  deadline: bedtime

office:
  like: ["an office, the boss and colleagues at work", "a company's accountants, interns and meetings", "bureaucrats, forms and permits in a government department"]
  places:
    the open-plan floor: Rows of desks hum under a flat white light.
    the break room: Every mug belongs to somebody, and there are notes to say so.
    the front desk: A bowl of mints guards the visitors' book.
    the copy room: It is the only warm place in the building.
    the stairwell: People come here to say what they really think.
    the boardroom: The table is too big ever to leave.
    the post room: Parcels wait for people who left years ago.
  den: {the corner office: It has two windows and a plant that somebody else waters.}
  inner: {the basement archive: The lights come on one bay at a time.}
  roles: [a temp, the facilities manager, the receptionist, the director, an ambitious deputy]
  names: [Denise, Raj Mehta, Colm, Ms. Adeyemi, Gareth, Yuki, Pauline, Mr. Stroud, Femi, Lorna]
  gate: [a security turnstile, a staff pass]
  hazard: [a stalled goods lift, a maintenance key]
  door: a keypad door
  box: a filing cabinet
  gift: a box of doughnuts
  record: a printed memo
  proof: a folder of expenses
  prize: a signed form
  deadline: five o'clock

school:
  like: ["pupils and teachers at a school", "students, exams and homework", "a college, its professors and its library"]
  places:
    the assembly hall: It smells of floor polish and yesterday's lunch.
    the playground: Painted lines for five different games cross one another.
    the library: The quiet here is kept by force of eyebrow.
    the canteen: Trays clatter somewhere behind a shutter.
    the long corridor: Lockers run down both sides, all dented.
    the science room: The benches are scarred by years of experiments.
    the sports field: The far goal is a rumour in the mist.
  den: {the prefects' room: It has the only comfortable chair in the school.}
  inner: {the old boiler room: Pipes knock and tick in the warm dark.}
  roles: [a classmate, the caretaker, the librarian, the head teacher, the star pupil]
  names: [Amara, Mr. Tibbs, Miss Lindqvist, Dr. Rao, Felix, Noor, Jonah, Mrs. Achebe, Tamsin, Ollie]
  gate: [a hall monitor's desk, a hall pass]
  hazard: [a high fence, a gym rope]
  door: an alarmed fire door
  box: a padlocked locker
  gift: a bag of toffees
  record: the notice sheet
  proof: a confiscated notebook
  prize: the school trophy
  deadline: the last bell

city:
  like: ["a detective and gangsters in the big city", "a bank, a casino or a jewel robbery downtown", "spies, police and reporters on the city streets"]
  places:
    the corner diner: The coffee has been on since yesterday.
    the station steps: Everybody here is late for something.
    the pawnshop: Other people's bad luck fills the window.
    the back alley: Fire escapes cut the sky into strips.
    the warehouse: One bulb lights a very large floor.
    the underpass: Traffic thuds overhead like a pulse.
    the rooftop: The city glitters to the horizon, and looks honest.
  den: {the penthouse: The carpet swallows every footstep.}
  inner: {the strongroom: "It is steel on all six sides, and very cold."}
  roles: [a cab driver, a night porter, a news seller, a police inspector, a well-connected fixer]
  names: [Dot Kowalski, Sam Adair, Lena Marsh, Ortiz, Victor Strand, Mickey Doyle, Ruth Abara, Lacey, Chen, Vera]
  gate: [a steel shutter, a pass key]
  hazard: [a gap between roofs, a folding ladder]
  door: an alarmed door
  box: a wall safe
  gift: a pair of ringside tickets
  record: a marked newspaper
  proof: a packet of photographs
  prize: a locked briefcase
  deadline: dawn
  guard: [a bodyguard, pistol 3@25m]

museum:
  like: ["a museum at night, its exhibits and curator", "a painting in an art gallery"]
  places:
    the entrance hall: Every whisper goes up into the dome and stays there.
    the gift shop: The treasures are all here, very small.
    the long gallery: Painted eyes follow you from frame to frame.
    the cloakroom: One umbrella has been waiting for years.
    the sculpture court: White figures stand about as if interrupted.
    the workshop: Half-mended things lie under cloths.
    the loading bay: Crates stand ready, stencilled THIS WAY UP.
  den: {the curator's office: Catalogues have taken every seat but one.}
  inner: {the sealed wing: Dust sheets make ghosts of the cases.}
  roles: [a tour guide, the night attendant, a restorer, the director, the curator]
  names: [Imogen, Mr. Baptiste, Saskia, Dr. Oyelaran, Lucien, Maeve, Anton, Mrs. Greaves, Hiro, Petra]
  gate: [a lowered grille, a master key]
  hazard: [a high skylight, a rope ladder]
  door: a web of alarm beams
  box: a glass-fronted cabinet
  gift: a rare postcard
  record: a floor plan
  proof: a forged certificate
  prize: the prize exhibit
  deadline: opening time
  guard: [a security guard, baton 2]

manor:
  like: ["a haunted mansion and its ghost", "a murder at a country house, with a butler and a will", "a vampire or a curse in a gloomy old estate", "lords and ladies at a ball in a stately home"]
  places:
    the great hall: Portraits climb the stairs, each more displeased than the last.
    the drawing room: The fire is lit, and makes no difference.
    the servants' passage: A row of bells hangs ready, each on its spring.
    the conservatory: Ferns press against the streaming glass.
    the library: The books go up beyond the reach of the lamp.
    the overgrown garden: The hedges have forgotten what shapes they were.
    the east wing: The furniture stands under sheets.
  den: {the study: The blotter is fresh, though the ink is low.}
  inner: {the family vault: Cold comes up through the soles of your feet.}
  roles: [a housemaid, the butler, the gardener, the family solicitor, a cousin with expectations]
  names: [Edith, Grimsby, Tobias Fell, Mr. Harkness, Lavinia, Mrs. Crake, Ambrose, Miss Vane, Jasper, Cecily]
  gate: [a locked oak door, an iron key]
  hazard: [a pitch-dark stair, a candlestick]
  door: a rusted grating
  box: a writing desk
  gift: a mourning locket
  record: the visitors' book
  proof: a bundle of letters
  prize: a family heirloom
  deadline: midnight
  guard: [the gamekeeper, cudgel 2]

realm:
  like: ["knights, a king and a princess in a castle", "the king and queen and their royal court", "a dragon, a wizard and magic in a fantasy kingdom", "goblins, elves, trolls and a witch", "medieval peasants, monks and a baron"]
  places:
    the market square: Carts stand wheel to wheel round a stone well.
    the inn: Smoke hangs under the beams, and the talk stops at the door.
    the smithy: Sparks skip across the earthen floor.
    the wayside shrine: Ribbons and crusts have been left for luck.
    the old forest: The trees stand close, and seem to have just stopped talking.
    the ruined bridge: Two arches are left of five.
    the castle yard: Banners crack above the wet cobbles.
  den: {the high tower: The stair winds up to one round room.}
  inner: {the hall under the hill: Roots hold up a roof that glitters.}
  roles: [a pedlar, the gate warden, a herb gatherer, the reeve, a scheming steward]
  names: [Tansy, Wick, Ysolt, Aldous, Malverne, Rowan, Hob, Gisla, Perrin, Maud]
  gate: [a lowered portcullis, a warden's token]
  hazard: [a deep ravine, a grappling hook]
  door: a rune-carved door
  box: an iron-bound coffer
  gift: a honey cake
  record: a tattered map
  proof: a sealed scroll
  prize: an ancient talisman
  deadline: the moon rises
  guard: [a sellsword, sword 3]

ancient:
  like: ["ancient Rome and the Romans, senators and gladiators", "a pharaoh, scribes and temples in ancient Egypt", "gods, oracles and heroes of ancient Greece"]
  places:
    the marketplace: Awnings throw stripes of shade over figs and oil jars.
    the public well: The rope has worn grooves in the stone.
    the potters' street: Wet clay dries in rows along every wall.
    the river landing: Grain comes ashore one basket at a time.
    the temple steps: They are too hot for bare feet by noon.
    the granary: Dust turns gold in the light from one high slot.
    the palace court: A square pool holds a square of sky.
  den: {the tax collector's house: Its storerooms are larger than its rooms.}
  inner: {the inner sanctum: One flame stands perfectly still.}
  roles: [a water carrier, a doorkeeper, a scribe, the magistrate, a tax collector]
  names: [Nefer, Timon, Livia, Kasa, Decimus, Iset, Philo, Tullia, Hanno, Chloe]
  gate: [a bronze gate, a clay seal]
  hazard: [a dark water channel, an oil lamp]
  door: a stone slab
  box: a cedar chest
  gift: a jar of honey
  record: a wax tablet
  proof: a sealed papyrus
  prize: a golden figurine
  deadline: sunset
  guard: [a palace guard, spear 3]

space:
  like: ["a spaceship or a space station in orbit", "astronauts and aliens on a distant planet", "a colony on Mars or the moon", "a starship or a generation ship, its crew asleep", "robots, androids and a rogue computer in the future"]
  places:
    the commons: Tables are bolted down under a painted sky.
    the docking ring: Frost furs the seals of every port.
    the hydroponics bay: Lettuces turn slowly under violet lamps.
    the repair shop: Parts of six machines are becoming a seventh.
    the service tunnels: Cables run along both walls, warm to the touch.
    the observation dome: The stars don't twinkle here.
    the cargo bay: Containers stand in streets.
  den: {the control room: Every screen shows somewhere else.}
  inner: {the core: A hum comes up through the floor and into your teeth.}
  roles: [a technician, the quartermaster, a maintenance robot, the commander, a company agent]
  names: [Renn, Abara, Tock, Yashin, Kade, Imre, Solveig, Juno, Osei, Lio]
  gate: [a sealed bulkhead, an access card]
  hazard: [an airless corridor, a pressure suit]
  door: a scanner lock
  box: a coded locker
  gift: a real orange
  record: a maintenance log
  proof: a memory chip
  prize: a power cell
  deadline: the last shift ends
  guard: [a security officer, stunner 2@10m]

frontier:
  like: ["cowboys, outlaws and a sheriff in the wild west", "a gold rush town, a ranch and a stagecoach"]
  places:
    the main street: It is wide enough to turn a wagon, and mostly dust.
    the saloon: The piano is missing the same notes as ever.
    the livery stable: Horses shift and blow in the shade.
    the general store: Flour, nails and rope share one smell.
    the dry creek: Its bed has cracked into plates.
    the canyon: Red walls hand every sound back.
    the mesa: You can see two days' ride from here.
  den: {the ranch house: It has the only glass windows for fifty miles.}
  inner: {the old mine: The props groan now and then.}
  roles: [a stable hand, the storekeeper, a prospector, the circuit judge, a cattle baron]
  names: [Clem, Adelita, Josiah Pike, Ma Tolliver, Rusk, Eli, Widow Hart, Santos, Birdie, Cole]
  gate: [a chained stock gate, a padlock key]
  hazard: [a sheer bluff, a lariat]
  door: a rockfall
  box: a strongbox
  gift: a tin of peaches
  record: a survey map
  proof: a forged deed
  prize: a sack of gold dust
  deadline: sundown
  guard: [a hired gun, revolver 3@25m]

wilds:
  like: ["an expedition through the jungle", "lost in the forest and the mountains", "campers, hikers and bears in the woods", "explorers, a river and ancient ruins in the wilderness"]
  places:
    the camp: Smoke goes straight up from a ring of stones.
    the ford: The river spreads out, loud and knee deep.
    the clearing: The light comes down here like a solid thing.
    the trailhead: Three paths set out, and one looks used.
    the deep woods: Moss has rounded off every edge.
    the waterfall: Spray drifts across, and everything drips.
    the ridge: Treetops roll away on both sides.
  den: {the trapper's hut: Its one window has been covered from inside.}
  inner: {the hidden valley: The air is still here, and the birds are tame.}
  roles: [a guide, the bridge keeper, a forager, the ranger, a fortune hunter]
  names: [Ines, Tarn, Koa, Marguerite, Dace, Sunil, Willa, Joaquin, Bo, Ferris]
  gate: [a raised rope bridge, a winch handle]
  hazard: [a sheer rock face, a climbing rope]
  door: a thorn thicket
  box: a padlocked trunk
  gift: a pouch of dried fruit
  record: a hand-drawn map
  proof: a field journal
  prize: a pack of supplies
  deadline: nightfall
  guard: [a poacher, machete 3]

snow:
  like: ["snow, ice and a blizzard in the arctic", "a polar research base in Antarctica", "penguins, reindeer and sledges at the North Pole"]
  places:
    the camp: Everything huddles with its back to the wind.
    the fishing hole: A skin of new ice forms as you watch.
    the supply dump: Humps in the snow show where things were left.
    the sheltered hollow: The wind passes overhead, and you can hear again.
    the ice field: It is white to the edge of the sky.
    the frozen falls: They hang in mid-leap, blue inside.
    the high drift: Snow smokes off its crest.
  den: {the lone hut: Its doorway has been dug out lately.}
  inner: {the ice cave: The light comes through the walls.}
  roles: [an old hand on the ice, the keeper of the stores, a weather watcher, the leader of the camp, a jealous rival]
  names: [Siku, Ingrid, Nansen, Aput, Halvard, Tove, Mikko, Freya, Oskar, Yuka]
  gate: [a wall of packed snow, a snow shovel]
  hazard: [a crevasse, a long ladder]
  door: a sheet of thin ice
  box: a frozen crate
  gift: a tin of sardines
  record: a weather log
  proof: a hidden notebook
  prize: a bundle of provisions
  deadline: the storm closes in

desert:
  like: ["a caravan of camels crossing the desert", "an oasis, a bazaar and a sultan among the sand dunes"]
  places:
    the oasis: Palms lean over a pool the colour of tea.
    the bazaar: Shade and spice are both sold by the handful.
    the camel lines: The animals chew, and look down on everybody.
    the old well: A dropped pebble takes a long time.
    the dunes: Your tracks fill in behind you.
    the salt flat: The horizon trembles and comes loose.
    the rock pass: It is cool here for an hour either side of dawn.
  den: {the merchant's tent: Carpets lie three deep.}
  inner: {the buried ruin: Sand runs from the lintel in a thread.}
  roles: [a camel driver, the keeper of the well, a storyteller, the caravan's leader, a rich merchant]
  names: [Samira, Idris, Tahar, Lalla, Basim, Zohra, Yusuf, Dihya, Farid, Amel]
  gate: [a toll barrier, a safe-conduct]
  hazard: [a waterless stretch, a full waterskin]
  door: a drift of sand
  box: a brass-bound chest
  gift: a box of dates
  record: a star chart
  proof: a false account book
  prize: a sealed jar
  deadline: the sandstorm comes
  guard: [a raider, scimitar 3]

stage:
  like: ["a theatre, actors and the opening night of a play", "a circus, its clowns and acrobats", "a band, an orchestra or a singer before the concert", "the opera or the ballet"]
  places:
    the stage: It is smaller than it looks from the seats.
    the dressing room: Bulbs ring a mirror stuck with cards.
    the box office: A fan of unsold tickets lies under the glass.
    the wings: Ropes go up into the dark, each with its label.
    the costume store: Kings and beggars hang side by side.
    the back row: Every word carries, even the whispers.
    the lighting gantry: It sways a little with each step.
  den: {the star's room: Flowers fill it, all with cards in the same handwriting.}
  inner: {the trap room: Light falls in lines between the boards overhead.}
  roles: [an understudy, the stage manager, the prompter, the producer, the leading light]
  names: [Fenella, Gus, Mimi, Mr. Zabel, Orlando, Coco, Ivor, Dame Ruth, Paz, Lottie]
  gate: [a locked pass door, a backstage pass]
  hazard: [a narrow catwalk, a safety line]
  door: a stack of scenery
  box: a costume trunk
  gift: a bunch of roses
  record: the prompt book
  proof: a secret contract
  prize: the only full score
  deadline: the curtain rises

train:
  like: ["passengers aboard a night train", "a railway carriage, its conductor and the express"]
  places:
    the dining car: The glasses chime at every joint in the rails.
    the corridor: It is just too narrow for two.
    the sleeping car: Curtains sway across the berths.
    the galley: Dinner for sixty is cooked in a cupboard.
    the observation car: The track pours away behind.
    the luggage van: Trunks are stacked by destination.
    the footplate: It is all heat, noise and dials.
  den: {the private compartment: Its blinds have been down since the first stop.}
  inner: {the mail van: Sacks hang in rows, and swing together.}
  roles: [a steward, the ticket inspector, a sleepless passenger, the chief conductor, a first-class passenger]
  names: [Anatole, Mrs. Varga, Emil, Miss Sato, Count Orsini, Hedda, Bashir, Colette, Mr. Finch, Ilona]
  gate: [a locked connecting door, a carriage key]
  hazard: [a crawl along the roof, a leather strap]
  door: a wall of trunks
  box: a locked valise
  gift: a box of chocolates
  record: the passenger list
  proof: a crumpled telegram
  prize: a sealed parcel
  deadline: the last stop
  guard: [a burly valet, cane 2]

shops:
  like: ["a department store or a shopping mall", "a supermarket, its aisles and its customers"]
  places:
    the main concourse: Music plays to nobody in particular.
    the food hall: Everything is stacked in pyramids.
    the toy department: Rows of glass eyes follow you down the aisle.
    the escalators: They pass one another without a word.
    the furniture floor: Twenty living rooms stand side by side, and nobody lives in any.
    the stockroom: Cardboard goes up to the ceiling.
    the loading dock: A cold draught comes under the shutter.
  den: {the manager's office: One wall is all screens.}
  inner: {the basement store: Spare mannequins stand about in the dark.}
  roles: [a shelf stacker, the key holder, a cleaner, the store manager, the floor supervisor]
  names: [Trish, Mr. Dhillon, Marco, Mrs. Lamb, Keith, Shanice, Owen, Mei, Barry, Anneka]
  gate: [a lowered shutter, a shutter key]
  hazard: [a toppled rack, a stepladder]
  door: an alarmed staff door
  box: a cash drawer
  gift: a gift voucher
  record: a staff rota
  proof: a doctored stock list
  prize: a trolley of supplies
  deadline: opening time

hotel:
  like: ["a restaurant, its chef and its waiters", "guests and staff at a hotel", "a cafe and a food critic"]
  places:
    the dining room: Every napkin has been folded into a bird.
    the kitchen: Pans clash, and somebody is always shouting for something.
    the lobby: The bell on the desk is worn bright.
    the terrace: The umbrellas are furled like sleeping bats.
    the cold store: Your breath hangs among the hams.
    the linen room: It smells of steam and starch.
    the back stairs: The carpet stops where the guests do.
  den: {the best suite: The fruit bowl is changed twice a day.}
  inner: {the cellar: Racks run back into the cool dark.}
  roles: [a dishwasher, the head waiter, a regular, the proprietor, a rival chef]
  names: [Paolo, Madame Roux, Dev, Mr. Winslow, Greta, Achille, Bisi, Mrs. Tan, Rufus, Odette]
  gate: [a locked service door, a pass key]
  hazard: [a dumbwaiter shaft, a knotted tablecloth]
  door: a stack of crates
  box: a locked hamper
  gift: a slice of lemon tart
  record: the bookings diary
  proof: a sheaf of unpaid bills
  prize: a book of recipes
  deadline: the first guests sit down

prison:
  like: ["a prison, its cells, wardens and convicts", "prisoners in a jail or a dungeon"]
  places:
    the cell block: Every sound comes back three times.
    the exercise yard: The sky is a small square, a long way up.
    the mess hall: The benches are bolted down.
    the laundry: Steam hides the far wall.
    the infirmary: It has the only pillows in the place.
    the workshop: Each tool has its outline painted on the wall.
    the wall walk: From here you can see what you are missing.
  den: {the governor's office: There is a carpet, and a window with no bars.}
  inner: {the deep cell: The days have been counted off in scratches.}
  roles: [an old inmate, a turnkey, a trusty, a visiting inspector, the governor]
  names: [Lefty, Marchetti, Old Ned, Ms. Okonkwo, Sloane, Dutch, Pilar, Grice, Yusuf, Wren]
  gate: [a barred gate, a ring of keys]
  hazard: [a sheer wall, a rope of sheets]
  door: an iron door
  box: a strongbox
  gift: a bar of real soap
  record: the duty roster
  proof: a list of bribes
  prize: a set of plain clothes
  deadline: the morning count
  guard: [a warder, truncheon 2]

sports:
  like: ["a football team, its coach and the stadium", "athletes at a sports club before the match", "a golf, tennis, bowls or skating club and its trophy"]
  places:
    the clubhouse: The trophy shelf has room to spare.
    the changing room: It smells of liniment and wet socks.
    the practice ground: The grass is worn to earth in all the usual spots.
    the car park: The good spaces have names on them.
    the grandstand: The empty seats tip up in rows.
    the gym: Somebody has left every weight in the wrong place.
    the players' tunnel: It is dark, with a bright square at the end.
  den: {the directors' box: It is the only part with heating.}
  inner: {the equipment store: Nets and flags are heaped to the roof.}
  roles: [a loyal supporter, the groundskeeper, a retired coach, the referee, the reigning champion]
  names: [Big Sue, Kofi, Mr. Brannigan, Ines, Dario, Stan, Aiko, Mrs. Pruitt, Lars, Jude]
  gate: [a locked turnstile, a member's pass]
  hazard: [a high fence, a vaulting pole]
  door: a rolled-down shutter
  box: a padlocked locker
  gift: a signed photograph
  record: the fixture list
  proof: a betting slip
  prize: the club trophy
  deadline: the whistle blows

old-town:
  like: ["Victorian London, its chimney sweeps and pickpockets", "Paris in the revolution, or Venice in the Renaissance", "an apprentice and a guild in an old city, centuries ago"]
  places:
    the market cross: Hawkers cry their wares over one another.
    the tavern: The ceiling is brown with a century of smoke.
    the printer's shop: Wet sheets hang overhead like washing.
    the narrow lane: The upper floors lean in until they nearly touch.
    the river stairs: The lowest steps are green and slippery.
    the rooftops: Chimneys stand in rows, all smoking.
    the coach yard: Straw and mud are trodden into the cobbles.
  den: {the counting house: Ledgers are chained to the high desks.}
  inner: {the old crypt: The noise of the streets comes faintly from above.}
  roles: [a flower seller, a watchman, a lamplighter, the magistrate, a moneylender]
  names: [Nell, Josias Tuck, Marguerite, Mr. Garrick, Silas Crewe, Bettina, Ned, Widow Marsh, Luca, Hester]
  gate: [a barred gatehouse, a stamped permit]
  hazard: [a stretch of tidal mud, a pair of planks]
  door: a nail-studded door
  box: an iron deed box
  gift: a hot pie
  record: a printed handbill
  proof: a letter in cipher
  prize: a purse of gold
  deadline: the curfew bell
  guard: [a hired ruffian, cudgel 2]

church:
  like: ["a cathedral, its choir, bells and organ", "monks or nuns in a monastery, an abbey or a convent", "a temple or a shrine, and its priests"]
  places:
    the great doorway: The step has been hollowed by centuries of feet.
    the long hall: Every cough comes back three times.
    the cloister: Four covered walks look in on a square of grass.
    the refectory: One table runs the whole length, scrubbed pale.
    the robing room: Vestments hang in a row, like patient people.
    the gallery: From here the floor below is a pattern of small bowed heads.
    the bell loft: Ropes come up through the boards, and everything hums.
  den: {the treasury: It has three locks and a very comfortable chair.}
  inner: {the undercroft: Squat pillars march off into the cold.}
  roles: [a lamp trimmer, the doorkeeper, a novice, the head of the house, the keeper of the funds]
  names: [Anselm, Benedicta, Tenzin, Oda, Jerome, Pema, Columba, Mattias, Ilario, Hilde]
  gate: [an iron grille, a long black key]
  hazard: [a broken stair, a spare bell rope]
  door: a barred inner door
  box: a locked offering chest
  gift: a beeswax candle
  record: the book of days
  proof: a second set of accounts
  prize: a bundle of tapers
  deadline: the evening bell rings

hospital:
  like: ["a hospital, its doctors, nurses and patients", "old people and their carers in a care home or a retirement home", "a clinic or a vet's surgery"]
  places:
    the front desk: A bell, a visitors' book and a plant that somebody waters too much.
    the day room: The chairs all face a television that nobody is watching.
    the long ward: Curtains on rails make a street of small rooms.
    the kitchen: Forty identical puddings wait under film.
    the laundry: Warm sheets turn over and over behind round glass.
    the dispensary: Everything is counted, and then counted again.
    the roof garden: Two benches and a tub of lavender stand in the wind.
  den: {the manager's office: The carpet begins exactly at the door.}
  inner: {the closed wing: "Bare bedsteads stand in rows, under a clock that has stopped."}
  roles: [a porter, the night nurse, a long-stay resident, the matron, the manager]
  names: [Precious, Mr. Abara, Dot, Dr. Lindqvist, Ravi, Maureen, Kwame, Ines, Stan, Mei]
  gate: [a keypad door, a staff badge]
  hazard: [a lift stuck between floors, an engineer's key]
  door: a jam of trolleys
  box: a locked cabinet
  gift: a bunch of grapes
  record: the duty rota
  proof: a confidential memo
  prize: a box of supplies
  deadline: the morning round begins

old-east:
  like: ["samurai, a shogun and ninja in old Japan", "court ladies and poets in the Heian capital", "an emperor, mandarins and scholars in imperial China", "a tea house, a pagoda and a paper lantern"]
  places:
    the outer courtyard: The gravel has been raked since anybody last dared cross it.
    the tea house: A kettle murmurs behind a door that one must stoop to enter.
    the covered walk: Each board is tuned to sing under a footstep.
    the lotus pond: Old carp rise to see who has come.
    the scribes' hall: Ink is being ground somewhere behind a screen.
    the bamboo grove: The canes knock together high overhead.
    the moon pavilion: It is open on every side, and overheard from all of them.
  den: {the minister's rooms: "There is one scroll, one vase, and a great many locked drawers."}
  inner: {the hillside shrine: Moss has softened the faces of its two stone guardians.}
  roles: [a lantern bearer, the gate captain, an attendant, the old chamberlain, an ambitious minister]
  names: [Akiko, Master Shen, Tadamori, Lian, Koremitsu, Ukon, Old Bao, Noriko, Jin, Sumire]
  gate: [a lacquered gate, a wooden tally]
  hazard: [a high plastered wall, a bamboo ladder]
  door: a row of bolted screens
  box: a puzzle box
  gift: a painted fan
  record: a court diary
  proof: a letter in a borrowed hand
  prize: a silk-wrapped parcel
  deadline: the dawn drum sounds
  guard: [a hired swordsman, sword 3]

zoo:
  like: ["a zoo, its keepers and enclosures", "lions, elephants and monkeys in a safari park", "an aquarium or an animal shelter"]
  places:
    the turnstiles: A painted map says that you are here, under a thumb-worn spot.
    the penguin pool: It smells of fish, and the concrete ice needs repainting.
    the monkey house: Every visitor is inspected, and found wanting.
    the picnic lawn: A peacock goes from table to table like a waiter.
    the feed store: Buckets stand in rows, each with a name on it.
    the reptile house: It is hot and dark, and nothing seems to move.
    the elephant yard: The mud has footprints like dustbin lids.
  den: {the director's office: The only animals in it are on the calendar.}
  inner: {the old bear pit: Brambles have had it to themselves for years.}
  roles: [an ice cream seller, the gatekeeper, a trainee keeper, the head keeper, the director]
  names: [Bernie, Zola, Mr. Finch, Kofi, Marguerite, Dev, Tilly, Ossian, Ruth, Paco]
  gate: [a keepers' gate, a ring of keys]
  hazard: [a dry moat, a long plank]
  door: a double fence
  box: a locked medicine chest
  gift: a bag of peanuts
  record: the feeding chart
  proof: a transfer order
  prize: a bucket of feed
  deadline: the gates open

works:
  like: ["a factory, its machines, workers and foreman", "a mill, a foundry or a brewery", "a warehouse or a building site", "a workshop of toymakers or clockmakers"]
  places:
    the works yard: Crates wait in stacks, chalked with places that nobody here has seen.
    the shop floor: Belts slap overhead, and everybody has learned to read lips.
    the canteen: The tea is strong enough to clean parts in.
    the loading bay: The wind comes in whenever anything goes out.
    the tool store: Each tool hangs on its own painted shadow.
    the boiler house: The needles all lean a little further than they should.
    the gantry: It is a long way down through the gaps in the walkway.
  den: {the top office: Its one window looks inward.}
  inner: {the old cellar: The first machine of all stands here under a sheet.}
  roles: [an apprentice, the storekeeper, a sweeper, the foreman, the owner's nephew]
  names: [Ida, Big Tomasz, Mrs. Okonkwo, Len, Pilar, Arkwright, Sunil, Greta, Moss, Nkechi]
  gate: [a steel shutter, a crank handle]
  hazard: [a running conveyor, a brake lever]
  door: a wall of crates
  box: a strongbox
  gift: a flask of tea
  record: the shift book
  proof: a doctored order
  prize: a box of spare parts
  deadline: the whistle blows
  guard: [a night watchman, wrench 2]

highway:
  like: ["a stagecoach or a mail coach on the turnpike, and a highwayman", "a rider, a carter or a pilgrim on the long road between towns", "a coaching inn and a toll gate"]
  places:
    the coaching yard: Fresh horses stamp on the cobbles, and somebody is always shouting.
    the toll house: A board lists a price for everything that has legs or wheels.
    the wayside inn: Wet coats steam in a row before the fire.
    the ford: The ruts go into the water, and fewer seem to come out.
    the open heath: There is one tree, and no one likes to look at it.
    the long hill: Passengers are asked to get out and walk.
    the crossroads: The signpost has been turned at least once.
  den: {the lonely farm: It keeps more horses than it has fields for.}
  inner: {the last milestone: The figure on it has worn away to nothing.}
  roles: [an ostler, the toll keeper, a drover, the magistrate, a gentleman of the road]
  names: [Jem, Mistress Hale, Barnaby, Nan Tolley, Captain Rourke, Silas, Peg, Dunmore, Kit, Isobel]
  gate: [a turnpike gate, a toll ticket]
  hazard: [a washed-out bridge, a stout rope]
  door: a fallen elm
  box: an iron-bound trunk
  gift: a hot pie
  record: the waybill
  proof: an unsigned note
  prize: a leather satchel
  deadline: the sun comes up
  guard: [a masked footpad, cudgel 2]

street:
  like: ["a laundromat, a corner shop or a barber's, and its landlord", "tenants and neighbours in a block of flats", "moving house, with a van and the furniture, in a city street"]
  places:
    the front steps: Everybody in the street sits here sooner or later.
    the corner shop: It sells one of everything, and knows who bought it.
    the stairwell: Each landing smells of a different dinner.
    the back yard: Washing lines cross overhead, five floors deep.
    the cafe: The same four people have the same table.
    the basement: Every tenant has a wire cage of things that might come in useful.
    the flat roof: Aerials, pigeons, and a view of the whole argument.
  den: {the letting office: Keys hang on a board like a catch of small fish.}
  inner: {the top flat: The sun gets here first and stays longest.}
  roles: [a neighbour, the caretaker, a delivery rider, the oldest tenant, the letting agent]
  names: [Mrs. Duarte, Yusuf, Bea, Mr. Kowalczyk, Amara, Nico, Old Sal, Thandi, Rui, Jo]
  gate: [an entry-phone door, a spare fob]
  hazard: [a broken fire escape, a borrowed ladder]
  door: a wardrobe stuck on the landing
  box: a locked mailbox
  gift: a box of pastries
  record: the residents' newsletter
  proof: a solicitor's letter
  prize: a cardboard box
  deadline: the shutters come down
