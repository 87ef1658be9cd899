# Model-written and model-labelled. See ../README.md.
- scene: climaxes 0
  choices:
    Tell it from the beginning, and walk closer: >-
      I lay out the entire case while edging toward him | do the detective monologue, a step with each sentence | "It
      started with a body on the pier," I say, drifting nearer | narrate how he did it and close the distance | can I
      keep him hooked on the story until I'm in arm's reach | recount everything in order as I slowly cross the carpet
    Say that it is all in a letter to the papers: >-
      "Shoot me and the morning edition gets everything." | I bluff that a reporter has a sealed envelope | tell him
      I've already mailed the story to the press | dead man's switch, if I don't come home it gets printed | warn
      Strake that an editor will open my confession tomorow | claim it's all written down and on its way to the
      Tribune
    "Take the glass from {person}, and throw it": >-
      I accept the drink and fling it in his face | whiskey in the eyes | "Thanks, kid." Then I hurl the tumbler at
      the Commissioner | grab the glass off the boy and chuck it at the gun | can I toss my bourbon at him as soon as
      it's handed over | let the newsboy serve me, then pitch it at Strake's head
    Watch the hand, not the face: >-
      I keep my eyes on his trigger finger | ignore his expression and study his grip | is the gun hand steady? I
      focus on that alone | watch his knuckles | never mind the smile, track what the wrist does | stare at the fist
      holding the pistol for any twitch
  sorts:
    aside: >-
      summarize what I've learned about Strake | is this the boss fight
    gesture: >-
      I hang my hat on the doorknob
    give: >-
      give Peanut a dollar
    look: >-
      what's the label on the bottle | is there another way out of this room | how scared does the kid look
    take: >-
      pick up the matchbook from the side table
    talk: >-
      "Two fingers, Peanut, no ice." | tell Strake that's a nice chair | ask the boy if he's okay
    try: >-
      I offer him a deal, my silence for a cut | bluff that I emptied that pistol an hour ago | hit the light switch
      and dive | tell him the feds are listening in the next room | yank the rug from under his chair | "Not in front
      of a child, Commissioner. You were a good cop once." | pretend someone's behind him at the window
- scene: climaxes 1
  choices:
    Say that an underling planned it all: >-
      "You're not smart enough for this. It was your bookkeeper's idea." | I credit his flunky with the scheme to
      prick his vanity | suggest he was just the front man and his assistant was the brains | bait him by praising his
      deputy's genius | everyone knows your errand boy cooked it up, Walter | goad him into bragging by saying someone
      else masterminded it
    Get the switch down unseen: >-
      I lean on the desk and nudge the machine on | secretly flip the dictaphone switch | put my hat over the intercom
      and thumb the lever | can i open the line without him noticing | sleight of hand to start it transmitting | bump
      the button with my elbow while he pours a drink
    Look beaten: >-
      slump in the chair and act defeated | "You win, Crane. I've got nothing." I hang my head. | I play the broken
      man so he'll gloat | pretend to give up | let him think he's won | put on my best whipped dog face
    "Let {rival} run on a while": >-
      let him monologue | I stay silent and give him enough rope | "Go on," I say, and just listen | he loves his own
      voice so don't interupt | sit back while the big man talks himself out | keep nodding and see where his speech
      goes
  sorts:
    aside: >-
      how does a dictating machine work | what evidence have I collected
    gesture: >-
      brush some lint off my sleeve
    give: >-
      hand Crane my business card
    look: >-
      where is the switch on that machine | what's hanging on the office walls | can I see shadows through the frosted
      glass
    take: >-
      take a matchbook from the bowl
    talk: >-
      "Nice view you have up here." | ask if he minds me smoking | how's the wife, Walter
    try: >-
      pull my gun and order him to confess | I lie that his partner has already signed a statement | keep topping up
      his scotch until he's careless | imitate his voice and make the confession myself | offer to go on his payroll
      if he tells me how it was done | slap down a blank folder and claim it's the missing ledger | demand hush money
      so he'll name what he's paying for
- scene: climaxes 2
  choices:
    Shut off the draught: >-
      close the damper | I choke the fire by cutting its air | block the flue so the furnace dies | can we starve the
      flames of oxygen | stuff my coat in the air intake | kill the draft
    Take the gate off its hinges: >-
      pop the pins and lift the gate out | I unscrew the wire door from its frame | forget the padlock, work on the
      hinge side | let's unhang the mesh | lever the gate up off its pivots | can i dismount the whole barier
    Go down the coal chute: >-
      slide in where the coal goes | I run outside and drop through the delivery hatch | take the chute | we come down
      the coal hole and land on her side | there goes the suit. feet first down the fuel slide | get in via the bunker
      opening
    Trace the pipes: >-
      follow the plumbing to see where it goes | where do these ducts lead | I run my eye along the pipework | work
      out which line connects to what | map the tubes overhead | check how the boiler's piped
  sorts:
    aside: >-
      what's a flue | how many turns do I get
    drop: >-
      toss my jacket on the floor
    gesture: >-
      fan myself with my fedora
    look: >-
      how many drawers are left | read one of the charred scraps | is she armed
    promise: >-
      I swear I'll see you in court, Lorna Vance
    talk: >-
      "Warm enough for you, Lorna?" | ask the nurse if she's burned her fingers | never figured you for manual labour,
      Vance
    try: >-
      shoot the lock off | snip through the wire with cutters | I tell Lorna we have carbons of everything so she may
      as well stop | set off the sprinklers with my lighter | climb over the top of the fence | aim through the mesh
      and order her to step away | offer her a deal with the DA if she quits burning
- scene: climaxes 3
  choices:
    Ask which of them is the fall guy: >-
      "So which of you boys takes the rap for this?" | I ask who she's picked as the patsy | point out that one of
      them is going to be the scapegoat | why do you think she's leaving first? somebody here's getting hung out to
      dry | can i get the gunmen wondering who'll be blamed | Have you drawn straws for who carries the can, fellas?
    Get that pocket turned out: >-
      "Ask him what he's got in his coat. Go on." | I goad them into emptying that guy's pocket | make one of the
      goons show what he's carrying | demand that the bulging pocket be searched | can we get them to frisk their pal
      and see whats in there | dare him to pull his pocket inside out in front of the others
    Tell them what the chair is like: >-
      I describe an electrocution in loving detail | "Ever seen a man fry? They shave your head first." | scare the
      hoods with talk of Old Sparky | walk them through the death house, straps and smell and all | can i paint a
      picture of the hot seat waiting for them | explain what two thousand volts does to a murderer
    "Notice what {rival} keeps touching": >-
      I watch where the old woman's hand keeps going | what is she fiddling with | look for the boss lady's tell | see
      what her gloved fingers keep returning to | Is she patting something over and over? I pay attention. |
      perception check on what gannon keeps checking for
  sorts:
    aside: >-
      can my character die here | what clues have I collected
    drop: >-
      let my hat fall to the floor
    gesture: >-
      I squeeze the doc's shoulder
    look: >-
      what guns do they have | listen for the car | how far away is the door
    promise: >-
      "I'll see you buried, Gannon. I swear it."
    talk: >-
      "It starts with Our Father, Doc." | tell the vet I'm sorry I got him into this | Nice gloves, Mother.
    try: >-
      I offer the six of them double to switch sides | bluff that the building is surrounded by feds | say a letter
      with all their names goes to the DA if I die | shove the doc down and dive through the window | remind them the
      doc is the only one who'll dig slugs out of them | grab the old lady as a shield | I beg them, as men with
      mothers, to let us walk
- scene: climaxes 4
  choices:
    Stand in the headlights: >-
      I plant myself in front of the car and don't budge | play chicken | "You'll have to run me down, Commissioner."
      | step into the beams and stare him down | can I block the ramp with my own body | stay right where i am, in the
      glare, and dare him
    Drop the steel door: >-
      I hit the release on the garage shutter | bring the gate down before he gets there | yank the chain so the
      roller door slams | Fingers, the lever! Close the exit! | can we seal the ramp with that big metal door | lower
      the shuter
    Get on the running board: >-
      I jump onto the side of the car as it passes | leap on and hang from the door | sidestep, then hop aboard and
      reach through the window | can I grab the mirror and ride the step | acrobatics to catch hold of the moving
      sedan | swing up on the footboard
    Get a look at the driver: >-
      who's behind the wheel | I shade my eyes and peer through the windshield | try to make out the chauffeur's face
      | see if I recognize the person driving | perception on the wheelman | squint past the lights at whoever's in
      the front seat
  sorts:
    aside: >-
      what's a running board | if he gets away do I lose
    drop: >-
      let my cigarette case fall to the floor
    gesture: >-
      button up my coat
    look: >-
      what make is the car | can I see the stuff on the back seat | read the license plate
    promise: >-
      "I'll see you behind bars, Strake, so help me."
    talk: >-
      "Noted, Fingers." | ask Malloy if he's ever been hit by a car | I tell my partner we should've taken a cab
    try: >-
      shoot out the tires | I roll an oil drum down the ramp | scatter a box of nails across the concrete | push a
      parked truck across the exit | yell that there's a bomb wired under his seat | turn the fire hose on the
      windshield | hold up my briefcase and shout that he's got the fakes
- scene: climaxes 5
  choices:
    Put each man's own page under his plate: >-
      slip every bigwig his own sheet of the ledger as I serve | I tuck the incriminating pages beneath their dishes |
      serve the dirt with the dinner, one page per guest | each of them gets his own file under the china | can i
      plant the documents at their place settings | lay the top table with evidence, everybody gets what's got thier
      name on
    Propose a toast of your own: >-
      I tap a glass and tell the room what he did | "To Walter Crane, and to everyone he buried!" | hijack the speech
      | grab some champagne and raise it to his crimes | stand on a chair and give my own tribute | let's drink his
      health, with details
    Find the one who is ready to break: >-
      look for the weak link at the head table | I pick out whoever's sweating and work on him | one of these men has
      a conscience, find him | who's closest to cracking? that's my guy | single out the most nervous guest | search
      the faces for somebody about to spill
    Listen as you go round with the peas: >-
      eavesdrop while serving the vegetables | I carry the dish from chair to chair with my ears open | nobody notices
      a waiter so I listen in | "Peas, sir?" and catch what they're whispering | overhear the table talk as I do my
      rounds | spoon out the greens slowly and pick up gossip
  sorts:
    aside: >-
      what's a testimonial | is this my last chance to get Crane
    drop: >-
      leave my trench coat in the pantry
    gesture: >-
      drape a napkin over my arm
    look: >-
      what's engraved on the tray | how many exits does the ballroom have | does this jacket fit me
    promise: >-
      Stosh, when this is over I'll get you steady work, I swear
    talk: >-
      "Where'd you get the jacket, Stosh?" | ask another waiter what's for dessert | whisper to my partner to wish me
      luck
    try: >-
      set off the sprinklers | I kill the lights at the fuse box | swap the speaker's notes for the charge sheet |
      phone in a bomb scare | smuggle the press photographers in through the kitchen | spike the guest of honour's
      wine so he disgraces himself | steal the silver tray before they can present it
- scene: climaxes 6
  choices:
    Follow the wet footprints: >-
      track the damp marks on the floor | only the real one drips, so I go where the water leads | I trail his soggy
      shoe prints | let the puddles take me to him | eyes down, follow the rain he tracked in | can i find him by his
      wet steps
    Break every one: >-
      smash all the mirrors | I shoot out the glass until one Crane is left | grab a chair and start shattering |
      seven years bad luck times forty, let's go | wreck each pane in turn | bust the lot of them
    Let your coat draw the fire: >-
      hold my trenchcoat out as a decoy | I toss my jacket and watch for the muzzle flash | hang the overcoat on
      something so he shoots at it | bait a shot with my empty coat | can I make a dummy from my raincoat to get him
      to fire | wave my coat on a stick
    Keep still and listen: >-
      freeze and try to hear him breathing | I shut my eyes and use my ears | reflections don't make noise. stay quiet
      and wait for a creak | hold my breath and listen | shh, not a move, where's the sound coming from | stand
      motionless and harken
  sorts:
    aside: >-
      how many bullets have I got left | remind me what Crane did
    gesture: >-
      fix my tie in the nearest mirror
    go back: >-
      back out through the door we used
    look: >-
      where is the one light | what kind of pistol has he got | is Sam hurt
    rest: >-
      slump down and rest a minute
    talk: >-
      "You all right down there, Sam?" | Evening, Walter. Brought the family, I see. | ask Crane why he did it
    try: >-
      shoot out the last lamp so there are no reflections | I look for the one holding his gun in the correct hand |
      throw flour in the air to dull the glass | goad him into stepping out to face me | bluff that the cops have the
      building surrounded | blow cigar smoke and see which one coughs | run my hand along the wall until I bump into
      him
