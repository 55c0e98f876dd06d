// Compares two listings by Myers' algorithm.

/** Memory grows with the square of the edits. Past this many, the rest counts as replaced. */
const MAX_EDITS = 3000;

/** The lines of both in order, each with a `change` of "added", "removed" or "". */
function diff(before, after) {
  // One new op renumbers all values after it, which is no change worth showing.
  const essence = (line) => line.text.replace(/(%(?:arg)?|\^bb)\d+/g, "$1");
  const lines = [];
  const add = (from, start, end, change) => from.slice(start, end).forEach((line) => lines.push({ ...line, change }));
  let [old, now] = [0, 0];
  for (const [x, y] of [...commonLines(before.map(essence), after.map(essence)), [before.length, after.length]]) {
    add(before, old, x, "removed");
    add(after, now, y, "added");
    add(after, y, y + 1, "");
    [old, now] = [x + 1, y + 1];
  }
  return lines;
}

/** The pairs of indices of a longest common subsequence. */
function commonLines(a, b) {
  // After d edits, fronts[d][i] is how far in `a` the best path with i removals has come.
  const fronts = [];
  const comesByAdding = (d, i) => i === 0 || (i < d && fronts[d - 1][i - 1] < fronts[d - 1][i]);
  const startOf = (d, i) => (d === 0 ? 0 : comesByAdding(d, i) ? fronts[d - 1][i] : fronts[d - 1][i - 1] + 1);
  let best = { d: 0, i: 0, reach: -1 };
  for (let d = 0; d <= MAX_EDITS && best.reach < a.length + b.length; d++) {
    fronts.push(new Int32Array(d + 1));
    for (let i = 0; i <= d; i++) {
      let x = startOf(d, i);
      let y = x + d - 2 * i;
      for (; x < a.length && y < b.length && a[x] === b[y]; x++) y++;
      fronts[d][i] = x;
      if (x <= a.length && y <= b.length && x + y > best.reach) best = { d, i, reach: x + y };
    }
  }
  const pairs = [];
  for (let { d, i } = best; d >= 0; d--) {
    for (let x = fronts[d][i] - 1; x >= startOf(d, i); x--) pairs.push([x, x + d - 2 * i]);
    if (d > 0 && !comesByAdding(d, i)) i--;
  }
  return pairs.reverse();
}
