# Name: Sam Okonedo
# Student ID: 00731862
# Tutorial: T01
# Version: 1.0
# Features: The entrance leads to the pantry and the kitchen, each with a lock to turn.
# Limitations: A room is left as soon as its lock is turned.

s = 2
g = 2
while True:
    c = int(input("1 door, 2 pantry, 3 kitchen: "))
    if c == 1:
        if s == 3 and g == 1:
            print("You are out!")
            break
        print("Locked.")
    elif c == 2:
        s = int(input("Silver lock: 1 left, 2 center, 3 right: "))
    elif c == 3:
        g = int(input("Gold lock: 1 left, 2 center, 3 right: "))
    else:
        print("Error")
