# Model-written and model-labelled. See README.md.
- scenario: the-last-water
  scene: cart
  lines:
    - {say: "I pelt down the road, get both hands on the tail and skid along behind it", mix: go, kind: choice, choice: "Run it down and dig in your heels"}
    - {say: "can I throw myself on top and stamp on whatever stops it?", mix: go, kind: choice, choice: "Leap aboard and pin the brake"}
    - {say: "I bellow for the neighbours to drag their rugs out in front of it", mix: talk, kind: choice, choice: "Shout the street into action"}
    - {say: "I whip my cloak off and fling it into the axle", mix: use, kind: check}
    - {say: "is the jar tied down at all, or just standing there", mix: look, kind: look}
    - {say: "I yell to Hadda that it wasn't my fault", mix: talk, kind: talk}
    - {say: "if I miss this roll does the jar break", mix: dice, kind: aside}
    - {say: "I clap both hands to my head in horror", mix: gesture, kind: gesture}
- scenario: the-last-water
  scene: square
  lines:
    - {say: "\"Go home and wait. Before the sun is down you'll have more than you can drink.\"", mix: talk, kind: choice, choice: "Promise them water by sunset"}
    - {say: "there must be someone this lot takes its lead from, I look for them", mix: look, kind: choice, choice: "Find the one they will listen to"}
    - {say: "while they're all staring at the factor we edge away behind the awnings", mix: go, kind: choice, choice: "Slip round behind the stalls"}
    - {say: "I lower my head and barge straight through the middle of them", mix: go, kind: check}
    - {say: "I ask the schoolmaster whether he intends to sign", mix: talk, kind: talk}
    - {say: "Pim, where did your buckets go", mix: talk, kind: talk}
    - {say: "what sort of cups have people brought with them", mix: look, kind: look}
    - {say: "sorry, who was the one with the thimble", mix: game, kind: aside}
- scenario: the-last-water
  scene: gate
  lines:
    - {say: "I politely inform him that what we have here is a pitcher, which he'll find is not listed", mix: talk, kind: choice, choice: "Prove that it is legally an urn"}
    - {say: "\"Mrs Tunk! Do you know what your boy is doing down here?\"", mix: talk, kind: choice, choice: "Have a word with his mother"}
    - {say: "ignore the chain, attack the other side where it hangs from the post", mix: use, kind: choice, choice: "Knock out the hinge pins"}
    - {say: "I show him a scrap of paper and say it's a permit from Sool", mix: talk, kind: check}
    - {say: "ask the bailiff how much the Company pays him", mix: talk, kind: talk}
    - {say: "I run my eye down his list to see what else is banned", mix: look, kind: look}
    - {say: "I lean against the gatepost and whistle", mix: gesture, kind: gesture}
- scenario: the-last-water
  scene: lockup
  lines:
    - {say: "I reach up through the bars and jiggle the mechanism until it gives", mix: use, kind: choice, choice: "Work the padlock"}
    - {say: "I remind him gently that his own mother is thirsty too", mix: talk, kind: choice, choice: "Talk Tunk through his conscience"}
    - {say: "bathwater has to go somewhere, I trace the outlet", mix: look, kind: choice, choice: "Find where the drain comes up"}
    - {say: "Tunk, did you ever swim here as a boy", mix: talk, kind: talk}
    - {say: "what does the notice on the wall say", mix: look, kind: look}
    - {say: "did they take my things when they locked me up", mix: status, kind: aside}
- scenario: the-last-water
  scene: milestone
  lines:
    - {say: "we'll risk the open road and the Company men", mix: go, kind: choice, choice: "Take the salt road"}
    - {say: "into the dark, I'll take my chances underground", mix: go, kind: choice, choice: "Go up the conduit"}
    - {say: "she looks parched, so I tip out a measure for her", mix: take, kind: choice, choice: "Pour Yeva a cup from the jar"}
    - {say: "I ask to see that enormous scoop and go over it carefully", mix: look, kind: choice, choice: "Look closely at the ladle"}
    - {say: "I ask her what she did all those years after they stopped", mix: talk, kind: talk}
    - {say: "is there anyone else living in the hut", mix: look, kind: look}
    - {say: "we sit in the shade of the tree for half an hour", mix: gesture, kind: rest}
- scenario: the-last-water
  scene: pan
  lines:
    - {say: "a mule wouldn't walk into a lake, so I go where the manure goes", mix: go, kind: choice, choice: "Follow the mule droppings"}
    - {say: "I address the water and explain that it is merely a trick of the light", mix: talk, kind: choice, choice: "Tell the lake what it is"}
    - {say: "eyes closed, fingers in ears, one foot in front of the other", mix: go, kind: choice, choice: "Shut your eyes and march"}
    - {say: "stick out my thumb and try to get a lift from the salt carters", mix: go, kind: choice, choice: "Flag down a Company wagon"}
    - {say: "I crouch and touch the ground at the water's edge", mix: look, kind: look}
    - {say: "ask the lake if it gets lonely out here", mix: talk, kind: talk}
    - {say: "how much water have we got in the jar", mix: status, kind: aside}
