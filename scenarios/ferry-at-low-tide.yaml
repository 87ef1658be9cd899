format: 2
title: Ferry at Low Tide
rules: dna
blurb: March a school across the seabed before the sea comes back.
author: The Solo Engine authors

goal: Get the school aboard the ferry
notes: >-
  Military science fiction, tired and humane, on Ondine, a farm moon whose planet drags the sea nine miles out and back.
  The war is nearly lost, and the Levy is taking everyone over twelve, and holding the younger ones until they are. The
  hero, a sergeant, was sent to collect a school and is walking it to a neutral ferry instead. Miss Adeyo wants every
  name answered. Major Strand of the Levy wants the school back. The children are never fired on, and none dies.

party:
  - name: Halloran
    tier: skilled
    concept: A sergeant who read the order twice and put it in the stove
    voice: Hoarse, and never raised
    items: [{name: Service carbine}, {name: Flare pistol}]
  - name: Third Section
    tier: basic
    count: 9
    companion: true
    concept: Nine rifles who voted to come, five to four
    voice: Corporal Bex complains for all of them
    items: [{name: Rifles}, {name: Blasting charge}]
  - name: Dredgers
    tier: elite
    count: 3
    concept: Three sisters in twelve-foot harbour suits
    voice: Slow, through loudhailers, finishing each other's sentences
    items: [{name: Cutting torches}, {name: Tow cable}]
  - name: Old Pim
    tier: basic
    leader: true
    companion: true
    concept: A cockle-picker who has been drowned twice
    voice: Cheerful about the worst case
    items: [{name: Cockle rake}, {name: Punt gun}]

items:
  flare: {name: Flare pistol, text: One red cartridge.}
  charge: {name: Blasting charge, text: "The only one. Bex has been using it as a pillow."}
  cable: {name: Tow cable, text: Two hundred yards of it. There will be no time to wind it in.}

