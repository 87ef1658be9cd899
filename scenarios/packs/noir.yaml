format: 1
pack: Port Clement
blurb: A harbour city in the rain, just after the war, where everybody has been paid for something.

words:
  [noir, detective, gumshoe, sleuth, hardboiled, mob, mobster, gangster, mafia, hitman, blackmail, blackmailer, cop,
   police, precinct, homicide, murder, murderer, alibi, nightclub, jazz, speakeasy, bootlegger, racket, racketeer,
   heist, casino, bookie, boxer, reporter, newspaper, mayor, senator, attorney, heiress, dame, fatale, informant]

tone: >-
  A harbour city just after a war, with streetcars, switchboards and rain. Nothing is supernatural: a power is nerve,
  luck or a trick of the trade. Everyone has done one thing that they would take back, and winning costs somebody.
  Short sentences, few similes, and those exact. Tired, watchful, and kinder than it lets on.

names:
  people:
    [Arlo Finch, Bernice Kowal, Cal Dempsey, Dolores Reyes, Emmett Shaw, Faye Lindqvist, Gus Pappas, Hattie Boone,
     Irving Katz, June Nakamura, Lyle Prentiss, Mavis Odom, Ned Garrity, Opal Tate, Perry Wong, Rita Salerno,
     Sid Marcus, Thelma Voss, Ulysses Grady, Velma Dunn, Walt Novak, Yolanda Cruz, Zeke Harmon, Connie Abruzzo]
  places:
    [Canal Street, the Flats, Pier Forty, Alder Heights, Little Warsaw, the Hotel Regis, Tanner's Hook, Union Square,
     the Blue Room, Gasworks Lane, Ninth and Vine, Shantytown]

oracle:
  actions:
    [bankroll, blackmail, bribe, burn, collect, confess, cover for, cross, disown, ditch, doctor, fence, finger, fix,
     forge, frame, hock, hush up, identify, impersonate, insure, jilt, launder, lean on, marry, overhear, owe, pay off,
     photograph, plant, recant, sell out, skim, stake out, tail, tip off]
  subjects:
    [an affair, an autopsy, a bagman, a badge, a bankbook, a bet, a body, a brother, a campaign, a carbon copy,
     a claim check, a contract, a deathbed, a divorce, an editor, a favour, a first wife, a getaway, a headline,
     a hotel key, a juror, a lease, a maiden name, a negative, a parole, a partner, a payroll, a policy, a prescription,
     a ransom, a signature, a suitcase, a war record, a will, a witness, a wrong number]
  descriptions:
    [anonymous, bloodshot, bought, cheap, cold, condemned, crooked, discreet, dog-eared, drowned, expensive, faithful,
     forged, hot, hung-over, lipsticked, loaded, lonely, marked, mortgaged, nickel-plated, off the books, perfumed,
     rain-soaked, rented, respectable, sleepless, smoky, two-faced, unlisted]

lore:
  - name: The Arrangement
    keys: [envelope, graft]
    text: >-
      Every Friday an envelope goes from each bar to each patrolman, and a thinner one from there on up. It is the only
      city service that has never been late.
  - name: The Pier Nine fire
    keys: [Pier Nine]
    text: >-
      Sixty-one people died in it, the last winter of the war, behind doors that were chained. Several of the best
      families date from the insurance.
  - name: The Hill
    keys: [uptown]
    text: The money lives there, above the smell of the harbour. The streetcar turns round at the bottom.
  - name: Upstate
    keys: [penitentiary]
    text: The penitentiary. Children in the Flats grow up thinking it is a place where fathers work.
  - name: The Clarion
    text: The morning paper. It has never printed a lie, and you could furnish a city with what it has left out.

places:
  - name: Manny's All-Night
    aka: [diner]
    text: >-
      Cops sit at one end of the counter and thieves at the other. The sugar goes back and forth all shift without a
      word.
    tags: [joint]
    haven: true
    details:
      - name: counter
        text: A brass tack marks the middle. Nobody has ever been arrested or robbed within reach of it.
      - {name: door, text: "Manny lost the key in the year he opened, and has not needed it."}
  - name: the Hotel Alcazar
    aka: [hotel]
    text: The lobby is full of old men in armchairs, facing the door. Each came for a week, to meet somebody.
    tags: [joint]
    haven: true
    details:
      - {name: register, text: "It is Smiths for nine pages, in nine different hands."}
      - {name: palm, text: It has been watered with whatever people did not want to be found holding.}
  - name: Dreamland
    aka: [ballroom, dance hall]
    text: >-
      It is a dime a dance. The girls keep their tickets in their stockings, and can sleep on a stranger's shoulder
      without missing a step.
    tags: [joint]
    haven: true
    details:
      - {name: mirror ball, text: "Half its glass is gone, so the light goes round with a limp."}
      - {name: tickets, text: "One man buys a whole roll every payday, and sits it out, talking about his wife."}
  - name: the Harbour Light Mission
    aka: [mission]
    text: The soup comes after the sermon. Two hundred men sing with their eyes on the kitchen hatch.
    tags: [joint]
    haven: true
    details:
      - {name: sign, text: "The neon says JESUS SAVES. The bank across the street has paid to have it moved, twice."}
      - {name: coats, text: "Dead men's coats hang on a rail, by size. There is a waiting list for the tweed."}
  - name: Kessler's Gym
    aka: [gym]
    text: >-
      The bell rings every three minutes, whether or not anyone is fighting. The old men on the bench all lift their
      heads.
    tags: [joint]
    haven: true
    details:
      - {name: posters, text: Every fighter on them is billed as the next something.}
      - {name: bell, text: "It is wired to the mains. When it failed once, nobody knew how to stop skipping."}
  - name: Union Station
    aka: [depot]
    text: Under the big clock stand the people who are being met, and a little way off, the ones who thought they were.
    tags: [street]
    haven: true
    details:
      - {name: clock, text: "It runs two minutes fast, by order, so that people can miss trains and still catch them."}
      - {name: lockers, text: Number 114 has had a dime put in it every day for six years.}
  - name: Lombard Street
    text: >-
      Every window has a woman in it, with her elbows on a cushion. Nothing has happened here unseen since the street
      was paved, and there has never been a witness.
    tags: [street]
    haven: true
    details:
      - {name: windows, text: News goes along the third floor faster than you can walk.}
      - {name: stoop, text: One step is scrubbed whiter than the rest. A boy was shot on it.}
  - name: the Press Club
    text: >-
      The stories that could not be printed are pinned up behind the bar. They go back thirty years, and make a complete
      history of the city.
    tags: [joint]
    haven: true
    details:
      - {name: stories, text: "The newest is still damp, and you are in the last paragraph."}
      - {name: telephones, text: "There are nine, and the barman answers each with a different excuse."}
  - name: the Ferry Slip
    aka: [ferry]
    text: >-
      For a nickel you can ride back and forth until they notice. Half the passengers have nowhere to be on either side.
    tags: [water]
    haven: true
    details:
      - {name: passengers, text: A couple meet on the upper deck each crossing. They get off at opposite ends.}
      - {name: shoeshine stand, text: The man who runs it knows everyone in town from the ankles down.}
  - name: Sal's Barbershop
    aka: [barbershop, barber]
    text: >-
      There are three chairs, eleven telephones and one pair of scissors. A stranger once asked for a haircut, and they
      did their best.
    tags: [joint]
    haven: true
    details:
      - {name: telephones, text: "They all ring together, a minute after each race."}
      - {name: mirror, text: "It is angled to show the street, and has a hole in it at the height of a seated man."}
  - name: the Greenhouse Roof
    aka: [roof]
    text: >-
      On top of a tenement, the tenants have built a garden out of bathtubs. You can see the whole city from here, and
      it looks as if it could be saved.
    tags: [street]
    haven: true
    details:
      - name: bathtubs
        text: >-
          Each came from a building that was condemned for the new highway. The tomatoes are named after the streets.
      - {name: water tank, text: Children have painted a beach on it.}
  - name: the Elevated
    aka: [el, tracks]
    text: >-
      The trains run so close to the bedrooms that passengers follow the marriages. Underneath, the street has not been
      dry since it was roofed.
    tags: [street, tenements]
    details:
      - {name: bedrooms, text: A train takes eleven seconds to pass. People here save up what they cannot say for then.}
  - name: Pawnshop Row
    aka: [pawnshops]
    text: You can read the year in the windows. It was trumpets in the spring, then tools, and now it is medals.
    tags: [street, tenements]
    details: [{name: medals, text: They are sold by weight. The ribbons go to a woman who makes quilts.}]
  - name: the Cut
    aka: [highway]
    text: >-
      Nine blocks were pulled down for a highway that has not come. Wallpaper goes up the last wall in squares, a family
      to each.
    tags: [street]
    details: [{name: wallpaper, text: "On the fourth floor there are rabbits, and a light switch."}]
  - name: Tin Pan Court
    text: >-
      Forty pianos are going in forty rented rooms, each trying to be next year's song. In the yard they add up to
      something terrible and grand.
    tags: [street, tenements]
    details:
      - {name: pianos, text: One has been stuck on the same eight bars since the armistice. They are very good bars.}
  - name: the Wholesale Market
    aka: [market]
    text: >-
      Men run through with half a cow on their backs. The gutters are hosed every hour, which is why so much other
      business is done here.
    tags: [street, tenements]
    details: [{name: gutters, text: "Among the cabbage leaves is a shirt cuff, with the link still in it."}]
  - name: Potter's Field
    aka: [cemetery, graveyard]
    text: The city buries its unclaimed three deep, under numbers. Somebody comes and chalks names on them, guessing.
    tags: [street]
    details: [{name: numbers, text: "Number 4471 has been Harold, Dutch and Somebody's Jim."}]
  - name: the Used Car Lot
    aka: [lot]
    text: >-
      Pennants snap over sixty cars, all freshly painted. The salesman can tell you which have had the trunk relined.
    tags: [street]
    details: [{name: cars, text: "One has a row of small dents filled along the door, at about forty miles an hour."}]
  - name: the Veterans' Huts
    aka: [huts]
    text: >-
      The city put up tin huts in the park, for six months, four years ago. When a truck backfires the whole street lies
      down.
    tags: [street]
    details: [{name: huts, text: "One has a picket fence, nine inches high, made of ration crates."}]
  - name: the Blue Heron
    aka: [club, nightclub]
    text: >-
      The tables are so dark that each has a telephone, for finding out who you are with. The only light in the room is
      on the singer.
    tags: [joint]
    lair: true
    details: [{name: telephones, text: "A wire from every one of them runs under the carpet, to the office."}]
  - name: the Rialto
    aka: [cinema, theatre]
    text: >-
      The same picture has been running for two years. Nobody comes for the picture, and the ushers point their torches
      at the floor.
    tags: [joint]
    details: [{name: screen, text: "The reels were mixed up last winter, so that she dies first and then meets him."}]
  - name: the Luxor Baths
    aka: [baths]
    text: >-
      This is where enemies meet, since nobody can hide a gun in a towel. Voices come out of the steam, dividing things
      up.
    tags: [joint]
    lair: true
    details: [{name: steam, text: "It thins for a moment on a judge and a man he sentenced, doing each other's backs."}]
  - name: the Automat
    text: >-
      A wall of little glass doors sells pie to people who cannot face a waitress. Now and then you glimpse a hand,
      putting in more.
    tags: [joint]
    details:
      - {name: doors, text: "The lemon meringue in the top row costs five hundred dollars, and comes with an address."}
  - name: the Arena
    aka: [ring]
    text: Smoke hangs over the ring in a block. The canvas is turned once a year, and both sides are brown.
    tags: [joint]
    lair: true
    details: [{name: canvas, text: "There is a worn patch near one corner, where it is most comfortable to lie down."}]
  - name: the Wax Museum
    aka: [waxworks]
    text: >-
      The city's famous murderers stand in a row, slightly melted. When a new one is needed they change the moustache on
      an old mayor.
    tags: [joint]
    details: [{name: murderers, text: One was pardoned. He comes on Sundays to dust himself.}]
  - name: the Larkin House
    aka: [mansion]
    text: >-
      There are forty rooms, and the family lives in two. Pale oblongs on the walls show what has been sold to keep the
      butler.
    tags: [uptown, home]
    lair: true
    details: [{name: oblongs, text: "The butler dusts them, and will tell you who they were by."}]
  - name: Fairlawn Sanatorium
    aka: [sanatorium]
    text: >-
      Good families keep their mistakes here, in deck chairs. The lawn is perfect, and the doors have handles on one
      side.
    tags: [uptown, home]
    lair: true
    details:
      - name: deck chairs
        text: >-
          A woman in the end one says quietly, without looking up, that she is perfectly well and it is the ninth year.
  - name: the Meridian Club
    text: >-
      No business may be discussed here, so it is done in nods. A man by the fire has just closed a shipyard by turning
      a page.
    tags: [uptown]
    lair: true
    details:
      - name: portraits
        text: The founders hang up the stairs. The first has a pistol, the second a Bible, and the rest have pens.
  - name: Harmon's Department Store
    aka: [store]
    text: >-
      Money goes overhead in brass tubes, with a sigh. In the window a plaster family has everything, and people stand
      in the rain to watch them.
    tags: [uptown]
    details:
      - {name: window, text: "The plaster father has been given a new head, since the war, with less in the eyes."}
  - name: the Penthouse
    text: It is all white, even the piano, and above the weather. You can watch it raining on everybody else.
    tags: [uptown, home]
    lair: true
    details: [{name: piano, text: It is locked. The photographs on top have been turned to face the view.}]
  - name: Gracey's Funeral Parlour
    aka: [parlour, undertaker]
    text: >-
      The carpet is so deep that you arrive everywhere by surprise. The best casket has a false bottom, and has been
      buried eleven times.
    tags: [uptown]
    details: [{name: wreaths, text: The largest is always from whoever did it. The florist gives a discount.}]
  - name: the Mutual Life Building
    text: >-
      Three hundred clerks sit in rows, working out when you will die. A light on the roof turns red for rain, and has
      stuck.
    tags: [uptown]
    details: [{name: clerks, text: "One glances up, takes in your colour and your shoes, and writes down a number."}]
  - name: the Ninth Precinct
    aka: [precinct, police station]
    text: The stairs to the basement have had a great many people fall down them. There are four steps.
    tags: [official, law]
    lair: true
    details: [{name: desk, text: "It is built high, so that everyone who comes in is a child again."}]
  - name: the County Morgue
    aka: [morgue]
    text: It is the one place in town where everybody is treated alike. The attendant keeps his lunch in number twelve.
    tags: [official, hospital]
    details: [{name: drawers, text: He knocks before he opens one. He says it costs nothing.}]
  - name: the Hall of Records
    aka: [records, archive]
    text: >-
      Every deed and birth in the city is here, on nine miles of shelf. There has been a small fire before each
      election.
    tags: [official]
    details: [{name: shelves, text: The scorch marks are very neat. One takes in only the letter M.}]
  - name: Night Court
    aka: [court, courthouse]
    text: >-
      The judge does forty cases an hour, with a stamp in each hand. The statue of Justice has had her scales stolen,
      and seems to be hailing a cab.
    tags: [official, law]
    details: [{name: benches, text: "The regulars bring cushions, and ask after his wife."}]
  - name: City Hall
    text: It was paid for in marble and built in plaster. If you lean on a pillar, it comes off on your coat.
    tags: [official, law]
    lair: true
    details: [{name: dome, text: Buckets stand under it in a ring. The contract for the buckets is a very good one.}]
  - name: the Telephone Exchange
    aka: [exchange, switchboard]
    text: >-
      Sixty women sit with their backs to you, joining the city up. They know everything, and are paid nineteen dollars
      a week.
    tags: [official]
    details: [{name: board, text: "One lamp has been lit since Tuesday. Nobody is speaking, and nobody will hang up."}]
  - name: the Charity Ward
    aka: [ward, hospital]
    text: >-
      There are fifty beds, and you are moved nearer the door as you get worse. The man in the last is being very funny.
    tags: [official, hospital]
    details:
      - name: beds
        text: A detective sits by one with a notebook, waiting for a name. He has started bringing grapes.
  - name: Pier Nine
    aka: [pier]
    text: The shed has stood burnt out since the war. The chains are still on the doors, on the outside.
    tags: [water]
    lair: true
    details: [{name: doors, text: "Low down on the inside, the paint is gone."}]
  - name: the Lady Luck
    aka: [gambling ship]
    text: >-
      She lies at anchor three miles and ten feet out, lit like a cake. The boat that brings you is free, and the one
      back is not.
    tags: [water]
    details: [{name: rail, text: "A steward is posted there, to talk to anyone who has taken off a watch."}]
  - name: the Swing Bridge
    aka: [bridge]
    text: >-
      The keeper has a boathook, a blanket and a pot of coffee always on. He has talked down ninety, and remembers the
      other twelve.
    tags: [water]
    details: [{name: ledge, text: People leave their shoes side by side. He has never understood the tidiness.}]
  - name: Playland
    aka: [funfair, amusement park]
    text: >-
      The rides are shut for the season, with the tide going in and out underneath. When the wind is right, the
      mechanical fat lady laughs.
    tags: [water]
    details: [{name: fat lady, text: "Her glass case has been boarded up, from pity or from nerves."}]
  - name: the Mothball Fleet
    aka: [fleet]
    text: >-
      Ninety troopships are chained side by side in the bay. The bunks go five high, and every one has a girl's name
      pencilled above it.
    tags: [water]
    details: [{name: bunks, text: "Some names have been crossed out, on the way home."}]
  - name: the Oyster Flats
    aka: [flats, mudflats]
    text: >-
      Whatever goes into the river comes ashore here, on the third day. The shack people get up early, and are all well
      dressed.
    tags: [water]
    details: [{name: shacks, text: A child is playing shop with eleven wristwatches.}]

