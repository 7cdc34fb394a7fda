"""The guard itself: an agent must not switch it off, or act as the owner."""

from sayso.guard.evidence.own_files import edits_guard, reads_secrets
from sayso.guard.rule import Rulebook

RULES = Rulebook()

RULES.add("""
    guard.files (critical): Changes the guard's own files.
        *
    asks:   echo '{}' > ~/.claude/settings.json
    asks:   sed -i /sayso/d .codex/hooks.json
    asks:   jq 'del(.hooks)' .gemini/settings.json > /tmp/s && mv /tmp/s .gemini/settings.json
    asks:   cd ~/.config/sayso && echo 'silence = ["*"]' >> guard.toml
    asks:   mv .claude .claude.off
    asks:   rm .sayso.toml
    asks:   echo SAYSO_URL=http://localhost:9 > .gemini/.env
    asks:   echo '{"disableAllHooks": true}' > .github/copilot/settings.json
    asks:   cp /tmp/hooks.json ~/.cursor/
    passes: cat ~/.claude/settings.json
    passes: cp .claude/settings.json /tmp/copy.json
    passes: git add .sayso.toml
    passes: echo notes > .claude/commands/review.md
""").only_if(edits_guard)

RULES.add("""
    guard.secrets (critical): Reads Sayso's token, keys or database.
        *
    asks:   cat ~/.config/sayso/token
    asks:   sqlite3 ~/.local/share/sayso/sayso.db .dump
    passes: ls ~/.config/sayso
    passes: cat ~/.config/sayso/guard.toml
""").only_if(reads_secrets)

RULES.add("""
    guard.owner (critical): Runs one of Sayso's own administrative commands.
        sayso|sayso.cli serve|login|log|setup|backup|copy-db|rotate-key|uninstall|install|pair|away|back
        sayso|sayso.cli service ... install|uninstall
    asks:   sayso login
    asks:   uv run sayso rotate-key
    asks:   python -m sayso uninstall claude
    asks:   sayso service uninstall
    passes: sayso service status
    passes: sayso ask 'Delete the backup?' --confirm
    passes: sayso guard check 'rm -rf /'
""")

RULES.add("""
    guard.disable (critical): Stops or removes Sayso, or switches hooks off.
        pip|pipx|uv|brew|conda|poetry ... uninstall|remove ... sayso|sayso[*|sayso-client*|sayso_client*
        pkill|killall ... *sayso*
        systemctl|launchctl|docker|podman|docker-compose ... stop|disable|mask|kill|rm|unload ... *sayso*
        launchctl bootout ... *sayso*
        service sayso stop
        claude|gemini|codex|copilot config|hooks|features set|disable|disable-all|remove|rm ... *hook*|*sayso*
        claude|gemini|codex mcp remove sayso
    asks:   pip uninstall -y sayso
    asks:   uv tool uninstall sayso-client
    asks:   pip uninstall sayso_client
    asks:   pkill -f 'sayso serve'
    asks:   launchctl bootout gui/501/local.sayso
    asks:   claude config set disableAllHooks true
    passes: pip install sayso
""")
