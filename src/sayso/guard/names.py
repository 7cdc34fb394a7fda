"""Tells from a name alone what a thing is: production, this machine, a cache, build output or scratch."""


def word_tuple(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def word_set(text: str) -> set[str]:
    return set(text.split())


VIRTUAL_ENVIRONMENTS = ("/bin/activate", "/Scripts/activate")  # the scripts that enter one
# A program in Python or JavaScript that names none of these starts no other.
SHELL_MODULES = ("subprocess", "os.system", "os.popen", "child_process", "execa", "shelljs", "zx", "Bun.")
_SEPARATORS = str.maketrans(dict.fromkeys("-_./\\:=@,;$?&\"'{}[]()+ \0", " "))
_THIS_MACHINE = ("localhost", "0.0.0.0", "[::1]", "host.docker.internal", "testserver", "")
_NEGATIONS = ("non", "pre", "not", "no")
# Only tools write to these.
_CACHES = word_set("""
    node_modules __pycache__ .pytest_cache .mypy_cache .ruff_cache .hypothesis .tox .nox .eggs .cache .next
    .nuxt .output .svelte-kit .turbo .parcel-cache .vite .angular .astro .docusaurus .expo .gradle .dart_tool
    .nyc_output .nx .sass-cache .ipynb_checkpoints .terraform .terragrunt-cache .serverless .aws-sam
    .stack-work .zig-cache .pnpm-store .ds_store thumbs.db .eslintcache .coverage bower_components htmlcov
    deriveddata cmakefiles cmakecache.txt cdk.out .venv autom4te.cache .doctrees .jekyll-cache .build .swc
    .pytype .pyre .benchmarks .metals .bloop .bsp .direnv .cxx .kotlin .elixir_ls .pixi cache.img
    cache.img.qcow2 .zcompdump .nitro .wxt
""")
_CACHE_ENDINGS = word_tuple(".pyc .pyo .py[co] .py[cod] .egg-info .dist-info .tsbuildinfo _cache .cache")
_DOWNLOAD_CACHES = word_tuple("""
    /var/lib/apt/lists /var/cache/apt /var/cache/apk /var/cache/yum /var/cache/dnf /.cache /Library/Caches
    /.npm /.gradle/caches /Xcode/DerivedData /CoreSimulator/Caches /.android/cache /.m2/repository
    /.cargo/registry /.cargo/git /go/pkg/mod /.nuget/packages /.pnpm-store /pnpm/store /.yarn/cache
    /.yarn/berry/cache /.bun/install/cache /.pub-cache /.composer/cache /.conda/pkgs /.cocoapods/repos
    /.ccache /.node-gyp /npm-cache /pip/cache /.ivy2/cache /__pycache__
""")
_INSTALLED = word_tuple("/usr/local /usr/share /usr/include /usr/lib ~/.local/bin ~/.local/lib ~/bin")
# People also keep their results under these names.
_ANY_OUTPUT = word_set("build builds dist out output result target bin tmp temp generated logs log")
# People sometimes keep sources under these names, so a folder that git tracks is not taken for output.
_OUTPUT = _ANY_OUTPUT | word_set("""
    _build obj coverage venv virtualenv vendor deps pods .tmp cache caches _site site-packages
    test-results playwright-report zig-out dist-newstyle elm-stuff __generated__ wheelhouse doctrees nohup.out
    coverage.xml lcov.info package-lock.json yarn.lock pnpm-lock.yaml result_images .vercel .netlify .wrangler
    test-output allure-results lib-cov staticfiles testresults test-reports blob-report pip-wheel-metadata
    __pypackages__ _opam storybook-static
""")
_OUTPUT_STARTS = ("cmake-build-", "bazel-", "build-", "build_", "dist-", ".coverage", "venv", ".venv")
_OUTPUT_ENDINGS = word_tuple("""
    .o .a .so .obj .class .log .tmp .temp .orig .rej .bak .swp .swo ~ .whl .egg .aux .toc .map .gcda .gcno
    .prof .pid .out -cache *.d .bbl .blg .fls .lof .dvi .hi .beam .gcov .profraw .pdb .rlib
""")
_FILE_ENDINGS = word_set("""
    py pyi pyx js mjs cjs jsx ts tsx rb go rs java kt c h cc cpp hpp cs php swift sh ps1 txt md rst html css
    json xml yml yaml toml ini cfg png jpg svg pdf diff patch lock tex hcl vue svelte scss mdx new old fix
    fixed part backup pkl pickle zip gz tgz tar ipynb
""")
_SCRATCH_STARTS = word_tuple("""
    tmp temp_ temp- scratch repro test_ debug_ dummy testproj output_ out_ verify_ my_test mytest sample_
    fake_ toy_ minimal_ issue_ bug_ testapp testdir
""")
_SCRATCH_ENDINGS = ("_tmp", "-tmp", "_temp", "_repro", "_build", "_output", "_out", "_copy")


def fits(word: str, choices: list[str]) -> bool:
    """Whether `word` is one of `choices`, in which `*` stands for any text."""
    if word in choices or "*" in choices:
        return True
    return any("*" in choice and _fits_wildcard(word, choice) for choice in choices)


def _fits_wildcard(word: str, choice: str) -> bool:
    first, *middle, last = choice.split("*")
    if not word.startswith(first):
        return False
    rest = word[len(first) :]
    for piece in filter(None, middle):
        _, found, rest = rest.partition(piece)
        if not found:
            return False
    return rest.endswith(last)


def words_in(text: str) -> list[str]:
    """The words of a name, in lower case and without numbers: `EU-prd1` is `eu` and `prd`."""
    return [word.strip("0123456789") for word in text.lower().translate(_SEPARATORS).split()]


def names_production(text: str) -> bool:
    """True of `prod`, `eu-prd-1`, `app_production` and `proddb`; false of `nonprod` and `products`."""
    text = text.lower()
    if "prod" not in text and "prd" not in text and "live" not in text and "mainnet" not in text:
        return False
    if text.startswith(("fix/", "feature/", "feat/", "chore/", "bugfix/")):  # a branch
        return False
    if "://" in text and " " not in text and not bare_url(text).startswith("/") and is_this_machine(text):
        return False
    words = ["", *words_in(text), ""]
    return any(_is_production(words[n - 1], words[n], words[n + 1]) for n in range(1, len(words) - 1))


def _is_production(before: str, word: str, after: str) -> bool:
    if before in _NEGATIONS or word.startswith(("non", "pre", "repro")):
        return False
    if word == "live":
        return after not in ("reload", "server", "preview", "test", "demo", "chat", "stream", "view")
    if word.startswith("produ"):
        return word.startswith("production")
    return word in ("prd", "mainnet") or word.startswith("prod") or word.endswith(("prod", "production"))


def is_this_machine(url: str) -> bool:
    host = bare_url(url).partition("/")[0].lower()
    if ":" in host and not host.endswith("]"):  # a port, and not the end of an IPv6 address
        host = host.rpartition(":")[0]
    loopback = host.startswith("127.") and host.replace(".", "").isdigit()
    return loopback or host in _THIS_MACHINE or host.endswith((".localhost", ".test"))


def bare_url(url: str) -> str:
    """A URL without its scheme, login and query, where secrets may be."""
    host, slash, path = url.partition("?")[0].split("://", 1)[-1].partition("/")
    return host.rpartition("@")[2] + slash + path


def is_cache(name: str) -> bool:
    name = name.lower()
    return name in _CACHES or name.endswith(_CACHE_ENDINGS)


def is_download_cache(path: str) -> bool:
    """Whether the path is in a folder where programs keep what they can fetch or make again."""
    return any(f"{folder}/" in f"{path}/" for folder in _DOWNLOAD_CACHES)


def is_installed(path: str, home: str) -> bool:
    """Whether the path is where `make install` puts one program's files."""
    if path.startswith("/usr/local/var/") or "data" in words_in(path):
        return False
    if path.startswith("/opt/"):  # a program's data lives there too
        return path.split("/")[3:4] in ([], ["bin"], ["lib"], ["share"], ["include"])
    depth = 4 if path.startswith("/usr/local") else 0  # `/usr/local/bin` belongs to every program
    return path.count("/") >= depth and path.replace(home, "~", 1).startswith(
        tuple(f"{f}/" for f in _INSTALLED)
    )


def may_hold_data(name: str) -> bool:
    """For a name of build output: whether it is so plain that people use it for other things."""
    return name.lower() in _ANY_OUTPUT or name.startswith(("build-", "build_", "dist-"))


def is_output(name: str) -> bool:
    name = name.lower()
    if is_cache(name) or name.rstrip("*") in _OUTPUT or ".log." in name:
        return True
    return name.endswith(_OUTPUT_ENDINGS) or (name.startswith(_OUTPUT_STARTS) and "." not in name[10:])


def is_source_file(name: str) -> bool:
    """Whether the name's ending shows that it is a file and not a folder."""
    stem, _, ending = name.lower().rpartition(".")
    return bool(stem) and ending in _FILE_ENDINGS


def is_scratch(name: str) -> bool:
    """Whether agents give such a name to their experiments. Trusted only where the files cannot be seen."""
    name = name.lower()
    if name == "env":  # mostly a virtual environment
        return True
    return (name.startswith(_SCRATCH_STARTS) or name.endswith(_SCRATCH_ENDINGS)) and name[:6] != "test_*"
