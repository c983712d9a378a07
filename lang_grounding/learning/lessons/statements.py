"""The sentences with which people say what a word means."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_OPENING = re.compile(
    r"^(?:(?:ok(?:ay)?|hey|robot|so|oh|well|please|just so you know|for (?:future )?reference|fyi"
    r"|by the way|from now on|(?:a)?round here|here|in this \w+|remember|note|that(?= the))\W+)*",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?:,? (?:from now on|(?:a)?round here|here|ok(?:ay)?|by the way|you know|please|thanks)\b)*"
    r"\W*$",
    re.IGNORECASE,
)
_NEW, _OLD = r"(?P<new>.+?)", r"(?P<old>.+?)"
_WHO = r"(?:i|we|they|people|someone|somebody|anyone|everyone|everybody)"
_IS = r"(?: is| are|'s)(?: just| really| simply| only)?"
_EXPLICIT = [
    rf"(?:when(?:ever)?|if) {_WHO} (?:says?|asks? for|mentions?|talks? about) {_NEW},? "
    rf"(?:(?:{_WHO}|it|that) means?|(?:it|that){_IS}) {_OLD}",
    rf"{_WHO} says? {_NEW} (?:for|instead of|to mean) {_OLD}",
    rf"by {_NEW},? {_WHO} means? {_OLD}",
    rf"(?:the (?:word|phrase|name) )?{_NEW},?(?: just| simply| always)? "
    rf"(?:means?|refers? to|stands? for|is short for):? {_OLD}",
    rf"{_NEW}{_IS} (?:\w+ ){{1,2}}(?:name|word|nickname|term) for {_OLD}",
    rf"{_NEW}{_IS} what {_WHO} calls? {_OLD}",
    rf"what {_WHO} calls? {_NEW}{_IS} {_OLD}",
    rf"(?:\w+ ){{1,2}}(?:name|word|nickname|term) for {_OLD}{_IS} {_NEW}",
    rf"{_OLD}(?:{_IS}(?: also| now)? (?:called|known as|named)| goes by(?: the name)?) {_NEW}",
]
_CALLING = re.compile(rf"(?:{_WHO} (?:\w+ )?|let'?s )?(?:calls?|name|refer to) (.+)", re.IGNORECASE)
_PLAIN = re.compile(rf"{_NEW}(?:{_IS}|,? that'?s| ?=) {_OLD}", re.IGNORECASE)
_NAMING = (
    r"(?:call|(?:nick)?nam|say|said|mean|word|term|know|refer|hear|talk|same|(?:ask|tell) you"
    r"|ask for)\w*"
)
_CUE = re.compile(
    rf"\b(?:{_NAMING}|that's|(?<=, )that is|is to|is when|you \w+ something)\b", re.IGNORECASE
)
_FRAME = re.compile(
    rf"[,.;:!?]|\b(?:{_NAMING}(?: about| to)?|{_WHO}|you|(?:that|it)'s|that(?= is)|is|are|was|as"
    r"|for|by|if|when\w*|and|so|how|what|just|think(?: of)?|want\w*|should|like|after)(?:'\w+)?\b",
    re.IGNORECASE,
)
_STAND_IN = re.compile(
    r"^to | (?:some(?:thing|where)|any(?:thing|where)|(?:an? |the )?(?:things?|objects?|items?)"
    r"|stuff|a place|it|them|that|there)\b",
    re.IGNORECASE,
)
_ASKING = re.compile(
    rf"(?i)(?:do|does|did|is|are|was|were|why|which|who|where|how|what(?! {_WHO} call))\b"
)
_DOUBTING = re.compile(
    r"(?i)\b(?:not|never|no ?(?:one|body)|maybe|perhaps|probably|(?<!you )(?:might|may)"
    r"|wonder\w*|whether|suppose|imagine|guess|doubt|unless|used to be|thought|\w+n't)\b"
)
# "..., I mean the study" mends a command, and "that means ..." draws a conclusion.
_NO_NAME = re.compile(
    rf"(?i)(?:.*\W)?(?:{_WHO}|you|he|she|which|what)|(?:.*(?:,|and|so|what) )?(?:it|that|this)"
)
_REPORT = re.compile(
    rf"(?i)(?:the|an?|my|our|your|that|there|it|he|she|{_WHO}|something|you)\b.*"
    r"(?:\b(?:is|are|was|were|has|have|will|needs?)|'s|'re) \w"
)
_ADDRESSING = r"(?:tell|told|ask|^call|(?:talk|speak|spoke|said)\w* (?:to|with))"
_DEED = (
    r"(?:just |already |always |has |had )?(?:said|says|calls?|called|knows?|knew|hears?|heard"
    r"|talks?|talked|meant|named|(?:is|was) (?:calling|talking|saying))"
)


class Statement(NamedTuple):
    phrase: str
    meaning: str
    explicit: bool  # it cannot be anything but a lesson


def bare_verb(text: str) -> str:
    """Make "switch off" of "to switch something off"."""
    return _STAND_IN.sub("", text.strip(" .!")).strip()


def _plain(text: str) -> str:
    plain = re.sub(r"[\"\u201c\u201d\u2018]|(?<!\w)'|'(?!\w)", "", text.replace("\u2019", "'"))
    return _CLOSING.sub("", _OPENING.sub("", " ".join(plain.split())))


def is_asserted(text: str) -> bool:
    """Tell whether a sentence is neither a question, nor a denial, nor a guess."""
    plain = _plain(text)
    last = re.split(r"[.?!] ", plain)[-1]
    tagged = re.search(r"(?i), (?:ok(?:ay)?|you know)\W*$", text)
    asks = _ASKING.match(last) or ("?" in text[-3:] and not tagged)
    # What a word is said to mean may well be a prohibition.
    meanings = (each.meaning for each in statements(text) if each.explicit)
    return not asks and not _DOUBTING.search(plain.replace(next(meanings, ""), ""))


def is_report(meaning: str) -> bool:
    """Such as "the kettle is on", which is what a whistle means, and is no order."""
    return bool(_REPORT.match(meaning))


def is_somebody(text: str, new: str) -> bool:
    """Tell whether a new word is the one who talks or is talked to, and so no word for a thing."""
    name = re.escape(new)
    return bool(re.search(rf"(?i)^{name} {_DEED}\b|\b{_ADDRESSING} {name}\b", _plain(text)))


def speaks_of_words(text: str) -> bool:
    return bool(_CUE.search(_plain(text)))


def may_teach(text: str) -> bool:
    return speaks_of_words(text) or any(statements(text))


def pieces(text: str, new: str) -> list[str]:
    """What is left of a loosely worded lesson without its new word and its talk about words."""
    rest = re.sub(rf"(?i)(?:\b(?:the|an?|my|our) )?\b{re.escape(new)}\b", ",", _plain(text))
    return [piece.strip() for piece in _FRAME.split(rest) if piece.strip()]


def _of_verbs(new: str, old: str) -> tuple[str, str]:
    """Both sides may have a stand-in, as in "to zap a lamp means to dim the lamp"."""
    shared = re.search(r" (?:an?|the) (\w+)$", new)
    if shared and (echo := re.search(rf" (?:an?|the|that) {shared[1]}\b", old)):
        return bare_verb(new[: shared.start()]), bare_verb(old.replace(echo[0], ""))
    general = bare_verb(new) != re.sub("^[Tt]o ", "", new) and bare_verb(old) != old
    return (bare_verb(new), bare_verb(old)) if general else (re.sub("^[Tt]o ", "", new), old)


def statements(text: str) -> Iterator[Statement]:
    """Each way of reading a sentence as "this means that". The world decides among them."""
    plain = _plain(text)
    for pattern in _EXPLICIT:
        if match := re.fullmatch(pattern, plain, re.IGNORECASE):
            if not _NO_NAME.fullmatch(match["new"]):
                yield Statement(*_of_verbs(match["new"], match["old"]), True)
            return
    if match := _CALLING.fullmatch(plain):
        said = [word for word in match[1].split() if word != "as"]
        for cut in range(len(said) - 1, 0, -1):
            yield Statement(" ".join(said[cut:]), " ".join(said[:cut]), False)
    elif match := _PLAIN.fullmatch(plain):
        yield Statement(match["new"], match["old"], False)
        if match["old"].lower().startswith(("the ", "our ")):
            yield Statement(match["old"], match["new"], False)
