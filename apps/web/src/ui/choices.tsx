import type { ReactNode } from 'react';
import styles from './choices.module.css';

interface ChoicesProps<Value extends string> {
  label: string;
  name: string;
  options: Record<Value, { label: string; hint?: string }>;
  defaultValue: NoInfer<Value>;
  onChange?: (value: Value) => void;
}

/** A field with a few values, all in view. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactNode {
  const { label, name, options, defaultValue, onChange } = props;
  return (
    <fieldset className={styles.choices}>
      <legend>{label}</legend>
      {(Object.keys(options) as Value[]).map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            defaultChecked={value === defaultValue}
            onChange={() => onChange?.(value)}
          />
          {options[value].label}
          {options[value].hint && <small>{options[value].hint}</small>}
        </label>
      ))}
    </fieldset>
  );
}
