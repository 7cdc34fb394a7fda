"""Which of the two distributions is installed: `sayso`, which has everything, or `sayso-client`."""

INSTALL_THE_SERVER = (
    "To get the server, run `pip install .` in Sayso's repository, "
    "in a new environment or after `pip uninstall sayso-client`."
)


def has_server() -> bool:
    """An editable `sayso-client` sees the server's files without its libraries, so files prove nothing."""
    return _is_installed("sayso") or not _is_installed("sayso-client")


def has_both() -> bool:
    return _is_installed("sayso") and _is_installed("sayso-client")


def _is_installed(name: str) -> bool:
    from importlib.metadata import distributions  # slow to import, and most commands never ask

    return any(distributions(name=name))
