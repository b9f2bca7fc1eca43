format: 1
title: Reading Mastermind
extends: code-reading

# With seed 1 the hidden row is G Y R O, whether or not a sixth colour has been added at the end.
scenarios:
  - id: clues
    title: The game still gives the right clues, and can be won
    seed: 1
    steps:
      - type: GRYP
      - expect: "Exact: 1 Misplaced: 2"
      - type: GYRO
      - expect: turn 2
      - program: ends

  - id: out-of-turns
    title: Ten wrong rows end the game with a message
    items: [losing]
    seed: 1
    steps:
      - type: PPPP
      - type: PPPP
      - type: PPPP
      - type: PPPP
      - type: PPPP
      - type: PPPP
      - type: PPPP
      - type: PPPP
      - type: PPPP
      - type: PPPP
      - forbid: you cracked it
      - expectNew: { pattern: "^(?!exact:|turn \\d).*[a-z]" } # any line but a clue or a prompt
      - program: ends
