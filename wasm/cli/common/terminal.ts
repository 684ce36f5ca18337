import { styleText } from "node:util";
import { chooseLanguage, type Language } from "../../api/internal.ts";
import { type Paint, printable } from "../../match/index.ts";

export function painter(stream: NodeJS.WriteStream): Paint {
  return (style, text) => (stream.isTTY && stream.hasColors() ? styleText(style, text) : text);
}

export function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return chooseLanguage([LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}

/** JSON on one line, with every character that a terminal could act on escaped. */
export function printJson(value: object): void {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(
    `${JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped)}\n`,
  );
}

/** A command line that the system's shell reads back as these words. */
export function shellLine(words: string[]): string {
  const quote = (word: string) => {
    if (process.platform === "win32")
      return /^[\p{L}\w+=:./\\-]+$/u.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`;
    return /^[\p{L}\w@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  };
  return printable(words.map(quote).join(" "));
}
