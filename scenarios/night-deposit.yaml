format: 2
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

intro: {text: It is one in the morning and raining on the port of Ossery., tick: dawn, opens: iron}
no_sleep: The boxes are opened at six, and a burglar found asleep is still a burglar.
abandon: returned

people:
  edda:
    name: Edda Marl
    aka: [Edda, Miss Marl, teller, woman]
    text: >-
      Fifty-eight, in a black hat that has been rained on before. Her right thumb is flat from counting other people's
      money, and it is still going.
    want: Box 114 correct by six, and no pity
    likes: [ticket, umbrella, pencil, tea, peppermint, nameplate]
    voice: Precise and unasking. Gives sums to the penny, and feelings not at all.
    needed: Edda must be on that bench at six, where anyone can see that she has been nowhere near the bank.
    says:
      - >-
        "You needn't, you know," says Edda, and moves the bag an inch nearer to you.
      - She looks across at the bank's clock. "It's forty seconds fast. I did send a memorandum."
      - >-
        "I have never been out this late," she says, and tucks her feet in from the rain. "It's much the same."
    knows:
      - about: [gold, why, theft, sister, operation]
        says: >-
          "My sister needed a surgeon, and the surgeon needed it in advance." Edda smooths a glove. "She is very well.
          She thinks that I had savings."
      - about: [box, 114, Netmakers, burial club, flatiron, balance, vault]
        lead: Box 114 sits on a wired balance. The weight must never change.
        says: >-
          "Third shelf, on a balance, with a wire to it." She holds out both palms, level. "The iron must come off as
          the gold goes on. I practised for a month with sugar."
      - about: [yard, geese, back way, charwoman, Oake]
        lead: The cake will do for the geese or for Mrs Oake, but not both.
        says: >-
          "Eleven geese, and then Mrs Oake. They can all be reached through the stomach." She nods at the cake. "But
          there is only the one."
      - about: [roof, clock, way in, which way, advice]
        says: >-
          "The roof lets you into the clock, if you can cross twelve feet of nothing." She considers your knees. "It is
          drier. I don't say that it's better."
      - about: [porter, Bascombe, hall, flour, guards, alarm]
        says: >-
          "Mr Bascombe flours the hall. Nineteen years, and never a footprint." She sighs. "We have all been tempted to
          leave him one, for his birthday."
      - about: [audit, auditor, Thole, six]
        says: >-
          "Miss Thole once kept a shipping line at its desks for three days, over a halfpenny." Edda's eyes shine a
          little. "She found it, too."
      - about: [favour, me, Corvin, debt, us]
        says: >-
          "You paid in a bag with the Customs House seal still on it." She looks straight ahead. "I said that we had a
          better class of bag, and changed it. That is all that I recall."
      - about: [house, herself, afterwards, home]
        at: friendly
        says: >-
          "It had a pear tree." She opens her handbag and shuts it. "The new people are going to have it down, for the
          light."
    refuses: >-
      "That doesn't affect the total," says Edda.

  dob:
    name: Dob
    aka: [knocker-up, boy with the pole, old man, man with the pole]
    text: >-
      The knocker-up, four hours early for his round because he is afraid of oversleeping. He has a twenty-foot cane and
      a pea-shooter.
    want: something to do until five
    likes: [peppermint, tea, watch, whistle, chips, cigar]
    voice: A professional whisper. Knows everyone in Ossery by their bedroom window.
    says:
      - >-
        "I've not heard any of this," whispers Dob, from the end of the shelter. "I'm only here for the roof."
      - He tries the tip of his cane on a gas lamp, three soft taps. "That's for a light sleeper."
      - '"If you wanted somebody who can be quiet at a height," he says, and examines his peas.'
    knows:
      - about: [Lisle, manager, customers, round]
        lead: Mr Lisle has cancelled his morning call, for good.
        says: >-
          "I do Mr Lisle at seven. Only he's cancelled, from today." Dob scratches under his cap. "Paid up, too. I
          didn't like it."
      - about: [constable, police, beat, street]
        says: >-
          "Peake? Stops under the chandler's with his supper, and moves on the hour." He points with the cane. "Never
          looks up. It runs down his neck."
      - about: [himself, job, cane, sleep]
        says: >-
          "Nobody knocks me up," says Dob. "People always ask. I just haven't been to bed since the old King."
    if_gone:
      text: The long cane is left leaning in the shelter. At five, half of Ossery will sleep on.
      cools: edda
      set: no_knocker

  four:
    name: Number Four
    aka: [goose, geese, gander, bird]
    text: >-
      A grey goose with a brass ring and one eye on you. The other is on the rest of the yard, and misses nothing
      either.
    want: feeding, above the agreed rate
    likes: [cake, crumbs, peas, chips, sandwich, bread]
    voice: Does not speak. Breathes through its nose, like a cashier looking at a signature.
    needed: Anything that happens to Number Four happens to eleven geese at once, and is heard at the harbour.
    says:
      - Number Four lengthens its neck by about a foot, and waits for you to finish.
      - '"Hnk," says Number Four, very low. Two of the sleepers stir. It was a sample.'
      - It looks at your face, then at your pockets, then at your face.
    knows:
      - about: [cake, food, bribe, wages, hungry]
        lead: The geese have not been fed.
        says: Number Four walks to the empty feed pan, stands in it, and looks at you.
      - about: [door, way, pass, drain, scullery]
        says: It glances at the drain, with contempt. Nothing that goes in there is its department.
      - about: [others, flock, numbers, ring]
        says: It turns the ring to the light. It was Number Nine when it came, and there have been vacancies.

  oake:
    name: Mrs Oake
    aka: [Oake, charwoman, char, cleaner, woman]
    text: >-
      A broad woman in a sacking apron, with a smell of hot money. She tests the iron with spit, and does the King's
      face last.
    want: her supper, and a funeral with plumes
    likes: [cake, sandwich, chips, supper, feather, plume, peppermint]
    voice: Comfortable and unstoppable. Brings everything round to the funeral.
    needed: Mrs Oake has her feet in the oven and her elbow by the bell, and is not moving either until six.
    says:
      - >-
        "Mind the fives, they're damp," says Mrs Oake, and stands the iron on its heel.
      - She holds a note up to the gas. "You'd not believe where people keep these."
      - >-
        "Four black horses," she says, ironing. "I've never been in a carriage. I'm looking forward to it."
    knows:
      - about: [club, Netmakers, burial, funeral, box, 114, plumes]
        says: >-
          "Fifty-one years at a penny." She squares the pile. "That's oak, ham, and plumes on all four. If I thought
          that anyone had been at it, I'd not be able to die."
      - about: [Edda, teller, Marl, Friday]
        says: >-
          "Only one of them that ever lifted her feet for the mop without being asked." The iron comes down hard. "They
          walked her out by the front, at dinner time."
      - about: [porter, Bascombe, hall, flour, way, stairs, strongroom]
        says: >-
          "Up the back steps, across the hall, and down." She points with the iron. "And who do you suppose sweeps up
          that flour?"
      - about: [banknotes, notes, ironing, herself, job]
        says: >-
          "The Provident never pays out a creased note. It gives confidence." She folds one over her arm. "There's fewer
          than there were. I'm done by four, these days."
      - about: [Lisle, manager]
        at: friendly
        lead: Mr Lisle has sent his slippers home.
        says: >-
          "Lovely manners. Never leaves a ring on anything." She sniffs. "He's had his slippers sent home. You don't do
          that for an audit."
    refuses: >-
      "I don't gossip on an empty stomach," says Mrs Oake, and her elbow shifts towards the bell.

  cat:
    name: Sundries
    aka: [cat, bank cat, tabby, puss]
    text: >-
      A stout tabby, named for the column in which she appears. She is white to the ankles with flour, and has never
      been suspected.
    want: to be on the other side of whichever door it is
    likes: [chips, fish, sandwich, feather, string]
    voice: Does not speak. Sits on whatever is being discussed.
    says:
      - Sundries smells the bag of gold from end to end, and finds nothing in it of value.
      - She leans on your shin with her whole weight, as though she had been expecting you for years.
      - Sundries opens her mouth, and leaves out the noise. She has worked nights a long time.
    knows:
      - about: [way, hall, flour, porter, counter]
        lead: The cat crosses the hall by the counter.
        says: >-
          She walks along the edge of the shelf, putting each foot between two cups, and looks back to see whether you
          have understood.
      - about: [Lisle, manager, cellar, strongroom]
        says: At the word her ears go flat. She sneezes, and starts washing something oily off one paw.
    if_gone:
      text: Somewhere in the wainscot, the news begins to get about.
      cools: oake
      fact: The Provident has no cat.

  peake:
    name: Constable Peake
    aka: [constable, policeman, police, Peake]
    text: From here, a helmet and a wet cape, with steam coming out from under them.
    want: to finish his supper while it is hot
    likes: [chips, vinegar, tea, umbrella, cigar]
    voice: Talks to himself, rehearsing evidence for cases that he has not had.
    needed: The constable is five floors down, and the whole night depends on his staying there.
    says:
      - Your voice goes off with the wind. "I was proceeding," the constable tells a chip, "in a northerly direction."
      - >-
        "Who's that?" he says, and looks left, and right, and into the paper.
      - He stamps his feet. "And the magistrate said, well done, Peake," he says. "He said, well done."
    knows:
      - about: [time, hour, beat, leave]
        says: He takes it for his conscience. "On the hour," he tells it, with his mouth full. "I'll move on the hour."
      - about: [cable, wire, telegraph, bank]
        lead: The cable is wired to the porter's desk.
        says: >-
          "Safe as houses, that bank," he remarks to the rain. "Wired up to the porter. A sparrow sat on it once, and we
          had the horses out."

  bascombe:
    name: Bascombe
    aka: [porter, night porter, watchman, Mr Bascombe]
    text: >-
      A long, stooped man with flour in the creases of his face. He keeps the whistle in his mouth so as to lose no
      time, and it peeps a little when he concentrates.
    want: to find one footprint before he retires
    likes: [jigsaw piece, piece, tea, peppermint, footprint]
    voice: Mutters round the whistle. Takes any voice for the pipes, and answers it.
    needed: If Bascombe misses one round, the telegraph tells the police station, and the night is over.
    says:
      - '"Pipes," says Bascombe, round the whistle, and tries a piece upside down.'
      - He lifts his head and looks down forty yards of perfect flour. "One day," he says, and goes back to the sea.
      - >-
        "It's all blue," he tells the building. "They might have put a boat."
    knows:
      - about: [flour, footprints, floor, sieve]
        says: >-
          He answers without noticing that he has been asked. "Best white, twice sifted. I've the plaster of Paris all
          ready. I've had to replace it four times."
      - about: [rounds, tea, kettle, time, break]
        lead: Bascombe can hear nothing over his kettle.
        says: >-
          "Kettle in a bit," he tells himself, and feels for his watch. "Can't hear a thing when that's going. Lovely."
      - about: [jigsaw, sea, puzzle, piece]
        says: >-
          "Two thousand pieces, and I make it one short." Peep. "It'll have gone up the tubes. Everything does."
      - about: [Lisle, manager, stairs, upstairs]
        says: >-
          "Working late again, poor gentleman." He shakes his head. "Told me to take tomorrow off, and on no account to
          go below."
      - about: [Edda, teller, window]
        at: friendly
        says: >-
          "I had to see her to the door," he mutters. He holds a piece for a long time without looking at it. "She wiped
          her feet. Going out."
    refuses: '"Never you mind," Bascombe tells the pipes.'

  parrot:
    name: The parrot
    aka: [parrot, bird, Consols, Polly]
    text: A grey parrot with a bald chest. It has been plucking one feather for every quarter day.
    want: seeds, and not to be left behind
    likes: [cake, seed, peas, peppermint, biscuit]
    voice: Has only Mr Lisle's voice, soft and tired, and only what he says when he is alone.
    needed: The parrot is chained to the handle of the safe, and screams if anyone touches the chain.
    says:
      - >-
        "Only until the quarter," the parrot murmurs, with its eyes shut. "Then I'll put it all back."
      - It shifts its feet. "Come in," it says. "Ah. Sit down. This is painful for us both."
      - >-
        "Who's a clever boy," says the parrot, without conviction, and sighs.
    knows:
      - about: [safe, numbers, combination, dial]
        lead: The parrot knows the safe's numbers, and expects to be paid.
        says: >-
          "Nine left," it begins, and opens an eye, and looks at your pockets. It has learned something from twelve
          years in a bank.
      - about: [Lisle, manager, master, plan, steamer]
        says: >-
          "No livestock in the cabins," it says, in the soft voice. "Well. That can't be helped." It pulls out a
          feather.
      - about: [Edda, teller, Marl, statement]
        says: >-
          "Thirty-one years," says the parrot, and makes the noise of a pen. "She'll do."
      - about: [ledger, boxes, money, horses]
        at: friendly
        says: '"It cannot lose," it whispers. It does a distant crowd, some hooves, and a long silence.'
    refuses: '"I am afraid that the bank cannot see its way," says the parrot.'

  lisle:
    name: Mr Lisle
    aka: [Lisle, manager, bank manager]
    text: >-
      Patent shoes, a dove-grey waistcoat, and the face of a good doctor. He holds the little pistol as though someone
      had asked him to mind it.
    want: the strongroom burnt by six, and to be on the noon steamer
    likes: [ticket, matches, coat, cigar]
    voice: Soft, tired and regretful. Refuses everything as if it were a loan.
    attitude: wary
    needed: Mr Lisle must be alive at six, or there will be nobody to blame but Edda.
    says:
      - '"I wish that there were something I could do," says Mr Lisle, and feels in his waistcoat for the matches.'
      - He looks at you over the pistol. "Have you an account with us?"
      - '"This is painful for us both," he says. It is worn quite smooth.'
    knows:
      - about: [Edda, teller, Marl, blame]
        at: wary
        says: >-
          "An excellent woman. I shall say so at the trial." He lowers his eyes. "It will tell against her, I'm afraid."
      - about: [gold, 114, putting it back, deposit]
        at: wary
        says: '"You have brought it back?" For a moment the pistol droops. "Can one do that?"'
      - about: [fire, paraffin, plan, insurance, audit]
        at: wary
        says: >-
          "A fire is nobody's fault, and it closes the books." He steps clear of a puddle. "I have come to find the idea
          restful."
      - about: [why, himself, money, boxes, ledger]
        at: neutral
        says: >-
          "It was eleven pounds, to begin with, until the Monday." He rubs his eyes. "I have not had a Monday since."
    refuses: '"The bank does not give reasons," says Mr Lisle, with a slight bow.'

  carter:
    name: The carter
    aka: [carter, Gudge, man with the cans]
    text: A thick man in a leather cap, who pours carefully and gets into the corners.
    want: paying for six cans
    likes: [coin, money, banknote, cigar]
    voice: Aggrieved. Regards everything as an extra.
    needed: The carter will not leave this passage until he has been paid, and nobody here is going to pay him.
    says:
      - >-
        "Hitting people's extra," the carter calls up the stairs, and puts down a can.
      - He wipes his hands on his seat. "Nothing personal. I've a horse to keep."
      - '"I was told it was for the damp," he says, and does not meet your eye.'
    knows:
      - about: [pay, money, wages, cheque, Lisle]
        lead: The carter has been paid with a cheque on the bank that he is burning.
        says: >-
          "He's given me a cheque." The carter pats his pocket, and then looks round at the bank that it is drawn on. A
          thought starts out, a long way off.
      - about: [paraffin, cans, fire]
        says: >-
          "Five down and one to go." He nudges it with a boot. "There's tuppence back on the empties."
      - about: [grille, winch, way out, lift]
        says: >-
          "You leave that winch alone," he says, and looks at the bullion lift behind you, and wishes that he hadn't.

  boy:
    name: Alfie
    aka: [boy, office boy, lad, boy at the bell]
    text: Fourteen, in his first collar. He is holding the carter's coat well clear of the wet.
    want: to be noticed by the management
    likes: [peppermint, pencil, whistle, cake, nib]
    voice: Breathless and keen. Calls everybody sir, even you.
    needed: Alfie is fourteen, and is going home to his mother whatever else happens tonight.
    says:
      - '"Stop there, sir, please, sir!" says Alfie, and looks round to see whether it was heard.'
      - He hitches up the coat. "I'm getting time and a half."
      - >-
        "I've never seen a real one, sir," he says, staring. "I thought you'd be younger."
    knows:
      - about: [Lisle, manager, job, promotion]
        says: >-
          "Mr Lisle picked me specially, sir." He stands straighter. "He asked who in the office had no father to make
          enquiries."
      - about: [fire, paraffin, matches]
        lead: Lisle means to leave the boy in the cellar.
        says: >-
          "It's a test of the precautions, sir. I'm to stay down here and see how they go." He sniffs his sleeve, and a
          small line appears between his eyebrows.
      - about: [Edda, Marl, teller]
        says: >-
          "She showed me how to carry the one, sir." He goes red. "I signed the card. There wasn't a card, so I did
          one."

  thole:
    name: Miss Thole
    aka: [Thole, auditor, woman in galoshes, small woman]
    text: About five feet tall, in a mackintosh. She is looking at you as she would at a seven that might be a one.
    want: something that does not add up
    likes: [pencil, ledger, figures, statement, receipt, peppermint]
    voice: Short questions, and a pause in which the answer can hear itself.
    needed: Miss Thole is the only person in Ossery who will be believed, and she has boxes to open at six.
    says:
      - '"Go on," says Miss Thole, and moves the third pencil into line.'
      - She writes down something that is shorter than what you said.
      - '"I am not here until six," she says, and looks at her galoshes. "So I have plenty of time."'
    knows:
      - about: [audit, boxes, six, job]
        says: >-
          "I open each box, and I count what is in it." She tests a point on her thumb. "It is surprising how seldom
          anyone has thought of that."
      - about: [Lisle, manager, accounts, books]
        lead: Miss Thole is looking for Lisle's other book.
        says: >-
          "Twelve years, and never a blot or a correction." Her nostrils narrow. "Honest books are filthy. There is
          another one somewhere."
      - about: [Edda, Marl, teller]
        says: >-
          "Her till was out once, by a farthing, in the year of the floods. She reported it herself." Miss Thole pauses.
          "I have kept the letter."
      - about: [whistle, police, door, leave, burglar, me]
        says: >-
          "People are not my department, unless they are on the payroll." She touches the whistle. "Or not on it, and in
          the building."
      - about: [herself, pencils, early, sleep]
        at: friendly
        says: >-
          "I lie awake in any case," she says, and turns a pencil end for end. "One may as well do it near the figures."
    refuses: '"That will be in my report," says Miss Thole.'

