import {
  create,
  fromBinary,
  toBinary,
  type DescMessage,
  type DescMethodUnary,
  type MessageInitShape,
  type MessageShape,
} from "@bufbuild/protobuf";
import { createContext } from "preact";
import { useCallback, useContext } from "preact/hooks";
import { SentenceSchema, type Sentence } from "../gen/protos/game_pb";

export type HttpOutcome<O extends DescMessage> =
  { reply: MessageShape<O>; refusal?: undefined } | { reply?: undefined; refusal: Sentence };

/** The key that opened this screen. */
export const KeyContext = createContext("");

/** Calls a method of the host's HTTP API. Never rejects: a host that cannot be reached is a refusal too. */
export async function callHttpApi<I extends DescMessage, O extends DescMessage>(
  key: string,
  method: DescMethodUnary<I, O>,
  request: MessageInitShape<I>,
): Promise<HttpOutcome<O>> {
  try {
    const response = await fetch(`/desk/${method.parent.name}/${method.name}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${key}` },
      body: toBinary(method.input, create(method.input, request)),
    });
    const body = new Uint8Array(await response.arrayBuffer());
    if (response.headers.get("Content-Type") === "application/x-protobuf") {
      return response.ok
        ? { reply: fromBinary(method.output, body) }
        : { refusal: fromBinary(SentenceSchema, body) };
    }
    if (response.status === 500) return { refusal: create(SentenceSchema, { key: "refusal.host_failed" }) };
  } catch {
    // No network, or the answer of something else than the host.
  }
  return { refusal: create(SentenceSchema, { key: "ui.noAnswer" }) };
}

/** `callHttpApi` with this screen's key. The caller shows the refusal, where it belongs. */
export function useHttpApi() {
  const key = useContext(KeyContext);
  return useCallback(
    <I extends DescMessage, O extends DescMessage>(
      method: DescMethodUnary<I, O>,
      request: MessageInitShape<I>,
    ) => callHttpApi(key, method, request),
    [key],
  );
}
