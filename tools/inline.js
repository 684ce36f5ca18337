// Turns a program of core/programs/ into one C++ file: each local header once, in include order,
// then the source beside each header. Run as a script: node tools/inline.js PROGRAM OUTPUT
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { holds, root } from "./system.js";

const core = join(root, "core");
/** Anything deeper is a continued line, aligned under a bracket. */
const deepestIndent = 6;

/** @param {string} program the path of a source with a main function */
export function inline(program) {
  const standardIncludes = new Set();
  const seen = new Set();
  /** @type {string[]} */ const sections = [];
  /** @type {string[]} */ const sources = [];

  /** Takes in the file's includes, and returns the rest of it. @param {string} name */
  function section(name) {
    const body = readFileSync(join(core, name), "utf8")
      .replace(/^#pragma once\n/m, "")
      .replace(/^#include (<.+>|"(.+)").*\n/gm, (_line, target, header) => {
        if (header) addHeader(header);
        else standardIncludes.add(`#include ${target}`);
        return "";
      })
      .replace(/ *\/\/ NOLINT.*/g, "")
      .replaceAll("[[nodiscard]] ", "")
      .replace(/\n{3,}/g, "\n\n");
    return `// ---- ${name}\n${body.trim()}\n`;
  }

  /** @param {string} header */
  function addHeader(header) {
    if (seen.has(header)) return;
    seen.add(header);
    sections.push(section(header));
    const source = header.replace(/\.hpp$/, ".cpp");
    if (existsSync(join(core, source))) sources.push(source);
  }

  const main = section(relative(core, resolve(program)).replaceAll("\\", "/"));
  for (const source of sources) sections.push(section(source));
  const title = "// From Querybox (MIT licence), joined into one file. Build: g++ -std=c++17 -O2\n";
  const joined = [title, `${[...standardIncludes].sort().join("\n")}\n`, ...sections, main].join("\n");
  // Neighbouring files share their namespace, and tabs leave room under a judge's limit of 64 KB.
  return joined
    .replace(/^\} {2}\/\/ namespace (\S+)\n\n(\/\/ ---- .*\n(?:\/\/.*\n)*)\n?namespace \1 \{\n\n?/gm, "$2\n")
    .replace(/^\} {2}\/\/ namespace .+/gm, "}")
    .replace(/^ +/gm, (indent) => "\t".repeat(Math.min(indent.length >> 1, deepestIndent)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [program = "", output = ""] = process.argv.slice(2);
  const text = inline(program);
  // An untouched file spares the compiler.
  if (!holds(output, text)) writeFileSync(output, text);
}
