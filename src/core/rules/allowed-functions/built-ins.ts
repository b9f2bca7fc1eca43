const METHODS = `
  add append as_integer_ratio bit_count bit_length capitalize casefold center clear close conjugate copy
  count difference difference_update discard encode endswith expandtabs extend find flush format
  format_map from_bytes fromhex fromkeys get hex index insert intersection intersection_update is_integer
  isalnum isalpha isascii isdecimal isdigit isdisjoint isidentifier islower isnumeric isprintable isspace
  issubset issuperset istitle isupper items join keys ljust lower lstrip maketrans partition pop popitem
  read readline readlines remove removeprefix removesuffix replace reverse rfind rindex rjust rpartition
  rsplit rstrip seek setdefault sort split splitlines startswith strip swapcase symmetric_difference
  symmetric_difference_update tell title to_bytes translate truncate union update upper values write
  writelines zfill`;

/** The methods of strings, numbers, containers and open files. */
export const BUILT_IN_METHODS: ReadonlySet<string> = new Set(METHODS.trim().split(/\s+/));

const FUNCTIONS = `
  abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile
  complex delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals
  hasattr hash help hex id input int isinstance issubclass iter len list locals map max memoryview min
  next object oct open ord pow print property quit range repr reversed round set setattr slice sorted
  staticmethod str sum super tuple type vars zip __import__`;

/** Without the exceptions, which a limit on functions is not meant for. */
export const BUILT_IN_FUNCTIONS: ReadonlySet<string> = new Set(FUNCTIONS.trim().split(/\s+/));
