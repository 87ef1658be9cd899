format: 2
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

people:
  verger:
    name: Old Sallow
    aka: [verger, sallow, old man, man with the keys, townsman]
    text: The cathedral verger, wearing the altar cloth. For ninety days he has told the Vigil that you are a chimney.
    want: one warm thing to hold
    likes: [candle, coal, ember, blanket, firewood]
    voice: A confidential church whisper, aimed two hundred feet up
    says:
      - >-
        "Mind the Dean," he whispers. "Left hind foot. He's in his grave, he prefers it."
      - >-
        "We've burnt the pews and the pulpit." He blows on his keys. "The pulpit went up very dry."
      - He pats your nearest stone. "I was married under you. You were a shade loud."
    knows:
      - about: [sun, morning, dawn, cockcrow, ring, why, where]
        says: >-
          "It's a heavy sleeper, that's all. It always was." He points east with a key. "From your own socket on
          Cockcrow, one full stroke. From anywhere else it only turns over."
      - about: [vigil, army, enemy, marshal, garrow, leader]
        says: >-
          "My sister's in it. They're all somebody's sister." He pulls the cloth tighter. "Garrow leads them, that won
          the war. She lost five boys doing it, and she's had every one back."
        lead: Marshal Garrow has five dead sons home again.
      - about: [dead, ghosts, come home, returned]
        says: >-
          "No trouble at all. They sit where they used to sit." He thinks. "You can tell by the breath. And they don't
          come to the fire; they say to let the others have it."
      - about: [tierce, belfries, others, towers, eleven]
        says: >-
          "Tierce got as far as the foot of the stair. We heard him from here, and then we heard him stop." He finds a
          key, and loses it again. "They take them to a foundry."
      - about: [late, first night, who, fault, blame, began]
        says: >-
          "It was Lauds. There was a child lying across the road, run over, and the mother wouldn't have it moved." He
          looks at his keys. "Lauds waited. Twenty minutes, no more. I'd have waited."
        at: friendly
    refuses: >-
      "That's chapter business," he whispers, and looks round at the tombs.
    if_gone:
      text: His keys are left in the cathedral door, swinging.
      fact: Nobody is left in the close to lie to the Vigil.
  admiral:
    name: The admiral
    aka: [admiral crake, crake, sailor, commander, man with the hat]
    text: >-
      A stout man with a frostbitten ear. Of the four hundred on his deck he is the only one who is dry, and he stands a
      little apart, as if it were bad manners.
    want: never to read that muster roll over water again
    likes: [hat, rum, muster roll]
    voice: Courteous, through a speaking trumpet
    says:
      - '"Good evening!" he calls, through a trumpet. "It is my intention to keep it so!"'
      - >-
        "I have steered by you for thirty years, madam. Or sir." He lowers the trumpet, and raises it again. "I am
        extremely sorry about this."
      - >-
        "Pray don't hurry," he calls. "Number six gun isn't ready."
    knows:
      - about: [crew, drowned, sailors, men, dead, why]
        says: >-
          "I said that there was water enough over the bar." He does not turn round to them. "I was picked up. They
          walked home along the bottom, ninety days ago, and asked for orders."
      - about: [ice, cross, thick, way, safe, estuary]
        says: >-
          "Thickest by the ships, where I can hit you. Thinnest where I can't." He spreads his hands. "I did not arrange
          it, but I have been complimented."
      - about: [guns, fleet, ships, broadside, fire, tar]
        says: >-
          "Six hundred guns, and forty hulls fresh tarred." He coughs. "I should be obliged if your people would be
          careful with those lamps."
      - about: [forgive, guilt, blame, sorry, morning]
        says: >-
          "They have never mentioned it." The trumpet sinks to his side, and you hear him quite well without. "I keep
          thinking that if I have one more night, I shall bring it up."
        at: friendly
    refuses: '"That is a matter for the court of inquiry," he calls, "when it thaws."'
    if_gone:
      text: The drowned crew stay in their line, waiting to be dismissed.
      fact: The fleet has lost its admiral, and nobody has told his crew to stand down.
  father:
    name: Edmer Pask
    aka: [father, man, man cutting meat, pask, edmer, diner]
    text: >-
      His collar stands an inch off his neck all round. The meat is from his own plate, and he is cutting it very small.
    want: one more day
    likes: [food, bread, meat, slate, chalk, primer]
    voice: Reasonable and quiet, so as not to upset the child
    says:
      - >-
        "Elbows," he says, to the girl. To you he says, "I heard you. I'm not deaf, I'm just not moving."
      - >-
        "You rang for her christening, and then for the other." He lines up the knife with the fork. "I don't hold
        either against you."
      - '"Ask me tomorrow," he says, and very nearly smiles.'
    knows:
      - about: [daughter, girl, child, died, how, wren]
        says: >-
          "Her throat. It was three days, start to finish, and I was at market for two of them." He moves her cup in
          from the edge. "I got a good price."
      - about: [food, meat, harvest, hunger, thin, starving, eat]
        says: >-
          "That's the plough horse. After that it's turnips." He wipes the knife. "She doesn't need it, I know that. She
          likes to be given it."
      - about: [move, road, tables, pass, marsh, way round]
        says: >-
          "There's the marsh, if you've the time. We shan't get up." He considers. "Only for grace. We've kept that on."
      - about: [chair, empty chair, place, card, who]
        says: >-
          "That's laid for one of ours who's working away." He straightens its spoon. "You could read the card, if you
          wanted to. I'd think first."
        lead: There is a name card on the empty chair in Candlewick.
      - about: [morning, sun, end, how long, future, letters]
        says: >-
          "I told myself, when she gets to Z." He has stopped cutting. "I've been teaching her slower."
        at: friendly
    refuses: '"Not at table," he says.'
    if_gone:
      text: The girl finishes what is on her plate, and waits for somebody to cut up the rest.
      cools: wren
      fact: Wren Pask is sitting in Candlewick without her father.
  wren:
    name: Wren
    aka: [girl, small girl, daughter, child, girl in the smock]
    text: >-
      The smock was made in a hurry, with room to grow. A snowflake has been lying on the back of her hand since you
      came.
    want: to get to the end of the alphabet
    likes: [chalk, slate, feather, rook, letter]
    voice: Four years old, and in no hurry
    says:
      - >-
        "You're a A," she says, pointing her spoon at your legs.
      - >-
        "I was in a box," she tells you. "Now I'm at a party."
      - She waves, with her whole arm, and goes on until you are quite sure to have seen.
    knows:
      - about: [letters, alphabet, learning, school]
        says: >-
          "I'm up to Q." She draws it in the gravy. "We've been doing Q for ever so long."
      - about: [father, dad, papa, thin, hungry]
        says: >-
          "He says he's had his." She frowns at the plate. "He's always just had it."
      - about: [dead, death, morning, sun, afraid, hurt, want]
        says: >-
          "It's like when you're let stay up," she says, behind her hand. "It's nice, and then it goes on."
        at: friendly
    refuses: She puts the spoon in her mouth and looks at you round it.
  gunner:
    name: Mistress Orrin
    aka: [gunner, orrin, baker, woman at the cannon, vigil captain, aunt]
    attitude: wary
    text: >-
      A baker in black bombazine, who was given the cannon because she understands ovens. A man with no breath is
      holding her shawl.
    want: to keep her husband until their anniversary, and then she will see
    likes: [flour, yeast, candle, ring]
    voice: Carries across a field, as it used to across a shop
    says:
      - >-
        "We can see you, you know," she calls. "You're two hundred feet high."
      - >-
        "Go home, there's a good tower." She blows on her match. "Nobody wants to."
      - She says something over her shoulder to the man with the shawl, and picks a thread off him.
    knows:
      - about: [cannon, lauds, gun, bronze, bell]
        says: >-
          "We said a few words before we melted it." She lays a hand on the barrel. "It still goes off by itself, about
          five in the morning. What would be five."
      - about: [vigil, army, why, husband, dead, who]
        says: >-
          "Thirty-one years, and the last thing I said to him was about the bins." She shifts the match to her other
          hand. "I've said other things now. I'm not finished."
      - about: [city, cold, frost, children, freezing, harvest]
        says: >-
          "I've a niece in the city, with a new baby. I send bread." She looks west, and then at the gun. "It came back
          last week. The carter couldn't get anyone to the door."
        at: friendly
    refuses: >-
      "I'm not discussing it with a building," she calls.
    if_gone:
      text: The man with the shawl folds it, and stands there holding it.
      fact: Mistress Orrin is gone from the cannon Lauds.
  guard:
    name: Col
    aka: [boy, guard, boy on guard, boy in the bell, child]
    text: >-
      Nine years old, with a colander tied on for a helmet. He has found the one place in the bell where the wind does
      not reach, directly under the clapper.
    want: to be told that he did it properly
    likes: [mittens, food, feather, candle, blanket]
    voice: Gruff, with the bell making it enormous
    needed: Col is nine, and the night has enough dead children in it.
    says:
      - >-
        "You're my prisoner," he says. The bell says it after him, and he ducks.
      - >-
        "I'm not cold. I'm inspecting." His teeth can be heard in the next field.
      - He knocks on the bronze with one knuckle. "Does that hurt? I won't if it does."
    knows:
      - about: [mother, mum, why, vigil, dead, family]
        says: >-
          "She does my hair with spit, same as before." He pushes the colander up. "Only now it freezes. I don't say."
      - about: [hammer, vigil gone, back, when, how long]
        says: >-
          "They've gone to the smith's at Nether Barley. It takes twelve to carry." He counts on his mitten. "They'll be
          at the stile by now. It'll be the stile that holds them up."
      - about: [lines, ropes, pegs, knots, tied, loose]
        says: >-
          "Most of them go to your roof, because it had things to tie to." He sniffs. "I did that one. It's a granny."
        lead: Most of the lines are tied to your roof.
      - about: [morning, sun, afraid, after, alone, who will]
        says: >-
          "She's been showing me how to do the porridge. And where the rent's kept." He is quiet for a bit. "She keeps
          on showing me things."
        at: friendly
    refuses: >-
      "Name and number," says Col. "Col. I haven't got a number."
  garrow:
    name: Marshal Garrow
    aka: [marshal, ysolt, ysolt garrow, garrow, woman in armour, mother]
    text: >-
      Sixty, cropped and grey, in the armour that she won the war in. There is a darning needle stuck through the strap
      of her breastplate, threaded.
    want: to have done everything that could be done, this time
    likes: [wool, sock, needle, yarn, thimble]
    voice: Low and practical. She gives her reasons like a list of stores
    needed: >-
      The Marshal means to be between you and your socket at the last, and nothing short of morning will prevent her.
    says:
      - >-
        "I don't hate you," she says. "I tried it, for the sake of the troops, but you're a tower."
      - She looks you over, storey by storey, as she would a position. "You've come further than I allowed for."
      - '"Go on," she says. "I can listen and work. I had five under seven."'
    knows:
      - about: [sons, boys, five, names, died, battle, victory, tags]
        says: >-
          "Aldous, Piers, Wat, Hob and Little Aldous. I needed the ford held for an hour, and I sent the company that I
          could be sure of." She tests the needle on her thumb. "It was the right decision. It's taught in the schools."
      - about: [cost, city, frost, cold, dying, living, cradles]
        says: >-
          "Two hundred a night, and rising. I have the returns brought to me." Her face does not alter. "They get up
          again, you know. That's what I say to myself, at about this time."
      - about: [belfries, tierce, eleven, towers, dumb tower, foundry]
        says: >-
          "I was there for each. I thought that somebody should take her helmet off." She rubs her cropped head. "Not
          one of them trod on us. It would have been so much easier."
      - about: [persuade, listen, surrender, stop, reason, what would, knell, funeral]
        says: >-
          "The living have all had their say, and they have an interest." She glances at the bell, and away. "Nobody
          tolled for mine. You were all wanted for the victory."
        lead: The Marshal's sons never had a knell, and she has heard only from the living.
      - about: [socks, darning, wool, doubt, wrong, want]
        says: >-
          "They don't wear them out. They hardly touch the ground." She lowers her voice. "I make the holes myself, when
          they aren't looking."
        at: friendly
    refuses: >-
      "You haven't the rank," she says.
  sons:
    name: The five sons
    aka: [sons, young men, brothers, youngest son, little aldous, boys]
    text: >-
      They sit or stand in order of age, without noticing. Each has his collar buttoned high, and for a different
      reason.
    want: their mother to get some sleep
    likes: [cards, dice, pillow, blanket]
    voice: The eldest begins, and the youngest says what he meant
    says:
      - '"Evening," says the eldest. The other four nod, with the same ears.'
      - '"We used to climb you for dares," says one. "Hob got as far as the clock."'
      - They look to their mother to see whether they are talking to you.
    knows:
      - about: [mother, marshal, garrow, sleep]
        says: >-
          "She's not shut her eyes since we came," the eldest says. "In case," says the youngest.
      - about: [ford, battle, death, died, blame, order]
        says: >-
          "It was an hour and ten minutes, actually." They are all rather proud of it. "We keep telling her that we'd
          have been insulted if she'd sent anyone else."
      - about: [morning, stay, go, want, hurt, kept]
        says: >-
          The youngest waits until her head is turned. "It's like holding a door for someone," he says, "who's still a
          long way off."
        at: friendly
    refuses: >-
      "You'd have to ask Mother," say three of them.

