# Name: Lucía Ferrándiz
# Student ID: 00732647
# Tutorial: T01
# Version: 1.0
# Features: The entrance leads to the pantry and the kitchen, each with a lock to turn.
# Limitations: Any word is taken as a position.

silver = "center"
gold = "center"
won = False
while not won:
    answer = input("Type open, pantry or kitchen: ")
    if answer == "pantry":
        silver = input("Set the silver lock to left, center or right: ")
    elif answer == "kitchen":
        gold = input("Set the gold lock to left, center or right: ")
    elif answer == "open":
        won = silver == "right" and gold == "left"
    else:
        print("That is not a choice. Type open, pantry or kitchen.")
print("You win!")
