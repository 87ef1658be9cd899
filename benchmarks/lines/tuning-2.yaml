# Model-written and model-labelled. See README.md.
- scenario: ferry-at-low-tide
  scene: beds
  lines:
    - {say: "get oar", mix: take, kind: take}
    - {say: "I grab that oar", mix: take, kind: take}
    - {say: "bury the explosive, stand well back and detonate", mix: use, kind: choice, choice: "Set off the charge in the mud"}
    - {say: "we walk exactly where Pim walks", mix: go, kind: choice, choice: "Play follow-my-leader with Pim"}
    - {say: "I pole vault from ridge to ridge with the rake", mix: go, kind: check}
    - {say: "can the children actually die in this game", mix: game, kind: aside}
    - {say: "clam clam clam bananaphone", mix: game, kind: unclear}
    - {say: "the Dredgers stomp ahead so the shells close before we reach them", mix: go, kind: choice, choice: "Stamp a path shut"}
    - {say: "ask the teacher how the little ones are holding up", mix: talk, kind: talk}
    - {say: "One good thump, he says. I detonate our explosives.", mix: use, kind: choice, choice: "Set off the charge in the mud"}
    - {say: "Single file behind the old man, everyone copies his steps, make it a game.", mix: go, kind: choice, choice: "Play follow-my-leader with Pim"}
    - {say: "can't we just hike round the edge of the colony? we do that", mix: go, kind: check}
    - {say: "I pull a funny face at Nan", mix: gesture, kind: gesture}
    - {say: "waht are my options", mix: game, kind: aside}
    - {say: "how far to the ferry", mix: status, kind: [aside, look]}
    - {say: "I ditch my pay book, nobody's paying me anyway", mix: take, kind: drop}
    - {say: "the squad marches ahead, stomping hard to close the shells on our route", mix: go, kind: choice, choice: "Stamp a path shut"}
    - {say: "\"Ever known a man get out of one, Pim?\"", mix: talk, kind: talk}
    - {say: "one big bang should snap them all closed, so blow it", mix: use, kind: choice, choice: "Set off the charge in the mud"}
    - {say: "examine the closed one", mix: look, kind: look}
    - {say: "any pearls showing in the nearest one", mix: look, kind: look}
    - {say: "If I spend the charge now, is it gone for good?", mix: game, kind: aside}
    - {say: "how many blasting charges do we have left", mix: status, kind: aside}
- scenario: ferry-at-low-tide
  scene: flood
  lines:
    - {say: "send the Dredgers along the seabed to torch the grapnel", mix: go, kind: choice, choice: "Walk the bottom and burn the hook"}
    - {say: "shoot the topmost provost", mix: attack, kind: attack}
    - {say: "I dive in, blade in my teeth, and saw through the rope", mix: go, kind: choice, choice: "Swim for the line and cut it"}
    - {say: "let go of the punt gun, it's dead weight", mix: take, kind: drop}
    - {say: "do we still have the cuting torches", mix: status, kind: aside}
    - {say: "ask the captain how long before she founders", mix: talk, kind: talk}
    - {say: "Do the kids' knots look like they'd hold a man?", mix: look, kind: look}
    - {say: "we trudge out underwater and melt through the anchor end", mix: go, kind: choice, choice: "Walk the bottom and burn the hook"}
    - {say: "\"Full ahead, Captain! Give her everything and snap it!\"", mix: talk, kind: check}
    - {say: "I dive in, knife in teeth, and saw through the rope", mix: go, kind: choice, choice: "Swim for the line and cut it"}
    - {say: "The Dredgers trudge along the seabed and torch through the grapnel.", mix: go, kind: choice, choice: "Walk the bottom and burn the hook"}
    - {say: "Is this save-or-die? Be honest.", mix: game, kind: aside}
    - {say: "have we still got the explosive", mix: status, kind: aside}
    - {say: "Athletics, I guess: front crawl over and sever their cable.", mix: go, kind: choice, choice: "Swim for the line and cut it"}
    - {say: "\"Miss Adeyo, call the register, I want to hear it!\"", mix: talk, kind: talk}
    - {say: "glub blub glrrb", mix: game, kind: unclear}
    - {say: "dump my carbine, it'll only sink me", mix: take, kind: drop}
    - {say: "I toss the toffee tin up to the teacher", mix: take, kind: give}
- scenario: ferry-at-low-tide
  scene: gate
  lines:
    - {say: "how many men are getting out of those trucks", mix: look, kind: look}
    - {say: "we lift the kids across the wall one by one", mix: go, kind: choice, choice: "Hand the children over the top"}
    - {say: "gaze up at the planet", mix: look, kind: look}
    - {say: "dig a crawlway underneath with the rake", mix: use, kind: check}
    - {say: "\"Is everyone accounted for, miss?\"", mix: talk, kind: talk}
    - {say: "everybody grab the bars and wrench it loose", mix: use, kind: choice, choice: "Tear the gate off"}
    - {say: "do I control all these people or only one of them", mix: game, kind: aside}
    - {say: "can we just rip the rusty thing from its hinges", mix: use, kind: choice, choice: "Tear the gate off"}
    - {say: "What's a Levy and why are we running from it?", mix: status, kind: aside}
    - {say: "We form a human chain and lift the kids across one by one.", mix: go, kind: choice, choice: "Hand the children over the top"}
    - {say: "I crouch and ask Nan what the string is for", mix: talk, kind: talk}
    - {say: "who rolls, me or the squad", mix: dice, kind: aside}
    - {say: "we dig a crawlway under the wall", mix: go, kind: check}
    - {say: "Dredgers, get a grip on those bars and rip it loose", mix: use, kind: choice, choice: "Tear the gate off"}
    - {say: "make a zipline for them, they'd love that", mix: use, kind: choice, choice: "Slide them down the tow cable"}
    - {say: "give the little girl a toffee", mix: take, kind: give}
    - {say: "what units do I have under my command", mix: status, kind: aside}
- scenario: ferry-at-low-tide
  scene: gut
  lines:
    - {say: "are the ones without rolled guaranteed to work", mix: dice, kind: aside}
    - {say: "we all hold on to each other and walk through the water", mix: go, kind: choice, choice: "Link arms and wade them over"}
    - {say: "string our tow line across and pull the kids over on the floats", mix: use, kind: choice, choice: "Rig the cable and ferry by buoy"}
    - {say: "we march upstream and look for somewhere narrow enough to jump", mix: go, kind: check}
    - {say: "Can I see anybody on the deck of the Patience?", mix: look, kind: look}
    - {say: "elbows hooked together, everyone, and in we go", mix: go, kind: choice, choice: "Link arms and wade them over"}
    - {say: "string our tow line across and pull the kids along on those floats", mix: use, kind: choice, choice: "Rig the cable and ferry by buoy"}
    - {say: "Miss Adeyo, how many of them can swim?", mix: talk, kind: talk}
    - {say: "I watch which way the current is moving", mix: look, kind: look}
    - {say: "skim a stone", mix: gesture, kind: gesture}
    - {say: "\"Hands up, who here has had swimming lessons?\"", mix: talk, kind: talk}
    - {say: "have the Dredgers stand in a row so the children can walk over their backs", mix: go, kind: choice, choice: "Make the suits a bridge"}
    - {say: "I swim back and forth with one kid on my back each trip", mix: go, kind: check}
    - {say: "blow up the bank so the mud dams the stream", mix: use, kind: check}
    - {say: "everyone hold on to each other, we're going through the water", mix: go, kind: choice, choice: "Link arms and wade them over"}
    - {say: "we form a human chain and walk them across", mix: go, kind: choice, choice: "Link arms and wade them over"}
    - {say: "hand the teacher my pay book for safekeeping", mix: take, kind: give}
    - {say: "could the Dredgers stand in a row and let the children walk on top of them", mix: go, kind: choice, choice: "Make the suits a bridge"}
    - {say: "why did the foam stop, is that bad", mix: look, kind: [look, aside]}
    - {say: "shoot a signal into the sky so the ship sends a boat", mix: use, kind: choice, choice: "Fire the flare for the launch"}
    - {say: "Miss Adeyo, please take my pay book and keep it dry", mix: take, kind: give}
    - {say: "I shoot a signal into the sky so they send a boat", mix: use, kind: choice, choice: "Fire the flare for the launch"}
    - {say: "what are my chances if we wade", mix: dice, kind: aside}
    - {say: "I dump my carbine on the sand", mix: take, kind: drop}
- scenario: ferry-at-low-tide
  scene: major
  lines:
    - {say: "open fire on the walker with the punt gun", mix: attack, kind: attack}
    - {say: "hand the conversation over to her kid", mix: talk, kind: choice, choice: "Let Tobin answer"}
    - {say: "I walk out with my hands up to fill her quota myself", mix: go, kind: check}
    - {say: "open fire on the walker", mix: attack, kind: attack}
    - {say: "\"Major, I've seen what happens to conscripts. Most are dead within weeks.\"", mix: talk, kind: choice, choice: "Tell her how long recruits last"}
    - {say: "\"Go on, son. You speak to your mother.\"", mix: talk, kind: choice, choice: "Let Tobin answer"}
    - {say: "do I get a bonus to the roll for a good speech", mix: dice, kind: aside}
    - {say: "lay my carbine down on the mud", mix: take, kind: drop}
    - {say: "I keep her chatting while we rush the last kids aboard and pull up the ramp", mix: go, kind: check}
    - {say: "lol a talking sock, who wrote this game", mix: game, kind: aside}
    - {say: "\"Go on, son. She's your mother, you talk to her.\"", mix: talk, kind: choice, choice: "Let Tobin answer"}
    - {say: "lie that the whole school has cholera and would infect her barracks", mix: talk, kind: check}
    - {say: "I lie that the children all have typhus and would infect her whole army", mix: talk, kind: check}
    - {say: "\"Conscripts his age survive about three weeks, Major. I've buried them.\"", mix: talk, kind: choice, choice: "Tell her how long recruits last"}
    - {say: "I look closer at the one light that's lower than the others", mix: look, kind: look}
    - {say: "count lamps", mix: look, kind: look}
    - {say: "who is Strand and which side is she on", mix: status, kind: aside}
    - {say: "I step aside so the boy can speak for himself", mix: go, kind: choice, choice: "Let Tobin answer"}
- scenario: ferry-at-low-tide
  scene: orchard
  lines:
    - {say: "is anybody in the section wounded so far", mix: status, kind: aside}
    - {say: "ask the teacher how much longer they can keep going", mix: talk, kind: talk}
    - {say: "what does rolled mean next to those options", mix: dice, kind: aside}
    - {say: "pick up one of the glowy fruits", mix: take, kind: take}
    - {say: "maybe one of these stalks is empty inside, search for one to walk through", mix: look, kind: choice, choice: "Find a hollow trunk going our way"}
    - {say: "hey nan what happened to your tooth", mix: talk, kind: talk}
    - {say: "\"Every one of you will see that boat. Cross my heart.\"", mix: take, kind: promise}
    - {say: "rig the tow cable as a zip line from heap to heap", mix: use, kind: check}
    - {say: "where are we taking these children again", mix: status, kind: aside}
    - {say: "every soldier takes a little one piggyback and we climb over", mix: go, kind: choice, choice: "Carry the infants"}
    - {say: "I pluck one of the shining globes to keep", mix: take, kind: take}
    - {say: "lets use a dead stem as a tunnel", mix: go, kind: choice, choice: "Find a hollow trunk going our way"}
    - {say: "look in pool", mix: look, kind: look}
    - {say: "we skirt round the edge of the whole tangle instead", mix: go, kind: check}
    - {say: "ten minute break everybody", mix: gesture, kind: rest}
    - {say: "nan gets a sweet from my tin for being brave", mix: take, kind: give}
    - {say: "I hoist the two littlest onto my shoulders and start climbing", mix: go, kind: choice, choice: "Carry the infants"}
    - {say: "read the little girls tag", mix: look, kind: look}
    - {say: "fire up the torches and cut us a path", mix: use, kind: choice, choice: "Burn a road through"}
    - {say: "anything swimming in that puddle", mix: look, kind: look}
- scenario: ferry-at-low-tide
  scene: patience
  lines:
    - {say: "how fast are those prints filling up", mix: look, kind: look}
    - {say: "what made all those holes", mix: look, kind: look}
    - {say: "is there more than one ending to this", mix: game, kind: aside}
    - {say: "tell ines she did a great job today", mix: talk, kind: talk}
    - {say: "give her my word every weapon goes in the sea", mix: take, kind: choice, choice: "Swear to drop the guns overboard"}
    - {say: "send the kids up and walk my soldiers back from the boat, she's right", mix: go, kind: choice, choice: "Accept, and stay behind"}
    - {say: "scan the horizon for the tide coming in", mix: look, kind: look}
    - {say: "I pass the sweet tin to the head girl", mix: take, kind: give}
    - {say: "sneak the section round the stern and stow away", mix: go, kind: check}
    - {say: "how many people do i have under my command", mix: status, kind: aside}
    - {say: "examine the holes in her side", mix: look, kind: look}
    - {say: "ya ill be there at 7 want me to bring anything", mix: game, kind: unclear}
    - {say: "which of those has the better odds for Halloran", mix: dice, kind: aside}
    - {say: "we grab shovels, free the hook from the mud and sign on as deckhands", mix: use, kind: choice, choice: "Dig out her anchor, as crew"}
    - {say: "\"Hire us as sailors, then. We'll get your ground tackle out of that mud.\"", mix: talk, kind: choice, choice: "Dig out her anchor, as crew"}
    - {say: "we wade to the end of the chain and start excavating, earning our berths", mix: go, kind: choice, choice: "Dig out her anchor, as crew"}
    - {say: "offer her a years wages to look the other way", mix: talk, kind: check}
- scenario: ferry-at-low-tide
  scene: picket
  lines:
    - {say: "whats a pipe saddle, i dont get that menu option", mix: game, kind: aside}
    - {say: "\"Pim, are you all right back there?\"", mix: talk, kind: talk}
    - {say: "shoot the radio guy on the roof", mix: attack, kind: attack}
    - {say: "how do you decide whether a shot hits", mix: dice, kind: aside}
    - {say: "I gulp and straighten my cap", mix: gesture, kind: gesture}
    - {say: "um I guess I fire my carbine at the officer?", mix: attack, kind: attack}
    - {say: "pull the laundry onto their heads", mix: use, kind: stunt}
    - {say: "can someone tall rip the antenna wire down", mix: use, kind: stunt}
    - {say: "yell that there are schoolkids back here", mix: talk, kind: talk}
    - {say: "I spin the wheel by the door and let the pressure hit them", mix: use, kind: stunt}
    - {say: "is anything hanging off the crane", mix: look, kind: look}
    - {say: "cut the clothesline so the laundry lands on thier heads", mix: use, kind: stunt}
    - {say: "crank that wheel and hose them all off the deck", mix: use, kind: stunt}
    - {say: "is anything hanging from the crane", mix: look, kind: look}
    - {say: "I ask Lusk how old he is", mix: talk, kind: talk}
    - {say: "I spit and pull my cap lower.", mix: gesture, kind: gesture}
    - {say: "has anyone on our side been hit yet", mix: status, kind: aside}
    - {say: "Third Section, volley on the men behind that table!", mix: attack, kind: attack}
    - {say: "i rush the officer and club him with my carbine", mix: attack, kind: attack}
    - {say: "\"You missed a spot, Lieutenant!\"", mix: talk, kind: talk}
- scenario: ferry-at-low-tide
  scene: pipe
  lines:
    - {say: "have the old man wander over peddling his catch", mix: talk, kind: choice, choice: "Send Pim to sell them cockles"}
    - {say: "screw stealth we march in guns blazing", mix: attack, kind: choice, choice: "Walk straight up and open fire"}
    - {say: "\"Section, on your feet! Frontal assault, guns blazing!\"", mix: attack, kind: [choice, attack], choice: "Walk straight up and open fire"}
    - {say: "shoot a flare off to the east, then circle round while they stare", mix: use, kind: check}
    - {say: "how many of them can I count from here", mix: look, kind: look}
    - {say: "\"Pim, go play fishmonger and keep those lads busy.\"", mix: talk, kind: choice, choice: "Send Pim to sell them cockles"}
    - {say: "what shape is Third Section in", mix: status, kind: aside}
    - {say: "which side of this war are we even on", mix: status, kind: aside}
    - {say: "worm along inside the service shaft till we're under them", mix: go, kind: choice, choice: "Crawl up the inspection duct"}
    - {say: "pass my toffees back to miss adeyo for the children", mix: take, kind: give}
    - {say: "what are they cooking, can i smell it", mix: look, kind: look}
    - {say: "stuff that levy shirt in my pack", mix: take, kind: take}
    - {say: "we wriggle along inside the maintenance tunnel", mix: go, kind: choice, choice: "Crawl up the inspection duct"}
    - {say: "do i control all the squads or only halloran", mix: game, kind: aside}
    - {say: "ask Pim how long he's worked these sands", mix: talk, kind: talk}
    - {say: "count how many soldiers i can see", mix: look, kind: look}
    - {say: "pass the toffee tin to the teacher", mix: take, kind: give}
    - {say: "finger to my lips, wink at the nearest kid", mix: gesture, kind: gesture}
    - {say: "whisper to the teacher, are all the kids accounted for", mix: talk, kind: talk}
    - {say: "nick that shirt", mix: take, kind: take}
    - {say: "which approach has the best odds", mix: dice, kind: aside}
    - {say: "I stroll over posing as a Levy officer come to relieve them", mix: go, kind: check}
- scenario: ferry-at-low-tide
  scene: post
  lines:
    - {say: "let's use the slow road, I don't want the kids under fire", mix: go, kind: choice, choice: "Take the Orchard, and wade"}
    - {say: "I crouch and ask Nan what happened to her tooth", mix: talk, kind: talk}
    - {say: "\"How many pupils have you got, miss? All present?\"", mix: talk, kind: talk}
    - {say: "scan the horizon for the enemy", mix: look, kind: look}
    - {say: "\"Who's the captain of this boat, old man? What's she like?\"", mix: talk, kind: choice, choice: "Ask Pim about the ferry's master"}
    - {say: "we go the fast dry way and shoot it out with the Levy", mix: go, kind: choice, choice: "Take the pipeline, and fight"}
    - {say: "what's written on the little girl's label", mix: look, kind: look}
    - {say: "do both routes end up at the same scene", mix: game, kind: aside}
    - {say: "what units are under my command at the moment", mix: status, kind: aside}
    - {say: "I promise the teacher every child will reach the boat", mix: take, kind: promise}
    - {say: "Section, move out, we're storming that pump house", mix: go, kind: choice, choice: "Take the pipeline, and fight"}
    - {say: "give toffee to nan", mix: take, kind: give}
    - {say: "we slog along the wet route where nobody shoots at us", mix: go, kind: choice, choice: "Take the Orchard, and wade"}
    - {say: "\"What do you mean, tread light?\"", mix: talk, kind: talk}
    - {say: "\"Every one of them will get across, miss. I swear it.\"", mix: take, kind: promise}
    - {say: "lead the column off by the route where nobody shoots", mix: go, kind: choice, choice: "Take the Orchard, and wade"}
    - {say: "do I control the whole squad or just the sergeant", mix: game, kind: aside}
    - {say: "march on the pump house, weapons ready", mix: go, kind: choice, choice: "Take the pipeline, and fight"}
    - {say: "let's do the slow wet road, no bullets near the kids", mix: go, kind: choice, choice: "Take the Orchard, and wade"}
    - {say: "I ask the teacher how the children are holding up", mix: talk, kind: talk}
- scenario: ferry-at-low-tide
  scene: ramp
  lines:
    - {say: "count the soldiers coming at us", mix: look, kind: look}
    - {say: "I ask Maddern if all the kids are below decks", mix: talk, kind: talk}
    - {say: "kick their hook off the edge", mix: use, kind: stunt}
    - {say: "is four minutes real minutes or game minutes", mix: game, kind: aside}
    - {say: "we open fire on the ones reeling in the line", mix: attack, kind: attack}
    - {say: "ask Maddern why she's wearing slippers at a time like this", mix: talk, kind: talk}
    - {say: "\"Captain, can't you make it two minutes?\"", mix: talk, kind: talk}
    - {say: "I open the nozzle and blast them off their feet with water", mix: use, kind: stunt}
    - {say: "I blast them off their feet with the ship's water jet", mix: use, kind: stunt}
    - {say: "shoot a provost with my carbine", mix: attack, kind: attack}
    - {say: "which of my squads is worst off", mix: status, kind: aside}
    - {say: "what does it mean to be behind the rudder, is that like cover", mix: game, kind: aside}
    - {say: "pause", mix: game, kind: aside}
    - {say: "cross my fingers", mix: gesture, kind: gesture}
    - {say: "how many rounds do we need to hold", mix: game, kind: aside}
    - {say: "I throw the captain a quick salute", mix: gesture, kind: gesture}
    - {say: "send the barrels bouncing at them like donkey kong", mix: use, kind: stunt}
- scenario: ferry-at-low-tide
  scene: tobin
  lines:
    - {say: "\"Stay here and let them find you, son. It buys the others time.\"", mix: talk, kind: choice, choice: "Leave him, to halt the Levy"}
    - {say: "\"What's the horse called?\"", mix: talk, kind: talk}
    - {say: "Tie the radio to the crustacean and let them chase it north.", mix: use, kind: choice, choice: "Lay a false trail with the crab"}
    - {say: "I give the lad my pay book to look after", mix: take, kind: give}
    - {say: "\"Congratulations, Private Pincers, you're our decoy.\" I tie the transmitter on its shell.", mix: use, kind: choice, choice: "Lay a false trail with the crab"}
    - {say: "send the tracker scuttling off as a decoy", mix: use, kind: choice, choice: "Lay a false trail with the crab"}
    - {say: "strap the radio to that creature and let it scuttle north", mix: use, kind: choice, choice: "Lay a false trail with the crab"}
    - {say: "look at the horse sticker", mix: look, kind: look}
    - {say: "\"Don't switch it off, son. I'll want a word with the major.\"", mix: talk, kind: choice, choice: "Keep it on, to talk to her later"}
    - {say: "take a closer look at that little radio", mix: look, kind: look}
    - {say: "\"You have my word, I won't ever hand you over.\"", mix: take, kind: promise}
    - {say: "\"What's your mum like when she's not in uniform?\"", mix: talk, kind: talk}
    - {say: "offer the kid a toffee", mix: take, kind: give}
    - {say: "who's Bex", mix: status, kind: aside}
    - {say: "hang on to the radio, I may want a word with his mum down the line", mix: take, kind: choice, choice: "Keep it on, to talk to her later"}
    - {say: "Bex is right. We go on without the boy.", mix: go, kind: choice, choice: "Leave him, to halt the Levy"}
    - {say: "is the seaweed wet or dry over there", mix: look, kind: look}
    - {say: "I crouch to his height. \"None of this is your fault, you know.\"", mix: talk, kind: talk}
    - {say: "Nice trolley problem, GM. Is there an alignment system watching this?", mix: game, kind: aside}
    - {say: "what does the seaweed tell me about the tide", mix: look, kind: look}
- scenario: ferry-at-low-tide
  scene: wreck
  lines:
    - {say: "I crawl into the nozzle for a quiet heart-to-heart with the boy", mix: talk, kind: choice, choice: "Sit down with Tobin Vey"}
    - {say: "Are those lights behind us getting nearer?", mix: look, kind: look}
    - {say: "wait so we're not on Earth??", mix: status, kind: aside}
    - {say: "\"Miss Adeyo, how do you reckon they're tracking us?\"", mix: talk, kind: talk}
    - {say: "I hand the sweet tin to the teacher to share round", mix: take, kind: give}
    - {say: "Old spoon goes in the pack. Could be a relic.", mix: take, kind: take}
    - {say: "we keep going, no time to linger", mix: go, kind: choice, choice: "Get them up and march on"}
    - {say: "what's the bulge in his sock", mix: look, kind: look}
    - {say: "casualty report", mix: status, kind: aside}
    - {say: "no time to hang about, we keep walking", mix: go, kind: choice, choice: "Get them up and march on"}
    - {say: "Should I be writing these names down somewhere?", mix: game, kind: aside}
    - {say: "is my family's name on the passenger list", mix: look, kind: look}
    - {say: "break out the bandages and rations", mix: use, kind: choice, choice: "Stop to bind wounds and eat"}
    - {say: "I watch the lights behind us, are they gaining", mix: look, kind: look}
    - {say: "bandages and a picnic", mix: gesture, kind: choice, choice: "Stop to bind wounds and eat"}
    - {say: "can I have a heart to heart with the kid in the rocket", mix: talk, kind: choice, choice: "Sit down with Tobin Vey"}
    - {say: "let's patch everyone up and have some food", mix: gesture, kind: choice, choice: "Stop to bind wounds and eat"}
    - {say: "does resting cost me anything in the rules", mix: game, kind: aside}
    - {say: "\"On your feet, everyone, break's over. Move out.\"", mix: go, kind: choice, choice: "Get them up and march on"}
    - {say: "we fire up the rocket and fly to orbit", mix: go, kind: cannot}
    - {say: "let Nan have the whole tin of sweets", mix: take, kind: give}
- scenario: night-deposit
  scene: clock
  lines:
    - {say: "step onto the big counterweight and let it lower me", mix: go, kind: choice, choice: "Ride the weight as it sinks"}
    - {say: "can i actually die from a fall in this", mix: game, kind: aside}
    - {say: "listen for footsteps somewhere below me", mix: look, kind: look}
    - {say: "can i see the bottom from up here", mix: look, kind: look}
    - {say: "pick up the stool", mix: take, kind: take}
    - {say: "what gear did corvin bring tonight", mix: status, kind: aside}
    - {say: "mess with the clock so its sixty minutes slow", mix: use, kind: choice, choice: "Put the hands back an hour"}
    - {say: "wait why am I breaking INTO a bank with gold", mix: status, kind: aside}
    - {say: "wait for the pendulum to pass then drop fast", mix: go, kind: choice, choice: "Slide down between swings"}
    - {say: "have a peep through the little hole", mix: look, kind: choice, choice: "Put your eye to the spyhole"}
    - {say: "use the counterweight as a slow elevator", mix: use, kind: choice, choice: "Ride the weight as it sinks"}
    - {say: "reset the clock so it reads sixty minutes early", mix: use, kind: choice, choice: "Put the hands back an hour"}
    - {say: "I step onto the big lump of iron and let it lower me", mix: go, kind: choice, choice: "Ride the weight as it sinks"}
    - {say: "what does rolled mean next to that option", mix: dice, kind: aside}
    - {say: "is there a turn limit on this heist", mix: game, kind: aside}
    - {say: "back out through the hatch", mix: go, kind: go}
    - {say: "jam the stool in the gears so the whole thing stops", mix: use, kind: check}
    - {say: "I crack my knuckles and murmur, \"To work, Corvin.\"", mix: gesture, kind: gesture}
    - {say: "Climb back out through the hatch I came in by.", mix: go, kind: go}
    - {say: "lasso the pendulum and tie it off so it can't move", mix: use, kind: check}
    - {say: "turn into a bat and flap down", mix: go, kind: cannot}
    - {say: "leave the seed cake here on the floor", mix: take, kind: drop}
    - {say: "peep thru the little hole", mix: look, kind: choice, choice: "Put your eye to the spyhole"}
    - {say: "leave the cake up here, its getting squashed anyway", mix: take, kind: drop}
- scenario: night-deposit
  scene: door
  lines:
    - {say: "I kneel at the keyhole with my tools and coax each tumbler up", mix: use, kind: choice, choice: "Pick it, lever by lever"}
    - {say: "can the game get into an unwinnable state", mix: game, kind: aside}
    - {say: "put the gold on the floor, it weighs a ton", mix: take, kind: drop}
    - {say: "put my arm through the little flap and grope for the inside handle", mix: go, kind: choice, choice: "Reach in by the sandwich hatch"}
    - {say: "crack the lock", mix: use, kind: choice, choice: "Pick it, lever by lever"}
    - {say: "I look for loose bricks and tunnel in beside the frame", mix: go, kind: check}
    - {say: "sniff the air, where's that fuel smell coming from", mix: look, kind: look}
    - {say: "retrace my steps up the corridor", mix: go, kind: go}
    - {say: "listen for footsteps", mix: look, kind: look}
    - {say: "I turn into mist and drift through the steel", mix: go, kind: cannot}
    - {say: "what did this door win a prize for lol", mix: look, kind: look}
    - {say: "where's that fuel smell coming from", mix: look, kind: look}
    - {say: "go in up to the shoulder through that low brass opening", mix: go, kind: choice, choice: "Reach in by the sandwich hatch"}
    - {say: "get my tools out and work the tumblers nice and slow", mix: use, kind: choice, choice: "Pick it, lever by lever"}
    - {say: "unlock door with lockpicks", mix: use, kind: choice, choice: "Pick it, lever by lever"}
    - {say: "oil that hanging gate so itll drop if i need it", mix: use, kind: choice, choice: "Grease the grille, in case"}
    - {say: "crack my knuckles", mix: gesture, kind: gesture}
    - {say: "put the gold on the floor for a sec, its heavy", mix: take, kind: drop}
    - {say: "chip at the wall beside the frame and tunnel round", mix: go, kind: check}
    - {say: "which box number was I supposed to be visiting", mix: status, kind: aside}
    - {say: "do the lockpicks give me a bonus on the roll", mix: dice, kind: aside}
- scenario: night-deposit
  scene: fire
  lines:
    - {say: "I conjure a thunderstorm indoors", mix: use, kind: cannot}
    - {say: "I run downstairs with a pail in each fist", mix: go, kind: choice, choice: "Carry the buckets down"}
    - {say: "what would you do here, GM", mix: game, kind: aside}
    - {say: "why does only one of these need a roll", mix: game, kind: aside}
    - {say: "open the water main, let the brigade come", mix: use, kind: choice, choice: "Turn the red wheel"}
    - {say: "dump my rope here, it's in the way", mix: take, kind: drop}
    - {say: "give me the percentage on the bucket plan", mix: dice, kind: aside}
    - {say: "I run downstairs with a pail in each hand", mix: go, kind: choice, choice: "Carry the buckets down"}
    - {say: "block every vent with rugs to starve it of air", mix: use, kind: check}
    - {say: "toss my lockpicks so they aren't found on me", mix: take, kind: drop}
    - {say: "the when of is purple so", mix: game, kind: unclear}
    - {say: "open the valve and drown the basement", mix: use, kind: choice, choice: "Turn the red wheel"}
    - {say: "what does the smoke smell of", mix: look, kind: look}
    - {say: "Can I see actual flames through the floor?", mix: look, kind: look}
    - {say: "\"By all the saints of thieves, I'll never rob again if this goes right.\"", mix: take, kind: promise}
    - {say: "I dash below and beat at the flames with my coat", mix: go, kind: check}
    - {say: "I cough into my sleeve", mix: gesture, kind: gesture}
    - {say: "cough into my sleeve", mix: gesture, kind: gesture}
    - {say: "can I see flames through the grate", mix: look, kind: look}
    - {say: "Edda won't take the fall for this, I give my word.", mix: take, kind: promise}
    - {say: "I block every vent with rugs to starve it of air", mix: use, kind: check}
    - {say: "let the water in, even if it brings the brigade", mix: use, kind: choice, choice: "Turn the red wheel"}
    - {say: "lug the sand to the strongrom", mix: go, kind: choice, choice: "Carry the buckets down"}
    - {say: "I crank the valve and flood the basement, alarm be damned", mix: use, kind: choice, choice: "Turn the red wheel"}
