import { listed, type SharingLevel } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { storeAt } from '@burnwhy/normalize';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { throwawayDevice } from '../machine/device';
import { sourcesOf } from '../machine/stores';
import { Terms } from '../sharing/terms';
import { bodyOf } from '../shipping/batches';
import { pendingOf, unsentStretches } from '../shipping/unsent';
import { DEFAULT_SHARING } from '../state/sharing-config';
import { createCanary, type Canary } from './canary-transcript';
import type { Check, Section } from './section';

export const canarySection: Section = {
  id: 'canary',
  title: t('Canary (read, redacted and packed as by sync, but never sent)'),
  check() {
    const canary = createCanary(throwawayDevice());
    const folder = mkdtempSync(join(tmpdir(), 'burnwhy-doctor-'));
    try {
      writeFileSync(join(folder, 'canary.jsonl'), canary.transcript);
      return judge(canary, (level) => wireAt(level, folder));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
};

/** The body that would be sent, inflated again. */
function wireAt(level: SharingLevel, folder: string): string {
  const terms = new Terms(DEFAULT_SHARING, null, [], { level, repos: [] });
  const pending = pendingOf(sourcesOf([storeAt(join(folder, 'canary.jsonl'))]), null, terms);
  const folders = { config: folder, state: folder, cache: folder };
  const leaving = [...unsentStretches(folders, pending, terms)].flatMap(({ chunks }) => chunks);
  const body = leaving.length > 0 ? bodyOf(leaving) : null;
  return body ? gunzipSync(body).toString() : '';
}

export function judge(
  { words, secrets }: Canary,
  wireOf: (level: SharingLevel) => string,
): Check[] {
  const [off, metadata, text] = [wireOf('off'), wireOf('metadata'), wireOf('text')];
  const wordsIn = (wire: string): number => words.filter((word) => wire.includes(word)).length;
  const secretsIn = (wire: string): string[] =>
    [...secrets].filter(([, secret]) => wire.includes(secret)).map(([what]) => what);
  const check = (leaks: string[], level: SharingLevel, passed: string): Check =>
    leaks.length === 0
      ? { outcome: 'ok', message: passed }
      : {
          outcome: 'failed',
          message: t('At {level}, {leaks} came out.', { level, leaks: listed(leaks) }),
        };

  const wordCount = (count: number): string =>
    t('{count, plural, one {# canary word} other {# canary words}}', { count });
  const leakedWords = wordsIn(metadata) > 0 ? [wordCount(wordsIn(metadata))] : [];
  const checks = [
    check(off === '' ? [] : [t('a batch')], 'off', t('At off, no batch was made.')),
    check(
      [...leakedWords, ...secretsIn(metadata)],
      'metadata',
      t('At metadata, none of {words} and {secrets, number} secrets came out.', {
        words: wordCount(words.length),
        secrets: secrets.size,
      }),
    ),
    check(
      secretsIn(text),
      'text',
      t('At text, none of the secrets came out: {secrets}.', {
        secrets: listed([...secrets.keys()]),
      }),
    ),
  ];
  // A pipeline that read nothing would pass all of the above.
  const control: Check =
    wordsIn(text) === words.length
      ? { outcome: 'ok', message: t('At text, every harmless word came out, so all were read.') }
      : { outcome: 'failed', message: t('The canary was not read whole, so this proves nothing.') };
  return [...checks, control];
}
