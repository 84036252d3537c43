import { callCount } from './counts';
import {
  formatUsdChange,
  formatUsdEach,
  formatCompact,
  formatPercent,
  formatRate,
  formatUsd,
  formatUsdTick,
} from './numbers';

test.each([
  [null, 'Unpriced'],
  [0, '$0.00'],
  [0.004, '<$0.01'],
  [0.005, '$0.01'],
  [12345.678, '$12,345.68'],
])('%p dollars read %s', (usd, text) => {
  expect(formatUsd(usd)).toBe(text);
});

test('ticks are short, and stay distinct below a cent', () => {
  expect([0, 0.002, 0.5, 20, 1500].map(formatUsdTick)).toEqual([
    '$0',
    '$0.002',
    '$0.50',
    '$20',
    '$1.5K',
  ]);
});

test('a price keeps its fractions of a cent', () => {
  expect([3, 0.0375].map(formatRate)).toEqual(['$3.00', '$0.0375']);
});

test('unknown is not zero', () => {
  expect([null, 0, 123_456].map(formatCompact)).toEqual(['—', '0', '123K']);
  expect([null, 0, 0.9234].map(formatPercent)).toEqual(['—', '0.0%', '92.3%']);
});

test('nouns agree with their count', () => {
  expect([1, 1200].map(callCount)).toEqual(['1 call', '1,200 calls']);
});

test('a change has its sign, and the cost of one request keeps three digits', () => {
  expect([1234.5, -0.2].map(formatUsdChange)).toEqual(['+$1,234.50', '−$0.20']);
  expect([0.004321, 0.1, 12.3, 0, null].map(formatUsdEach)).toEqual([
    '$0.00432',
    '$0.100',
    '$12.30',
    '$0.00',
    '—',
  ]);
});
