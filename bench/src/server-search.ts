import { searchResultSchema } from '@burnwhy/contract';
import { Laptop, medianOf, Server, timed, type Bench } from './harness';

const RUNS = 5;
const TARGET_MS = 300;
const ABSENT = 'zyzzogeton_quokka';

/** The index cannot help with it, so every text is read. */
const UNINDEXED = 'qz';

const QUERIES = {
  'a word that is nowhere': ABSENT,
  'a rare word': 'deadlock',
  'a common word': 'error',
  'the commonest word': 'the',
  'a phrase of common words': '"not in the file"',
  'a part of a path': 'internal/sy',
  Japanese: 'テスト',
  'failed commands': 'cmd:git is:error',
  'a word and filters': 'test kind:result model:gpt',
  'a red flag': 'flag:context-bloat',
};

/** The first page of each kind of search, once the whole home has been sent with its text. */
export async function serverSearch({ input, scope, report }: Bench): Promise<void> {
  const server = await Server.start(scope);
  const laptop = await new Laptop(scope, input.home).connect(
    server.url,
    await server.token('ship'),
  );
  await laptop.run('config', 'set', 'sharing', 'text');
  await laptop.run('sync');
  await server.settled();

  const search = (q: string): Promise<unknown> =>
    server.get(`/api/v1/search?q=${encodeURIComponent(q)}`);
  const countOf = async (q: string): Promise<number> =>
    searchResultSchema.parse(await search(q)).count;
  if ((await countOf(ABSENT)) > 0 || (await countOf('the')) === 0) {
    throw new Error('Search does not tell what the home holds from what it lacks.');
  }

  for (const [kind, q] of Object.entries(QUERIES)) {
    report({
      label: `server search, ${kind}`,
      value: await medianOf(RUNS, () => timed(() => search(q))),
      unit: 'ms',
      atMost: TARGET_MS,
      note: `${q}: ${await countOf(q)} sessions`,
    });
  }
  const value = await timed(() => search(UNINDEXED));
  report({ label: 'server search, two rare letters', value, unit: 'ms', note: 'reads every text' });
}
