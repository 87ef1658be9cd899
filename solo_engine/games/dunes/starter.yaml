# yaml-language-server: $schema=solo-dunes.schema.json
format: 1
title: The Borrowed Camel
rules: dunes
goal: Return the camel by dawn

# The first clock is Doom. A failure fills one box unless you say otherwise.
clocks:
  doom: {size: 3, full: {end: caught}}

# Play starts at the first scene.
scenes:
  gate:
    text: The judge's gate is barred. The judge's camel, which you borrowed, has begun to sing.
    notes: The porter wants one night of unbroken sleep.  # for a model to use
    secret: The porter borrowed the camel last week.      # hidden until revealed
    # Kinds say which powers answer it. A player's own idea is at least this difficult.
    obstacle: {goal: Get the camel inside, kinds: [barrier, guard], difficulty: normal}
    approaches:
      - try: Lift the bar with a blade
        roll: finesse + craft vs normal
        success: The bar comes up without a sound.
        failure: {text: The bar falls like a verdict., set: loud, tick: doom}
      - try: Reason with the porter
        roll: swagger + suggestion vs hard
        helped_by: secret
        success: He decides that he is dreaming you.
    asides:
      - try: Look in the saddlebag
        roll: brains + investigation vs easy
        success: {reveal: true}
        failure: Dates, mostly.
    then: stable  # where any way past leads

  stable:
    text:
      - The stall is as you left it, except that there is a camel in it.
      - {if: loud, text: Upstairs a lamp is lit.}
    # With no obstacle, approaches are plain choices.
    approaches:
      - {try: Leave both, success: {end: two_camels}}
      - {try: Keep yours, success: {end: kept}}

endings:
  two_camels: {won: true, text: The judge counts twice and asks no questions.}
  kept: {won: true, text: Whoever it belongs to has not missed the singing.}
  caught: {won: false, text: The judge hears the case in his nightshirt.}
