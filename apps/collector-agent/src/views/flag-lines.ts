import { SEVERITY_WORDS } from '@burnwhy/contract';
import type { ReportedFlag } from '../reports/flag-report';
import { formatUsd, joinFacts } from '../terminal/format';
import { wrapped } from '../terminal/layout';
import { colors } from '../terminal/output';
import { padded } from '../terminal/width';
import { whereOf } from './wording';

const STYLES = { critical: colors.red, warning: colors.yellow, info: colors.dim };
const INDENT = ' '.repeat(10);

/** A headline, then what happened and any `more`, set in. */
export function flagLines(flag: ReportedFlag, ...more: string[]): string[] {
  const headline = joinFacts(colors.bold(flag.title), formatUsd(flag.usd), whereOf(flag));
  const [first = '', ...rest] = wrapped(headline, INDENT);
  return [
    STYLES[flag.severity](padded(SEVERITY_WORDS[flag.severity], INDENT.length)) + first.trimStart(),
    ...rest,
    ...[flag.summary, ...more].flatMap((text) => wrapped(text, INDENT)),
  ];
}
