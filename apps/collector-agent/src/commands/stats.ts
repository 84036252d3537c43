import { calendarOf, LIST_PRICES_ONLY, NO_REPO, type Day } from '@burnwhy/contract';
import { createPriceBook } from '@burnwhy/costs';
import { agentName, type AgentStore } from '@burnwhy/normalize';
import { CommandError, EXIT } from '../errors';
import { ownFolders } from '../machine/folders';
import { findStores, sourcesOf } from '../machine/stores';
import type { Grouping } from '../reports/grouping';
import { localFacts, type LocalFact } from '../reports/local-facts';
import { pruneUsageCache, readUsage } from '../reports/usage-cache';
import { rowOf, rowsBy, usageReport, type Row } from '../reports/usage-report';
import { describeFaults, faultsOf } from '../sources/faults';
import { cachedPolicy } from '../state/connection';
import { counted, formatCount, formatTokens, formatUsd } from '../terminal/format';
import { colors, print, printable, printJson, warn } from '../terminal/output';
import { renderTable } from '../terminal/table';

export interface StatsOptions {
  by?: Grouping;
  from?: Day;
  to?: Day;
  timezone?: string;
  json?: boolean;
}

const HEADINGS: Record<Grouping, string> = {
  day: 'Day',
  repo: 'Repository',
  model: 'Model',
  agent: 'Agent',
};

export function stats({ by, from, to, timezone, json }: StatsOptions): void {
  if (from && to && from > to) {
    throw new CommandError(`--to ${to} is before --from ${from}.`, EXIT.usage);
  }
  const folders = ownFolders();
  const policy = cachedPolicy(folders);
  const timeZone = timezone ?? policy?.timeZone ?? machineTimeZone();
  const prices = createPriceBook(policy?.prices ?? LIST_PRICES_ONLY);

  const stores = findStores();
  const sources = sourcesOf(stores);
  const usage = [...readUsage(folders, sources)];
  pruneUsageCache(folders, sources);
  const facts = localFacts(usage, prices, calendarOf(timeZone)).filter(
    ({ day }) => (!from || day >= from) && (!to || day <= to),
  );

  if (json) printJson({ ...usageReport(facts), ...(by && { by, rows: rowsBy(by, facts) }) });
  else if (usage.length === 0) print(...nothingFound(stores));
  else if (facts.length === 0) print(from || to ? 'No usage on those days.' : 'No usage yet.');
  else print(...table(by ?? 'model', facts), '', ...notes(facts, timeZone));

  const progress = usage.map((source) => source.progress);
  const { malformedLines, oversizedLines, unreadable } = faultsOf(stores, progress);
  const skipped = describeFaults({ malformedLines, oversizedLines, unreadable });
  if (skipped) warn(`Skipped ${skipped}. "burnwhy status" has the details.`);
}

function machineTimeZone(): string {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
  return !zone || zone === 'Etc/Unknown' ? 'UTC' : zone;
}

function nothingFound(stores: AgentStore[]): string[] {
  const locations = stores.flatMap((store) => store.locations);
  return ['No transcripts found. Looked in:', ...locations.map((path) => `  ${printable(path)}`)];
}

function table(by: Grouping, facts: LocalFact[]): string[] {
  const labelOf = ({ name }: Row): string => {
    if (by === 'repo' && name === NO_REPO) return '(no repository)';
    return by === 'agent' ? agentName(name) : name;
  };
  const cellsOf = (row: Row): string[] => [
    labelOf(row),
    formatCount(row.requests),
    ...[row.input, row.output, row.cacheRead, row.cacheWrite].map(formatTokens),
    formatUsd(row.usd),
  ];
  return renderTable(
    {
      header: [HEADINGS[by], 'Requests', 'Input', 'Output', 'Cached', 'Written', 'Cost'],
      rows: rowsBy(by, facts).map(cellsOf),
      footer: cellsOf(rowOf('Total', facts)),
    },
    process.stdout.isTTY ? process.stdout.columns : 80,
  );
}

function notes(facts: LocalFact[], timeZone: string): string[] {
  const { sessions, unpricedRequests } = rowOf('Total', facts);
  const unpriced = rowsBy('model', facts).filter((row) => row.unpricedRequests > 0);
  const names = unpriced.map(({ name }) => name).join(', ');
  return [
    ...(unpriced.length > 0
      ? [
          colors.yellow(
            `Cost leaves out ${counted(unpricedRequests, 'unpriced request')}: ${names}`,
          ),
        ]
      : []),
    colors.dim(`${counted(sessions, 'session')}, with days in ${timeZone}.`),
    colors.dim('Cost is an estimate at list or team prices, not your invoice.'),
  ];
}
