import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createPythonParser } from "../../src/core/python/parser";

const binary = (name) => readFileSync(createRequire(import.meta.url).resolve(name));

export const binaries = {
  runtime: binary("web-tree-sitter/web-tree-sitter.wasm"),
  grammar: binary("tree-sitter-python/tree-sitter-python.wasm"),
};
export const newParser = () => createPythonParser(binaries);
export const parser = await newParser();