people:
  - name: Lou Brandvold
    text: an ex-cop who would not take the envelope
    want: an old badge back
    voice: Slow and flat, like testimony.
    says:
      - '"Nineteen years," says Lou Brandvold. "It was four dollars. I could have just put it in the poor box."'
      - '"I still try the shop doors as I go by. Somebody should."'
    knows:
      - about: [cops, police, envelope]
        says: '"They don''t hate you for being honest. They hate you for making it a choice."'
  - name: Vera Lisle
    text: a torch singer who is going deaf
    want: the only record of that voice
    voice: Low and amused, and watches your lips.
    says:
      - '"Stand in the light, sugar," says Vera Lisle. "I like to see what I''m being told."'
      - '"I take my shoes off and get the bass through the floor. They think it''s sex appeal."'
    knows:
      - about: [singing, club, song]
        says: '"From up there you see every table. I can''t hear a thing, and I know what they''re all saying."'
  - name: Kid Moran
    text: a boxer who took one dive
    want: the film of that fight
    voice: Gentle, and loses the ends of sentences.
    says:
      - '"I had him," says Kid Moran. "That''s the thing. I had to hold him up till the sixth so I could..."'
      - '"It bought my mother a stove. It''s a good stove."'
    knows:
      - about: [fight, dive, boxing]
        says: '"Nobody threatens you. A fellow just comes by and asks after your sister, by name."'
  - name: Mrs Adeyemi
    text: a cleaner of offices who reads the wastebaskets
    want: a son's parole letter
    voice: Formal and unhurried, and misses nothing.
    says:
      - '"People tear a thing in four," says Mrs Adeyemi, "and believe it has gone to heaven."'
      - '"Eleven years I have done that man''s desk. He calls me Mary. It is not even close."'
    knows:
      - about: [offices, wastebaskets, son]
        says: '"When they begin taking their own rubbish home, somebody is about to be arrested or elected."'
  - name: Flash Pruitt
    text: a press photographer who always gets there first
    want: one negative that should not have been taken
    voice: Fast and cheap, and frames you with two thumbs.
    says:
      - '"Chin down," says Flash Pruitt. "That''s how I''d do you, if it came to it."'
      - '"I carry a hat. A body''s nothing without a hat lying near it."'
    knows:
      - about: [photograph, picture, bodies]
        says: '"Never shoot the stiff. Shoot the crowd. He''s in it, one time in three."'
  - name: Doc Weiss
    text: a horse doctor who takes out bullets
    want: a medical diploma
    voice: Weary and exact, and says "whoa" to patients.
    says:
      - '"You''re favouring the off hind," says Doc Weiss. "Sit down."'
      - '"In Vienna I had a clinic with my name on it. Here I have a very clean table."'
    knows:
      - about: [bullets, doctor, patients]
        says: '"They all say they were cleaning it. One was cleaning it in the back, three times."'
  - name: Dot Mahoney
    text: a switchboard operator who heard a murder
    want: the toll slip for that call
    voice: Bright and clipped, with the fright underneath.
    says:
      - '"Go ahead, please," says Dot Mahoney. "Sorry. I mean hello."'
      - '"I know four thousand people by voice. I keep waiting to hear one of them order a sandwich."'
    knows:
      - about: [call, telephone, murder]
        says: '"She said, oh, it''s you. She sounded pleased. Then I asked if they were through."'
  - name: Fingers Malloy
    text: a pickpocket with arthritis
    want: a wallet to give back
    voice: Courtly, and stands too close from habit.
    says:
      - '"Your wallet''s in the wrong pocket," says Fingers Malloy. "I mention it as a friend."'
      - '"I once took a bishop''s braces during the blessing. Now I can''t do my own buttons."'
    knows:
      - about: [pockets, wallet, stealing]
        says: '"Put up a sign that says Beware of Pickpockets. Everybody pats where it is."'
  - name: Ida Sorensen
    text: a cab driver who is still looking for one fare
    want: a glove left on the back seat
    voice: Talks over one shoulder, even standing up.
    says:
      - '"Where to?" says Ida Sorensen. "Not that it''s ever any better there."'
      - '"People will say anything to the back of a head."'
    knows:
      - about: [cab, fare, bridge]
        says: '"She asked for the middle of the bridge. I said there''s nothing there, lady. She tipped me a dollar."'
  - name: Father Doyle
    text: a priest who knows who did everything
    want: the stolen poor box
    voice: Tired and slangy, and stops short of names.
    says:
      - '"Don''t tell me," says Father Doyle. "I''m full."'
      - '"I pass them the wafer, and I think, that''s the hand."'
    knows:
      - about: [confession, church, sins]
        says: '"I can''t say a word. But I''ve been crossing the street a good deal lately, and you might watch where."'
  - name: Benny Zero
    text: a bookmaker's runner who cannot forget a number
    want: a dead brother's last betting slip
    voice: Rapid, and gives the odds on remarks.
    says:
      - '"Six to five you''re a cop," says Benny Zero. "No. Look at the shoes. Eights."'
      - '"I never write it down. I''ve got every bet since I was nine. I''d love to lose a few."'
    knows:
      - about: [bets, numbers, brother]
        says: '"When the smart money goes quiet, somebody''s been told. When it goes to church, somebody''s dead."'
  - name: Constance Larkin
    text: an heiress on an allowance of nothing
    want: a mother's real will
    voice: Drawling, and brave in small ways.
    says:
      - '"Do you have a cigarette?" says Constance Larkin. "Or a sandwich? I''m told they''re similar."'
      - '"This is the last of the furs. I''ve been eating my way down the wardrobe."'
    knows:
      - about: [family, money, will]
        says: '"We don''t have secrets on the Hill. We have things it would be tiresome to go into."'
  - name: Sam Ito
    text: a florist who came home to another name over the shop
    want: the deed to the shop
    voice: Quiet and level, and never says it is all right.
    says:
      - '"Three years in the desert," says Sam Ito. "I grew sweet peas by the wire. They did very well."'
      - '"My neighbour said he''d mind it for me. He has. He''s minded it very much."'
    knows:
      - about: [shop, flowers, camp]
        says: '"I do the wreaths from a barrow now. I often get the order before the man is dead."'
  - name: Hazel Brandt
    text: an obituary writer who used to cover crime
    want: the notes for a spiked story
    voice: Dry, and sums people up in the past tense.
    says:
      - '"Was fond of asking questions," says Hazel Brandt, looking you over. "Suddenly, at a young age."'
      - '"They moved me to the dead because the dead don''t advertise."'
    knows:
      - about: [paper, story, obituaries]
        says: >-
          "After a short illness means drink. At his home means somebody else's. Peacefully means they found the will."
  - name: Deacon Pike
    text: a safecracker who has found religion
    want: a set of tools to throw in the river
    voice: Solemn, with a wistful eye for hinges.
    says:
      - '"Four hundred days without opening anything," says Deacon Pike. "I have my wife do the sardines."'
      - '"Knock, and it shall be opened. I wish I''d known."'
    knows:
      - about: [safes, tools, locks]
        says: >-
          "Nine in ten have the number written down within six feet. It shook my faith, when that was what I had faith
          in."
  - name: Peanut
    text: a newsboy of eleven who supports a family
    want: a pair of spectacles
    voice: Hoarse, businesslike, and speaks in headlines.
    says:
      - '"Stranger Asks Questions," says Peanut. "Three cents."'
      - '"I had a childhood. It didn''t pay."'
    knows:
      - {about: [papers, street, corner], says: '"Watch who buys two. One''s to read. Two''s because they''re in it."'}
  - name: Marguerite Roy
    text: a professional other woman for divorce cases
    want: one letter that was meant
    voice: Friendly and practical, and brings knitting.
    says:
      - >-
        "I sit on the bed, the man takes off his coat, and the flash goes," says Marguerite Roy. "I've broken up two
        hundred homes and never been kissed."
      - '"Mostly they show me pictures of the wife."'
    knows:
      - about: [divorce, hotels, husbands]
        says: '"The guilty ones bring their own lawyer. The ones doing it so she can be free bring sandwiches."'
  - name: Stosh Wojcik
    text: a longshoreman who is never picked
    want: the union's real ballot
    voice: Loud, slow and unbudgeable.
    says:
      - >-
        "Every day I stand in the shape-up," says Stosh Wojcik. "Every day he looks right through me. I'm wearing him
        down."
      - '"I asked one question at one meeting."'
    knows:
      - about: [union, docks, vote]
        says: >-
          "You want work, you put a toothpick behind your ear. That means he keeps two dollars. I don't care for
          toothpicks."
  - name: Nurse Okafor
    text: a night nurse who hears last words
    want: the address of somebody called Lily
    voice: Calm and brisk, and takes your pulse while talking.
    says:
      - '"You haven''t slept," says Nurse Okafor. "That wasn''t a question."'
      - '"It''s hardly ever Mother. Mostly they want to know who''s got the car."'
    knows:
      - about: [hospital, dying, Lily]
        says: '"I write them down and deliver them on my day off. I''ve only one left over."'
  - name: Eddie Sunday
    text: a trumpeter on parole who may not enter a bar
    want: a cabaret card
    voice: Soft, behind the beat.
    says:
      - '"I can play anywhere they don''t sell liquor," says Eddie Sunday. "So far that''s the zoo."'
      - '"I stand in the alley and do the second chorus through the wall."'
    knows:
      - {about: [music, trumpet, parole], says: '"Band sees everything. We''re furniture that''s facing the room."'}
  - name: Mr Abelard
    text: a bookkeeper who has been eleven dollars out since the war
    want: one missing receipt
    voice: Mild and precise, and does not see what the firm does.
    says:
      - '"I believe they are in olive oil," says Mr Abelard. "We do seem to buy a lot of cement."'
      - '"I don''t look at what the figures are of. It only confuses them."'
    knows:
      - about: [books, firm, accounts]
        says: '"There are two sets of books, of course. I think of the second as a sort of translation."'
  - name: Madame Zora
    text: a fortune teller who used to be a police matron
    want: a runaway daughter's photograph
    voice: A thick accent, which comes off when it matters.
    says:
      - '"I see a dark man," says Madame Zora. "Behind you, by the hydrant. I''m serious."'
      - '"I look at the ring finger, the shoes and the wrists. The ball''s for somewhere to put my eyes."'
    knows:
      - about: [fortunes, daughter, future]
        says: '"They all want to know if he''s coming back. I check the bruises, and say what''s best."'
  - name: Corporal Tibbs
    text: a veteran whose name is on the war memorial
    want: the right set of dog tags
    voice: Wry, and sits facing the door.
    says:
      - '"Third column, near the bottom," says Corporal Tibbs. "They spelled it right."'
      - '"My wife''s married a nice man. I go by sometimes and look at how he''s done the fence."'
    knows: [{about: [war, memorial, wife], says: '"I lent a fellow my coat. That''s all it was. He was cold."'}]
  - name: Judge Amory
    text: a retired judge who drinks with the people once sentenced
    want: the file on a hanged man
    voice: Orotund until noon, and then honest.
    says:
      - >-
        "I gave that man five years," says Judge Amory, "and he has just stood me a rye. It is more than the law ever
        did."
      - '"I was never bought. I was asked to dinner."'
    knows:
      - about: [court, law, hanging]
        says: '"One can tell in the first minute. That is the horror of it. One can tell, and one is wrong."'

things:
  - name: police badge
    text: Number 2207. The pin has been bent straight by someone pulling it off.
    wanted_by: Lou Brandvold
    asked: '"They use my badge to open beer," says Lou Brandvold. "I''d like it to stop."'
    thanks: Lou Brandvold rubs it on one sleeve, and puts it in an inside pocket, on the left.
  - name: test pressing
    aka: [record]
    text: One side only, with a date in white ink.
    wanted_by: Vera Lisle
    asked: '"I cut one record," says Vera Lisle. "I''ve got about a month left to hear it in."'
    thanks: Vera Lisle holds it by the edges. "They tell me I was good. I'm going to go and check."
  - name: can of film
    text: Six rounds. In the last, a glove misses by four inches.
    wanted_by: Kid Moran
    asked: '"My boy thinks I got beat," says Kid Moran. "I can''t decide which is worse. I''d like to have the choice."'
    thanks: Kid Moran weighs the can in one hand. "I'll show him. When he's big enough to hit me."
  - name: parole letter
    text: It says GRANTED, and was never posted.
    wanted_by: Mrs Adeyemi
    asked: '"The board said yes in April," says Mrs Adeyemi. "I saw the carbon. Somebody has the letter in a drawer."'
    thanks: Mrs Adeyemi reads the date, and counts the months on one hand, and goes to air a bed.
  - name: negative
    text: A woman at a door, just being told. It won a prize.
    wanted_by: Flash Pruitt
    asked: >-
      "I rang her bell and had the camera up," says Flash Pruitt. "They're going to run it again for the anniversary."
    thanks: >-
      Flash Pruitt puts a match to the corner. "Best thing I ever did," says Flash Pruitt, and it is not clear which.
  - name: medical diploma
    text: It has been folded small enough to go in a shoe.
    wanted_by: Doc Weiss
    asked: >-
      "I gave it to a man at a border," says Doc Weiss. "I hear he has since sold it on. With that, I could have
      patients who sit."
    thanks: Doc Weiss smooths it flat, and says the Latin over, and stands differently.
  - name: toll slip
    text: Three minutes, and the number that paid for them.
    wanted_by: Dot Mahoney
    asked: >-
      "They say there was no such call," says Dot Mahoney. "I wrote the slip myself. I'd like to know I'm not crazy."
    thanks: Dot Mahoney looks at the handwriting. "That's my seven," says Dot Mahoney, and has to sit down.
  - name: brown wallet
    text: It holds eleven dollars, and a prescription for a child.
    wanted_by: Fingers Malloy
    asked: >-
      "I didn't look inside for a week," says Fingers Malloy. "Then I threw it away. I've been looking ever since."
    thanks: Fingers Malloy adds some bills to the eleven. "Getting it back in the pocket. That'll be the trick."
  - name: grey glove
    text: A laundry mark is stitched inside the wrist.
    wanted_by: Ida Sorensen
    asked: >-
      "She left a glove, and the company sold it," says Ida Sorensen. "There'd be a mark in it. I could tell somebody
      she was polite."
    thanks: Ida Sorensen copies the laundry mark on to a trip sheet, and turns the flag down.
  - name: poor box
    text: It is oak, and has been forced by somebody who knew where the key was.
    wanted_by: Father Doyle
    asked: '"I know who took the box," says Father Doyle. "He told me, so I can''t ask for it. You could."'
    thanks: Father Doyle shakes it. There is more in it than there was.
  - name: betting slip
    text: Two dollars on Sweet Marie, at ninety to one. She won.
    wanted_by: Benny Zero
    asked: >-
      "Artie had a winner the day he was hit," says Benny Zero. "It's good till the end of the month. He's got kids."
    thanks: '"Hundred and eighty-two dollars," says Benny Zero. "Only time he was ever right."'
  - name: handwritten will
    text: It is on the back of a menu, and properly witnessed by two waiters.
    wanted_by: Constance Larkin
    asked: '"Mother made another will, at lunch," says Constance Larkin. "My stepfather had the table cleared."'
    thanks: Constance Larkin skips the figures, and reads the one line at the bottom several times.
  - name: shop deed
    text: The line for the seller's signature is blank.
    wanted_by: Sam Ito
    asked: '"I never signed," says Sam Ito. "He says I did. It''s a short document."'
    thanks: Sam Ito puts one finger on the empty line, and leaves it there, and then goes to get a ladder.
  - name: shorthand notebook
    text: Sixty-one names, and who bought the chain.
    wanted_by: Hazel Brandt
    asked: '"I had the Pier Nine story cold," says Hazel Brandt. "Then my desk was tidied."'
    thanks: Hazel Brandt turns the pages. "Survived by," says Hazel Brandt, "one reporter."
  - name: roll of tools
    text: Each is handmade, and has initials on it.
    wanted_by: Deacon Pike
    asked: '"Somebody''s out there using my tools," says Deacon Pike, "and badly, and they''ve got my initials on."'
    thanks: Deacon Pike names each one, and rolls them up again. "Tomorrow," says Deacon Pike. "The tide's wrong."
  - name: pair of spectacles
    text: They are a child's, mended with fuse wire.
    wanted_by: Peanut
    asked: '"Big kid took my cheaters," says Peanut. "I been making up the news since Monday."'
    thanks: Peanut hooks them on, and reads the front page. "Huh. Mine was better."
  - name: love letter
    text: It is marked EXHIBIT C, and is rather good.
    wanted_by: Marguerite Roy
    asked: >-
      "One of them wrote to me after," says Marguerite Roy. "It went straight into evidence. I never got to read it."
    thanks: Marguerite Roy reads it twice, and drops a stitch, and asks what the fare is to Duluth.
  - name: bundle of ballots
    text: They have been in the harbour, but the crosses are in pencil and have lasted.
    wanted_by: Stosh Wojcik
    asked: '"They said I got nine votes," says Stosh Wojcik. "I got more cousins than that."'
    thanks: Stosh Wojcik counts them aloud. At three hundred, men have begun to gather.
  - name: postcard from Lily
    text: It has a return address, and says I am not angry.
    wanted_by: Nurse Okafor
    asked: '"He said, tell Lily it''s under the porch," says Nurse Okafor. "I''ve been carrying that for two years."'
    thanks: Nurse Okafor checks the address against a streetcar map. "Thursday," says Nurse Okafor.
  - name: cabaret card
    text: It has been approved, and has a paper clip where the money should be.
    wanted_by: Eddie Sunday
    asked: >-
      "My card's been ready a year," says Eddie Sunday. "The sergeant wants two hundred for the walk to the counter."
    thanks: Eddie Sunday tucks it in a hatband, and plays four bars so quietly that the rain gets in.
  - name: hardware receipt
    text: Eleven dollars, for forty feet of chain.
    wanted_by: Mr Abelard
    asked: '"There is one receipt missing," says Mr Abelard. "If I could only see what it was for, I could sleep."'
    thanks: >-
      Mr Abelard reads the item, and the date. "Oh," says Mr Abelard, and takes off the eyeshade, and does not sleep.
  - name: strip of photographs
    text: Four poses from a booth. In the last she has started to laugh.
    wanted_by: Madame Zora
    asked: >-
      "Someone saw my Annie in a photo booth," says Madame Zora. "She left the strip. I only want to see if she's
      eating."
    thanks: Madame Zora goes over it like a palm. "New coat," says Madame Zora, with no accent at all. "Good."
  - name: set of dog tags
    text: They belong to a Private Amos Bell, who is listed as a deserter.
    wanted_by: Corporal Tibbs
    asked: '"The man in my grave has a mother," says Corporal Tibbs. "She thinks he ran. His tags would fix that."'
    thanks: Corporal Tibbs closes a hand on them. "I'll stay dead. But he gets to be."
  - name: case file
    text: A streetcar transfer is pinned inside. It is an alibi, and was never shown.
    wanted_by: Judge Amory
    asked: '"There was something in the Ruiz file that I did not ask to see," says Judge Amory. "I am ready to see it."'
    thanks: Judge Amory reads it through, standing, as the prisoner does, and pushes the glass away.

