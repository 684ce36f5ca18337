import type { Command } from "commander";
import { addAdviseBlackbox } from "../advise/blackbox.ts";
import { addAdviseBulls } from "../advise/bulls.ts";
import { addAdviseCollatz } from "../advise/collatz.ts";

export function addAdvise(program: Command): void {
  const advise = program
    .command("advise")
    .description("say what is known in a position, and what to do next")
    .addHelpText("after", "\nExample:\n  querybox advise bulls history.txt");
  addAdviseBlackbox(advise);
  addAdviseBulls(advise);
  addAdviseCollatz(advise);
}
