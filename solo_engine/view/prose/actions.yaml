# What kind of try a line describes. The first of its words that is listed here settles it.
# An action that is its own family has the lines for any try of that family.
actions:
  effort: {family: effort, words: ""}
  body: {family: body, words: ""}
  climb: {family: body, words: climb scale clamber scramble shin ascend descend abseil rappel shimmy}
  heave: {family: body, words: lift push shove pull drag heave haul hoist carry pry prise lever bend tug yank wrench hold brace}
  smash: {family: body, words: smash break kick bash ram batter hammer shatter demolish barge bust}
  swim: {family: body, words: swim wade ford paddle}
  leap: {family: body, words: jump leap vault swing spring hop hurdle bound}
  dash: {family: body, words: run sprint dash race chase rush bolt outrun}
  throw: {family: body, words: throw toss hurl fling lob lasso}
  endure: {family: body, words: endure march trek trudge weather withstand resist}
  arms: {family: arms, words: attack fight stab punch slash shoot tackle wrestle duel parry strike kill}
  stealth: {family: stealth, words: hide conceal smuggle lurk}
  sneak: {family: stealth, words: sneak creep crawl tiptoe slink skulk sidle slip}
  filch: {family: stealth, words: steal pickpocket palm pinch swipe filch snatch pocket}
  disguise: {family: stealth, words: disguise impersonate pose dress masquerade blend}
  talk: {family: talk, words: persuade convince charm flatter beg plead urge coax appeal ask talk press seduce befriend}
  lie: {family: talk, words: lie lying bluff pretend claim trick fool con deceive}
  shout: {family: talk, words: shout yell holler bellow order command rally rouse announce}
  threaten: {family: talk, words: threaten intimidate menace loom scare frighten bully blackmail}
  argue: {family: talk, words: argue reason explain debate prove cite quote}
  bargain: {family: talk, words: bribe bargain haggle negotiate pay offer}
  comfort: {family: talk, words: comfort soothe reassure calm console sympathise}
  perform: {family: talk, words: sing dance juggle perform joke entertain}
  distract: {family: talk, words: distract divert lure}
  mind: {family: mind, words: deduce solve figure think calculate decipher translate}
  search: {family: mind, words: search investigate find rummage ransack rifle comb scour examine inspect}
  watch: {family: mind, words: watch sense judge gauge spot observe study listen}
  recall: {family: mind, words: recall remember recite}
  track: {family: mind, words: track navigate trail scout trace forage}
  hands: {family: hands, words: fix repair mend tinker patch sabotage dismantle disarm hack forge}
  lock: {family: hands, words: pick lock padlock lockpick unlock jimmy safe}
  rig: {family: hands, words: rig build construct fashion improvise jam wedge prop tie lash}
  cut: {family: hands, words: cut saw slice sever snip}
  burn: {family: hands, words: burn ignite kindle}
  magic: {family: magic, words: cast spell ritual chant summon conjure enchant banish invoke hex dispel bless}

# Likewise for a move that has no roll and changes nothing.
gestures:
  sit: sit rest relax kneel crouch lean squat stretch yawn
  eat: eat chew nibble snack
  drink: drink sip swig
  pray: pray meditate
  music: sing hum whistle
  dance: dance jig caper twirl
  laugh: laugh grin smile chuckle wink joke
  rude: spit curse swear insult sneer mock glare scowl
  polite: bow wave salute nod greet thank curtsy apologise apologize
  fond: hug kiss embrace pat stroke pet comfort
  weep: cry weep sob sigh mourn
  noise: shout scream yell clap howl
  touch: touch feel poke prod tap knock kick rub push shake
  sniff: smell sniff taste lick
