"""The written lines for each moment of a fight, and of a showdown of words.

{you} and {your} may be a companion, so neither is ever the subject of a verb. A foe may be a man, a worm or a ghost.
"""

BLOWS = {
    "hit": (
        "{Your} blow goes in low, and {foe} gives a yard of ground.",
        "{Foe} turns a moment late. The shock runs up {your} arm to the shoulder.",
        "{Your} first swing is a lie, and {foe} believes it. The second lands.",
        "Something gives under {your} blow. {Foe} keeps that side turned away now.",
        "{Foe} comes forward just as {your} blow does, and gets the worst of the meeting.",
        "It is not pretty, but {your} whole weight is behind it, and {foe} staggers.",
    ),
    "miss": (
        "{Foe} slips {your} blow, going left. It was left the last time anything came near.",
        "{Your} blow skids off. This close, {foe} is all old scars, and none of them behind.",
        "{Foe} lets {your} swing go by and does not chase it. This one can wait.",
        "{Your} blow finds dust. {Foe} is quicker going back than coming on.",
        "{Foe} turns {your} blow aside, with more force than it needed. That is temper.",
        "{Your} swing falls a hand short. {Foe} has the measure of that reach, and stays just outside it.",
    ),
    "fell": (
        "{Your} blow takes {foe} square, and there is a gap where the danger was.",
        "{Foe} starts one more lunge, meets {your} blow, and does not finish it.",
        "{Foe} goes down. The dust takes longer.",
        "{Foe} sways, seems to think it over, and drops.",
    ),
    "immune": (
        "{Your} blow is true, and {foe} does not notice it. This needs another way.",
        "It ought to have hurt. {Foe} does not even turn.",
    ),
    "struck": (
        "{Foe} comes through {your} guard as if it were washing on a line.",
        "{Foe} catches {you} under the ribs. The next breath has an edge on it.",
        "{Foe} feints high and hits {you} low. There is grit between {your} teeth.",
        "The ground jumps, and it takes {you} a moment to know that {foe} did that.",
        "{Foe} finds the arm that was slow. It hangs from {your} shoulder, fizzing.",
        "{Foes} blow spins {you} half round.",
    ),
    "dodged": (
        "{Foes} blow goes past {your} ear, near enough to feel the wind.",
        "{Foe} drives {you} back three steps, and gets nothing else for it.",
        "{Foe} strikes the place where {your} foot was. It leaves a mark.",
        "{Your} guard holds, and {your} wrists ring with it.",
        "{Foe} overreaches, and takes a piece of {your} sleeve.",
        "{Foe} circles, darts in, and finds {you} ready.",
    ),
    "downed": (
        "{Foe} lands one more, and {your} knees go.",
        "{Foes} blow puts {you} on the ground, where the fight is only a noise.",
    ),
    "reels": (
        "{Foe} casts about, a step behind the fight.",
        "For one long breath {foe} is no danger to anyone.",
        "{Foe} is still finding which way is up.",
    ),
    "impose": (
        "{Your} feint draws {foe} on to the wrong foot.",
        "{Foe} gathers for a blow, and finds {you} in the way of the gathering.",
        "A kick of grit, a shout from the wrong side, and {foe} loses the thread.",
    ),
    "support": (
        "{Your} eye finds the gap, and holds it until it is plain.",
        "A step sideways from {you}, and {foe} has one side too many to guard.",
    ),
    "defend": (
        "{Your} heels dig in. Let {foe} do the walking.",
        "{Your} guard comes up, and the world narrows to {foes} next move.",
    ),
    "shield": ("Whatever {foe} sends now must go through {you}.", "One stride puts {you} in {foes} way."),
    "move": ("Two quick steps give {you} a different view of {foe}.",),
    "swap": ("A hand on a shoulder, a turn, and the line has a new shape.",),
    "reach": ("{Foe} is a moment slow, and that moment takes {you} nearer.", "A few more yards are behind {you}."),
    "botch": (
        "It is a good idea, and {foe} has it at the same moment.",
        "{Your} foot turns on something, and the chance goes by.",
        "{Foe} does not oblige, and now knows what to watch for.",
    ),
    "rebuffed": ("{Foe} hears {you} out, and comes on.", "{Your} terms hang in the air. {Foe} walks through them."),
    "triumph": (
        "For one breath everything is slow but {you}. {Foe} does just what was wanted, as if asked.",
        "It could not be done twice. It is done once, and even {foe} stops short.",
    ),
    "fumble": (
        "{Your} ankle goes one way and the plan another. {Foe} could not have arranged it better.",
        "It goes wrong at the start and gets worse, and leaves {you} on one knee with {foe} very near.",
    ),
    "wound": ("It works. {Foe} was guarding against everything but that.",),
    "scatter": ("One of them runs, and that settles it for the rest.",),
    "stun": ("{Foe} stops dead, with no idea what comes next.",),
    "disarm": ("{Foe} reaches for the old sure blow, and it is not there.",),
    "break": ("Something cracks, and {foe} is only as strong as anyone.",),
}
WORDS = {
    "hit": (
        "{Your} point goes home. {Foe} starts an answer, and starts it again.",
        "Somebody at the back repeats {your} words. {Foe} hears that.",
        "{Foe} grants {you} one small thing, and sees too late what hangs from it.",
        "{Your} question is short. The silence after it is {foes}.",
    ),
    "miss": (
        "{Foe} has the answer ready. Too ready: it has been needed before.",
        "{Foe} turns {your} point aside, and glances round to see who liked it.",
        "{Foe} lets {you} finish, and corrects one word. Small things matter to this one.",
        "{Foe} smiles at {your} argument, but has stopped fidgeting.",
    ),
    "fell": ("{Foe} draws breath, finds nothing to spend it on, and lets it go.", "{Foe} looks down first."),
    "immune": ("{Your} words are sound, and nobody here will hear them. This needs another way.",),
    "struck": (
        "{Foe} gives {your} own words back, and they sound worse.",
        "{Foe} asks the one thing that has no good answer. Heads turn to {you}.",
        "{Foe} gets a laugh, and it is at {you}.",
        "{Foe} speaks softly, so that everyone leans away from {you} to hear.",
    ),
    "dodged": (
        "{Foe} lays a trap in a long sentence, and gets a short one from {you}.",
        "{Foe} grows loud. It moves nobody.",
        "{Foe} waits for {your} temper, and goes on waiting.",
    ),
    "downed": ("{Your} mouth opens, and nobody is listening any more.",),
    "reels": ("{Foe} hunts for the place in the argument.",),
    "impose": ("{Your} cough comes in the middle of {foes} best sentence.", "{Your} aside leaves {foe} explaining."),
    "support": ("{Your} nod comes at just the right word.",),
    "defend": ("{Your} arms fold. Let {foe} do the talking.",),
    "shield": ("{Your} voice cuts in: any question can be put here.",),
    "botch": ("It sounded better in {your} head, and {foe} lets everyone notice.",),
    "rebuffed": ("{Foe} thanks {you} for the offer, and goes on.",),
    "triumph": ("{Your} words come out whole, as if carved. People will quote them wrongly for years.",),
    "fumble": ("The wrong name leaves {your} mouth, and there is no calling it back. {Foe} lets it hang.",),
} | {effect: BLOWS[effect] for effect in ("wound", "scatter", "stun", "disarm", "break")}
