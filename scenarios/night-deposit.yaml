format: 1
title: Night Deposit
rules: dna
blurb: Break into a bank, alone, and put the money back.
author: The Solo Engine authors

goal: Put the gold back before the audit
notes: >-
  A dry, quiet caper in Ossery, a wet port of trams and gaslight. No magic, and nobody is killed. Edda Marl, a teller,
  borrowed a burial club's gold from the Provident Bank and has scraped it together again, but has lost her keys and her
  post. The hero is a burglar who owes her a favour. Mr Lisle manages the bank. Miss Thole audits it at six.

party:
  - name: Corvin
    tier: skilled
    concept: A retired burglar who has never before carried anything in
    voice: Low, exact, and sparing with it
    items: [{name: Lockpicks}, {name: Silk rope}, {name: Seed cake}]

items:
  picks: {name: Lockpicks, text: Made from the ribs of a good umbrella.}
  rope: {name: Silk rope, text: Forty feet. Wherever you tie it is where it stays.}
  cake: {name: Seed cake, text: Edda baked it. She did not know what else one brings.}
  ledger: {name: Green ledger, text: Twelve years of theft in a beautiful hand.}
  flatiron: {name: Flatiron, text: Seven pounds exactly.}

clocks:
  alarm: {size: 5, name: Alarm, full: {end: caught}}
  dawn: {size: 6, name: Dawn, full: {end: six}}

intro: {text: It is one in the morning and raining on the port of Ossery., tick: dawn}

