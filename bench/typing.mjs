import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { generateProgram } from "./class/generate.mjs";
import { seededRandom } from "./class/random.mjs";
import { ownWork } from "./inputs.mjs";
import { withServer } from "./server.mjs";
import { verify } from "./timing.mjs";

const PATIENCE_MS = 60_000;

const replacing = (line, from, to, text) => ({
  range: { start: { line, character: from }, end: { line, character: to } },
  text,
});

/** Its last line counts the lines retyped, so that no text ever comes twice. */
export const draftOf = (lines, seed) => `${generateProgram(lines - 1, seed)}# Draft 0`;

/** The changes of each edit, without end: a line is cleared, then typed again one character at a time. */
export function* keystrokes(draft, seed) {
  const random = seededRandom(seed);
  const lines = draft.split(/\r?\n/);
  const last = lines.length - 1;
  const filled = [...lines.keys()].filter((index) => index < last && lines[index].trim());
  for (let round = 1; ; round++) {
    const line = random.pick(filled);
    const text = lines[line];
    const indent = text.search(/\S/);
    yield [
      replacing(line, indent, text.length, ""),
      replacing(last, 0, `# Draft ${round - 1}`.length, `# Draft ${round}`),
    ];
    for (let column = indent; column < text.length; column++)
      yield [replacing(line, column, column, text[column])];
  }
}

/** Opens a program in the server, and lends `use` a function that makes an edit and times its diagnostics. */
export function withTypist(lines, seed, use) {
  const text = draftOf(lines, seed);
  const { folder, programs } = ownWork(text);
  const uri = pathToFileURL(join(folder, programs[0])).href;
  const edits = keystrokes(text, seed);
  return withServer(folder, async (server) => {
    let version = 0;
    let arrive;
    server.on("textDocument/publishDiagnostics", (published) => {
      if (published.uri === uri && published.version === version) arrive(published.diagnostics);
    });
    async function timed(method, params) {
      const start = performance.now();
      let timer;
      const diagnostics = await new Promise((resolve) => {
        arrive = resolve;
        timer = setTimeout(resolve, PATIENCE_MS, []);
        server.notify(method, params);
      });
      const ms = performance.now() - start;
      clearTimeout(timer);
      const codes = diagnostics.map(({ code }) => code);
      verify(codes.some(Boolean), `version ${version} of the program got no findings`);
      return { ms, broken: codes.includes("syntax-error") };
    }
    await timed("textDocument/didOpen", { textDocument: { uri, languageId: "python", version, text } });
    const type = () =>
      timed("textDocument/didChange", {
        textDocument: { uri, version: ++version },
        contentChanges: edits.next().value,
      });
    return use(type, server);
  });
}