- scenario: night-deposit
  scene: hall
  lines:
    - {say: "wait here a minute", mix: gesture, kind: rest}
    - {say: "how far has he got with his puzzle", mix: look, kind: look}
    - {say: "why do only some of the options need dice", mix: dice, kind: aside}
    - {say: "are you a real person typing back", mix: game, kind: aside}
    - {say: "shoot something noisy through the message pipes to draw him off", mix: use, kind: choice, choice: "Send a rattle up the tubes"}
    - {say: "I tiptoe along the tellers' desks between the spikes", mix: go, kind: choice, choice: "Walk the counter, on his left"}
    - {say: "and then the with", mix: game, kind: unclear}
    - {say: "how much of the puzzle has he finished", mix: look, kind: look}
    - {say: "I stroll right in and claim to be the auditor, arrived early", mix: talk, kind: check}
    - {say: "any prints on the floor already?", mix: look, kind: look}
    - {say: "punch the porter's lights out", mix: attack, kind: attack}
    - {say: "I stroll up and tell him I'm his relief, he can go home", mix: talk, kind: check}
    - {say: "snatch the whistle before he can blow it", mix: take, kind: check}
    - {say: "I slip Edda's name sign into my coat", mix: take, kind: take}
    - {say: "I listen for other guards", mix: look, kind: look}
    - {say: "cover up each footstep as I make it", mix: go, kind: choice, choice: "Sift your tracks over as you go"}
