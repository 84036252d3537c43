import { DIALECTS } from '@burnwhy/normalize/dialects';

/** The agents for which `init` has a hook. */
export const INSTALLABLE = DIALECTS.filter(({ hook }) => hook?.installation).map(({ id }) => id);
