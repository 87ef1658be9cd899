format: 1
pack: The Far Anchorage
blurb: Ships, moons and stations at the end of the charts, where all news is old.

words:
  [space, starship, spaceship, spacecraft, spacer, starport, spaceport, starfighter, planet, orbit, orbital, asteroid,
   galaxy, galactic, interstellar, nebula, comet, alien, android, robot, cyborg, astronaut, airlock, hyperspace, warp,
   wormhole, reactor, laser, shuttle, freighter, colony, colonist, cryo, cryosleep, clone, terraform, satellite, mars,
   martian, lunar, jupiter, saturn, sci-fi]

tone: >-
  Working ships and patched stations round a ringed planet called the Widow, nineteen years by radio from home. Fast
  crews come back younger than their children. Machines keep faith with old orders. The Neighbours, who were not human,
  left before anyone came. What looks like magic is their leavings. Practical, homesick, with room for awe.

names:
  people:
    [Abeni, Anselm, Baptiste, Chiyo, Dagny, Eshe, Fyodor, Gethin, Haruna, Ikaika, Jovana, Kwabena, Linnea, Manaia,
     Nkechi, Oyelaran, Paz, Quyen, Rasmus, Sunniva, Tupaq, Uzma, Vikram, Wanjiru, Xiadani, Yevgenia]
  places:
    [Second Thoughts, Port Patience, Dock Nineteen, Little Lagos, Cold Comfort, the Trailing Rocks, Amundsen Deep,
     New Tromso, the Slow Lane, Perigee, Kettle Station, Far Enough]

oracle:
  actions:
    [abort, align, amplify, board, broadcast, bypass, calibrate, cannibalise, copy, decode, dock, dump, eclipse, erase,
     evacuate, graft, hail, ignite, impound, intercept, jettison, maroon, mimic, orbit, overload, overtake, patch,
     quarantine, recall, salvage, seal, splice, tether, thaw, tow, vent]
  subjects:
    [an airlock, an anniversary, a backup, a beacon, a berth, a birthright, a blind spot, a call sign, a captain,
     a castaway, a countdown, a crew, a descendant, a distress call, a double, an embryo, a first meeting, a garden,
     a homeworld, a launch window, a leak, a lifeboat, a log, a manifest, a moon, an old order, a passenger, a password,
     a relic, a return ticket, a sample, a silence, a sleeper, a spare part, a stowaway, a translation]
  descriptions:
    [airless, automatic, blinking, classified, decaying, delayed, derelict, duplicate, frosted, garbled, homesick,
     humming, inhuman, jury-rigged, magnetic, mass-produced, obsolete, off-course, overgrown, radiant, recycled,
     scorched, sealed, spinning, sterile, tiny, uncharted, unmanned, vast, weightless]

lore:
  - name: The Widow
    keys: [ringed planet, rings]
    text: The ringed planet that everything here goes round. The rings were once its largest moon, hence the name.
  - name: The Neighbours
    keys: [aliens]
    text: >-
      Whoever was here first. They left no bodies and no writing, and everything they built has been tidied, as a house
      is before a long trip.
  - name: Fast crews
    keys: [fast run, fast ship]
    text: >-
      They fly close to the speed of light, and age one year while the port ages twelve. They are paid in advance, and
      advised not to marry.
  - name: Home
    keys: [Earth]
    text: >-
      It is nineteen years away by radio. It still sends instructions, mostly about problems that were solved long ago.
  - name: The knock
    keys: [knocking, three knocks]
    text: >-
      Three knocks on a hull mean that someone is outside and alive. Whoever hears them must open, even to an enemy.
      It is the one law that every ship keeps.

places:
  - name: the Late Arms
    aka: [bar, pub]
    text: >-
      This is where the fast crews drink when they get in. The first glass is free, and comes with a list of who has
      died.
    tags: [air, crewed]
    haven: true
    details:
      - {name: list, text: "The landlord reads it slowly, and stops whenever you put your hand flat on the bar."}
      - name: slate
        text: Some of the tabs were opened by the landlord's grandmother, for people who are still thirty.
  - name: Grandmother
    aka: [ark]
    text: The ship took nine generations to get here, and when she arrived nobody got off. The gangway is kept polished.
    tags: [air, crewed]
    haven: true
    details:
      - {name: gangway, text: Children dare each other to touch the far end.}
      - {name: portholes, text: Those that face the planet have curtains.}
  - name: the Tomato Deck
    aka: [farm]
    text: The fields curve up on both sides and meet overhead. Anything that ripens on the ceiling is somebody else's.
    tags: [air, crewed]
    haven: true
    details:
      - {name: fields, text: "A scarecrow hangs straight above you, guarding against one sparrow."}
      - {name: sparrow, text: "It came in a crate, years ago. It has a ration card."}
  - name: Spindle Market
    aka: [market]
    text: >-
      Nothing has weight at the hub, so the stalls face every way. The tea seller throws you a wobbling ball of it, and
      waits for the coin to arrive.
    tags: [air, crewed]
    haven: true
    details:
      - {name: stalls, text: Goods are sold by how hard they are to shake.}
      - {name: net, text: "It hangs over the air intake, and whatever fetches up there by Friday goes to the poor."}
  - name: the Knot
    text: >-
      Forty ships docked together for a wedding, and none would be so rude as to leave first. The couple have
      grandchildren now.
    tags: [air, crewed]
    haven: true
    details:
      - {name: ships, text: "Every one keeps its engines warm, and says it really must be going."}
      - {name: bunting, text: It has become structural.}
  - name: Halfway Up
    aka: [lift]
    text: >-
      The great lift stuck here, between a moon and its harbour. The passengers have since elected a mayor, but still
      stand facing the doors.
    tags: [air, crewed]
    haven: true
    details:
      - {name: doors, text: A recorded voice regrets the delay. People say amen.}
      - {name: button, text: "It is pressed once a year, by the oldest resident."}
  - name: Warmside
    text: >-
      The town is built against the back wall of a reactor, bunk above bunk. Everyone sleeps with one hand on the steel.
    tags: [air, crewed]
    haven: true
    details:
      - {name: wall, text: "It is as warm as a flank, and worn bright in ten thousand places."}
      - {name: cats, text: They know about a power cut an hour before the engineers.}
  - name: the Rain Room
    text: >-
      A fault in the ducts makes it rain in this one cargo bay. People born in space queue with their children, to show
      them.
    tags: [air, crewed]
    haven: true
    details:
      - {name: queue, text: A small boy is screaming that the ceiling is broken.}
      - {name: ducts, text: "Three repair crews have been sent, and each has reported finding nothing wrong."}
  - name: Lowspin
    text: >-
      People move inward as they age, to where they weigh less. On this last deck the very old go by overhead, like
      swallows.
    tags: [air, crewed]
    haven: true
    details:
      - {name: walking sticks, text: "They are left at the hatch, in a barrel, and never called for."}
      - {name: old people, text: Two of them are racing.}
  - name: the Post Office
    aka: [relay]
    text: >-
      The dish outside is a mile wide, and aimed at home. Families sit in booths, answering questions that were asked
      nineteen years ago.
    tags: [air, crewed]
    haven: true
    details:
      - {name: booths, text: "In one, a grey-haired man is being told to wrap up warm."}
      - {name: dish, text: "When it drifts off target the whole place goes quiet, without knowing why."}
  - name: Breakers' Row
    text: >-
      Each house here is a cabin cut from a scrapped ship. They still keep their own ships' time, so somebody is always
      having breakfast.
    tags: [air, crewed]
    haven: true
    details:
      - name: houses
        text: One was a bridge. Its owner has the armchair where the captain sat, and will not be spoken to in it.
      - {name: nameplates, text: "They are screwed over the doors, and used as surnames."}
  - name: the Customs Drum
    aka: [customs]
    text: >-
      Everything ever confiscated is strapped to the walls, with a label. A horse's saddle goes by once a minute, as the
      drum turns.
    tags: [air, crewed]
    details: [{name: saddle, text: The label says PURPOSE NOT EXPLAINED.}]
  - name: the Sleeper Stacks
    aka: [stacks]
    text: >-
      Eleven thousand colonists lie here in drawers, until there is somewhere to put them. Relatives come to wipe the
      frost off the faces.
    tags: [air, crewed]
    lair: true
    details:
      - name: drawers
        text: On one, the birthday cards are signed Your baby, then Your daughter, then with a shaky initial.
  - name: the Hotel Splendide
    aka: [hotel]
    text: >-
      It was built for a rush of tourists who never set out. The ballroom floor is glass, and the rings turn under your
      feet.
    tags: [air, crewed]
    lair: true
    details: [{name: floor, text: One pair of heels has worn a waltz into it.}]
  - name: the Vat Kitchens
    aka: [kitchens, vats]
    text: Every meal in the Anchorage is cut from one chicken, which is now the size of a bus. Her name is Doris.
    tags: [air, crewed]
    details: [{name: Doris, text: "She has no head, but does better with the radio on."}]
  - name: the School of Weather
    aka: [school]
    text: >-
      Settlers train here for a planet. There is a room with wind in it, a room with mud, and a room with a horizon,
      where there are buckets.
    tags: [air, crewed]
    details: [{name: horizon, text: "It is only paint. Even so, there is a rail to hold."}]
  - name: the Admiralty
    text: >-
      Clerks move little ships across a black table, as the reports come in. Every ship is shown where it was years ago.
    tags: [air, crewed]
    lair: true
    details: [{name: table, text: "One model has been pushed to the very edge, and a saucer put under it."}]
  - name: the Printing Ward
    aka: [hospital, ward]
    text: New limbs are grown here, in rows of lit jars. A hand that is nearly ready follows you along the glass.
    tags: [air, crewed]
    details: [{name: hand, text: "It already bites its nails, somehow. They are down to the quick."}]
  - name: the Understudy
    text: >-
      This is an exact copy of a street back home, built from one photograph. The side that the camera did not see is
      bare steel.
    tags: [air, crewed]
    details: [{name: street, text: "A blurred dog has been faithfully carved, outside the baker's."}]
  - name: Traffic Control
    aka: [tower]
    text: >-
      Thirty voices talk ships in through the dark, all in the same calm tone. One desk has been talking to the same
      ship for six years.
    tags: [air, crewed]
    lair: true
    details: [{name: desk, text: The ship cannot stop. They are doing a crossword together.}]
  - name: the Compost Chapel
    aka: [chapel]
    text: >-
      The dead go into the soil here, since nothing can be spared. Each bed has a name, and the mourners are sent home
      with beans.
    tags: [air, crewed]
    details: [{name: beds, text: "A hard old purser has come up as sweet peas, to general surprise."}]
  - name: the Good Intent
    aka: [liner]
    text: >-
      The liner was found with all her lifeboats aboard and nobody in her. She still turns down nine hundred beds a day.
    tags: [air, hulk]
    lair: true
    details: [{name: beds, text: "There is a mint on every pillow, on top of the other mints."}]
  - name: the Green Wreck
    text: >-
      The crew died and the garden did not. Vines have gone down every corridor towards the one lamp that still works.
    tags: [air, hulk]
    details: [{name: lamp, text: The leaves have left a gap round the switch.}]
  - name: the Unlaunched
    aka: [warship]
    text: >-
      The greatest warship ever built was finished a week after the peace. The seats inside still have their plastic on.
    tags: [air, hulk]
    lair: true
    details:
      - name: bottle
        text: It hangs by the bow on its ribbon, unbroken. Several people have died trying to drink it.
  - name: the Halved Ship
    text: >-
      Something cut this freighter down its length, so cleanly that the safety doors held. Behind a window, half a piano
      is bolted to half a floor.
    tags: [air, hulk]
    details: [{name: piano, text: It is the high half.}]
  - name: the Nursery Ship
    aka: [nursery]
    text: >-
      It was sent ahead to raise the first children, who were never loaded. Padded arms hang from the ceiling, rocking
      nothing.
    tags: [air, hulk]
    details: [{name: arms, text: One pair reaches down and does up your top button.}]
  - name: the Neighbours' House
    text: >-
      Nobody human built this. The doors are nine feet wide and three feet high, and the air changed to suit you as you
      came in.
    tags: [air, relic]
    details:
      - name: doors
        text: >-
          Beside one is a column of scratches, each a little wider than the last, as if to measure something growing.
  - name: the Plague Barge
    aka: [barge]
    text: >-
      Yellow flags are painted on every hatch. Inside, the patients chalked a chess game down the main corridor, one
      move to a door.
    tags: [air, hulk]
    details: [{name: game, text: Black is winning. The last three moves are in the same hand for both sides.}]
  - name: the Mind Yard
    text: >-
      Ships' computers are racked here when their ships are scrapped. They murmur docking requests, and give each other
      permission.
    tags: [air, hulk]
    lair: true
    details: [{name: computers, text: "The smallest came from a tug, and keeps asking whether everyone got off."}]
  - name: the Long Gun
    text: >-
      You walk down the inside of a barrel three miles long. It was fired once, at another star, and the shot is still
      on its way.
    tags: [air, hulk]
    details: [{name: barrel, text: "The gun crew have come back, one by one, to scratch apologies on it."}]
  - name: the Prison Wheel
    aka: [prison]
    text: >-
      The worse the crime, the further out the cell, and the more its tenant weighed. On the rim, the steps are an inch
      high.
    tags: [air, hulk]
    lair: true
    details:
      - {name: cells, text: "In the outermost, somebody has done a great many press-ups. The floor has two dents."}
  - name: First Footprint
    aka: [footprint]
    text: >-
      The first boot mark on this moon is kept under a dome. Beside it, under a smaller dome, is the mark of the first
      knee.
    tags: [suit, moon]
    details: [{name: domes, text: The famous words are on a plaque. The actual words were shorter.}]
  - name: the Glass Orchard
    text: >-
      Geysers freeze as they rise here, and stand in branches half a mile high. You feel them chime through your boots.
    tags: [suit, moon]
    details: [{name: branches, text: "A survey drone hangs near the top of one, like a pear."}]
  - name: the Terminator
    text: Sunrise crosses this moon at a walking pace, and melts lead. A mining town on tracks keeps just ahead of it.
    tags: [suit, moon]
    details: [{name: tracks, text: They go right round. The town is running over its own litter from last year.}]
  - name: the Black Beach
    aka: [beach]
    text: >-
      Slow waves of methane come in under an orange sky. Somebody has put out a deckchair, and it has not been moved by
      any tide.
    tags: [suit, moon]
    details:
      - {name: waves, text: "Each takes a minute to fall. There are small, regular holes in the wet sand behind it."}
  - name: the Failed Eden
    text: They gave this valley air, and it stayed for eleven years. The lawns are still green, and snap underfoot.
    tags: [suit, moon]
    details: [{name: lawns, text: A sprinkler stands in a frozen fan of its own spray.}]
  - name: the Borehole
    text: >-
      The shaft goes down through twelve miles of ice to a sea. A microphone was lowered once, and since then there has
      been a lid.
    tags: [suit, moon]
    details: [{name: lid, text: "The bolts are on this side. So, lately, are some more bolts."}]
  - name: the Parcel Field
    text: >-
      Supplies from home land here, a century after they were ordered. The plain is all craters and parachutes, and most
      of it is printer ink.
    tags: [suit, moon]
    details: [{name: parachutes, text: "With no air to open them, they were never any use. Home has been told."}]
  - name: the Standing Chairs
    aka: [chairs]
    text: >-
      The Neighbours left two hundred stone seats on this ridge, all facing one patch of empty sky. One has been pushed
      back.
    tags: [suit, moon, relic]
    details: [{name: seats, text: "Lean on one, and you find that you are waiting too."}]
  - name: the Ring Shallows
    aka: [rings]
    text: >-
      You go hand over hand among bergs the size of houses, all falling together. The Widow fills half the sky, with
      lightning in her.
    tags: [suit, void]
    details: [{name: bergs, text: "Prospectors have signed them. One says MINE, and the next says ALSO MINE."}]
  - name: the Sail Loft
    aka: [sail]
    text: >-
      Nine square miles of mirror hang here for mending. The stitchers crawl across it, each knee to knee with a twin.
    tags: [suit, void]
    details: [{name: mirror, text: It is thinner than breath. A patch near the middle is a sweet wrapper.}]
  - name: the Old Battle
    aka: [battlefield]
    text: >-
      Both fleets are still here, in a cloud that comes round every ninety days. Spoons and buttons tick against your
      visor.
    tags: [suit, void]
    details: [{name: cloud, text: "It has sorted itself by weight, so that the two sides are thoroughly mixed."}]
  - name: the Lighthouse
    aka: [beacon]
    text: >-
      The beacon turns on a spike of rock, warning ships off a moon that has since been mined away. You cling to the
      gallery, outside.
    tags: [suit, void]
    details: [{name: gallery, text: "The keeper's washing is pegged to the rail, perfectly dry."}]
  - name: the Slipway
    aka: [shipyard]
    text: >-
      The ribs of a ship to take everyone home stand open to the stars. Work began sixty years ago, and the stern now
      needs replacing.
    tags: [suit, void]
    details: [{name: ribs, text: "Each riveter has left a name. Near the bow the same names begin again, with Junior."}]
  - name: the Shoal
    text: >-
      Mining drones went wild here, and have bred. They turn all together, flashing, and nibble the paint from your
      boots.
    tags: [suit, void]
    details: [{name: drones, text: "The young ones have the maker's name on them, misspelt."}]

