import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Red flags' };

export { RedFlags as default } from '../../../features/flags/red-flags';
