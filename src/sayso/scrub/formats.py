"""Secrets known by their format or position in a URL: Sayso's, and those that redact-secret misses."""

import re
from collections.abc import Iterator

from sayso.scrub.draft import SearchView, Span
from sayso.scrub.patterns import lazy
from sayso.scrub.values import is_placeholder, is_wordy

# The kind, a prefix that is part of the secret, and the rest of it. Each must make one of the `long_words`.
_PREFIXED = [
    ("sayso-token", "sayso_", r"(?:agent|key|pass|operator)_[\w-]{43,}"),
    ("sayso-token", "bind_", r"[\w-]{43}(?![\w-])"),
    ("jwt", "eyJ", r"(?<![\w-]eyJ)[\w-]{10,}+\.[\w-]*+\.[\w.-]{15,}[\w-]"),
    ("age-key", "AGE-SECRET-KEY-1", r"[0-9A-Z]{40,}"),
    ("airtable-token", "pat", r"[0-9A-Za-z]{14}\.[0-9a-f]{64}"),
    ("aiven-password", "AVNS_", r"[\w-]{16,}"),
    ("alibaba-key", "LTAI", r"[0-9A-Za-z]{16,24}\b"),
    ("api-key", "sk-", r"[\w-]{24,}"),
    ("api-key", "sk_", r"\w{24,}"),
    ("artifactory-token", "AKCp", r"[0-9A-Za-z]{60,}"),
    ("artifactory-token", "cmVmdGtu", r"[0-9A-Za-z]{50,}"),
    ("atlassian-token", "ATATT3", r"[\w=-]{100,}"),
    ("aws-access-key-id", "AKIA", r"[0-9A-Z]{16}\b"),
    ("aws-access-key-id", "ASIA", r"[0-9A-Z]{16}\b"),
    ("aws-bedrock-key", "ABSK", r"[0-9A-Za-z+/]{100,}=*"),
    ("bitbucket-token", "ATBB", r"[0-9A-Za-z]{28,}"),
    ("braintree-token", "access_token$", r"[a-z]{7,10}\$\w{16}\$[0-9a-f]{32}"),
    ("brevo-key", "xkeysib-", r"[\w-]{64,}"),
    ("brevo-key", "xsmtpsib-", r"[\w-]{64,}"),
    ("buildkite-token", "bkua_", r"\w{40,}"),
    ("circleci-token", "CCIP", r"(?:AT|RJ)_\w{40,}"),
    ("contentful-token", "CFPAT-", r"[\w-]{40,}"),
    ("docker-swarm-token", "SWMTKN-", r"[\w-]{60,}"),
    ("dropbox-token", "sl.", r"(?:u\.)?[\w-]{100,}"),
    ("dynatrace-token", "dt0", r"[a-z]\d\d\.[0-9A-Z]{8,24}\.[0-9A-Z]{64}"),
    ("easypost-key", "EZ", r"[AT]K[0-9A-Za-z]{54}\b"),
    ("facebook-token", "EAA", r"[0-9A-Za-z]{80,}+(?![+/=])"),
    ("figma-token", "figd_", r"[\w-]{30,}"),
    ("firecrawl-key", "fc-", r"[0-9a-f]{32}\b"),
    ("flutterwave-key", "FLWSECK", r"[\w-]{32,}"),
    ("fly-token", "fo1_", r"[\w-]{40,}"),
    ("fly-token", "fm2_", r"[\w+/=-]{60,}"),
    ("github-token", "gh", r"[pousr]_[0-9A-Za-z]{30,}"),
    ("github-token", "github_pat_", r"\w{40,}"),
    ("gitlab-token", "gl", r"(?:pat|rt|ptt|dt|cbt|oas|ft|agent)-[\w-]{20,}"),
    ("gitlab-token", "GR1348941", r"[\w-]{20,}"),
    ("google-api-key", "AIza", r"[\w-]{35,}"),
    ("google-token", "ya29.", r"[\w.-]{30,}[\w-]"),
    ("google-token", "1//0", r"[\w-]{40,}"),
    ("hubspot-token", "pat-", r"(?:na|eu)\d-[0-9a-f-]{36}"),
    ("huggingface-token", "hf_", r"[0-9A-Za-z]{30,}"),
    ("mailersend-token", "mlsn.", r"[0-9a-f]{64}"),
    ("mailgun-key", "key-", r"(?<![_-]key-)[0-9a-f]{32}\b"),
    ("newrelic-key", "NRI", r"[IQ]-[\w-]{25,}"),
    ("npm-token", "npm_", r"[0-9A-Za-z]{36,}"),
    ("ntfy-token", "tk_", r"[0-9a-z]{29}\b"),
    ("nuget-key", "oy2", r"[0-9a-z]{43}\b"),
    ("onepassword-token", "ops_eyJ", r"[\w+/=-]{60,}"),
    ("openshift-token", "sha256~", r"[\w-]{43}"),
    ("paseto", "v2.local.", r"[\w-]{40,}"),
    ("paseto", "v4.local.", r"[\w-]{40,}"),
    ("plaid-token", "access-", r"(?:production|development|sandbox)-[0-9a-f-]{36}"),
    ("planetscale-token", "pscale_", r"(?:tkn|pw|oauth)_[\w-]{30,}"),
    ("pypi-token", "pypi-AgE", r"[\w-]{50,}"),
    ("readme-key", "rdme_", r"[0-9a-z]{60,}"),
    ("render-key", "rnd_", r"[0-9A-Za-z]{24,}"),
    ("shippo-token", "shippo_", r"(?:live|test)_[0-9a-f]{40}"),
    ("shopify-token", "shp", r"(?:at|ca|pa|ss)_[0-9a-fA-F]{32}"),
    ("slack-token", "xox", r"[abeprscd]-[\w%-]{20,}"),
    ("snyk-token", "snyk_", r"[us]at\.[\w.-]{40,}[\w-]"),
    ("sonar-token", "sq", r"[uap]_[0-9a-f]{40}"),
    ("square-token", "sq0", r"(?:atp|csp)-[\w-]{22,}"),
    ("supabase-key", "sb_secret_", r"[\w-]{24,}"),
    ("tailscale-key", "tskey-", r"[\w-]{20,}"),
    ("tencent-key", "AKID", r"[0-9A-Za-z]{32}\b"),
    ("twilio-key", "SK", r"[0-9a-f]{32}\b"),
    ("twitter-token", "AAAAAAAAAAAAAAAAAAAA", r"(?<!A{21})[0-9A-Za-z]{1,64}+%[0-9A-Za-z%]{40,}"),
    ("vercel-token", "vercel_blob_rw_", r"\w{30,}"),
    ("yandex-key", "AQVN", r"[\w-]{35,}"),
    ("zoho-token", "1000.", r"[0-9a-f]{32}\.[0-9a-f]{32}"),
]
_RULES = [(kind, prefix, lazy(re.escape(prefix) + rest, re.ASCII)) for kind, prefix, rest in _PREFIXED]
# A prefix in the middle of a word or of base64 starts no secret, unless an escape or a flag precedes it.
_MID_WORD = lazy(r"(?<=[0-9A-Za-z+])(?<!%[0-9A-F]{2})(?<!\\u00..)(?<!\s-[a-zA-Z])(?<![\s\"']\+)(?<!^\+)")

