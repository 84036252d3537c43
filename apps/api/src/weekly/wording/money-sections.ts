import {
  type Block,
  dollars,
  type Effect,
  type FixStep,
  type Saving,
  sentences,
  type WeeklyPart,
  type WeeklySummary,
  wholeNumber,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import { restOf } from '../figures/parts';
import { dayLabel, money, movement, STEADY } from './phrases';
import { list, paragraph, type Section, section, SHOWN, table } from './section';

const PARTS_SHOWN = 8;

const VERDICTS: Record<Effect['verdict'], () => string> = {
  lower: () => t('it worked'),
  unchanged: () => t('no effect'),
  higher: () => t('it did not help'),
  'too-few': () => t('too little work to tell'),
};

/** Half a week against a whole one, or anything against nothing, explains nothing. */
export function driverSections(summary: WeeklySummary): Section[] {
  const { usd, previousUsd, complete, drivers } = summary;
  if (!complete || !previousUsd) return [];
  const floor = STEADY * Math.max(usd ?? 0, previousUsd);
  const notable = drivers.filter((driver) => Math.abs(driver.usd) >= floor).slice(0, SHOWN);
  return section(t('What moved spend'), list(notable.map((driver) => driver.summary)));
}

function labelOf({ agent, file, note }: FixStep): string {
  const where = agent
    ? t('{agent}, in {file}', { agent: agentName(agent), file: file ?? '' })
    : t('Give your agent this task');
  return note ? t('{where}. {note}', { where, note }) : where;
}

function caveatOf({ usd, usdAlone, assumption }: Saving): string | null {
  const overlaps = usdAlone - usd > STEADY * usdAlone;
  const alone = overlaps
    ? t('Without the fixes above, it saves {amount}.', { amount: dollars(usdAlone) })
    : null;
  return sentences(alone, assumption) || null;
}

function actionOf(fix: Saving, index: number, { complete }: WeeklySummary): Block {
  const { title, usd, summary, steps } = fix;
  const amount = dollars(usd);
  return {
    type: 'action',
    title: `${index + 1}. ${title}`,
    worth: complete ? t('{amount} a week', { amount }) : t('{amount} so far', { amount }),
    text: summary,
    snippets: steps.map((step) => ({
      label: labelOf(step),
      kind: step.file === null ? 'task' : 'setting',
      text: step.text,
    })),
    caveat: caveatOf(fix),
  };
}

export function fixSections(summary: WeeklySummary): Section[] {
  const actions = summary.fixes.map((fix, index) => actionOf(fix, index, summary));
  const none = paragraph(t('No change that Burnwhy can price would have saved much.'));
  return section(t('What to fix'), actions.length > 0 ? actions : none);
}

export function earlierFixSections({ earlierFixes, fixes }: WeeklySummary): Section[] {
  const outcomes = earlierFixes.slice(0, SHOWN).map(({ title, appliedOn, effect }) => {
    const outcome = t('{title} ({day}): {verdict}.', {
      title,
      day: dayLabel(appliedOn),
      verdict: VERDICTS[effect.verdict](),
    });
    return sentences(outcome, effect.verdict !== 'too-few' && effect.summary);
  });
  const invitation = paragraph(
    t(
      'None to follow up. Mark a fix as applied on the Savings page, and later reports say whether it worked.',
    ),
  );
  const invites = outcomes.length === 0 && fixes.length > 0;
  return section(t('Earlier fixes'), invites ? invitation : list(outcomes));
}

function changeOf({ usd, previousUsd }: WeeklyPart): string {
  return movement(usd, previousUsd) ?? (previousUsd === 0 ? t('new') : t('unknown'));
}

/** The rows add up to the whole, however many parts there are. Part of a week is compared with nothing. */
export function partsTable(
  column: string,
  parts: readonly WeeklyPart[],
  { complete }: Pick<WeeklySummary, 'complete'>,
  labelFor: (name: string) => string = String,
): Block[] {
  const active = parts.filter(({ sessions, previousUsd }) => sessions > 0 || previousUsd !== 0);
  const shown = active.filter(({ name }) => name !== null).slice(0, PARTS_SHOWN);
  const others = active.filter((part) => !shown.includes(part));
  const rows = (others.length > 0 ? [...shown, restOf(others)] : shown).map((part) => [
    part.name === null ? t('Everything else') : labelFor(part.name),
    wholeNumber(part.sessions),
    money(part.usd),
    ...(complete ? [changeOf(part)] : []),
  ]);
  return table([column, t('Sessions'), t('Spend'), ...(complete ? [t('Change')] : [])], rows);
}
