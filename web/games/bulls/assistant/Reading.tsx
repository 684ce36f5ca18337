import type { BullsReading, BullsTextLine } from "../../../../wasm/games/bulls/index.ts";
import { Scroller } from "../../../kit/controls.tsx";
import { Code } from "../board/Code.tsx";
import { Score } from "../board/Score.tsx";
import { text } from "../text.ts";
import "./assistant.css";

/** Drawing thousands of lines at each key would hold up the typing. */
const mostLines = 200;

/** A chat names its senders again and again, which would bury the one skipped line that matters. */
function withoutRepeats(skipped: BullsTextLine[]): (BullsTextLine & { times: number })[] {
  const firsts = new Map<string, BullsTextLine & { times: number }>();
  for (const line of skipped) {
    const untimed = line.text.replace(/\d\d?:\d\d(?::\d\d)?/g, "");
    const first = firsts.get(untimed);
    if (first) first.times++;
    else firsts.set(untimed, { ...line, times: 1 });
  }
  return [...firsts.values()];
}

/** Each line of a history with what it was taken for. */
export function Reading({ reading: { rows, headers, skipped } }: { reading: BullsReading }) {
  const t = text.value.reading;
  const lines = [
    ...rows,
    ...headers.map((line) => ({ ...line, role: t.header })),
    ...withoutRepeats(skipped).map(({ times, ...line }) => ({
      ...line,
      role: times > 1 ? `${t.skipped} ×${times}` : t.skipped,
    })),
  ].sort((a, b) => a.line - b.line);
  if (lines.length === 0) return null;
  return (
    <div class="bulls-reading">
      <p class={rows.length === 0 ? "note warn" : "muted"} role="status">
        {rows.length === 0 ? t.noMoves : t.summary(rows.length, skipped.length)}
      </p>
      <Scroller label={t.title}>
        <ol>
          {lines.slice(0, mostLines).map((line, index) => (
            <li key={index}>
              <span class="bulls-number">{t.line(line.line)}</span>
              {"guess" in line ? (
                <>
                  <Code code={line.guess} /> <Score score={line} />
                </>
              ) : (
                <>
                  <span class="badge">{line.role}</span> <bdi class="muted">{line.text}</bdi>
                </>
              )}
            </li>
          ))}
          {lines.length > mostLines && <li>{text.value.prospects.more(String(lines.length - mostLines))}</li>}
        </ol>
      </Scroller>
    </div>
  );
}
