import {
  capitalised,
  dollars,
  type Driver,
  listed,
  OTHER,
  percent,
  ratio,
  repoLabel,
  sentences,
  wholeNumber,
} from '@burnwhy/contract';
import { language, t, tAs } from '@burnwhy/messages';
import { causeLabel, isNamedTool } from '../ledger/cause-labels';
import type { Cause } from '../ledger/causes';
import type { Where } from './concentration';
import type { Factors, Periods } from './factors';
import type { ModelShift } from './model-shift';
import type { Factor } from './shapley';

/** How a driver is spoken of. */
export interface Wording {
  label: string;
  /** What happened, as the start of a sentence. */
  event: string;
  /** The same as a noun phrase, for the headline. */
  phrase: string;
  /** Work went where it has no price, so a lower figure is no proof of a saving. */
  leftTheFigure?: 'all' | 'part';
}

/** From this ratio up, the earlier amount was too near nothing for the ratio to mean much. */
const HUGE_RATIO = 20;

/** A smaller rise in the share of requests without a price is no news. */
const NOTABLE_UNPRICED_SHARE = 0.01;

function movedToUnpriced({ before, after }: Periods): boolean {
  const pricedShare = ({ paidRequests, requests }: Factors): number =>
    ratio(paidRequests, requests);
  return pricedShare(before) - pricedShare(after) >= NOTABLE_UNPRICED_SHARE;
}

export function peopleWording({ before, after }: Periods): Wording {
  const phrase =
    after.people > before.people ? t('more people reporting') : t('fewer people reporting');
  const event = t(
    '{after, plural, one {# person} other {# people}} reported usage, against {before, number} before',
    { after: Math.round(after.people), before: Math.round(before.people) },
  );
  return { label: tAs('number of', 'People'), event, phrase };
}

export function activityWording({ before, after }: Periods): Wording {
  const phrase =
    after.activity > before.activity
      ? t('more requests per person')
      : t('fewer requests per person');
  const event = t('Requests per person went from {before} to {after}', {
    before: wholeNumber(before.activity),
    after: wholeNumber(after.activity),
  });
  return { label: t('Requests per person'), event, phrase };
}

const modelName = (model: string): string => (model === OTHER ? t('other models') : model);

export function modelsWording(periods: Periods, shift: ModelShift | null, rose: boolean): Wording {
  const leftTheFigure = movedToUnpriced(periods) ? 'part' : undefined;
  if (shift?.kind === 'moved') {
    const [from, to] = [modelName(shift.from), modelName(shift.model)];
    const target = shift.isPriced ? to : t('{model} (free or unpriced)', { model: to });
    return {
      label: t('Move to {to}', { to }),
      event: t('Work moved from {from} to {target}', { from, target }),
      phrase: t('the move to {target}', { target }),
      leftTheFigure: shift.isPriced ? leftTheFigure : 'all',
    };
  }
  const model = modelName(shift?.model ?? t('the models'));
  return {
    label: t('Rates for {model}', { model }),
    event: rose
      ? t('The same work on {model} was billed at higher rates', { model })
      : t('The same work on {model} was billed at lower rates', { model }),
    phrase: rose
      ? t('higher rates for {model}', { model })
      : t('lower rates for {model}', { model }),
    leftTheFigure,
  };
}

function costChange(subject: string, { before, after }: Factor): string {
  if (before === 0) return t('{subject} appeared', { subject });
  if (after === 0) return t('{subject} disappeared', { subject });
  if (after >= HUGE_RATIO * before) return t('{subject} cost far more per request', { subject });
  if (after >= 2 * before)
    return t('{subject} cost {times} times as much per request', {
      subject,
      times: (after / before).toFixed(1),
    });
  const size = percent(after / before - 1);
  return after > before
    ? t('{subject} cost {size} more per request', { subject, size })
    : t('{subject} cost {size} less per request', { subject, size });
}

export function causeWording(cause: Cause, weight: Factor): Wording {
  const label = causeLabel(cause);
  // A tool's name keeps its case.
  const subject = isNamedTool(cause) ? label : capitalised(label);
  const phrase = weight.after > weight.before ? label : t('less spent on {label}', { label });
  return { label: subject, event: costChange(subject, weight), phrase };
}

