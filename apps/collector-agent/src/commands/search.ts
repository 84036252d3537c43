import { t } from '@burnwhy/messages';
import type { AnalysisOptions } from '../history/choose-session';
import { Finder } from '../investigation/finder';
import type { Findings } from '../investigation/found';
import { hitsOf, touchesIn, reportedItems, summaryOf } from '../reports/search-report';
import { print, printJson, warn } from '../terminal/output';
import { findingsText, hitLines, touchLines, type Listing } from '../views/findings-text';
import { nothingFound } from '../views/wording';

export interface SearchOptions extends AnalysisOptions {
  limit?: number;
  all?: boolean;
  json?: boolean;
}

/** Sessions, for a terminal. JSON is cut only on request. */
const DEFAULT_LIMIT = 10;

/** What a shell leaves of `"two words"` or of `cmd:"two words"`. */
const UNQUOTED_PHRASE = /^(\w+:)?[^":\s]+\s[^":]+$/;

const hitCount = (count: number): string =>
  t('{count, plural, one {# hit} other {# hits}}', { count });

const touchCount = (count: number): string =>
  t('{count, plural, one {# use} other {# uses}}', { count });

function limitOf({ limit, all, json }: SearchOptions): number | undefined {
  return limit ?? (all || json ? undefined : DEFAULT_LIMIT);
}

function show<Item>(
  { stores, settings }: Finder,
  findings: Findings<Item>,
  listing: Omit<Listing<Item>, 'timeZone'>,
): void {
  if (stores.every(({ sources }) => sources.length === 0)) print(...nothingFound(stores));
  else if (findings.sessions.length === 0 && !findings.more) print(t('Nothing matches.'));
  else print(...findingsText(findings, { ...listing, timeZone: settings.timeZone }));
}

export function search(words: string[], options: SearchOptions): void {
  const finder = new Finder(options);
  const findings = finder.find(hitsOf(words.join(' ')), limitOf(options));
  if (options.json) printJson({ hits: reportedItems(findings), ...summaryOf(findings) });
  else show(finder, findings, { counted: hitCount, linesOf: hitLines, all: options.all });
  if (!options.json && words.some((word) => UNQUOTED_PHRASE.test(word))) {
    warn(
      t(
        'The words were looked for one by one. For a phrase, keep its quotes from the shell: {example}',
        {
          example: `'cmd:"npm test"'`,
        },
      ),
    );
  }
}

export function fileHistory(path: string, options: SearchOptions): void {
  const finder = new Finder(options);
  const findings = finder.find(touchesIn(path), limitOf(options));
  if (options.json) printJson({ touches: reportedItems(findings), ...summaryOf(findings) });
  else show(finder, findings, { counted: touchCount, linesOf: touchLines, all: options.all });
}
