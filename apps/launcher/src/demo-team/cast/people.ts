import type { Weighted } from '../random';
import {
  FABLE,
  FAST_OPUS,
  GATEWAY_MODEL,
  GPT,
  LARGE_GPT,
  type Model,
  OPUS,
  SONNET,
} from './models';
import {
  BILLING,
  DESIGN_SYSTEM,
  INFRASTRUCTURE,
  MOBILE,
  PIPELINE,
  type Repository,
  STOREFRONT,
} from './repositories';

export type Agent = 'claude-code' | 'codex';

interface Setup {
  agent: Agent;
  model: Model;
}

export interface Person {
  handle: string;
  /** On a usual working day. */
  requestsPerDay: number;
  /** When their working day begins, in UTC. */
  startHour: number;
  setups: Weighted<Setup>;
  repositories: Weighted<Repository>;
  /** How many days after its release they take up a new client or model. */
  updateLag: number;
  /** The share of their prompts that end in an incident. */
  incidentChance: number;
  /** The chance that they work on a day off, where it is more than rare. */
  weekendChance?: number;
  /** Days of the story on which they are on leave, or have not yet joined. */
  away?: { from: number; to: number };
}

const claude = (model: Model): Setup => ({ agent: 'claude-code', model });
const codex = (model: Model): Setup => ({ agent: 'codex', model });

/** The first is the admin, whose own sessions the visitor sees. */
export const PEOPLE: readonly Person[] = [
  {
    // Tries everything, and so meets every kind of trouble.
    handle: 'lead',
    requestsPerDay: 78,
    startHour: 8.5,
    setups: [
      [claude(OPUS), 6],
      [codex(GPT), 4],
    ],
    repositories: [
      [STOREFRONT, 4],
      [BILLING, 4],
      [INFRASTRUCTURE, 1],
      [PIPELINE, 1],
    ],
    updateLag: 1,
    incidentChance: 0.16,
  },
  {
    // Always in fast mode, at twice the price.
    handle: 'frontend',
    requestsPerDay: 100,
    startHour: 9.5,
    setups: [[claude(FAST_OPUS), 1]],
    repositories: [
      [STOREFRONT, 8],
      [DESIGN_SYSTEM, 2],
    ],
    updateLag: 0,
    incidentChance: 0.03,
  },
  {
    handle: 'backend',
    requestsPerDay: 96,
    startHour: 7.5,
    setups: [
      [claude(OPUS), 9],
      [codex(GPT), 1],
    ],
    repositories: [
      [BILLING, 9],
      [INFRASTRUCTURE, 1],
    ],
    updateLag: 2,
    incidentChance: 0.04,
  },
  {
    handle: 'architect',
    requestsPerDay: 37,
    startHour: 10,
    setups: [[claude(FABLE), 1]],
    repositories: [
      [BILLING, 5],
      [PIPELINE, 2],
      [STOREFRONT, 2],
    ],
    updateLag: 0,
    incidentChance: 0.02,
  },
  {
    handle: 'nightowl',
    requestsPerDay: 46,
    startHour: 15,
    setups: [
      [codex(LARGE_GPT), 7],
      [codex(GPT), 3],
    ],
    repositories: [
      [PIPELINE, 6],
      [BILLING, 3],
    ],
    updateLag: 3,
    incidentChance: 0.06,
    weekendChance: 0.35,
  },
  {
    handle: 'mobile',
    requestsPerDay: 25,
    startHour: 9,
    setups: [[claude(SONNET), 1]],
    repositories: [
      [MOBILE, 9],
      [DESIGN_SYSTEM, 1],
    ],
    updateLag: 4,
    incidentChance: 0.04,
    away: { from: -53, to: -42 },
  },
  {
    handle: 'data',
    requestsPerDay: 18,
    startHour: 13,
    setups: [
      [claude(SONNET), 6],
      [codex(GPT), 2],
      [claude(GATEWAY_MODEL), 2],
    ],
    repositories: [[PIPELINE, 1]],
    updateLag: 6,
    incidentChance: 0.05,
  },
  {
    handle: 'oncall',
    requestsPerDay: 10,
    startHour: 7,
    setups: [
      [codex(GPT), 7],
      [claude(SONNET), 3],
    ],
    repositories: [
      [INFRASTRUCTURE, 8],
      [BILLING, 2],
    ],
    updateLag: 9,
    incidentChance: 0.08,
    weekendChance: 0.2,
  },
  {
    handle: 'tester',
    requestsPerDay: 13,
    startHour: 8,
    setups: [[claude(SONNET), 1]],
    repositories: [
      [STOREFRONT, 6],
      [MOBILE, 4],
    ],
    updateLag: 2,
    incidentChance: 0.06,
  },
  {
    // Never updates, so keeps the old model and the long cache.
    handle: 'designer',
    requestsPerDay: 5,
    startHour: 10.5,
    setups: [[claude(SONNET), 1]],
    repositories: [
      [DESIGN_SYSTEM, 8],
      [STOREFRONT, 2],
    ],
    updateLag: Infinity,
    incidentChance: 0.03,
  },
  {
    handle: 'newcomer',
    requestsPerDay: 19,
    startHour: 9,
    setups: [[claude(OPUS), 1]],
    repositories: [
      [STOREFRONT, 5],
      [MOBILE, 5],
    ],
    updateLag: 0,
    incidentChance: 0.07,
    away: { from: -Infinity, to: -41 },
  },
  {
    handle: 'intern',
    requestsPerDay: 9,
    startHour: 9.5,
    setups: [
      [claude(SONNET), 7],
      [codex(GPT), 3],
    ],
    repositories: [
      [BILLING, 5],
      [DESIGN_SYSTEM, 5],
    ],
    updateLag: 1,
    incidentChance: 0.1,
    away: { from: -Infinity, to: -30 },
  },
];
