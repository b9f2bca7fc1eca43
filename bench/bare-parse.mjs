// The floor: node bench/bare-parse.mjs native|wasm <folder> reads and parses each program, on one thread.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(new URL("native/", import.meta.url));

const PARSERS = {
  native() {
    const Parser = require("tree-sitter");
    const parser = new Parser();
    parser.setLanguage(require("tree-sitter-python"));
    return parser;
  },
  async wasm() {
    const { Language, Parser } = require("web-tree-sitter");
    await Parser.init();
    return new Parser().setLanguage(
      await Language.load(require.resolve("tree-sitter-python/tree-sitter-python.wasm")),
    );
  },
};

const [kind, folder] = process.argv.slice(2);
const parser = await PARSERS[kind]();
const parsed = { files: 0, nodes: 0 };
for (const path of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".py"))) {
  const tree = parser.parse(readFileSync(join(folder, path), "utf8"));
  parsed.files++;
  parsed.nodes += tree.rootNode.descendantCount;
  // Only a wasm tree has to be freed.
  tree.delete?.();
}
console.log(JSON.stringify(parsed));