rivals:
  - name: Commissioner Strake
    text: >-
      Commissioner Strake cleaned up this town. There used to be five gangs, and now there is one, and it has a pension
      plan.
    voice: Fatherly, with a hand on your shoulder.
    says:
      - '"I''d hate to see you get in trouble," says Commissioner Strake. "I''d have to watch."'
    plan:
      - does: closes
        name: Raid {place}
        warning: "{Rival} needs a headline, and has picked {place}. The photographers have been told when."
        sign: A patrolman is going round with a paper bag, leaving things to be found.
        ways:
          - try: Pick up what he puts down
            by: sleight
            won: You go round one step behind him. The raid finds nothing, until someone looks in the captain's car.
            lost: You are holding the third packet when he turns round.
          - try: Tell the photographers a better story
            by: talk
            won: They all go to the zoo. With nobody to see it, the raid is put off.
            lost: They have already written it.
        done: The wagons back up to {place}. Afterwards there is a padlock, and one shoe.
      - does: takes
        name: Pin a killing on {person}
        warning: "{Rival} has a body left over, and {person} has no alibi. Detectives are asking the way to {place}."
        sign: A witness is being walked past {person}, several times, to get it right.
        ways:
          - try: Find where {person} really was
            by: tracking
            won: A laundry ticket, a conductor and a woman with a sick cat. It is too dull to be broken.
            lost: "{person} was alone, thinking. You could weep."
          - try: Have a word with the witness
            by: threat
            won: His eyesight goes, quite suddenly.
            lost: He has been frightened by professionals.
        done: "{person} is taken to {lair}, where the confession has been typed."
      - does: guards
        name: Put a car outside {place}
        warning: "{Rival} is drawing up a roster to watch {place}, from the men who like hitting."
        sign: A sergeant is choosing a spot with a good view and no streetlamp.
        ways:
          - try: Call in an officer in trouble, across town
            by: talk
            won: You give the right code in the right bored voice. The roster is never heard of again.
            lost: They changed the codes on Monday.
        done: Two prowl cars sit at {place}, with the windows down an inch.
  - name: Mother Gannon
    text: >-
      Mother Gannon runs the waterfront from a kitchen, and has never been seen without an apron. She has buried three
      sons, and it is said that two of them were dead.
    voice: Cosy, and remembers your birthday.
    says:
      - '"You look peaked," says Mother Gannon. "Who''s been worrying you? Was it me?"'
    plan:
      - does: closes
        name: Burn out {place}
        warning: >-
          {Place} is behind with its payments. {Rival} has sent round a card, with sympathy, dated later this week.
        sign: A man with no eyebrows is carrying in cans marked FLOOR POLISH.
        ways:
          - try: Swap the cans for water
            by: stealth
            won: He goes through a whole book of matches, and leaves the trade.
            lost: He can tell by the slosh, and looks round for you.
          - try: Pass the hat for the arrears
            by: talk
            won: It comes in nickels, from people who have none. It is counted twice, and the card is taken back.
            lost: You raise nine dollars and a streetcar token.
        done: "{Place} burns for six hours. The engines are held up by a funeral."
      - does: takes
        name: Take {person} for a ride
        warning: "{Rival} has heard that {person} has been talking at {place}, and thinks some country air would help."
        sign: A long car is keeping pace with {person}, with the back door open.
        ways:
          - try: See to the car
            by: craft
            won: A potato in the tailpipe. Four large men go home on the streetcar.
            lost: The driver is lying underneath it, having a rest.
          - try: Take {person}'s arm and keep walking
            by: endurance
            won: You walk for five hours, always in a crowd. The car runs out of gas first.
            lost: The crowd thins out, and your feet give up.
        done: "{person} gets into the car, so as not to make a fuss. It goes to {lair}."
      - does: guards
        name: Send the nephews to {place}
        warning: "{Rival} has a number of nephews out of work, and thinks that they might stand about at {place}."
        sign: The first nephew has arrived, and is cleaning his nails with a hook.
        ways:
          - try: Send him home with a thick ear
            by: force
            won: He tells the others that it is not a nice job.
            lost: He is the small one, and he is enough.
        done: There is a nephew in every doorway at {place}.
  - name: Everett Thayer
    text: >-
      Everett Thayer has a model of the city as it ought to be, with a highway where you live. Nobody elected Thayer,
      who merely chairs eleven commissions.
    voice: Pleasant and visionary, and never says "people".
    says:
      - '"You''re standing in the off-ramp," says Everett Thayer. "No, don''t move. It isn''t yet."'
    plan:
      - does: closes
        name: Condemn {place}
        warning: "{Rival} has drawn a red line through {place}. An inspector is coming to find the reason."
        sign: A man with a clipboard is letting a rat out of his briefcase.
        ways:
          - try: Get it listed as a landmark
            by: lore
            won: A president was once sick here. It cannot be touched.
            lost: It was only a vice-president.
          - try: Catch him with the rat
            by: search
            won: It has a collar, and answers to Duke. The inspector tears up his form.
            lost: You find eleven rats, and cannot prove which is his.
        done: "{Place} is boarded up. A sign shows how nice it will be."
      - does: takes
        name: Have {person} committed
        warning: "{person} will not sign, so {rival} has found two doctors who will. They are to call at {place}."
        sign: Two men in good overcoats are asking {person} what day it is, over and over.
        ways:
          - try: Keep {person} from getting angry
            by: insight
            won: You stand where {person} can see you, and breathe. It is the sanest hour anyone ever spent.
            lost: They mention {person}'s mother.
          - try: Ask to see their licences
            by: threat
            won: One is a chiropodist. They leave by different doors.
            lost: They make a note that you feel persecuted too.
        done: "{person} is helped into an ambulance, protesting, which is a symptom. It goes to {lair}."
      - does: guards
        name: Dig up the streets round {place}
        warning: "{Rival} has ordered works on every side of {place}, with no date for finishing."
        sign: Trestles and red lamps are being unloaded.
        ways:
          - try: Alter the work order
            by: sleight
            won: They dig up the street outside {rival}'s house, and find the gas main.
            lost: The foreman cannot read, and goes by memory.
        done: There is a trench all round {place}, and a watchman on the only plank.
  - name: Lorna Vance
    text: >-
      Lorna Vance has been widowed three times, each time further up the Hill. Everyone who meets her wants to help, and
      several are serving life for it.
    voice: Husky and frank, and always just about to cry.
    says:
      - '"You''re the only one I can trust," says Lorna Vance. It is very well done.'
    plan:
      - does: closes
        name: Get the deeds of {place} as a present
        warning: "{Rival} has been seen dining with the owner of {place}, who has started dyeing his hair."
        sign: The owner is showing a lawyer round, and humming.
        ways:
          - try: Show him the other three
            by: search
            won: You lay out the wedding pictures. It is the same tie. He takes it off.
            lost: He says that they did not understand her.
          - try: Let him talk until he hears it
            by: insight
            won: He gets as far as the insurance medical, and stops.
            lost: He talks for two hours, and is more in love than before.
        done: "{Place} is signed over, and sold by the weekend. The owner is found sitting in his car."
      - does: takes
        name: Get {person} to hold the gun
        warning: "{Rival} has been telling {person} about a cruel man, at {place}, and leaving a drawer open."
        sign: "{person} has a heavy pocket, and a noble look."
        ways:
          - try: Lift the gun
            by: sleight
            won: "{person} goes to be noble with a bar of soap, and comes back thoughtful."
            lost: "{person} has a hand on it the whole time."
          - try: Tell {person} what comes next
            by: talk
            won: You give it word for word, even the bit about Mexico. {person} had heard it an hour ago.
            lost: "{person} was warned that you would be jealous."
        done: There is a shot, and {person} is holding the gun. {Rival} kindly offers a place to hide, at {lair}.
      - does: guards
        name: Post admirers at {place}
        warning: "{Rival} has let it be known that someone like you has been bothering her, near {place}."
        sign: A college boy is walking up and down with a golf club.
        ways:
          - try: Introduce the admirers to each other
            by: talk
            won: They all have the same engraved lighter. They go for a drink.
            lost: They agree to settle it after they have dealt with you.
        done: Five men are guarding {place}, each believing that he is the only one.
  - name: Walter Crane
    text: >-
      Walter Crane writes a column that forty thousand people read at breakfast, and is paid far more for what stays out
      of it. The files fill a room.
    voice: Rapid and confiding, with three dots between items.
    says:
      - '"I hear things," says Walter Crane. "I''d love to stop hearing them about you."'
    plan:
      - does: closes
        name: Name {place} as a nest of traitors
        warning: "{Rival} is running a series on disloyalty, and has promised readers an address. It is {place}."
        sign: A man across the way is writing down everyone who goes in.
        ways:
          - try: Get at the type
            by: craft
            won: One slug of lead, changed on the stone. The address printed is the publisher's.
            lost: You can read backwards, but not fast enough.
          - try: Fill his notebook with bishops
            by: talk
            won: You bring in a monsignor, two colonels and the publisher's mother. The series ends.
            lost: Everybody you ask has a cold.
        done: The column names {place}. By the next day nobody has ever been there.
      - does: takes
        name: Call in what is known about {person}
        warning: >-
          {Rival} has found out what {person} did before coming to {place}, and has sent a proof of the paragraph.
        sign: "{person} is reading a slip of paper over and over, and has packed."
        ways:
          - try: Help {person} tell it first
            by: insight
            won: It takes four sentences. People say they knew, mostly, and ask who wants coffee.
            lost: "{person} gets as far as standing up."
          - try: Steal the original from the messenger
            by: agility
            won: You take it off a bicycle at a corner. Without it the lawyers will not let it run.
            lost: You get his lunch.
        done: "{person} goes to {lair}, as told, to be useful."
      - does: guards
        name: Offer a reward for news of you at {place}
        warning: >-
          {Rival} is going to print your picture, and offer fifty dollars to any reader who spots you near {place}.
        sign: The bundles are on the kerb, still tied.
        ways:
          - try: Lose the bundles
            by: force
            won: Nine hundredweight of you goes into the harbour.
            lost: The wire cuts your hands, and another truck comes.
        done: Everyone at {place} has a folded newspaper, and looks from it to you.
  - name: Mr Lamb
    text: >-
      Nobody has a photograph of Mr Lamb, who came from out of town to look into some figures for the people back east.
      He has a room at the Y, and drinks milk. Four men have died since he unpacked.
    voice: Barely audible, and apologises.
    says:
      - '"I''m sorry to be a nuisance," says Mr Lamb. "It won''t be for long."'
    plan:
      - does: closes
        name: Make an example of {place}
        warning: "{Rival} has found {place} to be nine dollars short, and has sent for a parcel."
        sign: A shoebox has been left under a seat. Nobody remembers by whom.
        ways:
          - try: Open the shoebox
            by: craft
            won: It is a cheap alarm clock, and beautiful work. You cut the wire, and later it rings.
            lost: There are two wires of the same colour. You put the lid back.
          - try: Run it to the water
            by: agility
            won: You carry it like soup. The harbour coughs, and there is free fish.
            lost: It ticks louder when it is tilted, and you set it down again.
        done: The front of {place} is in the street. It was empty, by a courtesy that will not be repeated.
      - does: takes
        name: Ask {person} a few questions
        warning: "{Rival} has a short list, and has ruled a line under {person}, at {place}."
        sign: A small man's hat and coat are on the hook nearest to {person}.
        ways:
          - try: Put {person} in the obituaries
            by: lore
            won: You know the form of words. A line is ruled through the name, and flowers come.
            lost: He goes to view the body.
          - try: Get {person} out through the kitchen
            by: stealth
            won: He waits politely for three hours, for somebody who is in a laundry van.
            lost: He is in the kitchen, warming some milk.
        done: "{person} leaves with someone whom nobody can describe. They go to {lair}."
      - does: guards
        name: Rent a window over {place}
        warning: "{Rival} has been looking at rooms with a view of {place}, and asking about the light."
        sign: A card saying TO LET has just been taken out of a top window.
        ways:
          - try: Warn the landlady about him
            by: hunch
            won: You guess what she would mind, and say that he keeps a cat. He is out by noon.
            lost: She thinks he is the nicest lodger she ever had.
        done: One window over {place} is open four inches, in all weathers.

