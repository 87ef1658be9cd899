# Model-written and model-labelled. See ../README.md.
- scene: boss
  fight: true
  sorts:
    abandon: >-
      I give up on the whole adventure, end it here | nope, done with this quest for good
    aside: >-
      how many hp does he have | whose turn is it | what is a Doomgiant | is the jar still intact | do I lose if the
      jar breaks | how does initiative work in this | what's the damage on the maul | am I hurt | what would I need to
      roll for the slab trick | show the combat menu | why did we bring the water here again | whose turn | his hp |
      what's a Doomgiant | do I actually have to kill him to win this, because I'd rather not if the game allows
      anything else | can the jar break on a miss | maul damage? | am i wounded | explain stunts | how does initiative
      work here, do the lice each get a go or do they all move as one group | what's in my pack | is this the final
      boss | how badly is Borun bleeding | Zahra's hp? | give me health for both of us | is any clock close to full |
      what does looping the chain actually do | does flicking drops use up the water | can the slab option hit us too
      | help im gonna die | quick recap | what do I do | can you tell me whose turn it is | will you let me retreat
      from this | you never said what a Doomgiant is | could you go easy on the dice
    attack: >-
      hit the giant | Borun, smash his knee with the maul | squash that bug | drive my knife into the hand that's
      grabbing at us | attack | we both go for his ankles | I kick the tick off me and stamp on it | swing the hammer
      at the big fella's shin | slash at his fingers as they come down | kill the lice first | can I get a backstab on
      the doomgiant | "Keep off the jar!" I cut at his thumb | roll to hit the closest parasite | I bring the sledge
      down on its shell with everything I have | Zahra, knife the one on your left | hamstring him | throw my blade at
      the louse | I run in under his arm and jab at the raw skin | break his toe | go ham on the crawlies | i atack
      the salt giant again | stick the thin knife between the plates of that dog-sized thing | I'm sorry about this,
      old man. I hit him as hard as I can | wallop whichever insect is nearest the water | charge the colossus, weapon
      first | smash louse | stab | maul his knuckles | kill the bugs | I wait for the hand to come groping past and
      bring the hammer down on the thumbnail with everything I have | knife the nearest tick | Borun, flatten that
      thing | go for the ankle | hit him again | stomp a louse til it pops | there's got to be a soft bit under those
      shells so I get in close and work the blade between the plates | shin him | hack at the big guy's wrist | Zahra,
      stick the one on the left | punt the parasite | i atack the giant | I feel bad about it, I really do, but he's
      going to squash us so I swing for his kneecap | throw my knife at the crawler | overhead smash, closest enemy |
      squish em | slash the fingers reaching for me | all of us pile on the vermin first and worry about the tall
      fellow once there's nothing biting our legs | drive a wedge into his toe | roll to hit Doomgiant | crack that
      dog sized flea across the head | "Hands off!" and I jab him in the palm | stab the nearest louse | Borun, maul
      to the giant's knuckles | I slash at the hand as it comes down | stomp on a bug | drive my knife in under his
      toenail | hit him | we both go for the big guy's ankle | squash that tick with the hammer | I kick the louse in
      the head as hard as I can | cut at his wrist, right above the chain
    cannot: >-
      I grow to sixty feet tall and look him in the eye | summon a rainstorm
    gesture: >-
      gulp | I wipe the salt off my lips | I give Borun a grim nod | scratch myself, those lice make me itch | shake
      my head in pity | scratch in sympathy | hug the jar | I wipe the salt off my lips with the back of my hand and
      roll my shoulders a couple of times | bow my head to him | spit for luck | wipe the salt from my eyebrows | I
      rest a palm on the wheel | sit on a link of the chain for a moment | touch the sealed pipe | crack my neck |
      taste a crumb of the salt
    look: >-
      how many lice are there | look at the giant's neck | what's holding that slab up | does the pipe have a seam or
      a valve | I check where the chain is anchored | can he see anything at all | how does the wheel work | is the
      salt on him cracked anywhere | look around for exits | how many lice | inspect collar | what's holding that slab
      | I try to follow the pipe with my eyes and see where it goes and whether there's a join anywhere along it | can
      he see at all | any rusty links? | does he look angry to you or just thirsty, I want to really look at his face
      for a second | exits? | what's the wheel made of | how is the collar fastened | count the lice | I look up at
      the slab | can I hear water in that pipe
    promise: >-
      "You will drink today, I swear it on my life." | you will drink today, old one, and that collar's coming off, I
      swear it
    stunt: >-
      throw a coil of the slack around his arm | knock that hanging slab loose so it lands on his skull | I sprinkle a
      bit of water at his face to distract him | jam a wedge in the wheel | lure the lice under his feet so he treads
      on them | toss the teapot across the cave so he grabs at the noise | Borun, crack the pipe open and let it spray
      | trip him with his own chain | I throw my coat over a louse to blind it | spin the wheel backwards to yank his
      collar tight | dab water on the apron and fling it as a decoy | can we pin the links to the floor with wedges |
      kick salt in the bugs' faces | I run between his legs so he tangles himself | climb up the crust on his back
      where he can't reach | shout from one side while Borun shouts from the other to confuse him | flip a louse on
      its back with the maul handle | ride a spoke of the wheel up above him | lasso his wirst | drop the ceiling on
      him | I wet my fingers and flick them so he snatches at empty air | feint left with the jar then dive right |
      whip the loose chain along the floor to sweep the vermin away | bait him into punching the pipe | we hide our
      scent by rolling in salt, then circle behind him | knock the pin out of his collar | snare his arm | drop the
      slab | sprinkle him | jam the wheel | I dip my fingers in the jar and flick the wet off to the far side so he
      goes snatching at nothing | lay a coil of chain where his hand will land and pull | hurl the maul at the ceiling
      to loosen that salt | lure the lice under his palm | coat over a louse | put a thimble of water in the teapot
      and slide it across the floor as a decoy for the whole horrible crew | trip him with the slack | Borun, crack
      the pipe open so it sprays him | kick salt at the bugs' eyes | climb the spokes to get above him | hide behind
      the pipe, just out of his reach | he's blind, right, so I bang on the far wall and then tiptoe round the other
      way while he's listening | wedge the links | wrap the jar in the apron to smother the scent | spin the wheel so
      his leash winds short | tangle the lice in the loops | dart between his legs | can I get him to lunge upward so
      he knocks that big hanging lump down onto his own skull | ride a louse | knock the pin out of his colar | feint
      left with the jar, toss it to Zahra | pin his chain to the floor with a couple of wedges so he comes up short
      the next time he grabs | whip the slack round his arm and pull it tight | knock the hanging salt loose over his
      head | sprinkle a little water off to the left so he grabs there | jam a wedge in the wheel so it jerks him up
      short | throw my coat over a louse to blind it | smash the pipe open so it sprays at him | I lure the lice under
      his foot | run between his legs to tangel him in his own chain | fling salt dust up his nose so he can't smell
      us | skid the damp teapot across the floor as a decoy
    talk: >-
      "Who chained you here?" | tell the giant we're sorry | Borun, you still in one piece? | what's your name, big
      one | "Two hundred years and never a sip?" | I call up to him that we come from the town | Zahra, did you know
      about this | ask him if the collar hurts | can you hear me up there | "Some pump," I say to Borun | easy, big
      fella | who chained you? | we're friends! | I call up to him that I'm sorry, that nobody in the town ever knew
      there was a person down here | what's your name | Borun, you ok | do giants speak our language, Zahra | two
      hundred years and not one sip, is that right, did nobody ever once come down here to ask | ask if the collar
      hurts | "I hate lice. I hate them so much." | No, you can't have it, you'd only crush it. | Borun, you really
      think that slab would bother him? | "A few drops? For a thing that size? Don't be daft." | ask Borun if he
      thinks the chain would hold | I tell the giant I'm sorry for what they did to him | how are you doing over there
      Borun | ask him where the water goes
    unclear: >-
      wheeel of it sdf | lous wh gggg
- scene: cart
  choices:
    Run it down and dig in your heels: >-
      I sprint after it, grab the back and lean away as hard as I can | chase the thing and drag it to a halt | Borun,
      catch up to it and plant your feet! | can I outrun the wagon and haul on the handles till it stops | leg it
      downhill, get hold of the tailboard, skid | we both pelt after the barrow and use our own wieght as an anchor |
      dig my heels in | Athletics to catch it. I'll hang on behind even if it wears my soles through. | leg it after
      it | chase, grab, skid | sprint!! | ok no time to think, I pelt down the hill, get both fists on the tailboard
      and lean back till my soles smoke | i'll be the anchor, catch up and let it drag me | can I outpace the thing
      and haul it to a standstill from behind | hare after the wagon and plant my feet | there go my boots I guess,
      I'm catching the handles and plowing two furrows in the road until it slows
    Leap aboard and pin the brake: >-
      I vault into the back and yank the lever | jump on, hit the brakes | let's dive onto it as it passes and hold
      the brake down | Zahra, hop in and stand on that brake! | could i spring up beside the jar and stop it from on
      board | acrobatics to land on top, then I clamp the brake against the wheel | I throw myself on like a stuntman
      and pull the handbreak | board it and work the stopping lever | hop on, brake | board it | vault in, yank lever
      | it must have some kind of handbrake, so I throw myself in next to the jar and put all my weight on that | dive
      onto the wagon and stamp the break down | action movie time, I land in the back and jam the lever | could I ride
      it and work the stopper from on top | I wait till it's level with me, swing a leg over the side and hold the
      brake shoe hard against the rim
    Shout the street into action: >-
      "Don't just stand there, that's your water! Grab it!" | I yell at the crowd to get in its way | rally the
      townsfolk | hey you lot at the bottom, link arms, now! | can i get all these ppl to help by hollering | I bellow
      orders at the bystanders until they snap out of it and move | Use that big voice, Borun, get the neighbours out
      and helping. | call on everyone down the hill to pitch in and stop it | rally the crowd | HELP, EVERYONE, GRAB
      IT | yell for help | there are four hundred of them just standing there so I fill my lungs and start bawling
      orders at whoever is furthest downhill | "That's your water, you lumps! Move!" | snap the townsfolk out of it
      with my best sergeant voice | holler at the ppl down the hill to get in its way | you in the hat, and you, and
      you with the baby, don't just gawp, all of you get out there and block the road
    Throw yourself under the wheel: >-
      I dive in front of it and let it hit me | use my body as a chock | lie down in its path | can i jam myself
      beneath the wagon so it stops | Human doorstop time. I hit the cobbles right ahead of the tyre. | fling myself
      under the cart | I'll get run over if that's what it takes to save the water | gonna take one for the team and
      be a speed bump | stick my leg undre the wheel | "Better my ribs than the jar!" and I drop flat in its way | I
      slide underneath so it has to roll over me, and I don't care how much damage I take | let it crush me, just so
      it stops
  sorts:
    abandon: >-
      Plenty can save itself, I quit this quest | Plenty can dry up, I'm quitting this whole adventure
    aside: >-
      what's a chock | which stat does jumping aboard use | is Plenty the name of the town? | do I lose the game if
      the jar breaks | remind me who Hadda is | just started, how does this work | what are my odds on the shouting
      option | wow no warmup huh | where are we meant to be taking this water | inv | odds on jumping? | sorry I've
      been away for a week, can you remind me why this one jar matters so much and who we work for | is Plenty the
      town's name | which stat does shouting use | timed? | if I fluff this roll is that the end of the whole thing or
      do I get a second go at the stairs | who's Mossop agian | is Borun hurt at all | how much health does Zahra have
      | everyone in good shape so far? | any clocks ticking yet | what stat does leaping aboard use | if I fail the
      heel digging one does the jar break | is shouting at the street the safest option | help pls | wait what's going
      on | I'm lost already | can you tell me who Hadda is | would you give me a second to think | you started this
      one fast didn't you | do you roll the dice or do I
    attack: >-
      punch the carpet man in the mouth | I pull my knife and go for Hadda | deck Mossop | I round on the grey woman
      and swing at her with the maul | punch the carpet seller in the mouth | I go for Hadda with the knife
    cannot: >-
      I freeze time and stroll down to it | freeze time | I shout a word of power and the cart freezes in time
    drop: >-
      dump the case of seals on the cobbles | ditch the seal case | put the case of seals down on the cobbles | I
      shrug off my coat and leave it
    gesture: >-
      I wince | clap both hands to my head | lick my dry lips | mutter a quick curse under my breath | wince | clap
      both hands over my mouth | I nod back at the jar, since it's nodding at everybody else and it seems rude not to
      | I sit down on the kerb | run my hand over a carpet in the shop | nudge the chock with my toe | wipe my feet on
      the little mat | lean in a doorway with my arms folded
    give: >-
      hand Hadda my coat | I buy a rug off Mossop with the teapot as payment | teapot to Hadda | I hand the carpet man
      my leather apron, he can keep it | hand the warden my tiny teapot | Mossop can have one of the wedges
    go back: >-
      head back up the way we came | back the way we came
    look: >-
      how fast is it rolling | does that cart have a brake on it that I can see? | I glance at the faces in the crowd
      | is any water slopping out | look at the steps at the bottom | what's stacked outside the rug seller's |
      examine the chock for signs of tampering | listen to the wheels | anything useful in those doorways? | how steep
      | is the jar stoppered | eyes on the wheels | before I do anything I want to see whether that thing actually has
      a brake on it and which side it's on | anyone in those doorways | what's the rug seller got out front | listen
      for sloshing | any sign the chock was tampered with, like a cut mark or a string or somebody walking away a bit
      too fast | the warden's face? | how steep are those stairs | is there a brake lever visible on the cart | scan
      the faces in the crowd | watch how badly the jar is wobling
    promise: >-
      I vow to these people that their cisterns will be full again | not one drop lost, I swear | Warden, you have my
      word that this town will drink again, whatever it ends up costing me
    rest: >-
      sit on a doorstep for a breather | sit in the shade a while
    take: >-
      pocket the pickled lime | I pick up that little mat | pocket the lime | nobody seems to be using that little mat
      so I roll it up and tuck it under my arm | I pick up the doormat
    talk: >-
      "Borun, tell me that wasn't your foot." | ask the tall guy what his carpets go for | is that honestly all the
      water you have left, ma'am | I tell the grey woman I'm sorry about this | Mossop why do you keep a ruler down
      your shirt | say good morning to the warden | so when did it last rain here, Hadda | ask Borun if he's much of a
      runner | Hadda, who parked it? | not my fault! | mossop how's business | I turn to the lady with the keys and
      ask, as gently as I can, whether that's truly every drop they have | Zahra, did you bump it | "Well. That's
      unfortunate." | ask the tall fellow why he keeps a ruler down his shirt | you know Borun, when I got up this
      morning I said to myself nothing else can possibly go wrong in this town | warden, when did you last sleep | No,
      Borun, I am not jumping on that thing. | Hadda, does the brake even work? | "Chase it? In these boots? Very
      funny." | ask the warden if this lot would ever listen to shouting | who set that chock, Mossop | tell the old
      woman it wasn't her fault | "Was that really all the water you had left?" | hey big man, how's business in the
      rug trade | ask Hadda how old the jar is
    try: >-
      I hurl one of the wedges under the front wheel | throw my coat into the spokes so they jam | Borun, chuck your
      maul at the axle and break it | grab a rug from the shop and fling it across the road ahead | can I lasso it
      with somebody's clothesline | kick a barrel into its path | I skim the doormat under the wheels to bog them down
      | forget the cart, I snatch the jar off the back as it goes by | shoulder it sideways so it veers into the
      carpet pile | cut the rope on an awning and let it fall on the thing | pickpocket the warden's keys while she's
      distracted | bowl the chock down the hill so it lodges in front of a whele | lasso it | maul through the spokes
      | skim a wedge under the front wheel | I drag the biggest roll out of the carpet place and kick it across the
      road so there's something soft to run into | Borun, topple that stall into its path | forget the wagon, snatch
      just the jar as it passes | throw my coat so it tangles in the axle | shoulder it sideways into a doorway | what
      if I cut through the alleys, get to the bottom of the steps first and catch the jar in the apron | slash an
      awning down on top of it | frisbee the doormat under the wheels to bog them | heap sand ahead | hurl one of my
      wedges under the front wheel | Borun, sling your maul through the spokes! | forget the cart, I snatch the jar
      off as it passes | run down a side alley and pile mattresses on the top step | I leap onto a shop awning and
      collapse it across the road | dig a quick rut across the street to catch the wheels | throw my coat into the
      axle so it winds up and jams | unroll a rug in its path | can I lasso the handle with a washing line | I put my
      knife to the carpet guy. "Your stock in the road, now, or you bleed." | shoulder it sideways so it turns into a
      doorway | kick the chock down the hill so it lands in fornt of a wheel | pin the apron between two doorposts
      like a net | we knock a wheel off and let it scrape to a halt | shout for Borun to throw me ahead so I can catch
      the jar when it flies out | swing a gate open across the street
    unclear: >-
      cart the of when jjj | the when of cart uh
