"""D.N.A. as the story sees it. It has no traits, powers or growth."""

from solo_engine.games.dna import checks, fights, members
from solo_engine.games.dna.encounter import DnaEncounter
from solo_engine.games.dna.rules.battle import Battle
from solo_engine.games.dna.rules.ladder import Task, Tier
from solo_engine.games.dna.rules.units import Gear, Unit
from solo_engine.story.game import Game
from solo_engine.story.ruleset import Ruleset, Types
from solo_engine.story.turn import Turn

RULES = Ruleset[Game, Turn](
    id="dna",
    title="D.N.A.",
    types=Types(member=Unit, item=Gear, encounter=DnaEncounter, fight=Battle),
    difficulties=tuple(map(str, Task)),
    checks=checks,
    members=members,
    fights=fights,
    foe_ranks=tuple(map(str, Tier)),
    usual_difficulty=list(Task).index(Task.HARD),
    rolls_mostly_pass=True,
    recruit=members.recruit,
    known_labels=tuple(Tier),
)
