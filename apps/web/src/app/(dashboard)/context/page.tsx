import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Context' };

export { Context as default } from '../../../features/context/context';
