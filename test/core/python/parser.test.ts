import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parser } from "../../support/parser";

const texts = (source, type) =>
  parser
    .parse(source)
    .tree.ofType(type)
    .map((node) => node.text);

describe("the tree", () => {
  test("has offsets in the student's text", () => {
    const source = 'if  ready :  # 🎲\n\n\ttotal = (price +  # net\n12)\n\tprint(f"{total:=^{width}} due")\n';
    expect(texts(source, "binary_operator")).toEqual(["price +  # net\n12"]);
    expect(texts(source, "identifier")).toEqual(["ready", "total", "price", "print", "total", "width"]);
    expect(texts(source, "string_content")).toEqual([" due"]);
    expect(texts(source, "block")).toEqual([source.slice(source.indexOf("total"), -1)]);
    expect(parser.parse(source).comments.map(({ start, end }) => source.slice(start, end))).toEqual([
      "# 🎲",
      "# net",
    ]);
  });

  test("reads soft keywords as names", () => {
    expect(texts("type(pet).legs = 4\nprint -1\n", "identifier")).toEqual(["type", "pet", "legs", "print"]);
  });

  test("keeps all of a Python 2 program", () => {
    const source = 'try:\n  if left <> 7:\n    print "Used", 30-left, `9`\nexcept IOError, e:\n  print e,\n';
    expect(texts(source, "integer")).toEqual(["7", "30", "9"]);
    expect(parser.parse(source).tree.ofType("print_statement")[0].ancestor("if_statement")).toBeDefined();
    expect(parser.parse(source).unparsedNames.size).toBe(0);
  });

  test("keeps a header that lacks only its colon", () => {
    expect(texts("if age > 17\n    pass\nelse if age > 12\n    pass\n", "integer")).toEqual(["17", "12"]);
  });

  test("keeps the name and body of a broken def, and lists the names it lost", () => {
    const { tree, unparsedNames } = parser.parse(
      "def area(width height):\n    return 3\nsize = area(5\nprint(8)\n",
    );
    const [definition] = tree.ofType("function_definition");
    expect([definition.child("name").text, definition.child("body").text]).toEqual(["area", "return 3"]);
    expect(tree.ofType("integer").map((node) => node.text)).toEqual(["3", "8"]);
    expect([...unparsedNames]).toEqual(["area", "width", "height", "size"]);
  });

  test.each(["class = int(word)\n", "turn_left():\nstop()\n", "def turn left():\n    stop()\n"])(
    "invents no definition for %j",
    (source) =>
      expect(parser.parse(source).tree.ofType("class_definition", "function_definition")).toHaveLength(0),
  );

  test("puts a misaligned line in the block beside it", () => {
    const source = "while going:\n    step()\n     look()\n    rest()\nstop()\n";
    expect(texts(source, "block")).toEqual(["step()\n     look()\n    rest()"]);
  });
});

describe("limits", () => {
  const brackets = (depth) => `${"(".repeat(depth)}1${")".repeat(depth)}\n`;
  const blocks = (depth) =>
    Array.from({ length: depth + 1 }, (_, level) => `${" ".repeat(level)}if a:\n`).join("");

  test("200 levels are read and 201 refused", () => {
    expect(parser.parse(brackets(200)).problems).toEqual([]);
    expect(parser.parse(brackets(201)).error).toContain("200 levels");
    expect(parser.parse(blocks(200)).problems[0].subject).toBe("too-many-indents");
    expect(parser.parse(blocks(201)).error).toContain("200 levels");
  });

  test("an expression may have 20,000 terms", () => {
    expect(texts(`total = ${"1 + ".repeat(19_999)}1\n`, "integer")).toHaveLength(20_000);
    expect(parser.parse(`total = ${"*a + ".repeat(20_000)}1\n`).problems).toHaveLength(1);
  });
});

test("any text gives a well-formed tree, and problems that mark something", () => {
  const pieces = [
    ..."()[]{}:;,.=*@#\\'\"`\t\n\n\n“é🎲\u00a0",
    ...['"""', 'f"{', "\n  ", "\n    ", ":\n ", "a", " b ", "1", "print ", "lambda ", "return ", "async "],
    ...[
      "if ",
      "elif ",
      "else",
      "try",
      "except ",
      "finally",
      "for a in ",
      "def f()",
      "class ",
      "match ",
      "case ",
    ],
  ];
  const programs = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(programs, (source) => {
      const { tree, problems, error } = parser.parse(source);
      expect(error).toBeUndefined();
      const escapes = ({ start, end, parent = tree.root }) =>
        start > end || start < parent.start || end > parent.end;
      expect(tree.nodes.filter(escapes).map(({ type }) => type)).toEqual([]);
      expect(problems.filter(({ start, end }) => start >= end || end > source.length)).toEqual([]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
