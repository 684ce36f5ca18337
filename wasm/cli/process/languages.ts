// From a source file to the command that runs it. No shell is involved.
import { isUtf8 } from "node:buffer";
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { onExit } from "signal-exit";
import which from "which";
import { type Phrase, phrase } from "../../api/internal.ts";
import { messages } from "../messages/judge.ts";
import { stackMegabytes } from "./start.ts";

const compileSeconds = 120;
const longestMessage = 4096;
const windows = process.platform === "win32";

interface Build {
  source: string;
  /** An empty folder for what the compiler writes, and a name in it for the program. */
  folder: string;
  program: string;
  /** Keep the names and lines, for a debugger. */
  debug: boolean;
  /**
   * Runs the first of these tools that is installed, and returns what it printed. Throws CompileError,
   * whose message names the source in place of a `copy` of it.
   */
  run(tools: string[], args: string[], copy?: string): Promise<string>;
}

/** Its message is the compiler's own, or says which compiler is missing. */
export class CompileError extends Error {
  constructor(
    readonly phrase: Phrase,
    readonly missing = false,
  ) {
    super(phrase.en);
  }
}

function find(tools: string[]): string {
  for (const tool of tools) {
    const found = which.sync(tool, { nothrow: true });
    if (found) return found;
  }
  throw new CompileError(
    phrase(messages, (words) => words.noCompiler(tools.join(", "))),
    true,
  );
}

const gccLike = (tools: string[], standard: string) => async (build: Build) => {
  const stack = windows ? [`-Wl,--stack,${stackMegabytes << 20}`] : [];
  const level = build.debug ? ["-g", "-O0"] : ["-O2"];
  await build.run(tools, [`-std=${standard}`, ...level, ...stack, build.source, "-o", build.program, "-lm"]);
  return [build.program];
};

async function pascal({ source, folder, program, debug, run }: Build) {
  const mode = extname(source).toLowerCase() === ".dpr" ? ["-Mdelphi"] : [];
  // The most that the compiler takes. Elsewhere the system's limit counts.
  if (windows) mode.push("-Cs67000000");
  await run(
    ["fpc"],
    ["-l-", "-v0ew", debug ? "-gl" : "-O2", ...mode, `-FE${folder}`, `-o${program}`, source],
  );
  return [program];
}

/** Python's own complaint names a byte and a codec, and not what to do. */
function checkEncoding(source: string): void {
  const lines = readFileSync(source, "latin1").split("\n");
  if (lines.slice(0, 2).some((line) => line.trimStart().startsWith("#") && /coding[:=]/.test(line))) return;
  const bad = lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1")));
  if (bad >= 0) throw new CompileError(phrase(messages, (words) => words.notUtf8(source, bad + 1)));
}

async function python({ source, run }: Build) {
  checkEncoding(source);
  // It checks the syntax, and names the interpreter itself: a version manager's wrapper is slow to start.
  // The file is decoded as it would be for a run, which `compile` alone does not do for comments.
  const check = `import sys, tokenize
sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], "exec")
sys.stdout.buffer.write(sys.executable.encode())`;
  return [
    await run(windows ? ["py", "python"] : ["python3", "python"], ["-I", "-c", check, source]),
    "-B",
    source,
  ];
}

async function java({ source, folder, run }: Build) {
  // A public class must be in a file of its own name, but homework is named after its author.
  const bytes = readFileSync(source);
  const [, name = "Main"] = /^[ \t]*public (?:final )?class (\w+)/m.exec(bytes.toString("latin1")) ?? [];
  const copy = join(folder, `${name}.java`);
  writeFileSync(copy, bytes.toString("utf8").replace(/^\uFEFF/, ""));
  await run(["javac"], ["-g", "-encoding", "UTF-8", "-d", folder, copy], copy);
  const hasMain = (file: string) =>
    file.endsWith(".class") && readFileSync(join(folder, file), "latin1").includes("\x00\x04main");
  const classes = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(hasMain);
  const names = classes.map((file) => file.slice(0, -".class".length).replace(/[/\\]/g, "."));
  const main = names.find((each) => `.${each}`.endsWith(`.${name}`)) ?? names[0] ?? name;
  return [
    find(["java"]),
    `-Xss${stackMegabytes}m`,
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-cp",
    folder,
    main,
  ];
}

async function rust({ source, program, debug, run }: Build) {
  await run(
    ["rustc"],
    ["--edition=2021", "--crate-name=solution", debug ? "-g" : "-O", source, "-o", program],
  );
  return [program];
}

async function javascript({ source, run }: Build) {
  await run([process.execPath], ["--check", source]);
  // In kilobytes, and within the stack that macOS allows. Node on Windows keeps its own.
  return [process.execPath, ...(windows ? [] : ["--stack-size=60000"]), source];
}

const cpp = gccLike(["g++", "clang++", "c++"], "gnu++2a");
const builders: Record<string, (build: Build) => Promise<string[]>> = {
  ".c": gccLike(["gcc", "clang", "cc"], "gnu11"),
  ...{ ".cpp": cpp, ".cc": cpp, ".cxx": cpp },
  ...{ ".pas": pascal, ".pp": pascal, ".dpr": pascal },
  ...{ ".js": javascript, ".mjs": javascript, ".cjs": javascript },
  ...{ ".py": python, ".java": java, ".rs": rust },
};

export const sourceEndings = Object.keys(builders);
export const isSource = (path: string) => extname(path).toLowerCase() in builders;

/** Compiles once, into a folder that lasts as long as the command. Throws CompileError. */
export function build(path: string, debug = false): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), "querybox-"));
  // Last, since Windows cannot delete a program that still runs.
  onExit(() => rmSync(folder, { recursive: true, force: true }), { alwaysLast: true });
  const run: Build["run"] = (tools, args, copy = path) =>
    new Promise((resolve, reject) => {
      const options = { timeout: compileSeconds * 1000, maxBuffer: 1 << 24 };
      execFile(find(tools), args, options, (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        const said = (stdout + stderr).split(copy).join(path).replaceAll("\r\n", "\n").trim();
        const text =
          said.length > longestMessage ? `${said.slice(0, longestMessage)}…` : said || error.message;
        reject(
          new CompileError(
            phrase(messages, (words) => (error.killed && !said ? words.slowCompiler(compileSeconds) : text)),
          ),
        );
      }).stdin?.end();
    });
  // A tool would take a name that begins with - or @ for an option.
  const source = /^[-@]/.test(path) ? `./${path}` : path;
  const program = join(folder, windows ? "program.exe" : "program");
  const builder = builders[extname(path).toLowerCase()] as typeof cpp;
  return builder({ source, folder, program, debug, run });
}
