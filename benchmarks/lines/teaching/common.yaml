# Model-written and model-labelled. See ../README.md.
- scene: goals 0.climax
  choices:
    Show the buyer the list: >-
      I hand our list to the man with the money | before you pay, sir, read these names | let the customer see what
      Marta is holding | Tobin, give that paper to the purchaser | can I wave the list under the rich guy's nose | we
      make sure whoever's buying gets a look at the sheet | show buyer teh names
    Take the door off its hinges: >-
      knock the hinge pins out | forget both locks, I lift the whole door out of its frame | unscrew the hinges |
      let's pry it loose from the side it swings on | I put my back into it and heave the thing off its pins | can we
      just remove the door entirely | Help me with these hinges. It's coming down.
    Find how the searchers first got in: >-
      look for the way the earlier searchers entered | the first lot got inside somehow, I work out where | retrace
      the old search party's route in | there must be an entrance they used originally, find it | can i figure out how
      the people before us got through | we hunt for the original way in | investigation roll for where the searchers
      broke in
  sorts:
    look: >-
      how big is that pile of cash
    talk: >-
      Marta, why did you follow us? | ask the buyer where he's from
    try: >-
      I snatch the coins off the table and run | outbid the buyer with money I don't have
- scene: goals 1.climax
  choices:
    Say the old lie aloud: >-
      I repeat the story they've always told, loud enough for everyone | speak the lie | let's recite that old
      falsehood and see who flinches | I clear my throat and announce the fib that started all this | can i just say
      the cover story out loud | give them their own tired lie, word for word | I voice the untruth they've hidden
      behind for years
    Go through the door: >-
      shove him aside and force the door | I barge past Varga and go in | both locks or not, we're going through | put
      my shoulder to it and break in | "Out of my way." I wrench the thing open | open the dor and step inside |
      straight through the doorway, whoever's leaning on it
    Find how the food goes in: >-
      whoever's in there has to eat, so where do the meals go | search for a serving hatch | I follow the curve in the
      dust to where the trays get delivered | work out how they feed the prisoner | there must be a dumbwaiter or a
      slot, lets find it | trace the route dinner takes | Mina, help me find where they pass the plates in
  sorts:
    look: >-
      are those two locks the same make
    talk: >-
      "Misinformed by whom, exactly?" | ask the girl what she's pointing at
    try: >-
      I offer Varga fifty in gold to take a long walk | yell fire so he runs off down the hall
- scene: goals 10.climax
  choices:
    Lay it out, cup by cup: >-
      I walk the inquiry through who drank from which cup | explain the whole case step by step | line up the cups and
      reconstruct what happened | time for my big detective summation | yes, there's other business. Let us begin with
      the first cup. | can I present the evidence in order | we take them through it one drink at a time
    "Let {rival} say too much": >-
      keep Harlan talking until he slips up | I give the chairman enough rope to hang himself | play dumb so she
      blurts out something only the culprit would know | let him ramble and incriminate himself | can i bait her into
      oversharing | nod along and wait for Voss to give the game away | do go on, chairman, tell us all exactly how it
      must have been
    Pick the lining: >-
      unpick the seam of his coat | I slip my fingers into the coat lining for what's hidden there | slit the inside
      of that fancy jacket on the sly | pickpocket the lining | can I get at whatever's sewn into her overcoat | tease
      the stitches open and fish it out | sneak behind the chair and go through the linning
  sorts:
    look: >-
      who's in the room
    talk: >-
      whisper thanks to Edda for speaking up | ask the clerk how long they've been sitting
    try: >-
      I lock the doors and say nobody leaves until someone confesses | forge a note from the governor extending the
      inquiry
- scene: goals 11.climax
  choices:
    Make the lamps look like an army: >-
      spread the lanterns along the ridge like campfires | I set out all the lights so they think there's hundreds of
      us | fake a big force with the lamps | Nell, hang two on every pole and march them about | let's bluff
      reinforcements using borrowed lanterns | can we rig the lights to resemble a regiment | light em all in ranks so
      we seem to outnumber them
    Ask the captain to see the money: >-
      "Captain, have you actually seen your pay?" | suggest their leader checks the cash box before fighting | I tell
      the mercenary boss to demand the gold up front | ask the officer if he's been shown a single coin | get the
      commander to make Voss produce the wages | bet you he can't pay. go on captain, have him open the chest | nudge
      their chief into counting the mony first
    Stand in the way: >-
      I plant my feet and block the road | you shall not pass | hold the line, alone if need be | put myself between
      the forty and what they came for | "You'll have to go through me." | we stay right here and refuse to budge |
      bar their path with my arms folded
  sorts:
    look: >-
      how well armed are they
    talk: >-
      ask Nell who lent her all these | "Comfortable in that chair, Voss?"
    try: >-
      sneak round and stampede their horses | I warn them there's plague up ahead
