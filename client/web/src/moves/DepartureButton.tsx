import { ActionButton } from "../actions/ActionButton";
import { detailsOf, type ControlProps } from "../actions/offered";
import { useRoom } from "../room/context";
import { useWords } from "../words/words";

/** One destination, with what the traveller would meet there. */
export function DepartureButton({ action }: ControlProps) {
  const room = useRoom();
  const { say, country: countryName, square: nameOf } = useWords();
  const { toCountry: country = "", square } = detailsOf(action);
  const number = Number(square);
  const { flag, squares } = room.edition(country);
  const price = squares[number]?.price ?? 0n;
  const deed = room.board(country).deeds.find((owned) => owned.square === number);
  const traveller = room.player(action.player);

  function cost(): string | undefined {
    if (!deed) return price ? say("ui.travel.forSale", { country, price }) : undefined;
    if (deed.owner === action.player) return say("ui.travel.yours");
    return say(action.amount ? "ui.travel.rent" : "ui.travel.noRent", {
      country,
      owner: deed.owner,
      rent: action.amount,
    });
  }

  const standing = traveller?.citizenships.includes(country)
    ? say("ui.passport.citizen")
    : say("ui.passport.stamps", {
        stamps: traveller?.stamps[country] ?? 0,
        needed: room.settings.stampsNeeded,
      });

  return (
    <ActionButton action={action}>
      <span class="departure">
        <strong>
          {flag} {price ? nameOf(number, country) : countryName(country)}
        </strong>
        <small>{[cost(), standing].filter(Boolean).join(" · ")}</small>
      </span>
    </ActionButton>
  );
}
