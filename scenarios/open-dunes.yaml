format: 1
title: The Open Dunes
rules: dunes
blurb: No script. Bring a premise or roll one, and make an enemy.
author: The Solo Engine authors

adventures:
  - title: First Tracks
    goal: "{goal}"
    notes: >-
      A desert that was once a sea, where water is money and doomgiants walk the horizon like weather. Magic is quiet
      and has a price. The rival works through hirelings, and has not yet learned the heroes' names. Dry, plain, wry.
    intro:
      - {unless: premise, text: "{rival_text}"}
      - {unless: premise, text: "{quest}"}
      - if: premise
        text: You fill your waterskins and start. Word of it travels ahead of you, and reaches someone called {rival}.
    progress: 5
    clocks:
      doom: {size: 4, full: {end: lost}}
    endings:
      won:
        title: A name worth learning
        won: true
        text:
          - "{quest_won}"
          - {if: premise, text: What you set out to do is done.}
          - text: >-
              {person} tells the story at every well for a week. At the last of them, a clerk of {rival}'s asks how your
              name is spelled.
            set: won_last
      lost:
        title: Too late
        won: false
        text:
          - "{quest_lost}"
          - text: >-
              It ends at {place}, with the thing undone. {person} finds you water and asks no questions. {rival} hears
              of it over supper, and does not stop eating.
            set: first_lost

  - title: A Price on Your Head
    goal: "{goal}"
    notes: The rival knows the heroes now, and pays for news of them. People they meet have heard what happened.
    intro:
      - if: won_last
        text: >-
          {person} sends a warning. {rival} has been back over the ground at {place}, measuring your
          footprints, and is offering a camel for each foot.
      - unless: won_last
        text: >-
          A parcel comes from {rival}. It holds a pinch of dust, swept up at {place}, and a bill for the trouble
          you caused there.
      - {if: premise, text: "{rival_text}"}
      - "{quest}"
    progress: 6
    clocks:
      doom: {size: 4, full: {end: lost}}
    endings:
      won:
        title: The price goes up
        won: true
        text:
          - "{quest_won}"
          - text: >-
              {Goal}: {person} chalks it up at {place}, with a line through it and the date. By the week's end {rival}
              has doubled the reward, and nobody has tried to claim it.
            set: won_last
      lost:
        title: Outbid
        won: false
        text:
          - "{quest_lost}"
          - text: >-
              The news finds you at {place}: {rival} has finished first. {person} hides you under a heap of sacking
              until the hirelings tire of looking.
            set: second_lost
            unset: won_last

  - title: The Old Score
    if: first_lost
    goal: "{goal}"
    notes: The rival has grown rich on the heroes' first defeat. Its cost shows in the people they meet.
    intro:
      - if: won_last
        text: >-
          {rival} has dismissed everyone who was on duty at {place}. But your first defeat is still paying well,
          and {person} writes to say where the money has gone.
      - unless: won_last
        text: >-
          You have failed twice, and {rival} has hired puppeteers to act out your loss at {place}. {person}
          walks out of the show, and brings you one more chance.
      - "{quest}"
    progress: 6
    clocks:
      doom: {size: 4, full: {end: lost}}
    endings:
      won:
        title: Paid back
        won: true
        text:
          - "{quest_won}"
          - text: >-
              {Goal}: that is done, and it costs {rival} all that your first defeat brought in. {person} works out the
              sum twice, for the pleasure of it.
            set: won_last
      lost:
        title: Still owing
        won: false
        text:
          - "{quest_lost}"
          - text: >-
              The chance runs out at {place}. {rival} has a stone put up to mark the spot, and {person} is made to pay
              for the carving.
            unset: won_last

  - title: What Is Left to Lose
    if: second_lost
    goal: "{goal}"
    notes: The rival is close to owning everything. Helping the heroes is dangerous, and a few people do it anyway.
    intro:
      - if: won_last
        text: >-
          It is now an offence to mention what happened at {place}. {rival} is frightened enough to hurry, and
          {person}, who has been fined twice, brings you the news.
      - unless: won_last
        text: >-
          Since your loss at {place}, doors close as you pass: {rival} has a list of who has fed you. {person}
          is on it already, and so comes openly, with bread and news.
      - "{quest}"
      - {text: "Nobody dares sell you a camel, so you start a day behind.", tick: doom}
    progress: 6
    clocks:
      doom: {size: 4, full: {end: lost}}
    endings:
      won:
        title: Doors open
        won: true
        text:
          - "{quest_won}"
          - text: >-
              {Goal}: nobody thought it could still be done. That night {person} lays the table for you with the
              shutters open, where any spy of {rival}'s can see.
            set: won_last
      lost:
        title: The last door shuts
        won: false
        text:
          - "{quest_lost}"
          - text: >-
              You get as far as {place}. Then the criers come through, announcing that {rival} has won, and {person}
              asks you quietly to leave by the back way.
            unset: won_last

  - title: The Reckoning
    showdown: true
    goal: "Put an end to {rival}"
    notes: No more errands. The heroes are famous, the rival is waiting, and everyone they meet must pick a side.
    intro:
      - if: won_last
        text: >-
          {rival} has not slept since you won at {place}. Every hireling has been called in and every debt with
          them, and the house of {person} has been pulled down for a lesson.
      - unless: won_last
        text: >-
          {rival} thinks you were finished at {place}, and has ordered a feast to say so. {person} has been
          hired to carry plates, and sends you the route.
      - unless: first_lost, second_lost
        text: You have never been beaten, and people line the road to see what that looks like.
      - if: first_lost, second_lost
        text: You have lost often enough to know exactly how {rival} wins.
      - On the horizon, a doomgiant has stopped walking and turned to watch.
    progress: 5
    clocks:
      doom: {size: 4, full: {end: lost}}
    endings:
      won:
        title: The sand closes over
        won: true
        text: >-
          It ends at {place}. The hirelings go home by ones and twos, unpicking their badges. {person} keeps the seal of
          {rival}, and for many years cracks nuts with it.
        goals: "For {name} there is one thing left, and time at last to do it: {goal}."
      lost:
        title: The long dry
        won: false
        text: >-
          It ends at {place}, and {rival} writes the history. You are a footnote, misspelled. But {person} saw how close
          it was, and tells the children, and one of them listens very hard.
        goals: "Somewhere past the edge of the maps, under another name, {name} still means to {goal}."

