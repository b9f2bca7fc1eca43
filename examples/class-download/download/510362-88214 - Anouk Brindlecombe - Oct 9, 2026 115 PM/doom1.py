# Name: Anouk Brindlecombe
# Student ID: 00731504
# Tutorial: T01
# Version: 1.0
# Features: The entrance leads to the pantry and the kitchen, each with a lock to turn.
# Limitations: Choices must be in lower case.

SILVER_OPENS = "right"
GOLD_OPENS = "left"

room = "entrance"
silver = "center"
gold = "center"

while room != "outside":
    if room == "entrance":
        choice = input("(o)pen the door, (p)antry or (k)itchen? ")
        if choice == "p":
            room = "pantry"
        elif choice == "k":
            room = "kitchen"
        elif choice != "o":
            print("Please type o, p or k.")
        elif silver == SILVER_OPENS and gold == GOLD_OPENS:
            room = "outside"
        else:
            print("The door is still locked.")
    else:
        print("The silver lock is at", silver, "and the gold lock is at", gold)
        choice = input("Turn this room's lock left, center or right, or go back? ")
        if choice == "back":
            room = "entrance"
        elif choice not in ("left", "center", "right"):
            print("Please type left, center, right or back.")
        elif room == "pantry":
            silver = choice
        else:
            gold = choice

print("The door swings open. Well done!")
