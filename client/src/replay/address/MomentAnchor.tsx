import { createContext, type AnchorHTMLAttributes } from "preact";
import { useContext } from "preact/hooks";
import { linkTo, WHOLE_WORLD, type PageState } from "./pageState";

export const JumpContext = createContext<{ here: PageState; go: (state: PageState) => void }>({
  here: { ...WHOLE_WORLD, game: "", face: "replay", seq: 1, choices: {} },
  go: () => undefined,
});

type Props = Pick<AnchorHTMLAttributes, "class" | "style" | "title" | "tabIndex" | "children">;

/** A real link to a moment, so that it can be copied or opened in another tab. A plain click stays here. */
export function MomentAnchor({ to, ...link }: Props & { to: Partial<PageState> }) {
  const { here, go } = useContext(JumpContext);
  const state = { ...here, ...to };
  function click(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(state);
  }
  return <a {...link} href={linkTo(state)} onClick={click} />;
}
