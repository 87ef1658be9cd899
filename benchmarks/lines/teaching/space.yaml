# Model-written and model-labelled. See ../README.md.
- scene: climaxes 0
  choices:
    Call the crew's veto: >-
      I get on the intercom and ask all hands to overrule the captain | rally the crew to vote the self-destruct down
      | "All stations, you have the right to countermand this. Say no!" | invoke the ship's company's override | can
      the sailors cancel it if enough object? I call on them | put it to a vote of everyone abord
    Pull the charges by hand: >-
      I run round yanking out the explosives | disarm the bombs manually | rip the detonators out one by one |
      demolitions check, I'll unplug each charge myself | can we physically remove them before zero | Five minutes is
      plenty. I go tear the things off the hull.
    Send the boat off empty: >-
      launch the escape pod without him | I hit the release so the captain's stuck here with us | jettison the
      lifeboat, then he'll have to cancel | take away his ride | can i eject the only shuttle before Verhoeven gets in
      | "You're going down with her too." I fire off the pod unmanned
    "Read over {person}'s shoulder": >-
      I lean in and look at the manual | peek at the page the translator has open | what's the index say under
      scuttling | scan the handbook along with Yuki | can I see that book too | stand behind her and skim the entries
  sorts:
    aside: >-
      what does scuttling mean | do I get a reroll on the finale
    go back: >-
      back out to the corridor we came from
    look: >-
      what number is it on now | is the key still in the panel | I study the captain's expression
    rest: >-
      I slump in a seat and rest a moment
    talk: >-
      "Yuki, how are you so calm?" | ask Verhoeven how long he's had this ship | tell my companion I'm glad they came
      along
    try: >-
      hack the computer to freeze the countdown | I shame Verhoeven into turning the key back | imitate the captain's
      voice and order an abort | pickpocket the key off him | offer him full amnesty if he stops it | trip the main
      breaker so the timer dies | feed the pleasant voice a paradox
- scene: climaxes 1
  choices:
    Empty your lungs and go: >-
      breathe out and sprint through the vacuum | I exhale everything and launch myself across | fifteen seconds is
      plenty. no suit, let's do it | blow out all my air and dive for the far lock | pull a Dave Bowman | can i just
      make a dash for it unprotected, lungs flat
    Ride across in a sealed crate: >-
      climb in an airtight box and get shoved over | I shut myself inside a cargo container and coast across |
      Perpetua, lock me in that case and give it a push | use a pressure crate as a spacesuit | ship myself to the
      other side | let's float over inside a frieght pod with the lid on
    Close the doors from here: >-
      hack the panel to shut the bay | I look for a manual override and crank the big doors closed | seal it remotely
      and repressurise | can we hotwire the door motors from this side | take control away from the Cantor and close
      up | trip the emergency shutters from this console
    Study the bay through the port: >-
      look through the window and plan a route | I survey the hangar for handholds and hazards | scope it out first |
      press my face to the porthole and memorise the layout | what's out there that I could use? take a good long look
      | case the bay thru the glass
  sorts:
    aside: >-
      who or what is the Cantor | how many hit points would vacuum cost
    gesture: >-
      flip off the figure behind the glass
    go back: >-
      back up the corridor we came from
    look: >-
      what is the Cantor doing | check the gauge on this side of the lock | does Perpetua look worried
    rest: >-
      I sit against the bulkhead and gather my strength
    talk: >-
      "Where did you hear fifteen seconds?" | ask her if she's broadcasting this | tell my companion I'm glad they
      came along
    try: >-
      snag my suit with a cargo hook and reel it in | I tape a bin bag over my head as a makeshift helmet | crawl
      round by the coolant duct | persuade the Cantor that he needs me alive | threaten to blow the reactor unless he
      lets us across | order a loader robot to fetch my suit | crack his viewing glass so he has to restore the air
- scene: climaxes 2
  choices:
    Ask for its own opinion: >-
      "Never mind the Cantor. What do you think I am?" | I invite the AI to judge for itself | ask the computer what
      it personally believes | do YOU reckon we're a disease | get the ship to give its own view | can i appeal to its
      independant judgement
    Take it through the logs: >-
      walk the AI through the records | "Pull up your own footage and let's go entry by entry." | I use the ship's
      data to prove we're harmless | show it the evidence in its history files | let's review the logbook together |
      cite timestamps until it sees the truth
    Walk up and put your hand on its plug: >-
      I stroll over and rest my fingers on the power cord | grip its off switch but don't pull | "I could unplug you
      right now. Notice that I haven't." | march past the guns and touch the main cable | show I could shut it down
      and choose not to | hand on the plug
    Listen to what it does not say: >-
      read between the lines | I pay attention to what it's leaving out | what subject is the machine avoiding | note
      the pauses and omissions | insight check on the AI's silences | let it talk and listen for the gaps
  sorts:
    aside: >-
      who's the Cantor | summarise everything that's happened up to now
    attack: >-
      open fire on the turret
    cannot: >-
      I turn myself into pure light and leave
    gesture: >-
      give the nearest lens a polite nod
    look: >-
      how many guns are on us | where's the voice coming from | is there a camera
    talk: >-
      "Do you have a name, ship?" | ask Lucan if he's ever testified before | I tell my companion I've been called
      worse
    try: >-
      upload a virus | hit it with a logical paradox | I spoof a message from the Cantor withdrawing the order |
      Lucan, give it your best sales pitch about what fine people we are | demand a medical scan to prove I'm human |
      claim admiral's override authority | toss an EMP and run for the door
- scene: climaxes 3
  choices:
    Climb in the lulls: >-
      I move up only when the thrust eases | time my ascent to the dips in the burn | hang on during the surges and
      scramble between them | can we go a few rungs each time the engines slacken | Wait for the weight to drop,
      climb, stop, repeat. | use the gaps in acceleration to gain hieght
    Haul yourself up the fire hose: >-
      I go hand over hand up the hose | use the firefighting line as a rope | unreel the hose and drag myself to the
      top | strength check to pull myself up that canvas pipe | can i climb the emergency hose | Three g or not, I
      grab the nozzle end and heave.
    Starve the engines from below: >-
      cut the fuel | I go down and close the propellant valves | choke off the feed to the drive from the bottom of
      the ship | why climb? lets shut the supply lines down here | "Gunnar, show me where to pinch off her reaction
      mass." | can we kill the thrust by stopping the pumps underneath us
    Feel the engines through the wall: >-
      I press my palm to the bulkhead and sense the vibration | get the rhythm of the drive by touch | lay my helmet
      against the plating to pick up the pulse | can i tell from the shaking in the hull how the motors are running |
      Hand on the metal. What's the throb telling me? | read the tremors in the side of the shaft
  sorts:
    aside: >-
      what does the lever do again | how much health do I have left
    attack: >-
      I fire my pistol up at Crake
    cannot: >-
      I cancel gravity with my mind
    gesture: >-
      wipe the sweat out of my eyes
    look: >-
      how far is it to the top | can I see Crake from here | is the mutineer breathing
    talk: >-
      "What were you right about, Gunnar?" | ask him if anything's broken | I groan to my companion that I should have
      skipped lunch
    try: >-
      fire a grapple to the top and winch myself up | I get on the intercom and bluff Crake that the reactor's about
      to blow | walk up the wall in mag boots | ride the cargo lift | hack the nav computer to order a cutoff | strap
      on a loader exoskeleton and let it do the work | I blow a side airlock to throw the ship off course and trip the
      safeties
- scene: climaxes 4
  choices:
    Watch for breath: >-
      I look for the one whose chest rises and falls | which of them is actually breathing | see whose exhale fogs in
      the cold | holograms don't need air, so I pick the one that inhales | perception to spot real respiration |
      check each marshal for breth
    Say the thing that will sting: >-
      I insult her and see which one flinches | taunt the Marshal about that battle she lost | "Your own troops laugh
      at you, Oyelle." Who reacts first? | hit a nerve so the real one gives herself away | can i provoke them with
      something really personal | go for the cruellest remark I can think of
    Pull the fuse unseen: >-
      I sneak to the panel and cut power to the projectors | quietly kill the holograms' circuit | slip a hand behind
      me and flip the breaker | stealth over to the fusebox | can I unplug the light show without her noticing | Dov,
      cover me while I secretly yank the fuse
    Look for what they have in common: >-
      I compare all nine for a shared feature | what's the same about every copy | study them for a pattern | find the
      detail that repeats across the duplicates | can I work out what the images all share | go along the row noting
      similarities
  sorts:
    aside: >-
      is it just a one in nine chance if I guess | tell me about Marshal Oyelle
    attack: >-
      shoot the nearest Oyelle
    cannot: >-
      I split myself into nine real people too
    gesture: >-
      I clasp my hands behind my back
    look: >-
      what's the switch wired to | how big is the room | where's Dov standing
    talk: >-
      "You all right there, Dov?" | ask the Marshal what she wants out of all this | murmur to my companion that one
      was already too many
    try: >-
      fling a handful of dust and see who it lands on | I run a thermal scan for body heat | set off the sprinklers |
      shout grenade and see which one dives | bluff that I've already disconnected the switch | ping the Marshal's
      personal comm and hear whose pocket rings | offer my surrender, but only with a handshake
- scene: climaxes 5
  choices:
    Ask them to count the berths: >-
      "How many bunks on that ship, and how many of you?" | I tell the crew to do the maths on the seats home | make
      them see there isn't room for everybody | count the beds, people, it doesn't add up | get them to check the
      passenger capacity against their own number | ask who's being left behind when the cabins run out
    Call the roll of those born here: >-
      read out the names of everyone born on board | I name the children who've never known any other home | Amaru,
      help me call each native of this place | "Mara, born on deck four. Teo, born in hydroponics. You are home." |
      remind them one by one who was born right here | recite the birth regsiter
    Walk straight at them: >-
      I march forward and dare them to swing | just keep walking | hands open, steady pace, right into the crowd |
      they won't hit me. I head for the hatch through the middle of them | call their bluff and advance | we stride up
      to the line without slowing
    Get a look at the stores list: >-
      check the supply manifest | I pull up the inventory of provisions for the trip | is there enough food loaded to
      get home? find the list | sneak a glance at the quartermaster's clipboard | let me see what the Marshal has
      actually stocked | go over the ration and fuel records
  sorts:
    aside: >-
      what's a berth | how did we get on Oyelle's bad side
    attack: >-
      shoot the Marshal
    cannot: >-
      teleport the whole crew to Earth with my mind
    gesture: >-
      I give them a tired smile
    look: >-
      where is the Marshal standing | do any of them meet my eye | what's written on those envelopes
    talk: >-
      "What kind of seeds are those, Amaru?" | ask the seed keeper if she has friends in that crowd | mutter to my
      companion that I hate this
    try: >-
      offer them double pay to stand aside | I challenge the Marshal to settle it one on one | cut the gravity and
      sail over their heads | lie that a rescue fleet is two days out | threaten to scuttle the ship if they don't
      move | slip round through the air ducts while Amaru keeps them busy | play a faked recording of Oyelle laughing
      at them
- scene: climaxes 6
  choices:
    Wander over with nothing in mind: >-
      I empty my head and amble toward the Marshal | drift across with no particular intention | stroll up casually
      like I don't want anything | go zen and mosey over | can i sidle near while thinking about nothing at all |
      saunter aimlesly in that direction
    Lean into it for as long as it takes: >-
      push on through the slow time | I grit my teeth and keep wading forward | if it takes a year it takes a year.
      onward | force my way in by sheer stubbornness | plough ahead inch by inch until I reach the hand | we shoulder
      into the thickness and never stop
    "Get {rival} to lunge at you": >-
      taunt the Marshal into charging me | "Come and get me, you coward!" | I bait Oyelle into making the first move |
      leave myself wide open so she comes at me | provoke him till he leaps | can we goad the marshal into closing the
      distance for us
    Watch the dust near it: >-
      study the motes floating round the artifact | how do the specks move close to the thing | I observe the
      particles to see where time flows faster | keep my eye on the dust | look for currents in the drifting fluff by
      the device | track the little flecks in the air around that hand
  sorts:
    abandon: >-
      let Oyelle keep it, I'm quitting the adventure
    aside: >-
      does slow time affect my dice | what happens after I win this
    gesture: >-
      tap my watch
    look: >-
      how far has the cup got | what does the object look like | check the expression on Lucan's face
    take: >-
      pick up the spoon lying by my foot
    talk: >-
      "Spit it out, Lucan." | ask the Marshal how long it's been in there | say to my companion, is my voice going
      funny
    try: >-
      shoot it out of the Marshal's grip with a laser | lasso the relic and yank | I persuade Oyelle that it's killing
      her and she should let go | cut the floor out from under him | drop on it from the ceiling | flip off the
      gravity so it floats free | offer a trade, my ship for the device
