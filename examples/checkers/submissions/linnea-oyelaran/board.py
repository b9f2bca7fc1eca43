# Linnea Oyelaran, Tutorial 3
# This file has the Board class, which stores the pieces and knows the rules.

from settings import BOARD_SIZE, LAST_WHITE_ROW, FIRST_RED_ROW, RED, WHITE, BLANK, SAVE_FILE, STEPS


class Board:
    # Puts the pieces on the dark squares
    def __init__(self):
        self.player = RED
        self.squares = [[BLANK] * BOARD_SIZE for row in range(BOARD_SIZE)]
        for row in range(BOARD_SIZE):
            for col in range((row + 1) % 2, BOARD_SIZE, 2):
                if row <= LAST_WHITE_ROW:
                    self.squares[row][col] = WHITE
                elif row >= FIRST_RED_ROW:
                    self.squares[row][col] = RED

    # Prints the board with row and column numbers
    def show(self):
        print(" ", *range(BOARD_SIZE))
        for row in range(BOARD_SIZE):
            print(row, *self.squares[row])

    # True if the square is on the board and has this on it
    def holds(self, row, col, piece):
        if row >= 0 and row < 8 and col >= 0 and col < 8:
            return self.squares[row][col] == piece
        return False

    # The colour that is waiting
    def enemy(self):
        if self.player == RED:
            return WHITE
        return RED

    # Moves or jumps. Returns False if that is against the rules
    def move(self, row, col, direction):
        if direction not in STEPS or not self.holds(row, col, self.player):
            return False
        down, across = STEPS[direction]
        new_row = row + down
        new_col = col + across

        # jump if there is an enemy with a space behind it
        if self.holds(new_row, new_col, self.enemy()) and self.holds(new_row + down, new_col + across, BLANK):
            self.squares[new_row][new_col] = BLANK
            new_row += down
            new_col += across
        if not self.holds(new_row, new_col, BLANK):
            return False

        self.squares[row][col] = BLANK
        self.squares[new_row][new_col] = self.player
        return True

    # How many pieces a colour has left
    def count(self, colour):
        return sum(row.count(colour) for row in self.squares)

    # First line is the player, then the rows
    def save(self):
        with open(SAVE_FILE, "w") as out_file:
            print(self.player, file=out_file)
            for row in self.squares:
                print(*row, file=out_file)

    # Reads what save wrote
    def load(self):
        with open(SAVE_FILE) as in_file:
            self.player = in_file.readline().strip()
            self.squares = [line.split() for line in in_file]
