format: 1
title: The Last Bell
rules: dna
blurb: You are a walking belfry. An army does not want it to be morning.
author: The Solo Engine authors

goal: Ring in the morning from Cockcrow
notes: >-
  Gothic fantasy at the end of the world, grave and huge. In Aumery the sun has to be rung up, and for ninety days it
  has not been. In the long dark the dead have come home, gentle and cold, and they will go at dawn; so the bereaved
  have formed an army, the Vigil, and broken eleven of the twelve walking belfries. The hero is the twelfth: two hundred
  feet of stone and oak with a cracked bell. Nobody here is wicked. The hero speaks, if at all, in the hum of the bell.

party:
  - name: Matins
    tier: legendary
    concept: A belfry on four legs, built for sieges and retired to weddings
    voice: A hum in the bronze that is felt in the ribs
    items: [{name: Counterweight}, {name: Lead roof}]
  - name: Ringers
    tier: skilled
    count: 8
    leader: true
    concept: The band who live in your loft, under Hanne Tull
    voice: Hanne shouts, being deaf, and calls you "old thing"
    items: [{name: Arbalests}, {name: Spare bell rope}]
  - name: Lamplighters
    tier: basic
    count: 60
    concept: A guild that has been on shift for ninety days
    voice: Yawning, and particular about overtime
    items: [{name: Hooked poles}, {name: The last oil}]

