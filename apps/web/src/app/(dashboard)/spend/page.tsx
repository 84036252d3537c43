import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Spend' };

export { Spend as default } from '../../../features/spend/spend';
