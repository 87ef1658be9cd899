# Model-written and model-labelled. See ../README.md.
- scene: climaxes 0
  choices:
    Take the weight: >-
      I get my shoulders under the slab and hold it | brace it up with my back | "Go! I've got it!" I catch the gate
      and heave. | can i stop it by sheer strength | deadlift the thing | plant my feet and bear the stone while the
      others pass
    Jam the gears: >-
      shove my sword into the cogs | I wedge something in the mechanism | spanner in the works | let's foul the
      machinery so it seizes up | stick a rock between the teeth of the wheel, quick | could an iron spike block the
      gearing
    Dive for the gap: >-
      I slide under Indiana Jones style | roll beneath it before it shuts | dive! | throw myself headfirst at the
      opening | no time, we leg it and skid through on our bellies | basball slide under the door
  sorts:
    aside: >-
      is this the last scene | what was our errand again
    drop: >-
      I shrug off my cloak and let it fall
    gesture: >-
      spit on my palms
    look: >-
      how much room is left underneath | can I see Dovrak from here | is the stool cracking
    promise: >-
      "You'll have a new stool, Quill, on my honour."
    talk: >-
      "Was that your only stool?" | yell to Dovrak that he's a coward | tell the scribe it was a nice try
    try: >-
      topple a statue into the doorway to prop it | I splice the cut rope and rehang the counterweight | smash the
      slab with a hammer | find an air shaft and wriggle in that way | bluff Dovrak that the real treasure is out here
      so he'll raise it | command the stone to halt with a word of power | pile benches and rubble next to the stool
- scene: climaxes 1
  choices:
    Climb up and answer: >-
      I scale the balcony and give my side of it | get up there next to Pell and rebut him | shin up a pillar and
      address the people myself | can i take the stage and defend us | "My turn!" I haul myself over the railing and
      tell them why we really came. | lets go up and debate him face to face
    Catch the speech in a lie: >-
      I point out where Pell contradicts himself | fact check him out loud | "A minute ago you said we came at night.
      Now it's noon. Which is it?" | wait for a claim everyone knows is false and pounce on it | can I expose a hole
      in his story | trip him up on the detials so they see he's fibbing
    Call up an omen: >-
      I summon a sign from the heavens | conjure a portent to awe the crowd | "If I speak true, let the sky show it!"
      | can we make a miracle happen, like birds circling or the sun going dim | pray loudly for a divine token that
      we're in the right | invoke some ominous wonder over Pell's head
  sorts:
    aside: >-
      is this the final scene | recap the story so far
    drop: >-
      set my pack down
    gesture: >-
      I knock the dust off my robe
    look: >-
      is the crowd armed | who else is on that balcony | I watch the judge's face
    promise: >-
      I vow to Ferrak that I'll get that judgeship restored
    talk: >-
      "You don't look convinced, Ferrak." | ask the judge who it was that got the mercy | tell my companion it's been
      an honour
    try: >-
      shoulder through the mob and run the last stretch | I scatter all my gold in the street | persuade the old judge
      to vouch for us | put on a veil and slip round by the alleys | stampede the camels into the square | I lay my
      weapons down, kneel and beg the mothers to trust me | start a chant that drowns him out
- scene: climaxes 2
  choices:
    Run it: >-
      sprint | I leg it down the road as fast as I can | we race the mules on foot | it's only a mile, put my head
      down and go flat out | can I simply outrun the carriage | "Keep up, judge!" I dash for the finish
    Cut the corner and board it: >-
      I go cross-country and leap onto the coach | intercept Teshmun at the bend and jump aboard | take the shortcut
      and swing up on the back of the wagon | lets head them off and hijack the ride | slant over the open ground so I
      can grab the carraige as it passes | can we beat it to the turn and climb on
    Fold the mile in half: >-
      I crease the distance like paper and step over | use magic to shorten the way | bend space so here touches there
      | pinch the two ends of the road together | could I cast something that makes it half as far | double the land
      over on itself and walk across the fold
  sorts:
    aside: >-
      is this the final scene | what happens if I fail the roll
    drop: >-
      dump my bedroll
    gesture: >-
      I shake my fist at the carriage
    look: >-
      what's the ground like between here and there | can I see Teshmun through the window | I watch the dust behind
      the mules
    promise: >-
      "Ferrak, you'll have your bench back. My word on it."
    talk: >-
      "Why has no one ever gone straight across?" | ask the judge who it was he spared | tell my companion it's been
      an honour
    try: >-
      I whistle the muleteer's halt call to stop the team | flash a mirror in the driver's eyes so he ditches it |
      steal a horse and gallop | have Ferrak bellow a court order for the coach to stop | sling a stone at the
      linchpin to knock a wheel off | toboggan down the dune on my shield | I send a mirage to lead the driver the
      wrong way
- scene: climaxes 3
  choices:
    Take the stroke and close in: >-
      I let her hit me and grab hold | tank the blow and get inside her reach | She only gets one swing. I eat it and
      keep coming. | step into the cut so I can grapple | can i soak the damage and rush her | grit my teeth, accept
      the wound, and get chest to chest
    Be quicker, once: >-
      beat her to the draw | I only need to be faster this one time | strike first, before her blade clears the sheath
      | all in on speed | quickdraw duel, I move a heartbeat ahead of her | try to outpace that famous stroke with one
      lightening lunge
    Ask what she is owed: >-
      "When did Teshmun last pay you?" | I ask the grey woman about her back wages | what does your master owe you
      after all these years | bring up the debt she's never collected | has she ever had her due? I put it to her |
      "All that service. What were you promised for it?"
  sorts:
    aside: >-
      is this the final scene | can I die here
    drop: >-
      I let my cloak fall to the floor
    look: >-
      what weapon does she carry | are there old stains on the floor | I note the scars on her forearms
    promise: >-
      I swear to Yarrin that nobody will be mopping me up today
    talk: >-
      Yarrin, what's the mop for | "It's an honour to meet you, madam." | ask the diver if there was really a sea here
      once
    try: >-
      throw sand in her eyes and bolt past | kick the mop bucket over so she slips | I tell her the master's being
      attacked from the other side | pull the hangings down on top of her | sneak round behind the pillars while
      Yarrin distracts her | challenge her to dice for the right of way | disguise myself as the cleaner and shuffle
      through
- scene: climaxes 4
  choices:
    Climb to the hook: >-
      I scale the giant and pull that thing out of its ear | shadow of the colossus time, up the leg | clamber up to
      its head | can I grab an ankle and work my way to the barb | Wait here. I'm going up there to unhook it. | shin
      up the monster to where Ommeret's steering
    Speak to it in its own tongue: >-
      I call out to it in Giantish | address the colossus in the language of its people | "Turn aside, old one," I
      boom in the giants' speech | do i know any giant words? try them on it | talk to the big fella in his native
      lingo | use its own langauge to ask it to stop
    Lure it on to soft ground: >-
      lead it into the quicksand | I wave my cloak and run toward the marsh so it follows | bait the brute somewhere
      it'll sink | let's draw it off to the loose dunes and bog it down | "Over here, you great lump!" I back away
      toward the mud flats. | kite it onto the thin crust
  sorts:
    aside: >-
      wtf is a doomgiant | can I spend luck on this roll
    gesture: >-
      I gulp
    go back: >-
      we retreat along the road we arrived by
    look: >-
      how tall is it | does the creature seem to be in pain | what's the terrain between us and it
    rest: >-
      sit down on a rock and catch my breath
    talk: >-
      "Ever seen one this close, Dunya?" | ask the squinting woman if this one has a name | tell my companion it's
      been an honour
    try: >-
      trip it with a rope stretched between two rocks | I blind it with sun off my shield so it veers | offer Ommeret
      all my gold to steer away | light a wall of fire in its path | shoot through the rein tied to the hook | blow a
      horn by its other side to make it turn | start a rockslide across the valley
- scene: climaxes 5
  choices:
    Look for the one with a flaw: >-
      I search for the doorway where things aren't perfect | find the one where I'm failing | the real one will have a
      scratch or a stain, hunt for that | can I compare them all and pick the imperfect one | Illusions are too tidy.
      Which door has a blemish? | scan for the odd one out with a defect
    Feel for the real draught: >-
      I wet a finger and find where the air is moving | follow the breeze | hold a candle to each opening and see
      which makes it flicker | only a true door lets wind through so i go along with my palm out | can we sense a
      draft from any of them | Eyes shut, I let the current on my cheek guide me.
    Want nothing, and walk: >-
      I empty my mind of desire and step forward | let go of all ambition and just stroll | go full zen, stop caring
      about winning, move | "I need none of this." I wander on without choosing. | can i give up craving success and
      let my feet take me | walk ahead with total indiference
  sorts:
    aside: >-
      is there a time limit | list my options again
    gesture: >-
      wave at one of the other mes
    go back: >-
      retrace our steps out of this hall
    look: >-
      what am I doing in the nearest doorway | does the grave robber have a beard now | describe the hall
    rest: >-
      we sit on the floor and rest a bit
    talk: >-
      "What was that week like, Essek?" | ask essek who the flowers are for today | I ask my friend if I really look
      that smug
    try: >-
      toss a pebble through each and listen for one that lands | I chant a dispelling verse to collapse the copies |
      track Maddai's footprints to the right one | rope myself to my companion and try them one after another | start
      smashing doors till only one is left | knock a hole in the wall and make my own entrance | I goad Maddai into
      shouting back so I can follow the voice
- scene: climaxes 6
  choices:
    Find the flaw in the writ: >-
      I comb the document for a loophole | "This seal is out of date, your honour. The order is void." | pick holes in
      the legal wording | Quill, help me spot a mistake that invalidates this thing | there has to be a drafting
      error, I find it and point it out | can i get the warrant thrown out on a technicallity
    Make a better offer: >-
      outbid Maddai | "Whatever you were paid, I'll double it." | he's been bought once so I buy him a second time |
      bribe the judge | can we name a higher price for the next hour | I murmur to the official that my purse is
      deeper than his patron's
    Lift the writ from his hand: >-
      I palm the paper while he's pontificating | sleight of hand to swipe the warrant | snatch the scroll off him |
      No document, no authority. I pinch it. | can I bump into the magistrate and come away with the order | relieve
      the old crook of his parchment without him noticing
  sorts:
    aside: >-
      what is a writ | how much money do I have
    gesture: >-
      I straighten my turban
    go back: >-
      we turn around and go back up the street
    look: >-
      how are the pikemen lined up | what's the magistrate wearing | I glance up at the balconies
    rest: >-
      sit on the kerb and catch my breath
    talk: >-
      "Quill, does that ink ever wash off?" | ask the magistrate his name | mutter to my companion that we were so
      close
    try: >-
      I appeal to the pikemen, who haven't seen a coin of that bribe | he didn't buy under the street, so we take the
      sewer | have Quill forge a royal pardon on the spot | threaten to expose his corruption to the caliph | get
      someone to ring the bell early so the hour's over | dive under the pikes and make a break for it | rally the
      crowd to swamp the soldiers
- scene: climaxes 7
  choices:
    Turn the curse on its sender: >-
      send the hex back at Yeva | uno reverse | "Let what you wished on me be yours!" | I take hold of the cold and
      push it back to the one who cast it | can I reflect the spell onto the witch | speak her name in place of mine
      so it rebounds
    "Tell {person} where to dig": >-
      "There, by my left heel! Dig!" | I direct the diver to the spot where the chill is strongest | yarrin get the
      tablet out of the ground, its right under me | talk him through unearthing the lead thing | point to the loose
      soil and have her scoop it out | guide the pearl guy to where it's burried
    Walk anyway: >-
      I force one foot in front of the other | power through it | sheer willpower, keep going | "No scrap of lead
      tells me where to stop." I take a step. | curse or no curse I'm marching on | can i just drag my frozen legs
      forward by grit
  sorts:
    aside: >-
      who is Yeva | which option uses my best stat
    gesture: >-
      blow on my hands
    go back: >-
      let's retreat to the last place we were
    look: >-
      how far up has the cold got | I look down at my feet | is Yeva anywhere in sight
    rest: >-
      I just wait a moment and catch my breath
    talk: >-
      "Don't panic, Yarrin. I'm panicking enough for both of us." | tell my companion I can't feel my toes | ever seen
      anything like this while diving?
    try: >-
      renounce my name and take a new one so it can't hold me | I pray to every god I know to lift this | pour a ring
      of salt round my feet as a ward | have the diver carry me piggyback out of range | hold a torch to my legs to
      burn the cold off | slip out of my boots and leap clear | lasso that pillar and haul myself away by the arms
