import { type PeriodChoice, PRESETS, resolvePeriod, type Timeline } from './periods';

const timeline: Timeline = {
  today: '2024-03-10',
  history: { from: '2023-11-05', to: '2024-03-08' },
};

function resolve(choice: Partial<PeriodChoice>, change: Partial<Timeline> = {}) {
  const { id, from, to } = resolvePeriod(
    { period: null, from: null, to: null, ...choice },
    { ...timeline, ...change },
  );
  return [id, from, to];
}

test.each([
  ['today', '2024-03-10', '2024-03-10'],
  ['7d', '2024-03-04', '2024-03-10'],
  ['30d', '2024-02-10', '2024-03-10'],
  ['90d', '2023-12-12', '2024-03-10'],
  ['month', '2024-03-01', '2024-03-10'],
  ['last-month', '2024-02-01', '2024-02-29'],
  ['all', '2023-11-05', '2024-03-08'],
] as const)('%s runs from %s to %s', (period, from, to) => {
  expect(resolve({ period })).toEqual([period, from, to]);
});

test('every preset has a key of its own, and none takes J or K', () => {
  const keys = [...PRESETS.map(({ shortcut }) => shortcut), 'j', 'k'];
  expect(new Set(keys).size).toBe(keys.length);
});

describe('with no period chosen', () => {
  test('shows the last 30 days while history reaches into them', () => {
    const history = { from: '2023-01-01', to: '2024-02-10' };
    expect(resolve({}, { history })).toEqual(['30d', '2024-02-10', '2024-03-10']);
    expect(resolve({}, { history: null })[0]).toBe('30d');
  });

  test('falls back to the latest 30 days of history', () => {
    const history = { from: '2023-01-01', to: '2024-02-09' };
    expect(resolve({}, { history })).toEqual(['latest', '2024-01-11', '2024-02-09']);
    expect(resolve({ period: '30d' }, { history })[0]).toBe('30d');
  });
});

test.each([
  [{ from: '2024-01-02', to: '2024-01-05', period: '7d' }, '2024-01-02', '2024-01-05'],
  [{ from: '2024-01-05', to: '2024-01-02' }, '2024-01-02', '2024-01-05'],
  [{ from: '2024-01-05' }, '2024-01-05', '2024-03-10'],
  [{ from: '2030-01-05' }, '2030-01-05', '2030-01-05'],
  [{ to: '2024-01-05' }, '2023-11-05', '2024-01-05'],
  [{ to: '2020-01-05' }, '2020-01-05', '2020-01-05'],
] as const)('the range %j runs from %s to %s', (choice, from, to) => {
  expect(resolve(choice)).toEqual(['custom', from, to]);
});
