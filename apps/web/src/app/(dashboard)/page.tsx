import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Overview' };

export { Overview as default } from '../../features/overview/overview';
