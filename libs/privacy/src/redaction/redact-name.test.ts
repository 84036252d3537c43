import { sharedRecordSchema } from '@burnwhy/contract';
import { call, request, ROOT, share, sharedOf } from '../testing/records';
import { createSecrets } from '../testing/secrets';
import { redactName } from './redact-name';

const { token } = createSecrets(2);

it.each([
  'fix/token-refresh',
  'sk-ant-key-rotation-for-the-staging-cluster',
  'src/auth/password.ts',
  'app/home/page.tsx',
  'icon@2x.png',
  '@scope/pkg',
  'claude-opus-4-5@20251101',
  'secret:rotate-v2',
  'mcp__vault__get_secret',
])('keeps the name %s', (name) => {
  expect(redactName(name)).toBe(name);
});

it('sends a secret in no name, and keeps the records valid', () => {
  const body = token(36);
  const name = `ghp_${body}`;
  const where = { gitBranch: `fix/${name}`, gitRemote: `https://github.com/acme/${name}` };
  const asked = request('request-1', 1, { ...where, model: name });
  const shared = share([
    call({}, { toolName: name, files: [{ path: `keys/${name}.txt`, access: 'read' }] }),
    call(
      { category: 'mcp', server: name, skill: name, subagent: name },
      { toolName: `a__${name}` },
    ),
    { ...asked, usage: { ...asked.usage, provider: name } },
  ]);
  const records = shared.sessions.flatMap((session) => session.records);
  expect(JSON.stringify(shared).toLowerCase()).not.toContain(body.toLowerCase().slice(0, 8));
  expect(records.map((record) => sharedRecordSchema.parse(record))).toMatchObject([
    { files: [{ path: 'keys/[redacted:github-token].txt' }] },
    { server: '[redacted:github-token]' },
    { branch: 'fix/[redacted:github-token]', repo: 'github.com/acme/[redacted:github-token]' },
  ]);
});

it('tells apart two files whose names fold into one', () => {
  const files = [1, 2].map(() => ({ path: `${ROOT}/ghp_${token(36)}`, access: 'read' as const }));
  const [first, second] = sharedOf('tool-call', [call({}, { files })])[0]!.files!;
  expect(first!.path).toBe(second!.path);
  expect(first!.fingerprint).not.toBe(second!.fingerprint);
});
