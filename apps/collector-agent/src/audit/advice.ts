import { counted } from '@burnwhy/contract';
import type { Dialect, InstructionFile, InstructionGap, Instructions } from '@burnwhy/normalize';
import { aboutTokens, CHARS_PER_TOKEN } from './estimate';

/** Always-on instructions of this many tokens are too cheap to be worth reorganising. */
export const LEAN_TOKENS = 2000;
const MAX_FILES_TO_TRIM = 3;
const MAX_SECTIONS_NAMED = 2;

export interface AdviceContext {
  dialect: Dialect;
  /** How a path is shown. */
  nameOf: (path: string) => string;
  maxTokens: number | null;
}

interface Trim {
  chars: number;
  advice: string;
}

/** What is broken first, and then what to move, dearest first. */
export function adviceFor({ files, gaps }: Instructions, context: AdviceContext): string[] {
  return [
    ...files.flatMap((file) => onCut(file, context)),
    ...gaps.map((gap) => onGap(gap, context)),
    ...onSize(files, context),
  ];
}

function onCut(
  { path, chars, cut }: InstructionFile,
  { dialect, nameOf }: AdviceContext,
): string[] {
  if (!cut) return [];
  const lost = chars === 0 ? 'all' : `the last ${aboutTokens(cut.chars)}`;
  return [
    `${dialect.name} stops reading at ${cut.limit}, so the model misses ${lost} of ` +
      `${nameOf(path)}. Shorten what comes before, and put what matters most first.`,
  ];
}

function onGap(gap: InstructionGap, { dialect, nameOf }: AdviceContext): string {
  const name = nameOf(gap.path);
  switch (gap.kind) {
    case 'missing-import':
      return `${name} imports @${gap.target}, which is not there. An import is relative to the file that holds it.`;
    case 'import-too-deep':
      return `${name} imports @${gap.target}, one import further than ${dialect.name} follows. Import it from an earlier file if it is needed.`;
    case 'unreadable':
      return `${name} could not be read (${gap.reason}), so these figures leave it out.`;
    case 'search-stopped':
      return `${name} has too many folders to search them all, so files deep inside it may be missing here.`;
  }
}

/** Names as few things as could bring the total within the target. */
function onSize(files: readonly InstructionFile[], context: AdviceContext): string[] {
  const target = Math.min(context.maxTokens ?? Infinity, LEAN_TOKENS) * CHARS_PER_TOKEN;
  const trims = [
    ...files.filter(({ load }) => load === 'always').map((file) => trimFile(file, context)),
    ...trimAnnouncements(files, context),
  ].sort((left, right) => right.chars - left.chars);

  let excess = trims.reduce((sum, { chars }) => sum + chars, 0) - target;
  const advice: string[] = [];
  for (const trim of trims.slice(0, MAX_FILES_TO_TRIM)) {
    if (excess <= 0) break;
    advice.push(trim.advice);
    excess -= trim.chars;
  }
  return advice;
}

function trimFile(file: InstructionFile, context: AdviceContext): Trim {
  const cost = `${context.nameOf(file.path)} adds ${aboutTokens(file.chars)} to every request`;
  return { chars: file.chars, advice: cost + remedyFor(file, context) };
}

function remedyFor(file: InstructionFile, { dialect, nameOf }: AdviceContext): string {
  if (file.importedBy !== null) {
    return `, because ${nameOf(file.importedBy)} imports it. Name it there without the @ and say when to read it.`;
  }
  if (file.narrowedBy !== null) {
    return `. If it concerns only some files, list them under "${file.narrowedBy}" in its front matter.`;
  }
  const largest = file.sections
    .toSorted((left, right) => right.chars - left.chars)
    .slice(0, MAX_SECTIONS_NAMED)
    .map(({ heading, chars }) => `"${heading}" (${aboutTokens(chars)})`);
  const { skillFolder, conditional } = dialect.instructions.alternatives;
  const onDemand =
    skillFolder === null
      ? 'a file that is read when it is needed'
      : `a skill (${skillFolder}/NAME/SKILL.md)`;
  const start = largest.length > 0 ? ` Start with ${largest.join(' and ')}.` : '';
  const elsewhere = conditional === null ? onDemand : `${onDemand} or ${conditional}`;
  return `. Move what only some tasks need into ${elsewhere}.${start}`;
}

function trimAnnouncements(files: readonly InstructionFile[], { nameOf }: AdviceContext): Trim[] {
  const announced = announcedFiles(files).sort(
    (left, right) => right.alwaysOnChars - left.alwaysOnChars,
  );
  const [longest] = announced;
  if (!longest) return [];
  const chars = announced.reduce((sum, { alwaysOnChars }) => sum + alwaysOnChars, 0);
  const advice =
    `Announcing ${counted(announced.length, 'on-demand file')} adds ${aboutTokens(chars)} to ` +
    `every request. Remove those that go unused, and shorten descriptions, starting with ` +
    `${nameOf(longest.path)} (${aboutTokens(longest.alwaysOnChars)}).`;
  return [{ chars, advice }];
}

function announcedFiles(files: readonly InstructionFile[]): InstructionFile[] {
  return files.filter(({ load, alwaysOnChars }) => load !== 'always' && alwaysOnChars > 0);
}