- scenario: the-last-water
  scene: diggings
  lines:
    - {say: "I crouch behind one of the loads being dragged up and move when it moves", mix: go, kind: choice, choice: "Creep up beside a salt sledge"}
    - {say: "I go among the prisoners whispering that they should all stop work together", mix: talk, kind: choice, choice: "Get the cutters to down tools"}
    - {say: "go up the rock face on her blind side", mix: go, kind: choice, choice: "Climb the pit wall behind her"}
    - {say: "I'd like to lift that record book off its hook without being seen", mix: take, kind: choice, choice: "Borrow the day-book"}
    - {say: "I sling a lump of salt at the parasol to distract her and run", mix: use, kind: check}
    - {say: "Jessop, what happened to Sweetwell", mix: talk, kind: talk}
    - {say: "is the crossbow loaded", mix: look, kind: look}
- scenario: the-last-water
  scene: tent
  lines:
    - {say: "I point at something outside and trade my drink for his", mix: use, kind: choice, choice: "Change cups with him"}
    - {say: "he's nervous about something. I watch him closely to learn what", mix: look, kind: choice, choice: "Work out what he is afraid of"}
    - {say: "I hook my foot round the main post and yank", mix: use, kind: choice, choice: "Kick out the tent pole"}
    - {say: "I try to make out the writing on his documents from my side of the table", mix: look, kind: choice, choice: "Read his papers upside down"}
    - {say: "I tell him his bath is a disgrace", mix: talk, kind: talk}
    - {say: "what's in the deed box", mix: look, kind: look}
    - {say: "I blow on the tea and pretend to enjoy the smell", mix: gesture, kind: gesture}
- scenario: the-last-water
  scene: gallery
  lines:
    - {say: "I shoulder the jar the traditional way and do the steps they expect", mix: use, kind: choice, choice: "Perform the carriers' rite"}
    - {say: "I read the names off the alcoves and say them aloud from first to last", mix: talk, kind: choice, choice: "Recite their names in order"}
    - {say: "just leg it, ducking under their arms", mix: go, kind: choice, choice: "Dodge through them"}
    - {say: "never mind them, we rope down that pit", mix: go, kind: choice, choice: "Climb down the shaft instead"}
    - {say: "I ask the nearest one how long he carried the jar for", mix: talk, kind: talk}
    - {say: "do they have any weapons", mix: look, kind: look}
    - {say: "what happens if doom fills up here", mix: game, kind: aside}
- scenario: the-last-water
  scene: sluice
  lines:
    - {say: "I knock out the catch so that the iron shutter comes down in front of him", mix: use, kind: choice, choice: "Drop the sluice gate between you"}
    - {say: "I go across on the overhead plumbing with my arms out", mix: go, kind: choice, choice: "Walk the pipe above him"}
    - {say: "Borun sits on his head and keeps his mouth closed", mix: use, kind: choice, choice: "Hold his jaws shut"}
    - {say: "poor thing's in pain, I work the barb loose for him", mix: use, kind: choice, choice: "Ease the hook out of his lip"}
    - {say: "I tiptoe round the edge of the tank to the ladder", mix: go, kind: check}
    - {say: "how long has that hook been there by the look of it", mix: look, kind: look}
    - {say: "I wish the Alderman good afternoon", mix: talk, kind: talk}
- scenario: the-last-water
  scene: sump
  lines:
    - {say: "don't breathe, just get up what's left of the staircase fast", mix: go, kind: choice, choice: "Hold your breath and climb"}
    - {say: "link the old pail chains together into something to haul us up", mix: use, kind: choice, choice: "Make a hoist from bucket chains"}
    - {say: "I whisper to the rings and spectacles, asking how to leave", mix: talk, kind: choice, choice: "Ask the lost things the way out"}
    - {say: "I pop a pair of the spectacles in my pocket for Quill", mix: take, kind: take}
    - {say: "are the crystals what's making the air smell", mix: look, kind: look}
    - {say: "is the air doing me any damage", mix: status, kind: aside}
- scenario: the-last-water
  scene: door
  lines:
    - {say: "nine bolts, there has to be a sequence, I try to deduce it", mix: look, kind: choice, choice: "Work out the order of the bolts"}
    - {say: "I recite the vow in the wax in reverse to undo it", mix: talk, kind: choice, choice: "Unsay the oath on the seal"}
    - {say: "we get a bar under the bottom edge and heave it out of its track", mix: use, kind: choice, choice: "Lever it off its runners"}
    - {say: "I put my head on the ground by the gap and try to hear what's inside", mix: look, kind: choice, choice: "Lie down and listen at the sill"}
    - {say: "I pour oil on the little hatch and try to kick it in", mix: use, kind: check}
    - {say: "whose mark is on the seal", mix: look, kind: look}
    - {say: "Borun, why would a pump need a door this size", mix: talk, kind: talk}
- scenario: night-deposit
  scene: shelter
  lines:
    - {say: "ground level for me, I can handle some poultry", mix: go, kind: choice, choice: "Go by the yard, and the geese"}
    - {say: "up the chandler's drainpipe and across the top", mix: go, kind: choice, choice: "Go by the roofs, and the clock"}
    - {say: "I want to know whether she has confided in anyone", mix: talk, kind: choice, choice: "Ask who else knows"}
    - {say: "Edda, what did you spend it on", mix: talk, kind: talk}
    - {say: "I give Dob a coin for his trouble", mix: take, kind: give}
    - {say: "are there any lights on in the bank", mix: look, kind: look}
    - {say: "so I'm breaking in to put money back, is that right?", mix: game, kind: aside}
