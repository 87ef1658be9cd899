"""Examples of each sort of line. With the embedding, a line that the grammar cannot place is like the nearest of them.

In the examples, anyone is "him", anything carried is "my knife", and anything lying about is "the box".
"""

from collections.abc import Mapping
from typing import TypeVar

from solo_engine.dunemaster.embedding import Embedding
from solo_engine.dunemaster.offline.verbs import Verb
from solo_engine.story.moves import Topic

Sort = TypeVar("Sort", bound=str)

TOPICS: dict[Topic, str] = {
    "inventory": "what items am i carrying | what did we bring with us | do i have anything useful | any money on me"
    " | have i used it yet | who is carrying it | what is left in my bag",
    "sheet": "how injured am i | how is the party doing | what is my character good at | what kind of hero am i"
    " | what can he do | is he all right | how tired am i | how many of my men are left | what are my abilities",
    "recap": "what has happened in the story | what have we learned | i forget what is going on | what was that again"
    " | i lost track of the plot | what did i miss",
    "goal": "what is our objective | how much time do we have left | are we near the end | why do i need this"
    " | how do i win | is there a deadline | what is the plan | how am i doing so far | where are we headed"
    " | why are we here | how close are they behind us | how long is this adventure",
    "who": "who is in my party | who is here with me | who have we met",
    "options": "what am i allowed to do | whose turn is it | what are the choices | how do i play | i am confused"
    " | what do i type",
    "hint": "what should i do now | how likely is this to work | what happens if i fail | i need a hint"
    " | which is the best way | what do the percentages mean | is it risky",
}
DEEDS: dict[Verb, str] = {
    "gesture": "bite my lip | roll up my sleeves | wipe my forehead | kick a pebble | jump for joy | do a little dance"
    " | give him a worried look | squeeze his shoulder | tie my laces | brush the dust off my clothes | light my pipe"
    " | splash my face with water | stamp my feet to keep warm | shake my fist at the sky | make a rude face"
    " | put my arm round him | sit with my head in my hands | draw a picture in the dirt | dip my hand in the water"
    " | mutter a prayer | shiver and pull my coat tighter | whistle a tune | take off my hat | burst out laughing"
    " | fidget nervously | lean on the wall | stifle a yawn | throw a stone idly | warm my hands | strike a pose"
    " | pet the animal | shake hands with him | stand in respectful silence | toss a coin and catch it",
    "say": "tell him not to worry | complain to him about the weather | let him know that it is safe | i am sorry"
    " | good luck everyone | shout hello to him | curse at him for being useless | offer him my condolences"
    " | make conversation with him | nice to meet you | check in with him | tell him about my past | comfort him"
    " | share a story with him | welcome him | remark that it is a fine day | well done, all of you",
    "ask": "find out from him what happened | see if he knows anything | get his opinion | want to know his name",
    "look": "have a gander at it | keep an eye on it | run my eyes over the room | crane my neck to see"
    " | try to make out what it is | get a better view | pay attention to the details | notice anything unusual"
    " | turn it over in my hands | anything useful lying around | roll perception | shine a light on it",
    "take": "snag the box | put the box in my pocket | stuff the box into my bag | keep the box as a souvenir"
    " | bring the box along | have that box | add the box to my inventory",
    "give": "press my knife into his hand | let him have my knife | toss my knife to him | slip him a coin"
    " | tip him | here, take my knife | reward him with my knife",
    "drop": "set my knife on the ground | throw my knife aside | abandon my knife here | leave my knife on the floor",
    "wait": "take five | stop for a breather | sit down for a bit to rest | let some time go by | put my feet up",
    "attack": "slug him | go at him with my knife | kick him in the shins | throw a punch at him | knock him out"
    " | take a swing at him | run him through | cut his throat | smash his face in | charge at him",
    "try": "climb over the wall | force the door open | sneak past him | jump across the gap | pick the lock"
    " | talk him into letting us through | make a run for it | cause a distraction | tie a rope to it and pull"
    " | wedge it with my knife | cut the rope | build a raft | hide behind the box | throw my knife to stop it"
    " | pretend to be an official | set fire to it | shout for help | block the way | dig under it | bribe him"
    " | grab hold of it | crawl through the hole | fix the machine | go the other way | swing across on a rope",
}


def lines_of(examples: str) -> list[str]:
    return examples.split(" | ")


def every_example() -> list[str]:
    return [line for each in (*TOPICS.values(), *DEEDS.values()) for line in lines_of(each)]


def nearest(embedding: Embedding, text: str, sorts: Mapping[Sort, str]) -> tuple[float, Sort]:
    return max((max(embedding.nearness(text, lines_of(examples))), sort) for sort, examples in sorts.items())