- scene: goals 12.climax
  choices:
    Go straight for the left side: >-
      charge its left flank | I rush in and strike on the left | hit it head on where Bram said, left side | no
      messing about, straight at the left | can I just lunge for its weak left | we all pile in on the left, now | run
      right up and go for the lefthand side
    Mention the watered ointment: >-
      point out that the salve has been diluted | "Does it know you've been watering that jar?" | I casually bring up
      how thin the ointment is | tell it Crane has been cutting the balm with water | can i let slip that the
      medicine's watered down | say loudly that there's more water than cure in that pot | expose the weakened
      ointment
    Get round to the left unseen: >-
      sneak around to its left | I creep through the shadows to the left flank | stealth to the left side | let's
      circle left without being spotted | can I edge round on the left while it's not looking | keep low and quietly
      work my way leftwards | you keep still, I'll slip round to its left in secret
  sorts:
    look: >-
      what does the ointment smell like
    talk: >-
      Bram, my left or its left? | ask Bram if he's frightened
    try: >-
      knock the jar out of his hands with a stone | I offer Crane half the reward to join us
- scene: goals 13.climax
  choices:
    Find the way that is not obvious: >-
      search for a hidden entrance | I ignore the open route and hunt for another | too easy. there has to be a secret
      way, find it | let's feel along the walls for a concealed passage | can i work out the path the notes left out |
      go round by whatever route nobody would think of | scout for a less obvous approach
    Spring the trap, and go on anyway: >-
      I know it's a trap and walk right in | set it off on purpose and push through | trigger the thing, take the hit,
      keep going | let's tank it | step on the tripwire deliberately and carry on regardless | "Let it snap." I march
      through the open way | trip the snare and then press ahead
    "Ask {rival} what went wrong": >-
      "What happened when you tried it, Harlan?" | ask the old man how he failed | so where did it all fall apart for
      you | I gently ask her why her own attempt came to nothing | get him to tell me about his mistake | you stood
      here once too. what went wrong | can I question my rival about how it went bad last time
  sorts:
    look: >-
      read the pension papers
    talk: >-
      tell Bea to stop fretting | "How much a year is it, out of curiosity?"
    try: >-
      I grab him and force him to disarm whatever's waiting | offer her double that pension to switch sides
- scene: goals 2.climax
  choices:
    Ask the guards about their pay: >-
      so when did you lads last see any wages? | I ask the soldiers what he's paying them | bring up their salary |
      "Six of you, and I bet not one's been paid this month." | get the jailers grumbling about money they're owed |
      can I ask the men if the pay is worth this | does he pay you boys on time
    Lift the key from its cord: >-
      pickpocket the key | I brush past Varga and slip the key off his string | sleight of hand on whatever's hanging
      from that cord | quietly unhook the key while the soup goes round | can i nick the key off her | snip the cord,
      palm the key | I steal the cell key without him notcing
    Tear out the bars: >-
      rip the bars out of the wall | I grab the iron with both hands and pull | bend bars lift gates | let's wrench
      that grille loose together | brute force the cage open | can I yank a couple of those rods free | I brace a foot
      on the stonework and haul until the bars give way
  sorts:
    look: >-
      read the confession
    talk: >-
      what's in the bowls, Nessa | call to the prisoner and ask if she's hurt
    try: >-
      I slip a sleeping draught into the bowls | set fire to the confession and threaten to burn the place down
