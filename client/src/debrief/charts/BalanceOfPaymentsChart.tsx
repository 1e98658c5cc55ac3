import { greatest, sum } from "d3-array";
import type { BalanceOfPayments } from "../../gen/protos/debrief_pb";
import { useTranslator } from "../../i18n/translator";
import { CountryPicker } from "../../widgets/pickers";
import { useChoice } from "../choices";
import { useNumbers } from "../numbers";
import { BarPlot } from "../plots/BarPlot";
import { ChartFrame } from "../plots/ChartFrame";
import type { ChartProps } from "./figures";

const ACCOUNTS = {
  current: ["rent", "other_income"],
  capital: ["nationalization", "other_transfers"],
  financial: ["deeds", "money", "reserves"],
} as const;
const LINES = Object.values(ACCOUNTS).flat();

const total = ({ lines }: BalanceOfPayments, names: readonly string[]) => sum(names, (name) => lines[name]);

export function BalanceOfPaymentsChart({ figures: { payments, timeline } }: ChartProps) {
  const { tell, table } = useTranslator();
  const { gain } = useNumbers();
  const [country, setCountry] = useChoice("pick");
  const one = payments.find((balance) => balance.country === country);

  const bar = (label: string, balance: BalanceOfPayments, names: readonly string[]) => {
    const value = total(balance, names);
    const entered = names.filter((name) => name in balance.seqs);
    const largest = greatest(entered, (name) => Math.abs(total(balance, [name]))) ?? "";
    return { label, value, text: gain(value), seq: balance.seqs[largest] ?? timeline.seqs.at(-1) ?? 0 };
  };
  const bars = one
    ? LINES.map((line) => bar(tell(`debrief.payments.${line}`), one, [line]))
    : payments
        .map((each) => ({ ...bar(table(each.country), each, ACCOUNTS.current), country: each.country }))
        .sort((a, b) => b.value - a.value);
  const balances = (of: BalanceOfPayments) =>
    Object.fromEntries(Object.entries(ACCOUNTS).map(([account, names]) => [account, gain(total(of, names))]));

  return (
    <ChartFrame
      title={tell("debrief.title.payments")}
      finding={
        one
          ? tell("debrief.finding.payments.one", { country, ...balances(one) })
          : tell("debrief.finding.payments")
      }
      reading={tell(one ? "debrief.reading.payments.one" : "debrief.reading.payments")}
      cells={() => [
        [
          tell("debrief.country"),
          ...LINES.map((line) => tell(`debrief.payments.${line}`)),
          tell("debrief.sum"),
        ],
        ...payments.map((each) => [
          table(each.country),
          ...LINES.map((line) => gain(total(each, [line]))),
          gain(total(each, LINES)),
        ]),
      ]}
      controls={
        <CountryPicker
          label={tell("debrief.country")}
          none={tell("debrief.everyCountry")}
          value={country}
          onChange={setCountry}
        />
      }
    >
      <BarPlot bars={bars} />
    </ChartFrame>
  );
}
