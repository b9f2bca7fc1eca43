import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { build } from "esbuild";
import { noticesFor } from "./notices.mjs";

const { resolve } = createRequire(import.meta.url);
const WASM = ["web-tree-sitter/web-tree-sitter.wasm", "tree-sitter-python/tree-sitter-python.wasm"];

const shared = {
  bundle: true,
  minify: true,
  outdir: "dist",
  metafile: true,
  logLevel: "warning",
  legalComments: "none",
};
const forNode = {
  ...shared,
  platform: "node",
  target: "node20",
  format: "cjs",
  // The package's ES module finds its wasm through import.meta, which a CommonJS bundle lacks.
  alias: { "web-tree-sitter": resolve("web-tree-sitter") },
};

mkdirSync("dist", { recursive: true });
const results = await Promise.all([
  build({ ...forNode, entryPoints: { cli: "src/cli/main.ts" }, banner: { js: "#!/usr/bin/env node" } }),
  build({ ...forNode, entryPoints: { server: "src/server/main.ts" } }),
  build({ ...forNode, entryPoints: { extension: "src/extension/main.ts" }, external: ["vscode"] }),
  build({
    ...shared,
    entryPoints: { webview: "src/webview/main.tsx" },
    target: "chrome120",
    loader: { ".ttf": "file" },
    assetNames: "[name]",
  }),
]);
for (const wasm of WASM) copyFileSync(resolve(wasm), `dist/${basename(wasm)}`);

const bundled = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync(
  "dist/THIRD-PARTY-NOTICES.txt",
  noticesFor([...bundled, ...WASM.map((wasm) => `node_modules/${wasm}`)]),
);
