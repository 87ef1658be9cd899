format: 1
title: Ferry at Low Tide
rules: dna
blurb: March a school across the seabed before the sea comes back.
author: The Solo Engine authors

goal: Get the school aboard the ferry
notes: >-
  Military science fiction, tired and humane, on Ondine, a farm moon whose planet drags the sea nine miles out and back.
  The war is nearly lost, and the Levy is taking everyone over twelve, and holding the younger ones until they are. The
  hero, a sergeant, was sent to collect a school and is walking it to a neutral ferry instead. Miss Adeyo wants every
  name answered. Major Strand of the Levy wants the school back. The children are never fired on, and none dies.

party:
  - name: Halloran
    tier: skilled
    concept: A sergeant who read the order twice and put it in the stove
    voice: Hoarse, and never raised
    items: [{name: Service carbine}, {name: Flare pistol}]
  - name: Third Section
    tier: basic
    count: 9
    concept: Nine rifles who voted to come, five to four
    voice: Corporal Bex complains for all of them
    items: [{name: Rifles}, {name: Blasting charge}]
  - name: Dredgers
    tier: elite
    count: 3
    concept: Three sisters in twelve-foot harbour suits
    voice: Slow, through loudhailers, finishing each other's sentences
    items: [{name: Cutting torches}, {name: Tow cable}]
  - name: Old Pim
    tier: basic
    leader: true
    concept: A cockle-picker who has been drowned twice
    voice: Cheerful about the worst case
    items: [{name: Cockle rake}, {name: Punt gun}]

items:
  flare: {name: Flare pistol, text: One red cartridge.}
  charge: {name: Blasting charge, text: "The only one. Bex has been using it as a pillow."}
  cable: {name: Tow cable, text: Two hundred yards of it. There will be no time to wind it in.}

clocks:
  levy: {size: 5, name: Levy, full: {end: taken}}
  tide: {size: 5, name: Tide, full: {end: stranded}}

intro: >-
  The war on Ondine is nearly lost, and the Levy has lowered the age to twelve. Your orders were to collect a school.
  You have collected it. There is a neutral ferry, and tonight is the lowest tide of the year.

