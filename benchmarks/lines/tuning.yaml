# Model-written and model-labelled. See README.md.
- scenario: the-last-water
  scene: cart
  lines:
    - {say: "what would I need to roll for the first one", mix: dice, kind: aside}
    - {say: "this is my first time, how do I play", mix: game, kind: aside}
    - {say: "what am I supposed to be doing here", mix: game, kind: aside}
    - {say: "I teleport to the top of the mountain", mix: go, kind: cannot}
    - {say: "I sprint after the thing, seize the back and brace my feet", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
    - {say: "Without a second thought I vault onto the back and work the stopping mechanism", mix: go, kind: choice, choice: "Leap aboard and pin the brake"}
    - {say: "race down the hill and haul on the tailboard with all my weight", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
    - {say: "I leg it after the runaway and try to drag it to a standstill", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
    - {say: "how steep are the stairs at the bottom", mix: look, kind: look}
    - {say: "x handcart", mix: look, kind: look}
    - {say: "pick up the chock", mix: take, kind: take}
    - {say: "Ask Mossop what he knows about the Company", mix: talk, kind: talk}
    - {say: "I holler at the townsfolk to throw something soft in its path", mix: talk, kind: choice, choice: "Shout the street into action"}
    - {say: "\"Don't just stand there, all of you, block the road!\"", mix: talk, kind: choice, choice: "Shout the street into action"}
    - {say: "I shove a barrel into the road ahead of the wheels", mix: use, kind: check}
- scenario: the-last-water
  scene: square
  lines:
    - {say: "I punch the factor right in his smug face", mix: attack, kind: attack}
    - {say: "who is Sool again", mix: game, kind: aside}
    - {say: "I tip my hat to the midwife and smile", mix: gesture, kind: gesture}
    - {say: "I duck out of sight and take the back way past the market booths", mix: go, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "lets skirt the edge of the market quietly so nobody notices us go", mix: go, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "I want to read the small print on that contract", mix: look, kind: look}
    - {say: "is there anything left in the fountain", mix: look, kind: look}
    - {say: "I try to figure out whose opinion carries the most weight in this mob", mix: look, kind: choice, choice: "Find the one they will listen to"}
    - {say: "how close is the doom clock to full", mix: status, kind: aside}
    - {say: "I ask Pim if I can have that cucumber", mix: take, kind: [take, give, talk]}
    - {say: "what does haroom mean, I ask the midwife", mix: talk, kind: talk}
    - {say: "I ask the gravedigger if anyone has died yet", mix: talk, kind: talk}
    - {say: "Bettany, who is the thimble for?", mix: talk, kind: talk}
    - {say: "hello little one, what's your name", mix: talk, kind: talk}
    - {say: "\"Friends, trust me until evening and every cup here will be full.\"", mix: talk, kind: choice, choice: "Promise them water by sunset"}
    - {say: "I give everyone my word that the pump will be running before dark", mix: talk, kind: choice, choice: "Promise them water by sunset"}
    - {say: "climb on a box and assure these people they'll all drink tonight if they let me by", mix: talk, kind: choice, choice: "Promise them water by sunset"}
- scenario: the-last-water
  scene: gate
  lines:
    - {say: "can I roll to intimidate him into standing aside", mix: dice, kind: check}
    - {say: "can you remind me what has happened so far", mix: game, kind: aside}
    - {say: "what kind of shape is his halberd in", mix: look, kind: look}
    - {say: "take a good look at the chain and its padlock", mix: look, kind: look}
    - {say: "am I hurt", mix: status, kind: aside}
    - {say: "I snatch the halberd out of his hands", mix: take, kind: check}
    - {say: "\"Officer, this is no jar. By any statute it's an amphora.\"", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
    - {say: "I call up to the old lady and ask her to make her son see sense", mix: talk, kind: choice, choice: "Have a word with his mother"}
    - {say: "I point out that technically this is a vase, so his rules don't cover it", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
    - {say: "I hammer the bolts out of the side the gate swings on", mix: use, kind: choice, choice: "Knock out the hinge pins"}
- scenario: the-last-water
  scene: lockup
  lines:
    - {say: "I sit down on the tiles and sigh loudly", mix: gesture, kind: gesture}
    - {say: "I wriggle into the outflow in the floor and see where it leads", mix: go, kind: choice, choice: "Find where the drain comes up"}
    - {say: "What does the notice on the wall say?", mix: look, kind: look}
    - {say: "I pocket the cake of soap", mix: take, kind: take}
    - {say: "does your mother know that you work for Sool", mix: talk, kind: talk}
    - {say: "\"You grew up here, Desmond. You know in your heart this is wrong.\"", mix: talk, kind: choice, choice: "Talk Tunk through his conscience"}
    - {say: "I ask the guard whether he can live with himself if his neighbours die for this", mix: talk, kind: choice, choice: "Talk Tunk through his conscience"}
    - {say: "use a hairpin on the tumblers", mix: use, kind: choice, choice: "Work the padlock"}
- scenario: the-last-water
  scene: milestone
  lines:
    - {say: "I'll go by the dried-up water channel through the mountain", mix: go, kind: choice, choice: "Go up the conduit"}
    - {say: "I don't fancy the conduit, so I'll go the other way", mix: go, kind: choice, choice: "Take the salt road"}
    - {say: "We avoid the salt road and follow the old aqueduct instead", mix: go, kind: choice, choice: "Go up the conduit"}
    - {say: "We head for the Company's mines and stay out in the open air", mix: go, kind: choice, choice: "Take the salt road"}
    - {say: "I have a peek at her hut", mix: look, kind: look}
    - {say: "I promise Yeva that I'll come back and tell her how it went", mix: take, kind: promise}
    - {say: "could I buy those sandals off you, Yeva?", mix: take, kind: [give, take, talk]}
    - {say: "Ask Yeva why the pump stopped", mix: talk, kind: talk}
    - {say: "tell me about the pump house, what is it like inside", mix: talk, kind: talk}
    - {say: "I thank the old woman and wish her a good day", mix: talk, kind: talk}
    - {say: "I tell her I'm sorry the town treated her so badly", mix: talk, kind: talk}
    - {say: "yeva what did you mean by how long it would stand for it", mix: talk, kind: talk}
- scenario: the-last-water
  scene: pan
  lines:
    - {say: "how do tokens work in this game", mix: game, kind: aside}
    - {say: "I wipe the sweat out of my eyes", mix: gesture, kind: gesture}
    - {say: "I screw my lids tight and just plough straight on regardless", mix: go, kind: choice, choice: "Shut your eyes and march"}
    - {say: "pack animals came this way, so I go wherever their dung leads", mix: go, kind: choice, choice: "Follow the mule droppings"}
    - {say: "examine the little boat", mix: look, kind: look}
    - {say: "how many pairs of boots are there along the shore", mix: look, kind: look}
    - {say: "how much progress have I made so far", mix: status, kind: aside}
    - {say: "I help myself to a pair of the boots", mix: take, kind: take}
    - {say: "I ask the lake what happened to all the swimmers", mix: talk, kind: talk}
    - {say: "I inform the water, firmly, that it does not exist", mix: talk, kind: choice, choice: "Tell the lake what it is"}
- scenario: the-last-water
  scene: diggings
  lines:
    - {say: "I draw my blade and rush the forewoman", mix: attack, kind: attack}
    - {say: "I turn around and go back to where Yeva was", mix: go, kind: [go, cannot]}
    - {say: "I use the blocks being hauled out as cover and tiptoe along with them", mix: go, kind: choice, choice: "Creep up beside a salt sledge"}
    - {say: "I clamber up the side of the quarry at her back", mix: go, kind: choice, choice: "Climb the pit wall behind her"}
    - {say: "describe the forewoman", mix: look, kind: look}
    - {say: "what are my stats", mix: status, kind: aside}
    - {say: "let the poor labourers each have a mouthful from the jar", mix: take, kind: choice, choice: "Pass a cup among the cutters"}
    - {say: "I quietly swipe the journal that's hanging on the nail", mix: take, kind: choice, choice: "Borrow the day-book"}
    - {say: "Krake, what does the Company pay you for this", mix: talk, kind: talk}
    - {say: "\"People of Sweetwell! Drop your picks, she can't shoot all fifty of you!\"", mix: talk, kind: choice, choice: "Get the cutters to down tools"}
- scenario: the-last-water
  scene: tent
  lines:
    - {say: "wait what was the goal again", mix: game, kind: aside}
    - {say: "I yawn in his face", mix: gesture, kind: gesture}
    - {say: "I peer behind the screen at the bath", mix: look, kind: look}
    - {say: "I sneak a glance at the documents lying on his side of the desk", mix: look, kind: choice, choice: "Read his papers upside down"}
    - {say: "I study his face for whatever it is that secretly scares him", mix: look, kind: choice, choice: "Work out what he is afraid of"}
    - {say: "do I still have the jar", mix: status, kind: aside}
    - {say: "grab a biscuit for later", mix: take, kind: [take, check]}
    - {say: "I take a sprig of the mint", mix: take, kind: [take, check]}
    - {say: "I hand Sool a coin for the tea so that I owe him nothing", mix: take, kind: give}
    - {say: "\"No deal. It isn't mine to sell.\"", mix: talk, kind: talk}
    - {say: "is there something in this tea, Factor?", mix: talk, kind: talk}
    - {say: "ask Sool what he would even do with the jar", mix: talk, kind: talk}
    - {say: "I ask the clerks if they enjoy their work", mix: talk, kind: talk}
    - {say: "I boot the central support so the canvas comes down on everyone", mix: use, kind: choice, choice: "Kick out the tent pole"}
- scenario: the-last-water
  scene: gallery
  lines:
    - {say: "I'd like to roll perception to look around the tunnel", mix: dice, kind: look}
    - {say: "what does a hard difficulty actually mean", mix: game, kind: aside}
    - {say: "I go through the old ceremony of the jar bearers as solemnly as I can", mix: gesture, kind: choice, choice: "Perform the carriers' rite"}
    - {say: "I put my head down and weave between the corpses before they can catch me", mix: go, kind: choice, choice: "Dodge through them"}
    - {say: "forget these guys, I lower myself into the vertical pit", mix: go, kind: choice, choice: "Climb down the shaft instead"}
    - {say: "I look along the channel in the floor", mix: look, kind: look}
    - {say: "I take a close squint at the most ancient of the engravings", mix: look, kind: choice, choice: "Study the oldest carving"}
    - {say: "list my powers please", mix: status, kind: aside}
    - {say: "I apologise to the carriers for disturbing their rest", mix: talk, kind: talk}
    - {say: "do any of you remember Yeva", mix: talk, kind: talk}
    - {say: "I ask the dead what exactly I'm doing wrong", mix: talk, kind: talk}
    - {say: "greet each dead bearer by what they were called, oldest to newest", mix: talk, kind: choice, choice: "Recite their names in order"}
    - {say: "I call the roll of the departed, from the first of them to the last", mix: talk, kind: choice, choice: "Recite their names in order"}
- scenario: the-last-water
  scene: sluice
  lines:
    - {say: "can I run away from fights in this game", mix: game, kind: aside}
    - {say: "I tightrope along the plumbing overhead, out of reach of his teeth", mix: go, kind: choice, choice: "Walk the pipe above him"}
    - {say: "look at crocodile", mix: look, kind: look}
    - {say: "does the ladder look like it will take my weight", mix: look, kind: look}
    - {say: "how many hits can I take", mix: status, kind: aside}
    - {say: "I scoop up some of that damp moss", mix: take, kind: [take, check, cannot]}
    - {say: "ask the crocodile how he got that hook in him", mix: talk, kind: talk}
    - {say: "gently work that bit of old iron loose from the poor beast's mouth", mix: use, kind: choice, choice: "Ease the hook out of his lip"}
    - {say: "I throw myself on his snout and clamp it closed with both arms", mix: use, kind: choice, choice: "Hold his jaws shut"}
- scenario: the-last-water
  scene: sump
  lines:
    - {say: "where am I", mix: game, kind: aside}
    - {say: "I cough and pull my collar over my nose", mix: gesture, kind: gesture}
    - {say: "I fill my lungs once and scramble for the broken steps without inhaling", mix: go, kind: choice, choice: "Hold your breath and climb"}
    - {say: "I listen to the groaning overhead for a moment", mix: look, kind: look}
    - {say: "do I have any conditions on me right now", mix: status, kind: aside}
    - {say: "take spectacles", mix: take, kind: take}
    - {say: "I fish a wedding ring out of the heap", mix: take, kind: take}
    - {say: "I chip the crust off the cornerstone to see what's written there", mix: use, kind: choice, choice: "Scrape the foundation stone"}
    - {say: "I link the old pails together into a pulley and haul myself up", mix: use, kind: choice, choice: "Make a hoist from bucket chains"}
- scenario: the-last-water
  scene: door
  lines:
    - {say: "any hints for this bit", mix: game, kind: aside}
    - {say: "I'd like to go back down to town", mix: go, kind: [go, cannot]}
    - {say: "I turn round and take in the view of the town", mix: look, kind: look}
    - {say: "I put my ear to the crack at the bottom of the door", mix: look, kind: choice, choice: "Lie down and listen at the sill"}
    - {say: "how many tokens have I got left", mix: status, kind: aside}
    - {say: "I try to deduce which sequence the nine bars have to be drawn in", mix: use, kind: choice, choice: "Work out the order of the bolts"}
- scenario: the-last-water
  scene: boss
  fight: true
  lines:
    - {say: "Attack the doomgiant, aiming for the hand that's grabbing", mix: attack, kind: attack}
    - {say: "kill the louse", mix: attack, kind: attack}
    - {say: "how does defending work in a fight", mix: game, kind: aside}
    - {say: "how is the chain fastened to his neck", mix: look, kind: look}
    - {say: "how badly wounded am I", mix: status, kind: aside}
    - {say: "loop the slack of his chain round his legs to trip him", mix: use, kind: stunt}
- scenario: night-deposit
  scene: shelter
  lines:
    - {say: "what's the objective in this one", mix: game, kind: aside}
    - {say: "Not the geese. I'll go over the tiles and in through the tower", mix: go, kind: choice, choice: "Go by the roofs, and the clock"}
    - {say: "I'll try my luck with the birds in the courtyard", mix: go, kind: choice, choice: "Go by the yard, and the geese"}
    - {say: "lets stay at street level and use the rear entrance past the poultry", mix: go, kind: choice, choice: "Go by the yard, and the geese"}
    - {say: "I take the rooftops", mix: go, kind: choice, choice: "Go by the roofs, and the clock"}
    - {say: "what equipment did I bring with me", mix: status, kind: aside}
    - {say: "may I have one of those peppermints", mix: take, kind: [give, take, talk]}
    - {say: "I take the umbrella somebody left behind", mix: take, kind: take}
    - {say: "I give Edda my word that she'll have her flatiron by morning", mix: take, kind: promise}
    - {say: "I tell her not to worry, I've done harder jobs than this", mix: talk, kind: talk}
    - {say: "ask edda what the auditor is like", mix: talk, kind: talk}
    - {say: "is anyone other than us in on this, Miss Marl", mix: talk, kind: choice, choice: "Ask who else knows"}
- scenario: night-deposit
  scene: yard
  lines:
    - {say: "wring the goose's neck", mix: attack, kind: attack}
    - {say: "show me the odds for every option here", mix: dice, kind: aside}
    - {say: "in through the sewer, it's only just wide enough but ok", mix: go, kind: choice, choice: "Crawl up the drain"}
    - {say: "I grab the chain on that crane arm and sail over their heads", mix: go, kind: choice, choice: "Swing across on the coal hoist"}
    - {say: "I creep straight across the cobbles, placing each foot with enormous care", mix: go, kind: choice, choice: "Walk through them, very slowly"}
    - {say: "I tiptoe between the sleeping birds an inch at a time", mix: go, kind: choice, choice: "Walk through them, very slowly"}
    - {say: "I get on my belly and worm along the gutter pipe by the left wall", mix: go, kind: choice, choice: "Crawl up the drain"}
    - {say: "what's written on the brass rings", mix: look, kind: look}
    - {say: "can I tell from here whether the scullery door is locked", mix: look, kind: look}
    - {say: "I whisper \"nice goose\" to Number Four", mix: talk, kind: talk}
- scenario: night-deposit
  scene: scullery
  lines:
    - {say: "who's in the room with me", mix: game, kind: aside}
    - {say: "stroke the cat", mix: gesture, kind: gesture}
    - {say: "I have a look at her club card", mix: look, kind: look}
    - {say: "I slip a couple of the banknotes up my sleeve when she blinks", mix: take, kind: check}
    - {say: "Mrs Oake why on earth are you ironing money", mix: talk, kind: talk}
    - {say: "I apologise for startling her and ask how her night is going", mix: talk, kind: talk}
    - {say: "how many members does the burial club have, mrs oake", mix: talk, kind: talk}
    - {say: "do you know Edda Marl at all", mix: talk, kind: talk}
    - {say: "I come clean and explain that I'm here to put the money back", mix: talk, kind: choice, choice: "Tell her the whole truth"}
    - {say: "be honest with her about Edda and the gold, all of it", mix: talk, kind: choice, choice: "Tell her the whole truth"}
    - {say: "\"Madam, I am here to inspect the accounts. I'm a little early.\"", mix: talk, kind: choice, choice: "Claim to be the auditor"}
    - {say: "I snip the bell cord before she can reach it", mix: use, kind: check}
- scenario: night-deposit
  scene: roof
  lines:
    - {say: "how likely am I to make the jump", mix: dice, kind: aside}
    - {say: "what does partial success mean", mix: game, kind: aside}
    - {say: "I flap my arms and fly across", mix: go, kind: cannot}
    - {say: "I take a long run-up and hurl myself over the alley", mix: go, kind: choice, choice: "Jump, gold and all"}
    - {say: "I take a moment to admire the statue", mix: look, kind: look}
    - {say: "how heavy is my load, what am I carrying", mix: status, kind: aside}
    - {say: "I call down a cheery good evening to the constable", mix: talk, kind: talk}
- scenario: night-deposit
  scene: clock
  lines:
    - {say: "how many dice do I roll in this system", mix: dice, kind: aside}
    - {say: "sorry, can you repeat the choices", mix: game, kind: aside}
    - {say: "I take a short breather before going on", mix: gesture, kind: rest}
    - {say: "climb back out onto the roof", mix: go, kind: [go, cannot]}
    - {say: "hitch a lift on the slowly descending counterpoise", mix: go, kind: choice, choice: "Ride the weight as it sinks"}
    - {say: "I perch on the big lump of lead and let it lower me", mix: go, kind: choice, choice: "Ride the weight as it sinks"}
    - {say: "count the beats, then dart down the shaft in the gap", mix: go, kind: choice, choice: "Slide down between swings"}
    - {say: "I examine the back of the dial", mix: look, kind: look}
    - {say: "what can I see on the winder's stool", mix: look, kind: look}
    - {say: "have a peek through the little peephole", mix: look, kind: choice, choice: "Put your eye to the spyhole"}
    - {say: "is the alarm raised at all yet", mix: status, kind: aside}
- scenario: night-deposit
  scene: hall
  lines:
    - {say: "tell me again who Bascombe is", mix: game, kind: aside}
    - {say: "go back the way I came in", mix: go, kind: [go, cannot]}
    - {say: "I pick my way along the top of the tellers' desk between the spikes", mix: go, kind: choice, choice: "Walk the counter, on his left"}
    - {say: "I look up at the chandelier, how is it hung", mix: look, kind: look}
    - {say: "show me my character sheet", mix: status, kind: aside}
    - {say: "I'd like to take Edda's nameplate as a keepsake", mix: take, kind: [take, check, cannot]}
    - {say: "ask the porter how long he's been doing that puzzle", mix: talk, kind: talk}
    - {say: "\"Evening, Bascombe. Is that the sea you're doing?\"", mix: talk, kind: talk}
    - {say: "I stuff something noisy in the pneumatic post to draw him off", mix: use, kind: choice, choice: "Send a rattle up the tubes"}
- scenario: night-deposit
  scene: landing
  lines:
    - {say: "I stick to the job and descend the iron steps", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "I want to find out what the boss is doing here so late, upstairs it is", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
    - {say: "downstairs, that's all I was asked to do", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "where is the luggage label addressed to", mix: look, kind: look}
    - {say: "what's in my pockets", mix: status, kind: aside}
    - {say: "get coat", mix: take, kind: take}
- scenario: night-deposit
  scene: office
  lines:
    - {say: "perception check on the room", mix: dice, kind: look}
    - {say: "what leads do I have open", mix: game, kind: aside}
    - {say: "forget the safe, on to the strongroom", mix: go, kind: choice, choice: "Leave it and go down"}
    - {say: "which pictures has he packed", mix: look, kind: look}
    - {say: "I leave my silk rope on the perch as a present for the bird", mix: take, kind: [give, drop]}
    - {say: "I say hello to the parrot", mix: talk, kind: talk}
    - {say: "ask the bird if it knows where Lisle has gone", mix: talk, kind: talk}
    - {say: "I turn the combination slowly, feeling for the tumblers with my fingertips", mix: use, kind: choice, choice: "Work the dial by touch"}
- scenario: night-deposit
  scene: door
  lines:
    - {say: "is there a way to undo my last move", mix: game, kind: aside}
    - {say: "I pat the big door like an old friend", mix: gesture, kind: gesture}
    - {say: "I go back upstairs to the landing", mix: go, kind: go}
    - {say: "I sniff the air, where is that paraffin smell coming from", mix: look, kind: look}
    - {say: "what did the door win its medal for", mix: look, kind: look}
    - {say: "do I still have my lockpicks", mix: status, kind: aside}
    - {say: "try the small opening at knee height, maybe I can get at the handle inside", mix: use, kind: choice, choice: "Reach in by the sandwich hatch"}
    - {say: "I lubricate the winch so the portcullis will drop fast if I need it", mix: use, kind: choice, choice: "Grease the grille, in case"}
    - {say: "I kneel, stick my arm through the little brass flap and grope for the release", mix: use, kind: choice, choice: "Reach in by the sandwich hatch"}
- scenario: night-deposit
  scene: vault
  lines:
    - {say: "what are the odds if I do it all at once", mix: dice, kind: aside}
    - {say: "I lift the lid of the neighbouring deposit to see what's inside", mix: look, kind: choice, choice: "Look in the next box"}
    - {say: "where do the clocks stand", mix: status, kind: aside}
    - {say: "I swear to myself I won't keep a single coin", mix: take, kind: promise}
    - {say: "I try to cut the alarm wire under the scale", mix: use, kind: check}
    - {say: "Indiana Jones style: iron off and bag on in the same instant", mix: use, kind: choice, choice: "Switch them in one movement"}
    - {say: "I transfer the money a little at a time while gradually lifting the iron", mix: use, kind: choice, choice: "Ease it over, coin by coin"}
- scenario: night-deposit
  scene: passage
  fight: true
  lines:
    - {say: "hit lisle", mix: attack, kind: attack}
    - {say: "I go for the carter with my fists", mix: attack, kind: attack}
    - {say: "tackle the boy before he gets to the wire", mix: attack, kind: attack}
    - {say: "whose turn is it", mix: game, kind: aside}
    - {say: "kick the paraffin can under the carter's feet so he slips", mix: use, kind: stunt}
    - {say: "I knock the winch loose so the grille crashes down on them", mix: use, kind: stunt}
- scenario: night-deposit
  scene: steps
  lines:
    - {say: "how near the end am I", mix: game, kind: aside}
    - {say: "I take a seat on the bench beside her as if I had an appointment", mix: gesture, kind: choice, choice: "Sit down and wait with her"}
    - {say: "I make a sudden dash past her for the street", mix: go, kind: check}
    - {say: "is the street door bolted", mix: look, kind: look}
    - {say: "Miss Thole, do you always start work this early?", mix: talk, kind: talk}
    - {say: "ask her what she expects to find in the boxes", mix: talk, kind: talk}
    - {say: "I compliment her on her galoshes", mix: talk, kind: talk}
    - {say: "I tell her I'm the help, here to get the creases out of things", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
    - {say: "\"Laundry service, ma'am. I press the directors' shirts.\"", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
    - {say: "I hold up the flatiron and pretend I was hired to press the banknotes", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
- scenario: ferry-at-low-tide
  scene: gate
  lines:
    - {say: "I salute the teacher", mix: gesture, kind: gesture}
    - {say: "the soldiers form a human ladder and boost the kids across the wall", mix: go, kind: choice, choice: "Hand the children over the top"}
    - {say: "I look up at the planet", mix: look, kind: look}
    - {say: "how far away are the lorries now", mix: look, kind: look}
    - {say: "which units do I have under my command", mix: status, kind: aside}
    - {say: "Miss Adeyo, is everyone accounted for?", mix: talk, kind: talk}
    - {say: "Bex, what's the mood in the section", mix: talk, kind: talk}
    - {say: "the big harbour suits should just wrench it open by brute force", mix: use, kind: choice, choice: "Tear the gate off"}
- scenario: ferry-at-low-tide
  scene: post
  lines:
    - {say: "how does the tide clock work", mix: game, kind: aside}
    - {say: "we double back to the sea wall", mix: go, kind: [go, cannot]}
    - {say: "No wading for these kids. We'll risk the shooting.", mix: go, kind: choice, choice: "Take the pipeline, and fight"}
    - {say: "the slow muddy route, I won't lead children into gunfire", mix: go, kind: choice, choice: "Take the Orchard, and wade"}
    - {say: "rather than the pipeline we'll go where nobody shoots at us", mix: go, kind: choice, choice: "Take the Orchard, and wade"}
    - {say: "give Nan a toffee", mix: take, kind: give}
    - {say: "ask the teacher how the youngest ones are holding up", mix: talk, kind: talk}
    - {say: "I question our guide on who skippers the ship we're making for", mix: talk, kind: choice, choice: "Ask Pim about the ferry's master"}
- scenario: ferry-at-low-tide
  scene: pipe
  lines:
    - {say: "what do I have to beat for the duct", mix: dice, kind: aside}
    - {say: "what's the difference between basic and elite units", mix: game, kind: aside}
    - {say: "send the riflemen on their bellies along the service shaft", mix: go, kind: choice, choice: "Crawl up the inspection duct"}
    - {say: "how many of them can I count at the pump house", mix: look, kind: look}
    - {say: "what's hanging on the washing line", mix: look, kind: look}
    - {say: "I try to pinch one of the shirts off the line", mix: take, kind: [check, cannot]}
    - {say: "tell the kids to keep their heads down, it won't be long", mix: talk, kind: talk}
    - {say: "get our guide to knock on their door posing as a seafood pedlar", mix: talk, kind: choice, choice: "Send Pim to sell them cockles"}
    - {say: "Halloran tries to shoot the aerial off the roof from here", mix: use, kind: check}
- scenario: ferry-at-low-tide
  scene: picket
  fight: true
  lines:
    - {say: "Dredgers, charge the men behind the table", mix: attack, kind: attack}
    - {say: "I shoot the lieutenant with my carbine", mix: attack, kind: attack}
    - {say: "roll an attack against the picket", mix: dice, kind: attack}
    - {say: "how does cover work", mix: game, kind: aside}
- scenario: ferry-at-low-tide
  scene: orchard
  lines:
    - {say: "remind me where we're trying to get to", mix: game, kind: aside}
    - {say: "I hum a marching song", mix: gesture, kind: gesture}
    - {say: "each soldier takes a couple of the little ones piggyback", mix: go, kind: choice, choice: "Carry the infants"}
    - {say: "we put the smallest kids on our shoulders and press on", mix: go, kind: choice, choice: "Carry the infants"}
    - {say: "why do the floats glow", mix: look, kind: look}
    - {say: "I crouch by the pool and see what's in it", mix: look, kind: look}
    - {say: "share out my toffee with Miss Adeyo", mix: take, kind: give}
    - {say: "I ask Miss Adeyo how long she has been teaching", mix: talk, kind: talk}
    - {say: "Nan, is any of this stuff edible?", mix: talk, kind: talk}
    - {say: "ask the teacher whether any of the children are ill", mix: talk, kind: talk}
    - {say: "the sisters light their cutting torches and carve us a path", mix: use, kind: choice, choice: "Burn a road through"}
- scenario: ferry-at-low-tide
  scene: beds
  lines:
    - {say: "we all turn into seagulls and fly to the ferry", mix: go, kind: cannot}
    - {say: "make it a game of Simon says, with the old man in front", mix: go, kind: choice, choice: "Play follow-my-leader with Pim"}
    - {say: "single file behind our guide, tread only where he treads", mix: go, kind: choice, choice: "Play follow-my-leader with Pim"}
    - {say: "how wide are the ridges between the clams", mix: look, kind: look}
    - {say: "x oar", mix: look, kind: look}
    - {say: "do we still have the blasting charge", mix: status, kind: aside}
    - {say: "pim has one of these ever eaten a person", mix: talk, kind: talk}
    - {say: "I warn the children not to touch the pink bits", mix: talk, kind: talk}
    - {say: "Nan, have you ever seen anything like these before", mix: talk, kind: talk}
    - {say: "we lay planks and driftwood over the shells to make a walkway", mix: use, kind: check}
- scenario: ferry-at-low-tide
  scene: wreck
  lines:
    - {say: "fall in, all of you, we're moving out right now", mix: go, kind: choice, choice: "Get them up and march on"}
    - {say: "watch the lamps behind us for a bit", mix: look, kind: look}
    - {say: "how far behind us is the levy", mix: status, kind: aside}
    - {say: "ask Nan whether her grandparents came on this ship", mix: talk, kind: talk}
    - {say: "Miss Adeyo, how do you think they keep finding us", mix: talk, kind: talk}
    - {say: "I go and have a gentle private chat with the boy who's hiding", mix: talk, kind: choice, choice: "Sit down with Tobin Vey"}
- scenario: ferry-at-low-tide
  scene: tobin
  lines:
    - {say: "does this choice change the ending", mix: game, kind: aside}
    - {say: "I ruffle his hair", mix: gesture, kind: gesture}
    - {say: "we go on without the boy so that they stop to collect him", mix: go, kind: choice, choice: "Leave him, to halt the Levy"}
    - {say: "how long have we got before the tide turns", mix: status, kind: aside}
    - {say: "I promise the boy I will get him onto that ferry", mix: take, kind: promise}
    - {say: "ask Tobin how long he's had the wireless on him", mix: talk, kind: talk}
    - {say: "Tobin, what is your mother like?", mix: talk, kind: talk}
    - {say: "what do you think we should do, miss adeyo", mix: talk, kind: talk}
    - {say: "I tell him that none of this is his fault", mix: talk, kind: talk}
    - {say: "we hang on to the transmitter, I may want a word with his mother", mix: use, kind: choice, choice: "Keep it on, to talk to her later"}
    - {say: "strap the radio to that crustacean and let it lead them north", mix: use, kind: choice, choice: "Lay a false trail with the crab"}
- scenario: ferry-at-low-tide
  scene: gut
  lines:
    - {say: "I skim a stone across the water", mix: gesture, kind: gesture}
    - {say: "the riflemen form a human chain in the current and pass the pupils along", mix: go, kind: choice, choice: "Link arms and wade them over"}
    - {say: "use the dredgers themselves as a causeway over the water", mix: go, kind: choice, choice: "Make the suits a bridge"}
    - {say: "soldiers hold on to each other, chest deep, and help the children across", mix: go, kind: choice, choice: "Link arms and wade them over"}
    - {say: "can I see anyone on the deck of the ferry", mix: look, kind: look}
    - {say: "what gear do we have left between us", mix: status, kind: aside}
    - {say: "I lend Miss Adeyo my flare pistol", mix: take, kind: give}
    - {say: "Nan, can your goat swim", mix: talk, kind: talk}
    - {say: "ask Pim how long we have before the sea comes back", mix: talk, kind: talk}
    - {say: "we lash driftwood and satchels into a raft and pole it over", mix: use, kind: check}
- scenario: ferry-at-low-tide
  scene: patience
  lines:
    - {say: "what happens to my units if they stay behind", mix: game, kind: aside}
    - {say: "we try to sneak aboard on the far side while she's busy with the children", mix: go, kind: check}
    - {say: "status report", mix: status, kind: aside}
    - {say: "I ask the head girl what her name is", mix: talk, kind: talk}
    - {say: "Captain, how soon will she float", mix: talk, kind: talk}
    - {say: "\"Captain, you have my oath that every weapon goes into the sea.\"", mix: talk, kind: choice, choice: "Swear to drop the guns overboard"}
    - {say: "the sisters earn our passage by excavating her buried mooring hook", mix: use, kind: choice, choice: "Dig out her anchor, as crew"}
- scenario: ferry-at-low-tide
  scene: ramp
  fight: true
  lines:
    - {say: "open fire on the grapnel crew", mix: attack, kind: attack}
    - {say: "who on our side is wounded", mix: status, kind: aside}
    - {say: "I turn the fire hose on them and wash them off their feet", mix: use, kind: stunt}
- scenario: the-last-bell
  scene: close
  lines:
    - {say: "wait, am I actually a building?", mix: game, kind: aside}
    - {say: "what is the crack clock for", mix: game, kind: aside}
    - {say: "I stretch my four legs and shake off the frost", mix: gesture, kind: gesture}
    - {say: "have the lamplighters evacuate the houses first so I can clamber out safely", mix: go, kind: choice, choice: "Clear the street, then climb over"}
    - {say: "stretch my legs as far as they go and clear the battlements in a single bound", mix: go, kind: choice, choice: "Take the wall in one stride"}
    - {say: "I inspect my own bell for damage", mix: look, kind: look}
    - {say: "how far off does Cockcrow look", mix: look, kind: look}
    - {say: "I pick up one of the frozen rooks", mix: take, kind: take}
    - {say: "thank the old man for hiding me all this time", mix: talk, kind: talk}
    - {say: "I ask the verger why the sun stopped coming up", mix: talk, kind: talk}
    - {say: "Hanne how long have I been asleep", mix: talk, kind: talk}
    - {say: "Sallow, who broke Tierce?", mix: talk, kind: talk}
    - {say: "ask old Sallow how much firewood the city has left", mix: talk, kind: talk}
    - {say: "I sound a single great note and let it shatter the masonry", mix: use, kind: choice, choice: "Toll once, and fell the wall"}
- scenario: the-last-bell
  scene: fork
  lines:
    - {say: "I go back into the city", mix: go, kind: go}
    - {say: "Hanne doesn't want the village, so we'll face the ships", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "anything but the ice, I weigh far too much", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "I choose the old road, treading softly past the villagers", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "straight out over the frozen water, cannons or no cannons", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "we take the short way over the frozen estuary and risk the fleet", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "what does the signpost say", mix: look, kind: look}
    - {say: "I gaze up at the grooves the stars have worn", mix: look, kind: look}
    - {say: "I hang my wedding garland on the signpost and leave it", mix: take, kind: drop}
    - {say: "ask the lamplighters how they are bearing up", mix: talk, kind: talk}
    - {say: "Hanne, what have you got against Candlewick", mix: talk, kind: talk}
- scenario: the-last-bell
  scene: ice
  lines:
    - {say: "have the ringers snipe the officers commanding each cannon", mix: attack, kind: choice, choice: "Pick off the gun captains"}
    - {say: "what's the target number for walking through", mix: dice, kind: aside}
    - {say: "roll for the ringers to shoot the men commanding the cannons", mix: dice, kind: choice, choice: "Pick off the gun captains"}
    - {say: "let them shoot, I'm made of stone, straight ahead", mix: go, kind: choice, choice: "Walk through the broadside"}
    - {say: "look at the herring under the ice", mix: look, kind: look}
    - {say: "how thick is the ice where I'm standing", mix: look, kind: look}
    - {say: "how bad is my crack", mix: status, kind: aside}
    - {say: "I hail the flagship and ask how his crew came to drown", mix: talk, kind: talk}
    - {say: "I wish the admiral a good evening and compliment his ships", mix: talk, kind: talk}
    - {say: "I tear a mast off the nearest ship and use it to vault past them", mix: use, kind: check}
- scenario: the-last-bell
  scene: supper
  lines:
    - {say: "explain why the dead are walking about", mix: game, kind: aside}
    - {say: "lets go back to the fork", mix: go, kind: go}
    - {say: "I won't step on anyone, we detour by the swamp", mix: go, kind: choice, choice: "Wade round through the marsh"}
    - {say: "what is on the plates", mix: look, kind: look}
    - {say: "I promise Wren that I'll ring her name one day", mix: take, kind: promise}
    - {say: "I lower my wedding garland down to the little girl", mix: take, kind: give}
    - {say: "I tell the father that I'm sorry about his daughter", mix: talk, kind: talk}
    - {say: "Wren, which letters have you learnt so far", mix: talk, kind: talk}
    - {say: "let the ringers hear the ghosts' own wishes, nobody has consulted them", mix: talk, kind: choice, choice: "Ask the dead what they want"}
    - {say: "I chime the mealtime blessing and tiptoe through while their heads are bowed", mix: use, kind: choice, choice: "Ring for grace, and step between"}
- scenario: the-last-bell
  scene: sluice
  lines:
    - {say: "roll to take a look at the cannon", mix: dice, kind: look}
    - {say: "what does an ambush do", mix: game, kind: aside}
    - {say: "we retreat the way we came", mix: go, kind: [go, cannot]}
    - {say: "I descend on them with my bell clanging as loud as it will go", mix: go, kind: choice, choice: "Go down ringing"}
    - {say: "how deep is that ditch they've dug", mix: look, kind: look}
    - {say: "I survey the army from the top of the dyke", mix: look, kind: look}
    - {say: "I call out to the gunner and ask what they did to Lauds", mix: talk, kind: talk}
    - {say: "Hanne, do you know anyone down there", mix: talk, kind: talk}
    - {say: "ask Mistress Orrin who she lost", mix: talk, kind: talk}
    - {say: "the guild rig their lanterns as a decoy tower for the cannon to shoot at", mix: use, kind: choice, choice: "Draw their fire with false lamps"}
    - {say: "sabotage the reservoir so it's ready to burst over their flank", mix: use, kind: choice, choice: "Undermine the mill dam first"}
- scenario: the-last-bell
  scene: barley
  fight: true
  lines:
    - {say: "Ringers, shoot those hammer men off me!", mix: attack, kind: attack}
    - {say: "I look at the ropes round my ankles", mix: look, kind: look}
    - {say: "how damaged am I", mix: status, kind: aside}
    - {say: "topple the tithe barn into the path of the rope gangs", mix: use, kind: stunt}
- scenario: the-last-bell
  scene: felled
  lines:
    - {say: "I groan like old timber", mix: gesture, kind: gesture}
    - {say: "I shrink to the size of a mouse and scurry away", mix: go, kind: cannot}
    - {say: "look at stars", mix: look, kind: look}
    - {say: "what state is my loft in", mix: look, kind: look}
    - {say: "is the frost clock nearly full", mix: status, kind: aside}
    - {say: "the boy can have my garland", mix: take, kind: give}
    - {say: "I make the bronze drone till the lad runs off, then wrench myself upright", mix: use, kind: choice, choice: "Hum the boy out, then heave"}
    - {say: "have the band go round with knives and sever every cord", mix: use, kind: choice, choice: "Cut the lines one by one"}
- scenario: the-last-bell
  scene: foundry
  lines:
    - {say: "summarise the story up to now", mix: game, kind: aside}
    - {say: "there's nothing I can do for my friends, on up the mountain", mix: go, kind: choice, choice: "Leave them, and start the climb"}
    - {say: "I look over the row of fallen towers", mix: look, kind: look}
    - {say: "why isn't the tower captain getting warm with the rest? I study her", mix: look, kind: choice, choice: "Look closely at Hanne"}
    - {say: "take the chalk the founders left", mix: take, kind: take}
    - {say: "I vow that the towers will be rebuilt", mix: take, kind: promise}
    - {say: "I salvage the tongue from my dead brother's bell", mix: take, kind: choice, choice: "Stop to free Tierce's clapper"}
    - {say: "I say goodbye to each of the ten towers by name", mix: talk, kind: talk}
    - {say: "I ask the ringers what they remember about Tierce", mix: talk, kind: talk}
- scenario: the-last-bell
  scene: stair
  lines:
    - {say: "can I use the same approach twice", mix: game, kind: aside}
    - {say: "go back down to the foundry", mix: go, kind: [go, cannot]}
    - {say: "send the band up first to tie lines to the iron loops and haul me after", mix: go, kind: choice, choice: "Go ahead and rope the rings"}
    - {say: "the guild hack notches for my feet with their poles as we go up", mix: go, kind: choice, choice: "Chip footholds all the way"}
    - {say: "carve steps into the ice, bit by bit, right to the top", mix: go, kind: choice, choice: "Chip footholds all the way"}
    - {say: "read the words lying on the loft floor", mix: look, kind: look}
    - {say: "I gather up a few of the fallen words", mix: take, kind: [take, cannot, gesture]}
    - {say: "I ask the lamplighters what they will do when it's morning", mix: talk, kind: talk}
    - {say: "I peal until the vibration shakes the frozen glaze from the steps", mix: use, kind: choice, choice: "Ring the ice off the mountain"}
- scenario: the-last-bell
  scene: marshal
  lines:
    - {say: "I lower myself until my clock is level with her face", mix: gesture, kind: gesture}
    - {say: "enough talk, I stride past and let the whole family come at me", mix: go, kind: choice, choice: "Step over her, and fight all six"}
    - {say: "what date is on the collar tags", mix: look, kind: look}
    - {say: "I lay my garland at her feet as a gift", mix: take, kind: give}
    - {say: "what battle was it that they died in, Marshal", mix: talk, kind: talk}
    - {say: "ask the youngest son whether he is cold", mix: talk, kind: talk}
    - {say: "I tell her I didn't know about the pit when I rang that day", mix: talk, kind: talk}
    - {say: "I ask her to look down at the streets going dark and think who lives there", mix: talk, kind: choice, choice: "Show her the city's last lights"}
    - {say: "have the guild point out how few lamps still burn in the town below", mix: talk, kind: choice, choice: "Show her the city's last lights"}
- scenario: the-last-bell
  scene: brink
  lines:
    - {say: "what happens if I fail here", mix: game, kind: aside}
    - {say: "get the band to crank me back over the edge on their ropes", mix: go, kind: choice, choice: "Have the ringers winch you up"}
    - {say: "how good a grip has my foot got", mix: look, kind: look}
    - {say: "how many hits have I got left", mix: status, kind: aside}
    - {say: "I let the garland fall into the dark", mix: take, kind: drop}
    - {say: "I clang as hard as I can to dislodge the people prying at my toes", mix: use, kind: choice, choice: "Toll, and shake them off"}
- scenario: the-walking-city
  adventure: 0
  scene: kiln
  lines:
    - {say: "time to hit the road and intercept that thing", mix: go, kind: choice, choice: "Walk out to meet the city"}
    - {say: "All right, I'll do it. I set off across the sand towards him", mix: go, kind: choice, choice: "Walk out to meet the city"}
    - {say: "I look into the furnace", mix: look, kind: look}
    - {say: "what sort of pots do they make here", mix: look, kind: look}
    - {say: "I pick up the receipt", mix: take, kind: [take, check]}
    - {say: "I'd like to buy a small bowl from her", mix: take, kind: give}
    - {say: "I tell her she can count on me", mix: talk, kind: talk}
    - {say: "I want to know what keeps these people here with a giant coming", mix: talk, kind: choice, choice: "Ask why nobody is leaving"}
    - {say: "Marl, how come you haven't all evacuated?", mix: talk, kind: choice, choice: "Ask why nobody is leaving"}
- scenario: the-walking-city
  adventure: 0
  scene: dealer
  lines:
    - {say: "can I roll sleight of hand to get the ticket off him unnoticed", mix: dice, kind: choice, choice: "Lift it while he haggles"}
    - {say: "what do I need the pass for again", mix: game, kind: aside}
    - {say: "go back to Kiln", mix: go, kind: go}
    - {say: "x sledge", mix: look, kind: look}
    - {say: "I trade him my spare socks for a teaspoon", mix: take, kind: give}
    - {say: "I shove him over and grab an armful of his stock", mix: take, kind: check}
    - {say: "buy a spoon", mix: take, kind: give}
    - {say: "I swipe the permit while he's busy arguing over prices", mix: take, kind: choice, choice: "Lift it while he haggles"}
    - {say: "Nib do you trust this man", mix: talk, kind: talk}
    - {say: "ask Ossip how he came by the pass", mix: talk, kind: talk}
    - {say: "Ossip, where does all this stuff come from", mix: talk, kind: talk}
    - {say: "butter him up about how discerning a buyer he must be", mix: talk, kind: choice, choice: "Admire the collection"}
    - {say: "I gush about what exquisite taste he has in cutlery", mix: talk, kind: choice, choice: "Admire the collection"}
    - {say: "offer to hammer the dents from his iron parasol in exchange", mix: use, kind: choice, choice: "Beat out his umbrella"}
- scenario: the-walking-city
  adventure: 0
  scene: two_ways
  lines:
    - {say: "what's the difference between these two options", mix: game, kind: aside}
    - {say: "I wave up at the giant", mix: gesture, kind: gesture}
    - {say: "we'll take the cargo lift and chance the clerks", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "I'd rather scale the giant himself, whatever lives on him", mix: go, kind: choice, choice: "Climb the left leg"}
    - {say: "Not the leg. We go up with the goods.", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "hop in the cargo carrier before it goes up for the night", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "Nib, what lives on the leg?", mix: talk, kind: talk}
    - {say: "have you ever been up there yourself nib", mix: talk, kind: talk}
    - {say: "ask the girl why she calls him Big", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 0
  scene: lice
  fight: true
  lines:
    - {say: "I wade in swinging at the nearest bugs", mix: attack, kind: attack}
    - {say: "squash them", mix: attack, kind: attack}
    - {say: "what does hive mean", mix: game, kind: aside}
    - {say: "Nib, are you all right up there?", mix: talk, kind: talk}
    - {say: "I bend one of the hairs back and let it whip into the swarm", mix: use, kind: stunt}
- scenario: the-walking-city
  adventure: 1
  scene: harbour
  lines:
    - {say: "I help the doctor to his feet and dust him off", mix: gesture, kind: gesture}
    - {say: "I walk round the land-boat and check its wheels", mix: look, kind: look}
    - {say: "I comb through the port regulations for an exception that lets us leave", mix: look, kind: choice, choice: "Find a loophole in the by-laws"}
    - {say: "we wait till her back is turned and steal the boat", mix: take, kind: check}
    - {say: "could we take one of those sounding rods along with us", mix: take, kind: choice, choice: "Borrow the harbour's pole"}
    - {say: "I ask her what became of the sea", mix: talk, kind: talk}
    - {say: "Pell, are you feeling all right down there", mix: talk, kind: talk}
    - {say: "doctor, have you never stood on the ground before", mix: talk, kind: talk}
    - {say: "ask the harbour mistress when Dray came through", mix: talk, kind: talk}
    - {say: "let's put on a real send-off for her, with flags and a speech and a bottle", mix: talk, kind: choice, choice: "Give her a proper sailing"}
- scenario: the-walking-city
  adventure: 1
  scene: mirage
  lines:
    - {say: "which stat do I roll for steering", mix: dice, kind: aside}
    - {say: "what is weirdness used for", mix: game, kind: aside}
    - {say: "pull ridiculous faces at the doctor until he cracks up", mix: gesture, kind: choice, choice: "Make Pell laugh"}
    - {say: "turn the boat round and head back to the harbour", mix: go, kind: [go, cannot]}
    - {say: "I tie a rag over my eyes and navigate by the feel of the breeze", mix: go, kind: choice, choice: "Steer blindfold, by the wind"}
    - {say: "look at the waves overhead", mix: look, kind: look}
    - {say: "Nib, can you see the water too?", mix: talk, kind: talk}
    - {say: "I tell the doctor my best joke so that he has to breathe", mix: talk, kind: choice, choice: "Make Pell laugh"}
    - {say: "\"Ocean, I bid you stand aside!\"", mix: talk, kind: choice, choice: "Command the waters to part"}
    - {say: "like Moses, I order the sea to divide and let us through", mix: talk, kind: choice, choice: "Command the waters to part"}
    - {say: "I thump Pell hard on the back to shock him into breathing", mix: use, kind: check}
- scenario: the-walking-city
  adventure: 1
  scene: shelf
  lines:
    - {say: "winch the boat down the skeleton in stages, one bone at a time", mix: go, kind: choice, choice: "Lower it rib by rib"}
    - {say: "we belay the boat from one bone to the next with our rope", mix: go, kind: choice, choice: "Lower it rib by rib"}
    - {say: "use the whale's backbone as a ramp and roll straight along it", mix: go, kind: choice, choice: "Drive down the spine"}
    - {say: "hang on everyone, I'm steering us onto the vertebrae", mix: go, kind: choice, choice: "Drive down the spine"}
    - {say: "I examine the skeleton", mix: look, kind: look}
    - {say: "I pass my spare blanket to Nib", mix: take, kind: give}
    - {say: "ask the doctor what kind of whale that was", mix: talk, kind: talk}
    - {say: "I turn the canvas into a parachute and we float to the bottom", mix: use, kind: choice, choice: "Rig the sail as a canopy"}
- scenario: the-walking-city
  adventure: 2
  scene: customs
  lines:
    - {say: "what are we voting on, I forget", mix: game, kind: aside}
    - {say: "is the wanted poster a good likeness of me", mix: look, kind: look}
    - {say: "I go through the register for somebody deceased whose place I could take", mix: look, kind: choice, choice: "Find a dead man on the roll"}
    - {say: "what level am I", mix: status, kind: aside}
    - {say: "I slide a bribe across the desk to get my name put down", mix: take, kind: check}
    - {say: "I offer the poor man my handkerchief", mix: take, kind: give}
    - {say: "ask Pell whether he is a resident", mix: talk, kind: talk}
    - {say: "tell the official that we're the doctor's measuring apparatus and so exempt", mix: talk, kind: choice, choice: "Claim to be Pell's instruments"}
    - {say: "I insist that I'm not a person, merely part of the doctor's scientific equipment", mix: talk, kind: choice, choice: "Claim to be Pell's instruments"}
    - {say: "I brew up a remedy for the magistrate's sniffles", mix: use, kind: choice, choice: "Cure his cold"}
- scenario: the-walking-city
  adventure: 2
  scene: ropewalk
  lines:
    - {say: "list the people who are here", mix: game, kind: aside}
    - {say: "let's go back to the customs post", mix: go, kind: go}
    - {say: "I take a look at the winding engine", mix: look, kind: look}
    - {say: "give Brack a drink from my flask", mix: take, kind: give}
    - {say: "I ask the apprentices whether anyone has brought her something to eat", mix: talk, kind: talk}
    - {say: "how does your guild mean to vote, Mistress Brack", mix: talk, kind: talk}
    - {say: "I slather the plait in lamp oil so it will slide free", mix: use, kind: check}
- scenario: the-walking-city
  adventure: 2
  scene: dinner
  lines:
    - {say: "I bow low before the king", mix: gesture, kind: gesture}
    - {say: "what's on the table", mix: look, kind: look}
    - {say: "I try to steal the royal seal while he's eating", mix: take, kind: check}
    - {say: "I help myself to a bread roll", mix: take, kind: [take, gesture]}
    - {say: "Pell, what's the etiquette here, which fork do I use", mix: talk, kind: talk}
    - {say: "sire, when were you last outside this room", mix: talk, kind: talk}
    - {say: "compliment his majesty on the soup", mix: talk, kind: talk}
    - {say: "I gently get him talking about his deepest dread", mix: talk, kind: choice, choice: "Ask what he is afraid of"}
    - {say: "I scratch away the fake view with my knife so he can see the real one", mix: use, kind: choice, choice: "Scrape the paint off a window"}
- scenario: the-walking-city
  adventure: 3
  scene: house
  lines:
    - {say: "what have we found out so far", mix: game, kind: aside}
    - {say: "I shudder", mix: gesture, kind: gesture}
    - {say: "up onto the roof and in through the flue, santa style", mix: go, kind: choice, choice: "Go down the chimney"}
    - {say: "I read the inscription over the door", mix: look, kind: look}
    - {say: "are the windows really just painted on", mix: look, kind: look}
    - {say: "Pell, who do you suppose the benefactress is", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 3
  scene: sentry
  lines:
    - {say: "I grapple the old soldier and drag him out of the way", mix: attack, kind: choice, choice: "Wrestle him from his post"}
    - {say: "what's my modifier for stealth", mix: dice, kind: aside}
    - {say: "can companions help with a roll", mix: game, kind: aside}
    - {say: "I turn around and enter in reverse, facing the way we came", mix: go, kind: choice, choice: "Walk in backwards"}
    - {say: "I try to slip the sword off his belt without him noticing", mix: take, kind: check}
    - {say: "how long have you been standing here, old man", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 3
  scene: kitchen
  lines:
    - {say: "how do I spend a token", mix: game, kind: aside}
    - {say: "I hold my nose", mix: gesture, kind: gesture}
    - {say: "we squeeze into the serving lift and lower ourselves", mix: go, kind: choice, choice: "Ride down in the dumb waiter"}
    - {say: "take the little food elevator to the floor below", mix: go, kind: choice, choice: "Ride down in the dumb waiter"}
    - {say: "I look round the kitchen", mix: look, kind: look}
    - {say: "how old are the puddings at the back", mix: look, kind: look}
    - {say: "am I still at full health", mix: status, kind: aside}
    - {say: "I take an empty pudding bowl", mix: take, kind: take}
    - {say: "I promise the cooks I'll see that they get their back pay", mix: take, kind: promise}
    - {say: "ask the head cook who the supper is for", mix: talk, kind: talk}
    - {say: "Pell, how can they still be cooking if they're dead", mix: talk, kind: talk}
    - {say: "I mime to the cooks that the little girl is an adult now", mix: talk, kind: choice, choice: "Tell them, by signs, she grew up"}
    - {say: "I wolf down one of the desserts and hold out my bowl for seconds", mix: use, kind: choice, choice: "Eat a pudding, and ask for more"}
- scenario: the-walking-city
  adventure: 4
  scene: levee
  lines:
    - {say: "how much time is left before he arrives", mix: game, kind: aside}
    - {say: "I look the giant crossbow over", mix: look, kind: look}
    - {say: "show progress", mix: status, kind: aside}
    - {say: "I hand the marshal my waterskin, she looks worn out", mix: take, kind: give}
    - {say: "I ask one of the farmers if he's scared", mix: talk, kind: talk}
    - {say: "marshal, what did you do before all this", mix: talk, kind: talk}
    - {say: "Ibby, how many people are in Sedge", mix: talk, kind: talk}
    - {say: "I take a sacred oath by the waters of Sedge that I'll halt him", mix: talk, kind: choice, choice: "Swear it on the river"}
    - {say: "I explain to the marshal that the giant only needs to hear he can stop", mix: talk, kind: choice, choice: "Tell her what he is waiting for"}
    - {say: "I secretly saw through the bowstring so it can't be fired", mix: use, kind: check}
- scenario: the-walking-city
  adventure: 4
  scene: village
  lines:
    - {say: "can I reroll if it goes badly", mix: dice, kind: aside}
    - {say: "what was I meant to do in this village", mix: game, kind: aside}
    - {say: "head back to the levee", mix: go, kind: [go, cannot]}
    - {say: "I hoist the old chief, seat and all, and carry him off down the road", mix: go, kind: choice, choice: "Pick up the headman's chair"}
    - {say: "how big is that smudge on the horizon now", mix: look, kind: look}
    - {say: "I look inside the nearest house", mix: look, kind: look}
    - {say: "I ask him how long his family has lived here", mix: talk, kind: talk}
    - {say: "how many of your people are ill, headman", mix: talk, kind: talk}
    - {say: "ask the headman when the fever first started", mix: talk, kind: talk}
    - {say: "I work a charm to move the sickness out of them and into a fish", mix: use, kind: choice, choice: "Draw the fever into an eel"}
- scenario: open-dunes
  lines:
    - {say: "how do the dice work here", mix: dice, kind: aside}
    - {say: "ok so what now", mix: game, kind: aside}
    - {say: "what kinds of things am I allowed to type", mix: game, kind: aside}
    - {say: "I quit this quest and go home for good", mix: game, kind: abandon}
    - {say: "the the of when blue", mix: game, kind: unclear}
    - {say: "how do critical hits work", mix: game, kind: aside}
    - {say: "I dance a little jig in the sand", mix: gesture, kind: gesture}
    - {say: "I scratch my head and stare into the distance", mix: gesture, kind: gesture}
    - {say: "I lie down and have a nap for an hour or so", mix: gesture, kind: rest}
    - {say: "I travel back in time to last week", mix: go, kind: cannot}
    - {say: "what's in my backpack", mix: status, kind: aside}
    - {say: "how many hits and tokens do I have", mix: status, kind: aside}
    - {say: "I swear I will never set foot in that city again", mix: take, kind: promise}
    - {say: "I vow to find my lost sister whatever it takes", mix: take, kind: promise}
    - {say: "I pull out my phone and call an uber", mix: use, kind: cannot}
- scenario: open-dna
  lines:
    - {say: "hjkl 77 ,,", mix: game, kind: unclear}
    - {say: "we abandon the mission, it's over", mix: game, kind: abandon}
    - {say: "what are we trying to achieve", mix: game, kind: aside}
    - {say: "give me a clue", mix: game, kind: aside}
    - {say: "banana telephone wednesday", mix: game, kind: unclear}
    - {say: "can you explain the rules in a few words", mix: game, kind: aside}
    - {say: "catch me up on what's happened", mix: game, kind: aside}
    - {say: "we rest up for a while before moving on", mix: gesture, kind: rest}
    - {say: "I take a careful look at my surroundings", mix: look, kind: look}
    - {say: "party status", mix: status, kind: aside}
    - {say: "how is everybody holding up", mix: status, kind: aside}
    - {say: "I snap my fingers and make the sun explode", mix: use, kind: cannot}
