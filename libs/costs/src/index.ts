export { type Claim, settleRequests } from './billing/settle';
export { sumTotals } from './billing/totals';
export { type UsageFact, usageFacts } from './billing/usage-facts';
export { PRICE_FEED_URL, type PriceCatalog } from './prices/catalog';
export { parsePriceCatalog } from './prices/feed';
export { createPriceBook, type PriceBook, type RequestPrice } from './prices/price-book';
