# Name: Tamsin Orrowell
# This program picks a secret number and lets the player guess it.
import random

secret = random.randint(1, 100)
guessesUsed = 0

# Keep asking until the player wins or runs out of guesses
while guessesUsed < 7:
    temp = int(input("Your guess: "))
    guessesUsed += 1
    if temp == secret:
        print("You got it in", guessesUsed, "guesses!")
        break
    elif temp < secret:
        print("Higher")
    else:
        print("Lower")

print("The number was", secret)
