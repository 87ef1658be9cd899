# Model-written and model-labelled. See ../README.md.
- scene: beds
  choices:
    Set off the charge in the mud: >-
      blow the explosive | Dredgers, bury the blasting charge and fire it | one good thump coming up. I light the fuse
      | let's detonate our bomb so they all snap closed | "Fire in the hole!" | can we use the demolition pack to
      shake the whole flat | plant the dynamite in the muck, get the kids back, and push the plunger | set off teh
      charge | kaboom | blow it | the old man wants one good thump and we are carrying one, so bury it, ears covered,
      and press the plunger | dynamite the flats | get the kids well back, then detonate our explosive in the muck so
      every shell slams at once | demo time, lads | spend the blasting thingy to shock them all closed
    Stamp a path shut: >-
      we stomp ahead so the clams close in front of us | Third Section, mark time, heavy boots, and advance | I jump
      up and down to trigger the nearest ones, then move on | stamp our way over | have everyone march hard enough to
      shut a lane | can I pound my feet to make each shell snap before we cross it | stomp stomp stomp | get the
      soldiers to tramp out a safe corridor for the children | stomp them closed | heavy boots first | jump up and
      down | put the section out front marching as hard as they can so the things snap closed before the children get
      there | Dredgers, pound the ground! | we don't need all of them closed, just a lane, so thud our feet a yard at
      a time and advance | clomp a corridor through | trigger the near ones with our footfals
    Play follow-my-leader with Pim: >-
      everyone copy the old man exactly | Pim, you go first and we'll step where you step | make a game of it, single
      file behind our guide | follow pim | "Right, children, do whatever Mr Pim does!" | we trail the old boy along
      the ridges like ducklings | can the kids play simon says across, with Pim in front | I put my boots in the old
      fella's footprints and tell the rest to do likewise | copy Pim | conga line | simon says, kids | tell the class
      it's a game and whoever puts their feet exactly where the old man puts his is the winner | single file behind
      grandad | he's been raking out here all his life so he goes first on the ridges and we all mimic him like
      ducklings | "Do what Pim does!" | make a playground game of tailing the cockler
    Throw pebbles, one clam at a time: >-
      I toss a stone in each shell as we come to it | have the kids chuck rocks to snap them shut one by one | do what
      the boy did, over and over | can we trigger them individually with gravel | Slow and steady. Lob, wait for the
      snap, step forward. | throw pebbles | "Everyone fill your pockets with stones. We'll close them singly." | pelt
      each one till it closes then move up | we work our way across by pitching something small into every clam that
      lies next to the path | keep flinging pebbels ahead of us | pim, keep those stones coming, one per shell |
      spring them like mousetraps with thrown rocks
  sorts:
    aside: >-
      how long until the tide comes in | what's a punt gun | who's in my party | odds on stamping vs following? |
      where are we taking these children | what rank am I | can npcs die in this game | what does rolled mean next to
      an option | recap | punt gun? | how many charges | who are the Dredgers | if I use up the explosive here am I
      going to wish I had it later, you can tell me | tide clock | my rank? | I've lost track of who's chasing us and
      why we've got a whole school with us, quick summary please | difficulty of 3 | squad status | has Pim taken any
      damage | how's everyone doing for health | time left before the water's back? | what state is Third Section in |
      will the first option use up my only charge | odds on follow-my-leader | is stamping a path the riskier one | no
      idea what to do | catch me up | little help? | can you tell me how far we've come | you wouldn't really let a
      clam eat a child would you | could you repeat the choices | what do you mean by rolled
    attack: >-
      shoot Pim | I club the old guide with my carbine | shoot a clam | I fix my bayonet and ram it into the pink bit
      of the nearest one out of pure spite | I throw a punch at Adeyo
    cannot: >-
      stamp my foot and summon an earthquake across the whole planet
    drop: >-
      ditch the cockle rake | lose the rake | put the blasting charge down very gently | we leave the spare rifles
      here
    gesture: >-
      ruffle Nan's hair | I whistle at the size of them | scrape some mud off my boot | straighten my helmet | gulp |
      wink at Nan | I take my helmet off, scratch my head for a good long while, and put it back on | thumbs up to the
      class | squat on my heels at the edge of the beds | I stroke the shell of the closed one | roll a pebble between
      my fingers | sit on the toffee tin | trail a hand in a puddle | lie down in the mud and sigh
    give: >-
      hand my flare pistol to the schoolteacher | toffee for Nan | I hand the schoolteacher my flare pistol and tell
      her it's hers now | offer the teacher my tin of sweets | let Nan keep my pay book
    go back: >-
      about turn, we head back where we came from | about turn, shoreward
    look: >-
      what's inside the closed one | how wide are the beds | I study the pink lining | whose oar is that | do the
      ridges go all the way across | watch how long a clam takes to reopen | any pearls? | look back for signs of
      pursuit | how are the children looking | that oar | ridges slippery? | I watch the one the pebble hit and count
      in my head to see how long it takes to open again | headcount | read Nan's label | how far do they stretch |
      what's on the other end of the washing line that the little gap toothed girl is hanging on to | smell the mud |
      is anything sticking out of the shut clam | how wide are the ridges really | examine the oar for bite marks |
      watch one of them breathing
    promise: >-
      "Every one of you will reach that ferry, I promise." | I swear to Pim I'll stand him a pint when this is over |
      "Nobody gets eaten. Promise." | I crouch by the little girl and cross my heart that she'll be on that boat
      tonight
    rest: >-
      take five, everyone
    take: >-
      fetch that oar | I pick up a pebble and pocket it | I scoop up a few pebbles like the one Pim had and put them
      in my pouch | grab the oar | I pick up one of Pim's pebbles
    talk: >-
      Pim, has one of these ever got you | ask the teacher if everyone's accounted for | "What's the washing line for,
      Nan?" | are they good eating | I ask the little girl how she lost her tooth | sergeant, how's morale | "Miss
      Adeyo, those are splendid waders." | ask the old man how far a bang would carry out here | tell the kid it's
      alright to be scared | "Edible, Pim?" | chin up, Nan | whose oar was that | I ask the teacher quietly how the
      little ones are holding up and whether any of them are likely to panic | "Nice waders, miss." | lose a tooth,
      did you? | Corporal, how's morale | so Pim have you ever actually seen one of these get a person or is it just a
      thing people say | ask Adeyo what shes counting | "One good thump? With a hundred kids standing here? Not
      likely." | Pim, has anyone ever stamped on one and kept the leg | this is no time for playground games, I say to
      the teacher | ask the Dredgers how loud that charge would be | are they good eating, old man? | "No, Nan, it
      isn't a real bed." | ask Miss Adeyo if she wants a breather | whose oar was that, Pim | whisper to the little
      girl that I'm scared too
    try: >-
      prop the shells open with oars and rifles and walk over them | we go the long way round the edge of the beds |
      fire the punt gun so the recoil shuts them | stretch the tow cable across as a zip line | lob rocks ahead to
      spring them one by one | can we lay driftwood planks over the ridges | cut their hinges with the torches | I
      tickle each clam with the rake until it closes | bait them with toffee so they're busy chewing | the men
      piggyback the children and sprint across | dig a channel and flood the bed so we can float over the top | I
      belly crawl along a ridge by myself, so smoothly that nothing feels it | go around | throw rocks ahead | prop
      them open | we poke each one with the long rake so it snaps and then use the closed lids as stepping stones |
      carry the kids piggyback | string the tow cable to the far side as a zipline and send them over one by one above
      the shells | torch the hinges | belly crawl, no vibrations | fire the punt gun flat over the beds and let the
      bang do the work, saves the explosive | lay rifles across as duckboards | I scout my own route on tiptoe and
      mark it with toffee wrappers | lure them shut with bait | wedge the clams open with our rifles and walk straight
      through | throw toffees into each one ahead so it snaps on nothing | use the oar as a balance pole and carry the
      kids across one by one | string the tow cable over the beds as a zip line | set off along the edge and find a
      way round the whole colony | lay planks from ridge to ridge for a bridge | wrap everyone's boots in socks to
      muffle the shaking | smear mud on the pink bits so they can't feel anything | fire the punt gun into the air and
      hope the bang scares them shut | we cut the hinge muscles with the torches as we go | I tell Pim to show us the
      safe channel or he's clam food | belly crawl over, spreading our weight | dig a path between them with the
      cockle rake | could we put the children in an empty shell and drag it like a sledge | chuck the oar into the
      biggest one to jam it, then climb across its lid | walk on stilts made from the rifels
- scene: flood
  choices:
    Walk the bottom and burn the hook: >-
      take a cutting torch down to the seabed and melt the grapnel | Dredgers, go under and torch that anchor | I
      weigh myself down, trudge along the sea floor and burn through the iron | can we flame cut the hook underwater |
      send the divers to weld it apart at the bottom end | sink, walk, blowtorch | go for the grapnel itself with the
      burners, on foot beneath the waves | march along the botom and burn it off | torch it underwater | seabed march
      | Dredgers, go weld | weigh ourselves down, trudge along under the waves to where it's anchored and melt the
      thing off with the cutters | this is literally what the dredgers do for a living, so send them down on foot with
      their burners | sink and flame through the grapnel | go along the sea floor and blowtorch the claw | helmets on,
      down we stomp, brun that iron
    Swim for the line and cut it: >-
      dive in, knife in my teeth, and slice the rope | I front crawl out to the line and saw through | Halloran, swim
      over and sever it! | can i paddle across and hack that tether | athletics to reach the rope through the surf and
      cut | boots off. into the waves to chop the line | lets swim out and slash what's holding her | strike out for
      the cable and snip it | dive and slash | knife in teeth, swim | swim out, sever it | boots off, over the side,
      and I strike out for that rope and saw at it until it lets go | I'm a decent swimmer so I'll front crawl over
      between waves and hack through the tether myself | paddle over and chop the cord | Halloran, get in the water
      and slice it | can i breaststroke to the rope and snip it
    Go down the line with a knife: >-
      I climb down the rope, blade in my teeth | follow the cable under and cut it at the bottom | can i pull myself
      down the grapnel line and slash it | "Don't wait for me." I draw my knife and go hand over hand into the water.
      | down the rope with my knife | slide down the hawser with a dagger | shin down past the provosts and sever it
      at the hook | one way trip, i descend the tether and saw through | I take hold of their line and haul myself
      along it to the seabed, knife out, even if I can't get back | go down it with a knfie | ride the cord to its far
      end, bayonet ready | let's abseil the line and knife it from below
  sorts:
    abandon: >-
      I resign from this whole campaign, game over
    aside: >-
      what's a grapnel | are provosts military police | can my character drown | do the torches work underwater in
      this game | is this the final scene | status of my squads | which option has better numbers | is the Patience
      the ferry's name | i'm stuck, what would you suggest | can I drown | stern = back? | odds for each | do the
      cutting torches even work under water in this game or is that a trap option | what happens to the ending if I
      fail this roll, do we all sink or only whoever went | my wounds | who's Maddern again | list equipment | story
      so far pls | how much more can Halloran take | are the Dredgers still in one piece | who in the party is down |
      is the sinking clock nearly full | can I die picking the swim option | which stat is walking the bottom | do
      both choices leave me behind in the water | help help | quick, a hint | whats happening | can you tell me what a
      provost is | is this the last scene you've got | you're not making this easy | would you show my invetory
    attack: >-
      open up on the provosts with my carbine | club the nearest climber with a rifle butt | shoot the climbers | as
      soon as the top provost gets his head over the edge I stamp on his face | bayonet the first one who gets near me
    cannot: >-
      part the sea like moses | grow gills and snap the line with a thought
    drop: >-
      let the rake sink | lose the carbine | let the rifles sink | I shed the heavy tow cable
    gesture: >-
      spit out a mouthful of brine | wave up at the children | I cross myself | push the wet hair out of my eyes |
      wring out cap | brief prayer | I give the row of little faces along the rail the most confident wave I can
      manage | shiver | wipe the salt from my eyes | I touch the fringe of the lowest scarf | pat the ferry's hull |
      lie back in the swell for a heartbeat | salute the captain | sit on the lip of the ramp and wring my cap out
    give: >-
      hand Halloran my pay book for keeps | paybook to Halloran | I press the toffee tin into the teacher's hands and
      tell her it's for the class | pass my pay book up to Miss Adeyo | the toffee's for the captain, I hand it over
    go back: >-
      turn round and wade back where we came from | back the way we came
    look: >-
      how many are on the rope now | how low is the back of the boat | can I see where the hook's caught | do those
      scarves reach the water | watch the rhythm of the waves | what's the captain doing | how thick is the line | I
      scan the surface for any of our people | is water getting in over the ramp | how low's the stern | count
      climbers | knots holding? | I lean out over the rail and try to see how thick that line is, and whether it's
      rope or wire | is there anybody still down in the water on the end of those scarves, ours or theirs | time the
      waves | how deep is it now | check the captain's face | listen for leaks | how many men are on that rope | check
      how low the stern is sitting | can I see the hook through the water | do the knots in the scarves look sound
    promise: >-
      "I'll get her loose, Captain, I swear to God." | give the children my word I'll be aboard right after them |
      I'll come back. Promise. | I give the captain my oath that her ship will see harbour tonight whatever it costs
      me
    rest: >-
      just float for a moment and get my wind back | hang on and breathe a sec
    take: >-
      snag a bit of driftwood going by | fish a floating cap out of the water | grab a lifebelt | one of the scarves
      has come adrift on the deck so I pick it up before it washes away | snag a loose scarf floating by | fish that
      cap out of the water
    talk: >-
      "Captain, how long has she got?" | shout up to the kids that those are fine knots | Pim, can you swim | ask the
      teacher whether anyone's missing | halloran you still with me? | "What's so precious about that logbook,
      skipper?" | I tell the dredgers it's been an honour | call out to Miss Adeyo that we're all right | ask the old
      woman in slippers if she's seen worse seas | Will she hold? | Good work, children! | Miss Adeyo, whose idea was
      the scarves, because I'd like to put that child in for some sort of medal | Captain, tell me honestly and don't
      dress it up, how many more of those waves can she take | ask the teacher if everyone's counted | halloran it's
      been an honour | "Cold, isn't it?" | ask the skipper if she's seen worse | "Walk on the bottom? I'm a soldier,
      not a lobster." | Pim, could anybody swim in that | ask the captain how thick that line is | "Scarves, children?
      Those wouldn't hold a cat!" | is everyone aboard, Miss Adeyo | skipper, why the slippers | I shout up to the
      kids that I'm proud of them | how long has she got before she swamps, Captain | "It's been an honour, lads."
    try: >-
      shoot through the rope with the punt gun | float the blasting charge down onto the grapnel | yell to the captain
      to go full ahead and snap it | I climb the scarves and unhitch the line from the deck | use the cockle rake to
      prise the hook out of the sand | fire a flare into the rope to set it alight | get everyone hauling on the tow
      cable to drag the anchor loose | convince the provosts to cast off or drown with her | can we unbolt the fitting
      it's tied to | have the whole school run to the bow to jerk her free | time the swell and flick the slack line
      off | bribe one of the climbers to release it | shoot the rope | full steam ahead! | jettison the ramp | slide
      the blasting charge down the line on a loop so it goes off at the bottom and blows it loose | knock the hinge
      pins out and let them keep the whole ramp, we don't need it to float | everyone heave and rip the hook out of
      the mud | wait for slack then flick it off | tell the provosts to cast off or drown with us | run our tow cable
      to the winch and snap their line | lever it free from the deck with the rake | shift everybody to the bow so she
      tears loose | bribe a climber to unhook us | shoot through the grapnel line with the punt gun | throw the
      blasting charge at where the hook is set | climb the scarves and unbolt the rail that the grapnel's caught on |
      Captain, full ahead, snap that rope with the engines | wedge the cockle rake under the claw and lever it off the
      ship | "Cast off that line, provosts, or we pick you off one by one!" | cut away the whole ramp so it takes the
      line with it | get everyone to run to the bow so she rips herself loose | hitch our tow cable to the hook and
      winch it out from the deck | burn the rope from here with a shot from the flare pistol | swim to the provosts
      and bribe them with my pay to unhook us | pose as a Levy officer and order the line released | have the skipper
      reverse to put slack in it and shake it free | walk the ferry round on her helm until the propeller chews the
      rope | tell their sergeant I'll set off the charge and kill us all unless he lets go | rifles, volley fire at
      the rope til it parts
    unclear: >-
      glub scarf the the
