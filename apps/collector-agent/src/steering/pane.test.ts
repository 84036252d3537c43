import { screenOf } from './pane';

test('a screen is the same while its timers run, and another once its command differs', () => {
  const digestOf = (mark: string, timer: string, command: string) =>
    screenOf(`${mark} Task (${timer} · 1.2k tokens)\n\n  ${command}\n❯ 1. Yes\n\n`).digest;
  expect(digestOf('⏺', '59s', 'kill 71')).toBe(digestOf(' ', '1m 2s', 'kill 71'));
  expect(digestOf('⏺', '59s', 'kill 71')).not.toBe(digestOf('⏺', '59s', 'kill 17'));
  expect(digestOf('⏺', '59s', 'rm a')).not.toBe(digestOf('⏺', '59s', 'rm a *'));
  expect(digestOf('⏺', '59s', 'rm -r /tmp/a')).not.toBe(digestOf('⏺', '59s', 'rm -r / tmp/a'));
  expect(digestOf('⏺', '59s', 'rm a.h')).not.toBe(digestOf('⏺', '59s', 'rm a.m'));
  expect(digestOf('⏺', '59s', 'prune 24h')).not.toBe(digestOf('⏺', '59s', 'prune 1s'));
  expect(screenOf('Explore 59s · ↓ 900 tokens').digest).toBe(
    screenOf('Explore 1m 2s · ↓ 1.2k tokens').digest,
  );
});