- scene: obstacles 0
  choices:
    Go through a laundry and out the back: >-
      I duck into the cleaners and leave by the alley door | cut through the wash house | in the front of the
      laundromat, past the steam, out the rear | can we shake them among the hanging sheets and use the back exit |
      Let's take a shortcut through that place that does shirts. | slip thru the laundry
    Get round behind them: >-
      I double back and come up at their rear | tail the tail | circle the block so I'm the one following | can i turn
      the tables and end up on their six | Step in a doorway, let them pass, then fall in after them. | loop around to
      get the drop on grey hat from behnd
    Buy them a coffee: >-
      I walk up and offer my shadows a cup of joe | "You boys look cold. Java's on me." | treat the two goons to a hot
      drink | invite the hat into the diner, my treat | can i send a couple of espressos over to them | stand them
      both a cup at the lunch counter
    Get a look at them in a car's mirror: >-
      I check their faces in a parked sedan's wing mirror | use a rearview to see who's back there | stop by a Buick,
      fix my tie and study them in the side glass | can I ID the pair in a car mirror | catch their reflection off
      that cab's mirror | Without turning, I size them up in the mirror of the nearest automobile.
    Walk until their feet give out: >-
      I march them all over town till they quit | wear them out | let's see how they like forty blocks in cheap shoes
      | keep strolling for hours until they get blisters | can we outlast them on foot | Take the longest hike in the
      city. They'll tire before I do.
  sorts:
    aside: >-
      which door was I heading for | what's a tail
    drop: >-
      I leave my newspaper on a bench
    gesture: >-
      light a cigarette
    look: >-
      what shops are on this street | is there a cab stand in sight | look at Pruitt's camera
    promise: >-
      "You'll get the exclusive when this is over, Flash. That's a promise."
    talk: >-
      "How do you always get there first, Flash?" | ask the photographer when he noticed them | got any good pictures
      today?
    try: >-
      hop on a streetcar just as it pulls away | I swap coats with Flash and we split up | tell a beat cop those two
      men are pickpockets | have the photographer pop a bulb in their eyes while I run | hail a taxi and tell him to
      floor it | up a fire escape and over the roofs | I melt into the crowd leaving the movie house
- scene: obstacles 1
  choices:
    Get a bucket and wash the place: >-
      I fetch soap and water and scrub the blood off the sidewalk | mop up where he fell | get on my knees with a
      brush, maybe decency loosens a tongue | somebody ought to clean this up, so I do | can I borrow a pail and
      sluice down the pavement | swab the stain away while the neighbors watch
    Read it off the street: >-
      I reconstruct the shooting from the marks on the ground | work the crime scene | who needs witnesses, the chalk
      and casings will tell me | investigation roll on the skid marks and blood spatter | piece together what happened
      from the physical evidence | let the pavement do the talking, I deduce it from the traces
    Be more frightening than the others: >-
      I make these people fear me worse than the killers | intimidate the crowd | "You think they're bad? They went
      home. I'm right here." | grab the nearest guy's lapels and put the fear of God in him | can i out-scare the mob
      | lean on the bystanders untill somebody cracks
    Stand about and be rained on: >-
      I loiter on the corner getting soaked | just hang around in the wet and see who comes to me | collar up, I wait
      in the downpour | let's linger here in the drizzle looking patient | do nothing but drip under the streetlamp
      for a while | stay put and let the weather fall on me
    Ring every bell on the block: >-
      canvass the neighborhood | I go door to door until someone talks | we try each apartment, one buzzer after
      another | old fashioned legwork, knock at all the houses | can I work my way down the street asking at every
      home | lean on every doorbell from here to the corner
  sorts:
    aside: >-
      who was the dead man, for my notes | list my clues
    drop: >-
      toss my newspaper in the gutter
    gesture: >-
      I retie my own shoelace
    look: >-
      what's Ida's cab like | is the body still here | read the shop signs
    promise: >-
      "Ida, your name stays out of this. I promise."
    talk: >-
      "Who's this fare you keep looking for?" | ask the cabbie how business is | Ida, you ever think of leaving this
      town
    try: >-
      I wave a fifty and ask who remembers his last words | pose as an insurance man with a payout for witnesses |
      loudly misquote what he said so somebody corrects me | flash a fake badge | offer a ticket out of town to anyone
      who'll speak | con the ambulance driver into showing me his report | dress as a priest and hear a few
      confessions
- scene: obstacles 10
  choices:
    Take him along the route: >-
      walk the guy through where he went that night | I get him on his feet and retrace his steps | "Come on, pal,
      let's take a stroll and you show me where you were." | bring him back over the same streets to jog his memory |
      reenact his walk home | can we drag the lush round the scene stop by stop
    Match him glass for glass: >-
      I pull up a stool and drink with him till he talks | shot for shot | "Barkeep, whatever he's having, and keep
      them coming for both of us." | keep pace with the drunk, con save | let's get as plastered as he is | go round
      for round on the rye untill it comes out
    Be Phil: >-
      "Yeah, it's me, Phil. What was it you saw again?" | play along as his buddy | I pretend to be the guy he takes
      me for | sure, I'm Phil | answer to the name and act like an old pal | can i impersonate this Phil and get him
      reminiscing
    Go through his pockets: >-
      frisk him | I rifle his coat for clues | check what's in his wallet and jacket while he's slumped | turn out the
      drunk's trousers | pat him down for ticket stubs, matchbooks, anything | let's see what he's got on him
    Dry him out: >-
      sober him up | black coffee and a cold tap, for as long as it takes | I cut off his booze and sit with him until
      his head clears | put him to bed and ask again when he's slept it off | we stick him under a shower and keep him
      off the sauce | get the man on the wagon for a night
  sorts:
    aside: >-
      what was he a witness to again | show my character sheet
    attack: >-
      I slug the bartender
    cannot: >-
      read his mind with my psychic powers
    gesture: >-
      slide the ashtray a little further away
    look: >-
      how many empties are on the table | who else is in the bar | I get a whiff of his breath
    talk: >-
      Stosh, any work on the docks this week? | "Who's Phil?" I ask the barman | thank the big guy for looking after
      him
    try: >-
      shake him by the lapels and scare it out of him | I try hypnosis with my pocket watch | show him mugshots until
      one gets a reaction | pay the bartender to repeat what he babbled the first night | tell him Strake means to
      kill him unless he talks first | play the song that was on that night to trigger the memory | wave a fifty under
      his nose for the story
- scene: obstacles 11
  choices:
    Ask it in song titles: >-
      I put my question as a string of requests | use the names of tunes as code | "Do you know 'Who's Sorry Now'? How
      about 'Where or When'?" | send up request slips that spell out what I need | can we talk through song names so
      the heavy doesn't catch on | coded message via the setlist
    Get the watchdog thrown out: >-
      have the bouncer eject her minder | I tell the manager the guy at the end table is picking pockets | frame
      Gannon's man so he gets the boot | let's get that goon eighty-sixed | provoke him into a scene so they toss him
      | can I get her gaurd kicked out of the club
    Wait in the dressing room: >-
      sneak backstage and be there when she comes off | I let myself into her changing room | hide among her gowns
      until the break | we'll catch her at her makeup mirror between sets | go sit in the green room | could I lie low
      where she powders her nose
    Listen to the words: >-
      pay attention to the lyrics | what's she actually singing about | I focus on the verses and not the melody | is
      there a message in her song | try to follow every line she sings | tune in to the words
    Stay until the chairs are on the tables: >-
      nurse a drink till closing time | we stick around until they're sweeping up | I outstay everybody | wait for the
      joint to shut | be the last customer, however late it gets | hang on past last call and talk to her then
  sorts:
    abandon: >-
      I'm dropping the case for good
    aside: >-
      what am I supposed to find out from her | do I need a willpower save here
    gesture: >-
      tap my foot in time
    look: >-
      what's the fella at the end drinking | describe the pianist | where's the telephone
    take: >-
      swipe a free matchbook from the bowl
    talk: >-
      "Did you ever make that call, Madame?" | ask the fortune teller about her days with the police | tell my partner
      she's got some voice
    try: >-
      slip a mickey in the minder's glass | I borrow a waiter's jacket and bring her some water | pay the thug to look
      at the wall for five minutes | cut the lights and pull her aside | sit down on the bench and turn it into a duet
      so we can whisper | claim to be a record scout who needs a private chat | Zora, go read that man's palm while I
      get to the piano
- scene: obstacles 12
  choices:
    Ring the bell on the counter: >-
      ding the service bell | I slap the bell like it's the end of the round | he's an old boxer, so sound the gong
      and send him to his corner | can i tap that little dinger by the register | Ding ding! I hit the counter bell
      hard. | reach over and ring for servise
    Hit him with the furniture: >-
      I break a chair over his head | smash a stool across the big guy's back | pick up a table and clobber him | can
      i brain the goon with a bench | WWE style, folding chair to the spine | Grab the nearest seat and swing it at
      that gorilla.
    Get the room on its feet: >-
      "There's twenty of us and one of him. Get up!" | I rally the diners | shame the customers into standing together
      | can we rouse everyone here to face him down | give a speech so the whole lunch crowd rises | Are you all just
      going to sit there? Follow the judge, people!
    Look at his ears and his knuckles: >-
      I check the bruiser for cauliflower ears and scarred fists | study his hands and ears | do his knuckles say he
      used to box | size up the thug's mitts and the sides of his head | can i tell from his ears what kind of fighter
      he was | Inspect those fists and lugs for old ring damage.
    Wait until he has finished: >-
      I stay out of it till he's done | let the beating run its course | hide behind a menu like everyone else and
      talk to the waiter after | not my fight, we hang on until the goon leaves | can i just sit tight until its over
      | Order pie. Bide my time until the big man gets bored.
  sorts:
    abandon: >-
      I'm dropping this case for good and leaving town
    aside: >-
      is my gun loaded | what did we need the waiter for
    gesture: >-
      I wince
    look: >-
      how badly hurt is the waiter | where are the exits | what's on the menu
    take: >-
      take a napkin from the dispenser
    talk: >-
      "Put the fork down, Judge." | ask the old man what started this | I whisper to my partner, ever seen one that
      big?
    try: >-
      pull my revolver and tell him to let go | I say Strake wants him downtown right now | offer the gorilla twenty
      bucks to take a walk | shout that the cops are outside | "You've got the wrong waiter, friend. Yours works
      nights." | kill the lights and drag the poor guy out through the kitchen | I mention that the gentleman with the
      fork is a judge and a witness