- scene: climaxes 8
  choices:
    Bend the bars: >-
      I wrench two of the rods apart | force a gap in the cage with brute strength | pull the ironwork wide enough to
      squeeze out | can i muscle these bars open | you take that one, I'll take this one, and heave | bend bars lift
      gates, baby
    Swing the cage to the edge: >-
      rock it until we reach the side | we run back and forth to get it swaying toward the ledge | I throw my weight
      about and grab for the rim | pendulum over to solid floor | "Lean when I lean, Maruk. We're swinging this thing
      to the lip." | get momentum going and land the cage on the brink
    Talk the flame out: >-
      I coax the candle into going to sleep | "Little fire, you've worked hard. Rest now." | persuade the flame to die
      | can I sweet-talk the wick into quitting | have a quiet word with the fire about not burning | ask the candel
      nicely to snuff itself
  sorts:
    aside: >-
      can I actually die here
    attack: >-
      punch Maruk in the mouth
    cannot: >-
      I teleport us all to the moon
    gesture: >-
      put an arm round the poor man
    look: >-
      how frayed is the rope | peer down the shaft | is Sabbakh still in the room
    talk: >-
      "It's not your fault, Maruk." | ask how they caught him | so what did they offer you to be the bait
    try: >-
      pick the lock | I squirt my waterskin at the candle | throw a sandal to knock the light over | tell Sabbakh that
      if I fall the secret dies with me | lasso a pillar with my own rope so we can't drop | unscrew the floor plate
      with a coin | blow at the flame as hard as I possibly can
- scene: climaxes 9
  choices:
    Announce there is no pay: >-
      "Pell's broke! None of you are getting a penny!" | I shout that the wages aren't coming | tell the mercs their
      boss can't cover payroll | spread word the money chest is empty | hey lads did you know youre working for free |
      can I yell that they've all been stiffed on their fee
    Join the back rank: >-
      I grab a spear and fall in at the rear like a new hire | blend in with the last row | pretend we were recruited
      too and take a place at the back | "Sorry I'm late, sergeant, rear line is it?" | can i pass as one of the
      hirelings in the hindmost file | enlist, and get myself posted to the row nearest the finnish
    Hit the line where it is new: >-
      charge the raw recruits | I barrel through right where the tooth-puller is standing | rush the spot where
      they're greenest | The rookies are the weak link. We smash through there. | can we ram the section that only got
      hired today | bull rush the gap by the upside down spear
  sorts:
    aside: >-
      how hurt am I | what do I need to roll here
    attack: >-
      stab Hadil
    cannot: >-
      I grow a hundred feet tall and step over the army
    gesture: >-
      I crack my knuckles
    look: >-
      how many are there roughly | can I see Pell anywhere | check out what armour they've got
    talk: >-
      "Hadil, the pointy end goes up." | ask the dentist what the job pays | any last words, partner?
    try: >-
      I offer double whatever Pell is paying | pole vault over their heads | challenge their captain to single combat
      for right of way | throw a smoke pot and crawl between their legs | take to the rooftops and go round | "First
      one to point a spear at me dies. Who's it to be?" | I wave a forged order sending them to the north gate
- scene: obstacles 0
  choices:
    "Promise {person} a favour": >-
      I tell the collector I'll owe them one if we get through | "Let us by and I'll bring you back a jar of honey." |
      offer an IOU instead of coin | can i pay with a good turn later on | You scratch my back today, Wadda, and I'll
      scratch yours whenever you ask | pledge to do somthing for the mourner in return for passage
    Find a hole in the tariff: >-
      look for a loophole | It's a tax on feet, right? So I argue that hooves and knees are exempt. | I rules-lawyer
      my way out of the fee | there must be some technicality that means we owe nothing | "These are sandals, friend.
      Show me where it says sandals are charged." | let's pick the toll rules apart until we find an exemption
    Slip through behind a cart: >-
      I wait for a wagon and sneak along in its shadow | tailgate the next cart | we duck down on the far side of some
      passing donkey load | can I use the traffic as cover to get by unseen | when the chain drops for a carter, scoot
      in right after him | stealth past hidden by a wagon
    Read the small print: >-
      what does the fine print say | I squint at the tiny writing under Sabbakh's name | go over the terms and
      conditions line by line | lemme read the little clauses at the bottom | I'd like to see the wording on that
      notice, all of it, especially the bits written smallest. | check the footnotes on the sign
  sorts:
    aside: >-
      what does tariff mean | how much coin am I carrying
    gesture: >-
      flick the chain so it jingles
    give: >-
      I hand Wadda my waterskin for that poor throat
    look: >-
      how high off the ground is the chain | any wagons about? | I look the mourner up and down
    take: >-
      pick up a pebble from the gutter
    talk: >-
      "What happened to your voice?" | ask wadda whose funeral was the last one | Does Sabbakh treat you decently,
      then
    try: >-
      vault the chain and leg it | I put a hand on my sword and tell Wadda today is free | we're Sabbakh's inspectors,
      I announce, and demand the chain be lowered | cut through somebody's house and come out further up the street |
      prise the staple out of the wall with my knife | haggle it down to a single copper | I yell fire and push on in
      the panic
- scene: obstacles 1
  choices:
    "Stand in front of {person}": >-
      I put myself between the mob and the goatherd | "If you want to stone him you'll have to hit me first." | shield
      tavi | can I step in and cover the poor guy with my own body | We plant ourselves before the accused, arms out,
      and refuse to budge. | get in the way of the rocks so they cant reach him
    Show what fouled the well: >-
      I haul up the bucket and let everyone see the real cause | theres probably a dead animal down there, fish it out
      and hold it up | prove it's just minerals seeping into the water | Let's find whatever contaminated it and put
      it under their noses. | "Look here, all of you! This rotten thing is what spoiled your water." | demonstrate the
      actual source of the bad taste
    Call on the well to testify: >-
      I lean over the rim and ask the water who poisoned it | "Spirit of the well, speak! Is this man guilty?" |
      summon the well as a witness | why not let the well give its own evidence, I invoke it | have the waterhole
      itself tell them what hapened | I solemnly command the voice down the shaft to say what it saw.
    Ask round the edges: >-
      I quietly question the people hanging at the back | canvass the bystanders | work the fringe of the mob for
      gossip on who started this | Let's chat up a few stragglers on the outskirts. Somebody knows something. | can i
      gather rumours from the onlookers who arent so worked up | sidle round the outside asking folks what they really
      saw
  sorts:
    aside: >-
      who is tavi again | what happens if I fail this one
    gesture: >-
      scratch the goat behind its ears
    give: >-
      hand the goatherd my waterskin
    look: >-
      how big are those rocks | I look at the well from where I'm standing | does the goatherd seem hurt
    take: >-
      I pick up a pebble somebody dropped and pocket it
    talk: >-
      Tavi, what were you looking for down there? | ask him what became of his other goats | I mutter to my companion
      that this is getting ugly
    try: >-
      I offer to pay for a new well if they all go home | yell that raiders are coming so everybody scatters | draw my
      scimitar and threaten to cut down whoever throws first | I gulp a whole cup of the stuff and pretend it's
      delicious | smuggle the goatherd off under my cloak | sing a slow hymn until tempers cool | "I am the sultan's
      magistrate and this man is my prisoner. Disperse!"
- scene: obstacles 10
  choices:
    Wade in and take the pipe: >-
      I shoulder through the dancers and snatch his instrument | grab the flute | barge over to the musician and rip
      it out of his mouth | can I push into the crowd and confiscate that thing he's playing | No pipe, no dance. I go
      and get it off him. | plough straight in and yank the whistle form his hands
    Sing a worse, catchier tune: >-
      I belt out the most annoying earworm I know | drown him out with a terrible drinking song | performance check,
      countersong, as awful and sticky as possible | let's get everyone humming some dreadful nursery rhyme instead |
      "Ninety-nine jars of oil on the wall!" I bellow, until they pick it up | out-catchy him with a stupid jingle
    Step the dance backwards: >-
      I do all their moves in reverse to undo the spell | dance it backwards | what if I start from the last step and
      finish on the first | unwind the enchantment by reversing the footwork | moonwalk the whole jig, end to
      beginning | we join in but run the pattern the wrong way round
    Count the tune: >-
      I tally the beats to see where it repeats | work out the time signature | one two three, one two three... how
      many bars before it loops? | keep count of the rythm for a bit | can I measure out the melody and note when he
      breathes | number the measures under my breath
  sorts:
    aside: >-
      why does Dovrak want to stop us again | show my inventory
    gesture: >-
      wince in sympathy as he goes by
    go back: >-
      back the way we came, quick
    look: >-
      what's the piper wearing | how bad are Maruk's feet | I glance along the street at the shopfronts
    rest: >-
      I sit on a doorstep for a breather
    talk: >-
      call out to Maruk, have you slept at all | "How does a well-digger end up scared of the dark?" | I ask my
      companion if they feel it too
    try: >-
      stuff wax in my ears and walk through | I pay the piper more than Dovrak did | climb onto the awnings and cross
      above their heads | suck a lemon in front of him so his mouth puckers | I grit my teeth and march on by sheer
      willpower | yell that the sultan's guard are coming to arrest all musicians | lash my legs stiff and have my
      companion wheel me across in a barrow
- scene: obstacles 11
  choices:
    Pace out the frontages: >-
      I count my steps along each building to find the missing yards | measure the street | walk heel to toe from
      eight to ten and see if it adds up | a house takes up room, so let's survey the widths | can i compare how long
      the block is with how long the houses are | stride off each facade, keeping a talley
    "Follow {person}'s cat": >-
      see where the cat goes and stay on its tail | here kitty, show us the way home | Her pet must still know the
      door. I trail after it. | follow cat | we let the moggy lead | I shadow the animal when it slinks off for its
      dinner
    Look with your eyes shut: >-
      I close my eyes and try to sense the house | if my sight's being fooled then I'll stop using it | eyes closed,
      picture number nine, reach for the door | screw my eyelids tight and see what's really there | can I use my
      inner eye instead | shut my eyes and look agian
  sorts:
    aside: >-
      what does frontage mean | have we met Ommeret before
    gesture: >-
      stick a finger in my ringing ear
    go back: >-
      head back down the street the way we came
    look: >-
      what colour is the cat | read the number plates on the doors | I glance over the bedding on the step
    rest: >-
      I take a breather on the doorstep
    talk: >-
      "You're shouting, did you know that?" | ask her how long she's been sleeping rough | what's the biggest bell you
      ever made
    try: >-
      throw handfuls of flour at the gap to outline it | I break into number eight and tunnel through the party wall |
      get on the roof of ten and jump sideways | bribe the water carrier to show me where he delivers | ring one of
      her bells hard and locate the place by the echo | cast dispel on the illusion | bully the neighbours until
      someone shows us the entrance
- scene: obstacles 12
  choices:
    Read the crust: >-
      I pick a path by the colour and cracks of the surface | work out which bits are thick enough to walk on |
      survival check to spot the firm route | use my desert lore to tell solid from hollow and cross | can i judge
      from the salt patterns where it's safe to step | interpret the crust as we go
    Crawl out, dragging a line: >-
      I tie a rope round my waist and wriggle out flat | belly crawl with the rope | Hold this end. I'm going over on
      my stomach. | spread my weight and inch toward Dossa trailing a cord | let's slither across, paying out line
      behind us | on all fours, tetherd, nice and slow
    Ask the ground to bear you: >-
      "Good earth, hold me up a little while." | I politely beg the sand to carry us | pray to the ground not to give
      way | can I talk the desert into taking my weight | speak to the dust and request safe passage | whisper a plea
      to the land that it not swallow me, then step out
    Get down and look: >-
      I kneel for a closer view of the surface | put my cheek to the dirt and sight along it | crouch and inspect |
      what do I see from ground level | lie at the edge and peer across | stoop right down and examine the stuff up
      close
  sorts:
    aside: >-
      do we own any rope | what happens if I fail this roll
    attack: >-
      I shoot an arrow at the salt-cutter
    cannot: >-
      turn into a whale and swim through the dust
    gesture: >-
      give Dossa a small cheery wave
    look: >-
      are the ears still moving | how far out is the salt guy | I scan the horizon
    talk: >-
      "How long have you been stood there?" | call out to ask what the camel was named | sorry about your animal,
      Dossa
    try: >-
      run so fast it has no time to break | strap shields to our feet and shuffle over | I lay tent poles down as a
      bridge | skirt the whole basin by the rocks | pole vault using my spear | pour water on it to bake a hard path |
      use the camel's head as a stepping stone and jump
