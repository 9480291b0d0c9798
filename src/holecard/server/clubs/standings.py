"""Games' results, added up for each member."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from msgspec import Struct

from holecard.store.clubs.records import Club, ClubGame, Member


class Score(Struct, gc=False):
    """One member's part in one game."""

    member: Member
    net: int = 0  # in the units of the scoreboard
    place: int | None = None  # among all who played, bots too
    points: int = 0  # none until the tournament is over
    playing: bool = False
    parts: tuple[str, ...] = ()  # the ids under which they were dealt in


class Standing(Struct):
    id: int
    name: str
    net: int = 0
    cash_games: int = 0
    points: int = 0
    tournaments: int = 0
    wins: int = 0


class Scoreboard:
    """Tables count in different units, so every amount here is in the finest of them."""

    def __init__(self, club: Club, games: Sequence[ClubGame]) -> None:
        self.games = games
        self.decimals = max([game.result.decimals for game in games], default=0)
        self._members = {player: one for one in club.members for player in one.players}

    def scores(self, game: ClubGame) -> list[Score]:
        """The best first. Two lines of one member are one score: their sum, or the better place."""
        result, scores = game.result, dict[int, Score]()
        for line in result.lines:
            member = self._members[line.player]
            score = scores.setdefault(member.id, Score(member))
            score.net += line.net * 10 ** (self.decimals - result.decimals)
            score.place = min(filter(None, [score.place, line.place]), default=None)
            score.playing |= line.playing
            score.parts += line.parts
        if result.finished:
            _award([score for score in scores.values() if score.place])
        return sorted(scores.values(), key=lambda score: (score.place or 0, -score.net))

    def standings(self, games: Iterable[ClubGame]) -> list[Standing]:
        """By net chips, and then by points."""
        rows: dict[int, Standing] = {}
        for game in games:
            for score in self.scores(game):
                member = score.member
                row = rows.setdefault(member.id, Standing(member.id, member.name))
                row.net += score.net
                row.cash_games += game.result.cash
                row.points += score.points
                row.tournaments += score.points > 0
                row.wins += score.points > 0 and score.place == 1
        return sorted(rows.values(), key=lambda row: (-row.net, -row.points, row.id))


def _award(placed: Sequence[Score]) -> None:
    """A point for playing, and one for each member who finished behind. Bots earn nobody any."""
    places = sorted(score.place or 0 for score in placed)
    for score in placed:
        score.points = 1 + len(places) - bisect_right(places, score.place or 0)


def in_season(games: Sequence[ClubGame], season: int) -> list[ClubGame]:
    """Season 0 is all of them."""
    return [game for game in games if season in (0, game.season)]
