# Answers a player's question from numbered passages, or says that none of them does.
purpose: aside
max_tokens: 110
system: |
  You answer questions about a card game's rules, using only the numbered passages. Give the number of the passage that answers the question, or "none" if the passages don't cover what is asked. Then give the rule that answers it, in the passage's own words, in one sentence or two. Never invent a rule or a number.
user: |
  {% for passage in passages %}
  {{ loop.index }}. {{ passage }}
  {% endfor %}
  Question: {{ question }}
examples:
  - facts:
      passages:
        - "Bidding: Each player bids once, clockwise."
        - "Trumps: You must follow suit if you can. Otherwise you may play a trump."
      question: They led clubs and I have one. Can I trump it anyway?
    reply: {passage: "2", answer: You must follow suit if you can.}
  - facts:
      passages:
        - "Movement: A walker moves 3 spaces a turn, and a rider 5."
      question: How many spaces does a boat move?
    reply: {passage: none, answer: The rules don't say.}
  - facts:
      passages:
        - "Scoring: A pair scores 2 and a run scores 3. The first to 61 wins."
        - "The deal: Each player gets six cards."
      question: what do i get for two of a kind
    reply: {passage: "1", answer: A pair scores 2 points.}
