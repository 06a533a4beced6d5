"""Making an adventure from a premise: code lays it out, and the oracle and the model word it."""
