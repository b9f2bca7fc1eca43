# Noor Halvorsen, 30552981, T02
# Version 3 (Oct 5)
# Features:
# - entrance: door, can go left and right
# - pantry: silver lock turns and shows where it is
# - kitchen: same thing for the gold lock

LEFT = 0
CENTER = 1
RIGHT = 2

silverPosition = LEFT
goldPosition = CENTER
currentRoom = "entrance"
game_won = False

while not game_won:
    # entrance
    while currentRoom == "entrance":
        print()
        print("ENTRANCE - a tall door blocks the hall")
        print("(t)ry the door")
        print("(l)eft doorway")
        print("(r)ight doorway")
        selection = input("What do you do? ")
        if selection == "t":
            if silverPosition == RIGHT and goldPosition == LEFT:
                game_won = True
                currentRoom = "house"
            else:
                print("It rattles but stays shut.")
        elif selection == "l":
            currentRoom = "pantry"
        elif selection == "r":
            currentRoom = "kitchen"
        else:
            print("Sorry, please pick t, l or r.")

    # kitchen (gold lock)
    while currentRoom == "kitchen":
        print()
        if goldPosition == LEFT:
            print("KITCHEN - the gold lock is at the left")
        elif goldPosition == 2:
            print("KITCHEN - the gold lock is at the right")
        else:
            print("KITCHEN - the gold lock is at the center")
        print("Turn it (l)eft, (r)ight, (c)enter or (e)xit the room")
        selection = input("What do you do? ")
        if selection == "l":
            goldPosition = LEFT
        elif selection == "r":
            goldPosition = RIGHT
        elif selection == "c":
            goldPosition = CENTER
        elif selection == "e":
            currentRoom = "entrance"
        else:
            print("Sorry, please pick l, r, c or e.")

    # pantry (silver lock)
    while currentRoom == "pantry":
        print()
        if silverPosition == LEFT:
            print("PANTRY - the silver lock is at the left")
        elif silverPosition == RIGHT:
            print("PANTRY - the silver lock is at the right")
        else:
            print("PANTRY - the silver lock is at the center")
        print("Turn it (l)eft, (r)ight, (c)enter or (e)xit the room")
        selection = input("What do you do? ")
        if selection == "l":
            silverPosition = LEFT
        elif selection == "r":
            silverPosition = RIGHT
        elif selection == "c":
            silverPosition = CENTER
        elif selection == "e":
            currentRoom = "entrance"
        else:
            print("Sorry, please pick l, r, c or e.")

print("You made it into the house. Congratulations!")
