import type { PlannedCall } from '@burnwhy/costs/testing';

const npmTest = { fingerprint: 'npm test', commands: [{ program: 'npm', subcommand: 'test' }] };

/** A call that always asks the same and gets the same. */
export const same = (name: string, fields: PlannedCall = {}): PlannedCall => ({
  fingerprint: name,
  result: { fingerprint: name },
  ...fields,
});

/** Unless told otherwise, a planned call and its result are like no other. */
export const succeeds: PlannedCall = {};
export const fails: PlannedCall = { result: { error: 'other' } };

export const testPasses: PlannedCall = { ...npmTest, result: { fingerprint: 'passed' } };
export const testFails: PlannedCall = { ...npmTest, result: { error: 'other' } };
export const testFailsAlike: PlannedCall = {
  ...npmTest,
  result: { error: 'other', fingerprint: 'failed' },
};

export const poll: PlannedCall = { tool: 'BashOutput', category: 'poll' };

export const edit = (path: string, fields: PlannedCall = {}): PlannedCall => ({
  tool: 'Edit',
  category: 'edit',
  files: [{ fingerprint: path, path, access: 'edit' }],
  result: { fingerprint: 'edited' },
  ...fields,
});

export const read = (path: string, chars = 200): PlannedCall => ({
  tool: 'Read',
  category: 'read',
  files: [{ fingerprint: path, path, access: 'read' }],
  result: { chars },
});

export const snapshot = (chars: number | null, truncated?: true): PlannedCall => ({
  tool: 'mcp__browser__snapshot',
  category: 'mcp',
  result: { chars, truncated },
});