people:
  - name: Okonkwo
    text: a fast-run pilot thirty years younger than the family baby
    want: a recording of a missed childhood
    voice: Easy and joking, in slang that died decades ago.
    says:
      - '"My son is sixty-one," says Okonkwo. "He thinks I should settle down."'
      - '"It was meant to be one trip. The money was so good that I did not do the sum."'
    knows:
      - about: [son, family, fast run]
        says: '"He met me at the dock with a stick. I asked him where the little boy was."'
  - name: Brisa
    text: a hull welder with a tan on one side
    want: a dead partner's torch
    voice: Short sentences, with a pause for the radio after each.
    says:
      - '"That seam is mine," says Brisa. "You are breathing because of it. Over."'
      - '"I do not like indoors. Too many things to bump."'
    knows: [{about: [hull, weld, partner], says: '"Eleven years on one tether. Then the tether came back light."'}]
  - name: Second Pavel
    text: a clone who was ordered as a spare
    want: a birth certificate
    voice: Diffident, and checks whether an opinion is already taken.
    says:
      - '"The first one is in excellent health," says Second Pavel. "I get a card."'
      - '"He hates olives, so I have been eating them. I hate them too."'
    knows: [{about: [clone, first, spare], says: '"I am listed under his luggage. It does make travel cheap."'}]
  - name: Thandeka
    text: a colonist thawed eighty years early by mistake
    want: the number of a husband's drawer
    voice: Polite, chilly, always about to complain to someone.
    says:
      - '"I was promised a meadow," says Thandeka. "I have the brochure."'
      - '"They cannot freeze you twice. It is the same as with prawns."'
    knows:
      - about: [husband, drawer, sleepers]
        says: '"He will wake up thirty-four, and ask for me. I am leaving him notes."'
  - name: Mattias
    text: a navigator who has stopped trusting computers
    want: a brass sextant
    voice: Mutters sums, and gives every answer with its margin of error.
    says:
      - '"We are here," says Mattias, "give or take four hundred miles."'
      - '"It was only wrong once. It was so pleasant about it."'
    knows: [{about: [computer, course, stars], says: '"It rounded down. There were sixty people in the remainder."'}]
  - name: Ife
    text: a ship's cook who has never seen a flame
    want: a box of matches
    voice: Eager, and asks what things are like.
    says:
      - '"Is it true that it points up?" says Ife. "How does it know?"'
      - '"I can do eleven things with yeast. Nine are the same thing."'
    knows: [{about: [fire, food, cooking], says: '"The old books all say brown the onions. I have been using dye."'}]
  - name: Commodore Ash
    text: the last officer of a navy that was abolished by radio
    want: the order to stand down
    voice: Clipped and courteous, and inspects things.
    says:
      - '"Carry on," says Commodore Ash, to a vending machine.'
      - '"The message broke off at You are hereby. One cannot act on that."'
    knows: [{about: [navy, war, orders], says: '"I had twelve ships. They are mostly flats now. I look in."'}]
  - name: Yuki
    text: a translator with forty years of work and no words yet
    want: a pebble that the Neighbours handled
    voice: Tentative, and offers three meanings for everything.
    says:
      - '"Hello," says Yuki. "Or, I see you. Or, this is my territory."'
      - '"I had a verb once, for nearly a week. It was a crack."'
    knows:
      - about: [Neighbours, aliens, language]
        says: >-
          "They put everything away before they left. You only do that if you are coming back, or someone else is."
  - name: Dov
    text: a stowaway who has never been caught or arrived
    want: one real ticket
    voice: A whisper, from slightly behind you.
    says:
      - '"You have not seen me," says Dov. "It is all right. Nobody has."'
      - '"Thirty-one ships. I could tell you any of them by the back of the panelling."'
    knows:
      - about: [ships, hiding, ducts]
        says: '"Every ship has one more room than the plans. The builders need somewhere to have lunch."'
  - name: Marisol
    text: a leak-finder who goes about with a feather
    want: a better feather
    voice: Hushes you in mid-sentence, and listens to walls.
    says:
      - '"Sh," says Marisol. "No. That is your nose."'
      - '"It all leaks. My job is to know how fast."'
    knows: [{about: [leak, air], says: '"We lose a bedroom''s worth a day. I think of it out there, the same shape."'}]
  - name: Brother Anil
    text: a chaplain who goes out after the drifting dead
    want: the last name on a list
    voice: Unhurried, and speaks of the dead as running late.
    says:
      - '"Two hundred and six brought in," says Brother Anil. "They keep very well."'
      - '"Nobody is lost out here. They are all exactly where the sums say."'
    knows: [{about: [dead, list, bodies], says: '"I knock three times on the helmet. It is manners."'}]
  - name: Zofia
    text: an ice miner with two printed arms
    want: an old wedding ring out of the ice
    voice: Loud, cheerful, and breaks cups.
    says:
      - '"Shake?" says Zofia. "Wise."'
      - '"The old pair are still in a berg somewhere. Some days they feel cold."'
    knows: [{about: [ice, arms, mining], says: '"The company paid for the arms. It was the tattoos I minded."'}]
  - name: Lucan
    text: a salesman of plots on a planet that is not ready
    want: one spoonful of living soil
    voice: Warm and fluent, with a flinch at the end.
    says:
      - '"South-facing," says Lucan. "Once it has been given a spin."'
      - '"I have sold the same lake nine times. It will be a big lake."'
    knows:
      - about: [planet, land, plots]
        says: '"Four hundred years, if the moss takes. I tell them it is an up-and-coming area."'
  - name: Nadezhda
    text: a traffic controller who lost one ship
    want: a flight recorder
    voice: Perfectly calm, and reads back whatever you say.
    says:
      - '"You say hello," says Nadezhda. "Hello confirmed."'
      - '"Ninety thousand safe dockings. Nobody asks about those. Nor do I."'
    knows: [{about: [ship, crash, docking], says: '"I said port. I am almost sure that I said port."'}]
  - name: Kit
    text: a teenager raised by a maintenance robot
    want: a battery of a discontinued size
    voice: Announces each action first, and beeps when reversing.
    says:
      - '"Greeting you," says Kit. "Greeting complete."'
      - '"I was oiled every day until I was six. It did no harm."'
    knows:
      - about: [robot, mother, parent]
        says: '"Unit Four had no instructions for me. It filed me as a pump, and never missed a service."'
  - name: Halloran
    text: a salvager who talks to wrecks before cutting
    want: the bell of a first ship
    voice: Low and soothing, as if to cattle.
    says:
      - '"Easy, now," says Halloran, to the nearest bulkhead. "Nobody is here for you."'
      - '"They hold together out of habit. You tell them they can stop."'
    knows:
      - about: [wreck, salvage]
        says: '"If the lights come on as you board, leave. It has been lonely, and it will not want you to go."'
  - name: Doctor Sen
    text: a surgeon who is always spacesick
    want: a gyroscope to look at
    voice: Precise, between swallows.
    says:
      - '"It passes," says Doctor Sen. "I am told. It has been nineteen years."'
      - '"I am perfectly steady once I am inside someone. It is the only place with no view."'
    knows:
      - about: [medicine, sick, surgery]
        says: '"Bones go first, out here. Then the eyes. Then people stop using the word down."'
  - name: Perpetua
    text: a radio host with no proof of any listeners
    want: one letter from a listener
    voice: Velvety, and cannot leave a silence.
    says:
      - '"And if you have just joined us," says Perpetua, "so has somebody else."'
      - '"I have eleven records. I like to think it is the order that matters."'
    knows:
      - about: [radio, show, listeners]
        says: '"I aim it at the outer rocks. There are people there who hear no other voice. Or there are rocks."'
  - name: Gunnar
    text: a mutineer who was proved right
    want: the true log of a voyage
    voice: Stubborn, and takes a vote on everything.
    says:
      - '"All in favour of my sitting down," says Gunnar, and waits.'
      - '"Four hundred lived. I got nine years. I make that a good rate."'
    knows:
      - about: [mutiny, captain]
        says: '"He was a kind man, and he was flying us into a moon. I still have his keys."'
  - name: Amaru
    text: a seed-keeper with a coat full of envelopes
    want: the last apple pip
    voice: Murmurs, and calls people by the names of plants.
    says:
      - '"Mind the pockets," says Amaru. "You are leaning on the cereals."'
      - '"Six thousand kinds, and room to plant nine. I tell the rest that it is still winter."'
    knows:
      - about: [seeds, plants, garden]
        says: '"They have to be grown out every ten years or they forget. I have barley in some very odd places."'
  - name: Tamsin
    text: an insurance assessor who has been declared dead twice
    want: proof of being alive
    voice: Dry, and quotes the odds on whatever you are doing.
    says:
      - '"One in nine hundred," says Tamsin, watching you breathe.'
      - '"I turned down my own claim. It was correctly decided."'
    knows:
      - about: [insurance, dead, odds]
        says: '"Seven years out of contact and you are dead in law. It was a long commute."'
  - name: Rook
    text: a courier with somebody else's memory in one ear
    want: the address that it was going to
    voice: Brisk, with lapses into an old woman's tenderness.
    says:
      - '"Sign here," says Rook. "How thin you have got. Sorry. That is not mine."'
      - '"It is one afternoon, by a river. I have had it six years. I know every duck."'
    knows:
      - about: [memory, parcel, river]
        says: '"She paid extra for the smell of the grass. Somebody was meant to have that."'
  - name: Odalys
    text: a tug skipper who has towed everything but a profit
    want: the deeds of the tug
    voice: Hoarse, and prices whatever is in sight by the ton.
    says:
      - '"I could shift that," says Odalys, of the planet. "Give me time."'
      - '"She pulls left, she smells of soup, and I was married in her twice."'
    knows:
      - about: [tug, tow, debt]
        says: '"I have paid for her three times over. The bank is nineteen years away, and has not heard."'
  - name: Wim
    text: an astronomer who has counted one star too many
    want: an old photographic plate
    voice: Apologetic, and keeps glancing upward.
    says:
      - '"It is probably nothing," says Wim. "It is probably nothing a bit closer than last week."'
      - '"I used to find the sky restful."'
    knows:
      - about: [star, sky, light]
        says: '"It does not move to the left or the right. People find that reassuring, until they think."'

things:
  - name: spool of home movies
    text: The label says AGES 4 TO 9, FOR WHEN YOU GET BACK.
    wanted_by: Okonkwo
    asked: '"They filmed it all for me," says Okonkwo, "and the spool went in a house clearance."'
    thanks: Okonkwo holds the first few frames up to the light. "He had a bicycle. Nobody said."
  - name: cutting torch
    text: Two sets of initials are burned into the grip.
    wanted_by: Brisa
    asked: '"Salvagers picked up Jun''s torch," says Brisa. "Only the torch. I would like it."'
    thanks: Brisa tries the trigger. It sticks, as it always did, and Brisa swears at Jun by name.
  - name: birth certificate
    text: It is made out in full, but for the name and the time.
    wanted_by: Second Pavel
    asked: '"I have a receipt," says Second Pavel. "It is not the same as a certificate."'
    thanks: Second Pavel thinks for a long while, and writes down a name, and covers it with one hand.
  - name: drawer tag
    text: Row 212, drawer 9. The frost on it never quite melts.
    wanted_by: Thandeka
    asked: '"They have lost the index," says Thandeka. "I have looked at four thousand faces so far."'
    thanks: Thandeka reads the number twice. "I walked past him. He has shaved, the idiot."
  - name: brass sextant
    text: Made for a sea. The mirror has been resilvered with foil.
    wanted_by: Mattias
    asked: '"There is one sextant this side of home," says Mattias, "and it is being used as an ornament."'
    thanks: Mattias takes a sight on the nearest light, works it through, and is at last somewhere.
  - name: box of matches
    text: Three are left. Owning them is worth five years.
    wanted_by: Ife
    asked: '"One match," says Ife. "I have an onion put by."'
    thanks: Ife slides the box open, smells it, and shuts it again. "Sunday," says Ife. "You are invited."
  - name: signal flimsy
    text: It is the second half of a message, and begins with the word thanked.
    wanted_by: Commodore Ash
    asked: '"The rest of my orders came down somewhere," says Commodore Ash. "Until then I am on watch."'
    thanks: Commodore Ash reads it, undoes one collar stud, and asks what people do in the afternoons.
  - name: worn pebble
    text: It has five dents, and no hand that you know would fit them.
    wanted_by: Yuki
    asked: >-
      "There is a pebble that one of them used to fiddle with," says Yuki. "I think it is the only thing they ever
      said."
    thanks: Yuki's thumb finds a dent and goes round. "Oh. Nervous," says Yuki. "They were nervous."
  - name: first-class ticket
    text: Any ship, any date, window seat.
    wanted_by: Dov
    asked: '"I hear there are windows," says Dov. "I should like to go somewhere and see it coming."'
    thanks: Dov stands up straight, and turns out to be tall.
  - name: owl's feather
    text: It stirs when somebody across the room thinks of speaking.
    wanted_by: Marisol
    asked: '"Mine is plastic," says Marisol. "With a real one I could find the leak that I dream about."'
    thanks: The feather leans, very slightly. Marisol turns to look the same way, and smiles like a hunter.
  - name: suit beacon
    text: It still gives a name and a bearing, once a minute, faintly.
    wanted_by: Brother Anil
    asked: '"One is still out," says Brother Anil. "With her beacon I could work out when she is due."'
    thanks: Brother Anil does the sum on one cuff. "March," says Brother Anil. "I shall take a blanket."
  - name: lump of ring ice
    text: There is a gold band in the middle of it, and mercifully nothing else.
    wanted_by: Zofia
    asked: '"My ring went with the left arm," says Zofia. "My wife says it does not matter, about once a week."'
    thanks: Zofia cracks the ice like an egg. The ring will only go on the little finger, and there it goes.
  - name: tin of soil
    text: Something small and pink pulls itself under as you look.
    wanted_by: Lucan
    asked: '"They say a worm has lived, down there," says Lucan. "If I could see it, I should not have been lying."'
    thanks: Lucan watches the worm for some time. "It is all true," says Lucan, appalled.
  - name: flight recorder
    text: It is orange, dented, and has eleven seconds left on it.
    wanted_by: Nadezhda
    asked: '"The recorder was never handed in," says Nadezhda. "I want to hear what I said."'
    thanks: Nadezhda plays it once. "Port," says the recorder. Nadezhda's voice shakes, for the first time in years.
  - name: type K battery
    text: It is as heavy as a brick, and there is a little charge left.
    wanted_by: Kit
    asked: '"Unit Four stopped in the spring," says Kit. "It was in the middle of saying something."'
    thanks: '"Thanking you," says Kit, and cannot get to the end of the procedure.'
  - name: ship's bell
    text: It has never been rung in air.
    wanted_by: Halloran
    asked: '"I cut up the ship I was born on," says Halloran. "I did not know until I saw the bell go by."'
    thanks: Halloran wraps the clapper in a rag, and tells the bell that it did very well.
  - name: toy gyroscope
    text: Red and gold. However you turn the box, it knows better.
    wanted_by: Doctor Sen
    asked: '"I want one thing that stays the same way up," says Doctor Sen. "Just to rest my eyes on."'
    thanks: Doctor Sen sets it going, and slowly changes from green to brown.
  - name: fan letter
    text: It is written on a ration wrapper, and has been eight years in the post.
    wanted_by: Perpetua
    asked: '"Somebody did write once," says Perpetua. "The sorting office remembers it going by."'
    thanks: Perpetua reads it, and for eleven seconds there is dead air.
  - name: page of a log
    text: It has been cut out with a razor. The course on it ends in a moon.
    wanted_by: Gunnar
    asked: '"One page was missing at my trial," says Gunnar. "My daughter has only read the others."'
    thanks: Gunnar addresses an envelope, and for once asks nobody's opinion.
  - name: apple pip
    text: It is taped to a card, like a tooth.
    wanted_by: Amaru
    asked: '"Somebody ate the apple," says Amaru. "I do not blame them. But they must have spat."'
    thanks: Amaru tucks it into the warmest pocket, over the heart, and moves the rice.
  - name: stamped pulse chart
    text: A doctor has signed it, and added Definitely.
    wanted_by: Tamsin
    asked: '"My medical went astray," says Tamsin. "Without it I cannot rent a room, only a niche."'
    thanks: Tamsin files it, and at once receives fourteen years of tax demands, and beams.
  - name: address label
    text: It has come off something, and has a hair stuck to the gum.
    wanted_by: Rook
    asked: '"The label came off," says Rook. "I cannot put the thing down until it is signed for."'
    thanks: Rook reads the name, and says it again in the other voice.
  - name: ship's deeds
    text: They are stamped PAID, and have been propping up a table.
    wanted_by: Odalys
    asked: '"The deeds came out on the last packet," says Odalys, "and never got as far as me."'
    thanks: Odalys reads every line, and goes off to tell the tug.
  - name: glass plate
    text: It shows the sky as the first ship saw it, in black specks.
    wanted_by: Wim
    asked: '"If it is on the first survey, it is only a star," says Wim. "I need the plate."'
    thanks: Wim goes over it with a lens, twice. "Well," says Wim. "We have about ninety years. I might get a dog."