- scene: obstacles 0
  choices:
    Show a scar that the other lacks: >-
      I roll up my sleeve and show the scanner my old wound | "Does the other one have this?" I bare the burn on my
      ribs. | present my appendix scar as proof | a copy wouldn't have my injuries, so display one | can i let the
      gate see where I got stitched up | point to the mark on my chin the clone is missing
    Follow your own trail to the side door: >-
      I track my double to whatever other entrance it used | retrace the copy's route round the side | go where I
      would have gone and find the service hatch | can we follow my duplicate's footprints to another way in | trail
      the other me | Those are my boot marks. I follow them to the side entrence.
    Be more trouble than any copy: >-
      I make such a nuisance of myself that it has to be the real me | go full karen on the gate | file complaints,
      argue every point and demand a supervisor | "No duplicate would be this annoying, and I can keep it up all day."
      | can i be so difficult it gives in | kick up an almighty fuss no clone could match
    Ask to see the gate's pictures: >-
      "Show me the footage from an hour ago." | request the security video | I want to review the camera stills of
      whoever came through | gate, pull up your images of me entering | can we get a look at the recording | have it
      play back the surveillance feed
    Wait for the other one to leave: >-
      I hang about until my double comes out | camp here till the copy exits | once it's gone I won't be inside any
      more, so we wait | can i just sit it out until the impostor checks out | let the clone finish its errand and go
      | Stay put until the system shows me as having left.
  sorts:
    aside: >-
      who is the Cantor | show my character sheet
    gesture: >-
      pinch myself
    go back: >-
      return to the outer lock
    look: >-
      what's on the gate's display | do I see a recycling chute anywhere | look the navigator over
    rest: >-
      take a quick nap on the bench
    talk: >-
      "Did I say anything to you when I went by?" | ask mattias what computers ever did to him | I ask my crewmate
      whether I seem like me
    try: >-
      hack the gate and delete the earlier entry | I tell it I'm my own twin | get Mattias to swear the first one was
      a fake | tailgate in behind a cargo cart | short the lock with my multitool | recite a childhood password only I
      could know | I fry its logic with a paradox about being in two places
- scene: obstacles 1
  choices:
    Kick off and thread the gap: >-
      I push off the wall and glide between the junk | launch myself through an opening in the clutter | superman it
      across, dodging chairs | acrobatics to dive clean through the floating mess | can I aim for a clear line and
      jump for the far hatch | one good shove with my legs and sail thru
    Restart the spin gently: >-
      I bring the rotation back up a little at a time | turn the gravity on, slowly | engineering check to ease the
      ring into motion | find the motor controls and feather them so everything settles | can we get this section
      turning again without a jolt | nudge the centrifuge back to life
    Haul along the cable run: >-
      I go hand over hand by the wiring | pull myself along the conduit | use the cables on the wall as a rope | lets
      follow that bundle of power lines, holding on all the way | can i drag myself over via the cable tray | grip the
      ducting and inch to the other side
    Watch the soup: >-
      I study how the broth is drifting | see which way the blobs of soup go | keep an eye on the floating lunch to
      learn the air currents | what's the minestrone doing | observe the soup for a sec | track that wobbling ball of
      stew
    Wait for the repair crew: >-
      we hang here until maintenance turns up | let the engineers fix it | someone's paid to deal with this, I'll sit
      tight till they come | hold on for the techs | can we just wait until its repaired | "Help's on the way, Dov." I
      stay put until the work gang arrives
  sorts:
    aside: >-
      what does spin mean here | do I have a zero-g skill
    gesture: >-
      I flick a floating crouton
    go back: >-
      back to the last section
    look: >-
      are the fish okay | how far is the other hatch | what's Dov wearing
    rest: >-
      have a quick nap, I'm beat
    talk: >-
      "How long have you been dangling there?" | ask the stowaway where he was originally going | tell my companion I
      feel sick
    try: >-
      use a fire extinguisher as a thruster | I switch on my mag boots and walk the ceiling | throw my line to the far
      side and reel myself over | go out the lock and cross by the hull | have my companion hurl me like a javelin |
      flap two dinner trays and swim through the air | open the far vent so the suction pulls me across
- scene: obstacles 10
  choices:
    Sit down by the door and listen: >-
      I slide down against the hatch and let him talk | "I'm right here, son. Tell me about them." | just be there for
      him and hear him out | sit outside and lend an ear | can I take over from Perpetua and simply listen to the lad
      | settle on the deck by the door, no advice, let him grieve aloud
    Bleed the gun's air line: >-
      vent the pressure from the riveter's hose | I find the compressor valve and open it | cut off its air supply so
      it can't fire | it's pneumatic right? drain the line | quietly depressurise the tool from out here | loosen the
      coupling that feeds the rivet gun
    Come at him through the floor: >-
      crawl under the deck plates and pop up beside him | I take the service duct below and grab him | ambush from
      underneath | keep him talking while I come up through the floor hatch | can we get in via the crawlspace and
      tackle the kid | go under the grating and suprise him
    Get a look at the letter: >-
      try to read the message from home | I angle for a view of the page he got | zoom the bay camera in on that
      letter | what does it actually say? I want to see it myself | pull up a copy of his mail | peer through the
      glass at the paper in his hand
    Wait until he sleeps: >-
      let exhaustion do the job | we hold on until the boy nods off | He can't stay awake forever. I wait. | give it
      hours if need be, till he dozes | wait for him to pass out | keep vigil until his eyes close
  sorts:
    abandon: >-
      I can't do this, end the adventure here
    aside: >-
      what happens if the window breaks | can we tone down the dark stuff
    gesture: >-
      put a hand on Perpetua's shoulder
    look: >-
      how thick is that window | is anyone else in the corridor | I check the pressure readout on the wall
    take: >-
      pick up a stray rivet
    talk: >-
      "You've done well, Perpetua. Take a breath." | ask the radio lady what his name is | what's your show about
      anyway
    try: >-
      override the lock and rush in | I drop the blast shutter over the window | pump sedative gas into the bay | lie
      that there's been a correction and his sister survived | "Crewman, put that down! That's an order!" | go outside
      and slap a patch on the glass before he fires | tell him sternly there are children on this deck who'd die too
- scene: obstacles 11
  choices:
    Bring in the one who waited: >-
      fetch someone who still remembers the crew | I track down their last living relative and bring her to the party
      | somebody must have waited for them. go get that person | let's reunite them with an old sweetheart | can we
      find the one who never gave up on the ship and show them in | usher in the loved one who stayed faithfull
    Drink your way across: >-
      match them shot for shot to the far door | I accept every glass and keep moving | booze my way through the room
      | con save, bottoms up, table by table | we bar-crawl to the other side | chug whatever I'm handed and stagger
      onward
    Give the homecoming toast: >-
      I raise a glass and welcome them back | "To the crew! You were missed, and you're home." | make the speech
      nobody came to make | clink a cup and say a few words for their return | can i propose a toast | stand on a
      chair and drink to their safe arrival
    Look at who is not drinking: >-
      who here is sober | I scan for anyone with a full, untouched glass | spot the one sitting it out | check which
      of them isn't joining in the booze | any teetotallers in the crowd | pick out the dry ones and study them
    Stay for all forty: >-
      we stick it out to the last birthday | I settle in for the remaining fourteen | party till it's over | might as
      well see the whole thing through | pull up a seat and sit through every cake | remain until the final candle's
      blown out
  sorts:
    aside: >-
      what's a fast crew | does alcohol give me a penalty
    drop: >-
      leave my helmet on the coat pile
    gesture: >-
      blow a party horn
    give: >-
      I give the birthday girl my chocolate ration
    look: >-
      what's written on the cake | how old do the crew appear | look at the thing in Rook's ear
    talk: >-
      "Whose memory is it, Rook?" | wish the nearest spacer many happy returns | ask one of them where they flew to
    try: >-
      crawl under the tables | set off the decompression alarm to clear the room | I wheel a cake through dressed as
      catering | start a conga line and peel off at the exit | shove through, no apologies | tell them there's free
      champagne on the dock | go over the top by the ceiling handholds
- scene: obstacles 12
  choices:
    Charm the operator: >-
      I flirt with whoever's running the radio | sweet talk the comms clerk into giving me a few seconds | "A voice
      like yours is wasted on one letter. Squeeze me in?" | turn on the charisma at the desk | can i befriend the
      signals tech and get a favour | schmooze the person at the console
    Flash it with the docking lights: >-
      I blink the message in morse with the landing lamps | use the berth floodlights as a signal lamp | who needs
      radio, strobe the dock beacons | can we send it optically by switching the approach lights on and off | Get to
      the bay lighting panel and tap out dots and dashes. | flicker the docking lihgts in code
    Slip your message into the booking: >-
      I hide my text among the captain's A's | piggyback on Verhoeven's transmission | splice our note into his
      reserved slot | can i edit the queued broadcast so it carries my words too | sneak a few extra letters in his
      stream | Tuck my request inside the traffic he's already paid for.
    Listen in on the spare headphones: >-
      I put on the extra headset | eavesdrop on the channel | plug in the other pair of cans and hear what's going out
      | can i monitor the line with those unused earphones | Let's have a listen through the second set. | grab the
      free earpiece and tune in
    Wait your turn: >-
      I get in line behind Wim | queue like everybody else | take a number and sit down | we'll hang on until the
      transmitter's free, however long | can i just be patient and go after the astronomer | "Who's last? Right, I'm
      after you."
  sorts:
    aside: >-
      what's a light-minute | who am I trying to contact
    drop: >-
      I set my helmet on the floor
    gesture: >-
      drum my fingers on the rail
    give: >-
      hand the astronomer a ration bar
    look: >-
      what's the operator doing | look out the viewport
    talk: >-
      "Which star was the extra one?" | ask Wim what he's eaten since Monday | any idea why the letter A, Wim?
    try: >-
      declare a mayday so I get priority | I build a transmitter out of our suit radios | forge a cancellation from
      the captain | bribe the clerk with a week's water ration | pull the plug and grab the mic when it restarts |
      climb out to the dish and wire straight into it | threaten to report the station for wasting bandwidth
- scene: obstacles 13
  choices:
    Stop the draught: >-
      I shut off the fans | kill the ventilation so the flames stop wandering | block the air vent with my jacket |
      can we cut the airflow in here | close the louvres, no breeze means they choke on their own smoke | turn off the
      blower thats feeding them
    Drift through without a ripple: >-
      I float between the fireballs, perfectly still | glide past so gently the air doesn't stir | one tiny push, arms
      in, hold my breath and coast | stealth through the flames in slow motion | can i ghost by without making any
      wake | we ease across like dead leaves, disturbing nothing
    Feel for the cold way through: >-
      I hold out a bare hand and go where it's coolest | navigate by the heat on my skin | can't see them so I'll
      sense the warmth and steer clear | follow the chill | use my cheek to pick out a path that isn't hot | glove
      off, grope for the gaps with no heat in them
    Let go a pinch of dust and watch it: >-
      I release some powder to see how the air moves | sprinkle lint and follow where it floats | toss a bit of flour
      out and observe | can I use a puff of chalk to show up the currents | scatter a few crumbs and see were they go
      | open my fingers on a little grit and track its drift
    Seal the passage and let it starve: >-
      close both hatches and wait for the oxygen to run out | I shut the fire in until it burns itself out | lock down
      the corridor and let them suffocate | we dog the doors and give it time to die | can we just box the flames up
      with no fresh air | bulkheads down, come back when its gone out
  sorts:
    aside: >-
      is my suit fireproof according to my sheet | how do difficulty numbers work
    drop: >-
      let go of my empty canteen and leave it
    gesture: >-
      I pat Yuki's shoulder
    give: >-
      give Yuki my spare breather
    look: >-
      how big are the fireballs | is Yuki turning blue | what's at the end of the passage
    talk: >-
      "You can breathe, Yuki, honestly." | ask the translator what language took forty years | whisper to my companion
      that they're sort of beautiful
    try: >-
      blast them with an extinguisher | I throw an oxygen bottle down a side duct as bait | wrap up in a wet blanket
      and charge | trip the sprinkler system | catch each one in a saucepan and clap the lid on | detour through the
      crawlspace under the deck | trust my suit and barrel through at top speed
