# Model-written and model-labelled. See ../README.md.
- scene: climaxes 0
  choices:
    Take the step: >-
      I walk forward | call his bluff and move one pace closer | "You won't." I advance, looking him dead in the eye |
      one more step it is | can i just keep coming at him slowly and dare him | put my foot down deliberatly, a yard
      nearer
    "Catch {person}'s eye, and move": >-
      I signal the surgeon with a glance and we both go at once | give her a tiny nod to duck, then rush him | lock
      eyes with the hostage and spring when she's ready | wink at nkechi so she drops as I lunge | can I cue her
      silently and time my move with hers | A look passes between us. She twists, I dive.
  sorts:
    aside: >-
      can I spend luck on this roll | why are there only two options
    gesture: >-
      swallow hard
    give: >-
      hand my compass to my companion
    look: >-
      what kind of blade is it | how many paces away is he | does Nkechi look hurt
    take: >-
      I pick up her fallen spectacles
    talk: >-
      "Are you all right, doctor?" | ask Maddox how long he's been standing here | whisper to my companion, I didn't
      see this coming
    try: >-
      offer myself as the hostage in her place | I lie that his father's men have the place surrounded | shoot out the
      lamp so he can't see | talk him down gently, he's only a scared kid | keep him chatting while my companion
      circles behind | offer him all the money and a clear road if he lets her go | convince him he's bleeding inside
      and she's the only one who can save him
- scene: climaxes 1
  choices:
    Run: >-
      sprint across before he cuts another | LEG IT | I charge over the planks flat out | no time to think, we dash
      for the far side | can i outrun the axe | Head down and full pelt along the bridge.
    Go hand over hand beneath: >-
      swing along underneath like monkey bars | I hang from the cable and work my way over | go under the deck where
      he can't see me | dangle below the planks and cross by my arms | let's traverse the underside, grip by grip |
      shimmy along the bottom rope with my legs hanging over the gorge
  sorts:
    aside: >-
      what are the chances if I run | do I have any rerolls left
    gesture: >-
      cross myself
    give: >-
      I hand Lotte my gloves
    look: >-
      how frayed are the last two cables | what's at the bottom of the gorge | I try to make out the doctor's
      expression
    take: >-
      scoop up a loose shackle from the ground
    talk: >-
      "Lotte, you know that won't hold it, right?" | ask the cook how she got those burns | tell my companion it's
      been a pleasure
    try: >-
      "Put the axe down, Doctor, we can still make a deal!" | I lasso a tree on the far side and swing | splice my
      rope onto the cut cables to hold it up | climb down into the gorge and up the other wall | yell that his own
      daughter is on the bridge | shoot the axe handle out of his grip | cut our end and ride the bridge across as it
      falls
- scene: climaxes 2
  choices:
    Climb up and tell it all: >-
      I mount the platform and give them the whole truth | make a speech | "People of this town, here's what really
      happened, from the beginning." | get on stage and lay out my side, warts and all | can I address the crowd and
      come clean about everything | take the stand and tell our entire storey
    "Put one question to {person}": >-
      cross-examine the witness | "Just one thing, Caspar. Whose coat is that?" | I ask the deserter a single pointed
      question | have him say, before everyone, who told him what to swear | let me ask their star witness one thing |
      turn to the runaway soldier: did you see me do any of it?
  sorts:
    aside: >-
      did I actually do any of these crimes | is this the finale
    drop: >-
      lay my pistol on the ground
    gesture: >-
      straighten my hat
    look: >-
      read the list of charges | any friendly faces out there | does the witness look frightened
    promise: >-
      I swear to my companion that we'll leave here together
    talk: >-
      "Morning, Colonel. Quite a turnout." | ask my companion if they're still with me | I tell Caspar no hard
      feelings
    try: >-
      challenge Brandt to settle it by duel | I fling coins into the mob and slip by in the scramble | fire a shot in
      the air and order them to disperse | produce a forged pardon | kick the props out from under the platform | pull
      my hood up and sneak round the back of the square | take the Colonel hostage
- scene: obstacles 0
  choices:
    Walk up and give orders: >-
      I stride to the barrier like an officer and tell them to open it | pull rank | "You there! Stand straight and
      let us through, I'm inspecting this post." | bluff that I'm in charge and start barking commands | can I act
      like their boss and boss them about | skip the line and order the sentrys aside
    Go over the roofs: >-
      we climb a drainpipe and cross above the checkpoint | take the rooftops | parkour from house to house past the
      roadblock | I get up on the tiles and creep along | nobody's looking up, so let's go by the chimneys | can i
      bypass them over the top of the buildings
    Listen to the queue: >-
      eavesdrop on the people waiting | I stand in line with my ears open | what's the gossip among the crowd? I
      listen in | pick up whatever rumours are going down the line | let's hear what these folks are muttering about
      the guards | overhear the chatter
    Wait for the shift to change: >-
      we hang about until the guards swap over | bide my time till the handover | I'll go when this lot clock off and
      the next arrive | sit tight for the changing of the guard | can we hold on until their relief shows up | They
      can't stay on duty forever. Wait them out.
  sorts:
    aside: >-
      who is Doctor Imrie again? | am I carrying any chalk
    attack: >-
      I punch the guard holding the photo
    cannot: >-
      teleport to the capital
    gesture: >-
      stamp my feet against the cold
    look: >-
      can I see whose face is in the picture | how many guards are there | read the posters on the wall
    talk: >-
      "What became of your school?" | ask Emeka what subject he taught | I tell the teacher he looks worn out
    try: >-
      I smear soot on my face and put on a limp | slip a banknote in with my papers | hide in the back of a vegetable
      truck | steal the picture and swap in someone else's | point at a stranger and shout that's the one you want |
      go under through the storm drain | have my companion fake a seizure while I duck the barrier
