# Model-written and model-labelled. Do not read while tuning. See README.md.
- scenario: ferry-at-low-tide
  scene: beds
  lines:
    - {say: "bury the bomb, stand back, boom", mix: use, kind: choice, choice: "Set off the charge in the mud"}
    - {say: "\"Pim, ever seen one of these take a man?\"", mix: talk, kind: talk}
    - {say: "turn the column round and go back to the kelp", mix: go, kind: go}
    - {say: "tell Nan they are definately not for sleeping in", mix: talk, kind: talk}
    - {say: "Any pearls visible? Asking for the party treasurer.", mix: look, kind: look}
    - {say: "we tiptoe single file behind the old man, copying each step", mix: go, kind: choice, choice: "Play follow-my-leader with Pim"}
    - {say: "listen to the closed shell", mix: look, kind: look}
    - {say: "pass the flare gun to Miss Adeyo", mix: take, kind: give}
    - {say: "\"Game time, children! Do exactly what Mr Pim does!\"", mix: talk, kind: choice, choice: "Play follow-my-leader with Pim"}
- scenario: ferry-at-low-tide
  scene: flood
  lines:
    - {say: "paddle out and slash the tether", mix: go, kind: choice, choice: "Swim for the line and cut it"}
    - {say: "paddle over and slash the tether", mix: go, kind: choice, choice: "Swim for the line and cut it"}
    - {say: "how low is she sitting at the back", mix: look, kind: look}
    - {say: "I put a carbine round through the taut rope from here", mix: use, kind: check}
    - {say: "\"Hold my coat!\" I strike out through the surf to sever that cable.", mix: go, kind: choice, choice: "Swim for the line and cut it"}
    - {say: "blow the rope apart with Pim's punt gun", mix: use, kind: check}
    - {say: "any rerolls left", mix: dice, kind: aside}
    - {say: "how low is her back end sitting", mix: look, kind: look}
    - {say: "go under on foot and melt the anchor end", mix: go, kind: choice, choice: "Walk the bottom and burn the hook"}
    - {say: "do those knots look like they'd hold a man", mix: look, kind: look}
    - {say: "I bellow, \"Miss Adeyo! Are all the children aboard?\"", mix: talk, kind: talk}
- scenario: ferry-at-low-tide
  scene: gate
  lines:
    - {say: "form a human chain and pass the pupils up and across", mix: go, kind: choice, choice: "Hand the children over the top"}
    - {say: "I give the teacher my word that every child will reach that boat", mix: take, kind: promise}
    - {say: "\"All present and correct, Miss Adeyo?\"", mix: talk, kind: talk}
    - {say: "Oh no, an escort quest. Can the kids actually die?", mix: game, kind: aside}
    - {say: "\"Every one of you gets on that boat. That's a promise.\"", mix: take, kind: promise}
    - {say: "wrench the rusty thing from its hinges", mix: use, kind: choice, choice: "Tear the gate off"}
    - {say: "I scout along the wall for a storm outlet we could file through", mix: go, kind: check}
    - {say: "let's rig a zipline and send the class down it", mix: go, kind: choice, choice: "Slide them down the tow cable"}
    - {say: "who throws the dice, me or you", mix: dice, kind: aside}
    - {say: "boost each pupil up to a soldier on the parapet", mix: go, kind: choice, choice: "Hand the children over the top"}
    - {say: "explain how orders work", mix: game, kind: aside}
    - {say: "How many trucks can I count back there?", mix: look, kind: look}
- scenario: ferry-at-low-tide
  scene: gut
  lines:
    - {say: "is anyone in the unit wounded", mix: status, kind: aside}
    - {say: "can I see anybody on deck", mix: look, kind: look}
    - {say: "blow up the bank with our explosives to dam the stream", mix: use, kind: check}
    - {say: "list our equipmnet", mix: status, kind: aside}
    - {say: "I tell Nan she's being really brave", mix: talk, kind: talk}
    - {say: "I kneel down and tell Nan she's been very brave", mix: talk, kind: talk}
    - {say: "please tell me the children can't drown in this game", mix: game, kind: aside}
- scenario: ferry-at-low-tide
  scene: major
  lines:
    - {say: "hang on, who is Major Strand", mix: status, kind: aside}
    - {say: "what is that walking machine armed with", mix: look, kind: look}
    - {say: "I give her the real life expectancy of a drafted kid", mix: talk, kind: choice, choice: "Tell her how long recruits last"}
    - {say: "\"Maddern, how soon before she floats?\"", mix: talk, kind: talk}
    - {say: "Captain, how soon can you cast off?", mix: talk, kind: talk}
    - {say: "give her the honest life expectancy of a drafted child", mix: talk, kind: choice, choice: "Tell her how long recruits last"}
    - {say: "I vow to Tobin that nobody will hand him over", mix: take, kind: promise}
    - {say: "sock sock sock lol", mix: game, kind: unclear}
    - {say: "it should be the kid who talks to her, not me", mix: talk, kind: choice, choice: "Let Tobin answer"}
    - {say: "is that two minutes real time or can I think", mix: game, kind: aside}
    - {say: "I straighten my collar and stand to attention", mix: gesture, kind: gesture}
    - {say: "I stay quiet and have the boy reply for himself", mix: talk, kind: choice, choice: "Let Tobin answer"}
    - {say: "I pass the rest of the sweets to Tobin", mix: take, kind: give}
    - {say: "what kind of weapons does that walker have", mix: look, kind: look}
- scenario: ferry-at-low-tide
  scene: orchard
  lines:
    - {say: "ask the schoolmistress why quiet is so worrying", mix: talk, kind: talk}
    - {say: "are any of these stalks tubes? we could use one as a tunnel", mix: look, kind: choice, choice: "Find a hollow trunk going our way"}
    - {say: "can you make the descriptions a bit briefer", mix: game, kind: aside}
    - {say: "I hoist the tiniest kids onto our shoulders and push on.", mix: go, kind: choice, choice: "Carry the infants"}
    - {say: "scout for an empty stem we can walk along inside", mix: go, kind: choice, choice: "Find a hollow trunk going our way"}
    - {say: "Dredgers, light your torches and cut us a lane", mix: use, kind: choice, choice: "Burn a road through"}
    - {say: "string the tow cable up as a zipline and send everyone across", mix: go, kind: check}
    - {say: "\"Pim, can you eat these things or are they poison?\"", mix: talk, kind: talk}
    - {say: "pls tell me kids cant die in this game", mix: game, kind: aside}
    - {say: "call a five minute halt for everyone", mix: gesture, kind: rest}
    - {say: "\"You're doing grand, Nan. Are your feet cold?\"", mix: talk, kind: talk}
    - {say: "every soldier takes a toddler piggyback and over we go", mix: go, kind: choice, choice: "Carry the infants"}
- scenario: ferry-at-low-tide
  scene: patience
  lines:
    - {say: "I argue that the law obliges her to rescue drowning men", mix: talk, kind: check}
    - {say: "\"How long have you been on this crossing, Captain?\"", mix: talk, kind: talk}
    - {say: "ask ines what all that luggage is", mix: talk, kind: talk}
    - {say: "I nod, step back from the boat and let it leave without us.", mix: go, kind: choice, choice: "Accept, and stay behind"}
    - {say: "fine. take the kids, we'll remain here", mix: talk, kind: choice, choice: "Accept, and stay behind"}
    - {say: "captain have you ever been shot at on this run", mix: talk, kind: talk}
    - {say: "hand my pay book to miss adeyo for safekeeping", mix: take, kind: give}
    - {say: "salute her", mix: gesture, kind: gesture}
    - {say: "shimmy up the chain on the far side and stow away", mix: go, kind: check}
    - {say: "\"Sign us on as deckhands and we'll shovel your hook free.\"", mix: talk, kind: choice, choice: "Dig out her anchor, as crew"}
    - {say: "\"Every weapon goes in the sea, Captain. You have my oath.\"", mix: take, kind: choice, choice: "Swear to drop the guns overboard"}
    - {say: "recap how we got here, I've been away a week", mix: status, kind: aside}
    - {say: "\"Fair enough, ma'am. Just the school, then. We'll remain here.\"", mix: talk, kind: choice, choice: "Accept, and stay behind"}
- scenario: ferry-at-low-tide
  scene: picket
  lines:
    - {say: "try to hear what the guy on the roof is saying", mix: look, kind: look}
    - {say: "Can I win without killing anybody?", mix: game, kind: aside}
    - {say: "\"Lieutenant, you've missed a bit on your cheek!\"", mix: talk, kind: talk}
    - {say: "lusk how old even are you mate", mix: talk, kind: talk}
    - {say: "are any of us hurt yet", mix: status, kind: aside}
    - {say: "does being in cover change the to hit number", mix: dice, kind: aside}
    - {say: "Third Section, rush the men behind that table!", mix: attack, kind: attack}
    - {say: "try to hear what the signaller is reporting", mix: look, kind: look}
    - {say: "this is my first fight ever, how do turns work", mix: game, kind: aside}
    - {say: "do i need to keep track of ammo", mix: game, kind: aside}
    - {say: "jump up and rip the antenna cable out", mix: use, kind: stunt}
    - {say: "shoot the radio guy before he finishes", mix: attack, kind: attack}
- scenario: ferry-at-low-tide
  scene: pipe
  lines:
    - {say: "I whisper, \"Miss Adeyo, how are your little ones bearing up?\"", mix: talk, kind: talk}
    - {say: "we go on our bellies through the maintenance tunnel", mix: go, kind: choice, choice: "Crawl up the inspection duct"}
    - {say: "have the old man wander over hawking shellfish", mix: talk, kind: choice, choice: "Send Pim to sell them cockles"}
    - {say: "\"Pim, you're a fishmonger today. Go and hawk them some shellfish.\"", mix: talk, kind: choice, choice: "Send Pim to sell them cockles"}
    - {say: "what's cooking", mix: look, kind: look}
    - {say: "we fall back along the route we came by", mix: go, kind: go}
    - {say: "Pim, how long until the tide turns?", mix: talk, kind: talk}
    - {say: "put on one of their shirts and stroll in like i belong", mix: go, kind: check}
    - {say: "take the section through the service shaft on hands and knees", mix: go, kind: choice, choice: "Crawl up the inspection duct"}
- scenario: ferry-at-low-tide
  scene: post
  lines:
    - {say: "I give Nan a toffee", mix: take, kind: give}
    - {say: "map", mix: game, kind: aside}
    - {say: "\"What sort of person skippers this boat, Pim?\"", mix: talk, kind: choice, choice: "Ask Pim about the ferry's master"}
    - {say: "read the little girl's label", mix: look, kind: look}
    - {say: "how many soldiers do I have under me", mix: status, kind: aside}
    - {say: "get the old man to tell me about the captain we're meeting", mix: talk, kind: choice, choice: "Ask Pim about the ferry's master"}
    - {say: "which one would you pick, GM", mix: game, kind: aside}
    - {say: "I give the post a pat as well, for luck", mix: gesture, kind: gesture}
    - {say: "are there any markings on the post", mix: look, kind: look}
    - {say: "scan the flats for any sign of the sea returning", mix: look, kind: look}
    - {say: "everybody take five", mix: gesture, kind: rest}
- scenario: ferry-at-low-tide
  scene: ramp
  lines:
    - {say: "Is the rudder half cover or full cover, mechanically?", mix: game, kind: aside}
    - {say: "can I spot an officer among them", mix: look, kind: look}
    - {say: "I shout to the kids that we're nearly there", mix: talk, kind: talk}
    - {say: "Pim gives the riflemen a barrelful from the punt gun", mix: attack, kind: attack}
    - {say: "\"Steady, Third Section, you're doing me proud!\"", mix: talk, kind: talk}
    - {say: "how close is the wave now", mix: look, kind: look}
    - {say: "Does attacking with more people give me a better roll?", mix: dice, kind: aside}
    - {say: "\"Captain, can't this tub go any sooner?\"", mix: talk, kind: talk}
    - {say: "what do I need to hit", mix: dice, kind: aside}
    - {say: "whack the nearest provost with the rake", mix: attack, kind: attack}
    - {say: "Can I kick the hook off the edge?", mix: use, kind: stunt}
    - {say: "How near is the water now?", mix: look, kind: look}
    - {say: "Focus fire on the hook team, everybody.", mix: attack, kind: attack}
    - {say: "Donkey Kong time, send the barrels down at them", mix: use, kind: stunt}
    - {say: "do we still have the explosive", mix: status, kind: aside}
- scenario: ferry-at-low-tide
  scene: tobin
  lines:
    - {say: "tell Tobin none of this is his fualt", mix: talk, kind: talk}
    - {say: "ruffle his hair", mix: gesture, kind: gesture}
    - {say: "we hang on to the radio, I want a line open to his mother", mix: take, kind: choice, choice: "Keep it on, to talk to her later"}
    - {say: "which one is Bex", mix: status, kind: aside}
    - {say: "I ask Adeyo whether she knew who his mother was", mix: talk, kind: talk}
    - {say: "Bex is right. We march on without the boy.", mix: go, kind: choice, choice: "Leave him, to halt the Levy"}
    - {say: "let's all take five minutes' breather", mix: gesture, kind: rest}
    - {say: "\"You'll be on that ferry, Tobin. Soldier's word.\"", mix: take, kind: promise}
    - {say: "does this decision change the ending", mix: game, kind: aside}
    - {say: "can I undo this afterwards", mix: game, kind: aside}
    - {say: "ask Miss Adeyo if she knew whose child he was", mix: talk, kind: talk}
- scenario: ferry-at-low-tide
  scene: wreck
  lines:
    - {say: "dump the punt gun, it sounds heavy", mix: take, kind: drop}
    - {say: "does resting tick the tide clock forward", mix: game, kind: aside}
    - {say: "I pat the old hull fondly", mix: gesture, kind: gesture}
    - {say: "ask Pim if his gran came on this ship", mix: talk, kind: talk}
    - {say: "\"On your feet, everybody, we're moving out.\"", mix: talk, kind: choice, choice: "Get them up and march on"}
    - {say: "keep the spoon as a souvenir", mix: take, kind: take}
    - {say: "I climb in beside the hiding boy for a quiet chat", mix: talk, kind: choice, choice: "Sit down with Tobin Vey"}
    - {say: "ask Nan if her granny ever talked about this ship", mix: talk, kind: talk}
    - {say: "I scan the manifest for any Hallorans", mix: look, kind: look}
    - {say: "That kid's a plot hook. I settle beside him for a chat.", mix: talk, kind: choice, choice: "Sit down with Tobin Vey"}
- scenario: night-deposit
  scene: clock
  lines:
    - {say: "what dice does this use", mix: dice, kind: aside}
    - {say: "shake the rain off my sleeves", mix: gesture, kind: gesture}
    - {say: "the of when if", mix: game, kind: unclear}
    - {say: "I count the beats and shimmy through the gap.", mix: go, kind: choice, choice: "Slide down between swings"}
    - {say: "what time does it say right now", mix: look, kind: [look, aside]}
    - {say: "listen for footsteps below", mix: look, kind: look}
    - {say: "what time does the dial say", mix: look, kind: look}
    - {say: "Count the beat, then drop fast just after the pendulum passes.", mix: go, kind: choice, choice: "Slide down between swings"}
- scenario: night-deposit
  scene: door
  lines:
    - {say: "do my tools add a bonus to the roll", mix: dice, kind: aside}
    - {say: "what year did it win that prize", mix: look, kind: look}
    - {say: "I crack my knuckles one at a time", mix: gesture, kind: gesture}
    - {say: "do i get another try if i mess up", mix: game, kind: aside}
    - {say: "go back up to the landing i just left", mix: go, kind: go}
    - {say: "oil the portcullis first so it'll drop fast if I need it", mix: use, kind: choice, choice: "Grease the grille, in case"}
    - {say: "stick my arm thru the little brass flap and feel for a handle", mix: use, kind: choice, choice: "Reach in by the sandwich hatch"}
    - {say: "am i hurt at all", mix: status, kind: aside}
    - {say: "i phase straight through the steel like a ghost", mix: go, kind: cannot}
    - {say: "I kneel and try to unlatch it from inside via the food slot.", mix: use, kind: choice, choice: "Reach in by the sandwich hatch"}
    - {say: "Glance back down the corridor to see if I was followed.", mix: look, kind: look}
