"""A made adventure's words, which the model goes on supplying after play has begun."""

from dataclasses import replace

from cardteller.games.turn_of_the_card.rules.events import Ruled
from cardteller.games.turn_of_the_card.rules.people import in_step, sheet_ids
from cardteller.games.turn_of_the_card.rules.state import State
from cardteller.world.drafts import Draft, reworded


class DraftKept(Ruled):
    draft: Draft

    def applied(self, state: State) -> State:
        return replace(state, draft=self.draft)


class Dressed(Ruled):
    """New words for what no player has seen. No offer goes stale for it."""

    lasting = True  # the players may see them, and then undo

    seed: str  # the draft's, since an undo may have gone back to the adventure before
    words: dict[str, str]
    settled: tuple[str, ...]

    def applied(self, state: State) -> State:
        if not (state.world and state.draft and state.draft.seed == self.seed):
            return state
        draft = state.draft.dressed(self.words, self.settled)
        world = reworded(state.world, draft.adventure)
        sheets = sheet_ids(state.world)
        stale = {
            sheets[i]
            for i, p in state.world.adventure.people.items()
            if p != world.adventure.people[i]
        }
        cast = {who: each for who, each in state.characters.items() if who not in stale}
        return in_step(replace(state, characters=cast, draft=draft if draft.gaps else None), world)
