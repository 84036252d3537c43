import { waits } from '../calls';
import { hasMoves, type Incident, lastOf } from '../incident';
import type { Thresholds } from '../thresholds';
import { costOfSteps, type Move, type Turn } from '../turns';

/** Equal for two calls that asked the same and got the same. Null is equal to nothing. */
type Signature = string | null;

interface Cycle {
  /** In one pass. */
  calls: number;
  repeats: number;
}

function signatureOf({ call, result }: Move): Signature {
  if (!result || waits(call)) return null;
  const answer = result.chars === 0 ? 'empty' : result.fingerprint;
  if (answer === undefined) return null;
  return [call.tool, call.fingerprint, answer, result.error].join('\n');
}

function passesFrom(signatures: Signature[], start: number, calls: number): number {
  let end = start + calls;
  while (signatures[end] && signatures[end] === signatures[end - calls]) end++;
  return Math.floor((end - start) / calls);
}

/** The cycle that explains the most calls from `start` on; of equals, the shortest. */
function cycleAt(signatures: Signature[], start: number, limits: Thresholds['loop']): Cycle | null {
  let best: Cycle | null = null;
  for (let calls = 1; calls <= limits.maxCalls; calls++) {
    const repeats = passesFrom(signatures, start, calls);
    const longer = best === null || calls * repeats > best.calls * best.repeats;
    if (repeats >= limits.repeats && longer) best = { calls, repeats };
  }
  return best;
}

function incidentOf(turn: Turn, start: number, { calls, repeats }: Cycle): Incident | null {
  const moves = turn.moves.slice(start, start + calls * repeats);
  const firstPassEnd = moves[calls - 1];
  if (!hasMoves(moves) || !firstPassEnd) return null;
  const last = lastOf(moves);
  // Calls made in one response were all made before any of their results was seen.
  if (last.step === firstPassEnd.step && last.step.request) return null;
  const usd = costOfSteps(turn, firstPassEnd.stepIndex + 1, last.stepIndex);
  return { kind: 'loop', moves, usd, evidence: { repeats, calls } };
}

/** The same few calls, with the same results, over and over. The first pass was not waste. */
export function findLoops(turn: Turn, limits: Thresholds['loop']): Incident[] {
  const signatures = turn.moves.map(signatureOf);
  const incidents: Incident[] = [];
  for (let start = 0; start < signatures.length;) {
    const cycle = cycleAt(signatures, start, limits);
    const incident = cycle && incidentOf(turn, start, cycle);
    if (incident) incidents.push(incident);
    start += cycle ? cycle.calls * cycle.repeats : 1;
  }
  return incidents;
}
