import { greatest, sum } from "d3-array";
import type { BalanceOfPayments } from "../../gen/protos/debrief_pb";
import { useWords } from "../../i18n/translator";
import { CountryPicker } from "../../widgets/pickers";
import { useChoice } from "../choices";
import { Bars } from "../drawing/Bars";
import { Figure } from "../drawing/Figure";
import { useNumbers } from "../numbers";
import type { ChartProps } from "./figures";

const ACCOUNTS = {
  current: ["rent", "other_income"],
  capital: ["nationalization", "other_transfers"],
  financial: ["deeds", "money", "reserves"],
} as const;
const LINES = Object.values(ACCOUNTS).flat();

const total = ({ lines }: BalanceOfPayments, names: readonly string[]) => sum(names, (name) => lines[name]);

export function Payments({ figures: { payments, timeline } }: ChartProps) {
  const { say, flagged } = useWords();
  const { gain } = useNumbers();
  const [country, setCountry] = useChoice("pick");
  const one = payments.find((balance) => balance.country === country);

  const bar = (label: string, balance: BalanceOfPayments, names: readonly string[]) => {
    const value = total(balance, names);
    const entered = names.filter((name) => name in balance.seqs);
    const weightiest = greatest(entered, (name) => Math.abs(total(balance, [name]))) ?? "";
    return { label, value, text: gain(value), seq: balance.seqs[weightiest] ?? timeline.seqs.at(-1) ?? 0 };
  };
  const bars = one
    ? LINES.map((line) => bar(say(`debrief.payments.${line}`), one, [line]))
    : payments
        .map((each) => bar(flagged(each.country), each, ACCOUNTS.current))
        .sort((a, b) => b.value - a.value);
  const balances = (of: BalanceOfPayments) =>
    Object.fromEntries(Object.entries(ACCOUNTS).map(([account, names]) => [account, gain(total(of, names))]));

  return (
    <Figure
      title={say("debrief.title.payments")}
      finding={
        one
          ? say("debrief.finding.payments.one", { country, ...balances(one) })
          : say("debrief.finding.payments")
      }
      reading={say(one ? "debrief.reading.payments.one" : "debrief.reading.payments")}
      cells={() => [
        [say("debrief.country"), ...LINES.map((line) => say(`debrief.payments.${line}`)), say("debrief.sum")],
        ...payments.map((each) => [
          flagged(each.country),
          ...LINES.map((line) => gain(total(each, [line]))),
          gain(total(each, LINES)),
        ]),
      ]}
      controls={
        <CountryPicker
          label={say("debrief.country")}
          none={say("debrief.everyCountry")}
          value={country}
          onChange={setCountry}
        />
      }
    >
      <Bars bars={bars} />
    </Figure>
  );
}