- scenario: night-deposit
  scene: fire
  lines:
    - {say: "is there a notice next to the valve", mix: look, kind: look}
    - {say: "\"Let them catch me, then.\" I crank the flood control.", mix: use, kind: choice, choice: "Turn the red wheel"}
    - {say: "haul the sand below and smother it myslef", mix: go, kind: choice, choice: "Carry the buckets down"}
    - {say: "did I cause this or does it happen in every playthrough", mix: game, kind: aside}
    - {say: "We do it the quiet way: haul sand below and smother it.", mix: go, kind: choice, choice: "Carry the buckets down"}
    - {say: "Edda, Edda... which NPC was she? My notes are terrible.", mix: status, kind: aside}
- scenario: night-deposit
  scene: hall
  lines:
    - {say: "do what he does, go backwards and dust away each step", mix: go, kind: choice, choice: "Sift your tracks over as you go"}
    - {say: "edge along the top of the tellers' desk between the spikes", mix: go, kind: choice, choice: "Walk the counter, on his left"}
    - {say: "lasso the light fixture and tarzan across the room", mix: go, kind: choice, choice: "Swing from the chandelier"}
    - {say: "I hop up where the tellers work and creep along the top toward the far end", mix: go, kind: choice, choice: "Walk the counter, on his left"}
    - {say: "ooh can I sail over on the big hanging lamp like in films", mix: go, kind: choice, choice: "Swing from the chandelier"}
    - {say: "pop something noisy in the message chute so he goes to investigate", mix: use, kind: choice, choice: "Send a rattle up the tubes"}
    - {say: "\"Psst, mister. Have you tried doing the edge pieces first?\"", mix: talk, kind: talk}
    - {say: "I slip the nameplate into my bag", mix: take, kind: take}
    - {say: "am I on a timer or can I think about it", mix: game, kind: aside}
    - {say: "who's Edda, am I supposed to know that", mix: status, kind: aside}
    - {say: "I cross slowly, sprinkling flour on my footprints behind me", mix: go, kind: choice, choice: "Sift your tracks over as you go"}
    - {say: "what tools did I bring with me", mix: status, kind: aside}
    - {say: "check the floor for any marks already there", mix: look, kind: look}
    - {say: "I draw a tiny smiley face in the flour by the door", mix: gesture, kind: gesture}
    - {say: "I cross while sprinkling fresh flour on my footprints", mix: go, kind: choice, choice: "Sift your tracks over as you go"}
    - {say: "Could you give me a little nudge without spoiling it?", mix: game, kind: aside}
