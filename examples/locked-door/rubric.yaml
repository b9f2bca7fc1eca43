format: 1
title: The locked door
extends: cpsc217-a1
