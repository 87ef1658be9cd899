format: 1
pack: Common Ground
blurb: What every setting shares, in words that belong to no era. It is added to each open campaign.

# {sought} may be one or many, so no verb agrees with it. Nobody in braces takes a pronoun.
goals:
  - shape: find
    only_for: thing
    opening: >-
      Nobody can tell you where to look for {sought}. Three people have told you not to, and all in the same words.
    clues:
      - seek: who else has been looking for {sought}
        text: >-
          {Rival}'s people searched for a month, with a list. Then they all stopped on the same day, and were paid a
          bonus.
      - seek: what {rival} wants with {sought}
        text: A buyer from a long way off has offered a foolish sum, on condition that nobody else ever comes looking.
      - seek: what became of the searchers' list
        text: It was to be burned, but the back was blank, and paper is dear. Every place on it is crossed off but one.
      - seek: which place was never crossed off
        text: It is {lair}. {Rival} has had a door put in there, with two locks, and the buyer is on the way.
    climax:
      text: >-
        There is the door with two locks. {Rival} is in front of it, with the buyer, who is counting out a foolish sum.
        {Person}, {person_text}, has followed you in, and is holding the list.
      goal: Get to {sought} before the sale is made
      kinds: [barrier, price, guard]
      ways:
        - try: Show the buyer the list
          by: talk
          won: It is plain that somebody else has come looking. The buyer takes back the money, and {rival} runs after it.
          lost: '"A collector of lists," says {rival}. "Quite harmless."'
        - try: Take the door off its hinges
          by: force
          won: The locks are excellent. The frame was put up in a hurry.
          lost: The door is iron under the paint.
          hurts: true
        - try: Find how the searchers first got in
          by: search
          won: There was a way in before there was a door, and it has only had a plank put over it.
          lost: You find the place where they kept their lunch.
    won: And there, just where the list said, you find {sought}. You cross off the last line.
    lost: The sale is made. Nobody will ever tell you where to look for {sought} now.

  - shape: find
    only_for: person
    opening: >-
      There has been no sign of {sought} for nine days. You have asked everyone, and three of them gave the same answer
      in the same words.
    clues:
      - seek: who last saw {sought}
        text: Two people in good boots came asking for {sought} the night before. They paid for their drinks on {rival}'s account.
      - seek: what {rival} wants with {sought}
        text: >-
          {Rival} owes everything to one old lie, and there is one way left to prove it a lie. That way runs through
          {sought}.
      - seek: which way the two in good boots went
        text: They went out by the main road, loudly and empty-handed. A closed cargo left by the back, an hour later.
      - seek: where the closed cargo was unloaded
        text: It was unloaded at {lair}, into a room that has since been given a second lock.
    climax:
      text: >-
        There is the door with two locks, and {rival} is standing against it. "You have been misinformed," says {rival}.
        {Person}, {person_text}, points at the floor, where the dust has been swept in one clean curve.
      goal: Get the door with two locks open
      kinds: [barrier, guard]
      ways:
        - try: Say the old lie aloud
          by: talk
          won: You tell it to the guards, with dates. One of them has a key, and a mother who lost by it.
          lost: '"And your proof?" says {rival}, leaning on the door.'
        - try: Go through the door
          by: force
          won: The locks are excellent. The hinges were there before them.
          lost: The door is iron under the paint.
          hurts: true
        - try: Find how the food goes in
          by: search
          won: Crumbs lead round the corner to a hatch, which nobody thought worth one lock.
          lost: You find a cupboard. {Rival} lets you search all of it.
    won: And there, in the light from the doorway, you find {sought}. It has been a long nine days, and the days since were longer.
    lost: When the room is opened at last, it has been swept. {Rival} has moved {sought} again, and this time told nobody.

  - shape: rescue
    opening: >-
      {Rival} is holding {sought}, and has sent you a lock of hair and a price. The price is more than there is.
    clues:
      - seek: who carried the ransom note
        text: A child carried it, and was told not to wait for an answer. {Rival} does not expect to be paid, or want to be.
      - seek: what {rival} really wants from {sought}
        text: A name on a confession. So far {sought} will not sign, and the meals are getting smaller.
      - seek: how the guard is kept
        text: >-
          Six guards, in two shifts, and all of them a month behind in their pay. Only {rival} carries the key, on a
          cord round the neck.
      - seek: where the meals are sent
        text: The meals go to {lair}. Yesterday a bowl came back with your name scratched in it.
    climax:
      text: >-
        You can see {sought} through the bars. Between you are six guards, a table with a confession on it, and {rival},
        fingering a cord. {Person}, {person_text}, has come in with the bowls.
      goal: Get {sought} out
      kinds: [guard, restraint, barrier]
      ways:
        - try: Ask the guards about their pay
          by: talk
          won: They look at one another. Then the biggest lifts the cord over {rival}'s head, quite gently.
          lost: They were paid this morning. Somebody has been asking after you, too.
        - try: Lift the key from its cord
          by: sleight
          won: "{Person} drops the bowls. By the time they stop rolling, {rival} is wearing a spoon."
          lost: The cord is wire. {Rival} takes hold of your wrist.
        - try: Tear out the bars
          by: force
          won: The bars are sound and the wall is not. It all comes down in one piece, on the table.
          lost: One bar bends. Then six people land on you.
          hurts: true
    won: You bring {sought} out into the air, thinner and blinking. The confession comes too, unsigned, and lights that night's fire.
    lost: The confession is posted on every wall. You know the signature, and you can see what it took to get it.

  - shape: steal
    opening: >-
      {Rival} has {sought}, and a receipt. Everyone agrees that it is a scandal, and that nothing can be done. You have
      started making a list.
    clues:
      - seek: who built {rival}'s strongroom
        text: >-
          A locksmith built it and was never paid. The strongroom that visitors are shown is a dummy, with nothing in it
          but alarms.
      - seek: how the real strongroom is locked
        text: It takes three turns left and one right. The locksmith, being unpaid, also left the back plate loose.
      - seek: when {rival} goes to look at {sought}
        text: Every day, alone, for as long as it takes to gloat. For that long the alarms are off.
      - seek: where {rival} goes to gloat
        text: "{Rival} goes to {lair}, by a different way each time, and comes back humming."
    climax:
      text: >-
        The strongroom stands ajar, and there is humming inside. Past {rival}'s shoulder you can see {sought}.
        {Person}, {person_text}, is keeping watch for you, and holds up one finger: one minute.
      goal: Make off with {sought}
      kinds: [device, object, guard]
      ways:
        - try: Go in by the loose back plate
          by: craft
          won: Four screws, finger tight. {Rival} turns round to sneeze, and turns back to a draught.
          lost: Somebody has paid the locksmith.
        - try: Walk in behind {rival}
          by: stealth
          won: You keep to the blind side, step for step, and leave the same way. Then you give the lock one turn right.
          lost: The humming stops. You had been humming along.
        - try: Arrive as the buyer
          by: talk
          won: You find so many faults with the goods that {rival} lets you take them outside, to see them in the light.
          lost: '"I have not offered to sell," says {rival}, and reaches for the bell.'
    won: You get clean away with {sought}. {Rival} still has the receipt.
    lost: "{Rival} has {sought} moved somewhere deeper, and pays the locksmith in advance."

  - shape: win
    opening: >-
      You have put your name down for {sought}. {Rival} has won it seven years running, and has already ordered the
      shelf made longer.
    clues:
      - seek: how {rival} wins every year
        text: It is not by talent. Each year the best of the other entrants has a small accident, and withdraws.
      - seek: what last year's favourite was going to do
        text: >-
          Something plain, done perfectly, by a method that takes three times as long. It is all in a stained notebook,
          and now you have read it.
      - seek: which of the judges is honest
        text: Two of the three dine with {rival}. The third is very old, cannot be bought, and has the casting vote if awake.
      - seek: where the final has been moved to
        text: The final has been moved to {lair}. Every entrant has been told but you.
    climax:
      text: >-
        You arrive as they are calling your name for the last time. {Rival} has finished, to applause from two judges.
        The third is asleep. {Person}, {person_text}, has saved you a place, and whispers that your things have been
        tampered with.
      goal: Win {sought}
      kinds: [crowd, duel, belief]
      ways:
        - try: Do it the notebook's way
          by: craft
          won: It takes three times as long. The hush wakes the third judge, who has waited forty years to see it done properly.
          lost: You hurry one step, and it shows.
        - try: Show them the tampering
          by: search
          won: The missing piece is up {rival}'s sleeve. You do your turn with the crowd behind you, and no judge dares.
          lost: You find nothing, and lose a mark for delay.
        - try: Play to the third judge
          by: insight
          won: You guess what that judge loved at the age of nine, and do that. There are tears on the score card.
          lost: The third judge stirs, and turns over.
    won: They read out your name, and have to ask how it is said. You have won {sought}, and {rival} has a gap on a shelf.
    lost: "{Rival} wins for the eighth year, and thanks the other entrants, wherever they are."

  - shape: escape
    opening: >-
      Nobody gets clear of {sought}. {Rival} sees to that, and keeps the shoes of those who have tried, in pairs, by the
      gate.
    clues:
      - seek: who once got out
        text: There is one odd shoe by the gate. Its owner got clear six years ago, and has sent back a blank card each year since.
      - seek: what the blank cards say
        text: Held over a flame, each shows one word. Together they say to go down when everyone is looking up.
      - seek: when everyone will be looking up
        text: "{Rival} is to review the guard, from a height, with fireworks. For that hour the low way has one sentry."
      - seek: where the low way starts
        text: It starts at {lair}, behind something that nobody has moved for six years.
    climax:
      text: >-
        You can smell the outside. The first rocket goes up, and shows you the one sentry: it is {rival}, who can read
        a blank card too. {Person}, {person_text}, has come this far with you, shoes in hand.
      goal: Get out by the low way
      kinds: [barrier, guard, terrain]
      ways:
        - try: Move between the rockets
          by: stealth
          won: Ten steps in each darkness. By the finale you are a long way behind {rival}'s back.
          lost: One goes off late.
        - try: Run for it
          by: agility
          won: "{Rival} gets a hand to your heel, and is left holding a shoe."
          lost: The low way is lower than you thought.
          hurts: true
        - try: Ask who is keeping {rival} here
          by: insight
          won: Nobody has ever asked. {Rival} is still looking for the answer as you go by.
          lost: '"I like it here," says {rival}.'
    won: You are clear of {sought}, and the air tastes of nothing at all. At the first stop you buy a blank card.
    lost: Your shoes are put by the gate. You pass them every day.

  - shape: build
    opening: >-
      You mean to {aim}. It has been tried twice, and both times {rival} came to the failure, and bought what was left.
    clues:
      - seek: why the last attempt failed
        text: There was nothing wrong with the plan. One part was swapped for a bad copy, by a supplier who belongs to {rival}.
      - seek: where a sound part can be had
        text: The last builder hid the true one, and has been using it as a doorstop. It is yours, if you will finish the job.
      - seek: who would dare to work for you
        text: Everyone whom {rival} has ever dismissed. There are thirty-one of them, and they have their own tools.
      - seek: where {rival}'s permit is not needed
        text: An old charter leaves out {lair}. Whatever is finished there, before witnesses, stands.
    climax:
      text: >-
        Thirty-one people have worked without sleep, and only the last part is left to fit. {Rival} arrives with a
        wrecking crew, and an order that takes effect in ten minutes. {Person}, {person_text}, hands you the doorstop.
      goal: Finish {sought}
      kinds: [device, burden, crowd]
      ways:
        - try: Fit the last part yourself
          by: craft
          won: It goes home with a click that you feel in your teeth. There are two minutes to spare.
          lost: It is in backwards, and has to come out.
        - try: Hold the gate while they finish
          by: endurance
          won: It is a very long ten minutes. Then there is cheering behind you, and the pushing stops.
          lost: They lift the gate off, with you on it.
          hurts: true
        - try: Read out the charter
          by: lore
          won: You read all of it, with the schedules. No order may be served during a reading.
          lost: "{Rival} has the amendment."
    won: You stand back and look at {sought}. Somebody is already complaining about the colour, as if it had always been there.
    lost: "{Rival} comes to the failure, and makes you an offer for what is left."

  - shape: avenge
    opening: >-
      What was done to {sought} has been written down as an accident. {Rival} sent flowers, and they arrived an hour
      before it happened.
    clues:
      - seek: who ordered the flowers
        text: They were ordered a week ahead, in {rival}'s own hand, with the date filled in.
      - seek: whose hands did the work
        text: A hireling's, who has not slept since, and has kept the written order in case of being next.
      - seek: why {rival} wanted it done
        text: It was over a refusal. {Rival} had made an offer for {sought}, in front of people, and had been laughed at.
      - seek: where {rival} goes unguarded
        text: Once a year {rival} gives a dinner at {lair}, for everyone who matters. No weapons are allowed, even to guards.
    climax:
      text: >-
        Everyone who matters is at the table, and {rival} is on the second toast. There are flowers. {Person},
        {person_text}, has got you in with the soup, and the written order is in your sleeve.
      goal: Make {rival} answer for {sought}
      kinds: [crowd, duel, belief]
      ways:
        - try: Give the third toast
          by: talk
          won: You read out the order, and then the florist's bill. One by one, the chairs beside {rival}'s are moved away.
          lost: They take it for a comic turn.
        - try: Frighten it out of {rival}
          by: threat
          won: You lay one flower on the plate, and say a date. It is tomorrow's. {Rival} confesses to the whole table.
          lost: '"Take this person''s name," says {rival}, "and address."'
        - try: Go across the table
          by: agility
          won: It is forty feet of linen, and nobody has so much as a fish knife. You say whom it is for.
          lost: You had not allowed for the soup.
          hurts: true
    won: The word accident is struck out, and the true one written in. It does not undo what was done to {sought}. You sleep, though.
    lost: It stays an accident. Some flowers come for you, with no date on the card.

  - shape: deliver
    opening: >-
      You have given your word to get {sought} there. The last person who gave it was found on the road, unhurt, and
      will not say what {rival} showed them.
    clues:
      - seek: how the last courier was caught
        text: The courier was sold by the guide. Every guide for hire is {rival}'s, so you will have to find the way yourself.
      - seek: why {rival} fears {sought}
        text: An agreement lapses this month unless {sought} can be produced. If it lapses, everything in it goes to {rival}.
      - seek: who is waiting for {sought}
        text: The one who signed is dead. It is now a granddaughter, who wears one green glove so that you will know her.
      - seek: how to reach the green glove
        text: She waits at {lair}. The front is watched, but there is a way that the laundry uses.
    climax:
      text: >-
        Across the last forty yards you can see a green glove. {Rival} has put a line of people between, and is having
        everything opened, even the laundry. {Person}, {person_text}, is in the queue ahead of you.
      goal: Get {sought} across the last forty yards
      kinds: [guard, crowd, barrier]
      ways:
        - try: Let them catch a decoy
          by: sleight
          won: "{Person} bolts with a bundle, and the whole line follows. It is shirts. You walk across."
          lost: "{Rival} watches the decoy go, and then looks back at you."
        - try: Go round by the roofs
          by: agility
          won: You come down behind the line, with {sought} and a good deal of gutter.
          lost: The roofs have been greased.
          hurts: true
        - try: Claim a courier's safe conduct
          by: lore
          won: It is an old right, and the people in the line were brought up on it. They stand aside, and take off their hats.
          lost: '"Repealed," says {rival}. "On Tuesday."'
    won: She takes off the glove to shake your hand. You have got {sought} there, and your word is your own again.
    lost: The month ends. Somewhere a woman takes off one green glove, and goes to pack.

  - shape: stop
    opening: >-
      You mean to {aim}. Everyone else has made their peace with it, and {rival} has made a good deal more than that.
    clues:
      - seek: what {rival} gains by {sought}
        text: Everything that people sell in a fright, {rival} buys. The offers were drawn up before there was anything to fear.
      - seek: who arranged it all for {rival}
        text: A careful person, since dismissed, who built in one weak point as insurance and would like it used.
      - seek: what the weak point is
        text: It all hangs on one sealed order, of which there is no copy. Without that in hand, nobody will lift a finger for {rival}.
      - seek: where the sealed order is
        text: "{Rival} is taking it to {lair}, to see the thing through in person."
    climax:
      text: >-
        It is all ready, and everyone is waiting for the word. {Rival} is climbing to where it can be given, with the
        sealed order held high. {Person}, {person_text}, has got hold of the foot of the steps.
      goal: Put a stop to {sought}
      kinds: [object, crowd, height]
      ways:
        - try: Get to the top first
          by: agility
          won: You meet {rival} on the last step, take the order, and eat it.
          lost: You get a heel in the face.
          hurts: true
        - try: Swap the order for another
          by: sleight
          won: "{Rival} breaks the seal, and reads out a laundry list. People begin to go home."
          lost: "{Rival} changes hands."
        - try: Tell them who has been buying
          by: talk
          won: You ask who here has sold to {rival} lately. Every hand goes up, and stays up, and closes.
          lost: They would rather not know. They sold cheap.
    won: There is no more to fear from {sought}. By next week people are saying that it would never have come to anything.
    lost: The word is given. Afterwards {rival} goes round in person, with offers.

  - shape: solve
    opening: >-
      There is an official answer to {sought}. It was given out by {rival} within the hour, and it has been spelled
      correctly, which is not like an answer found in an hour.
    clues:
      - seek: what the first person on the scene saw
        text: A chair set straight, and two cups, both washed. The official answer has only one person in the room.
      - seek: who washed the cups
        text: A servant, on orders, who kept back what was under the saucer. It is half of a torn pass, numbered 114.
      - seek: who was issued pass 114
        text: The page has been cut from the register, but the pen pressed hard. The next page says {rival}.
      - seek: where the other half of the pass is
        text: It is in the lining of {rival}'s good coat, which will be worn to the closing of the inquiry, at {lair}.
    climax:
      text: >-
        The inquiry is about to be closed, with thanks to all. {Rival} is in the chair, in a good coat. {Person},
        {person_text}, stands up and asks whether there is any other business, and looks at you.
      goal: Prove who was in the room
      kinds: [secret, crowd, belief]
      ways:
        - try: Lay it out, cup by cup
          by: search
          won: You put down your half of the pass, and ask for the coat. The two edges meet like teeth.
          lost: You get two facts in the wrong order, and {rival} corrects you kindly.
        - try: Let {rival} say too much
          by: insight
          won: You mention the three cups. "Two," says {rival}, and hears the room go quiet.
          lost: '"I could not say," says {rival}. "I was not there."'
        - try: Pick the lining
          by: sleight
          won: You help {rival} off with the coat, and something flutters down in front of the clerk.
          lost: It is very well sewn.
    won: "There is a new answer to {sought}, and it is {rival}. It took longer than an hour, and it is true."
    lost: The inquiry is closed. The good coat goes to be relined.

  - shape: protect
    opening: >-
      {Rival} has made an offer for {sought}, and been refused. The second offer was lower, and came tied to a stone.
    clues:
      - seek: whom {rival} has hired
        text: Forty people from a long way off, on half pay until it is done. Their captain has never seen {rival}'s money.
      - seek: who is helping them from inside
        text: Somebody trusted, and in debt, has promised to leave a way open. Faced with it, they weep, and give you the signal.
      - seek: what the forty are afraid of
        text: They were told that there would be no resistance. The last time they were told that, there were sixty of them.
      - seek: where they will gather
        text: They will gather at {lair}, and wait there for the signal. {Rival} is coming to watch.
    climax:
      text: >-
        Forty strangers are checking their gear, and {rival} has brought a folding chair. Beyond you there is nothing
        between them and {sought}. {Person}, {person_text}, has come with every lamp that could be borrowed.
      goal: Turn back the forty
      kinds: [crowd, guard, belief]
      ways:
        - try: Make the lamps look like an army
          by: craft
          won: Two hundred lights come over the rise, on string. The captain counts them once.
          lost: The string catches fire.
        - try: Ask the captain to see the money
          by: talk
          won: The captain asks. {Rival} explains about next month. They take the chair as part payment.
          lost: "{Rival} has brought just enough to show."
        - try: Stand in the way
          by: endurance
          won: You are still there after the third rush. Nobody on half pay wants to be in the fourth.
          lost: They go over you like a step.
          hurts: true
    won: No harm comes to {sought}. The stone is kept, and holds a door open.
    lost: There is no third offer. {Rival} has no need to make one for {sought} now.

  - shape: defeat
    opening: >-
      You mean to {aim}. Better people have tried, and each time {sought} knew that they were coming. Each had been to
      {rival} for advice.
    clues:
      - seek: what happened to the last one who tried
        text: She came back, just. She had told her route to nobody but {rival}, and it was at the narrowest part that she was met.
      - seek: what {rival} gets from {sought}
        text: A tenth of everything, and a name as the only person who can keep {sought} in check. People pay for that too.
      - seek: what weakness {rival} has kept quiet about
        text: An old wound, on the left side, that has never closed. {Rival} supplies the ointment, and has been watering it.
      - seek: where the ointment is delivered
        text: It goes to {lair}. {Rival} takes it in person, and for that hour there are no guards, and no witnesses.
    climax:
      text: >-
        There is a smell of ointment, and you have your first clear sight of {sought}. {Rival} is holding the jar, and
        has seen you, and is working out which side to be on. {Person}, {person_text}, whispers, "The left."
      goal: Finish it with {sought}
      kinds: [duel, wary]
      ways:
        - try: Go straight for the left side
          by: force
          won: You get one blow, and you have been saving it for a long time.
          lost: It has been guarded for years, and is guarded now.
          hurts: true
        - try: Mention the watered ointment
          by: talk
          won: There is a silence, and then a turn towards {rival}. It is a turn to the right, and leaves you all the time you need.
          lost: '"Lies," says {rival}, and is believed, out of habit.'
        - try: Get round to the left unseen
          by: stealth
          won: You go by inches, behind the smell. Nobody knows that you are there until it is over.
          lost: "{Rival} chooses a side, and points."
    won: That is the end of {sought}. {Rival} is already some way off, still holding the jar.
    lost: You come back, just. Somebody young asks you about the route, and you tell them whom not to ask.

  - shape: other
    opening: >-
      You mean to {aim}, and you have said so out loud. By the next day {rival} has heard, and has been asking who your
      friends are.
    clues:
      - seek: who last tried to {aim}
        text: Somebody did, and came within a day of it, and then took a pension from {rival}. The notes were never handed in.
      - seek: what is in the pensioner's notes
        text: The whole way of it, step by step, as far as a last page which says only that the obvious way is a trap.
      - seek: why {rival} is against it
        text: "{Rival} tried it first, years ago, and failed, and has been paying ever since to have it thought impossible."
      - seek: where it can be done
        text: It can be done at {lair}, and nowhere else. That is why {rival} has bought the place.
    climax:
      text: >-
        It is all just as the notes said, and the obvious way stands wide open. {Rival} is beside it, holding out a
        pension. {Person}, {person_text}, has come to see you {aim}, and is trying not to look anxious.
      goal: Get past {rival}, and {aim}
      kinds: [guard, secret, device]
      ways:
        - try: Find the way that is not obvious
          by: search
          won: It is the one that {rival} has been careful not to stand near.
          lost: That was the second trap.
        - try: Spring the trap, and go on anyway
          by: endurance
          won: It is as bad as promised. It had not occurred to anyone that a person might keep going.
          lost: It is worse than promised.
          hurts: true
        - try: Ask {rival} what went wrong
          by: insight
          won: It has waited years to be told. By the end you know the one mistake, and {rival} is too tired to stop you.
          lost: '"Nothing went wrong," says {rival}. "It is impossible."'
    won: You set out to {aim}, and you have. You write the last page of the notes yourself.
    lost: You do not {aim}. A pension starts to arrive, and you have not yet sent one back.

  - shape: showdown
    opening: There is only one way left to have any peace, and it is to {aim}.
    clues:
      - seek: who still stands with {rival}
        text: Fewer than it looks. The same dozen guards are being marched from place to place, in different hats.
      - seek: what {rival} is afraid of
        text: Being seen to lose. It is all borrowed against the name, and one public defeat would bring in every bill.
      - seek: what {rival} has kept in reserve
        text: Something costly, delivered in pieces. The people who put it together say that it has never been tried.
      - seek: where {rival} is waiting
        text: At {lair}, with the doors open. {Rival} wants witnesses too.
    won: It is seen by everyone. Before the dust has settled, the first creditor is asking the way.
    lost: It is seen by everyone, and {rival}'s credit has never been better.

  - shape: vow
    opening: You have sworn to {aim}.
    clues:
      - seek: who else has tried to {aim}
        text: Somebody else swore the same once, and gave up. What they had gathered is in a box, under a bed, and you may have it.
      - seek: what is missing from the box
        text: One name, torn off the foot of a letter. It belongs to the only person who can say yes, and now you have it.
      - seek: how to get that yes
        text: It only ever needed somebody to come in person, with the box, and not leave. You do not leave.
    won: You swore to {aim}, and it is done. You take the box back, empty.
    lost: The box goes back under the bed.

  - shape: vow
    opening: You have sworn to {aim}.
    clues:
      - seek: what it would take to {aim}
        text: Less than you feared, but it is a favour, and the one who could grant it is owed a favour first.
      - seek: what favour is owed
        text: An apology, eleven years late, from somebody too proud to carry it. You get it in writing.
      - seek: who is waiting for the apology
        text: The letter is read twice, and put away somewhere safe. Then you are asked what it was you wanted.
    won: You swore to {aim}, and with that help it is done by the end of the day.
    lost: The letter is never delivered.

