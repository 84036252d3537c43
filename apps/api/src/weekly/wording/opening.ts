import {
  type Bulletin,
  dollars,
  percent,
  sentences,
  sumOf,
  type WeeklySummary,
  wholeNumber,
} from '@burnwhy/contract';
import { language, t } from '@burnwhy/messages';
import { money, trendOf } from './phrases';

function spendSentence(summary: WeeklySummary): string {
  const { usd, previousUsd, sessions, unpricedRequests, complete } = summary;
  if (usd === null)
    return t(
      'Agents ran {sessions, plural, one {# session} other {# sessions}}, at no price that is known.',
      { sessions },
    );

  const known = dollars(usd);
  const amount = unpricedRequests > 0 ? t('at least {known}', { known }) : known;
  if (!complete) return t('Agents have cost {amount} so far this week.', { amount });
  // A move to a model without a price would read as a saving.
  if (unpricedRequests > 0)
    return t('Agents cost {amount}: some requests have no price.', { amount });
  if (!previousUsd)
    return t('Agents cost {amount}, with no spend the week before to compare.', { amount });
  const [before, size] = [dollars(previousUsd), percent(usd / previousUsd - 1)];
  switch (trendOf(usd, previousUsd)) {
    case 'steady':
      return t('Agents cost {amount}, much the same as the week before.', { amount });
    case 'leap':
      return t('Agents cost {amount}, up from {before} the week before.', { amount, before });
    case 'up':
      return t('Agents cost {amount}, up {size} on the week before.', { amount, size });
    case 'down':
      return t('Agents cost {amount}, down {size} on the week before.', { amount, size });
  }
}

export function leadOf(summary: WeeklySummary): string {
  const { sessions, complete, fixes } = summary;
  if (sessions === 0)
    return complete ? t('A quiet week: no agent worked here.') : t('No sessions yet.');
  const [best] = fixes;
  if (!best) return spendSentence(summary);
  const { title } = best;
  const advice = language() === 'en' ? title.charAt(0).toLowerCase() + title.slice(1) : title;
  return sentences(
    spendSentence(summary),
    t('The best fix would have saved {amount}: {advice}.', { amount: dollars(best.usd), advice }),
  );
}

export function figuresOf(summary: WeeklySummary): Bulletin['figures'] {
  const { usd, previousUsd, sessions, previousSessions, fixes } = summary;
  if (sessions === 0) return [];
  const figures = [
    {
      label: t('Spend'),
      value: money(usd),
      note: t('{before} the week before', { before: money(previousUsd) }),
    },
    {
      label: t('Sessions'),
      value: wholeNumber(sessions),
      note: t('{before} the week before', { before: wholeNumber(previousSessions) }),
    },
  ];
  if (!usd || fixes.length === 0) return figures;
  const saved = sumOf(fixes, (fix) => fix.usd);
  const note = t('{share} of spend, with {fixes, plural, one {# fix} other {# fixes}}', {
    share: percent(saved / usd),
    fixes: fixes.length,
  });
  return [...figures, { label: t('Avoidable'), value: dollars(saved), note }];
}

export function footnoteOf({ unpricedRequests, timeZone }: WeeklySummary): string {
  return sentences(
    t('Money is an estimate at list or configured prices, not your invoice.'),
    unpricedRequests > 0 &&
      t(
        'It leaves out {unpricedRequests, plural, one {# request} other {# requests}} without a price.',
        { unpricedRequests },
      ),
    t('The week runs from Monday to Sunday in {timeZone}.', { timeZone }),
  );
}