- scene: obstacles 13
  choices:
    Ask her how he used to say her name: >-
      "Ma'am, what did your boy call you when he was alive?" | I gently get her to remember how her son addressed her
      | ask the old woman if he ever pronounced it like that | did he say Mother or Mama? I put that to her | have her
      recall the pet name he used and compare | can I prompt the widow about the way he really spoke her name
    Follow the voice: >-
      I creep through the dark toward whoever's really speaking | trace the sound to its source | slip out of my chair
      and find the other end of that trumpet | there's a tube or a guy behind a curtain, I track it by ear | sneak
      after the ghost's voice | can i home in on were the talking comes from
    Bring a message of your own: >-
      I fake a trance and channel the son myself | put on a spooky voice and say Lorna is not to be trusted | two can
      play, I produce a rival spirit | "Mother... help the detective..." I moan in the dark | claim I've had word from
      beyond too | can I ventriloquize the dead boy saying what we want
    Look at the letters on the piano: >-
      read the son's mail from the front | I leaf through those envelopes on the piano | check out the correspondence
      she keeps on the upright | what do the old letters say | sneak a peek at what he wrote home | go over to the
      instrument and skim the bundle of post
    Sit through it: >-
      I hold hands and wait for it to end | let the show run its course | we endure the whole seance politely | keep
      my mouth shut till the lights come up | can we just stay in our seats until the ghost is done | grin and bear
      the mumbo jumbo
  sorts:
    abandon: >-
      I'm dropping the case for good
    aside: >-
      are ghosts real in this setting | what did we need from her again
    gesture: >-
      I take off my hat out of respect
    look: >-
      who else is at the table | is that incense I smell | can I make out the old lady's face
    take: >-
      help myself to a mint from the dish
    talk: >-
      "Fingers, how are the knuckles tonight?" | tell the old lady I'm sorry for her loss | ask Malloy if he believes
      in this stuff
    try: >-
      flip on the lights | I kick the table over | Fingers, lift the medium's gimmicks and dump them in her lap |
      whisper to the medium that I'll pay more than Vance | shout police raid | plug the trumpet with my handkerchief
      | threaten the spiritualist with the bunco squad
- scene: obstacles 14
  choices:
    Ask what he has ever done for her: >-
      "Twenty-six years, and has he once remembered your birthday?" | I ask if the boss has ever given her a raise |
      what's all that loyalty got you, Miss Thorne | get her thinking about how little he appreciates her | stir up
      her resentment of the man inside | ask the old girl when he last said thank you
    Telephone from the lobby, as the tax office: >-
      go downstairs and call up pretending to be the IRS | I ring her desk posing as a revenue auditor | fake a call
      from the taxman | find a payphone. "Internal Revenue here, about some irregularities." | can i phone in as a tax
      inspector to get her out of that chair | prank call about an audit from the booth in the foyer
    Outwait her: >-
      I sit down and stay until she cracks | she has to go to lunch sometime | camp in the waiting room | "That's
      fine. I've got all day." And I mean it. | battle of patience, let's see who moves first | plant myself oposite
      her until she leaves the desk
    Read her desk upside down: >-
      sneak a look at her diary from this side | I lean on the desk and skim the papers facing her | peek at the
      appointment book | what's on her blotter? I read it wrong way up while chatting | scan her memos without her
      noticing | steal a glance at his schedule
    Make an appointment: >-
      "When's his next opening? Put me down." | book a slot | I do it the proper way and ask to be pencilled in | can
      we schedule a meeting for tomorrow | get my name in the calendar | arrange a time to see him offically
  sorts:
    abandon: >-
      I'm dropping the case for good
    aside: >-
      whose office is this | what's my current objective
    gesture: >-
      straighten my tie
    look: >-
      what magazine is he reading | can I hear any voices from the inner room | describe the secretary
    take: >-
      help myself to a mint from the dish
    talk: >-
      "Since March, Stosh? Really?" | good morning, Miss Thorne | ask the docker what he came to see the boss about
    try: >-
      barge straight through the inner door | pull the fire alarm | I go out on the ledge and in by his window | turn
      on the charm and ask her to dinner if she'll buzz me in | put on overalls and say I've come about the radiator |
      slide a twenty across to her | have Stosh fake a collapse while I slip inside
- scene: obstacles 15
  choices:
    Feel for the tumblers: >-
      I crack it by touch | sandpaper my fingertips and ease the dial round | turn it slow and wait for each little
      click | can i finesse the lock till the pins drop | safecracking roll | ear to the door, fingers on the knob,
      nice and gentle
    Think like the owner: >-
      what combination would a guy like this choose | try his birthday | I put myself in his shoes and guess the code
      | he's vain, so it'll be some date about himself | let's psych out the man and work out his numbers | profile
      the ownner
    Go in through the back of it: >-
      attack the rear panel where it's thin | I break through the wall from the next room and peel the back off | pull
      it out and pry open the backside | can we get at it from behind | skip the door, cut in from the other side |
      these things are only tin at the back, so that's where I go
    Go over the room: >-
      search the office | I toss the desk for a written combination | check drawers, blotter, under the rug | let's
      case the place for clues | give the whole study a once-over | poke around in case he jotted it somewhere
    Try the numbers in order: >-
      start at zero zero zero and work up | brute force the combo | I go through every possibility one by one | 1, 2,
      3, and so on till it opens | we've got all night, run the whole sequence | methodically dial each setting in
      turn
  sorts:
    aside: >-
      who is Mr Lamb again
    drop: >-
      put my flashlight down on the carpet
    gesture: >-
      blow on my fingers for luck
    give: >-
      pass Malloy my aspirin
    look: >-
      who's the portrait of | what make is the safe
    talk: >-
      "How are the hands tonight, Fingers?" | ask Malloy if it sounded like a man or a woman | ever done time, old
      timer
    try: >-
      blow it with nitro | drill out the lock from the front | I grab whoever's on the stairs and make him open it |
      ring the owner, posing as the safe company, and ask for the code | crowbar the door | heave the whole box out
      the window so it bursts | burn through the hinges with a torch
- scene: obstacles 16
  choices:
    Be the brother: >-
      I claim to be somebody's brother | "You remember Chip? I'm his kid brother." | pose as a classmate's sibling |
      everyone here went to school with somebody who had a brother, thats me | can i pass myself off as the black
      sheep brother back from abroad | introduce myself as the younger bro of an old boy
    Be ruder than they are: >-
      I out-snob the snobs | sneer at everyone and barge through like I own the place | "Do move, you dreadful little
      man. And this champagne is swill." | act so insufferable they assume I belong | can i insult my way across the
      ballroom | be a bigger jerk than any of these bluebloods
    Take the other end of the tray: >-
      I help Pike carry the canapes | grab hold of the platter and pass as staff | "Let me get that side, Deacon." |
      nobody looks at waiters, so share his load and walk right in | can we go through as a two man serving team |
      lift half the safecracker's tray and head for the midle of the room
    Listen by the coats: >-
      eavesdrop at the cloakroom | I loiter near the furs and pick up gossip | hang around the hat check with my ears
      open | what can i overhear from the coat rack | Let's lurk among the overcoats and catch some names. | earwig on
      guests as they hand in their wraps
    Wait by the cars: >-
      I go out to the limos and catch him when he leaves | stake out the parking lot | hang with the chauffeurs till
      the party ends | he has to go home sometime, we'll be at the curb | can i just sit by his Packard until he comes
      out | kill time in the driveway with the automobiles
  sorts:
    aside: >-
      what's a benefit | what is my best skill
    drop: >-
      put my umbrella down by the door
    gesture: >-
      straighten my bow tie
    give: >-
      I slip the Deacon a dollar for his church
    look: >-
      what's on the tray | can I see our man from here | look at what the guests are wearing
    talk: >-
      "So what names have they called you so far?" | ask Pike how he found religion | tell my partner I feel
      underdressed
    try: >-
      swipe an invitation from someone's pocket | I have him paged for an urgent phone call | write a huge rubber
      cheque and get introduced as a donor | pull the fire alarm | waltz a dowager across the floor toward him | say
      I'm from the society pages and need a quote | I open the side door and let the poor in as a distraction
- scene: obstacles 17
  choices:
    Give them their orders: >-
      "Sit! Down! Stay!" | I command the dogs like their trainer would | try barking platz at them in German | use my
      sternest voice and bring them to heel | animal handling, they're drilled so they should obey | can i just tell
      the mutts to stand down with authority
    Wrap your arm and wade in: >-
      I wind my coat round my forearm and push through | pad my sleeve, let them bite that, keep going | jacket over
      the arm like a dog trainer and in I go | bundle up one arm as a shield and force my way by | can I give them a
      wrapped wrist to chew while I barge past | tank the bites with my trenchcoat round my elbow
    Lay a false trail with somebody's lunch: >-
      drag a sandwich along the floor to lead them off | I lure the dogs away with leftover pastrami | use a lunchbox
      to make a scent line into another room | scatter bits of someone's meatloaf down the wrong hall | lets bait them
      elsewere with food from a desk | "Hazel, toss me your ham on rye." I smear a path to the closet
    Look at their collars: >-
      read the dog tags | I squint at what's round their necks | are there names on those collars | check the little
      brass plates they're wearing | can I make out any engraving on the neckbands | inspect the leather straps on the
      dobermans from here
    Wait for feeding time: >-
      they have to eat eventually, we go then | hold off until their dinner's served | I settle in till the keeper
      calls them for supper | bide our time until the bowls come out | can we just wait for chow | Hazel's managed an
      hour. I'll last till they get fed.
  sorts:
    aside: >-
      how much damage does a bite do
    drop: >-
      I leave my umbrella by the door
    gesture: >-
      give Hazel a thumbs up
    give: >-
      toss my flask up to Hazel, she can keep it
    look: >-
      where's the door on the far side | which dog is biggest | what's in the cabinet she's on
    talk: >-
      "How's the view, Hazel?" | ask the reporter why she left the crime desk | I tell my partner I'm more of a cat
      person
    try: >-
      hop from cabinet to cabinet without touching the floor | blast them with the fire extinguisher | I shake pepper
      in the air to wreck their noses | crawl over them through the air vent | throw a ball down the stairwell | phone
      the pound as Crane and have them collected | walk across inside an upturned laundry hamper
- scene: obstacles 18
  choices:
    Ask to ring his client about the figure: >-
      "Mind if I call Mother Gannon and confirm the amount?" | I reach for the phone to check the sum with his boss |
      bet he's skimming, so ask to hear the number from her directly | let's get your employer on the line about this
      price | can i telephone the old lady to see if that's all she sent | say I'd like to verify the offer with
      whoever's paying
    Find the hole in the paper: >-
      look for a loophole | I go over the document for a legal flaw | there's got to be a mistake in that thing, wrong
      date, missing stamp | pick apart the fine print | "Let me see that. This would never stand up, and I'll show you
      why." | comb the affidavit for something that makes it worthles
    Switch the envelopes: >-
      swap them when he looks away | sleight of hand so he leaves with the wrong one | I pull the old switcheroo |
      palm the packet with the paper and leave the cash one in its place | can I trade his envelope for a dummy |
      Cough, knock the table, and the two packets change places.
    Read his face as he counts: >-
      I watch the lawyer for a tell while he deals out the bills | insight on the shyster | study his expression as
      the money goes down | is he nervous? I search his eyes while he's counting | get a read on him | never mind the
      cash, I'm watching what his mouth does
    Say that you will think it over: >-
      "Let me sleep on it." | stall | I tell him he'll have my answer on Friday | neither yes nor no, just ask for
      some time | can we get back to you on that | say it's a big decison and I need a day or two
  sorts:
    aside: >-
      who's Mother Gannon | can I take the money and still finish the story
    drop: >-
      put my hat down on the chair
    gesture: >-
      let out a low whistle
    give: >-
      I pass the cleaning lady my handkerchief
    look: >-
      how much is on the table | what sort of briefcase has he got | I glance at the cleaner to see how she's taking
      it
    talk: >-
      "Are you all right, Mrs Adeyemi?" | ask him who does his manicure | so how long have you been practising law
    try: >-
      grab the paper and set it on fire | "Use that and I'll break every one of those pretty fingers." | I bluff that
      this whole conversation is being recorded | offer him a better job working for us | threaten to report him to
      the bar association | hustle the cleaning lady out the back before he can serve it | blackmail him with what she
      found in his wastebasket
