"""The agent card."""

from a2a.types import a2a_pb2 as a2a

from sayso import __version__
from sayso.doors.a2a.versions import Version

_INPUT_MODES = ("text/plain", "application/json", "image/png", "image/jpeg", "image/webp", "image/gif")
_OUTPUT_MODES = ("text/plain", "application/json")

_SKILL = a2a.AgentSkill(
    id="ask_human",
    name="Ask a person",
    description=(
        "Puts a question to the person you work for, on their phone or in chat, and completes with their "
        "answer, which may take hours. The text is the question. A file part adds a screenshot. A data part "
        "adds fields such as options, confirm, form, tool, document, severity and context_summary. The "
        "answer is the artifact's text; its data part has the decision, values, note and a signed receipt. "
        "A task that fails or is canceled was not answered: do not go ahead. To tell the person something "
        'that needs no answer, add the data {"notice": true}.'
    ),
    tags=["human-in-the-loop", "approval", "question"],
    examples=["Which code did you get by SMS?", "The migration drops the table orders_old. Run it?"],
)


def card(url: str, *, needs_a_token: bool) -> a2a.AgentCard:
    bearer = a2a.HTTPAuthSecurityScheme(scheme="bearer", description="A Sayso agent token.")
    requirement = a2a.SecurityRequirement(schemes={"bearer": a2a.StringList()})
    return a2a.AgentCard(
        name="Sayso",
        description="Lets an AI agent ask a person, and hands it a signed decision.",
        version=__version__,
        documentation_url=f"{url}/llms.txt",
        supported_interfaces=[
            a2a.AgentInterface(url=f"{url}/", protocol_binding="JSONRPC", protocol_version=version.number)
            for version in Version
        ],
        capabilities=a2a.AgentCapabilities(streaming=True, push_notifications=True),
        security_schemes={"bearer": a2a.SecurityScheme(http_auth_security_scheme=bearer)},
        security_requirements=[requirement] if needs_a_token else [],
        default_input_modes=_INPUT_MODES,
        default_output_modes=_OUTPUT_MODES,
        skills=[_SKILL],
    )
