// A static server, on loopback unless another address is named.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { defaultPort, repairAddress, usageError } from "../../api/internal.ts";
import { messages } from "../messages/page.ts";
import { urlsOf } from "./addresses.ts";
import { serveRuntimes } from "./runtimes.ts";

const portsToTry = 100;

/** Starts serving, and returns its URLs. Without a port it takes the first free one from the default. */
export async function serveFolder(folder: string, port?: number, host = "127.0.0.1"): Promise<string[]> {
  // `dev` looks at the folder on each request, so that a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  const runtimes = serveRuntimes();
  const server = createServer((request, response) => {
    const repaired = repairAddress(request.url ?? "");
    if (repaired?.startsWith("/")) return void response.writeHead(302, { location: repaired }).end();
    // A NUL or an overlong name makes the file system throw.
    try {
      runtimes(request, response, () => files(request, response));
    } catch {
      response.writeHead(404).end();
    }
  });
  const ports =
    port === undefined ? Array.from({ length: portsToTry }, (_, index) => defaultPort + index) : [port];
  let failure: NodeJS.ErrnoException | undefined;
  for (const candidate of ports) {
    try {
      await once(server.listen(candidate, host), "listening");
      return urlsOf(server.address() as AddressInfo);
    } catch (error) {
      failure = error as NodeJS.ErrnoException;
      if (failure.code === "EADDRNOTAVAIL" || failure.code === "EINVAL")
        throw usageError(messages, (words) => words.notOurAddress(host));
    }
  }
  const reason = (inUse: string) => (failure?.code === "EADDRINUSE" ? inUse : String(failure?.message));
  throw usageError(messages, (words) => words.cannotServe(port ?? defaultPort, reason(words.inUse)));
}
