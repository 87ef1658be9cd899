# Model-written and model-labelled. See ../README.md.
- scene: clock
  choices:
    Ride the weight as it sinks: >-
      use the big weight as an elevator | hitch a lift on the thing that's slowly dropping | ride it down, the weight
      i mean | can I sit on the driving weight till it reaches the bottom | Slow and safe. I cling to the descending
      lump of lead. | hop on the wieght | let the clock lower me as it unwinds | sit on the weight | counterweight
      elevator | hitch a slow lift | no hurry, I step onto the big lump that drives the clock and let it carry us to
      the bottom in its own time | stand on the sinking thing and hold its chain | we go down with the wieght |
      Corvin, climb on, this block's going our way | that hunk of iron has to descend anyway so we may as well perch
      on top of it like pigeons
    Slide down between swings: >-
      I count the beats and drop just after it passes | time it and slide | zip down the shaft while the pendulum's at
      the far side | dex check to dodge the bob on my way down | two seconds is plenty, I go for the gap | can i slip
      down in between ticks | "One, two, NOW." Down I shoot. | wait for it to swing clear then slither down fast |
      time it, slide | dodge past the pendulum | drop on the tock | I count one, two, one, two until I have the rhythm
      and then shoot down the moment it's gone by | fireman pole it while the bob's at the far side | dex check to
      slither through the gap | zip down before the cow comes back | two seconds is loads, I'll let it pass my nose
      and then go down that shaft as fast as gravity allows
    Put the hands back an hour: >-
      I wind the clock backwards to buy some time | set it sixty minutes slow | turn back the hands | if the whole
      bank runs on this, let's make it an hour earlier | can I fiddle the time so the audit comes late | daylight
      savings, baby. fall back | drag the minute hand one full turn anticlockwise | change the time to an hr earlier |
      rewind the clock | daylight savings | minus sixty minutes | if the whole bank runs off this thing then I'm going
      to buy us some time by making it an hour earlier | crank the minute hand one full turn backwards | fiddle the
      time so the audit's late | make the dial run an hour slow | Corvin, give me a hand with these gears, I want
      every porter in the building thinking it's earlier than it is
    Put your eye to the spyhole: >-
      I look through the peephole | have a squint through that little hole | spyhole | what do I see if I put my eye
      to the hole | peep thru the viewing slot | Before going down I want to use the spy hole. | press my face to the
      eyehole and watch | let's take a peek out of the spyhoel | peep | use the peephole | squint through the hole |
      someone drilled that little opening for a reason so I press my face up to it and see what they were watching |
      have a butcher's thru the spy hole | what do I see if I peer through that chink | spy on them through the slot |
      before we go anywhere I'll kneel down, shut one eye and put the other to the viewing hole
    Stop the pendulum: >-
      I jam the swinging weight | wedge the stool in it | can i halt the clock so the shaft is safe | Grab the big bob
      and hold it until it's still. | stop the clock | shove something in the works to kill the swing | block the
      pendulum then climb down | make that thing quit moving | I don't care who hears the ticking end, I stick a piece
      of furniture in its path | stop the pendelum | let's bring the swinger to a dead standstill | put a spanner in
      the mechanism, freeze it
  sorts:
    abandon: >-
      forget Edda, I quit the whole heist for good
    aside: >-
      what are my odds on sliding down | do I still have the rope | which box number was it again | does the weight
      option cost me time | hp? | what does a winder do | list my options again | why do only some choices need a roll
      | recap please | can you make the text shorter | what's the Provident | stats | is falling lethal | does messing
      with the time count as getting past this bit or is it an extra thing I can do first | how long till the audit |
      which option is safest | help | remind me which box the gold is supposed to go in and how we came to have it |
      what dice do u use | is Corvin at full health | any conditions on me | how's the party doing | how full is the
      alarm clock track | what's the catch with riding the weight | what would putting the hands back change | does
      using the spyhole cost time | little help | what's the job again | recap pls | can you explain what the
      Provident is | could you tell me who the Netmakers are | you mean I'm putting money INTO a bank? | do you
      understand full sentences
    attack: >-
      take a swing at whoever's lurking in here | I attack the pendulum with my fists | punch Corvin | I've had enough
      of him and go for my partner's throat | attack the pendulum | I punch the clock as hard as I can
    cannot: >-
      I turn into smoke and drift to the bottom | I turn back time itself by one hour
    drop: >-
      put the gold down for a sec | leave the cake here | I set the gold down a minute
    gesture: >-
      I nod along to the ticking | make a shadow rabbit on the wall | wring out my wet cap | doodle my initials in the
      dust | whisper tick tock | wring out my hat | I make a rabbit with my fingers against the lit glass, just
      because nobody's looking | sway in time | sit on the winder's stool | I lay a hand against the cold glass of the
      dial | nod along with the ticking | lie on the boards and stretch | give the weight a friendly pat | wring the
      rain out of my cuffs
    give: >-
      leave the seed cake as a gift for whoever winds this | hand the lockpicks over to Corvin | cake for Corvin |
      here, you carry the gold from now on, my arm's gone dead | give the pigeons my cake | offer a coin to whoever
      winds this thing, as a tip
    look: >-
      how deep is the shaft | I watch the pendulum for a few swings | inspect the stool | what is the weight hanging
      from | is there a maker's name on the mechanism | smells like oil in here? | look arond | how deep | what time's
      it showing | examine stool | I just watch the pendulum for a bit to see how close it comes to the walls on
      either side | maker's name anywhere? | what's the weight hanging from | the shadows from the rain on the glass,
      are they only rain or is something moving out there | smell of oil? | how deep does the shaft go | read the
      backwards numerals | listen to the mechansim
    promise: >-
      I swear this is my last job if I get down alive | "I won't let you down, Edda. That's a promise." | last job, I
      swear | I promise Corvin that if he gets squashed I'll see his mother's looked after
    rest: >-
      sit on the stool and catch my breath | breather
    take: >-
      I pocket a loose screw off the floor | grab the stool | pick up the winding key if it's lying around anywhere |
      I'll pocket a loose screw
    talk: >-
      "Well, Corvin, you've been in worse spots," I mutter | whisper hello, is anyone down there | I tell the clock to
      keep its voice down | Edda, you never mentioned this part | ask Corvin how he feels about heights | "Evening,
      old ticker. Don't mind me." | corvin, any thoughts | I softly call out to ask if the winder's about | say sorry
      to the pigeons for barging in | Corvin, scared of heights? | mind your head | thoughts, partner? | I whisper to
      Corvin that my grandmother had a clock like this, only smaller, and it never kept time either | ask him who
      winds this monster | ever been hit by a cow | how'd you get into this line of work | be honest with me Corvin,
      when you said there was an easy way in through the roof, had you seen this | tell my mate he's dripping on me |
      "Ride that thing? Corvin, you've gone soft in the head." | I tell the pendulum I'm not sliding past it for any
      money | "Put the hands back, he says. As if an hour would help," I mutter | No peeping tonight, old clock, I'm a
      gentleman. | say hello to the clock | "Well, cow, it's just you and me." | I whisper an apology to the pigeons |
      ask the clock if it ever gets tired | mutter "hang on, Edda" into the dark
    try: >-
      jam the gears with the stool so everything stops | I grab the pendulum and wrestle it to a halt | unhook the bob
      from its rod | brace my back on one wall and chimney down the corner, out of its reach | can I lash the pendulum
      to a beam with my rope | pry up the floorboards and make my own way down | I stick a lockpick in the escapement
      | squash the cake into the cogs to gum them up | climb out over the face and down the outside to a window | saw
      through the suspension spring | I lasso the swinging thing and haul until it stalls | kick through the side
      panelling and look for a way down inside the wall | jam the pendulum | stool in the gears | unhook the bob | I
      tie off the silk on a beam and abseil down the far corner where the swing can't possibly reach | Corvin and I
      catch it and hold it still | pick the escapement apart to stop the works | climb out through the dial and take
      the drainpipe | lash the pendulum to the wall at the top of its swing and then go down at our leisure | pry up
      the floorboards for another way down | jump on the pendulum itself and shin down the rod | wedge a lockpick in
      the cogs | free climb the brickwork | wedge the stool in the works to stop the pendulum | lasso the pendulum and
      tie it off to a beam | jam a lockpick in the escapement | I ride the pendulum itself and step off at a lower
      ledge | unhook the weight so the whole clock dies, then climb down in peace | slide the bob off its rod | throw
      the bag of gold into the gears to seize them | put my back to one wall and feet on the other and chimney down
      the corner it never reaches | go back out on the dial and abseil to a lower window | grab the rod with both
      hands and drag it to a standstill | can I pry up the floorboards and make my own way down | stuff seed cake in
      the cogs til they gum up | shorten the swing by screwing the adjuster right up | pull the hands off and use them
      as pitons down the outside of the casing | yell down that I'll wreck the clock unless someone stops it and
      brings a ladder | knock the pin out of the suspenson spring
    unclear: >-
      tick tok tik asdf
- scene: door
  choices:
    Pick it, lever by lever: >-
      get out the lockpicks and start on the keyhole | I lift each lever in turn, nice and patient | thieves tools on
      the vault | Corvin, pick this monster | can i tickle the lock open | tension wrench in, one tumbler at a time |
      let's do it properly with the picks however long it takes | pick teh lock | lockpicks out | work the keyhole | I
      kneel, unroll my tools and feel for each tumbler in turn, no rushing, however long it has to take | tickle the
      lock open | thieves' tools check | rake and tension, one pin at a time | this is what Corvin is for, so let him
      get his picks in there and lift the levers until something clicks | jsut pick the thing
    Reach in by the sandwich hatch: >-
      stick my arm through the little brass flap | I kneel and grope for the inside handle through the hatch | can we
      open it from within via the food slot | Corvin, you've got long arms, try the small opening | in up to the
      shoulder through the cat flap | feel around behind the door using that knee high hole | fish for the bolt thru
      the lunch hatch | put a hand in where they fed the clerk and unlatch it | arm through flap | use the cat flap |
      I lie on the floor, shove my arm through the little brass door up to the shoulder and grope for the inside
      handle | fish for the release via the lunch slot | hand in hatch | if food can get in so can my arm | they'd
      have fitted a catch inside after that clerk business, so I feel about for it through the hole by my knee | can I
      unlatch it thru the small opening
    Grease the grille, in case: >-
      oil the portcullis first, just to be safe | I lube up the runners on that iron gate behind us | smear some
      grease on the winch as a precaution | Corvin, make sure those bars will slide smoothly, oil them | can we slick
      the grille's tracks before anything else | lubricate the grating | better safe than sorry, grease the thing
      hanging from the ceiling | rub parafin into the grille so it won't stick later | oil the portcullis | lube the
      winch | I don't trust that gate hanging behind me, so first I slick its runners in case we need it to move later
      | dab paraffin on the grille's tracks as a precaution | grease first | make sure those bars will slide sweetly,
      bit of oil | call me paranoid but before touching the vault I want that iron thing overhead well lubricated,
      chain and gears and all | smear somthing slippery on the grating
    Dial the laundry list: >-
      I try the numbers from the washing list | the laundry note is the combination! enter it | shirts, collars,
      hankies, put those in as the code | can i use the figures on that cleaner's slip | Spin the dial to match the
      laundry. | enter the combo from the list | I get out the scrap about the linen and turn the knob to each
      quantity in order | bet the wash bill opens it. try that | dial in the luandry numbers | let's see if the count
      of shirts and so on works on the lock | 4 19 60 | use the washing tally as the passcode
    Draw the hinge pins: >-
      I take the door off its hinges | tap the pins out | Never mind the lock. Go at the side it swings on. | can we
      just pop the hinges | unhinge it | I patiently work each pin loose, however long it takes, and ease the whole
      slab aside | knock out the rods it pivots on | let's dismantle the hinges instead of cracking it | pull the
      hnige bolts | the weak point is always the hinge so i start prying there | slide the pintles up and out | drive
      the pins from the vault door one at a time
  sorts:
    abandon: >-
      call off the entire heist, I don't want to play this adventure | stuff Edda and stuff the job, I quit for good
    aside: >-
      what's a strongroom | what would greasing the grille even do for me | are lockpicks a bonus to the roll | define
      paraffin | where in the bank are we | what happens on a failed pick | objective? | is corvin an npc or can i
      control him | time till six? | what's paraffin | if I botch the lock can I still have a go at the hatch
      afterwards or is it one attempt only | lockpick bonus? | items | what else did the old lady want from the box |
      does the greasing option cost me anything, it hasn't got a roll next to it which makes me suspicious | explain
      the dice | where am i | has an alarm been raised yet | what shape is Corvin in | do I have any injurys | whole
      party status | how much is left on the night clock | what does greasing the grille get me | is the hatch easier
      than picking | do my lockpicks add a bonus to option one | need a nudge | sum it up for me | what am I meant to
      be doing | can you tell me what paraffin is | you sure there's a way through this | could you show my inventory
      | why do you keep mentioning the grille
    attack: >-
      slug my partner in the jaw | I turn on Corvin and try to throttle him | thump Corvin | I round on my companion
      and swing the gold at his head | I attack the door | take a swing at the grille
    cannot: >-
      melt the steel with my laser eyes | reach my arm straight through the solid steel like a ghost
    drop: >-
      dump the sack of coins on the floor | set down the bag | lay the sack of gold on the floor | I leave my rope
      coiled in the passage
    gesture: >-
      give the big door a friendly pat | whistle under my breath | I flex my fingers | salute the painted medal | low
      whistle | pat the door | I blow on my fingertips and waggle them like a concert pianist about to start the slow
      movement | salute the medal | sit with my back against the door | polish the painted medal with my sleeve | I
      give the steel a fond slap | flex my fingers | lie down on the passage floor | idly flick the hatch's little
      knob
    give: >-
      split the cake and give Corvin the bigger half | here, you have the rope | Corvin, have the cake | I pass the
      rope over to my partner to keep | donate my seed cake to the bank's mice | give a coin to the next clerk who
      gets shut in, with my compliments
    go back: >-
      retrace our steps upstairs | back up the passage
    look: >-
      what does the medal say | how wide is the little hatch | follow my nose, where's the paraffin smell strongest |
      look up at the hanging bars | is the keyhole scratched | I listen for footsteps in the corridor | what numbers
      are on the dial | any alarm wires visible | inspect the winch without touching | read medal | tripwires? | I
      follow the chain from the winch with my eyes to see what would make that grille come crashing down | where's the
      paraffin smell from | how wide is the hatch | what number is the dial sitting on at the moment, I'm not touching
      it, only looking | x keyhole | glance down the corridor | where's the paraffin smell coming from | inspect the
      winch | how wide is the sandwich hatch
    promise: >-
      "I won't leave you shut in there, Corvin. On my life." | I swear this is my last job | hand on heart, I vow not
      to take one penny that's in there, whatever I see
    rest: >-
      sit against the wall and rest my eyes | breather
    take: >-
      pick up a spent match from the floor | grab the lamp off its hook | pick up the paraffin can | if there's an old
      sandwich wrapper lying about on the floor I'll pocket it | pick up a spent match | take any loose crumbs of
      plaster lying about
    talk: >-
      "Nine tons, Corvin. Ever seen a bigger one?" | ask him what became of that poor clerk | do you smell that too |
      I tell Corvin that grille gives me the creeps | partner, what's the best lock you ever met | "Imagine living on
      sandwiches in there till Tuesday." | ask if he's nervous | thank Corvin for coming along tonight | oi corvin
      what time do you make it | "Anyone in there?" | nervous, Corvin? | I mutter to Corvin that nine tons seems an
      awful lot of door for a town of this size | Corvin, ever met one of these before | "Hello, beautiful." | ask my
      partner what he thinks the poor clerk ate | you know, Corvin, there are people who are asleep in bed right now
      and I've never envied them more | tell Corvin to keep his voice down | what would Edda say if she saw us now, eh
      | "Stick my arm in there? Not on your life," I tell the door | Lever by lever, eh? You'd love that, you smug
      great lump. | I tell the grille it can stay rusty for all I care | "And who'd they send sandwiches for, if I got
      stuck?" I ask it | hello, anyone in there? | congratulate the door on its medal | "Evening, gorgeous. Put on
      weight?" | say a word of sympathy to the junior clerk, wherever he is | I murmur to the safe that I've heard a
      lot about it
    try: >-
      hook the winch chain to the door and crank it off | tunnel through the brickwork next to the frame | I try to
      drive out the hinges | pour paraffin in the mechanism and burn it out | can we go in through the ceiling instead
      | pound on it and yell that a clerk's locked in so the watchman opens up | ram it with a bench | take up the
      flagstones and dig underneath | find the air vent and wriggle through | trip the time lock by winding its clock
      forward | lever it with a bar off the grille | try the exhibition date as the combination | crack the
      combination | try 1-1-4 | I put my ear flat against the steel and turn the dial ever so slowly, listening for
      the wheels to drop | hook the winch to the vault and crank it off its hinges | unscrew the hinges | dig through
      the wall beside it | bankers are vain, so I bet the code's the year on that medal, I spin it in and pull |
      shoulder charge it | soak the seams in paraffin and burn my way in | prise up the floor and go under | I holler
      that a clerk's been shut in again, so that the watchman comes running and opens it for me | drill it | hook the
      winch cable to the door and crank it off its hinges | ear to the steel, I crack the combination on the dial |
      drop the grille on the handle to snap the bolts | pour paraffin in the keyhole and burn the works out | pick the
      mortar out of the wall beside it | throw the gold through the hatch and forget about opening anything | grease
      the hinge pins and drive them out | I wedge my picks in the door seam and lever | try the date on the medal as
      the combination | shout upstairs that I'll torch the place unless someone brings the key | reach up, pull a bar
      off the grille and use it as a crowbar | can I tunnel under the flagstones | call out like a trapped clerk so
      the porter comes and unlocks it | unscrew the whole lock plate | ram it with my shoulder | go in over the top by
      the ceiling vent
    unclear: >-
      brass weekend 99 ;; | nine dial ham ham
