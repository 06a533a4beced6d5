"""A player who knows nothing but offers."""

from cardteller.core.offers import Move

WORDS = ("I climb the fence", "the lantern", "Who left the gate open?", "{0} <b>雨</b> 🎲")


def random_move(offer, rng):
    args = {}
    for field in offer.fields:
        optional = not field.required or field.default is not None
        value = None if optional and rng.random() < 0.5 else _value(field, args, rng)
        args[field.name] = field.read(value, args)
    return Move(offer.kind, {k: v for k, v in args.items() if v is not None}, offer.token)


def choose(offers_by_seat, rng):
    """A seat and one of its offers, leaning to what the table is waiting for."""
    every = [(seat, offer) for seat, offers in offers_by_seat.items() for offer in offers]
    due = [pair for pair in every if pair[1].due]
    pool = due if due and rng.random() < 0.75 else every
    return rng.choice(pool) if pool else None


def play(table, rng, moves):
    """Random legal moves at a table, whoever controls each seat."""
    for _ in range(moves):
        picked = choose({seat.id: table.game_offers(seat.id) for seat in table.seats}, rng)
        if picked:
            table.submit(picked[0], random_move(picked[1], rng))
        if not picked or rng.random() < 0.2:
            table.tick(skip_ahead=True)


def _value(field, args, rng):
    values = [option.value for option in field.available(args)]
    match field.type:
        case "choice":
            return rng.choice(values) if values else rng.choice(WORDS) if field.open else None
        case "choices":
            return rng.sample(values, rng.randint(field.least, min(field.most, len(values))))
        case "number":
            return rng.randint(field.least, min(field.most, field.least + 10))
        case "flag":
            return rng.random() < 0.5
    return rng.choice(WORDS)[: field.most]
