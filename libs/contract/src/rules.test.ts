import { describeIssue } from './primitives';
import { ruleConfigSchema } from './rules';

const rule = { name: 'quota', match: 'quota exceeded' };

describe('ruleConfigSchema', () => {
  it('adds nothing to an empty configuration, and completes a custom rule', () => {
    expect(ruleConfigSchema.parse({})).toEqual({});
    expect(ruleConfigSchema.parse({ custom: [rule] })).toEqual({
      custom: [{ ...rule, in: 'both', severity: 'warning' }],
    });
  });

  it.each([
    [{ treshold: {} }, '"treshold"'],
    [{ preset: 'strict' }, 'preset:'],
    [{ thresholds: { loopRepeat: 5 } }, '"loopRepeat"'],
    [{ thresholds: { loopRepeats: '5' } }, 'thresholds.loopRepeats:'],
    [{ thresholds: { loopRepeats: 1 } }, 'thresholds.loopRepeats:'],
    [{ thresholds: { errorStreak: 2.5 } }, 'thresholds.errorStreak:'],
    [{ disable: ['loop', 'loops'] }, 'disable.1:'],
    [{ suppressLoops: ['*:npm test'] }, 'suppressLoops.0: may have a * only at its end'],
    [{ custom: [{ ...rule, flags: 'i' }] }, '"flags"'],
    [{ custom: [{ ...rule, name: 'two words' }] }, 'custom.0.name:'],
    [{ custom: [{ ...rule, match: 'x'.repeat(501) }] }, 'custom.0.match:'],
    [{ custom: [{ ...rule, in: 'prompts' }] }, 'custom.0.in:'],
    [{ custom: [rule, rule] }, 'custom.1.name: is used twice'],
    [{ custom: Array.from({ length: 51 }, (_, n) => ({ ...rule, name: `r${n}` })) }, 'custom:'],
  ])('names what is wrong (%#)', (config, words) => {
    expect(describeIssue(ruleConfigSchema.safeParse(config).error!)).toContain(words);
  });
});
