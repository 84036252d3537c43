import { sessionListSchema } from '@burnwhy/contract';
import { chunk, conversation, repeated, session, text } from './support/batches';
import { useServer } from './support/server';

const server = useServer();

async function exporter() {
  const person = await server.teammate();
  const records = conversation('pears', repeated(6));
  const texts = [text('pears-prompt', 'Press the <b>pears</b>')];
  await person.ship(chunk({ ...session('pears', records, { nativeId: '../"梨"; x' }), texts }));
  await server.analyse();
  const { id } = (await person.get('sessions', sessionListSchema)).sessions[0]!;
  return (query: string) =>
    server.call(`GET /api/v1/sessions/${id}/export?${query}`, person.readToken);
}

test('a session is a download, whose name its transcript cannot steer', async () => {
  const reply = await (await exporter())('format=html');
  expect(reply.headers.get('content-type')).toBe('text/html; charset=utf-8');
  expect(reply.headers.get('content-disposition')).toBe('attachment; filename="session--x.html"');
  expect(await reply.text()).toContain('Press the &#60;b&#62;pears');
});

test('text is left out on request, and from a summary', async () => {
  const exported = await exporter();
  const body = async (query: string) => (await exported(query)).text();
  expect(await body('format=json')).toContain('Press the');
  expect(await body('format=json&text=none')).not.toContain('Press the');
  expect(await body('text=none')).toContain('## Conversation');
  const summary = await body('part=summary');
  expect(summary).toContain('## Red flags');
  expect(summary).not.toMatch(/Conversation|Press the/);
});

test('unredacted text is refused, with the command that has it', async () => {
  const reply = await (await exporter())('text=full');
  expect(reply.status).toBe(400);
  expect(await reply.text()).toContain('burnwhy export --text full');
});
