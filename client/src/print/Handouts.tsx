import type { ComponentChildren } from "preact";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import "./handouts.css";
import { BlankPassports, NamedPassports } from "./PaperPassports";
import { PrintButton } from "./PrintButton";
import { RatesCard } from "./RatesCard";
import { RulesSummary } from "./RulesSummary";
import { ScreenSlips } from "./ScreenSlips";
import { printedUrl, TableSigns } from "./TableSigns";

/** All that a room may want on paper. */
export function Handouts() {
  const { playing, countries, viewer } = useRoom();
  const { tell } = useTranslator();
  const people = playing.filter(({ bot }) => !bot);
  return (
    <Card title={tell("print.title")}>
      <ul class="handouts">
        <Handout kind="signs" address={printedUrl(viewer)}>
          <TableSigns />
        </Handout>
        <Handout kind="slips">
          <ScreenSlips />
        </Handout>
        <Handout kind="passports" disabled={people.length === 0}>
          <NamedPassports holders={people} />
        </Handout>
        <Handout kind="blanks">
          <BlankPassports />
        </Handout>
        <Handout kind="rates" disabled={countries.length < 2}>
          <RatesCard />
        </Handout>
        <Handout kind="rules">
          <RulesSummary />
        </Handout>
      </ul>
    </Card>
  );
}

interface HandoutProps {
  kind: "signs" | "slips" | "passports" | "blanks" | "rates" | "rules";
  address?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

function Handout({ kind, address, disabled, children }: HandoutProps) {
  const { tell } = useTranslator();
  return (
    <li>
      <PrintButton label={tell(`print.${kind}`)} disabled={disabled}>
        {children}
      </PrintButton>
      <small>{tell(`print.${kind}.help`, { address })}</small>
    </li>
  );
}
