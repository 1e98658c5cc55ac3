import { CountryName } from "../../design/Flag";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { useWideScreen } from "../../widgets/useWideScreen";
import { useJump } from "../context";
import { BarPlot, MOST_BARS } from "./BarPlot";

export interface Flow {
  fromCountry: string;
  toCountry: string;
  amount: number;
  seq: number;
}

interface Props {
  /** The largest first. */
  flows: Flow[];
  /** Names the rows and the columns. */
  corner: string;
  format: (amount: number) => string;
}

const MOST_IN_A_GRID = 8;
const MOST_IN_A_PHONES_GRID = 2;
/** In percent. Any darker, and the figure on it could not be read. */
const DARKEST = 55;

/** A grid from country to country; or, where that would be too fine, the largest flows. */
export function FlowGrid({ flows, corner, format }: Props) {
  const { countryIds } = useRoom();
  const { table } = useTranslator();
  const jump = useJump();
  const route = (flow: Flow) => `${table(flow.fromCountry)} → ${table(flow.toCountry)}`;
  const [largest] = flows;
  const most = useWideScreen() ? MOST_IN_A_GRID : MOST_IN_A_PHONES_GRID;

  if (!largest || countryIds.length > most) {
    const bars = flows
      .slice(0, MOST_BARS)
      .map((flow) => ({ label: route(flow), value: flow.amount, text: format(flow.amount), seq: flow.seq }));
    return <BarPlot bars={bars} of={flows.length} />;
  }

  const cell = (flow?: Flow) =>
    flow && (
      <button
        type="button"
        aria-label={`${route(flow)}: ${format(flow.amount)}`}
        style={{ "--strength": `${(DARKEST * flow.amount) / largest.amount}%` }}
        onClick={() => jump(flow.seq)}
      >
        {format(flow.amount)}
      </button>
    );
  return (
    <table class="flows">
      <thead>
        <tr>
          <th class="corner">{corner}</th>
          {countryIds.map((to) => (
            <th key={to} scope="col">
              <CountryName country={to} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {countryIds.map((from) => (
          <tr key={from}>
            <th scope="row">
              <CountryName country={from} />
            </th>
            {countryIds.map((to) => (
              <td key={to}>
                {cell(flows.find((flow) => flow.fromCountry === from && flow.toCountry === to))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
