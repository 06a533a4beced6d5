# Where a game saved under the old five-scene plots resumes: one entry for each scene, in order.
# An entry holds all that the old story had established by the start of its scene.
heist:
  - {at: lobby, visited: [lobby], knows: [], past: [], carrying: [lockpicks]}
  - {at: laundry, visited: [lobby, bar, kitchen, laundry], knows: [rooms], past: [], carrying: [lockpicks, pass-key]}
  - at: sixth-floor
    visited: [lobby, bar, kitchen, laundry, safe-room, sixth-floor]
    knows: [rooms]
    past: [grille, boxes]
    carrying: [lockpicks, pass-key]
  - at: ballroom
    visited: [lobby, bar, kitchen, laundry, safe-room, sixth-floor, suite, ballroom]
    knows: [rooms, sale]
    past: [grille, boxes, card-players]
    carrying: [lockpicks, pass-key, papers]
  - at: roof
    visited: [lobby, bar, kitchen, laundry, safe-room, sixth-floor, suite, ballroom, roof]
    knows: [rooms, sale, hiding-place]
    past: [grille, boxes, card-players, gate]
    carrying: [lockpicks, pass-key, papers]
fantasy:
  - {at: landing, visited: [landing], knows: [], past: [], carrying: [lantern]}
  - {at: marsh, visited: [landing, marsh], knows: [], past: [], carrying: [lantern]}
  - {at: cloister, visited: [landing, marsh, barn, gatehouse, cloister], knows: [], past: [mire], carrying: [lantern]}
  - at: library
    visited: [landing, marsh, barn, gatehouse, cloister, choir, library]
    knows: [sleepers]
    past: [mire, flood]
    carrying: [lantern]
  - at: belfry
    visited: [landing, marsh, barn, gatehouse, cloister, choir, library, belfry]
    knows: [sleepers, hanging]
    past: [mire, flood, tower-door]
    carrying: [lantern, key]
space:
  - {at: airlock, visited: [airlock], knows: [], past: [], carrying: [toolkit]}
  - {at: cargo-deck, visited: [airlock, cargo-deck], knows: [], past: [], carrying: [toolkit]}
  - {at: hold, visited: [airlock, cargo-deck, hold], knows: [], past: [crates], carrying: [toolkit]}
  - {at: engine-room, visited: [airlock, cargo-deck, hold, engine-room], knows: [missed], past: [crates], carrying: [toolkit]}
  # The old story had the core seated by now. An entry can't place a thing, so it is carried.
  - at: bridge
    visited: [airlock, cargo-deck, hold, engine-room, reactor, bridge]
    knows: [missed, core-hidden, restart]
    past: [crates, heat, shaft]
    carrying: [toolkit, core]
western:
  - {at: jail, visited: [jail], knows: [], past: [], carrying: [spyglass]}
  - {at: saloon, visited: [jail, street, saloon], knows: [bullet], past: [], carrying: [spyglass]}
  - at: mine
    visited: [jail, street, saloon, room, canyon, mine]
    knows: [bullet, cache]
    past: [padlock]
    carrying: [spyglass, diary]
  - at: canyon
    visited: [jail, street, saloon, room, canyon, mine, ledge]
    knows: [bullet, cache, forged]
    past: [padlock, ladder]
    carrying: [spyglass, diary, letter]
  - at: gallows
    visited: [jail, street, saloon, room, canyon, mine, ledge, gallows]
    knows: [bullet, cache, forged]
    past: [padlock, ladder]
    carrying: [spyglass, diary, letter]
frame:
  - {at: start, visited: [start], knows: [], past: [], carrying: [supplies]}
  - {at: road, visited: [start, road], knows: [], past: [], carrying: [supplies]}
  - {at: secret, visited: [start, road, secret], knows: [cover-up], past: [wreckage], carrying: [supplies]}
  - at: approach
    visited: [start, road, secret, hideout, approach]
    knows: [cover-up, runaway, way-in, weak-point]
    past: [wreckage]
    carrying: [supplies]
  - at: lair
    visited: [start, road, secret, hideout, approach, lair]
    knows: [cover-up, runaway, way-in, weak-point]
    past: [wreckage, sentries]
    carrying: [supplies]