- scene: gate
  choices:
    Tear the gate off: >-
      rip it off its hinges | Dredgers, get hold of that gate and wrench it loose | brute force the rusty door | we
      all grab the bars and heave till it comes away | can I just yank the thing out of the wall | strength check on
      the gate | Rust is weak. Pull the whole gate down. | have the big lads haul it out of its frame | wrench it
      loose | heave, lads! | off its hinges | get every grown adult we have onto those bars and pull until either the
      rust gives or our backs do | Dredgers, rip that thing out of the wall | brute force the gate | it's mostly rust
      by now so I reckon one really good yank and the whole lot comes away in our hands | hook on and drag the door
      clean out of its frame
    Hand the children over the top: >-
      lift the kids over one at a time | I boost each child up to Halloran on the parapet | "Third Section, up top!
      We're handing them over like sandbags." | can we hoist the little ones over by hand | give every pupil a leg up
      | let's do a bucket brigade but with childern | soldiers on both sides, swing the kids across arm to arm | human
      chain | boost them over | pass kids up | Halloran sits astride the wall, I stand underneath, and we swing them
      across one at a time like sacks of flour | "Arms up, sweetheart, over you go." Next. | lift the littlest first
      then the rest, man to man | forget the gate, my section can hoist a hundred odd children over a wall if they
      form up properly | bucket brigade but with schoolkids
    Slide them down the tow cable: >-
      rig a zipline | I tie the cable at the top and send the kids whizzing down | use our tow line as a slide to the
      mud | Dredgers, run the wire off the wall. The children ride it down. | can they slither down the tow rope | we
      have a cable, so anchor it and zip em to the seabed | make a flying fox for the school | "Who wants a ride? Hold
      the line tight and slide!" | zipline! | rig a flying fox | cable slide | make one end of the tow line fast up
      top, stake the other in the mud, and let them whizz down it | "Who wants a ride down the wire?" | send em down
      the hawser | they'll think it's a fairground, string the steel rope off the parapet and off they go in turn | we
      use the towing line like a firemans pole for the kids
    Go round by the outfall: >-
      we take the kids out through the sewer | detour to the drain | can we follow the wall to where the waste pipe
      comes out | Leave the gate. There's a culvert further along. | use the outfall | "Hold your noses, children,
      we're going the smelly way." | march everyone to the storm outlet and through | go the long way by the sewage
      channel | I lead the class a mile down the sea wall to the discharge tunnel and double back on the other side |
      go round by the outfal | miss, bring them along to the overflow pipe | let's bypass it via the gutter mouth
  sorts:
    aside: >-
      what is the Levy | who's in my party | what's a punt gun | why are we evacuating these kids again | will I lose
      the cable if I use it | list my equipment | what does rolled mean next to a choice | am I an officer or what |
      how does this game work | whats the safest opiton | what's the Levy | kit list | is there an actual clock
      running on the ferry or can I take as long as I like poking around | what is a punt gun | why's the cable option
      not rolled | who are the Dredgers again | am I an officer or a sergeant or what, I'm not clear who I'm meant to
      be in this one | can kids die in this game | how is Old Pim holding up | show me everyone's health | how many
      ticks left on the tide | are the Dredgers at full strength | why doesn't the cable one need a roll | what
      happens if I fail at ripping the gate off | which stat is handing them over the top | what now | quick recap pls
      | I need a nudge | could you tell me who the Levy are | you said a hundred and twelve, right? | are you tracking
      ammo
    attack: >-
      open fire on the Levy's trucks | I slug Halloran in the jaw | shoot the lorry drivers | Third Section, open fire
      on the Levy as they climb down | slap Miss Adeyo | I swing my carbine butt at the teacher
    cannot: >-
      levitate all the children over the top with my mind
    drop: >-
      ditch the cockle rake | dump the rake | dump the punt gun | I lay the rake down at the foot of the wall
    gesture: >-
      put a finger to my lips and wink at the children | I salute the teacher | turn up my collar | give the gate a
      glum little pat | wink at Nan | finger to lips | when the register gets to the end I whisper "here, miss" as
      well and keep a straight face | tug my cap straight | lean my back against the sea wall | I pick a flake of rust
      off the gate | sit on the coil of cable | ruffle Nan's hair | rattle the toffee tin absently | lie back on the
      shingle with my cap on my chest
    give: >-
      give Nan a toffee | hand my flare pistol to Miss Adeyo | toffees all round | I hand the teacher my flare pistol
      in case we get separated out there | pass my flare pistol to the schoolteacher
    go back: >-
      we march back up to the school | march everyone back to the school
    look: >-
      how tall is the sea wall | count the lorries | can I make out the ferry from here | I check how bad the rust is
      | read the label on the little girl | do the kids have proper shoes on | listen for engines coming this way |
      what's on the other side, how far is the drop | count lorries | how high's the wall | look up | I shade my eyes
      and try to make out whether there's any water round that ferry yet or only mud | read Nan's label | which bit is
      rusted worst | listen for boots | go along the line quietly and see what the kids have on their feet, because
      nine miles is a long way | is the cable long enough by the look of it | how tall is this wall | look at the
      hinges | can I see the trucks from here?
    promise: >-
      "Every one of them will be on that boat, miss. You have my word." | pinky swear to Nan that I won't leave her
      behind | "Nobody gets left. Promise." | I give Miss Adeyo my word that she'll call the same number of names on
      that boat as she did here
    rest: >-
      wait until she's finished the register | take five
    take: >-
      pick up a shell from the foot of the wall | I scoop up a mitten someone dropped | grab a pebble | pick up the
      mitten one of the kids dropped | pocket a pebble | pick up a bit of driftwood
    talk: >-
      ask the little girl what the washing line is for | old pim how long till the tide turns | "You're all being very
      brave. Keep those voices down." | I ask the teacher whose waders those are | halloran, how are the men feeling |
      did the tooth fairy pay up, Nan | tell the schoolmistress she's doing a fine job | ask the dredgers if they've
      ever walked out that far | "All present, miss?" | hello Nan | Pim, when's the tide | crouch by the little girl
      with the gap in her teeth and ask what the washing line is for | tell the kids they're the best whisperers I
      ever heard | Halloran you holding up ok | I ask the teacher, low so the children don't hear, if they know what
      the lorries came for | "Nice waders." | ask the old man whether he's ever walked out that far and what it was
      like when he did | Miss Adeyo, would the little ones be scared of sliding down a cable? | "Nobody is passing
      kids about like parcels, Sergeant." | tell Pim he couldn't tear the lid off a sardine tin | ask the teacher when
      this gate was last opened | what's the washing line for, Nan | "Are they all present, miss?" | i ask the old
      fella how long till the ferry floats | tell the gap-toothed girl she's being very brave | Third Section, anyone
      here got kids of their own?
    try: >-
      blow a hole in the wall with the charge | dig a crawlway underneath | I search for a storm drain we can send
      them through | pick the lock | let's stack fish crates into a staircase | work some gun oil into the hinges and
      ease it open | can we follow the wall until we find a collapsed bit | steal one of the Levy's trucks and park it
      as a step | Halloran, go bully the harbourmaster into opening another exit | torch through the latch | knock
      together a ladder out of driftwood | I radio the Levy with a fake order to raise the flood sluice for us | torch
      the hinges | blow a hole | dig underneath | there must be a storm drain or an outfall somewhere along here, we
      find it and crawl the whole school through | pick the lock with Miss Adeyo's pencil | work gun oil into the bolt
      until it slides | steal a lorry and ram the wall | send a man up the street to fire a flare so the Levy go
      chasing that while we hunt for some steps | squeeze them between the bars | stack fish crates into a staircase |
      set the charge against the masonry, get everybody well back with fingers in ears, and breach it | bluff the Levy
      into unlocking it for us | blow a hole in the wall with the blasting charge | Dredgers, cut a child-sized hatch
      in the gate with your torches | dig under the gate where the sand is soft | I pick the lock and grease the
      hinges till it opens normally | lead the children along the wall to find a storm drain they can crawl through |
      tear down the bus shelter and build a ramp out of it | wedge the rake in the gate's winding gear and ratchet it
      up | throw the charge at that cracked bit of masonry | hotwire a lorry and ram our way out | bang on the
      keeper's hut and tell him to unlock the side door or be shot | we tunnel through with bayonets | fire a flare
      across town to draw the Levy off while we walk round by the harbour | bribe a watchman with my back pay to show
      us the smugglers' way out | can Pim get us out through the old sewer | have the lads knock loose stones out
      until theres a gap | "Open the lifeboat house or I burn it down!" I yell at the nearest window
