# Model-written and model-labelled. They belong to no scene. See README.md.
aside inventory: >-
  what items am i carrying | what did we bring with us | do I have anything useful | any money on me | have I used the
  potion yet | who is carrying the map | what is left in my bag | have we got any rope left | remind me what's in my
  pockets | do we still have the grenade | how much food is there in our packs | list my equipment | am I armed | what
  weapons have I got | did I pick up the key earlier | show our supplies | how many arrows do I have left | is the
  letter still on me | what have I got that could help here | check my stuff | what am I wearing | do I own a lantern
  | how much cash do we have between us | what's my companion carrying
aside sheet: >-
  how injured am I | how is the party doing | what is my character good at | what kind of hero am I | how tired am I |
  how many of my men are left | what are my abilities | is anyone on our side hurt | what's my strength score | which
  powers have I not used yet | how many wounds can I still take | am I close to dying | what class am I playing | tell
  me about my character | what are my companion's skills | how are my units holding up | condition of the squad |
  what's my bonus for climbing | am I any good at lying | have I used my special move | how much damage have I taken |
  wait, so I'm a robot? | hang on, am I a man or a woman | do I know any magic | how much experience have I got |
  current health please | what is everyone's status | which of us is the strongest | how many luck points remain | am
  I still cursed | is the poison doing me any harm | what's my armour | how many of the enemy are left | how wounded
  is the boss | what's wrong with me
aside recap: >-
  what has happened in the story | what have we learned | I forget what is going on | what was that again | I lost
  track of the plot | what did I miss | bring me up to speed | it's been a week since I played, where were we | go
  over the story for me | how did we end up here | what clues have we found | sum up the last scene | what did she
  tell us earlier | refresh my memory | what was it I promised | what happened in the previous chapter | could you run
  through it all again | what do we know at this point
aside goal: >-
  what is our objective | how much time do we have left | are we near the end | why do I need this | how do I win | is
  there a deadline | what is the plan | how am I doing so far | where are we headed | why are we here | how close are
  they behind us | how long is this adventure | how long until dawn | how many hours before the ship leaves | what are
  we trying to achieve | how far along are we | how many scenes are left | are we running out of time | how full is
  the danger clock | what's the alarm at now | how long have we got till nightfall | what are the stakes | remind me
  what the job is | are we winning | how near are we to losing | what's still on my to-do list | how much further is
  it to the end | how long before they get here | what is the countdown at | what do I have to do to finish this part
  | so I'm supposed to steal it, is that right? | is this the last scene | how long is it until midnight | how long
  before the giant gets here | remind me why we're doing this | how far behind are they now | is there a happy ending
aside who: >-
  who is in my party | who is here with me | who have we met | who are all these people | which characters are in this
  scene | who's travelling with us | remind me who the captain is | who was Aldous again | which one is the innkeeper
  | is anybody else around | who can I talk to here | list the NPCs | who's on my side | I've forgotten who Mira is |
  sorry, who was the one with the hat | what is the Guild again
aside where: >-
  where am I exactly | describe the scene again | what is this place | can you repeat the description | read that last
  part again | set the scene for me once more | where are we right now | say that again, I missed it | what's the
  situation
aside options: >-
  what am I allowed to do | whose turn is it | what are the choices | how do I play | I am confused | what do I type |
  show the menu again | do I have to pick a number | can I type anything I like | is this an AI | I've never played
  one of these before | what commands are there | oops, typo | sorry, wrong window | ignore that last message | this
  game is great | lol that was funny | that's not what I meant | you misunderstood me | this is boring | I love this
  story | that seems unfair | are you still there | can I do something that isn't on the list | what sort of things
  can I say | what moves do I have this round | can I play as someone else | one sec, phone's ringing | how do I
  change the difficulty | can I turn off the dice | make the descriptions shorter | is there a manual | who goes next
  | out of character, how does this work | how do I load my game | what happens if my character dies | nice writing |
  good game | thanks, that was fun | can you be less wordy | can we play a different story | this bit is really moving
