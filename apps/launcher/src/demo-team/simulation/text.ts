import { VERBS } from '../cast/phrases';
import type { Repository } from '../cast/repositories';
import { Random, times } from '../random';

const SLOT = /\{(noun|Noun|verb|number)\}/g;
const POOL_LINES = 1500;

/** Filled lines, kept because filling every line afresh would take most of the demo's time. */
const pools = new Map<string, readonly string[]>();

/** Makes up text in one repository's vocabulary. */
export class Text {
  constructor(
    private readonly repository: Repository,
    private readonly random: Random,
  ) {}

  fill(template: string): string {
    return template.replace(SLOT, (_, slot: string) => {
      if (slot === 'number') return String(this.random.between(2, 900));
      if (slot === 'verb') return this.random.pick(VERBS);
      const noun = this.random.pick(this.repository.nouns);
      return slot === 'noun' ? noun : noun.charAt(0).toUpperCase() + noun.slice(1);
    });
  }

  oneOf(templates: readonly string[]): string {
    return this.fill(this.random.pick(templates));
  }

  /** Whole lines that come to at least `chars` characters. */
  lines(templates: readonly string[], chars: number): string {
    const pool = this.poolOf(templates);
    let text = this.random.pick(pool);
    while (text.length < chars) text += `\n${this.random.pick(pool)}`;
    return text;
  }

  private poolOf(templates: readonly string[]): readonly string[] {
    const key = `${this.repository.name}\n${templates.join('\n')}`;
    let pool = pools.get(key);
    if (!pool) {
      // Seeded by itself, so that it does not matter which session asks first.
      const text = new Text(this.repository, new Random(key));
      pool = times(POOL_LINES, () => text.oneOf(templates));
      pools.set(key, pool);
    }
    return pool;
  }
}
