"""A stand-in for a capable model: replies of the length asked for, made from the shipped prose."""

import re
from random import Random

from tests.support.game import ROOT

_TEXT = " ".join((ROOT / "scenarios" / "the-walking-city.yaml").read_text("utf-8").split())
SENTENCES = sorted(set(re.findall(r"(?<=\. )[A-Z][a-z ,']{30,90}\.", _TEXT)))
NAMES = [
    f"{first}{last}"
    for first in "Ar Bel Cor Dun Esh Fal Gur Hal Isk Jor".split()
    for last in "a o in et um ash".split()
]


class StandIn:
    """Every reply adds a fact about one of 60 names, so the ledger fills with near misses."""

    def __init__(self, seed=0):
        self.random, self.planted = Random(seed), []

    def words(self, how_many):
        text = ""
        while len(text.split()) < how_many - 5:
            text += self.random.choice(SENTENCES) + " "
        return text.strip()

    def ruling(self, prompt, check):
        """A move that opens with a quiet verb is an act, and any other is a check where one is possible."""
        if re.search(r"(?i)The player's move: (?:I )?(?:ask|look|pick|sit)", prompt):
            return {"kind": "act", "changes": [], "prose": self.words(55)}
        if check and "\nObstacle: " in prompt and "was refused" not in prompt:
            return {"kind": "check", "reason": self.words(10), **check}
        return {"kind": "choice", "choice": int(re.search(r"Choices:\n(\d+)", prompt)[1])}

    def __call__(self, request):
        pick, prompt = self.random.choice, request["messages"][-1]["content"]
        shape = request["response_format"]["json_schema"]["schema"]["properties"]
        fact = {"kind": pick(["person", "place", "fact"]), "subject": pick(NAMES), "text": self.words(12)}

        def check():
            talent = pick("brawn brains finesse swagger weirdness".split())
            skill = pick("athletics stealth insight suggestion survival craft lore investigation".split())
            return {"talent": talent, "proficiency": skill, "difficulty": "normal", "aim": "obstacle", "stake": "doom"}

        if "move" in shape:
            return {"move": self.ruling(prompt, check() if "difficulty" in str(shape) else None)}
        scene = {"text": self.words(60)}
        scene |= {"goal": "Get past them", "approaches": ["Try the first way in"] * 4, "secret": self.words(14)}
        return {
            "prose": self.words(int(re.findall(r"about (\d+) words", prompt)[-1])),
            "summary": self.words(20),
            "scene": scene,
            "ideas": [{"text": "Try something else entirely", **check()} for _ in range(3)],
            "facts": [fact, *(self.planted.pop() for _ in self.planted[:2])],
        }
