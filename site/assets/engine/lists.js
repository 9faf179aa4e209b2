// Sorting and grouping as in Python, where lists compare item by item.

export function compare(a, b) {
  if (!Array.isArray(a)) return a < b ? -1 : a > b ? 1 : 0;
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    const order = compare(a[index], b[index]);
    if (order) return order;
  }
  return a.length - b.length;
}

export function sorted(items, key = (item) => item) {
  const keyed = Array.from(items, (item) => [key(item), item]);
  return keyed.sort((a, b) => compare(a[0], b[0])).map(([, item]) => item);
}

/** The value for a key, which is made if the map has none yet. */
export function entry(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

export function groups(items, key) {
  const byKey = new Map();
  for (const item of items) entry(byKey, key(item), () => []).push(item);
  return [...byKey.values()];
}

/** Those that pass the test, or all if none does. */
export const preferring = (items, test) => (items.some(test) ? items.filter(test) : items);

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const largest = (numbers) => numbers.reduce((most, number) => Math.max(most, number), 0);
export const upTo = (stop) => Array.from({ length: stop }, (_, number) => number);

/** The different values, without null. */
export const known = (values) => new Set(values.filter((value) => value !== null));
