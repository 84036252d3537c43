import { createPriceBook } from '@burnwhy/costs';
import { Conversation, START } from '@burnwhy/costs/testing';
import type { Basis } from './basis.service';
import type { Evidence } from './evidence';
import { findingsOf } from './findings';

const basis = {
  prices: createPriceBook({ models: [], aliases: [] }),
  calendar: (at: number) => new Date(at).toISOString().slice(0, 10),
  rules: {},
  merges: [],
  epoch: 1,
} satisfies Basis;

it.each([
  [8000, { instructionChars: 8000, instructionsAssumed: true }],
  [100_000, { instructionChars: null, instructionsAssumed: null }],
])('takes %d characters measured later only if the session could hold them', (chars, expected) => {
  const { session, records, billed } = new Conversation().prompt().request();
  const sizes = { files: [], alwaysOnChars: chars, repoAlwaysOnChars: chars };
  records.push({
    kind: 'instructions',
    key: 'files',
    at: START,
    seq: 0,
    modifiedAt: START + 1,
    ...sizes,
  });
  const claims = billed.map((request) => ({ session, request }));
  const evidence: Evidence = {
    personId: 'ada',
    revision: 1,
    session,
    records,
    claims,
    retracted: new Set(),
  };
  expect(findingsOf(evidence, basis).session).toMatchObject(expected);
});
