from cardteller.core.offers import Field


def questions(answers):
    return [Field("players", "Who is playing?", default="Ann", ask=True)]


def setup(answers, rng, library):
    name = answers["players"]
    return {"seats": [("Dealer", "ai") if name == "none" else (name, "human"), ("Rival", "ai")]}
