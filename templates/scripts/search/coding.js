// The twin of search/coding.py.
const ENDING = "!#$%&'()*+,-./:;";
const LEADING = "<=>?@[]^_`{|}~";
export const SEEDS = [2166136261, 1540483477];

const DIGITS = new Uint8Array(127);
for (const digits of [ENDING, LEADING]) {
  [...digits].forEach((digit, value) => (DIGITS[digit.charCodeAt(0)] = value));
}

/** The numbers in a packed string. */
export function unpack(text) {
  const numbers = [];
  for (let at = 0, high = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 60) {
      numbers.push(high * ENDING.length + DIGITS[code]);
      high = 0;
    } else high = high * LEADING.length + DIGITS[code] + 1;
  }
  return numbers;
}

/** Running totals. */
export function summed(gaps) {
  let total = 0;
  return gaps.map((gap) => (total += gap));
}

export function mixed(first, second) {
  const value = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return (value ^ (value >>> 15)) >>> 0;
}

export const hashed = (term, seed = SEEDS[0]) =>
  [...term].reduce((hash, character) => mixed(hash, character.codePointAt(0)), seed);
