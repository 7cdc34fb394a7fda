"""Inside a graph: a question from the model or from a node."""

from typing import Unpack

from langchain_core.tools import tool

from sayso.adapters.calls import ASK_HUMAN, ASK_HUMAN_DESCRIPTION
from sayso.adapters.langgraph import answers, decisions
from sayso.client.question import Fields, check_names
from sayso.core.report import Report


@tool(ASK_HUMAN, description=ASK_HUMAN_DESCRIPTION)
def ask_human(question: str, choices: list[str] | None = None) -> str:
    action = {"name": ASK_HUMAN, "args": {"question": question, "choices": choices}}
    [decision] = decisions.interrupt_for([(action, decisions.OF_A_QUESTION)])
    return str(decision["message"])


def ask(question: str, **fields: Unpack[Fields]) -> Report:
    """`Client.ask` for a graph's node, as an `interrupt`."""
    check_names(fields)
    if fields.get("secret"):
        raise TypeError("A secret answer would be kept in the checkpoint. Use `Client.ask` for it.")
    request = {"sayso_ask": {"question": question, **fields}}
    return Report.model_validate(answers.answer_to(request, request, shared=False)["wake"])
