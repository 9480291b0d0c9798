"""What a caller is shown of a club. No guest's id is in it, and no link that they may not have."""

import time
from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Connection

from holecard.server.clubs import access, running
from holecard.server.clubs.standings import Score, Scoreboard, in_season
from holecard.store.clubs import games, keeping
from holecard.store.clubs.records import Club, ClubGame, Member

MOST_LISTED = 200  # of a season's games, the latest
_NAMED = 10  # of each game's players, the best

Shown = dict[str, Any]


def club_link(room_url: str, link: str) -> str:
    return f"{room_url}/clubs/{link}"


def chosen_season(club: Club, asked: int | None) -> int:
    """By default the present one. 0 is all of them."""
    if asked:
        running.season_numbered(club, asked)
    return len(club.seasons) if asked is None else asked


def club_view(
    connection: Connection, link: str, guest: str | None, room_url: str, season: int | None
) -> Shown:
    club = access.find(connection, link, guest)
    own, is_open = club.member_on(guest), access.may_see(club, guest)
    season = chosen_season(club, season if is_open else None)
    board = Scoreboard(club, games.games_of(connection, club.id) if is_open else [])
    members, is_owner = club.members if is_open else [], own and own.role == "owner"
    seasons = [{"number": number, **asdict(one)} for number, one in enumerate(club.seasons, 1)]
    return {
        "id": club.link,
        "link": club_link(room_url, club.link),
        "name": club.name,
        "approval": club.approval,
        "visible": is_open,
        "you": own and _member(own) | {"named": own.named},
        "can": running.allowed(club, guest),
        "members": [_member(one) for one in members if one.belongs],
        "requests": [_member(one) for one in members if is_owner and one.role == "waiting"],
        "former": [_member(one) for one in members if one.role == "former" and one.players],
        "seasons": seasons if is_open else [],
        "season": season,
        "decimals": board.decimals,
        "standings": board.standings(in_season(board.games, season)),
        **_listed(board, season),
        "setups": [{"name": name, "setup": one} for name, one in club.setups.items() if is_open],
    }


def _member(member: Member) -> Shown:
    return {"id": member.id, "name": member.name, "role": member.role, "joined": member.joined}


def _listed(board: Scoreboard, season: int) -> Shown:
    """The newest first: the season's, and any that are being played now."""
    now = time.time()
    latest = {game.id for game in in_season(board.games, season)[-MOST_LISTED:]}
    listed: Shown = {"tables": [], "tournaments": []}
    for game in reversed(board.games):
        if game.id in latest or game.result.is_current(now):
            scores = board.scores(game)
            players = [_score(score) for score in scores[:_NAMED]]
            listed[f"{game.kind}s"].append(_game(game) | {"people": len(scores), "best": players})
    return listed


def _game(game: ClubGame) -> Shown:
    result = game.result
    return {
        "id": game.id,
        "kind": game.kind,
        "name": result.name,
        "game": result.game,
        "terms": result.terms | {"decimals": result.decimals},
        "cash": result.cash,
        "status": "expired" if result.expired else result.status,
        "now": result.is_current(time.time()),
        "season": game.season,
        "created": game.created,
    }


def _score(score: Score) -> Shown:
    figures = {name: getattr(score, name) for name in ("net", "place", "points", "playing")}
    return {"id": score.member.id, "name": score.member.name, **figures}


def own_clubs(connection: Connection, club_ids: Sequence[str], guest: str, room_url: str) -> Shown:
    clubs = (club for one in club_ids if (club := keeping.load(connection, one)))
    rows = [
        {
            "id": club.link,
            "link": club_link(room_url, club.link),
            "name": club.name,
            "you": _member(own),
            "members": sum(one.belongs for one in club.members),
        }
        for club in sorted(clubs, key=lambda club: club.name.casefold())
        if (own := access.belonging(club, guest))
    ]
    return {"clubs": rows}


def scores_of(
    connection: Connection, link: str, guest: str | None, number: int, season: int | None
) -> tuple[Member, int, list[tuple[ClubGame, Score]]]:
    """A member, the decimals of their nets, and each game that they played, the oldest first."""
    club, played = access.find_with_games(connection, link, guest)
    member, board = access.member_numbered(club, number), Scoreboard(club, played)
    if not (member.belongs or member.players):
        raise access.no_member(number)
    chosen = in_season(played, chosen_season(club, season))
    own = [(game, one) for game in chosen for one in board.scores(game) if one.member is member]
    return member, board.decimals, own


def member_view(
    connection: Connection, link: str, guest: str | None, number: int, season: int | None
) -> Shown:
    member, decimals, own = scores_of(connection, link, guest, number, season)
    played = [_game(game) | {"score": _score(score)} for game, score in own]
    return _member(member) | {"decimals": decimals, "games": played}
