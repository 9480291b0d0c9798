"""Routes about a club."""

from starlette.routing import BaseRoute

ROUTES: list[BaseRoute] = []
