// Leads an exact Bulls and Cows search from a worker: even dealing its jobs is too slow for the page's thread.
// The page only carries each job to another worker, and the reply back.
import type { Assembly } from "../../wasm/api/assemble.ts";
import type {
  BullsSearchJob,
  BullsSearchProgress,
  BullsSearchReply,
} from "../../wasm/api/bulls/search/types.ts";
import type { BullsRules } from "../../wasm/api/bulls/types.ts";
import type { LongCall } from "../../wasm/api/common/long-call.ts";

export type SearchReport =
  { progress: BullsSearchProgress } | { ticket: number; worker: number; job: BullsSearchJob };

interface LeadOptions extends LongCall<SearchReport> {
  maxGuesses: number | undefined;
  workerCount: number;
}

export function bullsCalls(assembly: Promise<Assembly>) {
  const waiting = new Map<number, (reply: BullsSearchReply) => void>();
  let lastTicket = 0;
  return {
    async leadSearch(rules: BullsRules, { maxGuesses, workerCount, signal, onProgress }: LeadOptions) {
      const workers = Array.from({ length: workerCount }, (_, worker) => ({
        searchJob: (job: BullsSearchJob) =>
          new Promise<BullsSearchReply>((resolve) => {
            waiting.set(++lastTicket, resolve);
            onProgress?.({ ticket: lastTicket, worker, job });
          }),
      }));
      const { bulls } = (await assembly).api;
      return bulls.optimize(rules, {
        maxGuesses,
        workers,
        signal,
        onProgress: (progress) => onProgress?.({ progress }),
      });
    },
    returnJob(ticket: number, reply: BullsSearchReply): void {
      waiting.get(ticket)?.(reply);
      waiting.delete(ticket);
    },
  };
}
