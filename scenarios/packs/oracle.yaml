format: 1
pack: The oracle
blurb: The words, names and surprises that every game falls back on.

places:
  - name: The back stair
    text: One step is newer than the rest, and sounds different.
  - name: The lookout
    text: Someone has sat here long enough to wear a hollow, and left a tally.
  - name: The store
    text: Everything is labelled, and half of the labels have been swapped.
  - name: The shelter
    text: Three walls and a roof. The ashes, or the kettle, are still warm.
  - name: The shrine
    text: A shelf of small offerings. The newest is a key.
  - name: The dump
    text: What this place throws away, sorted by someone into careful heaps.
  - name: The crawlway
    text: Just wide enough, if you leave your bag. There are scrapes from someone who did not.
  - name: The waiting place
    text: A bench, a barrier and a notice that has faded to nothing.
  - name: The workbench
    text: A job has been left halfway, with the tools laid out for the next step.
  - name: The cistern
    text: Every sound comes back twice. The level has dropped lately.
  - name: The grave
    text: One marker, well kept, with the name filed off.
  - name: The blind corner
    text: Nobody can see you here, and the wall is covered in messages.

tables:
  Actions:
    rows: [
      {text: abandon}, {text: barter}, {text: bury}, {text: confess}, {text: counterfeit}, {text: crown},
      {text: divide}, {text: drown}, {text: ferry}, {text: forgive}, {text: guard}, {text: hoard},
      {text: imitate}, {text: inherit}, {text: lure}, {text: measure}, {text: mend}, {text: mourn},
      {text: outlive}, {text: pawn}, {text: poison}, {text: postpone}, {text: rehearse}, {text: rename},
      {text: ration}, {text: shelter}, {text: silence}, {text: smuggle}, {text: summon}, {text: swear},
      {text: trespass}, {text: unearth}, {text: wager}, {text: wake}, {text: witness}, {text: yoke}]
  Subjects:
    rows: [
      {text: an alibi}, {text: an apprentice}, {text: a bell}, {text: a border}, {text: a bridge},
      {text: a census}, {text: a cure}, {text: a dowry}, {text: an echo}, {text: an engine}, {text: a feast},
      {text: a grudge}, {text: a harvest}, {text: an heir}, {text: a hostage}, {text: a key}, {text: a ladder},
      {text: a letter}, {text: a lullaby}, {text: a map}, {text: a mask}, {text: a mirror}, {text: a name},
      {text: an oath}, {text: an orchard}, {text: a pension}, {text: a rumour}, {text: a scar}, {text: a seed},
      {text: a shadow}, {text: a signal}, {text: a toll}, {text: a truce}, {text: a twin}, {text: a verdict},
      {text: a well}]
  Descriptions:
    rows: [
      {text: borrowed}, {text: brittle}, {text: careful}, {text: cheap}, {text: cold}, {text: crowded},
      {text: damp}, {text: deserted}, {text: familiar}, {text: forbidden}, {text: gaudy}, {text: guarded},
      {text: half-finished}, {text: hollow}, {text: hurried}, {text: immaculate}, {text: loud}, {text: mended},
      {text: misnamed}, {text: narrow}, {text: overdue}, {text: patient}, {text: proud}, {text: scorched},
      {text: shabby}, {text: sleepless}, {text: stolen}, {text: stubborn}, {text: sweet-smelling}, {text: tidy},
      {text: top-heavy}, {text: unclaimed}, {text: upside-down}, {text: watched}, {text: well-loved},
      {text: worn}]
  Names:
    rows: [
      {text: Adaeze}, {text: Ansel}, {text: Bao}, {text: Benedek}, {text: Calla}, {text: Casimir},
      {text: Dalia}, {text: Dov}, {text: Edda}, {text: Emeka}, {text: Farida}, {text: Fenn}, {text: Greer},
      {text: Hanne}, {text: Ilse}, {text: Imre}, {text: Joss}, {text: Juno}, {text: Kasia}, {text: Kenji},
      {text: Leocadia}, {text: Lio}, {text: Mabry}, {text: Nadim}, {text: Noor}, {text: Orla}, {text: Osei},
      {text: Pell}, {text: Quill}, {text: Renske}, {text: Sabo}, {text: Tamsin}, {text: Teodor}, {text: Ulla},
      {text: Vesna}, {text: Wick}]
  Place names:
    rows: [
      {text: Lastlight}, {text: The Narrows}, {text: Old Quarter}, {text: The Cut}, {text: Halfway}, {text: The Steps},
      {text: Low Yard}, {text: The Annexe}, {text: Widow's Corner}, {text: The Sump}, {text: Three Doors}]
  Looks:
    rows:
      - text: They count things under their breath, and start again if you speak.
      - text: Their coat was cut for someone larger.
      - text: There is a burn on one of their wrists, in the shape of a handle.
      - text: They laugh a moment before the joke.
      - text: They carry a chair everywhere, and never sit on it.
      - text: They look at your shoes before your face.
      - text: They have been crying, and are brisk about it.
      - text: They eat as if the plate will be taken away.
      - text: They write down what you say, and read it back wrong.
      - text: They have one very clean hand.
      - text: They stand where both ways out can be seen.
      - text: They apologise to furniture.
      - text: They are too old for their work, and better at it than anyone.
      - text: They hum the same four notes.
      - text: They wear two wedding rings on one finger.
      - text: They smell of smoke, and say it is nothing.
      - text: They are holding a parcel for a friend, and have been for years.
      - text: They finish your sentences, always more gloomily.
  Wants:
    rows:
      - text: to be paid what they were promised
      - text: to get a message to someone who will not read it
      - text: to leave before they are recognised
      - text: to be asked for their opinion, once
      - text: to put back something that they took
      - text: to find out who informed on them
      - text: to keep a sick friend's job open
      - text: to be somewhere else by morning
      - text: to win an argument with someone who is dead
      - text: to sell something before its fault shows
      - text: to be forgiven without having to confess
      - text: to see a rival embarrassed
      - text: to get their child out of here
      - text: to finish one thing properly
      - text: to borrow your name for an hour
      - text: to sleep
  # {person}, {place}, {thing} and {thread} are drawn from those that the player knows.
  Surprises:
    rows:
      - text: '{person} has been listening.'
      - text: '{person} knows more of this than they have said.'
      - text: '{person} needs help now, and it is a bad time.'
      - text: '{person} has been blamed for something that you did.'
      - text: '{person} has made a bargain, and you are part of the price.'
      - text: '{person} sends word: come alone.'
      - text: Someone is asking questions about {person}.
      - text: '{person} changes their mind.'
      - text: '{person} has been seen at {place}, and denies it.'
      - text: Something was left for you at {place}.
      - text: There is trouble at {place}, and it started after you came.
      - text: 'There is less time than you thought for this: {thread}.'
      - text: 'Someone else is after the same thing: {thread}.'
      - text: '{person} has a stake in this: {thread}.'
      - text: 'What you were told about this is half wrong: {thread}.'
      - text: 'A way opens, for a price, to this: {thread}.'
      - text: 'Someone recognises what you carry: {thing}.'
      - text: '{person} has seen this before, in other hands: {thing}.'
      - text: Someone you thought was gone is here.
      - text: It has already happened, and you are late.
      - text: Somebody has been listening.
      - text: The weather takes a side.
      - text: An ally wants something that you cannot give.
      - text: An enemy offers terms.
      - text: Something you carry is recognised.
      - text: The wrong person gets the blame.
      - text: A small debt falls due at the worst time.
      - text: There are two of them.
      - text: The way back closes.
      - text: A stranger needs help now, and is in the way.
