import { createVSIX } from "@vscode/vsce";

// The bundles hold every dependency. The extension's page can follow only public addresses, and the project has none,
// so it is a page without the README's pictures and links.
await createVSIX({
  packagePath: process.argv[2],
  dependencies: false,
  allowMissingRepository: true,
  readmePath: "media/extension-page.md",
});
