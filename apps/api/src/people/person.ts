import type { Viewer } from '@burnwhy/contract';

export interface Person extends Viewer {
  id: string;
}

/** Selects a Person with Prisma. */
export const PERSON_FIELDS = { id: true, email: true, name: true, role: true } as const;