- scene: obstacles 14
  choices:
    Give the password: >-
      "Swordfish." | I dredge up the old wartime code and say it | take a guess at the countersign | answer its
      challenge with the right word | can i work out the passphrase from military history | tell the robot the pasword
    Relieve it of its post: >-
      "Sentry, you stand relieved. I have the watch." | I act as its officer and dismiss it from duty | tell it the
      war's over and its shift is done | do a formal changing of the guard | announce that we're the replacements | at
      ease soldier, your relief has finally come
    Kick away the leg: >-
      sweep the leg | I boot its one support out from under it | topple the thing with a low kick | it's only got one
      foot, so knock that out | can i trip the mech | slide in and stamp on its knee joint so it keels over
    Get a look behind it: >-
      peer round the back of the machine | I crane my neck to see what it's guarding | check its rear for a plug or a
      label | use a mirror to see what's behind the sentry | what's on the other side of it? I lean out to find out |
      sneak a peek past the robot
    Keep it talking until it runs down: >-
      chat with it till the battery dies | I ask it endless questions to drain its power | filibuster the robot |
      let's keep it yakking until it's out of juice | "Tell me your entire service history." I'll wait for it to go
      flat. | string it along with small talk untill its cells give out
  sorts:
    aside: >-
      which war was this | have I come across a password earlier in the game
    drop: >-
      set my toolbox on the deck
    gesture: >-
      I shake my head sadly
    give: >-
      let Perpetua have my sewing kit
    look: >-
      what insignia is on its armour | look at the hole in her sleeve | any scorch marks on the walls
    talk: >-
      Perpetua, which ones have you tried | "Did it hit you or just the jacket?" | ask my companion if they feel sorry
      for it
    try: >-
      throw my jacket over its sensors and run | I hack it through the maintenance port | crawl past below its firing
      arc | fry it with an EMP | give it a logical paradox to crash it | cut through the wall and go around | spoof a
      friendly transponder signal
- scene: obstacles 15
  choices:
    Run it: >-
      sprint | I leg it down the corridor as fast as I can | sixty yards, ten seconds. go go go | just dash through
      and eat the rads | can we bolt across before the dose builds up | full pelt to the other end
    Find the shielded side: >-
      work out which wall blocks the radiation and hug it | I use my dosimeter to pick the cooler edge | stick to the
      protected half of the hall | one side must have lining, let's go along that | is there a low-rad lane? I take it
      | keep to where the sheilding is
    Carry a lead hatch as an umbrella: >-
      hold a lead door over my head and walk | I unbolt a heavy hatch to use as a shield | lug a slab of lead along
      for cover | help me lift this hatch, we're going under it | can i make a parasol out of that lead cover |
      portable shielding: rip off the hatch and carry it
    Work out the deck plan: >-
      figure out the layout of this level | I sketch how the compartments fit together | where would the reactor sit
      relative to us | piece together the floor plan | let's reconstruct the schematics from what we've seen | map
      this section in my head
    Cut a way round: >-
      torch through the bulkheads to bypass it | I carve a detour with the plasma cutter | make our own corridor
      through the next rooms | slice through the side wall, slow but safe | can we burn a path that avoids the hot
      zone | saw a bypass
  sorts:
    aside: >-
      is my suit rated for radiation | does hot mean radioactive here
    gesture: >-
      I tick my tongue along with the counter
    look: >-
      what does the counter read | can I see the far door | is anything glowing
    promise: >-
      Yuki, you have my word I'll read your first translation
    rest: >-
      let's take ten, well back from the doorway
    talk: >-
      "What language have you been working on all this time?" | ask Yuki whether she's scared | well spotted about the
      flies
    try: >-
      flood the passage with water and swim it | take anti-rad pills and stroll across | I go out an airlock and along
      the hull | hotwire a cargo sled and ride it through | override the system to vent the spill into space | spray
      sealant foam over the contamination | reprogram a cleaning bot to scrub the floor first
- scene: obstacles 16
  choices:
    Find her last order and play it: >-
      I dig through the archive for her final command and broadcast it | play the ship the last thing she ever said |
      search the logs for the captain's dying instruction, then hit play | can we pull up her final recording and put
      it on the speakers | Let it hear how she signed off, uncut. | retrieve the very last tape and run it
    Report aboard as her relief: >-
      "Captain, I'm your replacement. I relieve you, ma'am." | I salute and present myself as the new commanding
      officer | tell the ship I've been sent to take over her watch | do a formal change of command | can i claim to
      be her succesor reporting for duty | announce that the fleet has posted me here so she can stand down
    Hold her funeral: >-
      I conduct a memorial service for the captain | give her a burial in space | say a eulogy so the ship can grieve
      | "We are gathered to commit her to the stars." | can we lay her to rest properly, flag and all | Nobody ever
      said goodbye. Let's do the last rites.
    Listen for the joins: >-
      I pay attention to where the audio is spliced | pick out the cuts between her words | can i hear which bits were
      stitched together | focus on the edits in that voice | Ears open for the clicks where one clip meets the next. |
      analyse the seams in the recording
    Serve your sentence: >-
      I accept the punishment and do my time | report to the brig | "Aye aye, ma'am." We scrub decks until the charge
      is worked off. | take whatever penalty she hands down | can i just sit out the detention with Kit | plead guilty
      and complete the punishment detail
  sorts:
    aside: >-
      what does put on a charge mean | why did we board this ship
    gesture: >-
      rub the dust off the nameplate
    look: >-
      is there a portrait of her anywhere | how dusty is this place | what's the teenager wearing
    promise: >-
      "Kit, I'll get you off this ship. I promise."
    rest: >-
      let's take a short rest
    talk: >-
      "What did she charge you with, Kit?" | ask the kid what a robot is like as a parent | I tell my companion this
      gives me the creeps
    try: >-
      yank the ship's memory core | I cut together her voice saying welcome aboard | hack in and give myself admin
      rights | argue that under regulations a dead officer can't give orders | have the kid talk machine code to it
      and unlock things | threaten to scuttle the vessel | sneak along the crawlways where there are no sensors
- scene: obstacles 17
  choices:
    Get hold of a green tag: >-
      I snag a passed-inspection label and stick it on myself | reach for one of those green tickets | mark myself as
      fixed with the OK sticker | can I swipe a serviceable tag off the rack | stretch for the green thing so they
      think I'm done | pinch an all-clear tag from a finished part
    Burst the clamps: >-
      I wrench free by sheer strength | break the restraints | flex until the shackles pop | str check to rip myself
      off this bench | can i just hulk out of these things | strain with everthing I've got till the grips snap
    Answer the self-test correctly: >-
      "All systems nominal. Hull intact. Ready for launch." | I respond to the diagnostic like a healthy shuttle |
      beep back the right status codes | pass their checkup by giving the replies a working craft would | can I play
      along with the test routine and report no faults | when it queries me I read off perfect engine figures
    Crane your neck at the job sheet: >-
      I twist my head to read the work order | what's on the repair ticket | peek at the list of things they plan to
      do to me | try to see the clipboard | can I make out the task list from here | strain to get a look at my own
      service docket
    Let them finish: >-
      I lie back and accept the overhaul | just let the robots do their thing | they'll release me when they're done,
      so I wait | "Go on then, paint me." I hold still to the end | submit to the full service | can we sit through
      the repairs and walk out after
  sorts:
    aside: >-
      can I use items while clamped | status
    gesture: >-
      roll my eyes
    look: >-
      what tools are the arms holding | what colour is her primer | count the arms
    promise: >-
      "I won't leave without you, Nadezhda. That's a promise."
    rest: >-
      I take a moment to get my breath back
    talk: >-
      "Grey suits you, Nadezhda." | ask her if it stings | how long have you been on that bench, I call over
    try: >-
      kick the emergency stop | I convince the arms that the forklift is far more broken | slither out of my suit and
      leave it in the clamps | angle the welder so it cuts my restraints | tell them the warranty's expired and nobody
      will pay | use my wrist comp to hack the bay and shut it down | squirt grease on my wrists and slide loose
- scene: obstacles 18
  choices:
    Go by the handrails: >-
      I grab the rail and follow it in | pull myself along the grab bars | keep one hand on the railing the whole way
      | the rails have to lead somewhere, let's stick to them | can we navigate by the handholds | hand over hand down
      the banister, never leting go
    Get one lamp working: >-
      jury rig a light | I wire my suit battery into an emergency fixture | fix one of the lamps | can i coax a single
      bulb back to life | All we need is one light. I open the panel and tinker. | repair the nearest lantern so we
      can see
    Go where the ship seems to want: >-
      let the tumble carry me | I trust my gut and drift wherever the wreck nudges | go with the flow | stop fighting
      the spin and follow where she leads | "All right, old girl, show me the way." | surrender to the hulk's pull and
      see where we end up
    Take off a glove and feel about: >-
      I bare one hand and grope along the wall | use my fingertips to find markings | glove off, explore by touch |
      can I feel for a draught or warmth with bare skin | unseal my gauntlet and pat around in the dark | read the
      bulkhead like braille with my naked fingers
    Try every turning: >-
      brute force the maze | we go down each corridor in turn until one's right | I work through all the junctions
      methodically | trial and error, however long it takes | check every single passage and cross off the dead ends |
      exhaust all the options one by one, left to rigth
  sorts:
    aside: >-
      how much oxygen do I have
    gesture: >-
      swallow hard and burp
    look: >-
      examine the two ends of the string | what noises is the wreck making | how fast are we rotating
    promise: >-
      I give Thandeka my word she'll see her colony
    rest: >-
      float here and rest for a bit
    talk: >-
      "How did you manage that, Thandeka?" | ask her what it was like waking up early | anyone else feeling dizzy
    try: >-
      bang on the hull and steer by the echoes | I reconstruct the layout from memory of this class of ship | fire the
      thrusters to stop the tumbling | cut a straight line through the bulkheads | send my drone ahead to map it with
      radar | go outside and crawl over the hull to the far lock | use my suit's gyro for dead reckoning
- scene: obstacles 19
  choices:
    Arrive as it is written: >-
      play the part of their prophesied visitor | I make an entrance that matches their legends | "Behold, I am the
      one foretold!" | let's fulfil the prophecy | can i pose as the rescuer their holy book promises | act out the
      coming exactly as their tradition says
    Scrape the paint off a porthole: >-
      show them the stars through a window | I scratch the covering from a viewport | clear the glass so they can see
      outside | "Nothing out there? Look." I take my knife to the painted pane. | uncover a porthole | chip away the
      paint and let space in on the arguement
    Agree that you do not exist: >-
      "Quite right, I'm not here. So you can't cage me." | I go along with being imaginary and walk on | concede that
      we're a lie | tell them they're correct, there's nobody to stop | play the hallucination | can i admit I'm not
      real and stroll past
    Ask to hear their scripture: >-
      "Would you read me your holy book?" | I request a recital of their teachings | get an elder to tell us the
      sacred story | what do your writings say, friends | invite them to preach their creed to me | ask for chapter
      and verse
    Sit in the cage until they are used to you: >-
      let them lock me up and wait it out | I climb in voluntarily and give them time | we go quietly behind bars till
      the novelty wears off | be a model prisoner until they relax | take the second cage and become part of the
      furniture | accept captivity for as long as they need to adjust
  sorts:
    aside: >-
      how long ago was the wreck | what are my options
    attack: >-
      I swing my wrench at the nearest castaway
    gesture: >-
      pinch myself
    go back: >-
      we return to the airlock we came in by
    look: >-
      what are these people wearing | how sturdy is the cage | count the locals
    talk: >-
      "Are they feeding you, Wim?" | say hello to one of the children | ask the astronomer how he got caught
    try: >-
      fire my blaster at the ceiling to scatter them | I claim we're from a forgotten room inside the ship | run for
      it while they're fetching the cage | buy our way through with fresh fruit | kill the lights and sneak by | pick
      Wim's lock and escape via the vents | grab their chief as a hostage
- scene: obstacles 2
  choices:
    Read the four names over the speakers: >-
      I get on the PA and name the dead | broadcast a roll call of the four who died | patch into the tannoy and
      honour each victim | can i say their names for the whole station to hear | take the mic and read out who the bad
      seals killed | a memorial over the intercom, one name at a time
    Test a seal in front of the cameras: >-
      pressurise one of those suits live on the news feed | I show the press how the gasket fails | let's demo the
      cheap seal on video | "Keep filming." I pump it up until it bursts. | prove the suits are faulty with everyone
      watching the stream | run a public stress test on Amadi's o-rings
    Go in by the freight chute: >-
      sneak through the cargo slide | I crawl down the loading duct instead | bypass the strikers by the goods hatch |
      can we ride in where the crates go | take the chute | skip the fence and shimmy through the frieght tube
    Help with the sandwiches: >-
      I grab a knife and start buttering | "Need a hand with lunch, Kit?" | pitch in on the food | roll up my sleeves
      and help the kid feed the strikers | let's make ourselves useful slicing bread | join the sarnie production line
    Sit with them until it is settled: >-
      join the strike | I sit down behind the fence for as long as it takes | solidarity. we stay until they win |
      wait out the dispute alongside the dockers | "Budge up. I'm not crossing till you've got your deal." | camp on
      the picket line until management caves
  sorts:
    aside: >-
      who is Director Amadi | is my own suit one of the cheap ones
    gesture: >-
      nod to the pickets
    go back: >-
      return to the previous deck
    look: >-
      read their placards | what's in the sandwiches | how many dockers are sat there
    rest: >-
      I stretch out for a ten minute nap
    talk: >-
      "What's it like having a robot for a parent?" | tell the nearest striker I'm sorry about his friends | how long
      have you lot been out
    try: >-
      cut through the hooks with my torch | I claim to be the union's safety lawyer | vault the fence in the low
      gravity | trigger a decompression alarm to clear them out | offer a fat donation to the strike fund if they let
      us by | suit up and go round on the outside of the hull | threaten to call in station security
