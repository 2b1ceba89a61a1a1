"""What English prose hints at, judged by its words alone.

Each list keeps a check quiet, so a word too many costs a miss and never a false alarm.
"""

import re
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_LENGTH = re.compile(
    r"(?i)\b(?:\d+|two|three|four|five|six|seven|eight|nine)[ -](?:capital )?(?:digit|letter)s?\b"
)


def _stem(word: str) -> str:
    stem = re.sub(r"(?<=...)(?:ing|ed|(?<!s)s)$", "", word)
    return re.sub(r"(?<=...)[ey]$|(?<=..(.))\1$", "", stem) if stem.isalpha() else stem


@lru_cache(maxsize=65_536)
def stems(text: str) -> frozenset[str]:
    return frozenset(map(_stem_of, _WORD.findall(text.lower())))


_stem_of = lru_cache(maxsize=65_536)(_stem)

_SMALL = stems(
    """a about across after again against all along also am an and any anything are around as at be
    been before behind being beside but by can could did do does down each else even ever for from
    had has have he her here him his how i if in into is it its itself just like may me might more
    much must my near no nor not nothing now of off on only onto or our out over quite rather really
    s seem she should so some something still such t than that the their them then there these they
    this those through to too under up upon us very was we were what when where which while who will
    with would you your"""
)
_FILLER = stems(
    """anymore bare blank boring common done dull dusty empty faded found hang happen interest
    interesting item large lie lies little look lying noteworthy object ok okay old ordinary
    particular plain remarkable see simple sit small special stand tbd thing todo unremarkable
    unusual usual worn"""
)
_NUMBER = stems(
    """dozen eight eighteen eighth eighty eleven eleventh fifteen fifth fifty five forty four
    fourteen fourth hundred million nine nineteen ninety ninth nought seven seventeen seventh
    seventy six sixteen sixth sixty ten tenth third thirteen thirty thousand three thrice twelfth
    twelve twenty twice two zero"""
)
_AMOUNT = _NUMBER | stems(
    """add age april august birthday both christmas count couple dash date december digit dot double
    february first friday half hexagon hour january july june last leg letter many march midnight
    minus minute monday nil none noon notch november number numeral octagon october once one order
    pair pentagon pi plus quarter saturday score second september side single spell square stroke
    sum sunday tally thursday times total triangle trio triple tuesday twin wednesday word year"""
)
WRITING = stems(
    """alphabet bill blackboard board book calendar card chart diary inscription journal label
    ledger letter list log map memo menu message note notebook notice page paper photo photograph
    plan plaque plate postcard poster receipt recipe review scrap sheet sign slate slip table tag
    test ticket timetable"""
)
TAKES_TEXT = stems(
    """answer ask button call cipher code combination computer console dial digit enter guess input
    key keyboard keypad laptop letter lock magic name number pad padlock panel passcode passphrase
    password phone phrase pin prompt question radio riddle safe say screen set speak spell switch
    telephone tell terminal tune type wheel word write"""
)
ELSEWHERE = stems(
    """above afar another away back behind below beneath beyond direction distance distant
    downstairs east echo elsewhere everywhere far hear heard nearby next noise north other outside
    overhead remote rumble somewhere sound south throughout underfoot upstairs west yonder"""
)
REASON = stems(
    """almost because before busy cannot dark dead early first held hold jam lack missing nearly
    need power ready require still stuck unless until wait want while without yet"""
)
_BRUSH_OFF = stems(
    """accept access beep blink budge buzz click close deny effect error fail fast fit flash give go
    good green hold idea incorrect invalid light locked move open rattle red refuse reject remain
    respond response right shut solid stay tight try turn use work wrong"""
)
DANGER = stems(
    """acid alarm asleep attack avoid awake bare beware bite blade blow bomb bottomless brittle burn
    careful caution chance collapse crack creak crumble danger dangerous dare deadly death deep
    detonate die don drop drown dynamite edge explode explosive fall fatal fierce fire flame
    flammable forbidden fragile fray fume fuse gas growl guard gunpowder hazard hiss hot hungry hurt
    keep kill lethal live loose mad madness mistake mustn never not ominous peril poison radioactive
    reek risk rotten sharp sheer shock skull sleep slime slippery snarl spark suicide teeth thin
    toxic trap tries unsafe unstable unwise venom volt voltage wake warn wrong"""
)
HURRY = stems(
    """air approach arrive before breath climb clock closing coming count countdown dawn dwindle
    fade fast fill flood fuse haste hiss hour hurry late left long midnight minute moment move
    oxygen quick quickly remain return rise rising run second sink smoke soon step tick tide time
    tonight turn until"""
)
OBSTACLE = REASON | stems(
    """asleep bar beyond block bolt broken chain clog close cold cover crack dim dirty dry firm flat
    frozen gap glue groove guard heavy high hole hollow hot hungry keyhole latch leak lid lock loose
    nail open out reach rust rusty screw seal shut sleep sleepy slit slot socket stiff thirsty tie
    tight torn unlit wet wilt"""
)
OPENING = stems("door gate hatch open passage unlock way")
# Things that go together without being told.
_TOPICS = [
    stems(words)
    for words in (
        """animal bait banana biscuit bird bone bread bulldog carrot cat cheese crumb dog fish food
        herring horse hound meat milk monkey mouse nut parrot rabbit rat sausage seed steak""",
        "barrel bottle bucket cup fern fire flower jug kettle pipe plant pot sink tap water well",
        "candle coal fire fireplace firewood flame flint fuel hearth log oil oven stove taper wick",
        "battery bulb cable charger fuse generator machine plug radio remote socket wire",
        "card cassette computer disc disk drive film gramophone laptop projector record tape",
        "box cash coin jukebox machine meter money penny phone slot ticket token turnstile",
        "book bookcase bookshelf shelf",
        "axle clock clockwork cog crank gear handle lever valve wheel winch",
        "altar crown gem idol jewel pedestal plinth ruby statue",
        "bottle cork corkscrew opener tin wine",
        "bell drum drumstick gong mallet music piano",
    )
]
_VERBS = stems("are can has have is it no not seem was will you")
_KEYS = stems("key keycard passkey")
_GENERAL_TOOLS = _KEYS | stems(
    """axe blade brush cloth crowbar flashlight hammer knife ladder lamp lantern lever lighter
    magnet match pick pliers rag rope saw scissors screwdriver shovel spade spanner torch wrench"""
)