- scene: obstacles 1
  choices:
    Go straight through: >-
      I shoulder my way into the mob and out the other side | barge through | elbows out, head down, push across |
      let's wade right through the middle of it | can i just bull my way past the rioters | "Make way!" and I plough
      into the crowd
    Turn them on the storehouse: >-
      "The grain's in the warehouse! That's where your bread is!" | point the mob at the depot | I climb on a barrel
      and whip them up to raid the granary | redirect their anger to where the flour is kept | incite them to storm
      the stores so the street empties | why fight each other when theres a full storehouse, I yell
    Shelter until it is over: >-
      duck into a doorway and wait it out | we lie low till things calm down | take cover | I hide under a cart until
      the crowd has gone | Not our fight. Find a cellar and sit tight. | hunker down somewhere safe and let it blow
      ovre
  sorts:
    aside: >-
      who's Commissioner Oake | where were we headed again
    attack: >-
      punch the nearest rioter
    cannot: >-
      I conjure ten thousand loaves out of thin air
    gesture: >-
      turn up my collar
    look: >-
      how many guards are there | can I see where the woman fell | are they armed with anything
    talk: >-
      "Ines! Can you hear me?" | ask someone at the edge how this started | what's a loaf going for these days, mate
    try: >-
      go up a drainpipe and across the roofs | I tell the guards I'm the commissioner's courier and demand an escort |
      fling a handful of coins to one side to open a gap | commandeer a horse and ride round by the alleys | shout
      "plague!" so everybody scatters | drop into the sewer and pass underneath | calm them all down with a speech
      about their children
- scene: obstacles 10
  choices:
    Lie still and let it pass: >-
      I flatten myself in the mud and don't move | freeze | stay down till they've gone over us | we hold our breath
      and hide right here | not a muscle, preacher. let them walk by | can I just play log at the bottom of the ditch
    Stand up and join the line: >-
      pretend to be one of the searchers | I pop up and start beating the bushes with them | "Nothing in this ditch,
      lads!" and fall into step | blend in with the search party | let's help them hunt for us | act like I've been
      part of the sweep all allong
    Study the line: >-
      watch how they're spaced | I peek over the edge to see if the cordon has a weak point | observe the searchers
      and their pattern | which of those men is slacking | size up the sweep before doing anything | take a good long
      look at how they and the dogs move
    Fall back and circle wide: >-
      retreat and go round the end of them | we take the long way about their flank | I back off and make a big loop |
      can we outflank the whole party, even if it takes hours | withdraw a mile then swing round behind | give ground
      and detour well clear
  sorts:
    aside: >-
      am I wounded
    gesture: >-
      shake the preacher's hand
    look: >-
      is there water in this ditch | what's Mattis wearing | which way is the wind blowing
    promise: >-
      I vow to build a chapel if I live through this
    rest: >-
      have a short rest
    talk: >-
      whisper "what did you do to upset them?" | ask him which god he's trying next | Come here often, reverend?
    try: >-
      throw pepper to ruin the dogs' noses | I shove the preacher out as a distraction and run | sprint between two of
      them | set the dry grass alight and escape in the smoke | climb a tree and hide in the leaves | slip the nearest
      man a crown to look elsewhere | toss a sausage far to the left so the hounds break ranks
- scene: obstacles 11
  choices:
    Put your head down and walk: >-
      I lean into the wind and keep going | push on regardless | trudge straight through it, collar up | can we just
      tough it out and march | "No hut. Forward." One foot after the other. | con save to slog ahead thru the blizzard
    Follow a ditch by touch: >-
      I feel for the roadside drain and crawl along it | grope my way using the gutter as a guide | keep one boot in
      the trench so we don't stray | can i navigate blind by running a hand along the ditch | Find the culvert edge
      with my fingers. Stick to it. | let's trace the channel beside the road by feel
    Sit it out in the hut: >-
      we go with the surgeon to the shelter and wait for it to pass | hole up in the cabin | "Lead the way, doc, I'm
      not dying out here." | ride out the weather under that roof | can we go back to the shack til it clears | I take
      Nkechi's advice and hunker down indoors.
  sorts:
    aside: >-
      do I own a warm coat | does waiting cost me anything
    gesture: >-
      blow on my fingers
    look: >-
      can I see anything at all | listen to the wind | what's the surgeon carrying
    promise: >-
      "If we live through this I'll clear your name, doctor, I swear."
    rest: >-
      stop right here and catch my breath
    talk: >-
      "What did they strike you off for?" | ask nkechi what brings anyone out in this | I yell to my companion, you
      still there?
    try: >-
      steer by compass and count my paces | I rope us together and probe ahead with a pole | let the mule find the
      road by instinct | shout and use the echoes to get my bearings | build a windbreak out of our packs and a tarp |
      fire a flare so someone up ahead guides us in | I climb the ridge to get above the cloud
