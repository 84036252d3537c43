import { t } from '@burnwhy/messages';
import { z } from 'zod';

/** Sessions end, and nothing says so for good. Each lane forgets its oldest beyond this. */
const KEPT_PER_LANE = 200;

export const lanesSchema = z.array(
  z.object({ id: z.string(), name: z.string(), sessions: z.array(z.string()) }),
);
export type Lanes = z.infer<typeof lanesSchema>;

export const FIRST_LANES: Lanes = [t('Now'), t('Later'), t('Watching')].map((name, place) => ({
  id: String(place),
  name,
  sessions: [],
}));

export interface Move {
  session: string;
  /** Null takes it out of every lane. */
  lane: string | null;
  /** The session that it goes above. Without one, it goes to the top. */
  before?: string | undefined;
  after?: string | undefined;
}

export function moved(lanes: Lanes, { session, lane, before, after }: Move): Lanes {
  if (session === before || session === after) return lanes;
  return lanes.map((one) => {
    const others = one.sessions.filter((other) => other !== session);
    if (one.id !== lane) return { ...one, sessions: others };
    const place = after === undefined ? others.indexOf(before ?? '') : others.indexOf(after) + 1;
    const sessions = others.toSpliced(Math.max(place, 0), 0, session);
    return { ...one, sessions: sessions.slice(0, KEPT_PER_LANE) };
  });
}
