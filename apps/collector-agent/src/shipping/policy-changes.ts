import type { CustomRule, Policy } from '@burnwhy/contract';
import { join } from 'node:path';
import { z } from 'zod';
import type { Folders } from '../machine/folders';
import { cachedPolicy, cachePolicy } from '../state/connection';
import { readJsonFile, writeJsonFile } from '../state/json-file';

const MAX_KEPT = 200;

const logSchema = z.array(z.object({ noticedAt: z.iso.datetime(), change: z.string() }));
export type PolicyChange = z.infer<typeof logSchema>[number];

const logFile = ({ state }: Folders): string => join(state, 'policy-changes.json');

/** Oldest first. */
export function policyChanges(folders: Folders): PolicyChange[] {
  return readJsonFile(logFile(folders), logSchema) ?? [];
}

/** Puts a fetched policy in force, and gives what that changes. */
export function adoptPolicy(folders: Folders, policy: Policy): string[] {
  const before = cachedPolicy(folders) ?? { ...policy, rules: {} };
  const changes = [...settingChanges(before, policy), ...customRuleChanges(before, policy)];
  if (changes.length > 0) {
    // Logged first: a crash may report a change twice, but cannot hide one.
    const noticedAt = new Date().toISOString();
    const log = [...policyChanges(folders), ...changes.map((change) => ({ noticedAt, change }))];
    writeJsonFile(logFile(folders), log.slice(-MAX_KEPT));
  }
  cachePolicy(folders, policy);
  return changes;
}

const SEARCHES: Record<CustomRule['in'], string> = {
  'tool-results': 'tool results',
  'assistant-text': 'replies',
  both: 'tool results and replies',
};

export function describePattern(rule: CustomRule): string {
  return `/${rule.match}/ in ${SEARCHES[rule.in]} (${rule.severity})`;
}

function customRuleChanges(before: Policy, after: Policy): string[] {
  const byName = ({ rules: { custom = [] } }: Policy): Map<string, string> =>
    new Map(custom.map((rule) => [rule.name, describePattern(rule)]));
  return differences(byName(before), byName(after)).map(({ name, was, is }) => {
    if (is === undefined) return `Custom rule ${name} was removed.`;
    return `Custom rule ${name} was ${was === undefined ? 'added' : 'changed'}: ${is}.`;
  });
}

/** It names no setting, so that one added to the policy later cannot change unreported. */
function settingChanges(before: Policy, after: Policy): string[] {
  const byName = (policy: Policy): Map<string, string> =>
    new Map(leavesOf({ ...policy, rules: { ...policy.rules, custom: undefined } }, []));
  return differences(byName(before), byName(after)).map(
    ({ name, was = 'unset', is = 'unset' }) => `${name} changed from ${was} to ${is}.`,
  );
}

function leavesOf(value: unknown, path: string[]): [string, string][] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return [[path.join('.'), JSON.stringify(value)]];
  }
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

function differences(
  before: ReadonlyMap<string, string>,
  after: ReadonlyMap<string, string>,
): { name: string; was?: string; is?: string }[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({ name, was: before.get(name), is: after.get(name) }))
    .filter(({ was, is }) => was !== is);
}
