"""What the server counts, for Prometheus. It is served only on a port of its own, on request."""

from prometheus_client import Counter, Gauge, Histogram

CHANGES = Counter("holecard_changes", "Changes that this server has committed.")
DEALS = Counter("holecard_deals", "Deals that ended on this server.")
REFUSALS = Counter("holecard_refusals", "Commands and requests refused.", ["code"])
CONFLICTS = Counter("holecard_conflicts", "Commits that the log turned down as late or repeated.")
FAULTS = Counter("holecard_faults", "Unexpected errors in a table, a bot or a request.")
STALLS = Counter("holecard_stalled_connections", "Connections dropped for stalling or flooding.")
SOCKETS = Gauge("holecard_sockets", "Open sockets.")
TABLES = Gauge("holecard_tables", "Tables in memory.")
DATABASE_UP = Gauge("holecard_database_up", "0 from a failure until the next write that works.")
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
COMMIT_SECONDS = Histogram(
    "holecard_commit_seconds",
    "From a change's being handed to the store until it is durable.",
    buckets=_SECONDS,
)
MOVE_SECONDS = Histogram(
    "holecard_tournament_move_seconds",
    "From a tournament's choice to move a player until both tables have shown it.",
    buckets=_SECONDS,
)
