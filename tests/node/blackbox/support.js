import { api, fixture } from "../api.js";

export const { blackbox } = api;

export const exampleTranscript = fixture("blackbox/example.interaction");
export const example = blackbox.readBox(fixture("blackbox/example.box"));

export const shot = (side, hole) => ({ kind: "throw", side, hole });
export const mark = (row, column, cell) => ({ kind: "mark", row, column, cell });
export const playAll = (game, ...actions) => actions.reduce(blackbox.play, game);
