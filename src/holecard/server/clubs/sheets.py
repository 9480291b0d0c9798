"""A club's standings and results, as CSV."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection

from holecard.history.exports.sheets import Row, as_text, csv_lines, utc_time
from holecard.server.clubs import access
from holecard.server.clubs.standings import Scoreboard, in_season
from holecard.server.clubs.views import chosen_season
from holecard.store.clubs.records import Club, ClubGame
from holecard.table.chips import to_chips


def sheet(
    connection: Connection, link: str, guest: str | None, name: str, season: int | None
) -> bytes:
    club, played = access.find_with_games(connection, link, guest)
    board, chosen = Scoreboard(club, played), in_season(played, chosen_season(club, season))
    header, rows = SHEETS[name]
    return "".join(csv_lines(header, rows(club, board, chosen))).encode()


def _standings(club: Club, board: Scoreboard, chosen: Sequence[ClubGame]) -> Iterator[Row]:
    for row in board.standings(chosen):
        net = to_chips(row.net, board.decimals)
        yield as_text(row.name), net, row.cash_games, row.points, row.tournaments, row.wins


def _results(club: Club, board: Scoreboard, chosen: Sequence[ClubGame]) -> Iterator[Row]:
    """A sheet gets passed around, so a game is known by a number and not by its id."""
    numbers = {game.id: number for number, game in enumerate(board.games, 1)}
    for game in chosen:
        result, season = game.result, club.seasons[game.season - 1].name or str(game.season)
        about = numbers[game.id], utc_time(game.created), as_text(season), result.game
        kind = "cash" if result.cash else "tournament", as_text(result.name)
        for one in board.scores(game):
            net = to_chips(one.net, board.decimals) if result.cash else ""
            yield *about, *kind, as_text(one.member.name), net, one.place or "", one.points or ""


SHEETS = {
    "standings.csv": (("name", "net", "cash_games", "points", "tournaments", "wins"), _standings),
    "results.csv": (
        ("number", "time_utc", "season", "game", "kind", "title", "name", "net", "place", "points"),
        _results,
    ),
}
