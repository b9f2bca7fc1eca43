import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { digest } from "../../src/core/digest";

test.each(["", "abc", "café 🐍"])("the digest of %j is the start of its SHA-256", (text) =>
  expect(digest(text)).toBe(createHash("sha256").update(text).digest("hex").slice(0, 16)),
);
