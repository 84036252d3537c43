import { counted, dollars, wholeNumber } from '@burnwhy/contract';
import { causeLabel } from '@burnwhy/costs';
import { type AgentNode, agentTreeOf } from '../subagents';
import type { FlagView, SessionView } from '../view/types';
import { type Block, joined, turnsLabel } from './document';

const cost = (usd: number | null): string => (usd === null ? 'unpriced' : dollars(usd));
const timeOf = (at: number): string =>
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
    ['Repository', view.repo],
    ['Branch', view.branch],
    ['Started', timeOf(view.startedAt)],
    ['Last active', timeOf(view.lastActiveAt)],
    ['Models', joined(...models.map(({ model, turns }) => `${model} (${wholeNumber(turns)})`))],
    [
      'Work',
      joined(
        counted(view.prompts, 'prompt'),
        counted(total.requests, 'turn'),
        counted(view.toolCalls, 'call'),
      ),
    ],
    [
      'Estimated cost',
      joined(
        cost(total.usd),
        total.unpricedRequests > 0 && counted(total.unpricedRequests, 'unpriced request'),
      ),
    ],
    ['Efficiency', `${score.value}/100. ${score.reading}`],
  ].filter((row): row is string[] => Boolean(row[1]));
  return { type: 'table', header: ['Agent', view.agent], rows };
}

function flagRow({ title, severity, usd, turns, thread, summary, advice }: FlagView): string[] {
  return [title, severity, cost(usd), joined(turnsLabel(turns), thread), `${summary} ${advice}`];
}

function agentRows({ thread: parent, children }: AgentNode): string[][] {
  return children.flatMap((node) => [
    [
      joined(node.subagent, node.thread),
      joined(parent ?? 'main thread', node.turn !== null && `turn ${node.turn}`),
      wholeNumber(node.total.requests),
      cost(node.total.usd),
    ],
    ...agentRows(node),
  ]);
}

/** Figures, flags and causes: all that holds no word of the conversation. */
export function summaryOf(view: SessionView, note: string): Block[] {
  const flags = view.threads.flatMap((thread) => thread.flags).map(flagRow);
  const causes = view.causes.map((cause) => [causeLabel(cause), dollars(cause.usd)]);
  const agents = agentRows(agentTreeOf(view));
  return [
    { type: 'heading', level: 1, text: `Session ${view.sessionId}` },
    overviewOf(view),
    { type: 'line', text: note },
    ...section('Red flags', ['Flag', 'Severity', 'Cost', 'Where', 'What happened'], flags),
    ...section('Where the money went', ['Cause', 'Cost'], causes),
    ...section('Subagents', ['Subagent', 'Spawned by', 'Turns', 'Cost'], agents),
  ];
}