aside hint: >-
  what should I do now | how likely is this to work | what happens if I fail | I need a hint | which is the best way |
  what do the percentages mean | is it risky | which option is safest | what would you recommend | point me in the
  right direction | no idea how to get past this | what's the catch with the second option | how hard is the jump |
  what number do I need | what do I roll for that | what are the odds of talking him round | is it easier to sneak or
  to fight | which skill does option two use | does this decision matter | what's the downside of waiting | can I try
  again if it goes wrong | would a rope give me a bonus | who has the best chance at this | is there a penalty for
  that | how do the two paths differ | why did I fail that roll | what was the result of the dice | can my friend
  assist with the check | do I get advantage here | what does a partial success get me | how many dice is that | is
  rolling low good | how is armour calculated | how does healing work | can I use a token after rolling | what counts
  as a critical | how does turn order work | is fleeing allowed by the rules | what's the DC | if I miss this roll,
  does it break | how much damage does a sword do | does fire hurt them more | what's my chance of convincing him |
  what do I have to beat for the window | will I lose time by going round | how does cover work | why does it matter
  if they see us | is there a way to win without fighting | I'm not sure I follow how resting works | give me a nudge
  | give me a clue please | what does being hidden do
look: >-
  have a gander at it | keep an eye on the door | run my eyes over the room | crane my neck to see | try to make out
  what it is | get a better view | pay attention to the details | do I notice anything unusual | turn the coin over in
  my hands | anything useful lying around | roll perception | shine a light on the wall | leaf through the ledger |
  flip through the pages of the diary | skim the notice on the board | browse the shelves | I go through the pockets
  of the jacket | take in the view from the top | I give the statue a once-over | what does the inscription say | how
  tall is the tower | how deep does the water look | is the door locked | are there any footprints in the dust | does
  the bridge look safe | does the cart have a driver | does he seem armed | what colour is her cloak | where is the
  noise coming from | where exactly is the rope tied | what's inside the crate | what's behind the curtain | what is
  the guard doing | how many horses are in the stable | is there a window | can I see the far bank from here | can I
  still hear them | any markings on the blade? | anything written on the back? | what's he holding | how far away are
  the riders now | which way is the wind blowing | why is the floor wet | what are the walls made of | how old does
  the building look | what kind of birds are those | what's that smell | is the fire still burning | what condition is
  the boat in | who is the letter addressed to | what's being served for dinner | I lean over the edge and peer down |
  I crouch and inspect the tracks | I walk over to the shelf and read the titles | I hold the bottle up to the light |
  I run my fingers over the carving | I put my nose to the cup and sniff | stand still and listen to the night | I
  watch the sentries for a while | scope out the camp through my spyglass | I follow the cable with my eyes | count
  the guards | I take a long hard look at the stranger | check the ceiling | I glance back over my shoulder | tell me
  more about the painting | describe the old man | I want a closer look at that machine | lets see what's on the table
  | I tap the barrel to hear if it's full | study her face | I look for anything out of place | what do the prisoners
  look like | is she breathing | how heavy does it look | has the fog lifted | do the stairs go all the way up |
  what's the expression on his face | I poke my head round the corner | eyeball the distance | trace where the pipes
  lead | check out the merchandise | what's up there on the ledge | how close is the water now | I run my eye down the
  list | I crouch and touch the ground | I shade my eyes and scan the horizon | how far up does the water come | how
  much of the wall has he built | how fast is it moving | how is she tied up | what's holding it in place | what does
  the price list say | how often does the light come round | how is the gun mounted | who is that standing by the well
  | have a read of the poster | I walk up to the gate and have a good look at the lock
