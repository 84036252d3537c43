export type NonEmpty<Item> = [Item, ...Item[]];

export function isNonEmpty<Item>(items: Item[]): items is NonEmpty<Item> {
  return items.length > 0;
}

export function lastOf<Item>(items: NonEmpty<Item>): Item {
  return items.at(-1) ?? items[0];
}

export function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

/** The sum of the known amounts; null when none is known. */
export function totalUsd(amounts: readonly (number | null)[]): number | null {
  return amounts.some((usd) => usd !== null) ? sumOf(amounts, (usd) => usd ?? 0) : null;
}

/** In the order in which their keys first appear. */
export function groupsOf<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): NonEmpty<Item>[] {
  const groups = new Map<unknown, NonEmpty<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The unbroken runs of items that belong, cut wherever one does not follow on from the last. */
export function runsOf<Item>(
  items: readonly Item[],
  belongs: (item: Item) => boolean,
  followsOn: (earlier: Item, later: Item) => boolean = () => true,
): NonEmpty<Item>[] {
  const runs: NonEmpty<Item>[] = [];
  let run: NonEmpty<Item> | null = null;
  for (const item of items) {
    if (!belongs(item)) run = null;
    else if (run && followsOn(lastOf(run), item)) run.push(item);
    else runs.push((run = [item]));
  }
  return runs;
}
