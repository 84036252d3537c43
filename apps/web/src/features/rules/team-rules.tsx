import {
  FLAG_KINDS,
  flagKindSchema,
  presetThresholds,
  type RuleConfig,
  type Thresholds,
} from '@burnwhy/contract';
import { locale, t, tAs } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useEditSettings } from '../../api/mutations';
import { queries } from '../../api/queries';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Choices } from '../../ui/choices';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import type { FieldErrors } from '../../ui/form-values';
import { LinesField } from '../../ui/lines-field';
import { Loaded } from '../../ui/states';
import { replaceRules, rulesFormSchema } from './rule-edits';
import styles from './rules.module.css';
import { type ThresholdGroup, THRESHOLDS } from './threshold-labels';

const PRESETS = {
  refined: {
    label: t('Refined'),
    hint: t('Weighs circumstances, so that ordinary work stays quiet.'),
  },
  plain: {
    label: tAs('preset', 'Plain'),
    hint: t('Counts repeats and sizes alone. Finds more, much of it harmless.'),
  },
};

export function TeamRules(): ReactNode {
  const query = useQuery(queries.settings());
  return (
    <Card
      id="rules"
      title={t('Red flag rules')}
      hint={t(
        'What counts as a red flag for the team. A change analyses all history again, and reaches connected laptops.',
      )}
    >
      <Loaded query={query} height={1200}>
        {({ rules }) => <RulesForm rules={rules} />}
      </Loaded>
    </Card>
  );
}

function RulesForm({ rules }: { rules: RuleConfig }): ReactNode {
  const edit = useEditSettings();
  const [preset, setPreset] = useState(rules.preset ?? 'refined');
  const [touched, setTouched] = useState(false);
  const values = { defaults: presetThresholds(preset), chosen: rules.thresholds };

  function onChange(): void {
    setTouched(true);
    edit.reset();
  }

  return (
    <Form schema={rulesFormSchema} onSubmit={(next) => edit.mutateAsync(replaceRules(next))}>
      {(errors) => (
        <div className={styles.form} onChange={onChange}>
          <Choices
            label={t('Preset')}
            name="preset"
            options={PRESETS}
            defaultValue={preset}
            onChange={(chosen) => setPreset(chosen)}
          />
          <p className={styles.quiet}>
            {t(
              'Untick a kind to turn it off. A blank threshold follows the preset, shown in grey.',
            )}
          </p>
          <div>
            {flagKindSchema.options.map((kind) => (
              <div
                key={kind}
                role="group"
                aria-label={FLAG_KINDS[kind].title}
                className={styles.rule}
              >
                <label className={styles.name}>
                  <input
                    type="checkbox"
                    name={kind}
                    defaultChecked={!rules.disable?.includes(kind)}
                  />
                  {FLAG_KINDS[kind].title}
                  <small>{FLAG_KINDS[kind].meaning}</small>
                </label>
                <ThresholdFields group={kind} errors={errors} {...values} />
              </div>
            ))}
            <div role="group" aria-label={t('Severity')} className={styles.rule}>
              <p className={styles.name}>
                {t('Severity')} <small>{t('It follows what a flag cost')}</small>
              </p>
              <ThresholdFields group="severity" errors={errors} {...values} />
            </div>
          </div>
          <LinesField
            name="suppressLoops"
            label={t('Calls that may repeat')}
            hint={t(
              'Never flagged as a loop, polling or thrashing. One on each line, such as BashOutput, Bash:npm test or Edit:docs/*',
            )}
            defaultValue={rules.suppressLoops?.join('\n')}
            error={errors.suppressLoops}
          />
          <div className={styles.save} data-sticky={touched}>
            <Outcome edit={edit} errors={errors} />
            <Button type="submit" variant="primary" disabled={edit.isPending}>
              {t('Save rules')}
            </Button>
          </div>
        </div>
      )}
    </Form>
  );
}

interface OutcomeProps {
  edit: ReturnType<typeof useEditSettings>;
  errors: FieldErrors;
}

/** Stands beside the button, since a field at fault may be off the screen. */
function Outcome({ edit, errors }: OutcomeProps): ReactNode {
  const fault =
    Object.keys(errors).length > 0 ? t('Correct the marked fields.') : edit.error?.message;
  const saved = edit.isSuccess && t('Saved. Figures follow as history is analysed again.');
  return (
    <p role="status" data-refused={fault !== undefined}>
      {fault === undefined ? saved : t('Not saved. {reason}', { reason: fault })}
    </p>
  );
}

interface ThresholdFieldsProps {
  group: ThresholdGroup;
  defaults: Thresholds;
  chosen: RuleConfig['thresholds'];
  errors: FieldErrors;
}

function ThresholdFields({ group, defaults, chosen, errors }: ThresholdFieldsProps): ReactNode {
  return (
    <div className={styles.thresholds}>
      {THRESHOLDS.filter((threshold) => threshold.group === group).map(({ name, label }) => (
        <Field
          key={name}
          name={name}
          label={label}
          inputMode="decimal"
          placeholder={defaults[name].toLocaleString(locale())}
          defaultValue={chosen?.[name]}
          error={errors[name]}
        />
      ))}
    </div>
  );
}
