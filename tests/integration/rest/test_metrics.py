from tests.support.steps import metric


def test_metrics_count_wakes_and_need_a_persons_key(sayso):
    sayso.ask("Open?")
    sayso.answer(sayso.ask("Answered?"), "done")
    assert [sayso.nobody.get("/metrics").status_code, sayso.agent.get("/metrics").status_code] == [401, 403]
    expected = {
        "sayso_wakes_asked_total": 2,
        "sayso_wakes_open": 1,
        'sayso_wakes_ended_total{status="resolved"}': 1,
        "sayso_answer_seconds_count": 1,
        'sayso_refusals_total{code="forbidden"}': 1,
    }
    assert {name: metric(sayso, name) for name in expected} == expected
