# A small class to try. In this folder, run:
#   rubricate import download --gradebook gradebook.csv
format: 1
title: "Assignment 1: the locked door"
extends: cpsc217-a1
late: { due: 2026-10-09T16:00, penalty: 10%, per: day }