# Every entry must read well beside every other, so each placeholder keeps to one grammar:
#   {place} follows "at". {person_text} is a noun phrase with no comma. {want} is a thing, and follows "wants".
#   {person} and {rival} take no pronoun. Every scene names {person}, since the next adventure may remember them.
# A place is one of town, wild or inside. Only a place says what hour it is.
tables:
  rivals:
    - name: Ommeret
      text: >-
        Ommeret the Lender has never raised a hand to anyone. Half the desert was born owing Ommeret money, and the
        other half is about to be offered a loan.
    - name: Sabbakh
      text: >-
        Regent Sabbakh rules for a child king whom nobody has seen in thirty years. The royal shoes are still ordered
        every spring, one size larger.
    - name: Maddai
      text: >-
        Maddai Nine-Wells began with one well and a bucket of salt for the neighbour's. There are forty now, and Maddai
        keeps the name out of modesty.
    - name: Dovrak
      text: >-
        Marshal Dovrak won the war eleven years ago and has not told the army. It still marches, and eats, and needs a
        new enemy by every harvest.
    - name: Yeva
      text: >-
        Yeva the Embalmer has noticed that the dead work without water. Yeva's mines never close, and lately Yeva has
        grown tired of waiting for staff.
    - name: Teshmun
      text: >-
        Oracle Teshmun has never been wrong. It takes six hundred hirelings, working day and night, to make sure of
        that.
    - name: Khazrin
      text: >-
        Khazrin Giant-Caller owns a horn that doomgiants walk towards. Towns pay yearly to have it blown somewhere else.
    - name: Pell
      text: >-
        Pell the Curator keeps the last of things: the last lion, the last speaker of a language. Where two remain, Pell
        sees to it.

  quests:
    - name: Steal back the rain
      text: >-
        The one cloud of the year has been roped and towed away. It is tethered somewhere over land that belongs to
        {rival}, and it is getting smaller.
      won: >-
        The cloud comes home on its rope, and rains for a quarter of an hour. People stand in it with their mouths
        open.
      lost: The cloud is wrung out over a private lawn.
    - name: Stop the wedding at Two Cisterns
      text: >-
        A girl of good family is to marry a man who died last spring. {rival} arranged the match, and inherits from
        both.
      won: The groom is buried a second time, unmarried. The bride keeps the cake.
      lost: The bride is a widow by the end of the vows, and a pauper by the speeches.
    - name: Get the pardon to the gallows
      text: >-
        The pardon is signed, sealed and in your bag. The well-digger it names hangs in three days, and {rival} has
        bought every fast camel on the road.
      won: The well-digger comes down by the steps, and remarks that there is water under the scaffold.
      lost: The pardon is read out, in full, to a pair of boots.
    - name: Turn the giant from Ushmet
      text: >-
        A doomgiant is walking towards Ushmet, following a trail of honey jars that {rival} has buried. Dig up the last
        jar, and it will pass the town by.
      won: The giant passes a mile to the west. In Ushmet a few plates fall.
      lost: Ushmet is a footprint. The rain, if it comes, will make a pond of it.
    - name: Burn the debt rolls
      text: >-
        Nine villages owe {rival} for water that their grandparents drank. There is one copy of the rolls, and it is on
        its way to be copied.
      won: The rolls burn green. Nine villages wake up owing nothing, and feel light-headed.
      lost: There are now three copies, and the clerks have found an error in the interest.
    - name: Bring the midwife to Kesh
      text: >-
        The widow of Kesh is near her time. If the child lives, the oasis has an heir; if not, it goes to {rival}. The
        midwife is eighty and rides behind you, complaining.
      won: It is a girl, and furious. The midwife says the ride back had better be smoother.
      lost: The midwife arrives in time to wash two bodies, and for once says nothing.
    - name: Recover the town's name
      text: >-
        {rival} has taken a town's name in payment of a fine. Letters no longer reach it, and travellers walk past the
        gate. The name is kept in a jar.
      won: The jar is opened in the square. Eleven years of post arrive on Thursday.
      lost: By autumn the people who live there cannot find it either.
    - name: Free the glassblowers
      text: >-
        Twelve glassblowers went to give {rival} a quotation and never came home. Now bottles are turning up in the
        markets with HELP in the bubbles.
      won: Twelve glassblowers walk home, blinking, and submit their invoice.
      lost: The bottles keep coming. The glass in them is perfectly clear.
    - name: Bury the queen in her own tomb
      text: >-
        The old queen's ashes are in a pickle jar, in your care. Until they lie in her tomb nobody can be crowned, which
        suits {rival} very well.
      won: The queen is laid to rest, smelling faintly of dill. A coronation follows.
      lost: The jar goes on a high shelf, and the regency is extended.
    - name: Open the sluice at Marrow Dam
      text: >-
        The river stopped on market day. {rival} has shut the sluice upstream and is selling it by the cup. The barley
        has six days left.
      won: The river comes down its bed at a walk, pushing leaves. The barley stands up.
      lost: The barley is cut for straw, to pay for cups of river.
    - name: Find the caravan that never came
      text: >-
        Sixty camels left with the winter's medicine. One has arrived, freshly groomed, with the brand of {rival} half
        burned over the old one.
      won: Fifty-nine camels come in at dusk, and the apothecary works through the night.
      lost: The medicine is on sale by midwinter, at nine times the price.
    - name: Return the giant's tooth
      text: >-
        Diggers working for {rival} pulled a tooth from a sleeping doomgiant. You have it now, on a sledge. The giant's
        tongue has begun to explore the gap.
      won: The tooth goes in with a click. The giant sighs, and sleeps on.
      lost: The tongue finds the gap. An eye opens, as wide as a threshing floor.
    - name: Get the witness to the assize
      text: >-
        A goatherd saw who poisoned the judge. She is nine, she is travelling with you, and {rival} has asked after her
        health in every town.
      won: She stands on a box and tells them. Then she asks who is minding the goats.
      lost: The assize waits an hour, and finds that the judge died of age.
    - name: Relight the Pilgrims' Lamp
      text: >-
        The lamp that guides pilgrims over the waste is dark, and {rival} has lit another, above a slave pit. Two
        thousand set out this week.
      won: The true lamp catches. Far out, a thread of small lights bends towards it.
      lost: Two thousand pilgrims walk singing towards the wrong light.
    - name: Break the siege of Little Amar
      text: >-
        Little Amar has eaten its seed corn and begun on its drums. The besiegers fight for wages, and the pay chest
        from {rival} is still on the road.
      won: Unpaid, the besiegers sell the town their rations and go home.
      lost: Little Amar opens its gates. There is not a drum left to announce it.
    - name: Win back the ferryman's shadow
      text: >-
        A ferryman lost his shadow at dice to {rival}, who sends it out at night to strangle people. The ferryman is to
        be tried for it.
      won: The shadow is sewn on again. The ferryman keeps it where he can see it.
      lost: They hang the ferryman at noon. The stranglings go on.
    - name: Save the last date seedlings
      text: >-
        Blight has killed every palm that {rival} does not own. Six clean seedlings are left, in a wet sock, in your
        pack. They must reach good soil.
      won: Five of the six take. Somebody will eat from them in eight years.
      lost: The sock dries out. Dates are now a thing that one asks permission for.
    - name: Expose the false prophet
      text: >-
        A prophet is telling farmers to give up their land and walk into the waste. {rival} writes the sermons, and the
        drafts are in a box somewhere.
      won: The drafts are read aloud, with the crossings-out. The farmers go back to their hoeing.
      lost: The farmers walk into the waste in their good clothes. The surveyors follow next day.
    - name: Carry the truce to the Red Tents
      text: >-
        Two clans will fight at the new moon over a murder that neither committed. You carry the proof and the truce.
        {rival} has sold spears to both.
      won: The clans share one goat, stiffly, and send the spears back for a refund.
      lost: At the new moon both clans find that the spears were good ones.
    - name: Silence the bell of Orrow
      text: >-
        Whoever hears the bell of Orrow sleeps for a year. {rival} has had it dug up and put on a cart, and the cart is
        making for the capital.
      won: The clapper is wrapped in a mattress and dropped down a dry well.
      lost: The capital is very quiet. It will wake to a new government.
    - name: Fetch the mapmaker out alive
      text: >-
        A mapmaker has found a lake under the sand, and was fool enough to tell {rival}. So far she has drawn it in the
        wrong place three times.
      won: The mapmaker draws the lake a fourth time, correctly, and nails it to the market gate.
      lost: The fourth map is accurate. There is a fence round the lake by spring.
    - name: Spoil the auction of the wind
      text: >-
        {rival} has the east wind in a goatskin and means to sell it to the highest bidder. Meanwhile every mill and
        pump for a hundred miles stands still.
      won: The goatskin bursts. For a hundred miles, one after another, the mills begin to turn.
      lost: The east wind is sold. It now blows by subscription.
    - name: Bring the stolen hour home
      text: >-
        {rival} has taken the cool hour before dawn from the salt towns, and keeps it in a water clock. The cutters now
        work in full sun, and are dying of it.
      won: Next day the dawn comes slowly to the salt towns, and there is dew on the tools.
      lost: The salt towns go on waking into noon. One garden, somewhere, is cool twice a day.
    - name: Wake the Warden of the Pass
      text: >-
        The warden who kept the raiders out has slept since {rival} sent her a pillow. You have the smelling salts. The
        raiders have the date.
      won: The warden sneezes, asks the year, and reaches for her axe. The raiders remember an appointment.
      lost: The raiders file past her bed on tiptoe, leading their horses.

  places:
    - name: the Dyers' Steps
      text: The street climbs between vats, and every step is a different colour. So are the dogs.
      tags: [town]
    - name: the Thirst Market
      text: Water is sold here by the spoon. The dearest stall has a goldfish, to prove that its stock is alive.
      tags: [town]
    - name: Stilt Town
      text: The houses stand on poles, and the dunes pass underneath. This month the bakery is on the ground floor.
      tags: [town, sand]
    - name: the Street of Scribes
      text: Letter-writers sit knee to knee along both walls. The one who does condolences has the longest queue.
      tags: [town]
    - name: Giant's Heel
      text: The whole town is built in one footprint. The rich live in the toes, where there is shade.
      tags: [town, sand]
    - name: the Night Bazaar
      text: Trade here is by moonlight only. Lamps are banned, since somebody once got a good look at the goods.
      tags: [town, moonlight]
    - name: the Dry Harbour
      text: The quays still have their mooring rings. Each year the harbour master paints the tide mark, a little lower.
      tags: [town, sand]
    - name: Pigeon Square
      text: >-
        Every roof round the square is a dovecote. Messages drift down with the feathers, and children sell them back.
      tags: [town]
    - name: the Camel Exchange
      text: Dealers haggle in silence, hand gripping hand under a cloth. Only the camels say what they think.
      tags: [town, sand]
    - name: the Sleepers' Quarter
      text: The moon is up, and the whole quarter has carried its beds out. The lanes between them have names.
      tags: [town, moonlight]
    - name: Half Hadra
      text: A dune has taken the east side of town. The west side still delivers its post, down a pipe.
      tags: [town, sand]
    - name: the Coppersmiths' Yard
      text: Pans hang over the street by the thousand. You go by in every one of them, upside down and orange.
      tags: [town]
    - name: the Widows' Well
      text: The town's one well has a rope plaited from hair. The newest yard of it is grey.
      tags: [town]
    - name: the Kite Fair
      text: Kites stand over the town in the moonlight, one for each of the year's dead. The strings are cut at dawn.
      tags: [town, moonlight]
    - name: the Onion Gate
      text: >-
        The town takes its toll in onions, and has done for centuries. You smell the treasury before you see the walls.
      tags: [town]
    - name: Lastlamp
      text: This is the last town before the waste. Its shops buy heavy things cheaply, and have a great many harps.
      tags: [town, sand, moonlight]
    - name: the Singing Slope
      text: The dune hums one low note wherever it is trodden on. Far off, another dune answers.
      tags: [wild, sand]
    - name: the Whale Ribs
      text: The track runs through the ribs of a whale, four hundred miles from any sea. Someone has hung washing there.
      tags: [wild, sand]
    - name: the Glass Flats
      text: Something melted the desert here. Under your boots, a long way down, a cart and its oxen hang in the green.
      tags: [wild]
    - name: the Kneeling Giant
      text: A doomgiant died here on its knees. Its shadow is the only one for miles, and has been marked out in plots.
      tags: [wild, sand]
    - name: the Salt Mirror
      text: A finger's depth of brine covers the plain. There is a moon above you and a moon below.
      tags: [wild, moonlight]
    - name: the Stone Orchard
      text: >-
        The trees turned to stone with the fruit still on them. One pear has a bite out of it, and a tooth in the bite.
      tags: [wild]
    - name: the Road of Sandals
      text: Pilgrims leave their worn-out sandals along the verge, all pointing the same way. One pair points back.
      tags: [wild, sand]
    - name: the Lost Fleet
      text: Nine warships lie in the dunes under the moon, still in line of battle. Foxes look out of the oar holes.
      tags: [wild, sand, moonlight]
    - name: the Broken Aqueduct
      text: Sixty arches stride out of the hills and stop. From the last hangs a thread of green moss.
      tags: [wild]
    - name: the Walking Stones
      text: >-
        Boulders stand about the moonlit clay, each at the end of its own long track. All the tracks curve towards you.
      tags: [wild, moonlight]
    - name: the King's Nose
      text: The rest of the statue is under the sand. Travellers shelter in the left nostril; the right has bees.
      tags: [wild, sand]
    - name: the Bitter Oasis
      text: There are palms, a blue pool, and no birds. A ring of small bones marks how far a drinker gets.
      tags: [wild, sand]
    - name: the Fallen Star
      text: >-
        It lies in the bowl it made, black and house-high, ticking under the moon. Nails creep towards it through the
        sand.
      tags: [wild, sand, moonlight]
    - name: the Boundary Posts
      text: Two dead empires marked their border here. The posts run to the horizon in two rows, a yard apart.
      tags: [wild, sand]
    - name: the Locust Fields
      text: >-
        A swarm died here in the night. The husks lie ankle deep in the moonlight, and every step is heard for a mile.
      tags: [wild, moonlight]
    - name: the Red Wadi
      text: The riverbed has been dry for a lifetime. The ferry is still tied up, and somebody still tars it.
      tags: [wild, sand]
    - name: the Great Cistern
      text: Three hundred pillars go down into the dark. Somewhere among them, about once a minute, a drop falls.
      tags: [inside]
    - name: the Buried Library
      text: You go in by the dome. Sand has filled the halls as high as Poetry, and is still trickling in.
      tags: [inside, sand]
    - name: the Dry Baths
      text: The halls are tiled with fish, and the pools are empty. Fresh towels have been laid out.
      tags: [inside]
    - name: the Giant's Helmet
      text: It lies on its side, and has been divided into rooms. Moonlight comes through the visor in long bars.
      tags: [inside, moonlight]
    - name: the Salt Chapel
      text: Miners cut these halls from the living salt. The saints by the door have been licked smooth by goats.
      tags: [inside]
    - name: the Ice House
      text: >-
        Stairs wind down through straw-lined vaults. The last block of a king's ice sits on a cushion, no bigger than a
        fist.
      tags: [inside]
    - name: the Old Observatory
      text: >-
        Slots in the roof let the moon on to a floor of brass numbers. One has been scratched out, with some violence.
      tags: [inside, moonlight]
    - name: the Unfinished Tomb
      text: >-
        The passages are painted with a prince's whole life, up to his thirtieth year. After that there are only
        sketches.
      tags: [inside, sand]
    - name: the Hall of Weights
      text: The empire's true measures stand here in rows, each under a glass bell. The ounce is missing.
      tags: [inside]
    - name: the Wind Tower
      text: Shafts catch the wind and lead it down through room after room. Each has been tuned, and the cellar is flat.
      tags: [inside]
    - name: the Shut Caravanserai
      text: There are ninety rooms under one roof, and a meal laid in each. Sand has filled the bowls exactly level.
      tags: [inside, sand]
    - name: the Moth Granary
      text: >-
        The grain is long gone from these vaults. White moths turn in the moonlight from the hatches, like chaff that
        will not settle.
      tags: [inside, moonlight]
    - name: the Mirror Mine
      text: >-
        Polished shields pass daylight down the galleries, one to the next. When you cross a beam, a mile of tunnel goes
        dark.
      tags: [inside]
    - name: the Summer Palace
      text: Every room is a copy of the one before, a little smaller. The queen who built it disliked visitors.
      tags: [inside]
    - name: the House of Masks
      text: Clay faces of the dead cover every wall indoors, eyes cut through. Moonlight comes in by the eyes.
      tags: [inside, moonlight]
    - name: the Pump Halls
      text: >-
        Iron beams as long as streets hang still under the roof. Swifts have nested in the gears, and sand in everything
        else.
      tags: [inside, sand]

  people:
    - {name: Hadil, text: a tooth-puller with a necklace of references}
    - {name: Gavril, text: a deserter still wearing half the uniform}
    - {name: Mirzet, text: a tax assessor who has been lost for a year}
    - {name: Tavi, text: a goatherd down to one goat}
    - {name: Wadda, text: a hired mourner with a ruined voice}
    - {name: Bakhra, text: a wrestler gone thin}
    - {name: Ilyun, text: a failed astrologer who saw it coming}
    - {name: Dossa, text: a salt-cutter with white cracks for knuckles}
    - {name: Kemmet, text: a bridegroom's messenger three weddings behind}
    - {name: Ruzha, text: a snake-catcher with seven fingers}
    - {name: Pashtek, text: a cook who carries a live yeast in one armpit}
    - {name: Anwe, text: a pilgrim doing the route backwards}
    - {name: Jorrim, text: a rope-seller wound in the whole stock}
    - {name: Lubna, text: a beekeeper who smells of smoke}
    - {name: Ferrak, text: a judge struck off for mercy}
    - {name: Noor, text: a dowser with a split twig and a split lip}
    - {name: Ghiza, text: a royal food-taster between monarchs}
    - {name: Umbel, text: a carpet-mender with a mouthful of pins}
    - {name: Sefu, text: a drummer from an army that lost}
    - {name: Yarrin, text: a pearl diver born six centuries late}
    - {name: Meshka, text: a lamp-filler with no eyebrows}
    - {name: Tolomy, text: a surveyor who counts steps aloud}
    - {name: Azhar, text: a barber who cannot stop looking at your hair}
    - {name: Quill, text: a letter-writer inked to the elbows}
    - {name: Behrin, text: a camel doctor who whistles through a gap}
    - {name: Ondine, text: a foreigner peeling with sunburn}
    - {name: Zubeir, text: a spice merchant who can no longer smell}
    - {name: Halka, text: a brickmaker with one enormous shoulder}
    - {name: Rafiq, text: a twin who keeps leaving room for the other}
    - {name: Immet, text: a novice thrown out of a silent order}
    - {name: Corvane, text: a ruined noble in very clean rags}
    - {name: Dunya, text: a giant-watcher with a permanent squint}
    - {name: Essek, text: a grave-robber who always leaves flowers}
    - {name: Farro, text: a juggler with a bandaged head}
    - {name: Gulsha, text: a matchmaker with a ledger of near misses}
    - {name: Hesper, text: a clock-winder who flinches on the hour}
    - {name: Idrak, text: a falconer with an empty glove}
    - {name: Jemal, text: a porter bent to the shape of a wardrobe}
    - {name: Kivra, text: a poisoner's apprentice with a bad cough}
    - {name: Lazlo, text: a dice-carver banned from every table}
    - {name: Maruk, text: a well-digger afraid of the dark}
    - {name: Nessim, text: a perfumer followed by wasps}
    - {name: Orzala, text: a shepherd knitting something very long}
    - {name: Pirouz, text: a storyteller who forgets endings}
    - {name: Rukh, text: a retired bandit with reading glasses}
    - {name: Shirin, text: a mapseller whose thumbs are blue}
    - {name: Teodo, text: a puppeteer who lets the puppet do the frowning}
    - {name: Vashti, text: a bell-founder who shouts without knowing it}

  wants:
    - a pair of boots that match
    - news of a sister who went north
    - a letter written to an angry father
    - a grave plot with some shade
    - one lemon
    - the return of a borrowed ladder
    - a seat on any caravan going west
    - a cure for a mule's cough
    - an apology from the water board
    - a name struck off a list of the dead
    - a song with a happy ending
    - a witness for a wedding
    - a jar of real sea water
    - a new hinge for a mother's door
    - the recipe for a soup eaten once in childhood
    - an apprenticeship for a difficult niece
    - a wedding ring out of pawn
    - a night's sleep in a bed with legs
    - a second opinion on a mole
    - a cutting from a white fig
    - a bad poem got back before it is read
    - a feud ended before the next funeral
    - a tame cricket to replace one that died
    - a reference from somebody respectable
    - a brother's debt forgotten
    - a false tooth of the right colour
    - a message carried to a prisoner
    - a proper look at some snow
    - the other half of a torn map
    - a lesson in swimming

  twists:
    - The ground jumps, settles, and jumps again. Somewhere a doomgiant is walking.
    - A notice has been put up here, offering money for you. {rival} has been generous about your height.
    - Behind you, a long way back, somebody stops walking whenever you do.
    - "{person}'s belt is new, and the buckle bears the mark of {rival}."
    - A crow with a brass ring on its leg looks you over carefully, and leaves.
    - There is a neat hole near the seam of your waterskin. It was made with an awl.
    - Someone has been here before you and chalked your name, with an arrow pointing on.
    - The air tastes of iron, and the hair lifts on your arms. Somewhere, somebody is saying your name into a bowl.
    - A scrap of paper has fallen from {person}'s sleeve. It is a description of you.
    - For one breath everything smells of the sea. Then it is dust again.
    - A small yellow dog has attached itself to you, and sits down to see how you manage.
    - A horn sounds twice in the distance. Another answers it, a good deal nearer.
    - "{person} calls you by the name of someone long dead, and then apologises."
    - An old tally is scratched here, of those who tried this and those who managed. The second row is short.
    - One of {rival}'s pay tokens lies on the ground close by. It has not had time to get dusty.
    - All the shadows here lean the wrong way. Yours is slowly coming round to agree.
    - A child with a slate sits a little way off, writing down everything you do.
    - "{person} has a fresh black eye, the width of the staves that {rival}'s people carry."
    - A line of ants is leaving, and taking its eggs.
    - Somebody has left out a glass of tea, with a card that has your name on it. The tea is still hot.
    - A pedlar has stopped to watch, and is offering odds to nobody in particular.
    - You find a sprig of something green tucked in your pack. It was not there at the last halt.
    - Every fly in the place goes quiet at once.
    - One of {rival}'s couriers hurries by with a satchel, looks at you twice, and breaks into a run.

  obstacles:
    - text: >-
        A chain hangs across the street, and {rival}'s name hangs from the chain. {person}, {person_text}, has been
        hired to collect a toll on feet. It is not a calling: {person} only wants {want}.
      tags: town
      secret: The tariff was copied from an older one, which exempts anyone carrying furniture.
      obstacle:
        goal: Get past the toll
        difficulty: normal
        kinds: [guard, price]
        powers:
          killer: One tap behind the ear. {person} will wake with the takings untouched.
      approaches:
        - try: Promise {person} a favour
          roll: swagger + suggestion vs easy
          success: {text: The chain drops. Your promise goes into a little book., debt: true}
          failure: {text: "{person} has been promised things before, and rings for the sergeant.", tick: doom}
        - try: Find a hole in the tariff
          roll: brains + lore vs normal
          helped_by: secret
          success: The toll is on feet that touch the street. You cross on two stools.
          failure: {text: There is a clause about that. There is also a fine., tick: doom}
        - try: Slip through behind a cart
          roll: finesse + stealth vs normal
          success: You keep step with the back wheel, and are counted as melons.
          failure: {text: The cart stops. You do not., tick: doom}
      asides:
        - try: Read the small print
          unless: secret
          roll: brains + investigation vs easy
          success: {reveal: true}
          failure: {text: "Reading the tariff, it turns out, is charged by the line.", tick: doom}
      then: next

    - text: >-
        A crowd fills the way, passing stones forward. The well has turned bitter, and {person}, {person_text}, was seen
        looking into it. Nobody gets by until this is done.
      tags: town
      secret: A stranger bought a whole sack of alum yesterday, and left town without it.
      obstacle:
        goal: Calm the crowd
        difficulty: normal
        kinds: [crowd, belief]
      approaches:
        - try: Stand in front of {person}
          roll: swagger + insight vs normal
          success: You pick the one who least wants to throw, and wait. That stone drops first.
          failure: {text: You pick the wrong face. The stone is well aimed., tick: doom, hurt: true}
        - try: Show what fouled the well
          roll: brains + investigation vs normal
          helped_by: secret
          success: The bucket brings up a sack of alum, stencilled with the mark of {rival}.
          failure: {text: "The bucket brings up a sandal. It is {person}'s size.", tick: doom}
        - try: Call on the well to testify
          roll: weirdness + ritualism vs normal
          success: The well clears its throat and says a name. A man at the back starts running.
          failure: {text: "The well says nothing, at length.", tick: doom}
      asides:
        - try: Ask round the edges
          unless: secret
          roll: swagger + insight vs easy
          success: {reveal: true}
          failure: {text: Your questions get you a stone of your own to hold., tick: doom}
      then: next

    - text: >-
        A swordswoman in {rival}'s colours has drawn a circle across the street and is sitting in it. She has been paid
        for one duel, with you. {person}, {person_text}, has been made referee.
      tags: town
      secret: Her left knee is strapped under the silk. She cannot turn quickly to that side.
      obstacle:
        goal: Answer the challenge
        difficulty: normal
        kinds: [duel, wary]
      approaches:
        - try: Put her out of the circle
          roll: brawn + athletics vs normal
          success: You take a cut to get a grip, and set her down outside the line.
          failure: {text: She is not where you grabbed. The flat of her blade is., tick: doom, hurt: true}
        - try: Watch for her tell
          roll: finesse + insight vs normal
          helped_by: secret
          success: She blinks before she lunges. You leave a foot there.
          failure: {text: That was the tell she keeps for people who look for one., tick: doom}
        - try: Dispute the form of challenge
          roll: swagger + lore vs normal
          success: No glove, no herald, no duel. {person} rules for you, with relief.
          failure: {text: "She knows the code by heart, and recites all of it.", tick: doom}
      asides:
        - try: Watch her warm up
          unless: secret
          roll: brains + insight vs easy
          success: {reveal: true}
          failure: {text: "She notices, and takes a very long time over her stretches.", tick: doom}
      then: next

    - text: >-
        {rival}'s agents came through yesterday, and left by one of five roads. {person}, {person_text}, saw which.
        {person} has never before had anything to sell, and wants {want}.
      tags: town
      secret: The agents kicked {person}'s bundle into the gutter. A little sympathy would go further than coin.
      obstacle:
        goal: Learn which way they went
        difficulty: normal
        kinds: [price, secret]
      approaches:
        - try: Haggle for it
          roll: swagger + suggestion vs normal
          helped_by: secret
          success: You settle on a price. {person} throws in the colour of their camels.
          failure: {text: The price doubles each time you open your mouth., tick: doom}
        - try: Read the five roads yourself
          roll: brains + survival vs normal
          success: Only one road has dung with oats in it. Nobody here can afford oats.
          failure: {text: You follow a promising trail to a brickworks., tick: doom}
        - try: Spin a knife and ask it
          roll: weirdness + survival vs normal
          success: It stops dead, against its own swing, pointing up the second road.
          failure: {text: "It points at you, three times running.", tick: doom}
      asides:
        - try: Let {person} talk
          unless: secret
          roll: swagger + insight vs easy
          success: {reveal: true}
          failure: {text: "You get the whole life story, from the grandparents on.", tick: doom}
      then: next

    - text: >-
        A wedding has closed the street, and only family may pass. The bride's aunts hold the gap, and know every cousin
        to the ninth degree. {person}, {person_text}, has been turned back twice.
      tags: town
      secret: The family came from the drowned coast, and still bless a bride by the tides.
      obstacle:
        goal: Get through the wedding
        difficulty: normal
        kinds: [guard, intimate, crowd]
      approaches:
        - try: Shoulder the bridal litter
          roll: brawn + suggestion vs normal
          success: They are a bearer short. Anyone who can lift a corner is family.
          failure: {text: Your corner dips. The bride's language stops the band., tick: doom}
        - try: Give the old blessing
          roll: weirdness + lore vs normal
          helped_by: secret
          success: Nobody has said it properly in years. An aunt weeps, and feeds you through.
          failure: {text: That was the one for funerals., tick: doom}
        - try: Go over the awnings
          roll: finesse + athletics vs normal
          success: You cross above the dancing, and come down with somebody's garland.
          failure: {text: The third awning is only pinned. You arrive in the rice., tick: doom}
      asides:
        - try: Listen to the songs
          unless: secret
          roll: brains + lore vs easy
          success: {reveal: true}
          failure: {text: You are pulled into a dance with forty verses., tick: doom}
      then: next

    - text: >-
        Constables were waiting with a warrant from {rival}, and now you are in the public stocks. In the next holes
        sits {person}, {person_text}. {person} has all week to talk, and mostly wants {want}.
      tags: town
      secret: The lock is excellent. The hinge is held by a bent tent peg.
      obstacle:
        goal: Get out of the stocks
        difficulty: normal
        kinds: [restraint, device]
      approaches:
        - try: Stand up, stocks and all
          roll: brawn + athletics vs normal
          success: The posts come out of the ground. The rest comes off at the first corner.
          failure: {text: The oak creaks. Your back creaks louder., tick: doom, condition: wrenched back}
        - try: Work the hinge pin loose
          roll: finesse + craft vs normal
          helped_by: secret
          success: The pin slides out. You leave it with {person}.
          failure: {text: "The pin drops just out of reach, and rolls a little further.", tick: doom}
        - try: Draw a paying audience
          roll: swagger + insight vs normal
          success: You find what makes them laugh. The constables free you to clear the street.
          failure: {text: You find what makes them throw things., tick: doom}
      asides:
        - try: Ask how others got out
          unless: secret
          roll: swagger + investigation vs easy
          success: {reveal: true}
          failure: {text: "A constable overhears, and adds a day.", tick: doom}
      then: next

    - text: >-
        The quarter ahead is roped off for spotted fever, on the word of a doctor sent by {rival}. Nobody will lift the
        rope. {person}, {person_text}, sits just inside it, covered in spots.
      tags: town
      secret: The spots stop at the neck and wrists, just where a blanket would. It is nettle dust.
      obstacle:
        goal: Get the quarantine lifted
        difficulty: normal
        kinds: [affliction, belief]
      approaches:
        - try: Trace where the spots began
          roll: brains + investigation vs normal
          helped_by: secret
          success: Every patient had one of the free blankets. The blankets burn, and the rope comes down.
          failure: {text: "You suspect the figs, loudly, and are wrong.", tick: doom}
        - try: Draw the sickness into an egg
          roll: weirdness + ritualism vs normal
          success: The egg turns black and heavy. {person}'s skin clears, and a queue forms.
          failure: {text: The egg hatches. Nobody is reassured., tick: doom}
        - try: Brew a wash from gutter weeds
          roll: finesse + survival vs normal
          success: It stinks, and it works. The wardens untie the rope at arm's length.
          failure: {text: The spots turn green. A second rope is sent for., tick: doom}
      asides:
        - try: Look closely at {person}
          unless: secret
          roll: brains + insight vs easy
          success: {reveal: true}
          failure: {text: "A warden sees you touch the rope, and makes you wash for an hour.", tick: doom}
      then: next

    - text: >-
        A wagon has broken its axle and wedged a bronze statue of {rival} from wall to wall. Two hundred people are
        giving advice. {person}, {person_text}, is pinned under the nose by one sleeve.
      tags: town
      obstacle:
        goal: Clear the street
        difficulty: normal
        kinds: [burden, crowd]
      approaches:
        - try: Rig a lever from the shafts
          roll: brawn + craft vs normal
          success: The statue rolls over on its face. There is some applause.
          failure: {text: "The shaft snaps, and the statue settles in for good.", tick: doom}
        - try: Get them all on one rope
          roll: swagger + suggestion vs normal
          success: It turns out that everyone would like to drag {rival} down a street.
          failure: {text: "You now have two teams, pulling opposite ways.", tick: doom}
        - try: Squeeze through under the arm
          roll: finesse + athletics vs normal
          success: You go through the armpit, and free {person}'s sleeve on the way.
          failure: {text: "You stick at the hips, and receive a lot of advice.", tick: doom}
      then: next

    - text: >-
        {person}, {person_text}, falls into step beside you and says not to look up. {rival} has crossbows on three
        roofs ahead, and a man at the corner to drop a handkerchief.
      tags: town
      secret: The man at the corner has a cold. Twice already they have nearly shot a stranger.
      obstacle:
        goal: Get past the watchers
        difficulty: normal
        kinds: [ambush, guard]
      approaches:
        - try: Work out their blind side
          roll: brains + stealth vs normal
          helped_by: secret
          success: There is a strip one yard wide that no roof can see. You walk down it.
          failure: {text: There are four roofs., tick: doom, hurt: true}
        - try: Cross under a borrowed door
          roll: brawn + stealth vs normal
          success: You pass as a delivery. The door collects one bolt, on suspicion.
          failure: {text: "The door's owner follows you, shouting your description.", tick: doom}
        - try: Send your shadow on ahead
          roll: weirdness + stealth vs normal
          success: The handkerchief drops, and they shoot your shadow. You cross while they reload.
          failure: {text: "Your shadow gets halfway, and looks back at you.", tick: doom}
      asides:
        - try: Watch the signal man
          unless: secret
          roll: finesse + insight vs easy
          success: {reveal: true}
          failure: {text: You looked up., tick: doom}
      then: next

    - text: >-
        You need fresh camels, and {rival} has told the town that you are cursed. {person}, {person_text}, has the only
        string for hire, and will not touch your money even with tongs.
      tags: town
      obstacle:
        goal: Get hold of mounts
        difficulty: normal
        kinds: [price, belief]
      approaches:
        - try: Be publicly uncursed
          roll: swagger + ritualism vs normal
          success: You use smoke, a bell and a hen. {person} is satisfied, and so is the hen.
          failure: {text: "The hen drops dead. It was old, but nobody wants to hear that.", tick: doom}
        - try: Mend the saddles in trade
          roll: brains + craft vs normal
          success: Work cannot be cursed, {person} decides, and the girths did need it.
          failure: {text: The awl snaps. That settles the matter of the curse., tick: doom}
        - try: Take the one nobody can ride
          roll: brawn + survival vs normal
          success: It throws you twice and then gives in. The rest follow it out.
          failure: {text: "It throws you three times, and kneels on you.", tick: doom, hurt: true}
      then: next

    - text: >-
        A piper paid by {rival} has set the whole street dancing, and it has not stopped since yesterday. {person},
        {person_text}, goes by with bleeding feet. Your own heel has started to tap.
      tags: town
      secret: The piper must breathe at the end of every eighth bar. For that moment, everyone's feet are their own.
      obstacle:
        goal: Get through the dance
        difficulty: normal
        kinds: [enchantment, crowd]
      approaches:
        - try: Wade in and take the pipe
          roll: brawn + insight vs normal
          helped_by: secret
          success: You move between the beats, and break it over your knee. Everyone sits down.
          failure: {text: "You reach the piper an hour later, by way of a reel.", tick: doom}
        - try: Sing a worse, catchier tune
          roll: swagger + lore vs normal
          success: The nursery song gets into the piper's fingers, and the spell falls apart.
          failure: {text: The piper takes your tune and adds it to the dance., tick: doom}
        - try: Step the dance backwards
          roll: weirdness + athletics vs normal
          success: You unpick it step by step. Behind you, people fall gratefully over.
          failure: {text: You learn the dance perfectly., tick: doom, condition: footsore}
      asides:
        - try: Count the tune
          unless: secret
          roll: brains + lore vs easy
          success: {reveal: true}
          failure: {text: "You count it with your feet, and lose some time.", tick: doom}
      then: next

    - text: >-
        Your way lies through number nine, and the street goes from eight to ten. {person}, {person_text}, lodged there
        until {rival} had the house hidden, and has been sleeping on a step ever since.
      tags: town
      obstacle:
        goal: Find the hidden house
        difficulty: normal
        kinds: [secret, illusion]
      approaches:
        - try: Pace out the frontages
          roll: brains + investigation vs normal
          success: Six yards are unaccounted for. You knock on them.
          failure: {text: The street comes out a different length each time., tick: doom}
        - try: Follow {person}'s cat
          roll: finesse + survival vs normal
          success: It walks through a blank wall at dinner time, and you go in behind it.
          failure: {text: "It is not, it turns out, {person}'s cat.", tick: doom}
        - try: Look with your eyes shut
          roll: weirdness + investigation vs normal
          success: There it is, with a blue door. It was only hidden from the front of the eye.
          failure: {text: You walk confidently into number ten., tick: doom}
      then:
        - unless: beacon_of_embers
          text: "{person} digs a lantern out from under the bed, and will not hear of your leaving without it."
          gain: beacon_of_embers
        - next

    - text: >-
        Ahead, the ground is a crust over dust as deep as a house. {person}, {person_text}, stands very still in the
        middle of it, next to a camel's ears.
      tags: wild
      secret: Beetles cross here. Their tracks keep to a ridge of rock just under the dust.
      obstacle:
        goal: Cross the sinking ground
        difficulty: normal
        kinds: [terrain]
      approaches:
        - try: Read the crust
          roll: brains + survival vs normal
          helped_by: secret
          success: You find the firm line, and collect {person} on the way. The camel follows, coughing.
          failure: {text: The firm line ends. Getting back takes an hour., tick: doom}
        - try: Crawl out, dragging a line
          roll: brawn + survival vs normal
          success: You swim more than crawl, and haul out {person} and the camel after you.
          failure: {text: "You go under, and come up where you started.", tick: doom, condition: dust in the lungs}
        - try: Ask the ground to bear you
          roll: weirdness + suggestion vs normal
          success: It agrees, for as long as nobody mentions it. Even the camel keeps quiet.
          failure: {text: "It says yes, and does not mean it.", tick: doom}
      asides:
        - try: Get down and look
          unless: secret
          roll: finesse + investigation vs easy
          success: {reveal: true}
          failure: {text: The edge gives way under your elbows., tick: doom}
      then: next

    - text: >-
        A gorge cuts the way. {rival}'s people have hauled the bridge upright on the far side and tied it off with one
        cable. {person}, {person_text}, has been waiting two days, and wants {want}.
      tags: wild
      obstacle:
        goal: Get across the gorge
        difficulty: normal
        kinds: [height, object]
        powers:
          bushi: You cut once, at the air. Across the gorge the cable parts, and the bridge comes down.
      approaches:
        - try: Climb down and up again
          roll: brawn + athletics vs normal
          success: It is a long way, twice. You let the bridge down for {person}.
          failure: {text: "A ledge comes away, and you finish the descent early.", tick: doom, hurt: true}
        - try: Sling a blade at the cable
          roll: finesse + craft vs normal
          success: The third throw parts it, and the bridge falls into place like a jaw.
          failure: {text: The gorge now has most of your cutlery., tick: doom}
        - try: Order the bridge lowered
          roll: swagger + suggestion vs normal
          success: A boy you had not noticed jumps up, salutes, and unties it.
          failure: {text: Only the echo takes you seriously., tick: doom}
      then: next

    - text: >-
        A lioness in a jewelled collar lies across the only path. She has escaped from {rival}, and has never had to
        catch anything. {person}, {person_text}, is on top of a rock, being her first attempt.
      tags: wild
      secret: The collar was fitted when she was a cub. She is less hungry than sore.
      obstacle:
        goal: Get past the lion
        difficulty: normal
        kinds: [beast]
      approaches:
        - try: Walk up as her keeper would
          roll: swagger + survival vs normal
          helped_by: secret
          success: She knows that walk. She rolls over, and waits for a dish.
          failure: {text: She hated her keeper., tick: doom, hurt: true}
        - try: Circle round downwind
          roll: finesse + stealth vs normal
          success: You pass behind her, and {person} slides down and follows, shoes in hand.
          failure: {text: "The wind changes. You spend some time on the rock with {person}.", tick: doom}
        - try: Pin her and cut the collar
          roll: brawn + craft vs normal
          helped_by: secret
          success: The collar drops. She shakes her head for a long time, and walks away.
          failure: {text: There is a great deal more of her than there looked., tick: doom}
      asides:
        - try: Watch how she moves
          unless: secret
          roll: brains + insight vs easy
          success: {reveal: true}
          failure: {text: "She watches how you move, and comes closer.", tick: doom}
      then: next

    - text: >-
        The road forks into three, each with the same dead tree and the same cloud. {person}, {person_text}, has tried
        them all, and been brought back here by each. The mirage is signed: {rival}.
      tags: wild
      secret: Whoever painted this worked from memory, and left out the small shadows.
      obstacle:
        goal: Find the true road
        difficulty: normal
        kinds: [illusion, terrain]
      approaches:
        - try: Spot the copyist's mistake
          roll: brains + investigation vs normal
          helped_by: secret
          success: Two of the trees have no shadow on the bark. You take the third road.
          failure: {text: "You choose with care, and meet {person} again.", tick: doom}
        - try: Walk blindfold, by the wind
          roll: weirdness + survival vs normal
          success: The real road is the one with a draught. It runs between the other three.
          failure: {text: The wind is in on it., tick: doom}
        - try: Go straight, through anything
          roll: brawn + athletics vs normal
          success: You walk through a cliff, a lake and a wall of fire. Only the thorn bush is real.
          failure: {text: The cliff is real., tick: doom, condition: dazed}
      asides:
        - try: Compare notes with {person}
          unless: secret
          roll: swagger + investigation vs easy
          success: {reveal: true}
          failure: {text: The notes also go round in a circle., tick: doom}
      then: next

    - text: >-
        Further on, the track squeezes between two banks, and {rival}'s slingers are on both. {person}, {person_text},
        has just come back from there with a dented cooking pot for a hat.
      tags: wild
      secret: The left bank is paid a penny more than the right, and the right has begun to suspect.
      obstacle:
        goal: Get through the narrows
        difficulty: normal
        kinds: [ambush, terrain]
      approaches:
        - try: Crawl up the drain gully
          roll: brawn + stealth vs normal
          success: It is half a mile on your elbows. You come out behind their lunch.
          failure: {text: "The gully gets shallower, and you do not.", tick: doom}
        - try: Raise the dust of an army
          roll: brains + craft vs normal
          success: A few bushes on a rope make two hundred horse. The banks empty.
          failure: {text: "The dust blows off, and leaves you towing a bush.", tick: doom}
        - try: Set one bank against the other
          roll: swagger + insight vs normal
          helped_by: secret
          success: One shout about wages does it. You stroll through under the crossfire.
          failure: {text: "They agree, for once, about whom to hit.", tick: doom, hurt: true}
      asides:
        - try: Ask what {person} overheard
          unless: secret
          roll: swagger + investigation vs easy
          success: {reveal: true}
          failure: {text: "{person}'s ears are still ringing, and it all has to be said twice.", tick: doom}
      then: next

    - text: >-
        Forty soldiers who died of thirst still hold this road, unseen but for their footprints. They let nobody by
        until relieved. {person}, {person_text}, has been under arrest for hours.
      tags: wild
      secret: "They are the Ninth Foot, and their watchword is scratched inside a helmet: \"Rain tomorrow\"."
      obstacle:
        goal: Get past the dead patrol
        difficulty: normal
        kinds: [spirit, belief]
      approaches:
        - try: Relieve them, by the book
          roll: swagger + lore vs normal
          helped_by: secret
          success: Forty pairs of heels come together. Then the wind has the footprints.
          failure: {text: That is the enemy's salute., tick: doom}
        - try: Pour each of them a drink
          roll: weirdness + ritualism vs normal
          success: The drops never reach the ground. One by one, the footprints fall out.
          failure: {text: You run dry at thirty-nine., tick: doom, condition: parched}
        - try: Walk in the sentry's prints
          roll: finesse + stealth vs normal
          success: You keep one pace behind nobody, all the way through, with {person} behind you.
          failure: {text: "Nobody stops short, and you walk through him. It is very cold.", tick: doom}
      asides:
        - try: Search the old kit
          unless: secret
          roll: brains + investigation vs easy
          success: {reveal: true}
          failure: {text: "Looting is a serious charge, and the hearing is slow.", tick: doom}
      then:
        - unless: spirit_ring
          text: Where the officer stood, a ring lies on the ground.
          gain: spirit_ring
        - next

    - text: >-
        A brown wall has risen across the way ahead, a mile high, with lightning in it. {person}, {person_text}, is
        tying everything to everything else, and says that these last three days.
      tags: wild
      obstacle:
        goal: Get through the storm
        difficulty: normal
        kinds: [terrain]
      approaches:
        - try: Rope up and lean into it
          roll: brawn + survival vs normal
          success: You come out of the far side with no paint on anything.
          failure: {text: "You march for hours, and come out of the side you went in.", tick: doom}
        - try: Build a sail and ride it
          roll: finesse + craft vs hard
          success: {text: "A tent, two poles and a shield. You arrive before the storm does.", untick: doom}
          failure: {text: The sail leaves without you., tick: doom}
        - try: Find the storm's quiet lane
          roll: weirdness + survival vs normal
          success: There is a corridor in it, just your width, where the dust hangs still.
          failure: {text: The lane closes., tick: doom, condition: half blind}
      then:
        - unless: deserts_answer
          text: The storm has uncovered a staff, standing upright. It is humming.
          gain: deserts_answer
        - next

    - text: >-
        A young doomgiant, hardly sixty feet long, has gone to sleep with one arm across the way. {person},
        {person_text}, whispers that its mother cannot be far, and that the fingers are ticklish.
      tags: wild
      secret: It sleeps deepest just after each snore, and its snore is the first line of a tune.
      obstacle:
        goal: Get past the sleeping giant
        difficulty: normal
        kinds: [beast, burden]
        powers:
          killer: You find the nerve in the elbow. The arm will feel nothing for an hour, and you walk over it.
          raider: You roar. It whimpers in its sleep, and pulls the arm in under its chin.
      approaches:
        - try: Lift one finger and duck under
          roll: brawn + stealth vs normal
          success: It weighs what a cow does. You put it down as if it were an egg.
          failure: {text: "It slips. The hand closes, and keeps you for an hour like a doll.", tick: doom}
        - try: Climb over between breaths
          roll: finesse + athletics vs normal
          helped_by: secret
          success: You go up the wrist as it breathes out, and down as it breathes in.
          failure: {text: It scratches., tick: doom, hurt: true}
        - try: Hum what its mother hums
          roll: weirdness + lore vs normal
          helped_by: secret
          success: The note is mostly felt in the feet. It rolls over, and puts the thumb in its mouth.
          failure: {text: "Far away, something much larger hums back.", tick: doom}
      asides:
        - try: Listen to it sleep
          unless: secret
          roll: weirdness + insight vs easy
          success: {reveal: true}
          failure: {text: The slow breathing is catching. You wake some time later., tick: doom}
      then: next

    - text: >-
        Only {person}, {person_text}, knows the next stretch of the way. {person} has just put on a boot with a scorpion
        in it, and is turning grey from the knee up.
      tags: wild
      secret: The scorpion is still in the boot. It has a yellow tail, so the poison is slow and shallow.
      obstacle:
        goal: Save the guide
        difficulty: normal
        kinds: [affliction]
      approaches:
        - try: Cut, bind and draw the sting
          roll: finesse + survival vs normal
          helped_by: secret
          success: The grey stops at the thigh. Within the hour {person} is pointing the way, and swearing.
          failure: {text: "Your knot slips, and it is all to do again.", tick: doom}
        - try: Name the kind, and its cure
          roll: brains + lore vs normal
          helped_by: secret
          success: It is a false widowmaker. The cure is the rest of the scorpion, chewed.
          failure: {text: It is not the kind you thought. The cure makes things louder., tick: doom}
        - try: Carry {person} and ask the way
          roll: brawn + insight vs normal
          success: You steer by groans. By the last turning, the poison has been jolted out.
          failure: {text: You mistake a groan of pain for a left., tick: doom}
      asides:
        - try: Look in the boot
          unless: secret
          roll: finesse + investigation vs easy
          success: {reveal: true}
          failure: {text: It is not in the boot. It takes a while to be sure where it is., tick: doom}
      then: next

    - text: >-
        Your skins are flat, and the only pump for a day's walk wears an iron box with a slot in it. {rival} has set the
        price at one gold piece a stroke. {person}, {person_text}, is licking the spout.
      tags: wild
      obstacle:
        goal: Get water from the pump
        difficulty: normal
        kinds: [device, price]
      approaches:
        - try: Take the box apart
          roll: brains + craft vs normal
          success: There is one spring in it that matters. The pump is now free, for good.
          failure: {text: "A shutter drops inside, and a bell begins to ring.", tick: doom}
        - try: Fish with a coin on a thread
          roll: finesse + craft vs normal
          success: One button buys two hundred strokes. {person} drinks first.
          failure: {text: The box has a little pair of scissors in it., tick: doom}
        - try: Dig down to the pipe
          roll: brawn + investigation vs normal
          success: You find the damp patch, and the joint under it. It weeps, then gushes.
          failure: {text: You dig a good deep hole beside the wrong pipe., tick: doom}
      then: next

    - text: >-
        Herders have closed their grazing to everyone since {rival} took their spring. Their champion will wrestle any
        who object. {person}, {person_text}, objected yesterday, and is still lying down.
      tags: wild
      secret: He always opens with the same throw, and cannot bear to be gripped under the ribs.
      obstacle:
        goal: Get past the champion
        difficulty: normal
        kinds: [duel, guard]
        powers:
          killer: He is still bowing to the crowd when he goes to sleep. The herders call it a draw.
      approaches:
        - try: Wrestle him
          roll: brawn + athletics vs normal
          helped_by: secret
          success: It takes a quarter of an hour. He gets up delighted, and walks you across himself.
          failure: {text: "You are laid down next to {person}.", tick: doom, hurt: true}
        - try: Claim guest-right
          roll: brains + lore vs normal
          success: You touch the tent rope before he touches you. Now they have to give you dinner.
          failure: {text: That custom belongs to the clan they are feuding with., tick: doom}
        - try: Show you share an enemy
          roll: swagger + suggestion vs normal
          success: They hear what you are about, and the champion offers to carry your bags.
          failure: {text: "The last people to say so worked for {rival}.", tick: doom}
      asides:
        - try: Ask {person} how it went
          unless: secret
          roll: swagger + insight vs easy
          success: {reveal: true}
          failure: {text: "{person} goes through it fall by fall.", tick: doom}
      then: next

    - text: >-
        The trail ends here. The next waymark was a hermit's grave, and {rival} has had it flattened. {person},
        {person_text}, comes every year to ask the hermit for advice, and this year wants {want}.
      tags: wild
      obstacle:
        goal: Find the buried waymark
        difficulty: normal
        kinds: [secret, spirit]
      approaches:
        - try: Call the hermit up
          roll: weirdness + ritualism vs normal
          success: A cross voice under your left foot gives directions, and asks you to move.
          failure: {text: "You raise somebody else, who has a lot to say.", tick: doom}
        - try: Sound the ground with a pole
          roll: brawn + investigation vs normal
          success: The ninetieth thrust rings on a slab. The arrow on it points north-east.
          failure: {text: You find eleven rocks., tick: doom}
        - try: Walk {person}'s memory back
          roll: brains + insight vs normal
          success: The head has forgotten, but the knees know where they always knelt.
          failure: {text: "{person} is quite certain, in three different places.", tick: doom}
      then:
        - unless: wailing_compass
          text: The hermit's compass has worked its way up through the soil. It is crying softly.
          gain: wailing_compass
        - next

    - text: >-
        A bronze door shuts off the way on. It has nine dials and no handle. {person}, {person_text}, has been trying
        the numbers in order, and has got as far as four thousand and six.
      tags: inside
      secret: Only three of the dials are worn. The other six are there for show.
      obstacle:
        goal: Open the counting door
        difficulty: normal
        kinds: [barrier, device]
      approaches:
        - try: Listen to the dials
          roll: finesse + investigation vs normal
          helped_by: secret
          success: Each one clicks a little sweeter in one place. The door sighs open.
          failure: {text: "A tenth dial, which you had not seen, spins all the others.", tick: doom}
        - try: Work out the maker's number
          roll: brains + lore vs normal
          helped_by: secret
          success: Locksmiths of that reign always used the king's birthday. It was the law.
          failure: {text: Wrong king. The door locks itself for an hour., tick: doom}
        - try: Go through the wall beside it
          roll: brawn + craft vs normal
          success: They spent everything on the door. The wall is mud brick.
          failure: {text: "The wall has a second door in it, lying sideways.", tick: doom}
      asides:
        - try: Hold a light to the dials
          unless: secret
          roll: brains + investigation vs easy
          success: {reveal: true}
          failure: {text: "You nudge one, and {person} has to begin again.", tick: doom}
      then: next

    - text: >-
        The next passage is paved in black and white, and some of the slabs are hinged. {person}, {person_text}, calls
        up from under one of them that it is not simply the black ones.
      tags: inside
      secret: From below, the hinges show. {person} can see which slabs have them, as far as the middle.
      obstacle:
        goal: Cross the trapped floor
        difficulty: normal
        kinds: [device, height]
      approaches:
        - try: Find the pattern
          roll: brains + investigation vs normal
          helped_by: secret
          success: The safe slabs go as a horse moves in chess. You pull {person} up in passing.
          failure: {text: The pattern changes halfway. You catch the edge with your chin., tick: doom, hurt: true}
        - try: Run it faster than it falls
          roll: finesse + athletics vs normal
          success: The floor drops away behind you like applause. You throw {person} a line.
          failure: {text: You are very nearly fast enough., tick: doom}
        - try: Brace across, wall to wall
          roll: brawn + athletics vs normal
          success: Hands on one side and feet on the other, you never touch the floor at all.
          failure: {text: The passage widens., tick: doom}
      asides:
        - try: Ask what {person} can see
          unless: secret
          roll: swagger + investigation vs easy
          success: {reveal: true}
          failure: {text: "{person} says left, meaning the other left.", tick: doom}
      then:
        - unless: flying_cloak
          text: An earlier visitor has left a cloak snagged on the ceiling. It is straining upwards.
          gain: flying_cloak
        - next

    - text: >-
        {rival}'s people have pulled a pillar down behind them, and it fills the doorway. They left their porter on this
        side: {person}, {person_text}. {person} has not been paid, and wants {want}.
      tags: inside
      obstacle:
        goal: Shift the fallen pillar
        difficulty: normal
        kinds: [burden, barrier]
      approaches:
        - try: Put your back under it
          roll: brawn + athletics vs normal
          success: It rises a foot and a half. That is enough for everyone, and then for you.
          failure: {text: "It rises an inch, and comes down on a finger.", tick: doom, condition: crushed finger}
        - try: Split it with wet wedges
          roll: brains + craft vs normal
          success: The wood swells, the stone ticks, and the pillar opens like a loaf.
          failure: {text: The wedges drink your water and do nothing., tick: doom}
        - try: Win {person} over
          roll: swagger + suggestion vs easy
          success: {text: "There is a porters' door, of course. {person} will expect to be remembered.", debt: true}
          failure: {text: "{person} has had enough of people who need things carried.", tick: doom}
      then: next

    - text: >-
        {person}, {person_text}, stands in the inner doorway, speaking in the voice of a caretaker three centuries dead.
        The place is closed, says the voice. The hands have found a halberd.
      tags: inside
      secret: He was told to stay at his post until the inspection. It never came.
      obstacle:
        goal: Get the dead out of the way
        difficulty: normal
        kinds: [spirit, enchantment]
      approaches:
        - try: Cast the caretaker out
          roll: weirdness + ritualism vs normal
          success: "{person} sneezes, and something in a cap goes grumbling up the wall."
          failure: {text: "He moves into you for a while, and makes you sweep.", tick: doom}
        - try: Arrive as the inspectors
          roll: swagger + stealth vs normal
          helped_by: secret
          success: You run a finger along a ledge. He shows you through, apologising for the dust.
          failure: {text: "He asks for your docket, and then for your other docket.", tick: doom}
        - try: Find out what holds him here
          roll: weirdness + insight vs normal
          helped_by: secret
          success: Nobody ever told him that he could go home. The halberd clatters down.
          failure: {text: "You touch on the matter of his pension, and he is off.", tick: doom}
      asides:
        - try: Read the duty book
          unless: secret
          roll: brains + lore vs easy
          success: {reveal: true}
          failure: {text: It is three hundred years of "Nothing to report"., tick: doom}
      then: next

    - text: >-
        A net of fine chain drops from the roof and hoists you into it. A bell begins ringing for {rival}'s people.
        {person}, {person_text}, says from the next net that they take about ten minutes.
      tags: inside
      obstacle:
        goal: Get out of the net
        difficulty: normal
        kinds: [restraint, object]
      approaches:
        - try: Burst a link
          roll: brawn + craft vs normal
          success: One link was brazed on a bad day. You pour out through the hole.
          failure: {text: "The net draws tighter, with your knee against your ear.", tick: doom}
        - try: Swing across to the winch
          roll: finesse + athletics vs normal
          success: On the fifth swing you kick the catch, and both nets come down.
          failure: {text: "You hit {person}, and then the wall.", tick: doom}
        - try: Be something the net lets go
          roll: weirdness + stealth vs normal
          success: You think of water until the chain believes it. Then you let {person} down.
          failure: {text: "One arm gets through, and has to be thought back.", tick: doom}
      then: next

    - text: >-
        The next room is the best evening of your life, laid out exactly, with a place kept for you. {person},
        {person_text}, sits at another evening altogether, very thin, eating dust with a spoon.
      tags: inside
      secret: All the shadows point away from one small lamp, and none of the guests has a back.
      obstacle:
        goal: Leave the feast
        difficulty: normal
        kinds: [enchantment, illusion]
      approaches:
        - try: Find the detail that is wrong
          roll: brains + insight vs normal
          helped_by: secret
          success: Nobody was that kind, even then. The room goes grey, and you steer {person} out.
          failure: {text: "You check every detail, lovingly, for hours.", tick: doom}
        - try: Put out the lamp that casts it
          roll: weirdness + investigation vs normal
          helped_by: secret
          success: It is the one flame that does not lean. You pinch it, and the guests go out.
          failure: {text: "You put out a lamp, and somebody dear relights it.", tick: doom}
        - try: Make an unforgivable speech
          roll: swagger + suggestion vs normal
          success: The guests leave in a body, taking the walls. {person} puts down the spoon.
          failure: {text: They love it. They ask for another., tick: doom}
      asides:
        - try: Look at it sidelong
          unless: secret
          roll: weirdness + insight vs easy
          success: {reveal: true}
          failure: {text: You find that you have sat down., tick: doom}
      then: next

    - text: >-
        Six of {rival}'s guards hold the only stair, awake and facing the right way. {person}, {person_text}, has been
        pressed into bringing their meals, and in return for any help wants {want}.
      tags: inside
      secret: The guards have been on double shifts for a week, and think of nothing but dinner.
      obstacle:
        goal: Get past the guardroom
        difficulty: normal
        kinds: [guard, wary]
      approaches:
        - try: Carry in the soup
          roll: swagger + stealth vs normal
          helped_by: secret
          success: Nobody has ever looked at the person behind a tureen.
          failure: {text: One of them asks what kind of soup it is., tick: doom}
        - try: Go up the rubbish shaft
          roll: brawn + stealth vs normal
          success: It is forty feet, and you meet yesterday's meal on the way.
          failure: {text: "Your boot comes out of a hatch, next to the sergeant.", tick: doom}
        - try: Put sleep in the salt
          roll: finesse + ritualism vs normal
          helped_by: secret
          success: Three words and a pinch. They go down one by one, like a shelf of plates.
          failure: {text: "It makes them talkative, and extremely alert.", tick: doom}
      asides:
        - try: Sound out {person}
          unless: secret
          roll: brains + suggestion vs easy
          success: {reveal: true}
          failure: {text: "The soup goes cold, and a guard comes to ask why.", tick: doom}
      then: next

    - text: >-
        The way on is a long gallery, and its ceiling is alive. The bats are the size of dogs, and wake at a footfall.
        {person}, {person_text}, is halfway across, and has been standing on one leg for some time.
      tags: inside
      obstacle:
        goal: Cross the bat gallery
        difficulty: normal
        kinds: [beast, terrain]
        powers:
          killer: One bat is the lookout. Then none is.
      approaches:
        - try: Bind your feet and creep
          roll: finesse + stealth vs normal
          success: You cross like a draught, and {person} puts the other foot down at last.
          failure: {text: Something crunches. The ceiling comes down and looks for you., tick: doom, hurt: true}
        - try: Smoke them out
          roll: brains + survival vs normal
          success: Old droppings burn well. The bats leave by a crack, for ten whole minutes.
          failure: {text: The draught runs the other way., tick: doom, condition: streaming eyes}
        - try: Speak to the eldest bat
          roll: weirdness + suggestion vs normal
          success: She grants you passage, in exchange for the moth in your hood.
          failure: {text: Your accent is offensive., tick: doom}
      then: next

    - text: >-
        The tracks of {rival}'s people lead up to a painted wall and stop. It shows a procession, life size. {person},
        {person_text}, saw them go through, but was hiding at the time and only heard it.
      tags: inside
      secret: There was a grunt, as of someone reaching high, and then a key.
      obstacle:
        goal: Find the hidden door
        difficulty: normal
        kinds: [secret, barrier]
      approaches:
        - try: Search the painting
          roll: finesse + investigation vs normal
          helped_by: secret
          success: One painted servant has a real keyhole, and a real key behind his ear.
          failure: {text: You press every eye and jewel. One of them sprays ink., tick: doom}
        - try: Join the procession
          roll: weirdness + lore vs normal
          success: You take the empty place, in profile, and are walked through to the other side.
          failure: {text: "You stand against a wall, in profile, for a good while.", tick: doom}
        - try: Thump until it sounds hollow
          roll: brawn + investigation vs normal
          success: It booms behind the third ox. You make the ox a good deal wider.
          failure: {text: It all sounds hollow. The noise goes a long way., tick: doom}
      asides:
        - try: Ask what {person} heard
          unless: secret
          roll: brains + insight vs easy
          success: {reveal: true}
          failure: {text: "{person} does all the voices.", tick: doom}
      then:
        - unless: moon_bow
          text: In the space behind the wall, somebody has hung up a bow with no string.
          gain: moon_bow
        - next

    - text: >-
        A cord is tied across the inner door, and sealed with black wax by {rival}'s sorcerer. {person}, {person_text},
        touched it an hour ago, and is now salt to the elbow.
      tags: inside
      secret: The sorcerer was paid by the word, and the curse says the same thing four times. Only the last line binds.
      obstacle:
        goal: Get past the cursed seal
        difficulty: normal
        kinds: [affliction, object]
      approaches:
        - try: Unsay the curse
          roll: weirdness + ritualism vs normal
          helped_by: secret
          success: The wax runs clear and drips away. {person} flexes five pink fingers.
          failure: {text: "You stumble on a syllable, and taste salt.", tick: doom, condition: salt-tongued}
        - try: Lift the seal off whole
          roll: finesse + craft vs normal
          success: A hot wire does it. Off the door it is only wax, and {person}'s arm comes back.
          failure: {text: "The wire turns to salt, and then your sleeve.", tick: doom}
        - try: Tell it that you are its master
          roll: swagger + ritualism vs normal
          helped_by: secret
          success: Curses are not bright. It lets go of the door and of {person}, and grovels.
          failure: {text: It asks something that only its master would know., tick: doom}
      asides:
        - try: Read the seal
          unless: secret
          roll: brains + lore vs easy
          success: {reveal: true}
          failure: {text: "It is in very small writing, and you lose your place.", tick: doom}
      then:
        - unless: sandcurse_amulet
          text: The last of the wax has hardened round a little amulet, full of moving sand.
          gain: sandcurse_amulet
        - next

    - text: >-
        The way on is eighty feet straight up. The hoist that served it has a cut rope and a basket full of rubble.
        {person}, {person_text}, has the handle, and wants {want}.
      tags: inside
      obstacle:
        goal: Get up the broken shaft
        difficulty: normal
        kinds: [height, device]
      approaches:
        - try: Climb the guide rail
          roll: brawn + athletics vs normal
          success: The rail holds, mostly. You drop a line from the top.
          failure: {text: A bracket pulls out at thirty feet., tick: doom, hurt: true}
        - try: Splice it, and borrow the handle
          roll: swagger + craft vs normal
          success: "{person} admires the splice so much as to do the winding."
          failure: {text: The splice holds. It is the basket that has no bottom., tick: doom}
        - try: Remind the rubble where it was
          roll: weirdness + ritualism vs normal
          success: The stones remember being a stair, for just long enough.
          failure: {text: They remember being a hillside., tick: doom}
      then: next

    - text: >-
        {person}, {person_text}, blocks the way with a lit fuse and a keg. {rival} once paid for a family funeral, and
        {person} is sure that you are the wickedest people alive.
      secret: The funeral was for a brother, who died in one of {rival}'s own pits.
      obstacle:
        goal: Get past the zealot
        difficulty: normal
        kinds: [belief, guard]
        powers:
          killer: "{person} folds up gently, asleep. You put out the fuse."
      approaches:
        - try: Lay out what you know
          roll: brains + suggestion vs normal
          helped_by: secret
          success: You get as far as who caused the funeral. {person} pinches out the fuse.
          failure: {text: "{person} was warned that you would have facts.", tick: doom}
        - try: Sit down on the keg
          roll: swagger + insight vs normal
          success: You wait. With an inch to go, {person} bursts into tears and stamps on it.
          failure: {text: "{person} has the better nerve. You run, and the fuse turns out to be damp.", tick: doom}
        - try: Flick water at the fuse
          roll: finesse + survival vs normal
          success: One mouthful, at four yards. There is nothing left to argue about.
          failure: {text: "You miss, and have to retire while {person} trims it shorter.", tick: doom}
      asides:
        - try: Ask whose funeral it was
          unless: secret
          roll: swagger + insight vs easy
          success: {reveal: true}
          failure: {text: "It is too soon to ask, and the fuse is moved nearer.", tick: doom}
      then: next

    - text: >-
        One of {rival}'s trackers has been behind you all the way, leaving signs for the rest. {person}, {person_text},
        has seen the signs and points one out. Whatever you do next must be done unwatched.
      obstacle:
        goal: Shake off the tracker
        difficulty: normal
        kinds: [ambush, secret]
      approaches:
        - try: Lay a false trail
          roll: brains + survival vs normal
          success: Your tracks go off purposefully towards somewhere dreadful. So does the tracker.
          failure: {text: The tracker adds a sign meaning "false trail"., tick: doom}
        - try: Double back and loom
          roll: swagger + stealth vs normal
          success: You are standing behind the tracker when he looks up. He resigns.
          failure: {text: You leap out on a stranger carrying eggs., tick: doom}
        - try: Give your scent to a stray
          roll: weirdness + survival vs normal
          success: A passing animal is now you, to anyone who hunts. It looks burdened.
          failure: {text: It works the other way., tick: doom, condition: smelling of goat}
      then: next

    - text: >-
        {person}, {person_text}, knows a short cut, and is chained by the ankle to a bailiff. The debt is to {rival},
        and small. The bailiff has brought a stool and sandwiches.
      secret: The interest has been added twice, once in each of two calendars.
      obstacle:
        goal: Free the one who knows
        difficulty: normal
        kinds: [price, restraint]
      approaches:
        - try: Audit the debt
          roll: brains + investigation vs normal
          helped_by: secret
          success: By your sums it is {rival} who owes. The bailiff unlocks the chain and leaves quickly.
          failure: {text: "You find a mistake, and the debt goes up.", tick: doom}
        - try: Offer to stand surety
          roll: swagger + suggestion vs easy
          success: {text: "You sign. The chain comes off, and your name goes into the book.", debt: true}
          failure: {text: "The bailiff knows your name, and sends a boy running with it.", tick: doom}
        - try: Move the cuff to the stool
          roll: finesse + stealth vs normal
          success: The bailiff gives the chain a tug now and then, and is content.
          failure: {text: "You are now also chained to the bailiff, for a time.", tick: doom}
      asides:
        - try: Read over his shoulder
          unless: secret
          roll: finesse + investigation vs easy
          success: {reveal: true}
          failure: {text: "He shuts the book, and starts a page for you.", tick: doom}
      then: {text: "{person} shows you the short cut, limping and talking all the way.", go: next}

    - text: >-
        Something that {rival} has sent is sitting on your shoulders, unseen, and doubling in weight with every step.
        {person}, {person_text}, can see it, and would rather not describe it.
      secret: It is a small, vain thing called a Heaviness, and it is wearing a paper crown.
      obstacle:
        goal: Get rid of the weight
        difficulty: normal
        kinds: [enchantment, spirit]
      approaches:
        - try: Carry it until it tires
          roll: brawn + ritualism vs normal
          success: You walk it in a circle seven times. It gets off, and is sick.
          failure: {text: Your knees give out first., tick: doom, condition: bowed down}
        - try: Guess its name
          roll: weirdness + lore vs normal
          helped_by: secret
          success: The third guess lands. The weight goes off you like a dropped sack.
          failure: {text: Every wrong name makes it heavier., tick: doom}
        - try: Offer it a better seat
          roll: swagger + ritualism vs normal
          helped_by: secret
          success: You set out a cushion, with honours. It is still sitting there as you leave.
          failure: {text: "It takes the cushion, and stays where it is.", tick: doom}
      asides:
        - try: Make {person} describe it
          unless: secret
          roll: weirdness + insight vs easy
          success: {reveal: true}
          failure: {text: "{person} gets as far as the mouths, and has to sit down.", tick: doom}
      then: next

    - text: >-
        An old man in his grandfather's armour bars the way. {rival} has sold him a family tree on which you killed his
        uncle. {person}, {person_text}, is along to carry the sword between rests.
      secret: The ink on the tree is a week old. He never had an uncle, and has nobody else either.
      obstacle:
        goal: Settle the blood feud
        difficulty: normal
        kinds: [duel, belief]
      approaches:
        - try: Go through the family tree
          roll: brains + lore vs normal
          helped_by: secret
          success: Followed carefully, it makes him his own uncle. He needs to sit down.
          failure: {text: "You prove that you are cousins, which makes it worse.", tick: doom}
        - try: Lose to him, convincingly
          roll: finesse + suggestion vs normal
          success: You die beautifully. He goes home happy, and {person} helps you up.
          failure: {text: "You sneeze, and he insists on doing it again properly.", tick: doom}
        - try: See what he is really after
          roll: weirdness + insight vs normal
          helped_by: secret
          success: He hoped to die of something. You give him a quest instead, a near one.
          failure: {text: "You see a long way into him, and he takes it as staring.", tick: doom}
      asides:
        - try: Have a word with {person}
          unless: secret
          roll: swagger + insight vs easy
          success: {reveal: true}
          failure: {text: "Talking to the seconds is a fresh insult, with its own ceremony.", tick: doom}
      then: next

  fights:
    - text: >-
        {rival}'s debt collectors have {person}, {person_text}, upside down by the ankles. Their chief looks from you to
        a sheet of paper, and tells them to drop the small account.
      fight:
        goal: Beat the collectors
        foes:
          - name: Chief Collector
            rank: boss
            tags: [vile]
            moves: [{name: Final demand, does: roar, tell: The chief draws breath to read out the interest.}]
          - {name: Collector}
        won: "{person} gathers up the fallen coins, and rather more than fell."
        lost: {text: "They take what you have, give you a receipt, and leave you in a heap.", tick: [doom, doom]}
        fled: {text: "You get clear. Behind you, they pick {person} up again.", tick: doom}
      then: next

    - text: >-
        {person}, {person_text}, runs into you, holding a page torn from {rival}'s accounts. The people who want it back
        have wrapped their knives in felt, so as not to disturb anyone.
      fight:
        goal: Keep {person} alive
        protect: "{person}"
        foes: [{name: Felt Knife}]
        won: {text: "{person} lets you read the page. It says where the next watch is posted.", bonus: the torn page}
        lost: {text: "They take the page, and {person} will be a long time mending.", tick: [doom, doom]}
        fled: {text: "{person} throws down the page and runs the other way.", tick: doom}
      then: next

    - text: >-
        What you took for a boulder unfolds its legs. It is a tick, dropped from a doomgiant, and it has not fed for a
        year. {person}, {person_text}, was sitting on it.
      tags: wild
      fight:
        goal: Kill the giant's tick
        foes:
          - name: Giant's Tick
            rank: boss
            traits: [large]
            moves: [{name: Latch on, does: crush, tell: Its mouthparts slide out and choose somebody.}]
        manoeuvres: [{name: Tip it on its back, does: stun, text: Eight legs row at the sky.}]
        won: It bursts like a wineskin. {person} will never sit on anything again.
        lost: {text: "It drinks until it cannot walk. You wake a day later, very pale.", tick: [doom, doom]}
        fled: {text: "It is slow, but it follows for miles, and they are the wrong miles.", tick: doom}
      then: next

    - text: >-
        {person}, {person_text}, has been paid to deliver a jar to you, with the compliments of {rival}. The lid is
        already lifting. The wasps are brass, and they mend one another.
      fight:
        goal: Break up the swarm
        foes: [{name: Brass Swarm, rank: elite, traits: [hive]}, {name: Stray Wasp}]
        manoeuvres: [{name: Clap the jar over them, does: wound, text: A third of the noise goes suddenly dull.}]
        won: The last wasp runs down. {person} asks, in a small voice, whether there is any reply.
        lost: {text: "They sting until their springs run down. It is a day before you can see.", tick: [doom, doom]}
        fled: {text: You lie under a wet blanket until they lose interest., tick: doom}
      then: next

    - text: >-
        An advocate in {rival}'s pay has set up a court in the street, and you are the case. The witnesses have their
        lines on their cuffs. {person}, {person_text}, has been fetched to be the judge.
      tags: town
      fight:
        goal: Win the case
        social: true
        foes:
          - name: Advocate
            rank: boss
            moves: [{name: Summing up, does: sweep, tell: The advocate takes a sip of water and turns to the crowd.}]
          - {name: Paid Witness}
        manoeuvres: [{name: Read out their cuffs, if: party, does: scatter, text: The witnesses slip away.}]
        won: "{person} finds for you, with costs, and keeps the wig."
        lost: {text: "{person} has no choice. You spend two days sweeping the street.", tick: [doom, doom]}
        fled: {text: You are convicted in your absence. The posters are up within the hour., tick: doom}
      then: next

    - text: >-
        Clay soldiers are stepping out of the walls, still wet, with {rival}'s thumbprint for a face. {person},
        {person_text}, shouts that the far door can be barred, if somebody can get the bar down.
      tags: inside
      fight:
        goal: Bar the door behind you
        reach: {name: Drag the bar across, steps: 3}
        foes: [{name: Clay Soldier}, {name: Clay Sergeant, count: 1, arrives: 3}]
        won: The bar goes home. On the other side of the door, the clay begins to dry.
        lost: {text: "They plaster you into the wall. {person} is hours chipping you out.", tick: [doom, doom]}
        fled: {text: "You go back the way you came, and round by the outside.", tick: doom}
      then: next

    - text: >-
        {rival}'s outriders come over the rise with lances down. {person}, {person_text}, is travelling ahead of a
        caravan with forty guards, and swears that it is only minutes behind.
      tags: wild
      fight:
        goal: Hold out until the caravan comes
        hold: 4
        foes:
          - name: Lance Captain
            rank: boss
            moves: [{name: Charge, does: sweep, tell: The captain wheels away to get a longer run.}]
          - {name: Outrider}
        won: Camel bells sound along the track, and no rider stays to meet them. It has four guards, not forty.
        lost: {text: The caravan finds you pegged out on the ground., tick: [doom, doom]}
        fled: {text: "You go where horses cannot, which is also where the road does not.", tick: doom}
      then: next

    - text: >-
        {rival} hanged a strangler last year, and has kept him on. You can see the cord, and the dents where he stands.
        {person}, {person_text}, says that he can be hurt only while somebody else points him out.
      fight:
        goal: Lay the strangler
        foes: [{name: Hanged Man, rank: boss, traits: [ghost], tags: [vile]}]
        manoeuvres: [{name: Throw flour over him, does: break, text: "He stands there, white and solid and annoyed."}]
        won: The cord drops in a loop. {person} picks it up with a stick.
        lost: {text: "He stops just short, as instructed. It is a day before you can stand.", tick: [doom, doom]}
        fled: {text: "You lose him at last, a long way out of your road.", tick: doom}
      then: next

    - text: >-
        A sorcerer of {rival}'s waits inside a ring of whirling grit, eating an apricot. {person}, {person_text}, has
        been made to hold the sorcerer's coat, and mouths that the ring needs concentration.
      fight:
        goal: Break the ring
        foes:
          - name: Grit Sorcerer
            rank: boss
            traits: [barrier]
            moves: [{name: Scour, does: volley, tell: The ring widens and begins to scream.}]
          - {name: Dust Devil}
        won: The grit falls in a neat circle. {person} keeps the coat.
        lost: {text: "You are picked up, sanded, and put down some miles away.", tick: [doom, doom]}
        fled: {text: An apricot stone hits you between the shoulders as you go., tick: doom}
      then: next

    - text: >-
        The town's dog-catcher now catches people for {rival}, and has kept the hyenas. They come down the street
        laughing. {person}, {person_text}, is already in the cart.
      tags: town
      fight:
        goal: Stay out of the cart
        foes:
          - name: Dog-Catcher
            rank: boss
            moves: [{name: The noose, does: crush, tell: The long pole dips towards somebody's neck.}]
          - {name: Hyena}
        manoeuvres: [{name: Upset the meat stall, if: party, does: scatter, text: The hyenas leave the trade.}]
        won: You open the cart. {person} climbs out, followed by eleven others and a dog.
        lost: {text: "The cart goes ten miles the wrong way before {person} picks the lock.", tick: [doom, doom]}
        fled: {text: You go over a wall and wait for the laughter to move off., tick: doom}
      then: next

  climaxes:
    - text: >-
        Your errand ends in the next chamber, and {rival} has cut the counterweight. A stone gate as thick as a cart is
        grinding down. {person}, {person_text}, has jammed a stool under it. The stool is not enough.
      tags: inside
      obstacle:
        goal: Get under the closing gate
        difficulty: hard
        kinds: [barrier, device, burden]
        major: true
        last_resort:
          try: Watch it close
          success: {text: The gate meets the floor. You could not get a hair under it., end: lost}
      approaches:
        - try: Take the weight
          roll: brawn + athletics vs hard
          success: It stops on your shoulders, and for five long breaths it stays stopped.
          failure: {text: "It drives you to your knees, and drops another foot.", tick: doom, hurt: true}
        - try: Jam the gears
          roll: brains + craft vs hard
          success: One spike, between the right two teeth. The whole wall shudders and holds.
          failure: {text: The gears eat the spike and run faster., tick: doom}
        - try: Dive for the gap
          roll: finesse + athletics vs hard
          success: You go under with the stone combing your hair, and find the lever.
          failure: {text: You pull back your arm just in time to keep it., tick: doom}
      then:
        text: You are on the right side of the gate, and nobody there expected it. The rest takes a minute.
        end: won

    - text: >-
        You are a hundred yards from finishing, and the whole town is in the way. {rival} is on a balcony, telling them
        what you have come to do to their children. Only {person}, {person_text}, looks doubtful.
      tags: town
      obstacle:
        goal: Turn the town
        difficulty: hard
        kinds: [crowd, belief]
        major: true
        last_resort:
          try: Give way to the crowd
          success: {text: "They carry you out through the gate, and shut it.", end: lost}
      approaches:
        - try: Climb up and answer
          roll: swagger + suggestion vs hard
          success: It goes quiet from the front to the back. Then they turn round and look at the balcony.
          failure: {text: "You are good, but {rival} has planted the hecklers.", tick: doom}
        - try: Catch the speech in a lie
          roll: brains + insight vs hard
          success: One date is wrong. {person} takes it up, and then everybody does.
          failure: {text: "You catch a small lie, and it makes the big one look honest.", tick: doom}
        - try: Call up an omen
          roll: weirdness + ritualism vs hard
          success: Every bird in town settles on you. It is hard to argue with.
          failure: {text: "The omen comes, and {rival} interprets it first.", tick: doom}
      then: {text: "The crowd opens a lane, and follows you down it to see the thing done.", end: won}

    - text: >-
        The end is in sight, a mile off, and so is {rival}'s carriage, making for it behind six white mules. The road
        goes round. {person}, {person_text}, says that nobody has ever gone straight across.
      tags: wild
      obstacle:
        goal: Win the last mile
        difficulty: hard
        kinds: [terrain, ambush]
        major: true
        last_resort:
          try: Stop running
          success: {text: "The carriage arrives. A small figure gets down, and waves.", end: lost}
      approaches:
        - try: Run it
          roll: brawn + survival vs hard
          success: You arrive with blood in your boots and the mules still a furlong out.
          failure: {text: The ground is all ankles. The carriage draws ahead., tick: doom}
        - try: Cut the corner and board it
          roll: finesse + athletics vs hard
          success: You land on the roof, pull one pin, and the mules go on alone.
          failure: {text: "You catch the tailboard, and are dragged some way.", tick: doom, hurt: true}
        - try: Fold the mile in half
          roll: weirdness + lore vs hard
          success: There is an old way of stepping that leaves out the middle. You are there.
          failure: {text: You leave out the wrong half., tick: doom}
      then: {text: "By the time {rival} arrives, there is nothing to do but turn the carriage round.", end: won}

    - text: >-
        One person is left between you and the end: {rival}'s own bodyguard, grey and unhurried, who has never needed a
        second stroke. {person}, {person_text}, has been told to bring a mop.
      obstacle:
        goal: Get past the bodyguard
        difficulty: hard
        kinds: [duel, wary]
        major: true
        last_resort:
          try: Lower your hands
          success: {text: "She nods, and keeps you there until it no longer matters.", end: lost}
      approaches:
        - try: Take the stroke and close in
          roll: brawn + insight vs hard
          success: You guess the side, and take it on the pack. She has no second stroke.
          failure: {text: You guess the other side., tick: doom, hurt: true}
        - try: Be quicker, once
          roll: finesse + athletics vs hard
          success: Her sword rings on the ground. She looks at her hand with interest.
          failure: {text: You did not see it. Your belt falls off., tick: doom}
        - try: Ask what she is owed
          roll: swagger + insight vs hard
          success: Nineteen years, and never once a chair. She sheathes the sword and goes to find one.
          failure: {text: "She is paid very well, thank you.", tick: doom}
      then: {text: "Nobody else cares to try. You walk past, and finish what you started.", end: won}

    - text: >-
        You are all but there when the horizon stands up. {rival} has driven a hook into a doomgiant's ear, and is
        steering it at everything you have worked for. {person}, {person_text}, makes it nine steps away.
      tags: wild
      obstacle:
        goal: Turn the doomgiant
        difficulty: hard
        kinds: [beast, enchantment]
        major: true
        last_resort:
          try: Get out from under
          success: {text: The foot comes down. Afterwards the place is very flat., end: lost}
      approaches:
        - try: Climb to the hook
          roll: brawn + athletics vs hard
          success: It comes out like an anchor. The giant stops, and touches its ear.
          failure: {text: "You get as far as the knee, and the knee bends.", tick: doom, hurt: true}
        - try: Speak to it in its own tongue
          roll: weirdness + lore vs hard
          success: The word takes a full minute to say. The foot hangs, and comes down elsewhere.
          failure: {text: "You have the word for \"here\", not \"away\".", tick: doom}
        - try: Lure it on to soft ground
          roll: brains + survival vs hard
          success: It sinks to the thigh, and sits down to think. That will take years.
          failure: {text: It steps over the soft ground without noticing., tick: doom}
      then: {text: "A small figure slides down a rope and runs. In the enormous quiet, you finish your work.", end: won}

    - text: >-
        One door is left, and {rival} has had it multiplied. There are a hundred, and through each you can see yourself
        succeeding. {person}, {person_text}, tried one, and came back a week older.
      tags: inside
      obstacle:
        goal: Find the true room
        difficulty: hard
        kinds: [illusion, enchantment, secret]
        major: true
        last_resort:
          try: Pick one and hope
          success: {text: "It is a wonderful victory. You wake on the floor, days later, with nothing.", end: lost}
      approaches:
        - try: Look for the one with a flaw
          roll: brains + investigation vs hard
          success: In ninety-nine you look splendid. You take the other.
          failure: {text: You pick a modest one. It is a modest lie., tick: doom}
        - try: Feel for the real draught
          roll: finesse + survival vs hard
          success: One thread from your cuff leans towards the sixty-first.
          failure: {text: The draught is painted too., tick: doom}
        - try: Want nothing, and walk
          roll: weirdness + insight vs hard
          success: With nothing to show you, the doors go out one by one. One is left.
          failure: {text: "You want, very briefly, to have managed it.", tick: doom}
      then: {text: The real room is small and needs dusting. What you came to do there is soon done., end: won}

    - text: >-
        At the very last, a magistrate steps out with twenty pikes and a writ. {rival} has bought the street, the air
        above it and the next hour. {person}, {person_text}, murmurs that the magistrate has been bought only once.
      tags: town
      obstacle:
        goal: Beat the writ
        difficulty: hard
        kinds: [price, guard]
        major: true
        last_resort:
          try: Accept the writ
          success: {text: It is all perfectly legal. You watch the hour go by from a bench., end: lost}
      approaches:
        - try: Find the flaw in the writ
          roll: brains + lore vs hard
          success: It is dated by a calendar that {rival} has had abolished. The pikes go up.
          failure: {text: The flaw was left there for you. Arguing it takes most of the hour., tick: doom}
        - try: Make a better offer
          roll: swagger + suggestion vs hard
          success: You mention how history treats such magistrates. This one has a bust in mind.
          failure: {text: The offer is written down as a further charge., tick: doom}
        - try: Lift the writ from his hand
          roll: finesse + stealth vs hard
          success: He unrolls it to read aloud, and it is a list of laundry.
          failure: {text: He has it on a string., tick: doom}
      then: {text: "The pikes stand aside. You finish with a few minutes of {rival}'s hour to spare.", end: won}

    - text: >-
        With the end in reach, your feet stop. {rival} has buried a lead tablet here with your name on it, and something
        cold is climbing your legs. {person}, {person_text}, can move, but has no idea what to do.
      obstacle:
        goal: Break the curse
        difficulty: hard
        kinds: [spirit, affliction]
        major: true
        last_resort:
          try: Stand there
          success: {text: It wears off in three days. By then there is no hurry., end: lost}
      approaches:
        - try: Turn the curse on its sender
          roll: weirdness + ritualism vs hard
          success: The cold drains out through your heels. Somewhere, somebody drops a glass.
          failure: {text: It reaches your ribs., tick: doom, condition: numb}
        - try: Tell {person} where to dig
          roll: brains + investigation vs hard
          success: One patch has been swept too well. {person} bends the tablet in half.
          failure: {text: "{person} digs three holes and finds a spoon.", tick: doom}
        - try: Walk anyway
          roll: brawn + ritualism vs hard
          success: You lift one foot, with the whole earth hanging from it. Something tears, and not you.
          failure: {text: You move an inch. It costs you an hour., tick: doom}
      then: {text: "The last twenty steps are only steps. You take them, and see the thing through.", end: won}

    - text: >-
        The floor was a cage. It hangs now over a shaft, in full view of where you need to be, and {rival} has left a
        candle under the rope. {person}, {person_text}, was the bait, and is sorry.
      tags: inside
      obstacle:
        goal: Get out of the cage
        difficulty: hard
        kinds: [restraint, object, height]
        major: true
        last_resort:
          try: Brace for the drop
          success:
            text: The shaft ends in old straw. It takes two days to climb out, and by then it is over.
            end: lost
      approaches:
        - try: Bend the bars
          roll: brawn + craft vs hard
          success: Two bars part. You hand {person} across, and step off as the rope goes.
          failure: {text: "The bars hold, and the jolt parts a strand.", tick: doom}
        - try: Swing the cage to the edge
          roll: finesse + athletics vs hard
          success: The rope burns through at the top of the swing, just as you meant.
          failure: {text: You swing it nearer the candle., tick: doom}
        - try: Talk the flame out
          roll: weirdness + suggestion vs hard
          success: It had never been asked. It bows, and goes, and you climb the rope at leisure.
          failure: {text: "It is flattered, and burns brighter.", tick: doom}
      then: {text: "{rival} did not stay to watch, and so there is nobody left to stop you.", end: won}

    - text: >-
        {rival} has stopped being clever and simply hired everyone. They stand five deep between you and the finish.
        {person}, {person_text}, was hired an hour ago, and is holding the spear upside down.
      obstacle:
        goal: Get through the last line
        difficulty: hard
        kinds: [guard, ambush, crowd]
        major: true
        last_resort:
          try: Turn back
          success: {text: There are simply too many. Some of them look sorry about it., end: lost}
      approaches:
        - try: Announce there is no pay
          roll: swagger + insight vs hard
          success: You see who already suspects it, and tell them. The line goes off to find the paymaster.
          failure: {text: They were paid in advance., tick: doom}
        - try: Join the back rank
          roll: swagger + stealth vs hard
          success: "{person} lends you a hat. You are ordered to guard the very spot."
          failure: {text: You are the only one who looks like a soldier., tick: doom}
        - try: Hit the line where it is new
          roll: brawn + investigation vs hard
          success: You find the seam between two gangs, and each leaves you to the other.
          failure: {text: That was the part made of quarrymen., tick: doom, hurt: true}
      then: {text: Five hundred people are facing the wrong way while you finish the job., end: won}

  showdowns:
    - text: >-
        {rival} is waiting in a plain chair, in armour made from the keys of everyone who has been turned out of doors.
        {person}, {person_text}, recognises one of them. "You have been expensive," says {rival}, and stands.
      fight:
        goal: Bring down {rival}
        escape: false
        foes:
          - name: "{rival}"
            rank: boss
            tough: 2
            traits: [barrier]
            tags: [vile]
            moves:
              - {name: Flail of locks, does: sweep, tell: A chain of padlocks begins to swing.}
              - {name: Eviction, does: crush, tell: "{rival} picks out one key, and looks for the person it fits."}
          - {name: Head Bailiff, rank: boss, if: party_of_3}
          - {name: Locksmith, rank: boss, if: party_of_5}
          - {name: Doorkeeper}
        manoeuvres:
          - {name: Cut the master ring, does: break, text: Ten thousand keys hit the ground like rain.}
        won: Without the keys, {rival} turns out to be quite a small person.
        lost: {text: Somewhere a lock turns. It is yours., end: lost}
      then: {end: won}

    - text: >-
        {rival} has had a doomgiant's hand cut off at the wrist, and rides in the palm, working the tendons like reins.
        It comes at you on its fingertips. {person}, {person_text}, shouts that the stitches are fresh.
      tags: wild
      fight:
        goal: Unseat {rival}
        escape: false
        foes:
          - name: "{rival}"
            rank: boss
            tough: 2
            traits: [large]
            tags: [vile]
            moves:
              - {name: The fist, does: crush, tell: The fingers curl and the shadow of them finds somebody.}
              - {name: The flick, does: volley, tell: One finger draws back behind the thumb.}
          - {name: Giant-Butcher, rank: boss, if: party_of_3}
          - {name: Stitcher, rank: boss, if: party_of_5}
        manoeuvres:
          - {name: Rip out the stitches, does: wound, difficulty: hard, text: The thumb stops taking orders.}
          - {name: Tangle the reins, does: stun, text: The hand trips over itself.}
        won: The hand closes, slowly, of its own accord. It has been wanting to.
        lost: {text: "The hand comes down flat, and stays there.", end: lost}
      then: {end: won}

    - text: >-
        {rival} has called the elders of every town together, to be voted the whole desert for life. The urn is already
        going round. {person}, {person_text}, gives up a place on the bench so that you can stand on it.
      tags: town
      fight:
        goal: Ruin {rival} before the vote
        social: true
        escape: false
        foes:
          - name: "{rival}"
            rank: boss
            tough: 2
            traits: [dread]
            tags: [vile]
            moves:
              - {name: Your record, does: crush, tell: "{rival} sends for a file, and turns to a marked page."}
              - {name: Free water, does: mend, tell: Servants are lining up with full jugs.}
          - {name: Chairman, rank: boss, if: party_of_3}
          - {name: Teller, rank: boss, if: party_of_5}
          - {name: Bought Elder}
        manoeuvres:
          - name: Call the people you have met
            does: break
            difficulty: hard
            text: They stand up one after another, and the fear goes out of the meeting.
        won: The urn is tipped out. There is one pebble in it, and everybody knows whose.
        lost: {text: The urn comes back so full that it takes two to carry it., end: lost}
      then: {end: won}

    - text: >-
        {rival} sits among lit lamps, one for each year taken from somebody else, and looks about twenty. {person},
        {person_text}, has been brought in to supply the next. "Wait your turn," says {rival}, drawing a thin sword.
      tags: inside
      fight:
        goal: Put out {rival}
        escape: false
        foes:
          - name: "{rival}"
            rank: boss
            tough: 2
            tags: [vile]
            moves:
              - {name: Drink a year, does: mend, tell: "{rival} reaches for the nearest lamp."}
              - {name: Burning oil, does: sweep, tell: A foot hooks itself behind a lampstand.}
          - {name: Oil Steward, rank: boss, if: party_of_3}
          - {name: Snuffer, rank: boss, if: party_of_5}
          - {name: Lamp-Trimmer}
        manoeuvres:
          - {name: Let in the wind, does: wound, difficulty: hard, text: "Thirty lamps go out, and {rival} goes grey."}
        won: The years go home to their owners. What is left of {rival} would not fill a lamp.
        lost: {text: Fresh lamps are brought. They burn very well., end: lost}
      then: {end: won}
