"""The file that `sayso setup` writes."""

from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis
from hypothesis import strategies as st

from sayso.cli.server import saved
from sayso.client import config, env_files
from tests.support.examples import examples


def test_saving_keeps_the_rest_of_a_file_that_was_edited_by_hand():
    config.write_private(env_files.saved_file(), "\ufeff# mine\r\nexport A = 1\r\nB='old'\r\nC=3\r\nD=4")
    saved.update({"B": "new", "C": ""})
    assert env_files.saved_file().read_text() == "# mine\nexport A = 1\nD=4\nB='new'\n"


@hypothesis(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=examples(50))
@given(st.lists(st.sampled_from([*"a '\"\\#$é\n", "${HOME}", "\\n"]), min_size=1).map("".join))
def test_any_value_reads_back_as_it_was_saved(value):
    saved.update({"APPRISE_URLS": value, "NEXT": "'"})
    assert env_files.read_file(env_files.saved_file()) == {"APPRISE_URLS": value, "NEXT": "'"}
