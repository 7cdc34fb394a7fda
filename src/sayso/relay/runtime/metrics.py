"""Prometheus metrics. Counters are this replica's own; gauges are read when they are scraped."""

from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from sayso.core.wake import Status, Wake

_BUCKETS = (1, 10, 30, 60, 300, 900, 3600, 4 * 3600, 12 * 3600, 24 * 3600)  # seconds


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        counter, gauge = partial(Counter, registry=self.registry), partial(Gauge, registry=self.registry)
        self.asked = counter("sayso_wakes_asked", "Wakes made.")
        ended = counter("sayso_wakes_ended", "Wakes ended.", ["status"])
        self._ended = {status: ended.labels(status) for status in Status if not status.is_open}
        self._answer_seconds = Histogram(
            "sayso_answer_seconds", "From ask to a person's answer.", buckets=_BUCKETS, registry=self.registry
        )
        self.sends = counter("sayso_sends", "Attempts to send.", ["channel", "result"])
        self.refusals = counter("sayso_refusals", "Requests refused.", ["code"])
        self.waiting = 0
        gauge("sayso_waiting", "Waits held by this replica.").set_function(lambda: self.waiting)
        self.open = gauge("sayso_wakes_open", "Wakes without an outcome.")
        self.backlog = gauge("sayso_outbox", "Deliveries with something to send.", ["channel"])
        self.channel_up = gauge("sayso_channel_up", "1 if a channel works.", ["channel"])

    def count_end(self, wake: Wake) -> None:
        self._ended[wake.status].inc()
        if wake.outcome and wake.answered:
            self._answer_seconds.observe(wake.outcome.at - wake.created_at)
