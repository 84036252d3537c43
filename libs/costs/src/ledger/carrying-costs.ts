import type { RecordOf } from '@burnwhy/contract';
import type { Frame } from './context-trace';
import type { FrameCosts } from './frame-costs';

/** What a tool result cost, from the request that took it in to the last that held it. */
export interface CarryingCost {
  /** Its size when it entered the context. */
  tokens: number;
  /** The billed requests that held it. */
  requests: number;
  /** Null when none of them has a price. */
  usd: number | null;
}

export type CarryingCosts = Map<RecordOf<'tool-result'>, CarryingCost>;

const NOT_CARRIED = { usdPerToken: 0, requests: 0, priced: false };

/**
 * Every kept token pays the same rate and shrinks by the same share, so one pass from the end
 * gives what a token added at each frame goes on to cost. `costs` is null where nothing is charged.
 */
export function carryingCosts(
  frames: readonly { frame: Frame; costs: FrameCosts | null }[],
): CarryingCosts {
  const carried: CarryingCosts = new Map();
  let later = NOT_CARRIED;
  for (const { frame, costs } of frames.toReversed()) {
    const requests = later.requests + Number(frame.billed);
    const priced = later.priced || costs !== null;
    for (const [index, { result, tokens }] of frame.added.entries()) {
      const usd = (costs?.added[index] ?? 0) + tokens * later.usdPerToken;
      if (result) carried.set(result, { tokens, requests, usd: priced ? usd : null });
    }
    const usdPerToken = frame.keptShare.rest * ((costs?.keptRate ?? 0) + later.usdPerToken);
    later = frame.keptShare.rest > 0 ? { usdPerToken, requests, priced } : NOT_CARRIED;
  }
  return carried;
}
