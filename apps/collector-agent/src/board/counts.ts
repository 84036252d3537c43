import type { BoardSession } from '@burnwhy/contract';
import { messageOf } from '../errors';
import type { Answer, Question } from './counter';
import type { Gist } from './gist';
import type { Sighting } from './recent-sources';

/** So that counting takes a tenth of one core at most, until a count takes seconds. */
const REST_PER_COUNT_MS = 9;
const LONGEST_REST_MS = 30_000;

export type Ask = (question: Question) => Answer | Promise<Answer>;

/** The last answer of a counter, and whether the transcripts have moved on since. */
export class Counts {
  fault: string | null = null;
  private answer: Answer | null = null;
  /** Of each source, from just before it was counted. */
  private marks = new Map<string, string>();
  private nextAt = -Infinity;

  constructor(private readonly ask: Ask) {}

  gistsIn({ path }: Sighting): Gist[] {
    return this.answer?.gists.get(path) ?? [];
  }

  /** `sightings` are those of the session's sources. */
  analysisOf(id: string, sightings: readonly Sighting[]): BoardSession['analysis'] {
    const count = this.answer?.counts.get(id);
    return count ? { ...count, isCurrent: this.cover(sightings) } : null;
  }

  /** Does nothing while a count runs or rests, or if nothing has changed. It never rejects. */
  async refresh(sightings: readonly Sighting[], open: string[]): Promise<void> {
    if (performance.now() < this.nextAt || this.cover(sightings)) return;
    this.nextAt = Infinity;
    // The first count reads all history, and says nothing of how long the next will take.
    const isFirst = this.answer === null;
    let restMs = LONGEST_REST_MS;
    try {
      this.answer = await this.ask({ paths: sightings.map(({ path }) => path), open });
      this.marks = new Map(sightings.map(({ path, mark }) => [path, mark]));
      this.fault = null;
      restMs = isFirst ? 0 : Math.min(this.answer.cpuMs * REST_PER_COUNT_MS, restMs);
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.nextAt = performance.now() + restMs;
  }

  private cover(sightings: readonly Sighting[]): boolean {
    return sightings.every(({ path, mark }) => this.marks.get(path) === mark);
  }
}
