import { extentOf, type Incident } from '../incident';
import { isNonEmpty, totalUsd } from '../lists';
import type { Timeline } from '../timeline';

/** The providers' words for an answer that was withheld for safety. */
const REFUSALS = new Set(['refusal', 'content_filter', 'content-filter', 'safety']);

/** Requests on one prompt that the model declined. They are billed like any other. */
export function findRefusals({ turns }: Timeline): Incident[] {
  return turns
    .map(({ stages }) =>
      stages.flatMap((stage) => {
        const record = stage.request;
        return record && REFUSALS.has(record.stopReason?.toLowerCase() ?? '')
          ? [{ record, stage }]
          : [];
      }),
    )
    .filter(isNonEmpty)
    .map((refusals) => ({
      kind: 'refusal',
      ...extentOf(refusals),
      usd: totalUsd(refusals.map(({ stage }) => stage.usd)),
      subject: null,
      evidence: { refusals: refusals.length },
    }));
}
