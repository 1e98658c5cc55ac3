import { useContext, useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { Poll } from "../../gen/protos/polls_pb";
import { CatalogueContext } from "../../i18n/context";
import { useTranslator } from "../../i18n/translator";
import { DecimalField, readDecimal, writeDecimal } from "../../polls/DecimalField";
import { FIGURES, sentenceAbout, useWording } from "../../polls/wording";
import { useRoom } from "../../room/context";
import { LinesField, SelectField, TextField, type Option } from "../../widgets/fields";
import { NumberField, wholeNumber } from "../../widgets/numberFields";
import { offerOf } from "../CommandControl";
import { offerAbout, replanning, TIMES } from "./planning";

const LONGEST_WORDING = 400;
const LAST_MINUTE = 1440n;
const NOW = "now";

interface Props {
  /** The planned question that is to be changed. */
  poll?: Poll;
  /** How the form opens, if not for asking at once. */
  when?: string;
  onDone: () => void;
}

/** Asks a new question at once, plans one, or changes one that is planned. */
export function PollForm({ poll, onDone, ...opening }: Props) {
  const room = useRoom();
  const { tell, say, country: countryName } = useTranslator();
  const { language } = useContext(CatalogueContext);
  const wording = useWording();
  const [was] = useState({
    text: poll ? wording.question({ ...poll, country: "" }) : "",
    choices: poll ? wording.choices(poll).join("\n") : "",
  });
  const [draft, setDraft] = useState({
    ...was,
    kind: poll?.figure ? "prediction" : (poll?.kind ?? "choice"),
    figure: poll?.figure || "poorer_half",
    country: poll?.country ?? "",
    least: writeDecimal(poll?.figure ? undefined : poll?.least, language),
    most: writeDecimal(poll?.figure ? undefined : poll?.most, language),
    when: poll?.when ?? opening.when ?? NOW,
    minute: poll?.when === "play" ? String(poll.minute) : "",
  });
  const { kind, when } = draft;
  const about = (figure: string) => say({ key: `poll.${sentenceAbout(figure)}` });
  const field = (name: keyof typeof draft) => ({
    value: draft[name],
    onChange: (value: string) => {
      const next = { ...draft, [name]: value };
      // A prediction words itself, until it is worded otherwise.
      const isOwn = draft.text !== "" && draft.text !== about(draft.figure);
      if (name !== "text" && !isOwn) next.text = next.kind === "prediction" ? about(next.figure) : "";
      setDraft(next);
    },
  });

  const figure = kind === "prediction" ? draft.figure : "";
  const isAsItWas = draft.text === was.text && (kind !== "choice" || draft.choices === was.choices);
  // Left as the catalogue has it, it reaches each phone in its own language.
  const sentence =
    figure && draft.text === about(figure) ? sentenceAbout(figure) : isAsItWas ? (poll?.sentence ?? "") : "";
  const choices = draft.choices.split("\n").filter((line) => line.trim());
  const made = {
    kind: figure ? "number" : kind,
    text: sentence ? "" : draft.text,
    sentence,
    choices,
    figure,
    country: draft.country,
    least: readDecimal(draft.least, language),
    most: readDecimal(draft.most, language),
    when: when === NOW ? "" : when,
    minute: Number(wholeNumber(draft.minute)),
  };
  const action = when === NOW ? offerAbout(room, "askPoll", 0) : offerOf(room, "planPolls");
  if (!action) return null;

  const named = (series: string) => (name: string) =>
    [name, say({ key: `polls.${series}.${name}` })] as Option;
  return (
    <ActionForm
      action={action}
      stacked
      tone="main"
      label={tell(when === NOW ? "polls.ask" : "polls.plan")}
      incomplete={!draft.text.trim() || (kind === "choice" && choices.length < 2)}
      filling={
        when === NOW ? { kind: { case: "askPoll", value: { poll: made } } } : replanning(room, poll?.id, made)
      }
      onAccepted={onDone}
    >
      <div class="fields">
        <SelectField
          label={tell("polls.kind")}
          options={["choice", "number", "prediction", "text"].map(named("kind"))}
          {...field("kind")}
        />
        <SelectField
          label={tell("polls.when")}
          options={[...(poll ? [] : [NOW]), ...TIMES].map(named("when"))}
          {...field("when")}
        />
        {when === "play" && (
          <NumberField label={tell("ui.cue.minute")} most={LAST_MINUTE} required {...field("minute")} />
        )}
      </div>
      {figure && (
        <div class="fields">
          <SelectField
            label={tell("polls.figure")}
            help={tell("polls.figure.help")}
            options={Object.keys(FIGURES).map(named("figure"))}
            {...field("figure")}
          />
          {figure === "foreign_ownership" && (
            <SelectField
              label={tell("ui.economy.country")}
              options={[
                ["", tell("polls.everywhere")],
                ...room.countryIds.map((id): Option => [id, countryName(id)]),
              ]}
              {...field("country")}
            />
          )}
        </div>
      )}
      <TextField label={tell("polls.text")} maxLength={LONGEST_WORDING} required {...field("text")} />
      {kind === "choice" && <LinesField label={tell("polls.choices")} {...field("choices")} />}
      {kind === "number" && (
        <div class="fields">
          <DecimalField label={tell("polls.least")} {...field("least")} />
          <DecimalField label={tell("polls.most")} {...field("most")} />
        </div>
      )}
    </ActionForm>
  );
}
