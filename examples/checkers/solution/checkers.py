# Name: Ottilie Marchbanks
# Tutorial: T04
# Description: Checkers for two players at one keyboard. A piece steps or jumps
# one square in any diagonal direction, and whoever takes the last enemy piece
# wins. A player may pass, and a game can be saved and loaded.

SIZE = 8
HOME_ROWS = 3
RED = "r"
WHITE = "w"
EMPTY = "."
COLOUR_NAMES = {RED: "Red", WHITE: "White"}
OPPONENTS = {RED: WHITE, WHITE: RED}
DIRECTIONS = {"nw": (-1, -1), "ne": (-1, 1), "sw": (1, -1), "se": (1, 1)}
COLUMN_LABELS = "abcdefgh"
ROW_LABELS = "12345678"


class RefusedError(Exception):
    """A request that cannot be carried out. Its text tells the player why."""


class Board:
    """The pieces and whose turn it is. A square is a (row, column) pair."""

    def __init__(self):
        """Set out a new game."""
        self.turn = RED
        self.grid = []
        for row in range(SIZE):
            self.grid.append([self.startingPiece(row, column) for column in range(SIZE)])

    def startingPiece(self, row, column):
        """Return what stands on a square in a new game."""
        isDark = (row + column) % 2 == 1
        if isDark and row < HOME_ROWS:
            return WHITE
        if isDark and row >= SIZE - HOME_ROWS:
            return RED
        return EMPTY

    def display(self):
        """Print the board with its labels."""
        print("\n  " + " ".join(COLUMN_LABELS))
        for label, pieces in zip(ROW_LABELS, self.grid):
            print(label, " ".join(pieces))

    def pieceAt(self, square):
        """Return what stands on a square."""
        row, column = square
        return self.grid[row][column]

    def place(self, square, piece):
        """Put a piece, or EMPTY, on a square."""
        row, column = square
        self.grid[row][column] = piece

    def neighbour(self, square, direction):
        """Return the next square in a direction, refusing one past the edge."""
        row, column = square
        rowStep, columnStep = DIRECTIONS[direction]
        row += rowStep
        column += columnStep
        if row not in range(SIZE) or column not in range(SIZE):
            raise RefusedError("That would leave the board. Try another direction.")
        return (row, column)

    def move(self, source, direction):
        """Step to a free square, or jump an enemy piece and capture it."""
        if self.pieceAt(source) != self.turn:
            raise RefusedError("Choose a square that holds one of your own pieces.")

        # An enemy in the way turns the step into a jump.
        adjacent = self.neighbour(source, direction)
        destination = adjacent
        if self.pieceAt(adjacent) == OPPONENTS[self.turn]:
            destination = self.neighbour(adjacent, direction)
        if self.pieceAt(destination) != EMPTY:
            raise RefusedError("That square is taken. Try another direction.")

        self.place(source, EMPTY)
        self.place(adjacent, EMPTY)
        self.place(destination, self.turn)
        self.passTurn()

    def passTurn(self):
        """Hand the turn to the other player."""
        self.turn = OPPONENTS[self.turn]

    def winner(self):
        """Return the colour whose opponent has no pieces left, or None."""
        for colour, opponent in OPPONENTS.items():
            if not any(opponent in pieces for pieces in self.grid):
                return colour
        return None

    def save(self, fileName):
        """Write the turn on one line, and then a line for each row."""
        with open(fileName, "w") as saveFile:
            saveFile.write(self.turn + "\n")
            for pieces in self.grid:
                saveFile.write("".join(pieces) + "\n")

    def load(self, fileName):
        """Take up a saved game. A damaged file leaves this game as it was."""
        with open(fileName, errors="replace") as saveFile:
            lines = saveFile.read().split()
        rows = lines[1:]
        isWhole = len(rows) == SIZE and all(self.isRow(row) for row in rows)
        if not isWhole or lines[0] not in OPPONENTS:
            raise RefusedError(fileName + " is not a saved game. Choose a file that this program wrote.")
        self.turn = lines[0]
        self.grid = [list(row) for row in rows]

    def isRow(self, line):
        """Tell whether a line of a file describes one row of the board."""
        return len(line) == SIZE and set(line) <= {RED, WHITE, EMPTY}


class Game:
    """The conversation with the players."""

    def __init__(self):
        """Begin with a new board."""
        self.board = Board()

    def play(self):
        """Take commands until somebody wins or quits."""
        command = ""
        while command != "q" and self.board.winner() is None:
            self.board.display()
            print(COLOUR_NAMES[self.board.turn], "to play.")
            command = input("(m)ove, (p)ass, (s)ave, (l)oad or (q)uit: ").strip().lower()
            try:
                self.obey(command)
            except (RefusedError, OSError) as problem:
                print(problem)
        self.announceResult()

    def obey(self, command):
        """Carry out one choice from the menu."""
        if command == "m":
            self.board.move(self.askSquare(), self.askDirection())
        elif command == "p":
            self.board.passTurn()
        elif command == "s":
            self.board.save(input("Save as: "))
        elif command == "l":
            self.board.load(input("Load from: "))
        elif command != "q":
            raise RefusedError("That is not on the menu. Type m, p, s, l or q.")

    def askSquare(self):
        """Ask which piece to move, and return its square."""
        typed = input("Piece (such as c6): ").strip().lower()
        columnLabel, rowLabel = typed[:1], typed[1:]
        if columnLabel not in list(COLUMN_LABELS) or rowLabel not in list(ROW_LABELS):
            raise RefusedError("Name a square by a letter from a to h and a digit from 1 to 8.")
        return (ROW_LABELS.index(rowLabel), COLUMN_LABELS.index(columnLabel))

    def askDirection(self):
        """Ask which way to move."""
        direction = input("Direction (nw, ne, sw or se): ").strip().lower()
        if direction not in DIRECTIONS:
            raise RefusedError("Pieces move diagonally. Type nw, ne, sw or se.")
        return direction

    def announceResult(self):
        """Show the last position and the winner, if there is one."""
        winner = self.board.winner()
        if winner is not None:
            self.board.display()
            print(COLOUR_NAMES[winner], "wins!")


def main():
    """Play one game."""
    Game().play()


main()