- scene: fire
  choices:
    Turn the red wheel: >-
      flood the cellars | I crank the valve on the wall | open the water, never mind the fire brigade | spin that
      wheel! | Alarm or no alarm, I'm drowning it. | can I set off the flooding system | grab the red thing with both
      hands and heave it round | turn teh wheel | flood it | open the valve | so the brigade comes and I probably get
      caught, fine, better that than Edda taking the blame, crank it | drown the cellars | spin the red thing | I put
      both hands on the stopcock and haul it round until I hear water thundering in underneath us | let the water in,
      alarm be damned | sprinklers on
    Carry the buckets down: >-
      I grab two pails and run for the cellar | smother it with sand | do it the quiet way, bucket by bucket | haul
      all twelve downstairs | can i lug the sand down and dump it on the flames | No firemen. I'll ferry the pails
      myself. | one man bucket brigade lets go | use the fire buckets | sand it | bucket run | two at a time, six
      trips, no bells and no firemen, I can manage that if I hold my breath | grab the pails and head downstairs | I'd
      rather keep this quiet so I lug all twelve below by hand and tip them on the flames | one man bukcet brigade |
      dump grit on the blaze
    Beat it out with the doormat: >-
      I smother the flames with the mat | whack the fire with the rug | can i use the welcome mat to put it out |
      Snatch up the thing by the door that people wipe their feet on. Start flailing. | doormat | slap at the blaze
      with a bit of carpet | no water, no sand, just me and a mat | thrash the burning stuff with the entrance rug | I
      run down with the coconut matting and keep swatting until the last spark is dead | beat it with the dormat |
      let's flog the flames out with that floor mat | swing the mat at it over and over
  sorts:
    abandon: >-
      stuff Edda, stuff the bank, I'm done with this story
    aside: >-
      will the wheel get me caught | why is there flour on the floor again | how many turns before it spreads | what
      skill is the bucket run | am I injured | what's a strongroom | can I undo my last move | what am i holding rn |
      hint | does the adventure end if the place burns | why flour | hp | if the fire station turns up does that end
      the game or does it only make the later bits harder | bucket difficulty? | recap | I don't quite follow why Edda
      would be blamed for every box, can you explain that part again | do I still have the gold | is this timed | help
      | is the smoke hurting Corvin | how much health have I got left | is everyone alive | what's the fire clock at |
      do I get caught if I pick the red wheel | how risky is the bucket option | does flooding ruin the deposit | what
      just happened | I don't get it | can you remind me who Edda is | did you start this fire because I failed a roll
      | would you let me undo that | you're enjoying this arent you
    attack: >-
      jump the porter | I deck the nearest person | tackle the arsonist | whoever comes up out of that smoke gets my
      fist in his teeth | I go and thump the porter | attack whoever is in the smoke
    cannot: >-
      I breathe frost over the whole building | summon a flood from my fingertips into the cellars
    drop: >-
      dump the rope on the floor | put the gold down | drop the gold | I shed the rope and leave it on the marble
    gesture: >-
      I wipe my streaming eyes | roll up my cuffs | poke a finger through one of the smoke rings | cough | loosen
      collar | I poke a finger through one of the little floury rings as it floats up past my face | rub my eyes | let
      a bit of sand run through my fingers | I sit on the bottom stair, head in hands | poke a finger through one of
      the flour rings | rest my elbow on the rim of the wheel | cough and wipe my eyes | tap a bucket with my shoe
    give: >-
      give Corvin the cake | I hand the gold over to the porter | offer Corvin the cake | I leave the seed cake as a
      gift for the night porter | give the porter my cake if he wants it | hand my picks over to Bascombe
    go back: >-
      retrace my steps out of the hall | retrace my steps
    look: >-
      read the notice by the wheel | are the buckets actually full | I hold my hand near the floor to feel how hot it
      is | where are the cellar stairs | listen for anybody coming | look at the rings in the flour | how thick is the
      smoke geting | smell the smoke | how bad is it | I crouch by the nearest grating and try to see down through it
      to what has actually caught | read the wheel's label | buckets full? | watch the flour rings | is there a wire
      or a cord running from that wheel, and can I see where it leaves the building | listen for crackling | exits? |
      peer down through the grating | is there a notice by the wheel | are all the buckets actualy full
    promise: >-
      I swear Edda won't take the blame for this | "Nobody burns tonight, you have my oath." | She won't be blamed. My
      oath. | I swear that if I get out of this building tonight I'll go straight for the rest of my days
    rest: >-
      I stand and wait a minute | wait a moment
    take: >-
      scoop up a pinch of flour | I pick up a pen from the counter | scoop up some flour | pinch a pen off the counter
      | lift one bucket off its hook to keep | pick up a scrap of scorched paper
    talk: >-
      "Is anybody down there?" | I mutter that Edda isn't paying me enough for this | Corvin, you idiot, what have you
      done | shout down to ask who lit it | "Oh, not tonight. Any night but tonight." | tell myself to stay calm | ask
      Corvin if he's ever seen a fire this bad | hello? porter? you all right? | I curse the bank out loud | Anybody
      down there? | "Oh, marvellous." | Corvin, you idiot, tell me you didn't leave a candle burning down there,
      please tell me you didn't | call out hello | Sorry about this, Edda. | ask Corvin what he reckons started it | I
      shout down the grating to ask if someone is hurt and whether they can hear my voice | who lit that, I demand |
      swear at the smoke | "Call the brigade on myself? No thank you," I tell the wheel | Twelve buckets, down those
      stairs? You must be joking. | shout to the porter, does that wheel really ring the station? | I call the buckets
      a sorry excuse for a fire service | anyone down there? | "Sorry, Edda. This wasn't the plan." | yell up to ask
      if the old man's all right | swear at the fire | "Who leaves paraffin in a bank?" I ask the room
    try: >-
      I beat the flames out with my coat | block the vents so it starves of air | rip down a curtain, soak it and
      throw it over the blaze | run down and stamp it out | drag everything that can burn away from the strongroom |
      can I break a water pipe over the fire | roll up the carpet and choke the flames with it | I slam every cellar
      door to seal the fire in until it dies | trick the porter into fighting the fire for me | fetch the clerks' tea
      urn and douse it | lower myself on the rope and kick the burning stuff apart | divert the rain gutter in thru
      the window onto it | stamp it out | beat it with my coat | block every grating with rugs and ledgers so that the
      fire runs out of air and chokes on its own | pee on it | make a firebreak | lower myself on the silk rope and
      drag whatever is burning well away from the strongroom door | pull a curtain down over the flames | shut the
      fire doors | find the gas tap and turn it off | raid the clerks' tea urn and every flower vase in the hall and
      pour the lot through the floor | soak the doormat and slap the embers | kick the burning stuff apart | lay my
      coat over the gratings to starve it of air | go down and beat the flames out with my jacket | wedge the cellar
      door shut so it suffocates | cut the bell wire, then burst a pipe over the blaze | carry the burning papers out
      to the yard | turn off the gas at the main | throw the sack of gold on the flames to smother them | I cap each
      grating with an upturned empty bucket | wrench the wheel off and use it to smash the cistern open | "Bascombe!
      Get down there and fight it or I'll swear you lit it!" | divert the rain from the gutter into the cellar | rope
      the paraffin drum and haul it clear of the fire | can we make a firebreak by dragging the shelves away | pay
      some passers-by to come in and put it out | drop a wet carpet on the thing
    unclear: >-
      wh red ssss
