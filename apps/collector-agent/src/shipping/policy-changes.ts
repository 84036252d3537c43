import type { Policy } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Folders } from '../machine/folders';
import { cachedPolicy, cachePolicy } from '../state/connection';
import { readJsonFile, writeJsonFile } from '../state/json-file';

const MAX_KEPT = 200;

const patternSchema = z.object({
  match: z.string(),
  in: z.enum(['tool-results', 'assistant-text', 'both']),
  severity: z.string(),
});
type Pattern = z.infer<typeof patternSchema>;

/** A side is absent where the setting or rule was not there. */
const changeSchema = z.union([
  z.object({ setting: z.string(), was: z.string().optional(), is: z.string().optional() }),
  z.object({ rule: z.string(), isNew: z.boolean(), is: patternSchema.optional() }),
]);
type Change = z.infer<typeof changeSchema>;

/** Facts, so that each reader can word them in its own language. */
const logSchema = z.array(z.object({ noticedAt: z.iso.datetime(), change: changeSchema }));

export interface PolicyChange {
  noticedAt: string;
  change: string;
}

const logFile = ({ state }: Folders): string => join(state, 'policy-changes.json');

function readLog(folders: Folders): z.infer<typeof logSchema> {
  return readJsonFile(logFile(folders), logSchema) ?? [];
}

/** Oldest first. */
export function policyChanges(folders: Folders): PolicyChange[] {
  return readLog(folders).map(({ noticedAt, change }) => ({
    noticedAt,
    change: describeChange(change),
  }));
}

/** Puts a fetched policy in force, and gives what that changes. */
export function adoptPolicy(folders: Folders, policy: Policy): string[] {
  const before = cachedPolicy(folders) ?? { ...policy, rules: {} };
  const changes = [...settingChanges(before, policy), ...customRuleChanges(before, policy)];
  if (changes.length > 0) {
    // Logged first: a crash may report a change twice, but cannot hide one.
    const noticedAt = new Date().toISOString();
    const log = [...readLog(folders), ...changes.map((change) => ({ noticedAt, change }))];
    writeJsonFile(logFile(folders), log.slice(-MAX_KEPT));
  }
  cachePolicy(folders, policy);
  return changes.map(describeChange);
}

export function describePattern({ match, in: searched, severity }: Pattern): string {
  const pattern = `/${match}/`;
  switch (searched) {
    case 'tool-results':
      return t('{pattern} in tool results ({severity})', { pattern, severity });
    case 'assistant-text':
      return t('{pattern} in replies ({severity})', { pattern, severity });
    case 'both':
      return t('{pattern} in tool results and replies ({severity})', { pattern, severity });
  }
}

function describeChange(change: Change): string {
  if ('setting' in change) {
    const { setting, was = t('unset'), is = t('unset') } = change;
    return t('{setting} changed from {was} to {is}.', { setting, was, is });
  }
  const { rule, isNew, is } = change;
  if (!is) return t('Custom rule {rule} was removed.', { rule });
  const pattern = describePattern(is);
  return isNew
    ? t('Custom rule {rule} was added: {pattern}.', { rule, pattern })
    : t('Custom rule {rule} was changed: {pattern}.', { rule, pattern });
}

function customRuleChanges(before: Policy, after: Policy): Change[] {
  const byName = ({ rules: { custom = [] } }: Policy): Map<string, Pattern> =>
    new Map(custom.map((rule) => [rule.name, patternSchema.parse(rule)]));
  return differences(byName(before), byName(after)).map(({ name, was, is }) => ({
    rule: name,
    isNew: !was,
    is,
  }));
}

/** It names no setting, so that one added to the policy later cannot change unreported. */
function settingChanges(before: Policy, after: Policy): Change[] {
  const byName = (policy: Policy): Map<string, string> =>
    new Map(leavesOf({ ...policy, rules: { ...policy.rules, custom: undefined } }, []));
  return differences(byName(before), byName(after)).map(({ name, was, is }) => ({
    setting: name,
    was,
    is,
  }));
}

function leavesOf(value: unknown, path: string[]): [string, string][] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return [[path.join('.'), JSON.stringify(value)]];
  }
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

function differences<Value>(
  before: ReadonlyMap<string, Value>,
  after: ReadonlyMap<string, Value>,
): { name: string; was?: Value; is?: Value }[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({ name, was: before.get(name), is: after.get(name) }))
    .filter(({ was, is }) => !isDeepStrictEqual(was, is));
}
