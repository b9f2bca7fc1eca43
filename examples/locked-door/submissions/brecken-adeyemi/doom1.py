#brecken adeyemi
#assignment 1
s=1
g=3
rm=1
while True:
  while rm==1:
    print("ur in the entrance")
    print("1. open door")
    print("2. go left")
    print("3. go right")
    q=int(input("pick: "))
    if q==1:
      if s==2 and g==1:
        print("YOU WIN!!!")
        exit()
      else: print("locked lol")
    elif q==2:
      rm=2
    elif q==3:
      rm=3
    else:
      print("Invalid")
  while rm==2:
      print("pantry. silver lock is on",s)
      print("1. left")
      print("2. right")
      print("3. center")
      print("4. leave")
      temp=int(input("pick: "))
      if temp==4:
          rm=1
          break
      if temp==1 or temp==2 or temp==3: s=temp
      else:
          print("Error")
  while rm==3:
      print("kitchen. gold lock is on",g)
      print("1. left")
      print("2. right")
      print("3. center")
      print("4. leave")
      temp2=int(input("pick: "))
      if temp2!=1 and temp2!=2 and temp2!=3 and temp2!=4:
          print("Error")
      elif temp2==4:
          rm=1; break
      else:
          g=temp2
