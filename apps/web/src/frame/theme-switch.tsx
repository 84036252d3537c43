import { t } from '@burnwhy/messages';
import { Monitor, Moon, Sun } from 'lucide-react';
import { useTheme } from 'next-themes';
import type { ReactNode } from 'react';
import { Segments } from '../ui/segments';

const THEMES = [
  { id: 'light', label: t('Light theme'), icon: Sun },
  { id: 'dark', label: t('Dark theme'), icon: Moon },
  { id: 'system', label: t('System theme'), icon: Monitor },
];

export function ThemeSwitch(): ReactNode {
  const { theme, setTheme } = useTheme();
  return (
    <Segments label={t('Theme')}>
      {THEMES.map(({ id, label, icon: Icon }) => (
        <button
          key={id}
          type="button"
          title={label}
          aria-label={label}
          aria-pressed={theme === id}
          onClick={() => setTheme(id)}
        >
          <Icon size={14} />
        </button>
      ))}
    </Segments>
  );
}
