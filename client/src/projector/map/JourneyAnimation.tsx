import { useTranslator } from "../../i18n/translator";
import type { Journey } from "../../news/journeys";
import { useIsRecent } from "../../news/useIsRecent";
import { Token } from "../../widgets/Token";

/** `map.css` flies for as long. */
const FLIGHT_SECONDS = 6;

export function JourneyAnimation({
  journey: { news, player, from, to },
  path,
}: {
  journey: Journey;
  path: string;
}) {
  const { tell } = useTranslator();
  if (!useIsRecent(news, FLIGHT_SECONDS)) return null;
  const along = { offsetPath: `path("${path}")` };
  return (
    <div class="flight" role="img" aria-label={tell("ui.map.flight", { from, to })}>
      <svg class="plane" style={along} viewBox="0 0 24 24">
        <path d="M23 12c0-1-2-1.8-4-1.8h-4L9.5 2H7l2.6 8.2H5L3 7.5H1L2.3 12 1 16.5h2l2-2.7h4.6L7 22h2.5l5.5-8.2h4c2 0 4-.8 4-1.8z" />
      </svg>
      <span class="passenger" style={along}>
        <Token player={player} />
      </span>
    </div>
  );
}
