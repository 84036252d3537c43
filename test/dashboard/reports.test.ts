import { describeWithBrowser } from '../support/browser';
import { describeAccessibility } from './scenes/accessibility';
import { describeBudgets } from './scenes/budgets';
import { describeDiagnosis } from './scenes/diagnosis';
import { describeHealth } from './scenes/health';
import { describeInvestigation } from './scenes/investigation';
import { describeJapanese } from './scenes/japanese';
import { describeMoney } from './scenes/money';
import { describeOverview } from './scenes/overview';
import { describeOwnUsage } from './scenes/own-usage';
import { describeVisibility } from './scenes/visibility';
import { Stage } from './testing/stage';

describeWithBrowser('the report pages', () => {
  const stage = new Stage();
  describeOverview(stage);
  describeMoney(stage);
  describeBudgets(stage);
  describeHealth(stage);
  describeOwnUsage(stage);
  describeAccessibility(stage);
  describeJapanese(stage);
  describeInvestigation(stage);
  describeVisibility(stage);
  // Last, since it changes the team's rules.
  describeDiagnosis(stage);
});
