import {
  describeIssue,
  ownBudgetSchema,
  type OwnBudget,
  type OwnBudgetChange,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { CommandError, EXIT, messageOf } from '../errors';
import type { Folders } from '../machine/folders';
import { parseJsonFile, writeJsonFile } from '../state/json-file';

const fileSchema = z.object({ budgets: z.array(ownBudgetSchema) });

function pathOf({ config }: Folders): string {
  return join(config, 'budgets.json');
}

export function readBudgets(folders: Folders): OwnBudget[] {
  const path = pathOf(folders);
  try {
    return existsSync(path) ? fileSchema.parse(parseJsonFile(path)).budgets : [];
  } catch (error) {
    const fault = error instanceof z.ZodError ? describeIssue(error) : messageOf(error);
    throw new CommandError(
      t('{path} cannot be used ({fault}). Mend or delete it.', { path, fault }),
      EXIT.usage,
    );
  }
}

function checked(budget: OwnBudget): OwnBudget {
  const { error } = ownBudgetSchema.safeParse(budget);
  if (error)
    throw new CommandError(
      t('That is no budget ({reason}).', { reason: describeIssue(error) }),
      EXIT.usage,
    );
  return budget;
}

export function changeBudget(folders: Folders, { amount, ...change }: OwnBudgetChange): void {
  const others = readBudgets(folders).filter(
    ({ agent, period }) => agent !== change.agent || period !== change.period,
  );
  const budgets = amount === null ? others : [...others, checked({ ...change, amount })];
  writeJsonFile(pathOf(folders), { budgets });
}