- scene: gut
  choices:
    Rig the cable and ferry by buoy: >-
      we use those mooring balls as rafts on a rope | Halloran, run a cable to the far bank and clip the buoys on |
      set up a rope ferry | can the children ride the floats while we haul them along the wire | I lash the stranded
      markers to our hawser and shuttle everyone over | bouys plus tow cable, a few pupils per trip | let's make a
      floating pulley line from the stuff on the bank | floats and towline | buoy shuttle | rope ferry | run our
      hawser to the far bank, clip those stranded floats to it and haul the kids over in batches | breeches buoy, lads
      | we've got a long wire and a load of big things that bob, so sit the children on them and pull | winch them
      over on the moorings | string a line and use the bouys as rafts
    Fire the flare for the launch: >-
      shoot a flare so the ship sends her boat | signal for pickup | I point the flare pistol at the sky and pull the
      trigger | can we light up the sky and get them to row out for us | Send up a red one. They'll have a dinghy. |
      Halloran, pop the distress rocket and call the launch | use the signal gun to summon a lift from the Patience |
      i dont care who sees, flare goes up | signal the ship | flare up | pop a red one | I know it shows everyone
      where we are but I shoot the signal pistol so they send their small boat for us | light the sky, get picked up |
      the Patience must carry a tender, send up a rocket and let the sailors do the wet part | summon the launch |
      very pistol, straight up, call a taxi
    Make the suits a bridge: >-
      Dredgers, stand in a row and let the kids walk over your shoulders | line the armour up across the water as a
      walkway | we park the rigs end to end like stepping stones | suit bridge | can the heavy squad kneel in the
      stream so the class crosses on top of them | I order the diving suits in to form a causeway | have the big
      machines make a span for the childern to climb along | turn the dredger suits into a footbridge | armour
      causeway | Dredgers, be stepping stones | kids over our shoulders, suit to suit | park the big rigs nose to tail
      in the current and let the class scamper across their backs with dry feet | mech bridge | the diving gear
      doesn't mind being underwater so line them up, lock the joints, and there's our walkway | span it with the suits
      | use the exos as piers and walk the school on top
    Link arms and wade them over: >-
      everyone hook elbows, little ones in the middle, we're going in | ford it together | I lead them into the water
      holding tight to each other | Third Section, arm in arm, get these kids across on foot | its only chest deep, we
      can wade if nobody lets go | can we slosh over in one linked line | join hands and push thru the current | human
      chain | elbows locked, in | we ford it together | every soldier hooks on to the next with a child between them
      and we slog across before the tide turns | hold hands and wade | it's only up to my chest, so form a line, grip
      your neighbour, little ones held high and nobody lets go | arm in arm, go | everybody into the drink, hang on to
      each other
    Walk up to the ford: >-
      we go upstream to where it's shallow | find the ford | Too deep here. March the kids along the bank to the
      proper crossing. | can we detour to the shallows | I lead everyone the long way to the spot where they can
      paddle over | "This way, children, there's an easier place further up." | head for the ford even tho it costs
      time | follow the channel until it's only ankle deep | let's not risk it here, hike to the crossing point | take
      the class up to the frod | I'd rather lose half an hour than a child, so we trek along the edge to the low water
      | go round by the shallow bit
  sorts:
    abandon: >-
      I'm deserting, end this mission for good
    aside: >-
      what's a punt gun | who are the Dredgers | how many flares do I have | what's my rank | is wading riskier than
      the bridge | why are we evacuating this school | does launch mean a boat here | list my units | is the tide on a
      real timer | how do i make the text slower | what suits | flares left? | define mooring | does the flare option
      have a hidden cost, it seems too easy compared to the two that need a roll | how many kids | safest pick? |
      remind me what happens when we reach the boat, is that the win or is there another bit after | any wounded |
      shorter text please | what condition is Third Section in | is Pim hurt bad | are we all still standing | how
      many ticks till the tide turns | do I lose the cable if I choose the buoys | what's the catch with firing the
      flare | odds on linking arms vs the suit bridge | no idea what to do here | gimme a tip | where are we up to |
      can you tell me what the suits are | do you know how many flares I have | are you going to drown these kids if I
      roll badly | could you show the options again
    attack: >-
      shoot Halloran | I club Old Pim with my carbine | thump Pim | I round on the schoolmistress and hit her with my
      rifle butt | club Old Pim with my rifle butt | punch the schoolteacher
    cannot: >-
      I part the waters like Moses | part the waters like Moses and walk the school over
    drop: >-
      ditch the rake | jettison the punt gun | leave the punt gun on the bank | I set the blasting charge down
      carefully
    gesture: >-
      skim a shell across the water | ruffle Nan's hair | I straighten my helmet | stamp the mud off my boots | wave
      at the ship | spit | I give one of the beached floats a friendly slap like a man thinking of buying a used car |
      roll up sleeves | sit on a stranded buoy | I dip a toe in the current | drum on the nearest float with both
      palms | coil and uncoil the end of the cable absently | lie on the bank with my cap over my eyes | skim a pebble
    give: >-
      give the small girl a toffee | Pim, keep the carbine | I pass the whole tin of sweets to the teacher so she can
      share them round | let Nan have the whole toffee tin
    go back: >-
      turn the column round and go back toward shore | fall back inland
    look: >-
      which way is the foam moving now | how many buoys are there | I put my hand up against the glare and study the
      ship | anyone visible on her deck | check the state of the ford | what does the little girl's label say | how
      fast is that water | listen for the sea coming back | look over the kids, how tired do they seem | watch the
      foam | current? | buoys sound or holed | I put my hand up against the glare and try to see if anybody on the
      ship's deck has noticed us | where's the ford | does she carry a launch | listen for the sea | how tall is the
      smallest child compared with that water, would it be right over her head | scan our rear | how fast is the water
      running | is anyone on the ferry's deck | inspect the buoys for holes | where does the ford look shallowest
    promise: >-
      "Nan, I'll get you on that boat, cross my heart." | I swear to the schoolmistress that we won't lose a single
      one | "All of you. I swear." | I promise Nan that I will be the very last one off this mud and not before her
    rest: >-
      five minute breather, everybody | wait a minute
    take: >-
      pick up a cockle from the mud | grab that bit of driftwod | grab a shackle | there must be some loose bit of old
      rope lying by the moorings, I'll have that | pick up a bit of driftwood | I pocket a shackle lying by the buoys
    talk: >-
      Miss Adeyo, have you still got them all? | ask the little one how she lost her tooth | "Pim, how long have you
      worked these sands?" | Halloran how are the lads holding up | I tell the teacher she's doing a fine job | what's
      the washing line for, Nan | ask the old man what it means when the foam stops | "Those your dad's waders, miss?"
      | tell the class a joke about a crab | "Who can swim?" | Pim, tide's turning? | nearly there, poppet | I ask
      Miss Adeyo whether her dad ever brought her out this far when those were still his waders | cold, Nan? |
      "Patience. Good name." | lads, you've done well | tell me honestly old man, once the foam stops like that how
      long is it before the whole sea comes back | ask the teacher for the regster count | "Wade? With
      seven-year-olds? Not on your life." | Pim, would those buoys still float | ask Miss Adeyo if she thinks the
      ferry would notice a flare | a bridge of suits, that's the daftest thing I've heard all day | Nan, can you swim
      | how many of them have we got, miss | "Nearly there, kids. That's our boat." | I ask the old man what it means
      when the foam stops | anyone here been aboard the Patience before
    try: >-
      blow the bank with the charge to dam the flow | Pim, find us a shallower crossing upstream | I swim over with
      one child on my back at a time | can we cobble a raft together out of driftwood | wait for the exact moment of
      slack water then race them across | dig a side trench to drain the level down | cut a hull plate off a wreck
      with the torches and paddle it | have the strongest men throw the small ones across the narrowest bit | turn
      everybody's raincoats into water wings and teach them to paddle | I bellow at the ship until they agree to come
      and fetch us | march them round the head of the creek at the double | make stilts from the rake and rifles |
      swim it | dam the channel | find a shallower crossing | blow the bank in with the charge so it slumps and leaves
      us a heap of mud to run across | toss the kids over | I bellow at the ferry captain that it's a military order
      and she must bring the ship herself up this creek | stilts | dig a side cut to drain it | knot the legs of
      everyone's trousers, blow them up as water wings and have the class paddle over | sprint the sandbar downstream
      | cut a raft out of wreckage with the torches | teach them doggy paddle real quick | blow the bank with the
      charge to dam the channel | the strongest swimmers tow the kids over one at a time | throw the smallest across
      from soldier to soldier like sandbags | wait for dead slack and have them all doggy paddle | scout upstream for
      a place narrow enough to jump | fire the punt gun to bring the bank down into a causeway | rig stilts out of
      rifles for the older children | wedge the rake in the mud and pole vault the kids over | "Swim, all of you, now,
      or I start shooting!" | cut the buoys up with the torches and pile the scrap as stepping stones | dig a side cut
      so the water drains off | link our belts into a sling and catapult them to the far side | make water wings from
      knotted trousers and let them kick across | order Pim to show us his secret crossing or be left to drown | ferry
      them in the teacher's waders, blown up like a raft | bribe the big kids with toffee to swim over by themsleves
    unclear: >-
      buoy buoy the sixty if
- scene: major
  choices:
    Let Tobin answer: >-
      "Go on, lad. Talk to your mother." | I let the boy speak for himself | put the kid on | Tobin, it's your call,
      tell her what you want | can her son be the one who replies | stay quiet and nod at the boy to respond | Major,
      he's right here and he can tell you himself | hand the conversation over to tobin, she shoud hear it from him |
      your call, kid | put him on | "It's your mum. Talk." | I keep my mouth shut for once and nod to the boy, she
      ought to hear it from her own son | Tobin speaks | this isn't really a question for a sergeant so I step back
      and let the lad tell her himself | defer to the boy | go on son, say somthing to her
    Tell her how long recruits last: >-
      "Eleven days, Major. That's what a conscript gets at the front." | quote the casualty figures | tell his mother
      how quickly boys like him get killed | can i lay out how many of my last draft are still breathing | Be blunt.
      He'd be dead in a month if she enlists him. | describe how fast the rookies die, ive buried enough of them |
      explain the survival rate for fresh recuits | casualty figures | "Eleven days, ma'am. Average." | give her the
      survival rate | I tell her flatly how many youngsters I've been sent and how few weeks it was before I buried
      each of them | quote conscript life expectancy | "You want to know what's on your side of the water? The last
      draft didn't live to wear out their boots." | grim truth about new intake | explain how quick the levied kids
      die
    Switch it off: >-
      I turn off the radio | hang up on her | Nothing to say to that woman. Kill the transmitter. | can i just cut the
      call | reach into the boy's sock and flick the power | "Sergeant out." Click. | tobin, shut that thing off | end
      transmission | she gets no answer, i power down the walkie talkie | swtich off the set | I take the little
      gadget from the lad and thumb the button so her voice stops mid-sentence | let's go radio silent
  sorts:
    abandon: >-
      I give up on the whole evacuation, end the story | I quit this campaign
    aside: >-
      what's the Levy | wait why is a sock talking | who is Major Strand to Tobin | could we beat a gun-walker stat
      wise | what does quota mean here | do I have any rerolls | is this the final scene | what ammo have we got | why
      does only one option say rolled | what am I supposed to be doing exacty | quota? | gun-walker stats | who's
      Maddern | does my character actually know what is over the water, because I as the player have no idea | is this
      realtime | boss fight? | modifiers on 2 | would this have gone differently if I'd done the crab thing earlier or
      do all roads lead here | ammo count | why's a sock talking | is Halloran still fit to fight | how's Old Pim's
      health | casualty report, everyone | is the midnight clock nearly full | what happens if I let Tobin answer |
      what do I roll for the recruits speech | is the first choice a trap | help me out | what's happened so far | eh?
      explain | can you describe what a gun-walker is in the rules | did you say the Major is his mum | you really
      know how to pile it on | could you show my odds before I commit
    attack: >-
      fire the punt gun at the walker | Third Section, open up on those lamps! | open fire | swing the punt gun round
      and let that walker have it in the knees before it's fully up | Pim, let the walker have it with the punt gun |
      I shoot at the nearest lamp bearer
    cannot: >-
      I stop time at one minute to midnight | stop time | beam a vision of her son's future directly into her head
    drop: >-
      let the tow cable fall | lay down my rifle | leave the punt gun here
    gesture: >-
      check my watch | I squeeze the boy's shoulder | turn my collar up against the wind | rub my tired eyes | stand
      to attention | squeeze his shoulder | I clear my throat and tug my tunic straight even though she can't possibly
      see me from there | cross fingers | I sit on the edge of the ramp | put a hand on the lad's shoulder | turn my
      collar up | fiddle with the sling of my carbine | lean on the rail and breathe out | straighten the top of
      Tobin's other sock
    give: >-
      slip Tobin a toffee | give the flare pistol to Captain Maddern | paybook to the captain | I press the last of
      the toffee into Tobin's hand for the voyage | I hand the captain the flare pistol
    go back: >-
      retrace our steps across the flats | back to the channel
    look: >-
      how many lights are out there | watch the walker unfold | what's hidden in the boy's sock | why is that one lamp
      lower, can I see who holds it | how many kids are still on the ramp | I check Tobin's expression | listen to the
      engine behind her voice | whats that machine armed with | glance up at the skipper | that low lamp | walker's
      armament? | count lights | I listen past her voice to the engine and whatever else is there, is she on her own
      in that cab | how many still on the ramp | Tobin's expression | captain's slippers, really? | is the big gun
      actually pointing at the ship yet or is it still getting its legs sorted out | what guns does the walker carry |
      listen to the noises behind her voice | why is one light lower then the others
    promise: >-
      I promise the boy he'll see his family again | "Miss Adeyo, I'll hold this ramp till the last child's up. I
      swear it." | "You're safe, Tobin. Oath." | I give Miss Adeyo my solemn word that we'll stand here until the last
      child is aboard
    rest: >-
      sit on the edge of the ramp a moment | sit on the ramp a sec
    take: >-
      pick up the satchel lying at the foot of the ramp | I scoop up a fallen name label | pick up that mitten | one
      of the kids has dropped a label on the ramp so I bend and get it | pick up a dropped luggage label | grab the
      mitten somebody left on the ramp
    talk: >-
      Tobin, how long have you had that thing in your sock? | "Good evening, Major. Cold night for it." | ask the
      captain how soon she'll float | Miss Adeyo, did you know whose son he was | I tell the boy nobody's angry with
      him | halloran ever seen one of those up close | ask the voice what her colonel's name is | "Nice coat, son. Who
      bought you that?" | tell the teacher we're nearly there | "Evening, Major." | steam up, skipper? | you alright,
      lad | I ask the captain under my breath what she plans to write in that log of hers about tonight | keep them
      moving, miss | "Who's this colonel?" | say again, over | "Before anything else, ma'am, you should know he's had
      his supper and he's been no trouble to anybody." | ask Maddern were she's bound | You're not having him, Major.
      | Tobin, do you even want to speak to her? | "A quota. What a lovely thing for a mother to have." | ask Halloran
      if it's true what they say about how long recruits last | Captain, how soon does she float | how long has that
      radio been in your sock, son | ask the teacher how many are still on the mud | "What's your colonel's name?" |
      tell the boy nobody's angry with him
    try: >-
      lie that the whole school has typhus | "Call them off or I tell your colonel about this little radio." | offer
      myself and my section to fill her quota | I describe the safe farms and schools waiting across the water | bluff
      that we've mined the flats between us | tell her to report that the tide beat her here | can I stall her with
      small talk till the ship floats | remind her that firing on a neutral vessel is a war crime | put on a colonel's
      voice and order her to withdraw | threaten to keep the boy hostage unless she backs off | I offer to cut her in
      on a cache of army supplies | ask her to defect and come with us | offer the Major money | claim they've got
      cholera | bluff: ramp's mined | I tell her there's a neutral fleet over there with cameras rolling and her
      colonel will be famous by breakfast | offer myself for the quota | "Write them down as drowned, Major. The
      tide's coming in, and nobody will ever be able to say different." | threaten to expose her | jam her signal | I
      spin her a yarn about a lovely boarding school across the water with ponies so she'll let him go | cite maritime
      law | stall her till the ramp's up | beg | tell her there's plague across the water and her men would catch it |
      "One more step and I blow this charge with your boy beside me." | I answer in Tobin's voice and say he's already
      run off inland | claim there's a whole battery dug in on the far shore | offer myself and the section to fill
      her quota | throw the sock out on the mud so they home in on the wrong spot | let her think the ground ahead is
      mined | tell her the tide will drown her walker in ten minutes | threaten to repeat all this to the colonel at
      midnight | fire a flare to give her an excuse: she can report that we sank | forge exemptions for the recruits
      in my pay book and read them out | sling the tow cable round the walker's legs and trip it | can I bribe her |
      have Miss Adeyo cite the law against conscripting schoolchildren | stall her with static and nonsense until the
      last kid is aboard | suggest she deserts and comes with us
    unclear: >-
      sock colonel mmmm yes no | midnight the the if
