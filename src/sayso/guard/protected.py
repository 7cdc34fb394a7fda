"""The coding agents' settings files, which the guard's caller tells it to protect."""


class SettingsFolder:
    """Files in any folder of this name, or in the folder that the environment variable `moved_by` names.

    `working` names its subfolders that hold the agent's own plans and notes, with spaces between them.
    """

    def __init__(self, name: str, *files: str, moved_by: str | None = None, working: str = "") -> None:
        self.name = name
        self.files = files
        self.moved_by = moved_by
        self.working = working


Protected = tuple[SettingsFolder, ...]
