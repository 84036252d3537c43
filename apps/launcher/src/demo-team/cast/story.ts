import { weekdayOf } from '../time';
import { GPT, HAIKU, type Model, NEW_OPUS, SONNET } from './models';
import type { Agent } from './people';
import { BILLING, type Repository, STOREFRONT } from './repositories';

// Why the bill rises: a client update shortens the cache, the storefront's browser tool starts to
// return whole pages, and billing's instruction files grow. All of it is invented, including what
// the client versions do. A story day counts from the demo's first run, so the past is negative.

export const STORY_DAYS = 70;

/** A value, and the story days on which it changes, in order. */
interface Timeline<Value> {
  first: Value;
  changes: readonly (readonly [storyDay: number, value: Value])[];
}

function valueOn<Value>({ first, changes }: Timeline<Value>, storyDay: number): Value {
  return changes.findLast(([from]) => from <= storyDay)?.[1] ?? first;
}

export interface Client {
  version: string;
  cacheMinutes: number;
}

/** What an agent brings to every session, in any version. */
export const HARNESSES: Record<Agent, { tokens: number; subagentModel: Model }> = {
  'claude-code': { tokens: 36_000, subagentModel: HAIKU },
  codex: { tokens: 17_000, subagentModel: GPT },
};

const CLIENTS: Record<Agent, Timeline<Client>> = {
  'claude-code': {
    first: { version: '2.1.226', cacheMinutes: 60 },
    changes: [
      [-48, { version: '2.1.231', cacheMinutes: 60 }],
      [-22, { version: '2.1.235', cacheMinutes: 5 }],
    ],
  },
  codex: {
    first: { version: '0.144.0', cacheMinutes: 30 },
    changes: [[-39, { version: '0.146.0', cacheMinutes: 30 }]],
  },
};

export function clientOn(agent: Agent, storyDay: number): Client {
  return valueOn(CLIENTS[agent], storyDay);
}

export function modelOn(model: Model, storyDay: number): Model {
  return model === SONNET && storyDay >= -37 ? NEW_OPUS : model;
}

export function snapshotCharsOn(repository: Repository, storyDay: number): number {
  return repository === STOREFRONT && storyDay >= -26 ? 30_000 : 2200;
}

const BILLING_INSTRUCTIONS: Timeline<number> = {
  first: BILLING.instructionChars,
  changes: [
    [-33, 15_000],
    [-28, 44_000],
    [-19, 72_000],
  ],
};

export function instructionCharsOn(repository: Repository, storyDay: number): number {
  if (repository !== BILLING) return repository.instructionChars;
  return valueOn(BILLING_INSTRUCTIONS, storyDay);
}

/** Weekends, and one Monday about six weeks back. */
export function isDayOff(day: number, storyDay: number): boolean {
  const weekday = weekdayOf(day);
  return weekday >= 5 || (weekday === 0 && storyDay >= -45 && storyDay < -38);
}
