"""Routes about deleting what the room keeps."""

from starlette.routing import BaseRoute

ROUTES: list[BaseRoute] = []
