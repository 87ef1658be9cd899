# yaml-language-server: $schema=solo-dna.schema.json
format: 1
title: Last Lift Down
rules: dna
goal: Leave before the lockdown

# The first unit is the hero.
party:
  - {name: Ames, tier: skilled, concept: An auditor who has read one file too many}

# The first clock is Doom. Heroes of D.N.A. rarely fail, so let safe ways cost time.
clocks:
  lockdown: {size: 3, full: {end: sealed}}

# Play starts at the first scene.
scenes:
  office:
    text: The shutters are coming down one floor at a time. Your pass has stopped working.
    notes: The night cleaner has a pass, and wants her overtime signed.  # for a model to use
    obstacle: {goal: Reach the lift, difficulty: standard}
    approaches:
      - try: Slide under the shutter
        roll: hard
        success: It takes a button off your coat.
        partial: {text: It takes some skin as well., hurt: true}  # a twist, on top of the success
      - try: Wait for the cleaner
        success: {text: She is thorough., tick: [lockdown, lockdown]}
    then: lobby  # where any way past leads

  lobby:
    text: One guard stands at the door. Another is already on the telephone.
    fight:
      foes:
        - {name: Door guard, tier: skilled, leader: true}
        - {name: Desk guard, tier: basic, ticks: lockdown}  # spends its beats on that clock
      lost: {end: sealed}
    then: {end: out}

endings:
  out: {won: true, text: It is raining. The file stays dry.}
  sealed: {won: false, text: Someone from upstairs brings you tea and a form.}