- scene: hall
  choices:
    Sift your tracks over as you go: >-
      I cross slowly, sprinkling fresh powder over each footprint | walk backwards like he does and dust over my steps
      | cover my tracks | can i use his sieve trick to hide where ive trodden | Corvin, follow behind and re-flour the
      floor as we move | go straight over and fill in the prints behind me | we erase our trail with more of the white
      stuff, step by step | tiptoe across, sifting over evry mark I leave | re-flour behind me | cover my prints | do
      his trick, backwards | I cross in reverse just like he does, sprinkling fresh powder on each footmark so there's
      nothing to read in the morning | dust over every step | if the floor's going to record me then I'll just erase
      it as I go, a handful at a time | sieve and retreat stairward | hide my trail with more flower as i walk
    Swing from the chandelier: >-
      tarzan across on the light fixture | I loop my silk rope on the chandelier and sail over | swashbuckle time,
      grab that bagged thing overhead and swing | can we pendulum to the far end from the ceiling lamp | swing over |
      My feet never touch the floor. I ride the hanging lights to the stairs. | lasso the chandalier and launch myself
      | let's leap for the big lamp and let it carry us across | tarzan it | rope, light fitting, whee | full
      swashbuckler | I throw my silk line over that bagged thing on the ceiling and sail across without a toe touching
      the floor | pendulum across overhead | there has never been a chandelier in a story that wasn't meant for this,
      so up I go and over | trapeze to the stairs | can i do an errol flynn off the lamp
    Walk the counter, on his left: >-
      hop up on the countertop and creep down it | take the counter | acrobatics to balance along the spiky ledge past
      him | could I pick my way over the cashiers' stations on his left side | we stay off the floor by edging along
      the top of the long desk | step carefuly between the brass points all the way to the end | Up on the woodwork,
      Corvin, and mind the spikes. We're walking it. | tiptoe between the spikes | countertop route | tightrope the
      tellers' desk | no flour up where the clerks work, so I hop up and pick my way through the brass points right
      past him | along the till tops | arms out, shoes in my teeth, I balance down the long spiky bench on that side
      of the old boy | acrobatics, counter | catwalk down his left flank
    Send a rattle up the tubes: >-
      I pop something noisy in the pneumatic post to draw him off | shoot a coin through the message pipes as a
      distraction | make the tubes clatter | can i fire a canister upstairs so he goes to investigate | Corvin, stuff
      a pick in that chute and let it bang about | use the mail system to make a racket somewhere else | we send a
      jangling capsule off and wait for the old guy to chase it | lure him away w a noise in the tubes | pneumatic
      distraction | noise through the pipes | post something clattery | I stick a coin in one of those message
      canisters and fire it off so he goes to see what's banging | tube decoy | if something started clanking about in
      the mail system upstairs he'd have to leave his chair, so let's make that happen | make the chutes jangle |
      whoosh a noisy capsule off to lure the porter
    Leave footprints: >-
      I just walk across the flour and don't care about tracks | who cares if he sees my prints in the morning, go |
      stomp straight through the powder | can i simply cross the floor and leave a trail | Let him have something to
      read. I run right over the marble. | leave tracks | wait till the old guy's back is turned then dash over, marks
      and all | I don't bother covering my steps, I just head for the stairs | tramp thru the white stuff | we accept
      the evidence and stroll down the middle | I plant my boots in his nice clean flour, one after another, the whole
      forty yards | just leave footpirnts
  sorts:
    aside: >-
      who's Edda again | wait, we're putting money INTO a bank? | which of these options need a dice roll | what's a
      teller | how long is my rope | what have I got on me | how stealthy is my character | save game | does the
      chandelier option cost me anything | recap the job pls | who's Edda | pockets? | Netmakers who | wait so am I
      robbing this bank or putting money into it, I think I've got the plot backwards | am I solo | why do only two
      options roll | if he blows the whistle is that game over straight away or do I get some kind of second chance |
      sneak stat? | menu again | has Corvin taken any damage | am I tired or anything | show condition for everybody |
      how close is the audit clock | why does the counter option say on his left | does the chandelier choice use up
      my rope | chances on the tube trick? | I'm stuck | where was I | any tips | can you repeat the description |
      would you tell me if I was about to do something stupid | who did you say Bascombe was | are you keeping track
      of the noise I make
    attack: >-
      cosh the porter | I rush the old man and knock him out of his chair | cosh him | forget subtlety, I run the
      forty yards and tackle the old beanpole off his stool | rush the porter and knock him out | I throttle the old
      man with the rope
    cannot: >-
      levitate up by the chandelier and float to the stairs
    drop: >-
      leave the cake on the floor by the door | dump the gold | put the rope down by the pillar
    gesture: >-
      put a finger to my lips | I flex my fingers and roll my shoulders | tug my cap lower | cross my fingers behind
      my back | stifle a sneeze | flex fingers | I straighten my cuffs and smooth my hair because a professional ought
      to look the part even in the dark | silent salute | rub a pinch of flour between my fingers | I sit against the
      wall by the door | touch the tip of one brass spike | pat the nearest message tube absently | press my cheek to
      the marble pillar | straighten my collar
    give: >-
      offer Corvin the seed cake | pass my lockpicks to my partner | cake for the porter | I make Bascombe a present
      of my silk rope, no strings attached, ha | give Bascombe a slice of seed cake, no strings | I make the porter a
      present of my lockpicks
    go back: >-
      back out the way we broke in | back out
    look: >-
      any footprints in the flour already | how far along is his puzzle | I peer up at the thing in the bag | study
      the old fellow's face | how close together are the spikes | where do those tubes run to | read the nameplate |
      listen to him breathing thru the whistle | is there much light in this room | jigsaw nearly done? | study the
      porter | any prints already | I stay in the doorway and squint up at the chain holding the chandelier, does it
      look rusty or sound | how sharp are those spikes | read nameplate | where do the tubes lead | watch him for a
      bit and see whether he ever lifts his head or turns it to one particular side | listen | how much of the jigsaw
      is done | what's the chandelier hanging by | watch the old man for a bit
    promise: >-
      I vow Edda will be back at her window on Monday | "No one gets hurt tonight, Corvin. You have my word." |
      "You'll keep your job, I swear." | I make a silent vow to Edda that every coin will be where it belongs before
      the bank opens
    rest: >-
      we wait in the shadows for a bit | bide my time
    take: >-
      pocket Edda's nameplate | I pick up the little sign with her name on | nameplate, mine | I pick up the little
      sign with Edda on it, she might like to have it back | pick up Edda's nameplate | nameplate goes in my pocket
    talk: >-
      whisper to Corvin, does he really do this every night? | "Evening, Bascombe. Is that the sea you're doing?" |
      ask the porter how long he's worked here | Corvin, don't you dare sneeze | i ask corvin how he knows edda |
      "What a waste of good baking," I murmur to my partner | tell the old man I always start with the corners |
      nervous, Corvin? | ask the watchman whether he's ever seen the real ocean | "Evening, Bascombe." | need the
      corner piece? | ask about Edda | I call down the room to ask whether he's ever been to the real sea or only done
      the puzzle | "Long shift?" | who pays for all this flour, old chap | compliment his sifting | "I've always
      wondered, what's the most interesting thing you ever read off this floor of a morning?" | ask him if hes ever
      blown that thing | "Sifting all this every night? What a daft way to live." | ask the porter if anybody has ever
      swung on that chandelier | You won't catch me on those spikes, grandad. | do those tubes always rattle, Mr
      Bascombe? | good evening, how's the puzzle coming | ask him how long he's worked here | "Did you know Edda
      well?" | is it all sea or is there a boat in it | I ask the watchman who pays for the flour
    try: >-
      slip the porter five gold to see nothing | I stroll up and claim to be the bank's night inspector | snatch the
      whistle out of his mouth before he can blow | just sprint for the stairs | "One toot, old man, and it'll be your
      last. Let us by." | lay chairs down as stepping stones | I imitate a fire warden outside and yell for everyone
      to evacuate | can i sing softly until he nods off | edge round the right hand wall on the skirting board | open
      a window so the draught blows the whole floor clean | convince him that Edda's been framed and he should let us
      down | wait till he bends for a dropped piece then sneak behind him | bribe him | steal his whistle | pose as an
      auditor | I stroll straight up the middle and tell him the manager sent me to check the quality of the flour |
      fake a cat's pawprints | lay two ledgers down as stepping stones and keep moving the back one to the front all
      the way along | long jump it | shout fire | I offer the poor man my seed cake if he'll keep his eyes on his
      puzzle for the next two minutes | blow all the flour off the floor so theres nothing to read | "One peep and you
      swallow that thing." | shimmy along the right hand wall's moulding | throw a coin into the far corner and dash
      when he turns | walk backwards through the flour so the prints look like someone leaving | lasso the whistle out
      of his mouth | cut the chandelier down and slip by in the uproar | "Blow that and it's the last breath you
      take." | offer the old boy ten gold to study his puzzle for a minute | I stroll up and announce I'm the auditor,
      come early | crawl under the counter on the tellers' side | send a forged note through the tubes saying he's
      dismissed for the night | roll in the flour and come at him moaning like a ghost | swing the front door open so
      the draught blows the floor clean | pull the bag off the chandelier and net him with it | lob the seed cake at
      the lamp to put it out | step exactly in the porter's own old footmarks | tell him Edda's innocent and beg him
      to let me downstairs | hold up a jigsaw piece and say it goes down the drain unless he lets me pas
- scene: landing
  choices:
    Go down to the strongroom: >-
      head downstairs | none of my business. take the iron steps | let's get this gold where it belongs, down we go |
      can we just carry on to the safe | Corvin, lead the way to the basement | ignore the light and creep to the
      lower floor | down to the strongrom | vault | downstairs | stick to the job | whatever's going on up there is
      none of our business, we were asked to do one thing so let's go do it | I ignore the light and the coat and take
      the metal steps, quietly, before curiosity gets the better of me | basement, Corvin | on to the safe | head
      below and make the depsoit
    Go up and see about Mr Lisle: >-
      I tiptoe up the carpeted flight | let's find out who's working so late | go knock on Lisle's door | someone's
      planning to skip town and I want a word. Upstairs. | can i pay the man in the office a visit first | up | the
      vault can wait, we check on that lit room | Come on Corvin, we're going to see what the banker's up to |
      upstairs | follow the carpet | visit Lisle | nobody honest works this late with their coat packed, I'm going up
      to find out what he's playing at | I know it's not what we came for but that lamp is bugging me, so a quick
      detour to the office first | go investigate whoever's burning the midnight oil | up we go, he's doing a runner
  sorts:
    abandon: >-
      scrap the entire adventure, I'm finished with it
    aside: >-
      what's a newel post | what were we hired to do again | who are the Netmakers | can I do both, or does one lock
      out the other | check my bag | wait so we're putting money INTO the bank? | have I met Mr Lisle before | has the
      alarm been raised so far | how do i make the text slower | newel? | who's Lisle | quest log | if I pick upstairs
      can I still do the vault afterwards or is this one of those points of no return | remind me exactly what we were
      asked to do and by who, I skimmed the start a bit | what am i holding | any rolls needed here | save game | has
      anyone noticed us so far | how banged up is Corvin | where's the alarm clock meter at | am i still unhurt | show
      every clock and how many segments are left | can I still do the strongroom if I choose upstairs first | is the
      Lisle option just a side quest | no roll for going down? | remind me why im here | a nudge please | lost the
      plot, sorry | can you tell me who Mr Lisle is | what do you mean by newel post | are you hinting that he's about
      to run off | will you save my game here
    attack: >-
      slug Corvin | I turn on my companion and throttle him with the rope | slap Corvin | I've had enough of his
      muttering and I throw a punch at my partner right here on the stairs | attack Lisle | I lay into the banker with
      the bag of gold
    cannot: >-
      teleport to wherever the label says | sink down through solid stone into the strongroom like a ghost
    drop: >-
      put the gold down on the floor | leave rope here | set the gold down on the floor | leave the seed cake on the
      stair
    gesture: >-
      run a finger along the banister | I raise an eyebrow at the coat | wipe my feet | crack my knuckles softly |
      wipe feet | stroke the banister | I point up, then point down, then do a big slow shrug with both hands out |
      sit on the bottom carpeted step | stroke the nap of the folded coat | I lean an elbow on the banister | twirl
      the luggage tag round my finger | wipe my feet on the carpet | lie flat on the landing and stretch my back
    give: >-
      give Corvin the seed cake | hand my picks to my friend | Corvin, take the rope | I break out the seed cake and
      let my partner have it, he's earned it after all that | offer Mr Lisle my cake as a gift | I make Lisle a
      present of the rope
    go back: >-
      retrace our steps to the last room | back out how we came in
    look: >-
      read the tag on the luggage | any shadows moving in that strip of light? | I listen from here for sounds
      overhead | how expensive is the coat | are there footprints in the carpet | sniff the collar | what's written on
      the door | describe the landing | label says? | listen | inspect coat | staying right where I am, I watch the
      strip of light under that door to see if a shadow crosses it | lean over the banister and see how far down the
      iron steps go and whether there's any glow at the bottom | is it expensive cloth | smell of cigars? | any
      footprints on the carpet | read the nameplate | where's the label addressed to | watch the strip of light for
      moving shadows | peer over the rail down the iron stairs | can I hear anythign from above
    promise: >-
      I swear every coin of this will reach the vault | "You'll be home by dawn, Corvin, my word on it." | Five
      minutes, I swear. | I promise Corvin that whichever way we go, if it goes bad I'll say I was working alone
    rest: >-
      we sit on the step for a few minutes | sit on a stair awhile
    take: >-
      nab the overcoat | I'll have that coat, I sling it over my arm | coat's mine | I'll have that nice folded
      overcoat off the post, thank you, label and all | help myself to the overcoat | grab the coat off the post
    talk: >-
      Corvin, what do you know about this Lisle? | "Somebody's going on holiday." | ask my partner whether he'd go up
      or down | psst, are you nervous | I whisper that banks give me the creeps | ever been anywhere warm, Corvin |
      ask him why a man would be at his desk at this hour | how did you get into this line of work anyway | tell
      corvin he's breathing too loudly | Up or down, Corvin? | hear that, mate? | Corvin. Opinions. | what sort of a
      man books a trip somewhere sunny the night before an audit, Corvin, I'm only asking | I murmur to my friend that
      I've always wanted to go abroad and ask where he'd go if he had the money | ever met this Lisle | tell him to
      mind the creaky one | "Carpet for them, iron for the money. Typical, eh?" | ask corvin how his nerves are | "No
      thank you, Mr Lisle, I shan't be coming up." | whisper down the stairs, is the strongroom worth all this bother
      | "Somewhere warm, eh Lisle? On a banker's pay?" | call softly, do you want visitors up there or not | "Working
      late, sir?" | I murmur good evening toward the lit door | say hello, is anybody there | "Whose coat is this,
      please?" | mutter to Lisle that he folds a coat beautifully
    try: >-
      I pick Corvin's pocket | fake a watchman's voice and scare whoever's up there into bolting | rig my rope across
      the steps as a hidden tripwire | forge a new label | rig a tripwire | I put on a policeman's voice and bellow
      that the building's surrounded, to see if I can panic him | silently wedge a lockpick in Lisle's door so he's
      trapped inside | put on a policeman's voice and bellow that he'd better surrender or else
    unclear: >-
      updown lis
