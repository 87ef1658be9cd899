format: 1
title: The Last Water
rules: dunes
blurb: One jar is left. Carry it up a mountain and pour it away.
author: The Solo Engine authors

goal: Carry the last jar to the pump
intro: >-
  Nine days ago the pump on the mountain stopped, and the town of Plenty is down to one jar of water. A dry pump must be
  primed, so somebody has to carry that jar up there and pour it away.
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
    obstacle:
      goal: Stop the cart before the stairs
      difficulty: normal
      kinds: [burden, device, terrain]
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
      - try: Leap aboard and pin the brake
        roll: finesse + craft vs normal
        words: [jump, lever, wheel, jam]
        risk: a cracked jar
        success: You land beside the jar and ram the pin home. The wheels shriek, smoke and hold.
        failure:
          text: The lever kicks back and strikes the jar. It rings flat. The cart does not slow.
          set: cracked_jar
      - try: Shout the street into action
        roll: swagger + suggestion vs normal
        words: [yell, call, order, crowd, carpet]
        success: The carpet seller flings his whole stock into the road. The cart wades to a halt in the best of it.
        failure:
          text: Everybody moves at once, mostly into each other. The cart goes through a gap, slopping.
          tick: doom
    then:
      text: Warden Hadda ropes the jar to a carrying frame. "Through the square," she says. "Don't catch anyone's eye."
      go: square

  square:
    title: The Dry Fountain
    text: >-
      The square has brought its cups. On the rim of the fountain sits Factor Sool of the Salt Company, with a contract:
      a cup a day each, for twenty years in his pits. It is open until sunset. "Or there's that jar," he remarks.
      Bettany the midwife steps into your path and holds out a thimble. "Haroom," she says, as everyone here does before
      they drink. She waits.
    tip: >-
      Each roll is a nine-sided die plus your traits, and the menu shows the odds. Miss by one, and a token can make it
      up. You start with two.
    notes: >-
      Bettany wants a mouthful for a woman in labour, and everyone behind her has as good a reason. Shared out, the jar
      is one swallow each. Sool is courteous and freshly shaved; he wants it drunk, so that the town must sign. Nobody
      knows why they say "Haroom".
    obstacle:
      goal: Get the jar through the crowd
      difficulty: hard
      kinds: [crowd, belief, price]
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
          set: goodwill_in_town
        risk: arrest
        failure:
          text: >-
            "With what security?" Sool asks. In the uproar his bailiffs take you into safe keeping, and the jar too.
          tick: doom
          go: lockup
      - try: Find the one they will listen to
        roll: brains + insight vs normal
        words: [read, watch, leader, midwife]
        success: >-
          They all keep glancing at the gravedigger. You ask his professional opinion. He takes off his hat and stands
          aside.
        failure:
          text: You appeal to the schoolmaster. He agrees with you at such length that several people go and sign.
          tick: doom
      - try: Slip round behind the stalls
        roll: finesse + stealth vs normal
        words: [sneak, hide, creep]
        success: You go by way of the fishmonger's, where nobody has had reason to look for some years.
        risk: arrest
        failure:
          text: The jar sloshes. Every head turns. Sool's bailiffs reach you first, and arrest you for provocation.
          tick: doom
          go: lockup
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
    obstacle:
      goal: Get past Bailiff Tunk
      difficulty: hard
      kinds: [guard, barrier, duel, object, price]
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
      - try: Knock out the hinge pins
        roll: brawn + craft vs hard
        words: [break, force, smash]
        success: The gate opens from the wrong side. The chain remains perfectly secure, and Tunk goes on guarding it.
        failure:
          text: The top pin shears and the gate settles on your foot. Tunk adds something to the list.
          condition: limping
          tick: doom
    then: milestone

  lockup:
    title: Safe Keeping
    text: >-
      The Company's lock-up is the old public baths. You are in the deep end, under an iron grating, with a mosaic of a
      dolphin. The jar stands up on the edge with a label round its neck. Bailiff Tunk sits beside it, not looking at it
      so hard that he is sweating, which he cannot afford. The drain in the floor smells of open country.
    tip: >-
      A failure never stops the story. Your power works once an adventure, with no roll, and joins the menu wherever it
      fits. /sheet shows what yours does.
    notes: >-
      Tunk is a local boy who wants to keep his job and not be the man who drank the last water. The grating has a cheap
      padlock. The back door of the baths opens outside the town wall.
    obstacle:
      goal: Get out, with the jar
      difficulty: normal
      kinds: [restraint, guard, object]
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
      - try: Find where the drain comes up
        roll: brains + investigation vs normal
        words: [search, crawl, tunnel]
        success: It comes up in the towel cupboard, directly behind Tunk.
        failure:
          text: It comes up, after a long crawl, in the shallow end.
          tick: doom
    then:
      text: You leave by the back door with the jar, still labelled. The mountain is in front of you.
      go: milestone

  milestone:
    title: The Carrier's Hut
    text:
      - >-
        Where the way forks, an old woman sits under a ladle as long as an oar. Yeva carried a jar to the pump every
        spring, until the town saved money by stopping. "Eleven years," she says. "I did wonder how long it would stand
        for it." Left is the salt road and the Company's diggings. Right is the dry conduit, and the dark.
      - {text: Behind you a bell clanks once. The first family has signed., tick: doom}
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
          set: short_measure
      - try: Look closely at the ladle
        unless: secret
        roll: brains + investigation vs normal
        words: [examine, search, ask]
        success: {text: She sees what you have noticed. "I swore not to tell. I never swore not to nod.", reveal: true}
        failure: '"It''s a ladle," says Yeva. "Have they not got them in town any more?"'
      - try: Patch the crack with thorn gum
        if: cracked_jar
        roll: finesse + survival vs easy
        words: [mend, fix, repair]
        success: {text: 'Gum, goat hair and a thumb. The dark thread dries and does not come back.', unset: cracked_jar}
        failure: The gum sticks to everything but the jar. It will have to leak.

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
    obstacle:
      goal: Cross without believing it
      difficulty: hard
      kinds: [illusion, enchantment, terrain, affliction]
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
      - try: Tell the lake what it is
        roll: weirdness + ritualism vs normal
        words: [spell, dispel, magic, banish]
        success: You taste the shore and name it salt, three times. The boat is the last thing to go.
        failure:
          text: The lake listens politely, and adds a heron. You watch it for longer than you meant to.
          tick: doom
      - try: Shut your eyes and march
        roll: brawn + survival vs hard
        words: [walk, endure, blindfold]
        success: You feel it close over your head. You keep walking, and keep breathing, and it gives up.
        failure:
          text: You march for an hour and open your eyes beside the boots. There seems to be a space left for yours.
          condition: sunstruck
          tick: doom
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
    obstacle:
      goal: Get the jar past the crossbow
      difficulty: hard
      kinds: [ambush, guard, crowd, duel]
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
      - try: Get the cutters to down tools
        roll: swagger + suggestion vs hard
        helped_by: goodwill_in_town
        words: [strike, rally, persuade]
        success: They sit down, all fifty. Krake has one bolt and a quota. She comes down to shout, and you go up.
        failure:
          text: '"We had someone like you," a man says, not unkindly. "That''s him, with the barrow." The picks resume.'
          tick: doom
      - try: Climb the pit wall behind her
        roll: brawn + athletics vs hard
        words: [scale, cliff]
        success: Thirty feet of salt, with the jar on your back, and every cut on your hands reporting in.
        failure: {text: A ledge turns to powder. You land underneath the jar and save it., hurt: true, tick: doom}
    asides:
      - try: Borrow the day-book
        unless: secret
        roll: finesse + investigation vs normal
        words: [read, ledger, steal, search]
        success: {text: A cutter coughs at the right moment., reveal: true}
        failure: {text: The nail squeaks. The crossbow swings your way and stays there., penalty: Krake is watching}
      - try: Pass a cup among the cutters
        words: [give, share, water, drink]
        success:
          text: It goes round twelve of them and comes back damp. The twelfth leaves her pick where you will trip on it.
          gain: pick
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
    obstacle:
      goal: Leave awake, with the jar
      difficulty: hard
      kinds: [affliction, belief, price]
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
      - try: Work out what he is afraid of
        roll: weirdness + insight vs normal
        words: [read, sense, fear]
        success: >-
          He flinches whenever the mountain creaks. You offer to take him up there with you. He has the door cleared.
        failure: {text: You look deep into his eyes. They are very restful. Some time goes by., tick: doom}
      - try: Kick out the tent pole
        roll: brawn + athletics vs hard
        words: [fight, break, force]
        success: You crawl out from under an acre of silk. Behind you, somebody falls into the bath.
        failure: {text: Your leg gets the message late. The clerks help you back to your cushion., tick: doom}
    asides:
      - try: Read his papers upside down
        unless: secret
        roll: brains + lore vs normal
        words: [deed, box, search]
        success: {text: The hand is antique but the sum is simple., reveal: true}
        failure: Sool closes the box with one finger, and offers you a biscuit.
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
    obstacle:
      goal: Satisfy the dead carriers
      difficulty: hard
      kinds: [spirit, belief]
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
      - try: Recite their names in order
        roll: brains + lore vs hard
        words: [remember, history, niches]
        success: Each steps back on being named. The last asks if Yeva still has that cough.
        failure: {text: You put Old Amsa before Young Amsa. It was the other way round. They explain why., tick: doom}
      - try: Dodge through them
        roll: finesse + athletics vs normal
        words: [run, dash, push]
        success: They are two hundred years out of practice. Criticism follows you up the tunnel.
        risk: a long fall
        failure:
          text: A cold hand corrects your posture. You step sideways, on to a part of the floor that is a shaft.
          tick: doom
          go: sump
    asides:
      - try: Study the oldest carving
        unless: secret
        roll: weirdness + investigation vs normal
        words: [examine, search, look]
        success: {text: It is too worn for eyes. You read it with your fingers., reveal: true}
        failure: A woman, a jar, a mountain. The sculptor seems to have been bad at mountains.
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
    obstacle:
      goal: Reach the ladder
      difficulty: hard
      kinds: [beast, device, height]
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
      - try: Walk the pipe above him
        roll: finesse + athletics vs hard
        words: [balance, climb, cross]
        risk: a cracked jar
        success: He keeps pace underneath, mouth open, like someone holding a door.
        failure:
          text: The pipe rolls. You save the jar from the crocodile by hitting it on the wall.
          set: cracked_jar
          tick: doom
      - try: Hold his jaws shut
        roll: brawn + survival vs hard
        words: [wrestle, fight, grab]
        success: >-
          All his strength is for closing. You tie him up with a strap, like a parcel, and slip the knot from the
          ladder.
        failure: {text: You have the jaws. You had not thought about the tail., hurt: true, tick: doom}
    asides:
      - try: Ease the hook out of his lip
        roll: finesse + insight vs normal
        words: [help, heal, free, remove]
        success:
          text: It comes out with a creak. He still wants the jar, but he looks at you as at a constituent.
          set: the_alderman
          bonus: a grateful crocodile
        failure: {text: It is the wrong moment. You keep the hand., penalty: an offended crocodile}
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
    obstacle:
      goal: Get up out of the bad air
      difficulty: hard
      kinds: [affliction, height, terrain]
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
      - try: Make a hoist from bucket chains
        roll: brains + craft vs normal
        words: [build, rope, ladder]
        success: Two hundred years of other people's carelessness takes your weight nicely.
        failure: {text: With numb fingers you build something very fine. It is not a hoist., tick: doom}
      - try: Ask the lost things the way out
        roll: weirdness + lore vs normal
        words: [listen, rings, magic]
        success: The rings all want to go home. You set one rolling, and follow it to a crack behind the stair.
        failure: {text: 'They all answer at once, and mostly about whose fault it was.', tick: doom}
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
      - {if: gallery.secret, set: his_name}
      - {if: diggings.secret, set: his_name}
      - {if: tent.secret, set: his_name}
      - {if: sump.secret, set: his_name}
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
    obstacle:
      goal: Open the great door
      difficulty: hard
      major: true
      kinds: [barrier, device, secret, object, enchantment]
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
      - try: Unsay the oath on the seal
        roll: weirdness + lore vs hard
        words: [read, spell, wax]
        success: You read it backwards, from "for ever" to "we the undersigned". The wax runs, and the bolts with it.
        failure: {text: 'You stumble on a clause, and find that you have renewed it.', tick: doom}
      - try: Lever it off its runners
        roll: brawn + craft vs hard
        words: [force, push, break]
        success: A flagpole, a boulder and everything you have. Sixty feet of bronze moves two feet, which is enough.
        failure: {text: The door stays where it is. The flagpole comes back., tick: doom}
        near_miss: {text: It shifts an inch. It spends the next hour shifting back., tick: doom}
      - try: Feel for a way in along the pipe
        roll: finesse + investigation vs hard
        words: [sneak, squeeze, climb, gap]
        success: Where the pipe leaves the wall, the mortar is only mud. You post the jar through and follow it.
        failure: {text: You find a gap exactly as wide as you are. Getting out of it takes an hour., tick: doom}
        near_miss: {text: You fit. The jar does not. You go back for it., tick: doom}
      - try: Knock twice with the ladle
        if: ladle
        roll: swagger + ritualism vs hard
        helped_by: milestone.secret
        words: [manners, hatch]
        success: The door knows that knock. The hatch drops open like a jaw, just wide enough for a jar and its bearer.
        failure: {text: The echo makes it three. The door waits for somebody with manners., tick: doom}
    asides:
      - try: Lie down and listen at the sill
        unless: secret
        roll: weirdness + survival vs normal
        helped_by: milestone.secret
        words: [examine, search, draught]
        success: {text: Your hair blows one way. After a long while it blows the other., reveal: true}
        failure: You get an earful of warm grit.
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
        jar and grabs, and if he gets it he will crush it before he can drink.
      - {if: party, text: His lice have smelt it too. They are the size of dogs.}
    tip: >-
      The front row trades blows; the back row is safer but strikes at −1. When a foe announces a move, Defend, Shield
      its target, or Impose to cancel it. /auto fights for you.
    notes: >-
      The giant is mad with thirst, not wicked. He wants the jar. Blows crack the salt off him and tire him; nobody is
      trying to kill him. The lice want anything damp.
    fight:
      goal: Bring him to his knees, and save the jar
      foes:
        - name: The Doomgiant
          rank: boss
          tough: 1
          moves:
            - {name: Blind fist, does: crush, tell: 'He sniffs, turns his head, and lifts a fist like a hayrick.'}
        - name: Salt louse
      manoeuvres:
        - name: Call him Haroom
          if: his_name
          does: stun
          difficulty: easy
          text: He stops with his arm in the air. Nobody has said it to his face for a very long time.
        - name: Whistle up the Alderman
          if: the_alderman
          does: wound
          difficulty: normal
          text: Eighteen feet of crocodile comes through the door and takes up the matter of the giant's ankle.
        - name: Have Plenty haul on the chain
          if: town_came
          does: wound
          difficulty: hard
          text: Bettany calls the heave, as she has for half of them before. The giant's head comes down a yard.
      won:
        text: >-
          The salt splits off him in slabs. He goes down on one knee, then on his side, and lies with his mouth open.
        go: mouth
      lost:
        text: A hand closes round you, feels you over, and has an idea.
        condition: squeezed
        go: wheel
      fled:
        text: >-
          You are nearly at the door when he whips the slack of his chain across the floor, and reels in what it finds.
        tick: doom
        go: wheel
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
    obstacle:
      goal: Get off the wheel before sunset
      difficulty: hard
      kinds: [restraint, object, enchantment]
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
      - {unless: progress, text: 'Nobody has followed you up. If he walks away, the wheel stays still.'}
    notes: >-
      The last choice, and the player's alone: do not steer it. The giant wants a drink, and after that to be asked. He
      has never seen the town.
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