- scene: obstacles 19
  choices:
    Change the pills for mints: >-
      swap her meds for candy | I replace the dope with peppermints | palm the tablets and refill the bottle with
      breath sweets | can we slip a placebo into the nurse's supply | while the nurse is busy, switch the dose for
      something harmless | sub in life savers for the sedatives
    Be there at the right moment: >-
      catch her just before the next dose | I time my visit for when the drug's wearing off | show up at three hours
      fifty-five | let's be at the bedside during her lucid window | she must surface a little between pills, so
      that's when I ask | pick the minute her head is clearest
    Carry her out, bed jacket and all: >-
      scoop her up and walk out | I throw the lady over my shoulder and head for the car | we're kidnapping the
      patient | bundle her in a blanket and lug her out of here | "Get the door, Judge. She's coming with us." | lift
      her from the bed and take her away bodilly
    Read the chart: >-
      check her medical notes | what's on the clipboard at the foot of the bed | I flip through the dosage record |
      see what they've written down about her treatment | look over the nurse's log | skim the chart
    Visit until the nurse's day off: >-
      keep coming back till the nurse isn't here | I call every afternoon until she takes a holiday | become a regular
      and wait for her free day | even nurses get a Sunday. we visit daily till then | can i play the devoted nephew
      all week, until the woman's off duty | bring grapes day after day until we get her alone
  sorts:
    aside: >-
      what's a bed jacket | what do we know about Everett Thayer so far
    gesture: >-
      I plump her pillow
    look: >-
      are her eyes open | smell the flowers | how tough does the nurse look
    promise: >-
      "I'll make Thayer pay for this, lady. That's a promise."
    rest: >-
      take a catnap in the armchair
    talk: >-
      "You sure that was a wink, Judge?" | ask the nurse how long she's worked here | good afternoon ma'am, that's a
      pretty jacket
    try: >-
      outbid Thayer for the nurse's loyalty | pour black coffee into her and walk her round | I pose as a specialist
      and order the medication stopped | threaten to report the nurse to the licensing board | lock the nurse in the
      linen closet | smelling salts under the nose | have her answer by blinking, once for yes
- scene: obstacles 2
  choices:
    Shake hands with a bill in it: >-
      I palm him a five | grease the cop | "Pleasure to meet you, officer," with a folded sawbuck in my hand | slip
      the flatfoot some cash, discreetly | can i bribe him with a handshake | press a couple of bucks into his mitt
      and smile
    Wonder aloud about the sergeant: >-
      "Gee, does your sergeant get a cut of this?" | I muse about what his boss would say | casually hint that the
      desk sarge might like to hear about that two dollars | name drop his superior | wonder if the sarge knows how
      well this corner pays, I say to nobody | think out loud about who he reports to at the precint
    Quote the ordinance: >-
      cite the loitering statute at him | "Section twelve says fifteen minutes, officer. I've been here two." | I know
      my rights and I recite them, chapter and verse | go full lawyer with the city code | can I tell him what the
      bylaw actually says | rattle off the legal definition of loitering
    Watch which pocket it goes in: >-
      I keep an eye on where he stashes the two bucks | see where the money ends up | follow the bills with my eyes as
      he tucks them away | note which pocket | does he put it with the fines or his own roll? I watch closely | clock
      where the cop keeps his take
    Wait for the end of his beat: >-
      hang back until his shift is over | we get a coffee and wait for him to clock off | outlast him | He has to go
      home sometime. I give it a few hours. | kill time across the street till he moves on | let's sit tight until the
      patrol changes
  sorts:
    aside: >-
      how much cash have I got | what does ordinance mean
    drop: >-
      toss my old newspaper on the curb
    gesture: >-
      tip my fedora
    look: >-
      what's his badge number | I take in the street | is the safecracker carrying a bible
    promise: >-
      Deacon, you'll get your two dollars back, that's a promise
    talk: >-
      "Evening, officer. Cold one." | ask Pike how he came to find God | did he really just fine you for a shadow
    try: >-
      yell that there's a holdup round the corner | I flash a fake badge and say I'm from the DA | cut through the
      alley and over the fence behind him | have the Deacon preach at him while I slip by | toss a bottle through a
      window down the block to draw him off | just make a run for it | lift his whistle and nightstick without him
      noticing
- scene: obstacles 20
  choices:
    Say nothing until the shift changes: >-
      I clam up until these two go off duty | stonewall them | keep my mouth shut and take it till their relief comes
      | not one word, however long it takes. they have to clock out sometime | can i just give them the silent
      treatment all night | Zip my lip and outlast the pair.
    Set them on each other: >-
      I hint that one of them is selling out the other | play the cops against one another | "Does your partner know
      about the envelope you got Friday?" | stir up a quarrel between the two dicks | can I drive a wedge between them
      | ask which one gets the credit and which the blame, and let them fight abt it
    Slip the cuffs and pass them on: >-
      I wriggle out of the bracelets and snap them on a detective | pick the handcuffs and put them on the cop | get
      the irons off the judge and onto the guy with the phone book | houdini the cuffs, then lock one of them to the
      radiator | can i work free and shackle my interrogator instead | Quick switch. Now the flatfoot's wearing them.
    Watch which one looks at the clock: >-
      I notice who keeps checking the time | see which cop is in a hurry | is either of them glancing at the wall
      clock | keep an eye out for the one with somewhere to be | track their eyes, who's counting the minutes | Study
      both to find the clock-watcher.
    Wait for a lawyer: >-
      "I want my attorney." | lawyer up | I sit tight until counsel arrives | can i ask for my mouthpiece and hold on
      till he shows | We'll continue when my legal representation gets here, gentlemen. | hang on for the public
      defender
  sorts:
    aside: >-
      what am I accused of | what's left in my inventory
    gesture: >-
      hitch up my trousers
    look: >-
      what does the paper they want signed say | is there a window | see if the judge is injured
    promise: >-
      I promise the judge a bottle of rye when this is over
    rest: >-
      close my eyes for a minute
    talk: >-
      "You holding up, Your Honour?" | ask the detective if he's found a good plumber in there | could I get a glass
      of water, officer
    try: >-
      offer them a hundred each to forget it | I feed them a detailed false alibi | fake a heart attack | "The DA
      knows I'm here and expects me at six." | give up a made-up name so they run off after it | bolt for the door
      when it opens | I threaten to take their badge numbers to the papers
- scene: obstacles 21
  choices:
    Look where it would be easiest to put: >-
      I check the drawer a lazy clerk would reach first | try the nearest cabinet at waist height | whoever hid it
      wasn't climbing any ladder, search the handy spots | think like a guy who wants to go home and look there |
      where's the least effort place to shove a folder? that one | go for the most convienient shelf
    Follow the dust: >-
      I look for the one box that's been disturbed lately | track the fingermarks in the grime | find the drawer with
      no dust on it | shine my flashlight low and follow the clean streaks | can I trace fresh footprints through the
      dirty stacks | let the broken cobwebs lead me to it
    Ask for it by the wrong number: >-
      I put in a request with two digits swapped | give the desk a bad reference on purpose | if it's misfiled then a
      mistaken call slip should fetch it | order the file under an incorrect code | "Docket 4471, please," knowing
      it's really 4417 | can i fudge the index number so their error cancels mine
    Ask who was on duty: >-
      "Which clerk was working that day?" | find out whose shift it was when it went missing | I enquire who had the
      desk | hazel do you know who was on when it got moved | ask about the staff rota | get the name of the person
      minding the records that night
    Start at A: >-
      go through them all alphabetically | first drawer, first folder, and on from there | I do it the long way, every
      one of the two million | let's begin at the beginning and not skip any | Aaronson, Abbott, Abel... I keep going
      till it turns up | brute force the whole archive in order
  sorts:
    aside: >-
      what's supposed to be in this file | does the slow option cost me anything
    gesture: >-
      sneeze
    look: >-
      how big is this place | read the sign over the counter | does Hazel look like she's slept
    promise: >-
      I promise Hazel she gets the exclusive
    rest: >-
      take five on the step stool
    talk: >-
      "What kind of dog is it?" | thank Hazel for sticking around | ask her who's feeding the pooch meanwhile
    try: >-
      I slip the head archivist a twenty to fetch it | call up as Crane and demand it be brought to my office |
      announce a federal audit and see which cabinet they run to | break into the supervisor's desk for his private
      list | scare the clerk with talk of prison until he digs it out | sweet-talk the typing pool into giving me the
      carbon copy | offer a reward and set the whole waiting room hunting
- scene: obstacles 22
  choices:
    Ask the doctor what she would have written: >-
      "Off the record, doc, what would you have put as cause of death?" | I ask the pathologist for her honest opinion
      | get the coroner to say what the certificate should have said | if it had been up to you, doctor, was it his
      heart | quietly sound out the medic on her own findings | ask the lady doctor for her version
    Be the next of kin: >-
      "That's my brother in there!" I sob | pose as a relative | I claim to be the dead man's nephew from out of town
      | put on a black armband and play the grieving family | can i pass myself off as his widow | we say we're
      cousins come to pay our respects
    Go in on a trolley: >-
      lie on a gurney under a sheet and get wheeled in | play dead | Dot, tag my toe and push me through those doors |
      I get myself delivered as a corpse | let's smuggle me in as the next stiff | hop on a streatcher, cover up and
      ride inside
    See who is not eating lunch: >-
      which of the staff has lost their appetite | I scan the attendants for one who hasn't touched his sandwich |
      find whoever's too shaken to eat | check the break room for a full plate | Somebody here saw that body and feels
      sick. I look for who. | watch the orderlies at their meal and pick out the queasy one
    Bribe the stoker to be slow: >-
      pay the furnace man to take his time | "Here's ten bucks. That oven's having trouble lighting, right?" | I slip
      the guy at the burner some cash for a delay | buy us an extra hour from the fireman | can we grease the
      crematorium worker to drag his feet | tip the stoker to go on a very long break
  sorts:
    aside: >-
      remind me about Everett Thayer | what clues do we have so far
    gesture: >-
      take off my hat for the dead
    look: >-
      are there drips on the floor | what time does the clock say | how does this place smell
    promise: >-
      I vow to Dot that I'll find whoever killed him
    rest: >-
      sit on the bench a minute
    talk: >-
      "Dripped what, Dot? Water or blood?" | ask her what she heard on the switchboard | you ever been in a morgue
      before, sweetheart
    try: >-
      pick the lock on the back door | I flash a badge and say health department | shut off the gas main so they have
      to postpone | climb in through the coal hatch | forge a court order for an autopsy | shove past the attendant
      and whip the sheet off | have Dot ring the front desk to draw the clerk away
- scene: obstacles 23
  choices:
    Put a release in the pile: >-
      slip a forged discharge into the clerk's tray | I fake the paperwork and bury it in the stack | sneak a phony
      order in among the ones being signed | can we get a let-him-go form into the judge's inbox | add one extra sheet
      to the heap, with his name on it | forge release papers
    Stand up and move for a writ: >-
      "Your Honor, I move for habeas corpus!" | I get to my feet and argue like his attorney | file a motion to have
      him freed | object that the bail is excessive and petition the court | let's lawyer him out | address the bench
      and demand a writ
    Confess to the spitting yourself: >-
      "It was me. I spat." | take the rap for him | I tell the court they've got the wrong spitter | own up to the
      offence so he walks | can i say I did it | turn myself in as the real culprit
    Buy the bailiff a cigar: >-
      treat the court officer to a smoke | I get the bailiff a good Havana and see what he lets drop | butter up the
      usher with a stogie | "Have a corona on me, officer." | stand the guard a cigar and chat | pick up some nice
      tobacco for the baliff
    Raise it, a dollar at a time: >-
      pass the hat | we go door to door collecting | I scrape the bail together from everyone I know | start a
      whip-round, however long it takes | four ten down, the rest to go. let's beg it buck by buck | crowdfund the ten
      grand
  sorts:
    aside: >-
      what is a writ | why does this witness matter
    attack: >-
      deck the bailiff
    gesture: >-
      loosen my tie
    go back: >-
      leave the courthouse the way we came
    look: >-
      what time does the clock say | how's our man holding up | who's in the public seats
    talk: >-
      "Where'd you get the ten cents?" | ask the nurse about the strangest last words she's heard | tell my partner
      this town stinks
    try: >-
      write a rubber check for the full amount | I blackmail the judge | pull the fire alarm and hustle him out a side
      door | Nurse, tell them he's got typhoid and must go to hospital | lift the cell keys off the guard |
      impersonate a federal marshal with custody of the prisoner | hijack the van on its way to the jail