quests:
  - name: Solve the murder of your partner
    rivals: [Commissioner Strake, Mother Gannon, Lorna Vance, Mr Lamb]
    shape: solve
    sought: your partner's murder
    text: >-
      Your partner was found under the Elevated with his gun still buttoned in. You did not like him much. His last
      appointment was with {rival}, and he had written it in your diary.
    won: You have his name scraped off the door. Then you have it put back.
    lost: It goes down as a robbery. He still had his watch.
    clues:
      - seek: why your partner did not draw
        text: >-
          He was shot from close enough to scorch his tie. He would not have let anyone that near, in that place, unless
          he was about to be paid.
      - seek: what your partner had to sell
        text: >-
          He had been tailing a husband, and photographed the wrong window. {Rival} was in it, handing a judge a hatbox.
      - seek: why the appointment was in your diary
        text: >-
          He knew how it might go. Under the appointment, pressed hard, is the number of a claim check. It is the only
          thing he ever gave you.
      - seek: where the claim check is good
        text: It is for the cloakroom at {lair}, and {rival} has been trying the coats.
  - name: Find the bride who left the wedding
    rivals: [Lorna Vance, Walter Crane]
    shape: find
    sought: the bride
    text: >-
      She went to fix her veil, and the window was open. The groom is paying you to find her, and {rival} has offered
      double to be told first.
    won: She is slinging hash under another name, and has never looked so well. You tell the groom that you failed.
    lost: She is brought home. The pictures in the paper show her smiling, with somebody holding each arm.
    clues:
      - seek: what the bride saw from the window
        text: >-
          It was the groom's best man, getting out of a car. She had last seen him through a banister, when she was
          nine, standing over her father.
      - seek: why {rival} arranged the match
        text: >-
          The best man works for {rival}, and she had begun to remember things. A wife can be taken on a long cruise.
      - seek: how the bride is living
        text: >-
          She pawned the dress, and bought flat shoes and a hairnet. She asked the pawnbroker how you carry three
          plates.
      - seek: who has a new waitress
        text: There is one who drops things, in the kitchens at {lair}. {Rival} has booked a table.
  - name: Get an innocent man out of the death house
    rivals: [Commissioner Strake, Mother Gannon, Mr Lamb]
    shape: rescue
    sought: Danny Ruiz
    text: >-
      Danny Ruiz goes to the chair on Friday, for something that he watched {rival} do. His mother has paid you in
      quarters.
    won: He comes out with his head already shaved, and asks if he can still have the dinner.
    lost: The lights dip all over the Flats. You give back the quarters.
    clues:
      - seek: why Danny will not speak up
        text: He was told that his mother would be looked after, either way, and how.
      - seek: who else was in the alley
        text: >-
          A woman was at an upstairs window, where she had no business to be. She has written to the governor three
          times, and not signed.
      - seek: why the governor has not answered
        text: >-
          His secretary opens the mail, and has a new boat. The letters would have to be put in the governor's own hand.
      - seek: where the governor will be on Thursday
        text: >-
          He is to be {rival}'s guest at {lair}. Danny is being brought there first, to be asked if he has anything to
          add.
  - name: Steal the blackmail files
    rivals: [Walter Crane]
    shape: steal
    sought: the files
    text: >-
      Half the city pays {rival} on the first of the month. The other half would like to know why. It is all in one
      green cabinet.
    won: They burn for most of a day. You read none of them, except your own.
    lost: There is a new folder in the cabinet, and on the first of the month you pay.
    clues:
      - seek: how the payments are collected
        text: They go to a lending library, inside a book that nobody else would borrow. It is a life of Coolidge.
      - seek: whether there are copies
        text: "{Rival} tells everyone so. But copies would need a clerk, and {rival} has never trusted anyone that far."
      - seek: who would help
        text: >-
          The man who delivered the cabinet is in it. He has kept the second key for nine years, and takes it out to
          look at.
      - seek: where the cabinet was delivered
        text: He took it up the back stairs of {lair}, and can still feel it in his spine.
  - name: Win the fight you were paid to lose
    rivals: [Mother Gannon, Mr Lamb]
    shape: win
    sought: the title fight
    text: >-
      Your fighter is to go down in the sixth. {Rival} has bet the waterfront on it. The kid has just asked you whether
      you think he could have won.
    won: >-
      He gets up at nine. You both leave by the coal chute, broke, and he talks about it all the way to the state line.
    lost: He goes down in the sixth, and looks at you from there.
    clues:
      - seek: whether the champion can be beaten
        text: >-
          He has not had a real fight in three years, and does not know it. He drops his right when he is pleased with
          himself.
      - seek: what {rival} has done to make sure
        text: The referee has been taught to count quickly, and your own cut man has been given a different bottle.
      - seek: who would like to see {rival} lose
        text: >-
          The bets were laid off with people back east. If they are there in person, the referee will count as he was
          taught in school.
      - seek: where the fight will really be settled
        text: "{Rival} wants a last word with you and the kid, at {lair}, before the bell."
  - name: Get the witness to the grand jury
    rivals: [Commissioner Strake, Mother Gannon, Everett Thayer]
    shape: deliver
    sought: the witness
    text: >-
      She is a hat-check girl, and she remembers whose hat it was. The jury sits in a week. {Rival} has every cop and
      cab in town looking for her.
    won: She is on the stand for eleven minutes. She gives the size.
    lost: The jury waits until four, and is thanked for its service.
    clues:
      - seek: how the last hiding place was found
        text: She rang her mother. She has promised not to again, and has asked you for a nickel, for gum.
      - seek: what the witness really saw
        text: >-
          It was not only the hat. There was a ticket in the band, and she kept it, and it has the time stamped on it.
      - seek: which of the jury's guards are bought
        text: >-
          All of them are. But the foreman is a stubborn old druggist, and the law says that the jury is wherever he
          calls it to order.
      - seek: where the foreman will call the jury
        text: He has picked {lair}, as the last place that anyone would think of. {Rival} has thought of it.
  - name: Stop the hit on the reform candidate
    rivals: [Commissioner Strake, Mother Gannon, Mr Lamb]
    shape: stop
    sought: the shooting
    text: >-
      A drunk has told you the day and the price. The candidate is a prig, and will not listen, and is the only honest
      man to run in thirty years. {Rival} has already ordered a wreath.
    won: He makes his speech, all ninety minutes of it, and never knows.
    lost: They name a school after him. {Rival} cuts the ribbon.
    clues:
      - seek: how the drunk came to know
        text: >-
          He used to be the best shot in the state, and they asked him first. He held out his hand to show them why not.
      - seek: who took the job
        text: A farm boy did, who has never seen the candidate. He has been told to shoot whoever is handed the roses.
      - seek: who is to hand over the roses
        text: It is the candidate's own manager, who has been promised the nomination, on a wave of sympathy.
      - seek: where the speech will be
        text: It has been moved indoors, on account of the rain, to {lair}. {Rival} has lent the room.
  - name: Escape the frame
    rivals: [Commissioner Strake, Lorna Vance, Walter Crane, Mr Lamb]
    shape: escape
    sought: the frame
    text: >-
      You woke in a hotel room with a headache, a gun and a dead alderman. It is a lovely piece of work, and {rival} has
      thought of everything but the fire escape.
    won: The charge is dropped on page nineteen. It was made on page one.
    lost: You get used to another name, in a town with no harbour.
    clues:
      - seek: who bought you that last drink
        text: >-
          A redhead did, for twenty dollars. She was told that it was a joke for a lodge, and has seen the papers, and
          is hiding.
      - seek: where the alderman really died
        text: >-
          There was no blood under him, and there was sawdust in his cuffs. He came up in the service lift, in a piano
          crate.
      - seek: why it had to be you
        text: It was nothing personal. You are the right height, you once hit him, and nobody would be very surprised.
      - seek: where the crate came from
        text: The movers kept the docket. They picked up at {lair}, and {rival} signed for it, and tipped.
  - name: Avenge the Pier Nine dead
    rivals: [Everett Thayer]
    shape: avenge
    sought: the Pier Nine fire
    text: >-
      Your sister was on the late shift when it burned. A dying watchman has just told you who ordered the doors
      chained, and {rival} is about to be named Citizen of the Year.
    won: The sixty-one names are read into the record. Hers is the fortieth, and they say it right.
    lost: The dinner is a great success. There is a flaming dessert.
    clues:
      - seek: why the doors were chained
        text: The girls had been stepping out for air. It was costing eleven minutes a shift.
      - seek: whether the fire was an accident
        text: >-
          The stock had been moved out the night before. The shift was left in, because an empty shed would have looked
          wrong.
      - seek: what there is in writing
        text: The chain was bought on account, and {rival}, who checks every bill, initialled it and queried the price.
      - seek: where the bill is now
        text: It is in the firm's history, which is on show at {lair}, for the dinner. Nobody has read it.
  - name: Protect the last house standing
    rivals: [Everett Thayer]
    shape: protect
    sought: the Novak house
    text: >-
      Mrs Novak will not sell, because her son is missing in action and would not know where to come. {Rival} owns
      everything else for nine blocks.
    won: The highway is built with a bend in it. She leaves the porch light on, and drivers steer by it.
    lost: She stands on the kerb with a suitcase, where the gate was, in case.
    clues:
      - seek: who has been cutting off Mrs Novak's water
        text: >-
          It is a different department each week. All the orders were typed on one machine, with a raised e, in
          {rival}'s outer office.
      - seek: what {rival} means to try next
        text: >-
          A telegram has been drafted, from the War Department, with regrets. It is thought that she will sign after
          that.
      - seek: what really became of the Novak boy
        text: He is alive, in an army hospital, with no name and not much face. He draws the same porch, over and over.
      - seek: where the army's letter went
        text: It was stopped at the post office, and is at {lair}. With a veteran in it, the house could not be touched.
  - name: Open a club of your own
    rivals: [Commissioner Strake, Mother Gannon]
    shape: build
    sought: the club
    text: >-
      You have a lease, a piano and a band that no other room will seat together. No place opens in this town without
      {rival} for a partner.
    won: On opening night the line goes round the block, all colours, in the rain.
    lost: It opens under another name, with a rope across the middle.
    clues:
      - seek: why the licence is stuck
        text: >-
          The board meets in {rival}'s dining room. It has found that your fire door opens the wrong way, whichever way
          you hang it.
      - seek: who would sell you liquor
        text: >-
          One old bootlegger never joined the combine. He has four hundred cases in a crypt, and wants only to be
          allowed to sit in on drums.
      - seek: what {rival} is afraid of
        text: >-
          Every musician in town is signed to {rival} for life. But the contracts lapse if there is any other licensed
          room to play.
      - seek: where the licence is
        text: It was granted, by mistake, in March. {Rival} has it at {lair}, and has been using it as a coaster.
  - name: Find the payroll from the armoured car
    rivals: [Commissioner Strake, Mother Gannon, Mr Lamb]
    shape: find
    sought: the payroll
    text: >-
      Four men took it, six years ago. Three are dead, and the fourth got out on Monday and was hit by a truck. He had
      your card in his shoe, and {rival} has the other shoe.
    won: The damp has been at it. There is just enough left whole for four widows.
    lost: "{Rival} endows a hospital wing."
    clues:
      - seek: why the dead man had your card
        text: It was not for your name. He had pricked holes in it, and they line up with something.
      - seek: what was in the other shoe
        text: It was a streetcar map, with nothing marked. {Rival} has been staring at it for a week.
      - seek: who planned the robbery
        text: >-
          There was a fifth man, who supplied the route and then the tip to the police. The four never told {rival}
          where they had stopped on the way.
      - seek: what the holes point to
        text: >-
          Laid on any streetcar map, they make an arrow. It points at {lair}, which was having a floor poured that week.
  - name: Solve your own poisoning
    rivals: [Lorna Vance, Mr Lamb]
    shape: solve
    sought: your poisoning
    text: >-
      The doctor gives you a week, and would like to write it up. Something was in one of five drinks, and {rival}
      bought the round.
    won: Once he knows what it was, the doctor has something for it. He is a little disappointed.
    lost: You get it all down on paper, and post it to somebody who might care.
    clues:
      - seek: which drink was poisoned
        text: The barman remembers that one glass came back clean. Somebody had gone to the washroom and rinsed it.
      - seek: why anyone would bother with you
        text: >-
          Last spring you witnessed a signature, for a dollar. The man who signed had been dead two days, and you are
          the only one who could say that it was not him.
      - seek: what it was that you drank
        text: >-
          It came from a watch-dial factory that {rival} owns. There are three things it could be, and the cure for each
          is fatal with the other two.
      - seek: where the bottle is
        text: "{Rival} never throws away anything that might do again. It is at {lair}, with the label on."
  - name: Bring home the kidnapped boy
    rivals: [Mother Gannon, Mr Lamb]
    shape: rescue
    sought: the chauffeur's boy
    text: >-
      They meant to take the millionaire's son, and got the chauffeur's. The millionaire is thinking it over. {Rival}
      has advised him not to set a precedent.
    won: The boy has taught them all gin rummy. His father drives him home in the front seat, and gives notice.
    lost: The chauffeur brings the car round at nine, as usual.
    clues:
      - seek: how the wrong child came to be taken
        text: >-
          The boys had swapped coats, for a game. But the kidnappers had been told which gate, and when, by somebody who
          dines at the house.
      - seek: why {rival} is against paying
        text: >-
          The ransom would come out of a trust fund, and {rival} is the trustee, and it is not there. The kidnapping was
          meant to explain that.
      - seek: how the boy is holding up
        text: He wrote the second note himself, to help, and has put in some spelling mistakes. He came top in spelling.
      - {seek: what the mistakes spell, text: "Taken in order, the wrong letters give you {lair}."}
  - name: Steal back the singer's contract
    rivals: [Lorna Vance, Walter Crane]
    shape: steal
    sought: the contract
    text: >-
      She signed at seventeen, for life, and {rival} has not let her sing a note since she said no to the other thing.
    won: She tears it across, and hums while she does it.
    lost: You hear her once more, through a wall, running a bath.
    clues:
      - seek: whether the contract is good
        text: >-
          Her father signed for her, for two hundred dollars. It is good as long as it can be produced, and not a minute
          longer.
      - seek: why there is no copy on file
        text: "{Rival} had the copies called in, not liking anyone else to have a piece of her."
      - seek: when the contract is out of the safe
        text: "{Rival} takes it out once a week, and plays her one record, and reads it through."
      - seek: where the record is played
        text: People have heard it through the wall at {lair}, always the same side.
  - name: Deliver a dead man's confession
    rivals: [Commissioner Strake, Everett Thayer, Walter Crane]
    shape: deliver
    sought: the confession
    text: >-
      A police captain wrote forty pages, and gave them to you, and went into the garage. There is one editor who might
      print them. {Rival} has counted the sheets left on the pad.
    won: It runs on the front page, with no adjectives. Ninety men call in sick.
    lost: He gets an inspector's funeral, and the band plays well.
    clues:
      - seek: whether the editor can be trusted
        text: >-
          He can, but he is on page thirty-one. He took fifty dollars once, when his wife was ill, and you will have to
          let him read that.
      - seek: what would back the confession up
        text: >-
          A dead man's word is not enough. But the captain numbered every envelope that he ever took, and kept them,
          unopened.
      - seek: how a story can get past the publisher
        text: >-
          The publisher reads the first edition and goes to bed. The pressmen would change the plate for the second, if
          asked by somebody who said please.
      - seek: where the editor will meet you
        text: He will be at {lair}, where the envelopes are. {Rival} has worked that out too.
  - name: Stop the election being stolen
    rivals: [Commissioner Strake, Mother Gannon, Everett Thayer]
    shape: stop
    sought: the ballot fraud
    text: >-
      Eleven thousand people have registered to vote from Potter's Field. {Rival} has always been good to the dead, and
      they are expected to be grateful.
    won: The living carry it by two hundred. They elect a fool, but he is theirs.
    lost: The turnout is a hundred and six per cent.
    clues:
      - seek: who copied the names
        text: A stonecutter's boy was paid a cent apiece. He got bored, and put in some from the pet cemetery.
      - seek: how the dead will get to the polls
        text: >-
          Two hundred men from the flophouses will go round in buses, with a barber, voting bearded, then moustached,
          then clean.
      - seek: what would stop the buses
        text: >-
          The men are to be paid in whisky, afterwards. They have not been told that it is the kind that makes sure of
          their silence.
      - seek: where the whisky and the lists are kept
        text: It is all at {lair}, and {rival} is there, sharpening pencils.
  - name: Get out of the rackets
    rivals: [Mother Gannon, Mr Lamb]
    shape: escape
    sought: the rackets
    text: >-
      You have driven for {rival} for nine years, and never looked in the back. Last week you looked. Nobody has ever
      given notice.
    won: You buy a filling station, a long way inland. For a year you check every car, and then one day you forget to.
    lost: You are given a raise, and a newer car, with a bigger trunk.
    clues:
      - seek: what happened to the last driver
        text: >-
          He asked for a week off, to see his sister. You were hired the next day, and the seat was still set for him.
      - seek: whether {rival} knows that you looked
        text: There was a hair across the latch. You have been given a turkey, and it is not Christmas.
      - seek: what would make you safer alive
        text: >-
          You have nine years of mileage, in a little book, for the expenses. Laid beside the missing persons list, it
          is a map.
      - seek: where to give notice
        text: >-
          It must be done to {rival}'s face, with the book already in the mail. You are to bring the car round to
          {lair}.
  - name: Find out who the dead girl was
    rivals: [Everett Thayer, Lorna Vance, Walter Crane]
    shape: find
    sought: the dead girl's name
    text: >-
      She came ashore on the Oyster Flats in a good coat, and the city will bury her as a number. Nobody has hired you.
      {Rival} has sent someone to ask why you care.
    won: It is Edith. You pay for the stone by the letter, and are glad that it is short.
    lost: She is number 4502.
    clues:
      - seek: where the coat came from
        text: >-
          It was made for {rival}'s household, and handed down. The cuffs had been turned by somebody who was taught by
          nuns.
      - seek: why nobody has missed the dead girl
        text: All the maids in that house are called Mary, to save trouble. There is a new Mary.
      - seek: what the maid did wrong
        text: She could read, and had not said so. She was seen moving her lips, while she dusted the desk.
      - seek: where the maid's own things are
        text: >-
          Her box is still at {lair}, in the cellar, with a letter from her mother on top. It will begin with her name.
  - name: Win the union election
    rivals: [Mother Gannon]
    shape: win
    sought: the union election
    text: >-
      The last man to run against {rival} was found in a bale of cotton, in Liverpool. The men have drawn lots for who
      goes next, and you suspect that all the straws were short.
    won: Next day the hiring is done from a list, in order. Grown men stand about, not knowing whom to thank.
    lost: You get nine votes, and a job inspecting the underside of the pier.
    clues:
      - seek: how the last vote was fixed
        text: >-
          The box has two slots and one bottom. It was made by a cabinetmaker, who is proud of it, and would like
          someone to know.
      - {seek: where the pension fund went, text: "It is a racehorse. It belongs to {rival}, and is called Solidarity."}
      - seek: what would make the men stand up
        text: >-
          They will not do it for money, or for you. They would for the man in the cotton, if his widow walked in first.
      - seek: where the vote will be held
        text: It has been moved from the hall to {lair}, at an hour's notice. She has her hat on.

