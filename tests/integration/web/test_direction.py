"""Right-to-left text, judged by where the browser draws its words."""

import pytest

from tests.support.browser import DESKTOP, unfold
from tests.support.harness import ok
from tests.support.steps import add_person, set_policy

pytestmark = pytest.mark.browsers("chromium", "firefox")

HEBREW = "git נכשל בשרת"  # each starts with a word of the other direction
ARABIC = "npm فشل التثبيت"
ENGLISH = "שרה asked twice"
LINES = f"{ENGLISH}\n{HEBREW}\n{ARABIC}"
COMMAND = "mv אחד שני"

_PLACES = """(element, words) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return words.map((word) => {
    const node = nodes.find((each) => each.data.includes(word)), range = new Range();
    range.setStart(node, node.data.indexOf(word));
    range.setEnd(node, node.data.indexOf(word) + word.length);
    const { x, y, height } = range.getBoundingClientRect();
    return [x, y + height / 2];
  });
}"""


def drawn(element, line):
    """Which way the words of a line follow each other. They must share a row."""
    across, down = zip(*element.evaluate(_PLACES, line.split()), strict=True)
    assert max(down) - min(down) < 8
    return {tuple(sorted(across)): "ltr", tuple(sorted(across, reverse=True)): "rtl"}.get(across, "jumbled")


def each_line(element):
    return [drawn(element, line) for line in LINES.split("\n")]


def test_each_line_of_an_ask_takes_its_own_direction_and_a_command_does_not(sayso, phone):
    wake = sayso.ask(f"{HEBREW}\n{LINES}", context_summary=LINES, command={"text": COMMAND, "reason": LINES})
    phone.goto(wake["room_url"])
    assert drawn(phone.locator("h1"), HEBREW) == "rtl"
    for paragraph in (phone.locator("h1 + p"), *phone.locator(".context").all()):
        assert paragraph.text_content() == LINES
        assert each_line(paragraph) == ["ltr", "rtl", "rtl"]
    assert drawn(phone.locator("pre"), COMMAND) == "ltr"


def test_so_does_each_line_of_a_document(sayso, phone):
    quoted = "> " + LINES.replace("\n", "\n> ")
    blocks = [
        f"# {HEBREW}",
        LINES,
        f"- {ENGLISH}\n- {HEBREW}\n  {ARABIC}",
        quoted,
        f"|{ARABIC}|\n|-|\n|{HEBREW}|",
    ]
    phone.goto(sayso.ask("Go on?", document="\n\n".join([*blocks, f"הרץ `{COMMAND}` כעת"]))["room_url"])
    document = phone.get_by_role("region", name="Document")
    for selector in ("> p >> nth=0", "ul", "blockquote"):
        assert each_line(document.locator(selector)) == ["ltr", "rtl", "rtl"], selector
    assert [drawn(document.locator(tag), HEBREW) for tag in ("h2", "td")] == ["rtl", "rtl"]
    last = document.locator("> p").last
    assert (drawn(last, "הרץ mv כעת"), drawn(last, COMMAND)) == ("rtl", "ltr")


def test_so_does_each_line_about_a_conversation(sayso, phone):
    body = {"conversation": {"id": "1"}, "state": "idle", "last_message": LINES}
    ok(sayso.agent.post("/api/conversations", json=body))
    sayso.ask(HEBREW, command={"text": COMMAND}, conversation={"id": "1"})
    phone.goto(f"{sayso.url}/agents?id=1")
    asked = phone.locator(".timeline a")
    assert (drawn(asked, HEBREW), drawn(asked, COMMAND)) == ("rtl", "ltr")
    assert each_line(phone.locator(".said")) == ["ltr", "rtl", "rtl"]


@pytest.mark.browsers("chromium")
def test_marks_order_a_hebrew_line_and_cannot_swap_the_numbers_of_an_english_one(sayso, phone):
    context = "התקשרו אל \u2066+972 50 123\u2069 עכשיו\nKeep \u200f10\u200f to\u200f 20\u200f - \u200f30"
    phone.goto(sayso.ask("Go on?", context_summary=context)["room_url"])
    shown = phone.locator(".context")
    assert "U+" not in shown.inner_text()
    assert [drawn(shown, line) for line in ("התקשרו 972 עכשיו", "972 50 123")] == ["rtl", "ltr"]
    assert drawn(shown, "Keep 10 to 20 30") == "ltr"


def test_so_do_options_a_note_an_outcome_and_the_lists(sayso, phone):
    options = [{"id": "again", "label": HEBREW, "summary": LINES}, "Stop"]
    wake = sayso.ask(ARABIC, options=options)
    sayso.ask("Run?", command={"text": COMMAND})
    phone.goto(sayso.url)
    assert drawn(phone.locator(".question", has_text="npm"), ARABIC) == "rtl"
    assert drawn(phone.locator(".excerpt"), COMMAND) == "ltr"
    phone.goto(wake["room_url"])
    assert drawn(phone.locator(".option .label", has_text="git"), HEBREW) == "rtl"
    assert each_line(phone.locator(".option .summary")) == ["ltr", "rtl", "rtl"]
    sayso.answer(wake, "again", note=LINES)
    assert drawn(phone.locator(".outcome h2"), HEBREW) == "rtl"
    assert each_line(phone.locator(".outcome .said")) == ["ltr", "rtl", "rtl"]


def test_so_does_a_comment_in_the_timeline(sayso, phone):
    add_person(sayso, "Sam")
    set_policy(sayso, quorum=2)
    wake = sayso.ask("Go on?", confirm=True)
    ok(sayso.owner.post(f"/api/wakes/{wake['wake_id']}/answer", json={"text": HEBREW}))
    phone.goto(wake["room_url"])
    phone.set_viewport_size(DESKTOP["viewport"])
    unfold(phone, "Timeline")
    assert [drawn(phone.locator(part), HEBREW) for part in ("#progress", "#timeline")] == ["rtl", "rtl"]
