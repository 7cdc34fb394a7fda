"""The guard as the hook calls it: protecting the settings files of every registered agent."""

from functools import partial

from sayso.agents.calls import PROTECTED
from sayso.guard import judge, targets

findings_on = partial(judge.findings_on, protected=PROTECTED)
judge_command = partial(judge.judge_command, protected=PROTECTED)
judge_tool = partial(judge.judge_tool, protected=PROTECTED)
judge_write = partial(judge.judge_write, protected=PROTECTED)
target_of = partial(targets.target_of, protected=PROTECTED)
