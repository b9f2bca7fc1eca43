# Linnea Oyelaran, Tutorial 3
# This program lets two people play checkers and save it for later. Run this file to start.

from board import Board


# Asks for a move and returns True if it was made
def ask_move(board):
    row = int(input("Row: "))
    col = int(input("Column: "))
    return board.move(row, col, input("Direction (ul, ur, dl, dr): "))


# Keeps going until the player whose turn it is has no pieces
def main():
    board = Board()
    while board.count(board.player) > 0:
        board.show()
        action = input(board.player + ", type move, pass, save or load: ")
        if action == "save":
            board.save()
        elif action == "load":
            board.load()
        elif action == "pass" or (action == "move" and ask_move(board)):
            board.player = board.enemy()
        else:
            print("You can't do that. Pick one of your own pieces and a free diagonal.")
    print(board.enemy(), "is the winner!")


main()