# The kind, a cue in lower case, and a pattern whose group is the secret.
_IN_URLS = [
    ("sayso-token", "/mcp/", r"/mcp/([\w~-]{8,}+)(?!\.\w)"),
    ("sayso-token", "/api/hook/", r"/api/hook/([\w~-]{8,}+)(?!\.\w)"),
    ("telegram-bot-token", "/bot", r"/bot(\d{6,12}:[\w-]{30,})"),
    ("webhook", "hooks.slack.com", r"hooks\.slack\.com/[a-z]{1,12}/(?:[0-9A-Z]{1,24}/){1,3}(\w{16,})"),
    ("webhook", "/webhooks/", r"/webhooks/\d{15,22}/([\w-]{30,})"),
    ("webhook", "/incomingwebhook/", r"/IncomingWebhook/([\w/-]{30,})"),
    ("webhook", "hooks.zapier.com", r"hooks\.zapier\.com/hooks/catch/\d{1,12}/(\w{5,})"),
    ("webhook", "hc-ping.com", r"hc-ping\.com/([\w-]{20,})"),
    ("token", "@", r"://([\w-]{20,}+)(?::(?:x-oauth-basic)?)?@"),
]
_URL_RULES = [(kind, cue, lazy(pattern, re.ASCII)) for kind, cue, pattern in _IN_URLS]
# Most vendors put a short name before 32 or more random characters. The ids of their objects are shorter.
_ANY_VENDOR = lazy(
    r"""(?<![^\s"'`=:(,+-])(?<![\w-]-)(?<!\d\d[=:])"""  # not within a word, nor after `sha256=`
    r"(?!sha\d|md5|nonce-|cs_|pk_|phc_|sb_publishable)[a-z][a-z0-9]{1,11}+[_-]"
    r"(?:[a-z0-9]{1,8}+[_-])?+(?=[\w-]{0,40}\d)(?=[\w-]{0,24}[A-Z])(?=[\w-]{0,24}[a-z])[\w-]{32,}+(?![/+=]|\.\w)",
    re.ASCII,
)
_LONG_TAIL = lazy(r"[_-][\w-]{32,}+", re.ASCII)


def find(view: SearchView) -> Iterator[Span]:
    text = view.text
    for kind, prefix, pattern in _RULES if view.long_words else ():
        for found in pattern.finditer(text) if prefix in view.long_words else ():
            if prefix == "sayso_" or not (_MID_WORD.match(text, found.start()) or _is_name(found[0])):
                yield *found.span(), kind
    for tail in _LONG_TAIL.finditer(text) if view.long_words else ():
        # With room for the name before it, and for what the pattern looks at after it.
        for found in _ANY_VENDOR.finditer(text, max(tail.start() - 12, 0), tail.end() + 2):
            if _is_random(found[0]):
                yield *found.span(), "token"
    for kind, cue, pattern in _URL_RULES:
        for found in pattern.finditer(text) if cue in view.lower else ():
            if not _is_name(found[1]):
                yield *found.span(1), kind


def _is_random(token: str) -> bool:
    """A long name in mixed case, such as a test's or a build's, has few capitals or many separators."""
    tail = token[-32:]
    capitals, separators = sum(map(str.isupper, tail)), tail.count("_") + tail.count("-")
    return 6 <= capitals <= 22 and separators <= 3 and not _is_name(tail)


def _is_name(token: str) -> bool:
    return is_wordy(token) or is_placeholder(token)
