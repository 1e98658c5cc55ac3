import type { Passport } from "../gen/protos/views_pb";
import { SIDE, Silhouette, StrokePaths, type Strokes } from "./Sketch";
import { fitted, StampShape, type StampData } from "./Stamp";

export interface PassportImageProps {
  title: string;
  game: string;
  details: [string, string][];
  drawings: Passport | undefined;
  stampList: StampData[];
}

const WIDTH = 1080;
const STAMPS_TOP = 770;
const PAGE = { x: 40, width: WIDTH - 80 };
const [COVER, GOLD, PAPER, INK] = ["#12233f", "#f4b93c", "#fdf3da", "#1b2f5e"];

/** A passport lying open, as a picture to keep. It is drawn with attributes, for no style sheet goes with it. */
export function PassportImage({ title, game, details, drawings, stampList }: PassportImageProps) {
  const across = Math.max(Math.min(stampList.length, 2), Math.ceil(Math.sqrt(stampList.length * 1.5)), 1);
  const cell = Math.min((PAGE.width - 60) / across, 400);
  const rows = Math.max(Math.ceil(stampList.length / across), 1);
  const lower = Math.max(rows * cell + 60, 540);
  const height = Math.ceil(STAMPS_TOP + lower + 40);

  function placeOf(index: number): string {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, stampList.length - row * across);
    const x = WIDTH / 2 + ((index % across) - (inRow - 1) / 2) * cell;
    const y = STAMPS_TOP + lower / 2 + (row - (rows - 1) / 2) * cell + (index % 2 ? 0.04 : -0.04) * cell;
    return `translate(${x} ${y}) scale(${cell / 128})`;
  }

  return (
    <svg width={WIDTH} height={height} viewBox={`0 0 ${WIDTH} ${height}`} font-family="system-ui, sans-serif">
      <pattern id="waves" width="80" height="22" patternUnits="userSpaceOnUse">
        <rect width="80" height="22" fill={PAPER} />
        <path d="M0 11q20-16 40 0t40 0" fill="none" stroke="#eadfc2" stroke-width="1.5" />
      </pattern>
      <rect width={WIDTH} height={height} fill={COVER} />
      <g fill={GOLD} font-weight="700" text-anchor="middle">
        <text x={WIDTH / 2} y="82" font-size="58" letter-spacing="12">
          {title.toLocaleUpperCase()}
        </text>
        <text x={WIDTH / 2} y="126" font-size="26" letter-spacing="4">
          {game}
        </text>
      </g>
      <rect {...PAGE} y="156" height={STAMPS_TOP - 160} rx="22" fill="url(#waves)" />
      <rect {...PAGE} y={STAMPS_TOP} height={lower} rx="22" fill="url(#waves)" />
      <rect x="90" y="200" width="340" height="340" rx="14" fill="#fff" stroke="#b9ad8c" stroke-width="3" />
      <Drawing x={90} y={200} side={340} strokes={drawings?.portrait?.strokes} />
      <Drawing x={165} y={550} side={190} strokes={drawings?.signature?.strokes ?? []} />
      <path d="M90 730h340" stroke="#b9ad8c" stroke-width="2" />
      {details.map(([what, value], line) => (
        <g key={what} transform={`translate(480 ${236 + line * 132})`}>
          <text font-size="26" fill="#6a6350">
            {what}
          </text>
          <text y="58" {...fitted(value, 530, 52)} font-weight="700" fill={INK}>
            {value}
          </text>
        </g>
      ))}
      {stampList.map((stampData, index) => (
        <g
          key={index}
          transform={placeOf(index)}
          style={{ color: `hsl(${stampData.look.hue}, 65%, 33%)` }}
          opacity=".9"
        >
          <StampShape {...stampData} />
        </g>
      ))}
    </svg>
  );
}

function Drawing({ x, y, side, strokes }: { x: number; y: number; side: number; strokes?: Strokes }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${side / SIDE})`}>
      {strokes ? (
        <g fill="none" stroke={INK} stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
          <StrokePaths strokes={strokes} />
        </g>
      ) : (
        <Silhouette />
      )}
    </g>
  );
}