things:
  rook:
    name: A frozen rook
    aka: [rook, bird, feather]
    holder: close
    text: >-
      One of yours. It went to roost ninety nights ago and is waiting, with its head under its wing, for the usual
      signal.
  garland:
    name: A wedding garland
    aka: [garland, wreath, ribbons, flowers]
    holder: hero
    text: Left on your weathervane from the last afternoon there was. The cold has kept every petal.
  saucer:
    name: A child's night light
    aka: [night light, candle, stub]
    text: An inch of candle in a saucer. It was being saved, and it was handed up to you out of a bedroom window.
  hat:
    name: The admiral's hat
    aka: [hat, cocked hat]
    text: Gold lace, and a tidemark. It is the only thing of his that went down with the ship.
  slate:
    name: Wren's slate
    aka: [slate, letters, alphabet]
    text: >-
      A to Q, in chalk, going downhill. In the corner, very small, she has done the rest. She has known them for weeks.
  sock:
    name: A darned sock
    aka: [sock]
    text: Grey, and more darn than sock. It has never been walked in.
  chalk:
    name: The founders' chalk
    aka: [chalk]
    holder: foundry
    text: Worn to a stub with numbering towers. It was left on the sill beside a freshly drawn 12.

threads:
  dawn:
    name: One full stroke from Cockcrow
    sort: goal
    lead: Twenty miles east, up the stair, in your own socket.
  hanne_trouble:
    name: What is the matter with Hanne
    lead: She does not want to go through Candlewick, and she was born there.
  cradle:
    name: The light in Pinfold Street
    sort: threat
    lead: A house by the wall gave you its last candle, and has a child in it.