- scene: office
  choices:
    Wake the parrot with the cake: >-
      wave the seed cake under the bird's beak | polly want a cracker? I hold out some cake | feed the parrot so it
      tells us the combination | crumble a bit of our snack to rouse him | can i tempt the bird awake with food |
      Corvin, give it the cake and listen for numbers | bribe the feathery witness with baked goods | coax it out of
      its nap with a few seeeds | polly want cake? | bribe the bird | crumbs under its beak | twelve years of
      listening means it knows the numbers, so I rouse it with a bit of our snack and see what it says | tempt the
      feathered witness awake with seeds | Corvin, wave the cake at old baldy | breakfast for the parot | I pick the
      caraway out one seed at a time and hold them near the sleeping thing until it opens an eye and talks
    Work the dial by touch: >-
      crack the safe by feel | I turn the knob slowly, waiting for each tumbler to catch | sand my fingertips and get
      to work on the combination | Corvin, feel out the numbers on that thing | can I finesse the dial | safecracking
      roll | spin left, spin right, sense where it sticks | do it the old fashioned way, fingers on the wheel | crack
      it | feel for the tumblers | I blow on my fingertips, close my eyes and ease the knob round until I feel each
      little catch | do it the old way, fingers and patience | tease the combination out by feel | gloves off, spin it
      slow till it gives | who needs a bird, I've been opening these by hand since I was twelve, give me five minutes
      and some quiet
    Search the desk: >-
      rifle through the drawers | he must have written the code down, I turn over his desk | check under the blotter
      and in every pigeonhole | let's ransack the bureau | can i go thru his writing table for clues | Corvin, toss
      the desk | rummage in the boss's workstation for a note with numbers | hunt for a secret compartment in the dsek
      | rifle the drawers | toss his desk | check under the blotter | people always write the number down somewhere so
      I go through every pigeonhole and drawer in that writing table | rummage in the bureau | any secret compartment
      in the desk? I hunt for one | ransack where he sits and writes | Corvin, take the left side, I'll take the
      right, we turn this desk inside out before we touch anything else
    Leave it and go down: >-
      forget the safe, head downstairs | not worth it. on to the vault | I let the bird sleep and carry on to the
      floor below | can we just move on down without opening it | "Come on Corvin, this isn't what we came for." Down
      we go. | ignore the strongbox and descend | leave it shut, next floor | skip the safe | downstairs | not worth
      it, onward | whatever's in there isn't what we came for, so let the bird sleep and let's get on down to the
      vault | forget the strongbox and head below | we leave it locked and take the stairs | ignore it, next floor
      down | I give the thing one last regretful look and carry on to the lower floors without opening it
    Take the back off with the poker: >-
      I pry the rear panel off with the fire iron | crowbar it from behind | can i lever the safe open at the back |
      Skip the dial. Turn it round and use the poker. | poker to the safe | jimmy the backplate | grab the iron rod
      from the hearth and peel the box like a tin | brute force the rear, bird be damned | I drag the strongbox from
      the wall, work the tip of the poker into the seam and heave until the rivets pop | prise the bakc off | let's go
      in through the reverse side with a fireplace tool | wrench off its rear wall
  sorts:
    abandon: >-
      let it all burn, I'm retiring from this adventure
    aside: >-
      who's Lisle | what is a quarter day | do we actually need this safe to finish | will the cake get used up | what
      am i carrying atm | how hard is the dial check | which teller are they talking about, I forgot | give me a nudge
      | can I come back to this room later | turn the text speed up | quarter day? | still got cake? | is the safe
      optional, like will I be locked out of the good ending if I walk away from it | difficulty on the dial | what's
      a teller | journal | can you go over what we've learnt so far about the fire and who's getting blamed for it |
      how many scenes left | is there a luck reroll | has Corvin taken any harm | what's my own health at | condition
      check, both of us | how close is the fire clock to full | if I leave and go down can I come back | does
      searching the desk cost time | what's the target number for the dial | bit stuck here | refresh my memory |
      gimme a tip | can you tell me who Lisle is | would you explain quarter day | you're enjoying this aren't you |
      do you remember what we came to do
    attack: >-
      wring the parrot's neck | swat the bird off the safe with my fist | throttle the parrot | take a swing at Corvin
      for getting me into this | swat that bird off the safe with my fist
    cannot: >-
      x-ray vision the safe | see through the steel with x-ray eyes and read the tumblers
    drop: >-
      put the rope down on the rug | dump the gold on the carpet | leave my lockpicks on the blotter | drop the coil
      of rope in the corner
    gesture: >-
      twirl once in the manager's chair | shake my head in disgust | I put a finger to my lips | draw a smiley in the
      dust | tut | spin in his chair | I put my feet up like a bank manager for a second just to see how it feels |
      sit in the boss's chair and spin | put my feet up on the desk | I stroke the sleeping bird with one knuckle |
      stretch out on the carpet | set the empty perch swinging | drum on the side of the safe
    give: >-
      let Corvin have the silk rope | I pass the bag of gold over to my accomplice | Corvin gets the rope | make my
      partner a present of the lockpicks, he's earned them | let Corvin carry the gold from now on | I give my partner
      the picks
    go back: >-
      return to the roof | return to the last room
    look: >-
      why is the bird's chest bare | what make is the safe | glance at the wrapped up paintings | is the parrot
      mumbling in its sleep | how is her name spelled on there | I smell the cigar | what kind of wood is the desk |
      examine the perch | whose portraits | safe's brand? | I want to see how he spelled her name and whether there's
      a time given for this fire that hasn't happened | is the bird really asleep | sniff the cigar | address on the
      crates | get down and look at the floor under the perch, how many feathers are we talking about | listen at the
      door | read the statement to the newspapers | have a look at the bird's bald chest | smell the cigar
    promise: >-
      I vow to clear that teller's name | "We'll come back for you, bird. Cross my heart." | I'll clear her name, I
      swear | I vow to the sleeping bird that it won't be left here when the place goes up
    rest: >-
      flop in the armchair for a breather | wait ten minutes
    take: >-
      fold the statement into my jacket as evidence | that press statement is evidence, I fold it and put it in my
      inside pocket | pocket the good cigar | fold up the statement and keep it
    talk: >-
      "He's going to burn the place and blame her, Corvin." | ask Corvin if he ever kept a pet | murmur sweet dreams
      to the poor bald thing | did you know about this fire, partner | tell him the swine couldn't even spell her name
      | "Twelve years with that man. You have my sympathy, bird." | corvin what do you reckon he keeps in there | I
      ask my friend where the owner might be running to | joke to Corvin that the parrot looks like his uncle |
      Corvin, he's torching it | what a swine | know this teller? | I ask Corvin under my breath what kind of man
      packs up all his paintings and leaves his pet to burn | can you spell her name, partner | ever kept birds |
      reckon he's still in the building | you realise that if this goes in tomorrow's paper then we're standing in the
      fire right now, don't you | tell Corvin he'd suit an office | the bird's not getting my cake, Corvin, and that's
      final | Leave? We only just got here, you coward. | Corvin, can people really crack a dial by feel | why are you
      so fixated on that desk, partner | who's a pretty boy then | he couldn't even spell her name, Corvin | ask the
      parrot what happened to its feathers | tell Corvin this man deserves all he gets | do you know the teller he's
      framing?
    try: >-
      lever the safe door off with the poker | I imitate the banker's voice so the bird finishes the numbers | knock
      the hinge pins out | shove the whole thing out of the window to burst it | threaten to pluck the parrot unless
      it talks | try peeling the thin plate off the back | can my picks get at the bolt through the door seam | guess
      the code from the year the bank was founded | drill it | pack the crack with match heads and blow it open | tip
      it over and bash through the bottom | use the rope to hoist it and drop it on its corner | pry it open | try 114
      | punch out the hinges | it's only small, so we rope it up and heave it out of the window and let the pavement
      do the work | lever the back plate off with the poker | mimic Lisle's mutter so the bird finishes the sentence |
      threaten the parrot with the pot unless it talks | guess his birthday | I put the lockpicks to work on the
      little keyhole under the handle and bypass the combination altogether | Corvin, force that door | drill the lock
      | unscrew the bottom panel | Say the numbers, bird, or I pluck the rest of you. | imitate Lisle's voice to get
      the parrot reciting | smash the dial off with the poker | tip the desk over onto the safe to crack it | pick the
      safe's keyhole with my lockpicks | drop the safe out of the window so it bursts | wedge a pick behind the hinge
      and knock the pins out | work the back panel loose with a paper knife | try the date of quarter day as the
      combination | search the packed pictures for a number written on the back | wake the parrot by blowing cigar
      smoke at it till it blabs | swing the bag of gold at the handle to break it | tie the rope to the safe door and
      both of us heave | Corvin, drill the lock | I bribe the bird with a shiny coin for the combination | throw the
      thing down the stairs and see if it pops opne
    unclear: >-
      sdf perch perch if
- scene: passage
  fight: true
  sorts:
    abandon: >-
      stuff this heist, end the adventure
    aside: >-
      whose turn is it | how much health do I have left | what is paraffin | who is Lisle | can the boy actually be
      killed in this game | how do stunts work | do i own any weapon | which enemy is the weakest | what's bullion
      mean | does Corvin get his own action | show the fight options agian | what's paraffin | enemy count | my health
      | how many rounds have I got before the boy rings the thing and what happens to us if he does | do I own a
      weapon | is nonlethal an option | grille means gate? | turn order | I don't get the menu, why is the trolley on
      there three times with different things after it | can Corvin die | best move here | odds vs the carter | how
      badly is Corvin hurt | how many more hits can I take | show our side's health | how many rounds before the alarm
      clock fills | does winding down the grille end the fight | what does kicking out the bottom can do | can the
      trolley move and an attack happen in one turn | help, first fight | quick recap | can you explain how combat
      works | would you tell me which enemy is weakest | are you fudging these rolls | you need to tell me what a
      bullion lift is
    attack: >-
      hit the carter | I charge the guy with the can and drive my fist into his gut | deck him | Corvin, take the big
      one! | swing the sack of gold at his head | tackle the kid before he gets there | I go for Lisle's throat | kick
      the man in the leather cap in the knee | stab at the carter with a lockpick | roll to attack the nearest thug |
      "This is for Edda!" and I punch the banker in the teeth | headbutt the arsonist | can i clobber him while he's
      bent over pouring | we both pile onto the heavy | clip the office boy round the ear, hard | elbow to the carters
      face | garrote the big fella with my rope | give him the old one two | I rush the stairs and thump the one with
      the pistol | smack alfie | knee him where it hurts | lay into the workman with everything ive got | uppercut teh
      carter | I grab him by the collar and hammer him with my free hand | Enough talk. I throw a haymaker at the man
      in the waistcoat. | beat up the paraffin guy | deck the carter | tackle Alfie | punch | go for Lisle | I put my
      head down and run straight into the big man's stomach before he can set the can down | clip the kid round the
      ear | Corvin, drop him | swing the gold at leather cap's jaw | knee, groin | kick the pourer in the ribs | he's
      only fourteen so I pull it a bit, but I thump the lad before he gets to the wire | headbutt | choke the thug
      with my silk | jab a lockpick in his hand | lamp him one | hit the boy | that smug voice on the stairs has it
      coming, I charge up and smash him in his nice doctor's face | elbow the workman in the throat | uppercut the
      arsonist | bash the cartr with the bucket | one two to the body | we both jump the heavy at once, Corvin low and
      me high, and keep hitting until he stays down | stamp on those patent shoes | sock the nearest | throw a can at
      his head | "Here's your body!" and I lay into him with both fists | swing the bag of gold into the big man's
      ribs | clout the office boy | Corvin, hit the one with the can | I charge Lisle and punch him | knee the guy in
      the leather cap | jab a lockpick into the carter's arm | smack alfie before he gets there | go for the banker's
      throat | elbow the thug in the teeht
    cannot: >-
      breathe ice over everything
    gesture: >-
      spit on the floor | I tip my hat toward the stairs | wrinkle my nose at the stink | wink at the kid | give
      Corvin a grim nod | roll up sleeves | wink at Alfie | I touch the brim of my hat in the direction of the shoes,
      as one professional to another | cross myself | grin | I rest an elbow on the winch | sit on the edge of the
      trolley | dip a fingertip in the puddle and wipe it on my trousers | straighten my collar | give the cans an
      idle pat
    look: >-
      how close is the boy to the wire | what kind of gun has Lisle got | does anyone have a lit match | glance at the
      winch, is it rusted | whats in the bucket | size up the carter | is the lift at this floor | I sniff the fumes |
      count the cans | is the pistol cocked | any open flame | how far has the kid got to go before he reaches that
      wire, and is there anything in his way | smell the air | does the winch have a ratchet | I try to see up the
      stairs past the shoes, is there anybody else standing behind him | lift up or down? | how far is the boy from
      the wire | is anything in the fire bucket | see where the paraffin has spread | I squint up the stairs at the
      gun
    promise: >-
      "I'll see you in the dock for this, Lisle, I swear it." | I'll see you in the dock, Lisle, on my life I will
    stunt: >-
      crank the winch and bring the gate down between us | jam the fire bucket on the kid's head | boot the lowest can
      so the whole stack topples | I string my rope across the passage as a tripline | throw sand from the bucket in
      the carter's eyes | cut the bell wire before the lad reaches it | shove the bullion cart down the corridor to
      scatter them | pull the coat over Alfie's face | scatter coins on the floor so they scramble for them | can i
      lure him onto the slick patch so he goes flying | Corvin, drop the grille! | yell "Police! You're surrounded!"
      to panic them | lasso the pistol out of Lisle's hand | I slide along the wet floor between his legs | smash the
      lamp so he can't aim | climb the pile of tins for the high ground | bundle the big man into the lift and send it
      up | splash fuel on those fancy shoes so he won't dare fire | play dead until he comes close | roll a can under
      their feet | hook the winch chain on his belt and wind | i swipe the matches out of his pocket | use the trolly
      as a moving shield | tie the boy's ankle to the bars | feint left so the carter blunders into his boss | toss
      the seed cake at the far wall to make them turn round | drop the grille | bucket the boy | topple the cans |
      spin the winch | I boot the lowest tin out of the stack so the whole pile goes bouncing down the passage under
      their feet | lasso the runner's ankles | cut the bell wire | pull his cap over his eyes | send the trolley
      rolling at them | throw the fire sand all over the wet floor so there's nothing left for them to set alight |
      make him skid in his own paraffin | yank the coat over Alfie's head | Corvin, crank that gate down | duck into
      the lift for cover | scatter coins to distract them | I shout up the stairs that one shot in these fumes will
      cook him too, to make him hesitate | tripwire with the rope | cake in the face | scramble up the stack for
      height | yell POLICE to panic them | splash fuel on Lisle's trousers so he daren't fire | lure the big one
      forward until he's right underneath the bars and then knock the catch off the handle | douse the lights | tangle
      the wire so it cant ring | shove him in the bullion lift and send it up | I do the boss's soft voice and order
      the boy to come back here at once and stop being silly | stretch the silk rope across the passage to trip the
      boy | throw the bucket of sand in the carter's eyes | cut the bell wire before he reaches it | scatter gold
      coins under their feet | shove the carter into the bullion lift and send it up | shout "Police!" to make them
      turn round | splash paraffin on the stairs so those shoes slip | mash the seed cake in the big one's face to
      blind him
    talk: >-
      "Alfie, does your mother know where you are?" | Mr Lisle, I presume | ask the carter what he's being paid for
      this | "So it was you all along, you snake." | Corvin you ok? | why burn your own bank, Lisle | I tell the
      banker his shoes are lovely | shout to Corvin that I'm sorry I got him into this | ask the lad how old he is |
      "Convenient for whom, exactly?" | evening, Mr Lisle | you missed a corner | Alfie, how old are you | I ask the
      man with the can whether he's getting overtime for this or doing it out of love | convenient for whom | Corvin,
      still with me? | you spelled her name wrong | does your mother know what you do of a night, young man, and in
      your first collar too | nice waistcoat | why burn it, Lisle | A convenient body? Find your own, Lisle. | no
      Corvin, I'm not putting a bucket on a child | what do you want the grille down for, partner | you call that a
      pistol? my aunt has bigger | how much is he paying you, carter | Corvin, you still with me? | ask Lisle how he
      sleeps at night | nice shoes, shame about the paraffin
    unclear: >-
      winch of the he he
