import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";

const RETRY_MS = 2_000;

/** What is inside sends the facilitator's key, so it waits until the host says that nobody else can read it. */
export function RequirePrivateConnection({ children }: { children: ComponentChildren }) {
  const { tell } = useTranslator();
  const [isPrivate, setPrivate] = useState<boolean | undefined>(isSecureContext || undefined);

  useEffect(() => {
    if (isSecureContext) return;
    let retry: number | undefined;
    async function ask() {
      const answer = await fetch("/private").catch(() => undefined);
      if (answer && answer.status < 500) setPrivate(answer.ok);
      else retry = window.setTimeout(() => void ask(), RETRY_MS);
    }
    void ask();
    return () => clearTimeout(retry);
  }, []);

  if (isPrivate) return <>{children}</>;
  return (
    <main class="page narrow hero">
      <p role="status">{isPrivate === false && tell("refusal.not_private")}</p>
    </main>
  );
}
