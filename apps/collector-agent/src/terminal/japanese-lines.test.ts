import { wrapJapanese } from './japanese-lines';

test.each([
  ['最大 12 件のリクエスト', '最大 12 件\nのリクエス\nト'],
  ['保存します。次へ', '保存しま\nす。次へ'],
  ['対象は Claude です', '対象は\nClaude で\nす'],
])('%s fills its lines, parting no word and no mark', (text, lines) => {
  expect(wrapJapanese(text, 10)).toBe(lines);
});
