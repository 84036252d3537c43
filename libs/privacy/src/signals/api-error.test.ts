import { apiErrorClass } from './api-error';

it.each([
  [429, 'Slow down', 'rate-limit'],
  [429, "You've hit your weekly limit", 'quota'],
  [null, 'Requests are rate limited (not your usage limit)', 'rate-limit'],
  [400, 'Prompt is too long', 'context-length'],
  [null, 'API Error: 529', 'overloaded'],
  [503, 'Overloaded', 'overloaded'],
  [502, 'upstream connect error', 'server'],
  [401, null, 'auth'],
  [null, 'Please run /login', 'auth'],
  [null, 'stream disconnected before completion', 'connection'],
  [400, 'Bad image', 'other'],
  [null, null, 'other'],
])('classes status %j with %j as %s', (status, text, expected) => {
  expect(apiErrorClass(status, text)).toBe(expected);
});
