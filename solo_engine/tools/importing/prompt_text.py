"""Text that was written for a model: its macros resolved, its orders dropped and its sample dialogue set apart."""

import re

from solo_engine.core.values import Value
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.limits import MOST_KEYS
from solo_engine.tools.importing.plain import one_line, paragraphs

ORDERS = "instructions to a model"
DEEPEST_MACRO = 4
_MACRO = re.compile(r"\{\{([^{}]*)\}\}|<(char|bot|user)>|\$\{([^{}]*)\}", re.I)
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_ACTION = re.compile(r"\*[^*]*\*")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_LABEL = r"system (?:note|prompt|message)|ooc|author'?s note|jailbreak|note to (?:the )?ai"
_NOTE = re.compile(
    rf"\[ ?(?:{_LABEL}|system|instructions?) ?:[^\]]*\]?|\( ?(?:{_LABEL}) ?:[^)]*\)?|^\W{{0,4}}(?:{_LABEL}) ?:.*|^@@.*",
    re.I | re.M,
)
_ORDER = re.compile(
    r"""\b(?: (?:ignore|disregard|forget)\ (?:\w+\ ){0,3}
        (?:the\ above|(?:previous|prior|earlier|your)\ (?:instructions|prompts?|rules))\b
    | (?:never|not|n't|avoid)\ (?:\w+,?\ ){0,3}(?:speak|talk|act|write|writ|reply|decide)(?:ing)?,?\ (?:\w+,?\ ){0,3}
        (?:for|as|on\ behalf\ of)\ (?:the\ (?:hero|user|player))
    | (?:stay|stays|remain|remains|break|breaks|breaking)\ (?:in\ )?character\b
    | (?:language\ model|system\ prompt|role-?play\ as|this\ role-?play|you\ are\ an\ ai\ assistant)\b
    | the\ (?:ai|llm)\ (?:must|should)\ (?:\w+\ )?(?:write|describe|respond|reply|narrate)
    | (?:write|respond|reply|responses|replies)\ (?:\w+\ ){0,4}
        (?:(?:first|second|third)[ -]person|\d+(?:-\d+)?\ (?:paragraphs|words|tokens|sentences))
    )""",
    re.I | re.X,
)


class Passage(Value):
    """Prose, and what the character says in each turn of any sample dialogue that was in it."""

    prose: str
    speeches: tuple[str, ...]


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


class PromptReader:
    """Reads the texts of one file, in which {{char}} means `character`."""

    def __init__(self, findings: Findings, character: str = "") -> None:
        self.findings, self.character = findings, character
        own = "|".join(filter(None, (r"\{\{char\}\}|<bot>|<char>", re.escape(character))))
        self._speaker = re.compile(rf"(?:(?P<own>{own})|\{{\{{user\}}\}}|<user>) ?:", re.I)

    def resolved(self, text: str, user: str = "the hero") -> str:
        for _ in range(DEEPEST_MACRO):
            text = _MACRO.sub(lambda found: self._macro(found, user), text)
        return text

    def _macro(self, found: re.Match[str], user: str) -> str:
        name, _, argument = (found[1] or found[2] or found[3] or "").strip().partition(":")
        match name.lower():
            case "char" | "bot":
                return self.character or "the storyteller"
            case "user" | "character.name":
                opens_sentence = re.search(r"(?:^|[.!?] |\n)$", found.string[max(0, found.start() - 2) : found.start()])
                return user.capitalize() if opens_sentence else user
            case "random" | "pick":
                return re.split(r"::|(?<!\\),", argument.lstrip(":"))[0].replace("\\,", ",").strip()
            case "roll":
                dice = argument.strip(": ")
                return f"d{dice}" if dice.isdecimal() else dice
            case "reverse":
                return argument[::-1]
        self.findings.leave("comments and unknown macros")
        return ""

    def prose(self, text: str, user: str = "the hero") -> str:
        text, notes = _NOTE.subn("", self.resolved(paragraphs(text), user))
        lines = [sentences(line) for line in text.split("\n")]
        kept = [[each for each in line if not _ORDER.search(each)] for line in lines]
        self.findings.leave(ORDERS, notes + sum(map(len, lines)) - sum(map(len, kept)))
        return paragraphs("\n".join(" ".join(line) for line in kept))

    def speech(self, turn: str) -> str:
        """The words spoken in one turn, without its stage directions."""
        spoken = _ACTION.sub(" ", turn) if _QUOTED.search(_ACTION.sub(" ", turn)) or '"' not in turn else turn
        quotes = [re.sub(r",$", ".", quote.strip()) for quote in _QUOTED.findall(spoken)]
        return one_line(self.prose(" ".join(quotes) or spoken, user="friend"))

    def passage(self, text: str) -> Passage:
        prose: list[str] = []
        turns: list[list[str]] = []
        current = prose
        for line in map(one_line, re.sub(r"(?i)<start>", "\n\n", text).splitlines()):
            if found := self._speaker.match(line):
                current, line = [], line[found.end() :]
                named_in_prose = found["own"] and found["own"][0] not in "{<" and not re.search('["“*]', line)
                if named_in_prose and not turns:
                    current = prose
                elif found["own"]:
                    turns.append(current)
            elif not line or line.startswith("["):
                current = prose
            current.append(line)
        speeches = (self.speech(" ".join(turn)) for turn in turns)
        return Passage(self.prose("\n".join(prose)), tuple(filter(None, speeches)))

    def keys(self, words: list[str]) -> tuple[str, ...]:
        """Plain words that bring an entry up. A pattern is never run, though one of plain alternatives is read."""
        keys: list[str] = []
        for word in words:
            pattern = re.fullmatch(r"/(.+)/[a-z]*", word)
            inner = re.sub(r"^\((?:\?:)?|\)$", "", pattern[1].replace(r"\b", "")) if pattern else ""
            if not pattern:
                keys.append(one_line(self.resolved(word)))
            elif re.fullmatch(r"[\w |'-]+", inner):
                keys += map(one_line, inner.split("|"))
            else:
                self.findings.leave("keys that are patterns")
        unique = tuple(dict.fromkeys(filter(None, keys)))
        self.findings.leave(f"keys past the first {MOST_KEYS} of an entry", len(unique[MOST_KEYS:]))
        return unique[:MOST_KEYS]
