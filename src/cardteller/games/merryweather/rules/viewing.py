"""Build a viewer's picture of the year."""

from cardteller.core.view import Clock, Seat
from cardteller.games.merryweather.rules import (
    finale,
    grabs,
    pulls,
    purchases,
    scenes,
    sheet,
    story,
)
from cardteller.games.merryweather.rules.events import ENDINGS
from cardteller.games.merryweather.rules.recap import recap
from cardteller.games.merryweather.rules.skeleton import REVEAL
from cardteller.games.merryweather.rules.state import MINUTE, Player, Pull, State
from cardteller.games.merryweather.rules.view import (
    BiddingView,
    NpcView,
    PlayerView,
    PullView,
    VoteView,
    YearView,
)


def seats(state: State) -> tuple[Seat, ...]:
    return tuple(Seat(p.id, p.name, p.controller, p.character) for p in state.players)


def view_of(game: str, state: State, viewer: str | None, now: float) -> YearView:
    me = next((player for player in state.players if player.id == viewer), None)
    time, dates = state.time(now), state.almanac.dates
    started = state.scene_started is not None
    scene_left = state.options.scene_minutes * MINUTE
    scene_left -= 0 if state.scene_started is None else time - state.scene_started
    narrator_left = state.narrating_until - time if started else 0.0
    running = started and state.running_since is not None
    clocks = (Clock("Narrator", narrator_left, running), Clock("Scene", scene_left, running))
    narrator = state.narrator if started or state.scene_index == 0 else None
    needs = scenes.outstanding(state)
    sought = state.interruption
    return YearView(
        game=game,
        viewer=viewer,
        seats=seats(state),
        narrator=narrator,
        hand=me.hand if me else (),
        status=sheet.status(state, narrator, needs),
        clocks=() if state.closing or state.recess else clocks,
        sheet=sheet.panels(state, me),
        ending=ENDINGS[state.winner] if state.over and state.winner else None,
        surroundings=None if state.over else story.surroundings(state),
        recap=recap(state),
        story=story.view(state.notebook),
        scene=state.scene,
        scene_index=state.scene_index,
        scene_minutes=state.options.scene_minutes,
        scene_minutes_left=scene_left / MINUTE,
        narrator_minutes_left=narrator_left / MINUTE,
        clock=state.options.clock,
        paused=state.paused,
        recess=state.recess,
        overtime=state.overtime,
        first_chance_over="first-chance" in state.rung,
        players=tuple(_player(state, player, time) for player in state.players),
        reserve=me.reserve if me else (),
        npcs=tuple(
            NpcView(n.card, n.name, n.archetype, n.disposition, n.about, n.scene, n.scene == REVEAL)
            for n in state.npcs
        ),
        weakness=state.weakness,
        calendar=state.almanac.seasons[state.scene.season],
        affordable=purchases.affordable(state, me).purchases if me else (),
        principles=tuple(dates[date] for date in state.principles),
        owed=tuple(dates[date] for date in state.owed),
        needs=needs,
        must_buy=state.must_buy,
        beat=state.beat,
        unheard=state.unheard,
        stirred=state.stirred,
        attempts=state.attempts,
        questions=state.questions,
        bidding=_bidding(state),
        vote=VoteView(sought.seat, sought.card, sought.pay, dict(sought.votes)) if sought else None,
        pull=_pull(state, state.pull, now) if state.pull else None,
        last_danger=state.last_danger,
        finale=state.finale,
        strikes=dict(state.strikes),
        tally=finale.tally(state),
        winner=state.winner,
    )


def _player(state: State, player: Player, time: float) -> PlayerView:
    narrating = player.id == state.narrator and state.scene_started is not None
    return PlayerView(
        id=player.id,
        name=player.name,
        controller=player.controller,
        character=player.character,
        face=player.face,
        emotion=player.emotion,
        mood=player.mood,
        cards=len(player.hand),
        faces=len(player.reserve),
        played=player.played + player.surrendered,
        out=player.out,
        dead=player.dead,
        narrates=player.narrates,
        may_bid=grabs.may_bid(state, player),
        birthday_used=player.birthday_used,
        minutes_narrated=(player.narrated + narrating * (time - state.narrating_since)) / MINUTE,
    )


def _bidding(state: State) -> BiddingView | None:
    if not (bidding := state.bidding):
        return None
    awaited = tuple(player.id for player in grabs.awaited(state))
    return BiddingView(bidding.occasion, dict(bidding.bids), awaited, bidding.extended)


def _pull(state: State, pull: Pull, now: float) -> PullView:
    return PullView(
        seat=pull.seat,
        narrator=pull.narrator,
        danger=pull.danger,
        win=pull.win or "",
        lose=pull.lose or "",
        factors=pull.factors,
        points=pulls.points(pull),
        awarded=sum(pull.awards.values()),
        drawn=tuple(pull.drawn),
        cards=(pull.drawn[pull.seat], pull.drawn[pull.narrator]) if pull.outcome else (),
        outcome=pull.outcome,
        teller=pull.teller,
        deed=pulls.deed_at_hand(state, pull.seat, now),
    )