people:
  adeyo:
    name: Miss Adeyo
    aka: [teacher, schoolteacher, schoolmistress, headmistress, miss]
    text: >-
      A small woman in a cardigan and her late father's waders, with a pencil through her hair. Her lips move slightly
      all the time. She is counting.
    want: every name in the register answered
    likes: [pencil, chalk, tea, torch, the register's lost page]
    voice: Level and grammatical. She has never had to say a thing twice
    needed: Miss Adeyo keeps the register, and the children will not go a step for anybody else.
    says:
      - '"Is it urgent, Sergeant, or is it only the war?" She keeps a finger on her place.'
      - >-
        "I have told them that this is a nature walk." She tucks in a label. "They are being very good about
        pretending."
      - '"You have a bootlace undone," she says, and waits, and so does everyone in earshot.'
    knows:
      - about: [children, school, pupils, class, kids, ages, how many, infants]
        says: >-
          "The youngest is five. Forty-one are over twelve, and Dilly Marsh will be on Thursday." She turns a page. "She
          had been looking forward to it."
      - about: [levy, army, war, order, conscription, quota, recruits, why run]
        says: >-
          "They had my top form last spring, when it was fifteen. I had letters from all of them until about June." She
          squares the register on her arm. "The spelling had improved."
      - about: [register, names, roll, book, counting]
        says: >-
          "A child who has been called by name and has answered will go another half mile." She shows you the ticks,
          very small, to save room. "I have no other equipment."
      - about: [parents, families, mothers, fathers, labels, home]
        says: >-
          "I sent a note home about an outing, and asked for stout shoes." She looks at the nearest child. "They came in
          three vests each, with the family photographs. Nobody asked what time we should be back."
      - about: [ferry, patience, plan, passage, neutral, destination, other side]
        says: >-
          "I wrote for a hundred and twelve halves and one adult, and had a postcard to say that she sails when she
          floats." She takes it out of the register, and puts it back. "It does not mention soldiers."
      - about: [herself, afraid, fear, past, regret, guilt, top form, last spring]
        says: >-
          "Last spring they asked me for a list of birthdays, and I gave it to them. In my best writing." She takes the
          pencil out of her hair and examines the point. "I thought it was for cards."
        at: friendly
    refuses: '"Not in front of the children, Sergeant." There is nowhere that is not.'
  nan:
    name: Nan Okoro
    aka: [goat's owner, goat girl, little girl, owner]
    text: >-
      Seven years old, with a front tooth missing and a length of washing line wound round her fist. Her label has a
      second label tied to it, for the goat.
    want: to hear somebody official say that the goat is coming
    likes: [sweets, toffee, apple, bell, seaweed, goat food]
    voice: Flat and legal, like one who has been told no before
    needed: Nan is one of the hundred and twelve, and Miss Adeyo will be calling her name.
    says:
      - >-
        "Miss said one thing each," says Nan, shortening the line. "He's one thing."
      - She looks you over, as far up as the belt. "Don't stand behind him. Or in front."
      - >-
        "I'm not tired. I'm only leaning." The goat takes the weight.
    knows:
      - about: [goat, name, animal, pet, bell]
        says: >-
          "He's called Minister." She pulls some of her sleeve out of him. "Dad named him. It's because he eats
          everything and you can't get rid of him."
      - about: [home, dad, father, mother, family, farm]
        says: >-
          "Dad said take the goat, because then I'd have to be sensible." She winds the line one turn tighter. "He had
          something in his eye the whole of breakfast."
        at: friendly
    refuses: >-
      "That's private," says Nan, and the goat moves between you.
  cook:
    name: Private Lusk
    aka: [cook, man frying, man with the pan, conscript, sentry]
    attitude: wary
    text: A conscript with his sleeves turned back twice. His rifle is holding up one end of the washing line.
    want: to eat one meal while it is hot
    likes: [cockles, food, salt, onion, butter]
    voice: Aggrieved, and never looking up from the stove
    says:
      - >-
        "If that's the relief, you're nine days late," he calls, without turning round, "and there isn't enough."
      - >-
        "I'm only the cook." He shields the pan with his body. "Take it up with someone who's had breakfast."
      - He scrapes at something that has stuck. "I was going to be a dentist," he says, to the pan.
    knows:
      - about: [patrol, picket, how many, soldiers, guards, reinforcements]
        says: >-
          "Twelve here, and six out walking." He turns something over. "They'll be back. They can smell this from a mile
          off."
      - about: [food, pan, frying, dinner, supper]
        says: >-
          "It was under the pipe," he says, and prods it. "It's stopped moving, so it's fish."
    if_gone:
      text: The pan is left on the heat, and begins to smoke.
      fact: Private Lusk, the picket's cook, never got his supper.
  signaller:
    name: The signaller
    aka: [radio operator, wireless operator, man on the roof, man in headphones]
    attitude: wary
    text: He has a scarf tied over his headphones to keep them on, and a message pad strapped to one knee.
    want: somebody at headquarters to acknowledge him
    likes: [batteries, cigarettes, gloves]
    voice: Procedure, at dictation speed
    says:
      - '"Say again?" He lifts one earphone, and lets it snap back. "No, not you, Control."'
      - '"Wait, out," he says, with a hand up, to the seabed in general.'
      - >-
        "Pump House to Control, Pump House to Control." He thumps the set. "I know you're there. I can hear the spoon in
        your tea."
    knows:
      - about: [wireless, radio, headquarters, control, orders, report, message]
        says: >-
          "Anything that moves, I'm to report it." He taps the pad. "I've sent them two hundred crabs. They've started
          to be short with me."
    if_gone:
      text: The headphones swing from the aerial by their lead, asking him to say again.
      fact: The signaller at the pump house is off the air.
  lieutenant:
    name: The lieutenant
    aka: [officer, man with shaving soap, commander]
    attitude: hostile
    text: One cheek is shaved. On the evidence of the other, it could have waited a month.
    want: to hold out until his patrol comes back
    likes: [towel, razor, mirror]
    voice: The manual, in a voice that has not finished breaking
    says:
      - '"This is a defended position!" He wipes soap out of his mouth. "You are required to have noticed!"'
      - '"Steady, men," he says. He looks round to see how it has been taken.'
      - '"I am not empowered to discuss anything." He points at you with what turns out to be the razor.'
    knows:
      - about: [surrender, terms, truce, let us pass, children, school]
        says: >-
          "If I let a school by, they'll make up the number from somewhere." The soap is drying on him. "I have two
          brothers in the juniors."
    if_gone:
      text: A shaving brush rolls along the pipe and drops off.
      fact: The pump house picket has lost its lieutenant.
  tobin_vey:
    name: Tobin Vey
    aka: [boy, vey, homesick boy, boy in the nozzle]
    text: >-
      Thirteen, in a better coat than the others. One sock is round his ankle, and the other is pulled up very
      carefully.
    want: to stay with his class, and for his mother not to worry
    likes: [sweets, toffee, horse, sticker, battery]
    voice: Polite and quick, the way of a boy used to being overheard
    needed: Tobin's name is in the register, and what becomes of him has to be settled to his face.
    says:
      - >-
        "I'm all right," Tobin says, before you have quite asked. It sounds well practised.
      - '"Please, what time is it?" He works something out on his fingers. "Thank you."'
      - He rubs one shoe on the back of the other leg. "I wasn't hiding. I was just being somewhere."
    knows:
      - about: [mother, mum, home, family, parents, homesick]
        says: '"She works late." He picks at the edge of his label. "She likes to know where I am."'
        unless: wreck.secret
        lead: Tobin Vey keeps asking the time, and keeps one sock pulled up.
      - about: [mother, mum, major, strand, home, family, quota]
        says: >-
          "She does the lists at the kitchen table. When she got to our school she sat there until the stove went out."
          He pulls his cuffs over his hands. "Then she cut my sandwiches."
        if: wreck.secret
      - about: [wireless, radio, sock, signal, lamps, tracking, following]
        says: >-
          "I never said where we were. I only said I was all right." He swallows. "I didn't know that they could tell
          from the direction it came."
        if: wreck.secret
      - about: [class, friends, school, ferry, stay, want, leave]
        says: >-
          "I'm in goal," he says. "I'm not good. But there isn't anyone else who'll do it, so I ought to go where they
          go."
      - about: [father, dad, vey, horse, sticker]
        says: >-
          "Dad had a real horse, before they called up the horses." He draws something in the wet with his toe. "He went
          along to see that it was treated properly."
        at: friendly
    refuses: >-
      "I'd rather not, if it's allowed," says Tobin, and stands on one leg.
  maddern:
    name: Captain Maddern
    aka: [orla, orla maddern, captain, master, ferry's master, skipper, woman with the mug]
    text: >-
      Grey plait, oilskin, carpet slippers. The log is under her arm in a waterproof bag, and she has not been seen
      without a mug in three wars.
    want: a reason that she can write in the log
    likes: [tea, cockles, ink, pen, papers]
    voice: Exact and unhurried, as if each sentence might be read out at an inquiry
    needed: Nobody but Captain Maddern can take the Patience over the bar in the dark.
    says:
      - >-
        "I am neutral, Sergeant. It isn't the same as having no opinion." She drinks. "It's a good deal more work."
      - She looks at her watch, then at the water, and finds that they agree.
      - >-
        "Anything you say to me goes in the log," she says, and moves the mug to her other hand. "So think how it's
        spelt."
    knows:
      - about: [law, rules, neutral, troopship, rifles, guns, soldiers, passage, aboard, reason]
        says: >-
          "I may not carry troops. I may sign on crew, and I must pick up the shipwrecked." She looks into the mug. "I'm
          only telling you what's in the book. Anyone might read it."
        lead: The Patience may sign on crew, and must pick up the shipwrecked.
      - about: [tide, float, sail, leave, when, time, sea, water]
        says: >-
          "She draws nine feet. When there's nine feet, she goes." She raps the rail with a knuckle. "I've seen an
          admiral argue with that."
      - about: [destination, other side, where, abroad, children, school, port]
        says: >-
          "Saint Anne's, two days. They've cleared the fish market and put down mattresses." She sniffs. "It rains, and
          nobody there has heard of you. People seem to like it."
      - about: [pim, husband, married, cockles, wife, cockle-picker]
        says: >-
          "I said, don't be long." She turns the mug a quarter turn. "I have had some time to think what else I might
          have said, and I have it in order."
        if: post.secret
      - about: [pim, husband, married, cockles, wife, cockle-picker]
        says: >-
          "I had a husband in the cockle trade," she says. "I am told that he has been drowned twice." She blows on her
          tea. "He needn't think that settles it."
        at: friendly
        unless: post.secret
      - about: [holes, bullet holes, promises, last time, trust, plates]
        says: >-
          "I took a colonel's word once, and he had a pistol in his hot-water bottle. They shelled us from here to the
          bar." She does not look at the patches. "I'd two hundred aboard. I landed a hundred and sixty."
        at: friendly
    refuses: >-
      "That isn't ship's business," she says, and drinks until the question has gone.
  head_girl:
    name: The head girl
    aka: [prefect, ines, ines calloway, eldest girl]
    text: >-
      Ines Calloway is fourteen, and has her badge pinned to the outside of her raincoat. She is carrying five other
      people's one thing.
    want: to be told the truth, so that she can decide what to tell the others
    likes: [whistle, watch, map, sweets]
    voice: Miss Adeyo's, a size too large
    needed: The infants are holding on to the head girl's belt, and to each other's, all the way back.
    says:
      - >-
        "We're all here, Sergeant. Two have been sick." She thinks. "It was the same one twice."
      - >-
        "If there's anything to sign, I do joined-up." She wipes her hand on her coat in readiness.
      - She stands up straighter, and an infant who was asleep against her stands up too.
    knows:
      - about: [children, others, infants, frightened, know, morale]
        says: >-
          "The little ones think you're coming with us. The big ones have a bet on." She looks at her shoes. "I said it
          wasn't suitable. I've put in a shilling."
  strand:
    name: Major Strand
    aka: [major, tobin's mother, mother, voice, woman on the wireless]
    text: >-
      A voice in a sock, with an engine idling behind it. Out in the line, one lamp is being held lower than the rest,
      at about the height of a boy's face.
    want: her son safe, without having to say so
    likes: [news of Tobin, photograph, letter]
    voice: Clipped staff-officer's speech, with gaps in it
    needed: Major Strand is half a mile off among her own lamps, and all that you have of her is a voice.
    says:
      - '"I am still here, Sergeant. So is the clock. Over." A pencil is being tapped on something.'
      - '"You were recommended to me as reliable." Paper turns. "I have the file. It goes on about it. Over."'
      - The set hisses for a while. "Are his feet wet?" she says. "Disregard that. Over."
    knows:
      - about: [tobin, son, boy, exceptions, order, signed]
        says: >-
          "I signed for sixty schools that morning. They were in alphabetical order." The key stays down, and you hear
          her breathe. "I did see it. I thought that there would be a form. Over."
      - about: [colonel, midnight, quota, listening, attack, call off, retreat]
        says: >-
          "From midnight he will hear me attack, and he knows what that sounds like." A pause. "He cannot hear how well
          it is done. Over."
        lead: The Major must be heard to attack. She need not do it well.
      - about: [gun-walker, walker, gun, mud, machine]
        says: >-
          "Forty tons, on two feet. The driver goes exactly where I tell him." A map crackles. "This ground is very
          poorly surveyed. Over."
      - about: [war, lost, levy, recruits, why, desert, come with us]
        says: >-
          "It was lost in the autumn. I sent a memorandum." She has lowered her voice. "If I get on that boat, they give
          my desk to a man who thinks that ten is old enough. Over."
        at: friendly
    refuses: '"Not on this frequency," says the sock. "Over."'

things:
  pay_book:
    name: Your pay book
    aka: [pay book, paybook, papers]
    holder: hero
    text: Nineteen years, all in order. The last entry is a travel warrant for one sergeant and a school, to the depot.
  toffee:
    name: A tin of toffee
    aka: [tin, toffee, sweets]
    holder: hero
    text: Army issue, and proof against most things. Seven pieces are left.
  shirt:
    name: A Levy shirt
    aka: [shirt, laundry]
    holder: pipe
    guarded: true
    text: Still damp. The cuffs have been taken up three inches, by somebody's mother.
  float:
    name: A kelp float
    aka: [float, fruit, night light, lantern]
    text: The size of a football, and faintly warm. It gives about enough green light to be less frightened by.
  pearl:
    name: A clam pearl
    aka: [pearl]
    text: >-
      As big as a turnip, and much the same shape. There is a child's wellington at the centre, from some other year.
  spoon:
    name: A spoon from the first ship
    aka: [spoon, teaspoon]
    holder: wreck
    text: Stamped PROPERTY OF THE EXPEDITION, DO NOT REMOVE. Every kitchen on Ondine has one.
  hook:
    name: A fluke of the grapnel
    aka: [fluke, prong]
    text: Blue at the cut end. It has a Levy stores number, so somebody will have to account for it.

threads:
  answers:
    name: A hundred and twelve answers
    sort: goal
    lead: Miss Adeyo means to call the whole register on the ferry.
  lamps:
    name: How the Levy is following you
    lead: The lamps take every turn that you do, even where you leave no prints.
  page:
    name: The lost page of the register
    sort: threat
    lead: Thirty names and addresses blew back towards the Levy.
  eleven_years:
    name: What Pim is not saying
    lead: He knows a good deal about the ferry's master, for a man who never goes near her.

clocks:
  levy: {size: 5, name: Levy, full: {end: taken}}
  tide: {size: 5, name: Tide, full: {end: stranded}}
no_sleep: The sea is coming back tonight, and anyone who lies down here will be under forty feet of it.
abandon: sent_back

intro:
  - >-
    The war on Ondine is nearly lost, and the Levy has lowered the age to twelve. Your orders were to collect a school.
    You have collected it. There is a neutral ferry, and tonight is the lowest tide of the year.
  - opens: answers

scenes:
  gate:
    title: The Sea Gate
    text: >-
      Miss Adeyo calls the register in a whisper, and a hundred and twelve children whisper back. Behind them, the
      Levy's lorries are pulling up at an empty school. Ahead, the planet has hauled the sea over the horizon, and nine
      miles out a ferry sits on the mud with her lights on. She will leave when she floats. The gate in the sea wall has
      rusted shut.
    tip: Noise brings the Levy closer, and delay brings the Tide. Gear spares you both, but each piece works once.
    notes: >-
      Dusk under a huge striped planet. The children wear name labels and carry one thing each. Miss Adeyo will not move
      until the register is right.
    people: [adeyo, nan]
    no_return: The town is full of the Levy by now, going from door to door with a list.
    details:
      - name: The gate
        aka: [sea gate, hinges, rust, handle, bars]
        text: Iron, twice your height, and last opened for a regatta. A notice on it gives the penalty for bathing.
      - name: The sea wall
        aka: [wall, parapet, slime]
        text: >-
          Green to the top on the seaward side. On this side, generations have chalked their heights on it, and somebody
          has lately ruled a line across at twelve.
      - name: The children
        aka: [school, pupils, kids, labels]
        text: >-
          In pairs, labelled like luggage, with one thing each. You can see a violin, a jar of tadpoles and half a
          bicycle lamp.
      - name: The lorries
        aka: [trucks, levy, empty school, town]
        text: Six, with the tailboards down. Somebody has thought to bring a step.
      - name: The planet
        aka: [sky, stripes, horizon]
        text: It fills a third of the sky, striped like a mattress. The whole sea has gone to stand underneath it.
    remarks:
      Third Section: >-
        "Desertion, kidnapping, and now damage to a gate," says Bex. "I'd like it noted that I only came for the first
        two."
      Dredgers: >-
        "We can open it," says the eldest, as softly as a loudhailer will. "But not," says the second. "Quietly," says
        the third.
      Old Pim: '"Lovely night for it," says Pim. "It was just like this the first time I drowned."'
      anyone: >-
        {name} looks from the lorries to the wall. "Quick or quiet, Sergeant. I don't see both, unless we spend the
        cable."
    obstacle:
      goal: Get the school past the wall
      difficulty: hard
      passed: The school is on the seaward side of the wall. Miss Adeyo counts it, and gets a hundred and twelve.
      held:
        - The wall is still in front of the school. Back in town, a lorry door slams.
        - A hundred and twelve children watch that not work, and are very good about it.
      last_resort:
        try: Go round by the outfall
        success: {text: "A mile along the wall and a mile back, holding noses.", tick: [tide, tide]}
    approaches:
      - try: Tear the gate off
        by: Dredgers
        roll: hard
        success: {text: It comes away with a groan that turns every head in town., tick: levy}
        partial: {text: A piece of the wall comes too. One sister stays to hold it up.}
        failure: {text: "The handle comes off, loudly. The gate stays.", tick: levy}
        critical_success:
          text: >-
            The sisters walk it back up the street and stand it across the only road that will take a lorry. They tread
            it in. Miss Adeyo tells the school that this is what comes of eating crusts.
          fact: The Dredgers planted the sea gate across the town's one lorry road.
          warms: adeyo
        critical_failure:
          text: >-
            The handle flies back over the school and sets off the lifeboat siren. In the blast of air a page tears out
            of the register, thirty names with their addresses, and goes bowling up the street towards the lorries.
          opens: page
          set: page_lost
          cools: adeyo
      - try: Hand the children over the top
        by: Third Section
        roll: standard
        success:
          text: Nine soldiers make a staircase. A hundred and twelve pairs of boots go up it, and one goat.
          tick: tide
        partial: {text: Two of the section are still on the wrong side with the goat's owner.}
        failure: {text: The wall is all slime. The staircase collapses twice., tick: tide}
        critical_success:
          text: >-
            The goat stops at the top, considers the seabed, and goes down the far side by a maintenance stair that
            nobody had seen. The infants follow it. Nan Okoro asks you to remember this when people say things.
          warms: nan
          set: goat_famous
          fact: The goat found the stair down the sea wall.
        critical_failure:
          text: >-
            The second time, a yard of coping comes with it and lands on the heap of satchels. No child is under it. The
            violin is, and its owner is so brave that nobody can bear it.
          cools: adeyo
          fact: The school's one violin was crushed at the sea wall.
      - try: Slide them down the tow cable
        if: cable
        success: {text: They go from the parapet on their satchel straps. Several ask to go again., lose: cable}
    then: post

  post:
    title: The Tide Post
    text: >-
      The post is forty feet high, with barnacles to the top. Pim slaps it like a horse. "Two roads. Pipeline's dry and
      quick, but there's Levy in the pump house, with a wireless. Or there's the Orchard. Nobody'll shoot you in the
      Orchard." He looks at the children's short legs. "Slow, mind. And you'd want to tread light, after."
    notes: >-
      The pipeline means a battle and risks the Levy clock. The Orchard is fallen kelp and then clam beds, and risks the
      Tide. Pim wants to be asked things; nobody has for years.
    secret: >-
      The ferry's master is Pim's wife. He went out for cockles eleven years ago. She cannot resist a chance to tell him
      what she thinks of him.
    people: [adeyo, nan]
    revisit: The post again. The barnacles near the foot have begun to open, and they are never early.
    details:
      - name: The tide post
        aka: [post, pole, barnacles, marks]
        text: It is marked in feet. At thirty-one someone has cut PIM, and at thirty-six, PIM AGAIN.
      - name: The pipeline
        aka: [pipe, pump house]
        text: >-
          A black rule across the flats, a yard wide on top. Two miles along it there is a lit window, and an aerial.
      - name: The Orchard
        aka: [kelp, weed, glow]
        text: A low green glow to the south, like a town under a blanket. Beyond it something large goes clop.
      - name: The seabed
        aka: [mud, sand, flats, ground]
        text: >-
          Ribbed, and hard as a road for an inch down. Everything that the town has ever thrown off the wall is laid out
          on it, in order of weight.
    remarks:
      Third Section: >-
        "Shot or drowned," says Bex. "It's nice to be consulted." He starts taking a show of hands.
      Dredgers: '"We laid that pipe." "It has a blow-off valve." "We always wanted," says the youngest, "to see it go."'
      Old Pim: '"Ask me anything," says Pim. "Tides, worms. That ferry, even." He stops. "Worms, for choice."'
      anyone: '"The pipe brings the Levy on, and the weed brings the sea," {name} says. "Which can we spare more of?"'
    approaches:
      - try: Take the pipeline, and fight
        success: The school climbs on to the pipe and goes along it in single file, arms out.
        go: pipe
      - try: Take the Orchard, and wade
        success: The first child goes in to the knees. The rest take off their socks.
        go: orchard
    asides:
      - try: Ask Pim about the ferry's master
        unless: secret
        success: {text: He takes an interest in a barnacle., reveal: true}

  pipe:
    title: The Pump House
    text: >-
      It stands astride the pipeline on iron legs, with its door open for the first time since the last ebb. The picket
      have hung their washing out. One of them is frying something; another sits on the roof in headphones, beside the
      aerial. The school lies flat along the pipe behind you, passing back a message to keep quiet.
    tip: A squad rolls once for everyone. On a Partial Success it is split, and finds things harder until it regroups.
    notes: The picket are conscripts, bored and hungry. An inspection duct runs under their floor.
    people: [adeyo, cook, signaller]
    no_return: The pump house has been woken once, and the pipe leads nowhere but back to the town.
    details:
      - name: The pump house
        aka: [house, legs, door, building]
        text: >-
          A riveted tank with a door like a safe's. It spends most of its life under water, and someone has put out a
          window box.
      - name: The washing
        aka: [laundry, line, shirts, socks]
        text: Nineteen shirts. You have seen only a dozen or so people to put in them.
      - name: The aerial
        aka: [antenna, roof, wireless, radio]
        text: A boathook wired to a bedspring, and aimed at the town.
      - name: The inspection duct
        aka: [duct, hatch, crawlway]
        text: >-
          It runs under the pipe and up through their floor. It is as wide as a corporal, and something in it has just
          turned over.
    remarks:
      Third Section: >-
        "That's onions," Bex whispers. "They've got onions. I'm coming round to this war."
      Dredgers: >-
        The sisters are lying down, and are still the tallest thing for miles. "We are being," one breathes, "rocks."
      Old Pim: '"Nobody ever shot a man with a bucket," says Pim. "Well, the once. But he bought some after."'
      anyone: '{name} points with one finger. "The one on the roof first. The rest can only shoot us."'
    obstacle:
      goal: Get close to the picket
      difficulty: hard
      passed: You are near enough to hear the fat spit in their pan, and the washing has not stirred.
      held:
        - The man on the roof lifts one side of his headphones.
        - You are no closer, and the message to keep quiet is coming back up the pipe, louder.
      last_resort:
        try: Charge along the pipe
        success: {text: There is room for one abreast. They see you coming for a long time., ambushed: party}
    approaches:
      - try: Crawl up the inspection duct
        by: Third Section
        roll: standard
        success: {text: It takes twenty minutes. Bex comes up under the frying pan., tick: tide, ambushed: foes}
        partial: {text: The four who voted against are still in the duct.}
        failure: {text: The duct is full of eels who were there first., tick: tide}
        critical_success:
          text: >-
            He puts up a hand, takes the picket's duty book off the table, and sinks again. It comes back along the pipe
            from child to child. The last entry says that the patrol is six strong and due at supper.
          fact: >-
            Bex stole the picket's duty book from under the frying pan. It lists a patrol of six, due back at supper.
          warms: adeyo
        critical_failure:
          text: >-
            The eels leave by the other end, which is the pump house floor. One goes into the supper. The cook stands
            looking down the hole for a long time, and you hear him promise it something.
          cools: cook
          fact: Third Section drove the eels into the picket's supper, and the cook has sworn to find out who.
      - try: Send Pim to sell them cockles
        risk: an ambush
        by: Old Pim
        roll: hard
        success: {text: They put down their rifles to find change., ambushed: foes}
        partial: {text: The man on the roof radios headquarters to ask if they want any., tick: levy}
        failure:
          text: They ask why a cockle-picker needs nine rifles behind him.
          tick: levy
          ambushed: party
          go: picket
        critical_success:
          text: >-
            He gives the cook a recipe, and sells the sentry his own helmet to carry them in. Asked where he is bound,
            he says the ferry, if she's in a good mood, and then goes rather quiet.
          warms: cook
          opens: eleven_years
          fact: Pim sold the picket a helmetful of cockles, and they think the world of him.
        critical_failure:
          text: >-
            Pim has an answer ready, but the cook has come to the door. He bought cockles from this very man in the
            spring, and was nine days in the sick bay. He has been describing the hat to people ever since.
          cools: cook
          fact: The picket's cook knows Pim by sight, and has given the Levy his description.
      - try: Walk straight up and open fire
        success: The man with the frying pan looks round for somewhere to put it.
    then: picket

  picket:
    title: Washing Day
    text: >-
      Bullets go through the shirts on the line. The picket tips over a table, their lieutenant comes out with shaving
      soap on his face, and on the roof the signaller ducks behind the water tank and starts to read out your position.
      Beside the door is the wheel of the blow-off valve. The whole weight of the pipeline is behind it. The aerial lead
      hangs down the wall, within reach of anyone tall.
    tip: Every unit gets a free move and one action. The signaller feeds the Levy clock on each beat that you leave him.
    notes: The lieutenant wants to hold until the patrol returns. Beaten men are left on the roof, above the tide line.
    people: [lieutenant, signaller, cook]
    no_return: There is nothing back there but spent cases and wet washing, and the sea will have both.
    details:
      - name: The blow-off valve
        aka: [valve, wheel]
        text: >-
          Red, a yard across, and sweating. The plate says TWO FULL TURNS, and under that, DON'T. The spout points in at
          the door.
      - name: The water tank
        aka: [tank, roof]
        text: Fresh water for a month. It hides all of the signaller but his elbow, which moves as he writes.
      - name: The table
        aka: [barricade, cover]
        text: Half an inch of deal, with twelve men believing in it. A hand of cards is still stuck to the top.
      - name: The crane jib
        aka: [crane, jib, saddle, pipe saddle]
        text: >-
          It leans out over the roof, hung with weed. Below it the pipe rests on a concrete saddle that would stop
          anything.
    remarks:
      Third Section: >-
        "They're shooting their own shirts," Bex shouts. "Those'll be stopped out of their pay, poor sods."
      Dredgers: Bullets tick on the suits like sleet. "The wheel," say the sisters, for once all together.
      Old Pim: >-
        "She only fires the once," says Pim, patting the punt gun, "and then I'm generally some way off."
      anyone: >-
        "He's spelling it out for them," {name} calls, with a jerk of the head at the roof. "He's got as far as the map
        square."
    fight:
      goal: Take the pump house
      foes:
        - {name: Signaller, tier: basic, ticks: levy, cover: the water tank}
        - {name: Picket, tier: basic, count: 12}
        - {name: Lieutenant, tier: skilled, leader: true}
        - {name: Returning patrol, tier: skilled, count: 6, arrives: 2}
      ground:
        - {name: Pipe saddle, gives: cover}
        - {name: Crane jib, gives: vantage, hard: true}
      objectives:
        - {name: Open the blow-off valve, does: blast, steps: 2, text: A bar of seawater goes through the pump house.}
      things:
        - name: The aerial lead
          aka: [aerial, lead, wire, wireless, antenna]
          try: Yank the aerial lead
          does: stun
          on: Signaller
          text: The signaller gives the rest of your position to a dead microphone, and goes to look for the plug.
        - name: The washing line
          aka: [washing, line, shirts, laundry]
          try: Drop the washing on the picket
          does: disarm
          on: Picket
          text: Twelve men are suddenly fighting in the dark, in each other's wet shirts.
      won: {text: You leave them on the roof with their washing. The children file through and eat what was in the pan.}
      lost: {text: "They drive you off the pipe, and the school jumps after you into the weed.", tick: levy, go: beds}
      fled:
        text: You drop off the pipe and go round by the mud. The wireless chatters behind you.
        tick: levy
        go: beds
      yielded:
        text: >-
          You lay your carbine on the pipe. The lieutenant has nowhere to keep a whole school, so he takes your names,
          reads them into the wireless, and points at the mud.
        tick: levy
        go: beds
      deal:
        text: >-
          You tell the lieutenant what time the sea comes back, which nobody had. He will see nothing for ten minutes,
          if you show him the dry way to the roof. Then he will have to report it.
        debt: true
    then: wreck

  orchard:
    title: The Orchard
    text: >-
      At high water these kelps stand up as a forest. Now they lie combed flat in one direction, each trunk as thick as
      a bus, with fruit like glass fishing floats still glowing in the heaps. The way across is over them, one after
      another. The smallest children have stopped complaining, which Miss Adeyo says is a bad sign.
    tip: A squad rolls once for everyone. On a Partial Success it is split, and finds things harder until it regroups.
    notes: The floats are full of gas and burn with a bang. Old trunks are hollow. The infants need carrying or resting.
    people: [adeyo, nan]
    no_return: The kelp has begun to stir and lift at the seaward end, and the way that you came through it has closed.
    details:
      - name: The trunks
        aka: [kelp, kelps, trunk, forest, weed]
        text: Brown, cold, and as slick as liver. The young ones are solid. The old ones boom when a boot hits them.
      - name: The floats
        aka: [fruit, glass, glow, gas]
        text: >-
          Each holds a green light and about a bathful of gas. One that has split is hissing, and smells like a stove
          left on.
      - name: The infants
        aka: [children, smallest children, little ones]
        text: >-
          They are walking with their eyes shut, holding the coat in front. One has been carrying a shoe for some time.
      - name: A pool
        aka: [puddle, fish, heaps]
        text: >-
          The fish that roost in the treetops have come down with them, and are waiting in a pool, all facing the same
          way.
    remarks:
      Third Section: '"I joined the infantry," says Bex, eyeing the smallest. "Nobody told me it was literal."'
      Dredgers: '"It would burn." "It would burn beautifully." The third only clicks her torch on, and off.'
      Old Pim: >-
        "I've rowed over this," Pim says, looking straight up. "About there. There's a fine view, if you're sinking."
      anyone: >-
        {name} hoists a child off a root. "These have ten minutes' walking left in them. After that they're luggage."
    obstacle:
      goal: Cross the fallen kelp
      difficulty: hard
      passed: The last trunk is behind you, and the last infant is handed down off it, sticky and faintly luminous.
      held:
        - There is another trunk beyond this one. Somebody very small sits down.
        - The kelp goes on as before, and the line of children has grown a long, thin tail.
      last_resort:
        try: Climb every trunk
        success: {text: There are sixty-one. The children count them aloud., tick: [tide, tide]}
    approaches:
      - try: Burn a road through
        by: Dredgers
        roll: standard
        success: {text: The floats go off like a firing range. You could see this road from orbit., tick: levy}
        partial: {text: One bursts under a sister's arm and cracks her visor., hurt: true}
        failure: {text: "Wet kelp makes a great deal of smoke, and no road.", tick: levy}
        critical_success:
          text: >-
            The fire runs ahead down one long trunk and leaves a level avenue, warm underfoot. Socks dry as they walk.
            At the far end one float has come through whole, and the infants vote that it should be yours.
          gives: float
          warms: adeyo
        critical_failure:
          text: >-
            The wind goes round and lays it all on the school. They come out kippered, and coughing in relays, and the
            soot has blacked every label. Miss Adeyo asks whether that was the plan.
          cools: adeyo
          fact: Smoke in the Orchard blacked out the children's name labels.
      - try: Carry the infants
        by: Third Section
        roll: standard
        success:
          text: Each rifle takes one in front and one behind. Bex gets a sleeper, and lowers his voice.
          tick: tide
        partial: {text: The two who drew the triplets fall a long way back.}
        failure: {text: "A trunk rolls. The soldiers land underneath, on purpose.", hurt: true}
        critical_success:
          text: >-
            Somebody starts the one about the duck, at a mutter, and the section finds that it can march to it. By the
            last trunk every infant has had an hour's sleep and chosen a soldier. They will not be reassigned.
          warms: adeyo
          fact: Each of the infants has adopted a rifleman of Third Section.
        critical_failure:
          text: >-
            It keeps rolling, and shoots the school's bread and every dry sock down a crack into black water. The
            infants are lifted off without a scratch. They look down the crack, and one of them says that it doesn't
            matter.
          fact: The school's bread and spare socks were lost under a trunk in the Orchard.
      - try: Find a hollow trunk going our way
        by: Old Pim
        roll: hard
        success: He knocks along them until one answers. You walk through a green tunnel, dry-shod.
        partial: {text: It lets you out a good way east of where he said., tick: tide}
        failure: {text: It narrows to nothing. A hundred and twelve children reverse., tick: [tide, tide]}
        critical_success:
          text: >-
            Halfway along there is a shelf, a kettle and a bed of dry weed: this is where Pim lives. He gives out all
            his biscuits. From the pillow there is a knothole, and it looks straight at the ferry's lights.
          gives: float
          opens: eleven_years
          fact: Pim lives in a hollow kelp with a view of the ferry. He gave you the float that he reads by.
        critical_failure:
          text: >-
            The goat does not reverse. It has to be drawn out by the hind legs, bringing with it a plug of something
            that the kelp has been digesting since spring, and Nan Okoro is next in line.
          cools: nan
          fact: Nan Okoro and her goat smell of the inside of a kelp, and have to walk at the back.
    then: beds

  beds:
    title: The Beds
    text: >-
      The clams lie open in their thousands, each the size of a double bed and lined with something very like pink
      satin. Between them run ridges a boot wide. Pim tosses a pebble, and one shuts hard enough to make the mud jump.
      "It's the shaking they go by," he says. "One good thump would close the lot."
    notes: Shut clams stay shut for an hour, and can be walked on. The Dredgers are far too heavy for the ridges.
    people: [adeyo, nan]
    no_return: The clams behind you are opening again, and they have been woken once already.
    details:
      - name: The clams
        aka: [clam, shells, lining, satin, beds]
        text: >-
          The lining is plump, and looks aired. Round the rim of each runs a row of small blue eyes, none of which is
          shut.
      - name: The ridges
        aka: [ridge, path, paths]
        text: Grey clay, a boot wide, forking every few yards. A child could run along them. That is rather the worry.
      - name: The shut clam
        aka: [pebble, lid, closed clam]
        text: >-
          It is as steady as a doorstep, and will be for an hour. From inside comes the sound of the pebble being
          thought about.
      - name: An oar
        aka: [paddle, stump]
        text: It sticks out of a shell some way off the path. The clam has grown round it neatly.
    remarks:
      Third Section: >-
        Bex moves the pack that he sleeps on round behind him. "One good thump," he says. "Don't all look at me."
      Dredgers: >-
        "We weigh four tons." "Each." The youngest lifts a foot, and for fifty yards round the pink edges quiver.
      Old Pim: >-
        "It's not a bad way to go," Pim says. "Soft. I was in one from a Tuesday to a Friday."
      anyone: >-
        "Tell them nobody's to lie down," says {name}. "Look at them. They're all thinking it."
    obstacle:
      goal: Cross the clam beds
      difficulty: impossible
      passed: The mud is only mud again. Miss Adeyo counts the children, and then their feet.
      held:
        - A shell slams, and then its neighbours, and everybody stands on one leg until it stops.
        - You are still on the near side of all that pink satin, and one of the infants is yawning at it.
      last_resort:
        try: Throw pebbles, one clam at a time
        success: {text: The top form turns out to have a fine bowler., tick: [tide, tide]}
    approaches:
      - try: Set off the charge in the mud
        if: charge
        success: {text: "One dull thump, then applause, spreading to the horizon. You cross on the lids.", lose: charge}
      - try: Stamp a path shut
        by: Dredgers
        roll: impossible
        success: {text: The sisters go ahead in step. The shells bite through paint and then through plate., hurt: true}
        partial: {text: One has to be cut out of a clam., tick: tide}
        failure: {text: All three are caught by the ankle like a row of skittles., tick: tide}
        critical_success:
          text: >-
            Then the sisters hit the note that the mud likes, and it goes out in rings. A clam as big as a chapel
            coughs, and something lands at your feet. The top form looks it up.
          gives: pearl
          fact: The Dredgers' stamping made the oldest clam in the beds cough up its pearl.
        critical_failure:
          text: >-
            They go over one after another, and the eldest lands on her loudhailer. It jams open. For a quarter of an
            hour the school learns what is said in harbours, and some of it is taken down.
          cools: adeyo
          fact: The school picked up harbour language in the clam beds, and is using it.
      - try: Play follow-my-leader with Pim
        by: Old Pim
        roll: standard
        success: {text: "He hops, they hop. He scratches himself, and so do a hundred and twelve children.", tick: tide}
        partial: {text: A clam takes the goat's bell. The goat tells the whole coast., tick: levy}
        failure: {text: It gets his coat with some of him in it., hurt: true}
        critical_success:
          text: >-
            At the far side he bows, and they bow, and not one shell has so much as sighed. The goat has done it too,
            scratch and all. It is the first time that the school has laughed since the gate.
          warms: nan
          set: goat_famous
          fact: The whole school, and the goat, crossed the clam beds by copying Pim.
        critical_failure:
          text: >-
            The school, which was told to do whatever Pim does, screams. Every clam in earshot slams and spits, and when
            the rain has stopped the coat is gone, with the only tide table in its pocket.
          fact: A clam has Pim's coat and his tide table. He is reckoning the sea by his knees.
    then: wreck

  wreck:
    title: The Register
    text:
      - >-
        Halfway out lies the ship that brought everyone's grandparents, with mussels on her engines. You halt in her
        lee. Far back, the Levy's lamps have been following every turn you made, even in the dark, even over rock. Miss
        Adeyo calls the names. At "Tobin Vey" there is a pause, and the answer comes from inside a rocket nozzle.
      - opens: lamps
    notes: >-
      A short halt. The units can be patched up, at a cost in time. Tobin, thirteen, is homesick and keeps apart. Bex
      wants to know how the Levy is tracking them.
    secret: >-
      Tobin has a pocket wireless in his sock, and every hour he tells his mother that he is all right. Vey is his
      father's name. His mother is Major Strand of the Levy.
    people: [adeyo, tobin_vey, nan]
    revisit: >-
      The old ship is dripping as she was. In her lee are a hundred and twelve small dents, where the school sat, and
      they are filling from below.
    details:
      - name: The ship
        aka: [wreck, hull, engines, mussels]
        text: >-
          She crossed eleven light years and landed at low tide. Nobody had told them. The line where the first sea
          reached her is still there, above the bridge.
      - name: The nozzle
        aka: [rocket, rocket nozzle]
        text: >-
          As big as a bandstand, and dry inside. It makes the smallest voice carry, and it faces back towards the shore.
      - name: The Levy's lamps
        aka: [lamps, lights, levy, pursuit]
        text: They wander for a while, and then all turn towards you together. It seems to happen about once an hour.
      - name: The passenger list
        aka: [plaque, plate, names, list]
        text: Cast in bronze by the hatch. The children are finding their own surnames with their fingers.
    remarks:
      Third Section: >-
        "We went over bare rock back there," says Bex. "I walked backwards for some of it. So who's telling them?"
      Dredgers: '"Gran was sick," says one, laying a claw on the hull, "the whole way," says the next. "Forty years."'
      Old Pim: >-
        "That's not tracking," says Pim, watching the lamps. "Tracking looks at the ground. They're going along like
        someone's called them in to tea."
      anyone: '{name} nods at the nozzle. "That one goes off by himself at every halt. I put it down to his stomach."'
    approaches:
      - try: Get them up and march on
        unless: secret
        success: {text: Behind you the lamps swing round the wreck without slowing., tick: levy}
        go: gut
      - try: Sit down with Tobin Vey
        unless: secret
        success: {text: It is a good while before he takes his hand off his ankle., tick: tide, reveal: true}
        go: tobin
      - {try: Have it out with Tobin, if: secret, go: tobin}
    asides:
      - try: Stop to bind wounds and eat
        success: {text: The children pool their sweets and issue them by rank., heal: true, tick: tide}
    then: gut

  tobin:
    title: The Boy in the Nozzle
    text:
      - >-
        "She isn't chasing you," Tobin says. "She's only chasing me. She signed the order for our school, and then she
        found out there weren't exceptions." The wireless is the size of a bar of soap, with a sticker of a horse on it.
        A crab is walking past, northward. Bex says that the Levy would stop a good while to pick up a major's son.
      - closes: lamps
    notes: >-
      Tobin wants to stay with his class and wants his mother not to worry. With the wireless, the hero could speak to
      the Major later; while it is on, she can follow it.
    people: [tobin_vey, adeyo]
    no_return: That has been settled, and the boy should not have to hear it settled twice.
    details:
      - name: The wireless
        aka: [radio, set, sticker, horse]
        text: Staff issue, with one frequency. The horse has been stuck over the words NOT TO LEAVE HEADQUARTERS.
      - name: The crab
        aka: [shell]
        text: A foot across, with a flat back and a settled purpose. It looks good for several miles.
      - name: The weed line
        aka: [ladder, hull, high water]
        text: >-
          Far up the hull the weed stops, and there is a ledge. Someone could sit there through a tide and get nothing
          worse than cold.
    remarks:
      Third Section: >-
        "I only said they'd stop," says Bex. He is doing something to his sling. "I didn't say I'd like it."
      Dredgers: The sisters have turned their loudhailers off. Inside the helmets, three mouths are going at once.
      Old Pim: >-
        "It's a hard thing, not letting 'em know you're all right," says Pim. "It gets harder, too. You leave it a week,
        and then it's awkward."
      anyone: >-
        "As long as that's on, she can find us," {name} says. "And as long as it's on, we can find her."
    approaches:
      - try: Lay a false trail with the crab
        success:
          text: Tobin says goodbye into the wireless and ties it on himself. By and by, the lamps bend north.
          untick: levy
      - try: Keep it on, to talk to her later
        success: {text: He pulls his sock up over it. The lamps come straight on., tick: levy, set: wireless}
      - try: Leave him, to halt the Levy
        success:
          text: >-
            He climbs above the weed line, with a lamp. Miss Adeyo rules a line in the register, and gives you the
            pencil back.
          untick: [levy, levy]
          set: left_tobin
          leaves: tobin_vey
    then: gut

  gut:
    title: The Gut
    text: >-
      All the water that could not keep up with the sea leaves by this channel, sixty yards wide and chest deep on a
      soldier. A line of mooring buoys lies stranded along the bank. The ferry is close enough now to read her name,
      Patience. As you watch, a scrap of foam going seaward slows down, and stops.
    tip: A Hard task rolls one tier lower, and an Impossible one two. Elite Dredgers can afford that better than most.
    notes: Slack water, very cold. There is a ford a mile upstream. A flare would bring the ferry's launch, and be seen.
    people: [adeyo, nan]
    no_return: The Gut is running the other way now, and is twice as wide.
    urgent:
      warning: The scrap of foam has started back the way it came.
      cost:
        text: While you stand there the channel takes a yard of each bank.
        tick: tide
    details:
      - name: The channel
        aka: [gut, water, river, foam, current]
        text: >-
          Black, smooth, and cold enough to ring. It has stopped going out. For these few minutes it is not going
          anywhere.
      - name: The buoys
        aka: [buoy, moorings, mooring buoys]
        text: >-
          Iron drums with a ring on top, lolling on their chains. Each would float ten children, if there were a line to
          pull it along.
      - name: The ferry
        aka: [patience, ship, launch, name]
        text: >-
          You can count her portholes. A launch hangs ready in the davits, and a man beside it is watching for a reason.
      - name: The ford
        aka: [upstream, shallows]
        text: A paleness on the water, a mile off. That is two miles, for legs of this length, with the coming back.
    remarks:
      Third Section: >-
        "Chest deep on a soldier," says Bex. "Which soldier? Because Dunn's six foot four."
      Dredgers: >-
        "The seals are good," says the eldest, "for standing up." "Nobody has tried them," says the second, "lying
        down."
      Old Pim: >-
        "This is where I was drowned the second time." Pim looks about fondly. "They've moved the buoys."
      anyone: >-
        "If there's any gear that we've been saving," says {name}, "I think this is what for."
    obstacle:
      goal: Get the school over the channel
      difficulty: impossible
      passed: The school stands dripping on the far bank, all of it, and the goat shakes itself over everyone.
      held:
        - The channel is still sixty yards wide. The scrap of foam has begun to come back.
        - Everyone is on this bank yet, and the water has taken in another of the buoys.
      last_resort:
        try: Walk up to the ford
        success: {text: It is ankle deep when the first child crosses and waist deep for the last., tick: [tide, tide]}
    approaches:
      - try: Rig the cable and ferry by buoy
        if: cable
        success: {text: "Ten to a buoy, hand over hand. The goat travels alone.", lose: cable}
      - try: Fire the flare for the launch
        if: flare
        success:
          text: The launch comes. For a full minute, everything on the seabed has a red shadow.
          lose: flare
          tick: levy
      - try: Make the suits a bridge
        by: Dredgers
        roll: impossible
        success:
          text: They lie end to end under the water and pass the children along. The seals were not made for it.
          hurt: true
        partial: {text: The youngest sister's suit will not get up again until it has been bailed., tick: tide}
        failure: {text: The bottom is soup. They sink to the loudhailers and have to be dug out., tick: tide}
        critical_success:
          text: >-
            The children go over three lit faceplates, and each one waves. The last across is the goat, dry. From the
            ferry's bridge somebody has watched it all through a glass, and the ship's lamp dips once.
          warms: maddern
          fact: Captain Maddern saw the Dredgers lie down in the Gut to make a bridge.
        critical_failure:
          text: >-
            The digging turns up a cable, and a spade goes through it. All down the channel the marker lights go out.
            They were the ferry's, and a very clear voice from her deck asks who did that.
          cools: maddern
          fact: Digging out the Dredgers cut the lights that mark the ferry's channel.
      - try: Link arms and wade them over
        by: Third Section
        roll: hard
        success: {text: The section stands in the cold until it cannot feel what it is holding. It holds., tick: tide}
        partial: {text: The end of the chain is swept off and lands far downstream., hurt: true}
        failure: {text: The chain breaks before a child is on it. The shouting carries., tick: levy}
        critical_success:
          text: >-
            Miss Adeyo crosses last, along the whole row, and asks each of them for a first name. On the far bank their
            arms will not come unlinked. The school rubs them, a dozen to a soldier, until they do.
          warms: adeyo
          fact: Miss Adeyo knows every soldier of Third Section by first name.
        critical_failure:
          text: >-
            It was a drowned mooring chain that took their legs, and it has a buoy on the end. The thing gets up, rolls
            off down the flats, and fetches the ferry a blow like a gong. Her master comes out to look at the dent.
          cools: maddern
          fact: A buoy that Third Section kicked loose has dented the Patience.
    then: patience

  patience:
    title: The Patience
    text:
      - >-
        She sits upright on the mud with her ramp raised. Her master looks down from it, holding a mug. "Children I'll
        take. But one rifle on my deck and I'm a troopship, and they can sink me lawfully. Your people stay." Water is
        creeping into the footprints. In an hour this place will be forty feet down.
      - if: post.secret
        closes: eleven_years
    notes: >-
      Captain Orla Maddern is neutral, exact and not unkind. She wants a reason that she can write in the log. By sea
      law she must pick up anyone shipwrecked, and may sign on crew.
    people: [maddern, adeyo, head_girl, nan]
    no_return: The mud where you stood to argue is under water.
    details:
      - name: The ferry
        aka: [patience, ship, hull, boat]
        text: White, with NEUTRAL along her side in letters ten feet high. She was built for forty cars and a tea bar.
      - name: The holes
        aka: [patches, bullet holes, plates]
        text: A row of patches runs through the U and the T. Each has a date painted beside it.
      - name: The ramp
        aka: [gangway, door]
        text: Twenty feet up and chained. The lever is by the master's elbow, and she stands her mug on it.
      - name: The anchor chain
        aka: [anchor, chain, cable]
        text: It goes into the clay as tight as a bar. Two elderly deckhands are looking at the place, with one shovel.
      - name: The footprints
        aka: [water, mud, prints]
        text: Each has a little planet in it now. The oldest have begun to join up.
    remarks:
      Third Section: >-
        "Nine miles," says Bex, "and it's residents only." He sits down, and gets up again wet.
      Dredgers: >-
        "Her anchor's fouled." "She'll never lift it." "Not without," says the youngest, slowly, "more crew."
      Old Pim: >-
        Pim has pulled his hat down and got behind the tallest child. "Don't mind me," he says, in a sort of foreign
        accent.
      anyone: >-
        "She hasn't gone in," {name} murmurs. "If she meant no, she'd have gone in."
    obstacle:
      goal: Win your people a passage
      difficulty: impossible
      passed: >-
        The master looks into her mug for some time. Then she says something over her shoulder, and the ramp comes down
        for all of you.
      held:
        - >-
          "Children," says the master, and drinks some tea. The water has reached your laces.
        - The ramp stays up. Your footprints have all joined together.
      last_resort:
        try: Stand there until she gives in
        success: {text: '"Shipwrecked," she says, when it reaches your knees, and writes it down.', tick: [tide, tide]}
    approaches:
      - try: Push Pim to the front
        if: post.secret
        by: Old Pim
        success:
          text: >-
            "Cockles," she says. "Eleven years." The ramp comes down so that she can reach him.
          hurt: true
      - try: Dig out her anchor, as crew
        by: Dredgers
        roll: hard
        success:
          text: It is fouled under a ton of clay. She signs on the lot of you as deckhands, unpaid.
          tick: tide
        partial: {text: The chain runs in with a roar that carries for miles., tick: levy}
        failure: {text: They dig up an anchor. It is somebody else's., tick: tide}
        critical_success:
          text: >-
            Under it is a second anchor, which she lost in the year of the big ebb and has had to mention in every
            annual return. She comes down a ladder to read the number. Then she sends for mugs.
          warms: maddern
          fact: The Dredgers found the Patience's long-lost best anchor.
        critical_failure:
          text: >-
            It turns out to be the Levy's, and to have a mine on it. The thing only fizzes, but it fizzes under the word
            NEUTRAL, and takes off the first three letters. The master writes for some time.
          cools: maddern
          fact: A dud mine burnt the Patience's side, which now reads TRAL.
      - try: Swear to drop the guns overboard
        roll: impossible
        success: She has it put in writing, and witnessed by the head girl.
        partial: {text: "She radios the terms to the Levy, to keep things proper.", tick: levy}
        failure:
          text: She has had soldiers' promises before. She shows you the holes one at a time.
          tick: tide
        critical_success:
          text: >-
            The head girl reads it through first, and adds "and the bayonets". The master looks at her, then at you, and
            enters the party in the log as parents.
          warms: [maddern, head_girl]
          fact: The ferry's log lists your soldiers as parents accompanying a school.
        critical_failure:
          text: >-
            At the ninth hole a rifle that has been in the wet all night goes off by itself. It makes a tenth. She looks
            at the handle that she is holding, and at where the mug was.
            A deckhand brings her the second-best.
          cools: maddern
          fact: A wet rifle went off and shot the mug out of Captain Maddern's hand.
    exits:
      - try: Accept, and stay behind
        go: ramp
        success: {text: '"Five to four," says Bex, "and I was one of the four." He starts digging in.', set: staying}
    then:
      - {if: wireless, go: major}
      - {go: ramp}

  major:
    title: Over
    text: >-
      The school is halfway up the ramp when the Levy's lamps spread into a line. Among them a gun-walker is unfolding
      its legs. Tobin's sock speaks. "Sergeant, I have a quota, and a colonel listening from midnight. It is two minutes
      to. Send me my son, or tell me what is on the other side of that water."
    notes: >-
      Major Strand wants her son safe more than she wants him back, and cannot say so. She must be seen to attack. She
      could lose her gun-walker in the mud, and go slowly.
    people: [strand, tobin_vey, adeyo, maddern]
    no_return: It is past midnight, and the colonel is listening.
    urgent:
      warning: '"One minute, Sergeant," says the sock.'
      cost:
        text: >-
          "I can't keep them standing," the Major says. The lamps come on a hundred yards.
        tick: levy
    details:
      - name: The gun-walker
        aka: [walker, legs, gun]
        text: >-
          It gets up like a camel, back end first. Each foot sinks a yard, and the driver has his head out to see where
          he is putting them.
      - name: The lamps
        aka: [line, levy, lights, infantry]
        text: Evenly spaced, and a good many of them rather near the ground. That will be last spring's intake.
      - name: The sock
        aka: [wireless, radio]
        text: Grey wool, with a name tape. Whoever sewed that on went round it twice.
      - name: The ramp
        aka: [school, children, queue]
        text: The school is going up in pairs, and wiping its feet.
    remarks:
      Third Section: '"A major," says Bex, "asking." He shakes his head. "We really have lost."'
      Dredgers: '"That walker is too heavy," one says, "for the Gut." "We would know." "Somebody might mention it."'
      Old Pim: >-
        "She doesn't want him fetched," Pim says behind his hand. "She wants to be told he'll have a pillow."
      anyone: >-
        "She's told you when the colonel starts listening," says {name}. "She didn't have to."
    obstacle:
      goal: Give the Major a reason
      difficulty: hard
      passed: The sock is silent for so long that you shake it. "Thank you, Sergeant," it says.
      held:
        - >-
          "That is not a reason, Sergeant," says the sock. "One minute."
        - The gun-walker gets another leg straight.
      last_resort:
        try: Switch it off
        success: {text: The horse sticker has begun to peel. The line of lamps moves forward., tick: levy, go: ramp}
    approaches:
      - try: Let Tobin answer
        success:
          text: He says that there is a school there, and that he has his vest on. She makes him say it again.
          tick: tide
      - try: Tell her how long recruits last
        risk: the gun-walker attacks
        roll: hard
        success: Nineteen days. She knows; she compiles the figure.
        partial: {text: "While she is silent, her sergeants keep walking.", tick: levy}
        failure: {text: '"Midnight," she says, in another voice. The gun-walker stands up.', go: ramp}
        critical_success:
          text: >-
            There is a sound of a page being torn out, slowly, so as not to be heard in the next seat. "I find that this
            school was closed last year," she says. "Nobody will be calling on the parents."
          warms: strand
          closes: page
          fact: Major Strand has struck the school from the Levy's books, so the parents are safe.
        critical_failure:
          text: >-
            The colonel's watch was fast. A man's voice asks who this is, and what is meant by nineteen days, and Tobin
            hears his mother say that she has no son in that school.
          cools: [strand, tobin_vey]
          fact: The colonel overheard, and Major Strand denied her son on the air.
    then:
      text: >-
        The gun-walker turns smartly left, into the deepest part of the Gut, and sits down. The infantry comes on alone.
      set: spared
      go: ramp

  ramp:
    title: Until She Floats
    text: >-
      The sea is a white thread on the horizon, and already loud. The Levy comes through the shallows at a run. A
      grapnel crew has hooked the ramp to keep it from closing, and is reeling the whole column in along the line. The
      Patience creaks. She needs four more minutes, and on her stern is a fire hose that could strip paint. A stack of
      oil drums waits at the head of the ramp.
    tip: >-
      Hold for four beats and you win. Some foes do harm, and others fill the Levy clock while you are busy with the
      first. Third Section and Old Pim fight for themselves.
    notes: >-
      The children are below decks. The Levy wants the ramp, and will run for the wreck when the sea arrives. The
      ferry's crew may not fight, but have left the hose running.
    people: [maddern]
    no_return: The ground that you held is the bottom of the sea.
    details:
      - name: The grapnel
        aka: [hook, line, grapnel crew, winch]
        text: >-
          Four prongs through the hinge of the ramp, and a wire as thick as a thumb. Each turn of their winch brings the
          column a yard nearer.
      - name: The fire hose
        aka: [hose, stern, nozzle]
        text: It has been run out, coupled and turned on, and left lying. The crew are all looking at the other horizon.
      - name: The sea
        aka: [wave, thread, horizon, tide]
        text: >-
          It was a thread, and now it is a tape. There are things in it, turning over, that you walked past an hour ago.
      - name: The rudder
        aka: [cover, keel]
        text: A barn door of iron, with room behind it for a section. It has started to twitch.
    remarks:
      Third Section: >-
        "Four minutes," says Bex. "That's an egg. I can do an egg."
      Dredgers: The sisters set their feet in a row. "Harbour," says one. "Is," says the next. "Closed."
      Old Pim: >-
        "Here she comes," says Pim, with his back to the Levy. "Hasn't she got big?"
      anyone: >-
        "We don't have to beat them," {name} shouts. "Only be here. But get those four off that winch!"
    fight:
      goal: Hold the ramp until she floats
      hold: 4
      foes:
        - {name: Levy riflemen, tier: basic, count: 30, cover: a mudbank}
        - {name: Provosts, tier: skilled, count: 8, cover: their shields}
        - {name: Grapnel crew, tier: skilled, count: 4, ticks: levy, cover: the winch}
        - {name: Gun-walker, tier: elite, leader: true, arrives: 2, unless: spared}
        - {name: Last year's conscripts, tier: puny, count: 40, arrives: 2}
        - {name: Boarders on the chain, tier: basic, count: 3, ticks: levy, arrives: 2, cover: the hull}
        - {name: Mud skiffs, tier: skilled, count: 5, ticks: levy, arrives: 3}
      ground:
        - {name: Behind the rudder, gives: cover}
        - {name: Head of the ramp, gives: vantage}
      objectives:
        - {name: Turn the hose on them, words: [hose], does: stun, steps: 2, text: The front rank sits down in the sea.}
        - {name: Throw the charge, does: blast, uses: charge, text: A wall of mud stands up and falls on them.}
      things:
        - name: The grapnel
          aka: [hook, line, wire, winch]
          try: Knock the grapnel loose
          does: stun
          on: Grapnel crew
          text: The wire goes home faster than it came. The crew are some time getting out from under it.
        - name: The oil drums
          aka: [drums, drum, barrels, oil]
          try: Roll the drums down the ramp
          does: scatter
          text: They go down in line abreast, booming, and open the column like a comb.
      won:
        - {text: "The Levy looks past you, and runs. The Patience groans and comes upright."}
        - {if: staying, end: rearguard}
        - {if: left_tobin, end: one_short}
        - {end: all_present}
      lost:
        text: They go over you and reach the ramp. Then the sea arrives and takes everybody's legs.
        tick: [levy, levy, tide, tide]
      fled:
        text: You give up the ramp. The Levy is on it when the first wave knocks the line apart.
        tick: [levy, levy, tide]
      yielded:
        text: >-
          You put up your hands, and walk down the ramp as slowly as it can be done. It is nearly slow enough. They are still
          counting prisoners when the sea takes everybody's legs.
        tick: [levy, tide, tide]
      no_parley: They have the sea behind them, and only one thing in sight that floats.
    then: flood

  flood:
    title: The Sea Comes Back
    text: >-
      There is no more ground. The Patience is afloat and swinging, her ramp hanging open, held to the seabed by the
      Levy's grapnel line. Every wave drags her stern lower, and provosts are climbing the line out of the water. Along
      the rail, the school has knotted its scarves together and is letting them down.
    notes: The line must be cut or the ferry will be boarded or swamped. The water is rising a foot a minute.
    people: [maddern, adeyo]
    no_return: There is no place there any more, only a depth.
    urgent:
      warning: The stern goes under, and is slower coming up.
      cost:
        text: A sea comes green over the ramp and in among the benches.
        tick: tide
    details:
      - name: The grapnel line
        aka: [line, wire, grapnel, hook, rope]
        text: >-
          So taut that it is wringing itself dry. One strand has gone already, just under the surface, and is spinning.
      - name: The scarves
        aka: [scarf, rail, school, children]
        text: Reef knots, every one. Somebody has been along and checked.
      - name: The provosts
        aka: [climbers, boarders, levy]
        text: >-
          Hand over hand, with their caps in their teeth. It is hard to say any longer whether they are boarding or
          being saved.
      - name: The stern
        aka: [ramp, ferry, patience, waves]
        text: The ramp scoops up each wave and passes it inside. A tea urn floats out.
    remarks:
      Third Section: >-
        "I can't swim," says Bex, swimming. "I want that understood."
      Dredgers: >-
        Three lamps look up from under the water. The bubbles arrive in order: "We can," and "see," and "the hook."
      Old Pim: >-
        "Third time!" Pim calls, going by. "Breathe on the tops, that's the secret!"
      anyone: '{name} gets a mouthful of air and spends it. "The line! Never mind us, the line!"'
    obstacle:
      goal: Cut the ferry free
      difficulty: impossible
      passed: The Levy's line goes slack, and the Patience lifts her stern like a duck.
      held:
        - The line holds, and the next wave comes in over the stern rail.
        - She is still tethered, and the first provost is a yard higher.
      last_resort:
        try: Go down the line with a knife
        success: {text: "It parts at the bottom, a long way from the scarves.", end: rearguard}
    approaches:
      - try: Walk the bottom and burn the hook
        by: Dredgers
        roll: impossible
        success: {text: "A blue light wanders about under the water for a long time. Then the stern leaps.", tick: tide}
        partial: {text: Six provosts have reached the deck by then., tick: levy}
        failure: {text: "The torches drown, and the sisters grope for the hook in the dark.", tick: tide}
        critical_success:
          text: >-
            The hook comes up after it, still glowing, and lands on the deck in pieces. The provosts drop off into water
            that is suddenly only waist deep, on top of three helmets, and are handed to their own skiffs. One piece is
            kept for you.
          gives: hook
          warms: maddern
          fact: The Dredgers burnt the grapnel, and saved the provosts who were on its line.
        critical_failure:
          text: >-
            What they find, and wrench at with all their strength, is the rudder. It was already cracked. Overhead the
            wheel spins out of the master's hands and takes the skin off both.
          cools: maddern
          fact: The Patience's rudder is bent, and she will steer crabwise all the way over.
      - try: Swim for the line and cut it
        roll: impossible
        success: {text: "It parts strand by strand, with provosts still going up it.", tick: levy}
        partial: {text: The loose end carries the swimmer a long way off., tick: tide}
        failure: {text: "The current throws the swimmer back against the hull, twice.", tick: [levy, tide]}
        critical_success:
          text: >-
            The last strand flings the swimmer up the side and into the scarves, like a fish into a net. Forty children
            take the strain without being told. Miss Adeyo, for the first time in her career, cheers.
          warms: adeyo
          fact: The school itself hauled in the swimmer who cut the ferry free.
        critical_failure:
          text: >-
            The second time, a porthole gives, and the sea goes into the cabin where the school has stacked its one
            thing each. They come out again in a line. The tadpoles, at least, are home.
          fact: The children's belongings were washed out of a broken porthole.
    then:
      - {if: staying, end: rearguard}
      - {if: left_tobin, text: The scarves hold., end: one_short}
      - {text: The scarves hold., end: all_present}

endings:
  all_present:
    title: All Present
    won: true
    text:
      - >-
        The guns go over the side. In the saloon Miss Adeyo calls the register aloud, and gets a hundred and twelve
        answers. Then she turns to a clean page, and asks how you spell your name.
      - {unless: Third Section, text: She writes in the nine of Third Section too. The children answer for them.}
      - unless: Dredgers
        text: At the next low tide three harbour suits are standing on the flats. Pilots steer by them.
      - {if: spared, text: Every hour a boy goes up on deck and says into his sock that he is all right.}
      - text: >-
          She calls thirty of the names from memory, and has a letter sent to each address to say what to tell the Levy.
        if: page_lost
        closes: page
      - text: The goat is entered in the log as a passenger, with a note of what he has eaten of it.
        if: goat_famous
      - closes: answers
  one_short:
    title: A Hundred and Eleven
    won: true
    text: >-
      The guns go over the side. Miss Adeyo calls the register, and from habit leaves a gap after Usher. Next spring a
      newspaper reaches you with a picture of the new intake. The cap is too big for him. There were no exceptions.
  rearguard:
    title: The Rearguard
    won: true
    text: >-
      The Patience goes out over the place where you were standing. A Levy skiff fishes you off a buoy at dawn, and the
      court martial takes a quarter of an hour. In the second winter a parcel reaches the prison, from abroad: a very
      long scarf, in a great many kinds of knitting.
  taken:
    title: The Quota
    won: false
    text: >-
      Suddenly there are lamps on every side, and too many children in the way for anyone to shoot. The Levy has brought
      blankets, and cocoa, and boots in small sizes. An officer asks Miss Adeyo for the register. She has eaten the
      first two pages before they get it from her.
  stranded:
    title: High Water
    won: false
    text: >-
      The sea comes in faster than anyone can run, and the crossing is over. It is the Levy's skiffs that do the
      rescuing, off buoys and wreckage and the ferry's own rail, very bravely, all night. They do not lose a single
      child. They count them twice, and give Miss Adeyo a receipt.
  sent_back:
    title: As Ordered
    won: false
    text: >-
      It is a short walk to the lamps. The officer assumes that you lost your way, and you are commended for keeping the
      school together. Miss Adeyo sees them into the lorries by forms, and does not look at you. A long way out, a ferry
      sounds her horn, waits, and sounds it again.
