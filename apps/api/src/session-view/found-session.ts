import { t } from '@burnwhy/messages';
import { NotFoundException } from '@nestjs/common';
import { z } from 'zod';

/** A session that the viewer may not see gets the same answer as one that does not exist. */
export async function foundSession<Found>(
  id: string,
  find: () => Promise<Found | null>,
): Promise<Found> {
  const result = z.uuid().safeParse(id).success && (await find());
  if (!result) throw new NotFoundException(t('There is no such session, or it is private.'));
  return result;
}
