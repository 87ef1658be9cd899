# Model-written and model-labelled. Do not read this file while tuning: see README.md.
- scenario: the-last-water
  scene: cart
  lines:
    - {say: "I glance at the doorways on either side of the street", mix: look, kind: look}
    - {say: "what have I got on me", mix: status, kind: aside}
    - {say: "Warden, why did you pick me for this job", mix: talk, kind: talk}
    - {say: "hadda how long has the town been without rain", mix: talk, kind: talk}
    - {say: "rather than run after it myself, I bellow for everyone to pitch in", mix: talk, kind: choice, choice: "Shout the street into action"}
- scenario: the-last-water
  scene: square
  lines:
    - {say: "rolling stealth to get past at the back of the market", mix: dice, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "I pinch Sool's pen while he's looking the other way", mix: take, kind: check}
    - {say: "I ask the schoolmaster what he makes of the contract", mix: talk, kind: talk}
    - {say: "ask sool what happens after the twenty years are up", mix: talk, kind: talk}
- scenario: the-last-water
  scene: gate
  lines:
    - {say: "lets head back to the square for a minute", mix: go, kind: go}
    - {say: "I scale the town wall further along with the jar strapped to my back", mix: go, kind: check}
    - {say: "Tunk, how long have you been working for these people", mix: talk, kind: talk}
    - {say: "ask the bailiff when he last had a drink", mix: talk, kind: talk}
    - {say: "who wrote that list for you, Tunk", mix: talk, kind: talk}
    - {say: "get his mum to tell him off until he opens up", mix: talk, kind: choice, choice: "Have a word with his mother"}
    - {say: "convince him that by the letter of the regulations this counts as a funeral vessel", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
- scenario: the-last-water
  scene: lockup
  lines:
    - {say: "I'm stuck, give me a nudge", mix: game, kind: aside}
    - {say: "I go feet first down the waste pipe and hope for daylight", mix: go, kind: choice, choice: "Find where the drain comes up"}
    - {say: "lets get out through the plughole, it must lead outside", mix: go, kind: choice, choice: "Find where the drain comes up"}
    - {say: "look at the dolphin mosaic", mix: look, kind: look}
    - {say: "inv", mix: status, kind: aside}
    - {say: "hey Tunk, what time is it out there", mix: talk, kind: talk}
    - {say: "I ask him what the charge is exactly", mix: talk, kind: talk}
    - {say: "I try to bend the iron bars apart with my bare hands", mix: use, kind: check}
    - {say: "I reach through the bars and fiddle the catch open with a bent nail", mix: use, kind: choice, choice: "Work the padlock"}
- scenario: the-last-water
  scene: milestone
  lines:
    - {say: "which ways can I go from here", mix: game, kind: aside}
    - {say: "I sit in the shade for a few minutes to get my breath back", mix: gesture, kind: rest}
    - {say: "go back to the gate", mix: go, kind: go}
    - {say: "into the empty channel, I'm not scared of a bit of gloom", mix: go, kind: choice, choice: "Go up the conduit"}
    - {say: "is there anything carved on the milestone", mix: look, kind: look}
    - {say: "I inspect that enormous spoon she is sitting under", mix: look, kind: choice, choice: "Look closely at the ladle"}
    - {say: "I let the old woman have a sip of what I'm carrying", mix: take, kind: choice, choice: "Pour Yeva a cup from the jar"}
- scenario: the-last-water
  scene: pan
  lines:
    - {say: "whats my chance on each of these", mix: dice, kind: aside}
    - {say: "I sprout wings and soar over the whole thing", mix: go, kind: cannot}
    - {say: "thumb a journey on that salt firm's vehicle", mix: go, kind: choice, choice: "Flag down a Company wagon"}
    - {say: "pull my scarf over my face so I cant see it and keep going forward", mix: go, kind: choice, choice: "Shut your eyes and march"}
    - {say: "I wave at the passing cart and hitch with the driver", mix: go, kind: choice, choice: "Flag down a Company wagon"}
    - {say: "\"You're a mirage. You are nothing but hot air and light.\"", mix: talk, kind: choice, choice: "Tell the lake what it is"}
- scenario: the-last-water
  scene: diggings
  lines:
    - {say: "what are my options right now", mix: game, kind: aside}
    - {say: "I crouch behind one of the loaded sleds and move when it moves", mix: go, kind: choice, choice: "Creep up beside a salt sledge"}
    - {say: "I check out the ramp, how long and how steep is it", mix: look, kind: look}
    - {say: "ask Jessop how long he has been down here", mix: talk, kind: talk}
    - {say: "I ask one of the cutters what happened to Sweetwell", mix: talk, kind: talk}
    - {say: "I urge the workers to stop digging and stand together against her", mix: talk, kind: choice, choice: "Get the cutters to down tools"}
- scenario: the-last-water
  scene: tent
  lines:
    - {say: "Fine. He can have the water, I'll take the house by the sea", mix: take, kind: choice, choice: "Sell him the jar"}
    - {say: "how did you get up here before me, Sool", mix: talk, kind: talk}
    - {say: "while he's coughing I make sure he ends up with my drink and I get his", mix: use, kind: choice, choice: "Change cups with him"}
- scenario: the-last-water
  scene: gallery
  lines:
    - {say: "we retrace our steps to the fork", mix: go, kind: [go, cannot]}
    - {say: "I make a break for it and zigzag between the skeletons", mix: go, kind: choice, choice: "Dodge through them"}
    - {say: "what are the skeletons wearing", mix: look, kind: look}
    - {say: "I put the jar down on the ground for a moment", mix: take, kind: [drop, cannot]}
- scenario: the-last-water
  scene: sluice
  lines:
    - {say: "stab the crocodile in the eye", mix: attack, kind: attack}
    - {say: "edge over on that high tube instead of going through the mud", mix: go, kind: choice, choice: "Walk the pipe above him"}
    - {say: "\"Good afternoon, Alderman. Lovely mud you have.\"", mix: talk, kind: talk}
    - {say: "I toss my rations into the far corner to lure him away", mix: use, kind: check}
    - {say: "I release the rusty portcullis so it falls and pens the croc in", mix: use, kind: choice, choice: "Drop the sluice gate between you"}
- scenario: the-last-water
  scene: sump
  lines:
    - {say: "how do I save the game and come back later", mix: game, kind: aside}
    - {say: "no inhaling, just up the wall to the stairs as fast as I can", mix: go, kind: choice, choice: "Hold your breath and climb"}
    - {say: "what are those yellow crystals", mix: look, kind: look}
    - {say: "I beg the spectacles and all the other mislaid junk to show me an exit", mix: talk, kind: choice, choice: "Ask the lost things the way out"}
- scenario: the-last-water
  scene: door
  lines:
    - {say: "which of these has the best odds for me", mix: dice, kind: aside}
    - {say: "wait", mix: gesture, kind: rest}
    - {say: "I grope around where the plumbing enters the wall, hunting for an opening", mix: go, kind: choice, choice: "Feel for a way in along the pipe"}
    - {say: "how badly rusted is the little hatch", mix: look, kind: look}
    - {say: "I pick up the whole pump house and put it in my pocket", mix: take, kind: cannot}
    - {say: "I recite the founders' vow backwards to undo it", mix: talk, kind: choice, choice: "Unsay the oath on the seal"}
    - {say: "I wedge a long pole underneath and prise the whole slab out of its track", mix: use, kind: choice, choice: "Lever it off its runners"}
- scenario: the-last-water
  scene: boss
  fight: true
  lines:
    - {say: "I hack at the giant's ankle with everything I've got", mix: attack, kind: attack}
    - {say: "I roll to hit the giant", mix: dice, kind: attack}
    - {say: "I kick a cloud of salt up his nose so he can't smell me", mix: use, kind: stunt}
- scenario: night-deposit
  scene: shelter
  lines:
    - {say: "I size up the bank from across the street", mix: look, kind: look}
    - {say: "Edda tell me about the night porter", mix: talk, kind: talk}
    - {say: "Hello Dob, what are you doing out so late", mix: talk, kind: talk}
    - {say: "what did you spend the money on, if you don't mind my asking", mix: talk, kind: talk}
    - {say: "why did you take the gold in the first place", mix: talk, kind: talk}
    - {say: "Edda, have you told anybody about this apart from me?", mix: talk, kind: choice, choice: "Ask who else knows"}
- scenario: night-deposit
  scene: yard
  lines:
    - {say: "what happens if the alarm fills up", mix: game, kind: aside}
    - {say: "I freeze and hold perfectly still", mix: gesture, kind: gesture}
    - {say: "actually I go back to the tram shelter", mix: go, kind: [go, cannot]}
    - {say: "how long until dawn", mix: status, kind: aside}
    - {say: "I lob a pebble into the far corner to draw the flock away", mix: use, kind: check}
- scenario: night-deposit
  scene: scullery
  lines:
    - {say: "I back out into the yard again", mix: go, kind: [go, cannot]}
    - {say: "where does the bell-pull go", mix: look, kind: look}
    - {say: "ask her what the cat is called", mix: talk, kind: talk}
    - {say: "I bluff that I'm the examiner head office sent to check the books", mix: talk, kind: choice, choice: "Claim to be the auditor"}
    - {say: "I confess everything: the theft, the house she sold, why I'm here", mix: talk, kind: choice, choice: "Tell her the whole truth"}
- scenario: night-deposit
  scene: roof
  lines:
    - {say: "I dangle from the telegraph wire and monkey my way across", mix: go, kind: choice, choice: "Go hand over hand on the cable"}
    - {say: "shimmy along the line to the statue's wrist", mix: go, kind: choice, choice: "Go hand over hand on the cable"}
    - {say: "I hang off that sagging wire and work my way along it", mix: go, kind: choice, choice: "Go hand over hand on the cable"}
    - {say: "its only twelve feet, I leap it", mix: go, kind: choice, choice: "Jump, gold and all"}
    - {say: "look down", mix: look, kind: look}
    - {say: "what is the policeman down there eating", mix: look, kind: look}
    - {say: "I leave the seed cake on the chimney pot", mix: take, kind: drop}
- scenario: night-deposit
  scene: clock
  lines:
    - {say: "I time the pendulum and drop past just after it goes by", mix: go, kind: choice, choice: "Slide down between swings"}
    - {say: "I wind the time backwards by sixty minutes", mix: use, kind: choice, choice: "Put the hands back an hour"}
- scenario: night-deposit
  scene: hall
  lines:
    - {say: "I cosh the porter over the head", mix: attack, kind: attack}
    - {say: "hop up where the cashiers sit and balance along it, keeping off the floor", mix: go, kind: choice, choice: "Walk the counter, on his left"}
    - {say: "I cross backwards, sprinkling fresh flour to cover each footprint", mix: go, kind: choice, choice: "Sift your tracks over as you go"}
    - {say: "how far has he got with the jigsaw", mix: look, kind: look}
    - {say: "use the message pipes to make a clatter somewhere else in the building", mix: use, kind: choice, choice: "Send a rattle up the tubes"}
- scenario: night-deposit
  scene: landing
  lines:
    - {say: "give me a quick recap, I was away for a bit", mix: game, kind: aside}
    - {say: "I crack my knuckles", mix: gesture, kind: gesture}
    - {say: "return to the banking hall", mix: go, kind: [go, cannot]}
    - {say: "Never mind the manager, I head for the vault", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "I creep up the carpeted flight towards the lamplight", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
    - {say: "I take the travelling coat and put it over my arm", mix: take, kind: take}
- scenario: night-deposit
  scene: office
  lines:
    - {say: "I rummage through the drawers of his bureau", mix: look, kind: choice, choice: "Search the desk"}
    - {say: "is there anything edible in my bag", mix: status, kind: aside}
    - {say: "nick one of his cigars", mix: take, kind: take}
    - {say: "I fold up the statement and put it in my jacket", mix: take, kind: take}
    - {say: "Polly, what does your master say when he's alone?", mix: talk, kind: talk}
    - {say: "crack the safe the old fashioned way", mix: use, kind: choice, choice: "Work the dial by touch"}
- scenario: night-deposit
  scene: door
  lines:
    - {say: "drop the rope here, I won't need it", mix: take, kind: drop}
    - {say: "I melt the steel with my laser eyes", mix: use, kind: cannot}
- scenario: night-deposit
  scene: vault
  lines:
    - {say: "what does impossible mean as a difficulty, can it be done", mix: game, kind: aside}
    - {say: "I leaf through the members' book", mix: look, kind: look}
    - {say: "follow the wire from the balance with my eyes", mix: look, kind: look}
    - {say: "slow and steady, one sovereign after another, keeping the needle level", mix: use, kind: choice, choice: "Ease it over, coin by coin"}
- scenario: night-deposit
  scene: passage
  fight: true
  lines:
    - {say: "where exactly is the bullion lift", mix: look, kind: look}
    - {say: "how much health do I have left", mix: status, kind: aside}
- scenario: night-deposit
  scene: steps
  lines:
    - {say: "look at the row of pencils", mix: look, kind: look}
    - {say: "I palm one of her pencils when she looks away", mix: take, kind: check}
    - {say: "I offer her my silk rope as a gift", mix: take, kind: give}
    - {say: "\"Good morning, madam. Filthy weather, isn't it?\"", mix: talk, kind: talk}
- scenario: ferry-at-low-tide
  scene: gate
  lines:
    - {say: "who are the Levy and why are we running", mix: game, kind: aside}
    - {say: "we lift the pupils up and across one at a time", mix: go, kind: choice, choice: "Hand the children over the top"}
    - {say: "have the riflemen pass the pupils across the parapet like parcels", mix: go, kind: choice, choice: "Hand the children over the top"}
    - {say: "I hand my tin of toffee to Miss Adeyo for the little ones", mix: take, kind: give}
    - {say: "I ask Pim how long the tide stays out", mix: talk, kind: talk}
    - {say: "ask nan why she brought a goat", mix: talk, kind: talk}
    - {say: "I tell the children they're being very brave", mix: talk, kind: talk}
    - {say: "have the sisters rip the rusty thing from its hinges", mix: use, kind: choice, choice: "Tear the gate off"}
- scenario: ferry-at-low-tide
  scene: post
  lines:
    - {say: "we halt for five minutes so that everyone can catch up", mix: gesture, kind: rest}
    - {say: "we go the dry quick way and deal with the soldiers at the pump house", mix: go, kind: choice, choice: "Take the pipeline, and fight"}
    - {say: "I scan the seabed ahead", mix: look, kind: look}
    - {say: "how high up the post do the barnacles go", mix: look, kind: look}
    - {say: "which way would you go if it was up to you, Miss Adeyo", mix: talk, kind: talk}
    - {say: "pim how did you manage to drown twice", mix: talk, kind: talk}
    - {say: "old man, what do you know of the captain of that boat", mix: talk, kind: choice, choice: "Ask Pim about the ferry's master"}
- scenario: ferry-at-low-tide
  scene: pipe
  lines:
    - {say: "no tricks, we march at them in plain view with guns blazing", mix: attack, kind: choice, choice: "Walk straight up and open fire"}
    - {say: "Bex and the lads sneak in through the maintenance tunnel", mix: go, kind: choice, choice: "Crawl up the inspection duct"}
    - {say: "how is third section doing", mix: status, kind: aside}
    - {say: "I whisper to Miss Adeyo, asking if the children are all right", mix: talk, kind: talk}
    - {say: "the old man wanders over hawking shellfish to distract the sentries", mix: talk, kind: choice, choice: "Send Pim to sell them cockles"}
- scenario: ferry-at-low-tide
  scene: picket
  fight: true
  lines:
    - {say: "everyone concentrate fire on the signaller", mix: attack, kind: attack}
    - {say: "is the water tank good cover", mix: look, kind: look}
    - {say: "how many of my people are still standing", mix: status, kind: aside}
    - {say: "we swing the crane jib round to sweep him off the roof", mix: use, kind: stunt}
    - {say: "spin the valve wheel and blast them with the water", mix: use, kind: stunt}
- scenario: ferry-at-low-tide
  scene: orchard
  lines:
    - {say: "turn the column round and go back to the tide post", mix: go, kind: [go, cannot]}
    - {say: "Pim looks for an empty stem we can walk along inside like a tunnel", mix: go, kind: choice, choice: "Find a hollow trunk going our way"}
    - {say: "I give my pay book to Miss Adeyo to look after", mix: take, kind: give}
    - {say: "I pick one of the glowing fruits to take along", mix: take, kind: [take, cannot]}
- scenario: ferry-at-low-tide
  scene: beds
  lines:
    - {say: "is it better to roll with the dredgers or with pim", mix: dice, kind: aside}
    - {say: "im lost, what should I try", mix: game, kind: aside}
    - {say: "everybody copies the old cockler's steps exactly, like a game", mix: go, kind: choice, choice: "Play follow-my-leader with Pim"}
    - {say: "the sisters go first and stomp hard so the shells snap closed ahead of us", mix: go, kind: choice, choice: "Stamp a path shut"}
- scenario: ferry-at-low-tide
  scene: wreck
  lines:
    - {say: "who is Tobin Vey", mix: game, kind: aside}
    - {say: "we take a while to patch up the injured and have some food", mix: gesture, kind: choice, choice: "Stop to bind wounds and eat"}
    - {say: "break's over, everyone on their feet, we keep moving", mix: go, kind: choice, choice: "Get them up and march on"}
    - {say: "no time to waste on the boy, we push on toward the boat", mix: go, kind: choice, choice: "Get them up and march on"}
    - {say: "I read the passenger list", mix: look, kind: look}
    - {say: "I pocket the old spoon from the wreck", mix: take, kind: take}
    - {say: "I throw away my pay book, I won't be drawing wages again", mix: take, kind: drop}
    - {say: "I settle beside the lad in the nozzle for a quiet heart to heart", mix: talk, kind: choice, choice: "Sit down with Tobin Vey"}
- scenario: ferry-at-low-tide
  scene: tobin
  lines:
    - {say: "let me see the sticker on the wireless", mix: look, kind: look}
    - {say: "I give Tobin a piece of toffee", mix: take, kind: give}
- scenario: ferry-at-low-tide
  scene: gut
  lines:
    - {say: "what are the exits", mix: game, kind: aside}
    - {say: "the three sisters lie down end to end so the kids can cross on their armour", mix: go, kind: choice, choice: "Make the suits a bridge"}
    - {say: "how fast is the current running in the channel", mix: look, kind: look}
    - {say: "I ask Miss Adeyo how many of the children can swim", mix: talk, kind: talk}
- scenario: ferry-at-low-tide
  scene: patience
  lines:
    - {say: "all right, the kids sail and we soldiers remain here on the mud", mix: go, kind: choice, choice: "Accept, and stay behind"}
    - {say: "what made those holes in the hull", mix: look, kind: look}
    - {say: "I toss my toffee tin up to the captain as a present", mix: take, kind: give}
    - {say: "I ask the master where the ferry is bound", mix: talk, kind: talk}
    - {say: "thank Miss Adeyo for keeping them all together", mix: talk, kind: talk}
    - {say: "we offer to ditch all our rifles before we set foot on deck", mix: talk, kind: choice, choice: "Swear to drop the guns overboard"}
    - {say: "give her my solemn word that we'll come aboard unarmed, weapons in the drink", mix: talk, kind: choice, choice: "Swear to drop the guns overboard"}
- scenario: ferry-at-low-tide
  scene: ramp
  fight: true
  lines:
    - {say: "Pim lets the provosts have it with his punt gun", mix: attack, kind: attack}
    - {say: "how many more rounds do we have to hold", mix: game, kind: aside}
    - {say: "how close is the sea now", mix: look, kind: look}
- scenario: the-last-bell
  scene: close
  lines:
    - {say: "I simply step across the ramparts with one enormous pace", mix: go, kind: choice, choice: "Take the wall in one stride"}
    - {say: "who is in my party", mix: status, kind: aside}
- scenario: the-last-bell
  scene: fork
  lines:
    - {say: "where does each road lead", mix: game, kind: aside}
    - {say: "we wait here a little while", mix: gesture, kind: rest}
    - {say: "does anybody here have family in the village", mix: talk, kind: talk}
- scenario: the-last-bell
  scene: ice
  lines:
    - {say: "what does legendary tier give me", mix: game, kind: aside}
    - {say: "I bow to the admiral", mix: gesture, kind: gesture}
    - {say: "I just stride on into the cannon fire and take whatever hits", mix: go, kind: choice, choice: "Walk through the broadside"}
    - {say: "Admiral, whom are you fighting for?", mix: talk, kind: talk}
    - {say: "I sound my bell so the estuary shatters at my heels, and run", mix: use, kind: choice, choice: "Toll, and open the ice behind you"}
- scenario: the-last-bell
  scene: supper
  lines:
    - {say: "skirt the village by the wet ground, however deep it gets", mix: go, kind: choice, choice: "Wade round through the marsh"}
    - {say: "I leave the road and slog the long way through the bog", mix: go, kind: choice, choice: "Wade round through the marsh"}
    - {say: "I inspect the one vacant seat at the table", mix: look, kind: choice, choice: "Look at the empty chair"}
    - {say: "how did she die, if I may ask", mix: talk, kind: talk}
    - {say: "ask Edmer when he last ate anything himself", mix: talk, kind: talk}
    - {say: "have the ringers put it to the departed themselves: do they wish to stay?", mix: talk, kind: choice, choice: "Ask the dead what they want"}
- scenario: the-last-bell
  scene: sluice
  lines:
    - {say: "how many lamplighters have I still got", mix: status, kind: aside}
    - {say: "I give the garland to Hanne for safe keeping", mix: take, kind: give}
    - {say: "send the band to weaken the wall holding back the pond before we attack", mix: use, kind: choice, choice: "Undermine the mill dam first"}
- scenario: the-last-bell
  scene: barley
  fight: true
  lines:
    - {say: "I stamp on the pikemen", mix: attack, kind: attack}
    - {say: "smash the cannon with my counterweight", mix: attack, kind: attack}
    - {say: "which of these enemies should I worry about most", mix: game, kind: aside}
    - {say: "I kick in the mill dam and flood the field", mix: use, kind: stunt}
- scenario: the-last-bell
  scene: felled
  lines:
    - {say: "I have no idea what to do now", mix: game, kind: aside}
    - {say: "ask Col when the others are coming back", mix: talk, kind: talk}
    - {say: "Hanne, did we lose anybody?", mix: talk, kind: talk}
    - {say: "what's your name, lad? are you cold in there", mix: talk, kind: talk}
    - {say: "I tell the boy that I'm not going to hurt him", mix: talk, kind: talk}
    - {say: "the ringers saw through the tethers, each in turn", mix: use, kind: choice, choice: "Cut the lines one by one"}
- scenario: the-last-bell
  scene: foundry
  lines:
    - {say: "we warm ourselves at the furnace and get our injuries seen to", mix: gesture, kind: choice, choice: "Rest by the fire, and heal"}
    - {say: "we don't linger, begin the ascent", mix: go, kind: choice, choice: "Leave them, and start the climb"}
    - {say: "what's inside the furnace", mix: look, kind: look}
    - {say: "what items are we carrying", mix: status, kind: aside}
- scenario: the-last-bell
  scene: stair
  lines:
    - {say: "do I get a bonus on the roll for having rope", mix: dice, kind: aside}
    - {say: "I shiver from spire to footings", mix: gesture, kind: gesture}
    - {say: "I look back down at the city", mix: look, kind: look}
- scenario: the-last-bell
  scene: marshal
  lines:
    - {say: "who is this woman", mix: game, kind: aside}
    - {say: "I watch her darn the sock", mix: look, kind: look}
    - {say: "I swear to the Marshal that I'll ring for her boys every year", mix: take, kind: promise}
    - {say: "Marshal, what were your sons' names?", mix: talk, kind: talk}
    - {say: "I give her five boys the funeral bell that nobody rang for them", mix: use, kind: choice, choice: "Toll the knell they never had"}
- scenario: the-last-bell
  scene: brink
  lines:
    - {say: "I give up on this quest, let the night have them", mix: game, kind: abandon}
    - {say: "I look down at the sun", mix: look, kind: look}
    - {say: "Hanne, if I fall, get the others clear", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 0
  scene: kiln
  lines:
    - {say: "how long is this campaign", mix: game, kind: aside}
    - {say: "I line up the tracks he has left to see exactly where they point", mix: look, kind: choice, choice: "Sight along his footprints"}
    - {say: "what skills does my character have", mix: status, kind: aside}
    - {say: "who is this Drover you mentioned", mix: talk, kind: talk}
    - {say: "have you tried talking to the people who live on him", mix: talk, kind: talk}
    - {say: "ask marl how big the bell is", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 0
  scene: dealer
  lines:
    - {say: "why is the nightgown tied down", mix: look, kind: look}
    - {say: "\"Sir, these are the finest spoons I have ever laid eyes on.\"", mix: talk, kind: choice, choice: "Admire the collection"}
- scenario: the-walking-city
  adventure: 0
  scene: two_ways
  lines:
    - {say: "up his shin, since there are no guards that way", mix: go, kind: choice, choice: "Climb the left leg"}
    - {say: "how sturdy does the basket look", mix: look, kind: look}
    - {say: "I crane my neck and look at the city", mix: look, kind: look}
    - {say: "I give Nib some of my food", mix: take, kind: give}
- scenario: the-walking-city
  adventure: 0
  scene: lice
  fight: true
  lines:
    - {say: "what do the lice look like up close", mix: look, kind: look}
    - {say: "what powers can I still use", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: harbour
  lines:
    - {say: "who is Dray", mix: game, kind: aside}
    - {say: "we heave the vessel off the side of the quay on rollers ourselves", mix: go, kind: choice, choice: "Launch it over the wall"}
    - {say: "check my inventory", mix: status, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: mirage
  lines:
    - {say: "I watch the gulls, do they cast shadows", mix: look, kind: look}
    - {say: "hand Nib my waterskin", mix: take, kind: give}
- scenario: the-walking-city
  adventure: 1
  scene: shelf
  lines:
    - {say: "hint please", mix: game, kind: aside}
    - {say: "we make camp at the edge and sleep till morning", mix: gesture, kind: rest}
    - {say: "how far down is it to the bottom", mix: look, kind: look}
    - {say: "how am I doing for doom", mix: status, kind: aside}
    - {say: "Pell you can open your eyes, we've stopped", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 2
  scene: customs
  lines:
    - {say: "I want to roll deception to pass as my own twin brother", mix: dice, kind: check}
    - {say: "your honour, what exactly is the Weighing", mix: talk, kind: talk}
    - {say: "I say bless you to the magistrate", mix: talk, kind: talk}
    - {say: "I ask the magistrate who put up that poster", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 2
  scene: ropewalk
  lines:
    - {say: "I promise her that not one hair will be cut", mix: take, kind: promise}
    - {say: "I pick up a bit of loose rope from the floor", mix: take, kind: take}
    - {say: "nib, any ideas about this engine", mix: talk, kind: talk}
    - {say: "Mistress Brack, how did this happen?", mix: talk, kind: talk}
    - {say: "I put my shoulder to the big wheel and force it to turn in reverse", mix: use, kind: choice, choice: "Back the flywheel by hand"}
    - {say: "I dismantle the machine cog by cog until she's loose", mix: use, kind: choice, choice: "Strip down the gears"}
    - {say: "patiently tease her hair out of the works a few threads at a time", mix: use, kind: choice, choice: "Unpick it strand by strand"}
- scenario: the-walking-city
  adventure: 2
  scene: dinner
  lines:
    - {say: "I draw my sword and attack the king", mix: attack, kind: attack}
    - {say: "why do we need his seal", mix: game, kind: aside}
    - {say: "I ask the king what his father was like", mix: talk, kind: talk}
    - {say: "I cite an earlier legal case showing that ladders have been allowed before", mix: talk, kind: choice, choice: "Find him a precedent"}
    - {say: "\"Your Majesty, what is it that really frightens you?\"", mix: talk, kind: choice, choice: "Ask what he is afraid of"}
- scenario: the-walking-city
  adventure: 3
  scene: house
  lines:
    - {say: "let's follow that smoke and drop in from above", mix: go, kind: choice, choice: "Go down the chimney"}
    - {say: "I do a full circuit of the building before we try getting in", mix: go, kind: choice, choice: "Walk round the outside"}
    - {say: "we draw the bolts and use the main entrance like civilised people", mix: go, kind: choice, choice: "Go in by the front door"}
    - {say: "check under the mat and around the threshold", mix: look, kind: choice, choice: "Search the doorstep"}
    - {say: "what am I holding at the moment", mix: status, kind: aside}
    - {say: "I lend Nib my cloak", mix: take, kind: give}
    - {say: "I ask Nib if she has heard any stories about this place", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 3
  scene: sentry
  lines:
    - {say: "we go back outside", mix: go, kind: [go, cannot]}
    - {say: "take a look at the sword's sheath", mix: look, kind: look}
    - {say: "I go through the belongings he took off her, in the locker", mix: look, kind: choice, choice: "Look through what he confiscated"}
    - {say: "ask the sentry who gave him his orders", mix: talk, kind: talk}
    - {say: "I ask him what the girl was like", mix: talk, kind: talk}
    - {say: "\"Soldier, if that blade only comes out for the wicked, why did it stay sheathed?\"", mix: talk, kind: choice, choice: "Ask why it never drew"}
- scenario: the-walking-city
  adventure: 3
  scene: kitchen
  lines:
    - {say: "what's in the recipe, I ask the cook", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 4
  scene: levee
  lines:
    - {say: "I slip past the pickets and run out to meet the giant", mix: go, kind: check}
    - {say: "can I borrow an eel spear from somebody", mix: take, kind: [give, take, talk]}
    - {say: "I pace out the fall to prove he'd come down right on top of her people", mix: talk, kind: choice, choice: "Show her where he would land"}
- scenario: the-walking-city
  adventure: 4
  scene: village
  lines:
    - {say: "I give the headman what food I have left", mix: take, kind: give}
    - {say: "I threaten to burn the village down unless they all leave now", mix: talk, kind: check}
    - {say: "we turn the sick people's cots into rafts and send them down the ditch", mix: use, kind: choice, choice: "Float the beds out"}
- scenario: open-dunes
  lines:
    - {say: ";lkj;lkj", mix: game, kind: unclear}
    - {say: "what is this game about", mix: game, kind: aside}
    - {say: "asdf qwer", mix: game, kind: unclear}
    - {say: "help", mix: game, kind: aside}
    - {say: "where are we at the moment", mix: game, kind: aside}
    - {say: "look around", mix: look, kind: look}
    - {say: "i", mix: status, kind: aside}
- scenario: open-dna
  lines:
    - {say: "what counts as a critical on the dice", mix: dice, kind: aside}
    - {say: "zzzxx kkq", mix: game, kind: unclear}
    - {say: "who is here with us", mix: game, kind: aside}
    - {say: "*shrugs*", mix: gesture, kind: gesture}
    - {say: "I light a cigarette and lean on the nearest wall", mix: gesture, kind: gesture}
    - {say: "what weapons have we got", mix: status, kind: aside}
    - {say: "I make a vow to bring every one of my people home alive", mix: take, kind: promise}