- scene: orchard
  choices:
    Burn a road through: >-
      Dredgers, burn us a lane through this weed | we scorch a tunnel straight ahead | can i torch the kelp | Over is
      too slow. Go through it with flame. | blaze a trail, literally | use the cutting gear to sear a gap in each
      trunk | set the seaweed alight to clear a way | torch it | Dredgers, light up | going over every one of these
      will take all day, so get the cutting gear out and melt us a straight lane | scorch a path | flame a corridor
      through the weed | slice through with the torches | I want the engineers up front with their burners, carving a
      gap wide enough for kids to walk two abreast | can we blaze our way thruogh
    Carry the infants: >-
      piggyback the little ones | every soldier takes a small child on their shoulders | I scoop up the two tiniest
      and start climbing | "Sling your rifles, lads, and grab a toddler each." | let's lug the youngest across
      ourselves | can the adults just carry the ones who are worn out | They're done walking. We take them in our
      arms. | hoist the littlies onto our bakcs | piggybacks! | shoulder the tots | right, Third Section, sling your
      rifles, every one of you takes a little one on your back and we go over together | scoop up the smallest and
      climb | one kid per soldier | we lug the toddlers across ourselves | they're dead on their feet poor things, so
      I lift Nan onto my shoulders and have the others do likewise with the rest | give the wee ones a ride ovr the
      trunks
    Find a hollow trunk going our way: >-
      look for a stalk we can walk through like a tunnel | I knock on the trunks to find an empty one pointing at the
      ferry | are any of these hollow? let's go inside one | Pim, scout us a tube that runs seaward | search for a
      natural pipe to lead the kids down | we go through the inside of a kelp instead of over | hunt out a rotted-out
      stem headed in the right direction | survival roll to locate a hollow one | natural tunnel? | go inside one | if
      these are as fat as buses then one must be empty down the middle, let's hunt for one pointing the right
      direction | knock on stems until one sounds like a pipe we can walk down | scout for a tube | Pim, find us a
      stalk we can stroll through | why climb over when we could go along the inside, send someone to search for a
      rotted-out one heading for the ferry | look for a holow kelp to use as a corridor
    Climb every trunk: >-
      we clamber over them one at a time | just go over the top of each | can we do it the hard way and scale them all
      | No shortcuts. Up one side, down the other, repeat. | climb | "Over you go, children, and then the next one." |
      scramble across the seaweed logs till there are none left | slog over the whole lot | I get the class moving and
      we haul ourselves over stalk after stalk for as long as it takes | clmib each stem | treat it like an assault
      course, every hurdle | let's take the giant weeds as they come, up and over
  sorts:
    abandon: >-
      forget the ferry and the kids, I'm done with this mission for good
    aside: >-
      how many miles to go | do the torches have limited fuel | what's the difficulty on carrying them | is anybody in
      the squad injured | who is Old Pim | can children actually die in this game | options | what exactly is kelp |
      how much time have we used up | say that description again | tide clock? | who are the Dredgers | if I use the
      torches here do they run out, because I have a feeling I might want them later on | party list | punt gun = ? |
      can children die in this game | goal | I'm a bit confused whether I'm playing Halloran or the whole unit, can
      you explain how that works | best odds here? | how far along are we | how is Old Pim doing for health | is Third
      Section at full strength | anybody injured | how far along is the tide clock | would burning a road use up the
      torches | what's the difficulty on carrying the infants | which of the three options is fastest | stuck, ideas?
      | story so far | what are we doing again | can you tell me who the Dredgers are | do you track how many kids we
      have | could you make the descriptions shorter | what do you mean by punt gun
    attack: >-
      take a swing at Old Pim | club the nearest dredger with my rifle butt | shoot Pim | I lose my temper and swing
      my carbine butt at the schoolteacher | shoot Miss Adeyo | I take a swing at Old Pim
    cannot: >-
      I flap my arms and fly the whole school to the boat | burn a road through with my laser eyes
    drop: >-
      dump the punt gun, its too heavy | dump the rake | I lay my carbine on the sand
    gesture: >-
      pull a silly face for the little ones | I tap a float with my fingernail | wring out my cap | squeeze Nan's hand
      | wink at Nan | tap a float | I pull a silly face at the nearest few children, just to see whether any of them
      can still giggle | scrape slime off my boot | sit on a trunk and swing my legs | I tap one of the glass fruits
      with a knuckle | dabble my fingers in the pool | lie back on the slippery heap a moment | ruffle Nan's hair |
      slap the side of the kelp like a horse
    give: >-
      hand the toffee tin to the teacher | give halloran my carbine | toffee for Nan | I hand the teacher my flare
      pistol and tell her it's hers now | give Nan a toffee | hand the flare pistol to the schoolmistress
    go back: >-
      retreat to the sea wall | about turn, back the way we came
    look: >-
      what's in the pool | examine one of the glowing fruits | how bad do the smallest ones look | sniff the kelp | I
      gaze ahead to see how far this stuff stretches | is the surface slimy | any lights behind us | which way are the
      trunks lying | check the infants' lips for blue | inspect pool | why do the floats glow | I climb on nothing, I
      just stand and try to count how many of these trunks lie between us and open sand | read Nan's label | any sign
      of the tide | how do the little ones look | is there anything moving about in the heaps, crabs or eels or
      whatever lives in a forest like this | headcount | what makes the floats glow | do the infants look pale | count
      how many trunks lie ahead
    promise: >-
      I promise the infants hot cocoa when we're aboard | "Nobody gets left in this forest. That's an oath." | Nobody
      gets left. I swear. | I crouch down and promise the gap-toothed girl, cross my heart, that she'll be on that
      boat tonight
    rest: >-
      five minutes, everyone
    take: >-
      grab one of the glowing globes from a heap | I'll take a strip of loose seaweed with me | pluck a float | I
      gather up one of those shining glass fruits that's come loose, it'd make a decent lantern | pick up one of the
      glowing balls | grab a loose frond as a souvenier
    talk: >-
      ask the teacher why quiet is a bad sign | How are those legs doing, Nan? | I tell the kids that fish normally
      swim where we're standing | "When did you last sit down, Miss Adeyo?" | halloran you ever seen anything like
      this | ask a little boy what his name is | chat with the dredgers about home | what do you want to be when you
      grow up, sweetheart | "Chin up, Nan." | Pim, edible? | Miss Adeyo, why is it a bad sign when they go quiet, I'd
      have thought you'd be glad of the peace | ask the girl what happened to her tooth | nice waders, miss | what's
      the washing line for, sweetheart | I ask the old cockler whether he's ever been out this far before and what it
      looks like with the sea in | report, Halloran | how's morale, lads | "My men are soldiers, Miss Adeyo, not
      prams." | Pim, would this stuff even burn | a hollow trunk, going our way? pull the other one, Pim | ask the
      teacher how heavy the little ones are | why is it bad when they go quiet | Nan, what's the washing line for | I
      ask the small girl if the tooth fairy paid up | "Were those your dad's waders, miss?" | tell the lads they're
      doing fine
    try: >-
      blast a gap with the explosives | string the cable across the tops as a handrail | let's try to go round the
      edge of the forest | I make it a race so the kids find a second wind | hack footholds with the rake so they can
      climb on their own | can we wriggle underneath where the trunks sag | weave fronds into a ramp | have the
      dredgers drag the stems aside | lash those glass fruits into a raft and pole along the pools | I lie that the
      ferry's just past the next one to keep them going | lay rifles across the gaps as a footbrige | strike up a
      marching song and drive everyone over double time | blow a gap | zipline the tow cable | we set the blasting
      charge under the biggest heap, get everyone well back with fingers in ears, and let it off | crawl underneath |
      hike round the edge of the whole forest | lash the glass fruit into a raft and float along the pools | I make a
      game of it, first child over ten trunks wins the toffee, so they do the climbing on their own | pole vault |
      blast a hole with the punt gun | rake footholds into the slime to make stairs | get the cable round each trunk
      and have everybody heave until it rolls out of our way | build plank bridges from driftwood | blow a gap in the
      kelp with the blasting charge | throw the tow cable across the top and make a zipline | march to the end of the
      trunks and go round the whole forest | dig under each one with the cockle rake | wedge rifles in the sides as
      ladder rungs | "Anyone not over that trunk in one minute gets left for the Levy!" | promise toffee to whoever
      climbs across first, make it a race | burn a flare on the far side so the kids run toward it on their own | find
      a pool that drains our way and paddle along it | carry sand over and heap it into ramps | have the Dredgers drag
      the stalks aside | lash the glowing floats into a sledge and slide over the slime | tell the section they'll be
      on a charge unless they lever these things apart | hollow out footholds with bayonets so everybody climbs for
      themselves | Pim, blast us a hole with that punt gun | get the children singing so they find the strenght to
      scramble over
    unclear: >-
      kjhg float float 77
