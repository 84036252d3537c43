import type { SignInMethods } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useSingleSignOn } from './api';
import styles from './sign-in.module.css';

interface WaysInProps {
  methods: Pick<SignInMethods, 'passwords' | 'singleSignOn'>;
  next: string;
  /** The form that takes a password. */
  children: ReactNode;
}

/** Single sign-on and a password, as far as this server has each. */
export function WaysIn({
  methods: { passwords, singleSignOn },
  next,
  children,
}: WaysInProps): ReactNode {
  const signOn = useSingleSignOn(next);
  return (
    <div className={styles.stack}>
      {signOn.error && <Notice tone="error">{signOn.error.message}</Notice>}
      {singleSignOn && (
        <Button
          variant={passwords ? 'outline' : 'primary'}
          disabled={signOn.isPending}
          onClick={() => signOn.mutate()}
        >
          <KeyRound size={14} /> {t('Continue with {provider}', { provider: singleSignOn })}
        </Button>
      )}
      {singleSignOn && passwords && <p className={styles.or}>{t('or')}</p>}
      {passwords && children}
    </div>
  );
}