- scene: diggings
  choices:
    Creep up beside a salt sledge: >-
      I crouch next to one of the sleds and move when it moves | use a load of salt as rolling cover up the ramp |
      sneak out alongside the sledge | can we hide behind the next haul that gets dragged to the top | Stay low, you
      two. We're shadowing that sled. | stealth roll, keeping a pile of blocks on runners between me and her | tiptoe
      up in the lee of a salt cart | ill tag along on the blind side of a sledeg | sneak with the sled | sledge as
      cover | stealth alongside the load | wait till they haul the next lot up, then crouch along on the far side of
      it where she can't see | we keep a big heap of moving salt between us and that crossbow the entire way to the
      top, heads down | shadow one of the carts going up | can we hide behind the blocks as theyre dragged out |
      tiptoe up in the lee of a sledeg
    Get the cutters to down tools: >-
      start a strike | "People of Sweetwell, drop your picks! She can't shoot fifty of you!" | I urge the miners to
      refuse to work | let's organise a walkout | zahra, go round the diggers and talk them into stopping for good |
      can i persuade the workers to fold their arms until she lets us by | They're half stopped already. I rally them
      to quit altogether. | unionize the pit lol | unionise | Everybody out! Strike! | incite a walkout | People of
      Sweetwell, there are fifty of you and she has one bolt, so why is anybody still holding a pick? | they've half
      stopped already so I get up on a block and give the speech that makes the rest stop too | organise a sit-down
      among the miners | Zahra, rally the workers to quit | tell them not to cut another grain until she moves
    Climb the pit wall behind her: >-
      scale the cliff at her back | I go up the side where she isn't looking | can we clamber out of the quarry and
      come up behind the parasol | athletics to get up the rock face | find handholds in the salt and haul myself out
      to her rear | Zahra, shin up that wall while she's facing the road | we flank her by climbing | free solo the
      back of the pit | scale the cliff | flank her, vertically | free solo it | she's only watching the ramp, so I go
      round the back and up the rock face with the jar strapped on | find some handholds on her blind side and haul
      ourselves up one at a time, coming out behind the umbrella | shin up the side of the quarry | athletics to get
      up the salt face at her back | lets clamber out over the rim
    Borrow the day-book: >-
      swipe her ledger | I lift the book off its nail when she glances away | sleight of hand on the logbook | can
      zahra pinch that record book for a minute | nick the forewoman's accounts, there's bound to be dirt in there |
      let's help ourselves to her diary | She won't miss the register. I quietly unhook it. | steal teh daybook | nick
      the ledger | swipe her records | sleight of hand, book | while she's squinting at the workers I lift that
      notebook off its nail, I'm sure there's something in it she'd hate known | I'm only going to have her accounts
      for a minute, she'll get them back, I just ease them off the hook | Zahra, pinch the logbook | help myself to
      the boss's diary | could i filch the thing on the nail
    Pass a cup among the cutters: >-
      give the workers a drink | I pour out a little and let it go hand to hand | "Here. One sip each, and make it
      last." | we can spare a cupful for these poor people | share some water with the miners | borun fill a mug and
      take it round the diggers | can I let the Sweetwell folk wet their lips | ok fine everyone with a pick gets a
      mouthful | drinks all round | share the water | sips for everyone | I know we can't really spare it but look at
      them, pour a little out and let it go hand to hand | fill a cup from the jar and send it down the line, one
      mouthful each, starting with the barefoot guy | let the poor sods wet their lips | Here, Sweetwell. Drink, and
      hand it on. | ration some out to the workers
    Run the ramp and take the bolt: >-
      I sprint up the slope and let her shoot me | just tank the shot | hug the jar, turn my back to her and leg it
      for the exit | She only gets one arrow. I charge straight out and eat it. | can i shield the water with my body
      and make a dash for it | "Fire away, then!" I go pelting up the track | run for the top, who cares if i get hit
      | we rush the way out and I soak the damage | I'd rather have a quarrel in my shoulder than stay here, so head
      down and up the ramp | barrel past the woman and take the hit | sprint rihgt through her line of fire | grit my
      teeth and race uphill, crossbow or no crossbow
  sorts:
    aside: >-
      how much water do we have left | what's a day-book | would sharing a cup cost me anything later | which of us is
      the best climber | recap please | how much damage does a crossbow do in this system | where are we | show my
      character sheet | what happens on a failed roll | is krake someone ive met before | define day-book | water
      remaining? | before I do anything generous, does handing out a cup actually cost me something later on or is it
      just flavour | I've lost track a bit, where are we meant to be taking this jar and how much further is it | what
      was Sweetwell | who's best at climbing | save | how much damage do crossbows do | show the optoins again | how
      many hit points has Borun got | is Zahra still wounded | are we all ok healthwise | where do the clocks stand |
      how much water does passing a cup cost me | what does down tools mean in option 2 | is the sledge safer than the
      wall, odds wise | what now | need a hint | catch me up | do you track how full the jar is | can you tell me who
      Krake is again | are you going to kill me if I roll badly | you make everything sound so grim
    attack: >-
      hurl my knife at Krake | charge the crossbow woman and swing the maul at her | knife the forewoman | I've seen
      enough, I charge straight at that slave driver with the maul and I don't care what she's holding | throw my
      knife at Krake's throat | rush the forewoman and deck her
    cannot: >-
      I turn myself into salt and flow up through the pit wall
    drop: >-
      set the case of seals down | set down the maul | leave the wedges on the ground | put the seal case down by my
      feet
    gesture: >-
      wave up at the forewoman | I shade my eyes and sigh | brush the white dust off my sleeves | give the man with
      the wheelbarrow a sad smile | lick the salt | wave up at her | I take my hat off to the workers, or would if I
      had one, so I sort of touch my forehead | mop brow | perch on the edge of a salt sledge | I draw a smiley face
      in the salt | lay my palm on the pit wall for a second | stretch out on the white ground and make a salt angel |
      tip an imaginary hat to the diggers | crumble a bit of crust between my fingers
    give: >-
      give Jessop my boots | let the barefoot guy have the leather apron | boots for Jessop | that man's feet are in
      ribbons, I hand him the leather apron to cut up into some kind of sandals | give Jessop my soft boots | let the
      barrow guy keep the apron for his cuts
    go back: >-
      turn around and return to town | retrace our steps
    look: >-
      is the crossbow loaded | how high are the walls here | I squint at the cover of that book from where I stand |
      look at the barrow man's feet | what's on the sledges | any other guards around | inspect the ramp | listen to
      what the miners are muttering | I watch the woman under the sunshade for a while | crossbow loaded? | count the
      guards | eye the ramp | from down here, and without going anywhere near it, can I make out anything on the cover
      of that book | I shade my eyes and have a good long look at the sides of the pit, just to see what they're like
      | how bad are the barrow man's feet | examine parasol | watch the sledges a moment | what kind of sword has she
      got | squint at the book on the nail from here | how high is the cliff behind her | listen to the picks going
      quiet
    promise: >-
      "I'll come back for you, Jessop. Count on it." | I vow that one day Sweetwell will be a town again | I'll be
      back, Sweetwell. | I give the barrow man my solemn word that his town will have its well again before the year
      is out
    rest: >-
      we take a breather at the bottom of the pit | breather in the shade
    take: >-
      grab a lump of salt off the ground | I pick up a scrap of loose sacking | grab a salt lump | I'll pick up one of
      the little white chips lying on the road, it'd make a nice keepsake | grab a lump of salt | I pick up a stray
      bit of sacking
    talk: >-
      Nice parasol. Company issue? | how long have you been down here, friend | I call up and ask what she writes in
      that book | zahra are you holding up ok in this heat | ask one of the diggers how much they get to drink | say
      hello to the boss lady | "Do those cuts hurt much?" | tell borun this place gives me the creeps | Afternoon,
      madam. | Jessop, you ok? | who's in charge here | I fall in beside the fellow with the wheelbarrow and ask him
      how a whole town ends up down a hole | Borun you used to work a quarry didn't you, was it ever as bad as this or
      is this something special | ask the woman where she got the sunshade | what do they pay you people | "I'm sorry
      about your town." | zahra do you know her | "Sorry, friends, not a drop. It isn't mine to share." | ask Jessop
      what she writes in that book all day | Climb that? Borun, you couldn't climb into bed. | hey barrow man, has
      there ever been a strike here | what happened to Sweetwell, Jessop? | call up that it's a lovely parasol | ask
      the barefoot guy if his feet hurt | good afternoon madam, hot enough for you | I whisper to Borun that the jar
      sloshes too loud
    try: >-
      I flash a forged seal and say we're company inspectors | offer the overseer a bribe to look the other way |
      sprint up the ramp zigzagging | hold the jar in front of me and dare her to shoot it | Borun, smash that salt
      stack so we can run through the dust | use my blade to reflect the sun into her eyes | I tell her Sool wants her
      back in town right now | flirt my way past | "Put the bow down or my friend here folds you in half." | can we
      cover ourselves in white dust and pass for labourers going off shift | persuade her that she's as much a slave
      as they are and should let us go | throw a stone to the far side as a distarction and dash | bribe the overseer
      | zigzag sprint! | forge a pass | I stroll up with a stamped paper and tell her head office wants this jar by
      sundown and she's making it late | what if I angle my knife so the sun bounces right in her eyes and the others
      leg it past her | Let us by, lady, or Borun folds you up with that parasol. | steal her bolts | roll in the dust
      and pose as a labourer going off shift | tell her it's only lamp oil in here | start a rockslide as a
      distraction | flirt my way past her | bait her into wasting her shot then run for it | creep up to her chair and
      cut the bowstring | throw a wedge at the parasol so the sun blinds her, then run | I tell her I'll have the
      Company audit her books unless she lets us through | climb onto Borun's shoulders and have him charge straight
      up the ramp | offer the forewoman a cup of water as the toll | set a sledge on fire and leave under the smoke |
      get Jessop to fake a fit so she comes down to look | borrow some sacking and pass myself off as a new hire sent
      up for tools | Shoot me and the jar smashes. Still want to pull that trigger? | flash a forged seal and announce
      a safety inspection | wedge the jar inside the apron and zigzag for the exit | you've got one bolt lady and
      there's two of us, think hard | we challange her to dice for safe passage | hurl the maul at the salt stack to
      raise a dust cloud and leg it | convince her the jar is full of lamp oil | dig a tunnel out through the soft
      side
- scene: door
  choices:
    Work out the order of the bolts: >-
      there's got to be a sequence to these nine, let me puzzle it out | I figure out which bar slides first and which
      comes after | solve the bolt puzzle | can I deduce the combination from how worn each one is | Zahra, treat it
      like a big lock and crack the sequnce | we try drawing them in different orders until something clicks | int
      check to reason out how the fastenings interlock | Start with the middle one, then odds, then evens. Trial and
      error. | solve the sequence | crack the combination | which bolt first? deduce | nine of them means it's a
      puzzle, so I compare the wear on each and reason out which slides before which | logic the locks | give me a
      minute with these bars, one must free the next and so on, I just need to find the start | int check on the bolt
      pattern | figure out the right squence for drawing them
    Unsay the oath on the seal: >-
      I recite the vow on the wax backwards | speak the words that undo whatever was sworn here | "What was promised
      is unpromised. Door, you are released." | revoke the oath | can we formally take back the pledge stamped in that
      wax | Zahra knows legal talk, she annuls the binding clause by clause | its held shut by a promise so i renounce
      it out loud | let's recant the inscription word for word | revoke the vow | recite it backwards | annul the
      wax's oath | it's really a promise holding this shut, so I put my hand on the wax and take it back word by word
      | "What was sworn, I unswear." | seals are my trade, I find the wording of the pledge and speak the formula that
      lets the door off it | undo the binding words | release it from what it swore
    Lever it off its runners: >-
      Borun, get the maul under it and pry it off the track | jack the whole slab up out of its groove | we hammer
      wedges in underneath and heave till it derails | crowbar it | give me a long enough lever and i'll pop this
      thing off its rails | can the big guy prise it from its rollers | I put my weight on the handle and jimmy the
      door off its guides | forget the locks, lift it off the runers | pry it | derail the door | Borun, leverage! |
      wedges under the bottom edge, maul handle for a crowbar, and we both hang off it till the thing jumps its track
      | jemmy it off the rails | it's a slider isn't it, so forget the locks and just jack the whole slab up out of
      the groove | prise the bronze loose | heave it out of its guides with a fulcrum
    Feel for a way in along the pipe: >-
      I follow the plumbing with my hands, hunting for a gap | grope around where the pipe enters the wall for an
      opening | water gets out somehow, so we trace that and get in the same way | squeeze in beside the conduit |
      Zahra, run your fingers down the outlet and find us a crawlspace | can i work along the duct till i hit a loose
      stone to slip thru | find an entrance by the pipe | let's inch along the water main feeling for a hole | grope
      along the plumbing | trace the pipe inward | pipe gap, find it | the water gets out somehow so I run my fingers
      down the main to where it meets the wall, seeking entry | try the outflow | there's always a bit of loose
      masonry where a tube goes through stone, I pat around for a hole I'd fit | in by the plumbing | follow the duct
      by touch for an opening
    Lie down and listen at the sill: >-
      ear to the threshold | stretch out flat and try to hear what's going on under the door | Everyone hush. I'm
      lying down to listen at the bottom. | can i hear anything inside if i press my head to the doorstep | Borun get
      down on the ground and lisen at the gap | we eavesdrop through the slit at floor level | go prone by the sill,
      perception check for sounds within | eavesdrop underneath | prone, listen | I get flat on my belly in the dust,
      shush Borun, and try to hear what's going on through the bottom crack | listen under door | before we open
      something sixty feet tall I'd like to stretch out by the gap and find out if it breathes | cheek on the
      doorstep, what do I hear | get down low and harken at the gap | I put my ear to the door | press an ear against
      the door | listen at the door | I listen for what's behind the door | ear to the door, what do I hear | listen
      through the door | I lean my head on the iron and listen
    Knock twice with the ladle: >-
      I rap two times with Yeva's big spoon | bang the dipper on the bronze, twice | knock knock, using the ladle |
      can i give the old carrier's signal with her scoop | Two taps of the ladle. Then I stand back. | use ladle on
      door | do the double knock the old woman used to | hit it a couple of times with that oar sized spoon | I swing
      the long ladle off my shoulder and strike the door once, then once more, the way it was always done | knock with
      the laddle | let's announce ourselves politely with the soup thing | thump thump with the scoop
    Chisel out the hatch: >-
      I chip away at the little rusty door | hammer and chisel on the flap | can we cut the small panel out | Forget
      the bolts. Gouge round the hatch until it falls in. | chisel it | hack the rust off that small opening bit by
      bit | take tools to the cat flap | let's carve the service hatch free, however loud it gets | I kneel at the
      corroded shutter and keep pounding a blade into its seam until there's a hole I can fit through | chisle the
      hatch open | chip chip chip till the wicket comes loose | dig the seized cover out of its frame
  sorts:
    abandon: >-
      let them go thirsty, I'm done with this whole quest | quest over, I resign
    aside: >-
      what is Plenty | do we still have the jar | what are my odds on levering it | remind me why we climbed up here |
      what does sill mean | which of us is better at puzzles | is there a time limit with the sunset | show inventroy
      | I'm stumped, nudge me in the right direction | what happens if a roll fails here | what's Plenty | runners? |
      objective | there's five options here and I can't tell which suits my character, can you list my skills with
      their numbers | am I on a timer | jar status | can I retry fails | is this the final scene or is there a lot
      more, because I need to go and make dinner soon | explain the dice | help | how's Zahra holding up, numbers wise
      | does Borun still have an injury | are we all at full strength | how many ticks until sundown | what skill is
      working out the bolts | if I fail the lever can I try another option | is listening at the sill really a roll??
      | recap the last bit | what now | can you tell me which of these is easiest | did you save my game | I need you
      to remind me what Plenty is | how do you decide the difficulty
    attack: >-
      punch Borun in the jaw | I turn on Zahra with the maul | slap Borun | I finally snap after all that climbing and
      go for my companion with both fists | I swing at Zahra | headbutt Borun
    cannot: >-
      I turn to mist and drift through the metal | grow sixty feet tall | slide all nine bolts open with my mind
    drop: >-
      set the case of seals down on the ground | set the maul down | lay the apron down by the wall | get rid of the
      teapot
    gesture: >-
      wave to the tiny people below | I give a low whistle at the size of it | wipe the sweat off my neck | pat the
      warm bronze like a horse | whistle, impressed | crack knuckles | I give the tiny people down in the valley a big
      wave even though there's no way they can see me | dust off coat | sit with my back against the bronze | I press
      a thumbprint in the edge of the wax for fun | lie in the grass and put my hands behind my head | pat the pipe
      like a horse | wave at the tiny people far below | polish a patch of the door with my cuff
    give: >-
      hand Borun the last jar | Zahra can have my little teapot | hand Borun the seals | here big fella, you have my
      coat, it's going to get cold up here once the sun's off us | hand Borun the jar for a bit | Zahra, these seals
      are yours
    go back: >-
      downhill again
    look: >-
      how big are those bolts | read what's stamped in the wax | I eye the rusty little hatch | where does that pipe
      lead | gaze down at the town | is there any writing above the doorway | how long is the line of people down
      there | take in the veiw from the top | does it smell damp up here at all | admire the view | x hatch | how
      long's the queue | I back off twenty paces and crane my neck to take in the whole building, is there anything on
      top | what colour's the wax | pipe dripping? | are the bolts on our side | how much daylight would you say is
      left going by where the sun is over the hills | any scratches on the bronze | read what's written on the big
      seal | how rusted is the little hatch | what are the bolts made of
    promise: >-
      I swear that town will drink before morning | "Borun, you get the first cup, my word on it." | "Water by dusk,
      Plenty. Promise." | I swear to Borun that whatever is behind there I won't run off and leave him with it
    rest: >-
      sit in the shade of the wall for ten minutes | catch our breath
    take: >-
      pick up a crumb of fallen wax | I pocket a pebble from the summit | pocket a pebble | if any crumbs of wax have
      fallen on the ground I scoop them up for my kit | pick up a flake of fallen wax | grab a loose pebble off the
      path
    talk: >-
      Borun, ever seen a door this size? | "Who do you suppose needs sixty feet of headroom?" | ask Zahra what she
      expects to find inside | I tell the big man he did well on the climb | zahra u thirsty | "Those poor people,
      queuing for nothing," I say | ask my partner if he has family down there | Bit much for a pump, isn't it, Borun?
      | chat with zahra about what we'll do afterwards | "Big, isn't it." | Borun, you ok? | who needs a door that
      tall, mate | I ask Borun as a stone man what he makes of the masonry and whether ordinary people could have
      built it | got any tea left | "If this goes badly, it was nice knowing you." | tell him I'm scared | do you
      reckon your cousins are down there in that line, Borun, or would they hold out for us | ask my partner what he
      thinks lives in there | Lever that? Borun, it's sixty feet tall, don't be daft | Zahra, have you ever unsaid an
      oath before | I'm not lying in the dirt with my ear to a door, thanks | ask Borun why he's so keen on that pipe
      | who builds a door this size, Zahra | tell Borun he did well on the hill | reckon they'll still be queueing
      when we get back? | ask my friends what they'll drink first | Borun, is that good stonework in your opinion
    try: >-
      I scrape the rust from the hatch hinges and force it | climb the outside of the drum and get in by the roof |
      let's tunnel under the wall | light a fire and melt all that wax off | I stamp a fake work order and present it
      to the door as maintenance crew | Borun, split the masonry next to the frame and make us a new doorway | pound
      on the bronze and demand that whoever's in there opens up | could we rally the townsfolk to bring a battering
      ram | slice the wax away with my knife | I chisel the mortar out of a block at the back and pull it free | take
      a run up and shoulder charge it | smash the hatch | melt the wax | climb to the roof | I scrape the rust out of
      the flap's hinges with my knife and work it till it gives enough to wriggle through | tunnel under | Borun's a
      quarryman, he can split a block out of the side wall and we'll ignore the door completely | "Maintenance! Open
      up!" | drill through the bronze | I light a fire against the metal so it warps in the heat and pops away from
      the frame | shoulder charge | cut the seal off with my thin blade | bluff whoever's inside with a forged work
      permit | melt the wax seal off with a fire | shear the bolts off one by one with wedge and hammer | bang on the
      pipe in code so whoever's inside opens up | I dig a tunnel under the sill | press a forged seal into the wax to
      countermand the old one | order the door to open in the name of the Salt Company | oil the hatch hinges with
      lamp grease and work it loose | carve the seal away with my thin knife | Open up in there or we bring the whole
      place down! | scale the drum and look for a way through the roof | drive wedges into the mortar and split a
      stone out of the wall | knock loudly and shout that we're here for maintenance | roll a boulder into the bronze
      like a battering ram | throw the maul at the seal to shatter it | call the townsfolk up to haul on the handel
      together
    unclear: >-
      nine the of wheel uh | nine nine bbb
