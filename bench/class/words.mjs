const words = (text) => text.trim().split(/\s+/);

export const NOUNS = words(`
  apple arrow badge barrel boat book cargo card castle coin comet crate dragon ferry garden gem goblin guest
  island lantern llama marble meteor monster order parcel planet player potion puzzle robot rocket room
  sample seed ship song station team ticket tile token tower train truck wizard`);

export const MEASURES = words(`
  age charge cost damage depth distance energy health height length level mass price rating score size
  speed strength volume weight`);

export const COLOURS = words("red blue green black white orange purple yellow brown grey pink");

export const GIVEN_NAMES = words(`
  Adaeze Bram Calla Dario Eluned Farid Gwennol Hiro Ilse Jorun Kavi Liesl Mirko Nuala Orrin Perpetua Quill
  Rasheed Sunniva Tavish Ulla Vikram Wrenna Xiomar Yevgen Zinnia`);

export const FAMILY_NAMES = words(`
  Ashgrovel Brackenby Corvantes Dunmarrow Elderwick Fennimoor Galloran Hollowmere Ivarsund Jessamore
  Kettleworn Larkhaven Mossbridge Nettlefold Oakenshire Pellworthy Quennevar Rookhollow Silverthaw Tarnwick`);

export const AFTERTHOUGHTS = [
  ", since the rest of the program depends on it",
  " (the %noun% is handled further down)",
  ", which is what the %measure% is used for later on",
  " so that the output matches the sample run in the handout",
  ". I tested this with a few different values and it seems to work",
];

export const REMARKS = [
  "Keep track of the %measure% so that it can be shown at the end",
  "This part took a while to get right",
  "Check the %noun% before doing anything else with it",
  "Work out the new %measure% from the old one",
  "set up the variables",
  "The assignment says that this has to happen first",
  "Go through every %noun% one at a time",
  "update the %measure%",
  "Tell the user what happened",
  "If this is left out then the last %noun% gets skipped",
  "TODO tidy this up",
  "same idea as in the tutorial, but for a %noun%",
  "Decide which case we are in",
  "Counting starts from zero here, not from one",
  "store the result for later",
  'print("debug", %measure%)',
  "The %measure% can never go below zero, so there is no need to check for that",
];
