import { groupBy, maxBy, type NonEmpty, OTHER, type Saving, sumOf } from '@burnwhy/contract';
import { keyOf } from '../ledger/causes';
import { describeSaving } from './describe-saving';
import type { AgentRemedies, Remedies } from './remedies';
import { AS_RECORDED, savedWith, type SavingPlace, type SavingSum } from './saving-fact';

/** A saving is trivial under this share of spend, within these bounds. */
const TRIVIAL = { share: 0.005, atLeastUsd: 0.01, atMostUsd: 25 };
const MAX_SAVINGS = 30;
const MOST = 2 / 3;

type Candidate = NonEmpty<SavingSum>;
type RemediesOf = (agent: string) => Remedies | undefined;

/** A cut can always be asked for as a task. The rest need a setting. */
function canBeDone({ kind, agent }: SavingSum | SavingPlace, remediesOf: RemediesOf): boolean {
  const remedies = remediesOf(agent);
  if (kind === 'cache-lifetime') return remedies?.longCache !== undefined;
  if (kind === 'compaction') return remedies?.compaction !== undefined;
  return true;
}

function isCut([{ kind }]: Candidate): boolean {
  return kind === 'tool-output' || kind === 'instructions';
}

/** Gives what a fact saves once these changes are made. A switch acts only where it has facts. */
function valuer(made: readonly Candidate[]): (sum: SavingSum) => number {
  const switched = made.filter((candidate) => !isCut(candidate)).flat();
  const reach = (kind: SavingSum['kind'], field: 'agent' | 'model'): Set<string> =>
    new Set(switched.filter((sum) => sum.kind === kind).map((sum) => sum[field]));
  const cached = reach('cache-lifetime', 'agent');
  const compacted = reach('compaction', 'agent');
  const swapped = reach('model', 'model');
  return (sum) =>
    savedWith(sum, {
      cache: cached.has(sum.agent),
      compaction: compacted.has(sum.agent),
      model: swapped.has(sum.model),
    });
}

function savedByAll(made: readonly Candidate[]): number {
  return sumOf(made.flat(), valuer(made));
}

/** The change that adds most to those already made. */
function bestAfter(
  made: readonly Candidate[],
  candidates: Iterable<Candidate>,
): { candidate: Candidate; usd: number } | null {
  const value = valuer(made);
  const saved = savedByAll(made);
  // A cut leaves what the others save as it is, and most candidates are cuts.
  const options = Array.from(candidates, (candidate) => ({
    candidate,
    usd: isCut(candidate) ? sumOf(candidate, value) : savedByAll([...made, candidate]) - saved,
  }));
  return maxBy(options, ({ usd }) => usd);
}

function savedAlone(sums: readonly SavingSum[]): number {
  return sumOf(sums, (sum) => savedWith(sum, AS_RECORDED));
}

function repoOf(places: readonly SavingPlace[]): string | null {
  const repos = Array.from(
    groupBy(places, ({ repo }) => repo),
    ([repo, own]) => ({
      repo,
      usd: Math.max(
        0,
        sumOf(own, ({ saved }) => saved),
      ),
    }),
  );
  const best = maxBy(repos, ({ usd }) => usd);
  if (!best || best.repo === OTHER) return null;
  return best.usd >= MOST * sumOf(repos, ({ usd }) => usd) ? best.repo : null;
}

/**
 * The changes worth making, largest first. Their `usd` add up to the saving of making them all.
 * `spendUsd` is the spend of the period and filters that `sums` cover.
 */
export function rankSavings(
  { sums, places }: { sums: readonly SavingSum[]; places: readonly SavingPlace[] },
  spendUsd: number,
  agents: readonly AgentRemedies[],
): Saving[] {
  const floor = Math.min(Math.max(spendUsd * TRIVIAL.share, TRIVIAL.atLeastUsd), TRIVIAL.atMostUsd);
  const remediesOf: RemediesOf = (agent) => agents.find(({ id }) => id === agent)?.remedies;
  const feasible = sums.filter((sum) => canBeDone(sum, remediesOf));
  // Sorted, so that ties do not depend on the order of the rows.
  const candidates = new Set(
    [...groupBy(feasible, keyOf)]
      .sort(([left], [right]) => (left < right ? -1 : 1))
      .map(([, candidate]) => candidate)
      .filter((candidate) => savedAlone(candidate) >= floor),
  );

  // Where all the work was in one repository, "mostly in" it says nothing.
  const isOneRepo = new Set(places.map(({ repo }) => repo)).size === 1;
  const placesByKey = groupBy(
    places.filter((place) => canBeDone(place, remediesOf)),
    keyOf,
  );
  const made: Candidate[] = [];
  const savings: Saving[] = [];
  while (made.length < MAX_SAVINGS) {
    const best = bestAfter(made, candidates);
    if (!best || best.usd < floor) break;
    const { candidate, usd } = best;
    const [{ kind, name }] = candidate;
    const repo = repoOf(placesByKey.get(keyOf({ kind, name })) ?? []);
    const figures = { kind, name, repo, usd, usdAlone: savedAlone(candidate) };
    const said = isOneRepo ? { ...figures, repo: null } : figures;
    savings.push({ ...figures, ...describeSaving(said, candidate, agents) });
    made.push(candidate);
    candidates.delete(candidate);
  }
  // Dearer cache writes can make a later change worth a little more than the one before it.
  return savings.sort((left, right) => right.usd - left.usd);
}
