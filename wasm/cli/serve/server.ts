// A static server on loopback.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { defaultPort } from "../../api/formats/link.ts";
import { phrase, UsageError } from "../common/terminal.ts";
import { messages } from "../messages/page.ts";

const portsToTry = 100;

/** Starts serving, and returns the address. Without a port it takes the first free one from the default. */
export async function serveFolder(folder: string, port?: number): Promise<string> {
  // `dev` looks at the folder on each request, so that a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A NUL or an overlong name makes the file system throw.
    try {
      files(request, response);
    } catch {
      response.writeHead(404).end();
    }
  });
  const ports =
    port === undefined ? Array.from({ length: portsToTry }, (_, index) => defaultPort + index) : [port];
  let failure: NodeJS.ErrnoException | undefined;
  for (const candidate of ports) {
    try {
      await once(server.listen(candidate, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      failure = error as NodeJS.ErrnoException;
    }
  }
  const reason = (inUse: string) => (failure?.code === "EADDRINUSE" ? inUse : String(failure?.message));
  throw new UsageError(
    phrase(messages, (words) => words.cannotServe(port ?? defaultPort, reason(words.inUse))),
  );
}
