import { useRef } from "preact/hooks";
import { ActionButton } from "../../actions/ActionButton";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { useGoToPage } from "../pages";
import { useIgnored } from "../useIgnored";
import { useNow } from "../useNow";
import "./attention.css";
import { attentionItems, type AttentionItem, type QuickAction } from "./attentionItems";
import { assignSlots, type Slot } from "./slots";

const AT_THE_TOP = 6;

/** The most urgent items in a band whose height never changes, or with `all` every one. */
export function Attention({ all = false }: { all?: boolean }) {
  const translator = useTranslator();
  const goTo = useGoToPage();
  const now = useNow();
  const { ignore, isIgnored } = useIgnored();
  const items = attentionItems({ room: useRoom(), translator, now, isIgnored });
  const byId = new Map(items.map((item) => [item.id, item]));

  const list = useRef<HTMLUListElement>(null);
  const slots = useRef<Slot[]>([]);
  const size = Math.max(AT_THE_TOP, ...(all ? [slots.current.length, items.length] : []));
  // A touch screen goes on hovering where it was last touched.
  const pointing = matchMedia("(hover: hover)").matches ? ":hover," : "";
  const held = list.current?.matches(`${pointing} :has(:focus-visible)`) ?? false;
  slots.current = assignSlots(slots.current, [...byId.keys()], size, held, now);

  return (
    <section class={all ? "attention all" : "attention"} aria-label={translator.tell("ui.attention.title")}>
      <header>
        <h2>{translator.tell("ui.attention.title")}</h2>
        <span role="status">{items.length > 0 && <span class="badge">{items.length}</span>}</span>
        {items.length > size && (
          <Button tone="quiet" onClick={() => goTo({ id: "attention" })}>
            {translator.tell("ui.attention.more", { count: items.length - size })}
          </Button>
        )}
      </header>
      <ul ref={list}>
        {slots.current.map(({ id = "" }, index) => {
          const item = byId.get(id);
          if (!item) return <li key={index} aria-hidden="true" />;
          return <AttentionRow key={id} item={item} onDismiss={() => ignore(id)} />;
        })}
      </ul>
      {items.length === 0 && <p class="nothing-pending">{translator.tell("ui.attention.none")}</p>}
    </section>
  );
}

function AttentionRow({ item, onDismiss }: { item: AttentionItem; onDismiss: () => void }) {
  const { tell } = useTranslator();
  const goTo = useGoToPage();
  const { look, text, page, quickActions, dismissible } = item;
  return (
    <li class={`attention-item is-${look}`}>
      <button type="button" class="told" onClick={() => goTo(page)}>
        {text}
      </button>
      {quickActions.map((quickAction, index) => (
        <QuickActionButton
          key={quickAction.label}
          quickAction={quickAction}
          main={index === 0 && look !== "notice"}
        />
      ))}
      {dismissible && (
        <button type="button" class="dismiss" aria-label={tell("ui.attention.dismiss")} onClick={onDismiss}>
          ×
        </button>
      )}
    </li>
  );
}

function QuickActionButton({ quickAction, main }: { quickAction: QuickAction; main: boolean }) {
  const goTo = useGoToPage();
  const tone = main ? "main" : undefined;
  if ("page" in quickAction) {
    return (
      <Button tone={tone} onClick={() => goTo(quickAction.page)}>
        {quickAction.label}
      </Button>
    );
  }
  if (!quickAction.action) return null;
  return (
    <ActionButton action={quickAction.action} filling={quickAction.filling} tone={tone}>
      {quickAction.label}
    </ActionButton>
  );
}
