import { sentences, sumOf } from '@burnwhy/contract';
import { sumTotals } from '@burnwhy/costs';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize';
import type { FileTouch, Hit } from '@burnwhy/sessions';
import type { Findings, Found } from '../investigation/found';
import { clockOf, formatUsd, joinFacts } from '../terminal/format';
import { wrapped } from '../terminal/layout';
import { colors, printable } from '../terminal/output';
import { sessionCount } from './counts';
import { ESTIMATE_NOTE } from './wording';

const ITEMS_PER_SESSION = 5;
const INDENT = '    ';

export interface Listing<Item> {
  timeZone: string;
  /** Says how many items there are. */
  counted: (count: number) => string;
  linesOf: (item: Item) => string[];
  /** Do not shorten a session's list. */
  all?: boolean;
}

function placeOf({ turn, thread }: Pick<Hit, 'turn' | 'thread'>): string {
  return thread === null
    ? t('turn {turn}', { turn })
    : t('turn {turn} of subagent {thread}', { turn, thread });
}

export function hitLines(hit: Hit): string[] {
  const what = hit.tool === null ? hit.kind : `${hit.tool} ${hit.kind}`;
  const heading = joinFacts(placeOf(hit), what, hit.inherited && t('inherited'));
  return [colors.dim(`  ${printable(heading)}`), ...wrapped(hit.snippet, INDENT)];
}

export function touchLines(touch: FileTouch): string[] {
  const { access, path, tool, failed } = touch;
  const where = joinFacts(placeOf(touch), tool, failed && t('failed'));
  return [`  ${access}  ${printable(path ?? '')}  ${colors.dim(printable(where))}`];
}

function sessionLines<Item>(found: Found<Item>, listing: Listing<Item>): string[] {
  const { sessionId, agent, repo, lastActiveAt, total, items } = found;
  const shown = listing.all ? items : items.slice(0, ITEMS_PER_SESSION);
  const hidden = items.length - shown.length;
  const facts = [
    agentName(agent),
    repo,
    clockOf(listing.timeZone)(lastActiveAt),
    formatUsd(total.usd),
  ];
  return [
    colors.bold(printable(sessionId)),
    ...wrapped(printable(joinFacts(...facts))),
    ...shown.flatMap(listing.linesOf),
    ...(hidden > 0
      ? [colors.dim(`  ${t('{hidden, number} more. --all shows them.', { hidden })}`)]
      : []),
    '',
  ];
}

export function findingsText<Item>(
  { sessions, more }: Findings<Item>,
  listing: Listing<Item>,
): string[] {
  const items = listing.counted(sumOf(sessions, (found) => found.items.length));
  const { usd } = sumTotals(sessions.map(({ total }) => total));
  const count = sessions.length;
  const where = more
    ? t('the latest {count, plural, one {# session} other {# sessions}}', { count })
    : sessionCount(count);
  const summary =
    usd === null
      ? t('{items} in {where}, without a price.', { items, where })
      : t('{items} in {where}, which cost {cost}.', { items, where, cost: formatUsd(usd) });
  return [
    ...sessions.flatMap((found) => sessionLines(found, listing)),
    more ? sentences(summary, t('--limit shows more.')) : summary,
    colors.dim(ESTIMATE_NOTE),
  ];
}
