"""`python -m sayso.client.headers TOKEN_FILE`: prints the headers for an agent to send to the MCP door."""

import json
import sys
from pathlib import Path

from sayso.client import config

if __name__ == "__main__":
    token = config.token_in(Path(sys.argv[1]))
    print(json.dumps({"Authorization": f"Bearer {token}"} if token else {}))
