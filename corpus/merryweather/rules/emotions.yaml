- id: mw.emotions
  kind: rule
  title: The twelve emotion pairs
  status: book
  text: >-
    Each character card has a positive and a negative emotion. King of Spades: Pride and Shame.
    Queen of Spades: Ambition and Bitterness. Jack of Spades: Bravery and Worry. King of Clubs:
    Wonderment and Disappointment. Queen of Clubs: Love and Envy. Jack of Clubs: Hope and Regret.
    King of Hearts: Contentment and Disgust. Queen of Hearts: Compassion and Pity. Jack of Hearts:
    Camaraderie and Lust. King of Diamonds: Nostalgia and Grief. Queen of Diamonds: Patience and
    Frustration. Jack of Diamonds: Confidence and Lonesomeness.
  gist: Each face card gives a character one positive and one negative emotion.
  asks:
    - list the emotions
    - what emotions does my card have
    - what feelings go with each face card
    - what are the emotions of the King, Queen and Jack of Spades
    - which emotions do the Clubs characters have
    - what does a Hearts character feel
    - what's the emotion pair if I play a Diamonds face
    - which card is pride and shame
    - which character has ambition and bitterness
    - what's the flip side of bravery or worry
    - who has wonderment and disappointment
    - which card is love and envy
    - what's the opposite of hope or regret
    - which card has contentment and disgust
    - what pairs with compassion or pity
    - which character is nostalgia and grief
    - what goes with patience or frustration
    - which card is confidence and loneliness
    - what is the queen's negative emotion
    - I'm playing the Jack of Clubs, what two feelings do I have
    - what does my character feel when things go badly
    - what are the positive and negative emotions for each character
    - which moods go with my picture card
    - what's my kid's personality
    - list everyone's good and bad feelings

- id: mw.dominant-emotion
  kind: rule
  title: The Dominant Emotion
  status: book
  text: >-
    One of your character's two emotions is always uppermost: the Dominant Emotion. It shows how
    they are coping with the year, and it should steer your role-play. Everyone begins with the
    positive emotion Dominant. Losing a Challenge Pull makes the negative one Dominant. Playing it
    well can earn Challenge Points from the other players.
  gist: Play your Dominant Emotion; everyone starts on the positive one.
  asks:
    - what is a dominant emotion
    - which emotion do I start with
    - how should I roleplay my character
    - what are emotions for
    - do I play both feelings at once
    - does my mood have any mechanical effect
    - do we begin positive or negative
    - what mood am I in at the beginning
    - what guides how I act in character
    - which of my two moods should I be acting
    - do I begin happy or sad
    - what does my current feeling do

- id: mw.emotion-shift
  kind: rule
  title: Shifting emotion
  status: book
  text: >-
    When you lose a Challenge Pull, your negative emotion becomes Dominant, unless you shrug it off
    at once by paying the Narrator a face card. It stays Dominant until you succeed in a Challenge
    Pull, and then the positive one returns. A tie counts as a success for this.
  gist: Losing a pull turns you negative until you win one.
  asks:
    - when does my emotion change
    - what happens to me when I lose a challenge
    - how do I get back to my positive emotion
    - how long am I stuck in the bad mood
    - what flips my feelings
    - does failing a pull affect my character
    - how do I cheer up again
    - I'm stuck on Worry, how do I get Bravery back
    - when do I go from Hope to Regret
    - does winning a pull restore my good side
    - does my negative emotion wear off when the scene ends
    - what flips my mood
    - how do I get back to my good side
    - does failing make my kid gloomy
    - how long does the bad mood last

- id: mw.shrug-off
  kind: rule
  title: Shrugging off the negative emotion
  status: book
  text: >-
    When a lost Challenge Pull would turn you to your negative emotion, you may pay the Narrator one
    face card to shrug it off and stay positive. You must pay at that moment, not later. With no
    face card you can't, and stay negative until you win a pull. Escaping the Adversary is a
    separate cost, so doing both takes two payments.
  gist: Pay the Narrator a face card, as the shift happens, to stay positive.
  asks:
    - can I avoid switching to my negative emotion
    - what does it cost to stay positive
    - can I pay to ignore the mood change
    - can I shrug it off later
    - who gets the face card when I resist the shift
    - does one face card cover both the escape and the emotion
    - I lost but don't want to turn negative
    - I failed a pull, is there a way not to become ashamed or envious
    - can I spend a face card to keep my good mood
    - what does shrug off mean
    - can I bribe my way out of the bad mood
    - is there a way to keep my cool after failing
    - can I spend a royal to stay happy

- id: mw.lust
  kind: rule
  title: The Jack of Hearts' Lust
  status: house
  text: >-
    The Jack of Hearts' negative emotion, Lust, is played as a hunger for possessions, excitement or
    a place in the group. It is never sexual, since the characters are high-schoolers. Its positive
    side is Camaraderie.
  gist: Lust is a hunger for possessions, excitement or a place in the group.
  asks:
    - how do I play Lust
    - what does lust mean for the jack of hearts
    - isn't lust inappropriate for teenagers
    - what's the negative side of camaraderie
