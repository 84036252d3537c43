import { listed } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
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
  const [agent, file, { limit }] = [dialect.name, nameOf(path), cut];
  const lost =
    chars === 0
      ? t('{agent} stops reading at {limit}, so the model misses all of {file}.', {
          agent,
          limit,
          file,
        })
      : t('{agent} stops reading at {limit}, so the model misses the last {tokens} of {file}.', {
          agent,
          limit,
          file,
          tokens: aboutTokens(cut.chars),
        });
  return [`${lost} ${t('Shorten what comes before, and put what matters most first.')}`];
}

function onGap(gap: InstructionGap, { dialect, nameOf }: AdviceContext): string {
  const name = nameOf(gap.path);
  switch (gap.kind) {
    case 'missing-import':
      return t(
        '{name} imports @{target}, which is not there. An import is relative to the file that holds it.',
        { name, target: gap.target },
      );
    case 'import-too-deep':
      return t(
        '{name} imports @{target}, one import further than {agent} follows. Import it from an earlier file if it is needed.',
        { name, target: gap.target, agent: dialect.name },
      );
    case 'unreadable':
      return t('{name} could not be read ({reason}), so these figures leave it out.', {
        name,
        reason: gap.reason,
      });
    case 'search-stopped':
      return t(
        '{name} has too many folders to search them all, so files deep inside it may be missing here.',
        { name },
      );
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
  const [name, tokens] = [context.nameOf(file.path), aboutTokens(file.chars)];
  const advice =
    file.importedBy === null
      ? `${t('{name} adds {tokens} to every request.', { name, tokens })} ${remedyFor(file, context)}`
      : t(
          '{name} adds {tokens} to every request, because {importer} imports it. Name it there without the @ and say when to read it.',
          { name, tokens, importer: context.nameOf(file.importedBy) },
        );
  return { chars: file.chars, advice };
}

function remedyFor(file: InstructionFile, { dialect }: AdviceContext): string {
  if (file.narrowedBy !== null) {
    return t('If it concerns only some files, list them under "{key}" in its front matter.', {
      key: file.narrowedBy,
    });
  }
  const largest = file.sections
    .toSorted((left, right) => right.chars - left.chars)
    .slice(0, MAX_SECTIONS_NAMED)
    .map(({ heading, chars }) => `"${heading}" (${aboutTokens(chars)})`);
  const { skillFolder, conditional } = dialect.instructions.alternatives;
  const onDemand =
    skillFolder === null
      ? t('a file that is read when it is needed')
      : t('a skill ({skillFolder}/NAME/SKILL.md)', { skillFolder });
  const move =
    conditional === null
      ? t('Move what only some tasks need into {onDemand}.', { onDemand })
      : t('Move what only some tasks need into {onDemand} or {conditional}.', {
          onDemand,
          conditional,
        });
  if (largest.length === 0) return move;
  return `${move} ${t('Start with {sections}.', { sections: listed(largest) })}`;
}

function trimAnnouncements(files: readonly InstructionFile[], { nameOf }: AdviceContext): Trim[] {
  const announced = announcedFiles(files).sort(
    (left, right) => right.alwaysOnChars - left.alwaysOnChars,
  );
  const [longest] = announced;
  if (!longest) return [];
  const chars = announced.reduce((sum, { alwaysOnChars }) => sum + alwaysOnChars, 0);
  const advice = t(
    'Announcing {count, plural, one {# on-demand file} other {# on-demand files}} adds {tokens} to every request. Remove those that go unused, and shorten descriptions, starting with {longest} ({longestTokens}).',
    {
      count: announced.length,
      tokens: aboutTokens(chars),
      longest: nameOf(longest.path),
      longestTokens: aboutTokens(longest.alwaysOnChars),
    },
  );
  return [{ chars, advice }];
}

function announcedFiles(files: readonly InstructionFile[]): InstructionFile[] {
  return files.filter(({ load, alwaysOnChars }) => load !== 'always' && alwaysOnChars > 0);
}