- scene: obstacles 12
  choices:
    Cling on underneath: >-
      I crawl below a truck and hang from the axle | stow away under the chassis | lets strap ourselves to the
      underside of the last lorry | can I hitch a ride beneath one without being seen | roll under the wagon and hold
      tight | grab the frame between the wheels and dont let go
    "Talk {person} round": >-
      I persuade the watchman to let us ride with the cargo | "My dear sir, surely there's room for two among the
      crates?" | sweet talk quennell | point out that Sorrel never paid him, so why not do us a favour | can I
      convince the polite fellow to look away while we hop on | appeal to his good breeding for a lift
    Walk it anyway: >-
      forget the trucks, we go on foot | hoof it | I start hiking even if it makes us late | shanks's pony it is | can
      we just march the whole distance | Too far or not, I set off down the raod.
  sorts:
    aside: >-
      how much time do we have left | is Auntie Sorrel an enemy
    gesture: >-
      tip my hat to him
    look: >-
      what are they hauling | count the vehicles | are the engines still running?
    promise: >-
      I give Quennell my word he'll see those wages one day
    rest: >-
      lie down on the verge for ten minutes
    talk: >-
      "How did you lose your fortune, if I may ask?" | wish Quennell good evening | ask my companion how their
      blisters are
    try: >-
      hotwire the lead truck and drive off | I pose as the relief driver | pay one of the drivers to take us in his
      cab | nail ourselves into a crate marked as supplies | drop onto the canvas roof from the overpass | wave a fake
      requisition order at the convoy boss | pull a spark plug, then offer to fix it for a seat
- scene: obstacles 13
  choices:
    Draw a shot, then run: >-
      stick the hat up on a stick and sprint when he fires | I bait the sniper and dash while he reloads | make him
      waste a bullet then leg it | wave my coat out, wait for the bang, go go go | can we trick him into shooting and
      run in the gap | decoy first, then a mad dash accross
    Stalk the sharpshooter: >-
      I circle round and creep up on the rifleman | hunt the hunter | flank the sniper's nest | let's crawl along the
      ridge and come at him from behind | sneak toward the shooter's position, keeping low | Stay here, I'm going to
      track down the man with the gun.
    "Ask what {person} has seen": >-
      "Where's he firing from, and how often?" | get the pilot's account of the sniper | pilar what have you noticed
      so far | I ask her to tell me everything she's spotted from this rock | debrief the flyer | you've been here a
      while, any pattern to the shots?
    Wait until nothing can be seen: >-
      we hold here until dark | cross after nightfall | I sit behind the rock till the fog or the dusk blinds him | he
      can't hit what he cant see, so wait for night | let's stay put until the light's completely gone | kill time
      until it's pitch black, then stroll over
  sorts:
    aside: >-
      how much damage would a rifle do to me | save game
    gesture: >-
      poke my finger through the bullet hole
    look: >-
      examine the hole in the hat | what's on the far side of the field | how high is the sun
    promise: >-
      "I'll see you back in a cockpit one day. You have my word."
    rest: >-
      lean on the rock for a quick breather
    talk: >-
      "Why did you give up flying?" | tell her it was a nice hat | I ask my companion how they're holding up
    try: >-
      set the grass on fire and cross behind the smoke | I walk out under a white flag dressed as a medic | dazzle his
      scope with my shaving mirror | roll a boulder ahead of us as moving cover | shout that I'll pay double what the
      doctor does | stampede some cattle and go in among them | cover myself in turf and inch over on my belly
- scene: obstacles 14
  choices:
    Pick the new lock: >-
      get out my lockpicks | I work the keyhole with a bent hairpin | thieves' tools on the door | can i tickle the
      tumblers open | New or not, it's only a lock. I jimmy it with a wire. | pick it
    Knock, and rush whoever opens: >-
      I rap on the door and barge in when it's answered | bang on it then tackle the doorman | you knock, I'll charge
      the moment it moves | let's get someone to open up and bowl them over | tap politely. Then shoulder through as
      soon as there's a crack. | knock n storm in
    Ask who fitted it: >-
      "Which locksmith did the job?" | ask the cook who put the new lock in | lotte do you know who installed this |
      find out from her whose work it is | I enquire about the tradesman Sorrel hired | who changed it for her, any
      idea?
    Take off the hinges: >-
      knock the pins out and lift the door away | I unscrew it from the frame | go at the hinge side instead | can we
      dismantle the bits it swings on | remove the hindges | never mind the lock, we'll unhang the whole thing
  sorts:
    aside: >-
      is Auntie Sorrel really someone's aunt | what tools have I got
    attack: >-
      I draw my knife and go for the cook
    gesture: >-
      wipe my feet on the step
    go back: >-
      let's return to the last place
    look: >-
      what's the door made of | listen for anyone on the other side | I glance at the scars on her arms
    talk: >-
      "Why do you keep coming back, Lotte?" | ask what Auntie Sorrel liked for dinner | were you sacked or did you
      quit
    try: >-
      chop through with an axe | I climb in by an upstairs window | pack the keyhole with gunpowder and light it |
      call out that I'm the tax assessor and must be admitted | try the coal hole | steal the new key from a servant |
      burn it down
- scene: obstacles 15
  choices:
    Take a breath and go: >-
      I fill my lungs and dive | swim under | thirty yards is nothing, big gulp of air and in | can I hold my breath
      and make it to the other end | "See you on the far side." I duck beneath the surface and kick. | freedive the
      tunel
    Go along the ceiling pipes: >-
      I pull myself hand over hand on the plumbing overhead | monkey bar across using the pipes | hang from the
      conduits on the roof and shimmy | can we cling to the tubing up top | use the overhead mains as a handrail
      through | Let's haul ourselves along that ductwork above the water.
    Find the drain and clear it: >-
      unclog the outflow | I feel around for a grate and pull the muck out | There has to be a plughole. Let's get it
      running again. | can i unblock the sump so the level drops | rake the gunk from whatever's meant to empty this
      place | locate the blocked outlet and free it up
  sorts:
    aside: >-
      can I drown in this game
    attack: >-
      I club the rat catcher
    gesture: >-
      dip a toe in
    go back: >-
      turn round and go back up the tunnel
    look: >-
      shine my light on the water | do those pipes look rusty | what does it smell like down here
    talk: >-
      "What's that rat called?" | ask osk how sure he is about thirty yards | tell my companion this looks freezing
    try: >-
      put a bucket over my head as a diving bell | I send one of the rats through with a string tied on | use a length
      of hose as a snorkel | dig a bypass through the side wall | bail it all out with our helmets | con Osk into
      going first with a rope | blast the floor open with a charge
