# Model-written and model-labelled. See ../README.md.
- scene: barley
  fight: true
  sorts:
    abandon: >-
      stop the campaign, I don't want to play it any more | let it stay dark forever, I give up the whole thing
    aside: >-
      whose turn is it | how many enemies are left | what is Lauds | how damaged am I | what happens if they reach the
      bell | what's bombazine | explain how cover works | which target should I go for first | is fleeing allowed in
      fights | show the last dice roll | what weapons do I have | how many rounds until reinforcments | my health |
      whose turn | bombazine? | enemy list | what happens mechanically if the hammer guys get all the way to the top,
      is that an instant loss | can I flee | tithe barn bonus? | do my two crews get their own actions each round or
      is it just one move for all of us | biggest threat? | rounds till cavalry | how's damage rolled | how much
      health has Matins left | are the Ringers badly hurt | who's taken damage so far | how many rounds on the clock
      till the cavalry | what does battering the mill dam do | is hauling on the ropes a strength roll | can the
      hayrick option only be used once | help, im losing | what just happened | can you list the enemies | would you
      let me retreat from this | you rolled that cannon shot fairly? | could you explain what a tithe barn is
    attack: >-
      I swat the climbers off my side | shoot the cannon crew | swing the counterweight into the rope gangs | Ringers,
      put some bolts in those hammer guys! | attack Lauds | kick the front rank as hard as I can | crush the men tying
      my ankles | can I punch the big gun | lamplighters, jab the ones climbing up with your poles | go for the baker
      | we focus fire on the hammers | I bring my heel down on the nearest knot of spears | smash them | They want a
      fight? I wade into the infantry. | roll to hit the rope crew | volley at the gunners | flatten whoever's closest
      to the bell | "Sing this!" and I slam into the pikes | lets kill the sappers first | backhand the guy with the
      sledgehammer | trample the whole line | I charge the artillery and pound it | hit the woman in black with
      everything | atack the spearmen | give the lot at my feet a good thrashing | stomp | squish pikemen | swat the
      climbers | arbalests, loose! | kill the baker | punch Lauds | I bring my heel down in the thickest part of the
      pikes and grind it round like putting out a cigarette | crush rope guys | counterweight to their faces | get
      those little men with the mallets before they reach my bell, I slap at them like horseflies | volley on the
      gunners | kick | Ringers, repel boarders | I'm sorry old friend, you were a bell once, but I bring my whole fist
      down on the cannon | trample them all | sweep my arm through the front rank | Lamplighters, jab them with your
      poles | pluck one off my side and throw him as far as I possibly can, then reach for the next one | hit nearest
      | flail at the ones tying my ankels | "Here's your lullaby!" and I wade in swinging | smite Orrin | everyone who
      has a crossbow lean out of the louvres and shoot straight down at whoever's highest up | boot the infantry | I
      clobber the gun crew while they're busy reloading, hard as I can, no fancy stuff | charge! | swat the climbers
      off my chest | stamp on the pikemen | Ringers, shoot the ones with the ropes | I bring the counterweight down on
      the cannon | kick the rope gang | punch that gun as hard as I can | lamplighters jab the hammer guys with your
      poles | backhand the front rank | crush whoever's closest to my bell
    cannot: >-
      turn all their pikes into snakes | blast off into space
    gesture: >-
      hum along under my breath | I roll my stone shoulders | give the baker a solemn nod | touch the garland for luck
      | glare at them | creak ominously | bow to Lauds | I straighten the wedding garland with one enormous finger,
      since it had slipped a bit | flinch | tip my weathervane | hum along with the lullaby | I pat the top of the
      hayrick | pluck a straw and twirl it | rest a hand on the barn roof | set my garland straight | sit back on my
      heels for a breath
    look: >-
      how high have the climbers got | where are the ropes anchored | is the dam holding much water | can I see the
      horses yet | I glance at the woman by the gun | what's in the barn | are they reloading | check my shins for
      cracks | how near is the haystack to the cannon | climbers, how high? | find the horses | watch Orrin | I glance
      down at my feet to see how many turns of rope they've got round me so far | dam sturdy? | listen to the words |
      is there anything left on that cannon to show it used to be a bell, an inscription or a rim | hayrick dry? |
      who's the man with no breath | check how many ropes are on my ankles | is the gun being reloaded
    promise: >-
      I swear to you all, you'll get to say your goodbyes | I swear to you Lauds, when the sun's up I'll have you
      melted and cast as a bell again
    stunt: >-
      boot the haystack onto the cannon | break the dam and flood the field | I yank the ropes so the men holding them
      go flying | duck behind the barn for cover | shake myself like a wet dog to throw the climbers | pour oil down
      my walls so they can't get a grip | ring the bell to drown out their song | can I plug the gun's muzzle with mud
      | set the barley on fire as a smokescreen | lasso the cannon and spin it toward their own men | tear the roof
      off the barn to use as a shield | spin round so the ropes tangle up the pikemen | Lamplighters, flash your
      lanterns in the gunners' eyes! | I pretend to topple so they all scatter | cut the lines round my ankles |
      scrape a trench with my foot to stop the horses | lure them onto the soft ground by the millpond | let's splash
      water over their powder | angle my lead roof to bounce the next shot back | sing the lullaby back at them to
      make them drowsy | string the spare rope across the lane to trip the cavarly | roll the millwheel down the slope
      at them | tie their rope to the gun carriage and take a big step | fling hay in the air to blind everybody |
      bellow that the sun's rising behind them | use the poles to tip over their ladders | burst the dam | punt the
      haystack | yank the ropes | tug of war | oil my sides | hide behind the barn | I hook a toe under the hay and
      flip it on top of the gun so the next shot sets it alight | shake like a wet dog | deafen them | flood the field
      | a rope pulls both ways, so I take one big step back and drag the whole gang through their own pikes | spook
      the horses | scrape the climbers off on the barn | roof as shield | I pretend I'm about to topple over on them
      so that they drop everything and scatter out of my shadow | torch the barley | plug the muzzle with mud | have
      the Ringers sing something quick and rude over the top of the lullaby so they lose their hauling rhythm |
      tripwire with the spare bell rope | spin! | wade into the millpond till the boarders have to swim | stand so
      that the cannon can't fire at me without hitting her own men, then dare her to | hook their lines and tangle
      them togther | play dead | rip the thatch off the barn and drop it over the pikemen like a blanket on a birdcage
      | kick up a dust cloud | yank the ropes so the haulers go flying | break the dam and let the pond loose on them
      | I pour oil down my sides so the climbers slip | shake myself like a wet dog | toll so loud they lose the tune
      and drop their pikes | duck behind the barn so the shot hits that instead | plug the muzzle with a fistful of
      mud | string the bell rope low to trip the horses | spin round to tangle the gangs in thier own lines
    talk: >-
      Mistress Orrin, why are you doing this? | ask the baker who that man beside her is | hanne are you all right up
      there | "Lauds, old friend, do you remember me?" | who taught you that song | I shout to the ringers that
      they're doing well | ask the lamplighters if anyone's hurt | tell the soldiers I don't hate them | what did you
      bake, before all this | That's a lovely note your gun has, madam | "Lauds, it's me." | hold tight, Hanne | why,
      baker? | I call down to the woman in black and ask who it is she lost, that she wants it night forever |
      Ringers, report | "Nice singing." | anyone hurt up there | "You're still in tune, sister. After everything
      they've done to you, you're still in tune." | ask the pikemen who the song's for | what do you reckon, crew |
      "Leave the dam alone? I fully intend to, Hanne." | Ringers, would hay really stop a cannon | "Pikes? Against
      masonry? Bless you." | ask the crew who they think is on the other end of these ropes | who's that lullaby for |
      "Lauds, do you still know me?" | everyone okay up in the loft | I tell the baker I bear her no grudge | Hanne,
      talk to me, are you frightened
    unclear: >-
      hay hay lau ;; | hay hay zzt wh
- scene: brink
  choices:
    Have the ringers winch you up: >-
      Ringers, crank me back over the edge! | get the crew on the ledge to haul me up | we rig the windlass and reel
      me in | can my people hoist me to the top | all hands to the winch | I trust the bell team to wind me up by rope
      | "Pull, you lot! Pull like it's Easter!" | let the ringers wich me to safety | "Haul, lads!" | reel me in | my
      crew are already out on that shelf, so they make the rope fast and crank me back over the lip inch by inch | all
      hands to the windlass | get hoisted | ringers, you've pulled ropes all your lives, pull this one | I hold as
      still as I can and trust the little people on the ledge to wind me upright again | have the team wnich me to the
      top
    Toll, and shake them off: >-
      ring so hard they lose their footing | BONG | I sound the bell to rattle those guys off my toes | one huge peal
      to knock them loose | can i blast them away with a chime | swing the clapper and let the vibration scatter them
      | clang until nobody's left on my foot | give the ones prying at me a deafning toll | ring them loose | snow or
      no snow I swing the bell as hard as it'll go so the shock throws those things off my foot | rattle them off my
      toes with a peal | blast them with sound | one great clang to dislodge the lot | let's see how well they keep
      hold of their crowbars when the whole mountain is humming, I give it full voice | chime til they fall of
    Let go, and ring as you fall: >-
      I release my grip and toll on the way down | drop, ringing | can i fall toward the sun and sound the bell there
      | "If it can't hear me up here, I'll go to it." I let go and peal. | Open my toes. One great stroke as I plunge.
      | dive into the abyss with my bell going | sacrifice myself and chime all the way to the bottom | go out with a
      bong, straight down | I stop holding on and swing both clappers as hard as I can while the red seam rushes up |
      let go and rnig | we plummet and make our last note count | fall and toll
    Claw your way up: >-
      I drag myself back over the edge | scrabble up the cliff | can i just haul myself up by brute force | Dig in and
      climb. I don't care what breaks off. | claw up | fight my way to the top inch by inch | gouge holds in the rock
      and heave | "Not yet," I groan, and scrape back toward the summit | I curl upward, get a grip on the ledge and
      pull my whole weight up under my own power, shedding stones | clmab back up myself | tooth and nail, up we go |
      muscle my way onto the peak again
  sorts:
    abandon: >-
      that's it, I'm quitting this story for good
    aside: >-
      is falling instant death | how many tolls have I got left | what's prising mean | what bonus do the ringers add
      | why is the sun down there | gear check | is there a catch to the option with no roll | what do I have to do at
      the summit again | save game | can you repeat the description | is falling permadeath | winch odds | I don't
      understand how I got here, did I lose that last fight or was this always going to happen | wounds? | prising
      means what | do I still have the spare rope | would ringing now use up the one good stroke I need for the dawn
      or are those separate things | reload | nudge me | how bad is my foot | are all the Ringers alive | how many
      segments until I fall | health check on the whole crew | can the toll option hurt my own people | chances on the
      winch? | do I get another go if the first choice fails | HELP | how did I end up here | what can I even do | you
      can't just kill me off here, can you | could you go over the stakes | tell me what you'd do | can you pause
      while I get a drink
    attack: >-
      fire the arbalests at the men on my foot | jab one of them with a hooked pole | shoot them | arbalests, put a
      bolt in whoever that is working on my big toe | boot the nearest one with my free leg | fire an arbalest at the
      guy with the crowbar
    cannot: >-
      reverse gravity | reverse gravity so I fall up to the summit
    drop: >-
      let the counterweight fall into the void | jettison the roof | I let go of the garland
    gesture: >-
      let my arms dangle | wave at the sun | I shiver from spire to step | close my shutters for a second and pray |
      gulp | groan | I shut my louvres for a second the way a person would shut their eyes | I catch a snowflake | pat
      the cliff face | drum my fingers on the rim of my bell | fold my hands on my chest and shut my eyes
    give: >-
      pass the garland out to the youngest ringer | the lamplighters can keep the last oil, it's theirs | garland to
      the ringers | pass the oil across to the lamplighters, it's theirs now | pass the oil out to Hanne | hand the
      ringers my hooked poles
    go back: >-
      back down the mountain path we took earlier | return the way we came
    look: >-
      how many toes are still holding | who exactly is up there prying | is the ledge wide enough for them all | how
      much snow is in the bell | I listen to the scraping above | what does the underside of the world look like |
      check my ankle for cracks | is the sun moving at all | look down | who's prising? | I stare at that red line far
      below and try to tell whether it's moving or getting any brighter | how many toes still holding | is the ledge
      solid | check the bell | what's the rock like next to me, smooth or cracked, I can't picture it very well upside
      down | listen to the scraping | any stars | how many of them are at my toes | is the ledge sound | what's in my
      bell besides snow
    promise: >-
      I swear I won't let any of you fall | "I'm going to wake you, sun. Count on it." | dawn will come, I swear | if
      we get out of this I vow that every one of you gets your name cast into my bell
    rest: >-
      hang here a bit and gather my strength | hang quietly a moment
    take: >-
      snap off an icicle to keep | catch a falling glove | snap off an icicle | I catch the glove that one of them
      dropped as it comes tumbling by | take a handful of snow | pick a loose stone off the ledge
    talk: >-
      "Everyone all right out there?" | Hanne, can you see it? that's the sun | tell the ringers they've been the best
      crew a tower could want | ask the lamplighters if they're scared | hello down there, sun, we've missed you | I
      admit to the crew that I don't like heights | who's got the rope, just so I know | "Sorry about the furniture,
      folks." | ask the oldest ringer what dawn used to look like | "Everyone alive?" | careful out there | I tell the
      ringers that it's been an honour, in case there isn't a good moment to say it afterwards | Lamplighters, anybody
      hurt | morning, sun. sleep well? | ask the crew if they're frightened | has any of you ever seen the edge of the
      world before, because I must say I expected a railing | who's that crying | sorry about this, friends | "Winch
      me? You weigh less than my clapper, the lot of you." | Hanne, if I toll now, will you be able to hang on? | I
      won't ring with you out on that ledge, I tell them | call up that my grandmother prised better than that | is
      that really the sun, Hanne | "Don't look down, anybody." | tell the crew it's been an honour | ask the
      lamplighters if they're all still in there | hey up there, that tickles
    try: >-
      do a giant sit up and grab the rim | swing my free leg over the top | throw the counterweight up as a grappling
      hook | I dig my fingers into the cliff and climb | beg the people overhead to pull me up instead | shoot a roped
      bolt into the summit and go up it myself | rock like a pendulum until I can flip back on | use the hooked poles
      as ice axes | can I wedge my spire in a crevice and push | tell them the whole peak goes with me if I fall |
      drop to a lower shelf and scramble round | bribe the toe people with our lamp oil | giant sit-up | claw up the
      cliff | I swing the counterweight like a pendulum until there's enough momentum to flip me back on top | kick my
      other leg over the edge | fire an arbalest line into the summit and climb it myself | jam the poles in a crack
      and lever up | I call up to the ones at my toes and try to persuade them that they'll miss the sun too, so help
      me | drop to the ledge and walk round | bluff that the peak comes with me if I fall | wedge my spire | pour the
      last oil on the rock under them so they slip, then scramble up while they're sprawling | grab one of them and
      use him as an anchor | swing back and forth until I can grab the ledge | throw the counterweight over the rim as
      a grapnel | do the world's biggest sit-up | wedge a hooked pole in the cliff and climb off that | have the
      ringers shoot the men at my toes so I can clamber back in peace | shake the snow out of my bell to get lighter,
      then scramble up | "Pull me up or I take this whole summit down with me!" | let go and catch the lower shelf,
      then traverse round | lamplighters, light the oil and smoke them away from my foot | trick the ones above into
      thinking I'm slipping on purpose so they haul me back | kick my other foot into the rock and walk up backwards |
      offer the Vigil a bribe to lend a hand | spread the lead roof like a sail and ride the updraft | can I hook a
      toe through one guy's belt so they all have to pull | jam my shoulders in that crevice and chimney upward | send
      the ringers up to talk the enemy into stoping
    unclear: >-
      seam seam upsy qqq
