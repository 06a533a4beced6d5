- id: high-card.trick
  kind: rule
  title: Taking a trick
  status: book
  text: Each player plays a card. The higher takes the trick, and a tie goes to the first.
  gist: The higher card takes the trick.
  asks: [who takes the trick on a tie]
