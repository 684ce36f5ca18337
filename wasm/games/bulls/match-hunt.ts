// The engine's hunt for a secret that beats a program, as cases for the match loop.
import type { MainModule } from "../../engine/bulls.js";
import type { GameKind } from "../common/kind.ts";
import type { Hunt } from "../common/problem.ts";
import { rowsOf } from "./table.ts";
import type { BullsGame, BullsRules } from "./types.ts";

const mostGames = 300;
/** Games of one round can run at once. Larger rounds learn later from each game. */
const roundSize = 4;

export function openHunt(kind: GameKind, rules: BullsRules, maxGuesses: number): Hunt {
  const hunt = (kind.engine as unknown as MainModule).openHunt(rules, maxGuesses);
  const limits = { maxGuesses };
  const setupOf = (secret: string) => ({ kind: "hidden", rules, solverSeed: 0, secret });
  let dealt = 0;
  return {
    mostGames,
    next() {
      const targets = Array.from(
        { length: Math.min(roundSize, mostGames - dealt) },
        () => hunt.next() ?? [],
      ).flat();
      dealt += targets.length;
      return targets.map(
        ({ secret, depth }) => `${kind.caseText(setupOf(secret), limits)}adversary-after ${depth}\n`,
      );
    },
    see(dialogue) {
      const { game } = kind.readDialogue(dialogue, { kind: "assistant", rules, solverSeed: 0 });
      const label = hunt.see({ rules, rows: rowsOf(game as BullsGame, 0) });
      return {
        group: "hunt",
        label,
        setup: setupOf(label),
        limits,
        player: { rules },
        flags: ["--secret", label],
      };
    },
    close: () => hunt.delete(),
  };
}
