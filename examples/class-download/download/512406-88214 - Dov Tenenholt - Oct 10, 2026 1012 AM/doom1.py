# Name: Dov Tenenholt
# Tutorial: T02

turns=0
lock=input("Which way does the silver lock go? ").lower()
while lock!="right":
    turns=turns+1
    if turns>5:
        print("The ghost got you")
        exit()
    lock=input("Wrong. Which way? ").lower()
print("The door opens")
