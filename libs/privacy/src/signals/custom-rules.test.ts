import type { NormalizedRecord } from '@burnwhy/normalize/schemas';
import { call, common, prompt, result, share } from '../testing/records';

const rules = (['tool-results', 'assistant-text', 'both'] as const).map((place) => ({
  name: place,
  in: place,
  matches: (text: string) => text.includes('frost'),
}));

it.each<[string, NormalizedRecord, string[] | undefined]>([
  ['a result', result('frost'), ['both', 'tool-results']],
  ['a reply', { ...common({ text: 'frost' }), kind: 'reply' }, ['assistant-text', 'both']],
  ['other text', result('sun'), undefined],
  ['reasoning', { ...common({ text: 'frost' }), kind: 'thinking' }, undefined],
  ['a prompt', prompt('frost'), undefined],
  ['a call', call({ commands: ['echo frost'] }, { text: 'frost' }), undefined],
])('the names on %s', (_, record, names) => {
  expect(share([record], { rules }).sessions[0]!.records.map((shared) => shared.rules)).toEqual([
    names,
  ]);
});
