"""Sizes and periods that the public interface promises."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

BODY_BYTES = 16 * 1024 * 1024
PICTURE_BYTES = 10 * 1024 * 1024
PICTURE_PIXELS = 50_000_000

# In characters.
QUESTION = 16_000
CONTEXT = 32_000
DOCUMENT = FORM = 64_000
DIFF = COMMAND = ARGUMENTS = 256_000
LABEL = NAME = 200
SUMMARY = 1_000
LAST_MESSAGE = 2_000  # of a conversation
ANSWER = NOTE = 16_000
TAG = 4_096  # an agent's name, a domain, an action, a folder, a URL

OPTIONS = 10
FIELDS = 20  # of a form, and editable arguments of a tool
FIELD_OPTIONS = 50
NESTING = 32  # levels of lists and objects
IGNORED_FIELDS = 50  # the most unknown fields that a reply names
TIMELINE = 100  # entries kept of a conversation
OPEN_WAKES = 50_000  # in one workspace, apart from the spare ones
OPEN_WAKES_OF_A_TOKEN = 51_000

# For one source. See `flood.py`.
CARDS = 10  # at one destination
LAPSED_CARDS = 30  # there in an hour, after which it gets no more
SPARE_WAKES = 10  # in a workspace that is full
OPEN_PICTURE_BYTES = 100 * 1024 * 1024
TOKEN_SHARES = 3  # a token may have as much as this many sources

# In seconds.
DEFAULT_WAIT = 25
LONGEST_WAIT = 300
LONGEST_DURATION = 3650 * DAY
ACK_PAUSE = 15 * MINUTE
PAUSED_LIFE = 30 * DAY
NOTICE_LIFE = 2 * DAY  # how long a notice is still sent, and its links open it
NOTICES_COUNT_FOR = 10 * MINUTE  # how long a notice counts as an open card
LONGEST_MUTE = 7 * DAY
GRANT_LIFE = HOUR
ANSWER_JOINS = 2 * MINUTE  # how long a repeated ask still gets an uncollected answer
ATTENDED_ANSWER_JOINS = 15 * MINUTE
UNATTENDED = 15 * MINUTE  # after which an attended wake that nobody waits for is withdrawn
ASKED_AGAIN_WITHIN = HOUR  # how long after a go-ahead is collected another asker gets a new wake
LONGEST_HOLD = 5 * MINUTE  # of a stall, for the person's desk
OUT_OF_TOUCH = 10 * MINUTE  # after which a conversation that has not reported is shown as such
CONVERSATION_LIFE = 30 * DAY  # after its last change
TOKENLESS_WAIT = HOUR  # how long an ended wake can be read by its id alone
SECRET_LIFE = HOUR
SECRET_LIFE_COLLECTED = 5 * MINUTE
