import { useTranslator } from "../../i18n/translator";
import type { ChartProps } from "../charts/figures";
import { useNumbers } from "../numbers";
import { ChartFrame } from "../plots/ChartFrame";
import { LinePlot } from "../plots/LinePlot";
import { everFloating, largestNews, stakeOf, timesOf } from "./marketFigures";
import { useCurrency } from "./useCurrency";

/** A floating currency's price against its value, with the time in which only one table knew the news. */
export function PricesChart({ figures }: ChartProps) {
  const { tell } = useTranslator();
  const { percent, gain, time } = useNumbers();
  const { currency, picker } = useCurrency(everFloating(figures), (each) => stakeOf(largestNews(each)));
  if (!currency) return <p class="nothing">{tell("debrief.nothing")}</p>;

  const { country, quotations, news } = currency;
  const start = quotations[0]?.value ?? 1;
  const title = tell("debrief.title.market_prices");
  const largest = largestNews(currency);
  const finding = largest
    ? tell("debrief.market.news", {
        country,
        time: time(largest.heardSeconds),
        percent: percent(largest.percent / 100, "+"),
        moved: percent(largest.priceChange, "+"),
        hearers: gain(largest.hearersGain),
        others: gain(largest.othersGain),
      })
    : tell("debrief.market.noNews", { country });

  return (
    <ChartFrame
      title={title}
      finding={finding}
      reading={tell("debrief.reading.market_prices")}
      controls={picker}
      cells={() => [
        (["heard", "public", "change", "moved", "hearers", "others"] as const).map((column) =>
          tell(`debrief.market.column.${column}`),
        ),
        ...news.map((item) => [
          time(item.heardSeconds),
          time(item.seconds),
          percent(item.percent / 100, "+"),
          percent(item.priceChange, "+"),
          gain(item.hearersGain),
          gain(item.othersGain),
        ]),
      ]}
    >
      <LinePlot
        title={title}
        timeline={timesOf(currency)}
        shocks={[]}
        spans={news.map((item) => ({
          from: { seq: item.heardSeq, seconds: item.heardSeconds },
          to: item,
          label: percent(item.percent / 100, "+"),
        }))}
        lines={(["price", "value"] as const).map((figure) => ({
          label: tell(`debrief.market.${figure}`),
          skipped: 0,
          values: quotations.map((quotation) => quotation[figure] / start),
        }))}
        format={(share) => percent(share)}
      />
    </ChartFrame>
  );
}
