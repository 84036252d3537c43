import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Savings' };

export { Savings as default } from '../../../features/savings/savings';
