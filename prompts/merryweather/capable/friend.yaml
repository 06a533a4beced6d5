# One speech, whatever length the narration has.
words: 30
