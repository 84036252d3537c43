import { readServerLine } from './server-log';

const line = (level: string, msg: string, fields = {}) =>
  JSON.stringify({ level, time: '2026-03-02T10:00:00.000Z', pid: 7, ...fields, msg });

test.each([
  [line('info', 'Burnwhy is running', { url: 'http://127.0.0.1:4180' }), { kind: 'ready' }],
  [line('info', 'Applied a migration', { name: 'first' }), { kind: 'routine' }],
  [line('info', 'Installing PostgreSQL.'), { kind: 'notice', text: 'Installing PostgreSQL.' }],
  [line('warn', 'No prices', { cause: 'offline' }), { kind: 'notice', text: 'No prices: offline' }],
  ['error: Port 80 is taken.', { kind: 'complaint', text: 'Port 80 is taken.' }],
  ['{"half":', { kind: 'complaint', text: '{"half":' }],
])('reads %s', (text, event) => {
  expect(readServerLine(text)).toEqual(event);
});