talk: >-
  tell him not to worry | complain to the driver about the weather | let her know that it is safe | I am sorry about
  your brother | good luck everyone | shout hello to the fisherman | curse at him for being useless | offer the widow
  my condolences | make conversation with the barman | nice to meet you | check in with Mira | tell him about my past
  | comfort the child | share a story with the old soldier | remark that it is a fine day | well done, all of you |
  find out from the clerk what happened | see if the beggar knows anything | get Aldous's opinion | I want to know his
  name | Mira, are you hurt? | Aldous, what do you make of this | how long have you lived here | why are you helping
  us | what's your name, friend | do you know the way to the mill | where did you get that scar, sergeant | who's in
  charge here, I ask | have you seen a tall man come through | "We mean you no harm." | "That's a fine horse you
  have." | "I don't believe a word of it." | "Thank you, I won't forget this." | "What happened to this place?" | "No.
  I'd rather starve." | Mira, stay close to me | Aldous, hang on, we're nearly there | keep your head down, lad |
  don't be afraid, little one | easy there, good dog | bless you | after you, madam | good evening to you, sir | I say
  goodbye to the ferryman | I yell at the boy to be careful | I whisper to Mira that I don't trust him | I call across
  to the shepherd and ask about the road | ask the priest whether he has heard the rumours | I ask her how she's
  feeling | I question the stable hand about last night | I enquire after his health | I tell the guard I like his hat
  | I tell her that we came from the coast | I tell the children everything will be fine | I warn the others about the
  loose step | I introduce myself and my friends | thank the cook for the meal | apologise for barging in | I
  congratulate him on his promotion | I tease Mira about her singing | chat with the locals | how much do you want for
  it | what are you doing out here so late | is it always this cold here, grandmother | mira do you trust him | so
  tell me, captain, how did you lose the ship | I admit to Aldous that I'm frightened | I answer that we are only
  travellers | I let the old woman talk and ask what happened next | could you tell me about the tower | would you
  like some company | say a few kind words to the prisoner | I agree with her | I mention that we met his sister | I
  tell him he's a fool | I wonder aloud who built this | can I ask the smith about the sword | I'd like to hear what
  the monk has to say about the flood | are you all right in there | how much longer, driver? | hello? is anybody
  there | what would you do in my place | I bid them good night | ask it what it wants | I explain who we are | I yell
  to her that it wasn't my fault | ask the statue if it gets lonely | who's a good boy then | how much for the horse?
  | when did you last eat | Mira, what lives in those woods? | Aldous, can you see it too? | Mira, can your dog swim |
  do any of you remember the old king | ask him what he would even do with it | Mira, hold on tight | I say farewell
  to my old friend | "We came to help! Listen!" | Aldous, I know what you did | I ask the guard whether he has
  children
gesture: >-
  bite my lip | roll up my sleeves | wipe my forehead | kick a pebble | jump for joy | do a little dance | give him a
  worried look | squeeze her shoulder | tie my laces | brush the dust off my clothes | light my pipe and puff on it |
  splash my face with water | stamp my feet to keep warm | shake my fist at the sky | make a rude face | put my arm
  round the boy | sit with my head in my hands | draw a picture in the dirt | dip my hand in the stream | mutter a
  prayer | shiver and pull my coat tighter | whistle a tune | take off my hat | burst out laughing | fidget nervously
  | lean on the wall | stifle a yawn | throw a stone idly | warm my hands at the fire | strike a pose | pet the dog |
  shake hands with the mayor | stand in respectful silence | toss a coin and catch it | I wave at the people on the
  shore | I raise my cup to the host | I straighten my tie and smooth my hair | I roll my eyes | I try to keep a
  straight face | I nod slowly, taking it in | I fold my arms and tap my foot | I give the statue a friendly pat | I
  blow on my fingers | I pull my hood up against the rain | I swallow hard | I kneel for a moment by the grave | I
  make the sign against evil | I grin from ear to ear | I let out a long breath | I stand up straight and square my
  shoulders | I help the old man up and brush him down | I hum to myself as we walk | I wring out my wet socks | I
  drum my fingers on the table | I touch my cap to the lady | I hold her hand | I stick my tongue out at him | I
  shuffle my feet, embarrassed | I flex my muscles | I sit down on the step | I blink back tears | I curse quietly | I
  spit on the ground | I give a thumbs up | I pinch my nose at the stench | I shake the snow from my shoulders | I bow
  my head | I scratch behind the cat's ears | I skip a pebble over the pond | gulp | I blow on my soup and sniff it
  happily | I rest my forehead against the cold stone | I turn my face away | I tip my hat to the baker and smile | I
  cough and cover my mouth with my sleeve | I light a cigarette and turn up my collar | I pat the old cannon like a
  friend | I sit down on the ground facing her | I scratch my head and stare into space | I crouch to the child's
  level and smile | I wipe my hands on my shirt
take: >-
  snag the bottle | put the key in my pocket | stuff the papers into my bag | keep the feather as a souvenir | bring
  the lamp along | I'll have that knife | add the map to my inventory | snap off a branch and keep it | break off a
  piece of the crystal to take with me | pry a few shells loose for later | pick up one of the coins | I help myself
  to an apple | grab a handful of nails | pluck a flower | I fish the ring out of the mud | take a candle for the road
  | I tuck the note into my belt | scoop some sand into my pouch | collect a few of the berries | I tear off a strip
  of cloth and pocket it | fill my flask at the spring | get lamp | I'd better take the spare oar too | I unhook the
  lantern and carry it with me | might as well keep the spoon | I bend down and retrieve the glove | take one of those
  bricks | I slip a biscuit into my coat | can I take the umbrella | I claim the hat as mine | cut myself a length of
  the cord | gather up some firewood | I cut one of the lanterns down to use later | catch a falling apple and keep it
  | I keep one of the coins for myself | I chip off a bit of the statue to keep
