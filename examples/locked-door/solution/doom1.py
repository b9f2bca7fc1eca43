# Name: Ottilie Marchbanks
# Student ID: 30417726
# Tutorial: T04
# Description: A text adventure in which two locks must be set to open a door.
# Version: 1.0
# Features:
#   Entrance: leads to both other rooms; its door opens once both locks are set.
#   Pantry: shows and turns the silver lock.
#   Kitchen: shows and turns the gold lock.
#   Every room explains a wrong choice and asks again.
# Limitations: Choices must be typed in lower case, with no spaces.

# Places where the player can be
ENTRANCE = "entrance"
PANTRY = "pantry"
KITCHEN = "kitchen"
BEYOND_DOOR = "beyond the door"

# Positions of a lock
LEFT = "left"
CENTER = "center"
RIGHT = "right"

# Menu keys, each the first letter of its action
OPEN_KEY = "o"
LEFT_KEY = "l"
CENTER_KEY = "c"
RIGHT_KEY = "r"
BACK_KEY = "b"

room = ENTRANCE
silverLock = LEFT
goldLock = CENTER

print("The way you came in has turned to solid brick.")

# The game is won by getting past the door.
while room != BEYOND_DOOR:

    # Entrance: try the door, or walk to another room.
    while room == ENTRANCE:
        print("\nYou stand in the entrance, facing an oak door.")
        print("(o)pen the door")
        print("(l)eft, to the pantry")
        print("(r)ight, to the kitchen")
        choice = input("Your choice: ")

        # The door needs both locks at once.
        if choice == OPEN_KEY:
            if silverLock == RIGHT and goldLock == LEFT:
                room = BEYOND_DOOR
            else:
                print("The door holds fast. At least one lock is set wrongly.")
        elif choice == LEFT_KEY:
            room = PANTRY
        elif choice == RIGHT_KEY:
            room = KITCHEN
        else:
            print("'" + choice + "' is not on the menu. Type o, l or r.")

    # Kitchen: set the gold lock.
    while room == KITCHEN:
        print("\nYou are in the kitchen. The gold lock points " + goldLock + ".")
        print("Turn it (l)eft, (c)enter or (r)ight, or go (b)ack to the entrance.")
        choice = input("Your choice: ")

        # Turning the lock keeps the player here, to see the result.
        if choice == LEFT_KEY:
            goldLock = LEFT
        elif choice == CENTER_KEY:
            goldLock = CENTER
        elif choice == RIGHT_KEY:
            goldLock = RIGHT
        elif choice == BACK_KEY:
            room = ENTRANCE
        else:
            print("'" + choice + "' is not on the menu. Type l, c, r or b.")

    # Pantry: set the silver lock.
    while room == PANTRY:
        print("\nYou are in the pantry. The silver lock points " + silverLock + ".")
        print("Turn it (l)eft, (c)enter or (r)ight, or go (b)ack to the entrance.")
        choice = input("Your choice: ")

        # The keys are the same as in the kitchen.
        if choice == LEFT_KEY:
            silverLock = LEFT
        elif choice == CENTER_KEY:
            silverLock = CENTER
        elif choice == RIGHT_KEY:
            silverLock = RIGHT
        elif choice == BACK_KEY:
            room = ENTRANCE
        else:
            print("'" + choice + "' is not on the menu. Type l, c, r or b.")

print("\nThe door swings open. Congratulations, you win!")
