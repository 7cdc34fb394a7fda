import pytest

from sayso.mcp.gate.setup import Setup


@pytest.mark.parametrize(
    ("arguments", "targets"),
    [
        (["-y", "@shop/server", "--key", "7f3a9c", "hunter2"], []),
        (
            ["postgresql://app:hunter2@db.example:5432/orders?password=x"],
            ["postgresql://db.example:5432/orders"],
        ),
        (["-e", "DATABASE_URL=mysql://app:a@b@db.example/orders"], ["mysql://db.example/orders"]),
        (["--url=https://mcp.example/s/7f3a9c/mcp?key=7f3a9c"], ["https://mcp.example"]),
        (["redis://app:12/34@cache.example"], []),
        (["jdbc:sqlserver://db.example;password=hunter2"], ["jdbc:sqlserver://db.example"]),
        (["sqlite:///data/orders.db"], ["sqlite:///data/orders.db"]),
        (["--root=/", "/"], ["/"]),
    ],
)
def test_only_paths_hosts_and_databases_of_a_command_are_shown(arguments, targets):
    assert Setup(["server", *arguments], []).targets == targets


def test_a_server_that_is_started_in_the_root_works_in_the_folder_that_it_is_given(
    project, tmp_path, monkeypatch
):
    setup = Setup(["server", __file__, str(tmp_path)], [])
    assert setup.folder == str(project)
    monkeypatch.chdir("/")
    assert setup.folder == str(tmp_path)
