# Model-written and model-labelled. See ../README.md.
- scene: any fight
  fight: true
  sorts:
    aside rules: >-
      how does combat work? | whose turn is it | how many actions do I get per round | does cover give a bonus? | what
      happens at zero health | explain initiative | can I move and attack in the same turn? | how do stunts work |
      what does stunned do | is there a penalty for running away? | how is damage calculated | do companions get their
      own turns? | what are my options in a fight | how dose armor work | does high ground matter in this game? | can
      my character die permanently | do I need to track ammo | how does defending work exactly | is surrendering a
      game over? | what's the difference between a trick and an attack | do enemies have morale rules? | how long does
      a round last | why did that roll miss? | are there rules for grappling | does healing use up my turn? | how do
      range bands work | ooc, is friendly fire a thing? | which stat is used for shooting | combat help | do minions
      go down in one hit? | what does disarming do mechanically | can you negotiate mid fight in this system? | how
      are ties resolved | is there a flanking bonus | when does a fight count as over? | how do squad battles differ
      from duels | am I allowed to reroll an attack? | what's the difficulty number for dodging
    aside sheet: >-
      how much health do I have left? | hp | how hurt is the ogre | am I badly wounded? | what's everyone's health at
      | is the boss nearly dead? | show my wounds | how many hit points does Karim have | status | how much damage
      have I taken so far | what are our shields and hull at? | is the sergeant still above half | how many more hits
      can I take? | enemy health? | hows my helth | which of them is weakest right now | check my condition | am I
      still stunned? | how is the squad's strength holding up | does the drone have much hp left | list the party's
      injuries | how close am I to dying | what's my armour down to? | show the foes' health bars | is Greta down or
      just hurt? | how much did that hit take off him | remind me how many wounds I've marked | am i bleeding out |
      who on our side is lowest? | pull up my character sheet | how much stamina have I got | what shape is the enemy
      captain in, numbers wise | is my poison still ticking? | health check for everyone please | how many wounds
      until the worm drops | what's my max hp again | are we in worse shape than they are? | how banged up is my guy |
      current health of the guards | did that heal put me back to full?
    attack: >-
      I slash at the nearest raider with my scimitar | shoot him | punch the bouncer right in the mouth | I work the
      bolt and fire at the officer | we open up on them with everything we have | Tamsin, put an arrow in the big one
      | stab | I bring the axe down on its skull with both hands | fire lasers at the lead fighter | i atack the ghoul
      | let him have both barrels | I lunge, aiming for the gap under his arm | knee him in the gut | Sergeant, have
      the men fire a volley | I empty my revolver into the man in the grey coat | go for the throat | I hurl my
      javelin at the rider | headbutt the guard | I give him a taste of cold steel | blast the drone before it gets
      any closer | hit it again | I spin on my heel and carve a red line across her ribs | bayonet the one climbing
      over the parapet | two in the chest, one in the head | I crack the cop over the head with my crowbar | send a
      bolt of fire into the mummy | finish him off | I feed him a knuckle sandwich | Okoro, take the shot | I breathe
      out slowly and squeeze the trigger | swing my mace at whoever is closest | we charge and cut them down | I pop
      up from behind the counter and shoot back | kick him in the ribs while he's down | torpedoes away, target the
      frigate | I drive my spear into the scorpion's belly | plug the rat | I lob a grenade at the gun crew | claw at
      his face | screaming my brother's name, I hack at the captain | attack | I sling a stone at the jackal | rake
      their line with the Maxim | I bury my dagger between his shoulder blades | light em up | a quick jab and then a
      left hook | I club the sentry with my rifle butt | Bix, shoot the one on the left | I try to take its head clean
      off | shoot teh guard with the shotgun | run him through | I return fire | I pull the derringer from my garter
      and let him have it | smash the skeleton with my hammer | all batteries, fire on the carrier | I throw a knife
      at the priest | bite his arm as hard as I can | I wade in with both fists swinging | pick off the sniper in the
      bell tower | I answer his insult with my sabre | kill it | I ram the plasma cutter into the creature's side |
      elbow to the jaw | we gang up on the ogre and beat it bloody | I fire from the hip | sic him, Fang! | I loose
      three arrows at the charging lancer | pump him full of lead | I chop at the tentacle | take another swing at
      Moretti | I leap off the wagon and bring my blade down on him | zap the robot with my arc pistol | uppercut |
      Corporal Hesk, shoot that rider | I aim for the heart and thrust | spray the guards with the tommy gun | I get
      my hands round his neck and squeeze | strike the djinn with the silver sword | gonna just deck him | I put a
      round through the lieutenant's shoulder | cut him down where he stands | I whirl the flail and let it fly at her
      head | snap off a shot at the driver | I go at him with the broken bottle | everyone focus fire on the walker |
      I call lightning down on the warlord | stomp on the beetle | I slip on the brass knuckles and work his kidneys |
      keep shooting | backhand slash across the face | I skewer the lizard on my lance | give them five rounds rapid |
      I pistol whip the manager's bodyguard | Nuri and I hit him from both sides at once | launch a missile at the
      gunship | I swing for the fences with the bat | shank him | I line up the crosshairs on the gunner and fire |
      hit the cultist with my staff | time to end this, I go for the killing blow | i stabb him in the leg | unload on
      the thing in the vent | I sock the big lug on the chin | fix bayonets and stick them | I shoot the crossbow
      point blank | roundhouse kick to the pirate's head | I open his belly with the curved knife | Vasha, burn that
      thing | throw my hatchet at the closest one | I fan the hammer and hope one of them hits | slice at the
      serpent's neck | I riposte straight at his chest | drop the guy with the rifle | we pour fire into the advancing
      infantry | I clobber him with the frying pan | fire the railgun | I lay into the slaver with my whip, drawing
      blood | beat the tar out of him | I thrust the torch into the wolf's side | same again, sword to the ribs | I
      ride past and cut at the standard bearer | blow his head off | I hammer the android with my wrench until
      something gives | Lefty, ventilate this clown | magic missile on the shaman | I take a potshot at the scout |
      gut him like a fish | I go low and slash his thigh | shell the enemy squad with the field gun | with the last of
      my strength I drive the sword home | engage the nearest hostile | I belt him one | short controlled bursts at
      the boarders | I use my last bullet on the colonel | whack it with the shovel | archers, loose! | I sink my
      fangs into the hunter | fight the bandit | I shoot through my coat pocket at the fat man | stick the pointy end
      in him | I strafe the corvette on the way past | punch him agian, harder | I draw both blades and tear into the
      assassin | take out the guard by the vault | I blow a poisoned dart at the chief | hose the swarm with the
      flamethrower | I smack the thug with the pool cue | Dov, gun him down | I strike back | my khopesh sings as it
      arcs toward the tomb king's neck | I rack the slide and fire twice at the detective | pummel him | we rush the
      last man and stab him | I shoot an ice shard at the efreet | rabbit punch the goon | I harpoon the sand worm as
      it surfaces | aim for the eye and shoot to kill | I sweep my glaive through the front rank | waste him | I slam
      my shield rim into his teeth | reload and shoot the same guy | I cleave the nearest husk in two | gunner, hit
      that interceptor with the turret | I break his nose with my forehead | can I just shoot him? I shoot him | I
      swipe at the hyena with my knife | trade blows with the champion | I rest the carbine on the wall and fire at
      the hussar | give her the old one-two | I vaporize the sentry bot | hack and slash | I plunge the trench knife
      into his chest | lets kill the leader first | I bash the crawler with a rock in my fist | put a slug in Delaney
      | I flick my rapier at his cheek | Imra, stab him now | I throw a haymaker with everything I've got | mow them
      down | I stop talking and start shooting | I jam the blaster under his chin and pull the trigger | swing wildly
      | I send my hawk to tear at the sorcerer | another arrow for the beast | I kick the marine square in the chest,
      hoping to crack a rib | squad, fire at will | I put the old dog out of his misery | knife the lookout | I charge
      the minotaur with my pike levelled | make him eat that sword of mine | I wait until he raises his arm and then
      drive my blade up into his armpit | as soon as the officer shows his head over the wall I put a bullet in it |
      Ludo, stop gawping and hit that thing with your hammer | I come out of the roll with both pistols blazing at the
      men by the stairs | we let them get to thirty yards and then the whole platoon opens fire | I tell him this is
      for Marguerite and shoot him in the belly | ok I guess I swing my sword at the snake man again | I lock on to
      the trailing bomber and hold the trigger down until the guns overheat | I grab a fistful of his shirt and hit
      him until my hand hurts | lean out the car window and blast away at the cops behind us | I take two running
      steps and plant my spear in the dune stalker's chest | since he's still on the floor I bring my sap down behind
      his ear | Ensign, give that raider a full broadside from the port cannons | I scream like a madwoman and go at
      the caliph's champion with my cleaver | my turn, I shoot the one who just shot at me | I duck his swing and
      answer with a hard right to the liver | i thorw my last spear at the big lizard as hard as i can | I speak the
      word of burning and hurl white flame at the ghoul queen | we come over the top and lay into them with spades and
      rifle butts | I rearrange his face for him, free of charge | with my off hand I jab the stiletto into the side
      of his neck | I switch the rifle to full auto and walk the burst across the mercenary's chest | Zeynep, you've
      got a clear shot at the vizier, kill him | I stand up in the stirrups and split the raider's head with my tulwar
      | no more mister nice guy, I shoot the security chief in the knee | I send him to meet his ancestors with one
      clean stroke | while it's busy with Arlo I hack at its back legs | I steady the old hunting rifle on a fence
      post and drop their scout | I fire up the vibroblade and carve a chunk out of the alien | let the chopper do the
      talking and cut Fingers Malone in half
    fight defend: >-
      I raise my shield | dodge | take cover behind the sandbags | I parry and wait for an opening | hold the line! |
      duck | I hit the dirt | brace for impact | I keep my guard up | we dig in and hold | I roll out of the way of
      the blow | get behind the teller's counter and stay down | evasive maneuvers | I block with my staff | flip the
      table and crouch behind it | i doge the arrow | stand my ground | all power to the forward shields | I cover my
      head with my arms | heads down, lads, stay in the trench | I sidestep his lunge | fight defensively | I press
      myself flat against the pillar | we lock shields and wait for them | bob and weave | I set my spear and hold the
      doorway | go full defence this round | I turn the blade aside with my bracer | hunker down until the barrage
      stops | I stay low behind the engine block | guard | I cast a ward on myself | back to back, Rafi, let nothing
      through | I jink hard to shake the missile | protect my face | I curl up and ride out the beating | form square
      and stand firm | I keep him at bay with the chair | deflect the bolt | I don't attack, I just watch his blade
      and block | dive for cover | I shelter behind the dead camel | nobody gives an inch, hold this bridge | I tuck
      my chin and cover up | deploy the personal barrier | I flatten myself in the crater | ready to parry | I jump
      back from the claws | we barricade ourselves in and sit tight | keep my head down | I catch the axe on my
      buckler | try not to get hit | I lean away from the punch | hold position | I take a defensive stance | get
      down, everyone, take cover | I hide behind the bulkhead while they shoot | fend it off | I twist so the armour
      takes it | weather the charge | I zigzag to spoil his aim | blok | I pull the mattress in front of me | defend
      myself | I plant my feet and brace behind the tower shield | launch countermeasures | I drop behind the bar as
      the bullets fly | play it safe and stay covered | I ward off his blows as best I can | we hold the stairs as
      long as it takes | I duck under the swing | stay behind the wall this turn | I cross my daggers to stop the cut
      | roll with the punch | I put on my gas mask and hug the trench floor | shields up | I use the car door as cover
      | evade its tail | I wait behind my shield for him to tire | keep out of the sniper's sight
    fight flee: >-
      run | I turn and run for my life | we get the hell out of here | retreat! | I bolt out the back door | leg it |
      sound the withdrawal, we're leaving the field | I jump on my camel and gallop away | punch the hyperdrive and
      get us out | flee into the dunes | I dive out the window and keep running | forget the money, everyone to the
      van | i run awya | time to make myself scarce | Marko, we're leaving, run! | I break off and escape down the
      alley | abandon the position and head for home | I take to my heels | screw this, I'm out | we scatter into the
      woods and don't look back | I drop my pack and sprint away from them | escape | beat it before more of them show
      up | I slip away while they're busy | full burn away from the battle | I leap into the river to get away | live
      to fight another day | we can't win this, fall back and lose them | I scramble for the escape pod | hightail it
      out of town | I lose them in the bazaar | floor it, Eddie, get us out of here | I crawl off through the wheat
      and leave the fight behind | disengage and run | I want to run away | make a break for the exit | we pull out
      under cover of the smoke | I take it on the lam | nope nope nope, running | I flee back the way we came | get
      away from this thing as fast as possible | I wheel my horse and ride for the border | bail | every man for
      himself! | I vanish down the sewer and leave them to it | cut and run | I hop the passing tram to escape | we
      bug out | I back out of the tomb and then run like mad | helm, get us out of this system | I desert my post and
      run | scram | grab Lise's hand and flee | I outrun them if I can | let's split, this job's blown | I climb the
      fence and disappear into the night | beat a hasty retreat | i try to excape through the tunnel | all units
      withdraw, the battle is lost | I show them a clean pair of heels | I'm not dying here, I run | skedaddle | we
      take the boat and row away from the fight | I turn invisible and leave | head for the hills | I give up on the
      fight and race for the gate | abort, abort, everybody out | I limp away as fast as my leg allows | fly the
      carpet out of here | I duck through the kitchen and make my getaway | run away from the wolves | we quit the
      field | I eject and jet away from the dogfight | get out while we still can | I tear off down the street without
      my hat | teleport us somewhere far from here | I make tracks | leave the guns and run, lads | I run until I
      can't hear the shooting | peel out and shake them
    fight help: >-
      I bandage Tomas's leg | heal Zahra | pour a potion down her throat | I haul my partner back to his feet | on
      your feet, lads, we're not done yet! | slap a medpatch on the engineer | I put pressure on the wound | revive
      him | I toss Benny a spare magazine | rally the squad | I tie a tourniquet round the corporal's arm | Doc, see
      to Ferris | I lay hands on the fallen knight | give her a shot of morphine | i heal my freind | I sing to lift
      my companions' spirits | start CPR on the pilot | I help Idris with his attack | smelling salts under Vera's
      nose | come on, kid, stay with me, breathe | I feed the belt for our gunner | cast a blessing on my allies | I
      cut Jun free of the net | jab him with a stim | I raise our banner and call the men to take heart | patch up the
      driver | I suck the venom from Farid's bite | reboot our droid | I hand my spare sword to the squire | you can
      do this, Mina, get up | I splash water on him to bring him round | assist Kael | I seal the leak in her suit |
      first aid on whoever is hurt worst | I spot targets for our marksman | give the sergeant a swig of brandy to
      steady him | I beat out the flames on Otto's coat | shake the rookie out of his panic | I pull the arrow from
      her shoulder and pack the hole | we get the captain conscious again | I reload Sal's gun for him | mend my
      companion's wounds with a prayer | I give Tariq a boost | medic, help that man | I shout encouragement to my
      friends | use the defibrillator on Reyes | I splint his arm as fast as I can | lend her my strength | I go back
      Rosa up | tend to the wounded
    fight move: >-
      I close the distance | climb onto the roof for a better angle | circle around behind him | we take the high
      ground | I run up the stairs to the gallery | flank left | I crawl forward to the next shell hole | get in close
      | Anya, move up to the ridge | I jump onto the table | bring the ship around onto their tail | I edge along the
      wall toward the vault | advance | I back up a few steps to get bow range | swing across to the other balcony | i
      flank thme | I scramble up the dune | move the machine gun to the farmhouse | I vault the counter to get nearer
      | put the sun at my back | I sprint across the street to the opposite doorway | reposition | we work our way
      round their right side | I drop down from the catwalk to the floor | get between them and the door | I ride to
      the top of the hill | step inside his reach | I boost up to the upper deck | second squad, shift to the tree
      line | I slide down the banister into the middle of the fight | head for the fire escape to get above them | I
      wade across to their bank | keep my distance but stay in range | I sneak round to the gunner's blind side |
      climb the beast's back | I move next to Corwin | push up the corridor | I take up a spot by the window | spread
      out, everyone | I leap to the next wagon | close to boarding range | I shin up the mast | go to the far end of
      the bar | we creep along the ditch toward the gun | I switch places with Hollis | get to higher ground | I pace
      sideways to get on his left | dash to the centre of the room | I clamber onto the altar | move closer to the
      archer | I find a perch in the bell tower | take us above their formation | I cut through the offices to come
      out behind them | forward twenty yards, men | I roll under the truck and come up on the other side | mount my
      horse and wheel to their flank | I step onto the bridge | rush up to the foot of the wall | I kick off the
      bulkhead and drift toward the hatch side | change position
    fight parley: >-
      wait, can we talk about this? | I call for a truce | hold your fire! | let us pass and nobody else has to die |
      I offer them half the gold to stop fighting | drop your weapons and you'll be spared | parley! | I propose a
      ceasefire to collect the wounded | hail their captain and offer terms | stop, we're on the same side | whatever
      he's paying you, I'll double it | I try to talk him down | surrender now and I promise you fair treatment |
      nobody needs to get hurt, put it down | i try to negociate | Selim, tell them in their tongue that we want peace
      | we'll release a hostage if you pull your men back | enough! let's settle this with words | I ask what it would
      take to end this | you go your way, we go ours | call it a draw? | I shout for everyone to stop fighting | take
      the camels and leave us our lives, deal? | stand down, soldier, the war's over | I offer the ledger in exchange
      for calling off his boys | let's both lower our guns on three | I plead with her to stop this madness | demand
      their surrender | open a channel, I want to discuss a ceasefire | this is a misunderstanding, stop shooting | I
      suggest an hour's armistice | you're surrounded, give it up | bargain with the djinn to end the fight | we can
      split the take, no need for more blood | I lower my blade a little and ask for a word | truce? | send the
      corporal over to propose terms | walk away now and I won't follow | I appeal to his honour to halt the bloodshed
      | easy, Mack, let's make a deal | I offer to trade prisoners and end it here | cease fire, cease fire, there are
      children in here | reason with the bandits | your leader's dead, there's no reason to keep fighting | I tell
      them we'll leave the valley if they let us | name your price for peace | can't we work something out | I beg
      both sides to put up their swords | give us the cargo and we'll stop firing | I try diplomacy | yield, and you
      keep your head | time out, hear me out first | I yell to the cops that we want to negotiate | how about we stop
      before somebody dies | I offer water rights in return for a truce | put the knife away and we'll forget this
      happened | ask the creature if it will let us go in peace | we don't want to fight you | I bribe the guards to
      break off the attack | major, call off your men and I'll call off mine | stay your hand, I have an offer | I
      promise them safe conduct if they stop now | talk it out | if I tell you where she is, will you quit shooting? |
      I invoke the law of the oasis and call for peace | last chance to lay down your guns | lets make peace | I
      signal that we wish to discuss conditions | brother, stop, we don't have to do this | I propose we join forces
      instead of killing each other | I shout across the wire that we'll stop shooting if they let us bury our dead |
      listen, the ship is breaking up, either we quit fighting or we all die here | I offer the sheikh my best horse
      if he'll call his riders off | Father Ruiz, go and ask them what terms they'd accept | officer, give us a car
      and ten minutes and everyone walks out of here alive | I tell the kid with the gun he can still go home if he
      stops right now | we've both lost enough men today, shall we call a halt? | i ask if they would agree to a cease
      fire until dawn | put up your sword and I'll tell you where the map is hidden | I get on the loudspeaker and
      urge the mutineers to stop and talk | can we make a deal | could we come to terms | can we talk about this | can
      I offer them a truce | can we negotiate | is there a deal to be had? I offer one | let's make a deal
    fight yield: >-
      I surrender | drop my sword and raise my hands | we give up | don't shoot, I'm coming out with my hands up | I
      yield! | wave the white flag | I kneel and offer him my scimitar | okay okay you win | lay down your arms, men,
      it's over for us | power down weapons and signal our surrender | I throw my gun out and give myself up | mercy,
      I'm beaten | i surender | I hold out my wrists for the cuffs | take me prisoner | I tap out | strike our colours
      | you got me, copper, I'll come quietly | I lie face down with my fingers laced behind my head | throw in the
      towel | I beg for my life and let the knife fall | we stack our rifles and walk out to be captured | I concede,
      the fight is yours | uncle! uncle! | I submit to the warlord | Dara, drop it, we're giving ourselves up | I hand
      the lieutenant my revolver, butt first | stop resisting and let them take me | I'm done, do what you want with
      me | hands up | tell them the garrison capitulates | I slide my piece across the floor and reach for the ceiling
      | give in | I bow my head and admit defeat | we're your prisoners, captain | I ask for quarter and throw down my
      spear | let them board, we surrender the ship | I know when I'm licked | please no more, I give | I tie my
      handkerchief to my rifle and stand up to surrender | turn myself in to the guards | I throw myself on her mercy
      | enough, you have bested me | I unbuckle my sword belt and let them bind me | yield | we come out of the bank
      one by one, unarmed | I can't go on, I let them capture me | I'm unarmed, I quit, don't hurt me | accept defeat
      | I sink to my knees in the sand and give up | unconditional surrender | I put the blaster down slowly and say
      I'm theirs | fine, arrest me | I lower my fists and tell him he's won | spare me and I am your captive | I order
      the platoon to surrender | guess I'll give myself up | I toss the axe at his feet in submission | we won't fight
      any more, take us in | I cry craven
    gesture: >-
      I spit on the ground | I grin | wipe the blood from my lip | I salute him with my blade | flip him off | I roll
      my shoulders | wink at Delphine | I twirl my revolver | shrug | I bow mockingly | straighten my tie | I nod to
      the sergeant | shake my fist at them | I cross myself | blow her a kiss | I grit my teeth | tip my hat | i rase
      an eyebrow | I draw a thumb across my throat | I brush the sand off my sleeve | give Juno a thumbs up | I kiss
      my lucky medal | glare | I yawn theatrically | shake my head slowly | I flick the blood off my sword | smirk at
      the detective | I thump my chest | roll my eyes | I push the hair out of my face | wince | I give him a slow
      clap | stick my tongue out | I touch my brow and heart | adjust my cap | I wag a finger at him | bare my teeth |
      I strike a heroic pose
    look: >-
      look around | how many of them are there? | I scan the room for anything I can use | what is he armed with |
      where's the shooting coming from? | I look for a weak spot in its armour | is there any cover nearby? | check
      the exits | I peek over the parapet | scan the enemy ship | who seems to be in charge? | I study his fighting
      style | what's above us? | is there a chandelier | I glance at the vault door | how far away is the machine gun?
      | i look arond for a weapon | can I see the sniper? | I raise my field glasses toward the ridge | describe the
      creature | are more of them coming? | I watch which hand she favours | what's in those barrels? | where is Nadia
      right now | examine the runes on the golem | I listen for footsteps behind us | what uniforms are they wearing |
      I size up the big one | any way up to the balcony? | Kit, what can you see from there? | I check the mirror
      behind the bar to see where they are | look at the ceiling | is the bridge still standing? | I count the muzzle
      flashes | what do the sensors show | I squint through the smoke | is anything flammable around here? | survey
      the battlefield | where did my sword land? | I take a good look at the masked man's tattoo | which way are the
      riders heading | I search the rooftops with my eyes | is the getaway car still outside? | what's the ground like
      between us | inspect their barricade | I try to spot the hostages | who's standing near the edge? | I look over
      my shoulder | does he have a second gun? | observe them | what's on the desk | I peer down the corridor | are
      there civilians in the street? | I keep an eye out for loose rocks overhead | where does that pipe lead | do I
      recognise any of them? | I take stock of the surroundings | how deep does the pit look | see what the priest is
      doing | is that door open or shut?
    stunt break: >-
      I smash his shield to splinters | cut the straps of her breastplate | blow a hole in their barricade | I pry a
      plate off the scorpion's back | overload their deflectors | shoot away the crates he's hiding behind | I crack
      the golem's shell open with my pick | tear down the sandbags | Wen, knock out the shield generator | I shatter
      the ward around the sorcerer | rip his helmet off | I cut a gap in the wire | batter down the door they're
      sheltering behind | I pour acid on its armour to eat through it | break his guard | put a shell into the pillbox
      wall to open it up | I hook her shield and drag it down to leave her open | sledgehammer the bulletproof glass |
      i brake through there shield wall | EMP the force field | I slice through the fastenings of his flak vest | burn
      the wicker screens covering the archers | we ram the gate | I kick apart the table he's using for cover | sunder
      armor | peel the plating off the walker with the cutter | I dispel the barrier | dynamite their breastwork | I
      hammer at the visor until it splits | strip away its scales so we can hurt it | I wedge my crowbar in the riot
      shield and snap it | shred the car door he's crouched behind | Sapper, breach that wall | I smash the amulet
      that's protecting him | hack the ship's screens and drop them | I chop through the palisade | knock the gun
      shield off the Maxim | I melt a hole in his power armour | wreck their cover | I split the buckler down the
      middle | drill through the security shutter they're behind | I scuff out the salt circle that guards the witch |
      target the hull armour and open a weak spot | I pull the stakes out of their thorn fence | bust the lock on his
      exosuit so the chestplate falls away | I use the grapnel to rip down the mantlet | flatten their roadblock with
      the truck | I chip the stone hide off the gargoyle | take down its defences first | I slash the lacing so his
      mail hangs open
    stunt disarm: >-
      I knock the sword out of his hand | disarm her | shoot the gun out of his grip | I twist his wrist until the
      knife drops | kick the pistol away before he reaches it | grab the rifle by the barrel and wrench it free | I
      catch her blade in my crossguard and flick it away | Jory, get that axe off him | snatch the wand | I whip the
      dagger from his fingers | slap the revolver aside and take it | I pry the detonator out of her fist | use the
      magnet to yank their blasters away | i disram the guard | we wrestle the shotgun off him | I stamp on the spear
      shaft and tear it loose | cut his bowstring | I slam his hand on the desk till he lets go of the piece | relieve
      the gentleman of his sabre | I pluck the sidearm from the cop's holster | rip the ammo belt out of the machine
      gun | I hook the staff with my sickle and pull it from him | take his weapon | bat the torch out of the
      cultist's hand | I wrap my cloak round his scimitar and jerk it away | pop the magazine out of his pistol |
      Sefa, steal the archer's quiver | I rap his knuckles so he drops the razor | yank the power cell from her rifle
      | I try to send his rapier flying | make him drop the club | I bend his arm back and shake the gun loose |
      telekinesis, pull the sword from her grasp | swipe the baton off the security guy | I lasso the lance and haul
      it out of his hands | get the knife away from him | I jam my thumb behind the hammer and twist the Colt free |
      strip the sentry of his carbine | heat the hilt until he has to let go | I boot the fallen blaster down the
      corridor, out of his reach | tug the whip away from the overseer | I bind his blade and lever it out of his hand
      | Private, grab his gun! | knock the grenade from his hand before he pulls the pin | I leave him empty-handed
      with a turn of my wrist | wrest the trident from the gladiator | I aim for the crossbow, to knock it from her
      hands | separate the mook from his heater | I trap his sword under my boot so he has to give it up | go for his
      gun and take it off him | as he thrusts I step aside, clamp his arm under mine and take the sword away | I swing
      the money bag at the guard's hand so his revolver goes skittering | Cleo, lift that pistol out of his belt
      before he can draw it | I smack the flat of my blade on her wrist to make her drop the wand | we both grab the
      sergeant's rifle and pull until he loses hold of it | I want to shoot the knife out of his hand without hurting
      him | I catch the tommy gun's sling and rip it off his shoulder | i kick teh blaster out of the pirates hand | I
      tangle his mace in my chain and fling it over the wall | before she can fire again I tear the bow out of her
      hands
    stunt move: >-
      I shove him back through the doorway | lure the beast toward the pit | drag the guard into the alley | I bait
      the riders into the soft sand | push her away from the controls | we drive them back onto the bridge | I haul
      the gunner out of his nest | tractor beam the fighter away from the convoy | Oda, draw it out into the open | I
      bull rush the knight off the dais | kick him out of the circle | I back off slowly so he follows me into the
      vault | pull the rider down off his camel and into the ditch | I herd the creature into the airlock | force him
      into the corner | I grab his tie and drag him out from behind the desk | lead the patrol into the ravine | i
      shuv the thug out onto the fire escape | a gust of wind to blow them off the stairs | I hook him with the
      grapnel and reel him in | taunt the brute so he chases me away from the gate | I shoulder the cop into the
      elevator | fake a retreat to pull them out of their trench | I steer him toward the edge of the roof | throw him
      into the next room | I coax the worm onto the rocks with footsteps | draw their cruiser into the asteroid field
      | I frogmarch him away from the alarm button | knock it back ten feet | we crowd him up against the bar | I yank
      the archer off his ledge and down to our level | flush them out of the barn into the yard | I drag the vampire
      toward the doorway by its cape | Tor, push that thing out of the corridor | separate the boss from his
      bodyguards by luring him upstairs | I press forward with my shield, walking him backwards into the stream |
      swing him round so he's on the other side of the gate | I leave a blood trail to lead it into the cage | barge
      him out of my way | I teleport the assassin across the courtyard | pull him over the counter to our side | I
      wrestle her away from the window | get the dogs to follow me down to the river | I ram their car onto the side
      street | shunt the robot onto the cargo lift | I show myself to draw the armoured car up the lane | drag him by
      the ankles into the light | I manoeuvre the duellist onto the loose planks | bundle the goon into the closet | I
      toss the little imp over to the far bank
    stunt scatter: >-
      I roar and send the goblins running | fire over their heads to break up the mob | wave the torch to drive off
      the jackals | I hold up their chief's helmet so the rest lose heart | scare off the hired help | ride straight
      through the rabble to scatter them | I rack the shotgun loudly to spook the punks | blow the bugle so the
      conscripts think cavalry is coming and bolt | Grosk, frighten the little ones away | I conjure a phantom dragon
      to panic the spearmen | yell that the cops are here so his boys split | I bang pots together to chase off the
      scavengers | rout the militia | we charge howling to break their nerve | flare the engines to disperse the
      drones | i scair the rats away with fire | I toss a dud grenade among them and watch them run | crack my whip to
      send the curs packing | I shout plague and cough at the henchmen so they flee | put the fear of god into the
      recruits | stampede the camels to break up the footmen | I raise the holy symbol and turn the lesser dead | set
      off firecrackers to panic the pack | I gun the car toward the crowd of goons so they scatter | make the minions
      run for it | I stare down the lackeys until they slink off | broadcast a fake fleet signal to scare the raiders
      away | a burst into the ceiling should clear out the rent-a-cops | I let my eyes blaze and terrify the thralls |
      shoo the swarm off with smoke | I beat my sword on my shield to cow the levies into running | bust up their
      little gang with a show of force | Sergeant, make enough noise that the irregulars take to their heels | I light
      the dynamite and grin until the small fry leave | break their morale | I tear down their banner to start a rout
      | sound the siren to drive the crawlers back into the vents | I show my true face and the servants can run
      screaming | chase away the stragglers | I flash a badge so the two-bit hoods beat it | howl like a sand demon to
      spook the bandits | I whirl my chain overhead to break up the crowd | send the underlings fleeing | I scream
      that their captain's dead, run for your lives | we fire the flares all at once to panic the pickets | intimidate
      the weaker ones into leaving | I rear my horse at the peasants to scatter them | let the lion out to frighten
      off the attendants | I buzz the skiffs low so they break formation and flee | thin the crowd by scaring the
      cowards off | I kick over the fire and bellow like a demon so the camp followers run for it | tell the street
      kids with the pipes to scram, and fire once in the air | we drive the armoured car at the militia with the horn
      blaring to make them break | I swing the burning branch in big circles until the wild dogs turn tail | Ketta, do
      your war cry and see if the small ones bolt | I set off the reactor alarm so the deckhands panic and abandon the
      fight | I drag my axe along the stones, smiling, to frighten his hangers-on away | i try to scare of the rest of
      the kobolds | I raise a wall of ghostly faces to send the grave robbers shrieking into the desert | I throw a
      fistful of coins down the street so the hired mob breaks up
    stunt shield: >-
      I pull the boy out of the line of fire | shove Mara behind the pillar | I throw myself over the wounded private
      | get the hostages out the back door | step between the ghoul and the old woman | I drag Petrov into the shell
      hole, away from the bullets | Kesh, get the children clear | cover the princess with my shield | I tackle the
      teller out of the way | protect the merchant | I scoop up the girl and carry her to safety | push the doc into
      the escape pod | we hustle the villagers down into the cellar | I take the blow meant for Ilyas | yank her back
      from the blade | i sheild the kid with my body | herd the customers behind the marble counter | I haul the pilot
      out of the burning cockpit | get the witness under the table | I snatch the baby from the creature's path | put
      myself in front of the ambassador | I cut the prisoner loose and push him out of harm's way | throw a ward
      around the pilgrims | Lou, take the dame somewhere safe | I pull Anselm's head down as the gun opens up | rescue
      the camel boy from the melee | I bundle the singer into the cloakroom | keep them off the medic | I hold the
      door so the refugees can get away | dive and knock Tully clear of the grenade | I swing the nurse up onto my
      horse, out of their reach | extend our shields around the civilian shuttle | I tear the hostage out of his arms
      | move the bystanders away from the shooting | I stand over my fallen sister so nothing touches her | lift the
      child onto the roof where they can't get him | I steer the old man out of the crossfire | save Odile! | I fly
      between the missile and the hospital ship | walk the clerk out behind my riot shield | I grab his collar and
      pull him from under the hooves | hide the prince in the empty water jar | we form a ring around the farmers | I
      wave the newsboy into the doorway before he gets hit | carry the stretcher case out of range | I lock the
      scientist in the safe room where they can't reach her | get her out of there | I jump in front of Ren | pull my
      partner behind the car | Corporal, lead those women out of the firing line | I grab the little goatherd round
      the waist and swing him out of the scorpion's reach | Anton, take the priest and the orphans down to the crypt
      where it's safe | I push the pregnant customer to the floor and lie between her and the guns | we lay down smoke
      so the stretcher bearers can get out of danger | I drag the unconscious navigator through the hatch before the
      thing can get to her | when he aims at Dolores I pull her into the stairwell behind me | I hold my shield over
      the scribe and walk him out from under the arrows | i get the old lady outta the way of the horses | I boost the
      stowaway into the air duct, away from the boarders | I plant myself in front of the bartender so they'll have to
      go through me
    stunt stun: >-
      I throw sand in his eyes | trip him | sweep her legs out from under her | I toss my cloak over the guard's head
      | flashbang! | I tangle the rider in my net | shine the flashlight right in his face | I yell look behind you |
      Pim, distract the big one | wrap the bolas round its legs | I splash my drink in the gunman's eyes | pull the
      rug out from under him | I fire a flare to dazzle the gunners | jam the drone's sensors | I clap both hands over
      his ears to daze him | scatter marbles across the lobby floor | I yank his hat down over his eyes | spray the
      extinguisher in her face | I feint left to throw him off balance | tie his bootlaces together | i trip the gaurd
      as he runs past | blow pepper at the hound's nose | I drop the tent canvas over them | cast sleep on the ogre |
      I stick out my foot | throw a bottle at the far wall to make him turn | we pull the rope taut across the horses'
      path | I catch the sun on my blade and flash it in his eyes | tase him so he locks up | I pull his coat down
      over his arms | kill the lights so they can't see | I grease the floor under the knight | whistle to draw its
      attention for a second | I fling a handful of banknotes in his face | entangle them with vines | I hook his
      ankle with my cane | smoke bomb at their feet to blind them | I switch off the gravity so they flounder | kick
      mud into the corporal's face | I jam a bucket on his head | pin his sleeve to the wall with my knife | I ring
      the gong right beside the beast to stun it | Lena, flirt with him, keep his eyes off me | foam the robot's legs
      so it's stuck | I blow cigar smoke in his eyes | knock him off his feet | I lasso the brute and pin his arms |
      blind the cyclops with a burst of light | I raise my helmet on a stick to distract the sniper | dump the flour
      sack over him | I cuff his wrist to the railing | freeze her boots to the deck | I shriek feedback through their
      comms | spook his horse so he has to fight the reins | I wind my whip round his ankles and pull | distract it |
      I smear paint across his visor | throw the bedsheet over the thug | I get him in a bear hug so he can't move |
      roll a stool into his shins to trip him up | I pretend to faint so he hesitates | pop the camera flash in
      Rourke's face | tear gas the guards | I snare the lizard's jaws shut with my belt | make a decoy hologram to
      confuse the turret | I unwind his turban over his eyes | swing the searchlight onto their trench to dazzle them
      | I toss meat to distract the hyenas | stagger him | I point at the sky and gasp | throw my hot coffee at his
      glasses so he can't see | I snag its wings with the fishing line | Hamid, tangle him up with the chain | whip up
      a dust devil to blind the archers | I set off the sprinklers to throw them off | leg sweep | I step on the hem
      of her robe so she stumbles | web him to the floor | I mimic their officer's voice to confuse them | slide under
      him and take out his footing | i blind him wiht the lantern | set phaser to stun and daze the ensign | I tip the
      hat stand into his path so he falls over it | hypnotize the cobra with my flute | I loop the telephone cord
      around his arms | dump chaff to blind their targeting | I spit in his eye | knock the wind out of him so he
      loses his turn | we throw a tarp over the sentry gun | I let the chickens loose in his face | jam my spear
      between its legs to topple it | I wave my red scarf to keep the bull looking the wrong way | pour oil on the
      steps so they slip | I spin him round until he's dizzy | mace spray to the eyes | I snatch off his spectacles |
      create a diversion | I shake the ground to knock them prone | kick the ash from the campfire up at them | I
      catch his foot in the stirrup leather | hit the mech with an ion pulse to freeze it for a moment | I call out
      his dead wife's name to make him falter | Nico, honk the horn and get them looking your way | throw caltrops to
      slow them up | I cut the awning so it drops and wraps him up | judo throw, put him flat on his back | I flick my
      cigarette at his face to make him flinch | glue his feet down | I scramble her optics | bind the wraith in place
      with the chant | I scoop up a handful of saffron from the stall and fling it in the swordsman's eyes | while
      he's winding up I hook my foot behind his heel and tip him over | Gus, make a racket by the side door so they
      all look that way | I burst the dye pack right in the guard's face so he can't see | we toss a coil of barbed
      wire round their legs to snarl them up | I strobe my helmet lamp at the creature to disorient it | I drop the
      lampshade over the gunsel's head and give it a twist | i try and distrac the captain by shouting that his tent
      is on fire | I kick the mop bucket across the tiles so the cops go sprawling | I throw my wet greatcoat over the
      gunner's face before he can aim
    stunt wound: >-
      I cut the rope and drop the chandelier on him | shoot the fuel drum next to them | kick the brazier over onto
      the priest | I roll a boulder down on the raiders | slam his head in the vault door | I burst the steam pipe to
      scald the guard | topple the statue onto the mummy | push him into the fire | I blow the ammunition cart beside
      their gunners | drop the cargo crate on the mech | I throw the live cable into the puddle he's standing in |
      bring the ceiling down on it | tip the boiling oil over the climbers | I shove his face onto the hot stove |
      Yusra, collapse the scaffold on them | vent plasma into the corridor to cook the boarders | I shoot out the
      skylight so the glass rains down on him | set fire to the hay under his feet | I ram him onto the wall spikes |
      start a rockslide above the column | i drop the portculis on the troll | pull the bookcase down on top of Varga
      | I swing the crane hook into the enforcer | overload the console so it blows up in her face | I knock the beam
      out so the dugout caves in on them | throw him through the plate glass window | I trigger the dart trap while
      he's in front of it | release the brake and let the wagon crush them | I smash the lantern on the oil slick
      around the ghoul | close the blast door on its tail | I feed his arm into the gears | shoot the gas main behind
      the shooters | we heave the safe down the stairs onto the cops | I kick him into the cactus patch | break the
      acid tank over the creature | I chop the palm so it falls on the giant | hold him against the electric fence | I
      blast the asteroid so the fragments shred their hull | grind his back along the barbed wire | I cut loose the
      bell so it lands on the captain | dump the forge coals down his neck | I shoot the neon sign down onto the
      gunman | Bruno, roll the barrels down on them | turn the gravity up until it crushes him | I shatter the
      stalactite above the beast | light the powder trail to the kegs they're sitting on | I bounce his skull off the
      radiator | fire the thrusters while it's clinging to the nozzle | I open the sluice so the flood smashes them on
      the rocks | use the surroundings to hurt him | I pitch him off the balcony onto the flagstones | knock the
      hornet nest onto the archer | I drop the car lift on the mechanic with the gun | detonate the mine under their
      truck | I pull the keystone and let the arch bury him | flip the cauldron of soup onto the cook to burn him | I
      send the mine cart crashing into the foreman | rupture the coolant line and freeze its legs off | I shove the
      goon against the third rail | bring the telegraph pole down on the riders | I angle the sun mirror to burn the
      vizier | ignite the spilled whiskey on the bar where he's leaning | I let the boom swing round and break his
      ribs | crush it in the trash compactor | we push the wall over onto the squad below | I dunk his hand in the
      deep fryer | shoot the chain holding the engine block over him | I loose the log pile onto the patrol | kick the
      pillar so the roof slabs fall on the golem | I blow the boiler with them next to it | I wait until he's under
      the water tower and then shoot out its rotten leg | Mirek, blow the bridge while their cavalry is still on it |
      I kick the ladder away so he falls three storeys onto the cobbles | we lever the sarcophagus lid off the ledge
      onto the things below | I open the furnace door so the backdraft catches the goon full in the face | i shoot the
      oxygen tank next to the alein so it explodes | I tip the filing cabinet over the railing onto the guard coming
      up the stairs | I cut the counterweight loose and let it smash into the executioner | I slam the piano lid down
      on the hitman's fingers | I knock the potter's kiln over so the burning bricks land on the assassin
    talk: >-
      is that all you've got? | you fight like a drunk goat | I laugh and call him a coward | my grandmother hits
      harder than that | you'll pay for what you did to Samira | nice suit, shame about the holes | who sent you? | I
      tell the captain he's going to die here | come and get it, tin man | missed me! | I curse his ancestors | just
      like old times, eh Brandt? | you call that shooting? | I've been waiting ten years for this | say hello to the
      devil for me | ugly thing, isn't it | your mother was a sand flea | I mock his footwork | that was my favourite
      hat | you'll never take me alive, copper | for the Republic! | I ask her where she learned to fence | this is
      not what I signed up for | ur going down | I told you this was a bad idea, Finch | getting tired, old man? | I
      swear loudly | the vultures will eat well tonight | you always did lead with your chin | I tell Yara that makes
      six for me | ow, that hurt, you bastard | remember me, Colonel? | I insult his moustache | some quiet little
      bank job this turned out to be | not bad for a farm boy | I radio the pirate that he flies like a brick | why
      did you betray us? | I'm going to enjoy this | good shot, Wilkes | tell him he smells worse than his camel | you
      picked the wrong bar | I mutter that I hate spiders | does your boss know you're this bad? | we who are about to
      win salute you | I shout my name so they know who beat them | bleeding already? | lovely weather for it | I've
      scraped scarier things off my boot | no quarter, you hear me? none | I crack a joke about his aim | you're next,
      pretty boy | where do they keep finding these guys | I boast about the last giant I killed | your emperor can
      kiss my boots | drinks are on you after this, Cass | I'll see you hang, Doyle | ha! too slow | I tell the
      machine it's headed for the scrapyard | so it was you all along | you should have stayed in your tomb | I tell
      him I've had worse beatings from a feather pillow | when this is over I'm going to wear your teeth as a necklace
      | Sergeant, remind me never to volunteer for anything again | I yell across the square that their general is a
      pig in a sash | twenty years on the force and you still can't hit a barn, Kowalski | I ask the assassin whether
      she charges by the hour | did you see that, Teo? right off his horse! | i tell the alien its breath stinks | all
      that gold armour and you still swing like a washerman | I remark to nobody in particular that it's been a long
      night
