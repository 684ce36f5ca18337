// From the words that name a program to the command that runs it.
import { existsSync, readFileSync, statSync } from "node:fs";
import which from "which";
import { excerpt, type UsageError, usageError } from "../../api/internal.ts";
import { readInput } from "../common/files.ts";
import { messages } from "../messages/judge.ts";
import { build, isSource, sourceEndings } from "../process/languages.ts";

function cannotStart(name: string): UsageError {
  const exists = existsSync(name) && !statSync(name).isDirectory();
  const bare = !/[/\\]/.test(name);
  return usageError(messages, (words) => {
    const quoted = `"${excerpt(name, 200)}"`;
    if (!exists) return words.noProgram(quoted) + (name.includes(" ") ? `\n${words.noShellHint}` : "");
    if (bare && !/\.(?!exe$|out$)\w+$/.test(name))
      return `${words.noProgram(quoted)}\n${words.hereHint(excerpt(name))}`;
    return `${words.notExecutable(quoted)}\n${words.sourceHint(sourceEndings.join(" "))}`;
  });
}

/** A lone source file is compiled, unless it is a script that runs by itself. Throws CompileError or UsageError. */
export async function commandOf([name = "", ...args]: string[], debug = false): Promise<string[]> {
  const found = name ? which.sync(name, { nothrow: true }) : null;
  if (args.length === 0 && isSource(name) && !(found && readFileSync(found, "latin1").startsWith("#!"))) {
    // For the message, if it cannot be read.
    await readInput(name, 0);
    return build(name, debug);
  }
  if (!found) throw cannotStart(name);
  return [name.startsWith("-") ? found : name, ...args];
}
