import type { Charge } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { causeId } from '@burnwhy/sessions';
import type { ReactNode } from 'react';
import { Clipped, Swatch } from '../../../ui/figures';
import { PlaceLink } from '../place-link';
import { causeName, type Palette } from '../timeline/palette';
import { Few } from './few';
import styles from './panel.module.css';

interface BreakdownProps {
  title: string;
  parts: (Omit<Charge, 'usd'> & { value: number })[];
  format: (value: number) => string;
  palette: Palette;
  /** Each cause leads to the turn that had most to do with it. */
  linked?: boolean;
}

/** A whole, split by cause. */
export function Breakdown({ title, parts, format, palette, linked }: BreakdownProps): ReactNode {
  const ranked = parts.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value);
  if (ranked.length === 0) return null;
  const rows = ranked.map((part) => {
    const content = (
      <>
        <Swatch color={palette.colorOf(part)} />
        <Clipped>{causeName(part)}</Clipped>
        <span className={styles.value}>{format(part.value)}</span>
      </>
    );
    const find = causeId(part);
    return (
      <li key={find}>
        {linked ? <PlaceLink to={{ find }}>{content}</PlaceLink> : <div>{content}</div>}
      </li>
    );
  });
  const largest = ranked[0]?.value ?? 1;
  return (
    <section>
      <h3>{title}</h3>
      <div aria-hidden className={styles.stack}>
        {ranked.map((part) => (
          <span
            key={causeId(part)}
            style={{ flexGrow: part.value / largest, background: palette.colorOf(part) }}
          />
        ))}
      </div>
      <Few
        rows={rows}
        more={(count) =>
          t('{count, plural, one {# smaller cause} other {# smaller causes}}', { count })
        }
      />
    </section>
  );
}
