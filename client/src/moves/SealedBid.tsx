import typeIcon from "icon:pencil-simple-fill";
import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import { meaningOf, type ControlProps, type Offered } from "../actions/offered";
import { useCommand } from "../actions/useCommand";
import { DeedPicture } from "../deeds/DeedFace";
import { heldOfGroup } from "../deeds/groups";
import { Icon } from "../design/Icon";
import type { Auction } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { mostPayable, needsOnlyExchange } from "../wallet/topUp";
import { Button } from "../widgets/Button";
import { TimeLeft } from "../widgets/clocks";
import { NumberField, wholeNumber } from "../widgets/numberFields";
import { useBuildingSite } from "./useBuildingSite";
import "./sealed-bid.css";

interface Props {
  player: string;
  country: string;
  auction: Auction;
  /** What this device has bid. No view tells it, and a shared screen must not keep it. */
  sealed?: bigint;
  onSealed?: (amount: bigint) => void;
}

export function answersTo({ id }: Auction, player: string, country: string, room: Room): Offered[] {
  return room.offered({ place: "auction", player, country }).filter(({ command }) => command.question === id);
}

/** One player's part in a sealed auction: a bid or a pass takes one tap, and any other amount can be typed. */
export function SealedBid({ player, country, auction, sealed, onSealed }: Props) {
  const room = useRoom();
  const { tell, say, square: nameOf, money } = useTranslator();
  const [typing, setTyping] = useState(false);
  const { id, lot, square, deadlineMs } = auction;
  const deed = lot === "deed" ? room.edition(country).squares[square] : undefined;
  const answers = answersTo(auction, player, country, room);
  const presets = answers.filter(({ kind }) => kind === "bid");
  const pass = answers.find(({ kind }) => kind === "passBid");
  const barred = room.barred({ kind: "bid", player, country }).find(({ command }) => command.question === id);
  const anyBid = presets.at(-1) ?? (barred && needsOnlyExchange(barred, room) ? barred : undefined);
  const title = deed
    ? tell("ui.sealed.lot", { country, square, price: deed.price })
    : say({ key: `ui.auction.lot.${lot}`, facts: { country } });
  const least = deed ? 1n : (presets[0] ?? barred)?.amount;

  function choices() {
    if (!pass) return sealed && <p role="status">{tell("ui.sealed.yours", { country, amount: sealed })}</p>;
    if (typing && anyBid) {
      return (
        <>
          <TypedBid action={anyBid} least={least ?? 1n} onSealed={onSealed} />
          <Button onClick={() => setTyping(false)}>{tell("ui.cancel")}</Button>
        </>
      );
    }
    return (
      <>
        {presets.map((action) => (
          <PresetBid key={String(action.amount)} action={action} onSealed={onSealed}>
            {money(action.amount, country)}
          </PresetBid>
        ))}
        {anyBid ? (
          <Button onClick={() => setTyping(true)}>
            <Icon path={typeIcon} />
            <span class="visually-hidden">{tell("ui.sealed.other")}</span>
          </Button>
        ) : (
          <p>{tell("ui.cannot.bid")}</p>
        )}
        <ActionButton action={pass} />
      </>
    );
  }

  return (
    <div
      class="sealed-bid"
      role="group"
      aria-label={deed ? tell("ui.sealed.of", { player, lot: nameOf(square, country) }) : title}
    >
      {deed && <DeedPicture country={country} number={square} />}
      <div class="sealed-lot">
        <strong>{title}</strong>
        <TimeLeft ledger={country} deadlineMs={deadlineMs} />
        <small>
          {tell("ui.sealed.how")}{" "}
          {deed && tell("ui.sealed.group", heldOfGroup(player, country, square, room))}
        </small>
      </div>
      <div class="sealed-choices">{choices()}</div>
    </div>
  );
}

type BidProps = ControlProps & Pick<Props, "onSealed">;

function PresetBid({ action, onSealed, children }: BidProps & { children: string }) {
  const { tell } = useTranslator();
  const { send, busy } = useCommand(action);
  const { country, amount } = action;
  const bid = async () => (await send()) && onSealed?.(amount);
  return (
    <Button tone="main" busy={busy} meaning={meaningOf(action)} onClick={() => void bid()}>
      <span aria-hidden="true">{children}</span>
      <span class="visually-hidden">{tell("ui.bid.quick", { country, amount })}</span>
    </Button>
  );
}

function TypedBid({ action, least, onSealed }: BidProps & { least: bigint }) {
  const { player, country } = action;
  const most = mostPayable(country, player, action.most, useRoom());
  const { tell } = useTranslator();
  const [typed, setTyped] = useState("");
  const { square, picker } = useBuildingSite(action);
  const amount = wholeNumber(typed);
  return (
    <ActionForm
      action={action}
      tone="main"
      label={tell("ui.do.bid")}
      filling={{ kind: { case: "bid", value: { amount, square } } }}
      cost={{ player, amount }}
      onAccepted={() => onSealed?.(amount)}
    >
      {picker}
      <NumberField
        label={tell("ui.sealed.other")}
        {...{ least, most, country }}
        required
        value={typed}
        onChange={setTyped}
      />
    </ActionForm>
  );
}