- scene: obstacles 24
  choices:
    Pass the buttonhole along: >-
      I hand the carnation down the row | get the flower off my lapel and onto the next guy | move the boutonniere
      from man to man | "Psst, Sam. Take this bloom and send it down the line." | can we shift the flower so someone
      else is wearing it | sneak the posy to my neighbor
    Stare into the dark where he is: >-
      I glare right at the witness | give the guy behind the lights my deadliest look | fix my eyes on where that
      cough came from until he loses his nerve | can i stare him down | Let him think I can see him. I don't blink. |
      eyeball the shadows to intimidate Crane's stooge
    Shrink: >-
      I bend my knees inside my trousers | slouch down to their height | make myself look a foot shorter | can i hunch
      so I dont stick out | Shoulders in, neck down, sag at the hips. | scrunch up small
    Look along the line for what is different: >-
      I compare myself with the other men | what sets me apart from the rest apart from height | glance down the row
      for whatever's marking one of us out | spot the difference between the suspects | check each guy for a tell the
      witness was told to pick | Scan the others. Does anybody have something the rest don't?
    Get picked, and wait to be cleared: >-
      let him finger me, my alibi will hold | I take the ID and sit in a cell until it's sorted out | go along with
      the frame and trust it to fall apart | "Fine, it's me he wants. I'll be out by morning." | can i just be chosen
      and let them check my story | stand tall, get identified, wait for them to realise the mistkae
  sorts:
    aside: >-
      who is walter crane | what's a buttonhole
    attack: >-
      headbutt the nearest policeman
    gesture: >-
      I blink in the glare
    go back: >-
      go back out to the hall
    look: >-
      what number am I holding | how many cops are by the door | listen to the muttering out front
    talk: >-
      "What happened to your shop, Sam?" | ask number three if he does this often | whisper to the florist, what's the
      crime supposed to be
    try: >-
      I protest loudly that this parade is rigged | tell the sergeant I'm an undercover cop | yank the cable on the
      floodlights and run | slip the guard a ten to swap me out | pull a face and put on a thick accent | collapse in
      a fake fit | start a scuffle among the others so they call it off
- scene: obstacles 25
  choices:
    Report a smell of gas: >-
      I tell him there's a leak and the building has to be cleared | "Do you smell that? Gas! Everybody out!" | fake a
      gas emergency so he leaves his desk | phone in a busted main, he'll follow evacuation procedure | can we get him
      outside by claiming fumes | Peanut, run in and yell that the pipes are leaking
    Tell him the whole truth: >-
      I level with him, all of it | come clean | "No tricks, mister. Here's exactly why I need it and who gets hurt."
      | he's honest so I try honesty, leaving nothing out | lay out the real story and trust his concience | can I
      just be completely straight with the clerk
    Take a pressing of the key: >-
      I push his key into a bar of soap when he turns | get a wax impression | sleight of hand to make a mold so we
      can cut a copy | use chewing gum to capture the shape of it | can i borrow it for two seconds and squash it in
      putty | sneak an imprint for a duplicate
    Ask to see the regulations: >-
      "May I have a look at the rule book?" | I request the bylaws | have him show me where it's written | could you
      get out the official code for me, I ask | lets see the actual rules on this | ask the guy for a copy of the
      procedures manual
    Fill in the proper form: >-
      fine, I do the paperwork | get the right application and complete it in triplicate | "Hand me a pen. Which
      boxes?" | we go by the book and submit the request | can I just apply officially | jump through his bureaucratic
      hoops, every line and signature
  sorts:
    aside: >-
      who is Mother Gannon | what are my skills
    attack: >-
      sock the clerk on the jaw
    gesture: >-
      ruffle the boy's hair
    go back: >-
      let's head back where we just were
    look: >-
      where does he keep the key | I look at the broken windows | what's the headline on Peanut's papers
    talk: >-
      "How many are you feeding at home, kid?" | tell the clerk I admire a man with principles | ask Peanut if he ever
      goes to school
    try: >-
      I forge a judge's order | come back at night and pick the lock | try a hundred dollar bill on him anyway |
      impersonate the city auditor | go over his head and browbeat his supervisor | have Peanut burst into tears to
      melt his heart | offer to keep Gannon's thugs off him in exchange for five minutes inside
- scene: obstacles 26
  choices:
    Go down for it: >-
      strip off and dive in | I hold my breath and grope along the bottom | swim down | "Hold my coat, Hazel." In I
      go. | it's only fifteen feet, can i just duck dive for it | plunge into the harbor and feel around in the mud
    Rig a drag: >-
      tie a hook to a rope and trawl for it | I make a grapnel and dredge the bottom | fish it out with a weighted
      line | let's bend some wire into hooks and sweep back and forth | improvise a dragnet | can we rake the seabed
      from the pier with a chain and gaff
    Stand where he stood, and throw: >-
      I toss a brick of the same weight from the same spot | recreate the throw | put myself in his shoes and heave
      something to see where it lands | how far can a man chuck a flatiron? I test it from the edge | reenact the
      dumping with a sack of rocks | lob a dummy bundle from his position and mark the spalsh
    Drop in a cork and watch it: >-
      float a cork to read the current | I chuck in a bottle stopper and see where it drifts | test which way the
      water pulls with something that floats | drop a bobber in and follow it with my eyes | let's see where a chip of
      wood gets carried | cork in the water, track the eddy
    Wait for the lowest tide: >-
      we hang on until the water's all the way out | wait for the ebb | I sit on a bollard till the mud shows | let
      the sea do the work and come at dead low water | can we hold off until the tide drops | Check the tide table. We
      stay till the bottom of it.
  sorts:
    aside: >-
      what's a flatiron | can my character swim
    attack: >-
      take a swing at the reporter
    gesture: >-
      I shiver and stamp my feet
    go back: >-
      walk back to where we were before
    look: >-
      can I see anything through the water | is anyone watching the pier | what boats are tied up here
    talk: >-
      "Why'd they take you off the crime desk?" | ask Hazel what she'd put in my obituary | what were you doing down
      here at that hour
    try: >-
      pay some wharf kid to fetch it up | I borrow a big magnet from the scrapyard and lower it for the iron | bribe
      Lamb's diver to hand it to us instead | steal a pump and drain the slip | con the harbour police into searching
      for us | hotwire the dock crane and scoop up the whole bottom | phone the diver as Lamb and move the job to
      tonight
- scene: obstacles 27
  choices:
    Steer by the sounds: >-
      navigate by ear | I use the foghorn and the lapping water to keep my line | let the echoes guide me to the door
      | walk on, keeping the bell buoy to my left | can i find my way forward by hearing | click my tongue and
      echolocate along
    Go on hands and knees: >-
      crawl | I get down on all fours and feel for the edges | let's creep along the ground patting ahead of us | to
      hell with the trousers, I'm crawling there | grope forward like a baby | can we inch along on our knees
    Just walk: >-
      stride straight ahead and trust to luck | I stroll on as if it were broad daylight | keep going, whatever | one
      foot in front of the other, no fuss | march blindly forwrad | hands in pockets, I simply head for the door
    Stand still and sort out the noises: >-
      stop and work out what each sound is | I hold still and listen hard | nobody move, let me place what I'm hearing
      | pause to tell the echoes from the real thing | which noise is coming from where? I stay put and concentrate |
      freeze and take stock with my ears
    Sit down until it lifts: >-
      wait for the fog to clear | I park myself right here till I can see | it'll burn off by morning, let's sit it
      out | we're not moving until this soup thins | take a seat and let the weather pass | can we wait out the mist
  sorts:
    abandon: >-
      this mystery can solve itself, I quit the whole thing
    aside: >-
      where exactly are we | would a fall kill me outright
    cannot: >-
      I inhale all the fog in the city in one breath
    gesture: >-
      wring out my hat
    look: >-
      can I see my own hand | what does the air smell of | any glimmer of light ahead
    talk: >-
      "Miss Larkin, is that you moving or me?" | ask the heiress who cut her off | what's a girl like you doing out
      here
    try: >-
      tap ahead with an umbrella like a blind man | I toss pennies in front to find where the floor ends | rope us
      together and let my partner belay me | light a flare and follow the glow along the edge | use my pocket compass
      to hold a straight bearing | trick whoever's inside into opening up with a lantern | burn a rolled newspaper to
      see the path
- scene: obstacles 28
  choices:
    Get them all to let the tags lie: >-
      "Nobody bend down! Let him pick them up himself!" | I talk the dockers into refusing to scramble | organise a
      strike on the spot | convince all three hundred to leave the brass on the ground | can we get the men to fold
      their arms and not fight for it | solidarity time, no one touches a token
    Come up with a tag: >-
      I dive into the scrum and grab one | fight for a token | elbow everyone aside and snatch a brass disc out of the
      air | can i wrestle my way to one of those | In I go, and I'm not leaving the pile empty handed. | out-jump the
      other guys and catch a tag
    Ride in on a sling of bananas: >-
      I stow away in a cargo net of fruit | hitch a lift on the crane load | let the hoist swing me over the fence
      with the bananas | can we hide in the bunches and get winched inside | hop on that pallet of bannanas as it goes
      up | Cling to the produce sling and sail over the gate.
    Read the sailing board: >-
      check the ship schedule | I go over the list of arrivals and departures | what's chalked up about which boats
      leave today | look at the timetable by the gate | Let's see what vessels are posted and when they sail. | study
      the shipping notices
    Put a toothpick behind your ear: >-
      I tuck a toothpick over my ear so the boss knows I'll kick back | give the kickback signal | wear the little
      stick like the guys who always get hired | can i do the toothpick thing | stick a matchstick behind my ear and
      catch the foreman's eye | Show him the sign that says he gets a cut of my wages.
  sorts:
    abandon: >-
      to hell with the investigation, I quit for good
    aside: >-
      what is a shape-up | give me a hint
    cannot: >-
      lift the cargo ship out of the harbour with one hand
    gesture: >-
      I turn up my collar
    look: >-
      what does the hiring boss look like | is the fortune teller hurt | how high is the gate
    talk: >-
      "You all right, Madame? Didn't see that coming?" | ask the man next to me how long since he worked | I ask Zora
      about her days with the police
    try: >-
      climb the fence further down | I walk up with a clipboard as a customs inspector | file a penny down to pass for
      a tag | borrow a rowboat and come at the pier from the water | "Hire me or the crime commission hears about
      this." | crawl under a truck that's going in | have Zora scare the boss with a prophecy unless he takes me on
- scene: obstacles 29
  choices:
    Stamp it to pieces: >-
      I stomp until the concrete cracks | smash the tub with brute leg strength | pound my heels down and break it up
      before it hardens | strength check to kick the block apart | can I slam it on the floor till it shatters | bust
      out by stamping like a mad man
    Keep your feet moving, and leave the shoes: >-
      I wiggle my toes and slide out of my brogues | squirm my feet to keep it loose, then pull out in my socks | they
      can have the shoes, I work myself free of them | keep churning and slip out barefoot | "Shuffle, Kid, like
      roadwork, then step out of your boots." | can i wriggle my ankles and ditch the footware
    Get the sugar from their coffee into it: >-
      I tip the sugar bowl into the mix so it won't set | sweeten the cement | reach the goons' cups and dump the
      sweet stuff in the tub | sugar ruins concrete right? I hook those cubes over | scoot to the table and knock
      their sugar in | use what they left with their coffee to stop it curing
    Read the sack: >-
      what does the cement bag say | I crane to see the directions on the packaging | check the label for setting time
      | look at the print on that empty bag | can I make out the instructions on the sack | study the manufacturer's
      small print
    Let it set, and hop: >-
      I wait till it's solid and bounce out the door | allow it to harden, then jump along tub and all | sack race my
      way out once it's dry | we'll just wear the things and pogo off | can I leave with the block still on, in little
      leaps | Let it cure. I'll bunny hop to freedom.
  sorts:
    abandon: >-
      that's it, I'm through with this whole story
    aside: >-
      how many turns before it hardens | what does taking a dive mean
    cannot: >-
      I melt it with my laser eyes
    gesture: >-
      whistle a sad little tune
    look: >-
      where's the exit | are my hands tied | I listen for footsteps
    talk: >-
      "Which round did you go down in, Kid?" | ask the boxer what he did to upset Lorna | so Moran, come here often
    try: >-
      tip the chair over so the wet stuff pours out | I scream for the night watchman | grab the overhead chain and
      haul myself up and out | when they return I convince them Lorna called it off | knock the tap open and flood the
      tub to thin it | hook that crowbar over and pry my legs loose | bribe the first goon back to dig me out
