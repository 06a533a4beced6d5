"""Which stretches of an old prompt spell out the start of a new one."""

from os.path import commonprefix


def surviving_runs(held: str, wanted: str, shortest: int) -> list[range]:
    """Their common start, then each later run of `held` that goes on where the last left off."""
    done = _shared(held, wanted)
    runs = [range(done)]
    while len(probe := wanted[done : done + shortest]) == shortest:
        best, start = range(0), runs[-1].stop - 1
        while (start := held.find(probe, start + 1)) >= 0:
            run = range(start, start + _shared(held[start:], wanted[done:]))
            best = max(best, run, key=len)
        if not best:
            break
        runs.append(best)
        done += len(best)
    return runs


def _shared(one: str, other: str) -> int:
    return len(commonprefix([one, other]))  # noqa: RUF071  (these aren't paths)
