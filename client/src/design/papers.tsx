// The printed things of a journey. Each wears the colour of its country, or the room's navy without one.

import type { ComponentChildren } from "preact";
import { useCountryLook } from "./countryLook";

interface Props {
  country?: string;
  class?: string;
  children: ComponentChildren;
}

/** `stub` is the coloured end beyond the perforation. */
export function Ticket({
  country = "",
  class: more = "",
  stub,
  children,
}: Props & { stub: ComponentChildren }) {
  return (
    <div class={`ticket country ${more}`} style={useCountryLook(country)}>
      <div class="ticket-body">{children}</div>
      <div class="ticket-stub patterned">{stub}</div>
    </div>
  );
}

export function LuggageLabel({ country = "", class: more = "", children }: Props) {
  return (
    <div class={`luggage-label country patterned ${more}`} style={useCountryLook(country)}>
      {children}
    </div>
  );
}

/** Its children are the amount. */
export function Banknote({
  country = "",
  class: more = "",
  issuer,
  children,
}: Props & { issuer: ComponentChildren }) {
  return (
    <div class={`banknote country patterned ${more}`} style={useCountryLook(country)}>
      <div class="banknote-issuer">{issuer}</div>
      <div class="banknote-amount">{children}</div>
    </div>
  );
}

interface StampProps {
  tone?: "bad" | "good" | "main";
  /** It comes down as it appears. */
  fresh?: boolean;
  children: ComponentChildren;
}

/** A verdict in a word or two, such as "Paid". */
export function RubberStamp({ tone = "bad", fresh, children }: StampProps) {
  return <strong class={`rubber-stamp ${tone} ${fresh ? "fresh" : ""}`}>{children}</strong>;
}
