import {
  addDays,
  type AgentHealth,
  type AgentReading,
  type Day,
  listed,
  type NamedCount,
  sentences,
  sumOf,
  UNKNOWN_MODEL,
} from '@burnwhy/contract';
import { t, tDescriptor } from '@burnwhy/messages';
import { DIALECTS } from '@burnwhy/normalize/dialects';
import { formatCount } from '../../format/numbers';

const QUIET_DAYS = 7;
const MOST_MODELS = 5;

/** Something that is missing from the figures, and what to do about it. */
export interface Finding {
  kind: 'format' | 'unknown' | 'damaged' | 'outdated' | 'hook' | 'prices' | 'nameless' | 'quiet';
  /** The figures are wrong or partial until somebody acts. */
  urgent: boolean;
  problem: string;
  advice: string;
  command?: string;
}

export function withCounts(names: readonly NamedCount[]): string {
  return names.map(({ name, count }) => `${name} (${formatCount(count)})`).join(', ');
}

function* readingFindings(reading: AgentReading, agent: string): Generator<Finding> {
  const { formatChanged, strained, unknown, unknownTypes, damaged, outdated } = reading;
  const types =
    unknown > 0 ? t('Unknown types: {types}.', { types: withCounts(unknownTypes) }) : null;
  if (formatChanged) {
    yield {
      kind: 'format',
      urgent: true,
      problem: t(
        'Its format seems to have changed: {count, plural, one {# transcript holds} other {# transcripts hold}} many entries that are not understood.',
        { count: strained },
      ),
      advice: sentences(
        t(
          'Figures may be too low. Upgrade the shippers; one that knows the format sends the history again.',
        ),
        types,
      ),
    };
  } else if (unknown > 0) {
    yield {
      kind: 'unknown',
      urgent: false,
      problem: t('{count, plural, one {# entry is} other {# entries are}} not understood.', {
        count: unknown,
      }),
      advice: sentences(
        t('A few are usual after the agent is upgraded. If the share grows, upgrade the shippers.'),
        types,
      ),
    };
  }
  if (reading.hook === 'none' || reading.hook === 'some') {
    const adds = DIALECTS.find(({ id }) => id === agent)?.hook?.installation?.adds;
    const missing = adds === undefined ? t('figures') : tDescriptor(adds);
    yield {
      kind: 'hook',
      urgent: true,
      problem:
        reading.hook === 'none'
          ? t('Nobody sends its hook’s log, so {missing} are missing.', { missing })
          : t('Some of its users do not send its hook’s log, so {missing} are missing.', {
              missing,
            }),
      advice: t('Everyone who uses it runs this once:'),
      command: `burnwhy init ${agent}`,
    };
  }
  if (damaged > 0) {
    yield {
      kind: 'damaged',
      urgent: false,
      problem: t(
        '{count, plural, one {# entry was} other {# entries were}} malformed or oversized, and skipped.',
        { count: damaged },
      ),
      advice: t('A crash can leave a few. On each laptop, “burnwhy status” names the files.'),
    };
  }
  if (outdated > 0) {
    yield {
      kind: 'outdated',
      urgent: false,
      problem: t(
        '{count, plural, one {# recent transcript was} other {# recent transcripts were}} read by an older shipper.',
        { count: outdated },
      ),
      advice: t('Upgrade the remaining shippers. Each then sends this agent’s history again.'),
    };
  }
}

function* usageFindings({ unpricedModels, lastDay }: AgentHealth, today: Day): Generator<Finding> {
  const named = unpricedModels.filter(({ name }) => name !== UNKNOWN_MODEL);
  const nameless = unpricedModels.find(({ name }) => name === UNKNOWN_MODEL);
  if (nameless) {
    yield {
      kind: 'nameless',
      urgent: false,
      problem: t(
        'Spend leaves out {count, plural, one {# request} other {# requests}} with no model named.',
        { count: nameless.count },
      ),
      advice: t('Read it as a lower bound.'),
    };
  }
  if (named.length > 0) {
    const names = named.slice(0, MOST_MODELS).map(({ name }) => name);
    const more = named.length - names.length;
    const requests = sumOf(named, ({ count }) => count);
    yield {
      kind: 'prices',
      urgent: true,
      problem: t('No price is known for {models}.', {
        models: listed(more > 0 ? [...names, t('{count} more', { count: more })] : names),
      }),
      advice: t('Spend leaves out {count, plural, one {# request} other {# requests}}.', {
        count: requests,
      }),
    };
  }
  if (lastDay === null || lastDay < addDays(today, -QUIET_DAYS)) {
    yield {
      kind: 'quiet',
      urgent: false,
      problem: t('It has no recent session to show.'),
      advice: t('If it is still in use, “burnwhy doctor” on a laptop says what is in the way.'),
    };
  }
}

/** The urgent first. */
export function findingsOf(health: AgentHealth, today: Day): Finding[] {
  return [
    ...(health.reading ? readingFindings(health.reading, health.agent) : []),
    ...usageFindings(health, today),
  ].sort((left, right) => Number(right.urgent) - Number(left.urgent));
}
