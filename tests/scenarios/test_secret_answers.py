"""No route gives a secret answer to anyone but the token that asked."""

from tests.support.steps import claims, listed, path

CODE = "quartz-481516"


def test_only_the_asking_token_is_told(sayso):
    answered = sayso.answer(sayso.ask("Which code did you get?", secret=True), text=CODE)
    assert answered["answer"] is None
    pages = [path(answered), path(answered, "events"), "/api/wakes", "/api/export", "/api/export?format=csv"]
    replies = [*map(sayso.owner.get, pages), sayso.nobody.get(path(answered, "wait"))]
    replies.append(sayso.owner.post(path(answered, "answer"), json={"text": "again"}))
    assert all(reply.status_code in (200, 409) and CODE not in reply.text for reply in replies)
    assert listed(sayso, q=CODE) == []
    collected = sayso.get(answered)
    assert (collected["answer"], claims(sayso, collected)["answer_sha256"]) == (CODE, None)