- scene: goals 3.climax
  choices:
    Go in by the loose back plate: >-
      sneak round the rear and pry off the wobbly panel | I squeeze in where the plating has come away | use the back
      plate | let's get into the vault from behind, through that loose sheet | can I slide the rear panel aside and
      crawl in | work the unfastened metal free and wriggle through | keep watch Tom, I'm taking the gap in the back
      wall
    "Walk in behind {rival}": >-
      tailgate him into the vault | I follow right on her heels, matching every step | stay in Corbin's blind spot as
      he goes inside | shadow the guy in | when she steps in I stroll in just after her | stick close to his back and
      slip thru with him | can we just trail the humming fellow inside
    Arrive as the buyer: >-
      "Good evening, I've come to collect my purchase." | pose as the customer | I straighten my coat and pretend I'm
      the one paying for it | bluff that im the client, here a bit early | let's knock and introduce ourselves as the
      purchasers | play the rich collector he's been expecting | roll deception to pass for the winning bidder
  sorts:
    look: >-
      what else is on the shelves in there
    talk: >-
      whisper to Tom, what happens after a minute | ask my lookout if she knows that tune
    try: >-
      I fish for the prize from out here with a hook and line | threaten to lock him in unless he tosses it out
- scene: goals 4.climax
  choices:
    Do it the notebook's way: >-
      follow the notebook exactly | I use the method written in the old notes | go by the book, page by page | let's
      trust the notebook and perform it like it says | can I do my entry the way the journal describes | stick to the
      handwritten instructions | I open the notes and do just what they tell me to
    Show them the tampering: >-
      I show the judges my kit has been messed with | "Sabotage! Look what's been done to my things!" | hold up the
      damaged gear for the panel | point out to everyone that somebody meddled with my stuff | can we prove to them it
      was rigged | present evidence of tampering | Lena, bring my case up so they can see where it was interfered with
    Play to the third judge: >-
      aim my whole act at the sleeping one | I perform for the judge who's dozing | win over judge number three |
      forget the two clappers, it's the snorer I want to impress | can i pitch it so the old sleeper wakes up and
      loves it | give the napping woman the show of her life | we focus on the last judge
  sorts:
    look: >-
      what are the judges wearing
    talk: >-
      thanks for keeping my seat | whisper to Lena, how was his performance?
    try: >-
      slip the two clapping judges a purse each | I secretly swap my equipment with Corvin's
- scene: goals 5.climax
  choices:
    Move between the rockets: >-
      I creep forward only when the sky goes dark | freeze at each flash, advance in the gaps | time the fireworks and
      cross between them | we go as soon as this one fades and drop before the next | count the seconds between flares
      and move in the lulls | use the dark spells to sneak across | red light green light with the rokets
    Run for it: >-
      leg it | I grab her hand and sprint for the outside | forget stealth, we bolt | "Go, go, go!" and I tear off
      past the sentry | make a mad dash for freedom | can i just outrun him | head down and flat out till we're clear
    "Ask who is keeping {rival} here": >-
      "And who won't let you leave, Dorn?" | ask the sentry who his own jailer is | you're a prisoner too, aren't you?
      whose? | I quietly ask her who makes her stay in this place | who's got a hold on you that you can't walk out
      with us | get him to tell me who is holding him here | I step up and ask on whose say-so he's stuck here
  sorts:
    look: >-
      sniff the air, what's out there
    talk: >-
      tell Elsie she's done well to get this far | "Are your feet all right?"
    try: >-
      throw a shoe into the bushes to draw him off | I slip the guard my ring to look the other way
- scene: goals 6.climax
  choices:
    Fit the last part yourself: >-
      I put the final piece in with my own hands | give it here, I'll install it | finish the build myself | climb up
      and bolt on the remaining bit | can I get the last part seated before time runs out | slot it in | they're all
      exhausted so I do the last of the fitting
    Hold the gate while they finish: >-
      I brace the gate shut to buy them time | keep working, I'll keep the wreckers out! | jam the doorstop under the
      gate and lean on it | we block the entrance until the job's done | hold the line at the gate | can i bar the way
      for ten mins | put my shoulder against the gates so the crew cant get in
    Read out the charter: >-
      I read the charter aloud to the wreckers | recite our founding document | unroll the charter and proclaim every
      clause | let them hear what the charter says about our rights | can I quote the charter at him | Odo, pass me
      the charter. I'm going to read it to everybody. | declaim the grant word for word, loudly
  sorts:
    look: >-
      what tools has the wrecking crew brought
    talk: >-
      Odo, when did you last sleep | ask the nearest worker how she's holding up
    try: >-
      offer the demolition men double wages to go home | I pinch the order and change the time on it
