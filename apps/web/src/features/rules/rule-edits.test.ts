import { flagKindSchema, type TeamSettings } from '@burnwhy/contract';
import { errorsOf } from '../../ui/form-values';
import { replaceCustomRule, replaceRules, rulesFormSchema } from './rule-edits';

const ALL_ON = Object.fromEntries(flagKindSchema.options.map((kind) => [kind, 'on']));
const QUOTA = { name: 'quota', match: 'quota', in: 'both', severity: 'warning' } as const;
const SETTINGS: TeamSettings = {
  timeZone: 'UTC',
  prices: { models: [], aliases: [] },
  rules: { preset: 'plain', custom: [QUOTA] },
};

test('the form gives only the thresholds that were filled in, and the kinds left unticked', () => {
  const { refusal, ...ticked } = ALL_ON;
  const values = {
    ...ticked,
    preset: 'plain',
    contextBloatChars: '40,000',
    contextBloatTurns: '0',
    warningUsd: '.5',
    suppressLoops: 'Bash:npm test \r\n\r\nEdit:*',
  };
  expect(rulesFormSchema.parse(values)).toEqual({
    preset: 'plain',
    thresholds: { contextBloatChars: 40_000, contextBloatTurns: 0, warningUsd: 0.5 },
    disable: ['refusal'],
    suppressLoops: ['Bash:npm test', 'Edit:*'],
  });
});

test.each([
  ['loopRepeats', '1', 'Must be at least 2.'],
  ['loopRepeats', '2.5', 'Enter a whole number.'],
  ['tokenSpikeRatio', '1,6', 'Enter a number, such as 1.25.'],
  ['warningUsd', '0,010', 'Enter a number, such as 1.25.'],
  ['suppressLoops', 'Grep\n*:x', 'Entry 2 may have a * only at its end, as in "Edit:*".'],
  ['suppressLoops', 'Grep\n'.repeat(101), 'The list is too long: 100 at most.'],
])('a bad %s is reported at its field (%#)', (field, text, message) => {
  const { error } = rulesFormSchema.safeParse({ ...ALL_ON, [field]: text });
  expect(errorsOf(error!)).toEqual({ [field]: message });
});

test('saving one part of the rules keeps the other', () => {
  const renamed = { ...QUOTA, name: 'limit' };
  expect(replaceRules({ disable: ['loop'] })(SETTINGS).rules).toEqual({
    disable: ['loop'],
    custom: [QUOTA],
  });
  expect(replaceCustomRule(QUOTA, renamed)(SETTINGS).rules).toEqual({
    preset: 'plain',
    custom: [renamed],
  });
  expect(replaceCustomRule(QUOTA)(SETTINGS).rules.custom).toEqual([]);
});