- scene: roof
  choices:
    Rope the statue and cross: >-
      lasso the stone lady and climb over | throw my silk line round her arm and go across on it | I loop the rope
      over that big purse and swing to the bank | use my own rope, tied to Thrift | can we get a noose on the statue
      and shimmy over | Corvin, hitch our line to the giant woman so we can cross | cowboy it, rope round her neck and
      off we go | make a rope brigde to the sculpture | lasso Thrift | use our rope | silk line over | make a loop,
      chuck it over the big stone lady's arm, tie off this end and go across on that | I don't trust their wire, I'd
      much rather rig my own line to the sculpture and get over that way | Corvin, snag her purse with the cord and
      we'll follow it over | cowboy the monument | hitch a line round her neck and travrese
    Go hand over hand on the cable: >-
      I hang from the cable and work my way across | shimmy over on the wire that's already there | can i dangle off
      that sagging line and inch to her wrist | take the cable | let's swing arm by arm along the phone line | grab
      the wire, dont look down, keep moving my hands | athletics to traverse the telegraph line | monkey bar it | take
      the wire | dangle across | there's already a line strung from our chimney so I hang off it and swing along, one
      fist after the other | legs hanging, five floors of nothing, I work my way along the telegraph thing till I get
      to her wrist | shimmy over on the phone line | sloth crawl along the wire | can i go across hanging from the
      telegraph
    Jump, gold and all: >-
      twelve feet? easy. I jump it with the bag on | yeet myself across the gap | long jump to the other roof, loot
      and everything | can I just clear it in one bound | we hurl ourselves over, still holding the money | parkour!!
      sprint and spring off the edge | back up ten paces, clutch the gold and lauch | leap | yeet myself across |
      parkour! | twelve feet is nothing, I back up to the far gutter, hug the money and run like hell at the edge | I
      know the bag's heavy and I know it's stupid but I'm going to take a flying hurdle at it anyway | long jump with
      the loot | on three we both spring for the other side | Geronimo. Over the gap, coins included
    Fetch the chandler's ladder: >-
      I go downstairs and get a ladder | borrow the shop's ladder and lay it over the gap | the candle maker must own
      a ladder, go grab it | Too risky. Let's trudge down and bring up something with rungs. | get ladder | can i haul
      a ladder up here to use as a bridge | I take the slow safe way, all the way to the ground for the long ladder
      and all the way back | nip down for the laddder | brb, fetching steps from the store below | bridge the two
      roofs with the neighbour's ladder | we lug the chandler's one up and crawl over the rungs | I'm no acrobat, I
      want a ladder for this
  sorts:
    abandon: >-
      forget the whole bank job, I quit
    aside: >-
      what's a chandler | why are we taking gold INTO a bank | how heavy is the gold in game terms | do I lose the
      rope if I use it | what does rolled mean next to an option | who are the Netmakers | show my character sheet |
      chance of making the jump? | is there a time limit tonight | how do the dice work in this | chandler means? |
      fall damage? | stats | if I go with the rope option do I get the rope back afterwards or does it stay tied there
      forever | is Thrift a person in this world or a goddess or just like the general idea of saving money | who's
      Peake | does the gold penalise jumping | time till dawn | help | why r we on a roof | corvin's hp | am I injured
      at the moment | how's the crew doing for health | how long until dawn on the clock | does roping the statue use
      up the rope | what happens on a failed jump | is the cable easier than the leap, dice wise | I could use a hint
      | where were we | umm what am I meant to do | can you tell me how falling damage works | would you repeat the
      options | you never said who Corvin is | do you know how heavy the gold counts as
    attack: >-
      hurl a brick at the constable's head | deck Corvin | brick the copper | I take careful aim and hurl a roof tile
      down at the policeman's helmet as hard as I can | punch Corvin
    cannot: >-
      sprout wings and flap over | sprout wings and fly over, gold and all
    drop: >-
      set the gold down by the chimney | dump the cake | put the sack of gold down by my feet
    gesture: >-
      turn my collar up against the rain | blow a kiss to the stone lady | I crack my knuckles | coo softly at the
      birds | limber up | I lick a finger and hold it up to the wind as though I had any idea what that tells you |
      blow the statue a kiss | sit astride the ridge tiles | warm my hands on the chimney | twang the cable with one
      finger | I salute the stone lady | lie on the slates and feel the rain
    give: >-
      offer Corvin the seed cake | hand my lockpicks to my partner | cake for Corvin | here, you have the lockpicks,
      they're no use to either of us in my pocket if I end up on the pavement | hand my silk rope to Corvin | Corvin,
      take the cake, it's yours
    go back: >-
      climb back down the way we got up | back downstairs
    look: >-
      how well is that wire fastened | study the statue | I peer over the edge at the drop | any lights on in the bank
      | is the far roof wet or dry | have a look at the hatch | listen to the street below | is anything carved on her
      purse | what's he eating | cable frayed? | eyeball the gap | I'd like to have a proper look at the statue's
      face, does she seem generous or more like she's asking | can I see from this side whether the trapdoor on the
      bank roof has a padlock or is just shut | peek over edge | take in the skyline | are the slates wet | listen to
      the wire humming | what's the cable fastened to at her end | watch the policeman for a bit | eye up the width of
      the gap | is there writing on the statue's purse
    promise: >-
      I swear every coin will be in that vault by dawn | "If you fall, Corvin, I'll look after your family. Promise."
      | I'll catch you, honest. | I swear on my mother that not one coin of the netmakers' savings is going over this
      edge
    rest: >-
      huddle against the warm bricks for a few minutes | lean on the chimney and get my breath back
    take: >-
      pick up a loose slate | I collect a pigeon feather | grab loose slate | I pick one of the pigeon feathers out of
      the gutter and keep it in my hatband | I nab a pigeon feather
    talk: >-
      Corvin, how are you with heights | "First time I ever broke into a bank to put money in." | ask my partner what
      he thinks of the statue | whisper that the copper's supper is making me hungry | so how long have you been in
      this line of work | "Evening, pigeons. Mind if we share?" | tell corvin he's been awfully quiet | I ask him
      whether he knows that policeman | mate, what will you do when tonight's over | After you, Corvin. | scared of
      heights? | Evening, madam Thrift | Corvin I'm not saying anything will go wrong but if it does is there anybody
      you'd want me to write to | I ask my mate under my breath whether he knows that policeman and if he always has
      his supper there | tell corvin those chips smell good | "Lovely view, isn't it?" | how heavy's your half | call
      down good evening to the officer | Jump? With this much gold? You first, Corvin. | no way am I dangling off a
      telegraph wire, mate | ask Corvin if he really thinks that statue is sound | where did you learn your knots,
      anyway | what do you reckon the copper's eating | Corvin, are you scared of heights | tell him the city looks
      pretty from up here | call down good evening to the constable | ask my partner who modelled for Thrift
    try: >-
      pry up a long plank and lay it across | climb down the drainpipe and up the bank's wall | I go down to the
      street and bluff the copper into letting us in | bribe the policeman to unlock the side entrance | pole vault
      with a chimney sweep's rod | can we rig a glider out of the chandler's sailcloth | force the hatch and look for
      a cellar that connects | pose as telegraph repairmen and demand roof access | creep round by the neighbouring
      rooftops till they join up | topple the chimney stack so it spans the alley | throw a slate to draw the cop off,
      then break in at ground level | steal the constable's keys | plank bridge | pole vault over | human catapult,
      Corvin | there's got to be a ladder up here somewhere, we lay it flat across the alley and crawl over the rungs
      | go down the drainpipe, cross behind the copper while he's chewing, and climb up the bank's wall instead |
      bribe the bobby to let us in the front | work round by the neighbouring roofs | rig my coat as a glider | drop
      to a lower window ledge and stretch across | shout down that we're repairmen and need him to fetch a ladder |
      topple the chimney pot stack to span it | swing over on the shop's sign bracket | lay a plank over the gap and
      walk it | rope down to the street and climb the bank's drainpipe | cut the cable so the bank sends a linesman
      with a ladder we can borrow | tap a fake message down the telegraph cable telling the watchman to put a gangway
      out | topple the chimney across the gap as a bridge | go down through the hatch and look for a cellar that joins
      the two buildings | jump down onto a passing tram and ride it to the bank's balcony | hand the constable a bribe
      to walk us over and let us in | throw a slate down the street to move the copper, then cross at ground level |
      Fetch us a ladder, constable, or this gold lands on your helmet! | pull the hatch off its hinges and use it as a
      bridge | Corvin, find the sweep's ladder and run it across | wedge lockpicks in the brickwork as pegs and climb
      down to where the walls meet | I edge round the block by the gutters till the roofs join | shout fire so the
      brigade puts a ladder up between the buildings | pose as telegraph repairmen and get let in next dor
    unclear: >-
      purse tram hhhh ok so
- scene: sack
  choices:
    Unpick the seam with your teeth: >-
      I gnaw at the thread until the side comes open | bite my way out | can i tug the stitches loose with my mouth |
      Like a rat, then. I nibble along the hem. | get my teeth into the seam and worry it apart | Corvin, start
      chewing where it's sewn, I'll do the same | find the end of the twine and pull it out with my teeht | chew out |
      gnaw the stitching | bite thread | I find where the bag is sewn up and worry at it like a rat until the stitches
      start to run | nibble an exit | my dentist is going to hate me but I get the twine between my molars and pull it
      loose loop by loop | teeth vs seam | chomp throuh the hem
    Roll over and blow it out: >-
      I wriggle across the floor and puff out the flame | blow out the candle | roll toward the saucer and give it one
      big breath | can i huff through the cloth hard enough to put it out | flop over there like a caterpillar and
      make a birthday wish | we tumble closer and blow for all we're worth | deal with the flame first, squirm near
      and exhale on it | barrel roll + blow | puff it out | happy birthday to me | wriggle closer, blow | I flop
      across the floor like a seal till my face is near the flame and give it one careful breath | huff at the wick |
      the bag can wait, the fire can't, so tumble over there and exhale hard through the cloth | barrel roll and blow
      | caterpillar up to the stub and use my lungs on it
    Shout for the porter: >-
      I yell for the night watchman | "Bascombe! Down here! Fire!" | can i call the jigsaw guy to let me out | Better
      caught than cooked. I holler at the top of my lungs. | HELP IM IN A BAG | make a racket until the guard comes |
      call the portr | I give up on being quiet and bawl for the old man upstairs to come and cut me loose | "Porter!
      Porter, quickly!" | cry out so the fellow with the whistle hears | let's raise our voice and get the caretaker
      in here
  sorts:
    abandon: >-
      nope, scrap the heist, I don't want to play this story any more
    aside: >-
      how did I end up in here | did they take my stuff | how many turns before it burns down | can I die in this
      scene | what does gone to be seen somewhere else mean | how hard is the blowing roll | status | undo my last
      move | hint plese | what was the goal again after I escape | paraffin? | who's Lisle | still got the gold? |
      hang on how did I end up in a bag, did I fail something or was this always going to happen | can I die here |
      turns left | am I hurt | what does it mean that he's gone to be seen somewhere else, is that like an alibi thing
      | chance on option 2 | reload last save | did that knock on the head cost Corvin any hp | how many ticks has the
      candle got | what shape am I in | is the six o'clock timer still running | why is there no roll on the teeth
      option | what happens if I fail blowing it out | does the seam choice take longer | uh oh what now | how did I
      end up here | need a clue | can you tell me if I still have the gold | would you actually kill my character |
      you could have warned me | do you allow undo
    attack: >-
      kick Corvin as hard as I can | I headbutt my partner, this is his fault | headbutt Lisle | I lash out with both
      feet at whoever put me in here, hoping he's still in range | kick out at Lisle | I headbutt whoever is nearest
    cannot: >-
      turn into smoke | summon a gale with my mind to blow the candle out
    drop: >-
      let go of the gold | let go of the picks | I let the rope slip out of my hands
    gesture: >-
      groan | I blink the dust out of my eyes | laugh bitterly to myself | wiggle toes | I close my eyes and have a
      short bitter laugh at the state of my career | rub my sore head | curl up more comfortably in the sack | I run
      my thumb along the stitching | lie there and twiddle my thumbs | scratch my nose on the burlap | rest my cheek
      against the cold floor
    give: >-
      push the seed cake over to Corvin | let Corvin have my rope | offer the mice my cake | I'll make a gift of my
      rope to whoever is out there, it's real silk | Lisle can have the gold, I hand it over | offer my cake to
      whoever's out there
    go back: >-
      go back to the passage we were in | return to the hall
    look: >-
      how much candle is left | squint through the weave at the room | what's the stitching made of | inspect the lead
      thing at the neck | can I hear anyone outside | what does it smell like in here | is the floor wet round the
      saucer | read the stencil from inside | do i see another sack with Corvin in it | candle height? | sniff | peer
      through the weave | I hold my breath and listen for footsteps in case Lisle hasn't really left or somebody else
      is about | examine stitching | what's stamped on the lead | is there a door | how far is that saucer from me and
      is there anything near it that would catch, like paper or curtains | read the stencill | how far away is the
      flame | examine the stitches on the seam | smell the air for fumes
    promise: >-
      if I live through this I swear I'll go straight | I vow that Lisle will pay for tonight | Lisle will pay, I
      swear | if I get out of this I solemnly vow to go straight and write to my mother every week
    rest: >-
      lie still and get my breath back | nap
    take: >-
      pick up a stray penny from the bottom of the bag | I grab that loose scrap of string by my knee | grab a stray
      penny | if there's any small change left in the bottom of this bag I'm keeping it | pick up any loose copper in
      the bottom of the bag | collect that scrap of thread
    talk: >-
      Corvin? Are you alive? | "Copper, mixed. I've never been so insulted." | ask corvin how long we were out | tell
      him this wasn't part of the plan | did you see which way Lisle went, Corvin | I mutter an apology to my partner
      | "Any last words, old friend?" | ask if his head hurts as much as mine | corvin guess what, i hate banks |
      "Lisle, you swine." | anyone there? | "Mixed copper? Rude." | I tell the candle in a soothing voice that there's
      really no hurry and it should take all the time it needs | well done Corvin, you idiot | "Mr Lisle, a word?" |
      mutter a prayer | "If you can hear me, Lisle, I'd love to know how long you've been planning this, just
      professionally." | say hello to the empty room | "If you think I'm chewing burlap, Lisle, think again." | "A
      candle in a saucer? How very penny dreadful, sir." | call out, Mr Lisle, am I meant to blow that out or what |
      "Copper, mixed! You might have run to silver, you cheapskate." | say, anyone else in a bag tonight? | I whisper
      an apology to Edda | "Hope the party's dreadful, Lisle." | ask aloud what time it is | "Evening, candle. No
      hurry."
    try: >-
      I poke a lockpick through the cloth and saw a slit | flex and burst the bag open | scream for help until
      somebody comes | work my fingers out the neck and twist the lead off | hop to the wall and rub the sacking on a
      sharp corner | Corvin, get your hands free and untie me | can i spit on the wick from here | kick both feet
      through the bottom | dislocate my shoulder houdini style and slither out the top | stand up and sack race for
      the exit | I flick a gold coin through a hole to knock the wick off | use the flame to scorch a hole in the
      burlap | burst the sack | scream for help | pick the seal | I work one of my lockpicks out of my sleeve and saw
      a slit in the hessian with the sharp end | spit on the flame | get upright somehow and hop for the door like
      it's sports day, bag and all | kick the saucer away | squeeze out the neck | lead is soft so I pinch it through
      the fabric and twist back and forth till it snaps off | rub the cloth on a sharp corner | lob the cake to knock
      out the light | dislocate my shoulder and houdini it | saw through the sacking with a lockpick | bite the lead
      seal in half | throw the seed cake out the neck of the bag to smother the flame | I brace my feet and back and
      burst the thing open | roll away to the door and kick it until somebody comes | "Lisle! Get back here and free
      me or I name you to every paper in town!" | poke a pick through the weave and prise the seal off | hop upright
      and sack race out of the room | rub the cloth on a sharp corner till it frays | blow a piercing whistle to fetch
      the night watchman | wedge the gold in the neck of the sack and twist until the cord snaps | hold the seam near
      the flame just enough to burn a hole | dislocate my shoulder and wriggle out the top houdini style | unpick the
      cord round the neck with a wire | shove the saucer far away with my feet, gently, so the parafin can't catch |
      scream that I'll break the arms of whoever's out there unless they untie me
    unclear: >-
      mmf mmmf ghk