- scene: obstacles 16
  choices:
    Think where it would be hidden: >-
      if I were Imrie, where would I stash it | I reason out the likeliest hiding place | put myself in the doctor's
      shoes and go straight to the spot | int check to deduce where the important one is kept | let's stop and work
      out where a careful person conceals a secret | can I figure out his hidey hole by logic
    Go through the fire first: >-
      I rake the burning pages out and check those | rescue what's in the flames before anything else | start with the
      stuff that's already alight | snatch the scorched sheets from the stove and skim them | the pile in the grate
      won't last, search that one now | dig thru the embers for it
    Ask what the orders were: >-
      "What exactly were you told to burn?" | I question the surgeon about her instructions | nkechi, did they say
      which ones had to go first | find out from her what Imrie asked for | get the woman to repeat her brief word for
      word | can I ask what she was sent here to do, precisely
    Read everything: >-
      go through every last page | I sit down and work through all ten thousand | brute force it, one sheet at a time
      | we split the stacks and read the lot | No shortcuts. Top of the heap to the bottom. | can i just plough
      through all the documnets however long it takes
  sorts:
    aside: >-
      what is it we need from this paper anyway | show quest log
    attack: >-
      knock Nkechi out with the poker
    gesture: >-
      I cough and flap the smoke away
    go back: >-
      step back out the way we came in
    look: >-
      how big is the fire | what furniture is in here | I look at the surgeon's hands
    talk: >-
      "Why were you struck off?" | ask her if she misses operating | tell my companion it's stifling in here
    try: >-
      shade the desk blotter with a pencil to raise the last thing written | I bribe Nkechi to hand over the one that
      matters | pull the typewriter ribbon and decipher it | ring Imrie's secretary pretending to be him and ask where
      it's filed | threaten to report her unless she finds it for me | crack the safe | trick her by saying I've
      already got it and see where she glances
- scene: obstacles 17
  choices:
    Walk the beam: >-
      I balance across with my arms out | tightrope it | step onto the timber and go, stepping over Fenn | acrobatics
      check to cross the joist | can I just walk over the plank without looking down | One foot in front of the other,
      straight along the middle.
    Edge round by the wall: >-
      shuffle along the ledge at the side | I hug the wall and use what's left of the floorboards | back to the
      plaster, sidestep all the way round | let's skirt the hole | inch around the rim of the room on the broken stubs
      | sidle along the skirting bord
    Go down and through the cellars: >-
      drop into the basement and find stairs on the other side | I climb down into the hole and cross at the bottom |
      take the low road | we go underneath, through the vaults | can we lower ourselves to the rubble and come up
      further on | forget the beam, cellar route
  sorts:
    aside: >-
      which of these is the safest | check inventory
    attack: >-
      I throw my knife at Fenn
    gesture: >-
      wave at the pickpocket
    go back: >-
      turn around and return to the previous room
    look: >-
      does the beam look rotten | shine my light into the pit | which finger is splinted
    talk: >-
      "Comfortable out there, Fenn?" | ask the thief how the finger got broken | hey kid how long have you been lying
      there
    try: >-
      swing over on the chandelier | take a run up and jump the whole gap | I unhinge the doors and lay them down as a
      bridge | throw a grapple to the far side and rig a zipline | go out the window and along the gutter | topple
      that tall bookcase across the hole | climb up into the rafters and cross overhead
- scene: obstacles 18
  choices:
    Walk through in your socks: >-
      boots off and tiptoe | I creep between the beds in stockinged feet | sneak across barefoot | let's carry our
      shoes and pad quietly to the other door | can I stealth through without waking anybody | softly softly down the
      rows, footwear in hand
    Sound their alarm: >-
      ring the bell so they all rush out | I yell "To arms! We're under attack!" | blow their bugle and cross in the
      confusion | trigger a false alert | what if we call them all out on an emergency? do it | beat the warning gong
      and stand behind the door
    "Whisper with {person}": >-
      have a hushed word with the midwife | I quietly ask the boot cleaner what she knows | "Psst. Anything you can
      tell me about this lot?" | murmur to the tired woman | confer with Dilys under my breath | crouch by her and
      chat very softley
    Wait for them to march out: >-
      sit tight until they leave in the morning | we hole up till the room empties | they have to go on duty sometime,
      so I wait | let them wake and clear off first | can we just hang on until the barracks is deserted | bide my
      time till reveille and they're gone
  sorts:
    abandon: >-
      end this campaign, I don't want to finish it
    aside: >-
      what does quartered mean | how hard is the sock option
    cannot: >-
      I shrink all thirty to the size of ants
    look: >-
      are any of them stirring | how big is that pile of boots | what does it smell like in there
    talk: >-
      tell my companion they snore worse than any of these | ask my friend if they've ever been a soldier | I say to
      my partner, thirty is rather a lot
    try: >-
      crawl along the rafters over them | I put on a uniform and stride through like an officer | go out the window
      and along the ledge | burn poppy in the stove so they won't wake | carry in an armful of boots as if I'm the
      help | pay the nearest one to escort us across | just sprint for the far door