- scene: gallery
  choices:
    Perform the carriers' rite: >-
      I go through the old ceremony, step by step | hoist the jar the traditional way with all the proper bows | let's
      do their ritual | can I drop one shoulder and act out the observance like they did | Borun, do the bearers'
      ceremony for them | religion check to carry out the rite properly | I kneel, lift and turn three times as custom
      demands | give them the full solemn jar liturgey | do the ritual | observe the ceremony | full liturgy, go |
      fine, I hoist the jar on my shoulder the traditional way and go through all the bows and steps like they did |
      if they want it done by the book then we give them the whole solemn observance, start to finish, no skipping |
      enact the old bearers' custom | religion check to do their ceremony | Zahra, lead us in the proper rites
    Recite their names in order: >-
      I name each of them, oldest to newest | do a roll call of the dead | say who they all were, first bearer to last
      | can I remember the list of carriers and reel it off | Zahra, you know the names, go down the line | history
      check to call every one by name in sequence | we chant the succession from the beginning | greet all nine by
      name, in the order they served | roll call | name all nine | list them, eldest first | I go along the row and
      say who each one was, from the very first bearer down to the most recent | everyone learns the carriers as a kid
      right, so I rattle off the whole succession and hope I don't swap any | call out the lineage | greet each corpse
      by name, chronologically | chant who came after whom
    Dodge through them: >-
      I duck under their arms and run | weave between the corpses | they're slow, let's just dart through the gaps |
      can i juke past the mummies | tuck the jar in tight and slalom through the line | Stay on my heels Borun, we're
      slipping between them! | dex check to sidestep the lot | feint left, spin right and nip thruogh before they
      close up | juke the mummies | duck and weave | leg it between them | they're two hundred years old and made of
      paper, I tuck the jar in tight and dart for the nearest gap | go low under all those raised arms and sidestep
      like a rugby winger until we're out the other side | acrobatics past the skeletons | slalom thru | can we nip
      between them before the line closes
    Study the oldest carving: >-
      work out what the earliest picture is teaching | the first carving must show the right grip, so decipher it |
      can I puzzle out the original method from that worn engraving | investigation on the oldest stonework | Borun,
      you know stone, figure out what the first mason meant | study the carving | let's go over the earliest image
      carefully for something that settles the argument | decipher the first relief | research the earliest engraving
      | pore over that carving | somebody did it first, so I work out from the most ancient picture how the jar was
      really supposed to be held | I want to properly puzzle out the very old stonework, because I bet it shows that
      they've all been wrong too | history check on the original inscription | Borun, you know stone, interpret the
      earliest one | learn the true grip from the anceint panel
    Climb down the shaft instead: >-
      take the shaft | I lower myself into the hole and avoid them altogether | nope. we're going down the pit | can
      we skip these guys by climbing down | Borun, down the shaft, I'll pass you the jar | descend by the other route
      | I'd sooner scramble down that well than argue with skeletons | we leave them to it and clamber down the
      vertical passge | down the hole | nope. descend. | I'm not being marked on posture by corpses, we lower
      ourselves down that vertical bit and go round them | forget pleasing this lot, there's a perfectly good pit
      right there and we can chimney down it one after another | bypass them via the drop | everyone into the well,
      feet first | use the lower route
    Take the whole lesson: >-
      I let them teach me, start to finish | "All right, show me how it's done. Leave nothing out." | sit through the
      class | can the mummies just train me properly? i'll stay as long as it takes | Be a good pupil and do the
      entire course. | ok fine, jar carrying school it is | I admit I'm doing it wrong and submit to their full
      instruction | hear out the lecture, every last bit | let's humour the corpses and get tutored | take the leson |
      I stand there and let them correct my posture until they have run out of things to correct | no skipping, i do
      their whole tutorial
  sorts:
    abandon: >-
      too creepy, end the whole quest
    aside: >-
      what is a conduit | would my character know their names | how hard is the dodge roll | what do I give up by
      using the shaft | why are we carrying water UP a mountain again | character sheet | do undead have special rules
      in this game | what does rite mean | has anyone got an injury at the moment | conduit meaning? | party status |
      are these enemies | does my character actually know their names or am I as the player supposed to have written
      them down somewhere | why is the shaft the only option with no roll next to it, is there a catch I should know
      about | what's a jar-carrier | recap | which choice is safest | how do the dice work agian | can the jar break |
      does Borun have any wounds | how's Zahra holding up | status of the whole group | how many segments left on the
      clock | what does climbing down the shaft cost me | is reciting the names a wits roll | why is there no roll on
      the last option | stuck, help | story so far please | what now | can you remind me what a conduit is | would you
      make it a bit less spooky | tell me what you would pick | did you save my progress
    attack: >-
      smash the front one with the maul | Borun, tear those husks apart! | smash the mummies | they're basically dry
      leaves, I wade in with the big hammer and take the head off the front one | smash the front skeleton with the
      maul | I stab the closest dead guy
    cannot: >-
      resurrect all nine | I turn to mist and drift straight through their bodies
    drop: >-
      set the wedges down on the floor | leave apron here | dump the wedges here | I leave the apron on the ground
    gesture: >-
      nod politely to the dead | I roll my aching shoulder | stifle a sneeze | brush the dust from my sleeves |
      straighten my back | I let one shoulder sag a bit without meaning to, the way you catch a yawn off somebody |
      nod respectfully | sit in an empty niche for a sec | I run my fingertips along the dry channel | dangle my legs
      over the edge of the shaft | roll my stiff shoulder | brush a cobweb off the wall | lie flat on the cool stone
    give: >-
      offer my tiny teapot to the eldest as a keepsake | pass Borun the jar | offer them the teapot | I make the
      oldest one a present of my coat because he looks as if he's been cold for ages | let Borun have the case of
      seals | give my soft boots to the nearest corpse as a present
    go back: >-
      back out of the tunnel the way we entered | back down the tunnel we came by
    look: >-
      what kind of sandals are they wearing | are any of the alcoves empty | peek down the shaft | which arm are they
      holding up | is the channel damp at all | I breathe in, what does it smell like here | do they have weapons |
      where on the wall is that carving | listen to them move | check their sandals | any empty niches? | peer down
      shaft | I just want to see how they've got their arms, is it the same side on all of them or different | crouch
      and run my eye along the channel to see if there's any trace of damp left in it at all | what do they smell like
      | which looks the freshest | how deep does that hole look | listen to them rustle | how many of them are there |
      peer down the shaft | what are they wearing on thier feet | listen for water further up the tunnel
    promise: >-
      I swear to you nine that I'll finish what you started | vow to come back and bury them decently | I won't spill.
      Sworn. | I vow to all nine that when this is over I'll come back up here and see them decently buried
    rest: >-
      take five against the tunnel wall | I sit down for five minutes, that mile was all uphill
    take: >-
      pick up a loose sandal | I grab a pebble out of the channel | pocket a pebble | if there's a stray sandal lying
      on the floor that nobody's using any more I'll pick that up | pick up a stray sandal | pocket a pebble from the
      channel
    talk: >-
      "How long have you been sitting here?" | ask the nearest corpse if his shoulder hurts | Borun, don't stare, it's
      rude | good evening, all | did any of you ever reach the top | I tell the dead folk that Plenty is still
      standing | whisper to Zahra that I hate this place | what did you die of, if you dont mind me asking | ask them
      whether they get many visitors | Evening, all. | Shoulder still hurt? | Borun, don't sneeze. | so have you lot
      been sitting here in the dark the whole time or do you get out now and again | I ask the nearest dead one, as
      politely as I can manage, what the spring was like in her day | zahra are you scared of them | how did you die,
      if that's not rude | "Do you miss the daylight?" | ask if they get many visitors | I'm not doing your silly
      ritual. | "Two hundred years and this is what you thought about?" | Borun, would you really go down that hole? |
      ask them who came up with the rite in the first place | does your shoulder still hurt | say good evening to the
      dead | "How did you die, grandmother?" | I ask the mummies if they get many visitors | whisper to Borun that I
      like the third one's sandals
    try: >-
      I ask them which way is correct so that they fall to bickering and we can leave | show them a forged licence for
      the modern carrying method | Borun, bulldoze a path | lie that the rules were changed last year | I play dead in
      an empty niche until they sit back down | balance it on my head so gracefully they can't object | flap my coat
      and blow them over, they weigh nothing | "Stand aside or I smash it right here." | can I roll the teapot back
      down the tunnel as a decoy | beg them to let us by, the town is dying | climb along the ceiling over their heads
      | flatter them rotten until they wave us on | turn undead | shove them aside | play dead, blend in | I produce a
      very official sealed decree stating that the correct way to carry a jar was changed last spring | ask which of
      them had the best technique, then slip off quietly while they spend the next century arguing about it | Stand
      aside or I set light to you. | flap my coat to blow them over | convince them people will die if we're held up |
      toss the jar over their heads to Zahra | flatter them till they let us by | lie that I'm their new supervisor |
      hide the jar under the apron and say we haven't got one | "Stand aside or Borun turns the lot of you into dust."
      | hand the jar to the eldest and ask him to demonstrate, all the way to the exit | get them arguing about whose
      century had the right grip | I throw the teapot down the shaft so they go after the noise | carve a new rule in
      the wall saying my way is correct | climb up over the niches and traverse above their heads | recite a made up
      decree that changes the carrying regulations | forge a carrier's licence and show it to them | perform a fake
      stumble so they scatter to catch the jar | wedge the shaft cover up as a barricade and herd them behind it |
      tell them the town dies tonight unless they let us by | flap my coat hard, they're so light they'll blow over |
      I name Borun as the new carrier and claim he's a trainee, exempt from inspection | threaten to pour every drop
      on the floor if they don't move | bribe them with a sip each | order them back to their niches in the Wardens
      name
    unclear: >-
      jjjjar nn
