import type { OptionSpec } from "../common/problem.ts";

/** The rules as options of the command; `fullRules` reads them back. */
export const rulesOptions: OptionSpec[] = [
  { flags: "--length <L>", help: "digits in a code", range: [1, 10], default: 4 },
  { flags: "--symbols <S>", help: "how many digits there are, from 0 up", range: [2, 10], default: 10 },
  { flags: "--repeats", help: "a code may repeat a digit (Mastermind)", default: false },
  { flags: "--no-leading-zero", help: "no secret or guess begins with 0" },
];
