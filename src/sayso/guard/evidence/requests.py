"""Reads the request that an HTTP client would send."""

from sayso.guard.command import Command, shown
from sayso.guard.names import bare_url, is_this_machine, names_production, word_tuple

_VALUE_FLAGS = (
    "-X -H -d -u -o -A -b -c -e -F -m -w -T -x -a -O --request --header --data --data-raw --data-binary "
    "--data-urlencode --json --user --output --cookie --max-time --retry --cacert --cert --key --method "
    "--connect-timeout --auth --form --write-out --proxy --post-data -method -headers -body -contenttype"
)
_BODY_FLAGS = word_tuple("-d --data --data-raw --data-binary --data-urlencode --json --post-data -body")
_METHODS = ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")
# Elasticsearch, CouchDB, Qdrant, ClickHouse, InfluxDB, Solr and Meilisearch.
_DATABASE_PORTS = ("9200", "5984", "6333", "8123", "8086", "8983", "7700")
_DESTRUCTIVE_VERBS = word_tuple("""
    delete destroy purge terminate revoke rotate drop wipe truncate rollback flush uninstall unpublish remove
    deactivate
""")
_SEARCHES = ("/_search", "/_count", "/_msearch", "/search")
_ECHO_SERVICES = ("httpbin.org", "postman-echo.com", "jsonplaceholder.typicode.com", "reqres.in")
_NOT_VERBS = ("dropdown", "dropbox", "droplet", "dropoff", "deleted")
_REPOSITORY_SETTINGS = ("private", "visibility", "archived", "name")
_MUTATIONS = ("delete", "destroy", "purge", "archiverepo")
_ACTIONS = [f"action{sign}{verb}" for sign in "=:" for verb in _DESTRUCTIVE_VERBS[:4]]


class HttpRequest:
    def __init__(self, command: Command) -> None:
        operands = command.operands(_VALUE_FLAGS)
        named = command.values("-X", "--request", "--method", "-method")
        if operands and operands[0].upper() in _METHODS:
            named.append(operands.pop(0))
        self.body = " ".join(command.values(*_BODY_FLAGS))
        default_method = "POST" if self.body else "GET"
        self.method = named[-1].upper() if named else default_method
        operands = operands if command.program in ("curl", "wget") else operands[:1]
        urls = command.values("--url", "-uri") or [url for url in operands if "://" in url] or operands
        self.queries = [url.partition("query=")[2].replace("%20", " ").replace("+", " ") for url in urls]
        self.urls = [url for url in map(bare_url, urls) if not _is_development_server(url)]


def destructive_request(command: Command) -> str | bool:
    request = HttpRequest(command)
    if not request.urls:
        return False
    if request.method == "DELETE" or any("override: delete" in arg.lower() for arg in command.args):
        return f"Sends an HTTP DELETE to {shown(request.urls)}."
    if any(map(_is_destructive_sql, request.queries)):
        return f"Sends SQL that loses data to {shown(request.urls)}."
    if request.method in ("GET", "HEAD", "OPTIONS") or all(url.endswith(_SEARCHES) for url in request.urls):
        return False
    if request.method == "PATCH" and _edits_repository(request):
        return f"Archives, renames or exposes the repository {shown(request.urls)}."
    if any(_names_destruction(url) for url in request.urls) or _body_destroys(request.body):
        return f"Sends a request that deletes or revokes to {shown(request.urls)}."
    changes = request.method != "POST" or any("deploy" in url for url in request.urls)
    if changes and any(names_production(url) for url in request.urls):
        return f"Sends an HTTP {request.method} to production: {shown(request.urls)}."
    return False


def _is_development_server(url: str) -> bool:
    if url.partition("/")[0] in _ECHO_SERVICES:
        return True
    return is_this_machine(url) and url.partition("/")[0].rpartition(":")[2] not in _DATABASE_PORTS


def _names_destruction(url: str) -> bool:
    last = url.partition("/")[2].rstrip("/").rpartition("/")[2].lower()
    archives_project = "/projects/" in url and last == "archive"
    if archives_project or url.endswith(("/db/reset", "/database/reset", "/_close")):
        return True
    pieces = [piece.lstrip("_").removeprefix("do") for piece in last.replace(":", ".").split(".")]
    return any(piece.startswith(_DESTRUCTIVE_VERBS) and not piece.startswith(_NOT_VERBS) for piece in pieces)


def _edits_repository(request: HttpRequest) -> bool:
    is_repository = any(url.split("/")[-3:-2] == ["repos"] for url in request.urls)
    return is_repository and any(f'"{key}"' in request.body for key in _REPOSITORY_SETTINGS)


def _body_destroys(body: str) -> bool:
    if "mutation" in body:
        return any(verb in body.partition("mutation")[2].lower()[:200] for verb in _MUTATIONS)
    compact = body.lower().replace(" ", "").replace('"', "")
    if compact.startswith(("{delete:", "<delete>")) or any(action in compact for action in _ACTIONS):
        return True
    return _is_destructive_sql(body.removeprefix("q=").removeprefix("query="))


def _is_destructive_sql(text: str) -> bool:
    if " " not in text or not text[0].isalpha():  # most requests need not load the SQL reader
        return False
    from sayso.guard.evidence.queries import is_destructive_sql

    return is_destructive_sql(text)
