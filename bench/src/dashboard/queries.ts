/** Every report that a page asks for with the chosen period. */
export const PERIOD_QUERIES = [
  'usage',
  'coverage',
  'spend/summary',
  ...['model', 'agent', 'repo'].flatMap((by) => [
    `spend/daily?by=${by}`,
    `spend/breakdown?by=${by}`,
  ]),
  'spend/causes',
  'spend/change',
  'spend/branches?limit=25',
  'spend/versions',
  'cash',
  'cash/savings',
  'savings',
  'repos/summary',
  'context/trend',
  'context/repos',
  'context/cache',
  ...['tool', 'server', 'skill'].map((by) => `tools?by=${by}`),
  'flags/summary',
  'flags/trend',
  'flags?limit=25&countTo=1000',
  'sessions?limit=25&countTo=1000&sort=recent',
  'sessions?limit=25&countTo=1000&sort=cost',
];

/** Those that choose their own days, and read facts or sessions. */
export const OTHER_QUERIES = ['status', 'spend/projection', 'repos', 'budgets', 'fixes', 'health'];
