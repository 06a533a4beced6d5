- id: mw.story-cards
  kind: rule
  title: Story Cards
  status: book
  text: >-
    The cards from Ace (1) to 5 are Story Cards. Play one face up to buy a Story Principle from the
    Game Calendar, from a date that shows your suit and that card's number. Anyone may do so at any
    time, narrating or not. A Narrator needn't buy any, except when opening a season, but can't add
    a new Principle without paying. The card returns when the scene ends.
  gist: An Ace to 5 buys a Story Principle from the calendar, at any time.
  asks:
    - what are story cards
    - what do the low cards do
    - what are ace through five for
    - when can I play a story card
    - which cards buy details
    - what can I do with a 3
    - what's the difference between story cards and narration cards
    - does the narrator have to pay to add a new element
    - what use are my ace, 2, 3, 4 and 5
    - what do I spend small numbers on
    - can I play more than one story card
    - what use are the small numbers
    - what do I spend ones to fives on
    - how do I bring a new detail into town

- id: mw.story-principle
  kind: rule
  title: Story Principle
  status: book
  text: >-
    A Story Principle is a particular detail of the setting, such as a place, person, object or
    quality, that enters the story by being bought with a Story Card. Each date of the Game Calendar
    offers one. The book uses the same words, Story Principle, for one or for many.
  gist: A Story Principle is a detail of the town, bought from the calendar.
  asks:
    - what is a story principle
    - what are the words on the calendar
    - how do I add a detail to the world
    - what's the plural of story principle
    - how do new places and things get into the story
    - what are the words written on each day
    - what exactly am I getting when I buy a date
    - what counts as a setting element

- id: mw.calendar
  kind: rule
  title: The Game Calendar
  status: book
  text: >-
    The Game Calendar covers twelve months and takes the place of a setting guide: all that there is
    to know about the town is in it. Each date shows a Story Principle, a suit, and one, two or
    three numbers, which are the Story Cards that can buy it. Each week also has a Card of the Week.
  gist: Each date offers a Story Principle, marked with a suit and up to three numbers.
  asks:
    - what is the calendar for
    - how do I read the calendar
    - what do the numbers and suit symbols on a date mean
    - is there a setting guide or map of the town
    - what's printed on each day
    - what do the little icons on the dates tell me
    - where is the setting described
    - how do I read this big sheet of dates
    - where is the town described
    - what are the symbols on each day

- id: mw.purchase
  kind: rule
  title: What a Story Card buys
  status: book
  text: >-
    A Story Card buys the Story Principle of one date on the Game Calendar. The date must show your
    own suit, list the number of the card that you play, and fall in the season being played. The
    number has to match; a higher card won't do. Your own suit is what counts, even if you pay with
    a card traded from another player.
  gist: Buy a date of this season that shows your suit and your card's number.
  asks:
    - which dates can I buy
    - how do I buy a story principle
    - does the date have to match my suit
    - can I take a date from another suit
    - does the card's number need to match exactly
    - can I buy a winter date during summer
    - which suit applies if I use a card I was traded
    - can a 5 pay for a date marked 2
    - how do I pick something from the calendar
    - I'm spades, can I take the library off a diamonds day
    - the thing I want is on a date in someone else's suit
    - how do I know which story card pays for which day
    - what does a principle cost
    - can I choose any date I like
    - which days can I afford
    - does it have to be the exact number
    - may I take a day with somebody else's symbol
    - will a bigger card cover a cheaper day

- id: mw.any-season
  kind: rule
  title: Buying from any season
  status: ruling
  option: true
  text: >-
    Normally a Story Card buys only dates in the season being played. As an option at the start of a
    game, a table may open the whole year's dates. Suit and number must still match.
  gist: A table may allow purchases from the whole year.
  asks:
    - can we buy from other months
    - is there an option to use the whole calendar
    - are we limited to the current season's dates
    - it's winter but I want something from August
    - can I pick something from a different time of year
    - are we limited to these three months

- id: mw.reuse-principle
  kind: rule
  title: Using a Principle again
  status: ruling
  text: >-
    Once a Story Principle has entered the story, anyone may use it again without paying. A Narrator
    who buys nothing new works with what the table has already brought in.
  gist: Nobody pays twice for the same Principle.
  asks:
    - do I have to pay again to reuse something
    - can I mention a place someone else already bought
    - does a principle stay in the story
    - is it free to bring back an earlier detail
    - can I narrate without buying anything
    - the gas station is already in the story, does going back there cost a card
    - do we re-buy a location or person each scene
    - a friend introduced it earlier, is it free for me now
    - do I get charged twice for the same thing
    - can I refer back to established stuff

- id: mw.player-principle
  kind: rule
  title: Players buy Story Principle too
  status: book
  text: >-
    You needn't be narrating to play a Story Card. Lay it down and choose a date as usual. You don't
    narrate the Story Principle yourself: the current Narrator has to work it into the story, as
    soon as possible, so that your character can use it right away. The Narrator may not ignore it
    or stall.
  gist: Any player may buy a Principle, and the Narrator must work it in promptly.
  asks:
    - can I play a story card when I'm not the narrator
    - can I add something on someone else's turn
    - who describes the detail that I bought
    - can the narrator ignore my story principle
    - how soon must the narrator include what I paid for
    - can non-narrators buy from the calendar
    - what does it mean that a principle is owed
    - someone else is narrating, can I drop a 2 and add the cemetery
    - I bought something ages ago and the narrator still hasn't brought it in
    - can I chip in a detail while someone else is talking
    - the GM hasn't used what I paid for
    - can I toss in a prop out of turn

