import { useRef } from "preact/hooks";
import { ActionButton } from "../../actions/ActionButton";
import { useWords } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { useTurnTo } from "../pages";
import { useNow } from "../useNow";
import { useSetAside } from "../useSetAside";
import "./attention.css";
import { concernsIn, type Concern, type Remedy } from "./concerns";
import { seat, type Slot } from "./slots";

const AT_THE_TOP = 6;

/** The most urgent concerns in a band whose height never changes, or with `all` every one. */
export function Attention({ all = false }: { all?: boolean }) {
  const words = useWords();
  const turnTo = useTurnTo();
  const now = useNow();
  const { setAside, isSetAside } = useSetAside();
  const concerns = concernsIn({ room: useRoom(), words, now, isSetAside });
  const byId = new Map(concerns.map((concern) => [concern.id, concern]));

  const list = useRef<HTMLUListElement>(null);
  const slots = useRef<Slot[]>([]);
  const size = Math.max(AT_THE_TOP, ...(all ? [slots.current.length, concerns.length] : []));
  // A touch screen goes on hovering where it was last touched.
  const pointing = matchMedia("(hover: hover)").matches ? ":hover," : "";
  const held = list.current?.matches(`${pointing} :has(:focus-visible)`) ?? false;
  slots.current = seat(slots.current, [...byId.keys()], size, held, now);

  return (
    <section class={all ? "attention all" : "attention"} aria-label={words.say("ui.attention.title")}>
      <header>
        <h2>{words.say("ui.attention.title")}</h2>
        <span role="status">{concerns.length > 0 && <span class="badge">{concerns.length}</span>}</span>
        {concerns.length > size && (
          <Button tone="quiet" onClick={() => turnTo({ id: "attention" })}>
            {words.say("ui.attention.more", { count: concerns.length - size })}
          </Button>
        )}
      </header>
      <ul ref={list}>
        {slots.current.map(({ id = "" }, index) => {
          const concern = byId.get(id);
          if (!concern) return <li key={index} aria-hidden="true" />;
          return <ConcernLine key={id} concern={concern} onDismiss={() => setAside(id)} />;
        })}
      </ul>
      {concerns.length === 0 && <p class="all-well">{words.say("ui.attention.none")}</p>}
    </section>
  );
}

function ConcernLine({ concern, onDismiss }: { concern: Concern; onDismiss: () => void }) {
  const { say } = useWords();
  const turnTo = useTurnTo();
  const { look, text, page, remedies, dismissible } = concern;
  return (
    <li class={`concern is-${look}`}>
      <button type="button" class="told" title={text} onClick={() => turnTo(page)}>
        <span>{text}</span>
      </button>
      {remedies.map((remedy, index) => (
        <RemedyButton key={remedy.label} remedy={remedy} main={index === 0 && look !== "notice"} />
      ))}
      {dismissible && (
        <button type="button" class="dismiss" aria-label={say("ui.attention.dismiss")} onClick={onDismiss}>
          ×
        </button>
      )}
    </li>
  );
}

function RemedyButton({ remedy, main }: { remedy: Remedy; main: boolean }) {
  const turnTo = useTurnTo();
  const tone = main ? "main" : undefined;
  if ("page" in remedy) {
    return (
      <Button tone={tone} onClick={() => turnTo(remedy.page)}>
        {remedy.label}
      </Button>
    );
  }
  if (!remedy.action) return null;
  return (
    <ActionButton action={remedy.action} filling={remedy.filling} tone={tone}>
      {remedy.label}
    </ActionButton>
  );
}