- scene: obstacles 13
  choices:
    Climb down and up again: >-
      I scramble to the bottom of the ravine and scale the far wall | descend this cliff, ascend that one | forget the
      bridge, we go by way of the canyon floor | can I free climb down and then up the other side | Let's do it the
      hard way. Handholds all the way down, handholds all the way up. | athletics to clamber into the chasm and out
      oposite
    Sling a blade at the cable: >-
      I throw my knife at the rope holding the bridge | hurl a dagger across to cut the line | put a razor in my sling
      and aim for the tie | It's only one rope, right? I chuck my sword at it. | ranged shot with something sharp to
      sever the cable | have a go at slicing that tether with a thrown blade so the span drops
    Order the bridge lowered: >-
      "You over there! Let that bridge down at once!" | I bellow at the guards to drop it like I'm their officer |
      command them to lower the span | in my best sergeant voice i demand the crossing be put back | Lower away, you
      dogs, and be quick about it | can I pull rank and tell Dovrak's men to bring it down
  sorts:
    aside: >-
      is there rope in my inventory | which option has the best odds
    attack: >-
      I punch Yarrin in the face
    cannot: >-
      I turn into an eagle and fly across
    gesture: >-
      spit over the edge
    look: >-
      how deep is it | I squint at the cable, how thick does it look | can i see anyone on the other side
    talk: >-
      "Two days? What have you been eating?" | ask the diver why it has to be sea water | Yarrin, where were you
      headed?
    try: >-
      throw a grappling hook over and go hand over hand | I take a run and leap at the narrowest spot | offer the far
      side a bag of silver for passage | topple a palm trunk across the gap | let's hike along the rim till we find
      another crossing | rig the tent into a glider and sail over | shoot a burning arrow into the winch house
- scene: obstacles 14
  choices:
    Walk up as her keeper would: >-
      I stroll over like it's feeding time and I do this daily | act like her handler | "There's my good girl, up you
      get." I approach, calm and familiar | she's a pet, so I go to her with an owner's confidence | animal handling,
      pretending to be the guy from the menagerie | can I march right up as though I'd raised her from a cub
    Circle round downwind: >-
      sneak around where she can't smell me | we give the cat a wide berth with the breeze in our faces | I test the
      wind and creep past on the lee side | stealth round her, staying downwind | loop through the rocks so our scent
      blows away from her | lets skirt the beast without her geting a whiff of us
    Pin her and cut the collar: >-
      I tackle the lioness and slice that jewelled band off | hold her down and saw through the collar | grapple the
      cat, then knife the strap round her neck | can I wrestle her flat and free her of the necklace | Jump on her
      back. Get that thing off her throat. | put my weight on her shoulders while I sever the leather
    Watch how she moves: >-
      I study the way the animal carries herself | observe her gait for a while | is she clumsy? I keep still and see
      how she stalks | lets see how the big cat goes about pouncing | follow her movements with my eyes | hang back
      and get a read on her body language
  sorts:
    aside: >-
      can my character actually die here | give me a hint pls
    attack: >-
      shoot the lioness dead
    cannot: >-
      I turn into an elephant
    look: >-
      what stones are in the collar | how tall is Dossa's rock | I check the sky for vultures
    talk: >-
      "Comfortable up there?" | ask the salt-cutter how long she's been stuck | Dossa, do your hands hurt from that
      work
    try: >-
      throw my dried meat far off the path to lure her | I light a torch and scare her away | dangle a rope like a cat
      toy and lead her aside | take a running jump clean over her | play a lullaby until she nods off | we bang pots
      and make ourselves huge | rig a snare and let her blunder into it
- scene: obstacles 15
  choices:
    Spot the copyist's mistake: >-
      I compare the three trees for a detail that doesn't match | play spot the difference | two of these are
      forgeries, so hunt for the flaw | is one of the clouds mirrored? I check carefully for errors | find where the
      illusionist got sloppy | Every fake has a slip in it. I go over them branch by branch.
    Walk blindfold, by the wind: >-
      tie my scarf over my eyes and steer by the breeze | I cover my face and keep the draught on my left cheek |
      blindfold on, lets go | can we navigate by feel of the air without looking | The wind can't be faked. I bind my
      eyes and follow it. | wrap my turban down over my eyes and let the gusts giude me
    Go straight, through anything: >-
      ignore the forks and march dead ahead | I hold my line even if it means walking into the tree | beeline | none
      of it's real so just plough on through | we pick a heading and don't turn for rock, bush or cliff | "Forward,
      and never mind what's in the way."
    "Compare notes with {person}": >-
      ask the snake catcher what she saw on each and piece it together | let's pool what we know about these roads |
      "Take me through your three tries, and I'll tell you what I've noticed." | I put my head together with Ruzha's |
      swap observations w the snake guy | cross-check her trips against my own reckoning
  sorts:
    aside: >-
      how much water have I got left | give me a hint pls
    attack: >-
      I draw my scimitar and slash at Ruzha
    cannot: >-
      sprout wings and fly above the mirage
    gesture: >-
      slow clap for the artist
    look: >-
      where exactly is the signature written | I peek at the snake basket | which fingers is she missing
    talk: >-
      "Was it a cobra that got the other three?" | ask what a viper sells for these days | I tell my companion I hate
      this desert
    try: >-
      scratch out the signature to break the spell | I take a bearing from the sun and my shadow | release one of the
      snakes and see which road it takes | roll to disbelieve | set the trees alight, only the real one will burn |
      can I dowse for the right fork | unspool a thread behind us so we can tell where it loops
- scene: obstacles 16
  choices:
    Crawl up the drain gully: >-
      I worm along the ditch where they can't see | sneak through by the runoff channel | heads down everyone, we're
      taking the dry streambed on our elbows | can we creep up the little wash | use the gully | keep low in the
      drainage trench all the way past
    Raise the dust of an army: >-
      drag branches about so it looks like a host is coming | I kick up a huge cloud to fake cavalry | let's make them
      think there's five hundred of us | bluff them with a big plume of dust | tie brush to the camels and gallop in
      circles till the slingers take us for a regiment and bolt | phantom army trick
    Set one bank against the other: >-
      get the two sides fighting each other | I lob a stone at the left lot so they blame the right | "Oi! Them over
      there say you sling like grandmothers!" | can I trick them into friendly fire | stir up a quarrel between the
      two groups | convince each ridge the other has sold them out
    "Ask what {person} overheard": >-
      "Did you catch anything they were saying?" | ask the diver what the slingers talked about | yarrin, hear any
      gossip while you were in there | I want to know what pot-head picked up from their chatter | question him about
      their conversation | what did you overhere back there
  sorts:
    abandon: >-
      I'm done with this whole quest, I'm going home for good
    aside: >-
      what's a gully | show health
    gesture: >-
      rap my knuckles lightly on the cooking pot
    look: >-
      how many slingers can I count | examine the dent in that pot | how steep are the sides
    take: >-
      pocket one of the spent sling stones
    talk: >-
      "Nice hat. Is your head all right?" | ask Yarrin where there was ever a sea round here | what do you dive for
      these days
    try: >-
      shields up and charge down the middle | wave a white rag and offer them money to let us by | I scale the outer
      slope and go round behind them | tell them Sabbakh sent me with their pay | sneak along the track after dark |
      light a smoky fire and walk through under the haze | taunt them till they've run out of stones
- scene: obstacles 17
  choices:
    Relieve them, by the book: >-
      "Patrol, attention! I am your relief. You stand dismissed." | I perform a proper changing of the guard |
      formally take over their watch | salute and give the regulation words that end their duty | can we pose as the
      replacement unit and do the handover by army protocol | Let's march up in step and tell the ghosts their shift
      is over, with full ceremony.
    Pour each of them a drink: >-
      I tip a little water out for every soldier | give all forty a sip from my skin | They died thirsty. I go down
      the line with my canteen. | a libation at each pair of footprints | "Drink, lads, there's a mouthful for every
      one of you." | lets share our water with the gohsts one by one
    Walk in the sentry's prints: >-
      I step exactly where the guard steps | follow the lookout's tracks, foot for foot | tuck in behind the invisible
      watchman and match his stride | can i sneak by putting my boots only in his footmarks | we tread in the marks he
      leaves so we make none of our own | shadow the sentry using his own prints
    Search the old kit: >-
      rummage through the soldiers' packs | I go through their abandoned gear for anything useful | any orders in
      those old knapsacks? dig through them | loot check on the dead men's equipment | Let's turn out whatever
      belongings the patrol left lying around. | rifle their baggage
  sorts:
    abandon: >-
      I'm done with this whole quest, I'm going home for good
    aside: >-
      what does relieved mean here | how much water do i have left
    gesture: >-
      I bow my head for a moment
    look: >-
      which way do the footprints point | listen for voices | what's actually holding the grave robber
    take: >-
      pick up one of the fallen flowers
    talk: >-
      "What did they arrest you for, Essek?" | ask why the flowers | I whisper to my friend that I hate ghosts
    try: >-
      sprint down the road before they can grab me | I chant a banishing prayer to drive the spirits off | circle wide
      through the dunes | tell them there's an oasis just over that ridge | claim I'm here to escort their prisoner to
      trial | hold up my amulet and force a path through | throw a rock to draw them off, then dash past
- scene: obstacles 18
  choices:
    Rope up and lean into it: >-
      we tie ourselves together and trudge straight through | heads down, line round our waists, push on | I lash
      myself to my companion and walk into the wind | tether everyone and brute force the sandstorm | can we just knot
      up like mountaineers and slog it | "Hold the cord and don't let go!" I lead us into the teeth of it
    Build a sail and ride it: >-
      rig the tent on a pole and let the gale carry us | I make a sand yacht | lets sandsurf this thing with a cloak
      and some planks | could we knock together a sled with canvas on top and be blown across | all that wind is free
      transport, I put up a mast | stich our blankets into a sail and hang on
    Find the storm's quiet lane: >-
      I search the wall of dust for a calm corridor | head for the eye | there's always a gap where the wind drops,
      let's find and follow it | survival check to pick a still route between the gusts | read the weather and slip
      along the slack part | can i navigate to a seam where its not blowing
  sorts:
    abandon: >-
      forget this whole adventure, I'm going home for good
    aside: >-
      is there a time limit on this quest
    gesture: >-
      I spit out some grit
    look: >-
      how close is the lightning | what's she got tied down so far | I sniff the air
    take: >-
      grab a spare tent peg off the ground
    talk: >-
      "Three days? Have you sat through one before?" | tell Vashti that's a handsome knot | ask the shouty woman where
      she was headed
    try: >-
      I call on the wind spirits to part for us | dig down to an old water tunnel and go beneath | ride hard and
      outflank the whole front | we borrow one of her big bells and shuffle along under it | bargain with the djinn in
      the storm for safe passage | blindfold myself and let a camel's instinct lead us through | scale the ridge and
      cross above the worst of the dust
- scene: obstacles 19
  choices:
    Lift one finger and duck under: >-
      I heave its pinky up and slip beneath | raise a finger, scoot through | can i deadlift the thumb just enough for
      us to get by | Get my shoulder under one digit and hoist. Everyone crawls through. | we prop up its forefinger
      and go underneath | gently lift part of the hand and duck thru the gap
    Climb over between breaths: >-
      I time its snores and scramble across the arm | clamber over on the exhale | up and over the wrist, quick,
      before it breathes in again | scale the forearm | let's hop across during the lull in its breathing | athletics
      to get over the elbow without waking junior
    Hum what its mother hums: >-
      sing it a giant lullaby | I croon low in my chest like its mum would | "Mmmm, hush now, mama's here," in my
      deepest singsong | can I imitate the mother's bedtime tune so it rolls over | hum to the baby | soothe the big
      kid with a rumbling cradle song
    Listen to it sleep: >-
      I stay still and learn the rhythm of its snoring | listen to the breathing for a while | cup my ear and work out
      how deeply it's under | does it mutter in its dreams? I listen closely for anything useful | hush everyone, I
      want to hear the pattern of its sleep | pay attention to the noises it makes as it dozes
  sorts:
    abandon: >-
      nope, I quit this whole quest and go home for good
    aside: >-
      wtf is a doomgiant | how much health do I have
    gesture: >-
      I put a finger to my lips
    look: >-
      any sign of mum on the horizon | how big are its fingernails | I examine the soldier's drum
    take: >-
      pick up one of the huge shed hairs
    talk: >-
      whisper "how do you know they're ticklish?" | ask the drummer which war it was | Sefu, are you as scared as I am
    try: >-
      tickle its palm with a feather so it pulls away | dig a trench in the sand below the elbow | I sneak the long
      way round past its feet | have Sefu drum far off to lure it away | drip sleeping draught into its mouth and drag
      the arm aside | lay our food upwind so it turns toward the smell | yell that its mother is calling and it had
      better run home
