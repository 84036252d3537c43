import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Repositories' };

export { Repositories as default } from '../../../features/repositories/repositories';