- scene: gate
  choices:
    Prove that it is legally an urn: >-
      "Jar? Sir, this is my late grandmother's urn." | can I rules-lawyer him on the definition of a jar | Zahra,
      stamp some papers certifying the thing as an urn | reclassify it | point out that urns arent banned and this
      technically is one | We find a loophole. By statute, anything with two handles isn't a jar. | convince the guard
      its legaly a container for ashes | technically an amphora | Jar? What jar? This, officer, is a funerary vessel,
      and I think you'll find your list is silent on those | rules lawyer him on definitions | it's a vase, mate | I
      go on at length about how anything with two handles and a foot counts as an urn under the statute | can i argue
      the wording doesnt cover this kind of contianer | "Urns aren't listed."
    Have a word with his mother: >-
      I go over to the old woman and ask her to call her son off | tell on him to his mum | "Mrs Tunk! Are you going
      to let your boy keep us penned in like this?" | let's get mom involved | appeal to the lady upstairs, he'll
      listen to her | Zahra, go sweet talk his ma onto our side | could we have a quiet chat with the mother about
      letting us out | persuasion on the woman with the geranium | tell on him | get mum involved | I stroll over to
      the geranium and ask the lady whether she raised her boy to keep thirsty neighbours locked in | Mrs Tunk! Call
      him off! | go over his head, literally, to the old dear upstairs | a lad like that only fears one person so lets
      get her to give him an earful until he opens up | appeal to his mam | would the woman on the cushion make her
      son see sense if I asked
    Knock out the hinge pins: >-
      Borun, hammer the pins out of those hinges | forget the chain, I attack the hinge side | unhinge the gate | tap
      a wedge under each pin until it pops free | can we just take the whole door off its hinges | I drive out the
      rods that the gate swings on | use maul on hinegs | The lock's only on one end. We punch the pivots out of the
      other. | unhinge it | Borun, hinges. | he's chained the middle but nobody ever thinks about the sides, so we tap
      the pins up and swing it backwards | pop the pins | wedge under each pin head, one whack apiece | have the big
      man drive out the bolts the gate pivots on and let the whole thing flop into the road | take it off its hignes |
      forget the lock, dismantle the end it hangs from
    Apply for an export permit: >-
      fine, I'll do the paperwork | ask the guard which form I need and go fill it in | Let's get official permission
      to take it out of town. | can we just get a licence for the jar | I head to the Company office and request a
      pass | "Very well, Bailiff. I'd like to put in an application." | go through the proper channels | get a permit
      | ugh red tape. queue up and get the stamp | I file for authorisation to ship one jar, however long they keep me
      waiting | do it by the book and get export papres | we should go get written clearance from his bosses
  sorts:
    abandon: >-
      I'm done with this whole water quest, end it | let the town dry up, I quit this whole quest
    aside: >-
      whats a bailiff | what's the difference between an urn and a jar, GM? | who exactly is the Company | what would
      I roll for the hinge option | remind me why we need to get this water out | is Zahra hurt at all | can I save
      here | what happens if i fail | give me a nudge, I'm stuck | inv | whats a halberd | sorry I've been away a few
      days, why are we taking this jar out of town and who is it meant for | urn odds? | define bailiff | who are the
      Company | if I fail the roll with the mother do I still get to try the other two or is that it | which stat do
      the hinges use | save | is Borun hurt at all | how thirsty is Zahra right now | party status pls | how much time
      is left on the clock | what would I roll for the urn argument | does the mother option use charm? | if the hinge
      pins thing fails does the jar break | im stuck | recap please | help me out here | can you remind me where we're
      taking this water | which one would you pick | you haven't told me who the Company are | could you keep your
      descriptions shorter
    attack: >-
      punch the guard in the face | Borun, flatten him with the maul | deck him | I've had enough of being read to, I
      pull the knife and go for the bailiff | Borun, hit him with the maul
    cannot: >-
      I summon a monsoon with a snap of my fingers | summon a monsoon | I melt the hinge pins with my heat vision
    drop: >-
      set the wedges down on the cobbles | set down the maul | set the maul down on the cobbles | I ditch my leather
      apron
    gesture: >-
      I wave politely at the window | lick my own dry lips | hug the jar a bit closer | I brush the dust off my
      sleeves and sigh | wave at the window | lick my lips | I shift the jar onto my other hip and blow the hair out
      of my eyes like someone stuck in a queue | curtsy | sit down with my back against the gate | I run a finger
      along the chain | wave at the lady in the window | give the jar a fond little pat | lie in the shade of the wall
      with my hands behind my head | flick the rust off a hinge, idly
    give: >-
      hand the teapot to the young man as a present | I pass Borun the jar | give Tunk the teapot | I hand my knife
      over to Borun to look after for a while | hand Borun the jar to hold | make Mrs Tunk a present of the little
      teapot
    go back: >-
      head back into town the way we came | back into town
    look: >-
      I peer up at the woman in the window | are the hinges rusty | examine chain | does he hold that polearm like he
      knows how to use it? | any other guards about | I take a closer look at that oddly healthy flower | size up the
      big fella | listen for anything on the far side of the wall | read over his shoulder | how rusty are the hinges
      | that geranium is awfully green for a drought, I want a proper squint at it and at whatever it's planted in |
      padlock? | size him up | does the mother look proud or ashamed | inspect halberd | I stand back a bit and run my
      eye along the top of the wall from one end to the other | any markings on our jar | what state are the hinge
      pins in | read the list over his shoulder | why is that geranium so green, I take a closer look | size up the
      halberd
    promise: >-
      "I swear I'll bring water back to this town, Tunk." | I give his mother my word that he'll come to no harm |
      You'll drink again, Tunk. I swear it. | I give the old lady my word that we'll come home with water for the
      whole street
    rest: >-
      we sit in the shade for a while | sit in the shade a bit
    take: >-
      pick up a pebble from the road | I pocket a fallen geranium petal | pocket a pebble | pick up a fallen geranium
      petal from under the sill | pick up a loose cobble | pocket a fallen geranium petal
    talk: >-
      ask the guard how much the Company pays him | Borun, did you know this kid growing up? | Lovely geranium, ma'am.
      | I ask him who sold the gate in the first place | zahra what do you make of him | "Is that helmet meant to
      cover your ears?" | say good morning to the bailif | So which street were you born on, then? | Morning, Tunk. |
      thirsty? | How does a boy from two streets over end up in that hat, was it the money or did they just ask |
      lovely flowers, missus | Borun, know this lad? | ask what else is banned | I ask him quietly when he last had
      anything to drink, because those lips look like they really hurt | who buys a gate, honestly | "What did they
      pay for it?" | "Relax, I'm not going to drag your mother into this." | ask the bailiff whether urns ever come up
      in his line of work | Borun if you touch those hinges the whole thing lands on us, so no | A list! Did they have
      to read it to you first? | how much does the Company pay you, Tunk | ask the guard what else is banned | tell
      Borun I remember this boy in short trousers | so what does a town gate sell for these days, bailiff
    try: >-
      I climb the town wall further along where he can't see | bribe the lad with a mouthful of water to open up |
      pick the padlock with my knife | "Stand aside or my friend folds that helmet with you in it." | I turn my coat
      inside out and pose as a Company inspector | swipe the key off his belt | hide the jar under Borun's apron and
      stroll through | yell FIRE and slip out while he's distracted | let's tunnel underneath | I remind him he's one
      of us and beg him to look the other way | Borun, snap that chain | steal his list so he has nothing to enforce |
      scale the wall | bribe him | I stamp a Company export permit with one of my fakes and hand it over looking as
      bored as I can | pick the padlock | smuggle the jar out under Borun's apron | yell that there's a water cart
      overturned round the corner and slip out when he runs off to get some | steal his list | Stand aside or you'll
      be wearing that halberd. | coat inside out, I'm an inspector from head office now | tell him he can have one
      long swallow from the jar if he looks the other way for a minute | snap the chain | dig underneath | knock his
      helmet down over his eyes and squeeze by | I jam a wedge in one link of the chain and twist till it pops | tell
      him I'm his mother's landlord and she's out on the street unless he opens up | prove to him that I'm a Company
      inspector and outrank him | Borun, knock a hole in the town wall further down | can I smudge the word jars off
      his list with my thumb | we climb in through his mum's window and out the back of the house | pin a fake
      transfer to his chest and say he's wanted at head office | lob the teapot down the alley so he goes to
      investigate | Unlock it, sonny, or my friend folds you in half. | stuff the jar up my coat and pretend to be
      pregnant | offer the lad a sip if he'll look the other way | i pick the padlcok with my knife | shout fire and
      slip out in the confusion | wait for dark then shin over the top | let him know we'll tell the whole street he
      sold them out unless he moves
    unclear: >-
      jar the of when blue | jar the when of
- scene: lockup
  choices:
    Work the padlock: >-
      I pick the lock | reach through the bars and jiggle my knife in the keyhole | Zahra, get that padlock open,
      quietly | can I fiddle the lock while he's looking the other way | thieves tools check on whatever's holding the
      grate shut | I stand on Borun's shoulders and tease the tumblers one by one | lets have a go at springing the
      padlok | rake the pins till the shackle pops | jimmy it | tickle the tumblers | thieves tools check | ok so I
      stand on Borun, get an arm through the bars and wiggle my knife about in the keyhole | a company lock is bound
      to be the cheapest they could find, so I'll just fiddle till it pops | Zahra, shackle. Quietly. | can i rake the
      pins | feel for the catch inside the lcok and spring it
    Talk Tunk through his conscience: >-
      "You know this is wrong, lad. Let us out and do the decent thing." | guilt trip the kid about all those thirsty
      families | What would your mother say, seeing you keep a town's last drink from it? | can we persuade him that
      he doesn't really want to be part of this | gently help the bailiff work out for himself what the right thing is
      | Borun, have a heart to heart with him about right and wrong | you're a good man Tunk, four hundred people die
      if we stay here, can you live with that | guilt trip him | Would your mother approve? | appeal to his decency |
      look son, you've not stolen a sip all night, so you know right from wrong, and you know we shouldn't be here | i
      keep on at the lad, nice and gentle, about who goes thirsty if we stay, until he can't live with himself | "Is
      this what you joined up for? You can still put it right." | he's wavering, nudge him toward doing the right
      thing | heart to heart with the guard so he frees us
    Find where the drain comes up: >-
      I crawl down the drain and see where it leads | that plughole must come out somewhere, let's trace it | can we
      get out thru the sewer | Tight or not, I squeeze into the waste pipe and search for an exit | go shawshank
      through the hole in the floor | work out where the bathwater used to go and take the same route | Borun, into
      the drain, we're following that fresh air till it surfaces | plughole escape | follow the draught | sewer time,
      lads | if it smells like fields then it has to come out somewhere, so I wriggle in and see where I surface | we
      go out the way the bathwater used to, however far that is, and double back for the jar after | trace the outflow
      to its other end | anyone skinny enough to scout that waste pipe? send them thru | I go down the hole in the
      floor hunting for an exit
    Wait for the Warden to bail you: >-
      I sit tight until Hadda gets me out | wait for bail | can i just stay here till someone pays my fine | The old
      key lady will come. I lie down by the dolphin and wait for her. | do my time until the warden shows | "No hurry,
      Tunk. Hadda will stand surety for me." | let the town boss spring me | no escape attempt, count on my friend to
      post bond | I make myself comfortable in the deep end and trust the grey woman to buy my release sooner or later
      | wait for the wardne | we cool our heels pending rescue by hadda | stay in jail til im bailed
  sorts:
    abandon: >-
      let them keep the jar, I'm quitting this adventure
    aside: >-
      what exactly is the Company | how did we end up arrested | did they confiscate my gear | what does a bailiff do
      | am I any good at locks | if I fail one of these can I try another | save game | why is the jar in my inventory
      when it's up there | show my health | inv | what's a bailiff | padlock odds? | sorry I've been away from this
      for a week, can you remind me how we ended up arrested in the first place | if I fluff the roll on talking to
      him do I still get to try the other two or is that it | who are the Company | hp | why does the jar matter |
      which stat does the drain use | is Borun hurt | how much health does Zahra have left | did everyone come through
      the arrest ok | how full are the clocks right now | what do I roll for working the padlock | if I pick the drain
      option do we lose the jar | is the conscience one harder than the other two | help im stuck | what happened
      again | can you remind me what a bailiff is | do you let me keep my gear in jail | you really enjoy locking me
      up don't you | could you list waht I'm carrying
    attack: >-
      stab the guard's leg through the bars | I throw a wedge at his face | stab his ankle | enough of this, I jump up
      and swing the maul at whatever bit of the guard I can reach | stab up at the bailiff through the grate | I punch
      Tunk as hard as I can
    cannot: >-
      turn into steam and float out | turn into water and flow away down the drain
    drop: >-
      leave my apron on the pool floor | ditch the wedges | put the maul down on the tiles | I take off my boots and
      leave them in the corner
    gesture: >-
      pat the dolphin on the nose | I mime a few lengths of backstroke | whistle to hear the echo | give the guard a
      little wave | mime backstroke | pat the dolphin | I scratch one little tally mark on the tiles, like prisoners
      do, even though it's only been about an hour | whistle mournfully | lie on my back in the deep end | I pat the
      dolphin on the nose | sit down beside the drain and hug my knees | run a fingernail along the bars, plink plink
      | mime a few strokes of breaststroke | flick the padlock idly so it swings
    give: >-
      pass my little teapot up to Tunk as a present, no strings | let Borun have my knife | teapot to Tunk | I pass my
      leather apron up so the poor boy has something to sit on, no strings attached | pass the little teapot up to
      Tunk as a present | Borun can have my knife
    go back: >-
      return to the street we came from | back the way they brought us
    look: >-
      read the label on the jar | what does the notice say | I sniff at the drain | how rusty is that padlock | study
      the fish picture on the tiles | does the guard have keys on him | how high above us are the bars | listen for
      anyone else in the building | look round the pool | sniff the plughole | padlock rusty? | what's written on that
      tag | I lie flat on the tiles and go over the fish picture bit by bit in case there's something odd about it |
      without touching anything I'd like to get a sense of how far above our heads those bars actually are | inspcet
      the water level | what make of padlock is that | sniff the drain | read the sign on the wall | is the guard
      wearing any keys
    promise: >-
      I promise Tunk he'll get the first cup when the water's back | Borun, you have my word I'll never land us in a
      cell again | Zahra, never again. Promise. | I swear to you, bailiff, once the water's running you'll have the
      very first cup, as much as you can hold
    rest: >-
      lie down on the tiles and nap | nap
    take: >-
      I slip the bar of soap into my apron | yoink soap | might as well pocket that bar of soap, since nobody in this
      town is going to be washing any time soon | pocket the soap | I'll have that bar of soap off the floor
    talk: >-
      what are we charged with, officer | ask the lad how long he's worked for the Company | "That helmet your dad's?"
      | Borun, ever been in jail before? | when did you last have a drink, Tunk | I ask him what time they bring
      dinner | tell Zahra this is the nicest cell I've been in | did you ever swim here as a kid | chat with the
      jailer about the heat | Nice hat. | you alright, mate? | Borun, thoughts? | so how long have you been in the
      bailiff business then, is it a family thing or did you just fall in | I ask the big lad whether he remembers
      this place back when it had water in it, and if he ever swam | when's breakfast served here | Zahra, this is the
      cleanest cell we've ever had | ask him who wrote the label | "What are we charged with, exactly?" | Borun, I am
      not crawling down a bath drain, forget it | "A conscience? On Company wages? Don't make me laugh." | hey Tunk,
      did you buy that padlock yourself | ask the guard if the drain always smells like that | when did you last have
      a drink, son | "That hat's a bit roomy on you." | ask borun whether he ever swam here as a boy | what's written
      on the label, bailiff | I say good evening to our jailer
    try: >-
      Borun, heave the whole grating off its hinges | I forge a release order with one of my seals | fake a seizure so
      the guard has to open up | soap myself all over and slip between the bars | bribe him with the teapot to leave
      it unlocked | "Open this or my friend will fold you into that helmet." | I turn my coat inside out and claim to
      be a Company inspector | smash through the tiled wall with the maul | hammer wedges under the frame until the
      bolts give | can I hook the keys off his belt | sing lullabies until he dozes off, then we make our move | we
      hide in the dark corner so he thinks we've escaped and comes down to chek | fake a seizure | bribe the kid |
      Borun, heave the bars | I knock up a release order with one of our fake stamps and wave it at him like he's in
      serious trouble | what if we hammer the wedges in where the ironwork meets the tiles and just keep going till
      the whole thing lifts | soap myself all over and squeeze between the bars | Open up or I'll break every finger
      you own. | pickpocket his keys | turn my coat inside out and claim I'm an inspector locked in by mistake |
      tunnel through the wall | yell FIRE and rush past when he opens up | play dead til he hauls me out | hammer
      wedges under the grating's hinges until they pop | I soap myself all over and squeeze between the bars | "Open
      up, lad, or Borun folds that helmet with you inside." | throw the teapot at the far wall so he leaves his post |
      offer the kid a swig of water as a bribe for letting us go | fake a seizure so he has to climb down here | I
      shout into the drain in a ghost voice to scare him into unlocking us | find where the ironwork is rustiest and
      bend it apart | Borun, get your back under that grate and lift | talk him into believing I'm a Company inspector
      testing his jail | grab his ankle thru the bars and hang on till he surrenders the key | work the tiles loose
      behind the dolphin and tunnel out | stuff my coat in the drain and yell that the place is flooding so he opens
      up | tell tunk ill have him flogged unless he lets us out | can I lasso the jar with the apron strings and hold
      it hostage
    unclear: >-
      dolph the the when