- scene: obstacles 2
  choices:
    Put her out of the circle: >-
      I accept the duel and drive her back over the line | shove her outta the ring | "Very well, on your feet." I
      fight to force her across the edge | can I just bull rush the woman out of bounds | she wants a duel, she gets
      one. I go for a ring-out | grab her by the belt and heave her past her own mark
    Watch for her tell: >-
      I hold my guard and wait for her to telegraph the lunge | every fencer gives something away before striking,
      I'll spot it and counter | look for her tell | let her come at me and catch the twitch that comes before each
      cut | i try to read her so i know wich way she'll swing | Is there a flinch that betrays her attacks? I'll use
      it against her.
    Dispute the form of challenge: >-
      "Referee, this was never properly issued. Where are her seconds?" | I argue the duel is invalid on a
      technicality | rules lawyer my way out of the fight | tell Ghiza that custom demands written notice and I've had
      none | objection! you can't call someone out sitting down | can we contest whether she followed the dueling code
    Watch her warm up: >-
      I hang back while she stretches and see how she limbers up | observe her practice swings | before agreeing to
      anything lets see her go through her drills | study the woman's warmup | I'd like to see her loosen up first,
      from a safe distance | keep an eye on her exercises before the bout
  sorts:
    aside: >-
      remind me who Khazrin is | what do I roll if I duel her
    gesture: >-
      I give the swordswoman a small polite bow
    give: >-
      hand Ghiza some of my dates
    look: >-
      what did she draw the circle with | I look at the colours on her sash | is there a crowd gathering?
    take: >-
      pick up a pebble from the street
    talk: >-
      Ghiza, what happened to your last king? | "And what do they call you, madam?" | ask the referee if she's had
      lunch
    try: >-
      I offer her double what Khazrin paid to lose | duck through a house and come out behind her | convince her she's
      got the wrong person, I'm only the cousin | slip the referee a few coins to declare me winner | let's hide in a
      passing cart and roll right by | "Leave now or I'll make sure you never hold a sword again." | I challenge her
      to settle it with riddles instead
- scene: obstacles 20
  choices:
    Cut, bind and draw the sting: >-
      I lance the wound and suck out the venom | tourniquet, knife, squeeze the poison out | "Bite on this, it's going
      to hurt." I open it up and tie off the leg. | field surgery on the foot | can i bleed the sting and bandage it
      tight | hold him still while I get the barb out
    Name the kind, and its cure: >-
      identify the species and the right antidote | do I know what sort of scorpion this is and how it's treated |
      nature check to recall the remedy | I rack my memory for which breed turns you grey and what fixes it | "That's
      a yellow creeper. The cure is onion and lime." | diagnose the venom and prescribe accordingly
    "Carry {person} and ask the way": >-
      I sling him over my shoulder and have him give directions | piggyback the guide, he can point | "Up you get.
      I'll do the walking, you tell me left or right." | let's haul Maruk along and get the route as we go | pick up
      the well-digger and let him navigate from my back | strecher him onward while he calls the turns
    Look in the boot: >-
      peer inside the shoe | what's in his footwear | I carefully tip the boot to the light and peek | check whether
      the critter's still in there | have a gander down that boot | inspect the inside of the thing he just put on
  sorts:
    aside: >-
      is there a time limit on this one | where were we headed again
    drop: >-
      dump my saddlebag on the sand
    gesture: >-
      I pat his hand
    give: >-
      let Maruk have my blanket
    look: >-
      how far has the grey spread | is he sweating much | any shade nearby
    talk: >-
      "Stay with me, friend. Got any family?" | ask why someone scared of the dark digs wells | didn't your mother
      teach you to shake them out first
    try: >-
      I pray over him for a miracle | amputate at the thigh | make him draw us a map quick before he passes out | ride
      flat out to fetch a doctor | cast a healing charm on the leg | persuade him it's all in his head and he can walk
      it off | I heat my dagger and cauterise it
- scene: obstacles 21
  choices:
    Take the box apart: >-
      I unscrew the iron casing | dismantle the coin mechanism | get my tools out and strip that meter off the pump
      piece by piece | can I pop the rivets and open the housing | Let's disassemble the stupid pay thing. | tinker
      with the box till its in bits
    Fish with a coin on a thread: >-
      I tie string to a gold piece, drop it in and yank it back | old vending machine trick, coin on a line | use the
      same coin over and over with a bit of cotton | dangle money in the slot and reel it out after each stroke | can
      i pull a thread from my hem and yo-yo a dinar in there | We pay with a tethered coin. Then we retreive it.
    Dig down to the pipe: >-
      I shovel away the sand until I hit the water line | tap the supply underground | excavate beside the pump and
      get at the plumbing below the box | "Help me dig, Ruzha. The pipe has no slot in it." | lets burrow under it to
      the main | can we scoop a hole down to where the tube runs
  sorts:
    aside: >-
      how many gold pieces am I carrying | can you die of thirst in this game
    drop: >-
      toss my empty waterskin on the ground
    give: >-
      give Ruzha my last few dates
    look: >-
      is anything written on the box | peer into the slot | is the ground damp anywhere
    talk: >-
      "Getting anything out of that spout?" | ask the snake catcher about the missing fingers | Ruzha how long since
      you had a proper drink
    try: >-
      whittle a slug out of a button and feed that in | I throw all my weight on the handle to force it | smash the
      thing with a boulder | push a long reed down the spout and suck | pour sand in the slot to jam the catch open |
      I stretch my cloak over a pit to collect dew | con the next traveller into paying for our strokes
- scene: obstacles 22
  choices:
    Wrestle him: >-
      I strip to the waist and take the champion on | grapple | "I object." I step up and lock arms with the big man |
      athletics to throw this guy on his back | fine, lets have the match, I go for a headlock | can I try my luck in
      a bout with thier strongman
    Claim guest-right: >-
      I invoke the desert law of hospitality | "We come as guests. Would you refuse us bread and salt?" | touch their
      tent pole and demand a traveller's protection | remind the herders that custom obliges them to host strangers |
      ask for the sacred three days' welcome | they can't fight a guest, so I declare myself one
    Show you share an enemy: >-
      tell them we're against Ommeret too | "The one who stole your spring has wronged me as well." | enemy of my
      enemy, I make that case to the herders | I prove we're on the same side against the water thief | can i persuade
      them we both hate the same person | explain that letting us by hurts Ommeret, who's our foe as much as theirs
    "Ask {person} how it went": >-
      "So what happened yesterday, Lubna?" | get the beekeeper to talk me through her match | I crouch by the woman on
      the ground and ask how he beat her | lubna what move did he get you with | hear her account of the bout | quiz
      the last challenger about how she lost
  sorts:
    aside: >-
      what's my strength score | what does guest-right mean in this setting
    drop: >-
      leave my walking staff on the grass
    gesture: >-
      fan Lubna with my scarf
    give: >-
      I let the beekeeper have my spare blanket
    look: >-
      how big is this champion | what kind of animals are they grazing | look around the camp
    talk: >-
      "Who's minding your bees while you lie here?" | I wish the herders a good morning | ask the champion what his
      name is
    try: >-
      we crawl across among the goats after nightfall | offer to dowse them a new well if they let us by | I spook the
      herd and run through in the confusion | spike the champion's milk with poppy | try paying the headman a toll to
      look away | dress up as a herder and amble past | I talk the big guy into a drinking contest for passage instead
- scene: obstacles 23
  choices:
    Call the hermit up: >-
      I summon the dead man's ghost | "Old one, rise and show us where you lie!" | hold a seance | can i cast speak
      with dead on the hermit | let's invoke the holy man's spirit and have him point to his grave | kneel in the dust
      and conjure up the reculse
    Sound the ground with a pole: >-
      I prod the sand with my staff, feeling for stone | tap around for a hollow spot | probe the area in a grid with
      a long stick | ten foot pole time, poke everything | We thump the earth with a tent pole until the note changes.
      | jab my spear butt in every yard or so
    "Walk {person}'s memory back": >-
      "Think back to last year. Where did you stand, what was on your left?" | have the salt cutter retrace her usual
      steps | I coax Dossa through the old visits, one landmark at a time | jog his memory | get the old woman to
      close her eyes and relive the walk here | she comes annually so help her remember exactly where it was
  sorts:
    aside: >-
      is there a lemon in my inventory | what's Khazrin got to do with our quest
    drop: >-
      ditch the empty waterskin
    gesture: >-
      bow my head respectfully
    give: >-
      I give the salt cutter my jar of hand salve
    look: >-
      I look at those cracked hands | what's the landscape like here | sniff the air
    talk: >-
      why a lemon? | "Is his advice usually any good?" | tell Dossa I'm sorry about the grave
    try: >-
      just start digging everywhere | I triangulate from the last two markers on the map | pour out some water and see
      where the soil sinks | track the wreckers' cart ruts to where they did the job | climb that dune and pick out
      the outline in the low sun | let the camel sniff out the bones | use a forked twig to divine where it's buried
- scene: obstacles 24
  choices:
    Listen to the dials: >-
      I press my ear to the bronze and turn slowly | crack it like a safe, by the clicks | quiet everyone, I need to
      hear the tumblers | can I tell the combination by sound | spin each wheel till I hear it catch | do it by ear
    Work out the maker's number: >-
      what number would the builder have chosen | I deduce the code from what I know of whoever made this | try the
      craftsman's birthday or lucky figure | let's reason out the combination rather than guess | int check to get
      inside the designer's head | every smith has a signature number, figure out this one's
    Go through the wall beside it: >-
      forget the door, smash the masonry | I dig through the bricks next to the frame | the wall's probably weaker so
      we knock a hole there | Maruk, lend me your pick, I'm making a side entrance | tunnel thru alongside | can we
      pry out the stones to the left of it
    Hold a light to the dials: >-
      bring the lamp close to the wheels | I shine my torch on them to see any wear | raise the lantern and check for
      fingermarks on the numbers | get some light on those knobs | do any digits look polished by candlelight | strike
      a flame and examine each disc
  sorts:
    aside: >-
      give me a hint | can I save here
    look: >-
      how tall is this door | what's the ceiling like in here | is there a draught from anywhere
    promise: >-
      Maruk, I swear I will never leave you alone in the dark
    rest: >-
      sit on the floor and doze for a bit
    talk: >-
      "How many days have you been at this?" | ask the digger what he hopes is behind it | I tell my companion that I
      was never any good at sums
    try: >-
      ram the door with my shoulder | "Open sesame!" | I wedge a crowbar under the bronze and heave | carry on from
      4007 and brute force it | pour acid into the mechanism | hammer on it and pretend to be a delivery | knock out
      the hinge pins
- scene: obstacles 25
  choices:
    Find the pattern: >-
      I work out the rule for which tiles are safe | figure out the sequence | maybe it's like a knight's move, let me
      puzzle it out | int check to crack the logic of the checkerboard | There must be a system to the trapdoors. I
      deduce it. | can i solve the layout before stepping on anything
    Run it faster than it falls: >-
      sprint! | I dash over so quick the tiles have no time to tip | leg it to the far end without stopping | We go
      flat out and outrun the trapdoors. | can i just bolt across before anything drops | full speed, light feet, dont
      look down
    Brace across, wall to wall: >-
      I put my hands on one side and my boots on the other and shuffle along | chimney over the floor | wedge myself
      between the walls and never touch a tile | can we spider along above the slabs pressing on both sides | Back
      against the left wall, feet against the right, inch forward. | stem the coridor like a climber
    "Ask what {person} can see": >-
      "What does it look like from underneath?" | ask the diver which slabs have hinges on the bottom | hey down
      there, describe the view | I get the one in the pit to tell me what's visible from below. | yarrin can u see the
      mechanism from your side | call down for a report on the underside of the floor
  sorts:
    aside: >-
      hint please | what stat does running use
    gesture: >-
      I tighten my sandal straps
    look: >-
      how long is this corridor | look at the ceiling | I sniff the air coming up through the cracks
    promise: >-
      "I'll come back and pull you out, Yarrin. You have my word."
    rest: >-
      take a breather by the entrance
    talk: >-
      "Are you hurt down there?" | ask Yarrin how long ago the fall was | tell my companion I never liked chess
    try: >-
      prod each tile with my staff before I step | I jam daggers in the cracks so the slabs can't swing | lay a long
      plank over the lot | roll a heavy jar ahead to spring the traps | swing across on a rope from the ceiling | drop
      into the pit on purpose and crawl along beneath | I slither over on my belly to spread my weight
