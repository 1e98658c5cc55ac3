import { ActionButton } from "../actions/ActionButton";
import { detailsOf, type ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { HomePrice } from "../wallet/HomePrice";

/** One destination, with whose it is and what arriving there costs. */
export function DepartureButton({ action }: ControlProps) {
  const room = useRoom();
  const { tell, square: nameOf } = useTranslator();
  const { toCountry: country = "", square } = detailsOf(action);
  const number = Number(square);
  const price = room.edition(country).squares[number]?.price ?? 0n;
  const deed = room.board(country).deeds.find((owned) => owned.square === number);
  const noLanding = country === action.country && room.board(country).question?.free;

  function cost(): string | undefined {
    if (noLanding) return undefined;
    if (!deed) return price ? tell("ui.travel.forSale", { country, price }) : undefined;
    if (deed.owner === action.player) return tell("ui.travel.yours");
    return tell(action.amount ? "ui.travel.rent" : "ui.travel.noRent", {
      country,
      owner: deed.owner,
      rent: action.amount,
    });
  }

  return (
    <ActionButton action={action}>
      <span class="departure">
        <strong>{price ? nameOf(number, country) : tell("ui.do.travel", { toCountry: country })}</strong>{" "}
        <small>
          {cost()}{" "}
          <HomePrice
            player={action.player}
            country={country}
            amount={deed || noLanding ? action.amount : price}
          />
        </small>
      </span>
    </ActionButton>
  );
}