- id: mw.required-purchase
  kind: rule
  title: The required purchase
  status: book
  text: >-
    The Narrator who opens the first scene of a season must buy a Story Principle. A free one, by
    the Birthday Rule or a Card of the Week, counts. At no other time is anyone obliged to buy.
  gist: The Narrator who opens a season must buy a Story Principle.
  asks:
    - do I have to buy a story principle
    - is spending a story card ever mandatory
    - what must the first narrator of a session do
    - am I forced to use the calendar when I open a season
    - does a free principle satisfy the requirement
    - I'm opening the season, can I get away without buying anything
    - does every scene need a purchase
    - am I ever forced to spend
    - does the opener of a session have to pay for something
    - is shopping from the calendar compulsory

- id: mw.birthday
  kind: rule
  title: The Birthday Rule
  status: book
  text: >-
    Once per game, while you are the Narrator, you may take the Story Principle on the date of your
    own birthday for free. Its suit and season don't matter. Each player has one use for the whole
    game, not one a session. A birthday on February 29 or December 31, which the calendar lacks,
    uses the day before.
  gist: Once a game, while narrating, take your birthday's Principle free.
  asks:
    - what is the birthday rule
    - do I get anything for my birthday
    - how often can I use my birthday
    - can I use my birth date when I'm not narrating
    - what if I was born on leap day
    - my birthday is in a different season or suit
    - is there a way to get a principle for free
    - I was born on New Year's Eve
    - I already used my birthday, can I use it again next season
    - does my birthday principle cost a card
    - does my real date of birth get me anything
    - why does it ask when I was born
    - I'm a leap day baby

- id: mw.card-of-the-week
  kind: rule
  title: The Card of the Week
  status: book
  text: >-
    Every week on the Game Calendar has a card. A Narrator who holds it may show it to the table and
    take any one Story Principle from that week for free. The card is only shown, not played, so you
    keep it. Each card works this way once per game, and only for a week in the season being played.
    Only the Narrator may do this.
  gist: A Narrator shows a week's card to take one of its Principles free, once a card.
  asks:
    - what is the card of the week
    - do I lose the card when I show it for its week
    - how often can I use a weekly card
    - can I use a week from another season
    - can a player who isn't narrating use the card of the week
    - what's the card printed beside each week for
    - can I reveal a card to get a free detail
    - is my card spent after I flash it for the week's free principle
    - can the same week's card be used twice
    - what's the card printed beside each row of days
    - can I flash a card to get something for nothing

- id: mw.calendar-numbers
  kind: rule
  title: The calendar's numbers
  status: reconstructed
  text: >-
    Only February's numbers survive in our source, so the rest are rebuilt from their pattern. A
    date's Story Card numbers follow its weekday in 2006. Sunday: 1. Monday: 1, 2. Tuesday: 1, 2, 3.
    Wednesday: 2, 3, 4. Thursday: 3, 4, 5. Friday: 4, 5. Saturday: 5.
  gist: A date's numbers follow its weekday in 2006.
  asks:
    - which numbers are on which days
    - what story card buys a Wednesday
    - where do the calendar's numbers come from
    - which weekdays can an ace buy

- id: mw.calendar-suits
  kind: rule
  title: The calendar's suits
  status: reconstructed
  text: >-
    The dates' suits are missing from our source, so they are rebuilt. They rotate a day at a time
    through clubs, hearts, spades and diamonds, with May 31 as clubs. This agrees with the two dates
    whose suits the book's examples imply.
  gist: Dates rotate daily through clubs, hearts, spades and diamonds.
  asks:
    - which suit is each date
    - how are suits assigned to days
    - why do the suits differ from my printed calendar
    - is the calendar the original one

- id: mw.calendar-weeks
  kind: rule
  title: Which card each week has
  status: reconstructed
  text: >-
    The Cards of the Week are missing from our source, so they are rebuilt. A season's thirteen
    weeks take the Ace to King of that season's suit, in order, and a week belongs to the season of
    its Sunday. The Narrator may show the card from hand or reserve, or show their character card.
  gist: A season's thirteen weeks are the Ace to King of its suit.
  asks:
    - which card goes with which week
    - can my character card be a card of the week
    - what about a week that spans two seasons
    - can I show a face card for its week

- id: mw.own-calendar
  kind: rule
  title: Using your own calendar
  status: ruling
  text: >-
    Parts of Cardteller's calendar are reconstructed. If you have the printed Game Calendar, you can
    enter it as a CSV file and load that instead.
  gist: A table with the printed calendar can load it as a CSV file.
  asks:
    - can we use our own calendar
    - how do I load the printed calendar
    - can I import a custom calendar spreadsheet

- id: mw.twins
  kind: rule
  title: Principles that appear twice
  status: ruling
  text: >-
    Two Story Principles, creek and mechanic, each appear on two dates. A Principle is therefore
    identified by its date, and each twin is bought separately.
  gist: Dates tell Principles apart, since two of them appear twice.
  asks:
    - why is creek on the calendar twice
    - are there duplicate principles
    - which mechanic date do I buy

- id: mw.purchase-lapses
  kind: rule
  title: A required purchase that cannot be made
  status: house
  text: >-
    The purchase owed by the Narrator who opens a season lapses if they have no way to buy a Story
    Principle.
  gist: The required purchase lapses when it can't be made.
  asks:
    - I open the season and none of my story cards buys anything