- scene: obstacles 20
  choices:
    Strip the lagging and let in the cold: >-
      I rip the insulation off the hull so it freezes | freeze the fungus by peeling back the wall padding | tear down
      the thermal lining and let space chill it | can we expose the bare metal and frost the stuff to death | Pull the
      cladding. Mould hates cold. | remove the insualtion panels to drop the temperature
    Hold your breath and wade: >-
      I take a big gulp of air and push through the fuzz | plough straight in without inhaling | pinch my nose and
      walk through it | can i just barge through the fur and not breathe | Mouth shut, eyes shut, in up to the neck. |
      slog through on one lungful
    Write back: >-
      I trace hello in the fuzz with my finger | reply to it in writing | pen a polite note asking it to let us by and
      feed it in | can we scribble an answer on the wall | spell out a greeting of my own | It likes letters, so I
      send it one.
    Read what it is writing: >-
      what does the mould say | I make out the words growing in it | decipher the handwriting | go over the sentences
      on the fur | Let's see what message it's spelling. | can i read the fungus
    Scrape a tunnel by hand: >-
      I claw a path through, a fistful at a time | dig through the growth with my gloves | slowly scoop out a crawlway
      | can we just scrub a hole through it manually | Elbow grease. We scratch the stuff away until there's a gap. |
      burrow through by pulling off clumps
  sorts:
    aside: >-
      does my suit have a filter | how do dice rolls work here
    attack: >-
      I shoot Wim
    gesture: >-
      I stifle a sneeze
    go back: >-
      back to the last compartment
    look: >-
      how far down the corridor does it go | is any of it growing on Wim
    talk: >-
      "Bless you." | ask the astronomer if any of those letters were his | Wim, are you feeling ok?
    try: >-
      torch it | I spray it with disinfectant from the medkit | lure it to one side with a pile of paperwork | go
      outside and spacewalk round this section | blast it with a UV lamp | ram a cargo trolley through with me
      crouched inside | reverse the fans and suck it all into the filters
- scene: obstacles 21
  choices:
    Void the claim: >-
      I cite salvage law to show their mark is invalid | "There's a living person aboard, so this is no wreck." |
      argue they never filed properly | find a legal loophole that cancels their rights | can I prove the spray paint
      doesn't count | lawyer granny out of her stake
    Offer her something better: >-
      outbid the Cantor | "Whatever you've been promised, grandmother, I can top it." | I pitch the old woman a
      sweeter deal | tempt her with coordinates to a richer wreck | can we make a counteroffer | negotiate, she gets a
      bigger cut with us than with them
    Walk up to the harpoon: >-
      I stroll forward until the point touches my chest | call granny's bluff | "Go ahead and fire." I keep coming |
      advance on the old lady without flinching | can i just face down the spear gun and approach | step right up to
      the buisness end, hands open
    Have a look round the galley: >-
      I poke about in the kitchen | search the mess | let's see what's in the ship's pantry | check the cooking area
      for anything telling | can I wander off and nose around where the crew ate | have a snoop through the galley
      cupboards
    Wait until they have stripped it: >-
      let them take what they want and go in after | we hang back till the family's finished and gone | I'll settle
      for the leftovers once they clear out | sit it out while they gut the ship | can we just outwait the scavengers
      | They'll leave when the hold's full. I wait for that.
  sorts:
    aside: >-
      what's behind the hatch that we want | what does void mean
    attack: >-
      I open fire on the salvagers
    gesture: >-
      nod respectfully to the matriarch
    go back: >-
      return to the outer lock we came in by
    look: >-
      what does their mark look like | is that harpoon loaded | how many of the family can I see
    talk: >-
      "Nadezhda, have they really listed you as furniture?" | ask the old woman how many grandkids she has | I
      compliment granny on her weapon
    try: >-
      cut in through the hull on the other side | I fake a reactor alarm so they all evacuate | sneak by in the air
      ducts | challenge the grandmother to cards for the hatch | claim to be a long lost nephew | threaten to cut
      their tug adrift | spray my mark over theirs and swear I was here first
- scene: obstacles 22
  choices:
    Study the three of them: >-
      I examine each sleeper for signs of rank | which one looks like an officer? I compare them carefully | check
      their haircuts, hands and collars through the lids | deduce it from the bodies | wipe off the frost and give all
      three a proper inspection | do a Sherlock on the frozen peopel
    Find power for all three: >-
      scrounge up enough juice to thaw the lot | I reroute energy from other systems to every pod | why choose? hook
      up extra batteries | can we splice our ship's supply in and wake them all at once | get more power | hunt for a
      backup generator to run the three caskets
    Lift a warm handprint: >-
      copy a palm print and heat it to fool the scanner | I take a cast of a sleeper's hand and warm it up | spoof the
      biometric lock | use tape and a heat pack to fake a living hand | can i peel a print off the panel and bring it
      to body temperature | forge an officer's palm for the door
    Piece together the last log: >-
      reconstruct the ship's final entries | I dig through the corrupted records for who went in which pod | recover
      the log | let's stitch the data fragments back in order | the captain's diary should say, so I salvage what's
      left | play the last recordings and fill in the gaps
    Let the cells charge, and wake them in turn: >-
      thaw one, wait for a recharge, then do the next | we take it slow and revive them one at a time | I let the
      batteries refill between each sleeper | no need to guess if we've got time to do all three in sequence | trickle
      charge and go down the row | wait for the power to build back up and rouse each in trun
  sorts:
    aside: >-
      what's a cold casket | can I undo if I pick wrong
    attack: >-
      I club the Commodore with my wrench
    gesture: >-
      draw a smiley in the frost
    go back: >-
      go back through the outer lock
    look: >-
      what does the sign on the door say | is there frost on the floor | I look at the Commodore's medals
    talk: >-
      "How does a navy get abolished by radio?" | ask Ash whether he misses the service | so which one's your
      favourite, Commodore
    try: >-
      have the Commodore put a hand on the door, he's a living officer | I burn through the door with a cutter | hack
      the crew roster to promote myself | pry it open with a jack | argue with the ship's computer that emergency
      rules apply | squeeze through the cable duct beside the door | short out the lock motor
- scene: obstacles 23
  choices:
    Follow the hidden ridge: >-
      find the rock spine under the dust and walk it | I probe for the buried high ground and stay on it | there's a
      submerged reef here, let's trace it across | keep to the solid crest beneath the surface | can we cross along
      the sunken ledge | take the ridge
    Make snowshoes out of solar panels: >-
      strap solar panels to my boots | I rig wide footwear from the array | spread our weight with photovoltaic sheets
      on our feet | let's macgyver some skis from the sun collectors | could those panels work as snow shoes | tie a
      pannel under each foot and shuffle over
    Take it in three long bounds: >-
      hop, skip and jump | I use the low gravity to leap across | big run-up and moon jump, touching down as little as
      possible | triple jump it | can i clear it in a few giant strides | bounce over like a kangaroo
    Throw stones and watch them: >-
      toss rocks to see where they sink | I lob pebbles out and note which stay up | test the surface by chucking
      things at it | let's see what happens to a thrown stone | scatter gravel ahead and observe | skim a few rocks
      and keep an eye on how they land
    Go round by the crater wall: >-
      take the long way along the rim | we skirt the edge | I stick to the cliffs and detour around the bowl | avoid
      the dust altogether and hike the perimeter | can we circle it by the rocky side | walk around, even if it takes
      all day
  sorts:
    abandon: >-
      call off the whole expedition, I've had enough of this story
    aside: >-
      how much air have I got | which moon is this
    cannot: >-
      part the dust like Moses
    gesture: >-
      wave back, just as gently
    look: >-
      what's written on the bus | is it still sinking | zoom my visor in on the man
    talk: >-
      radio Gunnar and ask if anybody's inside | "So what were you right about?" | missed your stop, mate?
    try: >-
      fire a grapple at the bus and zip over | inflate the emergency tent and paddle it like a raft | I vent my spare
      oxygen tank as a jetpack | fuse a path with the cutting laser | seal my suit and wade along the bottom | floor
      the rover and skim across | lie flat and swim it
- scene: obstacles 24
  choices:
    Get in the back way: >-
      I go round and use the rear hatch | find another entrance behind the bunker | there's always an emergency exit,
      we go in by that | can i crawl in through a service port on the far side | Forget the padlock. Try round the
      back. | sneak in the shelter's back door
    Pick the lock in gloves: >-
      I work the padlock with a bit of wire | lockpick it | fumble at the tumblers with these fat suit fingers | can i
      tease the lock open without taking my gauntlets off | thieves tools on the padlcok | "Shift over, Lucan." I rake
      the pins, mittens and all.
    Shear the hasp: >-
      I snap the latch off with bolt cutters | lever the bracket till it breaks | cut through the metal loop the
      padlock hangs on | can we crowbar the fitting right off the door | One good whack with the rock hammer should
      take that hasp off. | brute force the staple
    Look the shelter over: >-
      I inspect the bunker for weak points | give the structure a once-over | survey the refuge from all sides | what
      can i learn by examining the building | case the place quickly | Let's check how this thing is built.
    Bury yourselves: >-
      we dig in and pile dirt on top of us | cover ourselves with regolith | scoop a trench, lie down, pull the soil
      over | can a metre of moon dust shield us? start digging | "Everybody in the hole, I'll shovel it over you." | I
      go to ground, literally, under as much grit as possible
  sorts:
    abandon: >-
      I resign from this entire mission, story over
    aside: >-
      is the twenty minutes in real time | what tools do I have
    cannot: >-
      I switch off the sun
    gesture: >-
      flip down my sun visor
    look: >-
      what does the sun look like now | check my dosimeter | what's in the salesman's case
    talk: >-
      "Sold many plots lately?" | ask Lucan when that planet will be ready | tell my partner not to panic
    try: >-
      radio the Cantor and bluff my way to the combination | I shake the salesman down in case he has a key | sprint
      for the shadow of that crater wall | stack the water tanks into a radiation shield | drive the rover through the
      wall | hunt for a lava tube to hide in | I pound on the door and beg whoever's inside to open it
- scene: obstacles 25
  choices:
    Find a prospector's cache: >-
      I hunt for an old miner's stash of oxygen | search the area for emergency bottles someone buried | there must be
      a supply dump nearby, let's locate it | survival check to spot a cairn with spare tanks | can I track down air
      left by the rock hounds | scout around for a prospecters depot
    Breathe turn about from your own tank: >-
      we buddy breathe | I pass my hose back and forth as we walk | "One for you, one for me." We take turns on my
      supply | split my oxygen with him, alternating | can we swap my line between us the whole way | hook Halloran to
      my bottle every other minute
    "Talk {person} into a slower pulse": >-
      I calm him down so he uses less air | "Easy now. In for four, out for eight. Listen to my voice." | guide the
      salvager through a meditation | soothe the guy till his heart rate drops | can i hypnotize him into stretching
      those eleven minutes | tell a long quiet story to get him nearly asleep and barely breathing
    "Ask what {person} passed on the way": >-
      "What did you see on your way out here?" | I ask if he came by anything useful | halloran, any huts or wrecks
      back along your route | get him to list the landmarks he walked past | have the salvager retrace his trip for me
      | quiz him on what lay along the trail
    Call for a tow, and lie still: >-
      radio for pickup and don't move | I send a mayday, then we both lie flat and wait | get a tug on the comm and
      save our breath | trigger the beacon and keep motionless till they come | can we phone for a ride and just rest
      meanwhile | space AAA, then play statue
  sorts:
    abandon: >-
      call off the entire expedition, I don't want to go on with it
    aside: >-
      who's the Steward | is the eleven minutes real time
    cannot: >-
      I conjure an atmosphere for the whole asteroid
    gesture: >-
      squeeze his glove
    look: >-
      what does my own gauge read | is his tank visibly damaged | I look at his face through the visor
    talk: >-
      "What do you say to the wrecks?" | ask Halloran why the Steward would want him dead | tell my companion this was
      no accident
    try: >-
      crack some ice into oxygen with my suit battery | I rig his scrubber to recycle what he's exhaling | sling him
      on my back and cover it in ten minutes with my jets | find the sabotaged valve and unblock the reserve | bleed
      the oxygen from his cutting torch into his suit | chill his suit to put him in hibernation | steal a bottle off
      one of the Steward's drones
