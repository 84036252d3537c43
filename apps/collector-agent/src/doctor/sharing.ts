import { t } from '@burnwhy/messages';
import { excessOf } from '../sharing/erasure';
import { Terms } from '../sharing/terms';
import { teamLimits } from '../views/sharing-text';
import type { Check, Section } from './section';

export const sharingSection: Section = {
  id: 'sharing',
  title: t('Sharing'),
  check(folders) {
    const terms = Terms.load(folders);
    const { level, repos } = terms.choices;
    const own = t(
      'Your default is {level}, and you have set {count, plural, one {# pattern} other {# patterns}}.',
      { level, count: repos.length },
    );
    const checks = [own, ...teamLimits(terms.team)].map((message): Check => ({
      outcome: 'ok',
      message,
    }));
    if (terms.config.paused) checks.push({ outcome: 'warning', message: t('Shipping is paused.') });
    if (excessOf(terms).length > 0) {
      const message = t(
        'The server holds more than the present levels allow; see "burnwhy erase".',
      );
      checks.push({ outcome: 'warning', message });
    }
    return checks;
  },
};
