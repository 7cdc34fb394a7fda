"""The outcomes that an owner asks for, such as all that was approved. A status does not tell them apart."""

import re
from collections.abc import Set
from enum import StrEnum

from sayso.core.endings import Ending, ending_of
from sayso.core.request import SKIP, is_a_no
from sayso.core.wake import Wake


class OutcomeGroup(StrEnum):
    APPROVED = "approved"
    REJECTED = "rejected"
    REPLIED = "replied"
    ANSWERED = "answered"
    AUTOMATIC = "automatic"
    MISSED = "missed"
    NOTICE = "notice"

    @property
    def is_open(self) -> bool:
        return False

    @property
    def endings(self) -> Set[Ending]:
        return _ENDINGS[self]


_A_POLITE_NO = re.compile(r"\W*(no thank(s| you)|block|decline|refuse)\W*", re.IGNORECASE)
_APPROVALS = {Ending.APPROVED, Ending.EDITED, Ending.RULE_ALLOWED}
_REPLIES = {Ending.REPLIED, Ending.REPLIED_TO_CONFIRMATION, Ending.REPLIED_IN_SECRET}
_ENDINGS = {
    OutcomeGroup.APPROVED: {*_APPROVALS, Ending.GRANTED},
    OutcomeGroup.REJECTED: {Ending.REJECTED},
    OutcomeGroup.REPLIED: _REPLIES,
    OutcomeGroup.ANSWERED: {*_APPROVALS, *_REPLIES, Ending.REJECTED, Ending.CHOSEN, Ending.SUBMITTED},
    OutcomeGroup.AUTOMATIC: {Ending.GRANTED, Ending.BELOW_THRESHOLD, Ending.TIMED_OUT_TO_RECOMMENDED},
    OutcomeGroup.MISSED: {
        Ending.TIMED_OUT,
        Ending.TIMED_OUT_UNHEARD,
        Ending.TIMED_OUT_TO_RECOMMENDED,
        Ending.LEFT_TO_THE_KEYBOARD,
    },
    OutcomeGroup.NOTICE: {Ending.NOTIFIED},
}


def filed_under(wake: Wake) -> Ending | None:
    """The ending by which a wake is grouped. An agent's own Yes and No count as Approve and Reject."""
    if wake.outcome is None:
        return None
    ending, option = ending_of(wake), wake.request.option(wake.outcome.decision or "")
    if ending is not Ending.CHOSEN or option is None or option.id.lower() == SKIP:
        return ending
    if any(is_a_no(name) or _A_POLITE_NO.fullmatch(name) for name in (option.id, option.label)):
        return Ending.REJECTED
    return Ending.APPROVED if option.is_an_approval else ending