- scene: obstacles 26
  choices:
    Sound the tea break: >-
      blow the shift whistle | I set off the break time hooter so it downs tools | "Tea's up!" over the site
      loudspeakers | can we play the signal for a rest period | even machines get a break, trigger the lunch siren |
      mimic the knocking off klaxon on its radio channel
    Climb to the cab: >-
      scale the side and get to the controls | I jump for the ladder and head up to the driver's seat | board it |
      let's clamber up the treads to the cockpit and switch it off | can i get up into the operator's booth | Shadow
      of the Colossus this thing, all the way to the cabin.
    Feed it something that it cannot chew: >-
      shove a girder into its teeth | I jam the cutters with a slab of hull armour | give it indigestion | roll the
      hardest thing I can find into its maw | let's choke the grinder on a tungsten drill bit | push a wrecked buggy
      in front so it breaks its jaws
    Read the notices on its side: >-
      check the warning labels | I jog alongside and read the placards | are there shutdown instructions printed on
      it? I look | scan the stencilled text on its flank | rtfm, it's on the hull | go over all the safety stickers
      for somthing useful
    Wait for it to need oiling: >-
      hang on until it stops for maintenance | it has to lubricate sometime, so we wait | I let it run until the
      bearings go dry | sit tight for its next service stop | can we just hold off till it pauses for grease | bide my
      time until it seizes up
  sorts:
    abandon: >-
      let it dig, I'm quitting the whole expedition
    aside: >-
      what did we come here for again | how hard is the climb roll
    cannot: >-
      pick the machine up and throw it into orbit
    gesture: >-
      I wave at it too
    look: >-
      how close is it to the thing we want | what's it digging up | I watch the woman waving
    talk: >-
      "Has it ever waved back?" | ask her about the ship she lost | Nadezhda, aren't your arms tired
    try: >-
      fake the dead foreman's voice and give it further notice | I blast a trench in its path so it tips in | move the
      survey beacons to steer it off | dash in and snatch the prize before it gets there | hack its navigation
      remotely | blind its sensors with spray paint | have Nadezhda order it into a holding pattern
- scene: obstacles 27
  choices:
    Climb down between bites: >-
      I rappel as soon as it opens and hurry | get down and back before it closes again | descend in the gap between
      crunches | we have an hour, so rope up and move fast | can i abseil right after the next chomp | quick climb
      while the jaws are apart
    Work out the tide table: >-
      calculate when the crack opens and shuts | I do the orbital math to find a safe window | chart the Widow's pull
      hour by hour | let's compute the schedule of the squeezes | predict the tides | crunch the numbers on the cycle
      and go by my timetabel
    Jam it open: >-
      wedge a girder across the gap | I brace the walls with mining jacks | prop the crevasse so it can't shut |
      Zofia, bring your biggest strut, we're sticking it in this thing's mouth | can we shore it up | block the jaws
      with the drill rig
    Lay your helmet to the ice and listen: >-
      press my visor against the surface to hear it | I put my head down and listen to the groaning | what does the
      ice sound like through my helmet | pick up the vibrations by contact | ear to the ground | kneel, touch helmet
      to the glacier and pay attention to the creaks
    Wait for the neap tide: >-
      hold off until the tide's at its weakest | we camp till the pull slackens | I wait days for the gentle part of
      the cycle | let's come at it when the crack barely moves, however long that is | sit tight for the neap | can we
      delay until the mildest tide
  sorts:
    aside: >-
      what does neap mean | is the Widow a planet or a person
    give: >-
      hand Zofia my spare battery
    look: >-
      can I see the ledge from here | examine the flattened crate | look up at the Widow
    take: >-
      I'll have that tray as a souvenir
    talk: >-
      "Is that how you lost the arms?" | ask the miner what was in the box | nice tray
    try: >-
      fish for it with a magnet on a long cable | fly a drone down to fetch it | I melt a separate shaft alongside |
      jump and brake with my thrusters | talk Zofia into going down for me | blast the far wall away with charges |
      harpoon the thing and reel it up
- scene: obstacles 28
  choices:
    Pick out the freshest trail: >-
      I look for the prints that lie on top of all the others | track the newest bootmarks | survival check to find
      the most recent set | can i tell which tracks have the crispest edges and follow them | Sort them by age and go
      after the latest. | follow whichever steps havent been trodden over
    Think where you would hide it: >-
      I put myself in their shoes, where would I stash it | reason out the best hiding spot | if it were me I'd tuck
      it behind a landmark, so I work from that | can i deduce the cache by thinking like a smuggler | Ignore the
      prints. Imagine I'm the one with something to conceal. | get inside the hider's head
    Call its tag on the radio: >-
      ping the transponder | I broadcast on the inventory frequency and wait for a beep | use my suit comms to query
      its tracker | can we make the thing's beacon answer | It'll have an ID chip. Hail it. | send a signal to its
      locater tag
    Get down level with the ground: >-
      I lie flat and sight along the dust | put my visor right by the surface | drop on my belly so the low light
      shows the relief | can i get a worm's eye view | go prone and look across the plain | Crouch until my eyes are
      at boot height.
    Turn over every stone: >-
      I check under each rock, one by one | do an exhaustive grid search | comb the entire area however long it takes
      | let's just flip all the boulders | can we brute force it and look everywhere | Leave no pebble unturned.
  sorts:
    aside: >-
      what is it we're looking for | who's marshal oyelle
    gesture: >-
      draw a smiley face in the dust
    give: >-
      give Rook my spare oxygen bottle
    look: >-
      what's on the horizon | look at Rook's boots | is there a planet in the sky
    take: >-
      I pocket a little moon rock as a souvenir
    talk: >-
      "They're yours, aren't they, Rook?" | ask the courier whose memory that is | I ask my companion how their air is
      holding up
    try: >-
      sweep with a metal detector | I get the satellite photos from last week and compare them | trick Oyelle's man
      over the radio into giving away the spot | use thermal imaging to find disturbed soil | coax the memory in
      Rook's ear into recalling the place | pretend we found it and see where their people run | send up a drone to
      map the area
- scene: obstacles 29
  choices:
    Tell her something she could not have made up: >-
      I give her a fact so odd she'd never have imagined it | prove I'm real with news from the last thirty years |
      "Could your mind invent this?" and I recite the weirdest true thing I know | surprise the hermit with something
      outside her own head | can i tell her a joke she's never heard, to show we exist | share a detail no
      halucination of hers could know
    Come round by the shadows: >-
      I sneak around through the dark patches | flank her, keeping out of the sunlight | stealth along the unlit side
      of the crater | we creep from shade to shade off the path | can I circle behind the tank where it's pitch black
      | stay in the gloom and slip by the laser
    Mend her aerial: >-
      fix her antenna | I repair the radio mast so she can hear other voices | get her comms working again | tech
      check on that broken dish | can we reconnect the old woman to the outside by patching her receiver | straighten
      the ariel and splice its lead
    Listen to her talk to herself: >-
      I tune in to her muttering | eavesdrop on the hermit's monologue | what's she saying when she thinks no one's
      there | keep quiet and hear her ramble | let's sit on her channel and catch what she tells herself | pay
      attention to the old lady's one-sided conversation
    Stay put until she believes in you: >-
      I remain in plain view till she accepts I'm not going to vanish | outlast her doubt | hallucinations fade and we
      won't, so just wait | camp here as long as it takes for her to decide we're real | can I keep on existing at her
      until she gives in | "I'll still be here tomorrow, ma'am." I settle down to prove it
  sorts:
    aside: >-
      what's a homesteader | what would you pick here
    gesture: >-
      I draw a smiley in the dust
    give: >-
      toss Pavel a ration bar
    look: >-
      how much of the tank is above ground | are there scorch marks on the path | is Pavel hit
    take: >-
      grab a loose chunk of ore
    talk: >-
      "What happened to First Pavel?" | ask the clone how long he's been behind that rock | Pavel, for what it's worth
      you seem real to me
    try: >-
      bounce the beam back with a mirror panel | I cut the power cable to the laser | kick up a dust cloud and run for
      it | agree I'm imaginary, so there's no sense wasting a shot on me | send an empty suit up the path as a decoy |
      tempt her with real coffee in exchange for passage | leap clean over the whole homestead in the low gravity
- scene: obstacles 3
  choices:
    Sign on as ballast: >-
      volunteer as a counterweight | I take a job as dead weight for the wheel | "Need any ballast? I'm available, and
      I come with nine extra pounds." | can we get hired to balance the station | enlist as trim mass | put my name
      down to be human balast
    Keep a toe under the scale: >-
      cheat the weigh-in with my foot | I hook my boot beneath the platform and lift a little | sneakily prop the
      plate up with a toe | fudge the reading by keeping one foot off | can i nudge the scale from below while they're
      not looking | the old butcher's trick in reverse, with my big toe
    Sweat it off: >-
      do jumping jacks till I make weight | I run laps in a sealed suit | find a sauna | let's work out hard and drop
      the nine pounds | crank my suit heater and perspire like a boxer | burpees, lots of them
    Read the trim board: >-
      check the balance display | what does the weight chart on the wall say | I study the panel showing the wheel's
      load | look over the mass ledger | see which sectors are running light on the board | scan the trim readout
    Fast until you pass: >-
      stop eating till I'm light enough | I go on a diet with Lucan | skip meals for a few days | we starve ourselves
      down to the limit | no food until the scale says yes | can I just go hungry and wait
  sorts:
    aside: >-
      what's the heaviest thing in my inventory | what is the wheel
    attack: >-
      headbutt the salesman
    cannot: >-
      I switch off gravity across the universe with a thought
    gesture: >-
      suck in my stomach and grin
    look: >-
      who's operating the scale | how thin does the salesman look | is there a queue
    talk: >-
      "When will this planet of yours be ready?" | ask Lucan how much he's still over by | sold many plots lately
    try: >-
      hack the scale's firmware | bribe the weigh clerk | I stuff a helium bag inside my suit | go outside and enter
      by another airlock | argue that their machine is miscalibrated | sneak my heavy gear into someone else's luggage
      | dive through the hatch behind the next passenger
- scene: obstacles 30
  choices:
    Jump: >-
      I line up and kick off | leap for it | geronimo! | bend my knees, aim at the door and push away into the void |
      can i just launch myself across | Deep breath. We go on three, no tether.
    Throw a line over: >-
      cast a new tether to the far side | I swing a magnet on a cable and let it fly | lasso the other hatch | let's
      chuck a weighted rope across and haul ourselves along | toss a grapple over the gap | hurl my spare cord and
      hope it catches somthing
    Make a rocket from a fire bottle: >-
      use the extinguisher as a thruster | do the Wall-E thing with a fire extinguisher | I tuck the CO2 canister
      under my arm and jet over | can we improvise a jetpack from the fire suppressant | ride the red cylinder across,
      steering with short bursts | point the nozzle behind me and squeeze
    Throw a bolt and watch it: >-
      toss a nut across to see how it drifts | I lob a bit of scrap first and track its path | test the trajectory
      with a screw | flick a washer at the target and see where it ends up | let's send a bolt ahead as a trial |
      check for spin by pitching some small hardware over
    Wait for the two sides to drift together: >-
      hold on until the gap closes | we stay put till the other half swings nearer | let orbital mechanics bring it to
      us | I wait for closest approach | it'll float closer eventually, no rush | hang here until it's only a step
      accross
  sorts:
    aside: >-
      who's Captain Verhoeven | is missing an instant game over
    gesture: >-
      wipe my visor
    give: >-
      give the doc one of my nausea pills
    look: >-
      inspect the tag on the cut end | is the doctor looking green | what's beyond the target if I miss
    take: >-
      I take the captain's tag
    talk: >-
      "Please don't throw up in your helmet, Doc." | ask Sen why a surgeon who gets sick works in space | how long
      have you been standing here
    try: >-
      call a cargo drone and hijack it for a ride | I build a catapult from cargo straps | radio Verhoeven's crew and
      con them into sending a shuttle | vent the airlock behind us to blow us over | swing the old crane boom out as a
      bridge | bolt antenna masts together into one long pole and crawl it | hotwire a maintenance pod
