import { describeEstimate, sumOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName, type AgentStore } from '@burnwhy/normalize';
import { homedir } from 'node:os';
import { sep } from 'node:path';
import type { ReportedFlag } from '../reports/flag-report';
import type { SessionReport } from '../reports/session-report';
import {
  clockOf,
  formatCount,
  formatDuration,
  formatTokens,
  formatUsd,
  joinFacts,
} from '../terminal/format';
import { wrapped } from '../terminal/layout';
import { printable } from '../terminal/output';
import { turnCount } from './counts';

// Sentences that more than one report says.

export const ESTIMATE_NOTE = t('Cost is an estimate at list or team prices, not your invoice.');

/** Names each agent's main place, since all of them would fill a screen. */
export function lookedIn(agents: readonly Pick<AgentStore, 'locations'>[]): string {
  const home = homedir();
  const main = agents
    .flatMap(({ locations }) => locations.slice(0, 1))
    .map((path) => (path.startsWith(home + sep) ? `~${path.slice(home.length)}` : path));
  const others = sumOf(agents, ({ locations }) => locations.length) - main.length;
  const places = main.join(', ');
  return printable(
    others > 0
      ? t(
          'Looked in {places} and {others, plural, one {# other place} other {# other places}}, which "burnwhy status --json" lists.',
          { places, others },
        )
      : t('Looked in {places}.', { places }),
  );
}

export function nothingFound(stores: readonly AgentStore[]): string[] {
  return wrapped(`${t('No transcripts found.')} ${lookedIn(stores)}`);
}

export function whereOf({ turns: { first, last }, thread }: ReportedFlag): string {
  const turns =
    first === last ? t('turn {turn}', { turn: first }) : t('turns {first}-{last}', { first, last });
  return thread === null ? turns : t('{turns} of subagent {thread}', { turns, thread });
}

export function titleOf({ agent, sessionId }: SessionReport): string {
  return t('{agent} session {sessionId}', { agent: agentName(agent), sessionId });
}

export function whenOf({ startedAt, lastActiveAt }: SessionReport, timeZone: string): string {
  const duration = formatDuration(Date.parse(lastActiveAt) - Date.parse(startedAt));
  return t('{start} {timeZone}, for {duration}', {
    start: clockOf(timeZone)(startedAt),
    timeZone,
    duration,
  });
}

/** The session's figures, as labelled lines. */
export function figuresOf(report: SessionReport): [label: string, text: string][] {
  const { total, estimated, errors, chars, startupContext, peakContext, inheritedRequests } =
    report;
  const unpriced = total.usd !== null && total.unpricedRequests > 0;
  const models = Object.entries(report.models).map(
    ([model, { requests }]) => `${model} (${formatCount(requests)})`,
  );
  const estimate: [string, string][] = estimated
    ? [[t('Estimate'), describeEstimate(estimated, formatTokens)]]
    : [];
  const { prompts, subagents, toolCalls, edits, shellCalls } = report;
  return [
    [
      t('Cost'),
      joinFacts(
        formatUsd(total.usd),
        unpriced &&
          t('and {count, plural, one {# unpriced request} other {# unpriced requests}}', {
            count: total.unpricedRequests,
          }),
      ),
    ],
    [t('Models'), joinFacts(...models) || t('none')],
    [
      t('Tokens'),
      t('{input} input, {output} output, {read} cached, {written} written to the cache', {
        input: formatTokens(total.input),
        output: formatTokens(total.output),
        read: formatTokens(total.cacheRead),
        written: formatTokens(total.cacheWrite),
      }),
    ],
    ...estimate,
    [
      t('Context'),
      joinFacts(
        startupContext !== null &&
          t('{tokens} tokens at the start', { tokens: formatTokens(startupContext) }),
        peakContext !== null && t('{tokens} at its peak', { tokens: formatTokens(peakContext) }),
      ) || t('not recorded'),
    ],
    [
      t('Text'),
      joinFacts(
        t('{chars} characters of prompts', { chars: formatTokens(chars.prompts) }),
        errors !== null &&
          t('{chars} of tool results ({shell} from the shell)', {
            chars: formatTokens(chars.toolResults),
            shell: formatTokens(chars.shellOutput),
          }),
      ),
    ],
    [
      t('Shape'),
      joinFacts(
        t('{prompts, plural, one {# prompt} other {# prompts}}', { prompts }),
        turnCount(total.requests),
        inheritedRequests > 0 && t('{count, number} inherited', { count: inheritedRequests }),
        subagents > 0 &&
          t('{subagents, plural, one {# subagent} other {# subagents}}', { subagents }),
      ),
    ],
    [
      t('Calls'),
      joinFacts(
        t(
          '{toolCalls, number} in all: {edits, plural, one {# edit} other {# edits}}, {shellCalls, plural, one {# command} other {# commands}}',
          { toolCalls, edits, shellCalls },
        ),
        errors === null ? t('results not recorded') : t('{errors, number} failed', { errors }),
      ),
    ],
  ];
}

const MAX_CAUSES = 7;

/** The dearest causes, and the others as one. */
export function mainCauses({ causes }: SessionReport): { label: string; usd: number }[] {
  if (causes.length <= MAX_CAUSES + 1) return causes;
  const others = causes.slice(MAX_CAUSES);
  const usd = others.reduce((sum, cause) => sum + cause.usd, 0);
  return [
    ...causes.slice(0, MAX_CAUSES),
    { label: t('{count, number} other causes', { count: others.length }), usd },
  ];
}
