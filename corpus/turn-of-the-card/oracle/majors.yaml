# What each Major Arcana does to the world. `gain` is for a card turned toward its player. Turned
# toward the Narrator, it brings `price` at once and leaves `debt`, which comes `due` later.
# `who` arrives, with what they want, for a `stranger` or a `collector`. `gift` is the `tool`.
majors:
  the-fool: {gain: time, price: drop, due: alarm, debt: a warning overlooked}
  the-magician: {gain: tool, gift: a conjuror's coin, price: break, due: alarm, debt: a trick that was seen}
  the-high-priestess: {gain: secret, price: enemy, due: collector, debt: a secret overheard,
    who: a veiled woman, wants: payment for her silence}
  the-empress: {gain: mend, price: stranger, due: delay, debt: a stray to look after,
    who: a hungry stray, wants: feeding and somewhere safe to sleep}
  the-emperor: {gain: ally, price: delay, due: collector, debt: obedience owed to the powerful,
    who: an envoy with a writ, wants: a forfeit for the liberties taken}
  the-hierophant: {gain: secret, price: stranger, due: collector, debt: dues owed to an old order,
    who: a stooped elder, wants: the order's dues paid}
  the-lovers: {gain: ally, price: enemy, due: enemy, debt: a divided loyalty}
  the-chariot: {gain: time, price: drop, due: hunter, debt: a trail left in haste}
  strength: {gain: ally, price: delay, due: hunter, debt: an anger only half tamed}
  the-hermit: {gain: secret, price: enemy, due: delay, debt: going it alone}
  wheel-of-fortune: {gain: time, price: alarm, due: hunter, debt: an enemy's turn for luck}
  justice: {gain: secret, price: alarm, due: collector, debt: evidence left behind,
    who: a patient bailiff, wants: like for like}
  the-hanged-man: {gain: secret, price: delay, due: break, debt: a sacrifice put off}
  death: {gain: edge, price: break, due: enemy, debt: something that must end}
  temperance: {gain: mend, price: break, due: delay, debt: a compromise}
  the-devil: {gain: tool, gift: a loose iron chain, price: stranger, due: collector, debt: a favour accepted,
    who: a smiling stranger, wants: one small favour in return}
  the-tower: {gain: edge, price: stranger, due: delay, debt: whoever was caught in the wreckage,
    who: a dazed survivor, wants: somebody to answer for the wreckage}
  the-star: {gain: mend, price: stranger, due: delay, debt: the hopes of the desperate,
    who: a desperate petitioner, wants: the help that everyone says is coming}
  the-moon: {gain: edge, price: enemy, due: hunter, debt: something woken in the dark}
  the-sun: {gain: secret, price: alarm, due: enemy, debt: having been seen by all}
  judgement: {gain: secret, price: stranger, due: collector, debt: an old account reopened,
    who: an old creditor, wants: what was promised years ago}
  the-world: {gain: tool, gift: a laurel token, price: alarm, due: collector, debt: the notice of greater powers,
    who: a quiet emissary, wants: a pledge for a distant master}
