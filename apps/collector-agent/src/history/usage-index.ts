import { join } from 'node:path';
import { z } from 'zod';
import type { Folders } from '../machine/folders';
import type { FoundSource } from '../machine/stores';
import { isUnchanged } from '../sources/progress';
import { readJsonFile, writeJsonFileIfPossible } from '../state/json-file';
import { circleSummarySchema, summarise, type CircleSummary } from './circle-summary';
import { inCircles, linksOf, sharesLink } from './circles';
import { EDITION } from './edition';
import type { Settings } from './settings';
import { SourceCache } from './source-cache';

const indexSchema = z.object({ edition: z.string(), circles: z.array(circleSummarySchema) });

/**
 * The priced usage of all sources. It is kept in one disposable file, and only the circles that
 * have changed are settled again, so a report's time follows what is new and not the history.
 */
export function indexedUsage(
  folders: Folders,
  sources: readonly FoundSource[],
  settings: Settings,
): CircleSummary[] {
  const file = join(folders.cache, 'usage-index.json');
  const edition = [EDITION, settings.prices.version, settings.timeZone].join(' ');
  const saved = readJsonFile(file, z.compile(indexSchema));
  const known = saved?.edition === edition ? saved.circles : [];

  const standing = unchangedIn(known, sources);
  const unsettled = outside(standing, sources);
  if (saved && unsettled.length === 0 && standing.length === saved.circles.length) return standing;

  const circles = withUsageOf(folders, sources, standing, settings);
  writeJsonFileIfPossible(file, { edition, circles });
  SourceCache.prune(folders, sources);
  return circles;
}

/** The summaries of all `sources`, given those of some circles that have not changed. */
export function withUsageOf(
  folders: Folders,
  sources: readonly FoundSource[],
  standing: readonly CircleSummary[],
  settings: Settings,
): CircleSummary[] {
  const cache = SourceCache.ofUsage(folders, { skims: true });
  const changed = cache.readAll(outside(standing, sources));

  // A new fork, say, draws its origin's circle in.
  const links = new Set(standing.length > 0 ? changed.flatMap(linksOf) : []);
  const kept = standing.filter((circle) => !sharesLink(circle.links, links));
  const atHand = new Map(changed.map((read) => [read.found, read]));
  const unsettled = outside(kept, sources).map(
    (found) => atHand.get(found) ?? { found, cached: cache.read(found) },
  );
  return [...kept, ...inCircles(unsettled).map((circle) => summarise(circle, settings))];
}

function unchangedIn(circles: CircleSummary[], sources: readonly FoundSource[]): CircleSummary[] {
  const byPath = new Map(sources.map((found) => [found.source.path, found]));
  return circles.filter((circle) =>
    circle.sources.every(({ path, exhausted, unreadable }) => {
      const found = byPath.get(path);
      // An unreadable file is always worth another try.
      return found && !unreadable && isUnchanged(found, exhausted);
    }),
  );
}

function outside(
  circles: readonly CircleSummary[],
  sources: readonly FoundSource[],
): FoundSource[] {
  const inside = new Set(circles.flatMap((circle) => circle.sources.map(({ path }) => path)));
  return sources.filter(({ source }) => !inside.has(source.path));
}
