"""The guard as the hook calls it: protecting the settings files of every registered agent.

Each `judge_…` gives the reason to ask, or None.
"""

from functools import partial

from sayso.agents.calls import PROTECTED
from sayso.guard import judge, targets

verdict_on = partial(judge.judge_command, protected=PROTECTED)
target_of = partial(targets.target_of, protected=PROTECTED)


def findings_on(command, cwd, **how):
    return verdict_on(command, cwd, **how).findings


def judge_command(command, cwd, **how):
    return verdict_on(command, cwd, **how).finding


def judge_write(paths, cwd, text=None, **how):
    return judge.judge_write(dict.fromkeys(paths, text), [], cwd, protected=PROTECTED, **how).finding


def judge_tool(server, tool, cwd, arguments=None, **how):
    return judge.judge_tool([(server, tool)], arguments, cwd, protected=PROTECTED, **how).finding
