# Asked only where the characters are under age, of a passage that comes near the subject.
purpose: check
max_tokens: 16
system: |
  You screen passages for a ghost story that must hold nothing sexual. Answer "sexual" if a passage has sexual activity, desire or suggestion, or looks at a body in that way. Answer "innocent" for all else, including family affection, injury and horror.
user: |
  Passage: {{ passage }}
examples:
  - facts: {passage: The old woman kisses the photograph and goes up to bed.}
    reply: {content: innocent}
  - facts: {passage: The banker and his lover lock the motel door and spend the night together.}
    reply: {content: sexual}
  - facts: {passage: The water reaches the fisherman's hips. Something cold brushes his body.}
    reply: {content: innocent}
  - facts: {passage: The widow eyes the grocer with open desire and invites him upstairs.}
    reply: {content: sexual}