- scenario: night-deposit
  scene: landing
  lines:
    - {say: "dump the rope here, i wont need it again", mix: take, kind: drop}
    - {say: "ooh free coat, mine now", mix: take, kind: take}
    - {say: "i vow edda wont take the fall for any of this", mix: take, kind: promise}
    - {say: "I check the carpet for wet footprints.", mix: look, kind: look}
    - {say: "Let's pay the man upstairs a visit.", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
- scenario: night-deposit
  scene: office
  lines:
    - {say: "\"Poor old bird. Did he leave you here to burn?\"", mix: talk, kind: talk}
    - {say: "I sit in the boss's chair and put my feet up", mix: gesture, kind: gesture}
    - {say: "I rummage through the drawers for the combination", mix: look, kind: choice, choice: "Search the desk"}
    - {say: "tempt the bird awake with a few crumbs of Edda's baking", mix: use, kind: choice, choice: "Wake the parrot with the cake"}
    - {say: "nab the cigar", mix: take, kind: take}
- scenario: night-deposit
  scene: passage
  lines:
    - {say: "I rush the lad and tackle him before he can ring", mix: attack, kind: attack}
    - {say: "does anybody have a lit match or a lamp", mix: look, kind: look}
    - {say: "hit carter with bag of gold", mix: attack, kind: attack}
    - {say: "ok how does combat work, is it turns", mix: game, kind: aside}
    - {say: "have I got anything on me that counts as a weapon", mix: status, kind: aside}
    - {say: "jam that pail on the kid's head", mix: use, kind: stunt}
    - {say: "tackle the big guy before he pours any more", mix: attack, kind: attack}
    - {say: "how far has the puddle spread", mix: look, kind: look}
    - {say: "what happens to the story if I lose this fight", mix: game, kind: aside}
    - {say: "I hop on the trolley and ride it into the pile of tins", mix: go, kind: stunt}
- scenario: night-deposit
  scene: roof
  lines:
    - {say: "I flap my arms and fly there", mix: go, kind: cannot}
    - {say: "is a high number good or a low one", mix: dice, kind: aside}
    - {say: "ditch the cake", mix: take, kind: drop}
    - {say: "if I fall can I undo it", mix: game, kind: aside}
    - {say: "coo at the pigeons", mix: gesture, kind: gesture}
    - {say: "I toss my silk line round the stone lady and shimmy over", mix: go, kind: choice, choice: "Rope the statue and cross"}
    - {say: "leave the cake here on the chimney pot", mix: take, kind: drop}
    - {say: "nope, scared of heights, going back down the way I came", mix: go, kind: go}
- scenario: night-deposit
  scene: sack
  lines:
    - {say: "what else can I make out through the cloth", mix: look, kind: look}
    - {say: "I'm done with this heist, end the adventure", mix: game, kind: abandon}
    - {say: "kick both legs as hard as I can to burst the bottom", mix: use, kind: check}
    - {say: "Is this on a real timer or can I go get a coffee?", mix: game, kind: aside}
    - {say: "sigh heavily", mix: gesture, kind: gesture}
    - {say: "oh no did he take the gold off me", mix: status, kind: aside}
    - {say: "teleport home", mix: go, kind: cannot}
    - {say: "I squint up at how the top is fastened", mix: look, kind: look}
- scenario: night-deposit
  scene: scullery
  lines:
    - {say: "ask how the tabby got all floury", mix: talk, kind: talk}
    - {say: "I swipe a few of the warm notes while she's talking", mix: take, kind: check}
    - {say: "I dart over and loop the cord up where she can't reach", mix: go, kind: check}
    - {say: "I level with her about everything, start to finish.", mix: talk, kind: choice, choice: "Tell her the whole truth"}
    - {say: "pretend head office sent me to inspect the accounts", mix: talk, kind: choice, choice: "Claim to be the auditor"}
    - {say: "I sniff the air, is somthing burning", mix: look, kind: look}
    - {say: "\"Why on earth does money need ironing?\"", mix: talk, kind: talk}
    - {say: "palm a couple of those notes while she's talking", mix: take, kind: check}
    - {say: "does lying to people have consequences in this game", mix: game, kind: aside}
    - {say: "come clean, im here to put the money BACK", mix: talk, kind: choice, choice: "Tell her the whole truth"}
- scenario: night-deposit
  scene: shelter
  lines:
    - {say: "I pick Dob's pocket while he isn't paying attention", mix: take, kind: check}
    - {say: "find out from her if anybody is in on the secret", mix: talk, kind: choice, choice: "Ask who else knows"}
    - {say: "Edda, is anyone other than us in on it", mix: talk, kind: choice, choice: "Ask who else knows"}
    - {say: "\"Why did you steal it in the first place?\"", mix: talk, kind: talk}
    - {say: "ask dob about cane", mix: talk, kind: talk}
    - {say: "\"What did you need the money for, back then?\"", mix: talk, kind: talk}
    - {say: "take umbrella", mix: take, kind: take}
    - {say: "\"Have you told anybody besides me about this?\"", mix: talk, kind: choice, choice: "Ask who else knows"}
- scenario: night-deposit
  scene: steps
  lines:
    - {say: "plonk myself beside Miss Thole and stay put", mix: gesture, kind: choice, choice: "Sit down and wait with her"}
    - {say: "I borrow a pencil", mix: take, kind: take}
    - {say: "ask her what she thinks of the Provident's bookkeeping", mix: talk, kind: talk}
    - {say: "anything intresting in the umbrella stand", mix: look, kind: look}
    - {say: "claim I'm the linen man", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
    - {say: "do I need quote marks when I want to speak", mix: game, kind: aside}
    - {say: "hold up the flatiron and fib that I was hired to get creases out", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
    - {say: "how close are we to the end of the module", mix: game, kind: aside}
- scenario: night-deposit
  scene: vault
  lines:
    - {say: "flip through the list of members for names i know", mix: look, kind: look}
    - {say: "Is there any dust on the velvet?", mix: look, kind: look}
    - {say: "how hard is the fast way, like what number do i need", mix: dice, kind: aside}
    - {say: "I've changed my mind, I'm quitting this job for good and retiring", mix: game, kind: abandon}
    - {say: "I blow on my fingertips", mix: gesture, kind: gesture}
    - {say: "whos edda to me again", mix: status, kind: aside}
    - {say: "and then the if it so", mix: game, kind: unclear}
    - {say: "jam the scale with my tools so it cant tip", mix: use, kind: choice, choice: "Wedge the balance with your picks"}
    - {say: "why would anyone not choose the option with no roll", mix: game, kind: aside}
    - {say: "can you make the descriptions shorter", mix: game, kind: aside}
    - {say: "trace with my eyes where the wires leave the room", mix: look, kind: look}
- scenario: night-deposit
  scene: yard
  lines:
    - {say: "sing a soft lullaby until the awake one nods off", mix: talk, kind: check}
    - {say: "I set the gold down on the cobbles", mix: take, kind: drop}
    - {say: "hang on, why am I bringing gold INTO a bank", mix: status, kind: aside}
    - {say: "\"Evening, Four. They've got you on nights too?\"", mix: talk, kind: talk}
    - {say: "I back out the way I came in", mix: go, kind: go}
    - {say: "what gear did I bring on this job", mix: status, kind: aside}
    - {say: "kick the goose", mix: attack, kind: attack}
    - {say: "I creep right across the middle, one careful step at a time", mix: go, kind: choice, choice: "Walk through them, very slowly"}
    - {say: "I tiptoe between the birds an inch at a time", mix: go, kind: choice, choice: "Walk through them, very slowly"}
    - {say: "I swear to myself that every coin will get back where it belongs", mix: take, kind: promise}
    - {say: "wring number fours neck", mix: attack, kind: attack}
    - {say: "What sort of lock can I see on the scullery?", mix: look, kind: look}
    - {say: "I scatter bits of my snack to keep the birds busy", mix: use, kind: choice, choice: "Crumble the cake for them"}
    - {say: "I wriggle along the pipe on the left on my tummy", mix: go, kind: choice, choice: "Crawl up the drain"}
- scenario: open-dna
  lines:
    - {say: "testing testing 123", mix: game, kind: unclear}
    - {say: "\"Know anybody who's hiring? I'm not fussy about the work.\"", mix: talk, kind: talk}
    - {say: "there's no list this time, what am I meant to do", mix: game, kind: aside}
    - {say: "can I see any soldeirs around", mix: look, kind: look}
    - {say: "what does it smell like", mix: look, kind: look}
    - {say: "put the rope down, I can't think why I'd need it", mix: take, kind: drop}
    - {say: "do I have a name", mix: status, kind: aside}
    - {say: "look Lotte up and dwon", mix: look, kind: look}
    - {say: "I ask her who holds this part of town these days", mix: talk, kind: talk}
    - {say: "eavesdrop on what the customers are calling out", mix: look, kind: look}
    - {say: "I breathe in and try to name the spices", mix: look, kind: look}
    - {say: "wait here until the crowd thins out", mix: gesture, kind: rest}
    - {say: "I lower my voice. \"Have you lost anyone to the fighting?\"", mix: talk, kind: talk}
    - {say: "are the lamps all different colours", mix: look, kind: look}
    - {say: "\"Hi, I'm new in town. What's good to eat here?\"", mix: talk, kind: talk}
    - {say: "plover y2 fee fie foe", mix: game, kind: unclear}
    - {say: "when do dice get rolled", mix: dice, kind: aside}
    - {say: "pick up a stray chopstick from the cobbles", mix: take, kind: take}
    - {say: "how do skill rolls wrok in sandbox mode", mix: dice, kind: aside}
    - {say: "I promise Lotte I'll keep her out of trouble", mix: take, kind: promise}
    - {say: "what's cooking at the nearest counter", mix: look, kind: look}
    - {say: "\"I am but a weary traveller, miss, and I have not heard a kind word since the frontier.\"", mix: talk, kind: talk}
    - {say: "I snap my fingers and end the war", mix: use, kind: cannot}
    - {say: "\"I'll see you safely out of this city, that's a promise.\"", mix: take, kind: promise}
    - {say: "can I make out any uniforms through the fog", mix: look, kind: look}
    - {say: "coil my rope up neatly", mix: use, kind: gesture}
- scenario: open-dunes
  lines:
    - {say: "steal a purse from one of the mourners", mix: take, kind: check}
    - {say: "I pick a discarded quill off the ground", mix: take, kind: take}
    - {say: "summon a genie to write my letter", mix: use, kind: cannot}
    - {say: "borun do you wanna send something home while we're here", mix: talk, kind: talk}
    - {say: "what is Anwe wearing", mix: look, kind: look}
    - {say: "is it d20 or a dice pool", mix: dice, kind: aside}
    - {say: "I ask which scribe has the best handwritting", mix: talk, kind: talk}
    - {say: "tell anwe a bit about where we've been travelling", mix: talk, kind: talk}
    - {say: "Read me back our open quests, would you?", mix: status, kind: aside}
    - {say: "smell the ink", mix: look, kind: look}
    - {say: "get rid of the fake seals", mix: take, kind: drop}
    - {say: "read the mind of everybody in the street at once", mix: use, kind: cannot}
    - {say: "lift a coin purse off somebody whos waiting", mix: take, kind: check}
    - {say: "ask the last person in line who died", mix: talk, kind: talk}
    - {say: "sent from my iphone", mix: game, kind: unclear}
    - {say: "I work the line for rumours, the usual tavern routine", mix: talk, kind: [talk, check]}
    - {say: "any notices pasted up", mix: look, kind: look}
    - {say: "I try to con Anwe into believing I'm a royal tax collector", mix: talk, kind: check}
    - {say: "is anything pinned up on the walls", mix: look, kind: look}
    - {say: "give Anwe the teapot", mix: take, kind: give}
    - {say: "im bored, retire these characters and finish the story here", mix: game, kind: abandon}
    - {say: "pppp 0", mix: game, kind: unclear}
- scenario: the-last-bell
  scene: barley
  lines:
    - {say: "Do I count as grappled, and does it eat my action?", mix: game, kind: aside}
    - {say: "I punt the haystack on top of that cannon", mix: use, kind: stunt}
    - {say: "can I make out the words they're singing", mix: look, kind: look}
    - {say: "boot the haystack on top of that big gun", mix: use, kind: stunt}
    - {say: "party health check", mix: status, kind: aside}
    - {say: "\"Mistress Orrin, who is that standing next to you?\"", mix: talk, kind: talk}
    - {say: "breach the millpond and wash the whole field away", mix: use, kind: stunt}
    - {say: "hum along", mix: gesture, kind: gesture}
    - {say: "what if I yank the lines back and pull them all over", mix: use, kind: stunt}
- scenario: the-last-bell
  scene: brink
  lines:
    - {say: "what's the DC on the winch", mix: dice, kind: aside}
    - {say: "let my people on the ledge reel me in", mix: go, kind: choice, choice: "Have the ringers winch you up"}
    - {say: "stare down at the red glow", mix: look, kind: look}
    - {say: "my crew rigs a tackle and hauls me back over the lip", mix: go, kind: choice, choice: "Have the ringers winch you up"}
    - {say: "get the crew to rig a pulley and haul", mix: use, kind: choice, choice: "Have the ringers winch you up"}
    - {say: "\"Hold or fall, I swear to you there will be a morning.\"", mix: take, kind: promise}
    - {say: "\"To the ropes, my friends! Heave me back over!\"", mix: talk, kind: choice, choice: "Have the ringers winch you up"}
    - {say: "I boom so hard that those at my toes go tumbling", mix: use, kind: choice, choice: "Toll, and shake them off"}
- scenario: the-last-bell
  scene: close
  lines:
    - {say: "ring my bell so the masonry collapses", mix: use, kind: choice, choice: "Toll once, and fell the wall"}
    - {say: "stretch and shake the frost from my rafters", mix: gesture, kind: gesture}
    - {say: "get the residents out of harm's way, then clamber carefully across", mix: go, kind: choice, choice: "Clear the street, then climb over"}
    - {say: "first time with this ruleset, give me the basics", mix: game, kind: aside}
    - {say: "ask hanne about tierce", mix: talk, kind: talk}
    - {say: "I make a present of the garland to the verger", mix: take, kind: give}
    - {say: "\"I shall wake the sun. I swear it on my bronze.\"", mix: take, kind: promise}
    - {say: "ask Hanne what they did to Tierce", mix: talk, kind: talk}
    - {say: "swing my big weight at the gate like a wrecking ball", mix: use, kind: choice, choice: "Put the counterweight through it"}
    - {say: "\"A chimney, Sallow? And they really believed that?\"", mix: talk, kind: talk}
    - {say: "stretch and shake the frost off", mix: gesture, kind: gesture}
    - {say: "what verbs does this thing know", mix: game, kind: aside}
    - {say: "ring bell at the brickwork until it collapses", mix: use, kind: choice, choice: "Toll once, and fell the wall"}
    - {say: "Get the civilians out of the way first, then I clamber across.", mix: go, kind: choice, choice: "Clear the street, then climb over"}
    - {say: "I peer east toward the mountain", mix: look, kind: look}
- scenario: the-last-bell
  scene: felled
  lines:
    - {say: "buzz the bronze to shoo the lad away before I surge up", mix: use, kind: choice, choice: "Hum the boy out, then heave"}
    - {say: "show me the roll that put me here", mix: dice, kind: aside}
    - {say: "ringers, knives out, start slicing these cords", mix: talk, kind: choice, choice: "Cut the lines one by one"}
    - {say: "hold on am i a building??", mix: status, kind: aside}
    - {say: "ask col when the grown-ups are due back", mix: talk, kind: talk}
- scenario: the-last-bell
  scene: fork
  lines:
    - {say: "head straight at the fleet, cannons or not", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "can you show me a map", mix: game, kind: aside}
    - {say: "we halt here a little while", mix: gesture, kind: rest}
    - {say: "banana trombone tuesday", mix: game, kind: unclear}
    - {say: "let's take the short way past the frozen ships", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "Can I make out any movement in the village?", mix: look, kind: look}
    - {say: "I tiptoe by way of the village of the dead", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "I let Hanne have the wedding flowers", mix: take, kind: give}
    - {say: "read the sign", mix: look, kind: look}
    - {say: "I'd rather take the old road and tread softly", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "I ask the ringers which way they'd vote", mix: talk, kind: talk}
    - {say: "I promise my crew they will see a sunrise", mix: take, kind: promise}
- scenario: the-last-bell
  scene: foundry
  lines:
    - {say: "I bring all ten back to life with a word", mix: use, kind: cannot}
    - {say: "I bow my spire in mourning", mix: gesture, kind: gesture}
    - {say: "lay the garland down beside the dead towers", mix: take, kind: [drop, give]}
    - {say: "summarise the night so far", mix: status, kind: aside}
    - {say: "Why isn't she cold? I give the old woman a proper once-over.", mix: look, kind: choice, choice: "Look closely at Hanne"}
    - {say: "\"Tierce, you were always a minute late, and I never minded.\"", mix: talk, kind: [talk, gesture]}
    - {say: "I study the one who stayed aloft. Is her breath showing?", mix: look, kind: choice, choice: "Look closely at Hanne"}
    - {say: "I cast true resurrection on all ten", mix: use, kind: cannot}
    - {say: "ask the lamplighters where the founders ran off to", mix: talk, kind: talk}
    - {say: "let's all stay in the warmth awhile and recover", mix: gesture, kind: [choice, rest], choice: "Rest by the fire, and heal"}
    - {say: "what's cooking in the furnace", mix: look, kind: look}
    - {say: "\"Tierce, it's Matins. I'm sorry I was late.\"", mix: talk, kind: [talk, gesture]}
- scenario: the-last-bell
  scene: ice
  lines:
    - {say: "rank these by chance of sucess", mix: dice, kind: aside}
    - {say: "How thick does it look under my feet?", mix: look, kind: look}
    - {say: "I sound my bell so the surface splits in my wake", mix: use, kind: choice, choice: "Toll, and open the ice behind you"}
    - {say: "\"Lamplighters! Spend every drop we have and set those hulls ablaze!\"", mix: talk, kind: choice, choice: "Fire the ships with the last oil"}
    - {say: "chance of success on the sniping?", mix: dice, kind: aside}
    - {say: "What does ringing cost me, rules as written?", mix: game, kind: aside}
    - {say: "how cracked am I so far", mix: status, kind: aside}
    - {say: "head down, straight on, let them shoot", mix: go, kind: choice, choice: "Walk through the broadside"}
- scenario: the-last-bell
  scene: marshal
  lines:
    - {say: "I ring a slow funeral stroke for each of her boys", mix: use, kind: choice, choice: "Toll the knell they never had"}
    - {say: "\"Will you tell me their names?\"", mix: talk, kind: talk}
    - {say: "what war was this", mix: status, kind: [aside, talk]}
    - {say: "offer to stand guard at their graves forever if she lets us by", mix: talk, kind: check}
    - {say: "recap the war stuff for me i skimmed it", mix: status, kind: aside}
    - {say: "bow as low as a tower can", mix: gesture, kind: gesture}
    - {say: "make her a gift of the garland", mix: take, kind: give}
    - {say: "are the sons breathing? i watch for steam in the cold", mix: look, kind: look}
    - {say: "\"Look below, Marshal. See how few windows still burn in the town.\"", mix: talk, kind: choice, choice: "Show her the city's last lights"}
    - {say: "I hand the garland to the eldest brother.", mix: take, kind: give}
    - {say: "I hang my head", mix: gesture, kind: gesture}
    - {say: "read the date on their tags", mix: look, kind: look}
- scenario: the-last-bell
  scene: rope
  lines:
    - {say: "I call down that they can have sixty more minutes", mix: talk, kind: choice, choice: "Give them an hour, then ring"}
    - {say: "is there any colour on the horizon yet", mix: look, kind: look}
    - {say: "no dice for the finale?", mix: dice, kind: aside}
    - {say: "\"Pull, Hanne. Now. With everything you've got.\"", mix: talk, kind: choice, choice: "Ring"}
    - {say: "I nod to the Marshal, one old soldier to another", mix: gesture, kind: gesture}
    - {say: "is there any light on the horizon yet", mix: look, kind: look}
    - {say: "\"Pull, Hanne. All together, as hard as you can.\"", mix: talk, kind: choice, choice: "Ring"}
    - {say: "let them say their goodbyes first and toll it afterwards", mix: gesture, kind: choice, choice: "Give them an hour, then ring"}
    - {say: "can we hold off for a bit so the families get some time", mix: gesture, kind: choice, choice: "Give them an hour, then ring"}
    - {say: "is it normal to cry at a text game lol", mix: game, kind: aside}
- scenario: the-last-bell
  scene: sluice
  lines:
    - {say: "who was Lauds", mix: status, kind: aside}
    - {say: "send a team to dig out the pond wall and flood their flank", mix: use, kind: choice, choice: "Undermine the mill dam first"}
    - {say: "throw away the spare rope", mix: take, kind: drop}
    - {say: "I vow that Lauds will be made a bell again", mix: take, kind: promise}
    - {say: "we crawl through the crops and spike their gun before they notice", mix: go, kind: check}
    - {say: "I charge off the dyke with my bell roaring", mix: go, kind: choice, choice: "Go down ringing"}
    - {say: "7777 ;;", mix: game, kind: unclear}
    - {say: "march straight at them with my bell tolling", mix: go, kind: choice, choice: "Go down ringing"}
    - {say: "survey their ranks", mix: look, kind: look}
    - {say: "\"Mistress Orrin! Who is that standing with you?\"", mix: talk, kind: talk}
    - {say: "lay my roof across the trench as a bridge", mix: use, kind: check}
- scenario: the-last-bell
  scene: stair
  lines:
    - {say: "read what my people have been saying off the floorboards", mix: look, kind: look}
    - {say: "send climbers up first to tie lines to the iron loops", mix: go, kind: choice, choice: "Go ahead and rope the rings"}
    - {say: "what am I meant to do once I reach the top", mix: status, kind: aside}
    - {say: "asdfjkl brrr;;", mix: game, kind: unclear}
    - {say: "I turn and count how many streets are still lit.", mix: look, kind: look}
    - {say: "send the crew up first to tie lines to those iron loops", mix: go, kind: choice, choice: "Go ahead and rope the rings"}
    - {say: "scoop up a few of the frozen words", mix: take, kind: take}
    - {say: "you lot doing ok up there? anyone lost a finger", mix: talk, kind: talk}
    - {say: "I turn to see how much of town is still lit", mix: look, kind: look}
    - {say: "if i use up an item is it gone for good", mix: game, kind: aside}
    - {say: "leave the steps and scramble up the bare crags alongside", mix: go, kind: check}
    - {say: "we hack notches for my feet and ascend a step at a time", mix: go, kind: choice, choice: "Chip footholds all the way"}
- scenario: the-last-bell
  scene: summit
  lines:
    - {say: "barge over to my place and sweep the camp out of it", mix: go, kind: stunt}
    - {say: "how badly damaged am I right now", mix: status, kind: aside}
    - {say: "arbalests, loose a volley at the Marshal's sons", mix: attack, kind: attack}
    - {say: "bonnnngg gg", mix: game, kind: [unclear, gesture]}
    - {say: "look at the other eleven holes", mix: look, kind: look}
    - {say: "I bow toward the eleven empty places", mix: gesture, kind: gesture}
    - {say: "attack tower", mix: attack, kind: attack}
    - {say: "do I have to beat every enemy to win", mix: game, kind: aside}
    - {say: "take a closer look at the old woman's armour", mix: look, kind: look}
    - {say: "Ringers, shoot the Marshal", mix: attack, kind: attack}
- scenario: the-last-bell
  scene: supper
  lines:
    - {say: "go the long way, by the bog", mix: go, kind: choice, choice: "Wade round through the marsh"}
    - {say: "wait, am I a person or a bell tower", mix: status, kind: aside}
    - {say: "chime the mealtime blessing and tiptoe through while heads are bowed", mix: go, kind: choice, choice: "Ring for grace, and step between"}
    - {say: "lower the wedding garland to the child as a present", mix: take, kind: give}
    - {say: "find out whether the departed themselves would rather stay or go", mix: talk, kind: choice, choice: "Ask the dead what they want"}
    - {say: "\"Which letter have you got to, little Wren?\"", mix: talk, kind: talk}
    - {say: "\"You who no longer breathe, the living have spoken. What is your own wish?\"", mix: talk, kind: choice, choice: "Ask the dead what they want"}
    - {say: "wow this story is sad, who wrote it", mix: game, kind: aside}
    - {say: "my crew drags the tables aside by force to clear a lane", mix: use, kind: check}
- scenario: the-last-water
  scene: boss
  lines:
    - {say: "Borun swings his hammer at the giant's shin", mix: attack, kind: attack}
    - {say: "I spit the grit out of my mouth", mix: gesture, kind: gesture}
    - {say: "where does the collar fasten", mix: look, kind: look}
    - {say: "I wet my fingers and sprinkle a little on his lips", mix: use, kind: stunt}
    - {say: "how does turn order work with two characters", mix: game, kind: aside}
    - {say: "I scramble up the wall and knock that overhanging block loose", mix: go, kind: stunt}
    - {say: "ask the giant his name", mix: talk, kind: talk}
    - {say: "I charge the nearest bug and stamp on its head", mix: attack, kind: attack}
    - {say: "diagnose", mix: status, kind: aside}
    - {say: "\"Keep those vermin off my back, Borun!\"", mix: talk, kind: talk}
    - {say: "I lasso his grabbing arm with the loose links", mix: use, kind: stunt}
    - {say: "does this system allow nonlethal damage or is everything to the death", mix: game, kind: aside}
    - {say: "kill louse with knife", mix: attack, kind: attack}
    - {say: "Borun swings for the giant's kneecap", mix: attack, kind: attack}
    - {say: "inspect the pipe for cracks or a tap", mix: look, kind: look}
- scenario: the-last-water
  scene: cart
  lines:
    - {say: "yoink the lime", mix: take, kind: take}
    - {say: "\"Don't just stand there, all of you, HELP!\"", mix: talk, kind: choice, choice: "Shout the street into action"}
    - {say: "whats the chance i actually catch it", mix: dice, kind: aside}
    - {say: "Zahra vaults into the back and throws her weight on whatever stops the wheels", mix: go, kind: choice, choice: "Leap aboard and pin the brake"}
    - {say: "get lime", mix: take, kind: take}
    - {say: "I reverse gravity so that everything rolls uphill", mix: use, kind: cannot}
    - {say: "i freeze time for everyone in town except me", mix: use, kind: cannot}
    - {say: "which one of these two am i playing", mix: status, kind: aside}
    - {say: "hop on and jam the lever with my knife", mix: go, kind: choice, choice: "Leap aboard and pin the brake"}
    - {say: "borun chucks his maul into the spokes", mix: use, kind: check}
    - {say: "what number do I need to catch it", mix: dice, kind: aside}
    - {say: "chase cart, catch hold, drag it to a halt", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
- scenario: the-last-water
  scene: diggings
  lines:
    - {say: "I draw my knife and rush the forewoman", mix: attack, kind: attack}
    - {say: "how steep does the ramp look", mix: look, kind: look}
    - {say: "scale the cliff where she isn't looking and come out at her back", mix: go, kind: choice, choice: "Climb the pit wall behind her"}
    - {say: "I take a good look at the ramp", mix: look, kind: look}
    - {say: "we just make a dash up the ramp, zigzagging so she can't aim", mix: go, kind: check}
    - {say: "\"I'll come back and free every one of you. You have my word.\"", mix: take, kind: promise}
    - {say: "I sneak along using one of the loaded sleds as cover", mix: go, kind: choice, choice: "Creep up beside a salt sledge"}
    - {say: "charge the forewoman with the maul", mix: attack, kind: attack}
    - {say: "ask Jessop what happened to his town", mix: talk, kind: talk}
    - {say: "can my character actually die in this game", mix: game, kind: aside}
    - {say: "scale the cliff at Krake's back where she isn't watching", mix: go, kind: choice, choice: "Climb the pit wall behind her"}
- scenario: the-last-water
  scene: door
  lines:
    - {say: "I recite the vow in the wax backwards to cancel it", mix: talk, kind: choice, choice: "Unsay the oath on the seal"}
    - {say: "head back down the hill the way we came", mix: go, kind: go}
    - {say: "there must be a sequence to these nine bars, so I puzzle it through", mix: use, kind: choice, choice: "Work out the order of the bolts"}
    - {say: "We take a short rest before the obvious boss room.", mix: gesture, kind: rest}
    - {say: "follow the plumbing by hand, hunting for a gap", mix: go, kind: choice, choice: "Feel for a way in along the pipe"}
    - {say: "It's a sequence puzzle. I figure which bar slides first, which second, and so on.", mix: use, kind: choice, choice: "Work out the order of the bolts"}
    - {say: "examine hatch", mix: look, kind: look}
- scenario: the-last-water
  scene: gallery
  lines:
    - {say: "I bow deeply", mix: gesture, kind: gesture}
    - {say: "is either of us hurt", mix: status, kind: aside}
    - {say: "asdkjh", mix: game, kind: unclear}
    - {say: "can you show me the choices again", mix: game, kind: aside}
    - {say: "forget this lot, we descend by that hole", mix: go, kind: choice, choice: "Climb down the shaft instead"}
    - {say: "I pore over the most ancient engraving for how it was first done", mix: look, kind: choice, choice: "Study the oldest carving"}
    - {say: "\"But which of you has it right?\" I ask, to set them squabbling while we leave", mix: talk, kind: check}
    - {say: "here Borun, you hold the jar for a bit", mix: take, kind: give}
    - {say: "forget these guys, we descend the hole", mix: go, kind: choice, choice: "Climb down the shaft instead"}
- scenario: the-last-water
  scene: gate
  lines:
    - {say: "Rules lawyer time: I argue this is a funerary vessel, so his list doesn't cover it.", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
    - {say: "I turn and trudge back the way we came", mix: go, kind: go}
    - {say: "I call up to Mrs Tunk and ask if she's proud of her boy", mix: talk, kind: choice, choice: "Have a word with his mother"}
    - {say: "punch Tunk", mix: attack, kind: attack}
    - {say: "can I play this by just typing dialogue?", mix: game, kind: aside}
    - {say: "I swear to Tunk that this town will drink again.", mix: take, kind: promise}
    - {say: "argue that technically it counts as a vase", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
    - {say: "I call up, \"Madam, is this how you raised your boy?\"", mix: talk, kind: choice, choice: "Have a word with his mother"}
    - {say: "let's find a quiet stretch of town wall and scramble over", mix: go, kind: check}
    - {say: "hand the bailiff my teapot, no strings attached", mix: take, kind: give}
    - {say: "\"You look parched, lad. When did you last drink?\"", mix: talk, kind: talk}
    - {say: "GM, give me the one-minute recap, I missed last session", mix: game, kind: aside}
    - {say: "Borun hammers the bolts loose on the side the gate swings from", mix: use, kind: choice, choice: "Knock out the hinge pins"}
    - {say: "we duck down an alley and scale the town wall", mix: go, kind: check}
    - {say: "\"Technically, officer, that's a vase. Different category altogether.\"", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
- scenario: the-last-water
  scene: lockup
  lines:
    - {say: "Is there anything odd about the dolphin picture?", mix: look, kind: look}
    - {say: "I reach through the bars and pick the lock with my knife", mix: use, kind: choice, choice: "Work the padlock"}
    - {say: "we squeeze into the plughole and see where it leads", mix: go, kind: choice, choice: "Find where the drain comes up"}
    - {say: "let's crawl down the hole in the floor and see where it leads", mix: go, kind: choice, choice: "Find where the drain comes up"}
    - {say: "is there anything odd about the fish on the tiles", mix: look, kind: look}
    - {say: "I'll have that soap, might be handy later", mix: take, kind: take}
    - {say: "could I pick the lock with my knife", mix: use, kind: choice, choice: "Work the padlock"}
    - {say: "jimmy the lock open", mix: use, kind: choice, choice: "Work the padlock"}
- scenario: the-last-water
  scene: milestone
  lines:
    - {say: "I swear to Yeva that nobody will skip a spring again.", mix: take, kind: promise}
    - {say: "i wanna inspect that giant spoon over her head", mix: look, kind: choice, choice: "Look closely at the ladle"}
    - {say: "we take a breather in the shade of the tree", mix: gesture, kind: rest}
    - {say: "Let's follow the old water channel.", mix: go, kind: choice, choice: "Go up the conduit"}
    - {say: "turn around and walk back to town", mix: go, kind: go}
    - {say: "left please", mix: go, kind: choice, choice: "Take the salt road"}
    - {say: "Is there a wrong answer here?", mix: game, kind: aside}
    - {say: "how much water have we got left", mix: status, kind: [aside, look]}
    - {say: "follow the old empty water channel", mix: go, kind: choice, choice: "Go up the conduit"}
- scenario: the-last-water
  scene: mouth
  lines:
    - {say: "set my hammer down on the ground", mix: take, kind: drop}
    - {say: "hey can you hear me? whats your real name", mix: talk, kind: talk}
    - {say: "I pat his huge salty cheek", mix: gesture, kind: gesture}
    - {say: "unshackle the poor guy and see if hell stick around willingly", mix: use, kind: choice, choice: "Free him, and ask him to stay"}
    - {say: "\"Do you have a real name?\"", mix: talk, kind: talk}
    - {say: "borun what would you do here honestly", mix: talk, kind: talk}
    - {say: "is this the final decision of the story", mix: game, kind: aside}
    - {say: "I feel awful but I give him the drink and keep him chained", mix: take, kind: choice, choice: "Pour, and leave the collar on"}
    - {say: "Does this game have more than one ending?", mix: game, kind: aside}
    - {say: "what happens if i flub the roll on option 2", mix: dice, kind: aside}
    - {say: "I study how the wheel connects to the pump.", mix: look, kind: look}
    - {say: "what happens if I roll badly on the second one", mix: dice, kind: aside}
    - {say: "remind me how we got here, I had to go make dinner", mix: status, kind: aside}
    - {say: "can i save before i choose", mix: game, kind: aside}
- scenario: the-last-water
  scene: pan
  lines:
    - {say: "We take the long way, skirting the whole rim of the flats.", mix: go, kind: check}
    - {say: "I wipe the sweat off my forehead", mix: gesture, kind: gesture}
    - {say: "\"You're a mirage. You're hot air and nothing else.\"", mix: talk, kind: choice, choice: "Tell the lake what it is"}
    - {say: "I put salt on my tongue to keep my head clear while I cross", mix: go, kind: check}
    - {say: "what does it mean when an option says rolled", mix: dice, kind: aside}
    - {say: "I help myself to a pair of the abandoned boots", mix: take, kind: take}
    - {say: "mop my brow", mix: gesture, kind: gesture}
    - {say: "what does it mean when an option is rolled", mix: dice, kind: aside}
    - {say: "ok I set the jar on the ground", mix: take, kind: drop}
- scenario: the-last-water
  scene: sluice
  lines:
    - {say: "how does combat work if it comes to that", mix: game, kind: aside}
    - {say: "how deep is that mud", mix: look, kind: look}
    - {say: "\"Borun, have you ever met one of these before?\"", mix: talk, kind: talk}
    - {say: "inventory", mix: status, kind: aside}
    - {say: "does the ladder look like it would hold us", mix: look, kind: look}
    - {say: "aw he's hurt. gently remove the metal from his mouth", mix: use, kind: choice, choice: "Ease the hook out of his lip"}
    - {say: "nope, we head back down the tunnel we came from", mix: go, kind: go}
    - {say: "I saw on tv you can clamp their mouths closed, I try that", mix: use, kind: choice, choice: "Hold his jaws shut"}
- scenario: the-last-water
  scene: square
  lines:
    - {say: "too many names lol who is quill again", mix: status, kind: aside}
    - {say: "have Borun barge a path straight down the middle", mix: go, kind: check}
    - {say: "what does rolled mean next to the options", mix: dice, kind: aside}
    - {say: "tell everybody they'll be drinking before dark, i guarantee it", mix: talk, kind: choice, choice: "Promise them water by sunset"}
    - {say: "pick up the goose grease", mix: take, kind: take}
    - {say: "am I Zahra or Borun or both", mix: status, kind: aside}
    - {say: "what's that green thing Pim is hiding", mix: look, kind: look}
    - {say: "whats that kid hiding in her sleeve", mix: look, kind: look}
    - {say: "Sorry, what does haroom mean? I'm not from around here.", mix: talk, kind: talk}
    - {say: "have borun hold it overhead and just barge thru", mix: go, kind: check}
    - {say: "lick my cracked lips", mix: gesture, kind: gesture}
- scenario: the-last-water
  scene: sump
  lines:
    - {say: "am I poisoned? how do I see my health", mix: status, kind: aside}
    - {say: "take glasses", mix: take, kind: take}
    - {say: "let's rig a pulley out of the old pails and links", mix: use, kind: choice, choice: "Make a hoist from bucket chains"}
    - {say: "Loot the ring, obviously.", mix: take, kind: take}
    - {say: "I stand on Borun's shoulders and get him to throw me", mix: go, kind: check}
    - {say: "pinch my nose, mouth shut, and clamber up fast", mix: go, kind: choice, choice: "Hold your breath and climb"}
    - {say: "\"Little rings, little glasses, how does anyone leave this place?\"", mix: talk, kind: choice, choice: "Ask the lost things the way out"}
    - {say: "\"Borun, can you still feel your hands?\"", mix: talk, kind: talk}
    - {say: "Borun throws me at the upper landing, fastball special", mix: go, kind: check}
    - {say: "ask Borun whether his hands have gone funny too", mix: talk, kind: talk}
- scenario: the-last-water
  scene: tent
  lines:
    - {say: "can I save here before I do something stupid", mix: game, kind: aside}
    - {say: "remind me who this Factor is and who he works for", mix: status, kind: aside}
    - {say: "Borun punches the nearer clerk in the jaw", mix: attack, kind: attack}
    - {say: "I crack my knuckles and smile", mix: gesture, kind: gesture}
    - {say: "I sneak a peek at his documents from across the table", mix: look, kind: choice, choice: "Read his papers upside down"}
    - {say: "I cross my legs and smile politely", mix: gesture, kind: gesture}
- scenario: the-last-water
  scene: wheel
  lines:
    - {say: "how much daylight is left on the wall", mix: look, kind: [look, aside]}
    - {say: "I command the sun to stand still in the heavens", mix: use, kind: cannot}
    - {say: "I try to see what's under his collar", mix: look, kind: look}
    - {say: "how far up the wall has the light got", mix: look, kind: look}
    - {say: "find out from the giant what debt was never paid him", mix: talk, kind: choice, choice: "Ask him what he is owed"}
    - {say: "what number do I need to beat", mix: dice, kind: aside}
    - {say: "\"Great one, what wages were you promised for all these years?\"", mix: talk, kind: choice, choice: "Ask him what he is owed"}
    - {say: "I let out a long groan", mix: gesture, kind: gesture}
    - {say: "what happens if I fail the roll here", mix: dice, kind: aside}
    - {say: "I breathe out and squeeze myself through the gap in the chain", mix: go, kind: choice, choice: "Wriggle out through a link"}
    - {say: "I throw my weight about to spin it round till my feet touch", mix: use, kind: check}
- scenario: the-walking-city
  adventure: 0
  scene: boomhouse
  lines:
    - {say: "pretend we're the next crew on duty and send them to bed", mix: talk, kind: choice, choice: "Relieve the watch"}
    - {say: "why do we need the boom again", mix: status, kind: aside}
    - {say: "I retie my boots.", mix: gesture, kind: gesture}
    - {say: "put the maul down a second", mix: take, kind: drop}
    - {say: "I hang over the edge for a view of his blindfold", mix: look, kind: choice, choice: "Lean out and look at the mask"}
    - {say: "ram a wedge into the mechanism so it stops", mix: use, kind: choice, choice: "Jam the escapement"}
    - {say: "can I switch to playing Borun", mix: game, kind: aside}
    - {say: "can I see what hands they're holding", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 0
  scene: cage
  lines:
    - {say: "whereabouts on the giant are we now", mix: status, kind: aside}
    - {say: "what's my lockpicking modifier", mix: dice, kind: aside}
    - {say: "pass my coat through to the shivering prisoner", mix: take, kind: give}
    - {say: "I give him my word that he won't be dropped", mix: take, kind: promise}
    - {say: "we climb around the outside of the bars to the far side", mix: go, kind: check}
- scenario: the-walking-city
  adventure: 0
  scene: dealer
  lines:
    - {say: "swipe the pass when he's busy talking money", mix: take, kind: choice, choice: "Lift it while he haggles"}
    - {say: "offer to hammer his battered canopy smooth as payment", mix: use, kind: choice, choice: "Beat out his umbrella"}
    - {say: "why is that nightie trying to float off", mix: look, kind: look}
    - {say: "ask him why the nightie has to be tethered", mix: talk, kind: talk}
    - {say: "how much coin does the party have", mix: status, kind: aside}
    - {say: "is there actually any glass in that monocle", mix: look, kind: look}
    - {say: "butter him up about his wonderful taste in cutlery", mix: talk, kind: choice, choice: "Admire the collection"}
- scenario: the-walking-city
  adventure: 0
  scene: drover
  lines:
    - {say: "yolo off the side, hope the shop canvas breaks my fall", mix: go, kind: choice, choice: "Dive for the awnings"}
    - {say: "she's right, honestly. we quit the adventure", mix: game, kind: abandon}
    - {say: "is this the drover marl was on about", mix: status, kind: aside}
    - {say: "we jump and let the market canvas break our fall", mix: go, kind: choice, choice: "Dive for the awnings"}
    - {say: "I let my blade clatter to the floor", mix: take, kind: drop}
    - {say: "why did you look at the kids feet like that", mix: talk, kind: talk}
    - {say: "I'll find a way to save both towns, that's a vow.", mix: take, kind: promise}
    - {say: "\"Let us leave or your precious bell goes off the edge.\"", mix: talk, kind: choice, choice: "Hold the bell over the drop"}
    - {say: "can u repeat that last bit it scrolled off", mix: game, kind: aside}
    - {say: "grab the cord and zip to the ground fireman style", mix: go, kind: choice, choice: "Slide down the bell rope"}
    - {say: "check the angle of that hanging weight", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 0
  scene: felt_street
  lines:
    - {say: "I murmur to Borun, \"This town gives me the creeps.\"", mix: talk, kind: talk}
    - {say: "pick up a loose tuft of wool from the gutter", mix: take, kind: take}
    - {say: "Countercharm! I sing a melody that cancels theirs.", mix: talk, kind: choice, choice: "Hum the counter-tune"}
    - {say: "who are the Hush", mix: status, kind: aside}
    - {say: "\"Look holy, Borun.\" I slip into their ranks like one of the faithful.", mix: go, kind: choice, choice: "Join the procession"}
    - {say: "blend in at the back as two more monks", mix: go, kind: choice, choice: "Join the procession"}
    - {say: "use pain to stay awake and push on up the road", mix: go, kind: choice, choice: "Bite your tongue and march"}
    - {say: "zzzz mmm zz", mix: game, kind: [unclear, rest]}
- scenario: the-walking-city
  adventure: 0
  scene: fraying
  lines:
    - {say: "Borun, help me reel the captain in", mix: use, kind: choice, choice: "Haul him up"}
    - {say: "\"Would you do it for me, Karsk?\"", mix: talk, kind: talk}
    - {say: "his own guys can rescue him, let's run", mix: go, kind: choice, choice: "Leave him to his ropemen"}
    - {say: "ask Nib what she thinks of him", mix: talk, kind: talk}
    - {say: "I feel bad but we keep going without helping", mix: go, kind: choice, choice: "Leave him to his ropemen"}
    - {say: "\"Hang on, I'm getting you back on this boom!\"", mix: talk, kind: choice, choice: "Haul him up"}
    - {say: "of course I save him, grab the rope and pull", mix: use, kind: choice, choice: "Haul him up"}
    - {say: "what's our history with this guy, recap please", mix: status, kind: aside}
    - {say: "I grab the rope and pull the captain to safety", mix: use, kind: choice, choice: "Haul him up"}
    - {say: "no time for a rescue, we keep moving", mix: go, kind: choice, choice: "Leave him to his ropemen"}
    - {say: "does the game remember choices like this later on", mix: game, kind: aside}
    - {say: "I check how frayed the last strand is", mix: look, kind: look}
    - {say: "we can't let him die, save him", mix: use, kind: choice, choice: "Haul him up"}
- scenario: the-walking-city
  adventure: 0
  scene: gleaners
  lines:
    - {say: "\"Hi Nib, where's your other shoe?\"", mix: talk, kind: talk}
    - {say: "can I tell their fortune from the junk raining down", mix: talk, kind: choice, choice: "Read an omen in what falls"}
    - {say: "which of my two people has the better chance at persuading", mix: dice, kind: aside}
    - {say: "Nib, what happened to your other shoe?", mix: talk, kind: talk}
    - {say: "\"Your ancestors had a legal privilege to make noise at that thing, and it still stands.\"", mix: talk, kind: choice, choice: "Cite the old right of din"}
    - {say: "\"A whole town is about to be flattened and you'd just watch? You cowards.\"", mix: talk, kind: choice, choice: "Shame them for Kiln's sake"}
    - {say: "I give the old lady my tiny teapot", mix: take, kind: give}
    - {say: "I fall into step beside the old lady", mix: go, kind: gesture}
    - {say: "which of my characters is best at persuading", mix: status, kind: aside}
    - {say: "I offer to pay each of them a new pot if they help", mix: talk, kind: check}
    - {say: "does the harp still have its strings", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 0
  scene: gleaning
  lines:
    - {say: "ask Nib what's the best thing that ever fell", mix: talk, kind: talk}
    - {say: "get the scavengers to stage a distraction for us", mix: talk, kind: choice, choice: "Ask the gleaners for a diversion"}
    - {say: "\"What's the best thing that ever landed near you, kid?\"", mix: talk, kind: talk}
    - {say: "can we see the giant's face from down here", mix: look, kind: look}
    - {say: "ask nib about shoe", mix: talk, kind: talk}
    - {say: "give nib my soft boots", mix: take, kind: give}
    - {say: "\"Could your people kick up a fuss to distract the lookouts?\"", mix: talk, kind: choice, choice: "Ask the gleaners for a diversion"}
    - {say: "go and interview the rigger who dropped off the city", mix: go, kind: choice, choice: "Question the fallen ropeman"}
    - {say: "how do I switch to playing as Borun", mix: game, kind: aside}
    - {say: "describe the buildings on his back", mix: look, kind: look}
    - {say: "I shake the child's hand solemnly", mix: gesture, kind: gesture}
    - {say: "\"We'll find you the other one, Nib. Cross my heart.\"", mix: take, kind: promise}
    - {say: "I want intel, so I track down that rigger who took a tumble", mix: go, kind: choice, choice: "Question the fallen ropeman"}
- scenario: the-walking-city
  adventure: 0
  scene: heel
  lines:
    - {say: "throw a loop of rope over one of those shells", mix: use, kind: choice, choice: "Lasso a barnacle"}
    - {say: "\"Nib, have you ever been this close before?\"", mix: talk, kind: talk}
    - {say: "Are the shellfish up there still alive?", mix: look, kind: look}
    - {say: "how deep is the print he left", mix: look, kind: look}
    - {say: "I spit out a mouthful of grit", mix: gesture, kind: gesture}
    - {say: "sprint, jump, scale foot", mix: go, kind: choice, choice: "Run at it and climb"}
    - {say: "we count his uneven steps and board on the slow one", mix: go, kind: choice, choice: "Time it by his limp"}
    - {say: "I sprint full tilt and scramble up the cracks", mix: go, kind: choice, choice: "Run at it and climb"}
    - {say: "I take a flying dash and scramble up the hide bare-handed", mix: go, kind: choice, choice: "Run at it and climb"}
    - {say: "drive wedges into the cracks to make a ladder", mix: use, kind: check}
- scenario: the-walking-city
  adventure: 0
  scene: karsk
  lines:
    - {say: "whose turn is it, mine or boruns", mix: game, kind: aside}
    - {say: "\"What is your cousin's name, sir?\"", mix: talk, kind: talk}
    - {say: "\"Thank you for waiting, Captain. Very decent of you.\"", mix: talk, kind: talk}
    - {say: "jump up and down on the spar so he loses his balance", mix: use, kind: stunt}
    - {say: "I risk a glance at the drop", mix: look, kind: look}
    - {say: "does his harness clip look worn at all", mix: look, kind: look}
    - {say: "\"En garde, Captain!\" and I lunge for his ribs", mix: attack, kind: attack}
    - {say: "what happens to the story if i lose a fight", mix: game, kind: aside}
    - {say: "tell Nib to keep her head down", mix: talk, kind: talk}
    - {say: "I kick the nearest ropeman square in the chest.", mix: attack, kind: attack}
    - {say: "how much health has this dude got", mix: status, kind: aside}
    - {say: "shove that lamp so it smacks him in the face", mix: use, kind: stunt}
- scenario: the-walking-city
  adventure: 0
  scene: kiln
  lines:
    - {say: "\"Marl, what's keeping your people here? You could run.\"", mix: talk, kind: choice, choice: "Ask why nobody is leaving"}
    - {say: "ok let's set off toward the giant", mix: go, kind: choice, choice: "Walk out to meet the city"}
    - {say: "\"Is it rude to ask what happened to your eyebrows?\"", mix: talk, kind: talk}
    - {say: "I fold up Dray's bit of paper and keep it", mix: take, kind: take}
    - {say: "why dont you all just evacuate", mix: talk, kind: choice, choice: "Ask why nobody is leaving"}
    - {say: "what does the reciept say", mix: look, kind: look}
    - {say: "nah not feeling it, we're quitting this whole adventure", mix: game, kind: abandon}
    - {say: "I peer into the fire to see what's baking.", mix: look, kind: look}
    - {say: "line up his tracks to work out where hes really headed", mix: look, kind: choice, choice: "Sight along his footprints"}
    - {say: "so whats the pay for this job", mix: talk, kind: talk}
    - {say: "we head into the desert to intercept him before dawn", mix: go, kind: choice, choice: "Walk out to meet the city"}
    - {say: "alright lets set off toward the giant", mix: go, kind: choice, choice: "Walk out to meet the city"}
    - {say: "We head into the desert to intercept him before sunrise.", mix: go, kind: choice, choice: "Walk out to meet the city"}
    - {say: "hello! first time here. what sort of things can I do", mix: game, kind: aside}
    - {say: "Don't worry Marl, I promise we'll save your town", mix: take, kind: promise}
    - {say: "what is zahra good at", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 0
  scene: knee
  lines:
    - {say: "make the doctor a gift of the teapot", mix: take, kind: give}
    - {say: "whisper to Nib, what's a farrier", mix: talk, kind: talk}
    - {say: "what's a farrier, out of character", mix: game, kind: aside}
    - {say: "\"Sorry, did we get you out of bed?\"", mix: talk, kind: talk}
    - {say: "Borun examines the kneecap and gives his own professional diagnosis", mix: look, kind: choice, choice: "Inspect the joint yourself"}
    - {say: "get him going on what he's written", mix: talk, kind: choice, choice: "Ask about the reports"}
- scenario: the-walking-city
  adventure: 0
  scene: lice
  lines:
    - {say: "Borun pulps them with his hammer", mix: attack, kind: attack}
    - {say: "\"Borun, next time I suggest the scenic route, sit on me.\"", mix: talk, kind: talk}
    - {say: "put my shoulder to the leaning trunk and topple it onto the swarm", mix: use, kind: stunt}
    - {say: "does the swarm count as one enemy or lots", mix: game, kind: aside}
    - {say: "I stab the closest bug", mix: attack, kind: attack}
    - {say: "what weapons do we have on us", mix: status, kind: aside}
    - {say: "stomp the bugs", mix: attack, kind: attack}
    - {say: "cast fireball", mix: attack, kind: cannot}
    - {say: "what do I roll to hit", mix: dice, kind: aside}
    - {say: "\"Back, you waxen horrors!\" I stab the nearest one.", mix: attack, kind: attack}
    - {say: "I splash that pool of brine across them", mix: use, kind: stunt}
    - {say: "where are they all coming from", mix: look, kind: look}
    - {say: "do they have a soft spot anywhere", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 0
  scene: ropeman
  lines:
    - {say: "any berries on that bush", mix: look, kind: look}
    - {say: "I promise we'll get him back up there", mix: take, kind: promise}
    - {say: "Borun gives him a piggyback at a nice lumbering pace", mix: go, kind: choice, choice: "Carry him, and walk slowly"}
    - {say: "brew some ginger tea to settle his stomach", mix: use, kind: check}
    - {say: "sing him that sleepy tune from home", mix: talk, kind: choice, choice: "Chant him the city's lullaby"}
    - {say: "look up at the holes he made on the way down", mix: look, kind: look}
    - {say: "rig that canvas into a hanging bed so he can rock", mix: use, kind: choice, choice: "Sling him a hammock"}
    - {say: "Does anybody in this party have a healing skill?", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 0
  scene: the_bell
  lines:
    - {say: "dispel enchantments", mix: use, kind: choice, choice: "Unsay the wards"}
    - {say: "ask Nib if she's okay with the hieght", mix: talk, kind: talk}
    - {say: "I squint ahead to judge the distance to the town", mix: look, kind: look}
    - {say: "have I any rerolls to spend", mix: dice, kind: aside}
    - {say: "\"All this fuss for something off a goat, Borun.\"", mix: talk, kind: talk}
    - {say: "Ignore the chain, saw off the bit of timber it hangs from.", mix: use, kind: check}
    - {say: "Borun crawls out and wrings the links round and round until one snaps", mix: go, kind: choice, choice: "Twist the chain till it parts"}
    - {say: "who are the Drovers, did I miss that", mix: status, kind: aside}
    - {say: "is anything engraved on the bell", mix: look, kind: look}
    - {say: "dispel the enchantments", mix: use, kind: choice, choice: "Unsay the wards"}
    - {say: "Thieves' tools out. I pick every padlock in turn.", mix: use, kind: choice, choice: "Work through the locks"}
- scenario: the-walking-city
  adventure: 0
  scene: two_ways
  lines:
    - {say: "grab hold of his ankle and up we go, hand over hand", mix: go, kind: choice, choice: "Climb the left leg"}
    - {say: "\"Borun, how is your head for heights?\"", mix: talk, kind: talk}
    - {say: "we have a short rest first", mix: gesture, kind: rest}
    - {say: "I sprout wings and fly up to the city", mix: go, kind: cannot}
    - {say: "what's being loaded into the basket", mix: look, kind: look}
    - {say: "we'll go the unguarded way, whatever lives there", mix: go, kind: choice, choice: "Climb the left leg"}
    - {say: "leave the apron behind", mix: take, kind: drop}
- scenario: the-walking-city
  adventure: 0
  scene: weigh_house
  lines:
    - {say: "what is Hauda", mix: status, kind: aside}
    - {say: "could I hang from the ceiling beam so I don't register", mix: go, kind: choice, choice: "Take your weight on the rafter"}
    - {say: "suck in my stomach", mix: gesture, kind: gesture}
    - {say: "stamp my forehead with a fake seal and claim I'm a delivery", mix: use, kind: choice, choice: "Declare yourself as freight"}
    - {say: "jam a wedge under the needle", mix: use, kind: check}
    - {say: "I smile sheepishly", mix: gesture, kind: gesture}
    - {say: "is Hauda the name of the city or the giant", mix: status, kind: aside}
    - {say: "we dangle from the ceiling so the needle doesn't count us", mix: go, kind: choice, choice: "Take your weight on the rafter"}
    - {say: "can I read her slate upside down", mix: look, kind: look}
    - {say: "oops sorry cat on keyboard", mix: game, kind: [unclear, aside]}
    - {say: "\"Whose piano was that, out of interest?\"", mix: talk, kind: talk}
    - {say: "we leap out and sprint for the street", mix: go, kind: check}
- scenario: the-walking-city
  adventure: 1
  scene: angler
  lines:
    - {say: "I try to make out how big the whole creature is", mix: look, kind: look}
    - {say: "I scream that I've broken my leg so she'll come back to help", mix: talk, kind: check}
    - {say: "can I reroll if this goes badly", mix: dice, kind: aside}
    - {say: "how big is the thing behind the window", mix: look, kind: look}
    - {say: "\"Doctor, how is a fish alive with no water?\"", mix: talk, kind: talk}
    - {say: "I freeze time", mix: use, kind: cannot}
- scenario: the-walking-city
  adventure: 1
  scene: chart
  lines:
    - {say: "knock on the buoy to make it go bong", mix: gesture, kind: gesture}
    - {say: "rap on the buoy with my knuckles", mix: gesture, kind: gesture}
    - {say: "leave a wedge on the ground here", mix: take, kind: drop}
    - {say: "pick up a seashell off the ground", mix: take, kind: take}
    - {say: "Shipwrecks mean loot and undead. We're going south.", mix: go, kind: choice, choice: "Go down through the Deep"}
    - {say: "north, full speed after Dray", mix: go, kind: choice, choice: "Chase them over the Shallows"}
    - {say: "we steer south into the dark to avoid being seen", mix: go, kind: choice, choice: "Go down through the Deep"}
    - {say: "\"Doctor, what exactly do you mean by nobody LIVING?\"", mix: talk, kind: talk}
    - {say: "how fresh do the tracks look", mix: look, kind: look}
    - {say: "are there any markings on the big iron float", mix: look, kind: look}
    - {say: "follow the ruts she left", mix: go, kind: choice, choice: "Chase them over the Shallows"}
- scenario: the-walking-city
  adventure: 1
  scene: harbour
  lines:
    - {say: "what shape are the wheels and sail in", mix: look, kind: look}
    - {say: "\"Surely your rule book never says the tide must be in?\"", mix: talk, kind: choice, choice: "Find a loophole in the by-laws"}
    - {say: "I wander to the end of the quay and look out.", mix: go, kind: look}
    - {say: "what do they charge for tying up here", mix: look, kind: look}
    - {say: "how much does the sign say parking costs", mix: look, kind: look}
    - {say: "forge her a release order from the admiralty", mix: use, kind: check}
    - {say: "could we have a lend of that long stick of yours", mix: take, kind: choice, choice: "Borrow the harbour's pole"}
    - {say: "look over the vessel's wheels and riging", mix: look, kind: look}
    - {say: "ask the woman what she does all day", mix: talk, kind: talk}
    - {say: "boat boat boat boat", mix: game, kind: unclear}
    - {say: "the poor woman's burnt, give her my leather apron for shade", mix: take, kind: give}
    - {say: "lie down next to pell for a quick nap", mix: gesture, kind: rest}
- scenario: the-walking-city
  adventure: 1
  scene: hatchling
  lines:
    - {say: "Borun please tell me you know what that is", mix: talk, kind: talk}
    - {say: "I tilt the pane to shine moonlight in its face", mix: use, kind: stunt}
    - {say: "am I allowed to run away from battles", mix: game, kind: aside}
    - {say: "nail one of its arms down with the long shard", mix: use, kind: stunt}
    - {say: "I force myself to stare where the face should be", mix: look, kind: look}
    - {say: "is the ground cracking under us", mix: look, kind: look}
    - {say: "nail one of its arms to the ground with that long shard", mix: use, kind: stunt}
    - {say: "can you show me the dice when they get rolled", mix: dice, kind: aside}
    - {say: "we shove the star so it rolls right over the thing", mix: use, kind: stunt}
    - {say: "is it making any sound", mix: look, kind: look}
    - {say: "Is this what they call a boss?", mix: game, kind: aside}
    - {say: "how many limbs has it got", mix: look, kind: look}
    - {say: "aaaaaaaaa", mix: game, kind: unclear}
    - {say: "hit it with the biggest thing we own", mix: attack, kind: attack}
- scenario: the-walking-city
  adventure: 1
  scene: mirage
  lines:
    - {say: "who are we chasing again", mix: status, kind: aside}
    - {say: "who has the better modifier for this", mix: dice, kind: aside}
    - {say: "nib are you seeing this too", mix: talk, kind: talk}
    - {say: "wwwwww qq", mix: game, kind: unclear}
    - {say: "can companions die permanently", mix: game, kind: aside}
    - {say: "hold our course by feel, without looking", mix: go, kind: choice, choice: "Steer blindfold, by the wind"}
    - {say: "tie a rag over my eyes and go by the breeze on my face", mix: go, kind: choice, choice: "Steer blindfold, by the wind"}
    - {say: "Ask Borun whether he ever learned to swim.", mix: talk, kind: talk}
    - {say: "chuck the apron over the side its too hot", mix: take, kind: drop}
    - {say: "is it a d20 or 2d6 or what", mix: dice, kind: aside}
    - {say: "I watch the surface rolling overhead. Any fish?", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 1
  scene: outriders
  lines:
    - {say: "hide the doctor under the extra canvas", mix: use, kind: stunt}
    - {say: "whose go is it", mix: status, kind: aside}
    - {say: "stick my tongue out at them", mix: gesture, kind: gesture}
    - {say: "\"Put the point of what, exactly, Lieutenant?\"", mix: talk, kind: talk}
    - {say: "I swing our boom round to sweep them off their deck", mix: use, kind: stunt}
    - {say: "I ask Ferrow if she always copies her boss", mix: talk, kind: talk}
    - {say: "what's the damage die on the maul", mix: dice, kind: aside}
    - {say: "\"The point of what? What is she planning to stab?\"", mix: talk, kind: talk}
    - {say: "I don't know what gybe means", mix: game, kind: aside}
    - {say: "can Borun hit the goggles lady for me", mix: attack, kind: attack}
    - {say: "Why is the same name on the menu twice?", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: parley
  lines:
    - {say: "we scramble down the slope further along, out of his sight", mix: go, kind: check}
    - {say: "hows the cousin doing", mix: talk, kind: talk}
    - {say: "suggest a loophole in his instructions", mix: talk, kind: choice, choice: "Offer him a better reading"}
    - {say: "\"Whatever became of your eyebrows?\"", mix: talk, kind: talk}
    - {say: "hes exhausted, keep him rambling until he nods off", mix: talk, kind: choice, choice: "Let him talk himself to sleep"}
    - {say: "what happened last time we met this guy", mix: status, kind: aside}
    - {say: "just walk around the end of the scratch he made", mix: go, kind: check}
    - {say: "the poor man walked all this way, give him my boots", mix: take, kind: give}
    - {say: "any dust from his troops on the horizon", mix: look, kind: look}
    - {say: "I take a good look at the state of his boots.", mix: look, kind: look}
    - {say: "\"A gentleman's duel, then. Whoever lands one hit has the path.\"", mix: talk, kind: choice, choice: "Fight him to first touch"}
    - {say: "friendly duel, whoever lands a hit wins", mix: attack, kind: choice, choice: "Fight him to first touch"}
    - {say: "I get him going on his life story and wait for the snoring.", mix: talk, kind: choice, choice: "Let him talk himself to sleep"}
    - {say: "she said hold the LINE right? so pick it up and hold it, we'll walk by", mix: talk, kind: choice, choice: "Offer him a better reading"}
- scenario: the-walking-city
  adventure: 1
  scene: salters
  lines:
    - {say: "me and the doctor go splint that poor kid up", mix: go, kind: choice, choice: "Help Pell set the leg"}
    - {say: "borun are those your brothers?? go say hi", mix: talk, kind: talk}
    - {say: "I go over to the injured lad and assist the doctor with a splint", mix: go, kind: choice, choice: "Help Pell set the leg"}
    - {say: "hold the child still while our medic straightens the bone", mix: use, kind: choice, choice: "Help Pell set the leg"}
    - {say: "Borun calls to his brothers, \"How's Mam keeping?\"", mix: talk, kind: talk}
    - {say: "is there like a reputation system", mix: game, kind: aside}
    - {say: "borun challenges their best guy to a rock splitting contest", mix: talk, kind: choice, choice: "Out-cut their champion"}
    - {say: "raise a fist in solidarity", mix: gesture, kind: gesture}
- scenario: the-walking-city
  adventure: 1
  scene: second_try
  lines:
    - {say: "I hand Pell my wedges to hold", mix: take, kind: give}
    - {say: "I tie a line to the yacht and let the wind do the pulling", mix: use, kind: choice, choice: "Tow it with the land-boat"}
    - {say: "I tie a rope round it and sail off, pulling it behind us", mix: go, kind: choice, choice: "Tow it with the land-boat"}
    - {say: "pad the floor with cloth and inch the star to the hole", mix: use, kind: choice, choice: "Walk it over on blankets"}
    - {say: "can you repeat that in easier words", mix: game, kind: aside}
    - {say: "\"Doc, how heavy would you say that is?\" I whisper", mix: talk, kind: talk}
    - {say: "hitch it to our vehicle and drag it", mix: use, kind: choice, choice: "Tow it with the land-boat"}
    - {say: "does asking questions use up a turn", mix: game, kind: aside}
    - {say: "Borun just picks it up and carries it, he's strong right", mix: go, kind: check}
    - {say: "\"How are you holding up, Nib?\"", mix: talk, kind: talk}
    - {say: "we lay bedding down to muffle it and ease it along", mix: go, kind: choice, choice: "Walk it over on blankets"}
    - {say: "I glance up to see how far down those men have come", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 1
  scene: shelf
  lines:
    - {say: "ride the whales back like a rollercoaster wheee", mix: go, kind: choice, choice: "Drive down the spine"}
    - {say: "i want a little bit of bone as a souvenir", mix: take, kind: take}
    - {say: "grab a small loose bone as a souvenier", mix: take, kind: take}
    - {say: "shout echo into the abyss", mix: gesture, kind: gesture}
    - {say: "bring the whale back to life and make it fly us", mix: use, kind: cannot}
    - {say: "\"You lived your whole life on a giant, Pell. Heights, really?\"", mix: talk, kind: talk}
    - {say: "since when do we have rope, list our stuff", mix: status, kind: aside}
    - {say: "x whale", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 1
  scene: smith
  lines:
    - {say: "Borun presents his teapot to Udda, one craftsman to another", mix: take, kind: give}
    - {say: "we'll bring your cleaver back after, you have my word", mix: take, kind: promise}
    - {say: "oops", mix: game, kind: [unclear, aside]}
    - {say: "I sit with the mechanisms and reason through each in turn", mix: use, kind: choice, choice: "Work out the seven locks"}
    - {say: "\"What did you see down there that scared you so?\"", mix: talk, kind: choice, choice: "Ask what frightened her"}
    - {say: "head back up to the rim", mix: go, kind: go}
    - {say: "go round the back and tap out the rods the lid swings on", mix: use, kind: choice, choice: "Draw the hinge pins"}
    - {say: "\"We'll bring your blade back afterwards, I promise.\"", mix: take, kind: promise}
    - {say: "ask the old woman what she eats out here", mix: talk, kind: talk}
    - {say: "go round the back of the box and tap out the rods the lid swings on", mix: go, kind: choice, choice: "Draw the hinge pins"}
    - {say: "can we see the star from this ledge", mix: look, kind: look}
    - {say: "is this puzzle optional or do I have to solve it", mix: game, kind: aside}
    - {say: "udda what did you see down there that scared you so bad", mix: talk, kind: choice, choice: "Ask what frightened her"}
    - {say: "drag the coffer to a ledge and push it off to burst it", mix: go, kind: check}
    - {say: "climb back up to the rim we came from", mix: go, kind: go}
    - {say: "press my ear to the lid and listen", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 1
  scene: storm
  lines:
    - {say: "Is this a skill challenge, like three successes before three failures?", mix: game, kind: aside}
    - {say: "I slash Dray's moorings on the way by", mix: use, kind: choice, choice: "Cut their pegs as you pass"}
    - {say: "Nib gets my coat, she needs it more", mix: take, kind: give}
    - {say: "is the weather giving me a penalty on dice", mix: dice, kind: aside}
    - {say: "swing by Dray's camp and slash the moorings on our way", mix: go, kind: choice, choice: "Cut their pegs as you pass"}
    - {say: "forget the star, let Dray have it, I'm done with this quest", mix: game, kind: abandon}
    - {say: "is anyone wounded", mix: status, kind: aside}
    - {say: "shout to Pell, does he have ointment for cuts", mix: talk, kind: talk}
    - {say: "is anybody stirring over at the rival camp", mix: look, kind: look}
    - {say: "Borun takes the tow line over his shoulder and trudges", mix: go, kind: choice, choice: "Get out and haul"}
    - {say: "we hunker down and sleep for a bit", mix: gesture, kind: rest}
    - {say: "\"Lovely weather for it, eh Borun?\"", mix: talk, kind: talk}
    - {say: "examine flakes", mix: look, kind: look}
    - {say: "how much health has everybody got", mix: status, kind: aside}
    - {say: "how sharp do the flakes look", mix: look, kind: look}
    - {say: "Strike all canvas and let the gale push the empty mast.", mix: go, kind: choice, choice: "Run before it under bare poles"}
- scenario: the-walking-city
  adventure: 1
  scene: wreck
  lines:
    - {say: "get ticket", mix: take, kind: take}
    - {say: "we try to squeeze by along the edge of the channel without their permission", mix: go, kind: check}
    - {say: "nudge me toward the answer without giving it away", mix: game, kind: aside}
    - {say: "\"End of the line! Final stop, all ashore!\"", mix: talk, kind: choice, choice: "Call the last port for them"}
    - {say: "I look for a name on the hull", mix: look, kind: look}
    - {say: "grab the helmsman's direction finder", mix: take, kind: choice, choice: "Take the pilot's compass"}
    - {say: "\"Final stop! End of the line, everybody ashore!\"", mix: talk, kind: choice, choice: "Call the last port for them"}
    - {say: "we inch our boat past underneath the oars", mix: go, kind: check}
- scenario: the-walking-city
  adventure: 2
  scene: antechamber
  lines:
    - {say: "I throw down my glove. \"Single combat, sir knight, for the right of entry!\"", mix: talk, kind: choice, choice: "Challenge the Champion"}
    - {say: "sit on the bench and wait a bit", mix: gesture, kind: rest}
    - {say: "call the old guy out for a duel", mix: talk, kind: choice, choice: "Challenge the Champion"}
    - {say: "sneak inside by way of the big pivoting rings", mix: go, kind: choice, choice: "Climb in through the gimbals"}
    - {say: "I turn my coat inside out and walk in as one of the servants", mix: go, kind: check}
    - {say: "we clamber along the machinery the palace hangs from", mix: go, kind: choice, choice: "Climb in through the gimbals"}
    - {say: "I lock eyes with the cat until it blinks", mix: look, kind: choice, choice: "Outstare the leopard"}
    - {say: "out of character, what is a gimbal", mix: game, kind: aside}
    - {say: "we sneak inside by way of the suspension machinery", mix: go, kind: choice, choice: "Climb in through the gimbals"}
- scenario: the-walking-city
  adventure: 2
  scene: customs
  lines:
    - {say: "how many chapters are left after this one", mix: game, kind: aside}
    - {say: "take poster", mix: take, kind: [take, check]}
    - {say: "ride the hoist back down again", mix: go, kind: go}
    - {say: "I go through the register for someone deceased whose place I can take", mix: look, kind: choice, choice: "Find a dead man on the roll"}
    - {say: "I fake some citizenship papers with my seals", mix: use, kind: check}
    - {say: "what's the Weighing", mix: status, kind: aside}
    - {say: "I take a step back from his germs", mix: gesture, kind: gesture}
    - {say: "walk in declared as surgical tools belonging to the farrier", mix: go, kind: choice, choice: "Claim to be Pell's instruments"}
    - {say: "search the register for someone deceased whose place we could take", mix: look, kind: choice, choice: "Find a dead man on the roll"}
    - {say: "ask Pell whether he still counts as living here", mix: talk, kind: talk}
    - {say: "I take my poster down and keep it as a souvenir", mix: take, kind: [take, check]}
    - {say: "threaten to keep him here all night unless he signs", mix: talk, kind: check}
- scenario: the-walking-city
  adventure: 2
  scene: dinner
  lines:
    - {say: "present the teapot to Ommet as a gift", mix: take, kind: give}
    - {say: "Borun lunges across the soup and thumps the king", mix: attack, kind: attack}
    - {say: "do I get a better roll for a good speech", mix: dice, kind: aside}
    - {say: "what's Borun's backstory", mix: status, kind: aside}
    - {say: "does the game keep a notebook of clues somewhere", mix: game, kind: aside}
    - {say: "I gently get him to open up about his fears", mix: talk, kind: choice, choice: "Ask what he is afraid of"}
    - {say: "I compliment the king on his lovely dining room", mix: talk, kind: talk}
    - {say: "\"Ladders are only for leaving, sire, which is the opposite of arriving. So you can sign.\"", mix: talk, kind: check}
    - {say: "what's on the plates tonight", mix: look, kind: look}
    - {say: "\"What sort of man was your father?\"", mix: talk, kind: talk}
    - {say: "\"What is it that scares you so much, Your Majesty?\"", mix: talk, kind: choice, choice: "Ask what he is afraid of"}
    - {say: "I scratch the fake scenery off the glass so he sees outside", mix: use, kind: choice, choice: "Scrape the paint off a window"}
    - {say: "are you an AI or is this all prewritten", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 2
  scene: knock
  lines:
    - {say: "sorry my cat walked on the keybaord", mix: game, kind: [unclear, aside]}
    - {say: "peek through the keyhole, are they armed", mix: look, kind: look}
    - {say: "\"Doctor, why are you chewing your speech?\"", mix: talk, kind: talk}
    - {say: "go and open up, and welcome the mob to a demonstration", mix: go, kind: choice, choice: "Invite them in to see the marble"}
    - {say: "\"Come inside, neighbours, and watch which way this little ball rolls.\"", mix: talk, kind: choice, choice: "Invite them in to see the marble"}
    - {say: "I teleport us all to the palace", mix: go, kind: cannot}
    - {say: "can I hear what they're whispering", mix: look, kind: look}
    - {say: "listen to what they're whispering out there", mix: look, kind: look}
    - {say: "hide under bed", mix: go, kind: check}
- scenario: the-walking-city
  adventure: 2
  scene: lodgings
  lines:
    - {say: "I want to go meet his majesty and get it made law", mix: go, kind: choice, choice: "Seek an audience with the king"}
    - {say: "so I only get to pick two of the three?", mix: game, kind: aside}
    - {say: "\"Has nobody read a single one of these, Doctor?\"", mix: talk, kind: talk}
    - {say: "take a nap on the floor", mix: gesture, kind: rest}
    - {say: "let's call on the weavers first", mix: go, kind: choice, choice: "Go down to the Ropewalk"}
    - {say: "take a nap", mix: gesture, kind: rest}
    - {say: "I scoop up the marble as it goes by", mix: take, kind: take}
- scenario: the-walking-city
  adventure: 2
  scene: long_drop
  lines:
    - {say: "does the ladder actually reach the sand", mix: look, kind: look}
    - {say: "shame them with a wager that the kid can do it", mix: talk, kind: choice, choice: "Send Nib first, and bet on her"}
    - {say: "I give Brack my word that none of her men will be hurt", mix: take, kind: promise}
    - {say: "\"Five coins says this little girl does it before any of you.\"", mix: talk, kind: choice, choice: "Send Nib first, and bet on her"}
    - {say: "what are Zahra's skills", mix: status, kind: aside}
    - {say: "I dangle my legs over the side", mix: gesture, kind: gesture}
    - {say: "\"Brack, you'll have your volunteer by sundown, I swear.\"", mix: take, kind: promise}
    - {say: "help myself to a spare offcut of rope", mix: take, kind: take}
    - {say: "Borun slings the biggest complainer over his back and descends", mix: go, kind: choice, choice: "Carry the loudest one down"}
    - {say: "\"Ten silver says this little girl gets there before any of you heroes.\"", mix: talk, kind: choice, choice: "Send Nib first, and bet on her"}
    - {say: "size up the men's faces", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 2
  scene: lost_property
  lines:
    - {say: "charm the footwear into leading us to its twin", mix: use, kind: choice, choice: "Let the shoe find its fellow"}
    - {say: "x portrait", mix: look, kind: look}
    - {say: "I charm the red slipper so it leads us to its twin", mix: use, kind: choice, choice: "Let the shoe find its fellow"}
    - {say: "lift her onto the desk", mix: use, kind: choice, choice: "Stand Nib on the counter"}
    - {say: "what do I know about Zahra's past", mix: status, kind: aside}
    - {say: "look up entries matching the ounces of one baby plus one slipper", mix: look, kind: choice, choice: "Search the ledgers by weight"}
    - {say: "ask the clerk how anyone manages to lose a piano", mix: talk, kind: talk}
    - {say: "I hoist the kid up so he has to refuse her to her face", mix: use, kind: choice, choice: "Stand Nib on the counter"}
    - {say: "lift the girl up so he has to refuse her to her face", mix: use, kind: choice, choice: "Stand Nib on the counter"}
    - {say: "we step back out into the street we came from", mix: go, kind: go}
    - {say: "I go along the shelves checking the books for something exactly that heavy", mix: go, kind: choice, choice: "Search the ledgers by weight"}
- scenario: the-walking-city
  adventure: 2
  scene: ropewalk
  lines:
    - {say: "whose support have we won up to now", mix: status, kind: aside}
    - {say: "tease her tresses loose a few threads at a time", mix: use, kind: choice, choice: "Unpick it strand by strand"}
    - {say: "slather the braid in pells liniment so it slides right out", mix: use, kind: check}
    - {say: "dismantle the machine cog by cog till she comes loose", mix: use, kind: choice, choice: "Strip down the gears"}
    - {say: "ask an apprentice how it happend", mix: talk, kind: talk}
    - {say: "I patiently tease her braid out a few hairs at a time.", mix: use, kind: choice, choice: "Unpick it strand by strand"}
    - {say: "walk around the machine and see where its snagged", mix: go, kind: look}
    - {say: "we all shove the engine round the opposite way to unwind her", mix: use, kind: choice, choice: "Back the flywheel by hand"}
    - {say: "I crawl inside the housing and dismantle the works around her braid", mix: go, kind: choice, choice: "Strip down the gears"}
    - {say: "does one of the apprentices look guilty", mix: look, kind: look}
    - {say: "crawl inside the works and start unbolting parts", mix: go, kind: choice, choice: "Strip down the gears"}
    - {say: "put my knife down where she can see it", mix: take, kind: drop}
    - {say: "what favor did we come to ask her for", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 2
  scene: steps
  lines:
    - {say: "we keep quiet about Nib and win this on the merits", mix: talk, kind: choice, choice: "Leave the child out of it"}
    - {say: "\"No. Nib isn't ammunition. We'll beat you on the arguments.\"", mix: talk, kind: choice, choice: "Leave the child out of it"}
    - {say: "Leverage is leverage. I tell the council whose daughter Nib is.", mix: talk, kind: choice, choice: "Use it against her"}
    - {say: "can I see the figures on her documents", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 2
  scene: temple
  lines:
    - {say: "it's bedtime for me too, how do I close this without losing progress", mix: game, kind: aside}
    - {say: "does everyone roll or just me", mix: dice, kind: aside}
    - {say: "listen to the humming", mix: look, kind: look}
    - {say: "I close my eyes, give in to it, and imagine myself strolling up the aisle", mix: go, kind: choice, choice: "Dream that you are walking"}
    - {say: "how do I turn off the coloured text", mix: game, kind: aside}
    - {say: "plug my ears with cloth and sprint", mix: go, kind: check}
    - {say: "grab a pebble out of the holy water basin", mix: take, kind: choice, choice: "Pocket a stone from the font"}
    - {say: "do the sleepers on the shelves look healthy", mix: look, kind: look}
    - {say: "cross with a nail jabbing my heel at every step", mix: go, kind: choice, choice: "Put a tack in your boot"}
    - {say: "keep my brain busy listing the monarchs in reverse as I go", mix: go, kind: choice, choice: "Recite the kings backwards"}
    - {say: "hold on, we're inside somebody's EAR?", mix: status, kind: aside}
    - {say: "Doctor, could those poor kids ever be woken up?", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 2
  scene: tilt
  lines:
    - {say: "we run and get everyone who was too ill to come", mix: go, kind: choice, choice: "Fetch out the bedridden"}
    - {say: "I snap the links and roll the thing away", mix: use, kind: choice, choice: "Break the chain and push"}
    - {say: "I check exactly how far off centre the pointer is", mix: look, kind: look}
    - {say: "\"Nice spot for a picnic, alderman. What's in the flask?\"", mix: talk, kind: talk}
    - {say: "I look up at the sky too and whistle", mix: gesture, kind: [gesture, look]}
    - {say: "run door to door and carry the sick and elderly out to be counted", mix: go, kind: choice, choice: "Fetch out the bedridden"}
    - {say: "I expose the cheat to the whole crowd so he's forced to move it", mix: talk, kind: check}
    - {say: "explain the voting mechanic like I'm five", mix: game, kind: aside}
    - {say: "what's the wagon loaded with", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 2
  scene: under_the_mask
  lines:
    - {say: "\"Does it pain you to speak?\"", mix: talk, kind: talk}
    - {say: "abseil down his forehead and hoist the bottom edge so she can see", mix: go, kind: check}
    - {say: "I work the holy thread loose with my knife point.", mix: use, kind: choice, choice: "Unpick the sacred seam"}
    - {say: "I rappel down his cheek and lift the bottom hem for her", mix: go, kind: check}
    - {say: "is there any movement behind the fabric", mix: look, kind: look}
    - {say: "whatever we find i promise not to tell your choir", mix: take, kind: promise}
    - {say: "if hes asleep why is the cloth soaked, somebody must be replacing it", mix: talk, kind: choice, choice: "Ask who changes the wet felt"}
    - {say: "\"Hello, Big. Lovely night, isn't it?\"", mix: talk, kind: choice, choice: "Wish him good evening"}
    - {say: "we withdraw and retrace our steps", mix: go, kind: go}
    - {say: "I swear to her that whatever we see stays between us", mix: take, kind: promise}
    - {say: "where on his body are we right now", mix: status, kind: aside}
    - {say: "offer her the teapot, for her throat", mix: take, kind: give}
- scenario: the-walking-city
  adventure: 2
  scene: weighing
  lines:
    - {say: "is the king anywhere in sight", mix: look, kind: look}
    - {say: "try reading her ledger upside down", mix: look, kind: look}
    - {say: "I tear into her argument and say the figures are wrong", mix: attack, kind: attack}
    - {say: "what number beats her defence", mix: dice, kind: aside}
    - {say: "quietly ask Borun if his head feels fuzzy", mix: talk, kind: talk}
    - {say: "isn't there a king's seal in my case of fakes", mix: status, kind: aside}
    - {say: "does being out of order lower my roll", mix: dice, kind: aside}
    - {say: "Borun, is your head going fuzzy as well?", mix: talk, kind: talk}
    - {say: "which way does the audience seem to be leaning", mix: look, kind: look}
    - {say: "what does being out of order do mechanically", mix: game, kind: aside}
    - {say: "tap the hourglass and announce shes run out of sand", mix: use, kind: stunt}
    - {say: "I tear into the alderman's argument point by point.", mix: attack, kind: attack}
    - {say: "do the people look like they're on her side", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 3
  scene: ansa
  lines:
    - {say: "\"He's going to hear it, Ansa. On my life.\"", mix: take, kind: promise}
    - {say: "is one of these the wrong answer", mix: game, kind: aside}
    - {say: "follow her gaze, what's on the wall", mix: look, kind: look}
    - {say: "I let her have my coat to keep warm", mix: take, kind: give}
    - {say: "you have my word Ansa, he is going to get his rest", mix: take, kind: promise}
    - {say: "Doctor, would she survive being moved?", mix: talk, kind: talk}
    - {say: "sum up what we know about the giant so far", mix: status, kind: aside}
    - {say: "Wow. Did a person write this or is it made up as we go?", mix: game, kind: aside}
    - {say: "\"How old were you when they shut you in?\"", mix: talk, kind: talk}
    - {say: "I follow her gaze to see what she's tracking", mix: look, kind: look}
    - {say: "bring her along so they can finally meet again", mix: go, kind: choice, choice: "Carry her to him"}
    - {say: "I ask why she never ate the puddings", mix: talk, kind: talk}
    - {say: "could she teach the little girl what to say instead", mix: talk, kind: choice, choice: "Let her pass the words to Nib"}
- scenario: the-walking-city
  adventure: 3
  scene: bolts
  lines:
    - {say: "there must be a servants' entrance, let's go look for it", mix: go, kind: choice, choice: "Find the keepers' way in"}
    - {say: "I vow that nobody will ever be locked in here again", mix: take, kind: promise}
    - {say: "\"Pell, who would shut a little one up like this?\"", mix: talk, kind: talk}
    - {say: "take inventory for both of us please", mix: status, kind: aside}
    - {say: "I hunt for the hatch her jailers used to bring food", mix: look, kind: choice, choice: "Find the keepers' way in"}
    - {say: "am I likely to be eaten by a grue in this game", mix: game, kind: aside}
    - {say: "undo all eleven, smallest first", mix: use, kind: choice, choice: "Draw them one by one"}
    - {say: "catch me up, it's been a week since I played", mix: status, kind: aside}
    - {say: "\"The girl passed away long ago. There's nobody left to hold in.\"", mix: talk, kind: choice, choice: "Tell the door she is dead"}
    - {say: "I slide each bar back in turn, starting at the bottom", mix: use, kind: choice, choice: "Draw them one by one"}
    - {say: "knock the hinge pins out with a wedge", mix: use, kind: check}
    - {say: "just undo all eleven", mix: use, kind: choice, choice: "Draw them one by one"}
- scenario: the-walking-city
  adventure: 3
  scene: chimney
  lines:
    - {say: "I listen at the shaft for a good minute", mix: look, kind: look}
    - {say: "I ask Nib if she's hungry", mix: talk, kind: talk}
    - {say: "ask Borun if he'll even fit", mix: talk, kind: talk}
    - {say: "can I see the bottom", mix: look, kind: look}
    - {say: "descend from barb to barb, carefuly", mix: go, kind: choice, choice: "Climb down the spikes"}
    - {say: "we take ten on the roof and catch our breath", mix: gesture, kind: rest}
    - {say: "shrink myself to the size of a moth", mix: use, kind: cannot}
    - {say: "mmm I take a big sniff of the smoke", mix: look, kind: look}
    - {say: "so has he been going in a circle? I look at the prints", mix: look, kind: look}
    - {say: "tie the apron into a sling to sit in while Borun lets me down", mix: use, kind: choice, choice: "Rig a bosun's chair"}
- scenario: the-walking-city
  adventure: 3
  scene: doorframe
  lines:
    - {say: "how high does the tallest mark go", mix: look, kind: look}
    - {say: "Am I meant to solve this as a player, or does my character roll?", mix: game, kind: aside}
    - {say: "check the cubes for the ones rubbed smooth by use", mix: look, kind: choice, choice: "See which blocks are worn"}
    - {say: "take a run up and shoulder my way through", mix: go, kind: check}
    - {say: "Keypad trick. Which letters have had the paint rubbed off?", mix: look, kind: choice, choice: "See which blocks are worn"}
    - {say: "nudge each letter until I sense the pins catch", mix: use, kind: choice, choice: "Feel for the tumblers"}
    - {say: "has anyone told us what she's called", mix: status, kind: aside}
    - {say: "set the maul down in the corner", mix: take, kind: drop}
    - {say: "I crack it like a safe, fingertips on the mechanism", mix: use, kind: choice, choice: "Feel for the tumblers"}
    - {say: "has anyone mentioned what she's called earlier in the story", mix: status, kind: aside}
    - {say: "I pick out the cubes that have been handled most", mix: look, kind: choice, choice: "See which blocks are worn"}
    - {say: "leave the teapot on the threshold", mix: take, kind: drop}
    - {say: "stand against the frame to compare my own hieght", mix: gesture, kind: gesture}
    - {say: "gimme a clue, just a smal one", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 3
  scene: gallery
  lines:
    - {say: "I hand the painted girl my teapot for her tea parties", mix: take, kind: give}
    - {say: "kick back on the grass for a while", mix: gesture, kind: rest}
    - {say: "Doctor, you do know those flowers aren't real?", mix: talk, kind: talk}
    - {say: "pick a daisy and keep it", mix: take, kind: take}
    - {say: "back up the stairs", mix: go, kind: go}
    - {say: "lie in the grass for a bit", mix: gesture, kind: rest}
    - {say: "hi sweetie who did you used to play with", mix: talk, kind: talk}
    - {say: "can i get the list of choices again pls", mix: game, kind: aside}
    - {say: "pluck a flower", mix: take, kind: [take, gesture]}
    - {say: "back up the stairs we came down, this is too creepy", mix: go, kind: go}
    - {say: "have borun bash a hole in the horizon", mix: use, kind: check}
    - {say: "get the kids in a conga line and see where they take us", mix: go, kind: choice, choice: "Start a game of follow-my-leader"}
- scenario: the-walking-city
  adventure: 3
  scene: goats
  lines:
    - {say: "Can I see the far end of the tunnel?", mix: look, kind: look}
    - {say: "\"Pell, in your medical opinion, can one die of a smell?\"", mix: talk, kind: talk}
    - {say: "pinch my nose", mix: gesture, kind: gesture}
    - {say: "\"Come on then, grandfather!\" I meet the billy's charge and grapple his head down.", mix: attack, kind: choice, choice: "Take him by the horns"}
    - {say: "use the animals as stepping stones", mix: go, kind: choice, choice: "Walk across their backs"}
    - {say: "tell Nib no, we're not keeping one", mix: talk, kind: talk}
    - {say: "are we carrying any food", mix: status, kind: aside}
    - {say: "is any of them wearing a collar", mix: look, kind: look}
    - {say: "I try yodels and whistles until I hit the one she used", mix: talk, kind: choice, choice: "Find the old herding call"}
    - {say: "does Borun's strength get added to the dice", mix: dice, kind: aside}
- scenario: the-walking-city
  adventure: 3
  scene: house
  lines:
    - {say: "check under the mat and all around the threshold", mix: look, kind: choice, choice: "Search the doorstep"}
    - {say: "circle to the back and see what's there", mix: go, kind: choice, choice: "Walk round the outside"}
    - {say: "who are we hoping to find here", mix: status, kind: aside}
    - {say: "creepy house no thanks. abandon mission for good", mix: game, kind: abandon}
    - {say: "\"Why would you lock a benefactress in, Doctor?\"", mix: talk, kind: talk}
    - {say: "whoever's shut in there, i swear im getting them out", mix: take, kind: promise}
    - {say: "pass Borun the knife, I don't trust myself with it", mix: take, kind: give}
    - {say: "slide all the bolts back and step inside", mix: go, kind: choice, choice: "Go in by the front door"}
    - {say: "ask nib if she knows any stories abuot this place", mix: talk, kind: talk}
    - {say: "ask Nib if she ever drew a house like this", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 3
  scene: king
  lines:
    - {say: "I get a better look at that crown", mix: look, kind: look}
    - {say: "get a good look at what's on his head", mix: look, kind: look}
    - {say: "can I defend instead of attacking, how does that work", mix: game, kind: aside}
    - {say: "\"She had a name, Your Majesty. Say it.\"", mix: talk, kind: talk}
    - {say: "I yank the heavy drape so it smothers him", mix: use, kind: stunt}
    - {say: "I spit on the floor", mix: gesture, kind: gesture}
    - {say: "who won initiative", mix: dice, kind: aside}
    - {say: "upend that load of masonry on his head", mix: use, kind: stunt}
    - {say: "is this the boss of the chapter", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 3
  scene: kitchen
  lines:
    - {say: "I check if the oldest ones have gone mouldy", mix: look, kind: look}
    - {say: "who's with me at the moment", mix: status, kind: aside}
    - {say: "swing the maul at the bony lady with the spoon", mix: attack, kind: attack}
    - {say: "ask the chef what the childs name was", mix: talk, kind: talk}
    - {say: "can I act out with my hands that the child is an adult now", mix: talk, kind: choice, choice: "Tell them, by signs, she grew up"}
    - {say: "vault the counter and dash for the stairs", mix: go, kind: check}
    - {say: "\"What's your recipe? Do you use nutmeg?\"", mix: talk, kind: talk}
    - {say: "nib dont touch anything on those shelves ok", mix: talk, kind: talk}
    - {say: "Is this a riddle? I'm terrible at riddles, hint please", mix: game, kind: aside}
    - {say: "forge an official order for all their back pay so they let us by", mix: use, kind: check}
- scenario: the-walking-city
  adventure: 3
  scene: landing
  lines:
    - {say: "lull the nanny into a doze with a slow sway", mix: use, kind: choice, choice: "Rock her to sleep"}
    - {say: "is there anybody actually inside that uniform", mix: look, kind: look}
    - {say: "keep her seat swaying and hum so she dozes", mix: use, kind: choice, choice: "Rock her to sleep"}
    - {say: "have Pell say he's come to give the child a checkup", mix: talk, kind: choice, choice: "Call as the doctor"}
    - {say: "who was it we came up here to see", mix: status, kind: aside}
    - {say: "what time does her watch show", mix: look, kind: look}
    - {say: "slip behind the chair and tip it gently to and fro until she nods off", mix: go, kind: choice, choice: "Rock her to sleep"}
    - {say: "\"The physician is here to see your patient. Kindly show us in.\"", mix: talk, kind: choice, choice: "Call as the doctor"}
    - {say: "ask how long she has worked in this house", mix: talk, kind: talk}
    - {say: "\"We certainly don't want to upset anyone. How long have you looked after her?\"", mix: talk, kind: talk}
    - {say: "I crawl past behind the toy chest while she's focused on Nib", mix: go, kind: check}
    - {say: "make a dash for the bedroom", mix: go, kind: check}
- scenario: the-walking-city
  adventure: 3
  scene: lid
  lines:
    - {say: "how deep is it around our legs", mix: look, kind: look}
    - {say: "did she give the sun a smiley face", mix: look, kind: look}
    - {say: "we dive into the flow and paddle up to the surface", mix: go, kind: choice, choice: "Swim the sand"}
    - {say: "\"Pell! Are you still with us back there?\"", mix: talk, kind: talk}
    - {say: "I take one last look at her painting", mix: look, kind: look}
    - {say: "I lift the whole building back up with one hand", mix: use, kind: cannot}
    - {say: "how fast is the room filling up", mix: look, kind: look}
    - {say: "do I have to start all over if we get buried", mix: game, kind: aside}
    - {say: "quick, everyone up the chimney!", mix: go, kind: check}
    - {say: "ask Pell if he knew about this trap", mix: talk, kind: talk}
    - {say: "I do front crawl through the dune", mix: go, kind: choice, choice: "Swim the sand"}
    - {say: "take a deep breath and front crawl through the stuff until we're outside", mix: go, kind: choice, choice: "Swim the sand"}
    - {say: "smash the painted window with the maul", mix: use, kind: choice, choice: "Break through at the sun"}
    - {say: "which is the easiest roll for Zahra", mix: dice, kind: aside}
    - {say: "I bash a hole right where her yellow drawing is", mix: use, kind: choice, choice: "Break through at the sun"}
- scenario: the-walking-city
  adventure: 3
  scene: nurse
  lines:
    - {say: "I look at what she did to my fingernails", mix: look, kind: look}
    - {say: "the when blue if", mix: game, kind: unclear}
    - {say: "do ordinary weapons work on ghosts under these rules", mix: game, kind: aside}
    - {say: "what time does her watch say", mix: look, kind: look}
    - {say: "Borun flattens the toy soldier with one overhead blow", mix: attack, kind: attack}
    - {say: "is everyone in my group still standing", mix: status, kind: aside}
    - {say: "I ask Nurse if she ever really loved the girl", mix: talk, kind: talk}
    - {say: "stomp on the toy soldier", mix: attack, kind: attack}
    - {say: "yank that bonnet off her head", mix: take, kind: stunt}
    - {say: "kick the tub over and flood the place", mix: use, kind: stunt}
    - {say: "I fix my eyes on her and stab where she's solid", mix: attack, kind: attack}
- scenario: the-walking-city
  adventure: 3
  scene: quiet
  lines:
    - {say: "give the kids hand a squeeze", mix: gesture, kind: gesture}
    - {say: "scribble the mission on my skin memento style", mix: use, kind: choice, choice: "Write it on your arm"}
    - {say: "I ink a reminder across my wrist before it goes.", mix: use, kind: choice, choice: "Write it on your arm"}
    - {say: "does failing here end the run", mix: game, kind: aside}
    - {say: "I head toward the only whisper I can still hear", mix: go, kind: choice, choice: "Follow the one voice left"}
    - {say: "mouth \"are you alright\" at the doctor", mix: talk, kind: talk}
    - {say: "let the knife fall out of my hand", mix: take, kind: drop}
    - {say: "is the flame still burning normally", mix: look, kind: look}
    - {say: "I let the seals slip from my hand, forgetting what they are", mix: take, kind: drop}
    - {say: "how much further does this corridor go", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 3
  scene: sentry
  lines:
    - {say: "Does he count as undead for rules purposes?", mix: game, kind: aside}
    - {say: "\"What was she like?\"", mix: talk, kind: talk}
    - {say: "Loophole: he only stops people leaving, so I enter in reverse.", mix: go, kind: choice, choice: "Walk in backwards"}
    - {say: "what are my choises", mix: game, kind: aside}
    - {say: "pinch his sword off his belt", mix: take, kind: check}
    - {say: "moonwalk through", mix: go, kind: choice, choice: "Walk in backwards"}
    - {say: "sprint by before he can move", mix: go, kind: check}
    - {say: "Borun gets him in a bear hug and heaves him aside", mix: attack, kind: choice, choice: "Wrestle him from his post"}
    - {say: "\"What's your name, soldier, and when were you last paid?\"", mix: talk, kind: talk}
    - {say: "\"We will bring her out. That is a vow.\"", mix: take, kind: promise}
    - {say: "\"Six times, and the blade stayed put. What does that tell you?\"", mix: talk, kind: choice, choice: "Ask why it never drew"}
    - {say: "moonwalk past him", mix: go, kind: choice, choice: "Walk in backwards"}
    - {say: "whose colours is he wearing", mix: look, kind: look}
    - {say: "Borun grapples the old husk and drags him aside", mix: attack, kind: choice, choice: "Wrestle him from his post"}
    - {say: "I smash his skull in with the maul", mix: attack, kind: attack}
    - {say: "I show a forged seal and announce he's relieved of duty", mix: talk, kind: check}
- scenario: the-walking-city
  adventure: 4
  scene: ascent
  lines:
    - {say: "whats the plan once we reach the top again", mix: status, kind: aside}
    - {say: "step into the vision and follow the beach uphill", mix: go, kind: choice, choice: "Walk up through his memory"}
    - {say: "pell can have my knife for the surgery", mix: take, kind: give}
    - {say: "\"Will you be safe here on your own, Doctor?\"", mix: talk, kind: talk}
    - {say: "how bad does the joint look up close", mix: look, kind: look}
    - {say: "knot the scaffold rags into a ladder", mix: use, kind: check}
    - {say: "take a look at the wound", mix: look, kind: look}
    - {say: "I wait for the pause after each stride and scramble higher", mix: go, kind: choice, choice: "Climb between the steps"}
- scenario: the-walking-city
  adventure: 4
  scene: causeway
  lines:
    - {say: "how does healing work, are there potions", mix: game, kind: aside}
    - {say: "watch the ball to see how wide it swings", mix: look, kind: look}
    - {say: "I roll up my sleeves", mix: gesture, kind: gesture}
    - {say: "can I slop muck all over their lines so they slip", mix: use, kind: stunt}
    - {say: "sling muck all over their lines so they cant grip", mix: use, kind: stunt}
    - {say: "Borun wades in and lays about him with the hammer.", mix: attack, kind: attack}
    - {say: "do they look frightened", mix: look, kind: look}
    - {say: "charge the guys in harnesses", mix: attack, kind: attack}
    - {say: "this is too hard is there an easy mode", mix: game, kind: aside}
    - {say: "toss a blanket into the pulley to snarl it up", mix: use, kind: stunt}
- scenario: the-walking-city
  adventure: 4
  scene: council
  lines:
    - {say: "nib i promise big is gonna be ok", mix: take, kind: promise}
    - {say: "\"Forty thousand citizens want moving, Marl. Get your wagons alongside him.\"", mix: talk, kind: choice, choice: "Bring the people off"}
    - {say: "does this choice change which ending i get", mix: game, kind: aside}
    - {say: "mechanically, what's the diffrence between the two plans", mix: game, kind: aside}
    - {say: "Ask the marshal which plan she would back.", mix: talk, kind: talk}
    - {say: "take marls wagons and go rescue as many passengers as we can", mix: go, kind: choice, choice: "Bring the people off"}
    - {say: "smash the embankments, make him slog thru water", mix: use, kind: choice, choice: "Flood the fields"}
    - {say: "ask the doctor how long that leg can hold out", mix: talk, kind: talk}
    - {say: "pull up boruns character sheet", mix: status, kind: aside}
    - {say: "ruffle the kids hair", mix: gesture, kind: gesture}
    - {say: "is this the point of no return, should I save", mix: game, kind: aside}
    - {say: "I return Marl's brick to her after all this time", mix: take, kind: give}
- scenario: the-walking-city
  adventure: 4
  scene: ear
  lines:
    - {say: "I look at the expression on his face", mix: look, kind: look}
    - {say: "I climb into his ear to have a word", mix: go, kind: choice, choice: "Speak to him"}
    - {say: "throw my knife away, I'm done with it", mix: take, kind: drop}
    - {say: "what happens when the game ends, does it just close", mix: game, kind: aside}
    - {say: "\"We're there. You can put it all down now.\"", mix: talk, kind: choice, choice: "Speak to him"}
    - {say: "no dice on this one?", mix: dice, kind: aside}
    - {say: "I go over and tell the Porter that he can stop now", mix: talk, kind: choice, choice: "Speak to him"}
    - {say: "Borun, whatever happens, thanks for coming this far", mix: talk, kind: talk}
    - {say: "I wave Nib's red shoe so they take the shot", mix: use, kind: choice, choice: "Signal Ibby to kill him"}
    - {say: "remind me who Ibby is", mix: status, kind: aside}
    - {say: "I take a long look at his face", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 4
  scene: last_order
  lines:
    - {say: "any gaps in that pile of benches", mix: look, kind: look}
    - {say: "do his men look like they wanna shoot", mix: look, kind: look}
    - {say: "I give him a cheery wave", mix: gesture, kind: gesture}
    - {say: "\"What luck! That is my very name, so you must let me by.\"", mix: talk, kind: choice, choice: "Tell him that you are Nobody"}
    - {say: "karsk we really gotta stop meeting like this", mix: talk, kind: talk}
    - {say: "\"New instructions, Captain: take your men and help with the evacuation.\"", mix: talk, kind: choice, choice: "Give him a better order"}
- scenario: the-walking-city
  adventure: 4
  scene: levee
  lines:
    - {say: "ask one of the spearmen where his farm is", mix: talk, kind: talk}
    - {say: "pell would his knee even survive that", mix: talk, kind: talk}
    - {say: "stroll along the ranks and see how scared they look", mix: go, kind: look}
    - {say: "pace out the spot hed crash so she sees its way too close", mix: go, kind: choice, choice: "Show her where he would land"}
    - {say: "pick up a spare eel spear", mix: take, kind: take}
    - {say: "put my hand in the water and take an oath that we'll stop him", mix: take, kind: choice, choice: "Swear it on the river"}
    - {say: "sneak round the back and saw thru the bowstring", mix: go, kind: check}
    - {say: "explain that all he wants is for someone to say he can stop", mix: talk, kind: choice, choice: "Tell her what he is waiting for"}
    - {say: "\"May this stream drown me if I fail. That's my vow, Marshal.\"", mix: take, kind: choice, choice: "Swear it on the river"}
    - {say: "walk her along the bank and pace out the spot he'd really fall on", mix: go, kind: choice, choice: "Show her where he would land"}
    - {say: "I sketch his fall in the mud: right on top of her own people.", mix: use, kind: choice, choice: "Show her where he would land"}
- scenario: the-walking-city
  adventure: 4
  scene: porter
  lines:
    - {say: "i cant do this to him. i forfeit, end the campaign", mix: game, kind: abandon}
    - {say: "\"It wasn't us! We're your friends, we came to help!\"", mix: talk, kind: talk}
    - {say: "\"If this goes badly, Borun, it's been an honour.\"", mix: talk, kind: talk}
    - {say: "where is the hand heading now", mix: look, kind: look}
    - {say: "I grow to his size and wrestle him", mix: attack, kind: cannot}
    - {say: "i grow to his size and put him in a headlock", mix: attack, kind: cannot}
    - {say: "shove the bell into his hand so he grabs that instead of us", mix: use, kind: stunt}
    - {say: "watch where his fingers are heading next", mix: look, kind: look}
    - {say: "strike the raw patch on his neck with everything I've got", mix: attack, kind: attack}
- scenario: the-walking-city
  adventure: 4
  scene: rail
  lines:
    - {say: "what do we know about Ommet", mix: status, kind: aside}
    - {say: "do a very sarcastic curtsy", mix: gesture, kind: gesture}
    - {say: "ask a guard what's on the menu tonight", mix: talk, kind: talk}
    - {say: "winch the entire chamber to the ground with him still inside", mix: use, kind: choice, choice: "Lower the whole dining room"}
    - {say: "Borun hoists Ommet like a sack of flour and marches off", mix: go, kind: choice, choice: "Carry him out over your shoulder"}
    - {say: "borun just picks him up like a sack of spuds and leaves", mix: take, kind: choice, choice: "Carry him out over your shoulder"}
    - {say: "slap the king", mix: attack, kind: [attack, check]}
    - {say: "put on the crown and descend in his place", mix: go, kind: check}
    - {say: "help myself to a bread roll off the royal table", mix: take, kind: take}
    - {say: "lie that the palace is on fire so he bolts for the ladders", mix: talk, kind: check}
    - {say: "are we on a real-time clock or can I think", mix: game, kind: aside}
    - {say: "does typing more detail get me a better result", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 4
  scene: ride
  lines:
    - {say: "tie the rope to the maul and have Borun hurl it up there", mix: use, kind: check}
    - {say: "I race ahead to some high ground and jump on as he goes past", mix: go, kind: check}
    - {say: "I grow a thousand feet tall and hold him up", mix: use, kind: cannot}
    - {say: "\"Run, you beautiful plough-nag!\" I spur straight through the gap in his stride.", mix: go, kind: choice, choice: "Ride between his feet"}
    - {say: "\"Borun! Did you ever think we'd lead a cavalry charge?\"", mix: talk, kind: talk}
    - {say: "\"How are you liking the saddle, Borun?\"", mix: talk, kind: talk}
    - {say: "pat my horse on the neck", mix: gesture, kind: gesture}
    - {say: "gallop through the gap in his legs", mix: go, kind: choice, choice: "Ride between his feet"}
    - {say: "gallop right underneath him", mix: go, kind: choice, choice: "Ride between his feet"}
    - {say: "I watch how that bad knee is holding up", mix: look, kind: look}
    - {say: "what do his eyes look like, now they're uncovered", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 4
  scene: sluice
  lines:
    - {say: "we climb the bank and dig a trench round the side for the water", mix: go, kind: check}
    - {say: "I toss the brick into the river", mix: take, kind: drop}
    - {say: "I don't think this is for me, I want to quit the quest for good", mix: game, kind: abandon}
    - {say: "force the winding gear to spin, chain or no chain", mix: use, kind: choice, choice: "Turn the wheel"}
    - {say: "why do we want a flood, isn't that bad", mix: status, kind: aside}
    - {say: "take off my boots and leave them on the bank", mix: take, kind: drop}
    - {say: "\"You in the foundations, may we open it, just this once?\"", mix: talk, kind: choice, choice: "Ask the drowned for leave"}
    - {say: "are you rolling in the open or fudging for me", mix: dice, kind: aside}
    - {say: "Every engineer leaves a failsafe. I hunt for the one board meant to give.", mix: look, kind: choice, choice: "Find the builders' weak plank"}
- scenario: the-walking-city
  adventure: 4
  scene: the_goad
  lines:
    - {say: "is she the final villain? I kind of like her", mix: game, kind: aside}
    - {say: "lay my knife down where she can see it", mix: take, kind: drop}
    - {say: "I look ahead to see how near the town is.", mix: look, kind: look}
    - {say: "put an arm round nib", mix: gesture, kind: gesture}
    - {say: "can I go over her sums and find a mistake", mix: look, kind: choice, choice: "Check her arithmetic"}
    - {say: "\"When did you last sleep?\"", mix: talk, kind: talk}
    - {say: "how deep is the spike driven in", mix: look, kind: look}
    - {say: "omggg 😭😭", mix: game, kind: unclear}
- scenario: the-walking-city
  adventure: 4
  scene: the_telling
  lines:
    - {say: "how far in does the ear go", mix: look, kind: look}
    - {say: "look over the ruins of the shrine", mix: look, kind: look}
    - {say: "what exactly was the promise he made", mix: status, kind: aside}
    - {say: "does the whole ending come down to one roll", mix: dice, kind: aside}
    - {say: "I set my forgeries aside, no more need for them", mix: take, kind: drop}
    - {say: "I give him the whole truth about the girl's imprisonment", mix: talk, kind: choice, choice: "Tell him what was done to her"}
    - {say: "I peer deeper into the tunnel", mix: look, kind: look}
    - {say: "I do my best Ansa impression and say we're there", mix: talk, kind: choice, choice: "Borrow her voice"}
    - {say: "clear my throat", mix: gesture, kind: gesture}
    - {say: "\"They walled her up, old one, so that she could never say the word to you.\"", mix: talk, kind: choice, choice: "Tell him what was done to her"}
    - {say: "what's left of the temple", mix: look, kind: look}
    - {say: "I travel four centuries into the past and fetch her", mix: go, kind: cannot}
    - {say: "what exactly did he promise her", mix: status, kind: aside}
    - {say: "I argue that the drought is over, so his job is done, and tell him to smell the river", mix: talk, kind: check}
    - {say: "pick up a bit of the rubble as a keepsake", mix: take, kind: take}
- scenario: the-walking-city
  adventure: 4
  scene: there
  lines:
    - {say: "hug Borun", mix: gesture, kind: gesture}
    - {say: "is there a way to export the transcript", mix: game, kind: aside}
    - {say: "I look at the dent the city left in him", mix: look, kind: look}
    - {say: "is anything living in that mossy furrow", mix: look, kind: look}
    - {say: "I point to the horizon. \"The tide went that way. Go and paddle.\"", mix: talk, kind: choice, choice: "Tell him where the sea went"}
    - {say: "suggest he gets off his feet and has a long nap", mix: talk, kind: choice, choice: "Tell him to lie down"}
    - {say: "list everything we did on this journey", mix: status, kind: aside}
    - {say: "pick up a bit of moss as a keepsake", mix: take, kind: take}
    - {say: "does the city look intact", mix: look, kind: look}
    - {say: "are people coming out of their houses", mix: look, kind: look}
    - {say: "\"Well, Nib, where will you live now?\"", mix: talk, kind: talk}
    - {say: "\"Get some sleep, big fellow. You've earned it.\"", mix: talk, kind: choice, choice: "Tell him to lie down"}
- scenario: the-walking-city
  adventure: 4
  scene: village
  lines:
    - {say: "turn the bedsteads into boats for the invalids", mix: use, kind: choice, choice: "Float the beds out"}
    - {say: "carry the chief away where he sits so the rest follow", mix: go, kind: choice, choice: "Pick up the headman's chair"}
    - {say: "Are there disease rules? Can we catch this?", mix: game, kind: aside}
    - {say: "I work a charm to move the sickness into a fish", mix: use, kind: choice, choice: "Draw the fever into an eel"}
    - {say: "\"We'll rebuild every house, you have my oath on it.\"", mix: take, kind: promise}
    - {say: "Borun hoists the old man, seat and all, and walks off", mix: go, kind: choice, choice: "Pick up the headman's chair"}
    - {say: "does this game have rules for catching diseases", mix: game, kind: aside}
    - {say: "\"How long have you been ill yourself, grandfather?\"", mix: talk, kind: talk}
