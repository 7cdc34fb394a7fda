"""Reading a text file. The hook uses this too, so it imports nothing."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import PathLike


def read_text(
    file: "str | PathLike[str] | int", *, errors: str = "strict", newline: str | None = None, most: int = -1
) -> str:
    """UTF-8, with or without a byte order mark, up to `most` characters. The options are those of `open`."""
    with open(
        file, encoding="utf-8-sig", errors=errors, newline=newline, closefd=not isinstance(file, int)
    ) as opened:
        return opened.read(most)
