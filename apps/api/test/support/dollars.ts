export const dollars = (usd: number) => expect.closeTo(usd, 8) as number;

export const sumOf = (amounts: (number | null)[]) =>
  amounts.reduce<number>((sum, usd) => sum + (usd ?? 0), 0);
