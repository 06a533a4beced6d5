- id: totc.contest
  kind: rule
  title: Contests
  status: book
  text: >-
    When one character acts against another, violently or not, it is a Contest. In the Narrative
    each says what they attempt, usually beginning with whoever started it. In the Play each Stands
    or Pushes; the Narrator names suits but sets no difficulty. When all have committed, the cards
    are revealed, counted and Burned as usual. The highest final Aptitude wins, and a tie is a draw.
  gist: Everyone involved Stands or Pushes, and the highest final Aptitude wins.
  asks:
    - how do opposed checks work
    - what happens when two characters go against each other
    - who wins a contest
    - is there a difficulty in a contest
    - how is player versus player handled
    - how do we resolve an argument, race or chase between characters
    - who describes their action first in a contest
    - what if an NPC resists me
    - how do I arm wrestle someone
    - two of us want the same thing, how is it settled
    - I'm sneaking and the guard is watching, how do we resolve it
    - can PCs oppose each other
    - how do I compete against someone
    - how do I win a debate
    - I'm competing against somebody

- id: totc.contest-sides
  kind: rule
  title: Contests with many sides
  status: ruling
  text: >-
    A Contest may have any number of sides. Each is given its own suit, to fit what that character
    is doing, and all commit their cards before anyone reveals. Final Aptitudes are capped at
    Peerless and then compared. The highest wins; a tie for highest is a draw.
  gist: However many sides there are, each gets a suit and all commit first.
  asks:
    - can three or more people be in one contest
    - how does a free-for-all work
    - do both sides use the same suit
    - can I see my opponent's cards before I commit
    - do we reveal at the same time
    - what about several opponents at once
    - five of us are all going for it at once
    - can a whole group take part in a single contest
    - how do we handle ganging up
    - can more than two compete at once

- id: totc.contest-tie
  kind: rule
  title: A tied Contest
  status: book
  text: >-
    If the highest final Aptitudes in a Contest are equal, it is a draw. Nobody gets what they were
    after, and there is no tiebreaker. Where it makes sense, the characters may begin another
    Contest, and go on until one wins.
  gist: 'A tied Contest is a draw: nobody gains, and they may contest again.'
  asks:
    - what happens on a tie
    - we both ended on the same rank, who wins
    - does the defender win ties
    - is there a tiebreaker
    - what if a contest is a draw
    - can we go again after a stalemate
    - the fight came out dead even
    - we both came out at Great, who gets it
    - the NPC and I finished level
    - nobody was higher, what now
    - we got the same result against each other
    - who wins a dead heat

- id: totc.contest-majors
  kind: rule
  title: Majors in a Contest
  status: book
  text: >-
    A Major Arcana wins a Contest, even against Peerless. But if two or more sides reveal one, the
    Contest is a draw for everybody, which is the only case in which a Major fails to succeed. Each
    of those Majors is still turned, toward its Player or the Narrator, and a stalemate is the best
    that it can tell.
  gist: One Major wins a Contest; Majors on several sides make it a draw.
  asks:
    - what if we both play a major arcana
    - both sides revealed a trump, who wins
    - does a higher major beat a lower one
    - when does a major not guarantee success
    - can a major be countered or cancelled
    - does a major beat peerless
    - the villain and I each played a major
    - I played the Sun and my opponent played the Moon
    - two players each flip a major in a duel
    - my special card against his special card
    - do two automatic wins cancel out

- id: totc.npcs
  kind: rule
  title: How NPCs play cards
  status: house
  text: >-
    NPCs Stand or Push like anyone else, with cards from the Narrator's hand. Because most fresh
    hands contain a Major Arcana, an AI Narrator holds back: minor NPCs Stand, it plays no more than
    two cards in a Contest and one Major in a scene, and the price of that Major is paid by the NPC.
  gist: NPCs use the Narrator's hand, which an AI Narrator plays sparingly.
  asks:
    - can NPCs push
    - do enemies play cards
    - can the AI narrator use major arcana against me
    - how many cards can the AI play for a villain
    - do mooks and minions get cards
    - who pays the price for an NPC's major
    - does a nameless goon or guard get to push
    - how does the GM play cards for the bad guys
    - how do enemies take their checks
    - can a henchman play cards against me

- id: totc.combat
  kind: rule
  title: Combat
  status: book
  text: >-
    Combat has no special rules: an attack is a Contest between a Trait of the attacker's and one of
    the defender's. In a gunfight, use Firearms against Reaction, as the target dodges or dives for
    cover. In a sword fight, use Hand Weapons against the better of the defender's Hand Weapons and
    Melee. In a fist fight, each side chooses Brawn or Melee. Only the damage afterwards sets a
    fight apart from a debate.
  gist: A fight is an ordinary Contest of the attacker's Trait against the defender's.
  asks:
    - how does combat work
    - how do I attack someone
    - how do I shoot somebody
    - what do I use to dodge a bullet
    - which traits for a fist fight or brawl
    - what do I defend with against a sword
    - how do I parry or block
    - is fighting different from other contests
    - what trait opposes firearms
    - how do I punch a guy
    - what's used in a shootout or duel
    - someone is shooting at me, what do I defend with
    - he swings at me, how do I avoid it
    - what's the attack roll
    - how do I tell whether I hit
    - what are the rules for a gunfight
    - how do I attack somebody
    - what do I defend with
    - how do brawls go

