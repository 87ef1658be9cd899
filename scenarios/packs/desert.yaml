format: 1
pack: The Dry Sea
blurb: A desert that was once a sea, where water is money and giants walk the horizon.

words:
  [desert, dune, sand, camel, oasis, caravan, bazaar, sultan, djinn, doomgiant, giant, rain, tomb, pharaoh, nomad,
   vizier, scorpion, drought, pyramid]

tone: >-
  A desert that was once a sea, where water is money and doomgiants walk the horizon like weather. Magic is quiet and
  has a price. Dry, plain, wry.

names:
  people:
    [Jorrim, Umbel, Meshka, Tolomy, Azhar, Behrin, Ondine, Zubeir, Halka, Rafiq, Immet, Corvane, Farro, Gulsha, Hesper,
     Idrak, Jemal, Kivra, Lazlo, Nessim, Orzala, Pirouz, Shirin, Teodo]
  places: [Two Cisterns, Ushmet, Kesh, Marrow Dam, Little Amar, Orrow, the Red Tents, Qasr Dun, Nine Palms, Bitterwell]

oracle:
  actions:
    [abandon, barter, bury, confess, counterfeit, crown, divide, drown, ferry, forgive, guard, hoard, imitate, inherit,
     lure, measure, mend, mourn, outlive, pawn, poison, postpone, rehearse, rename, ration, shelter, silence, smuggle,
     summon, swear, trespass, unearth, wager, wake, witness, yoke]
  subjects:
    [an alibi, an apprentice, a bell, a border, a bridge, a census, a cure, a dowry, an echo, an engine, a feast,
     a grudge, a harvest, an heir, a hostage, a key, a ladder, a letter, a lullaby, a map, a mask, a mirror, a name,
     an oath, an orchard, a pension, a rumour, a scar, a seed, a shadow, a signal, a toll, a truce, a twin, a verdict,
     a well]
  descriptions:
    [borrowed, brittle, buried, counterfeit, cracked, dwindling, forbidden, gilded, half-finished, hollow, inherited,
     mislaid, overdue, parched, patient, sacred, salted, second-hand, sun-bleached, thirsty, unpaid, watchful]