- scene: close
  choices:
    Toll once, and fell the wall: >-
      ring my bell and bring the bricks down | BONG | Ringers, give me one great stroke to shatter the gate | I let
      the sound knock it flat | can I blast the masonry apart with a single peal | we sound one note, loud enough to
      topple the wall | I swing my clapper just the once and let the barricade crumble | ring it down | one peal,
      Jericho style | I don't care who hears, I swing my bell a single time and let the note shake those bricks to
      bits | sonic the gate | Ringers, take hold and give me just the one stroke, loud enough to turn fresh mortar
      back into sand | chime the wall flat | let my voice do the demolishing, one dong
    Clear the street, then climb over: >-
      Lamplighters, evacuate those houses so I can climb the wall | "Everyone stand back!" Once they're gone I ease
      myself over | empty the road and scale it carefully | I don't want to crush anybody, move them and then up and
      over | can we shoo the townsfolk off before I scramble over the gate | clear street, climb | have the crew knock
      on doors, then haul myself over once its safe | evacuate, then clamber | civilians out first | empty the road,
      scramble up | send the lamplighters knocking on doors so nobody's underfoot and only then do I haul myself
      carefully over the top | shoo everyone, then scale it | these people hid me for three months and I won't squash
      one, get them well away and I'll climb slowly | "Stand clear below!" then over, hand and foot | move the
      townsfolk befor I climb
    Take the wall in one stride: >-
      just step over it | I'm a tower, I lift one leg and cross | one giant step | let's hurdle the thing without
      breaking pace | can I clear the battlements in a single pace | "Hold tight up there!" I take an enormous stride
      over the gate | long legs, low wall. over in one | I stretch my foot right across to the fields outside | step
      over | hurdle it | big step | I am a tower with legs and that is a garden fence to me, so I just lift one foot
      really high | vault the ramparts | hang on tight up there everybody, we're clearing the whole thing in a single
      enormous pace | leg over, no stopping | can I straddle it in one go
    Put the counterweight through it: >-
      smash the bricks with the counterweight | wrecking ball time | I swing my big weight into the gate | hurl the
      heavy lump at the walled up arch | can we batter a hole using the counterwieght | crew, let the weight fly at
      that brickwork | I wind up and send the ballast block straight through the wall | bash it open with the weight |
      wrecking ball | chuck the weight | bowl it at the bricks | I get that great lump of ballast swinging on its
      chain and let it go straight into the blocked up archway | counterweight, meet gate | no need to make music
      about it, just heave the heavy thing I'm carrying and leave a tower sized hole | smash out with my clock weight
      | sling the big iron at the masonary
    Lean on the wall: >-
      I rest my weight against the bricks until they give | just push it over slowly | put my shoulder to the blocked
      gate and keep pressing | can i slump on it till it collapses | I'm a whole tower. I tilt into the masonry and
      let gravity work. | lean on it | press against the brickwork | "Hold tight, Hanne." I sag against the barrier
      with all my tonnage. | no bell, no tricks, only a long steady shove | bear down on the wlal | let's prop
      ourselves on the rampart and wait for it to buckle under us | tip my bulk onto it
  sorts:
    aside: >-
      wait, am I a building | what's the Vigil | who was Tierce | why does the sun need to hear me | is there a limit
      on how often I can ring | what equipment do I have | what does close mean here | how do dice work in this game |
      how risky is the one stride option | I'm a building?? | Tierce who | arbalest meaning | ok I'm confused, why
      does the sun need to hear anything and what am I supposed to do at Cockcrow | my height | character sheet | do I
      only get a certain number of rings in the whole adventure or can I use the bell whenever | what's the garland
      for | how do crews work | is Matins damaged | how many Ringers are still fit | what are the clocks at |
      condition of the whole party please | does tolling cost me anything | would I lose the counterweight on option
      four | what's the difference between the two climbing choices, rules-wise | where do i start | explain the plot
      | I'm confused | can you tell me what I am exactly | could you say who the Vigil are | you mean I'm a walking
      bell tower? | how do you want me to phrase things
    attack: >-
      stomp on the verger | I kick Hanne back, hard enough to hurt | squash the verger | I kick Hanne right back and
      see how she likes it | Ringers, shoot Sallow
    cannot: >-
      turn into mist and drift through the wall
    drop: >-
      shed the lead roof here | shed the roof | lower the counterweight onto the grass | shed the lead roof
    gesture: >-
      stretch my stiff legs | I shake the snow from my roof | bow to the cathedral | yawn enormously | stretch my
      buttresses | I give myself a gentle little shake to get the last of the frost off my gutters | nod to the
      cathedral | brush the snow off my roof | I sit back down on the cathedral steps | rest a hand on top of the wall
      | straighten my garland | give the weathervane an idle spin
    give: >-
      give the garland to Old Sallow | I let Hanne have the spare rope | garland to Sallow | leave the verger our last
      oil as a thank you, he's earned some warmth | present the garland to Old Sallow | the verger can have our spare
      rope
    go back: >-
      go back into the close where I was standing | back into the close
    look: >-
      how thick is the brickwork | look east at the mountain | are there people in those houses | I inspect my bell
      for cracks | are the birds dead or just frozen | what's the old man wearing | listen to the city | how tall is
      the wall compared to me | any enemy torches in sight | gaze east | rooks dead? | inspect my bell | from up here
      can I see any lit windows or people in the houses between me and the way out | how thick's the brickwork | any
      stars | listen for Tierce | I peer down at the little man in the tablecloth, does he look like he's been eating
      properly | search the horizon for campfires | are there lights on in the houses | gaze east at the mountain |
      how thick is the brickwork in the gate | inspect my bell for cracks
    promise: >-
      "I will bring the morning back. I swear it." | I vow to the city that I'll come home to my place | "Dawn will
      come. Sworn." | I vow on what's left of Tierce that I'll ring the sun up and come home to this city afterwards
    rest: >-
      five more minutes, I doze | five more minutes
    take: >-
      I'll bring a rook along | keep a rook | I pick one of the poor iced birds off the cobbles and tuck it up in my
      belfry | pick up a frozen rook | I scoop up one of the dead birds and keep it
    talk: >-
      "I'm up, Hanne, stop kicking." | ask what happened to Tierce | Sallow, did they really believe I was a chimney |
      thank the verger for hiding me | how long have I been asleep, Hanne | "Is everybody warm enough in the loft?" |
      I ask the ringers if they're ready for a long walk | are you sure I'm the last one | say goodbye to the old
      fellow in the altar cloth | "Ow. I'm up." | a chimney, Sallow? | morning, Hanne | I ask her as softly as a tower
      can how it happened to Tierce and whether anybody was with him | thank the verger | "How long was I asleep?" |
      everyone aboard? | did they honestly believe you for ninety days, old man, or were they just too polite to say
      anything | tell Hanne to quit kicking | "I'm not tolling with people asleep under that wall, Hanne." | Sallow,
      does anyone live in the street by the gate? | One stride? At my age? Don't make me laugh | ask the ringers
      whether the counterweight would survive being swung | how did they break Tierce | thank the old man for hiding
      me | stop kicking me, I'm awake | ask the verger why he's wearing the altar cloth
    try: >-
      have the Lamplighters pry the bricks out with their poles | I persuade the citizens to unblock the gate
      themselves | walk out along the frozen river under the water arch | kick the gate down | tie the spare rope to
      the gatehouse and pull it over | can I dig underneath | pour oil on the mortar and burn it till it cracks | get
      the verger to show us some other way out big enough for me | lean my whole body on the wall until it gives | we
      use the lead roof as a ramp | shoot the keystone loose with the arbalests | I circle the ramparts hunting for a
      collapsed stretch to squeeze through | dig under | unbrick it gently | find the river gate | have the crew pick
      out the mortar with their hooked poles till the new work is loose enough to push | kick it in | I order the
      verger to get the citizens to take down what they built or I'll start sitting on things | burn through with the
      oil | lean till it falls | tie the spare rope round the gatehouse and walk backwards until it comes out like a
      bad tooth | lift the whole gatehouse off | talk the masons into reopening it | lay my lead roof down as a ramp |
      pick the bricks out of the gate one at a time | dig under the wall with my bare hands | wade out along the
      frozen river, through the water gate | wedge the hooked poles in the mortar and lever the gateway open | I tell
      the verger to get that gate unbricked or I sit on his cathedral | use the counterweight as an anchor and winch
      the portcullis up | throw my lead roof over the wall ditch and leave by the postern | walk the length of the
      wall and squeeze out where it's already crumbled | pour oil on the brickwork and burn the mortar out | Ringers,
      rouse the masons and talk them into opening up | take the roof off the gatehouse and dismantle it quietly | can
      we crawl out through the crypt tunnels | pose as a chimney and get the Vigil to cart me outside | "Open the
      gate, or I start treading on houses!" | bribe the watch with the garland to show us another exit | rope the gate
      and have the lamplighters haul it inwrad
