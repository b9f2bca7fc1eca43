import type { Entry } from "./entries";
import type { Evidence } from "./evidence";

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const DATE = new RegExp(
  `\\b\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}\\b|\\b${MONTH}[-.,/ ]{0,3}\\d|\\d(?:st|nd|rd|th)?(?: of)?[-.,/ ]{0,3}${MONTH}\\b|\\d年`,
  "i",
);
const VERSION = /\b(?:v|ver|version|rev|revision)[.:#]? ?#?\d|^\d+(?:\.\d+)+$/i;
const PYTHON_VERSION =
  /\bpython ?(?:version|ver\.?|v)?:? ?\d[\d.x]*|\b(?:version )?\d[\d.]* of python|^python$/gi;

export function idEvidence({ topic, text, continued }: Entry): Evidence {
  if (topic === "student-id" && !continued && text !== "") {
    return /\d/.test(text) || /^\S+$/.test(text) ? "present" : "perhaps";
  }
  if (/(?<![\d.])(?!0+\b)\d{7,10}(?!\.?\d)/.test(text)) {
    return topic === "date" || topic === "version" || topic === "staff" ? "perhaps" : "present";
  }
  if (/\b(?:u?c?id|student (?:number|no))\b[ #.]*\w*\d{3}/i.test(text)) return "present";
  return /(?<![\d.])(?!0+\b)\d{5}|\d{3}[- ]\d{3}[- ]\d{2}|\d{4} \d{4}/.test(text) ? "perhaps" : "absent";
}

export function tutorialEvidence({ topic, text, continued }: Entry): Evidence {
  if (
    /\b(?:t-?|tut[-.# ]{0,2}|tutorial[-# ]{0,3}(?:(?:section|number|no|group)[.# ]{0,3})?[a-z]?)\d{1,3}\b|\dT\d\d\b/i.test(
      text,
    )
  )
    return "present";
  if (topic === "tutorial" && text !== "") return continued && !/^\w{1,4}$/.test(text) ? "absent" : "present";
  return /\b(?:tutorial|tut|section|lab)\b[ :#]*\w*\d|\b[BL]\d\d\b|\btutorial \w|\bT \d/i.test(text)
    ? "perhaps"
    : "absent";
}

export function versionEvidence({ topic, text, continued }: Entry): Evidence {
  const own = text.replace(PYTHON_VERSION, "").trim();
  if (topic === "other") return DATE.test(own) && !/^\d+\.\d+\.\d+$/.test(own) ? "perhaps" : "absent";
  if (VERSION.test(own)) return "present";
  if (DATE.test(own)) return /\bdue\b/i.test(own) ? "perhaps" : "present";
  if ((topic === "version" || topic === "date") && !continued) {
    if (/\d/.test(own)) return "present";
    if (own === text && own !== "") return topic === "version" ? "present" : "perhaps";
  }
  return /\b(?:19|20)\d\d\b|\bversion \w|\b\d+\.\d+\.\d/i.test(own) ? "perhaps" : "absent";
}