- scene: obstacles 19
  choices:
    Go up the air shaft: >-
      I squeeze into the vent and climb | escape through the ductwork | give me a boost, i'm going out by the
      ventilation | can we wriggle up the flue | Die Hard time. Into the air duct. | shimmy up that chimney thing the
      draft comes from
    "Have {person} play dead": >-
      "Lie down and don't breathe, Ximena. I'll call the guard." | get the engineer to fake her death | she acts like
      a corpse and I scream for help | the old dead cellmate trick | can she pretend to have croaked so they open up |
      I ask her to sprawl lifeless on the floor as bait for the jailer.
    Dig out the mortar: >-
      I scrape between the bricks with a spoon | chip at the cement until a block comes loose | pick away the pointing
      and pull stones out | can we scratch through the joints in the wall | Shawshank it, gouge the grout away | use
      my buckle on the crumbly morter
  sorts:
    abandon: >-
      I give up on the mission entirely, end the story
    aside: >-
      who is Young Maddox | did they take my weapons
    cannot: >-
      teleport us both outside
    gesture: >-
      I wipe my feet politely
    look: >-
      how has she decorated | listen at the door | how wide is the vent
    talk: >-
      "Love what you've done with the place." | ask the engineer why she taps on walls | have they been feeding you?
    try: >-
      slide a blade through the crack and lift the bar | I ram the door with my shoulder | offer the voice outside
      money to let us go | "Maddox is my cousin, you idiot. Open up before he finds out." | knock the pins out of the
      hinges | start a smoky fire so they have to unbar it | I pry up the floorboards and go out underneath
- scene: obstacles 2
  choices:
    Vanish through a shop: >-
      duck into a store and out the back | I nip in the baker's front door and leave by the yard | let's lose them by
      cutting through the nearest business | pretend to browse, then slip out the tradesman's exit | is there a shop
      with two doors? use it | in one side of the draper's and out the other
    Corner the good one: >-
      I trap the skilled one in a dead end | ignore the hat and confront the other guy | lie in wait round the bend
      for the professional | can we box in the better tail | get the competent one up against a wall and ask what he
      wants | jump out on the sneakier follwer in an alley
    Watch the reflections: >-
      use a window to see behind me | I check the glass as we pass to spot the second one | who shows up in the
      shopfront panes | glance in puddles and mirrors without turning round | angle my blade so it shows the street at
      my back | study the reflections
    Walk them round until they tire: >-
      lead them in circles all afternoon | I take the longest stroll of my life and wear them out | let's give them
      blisters | keep going up and down hills till they give up | we do laps of the town, for hours if need be | can i
      just outlast them on foot
  sorts:
    abandon: >-
      forget the job entirely, I'm retiring
    aside: >-
      who would want me followed
    gesture: >-
      turn my collar up
    look: >-
      how busy is the street | has Osk got any rats on him | what sort of shops are there
    take: >-
      grab an old newspaper off the cobbles
    talk: >-
      "What's your favourite rat called?" | thank him under my breath | ask the catcher why he cares
    try: >-
      climb a drainpipe and get away over the roofs | swap coats with the rat man | I tell a watchman the grey hat
      stole my purse | Osk, let your rats loose in the crowd while we bolt | hop on the back of a moving wagon | pay
      the clumsy one to report that we left town | drop into the sewer
- scene: obstacles 20
  choices:
    Walk on, and trust it: >-
      I keep going and bet he won't blow | stroll right past him, counting on our friendship | "You won't do it,
      Quennell." I carry on without looking back | take it on faith and step around him | can I just continue and hope
      old loyalty holds | call his bluff by walking
    Take the whistle: >-
      snatch it before it gets to his lips | I pluck the thing out of his fingers | grab the whistel | dex check to
      disarm him of his alarm | quick lunge for his hand so he can't signal anybody | "I'll have that, old friend,"
      and I swipe it
    Ask after the family: >-
      "How's your mother these days?" | I enquire about his wife and kids | quennell, are the little ones well | ask
      how everyone is at home | catch up on news of his folks | did your sister ever get over that cough, I ask him
    Talk it all through: >-
      we sit down and have it out properly, however long it takes | I explain the whole situation and hear his side |
      heart to heart | "Let's go over everything, you and me, from that winter to now." | can we hash this out like
      adults | lay it all on the table and discuss it until we understand each other
  sorts:
    abandon: >-
      I give up the entire journey, it isn't worth this
    aside: >-
      what happened in that bad winter, I forget | who is Young Maddox
    cannot: >-
      rewind time to before he took the job
    gesture: >-
      I smile sadly
    look: >-
      is his hand shaking | are any of Maddox's men in earshot | I look at the state of his coat
    talk: >-
      "Quennell. You've got thinner." | introduce my companion to him | I say that's a handsome whistle
    try: >-
      I slip him enough to clear his debts | tell him Maddox is about to have him killed | shout look behind you and
      bolt down the alley | threaten to tell his creditors where he lives | pretend I've joined Maddox too and I'm
      expected | keep him facing me while my companion throws a sack over him | fake a collapse, then scramble past
      when he goes for help
