// Bytes as letters and digits, which no chat program trims or takes for markup: checksummed,
// then scrambled so that a glance spoils nothing. This is not encryption.
import { BitReader, BitWriter, damagedLink } from "../../games/common/bits.ts";
import type { Codec } from "../../games/common/codec.ts";

const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const base = BigInt(alphabet.length);

/** 32-bit FNV-1a. */
export function hashBytes(bytes: Iterable<number>): number {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

function checksum(label: string, bytes: Uint8Array): number {
  return hashBytes([...new TextEncoder().encode(label), ...bytes]);
}

/** Its own inverse. */
function scramble(bytes: Uint8Array, key: number): Uint8Array {
  let state = key;
  return bytes.map((byte) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return byte ^ (state >>> 24);
  });
}

/** `label` is not stored, but the checksum covers it. */
export function encodePayload(label: string, bytes: Uint8Array): string {
  const sum = checksum(label, bytes);
  const hex = Array.from(scramble(bytes, sum), (byte) => byte.toString(16).padStart(2, "0")).join("");
  let text = "";
  // The leading 1 keeps leading zero bytes.
  for (let rest = BigInt(`0x1${hex}${sum.toString(16).padStart(8, "0")}`); rest > 0n; rest /= base) {
    text += alphabet[Number(rest % base)];
  }
  return text;
}

export function decodePayload(label: string, text: string): Uint8Array {
  const number = [...text].reduceRight(
    (sum, character) => sum * base + BigInt(alphabet.indexOf(character)),
    0n,
  );
  const [, hex, sumHex] = /^1((?:..)*)(.{8})$/.exec(number.toString(16)) ?? [];
  if (hex === undefined || sumHex === undefined) throw damagedLink();
  const sum = Number.parseInt(sumHex, 16);
  const bytes = scramble(
    Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16)),
    sum,
  );
  if (checksum(label, bytes) !== sum) throw damagedLink();
  return bytes;
}

/** `label` is `<name>-<version>-`. Undefined if the fragment would be longer than `room`. */
export function writeFragment<Value>(label: string, codec: Codec<Value>, value: Value, room: number) {
  const out = new BitWriter();
  codec.write(value, out);
  const fragment = out.bytes.length <= room && label + encodePayload(label, Uint8Array.from(out.bytes));
  return fragment && fragment.length <= room ? fragment : undefined;
}

export function readFragment<Value>(fragment: string, codec: Codec<Value>): Value {
  const [name, version, payload = ""] = fragment.split("-");
  return codec.read(new BitReader(decodePayload(`${name}-${version}-`, payload)));
}
