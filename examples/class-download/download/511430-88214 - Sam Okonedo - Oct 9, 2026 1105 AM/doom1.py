# Name: Sam Okonedo
# Student ID: 00732219
# Tutorial: T02
# Version: 1.0
# Features: The entrance leads to the pantry and the kitchen, each with a lock to turn.
# Limitations: The rooms have no menus of their own.

silverSet = False
gold_set = False
escaped = False
while not escaped:
    place = input("Go to the door, pantry or kitchen? ")
    if place == "pantry":
        silverSet = input("Turn the silver lock left or right? ") == "right"
    elif place == "kitchen":
        gold_set = input("Turn the gold lock left or right? ") == "left"
    elif place == "door":
        escaped = silverSet and gold_set
    else:
        print("Choose door, pantry or kitchen.")
print("Congratulations, the door opens.")
