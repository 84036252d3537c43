import { call, sharedCommand, sharedOf } from '../testing/records';

it.each([
  ['cd web && CI=1 npm run test -- --run 2>&1 | tail -5', ['npm run test', 'tail']],
  ['npm run launch-orion; pnpm --filter web build', ['npm run', 'pnpm build']],
  ['sudo -u app env A=1 timeout 30s /usr/bin/git -C x --no-pager log', ['git log']],
  ['npx -y jest@29 & uv run --with x python3.12 -m pytest; npx orion', ['jest', 'pytest', 'npx']],
  ['./deploy.sh prod || git orion', ['?', 'git']],
  ['echo "a; rm b" \'| rm\' c\\;rm # rm', []],
  ['git commit -m "$(cat <<\'EOF\'\nrm it) "\nEOF\n)" && git push', ['git commit', 'git push']],
  ['python - <<-A <<B\nrm\n\tA\nrm\nB\nls', ['python', 'ls']],
  ['diff <(sort a) `which b`', ['sort', 'which', 'diff']],
  ['for f in $(ls); do\n  if [ -f "$f" ]; then wc -l "${f%;*}"; fi\ndone', ['ls', 'wc']],
  ['case $1 in rm) ls;; esac; N=$((N + 1))', ['ls']],
  ['cargo \\\n  test "unclosed $(pwd', ['pwd', 'cargo test']],
  ['constructor; C:\\bin\\Git.exe status', ['?', 'git status']],
])('finds the programs of %j', (line, expected) => {
  const { commands = [] } = sharedCommand(line);
  expect(
    commands.map(({ program = '?', subcommand = '' }) => `${program} ${subcommand}`.trim()),
  ).toEqual(expected);
});

it.each([
  ['cat a.ts "my notes.md" - 2>/dev/null', ['read a.ts', 'read my notes.md']],
  ["sed -n '1,20p' a.ts; sed -n -e 5p a.ts b.ts", ['read a.ts', 'read b.ts']],
  [
    'head -n 5 a.ts; tail -20 < b.ts; nl -ba c.ts | sed -n 1,9p',
    ['read a.ts', 'read b.ts', 'read c.ts'],
  ],
  ['cd web && (cd src; cat a.ts) && cat b.ts', ['read web/src/a.ts', 'read web/b.ts']],
  ['cd /etc && cat hosts; cd "$OLD"; cat a.ts', ['read ?', 'read ?']],
  ['cat $FILE src/*.ts; head --odd value a.ts; sed -i s/a/b/ a.ts', []],
  ['cat > a.ts <<EOF\ncat b.ts\nEOF\nnpm test > log.txt', ['edit a.ts']],
  ['Get-Content -Path src/a.ts -TotalCount 5', ['read src/a.ts']],
])('finds the files of %j', (line, expected) => {
  const { files = [] } = sharedCommand(line);
  expect(files.map(({ access, path = '?' }) => `${access} ${path}`)).toEqual(expected);
});

it("runs commands in the call's own directory", () => {
  const [shared] = sharedOf('tool-call', [call({ commands: ['cat a.ts'], directory: 'web' })]);
  expect(shared!.files![0]!.path).toBe('web/a.ts');
});

it.each([
  [
    'read',
    [
      'cd web && cat a.ts | head',
      'ls; echo ---; sed -n 1,9p a.ts 2>/dev/null',
      'git status && git diff',
    ],
  ],
  [
    'search',
    ['rg total | head', 'ls -la | head', 'cat a.ts | grep total', 'find . -name a | xargs wc -l'],
  ],
  ['poll', ['sleep 5', 'sleep 30 && echo done']],
  [
    'shell',
    [
      'sleep 5; tail log',
      'cat a > b',
      'sed -ni p a',
      'find . -delete',
      'cat $(./pick)',
      'npm test | tail',
      'echo hi',
      '',
      `${'ls;'.repeat(600)}rm a`,
    ],
  ],
])('knows a %s', (category, lines) => {
  expect(lines.map((line) => sharedCommand(line).category)).toEqual(lines.map(() => category));
});

it('fingerprints the tool together with its input', () => {
  const calls = [
    ['Read', 'a'],
    ['Read', 'a'],
    ['Read', 'b'],
    ['Write', 'a'],
  ].map(([toolName, input]) => call({ input }, { toolName }));
  const prints = sharedOf('tool-call', calls).map(({ fingerprint }) => fingerprint);
  expect(prints.map((print) => prints.indexOf(print))).toEqual([0, 0, 2, 3]);
});

it('survives nesting that would overflow a stack', () => {
  expect(sharedCommand('$('.repeat(100_000)).category).toBe('shell');
});
