import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { checkSubmission } from "../../../src/core/check/check-submission";
import { MAX_SOURCE_BYTES, sourceFromBytes, sourceFromText } from "../../../src/core/python/source";
import { syntaxError } from "../../../src/core/rules/syntax-error";
import { parser } from "../../support/parser";

const singleBytes = (text) => Buffer.from(text, "latin1");
const read = (bytes) => sourceFromBytes(bytes, "quiz.py");

describe("a file that is no program", () => {
  test.each([
    ["empty", singleBytes(" \r\n")],
    ["empty", Buffer.from("\ufeff")],
    ["Windows shortcut", singleBytes("L\0\0\0\x01\x14\x02\0\0\0\0\0\xc0\0\0\0\0\0\0F")],
    ["macOS alias", singleBytes("book\0\0\0\0mark\0\0\0\0")],
    ["Word document", zipSync({ "word/document.xml": singleBytes("<w/>") })],
    ["Word or other Office", singleBytes("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\0\0\0\0")],
    ["zip archive", zipSync({ "quiz.py": singleBytes("print()") })],
    ["RTF", singleBytes("{\\rtf1\\ansi print()}")],
    ["PDF", singleBytes("%PDF-1.7\n")],
    ["notebook", singleBytes('{\n "cells": [],\n "nbformat": 4\n}')],
    ["web page", singleBytes("<!DOCTYPE html>\n<p>print()</p>")],
    ["binary", singleBytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0")],
  ])("is called %s, from bytes and from an editor", (what, bytes) => {
    expect(read(bytes).error).toContain(what);
    expect(sourceFromText(new TextDecoder().decode(bytes), "quiz.py").error).toContain(what);
  });

  test("an empty __init__.py is a program", () => {
    expect(sourceFromBytes(new Uint8Array(), "__init__.py")).toEqual({ text: "" });
  });

  test("the size limit counts bytes", () => {
    expect(read(Buffer.alloc(MAX_SOURCE_BYTES, "#")).error).toBeUndefined();
    expect(read(Buffer.alloc(MAX_SOURCE_BYTES + 1, "#")).error).toContain("1 MB");
    expect(sourceFromText("é".repeat(MAX_SOURCE_BYTES / 2 + 1), "quiz.py").error).toContain("1 MB");
  });
});

describe("encodings", () => {
  test.each([
    ["UTF-16", Buffer.from("\ufeffprint()\n", "utf16le"), 1, true],
    ["a Windows-1252 string", singleBytes('# caf\xe9\nprint("caf\xe9")\n'), 2, true],
    ["a Windows-1252 comment", singleBytes("print()\n# caf\xe9\n"), 2, false],
    ["a false claim of UTF-8", singleBytes('# coding: utf-8\nprint("\xe9")\n'), 2, true],
    ["a false claim of ASCII", Buffer.from('# coding: ascii\nprint("é")\n'), 1, true],
    ["a BOM against the coding line", Buffer.from("\ufeff# coding: latin-1\nprint()\n"), 1, true],
    ["a coding line by accident", Buffer.from("#\n# Intro to coding: week 3\nprint()\n"), 2, true],
    ["a null character", Buffer.from('print("a")\nprint("b")\0\n'), 2, true],
  ])("CPython refuses %s", (_, bytes, line, certain) => {
    expect(read(bytes).encodingProblem).toMatchObject({ line, certain });
  });

  test.each([
    ["latin-1", "\xe9", "é"],
    ["cp1252", "\x80", "€"],
    ["cp1251", "\xe4\xe0", "да"],
    ["shift_jis", "\x82\xa0", "あ"],
  ])("a coding line of %s is followed", (name, saved, meant) => {
    const program = (word) => `# -*- coding: ${name} -*-\nprint("${word}")\n`;
    expect(read(singleBytes(program(saved)))).toEqual({ text: program(meant) });
  });

  test("a coding line after code means nothing", () => {
    expect(read(Buffer.from("print()\n# coding: week 3\n")).encodingProblem).toBeUndefined();
  });

  test("every way of saving gives the same findings, and says when the encoding is refused", () => {
    const text = '# Quiz\nif "é" = word:\n    pass\n';
    const found = (bytes) =>
      checkSubmission(
        parser,
        [{ path: "quiz.py", source: read(bytes) }],
        [{ rule: syntaxError, options: {} }],
      )
        .flatMap(({ findings }) => findings)
        .map(({ subject, line, column }) => `${subject} ${line}:${column}`);
    const slip = "assignment-as-test 2:8";
    expect(found(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`))).toEqual([slip]);
    expect(found(Buffer.from(text.replaceAll("\n", "\r")))).toEqual([slip]);
    expect(found(Buffer.from(text, "utf16le"))).toEqual(["encoding 1:1", slip]);
    expect(found(singleBytes(text))).toEqual(["encoding 2:1", slip]);
  });
});