- scene: patience
  choices:
    Dig out her anchor, as crew: >-
      we grab shovels and earn our berth digging the hook out | "Not soldiers, Captain. Crew. And your anchor's
      buried, so we'll start there." | excavate the anchor | can we join the ship's company by getting her unstuck at
      the end of that chain | Dredgers, you're sailors now, go clear the mud off those flukes | work our passage by
      unburying the anchr | I volunteer my lot as her hands and set them to dig up the mooring | sign on, start
      digging | free the anchor | deckhands, not soldiers. dig | you'll never float with your hook buried like that,
      so put us on the books as hands and we'll shovel it clear | Dredgers, get that anchor out of the mud, we work
      for her now | earn our berth by unearthing the ground tackle | we join the ships company and excavate | a crew
      isn't troops, is it, so everyone grab something flat and follow the chain down until we hit iron
    Swear to drop the guns overboard: >-
      I promise her we'll ditch the rifles over the side | offer to disarm | what if we vow to throw all our firearms
      in the water, captain | no guns no troopship. i give my word we'll dump them | pledge to sink our whole arsenal
      if she lets us on | hand on heart, ma'am, the hardware goes to the fishes | tell the skipper we'll toss the
      wepons, honest | vow to disarm | rifles overboard, my oath | we'll sink them, promise | I put my hand on my
      heart and tell her every weapon we have goes in the sea before she's under way | "No guns, no troopship. They go
      over the side, you have my word." | pledge to ditch all the firearms in the drink | give my word the arsenal
      gets deep sixed | captain, if it's only the hardware that bothers you then I swear on my pay book the fish can
      have the lot
    Accept, and stay behind: >-
      "Fair enough. Take the children, we'll remain." | agree to her terms | I nod and tell the squad we aren't
      boarding | kids go, we stay | she's right, so we send the school up and take our chances on the mud | let's not
      argue. we'll sit this voyage out | ok captain, sail without us | I acept it and step back from the ramp with my
      soldiers | fine, we stay | just take the kids | she's right and I know it, so I send the little ones up the ramp
      and tell my lot we aren't going | "Understood, Captain. Children only." | we'll take our chances on the mud,
      load the school | no argument, we remain ashore | I'm not getting forty children sunk for the sake of our skins,
      they sail and we wave them off from here
    Push Pim to the front: >-
      I shove the cockle seller forward where she can see him | Pim, you're up | let her get a look at our guide | can
      we put pim out in front | "Captain, I believe you know this one." I nudge Pim ahead. | send Pim | steer the mud
      guide to the foot of the ramp | have pim show his face to the skipper | I take him by both shoulders and march
      him to the head of the line, cockles and all | push pim foward | we play the Pim card | stop hiding back there
      pim, step up and let her see you
    Stand there until she gives in: >-
      I don't move, and let the tide rise | wait her out | "We'll stay right here, Captain, until you change your
      mind." | can we just stare at her till she cracks | Squad, hold position. She won't watch us drown. | stand our
      ground | play chicken with the water until the skipper relents | stay planted by the boat, silent, as long as it
      takes | I fold my arms and remain exactly where I am while the sea comes up my legs and her conscience works |
      stand there untill she caves | out-stubborn the old woman | refuse to budge til she lets us on
  sorts:
    abandon: >-
      I quit this campaign entirely
    aside: >-
      what is a troopship | does master mean the captain | if I stay behind is that game over | what are the odds she
      believes an oath | which of my items count as guns | who are we at war with | summarise what's happened since
      the channel | how's my squad's morale | any tips on this one | troopship? | party list | what's a punt gun | if
      I choose to stay behind does that kill everyone or is it just a different branch of the story | who are the
      Dredgers | which war is this | odds for digging | do I really lose the rifles from my inventory if I make that
      oath, or is it only flavour | ammo left | master means captain right | what state is Halloran in | have the
      Dredgers lost anybody | health check on all units | how many ticks until the tide's in | does accepting mean we
      all die | would we really lose the rifles with option 2 | what's the target number for the anchor job | any
      ideas | remind me of the goal | ok I'm confused | can you tell me what a troopship is | you're not giving me
      much choice here | could you summarise her terms | do you allow plans that aren't on the menu
    attack: >-
      open fire on the captain | I take a swing at Halloran | shoot the captain | Third Section, open fire on that
      woman at the rail | Third Section, open fire on the ferry!
    cannot: >-
      part the sea | I pull the anchor out of the seabed with the power of my mind
    drop: >-
      set the blasting charge down on the mud | put down the rake | stick the rake in the mud and leave it | I put
      down the cutting torches
    gesture: >-
      salute the captain | I take my cap off politely | rap a knuckle on the hull | give the head girl a thumbs up |
      salute | ruffle Nan's hair | I scrape some of the mud off one boot with the other, which achieves nothing at all
      | blow on my hands | I sit on a link of the anchor chain | press my boot in the mud and lift it again | pat the
      ferry's side | take off my cap and scratch my head | dabble my fingers in a footprint
    give: >-
      pass the toffee tin to Ines | Pim, here, the cockle rake is yours | toffee for Nan | I hand my pay book to Miss
      Adeyo so somebody has it | hand the toffee tin to Ines | give my pay book to the teacher
    go back: >-
      walk back to the channel | back across the flats
    look: >-
      what made those holes in the hull | how deep is the anchor buried | watch the water fill the footprints | I
      study the woman with the mug | is she flying any flag | how high up is the ramp | what's the head girl carrying
      | look the old tub over from bow to stren | those holes? | how high's the water | what's in her mug | I walk my
      eye along the chain to where it goes under and try to judge how deep it's buried | read Nan's label | any flag
      flying | is she seaworthy | turn round and look back over the flats for any sign of the people who are after us
      | count the children | look at the holes in the hull | watch how fast the water's rising
    promise: >-
      I promise Nan I'll write to her | "Whatever happens, Halloran, I won't leave you. I swear." | you'll see your
      mum again, Nan, promise | I swear to the head girl that I'll write to every one of their families
    rest: >-
      lean on the hull and rest my legs | everyone rest five minutes
    take: >-
      pick up the mitten one of the kids dropped | I pull a loose rivet out of the mud and keep it | pick up a cockle
      | there's bound to be a bit of driftwood about, I take a piece | grab that bit of driftwood
    talk: >-
      "What's in the mug, Captain?" | ask the skipper how long she's had this ship | Ines, aren't those bags heavy? |
      I ask the teacher where they'll go on the other side | Halloran, can you swim | tell Nan that's the boat we
      talked about | who shot at you, ma'am? | compliment the old lady on her slippers | pim have you two met before |
      Pim, tide's early? | cold, Nan? | nice slippers | I ask the teacher whether she's got everyone, and if those
      waders were really her dad's | Ines, who are you carrying all that for | how long have you had her, Captain |
      Halloran, how are the men | crouch down by the little one with the washing line and ask her what the tooth fairy
      paid | who shot up your boat | "Stay here and drown? That's a rotten offer, Captain." | ask her who wrote the
      rule about one rifle | Halloran, how would the lads feel about losing their guns | Us, sailors? Pim, don't make
      me laugh. | what's in the mug, skipper | ask the head girl if those bags are heavy | "How long have you had this
      boat?" | tell Nan it's going to be all right | Miss Adeyo, is anyone missing
    try: >-
      point my carbine at her and order the ramp lowered | bribe the skipper with all my back pay | I claim we're all
      teachers and parents | argue that the law of the sea obliges her to rescue anyone about to drown | can we
      surrender to her and come aboard as internees | cut through the hull with the torches and let ourselves in | get
      the kids to refuse to board without us | I commandeer this vessel in the name of the army | persuade her to tow
      us behind on a raft, so we're never on deck | beg on my knees for my men's lives | forge discharge papers for
      everyone out of my pay book | bribe her with toffee | storm the ramp | commandeer the boat | I tell her that
      legally we're shipwrecked mariners the moment the water reaches us and she's bound to pick us up | dress the
      squad up as teachers | climb the anchor chain while she's distracted | threaten to blow her hull unless we board
      | what if we never touch her deck at all and she tows us behind on the cable, I put that to her | discharge
      everyone on the spot so they're civillians | have the kids refuse to board without us | offer to surrender to
      her as prisoners | beg | "Lower that ramp or I put a blasting charge under your keel." | discharge every soldier
      on the spot in my pay book, so they're civilians | offer to weld up the holes in her hull as our fare | we ride
      behind on a raft on the tow cable, never touching her deck | swear the men are all teachers on the school's
      staff | bribe her with all our back pay | surrender to the captain so she has to carry us as prisoners | climb
      the anchor chain on the blind side and stow away | throw the cable over the ramp and haul it down | dig up some
      point of maritime law, she must rescue anyone in peril on the sea | aim the punt gun at the wheelhouse and tell
      her to think again | bandage everyone up and call her a hospital ship | accept out loud, then smuggle the squad
      on under the children's raincoats | jam the rake in the ramp hinge so she can't sail til we're on | I beg her,
      on my knees, to think of there mothers
    unclear: >-
      mug forty is when
- scene: picket
  fight: true
  sorts:
    abandon: >-
      I'm through with this war and this campaign, end it | scrap this whole ferry campaign
    aside: >-
      whose turn is it | what's a pipe saddle | how does cover work | what does picket mean here | how much ammo have
      I got | what happens if the signaller gets his message out | enemy hp? | is the flare pistol single use | who is
      Halloran again | chance to hit the lieutenant | why are we attacking this place | show the combat menu | hp |
      whose turn | what's a picket | pipe saddle?? | what actually happens if the signaller finishes his message, do
      more of them turn up or do we get shelled | do we track ammo | explain cover | can I win this without killing
      anybody, like is there a morale rule or something | round number | is the punt gun single use | which enemy is
      weakest | how badly hurt is Halloran | are the Dredgers still standing | party status | how long until the
      signaller clock fills | what does dropping the washing actually do | does yanking the lead use my whole turn |
      what's Pipe saddle mean in the menu | help me out here | wait what's going on | can you run through the turn
      order | who would you shoot first | you rolled that in secret, didn't you | do you allow called shots
    attack: >-
      shoot the radio man | Third Section, open fire! | put a round through the guy on the roof | Pim, let them have
      it with the punt gun | charge the table and club whoever's behind it | I take aim at soap-face and squeeze |
      bayonet the nearest sentry | can I snipe the one with the headphones | light em up | we pour rifle fire into the
      picket | Halloran, drop that lieutenant | punch Lusk | from behind the pipe saddle I shoot at the signaller |
      whack the conscript with the cockle rake | roll to hit on the squad | I lean out and empty the magazine at them.
      No warning. | "Eat lead!" and I blaze away | fire the flare pistol straight into the officer's chest | Dredgers,
      get stuck in with your fists | kill the operator before he finishes talking | rifle butt to the leiutenant's jaw
      | return fire | get in cover and pick off the men by the door | I rush the kid in the big uniform and knock him
      flat | pop one off at whoever sticks his head up first | fire! | shoot the radioman | bayonets | drop the
      officer | volley, Third Section | punt gun, table, now | I rest the carbine on the pipe, wait for those
      headphones to poke out from behind the tank, and squeeze | rake him | Halloran, kill that lad on the roof | butt
      stroke to the soapy guy's chin | charge them | I don't like it, they're only boys, but I put three rounds into
      the men behind the table | lob the blasting charge at the picket | flare straight into the lieutenant's chest |
      everybody concentrate on the one reading out our position, I want him hit before he gets to the second number |
      pot shot at whoevers nearest | Dredgers, get stuck in | let em have both barrels Pim | run in low, vault the
      furniture and start swinging at anything in the wrong uniform | snipe signaler | "Missed a bit," and I deck the
      half shaved one | keep shooting | go for the conscript with the rolled sleeves and club him down | empty the
      magazine at the doorway where their commander is standing, then reload and do it again | shoot the signaller |
      put two rounds into the officer | bayonet the nearest one | I club Lusk with my rifle butt | take a shot at the
      bloke by the water tank | charge in and smash the lieutenant in the teeth | rake the picket with rifle fire |
      aim for the one with headphones and squeze the trigger
    cannot: >-
      I catch the bullets in my teeth and turn invisible | call in an airstrike
    gesture: >-
      I spit | tug my helmet strap | give the officer a mock salute | cross myself | grin at Old Pim | flinch and
      swear quietly | spit | salute the lieutenant | I rub my own jaw in sympathy and realise that I could do with a
      shave too | wince | hum through my teeth | wipe the mud off my sights | I pat the pipeline fondly | sit on a
      crate for a second | finger the bullet hole in one of the shirts | straighten my helmet | lie on my back and
      blow out my cheeks
    look: >-
      how many are behind that table | which way does the valve point | can I see the radio guy from here | listen to
      what he's reading out | is the officer armed | where does the aerial wire run | look at the crane | what cover
      is there near me | does the young private seem scared | size up the tank on the roof | how many? | spot the
      radio | is Lusk armed | I risk a peek to work out which way that valve would spray if somebody did open it | how
      thick is that table | where's the wire go | check over my shoulder that the children are all down flat and well
      out of the line of fire | does the officer have a pistol | eye the crane | where exactly is the radio guy | how
      rusty is the valve wheel | what's the lieutenant armed with | I listen to what's being read out up there
    promise: >-
      I swear I'll get every one of you onto that ferry | I swear to Halloran that if we get through this I'm buying
      for the entire section until my pay book's empty
    stunt: >-
      spin the valve wheel and blast them with the pipeline | I jump for the antenna wire and rip it out | shoot holes
      in the tank to flood the radio set | Halloran, you're tall, pull that cable off the wall | swing the crane arm
      round into the roof | loop the tow cable on a table leg and drag their cover away | I shout false coordinates
      over the signaller | can we vent the pressure at them | throw a wet shirt over the officer's face | send up a
      flare to dazzle them | Dredgers, torch through the legs of the water tower | kick the table back so it pins them
      to the wall | I put on a posh voice and order the picket to cease fire | hook the kid's rifle with the rake and
      bring the washing down | helmet on a stick to draw their shots | lob the toffee tin and yell grenade | set the
      blasting charge to bring down the doorway | crawl behind the sheets to get round their flank | string a tripline
      across the door | fling sand in the lieutenants eyes | let's set fire to the laundry for a smoke screen | bellow
      for an imaginary second platoon to come up on the left | ride the crane hook over their barricade | knock the
      ladder away so he's stranded up there | crank open the blowoff | spin the valve | hose them | pull the aerial |
      laundry on their heads | swing the crane | tallest man we've got jumps for that dangling wire and hangs off it
      until the radio goes dead | hole the tank so it floods the wireless | yell fake coordinates over him | snatch
      Lusk's rifle so the whole line comes down | trip them with the cable | I put on my best colonel's voice and
      bellow cease fire, you idiots, we're the relief | kick the table back onto them | dazzle them with a flare |
      crank that wheel by the door wide open and let the whole pipeline wash them off their feet | helmet on a stick
      as decoy | sheet over the officer | torch through the legs of the water tank | chuck the toffee tin and scream
      grenade so they all come scrambling out from cover | duck behind the pipe saddle | set the shirts alight for
      smoke | hook his ankle with the cockle rake | mud in their eyes | loop the tow rope over the jib and swing
      across onto the roof like a pirate | jam the hut door shut | steal one of their shirts off the line, pull it on
      and wander round behind them | lasso the mast and topple it | spin the wheel and hose them off their feet | rip
      the antenna wire off the wall | cut the clothesline so wet shirts land on their heads | swing the crane jib
      round to sweep the roof | hole the tank so it floods his wireless | kick the table back into them and pin them
      to the wall | pop a flare to dazzle the lot of them | stretch the tow cable across the doorway as a tripwire |
      bellow false coordinates over the top of his message | can I flick that shaving soap into his eyes
    talk: >-
      Halloran, you hit? | ask Pim how old that cannon of his is | hey kid, how old are you | sorry about your shirts,
      lads | everyone still with me, Third? | I ask the sergeant what he makes of this lot | who are you calling up
      there, sparks | tell the dredgers they're doing fine | Lusk, where's home for you | "Morning, Lieutenant!" |
      sorry about your shirts | shout across to the boy with the big sleeves and ask how old he is and if his mother
      knows he's here | Pim you alright | "You've got soap on your ear, sir." | ask who's tallest | I tell the section
      they're doing fine and that I've seen worse than this on a pay night | what unit are you lot | ask Halloran if
      he knows any of these men | "Surrender? To a man with soap on his face?" | Pim, what happens if someone opens
      that valve | I'm not touching that aerial, lads, it could be live | "Call that cover? It's a card table!" |
      shout to the officer that he's missed a bit | ask the boy whose shirts those are | "Everyone all right back
      there?" | oi, you on the roof, who are you talking to
    unclear: >-
      soap on the nnnn by | vvv the when