# Two plans of three steps, which take turns: for a rival who has none, or who has used theirs.
rivals:
  - name: The rival
    text: "{Rival} is used to being obeyed, and has people for everything else."
    voice: Polite, and already thinking of something else.
    says: ['"You have been a great deal of trouble," says {rival}.', '"Name a figure," says {rival}. "People do."']
    plan:
      - does: closes
        name: Shut down {place}
        warning: People at {place} might be willing to talk to you, so {rival} is having it declared unsafe.
        sign: An inspector is going round with a pot of red paint, finding things wrong.
        ways:
          - try: Find fault with the inspector's papers
            by: lore
            won: They ran out last month. The inspector is made to paint over every cross.
            lost: They are the only thing here that is in order.
          - try: Get everyone to refuse to leave
            by: talk
            won: They all sit down. The inspector has no form for it, and goes away to get one.
            lost: They agree with you, and go on packing.
        done: "{Place} is boarded up, with a red cross on every board."
      - does: takes
        name: Seize {person}
        warning: "{Rival} has learned who saw you off. Two people have been sent to {place}, with a description of {person}."
        sign: Two strangers have been sitting across from {person} all day, over one drink.
        ways:
          - try: Send the strangers after somebody else
            by: talk
            won: You know the very person, and the way, which is long. They thank you.
            lost: They check the description, and add yours.
          - try: See the strangers off
            by: threat
            won: You sit down at their table, and finish their drink. They remember another appointment.
            lost: There turns out to be a third.
            hurts: true
        done: "{Rival}'s people take {person} from {place}, in the middle of a meal."
      - does: guards
        name: Post guards at {place}
        warning: "{Rival} has worked out where your questions lead, and is hiring guards for {place}."
        sign: The guards' gear has come ahead of them, and is stacked here with a list.
        ways:
          - try: Change the address on the list
            by: sleight
            won: The gear is sent on, to somewhere very distant, and the guards follow it.
            lost: The carrier knows that handwriting is not the clerk's.
          - try: Spoil the gear
            by: craft
            won: You take one small piece out of everything. The guards arrive, try it all, and resign.
            lost: Something goes off.
            hurts: true
        done: "{Rival}'s guards have moved into {place}, and know your face."
      - does: closes
        name: Buy up {place}
        warning: "{Rival} has made an offer for the whole of {place}, on condition that it is handed over empty."
        sign: An agent has set up a table, and people are queueing to sign, not looking at each other.
        ways:
          - try: Show them that the money is bad
            by: search
            won: Under the top layer, the agent's box is full of washers. The queue becomes a ring, with the agent inside.
            lost: The money is good. Several more people join the queue.
          - try: Find the one who will never sell
            by: insight
            won: She is ninety, and owns the bit in the middle. It is all or nothing, so it is nothing.
            lost: The one you pick was only holding out for more.
        done: The last signature is got, and {place} is emptied by nightfall.
      - does: guards
        name: Lay a trap at {place}
        warning: "{Rival} has guessed that you must come to {place} in the end, and is having it made ready."
        sign: Somebody has been measuring the way in, and has left the chalk marks.
        ways:
          - try: Move the chalk marks
            by: craft
            won: The trap is built exactly as marked, facing outward. It gets the foreman.
            lost: They measure twice.
          - try: Follow the builders, and lose their tools
            by: stealth
            won: It is a deep well. They are paid by the day, and take it calmly.
            lost: You are asked to hold the other end of something.
        done: "{Rival}'s builders have finished at {place}, and some quiet people have stayed behind."
      - does: takes
        name: Have {person} arrested
        warning: "{Rival} is having evidence made against {person}, to be found at {place}."
        sign: Somebody has been in among {person}'s things, and there seem to be more of them than before.
        ways:
          - try: Find the evidence first
            by: search
            won: It is in the flour. When the search comes, it is in the officer's own bag.
            lost: You find the first lot, which was meant to be found.
          - try: Give {person} an alibi
            by: talk
            won: By evening forty people remember spending that whole day with {person}.
            lost: Two of your witnesses remember different days.
        done: The evidence is found, and {person} is led away from {place}.