places:
  - name: the Dyers' Steps
    text: The street climbs between vats, and every step is a different colour. So are the dogs.
    tags: [town]
    haven: true
    details:
      - {name: vats, text: The blue one is kept locked. Blue is mostly water.}
      - {name: dogs, text: You can tell where each one sleeps.}
  - name: the Thirst Market
    text: Water is sold here by the spoon. The dearest stall has a goldfish, to prove that its stock is alive.
    tags: [town]
    haven: true
    details:
      - {name: goldfish, text: "It has its own guard, and looks tired of the responsibility."}
      - {name: spoons, text: Each has been filed a little shallower than the law allows.}
  - name: Stilt Town
    text: The houses stand on poles, and the dunes pass underneath. This month the bakery is on the ground floor.
    tags: [town, sand]
    haven: true
    details:
      - {name: poles, text: They are notched with the heights of famous dunes.}
      - {name: bakery, text: The baker is enjoying the passing trade while it lasts.}
  - name: the Street of Scribes
    text: Letter-writers sit knee to knee along both walls. The one who does condolences has the longest queue.
    tags: [town]
    haven: true
    details:
      - {name: queue, text: Several of those waiting have brought the deceased's own wording.}
      - {name: walls, text: Pens have been wiped here so long that the plaster is black to the shoulder.}
  - name: Giant's Heel
    text: The whole town is built in one footprint. The rich live in the toes, where there is shade.
    tags: [town, sand]
    haven: true
    details:
      - {name: toes, text: "The little toe has a gate, and a waiting list."}
      - {name: footprint, text: The next one is four miles off. The two towns do not speak.}
  - name: the Night Bazaar
    text: Trade here is by moonlight only. Lamps are banned, since somebody once got a good look at the goods.
    tags: [town, moonlight]
    haven: true
    details:
      - {name: goods, text: Everything is sold by feel. You put down something that was breathing.}
      - {name: stalls, text: By day the owners sleep on top of the stock.}
  - name: the Dry Harbour
    text: The quays still have their mooring rings. Each year the harbour master paints the tide mark, a little lower.
    tags: [town, sand]
    haven: true
    details:
      - {name: rings, text: "They are oiled weekly, in case."}
      - {name: tide mark, text: This year's is on the ground.}
  - name: Pigeon Square
    text: Every roof round the square is a dovecote. Messages drift down with the feathers, and children sell them back.
    tags: [town]
    haven: true
    details:
      - {name: messages, text: "One says only: NOT THAT ONE, THE OTHER BROTHER."}
      - {name: dovecotes, text: "The fastest birds have their own ladders, and are carried up."}
  - name: the Widows' Well
    text: The town's one well has a rope plaited from hair. The newest yard of it is grey.
    tags: [town]
    haven: true
    details:
      - {name: rope, text: "Each woman knows her own yard, and watches it go down."}
      - {name: well, text: A dropped pebble is fined before it lands.}
  - name: Lastlamp
    text: This is the last town before the waste. Its shops buy heavy things cheaply, and have a great many harps.
    tags: [town, sand, moonlight]
    haven: true
    details:
      - {name: harps, text: "Each has a label: TO BE COLLECTED ON MY RETURN."}
      - {name: shops, text: "They sell hats, water and wills."}
  - name: the Camel Exchange
    text: Dealers haggle in silence, hand gripping hand under a cloth. Only the camels say what they think.
    tags: [town, sand]
    details: [{name: cloth, text: "Under it, somebody has just been ruined."}]
  - name: the Sleepers' Quarter
    text: The moon is up, and the whole quarter has carried its beds out. The lanes between them have names.
    tags: [town, moonlight]
    details: [{name: beds, text: A four-poster marks the corner of Snore Lane.}]
  - name: Half Hadra
    text: A dune has taken the east side of town. The west side still delivers its post, down a pipe.
    tags: [town, sand]
    details: [{name: pipe, text: Now and then a reply comes up.}]
  - name: the Coppersmiths' Yard
    text: Pans hang over the street by the thousand. You go by in every one of them, upside down and orange.
    tags: [town]
    details: [{name: pans, text: "In one of them, somebody is standing behind you."}]
  - name: the Kite Fair
    text: Kites stand over the town in the moonlight, one for each of the year's dead. The strings are cut at dawn.
    tags: [town, moonlight]
    details: [{name: kites, text: "The small ones are flown lowest, where they can be reached."}]
  - name: the Onion Gate
    text: >-
      The town takes its toll in onions, and has done for centuries. You smell the treasury before you see the walls.
    tags: [town]
    lair: true
    details: [{name: treasury, text: "The oldest reserves have sprouted, which is called interest."}]
  - name: the Singing Slope
    text: The dune hums one low note wherever it is trodden on. Far off, another dune answers.
    tags: [wild, sand]
    details: [{name: dune, text: "Walk faster, and the note goes sharp."}]
  - name: the Whale Ribs
    text: The track runs through the ribs of a whale, four hundred miles from any sea. Someone has hung washing there.
    tags: [wild, sand]
    details: [{name: washing, text: "Three shirts, still wet. There is no house for miles."}]
  - name: the Glass Flats
    text: Something melted the desert here. Under your boots, a long way down, a cart and its oxen hang in the green.
    tags: [wild]
    details: [{name: cart, text: "The driver has one hand up, to shade his eyes."}]
  - name: the Kneeling Giant
    text: A doomgiant died here on its knees. Its shadow is the only one for miles, and has been marked out in plots.
    tags: [wild, sand]
    lair: true
    details: [{name: plots, text: "They move with the sun, and so do the tenants."}]
  - name: the Salt Mirror
    text: A finger's depth of brine covers the plain. There is a moon above you and a moon below.
    tags: [wild, moonlight]
    details: [{name: brine, text: Your reflection arrives a moment after you do.}]
  - name: the Stone Orchard
    text: >-
      The trees turned to stone with the fruit still on them. One pear has a bite out of it, and a tooth in the bite.
    tags: [wild]
    details: [{name: pear, text: The tooth is gold. Many have tried.}]
  - name: the Road of Sandals
    text: Pilgrims leave their worn-out sandals along the verge, all pointing the same way. One pair points back.
    tags: [wild, sand]
    details: [{name: sandals, text: The pair that points back is hardly worn.}]
  - name: the Lost Fleet
    text: Nine warships lie in the dunes under the moon, still in line of battle. Foxes look out of the oar holes.
    tags: [wild, sand, moonlight]
    lair: true
    details: [{name: warships, text: The flagship is still signalling for the others to keep up.}]
  - name: the Broken Aqueduct
    text: Sixty arches stride out of the hills and stop. From the last hangs a thread of green moss.
    tags: [wild]
    details: [{name: moss, text: "It is damp. People have killed for less, and a sign says so."}]
  - name: the Walking Stones
    text: >-
      Boulders stand about the moonlit clay, each at the end of its own long track. All the tracks curve towards you.
    tags: [wild, moonlight]
    details: [{name: tracks, text: "The smallest stone has the longest, and is nearly here."}]
  - name: the King's Nose
    text: The rest of the statue is under the sand. Travellers shelter in the left nostril; the right has bees.
    tags: [wild, sand]
    details: [{name: bees, text: They go in and out like breath.}]
  - name: the Bitter Oasis
    text: There are palms, a blue pool, and no birds. A ring of small bones marks how far a drinker gets.
    tags: [wild, sand]
    details: [{name: bones, text: The ring is eleven paces from the water. One set has made it to twelve.}]
  - name: the Fallen Star
    text: >-
      It lies in the bowl it made, black and house-high, ticking under the moon. Nails creep towards it through the
      sand.
    tags: [wild, sand, moonlight]
    details: [{name: nails, text: "Some have come a long way, and still have bits of door on them."}]
  - name: the Boundary Posts
    text: Two dead empires marked their border here. The posts run to the horizon in two rows, a yard apart.
    tags: [wild, sand]
    details: [{name: posts, text: "In the yard between the rows, somebody has grown beans tax-free."}]
  - name: the Red Wadi
    text: The riverbed has been dry for a lifetime. The ferry is still tied up, and somebody still tars it.
    tags: [wild, sand]
    details: [{name: ferry, text: "The fares are posted, and have kept up with prices."}]
  - name: the Great Cistern
    text: Three hundred pillars go down into the dark. Somewhere among them, about once a minute, a drop falls.
    tags: [inside]
    lair: true
    details: [{name: pillars, text: "Each has a ring of old waterlines, like a tree."}]
  - name: the Buried Library
    text: You go in by the dome. Sand has filled the halls as high as Poetry, and is still trickling in.
    tags: [inside, sand]
    details: [{name: shelves, text: "History is lost, but you can still reach Cookery with a spade."}]
  - name: the Dry Baths
    text: The halls are tiled with fish, and the pools are empty. Fresh towels have been laid out.
    tags: [inside]
    details: [{name: towels, text: They are warm.}]
  - name: the Giant's Helmet
    text: It lies on its side, and has been divided into rooms. Moonlight comes through the visor in long bars.
    tags: [inside, moonlight]
    lair: true
    details: [{name: visor, text: The rooms with a view cost double.}]
  - name: the Salt Chapel
    text: Miners cut these halls from the living salt. The saints by the door have been licked smooth by goats.
    tags: [inside]
    details: [{name: saints, text: "One still has a nose, and is thought to be the holiest."}]
  - name: the Ice House
    text: >-
      Stairs wind down through straw-lined vaults. The last block of a king's ice sits on a cushion, no bigger than a
      fist.
    tags: [inside]
    lair: true
    details: [{name: ice, text: A clerk's chalk line shows how big it was on Monday.}]
  - name: the Old Observatory
    text: Slots in the roof let the moon on to a floor of brass numbers. One has been scratched out, with some violence.
    tags: [inside, moonlight]
    lair: true
    details: [{name: numbers, text: The scratched one is a date. It is not far off.}]
  - name: the Unfinished Tomb
    text: >-
      The passages are painted with a prince's whole life, up to his thirtieth year. After that there are only sketches.
    tags: [inside, sand]
    details: [{name: sketches, text: "In the last, the prince is looking at the painter with dislike."}]
  - name: the Hall of Weights
    text: The empire's true measures stand here in rows, each under a glass bell. The ounce is missing.
    tags: [inside]
    details: [{name: ounce, text: "There is a clean ring in the dust, and prices have been odd ever since."}]
  - name: the Wind Tower
    text: Shafts catch the wind and lead it down through room after room. Each has been tuned, and the cellar is flat.
    tags: [inside]
    details: [{name: shafts, text: Somebody has stuffed a sock in the high C.}]
  - name: the Shut Caravanserai
    text: There are ninety rooms under one roof, and a meal laid in each. Sand has filled the bowls exactly level.
    tags: [inside, sand]
    details: [{name: bowls, text: "In room sixty, one has been licked clean."}]
  - name: the Mirror Mine
    text: >-
      Polished shields pass daylight down the galleries, one to the next. When you cross a beam, a mile of tunnel goes
      dark.
    tags: [inside]
    details: [{name: shields, text: "Each has a boy's name scratched on it, and the hours he polished."}]
  - name: the Summer Palace
    text: Every room is a copy of the one before, a little smaller. The queen who built it disliked visitors.
    tags: [inside]
    lair: true
    details: [{name: rooms, text: "In the last there is a chair for a doll, and it has been sat in."}]
  - name: the House of Masks
    text: Clay faces of the dead cover every wall indoors, eyes cut through. Moonlight comes in by the eyes.
    tags: [inside, moonlight]
    details: [{name: faces, text: "There is one empty hook, at about your height."}]
  - name: the Pump Halls
    text: >-
      Iron beams as long as streets hang still under the roof. Swifts have nested in the gears, and sand in everything
      else.
    tags: [inside, sand]
    lair: true
    details: [{name: gears, text: One tooth is bright. Something here has moved lately.}]

people:
  - name: Hadil
    text: a tooth-puller with a necklace of references
    want: the good pliers back
    voice: Brisk, and talks to your mouth.
    says:
      - '"That one at the back will have to go," says Hadil. "Not today."'
      - '"Everyone tells me things. They cannot pronounce them, but they tell me."'
  - name: Gavril
    text: a deserter still wearing half the uniform
    want: a discharge with a seal on it
    voice: Reports everything, as if to a sergeant.
    says:
      - '"Nothing to report," says Gavril, and almost salutes.'
      - '"I did not run. I was told to hold the rear, and I have been looking for it."'
  - name: Mirzet
    text: a tax assessor who has been lost for a year
    want: a map with the capital on it
    voice: Apologetic, and values things aloud.
    says: ['"Nice boots," says Mirzet. "Band C. Sorry."', '"I expect they have given my desk to somebody."']
  - name: Tavi
    text: a goatherd down to one goat
    want: a bell for the last goat
    voice: Counts things, and always gets to one.
    says:
      - '"I had forty," says Tavi. "It is quicker now."'
      - '"She does not like you. Do not take it hard. She did not like the other thirty-nine."'
  - name: Wadda
    text: a hired mourner with a ruined voice
    want: honey for a ruined throat
    voice: A whisper, saving the rest for work.
    says: ['"Anyone dead?" Wadda whispers, hopefully.', '"I did eleven funerals last month and meant two."']
  - name: Bakhra
    text: a wrestler gone thin
    want: a champion's belt out of pawn
    voice: Slow and gentle, with long rests.
    says: ['"I threw a camel once," says Bakhra. "I still feel bad."', '"It is all in the knees. So is the pain."']
  - name: Ilyun
    text: a failed astrologer who saw it coming
    want: a lens that is not cracked
    voice: Gloomy, and unsurprised.
    says:
      - '"I knew you would say that," says Ilyun, without pleasure.'
      - '"Your stars are all right. It is the gaps between them."'
  - name: Dossa
    text: a salt-cutter with white cracks for knuckles
    want: one lemon
    voice: Five words where others use twenty.
    says: ['"Salt is salt," says Dossa.', 'Dossa thinks it over. "No," says Dossa, kindly.']
  - name: Kemmet
    text: a bridegroom's messenger three weddings behind
    want: a ring that went astray
    voice: Breathless, and starts in the middle.
    says:
      - '"Which is why," says Kemmet, "I must not be seen by any bride."'
      - '"They have children now. I am still to tell her he is keen."'
  - name: Ruzha
    text: a snake-catcher with seven fingers
    want: a glove thick enough
    voice: Cheerful about dreadful things.
    says: ['"Stand still," says Ruzha. "No, it has gone. Carry on."', '"You only really need the thumbs."']
  - name: Pashtek
    text: a cook who carries a live yeast in one armpit
    want: a grandmother's recipe
    voice: Feeds you instead of answering.
    says: ['"Eat first," says Pashtek. "Then be worried."', '"Hush. It is rising."']
  - name: Anwe
    text: a pilgrim doing the route backwards
    want: the token from the first shrine
    voice: Serene, and says goodbye on meeting.
    says:
      - '"Farewell," says Anwe warmly. "I began enlightened, and it is wearing off nicely."'
      - '"You meet everyone, going this way. Briefly."'
  - name: Lubna
    text: a beekeeper who smells of smoke
    want: a stolen queen
    voice: Hums, and says "we".
    says:
      - '"We do not care for sudden movements," says Lubna.'
      - '"We have been to every flower in the province. There are six."'
  - name: Ferrak
    text: a judge struck off for mercy
    want: an old seal of office
    voice: Hears both sides, even alone.
    says:
      - '"There is something in that," says Ferrak. "And something against."'
      - '"I let a man off for stealing water. He was on fire."'
  - name: Noor
    text: a dowser with a split twig and a split lip
    want: a rod of green hazel
    voice: Blunt, and looks at the ground.
    says:
      - '"You are two-thirds water," says Noor. "It is very distracting."'
      - '"I found a spring. It was under somebody important."'
  - name: Ghiza
    text: a royal food-taster between monarchs
    want: a silver spoon returned
    voice: Sniffs each sentence before swallowing.
    says:
      - '"Almonds," says Ghiza, and relaxes. "No. Only almonds."'
      - '"I have never had the second mouthful of anything."'
  - name: Sefu
    text: a drummer from an army that lost
    want: the regiment's flag
    voice: Taps out whatever is hard to say.
    says:
      - '"I only ever learned the retreat," says Sefu. "It was all we needed."'
      - Sefu's fingers beat something slow. "That was the names."
  - name: Yarrin
    text: a pearl diver born six centuries late
    want: a jar of real sea water
    voice: Speaks on one long breath.
    says:
      - '"We are forty fathoms down, just here," says Yarrin. "Mind the eels."'
      - '"Four minutes, I can hold it. I have never had a reason."'
  - name: Quill
    text: a letter-writer inked to the elbows
    want: a bad poem got back before it is read
    voice: Formal, and signs off aloud.
    says: ['"Trusting this finds you well," says Quill.', '"I write both sides of most quarrels here. I am winning."']
  - name: Dunya
    text: a giant-watcher with a permanent squint
    want: a lost notebook of sightings
    voice: Talks past you, at the horizon.
    says:
      - '"That is Old Margaret," says Dunya, pointing at a hill. "Give her a week."'
      - '"They are not angry. You are not angry with ants."'
  - name: Essek
    text: a grave-robber who always leaves flowers
    want: a locket to put back
    voice: Hushed and well-mannered.
    says: ['"They are no trouble," says Essek. "It is the heirs who grab."', '"I always knock."']
  - name: Maruk
    text: a well-digger afraid of the dark
    want: a lamp that will not go out
    voice: Loud, to keep the quiet off.
    says: ['"Lovely and bright up here!" says Maruk.', '"I sing, down there. Last week something took the low part."']
  - name: Rukh
    text: a retired bandit with reading glasses
    want: the last volume of a romance
    voice: Menacing from habit, then sorry.
    says:
      - '"Your money or," says Rukh. "Forgive me. Good morning."'
      - '"Thirty years I took books off people, and never thought to look inside."'
  - name: Vashti
    text: a bell-founder who shouts without knowing it
    want: a tuning fork
    voice: A bellow, even for secrets.
    says: ['"BETWEEN OURSELVES," says Vashti, and pigeons leave the roof.', '"PEOPLE ARE SO QUIET NOWADAYS."']

things:
  - name: pair of pliers
    text: Ivory grips, worn to the shape of a small hand.
    wanted_by: Hadil
    asked: '"I lent out my good pliers," says Hadil. "I have been using sugar tongs."'
    thanks: Hadil clicks them twice, and the whole street shuts its mouth.
  - name: blank discharge
    text: Signed and sealed, with a gap for the name.
    wanted_by: Gavril
    asked: '"There is a blank discharge going about," says Gavril. "I could take off the other half."'
    thanks: Gavril prints the name with care, and sits down without being told to.
  - name: road map
    text: The capital is under a tea stain, but it is there.
    wanted_by: Mirzet
    asked: '"Any map would do," says Mirzet. "I have assessed this street four times."'
    thanks: Mirzet turns it the right way up, goes pale, and declares you exempt for life.
  - name: goat bell
    text: Brass, with a knucklebone for a clapper.
    wanted_by: Tavi
    asked: '"She wanders," says Tavi. "With a bell I could sleep."'
    thanks: Tavi ties it on, and is asleep before the knot is finished.
  - name: jar of black honey
    text: It moves like something thinking.
    wanted_by: Wadda
    asked: '"Black honey," Wadda whispers. "My own mother is failing, and I want to be heard."'
    thanks: Wadda swallows a spoonful and tries one note. Dogs answer for a mile.
  - name: champion's belt
    text: It would go twice round its owner now.
    wanted_by: Bakhra
    asked: '"I ate my belt," says Bakhra. "Pawned it, I mean, and ate that."'
    thanks: Bakhra wraps it round twice, and stands a hand taller.
  - name: crystal lens
    text: It makes your thumb look like a ploughed field.
    wanted_by: Ilyun
    asked: '"My lens is cracked," says Ilyun. "For nine years I have been foretelling a comet."'
    thanks: Ilyun looks up through it for a long time. "Oh," says Ilyun. "It is going to be fine."
  - name: lemon
    text: A real one. People turn round as it goes by.
    wanted_by: Dossa
    asked: '"Had a lemon once," says Dossa. "Would again."'
    thanks: Dossa eats it whole, weeping, and nods.
  - name: wedding ring
    text: "Engraved inside: SOON."
    wanted_by: Kemmet
    asked: '"I put the ring down for one moment," says Kemmet. "That was in spring."'
    thanks: Kemmet threads it on a string, and swallows the end of the string.
  - name: mail glove
    text: There is a fang stuck in the cuff.
    wanted_by: Ruzha
    asked: '"I should like to stop at seven," says Ruzha. "There is a mail glove I have heard of."'
    thanks: Ruzha pulls it on, and folds down the spare fingers.
  - name: soup recipe
    text: The last ingredient is under a thumbprint.
    wanted_by: Pashtek
    asked: '"My grandmother wrote her soup down once," says Pashtek, "and lost it at cards."'
    thanks: Pashtek reads to the end. "Turnip," says Pashtek. "Forty years. Turnip."
  - name: pilgrim's token
    text: Tin, stamped with a foot.
    wanted_by: Anwe
    asked: '"I need the first shrine''s token," says Anwe, "so that I can hand it in and not have started."'
    thanks: Anwe holds it up to the light. "Hello," says Anwe, at last.
  - name: queen bee in a box
    text: The box is warm, and furious.
    wanted_by: Lubna
    asked: '"They took our queen," says Lubna. "We have been very short with people."'
    thanks: The hum round Lubna drops a full tone, and settles.
  - name: judge's seal
    text: It prints a pair of scales, slightly tipped.
    wanted_by: Ferrak
    asked: '"There are nine pardons I never sealed," says Ferrak. "They are still in there."'
    thanks: Ferrak breathes on it, and takes nine papers out of one sleeve.
  - name: hazel rod
    text: Still green. It nods towards your waterskin.
    wanted_by: Noor
    asked: '"Get me green hazel," says Noor, "and I will find a well that nobody owns."'
    thanks: The rod dips at once. Noor stands on the spot, and looks innocent.
  - name: silver spoon
    text: Black at the tip, from one evening's work.
    wanted_by: Ghiza
    asked: '"Without my spoon I dare not eat," says Ghiza. "I have been living on eggs."'
    thanks: Ghiza orders a stew, tests it, and eats every bit.
  - name: torn flag
    text: A heron, or what the moths have left of one.
    wanted_by: Sefu
    asked: '"Someone is using our flag for a dust sheet," says Sefu. "I would like to bury it."'
    thanks: Sefu folds it in eight, and for once keeps both hands still.
  - name: jar of sea water
    text: Sealed with wax. It rises a little when the moon is up.
    wanted_by: Yarrin
    asked: '"There is one jar of the sea left," says Yarrin. "I only want to put my face in it."'
    thanks: Yarrin goes in up to the ears, and stays four minutes.
  - name: sealed poem
    text: It rhymes "gazelle" with "as well".
    wanted_by: Quill
    asked: '"I wrote one thing in my own name," says Quill, "and I posted it."'
    thanks: Quill checks the seal, and eats the poem. "Yours faithfully," says Quill.
  - name: notebook of giants
    text: Thirty years of footfalls. The gaps are getting shorter.
    wanted_by: Dunya
    asked: '"My notebook says where they will all be next spring," says Dunya. "Somebody should know."'
    thanks: Dunya runs a finger down the last page, and advises you not to buy land to the east.
  - name: child's locket
    text: It holds one milk tooth.
    wanted_by: Essek
    asked: '"I took one thing I should not have," says Essek, "and sold it. I want to put it back."'
    thanks: Essek wraps it in a clean cloth, and goes to buy a great many flowers.
  - name: miner's lamp
    text: It burns upside down, and under a hat.
    wanted_by: Maruk
    asked: '"I am ten feet off water," says Maruk, "and I cannot go down again without a proper lamp."'
    thanks: Maruk lights it, in broad day, and breathes out.
  - name: last volume
    text: The Sheikh's Regret, part nine.
    wanted_by: Rukh
    asked: '"She is on the ledge," says Rukh, "and volume eight just stops."'
    thanks: Rukh turns to the end, and has to take off the glasses.
  - name: tuning fork
    text: You feel it in your back teeth.
    wanted_by: Vashti
    asked: '"I CANNOT HEAR MY BELLS," says Vashti. "WITH A FORK I COULD BITE THE NOTE."'
    thanks: Vashti strikes it and bites. "Oh," says Vashti, quite softly.

rivals:
  - name: Ommeret
    text: >-
      Ommeret the Lender has never raised a hand to anyone. Half the desert was born owing Ommeret money, and the other
      half is about to be offered a loan.
    says: ['"No hurry," says Ommeret. "It only goes up."']
    plan:
      - does: closes
        name: Foreclose on {place}
        warning: "{Rival} has bought every debt at {place}, and means to call them in on one morning."
        sign: Clerks are going from door to door, tying a ticket to everything.
        ways:
          - try: Find the flaw in the deeds
            by: lore
            won: They are dated on a day that the calendar dropped. The clerks untie their tickets.
            lost: The flaw is there, and it is in the lender's favour.
          - try: Swap the tickets about
            by: sleight
            won: By evening the clerks have seized their own cart, and give up.
            lost: A clerk ties one to your wrist.
        done: "{Rival} forecloses on {place}. Even the doors are carted off."
      - does: takes
        name: Seize {person} for debt
        warning: "{Rival} has turned up a loan made to {person}'s grandmother. Bailiffs are on their way to {place}."
        sign: Two bailiffs are measuring {person} for a collar.
        ways:
          - try: Beat the bailiffs down
            by: talk
            won: They settle for a hat, and sign for it.
            lost: They add your time to the bill.
          - try: Show the bailiffs the road
            by: threat
            won: They remember a smaller debtor, in another town.
            lost: They have been loomed at by experts.
        done: The bailiffs lead {person} away to {lair}, to work off the interest.
      - does: guards
        name: Hire debtors to hold {place}
        warning: "{Rival} is forgiving a month's interest to anyone who will stand guard at {place}."
        sign: A clerk at a folding table is signing up guards.
        ways:
          - try: Read the terms aloud
            by: insight
            won: At clause nine the queue goes home.
            lost: They know. They have no choice.
        done: Forty debtors now watch {place}, and none can afford to blink.
  - name: Sabbakh
    text: >-
      Regent Sabbakh rules for a child king whom nobody has seen in thirty years. The royal shoes are still ordered
      every spring, one size larger.
  - name: Maddai
    text: >-
      Maddai Nine-Wells began with one well and a bucket of salt for the neighbour's. There are forty now, and Maddai
      keeps the name out of modesty.
    says: ['"Thirsty?" says Maddai, and waits.']
    plan:
      - does: closes
        name: Salt the well at {place}
        warning: "{Rival} has ordered six carts of salt, for delivery to the well at {place}."
        sign: Six carts of salt stand by the well. The carters are waiting for the word.
        ways:
          - try: Pull the linchpins
            by: sleight
            won: Twelve wheels go twelve ways. The town has salt for life.
            lost: A carter is asleep under the axle, until you kneel on him.
          - try: Ask the carters where they drink
            by: talk
            won: They drink here. It had not been put to them like that.
            lost: They are from out of town, and brought their own.
        done: The well at {place} is brine. By noon everyone has left.
      - does: takes
        name: Arrest {person} for water theft
        warning: "{Rival} says that {person} has been collecting dew at {place}, and has sent for the wardens."
        sign: A warden is wringing out {person}'s blanket into a measuring glass.
        ways:
          - try: Prove that dew is not water
            by: lore
            won: In law it is a kind of weather. The warden pours it back.
            lost: That was repealed.
          - try: Drink the evidence
            by: endurance
            won: It tastes of blanket. There is no case.
            lost: It comes back up, and is measured.
        done: The wardens take {person} to {lair}, to turn a pump.
      - does: guards
        name: Fence off {place}
        warning: "{Rival} has claimed whatever water may lie under {place}, and is sending a fence."
        sign: Surveyors are knocking in pegs.
        ways:
          - try: Move the pegs
            by: stealth
            won: The fence is built, very well, round somewhere else.
            lost: You are handed a mallet and watched.
        done: There is a fence round {place} now, with dogs along it.
  - name: Dovrak
    text: >-
      Marshal Dovrak won the war eleven years ago and has not told the army. It still marches, and eats, and needs a new
      enemy by every harvest.
    says: ['"At ease," says Dovrak, to nobody who is.']
    plan:
      - does: takes
        name: Conscript {person}
        warning: "{Rival}'s recruiters are one short, and have the name of {person}, at {place}."
        sign: A sergeant is trying to get {person} to take hold of a coin.
        ways:
          - try: Give {person} a dreadful disease
            by: craft
            won: It is flour and beetroot. The sergeant leaves at a run.
            lost: The sergeant has had it, and recommends marching.
          - try: Outrank the sergeant
            by: threat
            won: You have the voice. The sergeant apologises to a wall.
            lost: You are asked for the password.
        done: "{person} is marched off to {lair}, in boots of two sizes."
      - does: closes
        name: Billet the army on {place}
        warning: "{Rival}'s army has finished eating its last town, and {place} is next on the list."
        sign: A quartermaster is chalking numbers on the doors.
        ways:
          - try: Alter the marching orders
            by: sleight
            won: Nine thousand men set off to occupy a mirage.
            lost: The quartermaster keeps a copy.
          - try: Lay a false road
            by: tracking
            won: The scouts follow your signs into the hills, and the army follows them.
            lost: The scouts were born here.
        done: The army arrives at {place}. There is not a crust or a civilian left.
      - does: guards
        name: Dig in at {place}
        warning: "{Rival} has declared {place} to be of strategic importance. Spades are being issued."
        sign: An engineer is pacing out a trench.
        ways:
          - try: Tell the engineer it is cursed
            by: ritual
            won: You make the sand moan. The engineer recommends another site.
            lost: The engineer has a form for curses.
        done: There are trenches round {place}, and bored men in them.
  - name: Yeva
    text: >-
      Yeva the Embalmer has noticed that the dead work without water. Yeva's mines never close, and lately Yeva has
      grown tired of waiting for staff.
    says: ['"You have lovely bones," says Yeva.']
    plan:
      - does: takes
        name: Measure {person} for the mines
        warning: "{Rival} has bought {person}'s body in advance, and is sending to {place} for early delivery."
        sign: Two dead porters stand behind {person} with a box, waiting.
        ways:
          - try: Hold the porters' funerals
            by: ritual
            won: Nobody had. They lie down in their own box, and pull the lid over.
            lost: You get a name wrong, and they look hurt.
          - try: Fill the box with sand
            by: stealth
            won: They lift it, find the weight correct, and go.
            lost: It trickles.
        done: The porters carry {person} to {lair}, alive so far.
      - does: guards
        name: Post the dead at {place}
        warning: "{Rival} is walking a night shift over to {place}. They will not need relieving."
        sign: A foreman is setting out stakes, one for each sentry to be tied to.
        ways:
          - try: Cut the guide rope
            by: agility
            won: The shift walks on past, towards the horizon.
            lost: The foreman has a spare.
        done: The dead stand round {place}, an arm's length apart.
      - does: closes
        name: Poison the bread at {place}
        warning: "{Rival} needs two hundred new hands, and has sent a gift of flour to {place}."
        sign: Sacks of very white flour are stacked in the street, marked FREE.
        ways:
          - try: Show what is in the flour
            by: search
            won: You sieve out a spoonful of green. The sacks are burned.
            lost: It looks like flour, and people are hungry.
          - try: Haul the sacks away
            by: force
            won: Forty sacks go down a dry well.
            lost: You are stopped at the third, as a thief.
        done: Half of {place} is sick, and the rest have fled.
  - name: Teshmun
    text: >-
      Oracle Teshmun has never been wrong. It takes six hundred hirelings, working day and night, to make sure of that.
    says: ['"I said you would come," says Teshmun. "It cost a fortune."']
    plan:
      - does: closes
        name: Burn {place}, as foretold
        warning: "{Rival} has foreseen a fire at {place}, and has ordered the oil."
        sign: Some pilgrims are leaning jars against the walls, and not praying.
        ways:
          - try: Give a better prophecy
            by: hunch
            won: You foresee six pilgrims being searched. It comes true at once.
            lost: Yours lacks detail.
          - try: Swap the oil for vinegar
            by: stealth
            won: On the day, there will be a strong smell of pickle.
            lost: A jar rings against your knee.
        done: "{Place} burns, on the very day. People are impressed, from a distance."
      - does: guards
        name: Make {place} forbidden
        warning: "{Rival} is about to foretell that nobody will enter {place}. Staff are being hired."
        sign: A herald is rehearsing the prophecy, and men with staves are learning their places.
        ways:
          - try: Correct the herald's text
            by: lore
            won: One vowel. It is now foretold that nobody will mind.
            lost: The herald has it by heart.
        done: It is written that nobody enters {place}. Thirty men are seeing to it.
      - does: takes
        name: Make {person} vanish
        warning: "{Rival} has foretold that {person} will leave {place} on a sudden journey."
        sign: Three strangers are packing {person}'s things.
        ways:
          - try: Take {person} round the block
            by: insight
            won: That was sudden, and a journey. The strangers confer, and tick it off.
            lost: They were told a long one.
          - try: Unpack the strangers
            by: force
            won: It is they who travel.
            lost: There is a fourth, behind the door.
        done: "{person} goes on a sudden journey, in a carpet, to {lair}."
  - name: Khazrin
    text: >-
      Khazrin Giant-Caller owns a horn that doomgiants walk towards. Towns pay yearly to have it blown somewhere else.
  - name: Pell
    text: >-
      Pell the Curator keeps the last of things: the last lion, the last speaker of a language. Where two remain, Pell
      sees to it.

quests:
  - name: Steal back the rain
    rivals: [Maddai, Pell]
    text: >-
      The one cloud of the year has been roped and towed away. It is tethered somewhere over land that belongs to
      {rival}, and it is getting smaller.
    won: >-
      The cloud comes home on its rope, and rains for a quarter of an hour. People stand in it with their mouths open.
    lost: The cloud is wrung out over a private lawn.
    clues:
      - seek: who sold the rope
        text: Nine miles of it went to {rival}'s steward, with a winch. The ropemaker was told that it was for a well.
      - seek: which way the cloud was towed
        text: There is a line of small green plants across the waste, dead straight, a yard wide.
      - seek: how the cloud is kept from raining
        text: It is tickled with a fan, day and night, by relays of boys. They would like to stop.
      - seek: where the winch is bolted down
        text: The green line ends at {lair}, where it is always a little dim.
  - name: Stop the wedding at Two Cisterns
    rivals: [Ommeret, Sabbakh, Yeva]
    text: >-
      A girl of good family is to marry a man who died last spring. {Rival} arranged the match, and inherits from both.
    won: The groom is buried a second time, unmarried. The bride keeps the cake.
    lost: The bride is a widow by the end of the vows, and a pauper by the speeches.
    clues:
      - seek: why the bride's family agreed
        text: They owe {rival} for a well that never gave water. The debt dies on the day that she is married.
      - seek: how a dead man can say the vows
        text: A boy from the puppet booths has been hired, with a speaking tube. He has been told that it is a comedy.
      - seek: what would void the match
        text: The groom is married already. His widow was paid to travel, and she has left her lines with a friend.
      - seek: which door the wedding uses
        text: The date has been brought forward. The groom is being carried in to {lair} now, packed in salt.
  - name: Get the pardon to the gallows
    rivals: [Sabbakh, Dovrak, Teshmun]
    text: >-
      The pardon is signed, sealed and in your bag. The well-digger it names hangs in three days, and {rival} has bought
      every fast camel on the road.
    won: The well-digger comes down by the steps, and remarks that there is water under the scaffold.
    lost: The pardon is read out, in full, to a pair of boots.
    clues:
      - seek: why {rival} wants a well-digger hanged
        text: He struck water on common land, and has told nobody where but the man who arrested him.
      - seek: who has a camel that {rival} missed
        text: A knacker has one. It is very old and has a grudge, and it is the fastest thing that you ever sat on.
      - seek: what the hangman needs to see
        text: >-
          He cannot read, and goes by the seal. Yours has been scraped in the night, but the wax can be warmed and
          mended.
      - seek: where the gallows has been moved
        text: It has been put up again at {lair}, so that you will arrive at the wrong town.
  - name: Turn the giant from Ushmet
    rivals: [Dovrak, Khazrin]
    text: >-
      A doomgiant is walking towards Ushmet, following a trail of honey jars that {rival} has buried. Dig up the last
      jar, and it will pass the town by.
    won: The giant passes a mile to the west. In Ushmet a few plates fall.
    lost: Ushmet is a footprint. The rain, if it comes, will make a pond of it.
    clues:
      - seek: who sold the honey
        text: Forty jars went out on {rival}'s carts. Thirty-nine have been eaten, with the ground that they were in.
      - seek: what {rival} wants with Ushmet
        text: A giant's footprint holds water. The lease on the pond has been drawn up already.
      - seek: how to lift a jar without being smelt
        text: Pack it in wet clay, and carry it downwind. The carter who did not is being looked for.
      - seek: where the last jar is buried
        text: It is under {lair}. The cups on every shelf have begun to rattle.
  - name: Burn the debt rolls
    rivals: [Ommeret]
    text: >-
      Nine villages owe {rival} for water that their grandparents drank. There is one copy of the rolls, and it is on
      its way to be copied.
    won: The rolls burn green. Nine villages wake up owing nothing, and feel light-headed.
    lost: There are now three copies, and the clerks have found an error in the interest.
    clues:
      - seek: who is carrying the rolls
        text: Three litters set out by three roads. Two hold turnips.
      - seek: why the rolls have never been copied
        text: They would not bear it. The debt was paid off thirty years ago, and the copy is to leave that page out.
      - seek: what will burn them
        text: >-
          They are on salamander skin, and need lamp oil and vinegar. You are given both, by somebody whose name is in
          them.
      - seek: where the copyists are waiting
        text: Twenty copyists have been shut in at {lair}, with their pens cut.
  - name: Bring the midwife to Kesh
    rivals: [Ommeret, Sabbakh, Maddai]
    text: >-
      The widow of Kesh is near her time. If the child lives, the oasis has an heir; if not, it goes to {rival}. The
      midwife is eighty and rides behind you, complaining.
    won: It is a girl, and furious. The midwife says the ride back had better be smoother.
    lost: The midwife arrives in time to wash two bodies, and for once says nothing.
    clues:
      - seek: why no other midwife will go
        text: All six have been given a holiday by {rival}. Yours was thought to be dead.
      - seek: who is attending the widow now
        text: A doctor of {rival}'s choosing, who has never lost a fee. He has forbidden her water and windows.
      - seek: how to get past the doctor
        text: >-
          The household will obey a red thread on the wrist, which is the old sign of the trade. The midwife has been
          sitting on hers.
      - seek: how to get into {lair} unseen
        text: By the goat door. The pains have started, and the widow's maid is holding it open.
  - name: Recover the town's name
    rivals: [Ommeret, Pell]
    text: >-
      {Rival} has taken a town's name in payment of a fine. Letters no longer reach it, and travellers walk past the
      gate. The name is kept in a jar.
    won: The jar is opened in the square. Eleven years of post arrive on Thursday.
    lost: By autumn the people who live there cannot find it either.
    clues:
      - seek: what the fine was for
        text: For a weed in the road. The town sits on the only pass, and a place with no name cannot take tolls.
      - seek: who bottled the name
        text: A glassblower's aunt, who is sorry. She says that it will go flat in a week, and then it is only a noise.
      - seek: how to tell the jar from the others
        text: "{Rival} has eleven towns on one shelf. Yours is the one that hums when a child from there stands near."
      - seek: where the shelf is
        text: It is at {lair}, behind a curtain, in alphabetical order.
  - name: Free the glassblowers
    rivals: [Yeva, Pell]
    text: >-
      Twelve glassblowers went to give {rival} a quotation and never came home. Now bottles are turning up in the
      markets with HELP in the bubbles.
    won: Twelve glassblowers walk home, blinking, and submit their invoice.
    lost: The bottles keep coming. The glass in them is perfectly clear.
    clues:
      - seek: who is selling the bottles
        text: A pedlar, who buys them by the crate from {rival}'s steward and has never held one to the light.
      - seek: what the other bubbles say
        text: "Set in a row, twelve bottles say: MAKING A LENS. BURNS TOWNS. DONE SOON."
      - seek: how long the lens will take
        text: It would be finished, but they keep dropping it. {Rival} has begun to break fingers.
      - seek: where the sand is delivered
        text: Ten carts of sand a day go to {lair}, in the middle of a desert. It is a special sand.
  - name: Bury the queen in her own tomb
    rivals: [Sabbakh, Teshmun]
    text: >-
      The old queen's ashes are in a pickle jar, in your care. Until they lie in her tomb nobody can be crowned, which
      suits {rival} very well.
    won: The queen is laid to rest, smelling faintly of dill. A coronation follows.
    lost: The jar goes on a high shelf, and the regency is extended.
    clues:
      - seek: who is in the queen's tomb now
        text: Nobody. {Rival} has let it out as a wine cellar, and rules as regent until she is buried.
      - seek: what makes a burial lawful
        text: Her name said three times by somebody who never took her pay. There is hardly anyone left but you.
      - seek: who has the key of the tomb
        text: Her old cook, who supplied the pickle jar. The key has been in it all along.
      - seek: which tomb is the true one
        text: She built five, to confuse robbers. The one that she meant is at {lair}.
  - name: Open the sluice at Marrow Dam
    rivals: [Maddai, Dovrak]
    text: >-
      The river stopped on market day. {Rival} has shut the sluice upstream and is selling it by the cup. The barley has
      six days left.
    won: The river comes down its bed at a walk, pushing leaves. The barley stands up.
    lost: The barley is cut for straw, to pay for cups of river.
    clues:
      - seek: what became of the sluice-keeper
        text: He was dismissed for asking why. He took the grease with him, and the knack.
      - seek: what the knack is
        text: Never turn the wheel. Knock out the pawl on the left, and the river does it for you.
      - seek: how much longer the dam can hold
        text: Not as long as the barley. It was never meant to be full, and {rival} will not hear of it.
      - seek: how to reach the wheel
        text: An eel-catcher's ladder goes up the back of {lair}. It is not guarded, because nobody would.
  - name: Find the caravan that never came
    rivals: [Maddai, Khazrin]
    text: >-
      Sixty camels left with the winter's medicine. One has arrived, freshly groomed, with the brand of {rival} half
      burned over the old one.
    won: Fifty-nine camels come in at dusk, and the apothecary works through the night.
    lost: The medicine is on sale by midwinter, at nine times the price.
    clues:
      - seek: where the one camel was groomed
        text: At a stable of {rival}'s. It bit the groom and left, and there were fifty-nine more in the yard.
      - seek: what {rival} wants with the medicine
        text: To wait. It will be worth forty times as much once the coughing starts.
      - seek: what became of the drivers
        text: They are alive, and are being made to relabel the jars. They are spelling everything wrong on purpose.
      - seek: where the fodder is going
        text: Fodder for fifty-nine goes every night to {lair}.
  - name: Return the giant's tooth
    rivals: [Khazrin, Pell]
    text: >-
      Diggers working for {rival} pulled a tooth from a sleeping doomgiant. You have it now, on a sledge. The giant's
      tongue has begun to explore the gap.
    won: The tooth goes in with a click. The giant sighs, and sleeps on.
    lost: The tongue finds the gap. An eye opens, as wide as a threshing floor.
    clues:
      - seek: what {rival} wants with the tooth
        text: It is to be a throne. It has been paid for, and the buyer is not a patient man.
      - seek: how long the giant will sleep
        text: Until the tongue reaches the nerve. A herd boy who lives on its shoulder gives it a week.
      - seek: how a tooth is put back
        text: Root first, on the out-breath, with a barrel of clove oil. You are lent the barrel.
      - seek: where the giant's head lies
        text: Its feet are in three parishes, but its mouth is at {lair}.
  - name: Get the witness to the assize
    rivals: [Sabbakh, Teshmun]
    text: >-
      A goatherd saw who poisoned the judge. She is nine, she is travelling with you, and {rival} has asked after her
      health in every town.
    won: She stands on a box and tells them. Then she asks who is minding the goats.
    lost: The assize waits an hour, and finds that the judge died of age.
    clues:
      - seek: what the goatherd really saw
        text: >-
          She has told you about the cup. Now she mentions the ring on the hand that held it, and draws it. It is
          {rival}'s.
      - seek: whether a child may be sworn
        text: Only if she owns property. One goat will do, and you have it made over in writing.
      - seek: who the new judge is
        text: >-
          An honest woman, who has stopped drinking anything that she did not draw herself. She sits for one day only.
      - seek: where the assize is sitting
        text: It has been moved to {lair}, and the notice was posted down a well.
  - name: Relight the Pilgrims' Lamp
    rivals: [Yeva]
    text: >-
      The lamp that guides pilgrims over the waste is dark, and {rival} has lit another, above a slave pit. Two thousand
      set out this week.
    won: The true lamp catches. Far out, a thread of small lights bends towards it.
    lost: Two thousand pilgrims walk singing towards the wrong light.
    clues:
      - seek: why the lamp went out
        text: The keeper was sold a year's oil by {rival}. It was tea.
      - seek: where true oil can be had
        text: >-
          The pilgrims' widows have been putting by a spoonful each. It comes to one jar, and they trust you with it.
      - seek: how the pilgrims will know which lamp is true
        text: The true one winks, by a shutter. The keeper taps out the rhythm on your arm until you have it.
      - seek: how to get to the top of the lamp
        text: "{Rival} has had the stair taken out. But the keeper's cat still gets up, by way of {lair}."
  - name: Break the siege of Little Amar
    rivals: [Dovrak, Khazrin]
    text: >-
      Little Amar has eaten its seed corn and begun on its drums. The besiegers fight for wages, and the pay chest from
      {rival} is still on the road.
    won: Unpaid, the besiegers sell the town their rations and go home.
    lost: Little Amar opens its gates. There is not a drum left to announce it.
    clues:
      - seek: how long the besiegers will wait for pay
        text: Until the new moon. They have already asked Little Amar whether it is hiring.
      - seek: which road the pay chest is on
        text: The chest on the high road is full of nails. The wages are travelling as a dead bishop.
      - seek: who is escorting the bishop
        text: Six mourners with swords, and {rival}, who trusts nobody with that much money.
      - seek: where the funeral will rest
        text: It stops for one night at {lair}. After that it is in sight of the camp.
  - name: Win back the ferryman's shadow
    rivals: [Ommeret, Yeva]
    text: >-
      A ferryman lost his shadow at dice to {rival}, who sends it out at night to strangle people. The ferryman is to be
      tried for it.
    won: The shadow is sewn on again. The ferryman keeps it where he can see it.
    lost: They hang the ferryman at noon. The stranglings go on.
    clues:
      - seek: how the ferryman came to lose
        text: The dice were {rival}'s, and have no ones. You are given one that rolled under a bench.
      - seek: whom the shadow has strangled
        text: Four people, and each had lent money to {rival}. There is a fifth, who is sleeping with all the lamps out.
      - seek: how a shadow is carried
        text: Folded in three, in a dark bag, by somebody who calls it by its owner's name.
      - seek: where the shadow is kept by day
        text: It is nailed to a wall at {lair}, and it has been trying to work the nails loose.
  - name: Save the last date seedlings
    rivals: [Maddai, Pell]
    text: >-
      Blight has killed every palm that {rival} does not own. Six clean seedlings are left, in a wet sock, in your pack.
      They must reach good soil.
    won: Five of the six take. Somebody will eat from them in eight years.
    lost: The sock dries out. Dates are now a thing that one asks permission for.
    clues:
      - seek: where the blight came from
        text: It came in bags, and was spread by hand. {Rival}'s palms were given something first.
      - seek: what {rival}'s palms were given
        text: Ash and goat's milk, round the root. It is so cheap that it had to be kept secret.
      - seek: what soil the blight has not reached
        text: Only ground that has been under a roof, or a curse, for a hundred years.
      - seek: where there is such soil
        text: There is a bed of it at {lair}. The sock is nearly dry.
  - name: Expose the false prophet
    rivals: [Teshmun]
    text: >-
      A prophet is telling farmers to give up their land and walk into the waste. {Rival} writes the sermons, and the
      drafts are in a box somewhere.
    won: The drafts are read aloud, with the crossings-out. The farmers go back to their hoeing.
    lost: The farmers walk into the waste in their good clothes. The surveyors follow next day.
    clues:
      - seek: who the prophet used to be
        text: A prompter from the theatre, who has never in his life said a line that was not written down.
      - seek: what happens to the farms
        text: Each is bought the next day, for a coin, by a different cousin of {rival}'s.
      - seek: what the next sermon says
        text: That the faithful should leave their water behind. The prophet has asked to have it cut, and been refused.
      - seek: where the drafts are kept
        text: They are under the pulpit at {lair}, with corrections in {rival}'s hand.
  - name: Carry the truce to the Red Tents
    rivals: [Dovrak, Teshmun]
    text: >-
      Two clans will fight at the new moon over a murder that neither committed. You carry the proof and the truce.
      {Rival} has sold spears to both.
    won: The clans share one goat, stiffly, and send the spears back for a refund.
    lost: At the new moon both clans find that the spears were good ones.
    clues:
      - seek: who really did the murder
        text: Nobody. The dead man is living on the coast, on an allowance from {rival}, and has signed your proof.
      - seek: how a stranger gets a hearing
        text: Come barefoot, with salt in each hand, and speak to the grandmothers first.
      - seek: which grandmother wants peace
        text: Both do, and neither can be first to say so. They must be handed the truce at the same moment.
      - seek: how to pass the pickets
        text: The water carriers go in to {lair} unsearched. The moon is down to a paring.
  - name: Silence the bell of Orrow
    rivals: [Sabbakh, Yeva, Khazrin]
    text: >-
      Whoever hears the bell of Orrow sleeps for a year. {Rival} has had it dug up and put on a cart, and the cart is
      making for the capital.
    won: The clapper is wrapped in a mattress and dropped down a dry well.
    lost: The capital is very quiet. It will wake to a new government.
    clues:
      - seek: how the carters stay awake
        text: They are all deaf, and well paid, and have been told that it is a bath.
      - seek: what {rival} means to do in the capital
        text: Ring it once, and spend a year moving the furniture.
      - seek: what will silence the bell
        text: The clapper hangs by one leather strap, four hundred years old. You are given wax for your ears.
      - seek: where the cart has stopped
        text: It has broken an axle at {lair}. All the birds there are lying on the ground, breathing.
  - name: Fetch the mapmaker out alive
    rivals: [Maddai, Pell]
    text: >-
      A mapmaker has found a lake under the sand, and was fool enough to tell {rival}. So far she has drawn it in the
      wrong place three times.
    won: The mapmaker draws the lake a fourth time, correctly, and nails it to the market gate.
    lost: The fourth map is accurate. There is a fence round the lake by spring.
    clues:
      - seek: what is wrong with the three false maps
        text: Laid one on another, they are a plan of the place where she is kept, with the guards marked.
      - seek: how long {rival} will be patient
        text: A fourth well is being dug now. If it is dry, she is to be left at the bottom.
      - seek: what the mapmaker will need
        text: She cannot walk far, and will not leave without her instruments. You find a barrow.
      - seek: what place the plan is of
        text: It is {lair}. She has put a small cross for herself, and labelled it "here, unfortunately".
  - name: Spoil the auction of the wind
    rivals: [Ommeret, Khazrin, Pell]
    text: >-
      {Rival} has the east wind in a goatskin and means to sell it to the highest bidder. Meanwhile every mill and pump
      for a hundred miles stands still.
    won: The goatskin bursts. For a hundred miles, one after another, the mills begin to turn.
    lost: The east wind is sold. It now blows by subscription.
    clues:
      - seek: how {rival} caught the wind
        text: It was invited in, by a flute, and the neck was tied. The flute player has not been paid.
      - seek: who is bidding
        text: >-
          Two admirals with no sea, and a man who just hates millers. Each has sent a deposit, which {rival} has spent.
      - seek: how the skin is tied
        text: >-
          With a knot that tightens when pulled. It falls open if somebody whistles the rest of the tune, and now you
          can.
      - seek: where the auction is to be
        text: At {lair}. It is the one place for miles where the dust is moving.
  - name: Bring the stolen hour home
    rivals: [Ommeret, Yeva, Pell]
    text: >-
      {Rival} has taken the cool hour before dawn from the salt towns, and keeps it in a water clock. The cutters now
      work in full sun, and are dying of it.
    won: Next day the dawn comes slowly to the salt towns, and there is dew on the tools.
    lost: The salt towns go on waking into noon. One garden, somewhere, is cool twice a day.
    clues:
      - seek: what {rival} does with the hour
        text: Sleeps in it, at noon, every day. Guests are sometimes given ten minutes.
      - seek: who built the water clock
        text: A clockmaker from the salt towns, who did not ask what it was for, and has not been home since.
      - seek: how the hour can be carried
        text: In the bottom bowl, level, under a wet cloth. Whatever is spilt is gone for good.
      - seek: where the clock stands
        text: At {lair}. There is dew on the doorstep at midday.
  - name: Wake the Warden of the Pass
    rivals: [Dovrak, Khazrin]
    text: >-
      The warden who kept the raiders out has slept since {rival} sent her a pillow. You have the smelling salts. The
      raiders have the date.
    won: The warden sneezes, asks the year, and reaches for her axe. The raiders remember an appointment.
    lost: The raiders file past her bed on tiptoe, leading their horses.
    clues:
      - seek: what is in the pillow
        text: Poppy heads, and a lullaby on a slip of paper. The salts will do nothing while her head is on it.
      - seek: what the raiders have promised {rival}
        text: One cart in three. They have been sent a list of which houses to leave alone.
      - seek: how the warden takes to being woken
        text: Badly. Say "they are at the gate" and get behind something.
      - seek: where the warden has been put
        text: Her bed was carried to {lair}, with her in it, and the door has been papered over.

obstacles:
  - text: >-
      A chain hangs across the street, and {rival}'s name hangs from the chain. {person}, {person_text}, has been hired
      to collect a toll on feet. It is not a calling: {person} only wants {want}.
    goal: Get past the toll
    kinds: [guard, price]
    rank: 2
    tags: town
    secret: The tariff was copied from an older one, which exempts anyone carrying furniture.
    pry: {try: Read the small print, by: search, lost: "Reading the tariff, it turns out, is charged by the line."}
    ways:
      - try: Promise {person} a favour
        by: talk
        won: The chain drops. Your promise goes into a little book.
        lost: "{person} has been promised things before, and rings for the sergeant."
      - try: Find a hole in the tariff
        by: lore
        won: The toll is on feet that touch the street. You cross on two stools.
        lost: There is a clause about that. There is also a fine.
        helped: true
      - try: Slip through behind a cart
        by: stealth
        won: You keep step with the back wheel, and are counted as melons.
        lost: The cart stops. You do not.
  - text: >-
      A crowd fills the way, passing stones forward. The well has turned bitter, and {person}, {person_text}, was seen
      looking into it. Nobody gets by until this is done.
    goal: Calm the crowd
    kinds: [crowd, belief]
    rank: 2
    tags: town
    secret: A stranger bought a whole sack of alum yesterday, and left town without it.
    pry: {try: Ask round the edges, by: insight, lost: Your questions get you a stone of your own to hold.}
    ways:
      - try: Stand in front of {person}
        by: insight
        won: You pick the one who least wants to throw, and wait. That stone drops first.
        lost: You pick the wrong face. The stone is well aimed.
        hurts: true
      - try: Show what fouled the well
        by: search
        won: The bucket brings up a sack of alum, stencilled with the mark of {rival}.
        lost: The bucket brings up a sandal. It is {person}'s size.
        helped: true
      - try: Call on the well to testify
        by: ritual
        won: The well clears its throat and says a name. A man at the back starts running.
        lost: The well says nothing, at length.
  - text: >-
      A swordswoman in {rival}'s colours has drawn a circle across the street and is sitting in it. She has been paid
      for one duel, with you. {person}, {person_text}, has been made referee.
    goal: Answer the challenge
    kinds: [duel, wary]
    rank: 2
    tags: town
    secret: Her left knee is strapped under the silk. She cannot turn quickly to that side.
    pry: {try: Watch her warm up, by: insight, lost: "She notices, and takes a very long time over her stretches."}
    ways:
      - try: Put her out of the circle
        by: force
        won: You take a cut to get a grip, and set her down outside the line.
        lost: She is not where you grabbed. The flat of her blade is.
        hurts: true
      - try: Watch for her tell
        by: insight
        won: She blinks before she lunges. You leave a foot there.
        lost: That was the tell she keeps for people who look for one.
        helped: true
      - try: Dispute the form of challenge
        by: lore
        won: No glove, no herald, no duel. {person} rules for you, with relief.
        lost: She knows the code by heart, and recites all of it.
  - text: >-
      {Rival}'s agents came through yesterday, and left by one of five roads. {person}, {person_text}, saw which.
      {person} has never before had anything to sell, and wants {want}.
    goal: Learn which way they went
    kinds: [price, secret]
    rank: 2
    tags: town
    secret: The agents kicked {person}'s bundle into the gutter. A little sympathy would go further than coin.
    pry: {try: "Let {person} talk", by: insight, lost: "You get the whole life story, from the grandparents on."}
    ways:
      - try: Haggle for it
        by: talk
        won: You settle on a price. {person} throws in the colour of their camels.
        lost: The price doubles each time you open your mouth.
        helped: true
      - try: Read the five roads yourself
        by: tracking
        won: Only one road has dung with oats in it. Nobody here can afford oats.
        lost: You follow a promising trail to a brickworks.
      - try: Spin a knife and ask it
        by: hunch
        won: It stops dead, against its own swing, pointing up the second road.
        lost: It points at you, three times running.
  - text: >-
      A wedding has closed the street, and only family may pass. The bride's aunts hold the gap, and know every cousin
      to the ninth degree. {person}, {person_text}, has been turned back twice.
    goal: Get through the wedding
    kinds: [guard, intimate, crowd]
    rank: 2
    tags: town
    secret: The family came from the drowned coast, and still bless a bride by the tides.
    pry: {try: Listen to the songs, by: lore, lost: You are pulled into a dance with forty verses.}
    ways:
      - try: Shoulder the bridal litter
        by: threat
        won: They are a bearer short. Anyone who can lift a corner is family.
        lost: Your corner dips. The bride's language stops the band.
      - try: Give the old blessing
        by: hunch
        won: Nobody has said it properly in years. An aunt weeps, and feeds you through.
        lost: That was the one for funerals.
        helped: true
      - try: Go over the awnings
        by: agility
        won: You cross above the dancing, and come down with somebody's garland.
        lost: The third awning is only pinned. You arrive in the rice.
  - text: >-
      Constables were waiting with a warrant from {rival}, and now you are in the public stocks. In the next holes sits
      {person}, {person_text}. {person} has all week to talk, and mostly wants {want}.
    goal: Get out of the stocks
    kinds: [restraint, device]
    rank: 2
    tags: town
    secret: The lock is excellent. The hinge is held by a bent tent peg.
    pry: {try: Ask how others got out, by: search, lost: "A constable overhears, and adds a day."}
    ways:
      - try: Stand up, stocks and all
        by: force
        won: The posts come out of the ground. The rest comes off at the first corner.
        lost: The oak creaks. Your back creaks louder.
      - try: Work the hinge pin loose
        by: sleight
        won: The pin slides out. You leave it with {person}.
        lost: The pin drops just out of reach, and rolls a little further.
        helped: true
      - try: Draw a paying audience
        by: insight
        won: You find what makes them laugh. The constables free you to clear the street.
        lost: You find what makes them throw things.
  - text: >-
      The quarter ahead is roped off for spotted fever, on the word of a doctor sent by {rival}. Nobody will lift the
      rope. {person}, {person_text}, sits just inside it, covered in spots.
    goal: Get the quarantine lifted
    kinds: [affliction, belief]
    rank: 2
    tags: town
    secret: The spots stop at the neck and wrists, just where a blanket would. It is nettle dust.
    pry:
      try: Look closely at {person}
      by: insight
      lost: A warden sees you touch the rope, and makes you wash for an hour.
    ways:
      - try: Trace where the spots began
        by: search
        won: Every patient had one of the free blankets. The blankets burn, and the rope comes down.
        lost: You suspect the figs, loudly, and are wrong.
        helped: true
      - try: Draw the sickness into an egg
        by: ritual
        won: The egg turns black and heavy. {person}'s skin clears, and a queue forms.
        lost: The egg hatches. Nobody is reassured.
      - try: Brew a wash from gutter weeds
        by: tracking
        won: It stinks, and it works. The wardens untie the rope at arm's length.
        lost: The spots turn green. A second rope is sent for.
  - text: >-
      A wagon has broken its axle and wedged a bronze statue of {rival} from wall to wall. Two hundred people are giving
      advice. {person}, {person_text}, is pinned under the nose by one sleeve.
    goal: Clear the street
    kinds: [burden, crowd]
    rank: 2
    tags: town
    ways:
      - try: Rig a lever from the shafts
        by: force
        won: The statue rolls over on its face. There is some applause.
        lost: The shaft snaps, and the statue settles in for good.
      - try: Get them all on one rope
        by: talk
        won: It turns out that everyone would like to drag {rival} down a street.
        lost: You now have two teams, pulling opposite ways.
      - try: Squeeze through under the arm
        by: agility
        won: You go through the armpit, and free {person}'s sleeve on the way.
        lost: You stick at the hips, and receive a lot of advice.
  - text: >-
      {person}, {person_text}, falls into step beside you and says not to look up. {Rival} has crossbows on three roofs
      ahead, and a man at the corner to drop a handkerchief.
    goal: Get past the watchers
    kinds: [ambush, guard]
    rank: 2
    tags: town
    secret: The man at the corner has a cold. Twice already they have nearly shot a stranger.
    pry: {try: Watch the signal man, by: insight, lost: You looked up.}
    ways:
      - try: Work out their blind side
        by: stealth
        won: There is a strip one yard wide that no roof can see. You walk down it.
        lost: There are four roofs.
        helped: true
        hurts: true
      - try: Cross under a borrowed door
        by: stealth
        won: You pass as a delivery. The door collects one bolt, on suspicion.
        lost: The door's owner follows you, shouting your description.
      - try: Send your shadow on ahead
        by: hunch
        won: The handkerchief drops, and they shoot your shadow. You cross while they reload.
        lost: Your shadow gets halfway, and looks back at you.
  - text: >-
      You need fresh camels, and {rival} has told the town that you are cursed. {person}, {person_text}, has the only
      string for hire, and will not touch your money even with tongs.
    goal: Get hold of mounts
    kinds: [price, belief]
    rank: 2
    tags: town
    ways:
      - try: Be publicly uncursed
        by: ritual
        won: You use smoke, a bell and a hen. {person} is satisfied, and so is the hen.
        lost: The hen drops dead. It was old, but nobody wants to hear that.
      - try: Mend the saddles in trade
        by: craft
        won: Work cannot be cursed, {person} decides, and the girths did need it.
        lost: The awl snaps. That settles the matter of the curse.
      - try: Take the one nobody can ride
        by: endurance
        won: It throws you twice and then gives in. The rest follow it out.
        lost: It throws you three times, and kneels on you.
        hurts: true
  - text: >-
      A piper paid by {rival} has set the whole street dancing, and it has not stopped since yesterday. {person},
      {person_text}, goes by with bleeding feet. Your own heel has started to tap.
    goal: Get through the dance
    kinds: [enchantment, crowd]
    rank: 2
    tags: town
    secret: The piper must breathe at the end of every eighth bar. For that moment, everyone's feet are their own.
    pry: {try: Count the tune, by: lore, lost: "You count it with your feet, and lose some time."}
    ways:
      - try: Wade in and take the pipe
        by: insight
        won: You move between the beats, and break it over your knee. Everyone sits down.
        lost: You reach the piper an hour later, by way of a reel.
        helped: true
      - try: Sing a worse, catchier tune
        by: lore
        won: The nursery song gets into the piper's fingers, and the spell falls apart.
        lost: The piper takes your tune and adds it to the dance.
      - try: Step the dance backwards
        by: hunch
        won: You unpick it step by step. Behind you, people fall gratefully over.
        lost: You learn the dance perfectly.
  - text: >-
      Your way lies through number nine, and the street goes from eight to ten. {person}, {person_text}, lodged there
      until {rival} had the house hidden, and has been sleeping on a step ever since.
    goal: Find the hidden house
    kinds: [secret, illusion]
    rank: 2
    tags: town
    ways:
      - try: Pace out the frontages
        by: search
        won: Six yards are unaccounted for. You knock on them.
        lost: The street comes out a different length each time.
      - try: Follow {person}'s cat
        by: tracking
        won: It walks through a blank wall at dinner time, and you go in behind it.
        lost: It is not, it turns out, {person}'s cat.
      - try: Look with your eyes shut
        by: hunch
        won: There it is, with a blue door. It was only hidden from the front of the eye.
        lost: You walk confidently into number ten.
  - text: >-
      Ahead, the ground is a crust over dust as deep as a house. {person}, {person_text}, stands very still in the
      middle of it, next to a camel's ears.
    goal: Cross the sinking ground
    kinds: [terrain]
    rank: 2
    tags: wild
    secret: Beetles cross here. Their tracks keep to a ridge of rock just under the dust.
    pry: {try: Get down and look, by: search, lost: The edge gives way under your elbows.}
    ways:
      - try: Read the crust
        by: tracking
        won: You find the firm line, and collect {person} on the way. The camel follows, coughing.
        lost: The firm line ends. Getting back takes an hour.
        helped: true
      - try: Crawl out, dragging a line
        by: endurance
        won: You swim more than crawl, and haul out {person} and the camel after you.
        lost: You go under, and come up where you started.
      - try: Ask the ground to bear you
        by: hunch
        won: It agrees, for as long as nobody mentions it. Even the camel keeps quiet.
        lost: It says yes, and does not mean it.
  - text: >-
      A gorge cuts the way. {Rival}'s people have hauled the bridge upright on the far side and tied it off with one
      cable. {person}, {person_text}, has been waiting two days, and wants {want}.
    goal: Get across the gorge
    kinds: [height, object]
    rank: 2
    tags: wild
    ways:
      - try: Climb down and up again
        by: force
        won: It is a long way, twice. You let the bridge down for {person}.
        lost: A ledge comes away, and you finish the descent early.
        hurts: true
      - try: Sling a blade at the cable
        by: sleight
        won: The third throw parts it, and the bridge falls into place like a jaw.
        lost: The gorge now has most of your cutlery.
      - try: Order the bridge lowered
        by: talk
        won: A boy you had not noticed jumps up, salutes, and unties it.
        lost: Only the echo takes you seriously.
  - text: >-
      A lioness in a jewelled collar lies across the only path. She has escaped from {rival}, and has never had to catch
      anything. {person}, {person_text}, is on top of a rock, being her first attempt.
    goal: Get past the lion
    kinds: [beast]
    rank: 2
    tags: wild
    secret: The collar was fitted when she was a cub. She is less hungry than sore.
    pry: {try: Watch how she moves, by: insight, lost: "She watches how you move, and comes closer."}
    ways:
      - try: Walk up as her keeper would
        by: tracking
        won: She knows that walk. She rolls over, and waits for a dish.
        lost: She hated her keeper.
        helped: true
        hurts: true
      - try: Circle round downwind
        by: stealth
        won: You pass behind her, and {person} slides down and follows, shoes in hand.
        lost: The wind changes. You spend some time on the rock with {person}.
      - try: Pin her and cut the collar
        by: force
        won: The collar drops. She shakes her head for a long time, and walks away.
        lost: There is a great deal more of her than there looked.
        helped: true
  - text: >-
      The road forks into three, each with the same dead tree and the same cloud. {person}, {person_text}, has tried
      them all, and been brought back here by each. The mirage is signed: {rival}.
    goal: Find the true road
    kinds: [illusion, terrain]
    rank: 2
    tags: wild
    secret: Whoever painted this worked from memory, and left out the small shadows.
    pry: {try: "Compare notes with {person}", by: search, lost: The notes also go round in a circle.}
    ways:
      - try: Spot the copyist's mistake
        by: search
        won: Two of the trees have no shadow on the bark. You take the third road.
        lost: You choose with care, and meet {person} again.
        helped: true
      - try: Walk blindfold, by the wind
        by: hunch
        won: The real road is the one with a draught. It runs between the other three.
        lost: The wind is in on it.
      - try: Go straight, through anything
        by: force
        won: You walk through a cliff, a lake and a wall of fire. Only the thorn bush is real.
        lost: The cliff is real.
  - text: >-
      Further on, the track squeezes between two banks, and {rival}'s slingers are on both. {person}, {person_text}, has
      just come back from there with a dented cooking pot for a hat.
    goal: Get through the narrows
    kinds: [ambush, terrain]
    rank: 2
    tags: wild
    secret: The left bank is paid a penny more than the right, and the right has begun to suspect.
    pry:
      try: Ask what {person} overheard
      by: search
      lost: "{person}'s ears are still ringing, and it all has to be said twice."
    ways:
      - try: Crawl up the drain gully
        by: stealth
        won: It is half a mile on your elbows. You come out behind their lunch.
        lost: The gully gets shallower, and you do not.
      - try: Raise the dust of an army
        by: craft
        won: A few bushes on a rope make two hundred horse. The banks empty.
        lost: The dust blows off, and leaves you towing a bush.
      - try: Set one bank against the other
        by: insight
        won: One shout about wages does it. You stroll through under the crossfire.
        lost: They agree, for once, about whom to hit.
        helped: true
        hurts: true
  - text: >-
      Forty soldiers who died of thirst still hold this road, unseen but for their footprints. They let nobody by until
      relieved. {person}, {person_text}, has been under arrest for hours.
    goal: Get past the dead patrol
    kinds: [spirit, belief]
    rank: 2
    tags: wild
    secret: 'They are the Ninth Foot, and their watchword is scratched inside a helmet: "Rain tomorrow".'
    pry: {try: Search the old kit, by: search, lost: "Looting is a serious charge, and the hearing is slow."}
    ways:
      - try: Relieve them, by the book
        by: lore
        won: Forty pairs of heels come together. Then the wind has the footprints.
        lost: That is the enemy's salute.
        helped: true
      - try: Pour each of them a drink
        by: ritual
        won: The drops never reach the ground. One by one, the footprints fall out.
        lost: You run dry at thirty-nine.
      - try: Walk in the sentry's prints
        by: stealth
        won: You keep one pace behind nobody, all the way through, with {person} behind you.
        lost: Nobody stops short, and you walk through him. It is very cold.
  - text: >-
      A brown wall has risen across the way ahead, a mile high, with lightning in it. {person}, {person_text}, is tying
      everything to everything else, and says that these last three days.
    goal: Get through the storm
    kinds: [terrain]
    rank: 2
    tags: wild
    ways:
      - try: Rope up and lean into it
        by: endurance
        won: You come out of the far side with no paint on anything.
        lost: You march for hours, and come out of the side you went in.
      - try: Build a sail and ride it
        by: sleight
        won: A tent, two poles and a shield. You arrive before the storm does.
        lost: The sail leaves without you.
      - try: Find the storm's quiet lane
        by: hunch
        won: There is a corridor in it, just your width, where the dust hangs still.
        lost: The lane closes.
  - text: >-
      A young doomgiant, hardly sixty feet long, has gone to sleep with one arm across the way. {person}, {person_text},
      whispers that its mother cannot be far, and that the fingers are ticklish.
    goal: Get past the sleeping giant
    kinds: [beast, burden]
    rank: 2
    tags: wild
    secret: It sleeps deepest just after each snore, and its snore is the first line of a tune.
    pry: {try: Listen to it sleep, by: hunch, lost: The slow breathing is catching. You wake some time later.}
    ways:
      - try: Lift one finger and duck under
        by: stealth
        won: It weighs what a cow does. You put it down as if it were an egg.
        lost: It slips. The hand closes, and keeps you for an hour like a doll.
      - try: Climb over between breaths
        by: agility
        won: You go up the wrist as it breathes out, and down as it breathes in.
        lost: It scratches.
        helped: true
        hurts: true
      - try: Hum what its mother hums
        by: hunch
        won: The note is mostly felt in the feet. It rolls over, and puts the thumb in its mouth.
        lost: Far away, something much larger hums back.
        helped: true
  - text: >-
      Only {person}, {person_text}, knows the next stretch of the way. {person} has just put on a boot with a scorpion
      in it, and is turning grey from the knee up.
    goal: Save the guide
    kinds: [affliction]
    rank: 2
    tags: wild
    secret: The scorpion is still in the boot. It has a yellow tail, so the poison is slow and shallow.
    pry: {try: Look in the boot, by: search, lost: It is not in the boot. It takes a while to be sure where it is.}
    ways:
      - try: Cut, bind and draw the sting
        by: tracking
        won: The grey stops at the thigh. Within the hour {person} is pointing the way, and swearing.
        lost: Your knot slips, and it is all to do again.
        helped: true
      - try: Name the kind, and its cure
        by: lore
        won: It is a false widowmaker. The cure is the rest of the scorpion, chewed.
        lost: It is not the kind you thought. The cure makes things louder.
        helped: true
      - try: Carry {person} and ask the way
        by: insight
        won: You steer by groans. By the last turning, the poison has been jolted out.
        lost: You mistake a groan of pain for a left.
  - text: >-
      Your skins are flat, and the only pump for a day's walk wears an iron box with a slot in it. {Rival} has set the
      price at one gold piece a stroke. {person}, {person_text}, is licking the spout.
    goal: Get water from the pump
    kinds: [device, price]
    rank: 2
    tags: wild
    ways:
      - try: Take the box apart
        by: craft
        won: There is one spring in it that matters. The pump is now free, for good.
        lost: A shutter drops inside, and a bell begins to ring.
      - try: Fish with a coin on a thread
        by: sleight
        won: One button buys two hundred strokes. {person} drinks first.
        lost: The box has a little pair of scissors in it.
      - try: Dig down to the pipe
        by: search
        won: You find the damp patch, and the joint under it. It weeps, then gushes.
        lost: You dig a good deep hole beside the wrong pipe.
  - text: >-
      Herders have closed their grazing to everyone since {rival} took their spring. Their champion will wrestle any who
      object. {person}, {person_text}, objected yesterday, and is still lying down.
    goal: Get past the champion
    kinds: [duel, guard]
    rank: 2
    tags: wild
    secret: He always opens with the same throw, and cannot bear to be gripped under the ribs.
    pry: {try: "Ask {person} how it went", by: insight, lost: "{person} goes through it fall by fall."}
    ways:
      - try: Wrestle him
        by: force
        won: It takes a quarter of an hour. He gets up delighted, and walks you across himself.
        lost: You are laid down next to {person}.
        helped: true
        hurts: true
      - try: Claim guest-right
        by: lore
        won: You touch the tent rope before he touches you. Now they have to give you dinner.
        lost: That custom belongs to the clan they are feuding with.
      - try: Show you share an enemy
        by: talk
        won: They hear what you are about, and the champion offers to carry your bags.
        lost: The last people to say so worked for {rival}.
  - text: >-
      The trail ends here. The next waymark was a hermit's grave, and {rival} has had it flattened. {person},
      {person_text}, comes every year to ask the hermit for advice, and this year wants {want}.
    goal: Find the buried waymark
    kinds: [secret, spirit]
    rank: 2
    tags: wild
    ways:
      - try: Call the hermit up
        by: ritual
        won: A cross voice under your left foot gives directions, and asks you to move.
        lost: You raise somebody else, who has a lot to say.
      - try: Sound the ground with a pole
        by: search
        won: The ninetieth thrust rings on a slab. The arrow on it points north-east.
        lost: You find eleven rocks.
      - try: Walk {person}'s memory back
        by: insight
        won: The head has forgotten, but the knees know where they always knelt.
        lost: "{person} is quite certain, in three different places."
  - text: >-
      A bronze door shuts off the way on. It has nine dials and no handle. {person}, {person_text}, has been trying the
      numbers in order, and has got as far as four thousand and six.
    goal: Open the counting door
    kinds: [barrier, device]
    rank: 2
    tags: inside
    secret: Only three of the dials are worn. The other six are there for show.
    pry: {try: Hold a light to the dials, by: search, lost: "You nudge one, and {person} has to begin again."}
    ways:
      - try: Listen to the dials
        by: search
        won: Each one clicks a little sweeter in one place. The door sighs open.
        lost: A tenth dial, which you had not seen, spins all the others.
        helped: true
      - try: Work out the maker's number
        by: lore
        won: Locksmiths of that reign always used the king's birthday. It was the law.
        lost: Wrong king. The door locks itself for an hour.
        helped: true
      - try: Go through the wall beside it
        by: force
        won: They spent everything on the door. The wall is mud brick.
        lost: The wall has a second door in it, lying sideways.
  - text: >-
      The next passage is paved in black and white, and some of the slabs are hinged. {person}, {person_text}, calls up
      from under one of them that it is not simply the black ones.
    goal: Cross the trapped floor
    kinds: [device, height]
    rank: 2
    tags: inside
    secret: From below, the hinges show. {person} can see which slabs have them, as far as the middle.
    pry: {try: "Ask what {person} can see", by: search, lost: "{person} says left, meaning the other left."}
    ways:
      - try: Find the pattern
        by: search
        won: The safe slabs go as a horse moves in chess. You pull {person} up in passing.
        lost: The pattern changes halfway. You catch the edge with your chin.
        helped: true
        hurts: true
      - try: Run it faster than it falls
        by: agility
        won: The floor drops away behind you like applause. You throw {person} a line.
        lost: You are very nearly fast enough.
      - try: Brace across, wall to wall
        by: force
        won: Hands on one side and feet on the other, you never touch the floor at all.
        lost: The passage widens.
  - text: >-
      {Rival}'s people have pulled a pillar down behind them, and it fills the doorway. They left their porter on this
      side: {person}, {person_text}. {person} has not been paid, and wants {want}.
    goal: Shift the fallen pillar
    kinds: [burden, barrier]
    rank: 2
    tags: inside
    ways:
      - try: Put your back under it
        by: force
        won: It rises a foot and a half. That is enough for everyone, and then for you.
        lost: It rises an inch, and comes down on a finger.
      - try: Split it with wet wedges
        by: craft
        won: The wood swells, the stone ticks, and the pillar opens like a loaf.
        lost: The wedges drink your water and do nothing.
      - try: Win {person} over
        by: talk
        won: There is a porters' door, of course. {person} will expect to be remembered.
        lost: "{person} has had enough of people who need things carried."
  - text: >-
      {person}, {person_text}, stands in the inner doorway, speaking in the voice of a caretaker three centuries dead.
      The place is closed, says the voice. The hands have found a halberd.
    goal: Get the dead out of the way
    kinds: [spirit, enchantment]
    rank: 2
    tags: inside
    secret: He was told to stay at his post until the inspection. It never came.
    pry: {try: Read the duty book, by: lore, lost: It is three hundred years of "Nothing to report".}
    ways:
      - try: Cast the caretaker out
        by: ritual
        won: "{person} sneezes, and something in a cap goes grumbling up the wall."
        lost: He moves into you for a while, and makes you sweep.
      - try: Arrive as the inspectors
        by: stealth
        won: You run a finger along a ledge. He shows you through, apologising for the dust.
        lost: He asks for your docket, and then for your other docket.
        helped: true
      - try: Find out what holds him here
        by: hunch
        won: Nobody ever told him that he could go home. The halberd clatters down.
        lost: You touch on the matter of his pension, and he is off.
        helped: true
  - text: >-
      A net of fine chain drops from the roof and hoists you into it. A bell begins ringing for {rival}'s people.
      {person}, {person_text}, says from the next net that they take about ten minutes.
    goal: Get out of the net
    kinds: [restraint, object]
    rank: 2
    tags: inside
    ways:
      - try: Burst a link
        by: force
        won: One link was brazed on a bad day. You pour out through the hole.
        lost: The net draws tighter, with your knee against your ear.
      - try: Swing across to the winch
        by: agility
        won: On the fifth swing you kick the catch, and both nets come down.
        lost: You hit {person}, and then the wall.
      - try: Be something the net lets go
        by: hunch
        won: You think of water until the chain believes it. Then you let {person} down.
        lost: One arm gets through, and has to be thought back.
  - text: >-
      The next room is the best evening of your life, laid out exactly, with a place kept for you. {person},
      {person_text}, sits at another evening altogether, very thin, eating dust with a spoon.
    goal: Leave the feast
    kinds: [enchantment, illusion]
    rank: 2
    tags: inside
    secret: All the shadows point away from one small lamp, and none of the guests has a back.
    pry: {try: Look at it sidelong, by: hunch, lost: You find that you have sat down.}
    ways:
      - try: Find the detail that is wrong
        by: insight
        won: Nobody was that kind, even then. The room goes grey, and you steer {person} out.
        lost: You check every detail, lovingly, for hours.
        helped: true
      - try: Put out the lamp that casts it
        by: hunch
        won: It is the one flame that does not lean. You pinch it, and the guests go out.
        lost: You put out a lamp, and somebody dear relights it.
        helped: true
      - try: Make an unforgivable speech
        by: talk
        won: The guests leave in a body, taking the walls. {person} puts down the spoon.
        lost: They love it. They ask for another.
  - text: >-
      Six of {rival}'s guards hold the only stair, awake and facing the right way. {person}, {person_text}, has been
      pressed into bringing their meals, and in return for any help wants {want}.
    goal: Get past the guardroom
    kinds: [guard, wary]
    rank: 2
    tags: inside
    secret: The guards have been on double shifts for a week, and think of nothing but dinner.
    pry: {try: "Sound out {person}", by: talk, lost: "The soup goes cold, and a guard comes to ask why."}
    ways:
      - try: Carry in the soup
        by: stealth
        won: Nobody has ever looked at the person behind a tureen.
        lost: One of them asks what kind of soup it is.
        helped: true
      - try: Go up the rubbish shaft
        by: stealth
        won: It is forty feet, and you meet yesterday's meal on the way.
        lost: Your boot comes out of a hatch, next to the sergeant.
      - try: Put sleep in the salt
        by: ritual
        won: Three words and a pinch. They go down one by one, like a shelf of plates.
        lost: It makes them talkative, and extremely alert.
        helped: true
  - text: >-
      The way on is a long gallery, and its ceiling is alive. The bats are the size of dogs, and wake at a footfall.
      {person}, {person_text}, is halfway across, and has been standing on one leg for some time.
    goal: Cross the bat gallery
    kinds: [beast, terrain]
    rank: 2
    tags: inside
    ways:
      - try: Bind your feet and creep
        by: stealth
        won: You cross like a draught, and {person} puts the other foot down at last.
        lost: Something crunches. The ceiling comes down and looks for you.
        hurts: true
      - try: Smoke them out
        by: tracking
        won: Old droppings burn well. The bats leave by a crack, for ten whole minutes.
        lost: The draught runs the other way.
      - try: Speak to the eldest bat
        by: hunch
        won: She grants you passage, in exchange for the moth in your hood.
        lost: Your accent is offensive.
  - text: >-
      The tracks of {rival}'s people lead up to a painted wall and stop. It shows a procession, life size. {person},
      {person_text}, saw them go through, but was hiding at the time and only heard it.
    goal: Find the hidden door
    kinds: [secret, barrier]
    rank: 2
    tags: inside
    secret: There was a grunt, as of someone reaching high, and then a key.
    pry: {try: "Ask what {person} heard", by: insight, lost: "{person} does all the voices."}
    ways:
      - try: Search the painting
        by: search
        won: One painted servant has a real keyhole, and a real key behind his ear.
        lost: You press every eye and jewel. One of them sprays ink.
        helped: true
      - try: Join the procession
        by: hunch
        won: You take the empty place, in profile, and are walked through to the other side.
        lost: You stand against a wall, in profile, for a good while.
      - try: Thump until it sounds hollow
        by: search
        won: It booms behind the third ox. You make the ox a good deal wider.
        lost: It all sounds hollow. The noise goes a long way.
  - text: >-
      A cord is tied across the inner door, and sealed with black wax by {rival}'s sorcerer. {person}, {person_text},
      touched it an hour ago, and is now salt to the elbow.
    goal: Get past the cursed seal
    kinds: [affliction, object]
    rank: 2
    tags: inside
    secret: The sorcerer was paid by the word, and the curse says the same thing four times. Only the last line binds.
    pry: {try: Read the seal, by: lore, lost: "It is in very small writing, and you lose your place."}
    ways:
      - try: Unsay the curse
        by: ritual
        won: The wax runs clear and drips away. {person} flexes five pink fingers.
        lost: You stumble on a syllable, and taste salt.
        helped: true
      - try: Lift the seal off whole
        by: sleight
        won: A hot wire does it. Off the door it is only wax, and {person}'s arm comes back.
        lost: The wire turns to salt, and then your sleeve.
      - try: Tell it that you are its master
        by: ritual
        won: Curses are not bright. It lets go of the door and of {person}, and grovels.
        lost: It asks something that only its master would know.
        helped: true
  - text: >-
      The way on is eighty feet straight up. The hoist that served it has a cut rope and a basket full of rubble.
      {person}, {person_text}, has the handle, and wants {want}.
    goal: Get up the broken shaft
    kinds: [height, device]
    rank: 2
    tags: inside
    ways:
      - try: Climb the guide rail
        by: force
        won: The rail holds, mostly. You drop a line from the top.
        lost: A bracket pulls out at thirty feet.
        hurts: true
      - try: Splice it, and borrow the handle
        by: craft
        won: "{person} admires the splice so much as to do the winding."
        lost: The splice holds. It is the basket that has no bottom.
      - try: Remind the rubble where it was
        by: ritual
        won: The stones remember being a stair, for just long enough.
        lost: They remember being a hillside.
  - text: >-
      {person}, {person_text}, blocks the way with a lit fuse and a keg. {Rival} once paid for a family funeral, and
      {person} is sure that you are the wickedest people alive.
    goal: Get past the zealot
    kinds: [belief, guard]
    rank: 2
    secret: The funeral was for a brother, who died in one of {rival}'s own pits.
    pry: {try: Ask whose funeral it was, by: insight, lost: "It is too soon to ask, and the fuse is moved nearer."}
    ways:
      - try: Lay out what you know
        by: talk
        won: You get as far as who caused the funeral. {person} pinches out the fuse.
        lost: "{person} was warned that you would have facts."
        helped: true
      - try: Sit down on the keg
        by: insight
        won: You wait. With an inch to go, {person} bursts into tears and stamps on it.
        lost: "{person} has the better nerve. You run, and the fuse turns out to be damp."
      - try: Flick water at the fuse
        by: tracking
        won: One mouthful, at four yards. There is nothing left to argue about.
        lost: You miss, and have to retire while {person} trims it shorter.
  - text: >-
      One of {rival}'s trackers has been behind you all the way, leaving signs for the rest. {person}, {person_text},
      has seen the signs and points one out. Whatever you do next must be done unwatched.
    goal: Shake off the tracker
    kinds: [ambush, secret]
    rank: 2
    ways:
      - try: Lay a false trail
        by: tracking
        won: Your tracks go off purposefully towards somewhere dreadful. So does the tracker.
        lost: The tracker adds a sign meaning "false trail".
      - try: Double back and loom
        by: stealth
        won: You are standing behind the tracker when he looks up. He resigns.
        lost: You leap out on a stranger carrying eggs.
      - try: Give your scent to a stray
        by: hunch
        won: A passing animal is now you, to anyone who hunts. It looks burdened.
        lost: It works the other way.
  - text: >-
      {person}, {person_text}, knows a short cut, and is chained by the ankle to a bailiff. The debt is to {rival}, and
      small. The bailiff has brought a stool and sandwiches.
    goal: Free the one who knows
    kinds: [price, restraint]
    rank: 2
    secret: The interest has been added twice, once in each of two calendars.
    pry: {try: Read over his shoulder, by: search, lost: "He shuts the book, and starts a page for you."}
    ways:
      - try: Audit the debt
        by: search
        won: By your sums it is {rival} who owes. The bailiff unlocks the chain and leaves quickly.
        lost: You find a mistake, and the debt goes up.
        helped: true
      - try: Offer to stand surety
        by: talk
        won: You sign. The chain comes off, and your name goes into the book.
        lost: The bailiff knows your name, and sends a boy running with it.
      - try: Move the cuff to the stool
        by: stealth
        won: The bailiff gives the chain a tug now and then, and is content.
        lost: You are now also chained to the bailiff, for a time.
  - text: >-
      Something that {rival} has sent is sitting on your shoulders, unseen, and doubling in weight with every step.
      {person}, {person_text}, can see it, and would rather not describe it.
    goal: Get rid of the weight
    kinds: [enchantment, spirit]
    rank: 2
    secret: It is a small, vain thing called a Heaviness, and it is wearing a paper crown.
    pry: {try: "Make {person} describe it", by: hunch, lost: "{person} gets as far as the mouths, and has to sit down."}
    ways:
      - try: Carry it until it tires
        by: ritual
        won: You walk it in a circle seven times. It gets off, and is sick.
        lost: Your knees give out first.
      - try: Guess its name
        by: hunch
        won: The third guess lands. The weight goes off you like a dropped sack.
        lost: Every wrong name makes it heavier.
        helped: true
      - try: Offer it a better seat
        by: ritual
        won: You set out a cushion, with honours. It is still sitting there as you leave.
        lost: It takes the cushion, and stays where it is.
        helped: true
  - text: >-
      An old man in his grandfather's armour bars the way. {Rival} has sold him a family tree on which you killed his
      uncle. {person}, {person_text}, is along to carry the sword between rests.
    goal: Settle the blood feud
    kinds: [duel, belief]
    rank: 2
    secret: The ink on the tree is a week old. He never had an uncle, and has nobody else either.
    pry:
      try: Have a word with {person}
      by: insight
      lost: Talking to the seconds is a fresh insult, with its own ceremony.
    ways:
      - try: Go through the family tree
        by: lore
        won: Followed carefully, it makes him his own uncle. He needs to sit down.
        lost: You prove that you are cousins, which makes it worse.
        helped: true
      - try: Lose to him, convincingly
        by: talk
        won: You die beautifully. He goes home happy, and {person} helps you up.
        lost: You sneeze, and he insists on doing it again properly.
      - try: See what he is really after
        by: hunch
        won: He hoped to die of something. You give him a quest instead, a near one.
        lost: You see a long way into him, and he takes it as staring.
        helped: true

fights:
  - text: >-
      {Rival}'s debt collectors have {person}, {person_text}, upside down by the ankles. Their chief looks from you to a
      sheet of paper, and tells them to drop the small account.
    goal: Beat the collectors
    leader: Chief Collector
    cover: their handcart
    gambit:
      try: Get hold of the list of debts
      does: wins
      text: "You hold it over a flame. Without it, nobody owes anything."
    follower: Collector
    move: Final demand
    tell: The chief draws breath to read out the interest.
    won: "{person} gathers up the fallen coins, and rather more than fell."
    lost: They take what you have, give you a receipt, and leave you in a heap.
    fled: You get clear. Behind you, they pick {person} up again.
  - text: >-
      {person}, {person_text}, runs into you, holding a page torn from {rival}'s accounts. The people who want it back
      have wrapped their knives in felt, so as not to disturb anyone.
    goal: Keep {person} alive
    leader: Felt Knife
    cover: an archway
    gambit:
      try: "Get {person} to a crowded street"
      does: wins
      text: There are too many people here to disturb.
    won: "{person} lets you read the page. It says where the next watch is posted."
    lost: They take the page, and {person} will be a long time mending.
    fled: "{person} throws down the page and runs the other way."
  - text: >-
      What you took for a boulder unfolds its legs. It is a tick, dropped from a doomgiant, and it has not fed for a
      year. {person}, {person_text}, was sitting on it.
    goal: Kill the giant's tick
    tags: wild
    leader: Giant's Tick
    cover: a real boulder
    gambit:
      try: Roll a rock on to it
      does: harms
      text: Something in the shell gives.
    move: Latch on
    tell: Its mouthparts slide out and choose somebody.
    props: [{name: opening, try: Tip it on its back, does: stun, text: Eight legs row at the sky.}]
    won: It bursts like a wineskin. {person} will never sit on anything again.
    lost: It drinks until it cannot walk. You wake a day later, very pale.
    fled: It is slow, but it follows for miles, and they are the wrong miles.
  - text: >-
      {person}, {person_text}, has been paid to deliver a jar to you, with the compliments of {rival}. The lid is
      already lifting. The wasps are brass, and they mend one another.
    goal: Break up the swarm
    leader: Brass Swarm
    cover: a hanging carpet
    gambit:
      try: Fling sand into their works
      does: harms
      text: The buzz turns to a grinding.
    follower: Stray Wasp
    props:
      - {name: jar over them, try: Clap the jar over them, does: wound, text: A third of the noise goes suddenly dull.}
    won: The last wasp runs down. {person} asks, in a small voice, whether there is any reply.
    lost: They sting until their springs run down. It is a day before you can see.
    fled: You lie under a wet blanket until they lose interest.
  - text: >-
      An advocate in {rival}'s pay has set up a court in the street, and you are the case. The witnesses have their
      lines on their cuffs. {person}, {person_text}, has been fetched to be the judge.
    goal: Win the case
    tags: town
    leader: Advocate
    runner: Court Clerk
    cover: the witness box
    gambit:
      try: Read out their cuffs
      does: wins
      text: You get to each answer before the witness does.
    follower: Paid Witness
    move: Summing up
    tell: The advocate takes a sip of water and turns to the crowd.
    won: "{person} finds for you, with costs, and keeps the wig."
    lost: "{person} has no choice. You spend two days sweeping the street."
    fled: You are convicted in your absence. The posters are up within the hour.
  - text: >-
      Clay soldiers are stepping out of the walls, still wet, with {rival}'s thumbprint for a face. {person},
      {person_text}, shouts that the far door can be barred, if somebody can get the bar down.
    goal: Bar the door behind you
    tags: inside
    leader: Clay Soldier
    cover: the door post
    gambit:
      try: Work the bar loose
      does: wins
      text: "It swings down, shedding rust."
    follower: Clay Sergeant
    won: The bar goes home. On the other side of the door, the clay begins to dry.
    lost: They plaster you into the wall. {person} is hours chipping you out.
    fled: You go back the way you came, and round by the outside.
  - text: >-
      {Rival}'s outriders come over the rise with lances down. {person}, {person_text}, is travelling ahead of a caravan
      with forty guards, and swears that it is only minutes behind.
    goal: Hold out until the caravan comes
    tags: wild
    leader: Lance Captain
    cover: a dry gully
    gambit:
      try: Startle the horses
      does: delays
      text: For a moment every rider has other business.
    follower: Outrider
    move: Charge
    tell: The captain wheels away to get a longer run.
    won: Camel bells sound along the track, and no rider stays to meet them. It has four guards, not forty.
    lost: The caravan finds you pegged out on the ground.
    fled: You go where horses cannot, which is also where the road does not.
  - text: >-
      {Rival} hanged a strangler last year, and has kept him on. You can see the cord, and the dents where he stands.
      {person}, {person_text}, says that he can be hurt only while somebody else points him out.
    goal: Lay the strangler
    leader: Hanged Man
    cover: a corner
    gambit:
      try: Wind his cord round a post
      does: wins
      text: "He comes to the end of it, for the second time."
    props:
      - {name: opening, try: Throw flour over him, does: wound, text: "He stands there, white and solid and annoyed."}
    won: The cord drops in a loop. {person} picks it up with a stick.
    lost: He stops just short, as instructed. It is a day before you can stand.
    fled: You lose him at last, a long way out of your road.
  - text: >-
      A sorcerer of {rival}'s waits inside a ring of whirling grit, eating an apricot. {person}, {person_text}, has been
      made to hold the sorcerer's coat, and mouths that the ring needs concentration.
    goal: Break the ring
    leader: Grit Sorcerer
    cover: a fallen column
    gambit:
      try: Spoil the sorcerer's concentration
      does: wins
      text: The apricot stone goes down the wrong way.
    follower: Dust Devil
    move: Scour
    tell: The ring widens and begins to scream.
    won: The grit falls in a neat circle. {person} keeps the coat.
    lost: You are picked up, sanded, and put down some miles away.
    fled: An apricot stone hits you between the shoulders as you go.
  - text: >-
      The town's dog-catcher now catches people for {rival}, and has kept the hyenas. They come down the street
      laughing. {person}, {person_text}, is already in the cart.
    goal: Stay out of the cart
    tags: town
    leader: Dog-Catcher
    cover: the cart wheel
    gambit:
      try: Let off the cart's brake
      does: harms
      text: It rolls back through the lot of them.
    follower: Hyena
    move: The noose
    tell: The long pole dips towards somebody's neck.
    won: You open the cart. {person} climbs out, followed by eleven others and a dog.
    lost: The cart goes ten miles the wrong way before {person} picks the lock.
    fled: You go over a wall and wait for the laughter to move off.

twists:
  - name: Who is following you?
    text: Behind you, a long way back, somebody stops walking whenever you do.
    payoff: >-
      Your shadow catches up at last. It is {person}, dragging a palm branch, who has been sweeping out your tracks for
      days.
    brings: help
    closing: You never saw who followed you, but {person} has worn out a pair of sandals.
  - name: Where did {person} get that belt?
    text: "{person}'s belt is new, and the buckle bears the mark of {rival}."
    payoff: >-
      {person} is here ahead of you, and cannot meet your eye. The belt was the price of saying which way you went.
    brings: harm
    closing: "{person}'s new belt turns up on a dung heap, with the buckle hammered flat."
  - name: Who holed your waterskin?
    text: There is a neat hole near the seam of your waterskin. It was made with an awl.
    payoff: >-
      {person} owns up to the awl. The skin had been poisoned, and there was no time to explain. Here is a full one.
    brings: help
    closing: Long after, {person} sends you a new waterskin, with an awl and no note.
  - name: Whose crow is that?
    text: >-
      A crow with a brass ring on its leg looks you over carefully, and leaves. {person} pretends not to have seen it.
    payoff: >-
      The ringed crow is here, being fed by one of {rival}'s people. {person} came to warn you, but the crow was
      quicker.
    brings: harm
    closing: The ringed crow is out of work. {person} is teaching it to beg.
  - name: Why has {person} a description of you?
    text: A scrap of paper falls from {person}'s sleeve. It is a description of you.
    payoff: >-
      {person} shows you the paper again. {Rival} asked for forty copies, and in each of them you have gained a beard
      and a limp.
    brings: help
    closing: The description was for a song. {person} sings it, and you are taller.
  - name: What does the yellow dog want?
    text: A small yellow dog leaves {person}'s side and attaches itself to you.
    payoff: >-
      The yellow dog runs ahead, and shows you a way round that only a dog would know. {person} comes panting after it.
    brings: help
    closing: The yellow dog goes home to {person}, with the air of having managed things.
  - name: Who blacked {person}'s eye?
    text: "{person} has a fresh black eye, and says that it was a door."
    payoff: >-
      {person} limps up to say that it was no door. They came back, and the second time {person} told them everything.
    brings: harm
    closing: "{person}'s eye heals. It was got, you learn, for not knowing your name."
  - name: Who left the tea?
    text: Somebody has left out a glass of tea, with your name on a card. It is still hot. {person} saw nobody.
    payoff: >-
      Another glass of tea, and this time {person} is holding it. You once did a cousin a kindness. The whole family has
      been watching the roads for you.
    brings: help
    closing: There is one more glass of tea at the end of it all, and {person} hurrying round a corner.
  - name: Who is saying your name?
    text: The air tastes of iron. "Someone is saying your name into a bowl," says {person}.
    payoff: >-
      {person} has found the bowl, too late. It has your hair in it, and your feet have begun to feel like somebody
      else's.
    brings: harm
    closing: "{person} finds the bowl with your name in it, and keeps olives there."
  - name: What is the child writing?
    text: A child with a slate is writing down everything you do. {person} says it is nobody's child.
    payoff: >-
      {person} has the child by the collar, and the slate. It is paid by the line, and on the back are {rival}'s own
      orders for today.
    brings: help
    closing: The child with the slate sells your story in instalments. {person} has a subscription.
  - name: Why are the ants leaving?
    text: A line of ants is leaving, and taking its eggs. {person} watches them, and starts to pack.
    payoff: >-
      The ground jumps, and jumps again. "I said so," says {person}, running past. A doomgiant goes by a mile off, and
      nothing will keep still.
    brings: harm
    closing: A doomgiant treads where the ants were. {person} had moved everyone out.
  - name: Whom did {person} take you for?
    text: "{person} calls you by the name of someone long dead, and then apologises."
    payoff: "{person} has brought a dead friend's coat, and it fits you. The friend was owed a great many favours here."
    brings: help
    closing: "{person} shows you a grave with your face on it, near enough, and you leave a flower."

climaxes:
  - text: >-
      Your errand ends in the next chamber, and {rival} has cut the counterweight. A stone gate as thick as a cart is
      grinding down. {person}, {person_text}, has jammed a stool under it. The stool is not enough.
    goal: Get under the closing gate
    kinds: [barrier, device, burden]
    rank: 3
    tags: inside
    ways:
      - try: Take the weight
        by: force
        won: It stops on your shoulders, and for five long breaths it stays stopped.
        lost: It drives you to your knees, and drops another foot.
        hurts: true
      - try: Jam the gears
        by: craft
        won: One spike, between the right two teeth. The whole wall shudders and holds.
        lost: The gears eat the spike and run faster.
      - try: Dive for the gap
        by: agility
        won: You go under with the stone combing your hair, and find the lever.
        lost: You pull back your arm just in time to keep it.
  - text: >-
      You are a hundred yards from finishing, and the whole town is in the way. {Rival} is on a balcony, telling them
      what you have come to do to their children. Only {person}, {person_text}, looks doubtful.
    goal: Turn the town
    kinds: [crowd, belief]
    rank: 3
    tags: town
    ways:
      - try: Climb up and answer
        by: talk
        won: It goes quiet from the front to the back. Then they turn round and look at the balcony.
        lost: You are good, but {rival} has planted the hecklers.
      - try: Catch the speech in a lie
        by: insight
        won: One date is wrong. {person} takes it up, and then everybody does.
        lost: You catch a small lie, and it makes the big one look honest.
      - try: Call up an omen
        by: ritual
        won: Every bird in town settles on you. It is hard to argue with.
        lost: The omen comes, and {rival} interprets it first.
  - text: >-
      The end is in sight, a mile off, and so is {rival}'s carriage, making for it behind six white mules. The road goes
      round. {person}, {person_text}, says that nobody has ever gone straight across.
    goal: Win the last mile
    kinds: [terrain, ambush]
    rank: 3
    tags: wild
    ways:
      - try: Run it
        by: endurance
        won: You arrive with blood in your boots and the mules still a furlong out.
        lost: The ground is all ankles. The carriage draws ahead.
      - try: Cut the corner and board it
        by: agility
        won: You land on the roof, pull one pin, and the mules go on alone.
        lost: You catch the tailboard, and are dragged some way.
        hurts: true
      - try: Fold the mile in half
        by: hunch
        won: There is an old way of stepping that leaves out the middle. You are there.
        lost: You leave out the wrong half.
  - text: >-
      One person is left between you and the end: {rival}'s own bodyguard, grey and unhurried, who has never needed a
      second stroke. {person}, {person_text}, has been told to bring a mop.
    goal: Get past the bodyguard
    kinds: [duel, wary]
    rank: 3
    ways:
      - try: Take the stroke and close in
        by: insight
        won: You guess the side, and take it on the pack. She has no second stroke.
        lost: You guess the other side.
        hurts: true
      - try: Be quicker, once
        by: agility
        won: Her sword rings on the ground. She looks at her hand with interest.
        lost: You did not see it. Your belt falls off.
      - try: Ask what she is owed
        by: insight
        won: Nineteen years, and never once a chair. She sheathes the sword and goes to find one.
        lost: She is paid very well, thank you.
  - text: >-
      You are all but there when the horizon stands up. {Rival} has driven a hook into a doomgiant's ear, and is
      steering it at everything you have worked for. {person}, {person_text}, makes it nine steps away.
    goal: Turn the doomgiant
    kinds: [beast, enchantment]
    rank: 3
    tags: wild
    ways:
      - try: Climb to the hook
        by: force
        won: It comes out like an anchor. The giant stops, and touches its ear.
        lost: You get as far as the knee, and the knee bends.
        hurts: true
      - try: Speak to it in its own tongue
        by: hunch
        won: The word takes a full minute to say. The foot hangs, and comes down elsewhere.
        lost: You have the word for "here", not "away".
      - try: Lure it on to soft ground
        by: tracking
        won: It sinks to the thigh, and sits down to think. That will take years.
        lost: It steps over the soft ground without noticing.
  - text: >-
      One door is left, and {rival} has had it multiplied. There are a hundred, and through each you can see yourself
      succeeding. {person}, {person_text}, tried one, and came back a week older.
    goal: Find the true room
    kinds: [illusion, enchantment, secret]
    rank: 3
    tags: inside
    ways:
      - try: Look for the one with a flaw
        by: search
        won: In ninety-nine you look splendid. You take the other.
        lost: You pick a modest one. It is a modest lie.
      - try: Feel for the real draught
        by: tracking
        won: One thread from your cuff leans towards the sixty-first.
        lost: The draught is painted too.
      - try: Want nothing, and walk
        by: hunch
        won: With nothing to show you, the doors go out one by one. One is left.
        lost: You want, very briefly, to have managed it.
  - text: >-
      At the very last, a magistrate steps out with twenty pikes and a writ. {Rival} has bought the street, the air
      above it and the next hour. {person}, {person_text}, murmurs that the magistrate has been bought only once.
    goal: Beat the writ
    kinds: [price, guard]
    rank: 3
    tags: town
    ways:
      - try: Find the flaw in the writ
        by: lore
        won: It is dated by a calendar that {rival} has had abolished. The pikes go up.
        lost: The flaw was left there for you. Arguing it takes most of the hour.
      - try: Make a better offer
        by: talk
        won: You mention how history treats such magistrates. This one has a bust in mind.
        lost: The offer is written down as a further charge.
      - try: Lift the writ from his hand
        by: stealth
        won: He unrolls it to read aloud, and it is a list of laundry.
        lost: He has it on a string.
  - text: >-
      With the end in reach, your feet stop. {Rival} has buried a lead tablet here with your name on it, and something
      cold is climbing your legs. {person}, {person_text}, can move, but has no idea what to do.
    goal: Break the curse
    kinds: [spirit, affliction]
    rank: 3
    ways:
      - try: Turn the curse on its sender
        by: ritual
        won: The cold drains out through your heels. Somewhere, somebody drops a glass.
        lost: It reaches your ribs.
      - try: Tell {person} where to dig
        by: search
        won: One patch has been swept too well. {person} bends the tablet in half.
        lost: "{person} digs three holes and finds a spoon."
      - try: Walk anyway
        by: ritual
        won: You lift one foot, with the whole earth hanging from it. Something tears, and not you.
        lost: You move an inch. It costs you an hour.
  - text: >-
      The floor was a cage. It hangs now over a shaft, in full view of where you need to be, and {rival} has left a
      candle under the rope. {person}, {person_text}, was the bait, and is sorry.
    goal: Get out of the cage
    kinds: [restraint, object, height]
    rank: 3
    tags: inside
    ways:
      - try: Bend the bars
        by: force
        won: Two bars part. You hand {person} across, and step off as the rope goes.
        lost: The bars hold, and the jolt parts a strand.
      - try: Swing the cage to the edge
        by: agility
        won: The rope burns through at the top of the swing, just as you meant.
        lost: You swing it nearer the candle.
      - try: Talk the flame out
        by: hunch
        won: It had never been asked. It bows, and goes, and you climb the rope at leisure.
        lost: It is flattered, and burns brighter.
  - text: >-
      {Rival} has stopped being clever and simply hired everyone. They stand five deep between you and the finish.
      {person}, {person_text}, was hired an hour ago, and is holding the spear upside down.
    goal: Get through the last line
    kinds: [guard, ambush, crowd]
    rank: 3
    ways:
      - try: Announce there is no pay
        by: insight
        won: You see who already suspects it, and tell them. The line goes off to find the paymaster.
        lost: They were paid in advance.
      - try: Join the back rank
        by: stealth
        won: "{person} lends you a hat. You are ordered to guard the very spot."
        lost: You are the only one who looks like a soldier.
      - try: Hit the line where it is new
        by: search
        won: You find the seam between two gangs, and each leaves you to the other.
        lost: That was the part made of quarrymen.
        hurts: true

showdowns:
  - text: >-
      {Rival} is waiting in a plain chair, in armour made from the keys of everyone who has been turned out of doors.
      {person}, {person_text}, recognises one of them. "You have been expensive," says {rival}, and stands.
    goal: Bring down {rival}
    leader: "{Rival}"
    cover: the plain chair
    gambit:
      try: "Unpick the armour, key by key"
      does: wins
      text: "It runs off {rival} like a spilled drawer."
    follower: Doorkeeper
    move: Flail of locks
    tell: A chain of padlocks begins to swing.
    props:
      - {name: master ring, try: Cut the master ring, does: wound, text: Ten thousand keys hit the ground like rain.}
    won: Without the keys, {rival} turns out to be quite a small person.
    lost: Somewhere a lock turns. It is yours.
  - text: >-
      {Rival} has had a doomgiant's hand cut off at the wrist, and rides in the palm, working the tendons like reins. It
      comes at you on its fingertips. {person}, {person_text}, shouts that the stitches are fresh.
    goal: Unseat {rival}
    tags: wild
    leader: "{Rival}"
    cover: a fallen column
    gambit:
      try: Climb the wrist and cut the tendons
      does: wins
      text: The reins go slack.
    move: The fist
    tell: The fingers curl and the shadow of them finds somebody.
    props:
      - {name: stitches, try: Rip out the stitches, does: wound, text: The thumb stops taking orders.}
      - {name: reins, try: Tangle the reins, does: stun, text: The hand trips over itself.}
    won: The hand closes, slowly, of its own accord. It has been wanting to.
    lost: The hand comes down flat, and stays there.
  - text: >-
      {Rival} has called the elders of every town together, to be voted the whole desert for life. The urn is already
      going round. {person}, {person_text}, gives up a place on the bench so that you can stand on it.
    goal: Ruin {rival} before the vote
    tags: town
    leader: "{Rival}"
    cover: the bench
    gambit:
      try: Name what each vote cost
      does: harms
      text: The elders find out who was paid more.
    follower: Bought Elder
    move: Your record
    tell: "{Rival} sends for a file, and turns to a marked page."
    props:
      - name: people you have met
        try: Call the people you have met
        does: wound
        text: They stand up one after another, and the fear goes out of the meeting.
    won: The urn is tipped out. There is one pebble in it, and everybody knows whose.
    lost: The urn comes back so full that it takes two to carry it.
  - text: >-
      {Rival} sits among lit lamps, one for each year taken from somebody else, and looks about twenty. {person},
      {person_text}, has been brought in to supply the next. "Wait your turn," says {rival}, drawing a thin sword.
    goal: Put out {rival}
    tags: inside
    leader: "{Rival}"
    cover: the oil jars
    gambit:
      try: Overturn a rack of lamps
      does: harms
      text: "Burning oil runs across the floor, and ten years leave by the window."
    follower: Lamp-Trimmer
    move: Drink a year
    tell: "{Rival} reaches for the nearest lamp."
    props: [{name: wind, try: Let in the wind, does: wound, text: "Thirty lamps go out, and {rival} goes grey."}]
    won: The years go home to their owners. What is left of {rival} would not fill a lamp.
    lost: Fresh lamps are brought. They burn very well.

goals:
  - shape: find
    only_for: person
    opening: >-
      The sand keeps no tracks, and nobody has seen {sought} for nine days. But nothing crosses the desert without drinking,
      and somebody always writes down who drank.
    clues:
      - seek: which caravan {sought} went with
        text: >-
          It was a salt caravan that carried no salt. It had one covered litter, and its water was charged to {rival}.
      - seek: why the caravan left the road
        text: >-
          It turned off at a dry well, on purpose. Nobody but {sought} could say where the water went, and {rival} means
          to be the only one who knows.
      - seek: who came back from the dry well
        text: >-
          One driver came back, rich and frightened. He swore that {sought} had come to no harm, and would not while the
          secret held.
      - seek: where the litter was set down
        text: The litter was set down at {lair}. Two jars of water go in every day, and nothing comes out.
    won: "Behind the last door, with the two water jars, you find {sought}: dusty, whole, and found."
    lost: The two water jars stand empty. {Rival} has moved {sought} in the night, and the wind has seen to the tracks.

lines:
  road:
    - You follow a cart rut most of the way to {place}, and it seems to know what it is doing.
    - You reach {place} with a blister, and a theory about short cuts.
    - The way to {place} has been mended by somebody who was paid by the hole.
    - You sit out the worst hour of the day under a wall, and go on to {place}.
    - You go on to {place} with the light behind you, treading on your own head.
    - You pass a cold fire and a good deal of orange peel, and soon after that, {place}.
    - Three people tell you that {place} is just ahead, at hourly intervals.
    - The track to {place} is marked with the bones of those who took the short cut.
    - You walk in the cool, lie up in the heat, and come to {place} with sand in your teeth.
    - A salt carrier lets you ride as far as {place}, on the salt.
    - "{Place} floats upside down over the horizon for an hour before you reach the real one."
    - A doomgiant is crossing, far off. You wait for the ground to settle, and go on to {place}.
    - You follow a line of dry wells, each with its price still chalked up, to {place}.
