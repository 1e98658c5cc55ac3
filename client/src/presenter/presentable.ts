/** The charts that a lesson can order and the projector can show, as in `coordinator/features/presenting.py`. */
export const PRESENTABLE = [
  "answers",
  "rates",
  "nationalization",
  "inequality",
  "players",
  "countries",
  "rents",
  "journeys",
  "ownership",
  "payments",
  "income",
  "market_prices",
  "market_reserves",
  "market_gains",
];
