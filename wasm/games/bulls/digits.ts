// Boards that count from 1. The engine always counts from 0, so codes are shifted where a person meets them.
import { failure, QueryboxError } from "../common/error.ts";
import type { BullsRules } from "./types.ts";

/** What is added to a digit to show it. Ten symbols are the same ten digits from wherever they are counted. */
export function digitShift({ symbols }: BullsRules, firstDigit = 0): number {
  return symbols < 10 ? firstDigit : 0;
}

export function shiftCode(code: string, shift: number): string {
  return code.replace(/\d/g, (digit) => String(Number(digit) + shift));
}

function unshiftCode(code: string, { symbols }: BullsRules, first: number): string {
  const last = symbols - 1 + first;
  const digit = code.match(/\d/g)?.find((each) => Number(each) < first || Number(each) > last);
  if (digit === undefined) return shiftCode(code, -first);
  if (first === 0 && Number(digit) === symbols) {
    throw failure(
      "bulls-history-from-one",
      "{code} has the digit {digit}, but those here go from 0 to {last}. If your board counts from 1, say so; in the command, by --first-digit 1.",
      { code, digit, last },
    );
  }
  throw failure(
    "bulls-history-digit",
    "{code} has the digit {digit}, but those here go from {first} to {last}.",
    {
      code,
      digit,
      first,
      last,
    },
  );
}

/** Gives `use` a typed code in the engine's digits. An error names the code as it was typed. */
export function inEngineDigits<Result>(
  typed: string,
  rules: BullsRules,
  shift: number,
  use: (code: string) => Result,
): Result {
  // A code of the wrong length is the engine's to describe.
  const code = typed.replace(/\D/g, "").length === rules.length ? unshiftCode(typed, rules, shift) : typed;
  try {
    return use(code);
  } catch (error) {
    if (!(error instanceof QueryboxError) || error.params.guess !== code) throw error;
    const [message, params] = [error.message.replace(code, typed), { ...error.params, guess: typed }];
    throw new QueryboxError({ ...error.toJSON(), message, params });
  }
}
