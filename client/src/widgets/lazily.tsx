import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { Button } from "./Button";

/** A component whose code is fetched when it is first shown, so that a phone's first load is without it. */
export function lazily<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;

  return function Lazily(props: Props) {
    const { tell } = useTranslator();
    const [{ Loaded, failed }, setState] = useState({ Loaded: loaded, failed: false });
    useEffect(() => {
      load().then(
        (module) => setState({ Loaded: (loaded = module.default), failed: false }),
        () => setState({ Loaded: undefined, failed: true }),
      );
    }, []);

    if (Loaded) return <Loaded {...props} />;
    if (!failed) return null;
    // A browser remembers a failed import, so only a new page can try again.
    return (
      <div class="warning" role="alert">
        <p>{tell("ui.notLoaded")}</p>
        <Button onClick={() => location.reload()}>{tell("ui.reload")}</Button>
      </div>
    );
  };
}