scenes:
  shelter:
    title: The Last Tram
    text: >-
      Edda Marl was a teller for thirty-one years, and stole once: seven pounds of gold, from Box 114. She has sold her
      house to buy it back. But on Friday the Provident took her keys, and at six the auditor opens every box. She
      slides the bag along the bench, with a seed cake on top. "I left my flatiron in there, for the weight," she says.
      "I should like it back."
    tip: Quick ways raise the Alarm, and careful ways bring on Dawn. Either clock ends the night, so spend from both.
    notes: >-
      A tram shelter opposite the bank, in rain. Edda took the gold for her sister's operation, and wants no pity. She
      knows that geese guard the yard, that a charwoman works below, and that the roof leads to the bank's clock.
    secret: >-
      Mr Lisle saw her take it, and held the door. He never mentioned it until Friday. He keeps a green ledger in his
      office, and lets no clerk add it up.
    approaches:
      - try: Go by the yard, and the geese
        words: [back, wall, ground]
        success: Edda stays on the bench, her handbag on her knees, as though there were another tram.
        go: yard
      - try: Go by the roofs, and the clock
        words: [climb, up, roof]
        success: The chandler next door has a good drainpipe. From the top of it, Edda is a small black hat.
        go: roof
    asides:
      - try: Ask who else knows
        unless: secret
        success: {text: She folds her ticket in half and in half again., reveal: true}

  yard:
    title: The Yard
    text: >-
      The Provident gave up dogs, because dogs can be made friends with. Eleven geese sleep on the cobbles between you
      and the scullery door, each with a numbered brass ring on its leg. Number Four is awake. Along the left wall runs
      a drain, just wider than your shoulders; overhead, a coal hoist sticks out its arm.
    tip: A Hard task rolls you one tier lower, and an Impossible one two. Both can be tried, and both often work.
    notes: The geese are on the payroll, and want feeding. Any noise sets off all eleven.
    obstacle:
      goal: Get past the geese
      difficulty: hard
      last_resort:
        try: Run for it
        success: {text: Eleven geese go off together. You reach the door wearing two of them., tick: [alarm, alarm]}
    approaches:
      - try: Crumble the cake for them
        if: cake
        success: {text: Number Four wakes the others with one low remark. They eat like shareholders., lose: cake}
      - try: Crawl up the drain
        success: {text: "Thirty feet on your elbows, pushing the gold ahead with your forehead.", tick: dawn}
      - try: Swing across on the coal hoist
        roll: standard
        success: {text: The hoist shrieks once and sets you on the step. Upstairs a blind twitches., tick: alarm}
        partial: {text: The hook takes a strip of your palm as its fare., hurt: true}
        failure: {text: "The chain runs out, all of it, on to a tin roof.", tick: alarm}
      - try: Walk through them, very slowly
        roll: impossible
        success: You put each foot where a goose is not. Number Four watches you all the way to the door.
        partial: {text: "It waits until your hand is on the latch, and then it tells the others.", tick: alarm}
        failure:
          text: One of the cobbles is a foot. You are back over the wall before the lanterns come.
          tick: [alarm, alarm]
    then: scullery

  scullery:
    title: The Scullery
    text: >-
      A woman sits with her stockinged feet in the warming oven, ironing banknotes on a board across her knees. The
      bell-pull is by her elbow. "Oake," she says. "Nights. I've had no supper, and I've paid a penny a week into the
      Netmakers' Burial Club since I was seven, so if it's the boxes you're after, think again." The club's box is 114,
      and its gold is under your arm.
    notes: >-
      Mrs Oake, charwoman, wants supper and a funeral with plumes. She liked Edda. She respects a true story, but will
      want all of it. She sees everything that is carried in or out.
    secret: >-
      Mr Lisle has had six cans of paraffin carried down to the strongroom passage. The bank has been on gas for twenty
      years.
    obstacle:
      goal: Keep her hand off the bell
      difficulty: hard
      last_resort:
        try: Let her ring
        success: {text: She rings until the wire breaks. By then you are on the stairs., tick: [alarm, alarm]}
    approaches:
      - try: Tell her the whole truth
        success:
          text: >-
            She counts the gold herself, twice. "The porter's deaf on the left," she says, and tells you one thing more.
          tick: dawn
          reveal: true
          set: porters_deaf_side
      - try: Give her the cake
        if: cake
        success:
          text: '"That''s Edda''s caraway." She cuts it with the edge of a fifty, and talks with her mouth full.'
          lose: cake
          reveal: true
      - try: Claim to be the auditor
        roll: hard
        success:
          text: She lets you by. Then, being thorough, she whistles up the tube to order the auditor's tea.
          tick: alarm
        partial: {text: "First she shows you the damp, all of it, for your report.", tick: dawn}
        failure: {text: '"The auditor," she says, "is a Miss Thole, and has never come in by the drains."', tick: alarm}
    then: hall

  roof:
    title: The Gap
    text: >-
      The chandler's roof stops twelve feet short of the bank's. Across the gap, a stone Thrift the size of a tram holds
      out her purse to the city; the pigeons have been making deposits for years. A telegraph cable sags from your
      chimney to her wrist. Five floors down, a constable is eating something out of a paper.
    tip: A Hard task rolls you one tier lower, and an Impossible one two. Both can be tried, and both often work.
    notes: Wet slate and wind. The constable moves on at the hour. The cable is wired to the porter's desk.
    obstacle:
      goal: Cross to the bank
      difficulty: hard
      last_resort:
        try: Fetch the chandler's ladder
        success: {text: Down five floors and up five floors. It reaches with an inch to spare., tick: [dawn, dawn]}
    approaches:
      - try: Rope the statue and cross
        if: rope
        success: {text: The loop drops over her purse and draws tight. Thrift does not give things back., lose: rope}
      - try: Go hand over hand on the cable
        roll: standard
        success: {text: "It holds. Somewhere below, a telegraph prints a line of nonsense.", tick: alarm}
        partial: {text: The constable looks up. You hang there until he has finished his chips., tick: dawn}
        failure: {text: The staple pulls out and swings you back into your own chimney., hurt: true}
      - try: Jump, gold and all
        roll: impossible
        success: Four strides and a long quiet. You land in her lap.
        partial: {text: "The gold lands a moment later, on your ribs.", hurt: true}
        failure: {text: You stop at the gutter. A dozen slates go on without you., tick: [alarm, alarm]}
    then: clock

  clock:
    title: Inside the Clock
    text: >-
      The hatch lets you in behind the dial, where the numerals run backwards and the rain throws shadows. The whole
      Provident keeps this time: the porter's rounds, the bolts on the street door, the audit. The only way down is the
      shaft, and in it a pendulum as heavy as a cow goes by every two seconds.
    notes: >-
      Nobody is here. The clock-winder's stool faces a spyhole over the manager's office. Changing the clock changes
      when the doors open, but people will notice.
    secret: >-
      Through the winder's spyhole you can see Mr Lisle's desk. On the blotter lie a steamer ticket, a fire insurance
      policy and a new box of matches.
    obstacle:
      goal: Get down the shaft
      difficulty: hard
      last_resort:
        try: Stop the pendulum
        success: {text: You jam it with the stool. The whole building hears the tick stop., tick: [alarm, alarm]}
    approaches:
      - try: Ride the weight as it sinks
        success: {text: "You sit on a ton of lead and descend, with dignity, at the speed of the night.", tick: dawn}
      - try: Slide down between swings
        roll: hard
        success: {text: It parts your hair. You hit the bottom with a noise like a dropped till., tick: alarm}
        partial: {text: You have forgotten that a pendulum comes back. It finds your shoulder., hurt: true}
        failure: {text: It bats you back up through the hatch., hurt: true}
    asides:
      - try: Put the hands back an hour
        success:
          text: The bank strikes two. Every other clock in Ossery strikes three, and the porter takes out his watch.
          untick: dawn
          tick: alarm
      - try: Put your eye to the spyhole
        unless: secret
        success: {reveal: true}
    then: hall

  hall:
    title: The Banking Hall
    text: >-
      Every night the porter sifts flour over forty yards of black marble, walking backwards, and every morning he reads
      it. Now he sits at the far end beside the stairs, with a whistle in his mouth, doing a jigsaw of the sea. The
      tellers' counter runs down his left side, topped with brass spikes. Above hangs a chandelier in a bag.
    tip: A Partial Success is "yes, but". You get through, and a twist makes you pay for it.
    notes: >-
      Bascombe, the porter, has never found a footprint and longs to. His sieve hangs by the door. The message tubes run
      from the counter to every room.
    obstacle:
      goal: Reach the stairs
      difficulty: hard
      last_resort:
        try: Leave footprints
        success: {text: "When he goes to fill his kettle, you run. He will be so happy.", tick: [alarm, alarm]}
    approaches:
      - try: Sift your tracks over as you go
        success:
          text: You wait out his tea, for the kettle's noise. Then forty yards backwards with his spare sieve.
          tick: [dawn, dawn]
      - try: Swing from the chandelier
        if: rope
        success:
          text: You pass over the flour without stirring a grain. The rope stays up there for the spring cleaning.
          lose: rope
      - try: Walk the counter, on his left
        roll: impossible
        helped_by: porters_deaf_side
        success: You step between the spikes, past Edda's old window. He finds a piece of sky.
        partial: {text: The last spike takes the heel off your shoe. It lands in the flour., tick: alarm}
        failure: {text: You tread on a bell marked PLEASE RING. He searches for ages., tick: [alarm, dawn]}
      - try: Send a rattle up the tubes
        roll: standard
        success:
          text: A canister of pen nibs goes clattering round the building. He follows it through his own flour.
          tick: alarm
        partial: {text: "It comes out in the guardroom, at speed.", tick: alarm}
        failure: {text: The tube coughs the canister back at you. He lifts his head., tick: alarm}
    then: landing

  landing:
    title: Up or Down
    text:
      - >-
        The stairs go down in iron and up in carpet. Down is the strongroom, and all that you were asked to do. Up is a
        door marked MR LISLE, with a line of lamplight under it at this hour of the night. On the newel post someone has
        left a travelling coat, neatly folded, with a luggage label for somewhere warm.
      - {if: shelter.secret, text: Edda spoke of a green ledger. It would be up there.}
    notes: Lisle is somewhere in the building, though not in his office. Going up is a detour, and costs time.
    approaches:
      - try: Go down to the strongroom
        success: You leave the coat where it is. The iron stairs sweat with cold.
        go: door
      - try: Go up and see about Mr Lisle
        words: [office, ledger]
        success: You listen until you are sure that nobody is breathing behind the door.
        go: office

  office:
    title: Mr Lisle's Office
    text: >-
      The room is empty and the pictures are packed. On the desk is tomorrow's statement to the newspapers, regretting
      the fire, and the treachery of a trusted teller. Her name is spelled wrong. Only a parrot is left, asleep on top
      of a small safe, where it has listened to its owner mutter for twelve years.
    notes: The parrot repeats what Lisle says at the safe, if coaxed or fed. The green ledger is inside.
    secret: Under the blotter, Lisle has written the strongroom's numbers on a laundry list.
    obstacle:
      goal: Open the safe
      difficulty: hard
      last_resort:
        try: Take the back off with the poker
        success: {text: It is a cheaper safe than it looks. The parrot screams for the police., tick: [alarm, alarm]}
    approaches:
      - try: Wake the parrot with the cake
        if: cake
        success:
          text: >-
            "Nine left, forty right," it says, in a soft, tired voice. "Oh, God. Twelve left."
          lose: cake
      - try: Work the dial by touch
        roll: impossible
        helped_by: picks
        success: {text: It takes most of an hour. The wheels drop one after another., tick: dawn}
        partial: {text: '"Good evening, Mr Lisle!" cries the parrot, and keeps it up.', tick: alarm}
        failure: {text: "Each time you near the last number, the parrot makes the noise of a click.", tick: dawn}
    asides:
      - try: Search the desk
        unless: secret
        success:
          text: A man who mutters one set of numbers will have written down the other.
          tick: dawn
          reveal: true
    exits:
      - {try: Leave it and go down, go: door}
    then:
      text: The green ledger lists forty boxes, and the date on which he emptied each. You take it downstairs.
      gain: ledger
      go: door

  door:
    title: The Strongroom Door
    text: >-
      It is nine tons of steel, painted with a medal from an exhibition. It has a dial, a keyhole, and a small brass
      hatch at knee height, put in after a junior clerk was shut inside over a long weekend. The passage smells of
      paraffin. Behind you, hooked up to the ceiling, hangs an iron grille on a winch.
    notes: >-
      The hatch was made to pass sandwiches, and has a bell on a spring. A long arm might reach the inside release. Cans
      are stacked under the stairs.
    obstacle:
      goal: Open the strongroom
      difficulty: impossible
      last_resort:
        try: Draw the hinge pins
        success: {text: The makers never thought that anyone would have the patience., tick: [dawn, dawn]}
    approaches:
      - try: Dial the laundry list
        if: office.secret
        success: Four shirts, nineteen collars, sixty handkerchiefs. Nine tons swing out on one finger.
      - try: Pick it, lever by lever
        if: picks
        roll: hard
        success: {text: There are fourteen levers. You come to know them as individuals., tick: dawn}
        partial: {text: The fourteenth closes on your picks and will not give them up., lose: picks}
        failure: {text: "At the thirteenth you sneeze, and hear them all fall back.", tick: dawn}
      - try: Reach in by the sandwich hatch
        roll: hard
        success: {text: "In to the shoulder, you find the release. The hatch tinkles for service.", tick: alarm}
        partial: {text: The door swings open with your arm still in it., hurt: true}
        failure: {text: You find a bell on a spring and a very old sandwich., tick: alarm}
    asides:
      - try: Grease the grille, in case
        success:
          text: You work candle wax into every tooth. If anyone comes down those stairs, it will drop fast.
          tick: dawn
          set: greased
    then: vault

  vault:
    title: Box 114
    text: >-
      Each box rests on its own brass balance, and each balance has a wire. An ounce either way rings upstairs. You
      raise the lid of 114, and there on the Netmakers' velvet sits Edda's flatiron. The gold must go in just as the
      iron comes out. It is a good deal of gold, and nobody alive knows where you are but her.
    notes: The balances are honest and very fine. The other boxes are unlocked too. The hero may keep the gold.
    secret: Box 113 holds sash weights. So does 112. Edda is the only thief in this bank who has brought anything back.
    obstacle:
      goal: Change the iron for the gold
      difficulty: hard
      last_resort:
        try: Just swap them
        success: {text: The needle swings over and back. You can hear the bell from here., tick: [alarm, alarm]}
    approaches:
      - try: Ease it over, coin by coin
        success: {text: "Four hundred coins, and for each a hair more of the iron's weight on your wrist.", tick: dawn}
      - try: Switch them in one movement
        roll: impossible
        success: The needle shivers, thinks about it, and lies still.
        partial: {text: "One last coin rolls round the rim and drops. Upstairs, one ting.", tick: alarm}
        failure: {text: "For a whole second the box holds both, and the bell says so.", tick: [alarm, alarm]}
      - try: Wedge the balance with your picks
        if: picks
        success: {text: They slide under the pan and will never come out. You were retired anyway., lose: picks}
    asides:
      - try: Look in the next box
        unless: secret
        success: {reveal: true}
    exits:
      - try: Keep the gold and go
        if: secret
        success: {text: "What is one more empty box? You close the lid on the flatiron.", end: rich}
    then: {text: The Netmakers can afford to die again., gain: flatiron, go: passage}

  passage:
    title: Mr Lisle Works Late
    text:
      - >-
        A carter is sluicing the passage with paraffin, and the office boy is holding his coat. "Somebody's here, Mr
        Lisle!" The boy runs for the bell wire. On the stairs, a pair of patent shoes stops, and a soft voice says that
        a burglar's body would be a great convenience. The grille hangs between you and them, and the winch is on your
        side.
      - if: scullery.secret
        text: But Mrs Oake warned you about the paraffin, and you are through the door before they turn round.
        ambushed: foes
      - {if: clock.secret, unless: scullery.secret, text: But you saw those matches and came out ready., ambushed: foes}
    tip: >-
      Each beat is one free move and one action, then theirs. The boy raises the Alarm and the others do harm, so strike
      first at whichever you can least afford.
    notes: >-
      Lisle wants the strongroom burnt before the audit and has a pearl-handled pistol. The carter wants paying. The boy
      is fourteen, and should be shut in a cupboard rather than hurt.
    fight:
      goal: Stop the fire being lit
      foes:
        - {name: Carter, tier: basic, concept: Paid by the can}
        - {name: Boy at the bell, tier: puny, ticks: alarm, concept: Hoping to be noticed}
        - {name: Mr Lisle, tier: skilled, leader: true, arrives: 2, concept: A soft voice and a small pistol}
      ground:
        - {name: Bullion trolley, gives: cover}
        - {name: Top of the stacked cans, gives: vantage}
      objectives:
        - {name: Wind down the grille, does: win, steps: 3, unless: greased, text: It grinds home in their faces.}
        - {name: Drop the greased grille, does: win, steps: 2, if: greased, text: It falls like a shop blind.}
      won: Lisle's matches lie in a puddle. You haul yourself up in the bullion lift.
      lost: {text: Something the size of a paraffin can meets the back of your head., tick: dawn, go: sack}
      fled:
        text: You dive into the bullion lift. Below you a match scrapes, and the passage goes orange.
        go: fire
    then: steps

  sack:
    title: Small Change
    text: >-
      You wake in a coin sack, sealed at the neck with the bank's own lead. Through the weave you can see a candle stub
      standing in a saucer of paraffin, and no Mr Lisle: he has gone to be seen somewhere else. There is about an inch
      of candle. The sack is stencilled COPPER, MIXED.
    notes: The hero is alone in the strongroom passage. Lisle means the fire to start when he has an alibi.
    obstacle:
      goal: Get out before the candle does
      difficulty: hard
      last_resort:
        try: Shout for the porter
        success:
          text: He pinches out the candle, slits the sack, and turns to find his whistle.
          tick: [alarm, alarm]
    approaches:
      - try: Unpick the seam with your teeth
        success: {text: Bank stitching. You put out the candle with a quarter of an inch to spare., tick: dawn}
      - try: Roll over and blow it out
        risk: a fire
        roll: impossible
        success: In the dark, you saw the sack open on the saucer's broken edge.
        partial:
          text: The saucer was not the only thing you knocked over. Six cans take a while to stop rolling.
          tick: alarm
        failure: {text: "You blow it over. The sack burns through first, which is something.", go: fire}
    then: steps

  fire:
    title: A Regrettable Fire
    text: >-
      Smoke comes up through the gratings of the banking hall and lifts the flour in little rings. If the strongroom
      burns, nobody will ever know what was in any box, and Edda will be blamed for all of them. A red wheel on the wall
      floods the cellars, and rings the fire station. Twelve sand buckets hang beside it.
    notes: Lisle has slipped away. The fire is still small, and confined to the passage below.
    obstacle:
      goal: Put it out
      difficulty: impossible
      last_resort:
        try: Beat it out with the doormat
        success: {text: It says WELCOME a little less each time., tick: [alarm, dawn]}
    approaches:
      - try: Turn the red wheel
        success: {text: The harbour comes into the cellar. Across town a bell starts up., tick: [alarm, alarm]}
      - try: Carry the buckets down
        roll: hard
        success: {text: Twelve buckets and twelve trips. The last flame dies under sand and old cigar ends., tick: dawn}
        partial: {text: You cough loudly enough to be heard in the street., tick: alarm}
        failure: {text: The heat turns you back on the stairs., tick: dawn}
    then: steps

  steps:
    title: The Auditor Is Early
    text: >-
      Between you and the street, on the lobby bench, sits a small woman in galoshes. Miss Thole always comes early, to
      see what a bank does when it is not expecting her. She has sharpened six pencils and laid them in a row. She looks
      at your knees, and at the flatiron. "Are you a member of staff?"
    notes: >-
      Miss Thole cares for nothing but figures that do not add up. She has a police whistle, and has never needed it.
    obstacle:
      goal: Get out to the street
      difficulty: hard
      last_resort:
        try: Walk out while she whistles
        success: {text: "She finishes her sum first, and then shows a surprising pair of lungs.", tick: [alarm, alarm]}
    approaches:
      - try: Hand her the green ledger
        if: ledger
        success:
          text: She reads one page, and reaches for a pencil without looking. You have ceased to exist.
          lose: ledger
          end: balanced
      - try: Say you came to do the ironing
        roll: impossible
        helped_by: flatiron
        success: She has found stranger things on a payroll. She moves her galoshes to let you by.
        partial: {text: "Then she asks the porter, quite loudly, what you are paid.", tick: alarm}
        failure:
          text: >-
            "At what rate?" she says, and you are out by fourpence. She sends for the porter.
          tick: [alarm, alarm]
      - try: Sit down and wait with her
        success:
          text: Nobody who sits still is a burglar. When she goes to count the umbrellas, you leave.
          tick: dawn
    then:
      - {if: ledger, text: You post the green ledger back through the letterbox and hear her pick it up., end: balanced}
      - {end: square}

