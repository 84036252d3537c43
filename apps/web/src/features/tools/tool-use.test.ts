import type { ToolUse } from '@burnwhy/contract';
import { rankTools, shareOfCalls, sumUses } from './tool-use';

const UNUSED: ToolUse = {
  sessions: 0,
  calls: 0,
  errors: 0,
  repeats: 0,
  averageResultChars: null,
  largestResultChars: null,
  resultTokens: 0,
  usd: 0,
};
const BASH = { ...UNUSED, calls: 90, errors: 9, averageResultChars: 0, usd: 2 };
const BROWSER = { ...UNUSED, calls: 10, errors: 6, averageResultChars: 9000, usd: null };

test('an error rate is of all calls, and unknown without any', () => {
  expect(shareOfCalls(sumUses([BASH, BROWSER]), 'errors')).toBe(0.15);
  expect(shareOfCalls(sumUses([]), 'errors')).toBeNull();
});

test('unpriced use is never $0, even beside a tool that went unused', () => {
  expect(sumUses([BASH, BROWSER]).usd).toBe(2);
  expect(sumUses([UNUSED, BROWSER]).usd).toBeNull();
  expect(sumUses([UNUSED]).usd).toBe(0);
});

test('an unknown figure ranks below zero', () => {
  const rows = Object.entries({ UNUSED, BASH, BROWSER }).map(([name, current]) => ({
    name,
    server: null,
    current,
    previous: UNUSED,
  }));
  expect(rankTools(rows, 'size').map(({ name }) => name)).toEqual(['BROWSER', 'BASH', 'UNUSED']);
  expect(rankTools(rows, 'cost').map(({ name }) => name)).toEqual(['BASH', 'UNUSED', 'BROWSER']);
});
