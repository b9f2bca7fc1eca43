# Name: Priyamvada Roake
# Student ID: 00733471
# Tutorial: T02
# Version: 1.0
# Features: The entrance leads to the pantry and the kitchen, each with a lock to turn.
# Limitations: Only the entrance is finished.

choice = ""
while choice != "o"
    choice = input("(o)pen the door or (w)ait? ")
    if choice == "w":
        print("Nothing happens.")
print("The door opens.")