- scene: milestone
  choices:
    Take the salt road: >-
      go left | we head off toward the Company's mine | I pick the left fork, I'd rather have daylight | let's see
      what they're digging up over there. Left it is | salt road pls | Borun, shoulder your hammer, we're making for
      the excavations | can we follow the open track out to the diggings | I say goodbye to the old lady and set off
      down the lefthand path | left | diggings it is | daylight route pls | I've had enough of tunnels for one
      lifetime so we'll chance the open track and whoever the company has posted on it | bear left, Borun | ok if
      people are already signing we can't dawdle, lets hoof it toward the mines where at least we can see | the salty
      one | tip my hat to granny and strike out past the Company's excavtions
    Go up the conduit: >-
      right | I duck into the dry channel and start walking | we'll follow the old water tunnel back to its source |
      "The dark way, then. Mind your head, Borun." | take the aquaduct | let's try the right hand branch, nobody will
      see us in there | can i crawl along the empty pipe | I've had enough sun for one day, into the conduit we go |
      right fork | into the dark | aqueduct | water used to come down that channel so it has to lead to the pump, we
      just follow it backwards | pipe crawl time | I'd rather not be seen by any company men, so mind your head big
      guy, we're taking the unlit way | we go spelunking | can we try the old watercourse
    Pour Yeva a cup from the jar: >-
      give the old woman a drink | I unstop our water and tip a little out for her | "You look parched, grandmother.
      Have some of ours." | Borun, fill a mug for the lady | we can spare a mouthful, she's earned it | share water w
      yeva | could I let her have a sip of what we're carrying | after all those years of hauling it she deserves a
      taste, so I serve her some | share our water | "Drink, grandmother." | she gets a sip | I know it's all the town
      has left but she hauled it for years and nobody thanked her, so she gets some | wet her whistle | Borun get your
      little teapot out, fill it from the jar and serve the lady first, she looks parched | spare her a mouthfull |
      unstop it and let the old carrier taste some
    Look closely at the ladle: >-
      inspect the giant spoon | I study that huge dipper from handle to bowl | investigation check on the ladle | any
      marks or writing on the big scoop above her | I get up close to the oar-length thing and go over every inch |
      Zahra, take a good hard look at that serving spoon | why is that ladle so big? i examine it | can I check the
      dipper for wear | inspect ladle | giant spoon, investigate | perception on the dipper | nobody makes a spoon
      that size for soup, I want to go over every inch of it for marks or writing | x ladle | before we pick a
      direction I get my nose right up to that oar sized thing above her and study it | any engraving on the scoop? |
      scrutinise her huge utensil
    Patch the crack with thorn gum: >-
      I seal the leak with some sticky sap | mend the jar | can i plug that split with resin off the bushes | Before
      we go any further, let's stop it dripping. | smear gum over the crack | "Hold on, grandmother, I need to fix
      this pot first." | we're losing water. glue it up | I scrape some goo from a thorn tree and work it into the
      damaged bit with my thumb | repiar the hairline fracture | caulk it where it's seeping | quick field repair on
      the jug w/ tree gum | I'd like to make the thing watertight again
  sorts:
    abandon: >-
      let the town sign, I'm quitting this whole quest | let them all sign, I'm done with this whole quest and I'm
      moving to the coast
    aside: >-
      what's a conduit | how much is left in the jar | what did the first family sign exactly | remind me what we're
      trying to do | is the bell some kind of timer | which of the two routes is harder, out of character | inv | do I
      have to roll for the ladle option | who's Borun again | can I save here and come back tomorrow | conduit
      meaning? | signed what | sorry I was away for a week, can you remind me why we are lugging a jar across a desert
      | who's the Company | if I choose one fork now is the other locked out for good or can I come back to it | how
      many bells do we get | hp | is the water a limited resource in this game | save | how's Zahra holding up | any
      wounds on borun | party status | how many families have signed on the clock so far | does pouring her a cup use
      up the jar | which is riskier, salt road or conduit | why does the ladle option need a roll | where was I | I
      dont know what to do | quick recap please | can you explain what a conduit is | which way would you send a
      beginner | are you keeping track of my choices | would you mind repeating the menu
    attack: >-
      stab the old woman | Borun, flatten her with the maul | stab Yeva | I'm doing an evil run so Borun swings his
      hammer at the pensioner | swing the maul at the old woman | knife Yeva
    cannot: >-
      I summon a thunderstorm and flood the whole desert | summon a monsoon | pour an endless river out of my
      fingertips for Yeva
    drop: >-
      leave the wedges beside the stone | ditch the wedges | leave the apron by the roadside | set the case of seals
      on the gorund
    gesture: >-
      tip my hat to the old lady | I pat the milestone for luck | shake the grit out of my boot | I point left, then
      right, then shrug | bow | I pat the top of the milestone the way you'd pat an old dog that's been waiting
      outside a shop | wince at the bell | mop brow | perch on the milestone | I stretch out in the shade of the thorn
      tree | give the jar a fond little pat | scuff a line in the salt with my toe | rap on the side of the conduit
      for luck | sit crosslegged next to the old woman
    give: >-
      hand Yeva the tiny teapot as a present | I offer to swap my coat for her footwear | Yeva gets the teapot | I
      shrug off my coat and hand it to her, nights must be bitter out here and she can keep it | give Yeva my coat | I
      make the old dear a gift of the teapot
    go back: >-
      back to town
    look: >-
      read the milestone | what's the hut made of | I peer down the left road without leaving the fork | can I hear
      anything coming out of that tunnel | is the thorn tree alive | look at her crooked shoulder | any footprints in
      the dust here | I glance back toward town where the bell rang | x sandals | read the marker | thorn tree? | peek
      in hut | without going anywhere yet I shade my eyes and see whether there's any dust rising off the left hand
      track | how dark is that conduit from here | listen for another clank | her shoulder, describe it | what sort of
      state are those sandals in, worn right through or is there some life left in them | what's carved on the stone |
      peer into the mouth of the conduit from here | any dust rising on the salt road? | have a squint at her hut
    promise: >-
      "I swear we'll have the water running again, Yeva." | I give her my word that someone will make the trip every
      spring | "It'll run again. Sworn." | I give her my word that somebody will make the walk every spring even if it
      has to be me
    rest: >-
      we sit in the shade of the tree for a bit | breather in the shade
    take: >-
      I pick up the carrier's old shoes and sling them over my shoulder | nab the sandals | that old footwear is just
      lying about and it's made the trip before, so I'll bring it along | pick up the sandals | those carrier's shoes
      go in my pack
    talk: >-
      "How long what would stand for it?" | ask the old woman which way she used to go | Yeva, why would a pump need
      water brought to it | who decided to stop paying you | Borun, got a feeling about either route? | I tell her
      we've come from town and the wells are empty | do you live out here all by yourself | "That must have been a
      heavy load, every spring." | ask her wat the Company is digging for | "Stand for what?" | morning, auntie |
      which way did you use to go | so when the council stopped paying you did anybody actually walk out here and say
      it to your face | Borun, thoughts? | ask if she's thirsty | "That's quite a ladle. Who made it?" | I sit by her
      and ask what she used to do with the jar once she got it up there | does your back hurt much | "Sorry, Yeva, not
      one drop of this is for you." | is the salt road as bad as they say, grandmother | Borun, a pitch dark pipe?
      you'd get stuck like a cork | ask her why anyone needs a spoon that long | what did you mean, how long it would
      stand for it | I ask the old lady who decided to stop paying her | "Does that shoulder pain you much?" | borun
      which family do you reckon signed | tell her I'm sorry for how the town treated her
    try: >-
      I slip into her hut and steal whatever's valuable while Borun distracts her | lean on the old woman until she
      coughs up what she's hiding | flash a forged seal and convince her I'm a Company inspector | pick her pocket | I
      lean over the old lady and say she'll tell us everything about that pump or we flatten her shack | con her into
      thinking we're town inspectors | swipe the old woman's ladle while she's watching the road | "Tell us all you
      know, granny, or that hut comes down."
    unclear: >-
      ladl the the fork whn | lad the of uh
- scene: mouth
  choices:
    Pour, and leave the collar on: >-
      give him the water but don't touch the pin | I tip the jar into his mouth. The collar stays. | "Sorry, big man.
      The town needs you chained. Drink." | just prime him like we were told to | we can't risk him leaving, so water
      him and keep him locked up | pour it in | borun, empty it down his throat and leave the lock alone | pay the
      giant his wage without freeing him | just water him | pin stays. drink up | prime him | I hate myself for it but
      there's a whole town down there, so he gets his drink and stays locked up | empty the jar down his throat, hands
      off the lock | "Sorry, big man. Same terms as before." and I tip it in | keep him chained, pay the wage | we
      can't gamble every kid in Plenty on his good nature, Borun, give him the water and don't touch anything else
    Free him, and ask him to stay: >-
      I undo the collar, then ask if he'd turn the wheel by choice | "You're free. But please, they'll die without
      you. Will you stay?" | unshackle him and hope he agrees to keep working | can we let him loose and invite him to
      remain as a neighbour | No more slavery. Release the giant and appeal to his kindness. | zahra get that thing
      off his neck, I'll try to convince him to stick around | set him free + persuasion to stay | unpin him and plead
      | collar off, then ask | trust him, unlock it | ok this might doom everybody but I slide the pin out and ask if
      he'd keep working because he wants to | "You're nobody's prisoner now. Will you stop with us anyway?" | let the
      poor sod loose and hope he'll stick around when I say please | offer him the job as a free man | eleven years is
      enough, I open that thing on his neck and tell him we'd be grateful if he didnt leave
    Free him, and ask him by name: >-
      I pull the pin and say "Haroom, will you stay?" | unlock the collar and call him Haroom when I ask | give him
      the full jar, release him, and use his real name | can i let him loose and then ask him as Haroom | "Your name
      is Haroom, and we say it before every drink. You're free. Would you keep turning?" | free him and ask by name |
      Off with the collar. I address him by his true name and put the question. | tell the giant the town toast is his
      name, unchain him, invite him to remain | he gets every drop and his liberty, then a polite request with his
      name on it | unpin him and ask haroom nicley | we set Haroom free and ask if he'd carry on | release him, greet
      him as haroom, see if he'll stay
    Free him, and plead by name: >-
      I pull the pin and beg, "Please, Haroom, don't go" | release him and implore him using his name | "Haroom, I
      know it's short. You're free. I'm begging you, stay." | can i take off the collar and grovel, calling him Haroom
      | Unchain him, then get on my knees and say his name. | free him and plead with haroom | apologise for the half
      empty jar, let him go, and beseech him by name | I pour what little is left, open the collar, explain where the
      rest went and throw myself on Haroom's mercy | unpin the giant and entreat him by his true name | set him loose
      then pleed, haroom please | we give Haroom his freedom and beg him not to leave us dry | collar off, then a
      desperate appeal to him as Haroom
    Free him; let Plenty take a turn: >-
      I release him and make the townsfolk work the wheel | "Go and rest, giant. We'll do our own pumping." | pull the
      pin, the villagers can push from now on | can the people take shifts so he can go | He's done enough. Collar
      off, and the town gets a rota. | free him and put the town to work | let him walk, its everyone elses turn |
      give him his drink and his liberty and hand the job to Plenty | I open the collar and then tell all four hundred
      of them to put down their cups and get behind the spokes | unchain him, the citzens can crank it | we set him
      loose and share the labour among ourselves | liberate the big guy, locals haul their own water
  sorts:
    abandon: >-
      I want out. End the adventure here. | I'm done with Plenty and this whole story, end the adventure
    aside: >-
      what does priming mean here | what are the chances he stays if I free him | can I undo if this goes badly | why
      is he called the Doomgiant | what do I have on me | is there a third option | sum up how we got here | which
      stat does the roll use | inv | priming means what | final choice? | if I free him and the roll goes badly is
      that just it, everybody dies of thirst, or is there another scene | odds he stays | remind me how Plenty ran dry
      | save first | why does only one of these two have dice attached to it | who named him Doomgiant | I've been
      away from this for a week and honestly can't remember how we ended up with the jar, can I get a recap | what's
      Zahra's condition after the wheel | how many hit points on Borun | is anyone in the party close to going down |
      are any clocks still ticking | what are the chances he stays if I choose to free him | why is there no roll for
      pouring | does the collar option give a bad ending | ugh help me decide | story so far? | remind me why we came
      | what would you pick | can you define priming | are you going to judge me for this | tell me, do you have more
      scenes after this one
    attack: >-
      stab the giant in the eye | Borun, bring the maul down on his skull | stab his eye | swing the maul into the
      giant's jaw with everything I have | bring the maul down on his skull | stab the giant in the throat
    cannot: >-
      make it rain | pour an endless river out of my bare hands
    drop: >-
      I put the maul down on the rock | ditch the seals | let the maul slide to the floor | I discard the forged seals
    gesture: >-
      lay my hand gently on his cheek | I bow my head for a moment | hum something soft | take a long, shaky breath |
      gulp | I stand there hugging the jar like a baby and rocking a bit from foot to foot | wipe my palms on my coat
      | sit cross-legged beside his chin | lay my hand on his cheek | I cradle the jar in both arms | lean on the
      wheel | brush some salt from his eyebrow | trace the edge of the collar with a fingertip
    give: >-
      I offer the giant my tiny teapot as a present | pass Zahra the knife | Borun gets my knife | I leave the tiny
      teapot with the giant as a present, useless as it is to him | give Borun the thin knife to keep | present my
      coat to the giant
    go back: >-
      walk back down the hill | back down to town
    look: >-
      look into his eyes | how is the pin fastened | what's the skin like under the collar | I peer inside that
      enormous mouth | examine the wheel and whatever it's connected to | can I see the town from up here | check how
      thick the salt crust on him is | put my ear close and lsiten | is he crying | inspect pin | how cracked are his
      lips | I lean out as far as I dare and see whether even one person has started up the path behind us | listen to
      him breathe | any sores under that collar | before deciding anything I want a long look into his eyes, just to
      see if there's someone still in there | sniff the salt crust | whats the wheel hooked up to | how is the pin
      fitted | peer at his cracked tongue | check how much water is in the jar
    promise: >-
      "Whatever happens, you will never be forgotten again. I swear." | I give him my word that I'll visit every year
      | "I'll come back. Sworn." | whichever way this goes I vow that he will never go another year without being paid
    rest: >-
      sit beside him a while before deciding | sit down a minute, this is a lot
    take: >-
      pocket a flake of salt that's fallen off him | pick up a pebble as a keepsake | pocket a salt flake | pick up
      one of the bits of crust that have dropped off him, as a keepsake | pick up a chunk of salt | take a fallen
      scrap of chain
    talk: >-
      ask the giant what he would do if he were free | "Why did you keep going for eleven years with no pay?" | zahra,
      what would you do in my place | who put that thing on you | can you hear me, big fella | ask Borun if he thinks
      this is right | does your neck hurt | thirsty? | "Does it hurt?" | Borun, thoughts? | ask the giant what he did
      before all this, where he lived, whether he had people, that sort of thing | what's your real name, big fella |
      tell Borun my hands are shaking | "Who was it that put this on you?" | I say that I've only been in this town a
      few days and I'm ashamed of it already, for whatever that's worth | ask him why he kept turnign it unpaid | I
      won't be your jailer, whatever the town says | if that collar were off, where would you go? | Borun, do you
      think it's right to leave it on him | one drink for eleven years, what a joke of a wage | ask the giant what he
      did before the wheel | Zahra, you've gone very quiet | I'm sorry nobody came | who made that pin, old one
    try: >-
      I try to turn the wheel myself | bluff him into thinking he's already had his drink | threaten to chisel out a
      tooth unless he starts pushing | budge the wheel myself | climb down and try to rig the wedges and maul into
      some sort of crank so people could work it without him | bully the townsfolk into coming up here | pry a gold
      tooth out of his mouth without him noticing | Tell me who chained you here or I drink this in front of you.
    unclear: >-
      wheeeel mmm pinpin | the uh with pi