give: >-
  press a coin into his hand | let her have my knife | toss my canteen to the boy | slip the porter a coin | tip the
  waiter | here, take my coat | reward him with my ring | I hand over the letter | offer the old man some of my bread
  | I share my rations with Mira | lend her my scarf | I wrap my blanket round the child | pass Aldous the rope | I
  present the queen with a flower | give the dog a biscuit | I lay my medal at her feet as a gift | I'd like to buy a
  loaf | can I purchase one of those lamps | I'll trade my boots for your hat | swap my knife for some cheese | pay
  the ferryman his fare | I hold out my flask to the wounded man | she can keep my gloves | I buy a round of drinks |
  I return the purse to its owner | make him a present of my compass | barter my spare shirt for a candle | I offer
  her my handkerchief
drop: >-
  set my knife on the ground | throw my pack aside | abandon my shield here | leave my lantern on the floor | I hang
  my coat on the hook and leave it there | dump the heavy gear | I put the bag down | get rid of the torch | I chuck
  my empty bottle away | I let the rope fall | lay my sword on the table | I don't need this map any more, bin it | I
  leave my hat on the grave | unload my pack and leave it behind
rest: >-
  take five | stop for a breather | sit down for a bit to rest | let some time go by | put my feet up | lie still and
  bide my time | we hole up until morning | I get some shuteye | stand here a while and do nothing | wait and see what
  happens | let everyone rest for a few minutes | I curl up and go to sleep | kill an hour | we make camp | hang
  around until it gets dark | I stay where I am and wait | have a lie down | we pause to get our breath back | I sit
  it out | doze off under the tree | give it ten minutes | we should rest before going on | let's stop here for the
  night | I catch my breath for a minute | we linger in the shade for an hour
attack: >-
  slug him | go at the guard with my knife | kick him in the shins | throw a punch at the sergeant | knock her out |
  take a swing at the bandit | run him through | cut his throat | smash his face in | charge at the soldiers | deck
  the bouncer | cosh the watchman | I clobber the nearest one | loose an arrow at the chief | put a bullet in him | I
  draw my sword and rush the captain | take out the sentry | mow them down | stomp on the rats | swat the thing | I
  hack at its legs | gun down the officer | I brain him with the shovel | whack the dog with my stick | I hurl my
  spear at the beast | I jump on the man and start pummelling | finish him off | I elbow the clerk in the teeth | shiv
  the jailer | let him have it with both barrels | I lay into them with my axe | break her arm | I bash the skeleton
  to pieces | drive my dagger into its neck | I crack him over the head | I put a burst into the gunner | pick off
  their leader | slash at the pack of them
go: >-
  go back to the inn | fall back to the bridge | we double back to the crossroads | head back the way we came | return
  to the village | let's turn round | retrace our steps to the gate | back to the camp | climb back down to the cellar
  | I'd like to go back to where the old woman was | we withdraw to the last room | make our way back to town | I walk
  back outside | pull back to the ridge | revisit the market | I run back to the harbour
promise: >-
  I promise the widow that I'll find her son | you have my word, I'll be back by dark | I swear to avenge him | I vow
  never to drink again | I give the boy my word that we'll return | I pledge to rebuild the chapel | cross my heart,
  I'll bring it back | I make a solemn oath to see this through | I swear on my mother's grave that I'll repay you |
  Mira, I promise I'll get you home
cannot: >-
  I fly over the wall | I teleport inside | I turn into a bird | I part the river like Moses | I jump a mile into the
  air | I leap over the mountain in one bound | I use my x-ray vision | I stop time | I shoot lasers from my eyes | I
  pick up the castle and throw it | I call in an airstrike | I summon a demon army | I become invisible | I grow to a
  hundred feet tall | I drink the entire ocean | I punch the moon | I phone the police on my mobile | I pull a rocket
  launcher out of my pocket | I wish us all to the end | I bring the dead man back to life | I read his thoughts | I
  walk through the solid wall | I dig to the centre of the earth | I open a portal | I control the weather and make it
  pour | I travel to the future | I clone myself | I snap my fingers and they all die | I breathe underwater for an
  hour | I declare myself king of the universe | I outrun light | I make a million gold coins appear | we ride a
  unicorn into the sky | I move the boulder with my mind | I turn the guards into frogs | I swallow the sun
