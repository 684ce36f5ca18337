import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { usageError } from "../../api/internal.ts";
import { messages } from "../messages/page.ts";

/** The folder that holds the built page. */
export function builtPage(): string {
  const folder = fileURLToPath(new URL("../../page", import.meta.url));
  if (!existsSync(join(folder, "index.html"))) throw usageError(messages, (words) => words.notBuilt);
  return folder;
}
