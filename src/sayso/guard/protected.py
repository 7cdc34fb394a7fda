"""The coding agents' settings files, which the guard's caller tells it to protect."""


class Protected:
    def __init__(self, files: list[tuple[str, tuple[str, ...]]], folder_variables: dict[str, str]) -> None:
        self.files = files  # a folder's name, such as ".agent", and the paths inside it
        self.folder_variables = folder_variables  # an environment variable, and the folder that it relocates