items:
  weight: {name: Counterweight, text: Six tons of iron on a chain. It used to drive the clock.}
  roof: {name: Lead roof, text: It has kept the rain off for four hundred years.}
  oil: {name: The last oil, text: Nine barrels. The city gave it up without being asked.}
  rope: {name: Spare bell rope, text: As thick as a wrist.}
  tongue: {name: Tierce's clapper, text: It still swings towards the east.}

clocks:
  crack: {size: 6, name: Crack, full: [{if: rung, end: last_stroke}, {end: broken}]}
  frost: {size: 5, name: Frost, full: {end: frozen}}

intro: >-
  The sun has to be rung up. Every morning, one of twelve walking belfries climbed a mountain and did it, until the day
  one was late, and in the dark the dead came home. They will stay until sunrise. Those who love them have raised an
  army, the Vigil, to see that there is none.

scenes:
  close:
    title: The Ninetieth Night
    text: >-
      Someone is kicking you in the ankle. "Up, old thing!" Hanne Tull bawls. "They've broken Tierce. You're the last."
      You draw your legs out of the cathedral close, and the frozen rooks slide off your roof. Twenty miles east stands
      Cockcrow, where the sun can hear. The city has been hiding you, and has bricked up the gate.
    tip: >-
      Your bell can end almost any trouble, but each stroke runs the Crack. Gentleness takes time, and feeds the Frost.
    notes: >-
      The city is burning its furniture. Houses are built against the wall on both sides, and people are asleep in them.
      Hanne, sixty, wants to be moving.
    obstacle:
      goal: Get out of the city
      difficulty: impossible
      last_resort:
        try: Lean on the wall
        success: {text: "It gives, in the end. So does something in your bell chamber.", tick: [crack, frost]}
    approaches:
      - try: Toll once, and fell the wall
        success: {text: A furlong of wall lies down in the moat. A hairline starts from your bell's lip., tick: crack}
      - try: Clear the street, then climb over
        by: Lamplighters
        roll: standard
        success: {text: Sixty poles rap on six hundred shutters. You tread where the beds were., tick: frost}
        partial: {text: Twenty of them are kept back to help look for a cat.}
        failure: {text: Nobody will leave a warm bed for the end of the world., tick: frost}
      - try: Take the wall in one stride
        roll: impossible
        success: {text: Your hind foot clears the last chimney. The landing shakes stones out of your knee., hurt: true}
        partial: {text: The bell swings by itself and knocks against its frame., tick: crack}
        failure: {text: You end astride the wall and have to be talked down., tick: frost}
      - try: Put the counterweight through it
        if: weight
        success: {text: "The bricks go, and the chain with them. Your clock stops at ten past four.", lose: weight}
    then: fork

  fork:
    title: Two Roads East
    text: >-
      Outside, the stars have been up so long that they have worn grooves. The estuary road is short: a mile of ice,
      with the Vigil's fleet frozen into it and every gun manned. The old road goes through Candlewick, where the dead
      came home first, and nobody there has so much as a pitchfork. Hanne looks at Candlewick and says that ice is nice.
    notes: The ice endangers the bell; Candlewick costs time. Hanne was born in Candlewick, and would rather not go.
    approaches:
      - try: Cross the ice, under the guns
        success: The first step sends a white line running all the way to the far shore.
        go: ice
      - try: Go gently through Candlewick
        success: Hanne goes down to see to the ropes, which do not need it.
        go: supper

  ice:
    title: The Fleet
    text: >-
      Forty ships stand in the ice with their gunports lit. Between them you can see straight down to a shoal of
      herring, stopped in the middle of a turn. You weigh nine thousand tons. The ice mentions this at every step. On
      the flagship an admiral, with his drowned crew lined up behind him, lifts his hat to you and drops it as a signal.
    tip: Legendary is the top tier, so even an Impossible task rolls as Skilled. Your squads are not so lucky.
    notes: The admiral lost this crew once, and will not again. The ice is thickest near the ships. Tarred hulls burn.
    obstacle:
      goal: Get past the fleet
      difficulty: impossible
      last_resort:
        try: Break through and walk the bottom
        success: {text: You come out on the far side in an overcoat of ice., tick: [frost, frost]}
    approaches:
      - try: Toll, and open the ice behind you
        success:
          text: You run, and the estuary shatters at your heels. Forty ships roll, and fire at the stars.
          tick: crack
      - try: Fire the ships with the last oil
        if: oil
        by: Lamplighters
        success: {text: They go from hull to hull as if it were a street. You cross behind the smoke., lose: oil}
      - try: Walk through the broadside
        roll: impossible
        success: {text: Six hundred guns go off. You come out of the smoke without your gargoyles., hurt: true}
        partial: {text: A hind leg goes through the ice and must be worked loose., tick: frost}
        failure: {text: Chain shot wraps your knees and turns you back., tick: crack}
      - try: Pick off the gun captains
        by: Ringers
        roll: impossible
        success:
          text: Eight arbalests shoot in rounds from your louvres. It takes ship after ship.
          tick: frost
        partial: {text: One ball comes in at the louvres and goes round the bell like a marble., tick: crack}
        failure: {text: The strings snap in the cold. The guns do not., tick: crack}
    then: sluice

  supper:
    title: Supper in Candlewick
    text: >-
      They have carried their tables into the road and laid them end to end, for a mile. Every second diner has no
      breath showing. Nobody runs. A man looks up the whole height of you and goes on cutting up meat for a small girl
      in a burial smock. "She was four," he says. "She's learning her letters. You'll have to step on us."
    tip: Legendary is the top tier, so even an Impossible task rolls as Skilled. Your squads are not so lucky.
    notes: >-
      The living want one more day, every day. The dead are mild, and have noticed the living getting thinner. One chair
      is empty. The marsh lies on either side.
    secret: >-
      The empty chair has a card on it: HANNE. She fell from your loft on the second night, got up, and went back to
      work. She knows what morning means.
    obstacle:
      goal: Pass the tables
      difficulty: impossible
      last_resort:
        try: Wait for the meal to end
        success: {text: There are fourteen courses. All of them are turnip., tick: [frost, frost]}
    approaches:
      - try: Wade round through the marsh
        success: {text: You go in to the clock face. The girl waves her spoon., tick: frost}
      - try: Ask the dead what they want
        by: Ringers
        roll: impossible
        success: The girl feels her father's wrist, how thin it is. She gets down from the table. Then they all do.
        partial: {text: "Each of them stops to explain it to somebody, all the way down the mile.", tick: frost}
        failure: {text: They want seconds. Someone throws a flagon very high and very well., tick: crack}
      - try: Ring for grace, and step between
        success: {text: Everyone stands and shuts their eyes. You place four feet among the gravy boats., tick: crack}
    asides:
      - try: Look at the empty chair
        unless: secret
        success: {reveal: true}
    then: sluice

  sluice:
    title: The Barley Levels
    text: >-
      From the dyke you can see the Vigil: nine hundred, in their funeral best, drawn up across the barley with a candle
      each. They have dug a ditch to the measure of your stride. They have a cannon, and you know the bronze; it used to
      be Lauds. Above their left flank, a millpond bulges frozen over its dam.
    notes: >-
      A last look before battle. Sappers with hammers wait in the ditch, to climb the hero's legs and get at the bell.
      There is black water under the millpond's ice.
    obstacle:
      goal: Open the battle
      difficulty: hard
      last_resort:
        try: Walk down into them
        success: {text: They have had ninety days to get the range., ambushed: party}
    approaches:
      - try: Go down ringing
        success:
          text: Nine hundred candles go out. Nine hundred people put their hands over their ears.
          tick: crack
          ambushed: foes
      - try: Undermine the mill dam first
        risk: an ambush
        by: Ringers
        roll: hard
        success: {text: They draw all its pins but one. A tap will do it now., tick: frost, set: dam_ready}
        partial: {text: A pin comes out early and takes a thumb with it., hurt: true}
        failure: {text: A sentry's dead dog finds them. It is delighted., ambushed: party, go: barley}
      - try: Draw their fire with false lamps
        by: Lamplighters
        roll: impossible
        success:
          text: Sixty lamps on poles, in the shape of a belfry, walk north. The army turns and shoots it.
          ambushed: foes
          hurt: true
        partial: {text: You stand in the dark a long while before they take the bait., tick: frost}
        failure: {text: The false belfry trips. The gunners look round for the real one., tick: crack, go: barley}
    then: barley

  barley:
    title: Nine Hundred
    text: >-
      They come on singing a lullaby. Pikes break against your shins by the hundred, and that is only to keep you
      looking down: the ropes are going round your ankles, and hammer men are already climbing towards the bell. Lauds
      fires. Even as a gun, it is in tune. Somewhere behind the hill, horses are being whipped into a trot.
    tip: >-
      A squad takes three harm, whether it is twelve or five hundred. Stop the Hammer men, or the Crack runs each beat.
    notes: >-
      The Vigil are bakers and aunts. Harm to them is mostly rout: they scatter, or sit down in the barley. The dam
      harms every foe on the field, so it pays to wait for the hearses.
    fight:
      goal: Break through the Vigil
      foes:
        - {name: Hammer men, tier: basic, count: 12, ticks: crack}
        - {name: Pikes of the Vigil, tier: puny, count: 500}
        - {name: Rope gangs, tier: basic, count: 300}
        - {name: The cannon Lauds, tier: elite, cover: an earthwork}
        - {name: Armoured hearses, tier: skilled, count: 90, arrives: 2}
      ground:
        - {name: Tithe barn, gives: cover}
        - {name: Top of the dyke, gives: vantage}
      objectives:
        - {name: Batter the mill dam, does: blast, steps: 3, unless: dam_ready, text: The pond comes in slabs.}
        - {name: Tap the dam's last pin, does: blast, if: dam_ready, text: The pond comes in slabs.}
      won: The song comes apart. All over the barley, people are calling names and being answered.
      lost: {text: The ropes draw tight. It takes you most of a minute to fall., tick: crack, go: felled}
      fled: {text: "You back away, and the ditch is exactly where they meant it to be.", go: felled}
    then: foundry

  felled:
    title: On Your Side
    text: >-
      You lie across three fields, pegged down with every washing line in the county. The stars look no different
      sideways. The Vigil has gone to fetch a bigger hammer, leaving a boy on guard, who has crept inside the bell to be
      out of the wind. Hanne is standing on the loft wall, counting heads.
    notes: >-
      The guard is nine, and is here for his mother. Tolling with him inside would kill him; a hum would send him out.
    obstacle:
      goal: Stand up
      difficulty: impossible
      last_resort:
        try: Wait for the cold to snap them
        success: {text: "One by one, with a sound like a harp being put away.", tick: [frost, frost]}
    approaches:
      - try: Hum the boy out, then heave
        roll: impossible
        success: {text: He runs. You come up with half a hedge and a great deal of noise from inside., tick: crack}
        partial: {text: One of your buttresses stays pegged to the field., hurt: true}
        failure: {text: He likes the humming. He falls asleep in there., tick: frost}
      - try: Cut the lines one by one
        by: Ringers
        roll: standard
        success: {text: There are two thousand. The boy holds the lantern., tick: frost}
        partial: {text: The last one whips back through the band., hurt: true}
        failure: {text: "The lines are ice all through, and turn every knife in the band.", tick: frost}
      - try: Shrug off your roof
        if: roof
        success:
          text: Most of the lines were tied to it. You stand up bareheaded, and set the boy on a haystack.
          lose: roof
    then: foundry

  foundry:
    title: Where the Others Went
    text: >-
      At the foot of Cockcrow, ten towers lie in a row with their legs sawn off, and Tierce is still on the ramp to the
      furnace. You took turns with them for four centuries. The founders have fled and left the fire in. A second
      clapper could strike your bell on its sound side, when the time comes. Everyone climbs down to get warm, except
      Hanne.
    notes: >-
      A place to rest or mend, at the price of time. Lead will stop a crack for a while. A clapper could strike the bell
      from outside, away from the flaw.
    secret: >-
      Hanne keeps back because the others' breath shows in the firelight, and hers does not. "Second night," she says.
      "Missed the ladder. Don't you dare slow down."
    approaches:
      - try: Leave them, and start the climb
        success: You touch Tierce's weathercock in passing. It turns a little.
      - try: Stop to free Tierce's clapper
        success:
          text: It takes all eight ringers to draw the pin. Tierce lets go slowly.
          tick: frost
          gain: tongue
      - try: Mend the Crack with your lead roof
        if: roof
        success:
          text: The lead runs in and dulls. It is ugly, and it holds. Snow begins to fall in your loft.
          lose: roof
          untick: [crack, crack]
          tick: frost
    asides:
      - try: Rest by the fire, and heal
        success: {text: The masons among them point your joints with warm clay., heal: true, tick: frost}
      - try: Look closely at Hanne
        unless: [secret, supper.secret]
        success: {reveal: true}
    then:
      - {if: secret, set: hanne_known}
      - {if: supper.secret, set: hanne_known}
      - {go: stair}

  stair:
    title: The Belfry Stair
    text: >-
      The steps up Cockcrow were cut for your kind, each as high as a house, and the Vigil has spent ninety days pouring
      water down them. The whole mountain shines. Behind you, far down, the lights of the city are going out a street at
      a time. It is now so cold that the ringers' words fall on the loft floor and can be picked up.
    notes: A fall would be very bad for the bell. There are iron mooring rings at every landing.
    obstacle:
      goal: Climb the iced stair
      difficulty: impossible
      last_resort:
        try: Go up on your knees
        success: {text: You leave a good deal of your lower storey on the way., tick: [crack, frost]}
    approaches:
      - try: Ring the ice off the mountain
        success: {text: "It comes down on both sides of you, and buries the foundry to the chimney.", tick: crack}
      - try: Pour the last oil, and light it
        if: oil
        by: Lamplighters
        success:
          text: You climb a stair of blue fire. Sixty people put down their poles; there is nothing left to light.
          lose: oil
      - try: Go ahead and rope the rings
        by: Ringers
        roll: impossible
        helped_by: rope
        success:
          text: Eight specks go up the glass, and haul. You follow like a cow being got upstairs.
          tick: frost
        partial: {text: A ring pulls out. You slide back one step and land hard., tick: crack}
        failure: {text: "They are nearly at the first ring when they all come back down, in order.", hurt: true}
      - try: Chip footholds all the way
        by: Lamplighters
        roll: impossible
        success: {text: They do it with lamp hooks and bleeding hands. Nobody mentions overtime., hurt: true}
        partial: {text: The last hundred steps take as long as all the rest., tick: frost}
        failure: {text: The poles shatter in the cold. You try it anyway and sit down., tick: [crack, frost]}
    then: marshal

  marshal:
    title: The Marshal
    text:
      - >-
        On the last landing a woman in armour is darning a sock. Five young men sit round her, with the same ears, and
        the same day on all five collar tags. "You rang for the victory," says Marshal Ysolt Garrow. "I heard you from
        the burial pit. I have had them ninety days, and I know what it costs. Tell me why I should give them back."
    notes: >-
      Garrow commands the Vigil. She will fight on the summit whatever is said, but might send her sons out of it. She
      cannot be frightened. She would listen to one of the dead, or to her own tune.
    obstacle:
      goal: Answer the Marshal
      difficulty: impossible
      last_resort:
        try: Wait until the sock is finished
        success: {text: She turns the heel twice. Then she looks at the feet it is for., tick: [frost, frost]}
    approaches:
      - try: Let Hanne tell her
        if: hanne_known
        by: Ringers
        success:
          text: >-
            "It hurts, being kept," Hanne says, quietly for once. "We don't like to say." The youngest son nods.
          tick: frost
      - try: Toll the knell they never had
        success: {text: Five strokes. At each she says a name., tick: crack}
      - try: Show her the city's last lights
        risk: her sons fight
        by: Lamplighters
        roll: impossible
        success: They name each street as it goes dark, and how many cradles are in it.
        partial: {text: She makes them go through the whole list., tick: frost}
        failure:
          text: >-
            "Then their mothers will have them for ever," she says. Her sons pick up their swords.
          go: summit
    exits:
      - try: Step over her, and fight all six
        success: She bites off the thread and follows you up. So do her sons.
        go: summit
    then:
      text: '"Wait here, boys," she says. "I shall still try to stop it. I have to have tried."'
      set: sons_stay
      go: summit

  summit:
    title: Cockcrow
    text: >-
      The top of the mountain is a ring of twelve sockets, worn smooth. Yours is on the far side. Between stands all
      that is left of the Vigil, and over them a thing made from the legs of your friends, with a ram where the bell
      should be. They have pitched their tents in your socket, and packed it with wool.
    tip: You need not beat them all. Any unit can work at an objective, and a Critical Pass counts as two steps.
    notes: >-
      The Dumb Tower is worked by two hundred on treadmills, and wants only to reach the bell. It is fragile, if it can
      be hit. The Marshal fights with a boar spear, weeping and very competent.
    fight:
      goal: Reach your socket
      foes:
        - {name: The Dumb Tower, tier: legendary, ticks: crack, leader: true}
        - {name: Marshal Garrow, tier: elite, leader: true}
        - {name: The five sons, tier: skilled, count: 5, unless: sons_stay}
        - {name: Widows with crossbows, tier: basic, count: 200}
        - {name: Last of the Vigil, tier: puny, count: 400, arrives: 2}
      ground:
        - {name: Tierce's empty socket, gives: cover}
      objectives:
        - {name: Clear your socket, does: win, task: hard, steps: 5, text: Your feet go home with four clicks.}
        - {name: Swing the counterweight, does: stun, if: weight, text: It goes round once. Everybody lies down.}
      won: You stand where you were built to stand. The Vigil lowers its weapons and turns to find its dead.
      lost: {text: The ram takes you under the eaves and over the edge., tick: crack, go: brink}
      fled: {text: You give ground. There is less of it than you remember., go: brink}
    then: rope

  brink:
    title: The East Face
    text: >-
      You hang by one foot over the edge of the world, with your bell mouth-up and filling with snow. There is nothing
      below but the place where the sun is kept: a dull red seam, miles down, and no warmth from it. Overhead they are
      prising at your toes. The ringers have climbed out on to the ledge.
    notes: The sun is asleep below. A bell that fell would pass very close to it. The Vigil is nearly spent.
    obstacle:
      goal: Get back to the summit
      difficulty: impossible
      last_resort:
        try: Claw your way up
        success: {text: You arrive a storey shorter. The Vigil has no more to give., tick: [crack, frost]}
    approaches:
      - try: Have the ringers winch you up
        by: Ringers
        roll: impossible
        helped_by: weight
        success:
          text: An inch to each pull. After a while some of the Vigil, who cannot watch a thing done badly, take hold.
          tick: frost
        partial: {text: "You come over the edge bell first, on to bare rock.", tick: crack}
        failure: {text: The rope runs out through their hands. You swing into the cliff., tick: crack}
      - try: Toll, and shake them off
        success: {text: The summit sheds its snow and its army. You climb back on to bare rock., tick: [crack, crack]}
    exits:
      - try: Let go, and ring as you fall
        if: tongue
        success: {text: You open your foot. Tierce's clapper and your own strike together., end: fallen}
        go: rope
    then: rope

  rope:
    title: Look To
    text:
      - >-
        It takes one full stroke, harder than any that you have rung tonight. All down the mountain the candles have
        drawn together in twos and threes. Someone calls up to ask for a little longer; it is not even a shout. The
        ringers spit on their hands, and Hanne takes the tail of the rope.
      - {if: hanne_known, text: '"I''ll not be here for the backstroke," she tells them. "Mind you catch it."'}
    tip: Count your boxes. If this stroke fills the Crack, it is your last. If the Frost fills first, it comes too late.
    notes: Nobody is fighting now. The hero can ring at once, give the world time for goodbyes, or never ring.
    approaches:
      - try: Ring
        unless: tongue
        success:
          text: The bell goes up and over and takes the stroke full on the flaw.
          set: rung
          tick: crack
          end: morning
      - try: Ring with Tierce's clapper
        if: tongue
        success: {text: It strikes on the sound side. The note is both of yours., end: morning}
      - try: Give them an hour, then ring
        unless: tongue
        success:
          text: The mountain murmurs like a house with guests leaving.
          set: rung
          tick: [frost, crack]
          end: farewell
      - try: Give them an hour, then use Tierce
        if: tongue
        success: {text: The mountain murmurs like a house with guests leaving., tick: frost, end: farewell}
      - try: Keep Hanne, and never ring
        if: hanne_known
        success:
          text: She hauls and you hold the bell still. She calls you several things. At last she ties off the rope.
          end: vigil
    then: {end: morning}

endings:
  morning:
    title: Morning
    won: true
    text:
      - >-
        The sun comes up, red and enormous. All over Aumery people are left in the middle of a sentence, with an arm
        round nothing. They will plough, and eat, and some will never forgive you.
      - {if: hanne_known, text: The ringers catch the backstroke.}
      - {unless: hanne_known, text: There are seven ringers on the rope. Hanne's boots are standing at the end of it.}
  farewell:
    title: The Hour
    won: true
    text: >-
      When the light comes, everything has been said. The dead go like breath off a window, Hanne in the middle of
      telling you that you are flat. The Marshal folds five pairs of socks. Ever afterwards in Aumery the morning bell
      is rung an hour late, and people use the time.
  last_stroke:
    title: The Last Bell
    won: true
    text: >-
      The bell breaks on the stroke, and the note goes on without it. You see the light reach the barley, and the
      estuary, and smoke going up from one chimney in the city. They cast your bronze into four thousand handbells. Now
      everybody has to get up and do it.
  fallen:
    title: The Long Stroke
    won: true
    text: >-
      You fall for nine minutes, ringing, and pass close enough to wake it. The sun has come up by itself ever since,
      promptly, like one who has had a fright. On still days, just before dawn, there is a sound in the east.
  vigil:
    title: The Vigil Kept
    won: false
    text: >-
      Nobody cheers. They go down and lay the tables. As the weeks pass, fewer and fewer of the diners have breath that
      shows, until at last nobody in the world has anyone left to lose. It is very peaceful. The snow reaches your
      clock.
  broken:
    title: Two Halves
    won: false
    text: >-
      The crack meets itself at the crown. The sound is small, like a plate in another room, and half your bell goes
      down through every floor you have. Far in the east something turns over, and settles. The ringers go out to look
      for saucepans.
  frozen:
    title: The Last Street
    won: false
    text: >-
      The last light in the city goes out, and the cold comes up the road and into your joints. You stop with one foot
      raised. After a while the people of the city walk out to see you, whole families, without coats, and not a breath
      among them.
