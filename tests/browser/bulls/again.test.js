// Things done a second time: a link opened again, a mistake corrected, a hint asked for twice.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { api } from "../../node/api.js";
import { newTab, stored } from "../app/support.js";
import { assigned, fragment } from "../games.js";
import { button, checkAccess, copyLink, expect, test } from "../support.js";
import { answer, choose, gameAt, heading, rowsOn, seen, sheet, target, type } from "./support.js";

const { bulls } = api;
const levels = JSON.parse(
  readFileSync(new URL("../../../web/games/bulls/ladder/levels.json", import.meta.url)),
);
const invitation = bulls.generate({ kind: "link", ownSecret: "1027", seed: 1 });
/** The friend needs three guesses, and sets 3594. */
const reply = bulls.setSecret(
  ["1234", "1072", "1027"].reduce((game, guess) => bulls.play(game, guess), invitation),
  "3594",
);
const tab = (page, name) => page.getByRole("link", { name, exact: true });

async function reopen(page, url) {
  const next = await page.context().newPage();
  await page.close();
  await next.goto(url);
  return next;
}

async function assistant(site, history) {
  const page = await site.visit("#bulls/assistant");
  await page.getByRole("textbox").fill(history);
  await button(page, "Start").click();
  await sheet(page).waitFor();
  return page;
}

test("each friend who takes up one challenge is a duel apart, and a tie says who won and why", async ({
  site,
}) => {
  const page = await site.visit();
  const other = bulls.setSecret(bulls.play(invitation, "1027"), "8642");
  for (const [game, secret] of [
    [reply, "3594"],
    [other, "8642"],
  ]) {
    await page.goto(site.base + fragment(game));
    if (game === reply) await button(page, "I am the challenger").click();
    await type(page, secret);
    await expect(page.locator(".result.solved")).toContainText(/You win.*no help/);
  }
  await seen(page, "with equal counts the starter wins");
  const result = await copyLink(page);

  const friend = await site.visit(fragment(invitation));
  await button(friend, "Accept the challenge").click();
  await type(friend, "1027");
  await heading(friend, "Set your own number");
  await type(friend, "8642");
  await heading(friend, "Send it back");
  await friend.goto(result);
  await expect(friend.locator(".result:not(.solved)")).toContainText("Your friend wins");
  await expect(friend.getByText("Send the result")).toHaveCount(0);
});

test("a duel by link goes on when its link is opened again, and so do its end and its rematch", async ({
  site,
}) => {
  const url = site.base + fragment(reply);
  let page = await site.visit(url);
  await button(page, "I am the challenger").click();
  for (const guess of ["0123", "4567", "4539"]) await type(page, guess);
  await page.keyboard.type("x0");
  await button(page, "0, out").waitFor();
  page = await reopen(page, url);
  await rowsOn(page, 3);
  await button(page, "0, out").waitFor();
  await type(page, "3594");
  await heading(page, "Your friend wins");
  page = await reopen(page, url);
  await heading(page, "Your friend wins");

  await button(page, "Rematch").click();
  await type(page, "8642");
  const rematch = await copyLink(page);
  let friend = await site.visit(rematch);
  await button(friend, "Accept the challenge").click();
  await type(friend, "0123");
  await rowsOn(friend, 1);
  friend = await reopen(friend, rematch);
  assert.deepEqual(await rowsOn(friend, 1), ["0123 0 1"]);
});

test("a replay takes no guess back in a duel by link", async ({ site }) => {
  const page = await site.visit(fragment(invitation));
  await button(page, "Accept the challenge").click();
  for (const guess of ["1234", "5678"]) await type(page, guess);
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Replay").click();
  await page.locator(".transport").waitFor();
  await expect(button(page, "Play on from here").and(page.locator(":not([aria-disabled])"))).toHaveCount(0);
});

test("opening an invitation claims no side, and no side is shown a number before it is found", async ({
  site,
}) => {
  const page = await site.visit(fragment(invitation));
  await heading(page, "A challenge to a duel");
  await checkAccess(page);
  await page.goto(site.base + fragment(reply));
  await button(page, "I sent this reply").click();
  await heading(page, "Send it back");
  assert.deepEqual([await target(page, 0), await target(page, 1)], ["1027", "????"]);
  await button(page, "It is my own turn").click();
  await seen(page, "Your friend needed 3 guesses.");
});

test("a friend's turn on my device leaves my side mine", async ({ site }) => {
  const page = await site.visit(fragment(invitation));
  await button(page, "I sent this challenge").click();
  await button(page, "Let my friend play on this device").click();
  await page.locator(".bulls-draft").waitFor();
  await page.goto(site.base + fragment(reply));
  await seen(page, "Your friend needed 3 guesses.");
  assert.equal(await target(page, 0), "????");
  await type(page, "3594");
  await heading(page, "You win!");
});

test("a refusal does not print a masked secret", async ({ site }) => {
  const page = await site.visit(gameAt({ kind: "friend" }));
  await type(page, "4077");
  await expect(page.getByRole("alert")).toHaveText(
    "That number breaks the rules: 4 different digits from 0 to 9.",
  );
});

