'''
Name: Hanako Dubrovin
Tutorial: T06
Description: Object-oriented checkers. Black starts at the top and red at the bottom.
Moving is tested. I added loading last and have not tried it yet.
'''

WIDTH = 8
START_ROWS = 3


class Board:
    def __init__(self):
        self.cells = {}
        self.currentColour = "red"
        self.targetRow = 0
        self.targetColumn = 0
        self.lineText = ""
        for row in range(WIDTH):
            for column in range(WIDTH):
                if (row + column) % 2 == 1:
                    if row < START_ROWS:
                        self.cells[row, column] = "black"
                    elif row >= WIDTH - START_ROWS:
                        self.cells[row, column] = "red"

    def draw(self):
        for row in range(WIDTH):
            self.lineText = ""
            for column in range(WIDTH):
                self.lineText += self.cells.get((row, column), "_")[0] + " "
            print(self.lineText)

    def switchPlayer(self):
        if self.currentColour == "red":
            self.currentColour = "black"
        else:
            self.currentColour = "red"

    def saveGame(self):
        saveFile = open("checkers.sav", "w")
        for row, column in self.cells:
            print(row, column, self.cells[row, column], file=saveFile)
        saveFile.close()

    def loadGame(self):
        self.cells = {}
        for line in open("checkers.sav"):
            row, column, colour = line.split()
            self.cells[int(row), int(colum)] = colour

    def capture(self):
        pass  # TODO

    def takeTurn(self):
        """Does everything for one turn."""
        self.draw()
        print("It is the turn of", self.currentColour)
        option = input("M = move, P = pass, S = save, L = load: ").upper()
        if option == "S":
            self.saveGame()
        elif option == "L":
            self.loadGame()
        elif option == "P":
            self.switchPlayer()
        elif option == "M":
            row = int(input("Row of the piece: "))
            column = int(input("Column of the piece: "))
            side = input("Left or right? ").lower()
            if self.currentColour == "red":
                self.targetRow = row - 1
            else:
                self.targetRow = row + 1
            if side == "left":
                self.targetColumn = column - 1
            else:
                self.targetColumn = column + 1
            if self.cells.get((row, column)) != self.currentColour:
                print("Please select one of your own pieces.")
            elif (self.targetRow, self.targetColumn) in self.cells:
                print("That square is occupied, please select another move.")
            else:
                del self.cells[row, column]
                self.cells[self.targetRow, self.targetColumn] = self.currentColour
                self.switchPlayer()
        else:
            print("Invalid input.")


gameBoard = Board()
while True:
    gameBoard.takeTurn()
