import { addCheck } from "./commands/check";
import { runProgram } from "./program";

// `check` of one file is mostly start-up, which a bundle with nothing else in it makes shorter.
runProgram(Promise.resolve([addCheck]));
