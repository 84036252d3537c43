import { hash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import type { Skill } from './skills';

// A file ends with the digest of the rest. So any clone of the repository, and any later version,
// can tell whether somebody has edited it.

const STAMPED = /^(?<text>[^]*)\n<!-- burnwhy: (?<digest>[0-9a-f]+) -->\s*$/;
const DIGEST_LENGTH = 16;

export type FileState = 'missing' | 'current' | 'outdated' | 'edited';

function digestOf(text: string): string {
  return hash('sha256', text).slice(0, DIGEST_LENGTH);
}

function textOf({ name, description, body }: Skill): string {
  return `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}`;
}

export function contentOf(skill: Skill): string {
  const text = textOf(skill);
  return `${text}\n<!-- burnwhy: ${digestOf(text)} -->\n`;
}

export function stateOf(path: string, skill: Skill): FileState {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return 'missing';
  if (!stats.isFile()) return 'edited';
  // Git on Windows changes line endings, which is no edit.
  const content = readFileSync(path, 'utf8')
    .replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n');
  const { text, digest } = STAMPED.exec(content)?.groups ?? {};
  if (text === undefined || digest !== digestOf(text)) return 'edited';
  return text === textOf(skill) ? 'current' : 'outdated';
}
