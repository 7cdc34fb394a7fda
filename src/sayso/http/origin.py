"""Where an HTTP request comes from."""

from urllib.parse import urlsplit

from starlette.requests import Request

from sayso.core.errors import Forbidden
from sayso.core.hosts import is_this_machine
from sayso.relay import Config

_SET_BY_PROXIES = (
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
)


def address(request: Request) -> str:
    """The caller's IP address. Behind a proxy in `FORWARDED_ALLOW_IPS`, the address that it reports."""
    client = request.scope.get("client")
    return str(client[0]) if client else "unknown"


def is_same_origin(request: Request, config: Config) -> bool:
    """False if another site's page made a browser send this. Browsers name the sender of every POST."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site not in (None, "same-origin", "none"):
        return False
    if origin is None or (origin == "null" and site):
        return True
    ours = (request.headers.get("host", "").lower(), urlsplit(config.url).netloc.lower())
    return origin.partition("://")[2].lower() in filter(None, ours)


def must_be_no_other_site(request: Request, config: Config) -> None:
    """Check `Origin`, which browsers send with every POST. That stops DNS rebinding even behind a proxy."""
    page = request.headers.get("origin")
    if page is not None and _is_another_site(page, config):
        raise Forbidden("A page of another site may not call this server.")


def _is_another_site(page: str, config: Config) -> bool:
    try:
        site = urlsplit(page)
    except ValueError:
        return True
    if site.scheme in ("http", "https"):
        return site.hostname != urlsplit(config.url).hostname and not is_this_machine(site.hostname or "")
    return not site.scheme  # "null" is a sandboxed page; an editor or an extension has a scheme of its own


def is_local(request: Request, config: Config) -> bool:
    """Whether a program on this machine sent this itself: no proxy passed it on, and no web page."""
    host = request.headers.get("host", "")
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return (
        is_this_machine(address(request))
        and is_this_machine(name.lower())
        and not any(header in request.headers for header in _SET_BY_PROXIES)
        and is_same_origin(request, config)
    )
