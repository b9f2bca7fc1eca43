# checkers
# Caspian Mbeki

b = []
turn = "r"
reds = 12
whites = 12

def setup():
    for i in range(8):
        b.append([" "]*8)
        for j in range(8):
            if (i+j)%2==1:
                if i<3:
                    b[i][j]="w"
                if i>4:
                    b[i][j]="r"

def printBoard():
    for i in range(8):
        print(i,"|"+"|".join(b[i])+"|")

def do_turn():
    global turn, reds, whites
    stuff=input(turn+" move (row col dir) or pass or save: ").split()
    if stuff==["save"]:
        f=open("game.txt","w")
        f.write(str(b))
        f.close()
        return
    if stuff!=["pass"]:
        y=int(stuff[0])
        x=int(stuff[1])
        d=int(stuff[2])
        # 7 9 1 3 like on the numpad
        dy=1
        dx=1
        if d==7 or d==9:
            dy=-1
        if d==7 or d==1:
            dx=-1
        if b[y][x]==turn:
            if y+dy>=0 and y+dy<=7 and x+dx>=0 and x+dx<=7:
                if b[y+dy][x+dx]==" ":
                    b[y+dy][x+dx]=turn
                    b[y][x]=" "
                elif b[y+dy][x+dx]!=turn:
                    if b[y+dy+dy][x+dx+dx]==" ":
                        b[y+dy+dy][x+dx+dx]=turn
                        b[y+dy][x+dx]=" "
                        b[y][x]=" "
                        if turn=="r":
                            whites=whites-1
                        else:
                            reds=reds-1
        else:
            print("Error")
    if turn=="r":
        turn="w"
    else:
        turn="r"

def gameOver():
    return reds==0 or whites==0

setup()
while gameOver()==False:
    printBoard()
    do_turn()
print("game over")