/** A duel with the computer, in which the person gives the answers: [guess] or [guess, bulls, cows]. */
function answeredDuel(options, moves) {
  const start = bulls.generate({ kind: "computer", secret: "3594", seed: 1, ...options });
  const play = (game, [guess, bullCount, cows]) =>
    bulls.play(game, guess, cows === undefined ? undefined : { bulls: bullCount, cows });
  return fragment(moves.reduce(play, start));
}

test("an early answer corrected to a hit can be taken back", async ({ site }) => {
  const page = await site.visit(answeredDuel({}, [["0123"], ["1234", 0, 2], ["4567"], ["5678", 0, 1]]));
  for (const back of ["Bring back", "Undo"]) {
    await button(page, "Edit row 1").click();
    await choose(page.getByRole("group", { name: "bulls" }), "4");
    await choose(page.getByRole("group", { name: "cows" }), "0");
    await button(page, "Save").click();
    await heading(page, "The computer wins");
    await button(page, back).click();
    assert.deepEqual(await rowsOn(page, 2, 1), ["1234 0 2", "5678 0 1"]);
  }
});

test("nobody wins while no number fits the answers", async ({ site }) => {
  const moves = [["0123"], ["1234", 0, 0], ["4567"], ["5678", 0, 2], ["3594"]];
  const page = await site.visit(answeredDuel({ lastTurn: true }, moves));
  await sheet(page, 1).locator(".bulls-next").waitFor();
  // The computer's guess fits, so it has both 0 and 9.
  await answer(page, "0 0");
  await seen(page, "No number fits.");
  await heading(page, "No result yet: an answer is wrong");
  await page
    .getByRole("button", { name: /^Change row 3/ })
    .first()
    .click();
  await heading(page, "You win!");
});

test("in the assistant, Undo takes back an edit, and Bring back keeps a row typed since", async ({
  site,
}) => {
  const page = await assistant(site, "1568 1 0\n1586 1 0");
  await button(page, "Edit row 1").click();
  await choose(page.getByRole("group", { name: "cows" }), "1");
  await button(page, "Save").click();
  await button(page, "Undo").click();
  await expect.poll(() => rowsOn(page, 2)).toEqual(["1568 1 0", "1586 1 0"]);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Edit row 1").click();
  await button(page, "Delete the row").click();
  await rowsOn(page, 1);
  await type(page, "2570");
  await answer(page, "1 0");
  await rowsOn(page, 2);
  await button(page, "Bring back").click();
  assert.deepEqual(await rowsOn(page, 3), ["1568 1 0", "1586 1 0", "2570 1 0"]);
});

test("the assistant's tab leads back to its rows, and its link holds them", async ({ site }) => {
  const page = await assistant(site, "1568 1 0");
  await tab(page, "Rules").click();
  await heading(page, "How to play");
  await tab(page, "Assistant").click();
  await rowsOn(page, 1);
  await button(page, "Share").click();
  assert.equal(api.fromLink(await copyLink(page)).moves.length, 1);
});

test("the assistant shows its reading first, and keeps a board's digits from 1", async ({ site }) => {
  const page = await site.visit("#bulls/assistant");
  const reading = page.locator(".bulls-reading");
  await page.getByRole("textbox").fill("Dear diary");
  await seen(page, "No move was found");
  await page.getByRole("textbox").fill("Ann 18:01\n1234\nBob 18:01\n0 2\nAnn 18:02\n2735\nBob 18:03\n1 2");
  await expect(reading.locator(".badge")).toHaveText(["skipped ×2", "skipped ×2"]);
  await page.getByRole("textbox").fill("Knuth\n1122 1 0\n1344 1B\n3526 1 2");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("mastermind");
  await seen(page, "If your board counts from 1");
  await page.getByRole("checkbox", { name: /counts from 1/ }).check();
  await expect(reading).toContainText("line 1skipped Knuth");
  await choose(page, "cows");
  await reading.getByRole("img", { name: "0 bulls, 1 cow" }).waitFor();
  await checkAccess(page);
  await button(page, "Start").click();
  await type(page, "1462");
  await answer(page, "1 1");
  await seen(page, "Try 3632");
  await page.reload();
  assert.equal((await rowsOn(page, 4))[2], "3526 1 2");
  await seen(page, "4 digits from 1 to 6");
  await expect(page.locator(".bulls-keys")).toHaveText("123456");
  await expect(page.locator(".bulls-candidates")).toHaveText("3632");
});

test("a placed note leaves the typing in order, and is rubbed out alone", async ({ site }) => {
  const page = await site.visit(gameAt({ secret: "1123", rules: { repeats: true } }));
  const places = page.locator(".bulls-draft > span");
  await button(page, "Notes").click();
  await button(page, "Placed").click();
  for (const place of [0, 2, 0, 2, 2]) {
    await places.nth(place).click();
    await page.locator(".bulls-keys button", { hasText: "5" }).click();
  }
  await page.keyboard.press("Escape");
  assert.deepEqual(await places.evaluateAll((all) => all.map((each) => each.dataset.ghost ?? "")), [
    "",
    "",
    "5",
    "",
  ]);
  await type(page, "8052");
  assert.deepEqual(await rowsOn(page, 1), ["8052 0 1"]);
});