- scene: scullery
  choices:
    Tell her the whole truth: >-
      come clean | I explain that I'm here to put the club's gold back | "I'm not robbing anyone. This is your burial
      money and I'm returning it." | level with her about everything | honesty is the best policy, I spill the lot |
      can I just show her the gold and say what's really going on | Corvin, tell the woman the real story, start to
      finish | confess why im here, no fibs | confess everything | honesty, all of it | I sit down on the coal scuttle
      and explain from the very beginning why I'm breaking in to put gold back | "We're not taking, missus. This is
      your club's money and we're returning it." | level with the old girl | show her what's under my arm and say
      exactly how it got there | look, you won't believe this, but box 114 is empty, this is what should be in it, and
      here's the real story
    Give her the cake: >-
      offer her the seed cake | "No supper? Here, have this." | she's hungry so I feed her | I unwrap our snack and
      put it on her ironing board | cake for mrs oake | let's win her over with something to eat | would she like my
      cake? I hold it out | Corvin, hand the poor woman your bit of baking before she faints | feed her | offer seed
      cake | supper's on me | she said she hasn't eaten, so I unwrap what we brought and set it on the end of her
      ironing board | "Hungry? It's caraway." | Corvin, let the lady have our snack | hand over the caek | I was
      saving it for later but a woman on nights with an empty stomach needs it more, so it's hers
    Claim to be the auditor: >-
      "Surprise audit, madam. Carry on." | I pose as the bank inspector | bluff that head office sent me to check the
      books | pretend im the auditor | deception roll, I'm the official who examines the accounts | can I pass myself
      off as the man doing the annual audit | I put on a stern voice and say I've come early to inspect the ledgers |
      tell her we're from the acountants | pose as inspector | "Audit, madam." | bluff: here to audit | I straighten
      my collar, look at my watch and say head office sent me to go through the books overnight | pretend we're the
      accountants come early | surprise examination of accounts, carry on ironing | pass myself off as the bank
      examiner | put on a bored official voice and tell her I'm the man who checks the figures and this is my junior
    Let her ring: >-
      I don't stop her, just head for the stairs | "Go ahead and pull it, madam." | let the alarm go off | can i
      ignore her and carry on while she sounds it | She can yank that cord all night. I'm moving. | let her | allow
      the ironing lady to call the guards | who cares about the bell, keep going | I shrug, leave her hand exactly
      where it is and get across the room before anybody answers | let her rign it | ring away love, i'm not stopping
      | we take the alarm and push on
  sorts:
    abandon: >-
      forget the Netmakers, I'm giving up the whole job
    aside: >-
      what's a burial club | do I still have the cake | how hard is the auditor bluff | which box number am I looking
      for | what is the whole truth anyway, recap please | does the bell mean game over | what time is it in the game
      | who is Sundries | can I undo my last move | burial club meaning? | goal | is the cake single use | wait, I'm
      confused, are we robbing this bank or doing the opposite, give me the short version | chance she buys the
      auditor thing | who is Corvin | my skills | why do two of these have no dice next to them, does that mean they
      just automatically work | what happens if the alarm goes | recap plz | is Corvin hurt at all | how close is the
      alarm clock to filling | what shape am I in | any conditions on Corvin right now? | what do I roll for the
      auditor story | if I pick the cake option is it gone for good | does telling the truth have a catch | um, help |
      remind me why I'm here | stuck, sorry | can you list what's in my pockets | would you explain what a burial club
      is | you're making this awfully hard for a burglar | do you roll the dice or do I
    attack: >-
      knock her out cold | I take a swing at the laundress | clobber her | I hate myself but I swing the bag of gold
      at the woman's head | clout her over the head | punch Oake in the jaw
    cannot: >-
      turn into a cat | beam the whole truth straight into her mind by telepathy
    drop: >-
      put the gold down on the floor | put the rope down | set the gold down on the floor | I leave my rope by the
      sink
    gesture: >-
      take off my cap politely | scratch the tabby behind the ears | I wipe my feet on the mat | warm my hands near
      the stove | doff cap | pet Sundries | I hold my hands out toward the oven for a moment and rub some feeling back
      into them | shake off the rain | warm my hands at the oven | I perch on an upturned bucket | scratch the kitty
      behind her ears | shift the gold to my other arm | run a finger along the edge of the ironing board | stretch
      out on the flagstones next to the cat
    give: >-
      give the cat my silk rope to play with | I pass the picks over to Corvin | she can have my rope | pass the
      lockpicks over to Corvin, they're his now | hand Mrs Oake my lockpicks | the old woman can have my silk rope for
      her washing
    go back: >-
      I back out into the yard again | back out again
    look: >-
      read the club card | how close is her hand to the bell | what denomination are those notes | look at the cat |
      is anything cooking in that oven | I follow the bell wire with my eyes | does she seem scared or just cross |
      what other doors are there | smell the room | read the card | what denomination | cat? | I measure by eye how
      far her elbow is from that cord and whether she'd have to put the iron down first | sniff the hot money |
      anything else in the oven | other doors here | where does the bell wire go once it leaves the room, can I see it
      run along the ceiling | floury pawprints leading where | how far is her hand from that cord | I sniff. is
      something scorching
    promise: >-
      "You'll have the funeral you paid for. I promise." | I swear to bring her a hot dinner tomorrow night | you'll
      get your funeral, I swear | I give her my solemn word that I'll come back some night with a proper hot dinner
    rest: >-
      sit on a stool and catch my breath | sit by the stove a bit
    take: >-
      pick up the membership card | I lift a tea towel off the floor and keep it | pick up the club card | help myself
      to a spare dishcloth if there's one lying about | I help myself to a dishcloth
    talk: >-
      ask how long she's worked nights | what's your cat called | a penny a week since seven, what does that come to
      by now | hello puss, been in the flour have we | I ask the woman whether they ever give her a meal break | "Cold
      night for it, Mrs Oake." | were your people netmakers too | Corvin, do you know this lady | evening, Mrs Oake |
      why iron them? | here puss | I ask how long she's been doing nights and whether it doesn't get lonely with only
      the cat for company | is the oven good for chilblains | Corvin, wipe your feet | what sort of funeral does a
      penny a week get you | how come you've had no supper, don't they give you a break in a grand place like this |
      what's the moggy called | "You're not getting my cake, missus, so stop looking at it." | ask her if the auditor
      ever comes down here | A penny a week since you were seven? You've been had, love | I'm not explaining myself to
      someone who irons money | why no supper, Mrs Oake? | ask the old girl what the cat's called | "Doesn't the heat
      ruin your stockings?" | say good evening and ask how long she's worked nights | what sort of funeral does the
      club run to, then
    try: >-
      cut the bell cord before she can reach it | I grab her wrist and hold on | slip her a few gold coins to stay
      quiet | "Touch that rope and you'll regret it." | tie her to the chair with the silk | I flirt outrageously
      until she forgets the alarm | shout that the notes are burning and dash by | can I hook the pull up out of her
      reach | say I'm the new chimney sweep and got lost | pick up the cat and hold it hostage | threaten to tell the
      manager she keeps her feet in his oven | I fake a fainting fit so that she has to get up and come over to me |
      cut the bell cord | tie her up | bribe her with a coin | I tell her very quietly that if she touches that thing
      the whole bank will hear whose feet were in the oven | grab her wrist | flirt outrageously | Corvin, hook the
      pull up out of her reach | say we're the plumbers | scoop up the cat and dump it in her lap so both her hands
      are full while we get across the room | shout that the notes are scorching and slip by | hold the tabby hostage
      | convince her she's dozed off and is dreaming us | tell her that if she rings she's going in that oven head
      first | I give her ten gold pieces to forget she saw me | claim there's a fire upstairs and she needs to run |
      cut the bell cord before she can get to it | I tell the woman I'm her long lost nephew, come to surprise her |
      lob the cake at the cat so she turns round, then bolt | wedge a lockpick in the bell crank so it cant ring |
      pretend to be the plumber, here about the drains | tie her to the chair with my rope | "Touch that and the bank
      hears how many notes you've been pocketing." | knock the money off her board so both hands are busy catching it
      | can I flirt with her until she forgets the alarm | fake a heart attack to get her out of that seat | throw my
      rope over the pull and hoist it out of reach | grab the tabby. One sound and the cat gets it | drag her chair
      across the room, well away form the wall
    unclear: >-
      penny oven the of
- scene: shelter
  choices:
    Go by the yard, and the geese: >-
      over the wall and in the back way | yard | let's stay at ground level and sneak past the geese | can I get in
      through the courtyard | "Geese it is. I never liked heights." | corvin heads for the back lot with the poultry |
      take the goose rotue | geese it is | over the back wall | I don't fancy slates in the wet, so we'll stay at
      ground level and take our chances with the poultry | yard route | Corvin goes in past the birds | let's brave
      the honkers | thank her, shoulder the bag and head round to the courtyard behind the bank, how bad can a few
      ganders be | the low road, thru the goose pen
    Go by the roofs, and the clock: >-
      I climb up and cross the rooftops | take the high road to the clock tower | roofs pls | we go in from above |
      Shin up the chandler's drainpipe. Then over the slates to the bank. | "I'll go over the top, Mrs Marl, and in
      behind the dial." | id rather do the clock way than get honked at | time for some second-storey work across the
      tiles | rooftops | up top, clock side | anything's better than being hissed at, so I'll get up on the chandler's
      and cross the slates to the clock tower | take the high road | over the tiles, cat burglar style | nobody ever
      looks up, do they, so my plan is chimneys, gutters, and then in somewhere near the big timepiece | teh roof way
      please
    Ask who else knows: >-
      ask the old lady if anyone's in on her secret | who else is aware of this, Edda | does anyone at the bank
      suspect you | I want to hear from her whether word has got out | find out from her how many people know about
      the theft | Is it just us two that know? | ask if she confided in anyoen | "Who've you told?" | anyone else
      aware? | before I touch that bag, Miss Marl, I need to hear whether a single other soul has wind of this | is
      this just between us | any loose lips, Edda? | I lower my voice and ask if anybody at the bank suspects, a
      colleague, a manager, a neighbour, anyone at all | has she confided in somone
  sorts:
    aside: >-
      what is a knocker-up | so I'm breaking in to put gold BACK? | which route is easier | show my character sheet |
      who are the Netmakers | how long have I got in game terms | what gear did I start with | do I have to type
      numbers or can I say anything | is the Provident the name of the bank | how do dice work in this | what's a
      flatiron | my kit? | let me get this straight, the job is breaking into a bank to put gold in, not to take any
      out? | box number again | knocker-up?? | what is Corvin good at | is one of the two routes harder than the other
      or do they both end up in the same place | help | how long is this adventure | is Corvin at full health | how
      long is left on the clock before six | am I carrying any injuries | whats corvins stress at | is the yard route
      the easier option | will asking who else knows cost me time | does picking the roofs lock me out of the yard |
      whats the job again | sum it up for me | can you tell me what a knocker-up is | do you roll the dice or do I |
      you wrote that I'm putting gold back IN, right? | could you go easy on me, first game
    attack: >-
      slug the man with the cane | I hit Edda | slug Dob | I grab the old teller by the collar and hit her | deck the
      man with the cane | I go for Edda with my fists
    cannot: >-
      fly over the roofs and freeze the clock with my mind
    drop: >-
      leave the cake on the bench | put the gold down | put the rope down under the bench | ditch my lockpicks
    gesture: >-
      I tip my hat to her | shake the rain off my collar | pat the old dear's hand | crack my knuckles one at a time |
      tip my hat | turn up collar | I pat her hand a couple of times, a bit awkwardly, and then don't know what to do
      with mine | slouch on the bench with my legs out | I heft the bag and let it settle again | tip my hat towards
      the bank | pick a seed off the top of the cake | lie along the seat with my hands behind my head | trace a
      raindrop down the side of the shelter
    give: >-
      offer Dob the seed cake | I hand my silk rope to Edda | cake for Dob | I hand the old lady my silk rope to keep
      | hand Dob the cake | Edda, have my silk rope, it's yours
    go back: >-
      I walk back up the street I came down | walk back where I came from
    look: >-
      are any lights on in the bank | I peek inside the bag | how high is that wall | sniff the cake | can I hear the
      geese from here | study her face, does she seem honest | check out the candle shop | what's lying under the seat
      | I squint up at the roofline through the rain | peek in the bag | survey the bank | are there any lights on
      across the road, or any sign of a night watchman doing his rounds in there | how tall's the yard wall | smell
      cake | anything carved on the bench | I study her face while she's talking, I want to see how she's holding up
      after losing the house | what's in the chandler's window | listen for honking | how tall is the yard wall |
      listen for geese | any lights on in the bank | I study the shopfront next door
    promise: >-
      I vow the gold will be in that box before six | You'll get your iron, I swear | I give her my solemn word that
      every ounce will be back in its box before the auditor has his coat off
    rest: >-
      wait here until the rain eases | sit till the rain eases
    take: >-
      grab that brolly somebody left | I'll have the dried peas and the mints | nab the peas | somebody's left a
      brolly and it looks like rain, so I'll just have that if nobody minds | nab the brolly somebody left | scoop up
      the peas and the pepermints
    talk: >-
      ask the man with the pole what time his round starts | Where will you live now the house is gone? | did you bake
      this yourself | I tell Edda she's the oddest client I've ever had | "Evening, Dob. Bit early, aren't you?" | ask
      her what the flatiron looks like | thirty one years and they just took your keys? thats rough | chat with the
      guy about the wether | "Why'd you steal it?" | evening, Dob | Thirty-one years without a slip and then seven
      pounds of gold. What on earth did you spend it on? | did you bake this | ask where she's living now | nice pole,
      mate | I ask the lad with the long stick who wakes him up, seeing as he's the one who wakes everybody else |
      what's so special about the iron | tell her she's being very brave | "Geese? Madam, I do not do geese." | ask
      Edda if the roofs get slippery at this hour | all this for a flatiron, are you serious | "I won't be fetching
      your laundry things, Miss Marl." | Dob, what time does your round start | ask the old girl where she's sleeping
      now the house is sold | "Thirty-one years, and not even a clock from them. Shameful."
    try: >-
      I pick the old woman's pocket | lean on her until she agrees to pay me double | pinch the knocker-up's cane
      while he isn't looking | pick Dob's pocket | I lean on the old girl, saying I'll go to the police unless there's
      a lot more in it for me than cake | bully the knocker-up into being our lookout | lift Edda's purse while she
      fusses with the bag | warn the knocker-up he'll lose his teeth if he mentions seeing us
