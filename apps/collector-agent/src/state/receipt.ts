import { receiptSchema, type Receipt } from '@burnwhy/contract';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { Folders } from '../machine/folders';
import { readJsonFile, writeJsonFile } from './json-file';

// The receipt for the last acknowledged batch shows when a server has lost what it acknowledged.
// Checkpoints hold only under the book that they were saved in, so a new book means a re-send.

const savedReceiptSchema = z.object({ destination: z.string(), receipt: receiptSchema });
export type SavedReceipt = z.infer<typeof savedReceiptSchema>;

const receiptFile = ({ state }: Folders): string => join(state, 'receipt.json');

export function readReceipt(folders: Folders): SavedReceipt | null {
  return readJsonFile(receiptFile(folders), savedReceiptSchema);
}

export function beginReceiptBook(folders: Folders, destination: string): void {
  writeJsonFile(receiptFile(folders), { destination, receipt: { book: randomUUID(), number: 0 } });
}

/** Another command may have had a later one, or begun a new book, meanwhile. */
export function keepReceipt(folders: Folders, receipt: Receipt): void {
  const saved = readReceipt(folders);
  if (saved?.receipt.book !== receipt.book || saved.receipt.number >= receipt.number) return;
  writeJsonFile(receiptFile(folders), { ...saved, receipt });
}
