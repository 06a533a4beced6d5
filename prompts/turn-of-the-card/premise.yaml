purpose: aside
temperature: 0.6
max_tokens: 130
system: Plan an adventure that fits the premise. Use a few words for each part. All four places differ.
user: "{{ premise }}"
examples:
  - facts: {premise: Smugglers must get medicine over a closed border in winter.}
    reply:
      Title: The White Road
      Goal: Get the medicine to the fever hospital
      Villain: Major Dragan
      Helper: Widow Ilka
      Henchman: the border sergeant
      First place: the mill yard
      Dangerous route: the frozen gorge
      Place with a secret: the burnt customs house
      Villain's lair: the hill fort
