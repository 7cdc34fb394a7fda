"""Web Push in a process of its own."""

from tests.integration.web.steps import signed_in_client
from tests.support.ringing import turn_on


def test_a_device_outlasts_a_kill_and_no_credential_of_it_is_logged(spawn, push_service):
    sayso = spawn(push_service, SAYSO_LOG_LEVEL="debug")
    phone = turn_on(signed_in_client(sayso), push_service)
    sayso.kill()
    sayso.start()
    phone.failures = [503]
    sayso.ask("Deploy?")
    link = phone.got("Deploy?").payload["link"]
    assert sayso.log.count("nothing rings") == 1  # at the first start alone
    assert "send failed" in sayso.log
    assert (phone.endpoint.rpartition("/")[2] in sayso.log, link in sayso.log) == (False, False)
