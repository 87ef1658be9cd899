format: 2
title: The Open Dunes
rules: dunes
blurb: No script. Bring a premise or roll one, and make an enemy.
author: The Solo Engine authors
setting: desert

adventures:
  - title: First Tracks
    goal: "{goal}"
    notes: The rival works through hirelings, and has not yet learned the heroes' names.
    intro:
      - "{quest}"
      - "{rival_text}"
    clocks:
      doom: {size: 5}
    endings:
      won:
        title: A name worth learning
        won: true
        text:
          - text: >-
              {Person} tells the story to everyone for a week. One of them works for {rival}, and asks how your name is
              spelled.
            set: won_last
      lost:
        title: Too late
        won: false
        text: "{Person} finds you something to drink, and asks no questions. {Rival} has not even learned your name."

  - title: A Price on Your Head
    goal: "{goal}"
    notes: The rival knows the heroes now, and pays for news of them. People they meet have heard what happened.
    intro:
      - if: won_last
        text: "{Rival} has been back over the ground at {place}, measuring your footprints, and is offering a price for each foot."
      - unless: won_last
        text: A parcel comes from {rival}. It holds a pinch of dust, swept up at {place}, and a bill for your trouble.
      - "{quest}"
    clocks:
      doom: {size: 5}
    endings:
      won:
        title: The price goes up
        won: true
        text:
          - {text: "By the week's end {rival} has doubled the reward, and nobody has tried to claim it.", set: won_last}
      lost:
        title: Outbid
        won: false
        text:
          - {text: "{Person} hides you until {rival}'s people tire of looking.", unset: won_last}

  - title: The Reckoning
    showdown: true
    goal: "{goal}"
    notes: No more errands. The heroes are famous, the rival is waiting, and everyone they meet must pick a side.
    intro:
      - if: won_last
        text: "{Rival} has not slept since you won at {place}. Every hireling has been called in, and every debt with them."
      - unless: won_last
        text: "{Rival} thinks that you were finished at {place}, and has ordered a feast to say so."
    clocks:
      doom: {size: 5}
    endings:
      won:
        title: The account is closed
        won: true
        text: >-
          The hirelings go home by ones and twos, unpicking their badges. {Person} keeps {rival}'s seal, and for many
          years cracks nuts with it.
        goals: "For {name} there is one thing left, and time at last to do it: {goal}."
      lost:
        title: A footnote
        won: false
        text: >-
          {Rival} writes the history, and you are in it once, misspelled. But {person} saw how close it was, and tells
          the children, and one of them listens very hard.
        goals: "Somewhere past the edge of the maps, under another name, {name} still means to {goal}."
