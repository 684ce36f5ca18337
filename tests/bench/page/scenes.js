// Each way in which the page runs a solver, at its heaviest. `act` runs in the page, since Playwright's own
// searches through a large board would be the longest tasks. It ends when the solver's result is on show.
import { assigned } from "../../browser/games.js";

/** Gives the page the helpers that `act` uses. */
export function installHands() {
  const pause = (milliseconds = 100) => new Promise((resume) => setTimeout(resume, milliseconds));
  async function until(selector, pattern) {
    const deadline = performance.now() + 120_000;
    while (![...document.querySelectorAll(selector)].some(({ textContent }) => pattern.test(textContent))) {
      if (performance.now() > deadline) throw new Error(`No ${selector} shows ${pattern}`);
      await pause();
    }
    await pause();
  }
  async function press(name) {
    const named = (each) => (each.ariaLabel ?? each.textContent) === name;
    const found = [...document.querySelectorAll("button, nav a")].find(named);
    // The search is no work of the page's, so the click has a task of its own.
    await pause(0);
    found.click();
    await pause();
  }
  async function watch(speed) {
    await press("Solver");
    const select = document.querySelector(".transport select");
    select.value = String(speed);
    select.dispatchEvent(new Event("change"));
  }
  /** Par is sought once the box is drawn, and a tap fares worst just as its worker starts. */
  async function untilParStarts() {
    while (performance.getEntriesByName("worker").length === 0) await pause(20);
  }
  window.hands = { pause, until, press, watch, untilParStarts };
}

async function watchAtTopSpeed() {
  await hands.watch(1000);
  await hands.until(".transport-state", /Solver: \d/);
  await hands.pause(500);
}

async function watchThenSkip() {
  await hands.untilParStarts();
  await hands.watch(2);
  await hands.pause(2500);
  await hands.press("Skip to the end");
  await hands.until(".transport-state", /Solver: \d/);
  await hands.pause(500);
}

/** Pupils' results for a dense box, as a teacher would paste them. */
function classResults(api, base, size) {
  const links = Array.from({ length: 30 }, (_, seed) => {
    const game = api.blackbox.play(api.blackbox.generate({ size, density: 50, seed }), { kind: "reveal" });
    return api.toLink(assigned(game, { pupil: `Pupil ${seed}` }), base).url;
  });
  return links.join("\n");
}

export function scenes(api, base, quick) {
  const link = (game) => api.toLink(game, base).url;
  const size = quick ? 12 : 30;
  const box = api.blackbox.generate({ size, density: 100, seed: 1 });
  const shots = Array.from({ length: 40 }, (_, turn) => ({
    kind: "throw",
    side: (turn % 4) + 1,
    hole: (turn % size) + 1,
  }));
  const guessed = ["0123", "0456", "7819"].reduce(
    (game, guess) => api.bulls.play(game, guess),
    api.bulls.generate({ secret: "3594", seed: 1 }),
  );
  const duel = api.bulls.generate({
    kind: "computer",
    level: "racer",
    ownSecret: "35941",
    rules: { length: 5 },
    seed: 1,
  });
  const contest = api.collatz.generate({ rounds: 50, budget: 30_000, seed: 1 });
  return {
    "Black Box, full 30×30: watch at 1000×": { address: link(box), act: watchAtTopSpeed },
    "the same at 2×, then skip to the end": { address: link(box), act: watchThenSkip },
    "the same: a throw and a hint while par is found": {
      address: link(shots.reduce(api.blackbox.play, box)),
      async act() {
        await hands.untilParStarts();
        await hands.press("Throw into top 3");
        await hands.press("Hint");
        await hands.until(".bb-coach", /To learn/);
        await hands.until(".bb-side", /par \d/);
      },
    },
    "Bulls and Cows, 8 of 10: watch at 1000×": {
      address: link(api.bulls.generate({ rules: { length: quick ? 5 : 8 }, seed: 1 })),
      act: watchAtTopSpeed,
    },
    "4 of 10: hints, the winning guess and the review": {
      address: link(guessed),
      async act() {
        for (const name of ["Hint", "A sure fact", "Best guess"]) await hands.press(name);
        await hands.until(".bulls-advice", /proved best/);
        for (const name of [..."3594", "Make the guess"]) await hands.press(name);
        await hands.until(".bulls-sum", /best play/);
      },
    },
    "5 of 10: the racer's move, with the chances": {
      address: link(duel),
      async act() {
        for (const name of ["Chances", ..."01234", "Make the guess"]) await hands.press(name);
        await hands.until(".bulls-sheet + .bulls-sheet li", /\d/);
        await hands.until(".bulls-odds:not([aria-busy=true])", /\d%/);
      },
    },
    "the explorer's seven strategies, and “Prove it”": {
      address: "#bulls",
      async act() {
        await hands.press("Explorer");
        await hands.until(".bulls-prove", /Prove it/);
        await hands.press("Prove it");
        await hands.until(".bulls-prove", /6 guesses do not/);
        await hands.until(".bulls-histograms", /First that fits/);
      },
    },
    "Collatz, 50 numbers: watch at 1000×": { address: link(contest), act: watchAtTopSpeed },
    "the lab": {
      address: "#collatz",
      async act() {
        await hands.press("Lab");
        await hands.until("[data-policy=red] dd", /±/);
      },
    },
    "A teacher's 30 results, with their pars": {
      address: "#class",
      input: classResults(api, base, quick ? 6 : 12),
      async act(links) {
        const field = document.querySelector("textarea");
        field.value = links;
        field.dispatchEvent(new Event("input"));
        await hands.until("[role=status]", /30 results/);
      },
    },
  };
}