- scenario: night-deposit
  scene: yard
  lines:
    - {say: "I break up the seed cake and toss it to the flock", mix: use, kind: choice, choice: "Crumble the cake for them"}
    - {say: "I squeeze into the culvert and go along on my elbows", mix: go, kind: choice, choice: "Crawl up the drain"}
    - {say: "take hold of the chain overhead and launch myself at the door", mix: go, kind: choice, choice: "Swing across on the coal hoist"}
    - {say: "I pick my way among the birds at a snail's pace", mix: go, kind: choice, choice: "Walk through them, very slowly"}
    - {say: "I throw my coat over the one that's awake", mix: use, kind: check}
    - {say: "which way is Number Four facing", mix: look, kind: look}
    - {say: "I put a finger to my lips", mix: gesture, kind: gesture}
- scenario: night-deposit
  scene: scullery
  lines:
    - {say: "I decide to level with her and lay out the entire story", mix: talk, kind: choice, choice: "Tell her the whole truth"}
    - {say: "she said she'd had no supper, so I unwrap Edda's baking for her", mix: take, kind: choice, choice: "Give her the cake"}
    - {say: "I draw myself up and announce that I've come to examine the ledgers", mix: talk, kind: choice, choice: "Claim to be the auditor"}
    - {say: "how long have you worked nights, Mrs Oake", mix: talk, kind: talk}
    - {say: "what denomination are the notes", mix: look, kind: look}
    - {say: "I take off my cap and wipe my feet", mix: gesture, kind: gesture}
- scenario: night-deposit
  scene: roof
  lines:
    - {say: "I throw a loop over Thrift's arm and go across on that", mix: use, kind: choice, choice: "Rope the statue and cross"}
    - {say: "hang from the wire and monkey along it", mix: go, kind: choice, choice: "Go hand over hand on the cable"}
    - {say: "it's only twelve feet, I back up and go for it", mix: go, kind: choice, choice: "Jump, gold and all"}
    - {say: "does the cable look like it would bear my weight", mix: look, kind: look}
    - {say: "what's the penalty for carrying the gold", mix: dice, kind: aside}
    - {say: "I pick up a loose slate and keep it", mix: take, kind: take}
- scenario: night-deposit
  scene: clock
  lines:
    - {say: "I sit on the driving weight and wait to be carried to the bottom", mix: go, kind: choice, choice: "Ride the weight as it sinks"}
    - {say: "count the beats, then drop down the shaft just after it passes", mix: go, kind: choice, choice: "Slide down between swings"}
    - {say: "I reset the time so the whole bank runs late", mix: use, kind: choice, choice: "Put the hands back an hour"}
    - {say: "how often does the pendulum come by", mix: look, kind: look}
    - {say: "I rub my sore shoulder", mix: gesture, kind: gesture}
    - {say: "how long is it until six", mix: game, kind: aside}
- scenario: night-deposit
  scene: hall
  lines:
    - {say: "I walk backwards, sprinkling flour over each footprint like he does", mix: go, kind: choice, choice: "Sift your tracks over as you go"}
    - {say: "get up to the big lamp and trapeze over the whole floor", mix: go, kind: choice, choice: "Swing from the chandelier"}
    - {say: "I get up on the cashiers' desk and sneak along it on his blind side", mix: go, kind: choice, choice: "Walk the counter, on his left"}
    - {say: "I pop a marble in the message pipe so it clatters somewhere far off", mix: use, kind: choice, choice: "Send a rattle up the tubes"}
    - {say: "I take my shoes off and step exactly in his old footprints", mix: go, kind: check}
    - {say: "how much of the jigsaw has he done", mix: look, kind: look}
    - {say: "I murmur to myself that he'll never finish that sky", mix: talk, kind: talk}
- scenario: night-deposit
  scene: landing
  lines:
    - {say: "not my business, I carry on to the vault", mix: go, kind: choice, choice: "Go down to the strongroom"}
    - {say: "that lamplight bothers me, I go and investigate the manager", mix: go, kind: choice, choice: "Go up and see about Mr Lisle"}
    - {say: "I turn the label over and read the destination", mix: look, kind: look}
    - {say: "is the coat an expensive one", mix: look, kind: look}
    - {say: "will I lose time if I go upstairs", mix: game, kind: aside}
- scenario: night-deposit
  scene: office
  lines:
    - {say: "I hold a morsel under the bird's beak to get it talking", mix: use, kind: choice, choice: "Wake the parrot with the cake"}
    - {say: "ear against the steel, I ease the wheel round until it clicks", mix: use, kind: choice, choice: "Work the dial by touch"}
    - {say: "I go over his writing table, drawers and blotter and all", mix: look, kind: choice, choice: "Search the desk"}
    - {say: "this is a waste of time, I head for the basement", mix: go, kind: choice, choice: "Leave it and go down"}
    - {say: "I ask the parrot what its master says at night", mix: talk, kind: talk}
    - {say: "how is her name spelled in the statement", mix: look, kind: look}
- scenario: night-deposit
  scene: door
  lines:
    - {say: "out come the picks, one tumbler at a time", mix: use, kind: choice, choice: "Pick it, lever by lever"}
    - {say: "I lie down and put my arm through the lunch slot", mix: use, kind: choice, choice: "Reach in by the sandwich hatch"}
    - {say: "a dab of tallow on that iron gate might pay off later", mix: use, kind: choice, choice: "Grease the grille, in case"}
    - {say: "what year is on the medal", mix: look, kind: look}
    - {say: "I flex my fingers and take a deep breath", mix: gesture, kind: gesture}
    - {say: "have I still got the cake", mix: status, kind: aside}
