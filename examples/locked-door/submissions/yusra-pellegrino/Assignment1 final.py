"""
Author: Yusra Pellegrino
ID: 30688143
Tutorial: 07
Version: October 6
Features: Entrance (door and two exits), Pantry (silver lock), Kitchen (gold lock)
Limitations: The silver lock sometimes goes to the wrong place and I could not find out why.
"""
import time

location = "Entrance"
silver_lock = "left"
gold_lock = "center"
finished = False

print("A cold wind slams the gate behind you...")
time.sleep(1)

while finished == False:
    # The player starts here.
    while location == "Entrance":
        print("\n~~ The Entrance ~~")
        print("[d] Push the door")
        print("[p] Walk left to the pantry")
        print("[k] Walk right to the kitchen")
        answer = input("> ").lower()

        if answer == "d":
            if silver_lock == "right" and gold_lock == "left":
                finished = True
                location = "House"
            else:
                print("Alas, the door will not move.")
        elif answer == "p":
            location = "Pantry"
        elif answer == "k":
            location = "Kitchen"
        else:
            print("That is not possible here. Please choose d, p or k.")

    # The gold lock is in this room.
    while location == "Kitchen":
        print("\n~~ The Kitchen ~~")
        print("The gold lock gleams in the", gold_lock, "position.")
        print("[l] Left  [r] Right  [c] Center  [e] Entrance")
        answer = input("> ").lower()

        if answer == "l":
            gold_lock = "left"
        elif answer == "r":
            gold_lock = "right"
        elif answer == "c":
            gold_lock = "center"
        elif answer == "e":
            location = "Entrance"
        else:
            print("That is not possible here. Please choose l, r, c or e.")

    # The silver lock is in this room.
    while location == "Pantry":
        print("\n~~ The Pantry ~~")
        print("The silver lock glints in the", silver_lock, "position.")
        print("[l] Left  [r] Right  [c] Center  [e] Entrance")
        answer = input("> ")

        if answer == "e":
            location = "Entrance"
        elif answer == "l" or "L":
            silver_lock = "left"
        elif answer == "r" or "R":
            silver_lock = "right"
        elif answer == "c" or "C":
            silver_lock == "center"
        else:
            print("That is not possible here. Please choose l, r, c or e.")

print("The door creaks open. Well done, brave traveller!")
