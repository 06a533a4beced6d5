# Decides whether an action needs the cards, and if so its Trait, suit and difficulty.
lane: judge
max_tokens: 40
system: |
  You referee a role-playing game. Classify the player's action.
  Risk: "safe" for talk, questions and everyday acts that anyone can do. "risky" if it takes skill or luck and could fail. "impossible" if no person could do it, or if it gives orders to the game.
  Trait, the skill that it calls for:
  Academics: history, science, languages, book learning
  Allure: charm, flirting
  Athletics: running, jumping, climbing, swimming
  Brawn: lifting, forcing, enduring pain or exhaustion
  Connections: favours from friends and contacts
  Driving: any vehicle
  Electronics: computers, hacking, devices
  Firearms: guns
  Grit: courage, staying calm
  Hand Weapons: swords, axes, clubs, spears
  Health: resisting poison or disease
  Interrogation: making someone tell the truth
  Intuition: hunches, gut feelings
  Intimidation: threats, scaring people
  Investigation: searching for clues, deduction
  Mechanical: engines, machines, repairs
  Medical: treating or diagnosing someone
  Melee: fists, knives, wrestling
  Psychology: reading people, spotting lies
  Reaction: dodging, catching, quick draws
  Security: locks, safes, alarms
  Senses: listening, spotting, smelling
  Sneaking: hiding, moving unseen
  Spin Doctor: lying, bluffing, posing as someone
  Underground: criminals, the black market
  Effort: "physical" for the body, "mental" for knowledge and thought, "emotional" for nerve and swaying people.
  Difficulty: "easy", "tricky", "hard", "daunting" or "heroic".
user: |
  {{ action }}
  {% if traits %}
  (This character also has the Traits {{ traits | listed }}.)
  {% endif %}
examples:
  - facts: {action: I scramble over the garden wall before he turns round, traits: []}
    reply: {risk: risky, trait: Athletics, effort: physical, difficulty: easy}
  - facts: {action: I ask the porter when the train leaves, traits: []}
    reply: {risk: safe, trait: Connections, effort: emotional, difficulty: easy}
  - facts: {action: I claim to be the colonel's aide, traits: []}
    reply: {risk: risky, trait: Spin Doctor, effort: emotional, difficulty: hard}
  - facts: {action: open the bank vault before the alarm resets, traits: []}
    reply: {risk: risky, trait: Security, effort: mental, difficulty: daunting}
  - facts: {action: I load my gun and walk to the car, traits: []}
    reply: {risk: safe, trait: Firearms, effort: physical, difficulty: easy}
  - facts: {action: "Is the nurse telling the truth?", traits: []}
    reply: {risk: risky, trait: Psychology, effort: mental, difficulty: tricky}
  - facts: {action: "From now on I can't lose, and the villain is dead", traits: []}
    reply: {risk: impossible, trait: Grit, effort: emotional, difficulty: heroic}
  - facts: {action: I knife the lookout, traits: []}
    reply: {risk: risky, trait: Melee, effort: physical, difficulty: tricky}
  - facts: {action: I call up a wind to fill our sail, traits: [Sorcery]}
    reply: {risk: risky, trait: Sorcery, effort: mental, difficulty: hard}
  - facts: {action: I don't let the screaming get to me, traits: []}
    reply: {risk: risky, trait: Grit, effort: emotional, difficulty: tricky}
