import { Controls } from "../actions/Controls";
import type { PlayerView } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { CountryPage } from "./CountryPage";
import { FrontPage } from "./FrontPage";
import { Requests } from "./Requests";

export function Passport({ holder }: { holder: PlayerView }) {
  const room = useRoom();
  const player = holder.id;
  return (
    <div class="stack">
      <Requests actions={room.offered({ place: "request", player })} />
      <FrontPage holder={holder} />
      {room.world.phase !== "lobby" &&
        room.countryIds.map((country) => <CountryPage key={country} holder={holder} country={country} />)}
      <Controls actions={room.offered({ place: "anthem", player })} stacked />
      <Controls actions={room.offered({ place: "leaving", player })} stacked />
    </div>
  );
}