- scene: pan
  choices:
    Follow the mule droppings: >-
      I track the dung across | mules don't fall for this, so go where their poop goes | keep my eyes on the manure
      and walk from pile to pile | can we use the animal muck as a trail | Borun, find the next turd and lead on |
      survival check to stay on the path the pack animals left thier mess along | follow the droppings | let's
      navigate by donkey crap | track the dung | follow the poop | mules aren't fooled | animals don't hallucinate so
      wherever they did their business has to be the real road, we go from pile to pile | navigate by manure | eyes
      down everyone, never mind the pretty view, we're going to walk from one turd to the next until we're over |
      stick to the muck trail | use the donky mess as waymarkers
    Tell the lake what it is: >-
      I inform the water that it doesn't exist | sorry lake, but you're only sunlight bending over salt | can I argue
      it out of being real | explain refraction to the thing, loudly, until it gives up | Zahra, tell this puddle it's
      a fraud | I denounce the illusion out loud | "You're a mirage." | call its bluff | debunk it aloud | I plant my
      feet and explain to it, slowly, that it is hot air and bent light and has never been wet | you are salt, mate |
      "Nice boat, nice reeds, but you're a dry flat with ideas above its station and we both know it." | name the
      illusion to its face | inform the water that it dosnt exist
    Shut your eyes and march: >-
      I close my eyes and walk straight ahead | blindfold on, one foot in front of the other | we screw our eyes tight
      and plod through it | if I can't see it it can't fool me. I go in blind. | pull the coat over my head and keep
      walking | Eyes shut, Borun, and don't stop till the far side. | can i just not look and tramp accross | stride
      on with my lids clamped, counting paces | walk it blind | eyes closed, forward | don't look, just go | it can't
      trick me if I can't see it so I screw my lids tight, hug the jar and count off paces | blindfolds on, onward |
      grab Borun's belt, neither of us peeks, and we tramp dead straight no matter what we feel round our knees | no
      peeking, quick march | can I just plod across without opening my eyes
    Flag down a Company wagon: >-
      wave at the wagon for a lift | let's hitch a ride with the Company | I stick out my thumb | "Driver! Over here!
      Room for two?" | hail that passing cart | can we get the company truck to stop and pick us up | Borun, flap your
      apron so the teamsters pull over | I'd rather ride, signal the wagon | hitchhike | thumb a lift | "Driver! Room
      for two?" | I hate owing that lot anything but I stand in the ruts waving my coat until one of their carts pulls
      up | hail the cart | why walk when the enemy has wheels, lets get the teamster to stop and carry us to the far
      side | wave the wagon over | bum a ride off the company
    Go the long way round the shore: >-
      I walk around the lake | can we stay on dry land and circle it | Not setting foot in that. Follow the line of
      boots to the other side. | take the long way | detour around the mirage | "Thanks, but I'll go round," I tell
      the ripples | keep to the beach the whole way even if it takes hours | I give the water a wide berth and trudge
      along its rim until I meet the road again | go aruond it | let's do the perimeter instead of crossing | hug the
      bank, scenic route
  sorts:
    abandon: >-
      I'm done with the whole water errand, end the adventure
    aside: >-
      what's a salt pan | is there a catch to taking the wagon | how much water do we have left | why doesn't the last
      option need a roll | recap please | who's carrying the jar right now | which of us has the best willpower | this
      is a creepy one, I like it | how far are we from the end of the adventure | list my choices again | odds? | out
      of character, if I fail here do I lose the jar or does it only cost us some time | which stat is the marching
      one | who's stronger, Zahra or Borun | recap | does riding with the Company count against me later on or is that
      just the safe option with no dice | show my gear | is Borun suffering from the heat | zahra hp? | anybody
      carrying a condition right now | how much daylight is left on the clock | does flagging the wagon cost me
      something | what are my odds on the mule droppings | what does the option about telling the lake even mean | a
      nudge please | catch me up | im so lost lol | could you tell me where this road is meant to lead | do you keep
      track of thirst | you there, narrator, what am I carrying | can you make your descriptions shorter
    attack: >-
      swing the maul at the lake | I slash at the water with my blade | punch lake | I've had it with that smug voice,
      knife out and slash at the ripples | I stab the stupid water
    cannot: >-
      sprout wings and fly over | shut my eyes and teleport to the other shore
    drop: >-
      fine, I put down the jar | fine, jar down | set the jar down on the salt | shrug off the coat and leave it lying
    gesture: >-
      I hug the jar a bit closer | bow my head for the people who went in | straighten one of the pairs on the shore |
      lick my lips | wave at the rowboat | I turn my face into the cool air for a second and let out a long and
      frankly embarrassing sigh | hug the jar tighter | sit down on the shore beside the boots | I draw a fish in the
      salt with my toe | straighten one pair of boots so they match | wipe the sweat out of my eyes | lie back on the
      crust and make a salt angel | flick a reed with one finger
    give: >-
      give Borun my coat to keep the sun off | hand the teapot over to Zahra | Borun, have my knife | I don't trust
      myself right now so I pass the jar over to Borun for keeps | pass the maul over to Zahra
    go back: >-
      turn round and go back up the road | retreat to the fork
    look: >-
      do the reeds cast any shadow | count the pairs of boots | I smell the breeze | is there anybody in the dinghy |
      check the ground at my feet | how far off is that wagon | can I see my reflection | are those mule droppings
      fresh? | listen to the lapping | count the boots | anyone in that boat | smell the water | I stare at one reed
      and see what the rest of the picture does in the corner of my eye | is the ground damp | whose wagon's that | do
      I have a reflection | are there any bare footprints coming back out again or do they all only go in the one
      direction | any mule dung about? | what's painted on the side of that wagon | sniff the breeze coming off the
      water | I examine the footwear along the edge
    promise: >-
      I swear I won't set this jar down before the mountain | "I'll tell your families where you are," I promise the
      empty boots | I vow never to spill it | "Whoever you all were, I swear I'll tell your families where you ended
      up."
    rest: >-
      wait here a while till it's cooler | sit a while
    take: >-
      I pick up the swimmer's shoes | loot a pair | whoever went swimming won't be needing their boots so I help
      myself to the best looking ones | take a pair of the swimmer's boots | help myself to those abandoned shoes
    talk: >-
      Borun, are you seeing this too? | "Hello, lake. Lovely day for it." | ask the water what became of the swimmers
      | why do you want me to put it down | Zahra can you swim | I ask the big man what that blue reminds him of | got
      any fish in you? | compliment the lake on its boat | how's your thirst, partner | hello lake | "Why the jar,
      though?" | Borun, you seeing this? | I ask the ripples, quite politely, what became of all those people who left
      their shoes so neatly on the bank | can you swim, big man | "That's a lovely blue. Where'd you get it?" | whose
      boat is it, lake | tell Borun this reminds me of a pond I fell into when I was six and got a hiding for | ask
      the water if its lonley | No thanks, lake, the jar stays with me. | Borun, you seriously want to navigate by
      dung? | Zahra, what do Company drivers charge for a lift | marching blind is the dumbest thing I ever heard, big
      man | ask the ripples who owned all these shoes | that's a lovely shade of blue you're wearing | do you see a
      boat as well, Borun | ask Zahra if she ever learned to swim | how long have you been out here, lake
    try: >-
      I throw wedges ahead and step only where they kick up dust | skirt the whole edge of the pan, however long it
      takes | take a bearing from the sun and hold to it | we walk backwards watching our own footprints to keep
      straight | jab my thumb with the knife so the pain keeps me sane as I cross | Borun taps the ground with his
      maul and we go by the sound | stare hard at one bit until the rest falls apart, then run over | can I crawl with
      my palms on the dry salt the whole way | bluff the lake that we're coming back for a swim if it lets us by | I
      sing a filthy song to drown out the ripples while we go over | sneak under the Company wagon and cling to the
      axel unseen | toss boots out in a line to mark a route across | skirt the edge | pole vault it | disbelieve with
      a will save | I toss a wedge ahead of us, walk to where it clinks, pick it up and do that the whole way over |
      steer by the sun | Borun drags his maul so it scores a straight groove behind us and we keep lining ourselves up
      on that | bribe the lake | keep salt on my tongue as I cross so I remember what's real | I forge a drainage
      order, stamp it with my best seal and serve it on the water so it has to move | cross on all fours, feeling the
      crust | sprint before it gets convincing | we go over backwards watching our own dry footprints | follow the sun
      and steer a dead straight course by my shadow | I throw wedges ahead and walk to wherever they clack on dry
      ground | shut my mouth on a lump of salt so the taste keeps me sane as I cross | march the long way round the
      shore | walk backwards with my eyes wide open on the hills behind us | tell Zahra to slap me whenever I start
      believing, and set off | drag the boat along as a sledge for the jar | use the reeds to plait a tether so we can
      pull each other across | Let us by, puddle, or I'll shovel you full of dirt. | prick my thumb with the knife and
      let the pain carry me over | we sprint across before it can get in our heads | tap the ground ahead with the
      maul, one step at a time | threaten to piss in the lake unless it clears off | hammer a line of wedges in as
      markers and sight along them to the far side | can I bargain with it, a memory for safe passage | lob the
      swimmers' boots out in a row and use them as steping stones
    unclear: >-
      blue blue wibble 77
- scene: sluice
  choices:
    Drop the sluice gate between you: >-
      bring that rusty gate crashing down in front of the croc | Borun, knock the catch off the sluice | can we wall
      him off with the thing hanging overhead | release the gate | I lure him back a bit and let the shutter fall
      between us | slam the floodgate shut so he's stuck on the other side | use the big iron panel as a barrier,
      lower it quick | cut the gate lose so it blocks him | portcullis him | bring it down! | that rusty slab is
      hanging by almost nothing, so I knock the catch out and let it fall in front of him | wait until he's on the far
      side of the groove and then we slam the barrier down and wall him off | Borun, lower the iron door | shut the
      croc off with the floodgate | can i trip the winch so the shutter seperates us
    Walk the pipe above him: >-
      tightrope across on the pipe | I climb onto the plumbing and edge over his head | acrobatics to balance along
      the overhead pipe | let's take the high road, along that tube | Zahra, tiptoe over the pipework to the far side
      | could i shuffle along the pipe out of snapping range | arms out, one foot after another, across the water main
      | cross above the gator | tightrope it | cross overhead | balance beam time | arms out, eyes front, one foot
      after the other along the plumbing, and I do not look down at the teeth | there's a pipe going right over him so
      why don't we all just inch across on top of that | take the high road over the gator | tiptoe along the tube to
      the far side | acrobatics on the pipework
    Hold his jaws shut: >-
      clamp his mouth closed with both arms | I go full steve irwin and pin his snout | crocs have weak opening
      muscles right? grab the muzzle and squeeze | Borun, keep that mouth shut while we pass | bear hug the jaws | sit
      on his nose so he cant open up | can I grapple his snout closed | throw my weight on his head and hold his teeth
      togehter | clamp his snout | steve irwin it | Borun, muzzle hug! | I read somewhere they've got hardly any
      strength for opening, so I throw both arms round his mouth and hang on | sit on his nose and keep it closed with
      all my weight while the other two get themselves to the ladder | grapple the mouth closed | pin those chops
      together | squeeze his gob shut barehanded
    Ease the hook out of his lip: >-
      gently work the old hook free | "Easy, big fella, this'll only sting." I pull the metal from his mouth. |
      androcles time, remove the thing that's hurting him | unhook the poor beast | Zahra, you've got steady hands,
      get that iron out of his face | can i do some dentistry on that bucket hook | medicine check to extract the barb
      | we win him over by taking out his piercing | unhook him | play dentist | remove the piercing | poor old
      thing's been in pain for years, I come up slowly making soothing noises and work the metal free | it's the thorn
      in the lion's paw isn't it, ok, I very gently draw that bit of iron out of his face | Hold still, big fella,
      this'll only sting, nearly got it out | Zahra, get that thing out of his mouth, carefully
    Walk past and get bitten: >-
      I stroll by the croc and let him chomp me | just take the bite | can i head straight for the ladder and eat the
      damage | He can have a leg. I keep walking. | march past, teeth and all | "Get it over with, Alderman." I step
      right by his jaws. | tank the gator | hold the jar high and wade on through even if he gets me | I make no
      attempt to dodge, just cross the mud and put up with whatever he does to my ankle | walk by and get biten | we
      accept a mauling and go on to the rungs | let the beast have his nibble on my way across
  sorts:
    aside: >-
      what is a settling tank | is Plenty a person or a town | how much health have I got | if I fail here do we lose
      the jar | whats an alderman | which of these is the safest roll | does Borun get a bonus for strength stuff |
      recap how we ended up in a drain | list my choices again | croc stats | what's a sluice | can I die here | I
      don't get the joke with his name, is an alderman some sort of councillor or is it something else | out of the
      three of us who's the strongest, and does the game pick them automatically when I choose something | is Plenty a
      town | my gear? | difficulty on the hook one | 18 feet in metres | how many scenes r left | how many hits can
      Borun still take | is Zahra injured | are we all ok | clock status? | how hard is the pipe walk | what happens
      on a miss if I go for the hook | which of us would roll for holding the jaws | gimme a clue | catch me up | I
      need some help here | can you say why he's called the Alderman | you wouldn't really kill me with a crocodile
      would you | could you show the options again | how do you decide difficulty
    attack: >-
      smash the croc's skull with the maul | maul to skull | I go for the eye with the thin knife, it's the only soft
      bit on the whole animal | Borun, brain that lizard
    cannot: >-
      I walk on thin air above him to the ladder
    drop: >-
      ditch the leather apron | shed the coat | let the forged seals fall, they're dead weight | put down the maul
    gesture: >-
      I gulp | hug the jar a bit closer | tip an imaginary hat to the crocodile | scrape the muck off my heel | gulp |
      salute the reptile | I hug the jar a bit closer and give him the weak little smile you give someone else's dog |
      cross myself | doodle in the mud with a fingertip | I perch on the lip of the tank | rap a knuckle on the pipe |
      flake some rust off the wall bracket | tip an imaginary hat to the croc | lean back on Borun and sigh
    give: >-
      pass the jar to Borun | Zahra can have my knife | Borun, have the knife | I hand Zahra the little teapot to
      keep, just in case I'm the one who gets eaten | hand the jar to Borun | I give Borun my coat to keep
    go back: >-
      nope. back up the tunnel | retreat up the conduit
    look: >-
      how deep is the hook embedded | does the pipe look sturdy | what's holding the gate up | I watch which way his
      eye is tracking | are any rungs missing from that ladder | what does it smell like down here | how many teeth
      can i see | listen for running water | ladder sound? | examine hook | tracks in the mud? | I tip my head back
      and try to see what's actually keeping that gate up there, chain or rope or what | standing perfectly still, I
      watch the eye to see whether it's following me or following the jar | how wide is the pipe | sniff | how fast is
      he moving | is there anything green growing | look at the hook from here | does the ladder have all its rungs |
      smell the mud
    promise: >-
      "I'll bring the water back to this tank, old man, I swear it." | vow to Borun that nobody gets eaten today |
      You'll swim again, promise. | I swear to the old beast that I'll fill this tank to the brim for him if I live
    rest: >-
      sit in the mouth of the conduit and catch my breath | wait a bit
    take: >-
      grab that damp green wad | get moss | that wet green clump is the first damp thing I've seen in days so it's
      coming with me | take the wad of moss with us
    talk: >-
      Zahra, ever met a crocodile before | ask Borun how he's holding up | who did that to your lip, old boy | tell
      the others I hate reptiles | "When did you last have a drink, eh?" | borun do you reckon he's as slow as he
      looks | I mutter to Zahra that he'd make a lot of handbags | say sorry to the croc for waking him | Good day,
      Alderman. | who's a handsome boy | Zahra, ideas? | Borun, be honest with me, have you ever in your life seen
      anything that big that wasn't a building | I ask the crocodile how he got into local politics and whether he's
      thinking of standing again next year | "Thirsty too, are you?" | ask zahra who put the hook there | you two ever
      eaten crocodile | Hold his jaws? You first, Borun. | ask Borun if he reckons that pipe would bear him | "I am
      not playing dentist to that." | Borun, who on earth would trust a gate that rusty | Good afternoon, Alderman. |
      how'd you get the hook, old fella | ask my friend whether he's ever seen a croc before | "Who voted for you,
      anyway?" | tell Borun I'm glad he came alnog
    try: >-
      sprint across the mud before he can turn | throw my coat over his eyes and slip by | plug the jar with moss so
      he loses the scent, then sneak round | I pole vault over him on the maul handle | jam a wedge in his open mouth
      and run for it | Borun, toss me across to the ladder | lob the teapot into the corner as a decoy | scale the
      tank wall by the cracks | roar and flap the apron to scare him off | can i run along his back like in pitfall |
      smear ourselves in muck and crawl past very slowly | sing the reptile to sleep | sprint for it | vault the croc
      | blindfold him | I splash a tiny bit of water in the far corner and when he lumbers off after it we run | wait
      for him to gape and then jam the maul upright in there so he can't bite, like in cartoons | roar and make myself
      huge to scare him off | smear on mud to hide our scent and creep round | lull him to sleep with a song | edge
      along the tank wall out of reach | rub his belly till he's in a trance | wave the coat like a matador and draw
      him away | hammer wedges in the wall and climb out that way | toss the wet moss to the far corner and run when
      he goes for it | jam the maul upright in his mouth so he can't close it | throw my coat over his eyes and sneak
      by | I drop onto his back and run down him to the ladder | walk round the edge of the tank very slowly, behind
      his tail | hold the jar out to lure him one way while Borun crosses the other | smear the jar with mud to hide
      its smell and tiptoe across | break the pipe off and pole vault over | hook a rung with my apron strings and
      swing across | Borun, chuck me at the ladder | bang the gate with the hammer until the racket scares him off |
      "Back, handbag, or I'll have you made into boots." I loom and roar at him | scratch his belly til he nods off |
      we hammer wedges into the wall and climb along on them | ease myself into the mud and crawl past disguised as a
      log | skim a teapot of water across the floor as bait
