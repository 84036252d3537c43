import { t } from '@burnwhy/messages';
import type { Device } from '@burnwhy/privacy';
import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';

export interface Canary {
  /** JSON lines, as an agent writes them. */
  transcript: string;
  /** Harmless words, one in each kind of text. They must leave at `text`, and only there. */
  words: string[];
  /** What must never leave, by what it is. */
  secrets: Map<string, string>;
}

/** A short session whose words and secrets are drawn anew, so that no rule can know them. */
export function createCanary({ home }: Device): Canary {
  const words: string[] = [];
  const secrets = new Map<string, string>();
  // Hexadecimal, which the rule for random strings leaves alone: else that one would hide the
  // failure of any other.
  const draw = (): string => `c7${randomBytes(17).toString('hex')}`;
  const word = (): string => {
    words.push(`canary${randomBytes(6).toString('hex')}`);
    return words.at(-1) ?? '';
  };
  const secret = (what: string): string => {
    secrets.set(what, draw());
    return secrets.get(what) ?? '';
  };

  const prompt = `${word()}: use ghp_${secret(t('a vendor token'))} and write to ${secret(t('an e-mail address'))}@example.com`;
  const command = `echo ${word()}; psql postgres://app:${secret(t("a URL's password"))}@db.example.com/app`;
  const output = `${word()}\nAuthorization: Bearer ${secret(t('a header'))}\n/home/${secret(t('a home path'))}/notes`;
  const edit = `// ${word()}\nconst password = "${secret(t('a password in code'))}";`;
  const call = (id: string, name: string, input: object): [string, object] => [
    'assistant',
    { type: 'tool_use', id, name, input },
  ];
  const result = (id: string, content: string): [string, object] => [
    'user',
    { type: 'tool_result', tool_use_id: id, content },
  ];
  const turns: [role: string, block: object][] = [
    ['user', { type: 'text', text: prompt }],
    ['assistant', { type: 'thinking', thinking: word() }],
    call('shell', 'Bash', { command }),
    result('shell', output),
    call('edit', 'Write', { file_path: 'app.js', content: edit }),
    call('read', 'Read', { file_path: '.env' }),
    result('read', `COLOUR=${secret(t('the contents of a .env file'))}`),
    ['assistant', { type: 'text', text: word() }],
  ];

  const session = {
    sessionId: randomUUID(),
    cwd: join(home, secret(t('the working directory'))),
    gitBranch: `fix/ghp_${secret(t("a token in a branch's name"))}`,
    timestamp: new Date().toISOString(),
  };
  const lines = turns.map(([role, block]) => {
    const message = { role, id: `msg_${randomUUID()}`, model: 'canary', content: [block] };
    return JSON.stringify({ ...session, type: role, uuid: randomUUID(), message });
  });
  return { transcript: `${lines.join('\n')}\n`, words, secrets };
}
