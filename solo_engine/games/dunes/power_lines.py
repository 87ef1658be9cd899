"""What each power looks like in a fight, and in a showdown of words. The rules of prose.yaml hold here too."""

from solo_engine.games.dunes.rules.powers import Branch

IN_A_FIGHT = {
    Branch.SOLDIER: "{Foe} has moved the same way three times. The fourth time, {your} blow is there already.",
    Branch.STRONGMAN: "{Your} arms go round the heaviest thing in reach. {Foe} is where it comes down.",
    Branch.RAIDER: "The noise that comes out of {you} has no words in it. {Foe} goes backwards, and goes badly.",
    Branch.SPY: "A stoop and another voice make {you} a friend. {Foe} turns to let the friend by.",
    Branch.SMUGGLER: "A name is enough from {you}. {Foe} owes that name money, and loses interest in all this.",
    Branch.KILLER: "{Foe} has not counted {you}. It takes one breath, and makes less noise than that.",
    Branch.MAGI: "{Your} fingers tell the air a small lie. It agrees, and {foe} is standing in it.",
    Branch.BELIEVER: "{Your} voice is plain, and the words are old. Whatever was driving {foe} lets go.",
    Branch.OCCULTIST: "Something dead leans to {your} ear, and says where {foe} was hurt before.",
    Branch.BARD: "{Your} song is about somewhere cool and far away. {Foe} slows, and drifts out of the fight.",
    Branch.PHILOSOPHER: "{Your} question is what all this is for. {Foe} makes the mistake of wondering.",
    Branch.MERCHANT: "{Your} purse holds just what {foe} is getting for this, and one coin more.",
    Branch.HANDYMAN: "A cord, a peg and {your} bootlace make a thing with no name. {Foe} steps in it.",
    Branch.SCHOLAR: "{Your} notes have a page on the likes of {foe}, with an arrow. The arrow is right.",
    Branch.SCOUT: "{Your} eye finds the one bad yard of footing here. A step aside, and {foe} finds it too.",
    Branch.BUSHI: "{Your} blade is back in its sheath before the sound arrives. {Foe} learns of it later still.",
    Branch.ASCETIC: "{Your} breath goes out, and leaves nothing to push against. {Foe} pushes, and overbalances.",
    Branch.MYSTIC: "One step takes {you} to the side of the world, and the next comes down inside {foes} guard.",
}
IN_WORDS = {
    Branch.SOLDIER: "{Foes} case has a flank, like anything else. {Your} next question is standing on it.",
    Branch.STRONGMAN: "The bench goes up in one of {your} hands, with {foe} on it, and is put down outside.",
    Branch.RAIDER: "{Your} smile goes on a little too long. {Foe} loses a whole page.",
    Branch.SPY: "A voice from {foes} own side calls out the awkward question. It is {your} voice.",
    Branch.SMUGGLER: "A friend of a friend passes {you} a paper. {Foe} knows it by the fold.",
    Branch.MAGI: "{Your} fingers move, and {foes} next words come out as moths.",
    Branch.BELIEVER: "{Your} blessing takes in everyone here, {foe} too. It is hard to go on after that.",
    Branch.OCCULTIST: "{Your} mouth says what only the dead knew. {Foe} had been to the funeral.",
    Branch.BARD: "{Your} answer rhymes. By the second chorus {foe} is arguing with the whole crowd.",
    Branch.PHILOSOPHER: "{Your} three questions are short. {Foe} has no comfortable answer to the third.",
    Branch.MERCHANT: "{Foe} asks who is to pay for it all. {Your} purse lands on the table.",
    Branch.HANDYMAN: "{Your} thumb finds the one peg that matters, and {foes} platform sinks a foot.",
    Branch.SCHOLAR: "{Your} notes have the very passage, and the line after it, which {foe} left out.",
    Branch.SCOUT: "{Your} finger points to where it can be seen from here. {Foe} looks, and sits down.",
    Branch.ASCETIC: "{Your} silence is complete. {Foe} talks into it, and hears how that sounds.",
    Branch.MYSTIC: "{Foe} turns to deliver the blow, and finds {you} on the other side, listening.",
}
