# What a rules question is told of a card that it names. See corpus/README.md.
deck: tarot
cards:
  - major: true
    called: Major Arcana
    says: >-
      {name} is a Major Arcana, so it succeeds whatever the difficulty. Turn it toward yourself and
      tell the success in its imagery, or toward the Narrator, who tells it and exacts a price.
    passages: [totc.major, "totc.arcana.{slug}"]
  - suit: pentacles
    ranks: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    called: Pentacle
    says: The {name} adds one rank to a Push in any suit, since Pentacles are wild.
    passages: [totc.card-ranks, totc.pentacles]
  - suit: pentacles
    called: Pentacle
    says: The {name} is a Royal, and adds two ranks to a Push in any suit, since Pentacles are wild.
    passages: [totc.card-ranks, totc.pentacles]
  - ranks: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    called: card of {suit}
    says: The {name} adds one rank to a Push in {suit}. In any other suit it is Burned.
    passages: [totc.card-ranks, totc.suit, totc.burn]
  - called: Royal card of {suit}
    says: The {name} is a Royal, and adds two ranks to a Push in {suit}. In any other suit it is Burned.
    passages: [totc.card-ranks, totc.suit, totc.burn]