- scene: obstacles 3
  choices:
    Climb it: >-
      I go up the fire escape | pull down the ladder and start climbing | five flights of bad iron, here goes nothing
      | can we just take the outside stairs | haul myself up the rickety thing | scale it carefully
    Cross from the next roof on a plank: >-
      lay a board over from the building next door | I get on the neighbouring rooftop and bridge the gap | walk the
      plank across the alley | let's find some lumber and come in from the roof opposite | could I balance over on a
      two-by-ten from next door | make a gangway betwen the roofs
    Go up as the man about the gas: >-
      pose as a meter reader | "Gas company, pal. Got a report of a leak on five." | I grab a clipboard and bluff in
      as the utility guy | pretend we're here to check the pipes | can i pass for the gasman | do the old repairman
      routine, say somebody smelled gas
    Look at the rust stains: >-
      examine the corrosion on the brickwork | where's it rusted worst | I study the orange streaks under the bolts |
      check the rust before trusting it | what do those brown marks down the wall tell me | eyeball the rotten patches
      on the ironwork
    Wait for the peanuts to run out: >-
      hang around till he finishes his snack | he'll have to go buy more sometime, so we wait | I loiter until the
      bag's empty | let the goon eat his way to the bottom and wander off | stake out the door till he's out of nuts |
      outwait peanut guy
  sorts:
    aside: >-
      who is Mother Gannon | why do we want that room
    gesture: >-
      light a cigarette
    go back: >-
      walk back to where we were before
    look: >-
      any lights on up on five | is the mug packing | what's in the alley
    rest: >-
      sit on a trash can and rest my feet
    talk: >-
      "Whose name is over your shop now, Sam?" | ask the florist where he was all that time | thanks, but I'll keep
      the coat
    try: >-
      slip the doorman a twenty | I tell him Mother Gannon wants him across town right now | jimmy a basement window
      and ride the dumbwaiter | phone in a fire and walk up in the commotion | show him my gun and suggest he take a
      stroll | shinny up the drainpipe | sneak in behind him while my partner asks for a light
- scene: obstacles 30
  choices:
    Get a boathook on the rail and rock it: >-
      hook the side of the boat and heave until he falls over | I snag the gunwale with a pole and shake | tip him out
      with the boathook | can i grab that gaff, catch the railing and set it rolling | rock the boat | latch on with
      the long hook and yank up and down so he loses his footing
    Swim round to the bow: >-
      slip into the water and come up at the front | I swim quietly to the end he isn't watching | he's in the stern
      so I'll paddle round and climb the nose | go underwater and board forward | shoes off, silent breaststroke to
      the prow | let's take a dip and get aboard from the far end
    Foul the propeller: >-
      toss a rope into the screw | I tangle the prop with her fishing line | jam the blades with an old net | can we
      snarl up the motor so it stalls | feed a mooring line under the stern until it wraps | gum up the propellor
    Watch him when a wake goes by: >-
      see how he handles the next swell | I wait for a tug to pass and study his reaction | is he really a sailor?
      watch him when the boat rolls | keep my eye on the guard as the wash hits | observe what he does with the gun
      when waves come | note whether captain hat turns green when it gets choppy
    Wait for him to run out of gas: >-
      let the engine idle itself dry | we sit here until his tank's empty | He can't burn fuel forever. I get
      comfortable. | wait till the motor dies | outlast his petrol | I do nothing until he has to come in and refuel
  sorts:
    abandon: >-
      to hell with this case, I'm leaving town forever
    aside: >-
      what is it we need off the launch | which end is the bow lol
    cannot: >-
      I walk across the top of the water like Jesus
    gesture: >-
      light a cigarette
    look: >-
      what name is painted on the hull | is that shotgun cocked | I look at the lady's fishing rod
    talk: >-
      "Catch much without a hook?" | ask Miss Roy how the divorce business is | nice boat, I call out
    try: >-
      take a running jump onto the deck | "Strake sent me, bring her alongside!" | get Marguerite to flirt him over to
      the dock | I yell that his boat's on fire | offer the guy fifty bucks to go for a walk | swing across on the
      cargo hoist | row up in a dinghy pretending to be harbour patrol
- scene: obstacles 31
  choices:
    Ask who is going to feed it: >-
      "Who'll feed the cat if you jump?" | I remind her she's got a pet waiting at home | ask what happens to her
      animal | who's going to put down its supper tonight, miss | bring up the little creature that depends on her |
      mention that someone has to look after the kitty
    Stay, for as long as it takes: >-
      I sit down nearby and keep her company | "I'm not going anywhere. We've got all night." | just be there with her
      until she's ready | no pressure, I remain by the rail however long she needs | keep vigil beside her | can i
      simply stick with her till dawn
    Show her that the figures clear her: >-
      prove from the books that she's innocent | I walk her through the ledger | "Look at the numbers. They point at
      Vance, not you." | explain that the accounts exonerate her | hold up the sums and show nobody can pin it on her
      | demonstrate the math is on her side
    Look at what she has put down: >-
      examine the things she left by the rail | what's next to her shoes | I glance over her belongings | check the
      little pile on the ground | is there a note or a purse there? I take a peek | inspect the stuff she set asside
    Send for her sister: >-
      get her sister down here | Marguerite, go phone the woman's sister | I have someone fetch her family | call the
      sibling | let's put a cab on the way for her sis | she needs her own kin, so I send word to them
  sorts:
    aside: >-
      what's the bookkeeper's name | can we tone this scene down a bit
    gesture: >-
      slowly take off my hat
    give: >-
      I lend Marguerite my overcoat
    look: >-
      how far down is it | is she holding on with both hands | has a crowd gathered
    take: >-
      pick up the dropped glove
    talk: >-
      ask Marguerite how long they've been out here | "Do you know her well, Miss Roy?" | whisper to my partner that
      I'm no good at this
    try: >-
      lunge and grab her wrist | I lie that Lorna Vance was arrested an hour ago | edge round behind and loop my belt
      through hers | get the fire brigade to spread a net below | offer her a new name and a ticket to the coast if
      she climbs back | hold out a cigarette so she has to come over for it | tell her I need her help to put Vance
      away, and coax her in
- scene: obstacles 32
  choices:
    Say that the rock was not on the chart: >-
      "That rock was never marked. It wasn't your fault." | I tell the old man the charts were wrong | assure him
      nobody could have known about the reef | can i say the thing he hit wasn't on any map | mention that the shoal
      was uncharted | Skipper, everyone knows the survey missed that ledge.
    Sit down and splice something: >-
      I pick up a frayed line and start mending it beside him | show him I know my ropework | take a seat and put an
      eye in a bit of hawser | can i braid two rope ends together so he takes me for a sailor | do some sailorly knot
      work where he can see | Settle on a bollard and work a long splise.
    Read the book over his shoulder: >-
      I sneak a peek at his log | lean in behind him and skim the entries | who needs talk, just look at what he's
      writing | can i steal a glance at the list of boats | stand at his back and make out the ledger | Crane my neck
      for a view of the notebook.
    Ask along the wharf about him: >-
      I question the fishermen about the old guy | get his backstory from the dockhands | canvass the waterfront |
      let's see what the locals on the pier know about this pilot | can i ask around the bait shops what his deal is |
      Work the quay for gossip on the man.
    Sit beside him and say nothing: >-
      I just keep him company in silence | take the other end of the bench and watch the water with him | share the
      quiet until he speaks first | can we sit there mute for as long as it takes | plop down next to the old salt,
      mouth shut | No questions. I stay at his side and wait.
  sorts:
    aside: >-
      what does a harbour pilot do | which boat are we interested in
    give: >-
      I buy a paper off the boy
    look: >-
      what boats are out there now | how much is left in the bottle | I look at the old man's face
    take: >-
      pick up the cork
    talk: >-
      "Where does a kid your age get liquor?" | ask Peanut how the papers are selling | remark to my partner that it
      smells like rain
    try: >-
      snatch the logbook and run | I offer him fifty dollars for last night's entries | row up in a dinghy and hail
      him from the water | claim to be from the Coast Guard | name a passing boat wrong so he has to correct me |
      "Talk, grandpa, or the book goes in the harbour." | belt out a shanty until he joins in
- scene: obstacles 4
  choices:
    Give the other widow your arm: >-
      I escort the mistress in | offer my elbow to the second woman in black | "Allow me, ma'am," to the wife nobody's
      acknowledging | can i walk in as the other widow's companion | there's a spare widow? I squire her to the
      graveside | Link arms with the dead man's lady on the side.
    Step in when a bearer tires: >-
      I take over a corner of the coffin when someone flags | sub in as a pallbearer | wait for one of them to stumble
      then get my shoulder under the casket | "Let me spell you, pal, that looks heavy." | can i relieve the guy who's
      sweating and help carry | swap places with the most exausted carrier
    Join the line and say the right thing: >-
      I queue up with the mourners and offer condolences | "Sorry for your loss. He was a prince." | pay my respects
      like I knew him | get in the receiving line and murmur something suitable | can we file past the family with the
      proper platitudes | Wait my turn, shake hands, tell them he's in a better place.
    See who is not being spoken to: >-
      I watch for whoever's getting the cold shoulder | spot the outcast | which mourner is everybody avoiding | read
      the crowd for someone being snubbed | Is anybody standing alone and frozen out? I look for them. | pick out the
      pariah among the guests
    Follow it to the cemetery and back: >-
      I trail the procession all the way there and home again | tag along behind the hearse for the round trip | we
      ride at the end of the cortege and wait till it's all over | can i just stick with the convoy to the graveyard
      and return with it | go the whole distance, burial and back | Keep pace with the motorcade out to the boneyard,
      then back to town.
  sorts:
    aside: >-
      who is Commissioner Strake | why do I need this man again
    gesture: >-
      I take off my hat
    go back: >-
      let's go back where we came from
    look: >-
      read the ribbons on the wreaths | what's the casket made of | which corner is my guy carrying
    rest: >-
      lean on the railings and rest for five minutes
    talk: >-
      "Make sure of what, kid?" | ask the newsboy how the captain died | how's the family, Peanut
    try: >-
      grab a wreath and pose as the florist's driver | I pay the kid to slip my man a note | put my collar on
      backwards and pass for a priest | flash a fake badge and say the commissioner sent me | faint dramatically right
      in front of the coffin | hide in one of the flower cars | I bribe the undertaker for a minute alone with him