test("hints that say nothing are free, others are charged once, and Count ends with its game", async ({
  site,
}) => {
  const page = await site.visit(gameAt({ secret: "354", rules: { length: 3 } }));
  for (const [step, says] of [
    ["Hint", "720 numbers still fit."],
    ["A sure fact", "Nothing is certain"],
    ["Best guess", "Try 0"],
  ]) {
    await button(page, step).click();
    await seen(page, says);
  }
  await type(page, "012");
  for (const _time of [1, 2]) {
    await button(page, "Hint").click();
    await seen(page, "210 numbers still fit.");
    await page.reload();
  }
  await button(page, "Count").click();
  await seen(page, "left 210");
  await type(page, "354");
  await seen(page, "2 hints");
  await button(page, "Next puzzle").click();
  await rowsOn(page, 0);
  await expect(button(page, "Count")).toHaveAttribute("aria-pressed", "false");
});

test("during an assignment, the assistant and a duel answered by hand stand behind a warning", async ({
  site,
}) => {
  const page = await site.visit(fragment(assigned(bulls.generate({ secret: "3594" }))));
  await type(page, "1568");
  await rowsOn(page, 1);
  for (const address of ["#bulls/assistant", "#bulls/explorer", answeredDuel({ first: 1 }, [])]) {
    await page.goto(site.base + address);
    await page.locator(".card").getByText("Ann").waitFor();
    await expect(page.locator("textarea, .bulls-sheet")).toHaveCount(0);
    await page.locator(".card .primary").click();
    await rowsOn(page, 1);
  }
});

test("the list of games tells a duel from a puzzle, and counts no note as a move", async ({ site }) => {
  const page = await site.visit(gameAt({ secret: "3594" }));
  await type(page, "1568");
  await page.keyboard.type("x168");
  await button(page, "8, out").waitFor();
  await page.goto(site.base + fragment(reply));
  await button(page, "I am the challenger").click();
  await type(page, "3594");
  await heading(page, "You win!");
  await page.goto(`${site.base}#library`);
  const games = page.locator("main li");
  await expect(games.filter({ hasText: "Duel by link" })).toContainText("You win!");
  await expect(games.filter({ hasText: "In progress" })).toContainText("1 move");
});

test("the list of games names a level, and counts only the player's own moves in it", async ({ site }) => {
  const page = await site.visit("#bulls/learn/suppose");
  await type(page, "0123");
  await seen(page, "You have one more try.");
  await page.goto(`${site.base}#bulls/learn/nothing`);
  await rowsOn(page, 2);
  await type(page, levels[0].secret);
  await heading(page, "At par!");
  await page.goto(`${site.base}#library`);
  await page.reload();
  await expect(page.locator(".saved-games li")).toContainText([
    /Level 1: Nothing is news\s*Solved at par, 1 move ·/,
    /Level 10: Suppose\s*In progress, 1 move ·/,
  ]);
});

test("a game solved after a look at the secret is not listed or counted as solved", async ({ site }) => {
  const page = await site.visit(gameAt({ secret: "3594" }, ["3594"]));
  await heading(page, "Solved!");
  await page.goto(site.base + gameAt({ secret: "3594" }));
  await type(page, "3594");
  await seen(page, "saw the solution");
  await page.goto(`${site.base}#library`);
  await expect(page.locator(".saved-games li")).toContainText(["Solved after seeing the solution"]);
  await page.getByRole("row", { name: "Finished 0 1 0" }).waitFor();
  for (const figure of ["Solved", "At par or better"])
    await page.getByRole("row", { name: `${figure} 0 0 0` }).waitFor();
});

test("Play leads back from a duel to the game that it left, and the explorer keeps its rules", async ({
  site,
}) => {
  const page = await site.visit(gameAt({ secret: "3594" }));
  await type(page, "0123");
  await tab(page, "Duel").click();
  await button(page, "Start").click();
  await sheet(page, 1).waitFor();
  await type(page, "4567");
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    await tab(page, "Play").click();
    await expect(page.locator(".bulls-sheet")).toHaveCount(1);
    assert.deepEqual(await rowsOn(page, 1), ["0123 0 1"]);
    await tab(page, "Duel").click();
    await sheet(page, 1).waitFor();
  }

  await tab(page, "Explorer").click();
  const rules = page.getByRole("combobox", { name: "Rules" });
  await rules.selectOption({ label: "Mastermind" });
  await page.reload();
  await expect(rules.locator(":checked")).toHaveText("Mastermind");

  // A change in another tab would end this one's proof.
  const other = await newTab(page, page.url());
  await other.getByRole("combobox", { name: "Rules" }).selectOption({ label: "Super Mastermind" });
  await stored(page, '"symbols":8');
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await expect(rules.locator(":checked")).toHaveText("Mastermind");
});
