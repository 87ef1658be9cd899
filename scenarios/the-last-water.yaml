format: 2
title: The Last Water
rules: dunes
blurb: One jar is left. Carry it up a mountain and pour it away.
author: The Solo Engine authors

goal: Carry the last jar to the pump
intro:
  text: >-
    Nine days ago the pump on the mountain stopped, and the town of Plenty is down to one jar of water. A dry pump must
    be primed, so somebody has to carry that jar up there and pour it away.
  opens: stopped
no_sleep: Plenty signs at sunset, and whoever lies down in this heat does not get up before then.
abandon: put_down
notes: >-
  One day, dawn to sunset. Dry, humane, a little comic; nobody here is a monster. Everyone wants a drink. Factor Sool of
  the Salt Company offers Plenty a cup a day each for twenty years in the salt pits, and Doom is how near the town is to
  signing. The jar is waist high, and never breaks or empties unless the story says so. People in Plenty say "Haroom"
  before they drink, as others say "cheers".

progress: 6
clocks:
  doom:
    size: 5
    full:
      - {if: on_the_wheel, end: new_pump}
      - end: signed

items:
  ladle:
    name: Yeva's ladle
    text: As long as an oar, and dented along the rim.
    bonus: [insight, impose]
  pick:
    name: Cutter's pick
    text: The handle has worn to the shape of someone else's hands.
    bonus: [melee, craft]

