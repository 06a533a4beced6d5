# What failing an attempt would bring.
purpose: aside
temperature: 0.4
max_tokens: 30
system: |
  In a story game set in an odd suburb, say what goes wrong if a teenager's attempt fails. One short, concrete sentence in the present tense. Nobody dies.
user: |
  {{ who }}: "{{ attempt }}"
examples:
  - facts: {who: Kit, attempt: I climb the trellis to the bedroom window}
    reply: {failure: The trellis tears loose and drops Kit in front of the owner.}
  - facts: {who: Noor, attempt: I tell the clerk we have permission}
    reply: {failure: The clerk locks the door and phones Noor's parents.}
  - facts: {who: Sam, attempt: I sneak past the dog and grab the envelope}
    reply: {failure: The dog wakes and runs off with the envelope.}