- scene: any scene
  sorts:
    abandon: >-
      I give up on the quest | abandon the mission | we call off the heist for good | I'm done with this whole case |
      forget the relic, I'm going to be a farmer | I walk away from all of it | let someone else save the kingdom | we
      quit the expedition permanently | I renounce my quest | the search is over, I'm not looking for her anymore | I
      throw in the towel on this adventure | scrap the entire job | I desert and leave the war behind forever | to
      hell with the prophecy, I'm out | we give up and let the empire win | I drop the case and close the file for
      good | end my quest here, unfinished | I wash my hands of this whole business | abandn quest | I retire from
      adventuring, the crown can stay lost | this cause is hopeless and I'm leaving it | we abort the mission and
      never come back | I turn my back on the rebellion for good | I no longer care about finding the killer, it's
      over | give up the hunt entirely | I resign my commission and forsake the campaign | the colony can fend for
      itself, I quit | we admit defeat and disband | I tear up the contract, the whole thing is off | my hero gives up
      and the story ends | I'm not delivering this thing, not now or ever | forfeit the quest | I let go of my revenge
      and start a new life | we stop chasing the treasure once and for all | count me out of the entire scheme | I
      choose to fail the mission and be done | the pilgrimage ends here, I won't go on | I hang up my gun and leave
      the job undone | pull the plug on the whole operation | I accept that we'll never get there and give it up |
      screw the vault, I'm leaving town forever | I bow out of this quest | we surrender the cause and go our separate
      ways | I want to give up this storyline completely | let the desert keep its city, I'm finished searching | I
      ditch the mission and vanish to the outer rim | no more, I abandon everything we set out to do | I tell them to
      find another chosen one | the investigation is dead and I'm burying it | we pack it in, the whole voyage | I
      settle down here and forget the quest | I concede, the villain can have it all | cancel the main quest | I lay
      down this burden for good | it isn't worth it, I give the whole thing up | we wont rescue the prince, now or
      later | I step away from my mission forever | call the whole thing off | I quit the crew and the score,
      permanently | after all these miles I give up the journey for good
    aside: >-
      who is in my party | who is here with me | who have we met | who are all these people | which characters are in
      this scene | who's travelling with us | remind me who the captain is | who was Aldous again | which one is the
      innkeeper | is anybody else around | who can I talk to here | list the NPCs | who's on my side | I've forgotten
      who Mira is | sorry, who was the one with the hat | what is the Guild again | what am I allowed to do | whose
      turn is it | what are the choices | how do I play | I am confused | what do I type | show the menu again | do I
      have to pick a number | can I type anything I like | is this an AI | I've never played one of these before |
      oops, typo | sorry, wrong window | ignore that last message | this game is great | lol that was funny | that's
      not what I meant | you misunderstood me | this is boring | I love this story | that seems unfair | are you still
      there | what sort of things can I say | what moves do I have this round | can I play as someone else | one sec,
      phone's ringing | how do I change the difficulty | can I turn off the dice | make the descriptions shorter | is
      there a manual | who goes next | out of character, how does this work | how do I load my game | what happens if
      my character dies | nice writing | good game | thanks, that was fun | can you be less wordy | can we play a
      different story | this bit is really moving | cast list please | who's Farouk again | is Lena one of ours or one
      of theirs | name everybody in my crew | what was the bartender called again | am I on my own here or is the
      party with me | which faction is the Syndicate again | how do I know this woman, is she my sister | who are the
      main characters | give me a who's who | sorry who is Okonkwo | which of these people have I already spoken to |
      who are my allies in this story | is Vex a person or the ship's computer | which npcs are present | are the
      vizier and the chancellor the same person | who else is aboard with me | remind me how Greta is related to the
      general | who do I work for again | too many names, who is who | what side is Captain Ruiz on again | did the
      kid come along or is he not in this scene | who's available to speak to | tell me again who the Salt Brothers
      are | who is this Dolores you keep mentioning | party members | is there anyone in the scene I haven't met yet |
      take me through the people in my squad | you said Halloran like I should know him, who is he | which of the two
      sisters is the one that hired me | can I get a list of everyone I've met and what they do | is the man in the
      fez someone from earlier in the story | I've lost track of who came down to the planet with me | what was the
      name of our inside man at the bank | remind me who the Free Riders are and whose side they're on | are there any
      other characters in this scene besides the cook | who's that Marguerite everybody keeps going on about, have we
      met | is Kovac the sergeant or is he the one who deserted | I need the names of my companions again, all of them
      | the old lady with the goats, what was she called | save my game | does this thing autosave | undo that | can I
      take back my last move | how do I quit without losing progress | rewind one turn please, I misclicked | where
      are my saves kept | can I make the text bigger | does this work offline | help menu | brb making coffee | gotta
      go, can we pick this up tomorrow | list my choices again | haha ok that twist got me | who wrote this game |
      please tone down the gore | scratch that, I hit enter too early | is it my go | can I export a transcript | none
      of these options appeal, can I write my own | load the save from before the bridge | switch it to easy mode |
      you already said that, you're repeating yourself | can I skip this scene | take me to the settings | is there a
      redo if I undo too far | best chapter yet honestly | can I roll my own real dice instead | if I close the window
      now will it remember where I was | I didn't mean to shoot him, can you undo my last turn | can I keep two
      separate saves so my daughter can play too | is what I type sent anywhere or does it stay on my computer | am I
      limited to the numbered choices or can I improvise | the game took that the wrong way, I was only asking | how
      do I get back to the main menu from here | make a save here please, I'm about to try something stupid | is there
      a setting that hides the dice rolls from the text | hang on a minute, someone's at my front door irl | I have to
      say the writing in this chapter is lovely | what version of the program is this and can I update it
    aside chat: >-
      you crack me up, narrator | this app keeps freezing on me | who drew the title screen | honestly better than
      netflix | do you remember other players | the dialogue is a bit wooden | love the sound of your prose | are you
      secretly three raccoons with a keyboard | well played, game | why was this made as a text game | are you an AI |
      who made this thing | lol | that was a really good twist | you never understand what I type | this is kind of
      boring tbh | are you making this up as you go | tell me a joke, narrator | these dice hate me | what language is
      this programmed in | worst parser ever | haha I did not see that coming | do you have a name, computer | is this
      story the same for everyone | I think I found a bug | you spelled lieutenant wrong | good bot | wow that got
      dark | my old GM would have loved this | why are you so slow today | is there a multiplayer version | the rng is
      rigged I swear | how are you doing, game | I love the noir vibe you've got going | you already used that line
      twice | ten out of ten | are you chatgpt | this reminds me of Zork | do you ever get tired of me | ugh stupid
      program | what version is this | that scene actually made me tear up | will there be a sequel | hello computer |
      can you hear me swearing at the screen | whoever wrote that pun should be arrested | is my data being sent
      anywhere | im having a blast | the font is a bit ugly | lmao poor guard | do you enjoy being a narrator | best
      text game ive played in years | that made no sense, game | how long did this take to build | sorry for yelling
      at you earlier | you're meaner than my dungeon master | is this open source | gg | what a cliche, honestly |
      does a real person read these | I should be doing my taxes instead of this | the villain is so well written |
      you cheat, admit it | are there pictures in this game or only words | thank you narrator very cool | this needs
      a soundtrack | can I write my own adventures for it | meh | you're smarter than I expected | where do I send
      feedback | my wife thinks this game is silly | how many endings did the devs write | brilliant, just brilliant
      writing | are you sentient | I bet you say that to all the players | the pacing drags a bit in the middle | is
      this free or will you charge me | omg that cliffhanger | do you run on my laptop or a server | not gonna lie
      that was pretty cool | why does everyone in this game have a scar | testing testing is this thing on | i hate
      how addictive this is | what's your favourite colour, machine | kudos to the author | rocks fall everyone dies,
      am I right
    aside goal: >-
      what is our objective | how much time do we have left | are we near the end | why do I need this | how do I win
      | is there a deadline | what is the plan | how am I doing so far | where are we headed | why are we here | how
      close are they behind us | how long is this adventure | how long until dawn | how many hours before the ship
      leaves | what are we trying to achieve | how far along are we | how many scenes are left | are we running out of
      time | how full is the danger clock | what's the alarm at now | how long have we got till nightfall | what are
      the stakes | remind me what the job is | are we winning | how near are we to losing | what's still on my to-do
      list | how much further is it to the end | how long before they get here | what is the countdown at | what do I
      have to do to finish this part | so I'm supposed to steal it, is that right? | is this the last scene | how long
      is it until midnight | how long before the giant gets here | remind me why we're doing this | how far behind are
      they now | is there a happy ending | current quest | what exactly are we here to steal again | how many turns
      until the time lock opens | what counts as winning this chapter | how long do we have to hold the pass | is the
      story nearly over | how many ticks are left on the clock | are we behind schedule | show objectives | what's
      lost if we don't get there in time | how many chapters does this have | which city am I trying to reach | what
      were our orders again | how high has the suspicion meter got | remind me what my character wants out of this |
      is rescuing the pilot the main task or a side thing | how many days till the treaty runs out | what's the
      endgame here | how long before the reactor goes, on the timer | I've lost sight of what I'm aiming for | give me
      the mission status | are we halfway yet | what still needs doing before we can leave | is there a time limit on
      this bit | how close am I to cracking the case overall | so the idea is to get everyone over the border, yes? |
      time remaining | is it still possible to win from here | once we're inside the vault what are we meant to do
      there | how many more rounds do we need to survive before relief arrives | I've been wandering about so long I
      forgot what the quest is | do I need all three seals to finish or only the one | is there much more to go, I've
      only got twenty minutes tonight | what has to happen for this to count as a success | how much of the countdown
      did that last detour eat up | am I trying to stop the war or just get home alive | what's the next big thing on
      our list after this | how many segments before the storm clock fills up completely | remind me why it matters
      that we reach the relay first | overall would you say the mission is going well or badly | what is my goal |
      objective | what am I supposed to be doing | remind me what the quest is | why are we here again | what's the
      mission | how do I win this story | show current objectives | what was I hired to do | quest log | whats the
      point of this journey | which tasks are still open | what do I need to finish this chapter | i forgot what we're
      looking for | main quest please | what is my character after | what's left on the to do list | how close am I to
      the goal | what are we meant to steal exactly | is there an aim to this scene | tell me my purpose here | what's
      the end goal of all this | who was I supposed to be finding | do I have any side quests going | wat is the
      objectve | what counts as success for this job | what am I working toward | state the mission again in one line
      | why am I crossing this desert anyway | has my objective changed | what needs doing before the deadline | what
      did we set out to do | active quests | what case am I meant to be solving | where is this story wanting me to
      end up | what's our priority right now | which promises do I still have to fulfil | what am I here to accomplish
      | what did I promise | what's due today | what did I tell Omar I'd do | list my errands | when is the letter due
      | who am I meant to be helping | what was I supposed to fetch | do I owe anyone anything | remind me of my
      promises | how long do I have left for Halima's medicine | what jobs are still open | did I agree to find the
      goat? | what's my goal again | anything overdue? | who was this parcel for | what did Trask want from me | which
      errand is most urgent | have I broken any promises | what am I doing here again | show my quests | when did I
      say I'd be back for Mirela | what's left on my list | is the colonel's dispatch late yet | what cases am I
      working | who is waiting on me | what was the deadline for the fuse | did I finish Greta's errand | what have I
      sworn to do | what's due tomorrow | my current tasks? | what did I give my word about | how many errands have I
      taken on | was I meant to warn somebody | what do I still owe Bashir | remind me what Vivian hired me for | what
      comes due next | did I promise Jalil anything | why was I going to Ashkar | what's outstanding | which promises
      have I kept | I forget what the widow asked for | what's the main objective | am I late for anything | who did I
      say I'd meet at midnight | what do I need to bring to Wen | open promises | is there anything I have to do
      before dawn | what was my mission | how many days until Dax's money is due | recap what I've agreed to
    aside hint: >-
      what should I do now | how likely is this to work | what happens if I fail | I need a hint | which is the best
      way | what do the percentages mean | is it risky | which option is safest | what would you recommend | point me
      in the right direction | no idea how to get past this | what's the catch with the second option | how hard is
      the jump | what number do I need | what do I roll for that | what are the odds of talking him round | is it
      easier to sneak or to fight | which skill does option two use | does this decision matter | what's the downside
      of waiting | can I try again if it goes wrong | would a rope give me a bonus | who has the best chance at this |
      is there a penalty for that | how do the two paths differ | why did I fail that roll | what was the result of
      the dice | can my friend assist with the check | do I get advantage here | what does a partial success get me |
      how many dice is that | is rolling low good | how is armour calculated | how does healing work | can I use a
      token after rolling | what counts as a critical | how does turn order work | is fleeing allowed by the rules |
      what's the DC | if I miss this roll, does it break | how much damage does a sword do | does fire hurt them more
      | what's my chance of convincing him | what do I have to beat for the window | will I lose time by going round |
      how does cover work | why does it matter if they see us | is there a way to win without fighting | I'm not sure
      I follow how resting works | give me a nudge | give me a clue please | what does being hidden do | I'm stuck,
      any ideas | what are my odds if I rush the gun nest | which dice do I throw for this | how does the heat
      mechanic work | would the disguise improve my chances | what's the worst that can happen on a miss | can I
      reroll that | why was that only forty percent | is option three a trap | explain how wounds affect my rolls |
      what happens on double ones | does darkness give a penalty to shooting | what would a smart player do at this
      point | do bonuses from two items stack | how is initiative decided | is bribing easier than bluffing here |
      show me the maths on that last roll | does reloading use up my action under the rules | give me a tip without
      spoiling it | is it worth spending a token on this | which route has the better odds | I rolled a twelve, how is
      that a fail | can two characters team up on one check | how risky is crossing by daylight, in percent | should I
      fight or run, what do you reckon | how do morale checks work for my troops | what difficulty is the vault door |
      if I try the drainpipe and fail, how bad is the fall damage | what would I need on the dice to hit him from this
      range | I've been going round in circles, just tell me what to try next | does having the high ground add
      anything to our attack roll | is it better to spend my reroll now or keep it for later | why did I only get two
      dice when last time I had three | which of these three choices is least likely to get us killed | how do the
      rules handle it when both sides roll the same | would my chances go up if the sergeant did it instead | can you
      explain how the chase rules work before I commit | what are the odds the guard sees through a fake pass | do I
      get a saving throw against the gas or not | hint | what are my odds here | what happens if I pick the second one
      | is it smarter to sneak or to talk | give me a nudge, I'm stuck | what are the chances of making that jump |
      how risky is the bluff | which choice is best for my character | would I likely win this fight | what do I stand
      to lose if I try the window | percent chance on the lockpick | is option three a bad idea | any advice | should
      I spend a token on this one | whats the worst that could happen if I refuse him | recommend a move | if I open
      the airlock what happens | is bribing the sentry likely to work | I need a clue for this puzzle | how hard would
      it be to climb that | tell me the least dangerous route | am I about to do something stupid | would running be
      wiser than fighting | what's the catch with the first choice | help me decide between the two | do I have a
      decent shot at persuading her | rank these by risk | what would it cost me to take the deal | is it worth trying
      the safe now | odds pls | can you point me in the right direction | which one keeps Doom lowest | suppose I cut
      the red wire, what then | is this a long shot or a sure thing | what plays to my strengths here | shoud i trust
      him or not | how likely is it that we get spotted | best move | will choosing the bridge get anyone killed | a
      small tip without spoilers please | is there an easier way through this | what are the stakes if I go with B |
      would waiting until dark improve my chances | am I missing something obvious | which is the gamble and which is
      the safe bet | how bad is it if I fail this particular one | chances of outrunning the patrol boat | just tell
      me the right answer | is the duel winnable for me | what would happen if we surrendered | pros and cons of each
      choice | do I have better odds with the knife or the pistol | is now a good time to use my power | i cant
      decide, which is better | how dangerous is crossing the dunes at noon | whats the smart play | if I lie to the
      detective will it backfire | give me the probability before I commit | which approach is the quietest bet |
      would the last option start a fight | stuck, suggestions welcome | is it fifty fifty or worse | what do I gain
      by picking the tunnel | how tough a roll would hacking it be | should we split up or is that suicide | preview
      the outcome of option one | which of them is least likely to blow up in my face
    aside inventory: >-
      what items am i carrying | what did we bring with us | do I have anything useful | any money on me | have I used
      the potion yet | who is carrying the map | what is left in my bag | have we got any rope left | remind me what's
      in my pockets | do we still have the grenade | how much food is there in our packs | list my equipment | am I
      armed | what weapons have I got | did I pick up the key earlier | show our supplies | how many arrows do I have
      left | is the letter still on me | what have I got that could help here | check my stuff | what am I wearing |
      do I own a lantern | how much cash do we have between us | what's my companion carrying | whats in my satchel at
      the moment | did I ever get my revolver back | how many rounds have we got between the lot of us | what gear did
      I start out with | am I broke | which of us ended up with the wire cutters | open backpack | give me a rundown
      of everything I own | what loot have we picked up so far | do we have bandages or did we use them all | take
      stock of my belongings | I thought I had a flashlight, is it gone | what's in the duffel we brought | show
      invetory | did I lose the amulet when I fell in | is there room in my pack for anything else | how many days of
      rations are we down to | do I have anything I could sell | let me see my item list | tell me what's in my purse,
      coins and all | have I still got that photograph the client gave me | what tools did the crew bring for this job
      | ammo count | so all I've got is a spoon and some string? | am I carrying anything that burns | did the medkit
      get used up last scene | what did I walk out of the bazaar with | my possessions please | before we set off
      across the salt flats, what supplies do we actually have | I can't remember if the customs men took my pistol or
      I kept it | could you list what each of us is carrying, one person at a time | how much money have I got left
      after paying for the room | is the stethoscope still in my bag or did I leave it in the van | out of everything
      I'm carrying, is any of it edible | do I have a spacesuit of my own or was that one borrowed | I know I picked
      something up in the tomb, what was it | how many sticks of dynamite did we come away with in the end | do I have
      a pen and paper on me by any chance | what have I got in the way of warm clothes | just checking, the stolen
      bonds are still in my inventory right
    aside lore: >-
      who is Captain Merriweather | what is the Opal Road | have we ever met a Doctor Lindqvist | where has Cosmo been
      all this time | what are the Sons of Harun | whats Novaya Station known for | remind me what the Gilded Hand is
      | who was Empress Katalin | what does the term driftkin mean | have I come across Nicky Valentine before | who
      is Marrek Voss | what is the Saffron Compact | have we met Captain Ilsabet before | where is Dunya right now |
      tell me about Qasr Halim | what does the word shaddar mean | who are the Grey Lanterns again | have I heard of
      Lucky Pettibone | remind me who Colonel Brandvold is | whats Tethys Station | Orlo who | do I know anything
      about the Ashen Choir | where did Fenwick get to | what kind of place is Port Sorrel | is Zahra the one from the
      caravan | what do we know about Meridian Trust | who's this Kessler everyone keeps mentioning | what is a
      veilwright | have we been to Drossau before | whatever happened to Sergeant Pike | lore on the Glass Sultan | is
      Karsovia a country or a city | who leads the Ninth Hussars | what are the Hollow Kings supposed to be | does the
      name Delacroix ring a bell | where's Mags these days | explain the Treaty of Velm | who was Saint Odrana | what
      sort of outfit is Helix Dynamics | did we ever run into Tommy Two Bells | i forgot who Nasreen is | what is the
      Blue Parrot, a bar | who or what is Umbrel | history of the Brass Citadel please | how do I know Inspector
      Harrow | is Yevgeni a friend of ours | where was Doctor Amsel last seen | what do people mean by the Sundering |
      who do the Red Sashes work for | have i spoken to Vivian Lark yet | what's a Dray gate | tell me more about
      Queen Tamaris | who is Bruno Scalzi to me | what is Old Kharesh known for | what species are the Ithri | was
      Lieutenant Sorn mentioned earlier | wheres Pim | what does my character know about House Verrin | who runs the
      Dockside Syndicate | define skyrot | whos Halloran | is the Perpetua a ship or a person | what god is Ammun-Ret
      | where has Sister Calla gone off to | give me the background on Fort Lisko | have we crossed paths with the
      Dune Wolves | what is Operation Nightjar | who did you say Mrs Abernathy was | is Tariq related to the vizier |
      what's the story with Cinder Row | I dont recognise the name Okonkwo-Reyes | what does khemsa mean in this world
      | who are the Tollmen | any idea where Jory is at the moment | what is the Eye of Sefet | do we have history
      with Baron Ruzicka | describe the Outer Reach Combine for me | which one was Dottie, the singer or the widow |
      what happened at the Battle of Stenn | have we heard of Lake Mirza | who is general Tavish agian | what exactly
      is the Lattice | is Benny Malone still in prison | what do the Sandspeakers believe | where does Madame Oriel
      live | what kind of creature is a ghurrak | have I ever dealt with Crane and Sons | Ysolde, who is she | info on
      Callisto Deep | what is the Black Ledger everybody talks about | who founded the Order of the Well | where did
      we leave Corporal Dietz | is Ravka Tull someone I should remember | what's Section Twelve | they said Hadiq,
      what is that | when did we first meet Silas Quill | what is Commodore Adeyemi famous for | who are the Moravek
      brothers | tell me what the Long Drought was | is Wren back at the ship or somewhere else | what is a Corbin
      Eight | who owns the Hotel Marchmont | refresh my memory on Prince Idris | have the Free Haulers come up before
      | what is Zelenka Pass | where would Fat Augie be now | whats the deal with the Pale Mother | who calls
      themselves the Unbound | do I know a Leonora Finch | what is MOTHERWELL, the computer | is Bashir the same man
      we met at the oasis | what are Juniper's people called | who wrote the Codex Amarant | what does ISV stand for |
      have we heard anything about Major Kolbe so far | what is the Festival of Nine Lamps | who was Eddie Sloane
      before he died | where is my sister Anneke | what does it mean when they call someone Saltborn | tell me abt the
      Vantry family | who's Nix | what sort of town is Gallow Creek | are the Iron Pilgrims a cult or an army | did I
      meet Judge Whitlock or only hear about him | current whereabouts of Ensign Tao | what is Rook Island | who is
      the Widow of Almara | that name Grigor Pashen, where have I seen it | what's known about the Kuiper Accord |
      sorry it's been a week, who is Farouk and why do we care
    aside map: >-
      show me the map | where am I | which places can I reach from here | what lies north of this spot | how far is it
      to the coast | list the exits | where are we in relation to the border | pull up the deck plan | which locations
      have I visited so far | is there a map in this game | what's the nearest town | how do these rooms connect |
      where does the east road lead | what part of the city is this | can I see the star chart | which way is the
      oasis from here | give me the lay of the region | what floor of the bank are we on | mpa please | I'm lost,
      where is everything | what areas are still unexplored | how many days travel to the capital | show known routes
      | what sector are we in now | are there other ways out of this district | which direction did we come from |
      draw me a rough map of the area | whats between here and the front line | name of this location | where can I
      travel to | is the harbour close to us | mark my position on the map | what are the neighbouring systems | which
      roads are open from this crossroads | overview of the world map | how big is this desert and where are we in it
      | what's adjacent to the cargo bay | remind me of the layout | are we east or west of the river | zoom out and
      show the whole territory | what places do I know the way to | where is the vault relative to the lobby | current
      location | how many stops are we from downtown | how far is Ashkar | where is Fort Dravna? | how many days to
      Keth Station | which way is the Blue Heron Club | where's Dunmarrow on the map | is Zerrin far from here | how
      long would it take to reach Belgrava | what's near Port Sable | distance to the salt mines? | where does Omar
      live again | how many jumps to Ossia Prime | is Lesk north or south of here | where am I on the map | which is
      closer, Miraz or Ishbel | how far away is the Well of Sighs | where exactly is Pier Twelve | what lies between
      here and Karsovo | can I reach Sarn by nightfall | where was the field hospital | how long a walk is it to Orlec
      Bridge | whereabouts is Halcyon Ring | is there a road to Qasr Amun | how far back is the oasis | what places
      can I get to from here | where is the Hotel Meridian | travel time to Vanta Relay | how far to the border |
      which direction is Tel Marun | is Grenzdorf on my map | remind me where the Red Tombs are | how many miles to
      Dry Fork | where's the nearest town | how far apart are Veyra and Elun | what's the shortest route to Kharoum |
      is Gull Island close | where do I find the Copper Market | how far is Halima's village | which sector is Cinder
      Gate in | how many hours to the Lavelle estate | where is Hill Forty from here | is Bir Hassa on the way to
      Ashkar | how distant is Brill's Moon | locate Nadir Dock | how far off is the monastery | wait where is Pellin |
      is it a long ride to Vilna Wood | what district is the morgue in | how far have I got left to Tamarind Bay |
      where's Outpost Six | which side of the river is Lesk on | how many stops to Ninth Street | what's east of the
      Glass Desert | is the Tarsk Belt within a day | where on the map is Ebbet's Landing | how far is it to Trask's
      yard | how close are we to the Singing Cliffs | map, where's the capital | how long is the trip to Sarn and back
      | where's Old Town relative to the docks
    aside options: >-
      options | what can I do | show my choices again | what are my options here | list the available actions | repeat
      the choices please | what moves are open to me | I can't see the menu anymore | give me some things to pick from
      | are there any other choices | what was the third option again | commands | what else could I try here | bring
      the list back up | what am I allowed to do in this scene | show optoins | is that all I can choose from | more
      choices please | what actions do I have this turn | lay out the possibilities | what's on the menu of moves |
      let me see the alternatives | which verbs do you understand | the choices scrolled off, print them again | what
      can be done from here | available moves | run the options by me once more | what are we able to do right now |
      display the numbered list
    aside quit: >-
      quit | I need to stop for tonight | exit the game | that's enough for today | gotta go, back tomorrow | let's
      pause here and pick it up later | logging off | close the program | dinner's ready, stopping now | end session |
      bye for now | I'll continue this on the weekend | how do I exit | time for bed in real life | taking a break
      from playing | my bus is here, gtg | we can call it a session there | quti | stop the game for now | see you
      next time | I have work in the morning so I'm off | shut it down, I'll be back later | done playing for the
      moment | good place to stop, goodnight narrator | signing out | back to the main menu please | lunch break is
      over, have to run | let me out of the app | to be continued another day | kids are awake, must stop | im tired
      irl, lets wrap up | suspend the game | brb in a few hours, close it | leave the game but I'm not giving up |
      thats all for this sitting | phone's dying, quitting | I'll finish this chapter later | exit to desktop | ok
      heading off, same time tomorrow
    aside recap: >-
      what has happened in the story | what have we learned | I forget what is going on | what was that again | I lost
      track of the plot | what did I miss | bring me up to speed | it's been a week since I played, where were we | go
      over the story for me | how did we end up here | what clues have we found | sum up the last scene | what did she
      tell us earlier | refresh my memory | what was it I promised | what happened in the previous chapter | could you
      run through it all again | what do we know at this point | recap pls | previously on... | catch me up, I've been
      away a few days | give me the story so far in three lines | what was it the informant said back at the diner | I
      wasn't paying attention, what just happened | did we ever find out who sent the telegram | remind me how the
      ambush ended | tldr of the plot | have I made any promises I haven't kept | why is the colonel angry with us, I
      forget | take me back over the main events | what did we agree with the smugglers last session | summarise
      chapter one for me | how did I come to be locked up, remind me | did we already search the captain's cabin or
      not | show my journal | I can't remember what that distress call said | jog my memory about last night's events
      | who betrayed us back there, it's gone out of my head | where did we leave off | wat happend so far | was there
      something important in the briefing that I've forgotten | how did the ship get damaged in the first place again
      | fill me in on everything up to now | didn't someone warn us about this earlier in the story | what became of
      the guide we had at the start | just got back from dinner, what was going on | I haven't played since last month
      so I need the whole story again | what was the reason we ran from the palace, I've blanked on it | can you go
      over what each witness has told me so far | something happened with a train and I don't remember any of it | how
      did the first attempt on the bank go wrong again | my brother played the last bit for me, what did he do |
      remind me what was in the letter we opened two scenes ago | what have we found out about the signal up to this
      point | did I end up sparing that officer or not, I can't recall | just the important bits, what's happened
      since we left the fort | how come we owe the caravan master a favour, remind me | put the events of the case in
      order for me | recap | what has happened so far | catch me up on the story | summarise the last few scenes |
      I've been away a while, what was going on | remind me how we ended up here | what just happened | story so far
      please | give me the previously on | what did I do last session | run through the main events again | i lost the
      thread, sum it up | what went down in the last chapter | can I get a quick summary | what have we learned up to
      now | go over the case so far for me | how did all this start | show the log of events | refresh me on
      yesterday's play | what choices have I made so far | wait what was I in the middle of | recpa please | what
      happened before the ambush again | retell our journey in a few lines | list the clues weve turned up | I forgot
      everything since the train | what were the last three things I did | how did that fight end again | read me my
      journal so far | timeline of the heist up to this point | fill me in, its been weeks | repeat what happened a
      moment ago | what have I missed | my friend is watching, tell her the story up to here | a short rundown of the
      adventure | how did we get into this mess, remind me | review events since we launched
    aside rules: >-
      does a natural one always fail | can I trade tokens for extra dice | what happens to leftover damage after an
      enemy drops | how does grappling work | are some clocks hidden from the player | do powers need a roll to
      activate | how is doom different from taking harm | is reloading a free action | can enemies score crits on me |
      what are the rules for chases | how do the dice work in this game | what does Doom actually do | explain tokens
      | what happens when a clock fills all the way up | how many dice do I roll for an attack | is a six always a
      success | do ones cancel out my good dice | rules | what counts as a critical here | can I spend a token after
      seeing the roll | how do I earn tokens back once theyre spent | why did Doom just go up by two | is there any
      way to bring doom down | i dont get the clocks, what are the segments for | how often can a power be used | do
      powers recharge between scenes | who goes first when a fight starts | how many actions do I get per turn | does
      talking use up my turn | what happens on a failed roll, generally | can my character die permanently in this
      system | how does combat work | whats the difference between a partial and a full success | is it roll high or
      roll low | do I add the dice together or keep the best | tell me how damage is worked out | does armour subtract
      from hits or make them miss | what do doubles mean | are there critical failures too | how dose initiative work
      | is there a cap on how many tokens I can hold | do unspent tokens carry over to the next chapter | what is the
      maximum for the Doom track | does the game end when doom maxes out | what makes a clock tick | can a clock ever
      run backwards | do the enemies roll dice as well | ooc how are ties settled | remind me how rerolls work | can I
      reroll a reroll | what does advantage mean on a check | how is the target number decided | do bonuses from
      different items stack | does using a power cost anything | can two powers be used in the same round | how does
      healing work mechanically | what happens at zero health | do wounds give me a penalty on rolls | whats the rule
      for fleeing a fight | do companions get their own turn | how does helping an ally change the dice | walk me
      through one round of combat | I'm new to rpgs, what is a skill check | what does 2d6 mean | why am I rolling
      only one die this time | when do I have to roll and when does it just happen | is failing ever useful in these
      rules | am I allowed to retry a failed check | what does success at a cost mean | crits, how do they work | do
      criticals do double damage | what triggers a fumble | does resting advance the clocks | does asking questions
      cost me a turn | is doom the same thing as a clock | what are these little tokens for | teach me the basics of
      rolling | how does levelling up work | what do I spend experience on | is there a limit on carrying stuff in the
      rules | how do ranged attacks differ from melee | does cover give a bonus in gunfights | how are surprise rounds
      handled | whats a condition and how do i clear one | how long does stunned last | can tokens be given to party
      members | does the narrator spend Doom against me | why did that count as a miss when I rolled a seven | how
      does the game decide which stat I roll | what if I dont have the skill for a roll | explain the turn order again
      please | is defending an action or automatic | how many hits does it take to end a fight | do social scenes use
      the same dice as battles | what does pushing a roll involve | can several clocks be running at once | what's the
      difference between a danger clock and a progress clock | does a crit fill extra segments | do I get a token for
      failing | how do opposed rolls work | help with the dice mechanics | so a token is basically a reroll, right |
      wait does every failure add Doom | is magic rolled for or does it always work | what does once per scene mean
      exactly | how are new powers unlocked | can a power backfire on a bad roll | are turns timed in real life | does
      swapping weapons take a whole action | how does being outnumbered affect the maths | what are the difficulty
      levels for checks | do dice explode on the top number | how is stealth resolved, one roll or many | wat happens
      if i run out of tokens | i never understood what the doom number is measuring | is losing a fight game over |
      give me the short version of the combat rules | what does the plus one next to the roll come from | can you fail
      forward in this game | how does stress build up | do enemies have hit points or a clock | when does a round end
      | can I hold my action until later in the turn order | what is a mixed result | does Doom reset after each act |
      how many tokens does a power burn | is there a rule for knocking people out instead of killing | what kind of
      dice does this use | why did the clock move when I succeeded | before we go on, explain how consequences get
      picked when I fail | what happens when the clock fills | what does "overdue" mean on the screen | how do clocks
      work | what does it mean when it says at a cost | what if the danger clock runs out | what are those little
      segments for | what does "owes you" mean | can a clock go back down | why did the clock tick | what does weak
      hit mean | what happens if I break a promise, rules wise | what is that bar at the top | explain "word given" |
      does travelling advance the clocks | what does 3/6 mean next to the storm | is it game over when suspicion fills
      | what does wary mean beside her name | how are rolls decided | what counts as a clue in this game | what does
      "due soon" mean | what happens when the pursuit clock is full | why is that clock red | what does the star on
      the map mean | how does trust work | what's "a lead" supposed to mean | do clocks move while I rest | what does
      it mean that I'm shaken | is there a penalty for refusing errands | what makes a clock fill up | what does "the
      trail goes cold" mean on my screen | how many companions does the game allow | what does heat do | what does the
      number in brackets mean | what's a front | if the war clock fills what then | what does "out of reach" mean here
      | how does haggling work in the rules | why does it say risky | what happens when two clocks fill at once | what
      does standing mean on my sheet | does talking use up time | what is meant by "time passes" | can I stop a clock
      from filling | what does partial success do | the screen says strained, what's that | what happens when the last
      box is ticked | what do the dots under the errand mean | how does supply get used up | what does "in your debt"
      do mechanically
    aside save: >-
      save | can I save here | please save my progress | make a checkpoint | quicksave | does this autosave | save
      before I try something dumb | bookmark this spot in the story | store the game in slot two | I want to keep my
      place | how do I save | save it as desert run | is my progress saved | create a restore point now | svae game |
      write a save file | let me save real quick | keep a copy of where I am | save and carry on | when was the last
      save | overwrite my old save | back up this playthrough | better save before the vault | record my progress so
      far | new save please | my battery is low, save now | can you remember this point for later | save state | make
      sure none of this gets lost | drop a savepoint here | I'd like a separate save for this branch | save the
      session | time to save I think | checkpoint pls | could we save at this point | lock in my progress | save under
      the name heist2 | just saving in case | snapshot the game for me
    aside sheet: >-
      how injured am I | how is the party doing | what is my character good at | what kind of hero am I | how tired am
      I | how many of my men are left | what are my abilities | is anyone on our side hurt | what's my strength score
      | which powers have I not used yet | how many wounds can I still take | am I close to dying | what class am I
      playing | tell me about my character | what are my companion's skills | how are my units holding up | condition
      of the squad | what's my bonus for climbing | am I any good at lying | have I used my special move | how much
      damage have I taken | wait, so I'm a robot? | hang on, am I a man or a woman | do I know any magic | how much
      experience have I got | current health please | what is everyone's status | which of us is the strongest | how
      many luck points remain | am I still cursed | is the poison doing me any harm | what's my armour | how many of
      the enemy are left | how wounded is the boss | what's wrong with me | pull up my character sheet | how many hit
      points am I on | is my leg still broken or did that heal | what level have I reached | what am I worst at | do I
      speak the nomads' language | what rank do I hold in this army | whats my name again | remind me of my backstory
      | is Petra still down to one wound | how's morale in my platoon | which spells do I have left today | do I have
      any conditions on me right now | what's my modifier for stealth | who in the crew is best with locks, statwise |
      how much stress have I marked | am I meant to be a cop or a private eye | did I level up after that fight | how
      banged up are we after all that | is my once a day power back yet | give me the numbers on my character | take
      me through my strengths and flaws | what species am I in this one | how much health has the big one got left |
      show the party's wounds | so am I human or some kind of android | what skills does my sidekick bring | is that
      concussion still on my sheet | how many more hits like that one can my character survive | I forget what I put
      my points into when I made her | is my detective the sort who can handle himself in a fight | what shape is the
      company in after the shelling, numbers wise | does it say anywhere on my sheet that I can ride | which of my
      abilities have I already spent this chapter | am I still counted as wounded now that the medic's seen me | how
      much more xp do I need for the next level | can you show me everyone's health side by side please | what's the
      hacker good at that the rest of us aren't | is the radiation sickness still knocking points off my stamina |
      hold on, my character has only got one eye? | show my character sheet | what am I carrying | how much health do
      I have left | stats | how many tokens have I got | what powers do I have | check my inventory | how much money
      is on me | am I wounded | list my skills | what's in my pack | what level am I | inv | do I still have the rope
      | what is my best stat | how many bullets do I have left | show me my gear and conditions | what's my
      character's name again | hp | what weapons do I own | status please | how many credits in my account | what am I
      good at | which of my abilities are used up | open the charcter sheet | what armour have I got on | how much xp
      so far | do I have any water left | what is my strength score | tell me about my own character | what are my
      traits and flaws | am I still poisoned | what's my background | everything I own, list it | how banged up am I |
      what have I got equipped | my spells | how many rations remain in my kit | whats my rank and class | let me see
      my numbers | do I have a lockpick on me | what is my Doom at currently | how's my stress looking | show
      belongings | what bonuses do I have right now | who am I playing | am I trained in piloting | coin count | give
      me a rundown of my injuries and items
    aside style: >-
      shorter text please | can you be more descriptive | too wordy, trim it down | give me longer passages | keep it
      brief from now on | less prose, more game | I'd like more detail in the scenes | two sentences max per reply |
      cut the flowery stuff | write more, these are too short | terse mode | stop with the walls of text | richer
      descriptions would be nice | just the essentials from here on | make the narration longer | im on my phone,
      smaller chunks pls | go back to the full length text | dial down the description a bit | feel free to ramble
      more | shorten ur answers | more atmosphere and longer paragraphs | can the replies be about half as long |
      switch to brief descriptions | I like reading, give me the long version always | get to the point faster when
      you narrate | expand the writing a little | fewer words | set text length to medium | don't skimp on the
      narration
    aside undo: >-
      take that last move back | I didn't mean to do that | rewind one turn | can I redo my last choice | oops wrong
      option | that was a typo, revert it | go back one step in the game | cancel what I just typed | let me try that
      turn over | ctrl z | scratch that, pretend I never said it | no no thats not what I meant, undo | roll it back
      to before the fight | mulligan | I hit enter too early, reverse that | undo the last two actions | can we retcon
      that | put things back how they were a turn ago | misclick, take it back | i want a do over | you misread me,
      please back it up | unod | erase my previous command | return to the previous choice screen | wait I picked 2
      but wanted 3 | let's say that didn't happen | step back to before I shot him | reverse my decision please | is
      it too late to change my last answer | my cat walked on the keys, undo that | strike that from the record |
      rewind to the start of this scene | undo undo undo | I regret that move, let me pick again | revert | take back
      the purchase, I typed the wrong thing | back up a turn | can you unmake that roll | forget my last input and
      restore the turn
    aside where: >-
      where am I exactly | describe the scene again | what is this place | can you repeat the description | read that
      last part again | set the scene for me once more | where are we right now | say that again, I missed it | what's
      the situation | wait, am I indoors or outside | which deck am I on again | give me the room description once
      more | what town is this supposed to be | repeat the last paragraph | are we still on the train | which side of
      the border are we on now | were am i | what's this place called again | hang on, are we in the vault or the
      lobby | the text scrolled off, can you print it again | remind me of my surroundings | what planet are we on |
      am I still in my office | what part of the desert is this | I can't picture where we are, go over it again |
      current whereabouts please | come again? I didn't catch the narration | reread the scene | did we leave the
      trench or are we still in it | what's in front of me again, I skimmed it | just to be clear, we're down at the
      docks right | put me back in the picture, where is this | what room is this | where is my character right now |
      when and where is this scene set | is this the same courtyard as before, I'm lost | one more time from the top
      of the scene | sorry I looked away for a bit, where are we standing now | could you describe this whole place
      again from the start, slowly | I thought we were on the roof, are we not on the roof | is this still the space
      station or did we board the shuttle | just loaded back in, what scene am I in the middle of | please print that
      last block of text one more time | what's the name of the village we've just arrived in | I'm muddled about
      whether I'm inside the walls or outside them | give me the present situation again in plain simple words | which
      end of town is this bar in, remind me | so where does that leave me, physically, at this moment | I cleared the
      screen by accident, show the scene again
    aside who: >-
      who is here | who's in my party | who else is in the room | list my companions | am I alone right now | who is
      travelling with me | which characters are present | party | who's on the crew at the moment | is anyone else
      around in this scene | how many of us are there | name everyone at the table | whos still with us | remind me
      who is in the squad | who am I facing right now | show party members | which npcs are nearby | who came along
      with me | who all is on the bridge | do I have any allies present | cast of this scene please | who is standing
      here with us | i lost track of who's in the car | how many people are in here | who's in our group these days |
      wich of my friends are here | tell me who is within earshot | roster | who have I got on my side here
    attack: >-
      slug him | go at the guard with my knife | kick him in the shins | throw a punch at the sergeant | knock her out
      | take a swing at the bandit | run him through | cut his throat | smash his face in | charge at the soldiers |
      deck the bouncer | cosh the watchman | I clobber the nearest one | loose an arrow at the chief | put a bullet in
      him | I draw my sword and rush the captain | take out the sentry | mow them down | stomp on the rats | swat the
      thing | I hack at its legs | gun down the officer | I brain him with the shovel | whack the dog with my stick |
      I hurl my spear at the beast | I jump on the man and start pummelling | finish him off | I elbow the clerk in
      the teeth | shiv the jailer | let him have it with both barrels | I lay into them with my axe | break her arm |
      I bash the skeleton to pieces | drive my dagger into its neck | I crack him over the head | I put a burst into
      the gunner | pick off their leader | slash at the pack of them | shoot the raider | stab him | attack the
      scorpion with my scimitar | I bayonet the nearest soldier | open fire on the patrol | I pistol-whip the guard |
      I give him a taste of my knuckles | give the thug a black eye | I take a shot at the sniper | take his head off
      with the sabre | I drop the gunman with a left hook | I introduce his face to the bar top | put the big guy to
      sleep with a right cross | I light up the drone with my plasma rifle | let the machine gun do the talking, mow
      down their front rank | I send a knife flying at the assassin's chest | we fire a volley into the cavalry | all
      batteries fire on the pirate cruiser | we gang up on the ghoul and beat it down | headbutt the sailor | I knee
      him in the groin | throttle the spy | sock him on the jaw | I slap the captain as hard as I can | atack the
      snake | i shoot him agian | kil the cultist | hit it | punch teh robot | keep swinging at the mummy | I empty my
      revolver into the shadow by the door | I ram my lance into the rider | tase the security man | I aim for his
      knee and pull the trigger | rough up the bookie | I go for the jackal's throat with my dagger | waste him | I
      swing the fire extinguisher at the android's head | I grab the bottle by the neck and swing it at the gangster's
      head | we fix bayonets and go for the men in the forward trench | I give the slaver the point of my spear, right
      in the ribs | I lean out of the car window and shoot at the men chasing us | swing the turret round and fire on
      the nearest fighter | I take a run at the big one and punch him in the throat | I throw my hatchet at the hyena
      as it comes in | i stab the tentacle over and over with my screwdriver | I line up the officer in my sights and
      squeeze off a round | I bring the wrench down on the guard's head with both hands | I tackle the hitman and beat
      him until he stops moving | order the battery to shell the infantry coming up the road
    cannot: >-
      I fly over the wall | I teleport inside | I turn into a bird | I part the river like Moses | I jump a mile into
      the air | I leap over the mountain in one bound | I use my x-ray vision | I stop time | I shoot lasers from my
      eyes | I pick up the castle and throw it | I call in an airstrike | I summon a demon army | I become invisible |
      I grow to a hundred feet tall | I drink the entire ocean | I punch the moon | I phone the police on my mobile |
      I pull a rocket launcher out of my pocket | I wish us all to the end | I bring the dead man back to life | I
      read his thoughts | I walk through the solid wall | I dig to the centre of the earth | I open a portal | I
      control the weather and make it pour | I travel to the future | I clone myself | I snap my fingers and they all
      die | I breathe underwater for an hour | I declare myself king of the universe | I outrun light | I make a
      million gold coins appear | we ride a unicorn into the sky | I move the boulder with my mind | I turn the guards
      into frogs | I swallow the sun | I sprout wings and soar off | I catch every bullet in my teeth | I lasso the
      moon and drag it closer | I take the sun out of the sky | I give myself superpowers | I drop a mountain on the
      enemy army | I look a hundred years into the future | I run round the world in a second | jump from here to
      orbit | I stroll across the ceiling | I swim up the waterfall of lava unharmed | I become a god | make myself
      immortal | I raise all the fallen soldiers from their graves | I transform the tank into a teapot | I pull a
      helicopter out of my hat | spawn a thousand tanks | I whistle and a dragon lands to carry me | conjure a palace
      out of thin air | I produce a nuclear bomb from my sock | I get out my laptop in the trenches and google it | I
      rewind history so the war never started | freeze the whole universe | I go back in time and meet my grandfather
      | switch off gravity everywhere | I make it night by clapping | I age the guard eighty years with a glance | i
      telport to the vault | shapeshift into a trex | i become invinsible | go super saiyan | I noclip through the
      floor | I melt the vault door with my stare | breathe fire over the whole fleet | I scream so loud the mountain
      crumbles | I stretch my arm a mile and grab it | I split into fifty copies of me | we beam ourselves to Paris by
      thinking hard | we all turn into dolphins | we tow the continent south | we tunnel to the far side of the planet
      with a spoon | we build a starship from sand in five seconds | I eat the black hole | erase the villain from
      ever having existed | I climb into the photograph and live there | I snuff out the stars one by one | I kick the
      locomotive over the horizon | I summon Superman to deal with it | I pour myself through the telephone line | I
      swap bodies with the emperor | I pick up the river and move it a mile to the left | I turn into a sandstorm and
      blow across the whole desert in a minute | I reach up, grab the enemy airship and crush it in my fist | I take
      off my helmet and breathe vacuum happily for a week | I make the entire vault vanish and reappear in my back
      garden | we flap our coats and fly over the mountains like geese | I give the planet a kick and knock it out of
      orbit | I blink and every soldier on both sides turns into a sheep | I step into my own shadow and come out in
      another country | I grow a second head so one of us can always keep watch | i use my laser eyes to cut the moon
      in half lol | I draw a door on the air and walk through it to next year | I order the sun to go back down and it
      obeys me | I hop on a passing comet and steer it home by the tail | I suck all the air out of the city with one
      gulp | I unzip the sky and climb out of the universe altogether | I juggle three battleships while standing on
      one finger | I rewrite reality so that I've always been the richest man alive | I run so fast that I arrive the
      day before I left | we shrink the whole army and carry it in a matchbox | I flap my arms and fly to the moon |
      turn myself into a dragon | I snap my fingers and everyone dies | teleport straight to the ending | I become god
      | pick up the mountain and throw it | travel back in time and stop the war | I give myself a million gold |
      summon an army of dinosaurs | I punch the planet in half | put the sun in my pocket | I grow to a thousand feet
      tall | make me immortal | I wish the villain out of existence | spawn a tank out of thin air | I run faster than
      light | eat the moon | I read every mind in the world at once | set all my stats to 999 | I jump over the whole
      desert in one leap | call Superman for backup | I reverse gravity everywhere | instantly win | I clone myself
      five hundred times | pull a nuke out of my sock | I turn the sea into lemonade | noclip through the walls | I
      stop time forever | resurrect everyone who ever died | I shoot lasers from my eyes and melt the city | dig to
      the other side of the world with a spoon | I swallow the black hole | fold the bank up and carry it home | I
      declare myself ruler of the universe and it comes true | swim up to the stars | I lasso the moon and drag it
      down | enable god mode | I breathe in the whole sandstorm | shrink the army to the size of ants | I build a
      starship from sand in five seconds | blow out the sun like a candle | I am suddenly in every place at once |
      transform my horse into a jet fighter | I sneeze and the fortress falls over | delete the desert | I climb out
      of the screen into the real world | make it rain diamonds | I outgrow the galaxy | conjure infinite wishes | I
      lift the battleship with one finger | walk to Mars | I sprout six wings and a tail | rewrite the laws of physics
      | I juggle three planets | turn everyone on earth into frogs | I catch all the artillery shells in my teeth |
      open a portal to Hogwarts | I hold my breath for a hundred years | skip ahead a million years and still be alive
      | I kick the train into orbit | i becom invincible and all knowing | drain the river with one sip | I order the
      stars to rearrange and they obey | ride a rainbow to heaven | I think really hard and the war never happened |
      stuff the whole city in my backpack | I split into a swarm of suns | uninvent gunpowder | we tow the continent
      south with a rowboat
    drop: >-
      set my knife on the ground | throw my pack aside | abandon my shield here | leave my lantern on the floor | I
      hang my coat on the hook and leave it there | dump the heavy gear | I put the bag down | get rid of the torch |
      I chuck my empty bottle away | I let the rope fall | lay my sword on the table | I don't need this map any more,
      bin it | I leave my hat on the grave | unload my pack and leave it behind | drop rifle | ditch the crowbar |
      discard the empty magazine | I put down the suitcase | toss the dead flashlight | I shrug off my pack and leave
      it in the sand | throw the revolver in the river | I fling the broken compass into the dunes | jettison my spare
      tools | I take off my helmet and leave it on the bunk | take the stones out of my bag and leave them | I give up
      on the ladder and leave it lying | I give my worn out boots to the sea | I part ways with the rusty sabre | say
      goodbye to the old map, into the bin it goes | let go of the sack | I open my hand and let the coins spill | the
      briefcase stays here | no use for this key now, away it goes | I'm done carrying this shovel | dorp the torch |
      i put teh box down | drop evrything | leave the lamp hear | throw away wrapper | drop it | I unbuckle my gun
      belt and leave it on the chair | prop my lance against the wall and walk off without it | I park the toolbox in
      the corner | deposit my wet coat on the bench | I plonk the crate on the deck | I crumple the ticket and chuck
      it in the gutter | I tip the spoiled rations out of my bag | shed the heavy armour | I cast aside my cloak |
      scrap the burnt-out scanner | remove the brick from my inventory | we abandon the handcart and everything on it
      | I rid myself of the cursed bangle | I push the used canister out of the waste chute | I sling the empty
      canteen over the cliff | I lower the saddlebags to the ground and leave them | I take the radio off my back and
      leave it in the ditch | this suitcase is slowing me down so I leave it on the platform | throw the empty pistol
      into the weeds, it's no good now | we pile our spare kit by the wall and go on without it | I drop the mask and
      gloves in the first trash can I see | I unclip the dead battery pack and let it drift away | leave the heavy
      cooking pot behind, we can do without | I set the birdcage down on the step and leave it be | i chuck the soggy
      map over my sholder, its useless | I peel off my ruined jacket and dump it on the floor | I stick my sabre in
      the ground and leave it standing there | I toss the cracked waterskin on the midden as we pass | put the
      statuette back on the table, I don't want it after all | I slide the ring off and let it fall down the drain |
      we throw the empty fuel cans off the back of the truck | I turn my bag upside down and leave all the junk where
      it lands | I've carried this stupid rock long enough, down it goes | I lean the shovel on the fence and leave it
      for good | drop the sword | I put down the crate | leave the lantern here | I toss the empty bottle away | ditch
      the gun | we dump the extra gear | discard the broken compass | I set my pack on the ground | get rid of the
      bloody shirt | I throw away the ticket stub | leave my rifle by the door | we jettison the cargo | I chuck the
      key into the canal | lay the shield down | I don't need this map anymore so I bin it | drop everything | I leave
      the suitcase on the bench | lose the disguise kit | I empty my pockets onto the floor | put the idol down | we
      leave the tent behind | I fling the ring into the dunes | I let go of the money bag | throw out the spoiled meat
      | I shed my heavy pack to move faster | set the tray on the table | I abandon the crowbar in the alley | drop 3
      rocks | I toss the burner phone in the trash | unload the sacks and leave them | I place the book on the floor
      and leave it | we heave the anchor chain overboard | I drop my cigarette in the gutter | dispose of the gloves |
      I lighten my load by leaving the pot | scrap the dead battery | I leave the helmet in the mud | put that thing
      down | I let the letter slip from my fingers | throw the old boots in the ditch | we drop the ladder, it's too
      heavy | I dump the sand-filled canteen | remove the shovel from my inventory | I cast aside the snapped spear |
      leave the coins where they fall | I plonk the toolbox down | space the contaminated samples | I drop the knife
      at my feet | junk the radio | we leave the spare saddle at the roadside | I tip the bullets out onto the grass |
      toss it over the side | I part with the useless charm and leave it on a rock | drop my bags | I crumple the note
      and throw it away | set down the stretcher poles | I ditch the stolen uniform behind a hedge | let the bucket
      drop | I leave my umbrella in the stand for good | we throw the empty tins off the wagon | I lay my badge on the
      desk and leave it | drop the duffel by the van | I'm done lugging this typewriter, down it goes | discard all
      the junk | I pitch the pistol off the pier | put the lamp on the ground | I unbuckle the bandolier and let it
      fall | leave the cracked visor | I sling the bones into the bushes | we offload the dead weight | I drop what
      I'm holding | trash the receipts | I let the cloak lie where it fell | dump the loot | I deposit the firewood on
      the floor | throw my crutch away | I stop carrying the birdcage | drop rope and hook | I flick the spent match
      away | we leave the machine gun, cant haul it further | I rid myself of the cursed coin | put down the wrench |
      I kick off the snowshoes and leave them | toss the wrapper | I drop the keycard down the drain | leave that
      behind | I lower the chest to the sand and let go
    eat: >-
      eat | I eat some dates from my pack | drink water | we have breakfast by the fire | I take a swig from my flask
      | wolf down the stew | I sip my coffee | eat a ration bar | down the whiskey in one | we share a meal of bread
      and olives | I bite into the apple | have a drink | I gulp from the waterskin | tuck into the roast lamb | I
      chew on some hardtack | slurp the noodles | we sit down to supper | I drink the mint tea slowly | finish off the
      sandwich | I nibble a bit of cheese | quench my thirst at the well | I open a tin of beef and eat it cold |
      knock back a shot of plum brandy | time for lunch | I squeeze the nutrient paste into my mouth | drnik the milk
      | we feast | I polish off the pie | have a bite to eat | I nurse my beer | snack on the dried figs | I cup my
      hands and drink from the stream | eat the soup before it gets cold | we pass the bottle round and drink | I
      munch a doughnut in the car | grab some chow | I drain the canteen | taste the honey cake | I help myself to
      seconds of the goulash | drink up | I'm starving so I eat everything on the plate | we break our fast | I have a
      glass of wine with dinner | devour the flatbread | I suck the juice out of the cactus pulp | chug the energy
      drink | I eat my eggs and toast | wet my whistle | we dine on what's left of the goat | I swallow a few
      mouthfuls of porridge | eat rations | I peel an orange and eat it | wash it down with cider | I gnaw the last
      meat off the bone | have a cup of cocoa | we picnic on the ridge | I pour a bourbon and drink it | scoff the
      biscuits | I try a spoonful of the algae broth | i eat somthing
    gesture: >-
      bite my lip | wipe my forehead | kick a pebble | jump for joy | do a little dance | give him a worried look |
      squeeze her shoulder | tie my laces | brush the dust off my clothes | light my pipe and puff on it | splash my
      face with water | stamp my feet to keep warm | shake my fist at the sky | make a rude face | put my arm round
      the boy | sit with my head in my hands | draw a picture in the dirt | dip my hand in the stream | mutter a
      prayer | shiver and pull my coat tighter | whistle a tune | take off my hat | burst out laughing | fidget
      nervously | lean on the wall | throw a stone idly | warm my hands at the fire | strike a pose | pet the dog |
      shake hands with the mayor | stand in respectful silence | toss a coin and catch it | I wave at the people on
      the shore | I raise my cup to the host | I straighten my tie and smooth my hair | I roll my eyes | I try to keep
      a straight face | I nod slowly, taking it in | I fold my arms and tap my foot | I give the statue a friendly pat
      | I blow on my fingers | I pull my hood up against the rain | I swallow hard | I kneel for a moment by the grave
      | I make the sign against evil | I grin from ear to ear | I let out a long breath | I stand up straight and
      square my shoulders | I help the old man up and brush him down | I hum to myself as we walk | I wring out my wet
      socks | I drum my fingers on the table | I touch my cap to the lady | I hold her hand | I stick my tongue out at
      him | I shuffle my feet, embarrassed | I flex my muscles | I sit down on the step | I blink back tears | I curse
      quietly | I spit on the ground | I give a thumbs up | I pinch my nose at the stench | I shake the snow from my
      shoulders | I bow my head | I scratch behind the cat's ears | I skip a pebble over the pond | gulp | I blow on
      my soup and sniff it happily | I rest my forehead against the cold stone | I turn my face away | I tip my hat to
      the baker and smile | I cough and cover my mouth with my sleeve | I light a cigarette and turn up my collar | I
      pat the old cannon like a friend | I sit down on the ground facing her | I scratch my head and stare into space
      | I crouch to the child's level and smile | I wipe my hands on my shirt | I take a bow | take a deep breath and
      let it out slowly | I take her arm as we stroll | take a long drag on my cigar | I take a sip of mint tea | take
      my glasses off and rub my eyes | I give a low whistle | give the camel a scratch under the chin | I give Otto a
      big hug | give a crisp salute | I give the globe an idle spin | give the barmaid a wink | I drop a curtsy | my
      jaw drops | I drop to my knees and kiss the ground | drop a sugar lump in my coffee and stir | I throw up my
      hands in despair | throw my head back and howl with laughter | I punch the air | I shoot my cuffs | I beat time
      on my knee | slap my thigh and cackle | I hit a few keys on the old piano | I rest my chin on my fist | I pick
      my teeth with a straw | pick the lint off my lapel | I catch snowflakes on my tongue | I steal a kiss from my
      wife | I go red to the ears | I bake a tray of honey cakes | knead some dough for the morning's bread | put the
      kettle on | we roast chestnuts on the brazier | I stir the pot and add a pinch of cumin | brew a little coffee
      over the embers | I butter a slice of toast | ice the buns, badly | blow bubbles in my drink through the straw |
      hum an old marching song | I hum along with the jukebox | sing a lullaby under my breath | I play a few bars on
      my harmonica | strum the oud absent-mindedly | I doodle a cat in the margin | doodle spirals on a napkin | I
      draw a smiley face on the fogged visor | sketch the mountains in my notebook for fun | I trace my initials in
      the sand | scribble a bad limerick on my cuff | fiddle with my wedding ring | I flick my lighter open and shut |
      I run my prayer beads through my fingers | roll a poker chip across my knuckles | tidy up my desk | I sweep the
      sand out of the tent | fold my blanket into a neat square | I straighten the crooked picture | we wash up the
      mess tins | line the bottles up by height | I stroke the mule's nose | pet the ship's cat | rub the puppy's
      belly | I tickle the lizard with a blade of grass | I raise one eyebrow | purse my lips and frown | I wrinkle my
      nose | I beam at everyone | puff out my cheeks | I smirk into my collar | polish my buttons till they shine | I
      wax the tips of my moustache | comb my hair in the shop window | I rewind my turban | tug my hat brim down a
      little | I freshen up my lipstick | I darn the hole in my sock | knit another row of the scarf | whittle a
      little horse from a stick | plait some straw into a ring | I make a daisy chain | do a slow somersault in zero g
      | I spin round in the manager's chair | swing my legs off the edge of the wagon | I hop over the cracks in the
      pavement for luck | I do a couple of push-ups | high five Jo | ruffle the lad's hair | link arms with my sister
      | I kiss the old woman's hand | I cross myself | touch wood | I cross my fingers behind my back | press my palm
      to my heart | I light a stick of incense at the shrine | I water the fern on the windowsill | deal myself a hand
      of patience | juggle three oranges | I blow smoke rings at the ceiling fan | scrach my beard | I shurg and smile
      | wave goodby to the train | i twidle my thumbs | clap politley | fan myself with the menu | I mop the back of
      my neck with a rag | rub my hands together briskly | I loosen my collar | blow my nose loudly | I giggle like a
      schoolgirl | groan and slump in my seat | chew my thumbnail | I hug my knees and rock a little | swirl the ice
      around in my whisky | I clink mugs with the crew | I wind my pocket watch | plump the cushions on the divan | I
      dust off the shelf with my sleeve | I shave in the reflection of a mess tin | I waltz a few steps with the broom
      | I play air guitar in the cockpit | I make finger guns at Lou | click my heels together | I look sheepish |
      give him a withering look | I shoot Vera a grin | I pull a long face | I flash a peace sign | I build a small
      sandcastle beside the fire | make a snow angel | I pop the bubble wrap from the cargo crate | I hang my wet
      shirt over the stove and smooth it out | tuck a loose curl behind my ear | I shuffle the deck again just to keep
      my hands busy | while the others load up I shine my shoes and whistle | I stand in the rain with my arms out,
      smiling | I tap out a little rhythm on my helmet with two spoons | I bake a lopsided birthday cake for the
      navigator out of ration flour | I hum the same three bars over and over while I wait my turn | doodle a little
      picture of the colonel as a walrus | I fiddle with the loose button on my coat until it's nearly off | I tidy
      the maps into a neat pile and square the corners | I scratch the old donkey between the ears and lean on her
      neck | take a bow to the left and another to the right | I give my hat a couple of slaps to knock the dust off |
      I pat out some flatbread and lay it on the hot stones | I put my hands behind my head and tip my chair back | we
      all throw our caps in the air and cheer | I breathe on my spectacles and polish them on my tie | I make my bunk
      with proper hospital corners for once | let the kitten chase the end of my bootlace for a bit | I drum out a
      solo on the steering wheel with both hands | I take a big bite of the apple and chew it noisily | I arrange the
      wildflowers in a shell case on the table | squeeze a blob of juice into the air and slurp it up | I play noughts
      and crosses against myself in the dust | I rub the back of my neck and give an awkward smile | I roll a
      cigarette slowly and stick it behind my ear | twist a strand of hair round my finger and let it go | I sew a
      fresh patch on the elbow of my tunic | I hold my hands up to the rain and wash my face in it | I throw an arm
      round Benny's shoulders and give him a squeeze | whip up a batch of scones while the oven's still hot | I
      balance a spoon on my nose to amuse myself | I lay my hand on the hull for a second, like saying thanks | we
      sway along to the gramophone with our eyes shut | I sharpen all my pencils and put them back in the cup | I take
      off my boots and wiggle my toes in the warm sand | i tap my nose and wink at nobody in particuler | I braid the
      horse's tail while she eats her oats | chew on a matchstick and push my hat to the back of my head | I bounce a
      rubber ball off the bulkhead and catch it again | I shake my head slowly and let out a tired laugh | I wipe down
      the counter and hang the cloth over the tap | I give the punchbag a playful little tap on my way past | sing the
      chorus at the top of my voice, well out of tune | I bury my face in the dog's fur for a moment | I bend a
      paperclip into the shape of a tiny man | I stand to attention and hold it until the anthem ends | fry a couple
      of eggs on the shovel for breakfast | I drop my shoulders and roll my neck until it clicks | I colour in all the
      o's on the front of the newspaper | we join hands and do a clumsy jig round the fire | I kiss my lucky medal and
      tuck it back under my shirt | I pick at the peeling label on my beer bottle | I let the beetle walk from one
      hand to the other | shake out the rug and lay it flat again by the stove | I put on a solemn face and stroke an
      imaginary beard | I take a pinch of snuff and sneeze three times | I sort my loose change into little stacks on
      the table | I dab some scent behind my ears and pat my hair | whistle back at the bird, copying its little tune
      | I hug myself and hop from one foot to the other | I give the snow globe a shake and set it spinning | I dunk
      my biscuit in my tea until it falls apart | oil my boots and buff them with an old sock | I hide a smile behind
      my hand and pretend it's a cough | I rock the baby gently and make silly faces at her | I clasp my hands behind
      my back and bounce on my heels | I crimp the edges of the pie with a fork | we drum our mugs on the table in
      time with the song | I fold a paper aeroplane and send it gliding across the office | I touch my forehead, lips
      and chest in the desert greeting | peel an orange in one long unbroken curl, just to see if I can | I hang my
      head and scuff the floor with my toe | I pat the maintenance bot on its dome as it trundles by | I count on my
      fingers, lose my place and start again | chalk a small flower on the side of the ammunition box | I take my time
      lighting the pipe, tamping it just so | I wrap both hands round the mug and breathe in the steam | I run a comb
      through my beard and pluck out a grey hair | give the rocking horse a push and smile to myself | I snap my
      braces and stick my thumbs in my waistcoat | I weed the little patch of beans behind the dugout | I close my
      eyes and turn my face up to the sun | I flip my badge open and closed out of habit | i do a lil victory shuffle
      and bow to the empty room | I rinse out the teapot and stand the cups upside down to dry | I press my lips
      together and try very hard not to laugh | I nod | shrug | I tip my hat to the lady | draw my sword | I put on
      the cloak | holster the pistol | I bake a loaf of bread | I crack my knuckles | salute | I light a cigarette |
      we bow politely | I sheathe my dagger | wear the goggles | wave | I skip stones across the pond | I straighten
      my tie | put the map away | I hum an old marching song | play solitaire for a while | I fold my arms | grin | I
      pull my hood up | whittle a little horse | I wink at the bartender | stretch and yawn | I polish my boots |
      unsling my rifle | I wrap the scarf around my face | we clink glasses | I scratch my chin | I doodle on a napkin
      | put my helmet on | I spit in the dust | give a thumbs up | I braid my hair | tuck the locket under my shirt |
      I shake my head slowly | strum the oud | I flip a coin idly | don the mask | I brush the sand off my sleeves |
      laugh out loud | I darn my socks | stow the blaster | I raise an eyebrow | we build a sandcastle | I button up
      my greatcoat | twirl my moustache | I blow a smoke ring | kneel | I slip the ring on my finger | juggle three
      apples | I wipe my brow | clap | I knit a few rows | take out my knife and hold it ready | I put my hands in my
      pockets | smile at her | I sketch the skyline for fun | lace up my boots | I pace up and down | faceplam | I
      play the harmonica softly | put away my wallet | I shuffle a deck of cards | pat the camel's neck | I take my
      gloves off | strike a heroic pose | I water the geraniums | comb my hair | I curtsy | zip up the flight suit | I
      fold a paper crane | we sing a round to pass the time | I rub my tired eyes | equip the shield | I turn up my
      collar against the rain | do some push ups | I spin in the captain's chair | blow a kiss | I pin the medal to my
      chest | fiddle with my lighter | I brew a pot of tea just to keep busy | slide the sabre back in its scabbard |
      I stick my tongue out | have a shave | I do the crossword | change into the evening dress | I tap my foot |
      frown | pull out my revolver | I warm my hands at the stove | we high five | I toss my hat in the air | put on
      my reading glasses | I write a bad poem about the moon | snap my fingers | I kick a pebble along | lower my
      visor | I bite my nails | somersault in zero g for the fun of it | I touch my forehead in greeting | sling the
      bow over my shoulder | I knead dough and make some buns | wind my pocket watch | point at the sky and gasp | I
      carve my initials in the bench | shrug off my jacket | I lean back and put my feet up | bow my head for a moment
      | put it on | open it | tear it up | knock on it | oh blast | put them on | I open them | rip them up | damn it
      | take it off | close it | I fold it | shake it | oh hell | tap on it | I try it on | unwrap it | crumple it up
      | drat | dust it off | I knock on it twice | turn it over | hold it up | curses | lace them up | shut it | I
      tear it in half | wipe it clean | bloody hell | roll it up | unfold it | take them off | I pat it | by the sands
      | bang on it | button it up | toss it aside | I kiss it | oh for heaven's sake | ring it | put it down | I
      polish them | flip it open | stars and void | rap on it | slip it on | shred it | I wave it about | confound it
      | spin it | pull them on | I open it slowly | tuck it away | oh no | kick it | straighten it | tear them to bits
      | I jingle them | dammit | blow it out | strap it on | unroll it | I knock on it gently | good grief | stack
      them | wear it | rip it open | I squeeze it | oh bother | hang it up | put it back on | I close them | smooth it
      out | saints preserve us | drum on it | zip it up | I stamp on it | shuffle them | ah rats | light it | I buckle
      it | open it up | throw them in the air | blast it all | give it a knock | wrap it round my neck | screw it up
      into a ball | I rub it | well, damn | set them down
    give: >-
      press a coin into his hand | let her have my knife | toss my canteen to the boy | slip the porter a coin | tip
      the waiter | here, take my coat | reward him with my ring | I hand over the letter | offer the old man some of
      my bread | I share my rations with Mira | lend her my scarf | I wrap my blanket round the child | pass Aldous
      the rope | I present the queen with a flower | give the dog a biscuit | I lay my medal at her feet as a gift |
      I'd like to buy a loaf | can I purchase one of those lamps | I'll trade my boots for your hat | swap my knife
      for some cheese | pay the ferryman his fare | I hold out my flask to the wounded man | she can keep my gloves |
      I buy a round of drinks | I return the purse to its owner | make him a present of my compass | barter my spare
      shirt for a candle | I offer her my handkerchief | give water to the camel boy | hand Petra the binoculars |
      give the clerk my pen | I toss Benny the car keys | offer the widow a cigarette | I drop a coin in the beggar's
      bowl | throw the dog my crust | I part with my last orange so the girl can eat | I slide the photograph across
      the table for her to keep | I let the recruit take my spare socks | take this, you need it more than I do |
      here, have my gloves | this is for you, grandmother, a bit of sugar | have a swig of mine, soldier | keep the
      change, driver | I donate my wages to the field hospital | I gift the sheikh my silver dagger | bestow my ribbon
      on the winner | I treat Sal to a slice of pie | buy a newspaper | I purchase two tickets for the night train |
      pay for the room | I'll buy a bag of dates from the stall | settle my bar tab | I swap watches with Anton |
      exchange my scarf for a water skin | sell the pawnbroker my cufflinks | I'll give you my belt for that map | we
      hand our spare blankets to the nurses | we give the villagers half the flour | I split my sandwich with the
      stowaway | count out Rocco's share and hand it to him | giv the key to Hana | i hand him teh note | give her
      back her locket | gve bread to prisoner | pass the ammo to jo | give it to the doctor | I lend the navigator my
      stylus | loan Frankie twenty bucks | let Omar borrow my whetstone | I turn the evidence bag over to the
      inspector | I drape my greatcoat over the shivering private for him to keep | pin my brooch on her as a present
      | put the apple in the child's lap | I push my plate over to the hungry man | I fasten my spare oxygen bottle to
      Kit's suit | feed my carrot to the mule | I pour the old man a cup from my own flask | I spare the tramp a dime
      | I slip the cat a piece of my fish | hand back the borrowed spanner | I give up my ration to the wounded lad |
      cough up the rent to my landlady | can I give the robot my spare battery | the medic gets my morphine | my boots
      go to whoever needs them, Pavel first | I want to offer our host the tea we brought | Yusuf can have the rest of
      my water | send the bottle down the bar to Mickey with my compliments | I supply the gunner with my last two
      clips | I hold out the chocolate until the boy takes it | chuck Rudi an apple from my bag | I give the historian
      the coin we found in the tomb | I break my bread in two and hand the bigger half to the boy | give the shoeshine
      kid a quarter and tell him to keep it | I unwind my scarf and put it in the old woman's hands | we leave a sack
      of rice with the family as a thank you | I pass my spare magazine down the line to Hendricks | buy two coffees
      and a doughnut from the man at the cart | I take off my watch and give it to the driver as payment | here, Lena,
      have my pencil, I've got another one somewhere | I offer the thirsty pilgrim the first drink from my waterskin |
      I transfer fifty credits to the mechanic for her trouble | hand the coat check girl my ticket and a dollar bill
      | I trade the quartermaster my cigars for a dry pair of boots | I drop my last few coppers into the fiddler's
      open case | i give the little robot the shiny bolt i found earlier | I make the bride a wedding present of my
      silver comb | let the doctor have the whole bottle, he'll use it better than me | I throw Tariq my spare
      headcloth so he has something against the sun | I pay the stable boy what we owe for the night's hay | I put the
      medal in his mother's palm and close her fingers on it | we present the mayor with a ham from the regiment's
      stores | I'd like to buy that blue lantern, here's the money | I hand my sandwich through the bars to the man in
      the cell | give the detective the matchbook, it's more use to him | I share my bag of peppermints round the
      whole van | I return the library book to the woman at the desk | I hold out a lump of sugar and let the mare
      take it
    give buy: >-
      buy a rope | I purchase two camels | I'll take the lantern, here's the money | buy ammo | we pay for three
      tickets to Varna | I buy a newspaper from the boy | get a new oxygen tank from the vendor | I spend ten dinars
      on a waterskin | purchase the map | I'd like to buy that knife | stock up on rations at the store | I pay the
      asking price for the rifle | buy her a drink | we buy fuel for the ship | I shell out for a decent coat | sell
      me the compass, I have cash | I order a coffee and pay for it | buy 5 torches | I fork over forty credits for
      the chip | pick up some bandages at the chemist and pay | I hand over the coins for the bread | we pool our
      money and buy the truck | a pack of cigarettes please, keep the change | I splurge on the silk robe | by a
      shovel | I put down cash for the drill | buy the cheapest horse he has | I'll have a pound of figs, here's a
      copper | we purchase forged papers from the printer | I buy it | pay for a room for the night | I count out six
      crowns for the boots | buy a round for the house | I get myself a hat from the milliner | ring me up for the
      batteries | I invest my savings in a better scanner | we buy passage on the freighter | I'll take two of those
      at that price | buy medicine for the child | I slap a dollar down for the matches | purchse the amulet | I use
      my wages to buy tobacco | let's buy masks and gloves for the job | I pay the tinker for a cooking pot | charge
      the spare parts to my account | I buy flowers from the stall | spend the rest on dynamite | wrap it up, I'm
      buying it | we buy feed for the mules | I buy back my watch from the pawnbroker | one bottle of rye, here's five
      bucks | buy armor | I treat myself to a new pistol from the gunsmith | I pay twelve silver for the scroll | get
      us some tickets at the booth | I buy all the lamp oil she has | acquire a used spacesuit for 200 creds | deal,
      I'll pay thirty for the saddle | we shop for winter blankets | I buy a stamp and an envelope | buy the
      blueprints off the janitor | I tap my card and buy the noodles | I want the red scarf, take my money | pay for
      the film and flashbulbs | I go halves with Ana on buying a tent | buy more arrows | I buy a goat from the herder
      | we lay out good gold for a boat | I purchase a pair of field glasses | buy whatever antidote the herbalist
      sells | I'll take two waterskins, Karim | purchase a ticket to Belgrava | I buy the lantern | one coffee please,
      Mabel | buy fuel for the ship | I pay for the boots | give me a box of cartridges, here's the money | I'll have
      the dates | buy a camel | Trask, I'll buy that scanner | a pack of smokes and a paper, please | I purchase three
      days of rations | I'll take it, here's five silver | buy bandages from the nurse | get myself a new coat from
      the tailor | I order a whisky and pay | buy the map off him | sold, I'll take the mule | I spend ten credits on
      oxygen | I'd like to buy that dagger | buy some bread | Yeva, a pound of tea please | pay the man for the horse
      | I stock up on lamp oil | buy two medkits | I count out coins for the carpet | wrap up the blue scarf, I'm
      buying it | purchase a spare power cell | I'll buy the lot, Suleima | buy film for the camera | one loaf and
      some cheese, here's a crown | I buy a shovel at the store | buy it | I'll take the cheaper pistol | pick up a
      compass at the shop for six marks | Radko, sell me that saddle, here's the cash | I buy a charm against the
      djinn
    give gift: >-
      give the letter to Amira | I hand him my canteen | pass the rope to Luka | I give the beggar a coin | hand over
      the keys | we donate our spare food to the refugees | I toss Mack the flashlight | present the sword to the emir
      | I let her have the last biscuit | give Odile the photograph | I slide the envelope across to the clerk | this
      is for you, keep it | I return the locket to the widow | lend my pistol to the corporal | I press the ring into
      her palm | give it to him | we deliver the parcel to the doctor | I offer the child my orange | gift the flute
      to Rashid | I tip the porter a dollar | hand the datapad to the captain | I give back his wallet | share my
      blanket out to the wounded man | giv the map to Tess | I leave my watch with the boy as a present | you need
      this more than I do, have it | I pass her a cigarette | turn the evidence over to Inspector Doyle | I give each
      of the crew their cut | I hold out the flowers for her to take | give water to the prisoner | we hand our papers
      to the border guard | I entrust the amulet to Safiya | throw Vik a spare magazine | I give the dog my sausage |
      let the mechanic have the wrench | I bestow my medal on the drummer boy | give all my money to the nuns | I hand
      the phone to Marcy | take it, the knife is yours | I put the key in the old man's hand | pass the medkit over to
      Chen | we give the villagers our mule | I hand in the report to the major | give her back the book | I send the
      bottle down the bar to Joe | a present for you, little one | I surrender my ticket to the conductor | hand out
      the masks to the team | I give away my boots to the barefoot soldier | give gem to priest | I offer my
      handkerchief to the crying woman | we bring the chief a gift of salt | I loan Petra my binoculars | slip the kid
      a candy bar | I pay back the ten crowns I owe Emil | hand Idris the reins | I give my spare oxygen to the
      engineer | here's your hat back | here's your teapot, Omar | I hand Halima the medicine | give the letter to the
      colonel | Trask, here is the fuse you wanted | I return the ring to Samira | hand over the parcel | I brought
      your flour, Greta | give her the photographs | this is yours, I believe | I present the seal to the vizier |
      here you go, Pim, one lost dog | pass the dispatch to Major Hesse | I give Wen the spare coil | your ledger, Mr
      Marchetti | I put the comb in Basma's hand | give it back to him | got your herbs right here, auntie | I deliver
      the seeds to her | Vivian, I found your locket, take it | hand the maps to Leopold | I give the widow her
      husband's watch | the lamp, as promised | here are the filters you asked for | give Ansa her wrench | I set the
      crate down and tell Dax it's his | take it, Rashid, it's your bridle | I hand the boy his kite | one bottle of
      rye, as requested, Lou | give the priest the candles | I offer her the flowers I picked | Captain, your sabre |
      I turn over the data core to the commander | here, I fetched your water | give Jalil the dates | I slide the
      envelope over to Ruthie, it's hers | this is from your brother, Ilka | I hand it to her | return the book to the
      astrologer | Doctor, here's the morphine | I give the nomads the barrels | brought you the oil, Suleima | hand
      Stas his boots | I give back the borrowed compass | here's the chart, Kiro, keep it | I leave the bread with the
      old woman as a gift | your missing earring, madam | give the sentry the tobacco he asked for | Noor, this is for
      you | I unpack the teapot and hand it over | there, Bogdan, your axe
    give trade: >-
      trade my knife for the lantern | I swap my boots for his coat | barter the salt for water | my watch for your
      pistol | we exchange the mule for two goats | I offer the ring in return for the map | swap rifles with Jannik |
      I trade cigarettes for a tin of peaches | give her the silk and take the spices in exchange | I'll give you my
      compass for that key | trade the spare fuel cell for medicine | we barter our furs for ammunition | switch my
      sandwich for his apple | I exchange the data chip for the passcard | straight swap, my horse for your camel | I
      trade in my old blaster for the scanner | let him have the flask if I get the binoculars | tarde the gem for a
      sword | we swap hats | I hand over the photos in exchange for the ledger | barter with the nomad, blanket for
      dates | I trade away my medal for a loaf | how about this necklace for that rope | exchange our ore for engine
      parts | I swap my shift rations for her tobacco | two bottles of rum for the skiff, deal | trade coats with the
      beggar | I give the tinker my spoon for a needle | we trade the truck for a faster car | my dagger for your
      book, fair trade | I offer tea in trade for lamp oil | swap the gold tooth for a train ticket | I part with my
      violin to get the radio | trade him three arrows for a fishhook | I exchange my uniform for the farmer's clothes
      | we do a swap, our charts for theirs | take my gloves and give me the goggles | I barter eggs for nails | trade
      items with Suri, my torch for her chalk | I swap the diamonds for the negatives | offer the carpet against his
      brass lamp | I trade my chocolate for the corporal's socks | exchange helmets with the pilot | we give them
      grain and get powder back | you get the lighter, I get the badge | I swop my scarf for her bracelet | trade a
      battery for a filter | I make a trade of the saddle for a tent | lets swap canteens, mine for yours | I barter
      my last candle for a bar of soap | my knife for your lantern | swap my boots for his canteen | I sell the ring |
      Karim, my camel for your horse | trade the rifle for a mule | two fuel cells for the star chart | sell my watch
      to the pawnbroker | I'll swap you this compass for that rope | tobacco for bread | I trade my cloak for a
      waterskin | sell the scrap to Trask | my pistol for the photographs, Lou | exchange the medal for a train ticket
      | I barter salt for dates | want to swap hats, Benny? | the ledger for the key | I sell her the silk | trade my
      rations for his blanket | this ruby for your map, Zafira | offload the ore at the trading post | my coat for
      your boots | I pawn the necklace | swap the old drive for a new scanner | sell all the pelts | Greta, six eggs
      for my candle? | I trade him the flask for a box of shells | my sword for that lamp | sell the spare helmet |
      I'll give you my binoculars for your horse | cigarettes for morphine | trade the data chip to Vex for a pass | I
      sell my camel to the drover | swap rifles with Stas | a bag of coffee for your spurs | I exchange my dagger for
      her bracelet | sell Mickey the camera | my blaster for your toolkit, Wen | barter the carpet for two goats | I
      want to sell these spices | your bottle for my lighter | I hand over the saddle in exchange for the tent | sell
      the car | my flute for your sandals, boy | trade in my pistol for a shotgun | I swap the teapot for a bag of
      figs | Radko, I'm selling you this saddle | three pearls for the amulet | sell the cargo | I trade seats on the
      shuttle for his oxygen tank | my gloves for that scarf | swap my ration card for her radio | I sell the painting
      to Marchetti | this book for that one | trade Hadi my rope for his torch | my mule for your cart, straight swap
      | sell the captured sabre to the quartermaster | I offer my earrings in trade for the veil | batteries for water
      | let's trade, my whisky for your shovel | I sell off the silver spoons | my badge for your gun | exchange the
      crystals for spare parts | Yeva, take my shawl for that kettle | I sell what's left of the flour | swap it for
      the brass one | the falcon for the scimitar | trade furs for powder | I sell the droid to Ansa | my last orange
      for your matches | swap maps with the surveyor
    go: >-
      go back to the inn | fall back to the bridge | we double back to the crossroads | head back the way we came |
      return to the village | let's turn round | retrace our steps to the gate | back to the camp | climb back down to
      the cellar | I'd like to go back to where the old woman was | we withdraw to the last room | make our way back
      to town | I walk back outside | pull back to the ridge | revisit the market | I run back to the harbour | back
      to my office | we head back to the oasis | return to the ship | go back up to the lobby | I take the tram back
      to the precinct | pop back to the diner for a minute | go bak to the airlock | turn the column around and march
      back to the fort | I want to return to the bazaar we passed earlier | drop back in at the pawnshop | we hit the
      road back to the border post | I find my way back to the cargo bay | previous room | I pay the chapel a second
      visit | I drive back over to the widow's house | we turn the camels round and go back to last night's well | I
      take the stairs back down to the room we came in by | let's head back to the hideout, there's nothing more for
      us here | I walk back through the rain to the club where this started | fly us back to the station we left this
      morning
    go back: >-
      go back | I head back the way we came | retrace our steps | we turn around | back to the previous room | I
      return to where I just was | double back along the trail | let's backtrack | turn the camels round and follow
      our own tracks | I go back down the stairs I came up | return the way I entered | we march back over the same
      ground | reverse course | I duck back out the door we used | head back | back up the tunnel we crawled through |
      I make a u-turn and drive back | we follow our footprints back to the last junction | go bakc to the last place
      | about face, back we go | I walk back to where we were before | take the ship back to our previous position |
      this is a dead end so I turn back | we leave by the route we arrived | back the way we came, quickly | I wander
      back to the earlier corridor | return to the last stop | let's go back a room | I climb back down to where I
      started | we ride back along the same road | nothing here, I retrace my route | back out to the street I just
      left | I think better of it and turn round | row back to the bank we set off from | we pull back to the spot we
      last camped | go back through that hatch again | I trace my path backwards through the dunes | turn back | we
      recross the bridge we just came over | I stroll back where I came from | follow the chalk marks back | jump back
      to the system we just left | i go back a bit | we should head back, so we do | return to previous area | I spin
      on my heel and walk back | back along the ledge the same way | take the elevator back to the floor we were on |
      we unwind our route to the fork | I hurry back to the place we were a minute ago
    go to: >-
      I head down to the boiler room | we ride for Castle Orsova | go to the barber shop | onwards and upwards | I
      walk over to see Father Benedek | enter the cockpit | we drive to Pier Nineteen | I take the long road home |
      make for the caravanserai before dark | I step through into the back office | go to Qasr Amun | I head for the
      harbour | we ride to Fort Brenna | enter the tavern | go home | onward | I walk over to Madame Sefa's place |
      set course for Ganymede Relay | take a cab to the Starlight Club | we press on toward the mountains | I step
      into the pawnshop | go see Doctor Havel | north | let's make for the oasis | I go upstairs to the manager's
      office | travel to Velmstadt by train | we continue down the road | head to the engine room | I pay a visit to
      Lefty Moran | into the bazaar | I drive out to the Calloway estate | keep going | we march on Dobrin at first
      light | go inside | I make my way to the bridge of the ship | off to the temple | walk into the bank lobby | I
      head home for the night | let's go find Samira at the docks | fly us to Port Halcyon | we cross the square to
      the telegraph office | I enter the next room | move on | goto the market | take the ferry over to Skarn | I
      follow the road east | we set out for the Salt Gate | down to the cellar | I drop by the precinct | proceed to
      the vault level | I pop into the bakery | we sail for the Isle of Merrow | go to the colonel's tent | ride the
      lift up to the observation deck | I hit the road for Tarsk | time to head to the safehouse | we journey south to
      Ibn Darra | through the archway and onward | I call on Widow Petrakis | visit the blacksmith | I catch the tram
      to Foundry Street | lets get moving | we take the mountain path to Olsk | I go to my apartment | jump to the
      Vega system | head over to where Rourke is staying | I wander into the spice shop | we push deeper into the
      ruins | go west along the river | I report to headquarters | make tracks for Dry Fork | I let myself into my
      office | we dock at Anselm Ring and go aboard | next stop the morgue | I hike up to the monastery | enter shop |
      we go on to the next village | I swing by Carla's diner | take me to the palace | we trek across the flats
      toward Zerzura | I haed to the stables | back home to the farm at last | we move up to the forward trench | I go
      through the door on the left | over to the medbay | let's hit the casino | I travel to meet Sheikh Rahal |
      follow the signs to platform nine | we leave town by the north gate | I walk down to the waterfront | carry on
      along the corridor | we steer the caravan toward Mahdira | I go and see my old captain | step outside | take the
      shuttle down to the surface | I cycle to the customs house | we head uptown | into the library I go | I make a
      beeline for the gunsmith's | continue the journey | we roll out to the airfield | I enter the throne room | go
      to Pell's | I take the stairs to the roof | plot a route to Nadir Colony and go | we ford the stream and ride on
      to Kestrin | I mosey over to the saloon | homeward | I'm going to the embassy | we board the night express to
      Lubrava | walk to the well at the edge of town | I duck into the tobacconist | let's go to Hana | we descend
      into the lower city | I set off for the lighthouse | forward, to the border | go in the tent | I head across
      town to see the coroner | we relocate to the warehouse on Fifth | I leave for Ashkelar straight away | to the
      hangar | I stride into the officers mess | we take the coast road to San Telmo | go round to Uncle Yusuf's house
      | I walk on until the next town | lets check in at the Grand Orient hotel | we're off to Titan | enter the cave
      | I ride hard for the Vashti crossing | after breakfast we all walk up the hill to the governor's residence | go
      to Azim's forge | I head to Marrow Creek to warn the ranchers | fly to Talos Deep to bring Paz the antidote |
      off to see Dunya | ride to the Amber Gate to find the envoy | go to the boxing gym | I hurry to Kolm to save the
      hostages | take the hatbox to Ottilie at the theatre | head for the airfield | walk to Gideon's cabin to see him
      | go to Ashkar | head for the salt mines | I ride to Fort Dravna to warn the colonel | take the teapot to Omar |
      set course for Keth Station | go see Vivian | off to the docks to find Benny | I walk to the Blue Heron Club |
      travel to the Well of Sighs | back to the inn | I hurry to the mill to save Oksana | bring the letter to Captain
      Roake at the garrison | drive to the morgue | let's go to Dunmarrow | fly to Ossia Prime to look for the
      freighter | I head to the bazaar to see Karim | visit the widow | march to Hill Forty | I go looking for Idris
      at the caravanserai | return to Halima with the medicine | take a cab to Ninth Street | jump to the Tarsk Belt |
      I make for the oasis before dark | go find Sergeant Voll | to the lighthouse | run to the chapel to warn Father
      Anselm | I set out for Qasr Amun | head down to engineering to see Wen | catch the train to Belgrava | I cross
      the dunes to Zerrin to find my brother | over to Lou's place | carry the dispatch to headquarters | dock at
      Halcyon Ring | I go to the precinct to see the lieutenant | ride for the border | Dax, we're going to the
      scrapyard | head to the temple to bring the priestess her lamp | make my way to the field hospital | go rescue
      Pim from the quarry | I leave for Port Sable | take the lift to the command deck | walk over to the pawnshop to
      ask about the watch | onward to the Glass Desert | go to Mirela and tell her the news | I rush to the depot to
      stop the train | head back to camp | we sail for Tamarind Bay | pay Marchetti a visit at his warehouse | I
      journey to the Red Tombs to find the seal | go warn the village of Lesk | shuttle down to the colony | I head
      for the Hotel Meridian to meet Dinah | let's get to the cistern, Nura | bring the fuse back to Trask | go to the
      telegraph office | I trek to the hermit's cave to see if he's alive | next stop Vanta Relay | swing by Ruthie's
      apartment | follow the road to Karsovo | I go to the palace to see the vizier | head north to the ferry | take
      the ring to Samira in Old Town | go check on Stas at the infirmary | plot a course to Brill's Moon to save the
      miners | I drive out to the Lavelle estate | ride to the wadi to find the lost camel | go to the customs house |
      I return to the ship | down to the harbour to catch Radko before he leaves | I want to go to Miraz | head to the
      observatory with the star chart | walk to the farm to bring Greta her flour | get to the medbay | I go to the
      racetrack to look for Mickey | travel east to the Pillars of Dusk | report back to Major Hesse at the command
      post | go to Jalil's tent | I take the tram to the courthouse | burn for Cinder Gate to warn the fleet | we head
      to Orlec Bridge | go and see the blacksmith | I set off to find Yusra in the dye quarter | take these seeds to
      the hydroponics bay | I gallop to Sarn to fetch the doctor | go to the library to read up on the curse | make
      for the trenches at Vilna Wood | I'm heading to Pier Twelve | go meet Zhen at the cantina | hike up to the
      monastery to deliver the parcel | I go where Farouk lives | let's visit the Copper Market | head over to the
      jail to see Ozzie | I travel to Ebbet's Landing to find the pilot | go to the signal tower, quickly | bring the
      water to the nomads at Bir Hassa | I walk back to the barracks | fly out to the wreck to search for survivors |
      time to go see the mayor | I ride south to Tel Marun to save the prince | go to the diner | push on to Grenzdorf
      | head to Ansa's workshop to return her wrench | I go to the cemetery to find the caretaker | take the caravan
      road to Ishbel | over to the newspaper office to see Harlan | I move on to Outpost Six | go tell Bogdan at the
      sawmill that they're coming | Kiro, take us to Nadir Dock | I head for the river to look for the deserter | go
      to Suleima's house with the oil | run back to the station to warn Petra | travel to the capital | I go uptown to
      find the singer | visit Tahira at the bathhouse | I bring the photographs to Mrs Lavelle's house | warp to Elun
      | go to the stables to see about my horse | I set out at dawn for the Singing Cliffs | head for the armoury | go
      to Leopold to bring him the maps | I take the ferry to Gull Island to save Esme | let's head back to Ashkar,
      Hadi | walk to the post office | I go to the cargo ring to find Teek | hurry to the north gate to meet the
      caravan | drive to the reservoir to see the body | go to the orchard at Pellin | I seek out the astrologer in
      Kharoum | to Marlo's bar, to warn him | head for the mining camp to bring them the filters | I return to Lesk to
      see my mother | go up to the citadel | ride out to meet Iskander at the ford | I go to Chinatown to track down
      the driver | continue to Veyra | head to the prison hulk to free Corvin | go back to Basma and bring her the
      comb
    look: >-
      have a gander at it | keep an eye on the door | run my eyes over the room | crane my neck to see | try to make
      out what it is | get a better view | pay attention to the details | do I notice anything unusual | turn the coin
      over in my hands | anything useful lying around | roll perception | shine a light on the wall | leaf through the
      ledger | flip through the pages of the diary | skim the notice on the board | browse the shelves | I go through
      the pockets of the jacket | take in the view from the top | I give the statue a once-over | what does the
      inscription say | how tall is the tower | how deep does the water look | is the door locked | are there any
      footprints in the dust | does the bridge look safe | does the cart have a driver | does he seem armed | what
      colour is her cloak | where is the noise coming from | where exactly is the rope tied | what's inside the crate
      | what's behind the curtain | what is the guard doing | how many horses are in the stable | is there a window |
      can I see the far bank from here | can I still hear them | any markings on the blade? | anything written on the
      back? | what's he holding | how far away are the riders now | which way is the wind blowing | why is the floor
      wet | what are the walls made of | how old does the building look | what kind of birds are those | what's that
      smell | is the fire still burning | what condition is the boat in | who is the letter addressed to | what's
      being served for dinner | I lean over the edge and peer down | I crouch and inspect the tracks | I walk over to
      the shelf and read the titles | I hold the bottle up to the light | I run my fingers over the carving | I put my
      nose to the cup and sniff | stand still and listen to the night | I watch the sentries for a while | scope out
      the camp through my spyglass | I follow the cable with my eyes | count the guards | I take a long hard look at
      the stranger | check the ceiling | I glance back over my shoulder | tell me more about the painting | describe
      the old man | I want a closer look at that machine | lets see what's on the table | I tap the barrel to hear if
      it's full | study her face | I look for anything out of place | what do the prisoners look like | is she
      breathing | how heavy does it look | has the fog lifted | do the stairs go all the way up | what's the
      expression on his face | I poke my head round the corner | eyeball the distance | trace where the pipes lead |
      check out the merchandise | what's up there on the ledge | how close is the water now | I run my eye down the
      list | I crouch and touch the ground | I shade my eyes and scan the horizon | how far up does the water come |
      how much of the wall has he built | how fast is it moving | how is she tied up | what's holding it in place |
      what does the price list say | how often does the light come round | how is the gun mounted | who is that
      standing by the well | have a read of the poster | I walk up to the gate and have a good look at the lock | give
      the map a glance | take a peek under the tarp | I take a gander at the engine room | throw a quick look down the
      alley | I steal a glance at the wall clock | x desk | examine sarcophagus | read telegram | inspect the airlock
      seals | I drink in the sight of the city at dawn | catch a glimpse of the driver if I can | get a load of that
      chandelier, I want details | I pore over the railway timetable | I squint into the glare at the thing on the
      dune | what's painted on the side of the truck | how many tellers are working the counter | is the safe a dial
      or a keypad | are the lights on in the upstairs flat | I bring up the sensor readout and go through it | zoom in
      on the drifting wreck | what does the fuel gauge read | I press my face to the porthole and look out | check the
      monitor for camera four | I kneel by the body and look at the wound | is there lipstick on the glass | what
      brand are the butts in the ashtray | I part the blinds an inch and watch the street | whats the licence plate on
      that sedan | we survey the valley from the church tower | what flag is flying over the customs post | how wide
      is the river at this point | can I make out their uniforms from here | I study the mosaic on the floor of the
      shrine | is there any water at the bottom of the well | what's the merchant got laid out on his rug | how high
      is the sun | I hold the torch close to the hieroglyphs | do those clouds look like a sandstorm | take a closer
      look at her ring | I take note of where the exits are | take a whiff of the milk | I take in the room from the
      doorway | lets take a look at the damage | take a squint through the keyhole | give the engine a quick
      inspection | I give the contract a careful read | give the recording a listen | I give the newcomer a good
      looking over | give the stew a sniff, what's in it | I give the horizon one more scan | I drop my gaze to his
      shoes, are they muddy | drop to one knee and examine the shell casing | I let my eyes rest on the portrait and
      study it | my eyes go to the name on the door | go through the menu to see what they serve | shoot a glance at
      the mirror to see who came in | I hit the lights and look around | I keep tabs on the man with the newspaper |
      pick out what details I can on the far shore | I follow the hawk with my gaze | what's on the desk | anything
      under the bunk | is the kettle still warm | how thick is the glass | what time does the station clock show | I
      put my ear to the bulkhead | strain my ears for hoofbeats | we go quiet and listen to the guns | what song is
      the band playing | can I hear anything from the next room | I feel the cloth to see how fine it is | touch the
      bonnet to see if the engine's warm | I dab a bit of the powder on my tongue to taste it | is the wall damp to
      the touch | I heft the ingot to judge its weight | smell the envelope for perfume | describe the sultan's throne
      | tell me more about that antenna | more detail on the tattoo please | what does the alien look like up close |
      what kind of rifle is he carrying | how is the widow dressed | I look the sergeant up and down | I watch the
      crowd go by from the cafe | I eye the dog warily, is it chained | does the manager look nervous | lok at the
      door | exmaine the crate | i chek out the cockpit | look arond the tent | waht does the sign say | read teh
      plaque | I flip the postcard over to see the back | open the locket and see whose picture it is | glance over
      the casualty list | I page through the ship's log | we have a nose around the empty lobby | stroll round the
      statue to see it from behind | I stand on tiptoe to see over their heads | lean out of the carriage window and
      look ahead | I tilt my head back and look at the dome | where do the tyre marks lead | what's making that
      humming | why is that panel blinking | what's floating in the tank | I strike a match to see what's in the niche
      | I wipe the frost off the pod and look inside | rub the grime from the label and read it | I raise the lantern
      and peer at the ceiling | count the wagons in the column | I tally the deposit boxes on the wall | how many
      floors does the building have | I pace out the room to see how big it is | how steep is the slope below us | is
      the camera pointing this way | I clock the make of the alarm box | check the sky | is the moon up yet | has the
      smoke cleared over the village | is it still raining outside | hold the banknote against the lamp to see the
      watermark | I admire the carvings on the gate | gaze out at the rings of the planet | we stare down into the
      crater | I marvel at the size of the hangar and look all round | I watch the sun go down behind the minarets to
      see where it sets | anything odd about the bookcase | does anything catch my eye in the shop window | what
      stands out about the corpse | notice anything about his accent | can I tell what the crates are stencilled with
      | I want to see what's in the glove compartment | I'd like to inspect the saddle | let me see that ticket stub
      up close | can I read the graffiti | I'm going to look over the barracks | I draw back the sheet to see the face
      | peek inside the violin case | I nudge the door a crack and peer in | I pull the drawer out and have a look |
      raise the periscope and see what's about | are the horses saddled | is the machine gun manned | does the
      telegraph line look cut | how much wire is strung in front of their trench | what state is the road in | is
      there smoke from any of the chimneys | what colour is the liquid in the vial | how big are the paw prints | what
      shape is the keyhole | what language is the banner written in | how fresh do the flowers look | what's the idol
      carved from | I check the rearview mirror | glance up at the fire escape | look down at the street from the roof
      | I risk a look over the parapet | scan the debris field | pull up the star chart and study it | what's showing
      on the radar | is the docking light red or green | I run a finger along the sill to check for dust | sift a
      little sand through my fingers to see what glitters | shake the box gently and listen to it | I walk the length
      of the hull, looking it over | I circle the car and note the dents | have a butcher's at the noticeboard | I get
      an eyeful of the penthouse | quick shufti round the yard | what's she writing | what are the soldiers loading
      onto the mules | where is the cat staring | I check my reflection for cuts | look at the soles of my boots to
      see what I trod in | I inspect the horse's hooves | check if the lamp has any oil in it | I look to see if the
      ice is cracked | consult the compass | I refer to the guidebook's page on the ruins | catch the number of the
      tram as it passes | I make out what I can of the faded headstone | ok the trapdoor, closer look | eyes on the
      entrance | now the second painting, same thing, look closely | before anything else I have a slow look round the
      whole platform | I stop at the top of the stairs and see what's below | without touching anything, I examine the
      dinner table | while the others argue I read the names on the war memorial | we all crowd round to see what she
      dug up | I wait for the lightning and look at the courtyard | any shade nearby | what's at the end of the pier |
      does the vent have a grille on it | I peruse the wine list | behold the djinn, what's he like | I browse the
      wanted posters | appraise the necklace by eye | view the exhibits in the glass case | I sniff the air for gas |
      I lie flat on the crest of the dune and study the camp below | I go down the row of lockers reading the name on
      each one | take a good long look at the seal before anyone breaks it | I give the getaway car a walk round to
      see what state it's in | is there anything scratched into the wall next to the cot | I hold the negative up to
      the bulb to see who's in it | what can I see from the top of the signal box | I watch the mechanic's hands to
      see what she's working on | how many people are sitting in the waiting room right now | I stick my head out of
      the hatch and have a look about | does the rug look like it's been moved at all lately | I get down on my hands
      and knees and look under the sofa | what sort of shape are the camels in after that crossing | I borrow a moment
      to read the small print on the ticket | run my torch along the shelves to see what they keep down here | is the
      name of the ship painted anywhere on the hull | I listen at the foot of the stairs to hear if anyone's up | what
      do the medals on the old man's chest say he did | we stop on the bridge and look down at the barges | I'd like a
      better look at the thing hanging from his saddle | can I tell from here whether the windmill is still turning |
      I take in every detail of the office while she's on the phone | what's the view like through the big window on
      the observation deck | i look at the bottom of the cup to see whats left in it | I read the orders pinned up
      outside the mess tent, top to bottom | are there any lights showing on the other side of the lake | I bend over
      the model of the city and study its streets | have a quick flick through the magazines on the side table | is
      the sand around the altar smooth or has someone walked on it | I turn the dial of the telescope until the moon
      comes into focus | what's printed on the paper band around the stack of bills | I give the ceiling a glance to
      see where the drip is coming from | from my seat in the booth I watch who comes and goes | how badly is the left
      wing damaged, from what I can see | I breathe in deeply and try to place the smell of the smoke | check the date
      on the newspaper lying on the bench | do the boots by the door look like a man's or a woman's | I peer between
      the slats of the cattle truck at the countryside | what kind of plants are growing in the hydroponics trays |
      let my eyes adjust to the dark and then look around the cellar | we inspect the bridge from the bank without
      setting foot on it | I take a second look at the man in the grey overcoat | is the needle on the pressure gauge
      going up or down | I open the wardrobe just to see what sort of clothes she wore | what are the children in the
      square all gathered round | I look along the barrel to see if it's been cleaned | throw a glance at the clock
      over the tellers' windows | I study the family photographs on the mantel one after another | does the water in
      the cistern look clean enough to drink | I shield the candle with my hand and examine the cave paintings | how
      many oars does that galley have on each side | i take a peak at whats cooking in the big copper pot | I track
      the searchlight with my eyes as it crosses the field | are the curtains in the house opposite open or drawn | I
      go up close to the tank and watch the creature swim | what's engraved on the inside of the lid of the watch | we
      climb on the cart for a better view of the parade | I cast about the clearing with my eyes, just getting my
      bearings | is there a number on the door at the end of the hall | I cup my ear and try to catch the tune from
      across the lines | tell me what the high priest's mask looks like in more detail | I hold the scrap of fabric to
      the window and look at the weave | what's left standing of the farmhouse after the barrage | I scroll down the
      passenger manifest on the wall screen | does the woman at the next table have any luggage with her | I give her
      handwriting a close look, is it shaky | look out the back window to see if the cab's still there | I crouch by
      the ashes and hold my hand over them, still warm? | what colour is the sky on this planet at this hour | I walk
      slowly round the field gun, looking at how it's made | can I see the bottom of the pit if I hold the lamp out |
      I examine the stitching on the saddlebag for a maker's mark | are those vultures or just crows circling over the
      ridge | we take a minute to look over the floor plan on the wall | I lift the corner of the bandage and look at
      the cut | what's the title of the book lying open on the bed | I drop my eyes to the table and read the cards
      laid there | is the river running higher than it was this morning | I stare hard at the mirage to see if it
      changes | how is the lobby laid out, where are the desks and doors | I pick over the wreckage with my eyes, not
      touching any of it | sniff the neck of the decanter to find out what's in it | what's the big machine in the
      middle of the hall doing | I watch the dancers from the edge of the firelight for a while | any sign of a name
      on the mailbox at the gate | I check both sides of the medallion under the street lamp | whats that shiny thing
      sticking out of the sand over there | I follow the crack up the wall with my flashlight beam | do the soldiers
      on the platform look fresh or worn out | I put my eye to the microscope and see what's on the slide | I take the
      measure of the hall, how long and how high | we gaze up at the colossus and try to make out its face | is there
      frost on the inside of the cabin window or the outside | I read the labels on the apothecary's jars from left to
      right | what's the chauffeur up to while he waits by the car | I give the harbour a slow sweep with the
      captain's glass | how much sand is left in the top of that hourglass | I glance down at the note she just put on
      the table | look at the tracks and tell me how wide the wheels were | I stand in the middle of the vault and
      turn a full circle, looking | does the painting have a signature down in the corner | look | I look around |
      take in the surroundings | I climb the dune for a better view | scan the horizon | what do I see | I peer out of
      the window | stand on a crate to see over the crowd | we survey the valley | have a look about the room | I
      glance up at the ceiling | shin up a tree and look out | I step closer to get a better look | describe the scene
      | I sweep the ridge with my binoculars | look down the street | I lean over the rail to see below | gaze out the
      viewport | I get up on the roof to see the town | lok around | I crane my neck to see | check out the view | we
      go up the little rise to see what's ahead | I turn slowly and take it all in | look behind me | I poke my head
      above the parapet | give the lobby a once over | I squint into the distance | edge to the cliff and look down |
      I let my eyes adjust and look about | climb the mast and see what's out there | I cast an eye over the camp |
      look at the sky | I move to the doorway for a clearer view | eyeball the place | I stand up in the stirrups to
      see further | we get our bearings from the top of the wall | I hold the lantern high and look round | peek round
      the corner | I watch the harbour from the balcony | what does this place look like | I scramble onto a boulder
      to view the plain | look left and right | I wipe the glass and look through | take a gander | I go up a few
      steps so I can see the stage | observe the area | I float up to the dome to see the whole hangar | on tiptoe I
      look over the fence | I look again
    promise: >-
      I promise the widow that I'll find her son | you have my word, I'll be back by dark | I swear to avenge him | I
      vow never to drink again | I give the boy my word that we'll return | I pledge to rebuild the chapel | cross my
      heart, I'll bring it back | I make a solemn oath to see this through | I swear on my mother's grave that I'll
      repay you | Mira, I promise I'll get you home | I promise to write every week | I swear I'll find who killed
      your brother | you'll get your money by Friday, I give you my word | I vow to free the djinn when this is done |
      on my honour, Colonel, the bridge will be held | I take an oath to guard the well with my life | I give Nadia my
      solemn word that I'll come back for her | I take a vow of silence until the city is free | pinky swear I'll
      bring you a moon rock | I promise the dying man I'll deliver his letter | promise Benny that nobody gets left
      behind | we swear to meet here again in a year | we promise the villagers we will bring back medicine | I assure
      her, on my life, that I'll clear her name | "I will not rest until he's behind bars. I swear it." | "You'll see
      your daughter again, that's a promise." | "By the sun and the salt, I shall repay this debt." | "Whatever
      happens, I'll be at the station at noon. Count on it." | "This is my last job, Rosa, I promise." | "As God is my
      witness, I'll rebuild this farm." | promise her ill be careful | swear loyalty to the captain | vow revenge on
      the warlord | make a promise to visit his grave | I undertake to pay for the damage in full | I guarantee you'll
      have your ship back in one piece | you have my oath that I'll carry your name home | I bind myself to serve the
      tribe for a year | may I be struck dead if I don't come back for you | I'll marry you when the war ends, I swear
      | I raise my right hand and swear to uphold the charter | I kneel and vow to finish what my father began | I
      promise myself I'll never gamble again | I tell the kid I'll teach him to fly one day, and that's a promise | my
      word is my bond, you'll get an equal share | I swear on the regiment's colours to bring them all back | we make
      a pact never to abandon each other | I shake on it and promise to have the photos by Monday | I give the ghost
      my promise to bury her properly | upon my soul, I'll keep your secret to the grave | I won't let you down again,
      Chief, you have my word | I solemnly swear to return every penny | mark my words, Ilse, I will get you across
      that border | I promise the robot I won't let them wipe it | I look the old man in the eye and swear I'll bring
      his grandson home before the snow | you have my word as an officer that your village will not be touched | I
      promise the crew that when this run is over they'll all get a month ashore | "If it takes me the rest of my
      life, I'll find your ship. I promise." | I give my word to the nomads that I'll never reveal where the spring is
      | I swear to Lorna that I'll be in the front row on opening night
    promise someone: >-
      I promise Leila I will come back | you have my word, captain | I'll find your son, I swear it | I tell her I
      won't let anything happen to her | we will have your money by Friday | count on me, I'll be there at dawn | I
      give the sheikh my oath to guard the well | I swear to Anton that his secret is safe | I'll get you out of here,
      kid | promise to return the horse | I assure the widow that I'll catch the killer | cross my heart, I won't tell
      a soul | I pledge my sword to the queen | we'll bring the medicine back, trust me | I give him my word of honour
      | you'll get your share, I guarantee it | I tell the sergeant I will deliver his letter home | I won't leave
      without you | swear loyalty to the baron | I commit to helping the miners | on my mother's grave, Sal, I'll pay
      you back | I'll write to you every week | I promise | we tell the villagers we will defend them | rest easy old
      man, I'll look after your daughter | I shake on it and say I'll do the job | consider it done, ma'am, you'll
      have it tomorrow | I vow to Ishtar's priestess that I'll restore the shrine | i promis the boy a ride on the
      ship | no harm will come to your people while I live | I'll keep your name out of the papers | I undertake to
      escort them to the border | you can hold me to this, I'll fix your engine | tell Mina I'll be home before the
      harvest | I swear to the dying man I'll finish his work | we won't forget you, we'll send help | I owe you one
      and I will repay it | give my word that nobody gets shot | I'll never lie to you again, Ruth | I reassure the
      crew they will all be paid | if you're ever in trouble I will come | I pinky swear with the little girl | I'll
      bring your brother back alive | we agree to return the relic when we're done | as god is my witness, colonel,
      the bridge will hold | I tell Zaid he can rely on me to be there | next time I'm in port I'll bring you oranges
      | I guarantee the witness her safety | you will see your home again, I'll make sure | I take an oath before the
      council to serve them | I'll wait for you however long it takes | promise her I'll quit drinking | my word on
      it, the camels will be returned | I tell the ghost I will bury his bones | we'll come back for the wounded, tell
      them that | I won't sell you out, Benny | I swear to the admiral I'll bring her ship home | leave it with me,
      I'll clear your name | I make Oksana a promise to keep the farm going | I'll be at your wedding no matter what |
      I bind myself to the djinn for one favour | you'll have an answer by sundown, I swear | I tell him I'll take
      care of his dog | we pledge our help to the resistance | hand on heart, I'll keep it safe for you | I will
      avenge your husband, madam | assure Kip that I won't go without him | I'll make this right, Dolores | whatever
      happens I've got your back | I look her in the eye and say I will return | I'll do it | you have my word, Zafira
      | consider it done | Omar, I'll fetch your teapot | I promise to find your son | all right, I'll take the case |
      leave it to me, Captain | I swear I'll be back before dawn | yes, I'll carry the letter | count on me | fine,
      I'll get your fuse | I accept the job | Halima, I won't let you down | I give her my word | sure, I can deliver
      that | on my honour, Colonel, the dispatch will get through | I agree to look for the goat | okay Lou, I'll tail
      him for you | you'll have it by Friday | I'll bring him home, Mrs Lavelle | I vow to avenge your father | very
      well, I'll warn them for you | Dax, I'll have your money tomorrow | your secret is safe with me, I swear | I'll
      see to it | I tell the widow I'll help | happy to, Greta, I'll pick it up | by the seven wells, I will return
      your lamp | I'm on it, Chief | I'll take care of it, Nadim | cross my heart | yes sir, I'll get the guns moved |
      Ilka, I promise no harm will come to him | I take the errand | I'll find out who killed her, you have my word |
      it's on my way, so yes I'll drop it off | I pledge to guard the caravan | alright alright I'll get your medicine
      | Trask, you'll get your cargo | I swear to keep quiet about it | of course I'll help, auntie | I'll come back
      for you, Mirela | I shake his hand and promise to deliver it | you can rely on me for that | I'll ask around for
      you, Benny | I solemnly swear it | I won't rest until she's found | Bashir, I'll repay you at the new moon |
      I'll handle it | say no more, I'll fetch the doctor for you | I volunteer to carry the message | yeah I'll do
      your errand | I give the sheikh my oath | Wen, I'll get that beacon fixed, promise | I'll never tell a soul |
      agreed, the ledger by midnight | I'll look after your sister, Stas | you've got yourself a detective | I assure
      him I'll bring it back | gladly, Father Anselm | I'll get you off this rock, I promise | I say yes to the job |
      Rashid, your camel will be home by sunset | I commit to finding the deserter | ok I'll bring you three barrels |
      I swear on my mother's grave I'll pay | it will be done, Majesty | I'll put flowers on his grave for you |
      Vivian, I'll get those photographs back | I guess I can do that for you | I promise Orla I'll write | will do,
      Sergeant | I'll make sure she gets it | don't worry Pim, I'll find your dog | mission accepted | I undertake to
      have the bridge mended | you'll have your answer in two days, Jalil | I'll be there, I swear | if it matters
      that much, I'll fetch it | Yeva, I give you my word as an officer | I'll run it over to him for you, no problem
      | I promise not to open the box | trust me, I'll get it done | I'll free your brother, Samira | I agree to her
      request | fine, but this is the last errand I do for you | I'll keep an eye out for it, promise | my word on it,
      Kiro | yes I'll take the seeds to your cousin
    promise vow: >-
      I vow to avenge my father | I swear to myself I'll never run again | never again will I trust a nobleman | I
      silently resolve to find her | make a vow to reach the sea | I promise myself this is the last job | one day I
      will burn that palace down | I take a private oath to protect the weak | I will not rest until Korvin is dead |
      I make up my mind to get home alive | swear an oath of vengeance | I vow never to touch the bottle again | to
      myself I say, no one else dies | I resolve to clear my own name | alone at the grave I swear I'll find who did
      it | I dedicate my life to ending this war | from this day on I kill no one | I tell myself I will see Earth
      again | vow of silence until the temple is rebuilt | I set my heart on winning back the farm | i vow revenge |
      under my breath I swear to make them pay | I make a pact with myself to stay honest | I'll crack this case if it
      kills me | I won't cut my hair until my city is free | inwardly I commit to seeing this through | I swear by the
      stars I will cross that desert | my new vow is to find the lost fleet | I pledge to myself to be braver | so
      help me I will own that ship someday | I quietly determine never to be poor again | I vwo to bring the truth to
      light | we each swear to ourselves never to kneel | in my heart I promise to return here | I write in my diary
      that I will not give in | this I swear, I shall be free | I take a solemn vow of poverty | I swear off gambling
      for good | nobody hears it but I vow to stop him | I hold myself to one rule from now, no guns | mark a vow to
      recover the crown | I stare in the mirror and swear I'll change | I will find my sister, whatever it costs me |
      I resolve that I'll never leave a man behind | before I die I will see that mountain, I swear to myself
    recruit: >-
      I ask Nadira to join us | come with me, Boris | recruit the pilot | want to tag along, kid | I invite the old
      scout to travel with us | we could use a safecracker like you | ask her to come along | join my crew | I offer
      Denny a place on the team | ride with us to the border | I try to enlist the blacksmith's son | how about you
      come too, doc | get Tamsin to join the party | there's room on the ship if you want it | I ask the guide to
      accompany us across the dunes | are you in or out, Sal | sign the deserter up with our squad | I'd like you at
      my side for this | bring Kofi on board | we ask the nun if she will walk with us | pack your things, you're
      coming with us | I ask the droid to follow me from now on | partner up with me, detective | invite him along |
      will you join our company, sergeant | I talk Lena into coming with us | we need a driver and I want it to be you
      | recuit the medic | throw in your lot with us | I ask whether the twins fancy an adventure | team up with
      Vasquez | you should come, we'd be glad of you | I beg my brother to come along | add Hollis to the party | I
      ask the camel boy to be our companion | fall in with us, soldier | care to join me on the road | I welcome the
      stowaway into the crew | see if the hunter wants to come | be my second on this trip, Anton | I ask Mirela to
      leave the village and travel with me | one more job, Frankie, come with us | we invite the scholar on the
      expedition | take the orphan on as my apprentice | stick with us from here on | I ask for volunteers to come
      with me | why not join forces and go together | hey Juno wanna come | I want the sniper in our group so I ask
      her | come away with us tonight | ask the djinn to journey alongside us | I propose that Reyes ships out with us
      | we have a spare horse, come along | I rope Gus into joining the gang | you're one of us now if you'll have us
      | enlist Piotr | I ask the reporter to come with me to the docks | would you keep us company as far as Tabriq |
      get the engineer to sign on | I coax the stray dog into coming with us | join us | I ask my old partner back
      onto the team | march with us, friend, we are short of rifles | we'd love to have you along, Ottilie | I tell
      the thief there's a spot for her in our band | ask Zed to be our navigator | grab your coat and come with me | I
      extend an invitation to travel together | lets bring the priest, I ask him | I ask if anyone at the bar will
      join the voyage | Ottilie, would you come with me to the hearing? | will you join my squad, Renko? | could you
      come along, Azim? | care to ride with me, Miss Thorne? | Paz, do you want to join the crew? | would you come
      with us as far as the river, Dunya? | Gideon, can I ask you to come along? | want to come exploring, Bix? |
      Layla, will you accompany me tonight? | might you join us, Herr Brandt? | Zafira, would you come with me? | will
      you join me, Omar? | care to come along, Lou? | Brennick, would you ride with us? | could you come with me to
      the fort, Ilka? | want to tag along, Dax? | Halima, will you travel with me? | come with me | would you mind
      accompanying me, Doctor? | Idris, fancy a trip? | how about joining my crew, Vex? | Sergeant, can you come with
      us? | I ask Nura to come along | will you be my guide, Hadi? | Petra, I could use you on the road, will you
      come? | join us, Tobin | would you walk with me to the docks, Vivian? | Kiro, want to fly with me? | are you
      coming, Stas? | may I ask you to escort me, Lieutenant? | Yusra, won't you come too? | I invite the scout to
      join the party | feel like riding along, Mickey? | Anselm, would you keep me company on the journey? | can I
      count on you to come along, Greta? | why don't you come with us, Pim | Farouk, shall we travel together? | I
      need a partner, Ruthie, are you in? | would you be willing to join me, Mirela? | Wen, will you ship out with us?
      | please come with me, Samira | Radko, could you guide us over the pass? | do you want to come, Orla? | Jalil,
      would you do me the honour of joining us? | team up with me, Quill? | any chance you'd come along, Benny? |
      Corporal, will you march with me? | I ask the mechanic if she'll sign on | would you watch my back on this trip,
      Sal? | Basma, how would you like to see the coast with me? | there's a spare bunk, Zhen, want it and come along?
      | Emmerich, might you accompany us? | will you come and help me look for her, Lise? | grab your coat, Ozzie,
      you're coming with me | Tamsin, could I trouble you to come along? | would you join our caravan, Mahmud? |
      Jorun, are you free to come with me? | how about you come too, Fenwick | Suleima, will you cross the dunes with
      me? | ride with me, Lorcan? | Miss Adler, would you care to join me? | can you come along and translate, Yeva? |
      Trask, you want in on my crew? | I'd be glad of your company, Nadim, will you come? | would you two come with
      us? | Rashid, will you stay at my side on the road? | come along, kid | Dorrit, would you consider travelling
      with me? | mind coming with me, officer? | Karim, could you leave the stall and come with me? | will you be my
      copilot, Ansa? | Bogdan, would you join the patrol? | I ask him to be my companion | you coming with, Marlo? |
      Tahira, would you like to join us? | could you show me the way in person, Grandfather? | Unit Nine, will you
      accompany me? | what do you say, Cass, come with me? | Leopold, will you come to the border with me? | we have
      room for one more, Esme, interested? | Hamza, can you come too please | would you follow me to the ruins, Ketta?
      | Nurse Voll, will you come with the column? | let's go together, Dinah, what do you say | Iskander, are you up
      for a journey with me? | I try to recruit the gunner | would you come as my bodyguard, Moss? | Philippa, do come
      with us | want to partner up, Detective? | Saoud, will you bring your bow and join me? | can I bring you along,
      Teek? | Marguerite, would you travel north with me? | I'd rather not go alone, will you come, Anton? | Jinx,
      wanna come? | would you be so kind as to accompany me, Professor? | Laleh, could you join me for this one? |
      stick with me from now on, Rudi? | Oksana, will you come along to the mill? | I ask the twins to travel with us
      | how do you feel about joining me, Corvin? | Amal, is there any way you could come with me? | will you throw in
      with us, Dutch? | Sefa, would you come aboard as our medic? | you should come with us, Hedda | Captain Roake,
      will you join the expedition? | could I have you along, Zuri? | Milos, would you mind coming? | come see it with
      me, Noor? | Harlan, you up for riding shotgun? | won't you join me on the road, sister?
    rest: >-
      take five | stop for a breather | sit down for a bit to rest | let some time go by | put my feet up | lie still
      and bide my time | we hole up until morning | I get some shuteye | stand here a while and do nothing | wait and
      see what happens | let everyone rest for a few minutes | I curl up and go to sleep | kill an hour | we make camp
      | hang around until it gets dark | I stay where I am and wait | have a lie down | we pause to get our breath
      back | I sit it out | doze off under the tree | give it ten minutes | we should rest before going on | let's
      stop here for the night | I catch my breath for a minute | we linger in the shade for an hour | sleep until dawn
      | I take a nap in the back of the van | take a load off for a while | I catch forty winks | hit the sack | I
      grab a few hours of sleep | we call it a night | I drop off in the armchair | give my legs a rest for half an
      hour | I go to bed | we lie up in the wadi through the heat of the day | we bivouac behind the ridge | let the
      men sleep till reveille | I crash on the office couch | strap into my bunk and sleep out the shift | sit tight
      for now | I cool my heels in the waiting room | we wait for the rain to ease off | I let the hours slide by | do
      nothing this turn | short rest | we take a long rest to recover | I need to lie down for a minute | I sleep off
      the whisky | i rest abit | wiat a few minutes | get sum sleep | snooze till the train comes | I stretch out on
      the straw and nod off | we halt at the oasis and take it easy until evening | I flop down on the sandbags, too
      tired to move, and rest | stand by until something changes | can we stop for a siesta | I'd like to sleep on it
      | bed down in the hayloft | we ride out the night in the dugout, sleeping | stay put till the others get back |
      ten minutes off our feet, then we'll see | I find a dry corner of the barn and sleep for a few hours | we sit in
      the shade of the rocks until the worst heat passes | I take the weight off my feet and rest for a quarter of an
      hour | nothing to do until the shuttle docks, so I just wait | I kick off my shoes and sleep on top of the
      covers | we fall out by the roadside for a ten minute halt | I put my head down on the desk and sleep till
      morning | let the horses and the men have an hour's rest here | i crawl into my bedroll and dont move untill
      sunrise | I sit on the bench and let a few trains' worth of time pass | we've done enough for one day, let's get
      some sleep | I take it easy for the evening and let my ankle recover
    rest sleep: >-
      sleep | we make camp and sleep until dawn | I curl up in my blanket | get some shut-eye | I turn in for the
      night | we bed down in the barn | I doze off in the armchair | climb into my bunk and sleep | I lie down under
      the stars | catch forty winks | we sleep through the heat of the day | rest for the night | I close my eyes and
      drift off | slepe till morning | unroll my bedroll and pass out | we take a long rest | I snooze in the back of
      the truck | time to get some sleep | I blow out the candle and settle down | sleep it off | I stretch out in the
      hammock for a few hours | we pitch the tent and call it a night | grab a couple hours of kip | I nod off against
      the trench wall | lights out | I strap into the sleep pod | have a siesta | I collapse onto the mattress
      exhausted | we all get a proper night's rest | I pull my hat over my eyes and sleep | go to sleep by the fire |
      I retire to my room until morning | lie down and rest my eyes | I sleep on the train | let's camp here overnight
      | I put my head down for a bit | nap until supper | I let sleep take me | we huddle together and try to sleep |
      off to dreamland | I sleep in late
    rest wait: >-
      wait | I wait for nightfall | we sit tight | let some time pass | I stay where I am for an hour | hang around
      until the bank opens | do nothing | I bide my time | we hold here until the storm blows over | wait for the
      train | I take a breather | kill time until midnight | I sit down and catch my breath | we pause for a few
      minutes | stand by | I wait and see what happens | skip ahead to the evening | I linger by the door a while | we
      rest our legs in the shade | wiat a bit | I cool my heels in the lobby | stay put | we wait out the shelling | I
      give it another ten minutes | pass the turn | I lean on the wall and wait for her | let the ship drift until
      they call | we take five | I remain seated until my name is called | hold on for the signal | I wait patiently |
      we lay over until the tide turns | just sit there | I let the afternoon go by | wait for the others to catch up
      | I stop for a short rest, not sleeping | idle until the shift changes | we stick around a little longer | I
      keep waiting | wait until the moon is up | I park and wait for him to come out | take a short break on the steps
      | we mark time till orders arrive | I hang back and let things play out | give it a moment
    take: >-
      snag the bottle | put the key in my pocket | stuff the papers into my bag | keep the feather as a souvenir |
      bring the lamp along | I'll have that knife | add the map to my inventory | snap off a branch and keep it |
      break off a piece of the crystal to take with me | pry a few shells loose for later | pick up one of the coins |
      I help myself to an apple | grab a handful of nails | I fish the ring out of the mud | take a candle for the
      road | I tuck the note into my belt | scoop some sand into my pouch | collect a few of the berries | I tear off
      a strip of cloth and pocket it | fill my flask at the spring | get lamp | I'd better take the spare oar too | I
      unhook the lantern and carry it with me | might as well keep the spoon | I bend down and retrieve the glove |
      take one of those bricks | I slip a biscuit into my coat | can I take the umbrella | I claim the hat as mine |
      cut myself a length of the cord | gather up some firewood | I cut one of the lanterns down to use later | catch
      a falling apple and keep it | I keep one of the coins for myself | I chip off a bit of the statue to keep | take
      the canteen | get keycard | pick up the matchbook | I pocket the spent cartridge | nab a couple of figs from the
      tree | I sling the rifle over my shoulder, it's mine now | I bag the cigarette butt as evidence | we load the
      spare water skins onto our camel | loot the dead officer's boots | I salvage a coil of copper wire from the
      wreck | scavenge some tins from the shelf | I swipe a pen off the empty counter | yoink the last doughnut | I
      drop the ring into my pocket | throw a few candles in my sack | I give the stray dagger a new home in my belt |
      I relieve the skeleton of its sword | I adopt the abandoned umbrella | pick up teh wrench | i tak the lamp |
      grabb the rope | take all | take it with me | ill keep the badge | I unpin the map from the wall and fold it
      into my coat | tear the page out and keep it | I peel the photo off the mirror and put it in my wallet | unplug
      the data chip and take it along | I lift the scimitar down from its rack | pull the tent peg up and stick it in
      my pack | fill my pockets with walnuts | scrape a sample of the moss into a jar | I harvest a few cactus fruit
      for later | top up my canteen from the barrel | we gather up the scattered cartridges | we'll have those
      blankets, thank you very much | we each grab a helmet from the pile | let's bring the shovel | we pack the
      medical kit to take with us | I retrieve my hat from the gutter | I reclaim my coat from the peg | recover the
      flight recorder | I fetch the crowbar from the boot and hold on to it | finders keepers, the watch is mine |
      dibs on the laser cutter | a crowbar could come in handy, I'll take it | one gold bar for me | I'd like to take
      one of the pamphlets | might grab a torch on the way out | better bring the first aid tin | I think I'll hold
      onto the telegram | I stash the ledger inside my shirt | slide the letter opener up my sleeve to keep | I clip
      the radio to my belt | hang the talisman round my neck and keep it | I tuck the newspaper under my arm | wrap
      the shard in a rag and pack it | scoop the dice off the floor and keep them | I pluck the floating screwdriver
      out of the air | I pick the prettiest stone from the streambed | add the goggles to my kit | I arm myself with
      the poker from the hearth | I take possession of the deeds | I make off with the leftover bread | I take the
      little brass key off its nail and put it in my waistcoat | pick up the dropped glove, somebody might want it
      back later | I fill both saddlebags with as much grain as they'll hold | we strip the wreck of its batteries and
      carry them with us | I'll take the top folder from the pile and leave the rest | I work the arrowhead out of the
      post and keep it | grab one of those hard hats off the rack on my way by | I sweep the loose pearls off the
      counter into my handbag | i pick up the feild glasses and hang them round my neck | I roll up the small prayer
      rug and strap it to my pack | the dead man won't need his overcoat, so I take it | I dig the bullet out of the
      plaster and drop it in an envelope | I choose the sharpest of the kitchen knives and bring it along | we help
      ourselves to a sack of onions from the abandoned cart | I lift the lantern off the gatepost, we'll want it after
      dark | stick a couple of those ration bars in my jacket for later | I pull the film out of the camera and pocket
      the roll | I gather the blueprints off the table and put them in my tube | I wade in, get the floating bottle
      and keep hold of it | I break an icicle of that blue mineral off for my collection | take the timetable from the
      rack, it might be useful later | I pop the spare fuse in my top pocket just in case | I shoulder the coil of
      rope that's lying by the well | I pick a few lemons and knot them up in my scarf | since nobody's claimed the
      harmonica I'm going to have it | I unclip the dog tags and put them away safe in my tunic | take the key | I
      pick up the lantern | grab the rifle | I pocket the coins on the table | get rope | we gather up the supplies |
      I take the map off the wall | scoop up the gems | I help myself to a box of matches | I lift the helmet from the
      rack | collect the shell casings | I stuff the cash into my bag | pick it up | we load the water jars onto our
      camel | I snag the keycard from the desk | retrieve my hat | I take the letter with me | nab that crowbar | I
      pull the spear out of the sand | tkae the medkit | I add the compass to my pack | bag the evidence | I fish the
      ring out of the fountain | we take the blankets from the wagon | I pluck a fig from the tree for later | grab a
      flashlight off the shelf | I claim the fallen officer's sabre | take the book and the candle | I reach down for
      the dropped wallet | loot the chest | I keep the photograph | we haul away the gold bars | I unhook the canteen
      from the post and take it | get the battery out of the locker | I'll have that knife lying there | pick some
      herbs | I gather an armful of firewood | take both | I slip the matchbook into my coat | I snatch up the
      telegram | salvage the power cell | we carry off the ammunition crate | I take a handful of cartridges | yoink
      the amulet | I pick the feather up off the floor | take the coat from the hook | I recover my dagger | grab
      whatever is in the drawer | I shoulder the abandoned pack | I accept the parcel | fetch the bucket | we collect
      our weapons from the pile | I take one of the pamphlets | pick up sword | I tuck the ledger under my arm | I'm
      taking the binoculars | fill my pockets with dates | I get the wrench from the toolbox | swipe the bottle off
      the empty table | I take down the old banner to keep | grab it and stow it | we pick up the spare oxygen tanks |
      I bend and pick up the glove | take the lot | I bring the shovel along | that scarab is mine now | I remove the
      film from the camera and keep it | I rake the chips into my purse | I pick up a good sized stone | take his
      boots, he won't need them | we grab the duffel bags from the trunk | I lay hands on the star chart | I take a
      sample of the blue moss | gather the scattered papers | I hoist the sack onto my back | pick up the thing I
      dropped | I take the bread for the road | I draw a torch from the wall bracket and keep it | grab some bandages
      | we take possession of the field radio | I save the bullet as a souvenir | take the top folder | I free the
      medallion from the rubble and pocket it | collect my winnings | I pick a pistol from the crate | snap up the
      last ration pack | ill take that umbrella by the door
    talk: >-
      tell him not to worry | complain to the driver about the weather | let her know that it is safe | I am sorry
      about your brother | good luck everyone | shout hello to the fisherman | curse at him for being useless | offer
      the widow my condolences | make conversation with the barman | nice to meet you | check in with Mira | tell him
      about my past | comfort the child | share a story with the old soldier | remark that it is a fine day | well
      done, all of you | find out from the clerk what happened | see if the beggar knows anything | get Aldous's
      opinion | I want to know his name | Mira, are you hurt? | Aldous, what do you make of this | how long have you
      lived here | why are you helping us | what's your name, friend | do you know the way to the mill | where did you
      get that scar, sergeant | who's in charge here, I ask | have you seen a tall man come through | "We mean you no
      harm." | "That's a fine horse you have." | "I don't believe a word of it." | "Thank you, I won't forget this." |
      "What happened to this place?" | "No. I'd rather starve." | Mira, stay close to me | Aldous, hang on, we're
      nearly there | keep your head down, lad | don't be afraid, little one | easy there, good dog | bless you | after
      you, madam | good evening to you, sir | I say goodbye to the ferryman | I yell at the boy to be careful | I
      whisper to Mira that I don't trust him | I call across to the shepherd and ask about the road | ask the priest
      whether he has heard the rumours | I ask her how she's feeling | I question the stable hand about last night | I
      enquire after his health | I tell the guard I like his hat | I tell her that we came from the coast | I tell the
      children everything will be fine | I warn the others about the loose step | I introduce myself and my friends |
      thank the cook for the meal | apologise for barging in | I congratulate him on his promotion | I tease Mira
      about her singing | chat with the locals | how much do you want for it | what are you doing out here so late |
      is it always this cold here, grandmother | mira do you trust him | so tell me, captain, how did you lose the
      ship | I admit to Aldous that I'm frightened | I answer that we are only travellers | I let the old woman talk
      and ask what happened next | could you tell me about the tower | would you like some company | say a few kind
      words to the prisoner | I agree with her | I mention that we met his sister | I tell him he's a fool | I wonder
      aloud who built this | can I ask the smith about the sword | I'd like to hear what the monk has to say about the
      flood | are you all right in there | how much longer, driver? | hello? is anybody there | what would you do in
      my place | I bid them good night | ask it what it wants | I explain who we are | I yell to her that it wasn't my
      fault | ask the statue if it gets lonely | who's a good boy then | how much for the horse? | when did you last
      eat | Mira, what lives in those woods? | Aldous, can you see it too? | Mira, can your dog swim | do any of you
      remember the old king | ask him what he would even do with it | Mira, hold on tight | I say farewell to my old
      friend | "We came to help! Listen!" | Aldous, I know what you did | I ask the guard whether he has children |
      ask the camel driver how far the next well is | I ask the teller what time they close | ask Nadia if she slept
      at all | ask bartender about the blonde | I ask the widow when she last saw her husband | ask the old nomad what
      the dunes are called | ask the kid why he's crying | we ask the miller if the soldiers came this way | ask about
      the war | "Lovely night for it." | "You look like you haven't slept in a week." | "I never liked this town." |
      "Is that thing loaded?" | "My father had a watch just like that." | "Who taught you to ride?" | "Sorry, I didn't
      catch your name." | "That was the worst landing I have ever lived through." | "Peace be on your tent." | "What's
      a nice robot like you doing out here?" | thanks for the lift, pal | thank you doctor, you saved my leg | I thank
      the sheikh for his hospitality | cheers Benny, I owe you one | much obliged, ma'am | tell the nurse I'm grateful
      for everything | I apologise to the waiter for the mess | forgive me, old friend, I was wrong | my fault, lads,
      I misread the map | I beg your pardon, I took you for someone else | tell Rocco the one about the nun and the
      parrot | I make a terrible pun about sand | knock knock, Sergeant | Yusuf, how did you learn to read the stars |
      Petra, what's the first thing you'll do when it's over | Lou, you ever think about quitting | Dmitri, who's the
      girl in the photograph | I give the lieutenant a piece of my mind | give the cook my compliments | I give her my
      name and say I'm from the capital | give the colonel my report | I give him the bad news about his son | give my
      regards to your mother | I take back what I said about her driving | take the boy aside and ask about his family
      | I take issue with the major's opinion of the men | I take my leave of the hostess with a few polite words | I
      take it you two have met | take care of yourself, Sam | I drop a hint to Marcel that it's my birthday | drop the
      captain's name in conversation | I let slip that I used to be a priest | I throw a question at the professor
      about the ruins | I pass the time of day with the postman | shoot the breeze with the mechanic | I fire off a
      few questions about the victim | hit up the newsboy for the latest gossip | I strike up a conversation with the
      woman opposite | I pick the navigator's brains about the nebula | chew the fat with the stokers | I share my
      worries with the chaplain | I trade stories with the caravan guards | I break the news to the crew that the pay
      is late | see here, young man, that was rude | listen, Ana, you did fine back there | watch your step, professor
      | go to hell, Maddox | get some rest, private, you've earned it | hello there, stranger | morning, sarge | greet
      the innkeeper | say hi to the robot | evening officer, filthy weather isn't it | goodbye, and mind the scorpions
      | I wish the recruits luck | see you around, sweetheart | tell the pilot safe flight | I call out a farewell to
      the herdsmen | sleep well, everybody | what do they call you, soldier | where were you on tuesday night, mrs
      vance | what are you selling today, uncle | talk to the quartermaster | speak with the oracle | chat to the
      cabbie | talk 2 the medic | have a word with the stationmaster about the delays | I make small talk with the
      lift boy | I tell Hana about the farm I grew up on | tell the kid his drawing is very good | tell the others
      what I saw from the roof | tell the computer it's been a good friend | I say that I've never seen so many stars
      | I say, to nobody in particular, that we're lost | say the soup needs salt | I say no thanks, I don't smoke | i
      say its going to be a long night | I reply that it's none of her business | answer him with a simple no | I tell
      him honestly that I don't know | yes sir, understood sir | no, I came alone | I radio the bridge and ask how
      they're holding up | over the comm I say good morning to the night shift | I phone my secretary and ask if there
      are any messages | I hail the freighter and ask where they're bound | Control, this is Kestrel, do you read |
      moan to the barman about the price of gin | I complain that nobody tells me anything | I scold the drummer boy
      for wandering off | I snap at Vic to stop humming | tell the twins to quit bickering | well shot, Hendricks |
      nice work on that door, Jo | I praise the gunners for their steadiness | tell the weaver her carpets are
      beautiful | proud of you, kid | I murmur something kind to the wounded man | there there, it's over now | I tell
      her it's all right to be scared | I'm so sorry for your loss, Mrs Adler | I ask the djinn what it's like inside
      the lamp | I talk to my horse about the road ahead | ask the ghost how she died | computer, what's your
      favourite colour | I ask the sphinx if it ever gets bored | aks the guard his name | thank yuo kind sir | ask
      him wat he saw | say hello to teh captain | appologize to Rosa for being late | "Anyone know a good song?" I ask
      | I turn to Kit and say "that went well" | "Not bad for an amateur," I remark | can I ask the jeweller where the
      stone came from | I'd like to ask the abbess about the bell | I want to hear the deserter's side of it | let me
      ask Ines what she thinks | could I chat with the prisoner about his village | I interview the maid about the
      household | quiz the cadet on where he trained | I inquire whether the baron is in good health | sound out Malik
      on how he feels about the route | I press the doctor for more on the time of death | we introduce ourselves to
      the villagers | we thank our hosts and praise the lamb | we tell the scouts what we know | we chat about home
      round the stove | I reminisce with Bruno about the old days | I boast to the table about my time in the cavalry
      | confide in Leila that I've never seen the sea | I confess to Max that I ate his chocolate | I recount the
      battle for the children | are you hungry, little one | does it hurt much, Pavel | you okay back there | is this
      seat taken, miss | been waiting long, friend | how do you stand this heat, Samir | why'd you become a cop, Dugan
      | ever been to Earth, ensign | what does your tattoo mean, sailor | which regiment were you with, old-timer | I
      tell Cora she has a point | you're right, I should have listened | fair enough, boss | I second what the doctor
      said | I shout down to Marco that the view is wonderful | yell to the others that supper's ready | call up the
      stairs to ask if she wants tea | I shout over the engines that I can't hear him | heads up, Rudi, low beam | I
      flirt a little with the radio operator | tell the singer she has sad eyes | "Has anyone told you that you dance
      like a camel?" | I ask Noor if she'd like to dance sometime | I love you, you idiot | I tell him I missed him |
      I discuss the weather with the lighthouse keeper | debate football with the driver to pass the time | I banter
      with the crew over breakfast | catch up with my old landlady | I compare notes with the other detective | I
      natter away to the seamstress about nothing | what's the going rate for a camel these days, friend | ask the
      grocer what the figs cost | how's business, Mr Wu | heard any good rumours lately, barkeep | Doc, is he going to
      make it | Chief, what's wrong with the drive | Mags, what do you see up there | Tariq, where are we, do you know
      this place | boss, what's my cut again | I curse the quartermaster to his face | call the banker a bloodsucker |
      I tell the poet his verses are dreadful | I mock Gus for being scared of moths | oh shut up, Percy | I explain
      to the girl what a telescope is | teach the boy how to say hello in my language | I fill Reyes in on what the
      coroner said | I update the captain on our fuel | point out to Ida that her bootlace is undone | I remind Joss
      that it's his turn to cook | I welcome the new recruit to the company | introduce Amira to the professor |
      name's Malone, I'm a private investigator | call me Ash, everyone does | I present myself to the commandant by
      name and rank | I ask her to repeat that | what do you mean by that, mister | go on, I'm listening, what
      happened then | say that again, Boris, slower | I ask what he meant about the second moon | and then what did
      she do | "To absent friends," I say | I propose a toast to the cook and say a few words | I speak a blessing to
      the newlyweds | may your wells never run dry, mother | happy new year, you miserable lot | long life to you,
      effendi | tell the pedlar I'm not interested | not now, Jimmy, I'm thinking | no offence meant, big fella | I
      tell the reporter no comment | don't mention it, anyone would have done the same | "Do you ever wonder what
      we're fighting for?" | "It's quiet. I don't like it." | "Forty years and I've never seen the river this low." |
      "You knew my mother?" | "Smells like rain." | "If we live, remind me to retire." | "Whose idea was this,
      anyway?" | "That's a lot of money for a missing cat." | "How many of you live on this station?" | "I'm not
      angry, I'm disappointed." | I lean on the bar and ask Mickey how his wife is doing | I sit down next to the
      gunner and ask what he's carving | with a sigh I tell Elena she was right all along | smiling, I ask the girl
      what her doll is called | I lower my voice and ask Karim who that man was | I look up from the map and ask if
      anyone's thirsty | I put it to Greaves that he looks ill | I bring up the subject of her late husband | change
      the subject to horses | I raise the matter of the missing socks with my bunkmate | I voice my doubts about the
      weather to the guide | I run my theory past Sal to hear what she thinks | I promise you, that's the ugliest dog
      I ever saw | I swear, Milo, you get slower every day | I could kill you for scaring me like that, Dot | you take
      the cake, Harry, you really do | give me a break, Lorna | I'd give anything for a bath, wouldn't you, Fritz |
      find out from the shepherd whose land this is | see what the janitor has to say | I check with Imani that she's
      feeling better | get the pilot's take on the storm | I hear the old woman out and ask about her sons | learn the
      ferryman's name by asking him | describe the man for me, Miss Lane | so what's your story, stranger | remind me,
      Pascal, where did we first meet | help me out here, Doc, what's a quasar | I let the lads know the mail has come
      | I announce that I'm starving | I observe to the colonel that it's getting dark | I declare to the table that
      this is the best pie in the province | hey Nico, nice suit | oi, Watkins, you dropped your cap | psst, Lila, are
      you awake | excuse me miss, is this the line for deposits | yo robot whats up | ahoy there, what's the catch
      today | I ask the enemy picket if they're as cold as we are | I ask the sand witch how old she really is | ask
      the coroner if he's ever seen anything like it | I ask the alien what its people eat | ask the safecracker how
      she got into this line of work | I forgive you, Jonas | that was kind of you, stranger | good to see you alive,
      you old goat | I tell the veteran it's an honour to meet him | whisper to Bea that the duke's wig is on crooked
      | did you build this yourself, ma'am | do your people have a word for snow | aren't you a bit young to be a
      lieutenant | I ask the old gunner what the valley was like before the war | tell Samira that I've never tasted
      anything as good as her flatbread | "You know, for a bank robber you have very nice manners." | so how does a
      girl from Mars end up fixing toilets out here | I thank the stretcher bearers and ask where they're taking him |
      Eddie, I'm sorry about what I said in the car, it was out of line | ask the night clerk if the man in room nine
      had any visitors | "I've been thrown out of better places than this, believe me." | I tell the caravan master
      that his lead camel seems to hate me | what did you do for a living before they called you up, Weiss | I joke to
      the pilot that I've had smoother rides falling downstairs | thank you for sitting up with me last night, sister,
      it meant a lot | I ask the little girl whether the goat has a name | "If that's your best whisky, I'd hate to
      meet your worst." | tell the professor I didn't understand a single word of that | Mrs Okafor, how long had your
      husband been working late | I say to the sentry that I don't envy him this weather | ask the ship's computer how
      it's feeling after the reboot | "We buried him by the river. I thought you'd want to know." | I apologise to the
      whole carriage for my friend's singing | do you ever get used to the noise of the guns, corporal | I give the
      widow my sympathies and say he was a good man | Jo, when this is over what are you going to do with your share |
      I ask the storyteller how the tale of the brass city ends | "Don't look at me, I voted for staying in bed." | i
      tell marco hes the best driver i ever worked with | I wish the fishermen a good catch as we go by | ask the
      lieutenant, quietly, whether he's had any word from home | you've got some nerve showing your face in here,
      Delaney | I tell the robot a riddle my grandmother used to tell me | "Is it true your people never sleep under a
      roof?" | we thank the abbot for the beds and say we slept well | I take a moment to tell the cook the stew was
      wonderful | what's a pint of milk cost on this station these days, chief | I ask my client why she waited three
      weeks to come to me | sorry to wake you, Hamid, I thought I heard you call out | I mention to the nurse that the
      man in the end bed is awake | "Funny, you don't look like a man who's just lost his brother." | tell the twins a
      bedtime story about a very stupid dragon | I ask the surveyor which country we're technically standing in | good
      grief, Lotte, where did you learn to swear like that | I admit to the captain that I've never actually been in
      space before | "Thanks for the coat. I'll try not to bleed on it." | ask the spice seller what the red one is
      and how you cook with it | I kid Rudi that his moustache will frighten the enemy more than the guns | how did
      you and the boss first meet, if you don't mind my asking | I tell the barber to guess what I do for a living |
      "There was a time I'd have given a lot to hear you say that." | I ask the prisoner whether they're feeding him
      properly in here | Amal, you've been awfully quiet since we left the ruins, what's up | say to the conductor
      that the train seems emptier than usual | I let Vera know that her mother rang while she was out | "Three suns
      and not one of them is any good for drying socks." | I offer the major an apology for the state of my uniform |
      ask the pianist if she knows who wrote that last number | I tell my horse he's the only one round here with any
      sense | well, gentlemen, it has been a pleasure serving with all of you | I ask the tomb guide whether he
      believes in the curse himself | "What do you miss most about home? For me it's the bread." | i ask the cabby if
      its always this foggy by the river | I throw in a remark about how well the roses are doing | thanks a million,
      Dot, I don't know what I'd do without you | I whisper to Kit that the ambassador has spinach in his teeth | we
      ask the herdsman how the grazing has been this year | "I'm too old for this, and I was too old last time." |
      tell the young private that everybody is sick before their first battle | I ask the manager, just chatting, how
      old the building is | Doctor, be straight with me, will I play the violin again | I greet the elders one at a
      time and ask after their families | "You can stop calling me sir, the war's been over for an hour." | ask Wren
      what she was dreaming about, she talked in her sleep | I remark to my partner that the rain never seems to stop
      here | I didn't mean to step on your tail, I'm terribly sorry | I tell the engineer that whatever she did, the
      humming has stopped | what brings a gentleman like yourself to a hole like this | I shout across to the other
      boat to ask how their night went | "That hat is a crime, and I should know, I'm a detective." | I give Idris an
      honest answer, that I'm homesick and my feet hurt | ask the telegraph girl if she ever reads the messages she
      sends | I congratulate the sergeant on the birth of his daughter | hey Lou, remember that time in Reno with the
      laundry truck | I tell the oracle I was expecting someone a bit taller | "Forgive me, I've been rude. How is
      your father keeping?" | I ask the miner what they dig for on a rock like this | I have a quiet chat with the
      bugler about his sweetheart | nobody blames you for what happened at the ford, Anton | I ask the fence, out of
      curiosity, what's the oddest thing he's bought | "Well, that's the last time I let you pick the restaurant." |
      tell the princess about the sea, since she's never seen it | I say good night to the watchman and tell him to
      keep warm | is that your boy in the picture, ma'am, he's got your eyes | we tell the landlady we'll be out late
      and not to wait up | I ask the translator what the chief just said about my nose | "I counted eleven of them,
      Captain, and two had machine guns." | thank the stranger for pulling me out and ask what to call him | I take
      the mickey out of Percy for ironing his bootlaces | how come you never talk about your time on the prison moon,
      Rook | I tell the reporter that she spelled my name wrong last time | "Mind the third stair, it's been rotten
      since I was a boy." | I ask around the campfire if anyone else has had odd dreams | I own up to Greta that it
      was me who broke the teapot | cheer up, Mickey, there's always another horse and another race | I ask the
      beekeeper whether the shelling bothers the bees at all | "So what do you do all day, guarding a door nobody
      uses?" | I drop by the cook's elbow and ask what's for supper | say to the astronomer that I always thought that
      one was a planet | I tell Farid his grandfather would have been proud of him today | you were magnificent out
      there tonight, Miss Lamour, truly | I ask the clone if it bothers him having my face | "No hard feelings,
      Inspector. You were only doing your job." | I explain the rules of cricket to the baffled tribesmen | tell the
      driver there's no hurry and ask about his kids | I answer the countess that I take it black, no sugar | what's
      that tune you're always whistling, Sergeant, it's stuck in my head | walk to the fort yourself, Hedda | I'm not
      risking my neck for a hatbox | can't, I'm wanted in that town | Milos, how's your arm today? | what's on sale
      this week | fine weather for flying | I'll get round to it some day, or not | Esme, I just can't | anything
      worth buying, Teek? | no more favours, Harlan | not walking all that way for a teapot | fetch it yourself, Omar
      | no | Zafira, I'm not your courier | find some other fool | maybe later, Captain | I won't carry your letter |
      sorry Brennick, I have too much on | not today | I'm not going to the salt mines for anybody | ask me again
      tomorrow | no deal, Vex | I'd rather not | your goat, your problem | I decline politely | tell her I'm not
      interested | Sergeant, I refuse to cross that bridge | that'll have to wait | I don't do divorce work, Mrs
      Lavelle | hard pass | you want me to fly to Keth Station for a fuse? forget it | I make no promises | Idris,
      send your nephew instead | let me think about it | not my job | I'm not bringing you anything | nope, not doing
      that | some other time perhaps | I shake my head and turn the job down | deliver your own parcels, Marchetti | I
      never agreed to that | why should I go looking for your brother? | count me out | Halima, I won't give you my
      word on this | it's too far and I'm too tired | no thanks, old man | I have better things to do than chase
      camels | the answer is still no, Dorrit | get one of your drones to do it | not for all the gold in Ashkar |
      I'll pass on the errand | don't hold your breath, Lieutenant | I am not climbing a mountain for some herbs |
      Tobin, go warn him yourself | not right now, I'm busy | I tell the widow she'll need someone else | do I look
      like a postman | I want no part of this, Sal | your ledger can stay lost | maybe when the shelling stops | no
      way am I going back to the docks | Yusra, it isn't a good time | I won't steal for you | keep your money, I'm
      not taking the case | respectfully, Colonel, no | that sounds like a you problem | I'm not hauling that crate
      anywhere | perhaps next week, Nadim | I say no to the priest | you've got legs, Fenwick | I'm done running
      errands | absolutely not | Quill, I'm not coming with you | I refuse to hand it over | your spices will have to
      wait, auntie | nah | I'm not selling, Bashir | I won't be taking any message to the fort | leave me out of your
      feud | not until I've slept, Orla | I can't do that | I can't swim, Jorun | sorry, I don't know how to fix a
      reactor | I can't read this script | Farouk, I can't afford it | there's no way I can get there by dawn | I
      couldn't lift that if I tried | I'm no doctor, ma'am | I can't promise anything, Lise | I don't have the key |
      can't help you there | I can't climb with this leg | Commander, my ship won't make that jump | I'm afraid I
      couldn't find your ring | I never learned to ride | I can't pay you yet, Mickey | it's beyond me, honestly | I
      don't speak Varnish, Corporal | I haven't got the medicine, Samira | I cannot leave my post | I can't bring him
      back, nobody can | they'd never let me through the gate | I'm not able to carry any more | Ozzie, I can't get
      you out of this one | I don't know the way, sorry | I'm useless with locks | we can't make it in time, Petra | I
      have nothing to give you | I can't go there, they know my face | wish I could, Tamsin, but I can't | hot one
      today | morning, Hadi | nice place you have here | does it ever stop raining in this town | Greta, that soup
      smells wonderful | been here long? | quiet night, eh | I chat with the barman about the boxing | lovely carpet |
      how's business, Lou? | the stars look different out here | good to see you again, Anselm | I like your hat |
      what a week | Kiro, do you ever miss Earth? | cold enough for you, Private? | I make small talk with the driver
      | that's a handsome camel | hello there | the coffee on this station is terrible | where did you grow up,
      Mirela? | looks like a sandstorm later | thanks for the tea | who taught you to play like that | evening,
      officer | my mother had a clock just like that | Dax, you talk too much | busy market this morning | I ask her
      about her garden | long time no see, Ruthie | think the war will be over by harvest? | what's your dog called |
      peace be on your house, Jalil | the band's good tonight | I tell him a joke about sailors | you always up this
      early? | funny old world | Wen, how was your shift | I grumble about the mud with the sentry | just passing the
      time | are you all right? | how's the leg, Corporal? | Nura, have you eaten? | you look pale, is something wrong
      | how is your mother doing | feeling any better, Stas? | did they hurt you | I ask if she's okay | Vivian,
      you're shaking | are the children safe? | how are you holding up | has the fever broken, Rashid? | is your
      husband on the mend | you okay in there, Pilot? | Emmerich, does it still hurt? | how have you been since the
      funeral | everyone in one piece? | I ask the old man how he feels | are you warm enough, Ilka | what's troubling
      you, friend | Benny, who gave you that black eye? | how's the baby | is that cough any better | you seem tired,
      Doctor | how's the family, Mahmud | still having those nightmares? | I ask after his daughter's health | Zhen,
      can you breathe okay? | doing all right, kid? | what do you sell? | what's for sale, Karim | show me your wares
      | got anything good today? | Mabel, what's on the menu | do you stock ammunition | any fuel cells for sale? | I
      ask what she has in stock | what have you got behind the counter | do you sell maps here | anything new come in,
      Trask? | what's in the jars, are they for sale | let's see your goods | Quartermaster, what's available? | are
      you selling those boots | what can a man buy around here | do you carry lamp oil, Suleima | what kind of parts
      do you deal in | what's on tap | I ask the peddler what he's selling | any horses for sale, Radko? | what are
      you offering today | got any cigarettes in stock | is that all you have for sale? | Yeva, what does your shop
      sell | what do you charge for dates | I'm only browsing, what have you got | any weapons on the shelves? |
      what's fresh, Pim | do you have rope for sale | I won't go to Dunmarrow, and that's final | rescue your own cat
      | Lorcan, I'm not swearing to anything | I'd love to help but no | put it on somebody else's list | not a
      chance, sister | I brush off his request | later, Basma, later | three days of desert for a comb? no | I don't
      work for free and I don't work for you
    try agility: >-
      jump across the gap | make a run for it | swing across on a rope | I vault onto the moving wagon | dodge between
      them before they can grab me | balance along the beam | take a run up and leap | I time it and dive through |
      slide down the banister | make a dash for the exit | I grab the chain and sail over their heads | ride the
      sledge down the slope | throw a line over the branch and shin across | hop from stone to stone | I snatch one
      and drop the other in the same instant | step on the platform and let it carry me down | I sprint after it |
      abseil down the face | clear the ditch in one stride | steer straight through the gap at full speed | I catch it
      before it hits the ground | count the swings and slip through just after one | it's not far, I back up and go
      for it | one quick motion, out with one and in with the other | I jump on | I jump across | I leap aboard | I
      run for it | I dive in | I swing over | I dodge | hurdle the counter and get to the back door before the shutter
      drops | I roll under the shutter just before it comes down | can I limbo beneath the laser beams | we zigzag
      across the open ground between bursts | I kick off the bulkhead and sail across to the far handrail | leap from
      the balcony onto the awning | I tip my hat and step off the tram at full speed | skip over the pressure tiles,
      touching only the black ones | let's gallop for the fence and jump it | I drop from the fire escape and roll
      with the landing | thread the shuttle between the tumbling rocks | Nadia, you're quickest, dart across and grab
      it | I surf down the dune on my shield | duck the blade and keep running | I hold my arms out and walk the
      telegraph cable like a tightrope | swerve round the roadblock on two wheels | i jmup to the next carriage |
      spring from one camel's back to the next | I pole-vault the trench with a lance | leg it | I take her hand and
      we jump for the ferry as it pulls out | bounce off the wall and catch the ledge | can I outrun the boulder | I
      feint left and spin past him on the right | skid under the truck and out the other side | we race the train to
      the crossing | I twist in midair and grab for the tether | somersault over the tripwire and land on the one
      clear patch of carpet | I nod to the others and throw myself between the closing doors | scamper along the top
      of the wall | whip the cloth out from under the glasses without spilling one | I run across the planks faster
      than they can fall | throw the car into a handbrake turn and lose them | I catch the ladder as it swings by |
      "See you at the bottom!" and I slide down the drainpipe | dance between the scorpions on my toes, fast, before
      any of them can strike | I flick the grenade back out before it goes off | everyone sprint for the culvert, go
      go go | barrel roll out of the missile's path | I grab the chandelier and launch myself at the gallery | let's
      scramble over the ice floes before they drift apart | sidestep the charging bull at the last second so it goes
      by into the fence | I bend over backwards and weave through the beams one by one | parkour across the market
      stalls to get to the far gate ahead of them | I lunge and pluck the vial out of the air | could I swing up into
      the saddle as the horse goes past | nip through the fan between two blades | I wave goodbye and backflip off the
      pier into the launch | pick my way across the girder without losing my balance | we bail out of the car before
      it hits the barrier | I bolt down the alley and hop the trash cans | ride the motorcycle up the ramp and over
      the wire | quick as a cat, I'm out the window and onto the ledge | I let go at the top of the swing and aim for
      the roof | dive for cover | I tumble between the golem's legs | feather the thrusters and match the station's
      spin | I lob the hook neatly over the rail on my first throw | shoot the rapids, dodging the rocks | I skate
      across the polished lobby on my knees, under the grille | beat him to the alarm button, diving over the desk if
      I have to | trooper, ride like hell and get through before they close the gap | I drop onto the roof of the
      passing elevator | take the collapsing stairs four at a time | I snatch the ruby before the jaws snap shut |
      long jump it | can i wall run past the pit | I shrug out of my coat as he grabs it and I'm away | we leapfrog
      from crater to crater at a flat run | I bank the carpet hard and zip through the archway | keep my footing on
      the rolling log all the way over | I hop onto the running board as the cab goes by | dodge thru the traffic to
      the far sidewalk | I juggle the hot core from hand to hand and dash for the chute | cartwheel through the gap in
      the flames | climb it | jump it | I leap across | scale the wall | vault the fence | climb up | dodge | swing
      over | shin up the pole | I scramble up the rocks | jump the gap | climb down | hop over it | dive through | I
      duck and roll | climb the mast | squeeze through | leap onto the train | up the drainpipe | slide under it |
      clamber over them | jump down | I climb the rope | sprint across the planks | catch the ledge | climb the fire
      escape | tumble past him | swing across on the cable | scale it
    try argument: >-
      I argue that the rule doesn't apply to us | point out that technically it isn't a weapon | cite an earlier case
      where it was allowed | draw a diagram to show her why the plan will fail | "By your own law, this is no crime."
      | explain step by step why he's mistaken | find an exception in the regulations | I lay out the evidence for him
      | prove that the document is out of date | show him what will happen if he goes on | "The order says no man may
      cross. I am not a man." | I point out that the warrant has the wrong address on it | reason with him | can I
      argue that the treaty line follows the old riverbed, not the new one | I show the captain the fuel figures,
      which prove we can't make it his way | quote regulation fourteen back at the clerk | "If I'd shot him, why would
      I call the police and wait?" | we make the case that a siege costs more than a settlement | I ask the computer
      how it can protect the crew by killing the crew | poke holes in his alibi | I unfold the map and demonstrate
      that the ridge can't be held | the contract says delivery, it never says in one piece, I tell him | debate the
      high priest in front of everyone on whether the law really demands this | I hand the inspector the train ticket,
      which puts me in Boston that night | "You granted three wishes. That was a question, so it doesn't count." |
      explain that under salvage law the wreck is ours | I walk the manager through the numbers until he sees the
      shortfall | Miriam, you're the lawyer, tell him why he can't hold us | use logic on the sphinx | I note that the
      curfew starts at ten and his own clock says five to | "Dead men pay no debts. Let him work and you'll see your
      money." | i argeu that we were never properly served notice | let's challenge the court's jurisdiction | I ask
      which of his two orders he means to disobey, since they conflict | invoke the law of hospitality: we've eaten
      his salt, so he can't harm us | I set the two signatures side by side to show one's forged | refute the charge
      point by point | "A spy would have better papers than these, wouldn't he?" | I tell the major that guns can't
      cross that mud, and give him the weights | can I find a loophole in the lease and use it on him | I remind the
      tribunal that a prisoner of war can't be tried for escaping | object, that's hearsay | we contend that an
      android isn't cargo and so owes no duty | I drop a pebble on the ice to prove to him it won't bear a horse |
      "Quarantine is forty days. We've been in transit for forty-one." | catch her in a contradiction and make her
      admit both things can't be true | I explain that if he sounds the alarm the vault seals with him inside, so it
      makes no sense | appeal the ruling on procedural grounds | I open his own holy book and read him the verse that
      permits it | show them mathematically that the orbit is decaying | "The sign says no dogs. This is a jackal." |
      I put it to him that the killer was left-handed, and I'm not | list three reasons why waiting is worse than
      going | I ask the toll keeper how it can be a bridge toll when there's no bridge | maintain that the armistice
      took effect at dawn, so we aren't prisoners | I produce the receipt and rest my case | out-lawyer him | "Who
      gains if we fight? Not you, not me. Follow that through." | I compare it to a leaking waterskin so the chief
      sees why the tax fails | dispute the bill line by line until he has to admit we owe nothing | we present the
      survey showing the well is on our side | I tell the guard his orders cover people entering, and we're leaving |
      could I convince the doctor with the lab results | I grant his first point, then show that the second doesn't
      follow | "You let the Dutch consul through yesterday on the very same pass." | cross-examine the witness until
      the story falls apart | I sketch the bullet's path on a napkin to show it came from inside | insist that the
      bank's charter obliges him to open the box | feed the sentry bot a paradox | I observe that a vote without a
      quorum binds nobody | professor, explain to them why the reactor can't take it | "If the curse were real, the
      diggers would have died first. They're fine." | I count the rations out in front of him to prove we can't winter
      here | plead self-defence and go through the facts | I say the bet was first to the oasis, and nobody specified
      on a camel | rebut him | I ask him to define a vehicle, then show that ours isn't one | demonstrate with a scale
      model that the dam will burst | "No body, no weapon, no motive. You've got nothing to hold me on." | I draw his
      attention to the small print on page nine | argue its cheaper to fix our ship than to store it | we submit that
      the decree died with the sultan who made it | I play back the recording to establish who fired first | make the
      colonel see that the retreat is a feint, from the dispatches | "An embassy car is foreign soil, Sergeant. You
      have no right to search it." | I take the opposing view and back it with dates | prove it couldn't have been her
      | I tap the calendar and point out the permit is good until midnight | can I claim diplomatic immunity under
      article six | I lead him by simple questions to admit the rule is absurd | "Either you trust the map or you
      don't. If you do, we go north." | correct his arithmetic so he sees we've paid in full | I explain that shooting
      us leaves nobody who knows how to land | contest the will on the ground that it had only one witness | I weigh
      the coin against a true one to show the judge it's light | tell the djinn that by his own wording the bargain is
      void | we argue from precedent, the last three captains all allowed it | "It isn't stealing if the bank never
      legally owned it." | I lay the photographs out in order and let the timeline make my case | split hairs over
      what counts as dawn | I ask why, if the wells are poisoned, his own horses are drinking | show the foreman on
      the blueprint that the wall is load-bearing | technically we're not in port yet so the tariff doesn't apply, I
      say | counter that a medical officer outranks him on matters of health | "Your directive is to preserve life.
      Scan me. I'm alive. Open the door." | I demolish the prosecutor's theory | Lieutenant, read him the Geneva
      Convention, the part about ambulances | I hold up the dry umbrella as proof she never went out | give the
      council a sober account of costs and benefits | I reason that two parties searching will find it in half the
      time | lets explain why thats a terrible plan, with evidence | "You can't fine a ship that, according to your
      records, doesn't exist." | I turn his own words from this morning against him | bring up the statute of
      limitations, which ran out on that job last spring | I pour the water between the jars to show the shares are
      equal | justify the detour to the general on tactical grounds | I inform the teller that a bearer bond needs no
      identification, by law | "Suppose you're right. Then where did the second glass come from?" | can we get off on
      a technicality, the form was never countersigned | I explain the odds to the gambler until he sees he can't win
      | debunk the prophecy by showing the elders it has already been wrong twice | I show the elders the old boundary
      stone, which settles the question | we point to the logbook as proof that we answered the distress call |
      "Silence isn't refusal. He never said no, so the licence stands." | I put forward a simpler explanation that
      fits all the facts | argue semantics with the door's AI | I ask the customs officer to show me where the
      schedule lists parrots | tell him it stands to reason, no smoke means no camp | "A safe conduct for me and my
      household. These forty men are my household." | I run the simulation for the admiral so she sees the flaw |
      establish that the search was illegal, so the evidence is out | I try on the glove in front of the jury to show
      it doesn't fit | my point is that a toll paid once covers both directions, and I press it | talk the engineer
      through my calculations until she's convinced | "Burn the bridge and your own supply train is stranded. Think."
      | I cite the caliph's ruling in the matter of the two bakers | disprove it | I mention that the ban names my
      father, not me, and so can't be enforced | we reason with the strikers that a flooded mine employs nobody | I
      give the adjutant the timetable and show the trains can't arrive in time | "How could I have forced the window?
      The glass fell outward." | make a legal case for asylum | i tell the gaurd the rule is for civilians and we're
      enlisted so it cant apply | I answer each of her objections in turn | show that his conclusion rests on a
      mistranslation | "You need a majority of those present. Count again, two have left." | "You say nobody has
      opened this vault since Friday. Then how is this morning's paper lying inside it?" | I ask the sentry what the
      password is for, if not to tell friends, and he already knows we're friends | can I show the harbour master from
      his own chart that we anchored outside his limits and so owe nothing | I tell the major a bridge blown today
      only delays them an hour, but traps our rearguard for good
    try comfort: >-
      I appeal to his conscience | "You know in your heart that this is wrong." | come clean and tell her everything |
      calm the frightened horse | I sit with the boy and gently draw him out | ask him softly what he is so scared of,
      and talk him through it | be honest about why we've come and hope she understands | soothe the beast and ease
      the thorn from its paw | remind him of the man he used to be | I ask them what they themselves would want | I
      ask him if he can live with himself after this | I decide to level with her | remind him that his own family
      will suffer too | I put my coat round the girl and stay until she's able to talk | "Nobody blames you, son. Put
      the rifle down and come here." | talk her down from the ledge | can I calm the teller enough that she can work
      the lock | I hold out my palm and murmur until the camel lets me near | tell him the whole truth and trust him
      to do right | "What would your mother think, seeing you here?" | I take his hand and breathe with him until the
      panic passes | we own up to the theft and ask her forgiveness | I pour the widow some tea and let her grieve
      until she opens up | reach whatever's left of the human in the machine | Anna, sit with him, he'll listen to
      someone kind | I show the sentry the photo of my kids and ask if he has any, hoping he'll relent | reasure the
      hostage so she stops screaming | "I was terrified my first time too. One step, with me." | I lay down my gun and
      speak to him man to man, from the heart | appeal to her better nature, she can't really want the boy to hang | I
      sing the baby to sleep before the patrol hears it | remind the colonel that those are somebody's sons down there
      | I apologise sincerely for what I did, and hope he'll help anyway | let's be straight with the crew about how
      bad it is and ask for their trust | I stroke the hound's ears until it stops growling | "You loved her. Help me
      find who did it." | steady the shell-shocked gunner with a quiet word | I ask the ghost what's keeping her here
      and listen until she can let go | console him until he can go on | I kneel to the boy's height and tell him he's
      not in trouble, so he'll come out | bare my soul to the queen | "You didn't become a doctor to let people die at
      a gate." | I tell the pilot the crash wasn't her fault and that we need her | gentle the stallion, talking
      nonsense in a low voice until he stops rolling his eyes | I give him back his dead friend's letter and ask what
      Piet would have wanted | can I get through to him by talking about home | I admit I'm scared as well, so she
      doesn't feel alone and will jump with me | help the old man face what he did | "It's all right. You can tell me.
      I won't let him hurt you again." | I hug her until the shaking stops and she can walk | ease the creature's fear
      with slow movements and a low voice | we show the guard our sick child and trust to his pity | I tell the djinn
      I know what it is to be caged, and mean it | make peace between the brothers by getting each to say what hurts |
      I confess I'm a cop, because she deserves to know before she decides | "Is this who you wanted to be, Frank?" |
      sympathise with the clerk's rotten day until he thaws | I forgive him, out loud, so he can stop running | coax
      the stowaway out with patience and kindness | talk the rookie through his claustrophobia over the suit radio | I
      look him in the eye and ask if he really wants this on his soul | padre, go and settle the men's nerves | I wipe
      her tears and ask her to be brave for one more minute | no tricks, I just tell the chief honestly that we need
      help | "You've carried this alone long enough. Let me take the detonator." | hush the mules so they don't bolt |
      I share my own loss with him so he knows I understand, and wait for him to unbar the door | try empathy | I ask
      her to picture the families on that ship before she fires | i tell him its ok to be afraid and i wont leave
      without him | stir the old soldier's sense of honour | I sit on the floor outside the locked door and talk
      softly till she opens it | let him cry it out, then gently ask again | "Those people trusted you with their
      savings. You can still make it right." | defuse his anger by hearing him out, all of it, without defending
      myself | I hum the lullaby from her village to bring her back to herself | we earn the refugees' trust by being
      open about who we are | tell the android its feelings are real and it needn't obey | I put a hand on his
      shoulder and talk him out of his despair | could I calm everyone down before they stampede | remind her of the
      night we got each other through the blitz | "I lied to you, and I'm sorry. Here's what really happened." | I
      speak to the lonely thing in the well as a friend, so it lets go | prick the banker's conscience | I cradle the
      wounded scout and keep him calm enough to give his report | be gentle with the witness and let her get there in
      her own time | "I know you only took it to feed them. Nobody here thinks you're wicked. Just show me where it
      is." | I bring the old gunner his tea and stay beside him until he feels able to go back up the line
    try disguise: >-
      pretend to be an official | I put on the uniform and walk in like I belong | pass myself off as a servant | we
      pose as travelling players | "I'm the inspector, I'm expected." | I tell her I'm only the cleaner | play dead |
      act drunk and stagger past | dress the boy as a pedlar and send him in | I claim that we're the doctor's
      assistants | we put on their coats and stroll in as the relief | I flash a scrap of paper and call it a warrant
      | I say I'm the new cook | tell them we've been sent by the duke | I pick up a clipboard and stride in as the
      fire marshal | "Health department, ma'am. We've had complaints about the kitchen." | we wrap up in pilgrims'
      robes and join the procession | impersonate the colonel on the field telephone and call off the search | can I
      pass for one of their officers in this greatcoat | I salute smartly and report as the new dispatch rider |
      broadcast a fake transponder code so we read as an ore hauler | let's go in as window cleaners | I clutch my
      chest and fake a heart attack | put on a veil and pose as the bride's aunt | "Don't you recognise me? I'm the
      sultan's nephew!" | I hand over the dead man's passport as my own | Lena, you be my wife, we're here to open an
      account | shave off my beard and dye my hair so they won't know me | I ring the front desk doing the
      commissioner's voice | pretned to be a lost tourist | we march Tomas up to the gate in irons as if he's our
      prisoner | I limp along with a bowl like any other beggar | feign madness, drooling and talking to the wall, so
      they move me to the infirmary | I give the doorman a business card that says I'm from the insurers | I walk
      stiffly and answer in monotone like one of the service androids | paint a red cross on the wagon and play
      ambulance men | "Relief shift. They didn't tell you? Typical." | I borrow a tray and a white jacket and become a
      waiter | answer the challenge in their language, with a northern accent, as one of them | can we dress up as
      spice merchants | I wave my library card fast and say I'm a cop | go undercover as a dock hand and sign on with
      the morning gang | I smile and introduce myself as the auditor from head office | we dab on spots and act like
      plague victims | I sign the register as Doctor Albrecht and ask for my patient | stuff a cushion up my dress and
      pretend the baby's coming | I pull on the helmet and fall in with their troopers | make out that I'm a deaf old
      shepherd who's strayed over the line | "Gas company. There's a leak in your basement." | I let him go on
      thinking I'm the buyer and play along | masquerade as a priest come to hear the condemned man's last confession
      | stick a press card in my hatband and walk through the cordon | I bow low and announce myself as envoy of the
      Seven Cities | we swap clothes so that I look like the chauffeur | i say im the pizza guy | corporal, put on the
      shawl, you're a washerwoman now | I slump in the chair and sham unconsciousness | hoist their flag and sail in
      as a friendly | I put on dark glasses and tap along with a cane as a blind man | tell the landlady I'm his
      brother from Toledo | use the holomask to wear the captain's face | I greet the hostess like an old friend and
      act as if I'm on the list | we turn up in overalls as the alarm repair crew | "This is Control, stand down and
      open bay four," I say, mimicking the dispatcher | pose as a statue among the others | I carry a ladder and look
      bored, just another workman | what if I claim to be a deserter from their side, I'll do that | roll in the dust
      and shuffle in with the slaves as one of them | I weep into a black handkerchief and play the widow | false
      moustache, monocle, and in I go as the baron | I pin on the major's pips and start inspecting the guard | we act
      like a couple of newlyweds who've got the wrong room | bluff that I'm with the band | I show the forged orders
      and give my name as Captain Roux | pass the princess off as my apprentice | I affect a rich drawl and ask to see
      my safe deposit box | lets be nuns | disguise the gun carriage as a hay cart and ourselves as farmers | I put on
      a lab coat and nod to security like I do it every day | "I am the spirit of this well, mortal," I boom, draped
      in a sheet | assume the courier's identity, satchel, limp and all, and report to the palace | I cough and groan
      so they take me for one of the wounded | could I make myself up to match the photo on the badge | we tell the
      customs boat we're simple fishermen | I hold out my hand and say I'm the lawyer he sent for | wear the cultist's
      mask and mumble along like a member | play the fool so he takes me for a harmless drunk | I present myself at
      the kitchen door as the hired musician | I tuck my hair under the cap, pick up a mailbag and tell the man on the
      door I'm the new postman
    try endurance: >-
      grit my teeth and keep walking | hold my breath and push through the smoke | shut my eyes and march straight on
      | just take the hits and keep going | we press on through the night without stopping | eat the whole disgusting
      plateful | tough it out | I hang on for as long as it takes | I ignore the thirst and put one foot in front of
      the other | ride out the storm in the open, backs to the wind, for as long as it blows | we force-march forty
      miles to reach the fort by dawn | I keep my hand in the flame and don't make a sound | can I stay conscious
      through the high-g burn | let them beat me, I'm not giving up a name | I raise my glass and match the colonel
      drink for drink until he drops | hold the line under the barrage, however long it lasts | I bite on my belt
      while she digs the bullet out | stay awake all night at my post | I breathe out and bear the vacuum for the ten
      seconds it takes | we go without water so the ration lasts the crossing | suck it up | I walk barefoot over the
      coals without flinching | i keep runing even though my lungs are on fire | resist the truth serum by sheer
      stubbornness, giving nothing but my name and number | I sit in the sun at his gate for three days until he sees
      me | wade on through the freezing sewer, gagging | men, tighten your belts, we outlast them | I smile and
      swallow the sheep's eye, and the next one | tread water until the boat comes back | I hold the same cramped
      position in the crate for nine hours | fight off the fever and stay in the saddle | I pull my scarf over my
      mouth and trudge into the sandstorm | shrug off the pain | I take the radiation and stay at the valve until it's
      done | stick to my story through the whole night under the lamp | we keep bailing, hour after hour | can I hold
      my breath long enough to get through the flooded section | I let the ants bite and don't move a muscle | limp
      the last five miles on the broken ankle | I steel my mind against the singing and refuse to turn round | soldier
      on | I accept the twenty lashes and stay on my feet | brave the cold without a fire until morning | I keep hold
      of the scalding pipe no matter how it burns | we breathe shallow and make the thin air last | walk off the
      knockout drops, refusing to go under | I drain the poisoned cup and trust my constitution | plod on through the
      mud, rain or no rain | I stand at attention until the sergeant gets tired first | power through the gas with
      streaming eyes | "Is that all you've got?" I spit blood and take the next one | sweat it out in the punishment
      box | I drive all night on no sleep, slapping myself awake | I cling to the mast until the gale blows itself out
      | bear it | we put up with the stench and stay in the tannery pit till dark | I clench my jaw and let the
      current run through me | outlast him round after round, soaking up punches | fast for the seven days the rite
      demands | I give the others my water and carry on dry | push on past exhaustion to the summit | could I just
      walk through the thorns and take the scratches | I keep pedalling the generator though my legs are screaming |
      hold my nerve while the tarantula crosses my face | I stay in the freezer as long as it takes for them to leave
      | no halts, lads, we sleep when we're over the border | withstand the mind probe | I swallow my nausea and keep
      working as the capsule tumbles | grin and bear the heat of the boiler room | I close my eyes and count, enduring
      the noise until it stops | we weather the siege on boiled harness | i tank the damage and keep going | I stagger
      on with the wound, refusing to lie down | last out the dance marathon | I lower myself into the icy river and
      stay under the bank till I'm numb and beyond | keep the vigil on my knees till sunrise | I won't scream,
      whatever they do | go cold turkey and ride out the shakes | I run the gauntlet at a walk, taking every blow |
      keep climbing through the altitude sickness, headache be damned | we cross the salt pan at noon and simply
      suffer it | I hold the stretcher all night without asking for relief | I thank him politely for the pepper stew
      and finish every spoonful without once reaching for the water
    try force: >-
      force the door open | climb over the wall | I put my shoulder to it and heave | haul the thing out of the way by
      brute strength | rip the bars out of the window | I scale the cliff hand over hand | swim across the river |
      wrestle him out of the doorway | we carry the wounded on our backs | I grab hold and dig my feet in | kick the
      support away so the roof comes down | lift the beam off with a crowbar | barge straight past them | I smash a
      hole in the fence | drag the boat over the sand | we form a chain and wade across | boost the others over one at
      a time | hack out handholds as I go | I wrench myself free | dig a way underneath | frontal assault, straight at
      the gate | I hold the jaws of the trap apart | have the men batter it down | push the cart over the edge | I
      turn the wheel backwards with all my might | we stand shoulder to shoulder and let them climb over us | I lower
      my head and bull through the crowd | I lie flat and reach my arm through the gap for the latch | thump him on
      the back to clear his throat | crawl up the slope on hands and knees | just shove it over the edge | I climb up
      | I push it | I kick it in | I swim for it | I lift it | I lean on the vault door, harder and harder, until it
      gives | ram it | put your back into it, Hassan, roll that stone clear | can I bend the grating far enough to
      squeeze through | we manhandle the field gun up the bank | I take the sledgehammer to the partition wall | crank
      the airlock open by hand, muscle against hydraulics | I spit on my palms and start hauling the camel out of the
      sand | yank the chain out of its mounting | let's tip the lorry back onto its wheels | I flex until the ropes
      round my chest snap | bust the padlock off with a brick | clamber up the side of the minaret | I give the
      bookcase a hug and walk it away from the hatch | sergeant, get four men and heave that tree off the line | I row
      against the current as hard as I can | prise the lid off the sarcophagus, all of us on the same end | we all
      pull on three | i brake down the door | I take the old man on my shoulders and wade for the far bank | tear the
      panel off the bulkhead with both hands | I plant myself under the portcullis and hold it up for the others |
      stamp on the rotten boards till they cave in | could I just muscle through the turnstile | elbow a path through
      the reporters to the courthouse steps | I shovel the drift away from the tomb entrance | "Stand back," I say,
      and throw my whole weight at the shutters | topple the pillar by getting my back against the wall and pushing
      with both legs | I sit down, set my boots against the crate and straighten my legs | let's use the bench as a
      battering ram | I offer her my hand and drag her bodily out of the quicksand | lug the bullion up the stairs,
      two sacks at a go | I hang off the lever until the rust breaks | have the cargo droid wrench the doors apart |
      scale the stockade at the corner, hauling myself up by the lashings | I take a pickaxe to the mud brick | we get
      behind the Packard and push it out of the ditch | twist the seized valve with everything I've got | I pick up
      the filing cabinet and put it through the window | strike out for the barge with a strong crawl | hoist the
      corporal up to the parapet | I accept his challenge and slam his arm to the table | forget finesse, jemmy the
      thing | I take the reins and hold the bolting team by main strength | chop through the gate with the fire axe |
      can we drag the wreckage off the hatch between us | I knock on the plaster, then drive my fist through it | pull
      myself up the lift cable arm over arm | we link arms and shove the crowd back | uproot the fence post, rocking
      it and heaving until it comes out of the ground | I brace my back against the door and keep it shut | Bruno, rip
      that cage off its bolts | I kick out the back window of the sinking car | shoudler charge the cell door | I bear
      down on the capstan until the anchor comes free | it's only plywood, I go straight through it | tunnel under the
      wire with our entrenching tools | I try the handle, and when it sticks I wrench it clean round | snap the cuffs
      | we portage the boat past the rapids | I get my fingers under the manhole cover and lift | throw the rubble
      aside block by block until I reach him | I fight my way up the ladder against the escaping air | how about I
      just pound the hinges flat with a rock | heave the strongbox over the wall and then drag myself up after it | I
      break his grip and bulldoze on through the doorway | sappers forward, tear that barricade down by hand | I climb
      the well shaft, back on one side and feet on the other | give the jammed drawer an almighty tug | I take a deep
      breath and deadlift the girder off her legs | stave in the hatch with the butt of my rifle, as many blows as it
      takes | we tow the sand skiff ourselves, ropes over our shoulders | I rock the idol back and forth until it
      comes off its base | overpower the motor and hold the blast door open | boot the door right beside the lock | I
      shove a crate into the road | roll a barrel in its way | push a boulder in front of it | I force my way through
      | barge past | kick it down | push the cart over | I topple a stall across the street
    try handiwork: >-
      pick the lock | cut the rope | work the latch with a hairpin | I saw through the bars | patiently untangle the
      knot | tease the threads loose one by one | unscrew the hinges | I move the weights across a little at a time,
      keeping it level | get out my tools and go to work on the keyhole | crack the safe | scratch the paint off with
      my knife | bandage the wounded | rake the pins and turn the tension wrench | I slide a strip of celluloid past
      the latch | defuse the mine, very gently | can I forge the commandant's signature | I stitch the gash closed
      with silk thread | cut a neat circle out of the display case | I fiddle with my cufflink until it opens the
      handcuffs | Mags, get this deposit box open with your picks | ease the fuse out of the shell with steady fingers
      | I steam the envelope open and reseal it without a mark | file the blank down until it matches the wax
      impression | pik the padlock | we clip the barbed wire strand by strand | I pick at the knots behind my back
      until they loosen | tweeze the burnt chip out without touching its neighbours | I lay my cheek on the safe and
      coax the dial round | lift the wax seal off with a hot knife | set the broken leg and splint it | I fish the key
      off its hook with a bent wire | disarm the needle trap in the lid | let's take the pane out by scraping away the
      putty | I alter the date on the pass with a razor and ink | extract the bullet with a boiled penknife while
      somebody holds the lamp steady | I take the gem out of its setting without a scratch | shim the cuffs with the
      clip off my fountain pen, working by feel | I borrow her hatpin and tickle the desk drawer open | sew up the
      tear in my suit with tiny stitches | I poke the key out onto a newspaper and draw it under the door | carve a
      copy of the stamp from a potato | can I work the ring off the sleeping idol's finger with a thread | slip a slim
      jim down the car window | I back the screws out of the vent cover with a dime | tie off the artery before he
      bleeds out | splice the frayed rope by hand | I rub my bonds against the broken bottle until they part | doctor,
      get that splinter of shrapnel out, carefully | I brush the sand off the pressure plate and pin it with a needle
      | drill out the lock cylinder, slow and precise | I peel the photograph off the passport and paste in mine |
      jiggle the skeleton key until it catches | I hold my breath and snip the blue lead | chisel the mortar from
      round one brick, bit by bit | we sew the dispatches into the coat lining so no seam shows | I lift a thumbprint
      off the glass with tape | unpick the stitching on the diplomatic bag | I press the key in a bar of soap and
      whittle a duplicate | use my lockpicks | I slide the puzzle box's slats with my fingertips till it opens | slit
      the back of the tent with one careful cut | I draw the scorpion's sting out with my tweezers | can i loid the
      office door with my license | tap the hinge pins out with a nail | I trim the canvas from its frame with a
      scalpel | mend the torn fishing net knot by knot | I guide the manipulator arm a hair at a time to unhook the
      charge | put a tourniquet on him and pack the wound | I unwind the tripwire from its peg while keeping the
      tension | copy the seal freehand, line for line | bump the lock | I thread a loop of fishing line through the
      gap and lift the bar | I unroll the brittle scroll without cracking it | hacksaw through the shackle | I take a
      hairgrip from my bun and get busy on the cell door | re-ink the ration card so it reads forty | loosen the
      detonator cap a quarter turn at a time | I feel for the last tumbler and nudge it home | Ibrahim, you have the
      fine fingers, undo this clasp | I shave the edges of the dice so they'll fall my way | clean and dress the burn
      properly | we slice the customs tape so it can be stuck back afterwards | I pare away the wood round the bolt
      with my penknife | reseat the tiny spring with the tip of a pin | finesse the lock | I lance the snakebite and
      bind it tight | I ask for a paperclip, straighten it out and work it round the lock of the filing cabinet until
      it turns
    try knowledge: >-
      recite the old names in order | I try to remember what the legends say about this | translate the runes |
      perform the ceremony the proper way | recall the password from the song | say the words of the oath in reverse |
      I think back to my academy lectures for this reactor's shutdown sequence | decipher the hieroglyphs from what I
      picked up in my two seasons on the dig | can I recall which of these cactuses is safe to drink from | I greet
      the sheikh with the exact formula custom requires | I know this make of safe, so I dredge up the factory default
      | identify the poison from the symptoms | I look at the cap badge and place the regiment from memory |
      professor, you read Old Imperial, tell us what opens it | draw on my years in the force to remember who ran this
      racket | we follow the burial rite exactly as the scriptures lay down | i try to remeber the bugle call for
      their retreat | name the demon, from what I've read | I answer the guardian with the next line of the poem |
      lore check | use my medical training to diagnose what's killing the crew | I rack my brains for the old caravan
      rhyme that lists the wells | read the Morse as it comes in | I date the vase from its glaze to know which is the
      fake | recollect the layout from when I worked here as a teller | I press the kings' portraits in the order they
      reigned | can my schoolboy Latin get us through this inscription | interpret for the prisoners, I studied their
      dialect | I hum the anthem until the third verse comes back, since that's the key | apply what I know of orbital
      mechanics to get the burn time | I pour the tea left-handed, three times, as their etiquette demands | call to
      mind what the bestiary gives as a ghoul's weakness | I recognise the knot and work out which navy taught it |
      give the masonic countersign I once learned | we consult what I remember of the staff college manual on river
      crossings | I go over my grandmother's tales for how to bind a djinn | what do I know about this cult? I search
      my memory hard | recite the ninety-nine titles without a slip | I read the alien glyphs using my xenology degree
      | remember which wire is live on this model | I taste the soil and draw on my geology to say where the seam runs
      | work out the date of the eclipse from the tables I memorised | I list the chief's ancestors back nine
      generations, as a guest must | Doc, think, what's the antidote to this | I try to place the tattoo, I've seen it
      in the mug books | read the heraldry to know whose tomb is the true one | I set the dials to the constellations
      of the old calendar | can I remember the override from the technical manual | translate the captured orders with
      the German I learned from my nanny | I play the opening that the grandmaster's book says beats this | use my
      chemistry to tell which bottle is the acid | I close my eyes and reconstruct the page I once read | make the
      offerings in the traditional sequence, salt first | I bet I studied this, I try to recall how these tombs were
      trapped | history roll on the old fort's secret gate | I speak to the ship in the dead language its builders
      used | cast my mind back to the briefing for today's countersign | identify the shell by its markings so we know
      if it's gas | I give the proper responses to the priest's catechism | draw on thieves' cant to read the chalk
      marks | I know my banking history, so I recall where these old branches put the vault | we observe the duelling
      code to the letter, as I was taught it | read their signal flags from memory of the codebook | I glance at the
      score and name the missing bar the lock wants | recall the tide times for this estuary | appraise the stones
      with my jeweller's training to pick the real one | i use my scholar background to make sense of the tablet | I
      quote the proverb that the hermit's question comes from | think what the star charts said about this system's
      hazards | I run through the herbal I learned as a novice for a fever cure | sister, you know the liturgy, give
      the door its answer | remember my drill and take the gun through its loading sequence by the book | I convert
      the ancient cubits so we dig in the right place | tell from the accent, with my phonetics, which valley he's
      from | I summon up everything I ever learned about sphinxes | can I recite the pilgrim's prayer well enough to
      satisfy the gate | transliterate the cuneiform and sound it out | I dig in my memory for the name of the judge
      on that old case | pronounce the greeting the way the chronicles record it | I stare at the mural until it comes
      back to me which of the seven gods always has to be honoured first | my father was a signalman, so I try to
      remember what he taught me about the order of these levers
    try magic: >-
      cast a spell to open it | I chant a charm to calm the waves | call on the spirits to show us the way | use magic
      to draw the sickness out | I command the fire to die down | work a ward against them | speak to the stones and
      ask them to move | I trace a sigil on the lock and will it open | dispel the barrier with the unbinding my old
      master taught me, hands spread wide | can I conjure a breeze to fill our sail | I rub the lamp and bid the djinn
      clear the road | we join hands and begin the banishing | I blow a pinch of sand toward the guards and whisper
      them to sleep | scry for her in a bowl of ink | Zahra, weave a glamour over us | I lay my palms on the wound and
      let the power flow | hex the sentry's rifle under my breath so that it misfires when he needs it | draw a circle
      of salt and bind the ghoul inside | i cast detect magic on teh door | I sing the water up from the dry well |
      channel everything I have into the amulet | I prick my thumb and feed the blood to the rune to wake it | let's
      hold a seance and ask the dead man for the combination | I breathe on the chain and speak the word of rust |
      throw up a shield spell | I gaze into the flames until the vision shows me the way | enchant the rope so it
      climbs by itself | I reach out with my psychic gift to cloud the guard's mind | counterspell the sorcerer before
      he can finish sealing the doorway behind him | I offer the wind a lock of my hair to turn the storm aside | read
      the scroll aloud and unleash it on the gate | can I use a cantrip to snuff the torches | I call down the
      goddess's blessing to break the curse | make an illusion of a wall across the alley | I tap my staff three times
      and bid the sand bear our weight | exorcise the thing in the engine room | I knot a cord and with each knot bind
      his tongue | summon a small flame to light the fuse from here | I send my familiar's spirit through the keyhole
      and borrow its eyes | work a finding charm on her glove | I twist the ring and invoke its power to hide our
      tracks | we pour our strength into the witch's spell | freeze the ford with a frost incantation | I hold up the
      talisman and compel the dead to stand back | mutter a jinx so the roulette ball drops on red | I smile and lace
      my words with a charm spell | unravel the enchantment thread by thread with my own sorcery | cast the bones to
      divine the safe door | I burn the incense and go into a trance to bargain with the ifrit | wizard, do your
      stuff, magic that grate open | I write the holy name on the golem's brow to wake it | use my last spell slot on
      levitate | I whistle up a mist with the old weather magic | lay a sleep on the dogs | could I transmute the bars
      to clay with the alchemist's word | I touch the wall and ask the earth spirit to soften it | bless the water so
      it burns the shade | I stick a pin in the wax doll to make the jailer drop his keys | attune to the crystal and
      push back the psychic field | I shuffle the tarot and force the cards to show where he's hiding | shrink the
      boulder with a spell | I drum until the ancestors come to carry our message | ward the tent against the night
      things | I kiss the coin and enchant it to lead us to its owner | try some sorcery on it | I speak the command
      word to make the carpet rise | draw the heat out of the brazier with a gesture of power | i use my magic to mend
      the broken key | I scatter ash and call on the moon to reveal the hidden arch | turn the curse back on its
      sender | we chalk the pentacle and raise something that can dig | I point the wand at the winch and say the
      spell of turning | cast silence on the alarm bell | "By the seal of Solomon, I bind you, open!" | I open my
      third eye and pierce the illusion | charm the serpents with a spell of stillness | I let the shadow in me out to
      smother the lanterns | pray for a miracle and channel it into the dying boy | I paint a glyph on each camel to
      lend it speed | evoke a ball of witchlight to drive off the dark | I dream-walk into the caliph's sleep to plant
      the warning | I hand the guard a fig I've whispered over, so the spell will make him forget our faces
    try persuasion: >-
      talk him into letting us through | cause a distraction | shout for everyone to help | bribe the doorman | I make
      a rousing speech to the crowd | urge the workers to walk out | "Friends, stand with me and they can't stop us!"
      | I beg her to make an exception just this once | butter him up about his wonderful taste | I order them to
      stand aside | get the mother to talk some sense into him | offer to work for our passage | wave down the driver
      and ask for a ride | I assure the mob that they'll all be paid tomorrow | tell a joke to make him laugh | lure
      the dog away with a sausage | throw a stone to draw the sentry off | signal the ship for help | set out lanterns
      as a decoy | "All of you, get in its way, now!" | I tempt the bird down with crumbs | mime to them that we are
      friends | put on a show to win her over | I swear by all that's holy that we'll leave our weapons if she lets us
      in | I tell him I've never seen such fine work | gush over her paintings until she softens | I scream at the
      onlookers to do something | offer to mend his roof in exchange | I promise the mob a feast if they let us pass |
      send the boy in to keep them talking | I bluff | I haggle | I shout for help | offer the clerk my ring to lose
      the form | I slide a twenty across the bar to jog his memory | sweet-talk the receptionist into telling me which
      room the senator is in | "Come on, pal, five minutes. Who's ever going to know?" | can I talk the caravan master
      down to half price | I hand the sentry my tobacco and suggest he take a stroll | we offer the smuggler a third
      of the take to fly us out | flirt with the teller until she forgets to ask for ID | "Men, one more ridge and we
      sleep in beds tonight! Who's with me?" | I buy the sergeant drink after drink until he agrees to sign | plead
      with the harbour master for a berth | Rosa, go and keep the manager chatting | I knock over the fruit stall to
      draw everyone's eyes | let's negotiate a truce long enough for both sides to fetch in their wounded | "O jewel
      of the desert, surely one so generous can spare two camels?" | I leave a fat envelope on the desk and mention my
      permit | hail the station and beg for priority docking | charm him | I tell the boy there's a silver piece in it
      if he shows us the back way | start a fake quarrel so the guards come over | I compliment her brooch and work
      round to borrowing the key | persaude the driver to wait for us | "You scratch my back, Lieutenant, and I'll
      scratch yours." | I call in the favour he owes me | could you look the other way, just for a minute? I'd make it
      worth your while | rally the stragglers with talk of hot soup and back pay at the next town | I dangle a strip
      of dried meat to coax the jackal off the path | we propose a swap, their captain for safe conduct | I ask nicely
      if he could bend the rules for a lady | wheedle the password out of the cadet | "Let us in and the first pick of
      the cargo is yours." | I give the customs man a bottle so he'll skip our trunk | get the crowd chanting for the
      gates to open | I sing for the sheikh in hopes of earning our release | try to cut a deal with the DA | I bat my
      eyelashes and ask if there's really no room on the train | yell "Free drinks outside!" to clear the lobby | I
      pull rank and tell the private to raise the barrier | grease his palm with whatever we have left so the barrier
      goes up | I promise the pilot double on arrival if she leaves now | can we hire the nomads to take us across |
      "Think of the headlines, Inspector. You'd be a hero. Just give me an hour." | I wave my shirt at the airship to
      get them to land | win the old lady over with gossip and cake | I dare him to prove he can open it, playing on
      his vanity | we petition the governor for an escort | toss a coin down the corridor so he goes to look | I put
      my watch on the counter and ask if that would cover two tickets and his silence | schmooze my way onto the guest
      list | "Brothers, why die for a general who's never seen mud? Come over to us!" | I ask the djinn for one more
      wish, as a personal favour | Farid, you know these people, get them to lend us a boat | I keep the guard talking
      about baseball while the others work | convince her | I offer to put in a word with the admiral if he loses the
      report | stall them with a long story | "Please, sir, it's only one little stamp and we've come so far." | I
      invite the watchman to join our card game, away from his post | radio the fleet and urge them to send a ship |
      let's sell him on the idea of coming in as a partner | I lay the silk before the queen and request passage in
      return | egg the prisoners on to riot | i tell him hes way too smart for this job and should help us | barter
      the spare fuel cell for a tow | I light her cigarette and ask what it would take to get me upstairs | coax the
      mule onto the bridge with a carrot | "Name your price. Everybody has one." | I make a scene about my missing
      luggage to tie up the staff | ask the villagers to pitch in and dig with us | we go out under a white flag and
      bargain for the bridge | I tip the bellhop heavily to leave 412 unlocked | fast talk the cop out of the ticket |
      "Be a sport and lend us the motor, you'll have it back by tea." | I nag him until he gives in | can I get the
      bouncer on side by praising his last fight | I drop to my knees and implore the emir for one more day | recruit
      the dockers to our cause by offering them a share of the cargo | I offer the alien our music in exchange for the
      coordinates | set off the car horn to pull them to the front of the building | "There's a hot meal for every man
      who picks up a shovel!" | I hint that there could be a promotion in this for him | lobby the council members one
      by one for their votes | I share my dates with the gatekeeper, angling for him to let us in early | dicker over
      the toll until he comes down to something we can afford | tell her she'd be doing us a huge favour and we'd
      never forget it | I challenge the chief to dice, our freedom as the stake | Doc, turn on the charm and get us a
      table near the boss | "Ladies and gentlemen, this way please, quickly now, follow me!" | I whistle and wave my
      arms to draw the beast away from the children | seduce the attache over a waltz and get myself invited to the
      embassy | we pass the hat round and offer the jailer the lot | I ask the quartermaster if a case of brandy might
      turn up some boots | make him an offer | I toast the general's victories until he's in the mood to say yes |
      "Take me instead and let the rest go. I'm worth more to you." | put up a reward for whoever brings us the map |
      I spin a hard-luck tale to get a free ride | any chance you could squeeze us aboard, captain? we'll scrub decks
      | prop helmets on sticks to draw their fire | I talk up the treasure until the bandits want to join us | give
      the kid a dollar to go and pester the doorman | I beckon the sentry over with a smile and a wineskin, away from
      the gate | implore the engineer to give it one more go | "We both want him gone. Work with me, and you get the
      club." | I reassure the customers it's only a drill so they stay put | can I bribe the robot with a fresh
      battery | we ask for sanctuary and offer to guard the well in return | I laugh at all his jokes and then ask for
      the loan | cajole the cook into hiding us | I fold a banknote into my passport before handing it over | "You
      look dead on your feet. Go get a coffee, I'll mind the desk." | send up a cheer to put heart into the line | I
      volunteer to take her night shifts if she'll lend me her pass | use diplomacy | I bang on the pipes and holler
      until somebody comes to let us out | lets try asking really really nicely for the key | I show him the colour of
      my money and nod at the locked door | get the two gangs to sit down and agree terms | "Great serpent, let us by
      and we'll sing your name in every city." | I faint theatrically so that everyone crowds round me and not the
      vault | pitch the scheme to the banker as the chance of a lifetime | I bring the secretary flowers to get bumped
      up the list | offer him amnesty if he hands over the detonator | "Aw, c'mon, Sal. For me? Just one peek at the
      register?" | I stand on a crate and call for volunteers | we invite their commander to dinner and work on him
      over the port | briber the guard with 50 credits | I tell the ferryman his rival said he'd never dare cross
      tonight | Ahmed, juggle or something, hold their attention | I press the mayor to reopen the road, and won't
      take no for an answer | beg for mercy | I offer to tear up his IOU if he gets us in | "Hold your fire! Let's
      talk, there's profit in this for both of us!" | I play the flute to entice the cobra out of the doorway | ask
      the colonel for twenty men, laying the flattery on thick | would a hundred change your mind, officer | I throw a
      handful of coins in the street so the crowd blocks the riders | trade what I know about the ambush for my
      release | I wink at the conductor and ask him to forget he saw us | I admire the photo of his boat and say I
      know a man who'd sell him an engine cheap, if we're cleared | I talk my way past | bribe the guard | I talk my
      way through and offer money | offer him a bribe | sweet talk her | bribe the conductor | Azim, drop it to nine
      and I'll take two | I pay the bellhop for the room number | tell the lookout his relief is waiting at the bridge
      | five credits for the pilot's name, Bix | haggle with her | I lie that the well is poisoned so they move on |
      here's a ruble, you saw nothing | talk the smith into a lower price | Renko, your mother's been taken ill, go to
      her, I lie | I slip the clerk a twenty to see the register | ten dinars if you tell me where he went | haggle
      over the price | I tell the sentry the captain wants him at the gate | come on Karim, half that | offer the
      customs man money to look away | Benny, there's a fiver in it if you give me a name | I lie that the warehouse
      is on fire so he'll leave | talk him down to thirty | your wife is looking for you, better run home | I pay the
      barman for information | fifty credits says you never saw me | that's robbery, I'll give you eight | grease the
      dockmaster's palm | I tell them the fugitive went north | would this coin loosen your tongue, Hadi? | knock off
      two crowns and we have a deal | Corporal, you're relieved, go get some supper | I try to bribe the jailer | pay
      the urchin to tell me who visited | I bargain for a better rate | there's a phone call for you downstairs,
      mister | how about a little something for your trouble, officer | I convince the technician there's a leak on
      deck four | it's cracked, Trask, it's worth half | slide a bill across and ask who rented the room | I pretend
      the vizier has summoned him | offer her silver for the password | beat the price down | I bluff that
      reinforcements are coming so they'd better clear off | Lou, what would twenty bucks help you remember? |
      persuade the ferryman to take less | your camels are loose, go quick! | I offer the sentry my tobacco to let us
      through | I'll pay well for the name of the buyer | surely you can do better for an old friend, Yeva | tell the
      maid her mistress is calling | a hundred marks to lose that paperwork | I dicker with the horse dealer | I buy
      the stoker's silence | Sergeant, the major needs you at the depot right away | three coppers for whatever you
      overheard | I claim I saw it cheaper next door | bribe him with the whisky | I fib that the inspector is waiting
      outside | Vex, name your price for the coordinates | meet me in the middle at forty | I tell the thug the cops
      are on their way | tip the doorman to let me up | pay off the patrol | I try to get a discount | they're handing
      out free water at the east well, hurry | here's a gold piece, now who hired you? | I convince her to lower the
      rent | your shift ended ten minutes ago, pal, go home | I press coins into his hand and ask him to leave the
      gate unlocked | twelve, and that's my final offer | I trick the clerk into going to the back room | offer the
      informant cash | Ozzie, I'll make it worth your while to talk | I haggle hard for the carpet | tell the droid
      it's been recalled to maintenance | perhaps a donation would open the archive, Father | I pay the porter to tell
      me which train she took | throw in the saddle and I'll pay your price | I make up a story about a sick mother to
      get him out of here | can we settle this fine privately, Constable? | I flash some money and ask about the
      blonde | too steep, Suleima, make it five | I send the guard off after an imaginary thief | bribe my way in |
      there's more where this came from if you keep talking | I argue the toll down | Captain, your ship is being
      towed, you should go | I offer a cut of the haul if he looks the other way | pay for the rumour | I lowball him
      | lie and say the meeting moved to the chapel | twenty now, twenty when you tell me where she is | I sweeten the
      deal with a ring so he'll stamp the pass | Radko, that nag isn't worth sixty, say thirty | I swear falsely that
      plague is in the house so they leave | slip the nurse something to see his chart | I coax the secret out of him
      with a few coins | negotiate a lower docking fee | the boss said you can knock off early, Moss | I offer the
      eunuch a purse for an audience | what'll it cost for you to forget my face? | ask for a better price since I'm
      buying three | I tell Dutch someone is breaking into his car | bribe the telegraphist to read me the wire | I
      wheedle him down a few credits | a silver for the truth, beggar | I pose as an officer and order them back to
      camp | pay the pilot to say who she flew out | be reasonable, Mahmud, fifteen is fair | I con the watchman into
      checking the far shed | offer the judge a bribe | I tell her the last tram is leaving, though it isn't
    try road: >-
      go the other way | we take the left fork | the short route, over the hills | I'd rather go by the river | let's
      try the tunnel | we'll take the lift | upstairs it is | the slow safe way, please | in by the front door | stick
      to the plan and carry on down | I choose the forest path | straight on, whatever's waiting | all right, I accept
      his offer | we leave him here and move on | no time to stop, onward | let's risk the bridge | round the back,
      past the dogs | I'll chance the rooftops | we go up with the cargo | circle the house first | set off to meet
      them | fine, we stay behind | we can't afford to stop, keep moving | never mind that, on we go | forget the
      chest, down to the cellar | the coast road, and never mind the pirates | not the caves, we go over the top |
      I'll go and see what that light is | we'll go by the oasis, even if it does add two days to the journey | take
      the service stairs | the salt flats, even if it's hotter | I vote for the sewers, nobody ever died of a bad
      smell, come on | let's follow the railway rather than the river | right-hand passage | can we go via the old
      caravanserai, I'd like that better than open desert | set course for the mining colony and tell the crew the
      shore leave is off | I pick the loading dock over the lobby | north, through the pass | driver, take us to the
      waterfront | the long way round suits me | we head for the customs post and take our chances | second door | I
      think the roof is our best bet, so the roof | down the wadi, it'll be shaded at least | through the nebula, not
      around it | lets do the canal | sergeant, we march by the valley road | I'll take the night train, it gets me to
      the border before the papers do | the Blue Parrot first, the morgue can wait | we go with Hassan's route | skip
      the village and make straight for the fort | aft, toward engineering | i chose the left tunel | "We ride east,"
      I tell them | okay, the ferry then | I flip a coin, heads, so it's the ridge | we'll cut through Chinatown and
      come at the hotel from the river side | into the tomb | I don't trust that bridge, we go down by the gorge | the
      quick way, and damn the risk | stay on the highway, I don't like the look of that dirt road | helm, take us to
      the nearer moon | can I go with the caravan instead of the boat | we leave by the alley, seeing as the car is
      parked on that side | over the dunes it is, and I hope the camels are up to it | I'd sooner face the desert than
      the city, so south | let's see where the middle archway goes | we take the communication trench up to the front
      | the freight elevator, obviously | follow the coast | I look at both paths and start down the darker one | head
      uptown to the widow's place | we'll try the border at the quiet crossing | go in from the parking garage, like
      we said at the start, not the roof | whichever way is shortest, that one | the escape pods, not the shuttle bay
      | I shoulder my pack and take the mule track | bear left at the shrine | we turn down his offer and go on alone
      | plan B, the laundry next door | on to the capital | I say we go under the mountain rather than over | take the
      jump gate, we can afford the toll | let's not get involved, keep driving | the pilgrims' way sounds safer, we'll
      use that | I nod to the guide and follow her down the eastern stair | by sea | we stick with the regiment and go
      wherever it goes, at least for now | out through the kitchens | I'm going with the tunnel, final answer | make
      for the lighthouse, it's the nearer of the two and it's getting dark | cabbie, the back streets, not the avenue
      | we detour to the wells before going on | upriver to the mission, and we'll worry about the fort some other day
      | I guess we do the spooky corridor | leave the wreck alone and continue to the station | the high road for me |
      we'll go through the bazaar, it's more direct | could we take the mail steamer | down the ladder to the lower
      deck, we can do the bridge afterwards | I point at the gap in the hills: that way | right, the frontier by way
      of the orchards | home by the towpath | enough dawdling, on to the vault | I prefer the route with fewer patrols
      | we board the eastbound tram and ride it to the end of the line | try the other staircase, the one that goes
      down behind the chapel | let's go where the smoke is | the outer ring, even though it's longer | I turn the
      horses toward the monastery | we pass up the shortcut and keep to the marked road | basement then, since nobody
      seems to like the look of those stairs | "The marsh road, gentlemen. They won't expect it." | I'll take the door
      with the sun on it | we go along with the smugglers after all | head for the docks and skip the precinct | thru
      the canyon | of the three I like the aqueduct best, let's go | we descend to the planet rather than dock at that
      creepy station | take the turning for the airfield and let the others have the harbour road | not that way, the
      other stairs | I fold up the map and announce we're going by the lake | press on to the next well, there's
      nothing for us in this place | we take the getaway route over the river | go west | Mina's right, the cliff path
      is better, we'll do that | the main gate, in broad daylight | I opt for the cargo spine | let's ride the cable
      car up | we swing south round the battlefield | fine, your way, through the cemetery | I'd like to take the
      scenic route | onward, deeper into the mine | we quit the road here and strike out cross-country | the subway,
      it's quicker than a cab | lay in the direct course, pirates or no | left at the burnt-out lorry, and keep on
      until we reach the village | I choose the city of brass over the glass sea | we'll go to the farmhouse and leave
      the mill for later | take the exit marked Arrivals | company, right wheel, we're taking the lower ford | its
      gotta be the fire stairs | I thank the old man and take the road he recommended | we carry straight on at the
      crossroads and ignore both the side roads | the derelict first, then the beacon | how about the goat path, yes,
      let's go that way | up the tower instead | I wave the others toward the right-hand culvert and lead on | we
      travel with the supply convoy, slow as it is, instead of riding ahead | neither, we go down the middle | in
      through the staff entrance | I've made up my mind, the northern wells | catch the last boat to the island rather
      than go round by the causeway | let's give the town a miss and carry on along the ridge till evening | we'll use
      the old smugglers' stair the girl told us about | toward the music | I take the corridor signposted Hydroponics
      | the inland route, since the tide's coming in | drive on to the roadhouse, I've seen all I want of this
      neighbourhood | we part from the column and take the hill road | option with the camels please | I hate heights,
      so the catacombs | out the far side and on to the frontier | we've had enough of mountains for one war, so let's
      take the plain even if it's the longer way round | I know the lift is faster but I'm taking the stairs, and the
      rest of you can follow me | tell the navigator we're going by the trade lane after all, and to forget about the
      wormhole | "Two ways to the club, kid, and we're taking the one that doesn't go past the station house." | ok if
      its between the swamp and the toll road then we go toll road
    try search: >-
      search the room for a hidden way out | work out the order of the levers | rummage through the drawers | comb the
      records for his name | feel along the wall for a gap | figure out how the mechanism opens | hunt for a spare key
      | I try to puzzle out the code | look for a weak spot we could get through | listen for the clicks as I turn the
      dial | follow the pipe to see where it comes out | toss the apartment for the negatives | I knock along the
      panelling until something sounds hollow | sift the sand for the missing piece of the seal | can I dig through
      the manifests to find which crate is ours | we turn the dugout upside down looking for the codebook | I run a
      finger under the desk, hunting for the hidden button | scan the hull section by section to locate the leak |
      crack the cipher by starting from the word that ends every one of the messages | I read back through the ledgers
      until I find where the money went | let's check every book on the shelf for the one that's a lever | I hold a
      candle near the wall to find where the draught gets in | Sam, go through his trash and find me that receipt |
      probe the ground with a bayonet for mines | I look at which keys are worn and deduce the combination | serach
      the body for the vault key | piece the torn letter together on the table until the address can be read | I pace
      out the corridor and the room to find the missing six feet | trawl the station logs for the deleted entry | we
      sweep the office for bugs | I study the blueprints until I spot a way into the vault | solve the tile puzzle | I
      rub a pencil over the pad to bring up the last message | ransack the tent for the stolen orders | can I go over
      the car inch by inch for anything they missed | I pour water on the flagstones to see where it drains, and find
      the trapdoor | dust the safe for prints | go through the newspaper morgue for anything on the widow | I look
      behind every picture until I find the wall safe | we fan out and scour the ruins for the stairway | cross-check
      the duty roster against the door records to find the mole | I step through the security footage frame by frame
      for his face | check the chest for a false bottom | I stare at the star symbols until the pattern falls out |
      root around in the scrap heap for a part that fits | try each frequency in turn until I find theirs | I walk the
      length of the wire, looking for a place it's been cut | frisk the room | lift the floorboards one at a time to
      find his stash | I compare the two maps to discover what was left off | privates, search every hayloft in this
      village for the rifles | I grope about in the dark for the emergency release | work out from the shell fragments
      where the battery must be | dredge the fountain for the ring, going through the muck a handful at a time | I
      leaf through the hotel registers until her handwriting turns up | lets find the secret door | reconstruct the
      crime from the bloodstains | I examine the floor for the trigger so we can avoid the trap | query the database
      for every ship that left that night | I slit the mattress and the cushions, it has to be here somewhere | narrow
      down which of the three hundred boxes is his | could I trace the alarm cable back to its junction box | I hold
      the page over the lamp to bring out hidden writing | we pick over the wreck for the flight recorder |
      investigate the shrine for a concealed catch | I sort through the mailbags for the one letter we need | do a
      grid search of the crater until one of us turns up the beacon | I count the bricks from the corner to find the
      loose one | decode the telegram by letter frequency | ferret out the original deed from the archive | I poke
      through the ashes for any scrap that names the buyer | figure out which fuse feeds the cameras | I sniff each
      jar until I find the one with the poison | leave no stone unturned until we have the lamp | look for clues to
      where they took her | I test the keys on the ring one after another | canvass the pawnshops for the missing
      watch | I put my ear to the bulkheads to pin down the ticking | go thru the managers diary for the passcode | we
      empty every locker on the deck to find a working suit | I think the riddle through line by line until I have the
      answer | scavenge the battlefield for a usable field telephone | I shine my torch along the skirting to find the
      seam of the door | run a diagnostic to isolate the fault | unpick the shell companies to find who really owns
      the club | locate the hidden switch | rummage around | I rummage for anything hidden | search the place | search
      his desk | go through the bins | hunt for clues | I look for clues | search for secrets | ransack the drawers |
      I comb the room for anything hidden | poke about in the rubbish | search the body | dig through the pile | check
      for hidden doors | search everywhere | rifle through her papers
    try sneaking: >-
      sneak past the guard | hide behind the crates until they pass | crawl through the hole | inch across the floor
      without waking anyone | I tiptoe away along the hedge | slip out the back while nobody's looking | keep to the
      shadows and circle round | I lift the key from his belt while he's talking | swap the glasses when she looks
      away | wriggle in through the air vent | we stow away under the tarpaulin | I creep along behind the wagon, out
      of sight | palm the card | sneak a look at his papers without him noticing | I cover our tracks as we go |
      quietly let myself in by the side window | go very slowly, placing each foot with care | I melt into the crowd
      and edge away | I hide | I sneak in | I creep past | belly-crawl under the searchlight | I stay in the camera's
      blind spot all the way down the corridor | we muffle the hooves with sacking and lead the horses past the picket
      | pick his pocket | I bump into the manager, apologise, and come away with his keycard | can I get behind the
      tent without being seen | kill the engines and drift past the cruiser, running silent | I take off my shoes and
      pad past the night porter | let's hide in the empty oil jars and get carried inside | tail him from half a block
      back so he never makes me | I admire the necklace and let it slide up my sleeve | Yusuf, steal round behind
      them, and not a sound | I flatten myself in the doorway until the prowl car has gone by | stealth past | i sneek
      along the trench to the dugout | we slip over the frontier after moonset with no lights | duck under the desk
      before the guard comes in | I yawn, stretch, and drift out of the room while they're all arguing | smuggle the
      pistol through in a loaf of bread | eavesdrop from behind the screen, keeping well hidden | I bury myself in the
      sand and let the riders pass | cling to the underside of the wagon as it goes through the checkpoint | ghost
      through the lobby while the night man has his nose in the racing page | I lean on the desk and slide the file
      under my newspaper unnoticed | could we skirt the camp downwind so the dogs miss us | I move only when the guns
      fire, so they cover my footsteps | lie low in the reeds until the gunboat has gone round the bend | I give the
      sleeping jailer a wide berth and ease out the door | filch the seal from the vizier's table | we stay inside the
      freighter's sensor shadow until we're through | I hug the wall and keep below the windows | slink off before
      anyone thinks to count us | I pour his tea and slip the powder in when he blinks | lock myself in the washroom
      and stay hidden until the bank closes | everybody down, we go through the wheat on our elbows | I plant the bug
      under his table without anyone seeing | give my shadow the slip in the subway crowd | can I crawl along above
      the ceiling tiles quietly | I hug her goodbye and lift the ticket from her purse | swim under the jetty with
      only my nose showing | we black our faces and filter between the outposts in pairs | I walk in the middle of the
      herd, bent double, where they can't see me | snake through the maintenance duct past security | stash the
      diamonds in my boot before they search us | I blow out the lamp and steal away in the dark | keep out of sight |
      I shake his hand and relieve him of his watch | lets tip toe round the sleeping djinn | I edge from pillar to
      pillar whenever his back is turned | row past the fort with rags round the oars | I curl up in the laundry cart
      and pull the sheets over me | switch the briefcases under the table while he's busy reading the wine list | I
      drop my glove and, bending for it, nudge the key out of his sight and pocket it | skulk behind the parked cars
      to the side entrance | we leave the campfires burning and quietly steal off down the gully | I cross the gallery
      so slowly the motion sensor never trips | Kit, get in there and out again without anybody knowing | conceal
      ourselves among the cargo pods and stay there until the inspection is over | I follow the clerk through the door
      on silent feet before it latches | shh, single file, past the guardroom on our toes | I peek at her cards in the
      mirror without letting on | use the dust storm as cover to get by unseen | pinch the passbook while the teller's
      busy | I wait behind the door and slide out as he walks in | we pull the camouflage net over us and freeze | is
      it ok if I creep up the back stairs, skipping the creaky one | I pass her the note under the tablecloth so the
      colonel won't see | infiltrate the depot quietly from the railway side, where the lamps are out | I sink down in
      the back seat, under the rug, while we're waved through | crouch walk behind the counter | make myself scarce
      before the lieutenant spots me | I sidle out along the edge of the lamplight | snaffle the water skin from
      beside the dozing sentry | we go over the hull outside, where nobody's watching | I tuck the microfilm in my
      cheek and get it past the frisk | steal the key | I pick his pocket | swipe the ledger while Marchetti isn't
      looking | pocket the ring quietly | I lift the guard's purse | nick an apple from the stall | steal a horse
      after dark | I palm the data chip | slip the letter off the desk unseen | pinch it | I shoplift the compass |
      filch some cartridges from the depot | take her keycard without her noticing | I cut the merchant's purse
      strings | sneak the bottle under my coat | rob the till while Lou's in the back | I steal the teapot | make off
      with the maps while they sleep | snag his badge on the sly | I quietly unhook the waterskin from his saddle |
      pilfer the medicine | I creep in and steal the seal | lift the wallet from his jacket | steal it back | I
      secretly take a fuel cell | sneak into the tent and grab the dispatch | pickpocket the colonel | I slip a spoon
      up my sleeve | swipe them | help myself to the cash when nobody's watching | I steal a uniform off the washing
      line | ease the pistol out of the sleeping man's holster | nab the photographs unnoticed | I smuggle the idol
      out in my bag | steal Karim's scales | I sneak a coin from the offering bowl | lift the keys off the hook behind
      his back | thieve some bread | I bump into her and take the ticket | burgle the safe quietly
    try threat: >-
      I threaten to break his fingers unless he opens up | point my gun at her and tell her to move | scare them off
      with a roar | "Step aside or you'll regret it." | I loom over him until he backs down | frighten the villagers
      into leaving | stare him down | tell him what will happen to him if he raises the alarm | I open my jacket just
      enough to show him the holster | "Nice little shop. Be a shame if it caught fire." | intimidate the teller into
      keeping her hands well away from that button | I crack my knuckles and ask if he's sure that's his final answer
      | fire a shot into the ceiling and yell for everyone to get down | can I blackmail the judge with the
      photographs | we train the field gun on the gatehouse and give them one minute | I rest my hand on the airlock
      release and ask again | "Talk, or I leave you out here for the vultures." | Bruno, show the gentleman what
      happens to people who say no | I clean my nails with the dagger until he gets the message | lock weapons on
      their bridge and demand they stand down | I mention that I know where his daughter goes to school | lean on the
      witness until he decides he didn't see anything after all | "One more step and I drop the lamp in the powder." |
      tell the corporal I'll have him shot for mutiny if he doesn't move | I grab his lapels and snarl that he has
      three seconds | wave the torch and bellow to drive the hyenas back | i threten to call the cops | let's put the
      frighteners on the bookie | I hand him a bullet and say the next one comes faster | "Does your wife know about
      Tuesdays? She could." | I dangle the ledger over the fire until he agrees | warn the vizier that I'll curse his
      line for seven generations | rack the shotgun so they hear it and think again | I give the clerk a look that
      promises a slow death | we fix bayonets and advance slowly so the mob loses its nerve | "Open up, or we'll burn
      you out!" | I ask him, pleasantly, how attached he is to his kneecaps | bully the junior officer into handing
      over the codes | I hold up the grenade and hook a finger through the pin | say I'll go to the newspapers unless
      he drops the charges | "I've killed eleven men for less. Give me the water." | make him think I'll cut his air
      hose if he stays quiet | I slide a note to the cashier: fill the bag or else | browbeat her with talk of ten
      years in prison until she gives up the address | put a warning shot across their bow and say the next goes
      through the hull | I lay out the pliers one by one where he can see them | "Your badge number, officer. You'll
      be walking a beat in the swamp by Monday." | can we scare the porters more than the ghost does | I draw a finger
      across my throat so he keeps his mouth shut | give them an ultimatum, surrender by noon or be shelled | I tell
      the computer I'll wipe its core unless it opens the door | slam the table and roar at him to confess | I smile
      and remind him what became of the last man who crossed me | "Hands where I can see them, and nobody gets hurt."
      | hold the prince at swordpoint and make his guards back off | I take out my notebook and wonder aloud what the
      tax office would make of this | growl at the kid till he scrams | we rattle chains and howl to spook the
      sentries off their post | I start counting down from five, pistol cocked | sergeant, start building a gallows
      where the prisoners can see it | "Back off. I won't say it twice." | I walk him to the roof's edge and invite
      him to admire the drop | menace the driver into going faster | I bend the poker double and ask who's next | vow
      to hunt him to the ends of the galaxy unless he releases her | I show her the negatives and say the Herald gets
      them at six | tell him pay up or else | make myself big and scream at the lion | I pour petrol round the desk
      and take out my lighter | "My brothers are behind that dune, forty of them, and they don't take prisoners." |
      strong-arm the landlord with talk of broken windows | I half draw my scimitar and wait for them to clear the
      road | could I cow them by naming who I work for | I lean close and whisper exactly what I'll do if he screams |
      threaten to scuttle the ship with all of us aboard | we surround him and let him count the rifles | "Sign it, or
      your brains go on the contract." | I pat his cheek and tell him accidents happen to stubborn men | glare until
      she hands it over | let the dog snarl an inch from his face till he talks | I aim at the water tank and tell
      them to drop their guns | terrify him | I set the timer on the table where he can see it and say he's welcome to
      talk before it hits zero
    try tinkering: >-
      wedge it with my knife | build a raft | set fire to the barricade | tie a rope to it and rig a pulley | fix the
      machine | jam the gears with a stick | take the engine apart | oil the hinges so they won't squeak | blow it up
      with the charge | turn the sheet into a parachute | set up a zip line | melt the ice with burning oil | lay
      planks over the mud to make a walkway | shove a barrel in front of the wheels | release the catch so the gate
      drops | brew up a remedy | patch the hole with lead | breach the dam to flood the field | wind the clock back |
      stuff my coat into the pipe to block it | use the ladder as a bridge | sound the horn so the vibration brings it
      down | I throw my jacket over the flames | shove my pack into the gap to hold it open | I jam my boot in the
      door | stick my spear through the wheel | toss my blanket across the spikes and climb on it | I tie my belt to
      the bar and twist | pour my oil over the floor so they slip | use my mirror to flash a signal | slather it in
      grease so it slides free | we lash some logs together and pole across | hotwire the truck by pulling the leads
      from under the dash and twisting them together | I reroute power from life support to the engines | can I rig
      the alarm clock to trip the fuse at midnight | we knock together a pontoon out of barrels and doors | I stick my
      chewing gum over the sensor | loop the camera feed so the monitors show an empty corridor for ten minutes |
      Sparks, get that wireless working with whatever's lying about | I make a sail from the tent and fit it to the
      sledge | short out the keypad with my flask of water | let's mine the culvert and run a wire back to the trees |
      I lend the engine my stocking as a fan belt | hack the door controls | cobble together an air scrubber from
      socks and tape | I set up a still with a sheet of plastic to get water | jack the gate up with the car jack | i
      fix teh radiator with an egg | I drop a spanner into the conveyor to stop it | burn through the vault with a
      thermic lance | we counterweight the slab with sandbags so it lifts itself | I angle my shaving mirror to bounce
      the beam back into its receiver | throw the points and uncouple the last wagon | mix up a smoke bomb from the
      kitchen stores | I hold my lighter under the sprinkler to set it off | can we bodge a new axle from a telegraph
      pole | reprogram the maintenance bot to open the hatch | I knot the bedsheets into a ladder | pour sugar in
      their fuel tank | I tap into the telegraph line with a bit of fence wire | overload the reactor coupling so the
      clamps release | I leave my hat on the pressure plate, filled with sand, to hold it down | engineers, shore up
      the tunnel with those sleepers | I put a penny in the fuse box to get the lights back | build a periscope out of
      a shell case and two bits of broken mirror | I prop a chair under the door handle so they can't follow | we
      freeze the lock with the extinguisher so that it shatters | use the winch and a palm tree to pull the truck free
      | I focus the sun through my spectacles to burn the cord | divert the irrigation channel to wash out the wall |
      weld a plate over the breach | I give the gears a drink of lamp oil to get the old lift moving | improvise a
      grappling hook from bayonets | could I magnetise a needle and float it to make a compass | I bypass the alarm
      with a jumper lead and a battery | let some air out of the tyres so we fit under the bridge | I stuff a potato
      up the sedan's exhaust | we put rollers under the safe and run it down a ramp | strip the second rover for parts
      to get the first one going | I tie a string to the trigger so the rifle fires after we've gone | vent the cargo
      bay to put out the fire | make snowshoes out of the chair backs | I pack the keyhole with powder from my
      cartridges and light it | repair the pump | siphon petrol from the staff car into ours | I turn the fire
      extinguisher into a thruster | we inflate the goatskins and tie them under the cart to float it | jam their
      radio with the dentist's machine | I hang my wet coat over the vent to keep the gas out | recalibrate the dish
      to boost our signal | can I make a fuse out of a cigarette and a matchbook | I chock the wheels with my helmet
      so it can't roll | rig a trip line with tin cans across the gully | I wire the elevator to skip the lobby |
      Chief, jury-rig the drive, I don't care how | smoke the hornets out with damp straw | I clear the jammed Maxim
      and fit a new lock spring | assemble a kite to carry the line over the gorge | I pour vinegar on the limestone
      to eat round the bolt | lets make a catapult from the cart springs | kill the power at the substation | I
      hand-build a crystal set from the bedsprings | we dam the stream with the wagon to lower the ford | tape a
      magnet to the door contact so it reads as shut | I patch the balloon with my oilskin and glue | sabotage the
      searchlight's generator | I spray hairspray on the heat sensor to blind it | I throw my cloak under the wheels |
      toss my bag between the gears | stuff my scarf into the works | drop a plank in front of it
    try tracking: >-
      follow the hoofprints | navigate by the stars | keep to the trail the animals left | find a way round through
      the swamp | steer by the feel of the wind | scout ahead for a safe path | we go single file behind the guide |
      look for a ford further upstream | pick up the caravan's trail before the wind erases it | I read the dunes to
      keep us heading south | can I follow the ion wake to where they jumped | we take a compass bearing and count
      paces through the fog | I kneel by the bootprints and follow them wherever they lead | let the dog have the
      scent and go after him | plot a course through the asteroid belt | I watch where the doves fly at dusk and
      follow them to water | trace the blood drops down the alley and on to wherever he's gone to ground | Karim, find
      us a way across the salt flats | I use the sun and my watch to find north | folow the tyre marks out of the lot
      | find a goat track that gets us above their lines | I chalk each junction so we can find our way through the
      sewers | dead reckoning | we cast about in widening circles until we cut their trail again | I feel the ashes,
      judge their lead, and press on along their tracks | hunt down a gazelle for the pot | pilot the launch through
      the sandbars by the colour of the water | I keep one hand on the left wall until we're out of the maze | home in
      on the beacon through the dust | can we find a pass that isn't on the map | I look for broken twigs and bent
      grass to stay on his heels | triangulate our position from the two peaks | I sniff the air and lead us toward
      the smell of the sea | guide the column through the marsh, testing for firm ground | we stay in the mule's
      footprints to get through the minefield | I get a fix from three pulsars and steer us home | track it to its
      lair by the scrapes it leaves on the canyon walls | I dig at the bend of the dry wadi, where water ought to be |
      follow the wet footprints across the warehouse district | I climb a rock, get my bearings and work out a route
      down | use the sound of the guns to find our way back to our lines | lets backtrack along our own prints till we
      know where we are | I pick a line across the glacier that avoids the crevasses | forage for something to keep us
      alive | run down the getaway car by its oil drips | I give the camel her head and trust her to smell out the
      oasis, checking the stars | scouts out, find where the cavalry crossed | I tell the laden horse's prints from
      the rest and stay with those | orient the map and lead us out of these canyons | I follow the coolant smears
      through the lower decks after the creature | find shelter before the sandstorm hits by reading the land | we
      work downhill along the stream, it has to reach a village | can I pick out the smugglers' cairns and follow them
      in the dark | I use the moss on the trunks to hold our direction | stalk the ibex by its droppings | I thread us
      through the back streets by my sense of direction | sound the channel with a pole and find the shallows | i try
      to find the trail again on the other side of the rocks | chart a safe lane between the radiation belts | I put
      my ear to the ground and lead us toward the herd | blaze a trail through the thorn forest, keeping the mountain
      on our right | see where the drag marks go and go after them | I shoot the noon sun with the sextant and correct
      our heading | we follow the bees back to the spring | pathfind us a way out of these badlands before the water
      runs out | I study the snow for where the patrol turned off, and turn off too | lead the party round the
      quicksand by the look of the crust | trail the camel thieves by the one split hoof | I hold up a wet finger and
      keep the wind on my cheek through the whiteout | use the rover's old ruts to find the base | Jessup, you're the
      tracker, get us on their spoor | I go ahead and mark a route the wagons can manage | survival check to get
      unlost | follow the draught through the caves to the open air | I spot her heel marks in the cinders and trail
      them across the rail yard | we navigate from wreck to wreck across no man's land | find the quickest line over
      the scree to head them off | I tell the mirage from the real lake by the birds and steer for it | keep the pole
      star over my shoulder and lead on | I chase the thermal traces before they fade | could I work out which gully
      they took from the turned stones, and follow | retrace the dead prospector's route from his marks | I crumble
      the camel dung to see how fresh it is, then lead us after the newer of the two trails
    try watching: >-
      I try to tell what he's really afraid of | pick out the leader of the mob | work out whether she's lying | watch
      for the moment when the guards change | figure out who they all look up to | read him to find what he wants |
      judge from the tracks where it is heading | size him up for a weakness | I watch the patrol until I have its
      timing | study the dealer for a tell | can I get a read on which of them is about to crack | we stake out the
      bank for a week to learn the routine | I sip my drink and note who flinches at the name | time the camera sweeps
      from the bench until I know how long the hall is uncovered | I keep my glasses on their trench until I know when
      the gunner eats | suss out what the vizier is really after | I listen to her voice for the place where the story
      goes false | Ada, watch the manager and learn when he leaves the keys | I sit in the souk and observe until I
      know who takes bribes | gauge whether he's bluffing from the way he keeps touching his collar | I follow his
      eyes to see which hiding place he's worried about | count the seconds between searchlight passes to find our
      window | i wacth how the drones move until I can predict them | let's observe the aliens until we understand who
      gives the orders | I let him ramble, listening for what he's avoiding | spot the plainclothes cop in the crowd |
      I look the recruits over to pick the one who'll turn traitor | read the room to see who could be won over | I
      watch her fingers on the keypad until I have the code | can I tell from his manner whether this is a trap | I
      lie on the dune and learn the worm's rhythm | case the joint from the diner opposite until I know every shift |
      sense motive | I mention the fire casually and watch for who looks guilty | weigh up the two brothers to find
      which is the weak link | I study the swordsman's drill for the moment he drops his guard | read their lips
      through the window | we log every lorry in and out until the pattern shows | I look into her eyes to judge
      whether she'll sell us out | work out the pecking order among the prisoners | I hang back and see how the
      regulars get past the doorman | anticipate the general's next move from how he's placed his men | I monitor
      their radio chatter until I can tell when they're slack | try to see through his act | I keep an eye on the
      table until I catch how he's cheating | figure out what makes the warden tick | I watch the beast feed to learn
      what it shies from | scout, sit on that hill until you know when they relieve the picket | I offer him a
      cigarette to see whether his hands shake | profile the kidnapper from the way he talks | I observe the geyser
      till I can call the next burst | is she hiding something? I study her until I'm sure | pick the likeliest mark
      out of the queue | I stand by the pillar and clock which teller has the alarm pedal | take the measure of the
      envoy before he names his terms | I wait for the muzzle flash to place the sniper | insight check on the
      merchant | we watch the couple argue to learn which one holds the purse | I note who the crew glance at before
      they answer | learn the night watchman's habits by sitting across the street three nights running | I scan the
      faces at the funeral for the one who isn't sorry | could I judge the mob's mood and when it will turn | I nurse
      a coffee until I've worked out who's tailing me | study the blades until I know the gap in their cycle | I pay
      attention to what he boasts about, to find his soft spot | tell the real sultan from his double by how the
      servants behave | I lose a few hands on purpose to learn how she bets | keep the sentry under observation until
      he starts nodding | detect the lie | I watch their formation for the pilot who lags | I eye the bodyguards and
      decide which would run first | see if I can catch the signal passing between them | I listen to the footsteps
      overhead until I know his round by heart | we shadow the routine of the armoured car from the rooftop, stopwatch
      in hand | read the judge's face to learn which line is working | I look past the smile and try to make out what
      she needs from us | spot the impostor among the crew by his mannerisms | I sit quiet through the parley, marking
      who wants peace | get a feel for when the boss is at his most careless | I track the turret's swing until I'm
      certain of the dead angle | work out if the old man is really as blind as he acts | watch and learn when the
      coast is clear | I feed the pigeons across from the bank every morning until I know exactly when the cash van
      comes
    unclear: >-
      asdf | jjjjj kkk | qwerty uiop | blah blah blah | the of and when | banana telephone Tuesday | zzzxx | 123 456 |
      fnord | lorem ipsum dolor | green sleep furiously idea | aaaaaaa | if the but | wibble wobble | xkcd plugh | mmm
      | ;;;; | cheese cheese cheese | and then the | sdfg hjk l | potato | foo bar baz | with to a from | glorp snarf
      | hjkl hjkl | qqqqqq w | zxcv bnm | 9 9 9 0 77 3 | poiuy trew | the the the of | I the with a | when if so then
      the | because of to | and also but my | is was are the of it | marmalade trombone sideways | purple Thursday
      elbow soup | spoon weather of giraffe | carpet eleven whisper cabbage | oblong pickle democracy | turnip turnip
      lampshade | flibber jabbet | snorgle the wump | bleep blorp zeep | ooga chaka booga | skrrt blap | i jdhf teh
      kkw | xx yy zz qq | under of the was to by and it the if | kettle sideways apricot of the nine when trousers
      moon | dfg dfg dfgh jk jk llll ;lk mnb vcx | so the um with the and then a the uh | wug wug fep blicket dax toma
      zib zib norp | yesterday fork loudly the beige and of seven custard | asdfghjkl | qwe rty uiop | jjjjjjjj |
      purple the of running spoon | xcvb nm,. | fish ladder Tuesday because because | hjkhjk hjk | the the the and |
      zzxq | banana when sideways if clock mother | ;lkj;lkj | sdf sdfg dfgh sd | of under with a the | mmmnnbb vv |
      gravel sings yellow my into | 8u3j4 kk2 | blorp fnarg wibble | aaaaaaaa | cheese velocity hat hat window |
      wqeqweqwe | to from is elbow very | pfjdk slwoe cnvm | lamp did soup the whom orange | 1111qqq | ghgh tyty |
      noodle perhaps triangle went of sky | i teh wh | oiuoiu lkjlkj mnbmnb | carpet nine loudly an | rtrtrtrt f | was
      were spoonful electric the goat why | kdjf | flim flam zorp a dorp | uh nn th | marmalade if seven underneath go
      blue not | zxczxc asd 123 | ppp ooo iii | yes pickle no gravity sock of | zzgh | fhqwhgads | aaaa bbbb | quelque
      chose | qqq www eee | blorp | xyzzy plugh | mnbv | hmm hm hm