- id: totc.initiative
  kind: rule
  title: Who acts first
  status: book
  text: >-
    There is no fixed initiative order. Whenever it matters who acts or shoots first, the characters
    hold a Contest of Reaction, and the winner goes first.
  gist: When it matters who acts first, hold a Reaction Contest.
  asks:
    - who goes first in a fight
    - how does initiative work
    - who shoots first
    - how do we decide combat order
    - who is quicker on the draw
    - which trait decides who strikes first
    - we both go for our guns, who fires first
    - who gets the drop on whom
    - how is turn order decided in a fight
    - what's the turn order in a fight

- id: totc.damage
  kind: rule
  title: Damage dealt
  status: ruling
  text: >-
    The winner of an attack deals the damage listed for the weapon, no matter how wide the margin of
    victory. A defender who wins deals damage only if they were attacking as well; one who merely
    dodged or blocked deals none.
  gist: A winning attack deals its weapon's damage value.
  asks:
    - how much damage do I do when I hit
    - how is damage calculated
    - does winning by more do extra damage
    - are there critical hits
    - if I win as the defender do I hurt the attacker
    - can I counterattack
    - does my strength add to damage
    - I won by three ranks, does that hurt him more
    - he attacked me and lost, is he injured
    - do I roll for damage
    - does the margin of success matter
    - is there a critical hit
    - does blocking hurt the attacker
    - do I roll for how badly I wound him

- id: totc.weapons
  kind: rule
  title: Weapons table
  status: book
  text: >-
    Damage and effective range for each weapon. M16-A1 battle rifle: 6 damage, 250 m. M24 sniper
    rifle: 7 damage, 400 m. H&K MP5 submachine gun: 3 damage, 100 m. Glock 19 pistol: 3 damage, 25
    m. Remington Model 870 shotgun: 6 damage, 35 m. Katana: 6 damage, close. Machete: 3 damage,
    close. Combat knife: 2 damage, close. Fists or feet: 1 damage, close. A gun's damage is halved
    at double its range. Use these as a guide for anything not listed.
  gist: Each weapon lists its damage and its effective range.
  asks:
    - how much damage does a pistol or handgun do
    - what are the shotgun's stats
    - what's the range of the sniper rifle
    - how much does a katana or sword hurt
    - knife damage
    - how much damage is a punch or kick, unarmed
    - what is the deadliest weapon
    - list the guns
    - how far does the Glock shoot
    - damage of an M16 assault rifle
    - MP5 SMG stats
    - how hard does a machete hit
    - what does the Remington do
    - what's the effective range of the M24 in meters
    - how much do bare hands hurt
    - which gun shoots farthest
    - what weapons are there
    - how deadly is a handgun
    - what are the stats for a sword
    - how much does a kick hurt
    - which gun is strongest

- id: totc.range
  kind: rule
  title: Range and damage
  status: book
  text: >-
    Every gun has an effective range. When the distance to the target is double that range, the
    damage is cut in half. This doesn't apply to close weapons, such as blades and fists, which
    can't be used at a distance.
  gist: At double a weapon's range, its damage is halved.
  asks:
    - what happens if I shoot beyond my weapon's range
    - does damage drop off with distance
    - the target is far away, can I still hit
    - is there a long range penalty
    - what does effective range mean
    - firing at twice the listed distance
    - the target is 500 meters off, what does my rifle do
    - how far can I shoot
    - is damage reduced out of range
    - is a long shot weaker
    - can I stab someone across the room

- id: totc.range-bands
  kind: rule
  title: Range bands
  status: house
  text: >-
    A weapon deals full damage at any distance short of twice its listed range. From twice the range
    it deals half, and it halves again each time the distance doubles, rounding down. So a shotgun
    (6 at 35 m) deals 6 up to 69 m, 3 from 70 m and 1 from 140 m. Close weapons can't reach a
    distant target at all.
  gist: Damage halves at twice the range and at each further doubling, rounding down.
  asks:
    - do I round halved damage up or down
    - what about four times the range
    - how much does a pistol do at 50 or 100 meters
    - is it full damage just past the listed range
    - can I use a knife or sword from a distance

- id: totc.unlisted-weapons
  kind: rule
  title: Weapons not on the list
  status: house
  text: >-
    A weapon that isn't in the table does 2 damage, unless it was given numbers of its own.
  gist: An unlisted weapon does 2 damage.
  asks:
    - how much damage does a baseball bat do
    - what about an improvised weapon
    - my weapon isn't in the table
    - how much does a chair or a bottle do
    - my crossbow isn't on the chart
