"""A wake as an A2A task."""

from dataclasses import dataclass
from datetime import UTC, datetime

from a2a.types import a2a_pb2 as a2a
from google.protobuf.json_format import ParseDict

from sayso.core import plain
from sayso.core.ids import fingerprint
from sayso.core.report import Report
from sayso.core.wake import Status, Wake
from sayso.doors.a2a.progress import progress_lines

STATES = {
    Status.PENDING: a2a.TASK_STATE_WORKING,
    Status.ACKED: a2a.TASK_STATE_WORKING,
    Status.PAUSED: a2a.TASK_STATE_WORKING,
    Status.RESOLVED: a2a.TASK_STATE_COMPLETED,
    Status.AUTO_RECOMMENDED: a2a.TASK_STATE_COMPLETED,
    Status.REJECTED: a2a.TASK_STATE_FAILED,
    Status.CANCELLED: a2a.TASK_STATE_CANCELED,
}

Update = a2a.TaskStatusUpdateEvent | a2a.TaskArtifactUpdateEvent


@dataclass(frozen=True, slots=True)
class TaskView:
    """The parts of a task that never change. Its methods add the wake's current state from a report."""

    task_id: str
    context_id: str
    question: str
    has_a_ladder: bool
    created_at: float

    @classmethod
    def of(cls, wake: Wake, context_id: str | None = None) -> "TaskView":
        """A repeated ask joins the first one's wake, but is answered in its own context."""
        context_id = context_id or wake.thread or wake.id
        return cls(wake.id, context_id, wake.request.question, bool(wake.terms.ladder), wake.created_at)

    def submitted(self, report: Report) -> a2a.Task:
        return self._task(_status(a2a.TASK_STATE_SUBMITTED, None, report.created_at))

    def task(self, report: Report) -> a2a.Task:
        if report.is_open:
            text = "\n".join(self.progress_lines(report)) or "Sending the notification"
            message = self._message("open", a2a.Part(text=text), _data(report))
            return self._task(_status(a2a.TASK_STATE_WORKING, message, report.created_at))
        return self._task(self._ending(report), *_artifacts(report))

    def progress_lines(self, report: Report) -> list[str]:
        return progress_lines(report, to_everyone=not self.has_a_ladder)

    def working(self, text: str) -> Update:
        """A progress update. It is dated when the wake was asked, so every subscriber gets the same."""
        message = self._message(fingerprint(text)[:16], a2a.Part(text=text))
        since = datetime.fromtimestamp(self.created_at, UTC)
        return self._update(_status(a2a.TASK_STATE_WORKING, message, since))

    def last_updates(self, report: Report) -> list[Update]:
        artifacts = (
            a2a.TaskArtifactUpdateEvent(
                task_id=self.task_id, context_id=self.context_id, artifact=artifact, last_chunk=True
            )
            for artifact in _artifacts(report)
        )
        return [*artifacts, self._update(self._ending(report))]

    def _ending(self, report: Report) -> a2a.TaskStatus:
        """The final status. It holds the note as text, and the wake's data if there is no artifact."""
        parts = [a2a.Part(text=plain.outcome(report))]
        if report.note:
            parts.append(a2a.Part(text=f"Note: {report.note}"))
        if STATES[report.status] != a2a.TASK_STATE_COMPLETED:
            parts.append(_data(report))
        ended_at = report.decided_at or report.created_at
        return _status(STATES[report.status], self._message("outcome", *parts), ended_at)

    def _task(self, status: a2a.TaskStatus, *artifacts: a2a.Artifact) -> a2a.Task:
        asked = self._message("question", a2a.Part(text=self.question), role=a2a.ROLE_USER)
        return a2a.Task(
            id=self.task_id, context_id=self.context_id, status=status, artifacts=artifacts, history=[asked]
        )

    def _update(self, status: a2a.TaskStatus) -> Update:
        return a2a.TaskStatusUpdateEvent(task_id=self.task_id, context_id=self.context_id, status=status)

    def _message(self, name: str, *parts: a2a.Part, role: a2a.Role = a2a.ROLE_AGENT) -> a2a.Message:
        return a2a.Message(
            message_id=f"{self.task_id}-{name}",
            task_id=self.task_id,
            context_id=self.context_id,
            role=role,
            parts=parts,
        )


def _status(state: a2a.TaskState, message: a2a.Message | None, at: datetime) -> a2a.TaskStatus:
    return a2a.TaskStatus(state=state, message=message, timestamp=at)


def _artifacts(report: Report) -> list[a2a.Artifact]:
    if STATES[report.status] != a2a.TASK_STATE_COMPLETED:
        return []
    # A notice has no answer, and a secret one may be withheld.
    answer = [] if report.answer is None else [a2a.Part(text=plain.outcome(report))]
    return [a2a.Artifact(artifact_id="answer", name="answer", parts=[*answer, _data(report)])]


def _data(report: Report) -> a2a.Part:
    return ParseDict({"data": report.model_dump(mode="json"), "mediaType": "application/json"}, a2a.Part())