- scene: obstacles 21
  choices:
    Stitch the wound here: >-
      sew him up | I get out needle and thread and close the gash | field surgery, right now, somebody hold him still
      | can I suture it on the spot | "This will sting." I start putting in stitches. | medicine check to patch the
      gravedigger up where she lies
    Backtrack the blood: >-
      follow the red trail to where he came from | I trace the drips back up the road | the bloodstains will show us
      the route, lets follow them | retrace her steps by the spatter | track the blood | We don't need directions,
      he's left a line of spots all the way.
    "Carry {person} to help": >-
      I hoist him on my back and find a doctor | get her to a surgeon | make a stretcher and haul the poor guy to the
      nearest village | you take the legs, we're bringing him to someone who can treat this | fireman's lift, run for
      the infirmery | pick Joss up and go looking for a healer
  sorts:
    abandon: >-
      this is too grim, I give up the quest entirely
    aside: >-
      do I have a first aid kit | what were the directions supposed to lead to
    cannot: >-
      rewind time to before the stabbing
    gesture: >-
      squeeze his hand
    look: >-
      how deep is the cut | those are nice shoes, what make are they | is the attacker still around
    talk: >-
      "Who did this to you?" | easy, friend, you're not alone | ask if there's any family we should tell
    try: >-
      slap him awake and force the directions out | I try to guess the rest of that sentence from the clues | put a
      pencil in her hand and guide it into a map | work out where he's been from the clay on his shoes | steal his
      purse while he's too weak to stop me | use smelling salts to buy one lucid minute | hypnotise the messenger into
      reciting the route
- scene: obstacles 22
  choices:
    Explain how informers are paid: >-
      I tell him what Brandt really does to snitches | "The last man who sold the Colonel a name was paid in rope." |
      point out that rats get a knife, not a purse | spell out the usual reward for tattling | does he know how
      informants end up? I enlighten him | warn Quennell that grasses never live to colect
    Switch the letter: >-
      swap the envelope for a blank one | I palm his note and leave my laundry list in its place | sleight of hand,
      substitute another paper | keep him talking while I exchange the letters | can i slip him a fake and pocket the
      real one | the old switcheroo
    Let the silence run: >-
      I say nothing and just look at him | stare until he cracks | give no answer. let it get awkward | we keep quiet
      and let his conscience do the work | hold my tongue for as long as he can stand it | silent treatment
    Stop and help: >-
      let's take the time to get his wages back | I offer to sort out his money trouble | "Who owes you? We'll go and
      see them together." | put our trip on hold and do right by the poor man | can I help him get what he's due |
      lend the fellow a hand with his problem
  sorts:
    aside: >-
      have I met Colonel Brandt before | what's my reputation at
    gesture: >-
      I return his bow
    give: >-
      hand the gentleman my spare gloves
    look: >-
      is the envelope sealed | how shabby are his clothes | anyone else within earshot
    take: >-
      help myself to a pencil lying on the ground
    talk: >-
      "How did you lose your fortune, sir?" | compliment his handwriting | ask how he learned my name
    try: >-
      snatch the letter and eat it | I convince him he's got the wrong person | blackmail him back with his creditors
      | lock him in the privy until we're miles away | claim I'm Brandt's own agent and this was a test | get him
      drunk so he misses the post | bribe the courier to lose it
- scene: obstacles 23
  choices:
    Open the box from here: >-
      I stretch over and pop the lid without shifting my foot | disarm the device from where I stand | keep my weight
      still and reach for the casing | can i get the cover off with my knife and defuse it myself | Boot stays put. I
      lean across and get into the mechanism. | crouch real slow and crack that box open
    Jump: >-
      I leap clear | dive for cover as far as I can | on three I throw myself sideways | dex save to spring away
      before it blows | can i just hurl myself off it and hit the dirt | "Get back, Pilar!" and I bound out of range
    "Have {person} describe it": >-
      "Tell me exactly what you see, Pilar." | ask the pilot what the device looks like | get her to talk me through
      the wiring | whats in the box? give me every detail, pilar | I have her report on how the thing is put together.
      | can she tell me what kind of trigger it is
    "Have {person} pile on stones": >-
      "Stack rocks by my boot until they weigh what I do." | get the pilot to swap my weight for rubble | indiana
      jones it, she loads stones on the plate as I ease off | can pilar heap something heavy on the trigger | I ask
      her to build a little cairn to hold it down. | have her bring bolders to keep the pressure on
  sorts:
    aside: >-
      who's auntie sorrel | could this kill me outright
    gesture: >-
      swallow hard
    give: >-
      pass Pilar my flask
    look: >-
      what does the mark look like | I glance down at my foot | any other wires nearby
    take: >-
      I pluck the feather lying by my knee
    talk: >-
      "Why did you stop flying?" | tell Pilar I wasn't planning on moving | I ask my companion to say something
      comforting
    try: >-
      unlace my boot, stake it down and slip my foot out | I snip the wire | wedge my knife in the switch so it can't
      rise | pour my canteen over it to soak the powder | holler for Auntie Sorrel's people and bluff that we're
      friends | tie the wire off to a root so it stays taut | I bet it's a dud and calmly walk on