- scene: obstacles 5
  choices:
    Kick through the back seat: >-
      I brace and boot my way into the cabin | stomp the partition till it gives | both feet against the upholstery,
      hard as I can | can we bust out forwards through the rear bench | "Mind your head, Hazel." I hammer the seatback
      with my heels | smash thru into the passenger side with my legs
    Work the latch with a collar stay: >-
      I pick the lock with the stiffener from my shirt | jimmy the catch | slide that little strip out of my collar
      and fiddle the mechanism | lockpicking on the lid, quietly | can I pop the trunk with a thin bit of metal from
      my clothes | tease the latch open with my coller stay
    Short the tail lights to the horn: >-
      I cross the wires so the car starts honking | rig the brake lamp wiring to set off the horn | rip out the rear
      light cables and make this thing blare | can i mess with the electrics to raise a racket | splice the bulb lead
      to the klaxon and wake the neighborhood | A little hotwiring. Let's make it beep till somebody comes.
    Feel round the inside: >-
      grope about in the dark | I run my hands over everything in here | pat around for a tire iron or anything | what
      can my fingers find in this trunk | search the space by touch | fumble along the floor and corners to see what
      we've got
    Lie still until somebody steals the car: >-
      in this neighborhood it'll get boosted, so we wait | keep quiet and hope for a car thief | I don't move a muscle
      till some punk drives off with us | "Relax, Hazel. Someone's bound to swipe this heap." | just lay here until
      the vehicle gets nicked | can we stay put and let a joyrider rescue us
  sorts:
    aside: >-
      do I still have my gun | wait how did I end up here
    gesture: >-
      groan softly
    go back: >-
      go back to the street we were on before
    look: >-
      listen to the two men arguing | what does it smell like in here | is any light coming in
    rest: >-
      I close my eyes a minute to let the headache ease
    talk: >-
      "Hazel, that's my ear." | whisper, how did they get you | ask her if she's written mine yet
    try: >-
      I yell to the goons that I'll pay double what Crane does | play dead and bolt the moment they lift the lid |
      rock the car till it rolls off down the hill | imitate a police radio to scare them away | crank the jack
      against the lid until it bursts | holler that Hazel's stopped breathing so they open up | peel up the floor and
      drop out through the spare wheel well
- scene: obstacles 6
  choices:
    Offer to read something for her: >-
      "Got a letter you can't make out, kid? I'll read it to you." | I offer to help the girl with the words on that
      paper | she can't read, can she. volunteer to do it for her | read her note aloud as a favour | trade my reading
      skills for passage | tell the little lady I'm good with print if she has anything needs reading
    Beat their best at pitching pennies: >-
      challenge their champ to a coin toss against the wall | "Closest to the bricks wins. I win, we walk." | I dig
      out a cent and take on their top player | pitch pennies | can i play them at their penny game for the right to
      pass | let's show these punks how we lagged coins in my day
    Take the dare: >-
      "Name it. I'm no chicken." | I do whatever stunt they challenge me to | accept the dare | double dog dare?
      you're on | prove my guts by going through with their test | fine, I'll do their stupid initation
    Find out who gives the orders: >-
      work out which kid is the boss | I watch who the others glance at before they speak | "Who's in charge of this
      outfit?" | identify the ringleader | take me to your leader, shorty | figure out the pecking order in this gang
    Wait until they are called in to supper: >-
      hang around till their moms yell for them | they'll all go home at dinnertime so we wait | I lean on a lamppost
      until the streetlights come on and they scatter | wait for supper | let mealtime clear the block for us | sit on
      a stoop til the brats get called indoors
  sorts:
    aside: >-
      who is Lorna Vance | whats pitching pennies
    gesture: >-
      wink at the smallest one
    go back: >-
      we turn back the way we came
    look: >-
      how many are up on the roofs | is the old soldier tied up | read the chalk on the sidewalk
    rest: >-
      take five on the curb
    talk: >-
      "They treating you all right, Corporal?" | ask Tibbs how his name got on the memorial | why are you lot called
      the Dukes
    try: >-
      offer them a dime a day to switch sides | "Truant officer! Scram!" | I grab a trash can lid for a shield and
      rush the rope | go up the fire escape and around them | say there's free ice cream two streets over | threaten
      to tell every one of their mothers | sneak through the back yards and untie the corporal on the way
- scene: obstacles 7
  choices:
    Offer to mind the door a minute: >-
      "You look beat, buddy. Go take five, I'll watch it." | I volunteer to cover for the bouncer | tell him I'll hold
      his post while he hits the john | can i offer to take over the slot for a bit | suggest he grab a drink while I
      keep guard | say I'm happy to spell him
    Go in behind a crate of ice: >-
      I carry in a block of ice like a delivery man | follow the iceman through | hoist a box of ice to hide my face
      and walk in | "Ice for the bar! Open up, it's dripping." | let's tag along with the ice delivry | use the cold
      crate as cover
    Guess who sent you: >-
      "Joe sent me." | drop a likely name | I take a stab at who'd vouch for me | say I'm a friend of Lefty's and hope
      there is one | bluff a referral from some regular | can I make up who told me to come
    Watch who does get in: >-
      hang back and see who they admit | I observe the next few customers at the door | what sort of people are
      getting through | let's note what the successful guests do | lean on the wall and clock everyone he opens for |
      keep tabs on the folks being let inside
    Wait for the weekly raid: >-
      sit tight until the cops bust the place | we go in when the police do | I kill time till the vice squad's
      regular visit | the law kicks that door every week, let them do it for us | hold out for the raid | can we stick
      around till the bulls show up
  sorts:
    aside: >-
      how much cash do I have on me | what year is it
    attack: >-
      I slug the judge
    cannot: >-
      melt the steel with my laser vision
    gesture: >-
      wink at the slot
    look: >-
      what colour are the eyes | can I hear music through the steel | check out the judge's current hat
    talk: >-
      "Got a fourth hat, Your Honor?" | ask the old man if he misses the bench | whose birthday is it, I ask the eyes
    try: >-
      fold a fifty and push it through the slot | I stick my revolver in the peephole and say open | flash a fake
      health inspector badge | crawl in through the ventilation | pull the fuse so they all come out | pick the lock
      once the slot shuts | blow smoke under the door and holler fire
- scene: obstacles 8
  choices:
    Put your hat down on his cigarette case: >-
      I casually cover his shiny smoke case with my fedora | drop my hat over the thing he's using as a mirror | he's
      reading cards off that silver case, so block it with my hat | can i park my lid on top of his cigarettes | "Mind
      if I set this here?" The hat lands right on the case. | hide his shiner under my trilby
    Cheat better: >-
      I deal from the bottom | out-cheat the guy | palm a couple of aces and beat him at his own crooked game | can I
      stack the deck slicker than he does | Two can play dirty. I mark the cards. | sleight of hand to rig the hand in
      my favuor
    Bet everything, without looking: >-
      all in blind | I shove my whole stack forward and leave my cards face down | "The lot. No, I don't need to see
      them." | wager every cent sight unseen | can i go for broke without peeking at my hand | yolo the entire
      bankroll on cards I haven't turned over
    Stand behind him for a hand: >-
      I watch one round from over his shoulder | kibitz at his back | drift round behind his chair and see how he
      plays | can i observe a deal from the rear before I sit | Let's hover in back of the guy for a bit and study his
      cards. | take up a spot behind the gambler for one pot
    Lose to him until he likes you: >-
      I throw hand after hand to get on his good side | let him win till we're pals | play the cheerful sucker all
      night | can we butter him up by dumping money to him | "You're too good for me, mister!" I keep folding winners
      so he warms to me. | tank on purpose and make friends
  sorts:
    aside: >-
      how much cash is on me | who's Everett Thayer
    attack: >-
      I sock the card sharp on the jaw
    cannot: >-
      use my x-ray vision on the deck
    gesture: >-
      loosen my tie
    look: >-
      what game are they playing | I take a look at those cuffs | how much is in the pot
    talk: >-
      "Tough luck about the shoes, ma'am." | ask Mrs Adeyemi what she's found in the trash lately | say good evening
      to the table
    try: >-
      I play it straight and count the cards | grab his wrist and shake the aces out of his sleeve | threaten to tell
      Thayer where the money's going | pick his pocket for the thing while he's raking in chips | yell that it's a
      raid and snatch it in the confusion | keep topping up his whiskey till he gets sloppy | have the cleaning lady
      signal me what he's holding
- scene: obstacles 9
  choices:
    Walk it off, and keep walking: >-
      I get up and pace until the stuff wears off | one foot in front of the other, don't stop | con save, march the
      dope out of my system | "Keep me moving, Lou." We do laps | stagger out the door and round the block as many
      times as it takes | can i just power through by staying on the move
    Get behind the bar and find the cure: >-
      I vault the counter and hunt for the antidote | raid his shelves for something to counteract it | he must keep a
      remedy by the knockout drops, go get it | rummage among the bottles for whatever undoes a mickey | can I get
      round to the bartender's side and mix myself an antedote | scramble over and grab the stuff that'll sober me
    Fall down early, and listen: >-
      I fake passing out and eavesdrop on the call | play possum | slump to the floor before it really hits, ears open
      | pretend it's already worked so they talk freely | can I take a dive now and hear what he tells Strake | keel
      over on purpose and catch what's said
    Watch where the barman's eyes go: >-
      I follow the bartender's gaze | what does the guy on the phone keep glancing at | track his eyes | see which
      shelf he looks toward when he's nervous | insight on the barkeep, where's his attention drifting | keep my
      blurry sight on him and note what he checks
    Let it take you: >-
      I give in and black out | stop fighting it | "Goodnight, Lou." I let the dark close over me | fine, go under and
      see where I wake up | surrender to the drug | might as well finish the glass and pass out for real
  sorts:
    aside: >-
      am I poisoned, mechanically speaking | who's Commissioner Strake
    attack: >-
      I throw a punch at the bartender
    cannot: >-
      I stop time with my mind
    gesture: >-
      loosen my tie
    look: >-
      sniff what's left in the glass | who else is drinking in here | what time does the clock say
    talk: >-
      "Lou, why do you sound so far away?" | ask the ex-cop how much was in that envelope | tell the barman his
      whiskey's lousy
    try: >-
      stick two fingers down my throat | I jab a fork in my thigh so the pain keeps me awake | Lou, slap me as hard as
      you can and don't stop | dunk my head in the ice bucket | chug the nearest customer's black coffee | recite the
      times tables to hold my mind together | crack the smelling salts from my pocket under my nose
- scene: rivals 0.0
  choices:
    Pick up what he puts down: >-
      follow the cop and pocket everything he plants | I collect each item as soon as he moves on | clean up behind
      the flatfoot | tail him round the room, palming the evidence | let's make sure the raid finds nothing, gather it
      all up | he drops it, i scoop it | quietly retreive the planted stuff
    Tell the photographers a better story: >-
      give the press a juicier scoop | "Boys, want a real front page? Crooked cop, paper bag." | I spin the camera
      guys a yarn that beats this raid | tip off the newsmen about a bigger scandal | let's feed the shutterbugs a
      different angle | can i sell the reporters on a hotter headline | pitch the papers something more worth their
      flashbulbs
  sorts:
    look: >-
      what's his badge number
    talk: >-
      "Brought your lunch, officer?" | ask the barman if he's been raided before
    try: >-
      slip the patrolman a fifty to forget his errand | I lock the cop in the coal cellar
- scene: rivals 0.1
  choices:
    "Find where {person} really was": >-
      dig up Eddie's alibi | I trace her actual movements on the night of the murder | ask around the bars to
      establish where he was | let's prove the kid was someplace else | can i find somebody who saw Rita across town |
      legwork time, track down his real whereabouts | check cab logs and ticket stubs to place him that evening
    Have a word with the witness: >-
      take the witness aside for a quiet chat | I lean on the guy who's meant to identify him | "You sure about that
      face, pal? Perjury's five years." | talk the eyewitness out of it | can I get a minute alone with the woman
      they're coaching | corner the witness and set him straight | we have a little talk with their star witnes
  sorts:
    look: >-
      does the witness seem nervous
    talk: >-
      chin up Eddie, want a smoke? | ask the cop who died
    try: >-
      bribe the desk sergeant to lose the file | I swap Eddie for a lookalike
