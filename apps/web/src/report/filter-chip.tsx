import { t } from '@burnwhy/messages';
import { ChevronDown, X } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { Clipped } from '../ui/figures';
import overlay from '../ui/overlay.module.css';
import styles from './filter-bar.module.css';

interface FilterChipProps<Value extends string> {
  label: string;
  value: Value | null;
  options: readonly Value[];
  /** Shown in the menu while there are no options. */
  placeholder?: string;
  labelOf: (value: Value) => string;
  onChange: (value: Value | null) => void;
}

export function FilterChip<Value extends string>(props: FilterChipProps<Value>): ReactNode {
  const { label, value, options, placeholder, labelOf, onChange } = props;
  const trigger = useRef<HTMLButtonElement>(null);

  function remove(): void {
    onChange(null);
    trigger.current?.focus();
  }

  return (
    <div className={styles.chip} data-active={value !== null}>
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger ref={trigger} className={styles.trigger}>
          {label} {value === null ? <ChevronDown size={13} /> : <Clipped>{labelOf(value)}</Clipped>}
        </DropdownMenu.Trigger>
        <DropdownMenu.Portal>
          <DropdownMenu.Content
            align="start"
            sideOffset={6}
            collisionPadding={8}
            className={overlay.float}
          >
            <DropdownMenu.RadioGroup value={value ?? ''}>
              {options.map((option) => (
                <DropdownMenu.RadioItem
                  key={option}
                  value={option}
                  className={overlay.item}
                  onSelect={() => onChange(option)}
                >
                  <Clipped title={option}>{labelOf(option)}</Clipped>
                </DropdownMenu.RadioItem>
              ))}
            </DropdownMenu.RadioGroup>
            {options.length === 0 && (
              <DropdownMenu.Item disabled className={overlay.item}>
                {placeholder}
              </DropdownMenu.Item>
            )}
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
      {value !== null && (
        <button
          type="button"
          className={styles.remove}
          aria-label={t('Remove the {label} filter', { label })}
          onClick={remove}
        >
          <X size={13} />
        </button>
      )}
    </div>
  );
}