- scenario: night-deposit
  scene: vault
  lines:
    - {say: "slowly does it, a few sovereigns on and the iron a fraction off", mix: use, kind: choice, choice: "Ease it over, coin by coin"}
    - {say: "one quick motion, iron out, gold in", mix: use, kind: choice, choice: "Switch them in one movement"}
    - {say: "I stick a pick under the pan so that it can't tip", mix: use, kind: choice, choice: "Wedge the balance with your picks"}
    - {say: "curiosity gets the better of me and I open 115", mix: look, kind: choice, choice: "Look in the next box"}
    - {say: "whose names are in the members' book", mix: look, kind: look}
    - {say: "I wipe my palms on my trousers", mix: gesture, kind: gesture}
- scenario: night-deposit
  scene: passage
  fight: true
  lines:
    - {say: "I crack the carter over the head", mix: attack, kind: attack}
    - {say: "go for the big man's knees", mix: attack, kind: attack}
    - {say: "\"You'll hang for this, Lisle.\"", mix: talk, kind: talk}
    - {say: "how close is the boy to the wire", mix: look, kind: look}
    - {say: "how much damage does the flatiron do", mix: dice, kind: aside}
- scenario: night-deposit
  scene: steps
  lines:
    - {say: "\"Just the laundress, ma'am,\" I say, showing her the iron", mix: talk, kind: choice, choice: "Say you came to do the ironing"}
    - {say: "I settle on the bench next to her and say nothing", mix: go, kind: choice, choice: "Sit down and wait with her"}
    - {say: "I ask if she always arrives this early", mix: talk, kind: talk}
    - {say: "what's in the umbrella stand", mix: look, kind: look}
    - {say: "I brush the flour off my knees", mix: gesture, kind: gesture}
- scenario: ferry-at-low-tide
  scene: gate
  lines:
    - {say: "have the dredgers get their claws in and pull it down", mix: use, kind: choice, choice: "Tear the gate off"}
    - {say: "pass the kids up and across the wall from soldier to soldier", mix: use, kind: choice, choice: "Hand the children over the top"}
    - {say: "run the hawser from the top and let them whizz down it", mix: use, kind: choice, choice: "Slide them down the tow cable"}
    - {say: "I ask the teacher how the children are bearing up", mix: talk, kind: talk}
    - {say: "how high is the sea wall", mix: look, kind: look}
    - {say: "how many people do I command", mix: status, kind: aside}
- scenario: ferry-at-low-tide
  scene: post
  lines:
    - {say: "speed matters most, we'll go through the soldiers", mix: go, kind: choice, choice: "Take the pipeline, and fight"}
    - {say: "I'm not taking kids near guns, we go by the seaweed", mix: go, kind: choice, choice: "Take the Orchard, and wade"}
    - {say: "I ask the old man what he knows of the skipper", mix: talk, kind: choice, choice: "Ask Pim about the ferry's master"}
    - {say: "how far up the post does the tide come", mix: look, kind: look}
    - {say: "Miss Adeyo, how far can the youngest walk", mix: talk, kind: talk}
    - {say: "I hand my canteen to the teacher", mix: take, kind: give}
- scenario: ferry-at-low-tide
  scene: pipe
  lines:
    - {say: "a few of us worm along the access tube and come up under their floor", mix: go, kind: choice, choice: "Crawl up the inspection duct"}
    - {say: "our guide wanders up with a bucket of shellfish to keep them busy", mix: talk, kind: choice, choice: "Send Pim to sell them cockles"}
    - {say: "no tricks, we advance in line and start shooting", mix: attack, kind: choice, choice: "Walk straight up and open fire"}
    - {say: "we put on their laundry and stroll in as the relief", mix: go, kind: check}
    - {say: "is the man on the roof armed", mix: look, kind: look}
    - {say: "do we get a bonus for surprising them", mix: dice, kind: aside}
- scenario: ferry-at-low-tide
  scene: picket
  fight: true
  lines:
    - {say: "concentrate fire on the man with the headphones", mix: attack, kind: attack}
    - {say: "pick off their officer", mix: attack, kind: attack}
    - {say: "is there anything to hide behind", mix: look, kind: look}
    - {say: "Pim, are the children still down?", mix: talk, kind: talk}
    - {say: "who's been hit so far", mix: status, kind: aside}
- scenario: ferry-at-low-tide
  scene: orchard
  lines:
    - {say: "get the cutting torches going and make a lane", mix: use, kind: choice, choice: "Burn a road through"}
    - {say: "every grown-up takes a toddler on their shoulders", mix: use, kind: choice, choice: "Carry the infants"}
    - {say: "one of these stalks must be empty inside, we look for one to walk along", mix: look, kind: choice, choice: "Find a hollow trunk going our way"}
    - {say: "we lash the floats together and drag the kids on a sledge", mix: use, kind: check}
    - {say: "I cut one of the glowing floats free to use as a lamp", mix: take, kind: take}
    - {say: "I ask one of the infants what her name is", mix: talk, kind: talk}
    - {say: "is anything living in the pool", mix: look, kind: look}
