"""Tells what a file holds, from its name and its age: something precious, data, or a build's product."""

import os
import posixpath
import sys
import time

from sayso.guard.names import is_cache, is_scratch, word_set, words_in

_DAY = 86_400
_DATABASES = word_set("db db3 sqlite sqlite3 duckdb rdb aof mdb accdb realm kdbx")
_KEYS = word_set("pem key p8 p12 pfx jks keystore ppk tfvars")
_SETTINGS = word_set("json yml yaml toml ini txt")
_ARCHIVES = word_set("sql tar tgz gz bz2 xz zst zip 7z")
_COPIES = word_set("bak backup old orig save")
_TEMPLATES = word_set("example sample template dist defaults test testing ci tmp temp")
_PICTURES = word_set("jpg jpeg png gif webp tif tiff pdf")  # builds copy and make these too
_DATA = word_set("""
    mp4 mov mkv avi webm m4v wav mp3 flac m4a aiff ogg heic raw dng cr2 nef arw psd ai blend sketch fig csv
    tsv xls xlsx ods doc docx odt pptx parquet feather arrow avro orc jsonl ndjson npy npz h5 hdf5 mat nc pkl
    pickle joblib pt pth ckpt safetensors onnx gguf ipynb fastq bam vcf dcm dump
""")
_PRODUCTS = word_set("""
    js mjs cjs css html htm map wasm o obj a so dylib dll exe lib d class jar war pyc whl rlib rmeta pdb aux
    toc doctree inv woff woff2 apk aab dex beam gcda gcno cmake ninja
""")


def precious_kind(path: str) -> str:
    """What the file is, in the words of a card, if it is a database, a backup or a file of keys."""
    folder, name = posixpath.split(path.lower())
    stem, *endings = name.split(".")
    if is_cache(name) or is_scratch(name) or _TEMPLATES.intersection(words_in(name)):
        return ""
    while endings and (endings[-1] in _COPIES or endings[-1].isdigit()):
        endings.pop()
    ending = endings[-1].removesuffix("-wal") if endings else ""
    if ending in _DATABASES:
        return "database"
    if is_env_file(name) or ending in _KEYS or (stem.startswith("id_") and not ending):
        return "file of keys"
    if ending in (*_SETTINGS, "") and stem.startswith(("secrets", "credentials", "service-account")):
        return "file of keys"
    named = {word.removesuffix("s") for word in words_in(f"{posixpath.basename(folder)}/{stem}")}
    return "backup" if ending == "dump" or (ending in _ARCHIVES and named & {"backup", "dump"}) else ""


def is_env_file(name: str) -> bool:
    return name in (".env", ".envrc", ".dev.vars") or name.startswith(".env.") or name.endswith(".env")


def is_old(path: str) -> bool:
    """Whether a file is over a day old. A precious one may be in daily use, so its creation counts."""
    try:
        yesterday = time.time() - _DAY
        return os.path.getmtime(path) < yesterday or (
            bool(precious_kind(path)) and _created(path) < yesterday
        )
    except OSError:  # it is gone already
        return False


def holds_data(files: list[str]) -> bool:
    """Whether a folder with these files holds at least as many old data files as products of a build."""
    products = sum(_ending(file) in _PRODUCTS for file in files)
    kinds = _DATA if products else _DATA | _PICTURES
    data = sum((_ending(file) in kinds or bool(precious_kind(file))) and is_old(file) for file in files)
    return data >= max(products, 1)


def is_mostly_built(files: list[str], *, is_tracked: bool) -> bool:
    """Tracked scripts and pages are sources, unless they are generated docs."""
    if is_tracked and not any(file.endswith(("/docs/index.html", "/doc/index.html")) for file in files):
        return False
    return 2 * sum(_ending(file) in _PRODUCTS for file in files) >= max(len(files), 1)


def _ending(path: str) -> str:
    return posixpath.splitext(path.lower().removesuffix(".gz"))[1][1:]


def _created(path: str) -> float:
    """When the file was made, or else, where the file system does not know, when it was last changed."""
    status = os.stat(path)
    if sys.platform != "linux":
        return float(getattr(status, "st_birthtime", status.st_mtime))
    import ctypes  # Python has no call for statx(2) before 3.15

    here, birth_time, result = -100, 0x800, ctypes.create_string_buffer(256)
    if statx := getattr(ctypes.CDLL(None), "statx", None):
        statx(here, os.fsencode(path), 0, birth_time, result)
    return int.from_bytes(result.raw[80:88], sys.byteorder) or status.st_mtime
