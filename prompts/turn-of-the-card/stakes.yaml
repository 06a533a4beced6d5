purpose: aside
temperature: 0.3
max_tokens: 28
system: >-
  Say the one small thing that goes wrong at once if the action fails, in under ten words. Use only people and things
  in the scene. Nobody dies.
user: |
  Scene: {{ situation }}
  Action: {{ attempt }}
examples:
  - facts: {situation: A sergeant is checking carts at the gate., attempt: I say the crates hold turnips}
    reply: {If you fail: the sergeant opens a crate}
  - facts: {situation: The miller's window is open. A dog sleeps below., attempt: I climb the drainpipe}
    reply: {If you fail: you drop into the yard and wake the dog}
  - facts: {situation: The office is empty for now., attempt: I go through the desk for the map}
    reply: {If you fail: the owner walks in on you}
  - facts: {situation: Vera will not say where the key is., attempt: I promise to keep her name out of it}
    reply: {If you fail: Vera shouts for help}
