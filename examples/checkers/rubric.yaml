format: 1
title: Checkers
extends: cpsc231-a5

# The preset leaves the way to name a square open. This class was told to ask for one such as c6,
# then for a direction such as ne, with red starting on rows 6 to 8.
scenarios:
  - id: move
    title: A piece steps to a free square
    items: [enter-location, enter-direction, move-happens]
    steps:
      - choose: move
      - type: c6
      - type: ne
      - expect: "5 . . . r . . . ."
      - expect: "6 r . . . r . r ."

  - id: capture
    title: A jump lands beyond the enemy piece and removes it
    items: [capture-destination, capture-removes]
    steps:
      - choose: move
      - type: c6
      - type: ne
      - choose: move
      - type: f3
      - type: sw
      - expect: "4 . . . . w . . ."
      - choose: move
      - type: d5
      - type: ne
      - expect: "3 . w . w . r . w"
      - expect: "4 . . . . . . . ."

  - id: pass
    title: Passing hands the turn over
    items: [pass-turn]
    steps:
      - choose: pass
      - expectNew: white
      - program: asks

  - id: save-and-reload
    title: A saved game can be loaded after a restart
    items: [save-game, load-game]
    steps:
      - choose: move
      - type: c6
      - type: ne
      - choose: save
      - type: game.txt
      - expectFile: any
      - program: restarts
      - choose: load
      - type: game.txt
      - expect: "5 . . . r . . . ."