- scene: goals 7.climax
  choices:
    Give the third toast: >-
      I raise my glass next and read out the order | tap a spoon on a goblet and propose a toast of my own | "Ladies
      and gentlemen, one more! To our host, and what he signed." | when he sits down I stand and give the next one |
      make a toast | can I follow her speech with mine, glass held high | lets have them all drink to the truth, I'll
      say the words
    "Frighten it out of {rival}": >-
      scare him into confessing | I lean in with the soup and whisper that I know everything | intimidate the host
      until she blurts it out | put the fear of god in Maddox so he talks | let him glimpse the paper and watch him
      crack in terror | rattle her so badly she admits it | "Own up now, or you won't see dessert."
    Go across the table: >-
      I vault the table at him | dive over the flowers and dishes | jump up on the tablecloth and charge down it |
      lunge straight across, soup be damned | over the tabel and at her | can i slide across through the crockery to
      reach him | scramble over the dinner to the other side
  sorts:
    look: >-
      what sort of flowers are they
    talk: >-
      ask Pia who the man in the sash is | "More soup, madam?"
    try: >-
      I slip a sleeping draught in his bowl | bribe the butler to call the host out of the room
- scene: goals 8.climax
  choices:
    Let them catch a decoy: >-
      plant a fake parcel for them to find | I let the searchers seize a dummy package | Pia, act shifty and get
      caught with the wrong bundle | give them a red herring to confiscate | we send a decoy through first | can i
      bait them into grabbing a false one | make a phony copy and let it be discovered while the real thing goes by
    Go round by the roofs: >-
      take to the rooftops | I climb a drainpipe and cross above the checkpoint | parkour over the houses | let's go
      over the tiles instead | can we get up top and bypass the line | up the wall, along the gutters, down on the far
      side | sneak acros the roofs
    Claim a courier's safe conduct: >-
      "I am a courier and may not be searched." | invoke messenger's immunity | I demand free passage as an official
      carrier | tell them the law protects anyone bearing dispatches | can I claim safe conduct | we walk up and
      insist on a courier's right to pass | stand aside, couriers go through untouched and you know it
  sorts:
    look: >-
      who is wearing the green glove
    talk: >-
      been queuing long, Pia? | ask the woman in front whose laundry that is
    try: >-
      I sprint straight through the line | bribe one of the searchers to skip my bag
- scene: goals 9.climax
  choices:
    Get to the top first: >-
      race him up | I scramble up the side to beat her to the platform | take the stairs three at a time and overtake
      | hold the steps Jon, I'm getting up there before he does | outclimb the old man | can I shin up a post and be
      waiting when he arrives | we have to reach the top ahed of Kessler, climb
    Swap the order for another: >-
      switch the sealed paper with a fake | I palm his document and leave a different one in his hand | sleight of
      hand to trade the scrolls | bump into her and exchange envelopes | let's make sure he reads out our order
      instead, do a switcheroo | substitute a forgery for the real thing | slip him my laundry list in place of it
    Tell them who has been buying: >-
      I shout out the name of the secret buyer | "Do you know who's been buying it all up? He has!" | tell the crowd
      whose money is behind the purchases | expose the purchaser to everyone waiting | let these people hear who has
      been snapping everything up | reveal who's really been doing the buying | turn to the crowd and name the one who
      bought it all
  sorts:
    look: >-
      whose seal is on that paper
    talk: >-
      Jon, how long can you hang on there | ask a bystander how long they've been waiting
    try: >-
      ring the bell nonstop so nobody can hear the word | I set the paper alight with a thrown torch
- scene: rivals 0.0
  choices:
    Find fault with the inspector's papers: >-
      go over his credentials for a mistake | your warrant's out of date, inspector | I pick holes in her paperwork |
      find a missing stamp on the guy's authorisation | can we get him on a technicality in his documents | inspect
      the inspector's permit until something's wrong with it | I demand his papers and declare them invalid
    Get everyone to refuse to leave: >-
      organise a sit-in | "Nobody move! They can't close it with us inside!" | I persuade the whole room to stay put |
      rally the regulars to occupy the mill | can i talk everyone into not budging | let's all sit down and refuse to
      go | tell the locals to stand their ground and stay indoors
  sorts:
    look: >-
      which things have been marked so far
    talk: >-
      what's the red paint for, mister | ask the owner how business has been
    try: >-
      slip the inspector a few coins to pass the place | I run ahead and fix every fault before he reaches it
