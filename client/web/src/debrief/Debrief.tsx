import type { Debrief as Figures } from "../gen/protos/debrief_pb";

interface Props {
  debrief: Figures;
  onJump: (seq: number) => void;
}

export function Debrief({ debrief, onJump }: Props) {
  return debrief.shocks.map(({ seq }) => (
    <button key={seq} onClick={() => onJump(seq)}>
      {seq}
    </button>
  ));
}