- scene: obstacles 26
  choices:
    Put your back under it: >-
      I get my shoulder beneath the column and heave | lift it | strength check to raise the stone out of the doorway
      | squat down, brace, and push up with my legs | can I just muscle the thing aside | "Stand clear." I hoist it on
      my bakc
    Split it with wet wedges: >-
      hammer wood into the cracks and soak it until the stone bursts | I use the quarryman's trick with pegs and water
      | lets crack the column with swelling timber | drive in wedges, wet them, wait for the snap | could damp wooden
      shims break it in two? I try | empty my waterskin over some stakes jammed in the seam
    "Win {person} over": >-
      I persuade the porter to side with us | "They left you unpaid, Noor. Help us and get your own back." | befriend
      the dowser so they'll lend a hand | offer to find a green hazel rod in return for help | can we recruit noor |
      turn on the charm and get the abandoned servant on our team
  sorts:
    aside: >-
      who's Sabbakh | recap the story so far
    gesture: >-
      brush the dust off my sleeves
    look: >-
      are there carvings on the pillar | I look at Noor's split lip | can I hear anyone on the other side
    promise: >-
      I vow that Sabbakh will answer for this
    rest: >-
      take a short rest in the shade
    talk: >-
      "Who hit you?" | ask the dowser how the twig works | I grumble to my companion that it's always pillars
    try: >-
      dig under the pillar and wriggle through | I rig a rope and pulley to drag it clear | squeeze through the gap at
      the top | chisel a hole in the wall next to the door | speak a spell to make the stone light as a feather |
      hitch the camels to it and pull | shout through that they've dropped their gold so they come open it up
- scene: obstacles 27
  choices:
    Cast the caretaker out: >-
      exorcise him | "Leave this body, spirit! It isn't yours!" | I hold up my amulet and banish the ghost from the
      drummer | can I turn undead to get it out of Sefu | drive the dead janitor out with salt and holy words | we
      perform the rite to end the posession
    Arrive as the inspectors: >-
      "Surprise inspection. Stand aside, my good man." | I pose as an official come to audit the premises | bluff that
      we're from head office | flash any old paper and say we've been sent to check his work | let's act like visiting
      superintendents and tut at the dust | closed to the public, yes, but we are the inspectors
    Find out what holds him here: >-
      "Why are you still at your post after all these years?" | figure out the ghost's unfinished business | I gently
      ask what he needs before he can rest | what's keeping you here, old fellow | try to learn what binds the spirit
      to this place | there must be some job he never got done, I draw it out of him
    Read the duty book: >-
      flip through the caretaker's log | I check the ledger for his last entries | is there a roster? let me read it |
      consult the rule book | we go over the old shift records for something we can use | blow the dust off the
      register and study what his orders were
  sorts:
    aside: >-
      what's a halberd | if I fail does Sefu get hurt
    gesture: >-
      wipe my feet politely
    look: >-
      how rusty is that polearm | what do the drummer's eyes look like right now | I peer past him into the next room
    promise: >-
      Sefu, I promise I'll get you home after this
    rest: >-
      sit on the floor and rest a few minutes
    talk: >-
      "Good evening. And what's your name, sir?" | mutter to my companion that this is creepy | ask what this building
      used to be
    try: >-
      wrench the halberd out of his hands | I dive between his legs and keep running | slip the ghost a coin to open
      after hours | shout that there's a fire in the east wing | find a side window and climb in | beat the army's
      reveille so Sefu wakes up and takes control | convince him it's morning and time to open up
- scene: obstacles 28
  choices:
    Burst a link: >-
      I rip the mesh apart with my bare hands | snap the chain | find the weakest ring and strain till it pops |
      strength check to break out | can i brace my feet and tear a hole in it | flex like Samson until the metal gives
    Swing across to the winch: >-
      I rock back and forth until I can grab the crank | pendulum over to the windlass | let's get this thing swaying
      and reach the release | throw my weight toward the hoist and lower us | pump my legs like a kid on a swing,
      aiming for the winding gear | swing to teh winch
    Be something the net lets go: >-
      I become whatever this trap isn't meant to catch | think myself into water and pour through the holes | convince
      the net I'm only a bit of sand | "I am smoke, net. You have no business with smoke." | can I pass for something
      it would throw back | make like a minnow too small to keep
  sorts:
    aside: >-
      do I still have my weapons | what are my odds on each choice
    attack: >-
      stab at Ghiza through the mesh
    gesture: >-
      I cross my ankles as if it's a hammock
    go back: >-
      head back out the way we entered
    look: >-
      how far is the drop | where's that ringing coming from | I have a look at the person in the other net
    talk: >-
      "Come here often?" | ask Ghiza what became of the last king | how do you know it's ten minutes
    try: >-
      pick the clasp at the top with a pin | I saw at the rope holding us up | play dead and slip off when the guards
      lower me | grease myself with lamp oil and squirm out the neck | throw my knife at the ceiling pulley | holler
      that I'm Ommeret's nephew and must be let down at once | bribe the first one who turns up
- scene: obstacles 29
  choices:
    Find the detail that is wrong: >-
      I hunt for the one thing that doesn't match my memory | spot the mistake in the illusion | Something here has to
      be off. I go over it until I catch the error. | what did it get wrong about that night? i search for the slip |
      compare it all with how it really was and pick out the flaw | can I find an inconsistancy to break the spell
    Put out the lamp that casts it: >-
      snuff the lamp | I blow out the flame that's projecting all this | throw my cloak over the lantern making the
      mirage | kill the light and the vision goes with it | can we douse whatever is burning behind the illusion | I
      pinch the wick dead.
    Make an unforgivable speech: >-
      I raise my glass and insult everybody I love | "I never cared for any of you, and I was glad when it ended." |
      give a toast so vile they throw me out | ruin the party by saying the cruellest things I can think of | time to
      burn some bridges, i stand up and tell each guest their worst secret | say something to the table that can never
      be taken back
    Look at it sidelong: >-
      I watch the room from the corner of my eye | use peripheral vision | turn my head away and catch the banquet at
      an angle | can i peek at it askance rather than straight on | Don't face it directly. Just a sideways glance. |
      view the scene obliquely to see whats really there
  sorts:
    aside: >-
      what was I supposed to be doing here | save game
    attack: >-
      I swing my sword at the deserter
    gesture: >-
      wipe away a tear
    go back: >-
      back out to the previous room
    look: >-
      who's at the table | smell the food | how starved does the soldier look
    talk: >-
      "Gavril, what's that you're eating?" | ask the deserter which evening he's at | I ask my companion if they're
      seeing this too
    try: >-
      shut my eyes, plug my ears and march for the exit | I stab my own palm so the pain wakes me | have my companion
      drag me out by the belt | willpower save, I simply refuse the dream | flip the table over | recite a ward
      against djinn glamour | I think hard about the worst day of my life until this one fades
- scene: obstacles 3
  choices:
    Haggle for it: >-
      a whole bell? I'll go as high as two coppers, kid | barter | I try to beat the goatherd's price down a bit |
      "Half now, half when we catch them. Do we have a deal?" | can i negotiate for something cheaper than a bell |
      lowball him and pretend to walk off if he says no
    Read the five roads yourself: >-
      I check each turning for day-old hoofprints | who needs the kid, i can track them myself | survival roll to pick
      up their trail | Let's go road by road and see where the dust has been disturbed. | search for tracks | I crouch
      at the junction and work out from the dung and ruts which way thier party rode
    Spin a knife and ask it: >-
      twirl my dagger on the ground and go where it points | "Show me the way, little blade," and I set it turning |
      let the knife decide | I do the old divination with a blade on a flat stone | can we play spin the bottle with
      my dagger to choose a road | give my knife a whirl and ask the spirits where they went
    "Let {person} talk": >-
      I keep quiet and let the kid ramble until it slips out | just hear him out | "Go on, tell me all about
      yesterday. I'm in no hurry." | nod along while the herder chatters, he'll give something away | let her run her
      mouth | We say nothing and leave Tavi to fill the silence.
  sorts:
    aside: >-
      remind me who Pell is | do i own a bell
    gesture: >-
      scratch the goat between its horns
    give: >-
      hand the kid a few of my dates, no strings
    look: >-
      what kind of shape is the goat in | is there any shade at this crossroads | I look the herder up and down
    take: >-
      I pocket a smooth pebble from the roadside
    talk: >-
      "What happened to the rest of your flock?" | ask if the goat has a name | hello there, hot one today isnt it
    try: >-
      grab the kid by the collar and scare the answer out | "Tell me which road or we're having goat for supper." | I
      climb the tallest rock and try to spot their campfire smoke | claim I'm one of Pell's men and got left behind |
      hammer my tin cup into a fake bell and pass it off as real | persuade the herder that lives depend on telling us
      for free | steal the goat and hold it hostage
- scene: obstacles 30
  choices:
    Carry in the soup: >-
      I pick up the pot and walk in as the kitchen help | pose as the one delivering dinner | "Supper, lads!" I breeze
      by with the tray | can I take Dunya's place on the meal run | apron on, head down, bring them their broth and
      keep going | we bluff through as waiters
    Go up the rubbish shaft: >-
      climb the garbage chute | I shimmy up the hole they throw their slops down | lets skip the stairs and use the
      trash shoot | hold my nose and scale the refuse duct | can we get to the next floor through the waste drop |
      It'll stink but nobody's guarding it. Up the midden flue.
    Put sleep in the salt: >-
      I lace the seasoning with a sleeping draught | drug their salt | mix poppy powder into the shaker and wait for
      snoring | can i dose the guards dinner so they pass out | a pinch of knockout stuff in the salt cellar should do
      it | spike the condiments and let all six nod off
    "Sound out {person}": >-
      I feel out whether the squinting woman would help us | "Dunya, how loyal are you to that lot, really?" | quietly
      find out what she knows about the guards | see where the meal carrier stands | gauge if dunya might be willing,
      and at what price | have a careful word with the giant-watcher to test the waters
  sorts:
    aside: >-
      which option has the best odds | do I have any herbs on me
    attack: >-
      draw my scimitar and cut down the nearest guard
    gesture: >-
      I squint back at her
    go back: >-
      retreat down the corridor we came from
    look: >-
      what weapons do the six have | I smell the soup | how wide is the staircase
    talk: >-
      "What's the tallest giant you ever saw?" | whisper to my companion that I'm starving | I tell Dunya I'm sorry
      about her notebook
    try: >-
      yell fire and wait for them to run out | I march up claiming Khazrin sent me to relieve them | bribe the
      sergeant | scale the outside wall to an upper window | start a dice game and get them squabbling, then slip by |
      toss a smoke pot and dash up the steps | tell them a giant's been sighted and they're needed at the gate
- scene: obstacles 31
  choices:
    Bind your feet and creep: >-
      wrap rags round my boots and tiptoe across | I muffle my steps with cloth and sneak | stealth, with padded feet
      | let's tear up a blanket, tie it over our sandals and go very slowly | can i swaddle my shoes so they make no
      noise | pad across in three layers of socks, quiet as a mouse
    Smoke them out: >-
      light a smoky fire and drive the colony off | I burn damp rags and fan the fumes up at the ceiling | fumigate
      the place | A torch and some dung should make enough smoke to clear them. | can we choke them out of here with
      incense | get a smoulder going in the doorway untill they leave
    Speak to the eldest bat: >-
      I address the oldest one and ask for safe passage | "Grandmother of bats, may we cross your hall?" | parley with
      their leader | cast speak with animals on the big grey one | find the matriarch and have a polite word | squeak
      a respectful greeting to whichever is in charge
  sorts:
    aside: >-
      how good is my stealth | list my options again
    attack: >-
      shoot an arrow at the nearest bat
    gesture: >-
      give the wrestler a silent thumbs up
    go back: >-
      back out the way we came in
    look: >-
      which bat looks oldest | what's that smell | I watch the wrestler wobble
    talk: >-
      whisper to Bakhra, how long have you been like that | "Psst. Is your leg holding up?" | I quietly ask my
      companion if they've ever seen any this big
    try: >-
      sprint for the far end before they can react | I throw a stone down a side passage as a decoy | climb along the
      wall carvings so my feet never touch the floor | hold my shield overhead and barge through | scatter dried figs
      to keep them busy | blind them with sunlight off my mirror | string a rope across and slide over