- scene: rivals 0.1
  choices:
    Send the strangers after somebody else: >-
      tell the two men they've got the wrong person and point at another | I tip them off that their target is the
      fellow who just left | put them on someone else's trail | "Looking for Ada? That's her, getting on the coach." |
      give the pair a false description so they tail a different guy | misdirect the watchers onto a decoy | can we
      convince them it's her cousin they want
    See the strangers off: >-
      throw those two out | I loom over their table and tell them to get lost | "Drink up and leave. Now." | chase the
      pair away | let's run the goons out of here | march them to the door by their colars | scare off the men
      watching her
  sorts:
    look: >-
      are they carrying weapons
    talk: >-
      ask Ada when those two came in | "Afternoon, gents. How's the beer?"
    try: >-
      smuggle Ada out the back in a laundry basket | I keep buying them doubles until they pass out
- scene: rivals 0.2
  choices:
    Change the address on the list: >-
      rewrite the delivery address | I forge a different destination on the manifest | alter the paper so it all goes
      to the wrong town | can we redirect the shipment by editing the list | scratch out Mill Lane and put somewhere
      far away | doctor the docket so the guards report elsewhere | new adress on the list, in the same handwriting
    Spoil the gear: >-
      sabotage their equipment | I cut the straps and blunt the blades | soak the whole stack so it's useless | let's
      ruin the kit before they arrive | can i wreck the guards stuff | pour muck in their boots and snap the
      bowstrings | make sure none of it works
  sorts:
    look: >-
      read the list
    talk: >-
      ask the carter when this lot turned up | ever worked as a guard, Finn?
    try: >-
      I sell the whole pile to a passing pedlar | meet the guards on the road and say the job's cancelled
- scene: rivals 0.3
  choices:
    Show them that the money is bad: >-
      bite a coin and show the queue it's lead | I prove the notes are counterfeit | "He's paying you in forgeries,
      look!" | hold a bill up to the light for everyone to see it's fake | demonstrate that the agent's cash is
      worthless | can i expose the dud cheques | wet my thumb and smear the ink on his banknotes in front of them
    Find the one who will never sell: >-
      look for a holdout | I ask around for the most stubborn owner in town | there's always one old woman who won't
      sign, track her down | seek out whoever refuses at any price | let's go door to door until we find someone
      who'll never give up their house | locate the diehard who isnt in the queue | we only need one person who won't
      be bought. find them
  sorts:
    look: >-
      read the small print on the contract
    talk: >-
      ask the last man in line where he'll move to | "Who do you work for, mister?"
    try: >-
      steal the signed deeds off the table | I outbid the agent on every plot
- scene: rivals 0.4
  choices:
    Move the chalk marks: >-
      rub out the marks and redraw them a yard over | I shift the chalk lines so the trap's built wrong | mess up
      their measurements with new marks | let's chalk it somewhere harmless instead | can I relocate the markings |
      wipe those crosses and put them by the ditch | fake the chalk so nothing lines up
    Follow the builders, and lose their tools: >-
      tail the workmen and hide their tools | I track them back and dump their toolbox in the river | shadow the crew,
      then make off with the saws and hammers | can we follow whoever did this and ditch their kit | go after the
      builders so their gear can go missing | no tools no trap. trail them and toss the lot | sneak after the
      carpenters and chuck their things down a well
  sorts:
    look: >-
      study the chalk marks
    talk: >-
      what do you make of this, Finn | ask a neighbour if she saw anyone measuring
    try: >-
      I lie in wait and scare the workmen off for good | brick up this entrance and knock through another
- scene: rivals 0.5
  choices:
    Find the evidence first: >-
      search his stuff for whatever was planted | I go through her bags before the police do | dig out the thing that
      doesn't belong and pocket it | let's toss the room ourselves and get the planted goods | quick Milo, help me
      find what they hid in your trunk | beat the constables to the evidnce | can I rummage for the incriminating item
      before anyone comes
    "Give {person} an alibi": >-
      I swear he was with me all night | "She was at my place playing cards, officer." | cook up a story that puts
      Milo elsewhere | get witnesses to say they saw her across town | vouch for his whereabouts | lets fix an alibi
      for the kid | write him into the inn's guest book for that evening
  sorts:
    look: >-
      was the window forced
    talk: >-
      who else has a key to your room | ask her if she's made any enemies lately
    try: >-
      bribe the magistrate to tear up the warrant | I put Milo on the first boat out
