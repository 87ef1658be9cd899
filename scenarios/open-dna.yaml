format: 1
title: Open D.N.A.
rules: dna
blurb: No script. Any premise, any genre, one roll at a time.
author: The Solo Engine authors

goal: "{goal}"
notes: >-
  The tables belong to no era. Take the genre, technology and names of things from the player's premise, and keep to
  them. Cut like a film: arrive late, leave early. The hero is good at this, so ask what success costs.
party:
  - name: Wren
    tier: skilled
    concept: Gets there, usually with less than at the start
    items: [{name: Rope}, {name: Ready money}]
items:
  rope: {name: Rope}
  money: {name: Ready money}
intro:
  - {unless: premise, text: "{rival_text}"}
  - {unless: premise, text: "{quest}"}
  - {if: premise, text: "You know what has to be done. So does someone called {rival}, who has a head start."}
  - You have a rope, some money, and less time than you would like.
progress: 6
clocks:
  doom: {size: 7, full: {end: lost}}
endings:
  won:
    title: Done
    won: true
    text:
      - "{quest_won}"
      - {if: premise, text: What you set out to do is done.}
      - >-
        By morning {rival}'s people are finding other work. {person} will tell what happened at {place} for years, and
        get only your name wrong.
      - {if: money, text: You even have the fare home.}
      - {unless: money, text: It is a long walk home.}
  lost:
    title: Out of time
    won: false
    text:
      - >-
        Time runs out at {place}. Whatever you do now, {rival} has had long enough, and has won. When everyone else has
        gone, {person} is still there, holding your coat.
      - "{quest_lost}"

