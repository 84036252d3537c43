import { PASSWORD_LENGTH } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Field } from '../../ui/field';

interface NewPasswordFieldProps {
  name: string;
  label: string;
  error: string | undefined;
}

export function NewPasswordField(props: NewPasswordFieldProps): ReactNode {
  const hint = t('At least {limit} characters. A few unrelated words work well.', {
    limit: PASSWORD_LENGTH.min,
  });
  return <Field {...props} type="password" autoComplete="new-password" hint={hint} />;
}
