"""Routes for the blackjack drills."""

from holecard.coach.practice.terms import drill_rules
from holecard.server.routes import pages
from holecard.server.routes.api import Call, route
from holecard.server.routes.coach import asker, study
from holecard.server.workers import practising


async def practise(call: Call) -> object:
    guest, asked = await asker(call), await call.body(practising.Practise)
    rules, language = drill_rules(asked.rules), call.translator.code
    return await study(call, guest, practising.practise, guest, rules, asked, language)


ROUTES = [
    route("POST", "/practice", practise),
    pages.page("/practice", "practice.html"),
]
