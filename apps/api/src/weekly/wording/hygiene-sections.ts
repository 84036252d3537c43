import { type Block, type Noise, ratio, type WeeklyReport, wholeNumber } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { money } from './phrases';
import { paragraph, type Section, section, SHOWN, table } from './section';

type InstructionFile = WeeklyReport['instructions'][number];

/** Under this share of spend, a tool or command is not worth a row. */
const AUDIBLE = 0.002;

function growthOf({ chars, previousChars, measuredLater }: InstructionFile): string {
  if (measuredLater) return t('unknown');
  if (previousChars === null) return t('first seen');
  if (chars === previousChars) return tAs('growth', 'none');
  return `${chars > previousChars ? '+' : '−'}${wholeNumber(Math.abs(chars - previousChars))}`;
}

function instructionSections({ instructions }: WeeklyReport): Section[] {
  const files = instructions.slice(0, SHOWN);
  const rows = files.map((file) => [
    file.path,
    wholeNumber(file.chars),
    growthOf(file),
    money(file.usd),
  ]);
  const isLate = files.some(({ measuredLater }) => measuredLater);
  return section(t('Always-on instructions'), [
    ...table([t('File'), t('Characters'), t('Growth'), t('Cost')], rows),
    ...(isLate
      ? paragraph(t('Where growth is unknown, the file was measured after this week.'))
      : []),
  ]);
}

function noiseTable(column: string, noise: readonly Noise[], spend: number | null): Block[] {
  const rows = noise
    .filter(({ usd }) => usd === null || usd >= AUDIBLE * (spend ?? 0))
    .slice(0, SHOWN)
    .map(({ name, calls, resultTokens, usd, previousUsd }) => [
      name,
      wholeNumber(ratio(resultTokens, calls)),
      money(usd),
      money(previousUsd),
    ]);
  return table([column, t('Tokens a call'), t('Cost'), t('Week before')], rows);
}

function troubleSections({ failures, churn }: WeeklyReport): Section[] {
  const failed = failures.slice(0, SHOWN).map((row) => [
    row.name,
    wholeNumber(row.sessions),
    t('{failures} of {calls}', {
      failures: wholeNumber(row.failures),
      calls: wholeNumber(row.calls),
    }),
  ]);
  const churned = churn
    .slice(0, SHOWN)
    .map((row) => [row.path, wholeNumber(row.sessions), wholeNumber(row.edits), money(row.usd)]);
  const blocks = [
    ...table([t('Keeps failing'), t('Sessions'), t('Failed calls')], failed),
    ...table([t('Edited by trial and error'), t('Sessions'), t('Edits'), t('Cost')], churned),
  ];
  return section(
    t('Failures and churn'),
    blocks.length > 0 ? blocks : paragraph(t('Nothing stood out.')),
  );
}

function noiseSections({ tools, commands, fixes, usd: spend }: WeeklyReport): Section[] {
  const savesMore = tools.some(({ name, usd }) =>
    fixes.some((fix) => fix.name === name && fix.usd > (usd ?? 0)),
  );
  return section(t('Noisiest tools and commands'), [
    ...noiseTable(t('Tool'), tools, spend),
    ...noiseTable(t('Command'), commands, spend),
    ...(savesMore
      ? paragraph(t('A cap saves more than this, since cache rebuilds shrink too.'))
      : []),
  ]);
}

export function hygieneSections(report: WeeklyReport): Section[] {
  return [...instructionSections(report), ...noiseSections(report), ...troubleSections(report)];
}