- scenario: ferry-at-low-tide
  scene: beds
  lines:
    - {say: "one big bang should close the lot, plant the explosive", mix: use, kind: choice, choice: "Set off the charge in the mud"}
    - {say: "the heavy suits go first, thumping so the shells snap to", mix: go, kind: choice, choice: "Stamp a path shut"}
    - {say: "we turn it into a game where they copy exactly what the old man does", mix: go, kind: choice, choice: "Play follow-my-leader with Pim"}
    - {say: "Pim, has anyone ever been caught by one", mix: talk, kind: talk}
    - {say: "I watch how long the clam stays shut", mix: look, kind: look}
    - {say: "I give the children an encouraging smile", mix: gesture, kind: gesture}
- scenario: ferry-at-low-tide
  scene: wreck
  lines:
    - {say: "we can't afford a halt, keep the column moving", mix: go, kind: choice, choice: "Get them up and march on"}
    - {say: "something's up with that boy, I go and have a word", mix: talk, kind: choice, choice: "Sit down with Tobin Vey"}
    - {say: "ten minutes for bandages and rations", mix: use, kind: choice, choice: "Stop to bind wounds and eat"}
    - {say: "can I make out the ship's name", mix: look, kind: look}
    - {say: "I ask Adeyo why the boy hesitated", mix: talk, kind: talk}
    - {say: "why does it matter that they're following us", mix: game, kind: aside}
- scenario: ferry-at-low-tide
  scene: tobin
  lines:
    - {say: "strap the set to the crab's back and let it wander north", mix: use, kind: choice, choice: "Lay a false trail with the crab"}
    - {say: "don't switch it off, I might be able to reason with her", mix: go, kind: choice, choice: "Keep it on, to talk to her later"}
    - {say: "if she only wants him, she can have him", mix: go, kind: choice, choice: "Leave him, to halt the Levy"}
    - {say: "Tobin, does she know you're safe", mix: talk, kind: talk}
    - {say: "I crouch down to his level and smile", mix: gesture, kind: gesture}
    - {say: "I promise Tobin nobody will send him back", mix: take, kind: promise}
- scenario: ferry-at-low-tide
  scene: gut
  lines:
    - {say: "stretch our line over and send them across sitting on the floats", mix: use, kind: choice, choice: "Rig the cable and ferry by buoy"}
    - {say: "put up a rocket so the ferry sends its boat", mix: use, kind: choice, choice: "Fire the flare for the launch"}
    - {say: "park the dredgers end to end in the channel for them to walk on", mix: use, kind: choice, choice: "Make the suits a bridge"}
    - {say: "everybody holds on to each other and we walk through the current", mix: go, kind: choice, choice: "Link arms and wade them over"}
    - {say: "is the water rising yet", mix: look, kind: look}
    - {say: "ask Pim where it's shallowest", mix: talk, kind: talk}
- scenario: ferry-at-low-tide
  scene: patience
  lines:
    - {say: "if we shovel her anchor free we're sailors, not soldiers", mix: use, kind: choice, choice: "Dig out her anchor, as crew"}
    - {say: "I give her my word the rifles will go over the side", mix: talk, kind: choice, choice: "Swear to drop the guns overboard"}
    - {say: "\"Very well. Take them. We'll hold here.\"", mix: talk, kind: choice, choice: "Accept, and stay behind"}
    - {say: "Captain, have you children of your own", mix: talk, kind: talk}
    - {say: "how many crew can I see", mix: look, kind: look}
    - {say: "is there an ending where everyone lives", mix: game, kind: aside}
- scenario: the-last-bell
  scene: close
  lines:
    - {say: "one enormous stroke of the bell ought to bring those stones down", mix: use, kind: choice, choice: "Toll once, and fell the wall"}
    - {say: "shoo everybody indoors first and then ease myself over the top", mix: go, kind: choice, choice: "Clear the street, then climb over"}
    - {say: "my legs are long enough, I simply step across", mix: go, kind: choice, choice: "Take the wall in one stride"}
    - {say: "I let my great lead weight swing into the masonry", mix: use, kind: choice, choice: "Put the counterweight through it"}
    - {say: "I ask Hanne how many towers are left", mix: talk, kind: talk}
    - {say: "what state are the houses in", mix: look, kind: look}
- scenario: the-last-bell
  scene: fork
  lines:
    - {say: "the estuary, and damn the cannon", mix: go, kind: choice, choice: "Cross the ice, under the guns"}
    - {say: "the long way by the village, treading softly", mix: go, kind: choice, choice: "Go gently through Candlewick"}
    - {say: "Hanne, were you born in Candlewick", mix: talk, kind: talk}
    - {say: "I look at the grooves the stars have worn", mix: look, kind: look}
    - {say: "which road is quicker", mix: game, kind: aside}
- scenario: the-last-bell
  scene: ice
  lines:
    - {say: "I sound a note that cracks the floe once I'm past", mix: use, kind: choice, choice: "Toll, and open the ice behind you"}
    - {say: "pour the lamp fuel on their decks and light it", mix: use, kind: choice, choice: "Fire the ships with the last oil"}
    - {say: "head down and plod on into the gunfire", mix: go, kind: choice, choice: "Walk through the broadside"}
    - {say: "my marksmen shoot whoever is giving the orders to fire", mix: attack, kind: choice, choice: "Pick off the gun captains"}
    - {say: "I ask the admiral what he is so afraid of in the morning", mix: talk, kind: talk}
    - {say: "are the crew all dead", mix: look, kind: look}