- scene: pipe
  choices:
    Crawl up the inspection duct: >-
      wriggle through the maintenance tunnel | we go in by the duct, on our bellies | I squeeze into the access shaft
      and come up underneath them | Halloran, take the lads up the crawlway | can we sneak inside the service passage
      to get close | die hard style, through the vent | hands and knees up the inspection pipe | stealth aproach via
      the duct | use the crawlspace | into the duct | die hard it | we go single file on hands and knees through the
      maintenance tunnel and come up right underneath their floor | there's a service passage in the pipe isn't there,
      I take the section along inside it with our kit muffled | worm up the access shaft | Halloran, through the
      hatch, on your belly | sneak in via the vnet
    Send Pim to sell them cockles: >-
      Pim, go flog them some shellfish | have the old man wander up as a cockle seller | can the old boy distract them
      by hawking his catch | they're cooking anyway, send our fisherman to offer seafood | let pim do his salesman act
      | "Take your bucket over there, grandad, and haggle." | use Pim as a peddler to get in among them | we send the
      old fella ahead with cokles for sale | Pim, go peddle | shellfish ruse | deploy the fishmonger | they're cooking
      breakfast anyway, so the old boy wanders up with his bucket and haggles while we close in | nobody ever shoots a
      harmless grandad selling seafood, let him go first and keep them busy over the price | Off you go, Pim. Alive,
      alive-oh. | have the old man hawk his catch to the sentries | can our cockler play door to door salesman
    Walk straight up and open fire: >-
      march up to the pump house, guns blazing | no sneaking. we advance and shoot | Third Section, forward, fire at
      will! | frontal assault | I stroll up in plain view and start blasting | can we just go loud and storm the place
      | everybody up, walk at them and let them have it | head on with the rifles, light em up | guns blazing |
      advance, firing | no tricks, we stand up, form a line, march at the pump house and start shooting when we're in
      range | I'm sick of creeping about so everyone on your feet and let them have it from the front | leeroy jenkins
      with rifles | Third Section, forward and fire at will! | stroll up in plain view and blast em
    Charge along the pipe: >-
      we rush them straight down the pipeline | CHARGE | I sprint along the top of the tube at the outpost | Single
      file, full speed. Go go go! | can we just storm it at a run | squad, on your feet, we're rushing the post | no
      sneaking, close the distance as fast as possible | I lead the men in a headlong dash at the lookout, never mind
      that they'll see us | bum rush the pickett | "Follow me!" and I pound down the pipe towards them | run at them |
      let's go barrelling up the line before they drop the frying pan
  sorts:
    abandon: >-
      I resign my commission and quit this campaign
    aside: >-
      what is a picket | who are the Levy | how many troops do I command | what's a punt gun | does shooting put the
      children at risk under the rules | odds for the duct vs the cockles | show equipment | what are we trying to
      reach again | does ebb mean low tide | is there an undo command | picket meaning | ammo? | who're the Levy | I'm
      a bit confused about who I actually command, are the dredgers soldiers or just people who came along | if we go
      in shooting can the children get hurt or does the game keep them out of the fighting | unit roster | is there a
      turn limit | chances with Pim | whats an ebb | what's Halloran's health | how many are left in Third Section |
      are the Dredgers and Old Pim still fit to fight | where is the tide clock | is Pim at risk if I pick the cockles
      option | would opening fire start a battle straight away | what modifier do I get for the duct | need help |
      what's the mission again | fill me in | can you tell me what a picket is | could you explain who the Levy are |
      do you count ammunition | you lost me, which side are we on
    attack: >-
      snipe the signaller from where I'm lying | I go for Lusk with the cockle rake | snipe the signaller | from right
      here, lying flat, I put one carbine round into the boy by the washing line | club Private Lusk with my rifle
      butt | knife the signaller
    cannot: >-
      summon a kraken | shrink to the size of a shrimp and swim up the duct
    drop: >-
      leave the tow cable in the mud | ditch the rake | leave the cockle rake in the mud | chuck my pay book away
    gesture: >-
      give the schoolkids a thumbs up | wipe the mud off my chin | I wink at the smallest child | straighten my helmet
      | finger to lips | thumbs up | I look over my shoulder and pull a silly face at the nearest kid, just for a
      second | rub my stomach | lie flat and rest my chin on the pipe | I put a finger to my lips and wink at the
      nearest child | pick mud off my carbine sling | sit on a pipe joint | turn the toffee tin over in my hands | pat
      the cold iron
    give: >-
      give the schoolmistress the flare pistol | toffees for the kids | I hand my flare gun over to the schoolmistress
      so that she's got something of her own | give the teacher my tin of toffee | hand Halloran the flare pistol
    go back: >-
      fall back along the pipeline | fall back along the pipe
    look: >-
      what are they frying | size up the opening of the duct from here | where are their weapons | is the radio guy
      facing our way | check out what's on the clothesline | I try to overhear their chatter | what can be seen
      through the open door | look back along the row of children | headcount on them | what's frying | scan the roof
      | I raise my head about an inch and try to see in through the open door, is there anybody else inside | going by
      the number of socks and shirts on that line, how many men would you say live there | how wide's the duct | is
      the radio guy sending | glance back at the kids | count the shirts on the line | what's that they're frying |
      watch the guy in headphones | how wide is the duct opening
    promise: >-
      "Every one of them gets on that ferry, miss. You have my word." | promise Pim a pint when this is done |
      Everyone gets aboard. Promise. | I look the teacher in the eye and swear I won't leave a single one of her
      pupils out on this mud
    rest: >-
      lie still and wait a while | lie still a while
    take: >-
      pick up the Levy shirt | bag that enemy top lying there | snag the shirt | one of their shirts has blown down
      here so I roll it up and stuff it in my pack | I'll have that shirt
    talk: >-
      Miss Adeyo, are all your pupils accounted for | ask Pim how the cockles have been this year | "They're only
      boys, Halloran." | whisper to the kids that they're doing brilliantly | sergeant, when did the men last eat | I
      ask the teacher whose waders those are | tell the section to keep their chins up | "Ever been inside one of
      these pump houses?" I ask the dredgers | Halloran, report. | Kids alright, miss? | Pim, tide? | I crawl back to
      the teacher and ask how she's managing to keep that many children quiet for this long | Sergeant, does that lad
      with the sleeves look old enough to shave to you, because he doesn't to me | ask the old man what cockles fetch
      these days | pass it back: well done everyone | "Were those your dad's waders?" | anyone else hungry | No,
      Halloran, we don't open fire with kids behind us. | Pim, has a soldier ever actually bought your cockles | you
      want me in that duct? with my knees? ha | ask the sergeant why he favours going in shooting | Miss Adeyo, how
      are the little ones coping | whisper to the teacher that she's doing well | old man, when were you last out this
      far | Halloran, when did you last have a fry-up | ask the lads if their feet are dry
    try: >-
      creep up using the laundry as cover | put on an enemy shirt and pass as their relief | fire a flare out to sea
      and dash in while they stare | I approach under a white flag asking to parley | we slither through the mud on
      the far side of the pipeline | climb one of the iron legs from behind | bribe the young sentry with toffee to
      let us near | shout that they're surrounded and had better come out | can the dredgers dig a trench up to it |
      pretend to be an inspecting officer and bawl at them | have the kids go up posing as a lost nature walk | lasso
      the aerial and yank it down, then slip in while they fix it | wear their uniform | flare as a diversion | fake a
      surrender | we slather ourselves in mud and go the long way round across the flats so we come at them from
      behind | I hail them in my best officer voice and say we're the relief and they can all go off duty | creep up
      behind the laundry | bribe the conscript with sweets | imitate a radio order recalling them | make a smokescreen
      and move up in it | shout that they're surrounded and had better give up | hang under the pipeline and swing
      along out of sight | have the teacher approach as a lost school trip | crawl through the mud behind the washing,
      using it as a screen | walk straight up with a white flag and pretend to surrender | put on the Levy shirt and
      stroll in as their relief | fire a flare out to sea so they all look the other way | send the Dredgers round the
      flank along the creek | set off the charge far down the pipe and move in during the confusion | throw the toffee
      tin under the legs to distract them and dash up | cut the aerial lead so they come out to fix it, and creep in
      behind | Hands up or the punt gun takes your roof off! We're coming over. | send Miss Adeyo ahead to say the
      children are lost, and follow her in | hook the tow cable on a leg and climb up the blind side | we wade up
      under the pipeline with only our noses showing | fake a radio call telling them to expect a patrol | wedge the
      cockle rake in their door so it can't shut and rush the ladder | bribe the young conscript with sweets to let us
      approach | I tell the sentry we've mined the legs and he'd better wave us in quitely
    unclear: >-
      aer wash pim pim ;
