import { groupsOf, type SessionPage, sumOf, type Totals } from '@burnwhy/contract';
import { locale, t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import { cacheHitRate } from '../../format/metrics';
import {
  formatCompact,
  formatCount,
  formatPercent,
  formatUsd,
  UNKNOWN,
} from '../../format/numbers';
import { modelLabel, repoLabel } from '../../identity/names';

/** All that a summary card says. It holds no word of the conversation, and no path. */
export interface CardFacts {
  title: string;
  subtitle: string;
  figures: { label: string; value: string }[];
  /** The context of each of the main thread's turns, in tokens. */
  contexts: number[];
  /** Places in `contexts` at which a flag begins. */
  flagged: number[];
  flags: string[];
}

function tokensOf({ input, output, cacheRead, cacheWrite }: Totals): string {
  const known = [input, output, cacheRead, cacheWrite].filter((count) => count !== null);
  return known.length === 0 ? UNKNOWN : formatCompact(sumOf(known, (count) => count));
}

function costOf({ usd, unpricedRequests }: Totals): string {
  return usd !== null && unpricedRequests > 0 ? `${formatUsd(usd)}+` : formatUsd(usd);
}

export function cardFactsOf({ view, timeZone }: SessionPage, namesRepo: boolean): CardFacts {
  const { agent, repo, models, total, score, threads, startedAt } = view;
  const flags = threads.flatMap((thread) => thread.flags).filter(({ dismissed }) => !dismissed);
  const turns = (threads[0]?.turns ?? []).filter(({ context }) => context.length > 0);
  const starts = new Set(flags.flatMap((flag) => (flag.thread === null ? flag.turns.first : [])));
  const day = new Date(startedAt).toLocaleDateString(locale(), { dateStyle: 'medium', timeZone });
  const model = models[0] && modelLabel(models[0].model);
  return {
    title:
      namesRepo && repo !== null
        ? repoLabel(repo)
        : t('{agent} session', { agent: agentName(agent) }),
    subtitle: [
      agentName(agent),
      model,
      t('{count, plural, one {# prompt} other {# prompts}}', { count: view.prompts }),
      day,
    ]
      .filter(Boolean)
      .join('  ·  '),
    figures: [
      { label: t('Estimated cost'), value: costOf(total) },
      { label: t('Turns'), value: formatCount(total.requests) },
      { label: t('Tokens'), value: tokensOf(total) },
      { label: t('Cache hit rate'), value: formatPercent(cacheHitRate(total)) },
      { label: t('Efficiency'), value: `${score.value}/100` },
    ],
    contexts: turns.map(({ context }) => sumOf(context, ({ tokens }) => tokens)),
    flagged: turns.flatMap(({ number }, place) => (starts.has(number) ? place : [])),
    flags: groupsOf(flags, ({ title }) => title)
      .sort((left, right) => right.length - left.length)
      .map((alike) => (alike.length > 1 ? `${alike[0].title} ×${alike.length}` : alike[0].title)),
  };
}
