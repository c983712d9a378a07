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


class Statement(NamedTuple):
    phrase: str
    meaning: str
    explicit: bool  # it cannot be anything but a lesson


def statements(text: str) -> Iterator[Statement]:
    """Each way of reading a sentence as "this means that". The world decides among them."""
    plain = re.sub(r"[\"\u201c\u201d\u2018]|(?<!\w)'|'(?!\w)", "", text.replace("\u2019", "'"))
    plain = _CLOSING.sub("", _OPENING.sub("", " ".join(plain.split())))
    for pattern in _EXPLICIT:
        if match := re.fullmatch(pattern, plain, re.IGNORECASE):
            yield Statement(match["new"], match["old"], match["new"].lower() not in ("i", "we"))
            return
    if match := _CALLING.fullmatch(plain):
        said = [word for word in match[1].split() if word != "as"]
        for cut in range(len(said) - 1, 0, -1):
            yield Statement(" ".join(said[cut:]), " ".join(said[:cut]), False)
    elif (match := _PLAIN.fullmatch(plain)) and not text.rstrip().endswith("?"):
        yield Statement(match["new"], match["old"], False)
        if match["old"].lower().startswith(("the ", "our ")):
            yield Statement(match["old"], match["new"], False)
