import { useCallback, useEffect, useState } from "preact/hooks";
import { AskContext, ConnectionContext, type Ask } from "../gateway/context";
import { KeyContext } from "../gateway/httpApi";
import { useConnection } from "../gateway/useConnection";
import type { Sentence } from "../gen/protos/game_pb";
import { useTranslator } from "../i18n/translator";
import { RuleSetMessages } from "../i18n/WithMessages";
import { LatestRoomContext, RoomContext } from "../room/context";
import { Room } from "../room/room";
import { RoomSounds } from "../sound/RoomSounds";
import { useLatest } from "../widgets/useLatest";
import { Banners, Refusal } from "./Banners";
import { Unreachable } from "./Unreachable";
import { useScreen } from "./useScreen";

interface Props {
  accessKey: string;
  /** Called with the player's key when a guest has joined. */
  onSeated?: (key: string) => void;
  /** Called with the address of the join page, if the key was a seat's and has been revoked. */
  onShutOut: (wayBack?: string) => void;
}

/** The screen that a key opens. */
export function Connected({ accessKey, onSeated, onShutOut }: Props) {
  const { room, offline, shutOut, connection } = useConnection(accessKey);
  const Screen = useScreen(room?.viewer.role);
  const { tell } = useTranslator();
  const [refusal, setRefusal] = useState<Sentence>();
  const latest = useLatest(room ?? Room.EMPTY);

  const ask = useCallback<Ask>(
    async (name, asking, how) => {
      const { reply, refusal } = await connection.ask(name, asking);
      if (how?.unbidden && refusal?.key === "refusal.unreachable") return undefined;
      if (refusal) how?.onRefusal?.(refusal);
      // An accepted command clears the last refusal; a look-up in the background must not.
      if (refusal || name === "submit") setRefusal(refusal);
      if (reply?.$typeName === "imonopoly.v1.SubmitResponse") {
        if (reply.playerKey) onSeated?.(reply.playerKey);
        if (reply.facilitatorKey) location.replace(`#${reply.facilitatorKey}`);
      }
      return reply;
    },
    [connection, onSeated],
  );

  // A player whose key is revoked is a guest again, also one who came by a seat's link.
  const isRevoked = room?.viewer.role === "player" && shutOut?.key === "refusal.wrong_key";
  const wayBack = isRevoked ? `/join/${encodeURIComponent(room.viewer.roomCode)}` : undefined;

  useEffect(() => {
    if (!shutOut) return;
    void connection.closeWhenAnswered().then(() => onShutOut(wayBack));
  }, [shutOut, connection, onShutOut, wayBack]);

  if (!room || !Screen) {
    return (
      <p class="page narrow hero" role="status">
        {offline ? <Unreachable accessKey={accessKey} /> : tell("ui.connecting")}
      </p>
    );
  }

  // The join form says nothing of any table's rules, and should come at once.
  const isGuest = room.viewer.role === "guest";

  return (
    <RoomContext.Provider value={room}>
      <AskContext.Provider value={ask}>
        <RoomSounds />
        <Banners offline={offline} />
        <RuleSetMessages key={isGuest} ruleSets={isGuest ? [] : room.ruleSets}>
          <KeyContext.Provider value={accessKey}>
            <ConnectionContext.Provider value={connection}>
              <LatestRoomContext.Provider value={latest}>
                <Screen key={room.world.game} />
              </LatestRoomContext.Provider>
            </ConnectionContext.Provider>
          </KeyContext.Provider>
          {refusal && <Refusal refusal={refusal} onDismiss={() => setRefusal(undefined)} />}
        </RuleSetMessages>
      </AskContext.Provider>
    </RoomContext.Provider>
  );
}