twists:
  - name: Who is following you?
    text: Somebody behind you stops walking whenever you do.
    payoff: Your shadow steps out at last. It is {person}, who has been sending {rival}'s people the wrong way.
    closing: You never saw who followed you, but {person} has worn out a pair of shoes.
  - name: Who is paying {person}?
    text: "{Person} drops a purse, and is too quick to pick it up. It is a good deal fuller than it should be."
    payoff: "{Person} is here ahead of you, and cannot meet your eye. The purse was for saying where you would go next."
    brings: harm
    closing: A full purse is left at your door. {Person} has not spent any of it.
  - name: What did {person} slip into your pocket?
    text: "{Person} stumbles against you. Later you find a small key in your pocket, with no label."
    payoff: '{Person} catches you up. "You still have it? It fits the side door here. I could not say so, with them listening."'
    closing: '"That key?" says {person}. "My spare. I thought you might need somewhere to hide."'
  - name: Why does {person} know your name?
    text: "{Person} calls you by your name. You have not given it."
    payoff: >-
      {Person} is here, and shows you why: a notice, with your name and a sum. "I took down all I could find." One is
      still up, behind you.
    brings: harm
    closing: "{Person} brings you a stack of notices with your name on, and you light the stove with them."

lines:
  road:
    - You ask the way to {place} twice, and take the average.
    - The way to {place} is longer than it looked, and you spend it going over what you know.
    - Somebody going to {place} has room for you, and does not want to talk.
    - You pass two of {rival}'s people on the way to {place}. They are looking for somebody taller.
    - You come to {place} by the back way, to be safe.
    - Nothing happens on the way to {place}, and you are grateful for it.
    - Somebody coming from {place} looks at you, and seems about to say something, and walks on.
    - There is a notice about {rival} on the way to {place}. Somebody has improved the portrait.
    - You keep behind a slow family all the way to {place}, and learn a good deal about an aunt.
    - You hear {place} before you see it.
    - You take a wrong turning, and come to {place} from the side that is not meant to be looked at.
    - For a while you think that you are followed. Then whoever it is turns off, short of {place}.
    - You count your steps to {place}, and get two different answers.
    - You share the way to {place} with a man who is carrying a door.
    - A child sells you directions to {place}, which is in plain sight.
    - You find a coin on the way to {place}, of no country that you know.
    - The way to {place} goes round something that is no longer there.
    - You rehearse a speech as far as {place}, and leave it outside.
    - Your feet get you to {place} while you are thinking about {rival}.
  lead:
    - "{Person}, at {where}, knows {seek}. Or you could find out for yourself, at {other}."
    - To learn {seek}, ask {person} at {where}, or search {other}.
    - Word is that {person}, at {where}, knows {seek}. Failing that, try {other}.
    - Next you must learn {seek}. You could look at {other}, or ask {person} at {where}.
    - If anyone knows {seek}, it is {person}, at {where}. You could also search {other}.
    - You still need to know {seek}. Ask {person} at {where}, or go and dig at {other}.
    - You ask around, and hear that {person}, at {where}, knows {seek}. So would anyone who searched {other}.
    - At {other} you could find out {seek}. {Person}, at {where}, knows already, but may not say.
    - The next thing is to learn {seek}. Try {person}, at {where}, or else {other}.
    - "{Person} has gone to {where}, to avoid being asked {seek}. The answer is also at {other}."
    - You will get no farther without knowing {seek}. That means a search of {other}, or a word with {person} at {where}.
  arrival:
    - Get past this, and you can find out {seek}.
    - You came to learn {seek}, and this is in the way.
    - Settle this, and you can find out {seek}.
    - Here, if you were told right, is where you learn {seek}.
    - But for this, you would already know {seek}.
    - It was too much to hope that you could just walk in and learn {seek}.
    - This must be dealt with before you can learn {seek}.
    - You have not come all this way to leave without knowing {seek}.
    - You were told that here you could learn {seek}. Nobody mentioned this.
  finding:
    - With that out of the way, it does not take long to learn {seek}.
    - Now you are free to look about, and you find out {seek}.
    - You have the run of the place, and soon you know {seek}.
    - It takes a little patience after that, but you work out {seek}.
    - After that it is only a matter of looking, and you know {seek}.
    - You try three wrong corners, and the fourth tells you {seek}.
    - It is all here, for anyone who has got this far, and you learn {seek}.
    - You had expected another difficulty. Instead you find out {seek}.
    - One small thing leads to another, until you know {seek}.
    - You nearly walk past it. Then you go back a step, and know {seek}.
    - With nobody to hurry you, you work out {seek}.
    - What you find is not much to look at, but it tells you {seek}.
  noticing:
    - You have been through here already. This time you know what to look for, and you learn {seek}.
    - Something that you saw here before has been nagging at you. You go and look again, and learn {seek}.
    - It was under your hand the last time. Now that you have the question, it tells you {seek}.
    - You know your way about here, and it takes only a minute to learn {seek}.
  gossip:
    - '"{Rival}?" says {person}. "Never met. I have met the people who come round afterwards."'
    - '"I owe {rival} nothing," says {person}, "and I check every week."'
    - '"They say that {rival} never forgets a face," says {person}. "I should get a hat."'
    - '{Person} looks both ways before answering. "{Rival} has been very good to us all."'
    - '"A cousin of mine worked for {rival}," says {person}. "We keep the room as it was."'
    - '"I did some work for {rival} once," says {person}. "I was paid in being let go home."'
    - '"You hear things about {rival}," says {person}. "I make a point of not."'
    - '"{Rival} sent a wreath to a neighbour of mine," says {person}. "He was quite well at the time."'
    - '"I will say this for {rival}," says {person}, and thinks for a while, and does not.'
    - '"Prices have gone up since {rival}," says {person}, "and voices have gone down."'
    - '"My mother knew {rival} as a child," says {person}. "She said that it was all there already."'
    - '"We don''t use that name indoors," says {person}, "on account of the milk."'
    - '"{Rival} always says please," says {person}. "You would not think that it could be made to sound so."'
  worrying:
    - '"I have told you all that I could find out," says {person}. "The rest is not to be had by sitting here."'
    - '"You will manage it," says {person}. "Follow up what you have, and keep an eye on {rival}."'
    - '"Are you eating?" says {person}. "You cannot get the better of {rival} on an empty stomach."'
    - '"I lie awake and think of things that you might try," says {person}. "By morning they are all gone."'
    - '"Do not tell me the details," says {person}. "Tell me afterwards, when I know that you lived."'
  parting:
    - '{Person}, {person_text}, has come to see you off. "I will be here," says {person}. "Come back and tell me."'
    - "{Person}, {person_text}, has packed you some food, and pretends that it was going spare."
    - "{Person}, {person_text}, thinks that this is a bad idea, and has been up all night finding out where you should start."
    - "{Person}, {person_text}, walks with you as far as the corner, and then as far as the next."
    - "{Person}, {person_text}, has mended your bag without being asked, and will not discuss it."
  meeting:
    - "{Person}, {person_text}, makes room for you."
    - "{Person}, {person_text}, wants to know where you have come from."
    - "{Person}, {person_text}, looks up as you come in."
    - You fall in with {person}, {person_text}.
    - "{Person}, {person_text}, has been watching you come for some time."
    - You nearly tread on {person}, {person_text}.
    - "{Person}, {person_text}, takes you for somebody else, and makes the best of it."
    - "{Person}, {person_text}, asks whether you have the time, and seems to have plenty."
    - The only one here who will meet your eye is {person}, {person_text}.
    - "{Person}, {person_text}, tells you to mind the step, just afterwards."
    - You ask who is in charge, and are pointed to {person}, {person_text}, who denies it.
    - "{Person}, {person_text}, has the best of the shelter, and moves over by an inch."
    - "{Person}, {person_text}, prices your boots at a glance."
    - You are still looking about when {person}, {person_text}, says that it is no use looking.
    - "{Person}, {person_text}, stops in the middle of a sentence to see what you will do."
    - Somebody coughs, and it is {person}, {person_text}.
    - "{Person}, {person_text}, gives you a name before you have asked, like someone who has been asked before."
    - "{Person}, {person_text}, was hoping that you would be the delivery."
  again:
    - "{Person} knows you from {where}, and nods."
    - '"You again," says {person}. "You were at {where}."'
    - "{Person} has come on here from {where}, where things had got too lively."
    - '"I thought I had seen the last of you at {where}," says {person}.'
    - It takes you a moment to place {person}, away from {where}.
    - '"Small world," says {person}, who had hoped that it ended at {where}.'
    - "{Person} still has some of {where} on both boots."
    - '"Are you following me," says {person}, "or am I following you? It was {where} last."'
    - "{Person} takes up the conversation from {where}, at the very word."
  welcome:
    - "{Person} sees you first, and is already waving."
    - "{Person} has been telling people about you, and has improved it."
    - '"There you are," says {person}, and means it.'
    - "{Person} has kept something back for you, in case."
    - '"Still alive," says {person}, walking all round you to be sure.'
    - "{Person} makes somebody else get up, so that you can sit."
    - '"I was just saying," says {person}, "and here you are."'
    - "{Person} tries to look as though you had not been worried about."
  grudge:
    - "{Person} has not forgotten, and lets you see it."
    - "{Person} sees you, and finds something else to look at."
    - "{Person} moves something valuable to the far side."
    - '"Oh," says {person}. "It''s you."'
    - "{Person} says something to the nearest person, and they both look at you."
    - "{Person} has had time to think of what should have been said, and is saving it."
  errand:
    - Somebody has seen {thing} at {where}.
    - "{Person} has heard of {thing} turning up at {where}, and dares not go."
    - "{Person} would look for {thing} at {where}, if anywhere."
    - "{Person} would go to {where} for {thing}, but for a knee."
    - Somebody has been showing {thing} about at {where}.
    - "{Person} last heard of {thing} at {where}."
  reminder:
    - '"Any sign of {thing}?" says {person}.'
    - "{Person} looks at your hands, for {thing}."
    - "{Person} carefully does not mention {thing}."
    - '"No hurry about {thing}," says {person}, who has cleared a shelf.'
    - "{Person} looks behind you, in case you are having {thing} sent on."
  delivery:
    - When it is all over, you remember {thing}, and take it to {person}.
    - You find {thing} at the bottom of your bag, and make one more journey, to {person}.
    - "{Person} has given up hope of {thing} by the time that you knock."
  holding:
    - "{Person} knows {seek}, and is deciding whether you should."
    - You mention why you have come, and {person} looks to see who is listening.
    - "{Person} could tell you {seek}. It has not been a safe thing to know."
    - You hint that you would like to know {seek}, and {person} becomes very busy with a strap.
    - "{Person} has never heard of any of it, and says so before you have asked."
    - It is plain that {person} knows {seek}. It is like watching someone carry a full basin.
    - "\"Who wants to know?\" says {person}, before you have said what."
    - "{Person} has been waiting for somebody to ask {seek}, and had hoped for somebody larger."
    - "{Person} guesses why you have come, and gets up and shuts something."
  telling:
    - "{Person} takes a breath, and tells you."
    - "{Person} says it once, quietly."
    - '"You did not have it from me," says {person}.'
    - "{Person} draws it for you with a wet finger, and rubs it out."
    - It takes {person} three starts, and then it will not stop.
    - "{Person} tells it to the wall, so as to be able to say that you were not told."
    - '"I shall deny this," says {person}, and begins.'
    - "{Person} looks ten years younger for having said it."
  refusing:
    - '"I have to live here," says {person}. By evening {rival} knows that you asked.'
    - "{Person} starts to answer, sees somebody over your shoulder, and talks about the weather."
    - '"I have a family," says {person}, and goes to tell {rival} so.'
    - "{Person} gives you a long, sorry look, and nothing else."
    - '"Ask me when {rival} is dead," says {person}, "and bring proof."'
    - "{Person} has gone deaf, quite suddenly, on the side where you are."
  slow:
    - You wait, and go round, and wait again. It works in the end, and {rival} has the use of every hour.
    - There is a way that needs only patience. Everybody sees you take it.
    - You do it the way that a sensible person would, and it takes as long as that does.
    - It comes right by itself in the end, as things will, and {rival} is that much farther on.
    - You sit down and outlast it. It is not a thing that will be sung about.
  pressing:
    - "{Rival} has had another two days, and has not wasted them."
    - Another door is shut to you. {Rival} is nearly ready.
    - People have begun to say "when", of {rival}, who used to say "if".
    - There are more of {rival}'s people about, and they have stopped pretending to be shopping.
    - Somebody who was going to help you has gone to stay with a sister. {Rival} is getting on.
    - "{Rival} has begun to look at prices for a band."
  brink:
    - >-
      {Rival} has stopped hiding it: everything is being moved to {lair}. There is no more time for questions. You have
      one try, if you go now.
  ally:
    - "{Person} has come all the way from {where} to see this through."
    - '"You did not think that I would stay at {where}," says {person}.'
    - "{Person} is here before you, straight from {where} and still out of breath."
    - '"There was nothing doing at {where}," says {person}, and rolls up a sleeve.'
  deserted:
    - There is nobody left at {place}. {Rival} has seen to that.
    - The doors at {place} are standing open. {Rival}'s people did not trouble to shut them.
    - Somebody's dinner is still on a table at {place}. {Rival} came at about noon.
  guarded:
    - "{Rival} has been here ahead of you, and has had time to get ready."
    - It would be hard enough without what {rival} has added.
    - "{Rival} has gone to some expense here, and all of it on your account."
    - You were warned what {rival} meant to do here. It has been done.
  impressed:
    - It was no business of yours, and {person} knows it.
    - "{Person} had not expected anyone to bother, and will remember that you did."
    - "{Person} has watched the whole thing, and is revising an opinion."
    - '"People don''t, as a rule," says {person}, looking at what you have done.'
    - "{Person} does not thank you, but finds a reason to learn your name."
    - '"That has been wanting doing for years," says {person}.'
    - "{Person} will be telling this tonight, and will have helped."
  spared:
    - At {place} they still talk about what {rival} meant to do there, and who stopped it.
    - Nothing has happened at {place}, and they are thinking of putting up a stone to it.
    - "{Place} goes on as it always did, and only you and {rival} know how nearly it did not."
  mended:
    - People are drifting back to {place}, and putting it to rights.
    - At {place} somebody is sweeping.
    - There are lights at {place} again, and an argument about who left them on.
  ruined:
    - Nobody has gone back to {place}.
    - "{Place} is left off the next map."
    - People who came from {place} say that they are from near it.
  freed:
    - "{Person} is found in a back room, furious and unhurt, and wants to hear all of it."
  released:
    - "{Person} is let go a week later, being of no more use, and does not ask where you were."
  slipped:
    - The winners have cleared this place, and gone on to {other}. There you could still learn {seek}.
    - Everything worth finding has been carried off to {other}. There you could still learn {seek}.
  in_time:
    - You had to do it before {deadline}, and you have, with very little to spare.
    - It is done, and done before {deadline}. You even have time to wash.
  too_late:
    - You had to do it before {deadline}, and there is no time left to try again.
  rejoicing:
    - "{Person} wants the whole story, and then the end of it again."
    - "{Person} never doubted you, and has bitten every nail to prove it."
  consoling:
    - "{Person} says that you did all that anyone could. That is the hardest part."
  evading:
    - '"Not here," says {person}. "Not with people about."'
    - '"I have said all that I am going to say about that," says {person}, who has said nothing.'
    - '"Go carefully, and you may find out," says {person}. "Go carelessly, and you certainly will."'
  owing:
    - You have still to find {thing} for {person}, who can wait a little longer.
    - That leaves {thing}. You promised {person}, and the promise stands.