endings:
  balanced:
    title: The Books Balance
    won: true
    text: >-
      They take Mr Lisle off the steamer at noon. Forty boxes are short, and every one is in his handwriting; Box 114 is
      correct to the coin. By spring the Provident needs a manager who knows where everything is. Edda keeps the
      flatiron on the desk, and tells people that it is a paperweight.
  square:
    title: Correct to the Coin
    won: true
    text: >-
      Forty boxes turn out to hold sash weights. Mr Lisle tells Miss Thole to try 114, and she finds it the only one on
      its shelf that is right. Nothing is proved against anyone; he retires somewhere warm. At the tram shelter Edda
      turns the flatiron over. "They've let it rust," she says.
  rich:
    title: Seven Pounds
    won: false
    text: >-
      You leave by the side door. The gold lasts three years, in a town with no trams. Edda gets twelve. The newspaper
      says that she was asked all afternoon who had the money, and that she enquired after a flatiron.
  caught:
    title: Whistles
    won: false
    text: >-
      The shutters come down all round the building, and the constables come in through the flour. You are the best luck
      that Mr Lisle has ever had: whatever is missing, here is the burglar. The court enjoys the defence that you were
      putting it back. Edda is tried the same afternoon.
  six:
    title: Six O'Clock
    won: false
    text: >-
      The clock strikes, the bolts draw, and sixty clerks come in shaking umbrellas, with you still inside. Across the
      road Edda waits five minutes more. Then she straightens her hat, crosses at the crossing, and tells them that it
      was all her idea.
