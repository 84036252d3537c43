import { type FixStep, groupBy, maxBy, sumOf, type ToolCategory } from '@burnwhy/contract';
import { inEnglish, tDescriptor } from '@burnwhy/messages';
import type { SavingSum } from './saving-fact';

// The part of an agent's descriptor that fixes are made from. The caller passes the descriptors in.

export interface Setting {
  file: string;
  /** `{tokens}`, `{chars}` and `{model}` stand for the values to use. */
  text: string;
  note?: string;
}

export interface Remedies {
  longCache?: Setting;
  compaction?: Setting;
  model?: Setting;
  resultCaps: Partial<Record<ToolCategory, Setting>>;
  /** The file that every session loads, and a sentence on where the rest could go. */
  instructions: { file: string; advice: string };
}

export interface AgentRemedies {
  id: string;
  name: string;
  remedies: Remedies;
}

/** An agent whose sessions would gain from a change. */
export interface Beneficiary extends AgentRemedies {
  /** The category under which most of its gain falls. */
  category: ToolCategory | null;
}

/** Those who would gain most come first. */
export function beneficiariesOf(
  sums: readonly SavingSum[],
  agents: readonly AgentRemedies[],
): Beneficiary[] {
  const gainOf = (some: readonly SavingSum[]): number => sumOf(some, ({ saved }) => saved);
  const byAgent = groupBy(sums, ({ agent }) => agent);
  const gain = ({ id }: AgentRemedies): number => gainOf(byAgent.get(id) ?? []);
  return agents
    .filter(({ id }) => byAgent.has(id))
    .sort((left, right) => gain(right) - gain(left))
    .map((agent) => {
      const categories = groupBy(byAgent.get(agent.id) ?? [], ({ category }) => category);
      return { ...agent, category: maxBy(categories.values(), gainOf)?.[0].category ?? null };
    });
}

/** Tool output runs near this, and some settings count characters. */
const CHARS_PER_TOKEN = 2.5;

export function settingStep(
  agent: AgentRemedies,
  { file, text, note }: Setting,
  { tokens = 0, model = '' }: { tokens?: number; model?: string },
): FixStep {
  const filled = text
    .replace('{tokens}', String(tokens))
    .replace('{chars}', String(tokens * CHARS_PER_TOKEN))
    .replace('{model}', model);
  return { agent: agent.id, file, text: filled, note: note ? tDescriptor(note) : null };
}

/** A task is for an agent to read, so it is in English. */
export function taskStep(word: () => string): FixStep {
  return { agent: null, file: null, text: inEnglish(word), note: null };
}

/** Reads as well in a ticket as in an agent's prompt. */
export function fixOf(steps: readonly FixStep[], agents: readonly AgentRemedies[]): string {
  return steps
    .map(({ agent, file, text }) => {
      const name = agents.find(({ id }) => id === agent)?.name;
      return file && name ? `Set this in ${file} (${name}):\n${text}` : text;
    })
    .join('\n\n');
}
