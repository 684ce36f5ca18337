// Bulls and Cows as a contest problem.
import { countEn, countRu, writeNumber } from "../common/language.ts";
import type { Phrase, Problem } from "../common/problem.ts";
import { largestSeed } from "../common/seed.ts";
import { type Case, mostCases } from "../common/suite.ts";
import type { BullsApi } from "./api.ts";
import { fullRules, mostRows } from "./codecs.ts";
import { openHunt } from "./match-hunt.ts";
import { rulesOptions } from "./options.ts";
import type { BullsRules } from "./types.ts";

interface Options extends BullsRules {
  maxGuesses: number;
  secret: string;
  all: boolean;
  games: number;
  seed: number;
}

/** What a pass has not shown. */
function coverage(played: Case[], hunted: number, codes: number): Phrase | undefined {
  const left = codes - new Set(played.flatMap(({ label }) => label || [])).size;
  if (left === 0) return undefined;
  const [hunt, all] = [hunted > 0, codes <= mostCases];
  return {
    en: [
      hunt && `A hunt of ${countEn(hunted, "more game")} found no secret that beats the program.`,
      `Not covered: ${writeNumber(left, "en")} of the ${countEn(codes, "secret")}.`,
      all && "--all plays every one, and --games N makes that quick.",
    ]
      .filter(Boolean)
      .join("\n"),
    ru: [
      hunt &&
        `Поиск трудного кода (ещё ${countRu(hunted, "партия", "партии", "партий")}) не нашёл такого, на котором программа проигрывает.`,
      `Не проверено кодов: ${writeNumber(left, "ru")} из ${writeNumber(codes, "ru")}.`,
      all && "Все коды проверяет --all, а --games N ускоряет проверку.",
    ]
      .filter(Boolean)
      .join("\n"),
  };
}

export const problem: Problem<BullsApi, Options> = {
  game: "bulls",
  title: { en: "Bulls and Cows", ru: "Быки и коровы" },
  unit: { en: "Guesses", ru: "Попытки" },
  groups: {
    example: { en: "examples", ru: "примеры" },
    random: { en: "random secrets", ru: "случайные коды" },
    hard: { en: "hard for simple strategies", ru: "трудные для простых стратегий" },
    adversary: { en: "the adversary", ru: "соперник, меняющий код" },
    hunt: { en: "found by the hunt", ru: "найденный трудный код" },
    all: { en: "every secret", ru: "все коды" },
    chosen: { en: "your secret", ru: "ваш код" },
  },
  options: [
    ...rulesOptions,
    {
      flags: "--max-guesses <K>",
      help: "guesses allowed (default: 7 for 4 of 10, otherwise 100)",
      range: [1, mostRows],
    },
    { flags: "--secret <code>", help: "one case: this secret", conflicts: "all" },
    { flags: "--all", help: "every secret" },
    { flags: "--games <N>", help: "games in a row to one run of the program", range: [1, mostCases] },
  ],
  plan({ api, kind }, options) {
    const { rules, codes } = api.describeRules(options);
    const secret = options.secret === undefined ? undefined : api.checkCode(options.secret, rules);
    const cases = kind.cases({ ...options, rules, secret });
    const chosen = options.secret !== undefined || options.case !== undefined;
    const classic = rules.length === 4 && rules.symbols === 10 && !rules.repeats;
    const { maxGuesses = classic ? 7 : Infinity } = options;
    const wholeSuite = !chosen && !options.all && options.cases === undefined && options.suite !== "basic";
    // Under a generous limit, no strategy that passed the fixed cases is in danger.
    const hunts = wholeSuite && maxGuesses <= 12 && codes <= mostCases;
    return {
      cases,
      hunt: hunts ? () => openHunt(kind, rules, maxGuesses) : undefined,
      race: {
        group: options.all ? "all" : "random",
        exact: !chosen && !!options.all && cases.length === codes,
      },
      remark(results, hunted) {
        const passed = !chosen && results.every(({ verdict }) => verdict === "AC");
        return { text: passed ? coverage([...results, ...hunted], hunted.length, codes) : undefined };
      },
    };
  },
  sample: {
    setup: { kind: "hidden", rules: fullRules(), solverSeed: 0, secret: "0123" },
    lines: ["8000", "0179", "3159", "3210", "0112", "0123"],
  },
  link: {
    description: "a link to a secret number",
    example: "--secret 3594",
    options: [...rulesOptions, { flags: "--secret <CODE>", help: "this secret, instead of a random one" }],
    puzzle: ({ api }, options: Options) =>
      api.generate({ rules: options, seed: options.seed, secret: options.secret }),
  },
  solve: {
    description: "guess the secret",
    options: [
      ...rulesOptions,
      {
        flags: "--games <N>",
        help: "games to play in a row",
        range: [1, 10_000_000],
        default: 1,
        variable: "QUERYBOX_GAMES",
      },
      { flags: "--seed <S>", help: "relabel the strategy's digits and positions", range: [0, largestSeed] },
    ],
    player: (options: Options) => ({ rules: fullRules(options), games: options.games, seed: options.seed }),
  },
};