- scenario: night-deposit
  scene: landing
  lines:
    - {say: "so if the and then", mix: game, kind: unclear}
    - {say: "peer over the banister into the dark", mix: look, kind: look}
    - {say: "I take the metal steps to the basement", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "lets pay the manager a little visit", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
    - {say: "follow the carpet to the office with the light on", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
    - {say: "tiptoe upstairs to find out why that light is on", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
    - {say: "can you make the descriptions shorter, small screen", mix: game, kind: aside}
    - {say: "I creep down the metal steps on my toes.", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "free coat! mine now", mix: take, kind: take}
    - {say: "gimme a hint but dont spoil anything", mix: game, kind: aside}
    - {say: "stick to the job and head for the vault", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "where exactly is the tag addressed to", mix: look, kind: look}
    - {say: "what was I asked to do again", mix: status, kind: aside}
    - {say: "is this what people call a side quest", mix: game, kind: aside}
    - {say: "stick to the job, head for the vault", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "I'm nosy, I want to find out who's working so late", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
    - {say: "catch my breath on the top step for a bit", mix: gesture, kind: rest}
    - {say: "I drape the coat over my arm and bring it along", mix: take, kind: take}
    - {say: "hold still and listen, any voices from above?", mix: look, kind: look}
    - {say: "sit on the bottom step and get my breath back", mix: gesture, kind: rest}
    - {say: "where exactly does the tag say he's going", mix: look, kind: look}
    - {say: "have i heard of this lisle guy before", mix: status, kind: aside}
    - {say: "About how much longer does the story go on?", mix: game, kind: aside}
    - {say: "I keep still and listen for voices above", mix: look, kind: look}
    - {say: "not my business whos working late. basement", mix: go, kind: choice, choice: "Go down to the strongroom"}
- scenario: night-deposit
  scene: office
  lines:
    - {say: "not worth it, let's just head for the vault below", mix: go, kind: choice, choice: "Leave it and go down"}
    - {say: "I ease the knob round, feeling for each click with my fingertips", mix: use, kind: choice, choice: "Work the dial by touch"}
    - {say: "who is Lisle again, have I met him", mix: status, kind: aside}
    - {say: "feed polly and see if it recites the numbers", mix: take, kind: choice, choice: "Wake the parrot with the cake"}
    - {say: "I'm keeping that statement, it's evidence", mix: take, kind: take}
    - {say: "frotz the the", mix: game, kind: unclear}
    - {say: "help myself to the cigar", mix: take, kind: take}
    - {say: "read statement", mix: look, kind: look}
    - {say: "rummage through his drawers for a written combination", mix: look, kind: choice, choice: "Search the desk"}
    - {say: "crack the safe by feeling for the tumblers", mix: use, kind: choice, choice: "Work the dial by touch"}
    - {say: "tip the strongbox over and prise off its back plate", mix: use, kind: check}
    - {say: "I swear I won't let Edda take the blame for this", mix: take, kind: promise}
    - {say: "read the press release", mix: look, kind: look}
    - {say: "I try to pry the back panel off the strongbox", mix: use, kind: check}
    - {say: "never mind the safe, on to the vault below", mix: go, kind: choice, choice: "Leave it and go down"}
    - {say: "I hold some of Edda's baking under the bird's beak to get it talking", mix: use, kind: choice, choice: "Wake the parrot with the cake"}
    - {say: "I murmur, \"Poor bald old thing, he's left you to burn.\"", mix: talk, kind: talk}
    - {say: "skip this room and take the stairs to the basement", mix: go, kind: choice, choice: "Leave it and go down"}
    - {say: "will I miss the good ending if I don't open this", mix: game, kind: aside}
    - {say: "I pocket the press release, that's evidence", mix: take, kind: take}
    - {say: "what are my chances of cracking it unaided", mix: dice, kind: aside}
    - {say: "does this parser understand two commands on one line", mix: game, kind: aside}
    - {say: "who's Lisle, have I met him", mix: status, kind: aside}
    - {say: "skip the safe and carry on downstiars", mix: go, kind: choice, choice: "Leave it and go down"}
    - {say: "is there a shipping address on those crated paintings", mix: look, kind: look}
    - {say: "\"Wakey wakey, Polly. Want a nice treat? Tell me the numbers.\"", mix: talk, kind: choice, choice: "Wake the parrot with the cake"}
- scenario: night-deposit
  scene: passage
  lines:
    - {say: "\"Alfie, do you know what they're going to do with that stuff?\"", mix: talk, kind: talk}
    - {say: "give the man on the stairs a cheeky wave", mix: gesture, kind: gesture}
    - {say: "clothesline the kid", mix: attack, kind: attack}
    - {say: "x lift", mix: look, kind: look}
    - {say: "\"Going somewhere warm, Lisle? I saw your coat.\"", mix: talk, kind: talk}
    - {say: "does the man on the stairs have a gun out", mix: look, kind: look}
    - {say: "how far has the puddle spread toward my feet", mix: look, kind: look}
    - {say: "spin the crank and drop the bars between us", mix: use, kind: stunt}
    - {say: "ask the big man what he's being paid for tonight", mix: talk, kind: talk}
    - {say: "\"Good evening, Mr Lisle. Working late?\"", mix: talk, kind: talk}
    - {say: "is the lift big enough to fit a person", mix: look, kind: look}
    - {say: "ask the carter how much hes getting paid for arson", mix: talk, kind: talk}
    - {say: "spin the crank and bring the bars crashing down", mix: use, kind: stunt}
    - {say: "can i win this without killing anyone", mix: game, kind: aside}
    - {say: "I straighten my cuffs and sigh", mix: gesture, kind: gesture}
    - {say: "I swing the bag of gold at the carter's head.", mix: attack, kind: attack}
    - {say: "slam the fire pail over alfies head", mix: use, kind: stunt}
    - {say: "boot the stack of tins so they roll under their feet", mix: use, kind: stunt}
    - {say: "tell the banker I've read his little press notice", mix: talk, kind: talk}
    - {say: "alfie ur 14, do you really wanna hang for this man", mix: talk, kind: talk}
- scenario: night-deposit
  scene: roof
  lines:
    - {say: "what's the copper eating", mix: look, kind: look}
    - {say: "I take in the view of the city", mix: look, kind: look}
    - {say: "\"Lovely night for it, Constable!\"", mix: talk, kind: talk}
    - {say: "lasso Thrift, tie off, go across", mix: go, kind: choice, choice: "Rope the statue and cross"}
    - {say: "Does the hatch look locked from here?", mix: look, kind: look}
    - {say: "pry up a long roof board and lay it over as a bridge", mix: use, kind: check}
    - {say: "I vow the Netmakers will get back every last coin", mix: take, kind: promise}
    - {say: "How many dice of falling damage is five storeys?", mix: dice, kind: aside}
    - {say: "I pull up a long roof board and lay it as a bridge", mix: use, kind: check}
    - {say: "do you bother with encumbrance at this table", mix: game, kind: aside}
    - {say: "what have I got in my pockets", mix: status, kind: aside}
    - {say: "could I shimmy along the telegraph line", mix: go, kind: choice, choice: "Go hand over hand on the cable"}
    - {say: "what is the policeman eating", mix: look, kind: look}
    - {say: "I take a big run up and leap!", mix: go, kind: choice, choice: "Jump, gold and all"}
    - {say: "monkey along the telegraph wire", mix: go, kind: choice, choice: "Go hand over hand on the cable"}
    - {say: "I sit against the chimney for a breather", mix: gesture, kind: rest}
    - {say: "peer down into the street", mix: look, kind: look}
    - {say: "Twelve feet with a run-up? I've done worse. I leap.", mix: go, kind: choice, choice: "Jump, gold and all"}
    - {say: "Can I tell from here whether the hatch is padlocked?", mix: look, kind: look}
    - {say: "whose money am I carrying and why", mix: status, kind: aside}
    - {say: "dangle from the wire and monkey along it", mix: go, kind: choice, choice: "Go hand over hand on the cable"}
    - {say: "sprint for the edge and hurl myslef over", mix: go, kind: choice, choice: "Jump, gold and all"}
    - {say: "I throw my silk line around Thrift and use that to get there", mix: use, kind: choice, choice: "Rope the statue and cross"}
- scenario: night-deposit
  scene: sack
  lines:
    - {say: "I squirm closer and puff at the flame", mix: go, kind: choice, choice: "Roll over and blow it out"}
    - {say: "I squint through the cloth at the rest of the room", mix: look, kind: look}
    - {say: "\"HELP! Fire! Somebody get me out of this bag!\"", mix: talk, kind: check}
    - {say: "Strength check: I straighten my legs and burst the bag.", mix: dice, kind: check}
    - {say: "I flop across the floor like a caterpillar and puff at the flame", mix: go, kind: choice, choice: "Roll over and blow it out"}
    - {say: "Did I do something wrong or does this happen to everyone?", mix: game, kind: aside}
    - {say: "this is too stressful, I give up on the whole adventure", mix: game, kind: abandon}
    - {say: "I swear Lisle is going to answer for this", mix: take, kind: promise}
    - {say: "Fine, I chew my way free where it's sewn.", mix: go, kind: choice, choice: "Unpick the seam with your teeth"}
    - {say: "what number do I need for the candle one", mix: dice, kind: aside}
    - {say: "tumble across the floor and snuff that thing with one big breath", mix: go, kind: choice, choice: "Roll over and blow it out"}
    - {say: "squirm closer and snuff it with one good breath", mix: go, kind: choice, choice: "Roll over and blow it out"}
    - {say: "how fast is the wick burning", mix: look, kind: look}
    - {say: "bite through the threads", mix: use, kind: choice, choice: "Unpick the seam with your teeth"}
    - {say: "wait who is Lisle", mix: status, kind: aside}
    - {say: "gnaw where it's sewn together, like a rat", mix: use, kind: choice, choice: "Unpick the seam with your teeth"}
    - {say: "any footsteps outside?", mix: look, kind: look}
    - {say: "teleport to the pub", mix: go, kind: cannot}
    - {say: "Did he leave me my picks, or am I stripped of gear?", mix: status, kind: aside}
    - {say: "I gnaw at the stitching until it gives", mix: use, kind: choice, choice: "Unpick the seam with your teeth"}
    - {say: "can I bite the threads loose one at a time", mix: use, kind: choice, choice: "Unpick the seam with your teeth"}
    - {say: "I swear on my mother's grave Lisle will pay for this", mix: take, kind: promise}
    - {say: "is paraffin the stuff that catches fire", mix: look, kind: [look, aside]}
    - {say: "I chew through the stitching", mix: use, kind: choice, choice: "Unpick the seam with your teeth"}
- scenario: night-deposit
  scene: scullery
  lines:
    - {say: "can I pet the cat", mix: gesture, kind: gesture}
    - {say: "what's my character good at", mix: status, kind: aside}
    - {say: "sniff the air, is somethign burning", mix: look, kind: look}
    - {say: "\"Head office, madam. I've come early to inspect the books.\"", mix: talk, kind: choice, choice: "Claim to be the auditor"}
    - {say: "hhhjk", mix: game, kind: unclear}
    - {say: "she's hungry right? offer my snack", mix: take, kind: choice, choice: "Give her the cake"}
    - {say: "How long have they had you working nights, Mrs Oake?", mix: talk, kind: talk}
    - {say: "Am I allowed to lie to people in this game?", mix: game, kind: aside}
    - {say: "whats written on her membership card", mix: look, kind: look}
    - {say: "lasso the cord and yank it up out of her reach", mix: use, kind: check}
    - {say: "pet the cat", mix: gesture, kind: gesture}
    - {say: "I come clean about everything", mix: talk, kind: choice, choice: "Tell her the whole truth"}
    - {say: "remind me why im breaking in with gold already on me", mix: status, kind: aside}
    - {say: "warn her that she'll regret it if she rings", mix: talk, kind: check}
    - {say: "she's hungry right? I offer her the food I brought", mix: take, kind: choice, choice: "Give her the cake"}
    - {say: "I put my lockpicks down on the floor", mix: take, kind: drop}
    - {say: "Here, have this for your supper, it's got seeds in", mix: take, kind: choice, choice: "Give her the cake"}
    - {say: "bluff that im the guy sent to check the accounts", mix: talk, kind: choice, choice: "Claim to be the auditor"}
    - {say: "why on earth are you ironing money", mix: talk, kind: talk}
    - {say: "\"I'm not stealing. This is your club's money and I'm putting it back.\"", mix: talk, kind: choice, choice: "Tell her the whole truth"}
    - {say: "nope, back out the way i came in", mix: go, kind: go}
- scenario: night-deposit
  scene: shelter
  lines:
    - {say: "is there a turn limit in this one", mix: game, kind: aside}
    - {say: "right, I'm off round the back to get in past the poultry", mix: go, kind: choice, choice: "Go by the yard, and the geese"}
    - {say: "over the wall at ground level, past the poultry", mix: go, kind: choice, choice: "Go by the yard, and the geese"}
    - {say: "are any windows lit across the road", mix: look, kind: look}
    - {say: "take the umbrella", mix: take, kind: take}
    - {say: "so my job is to put money INTO a bank?", mix: status, kind: aside}
    - {say: "ask the guy with the long stick what he's doing here", mix: talk, kind: talk}
    - {say: "\"You'll have your iron by sunrise. My word on it.\"", mix: take, kind: promise}
    - {say: "\"Have you told another soul about this, Miss Marl?\"", mix: talk, kind: choice, choice: "Ask who else knows"}
    - {say: "let's get in from up top, across the tiles", mix: go, kind: choice, choice: "Go by the roofs, and the clock"}
    - {say: "those dried peas might come in handy, I'll have them", mix: take, kind: take}
    - {say: "I hand the knocker-up my cake, he looks hungry", mix: take, kind: give}
    - {say: "wait so my job is to put gold INTO a vault?", mix: status, kind: aside}
    - {say: "I'll take my chances with the birds round the back", mix: go, kind: choice, choice: "Go by the yard, and the geese"}
    - {say: "not my sort of job, I quit the whole adventure", mix: game, kind: abandon}
    - {say: "I'll hop the back wall and risk the birds", mix: go, kind: choice, choice: "Go by the yard, and the geese"}
    - {say: "I peek in the bag at the gold", mix: look, kind: look}
    - {say: "take the high route, in through the tower", mix: go, kind: choice, choice: "Go by the roofs, and the clock"}
    - {say: "I touch my hat to the lady", mix: gesture, kind: gesture}
    - {say: "first time playing, how does this work", mix: game, kind: aside}
    - {say: "climb up the chandler's and take the high route to the tower", mix: go, kind: choice, choice: "Go by the roofs, and the clock"}
    - {say: "climb up top and cross the slates to the bank", mix: go, kind: choice, choice: "Go by the roofs, and the clock"}
    - {say: "\"You'll have your iron back by morning, I promise.\"", mix: take, kind: promise}
- scenario: night-deposit
  scene: steps
  lines:
    - {say: "\"Laundry service, madam. I press the manager's shirts.\"", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
    - {say: "I brush the dust off my knees", mix: gesture, kind: gesture}
    - {say: "could I just take a seat and keep the lady company", mix: gesture, kind: choice, choice: "Sit down and wait with her"}
    - {say: "\"Do you always start work this early?\"", mix: talk, kind: talk}
    - {say: "I hold up the flatiron and bluff that I'm here about the creases", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
    - {say: "I brush myself off and smile politely", mix: gesture, kind: gesture}
    - {say: "No roleplay, I just bolt past her for the exit.", mix: go, kind: check}
    - {say: "\"Do you always start work before dawn, miss?\"", mix: talk, kind: talk}
    - {say: "I offer the lady my seed cake", mix: take, kind: give}
    - {say: "I join her on the bench until opening time", mix: go, kind: choice, choice: "Sit down and wait with her"}
    - {say: "have I met this woman before", mix: status, kind: aside}
    - {say: "pick up a pencil", mix: take, kind: take}
    - {say: "\"Oh, I'm only the laundry help, ma'am. I press the banknotes.\"", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
    - {say: "anything interesting in among the umbrellas", mix: look, kind: look}
    - {say: "take a seat beside Miss Thole and keep her company", mix: go, kind: choice, choice: "Sit down and wait with her"}
    - {say: "offer her my seed cake for breakfast", mix: take, kind: give}
    - {say: "I tell her I'm a customer who got locked in overnight and demand to leave", mix: talk, kind: check}
    - {say: "bolt for the exit", mix: go, kind: check}
    - {say: "what's wrong with my knees", mix: look, kind: look}
    - {say: "Are her overshoes still wet?", mix: look, kind: look}
    - {say: "ask why anybody would need six of them", mix: talk, kind: talk}
    - {say: "Do I have to act it out or can I just describe it?", mix: game, kind: aside}
    - {say: "show character sheet", mix: status, kind: aside}
- scenario: night-deposit
  scene: vault
  lines:
    - {say: "indiana jones it, one quick swap", mix: use, kind: choice, choice: "Switch them in one movement"}
    - {say: "I snatch the flatiron and drop the bag in the same instant.", mix: take, kind: choice, choice: "Switch them in one movement"}
    - {say: "\"Edda, I swear you will not go to prison for me.\"", mix: take, kind: promise}
    - {say: "I add the money a piece at a time, lifting the iron gradually", mix: use, kind: choice, choice: "Ease it over, coin by coin"}
    - {say: "wipe my sweaty palms on my trousers", mix: gesture, kind: gesture}
    - {say: "snip the alarm wire", mix: use, kind: check}
    - {say: "leaf through the register of members", mix: look, kind: look}
    - {say: "tiptoe back out the way I got in", mix: go, kind: go}
    - {say: "jam the scales with a lockpick so they can't tip", mix: use, kind: choice, choice: "Wedge the balance with your picks"}
    - {say: "is there an undo", mix: game, kind: aside}
    - {say: "im nosy, whats inside 115", mix: look, kind: choice, choice: "Look in the next box"}
    - {say: "just snip the alarm wire and then it doesnt matter", mix: use, kind: check}
    - {say: "\"Steady, old fingers.\" I snatch the iron and drop the bag in the same instant.", mix: take, kind: choice, choice: "Switch them in one movement"}
    - {say: "put my rope down for now", mix: take, kind: drop}
    - {say: "what number do I need for the quick way", mix: dice, kind: aside}
    - {say: "slow and steady, add a little gold at a time while lifting the iron", mix: use, kind: choice, choice: "Ease it over, coin by coin"}
    - {say: "what's inside 115? I lift the lid", mix: look, kind: choice, choice: "Look in the next box"}
    - {say: "where do the wires lead", mix: look, kind: look}
    - {say: "after tonight i never steal again, i swear it", mix: take, kind: promise}
- scenario: night-deposit
  scene: yard
  lines:
    - {say: "do I need to own real dice for this", mix: dice, kind: aside}
    - {say: "I yowl like a fox from the far corner to draw them off", mix: talk, kind: check}
    - {say: "Do I have to use the numbers or are sentences ok?", mix: game, kind: aside}
    - {say: "is there a light on behind that door", mix: look, kind: look}
    - {say: "I try to read the numbers on their legs", mix: look, kind: look}
    - {say: "grab that overhead crane arm and tarzan to the far side", mix: go, kind: choice, choice: "Swing across on the coal hoist"}
    - {say: "Please tell me the goose doesn't have a stat block.", mix: game, kind: aside}
    - {say: "It's always the sewer. I wriggle in on my elbows.", mix: go, kind: choice, choice: "Crawl up the drain"}
    - {say: "scatter bits of my snack for the birds", mix: take, kind: choice, choice: "Crumble the cake for them"}
    - {say: "tip my cap to the goose", mix: gesture, kind: gesture}
    - {say: "how does stealth work in this game", mix: game, kind: aside}
    - {say: "feed the geese", mix: take, kind: choice, choice: "Crumble the cake for them"}
    - {say: "I chuck a pebble over the wall to draw them away", mix: use, kind: check}
    - {say: "read the numbers on their legs", mix: look, kind: look}
    - {say: "\"Evening, Four. Drew the night shift, did you?\"", mix: talk, kind: talk}
    - {say: "can I grab the crane arm and do a Tarzan", mix: go, kind: choice, choice: "Swing across on the coal hoist"}
    - {say: "tiptoe between the birds", mix: go, kind: choice, choice: "Walk through them, very slowly"}
- scenario: open-dna
  lines:
    - {say: "fnord wibble xx", mix: game, kind: unclear}
    - {say: "buy a bowl of noodles", mix: take, kind: give}
    - {say: "when do the dice come into it", mix: dice, kind: aside}
    - {say: "\"Have you still got family on the other side of the line?\"", mix: talk, kind: talk}
    - {say: "\"How does anyone find their friends in all this fog?\"", mix: talk, kind: talk}
    - {say: "I talk Lotte into revealing a secret she's sworn to keep", mix: talk, kind: [check, talk]}
    - {say: "lotte, tell me about yourself", mix: talk, kind: talk}
    - {say: "sit on a crate and wait for an hour", mix: gesture, kind: rest}
    - {say: "give Lotte some of my cash", mix: take, kind: give}
    - {say: "I breathe in the smells of the cooking", mix: look, kind: look}
    - {say: "How do you win?", mix: game, kind: aside}
    - {say: "I ask Lotte who is fighting who in this war", mix: talk, kind: talk}
    - {say: "ask lotte about war", mix: talk, kind: talk}
    - {say: "find a stool and rest my legs for a while", mix: gesture, kind: rest}
    - {say: "swipe a dumpling while the cook can't see me", mix: take, kind: check}
    - {say: "can I ask her if anyone needs help with anything", mix: talk, kind: talk}
    - {say: "drop rope", mix: take, kind: drop}
    - {say: "I swipe a skewer while the vendor can't see", mix: take, kind: check}
    - {say: "I slip Lotte a few coins for her trouble", mix: take, kind: give}
    - {say: "\"Is there a curfew I should know about?\"", mix: talk, kind: talk}
    - {say: "warm my hands over somebody's cooking pot", mix: gesture, kind: gesture}
    - {say: "pick up a spoon someone has dropped", mix: take, kind: take}
    - {say: "examine lotte", mix: look, kind: look}
    - {say: "how much money is ready money", mix: status, kind: aside}
    - {say: "I snap my fingers and both armies turn into geese", mix: use, kind: cannot}
    - {say: "Describe the nearest stall for me please.", mix: look, kind: look}
    - {say: "do I have a goal yet or do I just wander", mix: status, kind: aside}
    - {say: "buy a bowl of noodles and a hot drink", mix: take, kind: give}
    - {say: "l", mix: look, kind: look}
    - {say: "does this understand compass directions like the old Infocom games", mix: game, kind: aside}
    - {say: "ask Lotte which side holds the city this week", mix: talk, kind: talk}
    - {say: "dump the rope", mix: take, kind: drop}
    - {say: "I tell Lotte I'm a bit lost and honestly pretty nervous", mix: talk, kind: talk}
    - {say: "I swing a fist at Lotte", mix: attack, kind: attack}
    - {say: "I throw a punch at Lotte", mix: attack, kind: attack}
    - {say: "\"Is there a curfew?\"", mix: talk, kind: talk}
    - {say: "say hello", mix: talk, kind: talk}
    - {say: "\"One bowl of dumplings, good cook!\" I slap down a coin.", mix: take, kind: give}
    - {say: "\"Well met, Lotte. What's good to eat around here?\"", mix: talk, kind: talk}
    - {say: "I've had enough of this story, abandon it", mix: game, kind: abandon}
    - {say: "any uniforms in the crowd", mix: look, kind: look}
    - {say: "\"Evening, Lotte. What's worth eating around here?\"", mix: talk, kind: talk}
    - {say: "I pick up a spare pair of chopsticks", mix: take, kind: take}
    - {say: "tell her I'm looking for work", mix: talk, kind: talk}
    - {say: "I snap my fingers and both armies vanish", mix: use, kind: cannot}
    - {say: "listen for any gunfire beyond the market noise", mix: look, kind: look}
    - {say: "count my money", mix: status, kind: aside}
    - {say: "is Lotte my friend or a stranger", mix: status, kind: aside}
    - {say: "I warm my hands over a pot", mix: gesture, kind: gesture}
    - {say: "what kinds of things can I type", mix: game, kind: aside}
    - {say: "I slap Lotte, just to see what the game does", mix: attack, kind: attack}
    - {say: "do I already know Lotte", mix: status, kind: aside}
    - {say: "tell her I only got in this morning and don't know a soul", mix: talk, kind: talk}
    - {say: "Lotte, have you always lived by the border?", mix: talk, kind: talk}
    - {say: "I give Lotte a coin so she can get some dinner", mix: take, kind: give}
    - {say: "is there a goal in this mode or do I make one up", mix: game, kind: aside}
    - {say: "I listen to what the other customers are shouting for", mix: look, kind: look}
    - {say: "steal a dumpling while the steam hides me", mix: take, kind: check}
    - {say: "I lean on a vendor and threaten him until he hands over the takings", mix: talk, kind: check}
    - {say: "I warm my hands over one of the pots", mix: gesture, kind: gesture}
    - {say: "I'm done with this story, abandon it", mix: game, kind: abandon}
    - {say: "\"On my honour, Lotte, I'll see you safely through this war.\"", mix: take, kind: promise}
    - {say: "what's on sale at the nearest counter", mix: look, kind: look}
- scenario: open-dunes
  lines:
    - {say: "I cut a purse from someone waiting their turn", mix: take, kind: check}
    - {say: "ask Anwe if there's any paying work going", mix: talk, kind: talk}
    - {say: "\"If you ever need a message delivered, Anwe, I'll do it. My word on it.\"", mix: take, kind: promise}
    - {say: "is there a main quest or do i just mess around", mix: game, kind: aside}
    - {say: "what's Anwe wearing", mix: look, kind: look}
    - {say: "I'm bored of this story, let's end it for good", mix: game, kind: abandon}
    - {say: "scale the wall and get up on the rooftops unseen", mix: go, kind: check}
    - {say: "I listen in on what the nearest customer is dictating.", mix: look, kind: [look, check]}
    - {say: "any posters or graffiti up around here", mix: look, kind: look}
    - {say: "I bully my way to the front of the line", mix: go, kind: check}
    - {say: "which scribe has the fewest people waiting", mix: look, kind: look}
    - {say: "ask anwe why so many people need sympathy notes, who died", mix: talk, kind: talk}
    - {say: "is there a main quest or do I just wander", mix: game, kind: aside}
    - {say: "how do I bring up the map", mix: game, kind: aside}
    - {say: "I touch my forehead in respect to the mourners", mix: gesture, kind: gesture}
    - {say: "I snap my fingers and make it snow across the desert", mix: use, kind: cannot}
    - {say: "I listen to what the nearest customer is dictating", mix: look, kind: look}
    - {say: "flip my coat inside out just for a change", mix: gesture, kind: gesture}
    - {say: "how do I earn xp outside of combat", mix: game, kind: aside}
    - {say: "hi Anwe, heard any good rumours lately", mix: talk, kind: talk}
    - {say: "what kind of dice does this system use", mix: dice, kind: aside}
    - {say: "introduce myself to Anwe", mix: talk, kind: talk}
    - {say: "we sit in the shade for an hour", mix: gesture, kind: rest}
    - {say: "\"Who's last in line, please?\"", mix: talk, kind: talk}
    - {say: "we find some shade and doze through the hot part of the day", mix: gesture, kind: rest}
    - {say: "and then the with a", mix: game, kind: unclear}
    - {say: "hey anwe hows business today", mix: talk, kind: talk}
    - {say: "I take a swing at Anwe", mix: attack, kind: attack}
    - {say: "how much money have we got", mix: status, kind: aside}
    - {say: "\"Borun, when did you last write to your mother?\"", mix: talk, kind: talk}
    - {say: "ditch the teapot im sick of lugging it aorund", mix: take, kind: drop}
    - {say: "Anwe can keep the teapot, with my compliments", mix: take, kind: give}
    - {say: "I ask Anwe why so many people need sympathy notes today", mix: talk, kind: talk}
    - {say: "how do u level up in this mode", mix: game, kind: aside}
    - {say: "whats in my bag rn", mix: status, kind: aside}
    - {say: "we sit in the shade until the heat passes", mix: gesture, kind: rest}
    - {say: "i let anwe keep one of my fake seals", mix: take, kind: give}
    - {say: "headbutt anwe", mix: attack, kind: attack}
    - {say: "Anwe, if you ever need a letter carried, I'll do it. My word on that.", mix: take, kind: promise}
    - {say: "threaten anwe into telling me whos writing about us", mix: talk, kind: check}
    - {say: "Is this a sandbox or is there a plot I should be finding?", mix: game, kind: aside}
    - {say: "Borun, is there anyone back home you want to write to?", mix: talk, kind: talk}
    - {say: "I introduce myself and say we're looking for work", mix: talk, kind: talk}
    - {say: "I quietly get rid of the forged seals", mix: take, kind: drop}
    - {say: "I pick up a scrap of parchment off the ground", mix: take, kind: take}
    - {say: "what kind of people are standing in the long line", mix: look, kind: look}
    - {say: "\"I'm looking for work. Heard of anyone who's hiring?\"", mix: talk, kind: talk}
    - {say: "Which of these scribes can keep a secret, Anwe?", mix: talk, kind: talk}
    - {say: "what town is this", mix: status, kind: aside}
    - {say: "Paint me a picture, GM. Who stands out in this crowd?", mix: look, kind: look}
    - {say: "I listen to what the customers are dictating", mix: look, kind: look}
    - {say: "\"Excuse me, what do you charge per page?\"", mix: talk, kind: talk}
    - {say: "wander along the row comparing everyones handwriting", mix: go, kind: look}
    - {say: "buy some paper and an envelope", mix: take, kind: give}
    - {say: "\"Anwe, why are so many people in mourning today?\"", mix: talk, kind: talk}
    - {say: "pick up a dropped quill off the ground", mix: take, kind: take}
    - {say: "I bluff my way to the front by claiming palace business", mix: talk, kind: check}
    - {say: "any good gossip going round", mix: talk, kind: talk}
    - {say: "\"I'll carry your letter wherever it must go, Anwe. Sworn.\"", mix: take, kind: promise}
    - {say: "take a swing at Anwe", mix: attack, kind: attack}
    - {say: "buy some ink and a few sheets of paper", mix: take, kind: give}
    - {say: "I'd like to buy some ink and paper", mix: take, kind: give}
    - {say: "when does the game decide i need to roll", mix: dice, kind: aside}
- scenario: the-last-bell
  scene: barley
  lines:
    - {say: "how high up have the hammer guys got", mix: look, kind: look}
    - {say: "what's an arbalest", mix: game, kind: aside}
    - {say: "have the ringers shoot their crossbows at the cannon", mix: attack, kind: attack}
    - {say: "how much damage can I take before I fall over", mix: status, kind: aside}
    - {say: "I swat the climbers off before they reach my bell", mix: attack, kind: attack}
    - {say: "I look over the hill at what's coming", mix: look, kind: look}
    - {say: "can I see what the horses are pulling", mix: look, kind: look}
    - {say: "\"Hold tight up there, Hanne, it's going to get bumpy!\"", mix: talk, kind: talk}
    - {say: "I stomp on the pikemen, sorry guys", mix: attack, kind: attack}
    - {say: "Who's that standing next to the baker?", mix: look, kind: [look, aside]}
    - {say: "\"Everyone all right up in the belfry?\"", mix: talk, kind: talk}
    - {say: "stomp the pikemen", mix: attack, kind: attack}
    - {say: "I call out to ask why they hate the morning so much", mix: talk, kind: talk}
    - {say: "Smash open the millpond and flood the field.", mix: use, kind: stunt}
    - {say: "I listen to the words of their song", mix: look, kind: look}
    - {say: "Always kill the artillery first. Counterweight on Lauds.", mix: attack, kind: attack}
    - {say: "\"Mistress Orrin, that gun used to be my sister.\"", mix: talk, kind: talk}
    - {say: "that's a lot of options, can you explain them simply", mix: game, kind: aside}
    - {say: "ask the baker who she's afraid of losing at sunrise", mix: talk, kind: talk}
    - {say: "how do crits work here", mix: dice, kind: aside}
    - {say: "yank the lines and drag their crews off their feet", mix: use, kind: stunt}
- scenario: the-last-bell
  scene: brink
  lines:
    - {say: "let the arbalests fall into the abyss", mix: take, kind: drop}
    - {say: "show me the last roll", mix: dice, kind: aside}
    - {say: "Does that shelf they're standing on seem solid?", mix: look, kind: look}
    - {say: "how many of my toes still have a grip", mix: look, kind: look}
    - {say: "let Hanne's team reel me in", mix: go, kind: choice, choice: "Have the ringers winch you up"}
    - {say: "teleport to the peak", mix: go, kind: cannot}
    - {say: "\"Hanne, if I go, it's been an honour.\"", mix: talk, kind: talk}
    - {say: "BONG. rattle them loose", mix: use, kind: choice, choice: "Toll, and shake them off"}
    - {say: "\"Heave, lads! Get a line on me and crank!\"", mix: talk, kind: choice, choice: "Have the ringers winch you up"}
    - {say: "World's biggest sit-up. I swing my other leg over the edge myself.", mix: go, kind: check}
    - {say: "sound the bell, knock those pests flying", mix: use, kind: choice, choice: "Toll, and shake them off"}
    - {say: "kick my other foot into the rock and climb by myself", mix: go, kind: check}
    - {say: "I let out one huge clang to rattle them loose from my foot", mix: use, kind: choice, choice: "Toll, and shake them off"}
    - {say: "how many of my crew are left", mix: status, kind: aside}
    - {say: "I concede the campaign, let it stay dark forever", mix: game, kind: abandon}
    - {say: "stare into that red glow far beneath", mix: look, kind: look}
    - {say: "let the lead roof fall into the abyss", mix: take, kind: drop}
    - {say: "I swing from side to side until I can flip onto the top", mix: go, kind: check}
    - {say: "how firm does my toehold look", mix: look, kind: look}
    - {say: "\"Are you frightened, little ones? I confess that I am.\"", mix: talk, kind: talk}
    - {say: "A literal cliffhanger. Is a failure here a TPK?", mix: game, kind: aside}
    - {say: "have we got any rope lefft", mix: status, kind: aside}
    - {say: "sprout wings and soar to the peak", mix: go, kind: cannot}
    - {say: "is it game over if I fall", mix: game, kind: aside}
- scenario: the-last-bell
  scene: close
  lines:
    - {say: "One big BONG and let the sound bring the bricks down", mix: use, kind: choice, choice: "Toll once, and fell the wall"}
    - {say: "one giant pace and I'm on the other side", mix: go, kind: choice, choice: "Take the wall in one stride"}
    - {say: "\"A chimney, Sallow? And they believed you?\"", mix: talk, kind: talk}
    - {say: "scoop up one of the frozen birds", mix: take, kind: take}
    - {say: "let the sun sleep, I'm giving up on this story", mix: game, kind: abandon}
    - {say: "I present the verger with the wedding garland", mix: take, kind: give}
    - {say: "have the lamplighters pick out the fresh mortar with their poles", mix: use, kind: check}
    - {say: "I've got long legs, I just step right over it", mix: go, kind: choice, choice: "Take the wall in one stride"}
    - {say: "Hang on, my character is a building?", mix: status, kind: aside}
    - {say: "hang on, am I playing a building", mix: status, kind: aside}
    - {say: "x me", mix: look, kind: [look, aside]}
    - {say: "find where the river leaves town and wade out along it", mix: go, kind: check}
    - {say: "gently pick up one of the dead birds", mix: take, kind: take}
    - {say: "I gaze east at the mountain, any light there?", mix: look, kind: look}
    - {say: "swing my big weight at the brickwork like a wrecking ball", mix: use, kind: choice, choice: "Put the counterweight through it"}
    - {say: "are there lights in any of the homes", mix: look, kind: look}
    - {say: "I'm a tower with legs. I just step over it.", mix: go, kind: choice, choice: "Take the wall in one stride"}
- scenario: the-last-bell
  scene: felled
  lines:
    - {say: "roll sideways downhill so the pegs tear out", mix: go, kind: check}
    - {say: "who are the vigil and why do they hate me", mix: status, kind: aside}
    - {say: "I drone softly until the child crawls clear, then wrench myself upright", mix: go, kind: choice, choice: "Hum the boy out, then heave"}
    - {say: "have my crew go along sawing through each cord in turn", mix: go, kind: choice, choice: "Cut the lines one by one"}
    - {say: "ask col when the grownups are due back", mix: talk, kind: talk}
    - {say: "wriggle out from under my lead top and leave it lying there", mix: go, kind: choice, choice: "Shrug off your roof"}
    - {say: "restore my last save please", mix: game, kind: aside}
    - {say: "\"Hello in there. Does your mother know you're a soldier?\"", mix: talk, kind: talk}
    - {say: "I promise the little sentry he won't be hurt", mix: take, kind: promise}
    - {say: "how badly damaged am I after that fall", mix: status, kind: aside}
    - {say: "sever ropes", mix: use, kind: choice, choice: "Cut the lines one by one"}
    - {say: "this ones too weird for me, i give up on the quest", mix: game, kind: abandon}
    - {say: "\"Hanne, what's the tally? Did we lose anybody?\"", mix: talk, kind: talk}
    - {say: "I pick out the constellations while I'm down here", mix: look, kind: look}
    - {say: "let the boy have the wedding flowers as a present", mix: take, kind: give}
    - {say: "wiggle my toes", mix: gesture, kind: gesture}
    - {say: "is there still laundry hanging on any of them", mix: look, kind: look}
    - {say: "how badly smashed up does the loft look", mix: look, kind: look}
    - {say: "pour oil round the pegs so they slip out of the dirt", mix: use, kind: check}
    - {say: "ditch all that lead on top of me and slide out from under", mix: go, kind: choice, choice: "Shrug off your roof"}
    - {say: "hello in there, nice helmet, whats your name", mix: talk, kind: talk}
    - {say: "just gaze up at the night sky", mix: look, kind: look}
    - {say: "get the crew to saw through each rope in turn", mix: use, kind: choice, choice: "Cut the lines one by one"}
    - {say: "make the bell buzz till the kid climbs out then wrench myself up", mix: use, kind: choice, choice: "Hum the boy out, then heave"}
    - {say: "z", mix: gesture, kind: rest}
    - {say: "I drone a low note to shoo the child clear, then rise with all my strength.", mix: go, kind: choice, choice: "Hum the boy out, then heave"}
    - {say: "Hanne, did we lose anybody in the fall?", mix: talk, kind: talk}
- scenario: the-last-bell
  scene: fork
  lines:
    - {say: "Hanne seems upset, so we'll risk the estuary", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "Do both branches end up at the same encounter anyway?", mix: game, kind: aside}
    - {say: "I lay the garland at the foot of the signpost", mix: take, kind: drop}
    - {say: "the one where nobody has weapons please", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "estuary it is", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "let's take the old road and mind where I tread", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "i study the ruts the stars have made", mix: look, kind: look}
    - {say: "Which would you recommend for a total beginner?", mix: game, kind: aside}
    - {say: "We take the short route and chance the fleet.", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "sorry, what am I exactly? a person or a tower", mix: status, kind: aside}
    - {say: "we tiptoe via the village, careful not to break anything", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "what is the Vigil exactly", mix: status, kind: aside}
    - {say: "I gaze at the ruts in the sky", mix: look, kind: look}
    - {say: "\"Who have you got in Candlewick, Hanne?\"", mix: talk, kind: talk}
    - {say: "turn round and walk back to the cathedral", mix: go, kind: go}
    - {say: "Hanne gets her wish, head out over the frozen water", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "\"Hanne, is there someone in that town you don't want to see?\"", mix: talk, kind: talk}
    - {say: "is there a map I can open", mix: game, kind: aside}
    - {say: "ask the lamplighters how long it's been night", mix: talk, kind: talk}
- scenario: the-last-bell
  scene: foundry
  lines:
    - {say: "How many of these downtime actions do we get?", mix: game, kind: aside}
    - {say: "melt down my roofing and patch the split in me", mix: use, kind: choice, choice: "Mend the Crack with your lead roof"}
    - {say: "take the time to unhook the tongue from her bell", mix: take, kind: choice, choice: "Stop to free Tierce's clapper"}
    - {say: "I salvage the tongue from my fallen sister's bell", mix: take, kind: choice, choice: "Stop to free Tierce's clapper"}
    - {say: "I run my gaze along the fallen, one by one", mix: look, kind: look}
    - {say: "I pledge to the ten that I'll ring for them all", mix: take, kind: promise}
    - {say: "thank my crew for coming this far with me", mix: talk, kind: talk}
    - {say: "\"Farewell, sisters.\" I turn to the mountain and head up.", mix: go, kind: choice, choice: "Leave them, and start the climb"}
    - {say: "pocket the chalk", mix: take, kind: take}
    - {say: "Long rest at the furnace, get our hit points back.", mix: gesture, kind: choice, choice: "Rest by the fire, and heal"}
    - {say: "good place to pause, will it remember where I was", mix: game, kind: aside}
    - {say: "\"Ringers, does any of you know a song for this?\"", mix: talk, kind: talk}
    - {say: "Nothing we can do here. Onward, up the mountain.", mix: go, kind: choice, choice: "Leave them, and start the climb"}
    - {say: "I read the names on the fallen towers", mix: look, kind: look}
    - {say: "can I pick more than one of these", mix: game, kind: aside}
    - {say: "retrace my steps to the last place", mix: go, kind: go}
- scenario: the-last-bell
  scene: ice
  lines:
    - {say: "Wooden hulls, lamp fuel. You know where this is going. Burn them.", mix: use, kind: choice, choice: "Fire the ships with the last oil"}
    - {say: "I tank the cannonballs and keep marching", mix: go, kind: choice, choice: "Walk through the broadside"}
    - {say: "douse our lights and detour far out beyond their range", mix: go, kind: check}
    - {say: "does ringing the bell cost me anything in the rules", mix: game, kind: aside}
    - {say: "I dip my spire in courteous reply", mix: gesture, kind: gesture}
    - {say: "\"Admiral, how is it that you alone stayed dry?\"", mix: talk, kind: talk}
    - {say: "\"Are you warm enough up there, my ringers?\"", mix: talk, kind: talk}
    - {say: "are there cracks spreading where I stand", mix: look, kind: look}
    - {say: "I gaze down at the fish beneath my feet", mix: look, kind: look}
    - {say: "arbalests, snipe whoever commands each cannon", mix: attack, kind: choice, choice: "Pick off the gun captains"}
    - {say: "Let them shoot. I am stone, and I stride on into the cannonade.", mix: go, kind: choice, choice: "Walk through the broadside"}
    - {say: "just keep going and tank the cannonballs", mix: go, kind: choice, choice: "Walk through the broadside"}
    - {say: "lol nine thousand tons", mix: game, kind: [unclear, aside]}
    - {say: "return to the shore we left", mix: go, kind: go}
    - {say: "I lie on my belly and toboggan round the far end of the line", mix: go, kind: check}
    - {say: "I sound one great note to shatter the frozen sea at my back", mix: use, kind: choice, choice: "Toll, and open the ice behind you"}
    - {say: "bow politely to the flagship", mix: gesture, kind: gesture}
    - {say: "jettison the counterweight", mix: take, kind: drop}
    - {say: "have the arbalests snipe whoever commands each cannon", mix: attack, kind: choice, choice: "Pick off the gun captains"}
    - {say: "I warn the ringers it's about to get noisy", mix: talk, kind: talk}
    - {say: "jettison the lead roof", mix: take, kind: drop}
- scenario: the-last-bell
  scene: marshal
  lines:
    - {say: "\"Look down there. Those are other mothers' windows going dark.\"", mix: talk, kind: choice, choice: "Show her the city's last lights"}
    - {say: "no more talk, stride past and take on the whole family", mix: attack, kind: choice, choice: "Step over her, and fight all six"}
    - {say: "scale the outside of the cliff and bypass her altogether", mix: go, kind: check}
    - {say: "ask the youngest one what hes called", mix: talk, kind: talk}
    - {say: "move aside so she can see the town dying below us", mix: go, kind: choice, choice: "Show her the city's last lights"}
    - {say: "i cant face her, retreat back down the steps", mix: go, kind: go}
    - {say: "no more talk, I barge on and take on the whole family", mix: attack, kind: [choice, attack], choice: "Step over her, and fight all six"}
    - {say: "point her to the lamps going out down there", mix: talk, kind: choice, choice: "Show her the city's last lights"}
    - {say: "whose sock is that maam", mix: talk, kind: talk}
    - {say: "ring a proper funeral peal for her boys", mix: use, kind: choice, choice: "Toll the knell they never had"}
    - {say: "I need to stop for dinner, will it remember my place", mix: game, kind: aside}
    - {say: "I urge the sons to tell their mother it's time to let go", mix: talk, kind: check}
    - {say: "I sound five slow mourning strokes, one for each son.", mix: use, kind: choice, choice: "Toll the knell they never had"}
    - {say: "do I get a bonus on the roll for a good speech", mix: dice, kind: aside}
    - {say: "whats the date on their tags", mix: look, kind: look}
    - {say: "do i have any rerolls saved up", mix: dice, kind: aside}
    - {say: "\"I owed them mourning and gave them triumph. Hear their passing bell now.\"", mix: talk, kind: choice, choice: "Toll the knell they never had"}
    - {say: "head back down the stairs", mix: go, kind: go}
    - {say: "is her armor dented anywhere", mix: look, kind: look}
    - {say: "ok wow who wrote this, im tearing up on the bus", mix: game, kind: aside}
- scenario: the-last-bell
  scene: rope
  lines:
    - {say: "\"You can have a little longer. Sixty minutes, and after that we pull.\"", mix: talk, kind: choice, choice: "Give them an hour, then ring"}
    - {say: "bow my head", mix: gesture, kind: gesture}
    - {say: "We let them say their goodbyes first, and toll afterwards.", mix: gesture, kind: choice, choice: "Give them an hour, then ring"}
    - {say: "no more delays, we heave and bring the dawn", mix: use, kind: choice, choice: "Ring"}
    - {say: "I'm sorry everyone. sound the bell now", mix: use, kind: choice, choice: "Ring"}
    - {say: "\"Whose socks were you darning, Marshal?\"", mix: talk, kind: talk}
    - {say: "toll", mix: use, kind: choice, choice: "Ring"}
    - {say: "I give the garland to the Marshal", mix: take, kind: give}
    - {say: "No delay. I sound the stroke and wake the sun.", mix: use, kind: choice, choice: "Ring"}
    - {say: "how bad does the crack look", mix: look, kind: look}
    - {say: "I ask the Marshal who she lost", mix: talk, kind: talk}
    - {say: "can I replay afterwards to see the other ending", mix: game, kind: aside}
    - {say: "remind me what dawn does to the dead", mix: status, kind: aside}
    - {say: "Behind the screen for a sec, how many endings are there?", mix: game, kind: aside}
    - {say: "Before I decide, can you recap what the bell does?", mix: status, kind: aside}
    - {say: "\"Garrow, whose socks was that needle for?\"", mix: talk, kind: talk}
    - {say: "inspect the flaw in my bell", mix: look, kind: look}
    - {say: "I watch the little lights on the slope", mix: look, kind: look}
    - {say: "\"I promise to remember every one of your names.\"", mix: take, kind: promise}
    - {say: "I vow that we'll remember every one of their names", mix: take, kind: promise}
    - {say: "Garrow can have the garland, I hand it down to her", mix: take, kind: give}
    - {say: "I ask Hanne whether she's frightened of the morning", mix: talk, kind: talk}
- scenario: the-last-bell
  scene: sluice
  lines:
    - {say: "are the rules any different for big battles", mix: game, kind: aside}
    - {say: "we advance openly, making all the noise we can", mix: go, kind: choice, choice: "Go down ringing"}
    - {say: "I set up decoy lanterns so the cannon wastes its shot", mix: use, kind: choice, choice: "Draw their fire with false lamps"}
    - {say: "is any of the old inscription left on that barrel", mix: look, kind: look}
    - {say: "I study their formation for a weak spot", mix: look, kind: look}
    - {say: "explain how big battles work before I commit", mix: game, kind: aside}
    - {say: "I ask my ringers if they're scared", mix: talk, kind: talk}
    - {say: "leave the spare rope here on the bank", mix: take, kind: drop}
    - {say: "we circle wide and come at them from behind, where there's no ditch", mix: go, kind: check}
    - {say: "how risky is the dam plan, in percent", mix: dice, kind: aside}
    - {say: "dig away under the pond's wall so it bursts on their flank", mix: use, kind: choice, choice: "Undermine the mill dam first"}
    - {say: "set out decoy lanterns so she wastes her shot", mix: use, kind: choice, choice: "Draw their fire with false lamps"}
    - {say: "trick them into shooting at some lights where we aren't", mix: use, kind: choice, choice: "Draw their fire with false lamps"}
    - {say: "\"Let them hear me coming!\" Straight at them, in full peal.", mix: go, kind: choice, choice: "Go down ringing"}
    - {say: "\"Lamplighters, hang lights where I am not, and let the gun aim there.\"", mix: talk, kind: choice, choice: "Draw their fire with false lamps"}
    - {say: "\"Mistress Orrin, did you watch when they melted my sister?\"", mix: talk, kind: talk}
    - {say: "we circle wide in the dark and come at their rear", mix: go, kind: check}
    - {say: "\"Lauds, I swear you shall be cast as a bell again.\"", mix: take, kind: promise}
    - {say: "how wide is the trench", mix: look, kind: look}
    - {say: "ask the ringers if they know anyone down there", mix: talk, kind: talk}
- scenario: the-last-bell
  scene: stair
  lines:
    - {say: "one massive BONG to shatter all the frost", mix: use, kind: choice, choice: "Ring the ice off the mountain"}
    - {say: "kick steps into it as i climb", mix: go, kind: choice, choice: "Chip footholds all the way"}
    - {say: "skip the staircase and scramble up the bare cliff next to it", mix: go, kind: check}
    - {say: "what do the words on the floor say lol", mix: look, kind: look}
    - {say: "strap the hooked poles to my feet as crampons", mix: use, kind: check}
    - {say: "teleport to the summit", mix: go, kind: cannot}
    - {say: "melt a way up by burning what's left of our lamp fuel", mix: use, kind: choice, choice: "Pour the last oil, and light it"}
    - {say: "sound a great peal to shatter the glaze", mix: use, kind: choice, choice: "Ring the ice off the mountain"}
    - {say: "go up slowly, chiselling toe grips as I go", mix: go, kind: choice, choice: "Chip footholds all the way"}
    - {say: "Ask the lamplighters if they have family down below.", mix: talk, kind: talk}
    - {say: "we hack notches to stand in and work our way to the top", mix: go, kind: choice, choice: "Chip footholds all the way"}
    - {say: "\"How are you all bearing up in there, ringers?\"", mix: talk, kind: talk}
    - {say: "will I regret using up an item here, no spoilers", mix: game, kind: aside}
    - {say: "which stat gets rolled for climbing", mix: dice, kind: aside}
    - {say: "melt our way up by burning whats left of the lamp fuel", mix: use, kind: choice, choice: "Pour the last oil, and light it"}
    - {say: "sprout wings and fly to the peak", mix: go, kind: cannot}
    - {say: "get words", mix: take, kind: take}
    - {say: "how many more scenes til the end, battery is at 9%", mix: game, kind: aside}
    - {say: "i promise the city it will see morning", mix: take, kind: promise}
- scenario: the-last-bell
  scene: summit
  lines:
    - {say: "lamplighters run underneath and yank out the pins holding it together", mix: go, kind: stunt}
    - {say: "what do I roll for damage", mix: dice, kind: aside}
    - {say: "\"Garrow, what is so terrible about morning?\"", mix: talk, kind: talk}
    - {say: "can I tell whose limbs it was built from", mix: look, kind: look}
    - {say: "do I have to beat all of them to win", mix: game, kind: aside}
    - {say: "can I tell whose legs those were", mix: look, kind: look}
    - {say: "how much fight have my ringers got left in them", mix: status, kind: aside}
    - {say: "I kick their tents into their faces", mix: use, kind: stunt}
    - {say: "ask the widows who they are mourning", mix: talk, kind: talk}
    - {say: "I sound a low note to bring the snow down on them", mix: use, kind: stunt}
    - {say: "sing one low note to bring an avalanche onto them", mix: use, kind: stunt}
    - {say: "I stride across and kick that monstrosity in the knees", mix: attack, kind: attack}
    - {say: "I bow to my fallen friends for a moment", mix: gesture, kind: gesture}
    - {say: "use the hooked poles to yank out what's holding that thing together", mix: use, kind: stunt}
    - {say: "I slam into the other tower with everything I've got", mix: attack, kind: attack}
    - {say: "\"Those legs belonged to my friends. Did you even learn their names?\"", mix: talk, kind: talk}
    - {say: "\"Garrow, who did you lose? Who is all this for?\"", mix: talk, kind: talk}
    - {say: "where are the crossbow women standing", mix: look, kind: look}
    - {say: "score", mix: game, kind: aside}
    - {say: "I tell the Lamplighters I'm proud of them", mix: talk, kind: talk}
    - {say: "what do I need on the die to hit that thing", mix: dice, kind: aside}
- scenario: the-last-bell
  scene: supper
  lines:
    - {say: "I won't crush anybody, so we go off the side into the wetlands", mix: go, kind: choice, choice: "Wade round through the marsh"}
    - {say: "I peer in the windows of the nearest cottage", mix: look, kind: look}
    - {say: "toll the mealtime prayer and pick my way through while heads are bowed", mix: go, kind: choice, choice: "Ring for grace, and step between"}
    - {say: "I give the little girl the wedding flowers", mix: take, kind: give}
    - {say: "wow who wrote this game, that's brutal", mix: game, kind: aside}
    - {say: "\"I won't tread on anyone here. That's a promise.\"", mix: take, kind: promise}
    - {say: "I give my word that not one of them will be trodden on", mix: take, kind: promise}
    - {say: "we leave the road and detour through the swamp", mix: go, kind: choice, choice: "Wade round through the marsh"}
    - {say: "I speak to the ones who aren't breathing: do you wish to stay?", mix: talk, kind: choice, choice: "Ask the dead what they want"}
    - {say: "I can't do this to them. I renounce the quest, let the night last forever.", mix: game, kind: abandon}
    - {say: "why are the dead walking about, recap please", mix: status, kind: aside}
    - {say: "stand still and wait a while", mix: gesture, kind: rest}
    - {say: "I can't do this to them. I'm ending the adventure here.", mix: game, kind: abandon}
    - {say: "ask Wren which letters she knows so far", mix: talk, kind: talk}
    - {say: "whose is that seat with nobody in it", mix: look, kind: choice, choice: "Look at the empty chair"}
    - {say: "\"I remember her christening, Edmer. I am so very sorry.\"", mix: talk, kind: talk}
    - {say: "get the lamplighters to drag the furniture aside with their poles", mix: use, kind: check}
    - {say: "I leave the road and slog through the bog instead", mix: go, kind: choice, choice: "Wade round through the marsh"}
    - {say: "I check out the seat nobody is sitting in", mix: look, kind: choice, choice: "Look at the empty chair"}
    - {say: "\"I'm sorry about your daughter. How did it happen?\"", mix: talk, kind: talk}
    - {say: "any lights on in the cottages?", mix: look, kind: look}
- scenario: the-last-water
  scene: boss
  lines:
    - {say: "what's under his collar, can I see from here", mix: look, kind: look}
    - {say: "Does the big guy look bloodied yet?", mix: look, kind: [look, aside]}
    - {say: "run round behind the wheel so he tangles himself following", mix: go, kind: stunt}
    - {say: "Adds first. I stab the nearest louse.", mix: attack, kind: attack}
    - {say: "I lick my cracked lips", mix: gesture, kind: gesture}
    - {say: "\"Easy, old man! We carried it up here for you!\"", mix: talk, kind: talk}
    - {say: "ask the giant whether he has a name", mix: talk, kind: talk}
    - {say: "What's the initiative order?", mix: game, kind: aside}
    - {say: "snag his reaching arm in those loose coils of iron", mix: use, kind: stunt}
    - {say: "\"Borun, whatever happens, don't let me drop this.\"", mix: talk, kind: talk}
    - {say: "how much damge does the maul roll", mix: dice, kind: aside}
    - {say: "\"Easy, big fellow. Who did this to you?\"", mix: talk, kind: talk}
    - {say: "can this fight be won without killing him", mix: game, kind: aside}
    - {say: "how many hits can Borun take before he drops", mix: status, kind: aside}
    - {say: "knock that hanging lump of salt onto his skull", mix: use, kind: stunt}
    - {say: "I follow the pipe with my eyes, any cracks?", mix: look, kind: look}
    - {say: "do I get advantage since he's blind", mix: dice, kind: aside}
- scenario: the-last-water
  scene: cart
  lines:
    - {say: "jump onto cart and pull lever", mix: go, kind: choice, choice: "Leap aboard and pin the brake"}
    - {say: "Borun skims one of his wedges under the near wheel", mix: use, kind: check}
    - {say: "hadda who was supposed to be watching that thing", mix: talk, kind: talk}
    - {say: "facepalm", mix: gesture, kind: gesture}
    - {say: "x chock", mix: look, kind: look}
    - {say: "I swear to the warden that not one drop will be lost", mix: take, kind: promise}
    - {say: "\"Hadda, who was meant to be minding that thing?\"", mix: talk, kind: talk}
    - {say: "verbose", mix: game, kind: aside}
    - {say: "yell at the crowd to get off their butts and block it", mix: talk, kind: choice, choice: "Shout the street into action"}
    - {say: "I chase the thing and haul backwards with all my weight", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
    - {say: "wait so do i pick a number or just type stuff", mix: game, kind: aside}
    - {say: "which of my two characters is the quicker on their feet", mix: status, kind: aside}
    - {say: "\"Don't just gawp, all of you! Get in front of it!\"", mix: talk, kind: choice, choice: "Shout the street into action"}
    - {say: "yell at the townsfolk to pitch in and help", mix: talk, kind: choice, choice: "Shout the street into action"}
    - {say: "I tuck the little mat under my arm.", mix: take, kind: take}
    - {say: "anything big hanging outside the rug store?", mix: look, kind: look}
    - {say: "I sprint after it, grab the tailboard and lean back until my soles smoke", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
    - {say: "how steep is the drop at the far end", mix: look, kind: look}
    - {say: "how steep do those steps look from here", mix: look, kind: look}
    - {say: "sprint after it, grab the back and skid till it stops", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
- scenario: the-last-water
  scene: diggings
  lines:
    - {say: "swipe the ledger off its nail", mix: take, kind: choice, choice: "Borrow the day-book"}
    - {say: "who is Krake", mix: status, kind: aside}
    - {say: "is her weapon actually loaded", mix: look, kind: look}
    - {say: "\"People of Sweetwell! Go on strike! She can't shoot all fifty of you!\"", mix: talk, kind: choice, choice: "Get the cutters to down tools"}
    - {say: "I give my soft boots to the barefoot guy", mix: take, kind: give}
    - {say: "I lick a bit of salt off my finger", mix: gesture, kind: gesture}
    - {say: "I crouch low and use one of the hauled loads as moving cover", mix: go, kind: choice, choice: "Creep up beside a salt sledge"}
    - {say: "\"Afternoon, ma'am. Hot one today, isn't it?\"", mix: talk, kind: talk}
    - {say: "let the workers each have a sip of our water", mix: take, kind: choice, choice: "Pass a cup among the cutters"}
    - {say: "\"People of Sweetwell! Strike! She has one bolt and you are fifty!\"", mix: talk, kind: choice, choice: "Get the cutters to down tools"}
    - {say: "give Jessop my soft boots for his poor feet", mix: take, kind: give}
    - {say: "I flash a forged seal. \"Head office, madam. Surprise inspection. Stand aside.\"", mix: use, kind: check}
    - {say: "Let's give each of these poor workers a sip.", mix: take, kind: choice, choice: "Pass a cup among the cutters"}
    - {say: "\"I shall come back for every one of you. You have my oath.\"", mix: take, kind: promise}
    - {say: "I tell Krake we're inspectors from head office and she must let us by", mix: talk, kind: check}
    - {say: "who is Jessop again", mix: status, kind: aside}
    - {say: "is her crossbow actually loaded", mix: look, kind: look}
    - {say: "\"How long have they had you here, Jessop?\"", mix: talk, kind: talk}
    - {say: "I quietly swipe her ledger off the nail", mix: take, kind: choice, choice: "Borrow the day-book"}
    - {say: "sdfjk lk", mix: game, kind: unclear}
- scenario: the-last-water
  scene: door
  lines:
    - {say: "can I make out anyone I know down in the town", mix: look, kind: look}
    - {say: "jam the wedges underneath and pry it from its track", mix: use, kind: choice, choice: "Lever it off its runners"}
    - {say: "chip the rust off the little flap and wriggle inside", mix: go, kind: check}
    - {say: "get flat on my belly and put an ear to the crack underneath", mix: look, kind: choice, choice: "Lie down and listen at the sill"}
    - {say: "hint pls", mix: game, kind: aside}
    - {say: "let's scale the outside and get in by the roof", mix: go, kind: check}
    - {say: "is there a hint command, I'm properly stuck", mix: game, kind: aside}
    - {say: "what emblem is stamped in the wax", mix: look, kind: look}
    - {say: "ask Borun what a mason makes of this place", mix: talk, kind: talk}
    - {say: "I get flat and put my ear to the crack at the bottom", mix: look, kind: choice, choice: "Lie down and listen at the sill"}
    - {say: "pry door from its track with maul", mix: use, kind: choice, choice: "Lever it off its runners"}
    - {say: "ffff jjj kd", mix: game, kind: unclear}
    - {say: "\"Nobody builds a door that tall for a pump, Borun.\"", mix: talk, kind: talk}
    - {say: "I leave the leather apron on the ground", mix: take, kind: drop}
    - {say: "smash the rusty hatch in with the maul", mix: use, kind: check}
    - {say: "set the jar down carefully in the shade", mix: take, kind: drop}
    - {say: "we sit and get our breath after the climb", mix: gesture, kind: rest}
    - {say: "I take in the view of the town", mix: look, kind: look}
    - {say: "recite the vow in the wax backwards to undo it", mix: talk, kind: choice, choice: "Unsay the oath on the seal"}
    - {say: "I follow the plumbing to the wall, groping for a gap to crawl through", mix: go, kind: choice, choice: "Feel for a way in along the pipe"}
    - {say: "\"Borun, what sort of repairman needs an entrance that tall?\"", mix: talk, kind: talk}
    - {say: "can I try a second approach if the first one fails", mix: game, kind: aside}
    - {say: "does a failed roll lock me out of trying again", mix: dice, kind: aside}
    - {say: "what did we come up here to do again", mix: status, kind: aside}
- scenario: the-last-water
  scene: gallery
  lines:
    - {say: "duck and weave between the mummies", mix: go, kind: choice, choice: "Dodge through them"}
    - {say: "I call out who each of them was, from first to last", mix: talk, kind: choice, choice: "Recite their names in order"}
    - {say: "I hoist it to my shoulder and go through their ceremony, solemnly and properly", mix: use, kind: choice, choice: "Perform the carriers' rite"}
    - {say: "what happens if I fail a roll here", mix: dice, kind: aside}
    - {say: "I go through the traditional water bearer ceremony for them", mix: use, kind: choice, choice: "Perform the carriers' rite"}
    - {say: "duck and weave between the corpses at a run", mix: go, kind: choice, choice: "Dodge through them"}
    - {say: "is there anything left in the alcoves", mix: look, kind: look}
    - {say: "\"Honoured elders, was it lonely, waiting here in the dark?\"", mix: talk, kind: talk}
    - {say: "show me my options again", mix: game, kind: aside}
    - {say: "Borun swings the maul into the nearest mummy", mix: attack, kind: attack}
    - {say: "I examine the most ancient engraving to learn how it was first done", mix: look, kind: choice, choice: "Study the oldest carving"}
    - {say: "\"Have you really been sitting here for two hundred years?\"", mix: talk, kind: talk}
    - {say: "peek into an empty alcove", mix: look, kind: look}
    - {say: "call the roll of every bearer, from first to last", mix: talk, kind: choice, choice: "Recite their names in order"}
    - {say: "retreat down the tunnel to where we came in", mix: go, kind: go}
    - {say: "ooc: can my character actually die in this game", mix: game, kind: aside}
    - {say: "any sign of damp in the channel?", mix: look, kind: look}
    - {say: "look at their sandles", mix: look, kind: look}
    - {say: "I get them arguing about whose technique is best so they forget about us", mix: talk, kind: check}
    - {say: "ditch the wedges, they're weighing us down", mix: take, kind: drop}
    - {say: "I put my head down and slip through the gaps before they can grab me", mix: go, kind: choice, choice: "Dodge through them"}
- scenario: the-last-water
  scene: gate
  lines:
    - {say: "is there a way to save", mix: game, kind: aside}
    - {say: "get Mrs Tunk to scold him into opening up", mix: talk, kind: choice, choice: "Have a word with his mother"}
    - {say: "I squint at the padlock for rust", mix: look, kind: look}
    - {say: "How heavy does the chain look?", mix: look, kind: look}
    - {say: "\"When did you last have a drink, lad?\"", mix: talk, kind: talk}
    - {say: "what have we got on us", mix: status, kind: aside}
    - {say: "what else is banned on that paper", mix: look, kind: look}
    - {say: "which of these has the best odds", mix: dice, kind: aside}
    - {say: "inventroy", mix: status, kind: aside}
    - {say: "what else is written on that paper of his", mix: look, kind: look}
    - {say: "punch the bailiff in the mouth", mix: attack, kind: attack}
    - {say: "get his mum on our side", mix: talk, kind: choice, choice: "Have a word with his mother"}
    - {say: "I swear on my name that I'll bring this town its water back", mix: take, kind: promise}
    - {say: "Borun taps the pegs from the side the gate swings on", mix: use, kind: choice, choice: "Knock out the hinge pins"}
    - {say: "I hand the bailiff our little teapot as a present", mix: take, kind: give}
    - {say: "what's my modifier if I try to fast-talk him", mix: dice, kind: aside}
    - {say: "\"Jar? My good man, this is a funerary vessel, and your regulations say nothing of those.\"", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
- scenario: the-last-water
  scene: lockup
  lines:
    - {say: "So how long have you had this job, Tunk?", mix: talk, kind: talk}
    - {say: "read the notice", mix: look, kind: look}
    - {say: "grab the soap", mix: take, kind: take}
    - {say: "\"Whose helmet was that before you got it?\"", mix: talk, kind: talk}
    - {say: "jiggle the lock until it pops", mix: use, kind: choice, choice: "Work the padlock"}
    - {say: "which of these three has the best odds", mix: dice, kind: aside}
    - {say: "wait did I lose? is being in jail game over", mix: game, kind: aside}
    - {say: "I lie on my back and pretend to do the backstroke", mix: gesture, kind: gesture}
    - {say: "I try to guilt the guard into freeing us", mix: talk, kind: choice, choice: "Talk Tunk through his conscience"}
    - {say: "how do I save so I can come back tomorow", mix: game, kind: aside}
    - {say: "\"You know this is wrong, lad. People will die of thirst. Let us out.\"", mix: talk, kind: choice, choice: "Talk Tunk through his conscience"}
    - {say: "Borun smashes a hole in the side of the pool", mix: use, kind: check}
    - {say: "I appeal to the guard's better nature", mix: talk, kind: choice, choice: "Talk Tunk through his conscience"}
    - {say: "follow the waste pipe to its other end", mix: go, kind: choice, choice: "Find where the drain comes up"}
    - {say: "can I type anything or only the numbers", mix: game, kind: aside}
    - {say: "I forge a release order and hand it up to the bailiff", mix: use, kind: check}
    - {say: "did they take any of our stuff when they arrested us", mix: status, kind: aside}
    - {say: "I lie on the tiles and pretend to do backstroke", mix: gesture, kind: gesture}
    - {say: "\"You know this is wrong, lad. Your own family is thirsty too. Let us go.\"", mix: talk, kind: choice, choice: "Talk Tunk through his conscience"}
    - {say: "did they let us keep our stuff", mix: status, kind: aside}
    - {say: "Borun smashes the bars with his big hammer", mix: use, kind: check}
    - {say: "I fake a fainting fit so he has to open up", mix: talk, kind: check}
- scenario: the-last-water
  scene: milestone
  lines:
    - {say: "grab the sandles", mix: take, kind: take}
    - {say: "is anything carved on the marker stone", mix: look, kind: look}
    - {say: "actually turn around and head back to town", mix: go, kind: go}
    - {say: "I think we should try the dark tunnel on the right", mix: go, kind: choice, choice: "Go up the conduit"}
    - {say: "if i pick one path can i do the other later", mix: game, kind: aside}
    - {say: "Ask her which way she used to walk each spring", mix: talk, kind: talk}
    - {say: "I inspect that enormous spoon over her head", mix: look, kind: choice, choice: "Look closely at the ladle"}
    - {say: "ok we head left toward the company mines", mix: go, kind: choice, choice: "Take the salt road"}
    - {say: "if I pick one path can I still do the other afterwards", mix: game, kind: aside}
    - {say: "what do you mean \"it\", is the pump alive", mix: talk, kind: talk}
    - {say: "let's head left, toward where the Company is digging", mix: go, kind: choice, choice: "Take the salt road"}
    - {say: "grab the sandals", mix: take, kind: take}
    - {say: "I peek in through the door of her hut", mix: look, kind: look}
    - {say: "sit in the shade of the tree for five mins", mix: gesture, kind: rest}
    - {say: "ask the old woman what happened to her shoulder", mix: talk, kind: talk}
    - {say: "brb dog needs to go out", mix: game, kind: [unclear, aside]}
    - {say: "the poor lady must be parched, I let her have a drink", mix: take, kind: choice, choice: "Pour Yeva a cup from the jar"}
    - {say: "right fork, into the tunnel, im not scared of the dark", mix: go, kind: choice, choice: "Go up the conduit"}
    - {say: "peek in the window of her shack", mix: look, kind: look}
    - {say: "I promise Yeva the town will never skip another spring", mix: take, kind: promise}
    - {say: "let the old lady have a drink of our water", mix: take, kind: choice, choice: "Pour Yeva a cup from the jar"}
- scenario: the-last-water
  scene: mouth
  lines:
    - {say: "pick up the giant and carry him home in my pocket", mix: take, kind: cannot}
    - {say: "pat his cheek", mix: gesture, kind: gesture}
    - {say: "I tell him I'm sorry everybody forgot about him", mix: talk, kind: talk}
    - {say: "\"I'm unlocking you. Would you keep helping us, because you want to?\"", mix: talk, kind: choice, choice: "Free him, and ask him to stay"}
    - {say: "I vow to visit him every single year", mix: take, kind: promise}
    - {say: "does he look angry or just tired", mix: look, kind: look}
    - {say: "pull the pin then beg him not to walk off", mix: use, kind: choice, choice: "Free him, and ask him to stay"}
    - {say: "I empty the jar down his throat and don't touch the pin.", mix: use, kind: choice, choice: "Pour, and leave the collar on"}
    - {say: "\"I'm letting you loose. Would you keep working here by your own choice?\"", mix: talk, kind: choice, choice: "Free him, and ask him to stay"}
    - {say: "tell him im sorry for what the town did", mix: talk, kind: talk}
    - {say: "pull the pin, then beg him not to go", mix: talk, kind: choice, choice: "Free him, and ask him to stay"}
    - {say: "Borun, what would you want if you were him?", mix: talk, kind: talk}
    - {say: "set the maul on the floor so he doesnt get nervous", mix: take, kind: drop}
    - {say: "give him the drink but he stays chained, sorry big guy", mix: take, kind: choice, choice: "Pour, and leave the collar on"}
    - {say: "tip the water in and don't touch the pin", mix: use, kind: choice, choice: "Pour, and leave the collar on"}
    - {say: "examine wheel", mix: look, kind: look}
    - {say: "We release the giant and hope he'll agree to remain.", mix: use, kind: choice, choice: "Free him, and ask him to stay"}
    - {say: "does he look angry or just sad", mix: look, kind: look}
- scenario: the-last-water
  scene: pan
  lines:
    - {say: "\"You are hot air and a trick of the light, and you never wet anyone.\"", mix: talk, kind: choice, choice: "Tell the lake what it is"}
    - {say: "we stick to the trail of dung the pack animals left", mix: go, kind: choice, choice: "Follow the mule droppings"}
    - {say: "let's hitch a ride on that cart", mix: go, kind: choice, choice: "Flag down a Company wagon"}
    - {say: "hitch a ride on that cart", mix: go, kind: choice, choice: "Flag down a Company wagon"}
    - {say: "is anybody sitting in the boat", mix: look, kind: look}
    - {say: "I blindfold myself and stride straight ahead, counting paces", mix: go, kind: choice, choice: "Shut your eyes and march"}
    - {say: "I skirt the whole shoreline on foot and never touch the water", mix: go, kind: check}
    - {say: "I blindfold myself and walk straight ahead", mix: go, kind: choice, choice: "Shut your eyes and march"}
    - {say: "grab a pair of those abandoned boots", mix: take, kind: take}
    - {say: "remind me where we're suposed to be taking this thing", mix: status, kind: aside}
    - {say: "this is too hard, I give up on the whole quest", mix: game, kind: abandon}
    - {say: "just keep going forward without looking", mix: go, kind: choice, choice: "Shut your eyes and march"}
    - {say: "I set the jar gently on the ground", mix: take, kind: drop}
    - {say: "we keep to the trail of dung the pack animals left", mix: go, kind: choice, choice: "Follow the mule droppings"}
    - {say: "I count how many pairs of shoes there are", mix: look, kind: look}
    - {say: "call it a mirage to its face", mix: talk, kind: choice, choice: "Tell the lake what it is"}
    - {say: "sniff the breeze", mix: look, kind: look}
    - {say: "remind me where we're taking this water", mix: status, kind: aside}
    - {say: "I sprout wings and soar to the far side", mix: go, kind: cannot}
    - {say: "\"Borun, old friend, do you see it too?\"", mix: talk, kind: talk}
    - {say: "does the boat have a reflection", mix: look, kind: look}
- scenario: the-last-water
  scene: sluice
  lines:
    - {say: "I just run for it, zigzagging", mix: go, kind: check}
    - {say: "scoop up the moss", mix: take, kind: take}
    - {say: "\"Good evening, Alderman. Don't get up on our account.\"", mix: talk, kind: talk}
    - {say: "which of the four has the best odds", mix: dice, kind: aside}
    - {say: "I put the clump of moss in my pocket", mix: take, kind: take}
    - {say: "do the rungs look like they'd hold us", mix: look, kind: look}
    - {say: "I turn him into a handbag with magic", mix: use, kind: cannot}
    - {say: "toss the wet moss into the far corner to lure him off", mix: use, kind: check}
    - {say: "we balance along the plumbing, over the croc's head", mix: go, kind: choice, choice: "Walk the pipe above him"}
    - {say: "I take a run up and vault clean over him to the other side", mix: go, kind: check}
    - {say: "I check the mud for tracks", mix: look, kind: look}
    - {say: "bonk the crocodile with the maul", mix: attack, kind: attack}
    - {say: "I gently work that bit of metal free from his mouth", mix: use, kind: choice, choice: "Ease the hook out of his lip"}
    - {say: "bring that rusty barrier crashing down so he can't get at us", mix: use, kind: choice, choice: "Drop the sluice gate between you"}
    - {say: "can we tightrope over the top of the croc", mix: go, kind: choice, choice: "Walk the pipe above him"}
    - {say: "Good afternoon, Alderman, sorry to wake you", mix: talk, kind: talk}
    - {say: "Can my character actually die in this?", mix: game, kind: aside}
    - {say: "tiptoe across on the overhead tube", mix: go, kind: choice, choice: "Walk the pipe above him"}
    - {say: "I balance along the plumbing, out of biting range", mix: go, kind: choice, choice: "Walk the pipe above him"}
    - {say: "Borun, have you ever seen one this big before?", mix: talk, kind: talk}
    - {say: "I knock the rusty barrier loose so it falls and cuts him off", mix: use, kind: choice, choice: "Drop the sluice gate between you"}
    - {say: "I throw the wet moss in the far corner as bait and run for it", mix: go, kind: check}
    - {say: "stab the croc in the eye", mix: attack, kind: attack}
    - {say: "jump on his snout and clamp his mouth closed", mix: attack, kind: choice, choice: "Hold his jaws shut"}
- scenario: the-last-water
  scene: square
  lines:
    - {say: "I ask Hadda when she last had a proper night's sleep", mix: talk, kind: talk}
    - {say: "I hide the jar under my coat and pretend to be pregnant", mix: use, kind: check}
    - {say: "lets sneak along the back of the market booths", mix: go, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "Let's skirt the edge, using the shops as cover.", mix: go, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "punch the factor in his smug little face", mix: attack, kind: attack}
    - {say: "Orrin, why does nobody want to stand next to you?", mix: talk, kind: talk}
    - {say: "we duck out of sight and skirt the edge of the market", mix: go, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "ask the midwife what haroom means", mix: talk, kind: talk}
    - {say: "\"Don't sign! That fountain will be running by this evening, I swear.\"", mix: talk, kind: choice, choice: "Promise them water by sunset"}
    - {say: "read the fine print on sools paperwork", mix: look, kind: look}
    - {say: "can I work out who these people respect and get them on my side", mix: talk, kind: choice, choice: "Find the one they will listen to"}
    - {say: "figure out who these ppl respect and get them on our side", mix: look, kind: choice, choice: "Find the one they will listen to"}
    - {say: "I give the man with the spade a little wave", mix: gesture, kind: gesture}
    - {say: "ill have that goose grease, might come in handy", mix: take, kind: take}
    - {say: "sneak along the back of the market booths", mix: go, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "I've never played one of these, do I just type anything?", mix: game, kind: aside}
    - {say: "twenty years?? sool ur a crook and you know it", mix: talk, kind: talk}
    - {say: "read the small print on Sool's paper", mix: look, kind: look}
    - {say: "is sunset a real timer or just flavor", mix: game, kind: aside}
    - {say: "I tell everyone that they'll all be drinking before dark if they let me through", mix: talk, kind: choice, choice: "Promise them water by sunset"}
    - {say: "\"Let us pass and that fountain runs tonight. You have my word.\"", mix: take, kind: choice, choice: "Promise them water by sunset"}
- scenario: the-last-water
  scene: sump
  lines:
    - {say: "I whisper to all this washed-up junk, \"Which way is the exit?\"", mix: talk, kind: choice, choice: "Ask the lost things the way out"}
    - {say: "I pocket the ring, somebody will be missing it", mix: take, kind: take}
    - {say: "which option has the lowest target number", mix: dice, kind: aside}
    - {say: "I turn into a bat and flap up there", mix: go, kind: cannot}
    - {say: "could we link the old pails together into some kind of pulley", mix: use, kind: choice, choice: "Make a hoist from bucket chains"}
    - {say: "Do those yellow growths look like sulphur to me?", mix: look, kind: look}
    - {say: "One big lungful, mouth shut, and I scramble for the top.", mix: go, kind: choice, choice: "Hold your breath and climb"}
    - {say: "we retrace our steps to wherever we came in", mix: go, kind: go}
    - {say: "I wiggle my fingers a bit", mix: gesture, kind: gesture}
    - {say: "hammer our wedges into the wall as footholds", mix: use, kind: check}
    - {say: "jjjjjk", mix: game, kind: unclear}
    - {say: "I listen to the groaning. does it sound like a person", mix: look, kind: look}
    - {say: "Are we tracking suffocation by rounds or is this just flavour?", mix: game, kind: aside}
    - {say: "listen to the groaning", mix: look, kind: look}
    - {say: "I stop inhaling and scramble for what's left of the steps", mix: go, kind: choice, choice: "Hold your breath and climb"}
    - {say: "is this timed, like do I have to type quickly", mix: game, kind: aside}
    - {say: "go up the broken steps without inhaling", mix: go, kind: choice, choice: "Hold your breath and climb"}
    - {say: "scratch the crust off the cornerstone with my knife", mix: use, kind: choice, choice: "Scrape the foundation stone"}
    - {say: "chip the crust off the cornerstone with my knife", mix: use, kind: choice, choice: "Scrape the foundation stone"}
    - {say: "i pick up the glases", mix: take, kind: take}
    - {say: "have a closer look at the yellow stuff", mix: look, kind: look}
- scenario: the-last-water
  scene: tent
  lines:
    - {say: "hold breath and squeeze between the two guards", mix: go, kind: check}
    - {say: "\"Which of you is Dunn and which is Voss?\"", mix: talk, kind: talk}
    - {say: "boot the centre support and bring the canvas down on everyone", mix: use, kind: choice, choice: "Kick out the tent pole"}
    - {say: "sneak a glance at the documents on his side of the table", mix: look, kind: choice, choice: "Read his papers upside down"}
    - {say: "ask the clerks which one is Dunn", mix: talk, kind: talk}
    - {say: "look behind screen", mix: look, kind: look}
    - {say: "while he coughs I quietly switch my drink for his", mix: use, kind: choice, choice: "Change cups with him"}
    - {say: "boot the centre support and bring the canvas down on everybody", mix: use, kind: choice, choice: "Kick out the tent pole"}
    - {say: "Insight on Sool. What's got this man so scared?", mix: look, kind: choice, choice: "Work out what he is afraid of"}
    - {say: "out of character, can a bad pick here end the campaign", mix: game, kind: aside}
    - {say: "I slit the back wall and we roll outside", mix: go, kind: check}
    - {say: "tuck the mint into my buttonhole for later", mix: take, kind: take}
    - {say: "pick up the biscuit for later", mix: take, kind: take}
    - {say: "ask sool how he got up here so fast", mix: talk, kind: talk}
    - {say: "I study the little man for a sign of what scares him", mix: look, kind: choice, choice: "Work out what he is afraid of"}
    - {say: "\"A seaside villa? Done. The water's yours.\"", mix: talk, kind: choice, choice: "Sell him the jar"}
    - {say: "Is either of us poisoned or anything right now?", mix: status, kind: aside}
    - {say: "\"So how did you beat us up here, Factor?\"", mix: talk, kind: talk}
    - {say: "\"Deal. I'll have the house, the water's yours.\"", mix: take, kind: choice, choice: "Sell him the jar"}
    - {say: "remind me who Sool is", mix: status, kind: aside}
    - {say: "how full is that tub behind the screen", mix: look, kind: look}
    - {say: "I slit the back wall and we crawl out into fresh air", mix: go, kind: check}
    - {say: "plugh", mix: game, kind: unclear}
    - {say: "I help myself to the biscuit", mix: take, kind: take}
    - {say: "Sleight of hand: I swap my drink for his while he coughs.", mix: use, kind: choice, choice: "Change cups with him"}
- scenario: the-last-water
  scene: wheel
  lines:
    - {say: "I find out from the giant what wages are due to him", mix: talk, kind: choice, choice: "Ask him what he is owed"}
    - {say: "I suck in my stomach and squeeze out of the chain", mix: go, kind: choice, choice: "Wriggle out through a link"}
    - {say: "I ride it round to the top and climb off onto the axle, dragging the chain with me", mix: go, kind: check}
    - {say: "slither through one of the gaps in the chain", mix: go, kind: choice, choice: "Wriggle out through a link"}
    - {say: "I swear to the giant that he'll never turn this thing again", mix: take, kind: promise}
    - {say: "squirm free like an eel", mix: go, kind: choice, choice: "Wriggle out through a link"}
    - {say: "\"Name your back pay, and let us settle the account.\"", mix: talk, kind: choice, choice: "Ask him what he is owed"}
    - {say: "wait what happens at sunset again", mix: status, kind: aside}
    - {say: "\"Borun! Are you all right over there?\"", mix: talk, kind: talk}
    - {say: "is he still breathing", mix: look, kind: look}
    - {say: "\"Well, Borun, we have been in worse spots. Remind me when.\"", mix: talk, kind: talk}
    - {say: "I hammer a wedge into the spoke until it splits", mix: use, kind: check}
    - {say: "crane my neck to see under his collar", mix: look, kind: look}
    - {say: "I stop the sun in the sky", mix: use, kind: cannot}
    - {say: "drive a wedge into the spoke until the timber splits and drops us", mix: use, kind: check}
    - {say: "squirm free, those rings are big enough to fit me", mix: go, kind: choice, choice: "Wriggle out through a link"}
    - {say: "do I still have my knife", mix: status, kind: aside}
    - {say: "I vow that no one will ever chain him again", mix: take, kind: promise}
    - {say: "undo", mix: game, kind: aside}
    - {say: "\"What did they promise to pay you for all this?\"", mix: talk, kind: choice, choice: "Ask him what he is owed"}
    - {say: "I give up on the whole quest, let the town dry out", mix: game, kind: abandon}
- scenario: the-walking-city
  adventure: 0
  scene: boomhouse
  lines:
    - {say: "whats an escapement", mix: game, kind: aside}
    - {say: "\"Shift's over, boys, we're your replacements.\"", mix: talk, kind: choice, choice: "Relieve the watch"}
    - {say: "what were we meant to do once we're inside", mix: status, kind: aside}
    - {say: "tell the kid to stay well back from that thing", mix: talk, kind: talk}
    - {say: "how much damage would a failed roll do", mix: dice, kind: aside}
    - {say: "\"Nib, have you ever been this high before?\"", mix: talk, kind: talk}
    - {say: "soon as the iron goes by i scoot thru the doorway", mix: go, kind: choice, choice: "Slip in behind the weight"}
    - {say: "clamber onto the roof and get in through the tiles", mix: go, kind: check}
    - {say: "How deep is the groove in the doorstep?", mix: look, kind: look}
    - {say: "the moment the iron goes by, I leap for the doorway", mix: go, kind: choice, choice: "Slip in behind the weight"}
    - {say: "would borun roll better than me on this", mix: dice, kind: aside}
    - {say: "borun hammers a wedge into the mechanism so it quits swinging", mix: use, kind: choice, choice: "Jam the escapement"}
    - {say: "can i see what hands those two guys are holding", mix: look, kind: look}
    - {say: "hang over the edge for a better view of his blindfold", mix: look, kind: choice, choice: "Lean out and look at the mask"}
    - {say: "nib wheres your other shoe", mix: talk, kind: talk}
    - {say: "\"Shift's over, lads! We're your replacements. Off to bed with you.\"", mix: talk, kind: choice, choice: "Relieve the watch"}
    - {say: "get on the roof and pry up some boards to drop in", mix: go, kind: check}
    - {say: "we go back down to the street we came from", mix: go, kind: go}
    - {say: "give the girl my seal case to mind", mix: take, kind: give}
    - {say: "give nib my coat its gotta be freezing up here", mix: take, kind: give}
    - {say: "we climb back down to where we just were", mix: go, kind: go}
    - {say: "I turn to mist and drift through", mix: go, kind: cannot}
    - {say: "how deep is that groove in the threshold", mix: look, kind: look}
    - {say: "pretend we're the next crew on duty", mix: talk, kind: choice, choice: "Relieve the watch"}
- scenario: the-walking-city
  adventure: 0
  scene: cage
  lines:
    - {say: "xyzzy", mix: game, kind: unclear}
    - {say: "\"You seem awfully calm for a condemned man.\"", mix: talk, kind: talk}
    - {say: "search around for wherever the jailer stashes his keyring", mix: look, kind: choice, choice: "Find where the key is kept"}
    - {say: "I prowl along the walkway hunting for the jailer's hiding place for the spare", mix: go, kind: choice, choice: "Find where the key is kept"}
    - {say: "get his diagnosis of that failing joint", mix: talk, kind: choice, choice: "Ask what is wrong with the knee"}
    - {say: "push my coat through the bars for him to wear", mix: take, kind: give}
    - {say: "jiggle my thin blade in the keyhole until it gives", mix: use, kind: choice, choice: "Pick the lock"}
    - {say: "read notice", mix: look, kind: look}
    - {say: "I give him my word he'll live to see breakfast", mix: take, kind: promise}
    - {say: "let's turn around and go back the way we came", mix: go, kind: go}
    - {say: "\"You seem very calm for a man about to be executed.\"", mix: talk, kind: talk}
    - {say: "list my options again, they scrolled off", mix: game, kind: aside}
    - {say: "wait for the next lurch, then Borun wrenches the bars with it", mix: use, kind: choice, choice: "Heave when the city sways"}
    - {say: "I fiddle the mechanism open with my thin blade", mix: use, kind: choice, choice: "Pick the lock"}
    - {say: "back down the gangway to where we were", mix: go, kind: go}
    - {say: "I climb onto the roof of the cage and try to unpin the top", mix: go, kind: check}
    - {say: "we clamber over the outside of it, hand over hand", mix: go, kind: check}
    - {say: "what does the sign on it say", mix: look, kind: look}
    - {say: "get Pell to explain his diagnosis of the joint", mix: talk, kind: choice, choice: "Ask what is wrong with the knee"}
    - {say: "who's the Porter, is that the giant", mix: status, kind: aside}
    - {say: "\"What's the matter with his leg, Doctor?\"", mix: talk, kind: choice, choice: "Ask what is wrong with the knee"}
    - {say: "\"What exactly ails the giant's leg, Doctor?\"", mix: talk, kind: choice, choice: "Ask what is wrong with the knee"}
    - {say: "Nib's skinny, she can squeeze in and try it from inside", mix: go, kind: check}
    - {say: "I look down between the slats, how far is it", mix: look, kind: look}
    - {say: "wait for the giant's next step and wrench the door with the swing", mix: use, kind: choice, choice: "Heave when the city sways"}
- scenario: the-walking-city
  adventure: 0
  scene: dealer
  lines:
    - {say: "ask Nib quietly if this guy is honset", mix: talk, kind: talk}
    - {say: "Murderhobo mode. I knife the shopkeeper.", mix: attack, kind: attack}
    - {say: "how hard would the stealing roll be", mix: dice, kind: aside}
    - {say: "Can Borun take the help action on my roll?", mix: dice, kind: aside}
    - {say: "\"Such exquisite silverware! Only a true expert could have assembled it.\"", mix: talk, kind: choice, choice: "Admire the collection"}
    - {say: "can I just type the number instead of a sentence", mix: game, kind: aside}
    - {say: "Borun argues prices and Zahra palms the ticket", mix: take, kind: choice, choice: "Lift it while he haggles"}
    - {say: "we head back to the gleaners' camp", mix: go, kind: go}
    - {say: "\"How's trade these days, Ossip?\"", mix: talk, kind: talk}
    - {say: "\"Hand it over or my friend turns your sledge into kindling.\"", mix: talk, kind: check}
    - {say: "x nightgown", mix: look, kind: look}
    - {say: "Borun argues price, I palm the permit. Standard two-man job.", mix: take, kind: choice, choice: "Lift it while he haggles"}
    - {say: "whisper to Nib, has she dealt with this chap before", mix: talk, kind: talk}
    - {say: "I flash a forged seal and confiscate the pass as an inspector", mix: talk, kind: check}
    - {say: "I'd like to trade my teapot for one spoon", mix: take, kind: give}
    - {say: "Any of the silverware look magical?", mix: look, kind: look}
    - {say: "what happens if we leave without it", mix: game, kind: aside}
    - {say: "\"What exquisite spoons! You have a rare eye, sir.\"", mix: talk, kind: choice, choice: "Admire the collection"}
    - {say: "slip round behind him mid-bargain and pinch the permit", mix: go, kind: choice, choice: "Lift it while he haggles"}
    - {say: "leave the stall and return to the gleaners", mix: go, kind: go}
    - {say: "we offer to hammer the dents from his iron canopy", mix: use, kind: choice, choice: "Beat out his umbrella"}
    - {say: "I gush over his stock and flatter his fine taste", mix: talk, kind: choice, choice: "Admire the collection"}
    - {say: "I flash a fake seal and confiscate it as a customs officer", mix: use, kind: check}
    - {say: "do we have any money between us", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 0
  scene: drover
  lines:
    - {say: "throw my knife at Hesper", mix: attack, kind: attack}
    - {say: "call out to the big fella to lift us down", mix: talk, kind: choice, choice: "Ask the giant for a hand"}
    - {say: "i check the angle on her string for myself", mix: look, kind: look}
    - {say: "\"Hear me, Dray. I swear I'll find a way that saves both.\"", mix: take, kind: promise}
    - {say: "show me the percentages for all four", mix: dice, kind: aside}
    - {say: "are they deliberately aiming over our heads", mix: look, kind: look}
    - {say: "Six hundred people isn't a rounding error, Hesper.", mix: talk, kind: talk}
    - {say: "barrel past her down the staircase", mix: go, kind: check}
    - {say: "are the archers aiming to miss on purpose", mix: look, kind: look}
    - {say: "we jump and aim for the market canopies below", mix: go, kind: choice, choice: "Dive for the awnings"}
    - {say: "grab the pull-cord and whizz down it like a fireman", mix: go, kind: choice, choice: "Slide down the bell rope"}
    - {say: "flash a forged seal and say we have royal safe conduct", mix: use, kind: check}
    - {say: "\"Big! Be a dear and lift us down!\"", mix: talk, kind: choice, choice: "Ask the giant for a hand"}
    - {say: "\"Why did you look at the child's feet just then?\"", mix: talk, kind: talk}
    - {say: "what's Kiln, is that our town", mix: status, kind: aside}
    - {say: "I dangle it off the edge. \"Shoot, and your precious bell goes with me.\"", mix: talk, kind: choice, choice: "Hold the bell over the drop"}
    - {say: "\"Another time, madam!\" I leap off, aiming for the canopies below.", mix: go, kind: choice, choice: "Dive for the awnings"}
    - {say: "ask her how long until he topples", mix: talk, kind: talk}
    - {say: "repeat that last bit of text", mix: game, kind: aside}
    - {say: "lay my blade on the deck real slow", mix: take, kind: drop}
    - {say: "throw my knife at dray", mix: attack, kind: attack}
- scenario: the-walking-city
  adventure: 0
  scene: felt_street
  lines:
    - {say: "I sing an opposing melody under my breath to cancel theirs", mix: talk, kind: choice, choice: "Hum the counter-tune"}
    - {say: "I peer at the dogs in their little slippers", mix: look, kind: look}
    - {say: "I give the sleeping kid my coat", mix: take, kind: give}
    - {say: "what are the clergy carrying", mix: look, kind: look}
    - {say: "is there a saving throw against sleep", mix: dice, kind: aside}
    - {say: "stuff our ears with felt", mix: use, kind: check}
    - {say: "I clamp my teeth till I taste blood and keep walking", mix: go, kind: choice, choice: "Bite your tongue and march"}
    - {say: "drone an opposing harmony under my breath", mix: talk, kind: choice, choice: "Hum the counter-tune"}
    - {say: "hoods up, we fall in line with the priests", mix: go, kind: choice, choice: "Join the procession"}
    - {say: "I murmur, \"Would you look at that child. Sleeps like a horse.\"", mix: talk, kind: talk}
    - {say: "zzzzxzz mmnn", mix: game, kind: unclear}
    - {say: "I peel up a loose square of felt to keep", mix: take, kind: take}
    - {say: "who are the Hush again", mix: status, kind: aside}
    - {say: "I've read the Odyssey. We plug our ears with scraps of felt.", mix: use, kind: check}
    - {say: "stifle a yawn", mix: gesture, kind: gesture}
    - {say: "Is that a Wisdom save or Constitution?", mix: dice, kind: aside}
    - {say: "I use pain to stay awake and push straight on", mix: go, kind: choice, choice: "Bite your tongue and march"}
    - {say: "I'm stuck, throw me a bone here GM", mix: game, kind: aside}
    - {say: "look at the dogs' little booties", mix: look, kind: look}
    - {say: "hoods up, we fall in with the priests", mix: go, kind: choice, choice: "Join the procession"}
    - {say: "what are the monks wearing", mix: look, kind: look}
    - {say: "let's get up on the rooftops and pass over them", mix: go, kind: check}
- scenario: the-walking-city
  adventure: 0
  scene: fraying
  lines:
    - {say: "I fold my arms right back at him", mix: gesture, kind: gesture}
    - {say: "would those awnings catch him if he dropped", mix: look, kind: look}
    - {say: "do I get points for being nice", mix: game, kind: aside}
    - {say: "Will the characters remember if I'm mean to them?", mix: game, kind: aside}
    - {say: "listen to how close the footsteps are", mix: look, kind: look}
    - {say: "salute him", mix: gesture, kind: gesture}
    - {say: "I ask Nib what she thinks of the captain", mix: talk, kind: talk}
    - {say: "I promise Nib that I won't let those guards get her", mix: take, kind: promise}
    - {say: "how many people can I hear on the stairs", mix: look, kind: look}
    - {say: "\"Are you really too proud to say please?\"", mix: talk, kind: talk}
    - {say: "throw my knife at Karsk", mix: attack, kind: attack}
    - {say: "I try to jam the stair door with wedges before the guards reach it", mix: use, kind: check}
    - {say: "his own guys can get him, let's run", mix: go, kind: choice, choice: "Leave him to his ropemen"}
    - {say: "is there anything soft under him if he falls", mix: look, kind: look}
    - {say: "I walk away and let him dangle", mix: go, kind: choice, choice: "Leave him to his ropemen"}
    - {say: "put the maul down", mix: take, kind: drop}
    - {say: "is Karsk a goodie or a baddie", mix: status, kind: aside}
    - {say: "\"Hang on, Captain, I've got you, we're reeling you in!\"", mix: talk, kind: choice, choice: "Haul him up"}
    - {say: "walk away and keep our lead", mix: go, kind: choice, choice: "Leave him to his ropemen"}
- scenario: the-walking-city
  adventure: 0
  scene: gleaners
  lines:
    - {say: "I point at the next thing to drop and declare it a sign", mix: talk, kind: choice, choice: "Read an omen in what falls"}
    - {say: "inspect the harp", mix: look, kind: look}
    - {say: "I guilt trip them about the people who'll be crushed", mix: talk, kind: choice, choice: "Shame them for Kiln's sake"}
    - {say: "I look up to see what they're all staring at", mix: look, kind: look}
    - {say: "start a catchy drumbeat so they can't resist joining in", mix: use, kind: check}
    - {say: "guilt trip them about the poor potters", mix: talk, kind: choice, choice: "Shame them for Kiln's sake"}
    - {say: "do I need to put quotes round what I say", mix: game, kind: aside}
    - {say: "remind them that ancient law entitles them to make a racket", mix: talk, kind: choice, choice: "Cite the old right of din"}
    - {say: "give the kid my tiny teapot", mix: take, kind: give}
    - {say: "\"A whole town will be flattened while you stand by. How will you sleep?\"", mix: talk, kind: choice, choice: "Shame them for Kiln's sake"}
    - {say: "I put a hand over my head just in case", mix: gesture, kind: gesture}
    - {say: "I look up too. what's there", mix: look, kind: look}
    - {say: "tell their fortune from the debris coming down", mix: talk, kind: choice, choice: "Read an omen in what falls"}
    - {say: "I point at the next junk that drops and declare it a sign", mix: talk, kind: choice, choice: "Read an omen in what falls"}
    - {say: "trade my apron for one of those pan hats", mix: take, kind: give}
    - {say: "Do I have to write the whole speech myself?", mix: game, kind: aside}
    - {say: "I bet them they can't bang louder than Borun and turn it into a contest", mix: talk, kind: check}
    - {say: "what is a gleaner", mix: status, kind: aside}
    - {say: "why do we need noise at midnight, I forgot", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 0
  scene: gleaning
  lines:
    - {say: "So it's pick two of three, and the third locks out?", mix: game, kind: aside}
    - {say: "head for the trader who sells permits", mix: go, kind: choice, choice: "Buy a pass from the spoon dealer"}
    - {say: "let's visit the cutlery merchant and see about a ticket up", mix: go, kind: choice, choice: "Buy a pass from the spoon dealer"}
    - {say: "Shopping episode. We go see the cutlery merchant about a permit.", mix: go, kind: choice, choice: "Buy a pass from the spoon dealer"}
    - {say: "I want a word with that man who took the tumble", mix: talk, kind: choice, choice: "Question the fallen ropeman"}
    - {say: "\"We'll find its partner, Nib. Cross my heart.\"", mix: take, kind: promise}
    - {say: "let's go interview the guy who dropped off the city", mix: go, kind: choice, choice: "Question the fallen ropeman"}
    - {say: "why are we carrying a brick", mix: status, kind: aside}
    - {say: "we walk over to the scavengers and arrange a distraction", mix: go, kind: choice, choice: "Ask the gleaners for a diversion"}
    - {say: "why am I lugging a brick around", mix: status, kind: aside}
    - {say: "let the girl have the tiny teapot", mix: take, kind: give}
    - {say: "find whoever sells tickets up and pay him", mix: go, kind: choice, choice: "Buy a pass from the spoon dealer"}
    - {say: "Can I see the giant's face from down here?", mix: look, kind: look}
    - {say: "I pick up the Porter and put him in my pocket", mix: take, kind: cannot}
    - {say: "\"Where did you get the first shoe, kid?\"", mix: talk, kind: talk}
    - {say: "crane my neck and study the buildings on his back", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 0
  scene: heel
  lines:
    - {say: "I shake the sand out of my trousers", mix: gesture, kind: gesture}
    - {say: "can my companion assist on the roll", mix: dice, kind: aside}
    - {say: "are those shellfish still alive", mix: look, kind: look}
    - {say: "what's Zahra's best skill for this sort of thing", mix: status, kind: aside}
    - {say: "if we fall is that game over", mix: game, kind: aside}
    - {say: "I count the rhythm of his bad leg and hop on when it dips", mix: go, kind: choice, choice: "Time it by his limp"}
    - {say: "Borun hurls Zahra straight up to where the grips begin", mix: go, kind: check}
    - {say: "Borun hammers his wedges in as pitons to make a ladder", mix: use, kind: check}
    - {say: "drop brick", mix: take, kind: drop}
    - {say: "I cast levitate on the whole party", mix: go, kind: cannot}
    - {say: "peer into the last track he left", mix: look, kind: look}
    - {say: "\"Nib, has anyone you know ever made it up?\"", mix: talk, kind: talk}
    - {say: "I tell Borun it was nice knowing him", mix: talk, kind: talk}
    - {say: "pick up the giant and put him in my pocket", mix: take, kind: cannot}
    - {say: "chuck the brick, too heavy", mix: take, kind: drop}
    - {say: "throw a noose over one of those shells and haul ourselves up", mix: use, kind: choice, choice: "Lasso a barnacle"}
    - {say: "charge the cliff and free solo it", mix: go, kind: choice, choice: "Run at it and climb"}
    - {say: "you stole this from Shadow of the Colossus didn't you", mix: game, kind: aside}
    - {say: "Is this a group check or does one of us roll for all?", mix: dice, kind: aside}
    - {say: "watch the rhythm of his bad leg and hop on when it dips", mix: go, kind: choice, choice: "Time it by his limp"}
    - {say: "who's the better climber, me or Borun", mix: status, kind: aside}
    - {say: "We learn his uneven gait and go on the slow beat.", mix: go, kind: choice, choice: "Time it by his limp"}
- scenario: the-walking-city
  adventure: 0
  scene: karsk
  lines:
    - {say: "tangle his pole up in his tether", mix: use, kind: stunt}
    - {say: "I duck inside his reach and headbutt him", mix: attack, kind: attack}
    - {say: "how's Borun holding up", mix: status, kind: aside}
    - {say: "nib close your eyes and hang on to something", mix: talk, kind: talk}
    - {say: "is there a way to win fights without killing", mix: game, kind: aside}
    - {say: "whats your cousins name? maybe we met", mix: talk, kind: talk}
    - {say: "i give him a little fencers bow", mix: gesture, kind: gesture}
    - {say: "I salute him", mix: gesture, kind: gesture}
    - {say: "duck under the pole and stab him in the thigh", mix: attack, kind: attack}
    - {say: "jump up and down on the spar to throw him off balance", mix: use, kind: stunt}
    - {say: "does his harness look frayed", mix: look, kind: look}
    - {say: "\"You are the most courteous man who ever tried to kill me.\"", mix: talk, kind: talk}
    - {say: "hit the ropeman with the maul", mix: attack, kind: attack}
    - {say: "what are stunts", mix: game, kind: aside}
    - {say: "tangle his weapon up in that tether hes wearing", mix: use, kind: stunt}
    - {say: "shove the lamp so it clonks him in the face", mix: use, kind: stunt}
    - {say: "borun smash", mix: attack, kind: attack}
    - {say: "shoot lasers out of my eyes", mix: attack, kind: cannot}
- scenario: the-walking-city
  adventure: 0
  scene: kiln
  lines:
    - {say: "I line up his tracks to work out exactly where he's heading", mix: look, kind: choice, choice: "Sight along his footprints"}
    - {say: "peek into the fire", mix: look, kind: look}
    - {say: "I nudge a pot back from the edge", mix: gesture, kind: gesture}
    - {say: "my friend said something about a d20, is that used here", mix: dice, kind: aside}
    - {say: "do I get to make my own character", mix: game, kind: aside}
    - {say: "I ask her how big this bell is", mix: talk, kind: talk}
    - {say: "why do I own a very small teapot", mix: status, kind: aside}
    - {say: "what does drays slip of paper say", mix: look, kind: look}
    - {say: "ask what happend to her eyebrows", mix: talk, kind: talk}
    - {say: "buy a little cup off her to match my teapot", mix: take, kind: give}
    - {say: "\"Couldn't you all just evacuate?\"", mix: talk, kind: choice, choice: "Ask why nobody is leaving"}
    - {say: "nudge a bowl back from the edge", mix: gesture, kind: gesture}
    - {say: "first time playing, what sort of things can i type", mix: game, kind: aside}
    - {say: "your town will still be standing tomorrow, i swear", mix: take, kind: promise}
    - {say: "pocket the receipt", mix: take, kind: take}
    - {say: "Marl, what's keeping everyone here if you're about to be squashed", mix: talk, kind: choice, choice: "Ask why nobody is leaving"}
- scenario: the-walking-city
  adventure: 0
  scene: knee
  lines:
    - {say: "can you keep the descriptions shorter", mix: game, kind: aside}
    - {say: "I shove past him and race up the ladder", mix: go, kind: check}
    - {say: "where are we now exactly", mix: status, kind: aside}
    - {say: "\"Assassins? Doctor, we are your readers! Pray, what did you find?\"", mix: talk, kind: choice, choice: "Ask about the reports"}
    - {say: "go hand over hand beneath the boards to get by him", mix: go, kind: choice, choice: "Swing round under the planks"}
    - {say: "what's that string attached to", mix: look, kind: look}
    - {say: "how far up the giant are we", mix: status, kind: [aside, look]}
    - {say: "\"Doctor, I'd love to hear your findings. All sixty.\"", mix: talk, kind: choice, choice: "Ask about the reports"}
    - {say: "\"Forgive the hour, sir. Did we wake you?\"", mix: talk, kind: talk}
    - {say: "I bite. What's in these papers nobody reads, doc?", mix: talk, kind: choice, choice: "Ask about the reports"}
    - {say: "where does that string lead", mix: look, kind: look}
    - {say: "climb back down to the heel", mix: go, kind: go}
    - {say: "clobber the little doctor", mix: attack, kind: attack}
    - {say: "present him with our teapot", mix: take, kind: give}
    - {say: "ask Nib if she's met this fellow before", mix: talk, kind: talk}
    - {say: "slice the cord above his hand before he can pull", mix: use, kind: check}
    - {say: "Roll initiative, I'm decking him.", mix: attack, kind: attack}
    - {say: "I drop beneath the boards and clamber past out of sight", mix: go, kind: choice, choice: "Swing round under the planks"}
    - {say: "I examine the kneecap and make my own diagnosis", mix: look, kind: choice, choice: "Inspect the joint yourself"}
    - {say: "I snip the alarm line above his hand", mix: use, kind: check}
    - {say: "is he recruitable, he feels like a companion NPC", mix: game, kind: aside}
    - {say: "lay my knife on the floor", mix: take, kind: drop}
    - {say: "we dangle along the underside of the scaffold", mix: go, kind: choice, choice: "Swing round under the planks"}
    - {say: "climb back down the shin", mix: go, kind: go}
    - {say: "go along the underside of the scafold", mix: go, kind: choice, choice: "Swing round under the planks"}
    - {say: "What's he wearing, and is he armed?", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 0
  scene: lice
  lines:
    - {say: "glance up to see how high the kid got", mix: look, kind: look}
    - {say: "I splash that salty puddle all over them", mix: use, kind: stunt}
    - {say: "Borun squashes as many as he can with the hammer", mix: attack, kind: attack}
    - {say: "I glance up to see how high Nib got", mix: look, kind: look}
    - {say: "are we allowed to flee from fights in this game", mix: game, kind: aside}
    - {say: "\"Hold on tight up there, kid!\"", mix: talk, kind: talk}
    - {say: "how hard are they to hit", mix: dice, kind: aside}
    - {say: "where are they all comming from", mix: look, kind: look}
    - {say: "push the leaning trunk over so it lands on the swarm", mix: use, kind: stunt}
    - {say: "bend a hair back and let it whip into them", mix: use, kind: stunt}
    - {say: "how many hit points do I have", mix: status, kind: aside}
    - {say: "Borun, next time we are taking the basket", mix: talk, kind: talk}
    - {say: "I scratch my scalp and shudder", mix: gesture, kind: gesture}
    - {say: "\"Stay up there, Nib, and don't look down!\"", mix: talk, kind: talk}
    - {say: "I shudder and scratch my own scalp", mix: gesture, kind: gesture}
    - {say: "am I allowed to run away from fights", mix: game, kind: aside}
    - {say: "bend a hair back and let it whip into the pack", mix: use, kind: stunt}
- scenario: the-walking-city
  adventure: 0
  scene: ropeman
  lines:
    - {say: "snap a twig off the bush and keep it", mix: take, kind: take}
    - {say: "\"Up you come, friend.\" I lift him and pace with a long rolling gait.", mix: go, kind: choice, choice: "Carry him, and walk slowly"}
    - {say: "I sing the bedtime song he'd know from home", mix: talk, kind: choice, choice: "Chant him the city's lullaby"}
    - {say: "Borun takes him piggyback and plods about like the giant", mix: go, kind: choice, choice: "Carry him, and walk slowly"}
    - {say: "look at the cloth round his leg", mix: look, kind: look}
    - {say: "who or what is the Porter", mix: status, kind: aside}
    - {say: "string up some canvas as a swinging bed and rock him", mix: use, kind: choice, choice: "Sling him a hammock"}
    - {say: "\"Rough week, friend? What do they call you?\"", mix: talk, kind: talk}
    - {say: "pick up a scrap of the torn cloth", mix: take, kind: take}
    - {say: "I give him my oath we'll get him home", mix: take, kind: promise}
    - {say: "do I have to use the numbers or can I type whatever", mix: game, kind: aside}
    - {say: "qwertyuu", mix: game, kind: unclear}
    - {say: "Medicine check: I brew him something for nausea in the teapot.", mix: use, kind: check}
    - {say: "pat the poor man's shoulder", mix: gesture, kind: gesture}
    - {say: "\"Nib, child, where is your other shoe?\"", mix: talk, kind: talk}
    - {say: "Nib, do people fall off often", mix: talk, kind: talk}
    - {say: "hoist him on my shoulders and plod around like the Porter", mix: go, kind: choice, choice: "Carry him, and walk slowly"}
    - {say: "Can I see the holes he made on the way down?", mix: look, kind: look}
    - {say: "I croon the bedtime song he grew up with", mix: talk, kind: choice, choice: "Chant him the city's lullaby"}
    - {say: "do I have to use the numbers or can I freeform", mix: game, kind: aside}
    - {say: "I hang my coat between two bushes and let him sway in it", mix: use, kind: choice, choice: "Sling him a hammock"}
    - {say: "leave him and go back where we were before", mix: go, kind: go}
    - {say: "\"Eleven! What went through your mind around the sixth?\"", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 0
  scene: the_bell
  lines:
    - {say: "Before anyone touches anything, I look it over for traps.", mix: look, kind: look}
    - {say: "jimmy them open one at a time with my knife", mix: use, kind: choice, choice: "Work through the locks"}
    - {say: "toss the case of seals over the side", mix: take, kind: drop}
    - {say: "how close is that furnace now", mix: look, kind: look}
    - {say: "I speak the protective charms in reverse to dispel them", mix: talk, kind: choice, choice: "Unsay the wards"}
    - {say: "Borun wrings the links round and round until one snaps", mix: use, kind: choice, choice: "Twist the chain till it parts"}
    - {say: "I swear on Marl's brick that Kiln will not be trodden on", mix: take, kind: promise}
    - {say: "I pick every padlock patiently, oldest to newest", mix: use, kind: choice, choice: "Work through the locks"}
    - {say: "saw off the end of the pole, fastenings and all", mix: use, kind: check}
    - {say: "hand Nib the seal case to hold", mix: take, kind: give}
    - {say: "Does this game do partial successes or is it pass/fail?", mix: game, kind: aside}
    - {say: "what's the plan once we have it, check my quest log", mix: status, kind: aside}
    - {say: "we crawl back along the boom", mix: go, kind: go}
    - {say: "how does magic work in this system", mix: game, kind: aside}
    - {say: "inch out to the tip and spring the catches one after another", mix: go, kind: choice, choice: "Work through the locks"}
    - {say: "tell nib not to look down", mix: talk, kind: talk}
    - {say: "is anything engraved on the little thing", mix: look, kind: look}
    - {say: "speak the protective charms in reverse to lift them", mix: talk, kind: choice, choice: "Unsay the wards"}
    - {say: "I wipe my sweaty palms", mix: gesture, kind: gesture}
    - {say: "\"Four hundred years, and he's been following that?\" I say to Borun", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 0
  scene: two_ways
  lines:
    - {say: "I take the unguarded route, whatever's living there", mix: go, kind: choice, choice: "Climb the left leg"}
    - {say: "lend the kid my coat, it's getting cold", mix: take, kind: give}
    - {say: "I tell Nib I'll buy her new shoes after this, cross my heart", mix: take, kind: promise}
    - {say: "we hop on the cargo lift before it goes", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "what are we supposed to do once we're up", mix: status, kind: aside}
    - {say: "do both paths end up in the same place", mix: game, kind: aside}
    - {say: "pomegranate sideways eleventy", mix: game, kind: unclear}
    - {say: "I shout hello to the giant as well", mix: talk, kind: [talk, gesture]}
    - {say: "let's take the hoist", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "\"I'll take clerks over vermin any day. To the hoist!\"", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "is one path harder than the other", mix: game, kind: aside}
    - {say: "let's scale his shin", mix: go, kind: choice, choice: "Climb the left leg"}
    - {say: "\"Nib, what exactly lives on it?\"", mix: talk, kind: talk}
    - {say: "I start scaling the giant's shin", mix: go, kind: choice, choice: "Climb the left leg"}
    - {say: "we stow away with the cargo and get hauled up", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "ask the girl what exactly lives on him", mix: talk, kind: talk}
    - {say: "wave at the giant", mix: gesture, kind: gesture}
    - {say: "I'd rather deal with clerks than monsters, so the elevator", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "I tip my head back and admire the lights", mix: look, kind: look}
    - {say: "wrap my coat round Nib, she can keep it", mix: take, kind: give}
    - {say: "what are we meant to do once we're up", mix: status, kind: aside}
    - {say: "stow away among the goods being winched up", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "can I see anything crawling on the calf", mix: look, kind: look}
    - {say: "\"Does he ever answer you, Nib?\"", mix: talk, kind: talk}
    - {say: "can I see anything crawling around up there", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 0
  scene: weigh_house
  lines:
    - {say: "pass Borun the case of seals", mix: take, kind: give}
    - {say: "I whisper to Nib to ask if she's been up here before", mix: talk, kind: talk}
    - {say: "reach up and do a pull-up on the roof timber", mix: go, kind: choice, choice: "Take your weight on the rafter"}
    - {say: "\"We're cargo, ma'am. Check the manifest, we're a delivery.\"", mix: talk, kind: choice, choice: "Declare yourself as freight"}
    - {say: "what's written on her slate", mix: look, kind: look}
    - {say: "q3 ]]", mix: game, kind: unclear}
    - {say: "grab the beam overhead and lift myself off the basket", mix: go, kind: choice, choice: "Take your weight on the rafter"}
    - {say: "lean over and watch it fall", mix: look, kind: look}
    - {say: "I secretly nudge some cheddar overboard until it balances", mix: use, kind: choice, choice: "Tip cheeses out on the sly"}
    - {say: "is there an encumbrance rule in this game", mix: game, kind: aside}
    - {say: "I insist that her machine is broken and needs recalibrating", mix: talk, kind: check}
    - {say: "stamp myself with a seal and claim to be imported goods", mix: use, kind: choice, choice: "Declare yourself as freight"}
    - {say: "\"Noo, not the piano! Whose was it?\"", mix: talk, kind: talk}
    - {say: "I whisper to Nib, did you follow us all this way", mix: talk, kind: talk}
    - {say: "I throw my leather apron away", mix: take, kind: drop}
    - {say: "\"We're cargo, actually. Just put us on the slate as goods.\"", mix: talk, kind: choice, choice: "Declare yourself as freight"}
    - {say: "I watch the piano fall", mix: look, kind: look}
    - {say: "I convince her the scale is broken and reading heavy", mix: talk, kind: check}
    - {say: "What if my idea isn't on the list?", mix: game, kind: aside}
    - {say: "I secretly roll some cheddar overboard until it balances", mix: take, kind: choice, choice: "Tip cheeses out on the sly"}
- scenario: the-walking-city
  adventure: 1
  scene: angler
  lines:
    - {say: "\"Nib, look! There's no house! It's hanging off a stalk!\"", mix: talk, kind: choice, choice: "Show her what is wrong with it"}
    - {say: "are we carrying anything that glows", mix: status, kind: aside}
    - {say: "attack the anglerfish", mix: attack, kind: attack}
    - {say: "run and grab her before she gets to the mouth!", mix: go, kind: choice, choice: "Tackle her short of the teeth"}
    - {say: "can I wave a brighter lantern to draw the fish away", mix: use, kind: choice, choice: "Lure it with a better light"}
    - {say: "drop the case of seals", mix: take, kind: drop}
    - {say: "I rewind time to before she jumped", mix: use, kind: cannot}
    - {say: "I sprint after her and dive at her legs", mix: go, kind: choice, choice: "Tackle her short of the teeth"}
    - {say: "stab the monster", mix: attack, kind: attack}
    - {say: "prop its jaws open with the maul so it can't bite down", mix: use, kind: check}
    - {say: "I sprint after Nib and dive at her legs", mix: go, kind: choice, choice: "Tackle her short of the teeth"}
    - {say: "nobody told me this game got scary, can you tone it down", mix: game, kind: aside}
    - {say: "Borun props the monster's jaws open with his maul", mix: use, kind: check}
    - {say: "do we have a torch in our gear", mix: status, kind: aside}
    - {say: "run and grab the kid before she reaches its mouth!!", mix: go, kind: choice, choice: "Tackle her short of the teeth"}
    - {say: "point out all the ways the cottage is fake", mix: talk, kind: choice, choice: "Show her what is wrong with it"}
    - {say: "I try to make out its eyes in the dark", mix: look, kind: look}
    - {say: "\"Nib, look, there's no house! It's dangling from a stalk!\"", mix: talk, kind: choice, choice: "Show her what is wrong with it"}
    - {say: "if I fail do I get a second roll", mix: dice, kind: aside}
    - {say: "I chase the kid down and drag her to the ground before it bites", mix: go, kind: choice, choice: "Tackle her short of the teeth"}
    - {say: "does that shoe really match hers", mix: look, kind: look}
    - {say: "point out to the kid the details that prove it's fake", mix: talk, kind: choice, choice: "Show her what is wrong with it"}
    - {say: "does that shoe match the one she's wearing", mix: look, kind: look}
    - {say: "Pell, what on earth is that creature?", mix: talk, kind: talk}
    - {say: "I wave a brighter lantern to draw the fish away", mix: use, kind: choice, choice: "Lure it with a better light"}
    - {say: "please tell me the game won't kill the kid", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: chart
  lines:
    - {say: "steer into the dark trench where nobody's watching", mix: go, kind: choice, choice: "Go down through the Deep"}
    - {say: "I promise Pell I'll bring him home in one piece", mix: take, kind: promise}
    - {say: "who's Dray and why are we racing her", mix: status, kind: aside}
    - {say: "take the fast open route", mix: go, kind: choice, choice: "Chase them over the Shallows"}
    - {say: "I ask Pell where all the sea went", mix: talk, kind: talk}
    - {say: "How fresh are those ruts?", mix: look, kind: look}
    - {say: "Can we split the party? I know, I know.", mix: game, kind: aside}
    - {say: "I lend Nib my coat so she doesn't get cold", mix: take, kind: give}
    - {say: "I'd like the quick flat route even if they spot us", mix: go, kind: choice, choice: "Chase them over the Shallows"}
    - {say: "is one of these the easy mode", mix: game, kind: aside}
    - {say: "which one is the harder path, gamewise", mix: game, kind: aside}
    - {say: "North, full speed, right on Dray's tail.", mix: go, kind: choice, choice: "Chase them over the Shallows"}
    - {say: "any markings on the iron float", mix: look, kind: look}
    - {say: "we follow the ruts across the flats and let them see us", mix: go, kind: choice, choice: "Chase them over the Shallows"}
    - {say: "ooh shipwrecks, let's head that way", mix: go, kind: choice, choice: "Go down through the Deep"}
    - {say: "make camp by the buoy", mix: gesture, kind: rest}
    - {say: "can we have a nap before deciding", mix: gesture, kind: rest}
    - {say: "why are we after this Dray person again", mix: status, kind: aside}
    - {say: "\"Nobody living? Care to expand on that, Doctor?\"", mix: talk, kind: talk}
    - {say: "take the spooky low road", mix: go, kind: choice, choice: "Go down through the Deep"}
    - {say: "I ask Nib which road she likes the look of", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 1
  scene: harbour
  lines:
    - {say: "did my stuff carry over from the last chapter", mix: game, kind: aside}
    - {say: "sit on bollard", mix: gesture, kind: [gesture, rest]}
    - {say: "comb the port regulations for a technicality in our favour", mix: look, kind: choice, choice: "Find a loophole in the by-laws"}
    - {say: "We heave the thing across the parapet and ride it down.", mix: go, kind: choice, choice: "Launch it over the wall"}
    - {say: "I command the ocean to come back", mix: talk, kind: cannot}
    - {say: "ask her if she's ever actually seen water", mix: talk, kind: talk}
    - {say: "comb through the port regulations for a technicality", mix: look, kind: choice, choice: "Find a loophole in the by-laws"}
    - {say: "let's depart with full ceremony, flags and whistles, the send-off she's never had", mix: go, kind: choice, choice: "Give her a proper sailing"}
    - {say: "return inland by the road that brought us", mix: go, kind: go}
    - {say: "empty the teapot on the steps and declare thats high tide", mix: use, kind: check}
    - {say: "what are we crossing this dead sea for", mix: status, kind: aside}
    - {say: "doc you ok down there? never been on solid ground?", mix: talk, kind: talk}
    - {say: "been a week since i played, whats the story so far", mix: status, kind: aside}
    - {say: "just shove the boat off the side of the quay and jump in", mix: go, kind: choice, choice: "Launch it over the wall"}
    - {say: "offer the sunburnt lady my apron for shade, as a gift", mix: take, kind: give}
    - {say: "we shove the craft off the edge of the quay and jump in", mix: go, kind: choice, choice: "Launch it over the wall"}
    - {say: "I make off with that long staff belonging to the port", mix: take, kind: choice, choice: "Borrow the harbour's pole"}
    - {say: "\"Never been on solid ground before, Doctor?\"", mix: talk, kind: talk}
    - {say: "lets stage a real departure for her, flags whistles the works", mix: talk, kind: choice, choice: "Give her a proper sailing"}
- scenario: the-walking-city
  adventure: 1
  scene: hatchling
  lines:
    - {say: "I check whether the ground is cracking", mix: look, kind: look}
    - {say: "I gulp and wipe my palms on my trousers", mix: gesture, kind: gesture}
    - {say: "I slash at the shadow with my knife", mix: attack, kind: attack}
    - {say: "\"What are you? Can you understand me?\"", mix: talk, kind: talk}
    - {say: "what happens if we lose this fight", mix: game, kind: aside}
    - {say: "how's Borun doing for hit points", mix: status, kind: aside}
    - {say: "does it seem to have a weak spot", mix: look, kind: [look, aside]}
    - {say: "I let out a very small squeak", mix: gesture, kind: gesture}
    - {say: "Borun, tell me you've got a plan", mix: talk, kind: talk}
    - {say: "could I use the pane as a mirror and shine moonlight at it", mix: use, kind: stunt}
    - {say: "we give the star a huge push right at it", mix: use, kind: stunt}
    - {say: "\"Hey, are you just a baby? Where's your mum?\"", mix: talk, kind: talk}
    - {say: "smash the little pieces sliding toward us", mix: attack, kind: attack}
    - {say: "I'm done with this campaign, we quit and go home for good", mix: game, kind: abandon}
    - {say: "are there critical hits", mix: dice, kind: aside}
    - {say: "how many actions do I get each round", mix: game, kind: aside}
    - {say: "I slash at the little pieces sliding toward me", mix: attack, kind: attack}
- scenario: the-walking-city
  adventure: 1
  scene: mirage
  lines:
    - {say: "toss the wedges overboard", mix: take, kind: drop}
    - {say: "trail my fingers thru the fake water", mix: gesture, kind: gesture}
    - {say: "tell the doctor my filthiest joke so he cracks up", mix: talk, kind: choice, choice: "Make Pell laugh"}
    - {say: "let Nib have the tiny teapot", mix: take, kind: give}
    - {say: "tickle him!!", mix: gesture, kind: choice, choice: "Make Pell laugh"}
    - {say: "throw a fistful of dry salt in the air to break the illusion", mix: use, kind: check}
    - {say: "I fling my arms wide. \"Divide, O sea, and let my people through!\"", mix: talk, kind: choice, choice: "Command the waters to part"}
    - {say: "swing the boat around and go back how we came", mix: go, kind: go}
    - {say: "watch the swell roll by overhead", mix: look, kind: look}
    - {say: "come about and sail back where we started", mix: go, kind: go}
    - {say: "I shin up the mast to get above the surface and guide us from there", mix: go, kind: check}
    - {say: "tickle him till he giggles", mix: gesture, kind: choice, choice: "Make Pell laugh"}
    - {say: "do the birds cast shadows", mix: look, kind: look}
    - {say: "do a full moses and order the sea to split", mix: talk, kind: choice, choice: "Command the waters to part"}
    - {say: "we keep driving with eyes shut, just feeling the gusts", mix: go, kind: choice, choice: "Steer blindfold, by the wind"}
    - {say: "\"Doctor, have you heard the one about the bishop and the camel?\"", mix: talk, kind: choice, choice: "Make Pell laugh"}
    - {say: "\"Isn't it lovely, Nib? That's what an ocean looks like.\"", mix: talk, kind: talk}
    - {say: "can companions get killed off permanantly", mix: game, kind: aside}
    - {say: "do the birds have shadows", mix: look, kind: look}
    - {say: "I tie a rag over my eyes and navigate by the breeze on my cheek", mix: go, kind: choice, choice: "Steer blindfold, by the wind"}
    - {say: "why are we following dray anyway", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: outriders
  lines:
    - {say: "I go for the man with the net, knife out", mix: attack, kind: attack}
    - {say: "are you using flanking rules", mix: game, kind: aside}
    - {say: "\"Pell, we can all still see you.\"", mix: talk, kind: talk}
    - {say: "what are my chances of actually landing a hit", mix: dice, kind: aside}
    - {say: "does the net have hooks or wieghts on it", mix: look, kind: look}
    - {say: "Borun, flatten the guy with the net", mix: attack, kind: attack}
    - {say: "look where Nib has got to", mix: look, kind: look}
    - {say: "blow the lieutenant a kiss", mix: gesture, kind: gesture}
    - {say: "ask Ferrow whether she always does what Dray tells her", mix: talk, kind: talk}
    - {say: "Do they get a surprise round on us?", mix: game, kind: aside}
    - {say: "How many boats, and how are they positioned?", mix: look, kind: look}
    - {say: "I go for the lieutenant with my blade", mix: attack, kind: attack}
    - {say: "I shove the sand barrel into the path of her yacht", mix: use, kind: stunt}
    - {say: "I size up Ferrow, does she look nervous?", mix: look, kind: look}
    - {say: "swing our spar across hard and sweep them off the deck", mix: use, kind: stunt}
    - {say: "shove the sand barrel into the path of her yacht", mix: use, kind: stunt}
    - {say: "is that mesh weighted or barbed", mix: look, kind: look}
    - {say: "what weapons have i got on me", mix: status, kind: aside}
    - {say: "how many boats are around us", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 1
  scene: parley
  lines:
    - {say: "I sit and listen to his troubles till he dozes", mix: gesture, kind: choice, choice: "Let him talk himself to sleep"}
    - {say: "how do i close this and keep my progress", mix: game, kind: aside}
    - {say: "do characters remember how I treated them", mix: game, kind: aside}
    - {say: "examine lamp", mix: look, kind: look}
    - {say: "just leg it past him", mix: go, kind: check}
    - {say: "hike off the trail and scramble over the rim somewhere else", mix: go, kind: check}
    - {say: "can enemies be recruited into the party", mix: game, kind: aside}
    - {say: "\"It says hold the line, Captain. It says nothing about stopping those who cross.\"", mix: talk, kind: choice, choice: "Offer him a better reading"}
    - {say: "how long is this chapter", mix: game, kind: aside}
    - {say: "any dust clouds behind us from his men", mix: look, kind: look}
    - {say: "suggest another way to interpret his instructions that lets us through", mix: talk, kind: choice, choice: "Offer him a better reading"}
    - {say: "turn round and head back to the boat", mix: go, kind: go}
    - {say: "doodle a smiley in the dirt on our side", mix: gesture, kind: gesture}
    - {say: "didnt we already fight this guy once", mix: status, kind: aside}
    - {say: "he's exhausted, so keep him rambling until he nods off", mix: talk, kind: choice, choice: "Let him talk himself to sleep"}
    - {say: "what do i add to a persuasion roll", mix: dice, kind: aside}
    - {say: "give the captain my teapot, he needs it more than me", mix: take, kind: give}
    - {say: "I pledge never to tell anyone we met him here", mix: take, kind: promise}
- scenario: the-walking-city
  adventure: 1
  scene: salters
  lines:
    - {say: "nod respectfully to the crowd", mix: gesture, kind: gesture}
    - {say: "Borun steps forward for a quarrying contest against their top man", mix: go, kind: choice, choice: "Out-cut their champion"}
    - {say: "ask forewoman about dray", mix: talk, kind: talk}
    - {say: "deck the forewoman", mix: attack, kind: attack}
    - {say: "I pledge to the three big men that I'll get them freed", mix: take, kind: promise}
    - {say: "take the wheels off and carry the boat through on foot", mix: go, kind: check}
    - {say: "I know forgeries. I point out every legal flaw in those indentures.", mix: talk, kind: choice, choice: "Pick holes in their bonds"}
    - {say: "wait for dark and creep over the reef", mix: go, kind: check}
    - {say: "go over the old contracts and show them why they're not valid", mix: look, kind: choice, choice: "Pick holes in their bonds"}
    - {say: "donate our spare wedges to the strikers", mix: take, kind: give}
    - {say: "hauda is the city on the giant right", mix: status, kind: aside}
    - {say: "do choices here matter in later chapters", mix: game, kind: aside}
    - {say: "ask the boss lady how long ago the yachts came by", mix: talk, kind: talk}
    - {say: "donate our wedges to the strikers", mix: take, kind: give}
    - {say: "\"We've got a physician. Let us mend the lad, I'll hold him still.\"", mix: talk, kind: choice, choice: "Help Pell set the leg"}
    - {say: "swing the maul at the first striker in my way", mix: attack, kind: attack}
    - {say: "wait til dark and drag the boat over the reef instead", mix: go, kind: check}
    - {say: "i swear to borun we'll get his family freed", mix: take, kind: promise}
    - {say: "\"Bring your best stone-splitter. If Borun beats him, we pass.\"", mix: talk, kind: choice, choice: "Out-cut their champion"}
    - {say: "whats painted on their flag", mix: look, kind: look}
    - {say: "do any of them have torches lit already", mix: look, kind: look}
    - {say: "go through those old contracts and show them the legal flaws", mix: look, kind: choice, choice: "Pick holes in their bonds"}
    - {say: "what do I know about Borun's family so far", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: second_try
  lines:
    - {say: "can we pad the way with quilts and ease it along", mix: go, kind: choice, choice: "Walk it over on blankets"}
    - {say: "I watch the mark on the wall for any movement", mix: look, kind: look}
    - {say: "Borun and I hoist it on our shoulders and tiptoe the thirty yards", mix: go, kind: check}
    - {say: "whisper to Pell, does that thing dream?", mix: talk, kind: talk}
    - {say: "we shuffle the thing across on something soft and woolly", mix: go, kind: choice, choice: "Walk it over on blankets"}
    - {say: "put the teapot down softly, it might clink", mix: take, kind: drop}
    - {say: "ask nib if she got any sleep", mix: talk, kind: talk}
    - {say: "let the vehicle do the hauling", mix: use, kind: choice, choice: "Tow it with the land-boat"}
    - {say: "which skill would each option roll", mix: dice, kind: aside}
    - {say: "lay bedding on the floor to muffle it and inch it to the hole", mix: go, kind: choice, choice: "Walk it over on blankets"}
    - {say: "I grease a path with the doctor's liniment and slide it there", mix: use, kind: check}
    - {say: "whose ships are those up top", mix: look, kind: [look, aside]}
    - {say: "smear the doctor's liniment on the ground so it slides silently", mix: use, kind: check}
    - {say: "both say rolled so is it just luck", mix: dice, kind: aside}
    - {say: "I forget why the star has to go down the shaft", mix: status, kind: aside}
    - {say: "hitch it to our sand yacht and drag it", mix: use, kind: choice, choice: "Tow it with the land-boat"}
    - {say: "I carefully set down the teapot so it won't rattle", mix: take, kind: drop}
    - {say: "why do we have to sink the star again", mix: status, kind: aside}
    - {say: "is the dark patch moving at all", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 1
  scene: shelf
  lines:
    - {say: "We use the backbone as a ramp, full speed.", mix: go, kind: choice, choice: "Drive down the spine"}
    - {say: "belay the boat down in stages, tying off on each bone", mix: go, kind: choice, choice: "Lower it rib by rib"}
    - {say: "how big is the gap between the skull and the ground", mix: look, kind: look}
    - {say: "how do I save and come back tomorrow", mix: game, kind: aside}
    - {say: "take the boat apart and climb down with it in pieces", mix: go, kind: check}
    - {say: "give me the percentages on all three", mix: dice, kind: aside}
    - {say: "dismantle the thing and take it below in pieces", mix: use, kind: check}
    - {say: "tie rope to skeleton, let boat down, retie, repeat", mix: use, kind: choice, choice: "Lower it rib by rib"}
    - {say: "hang glider time, spread the cloth over us and push off", mix: go, kind: choice, choice: "Rig the sail as a canopy"}
    - {say: "yodel to hear the echo", mix: gesture, kind: gesture}
    - {say: "is the rope in my inventory or just part of the boat", mix: status, kind: aside}
    - {say: "steer onto the backbone and ride it like a ramp", mix: go, kind: choice, choice: "Drive down the spine"}
    - {say: "Tell Nib what a whale was.", mix: talk, kind: talk}
    - {say: "am i allowed to come up with my own plan", mix: game, kind: aside}
    - {say: "pell you lived on a giant, how are you scared of heights", mix: talk, kind: talk}
    - {say: "we belay the hull from one bone to the next, in stages", mix: go, kind: choice, choice: "Lower it rib by rib"}
    - {say: "lets camp up here until theres daylight", mix: gesture, kind: rest}
    - {say: "check the skeleton for cracks", mix: look, kind: look}
    - {say: "explain to Nib what a whale was", mix: talk, kind: talk}
    - {say: "everyone hang on, we're rolling straight along those vertebrae", mix: go, kind: choice, choice: "Drive down the spine"}
    - {say: "turn the canvas into a parachute and float off the edge", mix: use, kind: choice, choice: "Rig the sail as a canopy"}
    - {say: "follow the rim until we hit a gentler slope", mix: go, kind: check}
    - {say: "I lean out and try to see the bottom", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 1
  scene: smith
  lines:
    - {say: "any marks or dents on the anvil", mix: look, kind: look}
    - {say: "sit down and puzzle through each mechanism one after another", mix: use, kind: choice, choice: "Work out the seven locks"}
    - {say: "remind her she was the greatest smith alive", mix: talk, kind: choice, choice: "Wake her pride"}
    - {say: "is this bit optional or do i have to do it", mix: game, kind: aside}
    - {say: "7777777", mix: game, kind: unclear}
    - {say: "put my ear to the lid, does it make a sound", mix: look, kind: look}
    - {say: "\"A real master could open her own box. Guess you weren't that good.\"", mix: talk, kind: choice, choice: "Wake her pride"}
    - {say: "what have you been eating for fifty years lol", mix: talk, kind: talk}
    - {say: "look under anvil", mix: look, kind: look}
    - {say: "gently get her to talk about why she never returned to the star", mix: talk, kind: choice, choice: "Ask what frightened her"}
    - {say: "roll the whole box off a ledge so it bursts", mix: use, kind: check}
    - {say: "drum my fingers on the anvil", mix: gesture, kind: gesture}
    - {say: "what do we need a cleaver for, remind me", mix: status, kind: aside}
    - {say: "what do we need this thing for exactly", mix: status, kind: aside}
    - {say: "\"I heard you were the finest smith alive. Beaten by your own box?\"", mix: talk, kind: choice, choice: "Wake her pride"}
    - {say: "Borun makes her a gift of his apron.", mix: take, kind: give}
- scenario: the-walking-city
  adventure: 1
  scene: storm
  lines:
    - {say: "shout to Nib, you all right down there", mix: talk, kind: talk}
    - {say: "\"O spirit of the gale, name your price for safe passage.\"", mix: talk, kind: choice, choice: "Bargain with the wind"}
    - {say: "turn on transcript", mix: game, kind: aside}
    - {say: "strip off all canvas and let the gale push us along", mix: go, kind: choice, choice: "Run before it under bare poles"}
    - {say: "Has the enemy camp posted any lookouts that I can see?", mix: look, kind: look}
    - {say: "we climb off and drag the boat on foot", mix: go, kind: choice, choice: "Get out and haul"}
    - {say: "\"Hear me, gale! Name your price for letting us by.\"", mix: talk, kind: choice, choice: "Bargain with the wind"}
    - {say: "odds on the sabotage optoin?", mix: dice, kind: aside}
    - {say: "forget the star, I quit this whole quest", mix: game, kind: abandon}
    - {say: "\"Doc, got any ointment for being flayed alive?\"", mix: talk, kind: talk}
    - {say: "hold the leather apron up as a shield and press on behind it", mix: use, kind: check}
    - {say: "we hunker down and wait a few hours", mix: gesture, kind: rest}
    - {say: "Borun takes the tow line and pulls us along", mix: go, kind: choice, choice: "Get out and haul"}
    - {say: "we use the leather apron as a shield and crawl forward behind it", mix: go, kind: check}
    - {say: "we climb down and drag the boat on foot", mix: go, kind: choice, choice: "Get out and haul"}
    - {say: "give Nib my coat so she doesn't get shredded", mix: take, kind: give}
- scenario: the-walking-city
  adventure: 1
  scene: wreck
  lines:
    - {say: "where are we exactly", mix: status, kind: aside}
    - {say: "I pocket the helmsman's direction finder", mix: take, kind: choice, choice: "Take the pilot's compass"}
    - {say: "I persuade the pilot that another boat already rescued everyone", mix: talk, kind: check}
    - {say: "I stamp the ship's journal as voyage completed, with one of my seals", mix: use, kind: choice, choice: "Sign off their log"}
    - {say: "\"Here's a man from Hauda. The doctor is ready to board.\"", mix: talk, kind: choice, choice: "Present Pell as a passenger"}
    - {say: "look for a name on the bow", mix: look, kind: look}
    - {say: "can I roll my own dice and tell you the result", mix: dice, kind: aside}
    - {say: "\"Does it hurt, being made of that?\"", mix: talk, kind: talk}
    - {say: "do the rowers move at all", mix: look, kind: look}
    - {say: "pick up the tikcet", mix: take, kind: take}
    - {say: "oar oar or ore the if", mix: game, kind: unclear}
    - {say: "\"How long have you been waiting here?\"", mix: talk, kind: talk}
    - {say: "are the rowers' eyes moving at all", mix: look, kind: look}
    - {say: "walk the doc up the gangplank as the fare they've been waiting for", mix: go, kind: choice, choice: "Present Pell as a passenger"}
    - {say: "smash pilot with maul", mix: attack, kind: attack}
    - {say: "I promise the crew I'll tell Hauda that they came", mix: take, kind: promise}
    - {say: "ask the pilot who sent for them in the first place", mix: talk, kind: talk}
    - {say: "I stand a moment with my head bowed", mix: gesture, kind: gesture}
    - {say: "march the doctor up the gangplank, he's from Hauda and needs collecting", mix: go, kind: choice, choice: "Present Pell as a passenger"}
    - {say: "I stamp the ship's record book as voyage complete", mix: use, kind: choice, choice: "Sign off their log"}
    - {say: "oar or ore oar orr", mix: game, kind: unclear}
    - {say: "how do I level up in this", mix: game, kind: aside}
    - {say: "go aboard and write a closing entry in their record book", mix: go, kind: choice, choice: "Sign off their log"}
- scenario: the-walking-city
  adventure: 2
  scene: antechamber
  lines:
    - {say: "what do we need from the king anyway", mix: status, kind: aside}
    - {say: "what are the odds of me winning a duel", mix: dice, kind: aside}
    - {say: "this is hopeless, let's leave the way we came in", mix: go, kind: go}
    - {say: "donate my apron to the man at the front", mix: take, kind: give}
    - {say: "I throw down my glove to the old knight", mix: talk, kind: choice, choice: "Challenge the Champion"}
    - {say: "steal the old cushion from under him", mix: take, kind: check}
    - {say: "how many people are ahead of us", mix: look, kind: look}
    - {say: "is the leopard on a chain", mix: look, kind: look}
    - {say: "stamp ourselves a royal summons with one of my fake seals", mix: use, kind: check}
    - {say: "I ask the man in front what his grandpa wanted", mix: talk, kind: talk}
    - {say: "sit on the bench and rest my legs", mix: gesture, kind: [rest, gesture]}
    - {say: "say that Pell has been summoned for a royal medical emergency", mix: talk, kind: check}
    - {say: "kjj;l", mix: game, kind: unclear}
    - {say: "how do I turn the colours off", mix: game, kind: aside}
    - {say: "ask Pell if he's ever got past this bench", mix: talk, kind: talk}
    - {say: "lock eyes with the cat until it backs down", mix: look, kind: choice, choice: "Outstare the leopard"}
    - {say: "what did we need from the king", mix: status, kind: aside}
    - {say: "how long is the queue", mix: look, kind: look}
    - {say: "is that animal on a leash", mix: look, kind: look}
    - {say: "Nib, please don't pet that", mix: talk, kind: talk}
    - {say: "\"And what was it your grandfather wanted, friend?\"", mix: talk, kind: talk}
    - {say: "I clamber through the big pivoting rings that hold the palace", mix: go, kind: choice, choice: "Climb in through the gimbals"}
    - {say: "\"Sir, I demand a duel for the right to enter.\"", mix: talk, kind: choice, choice: "Challenge the Champion"}
- scenario: the-walking-city
  adventure: 2
  scene: customs
  lines:
    - {say: "offer him a bribe to write us in", mix: talk, kind: check}
    - {say: "give the official a once-over", mix: look, kind: look}
    - {say: "I ask Pell if he knows this judge", mix: talk, kind: talk}
    - {say: "does the wanted poster actually look like me", mix: look, kind: look}
    - {say: "turn my coat inside out and stroll past as a local", mix: go, kind: check}
    - {say: "which stat gets rolled for bluffing", mix: dice, kind: aside}
    - {say: "brew him a hot remedy for those sniffles", mix: use, kind: choice, choice: "Cure his cold"}
    - {say: "\"We aren't people, your honour, we're the doctor's medical equipment.\"", mix: talk, kind: choice, choice: "Claim to be Pell's instruments"}
    - {say: "what is the Weighing and why do we care", mix: status, kind: aside}
    - {say: "let's treat the poor man's runny nose and earn a favour", mix: use, kind: choice, choice: "Cure his cold"}
    - {say: "\"Bless you. Been on duty long?\"", mix: talk, kind: talk}
    - {say: "I didn't follow that, can you explain it more simply", mix: game, kind: aside}
    - {say: "is the wanted poster any good, did they get my nose right", mix: look, kind: look}
    - {say: "check the resident list for anyone who's passed away", mix: look, kind: choice, choice: "Find a dead man on the roll"}
    - {say: "which chapter are we on", mix: game, kind: aside}
    - {say: "I offer to treat his stuffy nose", mix: talk, kind: choice, choice: "Cure his cold"}
    - {say: "\"Bless you. How long have you been on duty?\"", mix: talk, kind: talk}
    - {say: "ride the hoist back down to where we were", mix: go, kind: go}
    - {say: "brew something hot in the teapot to clear his sniffles", mix: use, kind: choice, choice: "Cure his cold"}
- scenario: the-walking-city
  adventure: 2
  scene: dinner
  lines:
    - {say: "do I already have a royal one among my fakes", mix: status, kind: aside}
    - {say: "I swap his signet for one of my fakes when he looks away", mix: take, kind: check}
    - {say: "I bend down and read the papers under the table leg", mix: look, kind: look}
    - {say: "can I switch to playing as my companion", mix: game, kind: aside}
    - {say: "use knife on pane to uncover the real view", mix: use, kind: choice, choice: "Scrape the paint off a window"}
    - {say: "hunt through royal history for a time it was done before", mix: look, kind: choice, choice: "Find him a precedent"}
    - {say: "what's for dinner", mix: look, kind: [look, talk]}
    - {say: "\"Sire, an earlier monarch allowed just such a thing. Let me cite the case.\"", mix: talk, kind: choice, choice: "Find him a precedent"}
    - {say: "I promise Borun we'll get his family out of that debt", mix: take, kind: promise}
    - {say: "curtsey", mix: gesture, kind: gesture}
    - {say: "tell him it's been done before, and quote the old decree", mix: talk, kind: choice, choice: "Find him a precedent"}
    - {say: "Borun stoops to read the paper with his surname on it", mix: look, kind: look}
    - {say: "compliment the king on his cook", mix: talk, kind: talk}
    - {say: "\"What is it you dread would happen, Majesty?\"", mix: talk, kind: choice, choice: "Ask what he is afraid of"}
    - {say: "dig up a case where an earlier ruler allowed the same thing", mix: look, kind: choice, choice: "Find him a precedent"}
    - {say: "Borun, isn't that your surname down there?", mix: talk, kind: talk}
    - {say: "I cross to the fake landscape and scratch it away so he sees outside", mix: go, kind: choice, choice: "Scrape the paint off a window"}
    - {say: "sidle round behind his chair and swap his signet for a forgery", mix: go, kind: check}
    - {say: "duck under the table and sneak the bonds out from the leg", mix: take, kind: [check, take]}
- scenario: the-walking-city
  adventure: 2
  scene: knock
  lines:
    - {say: "pile the documents up so they can't get in", mix: use, kind: choice, choice: "Wall the door with reports"}
    - {say: "knock knock zork zork", mix: game, kind: unclear}
    - {say: "I scream FIRE so they all scatter", mix: talk, kind: check}
    - {say: "we barricade the entrance with all his paperwork", mix: use, kind: choice, choice: "Wall the door with reports"}
    - {say: "I hit the first person who comes through", mix: attack, kind: attack}
    - {say: "why do I keep rolling so low, are the dice fair", mix: dice, kind: aside}
    - {say: "I yell FIRE to wake the street and scare the mob off", mix: talk, kind: check}
    - {say: "tell Nib it's only some people about a rug", mix: talk, kind: talk}
    - {say: "we bundle everyone through the attic window and escape among the chimneys", mix: go, kind: choice, choice: "Leave over the roofs"}
    - {say: "out the window and away across the housetops", mix: go, kind: choice, choice: "Leave over the roofs"}
    - {say: "we all climb up top and get away over the neighbours' tiles", mix: go, kind: choice, choice: "Leave over the roofs"}
    - {say: "I promise Nib that nobody is getting rolled in a rug tonight", mix: take, kind: promise}
    - {say: "gather up whatever notes he hasn't chewed yet", mix: take, kind: take}
    - {say: "what's meant to happen tomorrow", mix: status, kind: aside}
    - {say: "let's escape by the skylight", mix: go, kind: choice, choice: "Leave over the roofs"}
    - {say: "I open up and ask them to come watch how the little ball rolls", mix: talk, kind: choice, choice: "Invite them in to see the marble"}
    - {say: "out the skylight and away across the tiles", mix: go, kind: choice, choice: "Leave over the roofs"}
    - {say: "peek through the keyhole", mix: look, kind: look}
    - {say: "what's supposed to be happening tomorrow again", mix: status, kind: aside}
    - {say: "I stab the first one who gets an arm through", mix: attack, kind: attack}
    - {say: "gather up whichever pages he hasn't swallowed yet", mix: take, kind: take}
    - {say: "\"Pell, why are you eating that?\"", mix: talk, kind: talk}
    - {say: "barricade the entrance with stacks of the doctor's paperwork", mix: use, kind: choice, choice: "Wall the door with reports"}
- scenario: the-walking-city
  adventure: 2
  scene: lodgings
  lines:
    - {say: "I leaf through one of his papers", mix: look, kind: look}
    - {say: "so the game locks me out of the third one?", mix: game, kind: aside}
    - {say: "does the game autosave between scenes", mix: game, kind: aside}
    - {say: "\"Which would you leave out, Doctor, if it were your choice?\"", mix: talk, kind: talk}
    - {say: "off to talk to the priests then", mix: go, kind: choice, choice: "Visit the temple of the Hush"}
    - {say: "sum up the story so far", mix: status, kind: aside}
    - {say: "Borun, you've gone quiet, what's on your mind", mix: talk, kind: talk}
    - {say: "let's see the weavers about those ladders first", mix: go, kind: choice, choice: "Go down to the Ropewalk"}
    - {say: "\"One day I'll read all sixty, Pell. Cross my heart.\"", mix: take, kind: promise}
    - {say: "I split into three of myself and visit them all at once", mix: go, kind: cannot}
    - {say: "I think we should walk over to the church and sort out the clergy", mix: go, kind: choice, choice: "Visit the temple of the Hush"}
    - {say: "does the marble roll further one way than the other", mix: look, kind: look}
    - {say: "catch the marble as it comes by", mix: take, kind: take}
    - {say: "start with the people who make the cordage", mix: go, kind: choice, choice: "Go down to the Ropewalk"}
    - {say: "we should go and see those humming priests", mix: go, kind: choice, choice: "Visit the temple of the Hush"}
    - {say: "skim the top paper on the pile", mix: look, kind: look}
    - {say: "who's Dray", mix: status, kind: aside}
    - {say: "I want to petition his majesty", mix: go, kind: choice, choice: "Seek an audience with the king"}
    - {say: "what did he scrawl on the door", mix: look, kind: look}
    - {say: "we head to the palace", mix: go, kind: choice, choice: "Seek an audience with the king"}
    - {say: "ask Nib whether she's hungry", mix: talk, kind: talk}
    - {say: "\"We'll make them listen to you, Pell. I swear.\"", mix: take, kind: promise}
    - {say: "head to wherever the ladders would get made", mix: go, kind: choice, choice: "Go down to the Ropewalk"}
    - {say: "\"Brush your coat, Borun. We are off to the palace.\"", mix: go, kind: choice, choice: "Seek an audience with the king"}
    - {say: "is there a map command", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 2
  scene: long_drop
  lines:
    - {say: "shame them with a wager while the kid leads the way", mix: talk, kind: choice, choice: "Send Nib first, and bet on her"}
    - {say: "give Brack the apron", mix: take, kind: give}
    - {say: "grab whoever's shouting most and haul him to the bottom", mix: go, kind: choice, choice: "Carry the loudest one down"}
    - {say: "I forge an official order commanding one of them to descend", mix: use, kind: check}
    - {say: "\"How long did that braid take you, Brack?\"", mix: talk, kind: talk}
    - {say: "do things we did in the first adventure carry over", mix: game, kind: aside}
    - {say: "Borun slings the biggest complainer over his shoulder and descends", mix: go, kind: choice, choice: "Carry the loudest one down"}
    - {say: "Training montage: I coach them in standing on things that don't move.", mix: talk, kind: choice, choice: "Teach them to walk on land"}
    - {say: "go back to Pell's room", mix: go, kind: go}
    - {say: "\"Mistress Brack, how long did that magnificent braid take?\"", mix: talk, kind: talk}
    - {say: "I give lessons in how to stand on a floor that doesn't sway", mix: talk, kind: choice, choice: "Teach them to walk on land"}
    - {say: "when do we level up", mix: game, kind: aside}
    - {say: "ask Pell if ground sickness is a real condition", mix: talk, kind: talk}
    - {say: "I climb down and back myself to prove it's harmless", mix: go, kind: check}
    - {say: "Remind me why we need two hundred ladders?", mix: status, kind: aside}
    - {say: "I scan the crew's faces for anyone curious", mix: look, kind: look}
    - {say: "grab whoever's shouting most and lug him to the bottom", mix: go, kind: choice, choice: "Carry the loudest one down"}
    - {say: "spread a rumour that there's free beer waiting below", mix: talk, kind: check}
    - {say: "does it reach all the way", mix: look, kind: look}
    - {say: "what's the difficulty on teaching them", mix: dice, kind: aside}
- scenario: the-walking-city
  adventure: 2
  scene: lost_property
  lines:
    - {say: "this is getting heavy, is there a content setting", mix: game, kind: aside}
    - {say: "promise Nib she has a home with us whatever we learn", mix: take, kind: promise}
    - {say: "set her slipper on the floor and follow where it walks", mix: go, kind: choice, choice: "Let the shoe find its fellow"}
    - {say: "wait was Zahra one of the basket babies, what's her backstory", mix: status, kind: aside}
    - {say: "ruffle her hair", mix: gesture, kind: gesture}
    - {say: "Library Use. I comb the records for something as heavy as one slipper.", mix: look, kind: choice, choice: "Search the ledgers by weight"}
    - {say: "I hand Borun the cut page for safekeeping", mix: take, kind: give}
    - {say: "\"You scared us, Nib. Say something next time.\"", mix: talk, kind: talk}
    - {say: "\"Tell her, or my large friend starts rearranging your shelves.\"", mix: talk, kind: check}
    - {say: "who's in the painting", mix: look, kind: look}
    - {say: "Zahra takes out the stolen page and finally reads it", mix: look, kind: look}
    - {say: "I unfold the page from my coat and finally read it", mix: look, kind: look}
    - {say: "\"You gave us a fright, running off like that.\"", mix: talk, kind: talk}
    - {say: "go through the books for an entry of a few ounces", mix: look, kind: choice, choice: "Search the ledgers by weight"}
    - {say: "I hand the cut-out leaf to Borun for safekeeping", mix: take, kind: give}
    - {say: "\"Whoever it turns out to be, I'll never leave you. Promise.\"", mix: take, kind: promise}
    - {say: "ask the clerk how you lose a piano", mix: talk, kind: talk}
    - {say: "drum my fingers on the wood", mix: gesture, kind: gesture}
    - {say: "repeat that last bit plese", mix: game, kind: aside}
    - {say: "pose as a royal auditor and demand the file", mix: talk, kind: check}
    - {say: "Did you just write my backstory for me, GM?", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 2
  scene: ropewalk
  lines:
    - {say: "Borun rolls up his sleeves", mix: gesture, kind: gesture}
    - {say: "what are the youngsters doing while all this goes on", mix: look, kind: look}
    - {say: "Borun goes to the big wheel and forces it round in reverse", mix: go, kind: choice, choice: "Back the flywheel by hand"}
    - {say: "I check how deep the tangle goes, without touching", mix: look, kind: look}
    - {say: "does it help the roll if the others pitch in", mix: dice, kind: aside}
    - {say: "slather the braid in Pell's liniment so it slides out", mix: use, kind: check}
    - {say: "try really hard not to smirk", mix: gesture, kind: gesture}
    - {say: "\"No blade will touch it. You have my solemn word.\"", mix: take, kind: promise}
    - {say: "borun, put your shoulder in and turn that big wheel in reverse", mix: talk, kind: choice, choice: "Back the flywheel by hand"}
    - {say: "rewind time to before she got caught", mix: use, kind: cannot}
    - {say: "am I allowed to try things that aren't listed", mix: game, kind: aside}
    - {say: "so how did this even happen", mix: talk, kind: talk}
    - {say: "ask the trainees if anyones brought her dinner", mix: talk, kind: talk}
    - {say: "crank engine backwards", mix: use, kind: choice, choice: "Back the flywheel by hand"}
    - {say: "take the machine apart cog by cog", mix: use, kind: choice, choice: "Strip down the gears"}
    - {say: "im stuck, which would you pick", mix: game, kind: aside}
    - {say: "\"Has anybody brought you supper since yesterday, mistress?\"", mix: talk, kind: talk}
    - {say: "put my knife down on the floor where she can see", mix: take, kind: drop}
    - {say: "\"Does it hurt, Mistress Brack?\"", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 2
  scene: steps
  lines:
    - {say: "we turn around and return to Lost Property", mix: go, kind: go}
    - {say: "give brick to dray", mix: take, kind: give}
    - {say: "\"Then I will. They'll all hear about your daughter.\"", mix: talk, kind: choice, choice: "Use it against her"}
    - {say: "expose her secret and ruin her", mix: talk, kind: choice, choice: "Use it against her"}
    - {say: "ask Pell if her food sums are right", mix: talk, kind: talk}
    - {say: "squeeze Nib's hand", mix: gesture, kind: gesture}
    - {say: "glance over the figures she's holding", mix: look, kind: look}
    - {say: "\"Your secret's safe. I won't make a weapon of a little girl.\"", mix: talk, kind: choice, choice: "Leave the child out of it"}
    - {say: "is there a morality meter tracking me", mix: game, kind: aside}
    - {say: "can I take this decision back if I hate it", mix: game, kind: aside}
    - {say: "I go up and tell the whole assembly what she did with her baby", mix: go, kind: choice, choice: "Use it against her"}
    - {say: "I swear to Dray that nobody will starve on the ground", mix: take, kind: promise}
    - {say: "put Marl's brick down on the top step", mix: take, kind: drop}
    - {say: "\"Did you keep the other shoe, Hesper?\"", mix: talk, kind: talk}
    - {say: "quietly ask Nib how she's feeling", mix: talk, kind: talk}
    - {say: "I watch Nib's face. Has she worked it out?", mix: look, kind: look}
    - {say: "catch me up on what we learned at the Office", mix: status, kind: aside}
    - {say: "What do we get mechanically for taking the high road?", mix: game, kind: aside}
    - {say: "do the two of them look alike", mix: look, kind: look}
    - {say: "\"You're right, it would ruin you. And I'm going to.\"", mix: talk, kind: choice, choice: "Use it against her"}
    - {say: "best villain I've had in thirty years of play, who wrote this", mix: game, kind: aside}
    - {say: "say nothing about the girl in the debate, she deserves better", mix: talk, kind: choice, choice: "Leave the child out of it"}
    - {say: "I vow that nobody will starve at the bottom", mix: take, kind: promise}
    - {say: "we walk on past her and keep the secret to ourselves", mix: go, kind: choice, choice: "Leave the child out of it"}
    - {say: "sum up what we discovered at the Office", mix: status, kind: aside}
    - {say: "expose Dray publicly", mix: talk, kind: choice, choice: "Use it against her"}
    - {say: "rest a hand on the kid's shoulder", mix: gesture, kind: gesture}
- scenario: the-walking-city
  adventure: 2
  scene: temple
  lines:
    - {say: "are the people on the shelves still breathing", mix: look, kind: look}
    - {say: "\"Doctor, couldn't you do anything for these poor sleepers?\"", mix: talk, kind: talk}
    - {say: "what if I let myself doze off and sleepwalk across", mix: go, kind: choice, choice: "Dream that you are walking"}
    - {say: "let myself drift off and sleepwalk to the other end", mix: go, kind: choice, choice: "Dream that you are walking"}
    - {say: "what's a nave, english isn't my first language", mix: game, kind: aside}
    - {say: "we go down the aisle slapping each other's faces", mix: go, kind: check}
    - {say: "I fish a pebble out of the holy basin and carry it with me", mix: take, kind: choice, choice: "Pocket a stone from the font"}
    - {say: "I list the monarchs in reverse order as I go", mix: go, kind: choice, choice: "Recite the kings backwards"}
    - {say: "we plug our ears and run as fast as we can", mix: go, kind: check}
    - {say: "yawn", mix: gesture, kind: gesture}
    - {say: "I call across and ask if her throat is sore", mix: talk, kind: talk}
    - {say: "I listen to the humming", mix: look, kind: look}
    - {say: "how long is the aisle", mix: look, kind: look}
    - {say: "\"Precentor, what happened to your throat?\"", mix: talk, kind: talk}
    - {say: "I stick something sharp in my shoe so the pain keeps me up", mix: use, kind: choice, choice: "Put a tack in your boot"}
    - {say: "name every ruler from last to first", mix: talk, kind: choice, choice: "Recite the kings backwards"}
    - {say: "I promise Nib I'll carry her if she nods off", mix: take, kind: promise}
    - {say: "am I suffering from any conditions at the moment", mix: status, kind: aside}
    - {say: "I stick a pin in my shoe so every step hurts", mix: use, kind: choice, choice: "Put a tack in your boot"}
- scenario: the-walking-city
  adventure: 2
  scene: tilt
  lines:
    - {say: "ask Pell if votes here are always this crooked", mix: talk, kind: talk}
    - {say: "is the story over if we lose the vote", mix: game, kind: aside}
    - {say: "what's the difficulty on the strength option", mix: dice, kind: aside}
    - {say: "is left the side we want to win", mix: status, kind: aside}
    - {say: "\"Nice day for a picnic, Alderman. What's in the flask?\"", mix: talk, kind: talk}
    - {say: "punch the smug politician off his perch", mix: attack, kind: attack}
    - {say: "threaten to name him as a cheat unless he moves it himself", mix: talk, kind: check}
    - {say: "ask pell if they always cheat like this", mix: talk, kind: talk}
    - {say: "look in wagon", mix: look, kind: look}
    - {say: "I run to his ear and beg the Porter to dip one shoulder", mix: talk, kind: choice, choice: "Ask the giant to lean"}
    - {say: "\"Porter! Dip your left shoulder a touch, would you?\"", mix: talk, kind: choice, choice: "Ask the giant to lean"}
    - {say: "which side are we on, left or right", mix: status, kind: aside}
    - {say: "Borun smashes the links and we shove the cart across", mix: use, kind: choice, choice: "Break the chain and push"}
    - {say: "slap the alderman", mix: attack, kind: attack}
    - {say: "\"Hey Big! Could you tip a little to your left?\"", mix: talk, kind: choice, choice: "Ask the giant to lean"}
    - {say: "climb on and throw the load overboard sack by sack", mix: go, kind: check}
    - {say: "Zahra takes off her boots and leaves them on the ground", mix: take, kind: drop}
    - {say: "go to the infirmary and wheel every invalid over to our side", mix: go, kind: choice, choice: "Fetch out the bedridden"}
    - {say: "snap its fetter and walk the thing to the other side", mix: go, kind: choice, choice: "Break the chain and push"}
    - {say: "go door to door and carry the sick and elderly out to vote", mix: go, kind: choice, choice: "Fetch out the bedridden"}
    - {say: "how far off centre is the pointer", mix: look, kind: look}
    - {say: "Borun smashes the brake free and we shove the cart", mix: use, kind: choice, choice: "Break the chain and push"}
    - {say: "does having the maul add anything to the dice", mix: dice, kind: aside}
- scenario: the-walking-city
  adventure: 2
  scene: under_the_mask
  lines:
    - {say: "doc can you do anything for her throat", mix: talk, kind: talk}
    - {say: "I slit the stitches on that flap with my knife", mix: use, kind: choice, choice: "Unpick the sacred seam"}
    - {say: "percentages for each option pls", mix: dice, kind: aside}
    - {say: "snip the stitches and lift the flap for her", mix: use, kind: choice, choice: "Unpick the sacred seam"}
    - {say: "is anything moving behind the fabric", mix: look, kind: look}
    - {say: "walk up to his ear and say hi politely", mix: go, kind: choice, choice: "Wish him good evening"}
    - {say: "greet the giant politely as though he's awake", mix: talk, kind: choice, choice: "Wish him good evening"}
    - {say: "tease the holy thread out and open it up", mix: use, kind: choice, choice: "Unpick the sacred seam"}
    - {say: "do quote marks matter when I type", mix: game, kind: aside}
    - {say: "\"Hello there, Big. Lovely night, isn't it?\"", mix: talk, kind: choice, choice: "Wish him good evening"}
    - {say: "with the and so it", mix: game, kind: unclear}
    - {say: "wtf is a precentor", mix: game, kind: aside}
    - {say: "hand her the teapot, something warm for that voice", mix: take, kind: give}
    - {say: "listen to his breathing", mix: look, kind: look}
    - {say: "\"Tell me, Mother, whose job is it to replace the damp cloth beneath his eyes?\"", mix: talk, kind: choice, choice: "Ask who changes the wet felt"}
    - {say: "I watch her face. Does she seem afraid?", mix: look, kind: look}
    - {say: "I study her expression", mix: look, kind: look}
    - {say: "how many years have you been singing to him", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 2
  scene: weighing
  lines:
    - {say: "I'm confused, is this a fight or a debate", mix: game, kind: aside}
    - {say: "hold her own ledger up for everyone to see the crossings out", mix: use, kind: stunt}
    - {say: "psst pell how do these debates usually go", mix: talk, kind: talk}
    - {say: "wait is this an actual fight or just arguing", mix: game, kind: aside}
    - {say: "\"Answer me this, Dray: did anyone ask Sedge whether it wants to be crushed?\"", mix: talk, kind: [attack, talk]}
    - {say: "shout down the heckler", mix: attack, kind: attack}
    - {say: "\"Pell, are you any good at public speaking?\"", mix: talk, kind: talk}
    - {say: "roast the heckler", mix: attack, kind: attack}
    - {say: "look at the tuning fork", mix: look, kind: look}
    - {say: "I clear my throat nervously", mix: gesture, kind: gesture}
    - {say: "can I whistle off key to mess up the humming", mix: use, kind: stunt}
    - {say: "clear my throat and smooth my coat", mix: gesture, kind: gesture}
    - {say: "I tap the hourglass and announce that her sand has run out", mix: use, kind: stunt}
    - {say: "go after dray hard, her loaf numbers are garbage and i say so", mix: attack, kind: attack}
    - {say: "How do I tell when I'm winning?", mix: game, kind: aside}
    - {say: "whistle horribly off key to wreck that humming", mix: use, kind: stunt}
    - {say: "knock her account book off the stand so she loses her page", mix: use, kind: stunt}
    - {say: "I sneak a look at the open page", mix: look, kind: look}
    - {say: "do i have a royal seal in my case", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 3
  scene: ansa
  lines:
    - {say: "you're coming with us, Ansa, climb on Borun's back", mix: go, kind: choice, choice: "Carry her to him"}
    - {say: "I lift Ansa in my arms and take her to the giant", mix: go, kind: choice, choice: "Carry her to him"}
    - {say: "\"Whisper it to the child, and she'll deliver your message.\"", mix: talk, kind: choice, choice: "Let her pass the words to Nib"}
    - {say: "I sit down on the end of the bed", mix: gesture, kind: gesture}
    - {say: "can I hold her hand for a moment", mix: gesture, kind: gesture}
    - {say: "let's bring her along so she can say it herself", mix: go, kind: choice, choice: "Carry her to him"}
    - {say: "I give her the little teapot as a present", mix: take, kind: give}
    - {say: "I use magic to make her young again", mix: use, kind: cannot}
    - {say: "\"Climb on my back, Ansa. You can tell him yourself.\"", mix: talk, kind: choice, choice: "Carry her to him"}
    - {say: "look under bed", mix: look, kind: look}
    - {say: "the kid can be her messenger", mix: talk, kind: choice, choice: "Let her pass the words to Nib"}
    - {say: "I tell her none of this was her fault", mix: talk, kind: talk}
    - {say: "I scoop the old lady up, we're taking her to the giant", mix: go, kind: choice, choice: "Carry her to him"}
    - {say: "could you repeat that last bit of text", mix: game, kind: aside}
    - {say: "are there any drawings in the room", mix: look, kind: look}
    - {say: "can you sum up the story so far, I think I missed something", mix: status, kind: aside}
    - {say: "\"Teach the girl what to say, and she'll deliver it for you.\"", mix: talk, kind: choice, choice: "Let her pass the words to Nib"}
    - {say: "is this choice permanent", mix: game, kind: aside}
    - {say: "\"How did you and he first meet?\"", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 3
  scene: bolts
  lines:
    - {say: "what commands are there", mix: game, kind: aside}
    - {say: "whoever fed her had a side entrance, let's go round and look", mix: go, kind: choice, choice: "Find the keepers' way in"}
    - {say: "Nib, are you okay? You don't have to be brave.", mix: talk, kind: talk}
    - {say: "shudder", mix: gesture, kind: gesture}
    - {say: "nope, back down the stairs we came up", mix: go, kind: go}
    - {say: "put my ear against the wood and listen", mix: look, kind: look}
    - {say: "Borun hands Zahra a couple of his wedges", mix: take, kind: give}
    - {say: "\"Who locks up a child like this, Doctor?\"", mix: talk, kind: talk}
    - {say: "ask Nib if she'd rather wait outside", mix: talk, kind: talk}
    - {say: "start at the bottom and climb, sliding each bar back in turn", mix: go, kind: choice, choice: "Draw them one by one"}
    - {say: "I examine the claw marks", mix: look, kind: look}
    - {say: "I walk through it like a ghost", mix: go, kind: cannot}
    - {say: "is this part going to be horror? I don't like jump scares", mix: game, kind: aside}
    - {say: "bash a hole through the planks and crawl in", mix: go, kind: check}
    - {say: "is there a foundry mark or date on the top one", mix: look, kind: look}
    - {say: "\"The one you're guarding has passed away. You can let go now.\"", mix: talk, kind: choice, choice: "Tell the door she is dead"}
    - {say: "examine scratches", mix: look, kind: look}
    - {say: "let's walk round the house and see how the staff got inside", mix: go, kind: choice, choice: "Find the keepers' way in"}
    - {say: "search for a servants' passage", mix: look, kind: choice, choice: "Find the keepers' way in"}
    - {say: "whoever is in there, I swear I'll get you out", mix: take, kind: promise}
- scenario: the-walking-city
  adventure: 3
  scene: chimney
  lines:
    - {say: "do you need a marching order from us", mix: game, kind: aside}
    - {say: "I descend carefully from one pointy thing to the next", mix: go, kind: choice, choice: "Climb down the spikes"}
    - {say: "do the others follow me automaticly", mix: game, kind: aside}
    - {say: "I use the iron prongs as ladder rungs", mix: go, kind: choice, choice: "Climb down the spikes"}
    - {say: "shoulders on one wall, feet on the other, and shuffle lower", mix: go, kind: choice, choice: "Brace your back and walk it"}
    - {say: "Did anyone write down fifty feet of rope on their sheet?", mix: status, kind: aside}
    - {say: "changed my mind, back to the ground where we started", mix: go, kind: go}
    - {say: "Old trick: I drop a wedge down the hole.", mix: take, kind: [drop, gesture]}
    - {say: "could we make a little rope seat and lower each other", mix: use, kind: choice, choice: "Rig a bosun's chair"}
    - {say: "make a sling to sit in and have Borun pay out the line", mix: use, kind: choice, choice: "Rig a bosun's chair"}
    - {say: "is this a point of no return", mix: game, kind: aside}
    - {say: "\"Who do you suppose is cooking down there, Pell?\"", mix: talk, kind: talk}
    - {say: "I just jump in and use my coat as a parachute", mix: go, kind: check}
    - {say: "leave the heavy maul up here on the roof", mix: take, kind: drop}
    - {say: "what's at the centre of his circle of tracks", mix: look, kind: look}
    - {say: "let's knot a rope seat and lower everyone in turn", mix: use, kind: choice, choice: "Rig a bosun's chair"}
    - {say: "no idea what a bosun is, can you explain option 3", mix: game, kind: aside}
    - {say: "is climbing a hard roll for Zahra", mix: dice, kind: aside}
    - {say: "Shoulders on one wall, boots on the other, and I inch down.", mix: go, kind: choice, choice: "Brace your back and walk it"}
    - {say: "use the iron prongs as a ladder", mix: go, kind: choice, choice: "Climb down the spikes"}
    - {say: "\"Doctor, who makes pudding at the bottom of a dungeon?\"", mix: talk, kind: talk}
    - {say: "I wrap up in the leather apron and slide, Santa style", mix: go, kind: check}
- scenario: the-walking-city
  adventure: 3
  scene: doorframe
  lines:
    - {say: "the most handled letters must be hers, so which have lost their paint", mix: look, kind: choice, choice: "See which blocks are worn"}
    - {say: "\"Why would anybody start getting shorter, Doctor?\"", mix: talk, kind: talk}
    - {say: "ask nib whether she ever learned her alphabet", mix: talk, kind: talk}
    - {say: "roll a d20 for me", mix: dice, kind: aside}
    - {say: "I creep up and press my ear to the lock in case she whispers it", mix: go, kind: choice, choice: "Listen at the keyhole"}
    - {say: "\"Why would the marks start going down again, Pell?\"", mix: talk, kind: talk}
    - {say: "are there dates beside the height marks", mix: look, kind: look}
    - {say: "press my ear to the lock in case she says it", mix: look, kind: choice, choice: "Listen at the keyhole"}
    - {say: "How high is the topmost cut?", mix: look, kind: look}
    - {say: "crack it like a safe, by touch", mix: use, kind: choice, choice: "Feel for the tumblers"}
    - {say: "qqq wxy zzt", mix: game, kind: unclear}
    - {say: "I hate riddle doors. Borun knocks through the wall beside it.", mix: go, kind: check}
    - {say: "I measure myself against the frame for fun", mix: gesture, kind: gesture}
    - {say: "retreat to the door with all the bolts", mix: go, kind: go}
    - {say: "I promise we are getting her out of there today", mix: take, kind: promise}
    - {say: "turn each letter slowly till my fingers sense the mechanism catch", mix: use, kind: choice, choice: "Feel for the tumblers"}
    - {say: "is this a guess the word puzzle where I type the answer", mix: game, kind: aside}
    - {say: "ask Nib if she knows her alphabet", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 3
  scene: gallery
  lines:
    - {say: "the prisoner must have peeled a bit off somewhere, I hunt for that", mix: look, kind: choice, choice: "Look for where she picked at it"}
    - {say: "\"And what do they call you, my rosy little miss?\"", mix: talk, kind: talk}
    - {say: "stop looking, wet a finger and walk toward the draft", mix: go, kind: choice, choice: "Shut your eyes and feel the air"}
    - {say: "\"Everybody line up and copy me! Then it's your turn in front.\"", mix: talk, kind: choice, choice: "Start a game of follow-my-leader"}
    - {say: "search the walls for a spot where her fingernails scratched the paint", mix: look, kind: choice, choice: "Look for where she picked at it"}
    - {say: "\"Line up, children! Whoever is in front, we all go where they go!\"", mix: talk, kind: choice, choice: "Start a game of follow-my-leader"}
    - {say: "We'll live here forever. End the adventure.", mix: game, kind: abandon}
    - {say: "any fingernail marks on the scenery? i search for them", mix: look, kind: choice, choice: "Look for where she picked at it"}
    - {say: "play along, get the kids in a conga line and see where they won't go", mix: go, kind: choice, choice: "Start a game of follow-my-leader"}
    - {say: "I'm bad at puzzles, any clue", mix: game, kind: aside}
    - {say: "\"Doctor, are you feeling quite yourself?\"", mix: talk, kind: talk}
    - {say: "who is the \"she\" in the first option", mix: status, kind: aside}
    - {say: "I stop looking, wet a finger and follow the draught", mix: go, kind: choice, choice: "Shut your eyes and feel the air"}
    - {say: "do the clouds move", mix: look, kind: look}
    - {say: "what does the girl look like from behind", mix: look, kind: look}
    - {say: "hunt for a spot where the prisoner scratched the paint off", mix: look, kind: choice, choice: "Look for where she picked at it"}
    - {say: "ducking autocorrect", mix: game, kind: unclear}
    - {say: "are any of us under a spell or condition", mix: status, kind: aside}
    - {say: "smash a hole in the horizon with the maul", mix: use, kind: check}
- scenario: the-walking-city
  adventure: 3
  scene: goats
  lines:
    - {say: "we crowd-surf over the top of the flock", mix: go, kind: choice, choice: "Walk across their backs"}
    - {say: "nope. back to the meadow", mix: go, kind: go}
    - {say: "can I change the difficulty setting", mix: game, kind: aside}
    - {say: "nope. retreat up the passage", mix: go, kind: go}
    - {say: "they're blind, so lob a wedge far off to draw them away", mix: use, kind: check}
    - {say: "Animal Handling: I try the cry a goatherd girl would have used.", mix: talk, kind: choice, choice: "Find the old herding call"}
    - {say: "What's the challenge rating on a dire goat?", mix: game, kind: aside}
    - {say: "what's wrong with our flame", mix: look, kind: look}
    - {say: "Borun meets the charge, grabs the billy's head and wrestles him down", mix: attack, kind: choice, choice: "Take him by the horns"}
    - {say: "baa blorp 77 ;;", mix: game, kind: unclear}
    - {say: "They're blind, so I clatter a wedge behind them and sneak by.", mix: go, kind: check}
    - {say: "I lend the doctor my thin knife", mix: take, kind: give}
    - {say: "\"Pell, is a green flame bad? It feels bad.\"", mix: talk, kind: talk}
    - {say: "crawl between their legs", mix: go, kind: check}
    - {say: "we hop up and run along the top of the flock", mix: go, kind: choice, choice: "Walk across their backs"}
    - {say: "hold my nose", mix: gesture, kind: gesture}
    - {say: "take off this reeking coat and leave it", mix: take, kind: drop}
    - {say: "have we any food in the packs", mix: status, kind: aside}
    - {say: "I hop up and use the animals as stepping stones", mix: go, kind: choice, choice: "Walk across their backs"}
    - {say: "work out what cry a goatgirl would have summoned them with", mix: talk, kind: choice, choice: "Find the old herding call"}
    - {say: "bulldog the big one, rodeo style", mix: attack, kind: choice, choice: "Take him by the horns"}
- scenario: the-walking-city
  adventure: 3
  scene: house
  lines:
    - {say: "I study the fake windows", mix: look, kind: look}
    - {say: "pell why would you lock up someone you're grateful to", mix: talk, kind: talk}
    - {say: "is this chapter horror? i dont do jump scares", mix: game, kind: aside}
    - {say: "lets do a lap of the building first", mix: go, kind: choice, choice: "Walk round the outside"}
    - {say: "I squint at the fake windows. Anyone painted in them?", mix: look, kind: look}
    - {say: "hows everyone doing hp wise", mix: status, kind: aside}
    - {say: "is there more writing under the big letters", mix: look, kind: look}
    - {say: "can I get on the roof and enter like Santa", mix: go, kind: choice, choice: "Go down the chimney"}
    - {say: "what does the smoke smell like", mix: look, kind: look}
    - {say: "\"Hellooo? Anybody home?\"", mix: talk, kind: talk}
    - {say: "is there any more writing under the big letters", mix: look, kind: look}
    - {say: "I pick up the house and put it in my bag", mix: take, kind: cannot}
    - {say: "rummage about on the porch, maybe theres something under the mat", mix: look, kind: choice, choice: "Search the doorstep"}
    - {say: "I do a lap of the building first", mix: go, kind: choice, choice: "Walk round the outside"}
    - {say: "does looking at stuff use up a turn", mix: game, kind: aside}
    - {say: "we should sleep first and get our strength back", mix: gesture, kind: rest}
    - {say: "leave the case of seals out here on the ground", mix: take, kind: drop}
    - {say: "undo all eleven bolts and step inside", mix: go, kind: choice, choice: "Go in by the front door"}
    - {say: "get on the roof and do a santa", mix: go, kind: choice, choice: "Go down the chimney"}
    - {say: "let's use the main entrance like normal people", mix: go, kind: choice, choice: "Go in by the front door"}
    - {say: "I swear I'll get whoever is in there out", mix: take, kind: promise}
    - {say: "We use the main entrance like civilised people.", mix: go, kind: choice, choice: "Go in by the front door"}
- scenario: the-walking-city
  adventure: 3
  scene: king
  lines:
    - {say: "\"Here is my arithmetic!\" I drive my knife into his chest.", mix: attack, kind: attack}
    - {say: "topple that load of masonry onto the king", mix: use, kind: stunt}
    - {say: "I pull the big curtain down over his head", mix: use, kind: stunt}
    - {say: "scream at the top of my lungs to break his silence", mix: talk, kind: [stunt, attack]}
    - {say: "trip him backwards into his own grave", mix: use, kind: stunt}
    - {say: "I go for the builder with my blade", mix: attack, kind: attack}
    - {say: "swing the maul at his skull", mix: attack, kind: attack}
    - {say: "\"Did you ever once ask her if she was comfortable?\"", mix: talk, kind: talk}
    - {say: "is there an epitaph on the tomb", mix: look, kind: look}
    - {say: "tell Pell to cover the girl's eyes", mix: talk, kind: talk}
    - {say: "party health", mix: status, kind: aside}
    - {say: "how much light is left in the lamp", mix: look, kind: look}
    - {say: "Nib, don't listen to a word he says", mix: talk, kind: talk}
    - {say: "Borun, flatten that bricklayer", mix: attack, kind: attack}
    - {say: "kick the old corpse in the knees", mix: attack, kind: attack}
    - {say: "\"She was a little girl. Did you ever visit her?\"", mix: talk, kind: talk}
    - {say: "is anything carved on his tomb", mix: look, kind: look}
    - {say: "I ask him what he means by Drover", mix: talk, kind: talk}
    - {say: "are the heavy arms a penalty to my rolls", mix: dice, kind: aside}
    - {say: "how do I defend in combat", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 3
  scene: kitchen
  lines:
    - {say: "we squeeze into the food lift and lower ourselves", mix: go, kind: choice, choice: "Ride down in the dumb waiter"}
    - {say: "wolf down a dessert and hold my bowl out for seconds", mix: use, kind: choice, choice: "Eat a pudding, and ask for more"}
    - {say: "I duck under the ladle and dash for the stairs", mix: go, kind: check}
    - {say: "I promise the cooks I'll see that they get their wages", mix: take, kind: [promise, check]}
    - {say: "nab the empty bowl", mix: take, kind: take}
    - {say: "squeeze into the food lift and lower ourselves", mix: go, kind: choice, choice: "Ride down in the dumb waiter"}
    - {say: "does food heal you in this", mix: game, kind: aside}
    - {say: "punch the head cook", mix: attack, kind: attack}
    - {say: "taste the dessert and say it's delicious, may I have another", mix: talk, kind: choice, choice: "Eat a pudding, and ask for more"}
    - {say: "I clean the plate. \"Delicious! Is there another?\"", mix: talk, kind: choice, choice: "Eat a pudding, and ask for more"}
    - {say: "does my character need to eat or is that not a thing", mix: game, kind: aside}
    - {say: "take an empty bowl", mix: take, kind: take}
    - {say: "use charades to explain the food was fine, shes just an adult now", mix: talk, kind: choice, choice: "Tell them, by signs, she grew up"}
    - {say: "what flavour do they look like, any mould", mix: look, kind: look}
    - {say: "mime a little girl getting taller and taller", mix: gesture, kind: choice, choice: "Tell them, by signs, she grew up"}
    - {say: "my rolls have been trash, are the dice rigged", mix: dice, kind: aside}
    - {say: "are they skeletons or ghosts", mix: look, kind: look}
    - {say: "mime a little girl getting taller and older", mix: talk, kind: choice, choice: "Tell them, by signs, she grew up"}
    - {say: "I gobble a whole bowlful and hold it out for seconds", mix: use, kind: choice, choice: "Eat a pudding, and ask for more"}
    - {say: "I watch the skeletons work for a moment.", mix: look, kind: look}
    - {say: "do we have any money on us", mix: status, kind: aside}
    - {say: "forge an order for all their back pay so they let us by", mix: use, kind: check}
- scenario: the-walking-city
  adventure: 3
  scene: landing
  lines:
    - {say: "stand up straight and hide my dirty fingernails", mix: gesture, kind: gesture}
    - {say: "\"She's with us, and she's allowed up late tonight.\"", mix: talk, kind: talk}
    - {say: "\"Good evening, I'm the physician. I was sent for to see the patient.\"", mix: talk, kind: choice, choice: "Call as the doctor"}
    - {say: "look in the toy box", mix: look, kind: look}
    - {say: "we breeze up behind Pell as though on a medical visit", mix: go, kind: choice, choice: "Call as the doctor"}
    - {say: "back away down the stairs we came up", mix: go, kind: go}
    - {say: "can I do something that isn't on the list", mix: game, kind: aside}
    - {say: "I gently tip the chair back and forth until she nods off", mix: use, kind: choice, choice: "Rock her to sleep"}
    - {say: "who is it that we came here to find", mix: status, kind: aside}
    - {say: "\"She's with me. Her name is Nib.\"", mix: talk, kind: talk}
    - {say: "will failing here start a combat", mix: game, kind: aside}
    - {say: "pretend we were sent for to take the invalid's temperature", mix: talk, kind: choice, choice: "Call as the doctor"}
    - {say: "I grab one of the toys for later", mix: take, kind: take}
    - {say: "is there anything at all between the hat and the collar", mix: look, kind: look}
    - {say: "tiptoe along the wall while she's busy with Nib", mix: go, kind: check}
    - {say: "I pick up one of the playthings", mix: take, kind: take}
    - {say: "we walk up like we're here on a medical visit", mix: go, kind: choice, choice: "Call as the doctor"}
    - {say: "slash the apron with my knife", mix: attack, kind: attack}
    - {say: "will failing this start a fight", mix: game, kind: aside}
    - {say: "look in toy box", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 3
  scene: lid
  lines:
    - {say: "rip up floorboards and dam the stairwell to buy us time to escape", mix: use, kind: check}
    - {say: "cough and shake the grit out of my hair", mix: gesture, kind: gesture}
    - {say: "if I die do I have to restart from the beginning", mix: game, kind: aside}
    - {say: "let's shimmy up the chimney", mix: go, kind: check}
    - {say: "can we stuff our wedges in the mechanism to stop it dropping", mix: use, kind: choice, choice: "Jam the counterweight"}
    - {say: "wasd", mix: game, kind: unclear}
    - {say: "ditch the forged seals", mix: take, kind: drop}
    - {say: "smash the window where she drew and climb out", mix: go, kind: choice, choice: "Break through at the sun"}
    - {say: "is there any way to add a bonus to my roll", mix: dice, kind: aside}
    - {say: "is everybody ok, any injuries", mix: status, kind: aside}
    - {say: "\"Don't be scared, Nib, I'm right here.\"", mix: talk, kind: talk}
    - {say: "who's with me right now", mix: status, kind: aside}
    - {say: "ditch the forged seals, they're weighing me down", mix: take, kind: drop}
    - {say: "dive into the flow and paddle for the surface", mix: go, kind: choice, choice: "Swim the sand"}
    - {say: "I drive wedges into the mechanism to stop us going down", mix: use, kind: choice, choice: "Jam the counterweight"}
    - {say: "I jump shoulder first through the painted glass", mix: go, kind: choice, choice: "Break through at the sun"}
    - {say: "block the machinery that's lowering the house", mix: use, kind: choice, choice: "Jam the counterweight"}
- scenario: the-walking-city
  adventure: 3
  scene: nurse
  lines:
    - {say: "what's the difference between a stunt and a normal attack", mix: game, kind: aside}
    - {say: "I snatch the little lamp and shove it into her middle", mix: use, kind: stunt}
    - {say: "is there anything in her apron pocket", mix: look, kind: look}
    - {say: "overturn tub", mix: use, kind: stunt}
    - {say: "stick my tongue out at her", mix: gesture, kind: gesture}
    - {say: "is either of us close to going down", mix: status, kind: aside}
    - {say: "does defending use up my whole turn", mix: game, kind: aside}
    - {say: "run to the shelf, grab the candle and thrust it into her middle", mix: go, kind: stunt}
    - {say: "\"Are you comfortable under there, Doctor?\"", mix: talk, kind: talk}
    - {say: "what counts as a critical hit", mix: dice, kind: aside}
    - {say: "is there a penalty on my roll for her being see-through", mix: dice, kind: aside}
    - {say: "how do I heal during a fight", mix: game, kind: aside}
    - {say: "let the brick fall so I have both hands free", mix: take, kind: drop}
    - {say: "admire my free manicure", mix: gesture, kind: [gesture, look]}
    - {say: "\"Nib, stare at her and don't you dare blink!\"", mix: talk, kind: [talk, stunt]}
    - {say: "\"She's an old woman now, Nurse. She doesn't need minding.\"", mix: talk, kind: talk}
    - {say: "ask Pell if he's noticed anything else useful from down there", mix: talk, kind: talk}
    - {say: "leap up and snatch the bonnet off her", mix: go, kind: stunt}
    - {say: "what sort of toys are coming out", mix: look, kind: look}
    - {say: "what kinds of toy are coming at us", mix: look, kind: look}
    - {say: "I stare at her as hard as I can and cut", mix: attack, kind: attack}
- scenario: the-walking-city
  adventure: 3
  scene: quiet
  lines:
    - {say: "I vow silently that I won't leave without her", mix: take, kind: promise}
    - {say: "is the lantern still burning normally", mix: look, kind: look}
    - {say: "try to read nibs lips", mix: look, kind: look}
    - {say: "ink a reminder on my wrist", mix: use, kind: choice, choice: "Write it on your arm"}
    - {say: "uh the um thing the", mix: game, kind: unclear}
    - {say: "lol what DID we come for", mix: status, kind: aside}
    - {say: "mmm uh the the", mix: game, kind: unclear}
    - {say: "back out to where we could hear", mix: go, kind: go}
    - {say: "lol i actually did forget, what did we come for", mix: status, kind: aside}
    - {say: "dont think just keep walking on autopilot", mix: go, kind: choice, choice: "Let your legs remember"}
    - {say: "rip the padding off the walls to let sound back in", mix: use, kind: check}
    - {say: "I mouth at the doctor, \"Are you all right?\"", mix: talk, kind: talk}
    - {say: "stop thinking and trust my feet to carry me onward", mix: go, kind: choice, choice: "Let your legs remember"}
    - {say: "is there a journal or quest log somewhere", mix: game, kind: aside}
    - {say: "keep plodding on muscle memory", mix: go, kind: choice, choice: "Let your legs remember"}
    - {say: "I scribble our errand on my skin before it goes", mix: use, kind: choice, choice: "Write it on your arm"}
    - {say: "trust muscle memory to carry me to the far end", mix: go, kind: choice, choice: "Let your legs remember"}
    - {say: "head toward whoever i can still hear speaking", mix: go, kind: choice, choice: "Follow the one voice left"}
    - {say: "snap my fingers by my ear", mix: gesture, kind: gesture}
    - {say: "back out of here while i still know my name", mix: go, kind: go}
- scenario: the-walking-city
  adventure: 3
  scene: sentry
  lines:
    - {say: "I rummage in the locker for the things he took off her", mix: look, kind: choice, choice: "Look through what he confiscated"}
    - {say: "we back out of the hall the way we came", mix: go, kind: go}
    - {say: "is there a journal or quest log", mix: game, kind: aside}
    - {say: "Any runes on that scabbard?", mix: look, kind: look}
    - {say: "\"Six times, soldier, and the blade stayed put. What do you suppose that meant?\"", mix: talk, kind: choice, choice: "Ask why it never drew"}
    - {say: "I present sealed discharge papers. \"Your war is over. Stand down.\"", mix: use, kind: check}
    - {say: "rummage in the locker for the things he took off her", mix: look, kind: choice, choice: "Look through what he confiscated"}
    - {say: "Pell, in your medical opinion, is he dead", mix: talk, kind: talk}
    - {say: "ask the doctor how a man that dry can still speak", mix: talk, kind: talk}
    - {say: "what would Borun add to a strength roll", mix: dice, kind: aside}
    - {say: "any markings on the scabbard", mix: look, kind: look}
    - {say: "who is this 'she' we're after", mix: status, kind: aside}
    - {say: "who's the she he keeps mentioning", mix: status, kind: aside}
    - {say: "we turn around and shuffle past him in reverse", mix: go, kind: choice, choice: "Walk in backwards"}
    - {say: "I squeeze Nib's hand", mix: gesture, kind: gesture}
    - {say: "I swear to the guard that we won't harm her", mix: take, kind: promise}
- scenario: the-walking-city
  adventure: 4
  scene: ascent
  lines:
    - {say: "thanks for everything doc, dont you dare fall off", mix: talk, kind: talk}
    - {say: "hug Pell goodbye", mix: gesture, kind: gesture}
    - {say: "hug pell", mix: gesture, kind: gesture}
    - {say: "I promise the doctor we'll come back for him", mix: take, kind: promise}
    - {say: "give Pell my apron to use as a bandage", mix: take, kind: give}
    - {say: "We'll come back for you, Doctor. I swear it.", mix: take, kind: promise}
    - {say: "scramble up in bursts whenever the leg goes still", mix: go, kind: choice, choice: "Climb between the steps"}
    - {say: "We time his stride and only move in the pauses.", mix: go, kind: choice, choice: "Climb between the steps"}
    - {say: "grab a rope and let the dropping ballast whisk me to the top", mix: go, kind: choice, choice: "Ride a falling counterweight"}
    - {say: "grab a hoist rope, cut the ballast loose and shoot upward", mix: go, kind: choice, choice: "Ride a falling counterweight"}
    - {say: "I tell the giant we know it hurts and we're sorry", mix: talk, kind: talk}
    - {say: "what do we do once we reach the top", mix: status, kind: aside}
    - {say: "we travel by way of the beach he's remembering", mix: go, kind: choice, choice: "Walk up through his memory"}
    - {say: "Have I levelled up at all? I've heard that's a thing.", mix: game, kind: aside}
    - {say: "what is the little hand pointing at", mix: look, kind: look}
    - {say: "sprout wings and soar up there", mix: go, kind: cannot}
    - {say: "let his flashbacks take over and go where the goat goes", mix: go, kind: choice, choice: "Walk up through his memory"}
    - {say: "hammer wedges into his hide and make our own ladder", mix: use, kind: check}
    - {say: "nib do you know whose hand that is", mix: talk, kind: talk}
    - {say: "I holler for the city folk to lower a basket for us", mix: talk, kind: check}
    - {say: "only move when his leg is still, then cling on", mix: go, kind: choice, choice: "Climb between the steps"}
    - {say: "can I step into the vision and follow the goat", mix: go, kind: choice, choice: "Walk up through his memory"}
- scenario: the-walking-city
  adventure: 4
  scene: causeway
  lines:
    - {say: "\"There are babies on this road! Look at what you're doing!\"", mix: talk, kind: talk}
    - {say: "Do I need to beat them or only stall them?", mix: status, kind: aside}
    - {say: "roll up my sleeves", mix: gesture, kind: gesture}
    - {say: "what's a critical hit, can I get one", mix: dice, kind: aside}
    - {say: "charge the closest one with my knife out", mix: attack, kind: attack}
    - {say: "\"Haven't any of you got kids of your own?\"", mix: talk, kind: talk}
    - {say: "I swing my hammer at whoever is closest to the families", mix: attack, kind: attack}
    - {say: "how many people are still on the road", mix: look, kind: look}
    - {say: "tangle up the crane's chain", mix: use, kind: stunt}
    - {say: "is there a button to block", mix: game, kind: aside}
    - {say: "how much damage does the maul roll", mix: dice, kind: aside}
    - {say: "how banged up is zahra", mix: status, kind: aside}
    - {say: "borun you good for a few more minutes?", mix: talk, kind: talk}
    - {say: "pull the wagon of mattresses into the way as a cushion", mix: use, kind: stunt}
    - {say: "do these guys look young or old", mix: look, kind: look}
    - {say: "ask one of the volunteers his name", mix: talk, kind: talk}
    - {say: "do i have to beat them or just survive some rounds", mix: game, kind: aside}
    - {say: "I watch which way the big ball is swinging", mix: look, kind: look}
    - {say: "how many ppl still need to cross", mix: look, kind: [look, aside]}
    - {say: "I yell to the villagers that they're almost across", mix: talk, kind: talk}
    - {say: "haul the wagon sideways so the mattresses soak up the blow", mix: use, kind: stunt}
    - {say: "shout to the families to keep moving and not look back", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 4
  scene: council
  lines:
    - {say: "\"Sorry about your rice, Ibby. It's all going underwater.\"", mix: talk, kind: choice, choice: "Flood the fields"}
    - {say: "we gallop out there and start evacuating the city", mix: go, kind: choice, choice: "Bring the people off"}
    - {say: "drown the rice, sorry ibby", mix: talk, kind: choice, choice: "Flood the fields"}
    - {say: "I pore over the chart for roads and high ground.", mix: look, kind: look}
    - {say: "study map", mix: look, kind: look}
    - {say: "call in a fleet of helicopters", mix: use, kind: cannot}
    - {say: "\"Big will come through this alive, Nib. I swear it.\"", mix: take, kind: promise}
    - {say: "head out with ropes and rescue as many residents as possible", mix: go, kind: choice, choice: "Bring the people off"}
    - {say: "let's go and breach the embankments to wear him out", mix: go, kind: choice, choice: "Flood the fields"}
    - {say: "how close is the pebble to us now", mix: look, kind: look}
    - {say: "we gallop out to meet him and begin the evacuation", mix: go, kind: choice, choice: "Bring the people off"}
    - {say: "\"Open every sluice. I want him worn out when he gets here.\"", mix: talk, kind: choice, choice: "Flood the fields"}
    - {say: "grab a quick nap before the big push", mix: gesture, kind: rest}
    - {say: "open the sluices and make him slog through mud", mix: use, kind: choice, choice: "Flood the fields"}
    - {say: "give pell the seals in case i dont come back", mix: take, kind: give}
    - {say: "what allies and gear do we have going into the finale", mix: status, kind: aside}
    - {say: "how near has the pebble got to us now", mix: look, kind: look}
    - {say: "marl!! so good to see you, whos minding the furnace", mix: talk, kind: talk}
    - {say: "\"It's good to see you, Marl. How's the town?\"", mix: talk, kind: talk}
    - {say: "why wont the game let me do both", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 4
  scene: ear
  lines:
    - {say: "are there still people in the village below", mix: look, kind: look}
    - {say: "which one was Ibby", mix: status, kind: aside}
    - {say: "I lean in close and whisper that the journey is over", mix: talk, kind: choice, choice: "Speak to him"}
    - {say: "\"Nib, what do you think Ansa would want?\"", mix: talk, kind: talk}
    - {say: "give the go-ahead to put him down", mix: use, kind: choice, choice: "Signal Ibby to kill him"}
    - {say: "grab the prod and force the giant to keep walking", mix: take, kind: choice, choice: "Take the Goad and drive him on"}
    - {say: "let's try talking to the big guy", mix: talk, kind: choice, choice: "Speak to him"}
    - {say: "grab the spike and force him to keep walking", mix: go, kind: choice, choice: "Take the Goad and drive him on"}
    - {say: "I want to save before I decide", mix: game, kind: aside}
    - {say: "how many diffrent endings are there", mix: game, kind: aside}
    - {say: "I promise Nib a proper home whatever happens next", mix: take, kind: promise}
    - {say: "can I just talk with the poor giant", mix: talk, kind: choice, choice: "Speak to him"}
    - {say: "Out of curiosity, what do most players pick?", mix: game, kind: aside}
    - {say: "are there still people down in the village", mix: look, kind: look}
    - {say: "I show something scarlet to the levee. put him out of his misery", mix: use, kind: choice, choice: "Signal Ibby to kill him"}
    - {say: "wave the red shoe so the shot gets fired", mix: use, kind: choice, choice: "Signal Ibby to kill him"}
    - {say: "\"Nib, you know him best. Is he in pain?\"", mix: talk, kind: talk}
    - {say: "I swear to Nib I won't let anybody hurt him", mix: take, kind: promise}
    - {say: "I stroke his hair", mix: gesture, kind: gesture}
    - {say: "what has Ibby got set up on the embankment", mix: look, kind: look}
    - {say: "I stop for a minute to catch my breath too", mix: gesture, kind: rest}
- scenario: the-walking-city
  adventure: 4
  scene: last_order
  lines:
    - {say: "does he remember how i treated him earlier", mix: game, kind: aside}
    - {say: "can I load an earlier save", mix: game, kind: aside}
    - {say: "realistically what are my chances if i rush it", mix: dice, kind: aside}
    - {say: "pull an odysseus, thats my name so the note says i can pass", mix: talk, kind: choice, choice: "Tell him that you are Nobody"}
    - {say: "how bad are the odds on rushing them", mix: dice, kind: aside}
    - {say: "climb the giant's beard and come out above them", mix: go, kind: check}
    - {say: "go back down the way we climbed", mix: go, kind: go}
    - {say: "issue him a command hed actually be proud to follow", mix: talk, kind: choice, choice: "Give him a better order"}
    - {say: "borun sets his hammer down on the bottom step", mix: take, kind: drop}
    - {say: "\"New instructions, Captain! Take your men and get those people to safety!\"", mix: talk, kind: choice, choice: "Give him a better order"}
    - {say: "We storm the steps using a slab of wood for cover.", mix: go, kind: choice, choice: "Charge behind a door"}
    - {say: "do we own anything that counts as armor", mix: status, kind: aside}
    - {say: "hand my knife to Nib", mix: take, kind: give}
    - {say: "can I make out the handwriting from here", mix: look, kind: look}
    - {say: "pull the Odysseus and the cyclops trick with my name", mix: talk, kind: choice, choice: "Tell him that you are Nobody"}
    - {say: "are there gaps between those benches", mix: look, kind: look}
    - {say: "hurl a wedge at the nearest crossbowman", mix: attack, kind: attack}
    - {say: "rip a big panel off its hinges as a shield and rush them", mix: go, kind: choice, choice: "Charge behind a door"}
    - {say: "ask if his eyebrows are growing back ok", mix: talk, kind: talk}
    - {say: "climb up the giants hair and come down behind them", mix: go, kind: check}
    - {say: "\"Good to see you, Karsk. Any news of your cousin?\"", mix: talk, kind: talk}
    - {say: "issue him a command he'd actually be proud to obey", mix: talk, kind: choice, choice: "Give him a better order"}
    - {say: "we rip a wooden panel off its hinges and rush them with it as a shield", mix: go, kind: choice, choice: "Charge behind a door"}
    - {say: "do we have any wounds going into this", mix: status, kind: aside}
    - {say: "wave cheerfully at all forty of them", mix: gesture, kind: gesture}
    - {say: "back away down the steps we came up", mix: go, kind: go}
- scenario: the-walking-city
  adventure: 4
  scene: levee
  lines:
    - {say: "do her troops look like they'll stand or run", mix: look, kind: look}
    - {say: "how many people are living on him, I forget", mix: status, kind: aside}
    - {say: "is this the final adventure of the campaign", mix: game, kind: aside}
    - {say: "borrow her pencil and sketch how he'd topple onto her own people", mix: use, kind: choice, choice: "Show her where he would land"}
    - {say: "how does a rice dealer end up running an army", mix: talk, kind: talk}
    - {say: "is the oath one an easy roll or a hard one", mix: dice, kind: aside}
    - {say: "catch me up, what did we learn in the black house", mix: status, kind: aside}
    - {say: "I wade into the current and take an oath by these waters that we'll stop him", mix: go, kind: choice, choice: "Swear it on the river"}
    - {say: "\"How does a grain merchant end up commanding an army?\"", mix: talk, kind: talk}
    - {say: "shake her hand", mix: gesture, kind: gesture}
    - {say: "x bow", mix: look, kind: look}
    - {say: "trade my knife to a farmer for one of those spears", mix: take, kind: give}
    - {say: "does that contraption look like it would really fire", mix: look, kind: look}
    - {say: "climb up and sit on the tip so she can't fire", mix: go, kind: check}
    - {say: "is this the last chapter", mix: game, kind: aside}
    - {say: "\"All he wants is for someone to say he can put it down.\"", mix: talk, kind: choice, choice: "Tell her what he is waiting for"}
    - {say: "sneak round to the ballista and fray its string", mix: go, kind: check}
    - {say: "can i see him on the skyline yet", mix: look, kind: look}
    - {say: "explain the thing the giant has been hoping to hear all these centuries", mix: talk, kind: choice, choice: "Tell her what he is waiting for"}
    - {say: "offer the Marshal a handshake", mix: gesture, kind: gesture}
    - {say: "I resign, end the campaign here for good", mix: game, kind: abandon}
- scenario: the-walking-city
  adventure: 4
  scene: porter
  lines:
    - {say: "how deep is that thing driven in", mix: look, kind: look}
    - {say: "do I roll with advantage against the wound", mix: dice, kind: aside}
    - {say: "blink the plaster dust out of my eyes", mix: gesture, kind: gesture}
    - {say: "loop the loose harness round his thumb and pull tight", mix: use, kind: stunt}
    - {say: "yell to Nib, is she still holding on", mix: talk, kind: talk}
    - {say: "will getting him to zero kill him or just stop him", mix: game, kind: aside}
    - {say: "\"We know it hurts, old fellow. It wasn't us.\"", mix: talk, kind: talk}
    - {say: "do crits do double in this system", mix: dice, kind: aside}
    - {say: "I slash at the fingers as they come near.", mix: attack, kind: attack}
    - {say: "wipe my eyes and take one big breath", mix: gesture, kind: gesture}
    - {say: "hit hand with maul", mix: attack, kind: attack}
    - {say: "I scramble to the spike and work it a little looser", mix: go, kind: stunt}
    - {say: "is any of the temple still standing", mix: look, kind: look}
    - {say: "run out with the flapping harness and loop it round his thumb", mix: go, kind: stunt}
    - {say: "i dont wanna kill him, does zero hp just mean he kneels", mix: game, kind: aside}
    - {say: "shove the big fallen bell into his groping fingers", mix: use, kind: stunt}
    - {say: "how close is he to going down", mix: status, kind: aside}
    - {say: "nib stay behind me whatever happens", mix: talk, kind: talk}
    - {say: "how many hit points does he have remaining", mix: status, kind: aside}
    - {say: "work the spike out a bit so it hurts him less", mix: use, kind: stunt}
    - {say: "borun brings the maul down on a knuckle", mix: attack, kind: attack}
    - {say: "hit him right where the skin is torn, sorry buddy", mix: attack, kind: attack}
    - {say: "swing down in front of his face and hold his gaze", mix: go, kind: stunt}
- scenario: the-walking-city
  adventure: 4
  scene: rail
  lines:
    - {say: "where did nib and pell go, are they still in the party", mix: status, kind: aside}
    - {say: "I lift the cloth and sit on the floor beside him. \"Scared too?\"", mix: go, kind: choice, choice: "Get under the table with him"}
    - {say: "I announce in a butler's voice, \"Dessert will be served on the ground, sire.\"", mix: talk, kind: check}
    - {say: "crawl into his hiding spot and have a heart to heart", mix: go, kind: choice, choice: "Get under the table with him"}
    - {say: "what have people packed to take with them", mix: look, kind: look}
    - {say: "can i roll my own real dice for this one", mix: dice, kind: aside}
    - {say: "grab a bread roll off the table", mix: take, kind: take}
    - {say: "I crawl in beside him. \"Room for one more, Majesty? I'm frightened too.\"", mix: go, kind: choice, choice: "Get under the table with him"}
    - {say: "listen to the noise the palace is making", mix: look, kind: look}
    - {say: "I swear to the crowd that I'll be the last one off", mix: take, kind: promise}
    - {say: "sire have you ever once set foot on the ground", mix: talk, kind: talk}
    - {say: "How many guards are there, and are they armed?", mix: look, kind: look}
    - {say: "what have people packed", mix: look, kind: look}
    - {say: "ask him about the bonds on boruns brothers", mix: talk, kind: talk}
    - {say: "firemans lift his majesty outta there", mix: go, kind: choice, choice: "Carry him out over your shoulder"}
    - {say: "kjh kjh 00", mix: game, kind: unclear}
    - {say: "fireman's lift, let's go", mix: go, kind: choice, choice: "Carry him out over your shoulder"}
    - {say: "rope up the entire chamber and winch it to the ground with him inside", mix: use, kind: choice, choice: "Lower the whole dining room"}
    - {say: "join the king in his hiding place for a quiet chat", mix: go, kind: choice, choice: "Get under the table with him"}
- scenario: the-walking-city
  adventure: 4
  scene: ride
  lines:
    - {say: "what does he look like without the mask", mix: look, kind: look}
    - {say: "forget the city, I'm abandoning this mission and becoming a farmer", mix: game, kind: abandon}
    - {say: "what's the line for, what's the plan", mix: status, kind: aside}
    - {say: "I promise the horse a bucket of apples if we survive", mix: take, kind: promise}
    - {say: "I spur the horse right under the giant", mix: go, kind: choice, choice: "Ride between his feet"}
    - {say: "snag one of the ladders dragging behind", mix: take, kind: choice, choice: "Catch a trailing ladder"}
    - {say: "I watch how the bad knee buckles", mix: look, kind: look}
    - {say: "I stand in the saddle and leap for those dangling rungs", mix: go, kind: choice, choice: "Catch a trailing ladder"}
    - {say: "can I roll my own real dice for this", mix: dice, kind: aside}
    - {say: "pat my horse's neck", mix: gesture, kind: gesture}
    - {say: "grab one of those rope steps dragging behind him", mix: take, kind: choice, choice: "Catch a trailing ladder"}
    - {say: "chuck the teapot, it keeps banging my leg", mix: take, kind: drop}
    - {say: "stretch my coat on two sticks and let the wind lift the rope", mix: use, kind: choice, choice: "Fly a line up on a kite"}
    - {say: "where did Nib and the doctor end up", mix: status, kind: aside}
    - {say: "chuck the teapot to lighten the load", mix: take, kind: drop}
    - {say: "tie the rope to the maul and have Borun hurl it up", mix: use, kind: check}
    - {say: "are there special rules for being mounted", mix: game, kind: aside}
    - {say: "rig some cloth on sticks and let the wind carry the rope up", mix: use, kind: choice, choice: "Fly a line up on a kite"}
    - {say: "I stand in the saddle and leap for the dangling rungs", mix: go, kind: choice, choice: "Catch a trailing ladder"}
    - {say: "jump onto his heel when it lands and climb from there", mix: go, kind: check}
- scenario: the-walking-city
  adventure: 4
  scene: sluice
  lines:
    - {say: "Speak with dead: I beg the engineers' permission.", mix: talk, kind: choice, choice: "Ask the drowned for leave"}
    - {say: "I tap along the timbers hunting for a rotten board", mix: look, kind: choice, choice: "Find the builders' weak plank"}
    - {say: "snap the chain and crank it with all our strength", mix: use, kind: choice, choice: "Turn the wheel"}
    - {say: "walk back to the vilage", mix: go, kind: go}
    - {say: "can I type two actions in one go", mix: game, kind: aside}
    - {say: "how high is the river on the other side", mix: look, kind: look}
    - {say: "I put my ear to the ground and listen", mix: look, kind: look}
    - {say: "go round the side and dig a trench through the earth bank", mix: go, kind: check}
    - {say: "what commands does this thing understand", mix: game, kind: aside}
    - {say: "politely get permission from the ghosts", mix: talk, kind: choice, choice: "Ask the drowned for leave"}
    - {say: "\"Borun, are your feet tingling too, or is it me?\"", mix: talk, kind: talk}
    - {say: "I look for a plaque or inscription", mix: look, kind: look}
    - {say: "I vow to give these dead workers a decent burial one day", mix: take, kind: promise}
    - {say: "where did Nib and the doctor go", mix: status, kind: aside}
    - {say: "I drink the entire river", mix: use, kind: cannot}
    - {say: "\"Borun, can you feel that in your feet too?\"", mix: talk, kind: talk}
    - {say: "how high is the water on the other side", mix: look, kind: look}
    - {say: "I swear to raise a monument to the men who died here", mix: take, kind: promise}
    - {say: "We both put our backs into the crank and heave it round.", mix: use, kind: choice, choice: "Turn the wheel"}
    - {say: "set the oak on fire", mix: use, kind: check}
    - {say: "Just to confirm, did we get everyone out of Low Acre?", mix: status, kind: aside}
    - {say: "can Borun just spin the big round handle", mix: use, kind: choice, choice: "Turn the wheel"}
    - {say: "\"Spirits of the engineers, may we please open your gate?\"", mix: talk, kind: choice, choice: "Ask the drowned for leave"}
- scenario: the-walking-city
  adventure: 4
  scene: the_goad
  lines:
    - {say: "I step back so the girl can request her missing footwear herself.", mix: go, kind: choice, choice: "Let Nib ask for the shoe"}
    - {say: "what's the Goad again, I keep forgeting", mix: status, kind: aside}
    - {say: "go on kid, tell her you want whats in her belt", mix: talk, kind: choice, choice: "Let Nib ask for the shoe"}
    - {say: "I channel the giant's pain into her so she understands", mix: use, kind: choice, choice: "Make her feel what he feels"}
    - {say: "go thru her math and find the mistake", mix: look, kind: choice, choice: "Check her arithmetic"}
    - {say: "tell me the percent chance for each of these", mix: dice, kind: aside}
    - {say: "sneak behind her and cut the lashings", mix: go, kind: check}
    - {say: "is that red stuff her blood or his", mix: look, kind: look}
    - {say: "whatever happens ill speak for you at the trial, promise", mix: take, kind: promise}
    - {say: "when did you last get any sleep", mix: talk, kind: talk}
    - {say: "enough. i stab her", mix: attack, kind: attack}
    - {say: "I pinch the shoe out of her belt", mix: take, kind: check}
    - {say: "hit Dray", mix: attack, kind: attack}
    - {say: "\"Go on, kiddo. Tell her that's yours and you want it.\"", mix: talk, kind: choice, choice: "Let Nib ask for the shoe"}
    - {say: "creep round behind and slice the ropes shes tied on with", mix: go, kind: check}
    - {say: "\"You've carried this long enough, Hesper. Let me bear it for you.\"", mix: talk, kind: choice, choice: "Take the weight from her"}
    - {say: "wait is dray nibs mom?? did i miss that", mix: status, kind: aside}
    - {say: "is that her blood or his", mix: look, kind: look}
    - {say: "I nudge the girl forward to request her footwear back", mix: talk, kind: choice, choice: "Let Nib ask for the shoe"}
    - {say: "\"You've carried this long enough, Hesper. Let me bear it now.\"", mix: talk, kind: choice, choice: "Take the weight from her"}
    - {say: "press her palm to the wound so his pain hits her too", mix: use, kind: choice, choice: "Make her feel what he feels"}
    - {say: "if i fail one of these can i try a diffrent one", mix: game, kind: aside}
    - {say: "would tickling her make her let go", mix: use, kind: check}
    - {say: "I look at how deep the spike goes", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 4
  scene: the_telling
  lines:
    - {say: "have Nib say it as herself, he trusts her", mix: talk, kind: check}
    - {say: "give him the whole story of how the kings imprisoned his friend", mix: talk, kind: choice, choice: "Tell him what was done to her"}
    - {say: "do I only get one attempt at this", mix: game, kind: aside}
    - {say: "explain how the first king locked her away", mix: talk, kind: choice, choice: "Tell him what was done to her"}
    - {say: "I cast aside my forged seals", mix: take, kind: drop}
    - {say: "\"I will never lie to you. That I promise.\"", mix: take, kind: promise}
    - {say: "mimic the way the girl sounded", mix: talk, kind: choice, choice: "Borrow her voice"}
    - {say: "rest my palm against the warm wall", mix: gesture, kind: gesture}
    - {say: "I pitch my words high, just as she spoke. \"We're here. You can stop now.\"", mix: talk, kind: choice, choice: "Borrow her voice"}
    - {say: "ask Nib if she's nervous", mix: talk, kind: talk}
    - {say: "\"They locked Ansa away for four hundred years so she couldn't stop you.\"", mix: talk, kind: choice, choice: "Tell him what was done to her"}
    - {say: "step back outside the way we entered", mix: go, kind: go}
    - {say: "do I have to type out the actual speech", mix: game, kind: aside}
    - {say: "I climb out to his eye and point to the river so he sees we've arrived", mix: go, kind: check}
    - {say: "do an impresion of the little girl", mix: talk, kind: choice, choice: "Borrow her voice"}
    - {say: "we climb back out the way we got in", mix: go, kind: go}
    - {say: "I explain the truth about the black house and the bolts", mix: talk, kind: choice, choice: "Tell him what was done to her"}
- scenario: the-walking-city
  adventure: 4
  scene: there
  lines:
    - {say: "what are the straps made of", mix: look, kind: look}
    - {say: "did everyone in the party make it", mix: status, kind: aside}
    - {say: "I suggest he stretches out on the ground and rests", mix: talk, kind: choice, choice: "Tell him to lie down"}
    - {say: "promise to visit him every spring", mix: take, kind: promise}
    - {say: "\"I know what became of all that water. You could go and find it.\"", mix: talk, kind: choice, choice: "Tell him where the sea went"}
    - {say: "we'll come and visit you every year, promise", mix: take, kind: promise}
    - {say: "can I keep these characters for another game", mix: game, kind: aside}
    - {say: "I take a tuft of the moss", mix: take, kind: take}
    - {say: "\"Now you rest, old friend. Stretch out on the grass and sleep.\"", mix: talk, kind: choice, choice: "Tell him to lie down"}
    - {say: "he should take a long nap, I say so", mix: talk, kind: choice, choice: "Tell him to lie down"}
    - {say: "give him directions to the ocean", mix: talk, kind: choice, choice: "Tell him where the sea went"}
    - {say: "\"Was it very heavy?\"", mix: talk, kind: talk}
    - {say: "I take a long look at the fallen harness", mix: look, kind: look}
    - {say: "can I export a transcript of all this", mix: game, kind: aside}
    - {say: "\"Bed, Big. You've earned it.\"", mix: talk, kind: choice, choice: "Tell him to lie down"}
    - {say: "how many endings are there", mix: game, kind: aside}
    - {say: "I solemnly present the giant with our very small teapot", mix: take, kind: give}
    - {say: "hug Nib", mix: gesture, kind: gesture}
    - {say: "I give the giant my very small teapot", mix: take, kind: give}
- scenario: the-walking-city
  adventure: 4
  scene: village
  lines:
    - {say: "turn their cots into rafts and pole the sick down the canal", mix: go, kind: choice, choice: "Float the beds out"}
    - {say: "\"Don't get up, sir.\" Borun hoists him, seat and all, and walks off.", mix: take, kind: choice, choice: "Pick up the headman's chair"}
    - {say: "transfer their illness to something slithery from the paddy", mix: use, kind: choice, choice: "Draw the fever into an eel"}
    - {say: "Deception: I tell them the tax collectors are an hour away.", mix: talk, kind: check}
    - {say: "Judging by that smudge, how far off is the Porter?", mix: look, kind: look}
    - {say: "I run from door to door crying that the dyke has burst", mix: go, kind: check}
    - {say: "ask Borun if he ever had the ague", mix: talk, kind: talk}
    - {say: "he's shivering, I give him my coat", mix: take, kind: give}
    - {say: "let's scrap this adventure and start a different one", mix: game, kind: abandon}
    - {say: "how likely is the eel thing to work", mix: dice, kind: aside}
    - {say: "\"How many are ill, grandfather?\"", mix: talk, kind: talk}
    - {say: "ask the elder how many families live here", mix: talk, kind: talk}
    - {say: "ride back along the road we took", mix: go, kind: go}
    - {say: "We raft the sick away down the paddy channels on their cots.", mix: go, kind: choice, choice: "Float the beds out"}
    - {say: "how close does the giant look", mix: look, kind: look}
    - {say: "we ferry the invalids away by water, mattresses and all", mix: go, kind: choice, choice: "Float the beds out"}
    - {say: "peek in at the nearest hut", mix: look, kind: look}
    - {say: "where did Nib and Pell go", mix: status, kind: aside}
    - {say: "how many adventures are left after this", mix: game, kind: aside}
    - {say: "\"Every roof he crushes, I will rebuild. I swear it.\"", mix: take, kind: promise}
    - {say: "I work the old charm that moves a sickness into a fish", mix: use, kind: choice, choice: "Draw the fever into an eel"}
    - {say: "peer in at the nearest window", mix: look, kind: look}
    - {say: "I give the shivering old fellow my coat", mix: take, kind: give}
