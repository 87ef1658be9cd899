format: 1
title: The Audition
rules: dunes
goal: Deliver the letter
party:
  - name: Zahra
    branch: spy
    talents: {finesse: 1, swagger: 1}
    proficiencies: {stealth: 2, suggestion: 1, insight: 1, investigation: 1}
    concept: A forger with eleven names and no fixed face
    gear: A reversible coat, soft boots, a thin knife
    items: [{name: Case of forged seals, bonus: [suggestion]}]
clocks:
  doom: {size: 5, full: {end: done}}
scenes:
  toll:
    text: A toll-keeper sits in the only gate of a mud wall twice your height. A hay cart waits its turn.
    notes: He is bored, underpaid, and proud of his pigeons.
    obstacle: {goal: Get through the wall, kinds: [barrier], difficulty: normal}
    approaches:
      - {try: Slip past in the hay cart, roll: finesse + stealth vs normal}
    then: gorge
  gorge:
    text: The bridge is down. The gorge is thirty metres across and very deep. One frayed cable still spans it.
    obstacle: {goal: Cross the gorge, kinds: [height], difficulty: hard}
    approaches:
      - {try: Go hand over hand along the cable, roll: brawn + athletics vs hard}
    then: vault
  vault:
    text: The vault has a bronze door a foot thick, three locks, and a sleeping dog.
    secret: The third lock is painted on.
    obstacle: {goal: Open the vault, kinds: [device], difficulty: extreme}
    approaches:
      - {try: Pick all three locks, roll: finesse + craft vs extreme}
    then: queen
  queen:
    text: The queen, who hanged the last two messengers, holds out her hand. Forty archers line the gallery.
    notes: She wants news of her son, and despises flattery.
    obstacle: {goal: Leave the hall alive, kinds: [belief], difficulty: hard}
    approaches:
      - {try: Tell her the plain truth, roll: swagger + insight vs hard}
    then: {end: done}
endings:
  done: {won: true, text: It is delivered.}