/** Such as `in acme/web on client 2.1.218`. A model that the driver is named for goes unsaid. */
function whereabouts({ repo, model, clientVersion, name }: Where & Pick<Driver, 'name'>): string {
  const places = [
    repo !== null && t('in {repoOfDriver}', { repoOfDriver: repoLabel(repo) }),
    model !== null && model !== name && t('with {modelOfDriver}', { modelOfDriver: model }),
    clientVersion !== null && t('on client {clientVersion}', { clientVersion }),
  ];
  return places.filter(Boolean).join(language() === 'ja' ? '、' : ' ');
}

export type Finding = Omit<Driver, 'label' | 'summary'> & { wording: Wording };

const leftOut = (): string =>
  t('Work that moved to a model without a price is no longer in the figure.');

function summaryOf(event: string, usd: number, { leftTheFigure }: Wording): string {
  const amount = dollars(usd);
  if (usd > 0) return t('{event}, which added {amount}.', { event, amount });
  if (leftTheFigure === 'all')
    return t('{event}, so about {amount} of work is no longer in the figure.', { event, amount });
  return leftTheFigure
    ? sentences(t('{event}, which took {amount} off.', { event, amount }), leftOut())
    : t('{event}, which saved {amount}.', { event, amount });
}

export function driverOf({ wording, ...finding }: Finding): Driver {
  const { label, event } = wording;
  const where = whereabouts(finding);
  const placed = where ? t('{event}, mostly {where}', { event, where }) : event;
  return { ...finding, label, summary: summaryOf(placed, finding.usd, wording) };
}

function mention(finding: Finding): string {
  const { phrase } = finding.wording;
  const amount = `${finding.usd > 0 ? '+' : '−'}${dollars(finding.usd)}`;
  const where = whereabouts(finding);
  return where
    ? t('{phrase} {where} ({amount})', { phrase, where, amount })
    : t('{phrase} ({amount})', { phrase, amount });
}

/** Under this share of spend, a change is no news. */
const STEADY = 0.02;

/** `findings` are largest first. */
export function headlineOf(periods: Periods, findings: readonly Finding[]): string {
  const { before, after } = periods;
  if (before.usd === 0 && after.usd === 0) return t('No priced usage in this period or the last.');
  if (before.requests === 0) {
    return t('Spend was {total}, with no usage in the period before to compare.', {
      total: dollars(after.usd),
    });
  }
  if (after.requests === 0)
    return t('No usage in this period, after {before} before.', { before: dollars(before.usd) });

  return movedToUnpriced(periods) || findings.some(({ wording }) => wording.leftTheFigure)
    ? sentences(explanationOf(t('Priced spend'), periods, findings), leftOut())
    : explanationOf(t('Spend'), periods, findings);
}

function movementOf(spend: string, { before, after }: Periods): string {
  const total = dollars(after.usd);
  if (after.usd >= HUGE_RATIO * before.usd)
    return t('{spend} rose from {before} to {total}', {
      spend,
      before: dollars(before.usd),
      total,
    });
  const size = percent((after.usd - before.usd) / before.usd);
  return after.usd > before.usd
    ? t('{spend} rose {size} to {total}', { spend, size, total })
    : t('{spend} fell {size} to {total}', { spend, size, total });
}

/** Such as `Spend rose 22% to $220, led by…`. */
function explanationOf(spend: string, periods: Periods, findings: readonly Finding[]): string {
  const { before, after } = periods;
  const change = after.usd - before.usd;
  const floor = Math.max(STEADY * before.usd, Math.abs(findings[0]?.usd ?? 0) / 4);
  const notable = findings.filter(({ usd }) => Math.abs(usd) >= floor);
  if (Math.abs(change) < STEADY * before.usd) {
    const despite = listed(notable.slice(0, 2).map(mention));
    const total = dollars(after.usd);
    return despite
      ? t('{spend} held steady at {total}, despite {despite}.', { spend, total, despite })
      : t('{spend} held steady at {total}.', { spend, total });
  }

  const movement = movementOf(spend, periods);
  const isBehind = ({ usd }: Finding): boolean => usd * change > 0;
  const leaders = notable.some(isBehind) ? notable : findings;
  const reasons = listed(leaders.filter(isBehind).slice(0, 2).map(mention));
  const offset = notable.find((finding) => !isBehind(finding));
  return offset
    ? t('{movement}, led by {reasons}, partly offset by {offset}.', {
        movement,
        reasons,
        offset: mention(offset),
      })
    : t('{movement}, led by {reasons}.', { movement, reasons });
}
