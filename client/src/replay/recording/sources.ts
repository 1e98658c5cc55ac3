import { base64Decode } from "@bufbuild/protobuf/wire";
import { callHttpApi } from "../../gateway/httpApi";
import { ReplayService } from "../../gen/protos/replay_pb";
import type { Told } from "./log";
import { RecordedGame } from "./recordedGame";

/** `hosted` is whether the server can host a fork. An exported file has no server. */
export interface Loaded {
  recordedGame: RecordedGame;
  game: string;
  server?: { hosted: boolean };
  /** Whether the recording may hold something that has been erased since. An exported file cannot know. */
  isOutdated?: () => Promise<boolean>;
}

const SHUT_OUT = ["refusal.wrong_key", "refusal.not_allowed"];

export type Outcome = { loaded: Loaded; problem?: undefined } | { loaded?: undefined; problem: Told };

/** Never rejects. */
export type Source = () => Promise<Outcome>;

export function fromPage(base64: string): Source {
  return () => unpacked(base64Decode(base64), { game: "" });
}

/** A game that has a name is asked for by it from then on, since the host may go on to another. */
export function fromServer(key: string, game: string): Source {
  return async () => {
    const { reply, refusal } = await callHttpApi(key, ReplayService.method.readRecording, { game });
    if (!reply)
      return refusal.key === "refusal.wrong_key" ? failure("ui.replay.noKey") : { problem: refusal };
    game = reply.game;
    const isOutdated = async () => {
      const now = await callHttpApi(key, ReplayService.method.readRecording, { game, onlyErasures: true });
      // A key that no longer holds would never hear of an erasure.
      return now.reply ? now.reply.erasures !== reply.erasures : SHUT_OUT.includes(now.refusal.key);
    };
    return unpacked(reply.packed, { game, server: { hosted: reply.hosted }, isOutdated });
  };
}

async function unpacked(packed: Uint8Array, about: Omit<Loaded, "recordedGame">): Promise<Outcome> {
  if (!("DecompressionStream" in globalThis)) return failure("ui.replay.oldBrowser");
  try {
    return { loaded: { ...about, recordedGame: await RecordedGame.unpack(packed.slice()) } };
  } catch {
    return failure("ui.replay.unreadable");
  }
}

function failure(key: string): Outcome {
  return { problem: { key, facts: {} } };
}
