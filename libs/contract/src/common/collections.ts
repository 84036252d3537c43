export type NonEmpty<Item> = [Item, ...Item[]];

export function isNonEmpty<Item>(items: Item[]): items is NonEmpty<Item> {
  return items.length > 0;
}

export function lastOf<Item>(items: NonEmpty<Item>): Item {
  return items.at(-1) ?? items[0];
}

/** In the order in which the keys first appear. `Map.groupBy` needs Node 21. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, NonEmpty<Item>> {
  const groups = new Map<Key, NonEmpty<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function groupsOf<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => unknown,
): NonEmpty<Item>[] {
  return [...groupBy(items, keyOf).values()];
}

/** The map's value for the key, which is created if it has none. */
export function ensure<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  create: () => NoInfer<Value>,
): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = create();
  map.set(key, value);
  return value;
}

const MAX_REMEMBERED = 5000;
const MAX_REMEMBERED_LENGTH = 500;

/** For a pure function of names, a few of which recur in nearly every record. */
export function remembering<Value extends string | null>(
  compute: (name: string) => Value,
): (name: string) => Value {
  const remembered = new Map<string, Value>();
  return (name) => {
    let value = remembered.get(name);
    if (value !== undefined) return value;
    value = compute(name);
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    if (name.length <= MAX_REMEMBERED_LENGTH) remembered.set(name, value);
    return value;
  };
}

export function sumOf<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

/** The first of the items with the highest value. */
export function maxBy<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): Item | null {
  let best: { item: Item; value: number } | null = null;
  for (const item of items) {
    const value = valueOf(item);
    if (!best || value > best.value) best = { item, value };
  }
  return best ? best.item : null;
}

/** Zero where there is nothing to divide by. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
