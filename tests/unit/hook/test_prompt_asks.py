from sayso.agents.base import ToolUse
from sayso.agents.events import Permission
from sayso.hook import prompt_asks


def test_a_direction_mark_in_a_path_or_an_argument_is_spelt_out_though_they_stand_in_prose(tmp_path):
    arguments = {"file_path": "notes\u200e.md", "content": "new\n", "owner": "root\u200f"}
    use = ToolUse({"tool_name": "Write", "tool_input": arguments, "cwd": str(tmp_path)})
    ask = prompt_asks.of(Permission(use))
    assert ask.question == "May I change notes⟨U+200E⟩.md?"
    assert 'owner: "root⟨U+200F⟩"' in ask.fields["context_summary"]
