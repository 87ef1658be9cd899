format: 2
title: The Walking City
rules: dunes
blurb: A city rides a Doomgiant, and his knee is going. Five adventures.
author: The Solo Engine authors

# Spoilers below. The first clock of each adventure is its Doom; a lost adventure sets a flag that darkens the rest.

items:
  goat_bell:
    name: Goat bell
    text: One flat clank. Every animal in earshot lifts its head and falls in behind you.
    answers: [beast]
    once: true
  flying_cloak:
    name: Duchess's washing
    text: A nightgown that took nine years to fall. Hold the sleeves, and the air takes you where you lean.
    answers: [height]
    once: true
  sandcurse_amulet:
    name: Sandcurse Amulet
    text: Grit gets into an enemy's best moment.
    hexes: true
    once: true
  armour:
    name: Ropeman's coat
    text: Tarred cord, knotted so close that it turns a point.
    bonus: [defence]
  wailing_compass:
    name: Pilot's compass
    text: It points the right way and cries for its crew, who come.
    bonus: [survival, investigation]
    curse: followed by the drowned
  deserts_answer:
    name: Desert's Answer
    text: A sounding pole that hums wherever there is sand.
    bonus: [survival, weirdness]
    requires: [sand]
  star_metal_blade:
    name: Star-metal cleaver
    text: Grey, ugly and always cold. Horrors bleed from it.
    pierces: [horror]
  calming_orb:
    name: Hushing stone
    text: Wild magic lies down beside it.
    rerolls: weirdness
  spirit_ring:
    name: Widow's ring
    text: You turn the ring on your finger. The dead have edges now, and you can step round them.
    answers: [spirit]
    pierces: [ghost]
    once: true
  beacon_of_embers:
    name: Night-light
    text: Only you see by it, and false things cast no shadow.
    answers: [illusion]
  judging_sword:
    name: Sentry's sword
    text: It leaves its sheath only for the vilest.
    bonus: [melee]
    requires: [vile]

people:
  marl:
    name: Marl
    aka: [potter, mayor]
    text: Clay to the elbows, and no eyebrows since she was twelve.
    want: to keep the furnace lit
    likes: [firewood, charcoal, clay]
    voice: Short and level, without stopping work.
    attitude: neutral
    needed: Kiln has nobody else who will tell it what to do.
    says:
      - '"Talk while you carry," says Marl, and looks about for something to hand you.'
      - Marl listens with her head on one side, as she would to a jar that might be cracked.
    knows:
      - about: [dray, drover, letters, receipt]
        says: '"Hesper Dray. Three letters I sent her, and got a receipt." Marl sniffs. "Lovely handwriting."'
      - about: [giant, porter, bell, city, hauda]
        says: >-
          "He used to go by on the skyline, and we'd know to sow the barley." She wipes her hands. "I liked him."
      - about: [husband, family, furnace]
        at: friendly
        unless: kiln_lost
        says: '"He does the night stoking. Married me for the warmth, he says." She nearly smiles.'
      - about: [husband, family, furnace]
        if: kiln_lost
        says: '"He went back for the cat." She turns her hands over. "The cat was with me."'
    refuses: >-
      "That's home business," says Marl.
  nib:
    name: Nib
    aka: [girl, child, kid]
    text: About ten, and mostly shins. One red shoe, kept very clean.
    want: the pair to her shoe
    likes: [buttons, string, sweets, cheese]
    voice: Blunt and practical. Never pleads.
    attitude: neutral
    needed: Nib has a shoe to see about, and goes her own way until she has.
    says:
      - >-
        "Never look at what's just landed," Nib advises. "Look at what it was next to."
      - Nib spits on her thumb and does the toe of the shoe. "I'm listening."
      - >-
        "I'm not tired," says Nib, who has not been asked.
    knows:
      - about: [shoe, red, pair]
        says: >-
          "Came down right in front of me. Things don't, you know." She turns her ankle to show the buckle.
      - about: [big, giant, porter]
        says: >-
          "I call him Big. He's never trod on one of us, ever." She scratches her leg. "You try that asleep."
      - about: [gleaners, home, food, life]
        says: >-
          "Breakfast comes about seven, if they don't like it." Nib shrugs. "You learn to eat walking."
      - about: [mother, father, parents, family]
        at: friendly
        says: >-
          "I came in a basket. It was a good one, with a lining." She picks at her heel. "Somebody did the lining."
      - about: [ansa, words, promise]
        if: the_words
        says: >-
          "She was nine," says Nib, and measures herself with a flat hand. "I'm older than that."
    refuses: >-
      "That's mine," says Nib, as she would of a spoon.
  ossip:
    name: Ossip
    aka: [dealer, spoon dealer]
    text: He wears an eyeglass, which fell without its lens.
    want: to be thought a connoisseur
    likes: [spoon, silver]
    voice: Plummy and wounded.
    attitude: neutral
    needed: Only Ossip can find anything on that sledge.
    says:
      - '"One does not sell," says Ossip, breathing on a teaspoon. "One places."'
      - '"Stand in a little." He tilts the umbrella, and a bone bounces off it.'
    knows:
      - about: [pass, hoist, freight, price]
        lead: The hoist ends at a scale.
        says: '"Good for one consignment, kind unstated." He pats his hat. "They weigh you at the top."'
      - about: [spoons, collection, favourite]
        at: friendly
        says: >-
          "My first. It hit my mother." He holds it to the light. "She said, that's silver, that is."
    refuses: '"That is for serious collectors." He shuts a drawer.'
  fallen_man:
    name: The fallen ropeman
    aka: [ropeman, sick man]
    text: Tar on his hands, and a strip of awning round one ankle.
    want: the ground to move a little
    likes: [hammock, ginger, rope]
    voice: A few words between swallows.
    attitude: neutral
    needed: Nobody else on the ground knows the watches.
    says:
      - '"How do you bear it?" he asks the sand. "It never lets up."'
      - He raises one finger, for you to wait. You wait. He lowers it.
    knows:
      - about: [fall, tuesday, awnings]
        says: '"I stepped where the street was going to be." He swallows. "Thirty years it was. Then he limped."'
      - about: [home, wife, going back]
        at: friendly
        says: >-
          "I've touched. She'll have had the funeral." He grips the bush. "I hope there was ham."
    refuses: >-
      "Not while it's keeping still," he moans.
  eldest:
    name: The eldest gleaner
    aka: [eldest, old woman]
    text: Her saucepan is copper, and her neck has a set to it.
    want: her people left unflattened
    likes: [saucepan, helmet, hat]
    voice: Proverbs, addressed to the sky.
    attitude: neutral
    needed: The gleaners would take a year to elect another.
    says:
      - >-
        "What's coming is coming," says the eldest, and moves you a foot to the left. It comes.
      - '"The chair recognises you," she says, without looking down.'
    knows:
      - about: [noise, diversion, midnight, city]
        says: '"Annoy a cloud and see what you get." She raps her pan. "That one has anvils."'
      - about: [nib, girl, shoe, harp]
        at: friendly
        says: '"That child came down slower than any I ever caught." Her eyes dip. "Someone was careful with the rope."'
    refuses: '"Not on the agenda," says the eldest.'
  pell:
    name: Doctor Pell
    aka: [doctor, farrier]
    text: Small and stout, with a nightcap, and liniment in every crease.
    want: to be believed
    likes: [paper, ink, tea, pencil]
    voice: Timid, exact, forever qualifying.
    attitude: neutral
    needed: Nobody else alive understands that knee.
    says:
      - '"I may be wrong," says Pell. He thinks. "No, I am sorry, that was only manners."'
      - Pell takes your pulse without noticing. "Dreadfully fast. But I am used to four a day."
    knows:
      - about: [knee, reports, limp, leg]
        says: '"It is the left. One does not put a cathedral on a man and never let him sit." He tugs his cap straight.'
      - about: [farrier, work, job, yourself]
        says: >-
          "The first of us was a horse doctor, and the form was never changed." He sighs. "I am still issued nails."
      - about: [ground, sand, land]
        says: '"What I cannot get over is that nobody is carrying it." He lowers his voice. "Are they?"'
      - about: [dray, drover, hesper]
        at: friendly
        says: '"She corrected my long division, you know. In the margin." He blinks. "I have kept it."'
      - about: [giant, porter, pain, asleep]
        at: friendly
        says: >-
          "When I put on the poultice, he leans into it." Pell looks at his bag. "I left that out. It is not a
          measurement."
    refuses: '"I should not like to say, on so short an acquaintance." He goes pink.'
  weigher:
    name: The weigh-clerk
    aka: [clerk, woman]
    text: Chalk on her lip, and a piano mover's forearms.
    want: the slate to balance
    likes: [chalk, weights]
    voice: Whispers in pounds and ounces.
    attitude: neutral
    needed: The hoist does not unlock without her stamp.
    says:
      - >-
        "Please don't breathe in," whispers the clerk. "It all counts."
      - She looks you up and down, and writes a figure. It is right.
    knows:
      - about: [scale, weight, rule, law]
        says: >-
          "He carries what he picked up, and not an ounce more." She taps the slate. "It's only fair to him."
      - about: [piano, music]
        at: friendly
        says: '"It was mine," she whispers, and checks a total. "But people must have cheese."'
    refuses: '"Enquiries are at the other window." There is no other window.'
  captain_karsk:
    name: Captain Karsk
    aka: [captain, officer]
    text: Grey and tidy. He has darned his own badges of rank.
    want: an order that he can be proud of
    likes: [tea, polish, honey]
    voice: Courteous, literal, regretful.
    attitude: neutral
    needed: Karsk has not been relieved, and will be at his post until he is.
    says:
      - '"I am not supposed to converse," says Karsk. "I take that to mean at length."'
      - Karsk straightens a cuff. "I hope you know that none of this is a comment on you."
    knows:
      - about: [orders, duty, dray, drover]
        says: '"She has never given me a stupid order." He considers. "It would be so much easier."'
      - about: [cousin, kiln]
        unless: kiln_lost
        says: '"She makes lids. We have only ever waved." He shows you how.'
      - about: [cousin, kiln]
        if: kiln_lost
        says: '"She got out. She made lids." He looks past you. "She does not wave now."'
      - about: [retire, future, yourself, want]
        at: friendly
        says: '"I have a book about bees," he says, and colours. "Nobody tells them, apparently. They just know."'
    refuses: '"I am afraid that I know, and cannot say." He does look afraid.'
  dray:
    name: Hesper Dray
    aka: [drover, hesper]
    text: Inky cuffs, a stubborn chin, and the eyes of someone who checks things at night.
    want: forty thousand people to live
    likes: [ink, coffee, figures]
    voice: Tired and courteous. Gives numbers, never excuses.
    attitude: neutral
    needed: Forty thousand lives are in Dray's sums, and nobody else can read her working.
    says:
      - '"If you have a better figure, I should like it," says Dray. She waits, and she means it.'
      - Dray glances at the plumb line. "That was a minute. I have not many."
    knows:
      - about: [plan, river, mud, fall, knee]
        says: '"On rock, nobody lives. In mud, two in three." She rubs her eyes. "I have tried it in other inks."'
      - about: [kiln, marl, letters, guilt]
        says: >-
          "I read all three letters. The second had a thumbprint." Her mouth tightens. "It did not alter the total."
      - about: [giant, porter, pain]
        says: '"I have no column for him," she says. "I ruled one, once, and could not think what the unit was."'
      - about: [nib, girl, shoe, daughter]
        at: friendly
        says: >-
          "Is she eating?" Dray does not look round. "No. Don't tell me. I should only write it down."
    refuses: '"That does not bear on the question," says Dray, too quickly.'
  harbour_mistress:
    name: The harbour mistress
    aka: [mistress, woman]
    text: Oilskins, sea boots, and a bad case of sunburn.
    want: to see one ship sail
    likes: [flag, shell, fish, bottle]
    voice: Brisk and nautical, all of it out of books.
    attitude: neutral
    needed: Nothing leaves this harbour unless she is there to log it.
    says:
      - >-
        "Mind the steps," she says. "They're slippery when wet."
      - She sweeps the horizon with a telescope, shuts it, and writes down NIL.
    knows:
      - about: [tide, boat, rules, sailing]
        says: >-
          "Vessels depart on the flood." She shows you the table. "It's running a little late."
      - about: [dray, yachts, karsk]
        lead: Dray's yachts went north.
        says: '"Twelve sail, northabout, and not a penny paid." She sniffs. "Their captain apologised."'
      - about: [sea, water, family]
        at: friendly
        says: >-
          "I have a bucket of it. Great-gran's." She glances at the office. "I top it up. I know it's not the same."
    refuses: >-
      "That's for harbour staff," she says, and is all of it.
  forewoman:
    name: The forewoman
    aka: [champion, quarry hands, strikers]
    text: Salt has cured her like a ham. She is sitting on her pick.
    want: the bonds torn up
    likes: [splint, bandage, water]
    voice: Slow, and says we for I.
    attitude: neutral
    needed: Two hundred angry people are sitting down only because she is.
    says:
      - >-
        "We're not stopping you," says the forewoman. "We're sitting. You're stopping."
      - She looks over your boat like someone judging how long it would burn.
    knows:
      - about: [bonds, strike, ballast, king]
        says: >-
          "Grandad borrowed a shovel." She spits. "We've got it down to the handle."
      - about: [boy, leg, yachts]
        at: friendly
        says: '"Mine. He stood up to look at the sails." She turns the pick over. "He thought they were lovely."'
    refuses: >-
      "We'd want to know whose side you're on, first."
  ferrow:
    name: Lieutenant Ferrow
    aka: lieutenant
    text: Twenty-two, in goggles, with the Drover's way of standing.
    want: to bring Dray what she asked for
    likes: [goggles, rope]
    voice: Quick and certain.
    attitude: neutral
    needed: Ferrow has a fast yacht, and will be on it before it comes to that.
    says:
      - >-
        "Nobody need get hurt," calls Ferrow. "It's quite a soft net."
      - Ferrow wipes her goggles. "Do stand away from the doctor."
    knows:
      - about: [pell, doctor, point, goad]
        says: >-
          "A foot out, and he bolts the wrong way." She shakes out the net. "I should think a doctor would want it done
          properly."
      - about: [dray, drover, why]
        at: friendly
        says: >-
          "My mother's on the ninth storey, and can't do stairs." She looks away. "Dray knew her name."
    refuses: >-
      "Ask me when he's in the net."
  pilot:
    name: The pilot
    aka: [ferryman, captain, crew]
    text: White to the eyelashes. One hand has been shading his eyes since the drought.
    want: his passengers accounted for
    likes: [list, ticket, water]
    voice: Creaking and punctual.
    attitude: neutral
    needed: The pilot cannot leave the helm until the last call is made.
    says:
      - '"Have your tickets ready," says the pilot. A little of his lip falls off.'
      - He consults a watch, which is a lump of salt. "We can give them five more minutes."
    knows:
      - about: [sea, drought, late, ferry]
        says: '"We rowed as fast as it went down." His neck squeaks. "Then we rowed a bit more."'
      - about: [passengers, hauda, people, list]
        says: >-
          "Two thousand and six, and a goat." He taps the list. "I was told they'd be on the beach."
      - about: [fault, blame, delay]
        at: friendly
        says: >-
          "I stopped for a hat. Mine. It blew off." He is silent. "It was ten minutes. The men have never mentioned it."
    refuses: '"The company does not discuss that."'
  udda:
    name: Udda
    aka: [smith, old woman]
    text: A smith's shoulders, on a woman who has sat for fifty years facing uphill.
    want: to have made one thing worth it
    likes: [oil, whetstone, charcoal]
    voice: Gruff, with gaps.
    attitude: neutral
    needed: Only Udda knows what the cleaver is for.
    says:
      - '"Sit that side," says Udda. "I like something between me and it."'
      - She picks up a hammer, finds it is the right weight, and puts it down.
    knows:
      - about: [cleaver, flake, metal, chest]
        says: >-
          "Nine days to forge, and it never once got warm." She rubs her palms. "Best thing I did. I can't have it in
          the room."
      - about: [star, shaft, crater, hole]
        lead: The star lies close to a bottomless shaft.
        says: >-
          "It came down beside that hole, and missed by a cart's length." She shakes her head. "So near."
      - about: [home, leave, stay, years]
        at: friendly
        says: >-
          "I told the village I'd be back with a star." She pokes the ash. "They gave me a dinner."
    refuses: Udda's jaw works. "Ask me about hinges."
  magistrate:
    name: The magistrate
    aka: [judge, official]
    text: A wig, a muffler and a nose like a lamp.
    want: to go home to bed
    likes: [handkerchief, lemon, honey, tea]
    voice: Thick with cold, and past surprise.
    attitude: neutral
    needed: Without the magistrate nobody can be admitted to anything.
    says:
      - '"Next," says the magistrate, though you already are.'
      - He sneezes into a cushion kept for the purpose, and has the sneeze minuted.
    knows:
      - about: [resident, law, speak, roll]
        lead: The roll of residents is out of date.
        says: >-
          "The roll says who weighs here. It doesn't say who's breathing." He mops. "I merely observe."
      - about: [poster, likeness, bell, arrest]
        says: >-
          "That's a different department." He looks from it to you. "And they've flattered you."
      - about: [vote, weighing, goad]
        at: friendly
        says: >-
          "Right, I suppose. I've grandchildren." He folds the handkerchief. "I did want to see a cow."
    refuses: '"The bench has no view," he says, and shuts his eyes.'
  brack:
    name: Hanne Brack
    aka: [hanne, mistress, spinner]
    text: Sixty, square, and followed everywhere by eleven yards of grey plait.
    want: rope to be trusted
    likes: [comb, hemp, hair oil]
    voice: Flat statements, load-tested.
    attitude: neutral
    needed: No other hand in Hauda can set up a ladder that long.
    says:
      - '"Say it once," says Brack. "If it holds, it holds."'
      - She takes the hem of your coat, tries it between her thumbs, and lets it go without comment.
    knows:
      - about: [ladders, rope, ropemen, vote]
        says: >-
          "The rope's nothing. It's the last rung." She sniffs. "I can't weave them wanting to."
      - about: [hair, plait, engine]
        says: >-
          "Every hawser on him has one of mine down the middle." She lifts her chin. "That's why I know when they're
          tired."
      - about: [hawsers, straps, danger, knee]
        at: friendly
        says: '"The left ones have been singing since spring." She hums it, very low. "I sleep in my boots."'
    refuses: '"Guild matter," says Brack.'
  champion:
    name: The Royal Champion
    aka: [champion, old man]
    text: His armour has been taken in twice.
    want: to be challenged once more
    likes: [liniment, glove, gauntlet]
    voice: Ringing, for a whisper.
    attitude: neutral
    needed: He is the only one who can work the door, or the leopard.
    says:
      - '"None shall pass," says the Champion hopefully.'
      - He shifts his grip on the sword, and something in his shoulder shifts with it.
    knows:
      - about: [king, bench, wait, petition]
        says: '"His Majesty sees one a year." He nods at the bench. "That gentleman is getting quite excited."'
      - about: [leopard, cat]
        at: friendly
        says: >-
          "She's the fourth I've had. Can't abide being looked at." He drops his voice. "Nor can he."
    refuses: '"You would have to fight me for that." He waits.'
  ommet:
    name: King Ommet
    aka: [king, majesty]
    text: Soft hands, quick eyes, and a napkin held like a rail.
    want: nothing to change before he dies
    likes: [sweets, book, cushion]
    voice: Witty, to put things off.
    attitude: neutral
    needed: Hauda will do nothing until it has seen its king do it.
    says:
      - '"Do go on," says the king. "I find I can bear almost anything as conversation."'
      - He moves the salt an inch, looks at it, and moves it back.
    knows:
      - about: [duty, father, arrive]
        says: >-
          "He had it from his father, who had it from his." He pleats the napkin. "We have all been so good at it."
      - about: [dray, goad, vote]
        says: >-
          "She brings me figures, and I ask if they might be smaller." He sighs. "She is the only one who says no."
      - about: [windows, view, ground, outside]
        at: friendly
        says: '"I looked out once, at six. There was a tree, and then it had gone by." He swallows. "I had liked it."'
    refuses: '"What an interesting question," says the king, and leaves it there to die.'
  precentor:
    name: The Precentor
    aka: [priestess, priest]
    text: A long grey woman with a throat wrapped in felt.
    want: to be sure that it has been for something
    likes: [honey, lozenge, candle]
    voice: A thread of a whisper.
    attitude: neutral
    needed: The Hush would hum on for ever with nobody to tell it otherwise.
    says:
      - '"Softly," breathes the Precentor, before you have begun.'
      - Her lips go on with the lullaby while she waits for you.
    knows:
      - about: [lullaby, hush, sleep, giant]
        says: >-
          "It has not stopped in four hundred years, and he has not woken." She spreads her hands. "What would you call
          that?"
      - about: [novices, shelves]
        says: '"They are thought very holy." She straightens her cuff. "The mothers come on rest days, to turn them."'
      - about: [doubt, voice, faith, wake]
        at: friendly
        says: '"I dropped a note once, alone, on the night watch." You have to lean in. "Something hummed it for me."'
    refuses: She lays a finger on her lips. It has worn a place there.
  ledger_clerk:
    name: The ledger clerk
    aka: [clerk, old man]
    text: Black sleeves, and a thumb flattened by forty years of pages.
    want: one entry to come out well
    likes: [ink, pen, sandwich]
    voice: Dry, with a crack in it.
    attitude: neutral
    needed: Nobody else understands the index.
    says:
      - '"Was it lost," asks the clerk, "or let go? They are different counters."'
      - He squares a ledger that was square, and does not quite look at Nib.
    knows:
      - about: [babies, basket, allowance]
        says: '"Nine a year, about. We enter them under Perishables." He caps his ink. "I did not choose the heading."'
      - about: [ledgers, office, weight, index]
        lead: The ledgers are ordered by weight.
        says: '"By weight, then date. People forget what a thing was called." He pats a spine. "Never what it weighed."'
      - about: [regret, yourself, own]
        at: friendly
        says: '"Seven pounds one ounce, in my second year." He needs no book. "I look over the rail, most lunchtimes."'
    refuses: '"Confidential," says the clerk, as if it hurt his teeth.'
  alderman:
    name: The alderman
    aka: man on the wagon
    text: He has brought a rug and a flask, as one does when passing by chance.
    want: to be on the winning side
    likes: [wine, medal, cigar]
    voice: Bland.
    attitude: neutral
    needed: The alderman is sitting where the whole city can see him.
    says:
      - '"Wagon?" says the alderman, and looks about for it.'
      - '"Remarkable cloud," he observes. There is none.'
    knows:
      - about: [wagon, ballast, chain, cheat]
        says: '"Routine maintenance." He crosses his legs over the padlock. "It is being maintained here."'
      - about: [dray, orders, who]
        at: friendly
        says: >-
          "Good heavens, she doesn't know." He pales. "She would resign. You won't tell her?"
    refuses: '"I should need notice of that question."'
  old_sentry:
    name: The sentry
    aka: [soldier, guard]
    text: Leather and bone, in a uniform that has outlasted the difference.
    want: to be relieved
    likes: [orders, water]
    voice: A report, made to the wall.
    attitude: neutral
    needed: He will stand there until he is answered.
    says:
      - >-
        "All's well," says the sentry. He says it every hour, and it has not taken.
      - Dust runs out of his sleeve. "Keep behind me. I don't like faces."
    knows:
      - about: [girl, her, ran, prisoner]
        says: >-
          "Nine, the first time. Fifty-four, the last." His neck creaks. "She waited for me on the stairs, that time. My
          chest was bad."
      - about: [orders, king, why]
        says: >-
          "She knew a thing that wasn't to be said." He shifts his feet. "I was told it was for everybody."
      - about: [sorry, guilt, hands]
        at: friendly
        says: >-
          "She knitted me these." He moves his fingers in what is left of them. "Because they were always so cold on her
          arm."
    refuses: '"Not on duty," says the sentry.'
  painted_child:
    name: The painted girl
    aka: [children, child]
    text: Rosy, and perfect from the front.
    want: somebody to stay and play
    likes: [ball, paint, toy]
    voice: Bright, like a lesson.
    attitude: neutral
    needed: She is painted on, and will not come off.
    says:
      - >-
        "It's a lovely day," says the painted girl. "It's this one."
      - She holds out a painted apple. It has been held out so often that the plaster shows.
    knows:
      - about: [girl, friend, who, lived]
        says: >-
          "She got too tall, and spoilt it." The smile stays. "We didn't. It's quite easy."
      - about: [door, outside, way out]
        at: friendly
        says: >-
          "We never go near the lamb," she says, smoothing her frock. "There's no reason."
    refuses: >-
      "That's not a game," she says.
  head_cook:
    name: The head cook
    aka: [cook, cooks]
    text: Floury bones in a clean cap. She watches your mouth.
    want: one clean bowl sent back
    likes: [nutmeg, coin, jam]
    voice: Loud and flat.
    attitude: neutral
    needed: Eleven cooks take their time from her ladle.
    says:
      - '"Not on my floor," says the cook, pointing the ladle at your feet.'
      - She tastes the pudding, through habit and her jaw. "Nothing wrong with that."
    knows:
      - about: [pudding, supper, child]
        says: >-
          "She said once that she liked it." The cook folds her arms. "It's the only thing we were ever told."
      - about: [wages, pay, stop, leave]
        says: >-
          "Quarter day, they said." She jerks her head at the calendar. "They didn't say which."
      - about: [bowl, last, came back]
        at: friendly
        says: >-
          "The last one she ate, she drew a face in the jam." The ladle sinks. "I've not washed it."
    refuses: The cook looks away from your mouth, and that is that.
  old_nurse:
    name: Nurse
    aka: [apron, nanny]
    text: Starch, a watch on a pin, and a gap.
    want: her charge not to be upset
    likes: [wool, soap, tea]
    voice: Cosy and absolute.
    attitude: neutral
    needed: Nurse has never left a child unattended, and will not be made to.
    says:
      - >-
        "We don't stand in doorways," says Nurse. "We are in or we are out."
      - The cap tilts. "Somebody has not been behind their ears."
    knows:
      - about: [ansa, girl, charge]
        says: >-
          "Never a day's illness, nor a breath of air." The chair creaks. "I don't say that the one caused the other."
      - about: [tell, message, words, upset]
        says: '"Two words, over and over. I said, it will keep." She smooths her lap. "And it has."'
      - about: [love, sorry, key, let out]
        at: friendly
        says: '"I had her coat on her once, and buttoned." The chair stops. "Then I thought, it might rain."'
    refuses: >-
      "Those who ask don't get," says Nurse.
  old_ansa:
    name: Ansa
    aka: [old woman, goatherd]
    text: White plaits, and a scab on one knee that she has kept for company.
    want: to tell him that he can stop
    likes: [ring, grass, flower, goat]
    voice: A child's words in a worn-out voice.
    attitude: neutral
    needed: Hers is the only word that he is waiting for.
    says:
      - >-
        "You've got outside on you," says Ansa, and sniffs your sleeve.
      - She moves her feet, so that you can sit on the bed.
    knows:
      - about: [giant, uncle, porter, met]
        says: >-
          "He's not really my uncle. He got my goat off a cliff." She smiles. "Then he asked if there was anything
          else."
      - about: [there, where, destination]
        says: '"I only meant the next place with grass." She pleats the sheet. "We passed it on the Thursday."'
      - about: [king, prison, house]
        says: '"He gave me a sweet, and said come and see your room." She thinks. "It was a good sweet."'
      - about: [fault, sorry, angry, mother]
        at: friendly
        says: >-
          "I could have said it on the Thursday. But I liked being so high up." She looks at the wall. "I wanted one
          more day."
    refuses: >-
      "I'll tell you when I know you," says Ansa.
  first_king:
    name: The First King
    aka: [king, first passenger]
    text: A mild, reasonable face, what there is of it.
    want: to have been right
    likes: [felt, crown]
    voice: Patient, as to a slow pupil.
    attitude: neutral
    needed: He built himself into the house, and cannot be got round.
    says:
      - '"Lower your voice," says the king. "People are living."'
      - He waits, finger raised, for you to see it his way.
    knows:
      - about: [ansa, child, why, sum]
        says: '"I had buried three of my own, in sieges." He inclines the crown. "She had a rocking horse."'
      - about: [giant, porter, knee, end]
        at: friendly
        says: '"I thought that somebody would think of something." The finger wavers. "I left a note."'
    refuses: '"That was gone into at the time," he says.'
  ibby:
    name: Marshal Ibby
    aka: [marshal, rice factor]
    text: A borrowed breastplate, with a pencil behind the strap.
    want: a good reason not to shoot
    likes: [tea, figures, pencil]
    voice: A dealer's, closing.
    attitude: neutral
    needed: Nine thousand farmers will take orders from nobody else.
    says:
      - >-
        "Short words," says Ibby. "I've had the long ones."
      - She checks a puddle, and moves her lips.
    knows:
      - about: [bow, mast, shot, plan]
        says: >-
          "One shot. We tried it on a barn." She wipes her palms. "We've not found the barn."
      - about: [sedge, evacuate, boats]
        says: >-
          "Sixty thousand people and four hundred punts." She taps the pencil. "I've got the babies out."
      - about: [number, afraid, hauda]
        at: friendly
        says: '"I sold them rice for twenty years. They send the sacks back folded." She stops. "Give me something."'
    refuses: >-
      "After," says Ibby. "If there's an after."
  headman:
    name: The headman
    aka: [old man, chief]
    text: Yellow with fever himself, and sitting on it.
    want: nobody left behind
    likes: [medicine, blanket, bark]
    voice: Mulish.
    attitude: neutral
    needed: Low Acre will not stir without him.
    says:
      - >-
        "We've had floods," says the headman. "They go round."
      - He declines to turn and look at the sky. "I've been told about it."
    knows:
      - about: [fever, sick, leave]
        says: '"Ninety in bed. Bring me ninety of something to put them on." He grips the chair. "Then talk."'
      - about: [chair, why, family]
        at: friendly
        says: >-
          "Last time, we left the slow ones on the roofs, to fetch later." He looks at the road. "I was a fast one."
    refuses: >-
      "You're not from here," he says.
  the_porter:
    name: The Porter
    aka: [giant, big, uncle]
    text: An old man's face, an acre of it, pale where the mask was.
    want: to be told that they are there
    likes: [bell, goat]
    voice: One word to a breath.
    attitude: neutral
    needed: Two cities live or die by where he puts his weight.
    says:
      - '"Not," he says, and the water shakes, "dropped. Any."'
      - The eye comes round to you, and takes some time to make you out.
    knows:
      - about: [ansa, girl, promise]
        unless: the_telling.cleared
        says: >-
          "She said," he says, "she'd say." He listens, in case.
      - about: [knee, pain, tired]
        says: '"Bit," he admits. A mile off, the herons go up.'
      - about: [sea, home, before]
        at: friendly
        says: '"Had it," he says, "up to here." One finger moves. "Cool."'
    refuses: He shuts his eye, and waits for you to be someone else.