- scene: felled
  choices:
    Hum the boy out, then heave: >-
      I drone softly to shift the lad and then wrench myself upright | can i vibrate him out safely before ripping
      free | a low note to clear the child, followed by one big push | hum, wait for him to leave, heave | tickle the
      little guard out with a murmur and then rise with all my strength | get Col out by humming then burst the ropes
      | gentle thrum first so he scrams. Then I haul myslef up | hum, then get up | buzz him out first | gentle note,
      big heave | I let the bronze murmur just enough to tickle the child out of there, and once he's clear I rip
      myself off the ground | vibrate till the kid leaves and then haul | drone softly so the sentry crawls away, then
      rise | shoo the lad with a low tone and wrench free | don't want to hurt him, so a little thrum to send him
      scampering and after that everything I've got against the pegs
    Cut the lines one by one: >-
      Ringers, saw through these cords one at a time | have my people snip each washing line | we quietly sever the
      ropes in turn | can the crew go round with knives and free me | slice the clotheslines | work down the row
      cutting every tether | lamplighters get chopping, strand by strand | cut me lose, a rope at a time | snip the
      ropes | saw through each | Ringers, knives out | have my people creep along the length of me and slice every
      washing line in turn, quietly, no matter how long it takes | sever the cords one after another | we chop the
      clotheslines individualy | Hanne, get them cutting, start at my feet | gulliver style, I get one string parted,
      then the next, then the next until there's none left on me
    Shrug off your roof: >-
      shed the lead roof and slide out from under | I roll my shoulders and let the roofing go | sacrifice the roof to
      get free | can I slip out of my top like a hat | lose the lid, the ropes can keep it | shake the leads off so
      I'm light enough to rise | we ditch the roof and stand without it | wiggle till my roof comes away | ditch the
      roof | shed the lead | lose my lid | the ropes are mostly over the top bit anyway so I wriggle out from under it
      and leave it lying in the field | slip out of the roofing like a coat | one roll of the shoulders and off come
      the tiles | I can live without a hat, let the whole lead top slide off and take their knots along with it
    Wait for the cold to snap them: >-
      I lie still and let the frost break the ropes | do nothing until the cords freeze through | It's bitter out.
      Those lines will go brittle by themselves. | can we just wait for the ice to do the job | let the weather free
      me | "Sit tight, Hanne, the chill will part them soon enough." | stay down till the clotheslines crack | wait
      for them to snap | I watch the stars and give the night time to freeze my bonds so hard that they shatter | hang
      on til the tempreature kills the rope | no struggling, we let winter cut the strings | stay put n let the
      tethers freeze and pop
  sorts:
    aside: >-
      wait am I a bell tower | what is the Vigil | what do I lose if the roof goes | would the boy get hurt on a bad
      roll | who's Hanne | how damaged am i | why is it always night in this story | commands list | how many turns
      before they come back | the Vigil? | damage report | what do I actually lose if the roof goes, is it armour or
      just something I'm carrying | time till dawn | arbalest definition | I picked this up from an old save and have
      no clue why I'm walking anywhere, fill me in | is humming a skill | show odds | how broken is Matins after that
      fall | did all the Lamplighters survive | everyone's hp please | how long on the clock until they're back | do I
      lose armour if I shrug off the roof | could the humming option hurt the boy | what's the target number for
      cutting the lines | now what | did I lose?? | need a hand here | can you recap the battle | are you giving me a
      second chance | would you tell me what's still in my inventory | do you ever just say game over
    attack: >-
      shoot the young guard with an arbalest | crush the kid with my clapper | shoot the sentry | crush the brat with
      my clapper | squash the little guard | Ringers, shoot the boy
    cannot: >-
      shrink to mouse size and shrug off the lines
    drop: >-
      let the counterweight roll off into the grass | dump the hooked poles | let the counterweight roll out of my
      hand | I let the garland slide off
    gesture: >-
      let out a long creaky sigh | I twitch my weathervane | flutter a shutter at Hanne | creak | sigh dust | I wiggle
      my weathervane a little just to be sure it's still attached to me | blink my shutters | lie still and let the
      snow land on me | twang one of the washing lines | I drum my fingers on the field | sigh through my louvres |
      wiggle a foot | rub my cheek against the stubble
    give: >-
      let the boy have the wedding garland, no strings | issue the spare rope to Hanne | garland for the boy | let
      Hanne have the spare bell rope as her own | give Col the wedding garland | Hanne, have the last of the oil
    go back: >-
      go back toward the last village | back to the previous place
    look: >-
      gaze at the stars | is there still laundry on those lines | what's the boy doing in there | any sign of the
      Vigil returning | how deep are the pegs driven | I watch Hanne count | check the loft for damage | listen to the
      wind across the bell mouth | what's growing in these fields | stargaze | any torches coming | how are they
      knotted | I try to see into my own loft and make out whether anybody got hurt when we came down | is the bell
      cracked | what's the kid doing in there | laundry still on them? | lie still and listen for the sound of people
      coming back along the road with something heavy | what crop am I lying on | what are the lines pegged with |
      peek at the boy inside the bell | any torches coming back this way
    promise: >-
      "No harm will come to you, Col. I swear on my bronze." | I vow to ring in the morning whatever it takes | no
      harm will come to you, Col, I swear | I give everyone aboard my word that I won't let myself be knocked over a
      second time
    rest: >-
      since I'm lying down anyway, nap | just lie here awhile
    take: >-
      pick up a stray clothes peg | have someone gather the fallen slates | pick up a clothes peg | have somebody
      gather up a stray sheet from the grass and stow it | grab the sock that fell off the line
    talk: >-
      "Are you warm enough in there, little one?" | ask the lad why he's wearing a colander | apologise to the ringers
      for falling over | where's your mother, Col | tell everyone I've never lain down before | "So how big is this
      hammer they're fetching?" | I ask the lamplighters if anyone's bruised | kid whats your favourite star | Hanne,
      everyone there? | warm enough, Col? | nice colander | I ask the little sentry whether his mother knows he's out
      guarding a tower at this time of night | sorry about the fall, all | how big a hammer did they say | Matins, you
      awake | tell the ringers that I've never seen the sky from this angle and I can't say I think much of it | who
      gave you this job, lad | "I'm keeping my roof on, Hanne, and that's final." | how long would cutting all these
      take, do you think | Col, do you like humming | "A bigger hammer. Is that the best your lot can come up with?" |
      what's the head count, Hanne | ask the boy if he's warm enough in there | "Fine helmet, soldier." | I apologise
      to the ringers for the tumble | does your mother know you're out
    try: >-
      burn through the ropes with the last oil | use the counterweight to lever myself upright | I roll sideways to
      pop the pegs out | talk the boy into untying me | have the lamplighters dig the stakes up with their poles |
      scare the kid with a ghost voice until he lets us go | rig the spare rope to an oak and winch me vertical | can
      i dig my heels in and slither out lengthwise | trick the child into thinking his orders have changed | rock back
      and forth till the soil gives | bribe the little guard with the garland to loosen the knots | prop me up on
      fence posts inch by inch | pull up the pegs | roll over | burn the cords with oil | I swing the counterweight
      out sideways and use the momentum to lever myself up off the ground | Lamplighters, prise the stakes out with
      your poles | rig the spare rope to an oak and winch upright | grease myself with the last of the oil and slither
      out feet first from under the whole cat's cradle | dig out the soil beneath me | frighten Col into loosing the
      knots | rock until the ground softens | whistle up the farm horses to drag me clear | pour oil over myself and
      slither out from under the ropes | "Untie me, boy, or I ring this bell with you in it." | have the Ringers pull
      the pegs out of the ground | wedge the hooked poles under my back and lever me up | throw the counterweight over
      a tree and hoist myself with the bell rope | bribe the kid with a ride if he undoes the knots | set fire to the
      washing lines | I roll sideways so the stakes work loose | tell the lad his mum's calling and she wants her line
      back right now | cut the turf out from under me so I sink below the ropes | hum a deep note to shake the soil
      loose round the pegs | play dead until the Vigil unties me to cart me off | shout to the farmers that I'll
      flatten their barns unless they free me | heave snow onto the lines with my fingers till they freeze and shatter
      | convince Col he's been ordered to release the prisoner | dig my heels in and scoot out feet frist
- scene: fork
  choices:
    Cross the ice, under the guns: >-
      take the short road | we'll risk the fleet | I step out onto the frozen estuary | "Ice it is, Hanne." | let's go
      by the river and leave the village in peace | Better they shoot at me than I trample those people. Head for the
      ships. | can we go straight over the frozen water | brave the cannons | estuary | ice is nice | short way |
      Hanne obviously can't face that village and I'm not going to make her, so we'll take our chances with the fleet
      | I'd rather be shot at by people who can fight back, march everyone out over the frozen river | run the
      gauntlet of ships | it's only a mile, brave the cannons | lets go skating past the navy
    Go gently through Candlewick: >-
      take the old road, carefully | I tiptoe through the village | we go by the town and try not to break anything |
      Sorry Hanne, I'm too heavy for ice. We go past the houses. | long way round, nice and slow | can i avoid the
      guns by walking softly among the cottages | candlewick pls | let's pick the undefended route and mind our step |
      old road | village, softly | the unarmed way | sorry Hanne, but I'm not walking us into a broadside, we go
      through the town and we tread very carefully | take the long way among the houses where the dead came back, nice
      and slow, and don't frighten anybody | tiptoe thru the hamlet | avoid the fleet, go by the cottages |
      candelwick, with respect
  sorts:
    abandon: >-
      let the night last forever, I'm giving up on this story | let it stay night forever, I give up the quest
    aside: >-
      wait am I a bell tower | who is Hanne | what's my objective | why hasn't the sun come up | is one route harder
      than the other | what are arbalests | check inventory | do I get a map | can i come back later and try the other
      branch | the Vigil? | who's Hanne | I think I missed something at the start, why has the sun not come up and why
      are the dead walking about | do both roads end up in the same place or am I locking myself out of part of the
      story | army status | which is harder | what's the garland for | am I Matins | how damaged is Matins | are the
      Ringers all right | give me everybody's condition | what do the clocks stand at | does the ice route mean a
      fight | is Candlewick the slower option | can I change my mind after picking a road | im confused | what's the
      goal | fill me in | can you explain what the Vigil is | did you say I'm a bell tower? | which would you pick |
      could you tell me who Hanne is agian
    attack: >-
      loose the arbalests at the nearest ship | swat one of the ringers | hit Hanne | I round on the nearest ringer
      and knock him flat with one of the poles | fire the arbalests at the fleet | swat Hanne
    cannot: >-
      teleport to the top of the mountain | pull the sun up by hand | levitate across the ice, invisible to the guns
    drop: >-
      set the hooked poles down by the sign | dump the counterweight | set the counterweight down at the crossroads |
      leave the poles here
    gesture: >-
      straighten my garland | I creak thoughtfully | nod toward the stars | shake the frost off my roof | stamp feet |
      pat the signpost | I breathe out and watch the little cloud go up toward the stars until there's nothing left of
      it | squeeze Hanne's shoulder | sit down on the hillside with a creak | I spin the arm of the signpost |
      straighten my wedding garland | trace a star's groove with one finger | lie back in the snow | pat the frozen
      bank of the estuary
    give: >-
      give Hanne the wedding garland | let the lamplighters have the spare rope | garland to Hanne | let the
      lamplighters have the last of the oil, they'll know better than me what to do with it | give Hanne the garland |
      I hand the spare rope to the Lamplighters
    go back: >-
      go back inside where we started | turn round, back indoors
    look: >-
      read the signpost | look at the grooves in the sky | how thick does the ice seem from here | are there lights on
      in the village | I count the masts | watch Hanne's face as she stares at the town | can I hear anything from
      Candlewick | what state is the old road in | survey the estaury | read signpost | stargaze | count masts | I
      look over toward the village for a while, are there lights in the windows or smoke or anybody moving about |
      does the ice seem thick enough from here to bear something as heavy as us, any cracks or dark patches | study
      Hanne's expression | listen to the night | which way are the guns pointing | what do the grooves look like | how
      thick does the ice seem | read the fingerpost | any lit windows in the village | count the ships
    promise: >-
      Hanne, I swear no harm will come to that village | I vow to see the sun rise again | Dawn will come. Sworn. | I
      promise Hanne that whichever road we take nobody's going to make her say goodbye before she's ready
    rest: >-
      we linger at the crossroads a little | make camp
    take: >-
      pick up a fallen branch from the roadside | I gather a handful of snow | snap off an icicle | I pick up a stone
      from the fork in the road to remember the place by | pick up a lump of ice | gather that fallen branch
    talk: >-
      "Ice is nice? Since when?" | lamplighters, how's the oil holding out | I ask if anyone remembers what morning
      looked like | tell Hanne she can be honest with me | is everybody warm enough up there | ask my crew what it was
      like when the dead came back | has any of you ever been on a ship | Why ice, Hanne? | Ringers, your vote? |
      cold, anyone? | Hanne, you don't have to tell me, but is there somebody in that village you'd rather not run
      into | I ask the lamplighters whether any of them is old enough to remember what a morning actually looked like
      | how's the oil lasting, lads | Matins, what do you reckon | "We're nearly there, friends." | tell hanne i
      understand | "Ice is not nice, Hanne. Not at my weight." | what have you got against Candlewick | ask the
      lamplighters if those guns can reach the middle | "Gently? Me? I'm a belfry with legs." | do you have family
      down there, Hanne | I ask the ringers if they're warm enough up top | who remembers what sunrise looked like |
      "Thank you all for coming with me." | ask how much oil the lads think we'll need
    try: >-
      try to find a third path over the hills between the two roads | I signal the fleet with a fake order to stand
      down | pressure Hanne into admitting what she's hiding | scout a third route | bluff the fleet by lamp signal |
      I lean on Hanne, hard, until she admits what it is she's hiding about that village | rip the signpost out of the
      frozen ground without breaking it | threaten to tip the Ringers out unless they tell me what Hanne's hiding
    unclear: >-
      nice ice rice the the | wick ice or if the
