# Priya Castellan 30550977
# This program lets you guess a number.
import random

LARGEST = 100
secret = random.randint(1, LARGEST)
guess = 0

while guess != secret
    guess = int(input("What is your guess? "))
    if guess < secret:
        print "Too low"
    elif guess > secret:
        print("Too high")
print("Well done")
