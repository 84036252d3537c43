// Adds each new message to its catalog with an empty translation, and drops those no longer used.

import { writeFileSync } from 'node:fs';
import { CATALOGS, collectMessages, pathOf, readCatalog } from './collect.js';

// From all catalogs, so that a message keeps its translation when its code moves.
const known = new Map(
  Object.keys(CATALOGS)
    .flatMap((catalog) => Object.entries(readCatalog(catalog)))
    .filter(([, translation]) => translation !== ''),
);

for (const { catalog, keys } of collectMessages()) {
  const own = new Map(Object.entries(readCatalog(catalog)).filter(([, text]) => text !== ''));
  const entries = keys.map((key) => [key, own.get(key) ?? known.get(key) ?? '']);
  writeFileSync(pathOf(catalog), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
  const missing = entries.filter(([, translation]) => translation === '').length;
  console.log(`${catalog}: ${keys.length} messages, ${missing} to translate`);
}
