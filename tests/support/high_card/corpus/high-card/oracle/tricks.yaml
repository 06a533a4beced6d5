takes:
  - sweeps up the trick without a word.
  - taps the table and takes the trick.
  - gathers the trick into a neat pile.