def content(text: str) -> frozenset[str]:
    """The stems that carry meaning."""
    return stems(text) - _SMALL - _FILLER


def noun(name: str) -> str:
    """The stem of a name's head: "cog" for "middle cog 2", "jar" for "jar of honey"."""
    head = re.split(r" (?:of|with|on|in|for|to) ", name.lower())[0]
    words = [word for word in _WORD.findall(head) if word.isalpha() and len(word) > 1]
    return _stem_of(words[-1]) if words else name.lower()


def has_amount(text: str) -> bool:
    """Whether a number could come of it: it has one, or capitals, signs, a quotation or a list."""
    has_marks = re.search(r"[\d$\"“:?+=/|]|\b[A-Z]{2}|(?<!\w)['‘]|[^\x00-\x7f]|,.*,|\w [A-Z]", text)
    return bool(has_marks or stems(text) & _AMOUNT)


def makes_a_statement(text: str) -> bool:
    """Whether it does more than name a thing, as "A tall oak clock." does."""
    return bool(stems(text) & _VERBS)


def brushes_off(answer: str, known: str) -> bool:
    """Whether an answer has no word beyond "it will not open" and those of a `known` text."""
    return not content(answer) - stems(known) - _BRUSH_OFF - TAKES_TEXT - _AMOUNT


def has_number(text: str) -> bool:
    """Other than the words that are mostly no number, such as "one" and "last"."""
    return any(map(str.isdigit, text)) or bool(stems(text) & _NUMBER)


def has_quotation(text: str) -> bool:
    return bool(re.search(r"[\"“]|(?<!\w)['‘]|\b[A-Z]{3}", text))


def poses_riddle(text: str) -> bool:
    return has_quotation(text) or bool(re.search(r"\?|\bI\b|\b[Mm]y\b", text))


def without_lengths(text: str) -> str:
    """Less each "four digits" or "5-letter"."""
    return _LENGTH.sub("", text)


def is_general_tool(name: str) -> bool:
    """Whether players try it on everything."""
    return noun(name) in _GENERAL_TOOLS


def go_together(one: str, other: str) -> bool:
    return any(topic & stems(one) and topic & stems(other) for topic in _TOPICS)


def is_key(name: str) -> bool:
    return noun(name) in _KEYS


def meant_for(text: str) -> frozenset[str]:
    """The words of what a description says that its thing is for: "the key to the cellar door"."""
    found = re.findall(r"(?i)\b(?:key (?:to|for|of)|opens|unlocks|fits) the ([\w' -]+)", text)
    return frozenset().union(*map(stems, found))
