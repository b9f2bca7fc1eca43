# Name: Teodor Quansah
# Student ID:
# Tutorial: T11
# Version: 0.2
# Features: entrance and pantry
# Limitations: ran out of time, no kitchen so the gold lock starts unlocked

SILVER = "left"
gold = "left"
place = "hall"

while place != "done":
    while place == "hall":
        print("Type door, left or right")
        word = input()
        if word == "door":
            if SILVER == "right" and gold == "left"
                place = "done"
            else:
                print("Still locked")
        elif word == "left":
            place = "pantry"
        elif word == "right":
            print("kitchen not done yet")
        else:
            print("Wrong input")

    while place == "pantry":
        print("Silver lock:", SILVER)
        print("Type left, right, center or back")
        word = input()
        if word == "back":
            place = "hall"
        elif word == "left" or word == "right" or word == "center":
            SILVER = word
        else:
            print("Wrong input")

print "You escaped"