- scene: obstacles 31
  choices:
    Go in the gap: >-
      dash across during a lull | I wait for a break in the shrapnel and sprint | time my run between the waves | as
      soon as it lets up, we move | can i slip through the pause between volleys | shoot the gap
    Push a water tank ahead of you: >-
      use a water drum as a shield | I shove the big tank along and stay behind it | roll the cistern in front to soak
      up the hits | get behind this barrel, Doc, and push | can we advance with the reservoir for cover | moving
      cover: the watter tank
    Patch as you go: >-
      slap seals on the holes and keep moving | I press on with the repair tape ready | plug each leak as it happens |
      let's walk through, fixing punctures on the way | sealant gun out, mend and advance | just go and stick a patch
      on whatever gets holed
    Count the flashes: >-
      tally the impacts to find the rhythm | I time the sparks | how many seconds between strikes? I keep count |
      watch the glints and look for a pattern | note how often the hits come | one flash, two flash, keep track of
      them
    Hide until it has all gone by: >-
      take cover and wait it out | I hunker behind something thick till it stops | we shelter until the cloud has
      passed | budge up, Doctor, I'm staying behind that pipe until it's over | can we lie low for the duration | duck
      and stay ducked till the sky's clear
  sorts:
    aside: >-
      what's my armour value | was that roll public or hidden
    drop: >-
      let go of the toolbox
    gesture: >-
      cross my fingers inside my glove
    look: >-
      how big are the holes | is the doctor hit | which direction is it coming from
    promise: >-
      I promise the surgeon a ticket back to solid ground
    talk: >-
      "Please don't throw up in your helmet, Doc." | ask Sen who'd blow up a satellite | yell to my companion, you
      okay?
    try: >-
      hack the point defence to shoot the fragments down | fire the thrusters to turn the hull away from the stream |
      I crawl through the service duct under the floor | rig a magnetic field to deflect it | climb into an armoured
      loader and drive across | set off a charge outside to blow the junk off course | walk straight through upright
      and trust my luck
- scene: obstacles 32
  choices:
    Pay out a weight on a line: >-
      I clip a mass to a tether and let it unreel to bleed off the spin | yo-yo despin | tie my toolbag to a cable and
      feed it out from the pod | can we slow it with a counterweight on a long rope | Like a skater spreading her
      arms. Let out ballast on a cord. | spool out something heavy on a teather
    Grab it and brace: >-
      I seize the thing and dig my boots in | wrestle it to a stop | bear hug the container and hold on | strength
      check to halt it with my body | can i lock my mag boots and just catch it | Anchor myself, get both hands on it
      and take the strain.
    Hook the latch as it goes by: >-
      I time it and snag the catch with a gaff | snare the handle on the next rotation | flick a hook at the release
      when it swings round | can i catch the hatch lever mid spin with my pole | Count the turns, then spear the
      clasp. | grapple the latch as it passes
    Find the point that is not moving: >-
      I look for the axis of rotation | locate the still centre | where's the hub it's turning around? work that out |
      can i spot the one place that stays put | study the tumble for its pivot | Every spin has a dead spot, and I
      want to find it.
    Slow it with a fingertip: >-
      I brush it lightly each time it comes round | tiny taps until it stops | let it rub against one gloved finger
      for as long as it takes | can we patiently brake it with the gentlest touch | a little friction every turn, no
      rush | Just graze it over and over till the spin dies.
  sorts:
    aside: >-
      how much suit fuel have I got | which of these is the safest choice
    drop: >-
      let go of my spare wrench
    gesture: >-
      I give a thumbs up
    look: >-
      how big is the pod | can I read the markings on it | is the salvager turning green
    promise: >-
      "I won't leave without you, Halloran, you have my oath."
    talk: >-
      "How are you doing up there, Halloran?" | ask what on earth made grabbing it seem smart | tell Halloran not to
      throw up in the helmet
    try: >-
      fire my thrusters to match its spin | I throw a cargo net over it | blast it with the extinguisher against the
      rotation | hack its attitude jets remotely | nudge it with the shuttle's bumper | use an electromagnet as a
      brake | have Halloran vent suit air to counter the tumble
- scene: obstacles 33
  choices:
    Drift in with the rubbish: >-
      we hide among the garbage and float past | I tuck myself into the next trash dump | pretend to be space junk |
      grab a piece of debris and tumble along with the rest | can we ride in inside a cloud of refuse | blend with the
      scrap thats heading that way
    Switch off your heater and coast: >-
      I kill my suit's heat and glide across cold | go dark and freeze for a bit so infrared misses me | power down
      the warmer, one push, and drift | can i make myself as cold as a rock and float by | "Thermals off, everyone.
      This will hurt." We coast | endurance check to cross with no heating
    Hail them as an inspector: >-
      I radio the boat claiming to be from the safety authority | "Picket, this is Fleet Inspection. Why are your
      lamps off?" | bluff that I'm an official here for an audit | open a channel and impersonate a customs examiner |
      can we call them up and act like we're checking their papers | pose as the port inspector on comms
    Listen to their channel: >-
      tune in to their radio chatter | I scan frequencies until I hear the crew | eavesdrop on the patrol's comms |
      what are they saying to each other up there | monitor the boat's transmissions without keying my mic | can I tap
      into thier frequency
    Wait for their relief to be late: >-
      we hold until they leave and the next boat hasn't come | sit tight for a gap between watches | their
      replacement's bound to be tardy, I'll go then | stay hidden until the shift runs over and they give up | can we
      outwait them till the handover slips | bide my time for a sloppy change of patrol
  sorts:
    aside: >-
      what is a picket boat | have we met Verhoeven before
    drop: >-
      ditch the spare battery
    gesture: >-
      make a rude sign at the boat from behind cover
    look: >-
      does the boat have guns | how far is it to the entrance | I check out Halloran's hiding spot
    promise: >-
      I swear to Halloran that he'll get a fair share
    talk: >-
      "Since yesterday? How are your legs?" | touch helmets and ask Halloran what he's salvaging | tell my companion I
      miss being indoors
    try: >-
      launch a flare the other way as a heat decoy | I jam their sensors | wrap up in foil insulation and jet across |
      bribe the pilot over a tight beam | fake a distress call from Verhoeven to draw them off | unbolt the radiator
      and carry it over us as cover | dash across with the sun directly behind me
- scene: obstacles 34
  choices:
    Start up the riggers' song: >-
      sing the old work shanty over comms | I strike up the tune the hull crews use | "Haul away, clip on..." come on
      Odalys, you know the words | belt out a chorus to break the spell | can we all sing together to keep our heads |
      lead them in the rigger's ballad
    Keep your eyes on the rivets: >-
      stare at the hull and nothing else | I count bolts and keep crawling | don't look up, focus on the plating |
      eyes down, one seam at a time | fix my gaze on the metal right in front of my visor | concentrate on the studs
      under my hands and shut out the viod
    "Make {person} angry": >-
      "Your tug's a rust bucket and you fly like a drunk." | insult the skipper until she snaps out of it | I pick a
      quarrel about her debts | piss her off | taunt him so he'd rather hit me than let go | tell Odalys I'm claiming
      the boat as salvage, just to get a rise
    Read what is scratched by the rail: >-
      look at the graffiti next to the handhold | what did earlier riggers carve here | I put my lamp on the scratches
      and make out the words | read the inscription | someone's left a message in the paint, let me see it | study the
      writing etched beside the railing
    Wait for the planet to rise: >-
      hang on until the world comes back into view | we hold tight till planetrise | I cling here and let the station
      turn us round to the light | wait for something to come over the horizon | can we just stay clipped until the
      planet shows | ride it out until theres something in the sky again
  sorts:
    aside: >-
      why is it called the Invitation | is there a sanity stat
    drop: >-
      let go of my spare wrench
    gesture: >-
      flex my fingers inside my gloves
    look: >-
      is my own tether still attached | how far away from me is the skipper | I listen to the breathing on the radio
    promise: >-
      "If you drift, I'll come after you. I promise."
    talk: >-
      "What do you see out there, Odalys?" | ask my companion if they feel it too | quiet out here, isn't it
    try: >-
      lunge and snap her tether back on | I black out both our visors | jab myself with a stim to clear my head |
      think hard about my daughter waiting at home | set off a flare so there's something else to see | fake a
      distress call that needs a tug right now | pop the nearest hatch and drag us both inside
- scene: obstacles 35
  choices:
    "Go in hand in hand with {person}": >-
      take Gunnar's hand and step through together | I link up with the reversed guy and we enter as a pair | "Hold on
      to me, lefty. Both at once." | can the two of us cross holding hands | one normal, one mirrored, clasp fingers
      and walk in | go thru arm in arm with the mutineer
    Copy the posture in the carvings: >-
      pose like the figures on the wall | I mimic the stance in the engravings and enter | stand how the aliens in the
      pictures stand | let's imitate the reliefs | hold my arms the way the etchings show | can i match the carved
      body position
    Go in backwards: >-
      walk through in reverse | I turn around and back into it | moonwalk in | if it flips things, then I'll enter
      facing away | rear end first | step through with my back to the shimer
    Study the wear on the ground: >-
      examine the scuffs on the floor | where is the ground worn down | I check the tracks left by whoever used this |
      look at how the threshold has been rubbed away | what do the old foot marks tell me | crouch and inspect the
      path polished into the stone
    Keep going in until it tires: >-
      walk in again and again till it gives up | I just keep trying, over and over | wear the thing out with
      repetition | spam the portal | we'll see who gets bored first. in, out, in, out, all day | re-enter as many
      times as it takes
  sorts:
    aside: >-
      who are the Neighbours | is my character right-handed
    gesture: >-
      pull a face at my reflection
    go back: >-
      retrace our steps out of here
    look: >-
      can I see anything on the other side | does the surface ripple | which side is Gunnar's name badge on now
    rest: >-
      I lie down for a quick nap
    talk: >-
      "Did it hurt?" | ask him if food tastes different since | tell me about the mutiny, Gunnar
    try: >-
      push a mirror in ahead of me to cancel the flip | find its power source and cut it | I tunnel under the sheet |
      overload it with a jolt from my suit battery | freeze it with coolant and smash through | hit it at a full run
      so it can't turn me round | broadcast prime numbers at it as a password
- scene: obstacles 36
  choices:
    Ask her something that you never knew: >-
      "Mum, what was your first sweetheart called? You never told me." | I test her with a question I don't know the
      answer to | quiz the woman on something that isn't in my memory | if she's made from my head she can't tell me
      anything new, so I ask | grandma whats the secret ingredient, i never found out | can I ask about a part of her
      life I never heard of
    Thank the host, and say that you must be going: >-
      "This was lovely, but we really have to be off." | I politely take my leave | tell the aliens I'm grateful and
      can't stay | make my excuses like a good guest | thanks so much for having me, is that the time | can i
      graciously say goodbye to whoever made this
    Get up and walk through the wall: >-
      I stand and march straight into the wallpaper | none of it's real so I step through the side of the room | push
      back my chair and stride through the plaster | can i just ignore the walls and walk out | Head for Ife in a
      straight line, right through the tiles. | go thru the wall
    Open a cupboard that you were never allowed in: >-
      I look inside the forbidden cabinet | pull open the pantry that was always off limits | I never saw what was in
      the top cupboard, so let's see what it does | can i peek in the one she told me never to touch | try the dresser
      door I was banned from as a kid | raid the no-go cubpoard
    Stay for supper: >-
      I sit down and eat with her | "Yes please, I'm starving." | just one meal, I pull up my old chair | can i stick
      around for dinner | Let me have this. I set the table and wait for my plate. | accept a bowl and enjoy the
      evening
  sorts:
    aside: >-
      who are the Neighbours | is this hurting my stats
    gesture: >-
      run my hand over the old tablecloth
    go back: >-
      go back to where we were before this
    look: >-
      I look at her face | is the cook far from me
    rest: >-
      I rest my eyes a moment
    talk: >-
      "I've missed you so much." | call out to Ife, what's in the cup? | ask my companion what room they're seeing
    try: >-
      jab myself with a stim to snap out of it | I find the alien device and smash it | yell for Ife to come and slap
      me awake | recite the launch checklist until the vision breaks | set my suit to jam whatever signal this is |
      have my crewmate reel me out by the tether | I picture somewhere horrible to overload the thing
- scene: obstacles 4
  choices:
    Ask what is really the matter: >-
      "Hey. What's actually bothering you?" | I gently ask the door how it's feeling | this isn't about us, is it.
      tell me whats wrong | play therapist and get to the root of the sulk | can i find out from it why it's so upset
      today | You sound hurt, door. What happened?
    Wind it open by hand: >-
      I use the manual crank | turn the emergency wheel until it opens | never mind its feelings, muscle it with the
      hand winch | can we ratchet the hatch open ourselves | "Halloran, grab the handle and help me crank." | work the
      mechanical overide
    Declare a fire drill: >-
      "This is a fire drill! All doors open!" | I announce an evacuation exercise | call a safety drill so regulations
      force it to open | can i tell it we're running a practice fire alarm | invoke the emergency rehearsal protocol |
      Attention all decks, scheduled blaze drill starts now.
    Read its service record: >-
      pull up the maintenance log | I go through the door's repair history | what does its inspection tag say | check
      when it was last serviced and by whom | Let's see the file on this hatch. | can i access sixty years of upkeep
      notes
    Hear its whole life story: >-
      "Start from the day you were installed. I've got time." | I sit down and let it tell me everything | listen to
      all sixty years | ask for the door's autobiography and don't interrupt | can we let it ramble through its
      memoirs | lend an ear for as long as it wants to reminisce
  sorts:
    aside: >-
      what's supposed to be on the other side | how do I undo a move
    attack: >-
      take a swing at Halloran
    cannot: >-
      I phase through solid steel like a ghost
    gesture: >-
      I give the frame a little pat
    look: >-
      is there a window in it | where does the voice come from | I look at the salvager's tools
    talk: >-
      "What do you say to the wrecks, Halloran?" | ask the salvager how long the shouting went on | tell my companion
      I've dated people like this
    try: >-
      cut through it with the plasma torch | I pull its fuse and reboot it | "Open up or you're scrap by tonight." |
      flatter it as the finest door in the fleet so it lets us by | reverse psychology, I bet you couldn't open if you
      tried | crawl round via the cable duct | offer it a transfer to the bridge in return for opening
