import { t } from '@burnwhy/messages';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { Clipped } from '../../ui/figures';
import { Loaded } from '../../ui/states';
import { usePeople } from '../people/api';
import styles from './visibility.module.css';

/** Reads the value of a PeopleField in a form's schema. */
export const peopleFieldSchema = z
  .string()
  .optional()
  .transform((ids) => ids?.split(',') ?? []);

interface PeopleFieldProps {
  name: string;
  label: string;
  defaultValue?: string[];
  /** A few words to stand beside a person. */
  noteOf?: (id: string, isChosen: boolean) => string | undefined;
}

/** A field that holds the ids of some of the team's people. It is for admins. */
export function PeopleField(props: PeopleFieldProps): ReactNode {
  const { name, label, defaultValue = [], noteOf } = props;
  const [chosen, setChosen] = useState(defaultValue);

  function toggle(id: string): void {
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  }

  return (
    <fieldset className={styles.members}>
      <legend>{t('{text} ({aside})', { text: label, aside: chosen.length })}</legend>
      <input type="hidden" name={name} value={chosen.join(',')} />
      <Loaded query={usePeople()} height={160}>
        {({ people }) => (
          <div className={styles.people}>
            {people.map(({ id, email, ...person }) => (
              <label key={id}>
                <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
                <Clipped title={email}>{person.name}</Clipped>
                <small>{noteOf?.(id, chosen.includes(id))}</small>
              </label>
            ))}
          </div>
        )}
      </Loaded>
    </fieldset>
  );
}