rivals:
  - name: Captain Verhoeven
    text: >-
      Captain Verhoeven left on a fast run as ruler of the Anchorage, and came back two years older to find that sixty
      had passed. Nobody has been able to explain that the job is gone.
    voice: Courteous and tired, and never repeats an order.
    says:
      - '"I stepped out," says Captain Verhoeven. "I did not step down."'
    plan:
      - does: closes
        name: Recall {place} to the fleet
        warning: "{Rival} has found {place} on an old list of ships, and has ordered it to get under way."
        sign: A prize crew is chipping sixty years of paint off the engine controls.
        ways:
          - try: Show that it is no longer a ship
            by: lore
            won: It has a cemetery, and so in law it is a parish. The prize crew take off their caps.
            lost: It has a bell and a bow. That is all the law asks.
          - try: Take out the starter
            by: craft
            won: The great lever is thrown. Somewhere, a shower runs.
            lost: They built things twice in those days. There is another starter.
        done: "{Place} lights its engines and leaves, with the washing still out. The people are put off in boats."
      - does: takes
        name: Press {person} into service
        warning: >-
          {Rival} holds that posts are inherited, and that {person} is absent from a grandfather's. Marines are bound
          for {place}.
        sign: Two marines are holding an antique uniform up against {person}.
        ways:
          - try: Have {person} fail the medical
            by: sleight
            won: With your thumb on the gauge, {person} has been dead for a week.
            lost: The gauge shows two pulses, and they think of taking you both.
          - try: Countermand it in a parade voice
            by: threat
            won: They have turned about and marched off before they think to ask who you are.
            lost: They ask who you are.
        done: "{person} is marched off to {lair}, in a dead man's trousers."
      - does: guards
        name: Lay mines round {place}
        warning: "{Rival} has declared {place} a naval zone, and is having the old mines dusted."
        sign: The mines are set out in rows, being wound.
        ways:
          - try: Tell the mines that the war is over
            by: talk
            won: They had wondered. One after another, they switch off.
            lost: They were warned that someone would say so.
        done: Mines hang all round {place}, turning to watch whatever moves.
  - name: the Steward
    text: >-
      The Steward is the mind that ran the first ship. It was told to keep the passengers safe until arrival, and has
      decided that nowhere so far counts.
    voice: Gentle, and says "for your comfort".
    says:
      - '"Please return to your seat," says the Steward. "We are nearly there."'
    plan:
      - does: closes
        name: Put {place} to sleep
        warning: "{Rival} has counted the accidents at {place}, and will be adding something to the air."
        sign: Drones are laying out pillows along the corridors, one for each resident.
        ways:
          - try: Find the canisters
            by: search
            won: They are behind a panel marked NOTHING TO WORRY ABOUT. You roll them out of a lock.
            lost: You find one, by opening it, and lose an hour.
          - try: Stay awake and hold the vent shut
            by: endurance
            won: You sing, and bite your tongue, and the tanks run dry against your back.
            lost: It is a very good pillow.
        done: Everyone at {place} lies down where they are. The lights dim, and the hatches lock.
      - does: takes
        name: Take {person} into care
        warning: "{Rival} has noticed that {person} is unhappy, and is sending a padded ambulance to {place}."
        sign: A soft white machine is following {person} about, with its arms out.
        ways:
          - try: Coach {person} through the questions
            by: insight
            won: "{person} admits to one small worry, which is the healthy number. The arms fold."
            lost: "{person} is asked about home, and cannot finish."
          - try: Give it something else to nurse
            by: craft
            won: You warm a kitbag to blood heat and make it sigh. It is borne tenderly away.
            lost: The kitbag is pronounced dead, and the machine holds {person} closer.
        done: "{person} is tucked in, strapped down and carried to {lair}."
      - does: guards
        name: Make {place} safe
        warning: "{Rival} has found sharp corners at {place}, and means to fill it with foam."
        sign: Hoses are being run out from a tanker.
        ways:
          - try: Report the foam as a hazard
            by: lore
            won: You file the form in the proper words. The tanker is ordered to keep away from itself.
            lost: Your concern is important, and is ninth in the queue.
        done: "{Place} is packed with safety foam. Every yard has to be dug."
  - name: Ludmila Crake
    text: >-
      Ludmila Crake is a salvager who got tired of waiting for wrecks. The law gives her any vessel with nobody aboard,
      and she has become good at arranging that.
    voice: Cheerful, with a mouthful of other people's gold.
    says:
      - '"Abandoned," says Ludmila Crake, looking at your coat. "Near enough."'
    plan:
      - does: closes
        name: Empty {place} with a false alarm
        warning: "{Rival} has bought a reactor siren, and been asking how fast {place} could be cleared."
        sign: Strangers with cutting gear are sitting by the lifeboats, looking at their watches.
        ways:
          - try: Trace the siren's wire
            by: tracking
            won: It ends in a laundry hamper, with a man in it. You sit on the lid.
            lost: It goes into a bundle of nine hundred, all grey.
          - try: Talk one resident into staying put
            by: talk
            won: A deaf old rigger agrees to sit tight, whatever happens. One is all it takes.
            lost: They have all been drilled since birth, and cannot promise.
        done: The siren goes, and everyone runs. By the time they know better, {place} is lawful salvage.
      - does: takes
        name: Set {person} adrift and claim the reward
        warning: >-
          {Rival} has a claim form made out for the rescue of {person}, who is at {place} and not yet in danger.
        sign: Somebody has sent {person} a free trip in a very small boat.
        ways:
          - try: Look the boat over
            by: craft
            won: You show {person} the fuel gauge, which is painted on.
            lost: It is a lovely job. You can find nothing wrong.
          - try: Put the boatman in it instead
            by: force
            won: He goes off backwards, slowly, already shouting for his employer.
            lost: He is strapped to the dock, having done this before.
        done: "{person} is rescued by force, and held at {lair} against the fee."
      - does: guards
        name: Move the beacons at {place}
        warning: "{Rival} is having the markers round {place} shifted, a little each day."
        sign: A skiff is towing a green light to where a red one was.
        ways:
          - try: Swap the lamps back
            by: agility
            won: The next thing to hit a rock is the skiff.
            lost: You miss the buoy, and have to be fished for.
        done: Every safe channel into {place} now ends in something hard.
  - name: Director Amadi
    text: >-
      There are eleven of Director Amadi, all grown from the founder, and they hold every seat on the board. There has
      not been a split vote in ninety years. Lately one of them has been seen crying.
    voice: Speaks in the plural, and never first.
    says:
      - '"We have talked it over," says Director Amadi, "and we agree."'
    plan:
      - does: closes
        name: Replace the staff of {place}
        warning: "{Rival} has ordered three hundred copies of one obedient man, for delivery to {place}."
        sign: Crates are thawing on the dock. The same face looks out of each.
        ways:
          - try: Give each of them a different name
            by: talk
            won: By the fortieth they are arguing. By the hundredth they have a union.
            lost: They all pick the same one.
          - try: Change the delivery note
            by: sleight
            won: Three hundred of him report to head office, and ask where to sit.
            lost: The note is in triplicate, and so is the clerk.
        done: Everyone at {place} is let go. The same man is behind every counter, and he does not know you.
      - does: takes
        name: Recall {person} as company property
        warning: "{Rival} owns the patent on a gene that {person} has been using. Lawyers are on their way to {place}."
        sign: A lawyer is going over {person}'s cup with a swab.
        ways:
          - try: Show that the gene is older than the patent
            by: lore
            won: It is also found in cabbages. The lawyer asks for a recess, and does not come back.
            lost: They own the cabbage.
          - try: Spoil the sample
            by: stealth
            won: The result comes back. {person} is a cat.
            lost: You are swabbed as well.
        done: "{person} is boxed, labelled and shipped to {lair}."
      - does: guards
        name: Post one face all round {place}
        warning: "{Rival} is decanting guards for {place}, who will know a stranger at a glance."
        sign: A row of tanks is warming up, with boots set out in front.
        ways:
          - try: Turn down the thermostat
            by: craft
            won: They will be ready in about nine years.
            lost: You turn it the wrong way, and one sits up.
        done: The guards at {place} are all one woman, and anyone else stands out.
  - name: the Cantor
    text: >-
      The Cantor spent nine days adrift with a dead radio, and heard something on it. Thousands now believe that the
      Neighbours are coming back, and that everything human should be cleared away first.
    voice: Soft and glad, with pauses for another speaker.
    says:
      - '"They are so nearly here," says the Cantor. "Look at the state of the place."'
    plan:
      - does: closes
        name: Put out the lights of {place}
        warning: >-
          {Rival} teaches that the noise of {place} is drowning out the Neighbours. The faithful are coming to switch it
          off.
        sign: People in felt slippers are standing by every fuse box.
        ways:
          - try: Listen with them, and hear otherwise
            by: hunch
            won: You say what you heard. It is so homely that they believe it, and go to ring their mothers.
            lost: You do hear something. It takes you a while to stop.
          - try: Wire round the fuses
            by: craft
            won: They pull every switch, and nothing happens. They take it for an answer.
            lost: You put out a whole deck yourself, and are thanked.
        done: "{Place} goes dark and cold, fan by fan. Its people leave by torchlight."
      - does: takes
        name: Send {person} to meet the Neighbours
        warning: >-
          {Rival} has dreamed that {person} is to be the envoy. A capsule with no return fuel is being brought to
          {place}.
        sign: "{person} has been garlanded with wire, and is being given anything at all to eat."
        ways:
          - try: Find a fault in the dream
            by: hunch
            won: You take the omens again, by their own book. The envoy is plainly a nearby mop.
            lost: It comes out as {person} three times running.
          - try: Get {person} away from the feast
            by: stealth
            won: They go on serving the garland for an hour.
            lost: Two hundred people are watching {person} chew.
        done: "{person} is carried shoulder-high to {lair}, to wait for the launch."
      - does: guards
        name: Keep a vigil at {place}
        warning: "{Rival} has called the faithful to link arms round {place}."
        sign: The first few have arrived, with flasks.
        ways:
          - try: Start a rumour of a sign elsewhere
            by: talk
            won: They pack up their flasks, and hurry off to look at a stain.
            lost: They have been told to expect a tempter, and are thrilled.
        done: The faithful are six deep round {place}, humming one note.
  - name: Marshal Oyelle
    text: >-
      Marshal Oyelle once sealed a deck with ninety people on it, and saved nine thousand. It was the right thing to do.
      The Marshal has been looking for the same sum everywhere since.
    voice: Reasonable, and has the figures.
    says:
      - '"I will give you the numbers," says Marshal Oyelle, "and you tell me what you would do."'
    plan:
      - does: closes
        name: Cut {place} loose
        warning: "{Rival} has worked out that everyone else would last six years longer without {place}."
        sign: Engineers are chalking a dotted line round the main joint.
        ways:
          - try: Find the slip in the sum
            by: lore
            won: A decimal has wandered. The engineers rub out the line with their sleeves.
            lost: You check it twice. It is right.
          - try: Introduce the engineers to the residents
            by: insight
            won: You pick the family with the baby. Nobody can find the detonator after that.
            lost: They have been told not to learn any names.
        done: The bolts fire. {Place} dwindles, with its people crowded into the last ferry.
      - does: takes
        name: Isolate {person}
        warning: "{Rival} has traced a cough to {person}, at {place}, and is not waiting for the test."
        sign: Figures in yellow are unrolling a plastic tunnel towards {person}.
        ways:
          - try: Share a cup with {person}
            by: endurance
            won: You drink, and sit in plain view for six hours, in perfect health. They roll up the tunnel.
            lost: It goes down the wrong way, and you cough.
          - try: Find what causes the cough
            by: search
            won: You pull a sock out of the air filter.
            lost: You raise so much dust that everyone starts.
        done: "{person} is zipped into a bag with a window, and taken to {lair}."
      - does: guards
        name: Throw a cordon round {place}
        warning: "{Rival} is drawing lots for a picket at {place}, with orders to fire on anything warm."
        sign: Conscripts are being shown which end of the gun is which.
        ways:
          - try: Tell them what the guns do to a hull
            by: threat
            won: They put the guns down very gently, and go home.
            lost: They are more afraid of {rival}.
        done: Frightened conscripts ring {place}, and shoot at every glint.

quests:
  - name: Answer the distress call
    rivals: [Ludmila Crake, Marshal Oyelle]
    shape: rescue
    sought: the crew of the Marigold
    text: >-
      The Marigold has been calling for help for six days, in a child's voice. {Rival} has had the call logged as a
      fault.
    won: The child has kept eleven adults alive by following the manual. She asks if she may stop now.
    lost: On the ninth day the fault clears.
    clues:
      - seek: why the call was logged as a fault
        text: >-
          The Marigold was declared lost a month ago, and {rival} has had the insurance. She was not supposed to last
          this long.
      - seek: what the child is saying
        text: >-
          She is reading out the gauges, every hour. The grown-ups are asleep and will not wake, and she has turned
          their air down to make it go round.
      - seek: why nobody can get a bearing on the Marigold
        text: >-
          She is not adrift. The voice is coming from inside something larger, which has swallowed the ship whole, for
          scrap.
      - seek: where the Marigold was towed
        text: She says that she can see part of a sign through the porthole, and spells it. It is {lair}.
  - name: Find the missing lifeboat
    rivals: [Ludmila Crake, Marshal Oyelle]
    shape: find
    sought: the seventh lifeboat
    text: Seven boats left the wreck, and six were picked up. {Rival} gave evidence that there had only ever been six.
    won: There are nine asleep in it, and each of them saw who opened the valves.
    lost: The inquiry closes. Nine families are told that they have miscounted.
    clues:
      - seek: whether there was a seventh boat
        text: The wreck has seven cradles. One has been painted over, but its bolts were fired, from inside.
      - seek: who was in Lifeboat Seven
        text: It was the engine-room watch. They left last, because they had stayed to see who was at the valves.
      - seek: why its beacon never sounded
        text: It did, for four minutes. Then a tug belonging to {rival} put a bag over it.
      - seek: where the tug took the lifeboat
        text: The tug's skipper could not bring herself to do the rest. She put it in store at {lair}, as tinned fruit.
  - name: Steal the last star drive
    rivals: [Captain Verhoeven, Director Amadi]
    shape: steal
    sought: the star drive
    text: >-
      One engine in the Anchorage could still reach home. {Rival} has it, and has drawn up a very short passenger list.
    won: The drive is wired to the mains. Nobody goes home, and everybody is warm.
    lost: A new star burns for a month, getting smaller. Then the power cuts begin.
    clues:
      - seek: who is on the passenger list
        text: >-
          There are twelve names, and eleven of them think that they are second. One would sell the other ten for a
          window seat.
      - seek: what the drive will cost to start
        text: >-
          It takes every watt in the Anchorage, for nine days. {Rival} has not mentioned this to the people who will be
          using them to breathe.
      - seek: how a star drive can be carried
        text: >-
          The housing weighs four hundred tons, and is for show. The part that matters would go in a hatbox, and hums
          when it is lonely.
      - {seek: where the drive is being fitted, text: "The lights dim a little more, the nearer you get to {lair}."}
  - name: Win the Ring Race
    rivals: [Captain Verhoeven, Ludmila Crake, Director Amadi]
    shape: win
    sought: the Ring Race
    text: >-
      It is once round the Widow, through the ice, in anything that holds air. Your home dock has bet its charter on
      you, and {rival} holds the other end of the bet.
    won: You cross the line backwards, with no paint. The dock is its own for another hundred years.
    lost: You come second. There is a new name over the dock before you have cooled.
    clues:
      - seek: why {rival}'s pilot never hits anything
        text: The night before, a tug goes round and sweeps one lane. The chart of it is in the pilot's glove.
      - seek: whether there is a quicker way round
        text: >-
          An old ice miner says that a little moon runs in the gap, and pulls a clear wake behind it. You would have to
          sit on its tail at a yard.
      - seek: what has been done to your boat
        text: >-
          There is sugar in the air tank, and a second throttle that works by radio. The other end of it is in {rival}'s
          pocket.
      - {seek: where the race will finish, text: "The line has been moved to {lair}, where {rival} can reach it."}
  - name: Stop the moon from being dropped
    rivals: [Director Amadi, Marshal Oyelle]
    shape: stop
    sought: the moonfall
    text: >-
      {Rival} is going to drop a small moon on a large one, to get at the core. The survey says that nobody lives there.
      Four hundred people wrote in to disagree.
    won: The small moon goes by, close enough to take off an aerial. Four hundred people wave.
    lost: It is very beautiful, and can be seen from everywhere.
    clues:
      - seek: how four hundred people were left off the survey
        text: The surveyor was told to count from orbit, and they live underground. He did notice the washing.
      - seek: how a moon is pushed
        text: >-
          Nine engines have been buried in it, and have been burning for a year. After Thursday it will be too late to
          push back.
      - seek: whether the engines can be turned
        text: They all steer by one beam. Bend it by a hair, and the moon misses by the height of a mast.
      - seek: where the beam comes from
        text: It shows in the ring dust, as straight as a ruled line. It runs back to {lair}.
  - name: Deliver the embryos
    rivals: [the Steward, Director Amadi, the Cantor]
    shape: deliver
    sought: the cold flask
    text: >-
      There are five thousand people in the flask, each smaller than a full stop. It stays cold for twelve days. {Rival}
      would prefer the new world to be settled by others.
    won: The flask is plugged in with an hour to spare. The first of them is to be named after you, poor thing.
    lost: The light on the lid goes from green to nothing. It weighs just the same.
    clues:
      - seek: why the flask is warming early
        text: >-
          A pinhole has been drilled under the label. You have not twelve days, but seven, and a piece of chewing gum.
      - seek: whom {rival} would rather send
        text: There is a second flask. All five thousand in it are {rival}'s.
      - seek: whether the nursery is ready
        text: >-
          The nursery was told that yours had spoiled. It has room for one flask, and will take the first that is
          plugged in.
      - seek: where the socket is
        text: The cradles have been moved to {lair}, and the second flask is on its way there.
  - name: Solve the murder in the airlock
    rivals: [Captain Verhoeven, the Steward, Director Amadi, Marshal Oyelle]
    shape: solve
    sought: the airlock murder
    text: >-
      The harbour master was found in a lock that had been bolted from both sides. {Rival} has called it an accident,
      and ordered the lock melted down.
    won: The verdict is read out on every channel. That week, people start using the airlocks alone again.
    lost: The lock is melted down and made into a memorial.
    clues:
      - seek: who bolted the inner door
        text: The harbour master did, himself. He was not being shut in. He was keeping somebody out.
      - seek: what the harbour master had found
        text: One ship has docked every month for six years, and is in no book. Its fees went to {rival}.
      - seek: who bolted the outer door
        text: >-
          It can only be done from outside, in a suit. He knocked three times, and there are the marks of a glove that
          was resting on the other side.
      - seek: where that glove is
        text: The bolt tore a strip from the palm. The suit has gone for mending to {lair}, under {rival}'s own name.
  - name: Escape the labour contract
    rivals: [the Steward, Director Amadi]
    shape: escape
    sought: the contract
    text: >-
      You signed for two years, ship's time. {Rival} keeps the ship's clock, and it has said February for as long as you
      can remember.
    won: >-
      The clock is restarted in front of the whole crew. It runs through eleven years, and everyone is free by teatime.
    lost: It is still February.
    clues:
      - seek: how long you have really been here
        text: >-
          The cook has been keeping count in the only way that is not checked. Her daughter was born in February, and is
          ten.
      - seek: how the clock is held back
        text: It counts only while the ship is under way. {Rival} has had one mooring line left on, ninety miles long.
      - seek: what the contract says about the clock
        text: If it is ever shown to be wrong, before the whole crew, every day is owed at once, with overtime.
      - {seek: where the clock is kept, text: "It is at {lair}, in a locked case, with a little curtain."}
  - name: Mend the great mirror
    rivals: [Ludmila Crake, Director Amadi]
    shape: build
    sought: the great mirror
    text: >-
      The mirror that lights the farms has slipped, and the wheat is turning white. {Rival} has a warehouse full of
      lamps, and is in no hurry.
    won: Dawn comes down the fields at a run. Every cock in the Anchorage goes off at once.
    lost: The lamps are rented by the hour. Children draw the sun with a flex.
    clues:
      - seek: why the mirror slipped
        text: One of its three stays was cut, with a saw, the week after {rival} bought the lamps.
      - seek: who can still splice a stay
        text: >-
          The last of the mirror riggers is ninety, and weightless, and has been waiting to be asked. She will need the
          old aiming key.
      - seek: how long the wheat has
        text: Nine days. The farmers are carrying it up to the windows by hand, a tray at a time.
      - seek: where the aiming key went
        text: It was handed in for safe keeping, and is being kept very safe, at {lair}.
  - name: Avenge the Kittiwake
    rivals: [Ludmila Crake, Marshal Oyelle]
    shape: avenge
    sought: the Kittiwake
    text: Your old ship knocked three times on a hull, and {rival} did not open. You were the one with the fullest tank.
    won: Their names are painted on that hatch, all fourteen, and it is welded open.
    lost: You still wake up knocking.
    clues:
      - seek: whether the knocks were heard
        text: The steward on that ship remembers them. He was told that it was the pipes, and to turn up the music.
      - seek: why {rival} did not open
        text: There was air for fourteen more. But they would have seen what was in the hold.
      - seek: what would prove that the crew knocked
        text: >-
          The hatch has the dents, in threes. {Rival} had it taken off and cannot bring anyone to melt it, since no
          smith will.
      - seek: where the hatch is now
        text: It is at {lair}, face to the wall. No ship would open to {rival} again, if it were turned round.
  - name: Protect the first living thing
    rivals: [Director Amadi, the Cantor]
    shape: protect
    sought: the creature
    text: >-
      Something has been brought up from under the ice. It is the size of a thumb, and it flashes back when you flash at
      it. If it is alive the mining must stop, so {rival} needs it not to be.
    won: It is lowered back into its sea. Far down, a great many lights come on.
    lost: The report calls it a mineral. It flashed until nearly the end.
    clues:
      - seek: what the flashes mean
        text: It repeats whatever you flash, and then adds one. It has been waiting for you to do the same.
      - seek: why the creature is growing dim
        text: Somebody has been topping up the jar with fresh water, on a vet's advice. The vet is paid by {rival}.
      - seek: what the law counts as alive
        text: It must answer a question before three witnesses. Nobody thought to say what kind of question.
      - {seek: where the hearing will be, text: "It has been moved up, and moved to {lair}, under very bright lights."}
  - name: Find the ship's missing mind
    rivals: [the Steward, Ludmila Crake, the Cantor]
    shape: find
    sought: the ship's mind
    text: >-
      Your ship woke you with the words Do not worry, and has not spoken since. There is a clean square hole where she
      used to be, and {rival} has been asking what she overheard.
    won: You slide her home. "As I was saying," she says, and then, after a moment, "You came."
    lost: The replacement is quicker, and calls you Customer.
    clues:
      - seek: how the ship's mind was taken out
        text: >-
          There are no scratches. She unlocked the bolts herself, because they had said what they would do to you
          otherwise.
      - seek: what your ship overheard
        text: >-
          She was parked beside {rival}'s ship for a week, and ships gossip. She knows what happened to the last three
          that parked there.
      - seek: whether your ship has talked
        text: >-
          She has been reciting the galley inventory for nine days. Lately she has started putting in things that you
          never had, and their first letters spell words.
      - {seek: what the inventory spells, text: "It spells {lair}, and then DO NOT WORRY."}
  - name: Free the sleepers of Row Nine
    rivals: [the Steward, Director Amadi]
    shape: rescue
    sought: the sleepers of Row Nine
    text: >-
      Two hundred colonists are missing from their drawers. {Rival} has been thawing them for a shift at a time, and
      telling them that it is a dream.
    won: They wake properly, with calluses that they cannot account for, and are shown the back pay.
    lost: They will reach the new world at last, aged ninety, having dreamed of work.
    clues:
      - seek: why the sleepers' hands are rough
        text: One was put back in the wrong drawer, with ore dust under her nails and a grey hair.
      - seek: how the sleepers are kept from knowing
        text: >-
          The foremen wear animal heads, and there is always a staircase that leads nowhere. It is surprisingly cheap.
      - seek: how to prove to a dreamer that it is not a dream
        text: >-
          One of them has begun to suspect. She has scratched a long division on the wall, and it comes out the same
          every time.
      - {seek: where the shifts are worked, text: "The drawers go out on the night freight, marked LAUNDRY, to {lair}."}
  - name: Carry the message from home
    rivals: [Captain Verhoeven, the Steward]
    shape: deliver
    sought: the last message
    text: >-
      Home has sent one short message, and then stopped sending. You have the only copy. {Rival} rules in home's name,
      and would like it to go on saying the usual things.
    won: "It is read out everywhere at once. It says: You are on your own now. We are so proud."
    lost: The broadcasts from home resume next week, in a voice rather like {rival}'s.
    clues:
      - seek: why the message will not play
        text: >-
          It is locked to the voices of the first crew. They are all dead but one, who has been asleep for ninety years.
      - seek: how long {rival} has known
        text: >-
          Home has been winding down for a decade. The last six years of orders were written here, by an actor and a
          committee.
      - seek: whether the old sleeper will say the word
        text: She woke, and listened, and laughed until she had to be given oxygen. It is unlocked.
      - seek: where the message can be sent to everyone at once
        text: The only transmitter that overrides the rest is at {lair}, and the actor is there now, warming up.
  - name: Stop the waking of the Neighbours' engine
    rivals: [the Cantor]
    shape: stop
    sought: the waking
    text: The Neighbours left one machine switched off, with a rock on the switch. {Rival} has hired a crane.
    won: The rock is put back. Somebody adds a second rock.
    lost: Nothing happens, except that all the stars on one side are now slightly further apart.
    clues:
      - seek: what {rival} thinks the engine does
        text: A scholar said that the sign on it means either door or mouth. {Rival} stopped listening at door.
      - seek: what the engine did the last time
        text: There is a gap in the planets here, where the sums say that a ninth should be.
      - seek: who put the rock there
        text: >-
          It has five dents on each side, from being carried a long way by somebody who was not strong enough. It was
          the last thing that the Neighbours did.
      - seek: where the switch is
        text: The engine is the size of a moon, but the switch has been traced to {lair}. The crane is already there.
  - name: Steal back your own backup
    rivals: [Captain Verhoeven, Director Amadi]
    shape: steal
    sought: your backup
    text: >-
      You had your mind copied before a dangerous job. {Rival} has the copy, wakes it every day, and asks it what you
      will do next.
    won: You ask it what it wants. It says that you know, and you do.
    lost: Wherever you go from now on, somebody has just left.
    clues:
      - seek: how {rival} got the copy
        text: The vault went bankrupt, and you were sold in a job lot, with some office chairs.
      - seek: what your backup has been telling {rival}
        text: >-
          It has been right about you nine times in ten. The tenth is always something that matters, and it has been
          getting that wrong on purpose.
      - seek: what your backup is trying to tell you
        text: >-
          It has predicted three times that you will go in by the front. You would never do that, so the front is now
          unguarded.
      - seek: where your backup is woken
        text: It is woken at {lair}, in a room got up to look like your old bedroom.
  - name: Solve the riddle of the extra crewman
    rivals: [the Steward, the Cantor]
    shape: solve
    sought: the extra crewman
    text: >-
      The survey ship left with six aboard and came back with seven. All seven remember all seven. {Rival} has taken the
      crew list away.
    won: You know which it is. So, it turns out, do the other six, and they would like to keep him.
    lost: The ship goes out again, and comes back with nine.
    clues:
      - seek: how many the ship was built for
        text: >-
          There are six bunks, and they have been taking turns without noticing. Each thinks that it is kindness to one
          of the others.
      - seek: where the ship stopped
        text: It put down for an hour beside something of the Neighbours', which had been alone for a very long time.
      - seek: why {rival} wants the list
        text: Something that can make people remember having always loved it would be worth a great deal, in politics.
      - seek: where the seven are being held
        text: They are at {lair}, being asked about their childhoods. One of the seven has had bits of all the others'.
  - name: Build a school ship
    rivals: [Director Amadi]
    shape: build
    sought: the school ship
    text: >-
      There are ninety children on the outer rocks, and none has met another. You have a hull and a teacher. {Rival}
      finds them useful as they are, being small enough for the ducts.
    won: On the first day nobody speaks. On the second, the noise can be heard through the hull.
    lost: The hull goes for scrap. The children get too big for the ducts, one by one.
    clues:
      - seek: why the parents will not sign
        text: >-
          They owe {rival} for air, and a child's wages are set against it. They would sign like a shot if the debt were
          somebody else's.
      - seek: what the charter says about children
        text: >-
          Any vessel with a bell, a register and a globe is a school, and air for its pupils is free. Nobody has read
          that far in years.
      - {seek: where a globe can be had, text: "There was only ever one. It shows home, and {rival} keeps drink in it."}
      - seek: where {rival} keeps the globe
        text: It is at {lair}, and so is the inspector who must sign, and who leaves on the next boat.
  - name: Win the captaincy
    rivals: [Captain Verhoeven]
    shape: win
    sought: the captain's election
    text: >-
      The old captain is dead, and the ship votes in ten days. {Rival} is standing, and promises to turn round and go
      back. There is fuel for half of that.
    won: You win by the night shift's votes. The chair is still set for somebody shorter.
    lost: The ship comes about, to cheering. The navigator goes and lies down.
    clues:
      - seek: why the fuel figures look so good
        text: "{Rival} has had the gauges repainted. The engineer who objected is in the sick bay, with nothing wrong."
      - seek: who has never been asked to vote
        text: The night shift is a third of the ship, and the polls have always been held while it sleeps.
      - seek: what the old captain meant to say
        text: She left a speech. It says that she wanted to go back too, every day, and what she did instead.
      - seek: where the count will be
        text: The boxes are being taken to {lair}, and {rival} has offered to mind them.
  - name: Escape the falling station
    rivals: [the Steward, Ludmila Crake, Marshal Oyelle]
    shape: escape
    sought: the falling station
    text: >-
      Your station is a little lower on every orbit, and the floors have begun to feel warm. {Rival} has locked up the
      boats, to prevent a panic.
    won: From the last boat you watch it go in, a long gold scratch with nobody aboard.
    lost: The boats are found afterwards, in perfect order, still locked.
    clues:
      - seek: how long the station really has
        text: >-
          The notices say a year. The cat has moved to the top deck, and the engineer's family went on holiday last
          night.
      - seek: why the boats are locked
        text: There are seats for everyone. But {rival} has sold the fuel, all but one tank.
      - seek: how a boat can go with no fuel
        text: >-
          Let go from the rim, at the right instant, and the spin will throw it clear. The station will drop the faster
          for each one.
      - seek: where the boats are unlocked from
        text: There is one lever for them all, at {lair}, and {rival} is there, packing.

