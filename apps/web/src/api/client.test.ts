import { get, send } from './client';

const replyOf = (from: string) => Promise.resolve(Response.json(from));

function answerEarly(language = 'en') {
  globalThis.earlyReplies = { language, byAddress: new Map([['/api/v1/me', replyOf('early')]]) };
}

beforeEach(() => jest.spyOn(globalThis, 'fetch').mockImplementation(() => replyOf('fresh')));
afterEach(() => {
  jest.restoreAllMocks();
  globalThis.earlyReplies = undefined;
});

describe('a reply that was asked for early', () => {
  test('is used once', async () => {
    answerEarly();
    expect([await get('/v1/me', {}), await get('/v1/me', {})]).toEqual(['early', 'fresh']);
  });

  test('is not used after a change', async () => {
    answerEarly();
    await send('POST', '/auth/sign-in');
    expect(await get('/v1/me', {})).toBe('fresh');
  });

  test('is not used in another language', async () => {
    answerEarly('ja');
    expect(await get('/v1/me', {})).toBe('fresh');
  });
});
