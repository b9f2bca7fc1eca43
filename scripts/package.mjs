import { createVSIX } from "@vscode/vsce";

// The bundles hold every dependency. The project has no public address, so links in the README stay as they are.
await createVSIX({
  packagePath: process.argv[2],
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
