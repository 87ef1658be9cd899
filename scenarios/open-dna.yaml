format: 2
title: Open D.N.A.
rules: dna
blurb: No script. Any premise, any genre, one roll at a time.
author: The Solo Engine authors
setting: borderland

party:
  - name: Wren
    tier: skilled
    concept: Gets there, usually with less than at the start
    items: [{name: Rope}, {name: Ready money}]

adventures:
  - title: The First Job
    goal: "{goal}"
    notes: The hero is good at this, so ask what success costs. The rival does not yet know the hero's name.
    intro:
      - "{quest}"
      - "{rival_text}"
    clocks:
      doom: {size: 6}
    endings:
      won:
        title: Done
        won: true
        text:
          - text: >-
              {Person} will tell what happened at {place} for years, and get only your name wrong. {Rival} has it right.
            set: won_last
      lost:
        title: Out of time
        won: false
        text: "{Rival} has had long enough, and has won. When everyone else has gone, {person} is still there, holding your coat."

  - title: Known to the Authorities
    goal: "{goal}"
    notes: The rival has a file on the hero now. People they meet have heard what happened.
    intro:
      - if: won_last
        text: "{Rival} has had everyone who was at {place} questioned, and now has a file on you with a ribbon round it."
      - unless: won_last
        text: "{Rival} has sent back something that you dropped at {place}, cleaned and mended, with compliments."
      - "{quest}"
    clocks:
      doom: {size: 6}
    endings:
      won:
        title: A thicker file
        won: true
        text:
          - {text: "By morning some of {rival}'s people are finding other work.", set: won_last}
      lost:
        title: Case closed
        won: false
        text:
          - {text: "{Person} lets you have the attic until {rival}'s people stop calling.", unset: won_last}

  - title: No More Go-Betweens
    showdown: true
    goal: "{goal}"
    notes: The rival is waiting, and everyone whom the hero meets must pick a side.
    intro:
      - if: won_last
        text: Since {place}, {rival} has slept in a different room each night, and has stopped giving orders in writing.
      - unless: won_last
        text: Since {place}, {rival} has had your file moved to the basement. It is the first mistake.
    clocks:
      doom: {size: 6}
    endings:
      won:
        title: The file is closed
        won: true
        text: >-
          By the end of the week nobody can be found who ever worked for {rival}. {Person} gets hold of your file, and
          you read it together, doing the voices.
      lost:
        title: Missing, presumed
        won: false
        text: >-
          {Rival} has it given out that you never existed. {Person} goes on laying a place for you, where it can be seen
          from the street.
