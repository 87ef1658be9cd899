format: 1
pack: The Borderland
blurb: A tired country after a war, in no particular century, where everything needs a permit.

words:
  [border, checkpoint, refugee, smuggle, smuggler, spy, war, soldier, deserter, treaty, strike, permit, resistance,
   occupation, lighthouse, village, election]

tone: >-
  No particular era: take the technology and the names of things from the player's premise. Cut like a film, arriving
  late and leaving early. Plain, humane, dry.

names:
  people: [Yusra, Zeb, Arlo, Bex, Corin, Dagny, Efrem, Farida]
  places: [Harrow Ward, Nether Sallow, the Customs House, Pike's Crossing, Saint Orrin, the Sidings, Coldwater]

places:
  - name: the Fish Stairs
    text: The market runs down two hundred wet steps. Whatever is dropped at the top is sold again at the bottom.
    tags: [town]
    haven: true
    details:
      - name: steps
        text: A boy at the bottom has a net, and a price list.
  - name: Decree Square
    text: Every new law is nailed to the one tree in the square. It has died of them, but cannot fall over.
    tags: [town]
    haven: true
    details:
      - name: tree
        text: The lowest law forbids nailing things to the tree.
  - name: the Washing Lines
    text: Sheets hang across the street, six storeys deep. It rains here all day, and smells of soap.
    tags: [town]
    haven: true
    details:
      - name: sheets
        text: They are hung in a code. Today it says that all is well.
  - name: the Drowned Quarter
    text: >-
      The street has been relaid one storey up, above the water. People fish through trapdoors in their old kitchens.
    tags: [town]
  - name: the Wall of Notices
    text: Faces of the missing cover one whole side of the street, so many layers deep that the wall is soft.
    tags: [town]
    haven: true
    details:
      - name: faces
        text: Somebody goes along every morning, taking down the found. It does not take long.
  - name: Founder's Corner
    text: The statue at the crossroads has had several heads. The present one is too small, and held on with wire.
    tags: [town]
  - name: the Night Kitchens
    text: Food stalls line the lane, each under its own lamp. The steam is so thick that people order by voice.
    tags: [town]
    haven: true
    details:
      - name: stalls
        text: The best one has no lamp, and no need of it.
  - name: the Breakers' Yard
    text: A neighbourhood has grown up among the hulls it takes apart. The school is in a bow, and slopes.
    tags: [town]
    haven: true
    details:
      - name: school
        text: The small children sit at the low end, where the pencils collect.
  - name: the Burnt Street
    text: Every third house is a gap with a chimney in it. The families still come, and cook at their own hearths.
    tags: [town]
  - name: the Divided Town
    text: A yellow line runs down the main street and through a barber's shop. It is repainted nightly, from both sides.
    tags: [town]
  - name: Carnival Street
    text: >-
      The parade was yesterday. Paper flowers clog the gutters, and somebody is asleep inside an enormous paper head.
    tags: [town]
    haven: true
    details:
      - name: head
        text: It is of somebody in the government, and the snoring suits it.
  - name: the Reed Beds
    text: The reeds stand twice your height. Paths are marked with knots, and somebody has been retying them.
    tags: [wild]
  - name: the Slag Hills
    text: Nothing grows on these grey heaps, and they are still warm inside. Stray cats lie all over them.
    tags: [wild]
  - name: the Old Front
    text: Grass has softened the trenches. The farmers stack what they dig up at the field's edge, very gently.
    tags: [wild]
  - name: the Tide Flats
    text: The sea has gone out of sight. A line of poles crosses the mud, with weed hanging from their tops.
    tags: [wild]
  - name: the Fallen Forest
    text: One blast laid every tree flat, all pointing the same way. Foxgloves have come up between them.
    tags: [wild]
  - name: the High Pass
    text: >-
      Snow lies in the ruts. Travellers have left a cairn of things that they could carry no further, with a cradle on
      top.
    tags: [wild]
    lair: true
  - name: the Unfinished Road
    text: >-
      It runs broad and perfect through empty country, joining nothing to nothing. The tools lie where the pay stopped.
    tags: [wild]
  - name: the Empty Reservoir
    text: Drought has brought a village back up. Its lanes are cracked mud, and its gates still latch.
    tags: [wild]
  - name: the Ash Fields
    text: Grey flakes come down from a mountain that you cannot see. Your footprints fill as you watch.
    tags: [wild]
  - name: the Wild Orchard
    text: Nobody has picked here for years. The ground is slick with fruit, and the wasps are too drunk to fly.
    tags: [wild]
    haven: true
    details:
      - name: fruit
        text: Each tree has a name on a lead tag. They are the names of children.
  - name: the Records Office
    text: >-
      Shelves run off into the dark. The floor has sunk so far under the weight that dropped things roll towards Births.
    tags: [inside]
  - name: the Grand Hotel
    text: The furniture is under sheets, and a tree has come up through the ballroom. Someone still polishes the bell.
    tags: [inside]
    lair: true
  - name: the Waterworks
    text: The halls throb with water on its way elsewhere. Every pipe is labelled with a street, and one is hot.
    tags: [inside]
    lair: true
  - name: the Shuttered Theatre
    text: >-
      The last set is still up, a painted forest. Behind it the passages go on much further than the building should.
    tags: [inside]
    lair: true
  - name: the Seed Vault
    text: >-
      It is cold enough to see your breath. Ten thousand drawers line the corridors, and a mouse has been at the letter
      B.
    tags: [inside]
  - name: the Old Prison
    text: The cell doors were sold for scrap. In each doorway the floor is worn where somebody stood.
    tags: [inside]
    lair: true
  - name: the Bonded Warehouse
    text: >-
      Seized goods are stacked to the roof, each with a label. Somewhere among them a caged bird is doing the guards'
      voices.
    tags: [inside]
  - name: the Deep Shelter
    text: Bunks line the tunnels, four high. Children have drawn windows beside them, with weather.
    tags: [inside]
    haven: true
    details:
      - name: windows
        text: One has a cat on the sill. It has been fed, with chalk.
  - name: the Foundry
    text: The furnaces were let go out in mid-pour. A tongue of cold metal hangs from the ladle to the floor.
    tags: [inside]
    lair: true
  - name: the Glasshouses
    text: One hot, dripping hall opens into the next. The vines have pushed out the panes and are holding up the roof.
    tags: [inside]
    haven: true
    details:
      - name: vines
        text: They are in fruit, and have been picked as high as a person can reach.
  - name: the Fever Hospital
    text: >-
      The wards are scrubbed and empty. Coloured lines on the floor lead to different doors, and the black one is most
      worn.
    tags: [inside]

people:
  - name: Ansel
    text: a night porter with a bad hip
    want: a dry pair of socks
    says:
      - '"Nights are all right," says Ansel. "It is the stairs."'
  - name: Bruna
    text: a debt collector on a first day
    want: the receipt book back
    says:
      - '"I am meant to be frightening," says Bruna. "Is it coming across?"'
  - name: Caspar
    text: a deserter in a stolen coat
    want: a name taken off a list
    says:
      - '"It is a good coat," says Caspar. "People keep saluting it."'
  - name: Dilys
    text: a midwife who has not slept
    want: a night's sleep
    says:
      - '"Twins," says Dilys. "Then twins. What day is it?"'
  - name: Emeka
    text: a schoolteacher with no school
    want: a box of chalk
    says:
      - '"We do sums on the pavement," says Emeka. "Rain is a holiday."'
  - name: Fenn
    text: a pickpocket with a broken finger
    want: a grandmother's ring back
    says:
      - '"I am resting," says Fenn. "That is your own fault, keeping it in that pocket."'
  - name: Greer
    text: a former champion of something
    want: the old medal back
    says:
      - '"You would not have heard of it," says Greer. "They stopped holding it."'
  - name: Hollis
    text: a clerk with ink on one ear
    want: a travel permit with the right stamp
    says:
      - '"I could tell you which form," says Hollis, "but there is a form for that."'
  - name: Ines
    text: a smuggler of cheese
    want: a share in a small boat
    says:
      - '"It is the smell," says Ines. "No one has ever searched me twice."'
  - name: Joss
    text: a gravedigger in good shoes
    want: a proper burial for a friend
    says:
      - '"He had no more use for them," says Joss, of the shoes.'
  - name: Kaveh
    text: an interpreter who improves on people
    want: a dictionary with the last pages in
    says:
      - '"What he said was ruder," says Kaveh. "What he meant was this."'
  - name: Lotte
    text: a cook with burn-striped arms
    want: a real orange
    says:
      - '"It is turnip," says Lotte. "Yesterday''s chicken was also turnip."'
  - name: Mattis
    text: a preacher between faiths
    want: a confession read and then burned
    says:
      - '"I am open to offers," says Mattis, looking upward.'
  - name: Nkechi
    text: a surgeon struck off the register
    want: the instruments back
    says:
      - '"I was right," says Nkechi. "That was the trouble. He lived, and complained."'
  - name: Osk
    text: a rat-catcher who names them
    want: a dog fetched from the wrong side of the border
    says:
      - '"That was Margaret," says Osk. "She has had a good run."'
  - name: Pilar
    text: a pilot who has lost the nerve for it
    want: a passage to anywhere warm
    says:
      - '"I still know the way," says Pilar. "It is only my hands that do not."'
  - name: Quennell
    text: a bankrupt with beautiful manners
    want: last winter's wages
    says:
      - '"I would offer you a chair," says Quennell, "and I want you to know that it was a good one."'
  - name: Rasa
    text: a singer saving a voice for later
    want: a room with a door that locks
    says:
      - "Rasa writes on a slate: NOT YET."
  - name: Stellan
    text: a bodyguard whose last client died
    want: a word put in with a judge
    says:
      - '"It was his heart," says Stellan. "I was watching the door."'
  - name: Tomoe
    text: a map-maker going blind
    want: a portrait of someone who has died
    says:
      - '"Tell me what is over there," says Tomoe. "No, properly. How far?"'
  - name: Ulric
    text: an informer whom nobody believes
    want: an alibi for Tuesday
    says:
      - '"I told them all this would happen," says Ulric. "I have the carbon."'
  - name: Vesna
    text: a scrap dealer who weighs things by eye
    want: an hour alone with a certain landlord
    says:
      - '"Eleven stone," says Vesna, "and about four pounds of that is worth anything."'
  - name: Wick
    text: a runaway of about sixty
    want: a letter delivered by hand
    says:
      - '"They will have noticed by now," says Wick. "I left a bolster in the bed."'
  - name: Ximena
    text: an engineer who taps every wall
    want: news of a son who enlisted
    says:
      - '"Hollow," says Ximena. "Hollow. Hollow. I would not stand there."'

things:
  - name: pair of socks
    text: Grey wool, never worn.
    wanted_by: Ansel
    asked: '"Eleven years I have had wet feet," says Ansel. "I do not like to go on about it."'
    thanks: Ansel puts them on there and then, and stands for a while with closed eyes.
  - name: receipt book
    text: Only the first page has been used, and that is crossed out.
    wanted_by: Bruna
    asked: '"I put down my receipt book to help somebody with a pram," says Bruna.'
    thanks: Bruna writes you a receipt for it.
  - name: page of the muster roll
    text: One name has been ringed, twice.
    wanted_by: Caspar
    asked: '"There is one page with my name on," says Caspar. "Without it I was never there."'
    thanks: Caspar reads it through, eats it, and asks to be introduced to you.
  - name: pair of ear plugs
    text: Wax, in a tin with a moon on it.
    wanted_by: Dilys
    asked: '"I hear every cough in the district," says Dilys. "I had ear plugs once."'
    thanks: Dilys says something grateful, much too loudly, and lies down.
  - name: box of chalk
    text: Twelve white sticks, and one red.
    wanted_by: Emeka
    asked: '"We are writing with burnt sticks," says Emeka. "There was a box of chalk."'
    thanks: By evening your name is on the pavement thirty times, nearly right.
  - name: garnet ring
    text: Thin with wear, and too small for anyone living.
    wanted_by: Fenn
    asked: '"Somebody picked my pocket," says Fenn. "Mine. It was my grandmother''s ring."'
    thanks: Fenn thanks you, and gives back two things of yours.
  - name: tin medal
    text: The ribbon has faded, and so has the name of the sport.
    wanted_by: Greer
    asked: '"I pawned my medal," says Greer. "Now nobody believes me."'
    thanks: Greer puts it on, and is two inches taller.
  - name: rubber stamp
    text: It says APPROVED, backwards, and has hardly been used.
    wanted_by: Hollis
    asked: '"I have issued nine thousand permits," says Hollis, "and they took away the stamp before I did mine."'
    thanks: Hollis breathes on it, stamps one paper, and does not file it.
  - name: bill of sale
    text: For one quarter of a boat. It does not say which.
    wanted_by: Ines
    asked: '"I paid for a quarter of a boat," says Ines, "and the paper went astray."'
    thanks: Ines cuts you a piece of something that has crossed four borders by itself.
  - name: identity disc
    text: Stamped with a number, and bitten.
    wanted_by: Joss
    asked: '"I have a friend under a blank stone," says Joss. "They will not cut a name without the disc."'
    thanks: Joss rubs it clean with a thumb, and goes to see the mason.
  - name: dictionary
    text: Swollen with damp, but it goes all the way to the end.
    wanted_by: Kaveh
    asked: '"My dictionary stops at T," says Kaveh. "It has held up two treaties."'
    thanks: Kaveh looks up a word, and goes red. "So that is what I told the ambassador."
  - name: real orange
    text: It lights up whatever it is put next to.
    wanted_by: Lotte
    asked: '"I have an apprentice who has never seen an orange," says Lotte.'
    thanks: It is divided into nineteen, and you are given the piece with the pip.
  - name: sealed confession
    text: Eleven pages. It is addressed to whom it may concern.
    wanted_by: Mattis
    asked: '"I wrote it all down," says Mattis, "and then I left it on a bench."'
    thanks: Mattis burns it unopened, and looks like somebody who has put down two suitcases.
  - name: roll of instruments
    text: Every blade is bright. Somebody has been using the probe for pickles.
    wanted_by: Nkechi
    asked: '"They took my instruments with my licence," says Nkechi. "People still come."'
    thanks: Nkechi counts them, and calls in the first of the queue.

rivals:
  - name: Commissioner Oake
    text: >-
      Commissioner Oake was given special powers for the length of the emergency, and has taken good care of the
      emergency ever since.
  - name: Auntie Sorrel
    text: >-
      Auntie Sorrel feeds every orphan in the district and never forgets a birthday. They grow up, and they would do
      anything for Auntie.
  - name: Lisle Carrow
    text: >-
      Lisle Carrow taught you this trade, and left you behind on a roof to finish the lesson. Carrow knows what you will
      try first.
  - name: Colonel Brandt
    text: >-
      Colonel Brandt has outlasted three governments by knowing a day early when each would fall. A fourth is about due.
  - name: Doctor Imrie
    text: >-
      Doctor Imrie has worked out how many people the country can support, and is sincerely sorry about the remainder.
  - name: Young Maddox
    text: >-
      Young Maddox inherited everything at nineteen and has never been told no. The last person to try is still being
      found.

quests:
  - name: Get the ledger over the border
    rivals: [Commissioner Oake, Auntie Sorrel, Colonel Brandt]
    text: >-
      A dead bookkeeper has left you the only true record of what {rival} paid, and to whom. There is a judge across the
      border who is not in it.
    won: The judge reads all night, and sends out for more warrants.
    lost: The ledger is found to have been a cookery book.
    clues:
      - seek: what the ledger's columns mean
        text: The names are in cipher, and the key is the bookkeeper's shopping list. You find it in a coat.
      - seek: which border guards are in it
        text: All of them but one shift, who are thought too stupid to be worth paying.
      - seek: how to know the judge
        text: >-
          She eats alone, at noon, facing the door. She has been sent three false ledgers, and will ask you for page
          ninety.
      - seek: where the honest shift is on duty
        text: At {lair}. {Rival} has worked that out too.
  - name: Warn the valley before the dam goes
    rivals: [Doctor Imrie, Young Maddox]
    text: >-
      {Rival} means to break the dam and buy what is left. Four thousand people live below it, and every messenger so
      far has been turned back.
    won: Four thousand people watch the water take their houses, from the top of the hill.
    lost: The valley is a lake. On still days you can see the school.
    clues:
      - seek: why the messengers were turned back
        text: The road is shut for repairs. The road menders all have the same boots, and no shovels.
      - seek: when the dam is to go
        text: On the night of the harvest supper, when everyone is in one low barn.
      - seek: what would make the valley run
        text: >-
          They will not believe a stranger. They would believe the old flood bell, which has not been rung for sixty
          years.
      - seek: where the flood bell hangs now
        text: It was sold for scrap, and got as far as {lair}. It can be heard from there.
  - name: Bring the medicine to Harrow Ward
    rivals: [Doctor Imrie, Young Maddox]
    text: >-
      You have sixty doses in a padded box. Harrow Ward has fifty-eight sick, and {rival} has already sold the building.
    won: Fifty-eight fevers break. The two spare doses go in the matron's drawer.
    lost: The building is handed over on time, and empty.
    clues:
      - seek: who bought the building
        text: A company with one shareholder, which takes possession on the day that the last bed is empty.
      - seek: how the doses must be kept
        text: Cold, and they have not been. You are shown how to pack them in wet moss, and lose only one.
      - seek: who is still nursing there
        text: One orderly, who has been dismissed twice and has not noticed. She lowers a basket every evening.
      - seek: where the ward has been moved to
        text: The sick were carted to {lair}, for the air.
  - name: Break your sister out
    rivals: [Commissioner Oake, Colonel Brandt, Young Maddox]
    text: >-
      Your sister refused to sign something, and {rival} has held her for ninety days. Her last letter was cheerful, and
      the first words of its lines gave a date.
    won: Your sister says that you are a day late, and does not let go of your sleeve.
    lost: The next letter is cheerful too. Its first words spell nothing.
    clues:
      - seek: what your sister would not sign
        text: A certificate that eleven people died of natural causes, on one afternoon.
      - seek: what happens on the date
        text: She is to be moved, and people who are moved do not arrive. For ten minutes she will be outside a cell.
      - seek: who will be holding the door
        text: A warder whose letters she has been writing for him. He will drop his keys if he is given a reason.
      - seek: where she is to be handed over
        text: At {lair}. Her letter ended by asking you to bring her other shoes.
  - name: Stop the treaty being signed
    rivals: [Commissioner Oake, Colonel Brandt]
    text: The peace will be signed this week. {Rival} has changed one page, and you have the page that was taken out.
    won: The true page is read out. The pens go back in their box.
    lost: The peace is signed. It takes a year for anyone to read page nine.
    clues:
      - seek: what the new page says
        text: The same as the old, but for one comma, which gives away a river. There would be war again by spring.
      - seek: who set the new page
        text: A printer, who kept the spoiled proofs. {Rival}'s thumb is on one, in ink.
      - seek: which envoy would listen
        text: The younger one reads everything twice. She has been given a great deal to read.
      - seek: where the signing will be
        text: It has been brought forward, and moved to {lair}.
  - name: Steal back the strike fund
    rivals: [Auntie Sorrel, Lisle Carrow]
    text: >-
      Eleven weeks into the strike, the fund has vanished, and the treasurer is dining with {rival}. On Monday people
      start going back.
    won: On Monday there is soup on the picket line, and the gates stay shut.
    lost: On Monday they go back, at the old rate, less damages.
    clues:
      - seek: why the treasurer did it
        text: For a child's operation. He has not touched the dinners, and he kept the number of the box.
      - seek: what {rival} means to do with the fund
        text: Pay it out on Monday, as a bonus to those who go back.
      - seek: how the box is guarded
        text: By strikebreakers, who have been promised the same money. You are given a pair of their overalls.
      - seek: where the box is
        text: In the pay office at {lair}, still in the union's own biscuit tin.
  - name: Find the missing surveyor
    rivals: [Doctor Imrie, Young Maddox]
    text: >-
      A surveyor reported that the new town is being built over a hollow. {Rival} has the report, and nobody has the
      surveyor. The families move in soon.
    won: The surveyor drops a stone down a crack in the high street. The families listen, and repack.
    lost: The families move in. For some weeks the doors only stick.
    clues:
      - seek: where the surveyor was last seen
        text: Going down a shaft with a lamp, to check. The ladder was found neatly put away.
      - seek: who put the ladder away
        text: A foreman, on {rival}'s orders. He has been dropping sandwiches down ever since.
      - seek: how far the hollow goes
        text: 'For miles. The sandwiches were being taken until Tuesday, when a note came up: "Trying north."'
      - seek: where the hollow comes out
        text: At {lair}, behind a grating. People there have been complaining of a tapping.
  - name: Call off the dawn attack
    rivals: [Commissioner Oake, Colonel Brandt]
    text: >-
      Nine hundred soldiers will attack a position that surrendered yesterday. You carry the order to stand down.
      {Rival} needs the massacre.
    won: Dawn comes, and nine hundred soldiers have breakfast.
    lost: The whistles blow on time. It is reported as a victory.
    clues:
      - seek: why {rival} needs the attack
        text: The people who surrendered know who sold them their guns.
      - seek: why the order has not been sent on
        text: It has, three times. The signals officer files them, and has a new watch.
      - seek: what the colonel will accept
        text: Only the day's password, said to his face. It is "marmalade".
      - seek: where the colonel has his post
        text: At {lair}. The ladders have been given out already.
  - name: Clear a dead friend's name
    rivals: [Commissioner Oake, Auntie Sorrel, Lisle Carrow]
    text: >-
      Your friend was blamed for the fire, and died before the hearing. One witness saw who locked the doors, and
      {rival} is looking for her too.
    won: The verdict is struck out. Somebody scrubs the word off the headstone.
    lost: The file is closed. The street where your friend lived is given another name.
    clues:
      - seek: who the witness is
        text: A cleaner, who had stayed late to sleep in the warm. She has changed her name and her street.
      - seek: who locked the doors
        text: >-
          {Rival} did, in person, to stop the workers taking breaks. Your friend was the one who went back with an axe.
      - seek: what would make her speak
        text: Somebody to stand beside her while she does. You say that you will.
      - seek: where the hearing has been reopened
        text: At {lair}, for one hour, in the hope that nobody comes.
  - name: Get the true count to the capital
    rivals: [Commissioner Oake, Colonel Brandt]
    text: The vote was closer than {rival} announced, and went the other way. The tally sheets are sewn into your coat.
    won: They unpick your coat on the courthouse table, and count it twice.
    lost: The result is confirmed. You own a very warm coat.
    clues:
      - seek: how the count was changed
        text: Eleven boxes were counted twice, and one town was found to have no inhabitants.
      - seek: what makes a tally sheet good
        text: Two tellers' signatures. Yours have one, until you find the other teller, hiding in a hen house.
      - seek: who can still stop the swearing-in
        text: The Clerk of the Rolls, who is ninety and has never been known to overlook anything.
      - seek: where the Clerk can be caught
        text: The Clerk breaks the journey at {lair}. So does {rival}.
  - name: Return the stolen child
    rivals: [Auntie Sorrel]
    text: >-
      {Rival} has been raising an heir who belongs to somebody else. The mother has kept the bed made for six years, and
      has just learned where to send you.
    won: The bed is too short now. The child sleeps in it anyway.
    lost: The heir is presented in public. A woman at the back is asked to leave.
    clues:
      - seek: why {rival} needs an heir
        text: The whole estate is held in trust for a child. The real one died, and it was not convenient.
      - seek: how the child can be known
        text: By a burn on the left wrist, and a song about a duck, which nobody in that house ever sang.
      - seek: whether the child wants to go
        text: The nurse says that the child keeps a bag packed, and cannot say why.
      - seek: where the child is kept
        text: At {lair}, with a tutor and no other children.
  - name: Open the locked granaries
    rivals: [Commissioner Oake, Doctor Imrie]
    text: >-
      The city is on quarter rations, and {rival} is sitting on three harvests, waiting for the price. You have a wax
      copy of the key.
    won: Grain comes down the street ankle deep. Nobody in the city sleeps, for baking.
    lost: The price is reached in February.
    clues:
      - seek: what price {rival} is waiting for
        text: Double. It is expected about a week after the first deaths.
      - seek: who can cut a key from wax
        text: A watchmaker, who does it for nothing, and has to sit down halfway through.
      - seek: how the grain could be got away
        text: Every carter in the city will come, if they see the doors open. They will not come before.
      - seek: which granary is the full one
        text: Four are kept empty, to show to inspectors. The mice all go to {lair}.
  - name: Reach the defector first
    rivals: [Lisle Carrow, Colonel Brandt]
    text: >-
      The one who designs {rival}'s weapons has walked out, and is waiting in a rented room under a bad false name. Two
      parties have the address.
    won: The defector comes away with one suitcase, and leaves the drawings burning in the sink.
    lost: The room is paid up for a week. The tea is still warm.
    clues:
      - seek: why the address is no good
        text: >-
          The room is empty, and the bed has been taken apart and improved. The defector left an hour before either of
          you came.
      - seek: what the defector took
        text: Nothing on paper. It is all in one head, and {rival} would settle for the head.
      - seek: what would make the defector trust you
        text: A word from a sister, who gives you a childhood nickname. It is Spoons.
      - seek: where the defector has gone
        text: To {lair}, where a clock that had stopped for years is suddenly right.
  - name: Put the relic back
    rivals: [Auntie Sorrel, Lisle Carrow, Young Maddox]
    text: >-
      You stole it for {rival}, and the village that kept it has had no births since. It may be chance. You have stolen
      it a second time.
    won: The relic goes back in its niche. It may be chance, but somebody starts building a cradle.
    lost: The relic looks well on a mantelpiece. The village school shuts.
    clues:
      - seek: what {rival} wanted with the relic
        text: An heir. It has not worked, and {rival} thinks that it needs longer.
      - seek: what the relic really is
        text: The stopper of the village spring. Since you took it, the water has come through the old lead workings.
      - seek: how it must be put back
        text: By whoever took it, in front of everyone. That is not magic. They would just like to see it.
      - seek: how to reach the spring
        text: "{Rival} has the village watched. But the spring rises at {lair}."
  - name: Stop the last boat leaving empty
    rivals: [Doctor Imrie, Young Maddox]
    text: >-
      The island is being cleared, and {rival} has booked the last boat for furniture. Three hundred people are waiting
      on the quay.
    won: The boat sails low in the water. A piano stands on the quay, in the rain.
    lost: The furniture has a smooth crossing.
    clues:
      - seek: whose orders the captain takes
        text: Whoever holds the charter. The captain has a mother on the quay, and has been sick twice.
      - seek: what the charter says
        text: That the cargo is whatever is aboard when the whistle blows. It does not say furniture.
      - seek: who is doing the loading
        text: Islanders, who are dropping a good deal. They would drop the rest, at a signal.
      - seek: where the boat is really lying
        text: The one at the quay has no engine. The last boat is at {lair}.
  - name: Destroy the list of names
    rivals: [Commissioner Oake, Auntie Sorrel, Lisle Carrow, Colonel Brandt]
    text: >-
      An informer has written down everyone who ever hid a fugitive. The list is sealed, and on its way to {rival}. You
      are on page two.
    won: The list burns unread. All over town, people go on being nobody in particular.
    lost: The knocking starts on Tuesday, in alphabetical order.
    clues:
      - seek: who the informer is
        text: Somebody who was hidden in eleven of those houses, and has a very good memory for kindness.
      - seek: whether there is a copy
        text: There is not. The informer wants paying first, and has since had a stroke.
      - seek: how the list is travelling
        text: In a cake, by ordinary carrier. You miss it by an hour.
      - seek: where the cake is to be delivered
        text: To {lair}, where {rival} has asked for a knife.

obstacles:
  - text: >-
      {Rival}'s people have closed the street, and are comparing every face with a picture. {person}, {person_text}, has
      been in the queue since yesterday, and wants {want}.
    goal: Get through the checkpoint
    kinds: [guard, wary]
    tags: [town]
    secret: They are expecting an inspector today, and none of them has ever seen one.
    pry:
      try: Listen to the queue
      by: insight
      lost: The queue goes silent, and a guard looks to see why.
    ways:
      - try: Walk up and give orders
        by: threat
        won: You find fault with their barrier. They lift it to show you that it works.
        lost: The officer you claim to be is standing behind you.
        helped: true
      - try: Go over the roofs
        by: agility
        won: You cross above their heads, and come down a drainpipe in the next street.
        lost: A gutter gives way. You land in the queue, and have to run.
        hurts: true
    slow:
      try: Wait for the shift to change
      won: The new shift has not been given the picture. It costs you half a day.
  - text: >-
      A bread queue has turned into a riot, and it lies across your way. {Rival}'s guards are forming up at the far end.
      {person}, {person_text}, has gone down in the middle of it.
    goal: Get across the riot
    kinds: [crowd]
    tags: [town]
    ways:
      - try: Go straight through
        by: force
        won: You come out on the far side with {person} under one arm.
        lost: The crowd carries you three streets the wrong way.
      - try: Turn them on the storehouse
        by: talk
        won: You point, and the street empties like a basin. {person} gets up.
        lost: They take you for the owner.
        hurts: true
    slow:
      try: Shelter until it is over
      won: You pull {person} into a doorway, and get your breath while it burns out.
  - text: >-
      {person}, {person_text}, bumps into you on purpose, and mutters that you have two followers. One is in a grey hat.
      The other is better at it.
    goal: Lose the tail
    kinds: [ambush]
    tags: [town]
    secret: The good one is the woman rocking a bundle. There is no baby.
    pry:
      try: Watch the reflections
      by: search
      lost: You stop once too often, and they send for more.
    ways:
      - try: Vanish through a shop
        by: stealth
        won: You go in at the front, and out through the family's dinner.
        lost: The back door is bricked up. Now there are four of them.
        helped: true
      - try: Corner the good one
        by: threat
        won: You take her notes, and her belt. She will not be following anyone.
        lost: You seize an innocent man, and the good one hits you from behind.
        helped: true
        hurts: true
    slow:
      try: Walk them round until they tire
      won: It takes nine miles. The good one gives up last, with a nod.
  - text: >-
      The next link in the chain has moved house, and only {person}, {person_text}, knows where to. {person} wants
      {want}, and has been let down by people like you before.
    goal: Get the address
    kinds: [secret, price]
    tags: [town]
    ways:
      - try: Promise, and be believed
        by: talk
        won: "{person} looks at you for a long moment, and writes it on your wrist."
        lost: You get an address. It is a pond.
      - try: Lift it from {person}'s pocket
        by: sleight
        won: It is on the back of a laundry bill. You put the bill back.
        lost: "{person} catches your wrist, and tells the whole street."
    slow:
      try: Earn it the honest way
      won: You run the errand. {person} gives you the address, and a password too.
  - text: >-
      {Rival}'s people have set light to a house to close the street. It is working. {person}, {person_text}, is at an
      upstairs window, and has stopped shouting.
    goal: Get past the fire
    kinds: [terrain]
    tags: [town]
    ways:
      - try: Go in and out the back
        by: endurance
        won: You leave by the yard with {person} over your shoulder, both of you steaming.
        lost: The hall ceiling comes down in front of you.
        hurts: true
      - try: Bring the water tank down
        by: craft
        won: One prop holds it. The fire goes out with a noise like a cough.
        lost: It falls the other way, into a street that was not on fire.
    slow:
      try: Join the bucket line
      won: It takes hours, and a ladder. The neighbours feed you and dress your cuts.
  - text: >-
      Two constables take you by the elbows. The charge is blank, and {rival} will fill it in later. {person},
      {person_text}, has been stopped to sign as a witness, and is taking a long time over it.
    goal: Get out of the arrest
    kinds: [guard, restraint]
    tags: [town]
    secret: The last constable who made one of these arrests was blamed for it, and is now in the cell himself.
    pry:
      try: Let them grumble
      by: insight
      lost: They take your interest for cheek, and walk faster.
    ways:
      - try: Leave them holding your coat
        by: sleight
        won: They walk on some way with it. {person} brings it round to you later.
        lost: They have had that done to them before.
        hurts: true
      - try: Ask whose name goes on it
        by: lore
        won: Neither wants to be the one who signed. They find that you are somebody else.
        lost: The elder signs with a flourish, and adds a charge.
        helped: true
    slow:
      try: Go quietly
      won: You are let out in the morning by mistake. At least you have slept.
  - text: >-
      A funeral fills the street from wall to wall, at the pace of the oldest mourner. The dead man crossed {rival},
      whose people are noting who came. {person}, {person_text}, offers you a black armband.
    goal: Get through the funeral
    kinds: [crowd, belief]
    tags: [town]
    ways:
      - try: Take a corner of the coffin
        by: stealth
        won: Nobody can see your face for the box. You hand it on at the corner.
        lost: You are a head taller than the other bearers. Everybody looks.
      - try: Start the forbidden song
        by: talk
        won: A thousand people take it up, and the watchers leave. The street opens for you.
        lost: You sing the first verse entirely alone.
    slow:
      try: Walk with them to the grave
      won: It is slow. At the graveside the widow tells you what he knew.
  - text: >-
      A flood has cut the way ahead, brown and fast, with a shed going by in it. {person}, {person_text}, sits on the
      bank beside half a boat, and wants {want}.
    goal: Cross the flood
    kinds: [terrain]
    tags: [wild]
    secret: There is a wall under the water, where the ripples stand still. It goes most of the way over.
    pry:
      try: Watch what floats by
      by: tracking
      lost: The bank you are standing on leaves.
    ways:
      - try: Swim it
        by: endurance
        won: You land a long way down, on the right side.
        lost: The water puts you back where you started, and not gently.
        helped: true
        hurts: true
      - try: Make half a boat do
        by: craft
        won: You sit well back and paddle hard. It sinks near enough to the other side.
        lost: It behaves exactly like half a boat.
    slow:
      try: Go upstream to the narrows
      won: It is five miles up, one long step across, and five miles back.
  - text: >-
      {Rival} has had the next half mile sown with traps, and the warning signs taken in. {person}, {person_text},
      crosses every week by following a goat. The goat has just been sold.
    goal: Cross the trapped ground
    kinds: [terrain, device]
    tags: [wild]
    secret: The goat always kept to the thistles. Nobody digs where there are thistles.
    pry:
      try: Ask about the goat
      by: talk
      lost: "{person} was very fond of the goat, and cannot be stopped."
    ways:
      - try: Read where the diggers walked
        by: tracking
        won: They left themselves a way home. You stroll down it.
        lost: They were cleverer than that.
        helped: true
        hurts: true
      - try: Roll something ahead and run
        by: agility
        won: An old barrel clears a lane, loudly, and lasts just long enough.
        lost: The barrel gets across untouched, and proves nothing.
    slow:
      try: Probe every step
      won: You cross on your knees, with a stick. It takes until you have stopped feeling them.
  - text: >-
      Further on, the ground ends in a drop, and the steps have been cut away on {rival}'s orders. You can see the way
      on, very small, at the bottom. {person}, {person_text}, is dropping stones and counting.
    goal: Get down the cliff
    kinds: [height, terrain]
    tags: [wild]
    ways:
      - try: Climb down
        by: agility
        won: The holds are all there, once you stop looking for better ones.
        lost: A ledge peels off. You climb back up with one good hand.
        hurts: true
      - try: Ride the scree chute
        by: hunch
        won: You arrive standing, in a cloud, well ahead of time.
        lost: The chute ends in air. You stop just short, and are hours crawling back.
    slow:
      try: Take the long path round
      won: It has forty bends, and the same view from each.
  - text: >-
      A line of {rival}'s people is walking towards you, ten paces apart, with dogs. They have already flushed out
      {person}, {person_text}, and you find yourselves sharing a ditch.
    goal: Slip the search line
    kinds: [guard, ambush]
    tags: [wild]
    secret: The third from the left has no dog, and is walking with his eyes on a letter.
    pry:
      try: Study the line
      by: search
      lost: You raise your head too far, and the line turns this way.
    ways:
      - try: Lie still and let it pass
        by: stealth
        won: A boot comes down between your fingers, and goes on.
        lost: "{person} sneezes. You both run a long way backwards."
        helped: true
      - try: Stand up and join the line
        by: talk
        won: You search for yourself diligently, and drift off at the end.
        lost: They all know each other.
        hurts: true
    slow:
      try: Fall back and circle wide
      won: You give up three miles, and pass round the end of the line.
  - text: >-
      The weather turns in the time it takes to button a coat. Soon you cannot see your feet. {person}, {person_text},
      looms up and shouts about a hut, back the way you came.
    goal: Get through the storm
    kinds: [terrain]
    tags: [wild]
    ways:
      - try: Put your head down and walk
        by: endurance
        won: You come out of the far side, and no pursuer has been fool enough to follow.
        lost: After three hours you find fresh footprints. They are yours.
      - try: Follow a ditch by touch
        by: tracking
        won: It goes where you are going, and keeps the wind off.
        lost: It ends in a deeper ditch, suddenly.
        hurts: true
    slow:
      try: Sit it out in the hut
      won: There is a stove, and {person} has soup. The night goes by without you.
  - text: >-
      The next stretch is too far to walk in the time. A supply convoy of {rival}'s has halted close by, pointing the
      right way. {person}, {person_text}, has been hired to watch the load, and wants {want}.
    goal: Get a ride
    kinds: [price]
    tags: [wild]
    ways:
      - try: Cling on underneath
        by: endurance
        won: You travel twenty miles with the road a hand's breadth from your back.
        lost: You pick the one that is going back for repairs.
      - try: Talk {person} round
        by: talk
        won: You ride among the flour sacks, with a share of {person}'s lunch.
        lost: "{person} needs the job, and calls out."
    slow:
      try: Walk it anyway
      won: The convoy passes you twice, going and coming back.
  - text: >-
      The next four hundred yards have no cover, and {rival} has a sharpshooter watching them. {person}, {person_text},
      is lying behind the last rock, and shows you a hat with a hole in it.
    goal: Cross the open ground
    kinds: [ambush]
    tags: [wild]
    secret: After every shot there is a count of eleven. It has never been less.
    pry:
      try: Ask what {person} has seen
      by: talk
      lost: You both lean out to look, and a signal goes up.
    ways:
      - try: Draw a shot, then run
        by: agility
        won: The hat gets a second hole. You are across before it has landed.
        lost: The sharpshooter is not interested in hats any more.
        helped: true
        hurts: true
      - try: Stalk the sharpshooter
        by: stealth
        won: You find a boy with a blanket and a good eye, and send him home.
        lost: You spend hours creeping up on a propped stick.
    slow:
      try: Wait until nothing can be seen
      won: You lie there for hours, and then walk across with your hands in your pockets.
  - text: >-
      The way on is a door a foot thick, and {rival} has had the lock changed. {person}, {person_text}, used to have a
      key, and has kept coming out of habit.
    goal: Get through the locked door
    kinds: [barrier, device]
    tags: [inside]
    secret: The fitter was paid late, and left out two of the five pins.
    pry:
      try: Ask who fitted it
      by: talk
      lost: "{person} goes to ask a friend, who asks a guard."
    ways:
      - try: Pick the new lock
        by: sleight
        won: It is expensive, and like most expensive things it wants to be admired. It opens.
        lost: Your pick snaps off inside, and a second bolt drops.
        helped: true
      - try: Knock, and rush whoever opens
        by: force
        won: One bored guard opens it, and has a lie down.
        lost: There are five of them. You are lucky that they shut it again.
        hurts: true
    slow:
      try: Take off the hinges
      won: There are twelve, and each has been painted over many times.
  - text: >-
      The passage ahead dips under black water, and comes up again somewhere. {person}, {person_text}, thinks that it is
      thirty yards, or else that was another passage.
    goal: Get through the flooded passage
    kinds: [terrain, barrier]
    tags: [inside]
    ways:
      - try: Take a breath and go
        by: endurance
        won: It is more than thirty. You come up in the dark, on the right side.
        lost: There is a grating. You only just get back.
        hurts: true
      - try: Go along the ceiling pipes
        by: agility
        won: There is a hand's depth of air up there, and you use all of it.
        lost: A pipe comes away, and the water starts to rise.
    slow:
      try: Find the drain and clear it
      won: It is blocked with years of everything. The water goes down an inch at a time.
  - text: >-
      {Rival} has used one of these rooms as an office, and what you need next is written down in it. So are ten
      thousand other things. {person}, {person_text}, was brought in to burn them, and has begun.
    goal: Find the right paper
    kinds: [secret, object]
    tags: [inside]
    secret: "{person} was told to start with the green folders, and on no account to read them."
    pry:
      try: Ask what the orders were
      by: insight
      lost: While {person} tries to remember, another armful burns.
    ways:
      - try: Think where it would be hidden
        by: hunch
        won: It is the one folder with no dust on it.
        lost: You find just the thing. It was left for you, and sends you the wrong way.
        helped: true
      - try: Go through the fire first
        by: search
        won: What matters most gets burned first. You pull it out with the edges glowing.
        lost: You save a list of dinners.
        hurts: true
    slow:
      try: Read everything
      won: You find it near the bottom, and a good deal else on the way.
  - text: >-
      The floor of the next hall has dropped into the cellars, leaving one beam. {person}, {person_text}, got halfway
      along it some time ago, and is now lying down with both arms round it.
    goal: Cross the fallen floor
    kinds: [height]
    tags: [inside]
    ways:
      - try: Walk the beam
        by: agility
        won: You step over {person}, turn round, and talk the two of you to the far side.
        lost: The beam turns over. The cellar is full of broken floor.
        hurts: true
      - try: Edge round by the wall
        by: endurance
        won: There are two inches of skirting, and you need only one.
        lost: The skirting runs out at the far corner, and you must edge all the way back.
    slow:
      try: Go down and through the cellars
      won: There are a great many cellars. {person} is still up there when you look back.
  - text: >-
      Thirty of {rival}'s people are quartered in the next room, asleep in rows between you and the far door. {person},
      {person_text}, has been made to clean their boots, and wants {want}.
    goal: Get past the sleepers
    kinds: [guard]
    tags: [inside]
    secret: The boards creak everywhere but along the left wall, where the snorers are put.
    pry:
      try: Whisper with {person}
      by: talk
      lost: "{person} drops a boot."
    ways:
      - try: Walk through in your socks
        by: stealth
        won: One of them mumbles a name. You pat his shoulder, and go on.
        lost: There is a mess tin. It rolls for ever.
        helped: true
        hurts: true
      - try: Sound their alarm
        by: craft
        won: They pour out of one door, bootless, and you leave by the other.
        lost: Their drill for an alarm is to guard this room.
    slow:
      try: Wait for them to march out
      won: You spend the time in a cupboard, and get some sleep yourself.
  - text: >-
      The door shuts behind you, and a bar drops. A voice says that {rival} will be along presently. {person},
      {person_text}, has been in here for two days, and has arranged the place quite nicely.
    goal: Get out of the locked room
    kinds: [restraint, barrier]
    tags: [inside]
    ways:
      - try: Go up the air shaft
        by: agility
        won: It is exactly your size, if you breathe out. You come round and lift the bar.
        lost: You stick at the bend, and {person} is an hour pulling you out.
      - try: Have {person} play dead
        by: talk
        won: The guard comes in to look, and stays in.
        lost: "{person} overdoes it. The guard applauds, and sends for more guards."
    slow:
      try: Dig out the mortar
      won: "{person} has made a start, with a spoon. You take turns."
  - text: >-
      {person}, {person_text}, steps into your way. You shared a bad winter once. Now {person} works for {rival}, and
      holds a whistle, not quite raised.
    goal: Get past an old friend
    kinds: [guard, intimate]
    secret: "{rival} is paying for the care of {person}'s mother, and has missed two months."
    pry:
      try: Ask after the family
      by: talk
      lost: It is the wrong question. {person} gives one short blast.
    ways:
      - try: Walk on, and trust it
        by: insight
        won: Ten steps, then twenty. The whistle does not come.
        lost: It comes at once.
        helped: true
      - try: Take the whistle
        by: sleight
        won: "{person} does not hold on very hard."
        lost: You had forgotten how quick {person} is.
        hurts: true
    slow:
      try: Talk it all through
      won: It takes a long time to get to the winter. Then {person} tells you what is ahead.
  - text: >-
      {person}, {person_text}, was bringing you directions, and has been stabbed for it. The directions were never
      written down. {person} is very pale, and keeps starting the same sentence.
    goal: Deal with the wounded messenger
    kinds: [affliction]
    ways:
      - try: Stitch the wound here
        by: craft
        won: It is ugly and it holds. {person} gives you the way, turn by turn.
        lost: "{person} will live, but faints for hours."
      - try: Backtrack the blood
        by: tracking
        won: You prop {person} up with a pad on the wound. The drops lead just where you need to go.
        lost: They lead in a circle. {person} was lost too.
    slow:
      try: Carry {person} to help
      won: It is a long way back. You get the directions, and a bandage of your own.
  - text: >-
      {person}, {person_text}, knows who you are and where you are going, and has it all in a letter addressed to
      {rival}. {person} is not wicked, and only wants {want}.
    goal: Answer the blackmail
    kinds: [price, secret]
    secret: "{person} has never done this before, and has not thought about what happens afterwards."
    pry:
      try: Let the silence run
      by: insight
      lost: "{person} fills it by raising the price."
    ways:
      - try: Explain how informers are paid
        by: threat
        won: You name the last three informers, and where they were found. The letter is torn up.
        lost: "{person} is so frightened as to send it at once."
        helped: true
      - try: Switch the letter
        by: sleight
        won: "{Rival} will shortly receive news that you have gone north."
        lost: You now hold the decoy, and {person} is running.
    slow:
      try: Stop and help
      won: It is not even difficult, only slow. {person} eats the letter.
  - text: >-
      Something clicks under your foot. {person}, {person_text}, looks at the wire, follows it with one finger to a box
      with {rival}'s mark on it, and advises you not to move.
    goal: Get past the tripwire
    kinds: [device]
    secret: The box has a maker's label, with instructions. Step four is how to make it safe.
    pry:
      try: Have {person} describe it
      by: search
      lost: "{person} needs to go and find some spectacles."
    ways:
      - try: Open the box from here
        by: craft
        won: At full stretch, with two fingers, you lift out the part that matters.
        lost: You lift out the part that was holding it back.
        helped: true
        hurts: true
      - try: Jump
        by: agility
        won: You are behind something solid before it has finished clicking.
        lost: You are blown back the way you came, and lie there for some time.
    slow:
      try: Have {person} pile on stones
      won: It takes a great many to make up your weight, and they come one at a time.

fights:
  - text: >-
      Two of {rival}'s people are going through the belongings of {person}, {person_text}. The one in charge looks up
      and knows you. The other starts fumbling with a signal.
    goal: Stop them before word gets out
    leader: Corporal
    runner: Signaller
    cover: the heap of baggage
    gambit:
      try: "Get {person} and the bags away"
      does: wins
      text: You are round two corners before the corporal has finished shouting.
    follower: Sentry
    won: "{person} repacks, and insists that you take the bandages."
    lost: They leave you for dead. {person} does not, but it costs a day.
    fled: You get away. So does the news.
  - text: >-
      {Rival} has put a price on you, and this street can count. Doors open on both sides. {person}, {person_text},
      points at the scaffolding over their heads, and then at the one wedge that holds it.
    goal: Get out of the street
    tags: [town]
    leader: Butcher
    cover: a doorway
    gambit:
      try: Send a barrow down the street
      does: harms
      text: "It gathers speed, and then neighbours."
    follower: Neighbour
    props:
      - name: wedge
        try: Kick out the wedge
        does: wound
        text: Four floors of planks come down.
    won: The doors close again, one by one. {person} steps out from under a basket.
    lost: They quarrel so long over the reward that {person} gets you away.
    fled: You leave over a wall, on the wrong side of town.
  - text: >-
      A hunter has been waiting here long enough to make tea. {person}, {person_text}, was made to bring you this way,
      and cannot meet your eye. The hunter finishes the cup, and mentions {rival}'s regards.
    goal: Beat the hunter
    leader: Hunter
    cover: the woodpile
    gambit:
      try: Lead the hunter into a snare
      does: wins
      text: "It was meant for you, and is very well made. The hunter says so, upside down."
    props:
      - name: kettle
        try: Kick over the kettle
        does: stun
        text: It was very nearly boiling.
    won: The hunter carries everything for wounds. {person} holds the scissors.
    lost: You are tied up for collection. {person} comes back, hours later.
    fled: The hunter lets you run, and pours another cup.
  - text: >-
      {Rival}'s dogs have outrun their handler, and come in low, without barking. {person}, {person_text}, is already up
      on a heap of stones, and says that there is room for two.
    goal: Drive off the dogs
    tags: [wild]
    leader: Handler
    cover: the heap of stones
    gambit:
      try: Start the stones rolling
      does: harms
      text: "Half the heap goes down the slope, and takes the legs from under everything."
    follower: Dog
    won: The last dog thinks it over, and goes home.
    lost: They hold you down until {person} draws them off with a lunch.
    fled: You wade a mile of ditch to lose them, in the wrong direction.
  - text: >-
      {Rival}'s guards are coming up the corridor behind you, two abreast. {person}, {person_text}, has found a shutter
      that would close it, and a crank that has not been turned in years.
    goal: Get the shutter down
    tags: [inside]
    leader: Sergeant
    cover: the door frame
    gambit:
      try: Wind the shutter down
      does: wins
      text: The last foot of it drops by itself.
    follower: Guard
    props:
      - name: crank
        try: Turn the crank
        does: wound
        text: It drops the last yard by itself.
    won: Nothing is coming down that corridor now. {person} is still holding the handle.
    lost: They lock you in a store room. It takes all night to get out.
    fled: You find a window. It is on the wrong side of the building.
  - text: >-
      {Rival} has sent the big one. {person}, {person_text}, has seen him work, and says not to trade blows. The man has
      a bad chest, and is good for about a minute.
    goal: Outlast him
    leader: The Big One
    cover: the far side of a cart
    gambit:
      try: Make him run for it
      does: delays
      text: "He gets halfway, and has to lean on something."
    props:
      - name: dust
        try: Throw dust in his face
        does: stun
        text: He stops to cough.
    won: He sits down, wheezing, and waves you on. {person} fetches him some water.
    lost: He needs only half the minute. You wake much later.
    fled: He does not chase you. He just stands where you needed to go.

climaxes:
  - text: >-
      {Rival} is waiting at the very end, holding a blade under the chin of {person}, {person_text}. "One more step,"
      says {rival}, and leaves you to finish the thought.
    goal: Get past the last threat
    kinds: [duel, wary]
    rank: 3
    ways:
      - try: Take the step
        by: threat
        won: "{Rival} has always had people for this, and cannot do it. You take the blade away."
        lost: "{person} cries out, and you step back. {Rival}'s people are nearer now."
      - try: Catch {person}'s eye, and move
        by: insight
        won: "{person} drops like a sack, and you are already in the air."
        lost: "{person} ducks the wrong way. You stop just in time."
  - text: >-
      Beyond, all that is left is a gorge and a bridge, and {rival} is at the far end with an axe. Two of the four
      cables have gone. {person}, {person_text}, takes hold of a third, as if that would help.
    goal: Cross the last bridge
    kinds: [height, terrain]
    rank: 3
    tags: [wild]
    ways:
      - try: Run
        by: agility
        won: The planks fall away behind you, each just after you have finished with it.
        lost: The third cable goes, and throws you back on the near side.
      - try: Go hand over hand beneath
        by: endurance
        won: "{Rival} stops to see where you fell, and you take hold of an ankle."
        lost: Halfway, the cable starts to unlay. You barely get back.
  - text: >-
      {Rival} has reached the end before you, and has brought the whole town to see you turned away. There is a
      platform, and a list of your crimes. {person}, {person_text}, has been called as the first witness.
    goal: Face down the crowd
    kinds: [crowd, belief]
    rank: 3
    tags: [town]
    ways:
      - try: Climb up and tell it all
        by: talk
        won: Nobody cheers. They just turn, all together, and look at {rival}.
        lost: The band has been told to play if you speak.
      - try: Put one question to {person}
        by: insight
        won: "{person} looks at {rival}, swallows, and tells the truth."
        lost: "{person} has a family, and says what was agreed."

showdowns:
  - text: >-
      No more go-betweens. {Rival} is standing where your road ends, coat off and folded, and waits while you get your
      breath. {person}, {person_text}, is told to hold the coat and to remember what happens.
    goal: Beat {rival}
    leader: "{Rival}"
    cover: a gatepost
    gambit:
      try: "Give ground, and let {rival} tire"
      does: wins
      text: "The last swing meets nothing, and {rival} follows it to the ground."
    props:
      - name: coat
        try: Have the coat thrown
        does: stun
        text: "{person} has a good arm."
    won: "{Rival} tries once more to get up, and decides against it. You step over, and finish the job."
    lost: "{Rival} takes back the coat, and does up every button."
  - text: >-
      What {rival} cannot keep, nobody will have. A wrecker is going from pillar to pillar, and the roof has begun to
      sift down. Your way ends under it. {person}, {person_text}, is holding the far door open.
    goal: Finish before the roof falls
    tags: [inside]
    leader: "{Rival}"
    cover: a fallen beam
    gambit:
      try: Knock out a cracked pillar
      does: harms
      text: "That corner of the roof comes down early, and not on you."
    follower: Wrecker
    won: You and {person} are ten steps outside when the building sits down.
    lost: "{person} drags you out by the collar. Nothing else is saved."
  - text: >-
      You are there first, with time to bind your cuts. {person}, {person_text}, can do the last of the work if left
      alone for a few minutes. Then come {rival}'s hirelings, with {rival} well behind, calling for more.
    goal: Buy {person} the time
    leader: "{Rival}"
    cover: the doorway
    gambit:
      try: Jam the door
      does: delays
      text: It holds for as long as it takes them to find the hinges.
    follower: Hireling
    props:
      - name: crates
        try: Topple the stacked crates
        does: stun
        text: They have to climb over.
    won: Behind you {person} says, quite quietly, that it is finished. The fight goes out of everyone.
    lost: They go over you. {person} needed one more minute.

twists:
  - name: Where did {person} get that scarf?
    text: "{person} is wearing a new scarf, of the kind that {rival} issues."
    payoff: "{person} is here before you, and has told them what you look like. The scarf came with a ration card."
    brings: harm
    closing: You see {person} once more, with a bare neck, in very cold weather.
  - name: Who chalked the arrow?
    text: Someone has chalked an arrow here, and under it the sign that you used as a child.
    payoff: >-
      {person} is here, with chalk on one cuff. You sat two desks apart for a year, and only one of you has forgotten.
      The next arrow shows the way in.
    closing: A card comes from {person}, signed with the sign that you used as a child.
  - name: Who wrote the note?
    text: You find a note in your pocket. It says "Not this way", and the ink is fresh.
    payoff: '{person} is waiting, with inky fingers. "I did say. Well, since you are here, watch the one on the left."'
    closing: A last note turns up in your pocket, in {person}'s writing. It says "Told you".
  - name: Who split {person}'s lip?
    text: "{person} has a split lip, about a day old, and says that it was a door."
    payoff: >-
      {person} is here, with a black eye to go with the lip. {Rival}'s people asked a second time, and this time got an
      answer.
    brings: harm
    closing: "{person}'s lip heals crooked. It was {rival}'s people, and they were told nothing."
  - name: Whose dog is that?
    text: A thin dog has decided that it is with you. {person} says that it is nobody's, rather quickly.
    payoff: >-
      The thin dog runs ahead, and comes back with {person}, who lent it to keep an eye on you. It knows a way round the
      back.
    closing: The thin dog goes home to {person}, a good deal less thin.
  - name: Who cut your strap?
    text: The strap of your bag has been cut halfway through, and not long ago.
    payoff: >-
      The strap goes, loudly, at the worst moment. {person} is there to see it, and had been paid for that much and no
      more.
    brings: harm
    closing: "{person} sends you a new strap, and the coin that was paid for cutting the old one."

lines:
  road:
    - You follow a cart rut most of the way to {place}, and it seems to know what it is doing.
    - Three people tell you that {place} is just ahead, at hourly intervals.
    - You reach {place} with a blister, and a theory about short cuts.
    - A dog goes with you half the way to {place}, and then remembers something.
    - The way to {place} has been mended by somebody who was paid by the hole.
    - You eat as you walk, and get to {place} and the end of the bread together.
    - You sit out the worst hour of the day under a wall, and go on to {place}.
    - The last mile to {place} is the one that they do not count.
    - You go on to {place} with the light behind you, treading on your own head.
    - At a fork, both arms of the post say {place}. Both are right, it turns out, but one is more so.
    - You pass a cold fire and a good deal of orange peel, and soon after that, {place}.
    - You show your papers three times on the way to {place}, and once to a man who was only asking for a light.
    - The signposts have been turned round, to confuse the enemy. You get to {place} by going where they say not to.
    - A carrier takes you most of the way to {place}, under some sacks.
    - The bridge is down, so you reach {place} by the plank that everyone uses.
    - It rains all the way to {place}.
