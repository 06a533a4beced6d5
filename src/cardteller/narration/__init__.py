"""From a cue to a passage: grounded prompts, guards, story memory and the oracle."""
