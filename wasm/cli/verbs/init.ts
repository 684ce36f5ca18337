import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { assemble, type GameName, type Language, usageError } from "../../api/internal.ts";
import { loadProblem, sampleDialogue, translateStarter } from "../../match/index.ts";
import { writeOutput } from "../common/files.ts";
import { gameArgument, languageOption } from "../common/options.ts";
import { shellLine } from "../common/terminal.ts";
import { messages } from "../messages/judge.ts";
import { gameFile } from "../package/sources.ts";

const endings = { python: "py", cpp: "cpp", pascal: "pas" };

async function init(
  game: GameName,
  folder: string,
  options: { language: keyof typeof endings; lang: Language },
) {
  const { language, lang } = options;
  const words = messages[lang];
  const name = `${game}.${endings[language]}`;
  const [starter, statement] = [join(folder, name), join(folder, `${game}-statement.md`)];
  if (existsSync(starter)) throw usageError(messages, (each) => each.exists(starter));
  const problem = await loadProblem(game);
  const comments = lang === "en" ? {} : JSON.parse(gameFile(game, `starters/comments.${lang}.json`));
  const example = `## ${words.example}\n\n${words.exampleLegend}\n\n\`\`\`\n${sampleDialogue(await assemble([game]), problem)}\`\`\`\n`;
  for (const [path, text] of [
    [starter, translateStarter(gameFile(game, `starters/${name}`), comments)],
    [statement, `# ${problem.title[lang]}\n\n${gameFile(game, `statement.${lang}.md`)}\n${example}`],
  ] as const) {
    const kept = existsSync(path);
    if (!kept) writeOutput(path, text, "wx", true);
    console.log(kept ? words.exists(path) : words.wrote(path));
  }
  console.log(`${words.testIt} ${shellLine(["querybox", "judge", game, starter])}`);
}

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a starter program and the statement; never overwrites a file")
    .addArgument(gameArgument())
    .argument("[dir]", "where to write them", ".")
    .addOption(
      new Option("--language <language>", "the starter's language")
        .choices(Object.keys(endings))
        .default("python"),
    )
    .addOption(languageOption())
    .addHelpText("after", "\nExample:\n  querybox init bulls --language cpp")
    .action(init);
}