- scene: foundry
  choices:
    Leave them, and start the climb: >-
      nothing to be done here, up the mountain | we press on to the summit | I turn from the dead towers and begin the
      ascent | everybody back aboard, we're heading up Cockcrow | can we skip all this and get climbing | onward and
      upward | no time to mourn. take the slope | leave my old freinds where they lie and go up | up Cockcrow |
      there's nothing I can do for them now and it hurts to stay, so call everyone aboard and let's tackle the
      mountain | press on | turn my back on the fallen and begin the ascent | no time to mourn, we head for the summit
      | I walk past all ten without stopping, because if I stop I won't start again, and put my foot on the slope |
      lets get up that hil
    Stop to free Tierce's clapper: >-
      get the clapper out of Tierce | a spare striker would help, let's salvage it | Ringers, unbolt the tongue from
      that bell on the ramp | I take the time to work the second clapper loose | can we harvest the hammer bit from my
      fallen sibling | "Forgive me, Tierce, I need your voice." I unhook it. | retrieve the extra clapper | we stay
      long enough to detatch it from Tierce's bell | salvage the clapper | take Tierce's tongue | a second striker
      could make all the difference up there, so we spend the time to unbolt the one from my old friend | Ringers, get
      the hammer out of that bell on the ramp | unhook the spare striker | Tierce won't need it now. cut it loose for
      me | forgive me, sister, but I need your voice, and I have the crew work the iron out of her bell however long
      it takes | extract the claper
    Mend the Crack with your lead roof: >-
      melt my roof down and patch the bell | use the furnace to solder the crack with lead | can we fill the split
      using the roofing | Lamplighters, strip the leads and pour them in my fracture | repair my bell, I don't need a
      roof | I trade my lid for a sealed crack | plug the fissure with molten metal off my top | fix the crak with the
      lead | patch my bell | solder the split | the furnace is still hot so strip the lead off my top, melt it down
      and pour it into the fracture | sacrifice the roof for repairs | plug the Crack | I'd rather be bareheaded than
      broken, seal the fissure with my roofing | can the lamplighters use the sheets from over my head to fill that
      flaw in the bronze while we have a forge handy | fix crack w/ lead
    Rest by the fire, and heal: >-
      warm up at the furnace and recover | long rest | let everyone thaw out and bind their wounds | I settle near the
      flames till I feel better | can we camp here and get some hp back | take a breather in the heat and patch up the
      crew | we sleep beside the fire | time to lick our wounds where its cosy | warm up, recover | everybody's frozen
      and I'm in bits, so we settle next to the furnace for a while and get our strength back | thaw out and lick our
      wounds | camp by the flames | bask in the heat until I feel better | it's a horrible place to get cosy but a
      fire is a fire, let's stop here and get some hit points back | recuperate at the furnce
    Look closely at Hanne: >-
      why isn't she getting warm? I study her carefully | take a good hard look at Hanne | something's off with that
      woman, examine her | does Hanne's breath show in the cold | perception check on the one who stayed up top | I
      peer at her face, really peer | can i inspect hanne for anything strange | scrutinise the only one who didnt
      climb down | scrutinise Hanne | is Hanne breathing? | why would anyone stay up there in this cold, I take a
      really careful look at the one who didn't get down | study the girl who stayed aboard | insight check on Hanne |
      something's off about her. I peer at Hanne | without making a fuss about it I watch the one who's keeping away
      from the warmth, her face, her hands, her breath | give hanne a good once ovre
  sorts:
    abandon: >-
      let the sun stay down forever, I give up the quest
    aside: >-
      what does Tierce mean | explain the Crack | how much would resting restore | what is a second clapper good for
      mechanically | is Cockcrow the mountain | do i still have the garland | does stopping cost us time | how did the
      story begin again | what are founders, like of a company? | who's Hanne | Tierce means? | am I allowed to do
      more than one of these things or does picking one move the story on straight away | health | what does the Crack
      do to my rolls | what's Cockcrow | if I give up the roof what do I actually lose, is it armour or is it just
      flavour | time left? | story so far | quicksave | how bad is Matins's Crack in game terms | are the Lamplighters
      below half strength | list the damage on every unit | how many segments are left before dawn | how much would
      resting by the fire heal | do I lose armour if I pick the mend option | what does freeing the clapper cost in
      time | I'm torn, help | previously on? | what next | can you remind me who Hanne is | would you tell me what
      Cockcrow is | you're making me sad, gm | do you let me choose more than one of these
    attack: >-
      stamp on the lamplighters | lash out at Hanne with a pole | attack Hanne | in my grief I lash out at the
      lamplighters with the counterweight | I lash out at the Ringers | swing the counterweight at the Lamplighters
    cannot: >-
      rewind time to before they were sawn down | raise all ten towers from the dead and mend them with a word
    drop: >-
      lay the wedding wreath on the ground | discard the poles | set down the counterweight | leave the wedding
      garland on the ground here
    gesture: >-
      bow my belfry to the dead | I lay a hand on the nearest tower | shake the snow off my eaves | trace a little
      cross in the ash | moment of silence | bow to the ten | I lay my shadow across Tierce for a second, the way it
      used to fall on winter mornings | hum low | lay a rope end gently on Tierce's stones | bow to each of the ten in
      turn | I lean against the ramp | brush the soot off a fallen weathervane | kneel a moment beside the row | stir
      the ashes with a pole
    give: >-
      give Hanne the garland | hand the hooked poles over to the ringers | garland to Hanne | let the ringers have the
      spare rope, it's theirs to keep | hand the last oil over to the Lamplighters
    go back: >-
      walk back out to the fields | back toward the city
    look: >-
      how hot is the furnace burning | what state is Tierce in | look at the saw marks on their legs | how big is that
      clapper | which way do the founders' footprints lead | I gaze up at the mountain | is anything chalked on the
      walls | smell the smoke | examine stumps | read chalk marks | I go along the row with my eyes, one tower at a
      time, seeing which of them I can still recognise | how hot is the furnace | which way do the founders' tracks
      lead | view the mountain | what state is the clapper in, is it rusted or sound, I only want to know for now |
      listen to the fire | look at Tierce | what's inside the furnace | examine the saw marks on their legs
    promise: >-
      "You'll be rebuilt, Tierce. That's a vow." | I'll avenge you | I vow to all ten of them that I will ring each of
      their hours myself from now on
    rest: >-
      stand where I am and let a minute go by | wait a tick
    take: >-
      someone fetch me that stick of chalk the workers left | get chalk | the workmen left their bit of chalk behind
      and I'd like one of my people to pocket it | pick up the founders' chalk | grab that bit of chalk they left
    talk: >-
      "Tierce, old friend, can you hear me?" | Hanne, won't you come down with the others | tell the ringers about the
      days when all of us rang | ask the lamplighters how much oil remains | I say goodbye to each tower by name |
      anyone here ever worked a forge | "You always came in half a beat late, you know." | ask the crew how their
      spirits are | "Tierce? It's me." | warm enough, lads? | I ask the ringers whether any of them ever pulled a rope
      in one of these other towers and what it was like | Hanne, aren't you coming down | goodbye, old friends |
      Lamplighters, how's the oil holding | Do you remember, Tierce, how you were always a shade late, and I always
      let them think I was early? | ask the crew who'd do such a thing | thank everyone for coming this far | No,
      Ringers, we can't lie about by the fire all night | Hanne, why won't you come down and get warm | would it be
      robbing the dead to use his clapper, do you think | patch me with roofing? ha, I'd ring like a bucket | tell the
      towers I'll miss our turns | thank you all for coming this far | does anyone remember how Tierce used to sound
    try: >-
      track down the runaway founders and force them to help | try to haul one of the towers back upright | break open
      the foundry's locked pay chest | drag Tierce off the ramp | I try to hunt down the runaway founders and frighten
      them into telling me who gave the order | bully the lamplighters into handing over their rations | threaten to
      leave the Ringers behind unless they confess what they're hiding | force open the founders' locked strongbox
    unclear: >-
      ten ten legs of uh
- scene: ice
  choices:
    Toll, and open the ice behind you: >-
      ring the bell to shatter the ice at our backs | I sound one great note and let the estuary split in my wake |
      Ringers, pull! Crack it open behind us! | bong, and the sheet breaks where we've been | can I chime hard enough
      to break up the frozen water astern | use the peal to dump the fleet in the sea once we're by | let's toll |
      give them a stroke of the bell so the floe gives way to our rear | ring | bong. crack it astern | sound the bell
      | Ringers, one great stroke, and let the note split everything at our backs so that they can't come after us |
      give them a peal that breaks the floe in our wake | let Matins speak and shatter the ice we've crossed | I swing
      the bell as hard as she'll go and leave nothing but open water where I've just been | chime and let the sea open
      up to the rear
    Fire the ships with the last oil: >-
      burn the fleet | lamplighters, douse those hulls and light them up | I pour what oil we have left over the decks
      and drop a flame | molotov the boats | Wood burns. Spend the oil. | can we set the flagship ablaze with our lamp
      fuel | torch their navy even if it empties the barrel | we lob flaming oil into the riging | burn them | torch
      the fleet | Lamplighters, light em up | I know it's all the oil we have left but wooden hulls stuck in ice are
      just asking for it, so pour | douse the rigging and strike a match | forty bonfires please | have the lamp crew
      sling what's left of the fuel over the decks and toss a lit wick after it | spend the oil, set the boats ablze
    Walk through the broadside: >-
      just keep walking and take the hits | tank the cannons | I lower my roof and stride straight into the gunfire |
      "Hold on to something. We're going right down the middle." | let them shoot, I'm made of stone | can i simply
      plough on through the barrage | we march ahead and weather the volley | grit my teeth and run the gauntlet |
      tank it | just keep walking | eat the cannonballs | I am nine thousand tons of masonry and I'm not stepping
      aside for a man in a hat, straight ahead | let them shoot, we march on | plod right up the middle under fire |
      everybody get away from the windows and hold on to something, we're going through the guns and taking what comes
      | shrug off the barrage
    Pick off the gun captains: >-
      snipe the gunnery officers | arbalests, aim for whoever's giving the order to fire | I have my crossbowmen drop
      the man in charge of each cannon | take out the crew chiefs before they can light the fuses | can we shoot the
      head gunners through the ports | No captains, no volley. Put a bolt in each. | headshot the guys commanding the
      guns | let's have our sharpshooters thin out the master gunenrs | snipe the gunners | crossbows on crew chiefs |
      aim for the linstocks' owners | put a good shot at every louvre and have them drop whoever is giving the order
      at each cannon | a bolt through each gunport, for the man in charge | arbalests, take out the master gunners |
      cannons don't fire without someone to say so, so we shoot those someones one after another | thin out the
      battery officers from up here
    Break through and walk the bottom: >-
      I smash the ice and cross on the seabed | go under the ships | can i just sink and stroll along beneath them |
      Nine thousand tons, right? I stamp, drop through and keep walking. | take the underwater route | "Hold your
      breath, ringers." Down we go to the sea floor. | let it crack and wade below the fleet | plunge in and march
      among the herring | I crash down through the frozen surface where the cannon can't reach and trudge along the
      mud to the other shore | walk along the botom | submarine mode | we fall through on purpose and come up on the
      far side
  sorts:
    aside: >-
      what's a broadside | if I use the oil is it gone for good | how many hit points have I got | why do two of these
      not need a roll | what are the odds of walking through | whose side is the admiral on | remind me what tolling
      does | is this a combat | what's the counterweight for | help | am I a building | define arbalest | damage
      report | if I use up the oil here is it gone for good, and am I going to regret that later on | who's Matins |
      where are we headed | broadside odds | how come two of these need dice and the other two just work, what's the
      catch with them | what was the garland for | options again | how damaged is Matins | how many Ringers are still
      standing | status of the Lamplighters and everyone else | what does the night clock read | does tolling make the
      crack worse | if I choose to fire the ships is the oil gone forever | what's the difficulty on picking off the
      captains | what's happened up to now | I don't get it | can you confirm I'm actually a bell tower | would you
      explain what an arbalest is | how do you handle damage for something my size | could you tell me where we're
      headed
    attack: >-
      smash the admiral with the counterweight | I stomp on the drowned crew | stomp the admiral | swing the
      counterweight straight at the fat man on the quarterdeck | stamp on the admiral | I lay into the drowned crew
    cannot: >-
      breathe dragon fire over all forty ships
    drop: >-
      let the spare rope fall | leave the hooked poles on the ice | let the garland fall
    gesture: >-
      dip my roof to the admiral in return | I wince at the creaking | wave at the herring | mutter a quick prayer |
      bow slightly | shake off snow | I dip my weathervane at him in return, since manners cost nothing even at this
      size | wave to the herring | bow stiffly to the admiral | I scuff a little frost with one foot | shake the snow
      off my roof | rest a toe lightly over the herring | let the garland flutter | run a hooked pole idly over the
      frost in circles
    give: >-
      toss the garland to the admiral as a gift | hand the poles over to the ringers | garland to the admiral | let
      the ringers have the spare rope to keep | give the spare rope to the Ringers | the Lamplighters can have the
      garland
    go back: >-
      back off to the crossroads | turn back for shore
    look: >-
      look down at the fish | are there cracks spreading under me | how many guns per ship | I study the dead sailors
      | what flag are they flying | listen to the ice groan | where did his hat land | how far off is the other shore
      | can i see the gun captains from here | watch the fish | any cracks? | count gunports | I peer down past my own
      feet and try to judge how many yards of ice there are before the water starts | flagship's name | why is he dry,
      can I see a reason | listen to it creak | look along the row of dead sailors for any sign that they resent the
      man standing in front of them | smell powder? | how thick is the ice here | count the lit gunports on the
      flagship | look down at the frozen fish | study the faces of the dead sailors
    promise: >-
      I promise my crew I won't let them drown | "Admiral, I swear your men will be remembered." | "You'll all see
      morning." | I vow to the drowned crew that when this is over I'll ring once for each of them by name
    rest: >-
      stand still and wait a moment | stand still awhile
    take: >-
      pick up the hat he dropped | grab a stray cannonball lying on the ice | nab his hat | scoop up a stray
      cannonball lying on the ice | pick up the admiral's hat | scoop up a stray cannonball
    talk: >-
      Good evening, Admiral. Cold night for it. | ask him how his men drowned | hanne, still think ice is nice | why
      are you the only dry one, sir | I tell the ringers I'm proud of them | "You've dropped your hat." | ask the
      lamplighters if they can swim | call over and ask what happened to his ear | anybody up there scared? | ahoy |
      "Your hat, sir." | Matins, you cold? | ask the stout gentleman how long he's been frozen in out here and whether
      anyone ever writes to him | how's morale, ringers | apologise to the ice | "What happened to your ear?" | I ask
      the lamplighters how they came into the trade, mostly to keep their minds off all those guns | wish the drowned
      men a good evening | No, Lamplighters, I won't burn the last of your oil | walk into forty broadsides? Matins,
      are you cracked too | ask the Ringers how they'd feel about shooting gun captains | you dropped your hat,
      admiral, was that meant to scare me | ask the drowned men where they sailed from | is everybody warm enough up
      there | good evening to the fleet | Matins, do you remember herring season
    try: >-
      talk the admiral into letting us through | I lie flat and toboggan across on my lead roof | douse all our lamps
      and creep round the far end of the line | "Stand down, or I sit on your flagship." | steer between two ships so
      they can't fire without hitting each other | wave a white flag and pretend to surrender till we're past | appeal
      to the drowned sailors to mutiny | can I break through and wade along the bottom, out of their sight | hook the
      admiral off his deck as a hostage | kick up a cloud of snow for a smokescreen | I claim to be the Vigil's own
      reinforcements | hang lanterns on poles off to one side to draw their aim | go round | pose as a lighthouse |
      bribe the admiral | I call out to the drowned men and ask why their admiral's the only dry one, trying to start
      a mutiny | lie flat and toboggan past | douse every lamp and creep by in the dark | pole the ships aside | rope
      two masts together and haul until the hulls heel over so far that their guns only point at the sky | demand
      right of way as a church | threaten to sit on the flagship | claim we're a wedding party, wave the garland, and
      beg safe passage under the custom of the sea | kick up a snow screen | hurl the counterweight through the
      flagship's hull | walk the long way round, out of range of the guns | pour the oil on the ice and skate past on
      it | pick up a ship and shove it aside to make a lane | Stand down, admiral, or I sit on your flagship. | have
      the Ringers hook the gunports shut with their poles | fire the arbalests into the rigging so the sails fall over
      the cannon | smash through the ice and wade along the sea bed under them | toll a funeral knell to lay the
      drowned crew to rest | lasso a mast with the spare bell rope and capsize her | call on the dead sailors to
      mutiny against their captain | Lamplighters, douse every light and we'll sneak by in the dark | offer the
      admiral the wedding garland as the price of passage | wedge the lead roof under a keel and tip the guns skyward
      | set decoy lamps out on the ice so the broadside goes the wrong way | claim we're a lighthouse on Admiralty
      buisness and must be let through
