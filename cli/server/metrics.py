"""Prometheus metrics. A label is a route's pattern or a status, and never anything that a request said."""

from functools import cache

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, generate_latest

BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 30)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        about = "Requests, by the time from their first byte to their answer."
        seconds = Histogram(
            "lexhorn_request_seconds", about, ("route", "status"), buckets=BUCKETS, registry=self._registry
        )
        self._series = cache(seconds.labels)

    def count(self, route: str, status: int, seconds: float) -> None:
        self._series(route, status).observe(seconds)

    def text(self) -> bytes:
        return generate_latest(self._registry)
