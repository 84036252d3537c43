import { t } from '@burnwhy/messages';
import { LISTED_DIALECTS } from '@burnwhy/normalize/dialects';
import { z } from 'zod';

const AGENT_IDS = LISTED_DIALECTS.map(({ id }) => id);

export const listedAgentSchema = z.enum(
  AGENT_IDS,
  t('must be one of {names}', { names: AGENT_IDS.join(', ') }),
);