unclear: >-
  asdf | jjjjj kkk | qwerty uiop | blah blah blah | the of and when | banana telephone Tuesday | zzzxx | 123 456 |
  fnord | lorem ipsum dolor | green sleep furiously idea | aaaaaaa | if the but | wibble wobble | xkcd plugh | mmm |
  ;;;; | cheese cheese cheese | and then the | sdfg hjk l | potato | foo bar baz | with to a from | glorp snarf
try force: >-
  force the door open | climb over the wall | I put my shoulder to it and heave | haul the thing out of the way by
  brute strength | rip the bars out of the window | I scale the cliff hand over hand | swim across the river | wrestle
  him out of the doorway | we carry the wounded on our backs | I grab hold and dig my feet in | kick the support away
  so the roof comes down | lift the beam off with a crowbar | barge straight past them | I smash a hole in the fence |
  drag the boat over the sand | we form a chain and wade across | boost the others over one at a time | hack out
  handholds as I go | I wrench myself free | dig a way underneath | frontal assault, straight at the gate | I hold the
  jaws of the trap apart | have the men batter it down | push the cart over the edge | I turn the wheel backwards with
  all my might | we stand shoulder to shoulder and let them climb over us | I lower my head and bull through the crowd
  | I lie flat and reach my arm through the gap for the latch | thump him on the back to clear his throat | crawl up
  the slope on hands and knees | just shove it over the edge | I climb up | I push it | I kick it in | I swim for it |
  I lift it
try agility: >-
  jump across the gap | make a run for it | swing across on a rope | I vault onto the moving wagon | dodge between
  them before they can grab me | balance along the beam | take a run up and leap | I time it and dive through | slide
  down the banister | make a dash for the exit | I grab the chain and sail over their heads | ride the sledge down the
  slope | throw a line over the branch and shin across | hop from stone to stone | I snatch one and drop the other in
  the same instant | step on the platform and let it carry me down | I sprint after it | abseil down the face | clear
  the ditch in one stride | steer straight through the gap at full speed | I catch it before it hits the ground |
  count the swings and slip through just after one | it's not far, I back up and go for it | one quick motion, out
  with one and in with the other | I jump on | I jump across | I leap aboard | I run for it | I dive in | I swing over
  | I dodge
try sneaking: >-
  sneak past the guard | hide behind the crates until they pass | crawl through the hole | inch across the floor
  without waking anyone | I tiptoe away along the hedge | slip out the back while nobody's looking | keep to the
  shadows and circle round | I lift the key from his belt while he's talking | swap the glasses when she looks away |
  wriggle in through the air vent | we stow away under the tarpaulin | I creep along behind the wagon, out of sight |
  palm the card | sneak a look at his papers without him noticing | I cover our tracks as we go | quietly let myself
  in by the side window | go very slowly, placing each foot with care | I melt into the crowd and edge away | I hide |
  I sneak in | I creep past
try disguise: >-
  pretend to be an official | I put on the uniform and walk in like I belong | pass myself off as a servant | we pose
  as travelling players | "I'm the inspector, I'm expected." | I tell her I'm only the cleaner | play dead | act drunk
  and stagger past | dress the boy as a pedlar and send him in | I claim that we're the doctor's assistants | we put
  on their coats and stroll in as the relief | I flash a scrap of paper and call it a warrant | I say I'm the new cook
  | tell them we've been sent by the duke
try persuasion: >-
  talk him into letting us through | cause a distraction | shout for everyone to help | bribe the doorman | I make a
  rousing speech to the crowd | urge the workers to walk out | "Friends, stand with me and they can't stop us!" | I
  beg her to make an exception just this once | butter him up about his wonderful taste | I order them to stand aside
  | get the mother to talk some sense into him | offer to work for our passage | wave down the driver and ask for a
  ride | I assure the mob that they'll all be paid tomorrow | tell a joke to make him laugh | lure the dog away with a
  sausage | throw a stone to draw the sentry off | signal the ship for help | set out lanterns as a decoy | "All of
  you, get in its way, now!" | I tempt the bird down with crumbs | mime to them that we are friends | put on a show to
  win her over | I swear by all that's holy that we'll leave our weapons if she lets us in | I tell him I've never
  seen such fine work | gush over her paintings until she softens | I scream at the onlookers to do something | offer
  to mend his roof in exchange | I promise the mob a feast if they let us pass | send the boy in to keep them talking
  | I bluff | I haggle | I shout for help
try threat: >-
  I threaten to break his fingers unless he opens up | point my gun at her and tell her to move | scare them off with
  a roar | "Step aside or you'll regret it." | I loom over him until he backs down | frighten the villagers into
  leaving | stare him down | tell him what will happen to him if he raises the alarm