- scene: marshal
  choices:
    Toll the knell they never had: >-
      give them the death toll I owed them that day | Ringers, the passing bell, softly | can I ring in mourning this
      time instead of triumph | "I rang the wrong peal. Here is the right one." And I toll. | play the dirge | honour
      the dead lads with a proper knel | ring their funeral | five slow strokes | I rang for the victory and never for
      her boys, so I put that right now, one death bell for each | sound the passing bell for her sons | mourn them in
      bronze | Ringers, muffled, the burial peal. We owe it | I've no argument to offer, I just give those five lads
      the send-off they should have had on the day | a requiem chime, long overdeu
    Show her the city's last lights: >-
      turn so she can see the town's lamps going out | "Look down there, Marshal. Those are all the lights left." |
      point to the few windows still glowing below | I step aside and let her see what the night is costing the city |
      can we make her look at the dying lanterns | lamplighters, show the old woman what still burns back home | draw
      her eye to the distant streets, nearly dark | answer with the view of the citys last candles | "Look down,
      Marshal." | point at the lamps | I move aside so that she can see the town below, and how few windows are still
      burning, and let that answer | turn her toward the dying glow of the streets | show what's left | count the
      fires down there, madam. there were thousands | she ought to see what her ninety days cost everyone else, so I
      direct her gaze to the lanterns going out in the valley | let her see the city guttring
    Step over her, and fight all six: >-
      stride right over her and take on the whole family | enough talk, I barge through and battle the lot | roll
      initiative, mother and sons together | we go over the top of them and fight it out | can i just walk across her
      and beat all six | one big step past the general, then we brawl with everyone | "I don't owe you a reason." Push
      on and fight them all. | six against a tower? bring it, im coming through | take them all on | stride over,
      battle | I'm not going to debate this, I lift my foot clean over her head and if the family wants a scrap they
      can have one | force the landing, mother and sons together | six on one? fine | to arms everyone, we go through
      the whole Garrow clan | talking's done, I march right across the top of her and roll initiative against her and
      the five boys | walk ovr the lady and brawl with the lot
    Let Hanne tell her: >-
      Hanne, you answer this one | I stay quiet and let my ringer speak | have the old girl explain what it's like
      being dead | can my companion do the talking | "Don't ask me, Marshal. Ask Hanne." | defer to Tull | She should
      hear it from someone who's been kept. Go on, Hanne. | give hanne the floor | I lower the loft to the landing so
      that my bell captain can say it to her face | let hane reply | over to you, old friend, tell the mother why | my
      head ringer makes the case for us
    Wait until the sock is finished: >-
      I let her finish her darning | say nothing till the mending's done | "Finish your stitching first. I can wait."
      | can i just stand here until she puts the needle down | give her time to get to the end of the sock | We keep
      silent while she sews. | wait for her to be done | no argument, i just let the woman complete her needlework | I
      hold still on the stair for as long as it takes her to close that hole and bite the thread | hang on untill the
      stocking is mended | let's not rush a mother, last stitch first | patiently sit out the knitting
  sorts:
    abandon: >-
      she can keep them, I'm ending this whole adventure here
    aside: >-
      what's a knell | which war is she talking about | are the sons undead | how tough would a fight with six be | is
      there a right answer here | what does darning mean | does tolling damage my bell | who is Ysolt Garrow | show
      party health | wow this writing is sad | knell? | how tough is she | is there a right answer to her question or
      is this one of those scenes where everything costs something | status | chance on the lights option | did we
      meet the Garrows earlier, the name rings a bell, no pun intended, and I can't place it | is this the final boss
      | what's darning | can I flee a fight once it starts | how much health has Matins got left | are the Ringers
      okay | is the city clock nearly done | anyone on my side injured? | why is the knell not rolled | how tough is
      the fight if I choose to step over her | what skill does showing her the lights use | oh no. what do I say |
      story so far | could use a clue | can you explain what a knell is | you're trying to make me cry aren't you |
      will you tell me what she wants | do you have an undo
    attack: >-
      put a crossbow bolt in the Marshal | kick the eldest son | shoot the eldest | I jab a hooked pole at the
      Marshal, only her, before she can put the needle down | shoot the eldest son with an arbalest | I punch the
      Marshal
    cannot: >-
      rewind time to before the war | toll backwards and rewind time to before they died
    drop: >-
      set the arbalests on the ground | lose the counterweight | lay the arbalests on the ground | put down my
      counterweight
    gesture: >-
      lower my spire respectfully | I nod to each young man in turn | shuffle my great feet awkwardly | brush the
      frost from my clock face | salute | dip my spire | I stand there and let the snow slide off my eaves, feeling
      about as small as a tower can | nod to each son | kneel on the edge of the landing | nudge her ball of wool with
      a fingertip | sit down across from the family | fiddle with the end of my bell rope | sweep a bit of snow off
      the parapet
    give: >-
      offer the old woman the wedding garland as a gift | let the boys have our last oil | offer her the garland | I
      pass our last oil down to the boys as a present, no strings attached | give the youngest son the garland | I
      hand her a length of spare rope, no strings
    go back: >-
      retreat down to the previous landing | back downstairs
    look: >-
      what date is on the tags | I study the five faces | is her armour dented | can the city be seen from this height
      | what are the high collars hiding | how wide is this landing | watch her hands as she stitches | does she have
      a weapon near her | read the tags | whose sock? | I look at each of the lads in turn, trying to make out what
      those high collars are hiding | is she armed | dents in the armour? | scan the landing | how much room is there
      between where she's sitting and the drop, just so I can picture it | watch her hands | do the boys breathe |
      study her armour | do the sons' breaths steam? | glance back down at the town
    promise: >-
      "I will remember their names as long as I stand." | I pledge to visit their grave every year | their names will
      be kept, I swear | whatever you decide, I vow to come to their grave every year on that date
    rest: >-
      wait quietly until she finishes the heel | pause awhile
    take: >-
      pick up the stray ball of wool | lift a pebble off the landing | pick up the wool | one of my ringers gathers up
      the stray button lying on the step | pick up the stray thimble | take a scrap of wool off the ground
    talk: >-
      "What are their names?" | ask the youngest how old he is | that's neat darning, ma'am | I tell her I'm sorry for
      her loss | what have you done with your ninety days | ask the ringers if any of them remember the victory peal |
      "Are you cold, lads?" | marshal, which of them was the troublemaker | wish the old soldier a good evening |
      "Their names?" | evening, ma'am | I ask the youngest what it's been like, these three months, and whether he
      feels the cold at all | neat darning | which battle was it | they have your ears | Ringers, were any of you on
      my ropes the day we rang for that war, do you remember it? | ask if she's slept | who taught a soldier to sew |
      "I don't owe you a reason." | ask her why no knell was rung for them | Hanne, do you think we could take all
      six? | darning socks for dead men, how very useful, I sneer | what are your boys' names, ma'am | ask the
      youngest if he's cold | which battle was it, lads | I wish the old soldier a good evening
    try: >-
      argue that other mothers are losing children to this dark | ask the sons to tell her they want to go | I lie and
      say they'll survive the sunrise | offer to stay here in their place if she yields | threaten to bring the
      mountain down on her | "You're a soldier. You know what duty is. Stand aside." | sneak round the outside of the
      landing while she sews | have Hanne plead with her, woman to woman | can I shame her with what her boys died for
      | forge ahead with a bargain, one last hour and then she lets go | persuasion: keeping them like this isn't love
      | snatch her sword while she's busy with the needle | invoke her oath | lie: they'll survive sunrise | I argue
      that her sons died so this country could have mornings, and she's making their deaths worth nothing | get the
      eldest boy to talk her round | bribe her with one more hour together | scale the cliff instead | you sent other
      women's sons into that pit too, Marshal, and none of them got a say, so stand aside | pull rank | bluff that I'm
      only going up for the view | beg her | I threaten to bring the entire landing down the mountainside unless she
      packs up her sewing and moves | sneak by while she's threading the needle | tell her the boys deserve to be
      asked, and make her ask them | show her the wedding garland and plead for the couple who never got their morning
      | "Stand aside, Marshal, or I tip this landing and your sons into the gorge." | offer to take their place in the
      grave if she lets the sun rise | I argue that a soldier's duty didn't end with the war | step off the landing
      and sneak round her by the cliff | lie and say the sons will survive the dawn | beg her forgiveness for ringing
      that day, and ask her to let me by | talk the eldest lad into persuading his mother | throw the counterweight
      down the slope as a distraction and slip past | snatch the sock and refuse to return it until she yields | wedge
      my lead roof across the landing to pen them in | pull rank: the bells outrank any marshal, so she must give way
      | can Hanne win her over, one mother to another | bribe her with our last oil | point out they'll never marry or
      grow old, and that's no life to keep them in
    unclear: >-
      sock sock five the
