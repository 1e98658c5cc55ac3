import type { ComponentChildren } from "preact";
import "./poster.css";

const WAVES = `M-40 0${"q10-7 20 0t20 0".repeat(14)}v40h-560z`;

/** The picture on a poster: a liner before the rising sun. The children stand in the sun. */
export function Seascape({ children }: { children?: ComponentChildren }) {
  return (
    <div class="seascape" aria-hidden="true">
      <div class="seascape-sun">{children}</div>
      <svg viewBox="0 0 400 160" preserveAspectRatio="xMaxYMax slice">
        <path class="far-wave" d={WAVES} transform="translate(-10 128)" />
        <g class="liner">
          <path
            class="smoke"
            d="M227 38c14-22 52-6 84-24-8 26-52 18-84 24zM269 41c16-17 54-4 96-20-14 24-62 15-96 20z"
          />
          <path class="funnel" d="m208 82 9-38h24l-6 38zm42 0 9-35h24l-6 35zm42 3 8-33h22l-5 33z" />
          <path
            class="hull"
            d="m215 53 2-9h24l-1.5 9zm42 3 2-9h24l-1.5 9zm41 4 2-8h22l-1.2 8zM163 96l5-52h2l-2 52z"
          />
          <path class="deck" d="M176 108V92h10V78h142l4 14h14l4 16z" />
          <path class="windows" d="M192 85h132M183 99h158" />
          <path class="hull" d="M112 96c60 10 160 12 262 11l-12 41H146z" />
          <path class="portholes" d="M150 117h200" />
          <path class="funnel" d="M135 131h232l-5 17H146z" />
        </g>
        <g class="swell">
          <path class="near-wave" d={WAVES} transform="translate(0 142)" />
        </g>
        <path class="hull" d={WAVES} transform="translate(-22 155)" />
      </svg>
    </div>
  );
}