- scene: square
  choices:
    Promise them water by sunset: >-
      I tell everyone the wells will be running before dark | "Let us pass and you'll all drink tonight, I swear it."
      | give the crowd my word they'll have water by sundown | can i hop up on something and pledge full cisterns by
      evening | Don't sign, people! Give me till dusk and every cup here will be full | rousing speech time, guarantee
      them a drink before the day is out | we assure the townsfolk that the fountian flows by nightfall | vow to the
      mob that their thirst ends today | pledge water by dusk | "Drinks by nightfall, everyone!" | ok so I get up
      where they can all see me and swear that every cup will be full before the sun's down | nobody sign anything,
      give us till evening and that fountain will be running | swear they'll drink tonight | I know I probably can't
      deliver but I tell the whole town they'll have all they can swallow by dark | stake my name on it, in front of
      the lot of them: wet cisterns before sundwon | Let us by, good people, and you have my oath your thirst ends
      today
    Find the one they will listen to: >-
      I look for whoever these people respect most and get them on our side | pick out the ringleader | Every mob has
      a leader. I work out who and have a quiet word. | zahra, find me somebody with real pull in this town | let's
      get a trusted local to speak for us | insight check to spot who the rest take their cue from | can we track down
      the person everyone defers to | seek out the most influential voice here | find their ringleader | seek a
      spokesperson | every mob has somebody the rest take their cue from, so I work out who that is and go to them |
      who really carries weight here? I want that person on our side | follow their glances to whoever's actually in
      charge | single out someone respected | they won't hear it from strangers like us, so let's dig up a local they
      trust and have them do the talking | suss out the top dog among the townsfolk | I look for whoever the crowd
      would listen to | look for someone these people trust | I search the crowd for its leader | who would this lot
      listen to? I look for them | look for the person they'd follow
    Slip round behind the stalls: >-
      I duck behind the booths with the water and keep low | we skirt the edge of the square, using the vendors'
      tables as cover | stealth round the stalls | Forget the crowd. Let's take the back way, behind the awnings. |
      can i creep past on the far side of the shop stands | borun follow me quietly, were going behnd the traders |
      nip round the rear of the kiosks while nobody's watching | skirt the market | behind the booths, quietly | while
      they're all gawping at the salt man we duck under an awning and creep along the backs of the shops | Zahra, take
      the jar round the rear of the carts, keep low | sneak via stalls | no speeches thanks, I'd much rather edge
      along where the traders stack their crates and come out the far side unseen | cna we tiptoe round back of the
      vendors | give the mob a wide berth, using the market stands for cover
    Fill the thimble, and the rest: >-
      I pour a little for her and everyone else | give them all a drink | "Hold out your cups, then. One sip each." |
      can i share some water with the crowd | The midwife gets hers. So does whoever's behind her. | fill the thimble
      | dole out a splash to anybody who asks | i cant say no to these people, top them all up | I tip the jar for the
      woman and then work my way across the square serving every mug held out | pour for evreyone | drinks all round |
      let's ration out a mouthful apiece as we go through
  sorts:
    abandon: >-
      this town can fend for itself, I quit the whole quest | let this town dry up, I'm quitting the whole quest
    aside: >-
      what does haroom mean | who is Hadda again | what are my odds if I try sneaking | remind me where we're supposed
      to be taking this jar | is sunset an actual timer in this game | what's a factor | do promises have any
      mechanical effect | how do I save | inv | haroom meaning? | sorry I've been away from this for a couple of days,
      can you remind me why we have a jar at all | odds on sneaking? | who's Quill again | if I fail one of these
      rolls does the water get spilled for good or is there another chance later | save | does a promise have any
      mechanical effect | is Zahra hurt at all | how much health has Borun got | party status before we start pls |
      how full is the sunset clock | what happens if I promise them water and can't deliver | which stat does slipping
      behind the stalls roll | is finding the one they listen to the safest option? | uh, help | what's going on again
      | no idea where to begin | can you remind me why this jar matters | would you explain what haroom means | you
      just threw six names at me, list them | are you rolling real dice back there
    attack: >-
      I go for Sool with my knife | deck Sool | I've had enough of that smug little man, Borun swings the maul and
      knocks him into the fountain | punch Sool in his clean little face | go for the warden with my knife
    cannot: >-
      I summon a thunderstorm over the town | I snap my fingers and summon a monsoon | fill every cup with water from
      my fingertips before sunset
    drop: >-
      leave the wedges on the ground | ditch the wedges | leave my leather apron on the cobbles | ditch the wedges
      here
    gesture: >-
      I nod politely to the midwife | ruffle the girl's hair and give her a wink | trail a finger through the dust on
      the fountain rim | nod to Bettany | I wipe the sweat off my neck and squint, suddenly very aware of how thirsty
      I am myself | cough back at him | sit on the rim of the fountain next to the factor | I run a finger round the
      dry basin | drum my nails on a stall counter | pat the jar fondly | clink one of the empty cups with my knuckle
      | lean on an awning post and lick my cracked lips
    give: >-
      hand my little teapot to Pim | I'll trade a wedge for that cucumber | teapot to Pim | I hand the gravedigger my
      leather apron, he looks like he could use it more than we can | hand the little teapot to the midwife | Pim can
      have my soft boots
    go back: >-
      let's head back the way we came in | back the way we came
    look: >-
      read the small print | what's for sale on those stalls | is the fountain completely dry | I study the faces
      around me. How desperate do they seem? | examine thimble | can I see how high the sun is | take a good look at
      the man with the spade | have a peek in some of the cups people brought | small print? | inspect fountain |
      what's that green thing poking out of the girl's sleeve | before I do anything I'd like a good long look at
      these cups, is there even a drop in any of them | size up Sool | what are the stalls selling | listen to the
      muttering | how many names are on that paper so far, if I can make it out from here without getting closer |
      count the warden's keys | read the small print on that contract | how many people are holding cups | I study the
      man in the black hat
    promise: >-
      Bettany, I promise I'll bring your thimble back to you | I swear to Hadda that I won't take a sip myself |
      Hadda, I swear I'll guard this with my life | I quietly give the little girl my word that I'll buy her new
      buckets when all this is over
    rest: >-
      sit in the shade for a few minutes | sit in the shade a bit
    take: >-
      I accept the thimble from her and pocket it | grab cucumber | that pot of goose fat is just sitting there and
      grease always comes in handy so it goes in my bag | pick up the cucumber | I'll grab that pot of goose fat
    talk: >-
      "Haroom," I say back to her | ask the midwife who the thimble is for | Twenty years for a cup a day? How do you
      sleep, Sool? | hey kid, what happened to your buckets | I ask the gravedigger why nobody stands near him | borun
      what do you make of all this | Warden, when did you last get any sleep? | say good morning to the schoolteacher
      | ask the salt guy where his compnay gets its water | "Haroom." | hello Bettany | Twenty years is a long time,
      Factor. How many of your diggers live to see the end of it? | ask the midwife who the thimbleful is meant for |
      nasty cough, mister | I turn to the fellow with the spade and ask him, kindly as I can, whether business has
      been brisk lately | Hadda, when did you last sleep | hey kid where'd your buckets go | Borun, thoughts? | Twenty
      years for a cup a day? Go choke on your contract. | midwife, what would you do if somebody broke a promise to
      you | I'm not skulking behind any stalls, Zahra, forget it | ask Sool why his offer ends at sunset | haroom to
      you too, mother | hey kid what's that up your sleeve | ask the gravedigger how business has been | Hadda, when
      did you last sleep in a bed? | tell the schoolmaster he has chalk on his elbows
    try: >-
      Borun, put your head down and barge us a path | I yell that there's a water cart at the south gate | draw my
      knife and warn them the first to touch it loses a finger | forge a company order telling everyone to disperse |
      I snatch the contract out of his hands and rip it up | can we go over the rooftops instead | threaten to smash
      the thing unless they back off | bribe the guy in linen to call the people away | zahra runs off with a decoy
      pot while I stroll thru with the real one | pick the warden's pocket | I cough horribly and shout that the water
      is poisoned | barge through | yell "plague!" | Borun holds the jar way up over his head and just walks, and
      anybody in the way can move or be moved | flash a forged seal and claim this is confiscated company property |
      bluff that it's lamp oil | nobody goes near the gravedigger, right? so I talk him into walking ahead and we stay
      inside the gap around him | threaten to smash it unless they stand back | start a stampede | I bundle the jar
      under the coat and waddle through groaning like a woman about to give birth | pickpocket Sool | bribe the kid to
      run off with a decoy pot so they chase her | snatch the contract out of his hands and slip through in the uproar
      | promise a broken arm to the first one who touches this jar | I climb on top of the stalls and run along their
      roofs | tip a stall over so they all scramble for the goods | slip the warden a bribe to escort us through |
      find a lookalike pot and send Borun the other way with it as a decoy | yell that the water is poisoned and
      nobody should come near it | Listen up! One step closer and I smash it on the cobbles. | tell them Sool has
      barrels hidden in his house so they rush over there | throw the teapot across the square to draw everyone off |
      I draw my knife and order the mob to back away | stuff the jar under my coat and waddle through like I'm
      pregnant | can i stamp a fake quarantine order and wave people aside | Borun, put your head down and shove a
      lane open | smear goose grease all over myself and sqeeze straight through the middle | we fake a funeral and
      carry it out as an urn of ashes | hurl the forged seals in the air and run while they grab for them
    unclear: >-
      cup the of when hh | thim the the cupp
- scene: sump
  choices:
    Hold your breath and climb: >-
      I take one big gulp and scramble up the wall | climb | don't inhale, just go hand over hand to the broken steps
      | we stop breathing and haul ourselves toward the daylight | can I free climb it on one lungful | athletics to
      scale the side, mouth shut tight | "Nobody breathe. Up, now!" and I start clambering | pinch my nose and shin up
      to whats left of the staircase | no breathing, just climb | big gulp, scramble up | I pinch my nose, clamp my
      mouth shut and go hand over hand up the wall to where the steps start again | lungs locked, we scale it | Zahra
      shins up to the broken stair without inhaling | free climb on one breath | the air's poison so don't take any
      more in, everybody, just find a handhold and get up there as fast as possible | cheeks puffed out, I clamber for
      the daylihgt
    Make a hoist from bucket chains: >-
      link the pail chains together and winch us up | rig a pulley out of the old buckets | Borun, build us a lift
      from all this chain | I cobble together a hoist | could we join the bucket chains, sling them over the top step
      and haul each other out | improvise a block and tackle with the well junk | there's chain on those pails right?
      I make an elevator | lets knock up a bucket winch | rig a pulley | chain lift! | there's got to be loads of
      chain on these old pails, so link it together, sling it over the stair and haul away | Borun, knock together a
      winch out of the well junk | improvise a bucket elevator | macgyver a block and tackle from the pail handles and
      chains | I sit in the biggest bucket and we fix up some sort of tackle with the rest to crank each other up |
      splice the links and hoist ourselfs out
    Ask the lost things the way out: >-
      I whisper to the rings and glasses, how do we leave | "Little forgotten things, show us the exit." | commune
      with the junk for directions | Zahra, get these objects to tell you a route | maybe the buckets know a way up. i
      ask them | can I consult the washed up belongings about escaping | question the lost stuff about how to get
      outside | I kneel among everything people dropped down their wells and beg it to guide us to fresh air | consult
      the junk | "Rings, which way?" | this may sound daft but I kneel by all the stuff people dropped and politely
      ask it how a person gets out | commune with the debris for an exit | little spectacles, you've seen everything,
      show us the road up | question the flotsam | all of you got washed in here from somewhere, so tell me, buckets
      and trinkets, where is there a way to leave? | whisper to the forgotten belongings for directions
    Scrape the foundation stone: >-
      I use my knife to clean up that big base block | chip the yellow stuff away so we can read the stone | Borun,
      clear the crystals from the founding slab | scrape stone | there may be writing under there, I rub the
      foundation clean | can i scour the buildup off the dedication block | before we leave I want to uncover the face
      of that founders' stone | clean the cornerstone | decrust the slab | I know we're choking but I want that yellow
      muck off the founding block, so out comes the knife and I scratch away | chip the crystals off the dedication
      stone | scour the stone | rub the big base block with my apron until the letters show | Borun, you're the stone
      man, take a wedge and shave the crust from that first stone so we can see underneath | scrpae it clear, the
      foundation one
    Pile up rubbish until you reach: >-
      stack the junk and stand on it | I heap old pails under the broken stair until it's high enough | build a mound
      | can we make steps out of all this trash | There's plenty of debris here. I'll keep piling it till I can grab
      the bottom step. | make a tower of buckets | I shovel everything lying about into one big hill | fill in the
      missing half of the staircase with garbage | pile up the rubish | let's put together a platform from the scrap
      and get up that way | drag crap into a stack til i can reach | one bucket on another, and another, until I'm
      level with the stairs
  sorts:
    aside: >-
      what does sump mean | am I taking damage from the gas | what are my odds on the climb | do we have any rope |
      hint please | does looking around use up a turn | how did we end up down here | which of us has the best
      strength score | list my options again | hp? | define sump | is there a hidden timer running in this room, like
      do I take damage for every turn I spend poking about | am I poisoned | who's the better climber | recap | which
      of those four needs no dice | I've lost track of how we ended up at the bottom of this hole, what happened just
      before | jar still intact? | has the bad air damaged Zahra yet | what shape is Borun in | show everyone's wounds
      | is there a timer running on the poison | how hard is the roll for the climb | does scraping the stone use up a
      turn | who has the best bonus for the hoist option | help me out here | how did we end up here | stuck. ideas? |
      can you list my gear for me | would you actually let my character die here | do you mind explaining what a sump
      is | you said something about a goal earlier, what was it
    attack: >-
      punch Borun in the jaw | I go for my companion with the knife | punch Borun | the fumes have got to me and I go
      for Zahra with both fists | slug Borun in the jaw | I turn on Zahra with the knife
    cannot: >-
      hold my breath and float up like a balloon
    drop: >-
      dump the case of seals on the heap | leave the maul here | dump the case of seals among the junk | I put down
      the maul
    gesture: >-
      wiggle my numb fingers | I brush the dust out of my hair | give a bucket a little kick | I bow my head a moment
      for all the lost marriages | flex my fingers | sneeze | I brush the dust out of my hair, and then again when the
      next lot comes down | flick a bucket to hear it ring | sit on an upturned bucket | I jingle a bit of chain idly
      | brush the dust out of my hair | rest my palm on the cold foundation stone | poke one of the yellow crystals
    give: >-
      pass my knife to Borun | Zahra gets the teapot, I hand it over | Borun gets the knife | hand my coat over to
      Borun | give Zahra my coat | let Borun have the teapot
    go back: >-
      back out the way we came in | retrace our steps
    look: >-
      how high is the bottom of the stair | sniff the air, carefully | I listen to that groaning overhead | what do
      the yellow crystals look like up close | are there chains on those buckets | is anything engraved inside the
      ring | where's the foundation stone from here | look at my fingers | I watch where the dust is falling form |
      sniff | examine crystals | how big is the gap between the floor and the bit of staircase that's still there,
      roughly, in people heights | anything engraved in the ring? | where's the dust falling from | I let my eye
      wander over all the things people have lost down here, just to see what sort of stuff it is | peer upward | what
      does the foundation stone look like | how big is the gap below the stair | anything engraved inside that ring? |
      peer at the yellow fur on everything
    promise: >-
      "I'll get you out of this hole, Borun, I swear." | I vow to return these rings to their owners one day | I swear
      I'll return every ring here to its owner one day | you'll see the sky again Zahra, my word on it
    rest: >-
      lie down for five minutes | lie down a minute
    take: >-
      pocket the wedding band | I'll have those crusty glasses | pocket ring | I'll have those crusty old glasses,
      somebody up in the town might be glad to get them back | pocket the wedding ring | pick up those crusty glasses
    talk: >-
      "What do you suppose is making that noise?" | ask the big guy if he's seen this mineral in a quarry | Zahra you
      ok? you've gone a funny colour | I tell Borun I'm getting dizzy | "Somebody cried over every one of these
      rings." | how are you with heights, mate | ask my companion who he thinks built this place | "This was your
      shortcut, I'd like that remembered." | Zahra, you okay? | stay awake, Borun | ask the big guy if he ever ran
      into air like this back in the quarry and what it did to people | can you two feel your fingers | "Hear that?" |
      I tell Zahra that if we die down here I never really liked her coat anyway, either side of it | what do you
      reckon is making that noise, Borun | somebody got in trouble for losing that ring, eh Zahra | apologise to my
      friends | I am not chatting to a pile of old spectacles, Zahra | Borun, would you really trust those rusty
      chains? | hold your breath, she says. easy for you | ask Zahra why anyone would bother scraping a stone | are
      your fingers going numb too | Borun what do you suppose is groaning | tell them both I'm sorry for bringing them
      down here | ever been married, Zahra? | whisper to Borun that this place gives me the creeps
    try: >-
      Borun throws me up to the bottom of the hanging stair | I pile rubble into a ramp we can stroll up | smash an
      air hole through the wall with the maul | drive the wedges into the masonry to make a ladder | wet my coat, tie
      it over my face and hunt for a side passage | can we knock the upper stair loose so it swings down to us | I cut
      the apron into a rope and lasso the banister | stand on Borun's shoulders and jump for it | we dig out through
      the old overflow drain | use the teapot spout as a snorkel at a crack while Borun breaks us a door | I flap the
      coat like mad to drive the fumes off | yell for help until somebody up top lowers a line | Borun, throw me |
      pile rubble into steps | I hammer the wedges into the wall one above the other so we have a proper ladder of
      pegs | wet a rag, tie it over my face and hunt for a side drain | human pyramid | smash a vent through the wall
      with the maul | scream for help until someone up top lowers a rope | could we knock the top half of the
      staircase loose so it falls down here and makes a ramp | breathe through the teapot spout, stuck in a crack with
      a draught | tunnel out | knot the coat and apron together and lasso the lowest step | I flap my coat like mad to
      drive the gas away from us long enough to rebuild the missing stairs | stack the buckets into a tower up to the
      broken stair | hold the teapot to my mouth and breathe through it while I dig a side tunnel | hammer wedges into
      the wall to build new steps | break the foundation stone with the maul to bring down a ramp | bang a bucket on
      the wall until somebody up there rescues us | Borun, throw me up to the top half of the stair | ask whatever is
      groaning overhead to reach down and lift us out | scrape the crystals into a heap high enough to walk up | knot
      the coat and apron into a rope and toss it over the banister | I smash a hole in the wall to let fresh air in |
      You up there! Get us out or I knock your foundations in! | pile the fallen stair blocks back into a staircase |
      we make a human ladder with Borun at the bottom | throw the maul at the ceiling to open a vent | follow the old
      drain channel to wherever it comes out | pry up the floor grate and crawl out underneth