- scene: rivals 0.2
  choices:
    Call in an officer in trouble, across town: >-
      phone in a fake cop-down on the far side of the city | I find a call box and report a patrolman being shot at
      the docks | "Officer needs assistance, Ninth and Canal, hurry!" | pull him away with a bogus police distress
      call | get on the radio and say one of theirs is getting beaten uptown | lets hoax dispatch about a policeman in
      danger miles away | drop a nickel, ten-thirteen over the river
  sorts:
    look: >-
      which windows can be seen from that spot
    talk: >-
      "Nice night for it, Sarge." | ask the policeman for the time
    try: >-
      park a furniture van right in his line of sight | I threaten to tell his captain about his gambling
- scene: rivals 1.0
  choices:
    Swap the cans for water: >-
      switch his cans for ones full of water | I dump the gasoline and refill them at the tap | replace the so-called
      polish with water | can we trade the tins when he goes back to the truck | let the firebug splash plain water
      around, I change the cans | water in, kerosene out | Dot, keep watch while I sub in water cans
    Pass the hat for the arrears: >-
      take up a collection to cover the debt | I ask everyone to chip in for the back payments | whip round | "A
      dollar each, folks, and we can pay what's owed." | can we raise the overdue money from the neighbours | send my
      fedora round the regulars | crowdfund the missed protection money
  sorts:
    look: >-
      smell one of the cans
    talk: >-
      what happened to your eyebrows, buddy | ask the owner if she ordered any polish
    try: >-
      I lift his matches and lighter | phone the fire marshal and get the guy pinched
- scene: rivals 1.1
  choices:
    See to the car: >-
      slash the limo's tyres | I disable the sedan | jam a potato up the tailpipe | scatter nails under its wheels |
      let's put that motor out of action | pop the hood at the lights and rip out the wires | take care of the vehical
      so it goes nowhere
    "Take {person}'s arm and keep walking": >-
      link arms with her and stroll on | "There you are, darling!" I hook his elbow and don't slow down | fall in
      beside Vera and steer her along the sidewalk | I walk him on past like we're old pals | eyes front, hold on to
      me, we're not stopping | escort her down the street arm in arm | can i catch his sleeve and just carry on
      casually
  sorts:
    look: >-
      get the plate number
    talk: >-
      call over to Vera, friends of yours? | ask the newsboy whose car that is
    try: >-
      I blow a police whistle to spook the driver | get in the back seat myself and offer the boss a deal
- scene: rivals 1.2
  choices:
    Send him home with a thick ear: >-
      clip him round the ear and send him packing | I cuff the punk and tell him to run back to uncle | smack the
      nephew upside the head | rough the kid up just enough that he leaves | can i box his ears and throw him out | Go
      home, sonny. I give him a slap to take along. | wallop hook boy and boot him out the door
  sorts:
    look: >-
      size up the nephew
    talk: >-
      how many cousins have you got | ask the young man where he got that hook
    try: >-
      tell him his uncle wants him across town right away | I pay the kid twenty to forget the address
- scene: rivals 2.0
  choices:
    Get it listed as a landmark: >-
      have the building declared historic | I file for heritage protection at city hall | call the preservation
      society and get a plaque put up | they can't tear down a monument, so let's register it as one | claim a
      president slept here and apply for protected status | can we get it on the historical register | push through
      the landmrk paperwork
    Catch him with the rat: >-
      grab the inspector red handed | I seize his wrist with the rodent still in it | "Is that your rat, sir?
      Everybody, look!" | snap a photo as it comes out of his case | bust the guy in the act of planting vermin | nab
      him before he can shut the briefcase on its tail | lets get witnesses over while he's still holding the animal
  sorts:
    look: >-
      read the clipboard over his shoulder
    talk: >-
      ask the landlady if she owns a cat | "Which department are you with?"
    try: >-
      offer the inspector an envelope to pass the building | I steal his report and forge a clean one
- scene: rivals 2.1
  choices:
    "Keep {person} from getting angry": >-
      calm Walter down | "Easy, Mae. They want you to blow up. Just breathe." | I help the old man hold his temper |
      keep her cool and answering politely | can I soothe him so he doesn't snap | put a hand on his shoulder and talk
      him down | make sure she doesnt rise to the bait
    Ask to see their licences: >-
      let's see your medical licenses, gentlemen | I demand their credentials | ask the overcoats for proof they're
      doctors | you two got any ID | can i make them show their certificates | challenge the pair to produce papers to
      practise | card them both
  sorts:
    look: >-
      is there a van outside
    talk: >-
      ask the two men who their tailor is | Mae, how long have they been here?
    try: >-
      hustle Walter out by the fire escape | I threaten to put both their names in the morning paper
- scene: rivals 2.2
  choices:
    Alter the work order: >-
      change the street name on the crew's paperwork | I doctor the foreman's docket | forge a new address on the job
      sheet | let's amend the permit so they dig outside the mayor's house | can i fiddle the date on their
      instructions to next year | turn the 3 into an 8 on the work ticket | rewrite the roadworks form while he's
      unloding
  sorts:
    look: >-
      count the workmen
    talk: >-
      how long's this job going to take, pal | ask the foreman what's meant to be wrong with the road
    try: >-
      talk the diggers into going on strike | I drive off with their truck and all the tools
- scene: rivals 3.0
  choices:
    Show him the other three: >-
      I show the owner the three other men she's done this to | tell him he's number four and prove it | lay out the
      photos of her previous three suckers | let him meet the other three | can we show the guy the three who signed
      before him | "You're not the only one. Here are three more." | put the evidence of her other fellows in front of
      him
    Let him talk until he hears it: >-
      let the owner go on until he realises how it sounds | I just listen while he explains it to himself | keep him
      talking till the penny drops | say tell me all about her, and wait for it to dawn on him | can i nod along until
      he catches on | stay quiet and let the poor sap hear his own story | draw him out so he works it out himslef
  sorts:
    look: >-
      look the lawyer over
    talk: >-
      what's that tune you're humming | ask the attorney which firm he's with
    try: >-
      steal the deeds from the lawyer's briefcase | I convince the lawyer the building is condemned
- scene: rivals 3.1
  choices:
    Lift the gun: >-
      pick his pocket for the pistol | I hug her and come away with the revolver | palm the piece without him noticing
      | bump into Eddie and relieve him of the heater | can i sneak the weapon out of that coat | sleight of hand on
      the gun | dip in and swipe the thirty-eight
    "Tell {person} what comes next": >-
      explain to him that he'll be the one who hangs | "First the cuffs, then the trial, then the chair. And she won't
      visit." | I lay out exactly how this ends for the fall guy | spell out the consequences to Eddie | walk her
      through what happens once the cops find it on her | let the poor sap know how the rest of the story goes |
      describe the next twenty years of his life to him
  sorts:
    look: >-
      how big is the bulge in his coat
    talk: >-
      "You look pleased with yourself, kid." | ask him if he's had any supper
    try: >-
      I lock Eddie in the washroom until it's all over | blackmail the real shooter into taking it back
- scene: rivals 3.2
  choices:
    Introduce the admirers to each other: >-
      get all her boyfriends to meet | I bring the college kid over to the other suitors | "Chip, meet Buddy. He's her
      one true love too." | let the lovesick boys find out about one another | can we round up the admirers and make
      introductions | gather her beaus so they compare notes | show golf boy who else she's stringing along
  sorts:
    look: >-
      watch him pace for a bit
    talk: >-
      what's your handicap, son | ask the boy what he's studying
    try: >-
      I wrestle the golf club off him | tell the kid the dean is on his way with the cops
- scene: rivals 4.0
  choices:
    Get at the type: >-
      sneak into the print shop and reset the story | I mess with the letters before the paper goes to press |
      scramble the typesetting | let's swap the address in the printer's forme | can i tamper with tomorrow's front
      page in the composing room | tip the trays of lead slugs on the floor so it can't be printed | get to the
      linotype and chnage the headline
    Fill his notebook with bishops: >-
      invite a load of clergy to walk in the front door | I parade the most respectable people in town past him | give
      the snoop a list of churchmen too holy to print | let's get every priest and judge we know to drop by | dress
      our friends as bishops and send them in one by one | ring the cathedral and have the top brass over for tea |
      swamp his list with untouchable dignitaries
  sorts:
    look: >-
      does he have a press card in his hat
    talk: >-
      "Writing a novel, mister?" | ask the doorman when that guy showed up
    try: >-
      snatch his notes and burn them | I tell the watcher I'll break his fingers if he stays
- scene: rivals 4.1
  choices:
    "Help {person} tell it first": >-
      help Vera go public before they can | I persuade him to come clean himself | get ahead of the story, we take her
      to the papers | "Tell them yourself and they've got nothing. I'll be right beside you." | can we draft his
      confession and beat the blackmailer to it | stand by her while she owns up to her family | spill the secret
      first so it's worthless
    Steal the original from the messenger: >-
      pick the courier's pocket for the original | I bump the delivery boy and lift the real document | swipe the
      master copy off the runner | let's intercept the messenger and pinch the proof | can i nab the original before
      it's delivered | tail the errand boy and filch the envelope | rob the messanger of the real letter
  sorts:
    look: >-
      read the slip over her shoulder
    talk: >-
      where were you planning to go, Vera | ask him if he's eaten today
    try: >-
      I blackmail the blackmailer right back | spread word that the whole thing is a forgery
- scene: rivals 4.2
  choices:
    Lose the bundles: >-
      dump the newspapers in the river | I make the stacks vanish before anyone cuts the string | toss them on a
      passing garbage truck | let's hide the whole delivery down a coal chute | can i cart off the reward notices and
      ditch them | get rid of those papers | kick the bundels into the storm drain
  sorts:
    look: >-
      how much are they offering on the top copy
    talk: >-
      ask the newsie when he opens up | "Would you turn me in for that, Lou?"
    try: >-
      I phone in dozens of false sightings of myself | disguise myself so I look nothing like the picture
- scene: rivals 5.0
  choices:
    Open the shoebox: >-
      lift the lid carefully | I open it up and try to defuse it | take the top off the box and see to the wires |
      let's get inside that package | can i disarm the thing right here | stand back everyone, I'm opening it | undo
      the string and ease the box open
    Run it to the water: >-
      grab the box and sprint for the harbour | I chuck it in the river | leg it to the pier and throw the thing off |
      get that bomb into the bay, fast | can I carry it to the canal before it blows | Out of my way! I dash for the
      docks with the parcel. | run it outside and dunk it
  sorts:
    look: >-
      listen for ticking
    talk: >-
      ma'am, who was sitting here earlier? | ask Dot if she's scared
    try: >-
      yell fire and clear the building | I heap mattresses and sandbags over it
- scene: rivals 5.1
  choices:
    "Put {person} in the obituaries": >-
      fake her death in the morning paper | I phone in a death notice for Benny | nobody questions a corpse, so let's
      print that he died | write up a phony obit | get the newspaper to report she passed away on Tuesday |
      "Peacefully, at home, no flowers." Run it under his name | can we have him listed among the deceased
    "Get {person} out through the kitchen": >-
      hustle him out the back past the cooks | I lead her through the swing doors and out by the bins | Benny, get up
      slowly, we're leaving via the kitchen | sneak him off between the stoves | use the chef's exit to slip her away
      | lets smuggle the guy through the scullery to the alley | whisk her out thru where they wash the dishes
  sorts:
    look: >-
      any initials in the hatband
    talk: >-
      did you see who hung that up | ask the waitress what's good tonight
    try: >-
      I find the little man and pay him to drop it | sit down and pass myself off as Benny
- scene: rivals 5.2
  choices:
    Warn the landlady about him: >-
      tell the landlady her new lodger is a gunman | I knock and tip off the woman who runs the house | "Ma'am, that's
      no trombone in your tenant's case." | let the old lady know who she's rented to | can we put the owner wise
      about the guy upstairs | give the housekeeper an earful about him so she throws him out | alert landlady re the
      sniper
  sorts:
    look: >-
      any movement in that top window
    talk: >-
      ask the newsboy what rooms go for round here | Dot, ever lived on this street?
    try: >-
      climb up and board over the window | I break into the top room and take the firing pin from his rifle