- scene: post
  choices:
    Take the pipeline, and fight: >-
      we go the dry way and storm the pump house | pipeline | Lock and load, lads, we're going through the Levy. | I
      pick the quick road even if it means shooting | let's follow the pipe and deal with the soldiers | the kids
      can't wade that far so we take the fast route | Third Section on point, up onto the pipe, expect contact | take
      the pipline | dry road | storm the pump house | those kids will never manage the mud, so we go along the pipe
      and deal with the Levy when we meet them | quick way, guns out | pipe | Third Section, fix bayonets, we're going
      by the fast route and that wireless is not getting a message off | I'll risk the shooting | we take the pipleine
    Take the Orchard, and wade: >-
      we'll go the slow way where nobody shoots at us | through the Orchard | "No gunfights with children along. We
      get our feet wet." | lead on to the orchard, Pim | can we avoid the Levy and slog through the water | I choose
      the muddy route | Everyone roll up your trousers, we're wading. | tread light and take the long road | wet feet
      it is | orchard | I'm not walking children into rifle fire, we'll go the long soggy way and tread as light as he
      likes | slow road | the one where nobody shoots us | roll your trousers up everybody and put the little ones on
      your shoulders, we're giving the pump house a miss | slog through the trees | lets paddle
    Ask Pim about the ferry's master: >-
      "Who runs this ferry, Pim?" | ask the old man what the skipper is like | tell me about the boat's captain | pim
      do you know the ferryman | I want to hear about whoever commands the ferry | can we trust the one at the helm,
      old timer? | quiz our guide on the ferry master | whats the captian's story, Pim | Pim, who's the skipper? | ask
      about the captain | before we choose, old man, tell me about whoever runs this boat and whether they're the sort
      to wait for us | ferryman trustworthy, Pim? | quiz the guide on who commands the ferry | I take the old cockler
      aside and find out what he knows of the person we'll be begging passage from | who's at the helm, Pim | get the
      gossip on the boat's boss
  sorts:
    abandon: >-
      scrap the entire mission, I don't want to play this one
    aside: >-
      who are the Levy | what's a punt gun | show me all my units | is a wireless just a radio | how much time does
      the slow route cost | what is our mission here | how does combat work with squads | who's Halloran, is that me |
      how much ammo do we have | pause game | what's the Levy | punt gun?? | is the orchard a real orchard or is that
      a nickname for something, I feel like I've missed a bit | party status | how do battles work | can I change my
      mind halfway along one of the routes or am I locked in once I've picked | when does the tide turn | who is Pim
      again | ammo count | is Third Section down any men | Halloran's hp? | where's the tide clock at | is anybody in
      the squad wounded | does the pipeline option always mean combat | how much time does choosing the Orchard cost |
      is option 3 a free action | hmm what should i do | lost the thread a bit | hint? | which road would you pick |
      can you remind me what a punt gun is | do you save automatically | you write a good old sailor, by the way
    attack: >-
      shoot Pim | I club the old man with my carbine | I swing my carbine butt at the old guide's head | deck Old Pim
      | kick the teacher hard in the knee
    cannot: >-
      I command the sea to stay out for a week | teleport the whole school to the far end of the pipeline
    drop: >-
      ditch the tow cable here | dump the tow cable | leave the cutting torches by the post | ditch my pay book
    gesture: >-
      I slap the post too | ruffle the little girl's hair | knock the mud off my boots | give the children a big
      thumbs up | pat the post | wink at Nan | I scrape the worst of the mud off my boots against the barnacles,
      knowing perfectly well it's pointless | stretch | slap the post like Pim did | sit down on the pipe | I draw a
      smiley face in the mud with my toe | thumb one of the barnacles | lie flat on the seabed, arms out | tip the
      water out of my left boot
    give: >-
      pass the toffees round the kids | give the teacher my flare pistol | toffee for Nan | hand the teacher my flare
      pistol, she may need it more than me | Pim can have the toffees | hand Miss Adeyo the carbine
    go back: >-
      turn the column round and march back | turn back for shore
    look: >-
      how high does the water mark go | I scan the pump house for sentries | what does the Orchard look like from here
      | count the children | is the tide showing on the horizon yet | examine the barnacles | what's lying about on
      the seabed | sniff the wind | examine barnacles | tide marks? | I shade my eyes and follow the pipe out across
      the flats to see if the pump house has a light on | what grows in the Orchard | read Nan's label | how tired do
      the children look, are any of them limping or lagging behind the rest already | count heads | is the seabed firm
      | peer along the pipeline toward the pump house | listen for the sea
    promise: >-
      "Every one of you will be on that boat. I swear it." | I promise Nan I won't leave her behind | Everyone boards.
      I promise. | I kneel and give the little girl my word that I won't let the sea get her
    rest: >-
      ten minute halt, everybody sit
    take: >-
      pick up a seashell | I grab a bit of driftwood off the sand | pick up a shell | I gather a bit of driftwood from
      the foot of the post | take a shell off the seabed | I gather up a strand of kelp
    talk: >-
      "How are the little ones holding up, Miss?" | ask Nan how she lost her tooth | I ask the teacher what she's
      counting | how's morale, lads | tell the kid she's being very brave | "Were those your father's waders?" | ask
      the old boy how long he's worked these flats | dredgers, how are you lot for fuel | Tread light why, Pim? |
      cold, Nan? | Miss Adeyo, you know them better than I do, how much further have the smallest ones got in them |
      nice waders | Chin up, lads. | ask the kid about her tooth | I ask Pim how many years he's been raking out here
      and whether the water has ever caught him | whats the washing line for sweetheart | Halloran, thoughts? | "Wade?
      With legs that short? You're cracked, Pim." | how many Levy are in that pump house, old man | I'm not marching
      infants into a gunfight, I tell him | Pim, why do they call it the Orchard | ask Miss Adeyo how the kids are
      bearing up | "Tread light after what, exactly?" | Nan, how'd you lose that tooth | tell the teacher she's doing
      a fine job | lads, everyone still got their boots?
    try: >-
      I shin up the post all the way to the top | bully the teacher into leaving the slowest kids behind | sneak the
      pencil out of her hair without her noticing | shin up the post | pick Pim's pocket | I lean on the old man hard,
      telling him he'll be left for the tide if he's been leading us false | pick Pim's pocket while he's busy
      pointing | I threaten to leave the old man for the tide unless he coughs up a third route
    unclear: >-
      post the uh the with
- scene: ramp
  fight: true
  sorts:
    abandon: >-
      forget the ferry, I'm quitting the adventure for good | forget the ferry and the whole story, I quit
    aside: >-
      how many rounds is four minutes | what is a provost | is Patience the ship | do we have to kill them all or just
      hold out | do I still have the blasting charge | party status | what's the Levy again | how much damage does the
      hose do | which target should I go for first | explain that last dice mechanic, I don't get initiative | can i
      pause here | whose turn | enemy hp | provost? | casualties | rounds remaining | do we have to actually beat all
      of them or is it enough to just survive until the boat floats | if I throw the blasting charge is that it gone,
      and can it hurt my own people as well | how does cover work | what's a grapnel | is the Patience the ferry |
      best move here? | show initative order | how badly is Halloran hit | what strength is Third Section at | give me
      health for all units | how many rounds until the ferry floats | does throwing the charge hurt my own side | what
      does the rudder position do for me | can the hose be used more than once | help!! | whats going on | quick
      summary | can you list the enemies for me | who would you target first | are you fudging these dice | you
      skipped my turn I think
    attack: >-
      fire on the men hauling the line | I shoot the closest provost | all rifles, volley into the shallows | Pim,
      give that column both barrels or whatever it has | gun down the grapnel team | I kneel and pick off a rifleman |
      club the first one to reach the ramp | can i plug the military police | Halloran, take out their front rank! |
      duck behind the rudder and snipe at the infantry | keep shooting | we wade in with bayonets fixed | swing the
      rake at somebody's head | aim for the lead man on the rope and pull the trigger | attack levy | Dredgers, hit
      them hand to hand | I put a flare in the biggest one's belly | mag dump into the crowd | "Not this boat!" I open
      up with the carbine. | boot the nearest soldier in the teeth | focus fire on the provsts | from cover at the
      stern I fire at the redcaps | stab whoever climbs up | Third Section, five rounds rapid, at the runners | I go
      at them with a lit cutting torch | let the buggers have it | fire! | volley | bayonets! | shoot provosts | punt
      gun, now | pew pew | drop the nearest | rake to the face | light em up | headshot | I kneel, rest the carbine on
      the rail, breathe out and squeeze one off at whoever's working that winch line | Third Section, five rounds
      rapid at the men in the water, and keep it up until I tell you otherwise | the first one who gets a boot on this
      ramp is getting my rifle butt straight in the teeth | Pim, point that ridiculous duck cannon at the thickest bit
      of them and pull the trigger, there's a good man | I'm out of clever ideas so I just wade in and start hitting
      anybody who's wearing the wrong uniform | dredgers, get down there and lay into the hook team with whatever
      you've got in your hands | Halloran, take out their officer | pick off a rifleman | empty the mag into the
      column | i tackle the closest provost and punch him | can I shoot the guys on the rope | retrun fire | Eat lead,
      you conscript-snatching swine! | concentrate on the military police | roll to hit the front rank | we
      countercharge | shoot the nearest rifleman | Third Section, volley into the provosts! | Pim, let them have it
      with the punt gun | I pick off the man at the front of the hook crew | club one with my carbine butt | dredgers
      wade in with fists | open fire | bayonet the first guy up the ramp | put two rounds in their officer | keep
      shootign at the Levy
    cannot: >-
      I command the ocean to part and swallow them | part the sea
    gesture: >-
      pat the hull for luck | I wipe the spray from my face | thumbs up to the captain | hum the regimental march |
      take one deep breath | square my shoulders | spit | grit teeth | straighten helmet | salute the captain | I wipe
      the spray out of my eyes with a sleeve that turns out to be even wetter than my face | hum a bit of the
      regimental song to myself | sit on an oil drum | pat the old ferry's hull | I rattle the toffee tin | trail my
      fingers in the shallows | lean on the rail and straighten my cap | run my thumb over the brass nozzle
    look: >-
      where exactly has the hook caught | are those drums full | what's the skipper doing | is the hose connected | I
      listen to the engines | check the rudder for damage | look back along the deck | how many left | where's the sea
      | hose connected? | drums full? | I risk a quick look at where the hook's bitten in, is it through the plate or
      only caught on the lip | can I tell from here which of them is giving the orders and whether the rest look keen
      about it | check the rudder | is she floating yet | listen to the hull | how far off is the sea now | where
      exactly has the grapnel caught | count the provosts | read the stencil on the drums
    promise: >-
      "Nobody gets left on this sand, Captain. That's an oath." | I swear to you, Captain, not one of them sets foot
      on your deck while I'm still standing
    stunt: >-
      blast them off their feet with the fire hose | kick the barrels loose so they bowl down the slope | I pry the
      hook off the ramp | lob the blasting charge into the middle of the column | Dredgers, burn through that
      grappling line | spill oil on the water and light it with a flare | can we hose them down | grease the ramp so
      nobody can stand on it | wait till they're all pulling, then cut the rope so they go over backwards | stretch
      the tow cable at shin height under the surface | Captain, gun the screws and swamp them in the wash! | swing the
      rudder over to sweep them aside | I scream that the tide's on them to start a panic | send the drums rolling |
      knock the grapnel free with my rifle butt | tie their line to a drum and shove it overboard | jerk the ramp up
      and down to shake them off | we stack the barrels into a barricade | yell a retreat order in a provost's accent
      | open the hydrant full and rake the jet accross them | drop a cargo net on the boarders | sound the ship's horn
      right in their ears | light the fuse and chuck the explosives | Halloran, help me heave on their rope and drag
      them face first in the mud | throw the hook back so it snags their own gear | fake a fall back to lure them
      under the stern | hose them | barrels away! | unhook it | lob the explosive | cut their line | smoke screen |
      behind the rudder | trip them | grease the ramp | sound the foghorn | I run to the stern, open the valve all the
      way and sweep that jet across them at about knee height | kick the chock out from under the oil drums and let
      the whole stack go bowling down into them | what if we puncture a drum, let it spread on the water and then put
      a flare in the slick | stretch the tow cable across just under the surface and yank it tight when the front lot
      get there | I scream that the tide's coming and point behind them, hoping the conscripts lose their nerve and
      turn round | everybody haul on their rope at once and then let go so the whole crew goes over backwards | torch
      through the grapnel's shank | dazzle them with a flare | fake an order to retreat in a Levy accent | Captain,
      spin the screws and swamp them | pry the claw off with the rake | stack drums into a barricade | drop a cargo
      net on them | bounce the ramp to throw them off | scatter toffees underfoot | taunt the provosts into the deep
      chanel | string the tow cable across at shin height | fire a flare low to dazzle them | have the dredgers torch
      through the line so the column falls on its back | spill oil over the ramp to make it slick | kick the drums
      loose and let them roll | bellow a retreat order in a Levy accent | use the cockle rake to pry the hook off |
      scream that the tide's behind them to start a panic
    talk: >-
      Captain, will she float in time? | "Nice slippers, ma'am." | ask Pim if he's ever seen the sea come in this fast
      | how are the lads holding up, Halloran | what's in the log that's so precious | tell the section I'm proud of
      them | anybody wounded back there | I ask the old lady how long she's had this tub | Morning, Levy! Water cold
      enough for you? | remind Pim he still owes me a pint | Captain, how long? | Still alive, Halloran? | Nice
      slippers. | steady, lads | Skipper I don't want to rush you but is there any chance at all that four minutes
      could be three | Pim you've been out on these flats all your life, have you ever heard it come in that loud |
      ask if the children are all below | anyone hit? | "What's in the log, ma'am?" | "Nobody throws that charge,
      we're too close to the hull!" | ask the captain if that hose has ever been tested | Hide behind the rudder? Pim,
      have some dignity. | Captain, what's in those drums anyway | four minutes? you said that ten minutes ago,
      Maddern | tell Third Section I'm proud of them | ask the old man how fast the tide comes in here | nice slippers
      skipper | Dredgers, everyone still with me?
    unclear: >-
      ramp ramp ;;; fourish | ramp ramp th gr
