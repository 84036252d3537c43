import { DIALECTS } from '@burnwhy/normalize/dialects';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AGENT_MARKS } from './agent-marks';

const tokens = readFileSync(join(__dirname, '../styles/tokens.css'), 'utf8');

test.each(DIALECTS)('$name has a colour token and a mark', ({ id }) => {
  expect(tokens).toContain(`--agent-${id}:`);
  expect(AGENT_MARKS.has(id)).toBe(true);
});