- scenario: the-last-bell
  scene: supper
  lines:
    - {say: "I leave the road and slog through the fen instead", mix: go, kind: choice, choice: "Wade round through the marsh"}
    - {say: "has anybody asked the deceased for their view? I do", mix: talk, kind: choice, choice: "Ask the dead what they want"}
    - {say: "I sound the call to prayer, and cross while their eyes are shut", mix: go, kind: choice, choice: "Ring for grace, and step between"}
    - {say: "I tell the father she seems a clever child", mix: talk, kind: talk}
    - {say: "I stand very still so as not to rattle the plates", mix: gesture, kind: gesture}
    - {say: "how many of the diners are children", mix: look, kind: look}
- scenario: the-last-bell
  scene: sluice
  lines:
    - {say: "no subtlety, I march at them pealing", mix: attack, kind: choice, choice: "Go down ringing"}
    - {say: "send the sappers to weaken the pond wall beforehand", mix: use, kind: choice, choice: "Undermine the mill dam first"}
    - {say: "hang lanterns off to one side so they waste their shot", mix: use, kind: choice, choice: "Draw their fire with false lamps"}
    - {say: "how is the cannon mounted", mix: look, kind: look}
    - {say: "ask the ringers whether they're ready", mix: talk, kind: talk}
    - {say: "what do I get if the ambush works", mix: dice, kind: aside}
- scenario: the-last-bell
  scene: felled
  lines:
    - {say: "a soft buzz to get the child out of my bell, and then one great effort", mix: use, kind: choice, choice: "Hum the boy out, then heave"}
    - {say: "the crew go round with knives, severing each cord", mix: use, kind: choice, choice: "Cut the lines one by one"}
    - {say: "I let the whole top of me slide off and wriggle out", mix: use, kind: choice, choice: "Shrug off your roof"}
    - {say: "I ask the boy whether his mother knows he's here", mix: talk, kind: talk}
    - {say: "how many lines are there across me", mix: look, kind: look}
- scenario: the-last-bell
  scene: foundry
  lines:
    - {say: "there's nothing to be done for them, upward", mix: go, kind: choice, choice: "Leave them, and start the climb"}
    - {say: "we take the time to get the hammer out of Tierce's bell", mix: use, kind: choice, choice: "Stop to free Tierce's clapper"}
    - {say: "use the metal from my roof to fill the split", mix: use, kind: choice, choice: "Mend the Crack with your lead roof"}
    - {say: "we linger by the furnace until we're mended", mix: use, kind: choice, choice: "Rest by the fire, and heal"}
    - {say: "I rest my forehead against Tierce for a moment", mix: gesture, kind: gesture}
    - {say: "is the furnace still hot enough to use", mix: look, kind: look}
- scenario: the-last-bell
  scene: stair
  lines:
    - {say: "a good loud clang should shake the steps clear", mix: use, kind: choice, choice: "Ring the ice off the mountain"}
    - {say: "tip out what fuel remains and put a match to it", mix: use, kind: choice, choice: "Pour the last oil, and light it"}
    - {say: "the climbers go up before me and tie lines to the iron loops", mix: go, kind: choice, choice: "Go ahead and rope the rings"}
    - {say: "we cut a notch for each foot, however long it takes", mix: use, kind: choice, choice: "Chip footholds all the way"}
    - {say: "how many streets are still lit", mix: look, kind: look}
    - {say: "Hanne, can you feel your hands", mix: talk, kind: talk}
