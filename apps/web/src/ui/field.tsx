import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './field.module.css';

interface FieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: string;
  error?: string;
  suggestions?: readonly string[];
  /** A button that stands beside the input. */
  action?: ReactNode;
}

export function Field({
  label,
  hint,
  error,
  suggestions,
  action,
  ...input
}: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.controls}>
        <input
          id={id}
          autoComplete="off"
          spellCheck={false}
          list={suggestions && `${id}-list`}
          aria-invalid={error !== undefined}
          aria-describedby={(error ?? hint) && `${id}-note`}
          {...input}
        />
        {action}
      </div>
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
      {error ? (
        <p id={`${id}-note`} role="alert" className={styles.error}>
          {error}
        </p>
      ) : (
        hint && <p id={`${id}-note`}>{hint}</p>
      )}
    </div>
  );
}

/** Fields side by side, as many as fit. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