try argument: >-
  I argue that the rule doesn't apply to us | point out that technically it isn't a weapon | cite an earlier case
  where it was allowed | draw a diagram to show her why the plan will fail | "By your own law, this is no crime." |
  explain step by step why he's mistaken | find an exception in the regulations | I lay out the evidence for him |
  prove that the document is out of date | show him what will happen if he goes on
try search: >-
  search the room for a hidden way out | work out the order of the levers | rummage through the drawers | comb the
  records for his name | feel along the wall for a gap | figure out how the mechanism opens | hunt for a spare key | I
  try to puzzle out the code | look for a weak spot we could get through | listen for the clicks as I turn the dial |
  follow the pipe to see where it comes out
try watching: >-
  I try to tell what he's really afraid of | pick out the leader of the mob | work out whether she's lying | watch for
  the moment when the guards change | figure out who they all look up to | read him to find what he wants | judge from
  the tracks where it is heading | size him up for a weakness
try comfort: >-
  I appeal to his conscience | "You know in your heart that this is wrong." | come clean and tell her everything |
  calm the frightened horse | I sit with the boy and gently draw him out | ask him softly what he is so scared of, and
  talk him through it | be honest about why we've come and hope she understands | soothe the beast and ease the thorn
  from its paw | remind him of the man he used to be | I ask them what they themselves would want | I ask him if he
  can live with himself after this | I decide to level with her | remind him that his own family will suffer too
try tracking: >-
  follow the hoofprints | navigate by the stars | keep to the trail the animals left | find a way round through the
  swamp | steer by the feel of the wind | scout ahead for a safe path | we go single file behind the guide | look for
  a ford further upstream
try endurance: >-
  grit my teeth and keep walking | hold my breath and push through the smoke | shut my eyes and march straight on |
  just take the hits and keep going | we press on through the night without stopping | eat the whole disgusting
  plateful | tough it out | I hang on for as long as it takes
try handiwork: >-
  pick the lock | cut the rope | work the latch with a hairpin | I saw through the bars | patiently untangle the knot
  | snip the alarm wire | tease the threads loose one by one | unscrew the hinges | I move the weights across a little
  at a time, keeping it level | get out my tools and go to work on the keyhole | crack the safe | scratch the paint
  off with my knife | bandage the wounded
try tinkering: >-
  wedge it with my knife | build a raft | set fire to the barricade | tie a rope to it and rig a pulley | fix the
  machine | jam the gears with a stick | take the engine apart | oil the hinges so they won't squeak | blow it up with
  the charge | turn the sheet into a parachute | set up a zip line | melt the ice with burning oil | lay planks over
  the mud to make a walkway | shove a barrel in front of the wheels | release the catch so the gate drops | brew up a
  remedy | patch the hole with lead | breach the dam to flood the field | wind the clock back | stuff my coat into the
  pipe to block it | use the ladder as a bridge | sound the horn so the vibration brings it down | I throw my jacket
  over the flames | shove my pack into the gap to hold it open | I jam my boot in the door | stick my spear through
  the wheel | toss my blanket across the spikes and climb on it | I tie my belt to the bar and twist | pour my oil
  over the floor so they slip | use my mirror to flash a signal | slather it in grease so it slides free | we lash
  some logs together and pole across
try knowledge: >-
  recite the old names in order | I try to remember what the legends say about this | translate the runes | perform
  the ceremony the proper way | recall the password from the song | say the words of the oath in reverse
try magic: >-
  cast a spell to open it | I chant a charm to calm the waves | call on the spirits to show us the way | use magic to
  draw the sickness out | I command the fire to die down | work a ward against them | speak to the stones and ask them
  to move
try road: >-
  go the other way | we take the left fork | the short route, over the hills | I'd rather go by the river | let's try
  the tunnel | we'll take the lift | upstairs it is | the slow safe way, please | in by the front door | stick to the
  plan and carry on down | I choose the forest path | straight on, whatever's waiting | all right, I accept his offer
  | we leave him here and move on | no time to stop, onward | let's risk the bridge | round the back, past the dogs |
  I'll chance the rooftops | we go up with the cargo | circle the house first | set off to meet them | fine, we stay
  behind | we can't afford to stop, keep moving | never mind that, on we go | forget the chest, down to the cellar |
  the coast road, and never mind the pirates | not the caves, we go over the top | I'll go and see what that light is
