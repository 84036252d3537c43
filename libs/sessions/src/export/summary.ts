import { capitalised, dollars, sentences, SEVERITY_WORDS, wholeNumber } from '@burnwhy/contract';
import { causeLabel } from '@burnwhy/costs';
import { t } from '@burnwhy/messages';
import { type AgentNode, agentTreeOf } from '../subagents';
import { standingFlagsOf } from '../tallies';
import { threadName } from '../thread-names';
import type { FlagView, SessionView } from '../view/types';
import { type Block, joined, turnsLabel } from './document';

const cost = (usd: number | null): string => (usd === null ? t('unpriced') : dollars(usd));
export const timeOf = (at: number): string =>
  `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

function section(title: string, header: string[], rows: string[][]): Block[] {
  if (rows.length === 0) return [];
  return [
    { type: 'heading', level: 2, text: title },
    { type: 'table', header, rows },
  ];
}

function overviewOf(view: SessionView): Block {
  const { total, models, score } = view;
  const rows = [
    [t('Repository'), view.repo],
    [t('Branch'), view.branch],
    [t('Started'), timeOf(view.startedAt)],
    [t('Last active'), timeOf(view.lastActiveAt)],
    [t('Models'), joined(...models.map(({ model, turns }) => `${model} (${wholeNumber(turns)})`))],
    [
      t('Work'),
      joined(
        t('{count, plural, one {# prompt} other {# prompts}}', { count: view.prompts }),
        t('{count, plural, one {# turn} other {# turns}}', { count: total.requests }),
        t('{count, plural, one {# call} other {# calls}}', { count: view.toolCalls }),
      ),
    ],
    [
      t('Estimated cost'),
      joined(
        cost(total.usd),
        total.unpricedRequests > 0 &&
          t('{count, plural, one {# unpriced request} other {# unpriced requests}}', {
            count: total.unpricedRequests,
          }),
      ),
    ],
    [t('Efficiency'), `${score.value}/100. ${score.reading}`],
  ].filter((row): row is string[] => Boolean(row[1]));
  return { type: 'table', header: [t('Agent'), view.agent], rows };
}

function flagRow(view: SessionView, flag: FlagView): string[] {
  const { title, severity, usd, turns, thread, summary, advice } = flag;
  const where = joined(thread !== null && threadName(view, thread), turnsLabel(turns));
  return [title, SEVERITY_WORDS[severity], cost(usd), where, sentences(summary, advice)];
}

function agentRows(view: SessionView, { thread: parent, children }: AgentNode): string[][] {
  return children.flatMap((node) => [
    [
      threadName(view, node.thread),
      joined(threadName(view, parent), node.turn !== null && t('turn {turn}', { turn: node.turn })),
      wholeNumber(node.total.requests),
      cost(node.total.usd),
    ],
    ...agentRows(view, node),
  ]);
}

/** Figures, flags and causes: all that holds no word of the conversation. */
export function summaryOf(view: SessionView, note: string): Block[] {
  const flags = standingFlagsOf(view).map((flag) => flagRow(view, flag));
  const causes = view.causes.map((cause) => [capitalised(causeLabel(cause)), dollars(cause.usd)]);
  const agents = agentRows(view, agentTreeOf(view));
  return [
    { type: 'heading', level: 1, text: t('Session {id}', { id: view.sessionId }) },
    overviewOf(view),
    { type: 'line', text: note },
    ...section(
      t('Red flags'),
      [t('Flag'), t('Severity'), t('Cost'), t('Where'), t('What happened')],
      flags,
    ),
    ...section(t('Where the money went'), [t('Cause'), t('Cost')], causes),
    ...section(t('Subagents'), [t('Subagent'), t('Spawned by'), t('Turns'), t('Cost')], agents),
  ];
}