things:
  hot_brick: {name: Marl's brick, aka: brick, text: "Wrapped in sacking, with a thumbprint fired into one corner."}
  receipt: {name: Dray's receipt, aka: receipt, text: "Received, three letters, one ounce. Returned, this, one ounce.",
    holder: kiln}
  apostle_spoon: {name: Apostle spoon, aka: spoon, text: The little saint on the handle landed head first.}
  ropemans_whistle: {name: Ropeman's whistle, aka: whistle, text: "Stuffed with felt, as the law requires."}
  tide_table: {name: Tide table, aka: [table, almanac], text: "Four hundred years of the word LOW, in nine hands."}
  knotted_cord: {name: Half a knotted cord, aka: [cord, knot], text: Stiff with salt. Two hundred people will come for
    it., needed: The quarry hands will answer to nothing else.}
  whale_tooth: {name: Whale's tooth, aka: tooth, text: "As long as a loaf, and worn down on one side."}
  ferry_ticket: {name: Ferry ticket, aka: ticket, text: "One adult, single, to Anywhere Wet.", holder: pilot}
  residents_tag: {name: Resident's tag, aka: tag, text: "Lead, stamped with your weight. You are asked to keep to it."}
  pells_marble: {name: Pell's marble, aka: marble, text: Green glass. It has been right for longer than anybody.,
    holder: lodgings}
  length_of_ladder: {name: Rung of the trial ladder, aka: rung, text: There is one grey hair laid down the middle of the
    rope.}
  shoe_entry: {name: Copy of the entry, aka: [entry, copy], text: "Three ounces, red. Under Remarks, the clerk has put:
    Received."}
  crayon: {name: Ansa's crayon, aka: crayon, text: "Yellow, and worn to the size of a tooth."}
  runaways_map: {name: Runaway's map, aka: map, text: "This house, a dotted line, and a very large foot."}
  clean_bowl: {name: Pudding bowl, aka: bowl, text: "There is a rabbit at the bottom, for whoever gets that far.",
    holder: kitchen}
  ibbys_pencil: {name: Ibby's pencil, aka: pencil, text: Chewed nearly through since last week.}
  karsks_order: {name: Karsk's last order, aka: [order, paper], text: "LET NOBODY BY, worn through along the folds."}

threads:
  left_turn: {name: "Why did the Porter turn left?", lead: The Drover points the bell. She will have a reason.}
  other_shoe: {name: Nib's other shoe, lead: "Somebody in Hauda dropped one, and still has its fellow."}
  the_star: {name: Dray's yachts are after the star, lead: It lies in a crater beyond the Dry Sea., sort: threat}
  pilots_message: {name: The pilot's message, lead: Tell the big fellow that he can stop now., sort: promise, to: pilot}
  whose_shoe: {name: "Who dropped the red shoe?", lead: Hauda writes down everything that it lets go.}
  never_arrive: {name: Never let them arrive, lead: "The kings hand it down, and have forgotten why."}
  the_middle: {name: "What is he tied to?", lead: Every bolt on the house is on the outside.}
  tell_him: {name: Tell him that they are there, lead: He will take only Ansa's word for it., sort: promise, to:
    old_ansa}
  ibbys_shot: {name: Ibby's great bow, lead: "She shoots at the last dyke, or at anything red.", sort: threat}
  red_shoe_due: {name: The shoe in Dray's belt, lead: It is not due until spring.}

adventures:
  - title: The Bell on the Boom
    goal: Steal the bell before dawn
    progress: 9
    notes: >-
      A heist. The city of Hauda rides on a Doomgiant, the Porter, who is said to walk in his sleep. Hesper Dray, the
      Drover, steers him with a bell. Marl, a potter, speaks for the town of Kiln. Nib, ten, gleans what the city drops.
      Pell is the giant's doctor; Karsk is Dray's captain. Dry, humane, never grand. The giant takes one step a minute,
      and everything sways.
    intro:
      - >-
        For four hundred years the Doomgiant called the Porter has walked the same great circle, asleep, with the city
        of Hauda on his back. People set their calendars by him. Six days ago he turned left.
      - {if: party, text: "One traveller is a speck, from up there. Two are reported.", tick: doom}
      - if: party_of_3
        text: Three strangers or more make a crowd here, and the city's lookouts have already counted you.
        tick: doom
      - {if: party_of_4, text: "One of the lookouts has started a list, with drawings.", tick: doom}
      - {opens: left_turn}
    clocks:
      doom:
        size: 7
        name: Doom
        full: {end: trodden}
    scenes:
      kiln:
        title: Kiln
        text:
          - >-
            Every pot in Kiln is creeping towards the edge of its shelf, one jolt a minute. Marl, who runs the town,
            goes on feeding a furnace that has not been out in two centuries.
          - >-
            "He'll be here at dawn. He follows a bell, hung on a pole before his face, and their Drover has pointed it
            at us. I can't move a furnace. So somebody must move the bell."
        people: [marl]
        details:
          - {name: the furnace, aka: fire, text: The bricks have run like toffee. Each stoker has scratched a name over
            the door.}
          - {name: the pots, aka: [shelf, bowls], text: "An old man goes along pushing them back. When he reaches the
            end, he starts again."}
        remarks: {anyone: '"A minute between jolts," says {name}. "I keep starting a thought and having it knocked
          over."'}
        revisit: Marl looks up from the fire door. "That's not a bell," she says.
        notes: Marl has sent three letters up to the Drover, and had one receipt. She will not leave the furnace.
        secret: >-
          Carry the line of his footprints on past Kiln, and it runs dead straight to the river. The Drover has nothing
          against this town. It is only in the way.
        approaches:
          - try: Walk out to meet the city
            words: [go, leave, accept, giant]
            success: >-
              Marl gives you a hot brick wrapped in sacking. "It's cold up there," she says, and turns back to her fire.
            go: gleaning
        asides:
          - try: Sight along his footprints
            roll: brains + investigation vs normal
            success:
              text: From the furnace roof you can see forty of them, each the size of a barley field.
              reveal: true
            failure: The chimney smoke blows the wrong way, and you come down with streaming eyes.
            critical_success:
              text: Marl climbs up to see what you are staring at, and follows your arm. She stays a full minute, the
                longest she has left a firing.
              warms: marl
            critical_failure:
              text: The next footfall takes a yard of parapet from under you. It lands on Marl's wedding service.
              cools: marl
          - try: Ask why nobody is leaving
            success: >-
              "The children have gone. The rest of us have a firing on." She holds a bowl to the light, finds a flaw,
              and breaks it.

      gleaning:
        title: The Gleaning
        text:
          - unless: met_nib
            text: >-
              The Porter is bent like a man carrying a wardrobe, and the wardrobe has streets. In his shadow walk the
              gleaners, who live on what the city drops. One of them, about ten, wears a single red shoe.
            set: met_nib
          - unless: met_nib
            text: >-
              "I'm Nib. You're going up, and I'm coming, because someone up there has the other one. There's time for
              two errands before dark."
          - if: met_nib
            text: >-
              A spoon falls out of the sky, and six gleaners dive for it. Nib measures the sun with her thumb. It is a
              hand above the dunes, and the Porter's shadow already reaches the edge of Kiln's fields. "One more
              errand," she says. "Then we climb."
          - {unless: met_nib, gives: hot_brick, opens: other_shoe}
        people: [nib]
        details:
          - {name: the Porter, aka: giant, text: Straps as wide as roads cross his chest. His fingers have grown round
            them.}
          - {name: the city, aka: [hauda, streets], text: "Nine storeys of it, lashed on like firewood. Someone is
            shaking a tablecloth."}
        remarks: {anyone: '{name} steps round a fresh crater with a kettle in it. "I should like a hat."'}
        approaches:
          - try: Buy a pass from the spoon dealer
            unless: a_freight_pass
            go: dealer
          - try: Question the fallen ropeman
            unless: the_watch_rota
            go: ropeman
          - try: Ask the gleaners for a diversion
            unless: a_diversion
            go: gleaners
        then: two_ways

      dealer:
        title: The Spoon Dealer
        text: >-
          Ossip keeps shop on a sledge, under an iron umbrella full of dents. He has nine thousand spoons, a duchess's
          nightgown that must be tied down, and one genuine freight pass for the city's hoist. He wants to be thought a
          connoisseur, and he has guessed how badly you need it.
        people: [ossip, nib]
        details:
          - {name: the spoons, aka: sledge, text: They are arranged by the height they fell from. The best are quite
            flat.}
          - {name: the nightgown, text: "It strains gently at its string, with a coronet on the pocket."}
        remarks: {anyone: '"He keeps glancing at one spoon," murmurs {name}, "and it isn''t the dearest."'}
        revisit: Ossip has put up a card where the pass was. It says ON LOAN.
        obstacle:
          goal: Get the freight pass
          difficulty: normal
          kinds: [price, secret]
          passed: The freight pass is in your hand, and Ossip is telling himself how he came out ahead.
          held:
            - Ossip moves the pass to the back of the sledge, and the price to the front.
            - A spoon rings on the umbrella. Ossip waits to be impressed.
          powers:
            merchant: You lay down the one spoon that completes his set of twelve. Ossip has to sit down.
            smuggler: >-
              You know who buys his spoons, and that they go straight back up the hoist. Ossip would rather that stayed
              between you.
            occultist: The duchess is still somewhat in the nightgown. She tells you that the pass is in his hat.
            scholar: >-
              You can date any spoon to the month. You ask his opinion of one, and agree with it, and he wraps the pass
              as a gift between colleagues.
          last_resort:
            try: Pay with the truth
            success: {text: "He takes your plan as his price, and has sold it twice by sundown.", tick: doom}
        approaches:
          - try: Admire the collection
            roll: swagger + insight vs normal
            words: [flatter, praise]
            success: >-
              You linger over the one spoon he has polished thin. He gives you the pass so that you will stay for the
              story.
            failure:
              text: You praise a ladle. Ossip goes cold, and wonders aloud, very aloud, what you want with the hoist.
              tick: doom
            critical_success:
              text: A spoon drops from the sky straight into your collar. Ossip declares it a provenance, and will not
                hear of your parting with it.
              gives: apostle_spoon
            critical_failure:
              text: A flatiron lands on the end of the sledge. Nine thousand spoons go up, and come down in no order at
                all.
              cools: ossip
          - try: Lift it while he haggles
            roll: finesse + stealth vs normal
            words: [steal, pickpocket]
            success: You wait for the footfall, when every spoon on the sledge rings at once.
            failure:
              text: Your sleeve catches a string of teaspoons. Far above, a spyglass swings round.
              tick: doom
          - try: Beat out his umbrella
            roll: brawn + craft vs normal
            words: [mend, repair]
            success: You knock out thirty years of dents. He stands under it a while, then pays without being asked.
            failure: {text: The hammer goes through. You lose an hour patching your own hole., tick: doom}
        then:
          - text: >-
              Nib has meanwhile traded him a doorknob for the nightgown, which falls more slowly than anything else in
              the world. She hands it over.
            set: a_freight_pass
            gain: flying_cloak
          - {if: one_errand_run, go: two_ways}
          - {set: one_errand_run, go: gleaning}

      ropeman:
        title: The Fallen Ropeman
        text: >-
          He fell on Tuesday, through eleven awnings, and broke nothing. But he was born on the Porter's back, and
          ground that keeps still has made him so sick that he is lying face down, gripping a thornbush. He knows every
          watch on the boom. He would trade it all for one good sway.
        people: [fallen_man, nib]
        details:
          - {name: the thornbush, aka: bush, text: He has tied himself to it with a very good knot.}
          - {name: the awnings, aka: holes, text: From just here you can look up through all eleven holes at a speck of
            sky.}
        remarks: {anyone: '"I was like that on a barge once," says {name}, "only the other way round."'}
        revisit: The ropeman has got as far as sitting. He rocks, once a minute.
        obstacle:
          goal: Get him well enough to talk
          difficulty: normal
          kinds: [affliction, secret]
          passed: He turns over, and looks at the sky, which at least is moving. Then he begins to talk.
          held:
            - He says something into the sand, and it is not about the watch.
            - He takes a fresh grip on the thornbush.
          powers:
            believer: >-
              You bless the ground, and ask it to be patient with him. He lets go of the bush a finger at a time.
            smuggler: You know a man with a very badly sprung cart. Twice round the dune, and the ropeman is chatting.
            occultist: >-
              His grandmother, who died in the rigging, leans out of nowhere and tells him to stop making a show. He
              sits up.
            scholar: >-
              Your notes give the Porter's stride as nine seconds. You rock him to it, counting, and his colour comes
              back.
          last_resort:
            try: Wait for it to pass
            success: {text: "It passes a word at a time, between heaves, and takes most of the afternoon.", tick: doom}
        approaches:
          - try: Sling him a hammock
            roll: finesse + craft vs normal
            words: [swing, rock]
            success: Two poles, a net, and Nib pushing once a minute. The colour comes back into his ears.
            failure: {text: "The knot runs. It is his second fall this week, and he screams for the watch.", tick: doom}
            critical_success:
              text: He gets up on one elbow, and sees his first beetle. He is so taken with it that he gives you his
                whistle, having no more use for the sky.
              gives: ropemans_whistle
            critical_failure:
              text: Just as he rallies, his own boots land beside him. His family have begun clearing out.
              fact: The fallen ropeman's family have given him up for dead.
          - try: Carry him, and walk slowly
            roll: brawn + athletics vs normal
            success: You take him on your back and tread like a giant. He weeps, and talks into your collar.
            failure:
              text: You cannot keep the beat, and carry him a long way for nothing but a ruined shirt.
              tick: doom
          - try: Chant him the city's lullaby
            roll: weirdness + ritualism vs normal
            words: [sing, spell]
            success: At the third verse the sand seems to rise and fall under him. He sighs, and recites.
            failure: {text: The spell takes the wrong stomach. It is some time before you can stand., tick: doom}
        then:
          - text: >-
              "Watch changes on the hundredth step. Captain Karsk never leaves. When he lifts the boathook over his head,
              brace or spoil his aim, because he doesn't miss."
            set: the_watch_rota
          - {if: one_errand_run, go: two_ways}
          - {set: one_errand_run, go: gleaning}

      gleaners:
        title: The Parliament of Gleaners
        text: >-
          Three hundred gleaners hold their meeting on the march, all looking upward. They wear saucepans. Their eldest,
          who was once hit by a harp, says that the city is weather: it gives, it crushes, and one does not throw things
          at it. You need them to make the worst noise of their lives at midnight.
        people: [eldest, nib]
        details:
          - {name: the saucepans, aka: pans, text: "Rank goes by dents. The children wear colanders, to grow into."}
          - {name: the harp, text: Two men carry it behind her. It is brought into most debates.}
        remarks: {anyone: '"Three hundred voters," says {name}, "and all I can see is chins."'}
        revisit: The parliament has moved on to drains, of which it is the receiving end.
        obstacle:
          goal: Win the gleaners over
          difficulty: hard
          kinds: [crowd, belief]
          passed: The eldest raps on her saucepan, and three hundred others answer. It is a vote.
          held:
            - >-
              "Weather," says the eldest, and they all march on, looking up.
            - Something small lands on a saucepan, and is taken as a sign against you.
          powers:
            bard: >-
              You sing the list of everything that has ever landed on them. It has forty verses, and they supply the
              last thirty.
            philosopher: >-
              Does weather own spoons? Does it miss them? The eldest walks a long way in silence, then takes off her
              saucepan.
            scholar: You have the minutes of their first meeting. Item one was a resolution to complain.
            raider: >-
              You show them the worst noise of your own life, to give them the idea. Three hundred saucepans hum with
              envy.
            spy: >-
              A very old gleaner, whom everyone feels that they ought to know, moves that weather can be complained to.
              Carried.
          last_resort:
            try: Settle for the children
            success:
              text: Nib buys you nineteen children with a jar of buttons. They start rehearsing at once.
              tick: doom
        approaches:
          - try: Shame them for Kiln's sake
            roll: swagger + suggestion vs hard
            success: Every one of them eats from a Kiln bowl. You have them turn it over and read the maker's thumb.
            failure:
              text: They put it to a vote, then to a recount, shouting the totals for anyone overhead to hear.
              tick: doom
            critical_success:
              text: A whole roast goose comes down in the midst of the ayes. The eldest rules that the weather agrees
                with you.
              warms: eldest
            critical_failure:
              text: Somebody overhead empties a bath. It gets the eldest, in the one moment of her life when she was
                looking at you.
              cools: eldest
          - try: Read an omen in what falls
            roll: weirdness + insight vs normal
            success: A drumstick lands at the eldest's feet, just as you point. Then the other one.
            failure: {text: You point. A dead cat lands. Opinion hardens against you., tick: doom}
          - try: Cite the old right of din
            roll: brains + lore vs hard
            success: There is a precedent, from the year the city dropped a bishop. They are delighted to have a right.
            failure: {text: "The eldest knows the case better than you, and takes an hour to prove it.", tick: doom}
        then:
          - text: >-
              The saucepans will sound at midnight. The eldest hangs a gritty amulet round your neck. "It fell on my
              husband. It owes somebody a good turn."
            set: a_diversion
            gain: sandcurse_amulet
          - {if: one_errand_run, go: two_ways}
          - {set: one_errand_run, go: gleaning}

      two_ways:
        title: Dusk
        text: >-
          Lamps come on in the city, nine hundred feet above you. There are two ways up. The freight hoist lowers its
          last basket at dusk, and goes through clerks and sleeping streets. Or there is the left leg, which nobody
          guards, because of what lives on it. Nib ties her shoe on with string. "Evening, Big," she calls to the giant.
        people: [nib]
        details:
          - {name: the basket, aka: [hoist, freight], text: "Wicker, the size of a hay barn. The rope goes up until it
            is a rumour."}
          - {name: the left leg, aka: leg, text: It comes down a little later than the right. Something pale moves among
            the hairs.}
        remarks: {anyone: '"Clerks or vermin," says {name}. "I''ve been bitten by both."'}
        no_return: The last basket has gone, and that patch of desert is a mile behind.
        approaches:
          - try: Ride the freight basket
            words: hoist
            success: You climb in among the cheeses with Nib. The desert drops away, turning slowly.
            go: weigh_house
          - try: Climb the left leg
            success: You run ahead to where the next footprint will be, and stand a little to one side.
            go: heel

      heel:
        title: The Heel
        text:
          - >-
            The foot comes down, and the sand jumps to your waist. It will stay for one minute. The heel is a cracked
            grey cliff, and sixty feet up it is ringed with barnacles, here, a thousand miles from any shore. Above
            those there are holds. Below them there is nothing, and he is already shifting his weight.
          - if: Senn
            text: >-
              The barnacles are thickest on the west side. He waded out of something, once, with the current behind him.
        people: [nib]
        details:
          - {name: the barnacles, aka: shells, text: "Dead, and big as barrels. They stop at a line as level as a
            shelf."}
          - {name: the footprint, aka: [foot, sole], text: The sand in it is pressed hard as tile. He has gone out of
            his way round an anthill.}
        remarks: {anyone: '{name} is counting under one breath. "Forty. Forty-one. Whenever you like."'}
        no_return: The heel is a long way down, and never where you left it.
        tags: [sand]
        obstacle:
          goal: Get above the ankle
          difficulty: hard
          kinds: [terrain, height]
          passed: You are above the barnacles when the foot goes up, and the desert drops away like a tablecloth.
          held:
            - The heel lifts without you, and you have to run for the next place that it will be.
            - You are still on the sand, and the sand is still jumping.
          powers:
            scout: >-
              Swallows nest on him, and swallows dislike a climb. You follow the droppings up a crack like a staircase.
            soldier: You treat the foot as a siege tower that comes to you, and board it at the halt.
          last_resort:
            try: Hang on and be dragged
            success:
              text: You ride the edge of his sole for thirty steps, buried at each one, gaining a yard at a time.
              tick: doom
        approaches:
          - try: Run at it and climb
            roll: brawn + athletics vs hard
            success: You reach the barnacles as the foot lifts, and swing out over the desert by your fingers.
            failure:
              text: The foot leaves without you, and takes some skin. It is a long run to the next one.
              hurt: true
            critical_success:
              text: The foot hangs still a moment, just when Nib needs it to. "Thanks, Big," she says, and lets you hear
                her say it.
              warms: nib
            critical_failure:
              text: A slab of callus shears off, as big as a barn door. It skids through the gleaners' camp and takes
                their only tent.
              cools: eldest
          - try: Lasso a barnacle
            roll: finesse + survival vs hard
            words: rope
            success: The loop drops over a shell as big as a barrel. The step itself whisks you up.
            strong: {text: From up here you see the lice before they see you., ambushed: foes}
            failure:
              text: >-
                The rope holds and you do not. He walks you up his own shin in nine bounces, yelling, and the rooftops
                hear.
              go: lice
              tick: doom
            critical_success:
              text: You fetch up on the highest shell of all, with Nib cheering. From here you see the lice before they
                see you.
              ambushed: foes
              warms: nib
          - try: Time it by his limp
            roll: brains + insight vs normal
            success: He favours this leg. Every ninth step he rests it twice as long, and you go up on the ninth.
            failure: {text: "You count eight for nine, and are thrown flat as he moves off.", tick: doom}
        then: lice

      lice:
        title: The Calf
        text: >-
          The hairs stand as thick as palm trees, and the going is easy until the grove starts to click. His lice are
          the size of dogs and the colour of candle wax. They come in one mass, stepping over each other, and wherever
          you knock a hole in it more climb up from behind. Nib goes up a hair. One hair is dead at the root and
          leaning, and beside it a pore brims with sweat.
        people: [nib]
        details:
          - {name: the lice, aka: louse, text: No eyes to speak of. They turn towards whatever is warmest.}
          - {name: the hairs, aka: grove, text: "Grey at the root. Each is ringed like a tree, if you cared to count."}
        remarks: {anyone: '"Four hundred years," says {name}, "and no hand free to scratch."'}
        no_return: The grove has closed behind you, and is clicking.
        tip: A hive grows back on its turn unless it has been hurt since its last. Keep hitting it.
        fight:
          goal: Break through the lice
          foes:
            - {name: Mat of lice, rank: elite, hits: 3, danger: 0, traits: [hive], unless: party, tags: [mindless, blind]}
            - {name: Mat of lice, rank: elite, hits: 3, danger: 1, traits: [hive, twice], if: party, tags: [mindless, blind]}
            - {name: Old white louse, rank: elite, count: 2, if: party_of_4, tags: [mindless, blind]}
            - {name: Nit, count: 2, if: party_of_3, tags: [mindless, blind]}
          manoeuvres:
            - name: Throw the hot brick
              does: wound
              difficulty: easy
              text: They love warmth. A third of them follow Marl's brick over the edge.
          things:
            - name: The dead hair
              aka: [hair, trunk, tree]
              try: Fell the dead hair on them
              on: Mat of lice
              does: wound
              text: It comes down like a mast, and the clicking under it stops.
            - name: The pore
              aka: [sweat, brine, pool]
              try: Kick the sweat over them
              does: stun
              text: It is brine, and nearly boiling. They stop to clean their legs, all of them, one leg at a time.
          won: >-
            The mass comes apart and patters away into the dark. Under your feet, a muscle that has been twitching for
            years goes slack.
          lost:
            text: >-
              They roll you into a fold of skin to keep for later. Nib digs you out with a spoon, which takes until
              moonrise.
            tick: doom
          fled: {text: "You run, and go the long way round the shoulder, which takes until moonrise.", tick: doom}
          yielded:
            text: >-
              You lie down and try to be cold. They walk over you until moonrise, tasting, and at last lose interest.
            tick: doom
          no_parley: They have no ears, and you have nothing that they want but your warmth.
        then: knee

      knee:
        title: The Knee
        text:
          - >-
            The knee is wrapped in scaffolding, and it groans like a ship. A small man in a nightcap stands at the only
            ladder with his hand on an alarm cord. "Doctor Pell. Farrier to the Porter. I have written sixty reports,
            and nobody reads them, so I suppose you are assassins." He would give anything to be asked what they say.
          - {if: hot_brick, text: "One way or another, the lice have had Marl's brick.", takes: hot_brick}
        people: [pell, nib]
        details:
          - {name: the scaffolding, aka: [props, ladder], text: "Bedsteads, mostly, and a pew. Pell has had no budget
            for some time."}
          - {name: the alarm cord, aka: cord, text: "A spider has built between it and the wall, and raised a family."}
        remarks: {anyone: '"He''s hoping we are assassins," says {name}. "It would mean somebody had read one."'}
        notes: Pell is timid, exact and longing to be believed. He has never stood on the ground.
        secret: >-
          There is a crack in the kneecap that a cart could drive through. Pell gives it a year. Only one person ever
          read his reports: Hesper Dray.
        obstacle:
          goal: Get past Pell and his cord
          difficulty: hard
          kinds: [guard, belief, secret]
          passed: The alarm cord hangs slack, and the ladder is yours.
          held:
            - Pell takes another turn of the cord round his hand. "Sixty-one," he says, composing it.
            - The knee groans, and Pell looks at it, and stays where he is.
          powers:
            killer: You cut the cord above his hand. He pulls it, looks at the end, and makes tea.
            scholar: You have read report forty-one; it came wrapped round a fish. You quote it. Pell's chin trembles.
            bard: You set his findings to a tune. It is the first time that anyone has got to the end.
            raider: You snarl. Pell faints, comes round, and asks whether you could do that to the Treasury.
            soldier: You point out that the cord runs to a bell in his own bedroom. He had often wondered.
            occultist: The last farrier is still about, under a beam. You pass on his second opinion, and Pell drops the
              cord.
            spy: >-
              You arrive as the Under-Secretary for Reports, sixty reports late, and very sorry. His hand slides off the
              cord.
            smuggler: You know a printer who asks no questions. "Bound?" says Pell faintly. "With my name on the back?"
            philosopher: >-
              Who sends assassins after a man whom nobody reads? Then somebody has read him. Pell lets go of the cord to
              blow his nose.
          last_resort:
            try: Let him ring it
            success:
              text: >-
                He rings. It is some time before the watch decides that it is only Pell again, and by then they are all
                awake.
              tick: doom
        approaches:
          - try: Ask about the reports
            roll: swagger + insight vs hard
            success: {text: "He lets go of the cord, because he needs both hands for the diagrams.", reveal: true}
            failure: {text: You nod in the wrong place. He gives the cord one hurt little tug., tick: doom}
            critical_success:
              text: The knee groans, and you happen to wince in the same instant as Pell. He has never had company in
                that before.
              warms: pell
            critical_failure:
              text: The joint shifts, and tips Pell's desk over the edge. Eleven years of measurements go off across the
                desert like gulls.
              cools: pell
          - try: Inspect the joint yourself
            roll: brains + craft vs hard
            success:
              text: You put your arm into the crack up to the shoulder. "Yes," Pell whispers. "Thank you."
              reveal: true
            failure:
              text: You lean on a prop, and a ton of scaffolding goes down the shin, ringing all the way.
              tick: doom
          - try: Swing round under the planks
            roll: finesse + athletics vs hard
            success: You come up behind him, on the ladder. He is too interested in how you did it to object.
            failure: {text: "A plank tips, and you hang in his lamplight while he shrieks.", tick: doom}
        then:
          text: >-
            Pell shows you the service ladder to the head, and then, astonished at himself, packs a bag. "If you are
            going down afterwards, I should like to see it."
          set: a_doctor_on_call
          go: boomhouse

      weigh_house:
        title: The Weigh-house
        text: >-
          Nothing enters Hauda unless the same weight leaves. The basket docks beside a brass scale, where a clerk is
          pushing a perfectly good piano over the edge to make room for the cheese. She checks her slate, and then the
          needle, and then the basket. It is over by exactly you, and a child.
        people: [weigher, nib]
        details:
          - {name: the scale, aka: [needle, pan], text: "A moth settles on the pan. The needle notices, and the clerk
            flicks off a crumb."}
          - {name: the piano, text: It has one castor over the edge. There is still music on the stand.}
        remarks: {anyone: "{name} breathes out, and tries to stay that way."}
        no_return: The dock is shuttered for the night, and the slate balances without you.
        obstacle:
          goal: Get past the scale
          difficulty: hard
          kinds: [guard, price, device]
          passed: You are on the city side of the scale, and the slate, somehow, adds up.
          held:
            - The needle goes on pointing at you.
            - The clerk rubs out a figure, and looks round for something of about your size to push off.
          powers:
            spy: >-
              You step out of the basket with a slate of your own, and ask to see her figures. She is still apologising
              as you leave.
            handyman: One thumbnail of wax under the pivot. Officially, you weigh nothing at all.
            killer: You press a spot under her ear, and lay her on the other pan. It balances.
            soldier: >-
              The needle swings wide at each step of the giant's, and she has learned to ignore it. You get out on the
              swing.
            raider: You ask whether she would like to be the weight that leaves. She finds an error in the cheese.
            smuggler: >-
              The man who loads the cheese owes you. Two wheels and a small one go over the side, and the needle stands
              up straight.
            merchant: You buy a second piano, on the spot, and help her to push.
          last_resort:
            try: Be entered in the book
            success: {text: "She writes down your weight and description, and sends a copy to the Drover.", tick: doom}
        approaches:
          - try: Declare yourself as freight
            roll: swagger + suggestion vs hard
            helped_by: a_freight_pass
            risk: an ambush later
            success: She finds a column for livestock, ornamental. Over the side goes a wardrobe.
            failure:
              text: She has no column for you, and sends a boy to ask the captain for one. He will be expecting you.
              ambushed: party
            critical_success:
              text: In the reckoning, an old error of six hundredweight comes to light. The clerk hauls the piano back
                from the edge, and lays her cheek on it.
              warms: weigher
              fact: The weigh-clerk has kept her piano.
            critical_failure:
              text: The city sways, and the piano leaves early, with the clerk's supper on it. You both listen for the
                chord.
              cools: weigher
          - try: Tip cheeses out on the sly
            roll: finesse + stealth vs hard
            helped_by: a_diversion
            success: The needle sinks to true. Far below, the gleaners have the best night of the year.
            failure: {text: A cheese rolls the length of the dock and falls over at her feet., tick: doom}
          - try: Take your weight on the rafter
            roll: brawn + athletics vs hard
            success: You hang by one arm, with Nib on your neck, until the clerk blames the damp and stamps the slate.
            failure: {text: "The rafter creaks, and drops you on the pan. The needle hits its bell.", tick: doom}
        then: felt_street

      felt_street:
        title: Felt Street
        text: >-
          The cobbles are felted, and so are the dogs' feet. Nobody in Hauda has ever shouted, in case he wakes. Down
          the only street to the head comes the night procession of the Hush, two hundred priests humming the lullaby
          that keeps him under. It works on anyone. Nib is already asleep, standing up.
        people: [nib]
        details:
          - {name: the priests, aka: [procession, hush], text: "Grey hoods, grey slippers. None of them is yawning,
            which is odd."}
          - {name: the felt, aka: [cobbles, dogs], text: "A dog opens its mouth at you and, being well brought up,
            leaves it at that."}
        remarks: {anyone: '"It''s not even a good tune," says {name}, and yawns until something clicks.'}
        no_return: The procession has turned, and fills the street from wall to wall.
        obstacle:
          goal: Get through the lullaby
          difficulty: hard
          kinds: [enchantment, crowd]
          passed: The humming dwindles behind you, and you are awake, and so is most of Nib.
          held:
            - You lose a little time, and find that you have been leaning on a dog.
            - The procession is no shorter, and the cobbles look wonderfully soft.
          powers:
            ascetic: You let the tune in at one ear, find it nothing to sit on, and show it out at the other.
            raider: >-
              You do the first shouting this street has heard. Two hundred priests lie down with their hands over their
              heads.
            magi: You tell the air in the street that it is morning. The priests go home to bed.
            bard: You come in on the off beat, and it turns into a jig. Nobody can sleep to that.
            philosopher: You ask who has checked that he is asleep. The hum falters, and you walk through the gap.
            spy: >-
              You pull up a hood and join the end of the line. It turns out that nobody can fall asleep while humming.
          last_resort:
            try: Sleep, and hope to wake
            success:
              text: You wake in a doorway, tucked in by a stranger. The moon has moved a long way.
              tick: doom
        approaches:
          - try: Hum the counter-tune
            roll: weirdness + ritualism vs hard
            success: You hold a note just flat of theirs, and walk up the street inside it with Nib under your arm.
            failure:
              text: Your note slides into theirs. You wake against a pump with a crick in your neck.
              tick: doom
            critical_success:
              text: Nib half wakes, and finds that you have kept hold of her. Nobody has before, and she pretends to be
                asleep for another street.
              warms: nib
            critical_failure:
              text: Nib sleepwalks into a shrine and brings down its gong. It is felted, but she wakes among strangers,
                and you were not there.
              cools: nib
          - try: Bite your tongue and march
            roll: brawn + survival vs hard
            success: Every doorstep looks like a pillow, but the taste of blood gets you to the corner.
            failure:
              text: >-
                Your knees go. You take a rack of milk cans with you, and the priests drag you off to where they put
                noisy people.
              go: cage
              tick: doom
          - try: Join the procession
            roll: finesse + stealth vs hard
            helped_by: the_watch_rota
            success: There is a spare hood at the back, with wax plugs sewn in. So that is how they do it.
            failure:
              text: You are out of step. A priest writes something on a card, and passes it forward.
              tick: doom
        then: cage

      cage:
        title: The Dropping Cage
        text: >-
          The stair to the head is barred, but a gangway runs round it, through a cage hung over nothing. In the cage
          sits a small man in a nightcap. "Doctor Pell, Farrier to the Porter. I said in public that his knee is going,
          so I am to be dropped at dawn. Do come through, if you can open it."
        people: [pell, nib]
        details:
          - {name: the cage, aka: [bars, lock], text: "The floor is hinged, and better oiled than the door."}
          - {name: the notice, aka: [label, sentence], text: "PELL, eleven stone. To be replaced by: flour."}
        remarks: {anyone: "{name} looks down through the floor, once, and thereafter at Pell's nightcap."}
        notes: Pell is timid, exact and longing to be believed. The king had him caged; Dray argued against it.
        secret: >-
          The kneecap is cracked right across. Pell gives it a year. Only one person ever read his reports: Hesper Dray.
        obstacle:
          goal: Open the cage
          difficulty: hard
          kinds: [restraint, barrier]
          passed: The cage is open at both ends, and Pell holds the door for you, as the host.
          held:
            - >-
              "That is what I tried," says Pell. The cage swings a little, over nothing.
            - It stays shut, and the sky is a shade nearer dawn.
          powers:
            strongman: You part the bars like a bead curtain, and put them back afterwards.
            mystic: You walk through the bars, and draw Pell out by the wrist. He asks you never to explain it.
            magi: >-
              You persuade the bars that they are only the shadows of bars. Pell steps over them, lifting his
              nightshirt.
            handyman: >-
              The cage is built to open at dawn, by a candle and a string. You tell it that it is dawn, having first
              swung it over the gangway.
          last_resort:
            try: Saw through a bar
            success: {text: "Pell has a bone saw. It takes an hour, and squeals at every stroke.", tick: doom}
        approaches:
          - try: Pick the lock
            roll: finesse + craft vs hard
            success: There are two keyholes, and one works the floor. You choose the other.
            failure:
              text: The floor drops open. Pell hangs from the bars, squeaking, until you get it shut.
              tick: doom
            critical_success:
              text: Pell is barely out when the floor drops of its own accord. He watches his slipper go, all the way,
                and takes your hand in both of his.
              warms: pell
            critical_failure:
              text: A gust swings the cage, and Pell's spectacles slide off between the bars. He has a second pair, but
                they were his aunt's.
              fact: Pell lost his spectacles from the cage, and wears his aunt's.
          - try: Find where the key is kept
            roll: brains + investigation vs normal
            success: Every ounce here is accounted for, so the gaoler may not take it home. It is on a labelled hook.
            failure: {text: "The labelled hook holds a labelled alarm, as you learn by lifting it.", tick: doom}
          - try: Heave when the city sways
            roll: brawn + athletics vs hard
            success: You add your weight to the Porter's, and the hinge pins shear.
            failure: {text: The cage swings into the wall and tolls. Lamps are lit all down the street., tick: doom}
        asides:
          - try: Ask what is wrong with the knee
            success: {text: "He tells you, with diagrams, in a whisper, and seems to grow an inch.", reveal: true}
        then:
          text: >-
            Pell points out the boomhouse, and promises to meet you on the ground, if it is true that one can stand on
            it.
          set: a_doctor_on_call
          go: boomhouse

      boomhouse:
        title: The Boomhouse
        text:
          - >-
            It is bolted to the crown of his head. The door has no lock, only a ton of iron on a pendulum, which swings
            across the opening with each step and has worn a trench in the sill. Beyond it, two ropemen play cards.
            Below you hangs the great felt mask that covers his eyes.
          - {if: a_diversion, text: "Far down, three hundred saucepans begin."}
        people: [nib]
        details:
          - {name: the pendulum, aka: [weight, iron, door], text: "There is a flat patch on the doorpost, with a button
            in it."}
          - {name: the card game, aka: [cards, ropemen], text: They play for ounces. One of them is a pound and a half
            down.}
        remarks: {anyone: '"Who needs a lock," says {name}, "when you can have a thing like that?"'}
        secret: The mask is wet. Two dark stains run down from it, and ferns have had time to grow in them.
        obstacle:
          goal: Get through to the boom
          difficulty: hard
          kinds: [barrier, device, guard]
          major: true
          passed: The iron goes by behind you, and the boom runs out ahead into the dark.
          held:
            - The iron goes by, and you are still on this side of it, feeling the draught.
            - One of the ropemen lays down his cards, face up, and listens.
          powers:
            soldier: >-
              The ropemen look up only when the weight goes left. That gives you two seconds in every sixty, and you
              need one.
            magi: You hang a second door in the air beside the first. The ropemen turn to guard that one.
            killer: Two ropemen nod over their cards. You leave the better hand with the poorer man.
            strongman: You catch the pendulum, and hold it. The ropemen study their cards with great attention.
            raider: >-
              You roar through the gap each time that it opens, a word at a time. By the end of the sentence the ropemen
              are under the table.
            spy: >-
              You call through the door in the voice of their relief. One of them gets up and hooks the weight back,
              grumbling.
            smuggler: >-
              One of the card players is in debt to a friend of yours. He leans on the brake, and studies his hand.
            handyman: You hang your boot on the pendulum, a third of the way up. It begins to arrive late.
            mystic: You go in while the iron is there, since nobody is watching the door then.
          last_resort:
            try: Wait for the Drover's supper
            success:
              text: You go in behind the soup, hours late, and the boy who carries it sees your face.
              tick: doom
        approaches:
          - try: Slip in behind the weight
            roll: finesse + stealth vs hard
            helped_by: [the_watch_rota, a_diversion]
            success: The iron brushes your heels. You are past the card table before the trick is taken.
            failure:
              text: It catches your coat and wipes you along the wall. One ropeman lays down his cards to listen.
              tick: doom
            critical_success:
              text: A draught lifts the night's orders off their nail and over the side. No one will ever be able to say
                whose watch it was.
              fact: The boomhouse watch escaped all blame for the bell.
            critical_failure:
              text: A rivet picks tonight to go, and the pendulum takes a bite out of the wall. The rubble just misses
                Nib, who had told you so.
              cools: nib
          - try: Jam the escapement
            roll: brains + craft vs hard
            helped_by: a_doctor_on_call
            success: One of Nib's spoons, in the right tooth. Both ropemen go to look for the manual.
            failure: {text: The works chew up the spoon and start to strike the hour., tick: doom}
          - try: Relieve the watch
            roll: swagger + suggestion vs hard
            helped_by: [the_watch_rota, a_freight_pass]
            success: They have never been relieved early before. They hold the weight for you.
            failure:
              text: They ask for the word of the night, and then, through a speaking tube, ask someone else.
              tick: doom
        asides:
          - try: Lean out and look at the mask
            roll: weirdness + insight vs normal
            success: {text: "You hang by your knees from the gutter, until the moon finds his face.", reveal: true}
            failure: His breath goes by like a warm gale, and you can keep nothing open, least of all your eyes.
        then: the_bell

      the_bell:
        title: The Bell
        text:
          - >-
            The boom is two hundred feet long and ends no wider than a plate. You can see Kiln's furnace, much too near.
            And here, on a chain that four centuries of Drovers have thickened with locks and wards, hangs the thing
            that steers a city. It is a goat bell. It would fit in a child's hand.
          - if: Ishka
            text: >-
              The dead are loud up here, but one voice is smaller than the rest, and a long way off. It is asking
              whether they are there yet.
        people: [nib]
        details:
          - {name: the bell, aka: goat bell, text: "Dented brass. A strap with one extra hole, made for a thin neck."}
          - {name: the locks, aka: [chain, wards], text: "The newest is dated last week. It is numbered, and so is its
            key."}
        remarks: {anyone: '"I''d been wondering how we would carry it," says {name}.'}
        urgent:
          warning: The furnace is nearer at every step. You can make out Marl's door.
          cost: {text: "He takes ten more strides, and is in Kiln's barley.", tick: doom}
        no_return: There is nothing at the end of the boom now but chain.
        obstacle:
          goal: Free the bell
          difficulty: hard
          kinds: [object, device, spirit]
          passed: The bell comes away into your hand. It weighs nothing, and it is warm.
          held:
            - The chain has held against cleverer Drovers than you. The furnace is nearer.
            - The bell gives one small clank, and the whole city leans to follow it.
          powers:
            bushi: Four hundred years of locks, and one stroke. You catch the bell by its clapper.
            handyman: The locks are a history of the craft, and you open them in order of invention.
            occultist: >-
              Nineteen dead Drovers sit along the boom like starlings. Each is glad to tell you what was wrong with the
              others' locks.
            ascetic: The wards are made of the fear of losing it. You have none, and lift it off its hook.
            believer: You tell the wards that they have done enough. They let go, and the locks slide off after them.
          last_resort:
            try: Saw off the end of the boom
            success: {text: "It takes the rest of the night's dark, and drops sawdust on his nose.", tick: doom}
        approaches:
          - try: Work through the locks
            roll: finesse + investigation vs hard
            success: Each Drover locked the last one's lock. Nobody looked at the strap, which is rotten.
            strong:
              text: You are done so soon that you hear the boom creak behind you, and are ready.
              ambushed: foes
            failure: {text: A padlock slips through your fingers and strikes the bell on its way down., tick: doom}
            critical_success:
              text: The chain runs out and takes every lock with it, four centuries in one splash of sand. In the hush
                you hear the boom creak behind you, and are ready.
              ambushed: foes
              fact: The Drovers' locks lie in the desert outside Kiln.
            critical_failure:
              text: A length of chain whips loose and lays open the bridge of his nose. He does not flinch, but Nib
                does.
              cools: nib
          - try: Unsay the wards
            roll: weirdness + lore vs hard
            magic: true
            success: They come off in order, newest first, like coats. The oldest is only a child's knot.
            failure: {text: A ward goes off in a green flash that lights every window in Hauda., tick: doom}
            critical_success:
              text: The last ward comes away as a bit of plaited grass. Nib puts it round her wrist, and thanks you
                gruffly.
              warms: nib
          - try: Twist the chain till it parts
            roll: brawn + craft vs hard
            success: You put a bar through a link and walk it round, over nothing, until something pings.
            failure:
              text: The chain spins back, and the bell rings like dinner. The Porter lengthens his stride.
              tick: doom
            critical_success:
              text: The broken link sings off into the dark. It lands in Marl's yard, and she knows what it means.
              warms: marl
        then:
          text: You stuff the bell with sacking. When you turn round, there is someone on the boom.
          gain: goat_bell
          go: karsk

      karsk:
        title: Captain Karsk
        text: >-
          He walks out along the spar as if it were a pavement, a grey, tidy man with a twelve-foot boathook. "I have a
          cousin in Kiln," he says. "I mentioned it. I was told that it had been taken into account." He clips his
          safety line to the boom, and waits politely while you find your footing. A signal lantern swings at the height
          of his head.
        people: [captain_karsk, nib]
        details:
          - {name: the boathook, aka: hook, text: "Ash, twelve feet, with a cork on the point. He pockets the cork."}
          - {name: the safety line, aka: [line, rope], text: "Regulation issue, and overdue for replacement. He has put
            in the form."}
        remarks: {anyone: '"I wish he were ruder," says {name}.'}
        no_return: The boom is full of whistles and lanterns.
        tip: When a foe announces a move, answer it. Defend or Shield against a crushing blow, or Impose to cancel it.
        fight:
          goal: Get past Karsk
          foes:
            - name: Captain Karsk
              rank: boss
              mighty: true
              tags: [incorruptible, fearless]
              shows:
                - He parries by the book, and you can almost hear the page number. His eyes go to the lights of Kiln.
                - >-
                  {Your} blow meets ash wood. He has not once stepped further than his line allows.
              moves:
                - name: Overhead hook
                  does: crush
                  tell: He slides both hands to the butt of the boathook and lifts it over his head.
            - {name: Ropeman}
          manoeuvres:
            - name: Bounce the boom
              words: [jump, shake]
              does: stun
              difficulty: normal
              text: You jump as the Porter's foot lands. The spar whips, and Karsk has to hug it.
            - name: Cut the footropes
              does: scatter
              difficulty: hard
              text: The ropemen drop to the ends of their lines and dangle there, revolving.
            - name: Ask to see his warrant
              unless: party
              does: stun
              difficulty: easy
              text: One person is entitled to. He tucks the boathook under his arm and goes through his pockets.
            - name: Let Nib get behind him
              unless: party
              does: wound
              difficulty: easy
              text: He has counted one thief. The other bites him in the calf.
          things:
            - name: The safety line
              aka: [line, rope, clip]
              try: Foul his hook in his own line
              does: disarm
              text: The boathook goes through the loop, and twelve feet become five. "That is a known fault," he says.
            - name: The signal lantern
              aka: [lantern, lamp, light]
              try: Swing the lantern at him
              on: Captain Karsk
              does: wound
              text: It takes him over the ear, and shows green, red, green.
          won:
            text: >-
              Karsk steps back on to a part of the boom that is not there. His line runs out, catches on a splinter, and
              begins to fray.
            go: fraying
          lost:
            text: >-
              He hooks you off the boom and lands you like a fish. It is an hour before Nib gets the locker open, with
              the bell in her mouth.
            tick: [doom, doom, doom]
          fled:
            text: You drop to the mask and scramble away across the felt, while whistles start up all over the head.
            tick: [doom, doom, doom]
          yielded:
            text: >-
              You hold out your wrists. He writes you a receipt for the bell, and locks you both in the same locker,
              which he does not seem to have noticed has a hatch.
            tick: [doom, doom]
          deal:
            text: >-
              "What is your cousin called?" you ask. He tells you. Then he grounds the boathook. "I shall be four
              minutes finding my whistle," he says, "and after that I shall be very good at my job."
            tick: doom
        then: drover

      fraying:
        title: The Fraying Line
        text: >-
          Karsk hangs twenty feet under the boom, turning slowly, with his arms folded. Two strands of his line have gone
          and the third is thinking about it. He does not ask for anything. Boots are coming up the boomhouse stair, and
          hauling a grown man up that far will use all the start you have.
        people: [captain_karsk, nib]
        details:
          - {name: the line, aka: [rope, strand], text: "It is untwisting quite slowly, like someone thinking of a
            word."}
          - {name: the awnings, aka: drop, text: "A long way down, and from here about the size of stamps."}
        remarks: {anyone: '"He''s not going to ask," says {name}. "He''d think it was putting pressure on us."'}
        no_return: That has been settled, one way or the other.
        approaches:
          - try: Haul him up
            words: [save, rescue, help]
            success:
              text: >-
                He lies on the spar, breathing. Then he takes off his coat and gives it to you. "I shall have to say
                there was a struggle."
              tick: doom
              set: karsk_spared
              gain: armour
          - try: Leave him to his ropemen
            words: [go, run]
            success:
              text: >-
                You are at the boomhouse when the strand goes. There are awnings below. You hear him find most of them.
              set: karsk_fell
        then: drover

      drover:
        title: The Drover
        text:
          - >-
            A woman with inky cuffs blocks the stairs, watching a plumb line. "Four degrees. Last year it was three.
            When he falls, forty thousand people fall, and the river has the only mud deep enough to catch us. Kiln is
            six hundred. I am Hesper Dray, and I can count."
          - She glances at Nib's feet, and loses her place. Then she nods, and the crossbows come up, rather high.
        people: [dray, nib]
        details:
          - {name: the plumb line, aka: [plumb, line], text: A brass bob on a bootlace. It has worn a red ring round her
            wrist.}
          - {name: the crossbows, aka: guards, text: "The bolts have felt on their flights, so as to kill you quietly."}
        remarks: {anyone: '"She''s got an answer for everything," says {name}, "so let''s not ask her anything."'}
        notes: Dray is tired, courteous and right about the knee. She will not bargain, and does not gloat.
        obstacle:
          goal: Get off the giant
          difficulty: hard
          kinds: [height, ambush]
          passed: Then there is sand under you, keeping still, and the city is walking away overhead.
          held:
            - The crossbows come down a little. Dray has gone back to her plumb line.
            - You are still on the giant, and there is less of him to stand on.
          powers:
            scout: >-
              The city's laundry is strung from ear to hip, each line a little lower than the last. You go down by way
              of other people's shirts.
            soldier: >-
              Crossbows that are aimed high have been told to miss. You go under the volley and down the back stair, in
              good order.
          last_resort:
            try: Go down the rubbish chute
            success:
              text: It is nine hundred feet long and blocked in three places. You come out very late, with the peelings.
              tick: doom
        approaches:
          - try: Slide down the bell rope
            roll: brawn + athletics vs hard
            success: The rope smokes in your hands, and ends ten feet above a dune. Nib lands on you.
            failure:
              text: The rope is made fast to a winch, and they wind you half the way back before you can let go.
              tick: doom
            critical_success:
              text: Nib, going over the side, sticks out her tongue. Dray sees that you have a good grip on her, and a
                bolt that had your range is knocked aside.
              warms: dray
            critical_failure:
              text: A crossbow goes off by itself and parts Nib's hair. Dray turns grey, and it is you that she looks
                at.
              cools: dray
          - try: Dive for the awnings
            roll: finesse + survival vs hard
            success: Striped, plain, striped, someone's breakfast, striped, sand. Nib asks if she can go again.
            failure: {text: "The first awning is new and tight, and returns you to the crossbows.", tick: doom}
          - try: Hold the bell over the drop
            roll: swagger + insight vs hard
            success: >-
              She does the sum, and has the hoist brought round. "I shall find something else," she says. "It will be
              worse."
            failure:
              text: >-
                "It's brass," says Dray. "It will bounce." A bolt goes through your hair.
              tick: doom
          - try: Ask the giant for a hand
            roll: weirdness + suggestion vs hard
            success: >-
              It must be chance. A sleeper scratches his ear, and lowers his arm, and you step off at the fingertips.
            failure:
              text: Nothing happens, except that everyone hears you ask. The crossbows take a step closer.
              tick: doom
        then: {end: turned}

    endings:
      turned:
        title: He Turns
        won: true
        text:
          - >-
            You run out across the barley with the bell, and ring it. The foot that was meant for Kiln hangs in the
            sunrise, dribbling sand on the roofs. Then it swings aside. By noon he is back on his old circle, and Marl
            has lost eleven pots.
          - >-
            "He did that before you rang," says Nib. Nobody is listening to her. High above, a small figure is already
            giving orders.
          - {closes: left_turn}

      trodden:
        title: The Footprint
        won: false
        text:
          - text: >-
              Dawn comes too soon. You are under guard, at a rail with a good view, when the foot comes down on Kiln.
              Most of the town has run. Marl gets out with a shovelful of the furnace, and without her husband.
            set: kiln_lost
            lose: goat_bell
          - >-
            Then the Porter stops, for the first time in four hundred years, and makes a sound. He goes back to his
            circle, and no bell will turn him again. Hesper Dray, the Drover, has you lowered to the sand with Nib and a
            doctor called Pell.
          - >-
            "His knee is going," she says, "and I must get him to the river mud before he falls. I shall need something
            sharper."
          - {closes: left_turn}

  - title: The Dry Sea
    goal: Reach the fallen star before Dray
    progress: 8
    notes: >-
      A race across the bed of a vanished sea. Only star-metal can prick a Doomgiant, and Dray has sent Karsk with
      sand-yachts to fetch a fallen star and forge a goad. Nib comes along. So does Doctor Pell, who is landsick and
      enchanted by everything that keeps still. Wide, bright and lonely. Food and drink are not the problem; time is.
    intro:
      - >-
        Dray can no longer lead the Porter, so she means to drive him. Only star-metal will pierce that hide, and only
        one star has ever fallen: on the far side of the Dry Sea. Her sand-yachts left this morning.
      - {if: kiln_lost, text: You spend a day digging in what was Kiln before you can follow., tick: doom}
      - if: party
        text: Company means baggage, baggage means a mule to the coast, and the mule has opinions.
        tick: doom
      - {if: party_of_3, text: "So has the second mule, and they are not the same opinions.", tick: doom}
      - if: party_of_5
        text: The third mule is no trouble at all, until it is found to be somebody else's.
        tick: doom
      - {opens: the_star}
    clocks:
      doom:
        size: 6
        name: Doom
        full: {end: outrun}
    scenes:
      harbour:
        title: The Harbour
        tip: Doom is Dray's lead. If it fills, she reaches the star first.
        text:
          - >-
            The quay has bollards, steps and a notice about mooring fees. Below it the seabed slopes away, white, for
            three hundred miles. One land-boat is left, and the harbour mistress, ninth of her line to see no ships,
            will not release it without a tide. Pell lies on the flagstones. "It just stays here," he keeps saying.
          - if: Senn
            text: The high-water marks on the steps are dated. The sea did not dry up. It left, westward, a step a year.
        people: [harbour_mistress, pell, nib]
        details:
          - {name: the land-boat, aka: boat, text: "Four wheels, one sail and, by regulation, an anchor."}
          - {name: the notice, aka: [fees, quay, bollards], text: "A penny a day, or twopence in rough weather. The
            paint is fresh."}
        remarks: {anyone: '"She''s got a lifebelt," says {name} softly. "She''s been oiling it."'}
        revisit: The harbour mistress has run up a flag. You are her first arrival.
        tags: [sand]
        obstacle:
          goal: Get the land-boat
          difficulty: hard
          kinds: [belief, price, guard]
          passed: >-
            The land-boat rolls down the slip, and the harbour mistress enters it in the book: one, outward.
          held:
            - >-
              "Not without a tide," says the harbour mistress, and looks out for one.
            - The boat stays at its bollard, tied with a knot that nine generations have kept in practice.
          powers:
            merchant: You pay four centuries of mooring fees, to the penny. She has to be shown how to write a receipt.
            philosopher: >-
              If the tide has gone out and not yet come in, is this not simply low tide? She consults the table, and
              rings the bell.
            bard: You sing a shanty. She knows all the words, has never had a use for them, and casts you off herself.
            killer: You borrow her watch, and her attention, for one breath. She comes round believing that she saw you
              off.
            soldier: A harbour is defended from the sea. You wheel the boat out by the street door.
            scholar: You have the last tide in your notes. Nobody ever logged its going out, so officially it is still
              in.
            raider: >-
              You roar like surf on a bar. She has waited all her life to hear it, and has cast off before she looks
              round.
            spy: >-
              You come up the steps in wet boots, as a pilot, and report that it is making nicely. She bursts into
              tears.
            smuggler: >-
              Even this harbour has a smuggler, the ninth of his line. He is overjoyed to be asked for something.
          last_resort:
            try: Walk, and drag a sledge
            success:
              text: At dusk she sends the boat after you, declared a wreck. You have lost the day.
              tick: doom
        approaches:
          - try: Find a loophole in the by-laws
            roll: brains + lore vs hard
            success: By-law ninety lets any vessel sail in pursuit of pirates. Dray's yachts did not pay their fees.
            failure: {text: You draw her attention to a form that she had forgotten. It has eleven pages., tick: doom}
            critical_success:
              text: A drop of something falls on the bottom step, very likely from a bird. She measures it, enters it as
                the turn of the tide, and gives you the old table to keep.
              gives: tide_table
              warms: harbour_mistress
            critical_failure:
              text: A bollard that has waited four centuries for a strain gives way at a touch. It rolls through her
                office, and the family bucket.
              cools: harbour_mistress
          - try: Give her a proper sailing
            roll: swagger + suggestion vs hard
            success: Flags, a speech, a bottle on the bow. She has waited all her life to wave from that quay.
            failure:
              text: She is so moved that she insists on sending for the band, which lives some way off.
              tick: doom
          - try: Launch it over the wall
            roll: brawn + craft vs hard
            success: Rollers, a lever, a long crunch. She enters it in the log as a freak wave.
            failure: {text: "The boat lands on its side, and you spend the morning putting back a wheel.", tick: doom}
        asides:
          - try: Borrow the harbour's pole
            roll: weirdness + insight vs normal
            success:
              text: Of forty sounding poles in the rack, one is humming. She says it keeps her awake; take it.
              gain: deserts_answer
            failure: They all look like poles. She asks you to stop listening to them.
        then: chart

      chart:
        title: The Last Buoy
        text: >-
          An iron buoy lies on its side where the channel forks. Dray's wheel tracks bear north, over the Shallows:
          fast, flat and in full view of her rearguard. South, the bed falls into the Deep, where the sun reaches for
          one hour a day and the old wrecks lie. Nobody would ambush you there. Nobody living, says Pell.
        people: [pell, nib]
        details:
          - {name: the buoy, text: "Its bell is full of salt. Somebody has chalked KEEP LEFT, and somebody else,
            WHOSE?"}
          - {name: the wheel tracks, aka: tracks, text: "Twelve yachts, in line, evenly spaced. Karsk has been at
            them."}
        remarks: {anyone: '"North they can see us," says {name}, "and south we can''t see them, whatever they are."'}
        no_return: The wind blows one way here, and it is not back to the buoy.
        tags: [sand]
        approaches:
          - try: Chase them over the Shallows
            words: north
            success: You let out the sail. The wheels begin to sing, and Nib stands in the bow with her mouth open.
            go: mirage
          - try: Go down through the Deep
            words: south
            success: You reef the sail and turn downhill. The air grows cool, and smells faintly of fish.
            go: shelf

      mirage:
        title: Noon Tide
        text: >-
          At noon the sea comes back. It is only light, but it has waves, and gulls, and it closes over the mast with a
          green hush. Dray's tracks ripple and vanish. Pell knows perfectly well that it is a mirage, and is explaining
          why, and is turning blue, because he cannot make himself breathe in.
        people: [pell, nib]
        details:
          - {name: the waves, aka: [sea, water], text: "Seen from beneath, they repeat. It remembers only about a
            dozen."}
          - {name: the gulls, aka: fish, text: "One perches on the mast, six inches above it."}
        remarks: {anyone: '"I know it''s not there," says {name}, wringing out a dry sleeve.'}
        urgent:
          warning: Pell has stopped explaining, and is going from blue to grey.
          cost: {text: "Pell keels over on the tiller. He breathes, but the boat has run miles off course.", tick: doom}
        no_return: That sea is only there at noon.
        tags: [sand]
        obstacle:
          goal: Sail through the false sea
          difficulty: hard
          kinds: [illusion, enchantment, terrain]
          passed: The mast breaks the surface, and the sea runs off the deck without wetting it. Pell breathes in.
          held:
            - A shoal of something goes through the rigging. Pell has reached a deeper blue.
            - The green goes on in all directions, and there are no tracks in it.
          powers:
            ascetic: You sit in the bow and are not wet. The dryness spreads from you until it takes in the boat.
            magi: One illusion deserves another. You conjure a plughole. The sea goes down it, gulls and all.
            soldier: It is a feint. You pick a point on the true horizon and march the boat at it.
            scout: >-
              The real ground still has its ripples, and they run the other way. You steer by those, and the mast comes
              up into dry air.
          last_resort:
            try: Lie still until evening
            success: {text: You put a sack over Pell's head and wait for the light to ebb., tick: doom}
        approaches:
          - try: Steer blindfold, by the wind
            roll: finesse + survival vs hard
            success: With your eyes bound it is just a hot day. You hold the wind on one cheek until Pell gasps.
            failure:
              text: The wind backs. You sail in circles until evening drains the sea, and fetch up against a reef.
              go: salters
              tick: doom
            critical_success:
              text: The last wave leaves a real shell on the deck. Pell cannot account for it, and is happier than you
                have ever seen him.
              warms: pell
            critical_failure:
              text: A whale of pure light comes up under the boat, and Pell throws his bag at it. The instruments go a
                long way, and not all are found.
              fact: Pell lost his best callipers in the false sea.
          - try: Command the waters to part
            roll: weirdness + ritualism vs hard
            success: It is flattered to be taken for a sea, and does the thing properly, with walls.
            failure:
              text: It takes offence, and puts on a storm. You bail nothing out of the boat for two hours.
              tick: doom
          - try: Make Pell laugh
            roll: swagger + insight vs hard
            success: You mime an anchor. He snorts, breathes, and the whole ocean goes out like a lamp.
            failure:
              text: He faints instead, and goes over the side. It takes a while to find him among the fish.
              tick: doom
        then: salters

      salters:
        title: The Salt Strike
        text:
          - >-
            The only pass through the reef is blocked by two hundred quarry hands, sitting down. They cut ballast for
            Hauda, under bonds that their grandfathers signed. Dray's yachts went through them at full sail this morning
            and broke a boy's leg, and the next thing on wheels is going to be turned over and burnt.
          - if: Borun
            text: >-
              Three very large men at the back are trying to catch Borun's eye. His brothers' bonds, they say, are held
              by the king of Hauda himself.
        people: [forewoman, pell, nib]
        details:
          - {name: the boy, aka: leg, text: "Splinted with a pick handle. He is being brave, and it is tiring him."}
          - {name: the banner, aka: [pickets, reef], text: It says NO. They could not agree on the rest.}
        remarks: {anyone: '"Try to look like people who walked," says {name}.'}
        revisit: The pickets shift their legs for you without being asked.
        tags: [sand]
        obstacle:
          goal: Get through the pickets
          difficulty: hard
          kinds: [crowd, affliction, burden]
          passed: The pass is behind you, and the boat is the right way up and not on fire.
          held:
            - Two hundred quarry hands go on sitting. One has begun, thoughtfully, to make a torch.
            - The pass stays full of people, and they are looking at your wheels.
          powers:
            bard: >-
              You give them a song with the king's name in it and a gap to stamp in. They carry the boat through on
              their shoulders.
            spy: >-
              You arrive as a delegate from another quarry, and second every motion. The boat is voted through as strike
              property.
            believer: >-
              The leg has gone bad already. You wash it and say the words, and the red line creeps back down his thigh.
            philosopher: You ask whom they are keeping from catching Dray. There is a short vote.
            raider: You roar what you mean to do to those yachts. A lane opens, and someone hands you a pick.
            strongman: You carry the boat over their heads. It has not been on its wheels, so there is no quarrel with
              it.
          last_resort:
            try: Go round by the reef
            success:
              text: >-
                You carry the boat over the coral in pieces. Someone follows with the wheel you dropped, and wishes you
                luck.
              tick: doom
        approaches:
          - try: Help Pell set the leg
            roll: finesse + craft vs hard
            success: >-
              Pell has never had a patient smaller than a hill. You do the fiddly parts, and the boy wiggles his toes.
            failure: {text: "The boy screams, and you spend some hours under the overturned boat.", tick: doom}
            critical_success:
              text: The boy announces that he is going to be a sailor, and asks to hold your tiller. His mother watches
                him steer nowhere for a while.
              warms: forewoman
            critical_failure:
              text: A gust fills your sail, and the empty boat rolls gently through the strike's dinner. It was to have
                lasted the week.
              cools: forewoman
          - try: Out-cut their champion
            roll: brawn + athletics vs hard
            success: Your block comes free a stroke before hers. She looks at your blisters, and moves her people aside.
            failure:
              text: She cuts three to your one, and custom requires you to stack them.
              condition: blistered
              tick: doom
          - try: Pick holes in their bonds
            roll: brains + investigation vs hard
            success: The bonds run for as long as the city walks. You invite Pell to tell them about the knee.
            failure:
              text: You read out a clause that they had not noticed. It is worse, and they blame the reader.
              tick: doom
        then:
          text: >-
            The forewoman knots a cord and gives you half. "If it ever comes to hauling something down, send that. We
            know about big stones."
          set: the_quarry_hands
          go: outriders

      outriders:
        title: The Rearguard
        text:
          - >-
            They are waiting beyond the reef with their sails laid flat, and they rise all round you like a flock. Their
            orders are not about you. "Doctor Pell," calls the lieutenant, shaking out a net, "the Drover needs to know
            exactly where to put the point." Pell gets behind the mast, which is four inches wide. You have a cask of
            ballast sand, and a spare sail.
          - {if: the_quarry_hands, gives: knotted_cord}
        people: [ferrow, pell, nib]
        details:
          - {name: the yachts, aka: sails, text: Built of doors and bedsheets. Hauda has never needed a vehicle before.}
          - {name: the net, aka: nets, text: "Weighted with doorknobs, and padded at about the size of a doctor."}
        remarks: {anyone: '"Breathe in, Doctor," says {name}. "No, it''s no use."'}
        no_return: Ferrow's yachts are somewhere behind you, mending their nets.
        tags: [sand]
        tip: Pell has 2 Hits, and the fight is lost if he falls. Shield him, or finish it quickly.
        fight:
          goal: Keep them off Pell
          protect: Doctor Pell
          foes:
            - name: Lieutenant Ferrow
              rank: elite
              shows:
                - She leans, and her yacht takes her out of {your} reach. She has not looked at anyone but Pell.
              moves:
                - name: Close the ring
                  does: rally
                  tell: She whistles two notes, and the yachts begin to circle inward.
                - {name: Weighted nets, does: volley, tell: She points over your head. Nets start to whirl.}
            - {name: Netman}
            - {name: Harpooner, rank: elite, row: back, if: party_of_4}
          manoeuvres:
            - name: Gybe the boom
              does: scatter
              difficulty: normal
              text: You let the sail go across. It clears the deck of everyone who did not know to duck.
          things:
            - name: The ballast
              aka: [cask, sand, barrel]
              try: Roll the cask under her wheels
              on: Lieutenant Ferrow
              does: wound
              text: Her yacht goes over it, and comes down as several doors.
            - name: The spare sail
              aka: [canvas, sheet]
              try: Throw the spare sail over Pell
              does: shield
              text: There is now a heap of canvas by the mast. "I am perfectly comfortable," it says.
          won: >-
            The last yacht limps off on three wheels. Pell comes out from behind the mast. "They wanted my opinion," he
            says, not quite displeased.
          lost:
            text: >-
              They take Pell off in a net. You find him next day, set down on a rock with a sandwich. He has told them
              everything.
            tick: doom
            set: pell_talked
          fled:
            text: You get clear, and Pell does not. He turns up next day on a rock, having told them everything.
            tick: doom
            set: pell_talked
          yielded:
            text: >-
              Pell comes out with his hands up, to save you the trouble. They keep him for one pot of tea, and he tells
              them everything.
            set: pell_talked
          deal:
            text: >-
              Ferrow will settle for it in writing. Pell writes four pages in a doctor's hand, and she sails off holding
              them the wrong way up. She will be back when she finds that out.
            debt: true
        then: storm

      shelf:
        title: The Shelf
        text: >-
          The seabed ends in a cliff, and the cliff goes down into blue dusk. A whale's skeleton hangs over the edge,
          head first, where it followed the last of the water. Its spine reaches most of the way to the bottom. You have
          a boat, sixty feet of rope, and a doctor who has shut his eyes.
        people: [pell, nib]
        details:
          - {name: the whale, aka: [skeleton, spine, ribs], text: "There is a smaller skeleton just behind it, keeping
            up."}
          - {name: the cliff, aka: [drop, edge], text: "Striped with old shorelines, closer together towards the
            bottom."}
        remarks: {anyone: "{name} drops a pebble, and has time to regret having started listening."}
        no_return: A boat can be got down that cliff, but not up it.
        tags: [sand]
        obstacle:
          goal: Get the boat down
          difficulty: hard
          kinds: [height, burden, terrain]
          passed: The boat's wheels touch the floor of the Deep. Pell asks whether it has started yet.
          held:
            - The boat is still at the top, and some of the whale is at the bottom.
            - You listen to a pebble go down, for as long as that takes.
          powers:
            strongman: >-
              You put the boat on your back, passengers and all, and go down the whale. Nib pats your head and calls you
              Big.
            soldier: You have got siege engines down worse. Two ropes, three commands, and no discussion.
            scout: The whale did not jump. It was following a ramp, and under the drifted salt the ramp is still there.
          last_resort:
            try: Take it down in pieces
            success: {text: Eleven trips. When you have put it together again there is a part left over., tick: doom}
        approaches:
          - try: Lower it rib by rib
            roll: brawn + athletics vs hard
            success: Ninety ribs, and a turn of rope round each. The boat settles on the ooze without waking Nib.
            failure:
              text: A rib snaps, and you reach the bottom very quickly. Finding all of the boat takes longer.
              go: wreck
              tick: doom
            critical_success:
              text: The skull nods as you pass, and lets fall a tooth. Nib says that it counts as gleaning, and that you
                saw it first.
              gives: whale_tooth
            critical_failure:
              text: The little skeleton comes unhooked and goes over the edge alone. Nib will not speak until she has
                seen where it lies.
              cools: nib
          - try: Rig the sail as a canopy
            roll: brains + craft vs hard
            success: You push off. There is a bad moment, then a crack of canvas, and a long, stately descent.
            failure:
              text: You test it with the anchor first, which is lucky, and then have to go and find the anchor.
              tick: doom
          - try: Drive down the spine
            roll: finesse + survival vs hard
            success: The wheels just fit. You shoot out through the jaws with every tooth in your head loose.
            failure: {text: You jump the track at the shoulder blade and wedge there., tick: doom}
        then: wreck

      wreck:
        title: The Ferry
        text: >-
          A ferry stands upright on the bottom, across the only channel, and her crew are still at the oars. They are
          salt, all through. The pilot turns his head with a squeak. "Nobody passes until we have made our last call. We
          were to take off the people of Hauda, before the drought. Where are they?"
        people: [pilot, pell, nib]
        details:
          - {name: the crew, aka: [oars, rowers], text: "Eighty of them, leaning back. The oars have dug eighty neat
            pits."}
          - {name: the ferry, aka: [deck, benches], text: "A blanket is folded on every seat. There is an urn, and two
            thousand cups."}
        remarks: {anyone: '"They laid out cups," says {name}, and then nothing for a bit.'}
        revisit: The ferry stands empty. The heaps are already losing their edges.
        notes: The crew are dead, dutiful and four centuries late. They need to be told that their passengers got away.
        secret: >-
          The pilot saw them go. The giant knelt on the beach of his own accord, and a small girl with a goat showed the
          people where to climb.
        obstacle:
          goal: Release the ferry's crew
          difficulty: hard
          kinds: [spirit, secret, belief]
          passed: The pilot lets go of the tiller, a finger at a time, and closes his book.
          held:
            - >-
              "Where are they?" says the pilot again, and eighty heads squeak round.
            - The ferry stays across the channel. They have been patient for longer than this.
          powers:
            occultist: >-
              You ask the pilot what he saw, the last day, and make him go on past the part where he always stops.
            scholar: >-
              You have Hauda's first census in your notes. You read it against his passenger list, and every name is
              there.
            believer: You give the blessing for those at sea, and then the one for those come home.
            bard: You sing them the ferry that came in time. They know better, but it is good to hear how it went.
            smuggler: You know who ran people off that coast, or his heirs. You can vouch that the whole cargo was
              delivered.
            ascetic: You sit down on the deck and wait for nothing, to show how it is done. One by one they ship their
              oars.
            philosopher: >-
              If everyone has left the quay, has the ferry failed to call, or has it merely no passengers? The pilot
              ships his oar to think.
          last_resort:
            try: Take an oar until they tire
            success:
              text: >-
                You row a ship that does not move, all night, until the pilot is satisfied that everything has been
                tried.
              tick: doom
        approaches:
          - try: Sign off their log
            roll: brains + lore vs hard
            success:
              text: "You know the old form: passengers conveyed by other means. The pilot reads it twice."
              reveal: true
            failure: {text: "You date it by the wrong calendar, and the whole crew begins to row again.", tick: doom}
            critical_success:
              text: The ferry lifts an inch, as if something had come in under her. The pilot punches a ticket and puts
                it in your hand.
              gives: ferry_ticket
            critical_failure:
              text: Your shadow crosses the gangway, and the crew take it for the passengers. They raise a cheer, and
                then you have to watch it stop.
              cools: pilot
          - try: Call the last port for them
            roll: weirdness + ritualism vs hard
            success:
              text: You ring their bell and name a harbour that is on no chart. The oars come in together.
              reveal: true
            failure:
              text: The name comes out wrong. Salt grows over your boots, and has to be chipped off.
              tick: doom
          - try: Present Pell as a passenger
            roll: swagger + suggestion vs hard
            success: A citizen of Hauda, alive and rather stout. The pilot looks him over, and is content.
            failure:
              text: >-
                Pell mentions the knee. The crew make you swear to report back, and the oath sits on you like wet wool.
              debt: true
        asides:
          - try: Take the pilot's compass
            risk: a curse
            success:
              text: It never errs. It also weeps, and when things go badly you hear wet footsteps behind you.
              gain: wailing_compass
        then:
          text: >-
            The crew slump into eighty white heaps. The pilot lasts a moment longer. "Tell the big fellow he can stop
            now," he says.
          set: the_ferry_log
          go: angler

      angler:
        title: A Light in the Window
        text:
          - >-
            In the blackest part of the Deep there is a cottage window, with a lamp in it and a geranium. On the sill
            stands a small red shoe. Nib is over the side and running before you see the stalk that the window hangs
            from, and, below it, a long curve of what are not stalagmites.
          - {if: the_ferry_log, opens: pilots_message, leaves: pilot}
        people: [nib, pell]
        details:
          - {name: the window, aka: [cottage, lamp, geranium], text: The geranium has a vein in it.}
          - {name: the teeth, aka: [stalagmites, stalk], text: "There is a boot between two of them, and a very old
            fishing rod."}
        remarks: {anyone: '"Who waters a geranium down here?" says {name}, already moving.'}
        urgent:
          warning: Nib is nearly at the sill, and the floor under her has begun to curl.
          cost: {text: "The jaws twitch, and a rockfall buries the channel. It will have to be dug.", tick: doom}
        no_return: It knows your smell now, and will have put something of yours in the window.
        tags: [sand]
        obstacle:
          goal: Get Nib back from the angler
          difficulty: hard
          kinds: [beast, illusion, object]
          passed: You have Nib by the back of her shirt, well clear, when the cottage shuts.
          held:
            - Nib is still going towards the window, and the floor in front of it is a tongue.
            - The lamp in the window burns a little brighter, and the geranium nods.
          powers:
            bushi: >-
              You cut the stalk. The window falls, still lit, and something the size of a barn blunders away in the
              dark.
            raider: You run at it, roaring. In four hundred years nothing has ever come towards it on purpose.
            magi: You put a second window in the dark, with a bigger geranium. It goes to look.
            ascetic: You look at the window and want nothing. It goes out, and Nib stops in the dark.
            killer: There is a soft place where the stalk joins. The lamp dims, and the long jaw settles.
          last_resort:
            try: Go in after her
            success:
              text: It shuts. You spend a long night propping its jaws with the mast, until it gives you up as bony.
              tick: doom
        approaches:
          - try: Tackle her short of the teeth
            roll: finesse + athletics vs hard
            success: You bring her down on the lip. The jaws close on the smell of you.
            failure: {text: "You get her ankle, and it gets the boat's mainsail. The patching takes hours.", tick: doom}
            critical_success:
              text: The window swings past, and Nib sees that the shoe is only a kind of wart. She is sick, and
                afterwards sits very close to you.
              warms: nib
            critical_failure:
              text: The thing sneezes, and Nib's own shoe is blown off into the dark. You find it, but the toe is
                scuffed, and will not polish out.
              fact: Nib's shoe has a scuff from the Deep that will not come out.
          - try: Show her what is wrong with it
            roll: brains + insight vs hard
            success: It is a left shoe. So is hers. She stops dead, and walks backwards.
            failure:
              text: She will not hear it, and you have to drag her off and hide until it stops casting about.
              tick: doom
          - try: Lure it with a better light
            roll: weirdness + survival vs hard
            success: You set a wisp bobbing down a side canyon. It has been alone a long time, and it follows.
            failure:
              text: Your light brings a second one. You lie flat with Nib until they have finished courting.
              tick: doom
        then:
          text: >-
            Nib says nothing for ten miles. Then: "It came down with a note in, the shoe. I can't read. I don't want it
            read. I just want the pair."
          set: nib_confided
          go: storm

      storm:
        title: The White Wind
        text:
          - >-
            Both roads climb to the same plain, and the wind is there before you. It carries salt in flakes as big as
            plates. Through it you glimpse Dray's yachts, pegged down in a ring to wait it out. Whoever moves in the
            next six hours will be first to the star, if there is any skin left on them.
          - unless: party
            text: One boat with one sailor is light enough to ride it. You have already made up some ground.
            untick: doom
        people: [pell, nib]
        details:
          - {name: the flakes, aka: [salt, wind], text: "Six-sided, and no two alike. One is stuck in the mast to the
            depth of a hand."}
          - {name: the ring of yachts, aka: yachts, text: "A tidy figure is leaving it on foot, bent double."}
        remarks: {anyone: "{name} says something, and the wind takes it to another country."}
        no_return: The wind has rubbed out the way you came.
        tags: [sand]
        obstacle:
          goal: Make way through the storm
          difficulty: hard
          kinds: [terrain, ambush]
          major: true
          passed: The wind drops behind you like a shut door. The boat has no paint, and it is in front.
          held:
            - The wind puts you back where you were, with less on.
            - A plate of salt goes through the sail. Dray's yachts are still abeam.
          powers:
            scout: >-
              The flakes are all scratched on one side. There is a lee out there, a mile wide, behind something you
              cannot see yet.
            soldier: Their ring is a windbreak, and it leaves a lane of still air behind it. Let the enemy do the work.
          last_resort:
            try: Peg down like the rest
            success:
              text: You lie under the hull and listen to it being sanded. When you dig out, the yachts have gone.
              tick: doom
        approaches:
          - try: Run before it under bare poles
            roll: finesse + survival vs hard
            success: Ninety miles in two hours. The boat arrives with no paint and, somehow, all four wheels.
            failure: {text: "The boat takes off, and comes down facing the way you came.", tick: doom}
            critical_success:
              text: For one minute you are in the eye of it, with salt going round like a chandelier. Pell takes off his
                nightcap, and thanks you for bringing him.
              warms: pell
            critical_failure:
              text: A flake takes the lid off the locker, and the wind reads Pell's diary to the desert. Some of it
                fetches up in Dray's camp.
              fact: Dray's sailors have pages of Pell's diary, and quote them.
          - try: Get out and haul
            roll: brawn + survival vs hard
            success: You wear the hatch as a shield and put one foot before the other until the noise stops.
            failure: {text: "You haul for three hours, and the wind takes it back in one gust.", tick: doom}
          - try: Cut their pegs as you pass
            roll: finesse + stealth vs hard
            success: One by one the yachts rise into the white, empty, like washing. You go on in their lee.
            failure: {text: "A sentry trips over you. You lose him in the storm, and then lose the boat.", tick: doom}
          - try: Bargain with the wind
            roll: weirdness + suggestion vs hard
            success: It used to have a sea to push, and misses the work. You offer it a sail.
            failure: {text: "It takes the sail, and considers that the end of the matter.", tick: doom}
        then: parley

      parley:
        title: A Lamp on the Rim
        text:
          - >-
            At the crater's rim one man has got ahead of you, on foot, with his eyebrows scoured off. Captain Karsk has
            drawn a line across the path with his boathook. "My people are some hours back," he says. "I am to hold this
            until they come. I have been trying to think of a reading of that order that I like."
          - {if: karsk_spared, text: He has not replaced his coat.}
          - {if: karsk_fell, text: "He walks with a brace now, since the awnings."}
        people: [captain_karsk, pell, nib]
        details:
          - {name: the line, aka: path, text: "Perfectly straight. He has gone over it twice, and signed one end."}
          - {name: the lamp, aka: lantern, text: He has set it where it will show you the loose stones.}
        remarks: {anyone: '"He walked through that," says {name}, "to stand here and hope we win."'}
        revisit: The line is still there. The wind has gone round it.
        notes: Karsk wants an order that he could be proud of. He will accept any honourable excuse.
        secret: He has seen the drawings. The Goad is eleven feet long, and barbed so that it can never come out.
        obstacle:
          goal: Get past Karsk's line
          difficulty: hard
          kinds: [duel, guard, wary, intimate]
          passed: The line is behind you. Karsk looks at it, and does not seem sorry.
          held:
            - >-
              "I am afraid that I can't read it that way," says Karsk, who has tried.
            - Karsk goes over the line again with the boathook, where it had got scuffed.
          powers:
            bushi: >-
              The boathook falls in two lengths. Karsk studies the cut. "Disarmed," he says, with relief, and sits down.
            raider: You roar. Karsk waits until you have finished, notes that he was overawed, and steps aside.
            smuggler: You know a clerk who will backdate a countermand. Karsk does not hold it up to the lamp.
            soldier: >-
              He is to hold the line. You point out that it is only six feet long, and he holds it, at attention, while
              you walk round the end.
          last_resort:
            try: Go round by the scree
            success:
              text: It takes half the night. He could hardly fail to hear you, and lights a beacon, slowly.
              tick: doom
        approaches:
          - try: Offer him a better reading
            roll: swagger + insight vs hard
            helped_by: karsk_spared
            success:
              text: He was told to hold the path. He picks up a piece of it, and stands aside, holding it.
              reveal: true
            failure: {text: "He considers it fairly, for a long time, and is sorry.", tick: doom}
            critical_success:
              text: Karsk finds that he has one dry biscuit left, and breaks it with great exactness. You get the half
                with the maker's name.
              warms: captain_karsk
            critical_failure:
              text: The rim crumbles, and takes his lamp and his order with it. Now he must go by memory, and he
                remembers it as stricter.
              cools: captain_karsk
          - try: Fight him to first touch
            roll: brawn + athletics vs hard
            helped_by: armour
            success: You get inside the hook and tap him on the chest. He awards you the point and the path.
            failure: {text: "He sits you down in the salt, and offers best of five.", tick: doom}
          - try: Let him talk himself to sleep
            roll: brains + stealth vs hard
            success:
              text: He has walked through that storm. You ask about his cousin, and wait, and step over him.
              reveal: true
            failure:
              text: >-
                He has stood night watches for thirty years. You wake under his blanket, hours late, on the far side of
                his line.
              go: smith
              tick: doom
        then: smith

      smith:
        title: The Smith
        text: >-
          Half-way down the crater a woman has lived for fifty years beside a cold anvil. Udda came to forge the star,
          got one flake off it, and has been too frightened to go back. The flake is now a cleaver. It is in an iron
          chest with seven locks of her own design, and she has forgotten, on purpose, how they work.
        people: [udda, pell, nib]
        details:
          - {name: the chest, aka: locks, text: "Frost grows on the lid, in the shape of what is inside."}
          - {name: the anvil, text: Not a speck of rust. She uses it to keep her back to.}
        remarks: {anyone: '"Fifty years," says {name}, "and she''s never turned her chair round."'}
        revisit: Udda has lit the forge. She says it is only for the kettle.
        secret: >-
          The star is an egg, and what hatched has never left it. It hates its own shell: the only thing that ever held
          it.
        obstacle:
          goal: Open Udda's chest
          difficulty: hard
          kinds: [device, barrier, secret]
          passed: The lid goes back, and the cold comes out. Udda has put her hands behind her.
          held:
            - The chest stays shut. "That would be the fourth lock," says Udda, with unwilling pride.
            - Something inside the lid turns over, and locks itself a little more.
          powers:
            handyman: >-
              Six of the locks only lock each other. You open the seventh, and Udda says a word she has been saving.
            mystic: >-
              You reach in through the lid. It is the first thing you have ever touched that is cold on both sides of
              the world.
            occultist: Her old master is at her shoulder, still finding fault. He tells you which lock is weak.
            smuggler: You once fenced a chest by her old master. They all open if you kick the back left foot.
            strongman: You leave the locks alone, since she is proud of them, and take off the bottom of the chest.
            magi: >-
              You show the seven locks seven keys, made of lamplight. They have been shut so long that they do not look
              closely.
            scholar: >-
              She published, when she was young. You have the paper, with the diagram, and she follows your finger and
              says "Oh, of course."
          last_resort:
            try: Roll it down the crater
            success: {text: It opens on the ninth bounce. Everything for miles now knows that you are here., tick: doom}
        approaches:
          - try: Work out the seven locks
            roll: brains + investigation vs hard
            success: She has oiled only the ones that matter. She could never bear to neglect a tool.
            failure: {text: "You do them in the wrong order, and an eighth lock slides out.", tick: doom}
            critical_success:
              text: The cleaver rings by itself, one pure note, and the anvil answers. Udda's arm has begun to keep time
                before she knows it.
              warms: udda
            critical_failure:
              text: A spring lets go and skips down the crater, ringing on the glass. Something below turns over, and
                Udda gets under the bench.
              cools: udda
          - try: Draw the hinge pins
            roll: finesse + craft vs hard
            success: Fifty years on the locks, and ordinary hinges. Udda laughs until she coughs.
            failure:
              text: The pins are barbed. She is rather proud of that, and fetches a rag for your hand.
              hurt: true
          - try: Wake her pride
            roll: swagger + suggestion vs hard
            success: >-
              You admit to doubting that it holds an edge. Her hands have the chest open before she can stop them.
            failure: {text: "She agrees that it was probably poor work, and goes to lie down.", tick: doom}
        asides:
          - try: Ask what frightened her
            roll: weirdness + insight vs normal
            success:
              text: She will not say it. She draws it, in the ash, and rubs it out with her foot.
              reveal: true
              set: what_udda_saw
            failure: She starts to answer, and then just goes on breathing in.
        then: brink

      brink:
        title: The Brink
        text: >-
          The crater floor is green glass, and in the middle of it, beside a shaft that has no echo, lies the star. It
          is the size of a hay cart and split like a chestnut. You could never carry it away. But it might be rolled.
          Udda holds out the cleaver, handle first. "Nothing else will cut what lives there."
        people: [udda, pell, nib]
        details:
          - {name: the star, aka: shell, text: "Grey and pitted. The inside of the split is smooth, like a cheek."}
          - {name: the shaft, aka: [hole, glass], text: Round as a well. The dust near it all lies pointing inward.}
        remarks: {anyone: '"Why has it got a shadow on the moon''s side?" says {name}.'}
        approaches:
          - try: Take the cleaver and go down
            success:
              text: It is so cold that it sticks to your palm. Pell says that he will watch the boat.
              gain: star_metal_blade
            go: hatchling

      hatchling:
        title: What Hatched
        text: >-
          You have your shoulder to the star when the shadow under it stands up. It has been folded for a long time, and
          it keeps on unfolding. There is no face, only a place that your eyes slide off. It wants its shell left alone.
          Bits of it drop away and come skating at you across the glass. The moon lies in a loose pane at your feet, and
          a long splinter of shell stands beside it.
        details:
          - {name: the shadow, aka: [hatchling, thing], text: "You can count its legs, but not twice."}
          - {name: the glass, aka: floor, text: "Scratched in one small circle round the star, for a very long time."}
        remarks: {anyone: '"Look at the rock," says {name}. "Just keep looking at the rock."'}
        no_return: Nothing would get you across that glass again.
        tags: [moonlight]
        tip: >-
          Only star-metal, powers and manoeuvres harm a horror. Anyone can roll the star, and that also wins the fight.
        fight:
          goal: Kill it, or roll the star down the shaft
          reach: {name: Roll the star, steps: 5, difficulty: hard, words: [shaft, star]}
          foes:
            - name: The Hatchling
              rank: boss
              hits: 2
              danger: 2
              traits: [horror]
              unless: party
              tags: [beast, blind, fearless]
              shows:
                - >-
                  {Your} blow goes where it was going to be. It keeps one limb on the shell, always, like a child with a
                  blanket.
              moves:
                - {name: Fold shut, does: crush, tell: "It opens like a pair of shears, on either side of its prey."}
            - name: The Hatchling
              rank: boss
              hits: 3
              danger: 3
              traits: [horror, large]
              if: party
              unless: party_of_4
              tags: [beast, blind, fearless]
              shows:
                - >-
                  {Your} blow goes where it was going to be. It keeps one limb on the shell, always, like a child with a
                  blanket.
              moves:
                - {name: Fold shut, does: crush, tell: "It opens like a pair of shears, on either side of its prey."}
                - {name: Gather itself, does: mend, tell: The pieces you have cut off begin to crawl home.}
            - name: The Hatchling
              rank: epic
              hits: 5
              traits: [horror, thrice, dread]
              if: party_of_4
              tags: [beast, blind, fearless]
              shows:
                - >-
                  {Your} blow goes where it was going to be. It keeps one limb on the shell, always, like a child with a
                  blanket.
              moves:
                - {name: Fold shut, does: crush, tell: "It opens like a pair of shears, on either side of its prey."}
                - {name: Unfold, does: sweep, tell: "It draws in every limb at once, and the glass creaks."}
            - {name: Offcut, count: 2, if: party_of_3, tags: [mindless]}
            - {name: Long offcut, rank: elite, count: 2, if: party_of_5, tags: [mindless]}
            - {name: Offcut with eyes, rank: epic, if: party_of_3, unless: party_of_4, tags: [mindless]}
            - {name: Offcut with teeth, rank: epic, traits: [thrice], row: back, if: party_of_6, tags: [mindless]}
            - {name: Thin offcut, rank: elite, row: back, if: party_of_5, unless: party_of_6, tags: [mindless]}
          manoeuvres:
            - name: Drive it on its shell
              words: [corner, edge]
              does: wound
              difficulty: hard
              text: It backs into the broken edge of the star, and screams in a colour.
            - name: Lead it to the shaft
              unless: party
              does: wound
              difficulty: normal
              text: There is only one of you to chase. It puts several legs down the hole, and leaves one there.
            - name: Ring the shell
              if: what_udda_saw
              does: stun
              difficulty: easy
              text: You strike the star like a gong. The thing folds up small, as it was in the egg.
          things:
            - name: The loose pane
              aka: [pane, moon, moonlight, mirror]
              try: Turn the moon on it
              does: stun
              text: It has never been shone on. It stands and looks at its own shadow, which is the smaller of the two.
            - name: The splinter of shell
              aka: [splinter, shard, spike]
              try: Pin a limb with the splinter
              does: disarm
              text: >-
                The splinter goes through a limb and a foot into the glass. It has others, but that was its favourite.
          won: >-
            The star tips into the shaft, and what is left of its tenant pours in after it. You listen for a long time.
            Nothing lands.
          lost:
            text: >-
              It flings you up the slope and drags the star away from the shaft, into a cave. It sleeps at sunrise, and
              you must start again.
            tick: [doom, doom, doom]
            go: second_try
          fled:
            text: From the rim you watch it drag the star away into a cave. It sleeps at sunrise, and you must start again.
            tick: [doom, doom, doom]
            go: second_try
          yielded:
            text: >-
              You take your shoulder from the star and back away. It drags its shell into a cave, and curls round it. It
              sleeps at sunrise, and you must start again.
            tick: [doom, doom]
            go: second_try
          no_parley: It was born knowing one thing, and that is not a language.
        then: {end: sunk}

      second_try:
        title: Sunrise
        text: >-
          By daylight the thing is a stain on the cave wall, and the star lies under it, thirty yards from the shaft.
          There are sails on the rim. You have as long as it takes tired men to climb down a crater, and if the shell so
          much as clinks, the stain will wake.
        people: [pell, nib]
        details:
          - {name: the stain, aka: [wall, cave], text: Flat as damp. One edge rises and falls.}
          - {name: the sails, aka: rim, text: "Seven left, of twelve. Small figures are letting down a rope."}
        remarks: {anyone: "{name} points to the star, the shaft, and then, firmly, to everyone's mouth."}
        obstacle:
          goal: Sink the star quietly
          difficulty: hard
          kinds: [burden, device]
          passed: The star goes over the lip of the shaft without a sound, and goes on not making one.
          held:
            - The shell very nearly clinks. The stain on the wall has changed its shape.
            - The star is no nearer the shaft, and the sails have come down on the rim.
          powers:
            strongman: You pick up the star like a sleeping child, and put it to bed.
            handyman: Three oars and a pot of axle grease. It goes to the shaft by itself, at a stroll.
          last_resort:
            try: Shove it and run
            success:
              text: >-
                It goes over with a noise like a foundry, with the thing clinging to it and Karsk's men already on the
                glass.
              tick: doom
        approaches:
          - try: Walk it over on blankets
            roll: brawn + stealth vs hard
            success: A quarter turn, move the blanket; a quarter turn. It goes over the edge without a sound.
            failure:
              text: It rolls off the blanket. You stand quite still until the stain lies down again.
              tick: doom
            critical_success:
              text: The stain slides after its shell without waking, like a blanket off a bed. High on the slope, Udda
                turns her chair round.
              warms: udda
            critical_failure:
              text: The sun finds the glass, and the whole floor ticks as it warms. The stain puts out one limb, and
                Pell's shadow is shorter ever after.
              fact: Pell's shadow has had no nightcap since the crater.
          - try: Tow it with the land-boat
            roll: brains + survival vs hard
            success: A long line, a fair wind, and Pell at the tiller with his eyes shut.
            failure: {text: "The line parts, and the boat goes off across the crater by itself.", tick: doom}
        then: {end: sunk}

    endings:
      sunk:
        title: The Star Goes Down
        won: true
        text:
          - >-
            Karsk's people sweep the crater and find one splinter, as long as an arm. It will make a goad, but a short
            one, with no barb. He wraps it in his shirt and does not look at you.
          - >-
            "She can't use it without a vote," says Pell. "It's the law. We shall have to go home and be believed."
          - {closes: the_star}

      outrun:
        title: The Long Goad
        won: false
        text:
          - text: >-
              When you next see Dray's yachts they are coming back, low on their axles, with the star slung between
              them. There are fewer men than there were. It will make a goad eleven feet long, with a barb.
            set: long_goad
          - {if: star_metal_blade, text: "They take the cleaver too, and leave a receipt.", lose: star_metal_blade}
          - >-
            "She can't use it without a vote," says Pell, when the dust has settled. "That's something. Isn't that
            something?"
          - {closes: the_star}

  - title: The Weighing
    goal: Turn the vote against the Goad
    progress: 9
    notes: >-
      City intrigue. Hauda votes by walking to the giant's left or right shoulder, and the way the city tilts is law.
      The choice is Dray's Goad or Pell's ladders. Three powers sway the voters: the Ropewalk, King Ommet and the
      priests of the Hush. Everyone whispers, everything is weighed, and nobody has touched the ground. Dray is honest
      and should be hard to answer.
    intro:
      - >-
        Hauda votes with its feet. In three days every citizen will walk to the right shoulder for Dray's Goad, or to
        the left for Pell's ladders, and whichever way the city tilts is law. Nobody has ever voted for ladders. To
        touch the ground is to stop being anyone.
      - if: long_goad
        text: The Goad is on show in the market, all eleven feet of it. It looks very like a solution.
        tick: doom
      - if: party
        text: One foreigner is a curiosity. More than one, say Dray's criers, is foreign interference.
        tick: doom
      - {if: party_of_3, text: "You have to go about in two groups, for the balance.", tick: doom}
      - {if: party_of_5, text: "Each group is given a clerk, to follow it and write down what it weighs.", tick: doom}
      - {opens: whose_shoe}
    clocks:
      doom:
        size: 6
        name: Doom
        full: {end: goad_carried}
    scenes:
      customs:
        title: Arrivals
        tip: Doom is Dray's majority. Every scene you make in public adds to it.
        text: >-
          Your likeness is nailed up at the top of the hoist, over the word BELL. Beneath it sits a magistrate with a
          cold, who wants to go home. Anyone may address the Weighing, he says, provided they are a resident; and anyone
          may be a resident, provided that an equal weight of resident leaves.
        people: [magistrate, pell, nib]
        details:
          - {name: the likeness, aka: poster, text: Drawn from above. It is an excellent parting.}
          - {name: the roll, aka: [book, queue], text: "A scroll on two drums. Names are added with care, and taken off
            when someone has a moment."}
        remarks: {anyone: '"So we can stay if somebody falls off," says {name}. "It''s like any nice district."'}
        revisit: The magistrate has got one arm into his coat. He sees you, and takes it out.
        obstacle:
          goal: Get the right to speak
          difficulty: hard
          kinds: [guard, price]
          passed: The magistrate sneezes, and stamps something, and you have the right to speak.
          held:
            - >-
              "Residents only," says the magistrate, through his handkerchief.
            - The magistrate looks from you to the likeness, and wishes that he had not.
          powers:
            smuggler: There is a man who has been three residents for years, and is tired. He lets you have one.
            merchant: >-
              You buy a marble bishop, who has never been struck off the roll, and have him pushed over the side.
            killer: You find the place on his neck, and he gets the sleep he needed. His hand comes down on the stamp.
            raider: You clear your throat, out loud. Enough residents leave to admit a regiment.
            soldier: >-
              Besiegers, you point out, are reckoned to reside where they are encamped. You put down your pack. He
              stamps it.
            spy: You go round the corner and come back as somebody who has always lived here. He asks after your mother.
          last_resort:
            try: Be arrested
            success:
              text: Prisoners are residents. It takes a day to get bail, and Dray's criers make the most of it.
              tick: doom
        approaches:
          - try: Claim to be Pell's instruments
            roll: swagger + suggestion vs hard
            success: A doctor's equipment travels free. Pell, sweating, demonstrates how you fold.
            failure:
              text: The magistrate asks what you measure. The queue hears your answer, and it is round the city by noon.
              tick: doom
            critical_success:
              text: He sneezes as the stamp comes down, and it lands in the box for Founding Families. It cannot be
                altered, and he hands you the tag.
              gives: residents_tag
            critical_failure:
              text: The hoist lurches, and his hot lemon goes over the roll. He had been looking forward to it since
                Monday.
              cools: magistrate
          - try: Find a dead man on the roll
            roll: brains + investigation vs hard
            success: Alderman Tuck was buried in spring, by air, and never deducted. He was a very large man.
            failure: {text: The one you pick is behind you in the queue., tick: doom}
          - try: Cure his cold
            roll: weirdness + survival vs hard
            success: >-
              Thornbush, steam, and a word. He breathes through both nostrils and signs whatever is in front of him.
            failure:
              text: It moves to his chest. He adjourns. Dray's canvassers have the afternoon to themselves.
              tick: doom
        then: lodgings

      lodgings:
        title: Pell's Lodgings
        text:
          - unless: canvassed
            text: >-
              Pell's room is furnished with unread reports. He chalks three names on the door. The Ropewalk could weave
              the ladders. The king could make them legal. The Hush could stop telling people that it is a sin to worry.
              "Dray has had eleven years," he says, "and we have time for two." A marble rolls from wall to wall with
              each step.
            set: canvassed
          - if: canvassed
            text: >-
              The marble has stopped coming back: it stays by the left wall now. Pell has crossed one name off the door,
              and Nib has drawn a shoe beside it. Outside, Dray's canvassers are going from house to house in felt
              slippers. There is one day left to spend.
        people: [pell, nib]
        details:
          - {name: the reports, aka: furniture, text: The bed is numbers one to thirty. You are sitting on the
            appendices.}
          - {name: the door, aka: [names, chalk], text: "ROPEWALK, KING, HUSH. Under them, older and half rubbed out,
            MILK."}
        remarks: {anyone: '"Three doors and two days," says {name}. "Who can we best afford to have against us?"'}
        approaches:
          - try: Go down to the Ropewalk
            unless: the_ropewalk
            go: ropewalk
          - try: Seek an audience with the king
            unless: the_kings_seal
            go: antechamber
          - try: Visit the temple of the Hush
            unless: the_hush_silent
            go: temple
        then: lost_property

      ropewalk:
        title: The Ropewalk
        text: >-
          It runs the whole length of his spine, and today it is idle. The great winding engine has seized, with a
          spinner's plait in it and the spinner still attached. She has been there since yesterday. She is the guild's
          mistress, Hanne Brack, her hair has never been cut, and she will hear no business until she and it are out
          together.
        people: [brack, pell, nib]
        details:
          - {name: the engine, aka: [gears, flywheel], text: "Forty cogs, with a grey plait going in at one end and not
            coming out at the other."}
          - {name: the apprentices, aka: [spinners, walk], text: "They are feeding her soup, and have hidden all the
            scissors."}
        remarks: {anyone: '"Whatever you do," whispers {name}, "don''t say that it grows back."'}
        revisit: The engine is running. Everyone near it now wears a cap.
        obstacle:
          goal: Free Brack, hair and all
          difficulty: hard
          kinds: [device, restraint]
          passed: Brack stands up, with all nine feet of her hair, and the engine coughs and turns.
          held:
            - The engine takes in another inch. Brack says what she thinks of you, sideways.
            - She and the plait are where they were, and she has begun to give instructions.
          powers:
            handyman: You run the engine backwards by one finger. It returns the plait better braided than it found it.
            strongman: You lift the top half of the engine off the bottom half, and ask her to take her time.
            mystic: You lead her a little to one side of the engine. The hair follows, all eleven yards.
          last_resort:
            try: Cut it
            success:
              text: She hears you out afterwards, with a bare neck, in a room full of people who will not forgive you.
              tick: doom
        approaches:
          - try: Strip down the gears
            roll: brains + craft vs hard
            success: Forty cogs, laid out in order on a sheet. She stands up and asks who trained you.
            strong:
              text: There is a cog left over, and the engine runs better without it. She tells you to keep it.
              token: true
            failure: {text: "You take out the wrong pin, and the engine takes in another foot of her.", tick: doom}
            critical_success:
              text: There is a cog left over, and the engine runs better without it. Brack tells you to keep it, and
                tells the apprentices to look at you.
              token: true
              warms: brack
            critical_failure:
              text: >-
                The Porter stumbles, and the engine gives half a turn by itself. A yard of plait drops on the floor: her
                twenties.
              cools: brack
          - try: Unpick it strand by strand
            roll: finesse + investigation vs hard
            success: It takes three hours, in which you learn who owes what to whom in every ward of the city.
            failure: {text: You tie her to a second cog. The apprentices go off to tell everybody., tick: doom}
            critical_success:
              text: Out with the last strand comes a ribbon that she lost as a girl. She has nothing to say, and says it
                gruffly.
              warms: brack
          - try: Back the flywheel by hand
            roll: brawn + athletics vs hard
            success: It gives a spoke, then another. The whole walk counts them in a whisper.
            failure: {text: "It kicks, and puts you through a rack of bobbins.", tick: doom}
            critical_success:
              text: The wheel runs free, and the plait comes out pressed and shining. Brack looks it over, and then you.
              warms: brack
        then: long_drop

      long_drop:
        title: The Long Drop
        text: >-
          Brack can weave two hundred ladders in a month. What she cannot do is make a ropeman climb down one. They
          believe that the ground is a kind of death, and they have the case of the man who fell on a Tuesday. She
          throws one trial ladder over the side. "Get any of them to the bottom," she says, "and back."
        people: [brack, pell, nib]
        details:
          - {name: the ladder, text: It goes down until it is a thread. The far end is drawing a line in the sand.}
          - {name: the ropemen, text: "They will hang by one toe over anything, provided it stays a long way off."}
        remarks: {anyone: '"I''ve been on the ground for years," {name} tells them. They back away.'}
        revisit: The ladder is still out. There is a queue for it, pretending to be something else.
        obstacle:
          goal: Bring a ropeman to the ground
          difficulty: hard
          kinds: [height, crowd, belief]
          passed: >-
            A ropeman stands on the ground, and is not dead. He comes back up to tell the others, with sand in his fist.
          held:
            - The ladder hangs empty. Somebody mentions Tuesday.
            - One ropeman puts a foot on the top rung, and takes it back, and wipes it.
          powers:
            bard: You make the ground a girl in a song, who has waited four hundred years. Six of them race you down.
            scout: You pick the one minute in the day when the ladder's foot will trail through a melon patch.
            spy: You go down as a ropeman whom they all half know, and come back up eating a melon.
            raider: You chase one. He is at the bottom before he remembers which he fears more.
            philosopher: You ask what the Porter is standing on. It goes round the guild like a draught, and one of them
              goes to see.
            scholar: >-
              Your notes list everyone who has ever died of the ground, and all of them arrived at speed. The youngest
              ropeman goes down very, very slowly.
          last_resort:
            try: Lower one in a sack
            success: {text: "He comes back alive, but he has not enjoyed it, and says so in every tavern.", tick: doom}
        approaches:
          - try: Carry the loudest one down
            roll: brawn + athletics vs hard
            success: >-
              He screams for six hundred feet. Then he picks up a stone, and asks whose it is, and can he keep it.
            failure: {text: "He gets both arms round a drainpipe, and takes it with him.", tick: doom}
            critical_success:
              text: The man who fell on a Tuesday is at the bottom, brown and well, and asks after his wife. Brack cuts
                you a rung for a keepsake.
              gives: length_of_ladder
              fact: The ropemen know that the man who fell on Tuesday is alive.
            critical_failure:
              text: The ladder's foot snags a thorn tree and brings it up, with a snake in it. This is now what the
                ropemen think the ground is like.
              cools: brack
          - try: Send Nib first, and bet on her
            roll: swagger + insight vs hard
            success: No ropeman can watch a child do it one-shoed. They come back with their pockets full of sand.
            failure:
              text: They pay up cheerfully, and stay where they are. Children bounce, they explain.
              tick: doom
          - try: Teach them to walk on land
            roll: finesse + survival vs hard
            helped_by: the_quarry_hands
            success: >-
              The trick is to sway yourself. A line of them goes rolling off across the desert like drunks, laughing.
            failure: {text: "Your pupil takes one step, falls over, and is hoisted up as a warning.", tick: doom}
        then:
          - text: Brack spits on her palm. The Ropewalk will go left, and will have a word with anyone who heckles.
            set: the_ropewalk
          - {if: one_day_spent, go: lost_property}
          - {set: one_day_spent, go: lodgings}

      antechamber:
        title: The Level Rooms
        text: >-
          The palace hangs in gimbals, so that the king need never know he is moving. Its door is kept by the Royal
          Champion, who is seventy, and by the royal leopard, who is not. Petitioners wait on a bench in order of
          arrival. The man at the front has brought his grandfather's petition, and his grandfather's cushion.
        people: [champion, pell, nib]
        details:
          - {name: the leopard, aka: cat, text: Felt bootees on all four feet. The claws come through.}
          - {name: the bench, aka: [petitioners, cushion], text: "The front petition concerns a noisy neighbour, dead
            these sixty years."}
          - {name: the gimbals, aka: rings, text: "Three brass rings, each with a boy to oil it."}
        remarks: {anyone: '"It''s so level," says {name}. "I feel quite ill."'}
        revisit: The bench has moved up one, and is still talking about it.
        obstacle:
          goal: Get in to the king
          difficulty: hard
          kinds: [guard, duel, beast]
          passed: The door swings to behind you, and the bench moves up one, out of habit.
          held:
            - The leopard looks at you, and then at the end of the bench.
            - >-
              "In order of arrival," says the Champion. The man at the front offers you half of the cushion.
          powers:
            spy: You arrive as the fish course. The leopard alone has doubts, and is given the garnish.
            killer: A thumb behind the Champion's ear, another behind the leopard's. They have both needed the rest.
            bushi: >-
              You challenge him, and cut one button from his coat. He is so grateful to be asked that he announces you
              himself.
            soldier: The door swings with the gimbals, and the Champion does not. Once a minute he is guarding a wall.
            raider: >-
              You and the leopard have a short exchange. It gets down off the mat, and the Champion goes by the leopard.
            smuggler: The man at the front of the bench sells places. It is how the family has lived.
            magi: >-
              You make a spot of light, and run it down the corridor. The leopard goes after it, and the Champion is
              holding the lead.
          last_resort:
            try: Buy the front of the bench
            success: {text: The man sells his place for a promise. Dray's criers have the story by teatime., tick: doom}
        approaches:
          - try: Challenge the Champion
            roll: brawn + athletics vs hard
            success: You let it last long enough for the bench to see him at his best. He yields, glowing.
            failure: {text: "He has had fifty years to practise one trick, and it is a good one.", hurt: true}
            critical_success:
              text: The door sticks open behind you, and the front of the bench falls through it. His grandfather's
                petition is granted before anyone can think why not.
              fact: The oldest petition in Hauda has been granted.
            critical_failure:
              text: In the stir, the leopard eats the plume off the Champion's helmet. It was a present from the old
                queen.
              cools: champion
          - try: Climb in through the gimbals
            roll: finesse + stealth vs hard
            success: Three brass rings, all turning. You step from each to the next and arrive by the window.
            failure:
              text: >-
                You jam a ring, and for the first time in history some royal soup spills. The king sends for the
                culprit.
              go: dinner
              tick: doom
          - try: Outstare the leopard
            roll: weirdness + insight vs hard
            success: It gets up and leads you in. Nobody has the rank to stop it.
            failure: {text: It sits on you until the office closes. The bench takes this for a ruling., tick: doom}
        then: dinner

      dinner:
        title: The Ninth Passenger
        text:
          - >-
            King Ommet dines in a room with painted windows, showing a view that keeps still. He is a soft, clever,
            frightened man. "A king of Hauda has one duty, and my father told it to me on his deathbed. Never let them
            arrive. I have no idea what it means. But ladders do sound like arriving, don't they?"
          - if: Tamsin
            text: He has heard of Tamsin, and asks, wistfully, whether she has anything about him. She has a first line.
          - if: Borun
            text: He is using a bundle of quarry bonds to level the table. Borun's family name is on the top one.
          - {opens: never_arrive}
        people: [ommet, pell, nib]
        details:
          - {name: the painted windows, aka: [windows, view], text: "A meadow, with one cow. It has been about to take
            that step for nine reigns."}
          - {name: the table, aka: [dinner, soup, seal], text: The soup lies perfectly flat. The great seal is being
            used to crack nuts.}
        remarks: {anyone: '"He''s not a fool," murmurs {name}. "That''s what makes it so tiring."'}
        revisit: The king is still at table. He has had his chair turned a little towards the door.
        notes: The king wants nothing to change before he dies, and is ashamed of it.
        secret: >-
          With the duty comes a key, to no door in the city. Its label reads: For the nursery. Keep her from the window.
        obstacle:
          goal: Get the king's seal
          difficulty: hard
          kinds: [belief, secret]
          passed: The king feels in his napkin, and there is the seal. He has had it by him all along.
          held:
            - The king looks at his painted view until he feels better, and asks for the pudding.
            - >-
              "It does still sound like arriving," says the king.
          powers:
            philosopher: >-
              Is a man who cannot get off a passenger, or a prisoner? He puts down his fork, and asks to see a real
              window.
            occultist: His father is behind the chair. You pass on that he never knew what it meant either.
            smuggler: You know the man who makes the king's spare seals. His Majesty would rather it were the real one.
            bard: You sing him a king who got off, and was still somebody. He asks for the last verse again, and the
              wax.
            scholar: >-
              You have the oath in its first spelling. It may be "never let them arrive", or it may be "never let them
              be rivals". He seizes on the doubt like a spar.
          last_resort:
            try: Promise that he need not go
            success:
              text: He seals it on condition that he is never asked to climb anything. People notice the clause.
              tick: doom
        approaches:
          - try: Scrape the paint off a window
            roll: finesse + craft vs hard
            success: >-
              The real horizon stands at five degrees to the painted one. He looks from one to the other, and reaches
              for the wax.
            failure: {text: Behind it is a brick wall. The king has you shown out by the long way., tick: doom}
            critical_success:
              text: A swallow gets in, and flies twice round the painted meadow and out. The king watches where it went
                until his soup is cold.
              warms: ommet
            critical_failure:
              text: A gimbal squeaks, and the king feels the world move for the first time. He will always connect it
                with your face.
              cools: ommet
          - try: Find him a precedent
            roll: brains + lore vs hard
            success:
              text: A ladder, you show, is in law a very narrow street. He is charmed, and grows confidential.
              reveal: true
            failure: {text: "He knows the case, and the appeal, and enjoys himself until midnight.", tick: doom}
          - try: Ask what he is afraid of
            roll: swagger + insight vs hard
            success:
              text: That on the ground he will be a fat man in a hat. You do not deny it, and he respects that.
              reveal: true
            failure:
              text: >-
                "Questions," says the king, and rings for the leopard. The court takes note.
              tick: doom
        then:
          - text: >-
              He presses the seal on Pell's sixty-first report. Whatever Dray says now, she cannot say that you are out
              of order.
            set: the_kings_seal
          - {if: one_day_spent, go: lost_property}
          - {set: one_day_spent, go: lodgings}

      temple:
        title: The Temple of the Hush
        text: >-
          It is built in his right ear. Relays of priests have hummed into the dark here since the founding, and the
          sleep has soaked into the walls. A third of the novices can no longer be woken; they are stacked on shelves
          and dusted. The Precentor will receive anyone who can walk the length of the nave.
        people: [precentor, pell, nib]
        details:
          - {name: the novices, aka: shelves, text: Labelled by year. One has a beard down to the shelf below.}
          - {name: the nave, aka: [walls, font], text: "It curves inward like a shell. The walls are warm, and the
            candles are home-made."}
        remarks: {anyone: '"If I lie down," says {name}, "kick me. Not yet. Oh, go on."'}
        revisit: The humming has a hole in it, where the Precentor used to come in.
        obstacle:
          goal: Cross the nave awake
          difficulty: hard
          kinds: [enchantment, affliction]
          passed: You reach the end of the nave with your eyes open, and the Precentor is looking into them.
          held:
            - You wake against the second pillar. A novice is measuring you for a shelf.
            - The nave has got longer, and somebody has put a blanket round you.
          powers:
            believer: >-
              You bless the nearest shelf. Twelve novices sit up and ask what is for breakfast, and the Precentor comes
              running to you.
            ascetic: You have sat through worse than sleep. You walk the nave at a stroll, and straighten a candle.
            magi: >-
              You send your sleep on ahead, in the shape of a cat. It curls up by the third pillar, and you step over
              it.
          last_resort:
            try: Crawl, and nap, and crawl
            success: {text: You arrive the next morning with the pattern of the carpet on your face., tick: doom}
        approaches:
          - try: Put a tack in your boot
            roll: brawn + survival vs hard
            success: Ninety paces, and you feel forty-five of them. You have never been so awake.
            failure:
              text: >-
                You wake on a shelf, labelled. Half the congregation has filed past, and the Precentor has come to see
                the exhibit.
              go: under_the_mask
              tick: doom
            critical_success:
              text: A novice on the bottom shelf opens her eyes as you pass, and asks whose turn it is. The Precentor
                has not heard that voice for nine years.
              warms: precentor
            critical_failure:
              text: A bracket gives, and a shelf of novices slides gently into the aisle. They do not wake, but they go
                back in the wrong order.
              cools: precentor
          - try: Dream that you are walking
            roll: weirdness + ritualism vs hard
            success: You fall asleep at the door and dream your way accurately to the altar, where your body joins you.
            failure: {text: "You dream of walking somewhere else, and are found in the vestry.", tick: doom}
          - try: Recite the kings backwards
            roll: brains + lore vs hard
            success: There are only nine, but the dates are a torment, and it carries you to the rail.
            failure: {text: Nothing has ever sent anyone to sleep faster. The priests ask for a copy., tick: doom}
        asides:
          - try: Pocket a stone from the font
            roll: finesse + stealth vs normal
            success:
              text: It has lain in the lullaby for centuries. Even your pulse goes quiet round it.
              gain: calming_orb
            failure: It is on a chain, and the chain is on a novice.
        then: under_the_mask

      under_the_mask:
        title: Under the Mask
        text: >-
          "If he woke, he would shrug," says the Precentor. "We are all that prevents it. Ladders would tickle." She has
          given her voice to that belief, and has only a thread of it left. She has never looked under the mask; nobody
          has. There is a flap at the temple, sewn shut, and she lets you see her not looking at it.
        people: [precentor, pell, nib]
        details:
          - {name: the mask, aka: felt, text: "An acre of it, patched by generations. The lower edge drips."}
          - {name: the flap, aka: seam, text: Sewn shut with silver thread. One stitch has been fingered black.}
        remarks: {anyone: '"She brought scissors," says {name} quietly. "They''re up her sleeve."'}
        no_return: The Precentor has asked to be left alone with him.
        notes: The Precentor would rather know than not, but cannot be the one to look.
        secret: >-
          He does not look where he is going. All the way round his circle, his eye stays fixed on the middle of it.
        obstacle:
          goal: Show her what is under it
          difficulty: hard
          kinds: [barrier, belief, object]
          passed: The flap hangs open, and the Precentor, at last, looks.
          held:
            - >-
              "He sleeps," says the thread of her voice, and she keeps her back to the flap.
            - The stitches stay in. She has begun to hum.
          powers:
            mystic: You take her hand and step through the felt. She has no time to shut her eyes.
            bard: You sing the lullaby, and stop short. Behind the felt, something waits for the next note.
            magi: You make a yard of the felt as clear as water, and stand back.
            strongman: You lift the hem of the mask, all forty tons, as one might a tablecloth.
            bushi: One stroke takes every stitch, and not a hair of the felt.
            philosopher: >-
              If he is asleep, what harm can it do to look? And if he is not, what has she been singing for? She asks
              for your knife.
            scholar: >-
              You have the laundry's accounts. The mask is wrung out twice a week, and sleepers do not weep. She unpicks
              the flap herself.
          last_resort:
            try: Rip it open
            success:
              text: It tears with a noise that the whole city hears, and is called sacrilege by supper.
              tick: doom
        approaches:
          - try: Unpick the sacred seam
            roll: finesse + craft vs hard
            success: You draw one thread, and wind it on a card so that it can go back. She lifts the flap herself.
            failure: {text: The felt is a yard thick. A verger finds you inside it up to the waist., tick: doom}
            critical_success:
              text: A long breath goes out of him, and every candle in the temple leans. The Precentor finds that she is
                holding your hand, and keeps it.
              warms: precentor
            critical_failure:
              text: A fold of the felt lets go a week's water, all over the Precentor. She tastes salt, in front of her
                vergers.
              cools: precentor
          - try: Ask who changes the wet felt
            roll: brains + insight vs hard
            success:
              text: She does. Every night, for thirty years, and she has told herself that it is dew.
              reveal: true
            failure:
              text: >-
                "It is dew," she whispers, and has you preached against.
              tick: doom
          - try: Wish him good evening
            roll: weirdness + suggestion vs hard
            success:
              text: The whole mask moves, as it would if an eyebrow went up. She tears the flap with her nails.
              reveal: true
            failure: {text: "Nothing. You have spoken aloud in the holy ear, and forty priests heard.", tick: doom}
        then:
          - text: >-
              The eye is as wide as a pond, and red, and open. It has always been open. The Precentor sits down on the
              ledge. She will not be speaking at the Weighing.
            set: the_hush_silent
          - {if: one_day_spent, go: lost_property}
          - {set: one_day_spent, go: lodgings}

      lost_property:
        title: The Office of Things Let Go
        text:
          - >-
            On the last evening Nib goes missing, and you find her here, too short for the counter. Everything that ever
            left Hauda is in these ledgers, by weight: spoons, pianos, and the babies born over the city's allowance,
            who go down to the gleaners in a basket. She wants to know who dropped a shoe. The clerk says that it is
            confidential.
          - if: Zahra
            text: >-
              One ledger has Zahra's year on its spine. A page has been cut out, with a thin knife, by someone who meant
              to read it when she was ready. It is in her coat.
        people: [ledger_clerk, nib]
        details:
          - {name: the ledgers, aka: books, text: "They start at Eyelash and end, in a volume to itself, at Bandstand."}
          - {name: the portrait, aka: wall, text: "The present Drover, painted while working. The artist has got the
            chin."}
        remarks: {anyone: '"Let her do the asking," says {name}. "We''ll do the standing behind her."'}
        revisit: The clerk is humming over his ledgers, and stops.
        notes: The clerk has kept these books for forty years and would like one entry to come out well.
        secret: >-
          The basket went down one week after Pell's first report. Nib was not over the allowance. Someone wanted her on
          the ground.
        obstacle:
          goal: Trace the red shoe
          difficulty: hard
          kinds: [secret, guard, spirit]
          passed: The ledger is open at the page, and Nib has been lifted up to it.
          held:
            - >-
              "Confidential," says the clerk, and leans on the ledger.
            - Nib's eyes stay just level with the counter. She has not asked twice.
          powers:
            spy: You come round the counter as the relief clerk, and tell him to go and have his tea.
            occultist: The last clerk died at that desk, and has been longing to tell someone.
            killer: The clerk has forty winks that he had not planned. His finger is still on the place.
            believer: You bless the ledgers, and all who are in them. The clerk blows his nose, and fetches the book.
            ascetic: You stand at the counter, wanting nothing, past closing time. He has no procedure for it.
            soldier: >-
              A ledger kept by weight has only one page for three ounces. You draw him off to the far end of the
              counter, and Nib takes it from the flank.
            raider: >-
              You put both fists on the counter, and it becomes a good deal lower. Nib can see the page quite well now.
            smuggler: The porter sells the index by the line. You get it at the price for friends.
            scholar: You know this system of filing; it was a scandal in its day. Shoes are under Hats, Other.
          last_resort:
            try: Let Nib bite him
            success: {text: It works. It is also in the morning's broadsheet. Dray's side has it framed., tick: doom}
        approaches:
          - try: Search the ledgers by weight
            roll: brains + investigation vs hard
            helped_by: nib_confided
            success:
              text: Three ounces falls between a sandwich and a wig. The entry has a cross-reference, and you follow it.
              reveal: true
            failure:
              text: There are nine thousand shoes. You are still among them when the watch looks in.
              tick: doom
            critical_success:
              text: The clerk takes a clean pen, and in a column that has been empty for forty years writes Received. He
                makes you a copy.
              gives: shoe_entry
              warms: ledger_clerk
            critical_failure:
              text: A ledger slides off the top shelf and falls open at the babies. Nib cannot read, but she can see how
                many lines there are.
              fact: Nib has seen how many babies Hauda let go.
          - try: Stand Nib on the counter
            roll: swagger + suggestion vs hard
            success: He looks at her chin, and at a portrait on the wall, and goes to fetch the book.
            failure:
              text: He pulls down the shutter on your fingers. The queue agrees that foreigners will try anything.
              condition: bruised fingers
              tick: doom
          - try: Let the shoe find its fellow
            roll: weirdness + ritualism vs hard
            success: It hops off the counter, and points its toe steadily at one lit window, high on the giant's head.
            failure: {text: Every lost thing in the building tries to go home at once., tick: doom}
        then:
          - {text: "One shoe, red, with note: Hesper Dray. Ten years earlier, in the same hand, one daughter."}
          - text: A citizen may drop three ounces a year, so the other shoe is due in spring. "Oh," says Nib. "Her."
            go: knock

      knock:
        title: A Knock at Midnight
        text:
          - >-
            Dray has not sent them; they are only people who agree with her, and have children. Thirty of them fill the
            stair at Pell's, with a rolled carpet, which is how one leaves Hauda unofficially. They are trying to break
            down the door without making a noise. Pell is eating his notes for tomorrow, he cannot say why.
          - if: karsk_spared
            text: >-
              A note has come under the door ahead of them, in a tidy hand: "Back window. S."
          - unless: party
            text: They were told to expect a gang, and there is some argument about whether this is the right room.
            untick: doom
        people: [pell, nib]
        details:
          - {name: the carpet, text: A good one. Somebody has put a pillow in it.}
          - {name: the door, aka: [stair, crowd], text: 'It bulges, in silence. A voice says "Sorry," and another, "No,
            my fault."'}
        remarks: {anyone: '"It''s the politest lynching I was ever at," says {name}.'}
        no_return: It is morning, and the landlady has let the room.
        obstacle:
          goal: Last until morning
          difficulty: hard
          kinds: [ambush, crowd]
          major: true
          passed: Grey light comes under the door. On the stair there is nobody, and a carpet.
          held:
            - The door gives another inch, very quietly. Someone outside says "Sorry."
            - It is a long way to morning yet, and they have unrolled the carpet.
          powers:
            soldier: A stair is a siege one person wide. You send Nib for the soap.
            raider: You open the door and use your outdoor voice. The back half of the crowd remembers an appointment.
            spy: You join the back of the crowd, and suggest trying the floor above.
            bard: You start a cradle song through the keyhole. They all know it, and have someone at home to sing it to.
            scout: Pigeons get into this room somehow. You find how, and widen it for Pell.
            philosopher: >-
              You ask through the keyhole which of them will tell the children how it was done. The whispering on the
              stair takes a new turn.
          last_resort:
            try: Go quietly, in the carpet
            success:
              text: You unroll on an awning four streets down, and reach the Weighing late and covered in fluff.
              tick: doom
        approaches:
          - try: Leave over the roofs
            roll: finesse + athletics vs hard
            helped_by: karsk_spared
            success: You hand Pell from gutter to gutter, and sleep in a dovecote.
            failure:
              text: A roof gives. You are safe until morning, in the bed of an undecided voter, who decides.
              go: steps
              tick: doom
            critical_success:
              text: Somewhere below a baby wakes, and thirty people say "Hush" from habit, and are ashamed. They leave
                the carpet, and Pell has never had one.
              warms: pell
            critical_failure:
              text: The lamp goes over in the draught, on to reports one to thirty. Pell beats it out, but he has lost
                his early period.
              fact: Pell's first thirty reports were burnt on the eve of the Weighing.
          - try: Wall the door with reports
            roll: brawn + craft vs hard
            success: Sixty reports, in triplicate. At last they stop somebody. The crowd gives up at three.
            failure:
              text: They come through the plaster instead, and the landlady blames you to the whole ward.
              tick: doom
          - try: Invite them in to see the marble
            roll: swagger + suggestion vs hard
            helped_by: the_ropewalk
            success: Thirty people watch it roll to the left wall and stay. They go home and look at their children.
            strong: {text: "One of them stays behind, to tell you how Dray means to open.", ambushed: foes}
            failure: {text: It rolls under the bed. They feel they have been made fools of., tick: doom}
            critical_success:
              text: One of them stays behind, to tell you how Dray means to open. She shakes Pell's hand, and says that
                she has read a bit of one.
              ambushed: foes
              warms: pell
        then: steps

      steps:
        title: Before the Weighing
        text:
          - >-
            Dray is on the steps with her plumb line. "I asked for ladders myself, for nine years. Then I worked out
            what forty thousand people would eat at the bottom." She sees Nib, and goes on, less evenly. "You have been
            to the Office. It would finish me, of course: the Drover who got her own child off first. I should use it."
          - {closes: whose_shoe}
        people: [dray, pell, nib]
        details:
          - {name: the steps, text: Worn more on the right. Hauda has generally done as it was advised.}
          - {name: Dray's papers, aka: [papers, plumb line], text: Tied with a bootlace. The top sheet is headed
            Arguments Against Me.}
        remarks: {anyone: '"She''s handed us the knife," says {name}, "and I don''t like how she''s holding still."'}
        no_return: The doors have shut, and the city is in its places.
        notes: Dray is not bluffing or pleading. Nib will not look at her.
        approaches:
          - try: Use it against her
            words: [tell, expose]
            success: {text: "Pell writes it on his cuff. Nib takes off the shoe, and carries it.", set: dray_exposed}
            go: weighing
          - try: Leave the child out of it
            words: [keep, secret, refuse]
            success: >-
              "That is bad arithmetic," says Dray. She holds the door for you.
            go: weighing

      weighing:
        title: The Weighing
        text:
          - >-
            Forty thousand people stand along the spine in their slippers. Speakers use the nape, where a whisper
            carries. Dray has no tricks. She has the depth of the river mud, the number of loaves in the desert, and the
            number of people in Sedge, where he will fall, which she reads out herself before you can. Her ledger lies
            open on the lectern, next to the sandglass that times each speaker.
          - unless: the_kings_seal
            text: >-
              Without the king's seal you are out of order, and nothing you say counts until you have forced her to take
              a question.
          - if: party
            unless: the_hush_silent
            text: Behind her the Precentor hums to a tuning fork, and every thought in the square goes woolly.
          - unless: [party, the_hush_silent]
            text: The Precentor thinks one speaker hardly worth his voice. He hums a bar in passing, and it sticks.
            condition: woolly-headed
        people: [dray, pell]
        details:
          - {name: the crowd, aka: [slippers, citizens], text: "They have brought the children, for the weight."}
          - {name: the lectern, aka: nape, text: "A mole, levelled off. A whisper from here is heard at the small of his
            back."}
        remarks: {anyone: '"Don''t fight her on the numbers," says {name}. "They''re hers. They come when she calls."'}
        no_return: What was said at the Weighing has been weighed.
        tip: A showdown of words uses the rules of a fight. Impose breaks a barrier, and cancels an announced move.
        fight:
          goal: Win the argument
          social: true
          foes:
            - name: Hesper Dray
              rank: boss
              mighty: true
              if: the_kings_seal
              tags: [incorruptible, intimate, fearless]
              shows:
                - She has the figure ready. Her thumb is in the ledger at a page that she never turns to.
                - She answers {you} without looking up. She has put that point to herself, most nights.
              moves:
                - name: The arithmetic
                  does: crush
                  tell: She turns to a fresh page. She is going to ask how many you are prepared to lose.
            - name: Hesper Dray
              rank: boss
              mighty: true
              traits: [barrier]
              unless: the_kings_seal
              tags: [incorruptible, intimate, fearless]
              shows:
                - She has the figure ready. Her thumb is in the ledger at a page that she never turns to.
                - She answers {you} without looking up. She has put that point to herself, most nights.
              moves:
                - name: The arithmetic
                  does: crush
                  tell: She turns to a fresh page. She is going to ask how many you are prepared to lose.
                - name: A minute's silence
                  does: roar
                  tell: She lifts the plumb line where everyone can see it, and draws breath to say nothing.
            - name: The Precentor
              count: 1
              danger: 0
              row: back
              traits: [dread]
              if: party
              unless: the_hush_silent
            - {name: Heckler, unless: the_ropewalk}
            - {name: Alderman, count: 1, if: party}
            - {name: Junior Actuary, count: 2, if: party_of_3, unless: party_of_4}
            - {name: The Royal Actuary, rank: elite, if: party_of_4, unless: party_of_5}
            - {name: The Lord Treasurer, count: 1, if: party_of_5}
            - {name: The Master of Ballast, rank: elite, if: party_of_6}
          manoeuvres:
            - name: Name her daughter
              words: [mother]
              if: dray_exposed
              does: wound
              difficulty: easy
              text: It goes along the spine like wind through barley. Dray does not deny it. Nib has gone.
            - name: Call Marl of Kiln
              if: kiln_lost
              does: stun
              difficulty: normal
              text: Marl sets a shovelful of ash on the lectern, and says her husband's name.
            - name: Ring the goat bell
              if: goat_bell
              does: stun
              difficulty: normal
              text: One clank, and the whole city leans towards you. Dray has to catch her papers.
            - name: Check her sums, a column each
              if: party_of_4
              does: wound
              difficulty: normal
              text: It takes all of you to find it. She has counted the bakers twice, and the city hears her say so.
            - name: Talk over the hecklers in turn
              if: party_of_3
              does: scatter
              difficulty: hard
              text: One of you stops for breath and the next goes on. Nobody can heckle a sentence that has no end.
            - name: Give Pell the floor
              unless: party
              does: wound
              difficulty: normal
              text: He has waited eleven years, and he is, astonishingly, brief.
          things:
            - name: The ledger
              aka: [book, figures, page, numbers]
              try: Read her own margin aloud
              on: Hesper Dray
              does: wound
              text: >-
                Beside the number of people in Sedge she has written, very small, "check again". She has written it nine
                times.
            - name: The sandglass
              aka: [glass, hourglass, timer, time]
              try: Point out that her time is up
              does: stun
              text: She looks at the glass, and stops in the middle of a word. She made that rule herself.
            - name: The tuning fork
              aka: [fork, hum, humming, note, key, tune]
              try: Put the Precentor off his note
              does: break
              on: The Precentor
              if: party
              unless: the_hush_silent
              text: You whistle, a shade flat. He follows you down, hears himself, and stops. The square wakes up.
          won: >-
            Dray looks for the next figure, and there is not one. "I don't know," she says. Nobody has heard her say it
            before.
          lost:
            text: >-
              She answers every point, and corrects one in your favour. The crowd has begun to drift right before you
              finish.
            tick: [doom, doom, doom]
          fled:
            text: You yield the floor. It is noted, kindly, that the ladder party had nothing to add.
            tick: [doom, doom, doom]
          yielded:
            text: >-
              You say that she is right about the numbers. She thanks you, and gives you the rest of her own time, which
              nobody uses.
            tick: [doom, doom]
          deal:
            text: >-
              "Both," you say. "Let them weigh the ladders, and keep your Goad." Dray works it through, and can find no
              error. It takes most of the time that you had.
            tick: [doom, doom]
        then: tilt

      tilt:
        title: The Tilt
        text: >-
          They walk. It takes an hour, with no sound but felt on felt, and the great needle on the nape swings and hangs
          a hair to the right. It should not. You can see that the left is fuller. Then you notice the ballast wagon,
          parked on the right shoulder with its brake chained, and an alderman sitting on it, looking at the sky.
        people: [alderman, pell]
        details:
          - {name: the needle, text: Thirty feet of brass. A man with a feather keeps the pigeons off it.}
          - {name: the wagon, aka: [ballast, brake, chain], text: Forty tons of quarry salt. The chain still has its
            price on.}
        remarks: {anyone: '"Forty tons," says {name}. "That''s a lot of people to have made up."'}
        obstacle:
          goal: Shift the ballast wagon
          difficulty: hard
          kinds: [burden, object, barrier]
          passed: The wagon rolls, alderman and all, and the great needle goes over to the left.
          held:
            - The wagon stays on the right shoulder. The alderman thinks that it may rain.
            - The needle hangs where it was, a hair on the wrong side of forty thousand lives.
          powers:
            strongman: You carry the wagon across the city, with the alderman on it. He is counted for the left.
            magi: You persuade forty tons of salt that it is meringue, for as long as it takes to read a needle.
            mystic: You put the chain through the wheel, without troubling either. The wagon sets off by itself.
            bushi: The chain drops in two. The alderman, still admiring the sky, begins to move.
          last_resort:
            try: Demand a recount
            success:
              text: It is granted, after dark, when a good many of your voters have gone home to bed.
              tick: doom
        approaches:
          - try: Break the chain and push
            roll: brawn + craft vs hard
            helped_by: the_quarry_hands
            success: It rolls off the edge and bursts on the desert like a snowball. The needle comes over.
            failure: {text: It rolls further to the right. The alderman thanks you for your support., tick: doom}
            critical_success:
              text: As the needle crosses, a small figure with inky cuffs is seen to have looked at the wagon. She
                walks, without hurrying, over to the left.
              fact: Dray crossed to the left shoulder when she saw the wagon.
            critical_failure:
              text: A sack splits, and salt pours through the skylight of the infants' school. The alderman is first on
                the scene, and is drawn for the broadsheet.
              fact: The alderman is a hero to Hauda's parents.
          - try: Fetch out the bedridden
            roll: swagger + survival vs hard
            success: Three hundred grandmothers, in their beds, on castors. It is just enough.
            failure: {text: "They are glad of the outing, and most of them vote for Dray.", tick: doom}
          - try: Ask the giant to lean
            roll: weirdness + insight vs hard
            helped_by: the_hush_silent
            success: Very slightly, like someone easing a strap, he lowers his left shoulder.
            failure: {text: "He has not been asked his opinion before, and it makes him stumble.", tick: doom}
        then: {end: ladders_carried}

    endings:
      ladders_carried:
        title: The Left Shoulder
        won: true
        text:
          - text: >-
              The needle falls left. Dray hands in her chain of office and keeps the plumb line. "You have until the
              knee goes," she says. "And he will have to stand still. Have you thought how you will ask him?"
            set: ladders
          - >-
            Pell has. He has drawn the Porter's circle on a map, and pushed a pin through the middle. "Things only go
            round," he says, "when they are tied to something."
          - {closes: whose_shoe}

      goad_carried:
        title: The Right Shoulder
        won: false
        text:
          - >-
            The city goes right, and not narrowly. The Goad will be used when the river is at its lowest, in forty days.
            You are declared excess weight, and lowered in a basket with Pell and Nib.
          - unless: lost_property.cleared
            text: Dray works the winch herself. She is looking at Nib's shoe, and they have, you notice, the same chin.
          - >-
            Pell spreads a map on his knees. He has drawn the Porter's circle, and his finger keeps going back to the
            middle of it. "Things only go round," he says, "when they are tied to something."
          - {closes: whose_shoe}

  - title: The Nursery
    goal: Find what he is walking round
    progress: 8
    notes: >-
      A tomb, at the exact centre of the Porter's circle. It is built like a child's picture of a house, and every lock
      is on the outside. The dead here are servants who were never dismissed. Quieter and sadder than what came before;
      the jokes thin out with each stair. Nib and Pell come too. Do not guess aloud at who was kept here, or why.
    intro:
      - >-
        At the centre of the circle there should be nothing; no road goes there. On the ninth day you see a chimney. On
        the horizon, very small, the Porter is walking, with his head turned this way.
      - if: dray_exposed
        text: >-
          Nib went missing after the Weighing. She has been following you since the second day, a dune behind, and on
          the eighth she comes to the fire.
      - {unless: ladders, text: "You have come on foot, as outlaws, and the Goad's forty days are running.", tick: doom}
      - if: party
        text: Something under the sand counts your footsteps, and stirs on finding more than one set.
        tick: doom
      - {if: party_of_4, text: It has not had so many visitors since the bricklayers., tick: doom}
      - {opens: the_middle}
    clocks:
      doom:
        size: 5
        name: Doom
        full: {end: put_to_bed}
    scenes:
      house:
        title: The House
        tip: Doom is the house waking up. Noise and delay both disturb it.
        text:
          - >-
            It has a door, four windows and a chimney, like a child's drawing, and it is ninety feet high and cut from
            one black stone. The windows are painted on. Over the door is carved OUR BENEFACTRESS, and the door has
            eleven bolts, all on this side. A thread of smoke is coming from the chimney.
          - if: Ishka
            text: >-
              For the first time in her life, Ishka hears only one of the dead. All the others are keeping their voices
              down.
        people: [pell, nib]
        details:
          - {name: the windows, text: "Each has painted curtains, tied back, and painted dark between them."}
          - {name: the inscription, aka: [door, bolts], text: BENEFACTRESS has been cut over a shorter word.}
        remarks: {anyone: '"Nobody bolts a tomb," says {name}, "unless they''ve had trouble."'}
        revisit: The smoke still goes straight up. Your footprints have been swept.
        tags: [sand]
        secret: A path is worn in the bedrock round the house, one person wide. The guards faced inward.
        approaches:
          - try: Go in by the front door
            go: bolts
          - try: Go down the chimney
            go: chimney
        asides:
          - try: Walk round the outside
            roll: brains + survival vs normal
            success:
              text: You scuff the sand away as you go, and find that you are walking in a groove.
              reveal: true
            failure: It is the same on every side, including the door, and you lose track of which one is real.
            critical_success:
              text: Something yellow is wedged in a crack, where it was pushed out from within. It is a crayon, and it
                has been trying for a long time.
              gives: crayon
            critical_failure:
              text: A slate comes off the roof and splits at Nib's feet. It is the first thing that ever fell near her
                without her hearing it, and she takes it badly.
              fact: Nib does not trust her ears near the house.
          - try: Search the doorstep
            roll: finesse + investigation vs normal
            success:
              text: >-
                Under the mat is a ring, and a note: "I was her mother. They would not let me in. Give her this."
              gain: spirit_ring
            failure: There is a stone mat. Your fingers will not go under it.

      bolts:
        title: Eleven Bolts
        text: >-
          The lowest is a simple wooden latch, such as you might use to keep a child from the stairs. The next is iron.
          They grow as they go up, each added some years after the last, and the eleventh is a bronze beam that needed a
          crane. The wood round the latch has been scratched from the other side.
        people: [pell, nib]
        details:
          - {name: the latch, aka: scratches, text: "The scratches start low down. There are more, higher up, and
            neater."}
          - {name: the bronze beam, aka: [beam, bolts], text: "It has a plaque: FROM A GRATEFUL PEOPLE."}
        remarks: {anyone: '"Each of those," says {name}, "is a time she nearly managed it."'}
        revisit: The door stands open. The house does not seem to know what to do about it.
        obstacle:
          goal: Unbolt the door
          difficulty: hard
          kinds: [barrier, device, burden]
          passed: The door stands open, with all eleven bolts made fools of. The air inside is warm.
          held:
            - The door is as shut as eleven people in turn could make it.
            - You are still outside, level with the scratches.
          powers:
            strongman: You start with the eleventh and throw it over your shoulder. The latch you lift with one finger.
            handyman: They were all made to open for one key. You are, for a moment, a very good key.
            magi: You tell each bolt that the one above it has already gone. None of them wants to be the last.
            mystic: You step through, and find that from her side there was never anything to undo but the latch.
          last_resort:
            try: Dig under the sill
            success: {text: "It takes a day, and the house feels every spadeful.", tick: doom}
        approaches:
          - try: Draw them one by one
            roll: brawn + athletics vs hard
            success: You go up the door, standing on each bolt to shift the next, and ride the last one down.
            failure:
              text: The ninth shoots home again, with a boom that goes a long way into the ground.
              tick: doom
            critical_success:
              text: The hinges, never used, give up altogether, and the door lies down in the sand. Nobody will shut it
                again.
              fact: The door of Ansa's house is off its hinges for good.
            critical_failure:
              text: The little latch, of all things, drops on Pell's thumb. He makes no sound, and looks at you as
                though he had.
              cools: pell
          - try: Find the keepers' way in
            roll: brains + investigation vs hard
            helped_by: the_kings_seal
            success: Nobody did all that twice a day. There is a wicket, behind the word OUR.
            failure: {text: "You find a bell pull, and have pulled it before you understand.", tick: doom}
          - try: Tell the door she is dead
            roll: weirdness + ritualism vs hard
            success: It had suspected. The bolts slide back by themselves, smallest last.
            failure: {text: "It does not believe you, and grows a twelfth. You hear it telling the stairs.", tick: doom}
        then: sentry

      sentry:
        title: The Sentry
        text: >-
          One soldier is left in the hall, dried to his post, with his back to you. He speaks without turning. "Nobody
          comes out. I was given a sword that would only draw against the wicked, and told to use it if she ran. She ran
          six times." The sword is still in its sheath. "I had to catch her with my hands."
        people: [old_sentry, pell, nib]
        details:
          - {name: the sword, aka: sheath, text: "The grip is worn bright. He tried it every time, to be sure."}
          - {name: the locker, aka: [bundles, evidence], text: "Six labels in one hand, getting shakier."}
        remarks: {anyone: '"He''s had his back to the daylight all this time," says {name}.'}
        revisit: There is a clean patch on the floor, the shape of two boots.
        notes: The sentry wants to be relieved, and does not think that he deserves it.
        secret: "It did come loose once, an inch: on the day that the First King came to inspect."
        obstacle:
          goal: Get past the sentry
          difficulty: hard
          kinds: [guard, duel]
          passed: You are past him. From the front, he is hardly more than a boy.
          held:
            - >-
              "Nobody," says the sentry, without turning round.
            - His arm has come out across the hall. It creaks, but it has had the practice.
          powers:
            soldier: You give the old form for relieving a post. He has gone to dust before you reach the end of it.
            spy: >-
              You come in as the officer who never came. He salutes, and it is too much for the arm, and then for the
              rest.
            smuggler: You have a discharge paper, blank, from a friend. He does not ask how old the ink is.
            killer: There is one sinew left that holds him to attention. You let him stand easy.
            raider: You roar. He has longed for four centuries to be overpowered, and drops at once.
            bushi: >-
              You draw, and cut the sword from his belt without touching him. "That is how it should have felt," he
              says, and comes apart.
          last_resort:
            try: Shoulder past him
            success: {text: "He comes apart like a wasps' nest, calling the alarm from the floor.", tick: doom}
        approaches:
          - try: Ask why it never drew
            roll: swagger + insight vs hard
            success:
              text: He has had four hundred years not to think about that. He thinks about it, and unbuckles the belt.
              reveal: true
            failure:
              text: >-
                "Rust," he says, and stamps twice for the corporal. Far below, something stamps back.
              tick: doom
            critical_success:
              text: A paper slips from his cuff, where he has hidden it from every inspection. It is the map from her
                first attempt.
              gives: runaways_map
            critical_failure:
              text: The draught from the door takes off his saluting arm. He asks you, stiffly, to put it where he can
                see it.
              cools: old_sentry
          - try: Walk in backwards
            roll: finesse + stealth vs hard
            success: >-
              His orders concern people facing out. Behind you, something like a sigh, and a belt hitting the floor.
            failure:
              text: You look over your shoulder, and he has you by the collar, from long practice.
              tick: doom
          - try: Wrestle him from his post
            roll: brawn + athletics vs hard
            success: He weighs no more than a basket, and he lets you win.
            failure: {text: "He has only ever had one hold, but he never lost anyone with it.", tick: doom}
        asides:
          - try: Look through what he confiscated
            roll: finesse + investigation vs normal
            success:
              text: Six bundles, each packed for running away. In the last is a lamp the size of an egg, still lit.
              gain: beacon_of_embers
            failure: >-
              "Those are evidence," he says, and puts his heel on the lid.
        then:
          text: The sword is lying across the doorway, with its hilt towards you.
          gain: judging_sword
          go: gallery

      gallery:
        title: The Painted Meadow
        text:
          - >-
            The stair comes out in a meadow, under a blue sky, sixty feet underground. Painted children run up, wanting
            to play. They are very well done. They explain that everyone is happy here, that there is no outside, and
            that there is no need for a door, which is why you will not find one. Pell has started making a daisy chain.
          - {leaves: old_sentry}
        people: [painted_child, pell, nib]
        details:
          - {name: the sky, aka: meadow, text: The brush marks go round a damp patch that has been made into a cloud.}
          - {name: the daisies, aka: [lamb, chain], text: They come away in Pell's hands as flakes. He has not noticed.}
        remarks: {anyone: '"None of them has a scab," says {name}. "What sort of children are these?"'}
        revisit: The children have their backs to you, which is to say that there is nobody there.
        obstacle:
          goal: Find the way out of the meadow
          difficulty: hard
          kinds: [illusion, crowd, belief]
          passed: There is a door in the sky after all, with a brown china knob. The children do not wave.
          held:
            - The children take your hands, and show you the meadow again.
            - It is a lovely day. Pell's daisy chain is a yard long.
          powers:
            philosopher: You ask the children what they are going to be when they grow up. They flake.
            magi: You add rain. The meadow runs down the walls, and leaves a door.
            spy: You go flat and rosy, and are told, as one of them, where never to play.
            raider: You make a face. The children run off into the distance, and show you where it ends.
            bard: >-
              You sing them a song about going home for tea. They have never heard of either, and they all look at the
              same piece of sky.
            scholar: You know this painter. He could never do hands, and he always hid the door behind a cow.
            ascetic: >-
              You do not wish to be happy here. The meadow tries a lark on you, and then gives up, and is plaster.
          last_resort:
            try: Play until they tire
            success:
              text: They do not tire. But in the end it is your turn to hide, and you back into a doorknob.
              tick: doom
        approaches:
          - try: Look for where she picked at it
            roll: brains + investigation vs hard
            success: At knee height, behind a lamb, the sky has been scraped down to the hinges.
            failure: {text: "You peel off a cloud, and the children all begin, brightly, to scream.", tick: doom}
            critical_success:
              text: A yard of sky comes down, and under it is a goat, in crayon, far worse done and alive in every line.
                Nib stands before it for some time.
              warms: nib
            critical_failure:
              text: There is one more child than there was, with one red shoe. Nib sees it before you can stand in the
                way.
              fact: There is a painted Nib in the meadow under the house.
          - try: Shut your eyes and feel the air
            roll: weirdness + survival vs hard
            success: The breeze is painted, but the draught is real. You follow it to a latch.
            failure:
              text: You walk into the horizon, hard. The children laugh, and the laugh goes on downstairs.
              tick: doom
          - try: Start a game of follow-my-leader
            roll: swagger + suggestion vs hard
            success: There is one patch of grass that they will not follow you across.
            failure: {text: They are better at it. You go round the same tree for an hour., tick: doom}
        then: {text: "From the doorway, the meadow is a cellar forty feet long.", go: doorframe}

      chimney:
        title: The Chimney
        text: >-
          From the roof you can see the whole ring of his footprints, like the rim of a plate. The flue is a yard wide
          and goes down much further than the house. It has iron spikes set in it, pointing downward, to stop anything
          climbing up. The smoke smells, unmistakably, of rice pudding.
        people: [pell, nib]
        details:
          - {name: the spikes, aka: flue, text: "A scrap of nightdress hangs on one, a long way up from the bottom."}
          - {name: the footprints, aka: [ring, view], text: "Not quite a circle. It is always bending in, and being
            pulled back."}
        remarks: {anyone: '"Who''s cooking?" says {name}. "No, don''t. I''d rather find out slowly."'}
        no_return: The spikes were put there to stop exactly that.
        obstacle:
          goal: Get down the flue
          difficulty: hard
          kinds: [height, terrain]
          passed: You come out at the bottom, black to the eyes, in the smell of somebody's supper.
          held:
            - You are back on the roof, with soot in your teeth and a new respect for the spikes.
            - The flue breathes rice pudding at you, and is no wider.
          powers:
            scout: >-
              Someone small once got two-thirds of the way up, and scratched an arrow by every good hold. You follow
              them backwards.
            soldier: Every spike is set against a sortie. Nobody planned for an assault.
          last_resort:
            try: Let go
            success:
              text: The spikes slow you down. You arrive with four centuries of soot, in one load.
              tick: doom
        approaches:
          - try: Climb down the spikes
            roll: finesse + athletics vs hard
            success: They were made to stop someone going the other way. Downward, they are nearly a ladder.
            failure: {text: "One snaps, and rings off every other spike on its way to the bottom.", tick: doom}
            critical_success:
              text: >-
                Behind a loose brick is somebody's half-way camp: a crust, a candle end and a map. You take the map.
              gives: runaways_map
            critical_failure:
              text: A century of soot lets go beneath you. From far below comes the sound of it arriving in a pudding.
              cools: head_cook
          - try: Brace your back and walk it
            roll: brawn + survival vs hard
            success: A wet cloth over the mouth, Nib on your knees, an inch at a time.
            failure:
              text: The flue widens without warning. You fall a storey, and stop on a spike.
              hurt: true
              tick: doom
          - try: Rig a bosun's chair
            roll: brains + craft vs hard
            success: The chimney pot makes a fair pulley. Even Pell arrives the right way up.
            failure:
              text: The rope is ten feet short, and the fire is lit. You arrive with the saucepan.
              go: kitchen
              tick: doom
        then: kitchen

      kitchen:
        title: The Kitchen
        text: >-
          Twelve dead cooks are making one child's supper. They have made it every night since, and sent it down, and it
          has come back. The uneaten puddings fill three cellars. The head cook bars the service stair with a ladle.
          None of them has been paid since the founding, she says, and nobody goes through her kitchen until somebody
          says what was wrong with it.
        people: [head_cook, pell, nib]
        details:
          - {name: the puddings, aka: cellars, text: "Stacked like bricks, and by now as good."}
          - {name: the dumb waiter, aka: [hatch, stair], text: "Big enough for a tray. Bars were added, later, all the
            same."}
        remarks: {anyone: '"Every night," says {name}, "and nobody thought of trying her with an egg."'}
        revisit: The fire is out, and the pans are hung up by size.
        notes: The cooks want wages, thanks, or to be told that they may stop.
        secret: They were all chosen for being deaf. Nobody who could hear her was allowed to stay more than a year.
        obstacle:
          goal: Get through the kitchen
          difficulty: hard
          kinds: [crowd, price, spirit]
          passed: The service stair is in front of you, and behind you the pans have gone quiet.
          held:
            - The ladle stays across the stair. Another pudding comes back.
            - >-
              "But what was wrong with it?" says the head cook, too loudly.
          powers:
            merchant: >-
              You work it out with interest, and count it on to the table. Each cook bites a coin, takes off her apron,
              and is gone.
            bard: >-
              You beat out a grace on the pans, so that they can feel it through the floor. Nobody has ever thanked
              them.
            raider: They cannot hear you roar, but they can see it. They take it for appetite, and make way.
            occultist: >-
              You ask the child's old plate what was wrong with it. Nothing: she only wanted company.
            smuggler: You know a market for four hundred years of pudding, as paving. It is their first order.
            believer: You say grace, the one for after meals. They had only ever been given the other.
            spy: >-
              You come up the service stair as the nursery maid, with an empty dish. The ladle sinks. They pass the dish
              from hand to hand.
            philosopher: >-
              You write on the floured table: can a supper be wrong, if what she wanted was to go out? The head cook
              reads it twice, and sits.
            ascetic: >-
              You take one spoonful, and give it the attention of a lifetime. You nod. Twelve ladles go back on their
              hooks.
          last_resort:
            try: Wash up
            success:
              text: There is a great deal. By the time you finish, something downstairs has noticed that supper is late.
              tick: doom
        approaches:
          - try: Eat a pudding, and ask for more
            roll: brawn + survival vs hard
            success: It is from one of the older cellars. You clean the bowl. The head cook has to be helped to a chair.
            failure:
              text: It comes back, like all the others. She bangs the ladle on a pipe.
              condition: queasy
              tick: doom
            critical_success:
              text: The hatch rattles, and an empty bowl comes up, four centuries late. It had only been stuck.
              warms: head_cook
            critical_failure:
              text: The milk boils over, for the first time since the founding. Twelve skulls turn to see what was
                different about tonight.
              cools: head_cook
          - try: Tell them, by signs, she grew up
            roll: swagger + insight vs hard
            success:
              text: >-
                You hold your hand at a child's height, and raise it, and raise it. One by one they put down their
                spoons.
              reveal: true
            failure:
              text: They understand you to be complaining about the portions. Twelve ladles start on the pipes.
              tick: doom
          - try: Ride down in the dumb waiter
            roll: finesse + stealth vs hard
            success: You go one load at a time, under a dish cover.
            failure: {text: "It has a little bell on it. You are hauled back up, and looked at.", tick: doom}
        then: goats

      goats:
        title: The Goats
        text:
          - >-
            She was allowed to bring her goat. That was a great many goats ago. They fill the lower passage from wall to
            wall, white and eyeless, fed on pudding, and the air is so foul that your lamp burns green. The billy is as
            big as a pony. He has heard you, and is scraping one hoof.
          - {if: goat_bell, text: "At the smell of the bell, a ripple goes through them."}
        people: [pell, nib]
        details:
          - {name: the billy, aka: horns, text: His horns have worn two grooves in the ceiling.}
          - {name: the herd, aka: [goats, lamp], text: "They all face one way, and turn slowly together, like a compass
            following something."}
        remarks: {anyone: '{name} breathes through a sleeve. "So that''s what becomes of rice pudding."'}
        no_return: The herd has closed up behind you like water.
        obstacle:
          goal: Get through the herd
          difficulty: hard
          kinds: [beast, affliction]
          passed: The herd closes up behind you, and the lamp burns yellow again.
          held:
            - The passage is still goat from wall to wall. The billy has changed hoofs.
            - You give ground, and something begins eating your coat.
          powers:
            believer: >-
              You bless the air. It is the first clean breath they have ever drawn, and they stand quite still, tasting
              it.
            raider: >-
              You lower your head and scrape one foot. The billy thinks it over, and becomes a nanny for the afternoon.
            killer: You lay two fingers behind the billy's ear. He kneels, and the herd takes it for bedtime.
            magi: You make the sound of a pudding being put down, some way up a side passage.
          last_resort:
            try: Be butted through
            success:
              text: It is the right direction, at least. The bleating goes on long after you have gone.
              tick: doom
        approaches:
          - try: Take him by the horns
            roll: brawn + athletics vs hard
            success: You steer him down the passage like a plough, and the herd folds back on either side.
            failure: {text: "He takes you the length of the passage, the wrong way.", tick: doom}
            critical_success:
              text: A kid attaches itself to Nib and eats some of her hem. She lets it, and for a moment looks her age.
              warms: nib
            critical_failure:
              text: Something tugs at Pell's bag in the crush. By the time he turns round, it has had the bandages and
                the notes for report sixty-two.
              fact: A goat has eaten Pell's sixty-second report.
          - try: Walk across their backs
            roll: finesse + survival vs hard
            success: They are packed so tight that it is like crossing a rug.
            failure: {text: "There is a gap. The herd closes over it, complaining.", tick: doom}
          - try: Find the old herding call
            roll: weirdness + lore vs hard
            success: Two notes, of the kind a small girl would make up. Four hundred goats lie down.
            failure: {text: "That one means dinner. They come to you from every passage, at a gallop.", tick: doom}
        then:
          text: The last goat wears a collar with no bell on it, handed down. There is a door behind her.
          go: doorframe

      doorframe:
        title: The Doorframe
        text: >-
          Somebody has been measured against this doorframe, once a year. The first notch is level with Nib's head. They
          climb, quickly and then slowly, and stop; then there are forty in one place, worn into a slot. Then they begin
          to come down again. Pell counts seventy-one. The door has no handle, only letter blocks, and asks for her
          name.
        people: [pell, nib]
        details:
          - {name: the notches, aka: frame, text: The early ones are dated by someone else. The late ones she did
            herself.}
          - {name: the blocks, aka: [letters, door], text: "Boxwood, with an animal for each letter. The goat has been
            kissed off."}
        remarks: {anyone: '"Forty in one place," says {name}, and puts a finger in the slot, and takes it out.'}
        revisit: The blocks still spell her name. Somebody has straightened them.
        secret: >-
          Under the lowest notch is a drawing of a very big man and a very small girl. It is labelled UNCLE and ME.
        obstacle:
          goal: Spell her name
          difficulty: hard
          kinds: [secret, object, barrier]
          passed: The blocks click over into a name, and the door, which has not heard it for so long, opens.
          held:
            - The blocks drop back to nonsense. It is not her name.
            - The door waits. It has been got wrong before, by kings.
          powers:
            scholar: >-
              The first census of Hauda lists one goatherd, aged nine, and later lists her as a clerical error. Ansa.
            occultist: You only have to ask. She has been saying it to herself all this time, so as not to lose it.
            strongman: >-
              You lift the door out of its frame, sparing the notches. It is written on the back, in crayon: Ansa.
            bushi: "You cut the question. The door falls in two, and the blocks spill out in order: Ansa."
            mystic: 'You step through, and open it from within. It is written on that side, low down: Ansa.'
            magi: You tell the blocks that they have been spelt already. They shuffle, sheepishly, into ANSA.
            smuggler: 'You once moved a christening mug from these parts, and remember the engraving: Ansa.'
          last_resort:
            try: Try every name you know
            success:
              text: The door buzzes at each wrong one. It is Ansa, and you get there by way of a great many others.
              tick: doom
        approaches:
          - try: See which blocks are worn
            roll: brains + investigation vs hard
            success: {text: "Three letters, one of them twice as dirty. Ansa. The door swings in.", reveal: true}
            failure: {text: "You spell something else, and the door tells on you.", tick: doom}
            critical_success:
              text: Nib stands against the frame, and a new notch appears above her head, very lightly. She asks you
                which letter is hers.
              warms: nib
            critical_failure:
              text: The frame settles, and a crack runs up through all seventy-one. Pell tries to hold it shut with his
                hands.
              fact: The doorframe with Ansa's notches is cracked from end to end.
          - try: Listen at the keyhole
            roll: weirdness + insight vs hard
            success: {text: "Someone is skipping, slowly, to a rhyme with her own name in it. Ansa.", reveal: true}
            failure:
              text: Someone on the other side is listening too. It is not her, and it goes to tell.
              tick: doom
          - try: Feel for the tumblers
            roll: finesse + craft vs hard
            success: A, N, S, A. Each goes home more easily than the last, as if helped.
            failure: {text: "A block drops inside the door, and rattles down a long way.", tick: doom}
        then: landing

      landing:
        title: The Landing
        text:
          - >-
            A rocking chair is going, with a starched apron in it and a cap above the apron. "She has just gone off,"
            says Nurse. "She has been very difficult about wanting to tell somebody something, and I will not have her
            upset." The chair stops. The cap turns to Nib. "And whose little girl is this, up so late?"
          - unless: party
            text: You are only one, and wiped your feet. Nurse is inclined to think well of you.
            untick: doom
        people: [old_nurse, pell, nib]
        details:
          - {name: the rocking chair, aka: chair, text: It has rocked itself two inches into the floor.}
          - {name: the toy box, aka: toys, text: Everything in it is for a child of nine. Some of it was new when she
            was seventy.}
        remarks: {anyone: "{name} has stood up straight, and looks annoyed about it."}
        notes: Nurse loved her charge, and kept her prisoner, and sees no difficulty in that.
        obstacle:
          goal: Get past Nurse
          difficulty: hard
          kinds: [spirit, guard, wary]
          passed: You are past the chair, and it has begun to rock again, more slowly.
          held:
            - >-
              "We do not do that here," says Nurse, and you very nearly go and stand in the corner.
            - The apron has risen an inch from the seat.
          powers:
            ascetic: >-
              She is nothing now but the fear of being told off. You decline it, and the apron slides to the floor.
            believer: You tell her that it is her evening off. It has been owing a long time.
            smuggler: You have a reference, from a very good family. Nurse reads the crest, and moves her feet.
            raider: You raise your voice. Nobody ever has, and she goes off to find someone to tell.
            spy: You come as the night nurse. She hands over, at length, and folds up.
            soldier: >-
              You report, as one sentry to another, that the child is awake and asking for water. Nurse has left her
              post before she can think.
            occultist: >-
              You ask Nurse what the child wanted to tell. She has always known. The cap bows down until it touches the
              apron.
          last_resort:
            try: Put Nib behind you
            success: {text: "The apron rises from the chair, and goes on rising.", go: nurse}
        approaches:
          - try: Call as the doctor
            roll: swagger + suggestion vs hard
            risk: a fight
            success: >-
              Pell shows his bag. Nurse has been asking for a doctor since the girl turned eighty, and stands aside.
            failure:
              text: >-
                "That is a horse doctor," says Nurse, and gets up.
              go: nurse
            critical_success:
              text: A hairpin drops out of nothing and rolls to your foot, and you hand it back. "Somebody was nicely
                brought up," says Nurse.
              warms: old_nurse
            critical_failure:
              text: The starch gets up Pell's nose. He fights it for as long as any man could, and Nurse knows whose
                friend he is.
              cools: old_nurse
          - try: Rock her to sleep
            roll: weirdness + ritualism vs hard
            risk: a fight
            success: >-
              You take hold of the chair and hum. She has not closed her eyes in four centuries. The cap nods, and nods,
              and drops.
            failure:
              text: >-
                "We do not hum," says Nurse, and gets up. The chair goes on rocking.
              go: nurse
        then: quiet

      nurse:
        title: Nurse
        text: >-
          She fills the landing like a sheet in a gale. Your hand goes through her and comes out clean, with the nails
          trimmed. Pell, from under the chair, observes that she only has edges where two people are looking at once, or
          where one is looking very hard. The toys are climbing out of their box to help her. A nightlight burns on the
          shelf, over a tin bath.
        people: [old_nurse, pell, nib]
        details:
          - {name: the toys, aka: [soldier, horse], text: "Hardly played with, and they have had a long time to resent
            it."}
          - {name: the apron, aka: cap, text: "In the pocket is a spoon, and on the spoon is something for your own
            good."}
        remarks: {anyone: '"Look at her," says {name}. "I know. I don''t want to either."'}
        no_return: The landing has been tidied, and you are not to go on it.
        tip: >-
          A ghost ignores any attack without Support. Support an ally, or yourself if you stand alone, and then strike.
        fight:
          goal: Lay Nurse to rest
          wounds_last: true
          foes:
            - name: Nurse
              rank: elite
              traits: [ghost]
              tags: [bodiless, incorruptible, fearless]
              shows:
                - >-
                  {Your} blow goes through her apron. She is listening, all the time, for a sound from the next room.
              moves:
                - {name: Bath time, does: sweep, tell: She rolls up sleeves that have no arms in them.}
            - {name: Wooden soldier, tags: [mindless]}
            - {name: Rocking horse, rank: elite, if: party_of_4, tags: [mindless]}
          manoeuvres:
            - name: Pull off her cap
              does: break
              difficulty: hard
              text: Under it is a tired woman of fifty, as solid as you are.
          things:
            - name: The nightlight
              aka: [light, candle, lamp]
              try: Hold the nightlight inside her
              on: Nurse
              does: wound
              text: She lights up like a paper lantern, and a good deal of her burns off as steam.
            - name: The tin bath
              aka: [bath, tub, water]
              try: Tip the bath over the floor
              does: stun
              text: >-
                "Look at that floor," says Nurse, and cannot go on until she has.
          won: >-
            The apron folds itself, in thirds, and lies down on the chair. "Somebody will have to hear her prayers," it
            says.
          lost:
            text: >-
              You wake in a row of cots, scrubbed raw and tucked in so tightly that it takes an hour to get out. The
              chair is empty.
            tick: [doom, doom]
          fled:
            text: You hide in the linen press, and listen to her counting to a thousand. When you come out the chair is empty.
            tick: [doom, doom]
          yielded:
            text: >-
              You say that you are sorry, and hold out your hands to be looked at. You are stood in the corner until she
              forgets you.
            tick: doom
          deal:
            text: Ten minutes, she says, and no exciting her, and you are to wipe your feet. She will be counting.
            debt: true
        then: quiet

      quiet:
        title: The Quiet
        text:
          - >-
            The last passage is lined with felt, then lead, then felt. It was built to stop one sentence, and it stops
            everything. Ten steps in, you cannot hear your feet. Twenty, and you cannot hear yourself think: the words
            go first, then what you came for. Pell has sat down. Nib's mouth is moving, and she looks surprised.
          - {leaves: old_nurse}
        people: [pell, nib]
        details:
          - {name: the walls, aka: [felt, lead], text: "At the height of a mouth, the lead is dented all the way
            along."}
          - {name: the lamp, aka: passage, text: The flame has stopped flickering. It seems to have lost the thread.}
        remarks: {anyone: "{name} turns to you with something important, and then just looks friendly."}
        no_return: You would not remember, half-way, which end you wanted.
        obstacle:
          goal: Keep hold of your purpose
          difficulty: hard
          kinds: [enchantment, terrain]
          major: true
          passed: Your own footsteps come back, and after them, one at a time, the words. You know what you came for.
          held:
            - You are standing in a passage. There was something.
            - You have turned round at some point, and cannot tell how many times.
          powers:
            ascetic: You have spent years trying to get to this place. It is restful, and you know the way about.
            soldier: You have marched asleep before. You give the order while you still can, and it is carried out.
            magi: >-
              You write what you came for on the air, in green fire, and it goes ahead of you. For a while it is only a
              pretty shape, but you follow it.
            scout: There is a draught along the foot of the left wall. You need no words to follow a draught.
          last_resort:
            try: Wander until you hit a door
            success:
              text: You do not know how long it takes. Your lamp has been refilled twice, by someone.
              tick: doom
        approaches:
          - try: Write it on your arm
            roll: brains + lore vs hard
            helped_by: the_ferry_log
            success: You read it at every step, like news. It lasts just as far as the door.
            failure: {text: You look down and find that someone has been drawing on you., tick: doom}
            critical_success:
              text: A seam in the lead parts as you go by, and one small sound gets in. It is Nib, who has been saying
                your name the whole way.
              warms: nib
            critical_failure:
              text: Something of Pell's goes, and does not come back with the rest. He thinks it may have been his first
                name.
              fact: Pell left his first name in the Quiet.
          - try: Let your legs remember
            roll: brawn + athletics vs hard
            success: You set them going and leave them to it, with a collar in each fist.
            failure: {text: "They take you home, or as near as the passage allows.", tick: doom}
          - try: Follow the one voice left
            roll: weirdness + insight vs hard
            helped_by: the_hush_silent
            success: It is not a sound, only a place where someone has wanted to make one. You walk up it.
            failure:
              text: You follow the wrong silence, and it turns round. You back away for a long time.
              tick: doom
        then: ansa

      ansa:
        title: Ansa
        text:
          - >-
            Ansa is an old woman on a child's bed. The pillow shows through her. "There was a drought, and I asked him
            to carry us. He said how far, and I said, I'll tell you when we're there. Then they found that nobody can
            besiege a city that moves. So they put me where I couldn't say it."
          - Her eyes travel slowly along the wall, keeping pace with something. "He's not asleep. He's being good."
          - {closes: [the_middle, never_arrive]}
        people: [old_ansa, pell, nib]
        details:
          - {name: the bed, aka: pillow, text: Four feet long. A chair was put at the end of it when she grew.}
          - {name: the wall, text: "A band of the paper has faded, all the way round, from being looked at."}
        remarks: {anyone: "{name} starts to say something, and takes off a hat instead."}
        no_return: The room is only a room now.
        notes: >-
          Ansa is nine and eighty at once, and very tired. The words must come from her, or from someone she gives them
          to.
        approaches:
          - try: Carry her to him
            words: [take, bring, ansa]
            success:
              text: >-
                She has waited so long that a little more hardly counts. She climbs into Nib's shoe, and it grows cold.
              set: ansa_carried
            go: king
          - try: Let her pass the words to Nib
            words: [rest, give]
            success:
              text: She whispers it. Nib nods, and is suddenly a child with a job. The dent in the pillow slowly fills.
              set: nib_promised
            go: king
        asides:
          - try: Give her the ring
            if: spirit_ring
            success:
              text: She turns it over. "They told me she never came." All through the house, something loosens.
              lose: spirit_ring
              untick: doom
          - try: Show her the bell
            if: goat_bell
            success:
              text: >-
                "That's Button's! He thinks I'm just ahead of him." She holds it for a while, and gives it back warm.
              token: true

      king:
        title: The First Passenger
        text: >-
          He had himself buried across her door, to be sure. Now he is standing in it, in a crown of felt, with one
          finger to where his lips were. "One child," he says, "comfortably housed. And four hundred years without
          famine or war. Ask your Drover whether the sum is wrong." The lamp shrinks. It becomes very hard to lift your
          arms. A hod of bricks leans by the door, under a hanging of felt as heavy as a carpet.
        people: [first_king, nib, pell]
        details:
          - {name: the crown, aka: felt, text: "Grey, and sewn so that it would not clink."}
          - {name: the grave, aka: [door, slab], text: "He lay with his head to the passage, and his feet against her
            door."}
        remarks: {anyone: '"It''s a good sum," says {name} thickly. "I notice he wasn''t the one."'}
        no_return: The bricks are already coming up the passage.
        tags: [dark]
        tip: Dread puts everyone else at −1. A manoeuvre or a power can break it.
        fight:
          goal: Get the words past him
          harsh: true
          foes:
            - name: The First King
              rank: boss
              mighty: true
              traits: [dread]
              tags: [vile, incorruptible, fearless]
              shows:
                - >-
                  {Your} blow is lost in felt. He keeps his back to her door, and has never once looked round at it.
              moves:
                - {name: Hush, does: crush, tell: "He takes the finger from his lips, and reaches out with it."}
            - {name: Bricklayer}
          manoeuvres:
            - name: Shout
              words: [scream, yell, roar, noise, sing]
              does: break
              difficulty: normal
              text: >-
                It is the first shout ever heard here. The felt falls off the walls, and he is a small dead man in a
                hat.
            - name: Have Nib ask him why
              unless: party
              does: stun
              difficulty: easy
              text: He explains. She asks why. It is four hundred years since he had to get to the bottom of it.
            - name: Read him the notches
              words: [tally, count]
              unless: party
              does: wound
              difficulty: easy
              text: Seventy-one, aloud, one at a time. He never came down to look.
          things:
            - name: The hod of bricks
              aka: [hod, bricks, brick]
              try: Tip the bricks over him
              on: The First King
              does: wound
              text: They were meant for her door. They make a noise like the end of the world, and he feels each one.
            - name: The hanging
              aka: [felt, curtain, carpet]
              try: Drag the hanging down on him
              does: disarm
              text: He is some time finding the edge, and he comes out with one arm still in it.
          won: The crown unravels. What is under it goes on explaining, more and more faintly, until Nib treads on it.
          lost:
            text: >-
              He lays the finger on your mouth, and you go down into wool. When you wake he has gone to fetch the
              bricks.
            tick: [doom, doom, doom]
          fled:
            text: >-
              You go under his arm and up the passage, and hear him behind you, not hurrying, giving orders to the
              walls.
            tick: [doom, doom, doom]
          yielded:
            text: >-
              You put a finger to your own lips. He nods, as one who has been understood at last, and goes to see about
              the bricks.
            tick: [doom, doom]
          deal:
            text: >-
              He will stand aside, if it is never said that he knew. You promise. He makes you say it several ways, and
              all the while the bricks are going up.
            tick: [doom, doom]
        then: lid

      lid:
        title: The Lid
        text:
          - >-
            The builders allowed for this. Somewhere a counterweight lets go, and the whole black house begins to sink
            into the desert, with sand pouring down the stairs to meet you. By the time you reach the attic there is one
            painted window still above ground. It was painted on the inside too. She had added a sun.
          - {leaves: first_king}
        people: [nib, pell]
        details:
          - {name: the sun, aka: window, text: "Yellow crayon, with eleven rays. The stone under it is hollowed."}
          - {name: the sand, aka: stairs, text: "It comes down a step at a time, like someone carrying a tray."}
        remarks: {anyone: '"Up," says {name}. "I''ve no other ideas, but I feel strongly about that one."'}
        urgent:
          warning: The sand has reached the sill of the painted window.
          cost: {text: "The house drops a yard, and the attic stair is gone.", tick: doom}
        no_return: There is only desert there.
        tags: [sand]
        obstacle:
          goal: Get out before it sinks
          difficulty: hard
          kinds: [barrier, restraint, device]
          passed: You roll out on to the sand, and count heads, and behind you the chimney goes under.
          held:
            - The sand is at your belt, and the painted sun is setting.
            - The house drops another yard, and takes you along.
          powers:
            mystic: It is only a picture of a window. You open it anyway.
            strongman: >-
              You put your shoulders under the roof and your feet on the desert, and the house waits while everybody
              gets out.
            magi: You tell her painted sun that it is the real one. It shines in, and the window has to open to let it.
            handyman: >-
              A counterweight has a rope, and the rope runs behind this wall. You put a spoon in the pulley, and climb
              out at leisure.
          last_resort:
            try: Dig up through the sand
            success:
              text: You come up by the chimney pot, a long while later, hauling the others like turnips.
              tick: doom
        approaches:
          - try: Break through at the sun
            roll: brawn + craft vs hard
            success: She had been working at that spot with a spoon for sixty years. There was an inch to go.
            failure: {text: "The stone rings, and the house drops another yard. The sand is at your belt.", tick: doom}
            critical_success:
              text: For a moment the real sun stands exactly where she drew hers. Nib sees it, and sees that you did.
              warms: nib
            critical_failure:
              text: A rafter comes down on Pell's bag, and the sand has it. He is left holding the handle, and will make
                do with a pillowcase.
              fact: Pell's old bag went down with the house.
          - try: Jam the counterweight
            roll: finesse + investigation vs hard
            success: >-
              You find the chain behind the skirting and feed it a rocking chair. The house stops with its skylight
              clear.
            failure: {text: "The chain takes your lever, and runs faster. The sun goes half under.", tick: doom}
          - try: Swim the sand
            roll: weirdness + survival vs hard
            success: It is going down, so something else must be going up. You find that, and hold your breath.
            failure: {text: "You surface in the kitchen. It is four flights back up, against the current.", tick: doom}
        then: {end: words_out}

    endings:
      words_out:
        title: Outside
        won: true
        text:
          - text: >-
              The chimney goes under, and the sand closes. Far off, the Porter has stopped with one foot raised, like
              someone who has heard his name.
            set: the_words
          - if: ansa_carried
            text: A small cold voice in the shoe asks if that is the sky. It is bigger than she remembered.
          - {if: nib_promised, text: "Nib keeps both hands over her mouth, in case it gets out early."}
          - >-
            Then the knee goes. You see the city lurch, and a glint on his neck, where someone has decided that there is
            no more time. He screams, and turns towards the river.
          - {closes: [the_middle, never_arrive], opens: tell_him}

      put_to_bed:
        title: Lights Out
        won: false
        text:
          - text: >-
              The house wakes, and puts you out like a cat. As the sand shoves you up the last stair, an old woman's
              voice comes after you: "Tell him Ansa's sorry! I asked him to carry us till I said we're there, and they
              shut me up so I'd never—" Then the chimney goes under, with her and the words inside.
            unset: [ansa_carried, nib_promised]
          - >-
            On the horizon the city lurches. There is a glint on the giant's neck, where someone has decided that there
            is no more time. He screams, and turns towards the river.
          - {closes: [the_middle, never_arrive]}

  - title: The Doomgiant
    goal: Stop him before he reaches Sedge
    progress: 8
    notes: >-
      A war. Dray has driven the Goad into the Porter's neck, and he is running, on a broken knee, at the river town of
      Sedge. Marshal Ibby of Sedge means to bring him down with everyone aboard. Nobody here is wicked, and everybody is
      out of time. Let the old faces return, and let powers be enormous. The giant is in pain, and is never a monster.
    intro:
      - >-
        You ride three days to get ahead of him. Sedge is sixty thousand people, on stilts, in the only soft mud in the
        world. Rings are spreading on every puddle in it: one a minute at dawn, and now one every ten seconds.
      - unless: the_words
        text: You have come without the words, and with nothing else that he has any reason to listen to.
        tick: doom
      - if: party_of_3
        text: It took time to find horses for you all, with everyone else riding the other way.
        tick: doom
      - {if: party_of_4, text: "There was only the one ferry, and it took you in two loads.", tick: doom}
      - {if: party_of_6, text: "The second load went aground, in full view of the first.", tick: doom}
    clocks:
      doom:
        size: 6
        name: Doom
        full: {end: sedge_falls}
    scenes:
      levee:
        title: The Levee
        tip: >-
          Doom is the ground he has covered. At Prominence 5 a power clears even a major obstacle, and strikes for 2
          Hits.
        text:
          - >-
            Marshal Ibby was a rice factor until last week. She has nine thousand farmers with eel spears, and one good
            idea: a ship's mast, shod with iron, on a bow made of six more. It is aimed at the height of his bad knee.
            "He drops on the hard ground, a mile short. Yes, with all of them on him. I have been told the number."
          - {if: kiln_lost, text: The refugees from Kiln have told her what a footprint is like.}
          - {opens: ibbys_shot}
        people: [ibby, pell, nib]
        details:
          - {name: the bow, aka: mast, text: "It is strung with the ferry cable. Someone has tied a charm to it, and
            someone else an apology."}
          - {name: the farmers, aka: spears, text: "They have sharpened their spears, to have something to do."}
        remarks: {anyone: '"She''s Dray with mud on," says {name}. "Don''t tell either of them."'}
        revisit: Ibby has not moved. The puddles have.
        notes: Ibby wants someone to give her a reason not to shoot, and cannot afford a poor one.
        obstacle:
          goal: Make her hold her shot
          difficulty: hard
          kinds: [belief, crowd, price]
          passed: Ibby looks along the great bolt for a while longer. Then she takes her foot off the lever.
          held:
            - >-
              "I have been told the number," says Ibby, and checks the range.
            - They take another turn on the winch, and six masts groan.
          powers:
            bard: >-
              You sing Ansa, all seventy-one notches, to nine thousand people. The crew of the great bow climb down and
              sit on their hands.
            philosopher: You ask her to make Dray's case, as well as she can. Half-way through she hears whose it is.
            merchant: You buy the bow. You buy the levee it stands on. You offer to rent them back to her at sunset.
            raider: You show the bow's crew what you are like. Ibby finds that she has nobody to wind it.
            spy: >-
              You ride up as her own surveyor, with new figures: he would fall forwards. She looks at where she is
              standing.
            smuggler: >-
              You know who sold her the bowstring, and what he makes them from. She decides not to trust it at this
              range.
            scholar: You have the number too, and you have it by streets. She stops you at the infant school.
          last_resort:
            try: Stand in front of the bow
            success: {text: It takes her most of the morning to decide not to., tick: doom}
        approaches:
          - try: Tell her what he is waiting for
            roll: swagger + suggestion vs hard
            helped_by: the_words
            hindered_by: kiln_lost
            success: She has a boy of nine herself, who once held a gate all day because nobody said to stop.
            failure:
              text: She asks if you have anything that is not a bedtime story, and has the bow wound.
              tick: doom
            critical_success:
              text: A child on the levee asks, loudly, whether the big man is hurt. Ibby takes the pencil from her strap
                and gives it to you, so as to stop doing the sum.
              gives: ibbys_pencil
              warms: ibby
            critical_failure:
              text: A footfall shakes the trigger, and the bow jumps a notch with a man's hand in it. Ibby had been
                looking at you instead.
              cools: ibby
          - try: Show her where he would land
            roll: brains + survival vs hard
            success: You pace it out. He is nine hundred feet tall, and running, and she has not allowed for the skid.
            failure:
              text: She checks your figures, and moves the bow forward. It takes an hour, with you hauling.
              tick: doom
          - try: Swear it on the river
            roll: weirdness + lore vs hard
            success: You know the oath that Sedge uses for boundaries. The water goes flat to hear it.
            strong: {text: "A boatman presses his lucky float into your hand, and will not have it back.", token: true}
            failure: {text: The river chooses that moment to bring down a dead pig., tick: doom}
            critical_success:
              text: A boatman presses his lucky float into your hand, and will not have it back. He is Ibby's father,
                and she sees him do it.
              token: true
              warms: ibby
        then:
          text: >-
            "Until he reaches the last dyke," says Ibby. "Or until you wave something red. Then I shoot."
          go: council

      council:
        title: The Map on the Drum
        text:
          - >-
            There is time to do one thing before you go up. Break the dykes, and he must wade five miles of paddy, and
            will come to you slow and tired. Or ride out, get lines aboard, and start bringing people off him while he
            runs. Pell holds the map flat. Nib has put a stone on it for Big, and keeps moving it closer.
          - if: ladders
            text: Brack's ladders are woven and waiting on his back. They only need someone to catch the ends.
          - unless: kiln_lost
            text: Marl has come, with every cart in Kiln. "You moved a bell for me," she says. "What wants moving?"
            set: the_kiln_carts
        people: [ibby, pell, nib]
        details:
          - {name: the map, aka: drum, text: "A rice factor's map. It shows who owes what, and, incidentally, the
            river."}
          - {name: the stone, text: "It moves a little by itself, each time the drumskin jumps."}
        remarks: {anyone: '"Slow him or lighten him," says {name}. "I wish one of them were wrong."'}
        no_return: The drum has been taken away to be beaten.
        approaches:
          - try: Flood the fields
            words: [dykes, mud]
            go: village
          - try: Bring the people off
            words: [ladders, evacuate]
            go: ride

      village:
        title: Low Acre
        text: >-
          One village lies inside the dykes, and it will not leave. The marsh fever is in every second house, the sick
          cannot walk, and the rest will not go without them. Their headman has put his chair in the middle of the road.
          Behind him, over the rice, there is a smudge on the sky with a city on it.
        people: [headman]
        details:
          - {name: the chair, text: The only one in Low Acre. It is the whole of the government.}
          - {name: the houses, aka: [sick, stilts], text: A rag hangs from each door with fever behind it. They have run
            out of rags.}
        remarks: {anyone: '"He''s right, you know," says {name}. "It''s very inconvenient."'}
        no_return: Low Acre is about to be a lake.
        obstacle:
          goal: Empty Low Acre
          difficulty: hard
          kinds: [affliction, crowd, burden]
          passed: Low Acre goes up on to the levee, beds and ducks and all. The chair comes last.
          held:
            - The headman recrosses his legs. The smudge has chimneys now.
            - Nobody in Low Acre has moved, except to turn over.
          powers:
            believer: >-
              You bless the village, all of it, down to the ducks. Two hundred people get out of bed and ask what they
              can carry.
            strongman: The houses are on stilts. You pull them up in bunches, like leeks, and plant them on the levee.
            spy: You come up the road as the tax assessor. Low Acre is empty in a quarter of an hour.
            raider: You give them something nearer to run from. The well pick up the sick, and go.
            bard: >-
              You strike up the song that they carry the harvest in to. It has a place where everyone lifts, and they
              have lifted the beds before they know.
            philosopher: >-
              You ask the headman whether Low Acre is the mud or the people. He thinks, and gets up, and someone takes
              the chair.
          last_resort:
            try: Carry them out one by one
            success: {text: You do the last of them with the ground jumping under you., tick: doom}
        approaches:
          - try: Float the beds out
            roll: brains + craft vs hard
            helped_by: the_kiln_carts
            success: Four jars to a bed, corked. The sick go off down the ditch in a string, with the ducks.
            failure:
              text: The first bed sinks, with the headman's aunt. She is saved, and has a lot to say.
              tick: doom
            critical_success:
              text: The headman counts them on the levee, and makes it one too many. She was born on the way, and he
                asks how your name is spelt.
              warms: headman
            critical_failure:
              text: A footfall shakes the seed store off its stilts. Next year's rice goes down the ditch, and the
                headman watches it all the way.
              cools: headman
          - try: Pick up the headman's chair
            roll: brawn + suggestion vs hard
            success: He goes on refusing all the way to the levee, and the village follows to hear him.
            failure: {text: He has tied it to the road. The knots take you a quarter of an hour., tick: doom}
          - try: Draw the fever into an eel
            roll: weirdness + ritualism vs hard
            success: It takes a large eel. They get up, shakily, and start rolling their mats.
            failure: {text: "The eel gets away, and you have to catch it again.", tick: doom}
        then: sluice

      sluice:
        title: The Mother Sluice
        text:
          - >-
            It was built never to be opened, by people who had seen the river in the fields once. The gate is a wall of
            black oak, the wheel is chained, and the engineers who drowned making it were left in the footings to keep
            an eye on it. You can feel them objecting through your boots.
          - if: Odo
            text: >-
              Odo has put his rod to the ground, and forgotten the war. Wherever that foot strikes here, it cracks the
              rock down to sweet water.
        details:
          - {name: the gate, aka: oak, text: "Wet on this side, in the shape of several men."}
          - {name: the wheel, aka: chain, text: The padlock has no keyhole. They were quite clear about it.}
        remarks: {anyone: '"My feet are being told off," says {name}.'}
        no_return: The sluice is somewhere under all that.
        obstacle:
          goal: Let the river in
          difficulty: hard
          kinds: [device, barrier, object, spirit]
          passed: The gate goes up, and the river, after one look, comes through.
          held:
            - The gate stays down. Through your boots you feel a certain satisfaction.
            - Not a cupful gets by, and the drumbeat is shaking the puddles.
          powers:
            handyman: You tap one wedge. Every sluice for thirty miles opens in order, like a scale played on a flute.
            strongman: You draw the gate like a cork, and hold the river up a moment while a heron gets clear.
            bushi: You cut the chain, the gate and, for a moment, the river.
            occultist: You show the drowned what is coming. They open it themselves, from underneath.
            ascetic: You stand among the drowned, unafraid of water, until they are too. The gate drifts open.
            believer: You read the burial service that they never had. They leave their posts, and the gate goes with
              them.
            mystic: You step into the gate, and hold a little of it open for the river.
            magi: You show the drowned engineers a drought. They have the gate up themselves, from underneath.
          last_resort:
            try: Dig through the bank
            success:
              text: A trickle, a brook, and at last a flood, but he is a good deal nearer by then.
              tick: doom
        approaches:
          - try: Turn the wheel
            roll: brawn + athletics vs hard
            helped_by: the_quarry_hands
            success: The chain bursts link by link. Then the river takes the wheel out of your hands.
            failure: {text: "The wheel comes off. It rolls away along the dyke, and has to be fetched.", tick: doom}
            critical_success:
              text: The river finds its old bed, and goes round every house as if it remembered them. Low Acre will have
                something to come home to.
              fact: The flood spared the houses of Low Acre.
            critical_failure:
              text: A surge takes the sluice-keeper's cottage off the bank, with the lamp still lit. It was where Ibby
                was born.
              cools: ibby
          - try: Find the builders' weak plank
            roll: brains + investigation vs hard
            success: No engineer can bear a thing that cannot be undone. It is marked with a very small fish.
            failure: {text: "You pull a strong one, and it takes an hour.", tick: doom}
          - try: Ask the drowned for leave
            roll: weirdness + insight vs hard
            success: They built it to save Sedge. You point out that it still can.
            failure:
              text: They would like it in writing. You lose time finding something that will write under water.
              tick: doom
        then:
          text: The fields turn to sky. He comes into them at a run, and sinks to the shins, and the drumbeat slows.
          set: deep_mud
          go: causeway

      ride:
        title: Under Him
        text: >-
          You ride out with four hundred farmers and turn to gallop alongside. He has torn off the mask. Every other
          step, the left leg folds and the whole city nods, shedding chimneys. To get a line aboard you must pass
          between his feet, through a rain of slates, on a horse that has only ever pulled a harrow.
        details:
          - {name: his face, aka: [mask, eyes], text: "He is looking at the ground ahead of each foot, even now."}
          - {name: the horse, text: Her name is Pudding. She is trying to keep the furrow straight.}
        remarks: {anyone: '"Chimney," calls {name}. "Chimney. Bath."'}
        urgent:
          warning: His stride is lengthening, and the horses are nearly blown.
          cost: {text: "He draws ahead, and it costs a mile to catch him.", tick: doom}
        no_return: That ground is miles behind him.
        tags: [sand]
        obstacle:
          goal: Get a line aboard
          difficulty: hard
          kinds: [terrain, beast, height]
          passed: The line goes taut, and it goes up. There is a city on the other end.
          held:
            - A foot comes down where you were about to be, and your horse resigns.
            - The line is still in your hands, and a chimney bursts in the furrow ahead.
          powers:
            scout: >-
              There is one spot, behind the good heel, where nothing falls and no foot comes. You lead four hundred
              horses into it.
            magi: You throw a rope at the sky and tell it that it has caught. It tells the other ropes.
            raider: You roar, and your horse decides that the giant is the lesser evil. Four hundred follow her.
            killer: You choose your moment as you would a throat. One throw, between two steps.
            soldier: >-
              He has a beat, like any battery: left foot, slates, right foot, pause. You take them through by troops, on
              the pause.
          last_resort:
            try: Wait for him to stumble
            success: {text: "He does, two miles on, and a gutter comes low enough to hook.", tick: doom}
        approaches:
          - try: Ride between his feet
            roll: finesse + survival vs hard
            success: >-
              The heel goes over like a thundercloud. You throw, and somebody's grandmother makes it fast to a stove.
            failure: {text: "The horse sees sense, and carries you half a mile towards home.", tick: doom}
            critical_success:
              text: The gleaners come out of the dust, saucepans down, calling the falls for your riders. Not one farmer
                is hit.
              fact: The gleaners brought Sedge's riders safely under the Porter.
            critical_failure:
              text: The weigh-house comes down whole, just ahead. Forty horses go over it, and Ibby will have to write
                to their owners.
              cools: ibby
          - try: Fly a line up on a kite
            roll: brains + craft vs hard
            helped_by: the_ropewalk
            success: It is made of report sixty-one. A dozen hands reach out for it.
            failure: {text: A falling wardrobe takes the kite down with it. He gains half a mile., tick: doom}
          - try: Catch a trailing ladder
            roll: brawn + athletics vs hard
            helped_by: ladders
            success: It lifts you out of the saddle. You hang on until twenty farmers are hanging on to you.
            failure: {text: "You catch it, and plough a furrow with your chin.", tick: doom}
        then: rail

      rail:
        title: The Rail
        text: >-
          The ladders are down and nobody is on them. Forty thousand people line the rail with their bundles, looking at
          the ground as you would look at the sea on fire. They are waiting to see what the king does. The king is in
          the palace, with the gimbals screaming, under a table, and his guards have orders that he is at dinner.
        people: [ommet]
        details:
          - {name: the bundles, aka: crowd, text: "Each has been weighed, from habit, and has a ticket on it."}
          - {name: the table, aka: palace, text: "The cloth reaches the floor. A hand comes out, and takes a roll."}
        remarks: {anyone: '"Forty thousand people," says {name}, "waiting for one pair of slippers."'}
        no_return: There is nobody at the rail now, and not much rail.
        obstacle:
          goal: Get the king down a ladder
          difficulty: hard
          kinds: [guard, belief, restraint]
          passed: The king's slipper feels for the first rung, and forty thousand people pick up their bundles.
          held:
            - His Majesty is still at dinner. The ladders swing, empty.
            - The people at the rail look at the palace, and go on waiting.
          powers:
            spy: You come out on the balcony as a better king than he ever was. He is so stung that he follows you down.
            raider: You give them something on board to be more afraid of. The king is third down the ladder.
            smuggler: >-
              You have been getting things out of this city for years. The king leaves as a cheese, and forty thousand
              follow the cheese.
            mystic: You come up through the floor, under the table, and take him out the same way.
            handyman: You take one pin from the gimbals. The dining room goes down the side like a bucket down a well.
            strongman: You carry out the table, with the king holding on underneath, and hand it down the ladder.
            killer: The guards sit down where they are. The king, told who did it, asks for the nearest ladder.
            soldier: >-
              You tell the guards that dinner is being served on the ground. They carry him down under the table, in
              step.
            bard: You sing of King Ommet, Who Went Down First. By the third verse he has come out to hear how it ends.
            philosopher: >-
              You get under the table, and ask whether a king who goes first can be said to have let them arrive. He is
              only being followed.
            scholar: >-
              You have a precedent. It is for a different king, and a pear tree, but he clutches it all the way down.
          last_resort:
            try: Start without him
            success: {text: "A few go, then a few more. It is an hour before it becomes a crowd.", tick: doom}
        approaches:
          - try: Get under the table with him
            roll: swagger + insight vs hard
            helped_by: the_kings_seal
            success: You tell him what the duty meant. He is sick, once. Then he asks which way up one holds a ladder.
            failure: {text: "He pulls the cloth down between you. Outside, people are starting to unpack.", tick: doom}
            critical_success:
              text: The king reaches the ground beside a tree, and it stays there. He puts his arms round it, and waves
                the rest down with one foot.
              warms: ommet
            critical_failure:
              text: The outer gimbal bursts and bowls away over the rice, with the crown inside it. The king feels that
                you might have caught it.
              cools: ommet
          - try: Lower the whole dining room
            roll: brains + craft vs hard
            success: >-
              It is already on pivots. He touches down with his napkin still tucked in, and a cheer goes up, out loud.
            failure: {text: "It sticks half-way, revolving, and puts everyone off. He runs another mile.", tick: doom}
          - try: Carry him out over your shoulder
            roll: brawn + athletics vs hard
            success: He waves, from habit. The crowd takes it for a command.
            failure:
              text: The leopard has views. By the time you have your arm back, the king is under a different table.
              hurt: true
              tick: doom
        then:
          text: They go down like sand through a glass, and run for the causeway with their knees bent, swaying.
          set: city_emptied
          go: causeway

      causeway:
        title: The Causeway
        text:
          - >-
            There is one dry road, and it is full of people carrying children. Dray's Forlorn Hope have come down on
            ropes to clear it, so that nothing will make him swerve. They are volunteers, in harness, swinging a
            wrecking weight from the city's own crane. They do not expect to live. The crowd needs a few more minutes to
            get across. Somebody has abandoned a cart of bedding, and the paddy on either side is knee deep in mud.
          - if: [deep_mud, ladders]
            text: >-
              In the mud he is slow enough for Brack's ladders, and they come tumbling down his sides, thick with
              people.
            set: city_emptied
        details:
          - {name: the wrecking weight, aka: [weight, crane], text: It still has a bit of somebody's wallpaper on it.}
          - {name: the volunteers, aka: harness, text: "Each has a label round the neck, saying whom to tell."}
        remarks: {anyone: '"They''ve got children too," says {name}. "Everybody''s got children. It''s what''s wrong
          with this war."'}
        no_return: The causeway is under his feet.
        tip: "You do not have to beat them. Last four rounds: Defend, and spoil what they announce."
        fight:
          goal: Hold the road for four rounds
          hold: 4
          foes:
            - name: The wrecking crew
              rank: boss
              hits: 6
              traits: [twice]
              unless: party
              tags: [fearless, incorruptible]
              moves:
                - {name: Full swing, does: crush, tell: "The weight goes back, and back, until it is a speck."}
            - name: The wrecking crew
              rank: epic
              hits: 10
              traits: [thrice]
              if: party
              tags: [fearless, incorruptible]
              moves:
                - {name: Full swing, does: crush, tell: "The weight goes back, and back, until it is a speck."}
                - name: Slates
                  does: volley
                  tell: High above, someone is kicking a roof loose over whoever hangs back.
            - {name: Volunteer, tags: [fearless, incorruptible]}
            - {name: Second rope, count: 2, arrives: 2, rank: elite, if: party_of_4}
          manoeuvres:
            - name: Send the knotted cord
              if: the_quarry_hands
              does: scatter
              difficulty: easy
              text: Two hundred quarry hands take hold of the dangling ropes, and walk away with them.
            - name: Foul the crane
              does: stun
              difficulty: hard
              text: The weight wraps itself three times round a milestone.
          things:
            - name: The cart of bedding
              aka: [cart, bedding, mattresses, mattress]
              try: Drag the cart across the road
              does: shield
              text: Eleven mattresses and a grandmother's quilt now stand between the weight and its work.
            - name: The mud
              aka: [paddy, muck]
              try: Plaster their ropes with mud
              does: disarm
              text: The rope runs through their hands like an eel. They can still swing the thing, but not at anything.
          won: >-
            The last cart rattles off the end. A volunteer takes off her harness, looks at the ground she is standing
            on, and sits down.
          lost:
            text: They sweep you into the paddy. The crowd goes into it too, and has to be fished out while he comes on.
            tick: [doom, doom]
          fled:
            text: You jump for the paddy. So does the crowd, and it has to be fished out while he comes on.
            tick: [doom, doom]
          yielded:
            text: >-
              You stand aside, and shout to the crowd to jump. The volunteers help to hand the children down into the
              paddy. It is slow, and he comes on.
            tick: doom
          deal:
            text: >-
              They will hold the weight while the children cross, if you will carry their labels to the people named on
              them. It is a thick bundle.
            debt: true
        then: ascent

      ascent:
        title: The Ascent
        text:
          - >-
            The last time you went up him, he was walking. Now the knee opens and shuts like a mouth, the scaffolding
            hangs in rags, and his pain comes off him in waves that show you things: a beach, a goat, a small hand
            pointing. Pell stops at the knee, and gets out his bag. "Go on," he says. "I have a patient."
          - if: pell_talked
            text: They made him say where to put the point. He has not mentioned it since, and he does not look up now.
        people: [pell, nib]
        details:
          - {name: the knee, aka: scaffolding, text: "You can see daylight through it, every other step."}
          - {name: the visions, aka: [beach, goat, hand], text: "The same half minute, worn smooth. He has had nothing
            else to think about."}
        remarks: {anyone: '"I keep wanting a goat," says {name}, wiping both eyes. "It isn''t even my goat."'}
        no_return: The way you came up has fallen off.
        obstacle:
          goal: Climb to the neck
          difficulty: extreme
          kinds: [height, enchantment, illusion]
          major: true
          passed: You get an arm over his collarbone, and the beach and the goat go out of your head.
          held:
            - A wave of it takes you, and you are on a beach, and then you are twenty feet lower.
            - The neck is as far up as ever, and the scaffolding that you meant to use has just gone by.
          powers:
            ascetic: >-
              You let his pain in, all of it, and sit with it. For a hundred steps he runs without it, and you walk up
              him like a hill.
            scout: "You know him by now. Swallow crack, laundry line, third awning: you do not use your hands."
            magi: >-
              You give his pain a picture of its own to look at: the same beach, with everyone safe on it. The waves
              slacken.
          last_resort:
            try: Wait for the hoist
            success: {text: "Somebody is still working it, out of habit. It stops at every floor.", tick: doom}
        approaches:
          - try: Climb between the steps
            roll: brawn + athletics vs hard
            helped_by: deep_mud
            success: Ten seconds of climbing, one of holding on. You do that two hundred times.
            failure: {text: "He stumbles, and you lose the whole thigh. Pell says hello again as you pass.", tick: doom}
            critical_success:
              text: Below you, Pell gets a strap round the joint at the first throw. The pain drops by a note, and he
                shouts, actually shouts, his thanks.
              warms: pell
            critical_failure:
              text: The last of the scaffolding goes, and Pell's consulting room with it. He carries on, from a rope.
              fact: Pell treated the knee hanging from a rope.
          - try: Ride a falling counterweight
            roll: finesse + craft vs hard
            helped_by: city_emptied
            success: You cut a piano loose at the top of its rope, and pass it half-way.
            failure:
              text: It is a lighter piano than it looked. You hang level with it while the miles go by.
              tick: doom
          - try: Walk up through his memory
            roll: weirdness + lore vs hard
            helped_by: [the_words, beacon_of_embers]
            success: >-
              In the vision he is kneeling, and a girl is showing people where to put their feet. You put yours there.
            failure:
              text: You stay too long on the beach. When you look up, you can count the roofs of Sedge.
              tick: doom
        then: last_order

      last_order:
        title: The Last Order
        text:
          - >-
            Karsk holds the collar stair with forty crossbows, behind a barricade of pews. They have the height, the
            cover and the range. He has a paper in his hand, which he has read a number of times. "It says, let nobody
            by," he calls. "She has underlined it. I wondered whether you had any thoughts."
          - {if: karsk_spared, text: He has posted his worst shots in front.}
          - unless: party
            text: He counts you, and tells thirty-nine of them to stand easy. It would not be decent.
            untick: doom
        people: [captain_karsk, nib]
        details:
          - {name: the barricade, aka: pews, text: "The hassocks have been put on your side, in case you should fall."}
          - {name: the paper, aka: order, text: "The underlining has gone through. There is a blot beside it, not ink."}
        remarks: {anyone: '"He''s asking us for help," says {name}, "with forty crossbows."'}
        no_return: The collar stair has gone over the side.
        notes: Karsk still wants one order that he can be proud of. It need not come from Dray.
        obstacle:
          goal: Take the collar stair
          difficulty: hard
          kinds: [ambush, guard, duel]
          passed: The pews are behind you, and the stair ahead. Karsk folds up his paper very small.
          held:
            - >-
              "No, I don't think that quite does it," calls Karsk, with regret.
            - A bolt stands quivering in the step above your hand. It was meant to miss, this time.
          powers:
            soldier: >-
              You explain, step by step, how you would take his position. He follows it closely, and surrenders to save
              time.
            killer: >-
              You are behind him, with a finger on his neck, and forty bowstrings are already cut. "Oh, well done," he
              says.
            spy: >-
              You come down the stair behind him as Hesper Dray, and give the order he has always wanted. He knows, and
              obeys.
            bushi: Forty bolts, one stroke. He has the pieces swept up, and stands aside.
            raider: You roar, and forty men look to Karsk. He rules that it was a superior force.
            scout: There is a crease in his neck that comes out above the barricade. Karsk watches you take it, and says
              nothing.
            smuggler: >-
              You have papers for everyone, in the name of Nobody. Karsk reads them, and reads his order, and a great
              peace comes over his face.
          last_resort:
            try: Go round by the armpit
            success: {text: "It is a long way, and you will not be describing it.", tick: doom}
        approaches:
          - try: Give him a better order
            roll: swagger + suggestion vs hard
            helped_by: karsk_spared
            success: There are still people in the hospital, and it is on fire. He folds up the paper, and runs.
            failure:
              text: >-
                "I should like to," he says, and arrests you. Prisoners, he recalls a mile later, must be taken to the
                Drover.
              go: the_goad
              tick: doom
            critical_success:
              text: Karsk has his men unload, and counts the bolts back in. He gives you the order, as he will not be
                needing it.
              gives: karsks_order
              warms: captain_karsk
            critical_failure:
              text: A lurch sends a pew down the stair, through Karsk's youngest corporal. He will live, but Karsk had
                promised the mother better.
              cools: captain_karsk
          - try: Tell him that you are Nobody
            roll: brains + lore vs hard
            success: It is a very old trick. He has been hoping for an hour that someone would think of it.
            failure: {text: "One of the crossbowmen has also read it. He explains it, and they reload.", tick: doom}
          - try: Charge behind a door
            roll: brawn + athletics vs hard
            helped_by: armour
            success: You arrive with a door like a hedgehog. Karsk declares the position overrun.
            failure:
              text: It is a felt door. You retire behind the font, and pull things out of yourself.
              hurt: true
              tick: doom
        then: the_goad

      the_goad:
        title: The Goad
        text:
          - >-
            Dray has lashed herself to it, and steers by leaning. She is red to the shoulders. "Two more miles," she
            says. "I know what I am. Somebody had to be." The plumb line stands out sideways from her wrist. Tucked into
            her belt, three ounces, not due until spring, is a small red shoe.
          - if: dray_exposed
            text: >-
              Nib stays behind you. Since the Weighing, everyone has known whose she is, and she has not forgiven either
              side.
          - {opens: red_shoe_due}
        people: [dray, nib]
        details:
          - {name: the Goad, aka: spike, text: "Grey, and furred with frost. The hide shudders away from it in rings."}
          - {name: the shoe, aka: belt, text: "A right one. She has had it stretched, to allow for a year's growth."}
        remarks: {anyone: '"She''d stop if anyone could show her how," says {name}. "Look at her."'}
        notes: Dray cannot stop unless the sum comes out another way. She has never let herself speak to Nib.
        secret: >-
          She has the sum wrong, and knows it. The mud is forty feet too shallow. She found out yesterday, and could
          think of nothing else to do.
        obstacle:
          goal: Get Dray off the Goad
          difficulty: extreme
          kinds: [belief, secret, intimate]
          final: true
          passed: The lashings hang loose, and Dray is sitting on the deck, looking at her hands.
          held:
            - Dray leans, and he screams, and the plumb line stands out straighter.
            - >-
              "A mile and a half," says Dray.
          powers:
            scholar: You have the river soundings. You read out one number, and she shuts her eyes.
            occultist: Every Drover who ever lived is standing behind her. You ask them, aloud, if it will work.
            philosopher: You ask what figure would make her stop. She finds that she never set one.
            bard: You sing what the gleaners sing over a basket. She had only ever heard it from above.
            smuggler: You know a Sedge dredgerman, and what he really finds down there. She does not ask to see it in
              writing.
          last_resort:
            try: Cut her loose and drag her
            success: {text: "She fights like a cat, and every kick goes into him through the Goad.", tick: doom}
        approaches:
          - try: Let Nib ask for the shoe
            unless: dray_exposed
            roll: swagger + insight vs hard
            helped_by: nib_confided
            success:
              text: >-
                "What did the note say?" asks Nib. "It said, tell me if it fits." Dray needs both hands for the buckle.
              set: shoe_given
            failure:
              text: Nib gets as far as "You," and cannot do the rest. Dray leans harder.
              tick: doom
            critical_success:
              text: The bootlace parts, and the plumb line flies off over the rice. Dray looks at her bare wrist, and
                then, for the first time, straight at Nib.
              warms: dray
            critical_failure:
              text: He stumbles, and the lashings break two of Dray's ribs. Nib cries out before she can stop herself,
                and hates you for hearing.
              cools: nib
          - try: Check her arithmetic
            roll: brains + investigation vs extreme
            helped_by: [city_emptied, secret]
            success:
              text: >-
                You go down the column with her, line by line. She stops you before the end. "Yes," she says. "I know."
              reveal: true
            failure: {text: "It is all correct, as far as she lets you read.", tick: doom}
          - try: Take the weight from her
            roll: brawn + athletics vs extreme
            helped_by: deep_mud
            success: >-
              You put your hands over hers. She has been awake for six days, and once she is not needed she simply
              falls.
            failure:
              text: She has tied very good knots. In the struggle you both lean, and he speeds up.
              tick: doom
          - try: Make her feel what he feels
            roll: weirdness + ritualism vs extreme
            helped_by: the_words
            success: One second of it is enough. "He's awake," she says. "He has been awake the whole time."
            failure:
              text: It goes through you on the way. You lie on his neck, unable to move, while a mile goes by.
              tick: doom
        then: {text: "With nobody leaning on the Goad, he can turn his head. He does.", go: porter}

      porter:
        title: The Porter
        text:
          - >-
            He has been good for four hundred years, and somebody has put a spike in his neck. He no longer knows who.
            The hand comes over his shoulder, taking off the top of the temple, and feels about for you. Round the Goad
            the hide has split, and there any blow will tell. He must be brought to his knees before he can hear
            anything. The temple bell is rolling about on its side, and the end of his great strap has come loose.
          - {if: long_goad, text: "The barb has gone deep, and he is stronger for it."}
        people: [nib]
        details:
          - {name: the Porter, aka: [giant, face], text: His eyes are screwed shut. He is past hearing anything.}
          - {name: the hand, aka: fingers, text: The strap has worn a trench across it. It has not been open in four
            hundred years.}
          - {name: the wound, aka: [hide, goad], text: "Under all that grey he is pink, like anyone."}
        remarks: {anyone: '"Sorry," {name} keeps saying, with every blow. "Sorry. Sorry."'}
        no_return: That is over, and he is down.
        tags: [sand]
        fight:
          goal: Bring him to his knees
          escape: false
          foes:
            - name: The Porter
              rank: boss
              hits: 4
              danger: 4
              traits: [huge]
              unless: party
              tags: [blind, deaf, incorruptible, fearless]
              shows:
                - >-
                  {Your} blow is lost in hide. Even now he keeps his shoulders level, so that nothing will spill.
                - The hand goes by, feeling. It picks up a dog, and puts it down again the right way up.
              moves:
                - name: The flat of his hand
                  does: crush
                  tell: The light goes. His palm is overhead, with a street's worth of washing stuck to it.
            - name: The Porter
              rank: epic
              mighty: true
              tough: 1
              traits: [huge, dread]
              if: party
              tags: [blind, deaf, incorruptible, fearless]
              shows:
                - >-
                  {Your} blow is lost in hide. Even now he keeps his shoulders level, so that nothing will spill.
                - The hand goes by, feeling. It picks up a dog, and puts it down again the right way up.
              moves:
                - name: The flat of his hand
                  does: crush
                  tell: The light goes. His palm is overhead, with a street's worth of washing stuck to it.
            - {name: Falling masonry, count: 1, arrives: 2, if: [long_goad, party]}
            - name: His other hand
              rank: boss
              arrives: 2
              if: party_of_3
              moves:
                - {name: Brush off, does: sweep, tell: "It flattens, and draws back along the shoulder."}
            - {name: Sliding street, rank: elite, arrives: 2, if: party_of_5, tags: [mindless]}
          manoeuvres:
            - name: Ease the Goad
              words: [spike, loosen]
              unless: long_goad
              does: wound
              difficulty: hard
              text: It has no barb. You draw it back a foot, and a sob goes down through him into the ground.
            - name: Cut round the Goad
              if: star_metal_blade
              does: wound
              difficulty: normal
              text: The cleaver parts that hide like cheese rind, and the pressure of six days lets go.
            - name: Look him in the eye
              words: [stare, gaze]
              if: party
              does: break
              difficulty: normal
              text: It is only an old man, crying. He is no smaller, but the air is fit to breathe again.
            - name: Ring the goat bell
              if: goat_bell
              does: stun
              difficulty: hard
              text: The hand stops. He is looking for a goat.
            - name: Steer him into the mud
              if: deep_mud
              does: wound
              difficulty: normal
              text: One touch on the left ear, and the bad leg goes into your flood up to the thigh.
            - name: Tip the empty city
              if: city_emptied
              does: wound
              difficulty: normal
              text: You cut one hawser. A whole deserted quarter slides off, and takes his balance with it.
            - name: Hang on his ear, all together
              words: [ear, climb, weight]
              if: party_of_3
              does: wound
              difficulty: easy
              text: It is the only steering he has ever known. His head goes over, and one knee follows it.
            - name: Shout down to Pell
              unless: party
              does: wound
              difficulty: easy
              text: Far below, Pell takes out one prop, the right one, and apologises.
          things:
            - name: The temple bell
              aka: [bell, temple]
              try: Roll the bell into his palm
              does: stun
              text: The hand closes on it, and goes away to find out what it has caught.
            - name: The strap
              aka: [leather, harness, buckle]
              try: Hitch the strap over his thumb
              does: disarm
              text: The hand knows that strap. It drops an inch, from habit, and is never quite so quick again.
          won:
            text: >-
              The good knee goes down, then the bad one. The wave it raises breaks on the last dyke. He stays there, on
              all fours, with the city sliding on his back.
            go: ear
          lost:
            text: >-
              The hand closes. Through his fingers you see Dray get up, take the Goad in both arms, and step off the
              neck with it. It comes out. He falls to his knees.
            tick: [doom, doom, doom]
            set: dray_fell
          yielded:
            text: >-
              You lie flat and let the hand go over. It is Dray who gets up. She takes the Goad in both arms, and steps
              off the neck with it. It comes out. He falls to his knees.
            tick: [doom, doom]
            set: dray_fell
          no_parley: He can hear nothing until he is on his knees.
        then: ear

      ear:
        title: The Ear
        text:
          - >-
            It is very quiet. His hands are planted on either side of the last dyke, and Sedge lies between them, with
            its washing out. He is getting his breath, and then he will get up, because nobody has said otherwise. On
            the levee Ibby is watching for something red.
          - {unless: dray_fell, text: "The Goad is within your reach, and so is the ear."}
          - {if: dray_fell, dies: dray}
        people: [the_porter, nib]
        details:
          - {name: Sedge, aka: [town, washing], text: "Somebody has come out on a roof, between his thumbs, and is
            taking in the sheets."}
          - {name: the levee, aka: bow, text: From here the great bow is a pin. It is pointing at his throat.}
        remarks: {anyone: '"I''ll stand by it, whichever," says {name}. "I''m glad it''s not me."'}
        notes: This choice ends the campaign. Lay it out fairly, and do not press.
        approaches:
          - try: Speak to him
            words: [tell, words, talk]
            go: the_telling
          - try: Signal Ibby to kill him
            words: [signal, shoot, kill]
            success:
              text: Nib sees you looking, and sits on her feet. You use your sleeve, which is red enough by now.
              end: felled
          - try: Take the Goad and drive him on
            unless: dray_fell
            words: [drive, steer, drover]
            success:
              text: It is still warm. He feels whose hand it is in, and waits to be told which way.
              end: new_drover

      the_telling:
        title: The Telling
        text: >-
          You climb in past the wreck of the temple, and the humming has stopped, and you can hear him listening. He has
          been lied to in this ear by nine kings and sung at by ten thousand priests. He made his promise to one person.
          It will have to be her word, or something that he can believe is.
        people: [the_porter, nib]
        details:
          - {name: the temple, aka: [wreck, shelves], text: "The novices are sitting up among the planks, asking what
            the noise was that stopped."}
          - {name: the dark, aka: ear, text: "It goes in a long way, and all of it is paying attention."}
        remarks: {anyone: '"Don''t make it beautiful," whispers {name}. "He''s had beautiful."'}
        obstacle:
          goal: Tell him that they are there
          difficulty: extreme
          kinds: [belief, spirit]
          final: true
          passed: The listening changes. It is like the moment when a weight is taken, by someone else, from your arms.
          held:
            - He has heard that before, from a king. He walks on.
            - The words go away down the dark, and nothing in there believes them.
          powers:
            scholar: 'You have the place in your notes: the next one with grass. You describe it, and it is this.'
            philosopher: You ask how he would know There if he saw it. He looks at the rice, and wonders.
            bard: You sing the lullaby, and give it what it has never had, an end.
            believer: You give the blessing for a journey's end. He has never heard it, and knows what it is.
            occultist: You ask the dead for one small voice. They pass it up from hand to hand.
            ascetic: You sit in his ear and are entirely arrived. He has never felt anyone do that.
          last_resort:
            try: Say it until he believes it
            success:
              text: You say it for an hour, in every way there is, while he drags himself on through the outskirts.
              tick: [doom, doom]
        approaches:
          - try: Hold up the shoe for Ansa
            if: ansa_carried
            success: >-
              "Uncle," says a small, cracked voice. "Sorry I was so long. We're there."
          - try: Lift Nib up to say it
            if: nib_promised
            success: >-
              "Big? Ansa says you did it just right. She says we're there."
          - try: Tell him what was done to her
            unless: the_words
            roll: swagger + insight vs extreme
            helped_by: goat_bell
            success: >-
              You leave nothing out. It is the first true thing that anyone has put in this ear, and he knows the taste.
            failure: {text: "He has heard that she is coming soon, many times. He starts to rise.", tick: doom}
            critical_success:
              text: His eye closes, for the first time since the beach. When it opens again it finds you, and knows you
                from everyone else.
              warms: the_porter
            critical_failure:
              text: A last prayer drum, jarred loose, rolls down the ear playing the lullaby. He has heard that before,
                and what came with it.
              cools: the_porter
          - try: Borrow her voice
            unless: the_words
            roll: weirdness + ritualism vs extreme
            helped_by: goat_bell
            success: It comes a long way, through a great deal of sand, and there is only enough for two words.
            failure: {text: "It is close. That is worse, and he shakes his head to get it out.", tick: doom}
          - try: Give him the pilot's message
            if: the_ferry_log
            unless: the_words
            roll: brains + lore vs hard
            success: >-
              The ferry has come, and everyone is accounted for, and the big fellow can stop now. He remembers the
              pilot.
            failure:
              text: He remembers that the ferry was late. One hand comes up out of the mud, and goes forward.
              tick: doom
        then: there

      there:
        title: There
        text: >-
          He lets out a breath that flattens the rice for a mile. Then he slides the straps off, one and then the other,
          and sets Hauda on the river bank, as one puts down a full bowl. There is a groove in his back with moss in it.
          He looks at his hands. "What," he says, and it takes a minute, "do I do now?"
        people: [the_porter, nib]
        details:
          - {name: the groove, aka: [back, moss], text: There are wrens in it. They have never seen the sky from this
            side.}
          - {name: the straps, aka: [hauda, city], text: "They lie across three fields. In the city, every marble has
            stopped."}
        remarks: {anyone: "{name} is swaying, once a minute, and cannot seem to leave off."}
        approaches:
          - try: Tell him to lie down
            words: [rest, sleep, stay]
            success:
              text: He tries it on his side, and then on his back, which he has been wondering about.
              end: set_down
          - try: Tell him where the sea went
            words: [west, go, free]
            success:
              text: You point west. Pell says that the knee will never stand it, and then, that it might, in water.
              end: the_sea

    endings:
      set_down:
        title: There
        won: true
        text:
          - >-
            He sleeps, really, for the first time, and is still sleeping. They call him the Downs. Hauda and Sedge
            quarrel for a year about drains, and become one town. It is a hungry winter, and everybody sees the end of
            it.
          - {if: ansa_carried, text: Ansa stays until he snores. Then the shoe is only a shoe.}
          - if: shoe_given
            unless: dray_fell
            text: >-
              Dray is tried, and sentenced to count the grain. Nib visits on rest days, in a pair of red shoes that she
              has outgrown, and is teaching her to lose things.
          - unless: [shoe_given, dray_fell]
            text: >-
              Dray is tried, and sentenced to count the grain. A parcel reaches Nib in spring, three ounces. She has not
              opened it, and has not thrown it away.
          - if: dray_fell
            text: >-
              Dray's body is found in the paddy, with the Goad under her. Nib has both shoes now. She has had the note
              read to her, once.
          - Pell publishes. It sells nine copies, and he has met all the readers.
          - {if: karsk_spared, text: Karsk keeps the path up the giant's arm. His orders are to let everybody by.}
          - {if: kiln_lost, text: "Marl builds a new furnace, lights it from the shovel, and names it for her husband."}
          - {unless: kiln_lost, text: "Marl sends a bowl. It has a flaw, and she has let it live."}
          - if: Zahra
            text: >-
              Zahra unfolds the page from the ledger. It says: Girl, six pounds, not yet named. So they were all hers,
              and she may choose.
          - if: Borun
            text: >-
              The quarry bonds ran for as long as the city walked. Borun takes his savings to his brothers anyway, and
              they buy a larger teapot.
          - if: Ishka
            text: >-
              The dead have stopped asking whether they are there yet. Ishka lies down in the lee of his ribs, and wakes
              at noon.
          - if: Tamsin
            text: >-
              King Ommet dies in his bed, on the ground. Children who never heard of him skip to Tamsin's song of the
              seventy-one notches.
          - if: Odo
            text: >-
              Where the bad knee struck, it split the rock to sweet water. Odo puts a wall round it, measures it daily,
              and has yet to record a fall.
          - if: Senn
            text: >-
              Senn sits by the sleeper's ear. He talks in his sleep, about tides, and in a year Senn has the whole sea
              by heart.
          - {closes: [ibbys_shot, tell_him, pilots_message, other_shoe, red_shoe_due]}
        goals: "{name} set out to {goal}, and has seen for a fact that people do sometimes get there."

      the_sea:
        title: The Walking Man
        won: true
        text:
          - >-
            He stands up straight, which takes until evening, and he is much taller than anyone knew. Then he limps away
            west with nothing on his back. Hauda stays where he put it, slightly crooked. In autumn the wind comes from
            that side, for once, and it smells of salt and sounds like splashing.
          - {if: ansa_carried, text: "Ansa goes with him, riding on his ear. She has never seen where they were going."}
          - if: shoe_given
            unless: dray_fell
            text: >-
              Nib goes as far as the Dry Sea, and walks back in two red shoes, because somebody in Sedge gaol is
              expecting her.
          - unless: [shoe_given, dray_fell]
            text: >-
              Dray asks for a cell with a west window. Nib goes with the giant, one-shoed, and sends no word, and then
              one day sends a shell.
          - if: dray_fell
            text: >-
              He picks Dray's body out of the paddy, and after some thought takes her along, to bury somewhere level.
              Nib rides in the other hand.
          - Pell follows in the land-boat, with his bag, calling up advice.
          - {if: karsk_spared, text: Karsk is told to do as he thinks best. He has it framed.}
          - if: kiln_lost
            text: >-
              Marl digs clay from his last footprint, and says that it is the best she has had, and that it does not
              make up for anything.
          - {unless: kiln_lost, text: "He steps over Kiln on the way, with great care. Not one pot moves."}
          - if: Zahra
            text: >-
              He remembers everyone he ever carried. Before he goes he bends to Zahra, and says what her mother called
              her. She tells nobody.
          - if: Borun
            text: >-
              His road goes by the quarry, and Borun has a word with him. There is now no quarry. The brothers are asked
              to excuse the mess.
          - if: Ishka
            text: >-
              The city's dead were used to the motion, and go with him. Ishka takes the wax out of her ears, and hears a
              frog.
          - if: Tamsin
            text: >-
              He has only ever heard one tune, so Tamsin teaches him another. He will be humming it when there are no
              more kings.
          - if: Odo
            text: Odo follows the footprints with a spade. The ninth has water in it, and so far it has always had.
          - if: Senn
            text: >-
              Senn rides on his shoulder for sixty days. On the sixty-first, Senn's shadow, for once, gets there first,
              and is already wet.
          - {closes: [ibbys_shot, tell_him, pilots_message, other_shoe, red_shoe_due]}
        goals: "{name} set out to {goal}, and has seen how long a thing can take and still be done."

      felled:
        title: The Felling
        won: true
        text:
          - >-
            The mast takes him under the jaw. He has time to get his elbows down, so that the city will not tip, and he
            dies like that, being careful. Sedge is saved, and puts up a statue of you. It faces away from him.
          - {if: city_emptied, text: Nobody was aboard but the pigeons.}
          - unless: city_emptied
            text: Hauda slides off him in the night, a street at a time. Most people get clear.
          - unless: dray_fell
            text: Dray says that it was the correct decision. She says so most days, to whoever brings her meals.
          - {if: dray_fell, text: "Dray is buried where she fell, with the plumb line. It hangs straight."}
          - >-
            Nib leaves her shoe on his thumb and goes back to the gleaners, who have nothing to follow. She does not say
            goodbye. Pell writes the last report, and it is one line long.
          - {if: karsk_spared, text: "Karsk resigns, and is said to keep bees."}
          - Marl comes to look, and stays to fire ninety thousand bricks for the tomb.
          - if: Zahra
            text: Zahra's page is lost in the fall, unread. The statue gives her a twelfth name, and she answers to it.
          - if: Borun
            text: >-
              Sedge's reward buys out all of Borun's brothers. He walks back alone, afterwards, and apologises for a
              long time.
          - if: Ishka
            text: >-
              Ishka washes him; it takes a year. He is the only one of the dead who never says a word, and he is big
              enough to sleep behind.
          - {if: Tamsin, text: "Tamsin's song is accurate. It is banned in Sedge, and will outlast the dynasty."}
          - if: Odo
            text: >-
              A spring breaks out under the dead face. Odo builds the well, and it never fails, and it is slightly salt.
          - if: Senn
            text: >-
              Senn finds a pool in the hollow of his ear, with one live crab in it, and sets out west to take it home.
        goals: "{name} set out to {goal}. The road is open now, and runs past a hill with a face."

      new_drover:
        title: The New Drover
        won: true
        text:
          - >-
            You turn him from Sedge with the lightest touch that will do. Pell splints the knee with Ibby's mast, and
            gives it twenty years. Everyone is alive. Hauda climbs back aboard, and votes you the chain of office, and
            you will certainly let him stop as soon as it is convenient.
          - {if: ansa_carried, text: You keep the shoe in a felt-lined box. Sometimes it asks if you are nearly there.}
          - if: nib_promised
            text: Nib knows the words, and means to say them. You have had a very nice room prepared.
          - unless: nib_promised
            text: Nib goes back down the leg. She walks under him every day, telling him that it is not his fault.
          - Dray sends you the plumb line, with no note. It fits your wrist.
          - >-
            Karsk reads your first order twice, and asks if there is another way to take it. Marl's letters come every
            spring. You send a receipt.
          - if: Zahra
            text: >-
              Zahra has the keys to every ledger now. She looks up her first name, and finds that she prefers Your
              Excellency.
          - if: Borun
            text: >-
              Borun cancels his brothers' bonds. The city still needs ballast, so somebody else's brothers are found.
          - if: Ishka
            text: Ishka takes a room in the temple, where the humming drowns the dead. It is very like quiet.
          - if: Tamsin
            text: >-
              Tamsin's anthem is sung daily, by order, and will see out many kings. She has another song, which she does
              not play.
          - {if: Odo, text: Odo runs a gutter from under the new mask to a cistern. It has never once run dry.}
          - if: Senn
            text: >-
              Each year, at the west of the circle, Senn climbs to the head, and on a clear day can almost see it. So
              can the Porter.
        goals: "{name} set out to {goal}, and has a whole city to see to it, and does not sleep well."

      sedge_falls:
        title: The River
        won: false
        text:
          - >-
            He crosses the last dyke. Ibby shoots, too late, and he comes down full length across Sedge, and the mud is
            not deep enough. You are dug out on the second day. He is still alive then, face down, and his legs are
            still slowly walking.
          - if: city_emptied
            text: Those who took the ladders stand along the levee, forty thousand of them, and then begin to dig.
          - >-
            Nib sits by his ear until the legs stop. She tells him that they are there, and perhaps he hears. Dray is
            never found, but a red shoe comes ashore at the weir.
          - >-
            Pell sets bones for nine days, and nobody has to be told that he was right. Karsk is last seen going back in.
            Marl takes the orphans, and teaches them clay.
          - if: Zahra
            text: >-
              So many names are going spare that Zahra stops looking for hers. She forges papers for the living, free.
          - if: Borun
            text: >-
              The bonds are at the bottom of the river. Borun's brothers come, free men, and lift stones beside him
              without a word.
          - if: Ishka
            text: Ishka will never have a quiet night now. She gets out her linen, and starts with the nearest.
          - if: Tamsin
            text: The king is dead, so Tamsin's song has outlived him. It is only a list, and takes four days to sing.
          - if: Odo
            text: The river is fouled for a year. Odo's well, dug in one night with a door, is the one that holds.
          - if: Senn
            text: >-
              The dammed river spreads behind him, out over the desert, to the horizon. Senn tastes it. It is turning
              salt.
        goals: "{name} set out to {goal}, and would give it back for one more hour on the levee."
