"""A name by which a person can tell their browsers apart."""

# The first match counts, as each browser also names those that it descends from.
_BROWSERS = {
    "Edg": "Edge",
    "OPR": "Opera",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Mac OS": "a Mac",
    "Linux": "Linux",
}


def name(user_agent: str, address: str) -> str:
    return f"{browser(user_agent)}, from {address[:64]}"


def browser(user_agent: str) -> str:
    program = next((name for sign, name in _BROWSERS.items() if sign in user_agent), "A browser")
    system = next((f" on {name}" for sign, name in _SYSTEMS.items() if sign in user_agent), "")
    return program + system
