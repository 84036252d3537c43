import type { SignOnRefusal } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

const REFUSALS: Record<
  SignOnRefusal | 'INVALID_TOKEN' | 'access_denied' | 'state_mismatch',
  string
> = {
  INVALID_TOKEN: t('That link has been used already, or has expired.'),
  unverified: t('Your provider has not verified your e-mail address.'),
  not_invited: t('Your address has no account here. Ask an admin to invite you.'),
  deactivated: t('Your account has been deactivated.'),
  other_identity: t(
    'Your address belongs to an account that someone else signed in to. Ask whoever runs this server.',
  ),
  access_denied: t('Your provider did not let you in.'),
  state_mismatch: t(
    'That sign-in took too long, or began in another browser or at another address. Try again.',
  ),
};

/** The code comes from the page's address, which anyone can write, so it is never shown. */
export function refusalOf(code: string): string {
  if (Object.hasOwn(REFUSALS, code)) return REFUSALS[code as keyof typeof REFUSALS];
  return t(
    'You could not be signed in. Try again, or ask whoever runs this server to read its log.',
  );
}
