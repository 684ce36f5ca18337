import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../tools/system.js";
import { command } from "../node/support.js";

/** Builds a native target, such as bench_bulls or blackbox, and returns its path. */
export function native(target) {
  // The build's output stays out of the tables.
  execFileSync(process.execPath, [join(root, "tools/build-cpp.js"), "native", target], {
    stdio: ["ignore", 2, 2],
  });
  return join(root, "build/native/bin", target);
}

/** Runs a command to its end, and returns its output and wall time. Throws if it fails. */
export function timed([program, ...args], options = {}) {
  const started = performance.now();
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28, ...options });
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error ?? result.stderr}`);
  return { stdout: result.stdout, stderr: result.stderr, seconds: (performance.now() - started) / 1000 };
}

/** The result of `work` and the CPU time that this process spent on it. */
export async function cpuTimed(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

export function table(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

export const whole = (number) => Math.round(number).toLocaleString("en");
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function standardError(values) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / Math.max(values.length - 1, 1));
}

/** The least value that this share of the values does not exceed. */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

const reportMemory = 'process.on("exit", () => console.error("KB", process.resourceUsage().maxRSS))';

/** The querybox command, made to report its peak memory on standard error. */
export const measuredCommand = [command[0], "--import", `data:text/javascript,${reportMemory}`, command[1]];
export const peakMegabytes = (stderr) =>
  Math.max(...Array.from(stderr.matchAll(/KB (\d+)/g), ([, size]) => size / 1024));
