// What the page and the command need of Bulls and Cows beside the API's calls.
export type * from "./analysis/types.ts";
export { fullRules, mostRows, rulesCodec } from "./codecs.ts";
export { digitShift, inEngineDigits, shiftCode } from "./digits.ts";
export { largestHistory } from "./history/read.ts";
export type * from "./search/types.ts";
export type * from "./types.ts";