- scene: rope
  choices:
    Ring: >-
      pull the rope | I sound the bell | no more waiting, bring the dawn | "I'm sorry. It's time." One full stroke. |
      let's do it right now | heave, ringers! | toll it and end the night | pull | BONG | now, Hanne | I'm sorry for
      all of them down there but another hour won't make it easier, so sound it and let morning come | no delay, full
      stroke | heave away, bring the dawn | toll it strait away | there'll always be somebody asking for a bit longer,
      I swing with everything I have left, this minute
    Give them an hour, then ring: >-
      let them have a little longer first | we hold off sixty minutes for goodbyes and then pull | "One hour. Make it
      count." | I grant the request, the bell can sound afterwards | hanne, not yet. give them time to say farewell |
      can we delay the dawn just a bit for the families | allow a last hour with their dead | tell the mountain they
      have an hour's grace befor I toll | one more hour | let them say goodbye | grant the delay | they asked so
      quietly that I can't refuse, we stand down for sixty minutes and after that we do what we came for | dawn can be
      a little late today | Hanne, hold off a while, then pull | a bit longer, yes, and then the bell | call down that
      they can have until the candles burn low, and when that time's up I'll sound it
    Ring with Tierce's clapper: >-
      I strike the note using my broken sister's tongue | use Tierce's clapper, right now | Hang the other bell's
      striker and pull. No delay. | can we ring it with the piece we saved from tierce | "This one's for Tierce." I
      sound the stroke with that clapper. | toll with the borrowed clapper | fit the dead tower's hammer and wake the
      sun | Hanne, swap in Tierce's iron and haul away | they get no more time, and I want my fallen sibling's clapper
      to be what makes the sound | ring using teirce | let Tierce have the last word, at once | we call the dawn with
      the salvaged striker
    Give them an hour, then use Tierce: >-
      let them say goodbye first, then ring with Tierce's clapper | I wait sixty minutes and strike with my sister's
      tongue | "One hour more. After that, Tierce and I ring together." | can we grant the extra time and then use the
      other bell's striker | an hour, then tierce | They can have a little longer. When it's up, fit the salvaged
      clapper and pull. | hold off for the farewells, afterwards toll with the borrowed iron | Hanne, rest a while,
      and then we'll do it with Tierce's | I allow the families their last bit of night before sounding the dawn with
      what is left of the broken tower | wait an huor then swing the spare clapper | short reprieve for the mourners
      followed by the Tierce stroke | give em 1 hr and finish with my sibling's hammer
    Keep Hanne, and never ring: >-
      I refuse. I won't lose her. | hold the bell silent forever | "No, Hanne. I'd rather have you than the sun." |
      can i choose not to ring at all so she stays | let the night go on | don't ring | I clamp my clapper still no
      matter how hard she pulls, because morning would take my friend away | the dead can stay, and so can my ringer |
      screw the dawn im keeping her | we leave the sun asleep for good | Tie off the rope, old girl. I'm not giving
      you up. | stay silnet and keep hanne with me
  sorts:
    abandon: >-
      I resign from this whole adventure, someone else can finish it | I'm walking out on this whole tale, no ending
      thanks
    aside: >-
      will ringing kill me | is there a downside to the extra hour | what happens to the dead at sunrise | who's
      Garrow | is this the last scene | tell me the story so far | save game | which war do they mean | no dice for
      this one? | do I still have the garland | last scene? | what flaw | does waiting cost anything | spell it out
      for me, what happens to the people with the candles once the bell has gone | how many endings | no roll here? |
      condition | before I choose could you sum up the whole night, who we lost and what I promised along the way |
      who's Matins | save frist | what shape is Matins in | how are the Lamplighters doing for numbers | full party
      health | is there any night left on the clock | does ringing end the game | what's the downside of the hour
      option | are these two choices different endings | story so far? | not sure what to do | help | can you remind
      me why the dead are here | what would you do honestly | you're going to make me cry | will you save before I
      decide
    attack: >-
      strike the marshal down | arbalests, shoot Garrow | crush the marshal | turn the arbalests on Garrow and loose |
      ringers, shoot Garrow
    cannot: >-
      rewind time to before anyone died | resurrect them all permanently | I stop the sun from rising so their hour
      lasts forever
    drop: >-
      lay down the counterweight | let the counterweight lie | let the counterweight down onto the snow | shrug off
      the lead roof
    gesture: >-
      bow to the marshal | I close my eyes | raise a hand to the people on the mountainside | smile down at Hanne |
      bow | deep breath | I let the snow settle on my sills and don't shake it off, just for a moment | wave to the
      candles | let the rope lie slack against my side | sit quietly in my socket | I finger the petals of the garland
      | nod toward the little lights | brush the frost off my lip | trace the flaw with a fingertip
    give: >-
      present the wedding garland to Garrow | the ringers can keep my spare rope, I hand it over | garland to Garrow |
      the last of the oil goes to the marshal, she can use it for her lamp | give the garland to Garrow | Hanne can
      have the spare rope
    go back: >-
      head back down the mountain path | back down the path
    look: >-
      look east | how deep does the flaw run | can I see who called out | is the rope frayed | I study the marshal's
      expression | what's that needle stuck in her armour | listen to the voices below | are Hanne's hands shaking |
      east? | inspect the flaw | count the candles | I try to pick out who it was that called up, and who they've got
      standing next to them | is the rope fraying | Hanne's hands | listen to the hillside | what's the old marshal
      doing now it's over, is she watching us or looking down the slope | any stars left | watch the candles pairing
      up | how far does my crack run | check the rope for fraying
    promise: >-
      I vow that every name on this mountain will be remembered | "Hanne, I'll be with you to the end. Promise." |
      I'll remember every name, I swear | Hanne, you have my word I'll stand on this spot for as long as you live
    rest: >-
      catch my breath a second | catch my breath
    take: >-
      pick up a candle stub | I collect a chip of bronze from the floor | have someone fetch a tuft of that wool as a
      keepsake | gather a tuft of wool from the ground
    talk: >-
      Marshal, who did you get back? | ask hanne if she's ready | thank the ringers for coming all this way | "What
      would you do with one more hour, Garrow?" | I ask the old soldier what she's been darning | will you miss me,
      any of you | tell the lamplighters they can sleep soon | ask the general whether she hates me | Hanne, what's
      the first thing you'll do in daylight | ready, Hanne? | thank you, all | Garrow, who's yours | I ask the marshal
      what she would do if she were the one with a bell in her chest | will it hurt, do you think | ringers, how are
      your arms | what'll you do tomorrow, Hanne | tell the lamplighters they can be proud, they kept us lit the
      entire way and I never said so | who's that calling | "An hour won't be enough for them, Hanne. It never is." |
      ask Hanne what happens to me after the stroke | Don't you dare pull yet, I haven't decided. | Marshal, would you
      wait, in my place? | who was that calling up just now, lads | thank the lamplighters for getting me here | are
      your hands all right Hanne | I tell the grey woman I bear her no grudge | ask the ringers what they'll do
      tomorrow
    try: >-
      try to bind up the crack so the bell survives the stroke | I browbeat the marshal into handing over her sword |
      convince Garrow that she was wrong all along | steal Garrow's needle | bully the marshal into ordering them all
      off the mountain | I try to bind up the flaw with lead from my roof so that the bell won't split on the stroke |
      tell Garrow to kneel or I'll crush her tents flat | try to persuade the whole mountain to put out their candles
      and go home
    unclear: >-
      dong if but maybe the | east of of hh
- scene: sluice
  choices:
    Go down ringing: >-
      charge down the slope with every bell going | I march straight at them, tolling as loud as I can | no tricks. we
      advance and let them hear us coming | sound the peal and forward! | Ringers, give it everything, we're going in
      head on | can we just stride off the dyke clanging | frontal assault, full carillon | let's descend on them with
      a great ding dong | DONG. Charge. | sound off, advance | bells and forward | no sneaking, no tricks, we come
      over the dyke at full peal so all nine hundred know exactly who's here | Ringers, take hold and give it
      everything you have, we're marching straight down into that field | toll and descend | head on, clanging all the
      way | lets make a racket and walk right at em
    Undermine the mill dam first: >-
      dig out the base of the dam so it bursts on their flank | send sappers to weaken the millpond wall | flood them
      | before we move, we knock the footing from under that weir | Lamplighters, take your poles and pry at the dam's
      foundations | can I bring all that ice down on their left by tunnelling under it | sabotage the resevoir first |
      I want the pond let loose, start burrowing | sap the dam | dambusters | before anyone shows themselves, send a
      party round to dig out the footings so the pond lands on their left | all that ice and water is just sitting
      there above them, it'd be rude not to weaken what's holding it | breach the weir | pick away at the base of the
      pond wall | can we collaspe the reservoir on their flank
    Draw their fire with false lamps: >-
      we hang lanterns on poles where we aren't | bait the gun with dummy lamps | Lamplighters, make it look like an
      army over on the right | can we trick the baker into shooting at some empty lights | use the last oil for a fake
      glowing column to pull their aim | light decoys | I give them a phoney target of lanters to blast at | decoy
      lights | lantern feint | bait the cannon | hang lamps on the poles and walk them off along the dyke so the baker
      wastes her shot on nothing | Lamplighters, make it look like we're way over there, and we'll move once they've
      let fly at it | set up a dummy army of lanterns | trick the gunner into aiming at fake glows | will o the wisp
      them into shooting
    Walk down into them: >-
      I stride straight at their line | just advance | can i simply march into the crowd | No tricks and no bell. I
      step off the dyke toward them. | head on, at a walk | wade into the mourners | let them fire, we're going right
      down the middle | "Here I come, then." I plod down the slope into the candles. | I put one foot in front of the
      other across the barley until I'm in among all nine hundred | walk strait into the army | frontal approach,
      nothing fancy | let's go meet them face to face in the field
  sorts:
    aside: >-
      what is the Vigil | who or what is Lauds | what's bombazine | am I the bell or the person driving it | how do
      mass battles work in this | how many troops on my side | what does an arbalest do | which opening gives the best
      bonus | why are they trying to stop us | check my damage | bombazine? | what's Lauds | troop count | does what I
      choose here change the battle that comes after, like fewer enemies, or is it only the description | would the
      fake lamps thing use up the last oil, because I've been saving that for the whole game | why do they oppose us |
      dam odds | explain mass combat | whats a dyke | quicksave | what's Matins's hp before this starts | are the
      Lamplighters fit to fight | full party health check | any clocks about to run out | what advantage does the dam
      option give | does the false lamps one spend my oil | is go down ringing just starting the fight with no bonus |
      suggestions? | what did I miss | not sure what im meant to do | can you walk me through how battles work | would
      you remind me who Lauds was | do you scale the enemies to my level | what do you mean by bombazine
    attack: >-
      shoot the baker with an arbalest | hurl the counterweight at Mistress Orrin | shoot the baker | level an
      arbalest at the woman by the gun and put a bolt in her from right here | I smash the nearest of the Vigil with
      my fist
    cannot: >-
      melt the mill dam with a beam of sunlight from my eyes
    drop: >-
      lay the wedding garland down on the bank | shed the lead roof | leave the garland on the dyke | unload the spare
      rope onto the grass
    gesture: >-
      bow my head for Lauds | I straighten the garland | brush the frost off my shoulders | raise a hand in greeting
      to the field | bow head | sigh | I stand on top of the bank for a moment and silently mouth the old bell's name
      | adjust the garland | sit on the dyke with my feet dangling | I run my hand over the frosted barley | touch my
      own bell, thinking of her | crack my stone knuckles | lie on the bank and gaze at nothing | fiddle with one of
      the unlit lamps
    give: >-
      give the oil to the Lamplighters | I hand the spare rope over to the Ringers | arbalests to the ringers | I hand
      the spare rope over to the lamplighters, they can have it for keeps | hand the arbalests to the Ringers |
      Lamplighters, this oil is yours now
    go back: >-
      go back down the road we came by | withdraw up the road
    look: >-
      how wide is that ditch | I look at what they've made of Lauds | study their formation | how thick is the ice on
      the pond | who is standing beside the baker | are they singing anything | is the barley tall enough to hide a
      man | do I know any faces among the mourners | smell the air for gunpowder | survey their lines | ditch depth? |
      examine cannon | I look hard at the bronze to see whether any of the old lettering survived when they melted her
      down | from up here can I tell which ones in the ranks are living and which aren't, by the breath maybe | is the
      dam cracked | who's beside the baker | are they singing | smell the barely | study the dam for cracks | where's
      the cannon pointing | listen to the crowd
    promise: >-
      I swear to my people they will see the sun come up | You'll ring again, Lauds. | I swear in front of all my
      people that when it's over we will bury every one of them properly
    rest: >-
      let the company rest a while up here | take five behind the bank
    take: >-
      pluck an ear of barley | pick up a candle end from the dyke | pluck some barley | there's a dropped candle stub
      on the bank here, I'll pick that up and keep it | pick up a stone from the bank
    talk: >-
      "Mistress Orrin, who's minding your ovens?" | ask the Ringers if they're frightened | Matins, do you remember
      how Lauds used to sound | I call out good evening to the crowd | tell the lamplighters I'm proud of them |
      "Whose funeral are you all dressed for?" | ask the woman in black if she knows what that gun was made from | how
      are your hands in this cold, lads | I tell my crew about the last weding I rang for | Oh, Lauds. Hello. | Ready,
      ringers? | Evening, Mistress Orrin! | I call over to the woman in black and ask who that is standing next to
      her, and how long he's been gone | does anybody here have family down in that field, because now would be the
      time to tell me | ask the lamplighters how they're feeling | "Who's minding your bakery?" | tell my people
      they've done well | anyone remember how Lauds sounded | "No, Hanne, I'll not drown nine hundred mourners." |
      would false lamps fool anybody, lads | ask the Ringers how long digging at that dam would take | "Go down
      ringing? Why not paint a target on me too?" | Mistress Orrin, what have you done to my sister | I ask the baker
      who the man beside her is | is anyone up there scared | "Hello, Lauds. You've changed." | tell the crew to wrap
      up warm
    try: >-
      sneak round through the crop and hit them from behind | lay the lead roof over the ditch as a ramp | I demand
      their surrender in my most terrible voice | send one man crawling in to spike the cannon | set the field alight
      upwind of them | can we talk the baker into switching sides | dig in on the dyke and taunt them till they break
      ranks | shorten my stride so the trench doesn't catch me | stretch the spare rope across the field as a snare
      and fake a retreat | challenge their leader to single combat to settle it | wait for a gust to snuff their
      candles then slip past in the dark | walk up with the garland pretending we're a wedding party | spike the gun |
      bridge the ditch | demand their surrender | we crawl through the barley in the dark, all the way round their
      right, and come at them from the rear | I call across to the baker and try to persuade her that it's a sin to
      fire a bell at its sister | set the crop alight upwind | challenge their leader to single combat | wait for a
      gust to kill the candles then rush | send someone in mourning clothes to wet their powder | bribe the gun crew |
      change my stride so the trench doesn't fit | fake a retreat to pull them out of line | hurl the counterweight at
      the cannon from up here as our opening move | sneak along behind the dyke and come at their rear | set the
      barley alight with the last oil and advance under the smoke | "Stand aside, all nine hundred, or be trodden
      flat!" | lay the lead roof across the ditch and charge over it | send the Ringers crawling down to spike the gun
      | challenge the baker to settle it in single combat | draw a line in the snow and warn that whoever stays past
      it dies | go down on hands and knees, silent, and creep up on them | wedge the poles in the dyke and make a
      catapult with the bell rope | undermine their morale by calling out each widow's name | fake a surrender to get
      within reach | change my stride so the ditch misses me and walk right in | fan up a wind to put out their
      candles and advance in the dark | bribe the gun crew to point it somewhere else | roll a giant snowball down
      into thier ranks
