import { inputLine, readableStart } from './call-input';

const input = JSON.stringify({ limit: 5, file_path: '/srv/a.ts', content: 'say "hi"\n\u0001 end' });

test('arguments read the same whether or not their JSON was cut short', () => {
  const whole = 'limit: 5\nfile_path: /srv/a.ts\ncontent: say "hi"\n\u0001 end';
  expect(readableStart(input)).toBe(whole);
  for (let length = input.indexOf('say'); length < input.length; length++) {
    const start = readableStart(input.slice(0, length));
    expect(start).toContain('content: ');
    expect(whole.startsWith(start)).toBe(true);
  }
});

test('a line names the most telling argument, and leaves a command as it is', () => {
  expect(inputLine(input.slice(0, -8))).toBe('/srv/a.ts');
  expect(inputLine('{"agent_type":"scout","message":"Count the pe')).toBe('Count the pe');
  expect(inputLine('*** Begin Patch\n*** Update File: a.ts\n@@')).toBe('a.ts');
  expect(inputLine('{"limit":5}')).toBe('limit: 5');
  expect(inputLine('echo \'{"path":"a"}\' |\n  wc')).toBe('echo \'{"path":"a"}\' | wc');
});
