import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Compare' };

export { Compare as default } from '../../../features/compare/compare';