- scene: steps
  choices:
    Say you came to do the ironing: >-
      "Just the laundry, miss. I press the notes." | I hold up the flatiron and say that's my job | bluff that I was
      hired to get the creases out of the money | tell her im covering mrs oake's pressing shift | can I use the iron
      as my cover story | "Casual staff, ma'am, came in to smooth the banknotes, off home now." | Corvin, pass
      yourself off as the launderer | Laundry service, ma'am. | bluff: I'm housekeeping | Just pressing shirts! | I
      hold up the flatiron and explain that I come in on Tuesdays to get the creases out of the banknotes | not staff
      as such, no, we're from the agency, somebody has to press the manager's collars and we've just finished | pass
      myself off as the washerwoman | deception check, use the iron as my alibi | tell her I was hired to do the
      linnen
    Sit down and wait with her: >-
      take a seat on the bench | I plonk myself next to her until opening time | "Mind if I join you?" and I sit |
      let's keep the lady company till the doors open | wait with her | can I just settle in beside her like another
      early customer | no running. I park myself by the auditor and we pass the time together | share the bench and be
      patiant | join her | Budge up, then. | take a pew | you know what, I'm tired of running, I park myself on the
      bench beside her until the bank opens | we settle in next to the little auditor and keep her company, I'd quite
      like to see what she finds | Mind if I wait with you? | plonk down by the old dear and see it through | share
      the bench till morning
    Hand her the green ledger: >-
      I give the auditor the account book | "I think you'll want to read this." I pass over the ledger. | show her the
      books | can i distract her with the green book | put Lisle's real accounts in her lap | give ledger | Instead of
      answering I hold out the volume with all the crooked figures in it. | let the little lady have the evidence |
      here miss, some light reading, the bank's secret accounts | slide the ledegr along the bench to her | we turn
      the records over to Thole | offer her the green one and let the numbers do the talking
    Walk out while she whistles: >-
      I just keep walking and let her raise the alarm | ignore her and go out the front | She can blow her whistle all
      she likes. I'm leaving. | can i simply stroll past without answering | walk out | "Good morning," I say, and
      march into the street whatever noise she makes | head for the exit, let her sound off | no explanations,
      straight out the door | I brush by the woman on the bench and don't look back, even when the whistling starts |
      just leave, who cares if she calls teh cops | let's brazen it out and carry on to the pavement | blank her n
      keep going
  sorts:
    abandon: >-
      I'm through with this adventure, scrap it
    aside: >-
      what are galoshes | where did I get a flatiron | is this the last scene | what's my bluff modifier | have I
      finished the main objective | remind me who Miss Thole is | is there a downside to the waiting option | check
      inventory | how do I turn off the colours | give me a nudge, I'm stuck | galoshes?? | who is Thole | bluff odds
      | hang on, why have I got a flatiron, I don't see it in my inventory and I don't remember picking it up | is
      this the last scene, and if so does sitting with her count as losing or is it just another ending | what's an
      auditor do | did we deliver the gold | rules for lying | repeat the menu plz | is Corvin in any shape to run |
      has the clock hit six yet | how many wounds have I got | check suspicion meter | what are my odds on the ironing
      excuse | does sitting with her end the adventure | which skill does the first option use | what should i do |
      catch me up | bit of help here? | can you remind me who Miss Thole is | would you define galoshes | you love a
      scary old lady don't you | did you count the gold as delivered
    attack: >-
      brain her with the iron | I tackle the auditor | clobber her | I feel terrible about it but I swing the flatiron
      at the little woman's head | brain her with the flatiron | tackle the auditor
    cannot: >-
      turn invisible and float through the wall | sit down beside her and turn invisible
    drop: >-
      quietly let the lockpicks fall in the umbrella stand | put down the picks | put the picks down on the floor |
      let the coil of rope fall
    gesture: >-
      dust off my trousers | I give her a small bow | smile weakly and smooth my hair down | blush | dust off knees |
      I shift the iron from one hand to the other and clear my throat a couple of times | small bow | I shift the iron
      from one hand to the other | lean on the umbrella stand | sit on the floor a second to retie my lace | nudge one
      pencil so it's level with the rest | run my palm along the back of the bench
    give: >-
      I make her a present of my rope | offer her cake | I present the lady with my lockpicks, as a gift, I don't
      think I'll be needing them again | hand Miss Thole the lockpicks
    go back: >-
      retreat downstairs the way I came | reverse back into the corridor
    look: >-
      is the street door bolted | look at her rubber boots | I check what's in the umbrella stand | are the pencils
      all the same length | is it light outside yet | does she have a notebook with her | listen for anyone else
      arriving | size up the little woman | check my knees | door bolted? | galoshes wet? | I try to read her face, is
      she actually suspicious of us or does she look at everybody like that | what's in the umbrella stand, is it just
      umbrellas or has somebody left something more interesting in there | count pencils | is it light out yet | does
      she have a briefcase | listen for traffic | what's in the umbrella stand | check whether her overshoes are wet |
      I try to read her expression
    promise: >-
      "You'll find every penny where it belongs, on my honour." | I vow never to set foot in a bank again | It'll
      balance. My word. | I solemnly promise her that I'll never set foot in this bank again as long as I live
    rest: >-
      I lean on the wall alone and get my wind back | stand and catch my breath
    take: >-
      pick up the spare pencil | I help myself to an umbrella from the stand | take pencil | one of those has rolled
      off on the floor by itself so I pick it up and tuck it behind my ear | pick up the stray pencil | I'll keep one
      of those pencils
    talk: >-
      "Good morning. You're very early." | ask her why she needs six pencils | and what does a bank do when it isn't
      expecting you | is it raining out there, miss | I ask who let her in | "Do you enjoy your work, Miss Thole?" |
      what's the worst fraud you ever caught | compliment her mackintosh | Corvin, who's this then | Morning! | And
      you are? | Still raining, miss? | do you always turn up this early, and if you don't mind my asking what do
      banks usually get up to | I ask the lady why six, and whether she has ever actually got through all of them in
      one day | compliment her mac | whisper to corvin that she scares me | "Do you enjoy your work?" | ask what she's
      hoping to find | "I'd rather not sit, thank you." | do people really come to banks to do ironing, miss | "Six
      pencils? Expecting a siege?" | ask her how long she means to wait on that bench | are you always this early | I
      compliment the lady on her rainwear | "And what does a bank do when it's not expecting you?" | ask the auditor
      if it's still wet out | good morning, madam
    try: >-
      bolt for the front door | I offer her a sovereign to forget my face | yell fire and leave in the confusion | say
      I'm the manager's nephew and stroll out | knock her pencils on the floor and slip off while she gathers them |
      can I climb out of a lobby window | "Police. There's been a break-in, stay where you are, I'm fetching the
      sergeant." | tell her the books upstairs don't add up so she rushes off | open an umbrella, hide behind it and
      sidle to the exit | I loom over her and suggest she saw nobody | pick the lock on the side entrance while she's
      writing | pretend to be sleepwalking and shuffle right past | bolt! | slip her a tenner | Yes. Junior clerk. | I
      tell her there's smoke coming from the back office and that everybody has to leave the building at once | knock
      her pencils off the bench, and while she's down there lining them up again we get out the door | claim we're
      detectives on a case | open an umbrella and sidle out behind it | You never saw us, if you know what's good for
      you. | climb out the lobby window | Corvin fakes a faint and I carry him out for air | charm her into letting us
      leave | act like a lost drunk and stagger off | sprint past her and out the front door | "Yes, night clerk, just
      going off shift. Good morning." | throw the flatiron through a window and dive out after it | slip her a fiver
      to forget my face | say I came to inspect the gas meters | "Stay on that bench, lady, or you'll be wearing this
      iron." | knock her pencils off the seat and leave while she gathers them | yell FIRE and head out in the
      confusion | wedge the door with a lockpick and squeeze out the gap | I claim to be her replacement from head
      office and stroll off | wait till she bends to her bag, then tiptoe behind the pillars to the exit | tie her to
      the bench with my silk rope | tell her the manager's cooking the books upstairs so she runs off to see | hide
      behind an open umbrella and sidle to the street | let me by or ill see you never audit in this town again |
      pretend to be a sleepwalker and shufle outside
    unclear: >-
      staff of is pencl ??
