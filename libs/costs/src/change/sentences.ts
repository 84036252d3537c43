import type { Driver } from '@burnwhy/contract';
import { causeLabel } from '../ledger/cause-labels';
import type { Cause } from '../ledger/causes';
import { capitalised, counted, dollars, listed, percent, repoLabel, wholeNumber } from '../wording';
import type { Where } from './concentration';
import type { Periods } from './factors';
import type { ModelShift } from './model-shift';
import type { Factor } from './shapley';

/** How a driver is spoken of. */
export interface Wording {
  label: string;
  /** What happened, as the start of a sentence. */
  event: string;
  /** The same as a noun phrase, for the headline. */
  phrase: string;
}

export function peopleWording({ before, after }: Periods): Wording {
  const phrase = `${after.people > before.people ? 'more' : 'fewer'} people reporting`;
  const event = `${counted(after.people, 'person', 'people')} reported usage, against ${wholeNumber(before.people)} before`;
  return { label: 'People', event, phrase };
}

export function activityWording({ before, after }: Periods): Wording {
  const phrase = `${after.activity > before.activity ? 'more' : 'fewer'} requests per person`;
  const event = `Requests per person went from ${wholeNumber(before.activity)} to ${wholeNumber(after.activity)}`;
  return { label: 'Requests per person', event, phrase };
}

export function modelsWording(shift: ModelShift | null, rose: boolean): Wording {
  if (shift?.kind === 'moved') {
    const caveat = shift.isPriced ? '' : ' (free or unpriced)';
    return {
      label: `Move to ${shift.model}`,
      event: `Work moved from ${shift.from} to ${shift.model}${caveat}`,
      phrase: `the move to ${shift.model}${caveat}`,
    };
  }
  const model = shift?.model ?? 'the models';
  return {
    label: `Rates for ${model}`,
    event: `The same work on ${model} was billed at ${rose ? 'higher' : 'lower'} rates`,
    phrase: `${rose ? 'higher' : 'lower'} rates for ${model}`,
  };
}

function costChange({ before, after }: Factor): string {
  if (before === 0) return 'appeared';
  if (after === 0) return 'disappeared';
  if (after >= 2 * before) return `cost ${(after / before).toFixed(1)} times as much per request`;
  const size = percent(after / before - 1);
  return `cost ${size} ${after > before ? 'more' : 'less'} per request`;
}

export function causeWording(cause: Cause, weight: Factor): Wording {
  const label = causeLabel(cause);
  // A tool's name keeps its case.
  const subject = cause.kind === 'tool' && cause.name !== null ? label : capitalised(label);
  const phrase = weight.after > weight.before ? label : `less spent on ${label}`;
  return { label: subject, event: `${subject} ${costChange(weight)}`, phrase };
}

/** Such as ` in acme/web on client 2.1.218`. A model that the driver is named for goes unsaid. */
function whereabouts({ repo, model, clientVersion }: Where, name: string | null): string {
  return [
    repo === null ? '' : ` in ${repoLabel(repo)}`,
    model === null || model === name ? '' : ` with ${model}`,
    clientVersion === null ? '' : ` on client ${clientVersion}`,
  ].join('');
}

export type Finding = Omit<Driver, 'label' | 'summary'> & { wording: Wording };

export function driverOf({ wording, ...finding }: Finding): Driver {
  const where = whereabouts(finding, finding.name);
  const outcome = `${finding.usd > 0 ? 'added' : 'saved'} ${dollars(finding.usd)}`;
  const summary = `${wording.event}${where && `, mostly${where}`}, which ${outcome}.`;
  return { ...finding, label: wording.label, summary };
}

function mention(finding: Finding): string {
  const sign = finding.usd > 0 ? '+' : '−';
  const where = whereabouts(finding, finding.name);
  return `${finding.wording.phrase}${where} (${sign}${dollars(finding.usd)})`;
}

/** Under this share of spend, a change is no news. */
const STEADY = 0.02;

/** `findings` are largest first. */
export function headlineOf({ before, after }: Periods, findings: readonly Finding[]): string {
  if (before.usd === 0 && after.usd === 0) return 'No priced usage in this period or the last.';
  if (before.requests === 0) {
    return `Spend was ${dollars(after.usd)}, with no usage in the period before to compare.`;
  }
  if (after.requests === 0) return `No usage in this period, after ${dollars(before.usd)} before.`;

  const change = after.usd - before.usd;
  const floor = Math.max(STEADY * before.usd, Math.abs(findings[0]?.usd ?? 0) / 4);
  const notable = findings.filter(({ usd }) => Math.abs(usd) >= floor);
  if (Math.abs(change) < STEADY * before.usd) {
    const despite = listed(notable.slice(0, 2).map(mention));
    return `Spend held steady at ${dollars(after.usd)}${despite && `, despite ${despite}`}.`;
  }

  const size = before.usd > 0 ? percent(change / before.usd) : `from ${dollars(0)}`;
  const isBehind = ({ usd }: Finding): boolean => usd * change > 0;
  const leaders = notable.some(isBehind) ? notable : findings;
  const reasons = listed(leaders.filter(isBehind).slice(0, 2).map(mention));
  const offset = notable.find((finding) => !isBehind(finding));
  return [
    `Spend ${change > 0 ? 'rose' : 'fell'} ${size} to ${dollars(after.usd)}, led by ${reasons}`,
    offset ? `, partly offset by ${mention(offset)}.` : '.',
  ].join('');
}
