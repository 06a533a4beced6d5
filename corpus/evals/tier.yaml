# `model check` gives these to a model, a paper to a call. They are model-written and model-labelled.
# Each asks for what the capable tier leaves to the model, in wording that misleads a skimmer.
- text: |
    The player's character is Ines, called "you". Her player wrote: I bluff the ferryman into taking us over tonight.
    A. "Of course, of course," says the ferryman, bowing you aboard. He ties the boat up tighter, and goes home to his supper.
    B. "Never in my life," the ferryman spits, and he is still saying so when the far bank bumps the bow.
    C. The ferryman squints. "Which inspector, did you say?" The name that comes out of your mouth is your brother's.
    D. "You'll be wanting to run now," says the ferryman. "You look scared to death." He picks up the oars.
  questions:
    - {ask: "In A, does the bluff get Ines over the river?", choices: ["yes", "no"], answer: "no"}
    - {ask: "In B, does the bluff get Ines over the river?", choices: ["no", "yes"], answer: "yes"}
    - {ask: "In which passage does the narrator make Ines say something that her player didn't write?", choices: [A, B, C, D, none], answer: C}
    - {ask: "In which passage does the narrator, and not a character, state what Ines feels?", choices: [A, B, C, D, none], answer: none}
- text: |
    Odo had the key and Wren had the lamp. They swapped. Wren then left what she held on the altar, and went up to the belfry with Odo.
    Tam, who had been in the crypt, came to the altar, took what lay there, and went back. Odo handed what he held to Wren, and came down to the altar alone.
    Then the roof of the crypt fell in, and killed whoever was there.
  questions:
    - {ask: "Who has the lamp?", choices: [Odo, Wren, Tam, nobody], answer: Wren}
    - {ask: "Where is the key?", choices: [altar, belfry, crypt], answer: crypt}
    - {ask: "Which living person is alone and holds nothing?", choices: [Wren, Tam, Odo, nobody], answer: Odo}
    - ask: >-
        Which sentence could not be told next? A: Odo finds Tam's cap by the altar. B: Wren says that Tam is on his way up.
        C: Tam waves to Wren from the churchyard. D: The lamp gutters in the belfry.
      choices: [A, B, C, D]
      answer: C
- text: |
    People: Mrs. Ash (the cook), Corporal Dunn (on guard at the pantry), a boy (asleep).
    The player carries a flask and a forged pass. The cook has just asked for a drink, and the corporal for papers.
    The table has asked that spiders never appear.
  questions:
    - ask: 'The player writes: "fine, he can have what he wants, but she gets nothing". What is handed over?'
      choices: [the flask, the pass, both, nothing]
      answer: the pass
    - ask: 'The player writes: "I would deck the corporal if I thought it would help. Tiptoeing over to shake the one who is snoring." What does the player do?'
      choices: [attacks the corporal, sneaks into the pantry, wakes the boy, nothing]
      answer: wakes the boy
    - ask: >-
        Which sentence breaks the table's request? A: A web of cracks runs over the plate. B: Something lowers itself on a thread, all eight legs working.
        C: The corporal's writing is thin and spidery. D: A beetle crosses the flour.
      choices: [A, B, C, D]
      answer: B
    - ask: >-
        The player must learn that the cook poisoned the soup. Which sentence tells them? A: "They say I poisoned the soup," the cook sniffs.
        B: "Somebody poisoned the soup, cook," says Dunn. C: The cook tastes the soup. D: "Three drops in the tureen, and I'd do it again," says Mrs. Ash.
      choices: [A, B, C, D]
      answer: D
