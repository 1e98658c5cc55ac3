import { useState } from "preact/hooks";
import { ActionButton } from "../../actions/ActionButton";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { WORLD } from "../../room/room";
import { Card } from "../../widgets/Card";
import { TimeLeft } from "../../widgets/clocks";
import { SelectField } from "../../widgets/fields";
import { CountryPicker } from "../../widgets/pickers";
import { changeOf, draftOf, SizeFields, USUAL_NEWS } from "../economy/ChangeFields";

const DELAYS = [0, 30, 60, 120, 300, 600];

export function NewsCard() {
  const room = useRoom();
  const { tell } = useTranslator();
  const [sending] = room.offered({ kind: "sendNews" });
  const { plannedNews } = room.console;
  if (!sending && plannedNews.length === 0 && !room.isFacilitator) return null;
  return (
    <Card title={tell("market.news")}>
      <p class="faint">
        {tell(sending ? "market.news.explained" : "market.news.none", {
          seconds: room.settings.newsLeadSeconds,
        })}
      </p>
      {sending && <NewsForm action={sending} />}
      {plannedNews.length > 0 && (
        <ul class="rows" aria-label={tell("market.news.planned")}>
          {plannedNews.map(({ id, ofCountry: country, percent, dueMs }) => {
            const callOff = room
              .offered({ kind: "callOffNews" })
              .find(({ command }) => command.question === id);
            const way = percent < 0 ? "down" : percent > 0 ? "up" : "secret";
            return (
              <li key={String(id)}>
                {tell(`market.news.planned.${way}`, { country, percent: Math.abs(percent) })}
                <div class="controls">
                  <TimeLeft ledger={WORLD} deadlineMs={dueMs} />
                  {callOff && <ActionButton action={callOff} />}
                </div>
              </li>
            );
          })}
        </ul>
      )}
    </Card>
  );
}

function NewsForm({ action }: ControlProps) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [country, setCountry] = useState("");
  const [sentTo, setSentTo] = useState("");
  const [draft, setDraft] = useState(draftOf(USUAL_NEWS));
  const value = changeOf(draft);

  function sent() {
    setSentTo(value.seconds ? "" : country);
    setCountry("");
  }

  return (
    <ActionForm
      action={action}
      label={tell(value.seconds ? "ui.do.sendNews.later" : "ui.do.sendNews")}
      tone="main"
      incomplete={!country || !value.percent}
      filling={{ country, kind: { case: "sendNews", value } }}
      onAccepted={sent}
    >
      <CountryPicker
        label={tell("ui.economy.country")}
        among={room.offered({ kind: "sendNews" }).map((offer) => offer.country)}
        value={country}
        onChange={setCountry}
      />
      <SizeFields value={draft} onChange={setDraft} />
      <SelectField
        label={tell("ui.economy.when")}
        options={DELAYS.map((seconds) => [
          String(seconds),
          tell(
            seconds >= 60 ? "market.news.inMinutes" : seconds ? "market.news.inSeconds" : "ui.economy.atOnce",
            {
              seconds,
              minutes: seconds / 60,
            },
          ),
        ])}
        value={draft.seconds}
        onChange={(seconds) => setDraft({ ...draft, seconds })}
      />
      <output class="resulting-rate">
        {sentTo && !country && tell("market.news.sent", { country: sentTo })}
      </output>
    </ActionForm>
  );
}
