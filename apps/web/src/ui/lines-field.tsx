import { type ComponentProps, type ReactNode, useId } from 'react';
import field from './field.module.css';
import styles from './lines-field.module.css';

interface LinesFieldProps extends ComponentProps<'textarea'> {
  label: string;
  hint: string;
  error?: string;
}

/** A field for a list, with one entry on each line. */
export function LinesField({ label, hint, error, ...textarea }: LinesFieldProps): ReactNode {
  const id = useId();
  return (
    <div className={field.field}>
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        rows={3}
        spellCheck={false}
        className={styles.lines}
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-note`}
        {...textarea}
      />
      {error ? (
        <p id={`${id}-note`} role="alert" className={field.error}>
          {error}
        </p>
      ) : (
        <p id={`${id}-note`}>{hint}</p>
      )}
    </div>
  );
}
