# Model-written and model-labelled. See ../README.md.
- scene: 0 boomhouse
  choices:
    Slip in behind the weight: >-
      I follow the iron through as it swings away | wait for the gap and sprint | can i dash across when the doorway's
      clear | We match his stride and hop in on the off beat. | acrobatics to get past the swinging block | nip
      through right on its tail | Zahra, go the moment it's gone by | duck in behnid the weight | dash on the
      backswing | wait for it... NOW | chase the bob through | it's like skipping rope, I rock on my heels for three
      passes and then nip in right on its tail | dex check, doorway | the moment that iron goes by my nose I'm through
      the gap, coat held tight so it doesn't catch | dodge past the swingy thing | duck in between swngs
    Jam the escapement: >-
      shove a wedge in the mechanism | Borun, stop the clockwork | I foul the gears so it quits swinging | sabotage
      whatever drives the pendulum | can we block the ratchet with the maul handle | throw a spanner in the works |
      stick something between the teeth of the wheel up top | jam it | wedge the works | spanner in the gears | stop
      the clockwork | there's got to be a ratchet up top keeping it going, Borun hammers a wedge in there and the
      thing hangs still | foul the mechanism | why dodge when you can sabotage, I stuff something solid into the teeth
      that drive the pendulum | seize up the cogs | block the ticky bit
    Relieve the watch: >-
      pretend to be the next pair on duty | I flash a forged order saying they can knock off early | bluff that we're
      here to take over the post | changing of the guard routine | tell the card players their relief has arrived |
      can zahra turn her coat and pass as the night shift | Go get your supper, lads. We've got the watch now. |
      "Shift change, boys!" | we're the next crew | pose as their replacements | I turn my coat to the official side
      and shout that they can knock off early, we've been sent to take over | "You're relieved." | look bored, yawn,
      and tell the two card players their stint's up and supper is getting cold downstairs | bluff a changing of the
      guard | send the ropemen off duty
    Lean out and look at the mask: >-
      I hang over the edge to see the blindfold | crane out for a better view of the felt | hold my belt Borun, I want
      to see what's over his eyes | lean out | can I dangle off the side and study his face covering | risk a peek
      over the brow at the mask | stretch way out and inspect that big cloth below us | lean over n check the mask |
      peer down at the blindfold | inspect mask | crane over the brow | Borun hold my ankles, I want to hang over the
      edge and get a proper look at what's covering his eyes | study the felt | the door can wait a second, I stretch
      out past the rail to see how that huge hood is fixed on | check out his blinkers | dangle and examine the eye
      cover
    Wait for the Drover's supper: >-
      we hang about until the food is delivered | follow the dinner in when it comes | can i wait for mealtime and tag
      along with the tray | Somebody has to feed the boss. We'll go in when they do. | wait for supper | lie low till
      the kitchen boy shows up | sit tight, nib, they'll have to stop that thing for the soup | hold off until the
      evening meal arrives | I find a corner and stay there for however many hours it takes the Drover's dinner to be
      brought up | wait for the drovers super | let's kill time til room service | bide our time and enter behind the
      caterer
  sorts:
    abandon: >-
      I'm through with this adventure, Kiln can look after itself
    aside: >-
      what is the boom exactly | how bad is it if I fail the dash | who are the ropemen | how many wedges do we own |
      status | who rolls for the bluff, Zahra? | what were we coming up here to do | is there a way to turn off
      colours | can I do something thats not on the list | escapement?? | boom as in explosion? | whose head | if I
      fluff the timing one does it kill me outright or just knock off some health | ropemen are who | luck points left
      | easiest option | does looking at the mask use up my turn or can I still do one of the others after | what am I
      wearing | time till midnight | how many hits can Zahra take | is Borun still injured from the climb | team
      status? | is the clock close to dawn | what does relieve the watch actually mean | how bad is failing the slip
      in option | does the mask choice get me past the door | clue? | what was the plan again | im a bit lost | can
      you show the odds for each | would you remind me what the boom is | do you add bonuses for my tools | you made
      that door up just to annoy me
    attack: >-
      throw my knife at one of the card players | I attack the ropemen | knife a ropeman | Borun hurls his hammer
      through the doorway at whichever card player is closer | throw my knife at the nearer ropeman | Borun, flatten
      those two
    cannot: >-
      phase through iron | stop time and stroll in behind the weight
    drop: >-
      put down the case of seals | apron off, leave it | put the seal case down by the door | take off the apron and
      leave it
    gesture: >-
      I sway in time with his steps | button my coat against the wind | squeeze Nib's shoulder | stretch my calves |
      sway in rhythm | pat his scalp | I blow on my hands and bounce on my toes a bit like a runner before a race |
      tick tock, I murmur | sit against the wall out of the wind | nod my head in time with the swing | I run a finger
      over one of the bolts | stroke the giant's scalp | lie on my belly and hug the planks | hold out a hand to feel
      the draught of the weight
    give: >-
      give the girl the little teapot | hand Zahra a couple of wedges | Nib, wear my coat, keep it | hand the forgery
      kit to Borun | Nib, here, keep the teapot | pass my wedges to Borun
    go back: >-
      climb back down into the hair | climb back down
    look: >-
      what are they playing | I watch the iron go back and forth | are those two armed | can I see the boom past them
      | eavesdrop on the men | is there any other opening | look at the bolts holding this place on | where's the
      mechanism mounted | what's trumps | trench depth? | watch it swing | I have a good stare at the two blokes
      inside, are they armed and is either one facing this way | boom visible? | eavesdrop on the players | view from
      up here | what is holding this shed on, do the bolts go right into his actual skull or just a cap | any money on
      the table | who's holding the better cards | count the seconds between swings | are the ropemen armed
    promise: >-
      I promise Nib she won't have to go first | "When this is over I'm buying you a drink, Borun. My oath on it." |
      "We'll free you, giant." | I promise the kid on my life that she's getting down from here in one piece
    rest: >-
      let's sit a few minutes and recover | rest my legs
    take: >-
      pick up a playing card that blew out | I collect a few iron filings from the step | pocket a loose nut | a
      playing card has blown out onto the ledge, I pick it up | pick up a dropped playing card | pocket that loose
      bolt
    talk: >-
      Nib, have you been up here before? | "Who'd build a door like that?" | ask Borun how heavy he thinks it is | I
      tell the kid to stand well back | zahra do you play cards | "Evening, gents. Good hand?" | ask the girl why he
      wears a mask | Anyone else feeling seasick? | whisper to Borun that I don't like this one bit | "Who's dealing?"
      | don't look down, Nib | dizzy, Borun? | I ask the girl if she's ever been this high up before and whether she
      can see her people from here | evening, gents | "Poor old giant." | how heavy d'you reckon, big man | whisper to
      Borun that I would very much like our next job to be somewhere at ground level | ask nib why he's masked | "Duck
      behind a ton of iron? No thanks, Nib." | Borun, what on earth is an escapement | ask the kid when the watch
      normally changes | you want me to lean out from up here? ha | why do they keep his eyes covered, Nib | "What are
      you playing, gents?" | has that thing ever hit anybody | I tell Borun not to look down | ask nib if she's cold
    try: >-
      climb on the roof and go in through the top | Borun, catch the iron and hold it | I unbolt a wall panel round
      the back | lie flat and wriggle along the trench underneath it | offer the two guys money to stop it for us |
      smash a new doorway with the maul | "Stop that thing or we knock this hut off his head!" | can we edge round the
      outside of the building | I cut the rope that the weight hangs by | scream that Nib's fallen so they open up and
      run out | boost the girl through a window to let us in | talk them into dealing us in on the game so they let us
      thru | catch the pendulum | through the roof | unbolt a wall panel | Borun waits for the top of the swing and
      knocks the iron clean off its rod with the maul | bribe the ropemen | I lie flat in the groove it's worn and
      wriggle under like a worm with the thing whistling over me | find a window | lasso it and tie it off | yell that
      the one on the left is cheating so they come outside to settle it and stop the thing themselves | ride the
      weight in | threaten to tip their hut off his head | saw through the rod | smash a hole in the side wall with
      the maul | climb over the roof and drop onto the boom from above | "Stop that weight and let us in, or we knock
      this hut off his head!" | throw the teapot through the door to lure the card players out | bribe the ropemen to
      stop the pendulum for us | Borun, catch the iron in your arms and hold it | slip round the outside along the
      ledge | lean on the back wall till the planks give | drive wedges under the floor bolts and crawl in beneath the
      hut | bet them one hand of cards, I win and they let us through | jam my knife in the window catch and get in
      that way | scream fire so they come running and open up | climb down the mask and traverse to the boom by its
      straps | cut the weight off its rod and let it drop | tell those two I'll report their gambling unless they wave
      us past | watch for a roof hatch to open and boost Nib in to fetch a ladder
    unclear: >-
      swng th ,,,
- scene: 0 cage
  choices:
    Pick the lock: >-
      I work the tip of my knife in the keyhole | Zahra, tickle those tumblers | thieves tools on the padlock | can i
      jiggle the mechanism open with something thin | "Hold still, Doctor, locks are my trade." I get to work. |
      spring the catch with my blade | pick it | let's finesse the lock, no key neded | jimmy the padlock | knife in
      keyhole | Zahra has opened better locks than this in her sleep, she slides the thin blade in and feels for the
      catch | finesse the mechanism | tumblers, gently | sleight of hand on the cage door | hold still doctor, and
      don't talk for a minute, I need to hear the pins while I fiddle with this | pikc it
    Find where the key is kept: >-
      search around for the key | the jailer must hang it somewhere near, I go hunting | check for a hook or ledge
      where they stash the key | Nib, scout about and find what unlocks this | can we track down the spare | I try
      under the mat and over the door frame for it | figure out where a lazy guard would leave his keyring | locate
      teh key | key hunt | locate the key | jailers are lazy, they won't carry it up and down every day, so I search
      for the nail it's hanging on | check under the mat and over the lintel for a spare | track down the key | figure
      out where the guards stash the thing that unlocks this | between the kid and the old man somebody must have seen
      where the key goes, let's work it out and fetch it | rummage about for teh key
    Heave when the city sways: >-
      Borun, time your pull with the lurch | I use the swing of the whole place to haul the bars apart | when
      everything tilts, we yank | can i let the momentum of his stride help me force it | throw my weight on the gate
      right as the street rolls | heave on the sway | count the rhythm of the rocking and tug at the top of it | yank
      on the lurch | pull with the tilt | Borun gets a grip on the bars, waits for the giant's next step to swing
      everything, and throws his weight the same way | use the rocking to wrench it open | ride the swing, heave |
      time a big shove to his stride | the whole place leans once a minute, so let that do the work, we all haul on
      the door right as it tips | on the next swya, tug
    Ask what is wrong with the knee: >-
      ask the little man for his diagnosis | going how, exactly? | I want to hear about the giant's bad joint | so doc
      how bad is the leg | get Pell to explain what he found in the knee | tell me more about this kneecap problem |
      can I ask why he thinks the Porter's going lame | "Diagnosis, doctor?" | which knee? why? | never mind the cage
      for a second, what exactly did you find in that leg that they'd kill you for mentioning | get him to explain the
      bad joint | I tell the little man that I, for one, would like to hear his medical opinion on the kneecap in full
      | ask abt the knee trouble
    Saw through a bar: >-
      I cut one of the bars | "Doctor, lend me your bone saw." I start on the iron. | hacksaw the cage | can we file
      through the metal | Forget the lock. I'll saw a gap big enough to squeeze by. | start sawing | grind away at a
      rod until it comes out | nib keep watch while i cut him out | I pick the thinnest bar and work a blade back and
      forth across it for as long as it takes | saw thruogh the railing | let's do the old prison break thing with a
      file | slice a section out of the grille, noisy or not
  sorts:
    aside: >-
      what's a farrier | how many hours until dawn | do I have lockpicks | will he join the party if freed | what's
      Borun's chance on the heave | does asking a question use up a turn | what's a gangway | story so far please |
      help | farrier? | who's the Porter | do I have to rescue him to get on with the story or is he just an optional
      side thing | strongest party member? | does the knife count as lockpicks | where did Nib come from | which of
      the three rolled ones gives me the best chance with the people I have right now | bag | why are we going to the
      head | rules | is Borun still banged up | Zahra's wounds? | check on everybody's hp | how many ticks till dawn |
      do I need lockpicks for the first option | does asking about the knee use my turn | what happens on a failed
      heave | I need a clue | what was the goal again | stuck lol | can you define farrier | do you want me to rescue
      him | are you keeping track of my stuff | you pick, which is safest
    attack: >-
      jab the doctor through the bars with my knife | I smack Borun across the face | stab Pell | I jab the maul
      through the bars at the fellow in the nightcap, hard | jab Pell through the bars with my blade | sock the doctor
    cannot: >-
      I turn my finger into a key that fits any lock
    drop: >-
      put the seal case down on the planks | put down the seals | let a wedge fall into the void | put my seal case
      down on the boards
    gesture: >-
      shake his hand through the bars | I bow to the doctor | drum my fingers on the rail | spit over the edge and
      watch it fall | wave | grip the rail | I reach through the bars and shake his hand as though we'd met at a
      garden party | spit over the side | sit on the gangway and dangle my legs | I tap a little tune on the bars |
      shake the doctor's hand through the cage | lie on my stomach on the planks | flick the corner of the notice
    give: >-
      pass my coat in to the doctor | I give the prisoner the little teapot | lend Pell my coat | pass the tiny teapot
      through the bars, a condemned man should have something nice | pass the doctor my coat through the bars | give
      Nib a wedge to play with
    go back: >-
      go back down to the felted street | back down the gangway
    look: >-
      what sort of lock is it | I look down through the floor | what's holding the cage up | does the prisoner look
      hurt | any guards about | sniff, what's that ointment smell | inspect the barred stiar | is it getting light in
      the east yet | how far down | I look over the chain this thing is hanging from, to see how worn it is and what
      it's fixed to | what kind of lock | guards about? | sniff the doctor | the child's only got the one shoe, what's
      on the other foot, is she just going barefoot up here | inspect gangway | is there a hinge in the floor | what
      kind of lock is it | how far down is the drop | inspect the chain it hangs from
    promise: >-
      "Nobody's dropping you at dawn. You have my word." | I promise Pell that people will hear the truth | You won't
      drop. Promise. | I give the doctor my word that somebody important is going to hear him out
    rest: >-
      sit on the gangway and catch my breath | sit a spell
    take: >-
      take the notice down and pocket it | pick up that loose nail on the walkway | take the notice | I pick up the
      little liniment bottle that's rolled out onto the planks | take the notice down and keep it | pick up that bent
      nail
    talk: >-
      ask him who passed the sentence | did they arrest you in bed, doc? | Nib, have you heard of this fellow | I
      introduce the three of us | Borun, don't look down | ask the old boy if they've fed him | how does one become
      doctor to a giant | tell Pell I like his hat | "Comfortable?" | nice hat | You seem awfully calm for a man who's
      being dropped in the morning, is that breeding or have you taken something? | ask who sentenced him | Nib, know
      this guy? | did you get a trial | I introduce the two of us properly and explain that we've come up from Kiln
      about a bell | any family, doc | don't look down, Borun | "I don't pick locks for strangers, Doctor." | Borun,
      heave on that while we're swaying and we all go over, so no | Dropped at dawn, and you wore a nightcap for it? |
      ask the little man why he says do come through like it's his parlour | are you cold in there | Nib, do you know
      this gentleman | ask him how one becomes a farrier to a giant | I introduce myself and Borun | who sentenced
      you, doc?
    try: >-
      smash the lock off with the maul | I climb round the outside of the cage | grease the doctor with his own
      liniment and pull him between the bars | forge a pardon and call a guard to let him out | can Nib squeeze
      through and lift the latch from inside | break down the barrier on the stair instead | unscrew the floor plates
      | I saw through one of the bars | pose as the executioner come early and demand it be opened | swing underneath
      hand over hand to the far side | heat the padlock and crack it with cold tea | maul the lock | unpin the hinges
      | I drive wedges in between two of the bars and keep tapping until they spread enough to let a stout man out |
      climb over the outside of the cage | forge a pardon and call a guard to open up | saw a bar through | Nib's all
      bones, she can squeeze between the bars and work the bolt from the inside while I hold her belt | liniment on
      the bars, squeeze through | bribe a warder | smash the barred stair instead | could we trip the trapdoor on
      purpose with the doctor tied to the bars, and then get in through the floor | unscrew the roof | drive wedges
      into the hinge side until the door springs | pick my way across the roof of the cage and lift the top off | find
      a guard and tell him he goes over the edge unless this opens | forge a pardon and get the jailer to unlock it |
      heave a rope over the beam and winch the floor hatch loose | ask the warder to open up because the prisoner has
      plague | twist the apron round two bars with the maul handle till they bend | saw through a bar with my knife |
      throw a wedge at the release lever | unscrew the hinges | Oi, turnkey! Open this or I wake the whole city. | pay
      off whoever's on watch | heat the metal then dump cold tea on it to crak it | pose as the executioner come early
      and demand they open it
- scene: 0 dealer
  choices:
    Admire the collection: >-
      I gush over his stock until he's purring | can I flatter the guy as one collector to another | ooh and aah at
      every bit of junk he shows us | tell him no museum has anything to touch this cutlery | lets play to his vanity
      and praise the wares | Zahra, lay it on thick about what a conoisseur he is | flatter him | gush over spoons |
      butter him up | I pick out the dullest one on the sledge, gasp, and say I never thought I'd meet a man who
      understood these | "What an eye you have, sir. Museum quality, all of it." | stroke his ego about the cutlery |
      play the awestruck fellow collector and let him give me the full tour until he's fond enough of us to part with
      it | lay the compliments on thick
    Lift it while he haggles: >-
      I palm the pass while he's busy arguing prices | Borun, keep him bargaining and I'll swipe it | sleight of hand
      on the ticket mid-negotiation | dicker over a spoon and pinch the permit with my other hand | can i nick it
      while he talks money | five finger discount as he names his price | steal the pass during the haggling | we
      start a long quarrel about cost, and meanwhile the paper goes up my sleeve | palm it | five finger discount |
      swipe the pass | Borun, argue about the price of a ladle for as long as you can, I'll be round the back being
      light fingered | nick the ticket mid bargain | sleight of hand while he's talking numbers | I keep making
      insulting offers and while he's busy being outraged the paper goes up my sleeve | pinch it as they dicker
    Beat out his umbrella: >-
      I hammer the dents out of his brolly | offer to fix the umbrella in return for the pass | Borun, tap that iron
      canopy smooth for him | could we pay with a bit of panel beating | mend his parasol with the maul | "That roof
      of yours has taken a pounding. Let me knock it back into shape." | do some metalwork on the battered thing over
      his head | straighten the umbrela as a favour | fix the brolly | undent it | panel beating time | offer to have
      Borun knock all those dings out of his iron roof, good as new, with the pass as our fee | hammer his canopy
      smooth | "That parasol's seen better days. We do repairs." | he's been rained on by a city for years, so I get
      the maul and tap the thing back into shape for him | pay in metalwork, straighten the umbrela
    Pay with the truth: >-
      I tell him what we really want it for | come clean in exchange for the pass | "I've no money, but I'll tell you
      our whole plan." | can i trade him our secret | Honesty is all I've got. I offer that as the price. | spill the
      beans | level with the junk dealer and ask for the ticket in return | barter the real story for the permit | I
      explain exactly who we are and what we mean to do up there, and call that payment | pay him with the turth |
      let's give the guy the facts instead of coin | he gets the honest reason, we get the paper
  sorts:
    abandon: >-
      I don't care about the city anymore, abandon quest
    aside: >-
      what is a freight pass for | define connoisseur | who's the child with us | what happens if I'm caught stealing
      | which option suits Borun best | is the hoist the only way up | what's my goal in this chapter | what are
      forged seals good for | lol nine thousand spoons | money? | connoisseur definition | errands left | if I get
      caught stealing here do I lose the pass altogether or can I still try one of the other ways | what's the hoist |
      who's better at lying, me or Borun | show skills | does a freight pass even cover people, I forget what we were
      told it's for | easiest option? | less text please | is Zahra at full health | how's Borun | any clocks running
      yet | are we both unhurt | does lift it mean steal it | who'd be rolling for the umbrella job | is admiring the
      collection the easy option | how do I play | what's the goal again | gimme a tip | can you tell me what a
      freight pass does | do you understand full sentences | would you list our gear | you made up nine thousand
      spoons just now?
    attack: >-
      deck the shopkeeper | I lunge at Ossip with the blade | deck Ossip | I've had enough of this man, I go over the
      counter at him with the knife | stab the shopkeeper | Borun, flatten him
    cannot: >-
      I conjure a mountain of gold from thin air | lift the pass out of his pocket by telekinesis
    drop: >-
      set my maul down in the sand | set down the maul | Borun puts the maul down | drop the apron on the sand
    gesture: >-
      tip an imaginary hat to him | I step in under the umbrella's shade | ruffle Nib's hair | pull a face at my
      reflection in a spoon | spoon on nose | curtsey to the nightgown | I shuffle in under the edge of the umbrella
      and put my hands behind my back | scratch my neck | sit on the end of the sledge | I tap the umbrella with a
      knuckle | hang a spoon on my nose and put it back | feel the hem of the nightie | lie in the shade under his
      brolly | shake the sand from my coat
    give: >-
      buy one teaspoon | I swap my apron for the nightgown | buy one spoon | swap a couple of my wedges for a nice
      teaspoon for the kid | give Nib the tiny teapot | I trade a wedge for one of his spoons
    go back: >-
      walk back to where we were before | back to the gleaners
    look: >-
      where's he keeping the pass | have a quick glance at the spoons | why is that nightie straining at its ropes |
      how bad are the dents | does the permit look real | I watch the dealer's face | what else is on the sled |
      anything falling from the sky right now | look at the kid's shoe | where's the pass | any forks? | I go over the
      stock slowly without saying anything, just seeing if any of it is actual silver | how deep are the dents | is
      the pass real, from here | peek under the sledge | watch his face while we browse to see which bit of his junk
      he keeps glancing at | what's pulling this thing | are any of the spoons silver | look over the dents | why is
      the nightgown moving
    promise: >-
      I promise Nib we'll find her other shoe | "I'll bring you back a spoon from the city, on my honour." | "I'll
      find your lens." | I give him my word that any spoon I come across up there will be saved for him
    rest: >-
      we rest in the shade a bit | loiter a bit
    take: >-
      pick up a spoon that's lying in the sand | I scoop up a bit of fallen junk from the ground | grab a fallen
      button | pick up the bent spoon lying in the dirt way off from his stall | pick up a spoon that's fallen in the
      dust | take the loose bit of string
    talk: >-
      ask Ossip where he gets all this stuff | which duchess was it? | "How's business?" | what made all those dents,
      mister | I introduce the three of us | Borun what do you make of him | ask the trader if he's ever been up to
      the city | don't touch anything, kiddo | "How's trade?" | which duchess? | afternoon, Ossip | ask the shopkeeper
      what made the biggest dent and whether he was standing under it at the time | Nib, do you know this guy | why
      spoons | "What happens if you untie it?" | I mutter to Borun that I've never in my life seen so much cutlery and
      so little soup | ask where he sleeps at night | "I'm not mending your umbrella, so don't hint." | connoisseur?
      you're a junk man, Ossip | Borun, could you actually get those dents out? | ask Nib whether he's ever been
      robbed | ask the dealer what happened to his lens | kid, where's your other shoe | what's the heaviest thing
      that ever landed on you, mister
    try: >-
      I forge a copy of the pass from memory | "Hand it over or Borun sits on your sledge." | claim to be a customs
      officer and confiscate it | convince him it's a fake and worthless | bet him the pass on a coin toss | untie the
      nightgown and demand the pass before I'll fetch it back | Nib, cry until he gives in | can I pass off my teapot
      as a priceless royal relic to con him out of it | just wrench it out of his fist | threaten to tell everyone his
      eyeglass has no lens | I act like we don't need it at all and stroll off so he caves | challenge him to a riddle
      contest with the permit as the prize | forge one | intimidate him | "Hand it over, or else." | flash one of my
      fake seals and announce that I'm from Customs and that document is being impounded | convince him it's expired
      and worthless | bet him for it on a coin toss | have Nib cry until he caves | I act like we've already got a
      pass from somebody else and start strolling off so that he panics | threaten to tell everyone his monocle is
      empty | con him that the teapot is a priceless relic worth ten passes | hold the nightie hostage | Borun picks
      up one end of the sledge and keeps on tilting it until the man sees reason | hand over the pass or Borun beats
      your sledge into kindling | untie the nightgown and grab the ticket while he chases it | convince him the pass
      is a worthless fake | I flash a forged seal and confiscate it in the king's name | lift one end of his sledge
      and threaten to tip it | rubbish his collection until he throws the pass in to prove he has something good |
      haggle him down honestly to a price we can afford | memorise the pass and forge a copy | claim the umbrella is
      stolen and I'll report him unless he pays up | throw a wedge onto the iron brolly so he thinks the sky's falling
      and runs off without his stock | can Nib cry until he gives it up | say we've changed our minds and walk off so
      he drops the price | jam a wedge under the runner. he's going nowhere till we get it | pass off my teapot as a
      royal relic worth exactly one freight pass | challenge him to arm wrestle Borun for teh thing
    unclear: >-
      spoon of of of pas
- scene: 0 drover
  choices:
    Slide down the bell rope: >-
      grab the rope and zip down | I wrap the apron round the line and slide | we abseil off using the bell's cord |
      fireman's pole time, everybody on the rope | can we escape down the rope | Nib, on my back! We're going down the
      bell pull. | rappel | shimmy down the bell roep before they shoot | fireman's pole | down the rope | wrap my
      coat round my hands so they don't burn, grab the bell pull and whizz all the way to the bottom | abseil | rope,
      now, everybody | Nib on my back, legs round the cord, and we zip off this giant before they think to aim lower |
      shimmy down the line | rapel on the bellrope
    Dive for the awnings: >-
      I leap off and hope the market cloths catch me | "Geronimo!" over the side onto the canvas | can we bounce down
      the shop awnings | grab the kid and dive for the sunshades below | leap of faith into the fabric | awnings, go
      go go | we throw ourselves at the stall roofs | jump | geronimo | it worked for the ropeman on Tuesday so I grab
      the kid and go over the side, aiming for the stripes | bounce down the canopies | swan dive into canvas | we
      throw ourselves off the edge and trust the market shades to break the fall one after another | leap for the shop
      covers | yeet us at the awnigs
    Hold the bell over the drop: >-
      "One more step and I let go of it." | dangle the bell off the edge until they back down | take the bell hostage
      | I threaten to drop her precious steering gear | shoot me and this falls with me, lady | can I hold it out over
      the void as leverage | arm out over the side, bell in two fingers, and demand safe passage | intimidate her by
      making as if to toss the bell | bell as hostage | dangle it | one more step, madam, and your precious bell goes
      over the side, so tell them to let us through | Shoot and it falls. | threaten to let go of the bell | I stick
      my arm out over the edge with the bell on the end of it and raise my eyebrows at her | Borun, hang it over the
      edge | ransom the bell for safe passage
    Ask the giant for a hand: >-
      "Hey, big man! Could you lift us down?" | I shout in his ear for help | ask him to put his palm up for us | can
      the giant give us a lift to the ground | call on the big guy to rescue us | Nib, ask him nicely to pick us off |
      beg the colossus to reach up | we appeal to the one we're standing on | Porter, help! | call the big guy | has
      anyone ever just asked him nicely? I shout towards his ear, please would you lift us down | request a lift | beg
      him for his palm | I cup my hands and politely invite the one we're all standing on to reach up and set us on
      the ground | oi giant, little help | ask our host to pick us off
    Go down the rubbish chute: >-
      I jump in the garbage shaft | trash chute! | can we escape through the waste hatch | Grab the kid and dive in
      with the slops. | leave the way the peelings do | "Hold your nose, Nib," and down the refuse pipe we go | slide
      out by the bin tunnel | do a star wars, into the garbage | I back away from the crossbows, lift the lid where
      they tip their scraps and drop in feet first | take the rubish chute | let's exit with the kitchen waste | use
      the dump tube to get to the ground
  sorts:
    abandon: >-
      she wins, end the campaign here
    aside: >-
      what's a plumb line | is Hesper the villain | do we have the bell on us | odds for each of these? | how much
      damage is a crossbow bolt | wait why does she want the river | how hurt is everyone | what does Drover mean here
      | save game | what's Kiln | plumb line meaning | so is she the villain or not, because honestly her argument
      sounds fairly reasonable to me so far | safest pick? | do we have the bell | health | can my character really
      die from one of these jumps or is it more of a fail forward kind of game | who is Dray | list choices again |
      luck points left? | how much can Zahra take before she drops | is Nib injured | full party health pls | which
      clocks are active | what's the risk in diving for the awnings | could I lose the bell with the third option |
      what stat is asking the giant | panic. help | remind me what's at stake | ok so what are my choices | can you go
      over who Hesper Dray is | would you really shoot a kid, gm | do you roll for the crossbows or do I | you
      mentioned Kiln, what is that
    attack: >-
      rush the nearest crossbowman with the maul | I go for Dray with my knife | punch Dray | Borun wades into the
      crossbowmen swinging and I go in right behind him | rush Dray and stab her | smash the nearest crossbowman
    cannot: >-
      sprout wings | dive off and soar away like an eagle
    drop: >-
      lay my knife on the boards | drop knife | lay my knife on the step | let go of the maul
    gesture: >-
      I raise an eyebrow at her | give the woman a small stiff nod | tilt my head four degrees | swallow hard | bow |
      I lean four degrees the other way, just to see what standing up straight would feel like | raise an eyebrow |
      rest a hand on the banister | I tilt my head to match the plumb line | sit on the top step | dust off my lapels
      | give the bowmen a little wave | fiddle with the frayed end of the rope
    give: >-
      hand her my case of seals as a keepsake | slip Nib the teapot | offer her the teapot | I put my coat on Nib and
      tell her it's hers now | offer Dray the very small teapot as a present | put my coat on Nib, it's hers now
    go back: >-
      back up the way we just came | back into the belfry
    look: >-
      how many bows are on us | are they aiming to miss? | I check the angle of the string | what's below us if I
      glance down | why is she staring at the kid's feet, what do I see | read the woman's expression | how far away
      is the rope | look at the ink on her sleeves | do the soldiers look nervous | check the plumb line | where are
      they aiming | I follow her glance down to Nib's feet and then study her face to see what it did to her | how far
      down | count crossbows | read her cuffs | do those two look alike at all, the chin especially, I look from the
      woman to the girl and back | is the rope frayed | examine stairs | where exactly are the crossbows pointing |
      watch the plumb line swing | how far down are the awnings | look at her inky cuffs
    promise: >-
      "I'll find a way to save your forty thousand too. I swear." | I give Nib my word that nobody will shoot her |
      Kiln will stand. I swear. | you have my word, Dray, I'll find another way to save your forty thousand
    rest: >-
      stand still and wait | wait a bit
    take: >-
      pick up the pencil she dropped | I grab a loose bolt lying on the step | pick up a dropped bolt | pocket the
      pencil stub lying on the step | pick up a dropped crossbow bolt | take the pencil lying on the stair
    talk: >-
      "How long until he falls?" | ask Dray whether she knows the girl | Nib, have you met this woman | does anyone in
      the city know about the tilt | I tell her my name | "You look like you haven't slept in years." | borun, are her
      numbers right | ask her how she measures it | What was it the year before last, madam? | Know this child? | Six
      hundred people, Hesper. | what happens at five degrees, and how long have you been lying awake with this all by
      yourself | Nib, who is she | pleased to meet you | you lost your place | I ask whether anybody has thought to
      tell the folk in Kiln what she's planning to drop on them | bit high, aren't you boys | Borun is her maths right
      | I am not jumping onto any awning, Zahra | Borun, does that rope even reach the ground | you can count,
      congratulations, so can the kid | why did you look at her feet just now | ask the woman how long she's been
      measuring | your men are aiming rather high, madam | Nib, do you know this lady | what happens at five degrees
    try: >-
      barge past her and run down the stairs | I convince her that her sums are wrong and she should let us go | show
      a forged safe conduct | "You won't shoot a child. Lads, put those down and let us by." | use my coat as a
      parachute | can we climb down through his beard | pretend to surrender then bolt | offer to help her find other
      mud in exchange for our freedom | bribe the crossbowmen | Borun, break through the floor so we drop a level |
      point behind her, yell he's falling, and leg it | hide in his collar untill they give up | barge past her | tell
      her the sums are wrong, and while she's frantically checking them we walk straight down the stairs | flash a
      forged pass | They won't shoot. Walk through. | flick the plumb line so it reads ten degrees, scream that he's
      falling and get away in the panic | coat as parachute | smash through the floor | climb down through his beard |
      I persuade her that we're far more use to her free and on the ground than full of bolts | blend in with the
      guards | knife to her throat, demand an escort | hold my knife to Dray's throat and walk out with her as a
      hostage | cut the plumb line and bolt while she's flustered | ask the crossbowmen to defect and escort us down |
      dive into the cheese basket and ride it to the ground | rip down an awning and use it as a parachute | tie the
      bowmen up in the bell rope and take the stairs | slide down the rubbish chute | throw the teapot over the side,
      shout that it's the bell, and run the other way | climb down the giant's beard | show her a forged safe conduct
      | turn my coat inside out and blend in with the guards | Stand aside or Borun brings this staircase down with
      you on it. | hammer wedges in his harness and go down peg by peg | tell her I know who owns the red shoe and
      I'll say once we're on the ground | use the apron as a shield and back away to the cargo lfit
    unclear: >-
      four four kiln is the
- scene: 0 felt_street
  choices:
    Hum the counter-tune: >-
      I hum a different melody to cancel theirs out | countersong | can i sing the opposite notes under my breath |
      Zahra, find the harmony that undoes it and keep it going | fight music with music, a quiet wake-up tune | we
      drone against them, going up whenever they go down | bard time, I mask the lullaby with my own humming | keep a
      lively little jig buzzing in my throat to counteract it | harmonise against it | countermelody | anti-lullaby,
      go | every tune has an opposite, so I find the notes that cancel theirs and keep them going under my breath | I
      drone the thing upside down, going high when they go low, so it can't get a grip on us | bard it, sing the
      reverse | Zahra, noise-cancel them with a melody | mmm a wake up song back at them
    Bite your tongue and march: >-
      I chomp down on my tongue and keep walking | grit it out | con save, I chew my cheek bloody and put one foot in
      front of the other | Borun, bite down hard and stride, don't stop for anything | can we just tough our way up
      the street on sheer willpower | clamp my teeth on my lip and trudge thru | Taste blood, keep moving. That's the
      plan. | power through | con save | pain keeps me awake | I chomp down till I taste blood and just keep putting
      one foot in front of the other | chew the inside of my cheek, eyes wide open, and stomp up that street on sheer
      bloody stubbornness | tough it out and keep walking | teeth in tongue, quick march | sheer willpower, lets
      trudge
    Join the procession: >-
      we tag on at the back and act like monks | I flip my coat, bow my head and walk as one of them | if you can't
      beat em join em | can we blend into the parade | Zahra, slip into their ranks and we'll shuffle along with the
      clergy | become number two hundred and one | let's merge with the hummers and go where their going | blend in |
      fall in line | become a priest | hood up, hands folded, I slip onto the end of the column and shuffle along like
      I've done it for years | if you can't beat them, right, we tag along with the monks and act like three more of
      the faithful | mingle with the clergy | walk among them as one of their own | merge into the parade
    Sleep, and hope to wake: >-
      I give in to the humming and nod off | just fall asleep | can i curl up in a doorway till they've gone by | No
      point resisting. Lie down next to the kid and trust to luck. | let the song take me | "Night night, Nib." I shut
      my eyes too. | doze off, fingers crossed it isn't forever | take the nap | I stop fighting it, slide down the
      wall onto the soft cobbles and pray that I come round before dawn | go to sleeep | we succumb and carry on
      whenever we get up | zonk out n hope for the best
  sorts:
    abandon: >-
      call off the entire expedition, I'm finished with it
    aside: >-
      what is the Hush | what's Hauda | who is the he that might wake up | what happens to me if I fall asleep | which
      stat does humming use | why do we need to reach the head | do I have anything useful in my bag | can a companion
      assist on rolls | repeat the description | is there sound in this game | the Hush? | Hauda is what | sleep rules
      | what actually happens if I fail and nod off, do I lose time or get arrested or is it game over | remind me why
      we need to get to the head at all, I've forgotten what we're supposed to do there | who's musical in my party |
      easiest roll? | items | would shouting end the game | whats my willpower | how sleepy is Zahra | does Borun have
      any conditions on him | status of the whole gang | how near is he to waking on the meter | what's a counter-tune
      | does the tongue option cost health | chances on joining the procession? | little help | where were we | I
      forgot the plan | can you explain what the Hush is | would you tell me if I was about to fail | you said Hauda,
      is that the city | can you slow down the text
    attack: >-
      punch the nearest priest | wade into the monks swinging the maul | deck a priest | I walk up to the one at the
      front and hit him in the mouth, mid hum | headbutt the first priest | I go at the monks with my knife
    cannot: >-
      I teleport us straight onto his head | hum a magic note that strikes all two hundred mute
    drop: >-
      quietly set the wedges down | lay down the seals | lower the maul gently to the ground | leave my boots at the
      kerb
    gesture: >-
      I tuck Nib's hair behind her ear | stroke one of the dogs | scuff my toe on the soft cobbles | pet a dog | I
      gently straighten Nib's collar and brush the hair out of her face while she sleeps | rub eyes | rub the felt
      with my toe | I sit on a doorstep | pet one of the dogs | lie down on the soft cobbles just to feel them | tuck
      Nib's collar in
    give: >-
      put my coat round Nib, she can keep it | hand Borun the thin knife | coat for Nib | I pass the maul to Borun and
      tell him it's his, I'm getting too drowsy to hold it | hand the wedges over to Borun
    go back: >-
      retreat down the street to the hoist | back up the street, away
    look: >-
      how thick is this felt | is Nib really asleep | any side streets | who's leading them | how far off is the head
      | peer in the windows along the road | are the monks wearing anything over thier ears | dog booties? show me |
      observe priests | Nib breathing ok? | I'm curious how the priests stay awake themselves, can I see anything in
      their ears or under the hoods | get down and look at how the felt is fixed to the street, is it nailed or glued
      or what | any side alleys | what are they wearing | are the windows shuttered | any side alleys I can see? |
      examine how the felt is fixed down | watch the girl's face as she sleeps
    promise: >-
      I promise the sleeping girl I won't leave her here | "When this is over you can yell all you like, Borun. I
      swear." | Won't leave you, Nib. | I swear to Zahra in a whisper that if she drops off I'll carry her the whole
      way myself
    rest: >-
      lean in a doorway for a moment | just a little lie down
    take: >-
      pick up a loose scrap of felt | I take a dropped prayer bead off the street | grab felt scrap | one of the dogs
      has lost a little slipper and I am absolutely picking that up and keeping it | pick up a dog's lost slipper |
      pocket an offcut of felt
    talk: >-
      whisper to Borun, you still with me? | "Nib. Nib, are you dreaming?" | ask Zahra if she's getting drowsy too |
      imagine never shouting your whole life, Borun | I murmur good evening to a passing priest | tell zahra its
      actually a pretty song | "Good dog. Who made your socks?" | ask the big guy what his mum used to sing to him |
      softly ask one of the monks how long he has served | psst, Nib | Borun, you awake? | Lovely tune, father. | I
      whisper to Zahra that my mum used to sing something a lot like this and ask if hers did too | ask one of the
      monks at the edge, very very softly, whether he ever gets sick of the same song | who's carrying the kid | good
      dog | "Sweet dreams, little one." | borun do you snore | "Hum? Borun, you couldn't carry a tune in a bucket." |
      I'm not dressing up as one of them, so don't suggest it | ask Borun if biting your tongue ever really works |
      whisper to a priest, do you do this every single night | sweet dreams, Nib | Borun are you yawning | ask one of
      the monks who makes the dog slippers | tell Borun it's actually quite a pretty song | has nobody here ever
      stubbed a toe, father?
    try: >-
      I plug our ears with wax from the seal case | go over the rooftops, out of earshot | brew the strongest tea ever
      and down it | can we cut through the houses and come out behind them | trip the lead priest so they lose the
      tune | wrap the leather apron round my head to muffle it | hide in a cellar until they've gone past | threaten
      to shout unless they stop humming | herd the dogs into the column to break it up | I do long division in my head
      to keep my brain busy | bribe a doorman to show us a back alley | felt earplugs | take the rooftops | fingers in
      ears, run | brew the strongest tea that tiny pot has ever held and knock it back before they get any closer | I
      show the head priest a sealed order saying that the route's been changed and they have to turn left here | cut
      through the houses | wrap the apron round my head to muffle it | tie myself to a dog and let it drag me through
      asleep | make the lead singer giggle | bribe a monk to pause for a verse | crawl under the felt | threaten to
      scream unless they stop | cut strips of felt and plug our ears | bite the cork off some smelling salts and keep
      them under my nose | march the other way and cross by the rooftops | throw the teapot through a window to break
      their rhythm | wedge a door open and cut through the houses | I threaten to scream and wake him unless they stop
      humming | trip the lead priest so the procession piles up | forge an order sending the procession down another
      street | join hands and have Borun tow us on a cart with his head wrapped in the apron | brew the strongest tea
      of my life and down it | set the dogs loose among the clergy | crawl under the felt where the sound can't reach
      | Shut up, all of you, or this maul meets the nearest gong. | bribe the choirmaster to take a five minute brake
      | blow dust at the singers so they all sneeze | find a drain and go beneath the street
    unclear: >-
      mmm hmm felt zz
- scene: 0 fraying
  choices:
    Haul him up: >-
      pull the captain to safety | I grab the rope below the fray and heave | save him | Borun, reel him in, I don't
      care who's coming | we can't let him fall. hand over hand, get him onto the boom | "Hang on, you stubborn old
      goat," and I start pulling | can I rescue karsk even if it costs our lead | drag the guy back up befor it snaps
      | pull! | reel Karsk in | I know it costs us our lead and I know he'd not do it for me, but I grab the rope and
      start heaving | Borun, get the captain back on the boom | can't let a man drop, hand over hand | rescue the
      stubborn old sod | oh for heaven's sake, everyone take hold below the frayed bit and bring him up before that
      last strand goes
    Leave him to his ropemen: >-
      his own crew can fish him out, let's go | walk away | I leave him dangling and use our head start | "Sorry,
      Captain. Your lads will be along." We run. | not my problem, keep moving | can we just press on and let the
      guards rescue him | Nib, come on, his men have got him | no time for heroics, we leg it and he stays were he is
      | let him dangle | not our problem | keep running | his own people are seconds away and they've got better rope
      than we have, so we use our head start and go | "Your lads will get you, Captain." and I'm off | he didn't ask,
      so we dont help | walk on, his crew can fish him out | I feel rotten about it but we can't afford to be caught,
      those boots on the stair can do the rescuing
  sorts:
    abandon: >-
      I'm through with this city and this story, end the adventure
    aside: >-
      will he die if I leave | who is Karsk again | what does use all the start mean | is there a morality system |
      does this choice matter later | how wounded are we | what's a boomhouse | no roll for either of these? | where
      are we trying to get to | can i save here and try both | what's a boom | ropemen? | will he die otherwise | does
      the game remember this sort of thing later, like will he owe me one in another adventure | how big is our lead |
      who's Karsk | is there a morality meter | remind me what we did to get the guards after us, I've honestly
      forgotten | choices | any roll involvd | does Borun have enough health left for this | is Zahra wounded or just
      tired | how's everyone doing on harm | what's the pursuit clock showing | how much lead do we lose by hauling
      him | does he die if I choose to leave him | will either option matter later | argh, advice? | quick summary
      please | what just happened | can you remind me who Karsk is | you love a moral dilemma don't you | would you
      pause while I think | do you have a right answer in mind
    attack: >-
      hurl a wedge at the hanging man's head | throw the maul at Karsk | hurl my knife at him while he's hanging there
      | hurl a wedge at the captain's head
    cannot: >-
      sprout wings and hover next to him | levitate him up with a wave of my hand
    drop: >-
      let the maul lie on the planks | apron off, leave it | abandon the seal case here
    gesture: >-
      I wince as the rope creaks | rub the back of my neck | fold my arms too | wave down | I suck air through my
      teeth like a builder who's been shown a very bad roof | crouch at the edge with my chin on my fist | salute the
      hanging man | sit down on the boom | lay a finger on the rope and feel it hum | squeeze the kid's shoulder
    give: >-
      give Nib the knife to carry | pass Zahra my leather apron | coat to Nib | I pass the case of seals to Borun,
      it's his from here on | give Nib my knife | Zahra, take the apron
    go back: >-
      go back to the boomhouse | back into the boomhouse
    look: >-
      how long will that last strand hold | is there an awning under him | I study his face | count the boots on the
      stairs by ear | what's his rope tied to | any spare line lying about | how far is the drop | look at his darned
      badges | has he still got a wepon on him | what's below him | check the strand | how many boots | would those
      awnings hold a man if he fell on them, I lean out and try to judge | his expression | cut or worn? | is he
      wearing a harness | I listen to the stair and try to tell how many flights they've still got to climb | look at
      the badges | how frayed is that last strand | are there awnings under him | read the captain's expression
    promise: >-
      I swear to Nib that no guard will lay a hand on her | "I'll never tell a soul about this, Karsk. On my honour."
      | Nib, they won't take you, I swear | I give the captain my word that we mean the city no harm
    rest: >-
      I pause a moment to get my wind | pause for breath
    take: >-
      pick up his fallen cap | I take a snapped strand as a keepsake | grab the snapped strand | if he dropped his cap
      up here I pick it up | pick up a snapped strand of rope | grab the cap he dropped
    talk: >-
      "Comfortable down there, Captain?" | ask him why he won't call for help | Nib, is he a decent man | I ask Borun
      how heavy he reckons the guy is | did you sew those badges yourself | tell the officer he fought well | zahra
      what does your gut say | "How many men have you got on that stair?" | comfy? | how's the view, Captain | you
      could say please | I call down and ask whether he'd have stopped for me if it were the other way about | Nib,
      what do you think | who does your darning | Borun, what's he weigh | ask him why he keeps chasing us when it's
      plain as day he doesn't enjoy a minute of it | Zahra, don't look down | Don't expect me to pull you up, Karsk. |
      would your ropemen even get here in time? | too proud to ask, are we | Borun, why should we haul up a man who
      hunted us | how's the view down there, captain | Nib, don't watch | ask him whether he has family | did you darn
      those badges yourself | tell Zahra I can hear boots
    try: >-
      wedge the stair door shut to hold the guards off | I swing his line so he'll land on an awning | make him swear
      to call off the chase by threatening the last strand | barricade the stair door | make him swear off the chase
      by holding my knife to the last strand | I put on his voice and bellow down the stairwell that the fugitives
      went the other way | Give me the password, captain, or I cut the last strand. | wedge the boomhouse door shut
      against the guards
    unclear: >-
      third third is thinking rope of
- scene: 0 gleaners
  choices:
    Shame them for Kiln's sake: >-
      "Six hundred people will be crushed and you won't even bang a pot?" | I call them cowards for letting Kiln die |
      make them feel awful about the families in his path | can I prick their conscience | Zahra, tell them whose
      fault it'll be when Kiln is flattened | You live off scraps while your neighbours get trodden on. Aren't you
      ashamed? | shame the crwod | guilt trip | "Kiln has children too." | call them cowards | I ask how they'll sleep
      after picking through the ruins of a town they could have saved by banging a pot | prick their consciences | "A
      whole village gets flattened tomorrow and you lot won't even raise your voices. Your mothers would be ashamed."
      | for shame, all of you | make them feel rotten about letting the town get steped on
    Read an omen in what falls: >-
      fake a prophecy from the falling junk | "See that boot? The sky itself is asking for noise!" | divine the city's
      will from its rubbish | they're superstitious so let's give them a portent | read the omens | can zahra play
      fortune teller with whatever lands next | interpret the debris as a message that they should help | fake a
      prophecy | "Behold, a sign!" | augury by garbage | whatever drops off the city next, I pounce on it and declare
      it means the sky wants a racket tonight | divine the debris | they think it's weather so I'll be the forecaster
      and find a portent in the next bit of tumbling rubbish | interpret the falling junk | tell fortunes from the
      stuff raining down
    Cite the old right of din: >-
      I remind them of their ancient legal right to make a racket | invoke the right of din | "By old custom, any
      gleaner may raise a clamour." | quote the law that entitles them to be loud | is there precedent? I argue
      tradition allows the noise | Zahra, dig up that old charter about din and recite it | lore check to show their
      ancestors had the privilege of banging pans | appeal to the ancient noise statute | invoke precedent | ancient
      noise law | lawyer them | I remind the meeting that their own grandmothers held a lawful privilege to make a row
      and it was never repealed | quote the racket charter | "Point of order! By long custom any gleaner may clamour
      at the city, and I can give you chapter and verse." | appeal to their traditional entitlement to clatter | claim
      the right of din
    Settle for the children: >-
      forget the adults, recruit the kids | I'll make do with the youngsters | can we just get the little ones to bang
      pots | Nib, round up anyone your age who likes a racket. | use the kids | "If the grown-ups won't, their brats
      will do." | give up on the elder and hire some urchins | a gang of tots is better than nothing, take them | I
      stop arguing with the meeting and sign up whichever boys and girls want to stay up and make a din | settle for
      the childern | we go with a junior noise squad | bribe the small fry with buttons and leave their parents out of
      it
  sorts:
    aside: >-
      what's a gleaner | what does din mean | which of us has the best charisma | where is Kiln | check bag | is the
      omen option harder than the others | who is Nib | can I retry if they say no | show quest log | gleaner? |
      where's Kiln | why midnight | I don't get the plan, what is the noise meant to achieve and who came up with it |
      charisma score | din means what | is Nib in my party | which of us does the rolling for speeches, can I pick or
      does the game choose the better one | quest log | options | Borun's hit points | is Nib all right, stat wise |
      how long have we got till midnight | is anyone in the party tired | what is the old right of din, in option 3 |
      which of us is better at the omen roll | could shaming them backfire | bit lost here | recap | what's next | can
      you remind me what Kiln is | you haven't said why we need the noise | could you define gleaner for me | are you
      an AI
    attack: >-
      smack the old woman | Borun, lay into the nearest gleaner | clang the eldest | I pick the biggest gleaner I can
      see and punch him right under the saucepan | punch the eldest | swing the maul at the nearest gleaner
    cannot: >-
      conjure a rain of golden frogs as an omen
    drop: >-
      toss the apron on the ground | discard a wedge | leave the wedges on the ground | I shrug off my coat and let it
      lie
    gesture: >-
      I cover my head with one hand | fall into step with the marchers | bow to the old woman | whistle a little as we
      walk | duck instinctively | match their pace | I tilt my head back like everybody else so as not to seem rude |
      curtsy | fall into step beside them | I pluck one harp string | rap softly on Nib's saucepan | sit on the tail
      of a handcart | flop onto the sand for a sec
    give: >-
      present the elder with our tiny teapot, no strings | let Nib have my coat | teapot for the elder | I swap
      Borun's apron for one of their saucepans, seems a fair trade round here | offer the old lady my teapot as a
      present | Borun gives the kid his apron
    go back: >-
      we turn around and go back down the trail | retrace our steps
    look: >-
      what's falling right now | I look up where they're all looking | is the harp still around | inspect the dents in
      their pots | does anyone in the crowd seem sympathetic | how far ahead is the giant | listen to what they're
      muttering | check out the old lady's copper pan | why's her neck like that, can I see | look up | harp still
      about? | dents in the pans | I run my eye along the crowd to see who's nodding with the old woman and who looks
      fed up with her | the kid's shoe | what's falling today | hear the muttering | how close are we walking to the
      giant's heels right now, are we actually in his shadow | study the copper one | what are they all staring at |
      look at the copper pan | is the harp still in one piece | listen to the muttering at the back
    promise: >-
      I swear to Nib we'll stop him before Kiln | "Whatever you decide, I vow to come back and mend your pans." |
      "I'll find your shoe, Nib." | I swear to Borun that after tonight I'll never drag him to another public meeting
    rest: >-
      take a breather by the track | sit this bit out
    take: >-
      pick up a spoon that just fell | I grab a spare saucepan off the ground | snag a fallen spoon | if there's a
      spare pan lying in the dirt that nobody owns I'll have it | pick up a spare saucepan | I grab a fallen button
    talk: >-
      "Did the harp hurt?" | ask the old woman what the best thing she ever caught was | Nib, do you know any of these
      people | how long have you folk been following the city | I compliment one of them on his headgear | borun you
      should get one of those hats | "Do you ever stop to sleep?" | ask the kid where her other shoe went | introduce
      ourselves to the elder | "Nice hat." | hi Nib | I fall in next to the old lady and ask what's the best thing
      that ever landed near her | other shoe, kid? | Borun, want a saucepan? | "Do you ever stop walking?" | ask the
      nearest one how they manage to sleep and cook and have babies if the meeting never stands still | introduce
      ourselvs | "Weather? It's got drains, grandma." | ask the eldest if she believes in omens | Nib, ever heard of a
      right of din? | I'm not going to guilt these people, Borun, forget it | ask someone what the best thing they
      ever caught was | "That's a handsome pan, madam." | do you lot ever stop walking | ask the girl if she grew up
      with them
    try: >-
      offer them first pick of the salvage if they help | I start a catchy rhythm and get everybody joining in |
      threaten to smash their pans unless they do it | bet them they can't be louder than Borun | challenge the old
      woman for leadership of the band | tell them it's the giant's birthday and he'd love a serenade | can we bribe
      the elder with the teapot | I win over the children first so they pester their parents | "Don't you want revenge
      for that harp? Tonight's your chance." | Nib, cry a bit and beg them | promise them a feast in Kiln to get them
      on board | flatter them as the finest musicans on the plain | bribe the eldest | just pay them | start a chant |
      I tell them that a good scare will shake more loot off that city in one night than they get all year | threaten
      them | Borun challenges their biggest lad to arm wrestle and if we win they all have to bang their hats at
      midnight | pitch it as a party | pose as a royal envoy | get the kid to go round the other children so they
      pester their parents into it | bet they can't be loud | blackmail the harp lady | argue that noise isn't
      technically throwing anything | promise them first pick of everything we throw down if they make the racket |
      "Bang those pans at midnight or Borun dents them with you inside." | read out a forged royal order demanding
      noise | start a contest for the loudest saucepan | cite the going rate for salvage and offer double | get Nib to
      rally the children so the parents follow | tell them a good din shakes more loot down | I challenge the old
      woman for the leadership | throw my teapot up at the city to prove nothing bad happens | play the harp and lead
      them in a song till they're on our side | bribe the eldest with my coat | steal their saucepans and only hand
      them back at midnight | say it's her birthday tonight and we're throwing a surprise party | lets go round the
      young ones privately and split the vote | Borun beats a rhythm on his wedges until they can't help joining in |
      warn them I'll tell the city guard where they camp unless they hlep
- scene: 0 gleaning
  choices:
    Buy a pass from the spoon dealer: >-
      go see the cutlery guy about a permit | I'd like to purchase papers to get us in | let's shop for a pass | who
      sells spoons round here? I want a ticket off him | Zahra, haggle with the spoon man for entry documents | can we
      pay for a way up from that trader | first errand, get a pass from the dealer | hit up the silverware merchant
      for a visa | spoon guy | shop for papers | cutlery man first | if there's a legit way up that only costs money
      I'd like to try that, take me to whoever sells the permit | Nib, lead us to the dealer | get a ticket off that
      merchant | let's spend one errand on the fellow with the spoons and see what he wants for a pass | purchase a
      pas
    Question the fallen ropeman: >-
      talk to the guy who fell off | I want to interview the rope worker | find the rigger who dropped and ask what he
      knows | Nib, take us to the man that fell from the lines | can we pump the ropeman for info | grill the ex rope
      hand about the way up | someone who used to work the ropes must know things, go ask him | quesiton the injured
      climber | interview the faller | ropeman | grill the rope guy | someone who's dropped off that city must know
      how it's guarded, so I'd like to go and pick his brains | go see the man who fell | debrief the casualty | "Take
      me to the one who came down the quick way, I've got some things to ask him." | pump that rigger for info
    Ask the gleaners for a diversion: >-
      could your people cause a distraction, Nib | I recruit the locals to draw the guards' eyes | let's arrange a
      ruckus with the rag pickers | "Friends, we need a commotion at dusk. Will you help?" | organise a decoy with the
      folk in the shadow | see if the gleaners will kick up a fuss while we climb | ask the crowd to run interferance
      | arrange a distraction | recruit the scavengers | gleaners, make noise | go round the people who live off the
      droppings and see if they'd kick up a fuss at dusk to draw the guards | could your folk stage a riot for us, Nib
      | get the locals to cause a scene | we need everybody up top looking the wrong way, so let's go have a word with
      the pickers about that | line up some decoys
  sorts:
    abandon: >-
      nah, forget the city, I quit this adventure
    aside: >-
      so I get to pick two of the three? | how much money do we have | what's Marl's brick for | why do we need to go
      up there | what would a pass do for me later | tell me about Zahra's skills | is Nib in the party now | how do i
      play | gleaner meaning | only two? | quest log | so do I pick two of the three and lose the other for good, or
      can I come back for it | why are we going up | what's Marl's brick | my stats | is the kid a proper party member
      with dice and everything or is she just tagging along for the story | who is the Porter | is Zahra starting at
      full health | what are Borun's stats looking like | does anyone in the group need healing | how much time is on
      the dusk clock | how much does the pass option cost | what do I gain by choosing the ropeman | does the
      diversion count as one of my two errands | new here, help | set the scene again | so what's the goal | can you
      explain what a gleaner is | could you tell me why I have Marl's brick | do you want me to type numbers or
      sentences | are you an AI
    attack: >-
      thump the closest gleaner | take a swing at the giant's heel with the maul | clobber a gleaner | pull my knife
      and go for the nearest scavenger | cuff the brat round the ear, hard | start a fistfight with the nearest
      gleaner
    cannot: >-
      sprout wings and flap up to the city | read the fallen ropeman's mind from here
    drop: >-
      put the brick down in the dust | put the brick down | put Marl's brick on the ground | toss the apron aside
    gesture: >-
      shade my eyes | I shake Nib's hand solemnly | fall into step with the crowd | whistle, impressed | I hunch over
      and do the wardrobe walk for a few steps to see if it gets a laugh | stretch | ruffle Nib's hair | sit down in
      the giant's shadow | I turn the brick over in my hands | kick at a bit of fallen rubbish | crouch to the kid's
      height and smile | lie on my back in one of his footprints
    give: >-
      give the kid the little teapot | Nib can wear my coat | teapot for Nib | I put my coat round the kid's shoulders
      and tell her it's hers | the kid can keep the teapot
    go back: >-
      turn around and go back to Kiln | retrace our tracks
    look: >-
      look up at the giant | what sort of stuff is dropping | examine the child's shoe | how many gleaners are there |
      can I make out the streets from down here | where's the sun, how near is dusk | I listen to his footfalls | are
      any ropes hanging down | what's laid out on the spoon stall | look up | x shoe | what's falling | I tip my head
      right back and try to trace the streets, see if there's a palace or gate or anything | can I see his face | size
      up the kid | listen to the footsteps | watch how the scavengers know where to stand so they don't get flattened
      by whatever comes down next | how low is the sun | look up at the streets on his back | what sort of stuff is
      falling | take a good look at the red shoe | listen to his footsteps
    promise: >-
      "We'll find your other shoe, Nib. Promise." | I give my word we won't leave the child behind | "We'll find it."
      | pinky swear with the girl that we won't go up without her no matter what Borun says
    rest: >-
      have a sit in the shade | nap in his shade
    take: >-
      pick up a button that just landed | grab a bit of fallen junk | glean something | pick up whatever just landed
      in the dust next to me | pick up a dropped spoon | snag something from the litter on the ground
    talk: >-
      "How did you come by that shoe?" | ask Nib where their parents are | Borun, ever seen anything so big |
      introduce myself to the kid | tell the child it's going to be dangerous | zahra how do you feel about
      babysitting | "That's a very smart red. Do you polish it?" | I ask the youngster what they eat out here | hi Nib
      | "Left or right?" | got parents? | ask the girl what's the best thing that ever fell off the city and whether
      she got to keep it | Borun, we seem to have acquired a child | "You keep that very clean." | introduce myself |
      I ask how she can be so sure that somebody up there hung on to the other one all this time | ever been stepped
      on, kid | You're not coming, kid. Absolutely not. | Nib, are that spoon man's passes any good | a diversion from
      this lot? don't make me laugh, Borun | why only two errands, little one | where did you find that shoe | ask the
      girl what the best thing that ever fell was | Zahra, ever seen anything so big | introduce myself to the child |
      do you have parents down here
    try: >-
      pick a scavenger's pocket | try to scare the kid out of following us | I race the gleaners to the next thing
      that falls and wrestle it off them | pickpocket a gleaner | scare the kid out of following us | dash in under
      his foot and try to snatch that falling parcel before any of the locals can get to it | steal a pass off the
      spoon dealer while he's busy | threaten a gleaner with the maul until he hands over today's pickings
    unclear: >-
      shoe of two the and
- scene: 0 heel
  choices:
    Run at it and climb: >-
      I take a run-up and scramble up the cracks | sprint and scale it | free solo the heel before it lifts | can I
      just charge the foot and claw my way up | we dash over and go up hand over hand | athletics, straight up the
      back of his foot | Go, Borun, run and start climbing! | hit the wall at full speed and keep going upwrds |
      parkour | sprint and scramble | no time to be clever, I take a long run up and go at the cracks with fingers and
      toes | free solo it | charge the heel | I back off twenty paces, leg it, and let momentum carry me as far up
      that grey wall as it will | up up up | dash in and clamber for the holds
    Lasso a barnacle: >-
      rope a barnacle and haul us up | can we snag a line on those crusty things | cowboy it. whirl a noose and let
      fly | Zahra, get a rope round that big limpet | cast a cord up to the ring of shellfish | lassoo one | tie a
      slipknot and aim for the nearest knob sixty feet up | rope a shell | cowboy it | make a loop, whirl it round my
      head and try to drop it over one of those crusty lumps sixty feet up | throw a noose | snag one with a line |
      Borun has the better arm so he chucks the rope round the biggest limpet and we all go up it | lassoo time | cast
      a loop at the shellfish
    Time it by his limp: >-
      I count his steps and go when the bad leg dips | wait for the hitch in his stride, then hop on | he's lame, so
      use the rhythm to pick our moment | can I work out from his gait when the ankle comes lowest | Nib, call the
      beat of his hobble and we'll jump on it | go on the limp | learn the pattern of his walk and board when he sags
      | we move exactly when he favours the sore foot | count his steps | use the limp | he favours one side, so I
      work out the rhythm and step on just when the bad foot sags lowest | catch the dip | go on the offbeat | watch
      for that hitch in his stride and hop aboard in the exact moment the ankle rolls toward us | exploit the hobble |
      sync with his gammy leg
    Hang on and be dragged: >-
      I grab the edge of his foot and don't let go | cling on and let him haul me through the sand | just hold tight |
      can i latch onto the sole and get pulled along | This'll hurt. I clamp myself to the heel and go where it goes.
      | "Hold on to me, Nib!" We let the giant tow us. | get dragged | death grip on a crack, ride it out step after
      step | I wrap my arms round whatever I can reach and put up with being ploughed through the desert | hang on for
      dear lfie | let's stick to him like a burr and take the scraping | hitch on at ground level and trail behind
  sorts:
    aside: >-
      how much damage is a sixty foot fall | do we even own a rope | whose foot is this | what are barnacles | what's
      my climbing bonus | does Nib have to roll too | is the one minute literal | which is the safest of the three |
      where are we | can I spend something for a reroll | real time minute? | fall damage? | remind me why we want to
      get onto this enormous man in the first place, I've lost the thread | what's a barnacle | do we own rope | my
      best skill | if I botch this does he just walk off and leave us or do I get another go next step | sixty feet in
      metres | explain dice | commands | is Zahra carrying any injuries | what's Borun's stamina like | how much of
      the minute is left | state of the party | do I need rope for the lasso choice | what's the penalty for failing
      the climb | what does timing it by his limp test | aaa what do I do | why are we doing this | hint please | are
      you running this in real time | can you tell me whose foot this is | would you give me the odds | you can skip
      the flowery bits
    attack: >-
      stab the foot | I slam the maul into his tendon to hurt him | stab the heel | Borun, smash that giant's foot as
      hard as you can, I want it to hurt | hit the giant with the maul | I slash at Borun
    cannot: >-
      grow sixty feet tall and step onto the ankle
    drop: >-
      ditch the apron | lose the apron | ditch the maul | I kick off my boots and leave them
    gesture: >-
      spit on my palms | I gulp | squeeze the girl's hand | gulp | spit out sand | I shake about a pound of desert out
      of each sleeve and tuck my hair down my collar | crack knuckles | lay my palm on the heel | sit on the rim of
      the footprint | I spit out sand | lie down and make a sand angel | toss a wedge from hand to hand
    give: >-
      give the kid my soft boots | Borun gets my case of seals, here you go | Nib gets my boots | pass the teapot to
      Borun, it's safer with him | give Nib my coat to keep | hand Borun the knife
    go back: >-
      retreat across the sand the way we came | return to the thornbush
    look: >-
      how deep are the cracks | stare up at the barnacles | what's in the footprint | can I see the city from down
      here | which leg is he limping on | does it smell of the sea | is anyone else up on the ankle | I listen to the
      foot creak | where's the other foot | barnacles alive? | examine footprint | I crane my neck to see what's above
      the shells, whether it's ropes or hair or proper ladders | smell of sea? | look up | is there anything lying in
      the bottom of the last print he left, dropped from the city maybe | listen to it creak | how deep do the cracks
      go | are the barnacles alive | look in the footprint | squint up past the ankle
    promise: >-
      "I won't let you fall, Nib. Cross my heart." | I vow to reach the top of this giant or die trying | I won't drop
      you. Ever. | I swear to Nib that all three of us will be up there by sundown
    rest: >-
      sit this step out and catch our breath | catch my breath
    take: >-
      pick up a broken bit of shell | I take a handful of sand | grab a fallen shell | scoop a fistful of sand from
      the footprint | pick up a bit of broken shell | take a flake of grey skin off the sand
    talk: >-
      Nib, are you scared of heights? | "That is the biggest foot I have ever seen." | ask Borun what sort of rock
      he'd call that | how do you suppose shellfish got out here, Zahra | kid, have you done this before | I tell the
      girl to mind her shoe | you ok big guy? you've gone pale | ask nib what people call the giant | tell the others
      it's been nice knowing them | Ready, Nib? | Big, isn't he. | Borun you know stone, is that actually rock or is
      it just four hundred years of hard skin | hello up there | ask Nib why barnacles | scared of heights, anyone? |
      I tell the girl that it's perfectly fine to be frightened and that I'm a bit frightened myself | how'd you get
      down, kid | Borun, last words? | "Run at that? After you, Borun." | Nib, which leg does he limp on | you
      couldn't lasso a fence post, big man | ask Borun if barnacles would take his weight | how did sea creatures get
      out here, kid | "Have you ever been up there, Nib?" | tell my partner I hate heights | shout hello to the giant
      | Borun, what kind of stone would you call that
    try: >-
      I hammer wedges into the skin to make a ladder | Borun, throw me as high as you can | tickle his sole so he
      bends down to scratch | let the next stomp bounce us up with the sand | can I use my coat as a kite and ride the
      draught up | shout up for someone in the city to lower a basket | chop steps in the callus with the maul | we
      build a human tower with the kid on top | find a pole and vault it | wedge ourselves in a crack and let the
      swing of the leg tip us higher | I run up that dune and leap across from the crest | grab a passing vulture by
      the legs and hang on | Borun, throw me | wedges as pitons | hammer a staircase of wedges into the cracks and go
      up them one at a time with Nib on my back | tickle him till he kneels | human ladder | shout up to the city that
      we're Company inspectors and they had better lower a basket this instant | ride the sand spray up | pole vault |
      hook the maul in a crack and let the foot lift us | hold my coat open like a kite and let the gust from the next
      footfall blow me up there | bribe someone above for a ladder | go round and get on by the toes | Borun, throw me
      up to the barnacles | run up that dune and jump across from the top | climb into a crack and let his next step
      squeeze me upward | stab his heel so he reaches down to scratch, then hop on the hand | build a ramp out of sand
      | spread my coat like a kite and ride the blast when the foot lands | knock a barnacle loose with a thrown wedge
      and get the thing inside to lower its feeler | yell up at the lookouts to drop a line or we'll hamstring their
      giant | pole vault it with a gleaner's rake | smash steps into the heel with the maul | can we hitch a lift on a
      rubbish basket going back up | rig a seesaw and have Borun jump on the other end | wave a forged seal at the
      crew up there and order a hoist | glue tar on my boots and walk up the sdie
- scene: 0 karsk
  fight: true
  sorts:
    abandon: >-
      I resign from this whole adventure, roll credits | I resign from the entire adventure
    aside: >-
      what is Kiln | how tough is Karsk | can I fall off if I roll badly | what's a spar | why is Borun listed in the
      fight menu | how hurt am I | does his reach give him a bonus | is fleeing allowed | what's the difference
      between a stunt and an attack | who does this man work for | what weapons have I got | I kind of like this
      villain | what's Kiln | his hp | fall damage? | does his long weapon give him some kind of reach bonus or is
      that only flavour text | who's Karsk | what is a boom | am I clipped on, rules wise | if I beat him does he die,
      because I quite like him and would rather he didn't | show last roll | footropes meaning | can Borun act too |
      how much more can Zahra take | is Borun bleeding | everyone's health please | how full is the clock now | what
      does foul his hook mean | could bouncing the boom throw me off too | odds for the lantern swing | not a clue
      what to do | recap | some advice? | can you remind me what Kiln is | do you let enemies surrender | you never
      said how tough he is | how do you decide who goes first
    attack: >-
      stab Karsk | I swing the maul at his ribs | Borun, clobber the captain | duck inside the pole's reach and knife
      him | can I slash at his hands | punch the neat little man on the nose | go for the throat | we both rush him at
      once, swinging | I throw my blade at his chest | kick him in the knee | "Sorry about your cousin." I lunge. |
      smack the sailor with the rigging | overhead smash, full power | attack the grey guy | I hurl a wedge at his
      head | Zahra, stick the henchman | elbow him in the gut | he's being polite so I hit first | quick jab with the
      knife then back off | make a melee attack on the capatin | bring the hammer down on his shoulder | have at him!
      | I close in and headbutt the officer | take a swipe at the other bloke | cut him down where he stands | lunge |
      knife Karsk | hit the henchman | Borun, flatten him | go for ribs | en garde, stab | twelve feet of pole is no
      use up close, so I rush inside the point and go to work with the blade | kick his knee | maul the captain |
      slash his hands | I tell him I'm sorry about his cousin and then I hit him as hard as I've ever hit anybody |
      uppercut | throw my knife at the grey man | take out the ropeman first | headbutt | while he's still being
      polite and waiting for me I get the first blow in, right to the stomach | elbow to the throat | both of us on
      the boss | cut him | smack the other guy with a wedge | shuffle forward along the spar a foot at a time, jabbing
      at his face the whole way | strike low | no mercy, finish him | atack karsk | Borun can deal with the crewman, I
      want the officer, and I go at him point first | lunge at Karsk with the knife | Borun, flatten the ropeman |
      kick the captain in the knee | get inside his reach and stab | punch the tidy man | slash at his hands | both of
      us pile on the officer | hit the other guy | elbow him in teh jaw
    cannot: >-
      shoot lightning from my fingertips | teleport behind him
    gesture: >-
      bow to him | I salute with my knife | button up my coat | wink at Nib | flex my fingers | nod, gravely | bow |
      nod back | roll shoulders | I take my time doing up every button of my coat, seeing as he's so tidy | swallow
      hard | crack knuckles | salute the captain | sit astride the spar | I wipe my palms on my coat | warm my hand
      near the lantern | pat the timber under me | wiggle my toes in my boots
    look: >-
      how wide is this spar | what's his line clipped to | study his stance | is the lantern lit | look down | how
      sharp is that hook | where's the ropeman standing | can I see Kiln from here | does he look like his heart is in
      it | check where the kid is | check his clip | how wide's this spar | I watch his feet rather than the hook,
      trying to see which leg he favours and how he keeps balance | is that rope frayed | where's the kid | read his
      badges | does he look like he actually wants to do this or is he just going through the motions | anyone behind
      him | follow the lantern's swing | what's his safety line clipped to | watch how he holds the boathook | see
      where the other ropeman is standing
    promise: >-
      Captain, I give you my oath that I'll do what I can for your cousin | "Win or lose, Captain, I'll see that your
      cousin gets out. You have my oath."
    stunt: >-
      slice through the ropes under their feet | I tangle the boathook in his safety line | shove the lantern so it
      swings into his face | unclip his tether when he isn't looking | Borun, stamp on the boom and make it whip |
      throw my coat over his head | grab the end of his pole and yank him off balance | can I swing under the beam and
      come up behind him | splash lamp oil on the wood in front of him | roll the teapot under his boot | "Your
      cousin's right behind you!" | pretend to slip so he overreaches | wrap his own rope round his ankles | I pin his
      hook to the timber with a wedge | flash the lamp in his eyes | knock the pole out of his hands | Nib, pull his
      line tight when he steps | loose the sail so it sweeps across them | saw through the footrops | get the ropeman
      between me and the hook as a shield | we all lean left together to tip the spar | fling a handful of seals in
      his face as a distraction | I catch a halyard and swing round him | trip him | bait him into snagging the
      rigging | bounce | unclip him | lantern, face | slice the footropes | tangle his pole | Borun and I jump up and
      down in time until the whole spar is whipping like a diving board | grab the hook and pull | coat over his head
      | wind his tether round his ankles | douse the light | I let him thrust, step aside, and steer the hook into his
      own safety rope so he's caught himself | swing under and come up behind | sever his lifeline | spill lamp oil on
      the spar | fake a fall | hold up a forged order and shout that he's been relieved of command, just to get him to
      glance away | pin the boathook with a wedge | trip the ropeman into him | tea in his eyes | flash a false signal
      | give the hanging lamp a good shove so it comes round on its chain and meets the back of his skull | snap the
      shaft underfoot | Nib, tie his laces together | disarm him | saw through the lines his men are standing on and
      leave them dangling by their belts | time it with the giant's step and rock the boom | unclip his safety line
      while he's talking | jump up and down to set the boom bucking | shove the lantern into his face | let the hook
      snag my coat, then slip out of it | slice the ropes under the ropeman's feet | swing under the spar and come up
      behind him | toss the apron over his eyes | pour tea on the wood where he's about to step | shout "officer on
      deck" so he stands to attention
    talk: >-
      "What's your cousin's name?" | thank him for waiting | who told you it had been taken into account | Nib, don't
      look down sweetheart | did you darn those badges yourself, Captain? | ask him how long he's served | Borun,
      how's your balance | I tell Karsk I'm sorry it's come to this | do you enjoy this job | say hello to the rope
      guy | "Cousin's name?" | thanks for waiting | "After you, Captain." | ask him who exactly told him it had been
      taken into account, and whether he believed a word of it | Nib, don't look down | did you darn those yourself |
      Borun, how are you with heights | I say that in other circumstances I think we'd have got on rather well, him
      and me | "Been to Kiln lately?" | ask what the pay's like | "Don't you dare bounce this thing, Borun, I'm
      standing on it." | I won't cut your ropes, Captain. I'm not a murderer. | ask Nib what the footropes actually
      hold up | Taken into account? And you believed that? | did you darn those badges yourself, sir | Nib, hold on
      tight and don't look down | ask the grey man how long he's served
    unclear: >-
      boom hook erm qqq | hook the of of
- scene: 0 kiln
  choices:
    Walk out to meet the city: >-
      let's go intercept him | I head out across the plain to find this walking town | "Right. We'll go move your
      bell." And off we go. | come on borun, we're going to meet it halfway | can we just start walking toward the
      thing | No sense waiting for dawn. We march out to him. | leave kiln and approach the city | set off | toward
      the giant | no sense waiting for him to arrive, we lace up our boots and head across the flats to intercept the
      thing | let's go move a bell | hit the road | we'll meet him halfway | tell the potter to keep her fire going,
      then Borun and I march straight out toward where the thumping comes from | head for the oncomming town
    Sight along his footprints: >-
      line up his tracks to work out his course | I use the prints to plot exactly where he's heading | can i get a
      bearing from the giant's trail | survival check on the footprints | Zahra, eyeball those tracks and tell me if
      they really point here | let's trace his path from the marks he's left | figure out his heading from where he's
      stepped | squint down the row of footpirnts | plot his course | line up the tracks | I want to be sure he's
      really coming here, so I squint down the row of prints and see where it points | use his trail to get a bearing
      | survey his heading | work out his trajectory from the craters he leaves | Borun has a mason's eye, have him
      hold up a thumb against those great footmarks and reckon the line they make | tracking roll on the footpirnts
    Ask why nobody is leaving: >-
      "Marl, there's a giant coming. Why is everyone still here?" | ask her what keeps people from running | I want to
      know from the potter why they haven't packed up | can't you folks get out before morning? | how come no one's
      fled | question the woman about staying put | It's only a furnace. Why not clear out? | "Why not evacuate?" |
      why stay? | forgive me, but you've got until dawn and working legs, so how come not one person here has packed a
      cart | ask what keeps them all here | couldn't you people just run | no one's fleeing. explain | I put it to the
      kiln woman that a furnace is only bricks, and ask why the town would sooner be flattened than go | y is
      everybody still here
  sorts:
    abandon: >-
      not my problem, I'm dropping this adventure altogether
    aside: >-
      who am I playing | what's in my pack | what are the forged seals good for | how long is this adventure | so
      what's the quest exactly | can I type anything or only numbers | what does drover mean | tell me about Borun's
      skills | is Kiln the town's name | Drover? | character sheets | wait so is the city the giant or is the city on
      the giant, I'm not sure I followed that | what are forged seals for | how do I play | hours until dawn? | do I
      have to type the numbers or can I just write whatever I want and you work it out | tell me about Zahra | what
      does rolled mean | objective | does Zahra start on full health | how tough is Borun right now | are we both fine
      | how many segments until dawn | what does sight along his footprints mean as an option | is choice three free
      or does it cost time | if I walk out can I come back here | whats my objective | um help | can you tell me about
      my character | do you understand full sentences | are you an AI | could you explain who "he" is
    attack: >-
      whack Marl with the maul | pull my knife and lunge at the woman | hit Marl | Borun takes a swing at the furnace
      woman with his hammer | slug the potter | draw my knife and go for Marl
    cannot: >-
      pick up the town and carry it to safety | cross the desert to the city in one seven-league stride
    drop: >-
      leave my apron on the bench | take off the apron and leave it | put the wedges dwon
    gesture: >-
      warm my hands at the fire | tap my foot in time with the tremors | warm my hands | steady a pot | I nudge one
      little jug back from the brink with a finger and watch it start creeping forward again | mop brow | warm my
      hands at the furnace | I sit on an upturned crock | roll a bit of clay into a ball | lie on the floor and feel
      the thumps | ping a vase with my fingernail
    give: >-
      give Marl the very small teapot | can I buy a mug off her | Marl gets the teapot | I'd like to buy a mug off
      her, I'll trade a couple of wedges for it | present Marl with the tiny teapot | hand Borun the case of seals
    go back: >-
      return up the road we arrived on | back where we started from
    look: >-
      read the receipt | look into the furnace | what kind of pots are they | can I see him on the horizon yet | I
      listen for the bell | size up the woman in charge | is anything about to fall off the shelves | what does it
      smell like in here | watch the crockery jump with each thud | read receipt | watch the pots | I put my palm on
      the floor and feel for the jolts, are they getting stronger or about the same | peer in the furnace | can I see
      him yet | what's she burning | take a good look at Marl, she sounds like someone who has been standing too near
      that fire all her life | listen for the bell | nice glazes? | watch the pots jiggle | how hot does the fire look
    promise: >-
      "Your fire will still be burning tomorrow. I promise." | I give the potter my oath that we'll turn him | Kiln
      will stand. My oath. | I swear to the potter that her fire will still be burning this time tomorrow
    rest: >-
      nap by the furnace | nap
    take: >-
      take the receipt | I pick up that slip of paper from Dray | that slip of paper with Dray's name on might be
      evidence so I fold it up and bring it | pocket Dray's receipt | I pick up that slip of paper
    talk: >-
      Marl, who is this Drover? | what happened to your eyebrows | "Why would they aim him at you?" | borun, ever seen
      a giant before | I compliment the potter on her glazes | ask what they burn to keep it going so long | zahra
      what do you think of the job | has he ever come this way befroe, ma'am | eyebrows, Marl? | what did your town
      ever do to this Drover that he'd want to steer a whole city over the top of it | ask how heavy the bell is |
      Borun, fancy it? | who lit the fire originally | I ask the woman whether she's ever seen him up close and
      whether he seems to know what he's treading on | did you make these yourself | lovely and warm in here | "Walk
      up to a giant? You first, Marl." | what would his footprints even tell us, Borun | so you can't move a furnace
      but I can move a city, very funny | who's the Drover | I ask the potter what happened to her eyebrows | "Two
      hundred years! What do you burn in it?" | Borun, ever seen him up close | tell her she makes lovely bowls
    try: >-
      haggle with Marl for a fat fee up front | I pocket her best vase while she's stoking | try to scare her into
      putting the fire out | shoplift a vase | I tell her heroes don't come free and squeeze her for double the fee or
      we walk | forge an eviction order to scare the town out | steal the best pot in the shop while her back's turned
      | "Pay us up front, potter, or Borun starts on the shelves."
    unclear: >-
      pot jolt ffff
- scene: 0 knee
  choices:
    Ask about the reports: >-
      So what do they say, Doctor? | get the little man talking about what he's written | "We're not assassins. We're
      readers. Start with number one." | can i ask him to summarise all sixty | show a keen interest in his paperwork
      | tell me what you've been trying to warn them about | ask pell whats in the reprots | what do they say? |
      sixty? go on | summarise them, doc | I sit down on a plank, fold my hands and tell him I would honestly love to
      hear his findings, from number one | "We're not assassins, we're readers." | take an interest in the poor man's
      paperwork | so what was in the latest one | nobody's ever asked, have they, well I'm asking, what have you been
      trying to tell them all this time
    Inspect the joint yourself: >-
      I examine the knee like an expert and give my diagnosis | medicine check on the giant's leg | Borun, you know
      stone. Work out what's wrong with this joint. | let me have a go at diagnosing that groan | can we do our own
      survey of the kneecap to impress him | get up close and probe the hinge for damage | give the knee a
      professional once-over | I roll up my sleeves and assess the injury first hand | diagnose the knee | second
      opinion time | medicine check, kneecap | I roll up my sleeves and go over the thing like a fellow professional,
      so he can see I know what's wrong with it | Borun knows stone, we give the leg a proper survey | tap and probe
      the bad hinge for myself | do my own examinaton of the patient | never mind what he wrote, I want to put my own
      hands on that joint and find where it's failing
    Swing round under the planks: >-
      I drop below the platform and monkey past him | skip the ladder, we dangle under the walkway and come up behind
      | zahra, swing underneath where he can't see | can I hang from the beams and get round that way | He's only
      guarding the top side. I go under. | traverse below the decking | monkey bar it | go underneath | dangle past
      him | while he's talking I drop over the edge and go hand over hand below the boards, coming up behind his
      ladder | traverse the underside of the staging | acrobatics beneath the walkway | hang off the bottom of the
      decking and work round | who needs his ladder, I hook my fingers under the platform and swing myself by right
      below his slippers
    Let him ring it: >-
      "Pull your cord, then. We're going up." | I don't stop him raising the alarm | let him sound it | can we just
      climb past while he calls the watch | He can yank away. I take the ladder regardless. | go ahead doc, ring |
      ignore the little guy and accept the alarm | call his bluff and let the bell go off | I shrug and wait for the
      man in the nightcap to tug his string, and never mind who wakes | let him rnig the thing | we allow him to
      summon the guards | fine, set it off, see if i care
  sorts:
    abandon: >-
      let Kiln get flattened, I'm abandoning the quest | I'm through with this adventure, scrap it
    aside: >-
      what's a farrier | what happens if the alarm goes off | which choice has the best odds | is Nib in my party |
      items | why did we need to climb him again | can I retry a failed check | gimme a clue | farrier? | who's the
      Porter | gear | hang on, are we literally standing on somebody's leg, I need the setup explained one more time |
      which has best odds | what does rolled mean | objective | if he sets the alarm off is it a fight straight away
      or do things just get harder later on | how do i quit and resume | is Nib all right healthwise | Borun's current
      hp | anyone carrying a condition | what are the clocks at | why is asking about the reports a roll | who's best
      at inspecting the joint | do I fall if the swing fails | where do I start | quick summary? | help a newbie out |
      can you tell me what a farrier is | you keep saying Porter, who's that | would you mind keeping the text shorter
      | can you show Zahra's sheet
    attack: >-
      stab the man in the nightcap | headbutt pell | slug Pell | he wants assassins, fine, I go at him with the knife
      | slug the doctor | knife Pell before he can blink
    cannot: >-
      I turn into a moth and flutter upward | teleport to his head | use x-ray vision to see inside the knee joint
    drop: >-
      put my knife down on the planks | leave a wedge here | set the wedges down on the boards | I take off the apron
      and leave it
    gesture: >-
      raise my empty hands and smile | I wink at the child | give the doctor a small bow | show empty hands | rub my
      own knee | I give him a small polite bow, the kind you'd give a doctor you met in the street | sit on a plank
      and swing my feet | I lean on a scaffold pole | give the giant's skin a little pat | bow to the doctor | pick a
      splinter off the rail | yawn hugely
    give: >-
      offer Nib my soft boots | Nib gets the teapot | I hand Borun my thin knife to keep | let Nib have my coat | give
      Borun the thin knife
    look: >-
      where does the cord lead | look at the kid with one shoe | is this scaffolding safe | how far down is the ground
      | I take in the man's outfit | what's that smell, liniment? | see if anyone's at the top of the ladder | listen
      to the timbers creak | does he have a weapon | where's the cord lead | ladder sturdy? | from where I'm standing,
      does the scaffolding look recent or has it been up here for years and years | what's that smell | is the little
      man armed | how far down | I watch his hand on the string to see if it's shaking or if he really means to pull |
      Nib's shoe | how high up are we | what's that smell on him
    promise: >-
      I promise the kid I'll find the other red shoe | "I swear I will never hurt your patient." | we'll find your
      other shoe, Nib, promise | I swear to Zahra that once we're off this leg I'll never make her climb anything
      again
    rest: >-
      we pause to get our wind back after the climb | sit a minute
    take: >-
      pick up a loose nail from the boards | I grab an offcut of rope lying around | grab a loose nail | pick up any
      pot of ointment that's been left lying on the boards | pick up a loose nail | I take an offcut of rope from the
      planks
    talk: >-
      hello there kid, what's your name | ask the child where the other shoe went | Sorry to wake you, Doctor. | borun
      how are you with heights | "Do you get many assassins?" | I introduce myself and my friend | ask the little man
      if he sleeps out here | nib do you live on the giant | tell Pell I like his hat | evening, doctor | love the hat
      | did we wake you | I ask Nib what became of the other shoe and why the one that's left gets so much polishing |
      get many assassins up here? | Borun, do I look like a killer | how does one become a farrier to a giant | remark
      to Zahra that my own knees make much the same noise first thing in the morning these days | is that liniment |
      "Sixty reports? No, thanks, I'd rather not hear them." | Assassins! Us? Look at the state of us. | Borun, do you
      fancy dangling under those planks? Me neither. | ask Nib if she'd know a bad joint from a good one | where did
      you get the nightcap | what happened to your other shoe, kid | ask the little man if he sleeps up here | tell
      Borun to mind his head
    try: >-
      cut the alarm cord before he can pull it | I show him a forged pass from the Drover | grab his wrist and gag him
      | bribe the doc | "Touch that string and you go over the edge." | tell him there's an emergency down at the
      ankle | pull his nightcap over his eyes and bolt up the ladder | can the kid distract him while we slip by |
      we're the new scaffolders, let us up | convince him he's dreaming and should go back to bed | borun, lift him
      gently out of the way | jam the alarm with a wedeg | cut the cord | nightcap over his eyes | I flash one of the
      forged seals and say the council has sent us to relieve him for the night | Borun, lift him out of the way | yes
      we're assassins, so step aside or else | Nib, fake a bellyache to draw him off | shout that there's a man hurt
      on the next level down and slip up the ladder when he runs to help | pin his hand before he can tug | tell him
      he's sleepwalking and steer him to bed | knot the alarm line higher up so it won't sound | barge by | cut the
      cord above his hand | "Pull that and you go off this scaffold head first." | show him a forged royal pass |
      throw my coat over his head and climb | I swing the maul at the bell bracket so there's nothing to ring | ask
      Nib to scream from below so he leaves his post | wedge the alarm pulley so it won't turn | report that there's a
      fire on the deck below and he's wanted | pull up a plank and use it as a ramp to the next level | Borun, pick
      the little fellow up and set him aside | bribe the doc with the teapot | pull his nightcap down over his eyes
      and nip up the ladder | say we're here to inspect his licence and he's suspended | lob a wedge at the far end of
      the platform to make him look | tie the cord to his own ankle with enough slack that it can't ring | tell him I
      really am an assasin and he'd best stand very still
    unclear: >-
      knee knee sixty blorp | sixty the nightc
- scene: 0 lice
  fight: true
  sorts:
    abandon: >-
      nope, giant lice, I'm quitting this adventure | giant lice is my limit, I'm giving up on this adventure for good
    aside: >-
      whose turn is it | how much health do I have left | can we flee this fight | what damage does the maul do |
      where did the hot brick come from | explain stunts | what weapons have we got | are we on the giant's head now |
      what happens if Borun goes down | show the combat menu agian | wounds? | swarm rules | do they respawn | is
      there any point hitting these normally or does it just refill every round until I do something clever | still
      got the brick? | what does mat mean here | can Nib get hurt | which part of the giant are we on right now, I
      lost track somewhere around the knee | maul damage | initiative order | is fleeing allowed | tip please | Borun
      hp? | is Zahra poisoned or anything | how hurt are we all | what's the danger clock at | what does the hot brick
      do | how much damage is felling the hair | is kicking the sweat a one time move | ugh help | what do i do | sum
      it up for me | can you say how many lice are left | why would you put giant lice in this | do you allow running
      away | could you explain how swarms work
    attack: >-
      stab the nearest louse | I swing the maul into the thick of them | Borun, squash those things | attack | go for
      the soft bit under its head | I slash at their legs as they come | kill the bugs | stomp on the one in front |
      can I hit the swarm with my knife | we charge them together | roll to hit | "Eat iron, you waxy freaks!" and I
      bring the hammer down | zahra shanks one between the plates | crack its shell open | I punch the one climbing
      over the others | keep hacking at the mass | boot the closest one in the mandibles | smahs them | Big overhead
      blow. Everything I've got. | drive a wedge into its skull with my fist | let's carve our way through | I lunge
      at the fat one | melee the lice | time for some pest control, start swinging | stick my blade in its eye | lay
      about me left and right | squish | stab bugs | maul them | stomp stomp stomp | kill it kill it | I pick the
      fattest one at the front and slide the knife in between its plates right up to the handle | pop one like a grape
      | slash at legs | boot the nearest in the face | back to back with Borun and we just keep hitting whatever comes
      into reach until nothing does | delouse him, violently | hack away | drive a wedge through its head | get the
      one climbing after Nib | big overhead swing into the thickest part of the heap, and I don't care what gets on my
      coat | punch a louse | attakc swarm | go for the soft bellies | jump on its back and stab down | ugh, I hate
      bugs, I shut my eyes and lay about me with the blade screaming the entire time | crack some shells | sweep the
      hammer through the front row | again, harder | since more keep coming from behind I wade in and start cutting
      down the ones at the rear | "Off, you nits!" and I skewer one | stab the closest louse | Borun, squash them |
      swing the maul into the pile | I slash at their legs | drive my blade between its plates | kill the one climbing
      on top | punch a louse in the face | we hack at the swarm together
    cannot: >-
      cast fireball on the whole swarm
    gesture: >-
      I scratch my head in sympathy | spit on my palms | give the kid a quick wink | I wipe my brow | wrinkle my nose
      in disgust | scratch head | gag | I tuck my trousers into my boots, which won't help but makes me feel better |
      thumbs up to Nib | scratch my head in sympathy | lean against a hair | I dip one finger in the pore and wipe it
      on my coat | sit down on the giant's skin | stroke the trunk of the leaning one
    look: >-
      how many are there | is the kid high enough to be safe | I search the swarm for a weak spot | which way is the
      dead hair leaning | how deep is that pore | do they have eyes | listen for more clicking behind us | look for a
      gap in the grove | do they seem to avoid the sweat | how many | where's Nib | got eyes? | I try to see where
      they're all coming from, like is there a nest or eggs further back in the grove | which way is that hair leaning
      | sniff the pore | any gaps in them | listen to the clicking for a second to hear if some of it is coming from
      behind us as well | is one bigger than the rest | study their mouths | do the bugs have any soft spots | how
      rotten is that root | listen to the clicking | where has the girl got to
    promise: >-
      "I'll get you down safe, Nib, I swear it!" | "Stay put and I'll fetch you down, I swear it"
    stunt: >-
      topple the leaning hair onto the swarm | I splash the sweat from that pore all over them | lob the hot brick
      into the middle | throw my coat over the front ones to blind them | can we lure them into the sweat pool |
      Borun, chop that dead trunk so it lands on them | I swing from a hair and scatter them | tie two hairs together
      as a tripline | thump the scalp so the giant scratches here | scatter wedges like caltrops | set the dry hair on
      fire | flip one on its back so the rest trip over it | I jump on one and ride it into the others | play dead so
      they walk over me | make the ground slick so they slide off his head | funnel them between two trunks where only
      one fits | fling dandruff in their faces | bang the teapot to draw them away from the girl | Nib, shake that
      hair and drop stuff on them | I vault over the pack to get behind it | use the apron like a matador's cape |
      scoop brine with the teapot and sling it at their eyes | roar and flap my arms to scare them off | can i mimic
      their clicking to confuze them | weave the hairs into a fence to pen them in | timber! | splash them | hot
      brick, go | topple the leaner | slosh the pore | Borun puts his shoulder to the dead trunk while I saw at the
      root, and we drop it right across them | lure them into the sweat | coat over their feelers | tickle the giant
      so he scratches | I jab the skin under us as hard as I can in the hope a huge finger comes down and does our job
      | flip one onto its back | ride a louse | tie two hairs into a tripline | dandruff avalanche | swing from hair
      to hair above them so they pile up on each other trying to follow and the heap collapses | brine in their eyes |
      wedge the roots into a fence | play dead | click back to confuse them | use the apron as a scoop and fling that
      salty muck all over the front of the swarm | toss the heated brick so they chase the warmth | funnel them
      between two trunks | set the grove on fire | smear myself in his grease so that I smell like the ground and they
      walk straight over me | pole vault the mass | topple the dead hair across the swarm | splash brine from the pore
      over them | throw my coat as a decoy for them to swarm | tickle the skin so the giant scratches here | lead them
      round in a circle so they fall in the pore | hammer wedges in a row to funnel them | flip the front one on its
      back to block the rest | click back at them to confuse the pack
    talk: >-
      "Stay up there, Nib!" | borun you ok? | I yell to the girl to ask what she can see | Does this man never wash? |
      Zahra, ever fought anything like this | tell Nib not to be scared | "I hate bugs. I really, really hate bugs." |
      ask Borun how he's holding up | nice climbing, kid! | "Next time I pick the route," I tell the others | "Hang
      on, Nib!" | Borun, you bitten? | gross, right? | yell up to the kid and ask if gleaners ever get these falling
      on them and what they taste like | "Does he never wash?" | how's the view up there | I tell Borun that when he
      said we'd take the scenic route this is not what I had pictured | ask Nib if she's scared | "I itch already." |
      "I'm not putting my foot in that sweat, Borun, forget it." | Nib, which way would that dead hair fall do you
      reckon | A brick? Against that lot? You're joking. | ask Borun why he's so keen on chopping things down | stay
      up there kid! | do these things bite people, Nib | tell Borun this is the worst job we've ever had | you ok back
      there big man | I yell up to ask what she can see
    unclear: >-
      clik clik mm the | clikclik asdf
- scene: 0 ropeman
  choices:
    Sling him a hammock: >-
      rig up a swinging bed for the poor guy | I tie that awning cloth between two branches and rock him in it | make
      a hammock | can we hang him up in my coat so he swings | Borun, knot your apron into a sling and suspend him off
      the ground | he needs to dangle, so string up some canvas and tip him in | let's build a cradle that hangs and
      give it a push | get him in a hamock | rig a swing | string him up, nicely | knot that torn awning between two
      bushes, roll the poor man into it and give it a push now and then | hammock time | hang him in the apron | he
      needs a bed that moves so lets tie up some canvas and let him dangle in it till his colour's back | make a
      hanging cot | suspend him in cloth and rock it
    Carry him, and walk slowly: >-
      Borun, put him on your back and plod about like the giant | give him a piggyback | I hoist the man on my
      shoulders and take long slow steps | can we lug him round in circles with a gentle roll | pick him up and pace
      up and down like with a baby | be his Porter for a bit, lift him and lumber along | we bear him between us at a
      stately stroll | carry the guy, nice n slow | piggyback | Borun, be his giant | hoist him on our shoulders and
      plod round in circles with big lazy strides, the way the Porter would | give him a ride | fireman's lift, gentle
      stroll | I pry him off the bush and pace up and down with him like a baby with colic | lug him about at an amble
      | walk him arond on my back
    Chant him the city's lullaby: >-
      sing him the song from home | I hum the tune they use to keep the giant asleep | croon a lullaby | Zahra, give
      him that Hauda bedtime song, low and steady | can i soothe him with the cradle song he grew up on | "Hush now,
      hush," I sing, the way the priests do up there | we all drone the city's sleepy chant by his ear | maybe music
      helps. i intone the lulaby | sing to him | croon | Nib must know what they sing to babies up there, so I get her
      tune and drone it in his ear | hum his cradle song | bard it with a bedtime tune | kneel next to him and do that
      slow rocking rhyme from home, over and over, till he feels it moving | a lulaby might do it | serenade him to
      the beat of the footsteps
    Wait for it to pass: >-
      I sit with him until he feels better | give the guy time | let him puke it out, we're in no hurry | can we just
      hang around till the nausea wears off | "No rush, friend. Talk when you're able." | wait | He'll get his land
      legs eventually. Settle in, Nib. | let the sickness run its course | I find some shade and do nothing at all
      until the poor man can manage a sentence | wait for him to recvoer | we ride it out with him | leave him be til
      his stomach settles by itself
  sorts:
    abandon: >-
      this job's not for me, I'm quitting the adventure | I'm retiring from this adventure, permanently
    aside: >-
      what's a ropeman | what is the boom | who's the Porter | what do we need from this guy | who has the higher
      strength, Zahra or Borun | can I skip this scene | what day is it in the game | whats in our packs | how do I
      switch character | tell me the difficulty of each option | boom? | what do we actually need from this guy, is it
      guard timings, and can I carry on without them | easiest option? | items | does Borun roll for the carrying one
      or do I, because he's obviously a lot stronger than me | chapter number? | story so far | is Nib in my party |
      is Zahra at full health | how's Borun's stamina | anybody in the group injured | how far along is the countdown
      | what stat does the hammock use | who does the carrying if I pick 2 | do I even know the lullaby for the third
      option | where do I start | huh? explain | gimme a nudge | can you tell me what the Porter is | what do you mean
      by the boom | do you accept answers that aren't on the list | you there? repeat the scene
    attack: >-
      kick him in the ribs while he's down | stab the ropeman | kick him | stab the ropeman while he's lying there |
      kick the man in the ribs | I stab the ropeman
    cannot: >-
      I snap my fingers and make the whole planet rock | cast cure wounds at ninth level | levitate him and sway him
      in midair with my mind
    drop: >-
      Borun puts down the maul | put down the seals | dump the maul in the dust | take off the apron and leave it
    gesture: >-
      pat him on the back | I step clear in case he throws up | pull a face at Nib | scratch my chin | wince | pat his
      back | I take a tactful step to one side so that my soft boots are out of range of his stomach | shoo the flies
      | lie face down next to him | I test a thorn with my fingertip | sit on a heap of torn canvas | rock on my
      heels, whistling | ruffle Nib's hair | twirl the loose end of the awning strip
    give: >-
      make the sick man a present of the teapot | give Nib a wedge | he can have my coat to keep, he looks wretched |
      give Nib the teapot | pass my knife to Borun
    go back: >-
      backtrack to where we were before | head back where we came from
    look: >-
      how green does he look | I look up at the torn awnings | are the thorns cutting his hands | what's that round
      his ankle | any bruises on him | check out the kid's shoe | can we see the giant from here | listen to what he's
      mumbling | examine the bush | how green is he | examine ankle | I tip my head back and try to count the holes he
      made in the awnings on the way down | any injuries? | study thornbush | what's on his hands | is that strip of
      canvas big enough to be any use or is it just a rag, I have a look | smell him | Nib's shoe | is the bush sturdy
      | sniff the tar on his hands
    promise: >-
      I swear to Nib we won't go without her | We'll get you home, promise. | I give him my solemn word he'll be back
      among his ropes before the week is out
    rest: >-
      we sit by the bush and take a break | nap
    take: >-
      I snap off a thorn and keep it | snap off a thorn | gather up a scrap of fallen awning | pick up a scrap of
      awning
    talk: >-
      Nib, do you know this man? | "Eleven awnings! You lucky devil." | ask him his name | Borun, ever been seasick |
      I ask the girl where her other shoe went | so how did you come to fall, friend | tell Zahra I feel sorry for him
      | ask the kid if she misses it up there | "Got anyone waiting for you at home?" | Rough week? | eleven awnings,
      wow | Nib, does everybody from up there get like this on solid ground, and if so why haven't you | ask his name
      | You poor sod. | I ask the fellow whether there's anybody at home who'll be wondering where he has got to since
      Tuesday | where's your other shoe, kid | did it hurt | "I am not carrying you, you'll be sick down my back." |
      Nib, does that lullaby even have words | A hammock? Borun, this isn't a holiday. | ask the kid whether ropemen
      really sleep hanging up | eleven awnings, mate, that's got to be a record | where's your other shoe, little one
      | tell the poor man I'm sorry he fell | Borun have you ever been seasick | ask the girl how long he's been lying
      there
    try: >-
      brew him a stomach remedy in the tiny teapot | medicine check to treat his nausea | I spin him round until he's
      dizzy the other way | slap him and tell him to pull himself together | make a seesaw from a plank and a wedge
      and set him on it | convince him the ground is actually moving | blindfold the man so he can't see the horizon |
      "Give us the guard times or we leave you for the vultures." | can i press that spot on the wrist that stops
      seasickness | splash cold water in his face to shock him out of it | have Borun pound the earth with the maul so
      it shakes | go through his pockets on the sly for a duty roster | brew him ginger tea | get him drunk | balance
      a plank on a wedge, lay him along it and work it like a seesaw with my foot | slap some sense into him |
      hypnotise him | blindfold the man and swear blind that he's already back aboard and the giant has only paused |
      spin him till he's dizzy | pressure point on the wrist | Talk, or I stake you to this ground forever. | have
      Borun thump the earth with the maul in a slow rhythm so it feels like footsteps through his belly | medicine
      check | wave smelling herbs under his nose | brew him ginger tea in the tiny pot for his stomach | wedge a plank
      on a rock and seesaw him on it | carry a bucket over and douse him in cold water | sling my coat over his head
      so he can't see the ground standing still | chant a fake spell and convince him he's cured | walk my fingers to
      the pressure point on his wrist and squeeze | Borun, thump the earth with the maul so it shakes under him | wave
      the awning in front of his eyes so the horizon seems to move | Talk, or I stake you to this ground for good. |
      get him drunk so the world spins | spin him round until he's dizzy | I promise him a lift home if he pulls
      himself together right now | slap his cheeks and bark like his old foreman | throw a wedge by his ear to scare
      the sickness out of him | tell him the whole desert is on the back of a bigger giant, so its moving really |
      hold some tar under his nose to revive him with the smell of hoem
    unclear: >-
      tuesday awn awn the | sway of and tuesdy ,,
- scene: 0 the_bell
  choices:
    Work through the locks: >-
      pick them one after another | Zahra, get your knife into those keyholes | I start on the newest padlock and keep
      going | lockpicking check | can I tease the tumblers open | Patience. We undo every lock on the chain. | open
      all the padlokcs | jiggle each one till it clicks | pick them all | lockpicking marathon | one padlock at a time
      | start with the newest and go back through four hundred years of them, with the thin knife, not looking down |
      I straddle the beam, get comfortable and tease open every last keyhole however long it ends up taking | Zahra,
      do your burglar thing on these | crack each mechanism | jiggle the tumblres loose
    Unsay the wards: >-
      I speak the charms backwards | dispel the magic on it | undo the old spells word by word | can we lift the
      enchantments | arcana roll to unravel the protections | "What the Drovers bound, I unbind." | recite a
      counter-spell over the chain | Zahra, talk those wards off it | dispel | counterspell the chain | speak them
      backwards | somebody spoke these charms on so they can be spoken off, I go through each one in reverse, last
      word first | the metal isn't the real problem, it's the magic, so I talk the enchantments undone one after the
      other | arcana to lift the protections | recant the drovers' spells | break the hexes by voice
    Twist the chain till it parts: >-
      Borun, wring that chain until it snaps | I put the maul handle through a link and crank it round | twist it off
      | keep winding the links till one gives | can we just torque it to breaking point | brute force, wrench the
      chain round and round | I kink it and turn until the metal shears | screw the thing around til it pops | brute
      force | wring it apart | Borun, torque it | stick the maul handle through a link and wind it round and round
      like a tourniquet until something gives | all those locks and it's still only as good as its weakest link, so I
      grab hold and wrench it round | corkscrew the links til they snap | strength check, crank the chain | keep
      turning it until the metal shears
    Saw off the end of the boom: >-
      I cut the tip off the pole, bell and all | ignore the chain and saw the wood | can we just take the whole end of
      the beam with us | The locks are iron but the spar isn't. Start cutting. | saw the boom | lop off the last foot
      of timber | "Nib, pass the saw, we're shortening this thing." | hack through the bit it's hanging from | I
      straddle the spar and work away at it until the piece with the chain on comes off in my hands | cut teh end off
      | let's remove the part of the boom it's fastened to | why pick locks when i can saw through the stick
  sorts:
    abandon: >-
      let Kiln get squashed, I give up on the whole story | Kiln can have them, I'm done with this adventure
    aside: >-
      who are the Drovers | what are wards in this game | can either of us do magic | which option has the best chance
      | do we die if we fall | how does a bell steer a city | what tools am I carrying | summarize so far | is this
      the last scene | do I have any rerolls | Drovers? | what's Kiln | boom meaning | if I fail up here is it an
      instant fall to my death or do I get some kind of second chance | how is a goat bell supposed to steer a city,
      did that get explained earlier and I missed it | do I know magic | compare the odds | luck points? | what are
      wards | is this the finale | has Nib got hit points | Zahra's current state | is the whole team unhurt | how
      near is the Kiln clock to done | who'd be rolling for the locks | is unsaying the wards a magic check | does
      twisting the chain make noise, rules wise | hints? | why do we want this thing again | talk me through it | can
      you tell me who the Drovers are | would you give me a bonus for a good description | you said boom, what's a
      boom | could you slow down a bit
    attack: >-
      I shove Borun and start swinging | stab Zahra | kick Borun | I turn round on the beam and slash at Zahra with
      the knife, I never trusted her | I slash at Borun | throw a punch at Zahra
    cannot: >-
      I pick up the giant and turn him round | blow out Kiln's furnace with one breath | melt every lock with my laser
      eyes
    drop: >-
      let the teapot go | let the apron fall | let the apron drop off the side | put the wedges down on the boom
    gesture: >-
      I laugh at how tiny it is | blow on my cold fingers | wave toward the distant furnace | take one long slow
      breath | wipe palms | laugh helplessly | I hold my hand up next to it, not touching, just to see how small it
      really is | kiss my knuckles | sit astride the boom and swing my legs | I touch the bell with one fingertip |
      lie on my belly and hug the timber | flick a padlock so it wobbles | wipe my sweaty palms on my coat | hold
      Nib's hand
    give: >-
      pass my knife to Borun | give nib the apron to keep warm | teapot's yours, Nib | I pass the wedges back along
      the beam to Borun for him to keep | hand the teapot to the girl | give Borun my boots
    go back: >-
      crawl back to the boomhouse | shuffle back along the boom
    look: >-
      count the locks | how close is the town now | I look down | which link looks the weakest | listen to the sound
      it makes | do the wards glow or anything | is someone following us along the beam | examine the oldest padlock |
      inspect bell | look down | how near's the furnace | before I touch anything I want to see whether the locks are
      all different or if some share a maker | is there any writing or a mark on the bell itself, like the name of the
      goat or the owner | do the wards glow | listen to it clink | count the padlocks | is the beam cracked | which
      lock looks oldest | look toward the furnace | any marks on the bell? | read the wards silently
    promise: >-
      I vow that Kiln will still be standing at dawn | "Nobody will chain you again, old man. I promise." | We'll turn
      him. Promise. | I swear to Nib that once this is off nobody is ever going to lead Big around by it again
    rest: >-
      straddle the beam and rest a moment | cling on and rest a minute
    take: >-
      pick up a flake of rust | I pluck a stray feather off the beam | pocket a rust flake | there's an old snapped
      key lying loose on the beam, I'll take that as a souvenir | take the tuft of goat hair lying there
    talk: >-
      "All this for a goat bell?" | ask Nib if she knows why he follows it | Borun, don't look down | you ever seen
      locks like these, zahra | I tell the girl to hold on tight | "Do you think he used to keep goats?" | ask the
      others what we do with it afterwards | kid are you cold | Well, I was expecting something bigger. | That's it?
      Seriously, Nib? | Hold my belt, Borun? | don't look down, kid | Nib, did you know it was going to be this small,
      or is this as much of a letdown for you | I ask Zahra what she thinks happened to the goat, because it's going
      to bother me all night otherwise | everyone ok back there | ask the girl why he follows it | "Warm out here,
      isn't it." | borun ever keep goats | I'm not picking four hundred years of locks, Zahra | Borun, do you honestly
      think you could twist that | what happens to people who unsay wards, Zahra | bare hands against that chain, hah,
      show-off | Nib, hold on tight | all this for a goat bell, can you believe it | ask the kid if she's ever been to
      Kiln | tell Borun to stop humming | how are you with heights, little one
    try: >-
      saw off the tip of the boom, chain and all | I cut the little loop on the bell itself | lay the chain on the
      beam and chisel it with a wedge | can I pry out the staple it hangs from | grease the bell and squeeze it out of
      its collar | just unhook the clapper and take that | heat a link until it's soft | I file through the thinnest
      bit | burn away the wood around the fixing | Nib, get your small fingers in there and slip it off the hook |
      swing the chain so the giant's next step tears it loose | smash the mounting with one big hammer blow | saw off
      the boom tip | unscrew the clapper | cut the bell's strap | Nib's got tiny hands, maybe she can reach in through
      all that ironmongery and just slip it off the ring | I stamp a drover's release warrant and present it to the
      chain on the off chance that it respects paperwork | split the wood at the staple with wedges | heat a link and
      quench it with tea | swap it for the teapot, indy style | grease it so it slides out | chisel the mounting bolt
      | bleat so it comes to me | file through the hanger | smash the locks with the maul | cut the bell's own little
      leather loop with my knife | heat the chain with a torch until it melts | drive a wedge into the boom to split
      out the staple | twist the bell off its hanger and leave the chain alone | stamp a forged Drover's seal on the
      wards to cancel them | have Nib slip her small hand in and unhook it | unscrew the eyebolt that holds the whole
      thing | Let go, you rotten wards, or I feed you to the furnace. | throw the maul at the bracket to knock it
      loose | work grease round the bell and slide it out of the last link | ring it so the giant lurches and the
      shock snaps the mount | swap the teapot in for the bell so the wards don't notice | I yell back at the Drovers
      to toss me the keys or I cut the boom | chisel through the bell's crown and take the rest of it awya
    unclear: >-
      ding ding fgh wards the | goat lok ,,, ding if
- scene: 0 two_ways
  choices:
    Ride the freight basket: >-
      we hop in with the cargo and get winched up | I'd rather deal with clerks, so the lift it is | can we catch the
      last load going up at dusk | everybody into the basket | let's go by goods elevator and through the streets | No
      climbing for me. I sit among the crates and ride. | go up with the frieght | elevator | hoist, please | go as
      cargo | I'll take paperwork over whatever lives on that leg any day, everybody pile in before it goes up | it's
      the last one tonight so we squeeze in among the crates and let somebody else do the lifting | catch the lift |
      the lazy way up, clerks and all | hop in the baskit
    Climb the left leg: >-
      scale the giant | I grab a handful of ankle and start climbing | leg | Borun, you first, up the shin and over
      the knee | can we shinny up his left side and dodge the paperwork | i'll take monsters over bureaucrats, clamber
      up the limb | let's free solo the big fellas leg | shin up his shin | the unguarded way | nine hundred feet
      isn't so bad and I honestly want to see what lives there, so start finding handholds | no clerks for me thanks,
      we go up the giant himself, ankle then knee then thigh, and deal with the wildlife | scale the limb | free climb
      the big guy | Borun, boost me onto his foot, we're mountaineering
  sorts:
    abandon: >-
      not my kind of story, abandon it
    aside: >-
      which route is easier | can I change my mind after picking | what's a hoist | what are we going up there to do |
      who is Nib | how good is Zahra at climbing | what's the city called | do I miss content by choosing one | what
      do the forged seals do | show party health | who's Nib | controls? | character sheet | I've only just started,
      so am I playing both Zahra and Borun or am I a third person with them | just so I've got the picture, the city
      is built on top of a giant and he's walking around asleep? | what's our mission | is one route easier | why a
      teapot | what do forged seals do | do i have to type numbers | is Nib counted as having hit points | how's
      Borun's health | anyone in the group tired or wounded | where's the dawn clock at | which option suits a sneaky
      character | does the leg route have combat | will the basket choice disappear if I dawdle | which way, help |
      summary pls | why are we going up again | can you tell me who Nib is | do you recommend one | would you describe
      that again more simply | you never said what the city's called
    attack: >-
      whack the giant's toe with the maul | I lunge at Borun with my knife | stab his toe | I wind up and whack the
      giant on the ankle with the maul as hard as I possibly can | stab the giant in the foot | cuff the kid hard
      round the head
    cannot: >-
      sprout wings, fly up | run straight up his leg at the speed of lightning
    drop: >-
      drop wedges | I abandon the heavy maul here | set my teapot on the sand
    gesture: >-
      I tighten my bootlaces | stretch my arms and yawn | flip a pebble and catch it | ruffle Nib's hair | I lean so
      far back looking for the top of him that I nearly sit down in the road | stretch | sit in the sand and empty my
      boots | I pat his enormous toenail | give the basket a little push so it sways | lie on my back under the lights
      | help tuck in the end of her string
    give: >-
      I give Zahra one of my wedges | Nib, have my boots | the kid looks frozen so I take off the reversible coat and
      tell her it's hers now | give the girl my soft boots
    go back: >-
      return to the thornbush | head back down the road
    look: >-
      watch the lamps come on | can I make out what's living on the leg | how sturdy does the basket look | is anyone
      manning the hoist | I crane my neck to see the giant's face | does he react when she calls | what's the skin
      like, any handholds | listen to the city overhead | look at the girls shoe | look up | what's in the basket |
      see the shoe | I squint at the left leg for a good while to see if I can catch anything moving about on it | can
      you see his face from down here or is it all just lost in the dusk above the city | check hoist rope | watch the
      lamps | what does a giant smell like | any footprints | what's loaded in the basket | anything moving on the
      left leg | look up at the lamps | how frayed is the hoist rope
    promise: >-
      Nib, I'll find you a second red shoe, I promise | I give Borun my word we'll both come down alive | New shoes,
      Nib. Promise. | I cross my heart and tell the little girl we'll get her to the top safe whatever happens
    rest: >-
      sit till it's darker
    take: >-
      pick up the leftover string | grab a stone from the giant's footprint | pick up string | I grab a decent stick
      off the ground in case it comes in handy later on | grab a handfull of sand
    talk: >-
      Nib, what lives on the leg? | "Does he ever say evening back?" | ask Borun how he is with heights | why do you
      call him Big, kid | Zahra, which way do you fancy | I ask the girl if the clerks are strict | "Good evening,
      sir," I call up to the giant | tell Nib that's a tidy knot | ask her how she got down here in the frist place |
      Evening, Big! | Nib, what lives there? | where's your other shoe | so does he ever answer when you say that,
      kid, or is it more like talking to the weather | Borun I need you to tell me truthfully now, and not halfway up,
      how you are with heights | ask the girl which way she usually goes | zahra, preference? | "Got any family up
      there?" | tell nib thats a good knot | "I'm not riding in a basket like a turnip." | Borun climbing nine hundred
      feet, that I'd pay to see | ask the girl whether the hoist clerks are nosy | where's your other shoe, kid | I
      ask Borun how he is with heights | have you got parents up there
    try: >-
      try going up the right leg instead, past the guards | I build a kite out of my coat and try to ride it up | pick
      Nib's pocket | forge an entry permit | scare the truth out of the kid | I try to con the hoist men up there into
      sending down the private passenger chair by shouting that I'm a duke | pinch the kid's red shoe without her
      noticing | scare the girl into spilling her secrets, say I'll hand her to the clerks
    unclear: >-
      big bas left of of
- scene: 0 weigh_house
  choices:
    Declare yourself as freight: >-
      "We're cargo. Three items, perishable." | I tell her we're part of the shipment | list ourselves on the manifest
      as goods | can I claim to be a consignment of cheese | stick a label on my forehead and insist I'm a parcel | we
      aren't passengers ma'am, we're merchandise, please book us in | bluff that we count as frieght | Zahra, get her
      to enter us as livestock | "We're cargo." | I am cheese | list us as goods | stand up in the basket, perfectly
      calm, and tell her we're a consignment that got left off the manifest | stamp my forehead FRAGILE and present
      myself | "Two parcels, perishable, one small." | ask her to chalk us up as livestock or sundries or whatever
      column makes the sums come out | claim to be a delivrey
    Tip cheeses out on the sly: >-
      I quietly roll some cheese over the side | sneak a few wheels of cheddar out till the needle settles | Nib,
      shove the cheeses overboard when she isn't watching | can we secretly dump our weight in dairy | lighten the
      basket behind her back | stealth check to jettison the cargo | nudge a gouda off the edge with my foot. then
      another. | lose some of the load without the woman noticing | lose some cheddar | sneak wheels overboard |
      jettison dairy quietly | every time she looks down at her slate I nudge another cheese over the rim until the
      needle's happy | Nib, roll a few out the back, and don't be seen | lighten the load when her back's turned |
      work out what me and the kid weigh in gouda and make that much of it quietly disappear | oops, there goes the
      stilton, she didn't notice
    Take your weight on the rafter: >-
      I grab the beam overhead and lift my feet | hang from the ceiling so the scale can't feel us | do a pull-up with
      the kid on my back | Borun, hoist us off the floor by that joist | can i dangle from the roof timber till she's
      read the needle | hold myself up on the rafter | we reach up and chin ourselves clear of the basket | strength
      check to stay suspended from the crossbeem | grab the beam | dangle | pull-up time | reach up for the roof
      timber with the kid round my neck and hang there until she's finished reading the dial | feet off the basket,
      hold the joist | Borun, hoist us by that crossbeam | if I'm hanging from the ceiling then I'm not on the scale,
      so that's what I do for as long as my arms last | chin up on the rafter
    Be entered in the book: >-
      I let her write us down | "Two extra passengers. Put us in your register." | sign in officially | can we just
      own up and get recorded | give the clerk my details | Fine, we go on the record. Step out and be logged. |
      register | let the woman take my name and weight | I climb out of the cheese, admit that we're the difference
      and have her note it in the ledger | check in properly like a normal vistor | we do it honestly and get listed |
      go ahead and book me, lady
  sorts:
    abandon: >-
      stuff Hauda, I'm giving up the mission | end the quest here, I don't want to carry on with it
    aside: >-
      would declaring myself be a charisma roll | how heavy is my inventory | what does freight mean | do we get
      thrown off if this goes wrong | nudge me in the right direction | why did we come up here | rip piano | what
      skills does Zahra have | how do I see the previous scene's text | what's Hauda | my weight? | have we a pass |
      wait why is it over by just me and a child, where is Borun supposed to be in all this | rafter is which stat |
      what if I fail | recap | explain the weight law to me again slowly because I don't get why a city would care |
      luck points left? | is this autosaved | is Nib okay healthwise | how is Borun's stamina | any wounds on any of
      us | has the suspicion clock moved | what does declaring myself as freight roll against | which is better odds,
      cheeses or rafter | if the sly option fails do we get arrested | I need a pointer | how'd we get in this basket
      | what am I doing here | can you tell me what Hauda is | do you track the weight of my inventory | you have a
      weird sense of humour | would you show the menu once more
    attack: >-
      headbutt the clerk | Borun, flatten her | come up out of the cheeses swinging at her | punch the clerk | Borun,
      flatten her with the maul
    cannot: >-
      I switch off gravity | turn off gravity | switch off gravity so I weigh nothing
    drop: >-
      I leave the wedges on the dock | lay down my wedges | leave the teapot in the basket | I set my knife down
    gesture: >-
      I smile innocently | plink one key as the piano goes by | doff my hood to the departing instrument | plink a key
      | I put my hand on my heart and observe a short silence for the piano | plink one key on the piano | sit on a
      wheel of cheese | rest my arms on the rim of the basket | doff my cap as the piano goes | pick at the wicker
    give: >-
      buy a slice of cheese for the kid | hand Nib the teapot to keep | Nib, have my apron | hand Borun the case of
      seals to carry from here on | give Nib the reversible coat | pass Borun the seal case
    go back: >-
      ride the basket back down
    look: >-
      what does the needle read | I peek at her slate | how sturdy does that rafter look | smell the cheese | are
      there any guards about | examine the brass mechanism | what else is queued up to be thrown off | how far down is
      the ground | read slate | over by how much | watch it fall | I look about for what else is queued up to be
      thrown off, and whether any of it is people | is that beam sound | any guards | keep an eye on the clerk for a
      bit and see how often she turns away from the basket | maker's name on the piano? | what does the needle say |
      peek at her slate | smell the cheeses | look up at the roof beams
    promise: >-
      I promise the clerk we'll be gone within the week | "No one's tipping you over the side, Nib, I swear it." |
      "I'll replace that piano." | I promise the kid that whatever the needle says nobody is going to throw her off
      anything
    rest: >-
      sit on a cheese and wait | sit tight
    take: >-
      pick up a stub of chalk from the floor | I take a sheet of music that's fluttered down | pocket some chalk |
      pick up the sheet music that slid off the lid | pick up a stub of chalk | take the sheet music off the floor
    talk: >-
      "Whose piano was that?" | ask the woman why the weights have to match | you've got chalk on your lip, miss |
      Borun, how much do you actually weigh | what's the oddest thing you've ever chucked over | I wish the clerk a
      good afternoon | Nib, do you like cheese | ask her if anybody's ever been hit down below | long shift? | "Whose
      piano?" | Nib, you ok | ask the woman what they do when a baby is born, does something have to go over the side
      then too | "You've chalk on your lip." | do you play at all | whisper to Borun that I regret lunch | I ask her,
      purely out of interest, what's the saddest thing she has ever had to push off that ledge | ask the kid if she's
      ever seen one land | I am not freight, Zahra, I have my dignity | Borun, you'd really waste good cheese like
      that? | hang from a rafter? with your belly? ha | ask the clerk why the same weight has to leave | Nib, how much
      do you weigh | ask the woman if she likes her job | tell the kid not to look down
    try: >-
      slip the clerk a bribe to round down | tell her the scale's out of true and needs resetting | rub out the number
      on her slate and chalk in a new one | Borun, push some more of their furniture off to make up the difference |
      just make a run for the door | can I bend the needle when she turns round | flash a forged royal warrant
      exempting us from weighing | "Let us through or you follow the piano." | climb out the back and edge round the
      outside of the building | I plead that she can't throw a little girl off and must make an exception | hook the
      maul on the counterweight side | bribe her | jam the needle | leg it | insist that her scale is out of true and
      that I'm the inspector who has been sent to condemn it | fudge the numbers on her slate | slip a wedge under the
      pan | talk her into chucking the piano stool too | I climb out the far side and edge along the outside of the
      building until there's a window to get in by | sob story about the orphan | swap the brass weights round | tell
      her that cheese always takes on damp at this altitude and that's all the difference is | threaten to send her
      after the piano | jam a wedge under the scale pan so it reads true | tip the clerk a few coins to look the other
      way | declare that her scale is faulty and demand she wave us through | throw the maul and the apron overboard
      to make up our weight | bend the needle back while she isn't looking | help shove a second piano over the edge
      to balance us | rub out the figure on her slate and chalk in a new one | hide inside the piano crate until she
      goes off shift | Pass us, or you follow the piano. | grab a cheese and bowl it at the door, then run for it |
      take her keys and lock her in the booth | flash a forged seal and say we're inspectors of weights | Nib, burst
      into tears and soften her up | we just leap out and barge past | convince her the cheese got wet and that's the
      extra | swap the brass counterwieghts for heavier ones
    unclear: >-
      weigh whey wa ,,, | by over is is
- scene: 1 angler
  choices:
    Tackle her short of the teeth: >-
      I sprint after Nib and bring her down | dive for her ankles | Borun, grab that child before she gets to the
      mouth! | can I catch up and scoop her off her feet | rugby tackle the kid | over the side and after her, flat
      out, I snatch her by the collar | run her down befor the jaws | I throw myself on the girl and pin her | grab
      her! | dive for Nib | run her down | no time to think, I'm over the rail and sprinting and I throw myself at her
      ankles before she gets to the jaw | Borun, catch her, go go go | she's all shins but I'm faster, I get an arm
      round her waist and we both hit the ground | flatten the girl before the mouth
    Show her what is wrong with it: >-
      "Nib, look! There's no house behind that window!" | point out the stalk to her | I yell that the shoe is for the
      wrong foot | make the kid see it's a fake | can I get her to notice those rocks are fangs | since when do
      geraniums grow in the dark, Nib? think! | Pell, explain to her why that can't be a real cottage | call her
      attention to all the details it got wrong | "Wrong foot, Nib!" | point out the stalk | "It's fake, look!" | yell
      at her to stop and think, who grows a geranium at the bottom of the sea with no house round the window | make
      her notice what it's hanging from | tell her thats not her shoe and explain why | "Nib, look underneath it, look
      at the rocks, rocks don't come in rows like that, it's bait" | open her eyes to the trick
    Lure it with a better light: >-
      light a big torch and tempt it away | give the monster a taste of its own medicine with a shinier bait | can we
      distract it with our lantern | Borun, set something blazing over there so it turns | soak a rag in liniment,
      light it, and get the thing to chase that | outshine it | swing a flame about till the beast folows me instead |
      wave a lantern | brighter bait | light the biggest flame we can make and carry it off to one side so the fish
      goes after that instead | two can play at that, I dangle a glow of my own | Pell, set your liniment alight and
      draw it off | it hunts with a lamp so maybe it's a sucker for one, I swing ours about until it turns | decoy it
      with a torhc
    Go in after her: >-
      I follow her into its mouth | dive between the jaws | can i jump inside the fish with her | "I'm coming, Nib!"
      Straight past the teeth. | If she's swallowed then so am I. | go in too | run right into the maw to get the kid
      | let it eat me as well, she's not going alone | I grab the mast and plunge down the monster's throat behind the
      girl without stopping to think | go in aftr her | we do a jonah and join her inside | enter the beast
  sorts:
    abandon: >-
      too grim for me, I'm abandoning this adventure | too dark for me, I'm abandoning the whole quest
    aside: >-
      what's an angler | can Nib actually die | do we have a light source | what is the Deep | why does the red shoe
      matter so much | who's the fastest in the party | stalagmites are the ones that go up right | odds on the tackle
      | oh no. oh that's nasty, game | let me reload my last save | angler? | can she die | tackle odds | do I only
      get one attempt at this before it bites or does a miss just make things worse | what lights do we own | what's
      the Deep | stalagmites are the up ones right | remind me what the story with the red shoe was, I skimmed that
      bit at the start | who's fastest | help | is Nib hurt | how's Zahra for health | show me the state of the party
      | how many segments before it bites | is the tackle strength or speed | what light would option three use | does
      Nib die if the second choice fails | oh no help | what just happened | quick hint | you wouldn't kill a child
      would you | can you explain what an angler is | could you give me a moment to think | tell me what you'd do
    attack: >-
      charge the fish and smash its teeth in | I stab the monster in the eye | maul the fish | charge the monster and
      bury my knife in its gum | stab the fish | Borun, smash its face in
    cannot: >-
      teleport Nib into my arms | I blaze like the sun and outshine its lure
    drop: >-
      shrug off my coat and leave it | shrug off my coat | let go of the seal case | drop the maul in the bottom of
      the boat
    gesture: >-
      I gasp | grip the rail till my knuckles go white | breathe a silent prayer | gasp | swear loudly | my hand goes
      to my mouth and I feel all the blood drain out of my face | clutch Borun's sleeve | grip the side of the boat |
      I sink down on the thwart | cover my mouth with my hand | fiddle with the tiller | rub the goosebumps on my arms
    give: >-
      hand the doctor my knife | shove the case of seals into Borun's arms, it's his now | Pell, take the seals |
      shove my teapot into the doctor's hands, it's his now | hand Pell my knife | Borun, take my coat, it's yours
    go back: >-
      reverse back up the trench | reverse the way we came
    look: >-
      how far is she from the mouth | can I make out its eyes | is that really the twin of her shoe | count the teeth
      | what's that smell | I follow the stalk up with my eyes | anyone behind the glass? | listen for breathing | how
      big is this thing | how far is she | count teeth | eyes anywhere? | I squint into the dark behind the window and
      try to get an idea of how big the whole animal is | is the shoe a match | smell of fish? | anyone in the window
      | hold my breath and listen for it moving, gills or scraping or anything like that | examine geranium | how far
      is she from the teeth | follow the stalk with my eyes | does the shoe match hers
    promise: >-
      I swear I'm not leaving this pit without her | "I'll get you the real one, Nib, I promise!" | "I won't lose
      her." | I swear to Borun that if she lives I will find that child the real shoe if it takes all my life
    rest: >-
      stay put and wait a moment | wait and do nothing
    take: >-
      pick up the nightcap Pell dropped | I grab a fishbone off the seabed | grab a fishbone | pick up the blanket Nib
      left lying on the deck | pick up a fishbone from the floor | scoop up a pebble
    talk: >-
      "Borun, I thought you were watching her." | ask the doctor if fish can live without water | has it got a brain,
      doc | I tell Zahra I have a horrible feeling | Doctor, how did it know about the shoe? | ask Borun if he can see
      any better than me | stop whimpering, Pell | ever eat one of those, big man | "Oh no. Borun." | Doc, what IS
      that | you seeing this? | ask Pell if in his medical opinion a fish can really stay alive this long with no sea
      | "Who was meant to be watching her?" | tell Borun this is my fault | Pell, stop whimpering | I ask the doctor
      how that thing could possibly know about her shoe, because that's what scares me | Borun what do you see on the
      sill | "No lights, Borun. I don't want it looking at us." | Pell, could a man your shape even tackle anyone |
      ask the doctor what's supposed to be wrong with the window | A better lamp? Out of what, Borun, your sunny
      nature? | doc what on earth is that animal | I told you to keep hold of her! | ask Pell if she ever said where
      she lost that shoe | tell Borun I'm scared | how does it know about geraniums, Doctor
    try: >-
      prop its jaws open with the maul | I throw my knife to cut the stalk | lasso Nib from the boat | drive the
      land-boat in between them | can I bang on the hull and scare the thing off | pretend I've broken my ankle so the
      girl turns back | lob the liniment down its throat to make it gag | "Come back this instant or no supper for a
      week!" | jam wedges in the hinge of its mouth | bring a rock ledge down in front of her to block the way | throw
      my coat over the window so it goes dark | tickle its gills until it sneezes | lasso her | prop its jaws | cut
      the stalk | drive the boat flat out between her and the mouth so she runs into the hull rather than the fish |
      scream that Pell's dying so she turns round | smash the lamp with a thrown wedge | bribe her back with sweets |
      I race past her, snatch the shoe off the sill myself and bolt the other way so she chases me | order her back in
      my scariest mum voice | make it sneeze | jam the maul upright in the hinge of its mouth so it can't close even
      if she does go in | roar to spook the beast | throw the maul at the stalk to snap it | wedge its jaws open so
      they can't close on her | lasso her with the apron strings | chuck my coat over the lamp so there's nothing to
      run to | show the fish a bigger meal by shoving our rations off the side | tackle the stalk and bend the window
      away from the mouth | light a rag and stuff it up the monster's nostril | Nib, stop this second or I'm leaving
      you down here for good! | scream that Pell's dying and needs her | drive the boat in between her and the thing |
      snatch the shoe off the sill myself and run the other way with it | I imitate her mother's voice calling from
      behind | spray liniment down its throat to make it gag | Touch her, fish, and I'll have every tooth out of your
      head. | hurl a wedge to spring the jaws early | tickle its gills til it sneezse
    unclear: >-
      geranium asdf under when | gera win nnn
- scene: 1 brink
  choices:
    Take the cleaver and go down: >-
      I accept the blade and descend | grab the chopper, head for the bottom | "Thank you, Udda." I grip the handle
      and start down. | can i have the knife and get going | Arm myself with it. Time to meet what lives there. | take
      it and go | let's climb to the crater floor with her weapon | equip cleaver, on to the star | I close my hand
      around the thing the smith is offering and set off toward the green glass | take the clever and head down | ok
      gimme the axe, im going in | we take her gift and make our way to the shaft
- scene: 1 chart
  choices:
    Chase them over the Shallows: >-
      follow the tracks north | we go after her across the flats, full speed | shallows | I don't care if they see us,
      take the fast way | let's run Dray down in the open | "North. I'll take live enemies over dead ones." | can we
      stay right on her tail | pursue the convoy over the level gorund | north | after her! | I don't care if her
      rearguard sees us coming, speed is what matters, so straight across the flats | no way am I going anywhere the
      doctor describes like that, we stay in the sunshine and run Dray down | hot pursuit in the open | take the quick
      flat one | floor it along the wagon trail
    Go down through the Deep: >-
      head south into the dark | we take the low road past the wrecks | the deep, obviously | I'd rather risk ghosts
      than her rearguard | let's descend where nobody can spot us | "Sorry, Doctor. It's the ship graveyard for us." |
      can we sneak round by the trench | steer down the southern fork | south | wrecks, obviously | into the dark |
      nobody living sounds fine to me, I'd sooner meet ghosts than crossbows, so we take the low road | let's drop
      into the trench where they can't see us and pick our way through the old ships | descend to the abyss | the
      spooky route pls | head for the shipwreck graveyrad
  sorts:
    abandon: >-
      call off the whole expedition, I'm finished with it
    aside: >-
      what's a rearguard | why are we chasing Dray again | is one path more dangerous than the other | who's Pell |
      did we heal since last adventure | can I come back and try the other route later | what supplies have we got |
      Dray who | rearguard? | supplies | it's been a while since the last adventure, can you go over why we're chasing
      this woman across a seabed | does going the slow way mean she gets away, like is there an actual clock running
      behind the scenes | where are we | recommend a route | what's liniment | did we level up | is Pell a party
      memeber | is Doctor Pell in good health | Zahra's wounds? | how's everybody doing | how far ahead is Dray on the
      clock | does the Shallows option save time | will I need a light for the Deep choice | do the two routes end up
      at the same place | why are we chasing her again | previously on... | help me out | can you remind me who Dray
      is | what do you mean by rearguard | have you got a map for me | will you warn me before something lethal
    attack: >-
      thump Pell | I draw my knife and go for the doctor | that's one ominous remark too many, I go for the doctor
      with my fists | I turn on Borun with my blade
    cannot: >-
      I refill the ocean and sail there | teleport over the Shallows right in front of her
    drop: >-
      leave the wedges by the buoy | abandon the apron | leave a wedge by the buoy | I dump the forged seals
    gesture: >-
      shake the salt out of my boots | draw a little fish in the sand | yawn and stretch | knock on buoy | doodle in
      sand | I stand at the fork with my hands on my hips doing my best impression of an explorer | shake out boots |
      knock on the buoy to hear it boom | I sit astride the iron thing | lie down in one of the wheel ruts | flake off
      some rust with my thumb | draw a fish in the dry mud | tweak the tassel on Pell's cap
    give: >-
      lend the doctor my coat | Nib can have the soft boots | Doc, have the teapot | I let Nib have the thin knife for
      her own, she's old enough and it's rough country | give the doctor my apron | Nib may have the knife
    go back: >-
      go back up the channel | back up the channel
    look: >-
      is there writing on the buoy | I peer down the slope toward the wrecks | can we see her rearguard from here |
      where's the sun at | listen for anything coming out of the dark | count how many wagons went by | look inside
      the big iron float | what does the air smell like to the south | examine buoy | tracks fresh? | peer south | I
      kneel by the ruts and try to work out how many wagons she has and how heavily they're loaded | shading my eyes,
      can I make out any dust or figures or glints of metal up to the north | where's the sun | any writing on the
      float | sniff the wind | can I see masts down there | how fresh are the tracks | any writing on the buoy | peer
      down the slope to the south | can i spot her wagons from hear
    promise: >-
      I swear we'll catch her before she gets there | "No ghost will touch you, Doctor, you have my word." | We'll
      catch her. Sworn. | I give the doctor my word that if it gets too much for him we'll stop, no arguments
    rest: >-
      make camp at the fork | lunch break
    take: >-
      pick up a dried starfish | I take a loose rivet from beside the buoy | grab a seashell | I hunt out a nice bit
      of driftwood from beside the channel and take it along | pick up a seashell | take a link of the old chain lying
      there
    talk: >-
      ask the doc which way he'd go | Nib, are you scared of the dark | borun how are your feet | I ask Pell what sank
      all those ships | Do you always wear that nightcap? | tell the kid this all used to be under water | zahra,
      think she knows we're behind her? | ask the old fellow about his linament | Nobody living, doctor? | Nib, you
      pick. | tired, Borun? | Doctor, you can't just say a thing like that and then stop, what exactly have you heard
      about down there | I ask Zahra what she'd do in Dray's place, whether she'd bother setting an ambush or just
      keep going | what's that ointment for, doc | ask the kid if she's ever seen the sea | "Does anyone know a
      shanty?" | pell were you ever a sailor | "Nobody living? Then I'm not going, Doctor." | Borun, how far could her
      rearguard see across the flats | chase wagons on foot, oh brilliant idea | ask Pell what sort of wrecks are in
      the Deep | where did the sea go, doc | Nib, are you scared of ghosts | I ask the old man why he wears that
      nightcap all day | "What do you make of Dray, Borun?" | tell the kid to stay close
    try: >-
      Borun, heave that buoy upright | I lift the doctor's flask from his pocket unnoticed | pressure Pell into
      admitting what he's been hiding | lay a false trail | pick Pell's pocket | I try to heave that great iron float
      upright and shin up it to signal her rearguard a fake order | lift the doctor's flask out of his pocket unseen |
      "Tell me what's really down there, Pell, or I leave you chained to this buoy."
    unclear: >-
      norsouth buoy buoy eh
- scene: 1 harbour
  choices:
    Find a loophole in the by-laws: >-
      I comb the regulations for an exception | there must be some clause that lets a boat out dry | rules lawyer her
      | can I argue that the rules never say the tide has to be water | go through the small print for a technicality
      | "Strictly, madam, your statutes allow departure at low tide, and this is very low." | Zahra, find us a legal
      way round the harbour code | look for a loop hole | find a technicality | exploit the small print | comb through
      the regulations until I hit some clause that doesn't say the tide has to be made of water | "Strictly speaking,
      this is just a very long low tide, per your own code." | there's always an exemption, dig it out | I ask for the
      harbour rule book and argue that a thing with wheels isn't legally a vessel at all | beat her with her own
      statutes
    Give her a proper sailing: >-
      let's stage a real departure, bells and flags and all | I play the captain and formally request leave to put to
      sea | she's never seen a ship off, so give her the full ceremony | "All hands aboard! Harbour mistress, will you
      do us the honour of piping us out?" | can we act out a grand send-off for her | put on a maiden voyage with
      shanties and waving hankies | Borun, Nib, line up as crew, we're doing this with all the nautical pomp | make
      her dream come true with a by-the-book casting off | full ceremony | stage a send-off | flags, bell, the works |
      nine generations and never one departure, so let's do it right for her with a manifest and a whistle and hankies
      | "Permission to leave port, ma'am!" with all due pomp | let her see a real ship off for once | we play captain
      and crew, sing a shanty, and have her call the casting off like her ancestors dreamed of | put on a grand maiden
      voyage for the old girl
    Launch it over the wall: >-
      heave the boat off the edge of the quay | Borun, shove that thing over the side | we put our backs into it and
      tip her onto the seabed | can I just muscle the yacht over the parapet | forget permission, push it off the wall
      and jump in | strength roll to lift the craft across the sea wall | run it at the edge and let it drop | I lever
      the landboat up and ovre | shove it off | yeet the boat | over the edge! | never mind her, Borun gets behind the
      stern and we run the thing straight off the quay onto the salt | heave the hull across the parapet | who needs a
      tide, push | lever it up on the wedges and tip it over the harbour wall, then everyone jump in before it rolls
      away | manhandle the craft off the side
    Borrow the harbour's pole: >-
      ask to borrow the pole | I'll take the loan of that long stick of hers | could we use the harbour's pole instead
      | "Lend us your pole, would you? We'll bring it back." | Borun, go and get the port's barge pole for us to use |
      let's make do with the pole | borow the big punting staff | see if she'll let us have the pole for a while |
      borrow pole | lend us that pole? | get the long stick | ask if we could have the loan of the harbour's big pole,
      we'll bring it back when we're done | help myself to the sounding pole for a while | "Might we use your barge
      pole, madam?" | that pole belonging to the port looks like it could come in handy out there so I'd like to take
      it along on loan | Borun, go borow their pole
    Walk, and drag a sledge: >-
      forget the boat, we go on foot pulling our gear | I load up a sled and start hauling | "Keep your ship, madam.
      We'll hike." | can we just trek across with a sledge | Put the doctor on some runners and tow him. | walk it |
      hoof it over the seabed with the supplies dragging behind | no point arguing with her, grab a toboggan and march
      | I rope our things to a few planks and set out across three hundred miles of salt on my own two feet | pull a
      sldege instead | shanks's pony, and lug the kit on a skid | we'll manhaul
  sorts:
    abandon: >-
      call off the entire expedition, I'm finished
    aside: >-
      what's a land-boat | who is Doctor Pell | what are by-laws | what happened last adventure | why do we need to
      cross the sea floor | difficulty of each option? | I don't understand what the pole choice does | did I level up
      | show equipment | quest log | bollard? | who's Pell | current goal | I don't understand the pole option, what
      would that get me and does it even count as getting the boat | did we heal between adventures | give me the
      short version of the last chapter, I played it ages ago and only remember cheese | which roll is safest | are we
      racing someone | is Pell actually ill or just dramatic, stat wise | Borun's condition | are we all healed since
      the last adventure | what do the clocks say | what is meant by a proper sailing | which skill is the loophole
      one | would launching it damage the boat | fill me in | help pls | what's next | can you remind me why we need a
      boat | could you tell me what a land-boat is | you like bureaucrats don't you | do you remember what I did last
      session
    attack: >-
      hit the harbour woman with my hammer | I draw steel and jump her | slug her | Borun and I jump the harbour
      woman, fists flying | deck the harbour mistress | draw my knife and go for her
    cannot: >-
      I summon the ocean with a word | I summon the ocean back and sail out on it
    drop: >-
      put the seal case down on the quay | leave the teapot here | leave the apron on the steps | I set down the
      teapot
    gesture: >-
      lean on a bollard | I salute the harbour mistress | pat Pell on the shoulder | hold up a wet finger like an old
      sailor | perch on a bollard | I lie down next to the doctor for a second just to see what he means | fan Pell |
      lie down on the flagstones beside Pell | I pat the boat's side | dangle my feet off the quay | hop down two
      steps and back | pretend to skim a stone
    give: >-
      I give her my coat to keep the sun off, as a gift | buy a tide table from her | apron to Pell | I give the
      sunburnt woman my coat to hold over her head, she can keep it | give the sunburnt lady my coat for shade | hand
      Pell the teapot
    go back: >-
      head back inland
    look: >-
      read the sign about fees | what shape is the land-boat in | gaze out over the seabed | how high is the wall | is
      the doctor hurt | any tracks leading away down the slope | I look the sunburnt lady over | how's it tied up | is
      there any wind | x boat | has it wheels | I stand at the top of the steps and stare out over all that white for
      tracks or smoke or anything | is Pell green | any old tide marks | sniff the air | walk right round the
      land-boat checking the sail and the axles to see what nine generations have done to it | how big's the drop |
      read the mooring fees | how is the boat tied up | gaze out over the dry seabed | are there tide marks on the
      wall
    promise: >-
      "One day the sea will come back to you, I swear it." | I promise Pell we'll get him home | "You'll get your
      ships." | swear to her that if I ever find the sea I'll come straight back and tell her first
    rest: >-
      stretch out next to the doctor for a bit | wait a few hours
    take: >-
      pick up a seashell from the steps | grab that loose coil of rope | grab a seashell | pick the doctor's nightcap
      up off the stones | pick up a seashell | grab a loose end of old rope
    talk: >-
      when was the last tide, ma'am | "Get up, Doctor, it's only ground." | ask her about her grandmother | aren't you
      hot in those oilskins | Pell, is this your first time off the giant | I ask the woman what lies out there | Nib,
      ever seen a boat before? | ask if anybody else came through today | what do you do all day with no ships | "Up
      you get, Doctor." | ever seen water? | landsick, Pell? | ask the lady in the oilskins what she does all day, and
      whether there's a tenth of her line coming along | "Aren't you hot in that?" | Nib, ever been on a boat | tell
      the doc that ground is meant to do that | I ask her what her grandmother used to say about the sea and where
      they reckon it went | who was the last to pay a mooring fee | "A tide? Madam, have you looked outside lately?" |
      ask her who wrote the by-laws | No Borun, we're not chucking a boat off a wall. | what's that long pole for,
      ma'am | get up Pell, you're embarrassing us | ask the old woman if she's ever seen a picture of a ship | Nib,
      ever heard of the sea? | do those boots not get hot | tell the doctor the ground does that, he'll get used to it
    try: >-
      empty the teapot down the steps and announce that the tide's in | I forge an Admiralty order releasing the
      vessel | bribe her with Pell's liniment for that sunburn | "Give us the boat or we knock your office down." |
      pick the mooring lock after dark | tell her there's a ship on the horizon and nip off with it while she looks |
      can Pell declare a medical emergency and commandeer it | I claim the boat was my grandfather's and I'm here to
      collect | play her at cards for it | lift the key from her oilskins | ripple a blue sheet below the quay to fool
      her | cobble together our own wagon out of driftwood | forge a tide table | grease her palm | "Tide's in!" I lie
      | pour the teapot out on the bottom step and declare with total confidence that the sea has returned |
      commandeer it in the king's name | sneak aboard after dark | have Pell sign her off sick with sunstroke | Nib
      runs up yelling that there's a sail on the horizon and when she goes to look I lift her keys | loom at her till
      she gives in | dice her for the boat | convince her that she's wasted here and ought to desert her post and come
      with us as pilot | pick the mooring padlock | pour the teapot over the bottom step and call it high tide | forge
      a requisition from the Admiralty | find her price and bribe her | borrow a uniform and pose as the boat's owner
      | launch into a sob story about the sick doctor until she gives in | give her a scare, say a tidal wave is
      coming and the boat must be moved | throw a wedge through her office window and nick the keys when she goes to
      look | Release it or Borun turns your bollards into gravel. | wedge her hut door shut with her inside and help
      ourselves | I offer Pell's sunburn cure in return for the boat | take it to pieces at night and carry it out bit
      by bit | challenge her to arm wrestle for it | tell her I'll report nine generations of uncollected fees unless
      she signs | paint a new name on the hull and swear it's ours | get her drunk and have her sign it ovre | promise
      to bring the sea back if she lends it
    unclear: >-
      tide boat if the und
- scene: 1 hatchling
  fight: true
  sorts:
    abandon: >-
      nope, keep your star, I'm giving up the campaign | keep your star, I'm ending this campaign
    aside: >-
      do normal weapons work on it | am I allowed to flee this fight | what damage does the maul do | what is a
      hatchling | why did we want the star | what does turn the moon on it mean | how's Borun's health | give me a
      tactical hint | what do i need to roll | boss fight? | weakness hint | my health | do ordinary weapons even work
      on a shadow or am I wasting my turns with the knife | where did Nib go | what's a hatchling | must we kill it |
      how many successes does it take to roll the star out of here, and does that end the fight | why is the ground
      glass | enemy stats | what happens at zero | repeat the menu | how close to dropping is Borun | Zahra hp | are
      either of us bleeding | are the clocks ticking during this fight | what does turn the moon on it do | is pinning
      a limb better than a plain attack | does rolling the star end the fight | aaa help | any tips | how did this
      start | can you show me its stats | do you allow running away | why do you list Borun twice | could you explain
      how turns wrok
    attack: >-
      swing the maul at the shadow | stab it | Borun, flatten that thing! | hit it where the face should be | stomp on
      the bits skating toward us | we rush it from both sides, weapons out | can I get a sneak attack in while it's
      still unfolding | bring the hammer down two handed | kill the hatchling | I throw a wedge at its middle as hard
      as I can | Zahra, go for the joints | "Back in your egg!" I yell, and lash out | punch the darkness | hack away
      at whatever's closest | shut my eyes and strike | roll to hit w the maul | kick the creature | I drive my blade
      in up to the hilt | let it have it, big overhead smash | go to town on the monster | atack the shadow thing | It
      wants a fight? I wade in swinging. | carve a piece off it | charge and ram it with my shoulder | take a crack at
      its legs | swing! | hit the shadow | Borun, hammer time | slash the bits | kill the thing | I can't look
      straight at it so I aim for the place my eyes keep avoiding and thrust there | stamp on the skaters | hack a
      limb | punch the dark | get in close while it's still unfolding and cut and cut before it has a chance to get
      any bigger | maul to the no-face | knife, twice | kick the nearest scrap | all out attack | Borun goes left, I
      go right, and we both lay into it at the same moment with whatever we're holding | throw a wedge at it | go for
      the joints | smash the little ones | strike hatchlng | I know it's basically a baby but it's us or it, so I
      bring the big hammer down | carve it up | backstab | wallop it one | wait for the next piece to come sliding in
      and meet it with the point of my knife | charge screaming | stab it where its face should be | Borun, hammer
      that thing | I slash at the nearest limb | smash the skating bits with the maul | kick the shadow | throw my
      knife into the middle of it | hit it again, harder | we both rush the creature swinging | bring the sledge down
      on its leg | go for the jiont with my blade
    cannot: >-
      I pull the sun up early to burn it away | make the sun rise
    gesture: >-
      gulp | I make a sign against evil | bare my teeth in a grin | shiver and blink hard | bump fists with Borun |
      blink hard | shiver | rub my shoulder | I mouth a bit of a prayer my gran taught me, the half I can remember |
      laugh nervously | grit teeth | wipe my palms on my coat | I rest my hand on the warm star | breathe on the glass
      and rub it | sit down on the slick floor a second | flick the splinter to make it ring | swallow hard
    look: >-
      how tall is it now | I try to focus on its face | what are the bits that drop off | any weak spot visible | look
      at the moon in the pane | how long is that splinter | does it make any sound | is the glass cracking | where's
      Borun standing | does it flinch from the light | how tall now | count limbs | x splinter | I try looking at it
      sideways, from the corner of my eye, the way you do with faint stars | does it avoid the light | any reflection?
      | is it making a noise | check whether it's still joined on to the star somewhere or if it has come completely
      free | where are the pieces headed | look at the moon in the glass | does it have a weak spot I can see | listen
      to the noise the pieces make
    promise: >-
      I swear I'll get you off this glass alive, Zahra | "We'll bring your shell back when we've done with it, on my
      life we will."
    stunt: >-
      tilt the pane so moonlight shines on it | herd it backwards onto its own broken shell | crack the glass under it
      so it falls through | throw my coat over the place where its face isn't | can I threaten to smash the shell so
      it backs off | skate between its legs and get behind it | use the polished teapot to flash light at it | scatter
      wedges to trip the sliding pieces | Borun, boost me on top of the star | trap one of the little bits under the
      teapot | lure it away by running off with a piece of eggshell | I strike sparks off the glass to dazzle it |
      pour tea on the floor to make it slip | hide in the star's glare where no shadow can reach | tangle its limbs
      with the apron strings | ring the star like a gong to stun it | Zahra distracts it while I circle round | try
      folding it back up along its creases | angle the moon mirror at the beast | kick glass dust up in a cloud for
      cover | i make a noise like its mother to confuse it | lever up a slab as a barricade | dodge at the last second
      so it skids into the spliter | set my coat on fire and wave it to drive the thing back | moonbeam it | roll the
      star | pin it | tilt the pane | nail its arm down | I get my fingers under that loose sheet of glass and angle
      it until the moonlight falls full on the thing | back it onto its own shell | crack the glass under it | bag a
      scrap in my coat | slide between its legs | put our backs into the star and set it moving so it trundles right
      over the creature | threaten the shell to draw it off | stake it with the splinter | trap a piece in the teapot
      | flash my blade's reflection at it | keep dodging so it follows me round and then herd it onto the jagged edge
      of the egg it came from | fold it back up | wedge its hem to the floor | skate away so the bits collide | hide
      in the glare | make shadow puppets to give it something its own kind to look at while Borun gets behind | trip
      it with apron strings | scatter seals like marbles | lullaby it to sleep | lever up a slab of the ground as a
      ramp so the skating pieces go sailing over our heads | step on its tail so it can't rise | roll the star into
      its legs | I back it onto the sharp edge of its own eggshell | fling my coat over it to blind it | slide between
      its legs to get behind | threaten the shell with the maul to draw it off Borun | use the apron as a matador cape
    talk: >-
      "What are you?" | Borun, are you seeing this too | tell the creature we didn't know it was an egg | Zahra you
      hurt? | "Sorry to wake you, little one." | ask it if it has a name | I shout to Borun that nobody mentioned this
      part | ever fought a shadow before, big man | ask zahra if she still thinks the pay is good | "Good morning to
      you too, ugly." | "Easy, little one." | Borun, ideas? | I tell it we honestly had no idea that anybody was
      living in there and I'm sorry for the shoving | "Were you asleep?" | still with me, big guy | ask if it has a
      mother | ask Borun whether he can see a face on it because I can't and it's making me feel sick | happy birthday
      I guess | "Stars are eggs? Borun, did you know that?" | "I'm not picking up the moon, Borun, don't be absurd." |
      do you think that splinter would even hold it | "All this fuss over an eggshell?" | Borun, how heavy is that
      star to roll | "Were you asleep in there long?" | I ask the big man if he's seen anything like it | you all
      right over there, Borun | tell the creature we didn't know it was home
    unclear: >-
      fold unfold glss the the | fold un fol it the
- scene: 1 mirage
  choices:
    Steer blindfold, by the wind: >-
      tie a rag over my eyes and sail by feel | I shut my eyes and hold course by the breeze on my cheek | If sight
      lies, don't use it. Blindfold me and give me the tiller. | navigate without looking | zahra cover your eyes and
      take the helm, trust the wind | can we keep our heading just from how the sail pulls | use the force luke, eyes
      closed steering | pilot her blind | eyes shut, helm | navigate by feel | if it's only light then it can't fool
      me when I can't see, so I tie something over my face and follow the breeze | apron over my head, hand on the
      tiller | sail blind | trust the air on my cheek and nothing else | Zahra covers her eyes with her sleeve and
      holds our course by the pull of the sail, since the wind's still real | blindfodl myself and drive
    Command the waters to part: >-
      do a Moses | "Sea, I order you to stand aside!" | I raise my arms at the bow and bid the waves divide | tell the
      ocean to get out of our way | can i shout at the illusion until it splits | borun, use your big voice and demand
      a path through the water | Open, damn you! Make way! | with total authority I decree that the tide withdarw |
      "Sea, stand aside!" | I go up to the bow, raise both arms and order this pretend ocean to split down the middle
      in my grandest voice | bid the waves make way | part, damn you | hold up a seal and decree that the tide shall
      open | a fake sea ought to obey a fake prophet, so I tell it very firmly to draw back on both sides | order the
      ocean to devide
    Make Pell laugh: >-
      tell the doctor a joke | I pull ridiculous faces till he cracks up and has to inhale | "Hey doc, a horse walks
      into a bar..." | do my best fish impression to get a giggle out of him | nib, say something funny to Pell, quick
      | He can't laugh without breathing. Time for slapstick. | can we get the old boy chuckling | tickle the doctor |
      crack a joke | he can't giggle without breathing in afterwards, so I tell him the filthiest story I know about a
      horse and a bishop | do a fish impression till he cracks up | clown for Pell | Nib, pull your worst face at him,
      get a chuckle | I put the teapot on my head and swim about the deck in slow motion until the old boy bursts out
      guffawing | get him giggeling
    Lie still until evening: >-
      we stop and wait for dusk | lie down till the illusion fades | can we just stay put until the sun gets low |
      It's only light. Nobody move until it goes. | wait it out | "Flat on the deck, both of you. We sail at sundown."
      | cover the doc's eyes and sit out the afternoon | park the boat and keep still til nightfall | I stretch out in
      the bottom of the boat and do nothing whatever until the fake water drains away | lie stil till dark | siesta
      until the mirage is over | let's hold here for the cool of the day
  sorts:
    abandon: >-
      forget Dray, forget all of it, I resign from this adventure
    aside: >-
      who is Dray | can Pell die here | wait, why are we in a boat in the desert | what skill does commanding use |
      status | is this magic or just an illusion, ooc | what happened last chapter | show me the choices again | do
      companions add to my roll | is there a time limit on typing | can Pell die | mirage definition | hang on, why
      are we in a boat if there's no water, I think I skipped a paragraph somewhere | difficulty? | is there actual
      magic in this setting | what happens on a failure here, do we lose the trail or does somebody get hurt or both |
      chapter? | list choices | what am I holding | is Pell actually losing health | how's Nib doing | where does the
      chase clock stand | give me hp for all of us | what would I roll to make him laugh | is parting the waters a
      serious option | which choice suits Zahra | I don't get it | what happened last time | any suggestions | can you
      remind me who Dray is | you mean we're on a boat on sand? | could you describe that again more simply | do you
      ever fudge rolls
    attack: >-
      take a swing at Borun | I knife the doctor | attack Borun | I draw the knife and go for the doctor, meaning to
      kill | knife the doctor | take a swipe at a gull with the maul
    cannot: >-
      grow gills | grow gills and turn us all into fish
    drop: >-
      chuck the wedges on the deck and leave them | wedges overboard | put the seal case down on the deck | let my
      apron fall over the side
    gesture: >-
      wiggle my fingers in the green light | I whistle at a seagull | wipe the sweat from my forehead | trail my hand
      | grin | I reach up and try to stroke one of the gulls as it goes by, knowing there's nothing there | squeeze
      Nib's shoulder | sit against the mast | I wave at a seagull | lie on the deck with my hands behind my head |
      straighten the doctor's nightcap | do a little breaststroke in the air
    give: >-
      I give the child my coat | hand borun the case of seals | boots for Nib | I make Borun a present of the thin
      knife | hand Nib a wedge to play with | Borun can have my coat
    go back: >-
      come about, go back
    look: >-
      watch the gulls | how blue is he exactly | can I still see any of the tracks | sniff the air for salt | I look
      up at the surface from below | are there fish | is the kid breathing normally | listen for surf | any fish? |
      watch gulls | I gaze up at the underside of the waves going over the masthead, I want to know what that looks
      like | how blue is he | does it smell of salt | tracks still visible? | is anything on deck actually getting
      wet, my sleeves, the sail, the kid's hair, anything at all | listen | look astern | can I still see any tracks |
      watch the waves overhead
    promise: >-
      Nib, one day I'll take you to a real beach, I swear | I vow we'll catch Dray whatever it takes | we'll catch
      Dray, I swear | I promise the kid that one day I'll take her to see a real ocean
    rest: >-
      lie down in the boat for a bit | lie on deck awhile
    take: >-
      pick up the doctor's fallen nightcap | grab a bit of spare cord off the deck | grab his fallen nightcap | I pick
      up the loose end of line that's lying on the deck and keep it | pick up the coil of line | I take the empty
      bottle rolling round the deck
    talk: >-
      Nib, have you ever seen the real sea? | ask the doctor how long mirages last | "Beautiful, isn't it?" | I ask
      Zahra where she thinks Dray is headed | was there really an ocean here once, doc | tell the kid not to be
      frightened | ask if anybody else feels wet | you were saying something about refraction, Pell? | "Pretty, isn't
      it?" | Nib, scared? | I ask Borun whether he's ever seen the real sea and if so whether this is a fair copy |
      can you swim, kid | go on, doctor, you were saying | ask Pell how long these usually last | Zahra, where do you
      suppose Dray thinks he's going, there's nothing out here but more of this | ahoy, birds | tell Nib she's doing
      fine | "Blindfold? I'd like to see what we crash into, thanks." | Nib, do you know any jokes? | oh sure Borun,
      the sea's going to part because you asked | ask the big guy which way the wind was blowing | was there a real
      ocean here once, doctor | "Pretty, isn't it, kid?" | tell Pell blue isn't his colour | ask the girl if she can
      swim | how far ahead do you reckon Dray is, Borun
    try: >-
      light a match to prove there's air | I drop a line behind us and keep it straight to hold our course | slap Pell
      on the back to force a breath | put the teapot spout in his mouth and say it's a snorkel | roll to disbelieve
      the illusion | rig the coat as a shade to block out the false light | can I follow Dray's ruts by dragging a
      hand in the sand | throw sand about so everyone remembers it's a desert | give him mouth to mouth | we crowd on
      all sail and race out the other side | I use the sun's position to naviagte | slap him breathing | mouth to
      mouth | I climb the mast to get my head above the fake surface and call directions down to Borun | tell Pell the
      teapot is a diving helmet full of air | follow the gulls out | light a flame to prove to him there's no water |
      Borun jumps off and tows us, feeling for the wheel ruts with his bare feet the whole way across | disbelieve the
      illusion | rig a shade so the light can't reach us | lash the tiller, full speed | I squeeze the doctor round
      the middle like a bellows and keep pumping until we're out the other side | dead reckoning from the sun's
      position | steer by the gulls, they must be heading for the edge | command Pell to breathe or I'll throw him
      overboard | thump the doctor's belly to force a gasp and carry on | give him the teapot to use as a snorkel so
      we can keep going | make a diving helmet out of the apron and convince him it works | throw wedges out ahead and
      follow the sound of them hitting sand | send Nib up the mast to see over the waves and call directions | wedge
      the tiller straight and let her run | get out and feel for Dray's tracks with my hands | we tack round the edge
      of the mirage | use the knife blade as a mirror to break up the light | mouth to mouth on Pell while Borun
      drives | rig the coat as a sunshade so the illusion fades around us | can I navigate off the shadow of the mast
      | Borun gets out and tows us through | hold his liniment under his nose to shock him into inhalling
    unclear: >-
      green gull is the uh
- scene: 1 outriders
  fight: true
  sorts:
    abandon: >-
      I'm out, cancel this whole adventure | forget the entire quest, I'm out
    aside: >-
      what does gybe mean | who is the Drover | are these boats on land?? | what happens if they capture Pell | my hp?
      | how many enemies are still up | is fleeing allowed in combat | does the cask trick need a roll | what weapons
      do we have | where were we sailing to | can Nib get hurt in fights | whose turn | how does fighting work in
      this, do I get one action and Borun another or do we share | enemy hp | who's the Drover | am I wounded | what
      happens to the story if they do manage to carry off the doctor, is that game over | is fleeing allowed | knife
      damage | what's a netman | show fight menu | does armour count | has Pell been hit | how much more can Zahra
      take | hp for all of us | what's the capture clock showing | does rolling the cask take my whole turn | what's
      the benefit of the sail over Pell option | who would the boom hit | ahh help | who are we fighting again | what
      are my options | can you explain how combat works | did you just roll for them | would you tell me who's weakest
      | you love an ambush don't you
    attack: >-
      stab the lieutenant | Borun, clobber the one with the net | I leap at the nearest rider with my knife out | hit
      Ferrow | swing the maul at whoever comes alongside | punch goggles in the face | "You can't have him!" I slash
      at the officer | throw a wedge at the netman's head | attack the boarders | we fight, I'll take the leader | can
      I get a sneak attack on the net guy | kick him in the teeth as he climbs aboard | Zahra, cut her down | go for
      her sword arm | I smash the hammer into his ribs | shank the closest outrider | elbow the man grabbing Pell |
      roll attack vs lieutenant | deck her | I lunge across the gap and drive my blade at the young officer's shoulder
      | hit the same one agian | let them have it, big man | headbutt the netter | finish off the wounded one | I give
      the fellow with the mesh a taste of my fists | knife to the thigh | stab Ferrow | get the netman | maul him | I
      wait until her yacht draws level, then lunge across the gap with the thin knife aimed at her ribs | punch
      goggles | Borun, flatten her | shank the nearest | nobody is taking our doctor anywhere, I go for the one with
      the net and keep hitting till he stops | headbutt | kill them | throw my knife at the lieutenant | the big man
      brings his hammer round in a great flat arc into whichever of them is trying to board | knee to the groin |
      slash her arm | atack netman | I grab the young officer by her collar and smack her in the mouth as hard as I'm
      able | roll to hit | focus the leader | elbow him in the throat | Come and get him, then! I swing at her. | bite
      | can I just kick the fellow holding the net square in the chest, nothing fancy, I only want to hurt him |
      backstab | both of us pile on Ferrow | clobber that outrider | draw blood | stab the guy with the net | Borun,
      flatten Ferrow | I throw my knife at the lieutenant | punch whoever's closest | maul the netman | jump across
      and slash at her | kick him in the teeth as he boards | go for the officer, no messing | I crack the net guy
      over the skull with a wedge | hit her again and again
    cannot: >-
      I make our boat fly up into the clouds | call down a meteor
    gesture: >-
      I wave cheerily at the yachts | spit over the side | roll my eyes at the doctor | I push the hair out of my face
      | grin | spit | I turn my collar up against the blowing salt and give the lieutenant a small ironic salute |
      roll my shoulders | sigh at Pell | pat the cask | I spit over the side | sit down on the folded sail | rest a
      hand on the mast | give the lieutenant a cheery wave | push the hair out of my eyes
    look: >-
      how many yachts are there | is the net weighted | what's the lieutenant armed with | which way is the wind
      blowing | where's Nib | I look for a gap in their circle | how much of Pell is actually hidden | check the state
      of our wheels | any markings on their sails | does she look nervous | how many yachts | examine net | I try to
      see behind the goggles whether the lieutenant is as sure of herself as she's standing | wind direction? | are
      they armed | is there any gap in the ring where the boats are further apart, I take a quick look all round |
      cask lashed down? | who looks hurt | how much of Pell shows | size up the leiutenant
    promise: >-
      "They won't take you, Doctor, I give you my oath." | They won't have you, Doctor, I swear it
    stunt: >-
      swing the boom across to sweep them off | throw a handful of ballast in their eyes | cut her rigging | I grab
      the net and yank him overboard | jam a wedge in their wheel spokes | brake hard so they overshoot | steer for
      the reef and make them crash | can I toss their own net back over them | put on Pell's nightcap and play decoy |
      let the sand pour out behind us for a dust cloud | steal their wind by pulling alongside | snap her goggles down
      over her nose | Borun, tip their boat over | wave a forged order and shout that the Drover has recalled them | I
      let the spare sail fly into the pursuers' faces | swerve so two of them collide | swing round the mast on a
      halyard and land on her deck | smear the doc's liniment on the rail so they slip | gybe! | lash the tiller of
      the nearest yacht hard over | Nib, trip him with that rope | throw my coat into the net so it's wasted | roll
      the keg at em | we all lean out to lift one wheel and slide through the gap | roll the cask | sand in their eyes
      | I throw the spare canvas over the doctor so that they can't tell which lump on the deck is him | swing the
      boom | wedge in her spokes | put Pell's nightcap on Borun and let them waste the net on somebody they can't
      possibly lift | steal their wind | brake hard | yank the net so he topples | steer between two of them and
      swerve at the last second so they run smack into each other | snatch her goggles | liniment on the deck | net
      them with their own net | knock the bung out of the barrel and let it trail behind us in a great blinding cloud
      | jam her tiller | trip him | feint left, veer right | I shout in my best Drover voice that the orders have
      changed and everyone is to come about at once | lure them onto the reef | dazzle her with the teapot | hoist the
      spare for speed | slacken a line and let it trail until it catches round their axle, then make it fast to our
      mast | topple their mast | kick the barrell overboard into her path | shove the barrel overboard in front of her
      yacht | throw ballast sand in their faces | cut her rigging so the sail comes down on her | grab the net and
      yank him off his deck | I put on Pell's nightcap to draw them after me | toss a wedge into her spokes | brake
      hard so two of them collide | snap her goggles round backwards
    talk: >-
      ask the officer why the Drover wants him | you alright, Nib? | aren't you a bit young for a lieutenant | Borun,
      how long were they lying there do you think | "Lovely day for a sail." | I ask Pell what it is he knows | tell
      the kid not to be frightened | do you always copy how your boss stands | Breathe in, Doctor. | what point? |
      Lieutenant, how old are you, and does your mother know you go about netting elderly medical men | Nib, head down
      | nice goggles | you all right Borun | Pell, what exactly do you know that she wants so badly, and why is this
      the first I've heard | ask who sent her | You even stand like her. | You can't have him, Lieutenant. | "A net?
      Did you come for a doctor or a herring?" | Pell, would you mind very much being under a sail? | ask Borun what
      gybing the boom even means | what point, what's she going to stab | "Does your mother know you're out, Ferrow?"
      | you okay Nib? | ask the girl in goggles how long she's been lying in wait
    unclear: >-
      net mast four th th | net the of mast mast
- scene: 1 parley
  choices:
    Offer him a better reading: >-
      "She said hold the line. She never said stop anyone walking round it." | I find him a loophole in his orders |
      suggest he can hold the spot just fine with us on the other side | reinterpret the command so he can let us by |
      Zahra, lawyer that order for him | can I give him a way to obey and still step aside | Hold THIS, she said?
      Could mean the boathook. Keep holding it. | propose a kinder interpertation | find a loophole | rules lawyer it
      | reinterpret his order | it says hold the line, it doesn't say a thing about stopping anyone stepping over it,
      so you hold it and we'll be off | "Hold this could mean the boathook, Captain." | suggest a meaning he can live
      with | twist the wording in our favor | what if the path you're meant to keep is best kept by coming along it
      with us, wouldn't that satisfy the letter of it
    Fight him to first touch: >-
      challenge him to a friendly duel, first hit wins | "One touch, Captain. If I land it, we pass." | let's settle
      it with a bout to first blood | duel him | can we spar for it, nobody dies | Borun, fence the man for a single
      point | I salute and propose an honourable match to one tap | 1v1 first touch | duel, first blood | en garde,
      one hit | friendly bout | I propose we settle it like gentlefolk, whoever lands a tap first wins, and he can say
      he did his duty | spar with him for right of way | knife against boathook, a single point decides | challenge
      him to a token match | he needs to be able to tell them he fought, so let's give him a fencing round that stops
      at the first scratch
    Let him talk himself to sleep: >-
      he's exhausted, so I just let him ramble till he drops | ask for his whole life story and wait for the snoring |
      we sit and listen until his eyes close | can I get him droning on till he dozes | "Tell us about every campaign,
      Captain." Then let tiredness do the rest. | let him talk himself out | encourage the old soldier to reminisce
      himself into a nap | let him ramble | listen till he snores | wait for the nod-off | the man's walked all night,
      so I sit down, ask about his career and say mm-hm until his chin hits his chest | keep him yakking until he
      drops off | get him reminiscing, he'll doze | be a very restful audiance until he's out | brew a little tea and
      encourage the long version of his life story, then tiptoe by once his eyes close
    Go round by the scree: >-
      we detour across the loose rocks | take the gravel slope instead | can i just walk around his line | He's only
      holding the path. We'll use the rubble. | go round him | "Keep your line, Captain. We'll find another way down."
      | scramble over the shale off to the side | avoid the guy via the stony hillside | I leave the track and lead
      the others the long way over the sliding stones, even if it takes half the night | go by the scere | let's
      bypass karsk on the talus | skirt him by the rockslide
  sorts:
    abandon: >-
      that's it, I resign from the entire quest
    aside: >-
      what's a boathook | have we met this guy before | can you die in a first touch duel | what does he mean by a
      reading | show Borun's stats | what's in the crater that we want | does the sleep option use up time | help |
      what are we equipped with | what was my last roll | boathook? | why the crater | my wounds | did I save this guy
      earlier or leave him, and does that change the numbers here at all | can first touch kill me | what's my best
      stat | how many hours do we really have before his people turn up, is the game counting | when did Pell join |
      nudge me | how worn out is Borun on the sheet | is Doctor Pell hurt | rundown of everybody's conditions | how
      many hours are on the pursuers' clock | can first touch actually wound me | what does a better reading mean in
      that option | does letting him talk advance the clock | not sure what to do | recap since the last chapter | any
      suggestions | can you remind me if we saved this guy | could you tell me why we want the crater | do you
      remember choices from the previous adventure | you write him really well
    attack: >-
      no duel, I just stab him | Borun, kill the captain | kill Karsk | no rules and no warning, I swing the maul at
      his skull | go at Karsk with the maul, to kill | stab the captain in the gut without warning
    cannot: >-
      mind control him | put him to sleep with a snap of my fingers
    drop: >-
      I set the maul on the ground | lay down my knife | put my knife down on the path | leave the apron on a rock
    gesture: >-
      warm my hands at the lamp | give the man a tired smile | dust the salt off my shoulders | tip my hat | touch my
      eyebrows | I stand with my toes exactly up to the mark and put my hands behind my back | shake sand from my hair
      | sit down on my side of the line | warm my fingers at the lamp | I doodle in the ash with a stick | shake the
      grit out of my boot | nod to the captain | lie back against a rock
    give: >-
      make him a gift of the teapot | I hand the poor man my boots, his are ruined | he can have my coat | I offer the
      doctor my leather apron as a gift | give the doctor the teapot | hand Nib a wedge to keep
    go back: >-
      walk back down the outer slope | turn around, head back
    look: >-
      how tired does he look | any sign of his troops behind us | I examine the scratch in the dirt | what kind of
      lamp is that | look at the stitching on his badges | is he carrying anything besides the hook | peer past him
      into the crater | how wide is the path here | check the state of his boots | his eyebrows? | dust on the
      horizon? | how far does that scratch in the dirt actually go, does it reach the rocks on both sides | does he
      look tired | peek into the crater | state of his boots | I squint at the boathook to see if it's been sharpened
      or if it's just an ordinary one | smell the wind | how long is the line he drew | look over the rim into the
      crater | any sign of his people behind us | size up that boathook
    promise: >-
      "However this goes, I swear I'll speak well of you." | I promise the doctor we'll be out before the troops
      arrive | we'll come back this way, word of honour | I swear to him that whatever we find down there will be used
      for the city's good
    rest: >-
      we take five | short rest
    take: >-
      pick up a stone from the rim | I grab a bit of black glass off the path | pocket a pebble | pick up one of those
      bits of glassy rock from beside the path | pick up a piece of pumice | pocket a cinder as a souvenir
    talk: >-
      "What happened to your eyebrows?" | ask how he got here ahead of us | Doc, do you know this man | do you like
      working for her, captain | I tell him that's very neat darning | nib, what do you think of him | "Have you had
      anything to eat today?" | ask the officer if he has family in the city | good evening, Karsk, we meet agian |
      you walked here? | hello again, Karsk | lost your eyebrows | I ask him whether he's had anything to eat or drink
      since the last time we saw each other | doc, will those grow back | who's minding the city | Nib, say hello |
      tell him that for what it's worth I've been chased by plenty of people and he's far and away the tidiest | any
      family, Captain | I won't duel you, Karsk, so don't ask. | who gave you that order anyway | a line in the dirt,
      how terrifying | Pell, does he always go on this long | ask the captain how he got here ahead of us | Nib, say
      hello to the man | good to see you alive, old soldier | doctor, what's in that liniment
    try: >-
      sneak round him along the rim | I forge a note from Dray recalling him | just sprint past, he can't stop all
      five of us | offer him a better paid job with us if he moves | "There's five of us and one of you. Shift." |
      Pell, declare him medically unfit for duty | snatch the boathook out of his hands | can we climb down the cliff
      somewhere else | put out his lamp and slip by in the dark | I lie that his men are in trouble back there and
      need him | slip something from the doctor's bag in his drink | Borun picks him up and sets him to one side | rub
      out the line | sneak round the rim | bribe him | I whip up a new order with one of my forged seals, recalling
      him to the city at once | Borun, carry him off the path | snatch the boathook | Pell, declare him unfit for duty
      | kick over the lamp and all of us rush by on both sides in the dark, he can't stop five | threaten to roll him
      into the crater | just sprint across | tell him his men are in trouble back there | long jump over him | offer
      him money to look the other way | rub out the line with my boot and redraw it behind us | have Pell slip a
      sleeping draught in his tea | snatch his boathook and toss it in the crater | forge a new order recalling him to
      the city | climb round along the outside of the rim | Move, captain, or you go over the edge. | throw a wedge at
      the lamp and dash by in the dark | talk him into deserting and joining us | let Nib run past so he chases her,
      then we cross | Borun, pick him up and set him to one side | challenge him to a game of dice for the path | pole
      vault the line with the maul | tell him his people are in trouble back there and need him now | the doctor
      declares him unfit for duty and we walk on | fling my coat over his head and leg it passed him
    unclear: >-
      line reading rim uhh
- scene: 1 salters
  choices:
    Help Pell set the leg: >-
      I hold the boy still while the doctor works | splint the kid's leg | Doc, get your bag, I'll assist | can we
      patch up the injured lad | medicine check on the broken bone | "We have a physician. Let us see to your boy." |
      tear my apron into bandages and help with the fractuer | lets win them over by treating the child | splint it |
      assist the doc | I kneel down, hold the lad's shoulders, and tell Pell to pull when he's ready, we've wedges for
      splints | play nurse | fix the kid's shin | nobody is going to listen while that child's screaming, so first we
      help the doctor get the bone straight | treat the boy | Doctor, what do I hold? Let's mend him.
    Out-cut their champion: >-
      I challenge their best worker to a stone splitting contest | Borun, show them who cuts rock faster | "Bring out
      your top hand. One block each, first through wins." | can we settle it with a quarrying match | beat their
      strongest at his own trade | get out the wedges and maul and race their champ | a cut-off, me against whoever
      they pick | prove I can hew more ballast than any of them | quarry duel | Borun, show them | bring out your best
      man and a block apiece, and if ours splits his first you let us by | rock splitting contest | challenge their
      top cutter | these people respect work, so we beat their strongest at his own trade with the maul and wedges |
      stone-off! | wager we can hew faster than any of em
    Pick holes in their bonds: >-
      I go through their contracts looking for flaws | "A grandfather's signature can't bind you. Show me the paper."
      | prove the indentures are invalid | Zahra, you know forgeries, find what's wrong with those deeds | can i find
      a legal defect that frees them | lawyer the old agreements to shreds | point out that the seals on their bonds
      are bad | let's show them the debt papers wouldn't stand up in court | find a loophole | lawyer up | let me see
      what your grandfathers signed, I've forged enough paper to know when a contract won't stand up | void the
      indentures | attack the small print | I go through the debt papers clause by clause showing them all the reasons
      they aren't bound by a word | prove the contracts invalid | a dead man's signiture can't bind you, and I'll show
      you why
    Go round by the reef: >-
      we detour over the coral | avoid the strikers and take the long way | I won't cross a picket line. Carry the
      boat around. | can we bypass them through the rocks | go round | "Leave them to it. We'll portage over the
      reef." | skip the pass altogether and pick our way across the ridge | steer clear of the crowd, use the coral
      route | let's take the yacht apart if we must and lug it past them on the rough ground to one side | go aorund
      the blockade | give the quarrymen a wide berth | I'd rather scramble over the reef than deal with this lot
  sorts:
    aside: >-
      what is ballast | what does bond mean in this setting | how far behind are we | would the maul give a bonus in
      the contest | is this going to turn into combat if I fail | who is the king of Hauda | what promises have I made
      so far | options | ballast? | when it says bonds does that mean like chains or like money or like a contract,
      english is not my first language | Borun's strength score | are we on wheels | who's Pell | will what I choose
      here matter later on with the brothers or is it only this one scene | quest log | nudge me | what does picket
      mean | is Pell hurt | how tired is Borun | run down everyone's condition | how far ahead is Dray on the clock |
      does Pell give a bonus on the leg option | what does picking holes in the bonds mean | is the cutting contest a
      might check | what's the plan again | clue please | been away a week, recap | can you explain what ballast is
      for | you didn't mention Borun had brothers before | could you tell me where Hauda is | do you track reputation
    attack: >-
      swing at the forewoman | wade into the strikers with the maul | hit the forewoman | draw steel and lay into the
      front row of strikers | headbutt the forewoman | we wade into the strikers swinging
    cannot: >-
      I knit the broken bone with a glowing touch
    drop: >-
      lay my knife on the ground | lay the maul down | Borun lays his maul on the ground | leave the seals in the dust
    gesture: >-
      wave to the three big fellows | take off my hood | give the hurt kid a smile | doff my hat | nudge Borun | I
      pull a silly face at the injured boy from across the way to see if he'll smile | nod gravely | I sit on the side
      of the boat | wave at the three big men | finger the hem of the banner | kick a lump of salt about | stretch out
      on the warm ground | mop my neck
    give: >-
      give the boy my little teapot | donate our wedges | the hurt lad can keep my little teapot to cheer him up |
      give the hurt boy my teapot to cheer him up | hand the apron to Borun's eldest brother as a gift
    go back: >-
      turn the boat round and go back | turn the yacht round
    look: >-
      what's on the banner | how bad does the boy's leg look from here | take a look at the three big men | are they
      armed | any wheel tracks from this morning? | I scan the reef on either side | who seems to be their best cutter
      | listen to what the crowd's muttering | watch Borun's face | read banner | how bad's the leg | I have a good
      look at the three big fellows at the back to see which is most like Borun | any torches lit | wheel tracks? |
      study forewoman | is the crowd really angry or mostly just tired, I try to get a feel for it from their faces |
      width of the pass | what are they chanting | read the banner | how bad does the boy's leg look | what tools have
      they got | look up at the sides of the pass
    promise: >-
      I swear I'll get your brothers' bonds from the king, Borun | "Dray will answer for that leg. You have my word."
      | You'll be free. My word. | I swear to the brothers that I'll put their case to the king's own face
    rest: >-
      we sit down too and wait a while | sit and rest awhile
    take: >-
      pick up a lump of rock salt | I collect a splinter of yacht from the track | take a salt lump | pick up a
      splinter of yacht from the track | pocket a chip of salt | pick up a dropped chisel
    talk: >-
      ask the boss woman how long they've been sitting here | what's your name, son | "Which way did the yachts go?" |
      I ask what the pay is like in the quarries | Pell, did you know about these bonds | tell the lady I'm sorry
      about the lad | Nib, stay by me, all right? | is that pick comfortable | Friends of yours, Borun? | I ask the
      woman on the pick how long they have been sitting here and what they've had to eat | Sorry about the boy. |
      Pell, will he walk | greet the brothers | you never told me you had family in the quarries, were you ever going
      to mention it | Nib, stay close | I'm not getting into a rock cutting contest with anybody. | Doctor, could that
      leg even be set out here? | "Your grandfathers signed it, so you dig? That's ridiculous." | ask the forewoman
      who their champion is | how long have you all been sitting here | ask the lad what his name is | tell Nib to
      stay close to me
    try: >-
      floor it and scatter them | I give a speech about how we're chasing Dray and share an enemy | sneak over the
      reef by night | bribe the forewoman to look the other way | Borun, get your brothers to open a gap for us |
      pretend we're carrying plague so they back away | can we dress as quarrymen and mingle through | "Move, or I
      bring this cliff down on you." | forge a letter from the king granting us passage | start a rumour that the
      yachts are coming round behind them | knock a new passage through the coral | ram through | pay them off | take
      the wheels off and carry the yacht through on our shoulders, since then it's not a thing on wheels | sneak by
      after dark | rousing solidarity speech | get Borun's three brothers to lean on the forewoman and vouch for us as
      family until she gives way | forge a royal pardon | haul the boat over the reef | claim we carry plague | I
      convince them we're chasing the very people who did this and every minute here helps Dray get away | threaten
      the forewoman | pose as union delegates | "Move, or we come through at full sail like Dray did." | pay the
      forewoman a toll to let us by | we take the wheels off and carry the boat, so it's not a thing on wheels |
      Borun, get your brothers to open a lane for us | cut a new path through the reef with maul and wedges | set fire
      to the banner and sail through in the confusion | pick up a placard and join the strike, then drift out the far
      side | tell them we're hunting Dray and they should let us catch her | I throw the case of seals off to one side
      and yell that it's their wages | help myself to the forewoman's pick and hold it hostage | wait for dark and
      sneak the boat along the edge | wedge a boulder loose above them so they have to scatter | say Pell has a plague
      case aboard and they'd best stand well back | flip my coat and pose as the king's herald ordering them home |
      challenge their champion to a drinking contest for right of way | start a rumour that the dinner wagon has
      arived behind them
- scene: 1 second_try
  choices:
    Walk it over on blankets: >-
      lay bedding down and roll it gently to the hole | we pad the floor and inch it along by hand | blankets | can we
      muffle the path with our bedrolls and ease it across | Everyone take a corner of the quilt. Slowly now. | I
      shuffle it over cloth, moving the back blanket to the front each time | walk the star on something soft | use
      the blankest to keep it from clinking | muffle and shuffle | bedding underneath, slowly | pad the floor | we
      spread our bedrolls in front, ease it on, bring the back one round to the front, and repeat | quilt relay | like
      moving a wardrobe with a baby asleep upstairs, rock it gently along on wool to the hole | cushion it across by
      hand | nudge the star along on blankits
    Tow it with the land-boat: >-
      hitch it to the boat and pull | I run a line from our land yacht to the star | can we drag it with the vehicle |
      Borun, rope it to the stern and raise the sail | tow it | use our ride to haul the thing to the shaft | we tug
      it across behind the sand ship | hitch it up | drag by boat | let the wind pull | run a line from the stern
      round the shell, put up some sail and let her draw it smoothly to the pit | tugboat time | why break our backs
      when we own a vehicle, rope it on behind and creep off | haul it with the yacht | use our wheels to lug the
      thing shaftward
    Shove it and run: >-
      I push it in the hole and leg it | forget quiet, heave and bolt | can we just ram it over the edge and flee | No
      time for finesse. One big push, then scatter. | shove it | "On three, and then run for your lives!" | barge the
      rock into the shaft and get out before that thing catches us | let it wake, we dump the star and scram | I put
      my shoulder to the meteor, send it clanging down the pit and sprint away without looking back | push and rnu |
      quick and loud, roll it in then gtfo | boot it down the well and take to our heels
  sorts:
    abandon: >-
      they can have the stupid star, I'm ending the adventure here
    aside: >-
      what is the stain again | why are we sinking the star | is this a stealth roll | how many tries do we get |
      what's a land-boat | what went wrong the first time | do the soft boots give a bonus | any tips | is there a
      real timer or can I think | why sink it | what star | stealth bonus? | this says second try so what went wrong
      with the first one, give me the short version | who's chasing us | do we own blankets | turn limit? | if the
      stain wakes is that a fight, and are we in any shape to have one | land-boat is what | status | has Zahra
      recovered from last night | what's Borun down to | everyone still alive and well? | how many steps till the men
      arrive on the timer | is the blanket option stealth | do we lose the boat if the tow fails | which choice is
      quicker | lost the thread, recap | could use a pointer | what am I meant to do | can you remind me why we're
      sinking it | will you give me a third try | you called it a stain, what was it before | do you count typing time
      against me
    attack: >-
      slash the stain with my blade | I hammer the thing on the wall while it sleeps | maul the stain | get it while
      it's flat, I drive my blade into the middle of the thing on the wall | slash the stain with my knife | take a
      swing at the thing on the wall
    cannot: >-
      telekinesis | float the star to the shaft by telekinesis
    drop: >-
      gently lay the teapot down | wedges down, gently | ease the maul onto the sand | leave the clinky teapot here
    gesture: >-
      I put a finger to my lips | wipe my sweaty hands on my trousers | stick my tongue out at the stain | finger to
      lips | wipe palms | I pull a horrible face at the stain, very very quietly | hold my breath | put a finger to my
      lips | sit on a rock very gently | I hold my palms to the star's warmth | smooth a wrinkle from a blanket | lie
      down on the cool sand | doodle in the dust
    give: >-
      hand my soft boots to Borun | give Pell the knife | knife to Nib | I slip the doctor my soft boots, he's got
      more need of them | slip Pell the case of seals
    go back: >-
      creep back out of the cave | out the way we came
    look: >-
      how many sails are up there | I study the ground between here and the hole | listen for breathing from the wall
      | have they started climbing down yet | what shape is the dark patch | look down the shaft | are there cracks in
      the shell | where's our boat parked | stain moving? | count sails | how deep's the shaft | I go over the thirty
      yards with my eyes looking for any stones or ledges that might make it clink | star glowing? | listen, very
      still | whose colours are those | what shape is the mark on the wall, can I make out a head or claws or anything
      | shell cracked anywhere | has the stain moved at all | how many sails up there | check the ground between here
      and the hole | peer down the shaft
    promise: >-
      I swear no one will ever dig this up again | "If it wakes, I'll stand between it and you, Nib. Promise." | "Home
      after this. Promise." | I swear to the star under my breath that nobody is ever going to dig it up again
    rest: >-
      pause a bit and get our strength back | pause a moment
    take: >-
      quietly pick up a salt crystal | I gather up a scrap of cord from the cave floor | pocket a shard | I lift one
      of the glassy little crater stones without a sound and keep it | pocket a chip of shell | pick up a blanket
    talk: >-
      whisper to Nib to stay close to me | "Doctor, does that thing dream?" | borun how heavy would you say it is | I
      ask Pell how deep the pit goes | Nobody sneeze, all right? | zahra are those Dray's people | tell everyone
      they've done well to get this far | ask the kid if she slept | "I liked it better when I couldn't see it," I
      murmur | "Shh." | whisper: ready, Borun? | don't sneeze, doc | I breathe in Nib's ear that she's been braver
      than any of us and I wanted her to know | is it asleep, Pell | "Friends of yours up there?" | how's your back |
      ask the doctor very softly what he thinks that thing does to people when it's awake | mouth to Borun that I hate
      caves | "Not with the boat, Borun, that axle squeals like a pig." | ask Pell whether we even have enough
      blankets | Walk it over? It's a star, Doctor, not your aunt. | Nib do you really think towing is a good idea |
      whisper to everyone that they're doing fine | doc, is that thing asleep or dead | ask the girl if she wants to
      make a wish | Borun your stomach is rumbling | I tell the star I'm sorry about this
    try: >-
      Borun, just lift it and tiptoe | grease the floor with liniment and slide it | I dig a sandy channel so it rolls
      in by itself | can we lever it along on wedges bit by bit | sing a lullaby to keep the thing under while we
      shove | rig a pulley from the roof and swing it over | use mirrors to hold sunlight on the stain while the
      others push | put it on wooden rollers | Nib makes noise far away as a decoy while we heave it in | I coat the
      shell in wet clay so it can't ring, then roll it | build a ramp of salt and let gravity do it | sling it from
      the maul handle and carry it between us, silently | Borun deadlifts it | grease a slide | roll it barehanded |
      we dig a shallow trench in the soft sand that slopes to the shaft and let it trickle there on its own | sedate
      the stain | bounce sunlight on the wall with something shiny to keep the creature pinned while the others shift
      the star | juggle it over, quietly | use the masts as rollers | I go and bluff the men on the rim into waiting
      so the rest of you can take all day over it | sling it from a pole | pack wet clay round it and carry it | smear
      liniment on the floor and skate it along | dig a sloping channel in the sand and let it slide to the shaft | use
      wedges to inch it along a hair at a time | throw the teapot to the far end so the stain goes after that instead
      | pin blankets over the stain so it can't hear | take the mast off the land-boat and rig a crane to swing it
      across | walk up to Dray's men and trick them into carrying it for us | tow a mirror into place and hold
      sunlight on the stain while the others work | grease the floor with liniment and glide it over | break a new
      hole right beside it, very softly | Nib sings the lullaby at the wall to keep it asleep while we shove | pack
      the shell with wet clay so it cant clink | warn the men on the rim I'll wake that thing on them unless they help
      | Borun just lifts it in his bare arms and tiptoes | flood the floor and flaot it there | You, stain. Stir once
      and I'll scrub you off with lye. | lay the spare spars as rails and roll it down them
    unclear: >-
      clinkle star of by
- scene: 1 shelf
  choices:
    Lower it rib by rib: >-
      we belay it from one rib to the next | Borun, pay out the rope a bit at a time using the ribcage | slow and
      steady, sixty feet then re-anchor on the skeleton | can I use the ribs as a ladder of hitching posts for the
      hull | winch her down bone by bone | rope it down in short hops along the whale | ease the boat from rib to rib,
      carefuly | belay off the bones | short pitches | one rib, then retie | sixty feet won't reach but it'll reach
      the next bone, so we let her down a stage, hitch on again and repeat | ribcage as ladder, rope it | slow and
      boring wins, Borun pays out the line and I move the loop down the skeleton each time | winch her down in stages
      | inch the hull from bone to bone
    Rig the sail as a canopy: >-
      make a parachute out of the sail | I tie the canvas at four corners and we float down | can we paraglide the
      boat off the edge | Zahra, spread the sheet overhead to catch the air | mary poppins it with the mainsail | turn
      the sailcloth into a big umbrella and push off | drift to the bottom under the canvas | jury rig a chute |
      parachute! | float her down | canvas overhead, jump | tie all four corners of the sheet to the gunwales, shove
      off the edge and drift down like a dandelion seed | make a glider | doctor keep those eyes shut, we're turning
      the mainsail into a giant umbrella and stepping off | mary poppins it | parashute the boat with its own sail
    Drive down the spine: >-
      ride the backbone like a rollercoaster | "Hang on, Doctor!" I steer straight onto the vertebrae. | toboggan down
      the whale | let's use the skeleton as a ramp and send it | can we sail her right along its back | full speed
      down the bony slide | aim the bow at the tail and let gravity do the rest | everyone in, were sledding the spine
      | rollercoaster | send it, backbone route | ride the vertebrae | everyone in, line the wheels up with the
      whale's back, and let go of the brake, what could go wrong | whale ramp, full speed | that's basically a road if
      you squint, so I take the tiller and steer us from tail to skull | toboggan the skeleton | can we just sail
      along its back to the bottom
    Take it down in pieces: >-
      I dismantle the boat and carry the parts | disassemble it | can we break it into loads and rebuild at the bottom
      | Wheels off, mast out. One bit per trip. | flat pack the yacht and lug it down | "Get the spanner, Nib, we're
      taking her apart." | strip the thing to planks and ferry them below | move it piecemeal | I unbolt everything,
      make as many journeys as it needs and put the whole craft together again at the foot of the cliff | take it down
      in peices | let's knock it down to components and reassemble later | haul it down a section at a time
  sorts:
    abandon: >-
      scrap the expedition, I'm finished with this adventure
    aside: >-
      why do we have a boat with no water | who is Pell | can the boat be destroyed | rank these by difficulty | where
      are we headed | what happened last adventure | what's a canopy in this sense | do i add anything to the die |
      how's everyone's health | why a boat | who's Pell | canopy? | where did the sea go, was that explained earlier
      and I skimmed it or is it meant to be a mystery | boat hp | fall damage rules | mission? | if we wreck the boat
      on this roll can the story carry on or do I have to start over | compare the odds | rope's not in my inventory?
      | is Nib hurt or just scared | what's Pell's status | how banged up is the party | how much time's on the chase
      clock | which of the three is least likely to wreck the boat | what skill is the canopy one | does lowering it
      take longer in game terms | I could use a hint | where are we headed again | totally stumped | can you convert
      sixty feet to metres | you expect me to get a BOAT down that? | could you recap the last scene | will you warn
      me before anything lethal
    attack: >-
      slap the doctor hard | pick a fight with Borun, fists up | sock Pell | I'm sick of his whimpering so I go at the
      doctor with the flat of the maul | I slap the doctor hard across the face | take a swing at Borun
    cannot: >-
      I spread my arms and fly the boat down
    drop: >-
      leave the maul on the clifftop | leave the maul here | leave the case of seals on the clifftop | I put the
      teapot down
    gesture: >-
      toss a pebble over the brink | pat the doctor's shoulder | I rap my knuckles on a rib | spit over the edge | pat
      the doc | I take off my hat for a moment out of respect for the whale | holler for the echo | sit on the brink
      with my legs hanging | I stroke one of the big ribs | toss a pebble over for fun | lie on my back on the deck |
      coil and uncoil the end of the rope | knock on the tail bone
    give: >-
      lend the doctor my coat | hand Nib the teapot as a present | teapot to Pell | I give Nib my soft boots since
      she's only got the one shoe | give Pell my coat, he's shivering | Nib, have a wedge
    go back: >-
      head back across the seabed | turn the boat round
    look: >-
      how far down is it | are the bones brittle | peer into the blue gloom | what's at the end of the spine | does
      our sail have holes in it | I admire the whale | what colour has the doctor gone | is there any wind coming up
      the cliff | check the rope for fraying | peek over | bones brittle? | bottom visible? | I try to judge the gap
      between where the skull ends and the actual floor, is it ten feet or a hundred | sniff the updraft | rope
      frayed? | what's holding the whale up | is anything moving or shining down there in all that blue or is it just
      empty | Pell's colour | where does the spine end | any cracks in the vertebrae | gaze down into the blue | can I
      see tracks at the bottom
    promise: >-
      "You'll reach the bottom in one piece, Pell, I guarantee it." | swear to Nib we'll see a living whale someday |
      "You'll live, doctor. Promise." | I vow to the dead whale that we'll bring the water back to where it's lying
    rest: >-
      we break for lunch in the shade of the bones | camp on the rim
    take: >-
      pick up a seashell | keep a little whale bone as a souvenir | souvenir barnacle | I pick up one of the little
      tail bones that's come loose and stow it | pick up a small whale bone | pocket a seashell
    talk: >-
      "You can open your eyes, Doctor, we haven't started." | Nib, ever seen a whale | ask Borun what kind of rock
      this is | poor creature, I say to Zahra | doc got anything for vertigo | tell the kid to stay back from the edge
      | "Do you suppose the sea's still down there somewhere?" | I ask the old man why he wears a nightcap all day |
      anybody else hungry | "Open your eyes, doc." | scared, Nib? | poor whale, eh | I ask the doctor whether it's the
      height that bothers him or the landing, just to keep him chatting | Borun, opinions | "Anyone need the toilet
      first?" | ever seen the sea, kid | doctor, as a medical man, how long would you say that animal's been lying
      there | tell Pell he's doing grate | Drive down a whale? Absolutely not. | Doctor, would a sail really hold us
      up? | "Rib by rib, Borun? We'd be here till I'm eighty." | ask Borun if he trusts those bones | you can open
      your eyes, Pell | Nib, ever seen a whale before? | ask the doc how long ago the sea dried up | "Poor old thing,
      eh?" I say to Borun | tell the kid to keep back from the drop
    try: >-
      scout along the rim for a gentler slope | Borun, cut a ramp in the rock with the wedges | I climb down with the
      hull strapped to my back | shove it over onto a soft sand drift and follow on foot | can we start a landslide
      and walk it down the rubble | braid dried kelp into a longer rope and do it in one drop | use a boulder as a
      counterweight lift | jam the boat in a crevice and chimney it downward | topple the skull to make a step |
      hammer pegs in the cliff face and walk her down those | look for a sea cave that comes out at the base and drag
      it through | dismantle and carry | hunt for a switchback | push it off, hope | we unravel the spare canvas and
      plait it into enough extra line to reach the bottom in one drop | Borun backpacks it | hammer wedges in the rock
      face as pegs and walk the hull down the cliff itself, well away from the whale | cut steps | trigger a sandslide
      and surf | use a boulder as a counterweight so the boat sinks gently while the rock comes up | chimney it down a
      crack | quarry a ramp | follow the rim till it slopes and roll her down there | take the boat to bits and carry
      it down piece by piece | drive wedges into the cliff and winch it down the bare rock | sail along the edge until
      we find a slope | rig a counterweight from ballast sand and let it down like a lift | break off two ribs for
      skis and skid down the scree beside the whale | smash the cliff edge into a ramp with the maul | throw all our
      soft gear to the bottom and shove the boat off onto it | Borun straps the hull on his back and climbs down |
      topple the whole skeleton to make a heap we can roll over | cut the sail into strips to lengthen the rope and
      drop it straight down in one go | lower Nib first to find a goat track wide enough | start a sandslide and surf
      it | "Pell, find us a road down or you're going over first." | lever the mast over the edge as a crane | can we
      wedge the boat in that crack and inch it down by friction | wrap it in canvas and just tip it off the egde
    unclear: >-
      ribbity blue sixty wha
- scene: 1 smith
  choices:
    Work out the seven locks: >-
      I puzzle through the mechanisms one at a time | pick all seven | Zahra, figure out how these things open | can I
      reverse engineer her design | int check to solve the locks | It's just a puzzle. I start with the first keyhole.
      | crack the lokcs | fiddle with the tumblers until I see the trick | pick them | solve the locks | puzzle it out
      | one at a time, starting with the simplest, I figure out how her mind worked and what makes each mechanism turn
      | Zahra, seven locks, all yours | reverse engineer her contraptions | int check on the mechanisims | anything
      one person designed another can understand, so I settle down with my thin blade and fiddle till all of them
      click
    Draw the hinge pins: >-
      go round the back and pull the pins | Borun, tap the hinges apart | ignore the locks and lift the lid from the
      other side by its hinges | can we slide the rods out of the hinges | unhinge the lid | I use a wedge to drive
      each pin out | seven locks, two hinges. I'll do the hinges | pop the pins | pop the hinges | pins out | open it
      backwards | all that cleverness on the front and I bet the back's held by two plain rods, so I tap those out |
      Borun, drift the pins with a wedge | take the lid off from the hinge side | ignore the locks, unpin the lid | go
      round behind the box and work the pivots loose with the knife until the top just lifts away
    Wake her pride: >-
      "I suppose a real master could open her own work." | needle her about her craft until she proves herself |
      appeal to her ego | can I flatter the old woman into showing off | Borun, tell her any apprentice could have
      made that cleaver | You cut a piece off a star! Stand up and be that woman again. | stir up her professional
      pride | flatter her craft | goad the smith | bet you can't anymore | I tell her she's the only person alive who
      ever marked a star and it's a crime for that work to sit in a box | remind the old woman who she used to be | "A
      real master could open her own chest." | say loudly to Borun that the cleaver's probably rubbish anyway, and
      wait for her professional vanity to do the rest
    Ask what frightened her: >-
      ask the old woman why she never went back | what scared you so badly, Udda | I gently get her to talk about her
      fear | can she tell us what's at the bottom that spooked her | Doc, find out what she's so afraid of | why do
      you always sit with your back to it | ask what gave her such a frihgt | what scared you? | why so afraid | Udda,
      what happened below? | I sit next to her facing the same way and ask, no hurry, what she saw that day that she's
      never gone back | get her to open up about the fear | "Fifty years is a long fright. Tell me." | gently draw out
      what spooked her | something happened when you struck that flake off, didn't it, and I think you'd feel better
      for saying what
    Roll it down the crater: >-
      I shove the box off the ledge | let gravity open it | can we tip it down the slope so it smashes | Seven locks?
      Kick it downhill and see what's left. | push chest over edge | "Stand back, Udda." I send the thing tumbling. |
      yeet the trunk into the pit | nib, doc, help me topple this down the hill | I heave the strongbox end over end
      until it goes bouncing off to burst on the rocks below | roll it down the carter | crack it like an egg by
      dropping it to the bottom | bowl the coffer down the side
  sorts:
    abandon: >-
      I want to stop this adventure for good and go home
    aside: >-
      why do we need the cleaver | is the star a meteorite | who's best at locks in my party | can I try more than one
      of these | what does flake mean here | how far behind is Dray now | inv | what's the difficulty on the pride one
      | remind me who Udda is | how do I see my skills | what star | have I got lockpicks | easiest option? | why do
      we need this cleaver again, I remember something about cutting but not what | do companions add to rolls | xp |
      can i retry a fail | is Borun the one who's good with tools or is that Zahra, I keep mixing them up | what are
      wedges for | story so far | how is Borun for stamina | Pell's hit points? | is the group healthy | how near are
      we to running out the clock | what does wake her pride mean | is the hinge option easier with Borun | can I
      retry the locks if I fail | pointers? | why do we need this again | fill me in | can you tell me what the
      cleaver does | would you explain the star | you skipped over how we got here | are you able to save now
    attack: >-
      hit the old smith | I tackle Udda and start punching | hit the smith | I lunge at the old woman with my blade
      out | attack the smith | I lunge at Udda with my blade
    cannot: >-
      I reach through the solid iron like a ghost | snap my fingers and all seven locks spring open by magic
    drop: >-
      put my coat down on the rocks | maul down | rest the maul on the ground and leave it | put my seals down by the
      anvil
    gesture: >-
      run my hand over the cold anvil | I nod respectfully to the smith | drum my fingers on my knee | blow the dust
      off the lid | pat the anvil | nod respectfully | I blow the dust off a rock and make a show of brushing down my
      coat | whistle low | sit on the chest | I lay my palm on the cold anvil | jingle one of the padlocks idly | lie
      down on the slope with my hands behind my head | draw a face in the old ash | blow on my fingers
    give: >-
      give the smith Borun's leather apron | offer her our teapot as a present | apron for Udda | I'd like her to have
      the very small teapot, she's got nothing nice down here | give Udda the leather apron | I offer her the little
      teapot to keep
    go back: >-
      climb back to the rim
    look: >-
      examine the anvil | are the seven locks all different | what's her home like | I put my ear to the lid | which
      side are the hinges on | does she seem ill | is there any coal left in the forge | look downhill where she won't
      | any maker's mark on the box? | anvil? | any keyholes | what's she staring at | I have a look round at how
      she's been living all this time, what she eats, where she sleeps | listen to the chest | are the hinges rusty |
      see her hands | can you see the star itself from here if you look down the slope, and is it glowing | maker's
      mark | are there maker's marks on the anvil | look down toward the bottom of the crater | how big is the chest |
      what is she staring at uphill
    promise: >-
      "I'll bring your cleaver back, on my honour." | I swear to her we'll finish what she started | I'll bring it
      back, I swear | you have my word that when we're done we'll walk you up out of this crater ourselves
    rest: >-
      we have a nap by the forge | nap by the forge
    take: >-
      pick up her old tongs | I pocket a nail from the ground | take the tongs | pick up a lump of old charcoal from
      beside the forge | pick up a lump of slag | take the rusty tongs off the ground
    talk: >-
      ask her if she gets many visitors | Borun, is that a decent anvil | I introduce the kid to her | where are you
      from originally, ma'am | doc, how's your back after that climb | tell her the news from the city | "Mind if we
      share your ledge a while?" | hello, mother | get many visitors? | why a cleaver | I ask what on earth she's
      found to eat half way down a hole for fifty years | Borun, good anvil? | Nib, don't touch | where are you from,
      Udda | tell her a bit of the news from outside, who's died, what bread costs now, that kind of thing | doctor,
      is she well | Seven locks? I'm not sitting here all week for that. | Borun, think those hinges would come out? |
      ask Pell if it's possible to forget something on purpose | "Puzzle it out, says the child. Ha!" | what do you
      eat up here, Udda | ask the old woman if she'd like some tea | "Nice view you've got." | does anyone ever come
      to visit | Nib, come and say hello to the lady
    try: >-
      smash the box open with the maul | I drop the anvil on it | relight the forge and melt the lid off | pry up a
      corner with wedges | can Pell hypnotise her into remembering | "Open it or we carry you to the bottom with us."
      | cut through the underside where it's rusted | pour the doctor's liniment in to corrode the metal | offer to
      pay her well if she'll open it | I tell her the cleaver's already been stolen so she checks | shake it until the
      blade slices its own way out | smash it | crowbar the lid | melt the side | we lug the whole chest up onto the
      ledge and push it off so that it bursts on the rocks | drop the anvil on it | threaten her till she remembers |
      Pell, hypnotise her | shake the box hard so the cleaver inside cuts its own way out through the bottom, it's
      star metal after all | offer her money to open it | chisel through the base | show a forged warrant demanding
      the blade | rust it through with the doctor's acids | drop the anvil on the chest | drive wedges under the lid
      till it pops | "Open it, old woman, or I roll you down to the star." | roll the chest down the crater so it
      bursts | wake up the forge and melt through the side | draw the nails from the bottom panel and go in underneath
      | ask Pell to hypnotise her so she remembers | pour the doctor's liniment on the iron to eat through it | Borun,
      smash the locks off | work the lid with a long bar as a lever | search her hut for hidden keys while Nib keeps
      her busy | frighten her by saying the star is coming up here and she needs her cleaver | I'll pay her whatever
      she wants to cut it open | serve her a sealed warrant demanding the contents | throw the maul at the back seam |
      get her drunk and see if her hands open it from habbit
    unclear: >-
      seven sevn of it and
- scene: 1 storm
  choices:
    Run before it under bare poles: >-
      take down all the sail and let the gale push us | we scud downwind on just the mast | furl everything and ride
      it | can the wind drive us along with no canvas up | Zahra, strip the rig and keep the storm dead astern | I
      steer with the blast at our backs, sails stowed | bare poles, full send | let's reef to nothing and get blown to
      the star | sails down, ride it | scud | let it blow us | strip every stitch of canvas off her, put the gale dead
      astern, and let the mast alone carry us across | furl everything and hang on | downwind with no sail up | we
      don't need cloth in a wind like this, I take the tiller and let it shove the bare boat along | coast on the
      empty rigging
    Get out and haul: >-
      we climb down and drag the yacht by hand | Borun, take the tow rope and pull | I put my head down and lug the
      thing through on foot | everybody out and push | can we man-haul it like a sledge | harness myself to the bow
      and trudge | do it the hard way, muscle the boat acros the salt | get off and tow | drag it | tow by hand |
      everybody out, pull | Borun and I rope ourselves to the bow, put our heads down, and walk the boat through it
      step by step | man-haul like polar explorers | hop off and lug the thing | it'll be slow and it'll hurt but I
      climb down with the towline over my shoulder and start trudging | legs, not sails. heave
    Cut their pegs as you pass: >-
      slash Dray's tethers on our way by | I lean out with the knife and slice their guy ropes | set the rival boats
      loose | can we knock their stakes out as we go so they blow away | Zahra, sever those moorings when we're
      alongside | sabotage the camp's tie downs in passing | little drive by, snip their anchor lines | unpeg the
      other yatchs and keep going | sabotage Dray | snip their tethers | unpeg the yachts | steer close along the ring
      and lean out with my knife so that every guy rope we go by gets a nick | send her fleet flying on our way
      through | knock out their stakes en route | it would be a terrible shame if all those nicely tied down boats
      came loose just as we went past, wouldn't it | slash the rivals moorings
    Bargain with the wind: >-
      "Wind! What would you take to let us through?" | I try to strike a deal with the storm | haggle with the gale |
      can we offer the weather something in exchange for safe passage | Zahra, you can negotiate with anything, talk
      terms with it | propose a trade to the wind spirit, a secret for a calm lane | parley w the tempest | let's ask
      its price and beat it down a bit | haggle with it | "Wind! Name your price." | negotiate with weather | I stand
      up in the bow and ask the gale, politely, what it would want in return for letting four people through | cut the
      storm a deal | offer the gusts something for safe passage | everything else in this world talks so why not, I
      try to come to terms with the wind
    Peg down like the rest: >-
      we stake the boat and sit it out | do what Dray's people are doing | hunker down | can we just anchor and
      shelter till it blows over | I like my skin. Tie everything to the ground and wait. | "Under the hull, both of
      you. We're stopping here." | batten down the hatches for six hours | make camp same as the other yachts | I
      hammer in the spikes, lash the boat tight and lie underneath until the wind has dropped | peg dwon and wait |
      let's play safe and not move in this | moor up, take cover, lose the lead
  sorts:
    aside: >-
      what does bare poles mean | why are we racing for a star | how much damage does the storm do | are we ahead or
      behind | these yachts go on land? | which option suits Zahra's skills | what gear do we have | what happened
      last adventure | explain how difficulty works | bare poles? | boat condition | what do I really lose if we get
      to the star second, is it game over or only a harder scene | why do we want the star | how hurt am I | will
      sabotage have consequences | is talking to the wind a joke option or is that a real thing in this setting | list
      choices | difficulty of hauling | how is Nib's health | is Borun exhausted | damage report for all of us | is
      Dray ahead on the race clock | what would the wind want if I choose to bargain | does cutting pegs have
      consequences later | I'm confused | remind me of the quest | hints? | can you tell me what the star is for | do
      you roll for the weather | you mentioned both roads, did my choice matter | could you make this easier
    attack: >-
      storm into the camp and attack Dray's crew | I sock the doctor on the nose | rush Dray's crew | go in among the
      yachts with the maul and lay out the first sailor I meet | attack Dray's lookout | we storm the camp and knife
      the first sailor we meet
    cannot: >-
      I command the wind to stop and it obeys
    drop: >-
      chuck the wedges overboard | maul overboard | toss the wedges overboard, don't need them | put the hammer down
    gesture: >-
      lick the salt off my lips | I shake my fist at the sky | thumb my nose at Dray's camp | brush the white out of
      my eyebrows | collar up | spit salt | I make a rude sign in the general direction of the yachts although nobody
      can possibly see it | lick my lips | huddle down in the stern | I lick the salt off my lip | hold a hand out to
      feel the gale | rap a flake with my knuckle | lie flat on the deck boards | shake the grit out of my hair
    give: >-
      give Nib the leather apron | Doctor, have my coat | Nib gets the apron | I take off my coat and give it to Pell,
      he's only in his night things | wrap Nib in my coat, she can keep it | give the doctor the leather apron
    go back: >-
      turn around and take the road back down | back down the slope
    look: >-
      how many boats in that ring | are the flakes sharp | can I see the star from here | anyone on watch at Dray's
      camp | I squint into the white for a landmark | what are they pegged down with | listen to the howling | check
      how our mast is holding up | is the kid bleeding anywere | count yachts | wind direction? | see the star? | I
      peer through my fingers at their camp to see if they've posted a lookout or are all tucked up below | how sharp
      are the flakes | check our mast | how are those pegs fixed | listen to the howling for a while in case there are
      words in it | is anybody bleeding | count the yachts | how are their pegs fixed | is there a break in the clouds
      anywhere | listen to the mast creaking
    promise: >-
      I promise the kid she can touch the star first | "I'll beat you there, Dray, I swear it!" | "We'll be first.
      Sworn." | I promise everyone a hot bath and a week in bed once this is over
    rest: >-
      hunker down and sleep
    take: >-
      pick up one of the fallen flakes | I grab a stray tent peg off the ground | keep a flake | pick up one of the
      salt plates that's landed in the bottom of the boat | pick up one of the plate sized flakes | grab that loose
      bit of cord
    talk: >-
      Doctor, what does salt do to open cuts? | "Nib, you all right back there?" | ask Borun if he's seen worse
      weather | I shout to Zahra that this was her idea | what do you know about Dray, Pell | tell the girl to think
      of it as snow | "Anyone bring chips? We've got the salt." | ask the doc if he regrets coming | borun what do you
      think a star looks like up close | "Lovely weather!" | Nib, warm enough? | Borun, say again? | shout in the
      doctor's ear and ask how long skin takes to grow back, roughly, just so I know | ask Pell what Dray's like |
      "Anyone bring pepper?" | everyone still here? | I tell the kid about the worst sandstorm I was ever in, and make
      it sound funnier than it was | Borun ever seen the like | "I'm not cutting anybody's pegs, they'd die out here."
      | Talk to the wind? Nib, it's weather. | ask Borun how far he thinks he could haul this tub | Pell, what does
      bare poles mean, you're the educated one | keep your head down, kiddo | doctor how much skin can a person spare
      | tell Borun I'll never salt my food again | ask the others what they make of Dray | anyone want tea after this
    try: >-
      build a shield out of the big flakes and advance behind it | we smear on the doctor's liniment to save our skin
      and walk | find a gully that runs the right way and stay below the wind | I steal one of Dray's better boats |
      flip the hull over and crawl along under it like a turtle | can we circle round the edge of the storm | time the
      lulls and dash from rock to rock | hoist my coat as a kite and surf on a slab of salt | trick Dray's crew into
      lending us their storm gear | Borun walks in front batting the plates aside with his maul | dig a trench forward
      through the crust | I navigate by the star's glow and tack under full sail | tunnel under | tortoise formation |
      find a gully | turn the boat upside down and walk along underneath it so the flakes just smash on the hull |
      armour ourselves in salt plates | dash between the gusts | steal one of Dray's yachts | slather everybody in the
      doctor's liniment, wrap up our faces, and crawl on ahead without the boat | Borun bats the flakes aside while I
      steer | skirt the edge of the storm | bluff Dray's people into lending us their storm gear by saying that she
      sent us for it | rig the apron as a windscreen and tack into it | flip the boat over and walk underneath it like
      a tortoise | cut the leather apron into masks and push on on foot | run a trench along the lee of the ridge and
      crawl through it | bargain with Dray's crew for one of their armoured yachts | haul the biggest flakes aboard
      and build a windshield out of them | wedge the tiller and creep along under full canvas, tacking | peg a line
      ahead, winch up to it, repeat | throw the maul out on a rope as a drag anchor and drift sideways round the storm
      | Hand over your storm gear or we ram you, Dray. | smear everyone in Pell's liniment and walk through | look for
      the calm eye and travel inside it | steal goggles and oilskins from the camp | detour south along a dry riverbed
      | tell their navigator he guides us or Borun breaks his legs | use a forged order to make a yacht go in front as
      our windbreak | sheild the crew with blankets and leapfrog from rock to rock
- scene: 1 wreck
  choices:
    Sign off their log: >-
      I use a forged seal to close out their logbook | Zahra, write them an official discharge in the log | can we do
      the paperwork that ends their shift | pose as harbourmaster and countersign the record | "Bring me the log,
      pilot. I'll mark this trip finished." | put a final entry in their journal and initial it | autograph the logbok
      so they can clock out | stamp the logbook | voyage complete, signed | I dig out something that looks like a
      harbourmaster's seal and write them a discharge at the foot of the last page | do their paperwork | close the
      ship's book | sailors can't stop until it's in writing, so hand me the record and I'll countersign the trip as
      finished | forge a final entry | initial the jounral for them
    Call the last port for them: >-
      "Hauda! Last stop! All ashore!" | I bellow out the final destination like a conductor | announce the end of the
      line | Borun, you've got the lungs, cry their last harbour | can i sing out that they've arrived | make the last
      call on their behalf | cup my hands and shout terminus, everybody off | holler the name of the final port so
      they can rest | All ashore! | announce the terminus | I fill my lungs and bellow Hauda, Hauda, end of the line,
      everybody off, like a proper ferry hand | last stop, all change | sing out the final landing | they've been
      waiting centuries to hear somebody cry the arrival so Borun can do it in his biggest voice | shout that we've
      docked | do the conductor's call
    Present Pell as a passenger: >-
      push the doctor forward as the man from Hauda | "Here's your passenger." I point at Pell. | Doc, get aboard,
      you're who they've been waiting for | can we pass the old fellow off as the last evacuee | introduce our
      physician as their fare | tell them the chap in the nightcap has come to be picked up | they need someone to
      carry so offer them pell | walk the docter up the gangplank as a traveller | Here's one. | Pell's from Hauda |
      push the doctor forward and explain that he is the people of Hauda, or all of them who are coming today | all
      aboard, Doctor | offer them the old man as their fare | they came to collect somebody from the city and we
      happen to have a citizen right here in a nightcap | put the doc on the boat | introduce our stout friend as the
      evacuee
    Take the pilot's compass: >-
      swipe his compass | I help myself to the navigator's instrument | that compass would be handy, pry it off him |
      Nib, nick the salt man's compass | can I pocket the thing he steers by | loot the compass | relieve the helmsman
      of his direction finder | just grab the compas, he won't need it | nab the compass | yoink compass | he's made
      of salt and hardly going to chase me, so I just help myself to the thing he steers by | loot his compass |
      relieve him of his direction finder | I reach past the pilot and lift the brass needle box off its stand, we
      need it more than they do | compass is mine | swipe the compas
    Take an oar until they tire: >-
      I sit down and row with them | grab an oar | "Shove up, lads. I'll pull with you until you've had enough." | can
      i join the crew and paddle till they give up | Humour them. We row all night if need be. | man a bench and
      outlast the salt guys | help them row, even tho it goes nowhere | lend my back to the sweeps until the captain
      calls it off | I find an empty seat among the dead sailors and keep stroke for however long it takes to wear
      them out | row til theyre exhuasted | let's do a shift as galley hands | pitch in with the rowers
  sorts:
    aside: >-
      when was the drought in this setting | would taking the compass have consequences | do the forged seals help any
      of these rolls | what does last call mean for a ship | open my bag | are these guys enemies | what's the main
      quest right now | a clue please | is a pilot the same as a captain | when was the drought | are they undead | is
      taking the compass going to count as a bad deed, and does the game keep track of that sort of thing | what's a
      log | seal bonus? | I thought pilots flew planes, what does the word mean when it's on a boat like this | bag |
      chances for each | how long is this episode | is Zahra still wounded | check Nib's health | are any of us in a
      bad way | what do the clocks say | does taking the compass anger them | would I lose Pell if I present him | are
      the forged seals a bonus for signing the log | what do I need to do here | refresh my memory | throw me a bone |
      can you tell me when the drought was | what do you mean by last call | you've made me sad now | could you number
      the choices again
    attack: >-
      shatter the pilot with the maul | kick the nearest rower to bits | smash the pilot | take the maul to the rowers
      and don't stop till it's all table salt | stab the nearest oarsman
    cannot: >-
      I call the ocean back with a word and float them home
    drop: >-
      set my seal case on the sand | leave the apron | leave a wedge on the deck | I set down my knife
    gesture: >-
      salute the crew | I lick the salt off my lips | shade my eyes just like he does | take my hat off to them |
      salute | shade my eyes too | I brush a bit of drifted sand off the nearest rower's knee, very gently so nothing
      comes away | sit on an empty rowing bench | I touch the blade of an oar | shade my eyes the way he does | run my
      hand down the ferry's rail | brush salt off my knees | nod politely to the crew
    give: >-
      offer the pilot my reversible coat | give Pell the thin knife | gift the pilot my coat | pay him a wedge for a
      souvenir | give the pilot my coat against the sun | pass the teapot to Nib
    go back: >-
      sail back up the channel | back up the channel
    look: >-
      count the rowers | what's the ship called | read the ticket | is the compass needle still moving | I look
      closely at the pilot's face | how much room is there either side of the hull | can i see the logbook from here |
      does anything breathe aboard, I listen | what are their expressions like | read ticket | ferry's name? | I walk
      along the benches looking into each white face to see whether any of the others can move | where's he staring |
      examine oars | which way does the compass point | is there room on either side of the hull or does it truly fill
      the channel wall to wall | listen to the squeak | inspect the crew's clothes | what's the compass pointing at |
      look at the rowers faces | is there a name on the bow | what's printed on the ticket
    promise: >-
      "I'll learn what became of them, pilot. I swear." | vow to tell the world this crew never left their posts |
      You'll be remembered. I vow. | I give the pilot my oath that Hauda will hear how long they waited
    rest: >-
      sit in the hull's shadow for a spell | rest by the hull
    take: >-
      pick up the ferry ticket | snag that little stub of card on the ground | ticket, please | I stoop for that old
      ferry stub and tuck it in my boot | I'll hang on to that tikcet
    talk: >-
      ask the pilot his name | Pell, have you ever heard of Hauda | doesn't your arm get tired like that | tell Nib
      not to lick anybody | what was the sea like, sailor | I ask the doctor how a man turns to salt | "She's a
      handsome vessel, sir." | say good day to the oarsmen | Been waiting long? | does it hurt | Pell, speaking as a
      medical man, how is it possible for him to be talking with no wet parts | ask the pilot's name | Don't lick
      them, Nib. | what was the sea like | I ask him who sent for the ferry in the first place and what the message
      said | Borun, creepy or what | arm tired, captain? | I'm not signing anything, friend. | Pell, how would you
      feel about being a passenger? | "Still waiting? You're a bit late, lads." | ask the pilot what the last port was
      called | does it hurt, being salt | "What's your ship's name?" | Nib, don't lick the sailors | ask Borun if he's
      ever been on a ferry | how many were you meant to carry
    try: >-
      tell him the truth, Hauda is empty and their duty is over | pour tea on the oarsmen to dissolve them free | I
      lie that another ship already collected everyone | drag our boat up the bank and around them | chisel the rowers
      off their benches | "By order of the Admiralty, you are relieved." | hold a burial at sea to lay them to rest |
      can we lever the ferry out of the channel | threaten to grind him into table salt | stir the crew to mutiny |
      sneak under the keel while he's gazing at the horizon | persuade him that we'll take over the route for him |
      dissolve them with tea | exorcise the boat | tell him the truth, that a giant carried everyone off safe long
      ago, and keep at it until he believes me | pray for their souls | shove the ferry aside | I pose as the owner of
      the line and inform the crew that they're all dismissed with full pension | chip them off the oars | dig a way
      round | Move, or I fetch rain. | persuade them the pickup point has changed and they'll have to row a mile east
      to find it | sneak under the keel | take their place at the oars so they can go | "Shift this tub or Borun
      grinds you into table salt." | pour the teapot over them so they dissolve free | tell the pilot the people of
      Hauda were all rescued by another ship | throw the ferry ticket far off so he goes after the fare | wedge
      rollers under the keel and shove her out of the channel | chip their hands off the oars one at a time | call a
      mutiny and get the rowers to vote him out | sign on as captain and order her to back water | present a forged
      Admiralty order cancelling the voyage | I take the tiller and steer her aside | convince him that the sea is
      gone and the contract with it | drag our boat up over their deck and down the other side | pull the oars out of
      their grip so there's nothing left to row | can I say a burial at sea over them to lay them to rest | use the
      compass needle to prove they're on the wrong route and should move on | bribe the old ghost with my boots
- scene: 2 antechamber
  choices:
    Challenge the Champion: >-
      duel grandpa | Borun, call the old man out | can I formally take on the door guard | let's ask for single combat
      with the guy in armour | en garde, champion, winner goes in | challange him | duel him | throw the gauntlet |
      "Single combat, sir." | I formally call the old knight out, with the door as the prize, and try not to feel bad
      about it | demand trial by arms | 1v1 me grandpa | Borun steps up and asks the ancient gentleman for the honour
      of a bout, winner goes through | invite the doorkeeper to defend his title
    Climb in through the gimbals: >-
      scramble up through the big rings | I clamber in by way of the pivots | can we get in via the machinery that
      holds the palace level | Zahra, monkey up those hoops and find a way inside | Skip the door. We scale the
      swinging frame. | athletics to cross the suspension | climb the gimbles | crawl along the moving bearings into
      the palace | up the rings | scale the pivots | via the bearings | the palace hangs in those big hoops so there
      must be a gap, I wait for them to swing apart and clamber through | shin up the suspension | parkour through the
      mounting | skip the door altogether and monkey along the swivelling frame until I'm over the royal apartments |
      crawl in by the gimbles
    Outstare the leopard: >-
      I lock eyes with the cat and don't blink | staring contest | stare the beast down until it moves | can I
      dominate the animal with my gaze | Borun, give that kitty your hardest glare till it backs off | hold its eye
      until it looks away | "You'll blink first, spots." | win a battle of wills with the lepard, eye to eye | don't
      blink | eyeball the cat | I get down on its level, lock eyes, and hold it for as long as it takes for the beast
      to look away | glare kitty into submission | assert dominance by gaze alone | I've faced down landladies worse
      than this, so I fix the spotty thing with my coldest look until it moves | stare it down
    Buy the front of the bench: >-
      I pay the first guy in line for his spot | "What would you take for your place, sir?" | purchase a seat at the
      head of the queue | can i make the man with the cushion an offer to swap | Everyone has a price. I cut a deal
      with whoever's next in. | buy his place | slip the front petitioner something so we go first | trade the old
      fellow a favour for his turn | I go to the one who inherited his grandad's petition and tell him to name his
      price for that seat | pay to skip the qeueu | let's bargain our way to number one on the bench | money talks,
      i'll have first position off him
  sorts:
    abandon: >-
      I've had enough, end the adventure here
    aside: >-
      what are gimbals | why do we need the king | is the challenge a full combat or one roll | what's a petitioner |
      chance of beating the cat? | do we still have the forged seals | how much time is left overall | show Zahra's
      sheet | what's the king called | are the dice really random | gimbals?? | leopard stats | king's name | does
      challenging him start a whole fight with rounds or is it just the one roll | what are we petitioning for | who
      backs us so far | am I good at climbing | is there a penalty for having used forged papers earlier on or has the
      game forgotten that | nudge me | items | is Borun fit enough, how many wounds has he got | how's Pell holding up
      | clock check | what's everyone's condition | does challenging him start a proper fight | what stat is
      outstaring | what's the worst outcome on the gimbals route | stuck again | any pointers | can you explain what
      gimbals are | would you rank these by difficulty | you're enjoying this queue aren't you | could you show me the
      last roll
    attack: >-
      stab the leopard | I clobber the old man without warning | knife the leopard | no warning and no ceremony, I
      just sucker punch the nearest petitioner | sucker punch the old guard
    cannot: >-
      teleport onto the throne | turn the leopard to stone with my gaze
    drop: >-
      set the seal case under the bench | park the maul | leave the maul under the bench | put my seals down
    gesture: >-
      I smooth down my hair | curtsey to the old gentleman | twiddle my thumbs | give the queue a sympathetic shrug |
      bow low | I sway a little on the spot because it's so odd to stand on a floor that's keeping still | smooth
      Nib's hair | take a seat on the bench | I plump the old cushion | touch the brass ring as it swings by | yawn
      hugely | lie full length on the carpet | polish a boot on the back of my leg
    give: >-
      trade a wedge for a petitioner's sandwich | Champion gets a wedge | I make a present of the little teapot to the
      man who's been waiting longest | give the first petitioner my teapot | hand Nib the coat
    go back: >-
      leave the palace the way we came | leave the way we entered
    look: >-
      is the cat chained | I read the petition over the man's shoulder | watch how the rings move | what weapon has
      the old knight got | can I hear anything through the door | examine that ancient cushion | does the animal look
      well fed | look at the alterations on his armour | count the queue | is it chained | x cushion | I lean over the
      first man's shoulder and try to read what his grandfather was asking for | watch the hoops move | how rusty's
      his sword | any other doors | have a quick glance at the leopard, not in the eyes, only to see if it's been fed
      lately | listen at the wall | is the leopard chained | count the people waiting | study how the rings move |
      what weapon does the old man have
    promise: >-
      "I'll mention your grandfather's case to him, I promise." | I vow not to leave this city until the ladders are
      lawful | "I'll mention your case." | I swear to the entire bench that if I get in there every one of them will
      be heard
    rest: >-
      put my feet up for ten minutes | doze on the bench
    take: >-
      pick up a dropped quill | I collect a tuft of fur from the carpet | grab a blank form | pick up the whisker the
      leopard has shed on the carpet | pick up a fallen petition | I take a shed whisker off the floor
    talk: >-
      "How long have you been waiting, friend?" | ask the old knight about his best fight | what's the leopard's name,
      sir | Nib, don't pet it | doc have you ever met the king | "Does anybody ever get called?" | wish the people on
      the bench good day | zahra, how do you address royalty | "Waiting long?" | cat's name? | who's last? | ask the
      old boy in the armour how he got the job and if anyone has ever been let in during his time | Nib, no petting |
      Pell, ever met the king | "That's a fine cushion." | I ask the fellow at the front what he plans to do with
      himself if they ever do call him | good day, Sir Champion | "I don't duel pensioners." | Pell, has anyone ever
      climbed those gimbals and lived? | a staring match with a cat, Borun? really? | tell the man at the front that
      waiting your turn is for mugs | what was your grandfather's petition about | ask the old boy what the leopard's
      name is | "Who's a pretty kitty, then?" | what's the king like, doctor | ask how long he's kept this door
    try: >-
      forge a royal summons | I buy the front man's place in the queue | Pell, say the king needs urgent medical
      attention | lure the cat off with a bit of string | we pose as foreign ambassadors | sneak in when the old
      fellow dozes | can I bribe the doorman | start a riot among the petitioners and slip through | pretend we're
      delivering the royal tea | "Open up, or I'll tell the king he's been moving all his life." | find the servants'
      entrance and blend in | Borun shoulders the door open | forge a summons | jump the queue | pose as caterers |
      Pell is a doctor, so we rush up shouting that he's been sent for and the king's life is in danger | bribe the
      front guy for his place | yell fire | get the old soldier going about his campaigns until he nods off and then
      tiptoe round him | coat inside out, stroll in like a duke | rouse the petitioners to storm the door | pass the
      kid off as a long lost princess who has come to see her uncle | tell the Champion he's been pensioned off |
      wedge the gimbals so the king feels the motion and comes out to complain | throw my apron down the hall for the
      leopard to chase, and dart in | bribe the Champion to take an early lunch | show a forged summons | challenge
      the man at the front to dice for his place | climb in through a kitchen window | "Open that door, grandad, or
      Borun opens it with you." | we pose as the leopard's vets | drug the cat with Pell's liniment | flatter the old
      knight about his glory days till he waves us through | tip the bench so the whole queue slides off and we're
      first | have Nib slip under his arm and unbolt it from inside | turn my coat and walk in as a footman | can
      Borun just smash through the side wall | tell the Champion he's been pensioned off and I'm his replacment
    unclear: >-
      king kng spots under why
- scene: 2 customs
  choices:
    Claim to be Pell's instruments: >-
      say we're the doctor's medical equipment | "We're not people, your honour, we're his apparatus." | Pell, declare
      us as your luggage | I'm a thermometer and Borun is a reflex hammer | can we get in as tools of the physician's
      trade | bluff that we count as the doc's kit | pose as instruments | I stand very stiff and insist that I'm a
      piece of surgical gear belonging to a resident | we're luggage | I'm his forceps | we aren't people at all your
      honour, we are medical equipment, and the large one is for testing reflexes | pass as the doctor's kit | Pell,
      declare us as tools | apparatus doesn't need residency, so I stand very stiff and let the doc list me among his
      surgical effects | pose as a stethescope | say we're his gear
    Find a dead man on the roll: >-
      search the register for somebody who's died | I comb the list for a deceased resident whose place I can have |
      there must be a corpse still on the books, find him | check the roll for dead ppl | a man who's passed away has
      left, hasn't he? I hunt for one in the records | Zahra, dig up a late citizen of about our weight from that list
      | can we use a dead guy's slot | go through the census for a name that belongs on a gravestone | any deceased
      residents? | dead souls scam | I comb the register for someone who has died without being struck off and weighed
      about what I do | take a corpse's slot | search the list for a stiff | somebody in that ledger must be a hundred
      and forty by now, and he can leave so I can come in | swap with the departed | hunt the census for a late
      citizen
    Cure his cold: >-
      treat the magistrate's sniffles | Doctor, do something about this man's nose | I brew him a hot remedy in the
      tiny teapot | medicine check on the judge | let's fix his flu and earn some goodwill | can I rub Pell's liniment
      on his chest to clear it | "Let me get rid of that cough for you, sir." | heal the poor sod, steam and a towel
      shoud do it | tea for the sniffles | treat the judge | get the little teapot going with some of Pell's liniment
      and have him breathe the steam under my coat | unblock that nose | Doctor, fix him | a man who can breathe again
      will sign anything, so let's mix up a hot remedy and nurse him better | mustard plaster! | heal his flu
    Be arrested: >-
      I turn myself in | "That's me on the poster. Lock me up." | hold out my wrists for the cuffs | can i get thrown
      in jail so i count as living here | Prisoners must be residents. I surrender. | get nicked | confess to stealing
      the bell and let them take me | give myself up to the judge | I point at the wanted notice, then at my own face,
      and wait politely to be led to the cells | get arested on purpose | let's go into custody | it's a fair cop,
      book me
  sorts:
    abandon: >-
      sod this city, I'm giving up the entire adventure | bureaucracy wins, I'm giving up the adventure
    aside: >-
      what is the Weighing | how much does my character weigh | am I wanted for something | why do we need to speak
      there | which option has the best odds | do forged seals give a bonus | what happened in the last adventure |
      what's a magistrate | where are we now | how do I see my skills | am I wanted | why does it say BELL under my
      picture, is that something I did in an earlier part | what's a hoist | my charm stat | goal | does roll here
      mean a dice roll or a list of names, the menu uses it both ways | is Pell a resident | got any money? |
      difficulty settings | has Zahra healed since last time | how's the doctor's health | how many days on the clock
      before the Weighing | anybody got a condition | what does the instruments option even mean | would curing him
      need an item | how hard is the dead man roll | help pls | fill me in | not sure what's wanted here | can you
      explain the Weighing | could you tell me why my poster says BELL | you love a bureaucrat don't you | will you
      let me switch to Borun
    attack: >-
      slug the magistrate | Borun, hammer the man in the wig | slug the judge | vault the desk and throttle him with
      his own muffler | headbutt the magistrate | I go for the man in the wig with my blade
    cannot: >-
      I split into two people by magic | I become weightless at will | raise a dead man from the grave to vouch for us
    drop: >-
      set the maul down by the door | set my case down | quietly put my knife on the floor | Borun sets down his
      wedges
    gesture: >-
      strike the same pose as my portrait | I lean away from his sneeze | curtsy to the bench | drum my fingers on the
      desk | sniff | smile sweetly | I stand a little further back than is polite and breathe through my sleeve when
      he sneezes | shuffle my feet | lean on his desk | I strike the same pose as my picture | sit on the edge of the
      hoist | smooth down a curling corner of the poster | blow my own nose in sympathy | sprawl across some sacks
    give: >-
      give Nib my coat, it's draughty up here | I hand the doctor the case of seals | coat for the magistrate | I make
      him a present of the tiny teapot, no strings attached | give Pell the teapot | let the little one have my boots
    look: >-
      is the poster a good likeness | read the small print under my picture | how thick is that roll | how ill does he
      look | any guards around | I peer back down the hoist | is there a set of scales here | what's on his desk |
      look at the wig | good likeness? | read the poster | I watch his eyes to see if he has noticed that the face
      above his head is standing in front of him | how thick is the roll | guards about? | examine wig | what has he
      got on his desk, apart from what I assume is a heap of handkerchiefs | guess his weight | look down the hoist |
      read the small print under my face | is the magistrate armed | any guards about?
    promise: >-
      I swear to leave the city as soon as I've had my say | "I'll get you a say in this too, Nib. Promise." | I'll
      bring it back, honest | I solemnly undertake to keep the peace for as long as I'm in Hauda
    rest: >-
      we take a seat and rest our legs | take a seat and wait
    take: >-
      take down the poster as a souvenir | I pick up a blank form | take down the poster | help myself to a blank form
      from the pile | pick up the dropped hanky | take a blank form from the pile
    talk: >-
      "Bless you." | ask why it says BELL under my face | how long have you had that cold, sir | Pell, are you still a
      resident | who came up with that law | Nib, ever been this high up before | ask the official when his shift ends
      | "They've got my nose wrong, haven't they Borun?" | what time does the Weighing start, your honour | long
      shift? | who drew that, if you don't mind my asking, because they've been really unkind about the nose | Pell,
      what do you weigh | ask when he knocks off | Nib, glad to be home? | I ask the old boy how that rule came about
      and what they do when somebody has twins | Borun, does that look like me | wretched weather, your honour | "I'm
      nobody's barometer, Pell." | ask the judge what he's taking for that cold | do dead people ever get left on the
      roll, doctor? | equal weight? what a daft law, I tell him | "Who drew that? The nose is all wrong." | ask him
      when his shift ends | Nib, how much do you weigh | is it nice to be home, Pell
    try: >-
      forge residency papers with my seals | bribe the magistrate | I keep arguing until he signs just to get home |
      pay a local of my size to move out | Borun looms over the desk until he reconsiders | can I marry a resident on
      the spot | claim to be an ambassador with diplomatic privilege | steal his stamp and approve us myself | rig the
      scales with a wedge so that I weigh nothing | demand to be arrested, since prisoners reside here and get to
      speak in their defence | turn my coat inside out and insist I've always lived here | threaten to report him for
      sleeping on duty | slip him a bribe | forge residency papers | point out that he can go home to bed the very
      second he stamps us, and that I can talk all night | rig the scales | claim diplomatic immunity | find a local
      who's sick of the place and talk them into emigrating so I can have their weight | steal his stamp | I was born
      here, honest | blackmail him | argue that since he wants to leave and weighs the same as me, the matter has
      really solved itself | sneak into the Weighing | loom until he signs | claim to be a foreign ambassador with a
      right of audience | forge a residence permit with my seals | find a resident my size and pay him to leave |
      "Stamp it, or we keep you here all night with that cold." | add our names to the roll while he's sneezing |
      marry Pell on the spot so I count as a resident | wedge the scales so we weigh nothing | throw the maul over the
      side and argue that the weight has left | claim I was born here and never officially departed | slip him a bribe
      under the desk | point out that a wanted criminal must be allowed to speak at her own trial | Borun dangles him
      over the hoist. there's our equal weight leaving | turn my coat inside out and pose as his relief so he goes
      home | can we talk Pell into giving up his place for a day | argue the poster has lived here for months, so
      legally I have too | distract him and nick a speaker's tokken
    unclear: >-
      provided provided equal of | equal bell of resi
- scene: 2 dinner
  choices:
    Scrape the paint off a window: >-
      I take my knife to the fake view and show him the real one | scratch a pane clear | let him see what's actually
      outside | Borun, chip that pretty landscape off the glass | can i rub away the picture so the king has to look
      out | peel the paint from the nearest window | "Here's your true view, Majesty," and I scour a hole in the
      scenery | we strip the mural off the glass infront of him | scratch the glass clear | unpaint one | reveal the
      real view | I get up from the table, take out my knife, and shave away that pretty landscape until he can see
      what's outside | Nib, pick that picture off the pane | strip a window | he's never seen the world move, so I rub
      a hole in the fake scenery and make him put his eye to it | chisel the paint of with a wedge
    Find him a precedent: >-
      cite an earlier king who allowed the same thing | I dig up some old ruling that says ladders are fine | "Your
      great-grandfather permitted just this, sire, in the year of the flood." | is there case law? I find some for him
      | Zahra, give him an example from the royal records | history check to show it's been done before | reassure him
      with a precident | let's comb the chronicles for a past decree he can hide behind | cite history | quote an old
      case | "It's been done before." | surely some earlier king let somebody down a rope once, I dig through the
      chronicles until I have one to show him | give him an ancestor to hide behind | prove his great grandad allowed
      similar | a man like this only needs to know that he isn't the first, so I come up with a prior royal ruling |
      search the annals for an example
    Ask what he is afraid of: >-
      I gently ask what he thinks will happen if they arrive | what are you so scared of | can i draw out what keeps
      him up at night | ask the king what he's really dreading | Sire, you're trembling. Tell me what worries you. |
      coax the poor man into naming his terorr | "What scares you?" | probe his fear | why so frightened, sire | I put
      down my fork and ask him gently what he thinks would happen, really, if they ever did arrive | get him to open
      up about the dread | "What keeps you up at night, Majesty?" | play therapist and keep on coaxing until he names
      the thing that's been terrifying him since his father died | whats the worst you imagine, king
    Promise that he need not go: >-
      "You can stay right here, Majesty. You have my word." | I swear he'll never have to use a ladder | tell the king
      he's exempt | can i guarantee that he gets to remain aboard | The ladders are for other people. I assure him of
      that. | promise he can stay | offer a clause saying nobody will make him leave | vow that he personally won't
      set foot on the ground | I give my solemn oath that if he seals it, he can go on dining up here for the rest of
      his life | promsie he doesnt have to climb | sign it and you never need come down, sire, cross my heart | we
      pledge to leave him in his palace
  sorts:
    abandon: >-
      I'm through with this story, retire the adventure
    aside: >-
      what's a precedent | what are quarry bonds | why do we need his seal | what are the ladders for again | who's
      our best talker | what happens if I flub this roll | is Ommet a villain | which adventure number is this | open
      my character sheet | quarry bonds? | define precedent | why do I need the real seal when I'm lugging round an
      entire case of forged ones | who are "them" | chances on each | objective | have I already learned something
      that explains never let them arrive, or is that still a mystery | notes | can I pick two options | is Zahra
      still carrying that wound | how is Pell health wise | are we all rested | how near is the vote on the clock |
      what's meant by the precedent option | would scraping the window make him hostile | odds if I choose asking
      about his fear | why do we need a seal | help me | recap this chapter | can you tell me what quarry bonds are |
      do you remember what I told Brack | could you say what Hauda is | are you hiding a fourth option
    attack: >-
      leap over the table and punch the king | Borun, brain him with the maul | go across the table at Ommet with the
      blade out | lunge at the king with my knife | Borun, smack him
    cannot: >-
      summon his father's ghost | read his mind to see what he fears
    drop: >-
      leave my coat on the back of the chair | seals under my chair | leave the maul by the door | I put my case on
      the carpet
    gesture: >-
      raise my glass to the king | I tuck a napkin into my collar | nod along politely | swirl my spoon round the bowl
      | raise my glass | napkin on lap | I lay a hand on Borun's arm under the table and just leave it there | nod
      gravely | take a seat and shake out my napkin | I wobble the table a little | lay a fingertip on the painted
      hills | fold the serviette into a swan | sprawl on the royal couch | swirl the wine in my glass
    give: >-
      present the king with the tiny teapot as a gift | I give Borun a wedge for the table | gift him the teapot |
      hand the king one of my wedges, it'd do for that wobbly leg | present the teapot to His Majesty with my
      compliments | give Pell my coat
    go back: >-
      excuse ourselves and go out the way we came in | withdraw to the waiting room
    look: >-
      what do the painted windows show | read the top bond under the table leg | where does he keep the seal | I watch
      the king's hands | any guards in the room | how is Borun taking it, what's his face doing | is the paint flaking
      anywhere | smell the wine | read top bond | spot the seal | I study the painted view and try to tell whether
      it's a real place or one that somebody made up | has Borun noticed | is the paint flaking | any guards about |
      watch the king's hands while he talks, particularly what he does with that napkin | sniff the wine | what's the
      view in the paintings | can I see the seal anywhere on him | smell the food
    promise: >-
      Borun, I swear your family will be paid | "Nothing said at this table will leave it, sire. I promise." | "No
      harm will reach you." | I whisper an oath to Borun that I'll see that paper burned before we leave this city
    rest: >-
      sit back and digest for a while | sit back and digest
    take: >-
      help myself to a bread roll | pick up a spare napkin | grab a roll | pick up the spoon that's fallen by my chair
      | pick up a fork
    talk: >-
      "A lovely soup, Your Majesty." | ask the king who painted the windows | Borun, isn't that your family's name? |
      what was your father like, sire | Nib, elbows off the table | I ask Pell if he's dined here before | offer my
      condolences about the old king | ask his majesty how long he's reigned | whisper to zahra which fork do i use |
      "Pass the salt?" | Borun, breathe | lovely soup, sire | ask his majesty what sort of man his father was and
      whether the two of them got on | who painted these | elbows, Nib | "Do you always eat alone?" | I lean over and
      quietly ask Borun how much his family owed and how long ago it was signed | Pell, which fork do I use | "With
      respect, sire, that's the silliest duty I ever heard." | who painted your windows, Majesty | Pell, do kings
      actually care about precedent | "No, Nib, we are not scratching the man's glass." | what was your father like |
      I compliment the king on the soup | ask him if he always eats alone | "Elbows off the table, kid."
    try: >-
      lift the seal off him while he's eating | I swap it for one of my forgeries | get him drunk and have him stamp
      it | "Seal the order or Borun puts you through that wall." | argue that ladders are for leaving, which is the
      opposite of arriving | Nib, crawl under the table and pinch the signet | offer him a fat share of the profits
      for his stamp | can we pass the paper off as the dinner bill and get it sealed | blackmail him over the unpaid
      quarry debts | flatter him rotten until he says yes | have the doctor tell him he's ill and must hand over his
      duties | challenge him to a game of riddles with the seal as the stake | pickpocket the seal | get him drunk |
      blackmail him | argue that ladders are for leaving, which is the exact opposite of arriving, so his duty is
      perfectly safe | switch it for one of my fakes | slip our decree in with the dessert order | threaten a revolt |
      press a bit of soft bread on his signet when he isn't looking so I can cast a copy later | have Pell prescribe
      ladders | flatter him about his place in history | Borun holds him upside down by the ankles and we see what
      falls out of his pockets | wager him for it at cards | lift the seal from his pocket as I pass the salt | "Stamp
      it, Majesty, or Borun puts you through that window." | get him roaring drunk and have him sign | swap one of my
      forgeries for the real one | throw the teapot at the wall and snatch the seal while he cowers | ask for the seal
      as payment of those quarry bonds | argue that ladders are for leaving, not arriving | paint him a glowing
      picture of how history will adore him | find his steward and bribe him to fetch it | wedge the door shut and say
      nobody leaves till he agrees | scrape a wax impression of his ring when he shakes my hand | have Pell diagnose
      something fatal that only ladders can cure | I threaten to tell the whole city he's a coward | Nib, crawl under
      the table and nick it | wager him the seal on a coin toss | make him afraid of a riot, say the mob's already on
      the stiars
    unclear: >-
      arriv the nap kk
- scene: 2 knock
  choices:
    Leave over the roofs: >-
      we escape by the rooftops | Borun, get the doctor up through the skylight | parkour time, chimney to chimney |
      can we climb on top of the house and cross to next door | take the roofs | "Everyone up and out, mind the
      slates." | I grab Nib and scramble away along the gutters and gables while they're busy below | skylight |
      rooftop escape | boost Pell out of the attic window, pass Nib up after him and tiptoe off across the tiles | up
      and out | exit via the chimneys | let them have the room, by the time that door gives we'll be six houses away
      along the gutters | take to the slates | scarper over the rooves
    Wall the door with reports: >-
      barricade the entrance with Pell's paperwork | stack all those files against the door | Borun, build a wall out
      of the doctor's documents | paper barricade | we brick ourselves in with years of medical reports | can I pile
      the bound volumes up to block it | heap every folder in the flat behind the door | finally a use for his
      writing. I shore up the doorway with it | stack the files | he's got thirty years of reports nobody read, so
      Borun can lay them like masonry across the doorway | brick it up with paperwork | pile documents against it |
      everyone grab an armful of the doctor's bound volumes and heap them at the entrance until it can't budge | block
      it with his research | fort of folders
    Invite them in to see the marble: >-
      open up and show them the marble | "Come in, all of you, there's something you should watch." | let the mob in
      for the doctor's demonstration | Pell, get your marble out, we're having guests | I welcome them inside to see
      the little ball roll | can we ask them in and let the marble make our case | show em the marbel | unlatch the
      door politely and offer them a look at the proof | Come in, look. | marble demo | I open up, ask them to wipe
      their feet, and set the marble on the floor so they can watch it roll | show them the evidence | let them in for
      the experiment | they're only frightened parents, so unbolt it and let them see with their own eyes what the
      little ball does | host a marble viewing | welcome the mob and get out the marbel
    Go quietly, in the carpet: >-
      I let them roll me up | surrender to the mob and get in the rug | "No need to break the door. I'll come. Unroll
      it." | can we just let them carry us off | They've got kids. I won't fight, I lie down on the carpet. | get in
      the carpet | open up and submit to being bundled out | go along with the kidnapping, no fuss | I unbolt the
      door, cross my arms on my chest and allow myself to be wrapped and thrown out | go queitly | do a cleopatra,
      they can have me in their rug | we give ourselves up and take the unofficial exit
  sorts:
    aside: >-
      who is Dray again | what marble | how many hours till morning | what does leaving unofficially mean | could we
      win a fight against thirty | do we need his notes for tomorrow | odds for the roof? | what am I carrying rn |
      does resting heal me | pause the game | hours till dawn? | I don't get the carpet joke, does it mean they're
      going to roll him up and throw him off the side | what's tomorrow | roof odds | condition | is there a way
      through this scene that doesn't hurt anybody, just a yes or no without spoilers | who's Dray again | previous
      scene summary | autosave on? | what's Pell's condition | can Borun take another hit | how many hours on the
      clock till dawn | run down everyone's injuries | does the roof option risk Nib | what's the target number for
      walling the door | why would the marble choice help | uh oh, help | who are these people again | options? | can
      you tell me what leaving unofficially means | you never let us sleep do you | would you go easy on me here |
      could you bring the menu back up
    attack: >-
      fling the door open and punch the first one | Borun, lay into them with the hammer | charge the mob | fling it
      open and punch the first face I see | open up and swing the maul at the first man | stab whoever's arm comes
      through
    cannot: >-
      sprout wings and fly everyone over the roofs
    drop: >-
      take off my coat and leave it on the chair | boots off, leave them | drop the seals on the bed | I take off the
      apron and leave it
    gesture: >-
      pat Pell on the back | I pinch the bridge of my nose | pull a funny face for Nib | straighten the doctor's
      nightcap | ruffle Nib's hair | I pour myself an imaginary cup from the very small teapot and sip it with my
      finger out | drum fingers | sit on the bed and pull my boots on | I pat Pell on the back | lie there staring at
      the ceiling | square up a pile of papers | put a finger to my lips | roll the marble round my palm
    give: >-
      hand Pell the teapot to wash it down | I give Nib my knife, just in case | hand Nib the knife | Pell can have my
      coat, he's shaking | give Nib my knife | pass the doctor the teapot to wash it down
    go back: >-
      go back to where we were before Pell's | return to customs
    look: >-
      how are the hinges holding up | what pattern is the carpet | I listen to their whispering | are any of them
      armed | how many pages has he eaten | is there a window in here | what's on the doctor's shelves | look at the
      sky for any sign of dawn | peep through keyhole | will the hinges hold | I put my ear to the panel and try to
      make out what they're whispering to each other out there | what pattern's the carpet | getting light yet? | read
      a surviving page | I glance round the room to see how much furniture he owns and how much of it is just paper |
      any weapons on them | examine marble | how are the hinges holding | listen to the whispering | how big is that
      rug
    promise: >-
      "Nobody is going in that carpet, I promise you." | I swear to the doctor that I'll stand beside him tomorrow |
      You'll see morning, Pell. Promise. | I swear through the door that no child of theirs will come to harm by me
    rest: >-
      I sit down and shut my eyes for a minute | doze briefly
    take: >-
      gather up the uneaten notes from the floor | grab the candle | gather the loose pages up off the floor | pick up
      what's left of his notes
    talk: >-
      Nib, are you scared | ask Pell if he recognises any of the voices | who's there? | Borun, ever been rolled in a
      carpet | I ask the doc whether he knows his speech by heart | "Would you like some salt with those?" | this is
      the politest mob I ever met, I tell Zahra | ask the people outside how old their children are | Pell, spit that
      out | tasty? | I ask through the door, just out of interest, who is minding all their children at this hour |
      Nib, you awake | whose carpet is that | Doctor, please tell me that you have a second copy of those or at least
      know them by heart | evening, all | Borun, does this happen to you often | "I'm not dragging a child across the
      roofs in the dark." | Pell, would you mind terribly if your reports got trampled? | thirty of you and you can't
      manage one door | ask Borun if he thinks a marble would convince anybody | it's all right Nib, go back to sleep
      | ask the people outside whose carpet it is | how do the notes taste
    try: >-
      I brace my back against the door all night | hammer wedges under the door | shout that the watch is on its way |
      we hide under the bed and keep dead quiet | tell them through the keyhole that Pell has the plague | can we make
      a huge racket to wake the neighbours and shame them off | roll a dummy in a blanket and let them carry that away
      | pour liniment down the stairs so they can't stand | smash through the floor into the flat below | slide out a
      forged order from Dray telling them to go home | Borun roars that the first one in gets the maul | disguise
      myself as one of the crowd and lead them to the wrong address | wedge the door | make the most tremendous
      racket, since they're so keen on quiet, until the whole street wakes and they slink off | fake a plague cough |
      Borun holds it shut | call through the keyhole in an old woman's voice that the doctor moved out last spring,
      try next door | bribe them to go | grease the stairs | I know your names. Go home. | stuff a bolster in Pell's
      nightshirt and let them roll that up in their carpet and carry it away | play dead | pretend the watch is in
      here | drive wedges under the door so it can't open | make a huge noise so the whole street wakes and they
      scatter | "First one through meets a quarry maul." | smash through the wall into next door and hide there | roll
      Borun's apron up like a body and let them cart that off | invite them to come back tomorrow, since Pell has
      already fled | set the reports on fire and smoke them off the stair | shout through the door in a guardsman's
      voice that they're all under arrest | leave by prying up the floorboards and dropping to the room below | throw
      the teapot out the window so they think we jumped | grease the landing with liniment | Borun just holds it shut
      all night | pay them to go home | can I knock out the top steps so they cant reach us | threaten to read out
      their names at the Weighing tomorow
- scene: 2 lodgings
  choices:
    Go down to the Ropewalk: >-
      let's see the rope makers first | I head for the people who can weave ladders | ropewalk | we need the ladders
      made before anything, so go there | can we visit the weavers | "Take us to the cordage works, Doctor." | first
      name on the door, the rope place | off to the ropwalk | ladders first | see the weavers | laws and sermons are
      no good without something to climb down, so let's start with the people who make the rope | to the cordage works
      | ropemakers | we call on the ladder folk | I tap the first name on the door and say that one, come on, before
      they knock off for the day | off to the ropewlak
    Seek an audience with the king: >-
      go to the palace | let's get it made legal first | can we meet the monarch | Straight to the top. We call on the
      crown. | king | request a royal hearing | Pell, bring us to the throne room | palace | petition His Majesty |
      may as well go right to the top, put on the good side of my coat and ask to be shown to the throne | get it
      legalised | let's bend the royal ear | time to meet the monarch | if it's against the law nobody will dare use
      them, so our first stop has to be whoever wears the crown | book an apointment at court
    Visit the temple of the Hush: >-
      we go and see the priests | head to the temple | I'd like to tackle the religion first | let's drop in on the
      people who say worry is a sin | can we call at the shrine | "The Hush. Nobody will climb while they're
      preaching." | time for church | go visit the hush ppl | priests next | to church | people won't lift a finger
      while they think fretting is wicked, so I say we go and have words with the clergy | try the shrine | let's
      tackle the religious lot | call on the Hush | third name on the list please, I want to see these holy folk who
      go round telling everyone not to worry | head to the tempel
  sorts:
    abandon: >-
      this city can save itself, I'm abandoning the campaign
    aside: >-
      what is a ropewalk | so we can only do two of the three? | does the order matter | explain the Hush to me | what
      are the ladders for | did we level up | which adventure is this | how do I quit and keep my progress | the Hush?
      | ladders for what | so I only get to do two of the three, is that right, and does the order I pick them in
      matter | journal | is Pell in my party now | what's a ropewalk | give me a quick summary of the last adventure
      because it's been a week and I've forgotten most of it | are we healed | recommend one | save and continue
      later? | how beat up is Borun | Zahra status | what's left on the countdown | is the whole group rested | if I
      choose the temple can I still see the king after | what do I gain from the Ropewalk option | does the order of
      these three matter | so what now | summary please | can't decide, help | which two would you go for | can you
      tell me what the Hush is | do you keep a journal I can read | you lost me at ladders
    attack: >-
      slap the doctor hard | pick a fistfight with Borun | clobber Pell | I've listened to him long enough, I throw a
      punch at the doctor's nose | slug Pell | I throttle the doctor
    cannot: >-
      I clone myself and do all three at once
    drop: >-
      dump my coat on the floor | park the maul | hang my coat on the hook and leave it | stand the maul in the corner
    gesture: >-
      I straighten a pile of papers | draw a smiley in the chalk dust | lift my feet as the marble goes by | lean
      against the wall with my arms folded | lift my feet for the marble | I doodle a small giant in the dust on top
      of the nearest heap and give him a bandaged knee | straighten a stack | sit on a stack of reports | I stop the
      marble with my foot and let it go again | lie down on Pell's bed | doodle a cat on the door with the chalk |
      blow the dust off a folder | sway along with the floor
    give: >-
      give Pell the teapot as a housewarming gift | I let the girl have one of my fake seals | teapot for the host | I
      hand Nib my soft boots, she can't go about in one shoe forever | I make the doctor a gift of my teapot | give
      the girl one of my seals
    go back: >-
      back out the way we came in | leave the way we came in
    look: >-
      read the top report | what exactly did he chalk up | I watch which way the marble drifts | what's outside the
      window | how tall are the paper stacks | sniff the room | is there a bed under all this | look for a map of the
      city on the walls | who are these papers addresed to | skim a report | watch the marble | I have a nose round
      the room to see if he owns anything at all that isn't made of paper | view from the window? | read the door |
      how dusty are the piles | does the marble roll further one way than the other, like you'd expect if the giant
      had a limp | smell the room | date on the top folder | what's written on the door | watch the marble roll |
      what's out the window
    promise: >-
      "I'll read every one of these some day. I promise." | I pledge to get everybody off before he falls | I'll read
      them, promise | Doctor, I swear to you that everyone in this city will get down alive
    rest: >-
      get some sleep here | doze on the reports
    take: >-
      grab the marble | I scoop up that little glass ball as it rolls past | snag the marble | next time that little
      glass ball comes past my foot I scoop it up and keep it | pocket the marble | take a stick of chalk
    talk: >-
      "Did nobody read any of these?" | ask Pell what the king is like | which two would you choose, doc | Nib, did
      you ever go to the temple | I ask how long he's lodged here | borun, mind the paperwork | "Any chance of a cup
      of tea?" | ask the old man what Dray did with her eleven years | tell him his place is cosy | "Why only two?" |
      cosy place, doc | did you write all of these yourself, and has truly nobody ever opened a single one of them? |
      ask Pell what the king's like | Nib, hungry? | which would you skip, Borun | I ask the kid whether she was
      brought up to think worrying is a sin and if she believes it | where do you sleep | what's Dray been doing for
      eleven years, doctor | "The king? He'll never listen, Pell." | what sort of people run the Ropewalk | I'm not
      setting foot in any temple, doctor | ask why we only have time for two | has anybody ever read these | "You
      actually sleep in here?" | Nib, are you hungry | ask the little man how he first met Dray | Borun, mind your
      head
    try: >-
      I swipe one of his reports behind his back | force the locked drawer of his desk | browbeat the doctor into
      paying us up front | steal Pell's savings | I try forging a royal decree on the back of one of these reports,
      good enough to fool a guard | browbeat the doctor into admitting what he's hiding | swipe Pell's purse without
      him noticing | lean on the doctor: tell me what you're hiding about Dray or I burn these papers
    unclear: >-
      marbl three door so if
- scene: 2 long_drop
  choices:
    Carry the loudest one down: >-
      Borun, throw the mouthy one over your shoulder and climb | I grab the biggest complainer and haul him to the
      bottom | piggyback the loudmouth down | can we just lug one down kicking and screaming | fireman's carry on the
      guy doing all the shouting | "You, with the opinions. Up you come." I take him down on my back. | carry the
      noisy one | strength check to bring the ringleader down bodily | fireman's lift | grab the loudmouth | whichever
      of them is making the most noise goes over Borun's shoulder and down the ladder whether he likes it or not |
      haul the chief complainer to the bottom bodily | piggyback the heckler | you, with the mouth. you're coming down
      on my back | I pick out the one bellowing about Tuesday, tuck him under an arm like a rolled carpet and start
      descending | lug the noisest guy down
    Send Nib first, and bet on her: >-
      wager that the kid can do it before any of them | Nib, down you go. Who'll give me odds? | I let the girl climb
      first and take bets | "Ten says a child beats you to the bottom." | can we put money on Nib so they race after
      her | send the little one and run a book on it | bet them they cant follow a ten year old down | nib goes frist,
      I stake the teapot on her | wager on Nib | kid first, stakes on | I let the girl scamper down and loudly offer
      odds that none of these big strong men can match a ten year old | five coins says the child makes it there and
      back | Nib goes, I'm bookie | shame them with a flutter on the little one | off you go Nib, show them how it's
      done, and gentlemen, who'll put money against her coming up alive? | run a book on the kid climbng down
    Teach them to walk on land: >-
      give them lessons in standing on something that doesn't move | I run a class on ground walking | let's practise
      land legs up here first | can Pell coach them on how solid earth works | "Heel, toe, and don't sway. Now you
      try." | spread some dirt on the deck and drill them on it | train them to walk without the roll | show them step
      by step how to get about on soil | ground lessons | landlubber training | they've never stood on anything that
      keeps still, so I run a little class, heel then toe, no swaying, until they're confident | coach them in using
      solid earth | drill their land legs | show the ropemen how one strolls on dirt | let's spread some soil on the
      boards and have them practise on that first, so the real thing isn't so frightening | tutor them on walkign down
      there
    Lower one in a sack: >-
      I stuff a guy in a bag and let him down on a rope | bag one and winch him to the ground | can we send him down
      like cargo | He doesn't have to climb. Tie him in a sack and pay out the line. | sack a ropeman | "In you get,
      mate, you won't see a thing." Then over the side with the bag. | dangle one of them to the bottom in a flour bag
      | bundle the nearest up like potatoes and lower away | I pull some burlap over a volunteer, knot the top and
      feed him down until he bumps the sand | lower one in a sakc | doc, hold the bag open, we're delivering a man to
      the desert | let's parcel one up and reel him down
  sorts:
    abandon: >-
      this city deserves what it gets, I quit the campaign
    aside: >-
      how high up are we | can Nib actually get hurt in this game | who is Brack again | what stat does teaching use |
      do I have any money | what's a plait | what do we get for succeeding here | repeat the choices | is this our
      first visit of the two | how strong is Borun | ropeman? | can Nib get hurt | if this goes wrong have I wasted
      one of my two visits or can I come back and try again | do I have money | Borun's strength | why do we need
      ladders again | is this Hanne the same Hanne as in the other story or do they just happen to share a name |
      percentages please | what counts as success here | how many days remain | is Nib fit and well | how tired is
      Borun | party hp | what clocks are running | what do I stake if I bet on Nib | is carrying the loudest a might
      check | how long would the teaching option take | bring me up to speed | help me | no idea here | can you tell
      me who Brack is | why do you keep mentioning Tuesday | could you list my options again | do you have a favourite
      solution
    attack: >-
      headbutt the nearest ropeman | I swing at Brack | punch a ropeman | I draw my knife and lunge at the woman with
      the braid | thump the loudmouth | I start a brawl with the ropemen
    cannot: >-
      levitate everybody down | sprout wings and fly a ropeman to the ground and back
    drop: >-
      leave the maul on the deck | set the teapot down | leave my coat on the deck | put the wedges down
    gesture: >-
      I step carefully over her braid | twang a nearby rope | grin at the workers | spit over the edge and watch it
      fall | step over the plait | stretch | I lick a finger and hold it up to the wind, mostly so as to look as if I
      know something | twang a rope | sit on a coil of rope | twang the top rung | I step politely over the plait |
      lie in the netting with my ankles crossed | lean on the rail | tie a knot in a loose end and undo it
    give: >-
      give Brack my thin knife | hand the apron to the doctor | apron to Brack | I offer to swap my wedges for a coil
      of her best rope | give Brack the thin knife | offer the teapot to Pell as a present
    go back: >-
      return to Pell's room
    look: >-
      which one is making the most noise | I look over the side | inspect the knots | do any of them seem curious |
      where does her plait end | listen to what the men are grumbling | what's the terrain like down there | how much
      is it swinging | peer over | inspect rungs | I run my eye along the workers to see if there's one who looks a
      bit more curious than scared | who's holding the plait | what's below us | listen in on what the men are
      muttering to each other now that the ladder's gone over the side | look at Brack | how windy is it | does the
      ladder reach the bottom | which ropeman is making the most noise | look at the weave | what's on the ground
      under us
    promise: >-
      "You'll not lose a single man, Hanne. I swear it." | I promise Nib a new pair of shoes when this is done |
      Brack, you'll be paid. Sworn. | I promise Nib that after today I'll find out where her other shoe went
    rest: >-
      sit on a coil and rest a while | take five
    take: >-
      pick up an offcut of rope | I help myself to a bit of twine from the floor | grab an offcut | there must be
      spare twine all over this floor, I pick up a hank for later | pick up a hank of twine | grab a spare rung
    talk: >-
      "So what happened to the man on Tuesday?" | ask Brack if she's ever been down herself | Nib, are you good with
      heights | how long did that hair take to grow | I ask one of the workers his name | doc, is there a word for
      this phobia | tell her it's beautiful ropework | "What do you make these from, hemp?" | borun do you miss the
      ground | "Why Tuesday?" | Nib, like heights? | Mistress Brack, have you ever been down there yourself, or is
      this a do-as-I-say sort of arrangement? | ask how long the hair took | fine ropework | who was the man who fell
      | I ask one of the workers, just out of interest, what he imagines the ground would feel like | Pell, how's the
      knee today | afternoon, gents | "Nib is not going first, and that's final." | ask Borun whether his back would
      stand carrying a grown man | Walking lessons? Pell, they'd sooner eat the ladder. | Brack, why does he have to
      come back up as well | how long did that plait take to grow | ask a ropeman what he imagines the ground is like
      | nice weaving, missus | Nib were you scared the first time | ask the loud one his name
    try: >-
      tell them there's free beer at the bottom | I forge a royal order commanding one to descend | blindfold one and
      say he's only going to the lower deck | offer a month's wages to the first volunteer | lower a sleeping one in a
      basket | "Climb or I cut your hammock down with you in it." | can I prove it was the fall that killed the
      Tuesday man, not the ground | go down myself and bring back a flower to show it's safe | toss one's hat
      overboard so he has to fetch it | get one blind drunk and point him at the ladder | Zahra, flirt with the young
      one till he follows you down | have the doctor sell them a fake potion against ground sickness | bribe one | get
      one drunk | I forge a very official certificate stating that the bearer is immune to the ground and present it
      to the youngest | blindfold a man and tell him he's only going to a lower deck | shout fire | have Pell give a
      medical lecture proving it was the fall that killed him | I climb down myself, lie in the grass, come back up
      and dare them to call me a corpse | threaten them with the sack | lower one in a basket while he naps | flirt
      one down | toss somebody's lucky hat over the edge so that he has no choice but to go and fetch it | tell them
      there's buried gold at the bottom | throw the foreman's lucky cap over the side so he has to fetch it | offer a
      month's wages to the first man down | carry a barrel of beer to the bottom and announce it's free | send a
      forged work order saying the foot of the ladder needs splicing | teach them a made up prophecy that whoever
      touches earth lives forever | bring the Tuesday man up as living proof and let him coax them | blindfold one and
      tell him he's only going down a deck | One of you climbs or Borun starts cutting your hammocks. | wedge the
      hatch behind one so the only way is down | lay planks at the bottom and swear it counts as rigging | have Pell
      prescribe soil as the cure for rope burn | lower one in a basket while he's asleep | shout fire so they evacuate
      | I flirt with the youngest and ask him to a picnic down below | tell Brack to sack every man who refuses | go
      down myself and fake a broken leg so they come to the resuce
    unclear: >-
      tuesday rung if if
- scene: 2 lost_property
  choices:
    Search the ledgers by weight: >-
      look up what a baby and one shoe would weigh in the books | I go through the records by pounds and ounces |
      search ledgers | it's all filed by weight, so weigh the shoe and find the matching entry | Borun, pull the
      volume from ten years ago and scan for something infant sized | can I trawl the registers for the right number
      of ounces | investigation on the account books, going by mass | we hit the archives, lightest entries frist |
      look up the ounces | cross-reference its heft | it's all filed by how heavy things are, so I guess what one
      small shoe comes to and turn to that column | comb the books for something a baby plus a slipper would weigh |
      hit the records | pop it on the scales and find the matching entry | we pull down the volumes from ten years
      back and run a finger along the pounds and ounces until something fits | trawl the registers by wieght
    Stand Nib on the counter: >-
      Borun, put the kid on the desk | "Say confidential to her face." I hoist Nib up | boost nib onto the counter |
      let him get a proper look at who's asking, up she goes | can I set the child on the countertop | she's too short
      to be seen so I plant her right on top of his paperwork | up you come, little one, stand here where the man can
      see you | lift her up | kid on desk | it's easy to say confidential to the top of a head, so I hoist her up
      where he has to look her in the eye | Borun, plonk the girl on the countertop | boost Nib up there | let him say
      it to her face, up she goes | I take her under the arms and set her down on his blotter, red shoe and all, so
      she can ask him herself | put the child on the coutner
    Let the shoe find its fellow: >-
      set the red shoe down and see where it walks | I coax it to lead us to its twin | "Go on, little shoe, find your
      other half." | shoes want to be in pairs, follow its pull | Zahra, ask the shoe where its partner is | can we
      dowse for the matching one with it | let the slipper seek its mate | Nib, take it off and let it guide us to the
      other of the pair | follow the shoe | dowse with it | shoes want to be in pairs, so I set it on the floor and
      see which way it shuffles when the city sways | go on little slipper, find your twin | like calls to like |
      dangle it by the lace and go where it pulls | Nib, slip that off a moment and let it lead us, I've a feeling it
      knows where the other one is | let the red one seek its parnter
    Let Nib bite him: >-
      Nib, bite | I don't stop the kid when she goes for his hand with her teeth | set the girl on the clerk | can she
      just chomp him | "Confidential, is it? Go on, Nib. Teeth." | sic her on him | look the other way while she takes
      a chunk out of the guy | unleash the ankle biter | I let go of her collar and allow her to sink her fangs into
      that flat thumb until he talks | let nib bight the man | she has my permission to gnaw on him | kid, give him a
      good hard nip
  sorts:
    abandon: >-
      I don't want to go on with this adventure at all
    aside: >-
      who are the gleaners | what's Hauda | is the cut page in my inventory | what's Zahra's backstory | is this a
      side quest | what does allowance mean here | how did we meet Nib | what do I roll for the ledger search | can I
      skip this scene | how long until the Weighing | gleaners? | wait, is it saying Zahra was one of the basket
      babies too, did I know that already or is it new | is the page in my inventory | optional scene? | Nib's
      backstory | does what I pick here change the ending or is it more of a character moment | odds for each | what's
      the allowance | log | is Nib okay healthwise | how much stress is Zahra under | does this scene tick the clock |
      are any of us hurt | how is a shoe meant to find its fellow, what's that option | what would the counter choice
      roll | is the ledger search slow | need a hand | wait, recap that | what am I meant to do | can you remind me
      what's on the cut page | did you plan this twist from the start | could you tell me if this is optional | you're
      breaking my heart here
    attack: >-
      smack the clerk | I vault the desk and stab him | throttle the clerk | I vault over and smack that pen pusher
      right in the mouth | Borun, hit that pen pusher
    cannot: >-
      I travel back ten years in time and watch it happen | hold the shoe and see its whole past in a psychic vision
    drop: >-
      put my case of seals on the floor | leave my apron on the floor | leave my knife on the counter | I put the case
      down by my feet
    gesture: >-
      I touch my coat where the page is | run a finger along the counter | frown at the clerk | drum my fingers | I
      touch the place in my coat where the page is, only for a moment, and take my hand away again | rest my elbows on
      the counter | I touch the page through my coat | sit on the floor beside Nib | run a finger down the spines |
      squeeze the girl's shoulder | twirl the pen on its chain
    give: >-
      give Nib the little teapot to cheer her up | hand in my wedges as lost property | Nib, have my teapot | I hand
      the wedges over to the clerk as a donation to his collection | hand in the teapot as lost property
    go back: >-
      go back out to the street | out the way we came
    look: >-
      look at the stub where the page was cut | how many ledgers are there | I examine the stitching on Nib's shoe |
      does the clerk look uneasy | read the dates on the spines | how high is the counter | what's Zahra's expression
      | smell the old paper | whose portrait? | study the clerk | I look at the spine with Zahra's year on it, just
      the outside, and how worn it is compared with the rest | has Nib been crying | examine red shoe | how tall are
      the shelves | does the old man's glance go anywhere in particular when the girl mentions a shoe | what's behind
      the counter | look at the portrait | what years are on the shelves | have a good look at the red shoe | is there
      a back room
    promise: >-
      "Whoever it turns out to be, you'll always have us. I swear." | I promise Zahra I won't ask about the page again
      | You'll always have us. Promise. | I swear to her that whatever the book says, nobody is ever putting her in a
      basket again
    rest: >-
      sit in the waiting area a while | wait on the bench
    take: >-
      pick up a stray spoon | I take a pencil stub off the floor | take a pencil | I pick up the blank claim ticket
      that's lying on the floor | take a blank claim ticket | pick up the pencil stub
    talk: >-
      "Nib, you scared us half to death." | ask the clerk how long he's worked here | Zahra, are you ever going to
      read that page | how does anybody lose a piano | what would you say to her if you found her, kid | I ask him how
      many babies go down in a year | "Do you sleep well, doing this job?" | Borun, did you know about any of this |
      tell the girl she could have asked us to come along | "There you are." | Zahra, ready yet? | You frightened the
      life out of us, Nib, next time you want to go somewhere just say and we'll come too | ask him who loses a piano
      | forty years here, eh? | do you like your job | I tell Zahra quietly that I know what's in her coat and she
      needn't say anything about it | what would you say to them, kid | Borun, you alright | "Confidential, my foot."
      | Nib, do you want to be lifted up or would you hate that | I'm not wading through forty years of books, Borun |
      ask the clerk why everything's filed by weight | "No, Borun, I haven't read it. Leave it." | ask the man how
      many pianos they've lost | what will you say to her if we find her, kid
    try: >-
      bribe the clerk | I show him a forged warrant for the file | threaten to tip over his shelves unless he gives us
      the name | steal his keys and get into the sealed room | get Borun to cause a scene while I rifle the private
      drawer | can I argue that it isn't confidential from the person it's about | claim I'm the one who lost it and
      ask to see my own record | find the cobbler's mark and track down who bought the pair | flatter the old boy
      about his memory until he lets it slip | read out names and watch his face for a tell | hide till closing and
      burgle his desk | I offer him a swap, one secret of mine for the mother's name | bribe him | fake a warrant | I
      pull out the most impressive seal in the case and announce a surprise audit of all infant records | threaten to
      tip ink over every book unless he tells | charm the name out of him | pose as her mother | Borun pretends to
      faint in the doorway and while the clerk's busy I go through the private drawer | blackmail the clerk | trace
      the cobbler through the maker's mark | cry until he cracks | I argue that it can't be confidential from her
      because technically she is the lost property in question | come back after closing and burgle his office | slip
      the clerk some coins to look it up for us | "Give her the name or I start feeding your ledgers to the wind." |
      forge a warrant to unseal the record | search the clerk's pockets for his private index | take the shoe round
      the cobblers until one knows his work | I stand on the counter myself and shout till the manager comes | claim
      the shoe is mine and I'm filing for its return | throw a wedge down the corridor so he leaves, then raid the
      claim slips | trick him into saying it by guessing wrong names | argue that it can't be confidential from the
      person it's about | Borun wedges the door shut. nobody goes home till we get an answer | post a reward for
      whoever recognises the shoe | offer to trade my stolen page for Nib's answer | can we track down the basket man
      and get it out of him | get him drunk on very small cups | pose as an inspector of records and demand the fille
    unclear: >-
      piano spoon by by the
- scene: 2 ropewalk
  choices:
    Strip down the gears: >-
      I dismantle the cogs one at a time until the hair comes free | Borun, get the casing off and pull those wheels
      out | can we disassemble the works round her braid | tinkering check to unbolt the mechanism | The hair stays
      whole, so the engine comes to bits. | remove the sprockets that are pinching it | lets break the winder down
      into its parts | dismantle it | cogs out | disassemble the winder | get the casing off and take the works apart
      wheel by wheel, laying it all out in order, until the hair's loose | Borun, you're handy, unbolt the machinery |
      take the engine to bits | if the hair can't come out of the machine then the machine can come off the hair, pass
      me a spanner | pull the pins and lift off each cog
    Unpick it strand by strand: >-
      tease the hair out a little at a time | I patiently untangle her braid from the teeth | zahra, you've got nimble
      fingers, work each lock loose | can i thread it out hair by hair | slow and careful, we undo the snarl by hand |
      "Hold still, madam, this will take a while." I start on the knots. | detangle her | ease every single thread
      free without snaping any | untangle her | tease it out | hair by hair | I sit down with my thief's fingers and a
      great deal of patience and work each lock free without snapping one | Nib, small hands, help me unthread this |
      comb it loose gently | it's only a knot, a really big one, so I start at the tip and undo it a little at a time
      | unbraid the snarl bit by bit
    Back the flywheel by hand: >-
      turn the big wheel in reverse | I put my shoulder to it and wind the engine backwards | Borun, crank it the
      other way | it went in forwards so it'll come out if we muscle it back | can we manually rewind the thing |
      strength roll to reverse the flywheel | everyone grab a spoke and heave anticlockwise | haul the wheel round
      till it spits the plait out | reverse it | crank it backwards | unwind, Borun! | spit on my palms, grab the rim
      of the big wheel and heave it the wrong way so the plait feeds back out | muscle the wheel anticlockwise | what
      wound in can wind out, push | get everybody on the spokes and rewind the whole engine a quarter turn at a time |
      manually rewnd the thing
    Cut it: >-
      I chop off her braid | snip | just give the woman a haircut | can i slice through the plait with my knife |
      "Sorry, mistress. It'll grow back." I use the shears. | Doc, hand me your scissors, the hair has to go. | sever
      the pigtail | hack her loose | I know she'll hate me for it but I take a blade to the hair right at the nape |
      cut her hiar | gordian knot solution, one swipe | we shear her free and be done with it
  sorts:
    abandon: >-
      I've had enough of this city, end the whole game for me | stuff the ladders, I give up the whole mission
    aside: >-
      what's a ropewalk | what business did we have with her | which option suits Zahra's stats | if I fail does she
      lose the hair | where on the giant is this | do I own any tools | quest log | how do guilds fit into the plot |
      can you make the text shorter | ropewalk? | why Brack | flywheel meaning | what is it we need from the guild
      again, I know it's something to do with ladders | best stat for unpicking | got any tools | can I retry | if the
      hair gets damaged do I lose her support for good or does she just grumble | how many scenes left | character
      sheet | has Borun recovered yet | what state is Nib in | list everyone's injuries | how many days left on the
      clock | which option uses Zahra's best skill | does failing the flywheel hurt Brack | how long does the unpick
      choice take | what do we need her for again | stumped | give us a hint | can you explain what a ropewalk is | do
      you let companions roll instead of me | you come up with the weirdest problems | would you show me the guild
      votes so far
    attack: >-
      punch the nearest apprentice | attack Brack while she's stuck | thump an apprentice | she can't dodge so I take
      a swing at the guild mistress | slap the guild mistress | lay out the nearest apprentice
    cannot: >-
      shrink her to the size of a mouse with a spell | turn her hair into smoke with a spell | turn back time so the
      flywheel never caught her
    drop: >-
      I set my maul against the wall and leave it | apron off, floor | put the maul aside
    gesture: >-
      try not to grin | I pat my own hair nervously | give the apprentices a friendly wave | roll up sleeves | stifle
      a grin | I tuck my own hair very carefully down the back of my collar | tut | sit on a coil of rope | I stroke
      the loose end of the plait | give the flywheel a sympathetic pat | lie down on a bale of hemp | twist a bit of
      yarn round my finger | bow to the mistress
    give: >-
      lend her my coat for a pillow | buy a coil of rope from the apprentices | teapot to Hanne | I give the poor
      woman my coat to use as a pillow | give Brack the little teapot | I hand an apprentice my apron
    go back: >-
      back out the door we came through | back out to the street
    look: >-
      where exactly is the hair caught | look over the engine | what are the apprentices doing | is she hurt | I gaze
      down the length of the hall | any maker's plate on the machine | how big is that flywheel | smell for anything
      burning | see what tools are lying abuot | where's it caught | x engine | guilty faces? | I follow the plait
      with my eyes from her head to where it goes in and see how many turns it's taken | is she in pain | smell
      anything burning | how long is this hall | watch what the apprentices are doing, whether they're helping or just
      standing about holding scissors behind their backs | any maker's plate | what are the apprentices up to |
      examine the cogs | does anything smell scorched
    promise: >-
      "Not one hair will be harmed, you have my oath." | I promise the apprentices I won't tell on them | "No
      scissors. My word." | I vow she'll be sleeping in her own bed tonight with all eleven yards
    rest: >-
      take five on a pile of hemp | tea break
    take: >-
      pick up a hank of twine from the floor | I'll have that dropped hairpin | grab some twine | pick up the hairpin
      lying on the boards | pick up an offcut of twine | grab the hairpin off the floor
    talk: >-
      How did this happen, mistress? | ask her why she's never had it cut | have you had anything to eat since
      yesterday | doc, will her neck be all right | I ask an apprentice who was minding the machine | "That is a
      magnificent plait." | nib keep your fingers away from there ok | introduce ourselves to the guild boss | ask
      borun if he's seen an engine like it | "Comfortable?" | how'd it happen | had breakfast, ma'am? | ask the old
      woman why she's never had it cut, is it a guild thing or a vow or does she just like it | Pell, is her neck
      alright | no giggling, Nib | "Which of you lot was on duty?" | I chat to one of the youngsters about what she's
      like to work for on a normal day | compliment her hair | "Strand by strand? I'd be dead of old age." | mistress,
      would you mind us taking the gears off | Borun, could anyone really turn that flywheel | all this over a
      haircut, honestly | how did it happen | ask her if she's had anything to eat since yesterday | doc, is her neck
      all right | "How long does it take to wash?" | I ask one of the trainees if she's a good boss
    try: >-
      I talk her into a haircut | snip it secretly and splice it back before she notices | just grab the plait and
      pull really hard | heat the metal so the gap widens | can I hammer wedges between the rollers to spread them |
      bully the apprentices into fixing it | run the engine forward so the whole length passes through | give the
      housing one almighty whack to jolt it loose | pour soapy water in there | I tell her we'll leave her stuck
      unless she hears us out now | send Nib crawling inside to find a release catch | grease the plait | just cut it
      | tug her free | pour the doctor's liniment all through the works so the hair gets slippery enough to slide out
      by itself | convince her a bob would suit her | snip it secretly and splice it back | steam the metal so it
      expands | forge a guild ruling which says that the mistress must hear business even while attached to equipment
      | one sharp whack to unjam it | scare the apprentices into fixing it | tell her we'll leave her there another
      night unless she listens to us right now | wait for the giant's next step and yank on the jolt | smash the
      engine casing open with the maul | "Hold still and let me cut it, madam, or we leave you another night." | throw
      a wedge into the drive belt to knock it off and slacken everything | run the engine forward so the whole braid
      feeds through and out the other side | persuade her that a short trim wouldn't count as cutting | heat the
      rollers so they warp apart | wedge the maul between the drums and spring them open | strip the floor bolts and
      carry the whole machine away with her | bully the apprentices into fixing it, say they're all sacked otherwise |
      hand the apprentices a purse to fetch the engine's builder and have him do it | Borun, grab her round the waist
      and just pull | wait for the giant's next step and use the jolt to jerk it free | pour tea on the gears to make
      the hair slipery and tug | back her story with a forged guild order declaring her officially free
    unclear: >-
      plait plat pl asdf | plait plait so if
- scene: 2 steps
  choices:
    Use it against her: >-
      expose her | I'll tell the whole city that she sent her own daughter down | "You're right. I'm going to use it."
      | we go public with the secret | sorry Nib, but this is how we bring the Drover down | can I ruin her with the
      scandal at the Weighing | play the baby card | too many lives at stake, I reveal whose child Nib is | go public
      | ruin Dray | forty thousand people matter more than one woman's secret, so I'll stand up and tell them all
      whose daughter this is | "You're right. I should, and I will." | play the kid card | it's dirty and Nib may
      never forgive me but we need to win, so the scandal comes out | blackmail it is
    Leave the child out of it: >-
      keep her secret | "Nib isn't a weapon. I'll beat you fairly." | I won't drag the girl into this | we say nothing
      about the daughter | no. the kid stays out of politics | can I refuse to use it and argue on the facts | take
      the high road | I shake my head and tell Dray that nobody will hear about the shoe from us | keep the secret |
      not Nib. no | I tell her I'll beat her on the arguments or not at all, and what I found at the Office stays
      there | "She's a little girl, not ammunition." | bury it | I couldn't look the kid in the eye afterwards so no,
      we aren't going to breathe a word about that | spare her, fight clean
  sorts:
    abandon: >-
      neither, I'm walking away from the whole campaign for good
    aside: >-
      wait is Dray Nib's mum | what's a plumb line | what Office does she mean | will using it make the debate easier
      | does Nib have an approval score | what does a Drover do | remind me what we learned yesterday | can I change
      my mind after choosing | save game | what's her plan, in simple terms | Drover? | what Office | wait Nib's her
      daughter?? | does the nice option make the ending harder, I want to know what I'm paying before I choose | use
      what exactly | no dice here? | run me through everything we've found out about this woman so far, from the
      beginning | is this reversible | how's our support | what condition is Nib in | is Borun healed yet | overall
      party state | did any clock move just now | what exactly would I be using against her | does leaving the child
      out cost me later | are both of these choices permanent | wait, recap | I'm torn, hint | help, who's who | can
      you remind me what we found at the Office | which would you go for | are you saying Nib is her daughter | could
      you define Drover for me
    attack: >-
      slap Dray hard | I draw my knife and rush the Drover | I slap that woman across the face and follow it up with
      my fist | I hit Dray | shove my knife into the Drover
    cannot: >-
      I conjure nine years of bread from thin air | wipe the child from the memory of everyone in the city
    drop: >-
      lay the maul on the steps | set my wedges down | put the case down on the step | I let my knife fall
    gesture: >-
      rest my hand on Nib's head | I nod to her stiffly | scuff the step with my toe | let out a long breath | sigh |
      hold Nib's hand | I look down at my boots for a good while and scuff at the edge of the step | rub my temples |
      sit down on the steps | I set the plumb bob swinging with one finger | lean against the balustrade | rub the
      back of my neck | scuff my heel on the top step
    give: >-
      offer Dray my teapot | give the girl my coat to wear | Nib, keep my knife | I hand Dray the tiny teapot, she
      looks like she could use some tea | give Dray the teapot | wrap my coat round Nib, it's hers now
    go back: >-
      walk back to Pell's place | walk back where we came from
    look: >-
      what's written on her papers | does she resemble Nib | look at the plumb line | I watch the girl's reaction | is
      anyone close enough to overhear | where do these steps lead | are her hands shaking | study the Drover's face |
      how worn are the stairs | compare their chins | watch Nib | her hands shaking? | I try to read the top sheet of
      her papers upside down without being too obvious about it | anyone in earshot | how's the plumb line hang | red
      shoe on her anywhere? | look at the way she looks at the girl when she thinks none of us are paying attention |
      where do the steps lead | what's on her papers | watch her face when she sees the girl | is anyone else within
      earshot | is the line hanging straigt
    promise: >-
      "However today goes, I'll look after her. You have my word." | I vow to find food for all forty thousand |
      "Nobody will starve. Sworn." | I promise Nib that she'll always have a place with me and Borun if she wants one
    rest: >-
      I sit on the bottom step for a moment | sit on the steps awhile
    take: >-
      pick up the sheet she dropped | I pocket a chip of stone from the stairs | catch that loose page | pick up the
      pencil that has rolled down the stairs | pick up the sheet that blew off her pile | take a bit of chalk from the
      stair
    talk: >-
      "Did you ever go looking for her?" | ask what they would eat at the bottom | why are you telling me this | Nib,
      is there anything you want to say to her | do you still have the other shoe | I ask the woman who turned down
      her ladders | Pell, are her numbers right | "Nine years is a long time to be told no." | ask Borun what he makes
      of her | "Why'd you do it?" | you okay, kid | Borun, help me here | ask her what the figures came to, how many
      days the food would last if everybody did go down | "Do you still have the other one?" | what's the plumb line
      for | Pell, did you know | I ask whether she ever looked over the side in all these years to see how the girl
      was getting on | "You look tired, Hesper." | "Don't tell me what I should use, Dray." | why would you want me to
      use it? | Nine years of asking for ladders. Very noble, I'm sure. | ask Pell whether it would really finish her
      | so what would forty thousand people eat | Nib, are you all right with this lady? | ask her when she last slept
      | Borun, what do you make of her
    try: >-
      lift the papers from under her arm unnoticed | I try to talk her into calling off the whole plan right now |
      offer her a fat bribe to resign | steal her papers | talk her round to ladders after all by going through her
      food sums and finding the mistake | forge her resignation | lift the papers out of her hand without her noticing
      | offer Dray a fat bribe to resign tonight
    unclear: >-
      ladder it it her plum
- scene: 2 temple
  choices:
    Put a tack in your boot: >-
      I walk it with a nail under my heel | tack in boot | something sharp in my sock should stop me nodding off |
      Borun, drop a thumbtack in your footwear and march | can I tread on a spike the whole way | every step's going
      to hurt. I slip a little nail under my toes and go | use the old drawing pin in the shoe trick | nail in shoe |
      pain will do | step on a pin | drop something small and sharp under my heel so that every other step jolts me
      wide awake | hobble across on a thumbtack | spike my own foot | nobody ever dozed off with a bit of metal stuck
      in their sole, so in it goes and off I limp | tak in the boot, ow
    Dream that you are walking: >-
      I let myself fall asleep and sleepwalk across | lucid dream my way down the aisle | don't fight it, just dream
      of putting one foot after another | sleepwalk | can I doze off and imagine strolling to the far end | Zahra,
      close your eyes and walk it in your dreams | we give in to the hum and keep our legs going in our sleep | i nod
      off on purpose, picturing myself crosing the hall | lucid dream it | dream my way over | don't fight it, let
      myself go under but hold on to the picture of my feet going one after the other | nod off and keep strolling in
      my head | cross it asleep | if everyone sleeps here then I'll sleep too, and make very sure the dream is about
      getting to the far end | shut my eyes and dream of marching
    Recite the kings backwards: >-
      I keep my brain busy naming rulers from last to first | kings backwards | "Ninth king, eighth king, seventh..."
      and I keep moving | can I chant the royal succession the wrong way round to stay alert | history check, run
      through the dynasty newest to oldest | let's all say the old sovereigns in reverse order | count down the
      crowned heads while walking | monarchs in reverse | list kings, newest first | chant the dynasty backward | keep
      my brain busy by starting at Ommet and naming every ruler before him all the way to the founding | "Ommet, his
      father, his father's father..." as I go | count down the royal line | Pell can prompt me while I do the
      succession back to front like a schoolkid, that should keep me up | rattle off the reigns last to first
    Pocket a stone from the font: >-
      I palm one of the rocks in the holy water | nick a font stone | can I sneak a stone from the baptismal bowl into
      my coat | Zahra, lift one of those pebbles from the font | dip my hand in the basin and come out with a rock |
      sleight of hand on a stone from the font | I'll take a little rock out of that sacred bath and carry it with me
      | nab a font pebble | rock from the basin | swipe a holy stone | dip my hand in the font on the way by and slip
      one of those stones into my coat | Nib, pinch me a stone out of that bowl | those little rocks in the basin must
      be there for a reason so I'm having one to carry with me | palm one of the font's stones
    Crawl, and nap, and crawl: >-
      I go on hands and knees, dozing whenever I must | sleep a bit, move a bit, repeat | can i do it in stages with
      little snoozes between | Don't fight the drowsiness. Just inch forward each time I wake. | crawl and nap | drag
      myself up the aisle between kips | we creep along the floor and nod off as needed | a few yards, forty winks, a
      few more yards | I get down on the carpet and let myself drop off as often as I like, so long as I keep gaining
      ground | crwal there with sleep breaks | power nap my way across on all fours | "See you at the far end
      tomorrow," I yawn, and start crawling
  sorts:
    aside: >-
      what's a precentor | whose ear are we in | what is a nave | what stat does staying awake use | do I even own a
      tack | if I fall asleep is that the end | why do we need to see this woman | any tips | show my conditions | how
      many kings were there in the lore | nave? | fatigue level | if I fail this do I end up on a shelf for ever or
      does somebody drag me out | do I own a tack | what does the stone do | whose ear | does the whole party have to
      make it across or is one of us enough | willpower score | why are we at the temple | is Zahra exhausted or
      anything | what's Borun's health at | how's the party looking | would you show the clocks and how full they are
      | does the tack option cost hp | what skill is reciting the kings | is the font stone choice a way across or
      just loot | so what now | little hint? | I forget why we came | can you define precentor | what do you do if I
      fall asleep | you're making me sleepy irl | could you remind me what a nave is
    attack: >-
      attack the Precentor | I knife the nearest humming priest | punch a priest | wade into the hummers with the maul
      swinging | punch the nearest priest | hurl my knife at the grey woman
    cannot: >-
      leave my body and float down the nave as a spirit
    drop: >-
      leave my apron at the entrance | leave my knife here | leave my boots in the porch | set down the wedges quietly
    gesture: >-
      I blow the dust off a novice's nose | bow my head at the threshold | tuck a sleeper's dangling arm back on the
      shelf | huge yawn | genuflect | I pull the blanket up over one of the sleepers' feet where it's slipped | rub
      eyes | sit on the step by the entrance | press my palm to the humming wall | trail my fingers in the font | lie
      on an empty shelf to try it for size
    give: >-
      donate my teapot to the temple | let Nib have the soft boots | donate a wedge | I let Nib have my soft boots,
      they're too big but never mind | donate my apron to the priests | I give Nib the teapot to keep
    go back: >-
      we leave the ear the way we came | back out the ear
    look: >-
      what's in the font | are the walls made of skin | can I see the head priestess from here | are the novices
      breathing | why is her neck wrapped up | smell the incense | how long is it | x shelves | are they breathing | I
      look along the floor for the place where most people seem to have keeled over | is that earwax | who does the
      dusting | stay on the threshold and listen to the hum, is it one note or is there a tune to it | can I see the
      Precentor | are the shelved ones breathing
    promise: >-
      I vow to come back and wake these kids | "If you drop off I'll carry you, Nib, cross my heart." | "I'll wake you
      all." | I promise the kid that if she drops off I won't let anyone put her on a shelf
    rest: >-
      take a quick break out here in the porch | quick breather outside first
    take: >-
      pick up the feather duster | I grab a hymn sheet from the floor | grab the duster | pick up a candle stub from
      the floor by the door | grab a spare candle
    talk: >-
      "Doesn't your throat get sore?" | ask the grey woman if the novices ever wake | Doctor, is this sleep dangerous
      | Nib, do you know the names of the kings | who does the dusting, ma'am | I whisper to Borun that this place
      gives me the creeps | what happens if you all stop humming | call out good afternoon to the Precentor | Pell
      have you been in here befor | "Sleepy, Borun?" | hello down there | Pell, diagnosis? | ask the priest with the
      duster how long the oldest one has been on the shelf and if his family visits | Nib do I snore | "Do they
      dream?" | whisper sorry to a novice | I call to the tall grey lady and ask what happened to her throat, if it's
      not a rude question | ask when the shift changes | "A tack in my boot? Put it in your own, Doctor." | Nib, do
      you even know the kings forwards | ask Pell whether dreaming of walking gets anyone anywhere | what are the
      stones in the font for, priest | "Doesn't your throat get sore, ma'am?" | I ask the doctor if the sleepers could
      be cured | Borun, was that a yawn | whisper to the kid that this place gives me the creeps
    try: >-
      sprint the whole length before it hits me | I brew the strongest tea of my life and down it | we slap each other
      all the way across | sing a loud drinking song to drown out the humming | can Borun throw me to the far end |
      sniff Pell's liniment like smelling salts | bribe the priests to take a break | bang the maul on the floor at
      every step so nobody can doze | have Nib ride on my back pulling my hair | sheer willpower, con save | I pick a
      furious argument with Borun so we're both too angry to sleep as we cross | plug my ears | sprint it | sniff
      Pell's liniment to stay up | we go across in pairs slapping each other in the face every five steps, and no hard
      feelings after | brew brutally strong tea first | bawl a drinking song over the hum | have Borun throw me to the
      far end | hum the exact opposite note so the two cancel out and walk along inside the quiet patch | cartwheel
      the whole way | bribe the choir to take a breather | think about everybody who's ever cheated me and get so
      angry that I couldn't possibly sleep | Nib tickles me while I walk | stuff my ears with felt and march across |
      sprint flat out before the drowsiness gets me | sniff Pell's liniment every few steps | "Stop that humming or
      I'll start breaking shelves." | throw the teapot ahead so the crash keeps me alert, then again | have Borun slap
      me whenever I nod | bribe the priests to take a breather while we cross | sing a filthy song at full volume to
      drown out the drone | put my head in the font and cross dripping with cold water | recite a fake royal order
      commanding silence in the nave | wedge the doors open so the wind breaks up the hum as we go | brew the
      strongest tea ever and down it before starting | walk on my hands the whole way, nobody sleeps upside down |
      bang a stone on the maul like a gong as we walk | tell the Precentor to come to us or I'll shout in the giant's
      ear | pick a furious arguement with Borun and keep it going to the far end
- scene: 2 tilt
  choices:
    Break the chain and push: >-
      smash the chain and shove the cart | Borun, maul on that lock, then we all heave | I snap the links and roll it
      off the shoulder | bust the brake free and put our backs into it | can we just force it loose and wheel it away,
      alderman and all | brute strength: chain off, wagon moved | One good swing at the shackle. Then push. | knock
      the fetter off the wheel and get it rolilng | smash and shove | maul the brake | Borun, heave-ho | one good
      whack on that chain and then we all put our shoulders to the cart, with him still on it | I don't care who's
      sitting there, snap whatever's holding the wheel and roll the thing off the shoulder | bust it loose and trundle
      it away | muscle the truck over after cracking the links | wedge the chain open and psuh
    Fetch out the bedridden: >-
      bring the sick and elderly out to stand on the left | we carry the invalids over, beds and all | I go door to
      door for everyone too ill to walk | Pell, round up your patients, we need their weight | can the people stuck in
      bed be counted too? go get them | stretcher the housebound to our side | There are voters still indoors. Let's
      wheel out the grannies. | empty the infirmary onto the left shoulder | bring the invalids | stretcher brigade |
      empty the sickbeds | there must be hundreds who couldn't walk here today, so we go door to door and carry them
      to the left | Doctor, you know every patient in town, let's wheel them all out, mattresses and all, their weight
      counts too | round up the housebound voters | get the grannies who can't get up | raid the infirmary for extra
      bodies
    Ask the giant to lean: >-
      I call into his ear and beg him to tilt left | get the big guy to shift his weight | can we persuade the
      colossus to tip a little | whisper to him to list our way | zahra, ask our ride nicely to slouch to one side |
      speak to the giant, see if he'll tilt for us | a small shrug, old fellow, that's all we need | Big, tilt left! |
      Little shrug, please? | petition the giant | I kneel down at the nape and whisper that it's his vote too, and
      would he mind dipping one shoulder | he's the one we're all standing on so why not just ask him nicely to shift
      his weight a bit | get the big fella to list to port | Hey big guy, tip this way a smidge | coax him into
      slouching left
    Demand a recount: >-
      "This vote is rigged! Do it again!" | I formally contest the result | call for a new weighing | can we insist
      that they count again | That cart skewed it. I want the ballot rerun. | recount | lodge an objection and make
      them redo the tally | we appeal and ask for a second vote | I march up to the officials and refuse to accept the
      needle until everybody has been weighed afresh | demand a recuont | cry foul, i want a do-over | let's challenge
      the outcome and get it measured once more
  sorts:
    aside: >-
      how does this vote work | what's ballast | which side do we want to win | what is an alderman | are all three of
      these equally hard | what am I carrying at the moment | catch me up, I've been away a week | do I have any
      rerolls | what happens to the story if we lose the vote | where's Nib gone from the character list | ballast? |
      which side's ours | hint | let me check I follow, people vote by standing on a shoulder and the needle shows
      which way he tips? | if I mess this roll up is the vote lost for good or is there some other way to win | what's
      a nape | strength score | is the giant awake now | odds on the sick people one | journal | what's Pell's health
      like | does Zahra have any strain left over | are all three of us fine | is the vote on a clock | what does
      fetching the bedridden achieve | how tough is the break and push roll | is asking the giant to lean dangerous if
      I fail | I'm confused | what's this vote about again | hint me | can you explain how the needle works | would
      you tell me what an alderman is | did you forget about Nib | you got any advice for me
    attack: >-
      deck the alderman | Borun, clobber that cheat | slug the alderman | I drag that smug old fraud off his rug by
      the ankle and start punching | sock the alderman on the nose | I pull my knife and go for the old cheat
    cannot: >-
      push the wagon away with telekinesis
    drop: >-
      drop the seals case here | put seals down | drop the wedges by the kerb | I take off the apron and leave it
    gesture: >-
      raise an eyebrow at him | I slow clap | fold my arms and whistle | lean on the wagon casually | raise eyebrow |
      slow clap | I fold my arms and gaze up at the same bit of sky as him, in a companionable way | tut | sit next to
      the alderman on his rug | I kick a wagon wheel idly | rattle the chain once for the sound | lean on the
      tailboard | shuffle my feet on the felt | lie down on the ballast and whistle
    give: >-
      I hand the alderman my teapot to go with his picnic | give pell the apron | Pell gets my coat | I make the
      alderman a present of the tiny teapot to go with his picnic, wanting nothing back | give Pell my coat | hand the
      seals to Borun
    go back: >-
      let's retrace our steps to the spine | return to the square
    look: >-
      what's loaded in the cart | examine the chain | I follow the alderman's gaze upward | which side has more people
      | is there a crest on the wagon | what's in his flask, can I smell it | look for wheel marks showing when it was
      parked | watch how the crowd is reacting | read needle | what's the load | chain new? | I follow the alderman's
      gaze up to see if there's actually anything in the sky worth all that attention | comparing the two crowds by
      eye, roughly how many more people would you say are standing on the left | whose name's on the cart | sniff his
      flask | any wheel marks | has anyone else spotted it | how far right is the needle | look at whatever he's
      staring at | inspect the brake
    promise: >-
      I swear to the people on the left that they'll get a fair count | "You'll answer for this one day, sir. That's a
      promise." | Fair count, I swear. | I promise the doctor that I'll accept the result either way so long as it's
      an honest one
    rest: >-
      hang around and see if the needle settles | wait and see
    take: >-
      pick up a lost felt slipper | pocket a bit of gravel from the road | grab stray slipper | I pick up one of the
      pebbles that's fallen off the back of the cart and pocket it | pick up a scrap of felt | grab a stone that fell
      off the cart
    talk: >-
      Lovely weather, alderman. Seen any good clouds? | ask the man on the cart what brings him here | pell, has
      anyone cheated like this before | "Is that rug comfortable?" | I ask a voter why they chose the left | borun,
      what would you guess that thing weighs | wish the councillor a good afternoon | ask the doctor how old this
      custom is | zahra you seeing what im seeing | Comfy up there? | Nice rug. | Pell, seeing this? | lovely day for
      it, alderman, do you often come and sit on municipal vehicles or is today something special | I ask the doctor
      how many people he's got laid up at home just now, purely out of interest | what's in the flask, sir | Borun,
      what's that thing weigh | "Seen any good clouds?" | ask zahra if she's surprised | Just passing, were you? With
      a rug? | no doctor, I won't drag sick people out of bed | Borun, could you really snap a chain like that | ask
      Pell what leaning does to the giant's back | lovely sky today, alderman | what's in the flask | Zahra, which
      side did you walk to | ask the gentleman how long he's held office | tell the doc his nightcap is crooked
    try: >-
      pick the padlock on the brake | I shame the alderman in front of everyone until he moves it | lift the key from
      his pocket | unload the ballast over the side | forge a parking order and serve it on him | how much would it
      cost for you to drive this elsewhere, sir | threaten to throw him off the shoulder | hitch a team of mules and
      tow it | can I knock out the axle pins so the load spills | tell him his house is on fire and we'll mind the key
      | demand that the officials rule the wagon illegal | rig a pulley and winch it acorss | bribe the alderman |
      expose the cheat | unload the ballast | I serve him a beautifully sealed parking notice that says the vehicle
      must be moved at once or be impounded | quietly pick the padlock on the brake while Pell keeps him chatting
      about his knees | Move it, or you go over the side. | demand a recount | bend the needle | drag a second cart to
      the left to cancel it | shame him into driving off | tell him his house is on fire | ask the alderman nicely for
      the key | unload the ballast by hand over the side | Get it moved, alderman, or I tell the whole city you
      cheated. | fetch a team of oxen and tow it off | push the alderman into confessing in front of the crowd so they
      move it | break the wagon's tailgate so the ballast pours out | forge a parking order and have the watch remove
      it | lift the key from the old man's pocket | drive wedges under one side until it topples off the shoulder |
      take the wheels off and sledge it away on his rug | bribe him to drive it back to the middle | ask the crowd to
      pick it up and carry it | Pell, tell him sitting there is fatal and he must have it moved | throw a rope round
      the axle and winch it from the nape | unbolt the brake from the axel, chain and all
- scene: 2 under_the_mask
  choices:
    Unpick the sacred seam: >-
      cut the stitches on the flap | I tease the thread out with my knife | Zahra, open that sewn patch | can we undo
      the sewing at his temple | unstitch it | Holy or not, that seam's coming open. | carefully pull the threads
      loose and fold it back | snip the stiches so she can see in | cut the stitches | open the flap | unsew it | I
      slide the tip of my knife under the first thread and work along, very gently, until the patch hangs open | snip
      snip, let's have a look together | Nib, pull that thread out | she obviously wants me to and can't say so, so I
      undo the holy needlework while she studies the ceiling | seam ripper time
    Ask who changes the wet felt: >-
      "Who replaces the cloth when it gets soaked?" | ask her why the mask is damp and who deals with it | somebody
      swaps out the wet bits, don't they. who | I ask who has the job of changing it where he cries | if he's asleep,
      who keeps putting in dry felt? | question the priestess about the soggy padding | Doc, ask her who launders the
      tear stains | who changes the felt | why's it damp? | "Who replaces the padding?" | query the soggy felt | I ask
      her why the cloth under his eyes needs changing so often, and who does it, if he's fast asleep | "Somebody swaps
      that wet lining. Who?" | press her on who deals with the soaked bits | sleeping men don't cry that much, so
      which of your people carries away the sodden felt every day | ask whose job the wet stuff is
    Wish him good evening: >-
      "Good evening, sir." | I say hello to the giant | greet the big fellow as if he's awake | can I just politely
      bid him a good night through the cloth | Nib, say hi to him | evening, old man! how's the walk going | lean
      toward his ear and offer a friendly greeting | tell the giant good evenign | "Evening, Porter." | greet the
      giant | say hi to him | I turn to the mask and, in a perfectly ordinary voice, bid him a good evening as though
      he'd been listening all along | "Hello in there, sir, fine night." | pass the time of day with the big man | has
      anybody ever just tried saying hello to him? I do that, nicely, and wait for an answer | bid the sleeper good
      evning
    Rip it open: >-
      I tear the flap off | just yank it | can i rip the felt apart with my hands | "Look!" I grab the cloth and
      wrench it wide. | No time for stitches. Split the thing. | tear the mask | burst the seam with one hard pull |
      shred the covering so she has to see | I get my fingers under the sewn edge and haul until the whole panel comes
      away, holy or not | rip it opne | let's do it like a plaster, one good tug | rend the patch right in front of
      the priestess
  sorts:
    abandon: >-
      let him sleep, I'm quitting this adventure altogether
    aside: >-
      what's a precentor | temple as in his head or the building? | do we already know he's awake | what does the Hush
      believe | which of these is safest | list our stuff | will failing make her an enemy | what's my objective in
      this scene | how does this connect to the ladders | can you show the scene text again | which temple, head? |
      wet felt?? | clue please | I don't see how saying good evening is supposed to help, did I miss something earlier
      on | could he really shrug us off | what do we know about the Porter | roll modifiers | is this the last person
      we have to win over or are there more after her | journal | is blasphemy tracked | how's Zahra doing on hp | is
      Pell injured | any of us carrying a condition | what's the waking clock on | why is wet felt one of the choices
      | would wishing him good evening be dangerous | what do I add to the unpicking roll | explain please | where are
      we up to | a hint would be nice | can you tell me what a precentor is | you clearly want me to open that flap |
      do you know what's under there already | could you put that more simply
    attack: >-
      strike the priestess | I grab her by the throat and squeeze | throttle the Precentor | knock the grey woman down
      with the handle of the maul | strangle the Precentor | I slap the old priestess hard
    cannot: >-
      use x-ray vision | grant her x-ray vision so she sees through the mask
    drop: >-
      lay the hammer down softly | put down the case | set the forged seals aside
    gesture: >-
      I bow my head respectfully | clear my throat very softly | fold my hands like she does | give the priestess a
      kind smile | clear throat | I join her in carefully not looking at it, hands folded, for a companionable moment
      | shuffle feet | rest my hand on the mask | I kneel on the felt | sit down on his eyebrow | bow my head to the
      priestess | toy with a tassel | lie back and feel him breathe
    give: >-
      give the grey woman my coat | I offer her my coat to keep since it's freezing up here | hand Nib my apron
    go back: >-
      tiptoe back down the way we came | return to the nave
    look: >-
      how old is the stitching | is the cloth wet anywhere | I watch where her eyes go | does anything move behind the
      felt | how big is the flap | smell the mask | are any other priests nearby | look at the wrapping on her neck |
      x stitches | anything moving? | read her face | I put my ear against the mask and listen to whether that's
      really how a sleeper breathes | how old is the thread | what's it made of | any stains | follow the edge of the
      thing with my eyes to see how it's fastened and how far round it goes | smell the felt | examine the stitches |
      is the cloth damp anywhere | watch where her eyes go | put my ear near the temple and listen
    promise: >-
      "Whatever is under there, I swear I'll stand by you." | I give her my oath that I'll never mock her faith |
      "I'll tell no one." | I give her my solemn word that whatever's under there I will stand by her afterwards
    rest: >-
      we sit in silence for a bit | let a few minutes pass
    take: >-
      pick up a scrap of felt from the floor | I take a candle stub off the ledge | pocket a felt scrap | pick up the
      old needle somebody left on the ledge | pick up a stray thread | take a scrap of felt off the floor
    talk: >-
      ask her how she came to join the order | Nib, keep your voice down in here | I ask the grey lady what songs they
      sing | how many of you serve here | "I can see you care about these people." | borun, were you ever religious |
      ask wether she gets any days off | "Sore throat?" | Borun, your take? | nervous, Nib? | ask the old priestess
      how young she was when she started humming and what she used to sound like | Pell, anything for her voice |
      "You've carried this a long time." | who sewed it | I tell her that I'm not here to laugh at her faith, whatever
      else she may have heard about us | ask if she ever gets a day off | "I won't touch your seam, Mother. Calm
      down." | Tickle? Two hundred ladders, and you're worried about tickling? | Pell, would it be rude to say good
      evening to a giant | ask her why the stitching is holy | ask the grey lady how she came to join the Hush | Nib,
      hands in pockets please | I tell her she must be very tired | doctor, have you ever been this high up on him
    try: >-
      Borun, heave the bottom edge of the mask up | I slide a mirror under the rim so she can see | cut the straps and
      let the whole thing fall | tickle him to prove he won't shrug | Pell, take his pulse and show her it's a waking
      man's | can I crawl underneath and pull her in after me | shine a lamp behind the cloth so his open eye shows
      through | "Look for yourself or I tell your flock you have doubts." | forge a scripture ordering her to peek |
      burn a little hole in the felt | I persuade her that true faith wouldn't fear one glance | make him sneeze so it
      blows up off his face | pry the mask up | mirror under the edge | shine a lamp through from the far side so she
      can see the outline of an open eye against the cloth | trick the priests into stopping the hum | send Nib
      wriggling underneath | dare her to look herself | forge a lost scripture commanding the head of the temple to
      inspect the face once in a thousand years | cut the mask's straps | Pell takes his pulse to prove he's awake |
      grab her by the shoulders, march her to the gap by his nose, and hold her there till she sees | bore a peephole
      | wedge the bottom edge of the mask up so she can see beneath | slide my knife in at the eyehole as a mirror for
      her | unpick the strap behind his ear and let the whole mask slip | ask Nib to crawl in by the chin and bring
      back proof | hold a lamp behind the felt so his open eye shows through | soak the cloth with tea till it goes
      transparent | Look under it yourself or I shout, right here. | throw pepper at his nose so a sneeze lifts it |
      forge a decree from the founders ordering an inspection | have Pell declare a medical emergency that needs the
      thing removed | change her mind by daring her, say a real believer would peek | Borun, grab the rim and haul it
      off | tell her I'll let her priests know she doubts unless she takes a look | lower her on a rope to the gap by
      the nostril | burn a peephole in the cheek | bribe an acolyte to loosen the fastenigns
    unclear: >-
      flap he her when
- scene: 2 weighing
  fight: true
  sorts:
    abandon: >-
      I'm finished with this game's story, abandon the adventure | I'm through with this entire campaign
    aside: >-
      where is Sedge | how much resolve has Dray got left | do weapons work here | what's an alderman | how do I get
      rid of the woolly effect | could I have got the king's seal earlier | what happens if we lose the vote | turn
      order please | what side am I arguing again | show the last dice roll | Precentor? | her hp | who's winning | my
      turn? | what's Sedge | so is this an actual fight with weapons or a debate that just uses the combat rules, I
      can't tell | what does being out of order do to me mechanically and how do I get rid of it | where was the
      king's seal | who should I target | what if we lose | why is Dray listed twice | explain the wooly effect | how
      much resolve does Zahra have left | is Borun out of it | are we both still in this | where does the clock stand
      | what does the time is up option do | is it worth picking the Precentor's note first | why would I target the
      heckler from the menu | I don't get this, help | what's at stake again | hint | can you explain how a debate
      works as a fight | what do you mean by out of order | would you tell me how much health Dray has | are you
      letting her go first evry round
    attack: >-
      I tear into Dray's argument | punch the heckler | "Your figures are wrong and you know it!" | rebut her | go
      after the alderman | hit her with a hard question about Sedge | Borun, thump that loudmouth | attack Dray | "How
      many will you kill, Drover? Say the number again." | challenge her on the depth of the mud | call the councillor
      a coward and a fraud | I lay out our case against her point by point | roast the guy who keeps interrupting |
      stab the Precentor | can I demand she answers me, right now | Pell, hammer her with the medical evidence |
      accuse her of murdering a man who carried us all | press the attack on the loaves | I swing at the alderman with
      my fist | go for the jugular, rhetorically | "Sit down, sir, you've never had a thought in your life." | pick
      holes in her arithmatic | strike back at the humming woman | we keep pounding on the Drover until she cracks |
      objection! I contradict her flat out | Objection! | Liar! | refute Dray | dispute her figures | argue back |
      Answer the question! | blast the alderman | You've counted the loaves and measured the mud, Hesper, but not once
      have you asked what he wants, have you? | I go through her numbers one at a time and hammer on every place where
      she's guessed instead of measured | you read out the people of Sedge very nicely, now tell us which of them
      you'd be willing to face | turn on the loudmouth in the crowd and tell him that if he's got a better plan he can
      come up here | I lay into the alderman about how he's done very nicely out of keeping things exactly as they are
      | four hundred years we've ridden on his back, and your whole case is that it would be inconvenient to stop |
      Pell, hit her with the medical evidence | denounce the Precentor as a fraud | press her until she takes a
      question | Zahra, tear that argument to bits | I swing the maul at the choirmaster | call her a coward to her
      face | go after her weakest piont | Sit down, sir, nobody asked you. | can I cross-examine her | persuasion
      attack on the ledger lady | tell Dray her mud figures are flat wrong | I tear into her argument about the loaves
      | "You'd starve forty thousand to balance a column, Hesper!" | call the alderman a bought man | Borun, let her
      have it about the quarry | rebut her point by point | punch the loudmouth in the front row | accuse the
      Precentor of keeping the whole city asleep | hit back with the truth about what he's sufferd
    cannot: >-
      mind control all forty thousand of them | mind control all forty thousand
    gesture: >-
      straighten my collar | I wave to the crowd | clear my throat and swallow | give Pell a thumbs up | wipe my palms
      on my coat | bow to my opponent | clear throat | tug lapels | nod to Dray | shuffle feet | I clasp my hands
      behind my back so that nobody can see how much they're shaking | smile at a kid in the front row | I lean on the
      lectern | sit on the edge of the platform | smooth down my lapels | run a finger round the base of the sandglass
      | nod politely to the front row
    look: >-
      how much sand is left | read her ledger from here | what's the mood of the crowd | where is the heckler standing
      | I listen to the note of the fork | does Dray look tired | can I spot Nib anywhere | look at the alderman's
      chain | is the king here | what's on the lectern | read the room | sand left? | peek at ledger | watch her hands
      | I scan the faces down the spine to see whether any of them look like they're coming round to us | when she
      read out the number for Sedge, did her voice or her face do anything at all | who's heckling | listen to the
      drone | describe the fork | what else is on the stand | read the open page of her ledger | which way does the
      crowd seem to lean | watch the tuning fork
    promise: >-
      "People of Hauda, I swear I will get every one of you down alive." | People of Hauda, I give you my oath that
      I'll go to Sedge myself and see every soul out safely
    stunt: >-
      point at the sandglass and call time on her | hum off key to throw the Precentor | snatch the tuning fork | I
      flash a forged king's seal | flip her ledger to the wrong page | Borun, bang the maul to break the drone | nudge
      the hourglass so it runs out early | get the crowd chanting for questions | whisper from the nape so it sounds
      like the giant talking | can I set the heckler and the alderman arguing with each other | whistle through the
      teapot spout to spoil the note | knock the lectern over | roll Pell's marble down the spine for everyone to see
      | swap her notes for blank sheets | climb on Borun's shoulders so the whole square looks at me | fake a collapse
      to break her rhythm | raise a bogus point of order | throw my coat over the Precentor's head | spill ink on her
      numbers | turn my coat and pose as a citizen with a question | stuff our ears with wool against the humming | I
      start a slow clap | wedge the lectern so her book slides off | get forty thousand people to stamp their slippers
      | times up lady, i hold the empty glass high | waft liniment at the priestess to make her sneeze | Time's up! |
      hum off key | flip the sandglass | swipe the fork | fake the king's seal | start a chant | spill her ink | cough
      loudly | feign tears | hide her ledger | I point at the timer and ask the chair, all innocent, whether the sand
      ran out a while ago | get right next to the humming guy and whistle a quarter tone flat until he loses his place
      completely | while everyone's looking at her I turn the ledger on a few pages so she reads out the wrong column
      | ask all forty thousand to be silent for a moment and just feel him breathing under their feet | I lie down and
      whisper into the nape so that it seems to be the giant himself speaking | have Borun tap the maul on the stones
      so the tuning fork picks up the wrong note | plant Zahra in the audience to cheer | set the heckler and the
      alderman on each other | stuff felt in my ears against the drone | wedge the lectern so it wobbles | turn my
      coat and pose as a royal herald | get the crowd to wave their slippers | invoke a made up point of order | climb
      on Borun's shoulders to upstage her | doc, uncork the liniment under the singer's nose | bang the teapot like a
      gavle | whistle off key to throw the hummer | I flip her ledger to the wrong page when she isn't looking | wave
      a forged seal as if it's the king's | get the crowd stamping their slippers to drown the hum | tip the hourglass
      on its side during my turn | have Pell faint to break her flow | climb on Borun's shoulders so everyone looks at
      me instead | whisper at the nape so it sounds like the giant speaking
    talk: >-
      Pell, how are you holding up | "Good morning, Hesper." | Borun, is your head fuzzy too | ask the doctor if he's
      ever spoken to this many people | I thank Dray for being honest about Sedge | did you get any sleep, Drover |
      wish Zahra luck | ask the man next to me why everyone's in slippers | "Can you hear me at the back?" | tell the
      doc his nightcap is still on | How am I doing? | Pell, any advice? | Morning, Hesper. | Borun, stay close |
      Doctor, you've known her a lot longer than I have, was she always like this or did something happen | I lean
      over and ask Dray, off the record and not as a dig, whether she got any sleep | zahra is your head fuzzy too |
      ask someone in front if they can hear ok | thank the doc for coming | "Anyone got a throat sweet?" | "No, Pell,
      I won't quibble over an egg timer." | Borun, think anyone could knock that hum off pitch | ask the doctor what
      the alderman's proposing | "Sing at the Precentor? With your voice, doc? Please." | did you get any sleep last
      night, Hesper | I wish Dray good luck, and mean it | how am I doing, Borun | know anybody in Sedge, Doctor | say
      good morning to the woman beside me
    unclear: >-
      loaves nape asdfg | loaves nape umm the a
- scene: 3 ansa
  choices:
    Carry her to him: >-
      pick the old woman up and bring her to the giant | Borun, lift her gently, we're taking her to his ear | bring
      her along | she should say it in person so I gather her in my arms | can we stretcher her up there, bed and all
      | piggyback ansa to the porter | we get her out of this room and deliver her to the one who's been waiting |
      scoop her up | Borun, lift her | she has waited four hundred years and she should get to say it herself, so we
      take her to his ear | bring Ansa along | Come on, we'll take you. | wrap the old lady in my coat, she can't
      weigh anything, and bear her up to the giant | reunite them | piggyback her to the Porter
    Let her pass the words to Nib: >-
      have her teach the girl what to say | Nib, come close and learn the message | "Tell the child, Ansa. She'll take
      it to him." | she's too frail to move, so the words go with Nib | can the old lady whisper it to the little one
      instead | pass it on to nib | I ask her to hand the promise down to the girl and stay in bed | Tell Nib. | Nib
      as messenger | she's too faint to be moved, so let her whisper it to the girl and the girl can say it for her |
      hand the message down | kid inherits the words | go and sit close, Nib, and learn exactly what the lady tells
      you, you'll be the one to deliver it | have the child relay it | teach it to the litle one
    Give her the ring: >-
      I press the ring into her hand | "This belongs to you." I hold out the ring. | hand over the ring | can i let
      the old lady have that band we found | Slip it on her finger. | her mother's ring, she should have it | offer
      ansa the piece of jewellery | nib, pass her the ring | I kneel by the little bed, take out the ring they
      confiscated and lay it in her palm | give her the rign | let's return the trinket that was brought for her | she
      gets the ring from my pocket
    Show her the bell: >-
      I take out the goat bell so she can see | "Do you recognise this?" and I jingle it | show bell | can i let her
      have a look at what we took off the boom | Hold the little clanker up in front of her. | ask the old woman if
      she knows this bell, and produce it | let her see the thing that steered him | we bring out the bell for her | I
      unwrap the tiny bell that he has been following all these years and lift it where her eyes can find it | shwo
      ansa the bell | nib, show the lady our goat bell | dangle the cowbell thingy by her bed
  sorts:
    aside: >-
      who is Ansa | how long has the city been walking | what does besiege mean | does she die if I pick option one |
      explain the promise to me like I'm five | which adventure number is this | what's our goal now | is either
      choice rolled | party status | can I reread the previous scene | besiege? | what's the real difference between
      these two, does one of them kill her or put Nib in danger | is she alive | no dice here? | lore recap | let me
      check I've got this, the giant only keeps walking because nobody ever told him they'd arrived | how many endings
      | who's "he" | save first | what condition is Nib in | Zahra hp | is the party fully rested | do the clocks
      matter in this scene | would Ansa survive option one | is passing the words permanent for Nib | neither choice
      has dice, is that right | sum up the story | can't decide, help | what did I miss | can you tell me which ending
      is kinder | you got me with that last line | could you explain what being good means here | do you let me come
      back and choose the other
    attack: >-
      smother the old woman | I turn and hit Pell | stab Ansa | go for Pell with my fists, his city did this | stab
      the old woman | I hit Pell across the face
    cannot: >-
      beam her words straight into the giant's mind
    drop: >-
      leave the hammer in the corner | set the seals aside | put the maul down by the door | let my coat slide to the
      floor
    gesture: >-
      hold her hand | I smooth the blanket | kneel by the bedside | wipe away a tear | kneel | wipe my eye | I smooth
      the blanket over her feet even though my hand goes a little way through them | smile at her | sit at the foot of
      the bed | I straighten her blanket | touch the wall where she's looking | lie on the floor beside her | wipe my
      eyes | hold my hand next to hers
    give: >-
      give her my soft boots | I put the very small teapot in her hands, hers to keep | teapot for Ansa | I'd like her
      to have my coat, it's the only nice thing I own | give Ansa the very small teapot | hand Nib one of my seals to
      keep
    go back: >-
      back out through the passage we came by | out to the landing
    look: >-
      what is she watching on the wall | look at the scab on her knee | how small is the bed | can I really see
      through her | I listen for his footsteps | any scratches or drawings on the plaster | is she chained or tied |
      look round the room | does she seem strong enough to move | follow her gaze | examine scab | I look along the
      wall to see if there's a track worn where her eyes have been going all this time | how see-through is she |
      under the bed? | any pictures | is there a sound behind the plaster, something slow like footsteps or breathing,
      I stay still and listen | look at Nib's face | inspect plaits | what's drawn on the wall | peek under the bed
    promise: >-
      "He will get to stop, Ansa. I swear it." | I vow that the city will learn what was done here | He'll hear it. I
      swear. | I take her hand and vow that he will be allowed to put us all down and rest
    rest: >-
      we stay and rest quietly for a while | stay a while and rest
    take: >-
      pick up the ribbon that's fallen by the bed | I take the spare pillow | take the pillow | pick up the hair
      ribbon from beside the bed | pick up a crayon | take the hair ribbon lying on the floor
    talk: >-
      "How old were you when you asked him?" | ask her where there was supposed to be | does he have a name | who put
      you in here, grandmother | I tell her that I'm sorry it took so long | Nib, what do you think of her | "What do
      you mean, being good?" | ask if she's lonley | Who's they? | I'm so sorry. | what was he like back then, when
      you first walked up and asked him, weren't you frightened at all | are we there yet, Ansa | does he know | Pell,
      can she be moved | I ask her what she's watching go by on the wall and whether she can always tell where he is |
      how'd you skin the knee | hello, I'm Zahra | "I don't think I can carry you, Ansa. There's nothing to hold." |
      Nib, would you even want to be the one who says it | ask the old lady what becomes of her if she gives the words
      away | No. That's too much to put on a ten year old. | what are you watching on the wall? | how did you get that
      scab | tell her I'm so sorry | ask what he was like when she first met him | Pell, did you know he was awake
    try: >-
      I search under her pillow on the sly and steal what's there | bully the old woman into naming who locked her up
      | trick her into thinking I'm the king come to apologise | pick her pocket | tunnel through the wall | I try to
      bully Ansa into naming everyone who locked her up, whether she wants to or not | try to trick her into naming
      the people who locked her up | carry off her bedspread without her noticing
- scene: 3 bolts
  choices:
    Draw them one by one: >-
      start at the bottom and slide each bolt back | Borun, work your way up all eleven | I undo them in order, latch
      first | can we just pull every bar open | open them one at a time | Wood, then iron, then the rest. We heave the
      big beam last. | do it the hard way, bolt after bolt | shoot back each blot in turn | all eleven, in order |
      start sliding | nothing clever, we begin with the little wooden one and work our way up, and Borun can take the
      big ones | undo each in turn | bottom to top | shoot back every bar, however long it takes | they were put on
      one at a time so they can come off one at a time, roll up your sleeves everybody | pull the blots back singly
    Find the keepers' way in: >-
      search for a service entrance | someone had to feed her, so I hunt for their hatch | is there a staff door?
      let's find it | Zahra, track down how the caretakers got inside | look for a secret passage the wardens used | I
      tap along the wall for a hidden side way | investigation check for the back door | find the keepers route |
      servants' entrance? | find the back door | somebody had to bring her meals and they didn't hire a crane each
      time, so I hunt for the way they used | locate the feeding hatch | the caretakers had their own route, let's
      track it down | I go along the wall tapping panels, looking for wherever the attendants slipped in and out all
      those years | look for the jailers secret acess
    Tell the door she is dead: >-
      "She's dead. You can open now." | I break the news to the door that she has passed away | inform it there's
      nobody living left to keep in | can I tell the bolts that their prisoner died | Doctor, pronounce her dead so
      the door hears | Your watch is over, door. She's gone. | explain to the wood that the girl is long in her grave
      | announce her death | break the news | "She's gone, door." | I lay my hand on the wood and explain gently that
      the child died long ago and there's nobody left to keep in | inform it that its prisoner has passed away | you
      can let go now, old thing, the girl's no longer living | it's only doing its job and no one ever told it, so I
      say out loud that she's in her grave | let the door know shes deceased
    Dig under the sill: >-
      I tunnel beneath the door | burrow in | can we scoop out the sand below the threshold | Eleven bolts and no
      floor. Get the shovel. | dig under it | make a crawlspace underneath the step | nib, doc, start digging, we're
      going below | go under like a dog at a fence | I leave every lock alone and excavate a hole by the doorstep deep
      enough to wriggle through | dig undr the door | let's undermine the entrance | spade out a trench to the inside
  sorts:
    abandon: >-
      too creepy, I'm giving up this quest entirely | too grim for me, I'm giving up this adventure
    aside: >-
      who is "she" in option 3 | who were the keepers | how many bolts are there total | is it one roll or eleven |
      what brought us here | is this one a horror story | check conditions | what equipment might help here | can Pell
      assist on rolls | save before we go on pls | who is "she" | one roll or eleven? | I feel like there's a fight
      coming after this, so can you tell me what shape everyone's in | keepers? | what are we here for | gear check |
      how does the third option even work, is talking to objects a skill that one of my characters has | is this part
      scary | previous scene summary | clue please | Nib's status | does Borun need healing | how's the team looking
      health wise | did the clock just advance | is drawing them one roll or eleven | who is "she" in the third option
      | what skill finds the keepers' way | what's this about again | I need help | previously on? | can you remind me
      whose door this is | are you turning this into a horror story | would you warn me about traps | you got any
      hints
    attack: >-
      I round on Pell and punch him | attack borun | hit Pell | I'm so angry that I turn round and lay into Borun |
      punch Pell | I turn on Borun with the blade
    cannot: >-
      I travel back in time to before it was locked | melt the bronze with my eye beams | wave my hand and all eleven
      bolts fly back by magic
    drop: >-
      put the wedges on the floor | lay down the seal case | prop the maul in the corner and leave it | drop my coat
    gesture: >-
      I shiver and hug myself | take off my hat | rest my palm on the wood for a moment | put an arm round the kid |
      bare my head | I rest my fingertips beside the little latch for a moment and swallow hard | hold Nib's hand |
      run my fingers over the scratches | sit with my back to the door | I lay my cheek against the cold bronze |
      squeeze Nib's shoulder | lie on the floor and stare at nothing | polish a bolt head with my sleeve
    give: >-
      give Nib my coat, she's shaking | pass the maul to Zahra | knife to Nib | I drape my coat on the doctor and tell
      him to keep it | give Borun the wedges | let Nib have my knife
    go back: >-
      go back downstairs | retreat down the stairs
    look: >-
      put my ear to the door | are there dates on the bolts | how high up is the bronze one | I peek through the crack
      | is any light coming underneath | what does it smell like here | has the dust been disturbed lately | how small
      were the fingers that made those marks | listen at the door | how high up do the claw marks go, I'm almost
      afraid to ask, are they all at a small child's height | any dates on the bolts | light underneath? | inspect the
      beam | I compare the rust on each one to get some idea of how many years went by between them | footprints in
      the dust? | look at the latch | how high up do the scratch marks go | any dates stamped on the bolts? | inspect
      the little wooden latch
    promise: >-
      "We all come back out together. That's a vow." | never again, I swear | I vow that the whole city is going to
      learn what was done behind this door
    rest: >-
      let's rest before we face this | need a minute
    take: >-
      pick up a splinter from the floor | I pocket the bent nail by the step | pocket a splinter | I pick up one of
      the old nails lying by the threshold | pick up a splinter | pocket a fallen rivet
    talk: >-
      "Doctor, who was kept in there?" | Nib, you don't have to come in with us | ask Borun what that beam would weigh
      | who does this to a child, zahra | I ask the doc if he's read about this place | "Anyone else have a bad
      feeling?" | tell the girl to hold my hand | borun, ever seen metalwork like it | ask Pell why they kept ading
      more | "Poor mite." | stay close, Nib | Doctor, you've lived in this city all your life, did you honestly never
      hear a whisper about this place? | ask Borun what that beam weighs | who does this to a child | Zahra, you're
      shaking | I tell the kid she doesn't have to see what's inside and nobody will think any less of her | Pell, why
      eleven | anyone else feel sick | "I'm not telling anyone she's dead, Pell. We don't know that." | One at a time,
      Borun? We'll be pensioners. | ask the doctor who the keepers were | Nib, do you honestly think doors can listen
      | who needs eleven bolts for a child, doc | are you all right, Nib? you've gone quiet | tell Borun this place
      gives me the creeps | ask Borun what he thinks that beam weighs | hello? is anybody in there
    try: >-
      smash through the panels with the maul | take it off at the hinges | burn the door down | I knock a hole in the
      wall next to it | can we get in by an outside window | split the frame with wedges | forge an order of release
      and slap it on the door | saw out the middle and leave the bars where they are | pull up the floor and crawl
      under | use a bench as a battering ram | Nib, squeeze through the gap at the top | I coax whatever's inside to
      shove while we lever the planks apart | smash it | attack the hinges | forget the bolts, Borun splits the wall
      next to the frame with wedges like he would a block in the quarry | burn through | cut a hole in the bottom
      panel and crawl in | show the door a forged royal order to open | we wait for the giant's next stride and all
      throw ourselves against it together so the frame tears out | pry up the floorboards | unscrew the brackets | go
      in through the ceiling | could Pell's liniment eat through the fixings if we poured the whole bottle on and gave
      it a few minutes | batter it with a bench | drive wedges under the door and lift it off its hinges | draw a
      chalk line on the wall beside it and have Borun quarry through | find the old crane and rip the whole frame out
      | tell the door I'll burn it to ash unless it opens | knock and claim to be the keepers' relief shift | tie all
      eleven to one rope and drop a weight so they go together | throw the maul at the bracket so the beam crashes
      down through the rest | light a fire against the wood | show the door a forged release warrant | pour acid from
      Pell's bag on the fixings | dig under the threshold | wait for the giant's next step to rack the frame, then
      shoulder it | unscrew the staples from the wall and leave the bolts shut | Open up or you're kindling. | saw a
      hatch in the botom corner with my knife
    unclear: >-
      elevn latch it does the | latch eleventy bronz the
- scene: 3 chimney
  choices:
    Climb down the spikes: >-
      use the spikes as rungs | I go down from one iron prong to the next | they're basically a ladder, descend on
      them | Zahra, pick your way down the barbs | can we use those metal points for handholds | clamber down spike by
      spike | hang off the ironwork and lower myself carefully | step on the pointy bits all the way to the botom |
      spike ladder | use them as rungs | descend on the irons | they only stop things coming up, so going the other
      way they're just handholds, and I take them one at a time | step from prong to prong | clamber down the pointy
      bits carefuly | hand and foot on the barbs, down we go | I wrap my palms in the apron and lower myself from one
      bit of ironwork to the next like a very bad staircase
    Brace your back and walk it: >-
      back against one wall, feet on the other, shuffle down | I wedge myself across the shaft and inch lower | stem
      it like a rock climber | Borun, press against both sides and work your way down | can i do the emperors new
      groove wall walk | friction descent, shoulders and boots | jam my spine to the bricks and step downward | it's
      only a yard so brace and shimy | chimney it | back and feet | wedge myself, shuffle down | it's just a yard
      across so I put my shoulders on one wall and my boots on the other and inch along | stem down like a rock
      climber | press against both sides and creep lower | spine to the bricks, walk it down | friction is my friend,
      I jam my body across the gap and let myself down a few inches at a go
    Rig a bosun's chair: >-
      tie up a sling to sit in | I turn the apron into a harness and get winched down | can we build a little swing to
      ride down on | Borun, knot a cradle and let us down one by one | improvise an elevator with a plank and line |
      set up a bosuns chair | lets send people down in a hanging seat | rope seat | lower me in a sling | build a
      hoist | we knot the apron into a sort of swing and Borun pays out the line so each of us goes down sitting |
      make a harness and winch people down | rig up a plank on a rope | bosuns chair pls | the doctor's never going to
      climb that, so let's put together a cradle and a pulley and send everyone down like buckets
    Let go: >-
      I just drop | jump down the chimney | can i simply fall and hope for the best | Geronimo! Straight down the
      hole. | release my grip and plummet | take the quick way, freefall | "See you at the bottom," I say, and open my
      hands | we slide in feet first and leave it to gravity | I tuck in my elbows, shut my eyes and let myself tumble
      the whole way, spikes or not | just let og | no rope no climbing just plunge | do a santa and drop in
  sorts:
    abandon: >-
      end this adventure here, I've had enough of it
    aside: >-
      what's a bosun's chair | what is a flue | whose footprints does it mean | how much damage is a fall | do we even
      have rope listed | can I still switch to the door option | who's the best climber statwise | what are we here to
      get | explain advantage to me | how long have I been playing | what's a bosun | flue? | do we have rope | what's
      the real difference between these three, is it just which stat gets rolled or are the penalties different | fall
      damage rules | whose roof is this | can we get back up later | give me a quick rundown of what we're hoping to
      find at the bottom of this thing | party status | less text pls | is Nib okay | Borun's current hp? | does
      anyone need healing | how much time's on the clock | do I need rope for the bosun's chair option | which of
      these has the best chance | how much damage if the spikes choice fails | what are we here for | bit stuck tbh |
      refresh my memory | can you explain what a flue is | did you mean the spikes point down or up | will you
      autosave before this | could you list our gear
    attack: >-
      headbutt Borun | I swing a fist at the doctor | smack the doctor | I turn round and punch Borun square in the
      mouth | kick Pell in the shins | I swing at Borun
    cannot: >-
      turn into smoke and waft down | turn to smoke and drift down past the spikes
    drop: >-
      leave the seals up here | leave my coat on the roof | I put the teapot down on the slates
    gesture: >-
      rub my rumbling stomach | warm my hands over the smoke | write my initials in the soot | cough | rub my belly |
      I warm my fingers over the smoke and stamp my feet a bit on the tiles | smudge soot on Nib's nose | sit on the
      ridge with my back to the stack | I test a spike's point with my fingertip | lie on the tiles in the sun | dab
      soot on Nib's nose | drum on the chimney pot
    give: >-
      give Nib the apron to wear | pass Borun my case of seals | boots to Nib | the doctor looks frozen so I give him
      my reversible coat | give Nib the leather apron | hand the doctor my case of seals
    go back: >-
      climb back down to the doorstep | off the roof the way we came
    look: >-
      how sharp are the spikes | take in the circle of footprints | breathe in that pudding smell | any sounds coming
      up the shaft | is the stone hot | I squint down into the dark | what's on the horizon | is there cloth snagged
      on the iron | inhale | anything on the spikes | I take a long look at that circle of footprints and try to count
      how many times he's been round | is the brick hot | listen down the hole | how thick's the smoke | are there
      scratches on the inside, like something has had a go at getting up in spite of the ironwork | glow below? |
      follow the ring of prints with my eyes | are the spikes rusty
    promise: >-
      promise the kid first helping of pudding | "I'll catch you if you slip, Doctor, on my honour." | pudding for
      everyone after, promise | I swear to Pell that I won't leave him on this roof whatever happens
    rest: >-
      stretch out on the rooftop for a bit | rest against the stack
    take: >-
      pick up the old bird's nest | pocket a lump of soot | grab a loose slate | work a fallen bit of brick out of the
      gutter and keep it | pick up a loose tile | pocket a chip of brick
    talk: >-
      "Is that rice pudding or am I going mad?" | Pell, are you claustrophobic | ask Nib what their favourite dessert
      is | he's been walking round her all this time, Zahra | tell Borun he might be a bit wide for this | I ask the
      others who'd put spikes in a chimney | "Lovely view, isn't it, Doctor?" | kid, you doing alright up here |
      remark to Zahra that we'll be filthy after this | hungry, Nib? | Borun, will you fit | pudding, seriously? | I
      ask the doctor what sort of creature he thinks needs that many spikes to keep it indoors | Zahra, you hate soot
      right | did you know he walked in circles, Pell | anyone else nervous | tell the kid that my mum used to make it
      with a skin on top and I always got the skin | who cooks at this hour | "I am not dangling in any chair you
      tied, Doctor." | Borun, would those spikes bear your weight | brace my back? at my age? very droll | ask Nib if
      she knows what a bosun is | who makes rice pudding out here | what do you suppose they don't want climbing up,
      Pell | "Hungry, kid?" | I tell Borun he'll never get the soot out of his beard | doc, did you know he was going
      in circles
    try: >-
      knock the spikes off with the maul and slide | wrap up in the leather apron and just drop | call down and
      persuade the cook to send up a ladder | hammer in wedges to make our own steps | can we break through the side
      of the stack lower down | grease myself with liniment and dive headfirst | cap the flue until whoever's below
      opens another way in | form a human chain | throw sand down till there's a soft landing, then jump | ride the
      maul down, jammed crossways as a brake | bluff that we're the sweeps and need letting in from below | just jump
      | hammer the spikes flat | cap the flue | I block the top with my coat until whoever's cooking gets smoked out
      and opens up another way for us | tear off tiles and go through the attic | grease up with liniment and slide |
      Borun, break the stack open lower down | call down in a big jolly voice that it's the sweep and would they
      kindly send a ladder up | dive head first | snap the prongs off to clear a drop | find a skylight and force it |
      parachute with the coat | knock the chimney apart with the maul and go through the hole | throw our coats down
      for a cushion and jump | hammer the spikes flat and slide | "Send up a ladder or we block your flue and smoke
      you out!" | wedge my own pegs into the mortar for a separate set of steps | call down that we're the sweeps and
      ask to be let in | strip the slates and drop in beside the stack | grease up with liniment and dive head first |
      climb down the outside wall and break into the flue lower down | brace the apron open like a parachute and step
      off | rig the maul to drop and snap off all the iron, then toboggan after it | shovel sand down until it makes a
      slope we can use | bribe whoever's cooking to bring us down | walk Borun to the edge and have him stamp the roof
      in | yell that I'll drop a brick in the pudding unless they help us down | cover the top untill the cook opens a
      hatch, then dart in
    unclear: >-
      pudding yard fffff plate?
- scene: 3 doorframe
  choices:
    See which blocks are worn: >-
      I check which letters have been handled most | the ones with the paint rubbed off will be her name | look for
      the grubbiest cubes and use those | can I tell from the wear which get pressed | Nib, find the tiles with the
      smoothest corners | dust the alphabet for fingerprints | let's sort the shiny used ones from the untouched |
      deduce it from the scuffed blokcs | shiniest letters | check for wear | same as a keypad, the ones that get used
      will have lost their paint, so find those and shuffle them | follow the fingermarks | which cubes are rubbed
      smooth | I hold the light low and pick out the letters whose corners have been rounded by years of handling | go
      by the grubby ones | look for faded bloks
    Listen at the keyhole: >-
      put my ear to the door | I listen at the lock in case she says it | shh everyone, I want to hear what's on the
      other side | can i eavesdrop through the keyhole | Nib, press your ear to the hole and tell us what you catch |
      perception to overhear the name from inside | crouch by the opening and strain for a whisper | lisen at the door
      | ear to the lock | eavesdrop | everybody hush, somebody in there may say her name if I press my head to the
      keyhole for long enough | listen in | catch any whispers through the hole | Nib has the sharpest ears so she can
      crouch at the lock and tell us what she hears inside | overhear the name | hark at the door
    Feel for the tumblers: >-
      I turn each block slowly till something clicks under my fingers | Zahra, work the mechanism by touch | can I
      sense the pins catching behind the letters | never mind the name, pick the lock | slide my thin knife in and
      probe for the levers | gentle pressure on every cube, feeling for the one that gives | find the combination by
      fingertip | safecrack it | go by touch | I turn each block very slowly with my fingertips until something behind
      it gives that tiny click | work the pins | pick it by feel | it's only a combination lock dressed up as a toy,
      so put some pressure on and find where it binds | thief fingers, sense the catches | tease the mechanisim
    Try every name you know: >-
      I just keep guessing | brute force it | Anna, Mary, Beth, Clara, Dora... I carry on until one works. | can we go
      through all the girls' names | Start at A. Spell each one I can think of. | trial and error with the blocks |
      doc, nib, shout out names and i'll put them all in | run through the whole baby name book | I sit down with the
      letters and enter every woman I have ever met or heard of, one after another | try evrey name | dictionary
      attack on the door | let's throw guesses at it till it opens
  sorts:
    aside: >-
      have we been told her name already | what are tumblers | do I have to solve this myself or just roll | is there
      a penalty for wrong guesses | show my notes | who are we looking for again | best option for a thief? | what
      does rolled mean | how's everyone's health | can you repeat the description | whose name | tumblers? | am I as
      the player supposed to know the answer from earlier or does my character just roll for it | limited guesses? |
      notes | spoil it | could you list the names we've come across so far in this adventure, I wasn't writing them
      down | perception modifier | where is this | what are my tools | Zahra's wounds? | is Nib frightened, like as a
      status | how much time is on the clock | how's the team | which skill is feeling for tumblers | if the keyhole
      roll fails can I try the blocks | what's the safest of the three | I'm bad at puzzles, help | have we heard her
      name already | go over it again | can you just give me the first letter | do you expect me to type the actual
      name | you've got a dark imagination | would you show my notes
    attack: >-
      slap Pell hard | I turn round and punch Borun | slap Pell | I round on Borun and hit him, I don't even know why
      | punch Pell in the mouth | I turn my knife on Borun
    cannot: >-
      use x-ray vision to see the tumblers
    drop: >-
      put down maul | lay the maul on the floor | I leave the teapot by the threshold
    gesture: >-
      I rest my hand on Nib's head | trace a notch with my thumb | lower my eyes for a moment | measure myself |
      swallow hard | I stand Nib against the frame and lay my hand flat on her head, just as somebody used to | stand
      against the frame to see where I come up to | I put my thumb in the deep slot | sit with my back to the door |
      idly spin one block | lie down in the passage | hold Nib's hand
    give: >-
      give Nib one of my seals to play with | hand Borun the knife | teapot to Pell | I let Nib have one of my seals
      to play with, for keeps | give the doctor my seal case | wrap my coat round Nib, it's hers now
    go back: >-
      return to the kitchen | back to the kitchen
    look: >-
      examine the notches | are there dates next to the marks | how tall did she get | what is the door made of | what
      colour are the blocks | is the lowest cut a fresh one | look around the corridor | any light coming under it? |
      I take a closer look at that worn slot | count notches | any dates? | I run my eye down the marks where they
      begin to sink again and see how low the last one is | examine the slot | light under the door? | what wood is it
      | were all the cuts made by the same hand with the same knife or does that change as it goes | smell the air |
      count the notches myself | what colour are the blocks painted | is there light under the door
    promise: >-
      I swear we'll get her out of that room | "I'll measure you every birthday, Nib. Promise." | We'll free you. I
      swear. | I promise Nib no one will ever shut her away like this while I live
    rest: >-
      let's camp here for an hour | sit a spell
    take: >-
      pick up a wood shaving from the floor | I pocket a stray block that's lying loose | pocket a wood shaving | pick
      up the stray block from the floor | pick up a wood shaving | take the crayon off the floor
    talk: >-
      Pell, why would they go down again? | "Seventy-one years. Poor woman." | ask Nib how tall she is | who do you
      think did the measuring, Borun | can you read yet, kiddo | did your parents ever do this for you, Zahra | I ask
      the doctor if he's sure of his count | Nib is that your real name | tell the others I feel like an intruder |
      Seventy-one, you're sure? | Nib, you okay | Doctor, why would a person start getting shorter again, or do I
      already know and not want to hear it | That's a whole life. | can you read, kid | Borun, who measured you | I
      ask Pell who he thinks came down here each year with the knife and never once let her out | poor thing, eh | how
      old are you exactly Nib | "I don't eavesdrop on children, Borun." | Pell, would a door like this even have
      tumblers? | worn blocks, that's your great theory, doctor? ha | ask Nib if she thinks we'd hear anything in
      there | why would the marks go back down | ask Borun who he thinks did the measuring | I tell them I feel sick
    try: >-
      bash the door in | I drive wedges into the jamb and pop it | try every girl's name I can think of | take it off
      its hinges | spell out HER NAME, literally | can I bluff the door that I'm her mother | Pell, rack your brains
      for the royal family tree and we'll enter that | tunnel through the wall beside it | "Open up or you're
      firewood." | burn through the panel | I rearrange the letters as an anagram of Hauda | knock and coax whoever's
      inside into opening it | spell NIB | brute force every name | Borun sets wedges all down the side of the frame
      and splits the whole door out of the wall | kick it in | guess Mary | I tell the door very firmly that I'm her
      new governess and it is to open without any more nonsense | unscrew the hinges | history check for the founder's
      name | knife through the latch gap | get Pell to dredge up every old skipping rhyme he knows and work out the
      name from what would rhyme | cut through the wall | try anagrams of Hauda | smash the blocks out with the maul |
      wedge the door off its hinges | try every common girl's name until one works | spell BENEFACTRESS | treat the
      notches as a cipher and work the name out from them | call through the keyhole and coax her into telling us |
      "Open up, door, or you're firewood." | pry the blocks out and reach through the hole | cut away the frame with
      my knife | have Pell dredge the name out of the founding histories | put in Nib's name and hope | pour tea in
      the keyhole to swell the lock till it bursts | can Borun tunnel round through the wall | bluff the door that I'm
      her mother and need no password | throw the maul at the lintel to crack it | spell out PLEASE insted
- scene: 3 gallery
  choices:
    Look for where she picked at it: >-
      I search the walls for a spot where the paint's been scratched off | a bored kid would have peeled this
      somewhere, find the place | hunt for fingernail marks | can I find where the real girl chipped at the mural |
      Nib, where would you have picked at it? show me | check at child height for flaked plaster | investigation for a
      worn patch she scraped in the sky | let's track down the corner she worried loose | find the peeled patch | hunt
      for scratch marks | search for chipped paint | someone's been stuck here before us and she'd have worried at the
      wall with her nails, so I go looking for that spot | where has she been scraping? track it down | comb the
      scenery for a picked corner | find were she flaked it off | go along the edge of the sky at about a girl's
      height until I find the place her fingers have been at
    Shut your eyes and feel the air: >-
      I close my eyes and wait for a draught | wet a finger and find the breeze | ignore what I see and go by the cold
      on my skin | can we sense where air is getting in | everyone hush, eyes closed, feel for a current | blindfold
      myself and follow the draft | a door leaks. I stop looking and let my face find it | feel for airflow with my
      eyes shutt | follow the draught | eyes closed, find breeze | wet finger test | the paint can only fool me if I
      look at it, so I stop looking and wait for a cold breath on my cheek | blindfold myself and sense the airflow |
      trust my skin, not my sight | there must be a draft, I feel for it blind | everybody hush, I'm going to stand
      here with my lids down and turn slowly until I can tell where the wind comes in
    Start a game of follow-my-leader: >-
      "Who wants to play follow the leader? You go first!" | get the painted kids in a line and let them lead us | I
      start a conga and see where they won't go | Nib, get them playing the copying game | can we trick them into
      showing the exit with a marching game | have the children parade behind me all round the edges | play follow my
      leeder | let's join their fun, single file, everyone does what the front one does | follow the leader! | conga
      line | play along, they lead | they want to play so we'll play, everyone in a line behind the girl, and I notice
      the one place she never goes | "Who wants a game? Do what I do!" | get the kids marching in a copycat chain |
      Nib, start a follow me game with them | I clap my hands and organise the children into a parade where each takes
      a turn in front, and see where it takes us
    Play until they tire: >-
      I join their games until they're worn out | play along | can we just keep playing till the kids get bored | "All
      right, who's it?" I'll go on as long as they do. | Tag, hide and seek, whatever they want. Outlast them. | run
      the little ones ragged | humour the painted brats until they've had enough | let's romp about in the grass til
      they drop | I give up on doors for now and throw myself into every game they suggest, hoping they get sleepy
      first | play untill theyre exhausted | be their playmate for as many hours as it takes | tucker them out with
      fun
  sorts:
    abandon: >-
      I'm abandoning the mission for good, game over
    aside: >-
      how deep underground are we | is Pell under a status effect | what is follow-my-leader | what did we come down
      here for | stuck, give me a clue | is there a perception stat | how many scenes are left | what's in our packs |
      can I type things that aren't on the menu | is this magic | who is "she" | am I charmed | I don't follow the
      first option at all, what's it referring to, did I miss something earlier | where are we | is Pell lost for good
      | clue | is there some hidden timer where the longer we stay the more of us start making flower chains | show
      char sheet | whose house is this | is Pell under some kind of status effect | how's Nib's health | has anybody
      lost hp down here | is a clock running while we stay | what would I roll for feeling the air | is the game
      option a charm check | totally stumped | why are we underground again | help me pls | can you tell me how deep
      into the adventure we are | you're creeping me out | would you just give me the answer | could you list who's
      with me
    attack: >-
      slash the painted girl | Borun, smash those kids | stab the painted girl | wade into those horrible children
      swinging the hammer | swing at the nearest fake child
    cannot: >-
      walk through walls | shut my eyes and phase up through sixty feet of rock
    drop: >-
      leave the maul lying in the grass | drop coat on grass | leave the maul in the grass | set the case down among
      the flowers
    gesture: >-
      wave at the children | I tuck a daisy behind my ear | curtsy to the painted girl | turn my face up to the fake
      sun | daisy behind my ear | I smile at the children as widely as I can manage, which isn't very | kick off a
      boot, wiggle toes | lie down in the grass | I tuck my hands in my pockets and rock on my heels | sit by the
      doctor and twirl a daisy | pat the painted girl on the head | run my palm over the flowers | curtsey to the
      children
    give: >-
      give the little painted girl my teapot | let Nib have the reversible coat | teapot for the girl | hand Nib one
      of my wedges to keep as a toy | give the doctor my apron | Nib gets my thin knife
    look: >-
      gaze up at the clouds | do the flowers smell of anything | where's the light coming from | how many children are
      there | is the stair still behind us | listen for birds | I check if Pell's eyes seem glazed | is the grass real
      | sniff a daisy | see her from behind | I look at whether the children have shadows and if so whether they all
      point the same way | where's the light from | any birdsong | Pell's eyes ok? | crouch and look closely at the
      grass, is it separate blades or can I see brush strokes | how many kids | listen to the kids' voices
    promise: >-
      I promise the children we'll come back and play | "You'll see the real sky again, Nib. I vow it." | you'll see
      real sky again, Nib, I swear | I promise the painted child that I'll come back and visit her one day
    rest: >-
      lie back in the meadow and doze | lie in the sun
    take: >-
      pick a flower | I gather up the doctor's daisy chain | gather a handful of the daisies and put them in my case |
      pick a daisy | take one of those flowers for my buttonhole
    talk: >-
      "What's your name, little one?" | ask the kids who painted them | Doctor, who's the daisy chain for | are you
      really all happy | Nib, what do you think of them? | ask the rosy one who used to play here | does it ever get
      dark in this place | I tell Borun this gives me the shivers | what's your favourite game, children | who painted
      you? | Pell, really? | what's your name, sweetheart | I ask the rosy one what they all do when it gets dark, or
      whether it ever does | are you happy | Nib, stay close | lovely chain, doctor | mutter to Borun that I've been
      in prisons I liked better than this and at least they had weather | do you ever eat | No thank you, I don't want
      to play. | everyone's happy, are they? what a load of rubbish | Zahra, what good would closing my eyes do | Nib,
      do you even know the rules of follow-my-leader | who painted you, sweetheart | nice daisy chain, doc | ask the
      children what they eat | what's your name, rosy cheeks | does it ever rain here
    try: >-
      I scrub the wall with Pell's liniment to strip the paint | tap along the sky until it sounds hollow | paint our
      own door and open it | threaten to smudge the girl unless she tells us the way | can I dig down through the turf
      | lie that we're the painters, come to touch up the exit | Borun, lift me up so I can force a panel in the
      ceiling | pour tea on the floor and follow where it drains | bribe one of the brats with the teapot | I trap her
      in a logical contradiction about there being no outside | pace out the room and calculate where the next stair
      has to be | maul through the sky | dig | slash the canvas | I tell the girl that I'll scrub her friends off one
      by one unless she shows us the door | pour tea on the wall to wash the paint off | knock along the walls for a
      hollow bit | trick her into saying where the door isn't | walk in a dead straight line until I bump into
      something and then keep my left hand on it all the way round | set the grass on fire | bribe a kid to tell |
      stand on Borun and push at the ceiling | draw my own door and convince them it's real | smash through the sky
      with the maul | throw wedges at the horizon till one hits a door | Show me the door or I scrape your face off,
      little girl. | start a fire and blister the paint off the walls | use Pell's liniment to dissolve the painted
      sky | dig down under the daisies | pick up the painted girl and carry her until she tells | follow our own
      footprints back and pace out the room's true shape | challenge the children to a riddle contest with the exit as
      the prize | knock along the walls for a hollow spot | bribe the kids with the teapot to show us out | look the
      girl in the eye and prove to her there's an outside | paint a door of my own and open it | shut the children up
      by claiming I'm the artist and demand the exit | Borun, run straight ahead until you hit something and break it
      | slit the canvas with my knife and step thruogh
    unclear: >-
      blue no door is is
- scene: 3 goats
  choices:
    Take him by the horns: >-
      wrestle the big goat | I meet his charge, grab both horns and twist | Borun, get hold of his head and throw him
      | grapple the billy | can i bulldog him to the floor like a rodeo steer | seize the brute by the headgear and
      hold him while the rest go by | show the boss goat who's stronger, hands on horns | lock on to his antlers or
      whatever and force him asdie | grapple billy | wrestle him | rodeo time | Borun sets his feet, lets the big one
      come, and catches a horn in each fist to twist him down | bulldog the boss goat | beat the leader and the rest
      will move, so I grab hold of his headgear and shove back | seize those handlebars | lock on to his antlers or
      whatevr and hold
    Walk across their backs: >-
      go over the top of the herd | I hop from goat to goat like stepping stones | crowd surf | they're packed so
      tight we can stroll on them | Zahra, up on their spines and run for it, light as you can | can we use the
      animals as a floor | acrobatics to tiptoe along on top of the flock | climb on the nearest nanny and scamper
      accross the rest | goat stepping stones | over the top | they're packed so tight it's basically a carpet, I hop
      up and run along their spines like a sheepdog | floor is goats | boost the kid up first then we all tiptoe from
      rump to rump with a hand on the ceiling | tread on the herd | scamper over them like logs on a river
    Find the old herding call: >-
      I try different goatherd cries until one works | what did she use to call them? I work it out and call it |
      yodel at them like a shepherd | "Hup hup, coom by, nanny nanny!" | Nib, you try the sort of call a little girl
      would use for her goat | can i recall the traditional whistle that moves a flock | they go by ear so we find the
      sound their mistress made | figure out the hearding song | yodel | "Here, nanny nanny!" | try goatherd cries |
      she must have somehow called the first one in, I run through every hill shout I know till ears prick | whistle
      like a shepherd | they're blind so they go by sound, let me dredge up the song the old drovers used to move a
      flock | coo-ee till they respond | recall her come-by call
    Be butted through: >-
      I let the big one ram me down the passage | turn round and present my backside to the billy | take the headbutt
      | can i let them knock me to the other side | He's going to charge anyway. I stand where it'll send me the right
      way. | get butted | allow the goats to bash me along | "Come on then, do your worst," and I let him launch me |
      I wade in and put up with being pinballed from horn to horn until I pop out at the far end | let him but me thru
      | we take our lumps and get shunted through the flock | eat the charge and use the momentum
  sorts:
    abandon: >-
      goats are the last straw, I abandon the quest
    aside: >-
      who is the she that brought the goat | what's a billy | why would a lamp burn green | is this going to turn into
      combat | odds for walking on them? | what are we looking for down here | do we carry any food | am I poisoned |
      how deep into the tomb are we | list commands | who's she | billy = male? | strength scores | is the bad air
      doing damage over time or is that only there for atmosphere, pun intended | where are we | any food on me | lol
      goats | remind me who we came down here to find and what we need from her when we get there | what's the target
      number | give us a clue | is the air damaging Zahra | how's Pell doing on health | status on all four of us | is
      there a clock for the lamp | what are my chances with the horns | does walking on their backs get everybody
      across | what stat is the herding call | bit of help please | why are we down here | what next | can you remind
      me who "she" is | you really put a goat boss in this | could you explain why the lamp is green | do you have a
      map for me
    attack: >-
      smash the billy's skull with the maul | knife the nearest goat | brain the billy | curry tonight, I go for the
      big one's throat with my knife | hammer the billy between the ears | I stick my knife in the big goat
    cannot: >-
      I shapeshift into a goat | shapeshift into a goat and trot through the herd
    drop: >-
      dump the case of seals here | put the case down | leave the apron here, it reeks | drop the wedges
    gesture: >-
      I scratch a little goat behind the ears | gag theatrically | scrape my own foot on the floor, copying him | gag
      | I pull my collar up over my mouth and fan the air in front of me uselessly | scratch a nanny's ear | scratch
      the nearest nanny behind the ear | I sit on a ledge | wipe my boot on the wall | let a little one nibble my
      sleeve | fan the air with my hand
    give: >-
      hand Nib my apron to keep the muck off | give the doctor my spare wedges | apron for Nib | I let the doctor have
      my coat, his is never going to be wearable again | hand Pell the case of seals
    go back: >-
      back up the passage toward fresh air | back upstairs
    look: >-
      how big are his horns | roughly how many goats | I peer at where their eyes should be | where's the pudding
      coming from | look at the green flame | cautiously sniff the air | how high is the cieling | how many | sniff,
      regrettably | green flame? | I hold the lamp up and try to see over them to where the passage goes and how far
      the goats last | billy's collar? | any kids | where's the pudding from | have they got sockets where the eyes
      should be or is it just smooth fur all the way across | listen to the bleating | how long are his horns | do any
      of them wear collars
    promise: >-
      I promise Nib none of the goats will be hurt | "Baths for everyone after this, on me. I swear." | "Baths for
      everyone, I swear." | I solemnly promise Nib that not one of these animals will be hurt
    rest: >-
      wait a few minutes where we are | lean and recover
    take: >-
      pick a tuft of white hair off the wall | I pick up an old pudding bowl | collect shed wool | there's bound to be
      an old pudding bowl on the floor, I pick it up | pick up an old goat bell | grab a tuft of shed wool
    talk: >-
      Doctor, is this air safe to breathe? | "Nib, no, you can't keep one." | ask Borun if they had goats at the
      quarry | how does one goat turn into this many, Pell | I tell Zahra she smells better than this, just | "Well,
      aren't you a handsome gentleman," I say to the billy | ask the kid if she's scared | poor girl, down here with
      only a goat, eh Zahra | doc ever treated one of these | "Nice goat." | is this air safe, doc | Borun, meet your
      twin | I ask Nib if the gleaners ever kept animals and whether she's ever smelled anything as bad as this | who
      feeds you lot | "Pudding. Honestly." | you ok back there Pell | tell Borun that if I die here he's to say it was
      a dragon or at least a bear | ask the doctor why there blind | I am not wrestling a goat, Borun. | Nib, do you
      think they'd mind being walked on? | "A herding call? Doctor, do I look like a milkmaid?" | ask Borun if he's
      ever taken anything that big by the horns | Pell, is this air safe to breathe | who's been making all the
      pudding, do you suppose | "Nice goat. Handsome goat." | ask the doctor why they have no eyes | tell Nib she
      can't keep one
    try: >-
      lure them off with some pudding | I throw a wedge down a side tunnel so they chase the noise | rub ourselves in
      dung to smell like the herd | matador the billy with my coat so he hits the wall | can we chimney along up by
      the ceiling | howl like a wolf and stampede them | they're blind, so we creep along the wall dead silent |
      uncork the doctor's liniment and let the stink clear a path | wave a burning rag to drive them back | Pell, can
      you dose the big one with something to make him sleep | use the apron as a plough and shove through the flock |
      lure with pudding | crawl underneath | howl like a wolf | we rub ourselves all over with dung so we smell like
      family and then just mooch slowly through the middle | matador with my coat | throw a wedge way back up the
      tunnel so he charges the clang and we slip by on the other side | dope him, doc | shove through | uncork the
      liniment and hold it out in front, nothing with a nose is going to stay in our way | chimney along the walls |
      start a stampede and hide in a niche | pulverise a side passage with the maul | throw the teapot down a side
      tunnel so he charges the noise | they're blind, so we take off our boots and creep along the wall | wave my coat
      like a matador and let him ram the rock | crawl under their bellies | lure them aside with a trail of pudding |
      rub ourselves in goat muck and walk through smelling like family | hang my apron on his horns so the flapping
      drives him off | find a nanny in season and lead her away so he follows | call out like a wolf to stampede them
      | hammer wedges into the wall and cross above the herd | I roar at the billy that he's stew unless he backs off
      | light the foul air with the lamp to scare them out | take a kid hostage and back through holding it up | Pell,
      dose the big one with something to make him sleep | bang the maul on the floor and drive them ahead of us |
      uncork the doctor's liniment so the stink parts the heard
    unclear: >-
      pudding hoof wall wall go baa of
- scene: 3 house
  choices:
    Go in by the front door: >-
      draw all eleven bolts and walk in | open the door | we enter the normal way, like guests | Borun, slide those
      bars back, we're going inside | can I just use the main entrance | unbolt it and step through | straight in the
      front, no messing | I undo the locks and let myslef in | unbolt it | main entrance | draw all eleven | the bolts
      are on our side so it's hardly breaking in, I slide them back one by one and step inside | I'm sure whoever
      locked her in had their reasons but we're guests and guests use the door, so in we go | Borun, open up, we're
      going in | enter like normal people | throw the latches and walk thru
    Go down the chimney: >-
      santa claus time | climb to the roof and get in by the flue | let's drop in where the smoke comes out | can we
      enter from the top, through the stack | I take the chimney route | skip the door, we'll go down the smoke hole |
      up the wall and into the chimney pot | Zahra, lead us in by way of the fireplace | santa style | flue | in from
      the top | get up on the roof somehow, hold our breath against the smoke and lower ourselves down to the
      fireplace | I don't want to undo a single one of those bolts, so we'll drop in through the stack instead | big
      bad wolf it | play chimney sweep | abseil down the smoke hole
    Walk round the outside: >-
      I circle the place to see what's at the back | scout the perimeter | let's check the other three sides first |
      can we case the joint from all the way round | follow the wall until we're back where we started | take a stroll
      behind the house | recon the exterior, full circut | perimeter check | do a lap | circle it | before we commit
      to anything I want to go all the way round and see what the back is like | follow the wall with one hand on it
      until we end up here again, in case there's another way in | case the joint from all sides | lets scout behind
      the biulding | tour the exterior
    Search the doorstep: >-
      check under the mat | I comb the threshold for anything left there | rummage about on the front step | Nib, poke
      around the stoop for clues | investigation roll on the porch | can i sift the dust at the foot of the door |
      maybe somebody hid a key by the step, let's hunt | go over the entrance slab inch by inch | under the mat | comb
      the threshold | rummage round the step | people always leave something by the front door, so I get on my knees
      and go over every inch of the stoop | poke about the porch for a key or a note or offerings or anything anybody
      might have left there | investigation roll on the step | Nib, hunt around the sill for clues | frisk the
      entryway
  sorts:
    abandon: >-
      nah I'm out, abandon the whole mission | nope, ending the adventure here for good
    aside: >-
      what does benefactress mean | why did we come here | which entrance is less risky | can I search and still go in
      after | what's in our packs | how many chapters are left | what number do I need for the doorstep | remind me
      who Borun is | where is this on the map | does the game autosave | benefactress means? | current goal | health |
      have we heard anything about who lives here in one of the earlier adventures, because I feel like I should know
      | if I do one of the rolled options first do I still get to choose a way in afterwards | why's searching a roll
      | which chapter is this | what's in my bag | nudge me | can i turn off colours | how is Zahra for health | is
      Nib hurt | what do the clocks say | are we all in good shape | why is walking round a rolled option | can I
      search the step and still pick the door | is the chimney choice dangerous | where are we | bring me up to speed
      | dunno, help | can you define benefactress | would you tell me if it was a trap | you do creepy well | can you
      save here
    attack: >-
      sock Pell on the nose | draw my knife and lunge at Zahra | shove Pell over | I lose my temper completely and
      take a swing at Borun with his own hammer | take a swing at Borun | kick the doctor in the ribs
    cannot: >-
      shrink the house and put it in my pocket | pick the house up and shake it | walk through the front door like a
      ghost, without opening it
    drop: >-
      leave my apron by the wall | leave knife outside | leave my boots on the step | set the wedges down here
    gesture: >-
      wipe my feet | wave at the fake windows | I smooth my hair down | run my palm over the cold stone | gawp | wave
      at window | I smooth my hair down and brush off my coat like I'm about to meet somebody's grandmother | hold
      Nib's hand | sit on the doorstep | I lay my cheek against the black stone | trace a painted window frame with my
      finger | lie on the ground with my legs crossed | wave at the smoke
    give: >-
      let the doctor have the teapot | wedges to Borun | the doctor's been limping for miles so he can have my soft
      boots, I insist | hand Pell my coat, he looks cold | Nib gets the teapot
    go back: >-
      walk away back down our own trail | back the way we came, quickly
    look: >-
      read the carving | are the bolts rusty | what's painted in the windows | I watch the smoke curl | any seams in
      the black rock | put my ear to the door | how big is the doorstep | does the air smell of cooking | tilt my head
      back and take in the whole house | read inscription | smell the smoke | bolts rusty? | I stand back and look at
      the painted windows, did they do curtains and everything or is there someone painted inside | without going any
      nearer I hold my breath and listen for any sound at all from in there | what stone is it | any seams | how big's
      the door | what colour is the smoke | is anything painted behind the window panes
    promise: >-
      I swear whoever's in there is getting out today | "Nobody will ever bolt you in, Nib. I promise." | Nib, you're
      safe. Promise. | I vow out loud that whoever's shut in there, I'll hear her side before I judge anything
    rest: >-
      make camp out front for an hour | camp out front
    take: >-
      pick up a chip of black rock | pluck a weed to keep | take black pebble | I gather a few sticks from the ground
      out here in case we want a fire of our own later | I take a fallen twig
    talk: >-
      "Why would you lock up your benefactress?" | Borun, could any mason have cut this | ask Nib if it looks like
      something they'd draw | doctor, who do you think lives here | I tell Zahra those bolts are on the wrong side |
      somebody's home, gang | "Scared, kid? Me too." | ask Pell whether his books mention this place | zahra have you
      ever burgled anything so ugly | Pell, explain. | Scared, Nib? | Doctor, in your experience do people usually put
      eleven bolts on the outside of somebody they're grateful to | Borun you're the stone man, how would you even go
      about cutting something like this from a single block | ask the kid if she draws houses like that | zahra, bad
      feeling? | "Who do you suppose feeds the fire?" | tell everyone to keep their voices down | "Down a lit chimney?
      Not on your life." | Pell, why would the bolts be on the outside | ask Borun how long it'd take to walk round
      this thing | a key under the mat, Nib? don't be silly | who was the Benefactress, doctor | "Ever seen stone like
      this, big man?" | tell the kid to stay close | does this place give anyone else the creeps | ask Nib if she ever
      drew houses
    try: >-
      smash a hole in the wall with the quarry maul | try to tunnel under the foundations | split the stone at a
      painted window using wedges | chisel a real window | tunnel underneath | I bellow that we're the bailiffs and
      whoever's in there had better tell us who they are or else | smash my own way in through a painted window with
      the maul | we tunnel under the wall and come up inside
    unclear: >-
      eleven of crayon is is | elevn our smo
- scene: 3 king
  fight: true
  sorts:
    abandon: >-
      Maybe he's right. I give up the quest for good. | maybe he's right, I'm abandoning the whole quest
    aside: >-
      what's a hod | why are my arms heavy, is that a debuff | who was the First King | how close is he to dead |
      which child is he talking about | what would Shout do | show everyone's hp | can this fight be won without
      killing | what round is it | any tips for this boss | how is defence calculated | do we have healing itmes |
      debuff? | king's health | what's making my arms heavy in game terms, is it a penalty to every roll and does it
      wear off | round number | can undead be stabbed | if I take out the leader does the other one vanish as well or
      do I have to beat both | what does Shout do | initiative order | is surrender an option | my condition | how
      near is Borun to going down | is Zahra weakened | what's the lamp clock on | who's hurt on our side | how much
      damage would tipping the bricks deal | can the hanging option be used twice | help, I'm losing | what just
      happened | any advice | can you tell me his weakness | would you explain who the Drover is | you've made him too
      strong | do you let people run from fights
    attack: >-
      swing at the king | I drive my knife between his ribs | smash his skull with the maul | "The sum is wrong." And
      I hit him. | kill the mason first | can i slash the hand he's holding to his face | we charge the dead monarch
      together | punch that reasonable face | I force my arms up and strike | kick the builder in the knee | cut him
      down | zahra go for the corpse in the doorway | all out attack on his majesty | hack at the old bones | elbow
      the workman in the teeth | No more talk. I stab. | regicide time | hurl the knife at his throat | I bring the
      hammer round into his spine | beat the guy with the trowel senseless | another blow at the crowned one | lets
      finish the king off | shoulder into him and keep hitting | attakc the undead | give the tyrant a taste of steel
      | regicide | stab him | smite the king | bash the bricklayer | Borun, flatten him | strike | knife, ribs | hit
      the mason | my arms weigh a ton but I drag the maul up anyway and bring it down on that reasonable face | here's
      what I think of your arithmetic, I say, and put the blade through whatever's left of his throat | cut off that
      shushing finger | go for the guy with the trowel | Zahra slides round the side and sticks the workman in the
      back before he can lay another course | punch his jaw off | swing at his majesty | hurl a wedge at the royal
      skull | I charge the dead man | four hundred years he's had this coming, so I hit him and then I hit him again
      for the girl | atack king | finish the minion | elbow to the face | take his head off, felt hat and all | I
      don't bother answering, I just walk up to the doorway and slash him across the chest as hard as I can | hammer
      the builder | all in on the old monarch, no holding back | stab the king | Borun, bring the maul down on his
      skull | go for the bricklayer with my knife | I kick the dead man in the knee | slash at the finger he's holding
      up | hit him right in the crown | drive a wedge into his ribs | we both pile into the mason | swing agian,
      harder
    cannot: >-
      call down a meteor on him | call down lightning on him
    gesture: >-
      shake my head slowly | give him a mocking curtsy | clench my jaw | rest a hand on Nib's shoulder | blink back
      tears | spit | shake my head | glare | I put a finger to my own lips, copying him, and raise one eyebrow | grit
      teeth | wipe my palms on my coat | flex my heavy fingers | I stroke the felt | sit on the edge of the grave |
      give him a sarcastic curtsey | rest a hand on the bricks | slump to the floor for a moment
    look: >-
      look at the crown | is there an inscription on the grave | what's behind him | can I hear a child through the
      door | I check how that hanging is fixed up | what's left of his face | where is the bricklayer standing | how
      does Nib look | count the bricks in the hod | inspect crown | read the gravestone | how is that big felt curtain
      fixed up there, and is he standing directly underneath it or off to one side | how full is the hod | lamp still
      lit? | look past him | I search what remains of his face for any sign at all that he's sorry | is he carrying a
      weapon | what's the bricklayer doing | listen for anything behind the door | what's the crown made of | look
      into the grave | how is that curtain fastened | is the lamp still shrinking
    promise: >-
      little girl, if you can hear me, I swear we'll get you out | I swear no child will ever pay for this city again
    stunt: >-
      dump the hod on his head | pull the heavy curtain down over him | I knock his crown off to rattle him | bang the
      teapot on the wall and make an unholy racket | can we wrap him up in the felt like a carpet | turn the lamp up
      full and thrust it at his eyes | kick the bricks across the floor so he stumbles | everybody sing, loud as you
      can | fling mortar in the bricklayer's eyes | I kneel as if I agree, then dive past him | set the wall hanging
      on fire | use a wedge to prop her door open | Borun, knock out the lintel above him | swing on the drapery to
      get behind him | steal the mason's trowel so he can't build | recite the arithmetic back wrong to confuse him |
      wall him in with his own bricks | toss my coat over his face | wave a forged royal seal and order the workman to
      stop | nib, hammer on the door and wake her up | hook his ankle with the hod pole | bait the builder into
      swinging at the king | spill the doc's liniment on the threshhold | tug his crown down over his eye sockets |
      SCREAM | topple the hod | pull the felt down | swipe his crown | make a racket | trip him | turn up the lamp |
      sing, loudly | he wants quiet so badly that I bang the teapot on the maul and yell at the top of my lungs |
      Borun gets both fists in that heavy wall hanging and rips it off its hooks right onto the king's head | dump the
      load of bricks on him | shove him back into his grave | roll him up in the carpet thing | I duck at the last
      second so the bricklayer slaps his mortar all over his own master | tug the crown down over his eyes | throw
      brick dust in their faces | wedge his robe to the floor | everyone hollar together | I hold up a forged seal and
      proclaim that he's been deposed, hoping it throws him off for a round | snatch the trowel away | taunt him out
      of the doorway | coat over his head | get Nib to crouch behind his legs and then give him a little push so he
      goes over backwards | slam the door on him | spill liniment under his feet | topple the hod onto him | haul the
      felt down over his head | scream as loud as I can to break the hush | throw my coat over the bricklayer's eyes |
      splash lamp oil on the hanging and light it | snatch his crown and toss it away to distract him | pin his robe
      to the floor with a wedge | kick mortar dust in his sockets | can I slide between his legs and get behind him
    talk: >-
      What was her name, your majesty? | ask him if she ever agreed to it | "Was she your own daughter?" | pell, is he
      telling the truth about the famines | borun can you lift your arms | I whisper to Nib that none of this is their
      fault | do you ever regret it | ask the workman whether he knew what he was building | tell the king that
      comfortable is a funny word for it | four hundred years is a long time to lie on a doorstep, sir | "The sum's
      wrong." | comfortably?! | Did you ever once go in and see her, in all that time, or did you only listen from
      this side? | ask her name | Pell, you breathing? | would you have used your own daughter | I tell Nib not to
      listen to a word of it, he only sounds sensible because he's had centuries to practise | get behind me, kid |
      why felt, your majesty | Borun, my arms are like lead | "Comfortably housed? You bricked her in." | I won't do
      your sum, majesty | Borun, could you shift that hod if you had to? | ask Pell whether shouting would bother a
      dead man | what was her name, old king | "Was she yours?" | nice hat, did your mum knit it | Nib, are you still
      with me | ask the bricklayer if he was paid for this
    unclear: >-
      felt sum felt 400 q | sum hod felt felt y
- scene: 3 kitchen
  choices:
    Eat a pudding, and ask for more: >-
      I wolf one down and hold out the bowl for seconds | "Delicious! Is there any more?" | Borun, eat up and beg for
      another helping | can I scoff a dessert to show nothing's wrong with it | do an Oliver Twist | we all tuck in,
      lick the spoons clean and request a second round | con save to finish a whole one and order another | polish off
      the puding and ask for a refill | seconds, please! | Oliver Twist it | I get a spoon, clear the entire bowl
      however old it is, and hold it out to her with big hopeful eyes | scoff one, request another | nom nom, more |
      nothing was ever wrong with it and I'll prove it by having two helpings right in front of her | Borun, tuck in
      and beg for extra | devour desert and demand a refill
    Tell them, by signs, she grew up: >-
      use charades to explain she isn't a child any more | hand at knee height, then waist, then over my head | can I
      show them with gestures that she outgrew nursery food | act out a kid turning into an old woman | Nib, stand
      here and help me pantomime growing up | sign to the cook that the food's fine, the girl just got older | without
      words, get across that she's an adult now | charades | mime her growing | I hold my hand at child height and
      raise it slowly, slowly, then point at the pudding and shake my head | sign that she's an adult | act out
      getting older | they can't hear so I show them with gestures that the little girl simply got too big for nursery
      food | pantomime baby, girl, woman | use my hands to explain shes not a kid now
    Ride down in the dumb waiter: >-
      climb into the food lift | we squeeze in the hatch and lower ourselves | I go down the same way the supper does
      | can we take the little service elevator | Borun, work the rope, I'm getting in the box | skip the stairs, use
      the dumbwaiter | fold myself onto the tray and desend | send us down the serving shaft one at a time | food lift
      | into the hatch | fold myself up on the tray where the supper goes and have Borun lower me, then send the
      others after | go as the pudding | take the little elevator | never mind the stairs, we'll squeeze into that
      serving hoist one by one and ride it to the bottom | dumbwaiter express | down the shaft in the dinner box
    Wash up: >-
      I do the dishes | roll up my sleeves and scrub the pots | can we earn our way through at the sink | "Let me get
      those bowls for you, ma'am." | I'll wash. Pell, you dry. | clean the crockery | offer to be the pot boy and get
      scouring | tackle the mountain of dirty pans | I fill a basin with hot suds and work through four centuries of
      pudding basins until the cook lets us by | do the washign up | dish duty | let's help out by rinsing all their
      plates
  sorts:
    abandon: >-
      I've had my fill, quit the whole quest | I'm through with this tale, end it
    aside: >-
      what's a dumb waiter | when was the founding | could eating poison me | why does it have to be by signs | who is
      the child they mean | which of us has the highest constitution | catch me up, I've been away a week | what
      number do I need to roll | this is weirdly sad | dumb waiter meaning | can I be poisoned | which child are they
      on about, have we met her already or is that still to come | founding of what | constitution score | clue | why
      does the second option say by signs, is there some reason that I can't simply tell them | what floor is this |
      check my pack | how many scenes left | is Borun still wounded | how's Pell faring | how far along is the danger
      clock | party hp | could the pudding option poison me | why does choice two say by signs | does everybody get
      through if I pick the dumb waiter | I'm stumped | what are we after down here | clue pls | can you tell me what
      a dumb waiter is | you're making me hungry | could you say whether the cooks count as enemies | do you want one
      action at a time
    attack: >-
      knock the cook's skull off | I lay into the skeletons with my hammer | smash the skeleton | Borun, knock that
      cook's skull into the soup | smash the head cook's skull | lay into the skeletons with the hammer
    cannot: >-
      I bring all twelve back to life | resurrect all twelve | swallow all three cellars of pudding in one gulp
    drop: >-
      put my wedges on the counter and leave them | dump the wedges | put my apron on the table | I leave the knife by
      the chopping board
    gesture: >-
      wipe my boots before stepping in | I rub my tummy | draw a smiley in the flour | bow to the kitchen staff | rub
      my tummy | wipe feet | I doodle a small smiling face in the flour on the table while the others are looking
      elsewhere | bob politely | poke a pudding to watch it wobble | sit on a flour sack | I warm my backside at the
      range | write my initial in the flour | lie along the kitchen bench | ting a hanging pan with my nail
    give: >-
      present the cook with my leather apron | give Pell the teapot to look after | apron for the cook | I present the
      kitchen with my very small teapot, it belongs somewhere like this | give the cook my little teapot | hand Pell a
      wedge
    go back: >-
      back out into the previous room | back upstairs
    look: >-
      what kind of puddings are they | sniff one | how big is the serving hatch | watch the cooks at work | why's she
      staring at my mouth | is there a menu pinned up | I peer into the cellars | has any of the returned food been
      touched | do the skeletons have ears | sniff pudding | what flavour | I watch the cooks for a bit to see whether
      they ever speak to one another or only point | has she got ears | how big's the hatch | read the recipe | is
      there any sign that even one spoonful has been taken out of the ones that came back up | examine ladle | oldest
      pudding? | sniff tonight's supper | peer down the shaft | what's the head cook staring at | how old do the
      bottom puddings look
    promise: >-
      "You'll all be paid, every penny. I swear." | I promise to ask her myself why she sent it back | You'll be paid.
      I swear. | I promise her faithfully I'll find the girl and bring back an answer
    rest: >-
      warm up by the stove for ten minutes | rest by the stove
    take: >-
      I'll keep that pudding basin | take bowl | that spare pudding basin might come in handy so I'll bring it along |
      take the pudding bowl | I'll have that empty basin
    talk: >-
      "How long have you worked here, madam?" | ask the chef who the supper is for | Nib, are you hungry | what's the
      recipe | Doctor, how are they still moving? | I tell the old skeleton her cap is very clean | who was supposed
      to pay you | ask Borun if he has a sweet tooth | evening, ladies, busy night? | Smells lovely, chef. | who's it
      for | I ask her what the wage was supposed to be and who it was that hired her all that time ago | hungry, Nib?
      | Pell, is that safe | compliment her cap | Borun, did your mum ever make anything like this, you've gone all
      misty round the eyes | ask what her name was | ever get a night off? | "I am not eating anything four centuries
      old." | Pell, would that little lift hold a person? | ask the cook how old she thinks the child is now | tell
      Borun his miming is dreadful | what's on the menu tonight, chef | "How much are you owed, all told?" | ask one
      of the skeletons what he died of | Nib, don't touch anything | did she ever send a note back
    try: >-
      duck under the ladle and bolt for the stair | I forge them a promissory note for their back wages | pose as a
      health inspector and close the kitchen | throw flour in the air and slip by in the cloud | tell her it needed
      more salt, and sound sure of it | Borun, pick her up and move her aside | talk the staff into going on strike |
      can I put on the apron and pass as a new scullion | make a pot boil over so they all rush to it | "Step aside or
      I feed your bones to a dog." | bribe the chef with my teapot | crawl under the tables to the far door | Needs
      salt. Now move. | duck under the ladle | I write out four centuries of back wages as a draft on the treasury and
      seal it, if she'll step aside | health inspector, coming through | start a grease fire | talk all twelve of them
      into downing tools and walking out on strike until somebody pays them | disguise as scullions | tunnel through
      the pudding cellars | snatch her ladle | lie and say the child adored every one and only sent them back so the
      staff could have some | cook a better one myself | shoulder past | pay them their back wages with a forged
      treasury note | tell the cook it only needed salt | throw a pudding across the room and run for the stair while
      they clean up | "Move, or Borun grinds your bones for flour." | send the dumb waiter down empty and ring it so
      they rush over, then slip by | talk them into going on strike | ask for jobs as waiters and carry the supper
      down ourselves | wedge the ladle against the doorpost and duck under | sign an order closing the kitchen for
      vermin | snatch the ladle off her | cook a better dish myself to earn passage | blame the footman, say it always
      arrived cold | can we flour ourselves up and pass as dead staff | Borun barges through with us behind him |
      start a grease fire as a diverson
    unclear: >-
      ladle ladle hmm of twelv the | ladle ladle up of pud
- scene: 3 landing
  choices:
    Call as the doctor: >-
      Pell, tell her you've come to see the patient | "Doctor's here, Nurse. We were sent for." | I pose as a
      physician on a house call | can we say it's a medical visit | bluff that we're the doc and his assistants | push
      Pell forward with his bag to do his rounds | We're here to examine the child. Doctor's orders. | play the docter
      card | house call | Pell, you're on | good evening Nurse, we were sent for about the patient and I'm afraid she
      must be seen at once, asleep or not | doctor's orders | pose as the physician | no nanny ever argued with a
      medical man, so we announce ourselves briskly as the doctor and his assistants | say we're here for her checkup
      | play the GP card
    Rock her to sleep: >-
      I gently set the chair going until she nods off | rock the nanny | tip the rocker back and forth and hum a
      lullaby | can we lull her by rocking | "You've been up so long, Nurse." I ease the chair to and fro. | Borun,
      put a foot on the runner and keep it slow till she's out | soothe the ghost to sleep in her chair | give the
      chair soft pushes til the cap droops | rock the chair | lull Nurse | I put one toe on the runner and keep it
      going, slower and slower, until that cap begins to nod | send nanny to dreamland | gently tip her to and fro |
      she must be exhausted after all these years so let's sway her chair for her until she drops off | hushabye the
      apron | rock her til she snoozes
    Put Nib behind you: >-
      I step in front of the girl | "Get behind me, Nib." | shield the kid | can i stand between her and the nanny |
      She's mine and you can't have her. I tuck her at my back. | block that thing's view of the child with my body |
      nib, stay back of me | protect nib | I sweep the little one round behind my legs with one arm and face the empty
      apron | pull her behnid me | the ghost will have to go through me to reach her | we put ourselves between the
      chair and the youngster
  sorts:
    abandon: >-
      too creepy, I'm quitting the whole thing
    aside: >-
      does gone off mean asleep | what is Nurse supposed to be | can weapons even hurt her | is Pell a real doctor |
      which choice is more likely to work | who are we trying to reach | how's everybody's health | what do we have on
      us | give me a clue | do we know who Nib's parents are | is she a ghost | gone off meaning? | does the doctor
      option go better because we've got an actual doctor with us or is it the same roll | starch? | who's asleep |
      stats | I need to go and have dinner, will it remember where I am if I close the terminal | can Nurse be fought
      | remind me of the mission | tips | is Nib okay | how much health has Borun left | tell me how everyone's doing
      | clock status | does calling as the doctor use Pell's stats or mine | what's the target number to rock her to
      sleep | will failing either option start combat | help i'm stumped | short recap pls | now what | can you
      clarify whether she's a ghost | what do you mean by a gap | you're creeping me out | could you show my inventory
    attack: >-
      slash the apron to ribbons | Borun, smash her and the chair | stab the apron | bring the maul down on Nurse,
      chair and all | slash at the apron | Borun, clobber the nanny
    cannot: >-
      turn invisible and walk through the wall | cast a sleep spell on her with a snap of my fingers
    drop: >-
      leave my boots by the stairs | leave my knife on the floor | leave my boots on the mat | set the maul by the
      stairs
    gesture: >-
      I wipe my feet | stand up straight and tuck my shirt in | nod politely at the empty cap | stand up straight |
      tuck shirt in | without meaning to I hide my dirty fingernails behind my back like I'm six years old again |
      small wave | sit on the top stair | I curtsey | run my hand along the banister | spin a toy top on the floor |
      lie on the rug | smooth down Nib's hair
    give: >-
      offer Nurse the tiny teapot | hand my seal case to the doctor | offer Nurse the teapot | Nib can have my soft
      boots, her foot must be freezing | present Nurse with the tiny teapot | give Nib my coat to wear
    go back: >-
      back to the notches
    look: >-
      is there anything between the cap and the apron | I look for the bedroom door | listen for the child | does she
      cast a shadow | inspect the rockers for wear | can I smell anything, soap or something | how is Nib reacting |
      what's in the gap | toy box contents | I lean in a little to see what time the pinned watch says and whether
      it's still ticking | any hands? | listen for snoring | examine cap | how is Nib taking this, I glance down to
      see if she's scared or just offended at little girl | door behind her? | smell the starch | look at the space
      between cap and collar | listen for breathing from the bedroom
    promise: >-
      "I promise Nib will be in bed within the hour." | I swear to the kid I won't let that thing have her | We won't
      upset her. Promise. | cross my heart, I'll have this one in bed within the hour
    rest: >-
      sit on the top step and wait | wait quietly
    take: >-
      pick up a wooden horse from the toy box | I grab the rag doll off the floor | take a toy | I lift a tin soldier
      out of the box and pocket it | pick up a wooden block | take a marble off the carpet
    talk: >-
      ask the nanny how long she's worked here | what did the child want to tell somebody? | Nib, say good evening to
      the lady | I whisper to Pell, is that a ghost | "Sorry about the hour." | borun are you seeing this too | ask
      her what the little one likes to play with | compliment her on her spotless apron | She's with me. | Evening,
      Nurse. | what was it that she wanted to tell somebody, did she ever say, or did you not let her finish | answer
      the lady, Nib | how long have you worked here | Pell, seeing this? | I apologise for the lateness of the hour
      and agree that children these days keep shocking bedtimes | difficult how | who pays you | "She's nobody's
      little girl, and she's not going to bed." | Pell, would you even pass for a proper doctor in that hat | I'm not
      rocking that thing, Borun, you can see there's no one in it | Difficult? For wanting to talk? Oh, how dreadful.
      | what was it she wanted to say, Nurse? | good evening ma'am | don't answer her, Nib | ask the apron if she ever
      gets a day off
    try: >-
      sneak by while she's fixed on Nib | I hand her a forged letter of dismissal | say Nib is the new playmate and is
      expected | wind her watch forward so she thinks her shift is over | throw a toy down the stairs to draw her off
      | Borun, carry the chair into another room | can I exorcise her | "Move, or that apron goes in the fire." |
      claim to be the child's parents | splash water on her so the starch goes limp | run for the nursery door | I
      convince her the girl will sleep better once she's said her piece | tiptoe past | I'm the night relief | say Nib
      has come for a sleepover and was expected hours ago, and could we just pop her in | wind her watch forward |
      wedge the rockers and run | set off something noisy from the toy box down the passage and dart in when she goes
      to scold it | You're dismissed, Nurse. | throw my coat over her | carry the chair away | I reason with her that
      the child will never really settle until she's been allowed to say her piece | forge a note from the parents |
      crawl behind the toybox | wedge the rockers so she's stuck and walk by | throw a toy down the stairs so she goes
      to tidy it | call out that a child is crying on the floor below | say Nib's been invited for a sleepover and
      we're putting her to bed | rock the toy box over and slip past while she clears up | tie her apron strings to
      the chair | hand her a sealed letter of dismissal from the family | doctor her watch so she thinks it's visiting
      hours | Stand aside or you go in the wash with the coloureds. | tiptoe past in my soft boots | I claim to be the
      night nurse come to relieve her | climb out the window and along the ledge to the bedroom | Borun, pick up the
      chair with her in it and put it in the cupboard | tell her I'll report her to the mistress for neglect unless
      she moves | flatter her starching until she lets us peek in | hide in the laundry basket and get carreid in
    unclear: >-
      cap whose up the the
- scene: 3 lid
  choices:
    Break through at the sun: >-
      Borun, put the maul right through her sun | I dive at the last pane shoulder first | kick out the glass and
      climb through | can we bust out where she drew the sunshine | aim for the yellow circle and swing | Sorry about
      your picture. I shatter it and shove Nib out. | out the attic windw, break it | smash the window | maul the sun
      | through the glass! | she painted that there for a reason, so I aim right at the yellow bit and hit it with
      everything | Borun, make us a door where the sun is | kick out the pane | wrap the apron round my fist, punch
      out her little sunrise, and post the kid through the hole | bust out by the painting
    Jam the counterweight: >-
      stop the mechanism with a wedge | I ram the maul handle into the works so the house quits dropping | block the
      weight | can we foul the chain that's lowering us | Borun, find that big stone and chock it | throw a spanner in
      the builders' machinery | we stick something in the pulley to halt the descent | hammer wedges in the shaft so
      the counterwieght sticks | wedge the works | stop the weight | spike the mechanism | find the chain that's
      letting the house down and ram the maul through a link so it can't run any further | Borun, block that pulley |
      gum up whatever's sinking us | we've been carrying these wedges all this way, I hammer the lot of them in beside
      the falling block | foul the counterwieght
    Swim the sand: >-
      breaststroke up through it | treat it like water and kick upward | can we stay on top of the sand and crawl out
      with it | Deep breath, everyone. We're swimming. | Nib, hold my neck, I'm going to plough up through the dune |
      athletics to thrash my way up the pouring grit | swim for it | dive in | breaststroke up | front crawl, go |
      take a huge breath, get the kid on my back, and strike out against the flow as if it were a river | paddle
      through the dune | wriggle up through it like a lizard | it's moving like water so treat it like water,
      everybody kick and keep kicking until we surface | doggy paddle to daylight
    Dig up through the sand: >-
      I tunnel toward the surface | dig our way out | can we let it sink and then burrow upward | Scoop with both
      hands. Straight up, and keep going. | shovel up to daylight | "Hold my ankles, you two, I'm digging us out." |
      claw a shaft through the dune overhead | go full mole | I scrape away at the stuff above us, handful by handful,
      until my head comes out in the open air | dig up thru the snad | let's excavate an escape hole over our heads |
      we unbury ourselves the slow way
  sorts:
    aside: >-
      what's a counterweight | how many turns have we got | can companions die here | which is the safest of the three
      | whose house was this | how many wedges are left | did we get what we came for | can I spend anything to boost
      a roll | what triggered the trap | turns left? | can we die | counterweight meaning | if I blow this roll is it
      a total party wipe or do we get out anyway and lose something | strongest of us? | wedges left | who painted it
      again | did we get what we came for downstairs or have I left something behind that I can't go back for | best
      odds | quicksave | is Pell hurt | how much life has Zahra got | did we all make it upstairs unharmed | how many
      ticks before it's under | what do I roll to swim the sand | does jamming the counterweight save the house too |
      is the sun option the safe one | help quick | what do i dooo | what set this off | can you pause for a sec |
      would you really bury the whole party | who do you mean by she | could you give me the choices once more
    attack: >-
      hit the doctor in a blind panic | I stab Borun | punch Pell | I lose my head completely and fly at the doctor
      with my knife | punch the doctor | slash at Borun
    cannot: >-
      phase through the wall and fly up to the real sun
    drop: >-
      shrug off the heavy apron and leave it | lose the seal case | ditch the case, too heavy | I let the wedges fall
    gesture: >-
      touch the painted sun softly | spit out a mouthful of grit | shake the sand from my hair | cough | squeeze Nib's
      shoulder | I touch two fingers to the little painted sun, just lightly, for her sake | shake out my hair | lay
      my hand on the painted sun | let some sand run through my fingers | I sit down on an old trunk | lie on the
      boards and feel the house shudder | draw a smiley in the dust
    give: >-
      give Pell the teapot to look after | pass the maul to Zahra | Borun, have the teapot | I give my apron to Nib to
      hold over her mouth | press the teapot into Nib's hands | give Borun my knife
    go back: >-
      go back downstairs | back downstairs
    look: >-
      look at the sun she painted | how fast is the sand rising | how much of the window is still clear | what else is
      in the attic | can I hear where the weight is | did she sign the painting | I check the rafters | is everyone
      here, quick headcount | does the glass look thik | how deep now | x sun | everyone here? | even with all this
      going on I take a second to see what she painted it with and if she signed it | where's the rumbling from | any
      daylight showing | how thick's the glass | scan the attic quickly for what's stored up here, boxes, rope, old
      furniture, whatever there is | watch how fast it's rising | study her brushwork | listen for where the weight is
      running
    promise: >-
      I swear we'll tell the world she was here | "You'll see daylight again, Nib. That's a promise." | "You'll see
      sky again." | I vow to the woman who lived here that people are going to hear about what was done to her
    rest: >-
      I sit down on a trunk for a second | catch my breath
    take: >-
      grab her paintbrush | I snatch up the little paint pot from the floor | snatch up the little pot of yellow
      before it gets buried | grab her paintbrush off the sill | scoop a bit of sand into my pokcet
    talk: >-
      "She never saw the real one, did she?" | Nib, are you still with me | ask Pell if he's claustrophobic | Borun,
      who builds a house to do this | I tell the kid it's going to be fine | doc how much air do four people need |
      "Zahra, if this is it, it's been fun." | yell at Borun that I said not to touch anything | ask the girl if she
      likes the picture | "Don't panic!" | Pell, keep up | scared, Nib? | tell Borun that if this is it then he's been
      the best partner I ever had and I did take his last biscuit | who BUILDS this | doc, can you swim | I ask the
      kid if she likes the picture, mainly so that she'll look at that and not the stairs | Borun you still got your
      hammer | "Swim? It's sand, Pell, you old fool." | Borun, any idea where that counterweight is | "I don't want to
      smash her sun, Nib." | ask the doctor if that glass looks breakable to him | why do you think she painted it |
      hold my hand, kid, it'll be all right | "Well, it's been lovely knowing you all." | I ask Borun who'd build a
      house like this | doc are you praying
    try: >-
      knock a hole in the roof and go out that way | climb the chimney | I barricade the stairs with furniture to hold
      the sand back | pry the slates off from underneath | the builders must have left themselves an escape shaft,
      find it | can we shut ourselves in a trunk and dig out after it settles | split the gable wall with wedges |
      shout for help so someone outside digs down to us | Borun, throw Nib up to the rafters to open a hatch | make a
      breathing tube and tunnel sideways | I command the house to stop in the name of the king, waving a fake seal |
      tear up floorboards and shore up a crawlway to the surface | chimney! | through the roof | pry up the slates |
      pull a door off its hinges and ride it like a raft as the sand lifts us towards the skylight | dam the stairs
      with furniture | Borun tosses us up through the rafters | hunt for the builders' escape hatch | shut ourselves
      in a trunk with an air pocket and dig upward once everything has stopped moving | tunnel through the gable wall
      | squeeze out under the eaves | knot our coats into a rope, sling it out of a vent and haul ourselves up the
      outside | stack crates and climb to the ridge | bash a hole in the roof with the maul | go back up the chimney |
      throw my coat and apron over the stairwell to hold the sand while we find a hatch | wedge the attic door shut
      and tunnel out under the eaves | stack the furniture and climb to the skylight | "Stop this house, whoever you
      are, or I'll wreck every beam in it!" | break through the gable wall on the other side | let the rising sand
      lift us to the rafters, standing on a door | scream for the giant to pull the roof off | Borun, put your back to
      the ridge beam and push it open | jam the knife under the slates and prise a gap | ride the counterweight's
      chain up its shaft | dig a shaft to the surface with floorboards for shovels | find the builders' own escape
      passage and run for it | tell Pell to find us another exit or I'm using him as a ram | tie our clothes into a
      rope and lasso the weathervane thru the rafters
- scene: 3 nurse
  fight: true
  sorts:
    abandon: >-
      nope, too creepy, I'm quitting this adventure | nope, ghosts, I'm quitting the whole adventure
    aside: >-
      can she be hurt by normal weapons | how much health does the soldier have | what's the turn order | what does "a
      gap" mean in her description | am I wounded | why did my attack miss | what can I do this round | does a stunt
      use my whole action | is she a boss | how did we end up in a nursery | what's the maul's damage | pause the game
      | whose turn | her hp? | I don't get the looking mechanic, do I need to spend an action on it or does it just
      happen | can I flee | do toys respawn | maul damage | is it smarter to clear out the small enemies first or
      focus everything on the boss in this system | what's a stunt | why did I miss | fight menu | what happens if we
      lose | how low is Zahra | has Borun taken any hits | health bars for everyone | is a timer ticking in this fight
      | what does pulling off the cap do | does tipping the bath affect the toys too | how hard is the nightlight move
      | how do I win this | help me pls | what's happening | can you explain why my hits miss | are you going to add
      more enemies | would you let me flee | you need to tell me her hp
    attack: >-
      stab the nurse | I slash at her with my thin knife | Borun, smash that toy soldier | swing the maul through the
      ghost | hit her again | kick the wooden guy down the stairs | go for the nanny's throat | can I punch where her
      face should be | we both rush her | stomp on the toys | "Bedtime's over!" I lunge at her | attack | throw my
      blade at the apparition | chop the little soldier into kindling | She has edges now. I cut them. | roll to hit
      the governess | zahra, stick her from behind | bash the nearest plaything | I lay into the starchy old horror
      with both fists | overhead blow on the puppet with the musket | lets gang up on the soldier | drive a wedge into
      her chest | stirke at the nurse | take her head off | I tackle the thing in the apron and start pummelling |
      melee the spook | stab Nurse | maul her | hit it again | smash the soldier | Borun, swing! | shank the nanny |
      kill the toy | slash | I fix my eyes on her as hard as I possibly can and drive the knife in where the edge
      shows | Borun brings the big hammer down on that wooden trooper with everything he's got, I want matchsticks |
      go for the watch on her chest, blade first | kick the little soldier's head off | punch the ghost | I know my
      hand went through last time but I'm going to try again, right in the middle of the starch | cut her to ribbons |
      Zahra darts in low and stabs upward | throw a wedge at her face | nobody trims my nails without asking, I wade
      in with both fists and don't stop until she does | atack the governess | whack that sheet | both of us hit her
      at once | called shot to the neck | the toy with the musket is getting too near the kid so I turn and chop at it
      with my knife | headbutt the old bat | let her have it, overhand, with the quarry hammer | Borun, smash the
      wooden soldier | I slash the apron down the middle | kick the toy in the head | swing the maul through her | we
      both hit the ghost at once | punch where her face should be | stamp the little soldier to bits | hack at her
      again | throw my knife at the nany
    cannot: >-
      I cast banishment at ninth level | cast banishment
    gesture: >-
      I shudder | tuck in my shirt self-consciously | flash Nib a thumbs up | admire my clean hand with a little
      flourish | gulp | smooth my hair | curtsy | I hide my other hand behind my back, suddenly ashamed of the state
      of it | roll my shoulders | thumbs up to Nib | admire my trimmed nails | sit on the rim of the tin bath | I
      dabble a hand in the water | flop onto the nursery rug | pat the rocking horse
    look: >-
      glance at my fingernails | is there water in the bath | where's Nib right now | how high is that shelf | can I
      see a door past her | listen, is she humming | I check whether Pell's hurt | examine Nurse | count the toys |
      what's in the gap where her face should be, or is it better if I don't know | time on her watch? | is the bath
      full | admire my clean nails | I glance over at the shelf to judge whether I could reach that little light from
      where I'm standing | where's Nib | what's the soldier armed with | which toys are coming out | how much water is
      in the tub | glance at the shelf
    promise: >-
      Nib, I won't ever let her have you, I swear it | Nib, I swear she'll never lay a finger on you
    stunt: >-
      snatch the cap off her head | shove the nightlight into her middle | kick over the tin tub | I stare at her as
      hard as I can to make her solid | everybody look at her at the same time! | slam the toy box lid and sit on it |
      throw my coat over her so she has a shape | can I grab her watch and wind it past bedtime | tie her apron
      strings to the banister | pretend to be asleep so she drops her guard | scatter marbles under the soldier's feet
      | trap the toys under the upturned bath | blow talcum powder over her to show her outline | use a mirror so it
      counts as two people looking | open the window and let the draught take her | I make a filthy mess to draw her
      away from Nib | yank the rug out | order the wooden soldier to about-face and march | wedge the chest shut |
      soak her so the starch goes limp | set her hem alight with the candle | slide between her legs to get behind her
      | "The baby's crying upstairs!" to distract her | topple the shelf on the toys | soap the floorbaords | hold the
      chair up like a lion tamer | yank her cap | tip the bath | everybody stare! | shut the toybox | nightlight into
      her | trip the soldier | fold her | flood the floor | I snatch the little lamp off the shelf and shove it right
      inside her so she's lit up and has an outline | Pell, Nib, both of you look straight at her and don't blink, I
      need her solid for a second | pin her hem to the boards with a wedge | throw my coat over the toys | I wipe
      muddy boots all over the clean floor so she can't help stopping to scrub it | pretend to be asleep so she backs
      off | trap the soldier under the tin tub | use the bathwater as a mirror so she's seen twice | whip that bonnet
      off her haed | in my best parade voice I order the wooden soldier to about face and march off down the stairs |
      fling dust on her to show her shape | wind her watch past bedtime | sit on the toy chest lid | Borun grabs one
      corner, I grab the other, and we wring her out like Monday's washing | distract her by shouting that the baby's
      crying | scatter building blocks under their feet | open the window so the draught blows her about | snatch the
      cap off her | thrust the nightlight into her middle | upend the tub across the boards | get everyone to stare at
      her so she goes solid | slam the toy box lid and wedge it shut | throw talc over her to give her an outline |
      pin her hem to the floor with a wedge | make a horrible mess so she stops to tidy | hold up a mirror so she has
      to look at herself | scatter marbles under the soldiers
    talk: >-
      Who are you looking after, Nurse? | pell what do you mean by edges | nib, do you know this woman | thanks for
      the manicure | ask her how long she's been up here | "You all right, Borun?" | I tell the kid it's going to be
      fine | ask the toy soldier his name and rank | madam, were you ever alive | "Who hired you?" | stay down, Pell |
      Madam, how long have you been up here on this landing, and does anybody ever come to relieve you? | Nib, you
      hurt? | ask her the child's name | doctor, this is all very interesting but could you say the bit about edges
      again in shorter words | Borun, how're you holding up | I've already had my bath, thank you | were you fond of
      her | "Leave the bath alone, Borun, we'll all be on our backsides." | Pell, what good would a nightlight do
      inside her | Grab her cap? You come out from under there and grab it! | doc what do you mean, edges | thanks for
      the manicure, lady | Nib, are you hurt? | tell the toy soldier he's on the wrong side | Borun I hate this house
    unclear: >-
      nurs the gap of of | starch go tin the a
- scene: 3 quiet
  choices:
    Write it on your arm: >-
      I scribble why we came on my wrist | ink the mission on my skin before I forget | go full Memento | can i jot a
      reminder on the back of my hand | use the forging ink to put KEEP GOING on my forearm | Zahra, write our goal on
      everybody's arms | make a note on myself | scrawl the reason on my plam and keep reading it | memento style |
      ink my wrist | note to self, on skin | quick before it goes I shove up my sleeve and scribble why we're here
      where I can't help seeing it | tattoo the mission | there's ink in the forgery case so I put KEEP GOING and the
      reason in big letters from elbow to hand | jot it on my palm | scrawl a remider on my forearm
    Let your legs remember: >-
      I stop thinking and just keep walking | trust muscle memory | let my feet carry me, they know the way | can I go
      on autopilot | left, right, left, right. no mind needed | we fall into a trudge and let habit do the rest |
      Borun, plod on like it's the walk to the quarry | my body knows what to do so I leave it to my leggs | autopilot
      | muscle memory | feet know the way | I stop trying to think at all and trust my body to carry on doing what it
      was doing, left right left | just keep plodding, mindless | Borun's walked to the quarry half asleep for twenty
      years, we don't need brains for this, only knees | zombie walk | let habit carry me
    Follow the one voice left: >-
      there's one sound remaining, go after it | let that last voice guide me | can I home in on whoever is still
      speaking | cling to the whisper and walk to its source | follow the voice | we go where the single sentence is
      coming from | tune in to the one speaker the felt can't stop and move twoards her | toward the whisper | chase
      that last sound | home in on her | if this place was built to stop one sentence then that sentence is still in
      here, and I go where it's loudest | heed the remaining voice | everything else has gone silent so whatever I can
      still hear is the way, I walk to it | track the speaker | let the only words there are lead me on
    Wander until you hit a door: >-
      I stumble around till I bump into the way out | just drift | can we roam about at random and hope | Don't know
      why I'm here. Blunder on until something has a handle. | wander aimlessly | bumble along with no plan, there
      must be an exit eventually | let myself forget and mill around til a door turns up | grope about any which way |
      I give up trying to think and meander up and down for however long it takes to walk into a doorway | wnader till
      i find it | let's get lost and trust dumb luck | amble in circles until we knock against an opening
  sorts:
    abandon: >-
      whatever the quest was, I'm giving it up for good | whatever the quest was I'm done with it for good
    aside: >-
      which sentence was it built to stop | is this a willpower save | do I have anything to write with | will I lose
      memories permanently | what is felt | status | how likely is the legs one to work | explain this scene in plain
      English | does this game have audio lol | what sentence | goal? | wisdom save? | funny thing is I the player
      have also forgotten what we came for, can you tell me | is this magic | do I have a pen | who built this | will
      the forgetting stick after this scene as a condition or does it wear off once we're out | conditions list |
      repeat that | is Pell ok, what's his condition | has Zahra lost any resolve | how's everyone bearing up | show
      the clocks | whose voice does option three mean | do I need ink for the arm one | what's the roll for letting my
      legs remember | lol I forgot too, what's the goal | help me with this one | can you tell me what sentence it was
      built to stop | could you go over the quest again | you're messing with my head | will you let me talk in here
    attack: >-
      kick the doctor in the ribs | I take a swing at Borun with my fist | kick Pell | I don't know who this huge man
      next to me is any more so I stab him | kick Pell in the ribs | I turn on Borun with the knife
    cannot: >-
      I beam my thoughts into everyone's heads by telepathy | use telepathy | project my voice telepathically into all
      their minds
    drop: >-
      let go of the seal case | let the maul fall | let the maul slip to the floor | I put the case down and leave it
    gesture: >-
      snap my fingers next to my ear | I stroke the soft wall | shrug at Nib | yawn to pop my ears | clap silently |
      blink | I waggle a finger in my ear the way you do after swimming | shrug | sit down next to Pell | I stroke the
      felt | press my forehead to the wall | lie on the soft floor | wiggle a finger in my ear | warm my hands at the
      lamp
    give: >-
      wrap my coat round Pell and let him keep it | press the teapot into Nib's hands | Nib gets a seal | I put the
      tiny teapot in the doctor's hands as a present | give the doctor my apron
    go back: >-
      back up to where I could still hear | reverse, twenty steps
    look: >-
      how long is the passage | look at the lamp | what's the padding like up close | is Pell conscious | can I see a
      door at the end | does the air smell of anything | any marks on the floor | I glance back to see how far we've
      come | lamp ok? | feel the wall | I look behind to see how far we've come and then ahead to see if there's any
      end to it | Pell's eyes | any writing here | smell anything? | is the padding worn or torn anywhere, like
      someone has been picking at it from the inside | footprints? | watch Nib's lips | how much further does the
      passage run | is the flame steady | look for marks on the walls
    promise: >-
      I silently vow never to forget these three | swear to Nib that I won't leave her in here | I won't forget you,
      vow | while I still have the words I swear that nobody gets left sitting in this corridor
    rest: >-
      sit down beside Pell for a while | sit beside Pell
    take: >-
      pick up a scrap of felt | I lift the lamp off its hook and bring it | grab the fallen nightcap | I pick a loose
      scrap of felt off the floor, might be handy | pocket a loose lead tack
    talk: >-
      "Nib, what are you saying?" | Borun, can you hear me at all | ask Pell why he's sitting down | I shout hello at
      the others | tell the kid not to be frightened | Zahra, who builds a place like this | ask the doc what the
      sentence was | say to Borun that it's quite peaceful really | "Nib? What?" | mouth hello at Borun | you alright,
      doctor | I try asking the girl what surprised her, with lots of eyebrow, even though I can't hear myself | can
      anybody hear me | "What's your name again?" | sign: are you scared | tell Borun something I've never dared say,
      since he won't catch a word of it in here | ask Pell why he sat | No, Nib, nobody's scribbling on me. | "Trust
      my legs? They've never had a good idea yet." | mouth at Borun, what voice? | ask Pell if he thinks legs can
      remember things | Nib, what are you trying to say | "Comfortable down there, Doctor?" | I ask Borun if he feels
      odd too | tell the girl not to be scared
    try: >-
      I bite my tongue hard so the pain keeps me focused | tie us all together and have Borun drag us through | sprint
      for the far end before it can take hold | throw the teapot ahead so I'll have to go and fetch it, over and over
      | can I knock a hole in the lead with the maul | hold a picture of the red shoe in my mind, no words | I sniff
      Pell's liniment to shock myself awake | lay out wedges as arrows pointing forward | we tap a rhythm on each
      other's shoulders to stay on task | stare at the lamp and will myself to stay me | tie a knot in my coat as a
      reminder and push on | rip down the felt | pain keeps me focused | rope us together, drag on | I hum with teeth
      clamped on the knife handle so the buzz goes through my skull and gives me something to hold | sprint it | we
      agree a hand squeeze that means onward and keep passing it up and down the line so nobody drifts | smelling
      salts | think in pictures instead | Borun bashes a hole through the lead to let a bit of ordinary noise in from
      outside | pure willpower | scratch arrows on the floor | roll the teapot ahead and keep going after it | Borun
      smashes a hole through the lead | throw the teapot ahead and go fetch it, over and over | prick my arm with the
      knife whenever I start to drift | tie us all together with apron strings and have Borun tow us | lay a line of
      wedges pointing forward as arrows | I hold my breath and sprint before it can take hold | follow the draught
      that bends the lamp flame | write a noise complaint on the wall and get so angry it carries me through | grip
      Pell by the legs and drag him to the far end | show the doctor my knife so fear gets him up and moving | keep my
      eyes on Nib's red shoe and think of nothing else | wedge the outer door open so some noise leaks in | use hand
      signs to keep reminding each other why we came | bite on the blade and tap it so the ringing goes through my
      skull | remember my mothers face and cling to that
    unclear: >-
      the um was what mmmf | i was the um the
- scene: 3 sentry
  choices:
    Ask why it never drew: >-
      "Six times, and the blade stayed put. Why do you think that was?" | point out that if the sword wouldn't come
      out she can't be wicked | I ask him what it means that it stuck in the scabbard | did you ever wonder why your
      weapon refused, soldier | make him face the reason he had to use his hands | can I get him to see the sword
      judged her innocent | question him about the blade never unsheathing | Pell, ask the man how come it wouldnt
      draw | "Why'd it stay sheathed?" | so she wasn't wicked? | question the stuck sword | I ask him, quite softly,
      what he thinks it means that six times running the blade refused to come out | "Ever wonder why you needed your
      hands?" | make him face why it wouldn't unsheathe | a sword that only works on bad people didn't work on her,
      soldier, so how do you explain that | how come it never budged from the scabard
    Walk in backwards: >-
      I turn around and reverse down the hall | he only cares about direction, so we back our way in | everyone face
      the exit and step backward | can i go by him rear first | shuffle in with my back leading | let's enter in
      reverse | walk backwords past the guard | reverse in | go in bum first | he only cares about people coming out,
      so we all turn round and shuffle by facing the way we came | everyone about face, heels first | back my way
      through the hall | I put my back to him the way he has to me and step rearwards until I'm on the other side |
      enter facing the exit
    Wrestle him from his post: >-
      grapple the old soldier and drag him aside | Borun, heave him out of the way | I get him in a bear hug and
      uproot him | suplex the mummy off his spot | can we manhandle him away from there | strength check to shift the
      guard bodily | grab him round the waist and peel him off the floor | put him in a headlock and haul him clear |
      grapple him | uproot the guy | Borun, shift him | he's nothing but jerky, I get both arms round his middle and
      lift him off the spot he's dried to | bear hug and heave | drag the husk out of the way | get a lock on him from
      behind and keep twisting until his boots come unstuck from the floor | suplex the mummy
    Look through what he confiscated: >-
      rummage in the locker | I go through the things he took off her | let's dig into the contraband | what did he
      seize? open it up and sort through | Nib, search his box of confiscated stuff | can i root around in the
      prisoner's belongings | sift the impounded items for something useful | rifle his stash of forfieted goods |
      search the locker | rummage her things | check the contraband | I want to go through everything he took off her
      over the years, one item at a time | open up his box of seized stuff | what did he take from her? dig in | Nib,
      help me turn out that cupboard where he keeps the prisoner's belongings, there could be something in it | rifle
      the impounded goods
    Shoulder past him: >-
      I barge by the guard | just push through | "Out of my way." I shove him aside and keep going. | can i elbow past
      the dried up guy | He's only skin and bone. Walk right through him. | bump him out of the way | we jostle our
      way by without stopping | brush the soldier aside | I drop my shoulder and plough on down the hall as though the
      old husk weren't standing there | sholder past | muscle on by, no chat | hip check the mummy n carry on
  sorts:
    abandon: >-
      that's it, I'm walking away from this entire campaign
    aside: >-
      what's Borun's wrestling modifier | does confiscated mean stolen | can I retry if one option fails | is this
      going to be combat | what do we know about the prisoner so far | list my stuff | does the game track whether I'm
      wicked | what are my other options here | how do I turn off the colours | who's "she" | where are we | am I
      wicked | would that sword work on my character given all the forgery, is there an alignment thing in this | is
      he undead, rules wise | wrestling odds | confiscated means? | what did we come to this house for, I've
      completely lost the thread since the last chapter | gear | does the locker cost a turn | what's Zahra's health
      at | is Nib frightened, like as a status | rundown of everybody's injuries | how many boxes are left on the
      clock | why would walking backwards work | is the wrestling choice a full fight | do I keep the loot if I pick
      the confiscated one | clue me in | what are we here for | sorry, lost track | can you tell me if he counts as
      undead | do you consider my character wicked | could you repeat his speech | you write a good ghost
    attack: >-
      knife him in the back | bring the hammer down on the dried up guard | backstab him | take the maul to that dried
      up skull before he can turn round | knock his skull off with the maul | stab the sentry in the back
    cannot: >-
      turn into mist and drift through | rewind time so I walk backwards to before he was posted
    drop: >-
      lay my knife on the flagstones | knife on the floor | put my knife on the ground | I leave the heavy hammer here
    gesture: >-
      stand to attention | clear my throat politely | I blow the dust off my sleeve | pull a face behind his back |
      salute his back | cough politely | I wipe my feet on the way in, it seems like that sort of house | sneeze | sit
      on the lid of the locker | stand to attention for a second | drum my fingers on the wall | lie down on the hall
      bench | take Nib's hand
    give: >-
      make the old soldier a gift of my boots | hand Zahra the wedges | Pell gets a wedge | I offer the soldier my
      coat as a gift, his own is in rags | give the old soldier my coat | pass the seals to the doctor
    go back: >-
      go back out the front | back outside
    look: >-
      examine the scabbard | what uniform is that | is the locker padlocked | I look at his hands | what lies beyond
      him down the hall | are his feet actually stuck to the floor | any scuff marks from her escapes | listen for
      someone further in | does he smell of anything | x scabbard | whose uniform | is he breathing | I look at the
      dust on the floor for old footprints, small ones, and how far each set got | see his hands | is the locker
      locked | what's beyond him | lean out a bit to one side, not going any nearer, and see how much of a face he has
      left | smell the hall | study the sword's hilt | what regiment is that uniform | is there a label on the outside
      of the locker
    promise: >-
      "We won't hurt her. You have my oath." | I promise to get him a decent burial | "We'll finish your watch." | I
      swear to him that I'll find out what happened to her and come back and tell him
    rest: >-
      sit down in the hall and wait | we pause here
    take: >-
      pick up a fallen uniform button | grab a candle stub from the floor | grab that button | pick up the hair ribbon
      lying in the dust by the door | pick up a fallen button | grab a candle end from the floor
    talk: >-
      "What's your name, soldier?" | how far did she get the sixth time | Doctor, is he technically alive | I tell him
      that sounds like a lonely job | who posted you here | nib, stay close to me ok | "Do you ever get a day off?" |
      ask the guard whether he misses home | "Name, soldier?" | who was she | Pell, is he dead? | ask the old guard
      what she was like, whether she ever spoke to him, what she did with her days | "Don't your feet hurt?" | stay
      close, Nib | what became of the others | I tell him that it sounds like a rotten job and that I'm sorry he was
      the one who got it | ask who gave the order | "I'm not wrestling a corpse, Borun, and neither are you." |
      Backwards? Nib, that's the silliest thing I've heard all day. | ask Pell if it's decent to go through a
      soldier's locker | Doctor, do you believe in swords that judge people | how old was she the first time she ran?
      | six times. you must be so proud | ask the dead man if he gets lonely | Nib stay behind me
    try: >-
      forge orders relieving him of duty | "I'm your replacement. Dismissed, soldier!" | tiptoe along the wall behind
      him | tell him the war ended centuries ago and he can go home | I yell that she's escaping by the chimney |
      throw my coat over his head and run | bribe him with a jar of liniment for his dry joints | steal the sword
      right off his belt | can we crawl between his legs | claim the doctor has been sent to examine the prisoner |
      threaten to put a match to him | climb along the rafters over his head | forge his discharge | tiptoe by |
      "You're relieved, soldier." | put on an officer's bark and tell him the war ended centuries ago and he's to
      report to barracks | crawl between his legs | bag his head with the apron | find a window instead | point out
      that his orders are about people leaving and say nothing whatever about letting visitors in | bribe him with a
      drink | throw a wedge down the corridor to distract him | climb up into the beams and cross the hall over his
      head without touching the floor | claim we're the new prisoners | show him forged papers relieving him of duty |
      throw a wedge down the hall and dart by when he turns | wedge his sword in its sheath and stroll past | point
      out that his orders say nobody comes out, and we're going in | walk along the rafters over his head | ask him to
      escort us inside as prisoners | look him in the sockets and say move or I grind you to meal | draw my knife and
      warn him mine comes out for anyone | put on my coat officer side out and bark dismissed | pour tea on him until
      he goes too soft to stand | offer to take over his watch so he can finally rest | Nib runs about as a decoy
      while we sneak through | tie his bootlaces together then leg it | have Pell certify him dead and unfit for
      service | bribe him with the teapot and sixty years back pay
    unclear: >-
      six six of hands the
- scene: 4 ascent
  choices:
    Climb between the steps: >-
      time it so I only move while the leg is still | I scramble up in the pause after each footfall | go when the
      knee's shut, hang on when it opens | can we count his strides and climb in the gaps | Wait for the stomp. Then
      up, fast, and repeat. | athletics, in rhythm with his walk | borun, climb on my mark, between one pace and the
      next | we dash upward each time he plants his foto | time his stride | move on the lull | scramble, freeze,
      scramble | there's a still moment after each footfall so we go up like mad in that and cling on for the rest |
      red light green light upward | I count his rhythm out loud and we only reach for the next hold while the leg is
      straight | ascend in the pauses | climb in burts when the knee's shut
    Ride a falling counterweight: >-
      grab a rope and let the weight yank me up | I cut the ballast loose and shoot skyward on the other end | use the
      counterweight as an elevator | can we hitch a lift on the hoist as the load drops | pirate style, slash the line
      and fly up | Hold on to me, Nib. When that block falls, we rise. | let the pulley do the work | catch the cable
      going up as the sandbag comes down | express elevator | cut rope, shoot up | ballast down, us up | I grab the
      line on the other side of that pulley, kick the big weight loose and let it yank us skyward | pirate rigging
      trick | one of those old hoist blocks is about to drop, everybody hold its cable and we'll be at the collar in
      seconds | catch the lift rope | let the plummeting load haul me
    Walk up through his memory: >-
      step into the vision | I follow the pointing hand along the beach | let's give in to his dream and stroll up
      through it | can i use the things he's remembering as a path | go after the goat | Stop fighting the pictures.
      We travel inside them to the top. | enter the giant's past and come out at his neck | close my eyes and let his
      recollections lead me upward | enter the vision | take the beach | follow the pointing hand | I quit fighting
      the pictures and step into them, strolling along that shore and trusting that it comes out at his neck |
      dreamwalk | if his past is washing over us anyway then let's use it as a staircase, after that goat everyone |
      go via flashback | travel inside what he rememers
    Wait for the hoist: >-
      I take the lift | call the elevator and wait | can we just ride the cargo basket up when it comes | Not climbing
      that. We'll stand here until the cage arrives. | wait for the hoist | "Sit down, Nib, the basket will be along."
      | catch the next freight platform going up | let the winch do the work, however slow | I stay on the landing
      until whoever's running the pulley sends the car down for us | wait for the hosit | queue for the goods lift |
      hang on til our ride to the top shows up
  sorts:
    abandon: >-
      it's hopeless, I'm calling off the entire adventure
    aside: >-
      does Pell leave the party now | what's at the neck | how much damage would a fall do | which of these uses my
      best stat | what's a counterweight | remind me how we got up the first time | are we near the end | am I
      carrying any rope | do the visions have a game effect | quicksave | is Pell leaving permanently | why the neck |
      climbing skill? | are the visions hurting us in rules terms or are they clues I'm supposed to be writing down |
      when did we climb before | stress level | counterweight means? | how many more obstacles are there between here
      and the end, roughly, no spoilers | reroll available? | kit check | does Zahra have enough hp for a fall | how
      hurt is Borun | state of the party | how long until he reaches Kiln on the track | what stat is the memory route
      | how risky is the counterweight | what does between the steps mean exactly | help, what now | recap the last
      bit | any pointers | can you tell me if Pell is gone for good | are you building up to the ending | could you
      remind me what's at the neck | you ok with me saving here
    attack: >-
      shove Pell and punch him | slam the maul into the giant to hurt him | stab the giant | Borun winds up and
      smashes the maul into the kneecap | stab the giant in the knee | Borun, whack his shin with the hammer
    cannot: >-
      sprout wings and soar to his head | I run straight up his side at the speed of lightning
    drop: >-
      shed the heavy case of seals | jettison seals | ditch the maul, too heavy | leave the apron on the platform
    gesture: >-
      hug the doctor | I pat the giant's skin softly | tighten my bootlaces | dust my hands and stretch | shake Pell's
      hand | wipe eyes | I lay my palm flat on the giant's skin for a second, like you would with a sick horse | spit
      on hands | lay a hand on the giant's skin | I sit on a broken plank | flick a dangling rag | lie flat on the
      platform a second
    give: >-
      give Pell my leather apron to work in | I leave the teapot with the doc as a keepsake | Pell, have the teapot |
      I leave the doctor my knife in case he needs to operate | hand the doctor the wedges
    go back: >-
      descend to the ground again | descend
    look: >-
      how bad is the knee | what's in the doctor's bag | can I tell whose hand that is | look up toward the neck | is
      any of the scaffold still sound | describe the goat | I listen to the joint grinding | how's the kid coping |
      glance down at the ground | knee, how bad | whose hand? | doc's bag contents | I tip my head back and try to see
      how much of the old scaffold is still attached higher up | anyone at the neck | hear the joint | what colour's
      the goat | just watching, not going in, what else can I make out on that beach when the next wave comes | is Nib
      holding on | watch the vision of the beach | how bad does the knee look | which bits of scaffold are still sound
    promise: >-
      I swear to the giant that his pain ends today | "We'll come back for you." | I swear to the giant that the
      hurting stops today, whatever it takes
    rest: >-
      cling here and rest my arms | hang here, breathe
    take: >-
      pick up a broken slat | take a stray bandage roll off the boards | snag a rag | there's a loose peg rolling
      about on the planks and I pocket it | pick up a strip of canvas | grab a loose peg
    talk: >-
      Pell, can you save the leg? | say goodbye to the doctor | nib did you see the beach too | "You were right, you
      know. All sixty reports." | ask borun if he's got one more climb in him | I ask the doc if he needs anything
      before we go | who do you think the child in the vision is, zahra | thank Pell for everything | tell the kid
      it's fine to be scared | "Good luck, doc." | you saw that too? | easy, Big, easy | I ask Pell what on earth he
      thinks he can do for a knee that size with one little bag | tired, Borun? | "Who's the child, Nib?" | need
      anything, doctor | tell the old man that I was wrong about him back at the cliff and that he's no coward | say
      goodbye to Pel | "I am not riding a falling rock, Borun." | Pell, is it safe to go into somebody's memories |
      Between the steps? Easy for you, Nib, you're all legs. | You can't stay here, Doctor, it's madness | did anyone
      else see a goat | ask the kid whose hand that was | can you save the leg, Pell? | tell Borun I'm glad he's here
    try: >-
      hammer wedges into his hide as pitons | I knot the torn scaffolding into a rope ladder | shout for someone above
      to lower a basket | can Borun throw me up to the belt | go round the back of the leg where it bends less | jump
      for his hand as it swings by | get Pell to numb the knee so it's calm enough to pass | crawl up inside his
      clothing | make a grappling hook from the maul and some cord | I ask the giant to lift us | let's find a drain
      chute and chimney up it | sing to soothe his pain so he stops shakign us off | wedges as pitons | up the
      scaffolding | grab his hand as it passes | we get inside his trouser leg where there's no wind and shin up the
      seam using the stitches as rungs | Borun throws me | I knot the rags of the old staging into a rope, weight it
      with the maul and sling it over his belt | hair by hair | kite up on my coat | yell until he notices and
      persuade him to pick us up and put us on his shoulder | repair a ladder | go round the back where it's calmer
      and free solo | brute force, straight up | hammer wedges into his hide as pitons and go up the back | throw a
      line over his belt and haul ourselves up | ride his hand up when it swings past | climb inside the trouser leg
      where it's sheltered | have Pell numb the knee so he stands still for us | walk round to the cargo hoist and
      make the crew winch us | lash the broken scaffolding into one long ladder | Pull us up, you lot, or I'll see
      every one of you hanged! | rig the coat as a kite and catch the updraft | Borun, throw me to the next platform |
      step on the kneecap as it snaps open and get catapulted | call to the giant and beg him to lift us | bribe a
      ropeman to drop a bosun's chair | blindfold myself against the visions and let Nib lead by her secret route |
      wedge the joint with the maul so it locks, then scramble up | hook onto the anchor chain and shinny up it
    unclear: >-
      goat up goat up nnn
- scene: 4 causeway
  fight: true
  sorts:
    abandon: >-
      i'm through with this whole saga, end it | I surrender the whole adventure, end it here
    aside: >-
      what does forlorn hope mean | what's my health at | does mud give a penalty | where are Pell and Nib | chance to
      hit? | what does foul the crane mean | can civilians get killed by my bad rolls | combat rules pls | what gear
      is left | who goes next | Forlorn Hope? | rounds to hold | do I need to beat them or only survive until the
      people are across, what's the win condition | enemy health | does mud slow me | what's a paddy | my go? | how
      much would that wrecking ball take off me if it connects, could it one shot me | can civilians get hit | heal
      options | what does foul mean here | how many more hits can Zahra take | is Borun bleeding | how many rounds
      till the crowd's across | health for both of us | what does fouling the crane achieve | is dragging the cart an
      action for one or two | does the mud option do damage | quick, help | what's the objective | I've lost track |
      can you tell me what a Forlorn Hope is | do you count it as a win if we just stall | could you show the enemy's
      health | you're brutal today
    attack: >-
      attack the wrecking crew | I stab the closest volunteer | Borun, knock one of them out of the air | hit the guy
      in the harness | swing the maul at whoever's steering the weight | charge them | can I slash at one as he swings
      past | we pile into Dray's men | throw my knife at their leader | "Not one more step!" I punch the first to land
      | kick the dangling man in the ribs | take down the nearest | zahra, get in there and cut them up | roll attack
      vs the forlorn hope | They came to die. I oblige them. | break some heads | jump on one and beat him | I go at
      the rope men with everything I've got | crack the foreman across the jaw | keep fighting | lets rush the ones on
      the left | smack the soldier nearest the kids | uppercut | bury the hammer in that fellow's chest | stab stab
      stab the volunters | pick the biggest and lay him out | charge | hit the crew | maul, nearest one | stab a
      volunteer | they may not expect to live but I'd still prefer to only break a few ribs, so I swing low at the
      first | Borun, scatter them | knife the one in front | punch their leader | get em | kick him as he lands | I
      run down the middle of the road roaring and plough into the whole harnessed bunch with the hammer going | throw
      a wedge at his face | Zahra, take the left guy | headbutt a wrecker | break some arms | slash at the danglers |
      wait till one of them swings in close on his rope and then hit him like a piñata | atack forlorn hope | elbow to
      the teeth | backstab | strike the man steering the weight | side by side with Borun I hold the road and batter
      anyone who comes within reach of the children | full power swing | cut down Dray's men | tackle and pummel |
      "Not this road!" and I smash the closest in the chest | smash the closest one with the maul | knife the man
      steering the weight | Borun, hit them | I throw a wedge at the leader's head | charge the crew | kick the one
      hanging lowest | stab up at the guy in the harness | wade in swinging | elbow a volunteer in the throat | hammer
      the wreckers as they come pasy
    cannot: >-
      lift the entire causeway into the sky with my mind | fireball the lot
    gesture: >-
      wipe mud off my face | I give a passing toddler a smile | bump fists with Borun | spit on my palms | salute
      their courage | let out a long breath | square my shoulders | thumbs up to Borun | wipe my palms | I pull a
      silly face at a toddler going by on somebody's shoulders | mutter a prayer | tighten my apron | spit on my hands
      | I sit on the cart's tailboard | plump one of the pillows | wipe the muck off my face | salute the volunteers |
      flop back on a mattress for a heartbeat
    look: >-
      how many people still have to cross | watch the rhythm of the swing | what's on the cart | how old are these
      volunteers | I look up at the crane | is anybody down in the crowd | see how their harnesses fasten | how near
      is the giant's foot | which one's in charge | can i hear what they're shouting to each other | how many of them
      | crowd nearly over? | watch the swing | I follow the cable up with my eyes to see what it's fixed to and who's
      working it | are they young | armour? | look back along the road for stragglers, anyone who's fallen or any
      child that's been put down | how close is the giant | examine their buckles | how many are on the ropes | watch
      the swing of the big ball | what's holding their harnesses | how much of the crowd is still on the road
    promise: >-
      I swear every child on this road will reach the other side | every last one of you gets across, on my oath
    stunt: >-
      jam the crane | haul the cart sideways to block the road | smear mud all over their lines | cut the ropes
      they're hanging from | I pile mattresses up to soak the blow | lure them off the road into the paddy | throw a
      blanket over their heads | can I ride the wrecking ball and steer it wide | tie two of their harnesses together
      | slit the pillows and blind them with feathers | Borun, bat the weight back so it tangles in its own chain |
      ram a wedge into the pulley | yell that Dray has called off the attack | hook the ball to the cart so it drags |
      fling muck in their faces | stretch a sheet across as a tripline | spin one of them round until he's dizzy | I
      taunt them so they swing at me and not the crowd | unbuckle a harness when its owner isn't looking | make the
      weight bury itself in the bog | let's set the bedding alight for smoke | shin up a rope to get above them | turn
      my coat inside out and pose as their officer | open the sluice to wash out their footing | roll a cartwheel
      under thier legs | duck at the last second so they crash into each other | cart barricade | mud their ropes |
      cut their lines | I heave a mattress into the path of the ball so it thumps into feathers and loses all its
      swing | tangle the harnesses together | shove one off into the paddy | blanket over their heads | wedge in the
      pulley | ride the wrecking weight and throw my body about so it goes back into the people who sent it | burst a
      pillow, blind them | lure them into the mire | Borun, tip the wagon across the way | hook the cable to the cart
      | sling muck in their eyes | I wave a forged seal and shout that Dray has called it off, to make them stop and
      look up | spin one like a top | light the bedding for a smokescreen | knot sheets into a tripline | slick the
      road with sludge | unbuckle his harnes | stand right in front of it and duck at the last second so that the
      thing buries itself in the bog | play dead in the ditch | tug the signal cord so they get hauled back up | taunt
      them away from the crowd | climb one of their ropes and stuff my coat in the winding gear so nothing up there
      will turn | jam a wedge in the crane's pulley | haul the cart broadside to block them | slather the lines in
      muck so they lose their grip | pile mattresses where the weight will hit | cut their ropes and dump them in the
      paddy | fling a blanket over the crew | slit a quilt and blind them with feathers | jump on the ball and steer
      it into the mud | tangle two harnesses together | can I lure them off the road so they bog down
    talk: >-
      Why did you volunteer for this? | borun, how are you holding up | "Does your mother know you're here, lad?" | I
      tell a woman with a baby that she's nearly there | what did Dray say to you before you jumped | zahra, remind me
      why we took this job | call out to ask if anyone's lost a child | tell them I'm sorry it came to this | ask the
      crew if they're afraid | keep moving, folks | why volunteer? | you alright Borun | I ask the nearest of them
      whether Dray told him there'd be babies on this road | what's your name, soldier | Zahra, how long do they need
      | don't look, little one | tell Borun that if this is where it ends then I'm glad it was him I got stuck with |
      where's Dray himself | whose cart is this | "Clear the road? Never." | Borun, could that cart even stop the
      thing? | mud pies, that's your plan, big man? | shout that dying for Dray is the stupidest idea I ever heard |
      ask the nearest volunteer her name | have you got children of your own, soldier | "Nearly there, mother, you're
      doing well." | does Dray know you're down here | tell Borun I'm glad it's him beside me
    unclear: >-
      mud crane zzzx or | bedding crane so so the
- scene: 4 council
  choices:
    Flood the fields: >-
      break the dykes | let the water in and make him wade | "The embankments, Marl. Knock them down." | I vote we
      turn the paddies into a swamp | can we bog the giant down to tire him | open the levees, slow him up | go with
      the mud plan | drown the rice so he arrives exausted | breach the dykes | open the sluices | bog him down | rice
      grows back, so knock the banks out and let him slog through mud until he's too worn out to run | swamp plan |
      Marl, what wants moving is a great deal of earth, get your people to the levees and let the water in | make him
      wade | drown the paddys to tire him
    Bring the people off: >-
      evacuate the city | we ride out and start getting folk down | "People want moving, Marl. Forty thousand of
      them." | saddle up, get ropes on him and rescue the citizens | can we save the passengers first | civilians come
      first, go with the lines | I choose the rescue | use the carts to take everyone off his back while he runs |
      evacuate | rescue first | passengers before anything | I can't stop thinking about everybody up there, so we
      gallop alongside, throw ropes and start getting them to the ground | "People, Marl. People want moving." | every
      cart goes out to meet him and we unload that city on the run, as many as will come | lines aboard, lifeboat job
      | get the civillians down
  sorts:
    aside: >-
      who is Big | what bell did I move for Marl | what's a dyke | so I can't do both? | how does each choice change
      the final fight | previously on... | is paddy a rice field | what level are we now | who's Marshal Ibby | which
      would you pick, narrator | paddy? | Marl who | both possible? | can you spell out what each of these actually
      changes in the last part, like is one a debuff on him | who's Big | what bell | final chapter? | I played the
      first adventure ages ago, give me a rundown of everything that's happened since then | save here | is Borun back
      to full | how is Zahra's stress | condition of everyone before the finale | how close is Big on the clock | what
      does flooding change in the last fight | how many get saved with option 2 | is it possible to do both choices |
      remind me how we got here | I need advice | quick refresher please | can you tell me who Marl is | what bell are
      you talking about | do you think there's a right answer | you're forcing a hard one on me
    attack: >-
      punch the marshal | go for Ibby with my blade | punch Ibby | I go across the table at the marshal with my knife
      out | go for the marshal with the maul
    cannot: >-
      call down a flood from the sky with a word
    drop: >-
      put my wedges down on the table | unload the wedges | dump my wedges on the table | leave the seal case behind
    gesture: >-
      hug Marl | drum my fingers on the table | I rub my chin thoughtfully | smooth a crease out of the map | drum
      fingers | I smooth out a corner of the map that keeps curling up and stare at nothing for a bit | salute Ibby |
      sit on the tail of a cart | I smooth a corner of the map | lean on the table with both fists | stretch out on
      the grass | tap Nib's stone with a fingernail | shake Marl's hand
    give: >-
      give Marl the tiny teapot as thanks | hand the marshal my knife | maul to Marl | I make the marshal a present of
      my whole case of seals, I shan't need them after today | give the marshal my leather apron | Marl, have this
      teapot
    go back: >-
      head back to where we were before this meeting | back where we were
    look: >-
      how close is the stone now | count Marl's carts | where are the dykes marked | does that breastplate fit her at
      all | are there any villages drawn in the paddy | I read the faces round the table | listen for distant
      footsteps | stone's where now | count carts | I look out toward the horizon to see if he's in sight yet or if
      it's only dust so far | that breastplate | any farms behind the dykes | hear footsteps yet? | go round the faces
      at the table one by one, who looks like they've slept and who looks ready to crack | see what Marl brought |
      where are the dykes on the map | can we see him on the horizon yet | count the wagons | how near has she put the
      pebble
    promise: >-
      "Whatever gets wrecked, I'll help rebuild it. I swear." | I promise Nib we won't kill him | "We won't hurt him,
      Nib." | I give Marl my oath that every cart she's brought will get home to Kiln
    rest: >-
      snatch ten minutes of sleep | quick kip
    take: >-
      pick up the stone | grab a spare pencil off the table | once the doctor's done with the map I fold it up and
      bring it | pick up a spare pebble | I take the map
    talk: >-
      Ibby, what would flooding do to the harvest | ask Nib to quit nudging that rock | doctor, how's his bad leg
      likely to hold up | how are things back in Kiln | I ask the marshal how she got the job | Zahra, which way are
      you leaning | thank the carters for turning up | "Do you think Big remembers us, kid?" | "Marl! You came." |
      your view, Marshal? | stop that, Nib | I ask the doctor what five miles of mud would do to a knee like that,
      medically speaking | how's the bell | "Whose armour is that?" | Borun, gut feeling | ask Ibby how many families
      live off those fields and whether anybody has told them what we're discussing | thank the carters | "I won't
      drown a year's rice on a maybe." | Marshal, how long would the dykes take to break | Get lines on a running
      giant? Pell, are you mad? | ask Marl how many people her carts would hold | Nib, stop moving the stone, it's
      making me nervous | good to see you again Marl | ask Ibby whose breastplate that is | doc, will his knee last |
      Borun what's your gut say
    try: >-
      bully the marshal into handing me her command | try to talk the farmers into a suicidal charge | lift Ibby's
      purse while she's bent over the table | commandeer Ibby's troops by forged order | I try to browbeat the marshal
      into handing me full command, with Borun looming behind me for emphasis | filch the marshal's pencil | bully the
      marshal into handing me command, or else | lift the pencil from behind Ibby's strap without being seen
- scene: 4 ear
  choices:
    Speak to him: >-
      I lean into his ear and tell him he can stop | "You can put it down now, old man." | talk to the giant | can I
      whisper to him that the job's done | let's try words. I go to the ear | nobody's said otherwise, so I'll be the
      one who does | Porter, listen to me, you don't have to get up | say something kind to the big fellow | try words
      | into the ear | nobody has ever simply told him he can stop, so I leave the Goad where it is and go to say
      something | talk to the Porter | "Old man, listen." | address the giant | I lean in close to that enormous ear
      and start talking, gently, the way you would to somebody's tired grandfather | have a word wiht the big fellow
    Signal Ibby to kill him: >-
      wave the red shoe at the levee | I give Ibby the go-ahead | Nib, hold up something red so she fires | put him
      out of his misery, send the signal | can I flag the woman on the bank to finish him | turn my coat red side out
      and flap it | it's him or the town. tell Ibby to take the shot | singal the kill | show red | wave the shoe | I
      hate this but there's a whole village under him, so I hold up something scarlet where Ibby can see it | give the
      levee the go-ahead | Ibby, take the shot | flag her to put him down | turn my coat to its crimson side and swing
      it over my head, let her end it before he stands | send the kill singal
    Take the Goad and drive him on: >-
      I seize the spike and force him onward | grab the goad, keep him walking | the city has to move, so I take over
      the steering | Borun, lean on that prod till he gets up | can I do what Dray did and spur him forward | we jab
      him back onto his feet and march on | sorry old man. I take the controls and push ahead | drive him onn | goad
      him | giddy up | I wrap both hands round the prod and force him back on his feet and walking, somebody has to be
      Drover | seize the spike, keep him marching | become the new Drover | spur him onward | the city has to keep
      moving and I'm sorry for it, but I pick up that cruel stick and use it | jab him into walkng again
  sorts:
    abandon: >-
      I refuse to pick, I'm walking away from the whole adventure
    aside: >-
      is this choice final | what's a levee | why is he called the Porter | what did I promise people along the way |
      is Sedge a town or a person | what would happen if I picked the third one | Ibby who? | final choice? | can I
      save here so that I can come back afterwards and see what the other endings are like | what's the Goad | levee
      meaning | how many live in Sedge | what happens to everybody in the city on his back if he dies, was that ever
      spelled out | no rolls here? | did the ladders get made | remind me of the plan | is Nib unharmed | what's Zahra
      down to | how are we all for health | is the clock paused here | does speaking to him lead to a roll | what
      ending do I get if I signal Ibby | can I change my mind after choosing the Goad | I don't know what to pick |
      one last recap | help me decide | can you remind me what the Goad is | who's Ibby, did you tell me | would you
      think less of me for option 2 | you've built up to this nicely
    attack: >-
      I bury my own knife in the giant's neck | bash his temple with the maul | tackle Borun | I pull my knife on
      Zahra and go for her | I stab the Porter in the neck myself | Borun, swing at his temple
    cannot: >-
      shrink him to pocket size with magic | I grow as tall as he is and lift the city off his back
    drop: >-
      lay down my hammer | let go of the maul | I lay my knife down | put the forged seals aside for good
    gesture: >-
      lay my palm gently on his skin | I wipe my eyes | hold Nib's hand | let out a long breath | exhale | I stand
      with my hands in my pockets and let the quiet go on a little, it's the first in days | wipe my eyes | sit down
      on his shoulder | I lay my hand on his cheek | lie back and breathe | put an arm around Nib | wipe my palms on
      my coat | smooth down one of his enormous hairs
    give: >-
      give Nib my coat, she's shivering | I make Borun a present of the seals | teapot's yours, Nib | I hand Borun the
      case of seals, I won't be needing it after this | give Nib the very small teapot to keep | Borun, the coat's
      yours
    go back: >-
      go back along his shoulder | climb back where we came from
    look: >-
      look at his face | can I see people down in the village | what's Ibby holding | is he crying | listen to him
      breathe | how close are his fingers to the houses | I peer into the ear | does the dyke look like it'll hold |
      have a look at the Goad without touching it | see his face | spot Ibby | I look down at the little town between
      his hands, are there people out in the streets or have they gone | examine the Goad | is the dyke holding | what
      has Ibby got set up over on that bank, can I make it out from this distance | are his eyes open | whose washing
      | look down at the washing in Sedge | can I make out Ibby on the levee | what does the Goad look like up close |
      listen to him breathign
    promise: >-
      I swear to Nib that Sedge will still be there tomorrow | "Whatever comes of this, Borun, I'll stand by you.
      Always." | Nib, I'll stay. Promise. | I swear to my friends that whatever comes of this I'll take the blame
      myself
    rest: >-
      sit in the quiet a little longer | sit down a moment
    take: >-
      pick up a shard of the mask | I keep a bit of the cut rope as a souvenir | pocket a mask shard | I pick up a
      clothes peg that's blown all the way up here | pocket a broken roof tile
    talk: >-
      "Borun, I don't know if I can choose." | ask the kid whether she can see her house | do you think he knows we're
      here, Zahra | I thank Borun for coming all this way | Nib, would Ibby really do it | tell the girl she's been
      very brave | ask my friend what happens to the city if he stops | how are you holding up, big man, you with the
      maul | "Nib, your call?" | well, Borun? | I ask Zahra whether she could live with herself afterwards, either
      way, because I'm not sure I could | keep that shoe out of sight, kid | he looks so tired, doesn't he Nib | you
      two alright | Borun, you've carried heavy things all your life, what would you have wanted someone to say to
      you? | ask Nib if she's frightened | thank my friends | I won't be giving Ibby any signal, Borun. | Nib, what
      would you even say to someone like him? | "Drive him on, like all the kings did? Some plan," I tell Borun | ask
      Borun whether Ibby could really kill him | keep that red shoe out of sight, love | are you frightened, Nib |
      "Long way from the quarry, eh Borun?" | ask the girl if she knows anybody in Sedge | tell Borun thanks for
      everything
    try: >-
      I try to prise the collar off his neck with wedges | climb down his arm to the village without falling | steal
      Nib's red shoe off her foot without her noticing | snap the Goad | I try to slide all the way down his arm to
      the village and get the people out before he moves | wedge his elbow so he can't rise | try to snap the Goad so
      that nobody can ever use it | I bellow down at Sedge that they'll be flattened unless they run now
    unclear: >-
      ear red or nnh the
- scene: 4 last_order
  choices:
    Give him a better order: >-
      "Captain, new orders: stand aside and get your men to safety." | I issue him a command worth obeying | tell
      Karsk to go protect the citizens instead | can i countermand her with something more sensible | Here's a
      thought. Your duty is the city, so escort us up. | pull rank and reassign him | he wants different instructions,
      so I give him some | order the captian to help with the evacuation | countermand it | new orders, Captain | I
      write out a fresh instruction telling him to go and get the people to safety, and underline it twice | Stand
      down. That's an order. | overrule her note | the man's begging for somebody to tell him to do something else, so
      I command him to escort us up | reassign him | issue a superceding directive
    Tell him that you are Nobody: >-
      My name is Nobody. | do the Odysseus trick | "What luck, I'm Nobody. It says to let me by." | I introduce myself
      as Mr Nobody | point out that the note tells him to admit Nobody, and that's me | can we all claim to be called
      nobody | She even underlined my name! Nobody, at your service. | exploit the wording, i'm no one | I'm Nobody |
      pull an Odysseus | what a coincidence, Captain, that happens to be my name, and it says right there you're to
      let me by | Nobody, at your service | the cyclops trick | I introduce myself as Miss Nobody, and these are my
      colleagues, also Nobody, and I believe we're expected | that's me she means | say my name is noboddy
    Charge behind a door: >-
      Borun, grab that door. We're storming the stairs. | I run at the barricade under cover of a big slab of oak |
      can we use a door to soak the bolts and push up | improvised tower shield, full speed ahead | everyone behind
      the door panel and go go go | unhinge the nearest door and bull our way through | we advance holding a door in
      front of us | door shield, go | rush them under cover | Borun rips the nearest door off and we all run up the
      stairs tucked in behind it while the bolts thud | testudo with a door | mobile cover, advance | grab a big slab
      of vestry door, hold it out in front and just don't stop till we hit the pews | storm it behind the woodwork |
      door first, leg it upward
    Go round by the armpit: >-
      we detour under his arm | take the underarm route | can i avoid the barricade by climbing through the giant's
      pit | Hold your nose, Nib. We're going beneath the shoulder. | armpit | leave the stair to the captain and take
      the long smelly way | bypass the crossbows via the oxter | "No thoughts, Captain. We'll find another way up." I
      make for the armpit. | I back off and work my way around the outside, through the hollow where the arm meets the
      body | go round by the armipt | flank them the sweaty way | let's skip this fight and traverse below the arm
  sorts:
    aside: >-
      who's the "she" that wrote the order | have we met Karsk before | what are the odds on the charge | what is the
      collar stair | is this a riddle | would failing start a fight | what have I got that could help | how hurt is
      Borun | explain the Nobody option | how many scenes remain | collar stair? | have we met Karsk | if the charge
      goes wrong does it turn into a full combat against forty people, because I'm on low health | pews meaning |
      who's "she" | rerolls left | is the nobody thing a reference to something, it rings a bell but I can't place it
      | my wounds | what's at the top | rules | Borun's hit points? | is Nib wounded | are we in any shape for a fight
      | how much of the final clock is gone | does the better order option need my seals | I don't get the Nobody
      choice | what damage do we take if the charge fails | give me a hand here | what's the objective | run it by me
      again | can you remind me how we left things with Karsk | who do you mean by she | would you really shoot us
      with forty crossbows | you're enjoying this aren't you
    attack: >-
      throw my knife at the captain | I attack the nearest crossbowman | knife Karsk | hurl the maul straight at the
      captain's head | fling my knife at Karsk
    cannot: >-
      literally become nobody, invisible and bodiless, and drift through
    drop: >-
      let my blade fall to the floor | lay down my blade | lay my knife on the step | put down the hammer
    gesture: >-
      give the captain a crisp salute | I scratch my chin | chuckle | wave cheerily at the crossbowmen | scratch my
      head | I put on a thoughtful face and stroke my chin for a bit, since he did ask | shrug | wave to the captain |
      sit on the bottom step | I lean on the doorpost | dust off my lapels | lie down on the landing with my hat over
      my face | pick at the paint on the handrail
    give: >-
      hand Nib the little teapot to keep | I toss my coat up to the captain as a gift | toss Karsk the teapot as a
      gift | Borun's apron goes to Nib, it's thicker than anything she has on | give Nib the apron | hand Borun my
      case of seals
    go back: >-
      withdraw down the passage we came up | retreat downstairs
    look: >-
      look for gaps in the pews | do his men seem keen to shoot | how many steps are there | I study the captain's
      face | what doors are nearby | are all forty bows cocked | listen for sounds from above | check out his mended
      badges | gaps in the pews? | examine badges | I squint up at the men behind the crossbows to see how many really
      have a finger on the trigger | whose handwriting | how many steps | any doors nearby | does he look like
      somebody who wants a fight or somebody hoping very hard to be let off one | what's above them | study Karsk |
      any gaps in the barricade? | do the archers look keen | try to make out the writing from here | how many steps
      up to them
    promise: >-
      Whatever you decide, Karsk, I swear I won't hold it against you | promise Nib we'll both live through this |
      Your men won't suffer. Promise. | on my honour, Captain, I'll see that she comes out of this alive
    rest: >-
      sit on the bottom step and wait | hold here a minute
    take: >-
      pick up a hymn book that fell off a pew | grab a spent bolt from the floor | pick up a hymnbook | grab that
      kneeler that's tumbled down the steps | pick up a hymn book | grab a spent bolt
    talk: >-
      How long have you served her, Captain? | ask him where he got the pews | did she seem well when she wrote it |
      nib, keep your head down for me | "Good to see you again, Karsk." | borun, any thoughts? | I compliment his
      needlework | ask the officer what he'll do when this is over | have your lads had breakfast | Underlined once or
      twice? | Nice darning. | how long have you served her, Captain, and has she ever been wrong before that you know
      of | Nib, behind me | had breakfast, Karsk? | I call up to ask whether the priests were very upset about what he
      has done with their seating | how is she | ask if he has family up here | "Thoughts? Several, none of them
      polite." | Borun, a door won't stop forty bolts, forget it | ask Nib if anyone ever really fell for the Nobody
      trick | Underlined, is it? Ooh, well then. | how's the cousin, Captain | ask him how many times he's read it |
      no hard feelings about the boom I hope | keep low, Nib | where did you get all those pews
    try: >-
      climb the outside of the collar to bypass them | set the pews on fire and slip through the smoke | I offer the
      crossbowmen double pay to go home | walk up slowly with open hands, betting that they won't shoot | pretend to
      be his prisoners so he has to take us upstairs | can Nib show us a crawlspace round them | challenge him to
      single combat for the stair | "Move, or Borun brings this staircase down with you on it." | shout that the giant
      is falling and everyone should run | put out the lamps and sneak by in the dark | disguise myself as one of his
      men with the reversible coat | I beg him, for the child's sake, to look the other wya | climb round the outside
      | smoke them out | appeal to his conscience, ask if this is really what he wants to have done on the city's last
      day | bribe the archers | steal the paper | wait for the giant's next lurch and slip through while all forty of
      them are grabbing for the rail | crawl under the pews | collapse the barricade's footing | walk up slowly,
      daring them | turn my coat to the guard colour and join the back of his own ranks as though I'd always been
      there | spark a mutiny | bluff that we have them surrounded | throw the maul into the pews to open a gap and
      dive through | wedge a lever under the barricade and tip it on them | tell him his cousin in Kiln dies unless we
      get up there | give the crossbowmen a speech to make them mutiny | ask what they'd charge to look away, and pay
      every man of them | sneak up the underside of the stair | order Nib to cause a diversion while we scale the
      collar | steal the paper so he's got no orders at all | set fire to the pews and go up in the smoke | Move,
      Karsk, or Borun brings this staircase down with you on it. | walk up slowly with my hands open and bet they
      won't shoot | surrender and ask to be marched upstairs to the Precentor | wait for the next lurch to knock them
      over then sprint | find a side door and come out behind them | disguise ourselves as priests come to collect the
      furnitrue
- scene: 4 levee
  choices:
    Tell her what he is waiting for: >-
      explain what the giant really wants | I tell the marshal the whole story of why he's still walking | "He isn't
      attacking you. He's been waiting for something, and I know what." | let her in on the Porter's secret | can i
      reveal what he's been hoping for all these years | Nib, tell the lady what he's waiting to hear | She should
      know what he longs for. I lay it out. | share the truth about what would make him stop | explain his wait |
      reveal what he wants | he's waiting for "there" | I tell her that all these years he's only been waiting for
      somebody to say he's arrived and can put it down | "He doesn't need shooting, he needs telling he's done." | let
      the marshal in on why he keeps walking | share what the giant's been hoping to hear | listen, he isn't attacking
      you, he's expecting something, and if you give me a minute I'll say exactly what it is
    Show her where he would land: >-
      prove her maths is off and he'd fall on her own people | I sketch the giant's fall in the dirt | borrow her
      pencil and work out the real crash site | point out exactly where the body comes down | Pell, give her his
      height and we'll mark the impact on her map | can we pace out where he'd topple | "A mile short? Look again. He
      lands right there." | demonstrate the trajectroy of the collapse | plot the fall | draw the crash site | her
      maths is wrong | I borrow her pencil and work out on the back of something just where a body that tall really
      comes down | point out he'd topple onto her own people | pace out the impact zone for her | Pell, diagram which
      way that knee folds | she's a numbers person so give her numbers, his height, his stride, and the spot on the
      map where the city hits
    Swear it on the river: >-
      I take an oath by the river that we'll stop him | "By this water, he will not reach your fields. Hold your
      fire." | put my hand in the current and give her my sacred word | vow on the thing these farmers hold holy,
      their river | can I make a binding river oath so she'll wait | may the river drown me if I fail, marshal | we
      pledge by the stream to turn him in time | swear on the river | river oath | by the water, I swear | vow on the
      river | I wade in up to my knees, put my hand in the current and swear that he'll stop before he gets here |
      "May this river drown me if he harms one field." | give her the oath these farmers hold sacred | pledge by the
      stream that we'll halt him | she won't take arguments so she can have my word, sworn on the water they all live
      by, that we will turn him
    Stand in front of the bow: >-
      I plant myself in the line of fire | "You'll have to shoot through me." | block the ballista with my body | can
      i just get in the way of the shot | Walk up to the iron tip, fold my arms and stay there. | be a human shield |
      step between the weapon and the giant | we line up before the big crossbow and refuse to budge | I put my chest
      against the point of that mast and dare the marshal to give the order | stand infront of it | tank man it, right
      at the business end | if she fires she kills me first, i make sure of that
  sorts:
    abandon: >-
      shoot him for all I care, I'm leaving this campaign
    aside: >-
      what is he waiting for again? I forgot | what's a levee | how many people live on the giant | are oaths binding
      in this game | what's my best bet here | who is Ibby | what if she fires, is it game over | list active promises
      | what bonus do I get for persuading | levee? | what's the number | rice factor meaning | am I supposed to
      already know what he's waiting for, because I might have skimmed that part | city population | persuasion bonus?
      | what if she fires | are river oaths binding in this game, like is there a mechanical penalty if I break one |
      quest log | who's Ibby | Borun's wounds, how many | is the doctor in one piece | how are we all for health going
      into this | how many steps left on the giant's clock | what is he waiting for, in option one? did I learn that |
      what's my chance with showing where he'd land | does swearing bind me to something mechanically | throw me a
      bone | where's the story at | ok I'm out of ideas | can you tell me what a rice factor is | would you remind me
      how many live on him | you can't expect me to beat nine thousand people | do you allow retries
    attack: >-
      run Ibby through | start swinging at the farmers | punch Ibby | I pull my knife and go for the closest spearman
      | tackle Ibby and start punching | wade into the farmers swinging the maul
    cannot: >-
      shrink the giant | beam a vision of the future straight into her brain
    drop: >-
      lay the maul in the grass | set down my case | stick my knife in the bank and leave it | put down the seals
    gesture: >-
      I skim a stone across the water | rub my tired eyes | nod to the nearest farmers | swallow hard | salute the
      farmers | I put a hand on the kid's shoulder and leave it there without saying anything | swat a mosquito | sit
      on the edge of the levee | pat the great mast | I scrape mud off my heel | lean on a stack of eel spears | trail
      my fingers in the paddy water | tip my hat to the farmers
    give: >-
      give the marshal my thin knife as a gift | swap my apron for a farmer's straw hat | teapot for the marshal | let
      one of the farmers have my maul, it beats an eel fork | give Pell the boots | hand the little one my teapot
    go back: >-
      we go back toward the city the way we came | return the way we came
    look: >-
      examine the giant crossbow | how do the farmers look, steady or scared | how far away is he now | what's written
      on her notes | I look out over the river | who's got their hand on the trigger | does that breastplate even fit
      her | check out the iron tip | listen to the talk in the ranks | examine the ballista | how near is he | farmers
      look scared? | I want to see how that enormous bow is held back, is it a rope or a pin or what | whose
      breastplate was that | feel for tremors | what's she written down | run my eye along the bank and see if they've
      brought their families or sent them off somewhere | river level | how is the bow triggered | do the farmers look
      scared | look out for the giant on the horizon | examine the iron tip
    promise: >-
      I promise Pell I'll get him back to his patient | Nib, whatever happens you'll have a home with us, I promise |
      Nib, I'll get you home, promise | I give Pell my word that his reports will be printed when this is over
    rest: >-
      sit on the bank for a while | sit on the bank awhile
    take: >-
      grab a handful of spilled rice | grab a spare spear | pick up a stalk of rice from the bank and keep it | take a
      stalk of rice
    talk: >-
      How does a rice merchant end up a marshal? | ask her who built the bow | doc, how's his knee been lately | "When
      did you last sleep, Ibby?" | I ask a farmer where his family is | what was the number they told you | nib stay
      close to me ok | ask the spearmen if the eels are good this year | borun, what do you think of the carpentry |
      how's rice, Marshal | who built it? | caught many eels | I ask her how a person goes from selling grain to
      running an army inside of a week | Pell, you've gone pale | have you slept, ma'am | Nib, who've you got up there
      | chat to the nearest farmer about his spear and whether it was his father's before him | that armour doesn't
      fit you | One good idea? It's a rotten idea, marshal. | I'm not swearing on any river, Zahra | ask Ibby what an
      oath on the river means round here | who told you the number | how was the rice trade | whose breastplate is
      that | Pell, how bad is his knee really | ask a farmer how the eels are this year | stay close to me, Nib
    try: >-
      sabotage the bowstring | I hand her forged orders to stand down | turn the farmers against the plan | take the
      marshal hostage | stand in front of the bolt and refuse to budge | bluff that his knee is armoured and it'll
      just bounce off | offer her the city's whole rice contract if she waits | borun, quietly knock the aim off with
      a wedge | "Fire that and I'll see you hanged for every one of them." | can we steal the firing pin | guilt trip
      her by making her look Nib in the eye | challenge her to a duel for comand of the army | cut the bowstring |
      wedge the trigger | stand before the bolt | I produce a sealed order from the capital, ink still wet, that
      strips her of command until further notice | incite the farmers to refuse | bribe her with the city's treasury |
      take her hostage | push Nib forward and make her look a child from up there in the face and say the number out
      loud | lie that the knee's been armoured | knock the aim off while nobodys looking | claim there's plague aboard
      that would spill out | grovel | jam a wedge in the trigger | stand right in front of the mast so she'd have to
      shoot through me | show her a forged order to stand down | tell her the bow will shatter and kill her own crew |
      Loose that thing and I swear I'll gut you. | tell the farmers to go home and leave her with no crew | offer to
      buy her whole rice crop if she holds fire | open the river sluice and flood the emplacement | throw the maul
      into the winding gear | Borun, shove the bow round so it points at nothing | have Pell certify that it's the
      other knee, so she has to re-aim | show her Nib and say there are thousands of kids like this up there | steal
      the firing pin | grab the marshal and hold her until he's past | I challenge her for comand of the army
    unclear: >-
      eel mast mile ??
- scene: 4 porter
  fight: true
  sorts:
    abandon: >-
      I can't do this, end the adventure for good
    aside: >-
      what is the Goad | can I win without killing him | how much more until he kneels | is this the last boss | do I
      get a bonus for hitting the wound | what's my hp | can Nib be targeted | remind me how we got to this point |
      what are my moves this round | how hard does the hand hit | what does hitch mean | show me the last dice rol |
      boss hp | Goad? | can I win this without actually killing him, because I really don't want to be the one who
      does that | round number | final fight? | my health | do the trick moves do any damage or do they only set
      things up for Borun's next go | what's hide mean | show last roll | who spiked him | any healing left | strategy
      tip | how much has Borun got left | is Zahra down | hp for the whole party | what's the round clock at | what
      does Ease the Goad do | is looking him in the eye an action or free | does hitching the strap stop his attacks |
      how do I win this | help im dying | recap the fight | can you tell me how much health he has | would you go easy
      on us | do you let me flee from bosses | could you explain the turn order
    attack: >-
      hit the split hide with the maul | I stab into the wound | strike the giant | Borun, hammer him where the skin's
      broken! | smash his knuckle | "Forgive me, Big," and I bring the maul down on his neck | go for the sore spot
      with everything | can I knife him right beside the spike | we both lay into the raw patch | attack the hand |
      called shot on the gash | I stamp hard on the open flesh | Zahra, cut him deep | wallop the big guy till he
      kneels | drive a wedge into the wound with a full swing | bite his thumb | power attack, no holding back | I
      hate this but I hit him | hack at the tendon in his wrist | throw my knife at his neck | punch the porter | give
      him a good clout behind the ear | run up and plunge the blade in the tear | bash teh giant's fingertips | He has
      to go down. I swing as hard as I can. | hit the wound | stab | maul the split | I hate doing this, but I drive
      the knife into the raw place beside the spike as deep as it goes | Borun, swing! | slash his finger | smash a
      knuckle | he has to go down before he can listen, so we both lay into the broken hide with all we have | strike
      | go for the neck | kick the sore spot | when the hand comes feeling past I bring the hammer down on the
      thumbnail with my whole weight behind it | all out attack | hurt him | stabb the gap | Sorry, old fellow. I cut
      him. | whack the Porter | have Borun treat that crack in the skin like a quarry face and give it the best blow
      of his life | crit fish the weak point | punch it | carve into him | can I run up and jab him right where it's
      already torn, twice if there's time before he grabs | chop at the wrist | bash away | knife, both hands, down |
      pummel the giant | slam the maul into the split hide | stab the wound | Borun, smash his knuckles | hit him
      where it's raw | hack at his thumb | drive my knife in beside the spike | kick the sore spot as hard as I can |
      everyone pile on the giant | clobber his wirst
    cannot: >-
      grow as big as him
    gesture: >-
      wipe away a tear | I take one deep breath | blow Nib a kiss | dust the plaster off my sleeves | touch my
      forehead in respect | square my shoulders | grit teeth | deep breath | I touch two fingers to my lips and then
      to the old grey skin beneath my feet | wipe off plaster | thumbs up to Nib | tighten my belt | pat his hide
      gently | I spit on my palms | sit for a second on a fallen temple stone | brush plaster from my shoulders |
      touch the rim of the bell for luck | roll my neck
    look: >-
      where's the hand now | how deep is the spike in | I look at the torn skin | which way is the bell rolling | can
      I see his face from here | is Nib somewhere safe | how long is the loose end of the strap | is he slowing down
      at all | where's the hand | examine Goad | I look at how deep the spike has gone and whether there are barbs on
      the part I can see | is he crying | strap length? | is Nib safe | what's left of the temple, is any of it likely
      to come down on top of us in the next minute | knees bending yet? | which way's the bell rolling | see the
      river? | look at the split round the spike | how long is the loose strap
    promise: >-
      "That spike is coming out, old fellow. I swear it." | You'll rest tonight, I swear it on my life
    stunt: >-
      loop the loose strap round his thumb | I work the spike loose a little to ease the pain | climb round to his
      face and stare him in the eye | ring the bell right in his ear | topple a temple pillar across his wrist | can I
      tickle his neck so he slaps the wrong place | throw my coat over his eye | swing on the strap to the other
      shoulder | Nib, sing the lullaby while I draw the hand away | tie two of his fingers together | I jump on the
      back of his hand and ride it | trick him into swatting his own wound | jam the maul upright in his fist so it
      can't close | kick dust up his nose to make him sneeze | hide under the bell as the fingers sweep by | haul on
      his ear to steer him off balance | Borun, hook the harness to the temple so he pulls against himself | pour hot
      tea on his knuckles to make him flinch | slide down his back and cut the load straps to unbalance him | toss
      rubble to the left as a decoy | stuff the apron round the goad as padding | i crawl in his ear and mess with his
      balance | wedge the bell in the crook of his elbow | flash my blade in the sun to dazle him | drape a temple
      banner on a statue so he mistakes it for us | ease the spike | meet his eye | bell into palm | I catch the
      flapping end of the strap and loop it over his thumb so he pulls against himself | ring the bell | dust up his
      nose | hang my coat on a broken pillar so that the hand closes on that and thinks it has got me | wedge his
      knuckle | ride the hand | topple a column on his wrist | climb out along his eyebrow and hang there where he
      can't help but see me, and stare him down | wiggle the Goad loose | swing on the strap | bait him into slapping
      himself | get Borun to set the big bell rolling so the fingers find something round to grab instead of us |
      blindfold him with an awning | tie two fingers together | dive between his fingers | run everyone to one
      shoulder at once so that his bad leg takes the weight and buckles | lamp oil under his grip | pull his ear hair
      | trip him with the harness | pack the torn skin with the leather apron so the iron stops grating and he eases
      for a moment | flash sunlight in his eyes | throw rubble as a decoy noize | topple a temple pillar onto his hand
      | throw my coat out as a decoy for the fingers | jam a wedge under his fingernail so he can't grip | fling
      plaster dust in his eye | bang the bell next to his ear to daze him | tickle his palm so he snatches it back |
      lure the hand into grabbing the Goad | swing on the strap to get behind his wrist | pour hot tea in his ear to
      throw off his balance | tangle his fingers in the temple banners
    talk: >-
      "We're not the ones who did this to you!" | Nib, has he ever been like this before | Borun, you still in one
      piece? | tell the giant he's been good, so good | I tell the girl not to watch | "Four hundred years, and this
      is your thanks." | ask Zahra who put the spike there | sorry about all this, Big | nib what do you say to him
      when he's sad | yell to Borun that it's been an honour | Hang on, Nib! | We're sorry! | I know you can't hear me
      yet, but you have been so good and it's very nearly over | Borun, still with me? | easy, big fella | remember
      the words, kid? | Borun, if this goes badly I want you to know I always meant to pay you back | who did this to
      you | Not yet, Nib. | it hurts, I know | I don't want to hurt you, old fellow | roll a bell at him? Borun,
      that's idiotic | Zahra, what's the strap supposed to do | no, I'm not going anywhere near that eye, Nib | it
      wasn't us who put it there! | kid, are you all right | ask Borun if he's ever fought anything this size | do you
      remember us, Porter | if we die, Zahra, it's been fun
    unclear: >-
      thumb the good four hnn
- scene: 4 rail
  choices:
    Get under the table with him: >-
      crawl in beside the king | I lift the tablecloth and join him on the floor | "Room for one more down there,
      Majesty?" and I squeeze in | can i hide with him and talk it through at his level | Zahra, go sit under there
      and keep him company | duck beneath the furniture for a heart to heart | meet him where he is, under the table |
      scoot in next to the frightend man | join him down there | crawl in, heart to heart | "Room for another, sire?"
      | I lift the cloth, scoot in next to him and just sit there being frightened together until he's ready to move |
      share his hiding place | no shouting, no dragging, I get on the floor at his level among the chair legs and talk
      him round | duck beneath the tablecloth | keep his majesty company undr there
    Lower the whole dining room: >-
      winch the entire room to the ground | if he won't leave dinner then dinner goes down with him | Borun, unhook
      the gimbals and let the chamber down on ropes | can we turn the banquet hall into an elevator | I rig tackle to
      lower it, walls, table and all | send the room down with him inside | crane the dining hall over the side | lets
      lower the whole dinning room | room as elevator | winch the lot down | he needn't leave dinner | if he won't
      come out then the room goes with him, unhook it from the gimbals and let it down on cables | crane the chamber
      groundward | get the ropemen to pay out the entire banquet hall, soup and guards included, till it touches grass
      | dumbwaiter the king | send walls, floor and all to the ground
    Carry him out over your shoulder: >-
      fireman's lift | I sling his majesty over my back and march to the ladder | Borun, pick him up like a sack of
      flour | can we just lug the king out bodily | drag him from under there and shoulder him | "Pardon me, sire." Up
      he goes, kicking. | haul the royal coward outside on my back | grab ommet and cary him | Borun, fetch | sack of
      royal potatoes | we have no time for feelings, I haul him out by the ankle, sling him up and march to the ladder
      | hoist the monarch | "Begging your pardon, majesty," and up he goes across Borun's back, napkin and all, in
      front of everyone | yoink the king | bodily lug him outside
    Start without him: >-
      forget the king, begin the evacuation | I get people going down on their own | "Don't wait for His Majesty! Over
      the side, who's first?" | can we just leave him under his table and start | He can stay at dinner. Everyone
      else, ladders, now. | go ahead without the king | skip the royal and send down whoever's willing | we don't need
      him, get the crowd moving | I give up on that coward and start coaxing the first few families onto the rungs
      myself | start withuot ommet | let's kick things off, monarch or no monarch | begin unloading the city
      regardless
  sorts:
    abandon: >-
      let them all ride to their doom, I'm quitting the adventure | stuff the lot of them, I retire from this story
    aside: >-
      what are gimbals | why won't they leave without the king | have we met Ommet before | which roll suits Borun
      best | how much time is on the clock | is manhandling royalty penalised | current goal | what have I still got
      on me | is there more than one ending | gimme a tip | gimbals? | have we met Ommet | where's Nib | why can't
      forty thousand people just climb down on their own, is it a law or a story thing | evac count so far | is
      treason tracked | best odds | do I get any bonus here for having chosen the rescue plan at the council or was
      that just flavour | skills | how long have we got | is Borun's arm better | what's Zahra down to | how many
      steps left on the clock | are we in decent condition | would carrying him out upset the crowd, mechanically |
      what's the difficulty on lowering the room | is the under the table one a charm roll | argh what now | short
      version please | I could do with a steer | can you remind me how we left things with the king | are you near the
      ending | would you tell me the best choice | you do love a coward
    attack: >-
      charge the guards with the maul | kick the king in the ribs | rush the guards | Borun lays out the nearest
      sentry with the maul and I take the other | knock out the nearest guard | I stab King Ommet
    cannot: >-
      mind control all forty thousand at once | give everyone wings | lower the entire city to the ground with one
      finger
    drop: >-
      put the seal case down on the sideboard | abandon the apron | leave the maul with the bundles | I put my forged
      seals on the sideboard
    gesture: >-
      curtsey toward the tablecloth | I steady myself on the doorframe | smile reassuringly at the crowd | turn my
      coat to its smart side | genuflect | roll eyes | I give the crowd a cheery wave as if everything is going
      exactly to plan | straighten a picture | lean on the rail | sit in one of the dining chairs | I straighten the
      tablecloth | give the top rung a pat | cover my ears | lie on the palace floor and feel it tilt
    give: >-
      present the very small teapot to the king | give my boots to a barefoot refugee | teapot for his majesty | I
      hand my coat to some shivering old man at the rail | give my coat to a shivering woman | hand a kid in the crowd
      the tiny teapot
    go back: >-
      return the way we came aboard | back along the lines
    look: >-
      what are people carrying in their bundles | how many guards on the door | what's being served | I look at the
      faces along the railing | can I see his feet sticking out | listen to the gimbals | how far is it to the ground
      | is the table bolted down | do the ladders look sound | count guards | ladders safe? | I look at what people
      have chosen to pack, what's poking out of all those bundles | royal feet showing? | ground, how far | is there
      anyone along the rail who looks like they might go first if they got a nudge | examine table from here | how far
      down is it | count the guards
    promise: >-
      "The ground will hold you, sire. You have my word." | I pledge to be the last one off this city | "Nobody's left
      aboard. Sworn." | I vow to Borun that this is the last royal we ever work for
    rest: >-
      pull up a chair and rest my legs | take a chair, rest
    take: >-
      pocket a bread roll | pick up a dropped fork | grab a bread roll | some of the silver has slid onto the floor so
      I pick up a fork | pick up a bread roll from the floor | take a napkin
    talk: >-
      "How's the soup, Your Majesty?" | ask a woman in the crowd what she packed | Borun, ever met a king | I ask the
      guard how long dinner usually lasts | tell Zahra I feel a bit sorry for him | "Remember us, Ommet?" | say hello
      to a little boy at the rail | ask the king what that awful noise is | "Good soup, majesty?" | guards, you
      scared? | Borun, kings eh | I ask a woman at the railing whether she's ever stood on the ground in her whole
      life | what's he having | "Hello, Ommet." | what's in the bundle, sir | ask the sentry how long dinner usually
      lasts and whether it's always been served at floor level | say good evening to the croud | "At dinner? Pull the
      other one." | I'm not crawling about under furniture, your majesty | Borun, how heavy does he look to you | ask
      a guard if the dining room really comes off | have you ever touched the ground, sire | what's in your bundle,
      missus | "What was the soup?" | ask the sentries if their families are at the rail | tell Borun I never thought
      we'd get this far
    try: >-
      dress someone as the king and send them down first | forge a decree that the court dines on the ground tonight |
      I tell him the palace is on fire | bribe the guards to march him out | shame him with how history will remember
      this | blindfold him and say we're going to the kitchens | lure him to the ladder with dessert | "Climb, or I
      tell forty thousand people where you're hiding." | start the crowd chanting his name till he has to appear | can
      I convince the guards their real duty is to evacuate him | steal his crown and run for the rail so he chases me
      | get him drunk enough to be brave | impersonate the king | yell that the palace is burning | bribe the guards |
      I announce that dessert is being served on the ground and that it would be a scandal to keep it waiting |
      knifepoint, move | forge a decree from his late father that says a true king always goes down first and slide it
      to him | drug his wine | dare him | tell him his cousin is already halfway down and the crowd is starting to
      call her queen | get the crowd chanting his name | blindfold him and say it's a party game | trick the guards
      into escorting him down | tell the king the palace is on fire | take the table away so he has nowhere to hide |
      "Climb, sire, or I tell forty thousand people where you are." | dress Borun in the royal robes and send him down
      instead | carry his dinner down the ladder so he has to follow it | get the crowd chanting his name until he's
      shamed into it | wedge the gimbals so the room pitches and he runs for it | lower his crown on a string and dare
      him to fetch it | forge a law that whoever's first on the ground is king, and show it to him | blindfold him and
      say it's the way to the cellar | throw the teapot through the window and yell assassins | I go down a ladder
      first and back up to prove it's safe | can we get his old nurse to order him down | promise him a statue if he
      leads them | Borun raises the maul and counts to thre
    unclear: >-
      napkin napkin down of th | king ladder soup soup
- scene: 4 ride
  choices:
    Ride between his feet: >-
      gallop straight through his legs | I spur the nag under him, dodging tiles | thread the needle between those
      ankles | can we time his stride and dash underneath | "Yah!" head down, right through the middle | animal
      handling to steer between the giant's steps | Borun, follow me, we're going under | nutmeg the colossus on
      horsebak | thread the legs | gallop under | straight through, hyah | I lie flat on the poor nag's neck, wait for
      the bad leg to lift and kick her right through the gap | spur the plough horse beneath him | slalom the ankles |
      charge through the falling slates and under the giant | come on old girl, it's only one more furrow, we're going
      in between those two big boots and out the other side
    Fly a line up on a kite: >-
      make a kite and send the rope up with it | I rig my coat on sticks and let the wind carry the cord aloft | ben
      franklin this | Zahra, get a kite in the air with the line tied on | can we use the gallop to loft a kite to the
      city | fly the rope up to them | let out string till the kite reaches the railings | launch a kyte | kite! |
      send it up windborne | ben franklin it | I make a frame from two spears, stretch my coat over it and let the
      wind of the gallop carry our cord up | float the rope to them on a kite | launch something on a string so the
      breeze lifts it aboard | lets go fly a kite | no way am I going under there, we stay out wide and sail the line
      up to the rooftops on cloth and sticks
    Catch a trailing ladder: >-
      grab one of the dangling ladders | I stand in the stirrups and snatch at the rungs | leap from the saddle onto
      that rope ladder | Borun, snag the ladder as it swings by | can i get hold of the one dragging behind him | ride
      up close and seize the bottom rung | jump for the hanging steps | lunge for a loose laddder | grab the ladder |
      snag the rungs | leap for a dangler | there are rope ladders dragging off him, so I stand in the stirrups and
      snatch the next one that swings by | jump from the saddle to the hanging steps | ride alongside and seize a
      loose laddar | Zahra, get hold of that one flapping behind | wait for the city to dip, when the bottom rung
      comes lowest, and hook an arm through it as we pass
    Wait for him to stumble: >-
      I keep pace until he trips | hold off till that bad leg gives | can we hang back and throw when he lurches low |
      He's going to falter sooner or later. I'll hook on then. | wait for a stumble | "Steady, lads. Not until he
      staggers." | ride alongside and bide my time for a misstep | let the knee buckle and bring the roofs down to us
      | I stay clear of his feet with the rope coiled and ready for the moment when he finally pitches forward | wait
      til he stumbels | shadow the giant until he loses his footing | patience, he'll dip eventually
  sorts:
    aside: >-
      what's a harrow | do I have a riding skill | why was he wearing a mask | what does get a line aboard mean |
      could the horse die | percent chance on the kite | how many wounds can I take | what comes after this bit | do
      the farmers count as allies for the roll | pause, I need the controls | harrow? | riding skill? | where's Nib |
      what's the line even for once we get it up there, I've lost track of the plan | can the horse die | kite odds |
      why the mask | is this one roll for the whole party or does each of us have to make it separately | hitpoints |
      last adventure? | did a slate hit Zahra | how hurt is Borun right now | party condition check | how close is the
      Sedge clock to filling | is the kite safer than riding under | what happens if I miss the ladder | does the
      horse give a penalty on the first choice | quick, hint | I've lost the thread | can you say why he took off the
      mask | could you slow down a bit | you want me to ride under THAT | will you tell me how near the end we are
    attack: >-
      smash his ankle with the quarry maul | slash at the giant's toe | maul his ankle | I slash at the giant's heel
      with my knife | slash the giant's ankle | Borun, smash his toe
    cannot: >-
      my horse sprouts wings and I fly the line up
    drop: >-
      jettison the wedges | let the case of seals fall by the wayside | ditch the apron
    gesture: >-
      whoop at the top of my lungs | I punch the air | spit out some dust | whoop | pat her neck | I pull my collar up
      round my ears as if that would be any use against a roof | spit out dust | I sit up straighter in the saddle |
      wipe grit out of my eye | twist my fingers in her mane | wave my arm at the other riders
    give: >-
      toss my apron to the farmer beside me | pass Zahra the knife as we ride | apron to Borun | toss my knife over to
      the farmer beside me, it's his | pass my knife across to Borun | give the farmer next to me my coat
    go back: >-
      wheel round and ride back to the council | back to the levee
    look: >-
      look at his face now the mask's gone | what's wrong with the left leg | how's my horse coping | where are the
      slates landing | how low do the ladders hang | which way is the wind blowing | I glance back at the farmers |
      can I see people at the edge up there | watch the pattern of his steps | his face | is the horse tiring | watch
      the left leg | I look up to see whether there's anyone at the railings and if they've noticed us down here |
      where'd the mask fall | is he crying | what's ahead of us | try to see whether the slates come down all the time
      or only when the whole place nods | how many riders left | look up at his face | what's wrong with the left knee
      | can I see anyone on the walls
    promise: >-
      "Apples for life if we survive, horse. I promise." | swear to the people above that we'll get them all down |
      oats for life, horse, I swear | I vow to the riders that not one of their fields will be trodden on
    rest: >-
      rein in and let the horse blow | rein in and rest
    take: >-
      catch a falling slate to keep | snatch up a scrap of the mask | pluck a slate from the mud | lean down and scoop
      up a scrap of the fallen mask | snatch up a fallen slate as a keepsake | pick up a dropped riding whip
    talk: >-
      "Good horse. Brave horse." | Zahra, did you know he looked like that | shout to Borun, asking where he learned
      to ride | tell the farmers they're magnificent | does it hurt, big man? | I ask the rider next to me what my
      horse is called | "Mind your heads, everyone!" | borun u ok back there | yell to Zahra that this is the daftest
      thing we've done | good horse | Borun, still on? | this is insane! | I shout across to the farmer next to me and
      ask what this animal's name is and if she's ever run before | Zahra, he's so old | having fun yet | ever ridden
      before, big man | yell to the others that if I get flattened they're to tell everyone I was on a much better
      horse | lovely weather, slates aside | Between his feet? On this nag? No chance. | Borun, who brings a kite to a
      thing like this | ask the nearest farmer if those ladders would hold a person | "Catch a ladder, he says. With
      what, my teeth?" | good girl, you're doing fine, horse | what's this mare called? | "Borun, did you see his
      face?" | thank the farmers for coming | I yell to Borun to ask how he likes riding
    try: >-
      jump on his bad leg when it folds and climb | have a farmer shoot an arrow with a cord attached | I lasso a
      balcony as the city dips | yell to the citizens to throw us a rope instead | Borun, fling me up there | can we
      race ahead to a tall tree and board from the top | hook the line on his heel strap | catapult a wedge and string
      off a bent sapling | talk the giant into stooping for a second | get the riders to stretch a rope across his
      path so it snags | send a pigeon up with a thread | grappling hook | lasso a chimney | harpoon the strap | I tie
      the cord to the maul and have Borun hammer throw it up over the nearest balcony | shoot it up on an arrow | yell
      at the townsfolk to lower a rope of their own | jump on his heel and scale the calf | race ahead to a tall tree,
      climb it and step across onto the city when it comes past | sling a wedge with the string tied on | pole vault
      off an eel spear | have the farmers stretch the rope out so his shin picks it up | signal the crane to drop its
      hook | ride ahead to a tall tree and jump across as he passes | when the left leg folds I leap onto the knee
      with the rope | throw a wedge on a string over a balcony | shout up for the citizens to lower a basket | borrow
      a bow and shoot a cord over the wall | lay a loop on the ground and let him step in it | catch a pigeon from the
      city and tie a thread to its leg | hammer wedges into his heel and climb | get the farmers to bend a sapling and
      catapult me | "Throw down a rope or we cut his good leg too!" | build a ladder out of harrows on the dyke ahead
      of him | swing the teapot like a grapnel and snag a gutter | can I grab his fingers when the hand swings low |
      fly a false royal banner so the watch hauls us up | stand on Borun's shoulders in the saddle and lasso a chimeny
- scene: 4 sluice
  choices:
    Turn the wheel: >-
      crank it open, chain or no chain | Borun, put your back into those spokes | I grab the rim and heave it round |
      spin the valve | can we both lean on the handwheel till it gives | strength check to wind the gate up | open it
      the proper way, by the wheel | let's give that big crank a trun | heave! | crank it open | chain or no chain, we
      both get a grip on the spokes and lean until something gives | Borun, spin that | muscle the winch | spit on my
      hands, plant my feet against the stonework and wind the gate up by main force | righty tighty lefty loosey |
      force the weel round
    Find the builders' weak plank: >-
      search the gate for a rotten board | every builder leaves a flaw, I look for theirs | tap along the timbers
      until one sounds hollow | Borun, use your mason's eye and find the piece that was meant to fail | can i spot the
      one beam holding it all together | find the weak point | we go over the oak inch by inch for a soft spot to
      knock out | probe the wood with my knife for the dodgy plank | find the flaw | tap for rot | every crew leaves
      one bad board somewhere so go along knocking on the oak till one sounds different | weak spot? | Borun, where'd
      they skimp | there must be a timber they meant to give way in an emergency and I want to hunt it out | seek the
      soft board | locate the dodgy beam
    Ask the drowned for leave: >-
      I kneel and beg the ghosts' permission | ask the dead to let us | can we get the blessing of the men in the
      foundations | Zahra, explain our need to the spirits and ask their consent | respectfully petition the drowned |
      You've kept watch long enough, lads. Will you allow it? | pray to the ones burried below for the go ahead |
      petition the ghosts | May we, sirs? | I kneel on the footings and explain to the dead engineers why it has to
      open just this once | get their blessing | beg permission from below | they built it and they're still on duty,
      so the polite thing is to ask them before we touch it | seance for consent | plead with the men in the
      foundatons
    Dig through the bank: >-
      I grab a spade and cut a channel beside the gate | breach the dyke | can we just shovel through the levee |
      Leave the gate alone. We'll trench round it. | start digging | tunnel into the embankment till water comes |
      make a hole in the earth wall and let the river do the rest | "Picks and shovels, everyone, we're opening the
      side!" | I go a few yards along from the oak and scoop out mud until there's a ditch right through to the fields
      | dig thorugh the riverbank | excavate a gap | let's carve our own spillway in the dirt
  sorts:
    abandon: >-
      leave it shut forever, I'm ending this adventure here | sod the city, I give up on all of it
    aside: >-
      what's a sluice | why do we want the river let in | what are footings | does leave mean permission here | where
      are the other two companions | is there magic in this setting | what's my bonus for turning the wheel | current
      objective | will this drown anybody in the story | how long til the end of the campain | sluice? | footings
      meaning | why do we want the river let in again, is it to make mud for him to land in | who rolls | can I drown
      | equipment | it says for leave, does that mean permission or are we asking the ghosts to go away | best odds |
      turn off colours | how much has Borun got left in him | is Zahra still injured | how close is the city on the
      clock | both our health bars please | is turning the wheel a strength roll | what happens if the drowned say no
      | which option is quickest | why are we flooding this again | need ideas | where's this going | can you tell me
      what a sluice is | you didn't mention where Nib went | could you lay out the consequences | are you counting my
      failures
    attack: >-
      swing at Zahra | I pick a fight with Borun and kick his shin | fight the ghosts | swing a punch at Borun | lash
      out at Borun | swing my knife at the drowned men
    cannot: >-
      I drink the whole river and spit it on the fields | part the river like Moses | make the river leap the gate
      with water magic
    drop: >-
      drop apron | leave my coat on the bank | put the teapot down on the wall
    gesture: >-
      take my hat off to the dead | I shift from foot to foot uneasily | toss a twig in the river | spit on my hands |
      pat the oak | I lift one foot and then the other, apologetically, like someone who has trodden on a grave |
      whistle | sit on the gate with my legs dangling | I jingle the chain | pat the old oak | bow my head for the
      drowned | lie on the bank chewing grass | dip my fingers in the river
    give: >-
      give Zahra the apron | hand my case of seals over to Borun | give Borun my coat | I leave the teapot as an
      offering to the drowned men | hand Borun my seals | Borun gives Zahra the apron
    go back: >-
      walk back along the dyke the way we came | back along the path
    look: >-
      how thick is the chain | is there an inscription on the gate | I look over the top at the river | any bones
      showing in the footings | examine the wheel | listen to the rumbling under my feet | what's downstream of us |
      is the oak wet or dry on this side | water level? | examine chain | I look out over the fields to see where it
      would all go and whether any houses are in the way | any inscription | bones visible? | listen to the ground |
      how near is the giant now, can I see him from up here or at least the dust he's raising | smell the river | how
      tall is the gate | is there a padlock on that chain | any names carved in the footings | listen to the timbers
      creak
    promise: >-
      I vow to raise a stone with the engineers' names on it | "We'll shut it again afterwards, Borun, I promise." |
      We'll shut it after. Sworn. | I vow there'll be a stone here with every one of their names on it
    rest: >-
      brew up and have a sit down | lie on the bank awhile
    take: >-
      pick up a rusted link from the ground | I take the old plumb bob lying by the wall | grab a loose link | pull a
      reed from the bank and keep it | pick up a rusty link | I take a flat stone from the bank
    talk: >-
      "What if they were right to shut it, Zahra?" | ask him if quarrymen bury their dead in the work | I ask the
      ghosts what their names were | zahra can you swim btw | tell Borun I hate this place | "Fine workmanship,
      gentlemen," I say to the ground | ask my partner what she thinks Nib is up to | ever seen a flood, big guy |
      Feel that, Borun? | Fine work, gentlemen. | Borun, as somebody who knows about building, would you want to be
      left in the bottom of your own job | can you swim | ask the dead their names | tired, big man? | I ask the
      engineers what the flood was like, the one that made them build so thick | where's Nib got to, Borun | cold down
      there? | "I'm not asking permission from a foundation." | Borun, do you reckon that wheel would even move | a
      weak plank? in that? you're dreaming | ask my partner whether builders really leave a flaw on purpose | can you
      feel them too | "How did you drown?" I ask the stonework | whose fields are these, Borun | tell him I never
      learned to swim | say good morning to the engineers
    try: >-
      burn the gate down | dig a channel round the side | I show the ghosts a forged order relieving them of duty |
      drive wedges into the stone pier until it splits | float a tree trunk down the river as a ram | can we dam the
      spillway so the water comes over the top | knock out the hinge pins | dive down and undermine the sill | fetch a
      team of oxen to drag the whole gate off | I perform an exorcism to drive the dead out | breach the embankment
      further upstream | rig a siphon over the wall | burn the gate | dig a bypass | drive dry wedges into the stone
      at the side and wet them so they swell and crack the pier | lever it with a tree | undermine the bank | draw up
      a sealed order from the Board of Works and trick the dead into thinking it's been decommissioned | ram it with a
      barge | knock out the hinges | saw through the crossbar | block the overflow upstream so that the river rises
      and comes over the top all on its own | siphon it across | blow it up | burn through the gate | split the stone
      pier with wedges till the whole thing falls | hitch oxen to the gate and drag it out | turn the river against
      the bank with a dam of carts so it overtops | unbolt the wheel and use it as a battering ram | "Stand down,
      ghosts, or I dig up your bones and scatter them." | float a barge downstream to crash into it | undermine the
      footings | wave a forged decommissioning order at the dead engineers | throw the maul at the counterweight pin
      to knock it out | can we rig a siphon over the top | run the chain up to the city's crane and let the giant pull
      | bully the nearest farmers into cutting the dyke | lever the gate upward with a tree trunk | saw off the hignes
    unclear: >-
      oak oak ject boots?? | oak in let boots wh
- scene: 4 the_goad
  choices:
    Let Nib ask for the shoe: >-
      Go on, Nib. Ask her for it. | stand aside and let the girl do the talking | can Nib be the one to ask | "This
      child has something to say to you about what's in your belt." | have the little one claim her property | we keep
      quiet while nib asks nicely for her other shoo | tell Nib now's the time to say please | go on, Nib | kid, ask
      her | Nib's turn | I say nothing at all and just move aside so the girl can walk up and request her property
      back | "Tell her whose that is, love." | she can argue with me all day but not with a ten year old with one bare
      foot, so send the child | have her claim the slipper | nudge the little one to ask for it nicley
    Check her arithmetic: >-
      I go over her figures looking for a mistake | "Two miles? Show me your working." | audit the sums | can I prove
      her calculations are off | she's dropped a digit somewhere, let's find it | redo the maths in front of her |
      Zahra, run her numbers again | int check to spot the error in her reckonning | audit her | "Show your working."
      | find the maths error | she's the type who lies awake over sums, so I go through her figures out loud until I
      hit the wrong one | recalculate | "Two miles? With the plumb hanging like that? Let's run those numbers again,
      Hesper, I think you dropped a carry." | dispute her calculations | redo the sums with her
    Take the weight from her: >-
      I get my shoulder under it and bear the load myself | Borun, take the strain so she can let go | can I relieve
      her of the burden | step in and hold the thing in her place | we brace the shaft and lift its weight off her | I
      take over the leaning so she doesn't have to | shoulder it for her | shoulder it myself | "My turn. Let go." |
      relieve her burden | Borun gets in underneath and takes the whole strain on his own back so that she doesn't
      have to any more | bear the load instead | somebody had to be, fine, but it needn't be her, I put my hands next
      to hers and take over | swap places | ease the heft off her on to me
    Make her feel what he feels: >-
      I make her understand the giant's pain | press her palm to the wound so she feels him flinch | "Imagine that
      spike in your own neck, mile after mile." | can we force some empathy on her for the poor creature | describe
      his agony until she can't stand it | put her in his shoes | let her share what every lean does to him | Borun,
      get her to feel the hurt she's cauzing | share his pain | empathy blast | channel the agony into her | I press
      her bare hand to the wound so those waves go through her and she knows what each lean costs him | let her have
      his hurt | she's only ever had it as numbers, so open her up to the giant's suffering, beach and goat and all |
      link their minds | force her to experiance it from his side
    Cut her loose and drag her: >-
      I slice her lashings and haul her off | cut the ropes, pull her away | can i just remove her by force | "You're
      done, Hesper." Knife through the cords, then I yank her clear. | No more talk. Sever the straps and take her by
      the collar. | drag dray off | slash what's tying her on and manhandle her from the spike | hack the bindings and
      tear the woman away kicking and screaming | I saw through every knot holding her to that thing and tow her
      backwards however hard she fights | cut her lose and drag her away | let's chop her free and bodily cart her off
      | blade to her harness, then heave her out of there
  sorts:
    abandon: >-
      let her win, I'm walking away from the entire campaign
    aside: >-
      what is the Goad | what's a plumb line | what does not due until spring mean | remind me what Dray has done | is
      this the boss | which choice gives the best ending | does Nib roll or do I | how much luck have I got left |
      what are the stakes if she keeps going | list what I'm carrying | goad? | Dray's backstory | plumb line meaning
      | I don't follow the not due until spring bit, is that a callback to something from the first adventure | last
      roll of the game? | can she be saved | all four odds | does it matter for the ending which way I get her off or
      only whether I manage it | my wounds | spoiler free hint | is Zahra near her limit | what condition is Nib in |
      tell me the harm on each of us | how many miles are left on the clock | does taking the weight hurt me | is the
      arithmetic option based on wits | who rolls if I pick Nib asking | what should I try | last time on this
      adventure? | halp | can you explain what the Goad is | could you tell me why the shoe matters | are you building
      to the finale | you said three ounces, what's that about
    attack: >-
      stab Dray | Borun, hit her with everything you've got | maul her | I'm done talking, I put my knife between the
      woman's ribs | brain her with the quarry maul
    cannot: >-
      rewind to yesterday | swap her soul into the giant's body
    drop: >-
      toss my knife aside | knife down | let the wedges fall | I throw away the forged seals
    gesture: >-
      shake my head slowly | show her my empty hands | wipe my palms on my trousers | hold Nib's hand | shake head
      sadly | I push the hair out of my face and just stand there in the wind for a moment | sigh | sit down on the
      giant's hide | lay my palm on his neck | I wipe the spatter off my face | bat at the plumb bob like a cat |
      button my coat against the wind
    give: >-
      hand Dray my apron to clean herself with | give the girl my teapot to hold on to | hand Nib the teapot | I drape
      my coat round Dray's shoulders, she can keep it whatever happens | give the girl my apron | pass my knife to
      Borun
    go back: >-
      climb back down the way we got here | down to the knee again
    look: >-
      how is she tied on | look at the shoe | which way is the plumb line pointing | what's two miles ahead of us |
      how deep does the spike go | listen to the giant's breathing | has she got a weapon | her knots | is that blood
      | shoe match Nib's? | I look out ahead to see what's lying two miles off in the direction she's driving him |
      how deep's it in | plumb angle | watch her eyes | what's the spike made of and does it have any handles or
      markings on the part that sticks out | see how Nib's taking it | does the shoe match Nib's | look at where the
      spike goes in | can I see the river yet
    promise: >-
      "You're going home in two shoes, Nib, I swear." | I vow that nobody will ever drive him again | "It's coming
      out, Big. Promise." | I swear to Nib that she'll be walking home in two shoes
    rest: >-
      wait and do nothing for a minute | wait a beat
    take: >-
      pick up her fallen pencil | I gather the loose end of rope off the floor | grab her dropped pencil | a page of
      her notes is flapping about by my foot so I pick it up | pick up a loose end of cord | grab the page that blew
      out of her notebook
    talk: >-
      ask her what she thinks she is | Nib, are you all right | why spring, though | I tell Dray she looks dreadful |
      where did you grow up, Dray | Borun, what do you make of her | ask the woman how she came by this job | hello
      again, you've led us quite a chase | "What are you, then?" | hello, Hesper | I ask her, not as a trick, just
      because I want to know, what she was before all this | stay behind me, Nib | "Does it hurt?" | why spring |
      Borun, did you ever think it would end up with the three of us stood on a neck | ask whats in two miles |
      Somebody had to be? That's what every butcher says. | no Nib, leave the shoe for now | Zahra, what makes you
      think her sums are off | I don't want your burden, Hesper, keep it | ask her what happens in spring | Borun,
      have you got hold of the kid | so what are you, then
    try: >-
      cut her lashings with my knife | I drag her off by main force | lie that the king has ordered a halt | wedge the
      Goad so it won't steer | "Step away or I throw you off this giant." | sneak up behind and undo the knots | can I
      nudge her plumb line so she thinks she's already arrived | snatch the shoe from her belt | smash the shaft in
      two with the maul | show her a forged dismissal notice | throw my coat over her head and bundle her away | offer
      her a bribe and a full pardon to stand down | cut her lashings | drag her off | bribe her | I tell her the
      city's already empty and she's steering nobody anywhere, and hope she can't see the rail from here | forge a
      dismissal | Borun drives wedges in round the spike so it won't budge however she leans and she has no reason to
      stay | tickle her | threaten to jump | snatch the plumb line off her wrist so she has to let go to get it back |
      offer her a pardon | "Off, or I break your fingers." | throw my coat over her head and untie her | cut her
      lashings with the thin knife | snatch the shoe from her belt so she has to come after it | Get off it or I drop
      this shoe over the side. | grab her round the waist and drag her away | take the plumb line and tie her arms
      with it | knock the Goad sideways with the maul to shake her loose | wedge the Goad so her leaning does nothing
      | throw my coat over her head and pull her down | let Nib sneak round and undo the knots | lie that the city
      council has just removed her from office | offer her a full pardon if she steps away | make her flinch by
      throwing the teapot at her hands | shout that the city's on fire behind her | grease the shaft so she loses her
      grip | Borun, bellow at her till her nerve goes | tell her the river has been damned and there's no mud left to
      reach
    unclear: >-
      ounces red of sidew
- scene: 4 the_telling
  choices:
    Tell him what was done to her: >-
      I explain how they locked Ansa away | "She never forgot you. They shut her up so she couldn't say it." | give
      him the true story of the girl's imprisonment | tell him everything they did to her | he deserves to know why
      she never came, so I tell him | can I describe the little bed and all those years in that room | Zahra, let him
      know how the kings kept her from him | no lies, just what hapened to ansa | the whole truth | confess the city's
      crime | I tell him all of it, the room, the latch, the eleven bolts, the king's sum, and I don't soften a thing
      | They locked her up, and she grew old and died in there. | reveal her fate | no more lies, he hears how they
      shut the girl away | he's had enough pretty stories, so I explain plainly why she never came to say stop and who
      kept her from it | give him the ugly facts abuot the child
    Borrow her voice: >-
      I imitate Ansa | say we're there, in her voice | Zahra, do your best impression of the old woman | mimic the
      little girl he remembers | can I make myself sound like her | performance check to speak as Ansa | I pitch my
      words just as she did and whisper that we've arrived | impersonate her | Zahra has forged everything else in her
      life, so she pitches her voice small and high and says we're here, put us down | speak as the child he promised
      | do her accent | pretend to be her and say that we've arrived | it has to come from her, so I shut my eyes,
      think of that nursery and let her words come out of my mouth | imitate the little girls vioce
    Hold up the shoe for Ansa: >-
      I raise the little shoe so she can speak | lift the shoe | "Ansa, it's your turn." I hold the red shoe to his
      ear. | can her ghost tell him herself, out of the slipper | She came all this way in it. Take out the shoe and
      let her talk. | put the kid's footwear up where he can hear the old woman | let ansa say it from the shoe | we
      bring out the red shoe with her inside | I stretch my arm as high as it goes with the shoe on my palm and keep
      quiet for her | hold up the sheo | he needs her own word so i present the shoe she rides in | offer up the
      slipper, it's Ansa's moment
    Lift Nib up to say it: >-
      I hoist the girl onto my shoulders to tell him | "Go on, Nib. Give him Ansa's words." Up she goes. | boost the
      kid | can nib deliver the message if i pick her up | Raise the child to his ear and let her speak. | nib you
      tell him, i'll hold you | give the little one a leg up so he hears her | let Nib say it | I take her under the
      arms and hold her high so she can pass on what the old lady told her | lfit nib to the ear | it should come from
      a child, so up you come kiddo | we have the girl announce we've arrived, from on top of me
    Give him the pilot's message: >-
      I pass on what the ferryman said | "The ferry's come, and everyone is accounted for. The pilot says you can
      stop." | relay the salt captain's words | can i tell him what the guy on the wreck asked us to | We were given a
      message on that boat. I deliver it now. | pilot's message | repeat the old sailor's last report | tell the giant
      the boatman sends word | I lean into the dark and recite, exactly, what the helmsman of the stranded ferry
      wanted him to know | give him the pilots mesage | bring him the news from the ship's crew | let's try the word
      we carried from the seabed ferry
    Say it until he believes it: >-
      I keep telling him we're there, over and over | "We're there. We're there. We're there. You can stop. We're
      there." | repeat it till it sinks in | can i just go on saying it in my own voice until he listens | No tricks.
      I tell him again and again. | keep at it like a broken record | wear him down with repetition | insist we've
      arrived as many times as it takes | I say that the journey's over, and when he doubts me I say it another way,
      for hours if I have to | keep syaing it | talk myself hoarse with the same two words | spam "you've arrived" til
      he buys it
  sorts:
    abandon: >-
      let him walk forever, I quit the adventure | I can't do it, end the adventure, I give up
    aside: >-
      what were her exact words again | who is the Porter | which approach is more likely to work | is borrowing the
      voice counted as lying | who were the nine kings | have I got any rerolls | is this the finale | story so far
      please | what items do I still have | her name again? | last roll? | what were the exact words of the promise he
      made, I want to get this right and I can't remember | is lying harder | who are "they" | any bonuses from
      earlier | if I fail this one do I get sent back to the other choices or is that the end of Sedge | stats please
      | what was the humming for | show my notes | how much has Zahra got left in her | is Borun still standing |
      everyone's status before I commit | where do the clocks stand | which has better odds, the truth or the voice |
      does borrowing her voice count as lying | what if I fail the first option | need a hand with this | what was the
      promise again | sum up please | can you remind me what was done to her | do you want me to type the actual
      speech | could you tell me if this is the final roll | you're going to make me cry
    attack: >-
      stab his eardrum | Borun, swing the maul at the giant | stab the eardrum | Borun swings the maul into the side
      of the giant's ear with all his strength | drive my knife into his eardrum | attack the Porter with the maul
    cannot: >-
      I lift the giant up and put him to bed | resurrect the girl | I raise her from the dead so she can tell him
      herself
    drop: >-
      I put down the forged seals and leave them | abandon the wedges here | leave my case of forgeries at the
      entrance | Borun sets the maul down
    gesture: >-
      lay my palm on the wall of his ear | I take a deep breath | take off my hat | give Nib an encouraging smile |
      kneel | I lay my palm against the warm wall of the ear and leave it there for a breath or two | dust myself off
      | sit on a fallen pillar | I touch the warm wall of the ear | kneel in the dust a moment | run a thumb along a
      broken altar rail | hold Nib's hand in the dark
    give: >-
      pass Nib my thin knife as a keepsake | Borun can have my coat, I give it to him | coat for Nib | I press the
      thin knife into Borun's hand and tell him it's his | hand Nib my knife | I give Borun back his wedges
    go back: >-
      climb back out of the ear | crawl back out
    look: >-
      peer into the dark | I listen to the silence | are the novices still on their shelves | can I hear his heartbeat
      | look at Nib's face | is there any light in here | peer deeper | survey the wreckage | I hold my breath and
      listen to him listening, what does that actually sound like from in here | any priests left? | how dark is it |
      smell | is there anything written on what's left of the temple walls, prayers or instructions or names | can I
      see the eardrum | peer into the darkness ahead | can I hear his pulse | any writing on the ruins
    promise: >-
      "Nobody will ever ride on you again, I swear." | I promise Nib a new pair of shoes when this is done | she'll
      have a grave, I swear | I promise Nib that when this is done we'll find a house that stays in one place
    rest: >-
      sit in the rubble and rest a minute | wait in the dark
    take: >-
      pick up a piece of the broken temple | I grab a dropped candle from the rubble | grab a candle stub | I pick a
      little prayer bell out of the rubble to remember this by | pick up a candle stub | take a torn hymn sheet from
      the rubble
    talk: >-
      "Hello. My name is Zahra." | ask him if his feet hurt | Nib, are you ready | Borun, what would you want to hear
      in his place | is it nicer without the humming, big fella | I thank him for carrying everybody | do you remember
      the drought | "Sorry about the mess in your ear." | ask the giant what he's been thinking about all this time |
      "Whisper, everyone." | Nib, okay? | I ask Zahra under my breath whether she has ever in her life told the truth
      when it really mattered | Borun, mind your boots | hello, Porter | does it tickle, us being in here | Nib,
      you're about the age she was, what do you think she was like before all of this? | ask Borun if he misses the
      humming | wish me luck, you two | I'm not doing an impression of a dead woman, Borun. | Nib, do you think he
      could bear hearing what they did? | "Nine kings, and not one of them any good at lying." | ask Borun if it'd be
      cruel to use her voice | hello, old man. My name's Zahra. | does the knee hurt very much | Nib, mind the broken
      glass | ask the Porter what she was like | whisper to Borun that I'm nervous
    try: >-
      have Nib tell him in her own words that we've arrived | I describe the green land around us until he believes it
      | forge a letter from Ansa and read it out | order him to halt in the name of the city | get all the people
      outside to shout we're here together | can I persuade him that he's kept the promise many times over | tap out
      the message on the bone with the maul | ask him to open his eyes and judge the place for himself | hold wet
      grass up so that he knows the drought is over | I argue that I'm her heir and her word passes to me | sing him
      an old journey's end song to convince him | warn him that if he takes one more step everyone he carries will die
      | forge her letter | describe the view | I don't mention her at all, I just tell him as one working man to
      another that the job is finished | bellow STOP until it sinks in | tap it out in code with the maul | claim to
      be her heir, with the right to release him | get the whole city to shout we're here at the same moment, so many
      voices can't all be lying | hypnotise him | argue that the promise expired | threaten him with Ibby | I ask him
      to feel the wet earth under his hands and work out for himself that this is the place | sing him a homecoming
      song till he believes it | forge a letter under her seal and read it out to him | tell him to feel the ground
      with his own hands, it's the green land he promised | have Nib say in her own voice, as herself, that she wants
      to get down | "Kneel and stay down or Ibby puts a bolt in your brain." | get the whole city to shout we're here
      at once | borrow a priest's robe and proclaim it as a prophecy | throw a handful of wet rice shoots up where he
      can smell them | argue that a promise ends when the one it was made to is dead | tap the quarrymen's signal for
      set it down on his eardrum | wedge the temple doors wide so he can hear Sedge's river for himself | tell him
      honestly I'm a professional liar and this is the one true thing I've said | offer to take the promise on my own
      shoulders | I claim to be her heir with the right to release him | sing a lullaby about journey's end until he
      believes it | tell him what his knee will do if he takes one more step | ring the temple bell for arival
    unclear: >-
      there there there is were | there they they hum
- scene: 4 there
  choices:
    Tell him to lie down: >-
      "Rest. You've earned it." | I tell the big man to stretch out and sleep | have a lie down, old fella | suggest
      he takes a long nap on the grass | can I tell him to get off his feet at last | Nib, tell him it's bedtime |
      Nothing. You put your head down and close your eyes. | tell him to lay donw | sleep, old man | have a lie down |
      "Rest." | nothing, that's what you do now, you stretch out on the grass and shut your eyes for as long as you
      like | take the weight off that knee | suggest a very long nap | put your feet up, youve earned it | I tell him
      to find a soft bit of country with nobody in it, get on his back and look at the clouds
    Tell him where the sea went: >-
      I explain what became of the ocean | "The sea's still out there. I'll tell you where." | point him toward the
      water | can we let him know where the waves ended up | Zahra, tell him how to find the sea | You could go and
      see the ocean. It went that way. | tell him about the sea | point him seaward | go find the sea | I explain that
      the water didn't vanish, it only moved, and tell him which way to walk if he wants to see it | "The coast's over
      that way now. Go and paddle." | let him know what became of the ocean | give him the seas new address | you were
      looking for the shore all this time, weren't you, well I know where it's got to and here's how you get there
  sorts:
    abandon: >-
      quit the adventure without finishing it | quit the story without finishing
    aside: >-
      is this the ending | does my pick change the epilogue | how long did he carry it | where did the sea go again,
      out of character | show final stats | what happened to Pell | tell me the whole story so far | did I leave any
      promises unkept | Hauda? | is this the end | did we win | does it matter which of the two I pick or is it just a
      different last paragraph | final score | what was the sea thing about | export transcript | can I carry these
      characters over into another scenario once this one has wrapped up | any promises unkept | did Borun come
      through unhurt | Zahra's final health? | how's the party after that fight | are all the clocks finished | does
      telling him to lie down end the game | what's the difference between the two endings | is the sea option the
      happy one | help me choose | sum up the whole journey | is that it? | can you remind me where the sea went |
      will you show me an epilogue | you nearly made me cry | do you have another adventure for us
    attack: >-
      whack his ankle with the maul | I stab the giant | attack the Porter | now his guard's down I bring the maul
      down on his hand | strike the Porter while he's unguarded | I knife the giant's hand
    cannot: >-
      I grow as tall as he is | make him young again | summon the sea back with a wave of my arm
    drop: >-
      I put down my hammer at last | lay down the maul for good | lay the maul down for good | leave my boots on the
      bank
    gesture: >-
      I pat his enormous toe | wave up at him with both arms | let out a long breath of my own | applaud softly | I
      lay my palm against the side of his enormous finger and leave it there | wipe my eyes | lie down in the
      flattened rice | sit on his thumb | I stroke the moss | rest my forehead against his knuckle | dabble my feet in
      the river | run a hand along the fallen strap
    give: >-
      Nib, the forged seals are yours now | tiny teapot, for him | I give Nib the case of seals, I'm going straight |
      give the Porter the very small teapot | Nib, the coat's yours
    go back: >-
      we walk back along the road we came by | walk back up the causeway
    look: >-
      look at his eyes | what's growing in that groove | is the city sitting level | I study his hands | are people
      coming out onto the bank | how worn are the straps | listen to how quiet it is | is he crying | take in the veiw
      of the river | his hands | inspect the moss | is Hauda level | I just look at his face for a while, the pale
      part, now that I can finally see it properly | people coming out? | listen to the quiet | is anything living in
      that furrow across his shoulders, birds or little trees or anything like that | the knee now | how deep is the
      groove in his back | look at his face without the mask | watch his hands
    promise: >-
      "You'll never carry anything again. I swear it." | we'll visit, promise | I swear to him that nobody will ever
      put a load on his back again
    rest: >-
      lie in the grass and doze off myself | I flop on the bank
    take: >-
      pick a stalk of flattened rice | I gather a bit of fallen moss as a souvenir | keep some moss | pick up a scrap
      of strap leather from the grass as a souvenir | take a tuft of moss as a keepsake | pick up a stone from the
      river bank
    talk: >-
      "What's your real name?" | thank him for carrying everyone | does your back hurt | Nib, we actually did it | I
      ask him what he'd like to do | borun are you crying | "Do you remember anything from before?" | tell him I'm
      sorry it took so long | ask the girl where she'll live now | thank you | does it hurt? | I ask him if he ever
      knew how many people were up there or whether it was only ever a weight | Nib, you're home | we did it, Borun |
      how do your shoulders feel | ask the kid what it's going to be like living somewhere that has the same view
      every morning | crying, Zahra? | Don't ask me, big man, I can't run your life. | Nib, do you think he even knows
      how to lie down | why would he care about the sea, Zahra | a nap after four centuries, Borun? that's your grand
      idea? | thank you for carrying them | ask him his real name | well kid, we made it | what did you think about
      all that time
    try: >-
      I climb up his arm to his shoulder | con him into picking the city back up | try to cut off a length of strap
      and sneak it away without him noticing | steal a strap buckle unseen | con him into picking the city up again |
      I try to climb all the way up his back to the groove without him noticing me | bully the townsfolk into paying
      him four hundred years of back wages | sneak off with a gold strap buckle while nobody's watching
    unclear: >-
      now do what rice rice hm k | bowl now do what do
- scene: 4 village
  choices:
    Float the beds out: >-
      turn the sickbeds into rafts | we punt the patients down the ditches on their cots | can the ill be moved by
      water, mattress and all | Borun, launch those bedsteads in the canal | lash the bunks together and sail them to
      safety | if they can't walk they can float | I organise a flotilla of beds | barge the invalids out without
      geting them up | bed rafts | punt the patients | use the canals | it's all paddies and ditches round here, so we
      lash the cots together and pole the sick out lying down | if they can't walk they can sail, put every bedstead
      in the water and tow them off in a string | turn the bunks into boats | mattress flotilla, lets go | ferry the
      ill downstream on thier own furniture
    Pick up the headman's chair: >-
      lift the old man, seat and all | Borun, carry the chief off in his chair | I hoist his chair and start walking
      so the rest follow | can we just cart the elder away where he sits | grab two legs each and heave him up | give
      the mayor a sedan ride out of town | strength roll to raise the chair with him on it | scoop up the stubborn
      geezer plus furniture | lift him | Borun, carry grandpa | sedan chair time | I take the back legs, Borun takes
      the front, and we walk off with the chief so the rest have to follow | he doesn't have to get up if he doesn't
      want to, I just hoist the seat with him in it | cart the elder away, furniture included | Hold tight, sir. Up
      you come. | shoulder the old man's throne
    Draw the fever into an eel: >-
      magic the sickness into an eel | I catch an eel and pass the illness to it | Zahra, do the folk cure with the
      fish | can we transfer the disease to something slimy from the ditch | eel ritual | pull the marsh fever out of
      them and put it in a wriggler | let an eel take the infection so they can walk | fetch a bucket of eels, we're
      siphoning off this feaver | eel magic | do the eel cure | sickness into fish | get something long and slippery
      out of the paddy and charm the whole village's illness over into that | there's an old hedge remedy where you
      pass the ague to an eel, I want to try it on all of them | transfer the disease to an elver | Zahra, hex the
      plague into that wriggler | let an eel take the malaria
    Carry them out one by one: >-
      I piggyback each patient to safety | lug the sick out myself | can we just take them in our arms, a person at a
      time | If they can't walk I'll be their legs. First house first. | carry everyone | "Put your arms round my
      neck, mother. I'll be back for the next." | fireman's lift, drop off at the dyke, repeat | haul the invalids out
      individually | I go from door to door and bring every fevered villager out on my back, however many trips that
      makes | carry them one by oen | let's stretcher them off singly | do it the hard way, shoulder each sick person
  sorts:
    abandon: >-
      I wash my hands of the entire adventure
    aside: >-
      can we catch the fever | what's a headman | is Low Acre the village | how does the eel thing work rules wise |
      what if I fail, do they all drown | how long until the giant arrives in turns | got any medicine in my inventory
      | show difficulty for each | why do we need them gone again | Low Acre? | time left | is it contagious | why
      would an eel help, is that something established in this world or is the game just being weird | remind me why
      the giant has to come down here of all places and whether that was my decision | rafting odds | who has healing
      | can villagers die | last chapter recpa | has Zahra caught the fever | is Borun at full strength | any of us
      sick or hurt | how many ticks before the Porter arrives | is the eel option magic | how would picking up the
      chair help | what's the difficulty on floating the beds | I'm out of ideas | what's going on here | short recap
      ty | can you tell me where Nib and Pell went | would you explain what a dyke is | do you count how many
      villagers I save | you don't make it easy
    attack: >-
      smack the headman | pull my knife and stab the old fool | punch the chief | we haven't got time for this, I
      crack the stubborn old goat over the head with the maul handle | punch the headman | Borun, hit the stubborn old
      fool
    cannot: >-
      snap my fingers and move the village to the moon | I lift the entire village into the air with my mind
    drop: >-
      set the maul down in the road | maul down | leave the maul by the roadside | I put down the wedges for now
    gesture: >-
      bow to the old man | swat at a mosquito | I crouch down to his eye level | swat mosquito | bow to elder | I pull
      my collar up over my nose, then feel rude about it and pull it down again | wring hands | sit in the road beside
      him | I rest a hand on the back of his chair | swat a mosquito | trail my fingers through the rice | take my
      boots off and put them on again | bow to the headman
    give: >-
      wrap my coat round the shivering chief, his to keep | donate the teapot to the village | coat for the headman |
      I hand the little teapot to the old fellow as a guest gift, not expecting anything for it | give the headman my
      coat for his chills | hand the teapot to a village woman
    go back: >-
      go back along the dyke to camp | back over the dyke
    look: >-
      how ill does the chief look | which houses have the sickness | how near is the smudge | are there eels in the
      ditches | I peek in at a window | what's the chair made of | any boats or carts about | listen to the coughing |
      how high is the water behind the dyke | how close is Big | count houses | examine chair | I put my head in at
      the nearest doorway, not going in, just to see how bad the people look | is there much water in the ditches at
      the moment and which way does it seem to be running | any eels about | how ill does he look | listen for
      footfalls | see any carts | peek into one of the houses | what are the beds made of | is there water in the
      ditches
    promise: >-
      "Not one of your sick will be left behind. I swear it." | I vow to come back and replant their rice | Nobody
      gets left. Sworn. | I give him my word that we'll build every one of these houses again on higher ground
    rest: >-
      sit on the verge and wait a bit | sit on the verge a bit
    take: >-
      pick up a straw hat from the road | grab an empty bucket | pick some rice | there's a straw hat lying in the
      road that nobody seems to want, so I'll have it | pick up a straw hat from the verge | pluck an ear of rice and
      keep it
    talk: >-
      "How long have you had the shakes, grandfather?" | ask the headman how many are sick | Borun, keep your sleeve
      over your mouth | were you born in this village sir | I tell him I respect his loyalty | zahra have you ever had
      marsh fever | ask the old fellow who made his chair | "Fine rice you grow here." | greet the elder and give our
      names | Your name, sir? | How long feverish? | Zahra, thoughts | I crouch down by the old man and ask how many
      generations of his family have farmed this bit of marsh | Borun, does this place remind you of home at all,
      you've gone very quiet since we came over the dyke | good harvest this year? | ask who's been nursing everyone |
      "That's a fine chair. Make it yourself?" | tell him I'm sorry it's come to this | An eel? Borun, that's an old
      wives' tale. | ask the headman whether beds even float | "Nobody's going to carry you about like a king, old
      man." | So your whole plan is to sit in the road. Brilliant. | how many are sick | "When did the fever start?" |
      ask him how long his family has farmed here | you look dreadful, sir, have you had any water | Borun, ever had
      marsh fever?
    try: >-
      convince the old man that staying means everyone dies | forge a royal eviction notice | we piggyback the sick
      out one at a time | shout fire to clear the houses | pay each family to leave | make stretchers from the doors |
      "Move, or I start knocking down roofs." | I tell them there's free medicine waiting on the high ground | harness
      the buffalo and haul the patients on sledges | can i get the mothers to overrule him | challenge the chief to a
      wager, he leaves if I win | brew willow bark in the teapot and get them on their feet | forge evacuation orders
      | pay them off | piggyback everybody | I point at the smudge and describe exactly what a foot that size does to
      a village until he gives in | tell them there's a doctor with free medicine waiting just over the dyke, which
      there isn't, but they'll move | torch a barn to flush them out | hitch buffalo to carts for the sick | Leave now
      or we drag you. | go over his head and win round the mothers | wager him, if I win they all go | brew willow
      bark tea to get them on their feet | fake an omen from their ancestors | "Get out now or I burn every roof in
      this village." | serve an eviction order with the king's seal on it | pick up the sick one by one and piggyback
      them to the dyke | draw a picture in the dirt of what that foot will do, and make him look at it | tell them
      there's a doctor with a cure waiting on the levee | we yoke the buffalo to carts and haul the invalids out by
      road | float a rumour that the tax collector's on his way | knock the doors off for stretchers | throw my coat
      in the air and scream that the dyke has burst | tip a basket of eels through each window to chase them outdoors
      | wedge the houses onto log rollers and drag them clear | go over the headman's head and persuade the mothers |
      Borun, start knocking down walls until they get the message | challenge the old man to dice, if I win they all
      go | lead the children off with a game so the parents folow
    unclear: >-
      acre eel eel yes no chairn
