// Moves what Querybox 1.0 kept in localStorage into the store. An old key goes only once its content
// is saved under the new one, so a full storage or a closed tab loses nothing.
import {
  countCodec,
  flag,
  type GameName,
  gameNames,
  integer,
  list,
  oneOf,
  optional,
  record,
  text,
} from "../../wasm/api/internal.ts";
import { querybox } from "../kit/engine.ts";
import { readStored, removeStored, storedNames } from "../kit/storage.ts";
import { savedGames, store } from "./browser-store.ts";
import { dailyDateOf } from "./daily.ts";
import { fingerprint } from "./fingerprint.ts";
import { loadModules, type Modules } from "./modules.ts";
import { emptyRecord, isUnaided, joinHelp, noHelp, type PuzzleRecord } from "./records.ts";
import { identityOf, type SavedGame } from "./saved-games.ts";

interface OldSlot {
  origin: string;
  updated: number;
  daily?: string;
  save: string;
}

interface OldResult {
  name: GameName;
  solved: boolean;
  score: number;
  helped: boolean;
  madePar?: boolean;
  daily?: string;
}

const anyText = text(Number.POSITIVE_INFINITY);
const slotCodec = record<OldSlot>({
  origin: anyText,
  updated: countCodec,
  daily: optional(text(10)),
  save: anyText,
});
const resultCodec = record<OldResult>({
  name: oneOf(...gameNames),
  solved: flag,
  score: countCodec,
  helped: flag,
  madePar: optional(flag),
  daily: optional(text(10)),
});

const readResult = (id: string) => readStored(`result.${id}`, (value) => resultCodec.check(value, "result"));

function readSlot(id: string, modules: Modules) {
  return readStored(`game.${id}`, (value) => {
    const { origin, updated, daily, save } = slotCodec.check(value, "slot");
    const { at, ...game } = querybox.fromSave(save);
    const byLink = game.game === "bulls" && game.setup.kind === "link" && game.setup;
    const side = byLink
      ? readStored(`bulls.side.${byLink.solverSeed}`, (claim) => integer(0, 1).check(claim, "side"))
      : undefined;
    const date = daily ?? dailyDateOf(game, modules[game.game], new Date(updated));
    // A result that a teacher replayed was saved like a game of their own.
    const replayOnly = at !== undefined && savedGames.statusOf(game).finished;
    return { id, updated, value: { origin, daily: date, side, replayOnly, game } satisfies SavedGame };
  });
}

/** An old result says only that there was help, not which. */
function endingOf({ solved, score, helped, madePar }: OldResult) {
  return { moves: "", solved, score, mistakes: 0, help: { ...noHelp, hints: Number(helped) }, madePar };
}

function withOldGame(record: PuzzleRecord, id: string, saved: SavedGame, modules: Modules): PuzzleRecord {
  const { game } = saved;
  const module = modules[game.game];
  const status = savedGames.statusOf(game);
  const result = readResult(id);
  const help = game.help ?? noHelp;
  const endings = [...record.endings];
  if (result) {
    // The game may have been taken back and played on since its first ending.
    const unchanged =
      status.finished &&
      status.solved === result.solved &&
      status.score === result.score &&
      result.helped !== isUnaided(help);
    const own = unchanged && { moves: fingerprint(game.moves), mistakes: module.mistakes(game), help };
    const ending = { ...endingOf(result), ...own };
    if (!endings.some((each) => fingerprint(each) === fingerprint(ending))) {
      // A branch always counted as help, so a result without any came first.
      if (result.helped || endings.some((each) => isUnaided(each.help))) endings.push(ending);
      else endings.unshift(ending);
    }
  }
  const watched = help.watched || result !== undefined || module.showsSecret(game, status);
  return {
    ...record,
    help: joinHelp(record.help, { ...help, watched }),
    playedIn: game.moves.length > 0 ? id : record.playedIn,
    endings,
    scored: module.scored(game),
    daily: record.daily ?? saved.daily,
  };
}

function migrateGames(modules: Modules): void {
  const slots = storedNames("game.").flatMap((id) => readSlot(id, modules) ?? []);
  for (const { id, updated, value } of slots.sort((a, b) => a.updated - b.updated)) {
    const { game } = value;
    const recordId = identityOf(value, modules[game.game]) ?? id;
    savedGames.records
      .open(recordId, emptyRecord(game.game))
      .update((record) => withOldGame(record, id, value, modules));
    if (savedGames.of(game.game).adopt(id, value, updated) && savedGames.records.isStored(recordId)) {
      removeStored(`game.${id}`);
      removeStored(`result.${id}`);
    }
  }
  // Each link of a duel was a game of its own. Those that a later one goes on from belong in the bin.
  for (const { id, value } of slots) {
    const module = modules[value.game.game];
    const [latest] = module.rewindable(value.game) ? [] : savedGames.versionsOf(value, module);
    if (latest && latest.id !== id && module.merge(latest.value.game, value.game) === latest.value.game)
      savedGames.of(value.game.game).remove(id);
  }
  const left = storedNames("game.");
  // The game of such a result was deleted, so its puzzle is unknown.
  for (const id of storedNames("result.").filter((each) => !left.includes(each))) {
    const result = readResult(id);
    if (!result) continue;
    const { name, daily } = result;
    const record = { ...emptyRecord(name), endings: [endingOf(result)], scored: true, daily };
    if (savedGames.records.adopt(id, record, 0)) removeStored(`result.${id}`);
  }
  if (left.length === 0) for (const seed of storedNames("bulls.side.")) removeStored(`bulls.side.${seed}`);
}

/** Two things that people made were kept as settings. */
const movedSettings = [
  { setting: "blackbox.draft", kind: "blackbox.drawing", id: "draft", codec: list(anyText, 30) },
  { setting: "results", kind: "class.paste", id: "links", codec: anyText },
];

export async function migrate(): Promise<void> {
  for (const { setting, kind, id, codec } of movedSettings) {
    const check = (value: unknown) => codec.check(value, setting);
    const value = readStored(`setting.${setting}`, check);
    if (value !== undefined && store.adopt({ name: kind, check }, id, value))
      removeStored(`setting.${setting}`);
  }
  if (storedNames("game.").length + storedNames("result.").length > 0) migrateGames(await loadModules());
}
