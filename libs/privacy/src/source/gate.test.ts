import { SourceSharer } from '../index';
import {
  bookkeeping,
  call,
  OPTIONS,
  overTheWire,
  prompt,
  REPO,
  request,
  result,
  share,
  sharingAt,
  textsOf,
} from '../testing/records';

const DIARY = 'github.com/dev/diary';
const inDiary = { cwd: '/home/dev/diary', gitBranch: 'holiday' };
const diaryOff = { sharing: sharingAt({ [DIARY]: 'off', null: 'off' }) };
const diaryMetadata = { sharing: sharingAt({ [DIARY]: 'metadata' }) };

it('sends of a session that began where sharing is off what it would send had it begun later', () => {
  const early = { ...inDiary, timestamp: '2026-03-01T00:00:00.000Z' };
  const later = [prompt('then', { gitBranch: 'main' }), request('second'), bookkeeping()];
  const whole = [bookkeeping(early), prompt('first', early), request('first', 9, early), ...later];
  const { sessions, tally } = share(whole, { ...diaryOff, storedAt: Date.UTC(2026, 2) });
  const alone = share(later, { sharing: sharingAt({ [REPO]: 'metadata' }) });
  expect({ sessions, tally }).toEqual({ sessions: alone.sessions, tally: alone.tally });
});

it.each([
  ['its directory', { cwd: inDiary.cwd }],
  [
    'its directory, under the remote that it began with',
    { cwd: inDiary.cwd, gitRemote: `https://${REPO}` },
  ],
  ['a checkout without a remote', { cwd: '/home/dev/scratch' }],
  ['no checkout', { cwd: '/home/dev/notes' }],
])('withholds what follows a move, known by %s', (_, where) => {
  const records = [request('a'), request('b', 1, where), request('c', 1, { cwd: null })];
  expect(share(records, diaryOff).sessions[0]!.records).toHaveLength(1);
});

it('does not take a withheld branch along', () => {
  const { sessions } = share(
    [prompt('a', inDiary), request('b', 1, { gitBranch: 'holiday' })],
    diaryOff,
  );
  expect(sessions).toHaveLength(1);
  expect(JSON.stringify(sessions)).not.toContain('holiday');
});

it('keeps the sessions of one source apart', () => {
  const records = [prompt('a', inDiary), prompt('b', { sessionId: 'second' })];
  expect(textsOf([...records, prompt('c', { sessionId: 'third', cwd: null })], diaryOff)).toEqual([
    'b',
  ]);
});

it('says nothing of a source that is off, but counts it', () => {
  const sharer = new SourceSharer({ ...OPTIONS, ...diaryOff });
  sharer.add([bookkeeping({ cwd: null })]);
  sharer.add([prompt('a', inDiary)]);
  expect([sharer.isSilent, sharer.counts.repos]).toEqual([true, [{ repo: DIARY, records: 1 }]]);
});

it.each([
  ['works in', prompt('dear diary', inDiary)],
  [
    'reads a file of',
    call({ category: 'read' }, { files: [{ path: '../diary/a', access: 'read' }] }),
  ],
  ['searches', call({ category: 'search', input: '{"path":"/home/dev/diary"}' })],
  ['runs a command in', call({ commands: ['git -C $HOME/diary log'] })],
  ['steps over to', call({ commands: ['cd .. && ls diary'] })],
  ['finds a line in', result('src/a.ts:1:dear\n../diary/may.md:3:dear diary, see a/b')],
  ['lists a file of', result('Found 1 file\n/home/dev/diary/may 1.md')],
  ['is shown the head of a file of', result('==> ../diary/may.md <==\ndear diary')],
  ['finds a coloured line in', result('\u001B[35m\u001B[K../diary/may.md\u001B[m:dear diary')],
  ['is shown a tree of', result('- /home/dev/\n  - /home/dev/diary/\n')],
  ['is handed a file of', prompt('Summarise @../diary/may.md')],
  ['has a person run a command in', prompt('<bash-input>cat ~/diary/may.md</bash-input>')],
])('ends the text of a session that %s a stricter repository, across a restart', (_, record) => {
  const { state, sessions } = share([prompt('before'), record], diaryMetadata);
  expect(sessions[0]!.texts).toMatchObject([{ text: 'before' }]);
  const resumed = new SourceSharer({ ...OPTIONS, ...diaryMetadata }, overTheWire(state));
  resumed.add([result('dear diary'), prompt('after')]);
  expect([resumed.size, resumed.textLength]).toEqual([2, 0]);
});

it.each(['/opt/homebrew', '/home/dev/.nvm'])(
  'goes on with text past a trace through %s',
  (root) => {
    const checkoutOf = (path: string) =>
      path.startsWith(root) ? { root, remote: `https://${DIARY}` } : OPTIONS.checkoutOf(path);
    const records = [result(`${root}/lib/press.py:3: Warning`), prompt('after')];
    expect(textsOf(records, { ...diaryOff, checkoutOf })).toHaveLength(2);
  },
);

it.each([
  ['has moved there', { commands: ['cd .. && grep -rn dear .'] }, false],
  ['was started there', { commands: ['grep -rn dear .'], directory: '/home/dev' }, false],
  ['has stayed below', { commands: ['grep -rn dear .'] }, true],
])('judges a result by the folder above if its call %s', (_, fields, isSent) => {
  const texts = textsOf([call(fields), result('./diary/may.md:3:dear diary')], diaryMetadata);
  expect(texts.join().includes('dear diary')).toBe(isSent);
});

it('looks at no network path that a result names', () => {
  const checkoutOf = jest.fn(OPTIONS.checkoutOf);
  const output = String.raw`\\stranger\share\a\b` + '\n/srv/orchard/a';
  share([result(output)], { ...diaryMetadata, checkoutOf });
  const asked = checkoutOf.mock.calls.join();
  expect([asked.includes('/srv/orchard'), asked.includes('stranger')]).toEqual([true, false]);
});

it('lets a session that is shared by hand pass metadata, but not off', () => {
  const records = [prompt('a'), prompt('b', inDiary), prompt('c')];
  const sharedSession = share(records).sessions[0]!.session.key;
  const shared = ({ sharing }: typeof diaryOff) =>
    textsOf(records, { sharing: { ...sharing, sharedSession } });
  expect([shared(diaryMetadata), shared(diaryOff)]).toEqual([['a', 'b', 'c'], ['a']]);
});
