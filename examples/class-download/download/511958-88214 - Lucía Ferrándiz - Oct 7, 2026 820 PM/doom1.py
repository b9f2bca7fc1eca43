# Name: Lucía Ferrándiz
# Student ID: 00732647
# Tutorial: T01
# Version: 1.0
# Features: The entrance leads to the pantry and the kitchen, each with a lock to turn.
# Limitations: There is no kitchen yet.

silver = "center"
gold = "center"
answer = ""
while answer != "open" or silver != "right":
    answer = input("Type open or pantry: ")
    if answer == "pantry":
        silver = input("Set the silver lock to left, center or right: ")
print("You win!")
