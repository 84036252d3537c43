import type { ReactNode } from 'react';
import { LanguageSwitch } from '../language/language-switch';
import styles from './preferences.module.css';
import { ThemeSwitch } from './theme-switch';

/** What a browser remembers for itself, with or without an account. */
export function Preferences(): ReactNode {
  return (
    <div className={styles.preferences}>
      <ThemeSwitch />
      <LanguageSwitch />
    </div>
  );
}