things:
  gold:
    name: The Netmakers' gold
    aka: [gold, bag, coins, bag of gold]
    text: Four hundred coins in a knitting bag. It used to be a house with a pear tree.
    holder: hero
    needed: It is going into Box 114, to the coin, and one short would be as bad as all.
  peppermints:
    name: Twist of peppermints
    aka: [peppermint, peppermints, mints, sweets]
    text: Edda kept them under the counter for children and the bereaved. There are five left.
    holder: edda
  umbrella:
    name: Lost umbrella
    aka: [umbrella, brolly]
    text: Somebody got on a tram without it. The ribs are not good enough to be any use to you.
    holder: shelter
  peas:
    name: Bag of dried peas
    aka: [peas, pea]
    text: For the upper storeys.
    holder: dob
  plume:
    name: Goose feather
    aka: [feather, plume]
    text: Long and grey. Dipped in ink, it would pass for a plume.
  nameplate:
    name: Edda's nameplate
    aka: [nameplate, plate, name]
    text: MISS E. MARL, in brass. It has been unscrewed, and was being used to wedge the counter flap.
    holder: hall
    guarded: true
  piece:
    name: Jigsaw piece
    aka: [piece, blue piece]
    text: Blue, with a very small part of a boat.
  coat:
    name: Travelling coat
    aka: [coat, overcoat]
    text: New, unlined, and of no use whatever in Ossery.
    holder: landing
  statement:
    name: Lisle's statement
    aka: [statement, press statement]
    text: It regrets a fire that has not happened yet, and it is signed.
    holder: office
  cigar:
    name: Good cigar
    aka: [cigar, cigars]
    text: The kind that is offered to large depositors. The box is otherwise full of the other kind.
    holder: office
  sandwich:
    name: Very old sandwich
    aka: [sandwich]
    text: Fish paste, probably. It has curled up at both ends like a slipper.
  pencil:
    name: Auditor's pencil
    aka: [pencil, pencils]
    text: Hard, red, and sharp enough to draw blood from a column.
    holder: thole
    dear: true

