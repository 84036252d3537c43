import { sessionListSchema, sessionPageSchema } from '@burnwhy/contract';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '../../../test/support/processes';
import { chunk, conversation, repeated, session } from './support/batches';
import { useServer } from './support/server';

const SCRIPT = 'press("quinces");\n'.repeat(200);
const dashboardDir = scratchDir();
writeFileSync(join(dashboardDir, 'app.js'), SCRIPT);

const server = useServer({ config: { dashboardDir } });

test.each(['br', 'gzip', 'identity'])(
  "the dashboard's files come as %s if asked",
  async (asked) => {
    const reply = await server.call('GET /app.js', { 'accept-encoding': asked });
    expect(reply.headers.get('content-encoding') ?? 'identity').toBe(asked);
    expect(await reply.text()).toBe(SCRIPT);
  },
);

test("a session's turns are compressed, and its export, which can hold text, is not", async () => {
  const person = await server.teammate();
  await person.ship(chunk(session('pears', conversation('pears', repeated(6)))));
  await server.analyse();
  const { id } = (await person.get('sessions', sessionListSchema)).sessions[0]!;
  const headers = { ...person.readToken, 'accept-encoding': 'gzip' };

  const view = await server.call(`GET /api/v1/sessions/${id}/view`, headers);
  expect(view.headers.get('content-encoding')).toBe('gzip');
  expect(sessionPageSchema.parse(await view.json()).view.sessionId).toBe('pears');

  const exported = await server.call(`GET /api/v1/sessions/${id}/export?format=json`, headers);
  expect([exported.status, exported.headers.get('content-encoding')]).toEqual([200, null]);
});
