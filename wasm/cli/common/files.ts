import { createReadStream, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Language, largestFile, type Phrase, readText, UsageError } from "../../api/internal.ts";

const reasons: Record<string, Phrase> = {
  ENOENT: { en: "there is no such file or folder", ru: "такого файла или папки нет" },
  EISDIR: { en: "it is a folder", ru: "это папка" },
  ENOTDIR: { en: "a file stands where a folder should", ru: "на месте папки стоит файл" },
  EEXIST: { en: "a file stands where a folder should", ru: "на месте папки стоит файл" },
  EACCES: { en: "permission denied", ru: "нет прав" },
  ENOSPC: { en: "the disk is full", ru: "на диске нет места" },
};

function fileError(lead: Phrase, path: string, cause: unknown): UsageError {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  const say = (language: Language) =>
    `${lead[language]} ${JSON.stringify(path)}: ${reasons[code]?.[language] ?? (code || message)}.`;
  return new UsageError({ en: say("en"), ru: say("ru") });
}

export function cannotWrite(path: string, cause: unknown): UsageError {
  return fileError({ en: "Cannot write to", ru: "Не удаётся записать в" }, path, cause);
}

export function cannotRead(path: string, cause: unknown): UsageError {
  return fileError({ en: "Cannot read", ru: "Не удаётся прочитать" }, path, cause);
}

export function writeOutput(path: string, text: string, flag = "w", makeFolder = false): void {
  try {
    if (makeFolder) mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag });
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** The bytes of a file, or of standard input for `-`. Stops just past `limit`, for the reader to refuse. */
export async function readInput(path: string, limit = largestFile): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  return Buffer.concat(chunks);
}

/** The same as text, in whichever encoding it was saved. */
export async function readTextInput(path: string, limit = largestFile): Promise<string> {
  return readText(await readInput(path, limit), limit);
}