- scene: stair
  choices:
    Ring the ice off the mountain: >-
      toll until the glaze shatters | I let out a huge peal to crack the ice | Ringers, pull for all you're worth,
      shake those steps bare | use the bell | can sound break it? I ring as loud as I can | we'll clang the frost
      right off this hill | one almighty bong should bring the whole sheet sliding down | vibrate the stairs clean
      with my chiming | shatter it with sound | ringers, to your ropes, give me the biggest peal you've got and we'll
      see if the glaze can stand it | BONG | full peal | I swing my bell as hard as it will go so the vibration cracks
      the whole sheet off the steps | shake it loose with a chime | use the bell's noise to brake the ice
    Pour the last oil, and light it: >-
      burn the ice off | Lamplighters, empty the oil on the steps and strike a match | I melt us a path with our
      remaining fuel | oil + fire | time to use the lamp oil. Torch the staircase | can we thaw it by setting the last
      barrel alight | splash what's left of the fuel up the slope and ignite it | "We won't need lamps if this works.
      Light it up." | burn it off | torch the steps | we were saving it for something and I suppose this is the
      something, tip out the oil and strike a match | Lamplighters, do your thing | oil, then flame | slosh what's
      left of the lamp fuel up the stairs and melt ourselves a path, even if we go dark after | thaw it with fire |
      spend the oil
    Go ahead and rope the rings: >-
      thread the spare rope through the rings so I can pull myself up | Hanne, take a party ahead and fix ropes | rope
      the rings | we climb in front and belay the tower from those anchors | can the little people rig a handline from
      ring to ring | use the old mooring loops and our bell rope like mountaineers | run a line up thru the rings
      first | fix lines | I'll lead climb | send the nimblest up first with the spare rope to thread it through those
      iron hoops so the rest can haul | belay off the rings | rig a handline | somebody goes on in front and ties off
      at each ring in turn, mountaineer style, and then we follow | string bell rope from loop to loop | scout up and
      anchor a cord
    Chip footholds all the way: >-
      hack steps into the ice | I cut myself a toehold on every stair | Lamplighters, get chipping with those poles |
      slow and steady, we chisel notches right to the top | carve footholds | can we pick out places for my feet as we
      go | it'll take hours but I gouge a grip in each step, one after another | dig little ledges in the ice to stand
      on | cut steps | hack toeholds | it'll take half the night but we just peck a notch, step in it, and peck the
      next one till the top | chisel our way up | get chipping | everyone grab a hooked pole and start gouging places
      for my feet, one stair after another, no shortcuts | carve a ladder into the ice | dig out somewhere to tread
    Go up on your knees: >-
      I kneel and crawl up the steps | crawl | can i shuffle up on my shins so i don't slip | Too slick to stand. I
      drop low and grind my way upward. | climb it kneeling | like a pilgrim, knee by knee | get down on all fours and
      scrape to the top | "This will cost some masonry," I say, and go up kneeling | I fold my legs under me and drag
      my stonework over each frozen tread, whatever it wears off | up on my kness | we creep up the mountain on our
      kneecaps | knee-walk the staircase
  sorts:
    aside: >-
      what do I lose if I use the oil | is the cold hurting my crew mechanically | what is Cockcrow | chance of
      success on chipping? | how close to the end am I | list party | what does your kind refer to | can I retry a
      failed climb | summarise the journey so far | is there an autosave | what am I | Vigil? | I'm confused about my
      size, am I a giant or a building or what, and are these people riding inside me | arbalest meaning | is the oil
      needed later | odds on chipping | what is supposed to happen when we get to the top of Cockcrow and why does it
      have to be tonight | show sheet | why do I have a garland | quieter text please | how are the Lamplighters doing
      | has the cold hurt Matins yet | how full is the dark clock | everybody's wounds, go | what's the downside of
      ringing the ice off | who makes the roll for roping the rings | does the foothold option eat time | ugh, ideas?
      | what was I doing again | point me somewhere | can you tell me what I'd need the oil for later | you really
      like ice, don't you | would you show me my sheet | are you going to warn me before anything fatal
    attack: >-
      swat the Lamplighters off my gallery | I attack Hanne | shoot the Vigil | swat the nearest lamplighter off my
      shoulder as hard as I can | swat the ringers | smash my fist into the lamplighters
    cannot: >-
      breathe dragon fire and melt the whole staircase
    drop: >-
      jettison the arbalests | shed the counterweight | leave the arbalests at the foot of the stair | I set the oil
      down
    gesture: >-
      shiver from spire to foundations | I tap the first step with my toe | nod farewell to the city | flick an icicle
      off my gutter | shiver | straighten the garland | I breathe out slowly just to watch it turn to frost and tinkle
      down my front | nod to the city | sit on the bottom step | I flick one of the iron rings so it swings | breathe
      on the ice and doodle in the fog | jiggle the fallen words about on the floor | lie back in the snowdrift | hug
      myself and shiver
    give: >-
      give Hanne the garland to wear | hand the spare rope over to the Lamplighters to keep | garland to the ringers |
      let the lamplighters have the spare rope for their own | hand the wedding garland to Hanne | let the
      lamplighters have the spare rope
    go back: >-
      head back down the road we came by | back downhill
    look: >-
      read the words lying on the floor | how many lights are left in the city | what are the rings fixed to | I gaze
      up at the peak | how thick is the ice | is anybody still pouring water up there | look for old footprints of the
      other towers | check how much oil is in the barrel | listen to the wind | read the fallen words | ice thickness?
      | I turn round for a moment and try to pick out which streets down there still have their lamps | examine rings
      | can I see the summit | any movement above | is the water still coming down or has the Vigil stopped pouring, I
      watch the top step for a while | listen to the mountain | how much oil is in the can | read the words lying in
      the loft | how are the rings fixed in | is anyone moving near the summit
    promise: >-
      "Those streets will be lit again, I vow it." | I promise my ringers that none of them will be left on this
      mountain | Dawn will come. I vow it. | I swear to the people down in the dark that I won't stop until they have
      their morning
    rest: >-
      halt at the bottom and let everyone sleep an hour | pause a while
    take: >-
      pick up one of the fallen words | I gather a few frozen sentences as souvenirs | pick up a word | I collect a
      handful of the frozen sentences off the loft floor as keepsakes | pick up one of the frozen words | I take an
      icicle
    talk: >-
      Hanne, how are your fingers | "Nearly there, everyone." | does it hurt when the words come out frozen | I tell
      the crew about the last time I stood up there | anyone know what those rings were for | "Which of you dropped
      that swear word?" | thank the ringers for coming this far | ask Hanne what she'll do first when it's morning |
      Everyone alive up there? | cold, lads? | I ask the oldest of the ringers whether she has ever known it get so
      bitter that speech froze | Mind your language, it's piling up. | lamplighters, which street is yours | say
      something nice to the crew | tell them all that whatever happens on this hill I have been proud to carry them
      this far | who dropped that swear word | Matins, how are you holding up | "That oil's the last we have. Nobody's
      lighting it." | Hanne, would those rings still hold my weight? | chip the whole way? you lot couldn't chip a
      teacup | ask the ringers if a peal up here would start an avalanche | "Is everybody warm enough in the loft?" |
      which of you has family down there | tell the lamplighters I'm sorry about their lamps | Hanne, what was that
      you just said? It rolled under the bench | ask my crew who cut these steps
    try: >-
      I take a run at it and trust momentum | bend the lead roof into crampons | spread grit and ashes for traction |
      go up the bare rock beside the staircase | can I crawl up on my knees, wedged against the sides | throw the
      counterweight up top as an anchor and winch myself | scatter the frozen words underfoot like gravel | fire
      arbalest bolts into the cliff and use them as a handrail | look for a goat track round the back and take that |
      wrap my feet in the crew's blankets for grip and walk up | I jump from landing to landing | let my wet soles
      freeze to each step so that I can't slip | crawl up | grit the steps | tear strips off the lead roof and fold
      them into spiked shoes so I can walk straight up the glaze | try the bare cliff instead | take a running jump |
      scatter all those frozen words on the stair like gravel and walk up on our own conversation | shoot arbalest
      bolts in as pegs | vault on the poles | drop the counterweight on it till it smashes | brace my back on one wall
      and feet on the other and chimney up without touching the ice at all | look for a goat track and sneak round |
      bluff the Vigil into hauling us up | pour grit and ashes over the steps for grip | lay the lead roof on each
      step like a mat and move it up as I go | throw the counterweight up top and haul myself up its chain | skip the
      stair and scramble up the bare rock beside it | I wedge myself between the two side walls and shimmy up |
      scatter the fallen words on the ice for traction | wrap the spare rope round my feet so they won't slip | pack
      snow into a ramp and crawl it | have the lamplighters find a goat track round the back of the mountain | take a
      huge run up and skate to the top on momentum | shout up to the Vigil to lower a chain or I'll bury them all |
      wet my soles so they freeze on at each step | can i vault from landing to landing with a pole | tunnel up
      beneath the ice where the meltwater ran | shoot arbalest bolts into the cliff and use them as a lader
