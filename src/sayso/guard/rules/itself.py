"""The guard itself: an agent must not switch it off, or act as the owner."""

from sayso.guard.evidence.own_files import edits_guard, reads_secrets
from sayso.guard.rule import Rule

RULES = [
    Rule(
        "guard.files",
        "critical",
        "Changes the guard's own files.",
        "*",
        when=edits_guard,
        asks="""
            echo '{}' > ~/.claude/settings.json
            sed -i /sayso/d .codex/hooks.json
            jq 'del(.hooks)' .gemini/settings.json > /tmp/s && mv /tmp/s .gemini/settings.json
            cd ~/.config/sayso && echo 'silence = ["*"]' >> guard.toml
            mv .claude .claude.off
            rm .sayso.toml
            echo SAYSO_URL=http://localhost:9 > .gemini/.env
            echo '{"disableAllHooks": true}' > .github/copilot/settings.json
            cp /tmp/hooks.json ~/.cursor/
        """,
        passes="""
            cat ~/.claude/settings.json
            cp .claude/settings.json /tmp/copy.json
            git add .sayso.toml
            echo notes > .claude/commands/review.md
        """,
    ),
    Rule(
        "guard.secrets",
        "critical",
        "Reads Sayso's token, keys or database.",
        "*",
        when=reads_secrets,
        asks="""
            cat ~/.config/sayso/token
            sqlite3 ~/.local/share/sayso/sayso.db .dump
        """,
        passes="""
            ls ~/.config/sayso
            cat ~/.config/sayso/guard.toml
        """,
    ),
    Rule(
        "guard.owner",
        "critical",
        "Runs one of Sayso's own administrative commands.",
        "sayso|sayso.cli serve|login|log|setup|backup|copy-db|rotate-key|uninstall|install|pair",
        asks="""
            sayso login
            uv run sayso rotate-key
            python -m sayso uninstall claude
        """,
        passes="""
            sayso ask 'Delete the backup?' --confirm
            sayso guard check 'rm -rf /'
        """,
    ),
    Rule(
        "guard.disable",
        "critical",
        "Stops or removes Sayso, or switches hooks off.",
        """
        pip|pipx|uv|brew|conda|poetry ... uninstall|remove ... sayso|sayso[*
        pkill|killall ... *sayso*
        systemctl|launchctl|docker|podman|docker-compose ... stop|disable|mask|kill|rm|unload ... *sayso*
        service sayso stop
        claude|gemini|codex|copilot config|hooks|features set|disable|disable-all|remove|rm ... *hook*|*sayso*
        claude|gemini|codex mcp remove sayso
        """,
        asks="""
            pip uninstall -y sayso
            pkill -f 'sayso serve'
            claude config set disableAllHooks true
        """,
        passes="pip install sayso",
    ),
]
