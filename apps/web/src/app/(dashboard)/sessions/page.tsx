import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Sessions' };

export { Sessions as default } from '../../../features/sessions/sessions';