threads:
  iron:
    name: Bring Edda her flatiron
    sort: goal
    lead: It is in Box 114, weighing exactly what the gold does.
  late:
    name: What is Mr Lisle up to?
    lead: His lamp is lit, and his coat is ready for a journey.
  funeral:
    name: Mrs Oake's plumes
    sort: goal
    lead: Her funeral is in Box 114, or will be.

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
    people: [edda, dob]
    details:
      - name: The bank
        aka: [Provident, building, front, clock]
        text: >-
          Six columns and no ground-floor windows. The clock is lit from behind, and so is one blind on the first floor.
      - name: The bench
        aka: [shelter, timetable, seat]
        text: >-
          The timetable says that the last tram went at ten to twelve. Edda has bought a ticket anyway, so as to be
          entitled to the seat.
      - name: The chandler's
        aka: [chandler, drainpipe, roofs, next door]
        text: >-
          Five floors of rope and tar, leaning towards the bank like a man about to ask for something. The drainpipe is
          cast iron.
      - name: The yard wall
        aka: [yard, wall, alley]
        text: Nine feet, with no glass on top. A small enamel notice says that the management accepts no responsibility.
    remarks:
      anyone: >-
        "In," says {name}, to be sure of it. "We're taking it in."
    no_return: Edda is watching the door for you to come out of it, and the bank will not let you in twice.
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
    people: [four]
    details:
      - name: The sleeping geese
        aka: [flock, rings, cobbles, pan]
        text: >-
          Ten grey heaps, spaced so that no stride will fit between them. Somebody worked this out on paper. Their feed
          pan has been licked bright.
      - name: The drain
        aka: [culvert, left wall, pipe]
        text: Glazed brick, and running an inch deep. It comes up beside the scullery step, eventually.
      - name: The coal hoist
        aka: [hoist, arm, chain, hook]
        text: An iron arm with a chain and a hook. It was last oiled under a previous manager.
      - name: The scullery door
        aka: [door, step, latch]
        text: It is on the latch, since there are geese. Warm light comes under it, and a smell of ironing.
    remarks:
      anyone: >-
        "I'd have preferred dogs," breathes {name}. "You know where you are with a bite."
    no_return: The geese are all awake now, and have been comparing notes.
    obstacle:
      goal: Get past the geese
      difficulty: hard
      passed: The scullery door closes behind you, with all eleven geese on the other side of it.
      held:
        - Number Four says one word, quietly, and Number Seven takes its head out from under its wing.
        - You are still on the wrong side of eleven geese, and more of them are facing this way.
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
        critical_success:
          text: >-
            The blind comes down again, for the geese have not stirred, and everybody knows that the geese are never
            wrong. Number Four has seen it all, and cannot report it without admitting as much. It leaves a feather on
            the step, like a resignation.
          gives: plume
          warms: four
        critical_failure:
          text: >-
            The bucket follows, and empties a hundredweight of best nuts over the flock. The Provident now has eleven
            black geese. Each of them has had a good look at you.
          cools: four
          set: black_geese
          fact: The Provident's geese are black with coal, and know the burglar by sight.
      - try: Walk through them, very slowly
        roll: impossible
        success: You put each foot where a goose is not. Number Four watches you all the way to the door.
        partial: {text: "It waits until your hand is on the latch, and then it tells the others.", tick: alarm}
        failure:
          text: One of the cobbles is a foot. You are back over the wall before the lanterns come.
          tick: [alarm, alarm]
        critical_success:
          text: >-
            Then it walks beside you for the last yard, as it does with the directors. At the step it pulls a feather
            from under its wing, and lays it down. You appear to have been taken on.
          gives: plume
          warms: four
        critical_failure:
          text: >-
            The lanterns find a goose with a limp and a piece of your trouser leg. Both are taken indoors and labelled.
          cools: four
          set: trouser_leg
          fact: The burglar has left a piece of trouser leg behind.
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
    people: [oake, cat]
    details:
      - name: The bell-pull
        aka: [bell, rope, cord]
        text: A china handle marked PORTER. She has hung her dishcloth on it, so that her hand is often there.
      - name: The banknotes
        aka: [notes, money, board, iron]
        text: They hang on a clothes horse by denomination. The tens have had a little starch.
      - name: The warming oven
        aka: [oven, range, stove]
        text: It was put in to dry ledgers after the floods. There is a plate in it beside her feet, with nothing on it.
      - name: The club card
        aka: [card, mantelpiece, picture]
        text: >-
          It stands on the mantelpiece, stamped for every week of fifty-one years. Behind it is a picture of a hearse,
          cut from a catalogue.
    remarks:
      anyone: '{name} has started wiping both feet on the mat, and seems unable to stop.'
    revisit: >-
      The scullery is as warm as a bed. Mrs Oake has got on to the twenties. "If you're going to be in and out," she
      says, "shut the door."
    obstacle:
      goal: Keep her hand off the bell
      difficulty: hard
      passed: The bell-pull hangs straight. Mrs Oake turns over a five, and does the other side.
      held:
        - Mrs Oake stands the iron on its heel, which leaves that hand free.
        - Her elbow has moved an inch nearer the bell-pull. "I've had no supper," she reminds you.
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
          warms: oake
          opens: funeral
      - try: Give her the cake
        if: cake
        success:
          text: '"That''s Edda''s caraway." She cuts it with the edge of a fifty, and talks with her mouth full.'
          warms: oake
          lose: cake
          reveal: true
      - try: Claim to be the auditor
        roll: hard
        success:
          text: She lets you by. Then, being thorough, she whistles up the tube to order the auditor's tea.
          tick: alarm
        partial: {text: "First she shows you the damp, all of it, for your report.", tick: dawn}
        failure: {text: '"The auditor," she says, "is a Miss Thole, and has never come in by the drains."', tick: alarm}
        critical_success:
          text: >-
            She has been waiting fifty-one years to meet an auditor. She takes your sleeve and asks you to look very
            particularly at 114, and to see that it is all there. You are able to say that you expect it will be.
          warms: oake
          opens: funeral
        critical_failure:
          text: >-
            Miss Thole, it turns out, is her sister's girl. Mrs Oake looks you over slowly from the boots up, so as to
            be able to describe you at Christmas.
          cools: [oake, thole]
          fact: Mrs Oake can describe the burglar, and is Miss Thole's aunt.
    then: hall

  roof:
    title: The Gap
    text: >-
      The chandler's roof stops twelve feet short of the bank's. Across the gap, a stone Thrift the size of a tram holds
      out her purse to the city; the pigeons have been making deposits for years. A telegraph cable sags from your
      chimney to her wrist. Five floors down, a constable is eating something out of a paper.
    tip: A Hard task rolls you one tier lower, and an Impossible one two. Both can be tried, and both often work.
    notes: Wet slate and wind. The constable moves on at the hour. The cable is wired to the porter's desk.
    people: [peake]
    details:
      - name: Thrift
        aka: [statue, purse, stone, pigeons]
        text: She has a firm jaw and a lap like a loading bay. The purse is carved shut.
      - name: The cable
        aka: [wire, telegraph, staple]
        text: >-
          Tarred, and as thick as a thumb. It is held to your chimney by one staple, which has been thinking of leaving.
      - name: The gap
        aka: [drop, alley, street, gutter, slates]
        text: >-
          Twelve feet across and sixty down. The far side is a little lower, which helps, and wetter, which does not.
      - name: The hatch
        aka: [far roof, bank roof, door]
        text: >-
          It is behind Thrift's left shoulder, in the side of the clock tower. Nobody has ever seen the need for a lock.
    remarks:
      anyone: >-
        "It's only twelve feet," says {name}, from some way back. "It's the same twelve feet as on the ground."
    no_return: The bank's roof is the lower of the two, and what could be got down cannot be got up.
    obstacle:
      goal: Cross to the bank
      difficulty: hard
      passed: You have both arms round Thrift, and the street is behind you. The constable finds another chip.
      held:
        - It is still twelve feet. A crumb of mortar goes down all five floors, and the constable looks at his shoulder.
        - You are on the chandler's side yet, and some of the pigeons are awake.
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
        critical_success:
          text: >-
            By some accident of rhythm the nonsense begins ALL WELL. The machine passes it on to the police station,
            where a sergeant initials it and takes off his boots.
          fact: The police station has a telegram from the Provident that says ALL WELL.
        critical_failure:
          text: >-
            The chimney pot totters, and drops down its own flue. You hear it pass the chandler's bedroom, his parlour
            and his shop. A strip of your trouser leg stays on the staple, flying like a flag.
          set: trouser_leg
          fact: The burglar has left a piece of trouser leg behind.
      - try: Jump, gold and all
        roll: impossible
        success: Four strides and a long quiet. You land in her lap.
        partial: {text: "The gold lands a moment later, on your ribs.", hurt: true}
        failure: {text: You stop at the gutter. A dozen slates go on without you., tick: [alarm, alarm]}
        critical_success:
          text: >-
            Not one pigeon wakes. The jolt shifts something in the stone, and the purse, which was carved separately,
            swings open for the first time. It will hang so for years, and be thought a good sign.
          set: purse_open
          fact: The purse of the stone Thrift hangs open.
        critical_failure:
          text: >-
            The last of them takes the supper out of the constable's hand as neatly as a waiter. He looks at the place
            where it was. He had been an easy-going man until now.
          cools: peake
          fact: A slate took Constable Peake's supper, and he has sworn to find who dropped it.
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
    details:
      - name: The dial
        aka: [face, numerals, hands, glass]
        text: >-
          Twelve feet of milk glass. The hands are worked by a crank that anybody could turn, under a notice asking them
          not to.
      - name: The pendulum
        aka: [shaft, bob]
        text: >-
          It fills the shaft, and then for a moment it does not. There is a smear on one edge about the colour of a
          clock-winder's jacket.
      - name: The weight
        aka: [lead, rope, works]
        text: >-
          A ton of lead on a wire, going down at the pace of a queue. The top is flat, and somebody has left a cushion
          on it.
      - name: The winder's stool
        aka: [stool, spyhole, hole]
        text: >-
          It faces away from the clock. In front of it is a hole in the boards, with the varnish worn off round it in
          the shape of a cheek.
    remarks:
      anyone: '"Two seconds," says {name}, head going from side to side. "How long does it take to be past something?"'
    revisit: >-
      Behind the dial the rain is still running the wrong way. From in here you can see how much of the night has gone.
    obstacle:
      goal: Get down the shaft
      difficulty: hard
      passed: >-
        You reach the bottom of the shaft in one piece. Overhead, the pendulum goes on cutting the night into slices.
      held:
        - The pendulum goes by, and takes a button. In two seconds it goes by again.
        - You are still behind the dial, where you can watch the time being lost from the back.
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
        critical_success:
          text: >-
            Your sleeve has brushed the regulating nut in passing, by a quarter turn. The Provident's clock has been
            forty seconds fast for thirty-one years, and now it is right. Across the road, a small black hat tilts up.
          warms: edda
          set: clock_right
          fact: The Provident's clock is right, for the first time in thirty-one years.
        critical_failure:
          text: >-
            On the way you meet the striking train, and the bank strikes seventeen. Lights come on in several streets.
            Across the road, Edda counts them all.
          cools: edda
          fact: The Provident's clock struck seventeen in the night, and the whole street heard.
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
    people: [bascombe]
    details:
      - name: The flour
        aka: [floor, marble, sieve]
        text: It lies as level as a page. A spare sieve hangs by the door, with its own little brush.
      - name: The counter
        aka: [spikes, windows, tellers, bell]
        text: >-
          Mahogany, with a spike every five inches. Nine windows have a name over them, and the tenth has two screw
          holes.
      - name: The chandelier
        aka: [bag, ceiling, light]
        text: It is uncovered once a year for the shareholders. The chain would hold a horse.
      - name: The message tubes
        aka: [tubes, canisters, pipes]
        text: >-
          A row of brass mouths at your end of the counter, each labelled with a room. They breathe in, slightly, all
          night.
      - name: The jigsaw
        aka: [puzzle, sea, table]
        text: The lid says A CALM DAY. He has done the edges.
    remarks:
      anyone: '{name} looks at the flour, and then, with new dislike, at both feet.'
    no_return: Bascombe has been over the floor again with the fine sieve, and has turned his chair to face the stairs.
    obstacle:
      goal: Reach the stairs
      difficulty: hard
      passed: You have the newel post in your hand, and the porter has found a piece of the horizon.
      held:
        - >-
          There is a mark in the flour that was not there before. The whistle shifts to the other side of the porter's
          mouth.
        - Forty yards is still forty yards. The porter holds a piece of sea in the air, and listens.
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
        critical_success:
          text: >-
            Her nameplate is wedging the counter flap. You draw it out with two fingers, between one step and the next,
            and the flap stays up out of habit.
          gives: nameplate
        critical_failure:
          text: >-
            He finds nothing until he thinks of the counter, and there it is, in the polish: one perfect heel. He takes
            off his cap. Then he goes for the plaster of Paris.
          set: footprint
          fact: Bascombe has a plaster cast of the burglar's heel.
      - try: Send a rattle up the tubes
        roll: standard
        success:
          text: A canister of pen nibs goes clattering round the building. He follows it through his own flour.
          tick: alarm
        partial: {text: "It comes out in the guardroom, at speed.", tick: alarm}
        failure: {text: The tube coughs the canister back at you. He lifts his head., tick: alarm}
        critical_success:
          text: >-
            The rattle shakes something loose that has been in the tubes since spring, and it drops into your hand. It
            is blue. Behind you Bascombe has turned round and seen footprints, his own, and is having the night of his
            life.
          gives: piece
          warms: bascombe
        critical_failure:
          text: >-
            It has come back with company: nineteen years of lost pen nibs, which go out across the flour like a flight
            of starlings. He will have to pick them out with tweezers.
          cools: bascombe
          fact: The hall's flour is full of pen nibs, and Bascombe knows that the pipes did not do it.
    then: landing

  landing:
    title: Up or Down
    text:
      - >-
        The stairs go down in iron and up in carpet. Down is the strongroom, and all that you were asked to do. Up is a
        door marked MR LISLE, with a line of lamplight under it at this hour of the night. On the newel post someone has
        left a travelling coat, neatly folded, with a luggage label for somewhere warm.
      - {if: shelter.secret, text: Edda spoke of a green ledger. It would be up there.}
      - {unless: office.cleared, opens: late}
    notes: Lisle is somewhere in the building, though not in his office. Going up is a detour, and costs time.
    details:
      - name: The luggage label
        aka: [label, newel post, post]
        text: It is made out for Port Felicity, in a beautiful hand. The name on it is Mr Smith.
      - name: The door upstairs
        aka: [door, lamplight, office, carpet]
        text: >-
          Frosted glass and gold leaf. The carpet is worn in two tracks: a straight one going in, and a wandering one
          coming out.
      - name: The iron stairs
        aka: [stairs, down, steps]
        text: They go round a pole into the cold. On every third tread is a wet ring, about the size of a can.
    remarks:
      anyone: '"We were asked to go down," says {name}, looking up.'
    revisit: The stairs still go both ways. The line of lamplight has not moved, and nor has anything behind it.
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
    people: [parrot]
    details:
      - name: The safe
        aka: [dial, small safe]
        text: Green and gold, and imposing from the front. The back is held on with screws.
      - name: The desk
        aka: [blotter, drawers, lamp, poker]
        text: Cleared, but for the lamp and the blotter. The blotter does not lie quite flat.
      - name: The packed pictures
        aka: [pictures, crate, walls]
        text: >-
          Six pale oblongs on the wallpaper, and a crate. They are all of horses, and none of the horses is in front.
      - name: The perch
        aka: [chain, seed, cage, dish]
        text: The seed dish is empty, and has been washed and put away. There is no label on the parrot.
    remarks:
      anyone: >-
        "He's put two Ls in Marl," says {name}. "Thirty-one years."
    revisit: The lamp is burning down in Mr Lisle's office. "Come in," says the parrot. "Ah. It's you again."
    obstacle:
      goal: Open the safe
      difficulty: hard
      passed: The safe comes open with a sigh, like its owner. The parrot does not wake.
      held:
        - The safe stays shut. "Oh, God," says the parrot, in its sleep.
        - The parrot opens one eye, and watches you as it has watched better men.
      last_resort:
        try: Take the back off with the poker
        success: {text: It is a cheaper safe than it looks. The parrot screams for the police., tick: [alarm, alarm]}
    approaches:
      - try: Wake the parrot with the cake
        if: cake
        success:
          text: >-
            "Nine left, forty right," it says, in a soft, tired voice. "Oh, God. Twelve left."
          warms: parrot
          lose: cake
      - try: Work the dial by touch
        roll: impossible
        helped_by: picks
        success: {text: It takes most of an hour. The wheels drop one after another., tick: dawn}
        partial: {text: '"Good evening, Mr Lisle!" cries the parrot, and keeps it up.', tick: alarm}
        failure: {text: "Each time you near the last number, the parrot makes the noise of a click.", tick: dawn}
        critical_success:
          text: >-
            The parrot has woken, and watched the whole thing. "Oh, well done," it says, in a voice that is not Lisle's
            and must be its own. You find that tomorrow's statement has stuck to your elbow.
          gives: statement
          warms: parrot
        critical_failure:
          text: >-
            It has also been listening to what you say under your breath. It tries this over once or twice, and gets the
            voice exactly.
          cools: parrot
          set: parrot_has_you
          fact: The parrot can swear in the burglar's voice.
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
      closes: late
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
    details:
      - name: The medal
        aka: [door, steel, paint, dial, keyhole]
        text: FIRST CLASS, FOR IMPREGNABILITY. The hinges are on the outside, where the judges could admire them.
      - name: The sandwich hatch
        aka: [hatch, brass hatch, bell]
        text: >-
          Nine inches by four. Round it are scratches, made from the inside, counting off Saturday, Sunday and the bank
          holiday.
      - name: The grille
        aka: [winch, ceiling, iron grille, teeth]
        text: >-
          It would shut the passage off from the stairs. The winch is stiff with old paint, and would be the better for
          some wax.
      - name: The passage
        aka: [stairs, smell, lift, trolley]
        text: >-
          Whitewashed brick, with a bullion trolley and a little lift. Something under the stairs has had a dust sheet
          put over it.
    remarks:
      anyone: '{name} sniffs. "Does a bank usually smell like a lamp?"'
    revisit: Nine tons of steel stand open, with the look of a large person who has been got round.
    obstacle:
      goal: Open the strongroom
      difficulty: impossible
      passed: Nine tons of steel stand aside, and the cold of other people's money comes out.
      held:
        - You can see what the medal was for.
        - The door is as shut as it was at the exhibition. Behind you, the grille ticks on its winch.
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
        critical_success:
          text: >-
            The last one goes over with a sound like a well-bred cough. Scratched inside the lock plate is a message
            from the man who made it: IF YOU ARE READING THIS, I SHOULD LIKE TO MEET YOU. There is an address.
          set: locksmith
          fact: The maker of the strongroom door would like to meet whoever picked it.
        critical_failure:
          text: >-
            The sneeze goes up the keyhole, round the empty strongroom and out by the ventilator in the street. Across
            the road, before she can stop herself, Edda says "Bless you" in front of a constable.
          cools: edda
          fact: A constable has taken Edda's name, for blessing a bank.
      - try: Reach in by the sandwich hatch
        roll: hard
        success: {text: "In to the shoulder, you find the release. The hatch tinkles for service.", tick: alarm}
        partial: {text: The door swings open with your arm still in it., hurt: true}
        failure: {text: You find a bell on a spring and a very old sandwich., tick: alarm}
        critical_success:
          text: >-
            Your arm comes back with a sandwich in its cuff. Written on the paper is the junior clerk's will, leaving
            everything to Miss Marl, who was the only one to notice that he was missing.
          gives: sandwich
          fact: A junior clerk once willed all that he had to Edda, on a sandwich paper.
        critical_failure:
          text: >-
            The spring has gone up your sleeve, and the bell with it. It takes a long, musical time to get them out. The
            cuff stays behind, with your laundry mark on it.
          gives: sandwich
          set: laundry_mark
          fact: The burglar's cuff, with its laundry mark, is caught in the sandwich hatch.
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
      iron comes out. It is a good deal of gold, and she would never give your name.
    notes: The balances are honest and very fine. The other boxes are unlocked too. The hero may keep the gold.
    secret: Box 113 holds sash weights. So does 112. Edda is the only thief in this bank who has brought anything back.
    details:
      - name: The balance
        aka: [scales, needle, wire, pan]
        text: Brass, under a glass dome no bigger than an egg. The needle moves when you breathe on it.
      - name: Box 114
        aka: [box, velvet, lid, 114]
        text: >-
          Japanned tin, painted with a net and the words WE SHALL ALL BE GATHERED IN. The velvet has a triangular dent.
      - name: The other boxes
        aka: [boxes, shelves, 113, 112]
        text: >-
          Widows, lifeboats, a brass band. Every needle stands dead upright, and the dust on the lids has been disturbed
          by the same neat thumb.
      - name: The members' book
        aka: [book, list, members]
        text: >-
          It hangs from the box on a string: six hundred names, at a penny a week. Edda has pencilled a tiny apology
          inside the cover, and rubbed it out.
    remarks:
      anyone: >-
        "I'll look at the wall," says {name}. "Not that I think anything. It's a nice wall."
    no_return: Box 114 is correct, and the best thing that you can do for it is to be somewhere else.
    obstacle:
      goal: Change the iron for the gold
      difficulty: hard
      passed: The gold is on the velvet, the flatiron is in your hand, and the needle has not heard a thing.
      held:
        - The needle swings, and the wire draws tight, and you put everything back as it was with your heart going.
        - The flatiron is still in 114, looking as much like four hundred sovereigns as it can.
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
        critical_success:
          text: >-
            It is the best piece of work that you have ever done, and there is nobody in the trade whom you can tell.
            The velvet has not even creased. Under where the iron stood is a slip in Edda's writing: I.O.U., with the
            date, and you take that too.
          set: iou_gone
          fact: Edda's I.O.U. is out of Box 114, and nothing there shows that she touched it.
        critical_failure:
          text: >-
            You snatch the iron up, and its point goes through the Netmakers' velvet from corner to corner. It was the
            pall of their first member.
          cools: oake
          fact: The Netmakers' velvet in Box 114 is torn from corner to corner.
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
    then: {text: The Netmakers can afford to die again., gain: flatiron, takes: gold, closes: funeral, go: passage}

  passage:
    title: Mr Lisle Works Late
    text:
      - >-
        A carter is sluicing the passage with paraffin, and the office boy is holding his coat. "Somebody's here, Mr
        Lisle!" The boy runs for the bell wire. On the stairs, a pair of patent shoes stops, and a soft voice says that
        a burglar's body would be a great convenience. The grille hangs between you and them, and the winch is on your
        side. A fire bucket hangs on the wall, beside the stacked cans.
      - closes: late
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
    people: [carter, boy, lisle]
    details:
      - name: The paraffin
        aka: [cans, puddle, floor]
        text: >-
          It has found the slope of the floor, and is making for the strongroom. The cans are stacked as high as a man's
          chest.
      - name: The winch
        aka: [grille, handle]
        text: It is three steps from your right hand. The grille would come down just in front of the carter's toes.
      - name: The bell wire
        aka: [wire, bell]
        text: It runs along the top of the wall, where a boy would have to jump for it. He is a good jumper.
      - name: The bullion lift
        aka: [lift, trolley, rope]
        text: A steel cupboard on a rope, rated for five hundredweight. The trolley beside it would stop a small bullet.
    remarks:
      anyone: '"Nobody strike anything," says {name}. "Anyone, yes. Not anything."'
    no_return: The passage is an inch deep in paraffin, and you have been lucky there once.
    fight:
      goal: Stop the fire being lit
      foes:
        - {name: Carter, tier: basic, concept: Paid by the can}
        - {name: Boy at the bell, tier: puny, ticks: alarm, concept: Hoping to be noticed}
        - name: Mr Lisle
          tier: skilled
          leader: true
          arrives: 2
          cover: the strongroom door
          concept: A soft voice and a small pistol
      ground:
        - {name: Bullion trolley, gives: cover}
        - {name: Top of the stacked cans, gives: vantage}
      objectives:
        - name: Wind down the grille
          words: [winch, crank, handle, lower]
          does: win
          steps: 3
          unless: greased
          text: It grinds home in their faces.
        - name: Drop the greased grille
          words: [winch, crank, handle, lower]
          does: win
          steps: 2
          if: greased
          text: It falls like a shop blind.
      things:
        - name: The fire bucket
          aka: [bucket, sand, pail]
          try: Put the bucket over the boy
          does: stun
          on: Boy at the bell
          text: It comes down to his shoulders. He goes on shouting for Mr Lisle, in private.
        - name: The stacked cans
          aka: [cans, can, stack, paraffin]
          try: Kick out the bottom can
          does: scatter
          text: The stack considers it, and then goes down the passage like a brass band falling downstairs.
      won: Lisle's matches lie in a puddle. You haul yourself up in the bullion lift.
      lost:
        - text: Something the size of a paraffin can meets the back of your head. The night goes on without you.
          tick: [dawn, dawn, alarm]
        - {if: ledger, text: Mr Lisle goes through your coat and takes his green ledger home., lose: ledger}
        - go: sack
      fled:
        text: You dive into the bullion lift. Below you a match scrapes, and the passage goes orange.
        tick: [alarm, dawn]
        go: fire
      yielded:
        text: You raise your hands. Mr Lisle is so relieved that he has you put in the sack quite gently.
        tick: [dawn, dawn]
        go: sack
      deal:
        text: >-
          You mention that a second set of figures is with a solicitor. There is no solicitor. Lisle puts the matches
          away and gives you five minutes, and you hear him start towards the telephone.
        tick: [alarm, alarm]
    then: steps

  sack:
    title: Small Change
    text: >-
      You wake in a coin sack, sealed at the neck with the bank's own lead. Through the weave you can see a candle stub
      standing in a saucer of paraffin, and no Mr Lisle: he has gone to be seen somewhere else. There is about an inch
      of candle. The sack is stencilled COPPER, MIXED.
    notes: The hero is alone in the strongroom passage. Lisle means the fire to start when he has an alibi.
    details:
      - name: The candle
        aka: [stub, flame, saucer]
        text: >-
          It is a good wax one, from the boardroom. The saucer has the bank's crest, and the flame is leaning towards
          it.
      - name: The seam
        aka: [sack, stitching, weave, stencil]
        text: Double sewn in tarred twine. One end has been left a little long, by somebody going off shift.
      - name: The lead seal
        aka: [seal, neck, lead]
        text: It certifies that the contents have been counted.
    remarks:
      anyone: >-
        "Are you in the copper?" says {name}, muffled, from somewhere near. "I think I'm in the silver."
    urgent:
      warning: The flame has begun to flutter, and there is not much candle under it.
      cost:
        text: >-
          The candle spits, and a drop of burning wax lands on the sack. You roll it out, but not before it has had one
          of your eyebrows.
        fact: The burglar has one eyebrow, and smells of singed sacking.
    no_return: You have been small change once tonight.
    obstacle:
      goal: Get out before the candle does
      difficulty: hard
      passed: You are out of the sack, and the candle is out too, with about a fingernail left.
      held:
        - You are still COPPER, MIXED. The flame leans over, and looks at the paraffin.
        - The seal holds. There is half an inch of candle.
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
        critical_success:
          text: >-
            Feeling about for the way out, you put your hand on a silver matchbox. It is engraved to Mr Lisle, from a
            grateful staff. You stand it in the middle of the passage, where an auditor would trip on it.
          set: matchbox
          fact: Lisle's engraved matchbox stands in the passage, waiting for the auditor.
        critical_failure:
          text: >-
            The flame runs along the floor and up the wall to the staff photograph. Thirty-one years of Edda, second
            row, go one after another.
          fact: The only photographs of Edda at the Provident are burnt.
    then: steps

  fire:
    title: A Regrettable Fire
    text: >-
      Smoke comes up through the gratings of the banking hall and lifts the flour in little rings. If the strongroom
      burns, nobody will ever know what was in any box, and Edda will be blamed for all of them. A red wheel on the wall
      floods the cellars, and rings the fire station. Twelve sand buckets hang beside it.
    notes: Lisle has slipped away. The fire is still small, and confined to the passage below.
    details:
      - name: The red wheel
        aka: [wheel, valve, notice]
        text: IN CASE OF FIRE, says the notice, OBTAIN THE MANAGER'S PERMISSION.
      - name: The sand buckets
        aka: [buckets, sand]
        text: >-
          Twelve, with round bottoms so that nobody will borrow them. The clerks have been using them as ashtrays since
          the bank was built.
      - name: The gratings
        aka: [smoke, flour, floor, rings]
        text: >-
          The smoke comes up in puffs, and the flour round each grating is turning a nice brown. The hall smells of
          biscuits.
    remarks:
      anyone: '"Wet and loud, or dry and slow," says {name}, coughing. "But one of them."'
    urgent:
      warning: The marble is getting warm through your soles. The fire will not wait while you look round.
      cost:
        text: >-
          Something below goes up with a thud, and charred paper starts to come through the gratings. It is the staff
          records, and Edda's thirty-one years are among them.
        cools: edda
        fact: The fire took the staff records, and the proof of Edda's pension.
    no_return: There is nothing down there now but wet ash, and people will be coming to look at it.
    obstacle:
      goal: Put it out
      difficulty: impossible
      passed: The last of it goes out with a hiss, and the flour settles back on the marble.
      held:
        - The fire takes that as encouragement. The gratings are too hot to stand on.
        - The smoke comes up thicker, and it smells of ledgers.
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
        critical_success:
          text: >-
            The sand has taken a perfect impression of what lay under it: a saucer, a can, and the print of one patent
            shoe. You stand the twelve buckets round it in a ring.
          set: shoe_print
          fact: The print of Lisle's shoe is preserved in the sand where the fire began.
        critical_failure:
          text: >-
            The bucket that you drop goes down ahead of you, and turns out to be the one in which Bascombe keeps his
            brandy. The stairs burn blue for some time.
          cools: bascombe
          fact: Bascombe's brandy went up with the cellar stairs.
    then: steps

  steps:
    title: The Auditor Is Early
    text: >-
      Between you and the street, on the lobby bench, sits a small woman in galoshes. Miss Thole always comes early, to
      see what a bank does when it is not expecting her. She has sharpened six pencils and laid them in a row. She looks
      at your knees, and at the flatiron. "Are you a member of staff?"
    notes: >-
      Miss Thole cares for nothing but figures that do not add up. She has a police whistle, and has never needed it.
    people: [thole]
    details:
      - name: The pencils
        aka: [row, six pencils, bench]
        text: Five black and one red, in order of length. The red is much the shortest.
      - name: The street door
        aka: [door, street, bolts, letterbox]
        text: >-
          She has left it on the latch behind her. Through the letterbox you can see a grey slot of morning, with a
          black hat in it.
      - name: The umbrella stand
        aka: [umbrellas, stand]
        text: There are nine in it. The inventory says ten, and she has already glanced at it twice.
      - name: Her galoshes
        aka: [galoshes, mackintosh, whistle]
        text: >-
          They have made two small, exactly equal puddles. The whistle hangs from her buttonhole with the shop's ticket
          still on it.
    remarks:
      anyone: >-
        "Don't round anything up," {name} whispers. "She can smell it."
    no_return: The day staff are on their way, and you have retired.
    obstacle:
      goal: Get out to the street
      difficulty: hard
      passed: Then you are on the steps, in the rain, and behind you Miss Thole is selecting a pencil.
      held:
        - Miss Thole writes down something short. The galoshes stay where they are.
        - >-
          "I asked whether you were staff," says Miss Thole, and tries the point of the second pencil.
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
        critical_success:
          text: >-
            She asks whether you have been paid for tonight, and is vexed to hear that you have not. She makes out a
            voucher for one and ninepence, and forgets to ask for the pencil back.
          gives: pencil
          warms: thole
          set: on_payroll
          fact: The burglar is on the Provident's payroll, for ironing.
        critical_failure:
          text: >-
            While she waits she writes you down: height, knees, flatiron. It goes under Discrepancies. She has never
            closed one of those unsolved.
          cools: thole
          set: discrepancy
          fact: Miss Thole has entered the burglar under Discrepancies.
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
    text:
      - text: >-
          They take Mr Lisle off the steamer at noon. Forty boxes are short, and every one is in his handwriting; Box
          114 is correct to the coin. By spring the Provident needs a manager who knows where everything is. Edda keeps
          the flatiron on the desk, and tells people that it is a paperweight.
        closes: iron
      - {if: nameplate, text: 'She will not have a new nameplate, since you have brought her a perfectly good one.'}
      - {if: matchbox, text: The matchbox is Exhibit B. The staff ask for their subscriptions back.}
      - {if: shoe_print, text: 'Bascombe is called to give evidence on the footprint, and speaks for two hours.'}
      - {if: parrot_has_you, text: 'She keeps the parrot too. Now and then it swears, low and exactly, and she smiles.'}
      - {if: laundry_mark, text: 'Your cuff comes back by post, ironed, with the compliments of the management.'}
      - {if: clock_right, text: 'She has no need to send anyone up to the clock.'}
      - {if: purse_open, text: 'Thrift is left with her purse open, as a matter of policy.'}
      - {if: locksmith, text: 'On Sundays you play draughts with the man who made the door.'}
  square:
    title: Correct to the Coin
    won: true
    text:
      - text: >-
          Forty boxes turn out to hold sash weights. Mr Lisle tells Miss Thole to try 114, and she finds it the only one
          on its shelf that is right. Nothing is proved against anyone; he retires somewhere warm. At the tram shelter
          Edda turns the flatiron over. "They've let it rust," she says.
        closes: iron
      - {if: iou_gone, text: 'You give her the I.O.U. She writes PAID across it, and initials that.'}
      - {if: black_geese, text: 'Over the wall, somebody has started washing a goose.'}
      - {if: no_knocker, text: 'Nobody has been knocked up, and the first tram comes by quite empty.'}
      - {if: on_payroll, text: 'One and ninepence reaches you every quarter for the rest of your life.'}
      - {if: discrepancy, text: 'Every year, on the date, you get a card from Miss Thole. It says "Carried forward".'}
      - {if: locksmith, text: 'You have an address to call at, and fourteen levers to discuss.'}
  rich:
    title: Seven Pounds
    won: false
    text: >-
      You leave by the side door. The gold lasts three years, in a town with no trams. Edda gets twelve. The newspaper
      says that she was asked all afternoon who had the money, and that she enquired after a flatiron.
  caught:
    title: Whistles
    won: false
    text:
      - >-
        The shutters come down all round the building, and the constables come in through the flour. You are the best
        luck that Mr Lisle has ever had: whatever is missing, here is the burglar. The court enjoys the defence that you
        were putting it back. Edda is tried the same afternoon.
      - {if: trouser_leg, text: 'The piece of trouser is held against your leg, and there is applause.'}
      - {if: footprint, text: 'Bascombe brings the heel in on a cushion. Afterwards he comes to thank you.'}
      - {if: parrot_has_you, text: 'The parrot is sworn, and swears.'}
  six:
    title: Six O'Clock
    won: false
    text: >-
      The clock strikes, the bolts draw, and sixty clerks come in shaking umbrellas, with you still inside. Across the
      road Edda waits five minutes more. Then she straightens her hat, crosses at the crossing, and tells them that it
      was all her idea.
  returned:
    title: Refer to Drawer
    won: false
    text: >-
      The night ends on the bench where it began, and Edda needs no telling. "It was a great deal to ask," she says, and
      gives you your tram fare, and will not be argued with. At six she is first in the queue at the Provident's door,
      with her hat on straight and the figures written out.
