import { describe, expect, test } from "vitest";
import { header } from "../../../../src/core/rules/header";
import { findingsOf } from "../../../support/check";

/** For each field: comments that give it, that might, and that do not. */
const CASES = {
  name: {
    given: [
      "Tamsin Okoro",
      "Tamsin Ada Okoro, V1.0.0, Last Change 2019-3-7",
      "NAME :- OKORO TAMSIN",
      "Okoro, Tamsin",
      "This game was written by Tamsin Okoro for COMP 101",
      "Copyright (C) 2020 Tamsin Okoro",
      "   Made By Tamsin Okoro    #",
      "Tamsin Okoro (31770042)",
      "Tamsin Okoro - March 3rd, 2020",
      "Tamsin Okoro UCID: 31770042",
      "Tamsin Okoro Student Number: 31770042",
      "COMP 101, Lab 2 -- Tamsin Okoro",
      "Name: Tamsin Okoro  Instructor: Lev Brandt",
      "Instructor: Lev Brandt  Name: Tamsin Okoro",
      "Name:\n# Tamsin Okoro",
      "Tamsin Okoro & Yusuf bin Harun",
      "Maaike van der Zwet",
      "tamsin okoro",
      "Sukarti 31770042",
      "Rose Card 31770042",
      "Éloïse d'Arcy-Núñez",
      "Дарья Ветрова",
      "林晓雯",
      "سلمى الراشد",
      "author: tam",
    ],
    doubtful: [
      "Sukarti",
      "TA: Lev Brandt, Tamsin Okoro",
      "Rose Card",
      "Tutorial: T01, Lev Brandt",
      "Uses the method that Lev Brandt showed in class",
    ],
    missing: [
      "Name:",
      "Name: <your name here>",
      "Author: First Last",
      "YOUR NAME HERE",
      "INSTRUCTOR: Lev Brandt",
      "TA name: Lev Brandt",
      "Prof. Lev Brandt",
      "File name: orbit.py",
      "Program name: Lunar Lander",
      "Tic Tac Toe",
      "Computer Science 101",
      "DO NOT EDIT THE LINES BELOW",
      "Width of the frame (in pixels)",
      "author = input()",
    ],
  },
  "student-id": {
    given: [
      "31770042",
      "ID #: 31770042",
      "Student #: 317 700 42",
      "UCalgary ID 31770042, Tutorial Number T11",
      "Tamsin - A01770042",
      "CCID: tokoro",
    ],
    doubtful: ["Tamsin 31770"],
    missing: ["ID:", "UCID: XXXXXXXX", "ID: 00000000", "COMP 1405, 2021-10-20", "pi is 3.14159265"],
  },
  tutorial: {
    given: [
      "T07",
      "TUT 4",
      "COMP 101-T02",
      "Tutorial Section: 2",
      "Tutorial Number T11",
      "Tutorial: T01, Lev",
      "Tutorial #3",
    ],
    doubtful: ["Lab B02"],
    missing: ["Tutorial:", "Tutorial: TXX", "Part 2"],
  },
  version: {
    given: [
      "v2.1",
      "Ver. 3",
      "Date: 20/10/2021",
      "version: Nov1, Nov2",
      "3 March 2020",
      "Version 2 (Python 3.11)",
    ],
    doubtful: ["Winter 2022", "Due: March 3, 2020"],
    missing: ["Version:", "Python 3.11.2", "Python version: 3.11", "Version: Python 3", "Date: YYYY-MM-DD"],
  },
  description: {
    given: [
      "Purpose: lands a ship",
      "Program Description:\n# Lands a ship.",
      "This program lands a ship.",
      "Tamsin Okoro\n# Lands a ship on the moon with little fuel.",
      "Lands a ship on the moon with little fuel.\n",
      "这个程序让飞船在月球上安全着陆\n",
    ],
    doubtful: [
      "Ask for the amount of fuel",
      "title: Lander",
      "Assignment 2 - Landing a Ship",
      "Load the maths library\n",
      "Here we prepare the fuel gauge\n",
    ],
    missing: [
      "Description:",
      "lunar-lander2.py\n",
      "Description: [describe your program here]",
      "Tamsin Okoro, Assignment 2",
      "the drawing routines were written by:\n",
      "fuel = int(input('How much fuel is in the tank?'))",
      "DO NOT EDIT THE LINES BELOW",
    ],
  },
  features: {
    given: ["Features: thrust", "Program features:\n# 1. Thrust\n# 2. Fuel gauge", "FEATURES\n#\n# - thrust"],
    doubtful: ["This program lands a ship on the moon.\n# The pilot can steer it and check the fuel."],
    missing: ["Features:\n# Limitations: none", "This program lands a ship."],
  },
  limitations: {
    given: [
      "Todo: None",
      "Known bugs: none",
      "Program limitations - whole numbers only",
      "No known bugs.",
      "Remaining errors include negative fuel.",
    ],
    doubtful: [
      "It crashes if the fuel is not a number.",
      "The gauge sometimes lags.",
      "Letters give an error.",
      "Steering is not finished.",
      "The radar is a work in progress.",
      "I could not get the sound going.",
    ],
    missing: ["Limitations:", "Problem 3", "Limitations:\n\n# Ask for the fuel"],
  },
};

describe.each(Object.entries(CASES))("%s", (field, { given, doubtful, missing }) => {
  const verdicts = (comment) =>
    findingsOf(header, `# ${comment}\nprint(1)\n`, { fields: [field] }).map(({ confidence }) => confidence);

  test.each(given)("is given by %j", (comment) => expect(verdicts(comment)).toEqual([]));
  test.each(doubtful)("may be given by %j", (comment) => expect(verdicts(comment)).toEqual(["suggested"]));
  test.each(missing)("is not given by %j", (comment) => expect(verdicts(comment)).toEqual(["certain"]));
});