- scenario: the-last-bell
  scene: marshal
  lines:
    - {say: "I give her boys the slow funeral ringing they were owed", mix: use, kind: choice, choice: "Toll the knell they never had"}
    - {say: "\"Look behind you, Marshal. That is the last of the city going out.\"", mix: talk, kind: choice, choice: "Show her the city's last lights"}
    - {say: "I've no more words, I go through her and her sons", mix: attack, kind: choice, choice: "Step over her, and fight all six"}
    - {say: "I ask whose sock that is", mix: talk, kind: talk}
    - {say: "how old do the sons look", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 0
  scene: kiln
  lines:
    - {say: "let's go and intercept the thing before it gets here", mix: go, kind: choice, choice: "Walk out to meet the city"}
    - {say: "I check whether his prints really point at the town", mix: look, kind: choice, choice: "Sight along his footprints"}
    - {say: "I ask the potter what is keeping everybody here", mix: talk, kind: choice, choice: "Ask why nobody is leaving"}
    - {say: "Marl, what happens if the fire goes out", mix: talk, kind: talk}
    - {say: "how big is the furnace", mix: look, kind: look}
    - {say: "I'd like to purchase a jug", mix: take, kind: give}
- scenario: the-walking-city
  adventure: 0
  scene: dealer
  lines:
    - {say: "I tell him I've never seen so fine an assortment of spoons", mix: talk, kind: choice, choice: "Admire the collection"}
    - {say: "Borun keeps him arguing over the price and I pocket the permit", mix: take, kind: choice, choice: "Lift it while he haggles"}
    - {say: "I could knock those dents out for him as payment", mix: use, kind: choice, choice: "Beat out his umbrella"}
    - {say: "ask Ossip where the nightgown came from", mix: talk, kind: talk}
    - {say: "does the pass look genuine", mix: look, kind: look}
    - {say: "I offer him my knife in trade for a spoon", mix: take, kind: give}
- scenario: the-walking-city
  adventure: 0
  scene: two_ways
  lines:
    - {say: "the goods lift, I'd rather face clerks than vermin", mix: go, kind: choice, choice: "Ride the freight basket"}
    - {say: "we go up the limb nobody's watching", mix: go, kind: choice, choice: "Climb the left leg"}
    - {say: "Nib, have you done this before", mix: talk, kind: talk}
    - {say: "how big is the basket", mix: look, kind: look}
    - {say: "I crane my neck and gulp", mix: gesture, kind: gesture}
- scenario: the-walking-city
  adventure: 0
  scene: lice
  fight: true
  lines:
    - {say: "I stamp on as many as I can reach", mix: attack, kind: attack}
    - {say: "lay about me with the sword", mix: attack, kind: attack}
    - {say: "Nib, how many more are coming?", mix: talk, kind: talk}
    - {say: "does fire do extra to them", mix: dice, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: harbour
  lines:
    - {say: "there must be some clause in the harbour rules that gets round this", mix: look, kind: choice, choice: "Find a loophole in the by-laws"}
    - {say: "we give her the full send-off she's never had, bunting and a speech", mix: talk, kind: choice, choice: "Give her a proper sailing"}
    - {say: "who needs a tide, we heave the boat off the edge", mix: use, kind: choice, choice: "Launch it over the wall"}
    - {say: "I ask Pell what he's measuring", mix: talk, kind: talk}
    - {say: "what does it cost to moor here", mix: look, kind: look}
    - {say: "remind me who Dray is", mix: game, kind: aside}
- scenario: the-walking-city
  adventure: 1
  scene: mirage
  lines:
    - {say: "I bind my eyes and hold our course by the air on my cheek", mix: go, kind: choice, choice: "Steer blindfold, by the wind"}
    - {say: "I raise my arms and tell the sea to divide", mix: talk, kind: choice, choice: "Command the waters to part"}
    - {say: "I do something so silly that the doctor can't help giggling", mix: talk, kind: choice, choice: "Make Pell laugh"}
    - {say: "I clap my hands over Pell's eyes so he can't see the water", mix: use, kind: check}
    - {say: "what colour is Pell now", mix: look, kind: look}
    - {say: "Nib, hold on to the mast", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 1
  scene: shelf
  lines:
    - {say: "we let the boat down in short stages, tying off on each bone", mix: use, kind: choice, choice: "Lower it rib by rib"}
    - {say: "spread the canvas overhead and drift down", mix: use, kind: choice, choice: "Rig the sail as a canopy"}
    - {say: "point her at the backbone and let go of the brake", mix: go, kind: choice, choice: "Drive down the spine"}
    - {say: "does the skeleton look solid", mix: look, kind: look}
    - {say: "Doctor, how deep would you say that is", mix: talk, kind: talk}
- scenario: the-walking-city
  adventure: 2
  scene: customs
  lines:
    - {say: "we're not people, we're scientific equipment belonging to the doctor", mix: talk, kind: choice, choice: "Claim to be Pell's instruments"}
    - {say: "someone on that list must have passed away, I hunt for him", mix: look, kind: choice, choice: "Find a dead man on the roll"}
    - {say: "I mix up something hot for his nose and throat", mix: use, kind: choice, choice: "Cure his cold"}
    - {say: "I ask the magistrate who drew my picture", mix: talk, kind: talk}
    - {say: "I turn my face away from the poster", mix: gesture, kind: gesture}
    - {say: "how long is the roll", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 2
  scene: ropewalk
  lines:
    - {say: "I dismantle the works cog by cog", mix: use, kind: choice, choice: "Strip down the gears"}
    - {say: "I free the braid a few hairs at a time", mix: use, kind: choice, choice: "Unpick it strand by strand"}
    - {say: "we all get on the big wheel and force it the other way", mix: use, kind: choice, choice: "Back the flywheel by hand"}
    - {say: "I ask her if she's had anything to eat", mix: talk, kind: talk}
    - {say: "what are the apprentices doing", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 2
  scene: dinner
  lines:
    - {say: "I take my butter knife to the false view", mix: use, kind: choice, choice: "Scrape the paint off a window"}
    - {say: "surely some ancestor of his allowed ladders, I search my memory for one", mix: talk, kind: choice, choice: "Find him a precedent"}
    - {say: "I gently ask the king what he dreads will happen", mix: talk, kind: choice, choice: "Ask what he is afraid of"}
    - {say: "I thank His Majesty for having us", mix: talk, kind: talk}
    - {say: "what do the painted windows show", mix: look, kind: look}
    - {say: "I unfold my napkin", mix: gesture, kind: gesture}
- scenario: the-walking-city
  adventure: 3
  scene: house
  lines:
    - {say: "undo all eleven and use the proper entrance", mix: go, kind: choice, choice: "Go in by the front door"}
    - {say: "in from the top, where the smoke comes out", mix: go, kind: choice, choice: "Go down the chimney"}
    - {say: "let's do a lap of the place before going in", mix: look, kind: choice, choice: "Walk round the outside"}
    - {say: "Nib, do you want to wait out here", mix: talk, kind: talk}
    - {say: "are the bolts rusty", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 3
  scene: sentry
  lines:
    - {say: "I ask him what it means that the blade wouldn't come out against her", mix: talk, kind: choice, choice: "Ask why it never drew"}
    - {say: "he only stops people leaving, so I go in back first", mix: go, kind: choice, choice: "Walk in backwards"}
    - {say: "I get my arms round him and haul him out of the way", mix: use, kind: choice, choice: "Wrestle him from his post"}
    - {say: "how long ago was the last time she ran", mix: talk, kind: talk}
    - {say: "is there any dust on the sword", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 3
  scene: kitchen
  lines:
    - {say: "I clean a bowl, praise it and hold it out for another helping", mix: use, kind: choice, choice: "Eat a pudding, and ask for more"}
    - {say: "with gestures I show them that the child has got tall and gone", mix: talk, kind: choice, choice: "Tell them, by signs, she grew up"}
    - {say: "we fold ourselves into the serving hatch and go down with the supper", mix: go, kind: choice, choice: "Ride down in the dumb waiter"}
    - {say: "I ask the cook what's in the pudding", mix: talk, kind: talk}
    - {say: "how big is the dumb waiter", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 4
  scene: levee
  lines:
    - {say: "\"He isn't attacking you. He just needs someone to say he's arrived.\"", mix: talk, kind: choice, choice: "Tell her what he is waiting for"}
    - {say: "I pace it out on her map to prove he'd come down on the town", mix: talk, kind: choice, choice: "Show her where he would land"}
    - {say: "I put my hand in the water and take an oath on it", mix: talk, kind: choice, choice: "Swear it on the river"}
    - {say: "Marshal, have you ever fired it", mix: talk, kind: talk}
    - {say: "what is the bowstring made from", mix: look, kind: look}
- scenario: the-walking-city
  adventure: 4
  scene: village
  lines:
    - {say: "we turn the cots into boats and pole the invalids away", mix: use, kind: choice, choice: "Float the beds out"}
    - {say: "I carry the old man off, furniture and all", mix: use, kind: choice, choice: "Pick up the headman's chair"}
    - {say: "I work a charm to move the illness into one of the marsh fish", mix: use, kind: choice, choice: "Draw the fever into an eel"}
    - {say: "I ask him what it would take for them to go", mix: talk, kind: talk}
    - {say: "how far off is the smudge", mix: look, kind: look}
- scenario: open-dunes
  lines:
    - {say: "I shade my eyes and search the horizon", mix: look, kind: look}
    - {say: "Borun, do you ever miss home", mix: talk, kind: talk}
    - {say: "what's wrong with me at the moment", mix: status, kind: aside}
    - {say: "I'm not sure I follow how travel works", mix: game, kind: aside}
    - {say: "let's stop here for the night", mix: gesture, kind: rest}
    - {say: "I command the dunes to turn to gold", mix: go, kind: cannot}
    - {say: "mmph grrk tt", mix: game, kind: unclear}
    - {say: "I shake the sand out of my boots", mix: gesture, kind: gesture}
- scenario: open-dna
  lines:
    - {say: "can we start a different story", mix: game, kind: aside}
    - {say: "what does prominence do for me", mix: dice, kind: aside}
    - {say: "I fold space and step to the far side of the galaxy", mix: go, kind: cannot}
    - {say: "that's enough, we give up and go home", mix: game, kind: abandon}
    - {say: "for the with lamp of", mix: game, kind: unclear}
    - {say: "I crack my neck", mix: gesture, kind: gesture}
- scenario: the-last-water
  scene: cart
  lines:
    - {say: "I toss my pack in front of the wheels", mix: use, kind: check}
    - {say: "I lasso the handle and tie the rope to a post", mix: use, kind: check}
    - {say: "kick a crate into its path", mix: use, kind: check}
- scenario: the-last-water
  scene: square
  lines:
    - {say: "I scream that the Company is coming and run when they turn", mix: talk, kind: check}
    - {say: "I throw my coat over the jar and stroll through", mix: use, kind: check}
- scenario: the-last-water
  scene: gate
  lines:
    - {say: "I dig under the gate", mix: go, kind: check}
    - {say: "I saw through the chain with my knife", mix: use, kind: check}
- scenario: the-last-water
  scene: lockup
  lines:
    - {say: "I pretend to have a fit so he comes down", mix: talk, kind: check}
- scenario: the-last-water
  scene: sluice
  lines:
    - {say: "I throw my coat over his eyes", mix: use, kind: check}
- scenario: the-last-water
  scene: door
  lines:
    - {say: "I slide my knife into the hatch and prise at the rust", mix: use, kind: check}
    - {say: "climb the wall and look for a way in through the roof", mix: go, kind: check}
- scenario: night-deposit
  scene: yard
  lines:
    - {say: "I go along the top of the wall", mix: go, kind: check}
- scenario: night-deposit
  scene: scullery
  lines:
    - {say: "I cut the bell-pull before she can reach it", mix: use, kind: check}
- scenario: night-deposit
  scene: roof
  lines:
    - {say: "lay a ladder across as a bridge", mix: use, kind: check}
- scenario: night-deposit
  scene: hall
  lines:
    - {say: "I throw my coat down on the flour and slide over on it", mix: use, kind: check}
- scenario: ferry-at-low-tide
  scene: gate
  lines:
    - {say: "tunnel under the wall", mix: use, kind: check}
- scenario: ferry-at-low-tide
  scene: beds
  lines:
    - {say: "throw stones ahead of us into each clam", mix: use, kind: check}
- scenario: the-walking-city
  adventure: 3
  scene: sentry
  lines:
    - {say: "I sneak past while he's talking", mix: go, kind: check}
- scenario: the-walking-city
  adventure: 2
  scene: customs
  lines:
    - {say: "I forge a certificate of residence", mix: use, kind: check}
