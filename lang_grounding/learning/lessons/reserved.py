"""The words that no lesson may change or hide: those that halt, forbid, agree, time or count."""

import re

from lang_grounding.spans.stopping import is_stop
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.words import words

PREPOSITIONS = frozenset(words("in on at to for from with by into onto near inside under behind"))
DETERMINERS = frozenset(words("the a an my our your that this"))
GRAMMAR = PREPOSITIONS | DETERMINERS
GRAMMAR |= frozenset(words("i me we us you it its them they he she there here what where who how"))
GRAMMAR |= frozenset(words("and or then but is are be not no please could would can will now s"))

_HALTING = (
    r"stop|halt|freeze|cancel|abort|whoa|woah|wait|pause|enough|quit|resume"
    r"|(?:hold|hang|carry) on|hold (?:it|up|still)|(?:stay|stand|keep) (?:still|put)|never mind"
)
_NEGATING = (
    r"no|not|never|none|nothing|nobody|nowhere|neither|nor|cannot|without|except|excluding|instead"
    r"|\w+n['\u2019]t|(?:do|does|did|ca|wo|is|are|should|must)nt|avoid(?:ing)?|refrain|forbidden"
    r"|(?:stay|keep|steer) (?:out|away|off|clear)|(?:apart|away) from|(?:other|rather) than|but"
)
_CONDITIONAL = (
    r"if|unless|when|whenever|while|until|till|once|whether|provided|otherwise|else|only"
    r"|in case|as (?:soon|long) as"
)
_TIMING = (
    r"now|later|soon|then|yet|before|after|afterwards|during|again|always|forever|twice|thrice"
    r"|today|tonight|tomorrow|yesterday|o['\u2019]?clock|seconds|minutes|hours|times|every|each"
)
_ANSWERING = r"yes|yeah|yep|yup|nope|nah|ok|okay|go ahead"
_ALWAYS = re.compile(
    rf"(?i)(?<![^\W_])(?:{_HALTING}|{_NEGATING}|{_CONDITIONAL}|{_TIMING}|{_ANSWERING})(?![^\W_])"
)
# These may be part of a longer name: "the day room", "good night", "first aid kit".
_ALONE = frozenset(
    words(
        "second minute hour day days week weeks weekend month moment morning afternoon evening "
        "night noon midday midnight daily hourly am pm monday tuesday wednesday thursday friday "
        "saturday sunday first last next early late quarter percent "
        "off out do sure right fine correct wrong confirm proceed continue done "
        "affirmative negative alright skip forget undo stops stopping stopped waiting"
    )
)
_AMOUNTS = frozenset(words("all both half few several more less"))
_FIGURE = re.compile(r"\d+(?:[ap]m|s|h|min|x|st|nd|rd|th)?")


def reserved_ranges(text: str) -> list[tuple[int, int]]:
    """Where a text has words that are reserved whatever they stand beside."""
    return [match.span() for match in _ALWAYS.finditer(text)]


def _is_number(word: str) -> bool:
    return word in _AMOUNTS or bool(_FIGURE.fullmatch(with_digits([word])[0]))


def reserved_in(phrase: str) -> str:
    """What a lesson about this phrase would change or hide; empty if it may be taught."""
    if match := _ALWAYS.search(phrase):
        return match[0]
    said: list[str] = re.findall(r"[^\W_]+", phrase.lower())
    numbers = list(filter(_is_number, said))
    delicate = [word for word in said if word in _ALONE or word in numbers]
    if is_stop(phrase) or set(said) <= GRAMMAR | set(delicate):
        return delicate[0] if delicate else phrase
    for index, word in enumerate(said):
        # A number may be a label, as in "bay 7", but not a count, as in "two mugs".
        is_ordinal = word.endswith(("st", "nd", "rd", "th")) and word not in ("thousand", "both")
        is_count = word in numbers and not is_ordinal and not set(said[index:]) <= set(numbers)
        is_phrase = word in delicate and not PREPOSITIONS.isdisjoint(said[:index])
        if is_count or is_phrase:
            return word
    return ""
