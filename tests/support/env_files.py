"""Writing a `.env` file."""


def write(file, **variables):
    file.write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
    return file