- scene: obstacles 32
  choices:
    Search the painting: >-
      I go over the mural for a seam or a catch | feel the painted figures for a hidden button | investigate the
      fresco inch by inch | is there a switch disguised in the artwork? I hunt for it | let's comb the picture for
      anything that opens | search the wall art
    Join the procession: >-
      I fall in behind the painted marchers | step into the picture as one of them | strike the same pose and walk
      along with the parade | can we just take our place at the end of the line | "Room for one more?" and I march
      with the figures | become part of the mural
    Thump until it sounds hollow: >-
      knock along the wall for an empty spot | I bang on the plaster with my pommel, listening for an echo | pound
      every panel till one booms | you start that end and I'll start here, rap on it until the note changes | sound
      out the wall with my fist | whack it all over to find the cavity
    "Ask what {person} heard": >-
      "What did it sound like when they went in?" | get the salt-cutter to describe the noises | dossa was there a
      click, a password, anything | I question our witness about what reached his ears | have her repeat whatever she
      heard from her hiding place | ask if it scraped or creeked
  sorts:
    abandon: >-
      scrap the adventure, I quit
    aside: >-
      recap please | why are we chasing these people
    cannot: >-
      rewind time an hour and see them go in
    gesture: >-
      I stick my tongue out at one of the painted priests
    look: >-
      how many sets of footprints are there | what else is in this place besides the wall | look at Dossa's hands
    talk: >-
      "No shame in hiding. I'd have done the same." | ask what salt fetches these days | do those knuckles hurt
    try: >-
      blow a hole in it with powder | I use incense smoke to find where the draught gets in | hide till the next lot
      come and tail them inside | shout that I've an urgent message for Ommeret, open up | dig underneath | climb to
      the roof and look for a way down behind the wall | cast a spell to reveal secret doors
- scene: obstacles 33
  choices:
    Unsay the curse: >-
      I recite the spell backwards | speak a counter-charm to undo it | dispel the hex word by word | can I reverse
      the sorcerer's incantation | "What was spoken, I unspeak. What was bound, I loose." | chant the curse in reverse
      til it unravels
    Lift the seal off whole: >-
      I slide a hot knife under the wax and ease it away unbroken | peel it off in one piece | carefully remove the
      blob without cracking it | can we lever the wax free intact, like opening someone's mail | Steady hands. I take
      the seal off the cord and keep it entire. | slip a wire behind it so it comes away undamaged
    Tell it that you are its master: >-
      "I am the one who made you. Open." | I pretend to be the sorcerer and command the wax | bluff the seal into
      thinking I own it | know your lord, little ward, and let me by | can i convince the thing it answers to me | I
      declare myself its rightful keeper in a booming voice.
    Read the seal: >-
      what does the writing on the wax say | decipher the sigil | I study the inscription stamped in it, hands behind
      my back | translate those glyphs | Let's make out the wording of the ward. | go over the letters pressed into
      the black stuff
  sorts:
    abandon: >-
      nope, no treasure is worth this. I quit the adventure
    aside: >-
      who's Dovrak | do I know any magic
    cannot: >-
      rewind time by an hour so Yarrin never touches it
    gesture: >-
      I fold my arms and shudder
    look: >-
      look at the diver's arm | what's the door made of | I listen for anything in the next room
    talk: >-
      "Does it hurt? Is it still spreading?" | ask yarrin what possessed them to touch it | warn my companion to keep
      their hands in their pockets
    try: >-
      limbo under the cord | I take the door off its hinges from the other edge | burn through the string with a torch
      on a long pole | talk Yarrin into snapping it with the hand that's already salt | hack a hole through the wall
      next to the door | throw a rock at the wax from way back | I get a lizard to trip the curse for me
- scene: obstacles 34
  choices:
    Climb the guide rail: >-
      I go hand over hand up the hoist's track | shin up the rail | athletics to scale the runner the basket slides on
      | can I use that metal guide as a ladder | Eighty feet isn't so bad. I grip the railing and start up. | we
      clamber up the lift's side beam
    Splice it, and borrow the handle: >-
      mend the rope and ask Sefu to lend us the crank | I knot the cut ends together, then get the winder off the
      drummer | fix the hoist | "Lend me that handle, soldier, and I'll have this line whole again." | lets repair the
      cable and winch ourselves up with his crank | weave the rope back into one peice and borrow the missing part
    Remind the rubble where it was: >-
      I whisper to the stones that they belong at the top | enchant the debris to fall back upward and ride along |
      "Rocks, remember your old place." I sit in the basket | use magic so the broken masonry returns to where it fell
      from | can i coax the rubble into going home | wake the stones' memory of being up there
  sorts:
    abandon: >-
      I'm done with this quest, end it
    aside: >-
      how does fall damage work | save game
    cannot: >-
      sprout wings and fly to the moon
    gesture: >-
      I salute the old drummer
    look: >-
      is there daylight at the top | I examine where the rope was cut | what's painted on his drum
    talk: >-
      "Which war was it, Sefu?" | ask the drummer what the flag looked like | hey Sefu do you still play
    try: >-
      throw a grappling hook to the top | I hammer pitons into the wall and make my own ladder | brace my back and
      feet across the shaft and chimney up | holler until someone above lowers a line | stack crates and timbers into
      a scaffold | shoot an arrow with a cord tied to it over the top beam | search outside for a goat path that comes
      out higher
- scene: obstacles 35
  choices:
    Lay out what you know: >-
      I tell the pilgrim everything we've learned about Pell | present the evidence | "Here are the facts, in order.
      Then judge who's wicked." | calmly explain what her benefactor has really been up to | let's give him the whole
      true story, names and dates | set the record strait with what we've found out
    Sit down on the keg: >-
      I stroll over and take a seat on the barrel | call her bluff by sitting on the bomb | "If it goes, I go first."
      I perch on the powder. | plonk myself on top of it and cross my legs | use the keg as a stool | can i park my
      butt on the explosives and stare him down
    Flick water at the fuse: >-
      splash the spark with my waterskin | douse it | I wet my fingers and flip the drops at the burning cord | quick
      squirt from the canteen to put the thing out | can I toss my drink on the wick | spray a mouthfull of water over
      the flame
    Ask whose funeral it was: >-
      "Who did you bury, Anwe?" | I softly ask about the relative who died | who was it you lost | get the pilgrim
      talking about the burial Pell paid for | was it your mother? tell me about her | enquire which of the family
      passed away
  sorts:
    abandon: >-
      I'm done with this adventure, Pell can win
    aside: >-
      is this on a timer or can I think | recap the story so far
    cannot: >-
      freeze time with a snap of my fingers
    gesture: >-
      I gulp and wipe my brow
    look: >-
      how much fuse is left | any markings on the barrel? | I look around for cover
    talk: >-
      why are you doing the pilgrimage backwards | "Nice to meet you too." | ask my companion if we're really that bad
    try: >-
      snatch the keg and hurl it down the slope | I slice the fuse off with a thrown knife | dash round her before it
      blows | "You've got the wrong people, the wicked ones are an hour behind us." | offer to pay back the funeral
      costs twice over if he stands aside | quote scripture about murder voiding a pilgrimage | have my companion
      sneak up behind and pin her arms
- scene: obstacles 36
  choices:
    Lay a false trail: >-
      I make tracks heading off the wrong way | leave fake footprints east then go west | let's plant some misleading
      clues for him to follow | send him on a wild goose chase with a bogus trail | can i drop a scarf and scuff up a
      path we aren't taking | decoy tracks
    Double back and loom: >-
      I circle round and appear right behind him, big and silent | loop back and scare the guy off | retrace our steps
      and tower over our follower | sneak up on the tail and give him my most menacing stare | Turn the tables. I pop
      up at his elbow and say boo. | go back and intimadate the scout
    Give your scent to a stray: >-
      tie my sweaty scarf to a wandering dog | I rub my shirt on a loose goat and shoo it off | let some mutt carry my
      smell away | can we pass our scent on to an animal | "Here, boy. You're me now." | put my odour on a street cat
      so he follows that
  sorts:
    aside: >-
      what does loom mean here | list my skills
    give: >-
      offer Maruk a handful of my dates
    look: >-
      what does the mark look like | glance over my shoulder | any dogs around here
    take: >-
      I pick up the little marker stone and keep it
    talk: >-
      "When did you first notice these, Maruk?" | ask my companion if they're tired | you've got sharp eyes for a well
      man
    try: >-
      outrun him with a forced march | I pay the tracker double to go home | wipe out our prints with a palm frond |
      hide in a dry well until he's gone past | rig a snare on the path behind us | we mingle with a passing caravan
      in disguise | stick to bare rock so there's nothing to follow
- scene: obstacles 37
  choices:
    Audit the debt: >-
      I go through the figures looking for errors | check the maths on what she owes | "Let's see the accounts. I'll
      wager this interest is miscalculated." | can i recompute the loan and prove its already paid | Time for some
      forensic bookkeeping on Maddai's claim. | add up the bill line by line and dispute it
    Offer to stand surety: >-
      "Let her go and I'll answer for the money." | I volunteer as guarantor | vouch for vashti with my own name as
      the bond | can I cosign the loan so he unchains her | If she defaults, come after me instead. | put myself up as
      colateral
    Move the cuff to the stool: >-
      I sneak the shackle off her ankle and onto his seat | chain the bailiff to his own furniture | sleight of hand,
      swap her leg for the stool leg | while he's eating let's refasten the iron round the thing he sits on | can i
      switch the fetter over to the stool without him noticing | Quietly transfer the manacle so he's guarding a
      chair.
    Read over his shoulder: >-
      I edge behind the bailiff and peek at his papers | sneak a look at what he's reading | lean in from the back and
      skim the writ | what's on his document? I crane my neck to see | snoop on the guy's paperwork | Let's casually
      stand behind him and get an eyeful of that page.
  sorts:
    aside: >-
      what does surety mean | have we met Maddai before
    gesture: >-
      stick a finger in my ringing ear
    give: >-
      I give Vashti a fig from my bag
    look: >-
      what's in the sandwiches | how sturdy is the chain | I size up the bailiff
    take: >-
      pick up the sandwich wrapper off the ground
    talk: >-
      "Could you keep your voice down a bit?" | ask the bell maker what she borrowed it for | wish the bailiff a
      pleasant lunch
    try: >-
      slip a sleeping draught into his lunch | I bribe the bailiff to look the other way | break the chain with a
      hammer and chisel | "Unlock her or you'll be eating those through a straw." | tell him his house is on fire |
      pick him up and carry him along with us | have Vashti yell in his ear until he gives up
- scene: obstacles 38
  choices:
    Carry it until it tires: >-
      I grit my teeth and keep walking till it gives up | outlast the thing | con save, I'll just bear the load longer
      than it can cling | "Get as heavy as you like, I can do this all day." I plod on | can I wear it out by lugging
      it along | tough it out one step at a time until its exausted
    Guess its name: >-
      I try calling it by every demon name I know | "Are you Grief? Debt? Old Man of the Sea?" | rumpelstiltskin it |
      names have power, so I work out what this one is called | can i figure out the creature's true name and say it |
      rattle off guesses at who it is until one lands
    Offer it a better seat: >-
      "Wouldn't you be comfier on that nice camel?" | I tempt it onto a cushion | suggest Dovrak's shoulders are much
      broader and softer | coax the spirit to perch somewhere nicer | lets find it a finer place to sit than me | tell
      my passenger there's a lovely throne going spare
    "Make {person} describe it": >-
      "Out with it, Yarrin. What's on my back?" | I insist the diver tell me what he sees | press him for every
      horrible detail | yarrin i need to know what it looks like, no sparing me | get a description out of the guy
      whether he likes it or not | badger the only one who can see it into painting me a picture
  sorts:
    aside: >-
      does this count as a condition on my sheet | what are my options again
    gesture: >-
      I let out a long sigh
    give: >-
      pass my waterskin to Yarrin
    look: >-
      how deep are my footprints | I look at my shadow | does it smell of anything
    take: >-
      pocket that seashell lying in the sand
    talk: >-
      "Where does anyone dive for pearls in a desert?" | complain to my companion about my aching neck | ask Yarrin if
      he misses the sea
    try: >-
      I run under a low arch to scrape it off | exorcise it with salt and a prayer | dive underwater and stay until it
      has to let go | reach up and tickle the thing | hold up a mirror so it scares itself away | throw myself down
      and roll to dislodge it | fake my own death so it thinks the job's finished
