// The options by which `judge` and `package` choose their cases.
import { Option } from "commander";
import { parseSeed } from "../../common/options.ts";
import { suiteNames } from "./game-tests.ts";

export function suiteOption(): Option {
  return new Option("--suite <suite>", "which cases").choices(suiteNames).default("contest");
}

export function suiteSeedOption(): Option {
  return new Option("--seed <S>", "another draw of the random cases").argParser(parseSeed).default(1);
}
