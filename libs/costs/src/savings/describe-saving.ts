import {
  dollars,
  type Evidence,
  type FixStep,
  listed,
  OTHER,
  ratio,
  repoLabel,
  roughTokens,
  type Saving,
  type SavingKind,
  sumOf,
  wholeNumber,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import {
  type AgentRemedies,
  beneficiariesOf,
  type Beneficiary,
  fixOf,
  type Setting,
  settingStep,
  taskStep,
} from './remedies';
import type { SavingSum } from './saving-fact';
import { stepDownFrom } from './step-down';
import {
  COMPACT_AT_TOKENS,
  INSTRUCTION_CAP_TOKENS,
  LIGHT_TURN_REQUESTS,
  RESULT_CAP_TOKENS,
} from './targets';

type Figures = Pick<Saving, 'kind' | 'name' | 'repo' | 'usdAlone'>;
type Description = Pick<Saving, 'title' | 'summary' | 'evidence' | 'assumption' | 'steps'>;

interface Case extends Figures {
  occurrences: number;
  averageTokens: number;
  estimates: number;
  recordedUsd: number;
  /** Such as `, mostly in acme/web`. */
  mostly: string;
  agents: Beneficiary[];
}

function tokenCount(tokens: number): string {
  return t('{tokens, number} tokens', { tokens });
}

function figure(label: string, value: number, unit: Evidence['unit']): Evidence {
  return { label, value, unit };
}

/** Each agent's setting, and the task if any agent has none. */
function stepsFor(
  { agents }: Case,
  settingOf: (agent: Beneficiary) => Setting | undefined,
  values: Parameters<typeof settingStep>[2],
  task?: () => string,
): FixStep[] {
  const steps = agents.flatMap((agent) => {
    const setting = settingOf(agent);
    return setting ? [settingStep(agent, setting, values)] : [];
  });
  const isCovered = steps.length > 0 && steps.length === agents.length;
  return task && !isCovered ? [...steps, taskStep(task)] : steps;
}

function cacheLifetime(found: Case): Description {
  const { occurrences, recordedUsd, mostly } = found;
  const surcharge = recordedUsd - found.usdAlone;
  return {
    title: t('Keep the prompt cache for an hour'),
    summary: t(
      "The cache expired in {pauses, plural, one {# pause} other {# pauses}} of under an hour{mostly}. Rebuilding it cost {cost}; an hour's cache would have cost {surcharge} in dearer writes instead.",
      { pauses: occurrences, mostly, cost: dollars(recordedUsd), surcharge: dollars(surcharge) },
    ),
    evidence: [
      figure(t('Rebuilds avoided'), occurrences, 'count'),
      figure(t('Average rebuild'), found.averageTokens, 'tokens'),
      figure(t('Cost of the rebuilds'), recordedUsd, 'usd'),
      figure(t('Cost of dearer writes'), surcharge, 'usd'),
    ],
    assumption: null,
    steps: stepsFor(found, ({ remedies }) => remedies.longCache, {}),
  };
}

function toolOutput(found: Case): Description {
  const { occurrences, averageTokens, mostly } = found;
  const tool = found.name ?? 'tool';
  const cap = tokenCount(RESULT_CAP_TOKENS);
  const task = (): string =>
    `Results of the tool "${tool}" often run to ${roughTokens(averageTokens)}. Find how this repository uses it, and add a short rule to the agent instructions that keeps each result under ${tokenCount(RESULT_CAP_TOKENS)}: ask for less, filter or page it, or write it to a file and search that.`;
  return {
    title: t('Cap {tool} results at {cap}', { tool, cap }),
    summary: t(
      '{results, plural, one {# result} other {# results}} of {tool} went over {cap}{mostly}, at {average} on average. Every later request paid for them again.',
      { results: occurrences, tool, cap, mostly, average: wholeNumber(averageTokens) },
    ),
    evidence: [
      figure(t('Results over the cap'), occurrences, 'count'),
      figure(t('Their average size'), averageTokens, 'tokens'),
    ],
    assumption: t(
      'Assumes that shorter results serve as well, with no extra calls to get the rest.',
    ),
    steps: stepsFor(
      found,
      ({ remedies, category }) => (category ? remedies.resultCaps[category] : undefined),
      { tokens: RESULT_CAP_TOKENS },
      task,
    ),
  };
}

function trimmingTask(averageTokens: number, agents: readonly Beneficiary[]): string {
  const remedies = agents.map((agent) => agent.remedies.instructions);
  const files = listed([...new Set(remedies.map(({ file }) => file))]);
  return [
    `The instructions that load in every session${files && ` (${files}, with any imports)`} come to ${roughTokens(averageTokens)}. Cut them to ${tokenCount(INSTRUCTION_CAP_TOKENS)}.`,
    'Keep what nearly every task needs, and delete what the code already shows.',
    ...remedies.map(({ advice }) => advice),
    'List what you moved and what you deleted.',
  ].join(' ');
}

function instructions({ name, occurrences, averageTokens, estimates, agents }: Case): Description {
  const cap = tokenCount(INSTRUCTION_CAP_TOKENS);
  const size = roughTokens(averageTokens);
  const repo = name && repoLabel(name);
  return {
    title: repo
      ? t('Trim the always-on instructions in {repo} to {cap}', { repo, cap })
      : t('Trim the always-on instructions to {cap}', { cap }),
    summary: repo
      ? t(
          '{occurrences, plural, one {# session or subagent} other {# sessions and subagents}} in {repo} began with {size} of instructions, and paid for them on every request.',
          { occurrences, repo, size },
        )
      : t(
          '{occurrences, plural, one {# session or subagent} other {# sessions and subagents}} began with {size} of instructions, and paid for them on every request.',
          { occurrences, size },
        ),
    evidence: [
      figure(t('Times loaded'), occurrences, 'count'),
      figure(t('Average size'), averageTokens, 'tokens'),
      ...(estimates > 0 ? [figure(t('Times that the size is estimated'), estimates, 'count')] : []),
    ],
    assumption: t(
      'Assumes that the agent works as well with less, and seldom loads what was moved.',
    ),
    steps: [taskStep(() => trimmingTask(averageTokens, agents))],
  };
}

function compaction(found: Case): Description {
  const { occurrences, mostly } = found;
  const limit = tokenCount(COMPACT_AT_TOKENS);
  return {
    title: t('Compact at {limit}', { limit }),
    summary: t(
      'Contexts grew past {limit}{mostly}. Compacting there would have taken {compactions, plural, one {# compaction} other {# compactions}}, whose cost is counted.',
      { limit, mostly, compactions: occurrences },
    ),
    evidence: [
      figure(t('Compactions'), occurrences, 'count'),
      figure(t('Average context before one'), found.averageTokens, 'tokens'),
    ],
    assumption: t('Assumes that the agent works as well from a summary as from the whole history.'),
    steps: stepsFor(found, ({ remedies }) => remedies.compaction, { tokens: COMPACT_AT_TOKENS }),
  };
}

function cheaperModel(found: Case): Description {
  const { occurrences, recordedUsd, mostly } = found;
  const from = found.name ?? '';
  const model = stepDownFrom(from) ?? 'the next model down';
  const task = (): string =>
    `Make ${model} the default model, and choose ${from} for long or hard tasks.`;
  return {
    title: t('Use {model} in place of {from} for short tasks', { model, from }),
    summary: t(
      'Sessions in which no prompt took more than {requests} requests spent {cost} on {from}{mostly}. The same tokens on {model} cost {cheaper}.',
      {
        requests: LIGHT_TURN_REQUESTS,
        cost: dollars(recordedUsd),
        from,
        mostly,
        model,
        cheaper: dollars(recordedUsd - found.usdAlone),
      },
    ),
    evidence: [
      figure(t('Requests'), occurrences, 'count'),
      figure(t('Cost on {model}', { model: from }), recordedUsd, 'usd'),
      figure(t('Cost on {model}', { model }), recordedUsd - found.usdAlone, 'usd'),
    ],
    assumption: t(
      'Assumes that {model} does these tasks as well, in as many tokens, and that people still choose {from} for long ones.',
      { model, from },
    ),
    steps: stepsFor(found, ({ remedies }) => remedies.model, { model }, task),
  };
}

/** Several savings of one kind as one, so that the list still adds up. */
function folded({ kind }: Case): Description {
  const titles: Partial<Record<SavingKind, string>> = {
    'tool-output': t('Cap the results of other tools'),
    instructions: t('Trim the always-on instructions in other repositories'),
    model: t('Use cheaper models in place of other ones for short tasks'),
  };
  return {
    title: titles[kind] ?? t('Other changes'),
    summary: t("Each concerns fewer people than the team's minimum group size, so none is named."),
    evidence: [],
    assumption: t('Assumes that the agent works as well after each change.'),
    steps: [],
  };
}

const DESCRIBERS: Record<SavingKind, (found: Case) => Description> = {
  'cache-lifetime': cacheLifetime,
  'tool-output': toolOutput,
  instructions,
  compaction,
  model: cheaperModel,
};

export function describeSaving(
  figures: Figures,
  sums: readonly SavingSum[],
  agents: readonly AgentRemedies[],
): Description & Pick<Saving, 'fix'> {
  const occurrences = sumOf(sums, (sum) => sum.occurrences);
  const tokens = sumOf(sums, (sum) => sum.tokens);
  const describe = figures.name === OTHER ? folded : DESCRIBERS[figures.kind];
  const description = describe({
    ...figures,
    occurrences,
    averageTokens: Math.round(ratio(tokens, occurrences)),
    estimates: sumOf(sums, (sum) => sum.estimates),
    recordedUsd: sumOf(sums, (sum) => sum.recordedUsd),
    mostly: figures.repo === null ? '' : t(', mostly in {repo}', { repo: repoLabel(figures.repo) }),
    agents: beneficiariesOf(sums, agents),
  });
  return { ...description, fix: fixOf(description.steps, agents) };
}