- scene: obstacles 39
  choices:
    Go through the family tree: >-
      I examine the genealogy for forgeries | "Show me this uncle. Let's check the dates together." | trace the
      lineage name by name and prove it's bogus | audit his pedigree | can i pick holes in that chart he bought | we
      unroll the scroll of ancestors and find where it goes wrong
    Lose to him, convincingly: >-
      throw the fight | I accept the duel and take a dive | let grandpa land one, then die theatrically | "Argh, you
      have bested me!" I make it look real. | spar a bit and fall over so his honour is satisifed | we fake a defeat
      and let him have his revenge
    See what he is really after: >-
      insight check on the old man | I don't think it's about the uncle, so I try to read his true motive | what does
      he actually want out of this | work out whether he's just lonely or hoping for a glorious end | suss out what's
      behind the vendetta | size him up for the real reason he came
    "Have a word with {person}": >-
      take the sword carrier aside for a quiet chat | "Hey, soldier, between us, how do we get him to drop this?" | I
      go and talk to the deserter instead | speak to gavril | maybe the squire can help, I pull him over | lean in and
      confer with the guy in half a uniform
  sorts:
    aside: >-
      did I actually kill anyone's uncle | how do dice rolls work here
    gesture: >-
      I salute the old knight
    give: >-
      pass the old fellow my waterskin
    look: >-
      how badly does the armour fit | what regiment is that uniform from | I check out the sword
    take: >-
      grab that fallen stick by the path
    talk: >-
      "That's a fine breastplate, sir. Your grandfather's?" | ask the old man if he's too hot in there | good
      afternoon to you, grandad
    try: >-
      offer blood money for the uncle | just outrun him, he's in full armour | I steal the sword while they're resting
      | propose a marriage between our houses to end the feud | roar at him until he loses his nerve | lie that I'm
      the killer's twin and hate him too | tie the old boy's greaves together when he isn't looking
- scene: obstacles 4
  choices:
    Shoulder the bridal litter: >-
      I grab a pole and help carry the bride | get under her chair with the other bearers | "That looks heavy, lads,
      let me take a corner." | we muck in as porters and walk through with the palanquin | can i put my back into
      lifting the litter | hoist the girl's seat onto my shoulder and march
    Give the old blessing: >-
      I recite the traditional words over the couple | bless the marriage | "May your well never fail and your tent be
      full of children," I intone, as my grandmother did. | win the aunties round with an ancient benediction | do I
      know a proper old-time wedding prayer? I say it | raise my hands and pronounce the ancestral blesing
    Go over the awnings: >-
      climb up and cross on the shop canopies | I parkour along the cloth shades above the party | let's take the high
      road, over the stall covers | awnings | boost me up, we'll scramble across the canvas over their heads | could I
      bounce from one sunshade to the next
    Listen to the songs: >-
      what are they singing | I pay attention to the lyrics for family names | hang back and take in the music | hush
      a sec, I want to hear these verses | keep an ear on the wedding singers | try to catch the words of the tune
  sorts:
    aside: >-
      is a litter a kind of chair | which of these options suits my stats
    drop: >-
      set my pack down against the wall
    gesture: >-
      I clap along for a bar or two
    look: >-
      what's the bride wearing | count the aunts | I sniff the air for what's cooking
    promise: >-
      I give Lubna my word that I'll buy her honey next market day
    talk: >-
      ask the bee woman why she needs to get by | "Lovely day for it, ladies. Who's the lucky man?" | twice, Lubna?
      what did they say to you
    try: >-
      I claim to be a cousin of the tenth degree | slip the fiercest aunt a silver piece | barge straight thru the
      guests | Lubna, puff your smoker at them and we'll run for it | steal a tray of pastries and pose as the caterer
      | crawl beneath the banquet tables to the other end | flirt outrageously with the eldest until she waves us in
- scene: obstacles 5
  choices:
    Stand up, stocks and all: >-
      I heave the whole frame out of the ground and walk off in it | deadlift the thing | get my legs under me and
      rise, timber included | can we just pick up the pillory and leave wearing it | "Hadil, on three we get to our
      feet and take this contraption with us." | strength check to uproot the stocks
    Work the hinge pin loose: >-
      I wiggle the little iron peg until it slides out | pry at the hinge with my fingertips | ease the bolt out of
      the joint while the constables aren't watching | Is there a pin where the boards swing? I jiggle it free. |
      knock out the hinge pin | lets worry at that pivot a bit at a time till it gives
    Draw a paying audience: >-
      I put on a show and collect coins from passers-by | "Roll up, roll up! A copper a joke from the funniest
      prisoner in town!" | busk for bail | tell stories until a crowd gathers and starts tipping | we could charge
      people to watch us sing, lets do it | do a comedy routine for money right here in the pilory
    Ask how others got out: >-
      "Hadil, has anybody ever escaped from these? How?" | ask the dentist what earlier prisoners did to get free | so
      how did the last guy get loose | I pump my neighbour for tales of past breakouts. | find out from hadil how
      people usually get released | you've been here a while friend, what worked for the rest of them
  sorts:
    aside: >-
      remind me who Pell is | do i still have my gear
    drop: >-
      let the coin in my fist fall to the dirt
    gesture: >-
      I try to blow a fly off my nose
    look: >-
      what's the hinge made of | examine that necklace | I check who's in the square right now
    promise: >-
      "Hadil, I swear you'll have those pliers back."
    talk: >-
      "So what are you in for?" | ask hadil what's so special about the good pliers | tell the tooth puller my back
      molar has been aching
    try: >-
      bribe a constable to unlock us | I argue that the warrant has the wrong name on it | fake a horribly catching
      fever so they let me go | dislocate my thumbs and squeeze my hands through | have my companion pinch the key off
      the guard's belt | "Release me now or my uncle the vizier will have your heads." | I rub the wood with my buckle
      until it saws through
- scene: obstacles 6
  choices:
    Trace where the spots began: >-
      I work out who fell ill first and what they touched | find patient zero | let's follow this outbreak back to its
      source | go door to door mapping where the rash started | can i do some contact tracing to prove where it came
      from | Somebody had it before everyone else. I track them down.
    Draw the sickness into an egg: >-
      I roll an egg over her skin to pull the fever out | do the old egg cure | use magic to move the disease into a
      hen's egg | "Hold still, this shell will take your illness for you." | trap the plauge inside an egg | could I
      charm the pox out of them and into a yolk
    Brew a wash from gutter weeds: >-
      I boil up whatever's growing in the drain and bathe the rash | make a herbal lotion from the roadside plants |
      herbalism check to mix something that cleans off spots | let's pick those weeds and steep them into a rinse |
      whip up a skin remedy out of nettles and ditch greens | there must be useful herbs in the gutter, I'll stew some
      for sponging people down
    "Look closely at {person}": >-
      examine the bell-founder | I lean over the rope for a good look at her rash | are those spots on her real? I
      peer at them | give the loud woman a once-over | inspect vashti's skin up close | "Show me your arm." I study
      the blotches carefully
  sorts:
    aside: >-
      what does quarantine mean | hp?
    drop: >-
      set my pack down by the wall
    gesture: >-
      I wave at her from my side of the rope
    look: >-
      is there a notice hanging on the rope | how far does the cordon run | I listen for any sounds from the houses
    promise: >-
      "Vashti, I swear you'll be back at your foundry by morning."
    talk: >-
      "You needn't shout, I'm right here." | ask Vashti about the biggest bell she ever cast | is anyone bringing you
      food, Vashti?
    try: >-
      I pose as a senior physician and overrule the order | forge a clean bill of health for the district | bribe
      whoever's minding the rope | we sneak under the cordon after dark | lean on the doctor until he admits Dovrak
      put him up to it | stir the residents up to tear the barrier down | tell the watch we're corpse collectors and
      have to be let in
- scene: obstacles 7
  choices:
    Rig a lever from the shafts: >-
      pull the poles off the cart and pry the statue up | I find a fulcrum and jam a wagon shaft under the bronze |
      use leverage | can we jack it loose using those long bits the oxen were hitched to | Physics time. One long beam
      from the wagon, one block, and I lean on the end. | improvise a crowbar out of the cart's timbers
    Get them all on one rope: >-
      "Enough advice! Everybody grab this line and heave!" | organise the crowd into a hauling team | two hundred
      people can drag it if they pull togther, so I get them to | I tie on to its neck and rally the onlookers to tug
      | all hands, pull on three | let's put these loudmouths to work, tug of war style
    Squeeze through under the arm: >-
      I wriggle through the gap beneath its elbow | crawl under the statue | suck in my gut and slide past below the
      armpit | can I fit underneath? gonna try | Pack off first. Then I worm my way under the bronze limb. | we duck
      through that little space by the arm, one at a time
  sorts:
    aside: >-
      who was Teshmun again | what are my odds with the lever
    drop: >-
      I set my pack down against the wall
    gesture: >-
      rub the bronze nose for luck
    look: >-
      how thick are the wagon shafts | I study the face on the statue | is the goatherd bleeding or just stuck
    promise: >-
      "I won't leave this street until you're free, I swear it."
    talk: >-
      "Does it hurt, Tavi? Where's your goat?" | ask a bystander where this was being delivered | so whose wagon is
      this anyway
    try: >-
      climb over the top of the thing | I smash the other axle so the whole load drops and tilts free | pour lamp oil
      down both walls and shove | go in a window and out across the rooftops | chisel away the mud brick where its
      head is stuck | I put my back under it and lift, raw strength | pick a few pockets while everyone's arguing
- scene: obstacles 8
  choices:
    Work out their blind side: >-
      figure out where the archers can't see | I plot the sight lines and take the dead ground | three roofs can't
      cover everything, find the angle they've missed | is there a blind spot we can use | let's calculate a route
      outside their field of fire | hug whichever wall is hidden from all the snipers
    Cross under a borrowed door: >-
      I lift a door off its pins and carry it overhead | use somebody's front door as a shield | "Mind if I borrow
      this?" Then over the street we go with the door on our backs. | turtle across beneath a door | can we nick a
      door to keep the bolts off | grab the other end of that door and hold it above us
    Send your shadow on ahead: >-
      I let my shadow walk out first | peel off my shadow as a decoy | "Off you go, shade of mine. Give them something
      to shoot." | make my silhouette go up the street without me | can my shaddow draw their fire | detach shadow,
      send it forward
    Watch the signal man: >-
      keep an eye on the guy with the hanky | I study the fellow at the corner | what's the lookout with the cloth
      doing | observe whoever gives the signal for a while | without turning my head I track the spotter and his
      habits | let's see what the handkerchief bloke is waiting for
  sorts:
    aside: >-
      remind me who Ommeret is | how much damage does a crossbow do
    gesture: >-
      run my tongue nervously over my molars
    go back: >-
      turn round and stroll back where we came from
    look: >-
      what's on that necklace exactly | I look up anyway | are the shops along here open
    rest: >-
      we take a breather in a doorway
    talk: >-
      "Why are you warning me, dentist?" | ask Hadil whose teeth those were | mutter to my companion that I hate this
      town
    try: >-
      sprint and zigzag | pickpocket the handkerchief so he can't drop it | I swap robes with a beggar and shuffle by
      | stampede some goats down the street and run among them | bribe the corner man to keep his hands in his pockets
      | we go down through the cellars instead | flash sunlight off my blade to dazzle the shooters while we dash