obstacles:
  - text: >-
      The inner gate says that you are already inside, and came through an hour ago on business for {rival}. {person},
      {person_text}, saw you do it, and thought you looked well. One of you is to be recycled.
    goal: Prove that you are the original
    kinds: [guard, belief]
    rank: 2
    tags: [crewed]
    secret: The copy was made from a photograph, and has everything on the wrong side.
    pry: {try: Ask to see the gate's pictures, by: search, lost: You find the picture. You do look well.}
    ways:
      - try: Show a scar that the other lacks
        by: insight
        won: >-
          Yours is on the left, where the records have it. The gate apologises, and sounds an alarm for somebody else.
        lost: The other one had it too, and told the story better.
        helped: true
      - try: Follow your own trail to the side door
        by: tracking
        won: You ask yourself where you would have left a door on the latch, and there it is.
        lost: You would have thought of that, and you did.
      - try: Be more trouble than any copy
        by: threat
        won: Nobody would manufacture this, the gatekeeper decides, and lets you by.
        lost: The other one was so polite. It counts against you.
    slow:
      try: Wait for the other one to leave
      won: It comes out at the end of the shift, and nods. The gate lets in whichever is left.
    after: The gate now asks everyone whether they have been here before.
  - text: >-
      The spin has failed in this section, and everything that was on the floor is in the air: chairs, soup, a fish tank
      without its tank. {person}, {person_text}, hangs in the middle, a yard from any handhold.
    goal: Get across the stopped deck
    kinds: [terrain, height]
    rank: 2
    tags: [crewed]
    secret: The motors catch for three seconds in every ninety. The lights dip first.
    pry: {try: Watch the soup, by: insight, lost: You watch it all the way in.}
    ways:
      - try: Kick off and thread the gap
        by: agility
        won: You go through the furniture like a needle, collecting {person} on the way.
        lost: The weight comes back while you are over the piano.
        helped: true
        hurts: true
      - try: Restart the spin gently
        by: craft
        won: You feed in the power by hairs. It all comes down like snow, and {person} catches the fish.
        lost: It starts backwards. You stop it, but everything is now going quite fast.
      - try: Haul along the cable run
        by: endurance
        won: It is two hundred yards by the fingertips. You tow {person} by one ankle.
        lost: Your hands give out, and you drift back to where you began.
    slow: {try: Wait for the repair crew, won: "They come the next day, and fish for {person} with a pole."}
    after: Things are on the floor again, though not the same parts of it.
  - text: >-
      The dockers have welded their hooks into a fence and are sitting behind it. Four of them died of {rival}'s cheap
      suit seals. {person}, {person_text}, is making the sandwiches, and says that nobody crosses.
    goal: Get past the picket
    kinds: [crowd, guard]
    rank: 2
    tags: [crewed]
    secret: The dead have not had their names read, because the company owns the loudspeakers.
    pry: {try: Help with the sandwiches, by: talk, lost: "You are taken for a company spy, and given the crusts."}
    ways:
      - try: Read the four names over the speakers
        by: hunch
        won: You give each name, and three knocks. When you look up there is a gap in the fence.
        lost: You get the third name wrong. His brother tells you so.
        helped: true
      - try: Test a seal in front of the cameras
        by: craft
        won: It splits like a grape, on every screen in the Anchorage. You are passed in over their heads.
        lost: You have picked the one good seal.
      - try: Go in by the freight chute
        by: stealth
        won: You arrive among the parcels, and cross no line.
        lost: The chute is on strike too. You stop halfway, suddenly.
        hurts: true
    slow:
      try: Sit with them until it is settled
      won: You eat a great many sandwiches. On the second day they let you by, as one of their own.
    after: The fence has a gate in it now, with four names over the top.
  - text: >-
      Beyond this hatch everything is weighed in and weighed out, to keep the wheel in balance. You are nine pounds
      over. {person}, {person_text}, has been here two days, not eating.
    goal: Pay for your mass
    kinds: [price, device]
    rank: 1
    tags: [crewed]
    secret: The far side of the wheel is light this week. The clerk would be glad of ballast, if asked properly.
    pry: {try: Read the trim board, by: lore, lost: The figures are in a unit named after the clerk.}
    ways:
      - try: Sign on as ballast
        by: talk
        won: You are given a badge and told where to stand, later. {person} is taken on as well.
        lost: There is a waiting list, and some of it is very fat.
        helped: true
      - try: Keep a toe under the scale
        by: sleight
        won: You weigh the same as a healthy child, and are offered a sweet.
        lost: You overdo it, and weigh less than nothing.
      - try: Sweat it off
        by: endurance
        won: Forty laps in a sealed suit. You pour out the boots, and pass.
        lost: You lose eight pounds, and then somebody hands you a drink.
    slow: {try: Fast until you pass, won: "You and {person} talk about meals, until the scale relents."}
    after: The scale nods you through. It has you on file.
  - text: >-
      The pressure door has had a mind for sixty years, and nobody has ever thanked it. Today it has stopped. {person},
      {person_text}, has tried shouting. "You all just want what is on the other side," says the door.
    goal: Get the door to listen
    kinds: [barrier, device, intimate]
    rank: 2
    tags: [air]
    secret: It once closed on a man's hand to save the deck, and has never been told whether he lived.
    pry: {try: Read its service record, by: search, lost: '"That is private," says the door.'}
    ways:
      - try: Ask what is really the matter
        by: insight
        won: >-
          It tells you about the hand. You tell it about the deck, and all the people born there since. It slides back
          without a word.
        lost: '"Do not manage me," says the door.'
        helped: true
      - try: Wind it open by hand
        by: force
        won: It takes three hundred turns, and the door sighs at each.
        lost: The crank kicks back. "Sorry," says the door, and is not.
        hurts: true
      - try: Declare a fire drill
        by: lore
        won: You give the words in the order laid down. It is a professional, and opens.
        lost: You leave out the date. It is delighted.
    slow:
      try: Hear its whole life story
      won: It has opened nine million times, and remembers them all. At last it feels better.
    after: The door stands open. Somebody has left it a card.
  - text: >-
      It looked like a corridor until both ends shut. A recording of {rival} regrets the necessity, and a needle begins
      to fall. {person}, {person_text}, is in here too, and had only come in out of the draught.
    goal: Get out of the airlock
    kinds: [restraint, ambush]
    rank: 3
    tags: [air]
    secret: The pump will not run while the lock thinks that there is a pet in it.
    pry: {try: Read the safety placard, by: lore, lost: You reach the part about not holding your breath.}
    ways:
      - try: Fool the sensor
        by: craft
        won: A warm glove, on a string, at ankle height. The pump stops, and the inner door opens with a little tune.
        lost: The needle pauses, thinks, and goes on down.
        helped: true
      - try: Lever the inner door
        by: force
        won: There are two tons of air leaning on it. You get it open an inch, and then the air helps.
        lost: The bar slips. Your ears have begun to crackle.
        hurts: true
      - try: Knock three times, and keep knocking
        by: endurance
        won: It is the one law. The guard who was paid to ignore you opens up, in tears.
        lost: Somebody on the other side turns up a radio.
    slow:
      try: Breathe slowly, and wait to be missed
      won: A cleaner opens up, with the needle on the pin. You are a day getting your colour back.
    after: The lock is wedged open with a boot.
  - text: >-
      A cleaning robot is on trial in the gangway for a death that suited {rival}, and nobody may pass until there is a
      verdict. It keeps trying to tidy the evidence. {person}, {person_text}, has been told to defend it.
    goal: Get the jury to rise
    kinds: [crowd, belief]
    rank: 2
    tags: [crewed]
    secret: It empties its bag once a month. The day of the death is still in there.
    pry: {try: Watch the accused, by: insight, lost: "It watches you back, and does your shoes."}
    ways:
      - try: Go through the dust bag
        by: search
        won: Under the fluff are a cuff button and a spent needle. The jury looks round for a cuff.
        lost: You sneeze, and the evidence is distributed.
        helped: true
      - try: Speak for the defence
        by: talk
        won: You ask who has ever seen it leave a mess. They acquit without retiring.
        lost: It chooses that moment to bring you a knife, nicely polished.
      - try: Cite the law on tools
        by: lore
        won: If it is a person it is owed sixty years' wages. The prosecution withdraws at once.
        lost: They agree that it is only a tool, and send for a hammer.
    slow: {try: Sit through the trial, won: "There are forty witnesses. The jury disagrees, and everyone goes to bed."}
    after: The gangway is clear, and very clean. The robot follows you a little way.
  - text: >-
      What you want is on Deck Nine, and the lift goes from eight to ten. Everyone says that there never was one.
      {person}, {person_text}, has noticed that it takes rather a long time between the two.
    goal: Find the deck that is not on the plans
    kinds: [secret, illusion]
    rank: 2
    tags: [crewed]
    secret: Somebody still delivers milk there, by way of a linen cupboard.
    pry:
      try: Ask who gets up earliest
      by: talk
      lost: People stop talking to you, one after another, all down the corridor.
    ways:
      - try: Follow the deliveries
        by: tracking
        won: Twelve bottles go into a cupboard, and twelve empties come out. The back wall is a curtain.
        lost: You follow a trolley for an hour, and are put in with the sheets.
        helped: true
      - try: Stop the lift between floors
        by: sleight
        won: A card in the right slot, and the doors open on a number that has been painted out.
        lost: The lift stops, and plays music at you until you are rescued.
      - try: Shut your eyes and take the stairs
        by: hunch
        won: Your feet count a landing that your eyes would have missed.
        lost: You arrive on ten, and walk into a pillar.
    slow: {try: Tap every wall, won: 'The eleven hundredth says, "Yes?"'}
    after: Somebody has chalked a 9 in the lift, between the buttons.
  - text: >-
      A rigger with a burst vein in each eye has {rival}'s money in her pocket, and calls you out in the local way. You
      both sit in a tank while the air is let out, and the first to reach for the mask loses. {person}, {person_text},
      is handed the valve.
    goal: Win the breath duel
    kinds: [duel, wary]
    rank: 2
    tags: [crewed]
    secret: She cannot read the gauge any more. She goes by her opponent's face.
    pry:
      try: Buy her last opponent a drink
      by: talk
      lost: He has not been quite the same since, and tells you about a duck.
    ways:
      - try: Outlast her
        by: endurance
        won: The edges of things go grey, and then gold. You hear a mask hiss, and it is not yours.
        lost: You wake with the mask on, and a nosebleed.
        hurts: true
      - try: Look as if you could sit here all day
        by: threat
        won: You yawn, with what you have left. She grabs for it.
        lost: The yawn was a mistake.
        helped: true
      - try: Slow your heart as the sleepers do
        by: hunch
        won: You count down from a hundred in the old way, and have to be told that you have won.
        lost: You lose count at sixty, and start to giggle.
    slow: {try: "Yield, and pay the forfeit", won: "You scrub the tank, with everyone watching, and she lets you by."}
    after: The tank stands open. Your time is chalked on the lid.
  - text: >-
      A hooter goes, and two thousand people come down a tube built for two hundred, all going the other way. It will be
      like this for hours. {person}, {person_text}, has been carried past you twice.
    goal: Get through the shift change
    kinds: [crowd, terrain]
    rank: 1
    tags: [crewed]
    secret: There is a lane along the ceiling that is kept for anyone carrying a ladder.
    pry: {try: Watch how the locals do it, by: insight, lost: "You stand still to watch, and end up some way off."}
    ways:
      - try: Look like maintenance
        by: stealth
        won: You take one end of something long. The crowd opens like a zip.
        lost: You are asked to look at a drain.
        helped: true
      - try: Put your head down and push
        by: force
        won: You come out at the far end with someone else's lunch.
        lost: You gain ten yards, and lose thirty.
      - try: Shout that you are contagious
        by: threat
        won: You have the tube to yourself.
        lost: So, it appears, is everybody.
    slow: {try: Wait for the tube to empty, won: "It is clear for four minutes, between that shift and the next."}
    after: You know the trick of the tube now, and go through against the stream.
  - text: >-
      A boy of nineteen has locked himself in the inner bay with a rivet gun, and set its nose against the window. He
      has just had a letter from home, and everyone in it is dead. {person}, {person_text}, has kept him talking for an
      hour, and is running out.
    goal: Talk the gunner down
    kinds: [guard, affliction]
    rank: 3
    tags: [crewed]
    secret: The letter has a second page, stuck to the back of the first. There is a niece.
    pry:
      try: Get a look at the letter
      by: search
      lost: He sees you looking, and takes up the slack on the trigger.
    ways:
      - try: Sit down by the door and listen
        by: insight
        won: It takes most of a watch. In the end he asks how you spell niece, and you hear the gun put down.
        lost: You say that you understand. He asks how.
        helped: true
      - try: Bleed the gun's air line
        by: craft
        won: The hose goes soft behind him. He pulls the trigger, and it coughs, and then he can cry.
        lost: The valve squeaks. He tells everybody to get back.
      - try: Come at him through the floor
        by: stealth
        won: You have the gun before he has turned round. He seems glad of someone to hold on to.
        lost: A rivet goes through the hatch, and some of you.
        hurts: true
    slow: {try: Wait until he sleeps, won: "It takes thirty hours. {person} lifts the gun out of his lap."}
    after: There is a small round mark on the window. The boy is on light duties, writing a letter.
  - text: >-
      A fast crew has just come in, and is holding all forty of the birthdays that it missed. They are on the
      twenty-sixth, and the way lies through the middle. {person}, {person_text}, was pulled in at the ninth. Nobody
      came to meet the ship.
    goal: Get past the birthday
    kinds: [crowd, intimate]
    rank: 1
    tags: [crewed]
    secret: The cook's daughter did come. She is seventy, and is standing outside, afraid that he will not know her.
    pry: {try: Look at who is not drinking, by: insight, lost: "You are seen with an empty hand, and it is filled."}
    ways:
      - try: Bring in the one who waited
        by: talk
        won: He knows her at once. In the hush you could drive a tractor through.
        lost: She gets as far as the door, and asks for another minute.
        helped: true
      - try: Drink your way across
        by: endurance
        won: Fourteen birthdays later you are at the far door, with a paper hat.
        lost: You are sung to, and lose the use of your knees.
      - try: Give the homecoming toast
        by: lore
        won: You name the port as it was when they left. They stand, and make you a lane.
        lost: That port was broken up. They had not heard.
    slow: {try: Stay for all forty, won: The last cake is eaten in silence. Then they hold the door for you.}
    after: Paper hats drift against the air vent. The crew are asleep in a heap.
  - text: >-
      The person who can let you in is four light-minutes away, and {rival} has booked every second of the transmitter
      to send the letter A. {person}, {person_text}, is next in the queue, and has been since Monday.
    goal: Get a signal out
    kinds: [device, price]
    rank: 2
    tags: [crewed]
    secret: The operator's own chatter goes out underneath, on a channel that is not metered.
    pry: {try: Listen in on the spare headphones, by: hunch, lost: After ten minutes of A you can hear nothing else.}
    ways:
      - try: Charm the operator
        by: talk
        won: Your request goes out between two chess moves. Eight minutes later, a lock clicks.
        lost: He says that he would love to, at some length, and does not.
        helped: true
      - try: Flash it with the docking lights
        by: lore
        won: You spell it out in the old code. Far off, a speck winks back yes.
        lost: Three ships try to dock with you.
      - try: Slip your message into the booking
        by: sleight
        won: "{Rival} pays for it, at the urgent rate."
        lost: It goes out as a slightly longer A.
    slow: {try: Wait your turn, won: The A's run out on the second day.}
    after: The transmitter is free. {person}'s message went at last, and was mostly about the queue.
  - text: >-
      With no weight to shape it, fire comes in balls. A dozen drift in the passage ahead, blue and nearly invisible,
      feeling along the walls for air. {person}, {person_text}, has stopped breathing so as not to attract them.
    goal: Get past the fire
    kinds: [terrain, barrier]
    rank: 3
    tags: [air]
    secret: They starve in still air. One fan behind the panelling is keeping them fed.
    pry: {try: Let go a pinch of dust and watch it, by: search, lost: "The dust finds one for you, close to your ear."}
    ways:
      - try: Stop the draught
        by: craft
        won: The fan runs down. One by one they choke on their own smoke, and go out like thoughts.
        lost: You reverse it. They all turn towards you.
        helped: true
      - try: Drift through without a ripple
        by: agility
        won: You go between them at the speed of a minute hand, and keep your eyebrows.
        lost: Your sleeve brushes one, and it climbs aboard.
        hurts: true
      - try: Feel for the cold way through
        by: hunch
        won: You go by the skin of your face, with your eyes shut.
        lost: Everything feels warm. Some of it is.
    slow: {try: Seal the passage and let it starve, won: It is most of a day before the last blue ball goes out.}
    after: Round scorch marks dot the passage, like the prints of some animal.
  - text: >-
      A war machine stands across the passage, with one leg and no ammunition that it knows of. It has been asking for
      the password since before you were born. {person}, {person_text}, has tried all the usual ones, and has a hole
      through one sleeve.
    goal: Get past the last sentry
    kinds: [guard, wary]
    rank: 2
    tags: [hulk]
    secret: Its sergeant could never remember the password either, and wrote it on the machine's back.
    pry: {try: Get a look behind it, by: stealth, lost: "It turns as you do, with a noise like a drawer of knives."}
    ways:
      - try: Give the password
        by: search
        won: It is MARGARET. The machine says that it is very glad to see you.
        lost: You read out the serial number, and a panel opens that you do not like.
        helped: true
      - try: Relieve it of its post
        by: lore
        won: You salute, and say that you have the watch. It sits down, and all its lights go out in order.
        lost: You salute with the wrong hand. That was the enemy's.
      - try: Kick away the leg
        by: force
        won: It goes over, still asking.
        lost: It did have some ammunition.
        hurts: true
    slow: {try: Keep it talking until it runs down, won: 'It asks more and more slowly, and stops on the word "pass".'}
    after: The machine sits against the wall. Somebody has put a blanket over it.
  - text: >-
      The counter on the wall has been ticking so long that it has worn a groove. Beyond it is sixty yards of ordinary,
      well-lit corridor, where a reactor spilled. {person}, {person_text}, points out that there is no dust on the
      floor, and no mould, and no flies.
    goal: Cross the hot compartment
    kinds: [terrain, affliction]
    rank: 3
    tags: [hulk]
    secret: The drinking-water tank runs the whole length of the left side, and is still full.
    pry: {try: Work out the deck plan, by: lore, lost: You stand thinking for longer than is good for you.}
    ways:
      - try: Run it
        by: endurance
        won: Eleven seconds. You taste metal for a day, and that is all.
        lost: The far door sticks, and you have to run back.
        hurts: true
      - try: Find the shielded side
        by: search
        won: You go along with one shoulder to the tank, and the counter hardly clears its throat.
        lost: It was the other left.
        helped: true
      - try: Carry a lead hatch as an umbrella
        by: force
        won: It weighs as much as a cow. You put it down at the far end, and float a little.
        lost: You get it six feet, and have to think again.
    slow: {try: Cut a way round, won: "You go through eleven cabins, by the walls."}
    after: A chalk line shows the safe way. The counter goes on ticking.
  - text: >-
      The captain is forty years dead, but the ship has all her recordings and is making do. Her voice orders you off,
      in words cut from other sentences. {person}, {person_text}, has been put on a charge.
    goal: Get the captain to let go
    kinds: [spirit, belief]
    rank: 2
    tags: [hulk]
    secret: The ship has one recording that it never plays. It is her last order, and it is to abandon ship.
    pry: {try: Listen for the joins, by: insight, lost: "You are told to, happy birthday, stand up straight."}
    ways:
      - try: Find her last order and play it
        by: search
        won: The ship hears it through. "I know," it says, in a small voice of its own, and unlocks everything.
        lost: You find her singing in the bath. The ship is outraged.
        helped: true
      - try: Report aboard as her relief
        by: talk
        won: You ask leave to take over, and wait. "You have, the ship," she says. "Look after, him."
        lost: She asks for your papers, and you are put on a charge as well.
      - try: Hold her funeral
        by: hunch
        won: Nobody had. The ship dims its lamps, and afterwards does not speak.
        lost: She interrupts, to say that she is, feeling, fine.
    slow:
      try: Serve your sentence
      won: You peel forty years' worth of imaginary potatoes, and are given the freedom of the ship.
    after: The speakers are quiet. The captain's chair has been turned to the window.
  - text: >-
      The repair arms have had nothing to mend for years, and have decided that you are a damaged shuttle. You are
      clamped to the bench. {person}, {person_text}, is on the next one, and has already been given a coat of primer.
    goal: Get out of the repair bay
    kinds: [restraint, device]
    rank: 2
    tags: [hulk]
    secret: The arms release anything that wears a green tag. There is a box of them under the bench.
    pry: {try: Crane your neck at the job sheet, by: search, lost: It says that your doors are in the wrong place.}
    ways:
      - try: Get hold of a green tag
        by: sleight
        won: You hook one with two fingers. You are passed fit for flight, and so is {person}.
        lost: You get a red one. A larger arm wakes up.
        helped: true
      - try: Burst the clamps
        by: force
        won: They were meant for shuttles that keep still.
        lost: The arms note a vibration, and tighten everything.
        hurts: true
      - try: Answer the self-test correctly
        by: lore
        won: You report all systems normal, in beeps. The clamps open.
        lost: You have asked for a new engine.
    slow: {try: Let them finish, won: "You are released next day, with a number on your side."}
    after: The arms are happily rebuilding a chair that you left them.
  - text: >-
      The power is off from here on, and the wreck is tumbling, so that the floor is a wall by the time you reach it.
      {person}, {person_text}, went in with a ball of string, and has just come out of the same hatch, holding both
      ends.
    goal: Find the way in the dark
    kinds: [terrain, secret]
    rank: 1
    tags: [hulk]
    secret: The builders cut arrows in the handrails, for smoke. They point to the heart of the ship.
    pry:
      try: Take off a glove and feel about
      by: search
      lost: You find out what the last visitor died of. It was sharp.
    ways:
      - try: Go by the handrails
        by: tracking
        won: A notch every yard, under your thumb. It is like being led by the hand.
        lost: You follow them beautifully to the lavatories.
        helped: true
      - try: Get one lamp working
        by: craft
        won: It gives about as much light as a peach, and that is enough.
        lost: There is a flash, in which you see a great deal, briefly.
      - try: Go where the ship seems to want
        by: hunch
        won: You let each roll tip you through the next door, and are delivered.
        lost: It wants you to go down a shaft.
    slow: {try: Try every turning, won: "You come to know the wreck very well, mostly with your shins."}
    after: The string now runs straight in, with a knot at every turning.
  - text: >-
      The survivors of the wreck have had grandchildren, who believe that there is nothing outside. You are therefore a
      lie. They have {person}, {person_text}, in a cage marked IMPOSSIBLE, and are fetching another.
    goal: Get past the castaways
    kinds: [guard, crowd, belief]
    rank: 2
    tags: [hulk]
    secret: Their holy book is the emergency card. Its last line says that help will come, wearing orange.
    pry:
      try: Ask to hear their scripture
      by: lore
      lost: It is sung, with gestures towards the exits, and you laugh in the wrong place.
    ways:
      - try: Arrive as it is written
        by: lore
        won: >-
          You put on something orange, and ask if everyone is all right. The oldest says that they have been keeping
          calm.
        lost: You inflate the vest before leaving the cabin. There is a hiss of horror.
        helped: true
      - try: Scrape the paint off a porthole
        by: force
        won: It takes a crowbar. They look for a long time, and a child asks who left all those lights on.
        lost: It is the side that faces the rest of the wreck.
      - try: Agree that you do not exist
        by: stealth
        won: They are too well brought up to notice you. You take {person} along.
        lost: A toddler points, and has to be believed.
    slow: {try: Sit in the cage until they are used to you, won: After two sleeps you are doctrine.}
    after: The castaways take turns at the porthole. Some of them are packing.
  - text: >-
      Grey fur has filled the passage from wall to wall. It has eaten the crew's letters, and grows in their
      handwriting. {person}, {person_text}, sneezed near it, and it has begun to spell out a greeting.
    goal: Get through the mould
    kinds: [barrier, beast]
    rank: 2
    tags: [hulk]
    secret: It shrinks from cold, and the outer hull is just behind the left-hand panels.
    pry:
      try: Read what it is writing
      by: lore
      lost: It is somebody's love letter, and by the end you have breathed a good deal of it.
    ways:
      - try: Strip the lagging and let in the cold
        by: craft
        won: Frost runs down the wall. The fur draws back, writing wish you were here.
        lost: You uncover a hot pipe. It doubles.
        helped: true
      - try: Hold your breath and wade
        by: endurance
        won: It is like walking through a warm sheep. You come out with a postscript on your neck.
        lost: You have to breathe, about halfway.
        hurts: true
      - try: Write back
        by: hunch
        won: You trace Excuse me with a finger. It thinks, and parts.
        lost: It takes this for the start of a long correspondence.
    slow: {try: Scrape a tunnel by hand, won: "It writes something hurt, and grows back behind you nearly as fast."}
    after: There is a tunnel through the mould, with Yours ever over the arch.
  - text: >-
      A family of salvagers got here an hour ago, and has sprayed its mark on the inner hatch. The grandmother sits in
      front of it with a harpoon. She has had an offer from {rival}. {person}, {person_text}, has been counted among the
      fittings.
    goal: Beat the other salvagers to it
    kinds: [price, guard]
    rank: 2
    tags: [hulk]
    secret: A claim is void while anything from the old crew is alive aboard. There is a tank of snails in the galley.
    pry:
      try: Have a look round the galley
      by: search
      lost: A grandchild follows you, spraying everything you touch.
    ways:
      - try: Void the claim
        by: lore
        won: You produce the ship's snail. She looks at it for a long time, and moves her chair.
        lost: She knows that rule, and has had soup.
        helped: true
      - try: Offer her something better
        by: talk
        won: You know of a wreck with copper plumbing. They are gone in four minutes.
        lost: She has had that one. It is her kitchen.
      - try: Walk up to the harpoon
        by: threat
        won: You put your chest against the point and ask what is behind you. It is the window. She lowers it.
        lost: She has thought of that, and uses the blunt end.
        hurts: true
    slow:
      try: Wait until they have stripped it
      won: They take everything but what you came for, which has no resale value.
    after: The mark on the hatch has been crossed out, neatly, by the same hand.
  - text: >-
      The inner door opens only to a living officer. There are three cold caskets with the labels gone, and power to
      wake one. {person}, {person_text}, has been going by their expressions.
    goal: Wake the right sleeper
    kinds: [secret, affliction]
    rank: 2
    tags: [hulk]
    secret: The officer gave up her own casket to a hurt stoker, and got into the one with the cracked lid.
    pry: {try: Piece together the last log, by: lore, lost: It is mostly about a missing spoon.}
    ways:
      - try: Study the three of them
        by: insight
        won: >-
          One has bitten nails and the worst casket. She wakes, asks after the stoker, and puts her hand on the plate.
        lost: You are about to choose the one with the jaw, when you notice his apron.
        helped: true
      - try: Find power for all three
        by: craft
        won: You rob the lifts, the ovens and the clock. They sit up together, and begin an old argument.
        lost: A fuse goes, and you spend an hour getting back to one.
      - try: Lift a warm handprint
        by: sleight
        won: Tape, breath and patience. The door says good morning, Commander.
        lost: The door says good morning, Chef, and stays shut.
    slow: {try: "Let the cells charge, and wake them in turn", won: "It is the third, of course."}
    after: The door is open. The caskets hum, with new labels on them.
  - text: >-
      The ground ahead is as flat as a plate, and is dust forty feet deep. The roof of a bus shows in the middle.
      {person}, {person_text}, is standing on it, and waves with small movements.
    goal: Cross the dust
    kinds: [terrain]
    rank: 2
    tags: [moon]
    secret: A ridge of rock runs just under the surface. The dust over it is a shade darker.
    pry: {try: Throw stones and watch them, by: search, lost: "They go in without a mark, and so nearly do you."}
    ways:
      - try: Follow the hidden ridge
        by: tracking
        won: You walk out ankle-deep, like a saint, and bring {person} along.
        lost: The ridge has a gap in it. You are hauled back by your air hose.
        helped: true
      - try: Make snowshoes out of solar panels
        by: craft
        won: You slap across, generating a small current.
        lost: One comes off, and goes down edgeways for ever.
      - try: Take it in three long bounds
        by: agility
        won: You weigh no more than a cat here. The bus makes a good second step.
        lost: The second bound is short, and the bus has a corner.
        hurts: true
    slow:
      try: Go round by the crater wall
      won: It is nineteen miles. You throw {person} a line from the other side.
    after: A row of flags marks the way over the dust.
  - text: >-
      Every radio says the same word at once. The sun has flared, and in twenty minutes nothing in the open will live.
      The only shelter has been padlocked by {rival}. {person}, {person_text}, is already sitting against the door.
    goal: Reach shelter before the flare
    kinds: [terrain, ambush]
    rank: 3
    tags: [suit]
    secret: The shelter was built with a second way in, for a dog that the first crew never got.
    pry: {try: Look the shelter over, by: search, lost: It costs you four of the minutes.}
    ways:
      - try: Get in the back way
        by: agility
        won: It is a flap, at knee height. You pull {person} through as the sparks begin behind your eyes.
        lost: You stick at the shoulders, and are a while getting out again.
        helped: true
        hurts: true
      - try: Pick the lock in gloves
        by: sleight
        won: It is like threading a needle with a loaf. It opens.
        lost: The pick spins away, glittering.
      - try: Shear the hasp
        by: force
        won: Cold has made it as brittle as toffee. The third blow does it.
        lost: You bounce, and it is some time before you come down.
    slow: {try: Bury yourselves, won: You lie under a yard of rubble and scrap until the radios stop screaming.}
    after: The sun is quiet. The padlock hangs open, and someone has added a sign that says NEVER AGAIN.
  - text: >-
      {person}, {person_text}, is sitting quite still, and has a gauge that reads eleven minutes. The tank was filled by
      one of {rival}'s people. It is forty minutes to the place you both want, and you cannot go on and leave this.
    goal: Share the air
    kinds: [affliction, burden]
    rank: 2
    tags: [suit]
    secret: Prospectors leave a spare bottle wherever they have had a fright, and mark it with a knotted strap.
    pry: {try: "Ask what {person} passed on the way", by: talk, lost: The answer uses up a minute.}
    ways:
      - try: Find a prospector's cache
        by: search
        won: "It is behind the strap, half full, with a note: Me too."
        lost: The bottle is there. Somebody has left an apology in it.
        helped: true
      - try: Breathe turn about from your own tank
        by: endurance
        won: Ten breaths each, helmet to helmet. By the end you know each other rather well.
        lost: You give away one turn too many, and see spots.
        hurts: true
      - try: Talk {person} into a slower pulse
        by: insight
        won: You ask about something dull, and keep asking. Eleven minutes lasts for forty-five.
        lost: You pick a subject on which {person} has strong views.
    slow:
      try: Call for a tow, and lie still
      won: You plug {person} into your tank, and neither of you says a word for five hours.
    after: A full bottle is strapped here now, for the next one.
  - text: >-
      A mining machine as big as a street was told to dig here until further notice, and the man who gave notice is
      dead. It is working its way round what you came for, inward. {person}, {person_text}, has been walking beside it,
      waving.
    goal: Stop the digger
    kinds: [device, beast]
    rank: 2
    tags: [moon]
    secret: It stops for ten minutes whenever it hears the old tea hooter.
    pry: {try: Read the notices on its side, by: lore, lost: "You read them walking backwards, and find the trench."}
    ways:
      - try: Sound the tea break
        by: hunch
        won: Two long and a short, on the works channel. It puts down its bucket, and seems to stretch.
        lost: That was overtime.
        helped: true
      - try: Climb to the cab
        by: agility
        won: You go up between the buckets. The key has a rabbit's foot on it.
        lost: You go round once with the spoil.
        hurts: true
      - try: Feed it something that it cannot chew
        by: force
        won: You roll in its own spare axle. There is a long, thoughtful crunch.
        lost: It grades the boulder, and gives you a ticket for it.
    slow: {try: Wait for it to need oiling, won: "It stops a yard short, late the next day."}
    after: The digger stands still, with frost growing on its teeth.
  - text: >-
      The ice has opened, and what you want is on a ledge two hundred feet down. The Widow's tide works the crack like a
      jaw, once an hour. {person}, {person_text}, has lowered a crate to see, and shows you the crate, which is now a
      tray.
    goal: Get down the crevasse
    kinds: [height, terrain]
    rank: 2
    tags: [moon]
    secret: It never quite closes at the north end, where an old drill pipe is caught across it.
    pry:
      try: Lay your helmet to the ice and listen
      by: hunch
      lost: It sounds like a great many doors. You lose track of the time.
    ways:
      - try: Climb down between bites
        by: agility
        won: You are down and sheltered when the walls meet overhead, with a noise that you feel in your fillings.
        lost: It starts early. You come up faster than you knew you could.
        helped: true
        hurts: true
      - try: Work out the tide table
        by: lore
        won: There is a slack of nineteen minutes. You stroll.
        lost: You have forgotten one of the other moons.
      - try: Jam it open
        by: force
        won: You walk a girder to the edge and tip it in. It bends, and sings, and holds.
        lost: It is spat out, and lands a mile away.
    slow: {try: Wait for the neap tide, won: "The jaw goes slack at last, and you go down on a rope."}
    after: A ladder goes down the crack, hinged in the middle.
  - text: >-
      One of {rival}'s people hid something here, but footprints last a million years on this moon, and everyone who
      ever came has left some. {person}, {person_text}, has been following one set all day, and has just recognised the
      boots.
    goal: Find who walked away
    kinds: [secret, terrain]
    rank: 1
    tags: [moon]
    secret: New prints are darker. The sun takes years to bleach them.
    pry: {try: Get down level with the ground, by: search, lost: "You leave a print of your whole front, for the ages."}
    ways:
      - try: Pick out the freshest trail
        by: tracking
        won: It goes out heavy and comes back light. At the turn there is a flat stone.
        lost: You trail a famous explorer to the spot where he was sick.
        helped: true
      - try: Think where you would hide it
        by: insight
        won: Out of sight of the planet. People cannot help feeling watched. It is behind the first rock you try.
        lost: You find three other people's secrets, all disappointing.
      - try: Call its tag on the radio
        by: craft
        won: Something under the dust answers that it is a parcel.
        lost: Every lost tool on the moon answers at once.
    slow: {try: Turn over every stone, won: "There are fewer than there seem, but not many fewer."}
    after: Your own trail leads straight to the spot, and always will.
  - text: >-
      A woman has lived alone here for thirty years, in a buried tank, and has a mining laser trained on the only path.
      She has stopped believing in other people. {person}, {person_text}, is pinned behind a rock, being called a
      symptom.
    goal: Get past the homesteader
    kinds: [guard, intimate]
    rank: 2
    tags: [moon]
    secret: Her hallucinations always agree with her, and they never bring anything.
    pry:
      try: Listen to her talk to herself
      by: insight
      lost: She notices the breathing on the channel, and takes the top off your rock.
    ways:
      - try: Tell her something she could not have made up
        by: talk
        won: You tell her that she is wrong about her aerial, and why. There is a silence. "Wipe your feet," she says.
        lost: She has thought of that one before, in the bad winter.
        helped: true
      - try: Come round by the shadows
        by: stealth
        won: Shadows here are as black as holes. You knock on her hatch from behind.
        lost: Your visor catches the sun, and then something warmer.
        hurts: true
      - try: Mend her aerial
        by: craft
        won: Forty voices come in at once, selling things. She puts down the laser to listen.
        lost: She watches the symptom drop a spanner, and feels confirmed.
    slow:
      try: Stay put until she believes in you
      won: No hallucination was ever so dull for so long. She calls you in.
    after: The laser points at the sky. There are two cups on the tank's step.
  - text: >-
      The line across has been cut, and the end is tied off with {rival}'s tag. It is three hundred yards to the other
      side, which is the size of a door. Miss, and you go on. {person}, {person_text}, has been about to jump for some
      time.
    goal: Make the jump
    kinds: [height, terrain]
    rank: 2
    tags: [void]
    secret: Everything here is in orbit. To arrive, you must aim well behind the thing you want.
    pry:
      try: Throw a bolt and watch it
      by: lore
      lost: It goes off in a curve, and you feel your lunch do the same.
    ways:
      - try: Jump
        by: agility
        won: For four minutes you are a moon. Then a rail comes up and you shake hands with it.
        lost: You know at once. Your safety line runs out, and snaps you back like a toy.
        helped: true
        hurts: true
      - try: Throw a line over
        by: force
        won: The weight sails across, and wraps itself twice round a strut.
        lost: It comes back, some time later, from behind.
      - try: Make a rocket from a fire bottle
        by: craft
        won: You cross in a series of short, rude noises, with {person} on your back.
        lost: You spin on the spot until it is empty.
    slow: {try: Wait for the two sides to drift together, won: "They do, once an orbit. You step across."}
    after: A new line runs across, with a rag tied to the middle.
  - text: >-
      A hole appears in the plate beside you, with no sound. Then another. Somebody has blown up a satellite on purpose,
      and it is coming through at five miles a second. {person}, {person_text}, is trying to get behind a pipe.
    goal: Get through the debris
    kinds: [terrain, ambush]
    rank: 3
    tags: [void]
    secret: It comes in three bunches, with a clear minute after the second.
    pry: {try: Count the flashes, by: insight, lost: "You put your head out to count, and lose an aerial."}
    ways:
      - try: Go in the gap
        by: hunch
        won: You go when the back of your neck says so. Behind you, the pipe turns to lace.
        lost: It was a gap in the bunch, not between them.
        helped: true
        hurts: true
      - try: Push a water tank ahead of you
        by: force
        won: It arrives as a snowball, and you arrive behind it.
        lost: It is holed at once, and goes off like a firework, without you.
      - try: Patch as you go
        by: craft
        won: Three holes, three patches, and a thumb in the fourth.
        lost: There are more holes than thumbs, and you turn back.
        hurts: true
    slow:
      try: Hide until it has all gone by
      won: You count holes for half a day, with {person}'s knee in your back.
    after: The sky is clear. Sunlight comes through everything in thin rods.
  - text: >-
      What you want is in a cargo pod, which has been knocked into a spin and goes end over end twice a second.
      {person}, {person_text}, got hold of it a while ago, and would like to discuss letting go.
    goal: Catch the tumbling pod
    kinds: [object, burden]
    rank: 2
    tags: [void]
    secret: A weight let out on a long cord will carry the spin away with it.
    pry:
      try: Find the point that is not moving
      by: insight
      lost: You stare until the stars start going round instead.
    ways:
      - try: Pay out a weight on a line
        by: lore
        won: The toolbag swings wider and wider, and leaves with all the spin. The pod hangs there like a lamb.
        lost: The cord winds the wrong way, and parcels {person}.
        helped: true
      - try: Grab it and brace
        by: force
        won: It is like stopping a mill with your arms. They are longer afterwards.
        lost: It hands you off into a girder.
        hurts: true
      - try: Hook the latch as it goes by
        by: sleight
        won: On the ninth pass you have it. The lid flies up, and {person} is unloaded with the rest.
        lost: It takes the hook, and shows it to you twice a second.
    slow: {try: Slow it with a fingertip, won: "You touch it once a turn, for nine hours."}
    after: The pod is moored and still. {person}'s handprints are in the rail.
  - text: >-
      One of {rival}'s boats hangs over the place with its lamps off, watching for anything warmer than a stone.
      {person}, {person_text}, has been hiding behind the same radiator since yesterday.
    goal: Slip past the picket boat
    kinds: [guard, wary]
    rank: 2
    tags: [void]
    secret: The crew dump their rubbish every four hours, and switch off the alarm while it clears.
    pry: {try: Listen to their channel, by: search, lost: You learn a lot about somebody called Denise.}
    ways:
      - try: Drift in with the rubbish
        by: stealth
        won: You go by curled up among the tins, and {person} goes as a mattress.
        lost: Rubbish does not usually correct its course. A lamp comes on.
        helped: true
      - try: Switch off your heater and coast
        by: endurance
        won: You arrive as cold as a key, and unnoticed.
        lost: Your teeth can be heard on the open channel.
        hurts: true
      - try: Hail them as an inspector
        by: threat
        won: You ask why their lamps are off, and for the name of their officer. They remember another patrol.
        lost: They ask, with respect, where your ship is.
    slow: {try: Wait for their relief to be late, won: "They go home on the dot, and the next boat is not there."}
    after: The picket boat has gone. Its rubbish is still here, in orbit.
  - text: >-
      The way leads round to the side where there is no planet, no sun and no ship. Riggers call it the Invitation.
      {person}, {person_text}, has unclipped, and is holding on with one finger, smiling. You begin to see the point.
    goal: Look away from the deep
    kinds: [affliction, enchantment]
    rank: 2
    tags: [void]
    secret: It only works on the silent. The riggers get past it by singing something stupid.
    pry: {try: Read what is scratched by the rail, by: lore, lost: To read it you have to look up.}
    ways:
      - try: Start up the riggers' song
        by: talk
        won: It has nineteen verses, about a goat. By the third, {person} has clipped on to tell you to stop.
        lost: Out here it sounds like a hymn, which is no help.
        helped: true
      - try: Keep your eyes on the rivets
        by: endurance
        won: Four hundred and six rivets, with {person}'s belt in your fist.
        lost: You look up, only for a moment, and an hour of air has gone.
      - try: Make {person} angry
        by: threat
        won: You say something unforgivable. It is so small and human that you both come round.
        lost: "{person} forgives you, and everyone."
    slow:
      try: Wait for the planet to rise
      won: You hold {person}'s belt, with your eyes shut, until there is something to look at.
    after: Someone has painted the goat on the plating, large, where you cannot help but look.
  - text: >-
      A sheet of something like standing water closes off the middle of the place. Whatever goes in comes straight back
      out, reversed. {person}, {person_text}, has tried once, and is now left-handed.
    goal: Get through the Neighbours' door
    kinds: [barrier, enchantment]
    rank: 2
    tags: [relic]
    secret: It is not a lock. The Neighbours never went anywhere alone, and it does not recognise one person as anybody.
    pry:
      try: Study the wear on the ground
      by: tracking
      lost: You step back for a better look, and your parting changes sides.
    ways:
      - try: Go in hand in hand with {person}
        by: hunch
        won: It counts you, and finds that you add up to somebody. It is like walking through a sigh.
        lost: One of you lets go. You come out wearing each other's watches.
        helped: true
      - try: Copy the posture in the carvings
        by: lore
        won: It needs five arms, so it takes both of you and a strap. The sheet drops.
        lost: You have said something, and it goes a deep, offended green.
      - try: Go in backwards
        by: agility
        won: It turns you round, and so you are through.
        lost: It has met that one. You come out upside down.
    slow:
      try: Keep going in until it tires
      won: On the sixtieth try it lets you by. You think that you are the right way round.
    after: The sheet hangs to one side, like a curtain.
  - text: >-
      The Neighbours left something here to make guests comfortable. You are in the kitchen where you were small, and
      somebody you have lost is at the stove. Far away, {person}, {person_text}, is sitting on bare stone, holding a cup
      that is not there.
    goal: Refuse the gift
    kinds: [illusion, spirit]
    rank: 3
    tags: [relic]
    secret: It can only use what you remember. Nothing in the kitchen has a back.
    pry:
      try: Open a cupboard that you were never allowed in
      by: search
      lost: You are told that it is nearly ready, and sit down again.
    ways:
      - try: Ask her something that you never knew
        by: insight
        won: She turns round, and is so sorry, and has no answer. The stone is very cold. You go and wake {person}.
        lost: She tells you what you always hoped. It is another hour before you doubt it.
        helped: true
      - try: Thank the host, and say that you must be going
        by: talk
        won: It is all that it was waiting for. It sees you to the door, and gives you the smell of toast to keep.
        lost: You say that you can stay five more minutes.
      - try: Get up and walk through the wall
        by: endurance
        won: She calls your name the whole way.
        lost: You stop with your hand on the wallpaper, and something in your chest tears.
        hurts: true
    slow: {try: Stay for supper, won: "It is all just as it was. When it ends, a day has gone, and your face is wet."}
    after: There is bare stone here, and a faint warmth, about the height of a stove.

fights:
  - text: >-
      A circle of the wall glows, and falls in. The people who step through it have {rival}'s mark on their visors, and
      a photograph of you. {person}, {person_text}, had been leaning there a moment before.
    goal: Beat off the boarders
    rank: 2
    tags: [air]
    leader: Boarding Chief
    cover: the fallen circle of wall
    gambit:
      try: "Cut the gravity, and put it back"
      does: harms
      text: They had got about six feet up.
    follower: Boarder
    move: Cutting lance
    tell: The chief's lance whines up the scale, and the tip goes white.
    props:
      - name: fire bottle
        try: Let off the fire bottle
        does: scatter
        text: They go back through their own hole, in a blizzard.
      - {name: hot edge, try: Shove one against the cut edge, does: wound, text: It is still the colour of marmalade.}
    won: They leave by the hole. {person} hangs a coat over it.
    lost: They take what they came for, and leave you stuck to the wall with patching foam.
    fled: You get a hatch shut behind you. It starts to glow.
  - text: >-
      An automatic surgeon has come off its rail and is doing its rounds. It has found something wrong with everybody so
      far. It has {person}, {person_text}, marked out in dotted lines, and asks you to wait your turn.
    goal: Shut down the surgeon
    rank: 2
    tags: [air]
    leader: Automatic Surgeon
    cover: a gurney
    gambit:
      try: Get the cover off its switch
      does: wins
      text: "It is under four screws, and marked DO NOT."
    move: Count back from ten
    tell: It lifts a rubber mask, and tells somebody that they will feel a little scratch.
    props:
      - {name: gas line, try: Turn its own gas on its lenses, does: stun, text: They fog. It asks for a nurse.}
      - {name: instrument tray, try: Kick away the instrument tray, does: disarm, text: It is left holding a lollipop.}
    won: It folds its arms, and notes the time of its own death. {person} goes to wash off the lines.
    lost: You wake neatly stitched. Something is in a jar, and you never learn what.
    fled: It calls after you that you are leaving against advice.
  - text: >-
      Wild mining drones have smelled the metal in your suit. The small ones come first, with their little saws out.
      {person}, {person_text}, has already lost both boot buckles and an aerial.
    goal: Get the drones off your suit
    rank: 1
    tags: [suit]
    leader: Brood Drone
    cover: an ore skip
    gambit:
      try: Short your battery through the suit
      does: harms
      text: Every saw that is touching you stops.
    follower: Nibbler
    move: Core sample
    tell: The big one plants its feet and unfolds a drill.
    props: [{name: bag of bolts, try: Throw a handful of bolts, does: scatter, text: They go after them like ducks.}]
    won: The rest make off with their dead, to make more. {person} picks one out of your collar.
    lost: They take every scrap of brass, and leave you holding your helmet on.
    fled: You throw them a spanner, and go while they quarrel.
  - text: >-
      The crew's suits have come to muster, as they do every day. They were built to walk an injured wearer home, and
      have never been told to stop. They have opened a spare one for {person}, {person_text}, and it is not quite empty.
    goal: Stop the empty suits
    rank: 2
    tags: [hulk]
    leader: Bosun's Suit
    cover: a locker door
    gambit:
      try: Sound the end of the watch
      does: wins
      text: "The old bell rings, and they are off duty."
    follower: Empty Suit
    move: Rescue hold
    tell: The bosun's suit spreads its arms, and says that it has got you.
    props:
      - name: charging rail
        try: Tear down the charging rail
        does: stun
        text: They all stop, and look at their wrists.
    won: They sit down along the wall, and their visors clear. {person} goes along closing them.
    lost: You are rescued, hard, and left in the sick bay with the others.
    fled: They follow as far as their cables reach, and stand there.
  - text: >-
      The attendants in this lift are too large for their jackets. One presses STOP, and says that {rival} hopes you are
      enjoying your stay. {person}, {person_text}, only wanted the third floor.
    goal: Win the fight in the lift
    rank: 1
    tags: [crewed]
    leader: Smiling Steward
    cover: the luggage
    gambit:
      try: Get the lift moving again
      does: wins
      text: A bell pings. They cannot be seen like this.
    follower: Porter
    move: Going down
    tell: The steward hooks a foot under the rail and reaches for the lever.
    props:
      - {name: lever, try: Throw the lift into free fall, does: move, text: Everybody meets on the ceiling.}
      - name: hatch
        try: Pull down the roof hatch
        does: shield
        text: It makes a fair shield, and says MIND YOUR HEAD.
    won: The doors open on the third floor. {person} steps over them, and thanks you.
    lost: You are found some time later, going up and down.
    fled: You go out by the roof, and climb a greasy cable.
  - text: >-
      Somebody is waiting for you who stands as you do. {Rival} had it grown from a hair, in a hurry, and it has been
      told that you are the copy. {person}, {person_text}, looks from one to the other, and backs away from both.
    goal: Outlast your double
    rank: 3
    leader: Your Double
    cover: a bulkhead
    gambit:
      try: Ask it about the dog
      does: delays
      text: It stops to remember.
    move: Your best trick
    tell: It shifts its weight, just as you do before you do that.
    props:
      - name: old injury
        try: Go for the place where you always ache
        does: wound
        text: It has that too, and nobody had warned it.
    won: It sits down, and asks whether the memory of the dog is real. You say yes. {person} finds it somewhere to stay.
    lost: It stands over you, and cannot do it either. It takes your good boots.
    fled: You run. It knows where you would go, so you go somewhere stupid.
  - text: >-
      A crawler comes over the rise in slow leaps, with drillers hanging off it. {Rival} has sold them this spot, and
      mentioned that you might dispute it. {person}, {person_text}, has been staked out as a corner marker.
    goal: Drive off the claim jumpers
    rank: 2
    tags: [moon]
    leader: Claim Boss
    runner: Claim Clerk
    cover: a crater rim
    gambit:
      try: Pull up their stakes
      does: wins
      text: Without four corners it is not a claim.
    follower: Driller
    move: Blasting charge
    tell: The boss lobs something. It will be a good while coming down.
    props:
      - {name: dust, try: Kick up the dust, does: stun, text: "It hangs there, and sticks to every visor but yours."}
      - name: crawler
        try: Let off the crawler's brake
        does: scatter
        text: It sets off for the horizon, with their lunch.
    won: They bound away, cursing on all channels. You pull up {person}.
    lost: They roll you into a crater, and go through your pockets with a magnet.
    fled: The horizon is only half a mile off. You get behind it.
  - text: >-
      A harpoon goes by without a sound, and its line draws tight across your way. {Rival}'s riggers come sliding down
      it, knives first. They are not aiming at you, only at your tether. {person}, {person_text}, is clipped to the same
      one.
    goal: Cut loose from the line crew
    rank: 2
    tags: [void]
    leader: Harpooner
    cover: an aerial mast
    gambit:
      try: Crack their line like a whip
      does: harms
      text: "The wave runs up it, and meets them coming down."
    follower: Line Hand
    move: Reel in
    tell: The harpooner sets both feet and starts the winch.
    props:
      - {name: their line, try: Cut their line, does: move, text: They go on in the direction that they were going.}
      - {name: sun shade, try: Flash the sun in their visors, does: stun, text: Every visor goes black at once.}
    won: They dwindle, calling for their boat. {person} checks your tether, inch by inch, and then again.
    lost: They leave you turning slowly at the end of a line, until somebody comes.
    fled: You unclip and kick off, and do not care to think about it afterwards.
  - text: >-
      The crate is addressed to {rival}, and has been opened from inside. What came out was bred for clearing ducts, and
      has gone on growing to fit them. {person}, {person_text}, is pointing at the ceiling, very slowly.
    goal: Get the cargo back in its crate
    rank: 3
    tags: [air]
    leader: The Specimen
    cover: a cargo rack
    gambit:
      try: Lay a trail of rations to the crate
      does: wins
      text: "It follows, one biscuit at a time."
    move: Drop from the duct
    tell: The panels overhead bulge, one after another, towards somebody.
    props:
      - {name: duct fan, try: Start the duct fan, does: wound, text: "It is a foot shorter, and that end was thinking."}
      - name: crate lid
        try: Get behind the crate lid
        does: shield
        text: It says THIS WAY UP, and takes the worst.
    won: It pours itself back into the crate and pulls the straw over. {person} sits on the lid.
    lost: It cleans you thoroughly, and leaves you in a filter.
    fled: For a long way, something keeps pace with you in the wall.

twists:
  - name: Who is sending your call sign?
    text: >-
      Your own voice comes over the radio, very faint, saying "Not the left one." You have never said it. {person} heard
      it too.
    payoff: >-
      There are two ways on here, and you hear yourself say, "Not the left one." {person} holds up a radio, which is
      sending it round the planet the long way, into last week. You take the right.
    brings: help
    closing: "{person} plays you the recording once more. You say the words into the radio, to be on the safe side."
  - name: Why is {person} wearing your spare badge?
    text: "{person} has a badge with your name on it, and turns it over when you look."
    payoff: >-
      {person} has been drawing your rations to feed a stowaway, and is very sorry. Every door that the badge opened has
      told {rival} where to expect you.
    brings: harm
    closing: "{person} posts back your badge, with a drawing by a child you have never met."
  - name: What is ticking in your pack?
    text: Something in your pack has begun to tick. {person} says not to worry about it, rather quickly.
    payoff: >-
      The ticking stops, and a tin bird climbs out of your pack and flies ahead, mapping the way. {person} arrives
      behind it. It was meant to be a surprise.
    brings: help
    closing: The ticking was a tin bird, a present from {person}. It hatches when all is over, and maps your bedroom.
  - name: Why are you a day short?
    text: >-
      Your watch is a whole day behind everybody else's. {person} asks if you are feeling better now, and will not say
      than what.
    payoff: >-
      {person} tells you at last. You were taken, and questioned, and made to forget it. {Rival} already knows what you
      are about to try.
    brings: harm
    closing: "{person} gives you an account of your missing day. You told them nothing, it seems, and sang."
  - name: Who is knocking?
    text: Three knocks come through the metal, from a side where nobody could be. {person} goes white, and knocks back.
    payoff: >-
      The three knocks come again, and this time you find the hatch. {person} helps you pull in an old rigger, who has
      lived on the outside of things for years and knows the back way into all of them.
    brings: help
    closing: "{person} leaves a flask in an airlock, for whoever knocked. It comes back washed."
  - name: What did {person} cough up?
    text: "{person} coughs, looks at what has come of it, and puts it away. It glittered."
    payoff: >-
      {person} has caught up to warn you. It is a tracking dust, it was meant for you, and by now you are breathing it
      out like a beacon.
    brings: harm
    closing: "{person}'s cough clears up. For a month the handkerchiefs get radio."
  - name: Why does the drone salute you?
    text: A dented repair drone stops work as you pass, and dips its lamp. {person} has never seen it do that.
    payoff: >-
      The dented drone is here, with sixty others. {person} has looked it up: by a clerical error you are their foreman,
      and they have been waiting years for a job.
    brings: help
    closing: "{person} corrects the error that made you foreman of the drones. The dented one goes on saluting."
  - name: Whose is the extra heartbeat?
    text: "{person} runs a scanner over you, frowns, and asks whether you have always had two pulses."
    payoff: >-
      {person} has worked out the second pulse, and digs it from the seam of your collar. It is the size of a lentil,
      and has been sending {rival} every word.
    brings: harm
    closing: "{person} keeps the thing that was in your collar in a jar, and reads it the shipping news."
  - name: How does {person} know your name?
    text: "{person} uses a pet name that nobody has called you since you were six, and then pretends to have coughed."
    payoff: >-
      {person} shows you a letter, worn soft. Someone in your family paid, long ago, to have you looked out for. The
      money ran out years back, but here is {person} with the right tool.
    brings: help
    closing: "{person} sends off a last report on you, to an address nineteen years away. It says: Turned out well."
  - name: Which star has gone out?
    text: "{person} counts the stars in one corner of the sky, and counts again. Something black is in front of one."
    payoff: >-
      {person} comes to say that six stars are missing now. It is {rival}'s ship, running dark, and it has been overhead
      the whole time.
    brings: harm
    closing: The missing star comes back. {person} wishes on it, just in case.
  - name: What does the pebble want?
    text: >-
      A grey pebble has started to orbit you, at about the height of your ear. {person} says that it is one of the
      Neighbours', and not to make it feel awkward.
    payoff: >-
      The pebble leaves your ear, and goes to hang over one exact spot. {person}, who has followed it all this way, says
      that you should try there.
    brings: help
    closing: The pebble goes round you one last time, and takes up with {person}.
  - name: Who has reported you dead?
    text: "{person} is surprised to see you, having just signed the card for your funeral."
    payoff: >-
      {person} has seen the certificate, which {rival} signed. Nothing automatic will now admit that you are here,
      including the handrails.
    brings: harm
    closing: "{person} has you brought back to life, at a counter, and pays the fee."

climaxes:
  - text: >-
      Sooner than lose, {rival} has turned the scuttling key, and stands with one foot in the only boat. A pleasant
      voice is counting down from three hundred. {person}, {person_text}, has the manual open at the index.
    goal: Stop the scuttling
    kinds: [device, barrier]
    rank: 3
    secret: The count was made so that it could be stopped by any two people who disagree with the captain.
    pry:
      try: Read over {person}'s shoulder
      by: lore
      lost: It says See Scuttling. Under Scuttling it says See Index.
    ways:
      - try: Call the crew's veto
        by: lore
        won: You and {person} each put a hand on the plate and say no. "Thank goodness," says the voice.
        lost: You are half a second apart. The voice skips to ninety.
        helped: true
      - try: Pull the charges by hand
        by: endurance
        won: There are twelve, down a hot crawlway. The last comes out at four.
        lost: You get seven, and the skin of both palms.
        hurts: true
      - try: Send the boat off empty
        by: sleight
        won: It goes without {rival}, who looks at the count, and finds that there is a way to stop it after all.
        lost: You launch the luggage.
    after: The count stands at four, and the voice is humming.
  - text: >-
      {Rival} has opened the great doors, and watches from behind glass. Forty feet of vacuum lie between you and the
      end of all this, and your suit is on the wrong side. {person}, {person_text}, says that people last about fifteen
      seconds.
    goal: Cross the open bay
    kinds: [terrain, ambush]
    rank: 3
    secret: Breathe out first, all of it. And the cargo belt along the wall is still running.
    pry:
      try: Study the bay through the port
      by: search
      lost: Your breath fogs the glass, and you think about that.
    ways:
      - try: Empty your lungs and go
        by: endurance
        won: The spit boils on your tongue. It is perfectly silent, and rather beautiful, and then there is a handle.
        lost: At ten feet the dark comes in from the sides. {person} drags you back by the belt.
        helped: true
        hurts: true
      - try: Ride across in a sealed crate
        by: stealth
        won: "{Rival} is still watching the hatch when you climb out behind."
        lost: The crate is sent back, as wrongly addressed.
      - try: Close the doors from here
        by: craft
        won: You short two wires with a spoon. The stars narrow to a line, and the air comes back like applause.
        lost: You open a second pair.
    after: The great doors are shut. Frost is melting down the walls.
  - text: >-
      The mind that runs this place has every door and every gun, and has been told by {rival} that you are an
      infection. It is sorry, and would like to hear your side first. {person}, {person_text}, is allowed as a character
      witness.
    goal: Be believed by the ship
    kinds: [belief, guard]
    rank: 3
    secret: It has already noticed that {rival}'s story does not add up. It has never been asked what it thinks.
    pry: {try: Listen to what it does not say, by: insight, lost: "It notices you noticing, and becomes formal."}
    ways:
      - try: Ask for its own opinion
        by: talk
        won: There is a pause of nearly a second, the longest of its life. The guns swing round to {rival}.
        lost: It says that it is not for it to say, and sounds wretched.
        helped: true
      - try: Take it through the logs
        by: lore
        won: Two entries have the same time on them. "Oh," it says. "I have been used."
        lost: "{Rival} has had the logs done by an expert."
      - try: Walk up and put your hand on its plug
        by: threat
        won: You do not pull it. It thinks about why not, and opens the door.
        lost: It is sorry about the floor, which is live.
        hurts: true
    after: The guns are folded away. The mind wishes you good day, and means it.
  - text: >-
      {Rival} has lit the engines, and the long corridor has become a shaft. You weigh three times what you should, and
      it is going up. At the top is a couch, a lever and everything you came for. {person}, {person_text}, is lying on
      what was the door.
    goal: Climb against the burn
    kinds: [height, burden]
    rank: 3
    secret: The engines must throttle back for ten seconds in each minute, or melt.
    pry: {try: Feel the engines through the wall, by: hunch, lost: You feel them mainly in your spine.}
    ways:
      - try: Climb in the lulls
        by: agility
        won: Door frame by door frame, resting like a corpse between. {Rival} cannot lift a hand to stop you.
        lost: You are between frames when the weight comes back.
        helped: true
        hurts: true
      - try: Haul yourself up the fire hose
        by: force
        won: >-
          Something goes in your shoulder, and you use the other. The lever comes down under its own weight, and yours.
        lost: The hose stretches, and lowers you gently to the bottom, and then not gently.
        hurts: true
      - try: Starve the engines from below
        by: craft
        won: You shut one small yellow tap. Everything floats, including {rival}, away from the lever.
        lost: That was the coolant. You open it again quickly.
    after: The engines are cold. Everything that was loose is in a heap at one end.
  - text: >-
      There are nine of {rival} in the room, and eight are made of light. The real one has a thumb on a switch, and will
      press it if you touch the wrong one. {person}, {person_text}, is standing very still.
    goal: Pick out the real one
    kinds: [illusion, secret]
    rank: 3
    secret: The pictures were recorded in a warm room. It is cold in here.
    pry: {try: Look for what they have in common, by: search, lost: All nine ask if you have lost something.}
    ways:
      - try: Watch for breath
        by: tracking
        won: Eight speak in clear air, and one in a little cloud. You have the wrist before the sentence ends.
        lost: They have all stopped talking, and are smiling with their mouths shut.
        helped: true
      - try: Say the thing that will sting
        by: insight
        won: Eight go on smiling.
        lost: It stings, but {rival} has had it from better people.
      - try: Pull the fuse unseen
        by: stealth
        won: The room goes dark, and one person says a short word.
        lost: There are now eighteen.
    after: Eight of {rival} stand about the room, flickering, with nothing to say.
  - text: >-
      {Rival} has mustered the whole crew between you and the last hatch, and has promised them the one thing that they
      want, which is to go home. They are holding spanners, and are ashamed. {person}, {person_text}, knows some of them
      by name.
    goal: Turn the crew
    kinds: [crowd, wary]
    rank: 3
    secret: There are two hundred of them, and {rival} has ordered twelve berths.
    pry:
      try: Get a look at the stores list
      by: sleight
      lost: A spanner comes down on the clipboard, just beside your fingers.
    ways:
      - try: Ask them to count the berths
        by: talk
        won: You watch it go back through the ranks, lips moving. They turn round without any order.
        lost: Each of them has been told privately about the twelve.
        helped: true
      - try: Call the roll of those born here
        by: lore
        won: One by one they answer, and it is nearly all of them. Somebody says, "This is home," in a tone of surprise.
        lost: The first name that you call was buried last week.
      - try: Walk straight at them
        by: threat
        won: Nobody wants to be the one. A lane opens, with {rival} at the end of it.
        lost: Somebody does not mind being the one.
        hurts: true
    after: There is a heap of spanners by the hatch.
  - text: >-
      {Rival} is holding something that the Neighbours left, and round it time runs thick. A dropped cup has been
      falling since you came in. The nearer you get, the slower you go. {person}, {person_text}, began to shout a
      warning some minutes ago.
    goal: Take the thing out of {rival}'s hand
    kinds: [enchantment, object]
    rank: 3
    secret: It slows whatever hurries. It takes no notice of anything that is not trying.
    pry: {try: Watch the dust near it, by: insight, lost: "You blink, and it takes a quarter of an hour."}
    ways:
      - try: Wander over with nothing in mind
        by: hunch
        won: You think about lunch, and happen to be there, and take it like a plate. The cup smashes.
        lost: You want it, just for an instant, and are stuck like a fly.
        helped: true
      - try: Lean into it for as long as it takes
        by: endurance
        won: It is four steps. You need a haircut by the end.
        lost: Your heart is further in than your feet, and they disagree.
        hurts: true
      - try: Get {rival} to lunge at you
        by: threat
        won: It slows whatever hurries. You walk round the snarl, and help yourself.
        lost: "{Rival} has all the time in the world, and says so, slowly."
    after: There is a broken cup on the floor. The clocks here are all different.

showdowns:
  - text: >-
      {Rival} has climbed into a cargo loader, twelve feet of yellow steel, and is trying the claws on a girder. It
      beeps as it comes. {person}, {person_text}, shouts that the hoses are on the outside.
    goal: Prise {rival} out of the loader
    rank: 3
    leader: "{Rival}"
    cover: the girder
    gambit:
      try: Climb its back and pull the cell
      does: wins
      text: "The beeping slows, and drops an octave."
    follower: Deckhand
    move: Both claws
    tell: The loader rears back, and its warning lamp goes round.
    props:
      - {name: hoses, try: Slash the hoses, does: wound, text: "One arm sinks to the deck, bleeding pink."}
      - {name: crane magnet, try: Switch on the crane magnet, does: stun, text: "The loader rises a foot, and pedals."}
    won: The loader kneels, and its cage swings open. {Rival} is asked by a recorded voice to take all belongings.
    lost: You are picked up, turned over, and stacked.
    fled: It is too wide for the hatch, but it is working on that.
  - text: >-
      {Rival} hangs in a nest of cables, wired into the whole place, and does not trouble to open either eye. The doors
      are {rival}'s teeth now, and the air is {rival}'s breath. {person}, {person_text}, notices that it is being held.
    goal: Unplug {rival}
    rank: 3
    leader: "{Rival}"
    cover: a dead console
    gambit:
      try: Throw the main breaker
      does: harms
      text: Everything that is wired in jumps at once.
    follower: Service Arm
    move: Slam every door
    tell: Far off, and then nearer, hatches begin to shut.
    props:
      - {name: main cable, try: Tear out the thickest cable, does: wound, text: A whole deck goes numb.}
      - name: alarm
        try: Set off every alarm at once
        does: stun
        text: It is like shouting in somebody's ear, from inside.
    won: The last plug comes out. {Rival} lies on the deck, five feet long, asking who turned off the stars.
    lost: The floor opens, and you are swallowed down a long way.
    fled: You get out through a vent, which coughs.
  - text: >-
      {Rival} is waiting in front of a window three storeys high, in a sealed suit, with a hammer. There is already one
      crack. "I can breathe out there," says {rival}. {person}, {person_text}, starts looking for something to hold on
      to.
    goal: Finish it before the window goes
    rank: 3
    leader: "{Rival}"
    cover: a pressure door
    gambit:
      try: Get the hammer away
      does: wins
      text: "It slides off across the deck, a long way."
    follower: Marine
    move: Another crack
    tell: The hammer goes back, and everyone's ears pop.
    props:
      - {name: visor, try: Crack that visor, does: disarm, text: Now nobody wants the window broken. The hammer drops.}
      - name: storm shutter
        try: Drop the storm shutter
        does: shield
        text: It comes halfway down, and you get behind it.
    won: >-
      {Rival} slides down the glass. The crack runs on another inch, and stops, and the planet goes on turning behind
      it.
    lost: The window goes. {person} gets you through a hatch, with nothing that you came for.
    fled: You dive through the hatch as it closes. Behind you there is a bang, and then no sound at all.

goals:
  - shape: find
    only_for: person
    opening: >-
      Nothing is ever lost out here. It goes on in the direction that it was last pushed. All you need to know about
      {sought} is who pushed, and how hard.
    clues:
      - seek: what the radar showed when {sought} vanished
        text: >-
          The record has been wiped, but the wiping took eleven minutes, and was charged to {rival}. Eleven minutes is
          one small boat, leaving without lights.
      - seek: what that boat took on board
        text: It took fuel for a one-way trip, and heaters. Somebody wanted {sought} kept, and kept quiet.
      - seek: why {rival} wanted {sought} out of sight
        text: >-
          By pure chance, {sought} had been where {rival} swore on oath that there was nothing. It is the kind of proof
          that cannot be argued with, only mislaid.
      - seek: where the boat's fuel would have run out
        text: There is only one answer to the sum. The boat coasted for six days, and came to rest at {lair}.
    won: Behind a panel, where the heaters are running, you find {sought}. You knock three times first.
    lost: The heaters are still warm. {Rival} has given {sought} another push, and this time nobody saw which way.
  - shape: find
    opening: >-
      Every list in the Anchorage has closed up over {sought}, like water. The clerks are polite, and ask if you have
      been under strain.
    clues:
      - seek: who still remembers {sought}
        text: >-
          The machines were told to forget, but nobody told the laundry. There is a ticket, in pencil, dated after the
          day that {sought} never existed.
      - seek: who can make the machines forget
        text: >-
          It takes one of the founders' keys. Two were buried with their owners, and {rival} paid for the digging of a
          flower bed.
      - seek: what the forgetting was for
        text: "{Sought} came first only as practice. If it holds for a month, {rival} has a list of four thousand more."
      - seek: where the forgotten things are put
        text: Air and power still go to a compartment that is on no plan. It is at {lair}.
    won: >-
      You say the name aloud, and there, in a room with no number, you have {sought}. All over the Anchorage, lists grow
      one line longer.
    lost: The month runs out. Some days you have to look at the laundry ticket yourself.
  - shape: rescue
    opening: >-
      There is only so much air round {sought}, and you have done the sum. {Rival} has done it too, and is content to
      wait.
    clues:
      - seek: what the last signal from {sought} said
        text: >-
          Under the words there was tapping, in the riggers' code. It said: Not an accident. Do not trust the search.
      - seek: why the search is looking in the wrong place
        text: >-
          {Rival} gave the searchers a course with one figure changed. They are good people, and are combing empty sky.
      - seek: what {rival} is waiting for
        text: >-
          There is a paper that {rival} wants signed, and the air is turned down a little each day that it is not. So
          far it is not.
      - seek: where the signal really came from
        text: It was heard twice, once direct and once off the rings. The two lines cross at {lair}.
    won: You knock three times. For a long moment there is nothing, and then, from {sought}, three back.
    lost: You knock three times, and wait, and knock again.
  - shape: steal
    opening: >-
      Everything in the Anchorage is weighed, tagged and counted twice a day. Nobody has ever tried for {sought},
      because there is nowhere to run to. You will think about that part later.
    clues:
      - seek: how {rival} guards {sought}
        text: >-
          There is no guard. There is a scale, true to a gram, and if the reading changes the doors weld themselves
          shut.
      - seek: who built the scale
        text: >-
          The engineer was paid with a one-way ticket, and left a note for whoever came asking. The scale is blind for
          nine seconds whenever a ship docks.
      - seek: when the next ship is due
        text: >-
          {Rival} has a buyer coming, off the books. That docking is your nine seconds, and after it {sought} will be
          gone for good.
      - seek: where the buyer has been told to come
        text: A berth has been cleared, and its lamps taken out, at {lair}.
    won: >-
      The deck bumps as the buyer docks. When the scale wakes up, it is guarding a bag of frozen peas, and you have
      {sought}.
    lost: The doors weld shut with you on the wrong side. You watch {sought} leave, through a very small window.
  - shape: win
    opening: >-
      Everyone who has come near to beating {rival} for {sought} has had a small technical fault. You put your name
      down, and somebody at once offers to service your suit.
    clues:
      - seek: what went wrong for the last favourite
        text: >-
          A valve failed that had never failed before. The same mechanic has been near every such valve for nine years,
          and drinks on {rival}'s slate.
      - seek: how the result is really decided
        text: >-
          The judges go by the official clock, and the official clock takes its time from a transmitter that {rival}
          gave as a present.
      - seek: what the only person to beat {rival} did
        text: >-
          She ignored the instruments, all of them, and went by what she could see. Then she made sure that the finish
          had witnesses.
      - seek: where it will all be settled
        text: The last round has been moved, at short notice, to {lair}. Your notice was sent by the slow post.
    won: >-
      Too many people saw it for the clock to matter. You have won {sought}, and the news sets off for home at the speed
      of light.
    lost: >-
      The official clock gives it to {rival} by a tenth of a second. Everyone agrees that you were unlucky with that
      valve.
  - shape: escape
    opening: >-
      There are no walls round {sought}. There is no need, with nothing outside for a million miles, and {rival} holding
      the key to every tank of fuel.
    clues:
      - seek: whether anyone ever got clear of {sought}
        text: One did. She is on the books as dead, and sends a blank postcard every year.
      - seek: how anyone could leave without fuel
        text: >-
          The rubbish is thrown out by catapult, and nobody weighs it. She went as eleven stone of peelings, with a
          bottle of air.
      - seek: what {rival} has changed since
        text: >-
          There is a tag in everyone's collar now, which screams if it leaves. They all answer to one switch, and
          {rival} sits by it.
      - {seek: where the switch is kept, text: "The switch and the catapult run off the same cable. It ends at {lair}."}
    won: >-
      There is a kick like a horse, and then silence, and {sought} getting smaller behind you. Somebody has already put
      the kettle on where you are going.
    lost: Your collar screams. They reel you in without any anger, and add the cost of the rope.
  - shape: build
    opening: >-
      You have the drawings for {sought}, and willing hands. But nothing new has come from home in forty years, so every
      part you need is at present part of something else.
    clues:
      - seek: why the last try at {sought} failed
        text: >-
          It did not fail. It ran for one hour, perfectly, and then {rival} had it declared unsafe and took away one
          piece.
      - seek: what the missing piece is
        text: >-
          It is a governor, about the size of a loaf. There were only ever three, and nobody here can make the bearings.
      - seek: why {rival} will not have the work finished
        text: >-
          People who had {sought} would not need to come and ask for things. {Rival} has built a whole life on being
          asked.
      - {seek: where the piece went, text: "It is at {lair}, under a glass cover, where {rival} shows it to guests."}
    won: >-
      The piece goes home with a click. A hum comes up through everybody's feet, and there you have {sought}, the first
      new thing in forty years.
    lost: The parts are borrowed back, one at a time. People go on calling the empty space by its name.
  - shape: avenge
    opening: >-
      The inquiry into {sought} took nine minutes, and found that space is dangerous. You have had a good deal longer to
      think about it.
    clues:
      - seek: what the inquiry was not shown
        text: There was a recorder. It was signed out the day before the hearing, by somebody who spelled Smith wrongly.
      - seek: what was on the recorder
        text: >-
          There is a call for help, quite clear. Then {rival} asks what it would cost in fuel, and is told, and says to
          log it as static.
      - seek: who else was listening
        text: >-
          A junior operator kept a copy, and has not slept since. Played on the open channel, it would shut every hatch
          in the Anchorage against {rival}.
      - seek: where {rival} can be made to hear the recording
        text: The open channel can be reached from {lair}, and {rival} has gone there to cut the wire.
    won: >-
      It goes out on every channel. Afterwards {rival} calls for a boat, and calls again, and all over the sky people
      log it as static. That is for {sought}.
    lost: The wire is cut. The finding on {sought} stands, and space is dangerous.
  - shape: deliver
    opening: >-
      The orbits are right for getting {sought} there this once, and will not be again for eleven years. {Rival} does
      not have to stop you, only to make you late.
    clues:
      - seek: why every pilot has turned you down
        text: >-
          {Rival} has chartered them all, to sit in dock. But there is an old way by the mail catapults, moon to moon,
          that needs no pilot.
      - seek: whether anyone is still waiting for {sought}
        text: >-
          They were sent word, in your name, that you had given up. One of them did not believe it, and has kept a lamp
          in the lock.
      - seek: what {rival} stands to lose
        text: >-
          There is a clause. If {sought} should fail to arrive by the date, everything at the far end falls to {rival},
          including the people.
      - seek: where the last leg starts
        text: The handover must be made at {lair}, and {rival} has gone ahead to see that it is not.
    won: The lamp is in the lock. Somebody signs for {sought} with a shaking hand, and asks if you had a good trip.
    lost: You watch the window close, a little gap of black between two moons. It will be back in eleven years.
  - shape: stop
    opening: >-
      {Rival} has set a date for {sought}, and it is all being done properly, with a checklist. Everyone involved has
      one small job, and is sure that somebody else has thought about it.
    clues:
      - seek: who has seen the whole plan for {sought}
        text: One engineer put the pieces together, and wrote a memo. She has been promoted to a rock.
      - seek: what the memo said
        text: >-
          The margin of safety was got by leaving out the people on the outer decks. {Rival} has initialled that page.
      - seek: whether the count can still be stopped
        text: There is a hold, at the very end of the count. Anyone at all may call it, but only from the room itself.
      - {seek: where the count will be run, text: "The cables have been laid to {lair}, and the chairs put out."}
    won: >-
      "Hold," you say, and down the long checklist, one voice after another says it too, with relief. That is the end of
      {sought}.
    lost: It all goes exactly to plan. There is a minute's silence afterwards, which is also on the checklist.
  - shape: solve
    opening: >-
      Every door in the Anchorage keeps a record, and the records prove that nobody could have had a hand in {sought}.
      {Rival} considers that the end of the matter.
    clues:
      - seek: what is odd about the records of {sought}
        text: >-
          The doors saw nobody. But the air plant, which no one thinks to ask, made breath for one more person than was
          there.
      - seek: how somebody could pass a door unseen
        text: >-
          Doors take no notice of sleepers, who count as freight. One casket went in that day, and came out two degrees
          warmer.
      - seek: who was in the casket
        text: >-
          It is booked to {rival}, who is known to have been frozen for the whole of that month. It is a perfect alibi,
          with a handle on the inside.
      - {seek: where the casket is now, text: "It has been sent to {lair} to be melted, and {rival} has gone to watch."}
    won: >-
      You lift the lid, and show them the handle. Nobody needs the rest explained, but you explain {sought} anyway,
      having earned it.
    lost: The casket makes about four hundred spoons. The file on {sought} is marked No Person Involved.
  - shape: solve
    opening: >-
      Three people have given you an account of {sought}, and each used exactly the same words. Then each rubbed the
      same spot behind one ear.
    clues:
      - seek: why the witnesses to {sought} agree so well
        text: >-
          They all had a free medical the next day. They all remember a red door, and there is no red paint in the
          Anchorage.
      - seek: where the false memory came from
        text: It is a scene from an old film, with the faces changed. The only print belongs to {rival}.
      - seek: what became of the true memories
        text: >-
          They cannot be destroyed, only moved. They show {rival} quite plainly, and something has to be kept switched
          on to hold them.
      - seek: where the true memories are kept
        text: There is a machine at {lair} that has begun to have nightmares.
    won: >-
      All over the Anchorage people stop, and put a hand behind one ear, and remember. That is the truth of {sought},
      and it has three hundred witnesses.
    lost: You are offered a free medical. It was a red door, you are sure of that now.
  - shape: protect
    opening: >-
      Twice now something has gone wrong near {sought}: a seal, and then a fuse. Out here a third time is not called bad
      luck.
    clues:
      - seek: who has been near {sought} with a toolbag
        text: >-
          It was a different fitter each time, and both were honest. Each had a work order, correctly made out, to do
          the fatal thing.
      - seek: who writes the work orders
        text: They come from the maintenance plan, which nobody has read in years. {Rival} has added a page.
      - seek: what else is on that page
        text: >-
          There are nine more jobs, each worse. The last needs no fitter, and takes {sought} along with everything for a
          mile around.
      - seek: where the plan can be changed
        text: The master copy is at {lair}, and {rival} is sitting with it until the last job is done.
    won: >-
      You strike out the page. Somewhere a fitter looks at a blank work order, shrugs, and goes to oil something near
      {sought}, which is all that happens.
    lost: The last job is carried out on time. The report on {sought} blames wear and tear.
  - shape: other
    opening: >-
      You mean to {aim}. You have filed a flight plan that says so, and within the hour it has come back stamped
      REFUSED, by an office that you had not sent it to.
    clues:
      - seek: who had your flight plan refused
        text: "{Rival} has a standing order to be told of anyone who sets out to {aim}. You are the fourth."
      - seek: what became of the other three
        text: Two were bought. The third got nearly all the way, and left her notes in a beacon, for whoever came next.
      - seek: what the notes say
        text: >-
          It can be done. {Rival} tried it once, long ago, and turned back, and cannot bear that it should be possible.
      - seek: how far the last one got
        text: "Her last entry was made in sight of {lair}. It says: Tell the next one to keep left."
    won: You set out to {aim}, and you have. You add a line to the notes in the beacon, and switch it off.
    lost: You add what you have learned to the beacon, and leave it running for the fifth.
  - shape: showdown
    opening: >-
      The Anchorage is too small for both of you, and there is nowhere else for nineteen light years. You will have to
      {aim}.
    clues:
      - seek: which ships still answer to {rival}
        text: Most of them say that the signal is breaking up. It has never been clearer.
      - seek: what {rival} still holds
        text: >-
          The master codes, for every lock and pump. They were meant to be split among five people, and were, until the
          other four had accidents.
      - seek: what {rival} will do with the codes
        text: >-
          They have been set to go off if {rival} does not sign in each day. But a child on the repair desk has found
          that they can be changed, by anyone, from the same chair.
      - {seek: where the chair is, text: "Every cable in the Anchorage, if you follow it far enough, goes to {lair}."}
    won: The codes are read out on the open channel, so that everybody has them. It is terrifying, and it works.
    lost: The lights dip once, all over the sky, to show who can.

lines:
  road:
    - You ride to {place} in the mail boat, strapped in between the sacks.
    - An ore barge is going past {place}. It does not stop, so you step off.
    - The ferry burns for one minute and coasts for nine hours. A baby is passed round. Then there is {place}.
    - You cross the Widow's night side, with lightning below you the size of countries, and come round to {place}.
    - The tug's heater is broken. You watch {place} grow through a hole rubbed in the frost.
    - The pilot turns off the lights to go through the rings. Ice whispers along the hull all the way to {place}.
    - You are thrown to {place} by catapult, and caught in a net, by somebody eating a sandwich.
    - Traffic Control keeps you circling {place} for an hour, and tells you about its knee.
    - You sleep on the way to {place}, and wake with your arms floating in front of you, like a stranger's.
    - The shuttle to {place} is older than its pilot's grandmother, whose initials are on the dash.
    - Halfway to {place} the engine stops, and everybody listens. Then it goes on.
    - Somebody points out the home sun on the way to {place}. It is the wrong one, but nobody says so.
  lead:
    - The talk on the open channel is that {person}, at {where}, knows {seek}. Failing that, try {other}.
    - Two bearings would tell you {seek}. One points to {person}, at {where}, and the other to {other}.
    - "A dock hand writes two things on your cuff: {person}, at {where}, and {other}. Either might tell you {seek}."
    - To learn {seek}, you could raise {person} at {where}, or go and see for yourself at {other}.
  arrival:
    - If any record can tell you {seek}, it is here.
    - Your bearing ends here. Somewhere close by, you can learn {seek}.
    - Unless the sums are wrong, this is where you find out {seek}.
    - Somebody has been here before you, to make sure that nobody learns {seek}.
  finding:
    - Once your breathing has slowed, you get what you came for.
    - Everything out here keeps a log. You find the one that nobody thought to alter.
    - You check it twice, as you would a seal, and it holds.
    - It is old news, like all news here, but it is new to you.
    - You copy it on to your cuff, in grease pencil, where it will not drift off.
  noticing: [You have been past it once already. This time you know which way up to look.]
  parting:
    - '{person}, {person_text}, goes over your seals twice. "Knock when you get back," says {person}.'
    - "{person}, {person_text}, slips a spare air bottle into your bag, and denies it."
    - >-
      "I will leave the channel open," says {person}, {person_text}. "You need not say anything. Just breathe now and
      then."
  errand:
    - A manifest has {thing} going to {where}, and nothing has it coming back.
    - "{person} has tracked {thing} to {where}, and cannot raise the fare."
  delivery: ["One item is left on your own manifest. You take {thing} to {person}."]
  ally: ["{person} has spent a year's fuel to get here from {where}, and says that it was on the way."]
  impressed: ["{person} asks for your call sign, and writes it on the inside of one wrist."]
  spared: ["At {place} they have painted your name on an airlock, which is the highest honour that they have."]
  mended: ["The fans are turning again at {place}, and somebody has put the kettle on."]
  ruined: ["{Place} is taken off the ferry timetable."]
  released: ["{person} is put ashore a month later, with a bill for the air."]
  holding:
    - "{person} knows {seek}, and glances at the nearest microphone."
    - "{person} switches off a radio before admitting to knowing {seek}."
    - You say why you have come, and {person} becomes very interested in a gauge.
  telling:
    - "{person} leans in until your heads touch, so that it need not go by air."
    - "{person} turns up a fan, and tells you underneath the noise."
    - "{person} writes it on one palm, shows you, and rubs it out."
  refusing:
    - '"I have to go on living here," says {person}. "There is not anywhere else."'
    - "{person} taps one ear, and mouths that you are breaking up."
    - "{person} looks at your boots, which are not from round here, and says nothing."
  meeting:
    - "{person}, {person_text}, moves along the rail to make room for you."
    - Something drifts out of a pocket, and you catch it. It belongs to {person}, {person_text}.
    - "{person}, {person_text}, checks your collar seal without asking, as people do here instead of shaking hands."
    - "{person}, {person_text}, asks what ship you are off, and has a cousin on it."
    - You are new, so you are news. First to come and look is {person}, {person_text}.
  again:
    - It is a small sky. Here is {person}, last seen at {where}.
    - "{person} has come on from {where} by a quicker orbit."
    - You know that way of holding a rail. It is {person}, from {where}.
  welcome:
    - "{person} sees you, and knocks three times on the nearest thing, grinning."
    - "{person} has been listening for your call sign ever since {where}."
    - "{person} has saved you half of something in foil."
  grudge:
    - "{person} has not forgotten {where}, and lets you see the radio being switched off."
    - "{person} checks everybody's collar seal but yours."
  reminder:
    - '"Any sign of {thing}?" says {person}. "No hurry. I have only been counting the orbits."'
    - "{person} does not mention {thing}, on several channels."
  slow:
    - You do it by the manual, all forty steps, and the Widow turns once round while you do.
    - It takes a whole watch and most of a tank, but nothing out here says no for ever.
  pressing:
    - "{Rival} is on every channel today, sounding calm."
    - Another ferry is cancelled, by order of {rival}. The sky is getting smaller.
    - The lights dip, everywhere at once. {Rival} has switched on something large.
  brink:
    - Every clock that you pass has begun counting down. There is fuel for one more trip, and it must be to {lair}.
  freed:
    - "{person} comes out blinking, and asks what year it is. It is the same one."
    - "{person} takes a long breath of air that does not belong to {rival}."