- scene: summit
  fight: true
  sorts:
    abandon: >-
      I quit, the Vigil can have the world, end the adventure | let it stay night forever, I give up the story
    aside: >-
      how much health has the Dumb Tower got | what's a cornice | do I need to beat everyone or just reach the socket
      | what round is it | what are bed bolts | can my crew act on my turn | who is Marshal Garrow | how wounded am I
      | explain how stunts work | which enemy hits hardest | is this the final boss | do I still have the oil |
      cornice? | Tower's hp | who was Tierce | do I win by beating all of them or is it enough to get into my own
      socket | round number | how hurt am i | can I retreat from this one | explain how my crews work in a battle, do
      they act by themselves or use up my turn | why's it called dumb | tips? | what does the garland do | how cracked
      is Matins | how many Ringers are still standing | is anyone on our side close to going down | how long before
      dawn on the tracker | what does clearing my socket achieve | would the cornice hit us as well | is the
      counterweight move a roll or automatic | I don't get it | remind me what happened | any tips | can you tell me
      who Tierce was | do you think this fight is winnable | you're making me feel bad about the widows | could you
      show the turn order
    attack: >-
      kick the Dumb Tower | I stomp on the five sons | charge the thing with the ram | hit Garrow | Lamplighters, get
      stuck into those crossbow women | headbutt the other tower with my spire | loose a volley at the widows | I
      bring my foot down on the old soldier | attack the monster made of my friends | "This is for Tierce!" and I slam
      into it | Ringers, rush the brothers | punt the nearest son | everyone focus fire on the big one | can I boot
      that abomination in the knee | jab the commander with the hooked poles | trample them | I throw my full weight
      against the false belfry | smack the archers | another bolt at the grey haired woman | strike the tower agian |
      we go toe to toe with the construct | lay into whoever's closest | I roll to hit the Marshal's boys | return
      fire | no more talk, I stride in and batter the thing till it falls | ram it | volley! | kick the Tower | stomp
      Garrow | I lower my belfry like a bull and go straight across the ring into that stitched together horror |
      arbalests on the widows | flatten the five lads | headbutt the fake | those are my friends' legs and I am going
      to hit it until it gives every one of them back | poles out, jab the sons | smash its knees | bodyslam | return
      fire at the crossbow women | counterweight to its face | bring one foot down on the old soldier and her darning
      needle, I'm past being polite about it | attack the dumb towr | Lamplighters, get stuck in | shoulder charge the
      big one | pelt them with slates | everyone who can hold a weapon aims at the thing with the ram and we all let
      go on three | swat the brothers | hit it harder | punch the abomination | drive my corner stones into its flank
      | ram the Dumb Tower | arbalests, loose at the widows | I stamp on the eldest son | go for the marshal |
      Lamplighters, lay into those boys with your poles | kick the wooden monster as hard as I can | everyone hit
      Garrow | shoot the crossbow women | body slam the tower thing | we charge the sons and smash them
    cannot: >-
      reach over the horizon and pull the sun up by hand | sprout wings, fly over
    gesture: >-
      draw myself up to my full height | I salute the Marshal | bow toward the eleven other sockets | let the snow
      slide off my eaves | I creak mournfully | give the crew a reassuring little sway | stand tall | shake off the
      frost | straighten my garland | I dip my spire toward the eleven empty places, one after another, for the ones
      who didn't get here | shiver | nod to the marshal | touch the worn rim of the nearest socket | I settle down in
      the snow | straighten my wedding garland | twiddle a wisp of wool | let the flakes land on my bronze
    look: >-
      where are the bolts on that thing | how big is the snow overhang | look at the Marshal's armour | which socket
      is mine | how many crossbows are aimed at me | is there any glow in the east | what's the wool packed around | I
      study how the ram swings | do the sons have breath showing | whose legs | how loose is that snow | find the
      bolts | I look all the way round the ring at each of the twelve holes and see if there are names cut by them |
      who's driving it | are the widows reloading | anyone in the tents | study the marshal's face, does she look like
      someone who wants this or someone who's just very tired | sky lightening yet? | how tight is the wool packed |
      how is that tower put together | look up at the overhang | what are the five sons armed with | peer across at
      the tents
    promise: >-
      I swear to my fallen friends that I'll ring for all twelve of us | I swear to my fallen friends that morning
      will be rung
    stunt: >-
      hum low until the overhanging snow drops on them | pull the bolts out of its joints | whirl the counterweight
      round in a big circle to scatter them | rip the tents and wool out of my socket | lure it into Tierce's empty
      hole so it stumbles | trip the thing with the spare bell rope | pour oil under its feet | set the wool alight
      for a smokescreen | Lamplighters, hook the crossbows out of their hands | tilt my lead roof to bounce their
      shots back | I sidestep so the ram carries it over the edge | start an avalanche | throw a tent over the Marshal
      | can the crew board it and unscrew its legs | kick up a cloud of snow to blind the widows | ring right beside
      them to deafen everybody | snag the ram in a noose and tie it off | I call to my friends' legs by name to make
      them falter | stuff wool into the ram's pivot | fake a fall so the sons break ranks | douse all our lamps and
      move in the dark | jam a pole between its knees | drop the garland over Garrow's head to pin her arms | stamp to
      crack the ice under the shooters | drag the guy ropes across to tangle the brothers | taunt it into charging
      it's own side | avalanche | undo its bolts | scoop out the wool | hum at the snow | I find the exact note that
      makes that overhang shiver and hold it until the whole shelf comes down on them | whirl the counterweight in a
      circle to scatter them | send the ringers to tap out the bed fittings | trip it into an empty socket | oil the
      rock under its feet | stretch the spare rope between two holes and then back away so the monster follows me over
      it | sweep the tents out of my place | set the fleece alight for smoke | sidestep so the ram goes off the edge |
      tilt my roof as a shield | hook the crossbows out of their hands | plant myself in Tierce's old spot where the
      footing's good and brace for it to come to me | deafen them | fling a tent over the widows | lasso the ram |
      dazzle the archers with every lamp | kick up a flurry to blind em | call out the names of the towers those legs
      belonged to, in case they remember and stumble | wool in its joints | feint left, lurch right | unscrew a leg
      with the hooks | get the five boys to chase me round the ring until they're right in their own side's line of
      fire | loop the spare rope round its legs and pull | pour the last oil on the wool and light it | hum low until
      the snow lets go | hook the tents down over the widows' heads | sidestep so the ram buries itself in the rock |
      lure the tower into stepping in an empty socket | slide the lead roof under its feet like a sledge | have the
      ringers work the bolts out of its knees | kick up a blizzard to spoil thier aim | toss the garland at Garrow to
      make her falter
    talk: >-
      "Who did you lose, Marshal?" | ask her what the darning needle is for | Hanne, everyone alright up there? | I
      tell the widows I'm sorry for their grief | what have you done to my friends | "Hello again, Tierce, or what's
      left of you." | ask the boys if that's their mother | was ninety days not enough, Garrow | it's been an honour,
      ringers | can you speak, you poor thing | why, Garrow? | that's my spot | Tierce, is that you | I ask the
      marshal who it is she lost, because nobody climbs a mountain with that much wool for nothing | hold tight, Hanne
      | ladies, I'm sorry for your husbands | which of you is the eldest | tell my ringers that whatever happens up
      here it's been an honour having them run up and down my stairs | who built that thing | you should be ashamed |
      "No humming. That snow would bury us too." | ask the ringers if they really think bed bolts will give | Wool,
      Marshal? Is that the best you could knit? | lamplighters, how do you feel about me swinging this weight so near
      you | Garrow, who did you lose? | I ask the widows their husbands' names | tell my crew it's been an honour |
      those were my friends' legs, you know | ask the old soldier what the needle is for
    unclear: >-
      sock sock ett wooo | wool wool socket ::
- scene: supper
  choices:
    Wade round through the marsh: >-
      detour through the swamp | I leave the road and slog around them | "I won't step on anyone." We take the bog |
      go round by the wet ground | let's get our feet muddy and leave them to their dinner | can I bypass the feast
      via the fen | wade | it'll be slow but I splash off through the reeds and rejoin the road a mile on | take the
      bog | detour, wet feet | I'm not treading on anybody's dinner, so we leave the road and slosh the long way
      through the reeds | go round by the fen | into the mire then | splash past them on the swampy side | it'll be
      slow and filthy and I may sink to the belfry but let them eat, we'll use the wetland | skirt the feast via the
      mrash
    Ask the dead what they want: >-
      "You who have died, what would you have me do?" | ask the little girl if she wants to stay like this | has
      anyone asked the corpses? I do | let the departed have their say | Hanne, find out what the dead folk want | can
      I put the question to the ghosts themselves | never mind the living, i want to hear the deceased's wishes |
      "Wren, your wishes?" | poll the departed | the living have had their say, now I'd like to hear from the ones
      with no breath, what would they choose? | You who were buried: do you want to stay? | let the corpses decide |
      has anyone asked her? I ask the little girl what she'd like to happen | I stoop as low as a tower can and put it
      to the cold guests themselves, whether this is what they're after | find out what the ghosts desrie
    Ring for grace, and step between: >-
      chime for the blessing and cross while their heads are bowed | I sound grace, then pick my way through |
      Ringers, call them to prayer so I can tread in the gaps | ring grace | can I toll the mealtime prayer and slip
      between the tables | a soft note for thanksgiving, and over we go as they pray | get them saying grace with my
      bell then tiptoe thru | "For what we are about to receive." I ring and place my feet between the benches | chime
      grace, tiptoe through | sound the blessing | I give the little peal that goes before meals, and while every head
      is bowed I pick my way among the tables | ring them to prayer and thread through | mealtime bell, then cross |
      Ringers, the dinner prayer please, and I'll mind my feet | they've known that sound all their lives, they'll
      fold their hands and sit still, and I can put my feet in the gaps | toll for thanksgivng and stride between the
      benches
    Look at the empty chair: >-
      who's the vacant seat for | examine the unoccupied chair | I bend down to see the place where nobody's sitting |
      there's a spare seat, let me have a look | check out the empty place | can I inspect that chair no one has taken
      | x chair | my attention goes to the one setting without a diner | that vacant seat | inspect unoccupied place |
      there's one spot at the table with nobody in it and I want to bend down and have a proper look | examine the
      spare chair | whose place is empty? I peer at it | out of a whole mile of diners one seat has been left free,
      which seems odd, so I give it my attention | check out the seat no one's sittng in
    Wait for the meal to end: >-
      I let them finish eating | stand here until dinner's over | "Take your time. I won't step on anyone. I'll go
      when you've done." | can we hang on till they clear the plates | wait it out | They can't eat forever. I stay
      put. | let the little girl have her supper, we'll pass afterwards | hold still thru every course | I fold my
      legs and settle by the road until the last diner gets up and the tables are carried in | be paitent till the
      feast breaks up | we'll go after dessert | bide my time while they dine
  sorts:
    abandon: >-
      let it stay night forever, I give up the quest
    aside: >-
      why are dead people walking around | will they die again if the sun rises | what does grace mean in this context
      | how many miles left | does the marsh cost me time | who is Edmer Pask | am I damaged at all | this is really
      sad, who wrote this | what's the difficulty for asking the dead | what are my choices again | I'm a tower? | can
      you go over again why the dead are up and about, and what my bell has to do with it | damage so far | what does
      the marsh cost me | who is Matins | smock? | is there a morality score or anything like that keeping track of
      whether I step on people | show my units | menu again | has Matins got any cracks | how many Lamplighters are
      left standing | is my crew healthy | how much night is left on the clock | what does the marsh option cost | is
      asking the dead a hard roll | why is the empty chair on the menu | oh no. what do I do | a little help | remind
      me of the mission | can you tell me why the dead are back | you're trying to make me cry | do you have a
      morality score | could you explain what no breath showing means
    attack: >-
      crush the man | arbalests, open fire on the diners | shoot the father | I swing the counterweight straight into
      the man with the carving knife | stomp on the man | loose bolts into the diners
    cannot: >-
      I bring all the dead truly back to life | bring her properly back to life | read the minds of all the dead at
      once
    drop: >-
      put the counterweight down by the roadside | shed the spare rope | lay the arbalests down in the snow | I put
      the bell rope on the verge
    gesture: >-
      dip my spire respectfully | wave at the little girl | I shuffle my huge feet awkwardly | hang my head | bow |
      shake off the snow | I shuffle a little to one side so the wind isn't blowing on the child, and say nothing
      about it | creak sadly | kneel in the road beside the tables | I touch the edge of the tablecloth with one huge
      finger | bow my steeple to the diners | sit down where I am, hands in my lap | brush snow off the nearest roof |
      give the little girl a small wave
    give: >-
      let the villagers have our spare rope | garland for Wren | I lower the last of our oil down to the man as a gift
      for his lamp | give the little girl my garland | let Pask have the oil, he needs it more
    go back: >-
      turn back toward the city | turn back up the road
    look: >-
      what's on the plates | how deep does the marsh look | I watch the snowflake on her hand | are any of the houses
      lit | is the father eating anything himself | count how many have no breath | where do the tables end | listen
      to the dinner conversation | look at the child's smock | watch the snowflake | I look along the benches trying
      to tell which ones are breathing and which aren't, and whether they sit in pairs | lights in the houses? | study
      the father | are the dead actually eating anything or is the food just piling up on their plates | listen to the
      chatter | smell the meat | is the marsh frozen | watch the snowflake on her hand | are the houses empty
    promise: >-
      "I will remember her name as long as I stand." | I promise the father I'll come back and face him afterwards |
      I'll remember her, I swear | you have my oath, Edmer Pask, that I will ring for your daughter every year so long
      as I stand
    rest: >-
      we stand and rest a while | wait while they eat
    take: >-
      pick up a fallen spoon | I take a spare napkin off the ground | grab a spoon | have one of the lamplighters pick
      up that napkin that's blown into the road | I take a spare plate
    talk: >-
      "I'm sorry about your daughter." | ask the man his name | which letter are you up to, Wren | when did you last
      eat, sir | Hanne, do you know any of these people | I ask him how she died | "Good evening, all. That smells
      nice." | whose idea was it to bring the tables out | tell the ringers to keep their voices down | "Good
      evening." | hello little one | I ask the man when he last had a meal himself, because that collar used to fit
      somebody a lot bigger | I'm sorry, sir | how did she die | Ringers, do any of you have family sitting down
      there? You can tell me, I won't be angry | ask the dad his trade | compliment the spread | "I won't step on you,
      sir. Don't ask me to." | Hanne, how deep is that marsh | ask the father whether they say grace in this village |
      "Ringers, I'm not going paddling in a bog, so hush." | which letter are you up to, little one | I tell the man
      I'm sorry about his daughter | when did you last eat anything yourself | "That's a pretty name, Wren." | ask the
      lamplighters if they know anybody here
    try: >-
      lift the tables aside one at a time | I stamp and roar until they scatter | convince the father that the living
      children need the sun | have the Lamplighters drag the diners off the road | jump the whole lot with a run up |
      can I walk along the rooftops | offer them our oil in return for clearing a lane | lie and say I'm only going to
      the next village and won't ring | hook the tablecloths with the poles and yank dinner into the ditch | I
      straddle the row and waddle down it, one foot in each gutter | tell them the Vigil is coming to burn their homes
      so they run | keep walking at them and call his bluff | stomp through | leap the lot | the lamplighters get
      their hooked poles on the tables and drag them to the verge one by one, diners and all | threaten to crush them
      unless they shift | walk along the rooftops | tell them there's a fire in the town so they scatter | I try to
      convince the father that she'll never be five unless morning comes, and that he should clear the road | warning
      shots, arbalests | lay the lead roof over them as a bridge | bribe them with oil | I straddle the whole thing, a
      foot in each gutter, and waddle the mile with the tables passing under me | snatch the girl so that they all
      leave the road to follow | lift the tables aside one by one, diners and all | take a run up and vault the lot |
      "Clear this road or I really will step on you." | climb over the rooftops instead | throw the counterweight into
      the field to draw them away from their seats | offer them our last oil as a toll | ring the fire alarm so they
      all scatter | ask the living to move their tables, argue that the sun has to rise | wedge the hooked poles
      between the houses as a walkway above their heads | lie and say we're going home, we only need to get by to turn
      round | have the Lamplighters drag the chairs out of the way by force | step hard enough to shake the plates off
      and frighten them indoors | lay my lead roof over the tables as a bridge | wade straight down the middle shoving
      furniture with my shins | aim the arbalests at the father and tell him to shift | dig a trench under the road
      and crawl thorugh
    unclear: >-
      meat letters go brrr table of | mile of of plate when