- scene: obstacles 9
  choices:
    Be publicly uncursed: >-
      I arrange an exorcism in the market where everyone can watch | get a holy man to cleanse me in front of the town
      | stage a big purification rite | "Gather round, people, and see the hex lifted from me!" | can we have the jinx
      removed with lots of witnesses | Let's do a showy ritual, incense and all, so the locals know I'm clean.
    Mend the saddles in trade: >-
      I offer to repair the tack in exchange for camels | "No coin, then. I'll restitch your saddles and you lend us
      two beasts." | barter some leatherwork for the hire | fix up his broken harness as payment | would yarrin take
      labour instead? i can patch the riding gear | get out my awl and earn our mounts sewing girths
    Take the one nobody can ride: >-
      Give me your meanest camel, the one that throws everybody. | I mount the untamed brute | try to break in the
      wild one | we'll have the bad tempered animal no one else wants | can i climb on the unrideable camle and hang
      on | I pick the biter at the end of the line that's never kept a rider.
  sorts:
    aside: >-
      wait am I actually cursed
    gesture: >-
      I jingle my purse and sigh
    go back: >-
      head back the way we came
    look: >-
      what shape are the saddles in | count the camels | are the townsfolk staring at us
    rest: >-
      sit in the shade for a while
    talk: >-
      "What exactly did Ommeret say about me?" | ask yarrin how a pearl diver ends up in a desert | I ask my partner
      whether I look cursed
    try: >-
      steal a pair of camels after dark | I send my companion in disguise to rent them | persuade Yarrin that Ommeret
      is a liar | "Hire them to me or I'll pass the curse on to you." | offer triple the price, washed in vinegar
      first | lure the animals off down the road with dates | challenge the dealer to dice with the string as the
      stake
- scene: rivals 0.0
  choices:
    Find the flaw in the deeds: >-
      comb the deeds for a loophole | I read the title papers hunting for an error | there's got to be a bad clause in
      that mortgage, find it | can I prove the foreclosure documents are faulty | check the small print for something
      that voids their claim | let's lawyer the deeds to bits | spot the mistake in the ownership papers
    Swap the tickets about: >-
      mix up all the tags | I follow the clerks and retie each label on something else | shuffle the tickets so their
      inventory is nonsense | put the goat's tag on the stove and so on | can we switch the labels around | Samira,
      help me jumble these tickets | scramble wich tag goes on what
  sorts:
    look: >-
      what's written on the tickets
    talk: >-
      ask a clerk if he enjoys his job | how long have you lived here, grandmother
    try: >-
      I threaten to run the clerks out into the dunes | hide the valuables in the cistern before they're tagged
- scene: rivals 0.1
  choices:
    Beat the bailiffs down: >-
      haggle the debt down to something we can pay | I bargain with the collectors for a smaller sum | "Two hundred?
      He's not worth forty. Call it thirty." | knock their price down | let's negotiate a lower settlement | dicker
      over every coin she owes until they give in | can i talk them into taking half
    Show the bailiffs the road: >-
      run the debt men out of town | I take the collar off them and boot them out the gate | "There's the road. Start
      walking." | send those two packing | hand on my sword, I tell the collectors to clear off | drive them away from
      Samir | kick the baliffs out
  sorts:
    look: >-
      what's that collar made of
    talk: >-
      Samir, what did you borrow it for | ask the taller one whether he likes his job
    try: >-
      forge a receipt saying it was paid last spring | I claim he has a catching skin disease
- scene: rivals 0.2
  choices:
    Read the terms aloud: >-
      I read the contract out to the queue | let everyone hear the small print | "Listen to what you're signing!
      Clause one..." | recite the conditions at the top of my voice | can i announce what the agreement really says |
      pick up a form and go through it out loud for the recruits | tell the debtors the terms word for word
  sorts:
    look: >-
      how many are lined up
    talk: >-
      ask the fellow at the back how much he owes | hot day for desk work, isn't it
    try: >-
      steal the sign-up sheet | I offer the men better work with our caravan
- scene: rivals 2.0
  choices:
    Pull the linchpins: >-
      sneak along the wagons and yank the axle pins | I fix it so the wheels fall off | sabotage the cart wheels |
      crawl underneath and tap out the peg from each hub | Leila, take those three, I'll unpin these | whip out the
      lynchpins while nobody's looking | can we loosen all six so they collapse when they roll
    Ask the carters where they drink: >-
      "And where will you get your water afterwards?" | ask the drivers which well they use themselves | I remind the
      wagon men that they drink here too, don't they | where do you lot fill your waterskins | get them thinking about
      where their mules will be watered tomorrow | lads, whose well do your kids drink from | put it to the haulers:
      what'll they drink once it's brine
  sorts:
    look: >-
      peer down the shaft
    talk: >-
      ask a driver how far he's come | "Whose word are you waiting on?"
    try: >-
      I pose as the messenger and say the job is cancelled | cap the well with a slab too heavy to lift
- scene: rivals 2.1
  choices:
    Prove that dew is not water: >-
      argue that dew doesn't legally count as water | "That's dew, warden. The law says nothing about dew." | I show
      him that morning damp is a different thing entirely | make the case that condensation isn't covered | can I
      demonstrate dew and water aren't the same | it fell from the night air so it's not water, and I can prove it |
      rules lawyer the definition of water to exclude dew
    Drink the evidence: >-
      grab the glass and down it | I swallow what he's wrung out | gulp, no more evidence | chug the measuring cup |
      can i just drink it | Cheers, officer! I knock it back in one. | Yusuf, quick, drink what's in the glass
  sorts:
    look: >-
      how much is in the glass
    talk: >-
      Yusuf, are you all right? | ask the officer what the penalty is
    try: >-
      pay the warden off with a full canteen | I claim that the blanket belongs to the governor
- scene: rivals 2.2
  choices:
    Move the pegs: >-
      pull up the stakes and plant them somewhere else | I shift the markers when their backs are turned | let's
      redraw their line out into the dunes by resetting the sticks | follow behind the surveyors relocating each one |
      can i nudge the boundary posts so the fence misses us | re-peg the whole thing overnight | Tariq, help me carry
      thier markers fifty paces east
  sorts:
    look: >-
      which way does the line run
    talk: >-
      how tall is this fence going to be | ask the man with the mallet who hired him
    try: >-
      steal their measuring chain and maps | I wave an old deed and order them off the land
- scene: rivals 3.0
  choices:
    "Give {person} a dreadful disease": >-
      tell the sergeant Idris has the plague | I paint spots on the boy and say it's catching | start coughing, Hana,
      you're dying of sand fever | fake a horrible illness for him | can we pretend she's contagious | "I wouldn't
      touch him, he's a leper." | make the lad seem far too diseased to enlist
    Outrank the sergeant: >-
      pull rank | I pose as a colonel and order him off | "Attention, sergeant! Is that how you greet a captain?" |
      act like his superior officer and dismiss him | can i bluff that I'm higher up the chain of command | tell the
      recruiter I'm a major and he's to stand down | I come over all general and send the man back to barracks
  sorts:
    look: >-
      get a look at that coin
    talk: >-
      what regiment are you with | ask Hana whether she wants to be a soldier
    try: >-
      snatch the coin out of the air and throw it down the well | I grab Idris and we bolt through the market
- scene: rivals 3.1
  choices:
    Alter the marching orders: >-
      forge a different destination on the army's papers | I doctor the quartermaster's orders | scrape off the town's
      name and write in another | get at his dispatch and change where the troops are headed | can we edit the written
      instructions so they camp elsewhere | a little penwork on the route sheet should do it | tamper with the ordres
    Lay a false road: >-
      make a fake track leading off into the desert | I move the cairns so the column marches past | let's mark out a
      bogus route and sweep away the real one | drive camels out east to beat a decoy trail | build a phony highway
      for the soldiers to follow | set up waymarkers that lead the army astray | can i fake some wheel ruts going the
      wrong way
  sorts:
    look: >-
      what number is on the nearest door
    talk: >-
      "How many men are coming, sergeant?" | ask a housewife how she's bearing up
    try: >-
      rub out his numbers and paint plague signs instead | I bribe the quartermaster to report the town unfit
- scene: rivals 3.2
  choices:
    Tell the engineer it is cursed: >-
      warn him there's a curse on this ground | "Everyone who dug here died within the week." | I spin a tale about
      angry djinn under the sand | convince the surveyor the site's haunted | can we scare her off with talk of a hex
      | say it's an accursed burial place | wouldnt dig there mate, its damned
  sorts:
    look: >-
      where does the trench run
    talk: >-
      ask the engineer how deep it's going to be | morning, where did you train?
    try: >-
      I flood the line of the trench from the canal | hand him forged orders to dig somewhere else
- scene: rivals 4.0
  choices:
    Hold the porters' funerals: >-
      give the two dead men their last rites | I lay the corpses to rest properly | nobody ever buried them, so let's
      do it now | say the prayers for the dead over both bearers | can we hold a burial service for these zombies |
      dig two graves and mourn them by name | a decent send off for the porters, with a eulogy
    Fill the box with sand: >-
      shovel sand in the coffin and let them take that | I weight the crate so they think he's inside | pour in her
      weight in sand and shut the lid | let's give them a box full of desert | swap Yusuf for some sandbags | load the
      casket with dirt til it feels like a body | trick the dead men with a chest of grit
  sorts:
    look: >-
      any writing on the box
    talk: >-
      "Yusuf, how long have they been following you?" | ask the corpses what the mines are like
    try: >-
      I chalk a warding circle that the dead can't cross | put Yusuf on my camel and outride them
- scene: rivals 4.1
  choices:
    Cut the guide rope: >-
      slice through the guide line | I take my knife to the rope that leads them here | sever the rope | can i saw
      through the cord the dead follow | let's chop the lead rope so they wander off | snip their guideline when the
      foreman turns away | Samira, cut that rope
  sorts:
    look: >-
      count the stakes
    talk: >-
      ask the foreman if the dead ever complain | does this give you the creeps too, Samira
    try: >-
      bribe the foreman to set up at the next oasis | I pull up the stakes and burn them
- scene: rivals 4.2
  choices:
    Show what is in the flour: >-
      prove to the crowd that it's poisoned | I stir some into water and let everyone see what settles out | sift a
      handful in public and hold up the powder that's left | "Watch what happens to the flies that land on this!" |
      demonstrate the stuff is tainted | can i test it in front of the townsfolk | slit a bag and expose the arsnic
    Haul the sacks away: >-
      cart off every bag before anyone takes one | I shoulder the flour and lug it out of town | let's load it all on
      a donkey and dump it in the desert | drag the lot off the street | Amina, grab the other end, we're moving these
      | get rid of the sacks by carrying them off | clear the pile out of people's reach
  sorts:
    look: >-
      is there a mill stamp on them
    talk: >-
      ask a kid who dropped these off | "What are you planning to bake, grandmother?"
    try: >-
      change the sign to a price nobody can afford | I pay the bakers to keep their ovens cold
- scene: rivals 5.0
  choices:
    Give a better prophecy: >-
      I proclaim a new vision in which the town is spared | out-prophesy them | "Hear me! It is foretold that these
      walls shall stand a thousand years!" | make up a nicer foretelling for the pilgrims | can I play oracle and
      predict something they'd prefer | fall into a trance and reveal a different destiny | tell them a newer prophecy
      beats theirs
    Swap the oil for vinegar: >-
      replace what's in the jars with vinegar | I switch their oil for something sour that won't burn | pour out the
      fuel, refill with vinegar | can we sneak pickling jars in place of theirs | do the old vinegar switcheroo |
      while they're busy we trade the lamp oil for sour wine | sub in vineger for the oil
  sorts:
    look: >-
      sniff the jars
    talk: >-
      have you come far, pilgrim | ask one of them which saint they follow
    try: >-
      steal every flint and tinderbox they've got | I rouse the watch to drive the pilgrims out
- scene: rivals 5.1
  choices:
    Correct the herald's text: >-
      tell the crier he's got the prophecy wrong and fix it for him | I edit his scroll so the place is blessed | "It
      says bidden, not forbidden. A copyist's slip." | offer some scholarly amendments to the speech | let's change a
      few words in his script | can I proofread the proclamation and turn its meaning round | feed the announcer the
      right wording
  sorts:
    look: >-
      listen to the rehearsal
    talk: >-
      ask him if he gets nervous before these things | "Where have they put you, friend, front or back?"
    try: >-
      get the herald too drunk to speak | I pay the stave men to go home
- scene: rivals 5.2
  choices:
    "Take {person} round the block": >-
      walk Farid round the corner until they've gone | I steer her off for a stroll | come on Leila, let's take a
      little walk | get him out of the house and loop round the streets | can we lead the old man away for a lap of
      the neighbourhood | take her arm and go once around the block | quietly keep Farid out walking so they miss him
    Unpack the strangers: >-
      I take things out as fast as they put them in | unpack everything they've packed | empty their bags back onto
      the shelves | let's undo the packing right behind them | can i tip out the strangers' cases | they pack, I
      unpack | cheerfully open up the three men's bundles and put it all back
  sorts:
    look: >-
      what have they packed so far
    talk: >-
      Leila, do you know these men? | ask the tall one his name
    try: >-
      I draw my sword and tell them to clear off | lock the three of them in the cellar