clocks:
  crack: {size: 6, name: Crack, full: [{if: rung, end: last_stroke}, {end: broken}]}
  frost: {size: 5, name: Frost, full: {end: frozen}}
no_sleep: Whatever lies down in this cold gets up without its breath, and the city has only tonight's furniture left.
abandon: stood_down

intro:
  - >-
    The sun has to be rung up. Every morning, one of twelve walking belfries climbed a mountain and did it, until the
    day one was late, and in the dark the dead came home. They will stay until sunrise. Those who love them have raised
    an army, the Vigil, to see that there is none.
  - opens: dawn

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
    people: [verger]
    revisit: >-
      The close has a square of bare earth in it, where you stood. Since you left they have started on the cathedral
      doors.
    details:
      - name: The gate
        aka: [bricks, wall, city wall]
        text: >-
          Bricked up with whatever came to hand: hearths, mostly, there being no further use for them. The wall beside
          it comes up to your second storey.
      - name: The houses
        aka: [street, shutters, city, people]
        text: >-
          They lean on the wall from both sides. Whole families are in one bed, and the smoke from the chimneys smells
          of varnish.
      - name: Your bell
        aka: [bell, crack, flaw, bronze]
        text: Eleven tons, with a flaw in it from the casting. Round the lip runs I SAY WHEN.
      - name: Cockcrow
        aka: [mountain, east]
        text: >-
          A piece of the east with no stars in it. There used to be a notch at the top, where the light came through
          first.
      - name: The rooks
        aka: [rooks, birds, roof]
        text: >-
          They lie round your feet like dropped gloves. It is not certain that they are dead; they may only be very
          punctual.
    remarks:
      Ringers: >-
        "Twenty miles, and one good stroke at the end of it!" Hanne bawls. "So don't spend the bell on masonry, old
        thing, unless you must!"
      Lamplighters: >-
        "We lit up on the Tuesday," says the foreman, yawning, "and the rule is, you go home when you've put them out."
      anyone: '"There are people asleep against that wall," {name} calls up. "Both sides."'
    obstacle:
      goal: Get out of the city
      difficulty: impossible
      passed: The city is behind you, with its lamps in its windows, and there is nothing ahead but east.
      held:
        - You are still inside the walls. They were built out of love, and very thick.
        - The gate stays bricked. All round your ankles, people are coming out in blankets to ask you to stay.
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
        critical_success:
          text: >-
            The street stands in its blankets and watches your underside go over. From the last attic in Pinfold Street
            a child holds out a saucer with an inch of candle in it, so that you can see where you are going.
          gives: saucer
          opens: cradle
          set: night_light
          warms: verger
        critical_failure:
          text: >-
            One pole goes through a shutter and tips a lamp. The whole street gets up for that, and stands round the
            burning house with its hands out. Nobody fetches water. It was the verger's.
          cools: verger
          fact: The verger's house burnt down, and the street warmed itself at it.
      - try: Take the wall in one stride
        roll: impossible
        success: {text: Your hind foot clears the last chimney. The landing shakes stones out of your knee., hurt: true}
        partial: {text: The bell swings by itself and knocks against its frame., tick: crack}
        failure: {text: You end astride the wall and have to be talked down., tick: frost}
        critical_success:
          text: >-
            Not a slate stirs. The stones from your knee come down in the woodyard and burst a shed that everyone had
            thought was empty, and it is coal to the roof. You can hear the shovels for a mile.
          warms: verger
          fact: Your stride over the wall broke open a forgotten shed of coal for the city.
        critical_failure:
          text: >-
            A coping stone turns under you, and your hind leg goes back through the cathedral's east window. It showed
            the sun. People had been bringing their children to see what it looked like.
          cools: verger
          fact: The cathedral's east window, the city's last picture of the sun, is broken.
      - try: Put the counterweight through it
        if: weight
        success: {text: "The bricks go, and the chain with them. Your clock stops at ten past four.", lose: weight}
    then: fork

  fork:
    title: Two Roads East
    text:
      - >-
        Outside, the stars have been up so long that they have worn grooves. The estuary road is short: a mile of ice,
        with the Vigil's fleet frozen into it and every gun manned. The old road goes through Candlewick, where the dead
        came home first, and nobody there has so much as a pitchfork. Hanne looks at Candlewick and says that ice is
        nice.
      - opens: hanne_trouble
    notes: The ice endangers the bell; Candlewick costs time. Hanne was born in Candlewick, and would rather not go.
    revisit: >-
      The signpost again, and your own footprints, each with a skin of ice on it. The stars have not moved out of their
      grooves.
    details:
      - name: The stars
        aka: [sky, grooves]
        text: Each goes round in a bright rut, like a horse at a mill. Some of the smaller ones have started to squeak.
      - name: The estuary
        aka: [ice, fleet, ships, estuary road]
        text: Flat, white and short. The rows of gunports look, from here, like a street where everyone is still up.
      - name: Candlewick
        aka: [village, old road, lights]
        text: One long line of candles, where the road should be. A smell of dinner comes from it, rather thin.
      - name: The signpost
        aka: [sign, post]
        text: >-
          It comes up to your ankle. Under CANDLEWICK 4 someone has chalked ALL WELCOME, and under that, in another
          hand, BACK.
    remarks:
      Ringers: >-
        "Nothing in Candlewick!" shouts Hanne. "One pump and my relations! You'd be bored stiff!"
      Lamplighters: >-
        "Ice is danger money," says the foreman. "Village is time and a half. We've no preference."
      anyone: '{name} looks down one road and then the other. "Guns will cost the bell. Manners will cost the night."'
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
    people: [admiral]
    no_return: The ice bore you once, and has been talking about it ever since.
    details:
      - name: The ships
        aka: [fleet, hulls, gunports, guns, flagship]
        text: >-
          Frozen in at all angles, like knives in a block. They have been tarred and tarred again, to give the men
          something to do.
      - name: The herring
        aka: [fish, shoal]
        text: Ten thousand, all bent the same way. One, near the middle, had been about to go the other.
      - name: The ice
        aka: [cracks, estuary, surface]
        text: >-
          White and thick where the hulls have crowded it, and black between. The cracks run out ahead of you like dogs.
      - name: The drowned crew
        aka: [crew, sailors, drowned]
        text: In rows, by height, with weed in their pigtails. Each stands in a small frozen puddle of his own.
    remarks:
      Ringers: >-
        "What's he saying?" Hanne shouts. Six hundred guns run out. "Oh!" she says. "I heard that!"
      Lamplighters: >-
        The foreman sniffs. "That's tar, that is. Forty wicks, and nobody's lit them." Several of the guild have woken
        right up.
      anyone: >-
        "Don't stop," {name} calls, looking down between your feet. "Whatever else, don't stand still and weigh."
    obstacle:
      goal: Get past the fleet
      difficulty: impossible
      passed: Your foot comes down on earth. Behind you the admiral is sending someone for his hat.
      held:
        - A gunport blinks, and a piece of your parapet goes away over the ice. The ships are still ahead.
        - The ice mentions your weight again, at more length.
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
        critical_success:
          text: >-
            The recoil sends all forty ships skating backwards, in line, out to sea. It is the best manoeuvre that the
            fleet has ever made. The admiral's hat, which was left behind, has blown up on to your weathervane.
          gives: hat
          warms: admiral
          fact: The fleet's own broadside slid it out to sea across the ice.
        critical_failure:
          text: >-
            One length of chain has the flagship's anchor on the end of it. It goes round you three times and buries a
            fluke beside the clock, past all drawing. From now on you clank.
          set: anchored
          fact: The flagship's anchor is lodged beside your clock, and clanks at every step.
      - try: Pick off the gun captains
        by: Ringers
        roll: impossible
        success:
          text: Eight arbalests shoot in rounds from your louvres. It takes ship after ship.
          tick: frost
        partial: {text: One ball comes in at the louvres and goes round the bell like a marble., tick: crack}
        failure: {text: The strings snap in the cold. The guns do not., tick: crack}
        critical_success:
          text: >-
            They shoot the match out of each captain's fingers, in the order of Grandsire Triples, and never touch a
            man. The admiral rang as a boy. He is seen counting, and at the last change he has the colours dipped.
          warms: admiral
          fact: The ringers put out the fleet's matches without killing one gunner, and the admiral saluted them.
        critical_failure:
          text: >-
            A ball comes through the ringing chamber and takes the peal boards off the wall. Four hundred years of names
            go out by the far louvres in gold splinters. Hanne's father was on the third.
          fact: The fleet shot away the peal boards, with the name of every ringer you ever had.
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
    people: [father, wren]
    revisit: Candlewick has heard you coming, and someone has put a hand over the gravy. The chair is still empty.
    details:
      - name: The tables
        aka: [table, road, cloth, diners]
        text: >-
          Kitchen tables, card tables, a door on two barrels. Where the cloths ran out they have used the shrouds, which
          were going spare.
      - name: The plates
        aka: [food, meat, dinner, gravy boats]
        text: >-
          The full ones are in front of the people with no breath. The others are making a great noise with their forks.
      - name: The marsh
        aka: [bog, reeds, water]
        text: >-
          It steams a little, on both sides of the road. It is too rotten to freeze, and about as deep as you are tall,
          less the roof.
      - name: The houses
        aka: [village, cottages, doors, pump]
        text: Every door is open, and snow has drifted up the stairs. Nobody has wanted to be in a different room.
    remarks:
      Ringers: Hanne's voice comes from well down among the ropes. "Are we through yet? I'm busy!"
      Lamplighters: >-
        The guild has taken off its caps. "That's my old gaffer," one says. "Third from the cruet. He looks well."
      anyone: >-
        "Everyone's asked the living," says {name}. "I don't believe that anybody has asked the others."
    obstacle:
      goal: Pass the tables
      difficulty: impossible
      passed: The last table is behind you, with not a cup spilt that you could help. Nobody has looked round.
      held:
        - The man goes on cutting up the meat, smaller and smaller.
        - The tables stay across the road. The small girl has got as far as G.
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
        critical_success:
          text: >-
            They carry the tables to the verge themselves, and push their own plates across to the living, and stand
            over them. The girl sends her slate up to you on a bell rope. Her father is eating, and crying, and eating.
          gives: slate
          warms: [father, wren]
          fact: The dead of Candlewick have made the living eat.
        critical_failure:
          text: >-
            The flagon comes down again, two hundred feet, on the girl's slate. It had all her letters on it. Her father
            picks the pieces out of the gravy, and the word goes down the mile that you did it.
          cools: [father, wren]
          fact: Wren's slate was smashed, and Candlewick blames the belfry.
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
    people: [gunner]
    no_return: The Vigil knows that dyke now, and has the range of it.
    details:
      - name: The Vigil
        aka: [army, nine hundred, candles, mourners]
        text: >-
          Black gloves, black bonnets, and pikes made out of curtain poles. Behind each stands somebody with no candle,
          who has been told to keep well back.
      - name: The ditch
        aka: [trench, sappers]
        text: >-
          Just too wide to step and too narrow to stand in. They must have measured your prints. Along the bottom is a
          row of hammer heads, keeping still.
      - name: The cannon
        aka: [lauds, gun, bronze]
        text: Part of the old inscription survives along the barrel. It says RISE AND.
      - name: The millpond
        aka: [pond, dam, mill, pins]
        text: >-
          The ice stands a yard above the dam, like a loaf over its tin. Oak pins hold the boards, and black water is
          moving behind them.
      - name: The barley
        aka: [field, crop, levels]
        text: >-
          It was a week from harvest. Every ear is cased in glass, and the whole field chimes when the army shifts its
          feet.
    remarks:
      Ringers: >-
        "That's Lauds!" Hanne bawls. "I learnt on Lauds! They've put a hole down the middle of her!"
      Lamplighters: >-
        "Sixty lamps, bit of string," says the foreman, squinting up at you. "We could do you. It's only a tall shape
        with a face."
      anyone: >-
        {name} points to the left. "They've drawn up under a pond. I don't suppose that any of them has done this
        before."
    obstacle:
      goal: Open the battle
      difficulty: hard
      passed: The line of candles wavers from end to end, and you go down into the barley on your own terms.
      held:
        - Nine hundred candles burn straight up. They are running out the gun that was Lauds.
        - The Vigil has seen that, and closes up a little.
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
        critical_success:
          text: >-
            The miller, who is dead, comes out to see what the noise is, and shows them which pin to leave. Then he
            strolls down to the army and advises the ones with children to stand further right.
          warms: gunner
          fact: The dead miller helped with the dam, and moved the Vigil's children out of its way.
        critical_failure:
          text: >-
            It has not had a game since it was buried. It takes the maul by the handle and carries it the whole length
            of the army, and lays it at the gunner's feet, with your name burnt on the shaft.
          cools: gunner
          fact: A dead dog showed the Vigil that you meant to loose the millpond on them.
      - try: Draw their fire with false lamps
        by: Lamplighters
        roll: impossible
        success:
          text: Sixty lamps on poles, in the shape of a belfry, walk north. The army turns and shoots it.
          ambushed: foes
          hurt: true
        partial: {text: You stand in the dark a long while before they take the bait., tick: frost}
        failure: {text: The false belfry trips. The gunners look round for the real one., tick: crack, go: barley}
        critical_success:
          text: >-
            The false belfry staggers, puts a lamp to its brow, and dies for nearly five minutes. Some of the Vigil have
            to be helped away. They had not known that they would mind so much.
          warms: gunner
          fact: The Vigil has seen what killing the last belfry would be like, and did not care for it.
        critical_failure:
          text: >-
            It falls into the barley, all sixty lamps, and the straw under the ice takes light. That was next year's
            seed, if there is a next year. By the blaze, both sides can see exactly what they have lost.
          cools: gunner
          fact: The seed barley of the Levels was burnt when the false belfry fell.
    then: barley

  barley:
    title: Nine Hundred
    text: >-
      They come on singing a lullaby. Pikes break against your shins by the hundred, and that is only to keep you
      looking down: the ropes are going round your ankles, and hammer men are already climbing towards the bell. Lauds
      fires. Even as a gun, it is in tune. Somewhere behind the hill, horses are being whipped into a trot. The ropes
      have two ends, and there is a hayrick by your left foot.
    tip: >-
      A squad takes three harm, whether it is twelve or five hundred. Stop the Hammer men, or the Crack runs each beat.
    notes: >-
      The Vigil are bakers and aunts. Harm to them is mostly rout: they scatter, or sit down in the barley. The dam
      harms every foe on the field, so it pays to wait for the hearses.
    people: [gunner]
    no_return: They are still finding each other in that field. It would be cruel to walk through it twice.
    details:
      - name: The hammer men
        aka: [climbers, hammers, sappers]
        text: >-
          Steeplejacks. They know every handhold, having pointed you themselves, and one tuts at a loose stone as he
          passes.
      - name: The ropes
        aka: [rope gangs, lines, ankles]
        text: Washing lines, plaited by the dozen. Some still have the pegs on.
      - name: The mill dam
        aka: [dam, pond, millpond]
        text: >-
          It creaks each time that Lauds fires. Everything on the field is downhill from it, and so is the road behind
          the hill.
      - name: The tithe barn
        aka: [barn, cover, dyke]
        text: Stone, and nearly up to your waist. From the dyke beside it you could see the whole field.
      - name: The lullaby
        aka: [song, singing]
        text: It is the one about not waking the baby. They all know different words.
    remarks:
      Ringers: >-
        "There's a man on the louvres with a hammer!" Hanne shouts. "I know your mother, Dickon Reeve! Both times!"
      Lamplighters: >-
        "Brawling's not in the articles," says the foreman, hooking somebody off your shin. "This is street clearance."
      anyone: >-
        "Hear the horses?" {name} calls. "If that dam's to go, let it go when they're under it."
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
      things:
        - name: The hayrick
          aka: [rick, hay, haystack, straw]
          try: Kick the hayrick over Lauds
          does: disarm
          on: The cannon Lauds
          text: Nine tons of hay come down on the earthwork. Lauds goes on firing, at whatever the gunners remember.
        - name: The ropes
          aka: [rope, lines, washing lines]
          try: Haul on their own ropes
          does: scatter
          text: One step back, and everyone who has tied a rope round their waist goes for a ride through the barley.
      won: The song comes apart. All over the barley, people are calling names and being answered.
      lost: {text: The ropes draw tight. It takes you most of a minute to fall., tick: crack, go: felled}
      fled: {text: "You back away, and the ditch is exactly where they meant it to be.", go: felled}
      yielded:
        text: >-
          You kneel, so that it will not be far to fall. They pull you over almost tenderly, and somebody puts a coat
          under the bell.
        go: felled
      deal:
        text: >-
          You hum the lullaby back to them, all the way through. They will open the road if you give them an hour to go
          home and say goodnight. It is a cold hour.
        tick: [frost, frost]
    then: foundry

  felled:
    title: On Your Side
    text: >-
      You lie across three fields, pegged down with every washing line in the county. The stars look no different
      sideways. The Vigil has gone to fetch a bigger hammer, leaving a boy on guard, who has crept inside the bell to be
      out of the wind. Hanne is standing on the loft wall, counting heads.
    notes: >-
      The guard is nine, and is here for his mother. Tolling with him inside would kill him; a hum would send him out.
    people: [guard]
    no_return: There is a hole the shape of you across three fields, and nothing in it that you need.
    urgent:
      warning: Lanterns are coming back along the lane, close together, carrying something heavy.
      cost:
        text: The lanterns stop to change hands. The ground has had time to freeze to your whole north side.
        tick: frost
    details:
      - name: The lines
        aka: [washing lines, ropes, pegs]
        text: Two thousand or so, and one still has a nightshirt on it. The greater part go up to your roof.
      - name: The bell
        aka: [crack, bronze, clapper]
        text: On its side it is a cave, with small boots sticking out. The clapper hangs a foot above them.
      - name: The loft
        aka: [wall, floor, ringing chamber]
        text: >-
          The floor is a wall and the wall is a floor. The band's kettle is hanging straight out from its hook, frozen
          that way on the way down.
      - name: The stars
        aka: [sky]
        text: You have never had them in front of you before. There is no sign of anything behind them.
    remarks:
      Ringers: >-
        "Six, seven," Hanne counts, and goes round again. "Who've I missed? Oh. Me."
      Lamplighters: >-
        "First lie-down anyone's had," says the foreman, "and it's the building."
      anyone: '"Not a stroke," says {name}, very low, by the louvres. "Not with him in there."'
    obstacle:
      goal: Stand up
      difficulty: impossible
      passed: The stars swing round to where they belong. You are standing, with washing line hanging from every ledge.
      held:
        - The lines creak, and hold. A long way off, someone has found the hammer.
        - You are still lying across three fields, and the frost is getting into your joints.
      last_resort:
        try: Wait for the cold to snap them
        success: {text: "One by one, with a sound like a harp being put away.", tick: [frost, frost]}
    approaches:
      - try: Hum the boy out, then heave
        roll: impossible
        success: {text: He runs. You come up with half a hedge and a great deal of noise from inside., tick: crack}
        partial: {text: One of your buttresses stays pegged to the field., hurt: true}
        failure: {text: He likes the humming. He falls asleep in there., tick: frost}
        critical_success:
          text: >-
            It was his mother's tune that you hummed, by luck or from four centuries of christenings. He stops at the
            gate, and salutes. When the hammer arrives he tells them that you went north.
          warms: guard
          fact: Col, the boy on guard, sent the Vigil's big hammer the wrong way.
        critical_failure:
          text: >-
            The note goes into the ground as well, and brings his mother across the field at a run. She lifts him out,
            still sleeping, and sees what he was lying under. She wakes him up to tell him what you nearly did.
          cools: guard
          fact: Col's mother found him under your clapper, and has told the Vigil that you hold children hostage.
      - try: Cut the lines one by one
        by: Ringers
        roll: standard
        success: {text: There are two thousand. The boy holds the lantern., tick: frost}
        partial: {text: The last one whips back through the band., hurt: true}
        failure: {text: "The lines are ice all through, and turn every knife in the band.", tick: frost}
        critical_success:
          text: >-
            He turns out to know whose each one is. The band coils them as they go, and he lays them out along the hedge
            by households, so that people can have them back. He asks if this counts as guarding, and Hanne says that it
            does.
          warms: guard
          fact: Col helped to free you, and the county will get its washing lines back.
        critical_failure:
          text: >-
            One blade skids and rings on the bell, and the boy starts up and cracks his head on the clapper. It is only
            a lump. But he had been beginning to like you, and he howls it to three fields.
          cools: guard
          fact: Col has a lump on his head from your clapper.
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
    no_return: You have said what there was to say to them, and the fire is out by now.
    details:
      - name: The ten towers
        aka: [towers, belfries, row, legs]
        text: >-
          Prime, Sext, Nones, Vespers and the rest, each with a number chalked on. They have been laid with their clocks
          upward, and somebody has closed the louvres.
      - name: Tierce
        aka: [ramp, weathercock, eleventh]
        text: >-
          He was always a little ahead of the hour. There is still grass between his toes, from some field where he
          tried to go round a flock of sheep.
      - name: The clapper
        aka: [tongue, pin, second clapper]
        text: >-
          It hangs out of Tierce's bell on a pin as thick as a leg. Though he lies on a slope to the west, it leans
          east.
      - name: The furnace
        aka: [fire, firelight, moulds, ladle]
        text: >-
          The one warm place in Aumery. There is a ladle big enough for a roof's worth of lead, and a mould for another
          cannon, with your name on the tag.
    remarks:
      Ringers: >-
        "I'm all right up here!" Hanne shouts. "Somebody's got to mind the ropes! Go on, the rest of you, you're letting
        the warm out!"
      Lamplighters: >-
        Sixty people stand with their backs to the furnace and their eyes shut. "This isn't a break," the foreman says.
        "We're inspecting a light."
      anyone: >-
        {name} has been looking up into your bell. "Lead would hold that for a while. Or there's his clapper, and you
        needn't hit the bad side at all."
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
    text:
      - >-
        The steps up Cockcrow were cut for your kind, each as high as a house, and the Vigil has spent ninety days
        pouring water down them. The whole mountain shines. Behind you, far down, the lights of the city are going out a
        street at a time. It is now so cold that the ringers' words fall on the loft floor and can be picked up.
      - if: hanne_known
        closes: hanne_trouble
    notes: A fall would be very bad for the bell. There are iron mooring rings at every landing.
    no_return: A belfry can go up that ice, just. There is only one way that it could go down.
    urgent:
      warning: Another street goes out behind you, and the next is the one with the hospital.
      cost:
        text: The hospital's windows go, from the top floor down.
        tick: frost
    details:
      - name: The steps
        aka: [stair, ice, mountain]
        text: >-
          Under a yard of clear ice you can see the hollows that your own feet wore. There is a bucket frozen into the
          ninth, with a mitten on the handle.
      - name: The rings
        aka: [ring, mooring rings, landing]
        text: Iron, and as big as cartwheels, one to a landing. They were put in for windy mornings.
      - name: The city
        aka: [lights, streets]
        text: It had the shape of a hand when you left. It is down to the thumb and two fingers.
      - name: The fallen words
        aka: [words, floor]
        text: They lie about the loft like bent nails. Most are short. Hanne's have dented the boards.
    remarks:
      Ringers: >-
        Something heavy hits the loft floor and rolls. It is picked up and passed round, and it says GET ON, OLD THING.
      Lamplighters: The foreman is facing the wrong way. "That was Glovers' Lane," he says. "That was my round."
      anyone: "{name} hands up a remark, still cold. It is that oil burns on ice, and that there are rings to tie to."
    obstacle:
      goal: Climb the iced stair
      difficulty: impossible
      passed: You put your foot on the last step, and it stays there. The whole shining mountain is underneath you.
      held:
        - You slide back three steps, which is three houses. Another street goes out below.
        - The ice gives you nothing but your own reflection, a long way down and leaning.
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
        critical_success:
          text: >-
            At the top ring they find a rope already tied, with Tierce's red and white in it. His band got this far on
            foot, ahead of him, and left it for whoever came next. It holds.
          fact: Tierce's ringers left a rope at the top of the stair, and you climbed by it.
        critical_failure:
          text: >-
            They shoot in at your door and across the loft, through everything that has been said since the foundry. It
            all goes over the side. Far above, a moment later, the mountain repeats what Hanne called the Marshal.
          cools: garrow
          fact: The echo on Cockcrow told the Marshal what Hanne thinks of her.
      - try: Chip footholds all the way
        by: Lamplighters
        roll: impossible
        success: {text: They do it with lamp hooks and bleeding hands. Nobody mentions overtime., hurt: true}
        partial: {text: The last hundred steps take as long as all the rest., tick: frost}
        failure: {text: The poles shatter in the cold. You try it anyway and sit down., tick: [crack, frost]}
        critical_success:
          text: >-
            They cut every hold square, and from habit leave a lit wick in each. Seen from above, it is a street going
            up the mountain. On the last landing somebody stands up to look, who has not seen a street in some time.
          warms: garrow
          fact: The lamplighters lit the Belfry Stair like a street, and the Marshal saw it.
        critical_failure:
          text: >-
            You sit on the guild's handcart. In it was the book, with ninety days of everybody's hours. The foreman
            looks for some time at the corner that sticks out, and says that it was never about the money.
          fact: The lamplighters' overtime book was destroyed on the stair.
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
    people: [garrow, sons]
    no_return: The landing has been struck like a camp, and what was said there will not bear saying again.
    details:
      - name: The sock
        aka: [darning, wool, needle, basket]
        text: Grey army wool, over a wooden egg. There are nine more in the basket. The hole has remarkably clean edges.
      - name: The collar tags
        aka: [tags, collars, date]
        text: >-
          Tin, stamped with a name and a day. You remember the day. You rang for six hours, and were hung with flags.
      - name: The armour
        aka: [spear, boar spear, helmet]
        text: >-
          It has been let out once and taken in twice. A boar spear leans within reach, with a skein looped over the
          crosspiece.
      - name: The landing
        aka: [camp, view, stools]
        text: >-
          Six camp stools and no fire. From here the city can be seen very well, and hers is the stool that faces it.
    remarks:
      Ringers: Hanne has not shouted for some time. She is watching the youngest son, and he is watching her.
      Lamplighters: >-
        "We know every door down there," says the foreman, "and who's behind it. If she wants it itemised."
      anyone: >-
        "You won't frighten her," {name} says. "What would you do it with?"
    obstacle:
      goal: Answer the Marshal
      difficulty: impossible
      passed: >-
        The Marshal bites off her wool. She looks along the five faces, slowly, as one reads a list for the last time.
      held:
        - >-
          "No," says the Marshal, and turns the heel.
        - She has thought of that already, on one of the ninety nights. The needle goes in and out.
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
        critical_success:
          text: >-
            At Pinfold Street she says, "Number four," before they can. It is where she had them. She finishes the sock,
            and finding that she cannot think whose it is, gives it to you.
          gives: sock
          warms: [garrow, sons]
          fact: The Marshal's sons were born at 4 Pinfold Street, and she has watched it go dark.
        critical_failure:
          text: >-
            By ill chance the next street to go is her sister's, and a lamplighter has named it before he sees her face.
            She had not been told that anyone was still living there. She puts on her helmet.
          cools: [garrow, sons]
          fact: The Marshal learnt of her sister's street going dark from your lamplighters.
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
      should be. They have pitched their tents in your socket, and packed it with wool. Snow hangs in a cornice over the
      ring, and the thing is held together with bed bolts.
    tip: You need not beat them all. Any unit can work at an objective, and a Critical Pass counts as two steps.
    notes: >-
      The Dumb Tower is worked by two hundred on treadmills, and wants only to reach the bell. It is fragile, if it can
      be hit. The Marshal fights with a boar spear, weeping and very competent.
    people: [garrow]
    no_return: The fighting is over up there, and nobody has the heart to begin it again.
    details:
      - name: The sockets
        aka: [socket, ring, twelve sockets]
        text: >-
          Twelve sets of four hollows, each polished by its own feet. Eleven have snow in them. Somebody has left
          flowers in Tierce's.
      - name: The Dumb Tower
        aka: [tower, ram, thing, treadmills]
        text: >-
          It has Sext's knees, and one of Compline's feet. They never could keep step. It is held together with bed
          bolts, and a good knock would tell.
      - name: The wool
        aka: [tents, your socket, packing]
        text: Mattresses, mufflers and baby blankets, trodden down hard. It will have to come out by the armful.
      - name: The widows
        aka: [crossbows, vigil, army]
        text: They have pinned back their veils to aim. Each is wound up for by a husband.
    remarks:
      Ringers: '"Never mind winning!" Hanne bawls. "Get your feet in! And keep that ram off my bell!"'
      Lamplighters: >-
        "Shifting bedding," says the foreman, spitting on his hands. "Ninety days I've dreamt of bedding."
      anyone: >-
        "The tall one doesn't want us," {name} shouts. "It's only looking at the bell."
    fight:
      goal: Reach your socket
      foes:
        - {name: The Dumb Tower, tier: legendary, ticks: crack, leader: true}
        - {name: Marshal Garrow, tier: elite, leader: true}
        - {name: The five sons, tier: skilled, count: 5, unless: sons_stay}
        - {name: Widows with crossbows, tier: basic, count: 200}
        - {name: Last of the Vigil, tier: puny, count: 400, arrives: 2}
        - {name: Masons with chisels, tier: skilled, count: 6, ticks: crack, arrives: 3}
      ground:
        - {name: Tierce's empty socket, gives: cover}
      objectives:
        - name: Clear your socket
          words: [wool, dig, bedding, mattresses]
          does: win
          task: hard
          steps: 5
          text: Your feet go home with four clicks.
        - {name: Swing the counterweight, does: stun, if: weight, text: It goes round once. Everybody lies down.}
      things:
        - name: The bed bolts
          aka: [bolts, bolt, knee, knees]
          try: Knock out the Tower's bed bolts
          does: stun
          on: The Dumb Tower
          text: >-
            Sext's knee goes one way and Compline's foot the other. The ram swings at the stars while they find a
            spanner.
        - name: The cornice
          aka: [snow, avalanche, overhang]
          try: Hum the cornice down
          does: scatter
          text: You find the note. The snow lets go with a sigh, and tucks in half an army.
      won: You stand where you were built to stand. The Vigil lowers its weapons and turns to find its dead.
      lost:
        text: The ram takes you under the eaves, full on the bell, and over the edge.
        tick: [crack, crack, crack, frost]
        go: brink
      fled: {text: You give ground. There is less of it than you remember., tick: [crack, crack, frost], go: brink}
      yielded:
        text: >-
          You stand still, and let the bell hang dumb. The Marshal has you walked backwards to the edge, and takes off
          her helm before she gives the word.
        tick: [crack, crack]
        go: brink
      no_parley: If you ring, their dead go. There is no half of that to offer them.
    then: rope

  brink:
    title: The East Face
    text: >-
      You hang by one foot over the edge of the world, with your bell mouth-up and filling with snow. There is nothing
      below but the place where the sun is kept: a dull red seam, miles down, and no warmth from it. Overhead they are
      prising at your toes. The ringers have climbed out on to the ledge.
    notes: The sun is asleep below. A bell that fell would pass very close to it. The Vigil is nearly spent.
    no_return: You have hung there once, and the ledge went with you when you left.
    urgent:
      warning: A crowbar finds the joint of your second toe.
      cost:
        text: The toe lets go. You drop a yard, and the bell meets the cliff.
        tick: crack
    details:
      - name: The sun
        aka: [seam, red seam, below, glow]
        text: A red line, like the light under a door. It widens a very little, and narrows, about four times a minute.
      - name: Your foot
        aka: [toes, crowbars, edge]
        text: Three toes are over the rim, and eleven people are at work on them. One keeps saying sorry.
      - name: The ledge
        aka: [shelf, cliff, winch]
        text: >-
          Wide enough for eight, if they are fond of each other. There is a spike of rock that would take a turn of
          rope.
      - name: The bell
        aka: [snow, mouth]
        text: Mouth-up, as it stands before a stroke. The snow in it has reached the second line of the inscription.
    remarks:
      Ringers: >-
        "I've had heavier than you up!" Hanne shouts. "Not much heavier! Not up!"
      Lamplighters: The guild is hanging from your gutters by its poles, in a row. One of them has gone to sleep.
      anyone: >-
        {name} looks down for longer than is wise. "It's closer from here than from the top. I only mention it."
    obstacle:
      goal: Get back to the summit
      difficulty: impossible
      passed: The edge of the world goes by, the right way, and there is rock under both your feet.
      held:
        - Another toe comes loose. The red seam looks no nearer, but it looks more likely.
        - You swing a little, and the snow in your bell shifts its weight.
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
        critical_success:
          text: >-
            The last hands on the rope are in gauntlets. The Marshal calls the time herself, in her parade voice, and
            when you are up she looks at her palms as though they had deserted.
          warms: garrow
          fact: Marshal Garrow helped to haul you back on to Cockcrow.
        critical_failure:
          text: >-
            The blow opens your west door, and the vestry empties into the gulf: four centuries of marriage registers,
            one after another, flapping. The Marshal's is among them. Overhead the prising stops while they watch.
          cools: garrow
          fact: The marriage registers of Aumery fell off the east face of Cockcrow.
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
    people: [garrow]
    no_return: There is only one such moment, and it has been had.
    details:
      - name: The rope
        aka: [tail, sally, bell rope]
        text: >-
          The woollen grip is worn to the shape of Hanne's hands. There is frost on it, and where she holds it the frost
          stays.
      - name: The candles
        aka: [mountain, vigil, people, lights]
        text: In twos and threes, all the way down. Here and there is one by itself, going from group to group, looking.
      - name: The flaw
        aka: [crack, bell, bronze]
        text: You can feel every inch of it, like a hair in the mouth. The clapper is hung to strike exactly there.
      - name: The east
        aka: [sky, horizon, sun, dark]
        text: As black as the rest. But it has the stillness of someone who is about to be called, and knows it.
    remarks:
      Ringers: >-
        "Look to!" says Hanne, and the band looks. "In your own time, old thing. It's the only kind there is."
      Lamplighters: The guild has got out its snuffers. The foreman is polishing his on his sleeve, and cannot speak.
      anyone: >-
        "An hour's not much to ask," says {name}, and looks back at the city. "If there's an hour in it."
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
      - text: In Pinfold Street a shutter is pushed open from inside.
        if: night_light
        closes: cradle
      - text: >-
          In the light, everyone can see the old anchor that you have been wearing since the estuary. It is never taken
          down.
        if: anchored
      - closes: [dawn, hanne_trouble]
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
  stood_down:
    title: Stood Down
    won: false
    text: >-
      You fold your legs where you are. The ringers lower the bell, by inches, as it should be done, and Hanne hangs up
      the ropes. In time people come to live in your ground floor, for the thickness of the walls. They are very quiet,
      and they do not need a fire.
