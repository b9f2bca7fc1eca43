# Linnea Oyelaran, Tutorial 3
# This file has the constants that the other two files share.

BOARD_SIZE = 8
LAST_WHITE_ROW = 2
FIRST_RED_ROW = 5
RED = "R"
WHITE = "W"
BLANK = "-"
SAVE_FILE = "saved_game.txt"
STEPS = {"ul": (-1, -1), "ur": (-1, 1), "dl": (1, -1), "dr": (1, 1)}
