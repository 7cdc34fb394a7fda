"""Programs that are known well enough for nothing to be guessed from their arguments."""

from sayso.guard.names import word_set

# These only read, print or make something new, whatever their arguments say.
INERT = word_set("""
    echo printf cat ls ll grep egrep fgrep rg ag ack head tail wc less more bat nl sort uniq cut tr diff cmp
    comm stat file du df tree pwd which whereis type man tldr info apropos whatis test [ true false : sleep
    date mkdir basename dirname realpath readlink jq od xxd hexdump strings base64 md5sum sha256sum shasum set
    exit alias history ps pgrep lsof locate column paste seq find fd return get-content gc select-string
    write-host test-path get-help get-command pytest
""")
# These delete only what they can make again, or have rules of their own, or take no subcommands.
_FAMILIAR = word_set("""
    apt apt-get aptitude dpkg dnf yum apk pacman brew port snap pip cargo go gem dotnet mvn mvnw gradle
    gradlew rustup nvm sdk ccache docker podman docker-compose kubectl k oc helm aws awslocal gcloud az gh
    glab sayso curl wget http https xh redis-cli psql mysql sqlite3 sh bash zsh eval source . awk tar zip
    unzip vim nano code open gzip npm nix-env asdf pyenv choco winget scoop flutter pod kustomize yq xattr
    flatpak zypper pipx nix opam cabal kind k3d adb ipython jupyter direnv ssh-add ssh-keygen launchctl
    systemctl nmcli swift coverage pre-commit sphinx-build cmake ninja bazel meson tsc prettier jest mocha tox
    nox rspec ruff black mypy eslint pylint flake8 pydoc tmux screen pm2 ip iptables ufw defaults xcrun chmod
    rmdir ln rsync claude codex gemini pwsh powershell cmd wrangler terraform pg_dump ollama gcc g++ cc clang
    clang++ rustc javac gdb lldb ldd nm objdump isort codespell cloc tokei eza exa fzf sd hoogle ri dict cheat
    say figlet cowsay logger notify-send xdotool printenv getent id host ping dig tcpdump firewall-cmd phpunit
    cypress playwright behave cucumber git rm cp mv tee sed touch scp conda mamba micromamba bundle cppman zfs
    zpool stack stern sqlglot playwright-cli
""")
# The names of searchers, formatters, linters and manuals end in these.
_ENDINGS = ("grep", "fmt", "format", "formatter", "lint", "fluff", "doc")
# What these do stays in the project or in caches, unless a rule objects to it or a path leads elsewhere.
_LOCAL = word_set("""
    createdb dropdb
    purgecss postcss tailwindcss sass vite webpack rollup esbuild tsup babel next nuxi ng
    rm rimraf del-cli rmdir touch cp mv ln chmod sed awk tee tar zip unzip gzip pip cargo go ccache cmake
    ninja meson tsc prettier jest vitest mocha rspec ruff black mypy coverage sphinx-build gcc g++ cc clang
    clang++ rustc javac pre-commit pod flutter watchman export trap shift unset getopts wait umask shopt
""")
_LOCAL_SUBCOMMANDS = {
    **dict.fromkeys(
        ("npm", "pnpm", "yarn", "uv", "poetry"), word_set("cache store pack install i ci prune sync")
    ),
    **dict.fromkeys(("docker", "podman", "docker-compose"), word_set("prune rm rmi down build ps images")),
    "git": word_set("clean status rev-parse diff log describe fetch gc ls-files remote branch worktree"),
}


def stays_local(program: str, words: list[str]) -> bool:
    if program in _LOCAL_SUBCOMMANDS:
        return not _LOCAL_SUBCOMMANDS[program].isdisjoint(words[:2])
    return program in _LOCAL or program.endswith(_ENDINGS)


def is_familiar(program: str) -> bool:
    return program in INERT or program in _FAMILIAR or program.endswith(_ENDINGS) or "test" in program
