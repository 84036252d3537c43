import { language, type Language, LANGUAGES, t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Segments } from '../ui/segments';
import { switchLanguage } from './choice';

/** Each in itself, for someone who cannot read the other. */
const NAMES: Record<Language, string> = { en: 'English', ja: '日本語' };

export function LanguageSwitch(): ReactNode {
  return (
    <Segments label={t('Language')}>
      {LANGUAGES.map((each) => (
        <button
          key={each}
          type="button"
          lang={each}
          aria-pressed={each === language()}
          onClick={() => switchLanguage(each)}
        >
          {NAMES[each]}
        </button>
      ))}
    </Segments>
  );
}