- scene: tobin
  choices:
    Lay a false trail with the crab: >-
      tie the radio to the crab | I strap the transmitter on its shell and let it wander north | let them chase a
      crustacean | use the crab as a decoy | "Sorry, Tobin, your wireless is going for a walk." | can we stick the
      tracker on that little guy so the Levy goes the wrong way | Bex, tape the set to the crab and send it off | bug
      the crab lol | bug the crab | crab decoy | radio goes north | tie the little transmitter on that crustacean's
      back and let his mum spend the night chasing it across the flats | congratulations crab, you're Tobin now | if
      they're homing in on the signal then the signal can go for a sideways walk while we go elsewhere | strap it to
      mr pinchy | send the tracker off on the shellfsh
    Keep it on, to talk to her later: >-
      leave the radio switched on, we might need to speak to her | I hang on to the wireless and keep the line open |
      "Don't turn it off. I'll want a word with your mother." | keep it running | we may be able to negotiate later so
      the set stays live | can Tobin carry it still transmitting so we can call the major | let her track us, a
      channel to her is worth more | i want to be able to reach his mum, dont kill the signal | leave it running |
      hang onto the radio, live | keep the line open | a direct channel to the enemy commander is worth being tracked
      for, so it stays switched on and comes with us | back in your sock, still on | I might want a word with his
      mother before the night's out so nobody is turning that thing off | we'll parley later, keep it | don't kill the
      signal, she may be reasoned with
    Leave him, to halt the Levy: >-
      leave the boy behind | Bex is right. He stays here for them to find | "Sit tight, son, your mother will collect
      you." | we march on without Tobin to buy time | ditch the kid so they stop | can we let the enemy pick him up
      while we get away | I hate it, but one child slows them down and saves the rest, so he stays | abandon the
      majors son on the flats | ditch the boy | Bex is right | Tobin stays behind | I hate myself for it but one kid
      against the whole school is easy maths, he waits here to be collected | let mum find him | "Sit on that rock,
      son, and stay put till the lamps come. It'll buy the others an hour." | maroon him as a delay | we go on without
      the majors kid
  sorts:
    abandon: >-
      stop the campaign, I don't want to finish it | I desert, the whole evacuation can go hang, end the adventure
    aside: >-
      what is the Levy | does wireless mean radio | how far behind are the pursuers | will this choice change the
      ending | is there a right answer here | how many kids are we escorting | status | what happened at the school
      again | can I pick two options | Levy? | wireless means radio right | is this one of those moral choice bits
      where the ending changes, and is there a right answer | what order | no dice here? | list party | how far ahead
      of the pursuit are we at the moment in game terms, is there a counter somewhere | journal | is Halloran wounded
      | how are the Dredgers holding up | health for the whole squad please | how close is the Levy on the pursuit
      clock | what do I gain by keeping the wireless on | is the leave him option permanent | does the crab trick need
      a roll | ugh help me decide | recap | wait whats going on | can you remind me who Bex is | would you explain
      what the Levy is | you're making me feel awful here | do you punish the cruel choices later
    attack: >-
      punch Bex for suggesting it | I hit the boy with my rifle butt | deck Bex | I stamp on the crab as hard as I can
      because I need to hurt something | backhand the major's son | open fire on Bex
    cannot: >-
      I teleport everyone to the ferry | call an orbital strike | talk to his mother telepathically from here
    drop: >-
      lay my carbine on the sand | put down carbine | chuck my pay book on the sand | put down the cabel
    gesture: >-
      put a hand on the boy's shoulder | I step aside for the crab | sigh and rub my eyes | crouch down to his height
      | salute the crab | I pinch the bridge of my nose and breathe out very slowly through my teeth | glare at Bex |
      squat down and wiggle a finger at the crab | I smooth the horse sticker with my thumb | sit on the wet sand next
      to the boy | squeeze his shoulder | turn the little radio over in my hands | lie down along the weed line, arms
      out
    give: >-
      offer Tobin the toffee tin | I let the teacher have my pay book | toffee, kid? | I tuck my pay book into the
      boy's coat and tell him he can have it | Tobin gets the tin of toffee | I hand Miss Adeyo my carbine
    go back: >-
      we double back along our own tracks | back to the clams
    look: >-
      examine the radio | which way is the crab heading | why is one of his socks pulled up | I scan the horizon for
      the Levy | how high is the weed line | is any sound coming from the set | has the lad been crying | what's the
      teacher's face doing | horse sticker? | watch crab | his socks | I look hard at the lad's face to see whether
      he's about to cry or has already done all that | is the set lit up | check the seaweed | any lamps behind us |
      how is the teacher reacting to all this, does she look like she knew about it all along | listen to the static |
      watch where the crab is heading | is there a light blinking on the wireless | what's tucked in his pulled-up
      sock | scan the line of seaweed
    promise: >-
      "You'll see your mum again, you have my word." | I swear never to tell the other children about this | "I'll
      never hand you over." | I swear to him on my stripes that he'll see his mother again when all this is finished
    rest: >-
      let the column have a breather | short halt
    take: >-
      pick up a strand of seaweed | I collect a shell from the sand | pick up some seaweed | I lift a nice empty shell
      off the tideline and put it in my pocket for later | pick up a shell from the tideline | grab a strand of that
      weed
    talk: >-
      "How long have you had that, Tobin?" | ask the boy what his mother is like | what do you want to do, lad | Miss
      Adeyo, did you know about this | I tell him none of it is his fault | "That's a cold thing to say, Bex." | does
      the horse have a name | Pim, where do the crabs go at this hour | ask him what the order actualy said | "Not
      your fault." | shut it, Bex | you like horses? | I get down to his level and ask what his mother is like at home
      when she isn't being a major | did you know, miss? | "What do you want, Tobin?" | where's that crab off to, Pim
      | why on earth didn't you tell one of us about this three miles ago, were you frightened of me | ask how long
      he's had it | "No, Bex. We don't leave children behind." | a crab, as a decoy? have you lot been drinking |
      Tobin, would she even answer if someone called | ask Bex how long she thinks the Levy would really stop | how
      long have you had that radio, son | "None of this is your fault." | tell him to pull his other sock up
    try: >-
      I frisk the boy against his will for other gadgets | scare Tobin into telling us the Levy's plans | sneak
      whatever he's hiding out of his sock without him noticing | frisk him for more gadgets | I put on a posh voice
      and try to convince whoever's listening on the set that I'm their colonel ordering a halt | scare the truth out
      of him | pick the boy's pocket to see what else he's hiding | "Give me your mother's plans, boy, or you'll feel
      my belt."
    unclear: >-
      soap horse nrth | sock north soap when
- scene: wreck
  choices:
    Get them up and march on: >-
      I rouse the children and push on toward the ferry | Halloran, form up the column. Break's over. | let's hit the
      road before those lights catch up | can we just press on | move out | get the kids walking agian right now | on
      your feet! | those lamps are getting closer and we can't afford a picnic, so round up the children and keep
      walking | no stopping | break's over | I clap my hands and get the column formed up again, we can rest when
      we're on the ferry | press on | onward, evryone, quick march
    Sit down with Tobin Vey: >-
      I climb into the nozzle and sit next to the boy | have a heart to heart with Tobin | take the lad in the nice
      coat aside for a quiet chat | "Budge up, son. Let's you and me have a talk." | can i go keep the hiding kid
      company for a bit | Something's eating that boy. I settle beside him and hear him out. | join tobin | let's get
      a private word with the thirteen year old | join the boy | heart to heart with Tobin | I climb into the nozzle,
      settle down next to the lad and wait until he's ready to say what's wrong | Budge up, Tobin. | keep the hiding
      kid company | something's eating that thirteen year old and I mean to have a quiet sit with him away from the
      others | go perch by Vey | private chat with the posh coat
    Stop to bind wounds and eat: >-
      patch everyone up and break out the rations | first aid and food | we stay long enough to bandage feet and have
      a meal | "Dressings out, lads, then supper." | can we heal up and grab a bite here | I see to the injured while
      the children get fed | They need food and plasters. We stop for both. | medic to the hurt ones, sandwiches for
      evrybody | bandages and supper | patch everyone up | we're no use to anyone bleeding and hungry so break out the
      rations and let the medic do his rounds | first aid, then grub | chow time | I call a proper halt to dress the
      cuts and blisters and get something into those children's stomachs | heal and feed the party | lick our wounds
      over a bite
    Have it out with Tobin: >-
      I confront the boy | "Tobin Vey, come out of there. How are they following us?" | call the kid out | can i grill
      the lad hiding in the engine | He's the leak. I'm going to make him own up. | accuse tobin | time for a showdown
      with the one in the posh coat | demand to know what's in his sock | I haul him from the nozzle and tell him
      straight that I know he's been giving away our position | confornt Vey | read the little spy the riot act |
      let's interrogate him right now
  sorts:
    abandon: >-
      mission's off, I desert for good
    aside: >-
      what does lee mean | does stopping to eat let the Levy catch up | who's Tobin | show party health | what planet
      is this supposed to be | I'm stuck, nudge me | how many toffees have I got | are we halfway through the story
      too | turn off the colours | meaning of lee | hang on, it's a rocket, so are we on another planet, I thought
      this was some kind of world war one thing | wounds? | does eating cost time | objective | how many people have
      we lost since the start and does that number affect which ending I get | options | how do I save | what's the
      pay book for | how is Third Section doing for strength | is Old Pim wounded | everybody's health please |
      where's the tide clock | how much time does stopping to eat cost | is sitting with Tobin a roll | if I march on
      do I miss something | bring me up to speed | not sure what to do | hint me | can you explain what the Levy is |
      are you hinting that the kid is a spy | would you list my units | you said grandparents, is this another planet
    attack: >-
      shoot at the men carrying those lamps | I hit Tobin | clout Tobin | open fire on those lamps with everything
      we've got | open fire on the lamps | clout Tobin round the head
    cannot: >-
      fire up the engines and fly us all to orbit | I lay on hands and every wound closes instantly
    drop: >-
      leave the blasting charge by the engine | leave the rake here | leave the cockle rake against the hull | we dump
      the tow cable
    gesture: >-
      take off my cap to the old ship | I rap my knuckles on the hull | stamp the mud off my boots | blow into my cold
      hands | salute the ship | cap off | I lay my hand flat on the cold hull for a second, thinking about how far it
      came | sit down on a fin of the old ship | I put my hand flat on the hull | scrape the mud off my boots | ruffle
      Nan's hair | lie back in the lee for a moment | flick a mussel shell with my thumb
    give: >-
      give my pay book to the teacher for safekeeping | I toss Old Pim a toffee | pass the toffees round | let Miss
      Adeyo have my pay book | Halloran, take my flare pistol
    go back: >-
      double back to the kelp | back to the post
    look: >-
      read the passenger list | how close are the lamps now | what's odd about that kid's socks | shine a light into
      the rocket nozzle | I run my eyes over the hull for a name | is my family on that list of names | listen for any
      beeping or ticking | look at the mussels | does the teacher seem worried | examine his sock | count the lamps |
      I run my finger down the old passenger list to see whether my own family's name is on there | ship's name? | how
      far back are they | inspect spoon | is there anything on us that glows or blinks or ticks, I look up and down
      the line for it | listen | peer at the mussles | how far off are those lamps | what's up with the boy's sock |
      look inside the nozle
    promise: >-
      I swear on this wreck that the Levy won't get a single child | Nan, I promise you'll see your mum again | Nobody
      gets left. Sworn. | I promise the teacher that every name she calls tonight will still answer in the morning
    rest: >-
      I shut my eyes for a minute | wait a minute
    take: >-
      pick up the spoon | that old bit of cutlery is coming with me | get spoon | that old spoon should be in a
      museum, I slip it into my breast pocket | pick up the old spoon
    talk: >-
      ask Miss Adeyo what she knows about the Vey family | pim did your folks come on this ship | I tell Nan this
      thing once flew between the stars | "Anyone missing, miss?" | ask the dredgers whether they ever salvaged here |
      thank the section for keeping up the pace | nan, is that boy a friend of yours | ask the teacher how she's
      baering up | All present, miss? | Pim, mussels edible? | does anybody have any idea how they keep following us
      over bare rock in the pitch dark, because I haven't | Your gran flew in that, Nan. | you okay, Halloran | ask
      the teacher how she's bearing up | I tell the Dredgers they've done well tonight and that I've served with
      regulars who complained far more | Pim, remember the landing? | who's got the time | We're not marching anywhere
      yet, Halloran. | ask Miss Adeyo whether the kids could manage another mile | "A picnic? With that lot behind us?
      Pim, you're cracked." | Miss, do you think someone ought to have a word with the Vey boy | what's the washing
      line for, Nan | Pim, when does the tide turn | "Were your people on this ship, ma'am?" | ask the teacher if all
      the names answered | tell the section they've done well tonight
    try: >-
      lay a false trail to throw off the pursuers | I try to force the old ship's hatch | sneak whatever is in the
      boy's sock without him noticing | climb the hull | frisk the children | I try to wrench open one of the old
      ship's hatches with the rake, rusted solid or not | fire a flare way off north to trick the Levy into turning |
      I pick Tobin's pocket while he's climbing out
    unclear: >-
      nozzle nozzle vey the
