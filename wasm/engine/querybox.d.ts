// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPU8: any;
}
interface WasmModule {
}

export interface ClassHandle {
  isAliasOf(other: ClassHandle): boolean;
  delete(): void;
  deleteLater(): this;
  isDeleted(): boolean;
  // @ts-ignore - If targeting lower than ESNext, this symbol might not exist.
  [Symbol.dispose](): void;
  clone(): this;
}
export interface BlackboxRun extends ClassHandle {
  next(): any;
  found(): any;
}

export interface BullsAppraisal extends ClassHandle {
  run(_0: number): any;
}

export interface BullsSearch extends ClassHandle {
  run(_0: number): any;
  deal(): any;
  accept(_0: number, _1: any): any;
  bounds(): any;
  strategy(): any;
}

export interface PlayerDriver extends ClassHandle {
  open(): any;
  feed(_0: any): any;
  close(): any;
  finished(): boolean;
}

export interface Referee extends ClassHandle {
  open(_0: boolean, _1: boolean): any;
  feed(_0: any): any;
  close(): any;
  feedTray(): number;
  decided(): boolean;
  report(): any;
  takeTranscript(): any;
}

interface EmbindModule {
  blackboxGenerate(_0: any, _1: any): any;
  blackboxRead(_0: any): any;
  blackboxCheckHoles(_0: any, _1: any): any;
  blackboxReplay(_0: any, _1: any): any;
  blackboxRefute(_0: any, _1: any): any;
  blackboxCheckMarks(_0: any, _1: any, _2: any): any;
  blackboxJudge(_0: any): any;
  BlackboxRun: {};
  blackboxPlayer(_0: boolean): any;
  blackboxRun(_0: any, _1: any, _2: boolean): any;
  blackboxAnalyse(_0: any, _1: any): any;
  blackboxAdvise(_0: any, _1: any): any;
  bullsInspect(_0: any, _1: any): any;
  bullsFacts(_0: any): any;
  bullsReason(_0: any, _1: any, _2: any): any;
  bullsGuess(_0: any, _1: any, _2: any): any;
  bullsRace(_0: any, _1: any): any;
  bullsOdds(_0: any): any;
  bullsStrategy(_0: any, _1: any): any;
  bullsOpenAppraisal(_0: any, _1: any, _2: any): any;
  BullsAppraisal: {};
  bullsCountCodes(_0: any): any;
  bullsListCodes(_0: any): any;
  bullsDraw(_0: any, _1: any): any;
  bullsCheckCode(_0: any, _1: any): any;
  bullsCheckRow(_0: any, _1: any): any;
  bullsIsConsistent(_0: any, _1: any): any;
  bullsState(_0: any): any;
  bullsAnswer(_0: any, _1: any): any;
  bullsOpenJudge(_0: any): any;
  bullsOpenPlayer(_0: any, _1: any, _2: any): any;
  bullsOpenSearch(_0: any): any;
  bullsSearchJob(_0: any, _1: number): any;
  BullsSearch: {};
  collatzJudge(_0: any): any;
  collatzPlayer(): any;
  collatzStart(_0: any, _1: number, _2: number, _3: boolean): any;
  collatzReplay(_0: any, _1: any, _2: boolean): any;
  collatzSolve(_0: any, _1: any, _2: any, _3: number): any;
  collatzAdvise(_0: any): any;
  collatzExpected(_0: any, _1: any): any;
  collatzReview(_0: any, _1: any, _2: any): any;
  collatzSimulate(_0: any, _1: any, _2: number, _3: any): any;
  collatzSavings(_0: any, _1: any): any;
  collatzFailure(_0: any, _1: any, _2: any): any;
  bytesInUse(): number;
  tray(_0: number): number;
  PlayerDriver: {};
  Referee: {};
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