obstacles:
  - text: >-
      A grey hat has been in every shop window since you set out. You cannot go to the door you want with that behind
      you. {person}, {person_text}, asks without turning round whether you know that there are two of them.
    goal: Lose the tail
    kinds: [ambush, wary]
    rank: 2
    tags: [street]
    secret: They are paid by the day, and {rival} is three weeks behind.
    pry:
      try: Get a look at them in a car's mirror
      by: search
      lost: You look a moment too long, and the hat is lifted to you.
    ways:
      - try: Go through a laundry and out the back
        by: agility
        won: Steam, sheets, a shouting man and a wall. On the other side you are alone.
        lost: The wall has glass along the top.
        hurts: true
      - try: Get round behind them
        by: stealth
        won: You follow them for a block while they look for you. Then you go about your business.
        lost: You come round the corner on tiptoe, and there is the second one.
      - try: Buy them a coffee
        by: talk
        won: You agree on what you did all day. They will write it up, and go to the ball game.
        lost: They take the coffee, and stay.
        helped: true
    slow: {try: Walk until their feet give out, won: You show them the whole of the north side. They take a cab home.}
    after: A grey hat is lying in the gutter, filling with rain.
  - text: >-
      A man was shot here in front of sixty people, all of whom were tying their shoes. What he said as he fell is what
      you came for. {person}, {person_text}, tells you that the last one who talked has moved, in several directions.
    goal: Get somebody to have seen something
    kinds: [secret, crowd]
    rank: 2
    tags: [tenements]
    secret: Nobody has washed the pavement, or told his mother. They are ashamed, and waiting for someone to start.
    pry: {try: Stand about and be rained on, by: insight, lost: A flowerpot lands beside you. It is not a big one.}
    ways:
      - try: Get a bucket and wash the place
        by: endurance
        won: You do it on your knees, properly. A woman brings more water, and speaks while she pours.
        lost: A patrolman moves you on for tampering.
        helped: true
      - try: Read it off the street
        by: tracking
        won: He walked eleven steps after he was hit, and he was not running away. He was going to that mailbox.
        lost: The rain has been over it, and so have the police.
      - try: Be more frightening than the others
        by: threat
        won: The grocer tells you, hating you. You will have to buy your apples elsewhere.
        lost: You would only hurt them. The others know where their children go to school.
    slow:
      try: Ring every bell on the block
      won: At the ninetieth door a child tells you, before she can be stopped.
    after: The pavement is clean. Somebody has left a candle in a jelly glass.
  - text: >-
      Patrolman Hanratty is standing where you want to go, rocking on his heels. He finds that you are loitering, and
      that it may be about to get worse. {person}, {person_text}, has just paid two dollars for having a shadow.
    goal: Get past the beat cop
    kinds: [guard, price]
    rank: 1
    tags: [street]
    secret: He has been keeping back part of the sergeant's share.
    pry: {try: Watch which pocket it goes in, by: insight, lost: Staring at an officer is another dollar.}
    ways:
      - try: Shake hands with a bill in it
        by: sleight
        won: It is done so nicely that he touches his cap. It was a cigar coupon.
        lost: It flutters down between you, in front of a nun. Now he has to be honest.
      - try: Wonder aloud about the sergeant
        by: threat
        won: He remembers a cat up a tree, some way off.
        lost: The sergeant is his mother's brother.
        helped: true
      - try: Quote the ordinance
        by: lore
        won: Loitering takes ten minutes, and you have been here six. He goes to look it up.
        lost: He has a stick that knows a different one.
    slow: {try: Wait for the end of his beat, won: "He puts in for overtime, to spite you, but he goes."}
    after: Hanratty sees you coming, and takes an interest in a hydrant.
  - text: >-
      The street door has one of {rival}'s men in it, eating peanuts. The room you want is five floors up, and the fire
      escape was last inspected by a man who stayed in his car. {person}, {person_text}, offers to hold your coat.
    goal: Get in by the fire escape
    kinds: [height, barrier]
    rank: 2
    tags: [tenements]
    secret: The bolts are sound on the side by the drainpipe, where a burglar has been keeping them up.
    pry: {try: Look at the rust stains, by: search, lost: A flake of it gets you in the eye.}
    ways:
      - try: Climb it
        by: agility
        won: It sways like a drunk, and sees you to the window.
        lost: The third landing comes away from the wall, and lowers you into the ash cans.
        helped: true
        hurts: true
      - try: Cross from the next roof on a plank
        by: endurance
        won: It is twelve feet, and takes about a year.
        lost: Halfway over you look down, and finish the trip back on your stomach.
        hurts: true
      - try: Go up as the man about the gas
        by: talk
        won: He tells you that it is about time, and holds the door.
        lost: The building is all electric.
    slow: {try: Wait for the peanuts to run out, won: It is a big bag. At last he goes for more.}
    after: The ladder hangs down to the street. Children are charging a penny a go.
  - text: >-
      They are burying one of {rival}'s captains, with thirty cars of flowers, and the man you need is carrying a corner
      of the box. Everybody here has known everybody since reform school. {person}, {person_text}, came to make sure.
    goal: Get through the funeral
    kinds: [crowd, intimate]
    rank: 2
    tags: [street]
    secret: The dead man had a second family, who have been told to stay across the street.
    pry:
      try: See who is not being spoken to
      by: insight
      lost: You are asked how you knew him, by four people, closing in.
    ways:
      - try: Give the other widow your arm
        by: talk
        won: You walk her up to the hearse. In the uproar a pallbearer tells you anything you like, to get away.
        lost: She looks at the first one's furs, and loses her nerve.
        helped: true
      - try: Step in when a bearer tires
        by: force
        won: It is bronze, and so, it seems, was he. You get your answer through the lid, in whispers.
        lost: Your corner drops. Something rolls over inside.
      - try: Join the line and say the right thing
        by: lore
        won: You kiss the ring, the mother and the picture, in that order, and are family for ten minutes.
        lost: You do the mother first.
    slow: {try: Follow it to the cemetery and back, won: There are nine eulogies. You get your word at the ham.}
    after: Petals are trodden into the street for three blocks.
  - text: >-
      Somebody asks you for a light, and you wake in the trunk of a parked car. The elbow in your ear belongs to
      {person}, {person_text}. You can hear two of {rival}'s men a little way off, arguing about who was to bring the
      shovel.
    goal: Get out of the trunk
    kinds: [restraint, ambush]
    rank: 3
    tags: [street]
    secret: This model has a back seat that is held in by two clips and habit.
    pry:
      try: Feel round the inside
      by: search
      lost: You find what the last passenger left, and wish for somewhere to wipe your hand.
    ways:
      - try: Kick through the back seat
        by: force
        won: You are born into the car feet first, and leave by the far door with {person}.
        lost: The car rocks. One of them comes and bangs on the lid, with the shovel, which has turned up.
        helped: true
        hurts: true
      - try: Work the latch with a collar stay
        by: sleight
        won: It lifts an inch. You wait for a truck to pass, and roll out with the noise.
        lost: The stay snaps, and so does {person}.
      - try: Short the tail lights to the horn
        by: craft
        won: It brings out the whole block. Two men walk away briskly, and a housewife lets you out.
        lost: You get the cigar lighter.
    slow:
      try: Lie still until somebody steals the car
      won: It takes most of a day, even here. The thief is very upset.
    after: The car is still there with its trunk open. It has had three tickets.
  - text: >-
      This block belongs to the Dukes, whose oldest member is thirteen. They have a rope across it, half bricks on the
      roofs and a nickel a day from {rival}. {person}, {person_text}, is being held for ransom, and so far there have
      been no offers.
    goal: Get past the kids
    kinds: [guard, crowd]
    rank: 1
    tags: [street]
    secret: The chief's brother is upstate, and she cannot read his letters.
    pry: {try: Find out who gives the orders, by: insight, lost: You address the tallest. A half brick corrects you.}
    ways:
      - try: Offer to read something for her
        by: talk
        won: You do it round the corner, where the rest cannot see her face. The rope comes down.
        lost: You offer in front of everybody.
        helped: true
      - try: Beat their best at pitching pennies
        by: sleight
        won: A leaner, first throw. You are made an honorary Duke, and {person} is thrown in.
        lost: You lose thirty cents and your hat.
      - try: Take the dare
        by: endurance
        won: You hold the match until it goes out. There is a respectful silence.
        lost: You say a word that they did not know, and they are grateful, but no.
        hurts: true
    slow: {try: Wait until they are called in to supper, won: It is a long time coming. Some of them are not called.}
    after: Your name is chalked on the wall, under OK.
  - text: >-
      The real business is done in back, behind a steel door with a slot in it. The eyes in the slot say that it is a
      private party. {person}, {person_text}, has been told so three times, in three different hats.
    goal: Talk your way past the peephole
    kinds: [guard, barrier]
    rank: 1
    tags: [joint]
    secret: The doorman has not been relieved in nine hours, and has been drinking coffee.
    pry: {try: Watch who does get in, by: search, lost: "The slot watches you back, and gets your description."}
    ways:
      - try: Offer to mind the door a minute
        by: insight
        won: He is gone before you have finished. You let yourself in, and {person} too.
        lost: He thinks about it, with real longing, and shuts the slot.
        helped: true
      - try: Go in behind a crate of ice
        by: stealth
        won: Nobody has ever looked at the man behind the ice.
        lost: They have just bought a refrigerator.
      - try: Guess who sent you
        by: hunch
        won: You say Charlie. There is always a Charlie.
        lost: There was a Charlie. They would like to know where he is.
    slow: {try: Wait for the weekly raid, won: "You go in behind the police, and stay when they leave."}
    after: The slot opens, says "Oh, you," and the bolts go back.
  - text: >-
      The man who has what you want will not sell it, but he will bet it. He has been winning since Tuesday, with
      {rival}'s money and very clean cuffs. {person}, {person_text}, has just lost a pair of shoes.
    goal: Sit in on the game
    kinds: [duel, price]
    rank: 2
    tags: [joint]
    secret: He reads the cards as he deals them, in a polished cigarette case.
    pry: {try: Stand behind him for a hand, by: search, lost: He asks if you would like to sit in his lap.}
    ways:
      - try: Put your hat down on his cigarette case
        by: insight
        won: Without it he plays like somebody's aunt. It takes four hands.
        lost: He moves your hat, and raises.
        helped: true
      - try: Cheat better
        by: sleight
        won: He knows that you cannot have four nines, because he has two. He cannot very well say so.
        lost: A friend of his shuts your fingers in the drawer.
        hurts: true
      - try: Bet everything, without looking
        by: threat
        won: He stares at your cards, lying face down, until he cannot stand it. You never do look.
        lost: He calls. You had a six.
    slow: {try: Lose to him until he likes you, won: "It takes eleven hours. He tells you for nothing, as a tip."}
    after: The game goes on. There is a dish towel over the cigarette case.
  - text: >-
      There is a bar in back. The drink is on the house, and you are halfway down it when the room gets longer. The
      barman is telephoning {rival}. {person}, {person_text}, seems to be speaking from the bottom of a well, and says
      that you have about two minutes.
    goal: Stay on your feet
    kinds: [affliction, ambush]
    rank: 3
    tags: [joint]
    secret: The barman has dosed the wrong man before, and keeps the cure under the till in a ketchup bottle.
    pry: {try: Watch where the barman's eyes go, by: insight, lost: "He has four of them, and they go everywhere."}
    ways:
      - try: Walk it off, and keep walking
        by: endurance
        won: Forty times round the table, on {person}'s arm, reciting the presidents. At Grant the floor comes level.
        lost: You get as far as Polk, and the brass rail.
        hurts: true
      - try: Get behind the bar and find the cure
        by: search
        won: It is like swallowing a lit rope. You take the telephone out of his hand and hang it up.
        lost: That one was ketchup.
        helped: true
      - try: Fall down early, and listen
        by: stealth
        won: They drag you to the very room you wanted, and leave you to sleep. You had kept most of it in your cheek.
        lost: You do it so well that it stops being acting.
    slow:
      try: Let it take you
      won: You wake in an alley a day later, beside the very door that you wanted. {person} has kept the rats off.
    after: The barman now pours your drinks where you can see, and tastes them.
  - text: >-
      The only man who saw it has been drinking since, on a tab that {rival} keeps open. He thinks that you are somebody
      called Phil. {person}, {person_text}, has been keeping his face out of the ashtray.
    goal: Get the drunk to remember
    kinds: [secret, affliction]
    rank: 2
    tags: [joint]
    secret: He was a streetcar conductor, and can remember anything if it is put in order of stops.
    pry:
      try: Go through his pockets
      by: sleight
      lost: He takes your hand, and holds it, and tells Phil he is sorry.
    ways:
      - try: Take him along the route
        by: tracking
        won: You call the stops. At Canal Street he sits up, and sees it all again through the window.
        lost: You miss out Vine, and he makes everybody get off.
        helped: true
      - try: Match him glass for glass
        by: endurance
        won: Somewhere in the second bottle you arrive where he is, and he shows you round.
        lost: He does tell you. You remember that he told you.
        hurts: true
      - try: Be Phil
        by: insight
        won: You say that it was not his fault. He has waited eleven years for that, and would tell you anything.
        lost: It turns out that it was Phil's fault.
    slow: {try: Dry him out, won: "It takes a day, a bathtub and both of you. He does not thank you."}
    after: His stool is empty. They say he has gone to his sister's, with a shave.
  - text: >-
      There is a piano in the back room. The girl who plays it knows what you need, and is never out of sight of
      {rival}'s man at the end table. When she sings, people forget what they came for. {person}, {person_text}, came in
      to use the telephone, some time yesterday.
    goal: Get a word with the singer
    kinds: [enchantment, guard]
    rank: 2
    tags: [joint]
    secret: She takes requests, and has been answering questions for months by her choice of song.
    pry:
      try: Listen to the words
      by: lore
      lost: It is the one that was playing when you were happy. You lose half an hour.
    ways:
      - try: Ask it in song titles
        by: lore
        won: You send up Who, and Where or When. She gives you three numbers in a row, and it is as good as a map.
        lost: She plays I Don't Know Why, and looks at you with pity.
        helped: true
      - try: Get the watchdog thrown out
        by: sleight
        won: A lady's purse is found in his pocket. It takes four waiters, and gives you five minutes.
        lost: It is found in yours.
      - try: Wait in the dressing room
        by: stealth
        won: She talks to you in the mirror, taking off her face. The one underneath is about nineteen.
        lost: You pick the magician's, and are there some time with the doves.
    slow:
      try: Stay until the chairs are on the tables
      won: The watchdog sleeps at last. You have heard every song there is.
    after: A fat man is at the piano now. She caught a bus, he says.
  - text: >-
      In the lunchroom, a man the size of an icebox is taking a waiter apart, slowly, on behalf of {rival}. The waiter
      is who you came to see. Everyone else is studying the menu, except {person}, {person_text}, who has picked up a
      fork and is trembling.
    goal: Stop the beating
    kinds: [duel, crowd]
    rank: 2
    tags: [joint]
    secret: He was a fighter, and still stops dead at the sound of a bell.
    pry: {try: Look at his ears and his knuckles, by: insight, lost: "He asks what you are looking at, and shows you."}
    ways:
      - try: Ring the bell on the counter
        by: hunch
        won: He drops the waiter, and goes to sit in a corner. {person} fans him with a napkin.
        lost: He comes out for the next round.
        helped: true
      - try: Hit him with the furniture
        by: force
        won: The second chair gets his attention, and the third gets the rest.
        lost: He takes it away from you, and gives it back.
        hurts: true
      - try: Get the room on its feet
        by: talk
        won: You ask them by name, one at a time. Thirty people standing is a lot, even for him.
        lost: One man rises, and it is to get his hat.
    slow:
      try: Wait until he has finished
      won: You get your answer at the hospital, in writing. You do not feel good about it.
    after: The waiter is back at work, in plaster. Your money is no good here.
  - text: >-
      The old lady who could help you does nothing without asking her son, who was killed in the war. He speaks through
      a trumpet, in the dark, and has lately been taking {rival}'s side. {person}, {person_text}, has been brought in to
      make up the circle.
    goal: Break up the seance
    kinds: [spirit, illusion, belief]
    rank: 2
    tags: [home]
    secret: The real son stammered. She knows that this one does not, and cannot bear to notice.
    pry:
      try: Look at the letters on the piano
      by: search
      lost: The medium feels a hostile presence, and points at it.
    ways:
      - try: Ask her how he used to say her name
        by: insight
        won: She tells you, with the catch in it. Then she gets up and puts on the light herself.
        lost: She says that they are cured of everything, over there.
        helped: true
      - try: Follow the voice
        by: tracking
        won: It goes by a rubber hose to the pantry, and a man with a racing paper.
        lost: You crawl into the gong.
      - try: Bring a message of your own
        by: hunch
        won: >-
          You go rigid, and he says through you that he is all right and she should get out more. It is a rotten trick,
          and she sleeps for the first time in years.
        lost: The trumpet calls you a fake.
    slow:
      try: Sit through it
      won: The boy has a good deal to say. When the medium has gone, she asks you what it was you wanted.
    after: The curtains are open. The trumpet has ferns in it.
  - text: >-
      Miss Thorne has kept people out of the inner room for twenty-six years, and has heard it all. He is in conference.
      {person}, {person_text}, has an appointment, and has read the same magazine since March.
    goal: Get past the secretary
    kinds: [guard, wary]
    rank: 2
    tags: [uptown]
    secret: She has just typed the letter that replaces her with a girl of twenty.
    pry:
      try: Read her desk upside down
      by: search
      lost: She turns each paper over as you reach it, without looking.
    ways:
      - try: Ask what he has ever done for her
        by: insight
        won: >-
          She squares her blotter. Then she says that she is going to lunch, for the first time, and that the key
          sticks.
        lost: '"He sends a ham," she says, and it is clear that it is enough.'
        helped: true
      - try: Telephone from the lobby, as the tax office
        by: talk
        won: He leaves by the back stairs with a suitcase, and she runs after with his hat.
        lost: She asks for your extension, and knows the man who has it.
      - try: Outwait her
        by: endurance
        won: In the eleventh hour she is called by nature, who has no appointment either.
        lost: She has a drawer with a pillow in it.
    slow: {try: Make an appointment, won: "There is a cancellation, the next day. The man has died."}
    after: Miss Thorne has her feet on the desk, and waves you through.
  - text: >-
      It is behind the portrait, where they always are, and it is a better safe than the man deserves. What {rival} gave
      him to keep is inside. {person}, {person_text}, is listening at the door, and says that somebody has started up
      the stairs and stopped.
    goal: Open the safe
    kinds: [device, object]
    rank: 3
    tags: [uptown]
    secret: He cannot hold a number in his head. The portrait is of a racehorse, with its best time on the frame.
    pry: {try: Go over the room, by: search, lost: "You learn that he takes pills, and knock them all over the floor."}
    ways:
      - try: Feel for the tumblers
        by: sleight
        won: It is like listening to a mouse change its mind. The handle goes down.
        lost: You have two of the three when your own pulse drowns it out.
      - try: Think like the owner
        by: hunch
        won: He has only ever loved one thing. One, fifty-nine, two.
        lost: You try his wife's birthday. So, by the dust, has nobody.
        helped: true
      - try: Go in through the back of it
        by: craft
        won: The door is six inches of steel. The back is tin and plaster, to save money.
        lost: There is a glass tube in there, of something that makes you cry.
        hurts: true
    slow:
      try: Try the numbers in order
      won: Whoever is on the stairs goes to bed. You are lucky, and it only takes nine hours.
    after: The portrait hangs a little crooked. Nobody has dared to look behind it.
  - text: >-
      There is a benefit going on, for the poor, and none have been let in. The man you need is in the middle of two
      hundred people who were at school together. {person}, {person_text}, is holding a tray, and has been called three
      different names.
    goal: Pass at the party
    kinds: [crowd, intimate]
    rank: 2
    tags: [uptown]
    secret: Nobody here has seen the hostess's brother since he was sent abroad, or will admit to knowing why.
    pry: {try: Listen by the coats, by: stealth, lost: "Somebody hands you a mink, and waits for a ticket."}
    ways:
      - try: Be the brother
        by: talk
        won: >-
          You say that you are much better now. They are so busy not asking that you are passed along like a hot dish.
        lost: He died in June. It was in the Times.
        helped: true
      - try: Be ruder than they are
        by: threat
        won: You look at the hostess as if she were a stain. She concludes that you are very old money.
        lost: You are rude about the wrong thing, and show that you know what it cost.
      - try: Take the other end of the tray
        by: stealth
        won: You stand at his elbow for twenty minutes, and he says it all across you.
        lost: You look someone in the eye, and it gives you away.
    slow: {try: Wait by the cars, won: "He comes out last, and is too drunk to be careful."}
    after: The caterers are stacking chairs. The poor cleared eleven dollars.
  - text: >-
      Three Dobermans have the run of the private side, a present from {rival}. They do not bark. {person},
      {person_text}, has been on top of a cabinet for an hour, and says that they take it in shifts.
    goal: Get past the dogs
    kinds: [beast, guard]
    rank: 2
    tags: [home]
    secret: They were trained in the army, and have never been told that it is over.
    pry: {try: Look at their collars, by: search, lost: You get near enough to read the first letter.}
    ways:
      - try: Give them their orders
        by: threat
        won: You say "At ease" as a sergeant would. They lie down with a groan, like anybody.
        lost: You say please.
        helped: true
      - try: Wrap your arm and wade in
        by: force
        won: You lose a good overcoat, and shut them in a closet with it.
        lost: One takes the arm you offer, and the others take what you do not.
        hurts: true
      - try: Lay a false trail with somebody's lunch
        by: tracking
        won: A chop on a string, down the back stairs. The door swings to behind them.
        lost: They eat the chop, and follow the string to you.
    slow: {try: Wait for feeding time, won: "You join {person} on the cabinet, and learn a good deal about each other."}
    after: The dogs are asleep in a heap. One has taken to {person}.
  - text: >-
      A lawyer with beautiful hands is waiting for you, on behalf of {rival}. He lays out more than you made last year,
      for doing nothing, starting now. If you say no, he has a paper that will ruin {person}, {person_text}, who is
      sitting right there.
    goal: Refuse the money
    kinds: [price, belief]
    rank: 2
    tags: [uptown]
    secret: He has been told to offer twice as much, and is keeping the difference.
    pry:
      try: Read his face as he counts
      by: insight
      lost: He sees you looking at the money, and adds a little. It gets harder.
    ways:
      - try: Ask to ring his client about the figure
        by: threat
        won: He puts the paper in the ashtray and lights it himself. He was never here.
        lost: He dials it for you, and holds out the receiver.
        helped: true
      - try: Find the hole in the paper
        by: lore
        won: It was sworn on a Sunday, before a notary who is in jail. He admires that, and shuts his case.
        lost: He wrote the book that you are quoting.
      - try: Switch the envelopes
        by: sleight
        won: He leaves with the money and a menu. {person} eats the other paper.
        lost: He has had his pocket picked by senators.
    slow:
      try: Say that you will think it over
      won: You think it over in front of him, until he has to catch his train. He leaves the paper by mistake, or not.
    after: There is a ring on the table where the money was. You think about it sometimes.
  - text: >-
      The woman who knows is in a back room, in a nice bed jacket. A private nurse, paid by {rival}, gives her something
      every four hours, and she has not finished a sentence since Easter. {person}, {person_text}, brought the flowers,
      and thinks that she winked.
    goal: Get the patient out of the fog
    kinds: [affliction, restraint]
    rank: 3
    tags: [home]
    secret: She has been cheeking every other pill, and is clearest just before the next is due.
    pry: {try: Read the chart, by: lore, lost: "The nurse takes it out of your hands, and looks at your pupils."}
    ways:
      - try: Change the pills for mints
        by: sleight
        won: By the second dose she is sitting up, and she has been saving a good deal to say.
        lost: The nurse counts them by sound.
      - try: Be there at the right moment
        by: hunch
        won: Her eyes come up like a swimmer's. She has ninety seconds, and has rehearsed.
        lost: She calls you Papa, and asks about a pony.
        helped: true
      - try: Carry her out, bed jacket and all
        by: force
        won: She weighs what a coat does. The rain on her face does the rest.
        lost: The nurse used to work with the violent cases, and misses it.
        hurts: true
    slow: {try: Visit until the nurse's day off, won: "The relief nurse forgets the pills, and reads a magazine."}
    after: The bed is stripped. She has gone to a hotel, and is seeing lawyers.
  - text: >-
      Two detectives show you into a small room, as a courtesy, and take away your belt. One has a telephone book and is
      not looking anything up. {person}, {person_text}, is cuffed to the radiator, and has been asked to sign something
      about you.
    goal: Sweat it out
    kinds: [restraint, guard]
    rank: 3
    tags: [law]
    secret: They have not booked you, and their lieutenant does not know about {rival}. He comes on at the next bell.
    pry: {try: Watch which one looks at the clock, by: insight, lost: The other one gets as far as the M's.}
    ways:
      - try: Say nothing until the shift changes
        by: endurance
        won: There are steps in the hall. Suddenly it has all been a mistake, and one of them is brushing your hat.
        lost: You say something, and it is only about his mother, but it starts them off again.
        helped: true
        hurts: true
      - try: Set them on each other
        by: talk
        won: You let slip what the other one is being paid. They step outside, and forget the door.
        lost: They are brothers-in-law, and past all that.
      - try: Slip the cuffs and pass them on
        by: sleight
        won: You leave with {person}. The detectives stay, with the radiator.
        lost: They go one notch tighter.
    slow: {try: Wait for a lawyer, won: "He comes the next day, and asks what you walked into."}
    after: The small room has been given over to mops.
  - text: >-
      The paper you need has not been destroyed, which would be a crime. It has been misfiled, on {rival}'s
      instructions, among two million others. {person}, {person_text}, came in for a dog licence and has been helping
      for days.
    goal: Find the file
    kinds: [secret, object]
    rank: 1
    tags: [official]
    secret: The clerk who hid it is short, and lazy, and has a bad back.
    pry: {try: Ask who was on duty, by: talk, lost: You are given a form for asking that.}
    ways:
      - try: Look where it would be easiest to put
        by: search
        won: It is at waist height, nearest the door, under Miscellaneous.
        lost: You find a sandwich from before the war.
        helped: true
      - try: Follow the dust
        by: tracking
        won: One drawer in the whole row has a clean handle.
        lost: It is where they keep the gin.
      - try: Ask for it by the wrong number
        by: lore
        won: You know how clerks transpose. It comes up in four minutes, by mistake.
        lost: You get the sewers of the Ninth Ward, in six volumes.
    slow: {try: Start at A, won: It is under W.}
    after: The drawer is still open. {person} has got the dog licence.
  - text: >-
      There is a man under a sheet in the back, who died of heart failure, according to {rival}. He is to be cremated
      within the hour, and only kin may look. {person}, {person_text}, saw him carried in, and says that he dripped.
    goal: See the body
    kinds: [guard, secret]
    rank: 2
    tags: [hospital]
    secret: The young doctor who signed for it kept her first draft, and hates herself.
    pry: {try: See who is not eating lunch, by: insight, lost: "You are asked if you are kin, and hesitate."}
    ways:
      - try: Ask the doctor what she would have written
        by: talk
        won: >-
          She turns back the sheet herself, and shows you with a pencil. The heart did fail, when the ice pick reached
          it.
        lost: She has a loan, and a mother. She asks you to go.
        helped: true
      - try: Be the next of kin
        by: hunch
        won: You take off your hat and get it all right, even the anger. They leave you alone with him.
        lost: He already has a widow here, and she is interested to meet you.
      - try: Go in on a trolley
        by: stealth
        won: It is restful, apart from the tag. You have five minutes with your neighbour.
        lost: You are put in a drawer, and it is a while before anyone hears.
        hurts: true
    slow:
      try: Bribe the stoker to be slow
      won: He has trouble with the flue all day, and you get your look when the office has gone home.
    after: The trolley is empty. The certificate has been amended, in a firm young hand.
  - text: >-
      The man you need was picked up for spitting, and bail has been set at ten thousand dollars. At the end of the day
      he goes to a cell with a friend of {rival}. {person}, {person_text}, has raised four dollars and ten cents.
    goal: Make bail for your witness
    kinds: [price, restraint]
    rank: 2
    tags: [law]
    secret: The magistrate signs whatever is put in front of him after lunch.
    pry: {try: Buy the bailiff a cigar, by: talk, lost: He takes it as evidence.}
    ways:
      - try: Put a release in the pile
        by: sleight
        won: It is signed between a dog and a drunk. So is a note giving {person} the day off.
        lost: It is the one that he spills his coffee on, and so reads.
        helped: true
      - try: Stand up and move for a writ
        by: lore
        won: You have the Latin, and a reporter has woken up. Bail is two dollars.
        lost: You are asked where you studied, and fined for the answer.
      - try: Confess to the spitting yourself
        by: endurance
        won: They have to let him go. You do three hours with the mop, and he waits outside.
        lost: They are happy to have you both.
    slow:
      try: Raise it, a dollar at a time
      won: You call in everything that you were ever owed. It takes until the van is at the door.
    after: The bench has a different magistrate, who is said to be worse.
  - text: >-
      They are one short for a line-up, and you are pulled in from the hall. It is only under the lights that you see
      the others are all a foot shorter. Out in the dark, {rival}'s witness clears his throat. Number three is {person},
      {person_text}.
    goal: Get through the line-up
    kinds: [illusion, ambush]
    rank: 2
    tags: [law]
    secret: >-
      The witness has never seen you. He has been told to pick the one with the red carnation, which someone has just
      put in your lapel.
    pry:
      try: Look along the line for what is different
      by: search
      lost: You are told to face front, and everyone takes note of you.
    ways:
      - try: Pass the buttonhole along
        by: sleight
        won: He picks out a desk sergeant, positively. Everyone is sent home.
        lost: It is pinned.
        helped: true
      - try: Stare into the dark where he is
        by: threat
        won: You cannot see him, but he does not know that. He says it might have been a woman.
        lost: You have been glaring at the water cooler.
      - try: Shrink
        by: stealth
        won: Knees, neck and soul. His eye goes over you like a wet cloth.
        lost: You are asked to stand up straight and say, "Hand it over."
    slow:
      try: Get picked, and wait to be cleared
      won: It turns out that you were in a cell at the time. It takes them a day to find the book.
    after: The lights are off. There is a carnation on the floor.
  - text: >-
      The one clerk in the city who cannot be bought has the key to what you need, and you have not got the proper form.
      {Rival} has tried money, and then his windows. {person}, {person_text}, says that it is no use, he is like this
      with everyone.
    goal: Get the honest man to bend
    kinds: [belief, guard]
    rank: 2
    tags: [official]
    secret: >-
      There is a rule that lets him open anything, if a citizen reports a smell of gas. He has been hoping for years
      that someone would find it.
    pry: {try: Ask to see the regulations, by: lore, lost: He is delighted. There are nine hundred pages.}
    ways:
      - try: Report a smell of gas
        by: lore
        won: '"In writing?" he says, and his hands shake with joy. He holds the flashlight for you.'
        lost: You say that you think you smell it. The rule says smell.
        helped: true
      - try: Tell him the whole truth
        by: talk
        won: Nobody has tried that. He puts the key on the counter, and goes to look out of the window.
        lost: He believes you, and is very sorry, and it makes no difference.
      - try: Take a pressing of the key
        by: craft
        won: A bar of soap and ten minutes with a file. You put everything back straight, for his sake.
        lost: He has counted the soap.
    slow: {try: Fill in the proper form, won: "It needs four stamps, from four buildings. He is so happy."}
    after: He nods to you, by exactly the amount laid down.
  - text: >-
      It went into the water here, in a pillowcase with a flatiron, and {rival} has a diver coming tomorrow. It is
      fifteen feet down, and the colour of coffee. {person}, {person_text}, heard the splash, and points to roughly the
      whole harbour.
    goal: Get the proof off the bottom
    kinds: [terrain, object]
    rank: 2
    tags: [water]
    secret: The ebb sets everything against the third piling, where the boys dive for pennies.
    pry: {try: Drop in a cork and watch it, by: tracking, lost: "It goes out to sea, with every sign of relief."}
    ways:
      - try: Go down for it
        by: endurance
        won: On the fourth dive your hand closes on cloth. It is the right pillowcase. There are others.
        lost: You come up with a bedspring, and a cut that will need seeing to.
        helped: true
        hurts: true
      - try: Rig a drag
        by: craft
        won: A coat hanger and a sash cord bring up two guns that you do not want, and then the thing that you do.
        lost: You hook something that is chained to a block, and let it go again.
      - try: Stand where he stood, and throw
        by: hunch
        won: A frightened man, right-handed, in an overcoat. Your brick lands on it.
        lost: He was left-handed.
    slow: {try: Wait for the lowest tide, won: "You walk out to it, up to the thighs in the history of the city."}
    after: A flatiron stands on the planks, drying.
  - text: >-
      The fog has come in so thick that you can hear your own eyes. Somewhere ahead is the door you want, and on both
      sides there is a drop. {person}, {person_text}, is a voice on your left, and then on your right.
    goal: Find your way in the fog
    kinds: [terrain, illusion]
    rank: 1
    tags: [water]
    secret: The bell buoy and the gasworks whistle line up exactly on the safe way.
    pry:
      try: Stand still and sort out the noises
      by: insight
      lost: One of them is breathing, and is not either of you. It goes away.
    ways:
      - try: Steer by the sounds
        by: tracking
        won: Bell in front, whistle behind. The door handle arrives in your hand.
        lost: A ship has a bell too, and is moving.
        helped: true
      - try: Go on hands and knees
        by: endurance
        won: It ruins the trousers. You count ninety planks, and a cat.
        lost: You come to an edge, and follow it faithfully back to the start.
      - try: Just walk
        by: hunch
        won: When it lifts, you see what you walked along, and have to sit down.
        lost: The water is as cold as they say.
        hurts: true
    slow: {try: Sit down until it lifts, won: "You and {person} share a bollard and a cough."}
    after: The fog has lifted. It was about thirty feet.
  - text: >-
      Nobody gets through the gate but the day's gang, and three hundred men are standing in a horseshoe for forty jobs.
      The hiring boss throws the brass tags in the air, to watch them fight. {person}, {person_text}, has been trodden
      on.
    goal: Get picked at the shape-up
    kinds: [crowd, guard]
    rank: 2
    tags: [water]
    secret: >-
      The ship has to sail on this tide, or {rival} will have the boss's thumbs. He needs them more than they know.
    pry: {try: Read the sailing board, by: lore, lost: "While you are reading, somebody takes your place and your cap."}
    ways:
      - try: Get them all to let the tags lie
        by: talk
        won: >-
          Forty tags ring on the stones, and nobody moves. He picks them up himself, and hands them out, with a please.
        lost: One man has five children. Then they all go.
        helped: true
      - try: Come up with a tag
        by: force
        won: You get it from under eleven men, and give a second one to {person}.
        lost: You come up with a tooth, and it is yours.
        hurts: true
      - try: Ride in on a sling of bananas
        by: agility
        won: You go over the fence at forty feet, with a spider.
        lost: The winchman stops for his lunch.
    slow: {try: Put a toothpick behind your ear, won: "You carry sacks for ten hours, and then you are inside."}
    after: The men stand in a line now. It may not last.
  - text: >-
      You come round in a chair, with your feet in a washtub. {Rival}'s men have gone for a sandwich while it sets.
      {person}, {person_text}, has the next tub, and says that it is getting warm.
    goal: Get out of the cement
    kinds: [restraint, burden]
    rank: 3
    tags: [water]
    secret: It is city cement, from the same firm that built the new school, and is mostly sand.
    pry: {try: Read the sack, by: search, lost: "Leaning over, you sink another inch."}
    ways:
      - try: Stamp it to pieces
        by: force
        won: It breaks up like stale cake. You worry about the school.
        lost: This must have been the one good sack.
        helped: true
        hurts: true
      - try: Keep your feet moving, and leave the shoes
        by: agility
        won: You come out with a kiss, in your socks, and pull {person} after.
        lost: You had tied a double knot.
      - try: Get the sugar from their coffee into it
        by: lore
        won: A cupful will stop a ton from setting. You step out as from a bath.
        lost: They take it black.
    slow:
      try: Let it set, and hop
      won: They never come back from the sandwich. A junk man with a chisel has you out by the next day.
    after: Two washtubs stand by the water, with a pair of shoes in each.
  - text: >-
      What you want is on a mahogany launch that belongs to {rival}, idling ten feet out. A man in a yachting cap sits
      in the stern with a shotgun across his knees. {person}, {person_text}, has been fishing nearby with no hook.
    goal: Board the launch
    kinds: [height, guard, wary]
    rank: 2
    tags: [water]
    secret: He cannot swim, and has told nobody.
    pry:
      try: Watch him when a wake goes by
      by: insight
      lost: He watches you watching, and moves the gun to the other knee.
    ways:
      - try: Get a boathook on the rail and rock it
        by: threat
        won: He puts down the gun to hold on with both hands, and tells you where everything is.
        lost: He is sick, but he is sick while aiming.
        helped: true
      - try: Swim round to the bow
        by: endurance
        won: You come over the side like something the harbour has been keeping, and he faints.
        lost: The cold shuts your chest like a door.
        hurts: true
      - try: Foul the propeller
        by: craft
        won: "{person}'s line and a length of net. He rows off for a mechanic."
        lost: It eats the net, and the rod.
    slow: {try: Wait for him to run out of gas, won: "He drifts in to your feet, asleep."}
    after: The launch knocks against the pilings, with rain collecting in a yachting cap.
  - text: >-
      The bookkeeper you came to meet is on the wrong side of the rail, with her shoes off. {Rival} has explained what
      will be said about her. {person}, {person_text}, has been told to come no closer, and has not.
    goal: Talk her in off the edge
    kinds: [height, affliction]
    rank: 3
    tags: [water]
    secret: She has brought her umbrella, and has a tin of cat food in her pocket.
    pry: {try: Look at what she has put down, by: search, lost: "She sees you move, and lets go with one hand."}
    ways:
      - try: Ask who is going to feed it
        by: insight
        won: >-
          She says that the neighbour would. Then she says that the neighbour gives it the wrong kind. She asks you to
          take the umbrella.
        lost: You tell her that she has everything to live for, and she goes through it with you.
        helped: true
      - try: Stay, for as long as it takes
        by: endurance
        won: You say nothing much, and get as wet as she is. In the end she is worried about your chest.
        lost: You shiver, and she tells you to go home, and turns away.
      - try: Show her that the figures clear her
        by: lore
        won: You go through it aloud, and make a mistake on purpose. She climbs back to show you.
        lost: She has been through them more often than you have.
    slow:
      try: Send for her sister
      won: It is a long way from Scranton. You and {person} keep her talking until the cab comes.
    after: There is nobody at the rail. She has sent you a card, signed also by the cat.
  - text: >-
      An old harbour pilot sits here all day, and writes down every boat that moves. He does not speak to people from
      the land. {person}, {person_text}, has been trying with a bottle, which he accepted.
    goal: Get the old pilot to talk
    kinds: [secret, price, intimate]
    rank: 1
    tags: [water]
    secret: He lost his ticket for a wreck that was the chart's fault, and nobody has ever said so.
    pry:
      try: Ask along the wharf about him
      by: talk
      lost: They say that he is deaf. He says, from forty feet, that he is not.
    ways:
      - try: Say that the rock was not on the chart
        by: lore
        won: He looks at you for the first time. Then he licks his thumb, and finds you the page.
        lost: You name the wrong rock.
        helped: true
      - try: Sit down and splice something
        by: craft
        won: After an hour he takes it away and does it properly, and talks while he does.
        lost: He looks at your splice, and moves to another bollard.
      - try: Read the book over his shoulder
        by: stealth
        won: It is all there, in a hand like a row of fish hooks.
        lost: He has been writing, for some minutes, Nosy party astern.
    slow: {try: Sit beside him and say nothing, won: After a day of it he finds you good company.}
    after: He lifts one finger from the book as you pass. People are astonished.

fights:
  - text: >-
      Some men get out of a car, and one of them is putting on gloves. He says that it is nothing personal, and that
      {rival} wants it to show. {person}, {person_text}, is told to hold his hat.
    goal: Teach the message boys some manners
    rank: 1
    tags: [street]
    leader: Big Augie
    cover: their car
    gambit:
      try: Get at the wheel of their car
      does: wins
      text: "You race the engine, and they see the point."
    follower: Punk
    move: The roll of nickels
    tell: Big Augie takes something from his pocket and closes his fist round it.
    props:
      - {name: ash can, try: Swing an ash can lid, does: stun, text: It rings like the end of a round.}
      - {name: hydrant, try: Knock the cap off the hydrant, does: scatter, text: They are wearing their good suits.}
    won: They help each other into the car. {person} drops the hat down a drain.
    lost: It shows.
    fled: You go over a fence, and leave them part of your coat.
  - text: >-
      Somebody has told a table of sailors what you said about the navy, and been paid by {rival} for thinking of it.
      The band starts playing faster. {person}, {person_text}, is already under the piano.
    goal: Get out of the bar fight
    rank: 1
    tags: [joint]
    leader: Bosun
    cover: the piano
    gambit:
      try: Work along the bar to the door
      does: wins
      text: The fight closes over the place where you were.
    follower: Sailor
    move: Bottle
    tell: The bosun knocks the end off a bottle, and looks pleased with how it came out.
    props:
      - name: lights
        try: Put a stool through the lights
        does: scatter
        text: In the dark they go on with each other.
      - {name: table, try: Tip over a table, does: shield, text: "It has been a barricade before, and has a handle."}
    won: The bosun, from the floor, says that you are all right. {person} comes out with somebody's drink.
    lost: You are put through the window, and billed for it.
    fled: You leave by the kitchen, with a lettuce on your shoulder.
  - text: >-
      The corridor has emptied. A sergeant is taking off his badge and his wristwatch, and tells you to stop resisting.
      {person}, {person_text}, has been ordered to face the wall, and is watching in the glass of a picture.
    goal: Survive being arrested
    rank: 2
    tags: [official]
    leader: Sergeant Bull
    runner: Desk Clerk
    cover: the water cooler
    gambit:
      try: Get to where there are witnesses
      does: wins
      text: The lobby is full of reporters.
    follower: Harness Cop
    move: The sap
    tell: The sergeant slaps something heavy into his palm, twice.
    props:
      - name: alarm
        try: Pull the fire alarm
        does: scatter
        text: The hall fills with stenographers, and some of the men remember their pensions.
      - name: cabinet
        try: Pull over a filing cabinet
        does: wound
        text: It is the unsolved cases, and weighs a ton.
    won: He will say that he fell downstairs. {person} is ready to swear to it.
    lost: You are charged with damaging a nightstick, and let go.
    fled: You get in among a wedding party, and leave throwing rice.
  - text: >-
      He is about twenty, in an overcoat too big for him, with a gun in each pocket. {Rival} has told him that you
      laughed at him. {person}, {person_text}, says very quietly that he has done it before, and was sick after, and
      liked it.
    goal: Get the gun away from the kid
    rank: 2
    leader: The Kid
    cover: a pillar
    gambit:
      try: Get him talking about himself
      does: delays
      text: Nobody has ever asked.
    move: Both pockets
    tell: He stops blinking, and the overcoat rises on both sides.
    props:
      - name: overcoat
        try: Pull his coat down over his arms
        does: disarm
        text: He stands there like a parcel, with tears of rage.
    won: Without the guns he has nothing to do with his hands. {person} gives him a cigarette, and he does not know how.
    lost: He stands over you, saying something he has practised, and runs before he has finished.
    fled: Chips of brick follow you round the corner.
  - text: >-
      They come out from between the bales with cargo hooks over their shoulders. There are a lot of accidents on the
      waterfront, and {rival} has put you down for one. {person}, {person_text}, is to be the other.
    goal: Beat the men with the hooks
    rank: 2
    tags: [water]
    leader: Hiring Boss
    cover: the bales
    gambit:
      try: Topple a stack of bales
      does: harms
      text: There are a lot of accidents on the waterfront.
    follower: Dock Walloper
    move: Loose load
    tell: The boss looks up, and lifts a finger to somebody on a winch.
    props:
      - {name: net, try: Cut the cargo net, does: scatter, text: "Two tons of coffee come down, in the bean."}
      - {name: edge, try: Back one off the edge, does: move, text: "There is a pause, and a splash, and language."}
    won: The ones who can swim are fishing out the others. {person} keeps a hook, for the memory.
    lost: You are pulled out by a garbage scow, and put ashore where you went in.
    fled: You run along a line of barges, and the last is just leaving.
  - text: >-
      The chauffeur has been asked to show you out. He takes off his cap, and his neck goes all the way up. He did
      something in the war that {rival} has the only record of. {person}, {person_text}, moves a vase.
    goal: Put the chauffeur down
    rank: 2
    tags: [uptown]
    leader: The Chauffeur
    cover: the sofa
    gambit:
      try: Lead him to the head of the stairs
      does: wins
      text: He takes all of them at once.
    move: The stranglehold
    tell: He pulls his driving gloves tight, one finger at a time.
    props:
      - {name: rug, try: Pull the rug, does: stun, text: "It is a very good rug, on a very good polish."}
      - {name: vase, try: Use the vase after all, does: wound, text: It had lasted six hundred years.}
    won: He lies looking at the ceiling, and says that he is glad. {person} puts the cap under his head.
    lost: He carries you out to the kerb, and sets you down gently, and calls you a cab.
    fled: He is not allowed past the gate, and stops there like a dog.
  - text: >-
      A black sedan comes round the corner with its back window down, in this weather. The shop front behind you falls
      into the street. {person}, {person_text}, is flat beside you, and says that they are turning round.
    goal: Live through the drive-by
    rank: 3
    tags: [street]
    leader: Tommy Gunner
    cover: a stone stoop
    gambit:
      try: Throw a trash can at the windshield
      does: delays
      text: "The sedan mounts the curb, and has to back off it."
    follower: Wheelman
    move: The long burst
    tell: The barrel comes out of the window again, and steadies on the sill.
    props:
      - name: handcart
        try: Roll a handcart into the road
        does: wound
        text: The sedan takes it, a lamp post and a flight of steps.
      - {name: mailbox, try: Get behind the mailbox, does: shield, text: "It is federal property, and built like it."}
    won: >-
      One wheel goes on turning. {person} gets up, and finds a hole through a coat pocket, and keeps putting a finger in
      it.
    lost: An intern patches you up on the kerb, and says that you were lucky, as he says to everyone.
    fled: You go down a coal chute, and hear them pass twice more.
  - text: >-
      A neat little man has locked the door and turned the sign to CLOSED. He lays out a towel. {Rival} has asked for
      something that you will see every morning. {person}, {person_text}, is told that there will be a short wait.
    goal: Stop the man with the razor
    rank: 3
    tags: [joint]
    leader: The Barber
    cover: the barber's chair
    gambit:
      try: Tangle him in the sheet
      does: wins
      text: "He is wrapped to the neck, like a customer."
    move: Close shave
    tell: He strops it on his sleeve, and tilts his head to study your jaw.
    props:
      - name: towel
        try: Wrap the towel round your fist
        does: shield
        text: It is in ribbons at once, but you are not.
      - {name: coffee pot, try: Throw the coffee pot, does: disarm, text: The razor skates away under something.}
    won: He asks you to mind his hands. {person} breaks the razor in a door hinge.
    lost: It takes eleven stitches, and he has kept it very straight.
    fled: You go through the door without unlocking it.
  - text: >-
      Men with crowbars have come to take the place apart, so that whatever is here will not be. {Rival} is paying by
      the hour, and did not say to wait until it was empty. {person}, {person_text}, is sitting on what they want to
      start with.
    goal: Hold off the wrecking crew
    rank: 2
    leader: Foreman
    runner: Torch Man
    cover: a stack of doors
    gambit:
      try: Take away their ladders and tools
      does: wins
      text: There is nothing left to wreck with.
    follower: Wrecker
    move: Sledgehammer
    tell: The foreman spits on his hands.
    props:
      - {name: plaster, try: Burst a sack of plaster, does: stun, text: They stand about like statues of workmen.}
      - {name: crowbar, try: Get a foot on the crowbar, does: disarm, text: "He pulls, and you let go."}
    won: They knock off, and will put in for the full day. {person} gets up, stiffly.
    lost: You are dug out by neighbours.
    fled: You get clear as something large comes down behind you.

twists:
  - name: Who keeps ringing and not speaking?
    text: >-
      A pay telephone rings as you pass. There is breathing, and a streetcar, and a click. {person} says that it did
      that the last time you went by, too.
    payoff: >-
      A telephone rings, and this time she speaks. It is {rival}'s maid, whom {person} has been working on for a week,
      and she tells you just what to expect here.
    brings: help
    closing: >-
      {person} tells you who it was on the telephone. She has gone home to her people, and never did say a word.
  - name: Where did {person} get fifty dollars?
    text: "{person} pays for a cup of coffee with a new fifty, and is as surprised as anyone to be looked at."
    payoff: >-
      {person} is waiting, and has not been sleeping. It was only for saying where you would be. They said that they
      just wanted to talk.
    brings: harm
    closing: An envelope comes from {person}, with forty-nine dollars and ninety cents.
  - name: Whose lipstick is on the cigarette?
    text: >-
      Wherever you stop, there is a cigarette already burning, with a plum-coloured mark on it. {person} used to know
      someone who wore that shade, but she is dead.
    payoff: >-
      {person} brings her to you, in a veil. She found it safer to be dead, has been one step ahead of you all week, and
      has left a door unlocked.
    brings: help
    closing: "{person} takes flowers to a grave, and finds a plum-coloured cigarette on the stone, still warm."
  - name: Why is your coat so heavy?
    text: "{person} helps you on with your coat, and remarks that it hangs badly on the left."
    payoff: >-
      {person} runs up, having thought about your coat, and rips the lining. It is a pistol, fired twice. Somebody has
      already told the police where to look.
    brings: harm
    closing: "{person} drops something from your coat lining off the ferry, and never tells you what."
  - name: Who paid your bill?
    text: >-
      You reach for your money, and are told that it has been taken care of. {person} did not see who by, and says so
      before you ask.
    payoff: >-
      {person} owns up. Years ago you could have given a name to the police, and did not, and have forgotten it.
      {person} has not, and has squared somebody here as well.
    brings: help
    closing: You go on finding your bills paid, about once a year. {person} always happens to be leaving.
  - name: Who is asking for you by your old name?
    text: >-
      {person} says that a man was round, asking for you, only he called you something else. You have not heard that
      name since you left home.
    payoff: >-
      {person} could not put him off. He is here, older, with the clipping in his wallet, and he has been showing it to
      everybody.
    brings: harm
    closing: The man with the clipping leaves town. {person} bought it from him, and says that it was a poor likeness.
  - name: What does the key fit?
    text: >-
      A man bumps into you, and says sorry, and sits down on the kerb, and dies. There is a small brass key in your
      hand. {person} closes your fingers over it.
    payoff: >-
      {person} has tried the number on the dead man's key all over town, and has come to tell you that it fits a door
      right here.
    brings: help
    closing: The key fits a locker, {person} finds. It holds a clean shirt and a ticket to somewhere warm.
  - name: Why did {person} lie about the rain?
    text: "{person} claims to have been indoors all day, and is wet to the knees."
    payoff: >-
      {person} had been out to the cemetery, to meet {rival}, who owns the mortgage on a mother's house. They have had
      your plans ever since.
    brings: harm
    closing: "{person} tells you about the wet shoes in the end. You say that you knew, and that it is a nice house."
  - name: Who is the cop in the brown suit?
    text: >-
      A man in a brown suit is eating an apple and not looking at you. {person} can smell police, but does not know the
      face, and knows them all.
    payoff: >-
      {person} introduces the brown suit. He is from the state, he has been after {rival} for two years, and he can look
      the other way for exactly ten minutes.
    brings: help
    closing: >-
      The man in the brown suit gets the credit. {person} sends you the cutting, with your name written in the margin.
  - name: What was in the early edition?
    text: "{person} folds a newspaper quickly, and sits on it."
    payoff: >-
      {person} shows you the paper at last. It has your picture, over the word SOUGHT, and everyone here has had time to
      read it.
    brings: harm
    closing: The paper prints a correction, under the tide tables. {person} has it framed for you.
  - name: Who is the woman in the photograph?
    text: >-
      A snapshot has been pushed into your hatband: a woman on a beach, with whoever was beside her torn off. {person}
      looks at it for too long.
    payoff: >-
      {person} has the other half of the snapshot, and fits them together. The other one is {rival}, laughing. It is
      enough to make certain people here stand aside.
    brings: help
    closing: "{person} asks for the snapshot, and says only that she was a good swimmer."
  - name: Why has your client stopped answering?
    text: >-
      {person} has tried the number that you were given for emergencies. It is a fish store, and they have never heard
      of you.
    payoff: >-
      {person} has traced your retainer to {rival}'s own bank. You were set going to see who would talk to you, and they
      are ready for you here.
    brings: harm
    closing: "{person} finds out who really put up your expenses. You spend what is left on a very large wreath."

climaxes:
  - text: >-
      {Rival} is sitting in the one good chair, with a small pistol, and asks you to shut the door. There is time for a
      drink, and for you to say what you think you know. {person}, {person_text}, has been told to pour.
    goal: Talk the gun down
    kinds: [duel, wary]
    rank: 3
    secret: "{Rival} has never done it personally. There has always been someone to ring for."
    pry: {try: "Watch the hand, not the face", by: insight, lost: "The hand notices, and comes up an inch."}
    ways:
      - try: Tell it from the beginning, and walk closer
        by: talk
        won: You get to the end and the chair together. The pistol comes away like a ripe pear.
        lost: You get one detail wrong, and it gives {rival} the confidence.
        helped: true
        hurts: true
      - try: Say that it is all in a letter to the papers
        by: threat
        won: You name the lawyer and the hour. There is no letter, but {rival} would have written one.
        lost: "{Rival} takes your letter out of a pocket. You had not even written it."
      - try: Take the glass from {person}, and throw it
        by: agility
        won: Good rye, in both eyes. The shot kills a lamp.
        lost: It is a long way across a carpet.
        hurts: true
    after: There is a hole in the ceiling, and two glasses, one untouched.
  - text: >-
      Nothing that you have will stand up, and {rival} knows it, and is in the mood to be gracious. There is a dictating
      machine on the desk, with a line to the outer office. {person}, {person_text}, has got a reporter and an honest
      cop as far as that.
    goal: Get it said on the wire
    kinds: [device, secret]
    rank: 3
    tags: [official]
    secret: "{Rival} can bear to be called wicked, but not to have the credit go to somebody else."
    pry: {try: "Let {rival} run on a while", by: insight, lost: You get twenty minutes on the subject of hard work.}
    ways:
      - try: Say that an underling planned it all
        by: talk
        won: '"That ape?" says {rival}, and explains, with dates. In the outer office a pencil breaks.'
        lost: "{Rival} agrees that it was probably him, and smiles at the machine."
        helped: true
      - try: Get the switch down unseen
        by: sleight
        won: You do it with your hat. {Rival} is frank for a quarter of an hour.
        lost: It buzzes. A voice asks if anyone wants coffee.
      - try: Look beaten
        by: endurance
        won: You let them knock you about until {rival} feels safe enough to gloat.
        lost: They overdo it, and you miss what is said.
        hurts: true
    after: The machine is still turning, with the end of the wire going tick, tick.
  - text: >-
      {Rival} is in the basement, in shirtsleeves, feeding everything that you need into the furnace, a drawer at a
      time. There is a locked wire gate between you. {person}, {person_text}, is catching scraps as they come out of the
      flue.
    goal: Get to the furnace first
    kinds: [barrier, object]
    rank: 3
    tags: [official]
    secret: The furnace has a safety damper, on your side of the gate, painted over.
    pry: {try: Trace the pipes, by: tracking, lost: You find the hot one.}
    ways:
      - try: Shut off the draught
        by: craft
        won: The fire sulks and dies. {Rival} comes out on hands and knees, under the smoke, and brings the key.
        lost: It roars. You have opened it.
        helped: true
      - try: Take the gate off its hinges
        by: force
        won: You walk in wearing it. There is one drawer left, and it is the one.
        lost: It bends, and holds, and another year goes in.
        hurts: true
      - try: Go down the coal chute
        by: agility
        won: You arrive with half a ton of anthracite, most of it on {rival}.
        lost: There is a bend in it.
        hurts: true
    after: The furnace is cold. Black flakes lift and settle when the door opens.
  - text: >-
      {Rival} has six men in the room, and does not even take off a glove. They are to wait until the car has gone.
      {person}, {person_text}, has been stood against the wall beside you, and is trying to remember a prayer.
    goal: Make the hired help think again
    kinds: [guard, crowd]
    rank: 3
    secret: There are two tickets for the boat in {rival}'s pocket, and a statement that blames the six.
    pry:
      try: Notice what {rival} keeps touching
      by: search
      lost: One of the six turns your head to the front, by the ear.
    ways:
      - try: Ask which of them is the fall guy
        by: insight
        won: You go along the row, weighing them up aloud. By the fourth, they are all looking at {rival}.
        lost: They have drawn lots already, and he is being well paid.
        helped: true
      - try: Get that pocket turned out
        by: sleight
        won: You stumble, and it all comes out on the floor. One of them can read.
        lost: You get a glove, and the back of the other.
      - try: Tell them what the chair is like
        by: threat
        won: You have seen it, and you leave nothing out. It is the part about the sponge that does it.
        lost: One of them used to work there.
    after: Six guns lie in a row on the table, like a shop.
  - text: >-
      You are a minute late. {Rival} is in the car at the foot of the ramp, with the engine running and everything you
      came for on the back seat. The only way out is past you. {person}, {person_text}, suggests standing somewhere
      else.
    goal: Stop the getaway
    kinds: [terrain, ambush]
    rank: 3
    secret: The driver has not been told where they are going, or that he is not coming back.
    pry:
      try: Get a look at the driver
      by: insight
      lost: The headlights come on, and you see nothing for some time.
    ways:
      - try: Stand in the headlights
        by: threat
        won: The bumper touches your knees. The driver gets out, and hands you the keys, and walks off in the rain.
        lost: He shuts his eyes. You go over the hood.
        helped: true
        hurts: true
      - try: Drop the steel door
        by: craft
        won: It comes down like the end of an act. The car goes in as far as the windshield.
        lost: It sticks at six feet, and you hang from the chain while they back up for another run.
      - try: Get on the running board
        by: agility
        won: You reach in, and turn off the key, and throw it a long way.
        lost: You are wiped off against a pillar.
        hurts: true
    after: There are two black streaks on the concrete, and some glass.
  - text: >-
      {Rival} is being given a dinner here, and a silver tray. Everybody who could do anything about it is at the top
      table, and has had some. You have until the end of the toast. {person}, {person_text}, has got you a waiter's
      jacket.
    goal: Spoil the testimonial
    kinds: [crowd, belief]
    rank: 3
    tags: [uptown]
    secret: Each of them believes that he is the only one being squeezed.
    pry: {try: Listen as you go round with the peas, by: stealth, lost: You are sent back for more peas.}
    ways:
      - try: Put each man's own page under his plate
        by: sleight
        won: They read, and look up, and see each other reading. Nobody lifts a glass.
        lost: The plates are cleared early.
        helped: true
      - try: Propose a toast of your own
        by: talk
        won: You give them absent friends, and name them, with how each died. By the ninth, the wives are standing.
        lost: The band has been told what to do if this happens.
      - try: Find the one who is ready to break
        by: hunch
        won: It is the little comptroller. You only say, "Go on," and he gets up and screams it.
        lost: He gets up, and says a few words of thanks.
    after: The tables have not been cleared. The tray has been stolen.
  - text: >-
      {Rival} has put out all the lights but one, in a long room lined with looking glass. There are forty of {rival},
      with forty guns, and a good many of you. {person}, {person_text}, has lain down, in all directions.
    goal: Find the real one among the mirrors
    kinds: [illusion, ambush]
    rank: 3
    tags: [joint]
    secret: "{Rival} came in from the rain, and only one of the forty is dripping on a real floor."
    pry: {try: Keep still and listen, by: hunch, lost: A mirror beside your head turns to gravel.}
    ways:
      - try: Follow the wet footprints
        by: tracking
        won: You keep your eyes on the floor, and walk up to the only pair of shoes.
        lost: You have been following your own.
        helped: true
      - try: Break every one
        by: force
        won: It is two hundred and seventy-three years' bad luck. The last one says, "Don't."
        lost: You are cut in a dozen places, and there are now hundreds.
        hurts: true
      - try: Let your coat draw the fire
        by: stealth
        won: Six shots, and it was a good coat. You tap {rival} on the shoulder.
        lost: "{Rival} can count too, and has kept one."
    after: Somebody is sweeping up. It will take days.

showdowns:
  - text: >-
      {Rival} has run out of stairs. The roof is all rain and red light, from a sign twenty feet high that goes on and
      off. "I built this town," says {rival}, in the red, and has moved when it comes on again. {person}, {person_text},
      has the door.
    goal: Finish it on the roof
    rank: 3
    leader: "{Rival}"
    cover: the water tank
    gambit:
      try: Close in each time the sign goes dark
      does: wins
      text: "The red comes on, and {rival} has one step of roof left."
    follower: Torpedo
    move: Out of the dark
    tell: The sign buzzes, and is about to go off.
    props:
      - {name: sign, try: Kick in the transformer, does: wound, text: "For a moment the whole word is {rival}."}
      - name: skylight
        try: Back them on to the skylight
        does: scatter
        text: It holds for as long as it takes to look down.
    won: You have {rival} by one sleeve, over nine floors of air. You think about it. Then you pull.
    lost: You lie in the wet, going red and black, and hear the fire door close.
    fled: You jump for the next roof, and it is just near enough.
  - text: >-
      There are sirens outside, and {rival} smiles, having paid for them. The men who come in do not ask anyone to put
      their hands up. {person}, {person_text}, has got through to the state police, who are twenty minutes away.
    goal: Take {rival} in
    rank: 3
    leader: "{Rival}"
    cover: the safe
    gambit:
      try: Say who else is on the line
      does: delays
      text: Every cop in the room stops to think about his pension.
    follower: Crooked Cop
    move: Shot while escaping
    tell: "{Rival} tells somebody, kindly, to run."
    props:
      - name: money
        try: Burst the bag of money
        does: scatter
        text: It is a good deal more than they were getting, and it is blowing down the stairs.
      - {name: desk, try: Turn over the desk, does: shield, text: "It is solid walnut, and a gift from the taxpayers."}
    won: >-
      The state police find {rival} cuffed to a pipe, with a borrowed pair, asking for people who do not come to the
      telephone.
    lost: The report says that you fell. It has already been typed.
    fled: You go out through a window, with the sirens, and for once they are a help.
  - text: >-
      {Rival} has slopped gasoline over everything, and has chained the doors, out of habit. The lighter is gold.
      "Nobody gets to say what I was," says {rival}, and drops it. {person}, {person_text}, starts on the chain.
    goal: Get {rival} out of the fire
    rank: 3
    leader: "{Rival}"
    cover: a steel cabinet
    gambit:
      try: "Help {person} with the chain"
      does: wins
      text: "The doors burst outward, and the air comes in."
    follower: Firebug
    move: The rest of the can
    tell: "{Rival} swings the can back in both hands."
    props:
      - name: sprinkler
        try: Break open the standpipe
        does: stun
        text: It is the first thing in the building ever to have met the code.
      - {name: beam, try: Bring down a burning beam, does: wound, text: It was only waiting to be asked.}
    won: >-
      You come out through the smoke, dragging {rival} by the collar. It would have been easier not to, but there is
      going to be a trial.
    lost: "{person} drags you out. They sift the ashes for a week, and find a gold lighter."
    fled: The chain gives, and you fall out into the rain, steaming.

goals:
  - shape: find
    only_for: person
    opening: >-
      The police have looked for {sought}, in the sense that a man came and stood in the room. You have a photograph, an
      advance and a feeling that you were not told everything.
    clues:
      - seek: who else has been asking after {sought}
        text: >-
          Two men came round the day before anything was missed. They knew that {sought} would be gone, and did not know
          where, and they work for {rival}.
      - seek: who got there ahead of {rival}
        text: >-
          It was no snatch. Somebody who cared about {sought} did the hiding, and went to a lot of trouble to make it
          look like the river.
      - seek: what became of the one who helped
        text: >-
          He held out for two days. He is in the charity ward with his jaw wired, and has written on a pad that he is
          sorry, he told.
      - seek: what the man in the charity ward gave away
        text: He gave them {lair}. They have not finished searching it.
    won: >-
      You get there with perhaps a minute in hand, and there, behind the last thing anyone would move, you find
      {sought}. You put the photograph away. It was not much of a likeness.
    lost: >-
      The place has been gone over by experts. You keep the photograph of {sought} in your desk, and come on it now and
      then.
  - shape: find
    opening: >-
      Somebody is still paying the rent on a room, in cash, on account of {sought}. That is all there is. In this town
      it is a lot.
    clues:
      - seek: who pays the rent
        text: >-
          It comes by messenger, from a lawyer with one client. The client is {rival}, who is not known for keepsakes.
      - seek: what is in the room
        text: >-
          Nothing has been touched. There is one clean patch in the dust, and a pawn ticket that ties {sought} to the
          week {rival} first had money.
      - seek: where {rival}'s first money came from
        text: >-
          It was stolen from a partner, who trusted {rival} and has not been seen since. Only {sought} could show that,
          and {rival} has never quite been able to do the sensible thing.
      - {seek: "where {rival} goes on Sundays", text: "Alone, and with no driver, to {lair}."}
    won: >-
      It has all been kept very nicely. You come out with {sought}, and {rival} watches you go like someone having a
      tooth drawn.
    lost: "{Rival} does the sensible thing at last. The room is let by Monday, and nobody mentions {sought} again."
  - shape: rescue
    opening: >-
      They have {sought}, and they have been very reasonable about it. It is the reasonableness that you do not like.
      Nobody has asked for anything that could be paid.
    clues:
      - seek: what could be heard behind the telephone call
        text: >-
          There was a bell, and a man counting. And a voice said a first name, one that only {rival}'s own people use.
      - seek: what {rival} really wants
        text: >-
          It is silence, until a certain paper is signed at the end of the week. After that {sought} will have seen too
          many faces.
      - seek: who takes in the meals
        text: >-
          A counterman sends out the same order every day, and gets the plates back. Yesterday there was a word
          scratched in the gravy: HURRY.
      - {seek: where the tray goes, text: "The boy leaves it at the side door of {lair}, and is tipped not to look up."}
    won: >-
      You put your coat round {sought}, and say the things that people say. Outside it is raining, and nobody has ever
      been so glad to be rained on.
    lost: The tray comes back untouched. The next day there is no order for {sought}.
  - shape: steal
    opening: >-
      You have looked at it from every side, and the only honest way to get {sought} is to steal it. You will need a
      floor plan, an inside man and about four minutes.
    clues:
      - seek: who has a grudge and a key
        text: >-
          {Rival} let a watchman go after twenty years, a month short of his pension. He has drawn it all on a napkin,
          to scale.
      - seek: what is wrong with the napkin
        text: >-
          It is too good. The safe that he shows is for burglars, and holds a man with a shotgun. {Rival} keeps {sought}
          somewhere else.
      - seek: who sold you out
        text: >-
          The watchman did, for the month. He is sick about it, and adds for nothing that {rival} moves {sought} in
          person, whenever there is a scare.
      - seek: where {rival} runs to in a scare
        text: One telephone call is enough to start it. The car goes straight to {lair}.
    won: You walk out with {sought}, not fast, and stop on the corner to light a cigarette. It takes three matches.
    lost: You get away with your skin and a napkin. {Rival} has {sought} moved out of the state.
  - shape: win
    opening: The smart money says that you will not win {sought}. The smart money is not guessing.
    clues:
      - seek: how they have fixed {sought}
        text: Three men decide it, and {rival} has two. One was bought, and one has a son who drove home drunk.
      - seek: whether the third man can be trusted
        text: >-
          He is straight, and they are going to have him taken ill. He would stand up, if he thought that he would not
          be alone.
      - seek: what {rival} has riding on the result
        text: Everything, and it is borrowed, from people back east. If it is so much as fair, {rival} is finished.
      - {seek: where the fix goes in, text: "The last envelope changes hands at {lair}, just before the start."}
    won: >-
      For once it is on the level, and on the level you take {sought}. It is close. You had forgotten that it could feel
      like that.
    lost: >-
      It goes the way the smart money said. Somebody tells you that you were robbed of {sought}, as if it were a
      compliment.
  - shape: escape
    opening: >-
      There are three ways out of Port Clement, and {rival} has a man reading a newspaper at each. If you want to be
      clear of {sought}, running will not do it.
    clues:
      - seek: why {rival} cannot let you go
        text: >-
          You saw something once, and did not know what it was. As long as you are tangled in {sought}, nobody would
          believe you.
      - seek: what it was that you saw
        text: >-
          It was a man getting out of a car, on a day when he was supposed to have been dead a week. {Rival} collected
          on him.
      - seek: how a person gets to be dead in this town
        text: >-
          There is a doctor who signs, and an undertaker who buries sand. They would do it for you, if you had their
          page from {rival}'s book.
      - {seek: where the book is kept, text: "It is at {lair}, and so is the only ticket out that nobody is watching."}
    won: >-
      You read about your funeral in a diner, two states away. It was poorly attended. That is the end of {sought}, and
      you order pie.
    lost: The man at the station lowers his newspaper, and picks up your bag for you. It is back to {sought}.
  - shape: build
    opening: >-
      All that you want is {sought}, on the square, with no partners. The man at the permit window has called a
      colleague over to hear you say it again.
    clues:
      - seek: why every permit for {sought} is refused
        text: >-
          There is a pencil dot on the corner of your file. It is {rival}'s dot, and no clerk has ever needed to have it
          explained.
      - seek: what {rival} has against {sought}
        text: >-
          It is the ground. Anyone who puts up {sought} will have to dig, and there is something under there from eleven
          years ago.
      - seek: what is under there
        text: It is a car, with a district attorney in it. He is thought to have run off with a dancer.
      - seek: who saw the car buried
        text: >-
          The man who drove the bulldozer has been sent for by {rival}, and is waiting at {lair}, with his cap on his
          knees.
    won: >-
      The permits come through all in one morning. You stand across the street and look at {sought}, and nobody comes
      round for an envelope.
    lost: It is made into a parking lot. People who remember about {sought} park somewhere else.
  - shape: avenge
    opening: >-
      Everyone has told you to let it go, about {sought}. They have told you kindly, and in so nearly the same words
      that you have started to wonder who gave them the words.
    clues:
      - seek: who did the actual work
        text: >-
          It was a man called Dutch, for two hundred dollars. He is dying in a rented room, and is no use to hate. He
          says that it came by telephone.
      - seek: who made the call
        text: >-
          {Rival} did, between two other calls. It was not even anger. {Sought} stood in the way of a small saving.
      - seek: what would really hurt {rival}
        text: Not a bullet. {Rival} has spent twenty years getting to be respectable, and Dutch has signed a statement.
      - {seek: "where {rival} will next appear in public", text: "It is on the society page. The place is {lair}."}
    won: >-
      You say what it is for. {Rival} has to think for a moment, to place {sought}, and then will have twenty years to
      remember. It does not feel like much. It feels like being able to sleep.
    lost: "{Rival} sends a cheque, with regard to {sought}. You have not cashed it, and you have not torn it up."
  - shape: deliver
    opening: >-
      It is eleven blocks, as the crow flies, and you have only to get {sought} from one end to the other. The crow does
      not have {rival} to think about.
    clues:
      - seek: how {rival} always knows where you are
        text: >-
          The number that you were given to ring, for safety, rings in two places. You have been reporting to {rival}
          every few hours.
      - seek: who at the far end is still straight
        text: >-
          The chief has been got at, and so has his deputy. There is one assistant, a year out of night school, whom
          nobody has thought worth buying.
      - seek: what {rival} will do when the streets fail
        text: There is a court order for {sought}, perfectly legal, that only needs to be put in your hand.
      - seek: where the assistant will wait
        text: She will be at {lair}, with a stenographer, for as long as she can make a sandwich last.
    won: >-
      She signs for {sought}, and notes the time, and blots it. Your arms feel light, as if they might go up by
      themselves.
    lost: A man in a nice overcoat takes charge of {sought}, and gives you a receipt. You never hear another word.
  - shape: stop
    opening: >-
      Everybody on the street knows about {sought}, the way cattle know about weather. The bars are laying in stock, and
      the police have been given the day off.
    clues:
      - seek: who has been brought in for {sought}
        text: >-
          Three men got off the train from Detroit, with one long suitcase. {Rival} met them personally, which is not
          like {rival}.
      - seek: who is meant to take the blame
        text: >-
          A boy from the Flats has been given a new suit, and told to stand in a certain place. He thinks that it is a
          job.
      - seek: how the job could be called off
        text: >-
          The three have had half their money. They go ahead unless they hear one sentence, from {rival}'s own
          telephone.
      - seek: where {rival} will sit it out
        text: At {lair}, in front of plenty of witnesses, with the telephone on the table.
    won: >-
      You say the sentence, and somebody hangs up. That is all there is to see of {sought}: three men catching a train,
      and a boy in a new suit, waiting.
    lost: >-
      You hear it from six blocks off. The papers have the boy's picture, with a full account of {sought}, rather
      quickly.
  - shape: solve
    opening: >-
      The police cleared up {sought} in an afternoon. They have a man for it, and he has confessed, and as soon as he
      can talk again he will be asked to learn the details.
    clues:
      - seek: what the police left out about {sought}
        text: >-
          There were two glasses on the table. One had been washed and put back wet, by somebody who knew which shelf.
      - seek: who was so much at home there
        text: >-
          There was a standing appointment, on Thursdays, for six years. The doorman knew the visitor as a cousin, and
          has picked out {rival} from the society page.
      - seek: what went wrong that Thursday
        text: >-
          {Rival} was told that it was over, and that the letters would be going back. But {rival} was at a banquet, and
          forty people say so.
      - seek: how the alibi was worked
        text: >-
          The speech was a phonograph record, played to a dark room, during the slides. The record is at {lair}, and
          {rival} has just remembered it.
    won: >-
      You put the needle down, and let {rival} listen to the alibi. That is all there was to {sought}. They let the
      other man go, and he asks who will pay for his teeth.
    lost: The man they had is sentenced for {sought}. He has the details quite well by then.
  - shape: solve
    opening: >-
      Three people have offered you money to look into {sought}, and one has offered more not to. You took the smallest,
      because she counted it out of a jar.
    clues:
      - seek: who did well out of {sought}
        text: >-
          There was a policy, taken out nine days before. It pays a company that consists of a brass plate, and {rival}
          polishes it.
      - seek: whether the same thing has happened before
        text: It has happened four times, in four towns, with the same doctor signing and the same witness happening by.
      - seek: who the witness really is
        text: >-
          He is the first victim. He has been dead for six years, and it has been steady work, but he has begun to
          wonder how {rival} means to retire him.
      - seek: where the dead man is hiding
        text: He is at {lair}, with a chair under the doorknob, and {rival} has the address.
    won: >-
      A dead man walks into the district attorney's office, and explains {sought} for three hours. You put the money
      back in her jar.
    lost: >-
      The witness is found in the river. Since he was dead already there is no inquest, and the file on {sought} stays shut.
  - shape: protect
    opening: >-
      A man has been by to admire {sought}, and to say what a shame it would be. He left a card with nothing on it.
    clues:
      - seek: who sent the man with the card
        text: He collects for {rival}. But he named no figure, and when he was offered money he looked embarrassed.
      - seek: why money will not do
        text: >-
          {Rival} has already sold something that cannot be handed over with {sought} in the way, and has spent the
          price.
      - seek: who the buyer is
        text: >-
          It is a syndicate from back east, which believes that the matter was settled in June. If it learned otherwise,
          it would not be {sought} that it was annoyed with.
      - seek: where the buyer's man is being entertained
        text: "{Rival} is keeping him happy at {lair}, and has ordered the job done before the brandy."
    won: >-
      The man from back east listens, and thanks you, and asks {rival} to ride with him to the station. Nobody comes to
      admire {sought} again.
    lost: It is, as the man said, a shame. There are four lines about {sought} on an inside page.
  - shape: other
    opening: >-
      You have made up your mind to {aim}. You have told only two people, so it is a surprise when a stranger on the
      streetcar advises against it.
    clues:
      - seek: who the stranger on the streetcar works for
        text: He is on the city payroll, as a tree surgeon, and does errands for {rival}.
      - seek: why {rival} should care
        text: >-
          If you {aim}, somebody is bound to look in a certain ledger, for quite innocent reasons. It will not stand
          being looked in.
      - seek: which of your friends talked
        text: >-
          Neither did. Your telephone has had a third party on it since spring, and the third party has come to like
          you, and says to watch yourself.
      - seek: where it will be settled
        text: >-
          The last thing that came over the wire was {rival}, telling somebody to have you brought to {lair}. You may as
          well walk.
    won: >-
      You said that you would {aim}, and you have. Nobody thanks you. You walk home, and for a block or two the rain
      lets up.
    lost: >-
      You see the stranger on the streetcar again. He moves his hat so that you can sit down, and does not say that he
      told you.
  - shape: showdown
    opening: >-
      You have been hit, followed, lied to and bought drinks, and it has all been on one account. It is time to {aim}.
    clues:
      - seek: who is still taking {rival}'s calls
        text: >-
          Not the mayor, since Tuesday. People who have been eating out of that hand for years are starting to count the
          fingers.
      - seek: who would testify against {rival}
        text: >-
          The chauffeur does, the cook does, and so does the woman who does the flowers. Nobody had ever asked them in
          the same room.
      - seek: what {rival} will do when cornered
        text: Not run. There is a bag packed, but it has been packed for twenty years, and the clothes would not fit.
      - {seek: "where {rival} has gone to ground", text: "It is {lair}, where it all started. The lights are on."}
    won: By the next edition nobody in town ever really knew {rival}. Somebody else will be along, but not this week.
    lost: "{Rival} sends flowers to your room. The card has only the one initial."

lines:
  road:
    - You take the streetcar to {place}. Somebody has drawn a face in the steam on the window, and it runs.
    - The cab driver talks all the way to {place}, about a horse.
    - You walk to {place}, by way of two wrong turnings, to see who else makes them.
    - The rain lets up just long enough for you to leave your collar down. It gets you a block from {place}.
    - You ride the Elevated to {place}, past forty kitchens. In one, somebody is being kissed.
    - You stop for coffee on the way to {place}, and sit looking at it until it is cold.
    - A prowl car keeps you company most of the way to {place}, at a walk.
    - The bridge is up. You watch a load of scrap go out to sea, and go on to {place}.
    - You cut through a church to get to {place}. It is the dry way.
    - A milk truck gives you a lift to {place}. The driver has seen some things, and starts on them.
    - There is a hole in your left shoe. By {place} you know every puddle personally.
    - The same song comes out of three doorways on the way to {place}, so that you get nearly all of it.
  lead:
    - "A dime gets you this much: {person}, at {where}, knows {seek}. A quarter gets you {other} as well."
    - >-
      There are two names on the matchbook. One is {person}, at {where}, and the other is {other}. Either should tell
      you {seek}.
    - If you want to know {seek}, you can ask {person} nicely, at {where}, or go and turn over {other}.
    - The word is that {person} knows {seek}, and can be found at {where}. The word also mentions {other}.
  arrival:
    - If you are going to find out {seek}, it will be here.
    - This is the address. Somebody here would rather you did not learn {seek}.
    - It does not look like a place that could tell you {seek}. They never do.
    - You came to learn {seek}, and by the quiet you are expected.
  finding:
    - You put that with what you had, and do not like the total.
    - It comes out a piece at a time, like glass from a foot.
    - It was never much of a secret. It only needed somebody to want it.
    - You write it on the back of an envelope, and look at it.
    - It is not the whole story. It is the part that somebody was paid to leave out.
  noticing: ["You had it in front of you the last time, and were looking at the wrong thing."]
  parting:
    - '{person}, {person_text}, turns up your collar for you. "If anybody asks, I never saw you," says {person}.'
    - "{person}, {person_text}, lends you carfare, and says that it is only so you will have to come back."
    - '"It''s none of my business," says {person}, {person_text}, and writes an address on a napkin.'
  errand:
    - The last that anyone heard, {thing} had turned up at {where}.
    - "{person} has traced {thing} as far as {where}, and has been warned off."
  delivery: ["There is still {thing}, in your other coat. You take it round to {person}."]
  ally: ["{person} has followed you all the way from {where}, and claims to have been passing."]
  impressed: ['"What''s your angle?" says {person}, and is shaken to find that you have none.']
  spared: ["{Place} is still open for business. Your coffee there is on the house, for about a month."]
  mended: ["Somebody has taken the boards off {place}, and is sweeping."]
  ruined: ["You go past {place} sometimes. You take the other side of the street."]
  released: ["{person} is put out of a car a week later, and has nothing to say to anyone, least of all you."]
  holding:
    - "{person} knows {seek}, and has been trying to give it up."
    - "{person} looks both ways before not telling you {seek}."
    - You can see that {person} knows {seek}. It shows like a stone in a shoe.
  telling:
    - '"You didn''t get it from me," says {person}.'
    - "{person} lights a cigarette, and tells it to the match."
    - "{person} waits for a truck to go by, and says it under the noise."
  refusing:
    - '"I''ve got to live here," says {person}. "I''d like to, anyway."'
    - "{person} has never heard of anybody, and is not sure about you."
    - '"Nice talking to you," says {person}, loudly, for someone else.'
  meeting:
    - "{person}, {person_text}, looks at your shoes and then your hands, and decides that you can stay."
    - Somebody asks you for a light. It is {person}, {person_text}.
    - "{person}, {person_text}, moves a wet hat so that you can get by."
    - "{person}, {person_text}, wants to know who is asking, before you have asked."
    - The only one who does not look away is {person}, {person_text}.
  again:
    - It is a big city, with about thirty people in it. Here is {person}, from {where}.
    - "{person} is here, a little wetter than at {where}."
    - You know the cough before you see the face. It is {person}, whom you left at {where}.
  welcome:
    - '"Still alive," says {person}. "I had a dollar on it."'
    - "{person} has been checking the papers for you since {where}, and is glad not to have found you."
    - "{person} hands you a cup of something, without asking how you take it, and has it right."
  grudge:
    - "{person} remembers {where}, and looks at you like a bill."
    - "{person} sees you, and starts counting change."
  reminder:
    - '"I don''t suppose you''ve run across {thing}," says {person}. "No. Forget I asked."'
    - "{person} looks at your pockets, for {thing}, and then talks about the weather."
  slow:
    - You do it the way that most of this work is done, by standing in a doorway until your feet die.
    - It takes forty doorbells and a roll of nickels, but somebody always gets tired before you do.
  pressing:
    - Another of the people you talked to has left town. {Rival} paid the fare.
    - Your office has been searched again. This time they watered the plant.
    - "{Rival} is in the paper, giving a cheque to orphans."
  brink:
    - >-
      Nobody will take your calls, and the man at the news stand gives you your change without looking. There is one
      place left to go, and it is {lair}.
  freed:
    - "{person} comes out with no shoelaces, and wants it known that nobody was told anything."
    - "{person} stands in the rain with both eyes shut, and then asks if you have a cigarette."