people:
  hadda:
    name: Warden Hadda
    aka: [Hadda, warden, mayor]
    text: >-
      A square, grey woman with the keys of eleven empty cisterns on her belt. She has slept beside the jar for nine
      nights, and has the pattern of its rim on one cheek.
    want: to hand the town on with the same number of people in it
    likes: [chock, wedge, brake pin, rope]
    voice: Short orders. Counts things under her breath, and takes the blame before it is offered.
    needed: Hadda is all the government that Plenty has left, and without her it would sign by breakfast.
    says:
      - >-
        "Four hundred and six," says Hadda, who has been counting heads again. "I should like it to stay a dull number."
      - Hadda turns a key over on her belt. "If it goes wrong, it was my idea. Say that. It saves a meeting."
      - >-
        "I've been Warden for nineteen years," she says, "and it was mostly goats in the wrong place. I didn't
        appreciate it."
    knows:
      - about: [cart, chock, brake, lever, stairs, what happened, help]
        unless: cart.cleared
        says: >-
          "The pin's out of the brake!" Hadda points with her whole arm. "Pin it, catch it, or get something soft in the
          road!"
      - about: [cart, chock, brake, what happened, fault]
        if: cart.cleared
        says: >-
          "I set that chock myself." She wipes her hands down her skirt. "The wood's shrunk. Everything has. My door
          doesn't touch the frame."
      - about: [jar, water, priming, prime, pour, plan, goal, job]
        says: >-
          "A dry pump won't draw. You wet it, and then it wets you." She makes a pouring motion, and winces at it.
          "Every drop, and before sunset."
      - about: [pump, pump house, why it stopped, drought, repair]
        says: >-
          "It slowed for years, and nine days ago it stopped." Hadda squints at the summit. "I looked for the plans.
          There's a bill for a door and a bill for a chain."
      - about: [way, road, route, mountain, directions, gate, Yeva, carrier]
        lead: Yeva, at the fork above the town, used to carry the jar.
        says: >-
          "Square, gate, and up to the fork." She ticks them off on three keys. "Ask Yeva there. She used to carry the
          jar. She may not be glad to hear my name."
      - about: [Sool, factor, Company, contract, signing, sunset]
        says: >-
          "He arrived the morning after it stopped, with the contracts already printed." She sniffs. "It's a week's ride
          from the printer."
      - about: [me, us, why me, why us, volunteer]
        says: >-
          "Everyone born here has somebody they'd stop and give it to," says Hadda. She does not look towards her own
          house. "You haven't."
      - about: [herself, vote, council, economy, eleven years, guilt]
        at: friendly
        says: >-
          She lowers her voice. "I moved the motion to stop the yearly jar. It saved one pension and a pair of sandals.
          We bought a bench."
    refuses: >-
      "That's in the minutes," says Hadda, "and the minutes are locked up."

  mossop:
    name: Mossop
    aka: [carpet seller, carpet man, shopkeeper, seller]
    text: >-
      A long, hopeful man with a yard measure down the back of his collar. He has beaten his stock every morning of the
      drought, in case.
    want: to make one sale before the town closes
    likes: [coin, money, order, pen, receipt]
    voice: Cannot stop selling. Describes any disaster by what it would look well with.
    says:
      - >-
        "Closing down," says Mossop, and rubs his hands from habit. "I've had that sign up for six years, and I never
        thought that it would come to this."
      - He looks you up and down, and gets out the measure. "You'd be a runner. Something in a dark red."
      - >-
        "I have delivered a twelve-foot Qasri up five flights," he mentions, flexing a shoulder. "If anyone wanted a man
        who can carry."
    knows:
      - about: [carpets, shop, stock, buy, sale, mat]
        says: >-
          "Wool, mostly. Stop anything, a good wool." He pats the air at about the height of a cartwheel. "I can do you
          a doormat, if you're travelling."
      - about: [Sool, Company, pits, contract]
        lead: Sool's guests tend to fall asleep over their tea.
        says: >-
          "He had me quote for his tent. It's up by the pump house." Mossop frowns. "He wanted something that wouldn't
          show if a guest dropped off with a full cup."
      - about: [Hadda, warden]
        says: >-
          "Hasn't drawn her own ration since Sunday." He taps his nose with the measure. "She thinks that we can't
          count."
    if_gone:
      text: The carpet shop stands open. Somebody turns the sign round.
      set: no_mossop
      cools: hadda

  sool:
    name: Factor Sool
    aka: [Sool, factor, Company man]
    text: >-
      A small, clean man in cream linen, with a cough that he uses as punctuation. There is a drop of water in the fold
      of his ear, left over from shaving.
    want: four hundred signatures by sunset, and to be thanked
    likes: [signature, mint, biscuit, receipt, blotter]
    voice: Courteous and exact. Never lies and never raises his voice; leaves things out instead.
    needed: >-
      Sool is never more than a step from two large employees, and he has an appointment at sunset that he means to
      keep.
    says:
      - '"Nobody is being forced," says Sool, and squares a paper against his knee. "I do like that to be understood."'
      - He gives his small cough. "I have saved five towns. One doesn't look for statues."
      - '"You are carrying that very well," he says, and makes a note. "We are always short of people who can lift."'
    knows:
      - about: [contract, terms, offer, clause nine, cup a day, twenty years]
        says: >-
          "A cup a day, for twenty years." He shows you with finger and thumb how big a cup. "Clause nine concerns the
          cost of the cup, which is added to the years."
      - about: [Company, salt, pits, diggings, Sweetwell, towns]
        says: >-
          "Sweetwell was in just this position, and not one of them has died of thirst." He smiles. "Of thirst, not
          one."
      - about: [pump, pump house, sabotage, why it stopped, drought]
        says: >-
          "I have never laid a finger on your pump." Sool displays the finger. "You may ask me that in any form of
          words, and I shall enjoy answering."
      - about: [jar, water, priming, drink]
        says: >-
          "It is a swallow each, and they might have it now. You propose to tip it into a hole." He spreads his hands.
          "And I am thought hard."
      - about: [Haroom, toast, word]
        lead: Sool does not care to discuss the toast.
        says: >-
          "A charming custom." For the first time he looks at something other than you. "I shouldn't wear it out."
      - about: [himself, childhood, home, bath, shaving, why]
        at: friendly
        says: >-
          "I was born in a place called Brimming. You won't find it." He straightens a cuff. "Nobody came to us with a
          contract. I was nine, and I walked out by myself."
      - about: [tea, poppies, poppy, brazier, clerks, drug]
        says: '"Up at my tent the tea is drugged, naturally," says Sool, surprised. "Hardly anyone asks."'
    refuses: '"That is not a Company matter," says Sool, and moves his inkwell a quarter of an inch.'

  bettany:
    name: Bettany
    aka: [midwife, woman with the thimble]
    text: >-
      Her sleeves are rolled above forearms like a baker's. She has seen most of this town naked and screaming, and it
      has never got the upper hand since.
    want: something wet for Lissa Tarn, who has been in labour since midnight
    likes: [water, cucumber, lime, melon, flannel, moss]
    voice: Level and practical. Tells people to breathe.
    needed: Bettany has a woman in labour and a town to hold together, and neither can spare her.
    says:
      - >-
        "Breathe," says Bettany, watching your neck. "You've been putting it off."
      - She listens a moment towards an upstairs window. "Not yet. Go on, you were saying."
      - >-
        "I don't say you're wrong." She pushes a sleeve higher. "I say I've got to go back up those stairs and tell her
        something."
    knows:
      - about: [thimble, labour, baby, mother, Lissa, birth]
        lead: A cucumber would do for the woman in labour.
        says: >-
          "Lissa Tarn. It's her first, and she's too dry to cry." Bettany measures a thimbleful between her fingers. "A
          slice of cucumber would do. There's a child going about with one."
      - about: [Haroom, toast, word, custom]
        says: >-
          "It's what you say." She shrugs. "My gran said it looking up at the mountain, and put a thank-you in front.
          We've got brisker."
      - about: [crowd, people, town, cups, way through, leader]
        says: >-
          "They're not wicked, they're queueing." She runs an eye over them. "Give them a time to wait until, or
          somebody grave to copy. Don't ask the schoolmaster."
      - about: [Sool, contract, Company, sign]
        says: >-
          "It says 'and issue'. Down at the bottom." Her jaw shifts. "I'm delivering him a salt cutter."
      - about: [Tunk, bailiff, gate, guard]
        lead: Tunk obeys his list, and his mother.
        says: >-
          "Desmond Tunk came out backwards and apologising." She almost smiles. "He'll do whatever's written down,
          unless his mother says different."
      - about: [herself, thirst, afraid, fear]
        at: friendly
        says: She holds out a hand, flat, and lets you see it shake. "Since yesterday. Don't tell Lissa."
    refuses: >-
      "Ask me when I've my hands free," says Bettany.

  orrin:
    name: Orrin
    aka: [gravedigger, sexton, man with the hat]
    text: A quiet man in a black hat, leaning on a spade. There is a clear yard all round him, even in this crush.
    want: a slack week
    likes: [pick, boots, tobacco, grease]
    voice: Slow and kindly. Guesses people's height.
    says:
      - '"Five foot nine?" says Orrin, and touches his hat. "No reason."'
      - He tries the paving with his spade. "Hard as a plate. I'd take it kindly if everybody held on."
      - >-
        "I'd as soon walk up a mountain as stand here being looked at," he says, shifting his feet.
    knows:
      - about: [crowd, town, deaths, graves, how long]
        says: >-
          "None yet." He turns the hat round by its brim. "Thursday, the very old. I've not started digging. They'd
          hear."
      - about: [carriers, conduit, dead, gallery, tunnel]
        lead: The dead carriers sit in the conduit, and are particular about order.
        says: >-
          "Jar-carriers don't come to me. They're sat in the conduit, in order." He nods uphill. "Young Amsa comes
          before Old Amsa. People trip on that."
    if_gone:
      text: The spade is left standing against the fountain. People look at it, and do a sum.
      set: no_orrin
      cools: [bettany, hadda]

  quill:
    name: Master Quill
    aka: [schoolmaster, teacher, Quill]
    text: Chalk on both elbows. His mouth is so dry that it clicks, and this has not shortened anything.
    want: somebody to hear him to the end
    likes: [spectacles, book, pen, list]
    voice: Answers under three heads, and never reaches the third.
    says:
      - >-
        "There are three things to be said about that," says Master Quill, raising a finger, "and the first falls into
        four parts."
      - He clears his throat, with a noise like a drawer. "As I observed in my pamphlet, of which copies remain."
      - >-
        "I have never myself been up the mountain." He takes hold of his lapels. "I have felt that it would narrow my
        view."
    knows:
      - about: [pump, history, Plenty, founders, mountain]
        says: >-
          "Founded two centuries since, on no river whatever. The pump was got going in a single afternoon." He beams.
          "The accounts say 'engaged'. A quaint term for 'installed'."
      - about: [Haroom, toast, word]
        says: >-
          "From the sound of clearing the throat," says Master Quill, and demonstrates. "I have had no letters
          disagreeing."
    if_gone:
      text: A silence spreads over that part of the square. His pupils do not know what to do with it.
      set: no_quill
      cools: bettany

  pim:
    name: Pim
    aka: [girl, child, water girl, water seller]
    text: Twelve or so, with a water seller's yoke and no buckets. There is something long and green up her sleeve.
    want: to see the pump with her own eyes, and to have something to show for it
    likes: [pebble, marble, ring, feather, whistle, pen, coin]
    voice: Quick and commercial. Has been everywhere that she is not allowed.
    says:
      - >-
        "I'm in water," says Pim, and hitches up the yoke. "It's quiet at the moment."
      - >-
        She walks all round the jar with her hands behind her. "You want somebody to go in front and say 'mind'. I could
        do that."
      - >-
        "I'm not thirsty," she says, and her tongue sticks on the word. "I'm in the trade."
    knows:
      - about: [cucumber, sleeve, green, buy, trade]
        says: >-
          "I grew it behind Sool's cook, on what he throws out." She grips her cuff. "Coin will do if it's for Lissa.
          Anybody else, I'd have to think."
      - about: [way, road, conduit, salt road, fork, mountain, shortcut]
        says: >-
          "Salt road's got a lake that tells lies, then a woman with a crossbow. Conduit's got dead people, then a
          crocodile." She weighs them in her hands. "Conduit's shadier."
      - about: [pump, pump house, door, summit]
        at: friendly
        says: >-
          "I got as far as the door once." She scratches one ankle with the other. "I had my dinner leaning on it, and I
          came home. It felt rude."
    refuses: >-
      "That's for partners," says Pim.
    if_gone:
      text: A small yoke lies on the stones. The whole of Plenty has seen, and will not be forgetting.
      cools: [bettany, hadda, tunk]
      fact: Plenty holds the jar-bearer to blame for the loss of Pim.

  tunk:
    name: Bailiff Tunk
    aka: [Tunk, Desmond, bailiff, guard]
    text: >-
      A big young man in a Company helmet made for a bigger one. He has licked his lips until they split, and keeps
      checking them.
    want: to keep his job, and still be able to go home afterwards
    likes: [grease, salve, balm, lime, cucumber, spectacles]
    voice: Slow, miserable and literal. Starts in Company language and runs out.
    needed: Tunk is somebody's only son, and he will not leave his post until he is told to in writing.
    says:
      - '"I am not at liberty to converse," says Tunk. He waits. "You can, though."'
      - He pushes the helmet up off his eyes. "It was this or nothing. I did look at nothing."
      - '"Could you stop it making that noise?" He swallows. "The sort of lapping."'
    knows:
      - about: [list, rules, orders, jars, urn, permit]
        says: >-
          "Jars, jugs, buckets, skins, sponges." Tunk follows it with a finger. "If it's not on here it can go. I don't
          have to think. They were very clear."
      - about: [mother, mum, window, family, home]
        says: >-
          "She's not said anything." He rubs the back of his neck. "She irons the uniform, and she doesn't say
          anything."
      - about: [gate, chain, hinges, key, wall, way out]
        unless: taken_up
        says: >-
          "That's a Company chain, that is. You'll not break that." He gives it a proud tug, and a little mud falls from
          the hinges.
      - about: [baths, grating, padlock, drain, key, way out, arrest, charge]
        if: taken_up
        says: >-
          "I learned to swim where you're standing," says Tunk, and looks at his boots. "I lost a shoe down that drain
          once. It turned up indoors."
      - about: [Sool, Company, job, pay, wages, himself]
        says: >-
          "A cup and a half a day." He shows you where the half comes to. "I take the half home. She pours it on the
          geranium, at me."
      - about: [road, salt road, diggings, Krake, forewoman, mountain, ahead]
        at: friendly
        lead: Company wagons go to Sool's tent. Avoid the tea.
        says: >-
          He checks both ways. "Don't get in the wagon. And if you're in the tent, don't have the tea. I lost a whole
          Wednesday."
    refuses: >-
      "I'm not to say," says Tunk, and presses his lips together, which hurts.

  mother:
    name: Mrs Tunk
    aka: [mother, his mother, Tunk's mother, woman at the window]
    text: A small face above a geranium that is doing suspiciously well. She has a cushion for her elbows.
    want: her son to do one thing that she can tell the neighbours about
    likes: [mat, carpet, cushion, soap, mint, gossip]
    voice: Says little, pitched to carry across a street.
    needed: Mrs Tunk has not left that window since Tuesday, and nothing in Plenty could shift her.
    says:
      - >-
        "I'm only airing the room," says Mrs Tunk, and resettles her elbows.
      - She pinches a dead leaf from the geranium. "Some people's sons went to sea."
      - '"Stand up straight," she says, not loudly. All along the street, people do.'
    knows:
      - about: [Tunk, Desmond, son, bailiff, job]
        says: >-
          "He's a good boy. He carried a beetle out of the house once, and went back for its leg." She sighs. "One word
          from me would do it. I'm waiting to be asked nicely."
      - about: [gate, wall, chain, Company, Sool]
        says: '"Bought it on Tuesday." She sniffs. "He never had it surveyed. My father hung that gate, and he drank."'
      - about: [Yeva, carrier, ladle, fork]
        lead: Yeva will not ask for a drink. Offer.
        says: >-
          "Came down every spring as white as lard, and never would say why." Mrs Tunk leans out. "She'll be parched,
          and she'll not ask. Offer."
      - about: [herself, rug, smuggling, tunnel]
        at: friendly
        says: >-
          "I've done a little importing." She draws the curtain an inch across the room behind her. "Desmond thinks we
          have a very deep larder."
    refuses: >-
      "I don't know you," says Mrs Tunk. "I knew your sort."

  yeva:
    name: Yeva
    aka: [old woman, carrier, crone]
    text: >-
      Eighty years old, with the left shoulder three inches below the right. She looks at your face, the road, the sky,
      and everything else that is not the jar.
    want: a cup of water, without having to ask
    likes: [water, cup, drink, cucumber, lime, melon]
    voice: Dry and unhurried. Goes right up to the edge of her oath and looks over.
    needed: >-
      Yeva swore to keep the fork until the next carrier comes back down, and she is too old to start breaking oaths.
    says:
      - >-
        "You've got it on the wrong shoulder," says Yeva, and shuts her eyes. "But you'll be told."
      - She moves her stool a foot, after the shade. "Don't mind me. I had a drink only yesterday."
      - '"Forty-one springs," she says, rubbing her collarbone. "They gave me a clock."'
    knows:
      - about: [pump, pump house, inside, oath, why it stopped]
        says: >-
          "I swore not to speak of it." She folds her hands. "I'll speak of something else. How long would you go on, if
          they stopped your money?"
      - about: [road, salt road, left, lake, diggings]
        lead: On the salt road, follow the mules.
        says: >-
          "Hot, and it lies to you. Look down, where the mules have been." She points with her chin. "Then there's the
          pit, and a woman with a crossbow who's tired of it."
      - about: [conduit, right, tunnel, dark, others, dead]
        lead: Something in the conduit has a hook in its lip.
        says: >-
          "Cool, and you'll be criticised." Yeva coughs, an old, comfortable cough. "Past them there's the Alderman. He
          was civil enough before he got that hook."
      - about: [way, which way, advice, fork, best]
        says: >-
          "Both get there. I went up by the dark and came down by the light." She considers. "You want to see some sky,
          afterwards."
      - about: [ladle, dents, hatch, knock]
        says: >-
          "It goes with the job." She tips her head back towards the nail. "I never had it from anyone who hadn't given
          me a drink first. That's not a hint. It's history."
      - about: [town, Hadda, eleven years, money, herself, Sool]
        says: >-
          "They had a letter from a gentleman, and then they had a vote." She flicks a fly off her knee. "I went up
          anyway, the first year, with what I could carry in a kettle."
      - about: [Haroom, toast, word, name]
        at: friendly
        lead: Yeva says "Haroom" as if calling someone.
        says: >-
          She says it once more, softly, and not as a toast. It is how you would call someone in from a field. "That's
          not telling," she says.
    refuses: >-
      "That's under the oath," says Yeva. "And talking's dry work."

  lake:
    name: The lake
    aka: [mirage, ripples, water, voice]
    text: >-
      It is the exact blue that you remember from somewhere. If you look at one part for long, the rest gets careless.
    want: the jar put down, and someone to stay
    likes: [boots, compliment, feather, boat]
    voice: Soft, reasonable and damp. Agrees with everything.
    needed: The lake is only hot air and longing; it cannot be hurt, and it cannot leave the pan.
    says:
      - >-
        "You've done so well," say the ripples, and smooth a place on the shore. "Nobody would call it stopping."
      - A fish rises, a little too slowly. "It seems silly," the lake murmurs, "to carry water past a lake."
      - '"Just the feet," it says, and sends a small wave to show you. "Most people start with the feet."'
    knows:
      - about: [boots, swimmers, people, bodies]
        says: >-
          "They're just round that point." The reeds lean to show you. "They say it's lovely once you're in."
      - about: [way, road, across, mules, path]
        lead: The road runs straight through the middle of the lake.
        says: >-
          "There's certainly no road through the middle," says the lake, and moves the boat over the place.
      - about: [itself, real, mirage, sea, illusion]
        says: '"I was real for nine thousand years." The surface dulls a moment. "One keeps up appearances."'
      - about: [wagon, Company, Sool]
        says: >-
          "They drive round and round, and never look at me." It laps, offended. "They take whoever's left to a man in a
          tent."

  krake:
    name: Forewoman Krake
    aka: [Krake, forewoman, overseer, woman with the crossbow]
    text: >-
      The parasol has kept her face young, and the glare off the salt has done the opposite to her neck. She turns her
      whole head to listen.
    want: one quiet shift
    likes: [soap, mint, tea, mat, cushion, hat, lime]
    voice: Flat and loud, like someone who cannot hear herself. Puts everything in terms of paperwork.
    needed: >-
      Krake holds the high ground with a loaded crossbow, and she has not left that chair during a shift in six years.
    says:
      - >-
        "Speak up or go away," calls Krake, and shifts the crossbow to the other knee. "I've no preference."
      - She tilts the parasol an inch. "If I shoot you, there's a form."
      - >-
        "Two hours to the whistle," she says, rubbing her eyes. "You couldn't have come tomorrow?"
    knows:
      - about: [orders, jar, crossbow, pass, let us through, ramp]
        says: >-
          "Any jar I see, I hole." She pats the stock. "That I see. I don't write them, I just read them carefully."
      - about: [cutters, Sweetwell, quota, pit, salt]
        says: >-
          "Ninety blocks a day, or it comes off my cup." She counts them with the point of the bolt. "If they ever all
          sat down at once, I'd have to go down there."
      - about: [day-book, book, note, Sool, Company]
        says: >-
          "Blocks cut, cups issued, notes from Himself." She does not turn to look at it. "I pin them in. I've stopped
          reading past 'Dear Krake'."
      - about: [herself, contract, home, sabre]
        at: friendly
        says: >-
          "I kept the school in Sweetwell." She looks along the row of bent backs. "That one never could do fractions.
          Somebody was going to get the chair."
    refuses: >-
      "Didn't catch that," says Krake, and presents her other ear.

  jessop:
    name: Jessop
    aka: [cutter, cutters, man with the barrow, barrow man, worker]
    text: >-
      He is white to the eyebrows and barefoot, with sacking tied round the cuts. He wheels his barrow like a man who
      used to make speeches.
    want: one town to get away with it, and a pair of boots
    likes: [boots, shoes, sandals, grease, water]
    voice: Hoarse, from the side of the mouth. An agitator with the heat turned low.
    says:
      - '"Keep your head down and look heavy," says Jessop, from the side of his mouth.'
      - He spits, from memory. "I said 'never' six years ago, on a barrel. It went down very well."
      - '"Fourteen years to go." He flexes his hands. "I could be talked out of them."'
    knows:
      - about: [Sweetwell, town, signing, contract, himself]
        says: >-
          "Our well went salt in a week, and he was there on the Monday." Jessop wipes his eyebrows. "We had a last
          barrel too. We drank it. I remember it every day."
      - about: [Krake, forewoman, crossbow, parasol]
        says: >-
          "One bolt, and a minute to wind it." He does not look up. "She's never shot anybody. She's very accurate with
          crockery."
      - about: [way, ramp, sledges, wall, way out, pump]
        says: >-
          "A sledge goes up every few minutes, and it's taller than you bent." He draws it in the salt with a toe. "From
          the top it's an hour to the big door."
      - about: [strike, tools, rally, help]
        says: >-
          "They'd sit down for a town that meant it." He sucks a tooth. "Did yours send you off, or just let you go?"
      - about: [day-book, book, note, Sool]
        at: friendly
        lead: Sool's note about Plenty is in the day-book.
        says: >-
          "He sent her a note about your lot. She laughed, and then she didn't." Jessop scratches his ear towards the
          nail. "It's pinned in the book."
    refuses: >-
      "I had a friend I told things to," says Jessop. "He's a foreman now."
    if_gone:
      text: The barrow stands where it was left. Krake rules a line through something in the day-book.
      set: no_jessop
      fact: Sweetwell has lost Jessop, the last man in it who said no.

  clerks:
    name: The clerks
    aka: [clerk, large clerks, Dunn, Voss, guards]
    text: >-
      Dunn and Voss, a yard wide each, with pens behind their ears like splinters. They breathe through damp
      handkerchiefs.
    want: to get to the end of the day without standing up
    likes: [biscuit, pen, tobacco, cushion]
    voice: One begins, and the other corrects the figure.
    needed: The clerks are on the Company's inventory, and go only where the tent goes.
    says:
      - >-
        "We're not stopping you," says Dunn. "We're sitting," says Voss, and spreads a little.
      - '"Nice jar," Dunn offers, through his handkerchief. "Forty pints." Voss shuts one eye. "Thirty-eight."'
      - '"Most people have a lie-down about now," says Dunn, and Voss plumps a cushion.'
    knows:
      - about: [handkerchiefs, smell, poppies, tea, air, brazier]
        says: >-
          "It's under the table," says Dunn, pointing with a foot. "It's for the moths," says Voss.
      - about: [Sool, factor, afraid, mountain, pump house]
        lead: Sool is frightened of the mountain.
        says: >-
          "Pitched right under it, and never once gone up to look." Dunn lowers his voice. "Sleeps in his boots," says
          Voss. "When it creaks."
      - about: [tent, door, pole, way out]
        says: '"One door," says Dunn. "One pole," says Voss, and is nudged.'

  carriers:
    name: The dead carriers
    aka: [dead, carriers, ghosts, skeletons, Amsa, others]
    text: >-
      Nine of them, brown and light as onion skins, in the sandals of their various periods. Each holds one arm up round
      a jar that is not there.
    want: to see it done properly, once more
    likes: [sandals, bow, song, ring, spectacles, news of Yeva]
    voice: Like dry leaves. Several at once, and no two agree.
    needed: The carriers have died once already, and they are not allowed past the end of the gallery.
    says:
      - '"Elbow," whispers one. "Elbow," agree the rest, and eight of them show you different elbows.'
      - '"In my day it was uphill," says the oldest, with a rustle. She is told that it still is.'
      - One peers into the jar, and taps it with a knuckle. "Is that what they're calling full?"
    knows:
      - about: [rite, ritual, correct way, carry, step, bow, hum, pass]
        lead: The rite is a step, a bow and a low note.
        says: >-
          "A step, a bow, a hum." They demonstrate, creaking. "The low note. Not the very low note. That one's for
          something else."
      - about: [names, order, themselves, niches, who]
        says: >-
          "Ketta, Dov, Young Amsa, Old Amsa," they begin, each raising a hand. "She was called Young because she died
          young. It is perfectly simple."
      - about: [Yeva, eleven years, nobody came, town]
        says: >-
          "Eleven springs we stood up, and eleven springs we sat down again." A jaw works. "We thought it was something
          we'd said. Her niche is dusted."
      - about: [pump, pump house, oath, Haroom, carving]
        lead: The eldest keeps looking at the carving over her niche.
        says: >-
          "We swore for life," says one. "Well, then," says another, and is hushed. The eldest merely gazes at the wall
          above her seat.
      - about: [way, ahead, shaft, sump, Alderman, crocodile]
        says: >-
          "Straight on, and mind the Alderman. He was a foot long when I knew him." A toe indicates the shaft. "That's
          for people who don't listen."
      - about: [regret, sorry, job, wage]
        at: friendly
        says: >-
          The rustling stops. "We carried it beautifully," says the eldest. "It was easier than asking whether one was
          enough."
    refuses: '"That is for qualified carriers," they whisper, and draw in their feet.'

  alderman:
    name: The Alderman
    aka: [crocodile, croc, beast, animal]
    text: >-
      Eighteen feet of cracked mud with an eye at one end. The hook has been in his lip so long that he has a permanent
      look of being about to object.
    want: to be wet, and for his lip to stop hurting
    likes: [moss, water, fish, meat, biscuit, grease, flannel]
    voice: Does not speak. Creaks, hisses and blinks, like a man in the chair at a long meeting.
    needed: >-
      The Alderman has outlasted six Wardens and every attempt to remove him, and goes only where he has decided to.
    says:
      - The Alderman lets you finish. Then he closes one eye, from the side.
      - '"Hhhh," says the Alderman, and lays his chin down again. It is not a no.'
      - A rumble starts near his back legs and takes some time to reach the front. By then he has dropped it.
    knows:
      - about: [hook, lip, pain, mouth]
        unless: the_alderman
        says: >-
          He turns his head until the bad side is towards you, and holds it there. It is as near as he has come to
          asking for anything.
      - about: [hook, lip, pain, mouth]
        if: the_alderman
        says: He runs his lip along the ground, twice, for the pleasure of nothing catching.
      - about: [water, jar, mud, tank, thirst]
        says: >-
          He shuffles round to get more of himself on to the mud. It is the size of a tablecloth, and he has to choose.
      - about: [ladder, way, pump, above, gate]
        says: >-
          His eye rolls upward. Something up there groans, and he answers it, low in the throat, as one old tenant to
          another.

  giant:
    name: The Doomgiant
    aka: [giant, prisoner, pump, big man]
    text: >-
      Sixty feet of him, stooped to the height of the wheel. Salt has grown over him like bark. Under the collar the
      skin is as smooth as a step.
    want: a drink, and after that to be asked
    likes: [water, drink, moss, cucumber, lime, grease, flannel]
    voice: A few words at a time, in capitals, with long gaps. Not stupid, only out of practice.
    needed: There is no water without him, and nothing that you carry could do more than tire him.
    says:
      - '"DRY," he says. Salt runs from the corner of his mouth like sand from a sack.'
      - His hand goes out, finds nothing, and pushes it a little way round.
      - '"IS IT," he says, and you wait while he finds the word, "SPRING."'
    knows:
      - about: [why, stopped, pump, wheel, work, nine days]
        says: '"I THOUGHT, THEY ARE LATE." His chest creaks. "I THOUGHT THAT FOR ELEVEN YEARS. THEN I SAT DOWN."'
      - about: [wage, jar, water, owed, bargain, pay]
        says: '"ONE JAR." He holds a finger and thumb almost together. "I WAS YOUNG. I HAD NOT SEEN THE JAR."'
      - about: [collar, chain, pin, free]
        says: >-
          "THEY SAID IT WAS SO I WOULD NOT FALL IN." A nail scrapes round the collar, and is too thick for the pin, as
          it has always been.
      - about: [town, Plenty, people, pipe]
        says: '"I HEAR THEM, UP THE PIPE. SPOONS." He turns an ear towards it. "IS IT A NICE PLACE."'
      - about: [Yeva, ladle, carrier, hatch]
        says: '"THE ONE WITH THE COUGH." His face cracks a little, round the mouth. "SHE KNOCKED."'
      - about: [name, Haroom, himself, who]
        unless: his_name
        says: '"NOBODY USES IT," he says, and moves his head away.'
      - about: [name, Haroom, himself, who]
        if: his_name
        says: '"SAY IT AGAIN." He holds his breath to listen, and the dust hangs still.'
      - about: [want, wish, stay, leave, terms, afterwards]
        at: friendly
        lead: He would like to be asked, and to have days off.
        says: '"I WOULD LIKE," he says, and stops, astonished at the phrase. "TO BE ASKED. AND SOME DAYS NOT."'
    refuses: '"NOT YET," he says, and his teeth close like a gate.'

things:
  jar:
    name: The last jar
    aka: [jar, water, urn, last water]
    text: Waist high, with two handles and a foot. It is cool on the outside, and talks to itself at every step.
    holder: hero
    needed: It is all the water that Plenty has, and it is going to the pump.
  chock:
    name: The chock
    aka: [wedge, block]
    text: >-
      A wedge of olive wood, shrunk by the drought to just too small. It is nobody's fault, and it would be a kindness
      to show Hadda.
    holder: cart
  mat:
    name: Small doormat
    aka: [mat, doormat, carpet, rug]
    text: Dark red, with a pattern of wells. It would go nicely under a pair of elbows.
    holder: mossop
  lime:
    name: Pickled lime
    aka: [lime, pickle, fruit]
    text: The last in the crock. It makes the mouth water just to know that it is there.
    holder: mossop
    dear: true
  cucumber:
    name: Cucumber
    aka: [vegetable, green thing]
    text: Bent, warm from a sleeve, and nineteen parts water.
    holder: pim
  grease:
    name: Pot of goose grease
    aka: [grease, salve, balm, pot]
    text: For difficult births and split lips. There is a thumb-shaped hollow in it.
    holder: bettany
  thimble:
    name: Bettany's thimble
    aka: [thimble]
    text: Brass, and worn thin. It holds eleven drops; she has counted.
    holder: bettany
    dear: true
  pen:
    name: Sool's pen
    aka: [pen, nib]
    text: Silver, with a well-travelled nib. Five towns have held it.
    holder: sool
    dear: true
  soap:
    name: Cake of soap
    aka: [soap]
    text: Municipal yellow, split like a riverbed. It still smells of Saturdays.
    holder: lockup
  label:
    name: Company label
    aka: [label, tag, receipt]
    text: '"One jar, contents disputed." It is signed and stamped, which makes it a receipt.'
  sandals:
    name: Carrier's sandals
    aka: [sandals, shoes]
    text: The town's last issue, never worn. The left sole is thicker, to allow for the shoulder.
    holder: yeva
  boots:
    name: Swimmer's boots
    aka: [boots, pair of boots]
    text: A good pair, with the socks rolled neatly inside.
    holder: pan
  feather:
    name: Heron's feather
    aka: [feather]
    text: Grey, and quite solid, so long as you do not look straight at it.
  salt_key:
    name: Key to a house in Sweetwell
    aka: [key, house key]
    text: Worn on a string for six years. The house is the third past the pump, with a blue door.
  biscuit:
    name: Company biscuit
    aka: [biscuit, biscuits]
    text: Stamped with a picture of the pits. It is, of course, salted.
    holder: tent
  mint:
    name: Sprig of mint
    aka: [mint, sprig]
    text: Fresh. Somebody has been watering it.
    holder: tent
  moss:
    name: Wad of damp moss
    aka: [moss]
    text: From the shady side of the ladder. Squeezed hard, it might admit to a spoonful.
    holder: sluice
    guarded: true
  hook:
    name: Bucket hook
    aka: [hook]
    text: A foot of rusty iron, polished at one end by thirty years of crocodile.
  spectacles:
    name: Crusted spectacles
    aka: [spectacles, glasses]
    text: Somebody leaned over a well to see how deep it was.
    holder: sump
  ring:
    name: Wedding ring
    aka: [ring, rings]
    text: Inside it says "H. from T., till the wells run dry".
    holder: sump
  wax:
    name: Piece of the great seal
    aka: [wax, piece of seal]
    text: Red wax, as thick as a loaf. It bears the words "for ever", and a thumbprint.

threads:
  stopped:
    name: Why did the pump stop?
    lead: Nobody in Plenty has ever seen it.
  signing:
    name: Plenty signs at sunset
    sort: threat
    lead: Get the water running before the town gives in to Sool.
  toast:
    name: Why does Plenty say "Haroom"?
    lead: Somebody older than the town's memory may have written it down.
  by_sunset:
    name: Water for Bettany by sunset
    sort: promise
    to: bettany
    lead: She has put the thimble away on your word.
  lent:
    name: Bring back Yeva's ladle
    sort: goal
    lead: Knock twice with it first.
  sweetwell:
    name: Sweetwell is still in the pit
    sort: goal
    lead: Fifty people are waiting to hear that it can be done.

scenes:
  cart:
    title: Cistern Street
    text: >-
      The chock slips. The handcart rolls off down Cistern Street with all the water in Plenty standing up in the back,
      nodding at the doorways as it goes. Four hundred people watch, too dry to scream. The street runs straight for
      eighty yards. After that it is stairs.
    tip: Type a number to choose, or say anything you like in your own words. /help lists the commands.
    notes: >-
      Dawn. A steep cobbled street with awnings, empty washing lines and a carpet shop. The cart has a brake lever that
      has come unpinned. Warden Hadda, who set the chock, wants very much for this not to be happening.
    people: [hadda, mossop]
    details:
      - name: The handcart
        aka: [cart, wheels, brake, lever, pin, tailboard]
        text: It was built for turnips. The brake lever flaps loose, and its pin swings beside it on a bit of string.
      - name: The stairs
        aka: [steps, bottom of the street]
        text: Ninety-one of them, with a bend. A melon went down once, and is still talked about.
      - name: The doorways
        aka: [doors, people, crowd, houses, street]
        text: >-
          In each one stands a family, tallest at the back. They have all put out something to catch rain in, and there
          is dust in all of it.
      - name: The carpet shop
        aka: [shop, carpets, awnings, washing lines]
        text: >-
          Forty carpets are stacked at the kerb under a sign that says CLOSING DOWN. Overhead the washing lines have
          nothing on them but pegs.
    remarks:
      anyone: >-
        "It's keeping very straight," says {name}. "That's something. No, it isn't."
      Odo: '"Eighty yards at one in nine," says Odo. "I reported that brake pin in the spring. In writing."'
      Senn: '"Water goes downhill," Senn observes. "It is only doing it in a cart."'
    urgent:
      warning: The cart is past the baker's, and gathering speed. Any more talk, and Hadda will go after it herself.
      cost:
        text: >-
          Hadda runs, for the first time in twenty years, and measures her length on the cobbles. The cart clips a
          doorstep and weaves on. She looks round to see what you were doing.
        cools: hadda
        fact: Hadda split her chin chasing the cart while the jar-bearer stood by.
    revisit: >-
      Cistern Street has gone indoors to lie down. Someone has chalked a line across the cobbles where the cart stopped,
      and the date.
    obstacle:
      goal: Stop the cart before the stairs
      difficulty: normal
      kinds: [burden, device, terrain]
      passed: >-
        The cart stops with one wheel over the top step, still turning. The jar says "glop", and four hundred people
        breathe.
      held:
        - The cart shrugs you off, and goes on past the chandler's with the jar nodding in the back.
        - The stairs are near enough now to count, and the cart has not lost a yard.
      powers:
        strongman: You catch the tailboard and lift. The wheels spin in the air for a while, then see reason.
        handyman: You step aboard as it passes and drop a spoon where the brake pin was. It is a better fit.
        soldier: You point at three people and one carpet. The cart arrives to find a prepared position.
        scout: >-
          The street bends; the baker's passage does not. You are waiting at the bottom, with a sack of flour to put
          under the wheel.
      last_resort:
        try: Throw yourself under the wheel
        success:
          text: It stops. The jar knocks once against the rail, and a dark thread starts down its side.
          set: cracked_jar
          tick: doom
    approaches:
      - try: Run it down and dig in your heels
        roll: brawn + athletics vs normal
        words: [chase, grab, catch, hold]
        success: You get both hands on the tailboard and plough two furrows to the very top step.
        strong: Someone starts to clap, and finds it too tiring.
        failure:
          text: You catch the tailboard, and are left holding it. The cart goes on without it.
          condition: winded
        critical_success:
          text: >-
            Not a drop goes over. Someone starts to clap, finds it too tiring, and chalks round your heel marks instead,
            so that people can be shown.
          warms: hadda
          fact: The two furrows in Cistern Street are chalked round, and shown to visitors.
        critical_failure:
          text: >-
            The tailboard has the town's arms on it, and picks this moment to come apart. You are left with the half
            that says PLEN. The children of the street have a name for you before you have got your breath.
          set: called_plen
          fact: The children of Plenty call the jar-bearer Plen.
      - try: Leap aboard and pin the brake
        roll: finesse + craft vs normal
        words: [jump, lever, wheel, jam]
        risk: a cracked jar
        success: You land beside the jar and ram the pin home. The wheels shriek, smoke and hold.
        failure:
          text: The lever kicks back and strikes the jar. It rings flat. The cart does not slow.
          set: cracked_jar
        critical_success:
          text: >-
            The cart swings round on its locked wheel and parks itself, square to the kerb. Hadda comes up with the
            chock, sees by the fit that it shrank and did not slip, and breathes out. She gives it to you as evidence.
          gives: chock
          warms: hadda
        critical_failure:
          text: >-
            The lever flies off altogether, through the only glass window in Plenty. It is the Warden's. She was keeping
            it for her retirement.
          cools: hadda
          fact: The brake lever went through Hadda's glass window.
      - try: Shout the street into action
        roll: swagger + suggestion vs normal
        words: [yell, call, order, crowd, carpet]
        success:
          - unless: no_mossop
            text: The carpet seller flings his whole stock into the road. The cart wades to a halt in the best of it.
          - if: no_mossop
            text: The neighbours fling the carpet shop into the road. The cart wades to a halt in the best of it.
        failure:
          text: Everybody moves at once, mostly into each other. The cart goes through a gap, slopping.
          tick: doom
        critical_success:
          text: >-
            It is the first thing that Plenty has done together in nine days, and it looks round for more. The carpet
            with the wheel mark is sold on the spot, as history. You are handed a doormat by way of commission.
          gives: mat
          warms: mossop
        critical_failure:
          text: >-
            An awning comes down on the whole of the town band, who had turned out to see you off. The drum gets away
            and takes the stairs by itself. Everyone listens to all ninety-one.
          set: no_drum
          fact: Plenty's only drum was lost down the Cistern Street stairs.
    then:
      text: Warden Hadda ropes the jar to a carrying frame. "Through the square," she says. "Don't catch anyone's eye."
      go: square

  square:
    title: The Dry Fountain
    text:
      text: >-
        The square has brought its cups. On the rim of the fountain sits Factor Sool of the Salt Company, with a
        contract: a cup a day each, for twenty years in his pits. It is open until sunset. "Or there's that jar," he
        remarks. Bettany the midwife steps into your path and holds out a thimble. "Haroom," she says, as everyone here
        does before they drink. She waits.
      opens: [signing, toast]
    tip: >-
      Each roll is a nine-sided die plus your traits, and the menu shows the odds. Miss by one, and a token can make it
      up. You start with two.
    notes: >-
      Bettany wants a mouthful for a woman in labour, and everyone behind her has as good a reason. Shared out, the jar
      is one swallow each. Sool is courteous and freshly shaved; he wants it drunk, so that the town must sign. Nobody
      knows why they say "Haroom".
    people: [sool, bettany, hadda, orrin, quill, pim]
    details:
      - name: The fountain
        aka: [basin, rim, spout, statue]
        text: >-
          A stone girl tips a stone jug over a basin full of leaves. A wasp has built in the spout, and people have been
          too polite to tell her.
      - name: The contract
        aka: [paper, table, clauses, small print]
        text: >-
          It runs to eleven pages, with four hundred ruled lines at the end. The names have been pencilled in already,
          to save people trouble.
      - name: The cups
        aka: [crowd, people, queue, mugs]
        text: >-
          Tin mugs, egg cups, a christening bowl, a boot. Nobody holds one out. They just hold them where you can see.
      - name: The stalls
        aka: [market, fishmonger's, shops]
        text: >-
          They are shuttered all along the north side, with a gap behind them. The fishmonger's slate still offers
          yesterday's prices, from some years ago.
    remarks:
      anyone: >-
        "Don't look at the cups," says {name}, looking at the cups.
      Zahra: >-
        "That's a lovely contract," says Zahra. "I'd have been ashamed of page nine, and I've been a bishop."
      Tamsin: >-
        "Thimble, nimble, cymbal," Tamsin mutters. "There's nothing sad that rhymes with it. Somebody should have
        thought."
    revisit: >-
      The square has sat down in whatever shade there is, with its cups in its laps. Heads lift at the sound of the jar,
      and then see which way it is going.
    obstacle:
      goal: Get the jar through the crowd
      difficulty: hard
      kinds: [crowd, belief, price]
      passed: Somehow there is a way through the cups, and you are at the far end of it with the jar still full.
      held:
        - The cups stay where they are, at about the height of your chin. Sool uncaps his pen.
        - The square takes half a step nearer, all together. Somebody has brought a bucket.
      powers:
        raider: >-
          You take the nearest tin cup and, holding its owner's gaze, bite it flat. A wide avenue opens.
        spy: >-
          A shawl over the jar, a bonnet on the lid. The crowd makes way for someone taking Grandmother to the doctor.
        smuggler: >-
          A word to the man who supplies Sool's cook. A cartload of Company melons rolls out of an alley, and you are
          forgotten.
        bard:
          text: >-
            You sing of the town that drank its last jar, with their names in it. Then the other version. They prefer
            the other version.
          set: goodwill_in_town
        philosopher:
          text: >-
            You ask why a man who sells water is so keen for them to drink their own. Four hundred heads turn to Sool.
          set: goodwill_in_town
        merchant:
          text: >-
            You buy Sool's shaving water, at his own price, and hand the basin to Bettany. He has counted the money
            before he sees what he has done.
          set: goodwill_in_town
        scholar: >-
          You cite the drought of the Year of Moths, when Upper Plenty drank its priming jar. "There's no Upper Plenty,"
          someone says. You let that sink in.
      last_resort:
        try: Fill the thimble, and the rest
        success:
          text: It is never one thimble. By the far side of the square the jar is noticeably easier to carry.
          set: short_measure
          tick: doom
    approaches:
      - try: Promise them water by sunset
        roll: swagger + suggestion vs hard
        words: [persuade, speech, swear, talk]
        success:
          text: Bettany studies you as she would a doubtful newborn. Then she pockets the thimble. "Sunset," she says.
          opens: by_sunset
          set: goodwill_in_town
        risk: arrest
        failure:
          text: >-
            "With what security?" Sool asks. In the uproar his bailiffs take you into safe keeping, and the jar too.
          tick: doom
          go: lockup
        critical_success:
          text: >-
            Then she takes it out again and drops it in your pocket. "Bring it back full." All round the square people
            set their cups on the fountain's rim, in rows, to keep their places.
          gives: thimble
          warms: bettany
          set: cups_left
          fact: Plenty has left its cups in rows on the fountain, on the jar-bearer's word.
        critical_failure:
          text: >-
            As you are led off, the town clock, which has been stopped for a week, strikes sunset. It is eight in the
            morning. Bettany does not believe in omens, but she has noticed that they are often right.
          cools: bettany
          fact: The town clock struck sunset at eight in the morning, on the jar-bearer's promise.
      - try: Find the one they will listen to
        roll: brains + insight vs normal
        words: [read, watch, leader, midwife]
        success:
          - unless: no_orrin
            text: >-
              They all keep glancing at the gravedigger. You ask his professional opinion. He takes off his hat and
              stands aside.
          - if: no_orrin
            text: They all keep glancing at the oldest man there. You ask his opinion. He takes off his hat.
        failure:
          - unless: no_quill
            text: You appeal to the schoolmaster. He agrees with you at such length that several people go and sign.
          - if: no_quill
            text: You appeal to the barber. He agrees with you at such length that several people go and sign.
          - tick: doom
        critical_success:
          text: >-
            Every hat in the square comes off after his. You walk out down an aisle of bare heads, like the guest of
            honour at a funeral. Someone reaches over and tucks a pot of goose grease in beside the jar.
          gives: grease
          warms: [orrin, bettany]
        critical_failure:
          text: >-
            One of them is Bettany's sister, who had only come out for air. Sool blots her name and holds it up to dry
            where the midwife can read it.
          cools: bettany
          fact: Bettany's sister has signed Sool's contract.
      - try: Slip round behind the stalls
        roll: finesse + stealth vs normal
        words: [sneak, hide, creep]
        success: You go by way of the fishmonger's, where nobody has had reason to look for some years.
        risk: arrest
        failure:
          text: The jar sloshes. Every head turns. Sool's bailiffs reach you first, and arrest you for provocation.
          tick: doom
          go: lockup
        critical_success:
          text: >-
            The way comes out directly behind Sool, and his pen is lying on the rim of the fountain. The corner of the
            carrying frame hooks it neatly into your collar. Behind you a courteous voice asks whether anyone has a
            pencil.
          gives: pen
          fact: Sool has lost his silver pen, and is taking signatures in pencil.
        critical_failure:
          text: >-
            It sloshed because a stall's prop gave way, and now the rest of the row goes over like cards. There you
            stand, in the open, apparently making off with the town's water. That is how it is being told by noon.
          cools: [bettany, hadda]
          fact: Half of Plenty believes that the jar-bearer tried to steal the jar.
    then: gate

  gate:
    title: The Mountain Gate
    text: >-
      The Company bought the town gate on Tuesday. It is chained shut, and before it stands Bailiff Tunk with a halberd
      and a list of things that may not leave. "Jars," he reads, following with his finger. He was born two streets from
      here, and his lips are as cracked as anyone's. His mother is watching from a window.
    tip: >-
      Your power works once an adventure, with no roll, and joins the menu wherever it fits. Spend it early or save it
      for worse. /sheet shows what yours does.
    notes: >-
      Tunk wants to keep the only paid job in Plenty, and to be able to go home afterwards. He reads slowly and obeys
      the list exactly. The chain is new; the hinges and the mud-brick wall are not.
    people: [tunk, mother]
    details:
      - name: The gate
        aka: [hinges, pins, arch, wall]
        text: >-
          Two leaves of grey cedar in a mud-brick arch. The hinge pins stand up an inch proud, and rust has drawn a long
          moustache under each.
      - name: The chain
        aka: [lock, padlock]
        text: It is the newest thing in Plenty. The price is still on it.
      - name: The list
        aka: [paper, orders]
        text: >-
          Forty lines in a clerk's hand, gone soft with being held. It is strong on jars. Whoever drew it up was not a
          potter.
      - name: The halberd
        aka: [weapon, spear]
        text: Company issue. Tunk has put a cork on the point, so that nobody gets hurt.
      - name: The window
        aka: [geranium, sill, curtain]
        text: >-
          It commands the gate, the street and three back yards. The curtain has a worn place at the height of an eye.
    remarks:
      anyone: >-
        "He doesn't want to be here," {name} says quietly. "And he isn't the one in charge. Look up."
      Borun: >-
        "The gate is good and the wall is tired," says Borun. "I should be sorry to have to mention it to the wall."
      Zahra: '"Never argue with the man," says Zahra. "Argue with the list. It has no pride."'
    revisit: >-
      The Mountain Gate is as you left it. The list has acquired a line at the bottom, in pencil, and the geranium has
      been turned to face the road.
    obstacle:
      goal: Get past Bailiff Tunk
      difficulty: hard
      kinds: [guard, barrier, duel, object, price]
      passed: >-
        Then you are outside the wall with the jar, and Tunk is going down his list to see what he should have done.
      held:
        - >-
          "Jars," says Tunk unhappily, and shows you the place.
        - The chain is still on the gate. Up at the window, his mother has seen that too.
      powers:
        soldier: >-
          One man, one gate, and a wall that stops forty yards to the left. You file round the end of it in good order.
        strongman: You lift the gate off its hinges, chain and all, and give it to Tunk to hold.
        raider: >-
          You roar. Dust jumps from the arch. Tunk discovers a second page to the list, and goes to read it indoors.
        spy: >-
          You come back with Sool's walk and Sool's small cough, and ask why this jar has not been removed from town.
          Tunk apologises.
        smuggler: >-
          You knock twice at the window. Tunk's mother has run goods under that wall for thirty years. She moves the
          rug.
        killer: Two fingers, just below the ear. You prop him in the shade with his list, to wake at noon.
        magi: You breathe on the list. Tunk checks it again, and finds that jars are now compulsory.
        merchant: You buy the gate. It has gone up since Tuesday, but it comes with Tunk.
        bushi: Tunk sees you adjust your sleeve. Then the halberd, the chain and the list each fall in two.
        mystic: >-
          You step through the gate without troubling it. Tunk unchains it to see where you went, and that is that.
      last_resort:
        try: Apply for an export permit
        success:
          text: It takes two hours, and Sool stamps it himself, smiling. The queue for his pen has doubled.
          tick: doom
    approaches:
      - try: Prove that it is legally an urn
        roll: brains + lore vs hard
        words: [law, argue, list, loophole]
        success:
          text: >-
            Two handles and a foot. Tunk searches the list for urns, and sags with relief. "Mind the salt road," he
            mutters. "Forewoman's deaf on the left."
          set: her_deaf_ear
        failure:
          text: Tunk turns the list over. "Urns," he reads, and sends a boy to tell the Factor.
          tick: doom
        critical_success:
          text: >-
            To be safe he writes you out a label: "One jar, contents disputed", with "jar" crossed through. It is the
            first document that he has ever composed. He looks up at the window, and the window nods.
          gives: label
          warms: [tunk, mother]
        critical_failure:
          text: >-
            The boy comes back with a supplement. It covers vases, ewers, crocks and "anything with an inside", and Tunk
            will have to learn it by Friday.
          cools: tunk
          fact: Thanks to the jar-bearer, nothing with an inside may leave Plenty.
      - try: Have a word with his mother
        roll: swagger + insight vs normal
        words: [window, shame, persuade]
        success:
          text: >-
            "Desmond," says the window. The chain comes off. "Forewoman on the salt road's deaf on the left," he
            whispers, scarlet.
          set: her_deaf_ear
        failure:
          text: '"It''s a steady job," says the window, and shuts. The whole street hears, and thinks about it.'
          tick: doom
        critical_success:
          text: >-
            "And you'll carry it to the corner for them," says the window. He does, in front of the whole street, and is
            two inches taller when he puts it down. A geranium lands on the lid.
          warms: [tunk, mother]
          set: geranium
          fact: Tunk carried the jar to the corner, in front of the whole street.
        critical_failure:
          text: >-
            The sash comes down harder than she meant, and takes the head off the geranium. It was the last flower in
            Plenty. Mother and son watch it land, and then look at you.
          cools: [mother, tunk]
          fact: Mrs Tunk's geranium has lost its only flower.
      - try: Knock out the hinge pins
        roll: brawn + craft vs hard
        words: [break, force, smash]
        success: The gate opens from the wrong side. The chain remains perfectly secure, and Tunk goes on guarding it.
        failure:
          text: The top pin shears and the gate settles on your foot. Tunk adds something to the list.
          condition: limping
          tick: doom
        critical_success:
          text: >-
            The gate swings so sweetly that you can see it was hung backwards in the first place. "Sixty years I've told
            them," says the window. It will never be got to shut again.
          warms: mother
          fact: The Mountain Gate now opens from the hinge side, and cannot be shut.
        critical_failure:
          text: >-
            The jolt brings the keystone down, with the town motto on it. It misses Tunk and gets his lunch. The damage
            will be stopped out of his wages.
          cools: tunk
          fact: The keystone of the Mountain Gate is down, and Tunk must pay for it.
    then: milestone

  lockup:
    title: Safe Keeping
    text:
      text: >-
        The Company's lock-up is the old public baths. You are in the deep end, under an iron grating, with a mosaic of
        a dolphin. The jar stands up on the edge with a label round its neck. Bailiff Tunk sits beside it, not looking
        at it so hard that he is sweating, which he cannot afford. The drain in the floor smells of open country.
      set: taken_up
    tip: >-
      A failure never stops the story. Your power works once an adventure, with no roll, and joins the menu wherever it
      fits. /sheet shows what yours does.
    notes: >-
      Tunk is a local boy who wants to keep his job and not be the man who drank the last water. The grating has a cheap
      padlock. The back door of the baths opens outside the town wall.
    people: [tunk]
    details:
      - name: The grating
        aka: [bars, padlock, lock, iron]
        text: >-
          It was made to keep leaves out. The padlock is the Company's own brand, and was chosen by somebody who was
          saving money.
      - name: The dolphin
        aka: [mosaic, tiles]
        text: It was done by an artist who had had one described. It has eyelashes, and knees.
      - name: The drain
        aka: [hole, floor, plughole]
        text: Shoulder wide, with a brass rim. A thread of air comes up it, smelling of thyme and, faintly, of towels.
      - name: The notice
        aka: [sign, rules, wall, baths]
        text: NO RUNNING, NO SPLASHING, NO DIVING. The town has kept all three for years.
    remarks:
      anyone: >-
        {name} paces the deep end, and comes back. "I've been in worse. It had a shallow end too, but you couldn't see
        it."
      Ishka: >-
        "Nobody has ever died in here," says Ishka, and takes the wax out of one ear. "Oh, that's nice. Give me a
        minute."
    no_return: The back door of the baths has no handle on the outside, and Tunk has suffered enough.
    obstacle:
      goal: Get out, with the jar
      difficulty: normal
      kinds: [restraint, guard, object]
      passed: You come up out of the deep end, and Tunk does not look at you any more than he did at the jar.
      held:
        - You are still in the deep end. The dolphin has seen it all before.
        - >-
          "I'm meant to write that down," says Tunk from above, and licks his pencil, and regrets it.
      powers:
        soldier: You tell Tunk, as one professional to another, that his post has a blind side. He goes to guard it.
        strongman: You stand up straight. The grating comes too, and some of the dolphin.
        raider: The baths have a wonderful echo. Tunk drops the key on his way out.
        spy: When Tunk next looks down, he has somehow locked up the Company's Inspector of Cells. He runs for the key.
        smuggler: You tap on the drain. It taps back. Shortly afterwards, it passes up a key.
        killer: Tunk leans over to ask if you are all right. You lower him gently, and take the key from his belt.
        handyman: The padlock is Company issue. You open it with a piece of dolphin, and leave it working better.
        bushi: They took the trouble to lock you in, but not to search you. Four bars ring on the tiles, in tune.
        mystic: You remember the water that was here, and float up through the grating on it.
      last_resort:
        try: Wait for the Warden to bail you
        success:
          text: Hadda comes at last, and pays with her own name on Sool's contract. Others see her do it.
          tick: doom
    approaches:
      - try: Work the padlock
        roll: finesse + craft vs normal
        words: [pick, lock]
        success: It drops into your palm. Tunk takes a sudden, loyal interest in the ceiling.
        failure:
          text: The padlock jams for good. Through the wall you can hear Sool reading out clause nine.
          tick: doom
        critical_success:
          text: >-
            A number is stamped inside the shackle, and it is 1. Every Company lock has the same key. You mention this
            aloud, and Tunk, still studying the ceiling, moves his lips until he has it by heart.
          warms: tunk
          fact: Every Company padlock opens to the same key, and Tunk knows it.
        critical_failure:
          text: >-
            Tunk tries his own key, to help, and it snaps. He has signed for that key. He sits down with the stub, and
            works out how many cups it comes to.
          cools: tunk
          fact: The key of the baths is broken, and will cost Tunk nine days' water.
      - try: Talk Tunk through his conscience
        roll: swagger + insight vs normal
        words: [persuade, bailiff]
        success:
          text: >-
            "Just take it away from me," he says, and unlocks you. "Salt road forewoman's deaf on the left. I never
            said."
          set: her_deaf_ear
        failure:
          text: He puts his fingers in his ears and hums. It is a long hymn.
          tick: doom
        critical_success:
          text: >-
            He takes off the helmet, looks into it, and sets it down on the diving board. Then he finds you the baths'
            last cake of soap, because he wants to give you something.
          gives: soap
          warms: tunk
          set: tunk_resigned
          fact: Tunk has taken off the Company's helmet.
        critical_failure:
          text: >-
            The baths take it up, and so do some people passing outside. It is the one for those lost in the desert. By
            the last verse the street is sure that you are dead.
          set: thought_dead
          fact: A hymn from the baths has persuaded Plenty that the jar-bearer is dead.
      - try: Find where the drain comes up
        roll: brains + investigation vs normal
        words: [search, crawl, tunnel]
        success: It comes up in the towel cupboard, directly behind Tunk.
        failure:
          text: It comes up, after a long crawl, in the shallow end.
          tick: doom
        critical_success:
          text: >-
            On the way you meet a child's shoe, with D. TUNK inked in the heel. You leave it on the towels. As you lift
            the jar you hear him find it, and say "Oh," and carefully not turn round.
          warms: tunk
          fact: Tunk has back the shoe that he lost down the drain at six years old.
        critical_failure:
          text: >-
            Behind you a length of the drain falls in, and the dolphin's tail goes with it. Tunk swam his first width to
            touch that tail.
          cools: tunk
          fact: The dolphin in the old baths has lost its tail.
    then:
      text: You leave by the back door with the jar, still labelled. The mountain is in front of you.
      gives: label
      go: milestone

  milestone:
    title: The Carrier's Hut
    text:
      - >-
        Where the way forks, an old woman sits under a ladle as long as an oar. Yeva carried a jar to the pump every
        spring, until the town saved money by stopping. "Eleven years," she says. "I did wonder how long it would stand
        for it." Left is the salt road and the Company's diggings. Right is the dry conduit, and the dark.
      - {text: Behind you a bell clanks once. The first family has signed., tick: doom}
      - if: party_of_3
        text: It clanks again. Sool has been asking how much of the jar will be left, with so many of you to carry it.
        tick: doom
      - {if: cracked_jar, text: The jar is still weeping from its crack.}
    tip: >-
      Asides are optional, and do not end the scene. Some uncover a secret, and what you learn or give away now can come
      back later.
    notes: >-
      Yeva is eighty, and has not drunk since yesterday. She wants a cup and will not ask. She took an oath not to talk
      about the pump house. The road means heat, mirages and Company men; the conduit means the dead and an animal. Both
      reach the pump.
    tags: [sand]
    secret: >-
      Yeva never saw the pump. She put the ladle through a hatch in the dark, and something took the weight. The dents
      in the rim are in a curved row, like teeth.
    people: [yeva]
    details:
      - name: The hut
        aka: [house, stool, clock, door]
        text: >-
          One room, with a stool outside it. Through the door you can see a bed, a presentation clock, and a cup turned
          upside down.
      - name: The milestone
        aka: [stone, fork, signpost]
        text: >-
          It says PUMP 4 with an arrow to the left, and PUMP 4 with an arrow to the right. Generations of carriers have
          rested a jar on top, and worn a dish.
      - name: The salt road
        aka: [road, left]
        text: >-
          It goes up white and shadeless, with wheel ruts in it. Some way along, something glitters that has no business
          to.
      - name: The conduit
        aka: [tunnel, right, mouth]
        text: >-
          A stone throat, high enough to walk in. The lip is still stained green. Cool air comes out, and a sound like
          someone tutting.
      - name: The thorn tree
        aka: [thorn, tree, gum, shade]
        text: It throws about a hat's worth of shade. Beads of gum stand on the bark, with goat hair in them.
    remarks:
      anyone: >-
        "She hasn't looked at the jar once," {name} murmurs. "That must take some doing."
      Ishka: >-
        "The road, please," says Ishka. She jerks her head at the conduit. "They've seen me. They're waving."
      Odo: >-
        "One jar a year would not prime anything," says Odo. "It would dry out by June. I don't like this pump."
    revisit: Yeva has moved her stool round with the shade. "It's usual to go up," she says.
    approaches:
      - try: Take the salt road
        words: [left, climb, diggings]
        success:
          - '"Don''t drink anything that looks pleased to see you," says Yeva.'
          - {unless: party, text: 'She gives you a pebble to suck, since you have nobody to talk to.', token: true}
        go: pan
      - try: Go up the conduit
        words: [right, tunnel, dark, underground]
        success:
          - '"Give my regards to the others," says Yeva. She does not say which others.'
          - {unless: party, text: 'She gives you a pebble to suck, since you have nobody to talk to.', token: true}
        go: gallery
    asides:
      - try: Pour Yeva a cup from the jar
        words: [give, drink, water, share]
        success:
          text: >-
            "Haroom," she says, and makes it last. The jar is a cup short now. She takes down the ladle. "Knock twice
            with it. It's manners."
          gain: ladle
          warms: yeva
          opens: lent
          set: short_measure
      - try: Look closely at the ladle
        unless: secret
        roll: brains + investigation vs normal
        words: [examine, search, ask]
        success: {text: She sees what you have noticed. "I swore not to tell. I never swore not to nod.", reveal: true}
        failure: '"It''s a ladle," says Yeva. "Have they not got them in town any more?"'
        critical_success:
          text: >-
            She nods for some time. Then she goes indoors and comes back with the sandals that the town issued for the
            twelfth spring. "Eleven years I've wanted somebody to count those dents."
          gives: sandals
          warms: yeva
        critical_failure:
          text: >-
            A hornet has been living in the bowl, and comes out to see who is looking. It passes you over and gets Yeva
            on the ear. "Forty-one years," she says, "and never a mark on me."
          cools: yeva
          fact: Yeva has a swollen ear, and holds the jar-bearer responsible.
      - try: Patch the crack with thorn gum
        if: cracked_jar
        roll: finesse + survival vs easy
        words: [mend, fix, repair]
        success: {text: 'Gum, goat hair and a thumb. The dark thread dries and does not come back.', unset: cracked_jar}
        failure: The gum sticks to everything but the jar. It will have to leak.
        critical_success:
          text: >-
            Yeva flicks the place with a nail, and it rings true. She scratches a small mark beside it, under ten others
            that you had taken for a pattern. They are the carriers' initials.
          warms: yeva
          fact: Yeva has scratched the jar-bearer's mark on the jar, under those of the ten carriers.
        critical_failure:
          text: >-
            The branch springs back, and takes the thorn tree's one leafy bough off with it. That was the better half of
            the shade. Yeva looks at where it used to fall.
          cools: yeva
          fact: The thorn tree at the fork has lost the bough that Yeva sat under.

  pan:
    title: The Lake That Isn't
    text: >-
      At noon the road runs out across a salt pan, and the pan fills with water. It has reeds. It has a small boat. It
      laps, and the air off it is cool on your face. A line of boots stands along the shore, in pairs, where people have
      gone in for a swim. The ripples suggest, very reasonably, that you put down the jar.
    tip: >-
      Bad failures raise Doom, and when it fills, Plenty signs. Each obstacle you clear fills Progress. Fill that, and
      the town will come to help.
    notes: >-
      The mirage is alive in a small way, and wants the jar put down. The true road is marked by old mule droppings and
      runs straight through the middle of the lake. Company wagons patrol the edge for stragglers.
    tags: [sand]
    people: [lake]
    details:
      - name: The boots
        aka: [shore, pairs, line]
        text: >-
          Thirty or forty pairs, toes to the water. The oldest have curled up like leaves. No tracks come back to any of
          them.
      - name: The boat
        aka: [small boat, oars]
        text: >-
          It is tied to nothing, and bobs a little out of time with the waves. The name on the stern is whatever you
          were about to guess.
      - name: The reeds
        aka: [rushes, bank]
        text: They are very good. It is the same reed, some thousands of times.
      - name: The ground
        aka: [salt, pan, road, droppings, ruts]
        text: >-
          The ruts go down to the water's edge and do not hesitate. A mule has left something there, and something more
          ten yards out, perfectly dry.
      - name: The wagon
        aka: [wagons, dust, Company wagon]
        text: A smear of dust, working slowly round the shore. It has an awning, and room for one more.
    remarks:
      anyone: >-
        "I know that it isn't there," says {name}, undoing a bootlace. "I'm only loosening this."
      Senn: Senn tastes the air. "It was here. It has the shore right." A pause. "It has forgotten the smell."
    no_return: The lake has had time to think of improvements, and nobody crosses it twice in a day.
    obstacle:
      goal: Cross without believing it
      difficulty: hard
      kinds: [illusion, enchantment, terrain, affliction]
      passed: The lake goes out like a lamp. You are standing on dry salt, on the far side, with your boots on.
      held:
        - You find that you have undone one bootlace. The lake says that there is no hurry.
        - The little boat drifts nearer, and it has a cushion in it.
      powers:
        soldier: Fifty paces, halt, dress the line, fifty paces. The lake has no answer to drill.
        magi: You conjure a second, better lake a little to the south. The first goes over to look.
        believer: >-
          You bless it as you would any water. It cannot bear the embarrassment, and is salt again before you finish.
        scout: The reeds lean east and the wind blows west. You follow the wind, dry-shod, under the keel of the boat.
        ascetic: You have wanted things before, and know how it is done. You stop. The lake goes out like a lamp.
      last_resort:
        try: Go the long way round the shore
        success: {text: It is a large lake. It keeps pace with you for most of the afternoon., tick: doom}
    approaches:
      - try: Follow the mule droppings
        roll: brains + survival vs hard
        words: [track, trail, navigate]
        success: No mirage has ever thought to include them. You walk along the lake bed from one to the next.
        risk: the Company finds you
        failure:
          text: You lose the trail, then the horizon. The next shade you know is the shade of a Company wagon.
          tick: doom
          go: tent
        critical_success:
          text: >-
            You kick each one on to a little heap of salt as you go. By the far side there is a line of markers that a
            child could follow. The lake tries putting lilies on them, and gives up.
          set: road_marked
          fact: The true road across the salt pan is marked, and the lake cannot hide it.
        critical_failure:
          text: >-
            The driver has been out here since the first day of the drought, and you are the first person he has found.
            He is so pleased that he fires a rocket. They see it in Plenty, and know what it means.
          cools: hadda
          fact: All Plenty saw the rocket that meant the Company had the jar-bearer.
      - try: Tell the lake what it is
        roll: weirdness + ritualism vs normal
        words: [spell, dispel, magic, banish]
        success: You taste the shore and name it salt, three times. The boat is the last thing to go.
        failure:
          text: The lake listens politely, and adds a heron. You watch it for longer than you meant to.
          tick: doom
        critical_success:
          text: >-
            "Oh," says the lake, with what sounds like relief. Far out on the dry white floor, thirty or forty barefoot
            people sit up and look about for their boots. A grey feather comes down, and stays real.
          gives: feather
          set: swimmers_back
          fact: The lake let its swimmers go.
        critical_failure:
          text: >-
            It has been listening to your voice, too, and now it has the knack. As you stand there it calls across the
            pan, in your own accents, that the water is lovely.
          cools: lake
          fact: The lake on the salt pan now calls to travellers in the jar-bearer's voice.
      - try: Shut your eyes and march
        roll: brawn + survival vs hard
        words: [walk, endure, blindfold]
        success: You feel it close over your head. You keep walking, and keep breathing, and it gives up.
        failure:
          text: You march for an hour and open your eyes beside the boots. There seems to be a space left for yours.
          condition: sunstruck
          tick: doom
        critical_success:
          text: >-
            You open your eyes on the far shore, and your clothes are dry but for one cuff. The lake has touched
            somebody at last, and does not know what to say. It has left a feather in your hand.
          gives: feather
          warms: lake
        critical_failure:
          text: >-
            The wind has dropped, and your tracks lie in a perfect ring a mile across. It can be seen from the town
            wall. Several people there are good at geometry.
          cools: hadda
          fact: From the town wall, Plenty watched the jar walk in a circle for an hour.
    exits:
      - try: Flag down a Company wagon
        words: [ride, lift, hail]
        success: The driver has been told to look out for you. There is even a cushion.
        go: tent
    then: diggings

  diggings:
    title: The Diggings
    text: >-
      The road goes through the bottom of a white pit, where fifty people are cutting salt. They used to be the town of
      Sweetwell. Above them, on the only way out, Forewoman Krake sits under a parasol with a crossbow across her knees
      and a sabre stuck in the ground. Her day-book hangs on a nail. The cutters have heard the jar, and one by one the
      picks are stopping.
    tip: /why explains the last roll. /undo takes back a turn, though the dice will fall the same way.
    notes: >-
      Krake has orders to hole any jar she sees, and wants a quiet shift. The cutters signed six years ago, and want one
      town to get away with it. Salt sledges go up the ramp every few minutes.
    tags: [sand]
    secret: >-
      A note from Sool is pinned in the day-book. "Plenty will sign by autumn. They have not paid Haroom in eleven
      years, and have forgotten that it is somebody's name."
    people: [krake, jessop]
    details:
      - name: The ramp
        aka: [sledges, sledge, way out, road]
        text: >-
          One in four, and polished like a plate. The sledges go up piled higher than a stooping back, and pass on the
          left of the chair.
      - name: The parasol
        aka: [chair, sabre, crossbow, shade]
        text: >-
          It was pink once, and came from a wedding. The crossbow beneath it is oiled daily. The sabre is used for
          cutting lunch.
      - name: The day-book
        aka: [book, ledger, nail]
        text: A fat grey book on a loop of string, just behind her elbow. A corner of better paper sticks out of it.
      - name: The pit wall
        aka: [wall, cliff, pit, salt, blocks]
        text: >-
          Thirty feet, in steps where the blocks came out. Low down, someone has scratched a street plan, with the names
          of who lived where.
    remarks:
      anyone: >-
        "That's Plenty in six years," says {name}. "That one even looks like the baker."
      Borun: >-
        Borun has gone very quiet. "They are cutting against the bed," he says at last. "Nobody has even shown them. My
        brothers have the same cough."
    no_return: Krake has moved her chair to face the top of the ramp, and has wound the crossbow.
    obstacle:
      goal: Get the jar past the crossbow
      difficulty: hard
      kinds: [ambush, guard, crowd, duel]
      passed: You top the rim of the pit with the jar on your back and no bolt in it. Below, the picks start again.
      held:
        - The parasol tilts. Krake shifts the crossbow from one knee to the other, so that it points at the jar.
        - You are still at the bottom of the pit, and Krake has reached for her day-book.
      powers:
        soldier: At four the sun will clear the rim and be full in her eyes. At one minute past, you walk up the ramp.
        raider: You howl, and fifty people who have wanted to for six years join in. The parasol leaves at a run.
        spy: A handful of salt in the hair, six years in the shoulders. Krake counts you out with the shift.
        smuggler: The third sledge has a false bottom. You know this because you sold it to them.
        killer: The parasol dips, as if she has nodded off. It is an hour before anybody cares to check.
        bard: >-
          You sing the street names of Sweetwell. They come up the ramp singing too, picks on their shoulders, with you
          somewhere in the middle.
        philosopher: You ask Krake when her own contract ends. She starts to answer, then takes it out and reads it.
        scout: An old seam runs up behind the spoil heap, one jar wide. You pass close enough to count her hairpins.
        bushi: She shoots. You hand her back both halves of the bolt. She looks at the sabre, and leaves it where it is.
      last_resort:
        try: Run the ramp and take the bolt
        success: {text: You keep your back between Krake and the jar. It works., hurt: true, tick: doom}
    approaches:
      - try: Creep up beside a salt sledge
        roll: finesse + stealth vs hard
        helped_by: her_deaf_ear
        words: [sneak, hide, left]
        risk: a cracked jar
        success: You pass on her left, a yard from the parasol. Fifty people carefully look at something else.
        failure:
          text: The sledge stops and you do not. A bolt glances off the jar and leaves a crack. You dive back down.
          set: cracked_jar
          tick: doom
        critical_success:
          text: >-
            At the top, the woman hauling the sledge lifts a string over her head and hangs it on the jar. There is a
            door key on it. "Third past the pump," she says. "If it works for you."
          gives: salt_key
          opens: sweetwell
        critical_failure:
          text: >-
            The bolt goes on, off a shovel and a barrow, and through the cutters' water butt. There was not much in it.
            Fifty people watch it go into the salt.
          cools: jessop
          fact: A bolt meant for the jar emptied the cutters' water butt.
      - try: Get the cutters to down tools
        roll: swagger + suggestion vs hard
        helped_by: goodwill_in_town
        words: [strike, rally, persuade]
        success: They sit down, all fifty. Krake has one bolt and a quota. She comes down to shout, and you go up.
        failure:
          - unless: no_jessop
            text: >-
              "We had someone like you," a man says, not unkindly. "That's him, with the barrow." The picks resume.
          - if: no_jessop
            text: '"We had someone like you," a man says. "That was his barrow." The picks resume.'
          - tick: doom
        critical_success:
          text: >-
            From the rim you look back. She has finished shouting, and they are still sitting, and after a moment she
            sits down too. Someone moves over to share the parasol.
          warms: [jessop, krake]
          set: pit_struck
          opens: sweetwell
          fact: The cutters have sat down, and Krake has sat down with them.
        critical_failure:
          text: >-
            An echo carries the best part of your speech to the parasol, on her good side. Krake licks her pencil. The
            quota goes up by ten blocks, and she reads out whom to thank.
          cools: [jessop, krake]
          fact: The cutters' quota is ten blocks higher because of the jar-bearer's speech.
      - try: Climb the pit wall behind her
        roll: brawn + athletics vs hard
        words: [scale, cliff]
        success: Thirty feet of salt, with the jar on your back, and every cut on your hands reporting in.
        failure: {text: A ledge turns to powder. You land underneath the jar and save it., hurt: true, tick: doom}
        critical_success:
          text: >-
            Every hold that you kicked has stayed kicked. There is now a staircase out of the diggings, just where the
            parasol hides it from its owner. Below, fifty heads turn to it and turn away.
          warms: jessop
          opens: sweetwell
          fact: There is a hidden stair out of the diggings, behind Krake's chair.
        critical_failure:
          text: >-
            The rest of the ledge follows, and a yard of wall after that. It takes the whole east end off the map that
            they had scratched there. An old man starts picking out the pieces with his street on.
          cools: jessop
          fact: Half of the cutters' map of Sweetwell fell with the pit wall.
    asides:
      - try: Borrow the day-book
        unless: secret
        roll: finesse + investigation vs normal
        words: [read, ledger, steal, search]
        success: {text: A cutter coughs at the right moment., reveal: true}
        failure: {text: The nail squeaks. The crossbow swings your way and stays there., penalty: Krake is watching}
        critical_success:
          text: >-
            He keeps it up long enough for you to see the back page, too. By Krake's own figures, Sweetwell worked off
            its debt last March. You leave the book open there.
          opens: sweetwell
          warms: jessop
          fact: The day-book shows that Sweetwell's debt was paid off last March.
        critical_failure:
          text: >-
            Then the nail comes out, and six years of pages go off across the pit on the wind. She will have to copy
            them all again.
          cools: krake
          fact: Krake's day-book is scattered over the diggings.
      - try: Pass a cup among the cutters
        words: [give, share, water, drink]
        success:
          text: It goes round twelve of them and comes back damp. The twelfth leaves her pick where you will trip on it.
          gain: pick
          warms: jessop
          opens: sweetwell
          set: short_measure
    then: door

  tent:
    title: The Factor at Home
    text: >-
      Sool has got here ahead of you, and has had a bath. It is still there, behind a screen, with nobody in it. His
      tent is pitched just below the pump house. He pours mint tea and makes his offer: the jar, for a house on the
      coast with a fountain. The tea smells faintly of poppies. So does the air. Two large clerks have sat down across
      the door.
    tip: /why explains the last roll. /undo takes back a turn, though the dice will fall the same way.
    notes: >-
      Sool wants the jar, or failing that to keep his guests drowsy until sunset. He believes that he rescues towns, and
      never lies or raises his voice. A brazier of poppy heads smokes under the table. His deed box is open.
    secret: >-
      The deed box holds Plenty's lease, two centuries old. "For raising the water, to Haroom, one jar yearly." Sool has
      underlined the name. Beneath it is his own letter, advising the town to economise.
    people: [sool, clerks]
    details:
      - name: The bath
        aka: [screen, tub, bathwater]
        text: >-
          Copper, and two thirds full. It would keep Cistern Street for a week. A sponge is going slowly round in it.
      - name: The tea
        aka: [cups, cup, teapot, pot, table]
        text: >-
          Two gilt cups, exactly alike. The smoke that curls up round the edge of the tablecloth is not coming from the
          pot.
      - name: The deed box
        aka: [box, papers, deeds]
        text: >-
          Black tin, with five bundles tied in tape and a sixth tape cut ready. The top paper is much older than the
          Company.
      - name: The tent pole
        aka: [pole, tent, silk, roof]
        text: One mast of pale ash holds up the whole establishment. It stands on a saucer, to save the carpet.
    remarks:
      anyone: '"We should go," says {name}, and yawns. "In a minute. These are very good cushions."'
      Zahra: >-
        "He hasn't told one lie," Zahra says behind her hand. "I've never seen anything so dishonest."
    no_return: The tent has been laced up from the inside, and a card on the flap says that the Factor is not at home.
    obstacle:
      goal: Leave awake, with the jar
      difficulty: hard
      kinds: [affliction, belief, price]
      passed: Then you are outside, in air that smells of nothing, and the jar has come too.
      held:
        - Sool tops up your cup. The clerks have spread a little, like dough.
        - The door of the tent seems a long way off, and the cushions do not.
      powers:
        smuggler: One of the clerks owes a friend of yours a camel. He stretches, and the door is briefly unattended.
        believer: You say grace over the tea. The poppy goes out of it, and the air, and Sool is left with small talk.
        bard: >-
          You try out a song about a man who had a bath. It is horribly catchy. He lets you go before the clerks learn
          it.
        philosopher: >-
          You ask which town he has rescued that he did not first ruin. He is still going through the list when you
          leave.
        merchant: You make a counter-offer for the tent. Your new clerks take it down from around him.
        scholar: Company by-law twelve forbids a Factor to entertain without a receipt. The clerks are shocked.
      last_resort:
        try: Sleep it off
        success:
          text: You wake with long shadows and a blanket over you. Sool is no thief. He has no need.
          tick: doom
    approaches:
      - try: Change cups with him
        roll: finesse + stealth vs hard
        words: [swap, switch, tea]
        success: >-
          Sool gets as far as "mutually advantageous" and lays his cheek in the sugar. The clerks await instructions.
        failure: {text: '"I always drug both," says Sool. "It saves unpleasantness."', condition: drowsy, tick: doom}
        critical_success:
          text: >-
            He talks in his sleep, and what he says is "Give them the afternoon off." The clerks write it down and have
            him initial it. They see you out with a biscuit.
          gives: biscuit
          warms: clerks
          fact: Sool, asleep, gave his clerks the afternoon off.
        critical_failure:
          text: >-
            Your sleeve catches the sugar tongs, which catch the pot. It empties over the one clean shirt within forty
            miles. Sool looks at the stain, and for a moment you see a much younger and thirstier person.
          cools: sool
          fact: Sool must go to the signing with tea down his shirt.
      - try: Work out what he is afraid of
        roll: weirdness + insight vs normal
        words: [read, sense, fear]
        success: >-
          He flinches whenever the mountain creaks. You offer to take him up there with you. He has the door cleared.
        failure: {text: You look deep into his eyes. They are very restful. Some time goes by., tick: doom}
        critical_success:
          text: >-
            At the flap he catches your sleeve. "If you should be asked," he says, "I only gave advice." He presses the
            mint on you, and seems not to know that he has done it.
          gives: mint
          warms: sool
          fact: Sool is afraid that whatever is in the pump house will learn his name.
        critical_failure:
          text: >-
            You have been talking, it turns out. A clerk is blotting the third page. It has everyone who helped you
            today, with their addresses.
          cools: [tunk, hadda]
          fact: Sool has a list of everyone who helped the jar out of Plenty.
      - try: Kick out the tent pole
        roll: brawn + athletics vs hard
        words: [fight, break, force]
        success: You crawl out from under an acre of silk. Behind you, somebody falls into the bath.
        failure: {text: Your leg gets the message late. The clerks help you back to your cushion., tick: doom}
        critical_success:
          text: >-
            The bath goes over, and sets off down the mountain in a long bright string. It reaches the diggings as a
            puddle. It is the first thing that the Company has ever given away.
          cools: sool
          warms: jessop
          fact: Sool's bathwater ran down into the diggings, and was drunk.
        critical_failure:
          text: >-
            What you kick is the brazier. A week's poppy heads go up at once, and Dunn's eyebrows with them. He had been
            thought the handsome one.
          cools: clerks
          fact: Dunn the clerk has no eyebrows, and knows whose doing it was.
    asides:
      - try: Read his papers upside down
        unless: secret
        roll: brains + lore vs normal
        words: [deed, box, search]
        success: {text: The hand is antique but the sum is simple., reveal: true}
        failure: Sool closes the box with one finger, and offers you a biscuit.
        critical_success:
          text: >-
            Sool sees your eyes move, and turns the page round for you. "Eleven years," he says, "and you are the first
            person from that town to read anything."
          warms: sool
          fact: Sool has admitted that he knew what the lease meant.
        critical_failure:
          text: >-
            A corner of something was sticking out, and the lid takes it off. It is the Company's seal, from the
            Company's charter. He looks at it for a long while, and withdraws the biscuit.
          cools: sool
          fact: The seal has been torn from Sool's charter.
    exits:
      - try: Sell him the jar
        words: [accept, deal, agree]
        success: {text: He has the deed ready. Your name is already spelt correctly., end: sold}
    then: door

  gallery:
    title: The Carriers' Gallery
    text: >-
      The conduit climbs through the mountain, dry as a flute. A mile in, it is lined with niches, and in each sits a
      dead jar-carrier with one shoulder lower than the other. They get up. They are not angry, but two centuries of
      them have had nothing to think about except the correct way to carry a jar, and you are doing it wrong. They close
      ranks.
    tip: >-
      Bad failures raise Doom, and when it fills, Plenty signs. Each obstacle you clear fills Progress. Fill that, and
      the town will come to help.
    notes: >-
      The dead want the rite done properly, and to know why nobody has come for eleven years. They speak like dry leaves
      and disagree on details. The rite is a step, a bow and a hummed note. There is a worn carving over the first
      niche, and a shaft in the floor that leads down to the sump.
    secret: >-
      The carving shows the first carrier holding up a jar. What you took for the mountain behind her has a face, and is
      bending down to it. Under each figure is a name. Under the large one, HAROOM.
    people: [carriers]
    details:
      - name: The niches
        aka: [niche, seats, names, gallery]
        text: Ten, each cut to fit, with a name beneath. The tenth is empty, and has a cushion in it.
      - name: The oldest carving
        aka: [carving, relief, picture]
        text: >-
          It is over the first niche, rubbed nearly flat by people touching it for luck. There is a small figure and a
          large shape. It would take study.
      - name: The shaft
        aka: [hole, floor, pit]
        text: A square of deeper dark, with no rail. A sweetish smell stands in it, level with the floor.
      - name: The channel
        aka: [conduit, tunnel, walls, tide marks]
        text: Lines along the wall show where the water used to run. There are eleven, each a hand below the last.
    remarks:
      anyone: >-
        {name} has begun to walk with one shoulder down. "It can't hurt," {name} whispers.
      Ishka: >-
        "So you can all hear them too," says Ishka. "Good. This is what it's like. This is what it's like all the time."
    revisit: The carriers are back in their niches. Nobody gets up, but nine heads turn to follow your elbow.
    obstacle:
      goal: Satisfy the dead carriers
      difficulty: hard
      kinds: [spirit, belief]
      passed: The dead look at one another, and allow that it is one way of doing it. The ranks open.
      held:
        - Two centuries of carriers suck in what they have instead of breath.
        - The nearest reaches out, and moves your elbow an inch. They wait for you to start again.
      powers:
        believer: You say the words for the end of a day's work. All down the gallery, low shoulders come level.
        occultist: >-
          You ask who is senior. She is delighted to be consulted, overrules the rest, and shows you her carving.
        bard: >-
          You give them a carrying song with a verse for each. Nobody can block a tunnel while waiting for their verse.
        philosopher: You ask which of them had it right. You leave quietly, under cover of the schism.
        scholar: >-
          Left shoulder, third revision, with the Lesser Bow. You give the page number. Awed, they bring a light to the
          carving.
        ascetic: You stand as they sit, wanting nothing, until they take you for a colleague.
      last_resort:
        try: Take the whole lesson
        success: {text: There are nineteen positions. You are told that your fourth shows promise., tick: doom}
    approaches:
      - try: Perform the carriers' rite
        roll: weirdness + ritualism vs hard
        helped_by: ladle
        words: [pray, bow, hum, magic]
        success: A step, a bow, a hummed note. The jar hums back. They sit down, and one dabs at a socket.
        failure: {text: 'You hum the note for funerals. They are touched, and insist on holding yours.', tick: doom}
        critical_success:
          text: >-
            The note goes on up the conduit without you. A long way overhead something stops groaning, to listen. The
            eldest scratches your name on a blank piece of wall, "for when you're ready".
          warms: carriers
          set: hum_heard
          fact: A niche is reserved for the jar-bearer in the Carriers' Gallery.
        critical_failure:
          text: >-
            It is a full service, and the conduit carries it down to the fork like a speaking tube. Yeva hears your name
            in the responses. She sends word to the town.
          set: thought_dead
          fact: The dead carriers have held the jar-bearer's funeral, and it was heard below.
      - try: Recite their names in order
        roll: brains + lore vs hard
        words: [remember, history, niches]
        success: Each steps back on being named. The last asks if Yeva still has that cough.
        failure: {text: You put Old Amsa before Young Amsa. It was the other way round. They explain why., tick: doom}
        critical_success:
          text: >-
            You go on, and name Yeva too, and the empty niche. Nobody has ever done the whole list with the living
            included. They ask you to tell her that there is no hurry.
          warms: [carriers, yeva]
          fact: The dead carriers send Yeva word that there is no hurry.
        critical_failure:
          text: >-
            In the course of the explanation it comes out that the two Amsas have been in each other's niches for ninety
            years. Neither will move. Neither will ever speak to you again.
          cools: carriers
          fact: The two Amsas are not on speaking terms, with each other or the jar-bearer.
      - try: Dodge through them
        roll: finesse + athletics vs normal
        words: [run, dash, push]
        success: They are two hundred years out of practice. Criticism follows you up the tunnel.
        risk: a long fall
        failure:
          text: A cold hand corrects your posture. You step sideways, on to a part of the floor that is a shaft.
          tick: doom
          go: sump
        critical_success:
          text: Then it falters. "Did you see the hip?" says one. When you look back, three of them are trying it.
          warms: carriers
          fact: The dead have added a twentieth position to the rite, named after the jar-bearer.
        critical_failure:
          text: >-
            The hand comes with you. You hear its owner, growing fainter, ask for it back; but it has let go on the way
            down, and gone somewhere of its own.
          cools: carriers
          fact: Old Amsa's left hand is lost somewhere in the sump.
    asides:
      - try: Study the oldest carving
        unless: secret
        roll: weirdness + investigation vs normal
        words: [examine, search, look]
        success: {text: It is too worn for eyes. You read it with your fingers., reveal: true}
        failure: A woman, a jar, a mountain. The sculptor seems to have been bad at mountains.
        critical_success:
          text: >-
            A dry finger comes to rest beside yours. "That's me," says the first carrier. "I had a better nose. He came
            out very like."
          warms: carriers
          fact: The first carrier has vouched for the carving as a good likeness.
        critical_failure:
          text: >-
            A flake comes away under your thumb, having waited two centuries to. It was the woman's head. Its original
            is standing just behind you.
          cools: carriers
          fact: The first carrier's portrait has lost its head.
    exits:
      - try: Climb down the shaft instead
        words: [sump, hole, descend]
        success: '"Not that way," say the dead, in a tone of deep satisfaction.'
        go: sump
    then: sluice

  sluice:
    title: The Alderman
    text: >-
      The conduit ends in a settling tank, with a ladder on the far side and a rusty sluice gate hanging overhead. In
      the last patch of mud lies the crocodile that Plenty calls the Alderman, because he is eighteen feet long and has
      never been seen to do anything. An old bucket hook is grown into his lip. He smells the jar, and does something.
    tip: /why explains the last roll. /undo takes back a turn, though the dice will fall the same way.
    notes: >-
      The Alderman wants to be wet, and for his lip to stop hurting. He is fast over three yards and remembers a
      kindness. The sluice gate has a winch. A narrow pipe crosses above the tank.
    people: [alderman]
    details:
      - name: The sluice gate
        aka: [gate, winch, chain, sluice]
        text: >-
          Half a ton of iron, hung over the middle of the tank. The winch is on your side, and one tooth of it is bent.
      - name: The ladder
        aka: [rungs, far side, ramp]
        text: >-
          Iron rungs, going up to a coin of daylight. The bottom three have been chewed. Beside it an overflow ramp
          climbs the same way, more slowly.
      - name: The pipe
        aka: [narrow pipe, brackets]
        text: As thick as a thigh, and nine feet above the mud. It rests in its brackets without being fixed to them.
      - name: The mud
        aka: [tank, patch, floor]
        text: It has shrunk in rings, and he has followed it inward. You can see where he lay on each of the nine days.
    remarks:
      anyone: >-
        "They can't run far," says {name}, and measures the tank by eye. "Ah. It isn't far."
      Tamsin: '"I did a song about a real alderman," says Tamsin. "I see now that I was unfair to this one."'
    no_return: The top rungs came away as you left them, and it is a long drop to the tank.
    obstacle:
      goal: Reach the ladder
      difficulty: hard
      kinds: [beast, device, height]
      passed: >-
        Your hand is on the ladder, and then your feet. Below them the Alderman closes his mouth, having nothing to put
        in it.
      held:
        - The Alderman moves a yard, which for him is a career. It is the yard between you and the ladder.
        - His jaws meet just short of the jar, with the sound of a trunk being shut.
      powers:
        raider: He opens his mouth. You open yours. After a moment he closes his, and moves that the matter be dropped.
        killer: There is a spot behind the skull, the size of a coin. He will wake tomorrow and deny it happened.
        magi: You make the sound of rain in the far corner. He goes and lies under it with his eyes shut.
        handyman: One tooth of the winch is doing all the sulking. You tap it, and the gate slides down between you.
        scout: Whoever cleaned this tank had no wish to meet him either. You find their handholds behind the moss.
      last_resort:
        try: Walk past and get bitten
        success: {text: 'He takes it as a formality, and lets go after a while.', hurt: true, tick: doom}
    approaches:
      - try: Drop the sluice gate between you
        roll: brains + craft vs hard
        words: [winch, lever, trap]
        success: Half a ton of iron lands an inch from his nose. He regards it as he would a petition.
        failure: {text: The gate drops on the wrong side of him. It takes an age to wind back up., tick: doom}
        critical_success:
          text: >-
            The shock opens a seam in the wall, and a cupful of old seepage runs down into his mud. He backs into it
            with a groan. It is more than the council ever did.
          warms: alderman
          fact: A seep has opened in the settling tank, and keeps the Alderman's mud damp.
        critical_failure:
          text: >-
            It has landed in the mud, and it comes up with most of the mud on it. He watches the last damp thing that he
            owned go up to the ceiling.
          cools: alderman
          fact: The last of the Alderman's mud is drying on the sluice gate.
      - try: Walk the pipe above him
        roll: finesse + athletics vs hard
        words: [balance, climb, cross]
        risk: a cracked jar
        success: He keeps pace underneath, mouth open, like someone holding a door.
        failure:
          text: The pipe rolls. You save the jar from the crocodile by hitting it on the wall.
          set: cracked_jar
          tick: doom
        critical_success:
          text: >-
            At the far end your heel knocks a cushion of wet moss off the bracket, and half of it drops into the open
            mouth. He shuts it, and takes the view that this was the arrangement. You keep the other half.
          gives: moss
          warms: alderman
        critical_failure:
          text: >-
            The pipe goes on rolling, out of its bracket at one end, and raps him on the bad lip. The noise that he
            makes is heard in the town, coming out of the taps.
          cools: alderman
          fact: Every tap in Plenty roared at once, and nobody there knows why.
      - try: Hold his jaws shut
        roll: brawn + survival vs hard
        words: [wrestle, fight, grab]
        success: >-
          All his strength is for closing. You tie him up with a strap, like a parcel, and slip the knot from the
          ladder.
        failure: {text: You have the jaws. You had not thought about the tail., hurt: true, tick: doom}
        critical_success:
          text: >-
            Somewhere in the middle of it you scratch him under the chin, by accident, and all four feet leave off.
            Nobody has held him since he was a foot long. He watches you climb with something like regret.
          warms: alderman
          fact: The Alderman goes limp if scratched under the chin.
        critical_failure:
          text: >-
            The tail goes on to take out the rack of maintenance records, two centuries deep. They come down like snow.
            You see "fed the pump" go by, and then he has lain on it.
          cools: alderman
          fact: The conduit's maintenance records are pulp under the Alderman.
    asides:
      - try: Ease the hook out of his lip
        roll: finesse + insight vs normal
        words: [help, heal, free, remove]
        success:
          text: It comes out with a creak. He still wants the jar, but he looks at you as at a constituent.
          set: the_alderman
          bonus: a grateful crocodile
        failure: {text: It is the wrong moment. You keep the hand., penalty: an offended crocodile}
        critical_success:
          text: >-
            Thirty years of bad temper go out of his face, and leave it much the same. He noses the hook across the mud
            until it touches your foot. It is the freedom of the borough.
          gives: hook
          warms: alderman
        critical_failure:
          text: >-
            The hook turns in the wound, and goes in a second barb's worth. He has a long memory, and very little else
            to put in it.
          cools: alderman
          fact: The hook is deeper in the Alderman's lip than it was.
    then:
      - {if: the_alderman, text: Some way up the ladder you hear claws on the overflow ramp. He is coming too.}
      - go: door

  sump:
    title: The Sump
    text: >-
      Everything that the water ever carried has ended up here: buckets, spectacles, wedding rings, all furred with
      yellow crystals. The air is sweet and wrong, and your fingertips are going numb. A stair once led up to daylight.
      Its top half still does. Overhead, something groans, slow and regular, and dust sifts down each time.
    tip: /why explains the last roll. /undo takes back a turn, though the dice will fall the same way.
    notes: >-
      Bad air lies in the bottom of the sump like water, and kills in an hour. There is junk enough to build with. The
      stair comes out beside the pump house. The builders' foundation stone is set in the wall.
    secret: >-
      The foundation stone is a receipt. "Hired this day, HAROOM, to raise the water, at one jar yearly. Chain supplied
      by the town."
    details:
      - name: The lost things
        aka: [buckets, rubbish, junk, heap, chains]
        text: >-
          Buckets mostly, each with its length of chain. Among them are a doll, a set of teeth, and a number of coins
          from people who wanted something.
      - name: The crystals
        aka: [yellow crystals, fur, air]
        text: They grow to the same height on every wall, a little above your head. That is how deep the bad air is.
      - name: The stair
        aka: [stairs, steps, daylight]
        text: >-
          It comes down out of the light in good order, and stops twelve feet up. The rest is what you are standing on.
      - name: The foundation stone
        aka: [stone, inscription, wall]
        text: >-
          A dressed block, with three lines of lettering under the crust. It is laid out less like a dedication than a
          bill.
    remarks:
      anyone: >-
        "I feel wonderful," says {name}, slowly. "I think that's bad."
      Odo: >-
        "That groan is every nineteen seconds," says Odo. "Bearings don't do that. I don't know what does that."
    urgent:
      warning: The numbness has reached your wrists. Stay talking, and this place will start to keep things.
      cost:
        text: >-
          You find that you have been sitting down, with your pockets turned out, sorting their contents into the heap.
          Not all of it can be told from the rest.
        takes: soap, mat, sandals
        fact: The jar-bearer passed out in the sump, and has had no feeling in one fingertip since.
    no_return: The bad air has closed over the place where you were, and it would not let you go a second time.
    obstacle:
      goal: Get up out of the bad air
      difficulty: hard
      kinds: [affliction, height, terrain]
      passed: >-
        You get your face into air that tastes of nothing at all, and lie on the top step, with the jar, drinking that.
      held:
        - The daylight is as far up as ever, and you cannot feel your wrists.
        - You sit down for a moment among the spectacles, and it takes some remembering why you should get up.
      powers:
        soldier: It is only a siege from the inside. You have a ramp of buckets up in ten minutes, with a handrail.
        believer: You bless the air, which nobody has ever thought to do. It smells, briefly, of wet stone and mornings.
        scout: One cobweb in all this stillness is moving. Behind it is the masons' own way home.
      last_resort:
        try: Pile up rubbish until you reach
        success: {text: You faint twice. The heap is mostly buckets., condition: light-headed, tick: doom}
    approaches:
      - try: Hold your breath and climb
        roll: brawn + athletics vs hard
        words: [jump, scale]
        success: You reach the hanging stair with sparks in your eyes, and haul the jar up after.
        failure: {text: You have to breathe halfway. You wake at the bottom with a bucket on your foot., tick: doom}
        critical_success:
          text: >-
            Your last kick knocks a block out of the wall, and the bad air starts to pour away through the hole like
            bathwater. There is a ring on your little finger that you must have put your hand through.
          gives: ring
          fact: The bad air is draining out of the sump.
        critical_failure:
          text: >-
            The step that you had hold of has come down too, and the two above it. The mountain has one way up fewer
            than it had.
          fact: Three more steps have fallen from the stair in the sump.
      - try: Make a hoist from bucket chains
        roll: brains + craft vs normal
        words: [build, rope, ladder]
        success: Two hundred years of other people's carelessness takes your weight nicely.
        failure: {text: With numb fingers you build something very fine. It is not a hoist., tick: doom}
        critical_success:
          text: >-
            The counterweight bucket passes you on its way down, and tips a pair of spectacles into your lap. It is a
            good hoist. Plenty will be getting its property back for years.
          gives: spectacles
          set: hoist_built
          fact: There is a working hoist in the sump.
        critical_failure:
          text: >-
            When you pull the chain, it flings a bucket up the stairwell and out into the daylight. After a long time
            there is a distant crash of china, and a small cough.
          cools: sool
          fact: A bucket from the sump came through the roof of Sool's tent.
      - try: Ask the lost things the way out
        roll: weirdness + lore vs normal
        words: [listen, rings, magic]
        success: The rings all want to go home. You set one rolling, and follow it to a crack behind the stair.
        failure: {text: 'They all answer at once, and mostly about whose fault it was.', tick: doom}
        critical_success:
          text: >-
            It waits for you at the top, spinning on its edge, and lies down pointing at the town. The initials inside
            are the Warden's. She has always said that she left it in a drawer.
          gives: ring
          fact: The wedding ring from the sump is Hadda's, and it wants to go home.
        critical_failure:
          text: >-
            One set of teeth takes a particular dislike to you. Long after the others have stopped, you can hear it in
            the walls, keeping pace.
          set: teeth_follow
          fact: A set of false teeth from the sump is following the jar-bearer.
    asides:
      - try: Scrape the foundation stone
        unless: secret
        words: [read, examine, search]
        success: {text: It costs you breath that you need., reveal: true, penalty: short of breath}
    then: door

  door:
    title: The Pump House
    text:
      - >-
        The pump house is a stone drum on the summit, with no windows and no sails. Its bronze door is sixty feet high,
        which seems a lot for maintenance. There are nine bolts, a wax seal as big as a cartwheel, and a small hatch,
        rusted shut. The sun is getting low. Far below, Plenty is forming a queue.
      - {if: cracked_jar, text: The crack has been busy. The jar is down by a hand's breadth., set: short_measure}
      - {if: gallery.secret, set: his_name, closes: toast}
      - {if: diggings.secret, set: his_name, closes: toast}
      - {if: tent.secret, set: his_name, closes: toast}
      - {if: sump.secret, set: his_name, closes: toast}
      - {if: teeth_follow, text: 'Somewhere behind you, a set of teeth is making heavy weather of the last few steps.'}
    tip: >-
      This obstacle is major. A power will not clear it, but makes every approach two steps easier. It is a good place
      for a token.
    notes: >-
      Nobody has opened this door since it was hung. The bolts are linked by counterweights, and the seal carries an
      oath in old script. A warm draught comes under the sill. Nobody in Plenty knows what is inside.
    tags: [sand]
    secret: >-
      Every bolt is on the outside. The draught under the sill is breath, and whatever draws it is asleep just left of
      the door. You could go in on the right.
    details:
      - name: The bolts
        aka: [bolt, door, bronze, counterweights, runners]
        text: >-
          Nine, each as long as a bench, joined by rods that go into the wall. The bronze is green everywhere but round
          the hatch.
      - name: The seal
        aka: [wax, oath, script]
        text: >-
          "We the undersigned," it begins, and goes round and round to the middle. There are sixty thumbprints. None of
          them is quite steady.
      - name: The hatch
        aka: [small hatch, rust]
        text: >-
          It is the size of a tea tray, at the height of a low shoulder. Beside it are two small dents, from two
          centuries of the same two knocks.
      - name: The pipe
        aka: [mortar, wall, drum, flagpole]
        text: >-
          It leaves the wall beside a bare flagpole and goes off down the mountain, sealed at every joint. Whoever laid
          it was anxious that none should leak on the inside.
      - name: The view
        aka: [Plenty, town, queue, sun]
        text: >-
          From here the town could be covered with a hand. The queue goes twice round the fountain, and its shadow is
          getting long.
    remarks:
      anyone: '{name} looks up the door, and goes on looking up. "What sort of pump needs to be able to walk in?"'
      Odo: >-
        "No sails, no flue, no shaft," says Odo. The listening rod comes slowly away from the wall. "I would like to be
        wrong about something."
      Borun: >-
        Borun lays a palm on the wall. "A house is built from the inside," he says. "This was built from the outside,
        quickly."
    no_return: There is nothing outside now but the sunset, and what you came for is in here.
    obstacle:
      goal: Open the great door
      difficulty: hard
      major: true
      kinds: [barrier, device, secret, object, enchantment]
      passed: There is a long bronze groan, and a gap, and out of the gap comes air that something has already breathed.
      held:
        - The door is sixty feet high, and does not notice. Down in Plenty, the queue has turned a corner.
        - It stays shut, and the sunlight moves a hand's breadth farther up it.
      powers:
        strongman: You put your back under the lowest bolt and stand. Eight of the nine decide to go with it.
        smuggler: >-
          The man who steals the lead off this roof is in today. He shows you which bolts are only painted on, and will
          want something for it.
        magi: You persuade the bronze that it is midnight in winter. It shrinks, ticking, and the bolts hang loose.
        occultist: The mason who fell off the lintel is still here, and still bitter. He tells you everything.
        handyman: Nine bolts, one counterweight, and a bird's nest in the pulley. You rehouse the bird.
        scholar: You have seen this door in a footnote. It gives the order of the bolts, and advises against.
        bushi: One stroke, straight down the crack. The seal and six bolts part. The other three are thinking about it.
        ascetic: Most of what holds this door is two centuries of not wanting to know. You set that part aside.
        mystic: You put an arm through the bronze and feel for the catch. It is warm in there, and the air is moving.
      last_resort:
        try: Chisel out the hatch
        success:
          text: It takes until the sun is red, and wakes everything on the mountain.
          tick: doom
          ambushed: party
    approaches:
      - try: Work out the order of the bolts
        roll: brains + investigation vs hard
        helped_by: secret
        words: [puzzle, counterweight, unlock]
        success: Fourth, ninth, first. Somewhere in the wall a weight sinks, and the rest draw themselves.
        failure: {text: Eight bolts slide back. The ninth shoots the other eight home again., tick: doom}
        critical_success:
          text: >-
            They draw so softly that a swallow nesting on the fifth does not wake. On the end of the last is stamped the
            order, for the use of whoever came to let somebody out. It has never been rubbed.
          fact: The door's makers meant it to be opened one day, and stamped the order on the last bolt.
        critical_failure:
          text: >-
            It shoots them so hard that the whole door tolls. Down in Plenty they take it for the signing bell, and the
            back of the queue starts to push.
          cools: hadda
          fact: The great door tolled like the signing bell, and started a crush in the square.
      - try: Unsay the oath on the seal
        roll: weirdness + lore vs hard
        words: [read, spell, wax]
        success: You read it backwards, from "for ever" to "we the undersigned". The wax runs, and the bolts with it.
        failure: {text: 'You stumble on a clause, and find that you have renewed it.', tick: doom}
        critical_success:
          text: >-
            One piece drops whole into your hand. Four miles off, an old woman sits up on her stool, finds that she can
            say anything she likes, and starts with the council.
          gives: wax
          warms: yeva
          set: oath_lifted
          fact: The carriers' oath is unsaid, and Yeva may speak freely.
        critical_failure:
          text: A sixty-first thumbprint has come up in the wax, still warm. You do not need to compare it.
          set: thumb_in_wax
          fact: The jar-bearer's thumbprint is on the great seal, with the founders'.
      - try: Lever it off its runners
        roll: brawn + craft vs hard
        words: [force, push, break]
        success: A flagpole, a boulder and everything you have. Sixty feet of bronze moves two feet, which is enough.
        failure: {text: The door stays where it is. The flagpole comes back., tick: doom}
        near_miss: {text: It shifts an inch. It spends the next hour shifting back., tick: doom}
        critical_success:
          text: >-
            Then it thinks again, and rolls the whole way back into the wall. The evening goes in, for the first time in
            two hundred years. A lump of the seal lands at your feet.
          gives: wax
          set: door_wide
          fact: The pump house door stands wide open.
        critical_failure:
          text: >-
            It goes over your head and off the summit, with the town's flag breaking out as it flies. Plenty sees its
            colours come down. People draw the usual conclusion.
          cools: hadda
          fact: Plenty saw its flag fall from the summit, and took it for surrender.
      - try: Feel for a way in along the pipe
        roll: finesse + investigation vs hard
        words: [sneak, squeeze, climb, gap]
        success: Where the pipe leaves the wall, the mortar is only mud. You post the jar through and follow it.
        failure: {text: You find a gap exactly as wide as you are. Getting out of it takes an hour., tick: doom}
        near_miss: {text: You fit. The jar does not. You go back for it., tick: doom}
        critical_success:
          text: >-
            Pressed into the mud on the inner side is a row of small handprints. Some mason's child made this gap on
            purpose, and left a cup in it. The cup is just out of anybody's reach.
          fact: A mason's child once left a gap in the pump house wall, and a cup.
        critical_failure:
          text: >-
            You get out by bracing against the pipe, and a joint parts. A breath of old damp goes by your ear, and is
            wasted.
          fact: A joint of the great pipe is sprung, and will drip for ever after.
      - try: Knock twice with the ladle
        if: ladle
        roll: swagger + ritualism vs hard
        helped_by: milestone.secret
        words: [manners, hatch]
        success: The door knows that knock. The hatch drops open like a jaw, just wide enough for a jar and its bearer.
        failure: {text: The echo makes it three. The door waits for somebody with manners., tick: doom}
        critical_success:
          text: >-
            From inside, very low, come two knocks in answer. They seem to have been made in someone's sleep. The ladle
            hums with them all the way down the handle.
          warms: giant
          fact: Something in the pump house knocked back.
        critical_failure:
          text: >-
            The echo goes on: four, five, nine. It is the knock that the founders used when they came to shorten the
            chain. Something inside draws in its feet.
          cools: giant
          fact: The knocking at the hatch sounded like the founders come again.
    asides:
      - try: Lie down and listen at the sill
        unless: secret
        roll: weirdness + survival vs normal
        helped_by: milestone.secret
        words: [examine, search, draught]
        success: {text: Your hair blows one way. After a long while it blows the other., reveal: true}
        failure: You get an earful of warm grit.
        critical_success:
          text: >-
            Between one and the next there is a mutter, in a voice like furniture being moved. It is counting. It gets
            to eleven, and begins again.
          fact: Whatever sleeps in the pump house counts to eleven in its sleep.
        critical_failure:
          text: >-
            You sneeze, straight under the door. The draught stops. It is a long time before it starts again, and then
            it is quieter.
          fact: Something in the pump house heard a sneeze under the door.
    then:
      - {if: secret, ambushed: foes}
      - if: progress
        text: >-
          There are voices on the path. Word of you has run downhill, and half of Plenty has left Sool's queue and
          climbed up to see.
        set: town_came
      - go: boss

  boss:
    title: The Pump
    text:
      - >-
        There is no pump. There is a wheel, and chained to it by the neck, a Doomgiant, white with salt. For two hundred
        years he has sent water down a sealed pipe one yard beyond his reach. His eyes have crusted shut. He smells the
        jar and grabs, and if he gets it he will crush it before he can drink. The slack of his chain lies in loops at
        your feet, and a slab of salt hangs from the roof above his head.
      - {if: party, text: His lice have smelt it too. They are the size of dogs.}
      - closes: stopped
    tip: >-
      The front row trades blows; the back row is safer but strikes at −1. When a foe announces a move, Defend, Shield
      its target, or Impose to cancel it. /auto fights for you.
    notes: >-
      The giant is mad with thirst, not wicked. He wants the jar. Blows crack the salt off him and tire him; nobody is
      trying to kill him. The lice want anything damp.
    people: [giant]
    details:
      - name: The wheel
        aka: [spokes, capstan, track, floor]
        text: It lies flat, as wide as the square at home. Round it runs a trench, knee deep to him, that nobody dug.
      - name: The chain
        aka: [collar, links, neck]
        text: Each link is as long as an arm. It has been shortened twice; you can see the newer iron.
      - name: The sealed pipe
        aka: [pipe, scratches]
        text: >-
          It comes up out of the floor and goes out through the wall. The stone a yard short of it is scored with
          fingernail marks.
      - name: The salt
        aka: [crust, eyes, lice, louse]
        text: It is two centuries of sweat. It hangs from his brows in slabs, and things live in the cracks.
    remarks:
      anyone: >-
        "That's the pump," says {name}. "That's who has been doing it. Keep the jar behind me."
      Borun: '"Strike the salt and not the man," says Borun. "It will come off along the bed. I am sorry, sir."'
    no_return: That is over, and neither of you has the strength to do it again.
    fight:
      goal: Bring him to his knees, and save the jar
      foes:
        - name: The Doomgiant
          rank: boss
          mighty: true
          tags: [blind, incorruptible]
          shows:
            - >-
              {Your} blow skids off the salt. He turns, not to {you}, but to the slop of the jar.
            - He steps out of {your} reach without knowing it. His feet still want to go round.
            - >-
              {Your} swing rings on the collar. Under it his neck is as thin as an old man's wrist.
          moves:
            - {name: Blind fist, does: crush, tell: 'He sniffs, turns his head, and lifts a fist like a hayrick.'}
        - name: Salt louse
          tags: [beast]
        - {name: Late louse, count: 1, arrives: 2, if: party, unless: party_of_3, tags: [beast]}
        - {name: Mother of lice, rank: elite, arrives: 2, if: party_of_4, tags: [beast]}
      manoeuvres:
        - name: Call him Haroom
          words: [name]
          if: his_name
          does: stun
          difficulty: easy
          text: He stops with his arm in the air. Nobody has said it to his face for a very long time.
        - name: Stand still, and let him miss
          words: [freeze, silent, quiet]
          unless: party
          does: wound
          difficulty: easy
          text: With only one of you to listen for, he loses you altogether, and punches the wheel.
        - name: Whistle up the Alderman
          words: [crocodile]
          if: the_alderman
          does: wound
          difficulty: normal
          text: Eighteen feet of crocodile comes through the door and takes up the matter of the giant's ankle.
        - name: Have Plenty haul on the chain
          words: [townsfolk, town, heave]
          if: town_came
          does: wound
          difficulty: hard
          text: Bettany calls the heave, as she has for half of them before. The giant's head comes down a yard.
      things:
        - name: The chain
          aka: [slack, loops, links]
          try: Loop the chain round his wrist
          does: disarm
          text: >-
            You drop a loop over his wrist and the other end over a spoke. His next grab stops short, and the one after.
        - name: The slab of salt
          aka: [slab, salt, roof, ceiling]
          try: Bring the slab down on him
          on: The Doomgiant
          does: wound
          text: >-
            It has been two hundred years growing, and it comes down all at once. He says "Oh," in quite an ordinary
            voice.
        - name: The jar
          aka: [water, drink, drop, mouthful]
          try: Flick him a few drops
          does: stun
          text: Three drops land on his lip. He stands quite still, so as not to lose them.
      won:
        text: >-
          The salt splits off him in slabs. He goes down on one knee, then on his side, and lies with his mouth open.
        go: mouth
      lost:
        - {text: 'A hand closes round you, feels you over, and has an idea.', condition: squeezed}
        - {if: party, text: 'It takes him a long while to find and gather up the rest.', tick: [doom, doom]}
        - go: wheel
      fled:
        text: >-
          You are nearly at the door when he whips the slack of his chain across the floor, and reels in what it finds.
        tick: doom
        go: wheel
      yielded:
        text: You stand still and let the hand find you. It is surprised, and almost careful. Then it has an idea.
        go: wheel
      deal:
        text: >-
          "Some now," you say, "and the rest if you lie down." You slop a third of the jar into his palm. He sucks it
          dry, thinks for a long time, and lies down with his mouth open.
        set: short_measure
        tick: doom
        go: mouth
    then: mouth

  wheel:
    title: Your Turn
    text:
      - text: >-
          He has wound a loop of his chain round you and hung you on the wheel. "YOU," he says, in a voice like a well
          caving in, "DO IT." Then the effort catches up with him, and he topples. The jar has rolled under the
          pipe, whole, where he cannot reach. Nor can you. The last sunlight is climbing the wall.
        set: on_the_wheel
    notes: >-
      The giant is spent, and wants someone else to know what it is like. Each link is as long as an arm. A great
      weariness comes off the wheel, and whoever touches it feels they have always been here.
    people: [giant]
    details:
      - name: The loop
        aka: [chain, link, links]
        text: >-
          It goes round you twice. He has tucked the end in, as one would for a child, and the links are wide enough to
          put a shoulder through.
      - name: The wheel
        aka: [spoke, handle, grip]
        text: The spoke is worn into the shape of his hands. You could sit in the place for the thumb.
      - name: The sunlight
        aka: [light, wall, sun, tally]
        text: >-
          A red bar, climbing. It passes over scratches in fives, nearly two hundred of them, and then over a stretch of
          bare wall.
    remarks:
      anyone: >-
        "Don't push it," says {name}. "I know it seems the natural thing. I think that's how it starts."
      Senn: '"It is a circle," says Senn, comfortably. "We are as near the end as he ever was."'
    urgent:
      warning: The bar of light has nearly reached the roof, and your hands have begun to fit the spoke.
      cost:
        text: >-
          You find that you have been pushing for some time. The giant hears the wheel creak without him, and learns
          that it could have been anybody.
        cools: giant
        fact: The jar-bearer's palms bear the grain of the wheel, and always will.
    no_return: You have had your turn.
    obstacle:
      goal: Get off the wheel before sunset
      difficulty: hard
      kinds: [restraint, object, enchantment]
      passed: The chain lets you go, and you drop to the floor within reach of the jar.
      held:
        - The wheel turns a little with your struggling, and shows you the sunlight, higher up the wall.
        - The chain takes up the slack. Under the pipe, the jar lies just where it did.
      powers:
        strongman: It was forged to hold a giant who had agreed to it. You have agreed to nothing.
        magi: You tell one link that it is a smoke ring. It holds the shape beautifully as you step through.
        handyman: Two centuries without oil. You find the link that has worn to a wire, and give it a quarter turn.
        bushi: There is room to draw one inch of blade. You had not planned on using more.
        ascetic: >-
          The wheel says that you have always been here. You agree, and have always been leaving. The loop goes slack.
        mystic: The chain is very real. You are able to be flexible on the point.
      last_resort:
        try: Turn the wheel until it unwinds
        success: {text: One turn takes all you have. He has done millions., tick: [doom, doom]}
    approaches:
      - try: Wriggle out through a link
        roll: finesse + stealth vs hard
        words: [slip, squeeze, escape]
        success: You leave some skin and a sleeve, and drop to the floor beside the jar.
        failure: {text: 'The wheel shifts, and carries you slowly up into the roof and slowly down again.', tick: doom}
        near_miss: {text: You get one shoulder out. Getting it back takes longer., tick: doom}
        critical_success:
          text: >-
            The loop stays on the spoke, holding your sleeve out in a pushing attitude. The giant feels it over, and
            makes a noise that brings down dust. It takes you a moment to recognise a laugh.
          warms: giant
          fact: The giant has laughed, for the first time since he was hired.
        critical_failure:
          text: >-
            On the way down your heel drags through his tally on the wall. It was the only thing in here that he had
            made. He hears it go.
          cools: giant
          fact: The giant's tally of jars has been scraped from the wall.
      - try: Shout for Plenty to pull you down
        if: town_came
        words: [help, town, call]
        success: >-
          They come out from behind the door. Bettany turns you, tells you to push, and delivers you on to the floor.
      - try: Ask him what he is owed
        roll: swagger + insight vs hard
        helped_by: his_name
        words: [talk, persuade, apologise]
        success: '"ELEVEN," he says at last. Nobody has ever asked. One finger moves, and the loop falls open.'
        failure:
          text: He has heard a great many promises through that hatch. He turns his face to the wall.
          tick: doom
        near_miss: {text: 'He starts to count it up, loses his place, and starts again.', tick: doom}
        critical_success:
          text: >-
            "AND A HALF," he adds. "ONE YEAR SHE TRIPPED." He feels about for you, and sets you on your feet, and
            brushes you down with a thumb.
          warms: giant
          fact: The giant is owed eleven and a half jars, and has been asked.
        critical_failure:
          text: >-
            By ill luck you have used the very words of the man who brought the collar. He says the next sentence for
            you, in that man's voice.
          cools: giant
          fact: The jar-bearer spoke to the giant in the words of the man who collared him.
    then:
      - unset: on_the_wheel
        go: mouth

  mouth:
    title: One Jar Yearly
    text:
      - >-
        You stand by his mouth with the last water in Plenty. This is the priming. It is his whole wage, and for eleven
        years he has worked without it. One drink and he will turn the wheel again. The collar is closed by a pin that a
        child could pull, from the outside.
      - if: progress
        text: Half of Plenty has climbed up after you, and stands along the wall with its cups behind its back.
      - {unless: progress, text: 'The town has not followed you up. If he walks away, the wheel stays still.'}
      - {if: hum_heard, text: 'He is humming, very low. It is the note that you sent up the conduit.'}
      - {if: door_wide, text: The sun comes in at the open door and lies along his arm. He keeps the arm quite still.}
    notes: >-
      The last choice, and the player's alone: do not steer it. The giant wants a drink, and after that to be asked. He
      has never seen the town.
    people: [giant]
    details:
      - name: The pin
        aka: [collar, catch]
        text: >-
          A plain iron peg with a ring on it, no longer than a finger. It is not even rusty. Somebody greased it well,
          meaning to come back.
      - name: His mouth
        aka: [mouth, tongue, teeth, lips]
        text: The tongue is cracked like the bed of a pond. One tooth is worn into a notch, where a ladle would go.
      - name: His eyes
        aka: [eyes, face, salt]
        text: >-
          The crust has broken from one of them. It is brown, and about as wide as the jar, and it is looking at you
          rather than at the water.
      - name: The wheel
        aka: [pipe, trench]
        text: >-
          It has stopped with one spoke pointing at the door. Far down the pipe, if you hold your breath, you can hear a
          town holding its own.
    remarks:
      anyone: '{name} starts to say something, and looks at the pin, and at the pipe. "You carried it," {name} says.'
      Tamsin: >-
        "I can make a song of it either way," says Tamsin. "I'll get it right, mind. That's what I'm banned for."
      Ishka: >-
        "They've all gone quiet," says Ishka. "Every one of them. They want to see what you do."
    no_return: The jar is poured, and cannot be poured again.
    approaches:
      - try: Pour, and leave the collar on
        words: [chain, keep, prime]
        success: {text: 'It takes a long time to go down. He sighs, and feels about for the wheel.', end: old_terms}
      - try: Free him, and ask him to stay
        roll: swagger + suggestion vs hard
        helped_by: [ladle, goodwill_in_town]
        hindered_by: short_measure
        unless: his_name
        words: [pin, unchain, persuade]
        risk: he may leave
        success: {text: 'You pour, pull the pin, and ask. He rubs his neck and thinks about it.', end: wages}
        failure:
          - text: You pour, pull the pin, and ask. He hears you out. "NO," he says, trying the word, and likes it.
          - {if: progress, end: by_turns}
          - end: gone
        critical_success:
          text: >-
            "ASK AGAIN," he says. You ask again. He had made up his mind the first time, but he wanted to hear how it
            went.
          warms: giant
          set: asked_twice
        critical_failure:
          text: >-
            He stands, for the first time, all the way up. The roof was not built with that in mind, and goes off down
            the far side of the mountain like a hat.
          set: roof_off
      - try: Free him, and ask him by name
        if: his_name
        unless: short_measure
        words: [pin, unchain, haroom, stay]
        success:
          text: >-
            You pour a full jar, pull the pin, and tell him what Plenty says before it drinks. "EVERY TIME?" says
            Haroom.
          end: wages
      - try: Free him, and plead by name
        if: [his_name, short_measure]
        roll: swagger + insight vs normal
        helped_by: goodwill_in_town
        words: [pin, unchain, haroom, stay]
        risk: he may leave
        success:
          text: >-
            "SHORT," says Haroom. You tell him where the rest went, and what Plenty says before it drinks. "EVERY TIME?"
          end: wages
        failure:
          - text: '"SHORT," says Haroom, looking into the jar. "EVEN NOW." He lays the collar down quite gently.'
          - {if: progress, end: by_turns}
          - end: gone
        critical_success:
          text: >-
            He has you account for every drop, and nods at each. Then he tips the jar back towards you, with a mouthful
            left in it. "YOU CARRIED IT," he says.
          warms: giant
          set: shared_cup
        critical_failure:
          text: >-
            The collar rolls. It finds the door, and then the path, and you both listen to it all the way down to
            Plenty, where it fetches up against the fountain.
          set: collar_in_town
      - try: Free him; let Plenty take a turn
        if: progress
        words: [town, people, release]
        success:
          text: You pour, and pull the pin. Then you look at the town until it puts down its cups.
          end: by_turns

endings:
  wages:
    title: Fair Wages
    won: true
    text:
      - >-
        He stays, on terms: no collar, two days off, and first drink from the pipe. The water reaches Plenty as Sool is
        uncapping his ink. That evening the giant walks down to see the place, and four hundred people raise their cups,
        say what they always say, and stop dead. "YES?" says Haroom.
      - {if: ladle, text: Yeva has her ladle back. They turn out to have a great deal to talk about.}
      - if: pick
        text: On his first day off he visits the diggings. Afterwards there are no diggings, and Sweetwell goes home.
      - {if: the_alderman, text: The Alderman is re-elected.}
      - {if: asked_twice, text: 'It is in the terms that he shall be asked every morning. Some days he has it twice.'}
      - {if: shared_cup, text: He tells everybody that you and he have drunk together.}
      - {if: cups_left, text: 'The cups on the rim of the fountain fill where they stand, in rows.'}
      - {if: thimble, text: 'Bettany has her thimble back, full, and uses it on a girl four hours old.'}
      - {if: tunk_resigned, text: 'Tunk reopens the baths, and is strict about running.'}
      - {if: swimmers_back, text: 'Some forty people come in off the salt pan, arguing about whose boots are whose.'}
      - {if: no_drum, text: 'The band plays with no drum, until he sees the difficulty and taps a foot.'}
      - {if: thought_dead, text: 'The food was got in for your wake, and it seems a pity to waste it.'}
      - {if: pick, closes: sweetwell}
      - closes: [signing, toast, by_sunset, lent]
    goals: '{name} sets out to {goal}, and is owed a favour by someone sixty feet tall.'
  by_turns:
    title: Everybody's Turn
    won: true
    text:
      - >-
        The giant ducks out under the lintel and walks north, towards a rumour of rain. It takes ninety people to move
        the wheel. At sunset the fountain coughs, and spits on Sool's contract. There is a rota now, and everybody hates
        it, and nobody in Plenty ever again leaves a tap running.
      - {if: her_deaf_ear, text: Tunk keeps the list.}
      - {if: the_alderman, text: The Alderman is excused.}
      - {if: roof_off, text: 'With the roof gone it is quite pleasant up there, and people bring lunch.'}
      - {if: collar_in_town, text: 'The collar is left where it stopped. Children are taken to see it, and told.'}
      - {if: road_marked, text: 'The shifts go up by your markers, and the lake has not had one of them.'}
      - {if: called_plen, text: You are on the rota as Plen.}
      - if: pit_struck
        text: 'Sweetwell, which never did stand up again, walks over in a body and takes Mondays.'
        closes: sweetwell
      - closes: [signing, by_sunset, lent]
    goals: '{name} leaves to {goal}, but is down for alternate Thursdays.'
  old_terms:
    title: The Old Arrangement
    won: true
    text:
      - >-
        The wheel turns. By sunset there are children sitting in the fountain, and Sool is folding his table. Plenty
        votes to send the jar every spring without fail, and to put a new seal on the door. At the feast they fill your
        cup to the brim. "Haroom," they all say. If you listen, you can hear the mountain creak.
      - {if: ladle, text: Yeva does not come to the feast.}
      - {if: oath_lifted, text: 'Yeva can tell anyone now what is up there, and does. They say that she is getting on.'}
      - {if: thumb_in_wax, text: 'They copy the new seal from the old, with all sixty-one thumbs.'}
      - {if: geranium, text: 'Mrs Tunk gives you a cutting. It does very well, and needs a lot of watering.'}
      - {if: hoist_built, text: 'Your hoist brings up everything that Plenty ever lost, and nobody looks any higher.'}
      - closes: [signing, by_sunset]
    goals: '{name} goes on to {goal}, with a full waterskin, and knows who filled it.'
  gone:
    title: A Good Deed
    won: false
    text: >-
      He steps over the wall and is gone in a dozen strides. You put your shoulder to the wheel, and it does not notice.
      Plenty signs at sunset. Years later, word reaches the salt pits of a giant on the coast, who sits in a river all
      day with his mouth open. It is said that he looks well.
    goals: '{name} still means to {goal}, and has freed one more giant than most people.'
  signed:
    title: A Cup a Day
    won: false
    text:
      - >-
        The bell rings in Plenty. The town has waited as long as it could. They sign in order of age, and Sool blots
        each name and hands over the first cup himself. By morning the doors stand open and the sand has started on
        Cistern Street. You still have the jar.
      - {if: goodwill_in_town, text: Bettany signs last. She keeps looking up the road.}
    goals: '{name} may yet {goal}. The way there leads past the salt pits, and people look up.'
  new_pump:
    title: The New Pump
    won: false
    text: >-
      The light leaves the wall, and far below a bell rings. Plenty has signed. In the morning Sool comes up with two
      clerks, looks at the giant, looks at you, and asks whether you have considered a career in water. It takes you
      until spring to get away.
    goals: '{name} has all winter, going round, to plan how to {goal}.'
  sold:
    title: A House with a Fountain
    won: false
    text: >-
      Sool keeps his word; he always does. The house is white and faces the sea. The salt on the table is very good, and
      comes in a box with a picture of the pits. The fountain runs all day and all night. After a year you have it
      turned off.
    goals: '{name} can now afford to {goal}, and keeps putting it off.'
  put_down:
    title: One Swallow Each
    won: false
    text: >-
      You set the jar down somewhere level. Hadda fetches it herself, and shares it out with a thimble, and it comes to
      one swallow each, as everybody always said. "Haroom," says Plenty, and goes to find a pen. Nobody blames you. On
      the mountain something creaks once more that night, and then leaves off.
    goals: '{name} goes off to {goal}, and walks for some time with one shoulder low.'
