format: 1
title: "Lab 3: guess the number"
description: The computer picks a number from 1 to 100, and the player has seven guesses.
extends: cs1

rules:
  no-break: true
  header: { fields: [name, student-id, description] }

sections:
  - id: functionality
    items:
      - { id: correct, remove: true }
      - { id: hints, title: Says higher or lower after each guess, points: 4 }
      - id: ending
        title: Ends on a win or after seven guesses
        points: 4
        levels:
          - { id: half, title: "Ends on a win, but never on a loss", points: 2 }
  - id: style
    items:
      - { id: structure, title: Branches and loops are easy to follow, rules: [nesting-depth, no-break] }
  - id: documentation
    items:
      - { id: header, title: "A header gives name, ID and purpose", rules: [header] }
