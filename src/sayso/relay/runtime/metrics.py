"""Prometheus metrics. Counters are this replica's own; gauges are read when they are scraped."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from sayso.core.wake import Status, Wake

_ANSWER_SECONDS = (1, 10, 30, 60, 300, 900, 3600, 4 * 3600, 12 * 3600, 24 * 3600)


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.asked = Counter("sayso_wakes_asked", "Wakes made.", registry=registry)
        ended = Counter("sayso_wakes_ended", "Wakes ended.", ["status"], registry=registry)
        self._ended = {status: ended.labels(status) for status in Status if not status.is_open}
        self._answer_seconds = Histogram(
            "sayso_answer_seconds",
            "From ask to a person's answer.",
            buckets=_ANSWER_SECONDS,
            registry=registry,
        )
        self.sends = Counter("sayso_sends", "Attempts to send.", ["channel", "result"], registry=registry)
        self.refusals = Counter("sayso_refusals", "Requests refused.", ["code"], registry=registry)
        self.waiting = Gauge("sayso_waiting", "Waits held by this replica.", registry=registry)
        self.open = Gauge("sayso_wakes_open", "Wakes without an outcome.", registry=registry)
        self.backlog = Gauge(
            "sayso_outbox", "Deliveries with something to send.", ["channel"], registry=registry
        )
        self.channel_up = Gauge("sayso_channel_up", "1 if a channel works.", ["channel"], registry=registry)

    def count_end(self, wake: Wake) -> None:
        self._ended[wake.status].inc()
        if wake.outcome and wake.answered:
            self._answer_seconds.observe(wake.outcome.at - wake.created_at)
