"""Routes for the blackjack drills."""

from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.coach.blackjack.method import MAX_MESSAGE, MAX_TEXT, Method, resolve
from holecard.coach.practice.terms import drill_rules
from holecard.odds.blackjack.systems import SYSTEMS
from holecard.server.routes import pages
from holecard.server.routes.api import Call, route
from holecard.server.routes.coach import asker, study, with_indices
from holecard.server.workers import practising


async def practise(call: Call) -> object:
    guest, asked = await asker(call), await call.body(practising.Practise, MAX_MESSAGE)
    rules, language = drill_rules(asked.rules), call.translator.code
    return await study(call, guest, practising.practise, guest, rules, asked, language)


async def quiz(call: Call) -> object:
    guest, asked = await asker(call), await call.body(practising.Quizzed, MAX_MESSAGE)
    rules, language = drill_rules(asked.rules), call.translator.code
    if asked.drill == "indices":
        asked = replace(asked, method=await with_indices(call, guest, asked.method, rules))
    return await study(call, guest, practising.quiz, rules, asked, language)


async def check_method(call: Call) -> object:
    """A method that is not refused gets what an editor needs."""
    await asker(call)
    resolve(await call.body(Method, MAX_MESSAGE), Rules())
    return {"systems": list(SYSTEMS), "usual": Method(), "longest_indices": MAX_TEXT}


ROUTES = [
    route("POST", "/practice", practise),
    route("POST", "/practice/quiz", quiz),
    route("POST", "/practice/method", check_method),
    pages.page("/practice", "practice.html"),
]