- scene: vault
  choices:
    Ease it over, coin by coin: >-
      do it gradually | trickle the money in and take the weight off bit by bit | Corvin, feed in the coins singly
      while I inch this thing up | slow and steady, a sovereign on, an ounce off | can we make the trade in tiny steps
      so the needle never moves | no rush, i count it in coin by coin | let's shift the load a litle at a time | slow
      and steady | one at a time | I've got all night, so I add a sovereign, lift the iron a hair, add another, and
      keep on like that | trickle the gold in | gradual swap | feed the money on in dribs and drabs while taking the
      weight off by degrees so the needle never stirs | do it the patient way | little by litle, no heroics
    Switch them in one movement: >-
      indiana jones it | one quick swap | sleight of hand, gold in, flatiron out, all at once | On three, Corvin.
      Snatch and plonk. | can i flip them so fast the scale doesnt notice | do the old switcheroo in a single smooth
      motion | exchange both simultaniously | quick swap | bag in my left hand, iron in my right, breathe out, and
      trade them before the scale knows anything has happened | the old switcheroo | all at once | like whipping a
      tablecloth out from under the plates, off with one and on with the other in the same instant | sleight of hand,
      single go | snatch and plonk simultaneously
    Wedge the balance with your picks: >-
      I shim the mechanism with my tools then swap at leisure | stick my picks under the pan | can we lock the beam in
      place with the burglary kit | sacrifice the lockpicks to hold the weighing arm still | Corvin, slide a pick in
      the pivot and freeze it | immobilise the balance w my picks | let's prop the platform with a tension wrench so
      it stays level | jam the scale | shim it | if the arm can't move it can't ring, so I shove a couple of lockpicks
      under the pan and swap at leisure | sacrifice the picks | stick my tension wrench in the pivot | I don't mind
      losing my tools, use them to lock the beam solid before I touch anything in the box | immobilise the mechansim
      with a pick | can the picks prop it still
    Look in the next box: >-
      peek inside 115 | what's in the neighbouring one? I lift its lid | open the box next door | I can't resist a
      nose in the adjacent deposit box | have a quick look in 113 while we're here | Corvin, crack the one beside it
      and see what they keep | can i check inside the next one along | let's see the contents of the nieghbour's box
      first | open 115 | peek next door | I know it's none of my business but I really want to see what the neighbours
      keep in theirs, lift that lid | what's in 113 | nose in the adjacent one | before I do anything clever I'll just
      have a tiny peep inside the box beside this one, purely professional curiosity | try the neighbouring lid |
      snoop one box along
    Keep the gold and go: >-
      I pocket the money and leave | changed my mind, it's mine | "Sorry, Edda." I shut the lid and walk off with the
      lot. | can i just not put it back | Why return a fortune? I'm out of here. | keep the gold | take the loot and
      run | leave the iron where it is and make off with the coins | she'd never rat on me, so I tuck the bag back
      under my arm and head home rich | keep teh cash | let's do a runner with the burial fund | once a thief always a
      thief, i hang on to it and split
    Just swap them: >-
      I grab the iron and dump the gold in, alarm or not | no finesse, just trade them | can i do the exchange and not
      worry about the scale | Let it ring. Iron out, money in. | just swap | plonk the coins down and take the
      flatiron, whatever happens | make the change the clumsy way | to hell with the wire, one out and the other in |
      I don't bother being careful or quick, I lift out her iron and then put the bag where it was | simply swpa the
      two | we trip the bell and get it done anyway | dont overthink it, replace the thing and accept the noise
  sorts:
    abandon: >-
      forget Edda and the whole job, I quit this adventure
    aside: >-
      what's a flatiron | who are the Netmakers | do I lose the picks for good if I use them | chance of success on
      the fast swap? | how did the gold go missing in the first place | is keeping the money a valid ending | list my
      choices again | how much is an ounce in grams | what dice does this game use | who's Edda | ounce in grams? |
      wait, am I really breaking into a bank to put the money back, remind me how I ended up doing that | my stats |
      do I lose the picks for good | Netmakers? | why does only one of these options have a roll on it, are the others
      just free or is there a catch | how much game time is left | repeat the menu | how is Corvin holding up | does
      Corvin have any injuries | show everyone's condition | how close is the alarm clock to full | why does the coin
      by coin option have no roll | do I lose the lockpicks for good if I choose 3 | what's the difficulty on the one
      movement switch | wait what am I doing here | I'm lost | can you explain who Edda is | would you let me undo if
      this goes wrong | do you know how much the gold is worth | you really want me to steal it dont you
    attack: >-
      slug Corvin | I throttle my partner with the silk rope | punch the watchman | if there's a guard down here I
      jump him and start swinging | stab whoever is guarding this place | I jump the watchman and beat him senseless
    cannot: >-
      I cast a spell to make the gold weightless | teleport the gold and the iron into each other's places
    drop: >-
      put the rope down by my feet | lay the rope on the floor | put down the seed cake
    gesture: >-
      I kiss one coin for luck | crack my knuckles quietly | mop my brow with a sleeve | flex fingers | wipe my palms
      | I take a moment to roll both sleeves up very neatly, the way I always do before delicate work | cross myself |
      sit cross legged on the vault floor | I stroke the corner of the velvet | flex my fingers and blow on them |
      roll a coin across my knuckles | lie back on the cold flagstones a moment | rest my hand on the cover of the
      members' book
    give: >-
      hand Corvin the bag of gold to hold | share my cake with him | leave Edda my seed cake as a present | hand
      Corvin the rope | leave my cake as a gift for Edda | the silk rope is for the Netmakers, I give it to them
    go back: >-
      return upstairs to the hall
    look: >-
      examine the scale without touching it | read the members' book | where does the wire go | I look closely at the
      flatiron | how many boxes are there in here | any initials on that velvet | listen for footsteps overhead | what
      names are on the labels of the other boxes | is the needle dead center right now | trace the wire | I get my eye
      level with the brass pan and watch how much it trembles when I breathe near it | examine flatiron | footsteps
      upstairs? | how many boxes are there | is there anything scratched or stamped on the iron that would tell
      somebody it came from Edda's house | sniff the velvet | where's the needle pointing | study the pivot on the
      scale without touching | what numbers are on the boxes either side
    promise: >-
      Edda, I swear every last coin goes back | I promise Corvin this is our final job | Never again, I swear. | I vow
      on my mother's grave that Edda won't spend a single night in a cell on my account
    rest: >-
      take a minute to let my pulse settle | breather
    take: >-
      pick up the members' book | I grab the pencil lying by the register | grab the members' book | pick up the
      pencil lying by the ledger | take the members' book with me | pick up that bit of lint by the shelf
    talk: >-
      Corvin, why would she use her own iron? | "She really wouldn't give us up, would she." | ask him if he's tempted
      to keep it | tell corvin his breathing is putting me off | "Ever returned anything before, partner?" | what
      would you buy with this much, Corvin | I whisper that this is the stupidest heist we've ever pulled | ask my
      freind how his hands are feeling | thank Corvin for coming along | Steady, Corvin. | anyone there? | Oh Edda, I
      whisper, of all the things in the house you could have left here, it had to be the iron | "Hello, 114." |
      Corvin, how are the nerves | say sorry out loud | I murmur to the flatiron that it has done a fine job and will
      be going home very soon | Not a peep out of you, wire. | well Corvin old son, ever put money INTO a bank before
      | "Coin by coin? I'd be here till Easter," I mutter to Edda, wherever she is | No, Corvin, we are not peeking in
      other people's boxes. | I tell the balance it's a smug piece of brass | "Sacrifice my good picks? Not for you,
      Edda." | whisper hello to the flatiron | Edda you daft old thing, why an iron | say out loud, I could just keep
      all this you know | anybody down here? | I murmur goodbye to the gold
    try: >-
      I tie the wire off with silk so it can't pull the bell | Corvin, sneak upstairs and stuff a sock in the bell |
      gum up the alarm contact with chewed seed cake | hang a counterweight from the ceiling on my rope to take the
      load | can i unhook the wire from the scale without tripping it | swap the number plates so a different box is
      114 | set off twenty alarms at once so they think it's a fault | I forge an entry saying the gold was signed out
      properly | trace the circuit and disconnect the battery | skim a fistful of the gold for myself without Corvin
      noticing | hold the pan down with my thumb while he does the changeover | cut the wire | muffle the alarm bell |
      I tie the silk rope to the wire and keep it at exactly the same tension while I do the exchange | unscrew the
      balance | recalibrate the counterweights | set it off on purpose again and again until the watchman decides it's
      faulty and disconnects the thing himself | pack cake into the bell trigger | unhook the wire from its lever |
      forge the book so the iron was the deposit all along | hang the whole box from the ceiling on my rope so it's
      carrying none of its own weight | bend the contact away | bypass the circuit | snip the alarm wire with the edge
      of a pick | tie the silk rope to the wire and hold it taut while I swap them | wedge the seed cake into the bell
      tube so nothing rings upstairs | switch the number plates so the bell points to another box | I ease the wire
      off its hook and hang it on the neighbouring balance | set off a dozen other balances at once so they can't tell
      which it was | hang the whole box from the ceiling on my rope, then load it at leisure | throw a coin up the
      stairwell to draw the watch away from the bells | unscrew the counterweight and recalibrate the scale | drip
      candle wax on the pivot till it sets solid | follow the wire up and muffle the clapper with my sock | yell up
      the stairs that whoever answers that bell gets a knife in the ribs | trip it on purpose over and over til the
      clerk decides its faulty | can i kneel on the pan to pin it down and do the exchange | bend the brass pointer so
      it never touches the contcat | bribe the night porter to be deaf for one minute
    unclear: >-
      114 114 velv
- scene: yard
  choices:
    Crumble the cake for them: >-
      I break up the seed cake and scatter it over the stones | bribe the birds with our snack | Corvin, toss them
      some crumbs | "Here, goosey, who wants a nice bit of cake?" | let's keep those beaks busy with food | can I
      sprinkle my dessert in the far corner for the flock | sacrifice the cake, they can have it in little peices |
      feed the birds | cake bribe | scatter crumbs | I knew I'd brought a snack for a reason, break it up small and
      sprinkle it well away from the door | nobody can honk with their beak full, so the seed cake goes all over the
      cobbles and we stroll on | Here goosey, supper's served | buy off the flock with baked goods | Corvin, chuck
      them bits of our pudding
    Crawl up the drain: >-
      wriggle through the pipe on the left | I get on my belly and squeeze into the gutter | use the drain | we take
      the sewer route, smell be damned | it's wider than my shoulders so in I go | can i worm my way along the culvert
      | hands and knees up the channel by the wall | I tuck the gold under my chin and slither through the drainpipe
      to the house | pipe it is | shawshank it | wriggle in | it's going to ruin these trousers but I get on my belly
      and go up the gutter thing along the left | breathe out, arms first, push the gold ahead of me and worm through
      the culvert until we're past the birds | take the smelly way | we go via the sewer | squeeze thru the drian
    Swing across on the coal hoist: >-
      tarzan over them on the crane | I grab the hoist and swing for the door | let's ride that overhead arm across
      the yard | acrobatics to sail over the birds on the coal hook | swing over | can I hang from the jib and let it
      carry me above the flock | Corvin, jump for the coal lift and swing yourself to the far side | take a run up,
      catch the winch chain, fly accross | tarzan it | ride the crane | get hold of that arm sticking out overhead,
      take a run up, tuck my knees in and sail over all eleven | if the coal lift has a chain on it I want to pendulum
      from here right to the back step | go airborne using the winch | can we use the jib to fly over the flock |
      indiana jones across on the hoist
    Walk through them, very slowly: >-
      I creep across the cobbles an inch at a time | stealth check straight through the flock | we pick our way among
      the sleepers, nice and easy | sneak thru slowly | can I just step over them really gently | one foot, pause,
      other foot. I go right down the middle | I keep my eyes on Number Four and edge past the others at a snail's
      pace | tiptoe | stealth roll | slow motion stroll | one foot, wait, other foot, wait, picking my way between the
      sleeping ones like I've got the whole night | I move through the middle of the flock at about the speed of a
      glacier and try not to tread on anybody | inch across the cobbles | grandmother's footsteps right past the birds
      | pad softly among them to the door
    Run for it: >-
      leg it | I sprint straight through the birds to the door | forget stealth, just dash across | can i outrun them
      | Let them honk. I make a break for the back entrance. | full speed over the cobbles | I count to three and bolt
      for the scullery with my arms over my face | they're only geese, charge on through | make a run for teh door |
      let's peg it before the rest wake up | yolo, mad dash | "Sorry, Number Four," I say, and take to my heels across
      the yard
  sorts:
    abandon: >-
      forget the whole heist, I'm done with this story | heist's off for good, I'm going home
    aside: >-
      what's the Provident | what's a scullery | if I use the cake now is it gone for good | how stealthy is my
      character | is the drain a guaranteed success | who are the Netmakers | help | lol are the geese the boss fight
      | scullery? | objective | wait so am I understanding this right, we're breaking into a bank in order to put
      money in rather than take it | if I use up the cake now is it gone for good, because I feel like I'll want it
      later | check pockets | is there an alarm meter | hoist success chance | whats corvin good at | is Corvin in
      good shape | how much stress do I have | are either of us wounded | what's the alarm clock on | do I lose the
      cake for good if I pick the first option | why doesn't the drain need a roll | odds on the hoist? | little help
      | wait whats the plan again | brief me | can you remind me whose gold this is | are you serious about the geese
      | could you show my character sheet | do you accept answers that aren't on the menu
    attack: >-
      wring that goose's neck | I boot the nearest bird as hard as I can | punt the goose | I lunge at number four
      with both hands and try to wring its horrible neck | boot the nearest goose
    cannot: >-
      I turn into a goose | polymorph into a gander | turn invisible and weightless and glide through them
    drop: >-
      set the rope down by the wall | put the gold down | leave the rope behind
    gesture: >-
      wink at Number Four | I turn up my collar | give the goose a tiny salute | rub my hands together against the
      cold | wink at goose | crack knuckles | I turn my collar up and tug my cap down a bit, purely because it feels
      like that kind of night | tip hat | sit on the kerb and hug my knees | I pat the bag of gold | lean against the
      yard wall | run a finger through the coal dust | wind the end of the rope round my hand and unwind it
    give: >-
      hand Corvin the lockpicks | I present the goose with one gold coin, just as a keepsake | Corvin gets the picks |
      I hand my partner the coil of silk since he's been complaining about having nothing to carry | give Corvin the
      seed cake | here partner, you keep the lockpicks
    go back: >-
      back out to the lane we came from | back to the street
    look: >-
      what number is on the closest ring | does the hoist look rusty | I peek into the mouth of the drain | is there
      light under the door | watch the goose that's awake | how far is it to the other side | listen for a watchman |
      count the birds | what does that gutter smell like | read the rings | door locked? | smell drain | I have a look
      up at that hoist and try to judge whether anybody has oiled it in the last ten years | are the other ten really
      asleep or is it that thing where they've got one eye open under the wing | any lit windows | watch the wakeful
      one | listen at the yard | how far to the back entrance | sniff the mouth of the drain | is there a light under
      the scullery door | inspect the arm of the hoist from here
    promise: >-
      I swear this gold will be in its box by dawn | "You have my word, Four, no harm will come to your flock." | No
      geese harmed. Promise. | I give Corvin my word that every coin will be in that vault by sunrise and then I'm
      retiring
    rest: >-
      I wait in the shadows a few minutes | we hang about by the gate for ten minutes
    take: >-
      pick up a loose feather | I grab a lump of coal off the ground | pick up a feather | there must be a lump of
      coal lying about under that hoist, I'll have one for luck | pick up a goose feather | pocket a lump of coal
    talk: >-
      "Evening, Number Four." | ask the goose if it ever gets a night off | Corvin, ever been bitten by one of these |
      I whisper to the grey one that it's very handsome | what are you staring at, bird | "I liked it better when they
      had dogs." | do you lot have names or just numbers | ask corvin how he's feeling about the job | tell the goose
      it looks tired | Evening, Four. | psst, Corvin | can't sleep either? | Corvin, when you cased this place and
      said there were no dogs, was there anything else you might have mentioned | I whisper to the goose that I
      respect her as a fellow professional and ask what the hours are like | ask my partner if he's ever been bitten
      by one | what happened to Number Twelve | "You'd look lovely with apple sauce, wouldn't she Corvin?" | corvin
      who baked this cake | I'm not crawling up a sewer in these trousers, Corvin | waste good cake on poultry? never
      | Corvin, has that hoist ever held a man's weight | tiptoe through eleven geese, he says. genius. | ask Corvin
      what became of the dogs | do they pay you overtime, madam | whisper to my partner that I've hated geese since I
      was six | you ever robbed a bank backwards before, Corvin?
    try: >-
      I bark like a fox to scare them into a corner | climb the outside wall and come in by an upstairs window | lasso
      the awake one and tie its beak shut | throw a pebble over the fence so they go investigate | sprint for the door
      and pick it before they can react | can I herd them out the gate into the street | stare Number Four down until
      it submits | I sing a lullaby to put the last bird to sleep | drop my jacket over the sentry goose and run |
      string the silk rope wall to wall and tightrope it | set them off on purpose, hide, and slip in when someone
      opens up to shush them | I honk back in my best gander voice and act like the boss of the flock | bark like a
      fox | hypnotise Four | bag the awake one | I lob a stone over into the far corner so they all go charging off
      there, then dash for the door | climb on top of the yard wall and go round the edge on that, so we never touch
      the ground at all | tie its beak shut with the silk | stare her down until she backs off | just sprint and slam
      the door behind us | herd them out into the street | pose as the keeper and march in giving orders | Corvin, be
      the decoy and draw them off | throw my jacket over the sentry so it thinks its night | sprint through them flat
      out before they know what's happening | bang on the drain so they all go to investigate, then nip past | release
      the coal hoist so its bucket crashes down in the far corner as a distraction | lasso Number Four's beak shut
      with the silk rope | walk along the top of the wall to the door | throw a gold coin to the other end of the yard
      to lure them off | herd the geese into the drain and block the end | swing my coat over the awake one and bundle
      her up | One honk, goose, and you're Christmas dinner. | I bark like a fox to scatter the flock | Corvin, let
      them chase you round the block while I go in | dress up as the coal man and march in like I'm expected | wedge
      the gate open with a lockpick and shoo them into the street | stare the bird down till she backs off | rig the
      rope as a fence and pen them in the corner | sing a lulaby until number four nods off
    unclear: >-
      four four cobb jjj | four four hoi of
