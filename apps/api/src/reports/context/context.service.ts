import {
  type ContextTrend,
  type Filters,
  groupBy,
  type RepoContext,
  type RepoSizes,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Admission } from '../admission';
import { type Bucketed, Buckets } from '../periods';
import { type ContextSizes, instructionSizeOf, sizesOf } from './context-sizes';
import { type BucketSample, ContextRepository } from './context.repository';

const NO_SESSIONS: ContextSizes = { sessions: 0, startup: null, peak: null };
const UNMEASURED: RepoSizes = {
  ...NO_SESSIONS,
  instructionChars: null,
  instructionsAssumed: false,
};

function byRepo<Row extends { repo: string }>(rows: Row[]): Map<string, Omit<Row, 'repo'>[]> {
  const groups = [...groupBy(rows, ({ repo }) => repo)];
  return new Map(groups.map(([name, group]) => [name, group.map(({ repo, ...rest }) => rest)]));
}

/** The figures of each bucket's sample, and of them all together. */
function bucketed<Sample extends BucketSample, Figures>(
  samples: Sample[],
  figuresOf: (samples: Sample[]) => Figures,
): Bucketed<Figures>[] {
  return [
    { bucket: null, ...figuresOf(samples) },
    ...samples.map((sample) => ({ bucket: sample.bucket, ...figuresOf([sample]) })),
  ];
}

const startupOf = ({ overall }: { overall: RepoSizes }): number => overall.startup?.median ?? 0;

@Injectable()
export class ContextService {
  constructor(
    private readonly context: ContextRepository,
    private readonly admission: Admission,
  ) {}

  async trend(query: Filters): Promise<ContextTrend> {
    const filters = await this.admission.admitPeriod(query);
    const buckets = new Buckets(filters);
    const sizes = bucketed(await this.context.samples(filters, buckets), sizesOf);
    return { bucketDays: buckets.days, ...buckets.trendOf(sizes, NO_SESSIONS) };
  }

  async repos(query: Filters): Promise<RepoContext> {
    const filters = await this.admission.admitPeriod(query);
    const buckets = new Buckets(filters);
    const [samples, instructions] = await Promise.all([
      this.context.samplesByRepo(filters, buckets),
      this.context.instructions(filters).then(byRepo),
    ]);
    const repos = Array.from(
      groupBy(samples, ({ repo }) => repo),
      ([repo, own]) => {
        const sizes = bucketed(own, (some) =>
          Object.assign(sizesOf(some), instructionSizeOf(repo, some)),
        );
        return {
          repo,
          ...buckets.trendOf(sizes, UNMEASURED),
          instructions: instructions.get(repo) ?? [],
        };
      },
    );
    repos.sort(
      (left, right) => startupOf(right) - startupOf(left) || (left.repo < right.repo ? -1 : 1),
    );
    return { bucketDays: buckets.days, repos };
  }
}