- scene: obstacles 5
  choices:
    Fool the sensor: >-
      I trick the detector into thinking it's already vacuum | spoof the pressure reading | tape over the electric eye
      so the cycle aborts | hack the gauge to report a fault | can I make the lock believe something's caught in the
      door | breathe on the probe to give it a false signal
    Lever the inner door: >-
      pry the hatch open | I jam a bar in the seam on the ship side and heave | force the way we came in with a
      crowbar | "Nadezhda, lean on this with me!" We wrench the inside door | strength roll to jimmy the interior
      hatch | can we prise it apart enough to squeze back in
    Knock three times, and keep knocking: >-
      I bang out the distress signal on the wall, over and over | pound on the hatch in threes | rap rap rap until
      someone hears | hammer SOS with my wrench and don't stop | can i thump the bulkhead to get help | three taps,
      pause, three taps, for as long as it takes
    Read the safety placard: >-
      what does the emergency sign say | I scan the instructions posted by the door | check the warning notice |
      there's always a little card with diagrams, I study it | look over the in-case-of-decompression poster | RTFM,
      the one on the wall
    Breathe slowly, and wait to be missed: >-
      I calm down, save air, and trust someone will come looking | conserve oxygen until they notice we're gone | sit
      and meditate till rescue | "Small breaths. Somebody will wonder where we are." | can we just take shallow sips
      of air and hold out | slow my lungs and count on the crew realising I'm late
  sorts:
    aside: >-
      who or what is the Cantor | am I wearing a suit
    attack: >-
      I take a swing at Nadezhda
    cannot: >-
      phase through the wall like a ghost
    gesture: >-
      pop my ears
    look: >-
      where's the needle now | is there a window in the outer door | listen to the recording
    talk: >-
      "Bad day to dodge a draught, huh?" | ask her the name of the ship she lost | I tell Nadezhda I'm sorry she got
      caught up in this
    try: >-
      plug the vent with my jacket | I get the Cantor on the intercom and beg for our lives | cut the power to the
      pump | seal our helmets, ride it out and crawl to another lock | burn through the wall with my cutter | shout a
      made-up admiral's override code | unscrew a floor panel and escape by the crawlway
- scene: obstacles 6
  choices:
    Go through the dust bag: >-
      empty the robot's vacuum bag and sift it | I search what it swept up that day | check its bin for evidence |
      whatever happened, the bot hoovered it up. open the canister | can i rummage in the cleaner's lint | tip out the
      dirt compartment and look for clues
    Speak for the defence: >-
      "Members of the jury, this machine is innocent!" | I take over as the robot's lawyer | give a closing argument |
      let me plead its case, Odalys | stand up and make a rousing speech on the bot's behalf | go full Phoenix Wright
      for the accused
    Cite the law on tools: >-
      point out that legally an appliance can't be tried | I quote the statute that makes the owner liable for
      equipment | "You can't prosecute a mop. It's in the station code." | move to dismiss, the defendant is property
      | invoke the regulation about machinery | isn't there a rule that a tool can't commit a crime? I cite it
    Watch the accused: >-
      observe the robot closely | I pay attention to what it keeps trying to clean | study the little bot's behaviour
      for a clue | see which exhibit it goes for first | keep my eyes on the defendant | let's just follow what the
      droid does for a minuet
    Sit through the trial: >-
      take a seat and wait for the verdict | we let the court run its course | I endure the whole hearing | fine, stay
      till it's over | find a spot in the gallery and sit out the proceedings | no shortcuts, wait until the jury is
      done
  sorts:
    aside: >-
      what does get the jury to rise mean | do I have any legal skills
    attack: >-
      open fire on the prosecutor
    cannot: >-
      resurrect the victim to testify
    gesture: >-
      lift my feet so the robot can sweep
    look: >-
      who's on the jury | what exhibits are on the table | how far does the gangway go
    talk: >-
      "Ever done any lawyering before, skipper?" | ask Odalys what the strangest thing she towed was | who was it that
      died, I ask a spectator
    try: >-
      bribe the foreman for a quick verdict | I crawl through the vent above the courtroom | fake a radiation leak to
      force an adjournment | hack the judge's tablet to show case dismissed | say I'm a doctor on an emergency call
      and push through | confess to the killing myself so they stop | steal the evidence so there's a mistrial
- scene: obstacles 7
  choices:
    Follow the deliveries: >-
      tail the supply carts | somebody feeds that deck, so I see where the groceries go | I shadow a porter with
      unlabelled crates | let's track the freight | can we go after the next shipment and see where it ends up | trail
      the laundry trolly
    Stop the lift between floors: >-
      hit the emergency stop halfway | I halt the elevator after eight and pry the doors | jam the car midway to ten |
      Wim, count the seconds, and I'll pull the brake in the middle | can i stall it in the gap | freeze the lift
      where nine should be
    Shut your eyes and take the stairs: >-
      climb the stairwell blind | I close my eyes and walk up one flight from eight | blindfold myself and use the
      steps | let my feet find it, no peeking, up the staircase | we do the stairs by feel with eyes closed | try the
      steps without looking
    Ask who gets up earliest: >-
      find out who the early risers are | "Who's first awake around here?" | I ask around for whoever works the dawn
      shift | wim, who's up before everybody else | enquire which of the crew starts the day soonest | ask who's about
      at four in the morning
    Tap every wall: >-
      knock on all the bulkheads for a hollow one | I go panel by panel rapping with a wrench | sound out each
      partition, however long it takes | let's bang on the walls until one rings wrong | tap tap tap along the whole
      deck | percussion test on evry surface
  sorts:
    abandon: >-
      mission's off, permanently. I'm giving up
    aside: >-
      what are we after on Deck Nine | show map
    gesture: >-
      hum some elevator music
    look: >-
      examine the buttons | is there a mirror in the lift | what's the astronomer carrying
    take: >-
      grab a leaflet from the rack
    talk: >-
      "Which star is the extra one?" | ask Wim how long he's lived aboard | I tell my companion this place gives me
      the creeps
    try: >-
      hack the lift controls to add a nine | cut up through the ceiling of deck eight | I spacewalk along the hull and
      count portholes to the missing row | lean on a maintenance tech until he admits the way in | crawl through the
      air ducts | steal the captain's keycard | press eight and ten at the same time
- scene: obstacles 8
  choices:
    Outlast her: >-
      I grit my teeth and hold on longer than she does | pure endurance, I don't touch the mask | tough it out till
      the rigger cracks | con save to beat her on lung power | can i just suffer through it and win | She'll grab
      first. I hang on however much it burns.
    Look as if you could sit here all day: >-
      I yawn and inspect my nails | act totally relaxed to psych her out | put my feet up and smile like this is a spa
      | poker face, bluff that the thin air doesn't bother me | can i fake being bored so she loses heart | lounge
      back nonchalently and wink at her
    Slow your heart as the sleepers do: >-
      I drop my pulse with the cryo technique | go into a hibernation trance | use the colonists' cold sleep trick to
      need less oxygen | can i meditate my heartbeat way down like Thandeka's people | Sink into torpor. One beat,
      then a long gap. | lower my metabolism as if going into stasis
    Buy her last opponent a drink: >-
      I find whoever she beat last and stand them a round | get the previous loser a beer and ask how she does it |
      "You faced her before, right? What are you having?" | pump her last victim for tips over a whisky | can we treat
      the guy she dueled before to a glass | shots on me for her most recent challenger
    Yield, and pay the forfeit: >-
      I concede and hand over the penalty | "You win. What do I owe?" | tap out and take the loss | not worth my
      eyeballs, i'll pay up | can i decline the duel and settle the fine | Throw in the towel and cough up the stake.
  sorts:
    abandon: >-
      I want out of the whole adventure, end it here
    aside: >-
      who is Ludmila Crake | what are my chances in this duel
    gesture: >-
      roll my shoulders
    look: >-
      examine the tank | how healthy does she look | where are the masks hanging
    take: >-
      pick up the towel from the bench
    talk: >-
      "Ever worked one of those valves before?" | ask the colonist what it was like waking up early | I ask the rigger
      her name
    try: >-
      hide an oxygen capsule in my cheek | I signal Thandeka to go easy on the valve | offer the rigger more than
      Crake did to throw it | tell jokes so she laughs her air out | tamper with the gauge beforehand | quote a
      station rule that makes paid challenges void | I lift the money from her pocket and show everyone she was bought
- scene: obstacles 9
  choices:
    Look like maintenance: >-
      I grab a clipboard and a hi-vis vest so they make way | pose as a repair tech | "Mind your backs, plumber coming
      through!" | carry a ladder and act like I'm on a callout | can we pass ourselves off as the service crew |
      toolbox in hand, bored face, nobody stops a janitor
    Put your head down and push: >-
      shove through | I lower my shoulder and bulldoze upstream | elbows out, we barge against the flow | athletics to
      force my way into the oncoming mob | can i just muscle past everyone | go full rugby scrum on these comuters
    Shout that you are contagious: >-
      "Plague! I've got the plague! Stand back!" | I cough horribly and yell that it's catching | scream that I just
      escaped quarantine | fake an infectious disease at the top of my lungs | announce I have space pox so they clear
      a path | can I holler about my rash spreading by touch
    Watch how the locals do it: >-
      I study how residents get through against the crowd | see what the regulars do | somebody who lives here must
      know a trick, I observe them | look for natives going our way and note their technique | how do the station folk
      manage? I watch a few | take a minute to learn from the old hands
    Wait for the tube to empty: >-
      we stand aside till the rush is over | let them all go by first | I find an alcove and sit out the hours | hang
      back until the corridor clears | can we just go after rush hour | no point fighting it, wait for the crowd to
      thin
  sorts:
    abandon: >-
      scrap the mission, I'm retiring from all this
    aside: >-
      what's a fast-run pilot | where are we on the map
    gesture: >-
      I wave as he's swept by
    look: >-
      where's Okonkwo got to now | what uniforms are they wearing | read the direction signs
    take: >-
      scoop up a dropped lunch tin
    talk: >-
      "Hello again, Okonkwo!" | ask the pilot how he can be younger than the baby | yell to my companion that it's
      loud in here
    try: >-
      crawl along the ceiling pipes above their heads | I hack the hooter to sound a recall so they all turn round |
      crowd surf | take the ventilation duct that runs alongside | bribe a cargo cart driver to plough us through |
      throw a fistful of credits to one side and use the gap | suit up and go along the outside of the tube
- scene: rivals 0.0
  choices:
    Show that it is no longer a ship: >-
      argue that legally it's a town now | I point out the gardens and houses welded to the hull, this is no vessel |
      prove it doesn't count as a spacecraft anymore | "It's got a school and a graveyard, lieutenant. It's a
      station." | give the crew a tour of everything that makes it a building | can we get it reclassified as a
      habitat | demonstrate the old hulk stopped being a ship decades ago
    Take out the starter: >-
      remove the ignition unit | I crawl under the console and pull the part that fires the engines | yank the starter
      motor and hide it | let's unbolt the igniter so it never turns over | can i pinch the startup coil while they
      scrape | disconnect the thing that starts the drive | have the robot extract the startr
  sorts:
    look: >-
      what do the dials say under the paint
    talk: >-
      ask the ensign what the fleet wants with it | "How many coats have you got through so far?"
    try: >-
      forge a signal from the admiral cancelling the recall | I seal the boarding party in the engine room until they
      give up
- scene: rivals 0.1
  choices:
    "Have {person} fail the medical": >-
      make sure Juno flunks the physical | I rig the med scanner to show him unfit | limp, Teo, and say you can't read
      the eye chart | coach her to fake a heart condition for the doctor | can we get the kid rejected on health
      grounds | spoof his vitals | give her something so she bombs the fitness exam
    Countermand it in a parade voice: >-
      "MARINES! BELAY THAT ORDER!" | I bellow like a drill sergeant that the draft is cancelled | bark at them to
      stand down | use my best officer voice to overrule it | can i roar a counter order at the two of them | ten-hut!
      release that civilian, on the double! | shout new orders as if I were on the parade ground
  sorts:
    look: >-
      how old is that uniform
    talk: >-
      that jacket really doesn't suit you, Teo | ask the troopers what ship they're off
    try: >-
      hack the fleet roster and delete her name | I bribe the marines with real coffee
