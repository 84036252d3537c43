import { z } from 'zod';
import { lenient, optionalText, textOrNull } from '../../adapter/lenient';
import { contentChunks } from '../../reading/bytes';
import { entryOf, splitLines } from '../../reading/lines';
import type { Source } from '../../reading/source';
import type { LimitReading, UsageLimit } from '../../schemas/plan';

/** Every response is followed by a count, so the newest lies near the end of a recent rollout. */
const ROLLOUTS_READ = 5;
const TAIL_BYTES = 512 * 1024;

const windowSchema = lenient(
  z.object({ used_percent: z.number(), window_minutes: z.number(), resets_at: z.number() }),
);

const countSchema = z.object({
  timestamp: z.iso.datetime({ offset: true }),
  payload: z.object({
    type: z.literal('token_count'),
    rate_limits: z.object({
      // Some models have limits of their own, under other ids.
      limit_id: z.literal('codex').nullish(),
      plan_type: optionalText,
      primary: windowSchema,
      secondary: windowSchema,
    }),
  }),
});

function limitOf(window: z.infer<typeof windowSchema>): UsageLimit | [] {
  if (!window) return [];
  const { window_minutes: minutes, used_percent: percent, resets_at: seconds } = window;
  return { minutes, usedShare: percent / 100, resetsAt: seconds * 1000 };
}

function readingsIn({ path, size }: Source): LimitReading[] {
  const readings: LimitReading[] = [];
  try {
    for (const line of splitLines(contentChunks(path, Math.max(size - TAIL_BYTES, 0)))) {
      const count = countSchema.safeParse(entryOf(line, 0)?.value).data;
      if (!count) continue;
      const { plan_type: tier, primary, secondary } = count.payload.rate_limits;
      const limits = [primary, secondary].flatMap(limitOf);
      readings.push({ at: Date.parse(count.timestamp), tier: textOrNull(tier), limits });
    }
  } catch {
    // Whatever counts its usage reports a rollout that cannot be read.
  }
  return readings;
}

export function readLimits(sources: readonly Source[]): LimitReading | null {
  const readings = sources
    .toSorted((left, right) => right.modifiedAt - left.modifiedAt)
    .slice(0, ROLLOUTS_READ)
    .flatMap(readingsIn)
    .sort((left, right) => left.at - right.at);
  return readings.findLast(({ limits }) => limits.length > 0) ?? readings.at(-1) ?? null;
}