- scene: tent
  choices:
    Change cups with him: >-
      swap my drink for his while he's coughing | I do the old princess bride switcheroo with the tea | can I make
      sure he ends up drinking the drugged one | sleight of hand, his cup becomes mine | "Is that a scorpion?" When he
      turns, I trade our drinks. | Zahra, switch the teacups | spin the tray so the spiked one lands in fornt of him |
      give him a taste of his own medicine by exchanging glasses | switcheroo | swap drinks | princess bride him | I
      point at something behind him and while his head's turned I make sure the tea in front of him is mine | sleight
      of hand so he gets the dosed one | let the little man drink what he poured for me | turn the tray half way round
      when he coughs | fuss about with the sugar and the saucers for long enough that nobody could say whose is whose,
      and end up with his
    Work out what he is afraid of: >-
      everyone's scared of something. I try to figure out his | insight check, what frightens this guy | I keep him
      chatting and probe for his secret fear | suss out what keeps the factor up at night | can i read him for a weak
      spot, something he dreads | Zahra, find out what he's terrified of so we can use it | deduce why he's so nervous
      | let's get to the bottom of what has the little man spooked | find his weak spot | what scares him | insight:
      his fears | nobody offers a whole house unless they're desperate, so I sit back and try to figure out what's got
      him so rattled | he's terrified of something and I mean to put my finger on it | cold read the factor for
      whatever he dreads | suss out what keeps this guy up at nite | I go over the cough and the bath and the hurry
      he's in and piece together what he can't bear to have happen
    Kick out the tent pole: >-
      collapse the tent | Borun, knock that support over! | I stretch my legs and hook the main pole out from under
      the roof | lets drop the whole marquee on their heads and leg it | one good stomp to the thing holding this
      place up | can i take out the upright so it all caves in | sweep the pole with my foot | boot the pole |
      timberrr, canvas down | I stretch my legs out all casual and then hook the middle support away so the whole lot
      lands on their heads | bring the roof in with one good stomp | sweep the upright with my foot | can we knock the
      prop out and crawl off in the mess | enough manners, heel into the big stick holding this place up and we leave
      while they're wrapped in cloth
    Read his papers upside down: >-
      I sneakily read his documents from my side of the table | skim the paperwork while pretending to consider the
      deal | can I make out what his contracts say the wrong way up | Zahra, get a sly read of those letters he's got
      | snoop on his papers for leverage | i nod along and decipher the inverted writing on his desk | steal a glance
      at the fine print facing him | try to read his ledger without him noticng | peek at his documents | skim the
      paperwork sneakily | snoop his letters | while he goes on about the fountain I let my eyes drop to the table and
      make out the writing from the wrong side | an old forger can read a contract inverted, so I do | steal a glance
      at his files for dirt | decipher the pages facing him without turning them | I pretend to be blowing on my tea
      but really I'm working through his correspondence backwards, line by line
    Sell him the jar: >-
      accept his offer | honestly a place by the sea sounds great, hand it over | we sell out | I push the jar across
      and ask for the deeds | ok fine he can buy it | shake on it, jar for villa | take the fountain and the beach
      house, he gets the water | deal | sold! | I'll take the house | honestly a place by the sea sounds lovely and
      I'm tired, so I push the water across the table and shake his hand | where do I sign, Factor | cash out, he can
      have it | accept the offer and pick up the deeds | sorry Plenty, but a girl has to think of her retirement, tell
      him the jar is his at that price
    Sleep it off: >-
      I give in and doze | just pass out | can i nap until the drug wears off | No use fighting the poppies. I close
      my eyes. | let the fumes take me and leave when I wake | "Wake me when you've finished talking," I mumble, and
      curl up | take a snooze | have a kip on his carpet | I wrap my arms around the jar and let myself go under for
      however long the stuff lasts | slepp it off | we crash here til our head clears | lights out, i'll deal with him
      after
  sorts:
    abandon: >-
      I'm done with this whole water quest, end it
    aside: >-
      who is Sool again | what's a factor | does selling the jar end the game | what are my odds on the cup swap |
      remind me why this water matters so much | am i drugged right now, mechanically | which stat does kicking the
      pole use | can I save before deciding | how far are we from the end of the story | define factor | hp? | am I
      drugged yet | just so I understand the rules, does selling it end the story right here or is there more to play
      after | who does Sool work for | how hard is the cup roll | save | I lost the thread a bit, what were we
      supposed to be doing at the pump house in the first place | list my options agin | what are forged seals for |
      is Zahra drugged yet | what condition is Borun in | party hp | how far along is the thirst clock | does selling
      him the jar end the game | what are the odds on swapping the cups | would kicking the pole count as starting a
      fight | hint? | remind me why we're here | ugh no idea what to do | could you explain what a factor is | are you
      trying to railroad me into selling | can you list what I'm carrying | you write a good villain
    attack: >-
      punch the factor in his clean little face | Borun swings the maul at the nearest clerk | stab Sool | I come up
      off the cushion and drive my fist into the left hand clerk's nose | deck the nearest clerk | Borun swings his
      maul at Sool
    cannot: >-
      I teleport us all to the seaside | I read his mind telepathically to find his worst fear
    drop: >-
      leave the wedges on the carpet | set the maul down | set the maul down by my seat | leave my boots on the floor
    gesture: >-
      stir my tea without drinking it | I stifle a yawn | give the clerks a little wave | cough back | I sit cross
      legged on his cushions and arrange my coat around me as though I did this every day | smile thinly at the
      heavies | I settle back on the cushions | turn my cup round and round on its saucer | pat the tent pole | trail
      a finger in the bathwater | drum my nails on the lid of the deed box | stretch my legs out and cross my ankels
    give: >-
      present our host with the tiny teapot | hand Borun my soft boots | gift Sool the teapot | I pass one of the
      wedges to the nearer clerk as a present | present Sool with the very small teapot as a guest gift | pass Borun
      my knife
    go back: >-
      head back down the road we came by | retrace our steps downhill
    look: >-
      sniff the tea | how thick is that pole | peek round the screen at the tub | do the two cups look the same | what
      are the doormen holding over their faces | I look the little man up and down | is there a lock on the deed box |
      where's that poppy smell coming from | describe the furnishings in here | sniff tea | behind the screen? | I'd
      like to know where the poppy smell is coming from, is there a burner or a lamp or something in here | what's the
      box made of | how thick is the pole | are the big lads armed | have a good look at his outfit, the linen, the
      rings, anything a man could keep that clean out here | his cup, same as mine? | what's behind the screen | are
      the two heavies armed | I take a look at the fancy rugs and furniture
    promise: >-
      I swear to Zahra that this water will reach the town | "You have my word, Sool, I'll repay your hospitality one
      day." | I vow this water reaches the pump house | you have my oath, Borun, when all this is done I'll buy you a
      bath twice that size
    rest: >-
      lean back on the cushions and take five | take five
    take: >-
      pocket the biscuit | I'll have that sprig of mint | biscuit, mine | pick up that bit of mint and stick it in my
      buttonhole for later | grab a biscuit
    talk: >-
      "How did you get here before us?" | ask which coast this house is on | nasty cough you've got there, mister |
      Borun, you feeling sleepy yet | I ask the big fellows if they enjoy clerical work | "A whole bath. In a drought.
      Was it nice?" | what do you want with one jar anyway, Sool | whisper to zahra that i dont trust him | compliment
      him on his linen suit | nice bath? | which coast | nasty cough, that | so tell me, Mr Sool, how does a man get
      across that desert ahead of us and still have time for a wash | Zahra you look sleepy | ask if the fountain has
      fish in it | I mention to Borun that our teapot is a lot smaller than his but at least it's never drugged
      anybody | any sugar | "A house on the coast? I wouldn't sell you a puddle." | what sort of fountain are we
      talking about | No tea for me, thanks. | laugh at his offer and call him a damp little man | ask Sool how he
      beat us up here | "Enjoy your bath, did you?" | Borun, do you smell that too | I ask the factor how long he's
      had that cough
    try: >-
      slit the back wall with my knife and crawl out | I pretend to pass out, then bolt when they relax | bribe the
      two heavies to shuffle aside | "Call them off or I smash this on the floor." | forge a company order recalling
      him to head office | tip the bathtub over and escape in the confusion | snatch the wet hanky off one of the
      goons | can we palm him off with the teapot, claiming the water's in there | hold my breath and vault over the
      clerks | convince him our friends will storm the camp in five minutes | roll under the edge of the canvas | I
      offer the big lads double wages to change sides | slit the back wall | barge through the clerks | bribe the
      doormen | I hold the jar out at arm's length and tell him it hits the floor unless those two shift right now |
      fake passing out, then roll under the canvas | flash a forged company seal and order them aside | tip the bath
      over and run in the flood | soak my sleeve, breathe through it and just outlast the lot of them until they nod
      off in their own fumes | snatch a clerk's hanky so he gets the poppy air | Borun, carry those two out of the way
      | lie that the real jar's outside and I must fetch it | yell fire and bolt | slit the back of the tent and slip
      out with the jar | throw my tea in the clerks' eyes and bolt | kick the bath over and leave in the flood | "Call
      off your men, Sool, or I smash this jar right here." | I pour my cup down my sleeve, fake a snore and wait for
      them to leave the door | change coats to the other side and stroll out as a Company inspector | hold his papers
      over the lamp and say they burn unless we walk | knife to the little man's throat, he's walking us out | yank
      the hankies off the clerks so they breathe the fumes too | I stamp a recall order with a forged seal and serve
      it on the guards | offer Dunn and Voss double wages to shift | wedge the canvas up at the bottom and roll under
      | Borun, lift those two out of the doorway | sell the clerks a story that the pump house is on fire | soak my
      apron, tie it over my face and shove on thruogh | lob the deed box into the bath and run while they fish for it
    unclear: >-
      mint the of when jarjar
- scene: wheel
  choices:
    Wriggle out through a link: >-
      I squirm out of the chain | those links are huge, can I fit through one | breathe out and worm my way free |
      escape artist check | Zahra, you're thin, slither through the gap in the iron | one arm first, then my head,
      then the rest of me through the ring | do a houdini and slip the loop | wrigle loose | squirm free | thread
      myself through | his chain is giant sized so each link must be like a window, I breathe out and worm through the
      nearest one | go full houdini | shoulders first, I ooze out of the gap in the iron | squeeze out | Zahra is
      skinny enough, she tucks her arms in and twists about until she pops through one of the rings | can i slither
      thru the hole in the chain
    Ask him what he is owed: >-
      "What do we owe you?" | I ask the giant what he was promised for all this work | has anybody ever paid you? name
      your wages | find out from him what debt is outstanding | can I ask the big fella what would make us square |
      Two hundred years at this wheel. Tell me what's due to you. | Borun, ask him what his back pay comes to | what's
      the bill, old man | "What's your due?" | ask about his wages | I call down to him that it sounds like nobody
      ever paid for all this work, and what would the bill come to | Big fella, what were you promised that you never
      got? | name your back pay | what does the town owe you | instead of struggling I'd like to hear from the giant
      what debt is outstanding and what it would take to settle it | inquire what compensaton he's due
    Shout for Plenty to pull you down: >-
      I yell for the townsfolk to come and get me off | "Help! Somebody get me down from here!" | call for help | can
      the villagers haul me loose if i scream | Hadda! Bettany! Anyone! Grab my legs and pull! | holler until the town
      comes to the rescue | I can't do this alone. I cry out to the people outside. | beg the neighbors to come in and
      unhook me | shout for plenty | oi, you lot out there, give us a hand | I fill my lungs and bellow for everyone I
      carried this water for to come and drag me free | sceram for the locals to lift me off
    Turn the wheel until it unwinds: >-
      I do what he says and push the thing round | crank it till the chain comes off | can i rotate it so the loop
      goes slack | "Fine. I'll do it." I put my back into the spokes. | spin the wheel | work the pump myself until
      I'm unwound | He wants me to take a turn, so I heave with everything I have until the links pay out. | keep it
      revolving til im loose | unreel myself by driving it around | put my shoulder to it and trun | let's do the
      giant's job for one full revolution | I strain against the rim and grind it round to uncoil the chain
  sorts:
    abandon: >-
      that's it, I give up on this entire story | I'm done with this story, end the adventure
    aside: >-
      what's a Doomgiant | is this on a real timer | can I use my items while tied up | did I fail something to get
      here | give me the odds for both options | how many hit points have I got | is this the final scene | help |
      turns left? | so if the sun goes down while I'm still dangling here is that game over or does the story carry on
      somehow | stats | which roll is easier | options | remind me what we were supposed to do with the jar once we
      got it down here, I honestly forget | does talking use up time | how do I make the text slower | did that grab
      cost Zahra any health | is Borun conscious | give me a health readout for the group | where's the sunset clock
      at now | what do I roll to wriggle out | does asking what he's owed use charm or something else | what's the
      penalty for failing either option | oh no, what do I do | sum it up for me | need a clue | can you explain what
      a Doomgiant is | you planned this trap all along didn't you | will you let me undo my last move | could you tell
      me what I still have on me
    attack: >-
      throw my knife at his eye | kick the giant in the head | kick the giant | while he's flat on his face I fling my
      knife straight at his eye | fling my knife at the giant's eye | kick the brute in the face
    cannot: >-
      I drag the sun back up the sky | stop the sun | turn to smoke and drift out through a link
    drop: >-
      let the maul fall | let the seals fall | let the case of seals fall | kick off my soft boots and leave them
    gesture: >-
      swing my legs idly | I sigh | blow the hair out of my eyes | smile weakly at the giant | dangle | I hum a little
      work song to myself and let my feet swing, since there's nobody to impress | wave at him | dangle my feet | rest
      my cheek against the spoke | I tap out a little tune on the chain | sigh and blow the hair off my face | lie
      back in the loop like it's a hammock | stroke the worn wood of the wheel
    give: >-
      toss the giant my teapot, he can keep it | slip Zahra one of my wedges | toss him the teapot | let the giant
      have my apron as a present | offer the giant my tiny teapot as a gift | give the apron to Zahra
    go back: >-
      go back down to the tunnel | head back down to where we were
    look: >-
      is the giant still breathing | look at the links round my chest | can I see any cracks in the jar from here |
      what's under his collar | inspect the wheel | I listen to the pipe | how far is the drop below me | where's the
      other end of the chain fixed | check the light | from up here can I see what's under his collar, it sounded like
      there was something wrong with his neck | study the loop | where exactly did the jar end up | anything dripping
      from the pipe? | I crane round to see how this wheel is put together and what it's meant to be driving | how
      wide are the links | watch the giant | look at what's under his collar | where exactly did the jar roll
    promise: >-
      "I'll get that collar off you one day, I swear." | I give him my word that nobody will be chained here again | I
      vow to free you | whatever happens to me tonight, I swear nobody will ever put a collar on you again
    rest: >-
      just hang here and get my breath back | just hang here and wait
    take: >-
      pick up a flake of the fallen salt | I retrieve the jar from under the pipe | grab the jar | I pick up one of
      the flakes of salt that came off him when he fell, as a keepsake | pick a flake of salt off the rim and keep it
      | grab that loose splinter
    talk: >-
      Borun, how are you hanging | do WHAT, exactly? | I tell him that was a nasty fall | does the salt itch | Zahra,
      any last words | ask the big guy when he last slept | say sorry to Borun for dragging him up here | "Do what?" |
      you alright down there | That was quite a tumble, old man. Did you hurt anything, or is it always like this at
      the end of the day? | ask his name | Borun, still with me? | I tell the giant I'm sorry, I truly had no idea
      there was anybody down here at all | how long have you been turning this thing | well Zahra, this is dignified |
      No. I will not do it. Turn your own wheel. | me, fit through a link? very funny Zahra | do what, exactly, big
      fellow | ha, you can't even stand and you're giving orders | are you all right down there, giant | what's your
      name | Borun, is the jar still in one piece? | tell Zahra this is not my proudest moment | ask him if the salt
      itches
    try: >-
      I drive a wedge into the weak link and split it | flex and burst the chain | rock my weight until the wheel
      turns me down to the ground | Borun, smash the spoke I'm hanging from | pick the shackle with my thin knife |
      tell him the sun's already set and he's too late, so he may as well unhook me | can I swing the slack over the
      pipe and haul myself off | "Let me down or I'll see you rot here forever." | saw at the timber behind me | I
      wave a forged order for my release at him | kick the axle pin out so the whole thing colapses | taunt him into
      yanking the chain off the hook | break the chain | dismantle the axle | Borun drives a wedge into the weld and
      whacks it with the maul until the loop springs open | rock my weight till the wheel turns and tips me off at the
      bottom | pick the shackle | I lie and tell the giant I can't possibly turn it while tied up, he'll have to
      unhook me first | snap the spoke I'm hanging from | threaten him into releasing me | wave a forged seal and
      order him in the governor's name to lift me down | saw at the wood | I swing back and forth harder and harder,
      hoping the whole loop jumps off its peg with me in it | jam the gears so the strain bursts the chain | jam a
      wedge in the link and split it open | smash the loop with the quarry maul | I rock the wheel until it carries me
      down to the floor | saw through the spoke I'm hanging from | Unchain me or I'll see you never drink again. |
      kick the wheel off its axle | haul myself up the chain and lift the loop off its hook | ask Borun to bend the
      link apart | tell the giant I'm the Company inspector and he must release me at once | throw the teapot at the
      brake lever to spin myself down | flex and burst the chain by brute force | play dead so he unhooks me | swing
      back and forth till the loop slides off the end | wedge the maul in the gears so the wheel snaps the chain |
      scream for the townspeople to come and cut me lose
    unclear: >-
      do it it do wheel the the | loop it when of
