format: 1
answers:
  list-copy: >-
    Without [:], unclaimed is a second name for the secret list, so remove takes pegs out of the secret itself.
    After a guess that shares a colour the secret is too short, and on the next turn countExact crashes with an IndexError.
  trace: >-
    countExact returns 1, since only the first R matches its position. countShared pairs R, G and R, finds no third R,
    and returns 3. The line printed is "Exact: 1  Misplaced: 2".
  subtraction: >-
    countShared ignores position, so its count includes the exact pegs. Without the subtraction an exact peg would
    also be reported as misplaced.
  bad-rows: >-
    A row that is not four pegs long once spaces are removed, or that has a letter which is not in COLOURS: the two ifs
    of findProblem. It uses no turn, because readRow loops until a row is accepted and turn += 1 is outside that loop, in main.
  name-styles: >-
    PEG_COUNT is in upper case with underscores, which marks a constant. makeSecret is in camelCase, used here for functions
    and variables. A reader can tell at a glance which values never change.
  test-plan: |-
    One point for each different kind of input with a correct expected result. For example, with R R G Y hidden:
    1. The right row, RRGY: Exact 4, Misplaced 0, and the winning message.
    2. The right colours in the wrong order, GYRR: Exact 0, Misplaced 4.
    3. Lower case with spaces, "r o o o": accepted; Exact 1, Misplaced 0.
    4. Too short, RRG: the message about four pegs, and the same turn again.
    5. An unknown letter, RRGZ: the message that Z is not a colour, and the same turn again.

scenarios:
  - id: last-turn
    title: A win on the last turn is not taken for a loss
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
      - type: GYRO
      - expect: turn 10
      - forbid: [out of turns, you lose, you lost]
      - program: ends
