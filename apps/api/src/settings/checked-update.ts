import { settingsUpdateSchema } from '@burnwhy/contract';
import { checkedRuleConfigSchema } from '@burnwhy/detectors/custom-patterns';

/** A pattern that does not compile is refused here, before it can reach any laptop. */
export const checkedUpdateSchema = settingsUpdateSchema.extend({
  rules: checkedRuleConfigSchema.optional(),
});