scenes:
  gate:
    title: The Sea Gate
    text: >-
      Miss Adeyo calls the register in a whisper, and a hundred and twelve children whisper back. Behind them, the
      Levy's lorries are pulling up at an empty school. Ahead, the planet has hauled the sea over the horizon, and nine
      miles out a ferry sits on the mud with her lights on. She will leave when she floats. The gate in the sea wall has
      rusted shut.
    tip: Noise brings the Levy closer, and delay brings the Tide. Gear spares you both, but each piece works once.
    notes: >-
      Dusk under a huge striped planet. The children wear name labels and carry one thing each. Miss Adeyo will not move
      until the register is right.
    obstacle:
      goal: Get the school past the wall
      difficulty: hard
      last_resort:
        try: Go round by the outfall
        success: {text: "A mile along the wall and a mile back, holding noses.", tick: [tide, tide]}
    approaches:
      - try: Tear the gate off
        by: Dredgers
        roll: hard
        success: {text: It comes away with a groan that turns every head in town., tick: levy}
        partial: {text: A piece of the wall comes too. One sister stays to hold it up.}
        failure: {text: "The handle comes off, loudly. The gate stays.", tick: levy}
      - try: Hand the children over the top
        by: Third Section
        roll: standard
        success:
          text: Nine soldiers make a staircase. A hundred and twelve pairs of boots go up it, and one goat.
          tick: tide
        partial: {text: Two of the section are still on the wrong side with the goat's owner.}
        failure: {text: The wall is all slime. The staircase collapses twice., tick: tide}
      - try: Slide them down the tow cable
        if: cable
        success: {text: They go from the parapet on their satchel straps. Several ask to go again., lose: cable}
    then: post

  post:
    title: The Tide Post
    text: >-
      The post is forty feet high, with barnacles to the top. Pim slaps it like a horse. "Two roads. Pipeline's dry and
      quick, but there's Levy in the pump house, with a wireless. Or there's the Orchard. Nobody'll shoot you in the
      Orchard." He looks at the children's short legs. "Slow, mind. And you'd want to tread light, after."
    notes: >-
      The pipeline means a battle and risks the Levy clock. The Orchard is fallen kelp and then clam beds, and risks the
      Tide. Pim wants to be asked things; nobody has for years.
    secret: >-
      The ferry's master is Pim's wife. He went out for cockles eleven years ago. She cannot resist a chance to tell him
      what she thinks of him.
    approaches:
      - try: Take the pipeline, and fight
        success: The school climbs on to the pipe and goes along it in single file, arms out.
        go: pipe
      - try: Take the Orchard, and wade
        success: The first child goes in to the knees. The rest take off their socks.
        go: orchard
    asides:
      - try: Ask Pim about the ferry's master
        unless: secret
        success: {text: He takes an interest in a barnacle., reveal: true}

  pipe:
    title: The Pump House
    text: >-
      It stands astride the pipeline on iron legs, with its door open for the first time since the last ebb. The picket
      have hung their washing out. One of them is frying something; another sits on the roof in headphones, beside the
      aerial. The school lies flat along the pipe behind you, passing back a message to keep quiet.
    tip: A squad rolls once for everyone. On a Partial Success it is split, and finds things harder until it regroups.
    notes: The picket are conscripts, bored and hungry. An inspection duct runs under their floor.
    obstacle:
      goal: Get close to the picket
      difficulty: hard
      last_resort:
        try: Charge along the pipe
        success: {text: There is room for one abreast. They see you coming for a long time., ambushed: party}
    approaches:
      - try: Crawl up the inspection duct
        by: Third Section
        roll: standard
        success: {text: It takes twenty minutes. Bex comes up under the frying pan., tick: tide, ambushed: foes}
        partial: {text: The four who voted against are still in the duct.}
        failure: {text: The duct is full of eels who were there first., tick: tide}
      - try: Send Pim to sell them cockles
        risk: an ambush
        by: Old Pim
        roll: hard
        success: {text: They put down their rifles to find change., ambushed: foes}
        partial: {text: The man on the roof radios headquarters to ask if they want any., tick: levy}
        failure:
          text: They ask why a cockle-picker needs nine rifles behind him.
          tick: levy
          ambushed: party
          go: picket
      - try: Walk straight up and open fire
        success: The man with the frying pan looks round for somewhere to put it.
    then: picket

  picket:
    title: Washing Day
    text: >-
      Bullets go through the shirts on the line. The picket tips over a table, their lieutenant comes out with shaving
      soap on his face, and on the roof the signaller ducks behind the water tank and starts to read out your position.
      Beside the door is the wheel of the blow-off valve. The whole weight of the pipeline is behind it.
    tip: Every unit gets a free move and one action. The signaller feeds the Levy clock on each beat that you leave him.
    notes: The lieutenant wants to hold until the patrol returns. Beaten men are left on the roof, above the tide line.
    fight:
      goal: Take the pump house
      foes:
        - {name: Signaller, tier: basic, ticks: levy, cover: the water tank}
        - {name: Picket, tier: basic, count: 12}
        - {name: Lieutenant, tier: skilled, leader: true}
        - {name: Returning patrol, tier: skilled, count: 6, arrives: 2}
      ground:
        - {name: Pipe saddle, gives: cover}
        - {name: Crane jib, gives: vantage, hard: true}
      objectives:
        - {name: Open the blow-off valve, does: blast, steps: 2, text: A bar of seawater goes through the pump house.}
      won: {text: You leave them on the roof with their washing. The children file through and eat what was in the pan.}
      lost: {text: "They drive you off the pipe, and the school jumps after you into the weed.", tick: levy, go: beds}
      fled:
        text: You drop off the pipe and go round by the mud. The wireless chatters behind you.
        tick: levy
        go: beds
    then: wreck

  orchard:
    title: The Orchard
    text: >-
      At high water these kelps stand up as a forest. Now they lie combed flat in one direction, each trunk as thick as
      a bus, with fruit like glass fishing floats still glowing in the heaps. The way across is over them, one after
      another. The smallest children have stopped complaining, which Miss Adeyo says is a bad sign.
    tip: A squad rolls once for everyone. On a Partial Success it is split, and finds things harder until it regroups.
    notes: The floats are full of gas and burn with a bang. Old trunks are hollow. The infants need carrying or resting.
    obstacle:
      goal: Cross the fallen kelp
      difficulty: hard
      last_resort:
        try: Climb every trunk
        success: {text: There are sixty-one. The children count them aloud., tick: [tide, tide]}
    approaches:
      - try: Burn a road through
        by: Dredgers
        roll: standard
        success: {text: The floats go off like a firing range. You could see this road from orbit., tick: levy}
        partial: {text: One bursts under a sister's arm and cracks her visor., hurt: true}
        failure: {text: "Wet kelp makes a great deal of smoke, and no road.", tick: levy}
      - try: Carry the infants
        by: Third Section
        roll: standard
        success:
          text: Each rifle takes one in front and one behind. Bex gets a sleeper, and lowers his voice.
          tick: tide
        partial: {text: The two who drew the triplets fall a long way back.}
        failure: {text: "A trunk rolls. The soldiers land underneath, on purpose.", hurt: true}
      - try: Find a hollow trunk going our way
        by: Old Pim
        roll: hard
        success: He knocks along them until one answers. You walk through a green tunnel, dry-shod.
        partial: {text: It lets you out a good way east of where he said., tick: tide}
        failure: {text: It narrows to nothing. A hundred and twelve children reverse., tick: [tide, tide]}
    then: beds

  beds:
    title: The Beds
    text: >-
      The clams lie open in their thousands, each the size of a double bed and lined with something very like pink
      satin. Between them run ridges a boot wide. Pim tosses a pebble, and one shuts hard enough to make the mud jump.
      "It's the shaking they go by," he says. "One good thump would close the lot."
    notes: Shut clams stay shut for an hour, and can be walked on. The Dredgers are far too heavy for the ridges.
    obstacle:
      goal: Cross the clam beds
      difficulty: impossible
      last_resort:
        try: Throw pebbles, one clam at a time
        success: {text: The top form turns out to have a fine bowler., tick: [tide, tide]}
    approaches:
      - try: Set off the charge in the mud
        if: charge
        success: {text: "One dull thump, then applause, spreading to the horizon. You cross on the lids.", lose: charge}
      - try: Stamp a path shut
        by: Dredgers
        roll: impossible
        success: {text: The sisters go ahead in step. The shells bite through paint and then through plate., hurt: true}
        partial: {text: One has to be cut out of a clam., tick: tide}
        failure: {text: All three are caught by the ankle like a row of skittles., tick: tide}
      - try: Play follow-my-leader with Pim
        by: Old Pim
        roll: standard
        success: {text: "He hops, they hop. He scratches himself, and so do a hundred and twelve children.", tick: tide}
        partial: {text: A clam takes the goat's bell. The goat tells the whole coast., tick: levy}
        failure: {text: It gets his coat with some of him in it., hurt: true}
    then: wreck

  wreck:
    title: The Register
    text: >-
      Halfway out lies the ship that brought everyone's grandparents, with mussels on her engines. You halt in her lee.
      Far back, the Levy's lamps have been following every turn you made, even in the dark, even over rock. Miss Adeyo
      calls the names. At "Tobin Vey" there is a pause, and the answer comes from inside a rocket nozzle.
    notes: >-
      A short halt. The units can be patched up, at a cost in time. Tobin, thirteen, is homesick and keeps apart. Bex
      wants to know how the Levy is tracking them.
    secret: >-
      Tobin has a pocket wireless in his sock, and every hour he tells his mother that he is all right. Vey is his
      father's name. His mother is Major Strand of the Levy.
    approaches:
      - try: Get them up and march on
        unless: secret
        success: {text: Behind you the lamps swing round the wreck without slowing., tick: levy}
        go: gut
      - try: Sit down with Tobin Vey
        unless: secret
        success: {text: It is a good while before he takes his hand off his ankle., tick: tide, reveal: true}
        go: tobin
      - {try: Have it out with Tobin, if: secret, go: tobin}
    asides:
      - try: Stop to bind wounds and eat
        success: {text: The children pool their sweets and issue them by rank., heal: true, tick: tide}
    then: gut

  tobin:
    title: The Boy in the Nozzle
    text: >-
      "She isn't chasing you," Tobin says. "She's only chasing me. She signed the order for our school, and then she
      found out there weren't exceptions." The wireless is the size of a bar of soap, with a sticker of a horse on it. A
      crab is walking past, northward. Bex says that the Levy would stop a good while to pick up a major's son.
    notes: >-
      Tobin wants to stay with his class and wants his mother not to worry. With the wireless, the hero could speak to
      the Major later; while it is on, she can follow it.
    approaches:
      - try: Lay a false trail with the crab
        success:
          text: Tobin says goodbye into the wireless and ties it on himself. By and by, the lamps bend north.
          untick: levy
      - try: Keep it on, to talk to her later
        success: {text: He pulls his sock up over it. The lamps come straight on., tick: levy, set: wireless}
      - try: Leave him, to halt the Levy
        success:
          text: >-
            He climbs above the weed line, with a lamp. Miss Adeyo rules a line in the register, and gives you the
            pencil back.
          untick: [levy, levy]
          set: left_tobin
    then: gut

  gut:
    title: The Gut
    text: >-
      All the water that could not keep up with the sea leaves by this channel, sixty yards wide and chest deep on a
      soldier. A line of mooring buoys lies stranded along the bank. The ferry is close enough now to read her name,
      Patience. As you watch, a scrap of foam going seaward slows down, and stops.
    tip: A Hard task rolls one tier lower, and an Impossible one two. Elite Dredgers can afford that better than most.
    notes: Slack water, very cold. There is a ford a mile upstream. A flare would bring the ferry's launch, and be seen.
    obstacle:
      goal: Get the school over the channel
      difficulty: impossible
      last_resort:
        try: Walk up to the ford
        success: {text: It is ankle deep when the first child crosses and waist deep for the last., tick: [tide, tide]}
    approaches:
      - try: Rig the cable and ferry by buoy
        if: cable
        success: {text: "Ten to a buoy, hand over hand. The goat travels alone.", lose: cable}
      - try: Fire the flare for the launch
        if: flare
        success:
          text: The launch comes. For a full minute, everything on the seabed has a red shadow.
          lose: flare
          tick: levy
      - try: Make the suits a bridge
        by: Dredgers
        roll: impossible
        success:
          text: They lie end to end under the water and pass the children along. The seals were not made for it.
          hurt: true
        partial: {text: The youngest sister's suit will not get up again until it has been bailed., tick: tide}
        failure: {text: The bottom is soup. They sink to the loudhailers and have to be dug out., tick: tide}
      - try: Link arms and wade them over
        by: Third Section
        roll: hard
        success: {text: The section stands in the cold until it cannot feel what it is holding. It holds., tick: tide}
        partial: {text: The end of the chain is swept off and lands far downstream., hurt: true}
        failure: {text: The chain breaks before a child is on it. The shouting carries., tick: levy}
    then: patience

  patience:
    title: The Patience
    text: >-
      She sits upright on the mud with her ramp raised. Her master looks down from it, holding a mug. "Children I'll
      take. But one rifle on my deck and I'm a troopship, and they can sink me lawfully. Your people stay." Water is
      creeping into the footprints. In an hour this place will be forty feet down.
    notes: >-
      Captain Orla Maddern is neutral, exact and not unkind. She wants a reason that she can write in the log. By sea
      law she must pick up anyone shipwrecked, and may sign on crew.
    obstacle:
      goal: Win your people a passage
      difficulty: impossible
      last_resort:
        try: Stand there until she gives in
        success: {text: '"Shipwrecked," she says, when it reaches your knees, and writes it down.', tick: [tide, tide]}
    approaches:
      - try: Push Pim to the front
        if: post.secret
        by: Old Pim
        success:
          text: >-
            "Cockles," she says. "Eleven years." The ramp comes down so that she can reach him.
          hurt: true
      - try: Dig out her anchor, as crew
        by: Dredgers
        roll: hard
        success:
          text: It is fouled under a ton of clay. She signs on the lot of you as deckhands, unpaid.
          tick: tide
        partial: {text: The chain runs in with a roar that carries for miles., tick: levy}
        failure: {text: They dig up an anchor. It is somebody else's., tick: tide}
      - try: Swear to drop the guns overboard
        roll: impossible
        success: She has it put in writing, and witnessed by the head girl.
        partial: {text: "She radios the terms to the Levy, to keep things proper.", tick: levy}
        failure:
          text: She has had soldiers' promises before. She shows you the holes one at a time.
          tick: tide
    exits:
      - try: Accept, and stay behind
        go: ramp
        success: {text: '"Five to four," says Bex, "and I was one of the four." He starts digging in.', set: staying}
    then:
      - {if: wireless, go: major}
      - {go: ramp}

  major:
    title: Over
    text: >-
      The school is halfway up the ramp when the Levy's lamps spread into a line. Among them a gun-walker is unfolding
      its legs. Tobin's sock speaks. "Sergeant, I have a quota, and a colonel listening from midnight. It is two minutes
      to. Send me my son, or tell me what is on the other side of that water."
    notes: >-
      Major Strand wants her son safe more than she wants him back, and cannot say so. She must be seen to attack. She
      could lose her gun-walker in the mud, and go slowly.
    obstacle:
      goal: Give the Major a reason
      difficulty: hard
      last_resort:
        try: Switch it off
        success: {text: The horse sticker has begun to peel. The line of lamps moves forward., tick: levy, go: ramp}
    approaches:
      - try: Let Tobin answer
        success:
          text: He says that there is a school there, and that he has his vest on. She makes him say it again.
          tick: tide
      - try: Tell her how long recruits last
        risk: the gun-walker attacks
        roll: hard
        success: Nineteen days. She knows; she compiles the figure.
        partial: {text: "While she is silent, her sergeants keep walking.", tick: levy}
        failure: {text: '"Midnight," she says, in another voice. The gun-walker stands up.', go: ramp}
    then:
      text: >-
        The gun-walker turns smartly left, into the deepest part of the Gut, and sits down. The infantry comes on alone.
      set: spared
      go: ramp

  ramp:
    title: Until She Floats
    text: >-
      The sea is a white thread on the horizon, and already loud. The Levy comes through the shallows at a run. A
      grapnel crew has hooked the ramp to keep it from closing, and is reeling the whole column in along the line. The
      Patience creaks. She needs four more minutes, and on her stern is a fire hose that could strip paint.
    tip: >-
      Hold for four beats and you win. Each foe left standing strikes on every beat, so a stun is worth most while many
      stand.
    notes: >-
      The children are below decks. The Levy wants the ramp, and will run for the wreck when the sea arrives. The
      ferry's crew may not fight, but have left the hose running.
    fight:
      goal: Hold the ramp until she floats
      hold: 4
      foes:
        - {name: Grapnel crew, tier: basic, count: 4, ticks: levy}
        - {name: Levy riflemen, tier: basic, count: 30}
        - {name: Provosts, tier: skilled, count: 8}
        - {name: Gun-walker, tier: elite, leader: true, arrives: 2, unless: spared}
        - {name: Second company, tier: basic, count: 40, arrives: 2}
        - {name: Mud skiffs, tier: skilled, count: 5, arrives: 3}
        - {name: Boarder on the chain, tier: skilled, ticks: levy, arrives: 3}
      ground:
        - {name: Behind the rudder, gives: cover}
        - {name: Head of the ramp, gives: vantage}
      objectives:
        - {name: Turn the hose on them, does: stun, steps: 2, text: The front rank sits down in the sea.}
        - {name: Throw the charge, does: blast, if: charge, text: A wall of mud stands up and falls on them.}
      won:
        - {text: "The Levy looks past you, and runs. The Patience groans and comes upright."}
        - {if: staying, end: rearguard}
        - {if: left_tobin, end: one_short}
        - {end: all_present}
      lost:
        text: They go over you and reach the ramp. Then the sea arrives and takes everybody's legs.
        tick: [levy, levy, tide]
      fled: {text: You give up the ramp. The Levy is on it when the first wave knocks the line apart., tick: levy}
    then: flood

  flood:
    title: The Sea Comes Back
    text: >-
      There is no more ground. The Patience is afloat and swinging, her ramp hanging open, held to the seabed by the
      Levy's grapnel line. Every wave drags her stern lower, and provosts are climbing the line out of the water. Along
      the rail, the school has knotted its scarves together and is letting them down.
    notes: The line must be cut or the ferry will be boarded or swamped. The water is rising a foot a minute.
    obstacle:
      goal: Cut the ferry free
      difficulty: impossible
      last_resort:
        try: Go down the line with a knife
        success: {text: "It parts at the bottom, a long way from the scarves.", end: rearguard}
    approaches:
      - try: Walk the bottom and burn the hook
        by: Dredgers
        roll: impossible
        success: {text: "A blue light wanders about under the water for a long time. Then the stern leaps.", tick: tide}
        partial: {text: Six provosts have reached the deck by then., tick: levy}
        failure: {text: "The torches drown, and the sisters grope for the hook in the dark.", tick: tide}
      - try: Swim for the line and cut it
        roll: impossible
        success: {text: "It parts strand by strand, with provosts still going up it.", tick: levy}
        partial: {text: The loose end carries the swimmer a long way off., tick: tide}
        failure: {text: "The current throws the swimmer back against the hull, twice.", tick: [levy, tide]}
    then:
      - {if: staying, end: rearguard}
      - {if: left_tobin, text: The scarves hold., end: one_short}
      - {text: The scarves hold., end: all_present}

endings:
  all_present:
    title: All Present
    won: true
    text:
      - >-
        The guns go over the side. In the saloon Miss Adeyo calls the register aloud, and gets a hundred and twelve
        answers. Then she turns to a clean page, and asks how you spell your name.
      - {unless: Third Section, text: She writes in the nine of Third Section too. The children answer for them.}
      - unless: Dredgers
        text: At the next low tide three harbour suits are standing on the flats. Pilots steer by them.
      - {if: spared, text: Every hour a boy goes up on deck and says into his sock that he is all right.}
  one_short:
    title: A Hundred and Eleven
    won: true
    text: >-
      The guns go over the side. Miss Adeyo calls the register, and from habit leaves a gap after Usher. Next spring a
      newspaper reaches you with a picture of the new intake. The cap is too big for him. There were no exceptions.
  rearguard:
    title: The Rearguard
    won: true
    text: >-
      The Patience goes out over the place where you were standing. A Levy skiff fishes you off a buoy at dawn, and the
      court martial takes a quarter of an hour. In the second winter a parcel reaches the prison, from abroad: a very
      long scarf, in a great many kinds of knitting.
  taken:
    title: The Quota
    won: false
    text: >-
      Suddenly there are lamps on every side, and too many children in the way for anyone to shoot. The Levy has brought
      blankets, and cocoa, and boots in small sizes. An officer asks Miss Adeyo for the register. She has eaten the
      first two pages before they get it from her.
  stranded:
    title: High Water
    won: false
    text: >-
      The sea comes in faster than anyone can run, and the crossing is over. It is the Levy's skiffs that do the
      rescuing, off buoys and wreckage and the ferry's own rail, very bravely, all night. They do not lose a single
      child. They count them twice, and give Miss Adeyo a receipt.
