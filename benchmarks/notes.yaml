# What each page in pages/ holds. Model-labelled, like the pages themselves.
# `people` says where each stands, `secrets` has a phrase from each, and `exits` are those stated.
# A page with `pdf` is printed to a PDF in narrow lines, and read from that.
tuning:
  mill.md:
    places: [Green, Mill, Chapel, Wheel Pit, Plough]
    people: {Marta: Mill, Odo: Chapel, Callow: Plough, Pip: Green}
    secrets: [trapdoor, in debt, lights in the mill, not dead, hiding him, selling the village]
    exits: [[Green, Mill], [Green, Chapel], [Mill, Wheel Pit], [Plough, Green]]
  tomb.txt:
    places: [Entrance, Hall of Shields, Gallery, Throne Room, Treasury]
    people: {Grizzle: Gallery, Tin King: Throne Room, Wat: Treasury}
    secrets: [secret passage, only a puppet, turn to leaves]
    exits: [[Entrance, Hall], [Hall, Gallery], [Hall, Throne], [Throne, Treasury]]
  station.md:
    places: [Docking Ring, Commons, Hydroponics, Control]
    people: {Okafor: Control, Lim: Hydroponics, BRAM: Docking Ring}
    secrets: [cut the antenna, are listening, three days from now]
    exits: [[Docking, Commons], [Commons, Hydroponics], [Commons, Control]]
  wedding.txt:
    places: [marquee, boathouse, kitchen, rose garden]
    people: {Philippa: marquee, Toby: boathouse, Abara: kitchen, vicar: rose garden}
    secrets: [at cards, something shiny, not ordained]
    exits: [[marquee, boathouse]]
  motel.txt:
    places: [front office, room 9, pool, diner]
    people: {Dolores: front office, Benny: room 9, Ruiz: diner}
    secrets: [took the pictures, under the diving board, mayor's sister]
    exits: [[diner, front office]]
  fair.txt:
    pdf: true
    places: [Toll Stairs, Freezeland Street, Puppet Booth]
    people: {Bellamy: Puppet Booth, Moll: Toll Stairs}
    secrets: [shrunk and strung, froze the river]
    exits: [[Toll Stairs, Freezeland], [Freezeland, Puppet Booth]]
held_back:
  lighthouse.md:
    places: [Jetty, Cottage, Tower, Seal Cave]
    people: {Ewan: Tower, Morag: Cottage, Sayle: Jetty}
    secrets: [French brandy, five pounds, smuggling ring, tied up]
    exits: [[Jetty, Cottage], [Cottage, Tower]]
  orchard.txt:
    places: [Potting Shed, Fern Walk, Lily Pond, Hothouse, Roof Lantern]
    people: {Hob: Potting Shed, Augustus: Lily Pond, Verre: Hothouse}
    secrets: [wrong bottle, to be cured]
    exits: [[Shed, Fern], [Fern, Lily], [Fern, Hothouse], [Hothouse, Roof]]
  acorns.txt:
    places: [Great Oak, market, weir, quarry, windmill]
    people: {Bristle: market, Ottoline: weir, Rusty: quarry}
    secrets: [cart tracks, is innocent, moved the acorns, false wall]
    exits: []
  train.txt:
    pdf: true
    places: [Sleeping car, Dining car, Luggage van, Footplate]
    people: {Dashkova: Dining car, Pell: Luggage van, Anton: Sleeping car}
    secrets: [once married, hot water bottle, sold it to him]
    exits: [[Sleeping, Dining], [Dining, Luggage]]
  rig.txt:
    places: [helipad, mess hall, drill floor, moon pool]
    people: {Gunnar: drill floor, Priya: mess hall, diver: moon pool}
    secrets: [something alive, drowned last week, smashed the radio]
    exits: [[moon pool, drill floor]]
  gulch.txt:
    places: [jailhouse, Saloon, cemetery, mine]
    people: {Boone: jailhouse, Crabb: Saloon, Dutch: cemetery}
    secrets: [dammed the spring, ten dollars]
    exits: [[jailhouse, Saloon]]
