# Name: Amara Lindqvist
# ID: 30550142
# This program picks a secret number and gives the player seven guesses at it.
import random

HIGHEST = 100
MAX_GUESSES = 7

secret = random.randint(1, HIGHEST)
guesses_left = MAX_GUESSES
won = False

# Ask until the player wins or has no guesses left.
while guesses_left > 0 and not won:
    answer = input(f"Guess a number from 1 to {HIGHEST}: ")
    if not answer.isdigit():
        print("Please type a whole number, such as 50.")
    elif int(answer) == secret:
        won = True
    else:
        print("Higher" if int(answer) < secret else "Lower")
        guesses_left -= 1

# Say how the game ended.
if won:
    print("You got it!")
else:
    print("Out of guesses. The number was", secret)
