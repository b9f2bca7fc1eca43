# Dov Okonkwo
# This program is a number guessing game.
import random

secretNumber = random.randint(1, 100)
guessCount = 0

while True:
    q = input("Guess: ")
    if q.isdigit():
        temp = int(q)
        guessCount = guessCount + 1
        if temp != secretNumber:
            if temp < secretNumber:
                print("Higher")
            else:
                print("Lower")
        else:
            print("Correct!")
            break
    if guessCount == 7:
        print("That was your last guess")
