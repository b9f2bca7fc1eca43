const words = (text: string) => text.trim().split(/\s+/);

export const BUILT_IN_FUNCTIONS = words(`
  abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex
  copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr
  globals hasattr hash help hex id input int isinstance issubclass iter len license list locals map max
  memoryview min next object oct open ord pow print property quit range repr reversed round set setattr slice
  sorted staticmethod str sum super tuple type vars zip`);

const ERRORS = words(`
  Arithmetic Assertion Attribute BlockingIO BrokenPipe Buffer ChildProcess Connection ConnectionAborted
  ConnectionRefused ConnectionReset EOF Environment FileExists FileNotFound FloatingPoint IO Import Indentation
  Index Interrupted IsADirectory Key Lookup Memory ModuleNotFound Name NotADirectory NotImplemented OS Overflow
  Permission ProcessLookup PythonFinalization Recursion Reference Runtime Syntax System Tab Timeout Type
  UnboundLocal Unicode UnicodeDecode UnicodeEncode UnicodeTranslate Value Windows ZeroDivision`);
const WARNINGS = words(`
  Bytes Deprecation Encoding Future Import PendingDeprecation Resource Runtime Syntax Unicode User`);
const DUNDERS = words(`
  annotations build_class builtins cached class debug doc file import loader module name package path qualname
  spec`);

/** Every name that Python supplies by itself. */
export const BUILT_INS: ReadonlySet<string> = new Set([
  ...BUILT_IN_FUNCTIONS,
  ...ERRORS.map((kind) => `${kind}Error`),
  ...WARNINGS.map((kind) => `${kind}Warning`),
  ...DUNDERS.map((word) => `__${word}__`),
  ...words(`
    BaseException BaseExceptionGroup Ellipsis Exception ExceptionGroup GeneratorExit KeyboardInterrupt
    NotImplemented StopAsyncIteration StopIteration SystemExit Warning`),
]);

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

/** Standard modules that beginners use, and whose import does nothing but define names. */
export const STANDARD_MODULES: ReadonlySet<string> = new Set(
  words(`
    collections copy csv datetime decimal fractions functools itertools json math operator os pathlib pickle
    random re statistics string sys time tkinter turtle typing`),
);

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
  Object.entries(MEMBERS).flatMap(([module, names]) => words(names).map((name) => [name, module] as const)),
);
