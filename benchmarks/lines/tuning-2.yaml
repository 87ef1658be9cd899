# Model-written and model-labelled. See README.md.
- scenario: the-last-water
  scene: cart
  lines:
    - {say: "I chase after it, grab hold and lean back as hard as I can", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
    - {say: "catch up and use my body as an anchor", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
    - {say: "hop onto the thing and jam the lever down", mix: go, kind: choice, choice: "Leap aboard and pin the brake"}
    - {say: "Zahra springs up into the wagon bed and tries to lock the wheels", mix: go, kind: choice, choice: "Leap aboard and pin the brake"}
    - {say: "I scream at the bystanders to do something", mix: talk, kind: choice, choice: "Shout the street into action"}
    - {say: "rally the crowd to get in its way", mix: talk, kind: choice, choice: "Shout the street into action"}
    - {say: "wedge my staff through the spokes", mix: use, kind: check}
    - {say: "how fast is it going", mix: look, kind: look}
    - {say: "peer into the carpet shop", mix: look, kind: look}
    - {say: "Hadda, is there another jar anywhere?", mix: talk, kind: talk}
    - {say: "what are my chances with each of these", mix: dice, kind: aside}
    - {say: "whats in my bag", mix: status, kind: aside}
    - {say: "I swear under my breath", mix: gesture, kind: gesture}
- scenario: the-last-water
  scene: square
  lines:
    - {say: "I tell the crowd that by nightfall they will all have something to drink", mix: talk, kind: choice, choice: "Promise them water by sunset"}
    - {say: "scan the faces for whoever is the ringleader here", mix: look, kind: choice, choice: "Find the one they will listen to"}
    - {say: "who do these folks respect? I try to pick that person out", mix: look, kind: choice, choice: "Find the one they will listen to"}
    - {say: "sneak off using the market tents as cover", mix: go, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "we quietly circle around the back of the booths", mix: go, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "I ask the factor how much he's paid for this", mix: talk, kind: talk}
    - {say: "say sorry to Bettany", mix: talk, kind: talk}
    - {say: "\"Twenty years is a long time, Sool.\"", mix: talk, kind: talk}
    - {say: "have a read of the contract", mix: look, kind: look}
    - {say: "offer the little girl my teapot", mix: take, kind: give}
    - {say: "I swear to Orrin that I won't fail him", mix: take, kind: promise}
    - {say: "is there a way to undo my last move", mix: game, kind: aside}
- scenario: the-last-water
  scene: gate
  lines:
    - {say: "I argue that technically this vessel isn't a jar at all", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
    - {say: "point out to him that it's a funerary vase and so not on his list", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
    - {say: "appeal to the woman at the window to sort her boy out", mix: talk, kind: choice, choice: "Have a word with his mother"}
    - {say: "I hammer the bolts out of the side of the gate so it falls open", mix: use, kind: choice, choice: "Knock out the hinge pins"}
    - {say: "I try climbing over the top with the jar on my back", mix: go, kind: check}
    - {say: "slip him a bribe to look the other way", mix: talk, kind: check}
    - {say: "Tunk, when did you last have a drink?", mix: talk, kind: talk}
    - {say: "I wish the bailiff a good morning", mix: talk, kind: talk}
    - {say: "what else is written on that list", mix: look, kind: look}
    - {say: "deck the bailiff", mix: attack, kind: attack}
    - {say: "how many hit points have I got left", mix: status, kind: aside}
    - {say: "do I add anything to the roll", mix: dice, kind: aside}
- scenario: the-last-water
  scene: lockup
  lines:
    - {say: "I fiddle with the lock using a hairpin", mix: use, kind: choice, choice: "Work the padlock"}
    - {say: "try picking it", mix: use, kind: choice, choice: "Work the padlock"}
    - {say: "I ask him whether he can really live with himself, doing this to his own neighbours", mix: talk, kind: choice, choice: "Talk Tunk through his conscience"}
    - {say: "follow the plughole and see where it leads out", mix: look, kind: choice, choice: "Find where the drain comes up"}
    - {say: "bend the bars apart", mix: use, kind: check}
    - {say: "admire the mosaic", mix: look, kind: look}
    - {say: "what's the label say", mix: look, kind: look}
    - {say: "ask the guard what time it is", mix: talk, kind: talk}
    - {say: "I sit tight and wait for a while", mix: gesture, kind: rest}
    - {say: "I sigh and slump against the tiles", mix: gesture, kind: gesture}
    - {say: "how do I save", mix: game, kind: aside}
    - {say: "I turn into water and flow away", mix: go, kind: cannot}
- scenario: the-last-water
  scene: milestone
  lines:
    - {say: "we head left, toward the Company's mines", mix: go, kind: choice, choice: "Take the salt road"}
    - {say: "let's follow the old aqueduct", mix: go, kind: choice, choice: "Go up the conduit"}
    - {say: "right hand path", mix: go, kind: choice, choice: "Go up the conduit"}
    - {say: "I let the old woman have a little of our water", mix: take, kind: choice, choice: "Pour Yeva a cup from the jar"}
    - {say: "inspect that giant spoon of hers", mix: look, kind: choice, choice: "Look closely at the ladle"}
    - {say: "ask her which way she would go", mix: talk, kind: talk}
    - {say: "Yeva, what's really up there?", mix: talk, kind: talk}
    - {say: "I tell her about the runaway cart", mix: talk, kind: talk}
    - {say: "what's carved on the stone", mix: look, kind: look}
    - {say: "snap a twig off the thorn tree and keep it", mix: take, kind: take}
    - {say: "what time of day is it", mix: status, kind: aside}
    - {say: "hhhhjk", mix: game, kind: unclear}
- scenario: the-last-water
  scene: pan
  lines:
    - {say: "I keep to the trail of dung the pack animals left", mix: go, kind: choice, choice: "Follow the mule droppings"}
    - {say: "look for animal tracks and stick to those", mix: look, kind: choice, choice: "Follow the mule droppings"}
    - {say: "\"You're a mirage. You're nothing but hot air.\"", mix: talk, kind: choice, choice: "Tell the lake what it is"}
    - {say: "I blindfold myself and walk straight on", mix: go, kind: choice, choice: "Shut your eyes and march"}
    - {say: "wave at the passing cart and hitch a lift", mix: go, kind: choice, choice: "Flag down a Company wagon"}
    - {say: "count the boots", mix: look, kind: look}
    - {say: "is the boat real?", mix: look, kind: look}
    - {say: "I help myself to a pair of boots", mix: take, kind: take}
    - {say: "Borun, are you seeing this too", mix: talk, kind: talk}
    - {say: "lick my lips", mix: gesture, kind: gesture}
    - {say: "I don't get what I'm meant to do", mix: game, kind: aside}
    - {say: "explain how criticals work", mix: dice, kind: aside}
- scenario: the-last-water
  scene: diggings
  lines:
    - {say: "I sneak along hidden by one of the sleds", mix: go, kind: choice, choice: "Creep up beside a salt sledge"}
    - {say: "urge the workers to go on strike", mix: talk, kind: choice, choice: "Get the cutters to down tools"}
    - {say: "\"People of Sweetwell! Stop digging! She can't shoot all of you!\"", mix: talk, kind: choice, choice: "Get the cutters to down tools"}
    - {say: "scale the cliff at her back where she isn't looking", mix: go, kind: choice, choice: "Climb the pit wall behind her"}
    - {say: "share some water with the labourers", mix: take, kind: choice, choice: "Pass a cup among the cutters"}
    - {say: "I ask Jessop how long he has been here", mix: talk, kind: talk}
    - {say: "greet the forewoman politely", mix: talk, kind: talk}
    - {say: "size up her crossbow", mix: look, kind: look}
    - {say: "loose an arrow at Krake", mix: attack, kind: attack}
    - {say: "I pretend to be a Company inspector and demand to be let through", mix: talk, kind: check}
    - {say: "what's my armour", mix: status, kind: aside}
    - {say: "go back to Yeva", mix: go, kind: go}
- scenario: the-last-water
  scene: tent
  lines:
    - {say: "while he's looking away I switch our teas", mix: use, kind: choice, choice: "Change cups with him"}
    - {say: "I study him, trying to tell what scares him", mix: look, kind: choice, choice: "Work out what he is afraid of"}
    - {say: "bring the whole canvas down on his head", mix: use, kind: choice, choice: "Kick out the tent pole"}
    - {say: "sneak a peek at the documents on his desk", mix: look, kind: choice, choice: "Read his papers upside down"}
    - {say: "fine, he can have it, I accept the offer", mix: talk, kind: choice, choice: "Sell him the jar"}
    - {say: "ask him where the bathwater came from", mix: talk, kind: talk}
    - {say: "\"A house on the coast? Tell me more.\"", mix: talk, kind: talk}
    - {say: "I thank him for his hospitality", mix: talk, kind: talk}
    - {say: "sniff the tea", mix: look, kind: look}
    - {say: "pocket a sugar lump", mix: take, kind: take}
    - {say: "who are the clerks again", mix: game, kind: aside}
    - {say: "what happens if I fail", mix: dice, kind: aside}
- scenario: the-last-water
  scene: gallery
  lines:
    - {say: "I go through the proper ceremony, carrying the jar just as they did", mix: use, kind: choice, choice: "Perform the carriers' rite"}
    - {say: "call out to each of the dead by name, oldest first", mix: talk, kind: choice, choice: "Recite their names in order"}
    - {say: "weave between the skeletons at a run", mix: go, kind: choice, choice: "Dodge through them"}
    - {say: "take a closer look at the most ancient engraving", mix: look, kind: choice, choice: "Study the oldest carving"}
    - {say: "lets descend the hole rather than face them", mix: go, kind: choice, choice: "Climb down the shaft instead"}
    - {say: "ask the dead what they want from us", mix: talk, kind: talk}
    - {say: "I apologise for disturbing them", mix: talk, kind: talk}
    - {say: "how many niches are there", mix: look, kind: look}
    - {say: "bow deeply", mix: gesture, kind: gesture}
    - {say: "smash the nearest corpse", mix: attack, kind: attack}
    - {say: "am I carrying any rope", mix: status, kind: aside}
    - {say: "purple monkey dishwasher", mix: game, kind: unclear}
- scenario: the-last-water
  scene: sluice
  lines:
    - {say: "release the rusty barrier so it falls and cuts him off", mix: use, kind: choice, choice: "Drop the sluice gate between you"}
    - {say: "I balance along the tube overhead", mix: go, kind: choice, choice: "Walk the pipe above him"}
    - {say: "tightrope across over the croc", mix: go, kind: choice, choice: "Walk the pipe above him"}
    - {say: "wrestle the beast and clamp its mouth closed", mix: use, kind: choice, choice: "Hold his jaws shut"}
    - {say: "gently remove the bit of metal stuck in his mouth", mix: use, kind: choice, choice: "Ease the hook out of his lip"}
    - {say: "throw some food to the far corner to lure it away", mix: use, kind: check}
    - {say: "is he asleep", mix: look, kind: look}
    - {say: "check whether the ladder looks sound", mix: look, kind: look}
    - {say: "nice crocodile, good crocodile", mix: talk, kind: talk}
    - {say: "I stab the croc in the eye", mix: attack, kind: attack}
    - {say: "what are my options", mix: game, kind: aside}
    - {say: "put down my pack", mix: take, kind: drop}
- scenario: the-last-water
  scene: sump
  lines:
    - {say: "I take a lungful and scramble up the broken steps", mix: go, kind: choice, choice: "Hold your breath and climb"}
    - {say: "rig up a pulley out of all this junk", mix: use, kind: choice, choice: "Make a hoist from bucket chains"}
    - {say: "I speak to the forgotten objects and beg them for directions", mix: talk, kind: choice, choice: "Ask the lost things the way out"}
    - {say: "rub the crust off the cornerstone to see what's written", mix: look, kind: choice, choice: "Scrape the foundation stone"}
    - {say: "grab one of the wedding rings", mix: take, kind: take}
    - {say: "I'll have those spectacles", mix: take, kind: take}
    - {say: "what's that groaning noise", mix: look, kind: look}
    - {say: "examine crystals", mix: look, kind: look}
    - {say: "Borun, how are you holding up?", mix: talk, kind: talk}
    - {say: "am I poisoned", mix: status, kind: aside}
    - {say: "I summon a dragon to carry us out", mix: go, kind: cannot}
    - {say: "brb getting coffee", mix: game, kind: aside}
- scenario: the-last-water
  scene: door
  lines:
    - {say: "puzzle out which bar has to be drawn first", mix: look, kind: choice, choice: "Work out the order of the bolts"}
    - {say: "I speak the words on the wax backwards to break the vow", mix: talk, kind: choice, choice: "Unsay the oath on the seal"}
    - {say: "pry the door open with a crowbar", mix: use, kind: choice, choice: "Lever it off its runners"}
    - {say: "grope along the plumbing for a gap to squeeze through", mix: go, kind: choice, choice: "Feel for a way in along the pipe"}
    - {say: "press my ear to the crack at the bottom", mix: look, kind: choice, choice: "Lie down and listen at the sill"}
    - {say: "gaze down at the town", mix: look, kind: look}
    - {say: "how big is the hatch", mix: look, kind: look}
    - {say: "I shrug at Borun", mix: gesture, kind: gesture}
    - {say: "I ask Borun if he has ever seen a door like it", mix: talk, kind: talk}
    - {say: "take five", mix: gesture, kind: rest}
    - {say: "how long till sunset", mix: status, kind: aside}
    - {say: "recap pls", mix: game, kind: aside}
- scenario: the-last-water
  scene: boss
  fight: true
  lines:
    - {say: "hack at the giant's ankle", mix: attack, kind: attack}
    - {say: "I go for the bug", mix: attack, kind: attack}
    - {say: "wrap his own chain around his arm", mix: use, kind: stunt}
    - {say: "splash a bit of water at his face", mix: use, kind: stunt}
    - {say: "I try to trip him up", mix: use, kind: stunt}
    - {say: "how is he chained", mix: look, kind: look}
    - {say: "\"We brought you water! Stop!\"", mix: talk, kind: talk}
    - {say: "how wounded is the giant", mix: status, kind: aside}
    - {say: "whose turn is it", mix: dice, kind: aside}
    - {say: "can I run away from fights in this game", mix: game, kind: aside}
- scenario: night-deposit
  scene: shelter
  lines:
    - {say: "we'll go in round the back past the birds", mix: go, kind: choice, choice: "Go by the yard, and the geese"}
    - {say: "I'd rather go over the top, via the tiles", mix: go, kind: choice, choice: "Go by the roofs, and the clock"}
    - {say: "Edda, have you told anybody else about this?", mix: talk, kind: choice, choice: "Ask who else knows"}
    - {say: "why did you take the gold in the first place", mix: talk, kind: talk}
    - {say: "I reassure her that it'll be all right", mix: talk, kind: talk}
    - {say: "ask Dob about the guards", mix: talk, kind: talk}
    - {say: "study the bank from here", mix: look, kind: look}
    - {say: "what sort of shop is the chandler's", mix: look, kind: look}
    - {say: "Edda, you have my word it'll be back by six", mix: take, kind: promise}
    - {say: "show me my character", mix: status, kind: aside}
    - {say: "what kind of game is this", mix: game, kind: aside}
    - {say: "light a cigarette and turn up my collar", mix: gesture, kind: gesture}
- scenario: night-deposit
  scene: yard
  lines:
    - {say: "scatter bits of Edda's baking to keep the birds busy", mix: use, kind: choice, choice: "Crumble the cake for them"}
    - {say: "wriggle through the sewer pipe", mix: go, kind: choice, choice: "Crawl up the drain"}
    - {say: "grab the crane rope and sail over their heads", mix: go, kind: choice, choice: "Swing across on the coal hoist"}
    - {say: "tiptoe between the sleeping birds", mix: go, kind: choice, choice: "Walk through them, very slowly"}
    - {say: "inch my way across the cobbles without waking any", mix: go, kind: choice, choice: "Walk through them, very slowly"}
    - {say: "toss a pebble into the far corner to draw it off", mix: use, kind: check}
    - {say: "what number is on the nearest ring", mix: look, kind: look}
    - {say: "shh, good goose", mix: talk, kind: talk}
    - {say: "wring the goose's neck", mix: attack, kind: attack}
    - {say: "which one has the best odds", mix: dice, kind: aside}
    - {say: "what tools do I have", mix: status, kind: aside}
    - {say: "back to the tram shelter", mix: go, kind: go}
- scenario: night-deposit
  scene: scullery
  lines:
    - {say: "I come clean and explain exactly why I'm here", mix: talk, kind: choice, choice: "Tell her the whole truth"}
    - {say: "be honest with her about Edda and the gold", mix: talk, kind: choice, choice: "Tell her the whole truth"}
    - {say: "offer the poor woman something to eat", mix: take, kind: choice, choice: "Give her the cake"}
    - {say: "\"I'm here to inspect the books, madam. I'm early.\"", mix: talk, kind: choice, choice: "Claim to be the auditor"}
    - {say: "I threaten to hurt her if she rings", mix: talk, kind: check}
    - {say: "why are you ironing money?", mix: talk, kind: talk}
    - {say: "ask Oake about the burial club", mix: talk, kind: talk}
    - {say: "stroke the cat", mix: gesture, kind: gesture}
    - {say: "how far is her hand from the bell", mix: look, kind: look}
    - {say: "look around", mix: look, kind: [look, aside]}
    - {say: "sorry, I mistyped", mix: game, kind: aside}
    - {say: "I set the bag down on the table", mix: take, kind: drop}
- scenario: night-deposit
  scene: roof
  lines:
    - {say: "lasso the stone lady and haul myself over", mix: use, kind: choice, choice: "Rope the statue and cross"}
    - {say: "shimmy along the telegraph wire", mix: go, kind: choice, choice: "Go hand over hand on the cable"}
    - {say: "I dangle from the line and work my way across", mix: go, kind: choice, choice: "Go hand over hand on the cable"}
    - {say: "take a run up and leap", mix: go, kind: choice, choice: "Jump, gold and all"}
    - {say: "I sprout wings and glide over", mix: go, kind: cannot}
    - {say: "what's the policeman doing", mix: look, kind: look}
    - {say: "how wide is the gap", mix: look, kind: look}
    - {say: "I crack my knuckles", mix: gesture, kind: gesture}
    - {say: "wait until the constable finishes eating", mix: gesture, kind: rest}
    - {say: "what does risky mean here", mix: dice, kind: aside}
    - {say: "how heavy is my load", mix: status, kind: aside}
    - {say: "I whisper hello to the constable", mix: talk, kind: talk}
- scenario: night-deposit
  scene: clock
  lines:
    - {say: "I step on the counterweight and let it lower me", mix: go, kind: choice, choice: "Ride the weight as it sinks"}
    - {say: "time the pendulum and drop past it", mix: go, kind: choice, choice: "Slide down between swings"}
    - {say: "wind the clock backwards to buy myself some time", mix: use, kind: choice, choice: "Put the hands back an hour"}
    - {say: "peep through the little hole", mix: look, kind: choice, choice: "Put your eye to the spyhole"}
    - {say: "jam the gears with the stool", mix: use, kind: check}
    - {say: "watch the pendulum for a bit", mix: look, kind: look}
    - {say: "listen", mix: look, kind: look}
    - {say: "take the stool", mix: take, kind: take}
    - {say: "where am i", mix: game, kind: aside}
    - {say: "what's the alarm level", mix: status, kind: aside}
    - {say: "I wipe the rain off my face", mix: gesture, kind: gesture}
    - {say: "...and the", mix: game, kind: unclear}
- scenario: night-deposit
  scene: hall
  lines:
    - {say: "cross the floor, dusting fresh flour over my footprints behind me", mix: go, kind: choice, choice: "Sift your tracks over as you go"}
    - {say: "I leap for the light fitting and fly over the floor on it", mix: go, kind: choice, choice: "Swing from the chandelier"}
    - {say: "creep along the top of the tellers' desks", mix: go, kind: choice, choice: "Walk the counter, on his left"}
    - {say: "shove something noisy in the pneumatic post to distract him", mix: use, kind: choice, choice: "Send a rattle up the tubes"}
    - {say: "ask the porter how his puzzle is going", mix: talk, kind: talk}
    - {say: "does he look sleepy", mix: look, kind: look}
    - {say: "x jigsaw", mix: look, kind: look}
    - {say: "cosh the porter", mix: attack, kind: attack}
    - {say: "can I spend something to reroll", mix: dice, kind: aside}
    - {say: "give me a nudge, I'm stuck", mix: game, kind: aside}
    - {say: "scoop up a handful of flour", mix: take, kind: take}
    - {say: "I give up on this job, I'm going home for good", mix: game, kind: abandon}
- scenario: night-deposit
  scene: landing
  lines:
    - {say: "stick to the plan and head for the vault", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "downstairs", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "I want to find out why that light is on upstairs", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
    - {say: "climb the carpeted stairs", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
    - {say: "read the tag on the coat", mix: look, kind: look}
    - {say: "go through the coat's pockets", mix: look, kind: look}
    - {say: "can I hear anything from above", mix: look, kind: look}
    - {say: "I nick the coat", mix: take, kind: take}
    - {say: "who is Mr Lisle", mix: game, kind: aside}
    - {say: "how much time do I have", mix: status, kind: aside}
    - {say: "catch my breath for a minute", mix: gesture, kind: rest}
    - {say: "I hesitate, frowning", mix: gesture, kind: gesture}
- scenario: night-deposit
  scene: office
  lines:
    - {say: "tempt the bird with a crumb so it says the combination", mix: use, kind: choice, choice: "Wake the parrot with the cake"}
    - {say: "I turn the knob slowly, feeling for the tumblers", mix: use, kind: choice, choice: "Work the dial by touch"}
    - {say: "rummage through his drawers", mix: look, kind: choice, choice: "Search the desk"}
    - {say: "nothing for me here, back to the job downstairs", mix: go, kind: choice, choice: "Leave it and go down"}
    - {say: "who's a pretty boy then", mix: talk, kind: talk}
    - {say: "what are the paintings of", mix: look, kind: look}
    - {say: "read the statement", mix: look, kind: look}
    - {say: "take the statement as evidence", mix: take, kind: take}
    - {say: "what have I learned so far", mix: game, kind: aside}
    - {say: "how do dice work in this", mix: dice, kind: aside}
    - {say: "I shake my head in disgust", mix: gesture, kind: gesture}
    - {say: "I use my x-ray vision on the safe", mix: go, kind: cannot}
- scenario: night-deposit
  scene: door
  lines:
    - {say: "get out my tools and go to work on the keyhole", mix: use, kind: choice, choice: "Pick it, lever by lever"}
    - {say: "lockpick the vault", mix: use, kind: choice, choice: "Pick it, lever by lever"}
    - {say: "stick my arm through the little flap and feel for the handle", mix: use, kind: choice, choice: "Reach in by the sandwich hatch"}
    - {say: "oil the portcullis so it will move quietly later", mix: use, kind: choice, choice: "Grease the grille, in case"}
    - {say: "try to force it with a crowbar", mix: use, kind: check}
    - {say: "where's that smell coming from", mix: look, kind: look}
    - {say: "what was the medal for", mix: look, kind: look}
    - {say: "I whistle softly", mix: gesture, kind: gesture}
    - {say: "list my skills", mix: status, kind: aside}
    - {say: "can you say that again", mix: game, kind: aside}
    - {say: "head back up the stairs", mix: go, kind: go}
    - {say: "ditch the rope", mix: take, kind: drop}
- scenario: night-deposit
  scene: vault
  lines:
    - {say: "I transfer the gold a little at a time, keeping the scale level", mix: use, kind: choice, choice: "Ease it over, coin by coin"}
    - {say: "do the Indiana Jones swap", mix: use, kind: choice, choice: "Switch them in one movement"}
    - {say: "snatch the iron and drop the bag in the same instant", mix: use, kind: choice, choice: "Switch them in one movement"}
    - {say: "jam the scale with my tools so it can't move", mix: use, kind: choice, choice: "Wedge the balance with your picks"}
    - {say: "peek inside the neighbouring one", mix: look, kind: choice, choice: "Look in the next box"}
    - {say: "flip through the members' book", mix: look, kind: look}
    - {say: "trace where the wires go", mix: look, kind: look}
    - {say: "keep one coin for myself", mix: take, kind: [take, check]}
    - {say: "hold my breath and pray", mix: gesture, kind: gesture}
    - {say: "what's the difficulty", mix: dice, kind: aside}
    - {say: "is this the last scene", mix: game, kind: aside}
    - {say: "inv", mix: status, kind: aside}
- scenario: night-deposit
  scene: passage
  fight: true
  lines:
    - {say: "I swing the flatiron at the carter", mix: attack, kind: attack}
    - {say: "tackle the kid before he gets to the bell", mix: attack, kind: attack}
    - {say: "crank the winch to drop the bars", mix: use, kind: stunt}
    - {say: "jam a pail on the lad's head", mix: use, kind: stunt}
    - {say: "topple the stack of paraffin tins", mix: use, kind: stunt}
    - {say: "Lisle, I know about the fire!", mix: talk, kind: talk}
    - {say: "where is the lift", mix: look, kind: look}
    - {say: "how am I doing for health", mix: status, kind: aside}
    - {say: "how does initiative work", mix: dice, kind: aside}
- scenario: night-deposit
  scene: steps
  lines:
    - {say: "I tell her I'm just the laundry maid", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
    - {say: "take a seat beside her until the bank opens", mix: go, kind: choice, choice: "Sit down and wait with her"}
    - {say: "ask Miss Thole what she expects to find", mix: talk, kind: talk}
    - {say: "\"Good morning. Dreadful weather.\"", mix: talk, kind: talk}
    - {say: "compliment her on her pencils", mix: talk, kind: talk}
    - {say: "is the street door locked", mix: look, kind: look}
    - {say: "look her up and down", mix: look, kind: look}
    - {say: "smile nervously", mix: gesture, kind: gesture}
    - {say: "hand her the flatiron", mix: take, kind: give}
    - {say: "make a dash for the street", mix: go, kind: check}
    - {say: "thanks, this is fun", mix: game, kind: aside}
- scenario: ferry-at-low-tide
  scene: gate
  lines:
    - {say: "rip the thing from its hinges with the suit", mix: use, kind: choice, choice: "Tear the gate off"}
    - {say: "we lift the kids over one at a time", mix: use, kind: choice, choice: "Hand the children over the top"}
    - {say: "set up a zip line for the pupils", mix: use, kind: choice, choice: "Slide them down the tow cable"}
    - {say: "blow the lock with explosives", mix: use, kind: check}
    - {say: "Miss Adeyo, is everyone accounted for?", mix: talk, kind: talk}
    - {say: "I tell the children not to be scared", mix: talk, kind: talk}
    - {say: "ask Nan how long the tide stays out", mix: talk, kind: talk}
    - {say: "how close are the trucks", mix: look, kind: look}
    - {say: "look up at the planet", mix: look, kind: look}
    - {say: "who's in my squad", mix: status, kind: aside}
    - {say: "what's the mission", mix: game, kind: aside}
    - {say: "I promise the teacher that every child will get there", mix: take, kind: promise}
- scenario: ferry-at-low-tide
  scene: post
  lines:
    - {say: "we go the quick dry way and deal with the soldiers", mix: go, kind: choice, choice: "Take the pipeline, and fight"}
    - {say: "the slow safe route through the kelp", mix: go, kind: choice, choice: "Take the Orchard, and wade"}
    - {say: "what's the captain of that boat like, Pim?", mix: talk, kind: choice, choice: "Ask Pim about the ferry's master"}
    - {say: "ask the teacher whether the little ones can manage", mix: talk, kind: talk}
    - {say: "Nan, what would you do", mix: talk, kind: talk}
    - {say: "examine the barnacles", mix: look, kind: look}
    - {say: "what's lying on the seabed", mix: look, kind: look}
    - {say: "let everyone rest for ten minutes", mix: gesture, kind: rest}
    - {say: "pat Pim on the shoulder", mix: gesture, kind: gesture}
    - {say: "how much ammo do we have", mix: status, kind: aside}
    - {say: "what's the Levy", mix: game, kind: aside}
    - {say: "qwe rty uiop", mix: game, kind: unclear}
- scenario: ferry-at-low-tide
  scene: pipe
  lines:
    - {say: "sneak in through the maintenance tunnel", mix: go, kind: choice, choice: "Crawl up the inspection duct"}
    - {say: "have the boy go over posing as a shellfish pedlar", mix: talk, kind: choice, choice: "Send Pim to sell them cockles"}
    - {say: "frontal assault, guns blazing", mix: attack, kind: choice, choice: "Walk straight up and open fire"}
    - {say: "quietly cut the antenna cable", mix: use, kind: check}
    - {say: "how many of them are there", mix: look, kind: look}
    - {say: "what's he cooking", mix: look, kind: look}
    - {say: "scope out the roof with binoculars", mix: look, kind: look}
    - {say: "whisper to Adeyo to keep the kids down", mix: talk, kind: talk}
    - {say: "what do I roll for stealth", mix: dice, kind: aside}
    - {say: "status", mix: status, kind: aside}
    - {say: "fall back to the tide post", mix: go, kind: go}
    - {say: "call in an orbital strike", mix: go, kind: cannot}
- scenario: ferry-at-low-tide
  scene: picket
  fight: true
  lines:
    - {say: "take out the radio man", mix: attack, kind: attack}
    - {say: "I put a burst into the officer", mix: attack, kind: attack}
    - {say: "spin the wheel and blast them with steam", mix: use, kind: stunt}
    - {say: "rip out the antenna wire", mix: use, kind: stunt}
    - {say: "pull the laundry line down over their heads", mix: use, kind: stunt}
    - {say: "what cover is there", mix: look, kind: look}
    - {say: "I yell at the cook to keep his head down", mix: talk, kind: talk}
    - {say: "how many are left standing", mix: status, kind: aside}
    - {say: "what can I do on my turn", mix: game, kind: aside}
- scenario: ferry-at-low-tide
  scene: orchard
  lines:
    - {say: "use the flamethrower to clear a path", mix: use, kind: choice, choice: "Burn a road through"}
    - {say: "we pick up the littlest ones and give them piggybacks", mix: use, kind: choice, choice: "Carry the infants"}
    - {say: "search for an empty stem we could walk through like a tunnel", mix: look, kind: choice, choice: "Find a hollow trunk going our way"}
    - {say: "pick one of the glowing fruit", mix: take, kind: take}
    - {say: "peer into the pool", mix: look, kind: look}
    - {say: "are the little ones ok", mix: look, kind: look}
    - {say: "I tell the kids a story to keep their spirits up", mix: talk, kind: talk}
    - {say: "ask Nan if the fruit is edible", mix: talk, kind: talk}
    - {say: "give my rations to Miss Adeyo", mix: take, kind: give}
    - {say: "how's the tide clock", mix: status, kind: aside}
    - {say: "too wordy, can you be briefer", mix: game, kind: aside}
    - {say: "I hum a marching song", mix: gesture, kind: gesture}
- scenario: ferry-at-low-tide
  scene: beds
  lines:
    - {say: "detonate the explosive so they all snap closed", mix: use, kind: choice, choice: "Set off the charge in the mud"}
    - {say: "stomp along in the armour to trigger them ahead of the kids", mix: go, kind: choice, choice: "Stamp a path shut"}
    - {say: "everyone goes single file behind the boy, stepping where he steps", mix: go, kind: choice, choice: "Play follow-my-leader with Pim"}
    - {say: "is there anything inside the closed one", mix: look, kind: look}
    - {say: "how wide are those ridges", mix: look, kind: look}
    - {say: "grab the oar", mix: take, kind: take}
    - {say: "Pim, have you crossed here before", mix: talk, kind: talk}
    - {say: "warn the children to stay quiet", mix: talk, kind: talk}
    - {say: "gulp", mix: gesture, kind: gesture}
    - {say: "can someone help me on the roll", mix: dice, kind: aside}
    - {say: "is anybody injured", mix: status, kind: aside}
    - {say: "I part the sea like Moses", mix: go, kind: cannot}
- scenario: ferry-at-low-tide
  scene: wreck
  lines:
    - {say: "no time to stop, everyone on their feet", mix: go, kind: choice, choice: "Get them up and march on"}
    - {say: "I take the Vey boy aside for a quiet talk", mix: talk, kind: choice, choice: "Sit down with Tobin Vey"}
    - {say: "let's patch up the injured and have some food", mix: use, kind: choice, choice: "Stop to bind wounds and eat"}
    - {say: "read the names on the passenger list", mix: look, kind: look}
    - {say: "watch the lights behind us", mix: look, kind: look}
    - {say: "Adeyo, how do they keep finding us?", mix: talk, kind: talk}
    - {say: "ask Nan if she came on this ship", mix: talk, kind: talk}
    - {say: "pry off a few mussels to take along", mix: take, kind: take}
    - {say: "I salute the old ship", mix: gesture, kind: gesture}
    - {say: "who's Tobin", mix: game, kind: aside}
    - {say: "what am I holding", mix: status, kind: aside}
    - {say: "how long is this adventure", mix: game, kind: aside}
- scenario: ferry-at-low-tide
  scene: tobin
  lines:
    - {say: "tie the radio to the little creature and let it lead them astray", mix: use, kind: choice, choice: "Lay a false trail with the crab"}
    - {say: "we hang on to the radio so we can negotiate with his mother", mix: go, kind: choice, choice: "Keep it on, to talk to her later"}
    - {say: "the boy stays here for them to find", mix: go, kind: choice, choice: "Leave him, to halt the Levy"}
    - {say: "Tobin, do you want to go back to her?", mix: talk, kind: talk}
    - {say: "I tell him none of this is his fault", mix: talk, kind: talk}
    - {say: "ask what his mother is like", mix: talk, kind: talk}
    - {say: "turn the wireless over in my hands", mix: look, kind: look}
    - {say: "hug the boy", mix: gesture, kind: gesture}
    - {say: "I vow to get him on that ferry", mix: take, kind: promise}
    - {say: "does this choice matter later", mix: game, kind: aside}
    - {say: "how many tokens do I have", mix: status, kind: aside}
- scenario: ferry-at-low-tide
  scene: gut
  lines:
    - {say: "string a line across and float the kids over on the moorings", mix: use, kind: choice, choice: "Rig the cable and ferry by buoy"}
    - {say: "signal the ship to send a boat", mix: use, kind: choice, choice: "Fire the flare for the launch"}
    - {say: "we stand in the water in our armour and let them walk over us", mix: use, kind: choice, choice: "Make the suits a bridge"}
    - {say: "form a human chain and ford it", mix: go, kind: choice, choice: "Link arms and wade them over"}
    - {say: "I swim across with a rope in my teeth", mix: go, kind: check}
    - {say: "how strong is the current", mix: look, kind: look}
    - {say: "can I see anyone on deck", mix: look, kind: look}
    - {say: "ask Adeyo how many of them can swim", mix: talk, kind: talk}
    - {say: "odds?", mix: dice, kind: aside}
    - {say: "how far behind are they", mix: status, kind: aside}
    - {say: "I wave to the ferry", mix: gesture, kind: gesture}
    - {say: "let's return to the wreck", mix: go, kind: go}
- scenario: ferry-at-low-tide
  scene: patience
  lines:
    - {say: "we offer to work our passage by freeing the anchor", mix: use, kind: choice, choice: "Dig out her anchor, as crew"}
    - {say: "\"You have my oath, every weapon goes in the sea.\"", mix: talk, kind: choice, choice: "Swear to drop the guns overboard"}
    - {say: "all right, just take the kids, we'll remain here", mix: talk, kind: choice, choice: "Accept, and stay behind"}
    - {say: "I point my rifle at her and order her to lower the ramp", mix: talk, kind: check}
    - {say: "ask the master how soon she floats", mix: talk, kind: talk}
    - {say: "say goodbye to Miss Adeyo", mix: talk, kind: talk}
    - {say: "what's in the mug, captain", mix: talk, kind: talk}
    - {say: "what are those holes in the mud", mix: look, kind: look}
    - {say: "I throw down my rifle", mix: take, kind: drop}
    - {say: "what happens if we all die", mix: game, kind: aside}
    - {say: "party status", mix: status, kind: aside}
- scenario: ferry-at-low-tide
  scene: ramp
  fight: true
  lines:
    - {say: "mow down the riflemen", mix: attack, kind: attack}
    - {say: "shoot the guys on the hook", mix: attack, kind: attack}
    - {say: "blast them with the water cannon", mix: use, kind: stunt}
    - {say: "send the barrels tumbling at them", mix: use, kind: stunt}
    - {say: "kick the hook free", mix: use, kind: stunt}
    - {say: "Maddern, how much longer?!", mix: talk, kind: talk}
    - {say: "how near is the sea", mix: look, kind: look}
    - {say: "what's my attack bonus", mix: dice, kind: aside}
    - {say: "am i bleeding", mix: status, kind: aside}
- scenario: the-last-bell
  scene: close
  lines:
    - {say: "I ring out and let the sound knock the masonry flat", mix: use, kind: choice, choice: "Toll once, and fell the wall"}
    - {say: "get the people out of the way first and then clamber across carefully", mix: go, kind: choice, choice: "Clear the street, then climb over"}
    - {say: "just step right over it", mix: go, kind: choice, choice: "Take the wall in one stride"}
    - {say: "swing my big weight like a wrecking ball", mix: use, kind: choice, choice: "Put the counterweight through it"}
    - {say: "Hanne, who broke Tierce?", mix: talk, kind: talk}
    - {say: "ask the verger what has happened to the sun", mix: talk, kind: talk}
    - {say: "inspect my bell for damage", mix: look, kind: look}
    - {say: "look east", mix: look, kind: look}
    - {say: "stretch my legs and yawn", mix: gesture, kind: gesture}
    - {say: "wait, I'm a bell tower?", mix: game, kind: aside}
    - {say: "what are my abilities", mix: status, kind: aside}
- scenario: the-last-bell
  scene: fork
  lines:
    - {say: "the short way, over the frozen river", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "we take the old road via the village, carefully", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "avoid the fleet", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "what does the sign say", mix: look, kind: look}
    - {say: "stare up at the sky", mix: look, kind: look}
    - {say: "ask Hanne which she prefers", mix: talk, kind: talk}
    - {say: "Hanne, tell me about the Vigil", mix: talk, kind: talk}
    - {say: "stand here a while and do nothing", mix: gesture, kind: rest}
    - {say: "what's the difference between the two routes", mix: game, kind: aside}
    - {say: "how bad is the crack", mix: status, kind: aside}
    - {say: "blorp", mix: game, kind: unclear}
- scenario: the-last-bell
  scene: ice
  lines:
    - {say: "ring so that the frozen surface shatters at my back", mix: use, kind: choice, choice: "Toll, and open the ice behind you"}
    - {say: "set the fleet ablaze", mix: use, kind: choice, choice: "Fire the ships with the last oil"}
    - {say: "just keep going and take the cannon fire", mix: go, kind: choice, choice: "Walk through the broadside"}
    - {say: "have my ringers snipe the officers at the cannons", mix: attack, kind: choice, choice: "Pick off the gun captains"}
    - {say: "Admiral, why do you fight for the dark?", mix: talk, kind: talk}
    - {say: "I greet the drowned sailors", mix: talk, kind: talk}
    - {say: "look down at the fish", mix: look, kind: look}
    - {say: "how thick is the ice here", mix: look, kind: look}
    - {say: "is a high roll good or bad", mix: dice, kind: aside}
    - {say: "how much oil is left", mix: status, kind: aside}
    - {say: "I shrink to the size of a mouse", mix: go, kind: cannot}
- scenario: the-last-bell
  scene: supper
  lines:
    - {say: "detour through the bog so as not to tread on anybody", mix: go, kind: choice, choice: "Wade round through the marsh"}
    - {say: "I put it to the departed themselves: do they wish to stay?", mix: talk, kind: choice, choice: "Ask the dead what they want"}
    - {say: "chime the dinner blessing and pick my way among the tables while they pray", mix: go, kind: choice, choice: "Ring for grace, and step between"}
    - {say: "whose is that vacant seat", mix: look, kind: choice, choice: "Look at the empty chair"}
    - {say: "ask the father what his daughter's name is", mix: talk, kind: talk}
    - {say: "\"I'm sorry for your loss.\"", mix: talk, kind: talk}
    - {say: "say hi to the little girl", mix: talk, kind: talk}
    - {say: "what are they eating", mix: look, kind: look}
    - {say: "I lower my head in respect", mix: gesture, kind: gesture}
    - {say: "this is really sad", mix: game, kind: aside}
    - {say: "objectives", mix: status, kind: aside}
- scenario: the-last-bell
  scene: sluice
  lines:
    - {say: "charge down the slope with my bell clanging", mix: attack, kind: choice, choice: "Go down ringing"}
    - {say: "dig away at the bank holding back the pond", mix: use, kind: choice, choice: "Undermine the mill dam first"}
    - {say: "set out decoy lights for them to shoot at", mix: use, kind: choice, choice: "Draw their fire with false lamps"}
    - {say: "how deep is the trench", mix: look, kind: look}
    - {say: "examine the gun", mix: look, kind: look}
    - {say: "I call to the gunner and ask if she knows what that cannon was", mix: talk, kind: talk}
    - {say: "Hanne, any ideas?", mix: talk, kind: talk}
    - {say: "how do battles work", mix: dice, kind: aside}
    - {say: "how many ringers do I have", mix: status, kind: aside}
    - {say: "turn around and go back", mix: go, kind: go}
    - {say: "I stand tall against the sky", mix: gesture, kind: gesture}
- scenario: the-last-bell
  scene: barley
  fight: true
  lines:
    - {say: "stomp on the pikemen", mix: attack, kind: attack}
    - {say: "swat the climbers off me", mix: attack, kind: attack}
    - {say: "smash the dam and flood them", mix: use, kind: stunt}
    - {say: "boot the haystack onto the cannon", mix: use, kind: stunt}
    - {say: "yank the lines so they all fall over", mix: use, kind: stunt}
    - {say: "how high have the hammer men got", mix: look, kind: look}
    - {say: "I tell them I am sorry", mix: talk, kind: talk}
    - {say: "damage report", mix: status, kind: aside}
    - {say: "help", mix: game, kind: aside}
- scenario: the-last-bell
  scene: felled
  lines:
    - {say: "make a low drone to drive the lad outside, then wrench myself upright", mix: use, kind: choice, choice: "Hum the boy out, then heave"}
    - {say: "have the ringers saw through the ropes", mix: use, kind: choice, choice: "Cut the lines one by one"}
    - {say: "shed my slates to slip free", mix: use, kind: choice, choice: "Shrug off your roof"}
    - {say: "ask the boy his name", mix: talk, kind: talk}
    - {say: "are you cold in there, lad?", mix: talk, kind: talk}
    - {say: "Hanne, is everybody alive", mix: talk, kind: talk}
    - {say: "what's holding me down", mix: look, kind: look}
    - {say: "lie still and bide my time", mix: gesture, kind: rest}
    - {say: "groan", mix: gesture, kind: gesture}
    - {say: "did I lose?", mix: game, kind: aside}
    - {say: "why did that fail", mix: dice, kind: aside}
- scenario: the-last-bell
  scene: foundry
  lines:
    - {say: "no time for grief, on up the mountain", mix: go, kind: choice, choice: "Leave them, and start the climb"}
    - {say: "salvage the striker from my fallen friend", mix: use, kind: choice, choice: "Stop to free Tierce's clapper"}
    - {say: "melt down my roofing to patch the bell", mix: use, kind: choice, choice: "Mend the Crack with your lead roof"}
    - {say: "warm ourselves at the furnace and recover", mix: use, kind: choice, choice: "Rest by the fire, and heal"}
    - {say: "there's something odd about Hanne, I study her", mix: look, kind: choice, choice: "Look closely at Hanne"}
    - {say: "look over the fallen towers", mix: look, kind: look}
    - {say: "I say farewell to Tierce", mix: talk, kind: talk}
    - {say: "I weep", mix: gesture, kind: gesture}
    - {say: "I swear I'll ring for all of them", mix: take, kind: promise}
    - {say: "what shape am I in", mix: status, kind: aside}
    - {say: "remind me why we're climbing", mix: game, kind: aside}
- scenario: the-last-bell
  scene: stair
  lines:
    - {say: "sound the bell to shatter the glaze on the steps", mix: use, kind: choice, choice: "Ring the ice off the mountain"}
    - {say: "melt the way with burning fuel", mix: use, kind: choice, choice: "Pour the last oil, and light it"}
    - {say: "send the ringers up first to fix lines to the iron hoops", mix: go, kind: choice, choice: "Go ahead and rope the rings"}
    - {say: "hack out steps as I go", mix: use, kind: choice, choice: "Chip footholds all the way"}
    - {say: "crawl up on my hands and knees", mix: go, kind: check}
    - {say: "look back at the city", mix: look, kind: look}
    - {say: "pick up one of the frozen words", mix: take, kind: take}
    - {say: "ask Hanne if she's warm enough", mix: talk, kind: talk}
    - {say: "what's the worst that could happen on a fail", mix: dice, kind: aside}
    - {say: "how cold is it getting, what's the clock at", mix: status, kind: aside}
    - {say: "42 42 banana", mix: game, kind: unclear}
- scenario: the-last-bell
  scene: marshal
  lines:
    - {say: "I ring a funeral peal for her sons", mix: use, kind: choice, choice: "Toll the knell they never had"}
    - {say: "ask her to turn and see the town going dark below", mix: talk, kind: choice, choice: "Show her the city's last lights"}
    - {say: "stride past and take them all on", mix: attack, kind: choice, choice: "Step over her, and fight all six"}
    - {say: "Marshal, what were their names?", mix: talk, kind: talk}
    - {say: "I tell her I didn't know about the pit", mix: talk, kind: talk}
    - {say: "ask the sons if they are tired", mix: talk, kind: talk}
    - {say: "read the tags", mix: look, kind: look}
    - {say: "what's her armour like", mix: look, kind: look}
    - {say: "kneel", mix: gesture, kind: gesture}
    - {say: "who is Garrow", mix: game, kind: aside}
    - {say: "can I take that back", mix: game, kind: aside}
- scenario: the-last-bell
  scene: brink
  lines:
    - {say: "get my crew to crank me back onto the ledge", mix: use, kind: choice, choice: "Have the ringers winch you up"}
    - {say: "ring hard so the ones at my toes lose their grip", mix: use, kind: choice, choice: "Toll, and shake them off"}
    - {say: "swing my other leg up and grab the edge", mix: go, kind: check}
    - {say: "look down at the sun", mix: look, kind: look}
    - {say: "who is prying at my foot", mix: look, kind: look}
    - {say: "Hanne, hold on tight", mix: talk, kind: talk}
    - {say: "scream", mix: gesture, kind: gesture}
    - {say: "I quit, let the world stay dark", mix: game, kind: abandon}
    - {say: "how many dice do I get", mix: dice, kind: aside}
    - {say: "am I about to die", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 0
  scene: kiln
  lines:
    - {say: "set off towards the approaching giant", mix: go, kind: choice, choice: "Walk out to meet the city"}
    - {say: "line up the tracks to see where he's heading", mix: look, kind: choice, choice: "Sight along his footprints"}
    - {say: "Marl, why don't you all just evacuate?", mix: talk, kind: choice, choice: "Ask why nobody is leaving"}
    - {say: "ask Marl how old the furnace is", mix: talk, kind: talk}
    - {say: "introduce myself", mix: talk, kind: talk}
    - {say: "check out the pottery", mix: look, kind: look}
    - {say: "can I buy a pot", mix: take, kind: [give, take]}
    - {say: "catch a pot before it falls and keep it", mix: take, kind: take}
    - {say: "how do I play this", mix: game, kind: aside}
    - {say: "how much money have I got", mix: status, kind: aside}
    - {say: "warm my hands", mix: gesture, kind: gesture}
- scenario: the-walking-city
  adventure: 0
  scene: dealer
  lines:
    - {say: "I gush about what exquisite taste he has", mix: talk, kind: choice, choice: "Admire the collection"}
    - {say: "palm the ticket while he's busy talking prices", mix: take, kind: choice, choice: "Lift it while he haggles"}
    - {say: "offer to hammer the dents from his parasol", mix: use, kind: choice, choice: "Beat out his umbrella"}
    - {say: "how much for the pass?", mix: talk, kind: talk}
    - {say: "ask Nib if she knows this man", mix: talk, kind: talk}
    - {say: "why is the nightgown tied down", mix: look, kind: look}
    - {say: "browse the spoons", mix: look, kind: look}
    - {say: "swap my teapot for a spoon", mix: take, kind: give}
    - {say: "I slap Ossip", mix: attack, kind: attack}
    - {say: "is stealing harder than talking", mix: dice, kind: aside}
    - {say: "what have I got to trade", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 0
  scene: two_ways
  lines:
    - {say: "we take the lift", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "hop in the cargo hoist", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "scale the giant's shin", mix: go, kind: choice, choice: "Climb the left leg"}
    - {say: "Nib, what lives on the leg?", mix: talk, kind: talk}
    - {say: "I ask her if she's afraid of heights", mix: talk, kind: talk}
    - {say: "look up at the lamps", mix: look, kind: look}
    - {say: "give Nib my spare laces", mix: take, kind: give}
    - {say: "wait for dusk", mix: gesture, kind: rest}
    - {say: "which is safer", mix: game, kind: aside}
    - {say: "who is with me", mix: status, kind: aside}
    - {say: "I jump nine hundred feet straight up", mix: go, kind: cannot}
- scenario: the-walking-city
  adventure: 0
  scene: lice
  fight: true
  lines:
    - {say: "slash at the swarm", mix: attack, kind: attack}
    - {say: "kill bugs", mix: attack, kind: attack}
    - {say: "lob the heated stone into the middle of them", mix: use, kind: stunt}
    - {say: "chop down that dry hair so it crushes them", mix: use, kind: stunt}
    - {say: "I splash them with his sweat", mix: use, kind: stunt}
    - {say: "Nib, stay up there!", mix: talk, kind: talk}
    - {say: "how many are there", mix: look, kind: look}
    - {say: "hp", mix: status, kind: aside}
    - {say: "how is damage worked out", mix: dice, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: harbour
  lines:
    - {say: "comb through the regulations for an exception", mix: look, kind: choice, choice: "Find a loophole in the by-laws"}
    - {say: "stage a real departure ceremony for her, with flags and all", mix: talk, kind: choice, choice: "Give her a proper sailing"}
    - {say: "just shove the vessel off the quay", mix: use, kind: choice, choice: "Launch it over the wall"}
    - {say: "ask the mistress when the last ship came", mix: talk, kind: talk}
    - {say: "Pell, why are you lying on the ground", mix: talk, kind: talk}
    - {say: "I introduce Nib to the doctor", mix: talk, kind: talk}
    - {say: "read the sign about fees", mix: look, kind: look}
    - {say: "does the boat have wheels", mix: look, kind: look}
    - {say: "lean on a bollard", mix: gesture, kind: gesture}
    - {say: "what happened last chapter", mix: game, kind: aside}
    - {say: "what level am I", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: mirage
  lines:
    - {say: "cover my eyes and navigate by the breeze", mix: go, kind: choice, choice: "Steer blindfold, by the wind"}
    - {say: "I order the sea to get out of our way", mix: talk, kind: choice, choice: "Command the waters to part"}
    - {say: "tell the doctor a joke so he has to breathe", mix: talk, kind: choice, choice: "Make Pell laugh"}
    - {say: "thump Pell on the back to force a breath", mix: use, kind: check}
    - {say: "watch the birds", mix: look, kind: look}
    - {say: "can I still see the tracks", mix: look, kind: look}
    - {say: "Nib, are you all right?", mix: talk, kind: talk}
    - {say: "does magic cost anything", mix: dice, kind: aside}
    - {say: "what spells do I know", mix: status, kind: aside}
    - {say: "rub my eyes", mix: gesture, kind: gesture}
    - {say: "sdf sdf sdf", mix: game, kind: unclear}
- scenario: the-walking-city
  adventure: 1
  scene: shelf
  lines:
    - {say: "let the boat down the skeleton in stages with the rope", mix: use, kind: choice, choice: "Lower it rib by rib"}
    - {say: "turn the canvas into a parachute", mix: use, kind: choice, choice: "Rig the sail as a canopy"}
    - {say: "ride the boat straight down the whale's backbone", mix: go, kind: choice, choice: "Drive down the spine"}
    - {say: "how far down is it", mix: look, kind: look}
    - {say: "examine the skull", mix: look, kind: look}
    - {say: "tell Pell he can open his eyes", mix: talk, kind: talk}
    - {say: "ask Nib what she thinks", mix: talk, kind: talk}
    - {say: "break off a piece of whalebone as a souvenir", mix: take, kind: take}
    - {say: "make camp for the night", mix: gesture, kind: rest}
    - {say: "I need a hint", mix: game, kind: aside}
    - {say: "how much rope do we have", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 2
  scene: customs
  lines:
    - {say: "we say that we're just the doctor's equipment", mix: talk, kind: choice, choice: "Claim to be Pell's instruments"}
    - {say: "search the register for a resident who has died", mix: look, kind: choice, choice: "Find a dead man on the roll"}
    - {say: "brew him a remedy for his sniffles", mix: use, kind: choice, choice: "Cure his cold"}
    - {say: "bribe the magistrate", mix: talk, kind: check}
    - {say: "bless you", mix: talk, kind: talk}
    - {say: "ask the magistrate what the Weighing is", mix: talk, kind: talk}
    - {say: "is the poster a good likeness", mix: look, kind: look}
    - {say: "lend him my handkerchief", mix: take, kind: give}
    - {say: "pull my hood lower", mix: gesture, kind: gesture}
    - {say: "what's the Weighing again", mix: game, kind: aside}
    - {say: "can Borun roll instead of me", mix: dice, kind: aside}
- scenario: the-walking-city
  adventure: 2
  scene: ropewalk
  lines:
    - {say: "take the machine apart", mix: use, kind: choice, choice: "Strip down the gears"}
    - {say: "patiently tease her hair free", mix: use, kind: choice, choice: "Unpick it strand by strand"}
    - {say: "turn the big wheel in reverse with brute strength", mix: use, kind: choice, choice: "Back the flywheel by hand"}
    - {say: "just cut the braid with my knife", mix: use, kind: check}
    - {say: "Mistress Brack, does it hurt?", mix: talk, kind: talk}
    - {say: "ask the apprentices how it happened", mix: talk, kind: talk}
    - {say: "where exactly is it caught", mix: look, kind: look}
    - {say: "offer her a drink of water", mix: take, kind: give}
    - {say: "I try not to laugh", mix: gesture, kind: gesture}
    - {say: "what's my best stat", mix: status, kind: aside}
    - {say: "pause the game", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 2
  scene: dinner
  lines:
    - {say: "scratch the picture off the glass so he sees outside", mix: use, kind: choice, choice: "Scrape the paint off a window"}
    - {say: "cite some earlier king who did the same thing", mix: talk, kind: choice, choice: "Find him a precedent"}
    - {say: "\"Your Majesty, what is it that frightens you?\"", mix: talk, kind: choice, choice: "Ask what he is afraid of"}
    - {say: "compliment the king on the meal", mix: talk, kind: talk}
    - {say: "ask about his father", mix: talk, kind: talk}
    - {say: "Pell, explain the ladders to him", mix: talk, kind: talk}
    - {say: "what's on the menu", mix: look, kind: look}
    - {say: "raise my glass", mix: gesture, kind: gesture}
    - {say: "slip a bread roll in my pocket", mix: take, kind: [take, check]}
    - {say: "who's Ommet", mix: game, kind: aside}
    - {say: "quests", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 3
  scene: house
  lines:
    - {say: "draw the bolts and walk in", mix: go, kind: choice, choice: "Go in by the front door"}
    - {say: "climb to the roof and enter through the flue", mix: go, kind: choice, choice: "Go down the chimney"}
    - {say: "circle the building first", mix: look, kind: choice, choice: "Walk round the outside"}
    - {say: "check under the mat", mix: look, kind: choice, choice: "Search the doorstep"}
    - {say: "read what's over the door", mix: look, kind: look}
    - {say: "why would the bolts be on the outside", mix: look, kind: look}
    - {say: "Pell, who was the benefactress?", mix: talk, kind: talk}
    - {say: "call out hello, anyone home", mix: talk, kind: talk}
    - {say: "shiver", mix: gesture, kind: gesture}
    - {say: "do we have a lantern", mix: status, kind: aside}
    - {say: "how do I quit and come back later", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 3
  scene: sentry
  lines:
    - {say: "\"Did you never wonder why the blade stayed in its scabbard?\"", mix: talk, kind: choice, choice: "Ask why it never drew"}
    - {say: "I enter facing the way I came, so it looks like I'm leaving", mix: go, kind: choice, choice: "Walk in backwards"}
    - {say: "grapple the old soldier and drag him aside", mix: use, kind: choice, choice: "Wrestle him from his post"}
    - {say: "rifle through the things he took off her", mix: look, kind: choice, choice: "Look through what he confiscated"}
    - {say: "ask him who she was", mix: talk, kind: talk}
    - {say: "I tell the soldier the war is over", mix: talk, kind: talk}
    - {say: "look at his face", mix: look, kind: look}
    - {say: "run him through", mix: attack, kind: attack}
    - {say: "salute", mix: gesture, kind: gesture}
    - {say: "what's a near miss", mix: dice, kind: aside}
    - {say: "any conditions on me", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 3
  scene: kitchen
  lines:
    - {say: "I wolf down a dessert and request seconds", mix: use, kind: choice, choice: "Eat a pudding, and ask for more"}
    - {say: "mime to the cooks that the child is an adult now", mix: talk, kind: choice, choice: "Tell them, by signs, she grew up"}
    - {say: "squeeze into the food lift and lower myself", mix: go, kind: choice, choice: "Ride down in the dumb waiter"}
    - {say: "push past the cook onto the stairs", mix: go, kind: check}
    - {say: "ask the head cook how much they're owed", mix: talk, kind: talk}
    - {say: "what was her favourite, I ask", mix: talk, kind: talk}
    - {say: "smell the puddings", mix: look, kind: look}
    - {say: "pay the cook a coin", mix: take, kind: give}
    - {say: "take a pudding for the road", mix: take, kind: take}
    - {say: "what was the goal here", mix: game, kind: aside}
    - {say: "I clap politely", mix: gesture, kind: gesture}
- scenario: the-walking-city
  adventure: 4
  scene: levee
  lines:
    - {say: "explain to the marshal what the giant really wants", mix: talk, kind: choice, choice: "Tell her what he is waiting for"}
    - {say: "I draw a diagram of where the body will actually fall", mix: talk, kind: choice, choice: "Show her where he would land"}
    - {say: "I take a sacred oath by the water that he'll stop", mix: talk, kind: choice, choice: "Swear it on the river"}
    - {say: "Ibby, who built this thing?", mix: talk, kind: talk}
    - {say: "ask the farmers if they want to fight", mix: talk, kind: talk}
    - {say: "inspect the giant crossbow", mix: look, kind: look}
    - {say: "how scared do the farmers look", mix: look, kind: look}
    - {say: "I attack the marshal", mix: attack, kind: attack}
    - {say: "what's my chance of persuading her", mix: dice, kind: aside}
    - {say: "how long until he arrives", mix: status, kind: aside}
    - {say: "go back the way we came", mix: go, kind: go}
- scenario: the-walking-city
  adventure: 4
  scene: village
  lines:
    - {say: "put the sick on rafts and take them down the canal", mix: use, kind: choice, choice: "Float the beds out"}
    - {say: "hoist the old chief, seat and all, and carry him off", mix: use, kind: choice, choice: "Pick up the headman's chair"}
    - {say: "use magic to transfer the sickness into a fish", mix: use, kind: choice, choice: "Draw the fever into an eel"}
    - {say: "I scare them into leaving with tales of being trampled", mix: talk, kind: check}
    - {say: "ask the headman how many are ill", mix: talk, kind: talk}
    - {say: "I tell him I understand", mix: talk, kind: talk}
    - {say: "look in one of the huts", mix: look, kind: look}
    - {say: "what's that on the horizon", mix: look, kind: look}
    - {say: "I promise the headman we'll rebuild every house", mix: take, kind: promise}
    - {say: "sit down in the road facing him", mix: gesture, kind: gesture}
    - {say: "ok what now", mix: game, kind: aside}
- scenario: open-dunes
  lines:
    - {say: "what's the weather like", mix: look, kind: look}
    - {say: "I take in my surroundings", mix: look, kind: look}
    - {say: "Borun, tell me about your family", mix: talk, kind: talk}
    - {say: "I ask around for news", mix: talk, kind: talk}
    - {say: "sleep till morning", mix: gesture, kind: rest}
    - {say: "I dust off my robes", mix: gesture, kind: gesture}
    - {say: "I vow to find my sister", mix: take, kind: promise}
    - {say: "check inventory", mix: status, kind: aside}
    - {say: "what can I do here", mix: game, kind: aside}
    - {say: "I become a god", mix: go, kind: cannot}
    - {say: "toss away my waterskin", mix: take, kind: drop}
    - {say: "lkj;lkj", mix: game, kind: unclear}
- scenario: open-dna
  lines:
    - {say: "scan the area for anything unusual", mix: look, kind: look}
    - {say: "any tracks on the ground?", mix: look, kind: look}
    - {say: "I ask the nearest person what this place is called", mix: talk, kind: talk}
    - {say: "we hole up and get some shuteye", mix: gesture, kind: rest}
    - {say: "roll my shoulders", mix: gesture, kind: gesture}
    - {say: "what gear do I have", mix: status, kind: aside}
    - {say: "how do I level up", mix: dice, kind: aside}
    - {say: "where can I go from here", mix: game, kind: aside}
    - {say: "I blow up the sun with my mind", mix: go, kind: cannot}
    - {say: "I abandon this quest", mix: game, kind: abandon}
