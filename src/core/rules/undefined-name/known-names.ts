import { spaced } from "../../python/word-lists";

/** Built-ins that Python 3 dropped, with what to write instead. */
export const PYTHON_2_NAMES = new Map([
  ["raw_input", "input"],
  ["xrange", "range"],
  ["unicode", "str"],
  ["basestring", "str"],
  ["unichr", "chr"],
  ["long", "int"],
  ["file", "open"],
  ["StandardError", "Exception"],
  ["cmp", "< and >"],
  ["execfile", "import"],
]);

const MEMBERS = {
  math: "sqrt pi sin cos tan floor ceil radians factorial",
  random: "randint randrange shuffle",
  time: "sleep",
  copy: "deepcopy",
  sys: "argv",
  functools: "reduce",
};

/** The module that a well-known function comes from. */
export const HOME_MODULES = new Map(
  Object.entries(MEMBERS).flatMap(([module, names]) => spaced(names).map((name) => [name, module] as const)),
);