- scene: rivals 0.2
  choices:
    Tell the mines that the war is over: >-
      broadcast the armistice to the minefield | "Stand down, little ones. Peace was signed years ago." | I convince
      the bombs there's no enemy any more | send them the ceasefire code | let's break it to the mines that the
      fighting has ended | can i persuade the explosives it's peacetime | announce on their frequency that we won and
      they can go home
  sorts:
    look: >-
      listen to the ticking
    talk: >-
      ask the technician how long they run on one winding | "Doesn't that job make you nervous?"
    try: >-
      steal the winding key | I tow the whole lot off with a cargo magnet
- scene: rivals 1.0
  choices:
    Find the canisters: >-
      search for the gas tanks | I trace the ducts back to where the sleep gas is stored | locate the knockout
      cylinders | let's hunt down the canisters before they open | can I scan for where they've stashed the sedative |
      Juno, help me track down those gas bottles | sweep the deck for cannisters
    Stay awake and hold the vent shut: >-
      I clamp the vent closed and fight off the drowsiness | hold the duct shut no matter how sleepy I get | con save
      to keep awake while I block the vent | lean on the grille and pinch myself | can i keep the air flap closed by
      hand all night | we force the louvres shut and don't nod off | keep my eyes open and my weight on the vent cover
  sorts:
    look: >-
      examine a pillow
    talk: >-
      ask a drone if there's a pillow for me | Juno, when did you last have a good night's sleep
    try: >-
      reprogram the drones to think it's morning | I get every resident into a spacesuit
- scene: rivals 1.1
  choices:
    "Coach {person} through the questions": >-
      teach her the right answers for the assessment | I whisper what to say each time it asks him something | drill
      Oren until he can pass the robot's test | let's rehearse the interview so she sounds perfectly fine | feed him
      his lines over the earpiece | "When it asks how you're sleeping, say very well." | prep the old man for the
      welfare quiz
    Give it something else to nurse: >-
      hand the robot a doll to look after | I find the carebot a different patient | put a wilting pot plant in its
      arms | let's get it fussing over a broken drone instead | "Look, this poor cat needs you far more." | can i
      distract it with a swaddled toaster to mother | offer the machine a substitue baby
  sorts:
    look: >-
      is there a maker's logo on it
    talk: >-
      ask the robot who sent it | "How are you feeling, Oren, honestly?"
    try: >-
      pull its battery | I hack its records and mark Oren as discharged
- scene: rivals 1.2
  choices:
    Report the foam as a hazard: >-
      file a safety complaint about the foam | I tell the system its own foam is dangerous | log the stuff in the
      tanker as a choking risk | "Hazard report: that foam could suffocate somebody." | can we flag the foam as unsafe
      | call it in to health and safety | submit an incident form saying the spray is a slip hazard
  sorts:
    look: >-
      what's written on the tanker
    talk: >-
      ask the hose crew how long their shift is | seen one of these before, Teo?
    try: >-
      tie knots in the hoses | I hijack the tanker and fly it off
- scene: rivals 2.0
  choices:
    Trace the siren's wire: >-
      follow the alarm cable back to its source | I track the wiring to see where they've spliced in | find out what
      the klaxon is hooked up to | let's open the panels and run down that line | use my meter to chase the alarm
      circuit | can i follow the lead from the horn to the trigger | hunt along the conduit for the sirens switch
    Talk one resident into staying put: >-
      persuade one old lady not to evacuate | "Whatever you hear tonight, please stay in your cabin." | I convince a
      single local to sit the alarm out | it's not salvage if someone's aboard, so get somebody to remain | find a
      tenant and sweet talk him into ignoring the siren | we need just one person to stay home, I'll win her over |
      beg the grandpa on deck four not to leave
  sorts:
    look: >-
      inspect their equipment from here
    talk: >-
      "Waiting for something, fellas?" | ask one of them what time he makes it
    try: >-
      swipe their torches and space them | I report the salvagers to station security as pirates
- scene: rivals 2.1
  choices:
    Look the boat over: >-
      inspect the little craft for sabotage | I check its air, fuel and seals | give the pod a full preflight | let's
      see what's wrong with this dinghy before she boards | can i examine the boat | go over the skiff from nose to
      tail | run diagnostics on the shuttle
    Put the boatman in it instead: >-
      shove the pilot in and launch it | I bundle the ferryman into his own pod | "After you." I push him aboard and
      shut the hatch | let the boat guy take the free trip himself | can we send the skipper off in her place | stuff
      the man in the skiff and wave bye | swap passengers, the boatman goes
  sorts:
    look: >-
      read the invitation
    talk: >-
      who sent you the ticket, Juno | ask the boatman how trade is
    try: >-
      forge a notice that the reward has been withdrawn | I hide Juno in a cargo locker until it leaves
- scene: rivals 2.2
  choices:
    Swap the lamps back: >-
      put the red one back where it belongs | I return each beacon to its proper position | undo the switch once the
      skiff has gone | let's fly out and change green for red again | restore the nav lights | can we tow the buoys
      back to their old spots | reverse what they did to the markres
  sorts:
    look: >-
      scan the little boat for a registration
    talk: >-
      hail the pilot and ask how his shift is going | ask my copilot what the red one was marking
    try: >-
      broadcast a warning to all ships to ignore the beacons | I threaten to ram the tug unless it turns round
- scene: rivals 3.0
  choices:
    Give each of them a different name: >-
      name every clone as it wakes | "You're Alice, you're Boris, and you're Chen." | I go down the crates handing out
      individual names | make them individuals with their own name tags | can i call each copy something different |
      let's christen them one by one | write a unique name on each of the duplicats
    Change the delivery note: >-
      alter the shipping label | I edit the manifest so they go to another station | mark the paperwork return to
      sender | forge a new destination on the waybill | can we hack the consignment slip | doctor the docket to say
      wrong dock | Teo, rewrite the delivery form while I keep watch
  sorts:
    look: >-
      peer into the nearest crate
    talk: >-
      ask the docker if he knows that face | creepy, isn't it, Teo
    try: >-
      vent the dock so the crates freeze again | I call the real staff out to picket the airlock
- scene: rivals 3.1
  choices:
    Show that the gene is older than the patent: >-
      prove her grandmother had the same DNA before they filed | I dig up prior art in the colony's medical records |
      "That sequence was around centuries before your company." | use his family tree to show the trait predates the
      claim | let's find an ancient sample carrying that gene | argue the patent's void since the mutation came first
      | can i pull birth records that are earlier than their filing
    Spoil the sample: >-
      contaminate the swab | I sneeze all over the cup | splash bleach on it, oops | lick the rim myself so the DNA
      gets mixed | let's ruin his test with some dog spit | knock the specimen into my coffee | taint the lawyers
      evidence before he bags it
  sorts:
    look: >-
      read the label on his kit
    talk: >-
      Juno, did you ever sign anything with them | ask the suit which firm he's from
    try: >-
      offer to buy out Juno's contract | I threaten the attorney with a ruinous countersuit
- scene: rivals 3.2
  choices:
    Turn down the thermostat: >-
      lower the temperature on the tanks | I dial the heat right down | chill the vats so they never wake | set it
      back to freezing | can i knock the heating down a few degrees | Juno, crank that dial to cold | stop them
      warming by turning the temp control low
  sorts:
    look: >-
      what size are the boots
    talk: >-
      ask the technician who the original was | Teo, would you want a clone?
    try: >-
      steal all the boots so they can't go on duty | I weld the tank lids shut
- scene: rivals 4.0
  choices:
    Listen with them, and hear otherwise: >-
      join their silence then say I heard a different message | I sit and listen too, and announce that it wants the
      lights on | "Hush. I hear it as well, and it's saying leave them burning." | pretend to share their revelation
      but with the opposite meaning | let's tune in alongside the cultists and offer our own interpretation | cup my
      ear with the slipper folk and tell them they misheard | can i take part in the listening and report another
      answer
    Wire round the fuses: >-
      bypass the fuse boxes | I run a jumper cable so pulling them does nothing | reroute the power past the breakers
      | let's hotwire the lights straight to the mains | bridge each circuit behind the panel | have the engineer rig
      a second feed that skips the boxes | splice around the fusses
  sorts:
    look: >-
      how many boxes are there on this deck
    talk: >-
      ask the nearest one why the slippers | "What have you got against lamps?"
    try: >-
      padlock every box shut | I scatter tacks to drive the slippered lot away
- scene: rivals 4.1
  choices:
    Find a fault in the dream: >-
      pick holes in the vision that chose her | I show them they've misread the dream | point out a contradiction in
      what the dreamer saw | "But in the dream it was someone taller, wasn't it?" | can I argue the dream doesn't mean
      Teo at all | go through their revelation until I hit a detail that's wrong | debunk the dream
    "Get {person} away from the feast": >-
      sneak Juno out of the banquet | I pull him from the table and slip out the back | put the fork down, Teo, we're
      leaving | smuggle the guest of honour away between courses | can we whisk her off while they're all eating |
      extract him from the party | make an excuse and lead the girl away from the dinner
  sorts:
    look: >-
      what's on the table
    talk: >-
      how's the food, Teo | ask the cook what the Neighbours look like
    try: >-
      jam the airlock so nobody can be sent out | I fake a radio message from the Neighbours saying no visitors
- scene: rivals 4.2
  choices:
    Start a rumour of a sign elsewhere: >-
      spread word of a miracle on another station | I whisper to the pilgrims that the real omen appeared two moons
      over | "Haven't you heard? They saw a light at Dock Nine." | get gossip going about a vision somewhere far away
      | let's post a fake portent in a different sector | can i plant a story that the prophecy is happening someplace
      else | hint to the early birds that the wonder's been sighted across the belt
  sorts:
    look: >-
      smell what's in those flasks
    talk: >-
      ask the woman with the thermos what she hopes to see | "Are many more of you coming?"
    try: >-
      turn the heating off until they give up | I pose as a safety officer and order the area cleared
- scene: rivals 5.0
  choices:
    Find the slip in the sum: >-
      check their maths for an error | I redo the calculation and show where it's wrong | somebody dropped a decimal,
      find it | audit the figures behind the decision | can i spot the mistake in the equations | let's go over the
      numbers until they don't add up | prove the engineers miscalcualted
    Introduce the engineers to the residents: >-
      bring the locals out to meet the cutting crew | I make the techs shake hands with the families who live here |
      "This is Mrs Okafor. She lives on the far side of your line." | show them the faces of the people they'd set
      adrift | can we get the workers invited in for tea with the tenants | have the kids come say hello to the
      engineers | put the crew and the inhabitants together and do introductions
  sorts:
    look: >-
      follow the dotted line with my eyes
    talk: >-
      ask the chief how long a cut like that takes | is that ordinary chalk?
    try: >-
      steal the power packs from their cutters | I chain myself to the joint
- scene: rivals 5.1
  choices:
    "Share a cup with {person}": >-
      drink from her mug to prove she isn't contagious | I take a swig of his tea in front of the medics | sit down
      with Ilya and pass one glass between us | "Give me a sip of that. See? Nothing to catch." | let's split a drink,
      same cup, where everyone can see | can i finish her coffee to show I'm not scared | put my lips to the same
      beaker he used
    Find what causes the cough: >-
      diagnose him | I check the air vents for whatever's irritating her lungs | work out why Ilya is really coughing
      | medicine check to identify the source of the symptoms | bet it's just dust or an allergy, lets track it down |
      run tests to get to the bottom of that hack | figure out what's making her weeze
  sorts:
    look: >-
      can I see faces behind the visors
    talk: >-
      ask the suits how long the quarantine lasts | "Don't be frightened, Ilya, I'm right here."
    try: >-
      slash the plastic tube so it's useless | I show the hazmat team a forged health certificate
- scene: rivals 5.2
  choices:
    Tell them what the guns do to a hull: >-
      explain that one shot will breach the hull | "Fire that in here and we all breathe vacuum." | I describe
      explosive decompression to the recruits | warn the rookies their rifles go straight through the walls | can i
      scare the kids with what a bullet does to a station | give a graphic lecture on gunfire and pressure hulls | let
      them know those things punch holes in the ship
  sorts:
    look: >-
      what kind of guns are they
    talk: >-
      where are you from, private | ask the instructor how the new lot are shaping up
    try: >-
      swipe the ammo while they're being taught | I pose as an officer and give them all shore leave