- scene: obstacles 3
  choices:
    Promise, and be believed: >-
      "I'll bring your medal back, Greer. I'm not like the others." | I give my word about the medal and really mean
      it | swear sincerely that we'll recover it if he tells us where they moved | look the old champ in the eye and
      convince him I keep my oaths | can i win his trust with a solemn pledge | Tell me the address and you'll have it
      back, cross my heart.
    "Lift it from {person}'s pocket": >-
      pickpocket the address | I bump into him and palm the slip of paper | dip my fingers in the champ's coat | can i
      swipe the note while my buddy keeps him chatting | sleight of hand on greers jacket | It's probably written down
      on him, so I filch it.
    Earn it the honest way: >-
      I roll up my sleeves and work for it | do chores for Greer until he's willing to tell | "No tricks, no promises.
      Give me a job and I'll do it first." | let's put in the legwork and deserve the information fair and square |
      can we prove ourselves with a days hard graft | help the old guy out properly and get the adress as my wage
  sorts:
    abandon: >-
      forget the whole trail, I'm retiring from this adventure
    aside: >-
      whose address are we after again | how do promises work in this game
    gesture: >-
      I do a bit of shadow boxing
    look: >-
      any trophies around | what is Greer wearing | I look at his hands
    take: >-
      grab that old newspaper off the step
    talk: >-
      "Champion of what, exactly?" | ask how the medal went missing | who let you down last time?
    try: >-
      get him drunk so it slips out | I grab his collar and demand the street | offer fifty in cash for it | challenge
      the champ to arm wrestle for the answer | pass off a shiny bottle cap as the medal | tail Greer and see where he
      goes tonight | I say I'm a courier with an urgent parcel for the person who moved
- scene: obstacles 4
  choices:
    Go in and out the back: >-
      I charge through the burning house to the rear door | coat over my head, in the front and out the other side |
      run inside, grab the old man, leave by the kitchen | can we cut through the building before it collapses | hold
      my breath and dash through to the back yard | straight thru the flames and out the far exit
    Bring the water tank down: >-
      topple the cistern onto the blaze | I knock the legs out from under the rooftop tank | lets dump that whole
      water tower on it | get a rope round the tank and pull till it falls | could I burst the reservoir up there so
      it floods the house | kick out the supports and drown the fire in one go
    Join the bucket line: >-
      I take a place in the chain and pass pails | help the neighbours throw water | "Give me one of those!" I start
      hauling with the rest | we pitch in with the bucket brigade | roll up my sleeves and muck in with the locals
      dousing it | can i lend a hand passing bukets
  sorts:
    abandon: >-
      this is too much, I quit the whole mission
    aside: >-
      how hurt am I right now | will the porter die if I pick wrong
    gesture: >-
      rub my stinging eyes
    look: >-
      is Ansel still moving | which way is the smoke blowing | I look for whoever lit it
    take: >-
      pick up the cap someone dropped in the road
    talk: >-
      "Ansel! Can you hear me?" | ask a neighbour whose house this is | I tell my companion Brandt has gone too far
    try: >-
      I climb next door and jump across the roofs | shovel sand on the flames to make a path | crawl through the
      adjoining cellars | commandeer a truck and ram through the burning debris | force Brandt's men at gunpoint to
      put it out | pull down the fence for a firebreak and go along it | lay a ladder from the house opposite, fetch
      Ansel and cross over
- scene: obstacles 5
  choices:
    Leave them holding your coat: >-
      I shrug out of my jacket and leg it | slip my sleeves and run | they can keep the coat, I'm off | can i wriggle
      free and leave them with an empty overcoat | Arms back, drop down, out of the coat. Gone. | shed my outer layer
      like a lizard and bolt
    Ask whose name goes on it: >-
      "And which of you is signing for this arrest?" | I ask who takes the blame when a blank charge goes wrong |
      whose signature will be on that, yours or Oake's | make them nervous about being the officer of record |
      politely enquire who's putting their name to the paperwork | ask who's acountable for that sheet
    Let them grumble: >-
      I keep my mouth shut and listen to them moan about the job | "Long shift, lads?" then let them vent | let the
      cops complain | lend a sympathetic ear to their gripes | they sound fed up, so I let them go on about the boss |
      hear out their bellyaching in case something useful drops
    Go quietly: >-
      surrender | "All right, officers, I'll come along." | I don't resist and let them march me to the station |
      fine, take me in | we cooperate for now and sort it out from the cell | hold out my wrists and go without a fuss
  sorts:
    abandon: >-
      forget the whole mission, I'm retiring
    aside: >-
      am I carrying anything illegal | what happens if i fail this roll
    gesture: >-
      roll my eyes
    look: >-
      what's printed on the form | do they have guns or just truncheons | I watch the witness fumble with the pen
    take: >-
      pick up the pen cap that fell
    talk: >-
      "How bad are your eyes these days, Tomoe?" | ask the cartographer what she's mapping | tell my companion not to
      worry
    try: >-
      slip each of them a banknote to forget it | I fake a violent, catching illness | claim diplomatic immunity |
      snatch the charge sheet and eat it | "I'm working undercover for Oake, you idiots. Let go." | trip them both and
      dive into the crowd | signal the map maker to spill ink all over the warrant
- scene: obstacles 6
  choices:
    Take a corner of the coffin: >-
      I step in as a pallbearer | help carry the casket | "Let me spell you, grandad," and I get my shoulder under the
      box | can we get through by bearing the body | relieve one of the men lugging the dead guy | grab a handle of
      the cofin
    Start the forbidden song: >-
      I strike up the banned anthem | sing the one Maddox doesn't allow | let's get the mourners going on that
      outlawed ballad | belt out the first line of the rebel tune and hope they join in | what's the song nobody's
      meant to sing? I begin it | lead the crowd in the illegal hymn
    Walk with them to the grave: >-
      just follow along to the cemetery | I put on the armband and shuffle with the rest | we go at their pace, all
      the way to the burial | no rush, join the mourners till it's over | tag along to the churchyard | might as well
      pay our respects and see him into the ground
  sorts:
    aside: >-
      who's Young Maddox | does the slow option cost me anything
    drop: >-
      I leave my walking stick by a doorstep
    gesture: >-
      bare my head as the body passes
    give: >-
      press a coin into the widow's hand for flowers
    look: >-
      who is writing down names | is there anything carved on the coffin | I sniff Ines's basket
    talk: >-
      "Who was he, Ines?" | offer my condolences to the widow | why would cheese need smuggling
    try: >-
      elbow my way through | I shout that the corpse had plague so they scatter | go along the window ledges above the
      crowd | pose as one of Maddox's note takers and order a path cleared | fake a faint and get passed out the far
      side | bribe a householder to let us through the back gardens | squeeze along the wall when nobody's watching
