import { mergeChain, type RepoMerge, settingsUpdateSchema } from '@burnwhy/contract';
import { repeatedModel } from '@burnwhy/costs';
import { checkedRuleConfigSchema } from '@burnwhy/detectors/custom-patterns';
import { t } from '@burnwhy/messages';
import { checkedTeamSharingSchema } from '@burnwhy/privacy/redaction';

/** A pattern that does not compile is refused here, before it can reach any laptop. */
export const checkedUpdateSchema = settingsUpdateSchema.extend({
  rules: checkedRuleConfigSchema.optional(),
  prices: settingsUpdateSchema.shape.prices.superRefine(({ models, aliases }, context) => {
    const [priced, aliased] = [repeatedModel(models), repeatedModel(aliases)];
    if (priced)
      context.addIssue(t('"{model}" has a price from that day already', { model: priced }));
    if (aliased) context.addIssue(t('"{model}" has an alias already', { model: aliased }));
  }),
});

const isSameName = (left: string, right: string): boolean =>
  left.toLowerCase() === right.toLowerCase();

/** A remote pasted as it is would match nothing, and so keep everything back. */
function nameFault(name: string): string | null {
  const isRemote = /:|\s|^[^/]*@|\.git$/.test(name);
  return isRemote ? t('must be written as host/owner/name, which "{name}" is not', { name }) : null;
}

function targetFault(merge: RepoMerge, earlier: RepoMerge[]): string | null {
  const { from, into } = merge;
  if (into.includes('*') && ![from, into].every((name) => /^[^*]*\*$/.test(name))) {
    return t('may hold a * only at its end, and only when the other name ends in one too');
  }
  // Merging a name into its own spelling in another case is no circle.
  const [, ...onward] = mergeChain(earlier, into);
  const isCircle = from === into || onward.some((name) => isSameName(name, from));
  return isCircle ? t('leads back to {from}', { from }) : nameFault(into);
}

/** A misspelt setting is refused too: dropping it would lift a limit. */
export const checkedSharingSchema = checkedTeamSharingSchema
  .strict()
  .superRefine(({ repos, merges }, context) => {
    function refuse(message: string | null, ...path: (string | number)[]): void {
      if (message) context.addIssue({ code: 'custom', path, message });
    }
    for (const repo of repos) refuse(nameFault(repo), 'repos');
    for (const [index, merge] of merges.entries()) {
      const earlier = merges.slice(0, index);
      const rival = earlier.find(({ from }) => isSameName(from, merge.from));
      const fault = rival
        ? t('is already merged into {into}', { into: rival.into })
        : nameFault(merge.from);
      refuse(fault, 'merges', index, 'from');
      refuse(targetFault(merge, earlier), 'merges', index, 'into');
    }
  });
