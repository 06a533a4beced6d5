# Words that go round a deed. Each is learned with a sample of the commands in verbs.yaml, so that
# the frame counts for more than the deed inside it. Under `same` the deed is still done.
same: [
  "I think I'd like to {}", "i think id like to {}", "ok im gonna try and {}", "id better {}",
  "I guess I'll {}", "might as well {}", "time to {}", "lemme {}", "i wanna {}", "imma {}",
  "I should probably {}", "why not {}", "I'm going to try to {}", "gently {}", "just {}",
  "lets maybe {} first", "I decide to {}", "{} real quick", "{} instead", "ill {} i guess",
  "perhaps I ought to {}", "i guess i could {}", "kinda want to just {}", "i reckon ill {}",
  "maybe I can {}", "I suppose I had better {}",
]
nothing: [
  "I won't {}", "i wont {}", "dont {}", "I don't {}", "I do not {}", "im not going to {}",
  "I refuse to {}", "I decide not to {}", "better not {}", "no way will i {}", "i never {}",
  "I'd rather not {}", "I resist the urge to {}", "I almost {}", "i didnt {}", "I'm tempted to {}",
]
question: [
  "what happens if i {}", "how hard would it be to {}", "would it be safe to {}",
  "is it possible to {}", "what if I {}?", "how would i {}", "is there any way to {}",
  "should I {}?", "should i {}", "do i need to {}",
  "would anyone notice if i {}", "how long would it take to {}",
]
