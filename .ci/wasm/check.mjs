// Usage: node check.mjs MODULE.wasm [word-list]
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const [path, feature] = process.argv.slice(2);
const bytes = readFileSync(path);
const module = new WebAssembly.Module(bytes);
assert.deepEqual(WebAssembly.Module.imports(module), []);
const user = new WebAssembly.Instance(module).exports;

// One ladder, of hit, hot, lot, log and lög.
assert.deepEqual([0, 1, 2].map((strategy) => user.ladders(strategy)), [5, 5, 5]);
assert.equal(user.detour(), 4);
assert.equal(user.bricks(200), 99);
assert.equal(user.coins(200), 100);
for (const [found, expected] of [
  [user.ln_chance(25, 100n, 12, 11), Math.log(0.04709414010685833)],
  [user.ln_chance(3, 10n ** 18n, 0, 1), 1e18 * Math.log(0.25)],
]) {
  assert.ok(Math.abs(found / expected - 1) < 1e-11, `${found} is not ${expected}`);
}
assert.equal(user.distinct_words?.(), feature ? 2 : undefined);
console.log(`The module ${feature ? "with" : "without"} word-list has no imports and is right.`);
console.log(`It takes ${Math.round(bytes.length / 1000)} KB.`);
