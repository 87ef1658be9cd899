"""Yes and no, in people's own words."""

import re

from solo_engine.core.names import fold

_YES = (
    r"y|ye[sa]h?|yep|yup|aye|ok(?:ay)?|k|sure(?: thing)?|fine|alright|all right|of course|absolutely|definitely"
    r"|certainly"
    r"|why not|go(?: on| ahead| for it)?|do (?:it|that|so)|roll(?: it| them| the dice| away)?|try(?: it| that)?|confirm"
    r"|(?:risk|chance|take) it|take (?:the|that|those|my) (?:bet|odds|chances?|risk)|sounds good|here goes(?: nothing)?"
    r"|that's (?:it|right|the one)|correct|might as well"
)
_NO = (
    r"n|no(?:pe| way| thanks| thank you)?|nah|nay|cancel(?: it| that)?|never ?mind|forget (?:it|that)|pass|too risky"
    r"|(?:rather|better|maybe|absolutely) not|not(?: that| now| yet| this time| worth it)?|scratch that"
    r"|on second thoughts?"
    r"|(?:don'?t|do not|won'?t)(?: do it| do that| roll| bother| think so)?|changed my mind"
)
_SPEND = r"(?:spend|use|burn|re ?roll)(?: (?:it|one|that|(?:the|a|my) \w+))?"
_SAVE = (
    r"(?:keep|save|hold on ?to)(?: (?:it|that|(?:the|my) \w+))?(?: for later)?"
    rf"|(?:don'?t|do not) {_SPEND}|let it (?:stand|go)"
)
_PADDING = r"please|then|well|oh|um|hm+|so|just|actually|anyway|wait|i guess|thanks|let'?s|i'?ll|i'd|i will|i|we'?ll|we"


def _is_only(words: str, line: str, others: str = _PADDING) -> bool:
    """Whether the line is some of these words, with nothing but the `others` round them."""
    said = " ".join(re.findall(r"[\w']+", fold(line))) + " "
    return len(said) < 60 and bool(re.fullmatch(rf"(?:(?:{others}) )*(?:{words}) (?:(?:{words}|{others}) )*", said))


def consent(line: str, *, to_spend: bool = False) -> bool | None:
    """None if the line says anything more than yes or no. `to_spend` is for a question about a token or an item."""
    yes, no = (f"{_YES}|{_SPEND}", f"{_NO}|{_SAVE}") if to_spend else (_YES, _NO)
    if _is_only(yes, line):
        return True
    return False if _is_only(no, line, f"{_PADDING}|ok|okay|yeah") else None


def handed_to(line: str) -> str:
    """Whom a line such as "let Borun do it" asks to roll. Any other line is given back whole."""
    deed = r"(?:do|try|take|roll|handle)s?(?: (?:it|this|that)(?: one)?)?(?: instead)?"
    found = re.fullmatch(rf"(?:no,? )?(?:(?:let|have) )?(.+?),?(?: should| can| will| you)? {deed}\W*", fold(line))
    return found[1] if found else line
