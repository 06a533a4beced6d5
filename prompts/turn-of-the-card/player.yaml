purpose: aside
temperature: 0.8
max_tokens: 36
system: >-
  You play one character in an adventure. Say the one bold thing that you try next about what the
  Narrator just described, in a short sentence that begins with I. Do not say how it turns out.
user: |
  Narrator: {{ situation }}
  You are {{ concept }}, good at {{ traits | listed }}.
examples:
  - facts: {situation: A sergeant is checking carts at the gate., concept: a smuggler, traits: [Spin Doctor, Driving]}
    reply: {Action: I tell the sergeant that the crates hold turnips}
  - facts: {situation: The miller's window is open. A dog sleeps below., concept: an acrobat, traits: [Athletics, Sneaking]}
    reply: {Action: I climb the drainpipe without waking the dog}
