import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'My usage' };

export { Usage as default } from '../../../features/usage/usage';
