export { type Claim, settleRequests } from './billing/settle';
export { sumEstimates, sumTotals } from './billing/totals';
export { totalsOf, type UsageFact, usageFacts } from './billing/usage-facts';
export { inquireIntoChange } from './change/explain-change';
export type { PeriodSums, ToolWeight } from './change/factors';
export { effectPeriods, measureEffect, type SampleSums } from './effect/measure-effect';
export { CAUSE_COLUMNS, CAUSE_MEASURES, type CauseFact, causeFacts } from './facts/cause-facts';
export { type ChargedSession, FactTable, originOf, type Scope } from './facts/fact';
export { foldFacts } from './facts/fold';
export { BY_QUARTER_HOUR, FrozenFacts } from './facts/frozen-facts';
export { type CauseSum, type SpendSums, summedSpendByCause, type ToolSum } from './facts/sums';
export { TOOL_MEASURES, type ToolFact, toolFacts } from './facts/tool-facts';
export { causeLabel } from './ledger/cause-labels';
export { totalByCause } from './ledger/causes';
export { type ContextPart, contextsOf } from './ledger/context-stack';
export { type Ledger, ledgerOf, spendByCause, type ThreadLedger } from './ledger/ledger';
export { ownUsage, weekUntil, type Subscription } from './plans/own-usage';
export { WINDOW_MINUTES } from './plans/window';
export { PRICE_FEED_URL, type PriceCatalog } from './prices/catalog';
export { parsePriceCatalog } from './prices/feed';
export { aliasesWithoutPrice, repeatedModel } from './prices/price-faults';
export { createPriceBook, type PriceBook, type RequestPrice } from './prices/price-book';
export { instructionSizer, unlessDisproved } from './savings/instruction-size';
export { rankSavings } from './savings/rank-savings';
export { savingFacts } from './savings/saving-facts';
export {
  SAVING_DOLLARS,
  SAVING_MEASURES,
  type SavingFact,
  type SavingPlace,
  type SavingSum,
} from './savings/saving-fact';
export { type Exchange, opensTurn, type Step, type Thread } from './threads/thread';
export { threadsOf } from './threads/threads-of';
export { contextTokens, inputTokens, isRequest, isStandIn } from './usage';
export { fixOf } from './savings/remedies';