# Every entry must read well beside every other, so each placeholder keeps to one grammar:
#   {place} follows "at". {person_text} is a noun phrase with no comma. {want} is a thing, and follows "wants".
#   {person} and {rival} take no pronoun. Every scene names {person}, since the ending may remember them.
# A place is one of town, wild or inside. Only a place says what hour it is, and nothing says what century.
tables:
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
        Lisle Carrow taught you this trade, and left you behind on a roof to finish the lesson. Carrow knows what you
        will try first.
    - name: Colonel Brandt
      text: >-
        Colonel Brandt has outlasted three governments by knowing a day early when each would fall. A fourth is about
        due.
    - name: Doctor Imrie
      text: >-
        Doctor Imrie has worked out how many people the country can support, and is sincerely sorry about the remainder.
    - name: Young Maddox
      text: >-
        Young Maddox inherited everything at nineteen and has never been told no. The last person to try is still being
        found.

  quests:
    - name: Get the ledger over the border
      text: >-
        A dead bookkeeper has left you the only true record of what {rival} paid, and to whom. There is a judge across
        the border who is not in it.
      won: The judge reads all night, and sends out for more warrants.
      lost: The ledger is found to have been a cookery book.
    - name: Warn the valley before the dam goes
      text: >-
        {rival} means to break the dam and buy what is left. Four thousand people live below it, and every messenger so
        far has been turned back.
      won: Four thousand people watch the water take their houses, from the top of the hill.
      lost: The valley is a lake. On still days you can see the school.
    - name: Bring the medicine to Harrow Ward
      text: >-
        You have sixty doses in a padded box. Harrow Ward has fifty-eight sick, and {rival} has already sold the
        building.
      won: Fifty-eight fevers break. The two spare doses go in the matron's drawer.
      lost: The building is handed over on time, and empty.
    - name: Break your sister out
      text: >-
        Your sister refused to sign something, and {rival} has held her for ninety days. Her last letter was cheerful,
        and the first words of its lines gave a date.
      won: Your sister says that you are a day late, and does not let go of your sleeve.
      lost: The next letter is cheerful too. Its first words spell nothing.
    - name: Stop the treaty being signed
      text: The peace will be signed this week. {rival} has changed one page, and you have the page that was taken out.
      won: The true page is read out. The pens go back in their box.
      lost: The peace is signed. It takes a year for anyone to read page nine.
    - name: Steal back the strike fund
      text: >-
        Eleven weeks into the strike, the fund has vanished, and the treasurer is dining with {rival}. On Monday people
        start going back.
      won: On Monday there is soup on the picket line, and the gates stay shut.
      lost: On Monday they go back, at the old rate, less damages.
    - name: Find the missing surveyor
      text: >-
        A surveyor reported that the new town is being built over a hollow. {rival} has the report, and nobody has the
        surveyor. The families move in soon.
      won: The surveyor drops a stone down a crack in the high street. The families listen, and repack.
      lost: The families move in. For some weeks the doors only stick.
    - name: Call off the dawn attack
      text: >-
        Nine hundred soldiers will attack a position that surrendered yesterday. You carry the order to stand down.
        {rival} needs the massacre.
      won: Dawn comes, and nine hundred soldiers have breakfast.
      lost: The whistles blow on time. It is reported as a victory.
    - name: Clear a dead friend's name
      text: >-
        Your friend was blamed for the fire, and died before the hearing. One witness saw who locked the doors, and
        {rival} is looking for her too.
      won: The verdict is struck out. Somebody scrubs the word off the headstone.
      lost: The file is closed. The street where your friend lived is given another name.
    - name: Get the true count to the capital
      text: >-
        The vote was closer than {rival} announced, and went the other way. The tally sheets are sewn into your coat.
      won: They unpick your coat on the courthouse table, and count it twice.
      lost: The result is confirmed. You own a very warm coat.
    - name: Return the stolen child
      text: >-
        {rival} has been raising an heir who belongs to somebody else. The mother has kept the bed made for six years,
        and has just learned where to send you.
      won: The bed is too short now. The child sleeps in it anyway.
      lost: The heir is presented in public. A woman at the back is asked to leave.
    - name: Open the locked granaries
      text: >-
        The city is on quarter rations, and {rival} is sitting on three harvests, waiting for the price. You have a wax
        copy of the key.
      won: Grain comes down the street ankle deep. Nobody in the city sleeps, for baking.
      lost: The price is reached in February.
    - name: Reach the defector first
      text: >-
        The one who designs {rival}'s weapons has walked out, and is waiting in a rented room under a bad false name.
        Two parties have the address.
      won: The defector comes away with one suitcase, and leaves the drawings burning in the sink.
      lost: The room is paid up for a week. The tea is still warm.
    - name: Put the relic back
      text: >-
        You stole it for {rival}, and the village that kept it has had no births since. It may be chance. You have
        stolen it a second time.
      won: The relic goes back in its niche. It may be chance, but somebody starts building a cradle.
      lost: The relic looks well on a mantelpiece. The village school shuts.
    - name: Stop the last boat leaving empty
      text: >-
        The island is being cleared, and {rival} has booked the last boat for furniture. Three hundred people are
        waiting on the quay.
      won: The boat sails low in the water. A piano stands on the quay, in the rain.
      lost: The furniture has a smooth crossing.
    - name: Destroy the list of names
      text: >-
        An informer has written down everyone who ever hid a fugitive. The list is sealed, and on its way to {rival}.
        You are on page two.
      won: The list burns unread. All over town, people go on being nobody in particular.
      lost: The knocking starts on Tuesday, in alphabetical order.

  places:
    - name: the Fish Stairs
      text: The market runs down two hundred wet steps. Whatever is dropped at the top is sold again at the bottom.
      tags: [town]
    - name: Decree Square
      text: Every new law is nailed to the one tree in the square. It has died of them, but cannot fall over.
      tags: [town]
    - name: the Washing Lines
      text: Sheets hang across the street, six storeys deep. It rains here all day, and smells of soap.
      tags: [town]
    - name: the Drowned Quarter
      text: >-
        The street has been relaid one storey up, above the water. People fish through trapdoors in their old kitchens.
      tags: [town]
    - name: the Wall of Notices
      text: Faces of the missing cover one whole side of the street, so many layers deep that the wall is soft.
      tags: [town]
    - name: Founder's Corner
      text: The statue at the crossroads has had several heads. The present one is too small, and held on with wire.
      tags: [town]
    - name: the Night Kitchens
      text: Food stalls line the lane, each under its own lamp. The steam is so thick that people order by voice.
      tags: [town]
    - name: the Breakers' Yard
      text: A neighbourhood has grown up among the hulls it takes apart. The school is in a bow, and slopes.
      tags: [town]
    - name: the Burnt Street
      text: Every third house is a gap with a chimney in it. The families still come, and cook at their own hearths.
      tags: [town]
    - name: the Divided Town
      text: >-
        A yellow line runs down the main street and through a barber's shop. It is repainted nightly, from both sides.
      tags: [town]
    - name: Carnival Street
      text: >-
        The parade was yesterday. Paper flowers clog the gutters, and somebody is asleep inside an enormous paper head.
      tags: [town]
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
    - name: the Unfinished Road
      text: >-
        It runs broad and perfect through empty country, joining nothing to nothing. The tools lie where the pay
        stopped.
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
    - name: the Records Office
      text: >-
        Shelves run off into the dark. The floor has sunk so far under the weight that dropped things roll towards
        Births.
      tags: [inside]
    - name: the Grand Hotel
      text: The furniture is under sheets, and a tree has come up through the ballroom. Someone still polishes the bell.
      tags: [inside]
    - name: the Waterworks
      text: The halls throb with water on its way elsewhere. Every pipe is labelled with a street, and one is hot.
      tags: [inside]
    - name: the Shuttered Theatre
      text: >-
        The last set is still up, a painted forest. Behind it the passages go on much further than the building should.
      tags: [inside]
    - name: the Seed Vault
      text: >-
        It is cold enough to see your breath. Ten thousand drawers line the corridors, and a mouse has been at the
        letter B.
      tags: [inside]
    - name: the Old Prison
      text: The cell doors were sold for scrap. In each doorway the floor is worn where somebody stood.
      tags: [inside]
    - name: the Bonded Warehouse
      text: >-
        Seized goods are stacked to the roof, each with a label. Somewhere among them a caged bird is doing the guards'
        voices.
      tags: [inside]
    - name: the Deep Shelter
      text: Bunks line the tunnels, four high. Children have drawn windows beside them, with weather.
      tags: [inside]
    - name: the Foundry
      text: The furnaces were let go out in mid-pour. A tongue of cold metal hangs from the ladle to the floor.
      tags: [inside]
    - name: the Glasshouses
      text: One hot, dripping hall opens into the next. The vines have pushed out the panes and are holding up the roof.
      tags: [inside]
    - name: the Fever Hospital
      text: >-
        The wards are scrubbed and empty. Coloured lines on the floor lead to different doors, and the black one is most
        worn.
      tags: [inside]

  people:
    - {name: Ansel, text: a night porter with a bad hip}
    - {name: Bruna, text: a debt collector on a first day}
    - {name: Caspar, text: a deserter in a stolen coat}
    - {name: Dilys, text: a midwife who has not slept}
    - {name: Emeka, text: a schoolteacher with no school}
    - {name: Fenn, text: a pickpocket with a broken finger}
    - {name: Greer, text: a former champion of something}
    - {name: Hollis, text: a clerk with ink on one ear}
    - {name: Ines, text: a smuggler of cheese}
    - {name: Joss, text: a gravedigger in good shoes}
    - {name: Kaveh, text: an interpreter who improves on people}
    - {name: Lotte, text: a cook with burn-striped arms}
    - {name: Mattis, text: a preacher between faiths}
    - {name: Nkechi, text: a surgeon struck off the register}
    - {name: Osk, text: a rat-catcher who names them}
    - {name: Pilar, text: a pilot who has lost the nerve for it}
    - {name: Quennell, text: a bankrupt with beautiful manners}
    - {name: Rasa, text: a singer saving a voice for later}
    - {name: Stellan, text: a bodyguard whose last client died}
    - {name: Tomoe, text: a map-maker going blind}
    - {name: Ulric, text: an informer whom nobody believes}
    - {name: Vesna, text: a scrap dealer who weighs things by eye}
    - {name: Wick, text: a runaway of about sixty}
    - {name: Ximena, text: an engineer who taps every wall}
    - {name: Yusra, text: a nurse with a pocket full of sweets}
    - {name: Zeb, text: a gambler down to buttons}
    - {name: Arlo, text: a courier with somebody else's parcel}
    - {name: Bex, text: a sign-painter who cannot spell}
    - {name: Corin, text: an actor still in last night's paint}
    - {name: Dagny, text: a shepherd a long way from any sheep}
    - {name: Efrem, text: a tailor who has already guessed your size}
    - {name: Farida, text: a retired spy who misses it}

  wants:
    - a travel permit with the right stamp
    - news of a son who enlisted
    - a dry pair of socks
    - a name taken off a list
    - a dog fetched from the wrong side of the border
    - a letter delivered by hand
    - last winter's wages
    - a room with a door that locks
    - a grandmother's ring back
    - an alibi for Tuesday
    - a proper burial for a friend
    - a place at school for a clever niece
    - a real orange
    - a word put in with a judge
    - a passage to anywhere warm
    - a confession read and then burned
    - a tooth pulled
    - a portrait of someone who has died
    - an hour alone with a certain landlord
    - a share in a small boat

  twists:
    - Somebody behind you stops walking whenever you do.
    - Your face is on a notice here. {rival} has used an old likeness, and a large number.
    - "{person} is wearing a new scarf, of the kind that {rival} issues."
    - An alarm starts up in the distance, and is cut off in the middle.
    - There is blood on your sleeve. It takes a moment to be sure that it is not yours.
    - The strap of your bag has been cut halfway through, and not long ago.
    - Someone has chalked an arrow here, and under it the sign that you used as a child.
    - A thin dog has decided that it is with you.
    - The ground shakes once. Dust lifts off everything, and settles.
    - A child is watching from a safe distance, and runs off as soon as you notice.
    - You find a note in your pocket. It says "Not this way", and the ink is fresh.
    - "{person} keeps glancing past your shoulder, as if somebody were late."
    - Everything goes quiet for a moment, and then carefully starts again.
    - One of {rival}'s people lies nearby, neatly tied up. You are not the only one on this road.
    - Far off, a great many voices cheer. It is not likely to be good news.
    - "{person} has a split lip, about a day old. {rival}'s people have been asking after you."

  obstacles:
    - text: >-
        {rival}'s people have closed the street, and are comparing every face with a picture. {person}, {person_text},
        has been in the queue since yesterday, and wants {want}.
      tags: town
      secret: They are expecting an inspector today, and none of them has ever seen one.
      obstacle:
        goal: Get through the checkpoint
        difficulty: hard
      approaches:
        - try: Wait for the shift to change
          success: {text: The new shift has not been given the picture. It costs you half a day., tick: doom}
        - try: Walk up and give orders
          roll: hard
          helped_by: secret
          success: You find fault with their barrier. They lift it to show you that it works.
          partial: {text: "One of them salutes, then goes to check with somebody.", tick: doom}
          failure: {text: The officer you claim to be is standing behind you., tick: [doom, doom]}
        - try: Go over the roofs
          roll: hard
          success: You cross above their heads, and come down a drainpipe in the next street.
          partial: {text: The drainpipe comes down with you., hurt: true}
          failure: {text: "A gutter gives way. You land in the queue, and have to run.", tick: doom, hurt: true}
        - try: Fold money into your papers
          if: money
          success: {text: "The picture, on reflection, looks nothing like you.", lose: money}
      asides:
        - try: Listen to the queue
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "The queue goes silent, and a guard looks to see why.", tick: doom}
      then: next

    - text: >-
        A bread queue has turned into a riot, and it lies across your way. {rival}'s guards are forming up at the far
        end. {person}, {person_text}, has gone down in the middle of it.
      tags: town
      obstacle:
        goal: Get across the riot
        difficulty: hard
      approaches:
        - try: Shelter until it is over
          success:
            text: You pull {person} into a doorway, and get your breath while it burns out.
            tick: doom
            heal: true
        - try: Go straight through
          roll: hard
          success: You come out on the far side with {person} under one arm.
          partial: {text: A thrown bottle finds you on the last step., hurt: true}
          failure: {text: The crowd carries you three streets the wrong way., tick: [doom, doom]}
        - try: Turn them on the storehouse
          roll: hard
          success: You point, and the street empties like a basin. {person} gets up.
          partial: {text: The guards get a good look at who pointed., debt: true}
          failure: {text: They take you for the owner., tick: doom, hurt: true}
      then: next

    - text: >-
        {person}, {person_text}, bumps into you on purpose, and mutters that you have two followers. One is in a grey
        hat. The other is better at it.
      tags: town
      secret: The good one is the woman rocking a bundle. There is no baby.
      obstacle:
        goal: Lose the tail
        difficulty: hard
      approaches:
        - try: Walk them round until they tire
          success: {text: "It takes nine miles. The good one gives up last, with a nod.", tick: doom}
        - try: Vanish through a shop
          roll: hard
          helped_by: secret
          success: You go in at the front, and out through the family's dinner.
          partial: {text: "You lose both followers, and a shoe.", condition: one shoe}
          failure: {text: The back door is bricked up. Now there are four of them., tick: [doom, doom]}
        - try: Corner the good one
          roll: hard
          helped_by: secret
          success: You take her notes, and her belt. She will not be following anyone.
          partial: {text: She gets a whistle to her lips first., tick: doom}
          failure: {text: "You seize an innocent man, and the good one hits you from behind.", tick: doom, hurt: true}
      asides:
        - try: Watch the reflections
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "You stop once too often, and they send for more.", tick: doom}
      then: next

    - text: >-
        The next link in the chain has moved house, and only {person}, {person_text}, knows where to. {person} wants
        {want}, and has been let down by people like you before.
      tags: town
      obstacle:
        goal: Get the address
        difficulty: hard
      approaches:
        - try: Earn it the honest way
          success:
            text: You run the errand. {person} gives you the address, and a password too.
            tick: doom
            bonus: the password
        - try: Promise, and be believed
          roll: hard
          success: "{person} looks at you for a long moment, and writes it on your wrist."
          partial: {text: "{person} gives it up, and will be coming to collect.", debt: true}
          failure: {text: You get an address. It is a pond., tick: [doom, doom]}
        - try: Lift it from {person}'s pocket
          roll: hard
          success: It is on the back of a laundry bill. You put the bill back.
          partial: {text: You are a street away when the shouting starts., tick: doom}
          failure: {text: "{person} catches your wrist, and tells the whole street.", tick: [doom, doom]}
        - try: Pay what it would cost
          if: money
          success: {text: "{person} counts it twice, and walks you to the door.", lose: money}
      then: next

    - text: >-
        {rival}'s people have set light to a house to close the street. It is working. {person}, {person_text}, is at an
        upstairs window, and has stopped shouting.
      tags: town
      obstacle:
        goal: Get past the fire
        difficulty: hard
      approaches:
        - try: Join the bucket line
          success:
            text: It takes hours, and a ladder. The neighbours feed you and dress your cuts.
            tick: doom
            heal: true
        - try: Go in and out the back
          roll: hard
          success: You leave by the yard with {person} over your shoulder, both of you steaming.
          partial: {text: The stair rail takes the skin off your hand., hurt: true}
          failure: {text: The hall ceiling comes down in front of you., tick: doom, hurt: true}
        - try: Bring the water tank down
          roll: hard
          success: One prop holds it. The fire goes out with a noise like a cough.
          partial: {text: It is heard all over town., tick: doom}
          failure: {text: "It falls the other way, into a street that was not on fire.", tick: [doom, doom]}
        - try: Throw {person} your rope
          if: rope
          success: {text: "{person} slides down, and shows you a way through the cellars. The rope burns.", lose: rope}
      then: next

    - text: >-
        Two constables take you by the elbows. The charge is blank, and {rival} will fill it in later. {person},
        {person_text}, has been stopped to sign as a witness, and is taking a long time over it.
      tags: town
      secret: The last constable who made one of these arrests was blamed for it, and is now in the cell himself.
      obstacle:
        goal: Get out of the arrest
        difficulty: hard
      approaches:
        - try: Go quietly
          success: {text: You are let out in the morning by mistake. At least you have slept., tick: doom, heal: true}
        - try: Leave them holding your coat
          roll: hard
          success: They walk on some way with it. {person} brings it round to you later.
          partial: {text: You wrench a shoulder getting out of the sleeve., hurt: true}
          failure: {text: They have had that done to them before., tick: doom, hurt: true}
        - try: Ask whose name goes on it
          roll: hard
          helped_by: secret
          success: Neither wants to be the one who signed. They find that you are somebody else.
          partial: {text: "They let you go, and report which way.", tick: doom}
          failure: {text: "The elder signs with a flourish, and adds a charge.", tick: [doom, doom]}
      asides:
        - try: Let them grumble
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "They take your interest for cheek, and walk faster.", tick: doom}
      then: next

    - text: >-
        A funeral fills the street from wall to wall, at the pace of the oldest mourner. The dead man crossed {rival},
        whose people are noting who came. {person}, {person_text}, offers you a black armband.
      tags: town
      obstacle:
        goal: Get through the funeral
        difficulty: hard
      approaches:
        - try: Walk with them to the grave
          success:
            text: It is slow. At the graveside the widow tells you what he knew.
            tick: doom
            bonus: what the widow knew
        - try: Take a corner of the coffin
          roll: hard
          success: Nobody can see your face for the box. You hand it on at the corner.
          partial: {text: "He was a big man, and your back will remember him.", condition: stiff back}
          failure: {text: You are a head taller than the other bearers. Everybody looks., tick: [doom, doom]}
        - try: Start the forbidden song
          roll: hard
          success: A thousand people take it up, and the watchers leave. The street opens for you.
          partial: {text: "It works, and {rival} is told who began it.", debt: true}
          failure: {text: You sing the first verse entirely alone., tick: [doom, doom]}
      then: next

    - text: >-
        A flood has cut the way ahead, brown and fast, with a shed going by in it. {person}, {person_text}, sits on the
        bank beside half a boat, and wants {want}.
      tags: wild
      secret: There is a wall under the water, where the ripples stand still. It goes most of the way over.
      obstacle:
        goal: Cross the flood
        difficulty: hard
      approaches:
        - try: Go upstream to the narrows
          success: {text: "It is five miles up, one long step across, and five miles back.", tick: doom}
        - try: Swim it
          roll: hard
          helped_by: secret
          success: You land a long way down, on the right side.
          partial: {text: A fence post catches you in the ribs on the way., hurt: true}
          failure: {text: "The water puts you back where you started, and not gently.", tick: doom, hurt: true}
        - try: Make half a boat do
          roll: hard
          success: You sit well back and paddle hard. It sinks near enough to the other side.
          partial: {text: "Your bag goes on downstream, and has to be chased.", tick: doom}
          failure: {text: It behaves exactly like half a boat., tick: [doom, doom]}
        - try: Rig your rope across
          if: rope
          success: {text: "{person} holds the end while you cross, and keeps it for a ferry.", lose: rope}
      asides:
        - try: Watch what floats by
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: The bank you are standing on leaves., tick: doom}
      then: next

    - text: >-
        {rival} has had the next half mile sown with traps, and the warning signs taken in. {person}, {person_text},
        crosses every week by following a goat. The goat has just been sold.
      tags: wild
      secret: The goat always kept to the thistles. Nobody digs where there are thistles.
      obstacle:
        goal: Cross the trapped ground
        difficulty: hard
      approaches:
        - try: Probe every step
          success:
            text: You cross on your knees, with a stick. It takes until you have stopped feeling them.
            tick: doom
        - try: Read where the diggers walked
          roll: hard
          helped_by: secret
          success: They left themselves a way home. You stroll down it.
          partial: {text: "One goes off behind you, and is heard for miles.", tick: doom}
          failure: {text: They were cleverer than that., tick: doom, hurt: true}
        - try: Roll something ahead and run
          roll: hard
          success: An old barrel clears a lane, loudly, and lasts just long enough.
          partial: {text: A piece of the barrel comes back., hurt: true}
          failure: {text: "The barrel gets across untouched, and proves nothing.", tick: [doom, doom]}
      asides:
        - try: Ask about the goat
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "{person} was very fond of the goat, and cannot be stopped.", tick: doom}
      then: next

    - text: >-
        Further on, the ground ends in a drop, and the steps have been cut away on {rival}'s orders. You can see the way
        on, very small, at the bottom. {person}, {person_text}, is dropping stones and counting.
      tags: wild
      obstacle:
        goal: Get down the cliff
        difficulty: hard
      approaches:
        - try: Take the long path round
          success: {text: "It has forty bends, and the same view from each.", tick: doom}
        - try: Climb down
          roll: hard
          success: The holds are all there, once you stop looking for better ones.
          partial: {text: The last three yards go by quickly., hurt: true}
          failure: {text: A ledge peels off. You climb back up with one good hand., tick: doom, hurt: true}
        - try: Ride the scree chute
          roll: hard
          success: {text: "You arrive standing, in a cloud, well ahead of time.", untick: doom}
          partial: {text: A good deal of the cliff arrives just after., hurt: true}
          failure:
            text: The chute ends in air. You stop just short, and are hours crawling back.
            tick: [doom, doom]
        - try: Go down your rope
          if: rope
          success: {text: "It reaches, nearly. You leave it swinging for {person}.", lose: rope}
      then: next

    - text: >-
        A line of {rival}'s people is walking towards you, ten paces apart, with dogs. They have already flushed out
        {person}, {person_text}, and you find yourselves sharing a ditch.
      tags: wild
      secret: The third from the left has no dog, and is walking with his eyes on a letter.
      obstacle:
        goal: Slip the search line
        difficulty: hard
      approaches:
        - try: Fall back and circle wide
          success: {text: "You give up three miles, and pass round the end of the line.", tick: doom}
        - try: Lie still and let it pass
          roll: hard
          helped_by: secret
          success: A boot comes down between your fingers, and goes on.
          partial: {text: "A dog finds you, and takes a mouthful before it is called to heel.", hurt: true}
          failure: {text: "{person} sneezes. You both run a long way backwards.", tick: [doom, doom]}
        - try: Stand up and join the line
          roll: hard
          success: You search for yourself diligently, and drift off at the end.
          partial: {text: "Somebody counts heads afterwards, and gets one too many.", debt: true}
          failure: {text: They all know each other., tick: doom, hurt: true}
      asides:
        - try: Study the line
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "You raise your head too far, and the line turns this way.", tick: doom}
      then: next

    - text: >-
        The weather turns in the time it takes to button a coat. Soon you cannot see your feet. {person}, {person_text},
        looms up and shouts about a hut, back the way you came.
      tags: wild
      obstacle:
        goal: Get through the storm
        difficulty: hard
      approaches:
        - try: Sit it out in the hut
          success:
            text: There is a stove, and {person} has soup. The night goes by without you.
            tick: doom
            heal: true
        - try: Put your head down and walk
          roll: hard
          success: You come out of the far side, and no pursuer has been fool enough to follow.
          partial: {text: "You get through, and cannot stop shaking.", condition: chilled}
          failure: {text: After three hours you find fresh footprints. They are yours., tick: [doom, doom]}
        - try: Follow a ditch by touch
          roll: hard
          success: It goes where you are going, and keeps the wind off.
          partial: {text: It goes there by way of everywhere else., tick: doom}
          failure: {text: "It ends in a deeper ditch, suddenly.", tick: doom, hurt: true}
      then: next

    - text: >-
        The next stretch is too far to walk in the time. A supply convoy of {rival}'s has halted close by, pointing the
        right way. {person}, {person_text}, has been hired to watch the load, and wants {want}.
      tags: wild
      obstacle:
        goal: Get a ride
        difficulty: hard
      approaches:
        - try: Walk it anyway
          success: {text: "The convoy passes you twice, going and coming back.", tick: doom}
        - try: Cling on underneath
          roll: hard
          success: You travel twenty miles with the road a hand's breadth from your back.
          partial: {text: In places it is less than a hand's breadth., hurt: true}
          failure: {text: You pick the one that is going back for repairs., tick: [doom, doom]}
        - try: Talk {person} round
          roll: hard
          success: {text: "You ride among the flour sacks, with a share of {person}'s lunch.", heal: true}
          partial: {text: "{person} agrees, and will have to tell them something afterwards.", debt: true}
          failure: {text: "{person} needs the job, and calls out.", tick: [doom, doom]}
        - try: Buy a place in the load
          if: money
          success: {text: You go down on the list as turnips., lose: money}
      then: next

    - text: >-
        The next four hundred yards have no cover, and {rival} has a sharpshooter watching them. {person},
        {person_text}, is lying behind the last rock, and shows you a hat with a hole in it.
      tags: wild
      secret: After every shot there is a count of eleven. It has never been less.
      obstacle:
        goal: Cross the open ground
        difficulty: hard
      approaches:
        - try: Wait until nothing can be seen
          success: {text: "You lie there for hours, and then walk across with your hands in your pockets.", tick: doom}
        - try: Draw a shot, then run
          roll: hard
          helped_by: secret
          success: The hat gets a second hole. You are across before it has landed.
          partial: {text: Only then do you find that there were two shots., hurt: true}
          failure: {text: The sharpshooter is not interested in hats any more., tick: doom, hurt: true}
        - try: Stalk the sharpshooter
          roll: hard
          success: You find a boy with a blanket and a good eye, and send him home.
          partial: {text: He signals before you reach him., tick: doom}
          failure: {text: You spend hours creeping up on a propped stick., tick: [doom, doom]}
      asides:
        - try: Ask what {person} has seen
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "You both lean out to look, and a signal goes up.", tick: doom}
      then: next

    - text: >-
        The way on is a door a foot thick, and {rival} has had the lock changed. {person}, {person_text}, used to have a
        key, and has kept coming out of habit.
      tags: inside
      secret: The fitter was paid late, and left out two of the five pins.
      obstacle:
        goal: Get through the locked door
        difficulty: hard
      approaches:
        - try: Take off the hinges
          success: {text: "There are twelve, and each has been painted over many times.", tick: doom}
        - try: Pick the new lock
          roll: hard
          helped_by: secret
          success: It is expensive, and like most expensive things it wants to be admired. It opens.
          partial: {text: "It opens, and somewhere a bell begins to ring.", tick: doom}
          failure: {text: "Your pick snaps off inside, and a second bolt drops.", tick: [doom, doom]}
        - try: Knock, and rush whoever opens
          roll: hard
          success: One bored guard opens it, and has a lie down.
          partial: {text: He gets one in first., hurt: true}
          failure: {text: There are five of them. You are lucky that they shut it again., tick: doom, hurt: true}
      asides:
        - try: Ask who fitted it
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "{person} goes to ask a friend, who asks a guard.", tick: doom}
      then: next

    - text: >-
        The passage ahead dips under black water, and comes up again somewhere. {person}, {person_text}, thinks that it
        is thirty yards, or else that was another passage.
      tags: inside
      obstacle:
        goal: Get through the flooded passage
        difficulty: hard
      approaches:
        - try: Find the drain and clear it
          success: {text: It is blocked with years of everything. The water goes down an inch at a time., tick: doom}
        - try: Take a breath and go
          roll: hard
          success: It is more than thirty. You come up in the dark, on the right side.
          partial: {text: You breathed the last five yards of it., condition: half drowned}
          failure: {text: There is a grating. You only just get back., tick: doom, hurt: true}
        - try: Go along the ceiling pipes
          roll: hard
          success: There is a hand's depth of air up there, and you use all of it.
          partial: {text: One of the pipes is scalding., hurt: true}
          failure: {text: "A pipe comes away, and the water starts to rise.", tick: [doom, doom]}
        - try: Dive with {person} on your rope
          if: rope
          success:
            text: Two wrong turns, and you are hauled back from each. The third is right. You untie.
            lose: rope
      then: next

    - text: >-
        {rival} has used one of these rooms as an office, and what you need next is written down in it. So are ten
        thousand other things. {person}, {person_text}, was brought in to burn them, and has begun.
      tags: inside
      secret: "{person} was told to start with the green folders, and on no account to read them."
      obstacle:
        goal: Find the right paper
        difficulty: hard
      approaches:
        - try: Read everything
          success:
            text: You find it near the bottom, and a good deal else on the way.
            tick: doom
            bonus: what you have read
        - try: Think where it would be hidden
          roll: hard
          helped_by: secret
          success: It is the one folder with no dust on it.
          partial: {text: "Half of it is in cipher, and that takes time.", tick: doom}
          failure:
            text: You find just the thing. It was left for you, and sends you the wrong way.
            tick: [doom, doom]
        - try: Go through the fire first
          roll: hard
          success: What matters most gets burned first. You pull it out with the edges glowing.
          partial: {text: You pull it out with your sleeve glowing too., hurt: true}
          failure: {text: You save a list of dinners., tick: doom, hurt: true}
      asides:
        - try: Ask what the orders were
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "While {person} tries to remember, another armful burns.", tick: doom}
      then: next

    - text: >-
        The floor of the next hall has dropped into the cellars, leaving one beam. {person}, {person_text}, got halfway
        along it some time ago, and is now lying down with both arms round it.
      tags: inside
      obstacle:
        goal: Cross the fallen floor
        difficulty: hard
      approaches:
        - try: Go down and through the cellars
          success: {text: "There are a great many cellars. {person} is still up there when you look back.", tick: doom}
        - try: Walk the beam
          roll: hard
          success: You step over {person}, turn round, and talk the two of you to the far side.
          partial: {text: "The beam falls as you leave it, and the whole building hears.", tick: doom}
          failure: {text: The beam turns over. The cellar is full of broken floor., tick: doom, hurt: true}
        - try: Edge round by the wall
          roll: hard
          success: There are two inches of skirting, and you need only one.
          partial: {text: A nail opens your leg., hurt: true}
          failure:
            text: The skirting runs out at the far corner, and you must edge all the way back.
            tick: [doom, doom]
        - try: Swing over on your rope
          if: rope
          success: {text: "You land well, and send the end back to {person}.", lose: rope}
      then: next

    - text: >-
        Thirty of {rival}'s people are quartered in the next room, asleep in rows between you and the far door.
        {person}, {person_text}, has been made to clean their boots, and wants {want}.
      tags: inside
      secret: The boards creak everywhere but along the left wall, where the snorers are put.
      obstacle:
        goal: Get past the sleepers
        difficulty: hard
      approaches:
        - try: Wait for them to march out
          success: {text: "You spend the time in a cupboard, and get some sleep yourself.", tick: doom, heal: true}
        - try: Walk through in your socks
          roll: hard
          helped_by: secret
          success: One of them mumbles a name. You pat his shoulder, and go on.
          partial: {text: "One opens his eyes, and will remember later that it was no dream.", debt: true}
          failure: {text: There is a mess tin. It rolls for ever., tick: doom, hurt: true}
        - try: Sound their alarm
          roll: hard
          success: They pour out of one door, bootless, and you leave by the other.
          partial: {text: "They are now all awake, and somewhere about.", tick: doom}
          failure: {text: Their drill for an alarm is to guard this room., tick: [doom, doom]}
      asides:
        - try: Whisper with {person}
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "{person} drops a boot.", tick: doom}
      then: next

    - text: >-
        The door shuts behind you, and a bar drops. A voice says that {rival} will be along presently. {person},
        {person_text}, has been in here for two days, and has arranged the place quite nicely.
      tags: inside
      obstacle:
        goal: Get out of the locked room
        difficulty: hard
      approaches:
        - try: Dig out the mortar
          success: {text: "{person} has made a start, with a spoon. You take turns.", tick: doom}
        - try: Go up the air shaft
          roll: hard
          success: It is exactly your size, if you breathe out. You come round and lift the bar.
          partial: {text: You leave a good deal of skin in it., hurt: true}
          failure: {text: "You stick at the bend, and {person} is an hour pulling you out.", tick: [doom, doom]}
        - try: Have {person} play dead
          roll: hard
          success: The guard comes in to look, and stays in.
          partial: {text: He shouts through the door for a long time after you have gone., tick: doom}
          failure: {text: "{person} overdoes it. The guard applauds, and sends for more guards.", tick: [doom, doom]}
      then: next

    - text: >-
        {person}, {person_text}, steps into your way. You shared a bad winter once. Now {person} works for {rival}, and
        holds a whistle, not quite raised.
      secret: "{rival} is paying for the care of {person}'s mother, and has missed two months."
      obstacle:
        goal: Get past an old friend
        difficulty: hard
      approaches:
        - try: Talk it all through
          success:
            text: It takes a long time to get to the winter. Then {person} tells you what is ahead.
            tick: doom
            bonus: a friend's warning
        - try: Walk on, and trust it
          roll: hard
          helped_by: secret
          success: Ten steps, then twenty. The whistle does not come.
          partial: {text: "At a hundred, it does.", tick: doom}
          failure: {text: It comes at once., tick: [doom, doom]}
        - try: Take the whistle
          roll: hard
          success: "{person} does not hold on very hard."
          partial: {text: "{person} needs a bruise to show for it, and so, it seems, do you.", hurt: true}
          failure: {text: "You had forgotten how quick {person} is.", tick: doom, hurt: true}
      asides:
        - try: Ask after the family
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "It is the wrong question. {person} gives one short blast.", tick: doom}
      then: next

    - text: >-
        {person}, {person_text}, was bringing you directions, and has been stabbed for it. The directions were never
        written down. {person} is very pale, and keeps starting the same sentence.
      obstacle:
        goal: Deal with the wounded messenger
        difficulty: hard
      approaches:
        - try: Carry {person} to help
          success:
            text: It is a long way back. You get the directions, and a bandage of your own.
            tick: doom
            heal: true
        - try: Stitch the wound here
          roll: hard
          success: It is ugly and it holds. {person} gives you the way, turn by turn.
          partial: {text: "It takes your shirt, and your hands will not keep still after.", condition: unsteady}
          failure: {text: "{person} will live, but faints for hours.", tick: [doom, doom]}
        - try: Backtrack the blood
          roll: hard
          success: You prop {person} up with a pad on the wound. The drops lead just where you need to go.
          partial: {text: They also lead past the one with the knife., hurt: true}
          failure: {text: "They lead in a circle. {person} was lost too.", tick: [doom, doom]}
      then: next

    - text: >-
        {person}, {person_text}, knows who you are and where you are going, and has it all in a letter addressed to
        {rival}. {person} is not wicked, and only wants {want}.
      secret: "{person} has never done this before, and has not thought about what happens afterwards."
      obstacle:
        goal: Answer the blackmail
        difficulty: hard
      approaches:
        - try: Stop and help
          success: {text: "It is not even difficult, only slow. {person} eats the letter.", tick: doom}
        - try: Explain how informers are paid
          roll: hard
          helped_by: secret
          success: You name the last three informers, and where they were found. The letter is torn up.
          partial: {text: But there may be a copy., debt: true}
          failure: {text: "{person} is so frightened as to send it at once.", tick: [doom, doom]}
        - try: Switch the letter
          roll: hard
          success: {text: "{rival} will shortly receive news that you have gone north.", untick: doom}
          partial: {text: "The swap is noticed, though too late to stop you.", tick: doom}
          failure: {text: "You now hold the decoy, and {person} is running.", tick: [doom, doom]}
        - try: Pay
          if: money
          success: {text: "{person} hands over the letter, and cannot look at you.", lose: money}
      asides:
        - try: Let the silence run
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "{person} fills it by raising the price.", tick: doom}
      then: next

    - text: >-
        Something clicks under your foot. {person}, {person_text}, looks at the wire, follows it with one finger to a
        box with {rival}'s mark on it, and advises you not to move.
      secret: The box has a maker's label, with instructions. Step four is how to make it safe.
      obstacle:
        goal: Get past the tripwire
        difficulty: hard
      approaches:
        - try: Have {person} pile on stones
          success: {text: "It takes a great many to make up your weight, and they come one at a time.", tick: doom}
        - try: Open the box from here
          roll: hard
          helped_by: secret
          success: At full stretch, with two fingers, you lift out the part that matters.
          partial: {text: "A smaller part, which also mattered, goes off.", hurt: true}
          failure: {text: You lift out the part that was holding it back., tick: doom, hurt: true}
        - try: Jump
          roll: hard
          success: You are behind something solid before it has finished clicking.
          partial: {text: "You are unhurt, and everyone for a mile knows where.", tick: doom}
          failure: {text: "You are blown back the way you came, and lie there for some time.", tick: [doom, doom]}
        - try: Lash the plate with your rope
          if: rope
          success: {text: "Six turns and a good knot. You step off, and leave it to strain.", lose: rope}
      asides:
        - try: Have {person} describe it
          unless: secret
          roll: standard
          success: {reveal: true}
          failure: {text: "{person} needs to go and find some spectacles.", tick: doom}
      then: next

  fights:
    - text: >-
        Two of {rival}'s people are going through the belongings of {person}, {person_text}. The one in charge looks
        up and knows you. The other starts fumbling with a signal.
      fight:
        goal: Stop them before word gets out
        foes:
          - {name: Signaller, tier: puny, ticks: doom}
          - {name: Corporal, tier: basic}
        ground: [{name: Heap of baggage, gives: cover}]
        won: {text: "{person} repacks, and insists that you take the bandages.", heal: true}
        lost: {text: "They leave you for dead. {person} does not, but it costs a day.", tick: [doom, doom]}
        fled: {text: You get away. So does the news., tick: doom}
      then: next

    - text: >-
        {rival} has put a price on you, and this street can count. Doors open on both sides. {person}, {person_text},
        points at the scaffolding over their heads, and then at the one wedge that holds it.
      tags: town
      fight:
        goal: Get out of the street
        foes: [{name: Neighbours, tier: puny, count: 20}, {name: Butcher, tier: basic}]
        ground: [{name: Upturned stall, gives: cover}, {name: Balcony, gives: vantage, hard: true}]
        objectives: [{name: Kick out the wedge, does: blast, steps: 1, text: Four floors of planks come down.}]
        won: The doors close again, one by one. {person} steps out from under a basket.
        lost: {text: "They quarrel so long over the reward that {person} gets you away.", tick: [doom, doom]}
        fled: {text: "You leave over a wall, on the wrong side of town.", tick: doom}
      then: next

    - text: >-
        A hunter has been waiting here long enough to make tea. {person}, {person_text}, was made to bring you this way,
        and cannot meet your eye. The hunter finishes the cup, and mentions {rival}'s regards.
      fight:
        goal: Beat the hunter
        foes: [{name: Hunter, tier: skilled, leader: true}]
        ground: [{name: The hunter's own hide, gives: cover}]
        objectives: [{name: Kick over the kettle, does: stun, steps: 1, text: It was very nearly boiling.}]
        won: {text: "The hunter carries everything for wounds. {person} holds the scissors.", heal: true}
        lost: {text: "You are tied up for collection. {person} comes back, hours later.", tick: [doom, doom]}
        fled: {text: "The hunter lets you run, and pours another cup.", tick: doom}
      then: next

    - text: >-
        {rival}'s dogs have outrun their handler, and come in low, without barking. {person}, {person_text}, is already
        up on a heap of stones, and says that there is room for two.
      tags: wild
      fight:
        goal: Drive off the dogs
        foes: [{name: Dogs, tier: puny, count: 6}, {name: Handler, tier: basic, arrives: 3}]
        ground: [{name: Heap of stones, gives: vantage}, {name: Thorn thicket, gives: cover}]
        won: The last dog thinks it over, and goes home.
        lost: {text: "They hold you down until {person} draws them off with a lunch.", tick: [doom, doom]}
        fled: {text: "You wade a mile of ditch to lose them, in the wrong direction.", tick: doom}
      then: next

    - text: >-
        {rival}'s guards are coming up the corridor behind you, two abreast. {person}, {person_text}, has found a
        shutter that would close it, and a crank that has not been turned in years.
      tags: inside
      fight:
        goal: Get the shutter down
        foes: [{name: Guards, tier: basic, count: 8}, {name: Sergeant, tier: skilled, arrives: 3}]
        ground: [{name: Doorway, gives: cover}]
        objectives: [{name: Turn the crank, does: win, steps: 2, task: hard, text: It drops the last yard by itself.}]
        won: Nothing is coming down that corridor now. {person} is still holding the handle.
        lost: {text: They lock you in a store room. It takes all night to get out., tick: [doom, doom]}
        fled: {text: You find a window. It is on the wrong side of the building., tick: doom}
      then: next

    - text: >-
        {rival} has sent the big one. {person}, {person_text}, has seen him work, and says not to trade blows. The man
        has a bad chest, and is good for about a minute.
      fight:
        goal: Outlast him
        hold: 2
        foes: [{name: The Big One, tier: skilled, leader: true}]
        ground: [{name: A gap too small for him, gives: cover}]
        objectives: [{name: Throw dust in his face, does: stun, steps: 1, text: He stops to cough.}]
        won: "He sits down, wheezing, and waves you on. {person} fetches him some water."
        lost: {text: He needs only half the minute. You wake much later., tick: [doom, doom]}
        fled: {text: He does not chase you. He just stands where you needed to go., tick: doom}
      then: next

  climaxes:
    - text: >-
        {rival} is waiting at the very end, holding a blade under the chin of {person}, {person_text}. "One more step,"
        says {rival}, and leaves you to finish the thought.
      obstacle:
        goal: Get past the last threat
        difficulty: hard
      approaches:
        - try: Offer yourself instead
          success:
            text: The blade changes throats. You stand for a long, bad hour, waiting for {rival} to look away once.
            tick: [doom, doom]
        - try: Take the step
          roll: impossible
          success: "{rival} has always had people for this, and cannot do it. You take the blade away."
          partial: {text: You have to take it by the sharp end., hurt: true, tick: doom}
          failure: {text: "{person} cries out, and you step back. {rival}'s people are nearer now.", tick: [doom, doom]}
        - try: Catch {person}'s eye, and move
          roll: hard
          success: "{person} drops like a sack, and you are already in the air."
          partial: {text: It is a long scramble on the ground before you have the wrist., tick: [doom, doom]}
          failure: {text: "{person} ducks the wrong way. You stop just in time.", tick: [doom, doom, doom]}
      then: {text: "{rival} ends up face down, with {person} sitting on top. You do what you came to do.", end: won}

    - text: >-
        Beyond, all that is left is a gorge and a bridge, and {rival} is at the far end with an axe. Two of the four
        cables have gone. {person}, {person_text}, takes hold of a third, as if that would help.
      tags: wild
      obstacle:
        goal: Cross the last bridge
        difficulty: hard
      approaches:
        - try: Climb down and ford it
          success:
            text: It is safe, and very slow. You can hear the axe going the whole way down and up.
            tick: [doom, doom]
        - try: Run
          roll: impossible
          success: The planks fall away behind you, each just after you have finished with it.
          partial: {text: You finish the crossing by your fingernails., hurt: true, tick: doom}
          failure: {text: "The third cable goes, and throws you back on the near side.", tick: [doom, doom]}
        - try: Go hand over hand beneath
          roll: hard
          success: "{rival} stops to see where you fell, and you take hold of an ankle."
          partial: {text: "The bridge swings you into the far wall, and it is a long climb.", tick: [doom, doom]}
          failure: {text: "Halfway, the cable starts to unlay. You barely get back.", tick: [doom, doom, doom]}
        - try: Throw your rope across
          if: rope
          success:
            text: It catches as the bridge goes. You arrive from below, late and unexpected.
            lose: rope
            tick: doom
      then: {text: The axe goes into the gorge. On this side there is nothing left to stop you., end: won}

    - text: >-
        {rival} has reached the end before you, and has brought the whole town to see you turned away. There is a
        platform, and a list of your crimes. {person}, {person_text}, has been called as the first witness.
      tags: town
      obstacle:
        goal: Face down the crowd
        difficulty: hard
      approaches:
        - try: Let the whole list be read
          success: {text: "It goes on so long, and grows so unlikely, that people start to laugh.", tick: [doom, doom]}
        - try: Climb up and tell it all
          roll: impossible
          success: Nobody cheers. They just turn, all together, and look at {rival}.
          partial:
            text: It took a long time, and some stones were thrown before you got to the point.
            hurt: true
            tick: doom
          failure: {text: The band has been told to play if you speak., tick: [doom, doom]}
        - try: Put one question to {person}
          roll: hard
          success: "{person} looks at {rival}, swallows, and tells the truth."
          partial: {text: "The truth comes out, a word at a time, over most of an hour.", tick: [doom, doom]}
          failure: {text: "{person} has a family, and says what was agreed.", tick: [doom, doom, doom]}
      then:
        text: The crowd makes room, and for {rival} it does not. You finish with the whole town watching.
        end: won

    - text:
        text: >-
          No more go-betweens. {rival} is standing where your road ends, coat off and folded, and waits while you get
          your breath. {person}, {person_text}, is told to hold the coat and to remember what happens.
        heal: true
      fight:
        goal: Beat {rival}
        escape: false
        foes: [{name: "{rival}", tier: skilled, leader: true}]
        ground: [{name: The light at your back, gives: cover}]
        objectives:
          - {name: Have the coat thrown, does: stun, steps: 1, task: hard, text: "{person} has a good arm."}
        won: "{rival} tries once more to get up, and decides against it. You step over, and finish the job."
        lost: {text: "{rival} takes back the coat, and does up every button.", end: lost}
      then: {end: won}

    - text: >-
        What {rival} cannot keep, nobody will have. A wrecker is going from pillar to pillar, and the roof has begun to
        sift down. Your way ends under it. {person}, {person_text}, is holding the far door open.
      tags: inside
      fight:
        goal: Finish before the roof falls
        escape: false
        foes:
          - {name: Wrecker, tier: basic, ticks: doom, cover: Pillars}
          - {name: "{rival}", tier: basic, leader: true}
        ground: [{name: Fallen masonry, gives: cover}, {name: Gallery, gives: vantage, hard: true}]
        objectives: [{name: Finish the job, does: win, steps: 2, task: hard, text: It is done. Now the door.}]
        won: You and {person} are ten steps outside when the building sits down.
        lost: {text: "{person} drags you out by the collar. Nothing else is saved.", end: lost}
      then: {end: won}

    - text:
        text: >-
          You are there first, with time to bind your cuts. {person}, {person_text}, can do the last of the work if left
          alone for a few minutes. Then come {rival}'s hirelings, with {rival} well behind, calling for more.
        heal: true
      fight:
        goal: Buy {person} the time
        escape: false
        hold: 3
        foes:
          - {name: Hirelings, tier: puny, count: 12}
          - {name: "{rival}", tier: skilled, leader: true, ticks: doom, arrives: 3}
        ground: [{name: Barricade, gives: cover}]
        objectives: [{name: Topple the stacked crates, does: stun, steps: 1, text: They have to climb over.}]
        won: Behind you {person} says, quite quietly, that it is finished. The fight goes out of everyone.
        lost: {text: "They go over you. {person} needed one more minute.", end: lost}
      then: {end: won}