- scene: obstacles 7
  choices:
    Swim it: >-
      I dive in and strike out for the far bank | front crawl across | boots off, into the water, go | can i just swim
      | We're getting wet. I plunge in and fight the current. | athletics check to breaststroke over the torent
    Make half a boat do: >-
      I patch the open end with a tarp and paddle | rig the wreck into something that floats | "Half's plenty. Sit at
      the good end, Stellan, and bail." | can we jury rig that broken dinghy | launch what's left of the hull | lets
      board up the busted skiff and row over
    Watch what floats by: >-
      I study the debris to read the current | keep an eye on the flotsam for a bit | see what else the river brings
      down | Let's observe how the wreckage drifts before we do anything. | can i track where the junk in the water
      ends up | stand on the bank noting each thing that gets swept past
    Go upstream to the narrows: >-
      hike up the bank to where it's not so wide | we head upriver for a tighter crossing | follow the water toward
      its source till the banks close in | is there a pinch point further up? let's trek to it | take the long way by
      the narrows | I walk against the flow to the skinny stretch.
  sorts:
    aside: >-
      is my character a good swimmer | will my stuff get ruined if it's wet
    drop: >-
      I dump my bedroll on the bank
    gesture: >-
      wave goodbye to the shed
    give: >-
      offer Stellan one of my cigarettes
    look: >-
      which half of the boat is it | how far is the other bank | I look the bodyguard up and down
    talk: >-
      "How did your client die?" | ask Stellan what the trouble with the judge is | nice day for it, I say to the guy
    try: >-
      jump on the shed and ride it over | I lasso a tree on the other side and haul myself along | chop down a poplar
      for a bridge | lash some barrels into a raft | pole vault it | bully the bodyguard into carrying me on his
      shoulders | I climb the telegraph pole and cross on the wire
- scene: obstacles 8
  choices:
    Read where the diggers walked: >-
      I follow the bootprints of the men who laid the traps | track the sappers' route across | they had to get out
      safely themselves, so step where they stepped | survival check to find the work crew's trail | can I pick a path
      from the trampled grass they left | use the diggers footprints as a map
    Roll something ahead and run: >-
      shove a barrel out in front and sprint behind it | I send an old tyre bouncing across and chase it | let a log
      set off the mines, then leg it in its wake | can we push a cart ahead to trigger stuff and dash after | bowl a
      big drum down the field and follow at speed | Find something round. Kick it forward and run like hell.
    Ask about the goat: >-
      "Tell me about this goat, Ansel." | who bought the animal? I ask the porter | get the old man to say which way
      his nanny used to go | ansel where's the goat now | I question him on the creature he used to follow | find out
      from him what the goat did when it crosed
    Probe every step: >-
      I crawl forward, poking the soil with my knife | test each inch with a stick before putting weight on it | slow
      and steady, prod the ground the whole way | check for traps at every single pace | ten foot pole time | we inch
      across feeling for wires and plates as we go
  sorts:
    aside: >-
      what does sown mean here | how hard is the probing option
    drop: >-
      put down the heavy bag
    gesture: >-
      I cross myself
    give: >-
      offer the old porter one of my cigarettes
    look: >-
      are there any craters out there | what's on the far side | I look at the holes where the signs stood
    talk: >-
      "How did you do your hip in?" | ask Ansel which hotel he works at | tell my companion I hate this country
    try: >-
      wade up the stream bed where they couldn't bury anything | I bribe one of Oake's clerks for the map | make a
      captured guard walk ahead of us | string a line between the trees and go over hand by hand | rig a metal
      detector from the radio | just pray and stroll straight across | go along the top of the stone wall, balancing
- scene: obstacles 9
  choices:
    Climb down: >-
      I lower myself over the edge and find handholds | free climb it | let's descend the rock face carefully | can I
      pick my way down where the steps used to be | Face to the wall, three points of contact, down I go. | scale down
      the clif
    Ride the scree chute: >-
      slide down the loose gravel | I surf the rubble to the bottom | sit on my pack and toboggan down the gully |
      wheee, scree run | we take the fast way, on our backsides with the stones | jump onto the shale slope and skid,
      heels dug in
    Take the long path round: >-
      find the gentle way down even if it takes hours | detour | I'd rather walk the extra miles than break my neck |
      let's follow the rim till the trail winds down | we go the scenic route | play it safe and hike arround
  sorts:
    aside: >-
      do we have rope | what's Doctor Imrie's deal
    drop: >-
      leave my heavy lantern here on the grass
    gesture: >-
      spit over the edge
    give: >-
      I offer Ulric half my sandwich
    look: >-
      how far down is it | I inspect the stumps of the stairs | listen for the stone landing
    talk: >-
      "What number did you get to?" | ask Ulric why nobody believes him | heard any good secrets lately
    try: >-
      rig a parachute out of the tent | I leap for the top of that tall pine | hail someone below and talk them into
      raising a ladder | build a winch and basket from the leftover timber | threaten the informer until he shows us
      the secret lift | dive for the river at the bottom | bribe Imrie's workmen to put the steps back
