import { DIALECTS } from '@burnwhy/normalize';
import { argumentsOf } from './launch';

function started(agent: string, resume: boolean, prompt?: string) {
  const launch = DIALECTS.find(({ id }) => id === agent)?.live?.launch;
  return argumentsOf(launch!, { agent, directory: '/srv/orchard', resume, prompt });
}

test("a first prompt is taken for neither a subcommand nor a session's id", () => {
  expect(started('claude-code', false, 'update')).toEqual(['--', 'update ']);
  expect(started('claude-code', true, 'Go on.')).toEqual(['--continue', '--', 'Go on.']);
  expect(started('codex', true)).toEqual(['resume', '--last', '--']);
  expect(() => started('codex', true, 'Go on.')).toThrow('takes no first prompt');
});
