import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';

type Variant = 'primary' | 'outline' | 'quiet' | 'danger' | 'icon' | 'text';

/** For a link that should look like a button. */
export function buttonClass(variant: Variant): string {
  return clsx(styles.button, styles[variant]);
}

export function Button({
  variant = 'outline',
  className,
  ...props
}: ComponentProps<'button'> & { variant?: Variant }): ReactNode {
  return <button type="button" {...props} className={clsx(buttonClass(variant), className)} />;
}
