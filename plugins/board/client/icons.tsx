import type { ComponentChildren, VNode } from "preact";

/** Outlines on a 16 px grid. */
const ICONS = {
  board: "M3.5 2.5h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1zM2.5 6h11M6.5 6v7.5",
  select: "M3.5 2.5l9.5 4.6-4.2 1.5-1.9 4.6z",
  rect: "M3.5 3.5h9a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1z",
  lasso:
    "M4.2 9.3C3.1 8.6 2.4 7.7 2.4 6.6c0-2.1 2.5-3.8 5.6-3.8s5.6 1.7 5.6 3.8S11.1 10.4 8 10.4H6.4M5.2 9a1.3 1.3 0 1 0 0 2.6A1.3 1.3 0 0 0 5.2 9zM5 11.6c.2.9 0 1.7-.9 2.2",
  brush:
    "M6.4 8.4l5.3-5.5a1.1 1.1 0 0 1 1.6 1.6L7.9 9.9M5.3 9a2.2 2.2 0 0 1 1.5 3.8c-1.2 1-3.3.8-4.5.2 1.3-1 .4-4 3-4z",
  eraser: "M13.5 13.2H5.2L2.7 10.7a1 1 0 0 1 0-1.4l6-6a1 1 0 0 1 1.4 0l3 3a1 1 0 0 1 0 1.4l-5.5 5.5M5.3 6.7l4.4 4.4",
  pan: "M8 2v12M2 8h12M6.2 3.7L8 2l1.8 1.7M6.2 12.3L8 14l1.8-1.7M3.7 6.2L2 8l1.7 1.8M12.3 6.2L14 8l-1.7 1.8",
  snap: "M3 3v5.5a5 5 0 0 0 10 0V3h-3.2v5.5a1.8 1.8 0 0 1-3.6 0V3zM3 5.8h3.2M9.8 5.8H13",
  undo: "M5.5 3.2L2.5 6.2l3 3M2.5 6.2h7.5a3.3 3.3 0 0 1 0 6.6H7",
  redo: "M10.5 3.2l3 3-3 3M13.5 6.2H6a3.3 3.3 0 0 0 0 6.6h3",
  trash: "M2.8 4.5h10.4M6.2 4.5V2.8h3.6v1.7M4 4.5l.6 8.7h6.8l.6-8.7M6.7 7v3.8M9.3 7v3.8",
  picture:
    "M3.5 3h9a1 1 0 0 1 1 1v8a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM2.5 11l3.3-3.3 5.2 5.3M9 11l2-2 2.5 2.5M10.5 5.8v.1",
  copy: "M6.5 5.5h6a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-6a1 1 0 0 1-1-1v-6a1 1 0 0 1 1-1zM2.5 10.5v-7a1 1 0 0 1 1-1h7",
  json:
    "M6 2.8c-1.5 0-1.7.7-1.7 2S4.2 7.5 2.6 8c1.6.5 1.7 1.9 1.7 3.2s.2 2 1.7 2M10 2.8c1.5 0 1.7.7 1.7 2s.1 2.7 1.7 3.2c-1.6.5-1.7 1.9-1.7 3.2s-.2 2-1.7 2",
  download: "M8 2.8v7.4M5 7.5l3 3 3-3M3 13.2h10",
  forward: "M8 10.5V2.8M5 5.6l3-3 3 3M3 13.2h10",
  backward: "M8 5.5v7.7M5 10.4l3 3 3-3M3 2.8h10",
  unite: "M2.5 2.5h7.5V6h3.5v7.5H6V10H2.5z",
  subtract: "M2.5 2.5h7.5V6H6v4H2.5zM12 6h1.5v1.5M13.5 12v1.5H12M7.5 13.5H6V12M13.5 9.4v.7M9.4 13.5h.7",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  close: "M4.3 4.3l7.4 7.4M11.7 4.3l-7.4 7.4",
  check: "M3.3 8.5l3.1 3.1 6.3-7",
  hue: "M8 2.3c2.3 2.6 4.2 4.7 4.2 7.1a4.2 4.2 0 0 1-8.4 0C3.8 7 5.7 4.9 8 2.3z",
  expand: "M9.5 2.8h3.7v3.7M6.5 13.2H2.8V9.5M13 3L9.3 6.7M3 13l3.7-3.7",
  shrink: "M13 6.7H9.3V3M3 9.3h3.7V13M13.3 2.7l-4 4M2.7 13.3l4-4",
  keys:
    "M2.8 4h10.4a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1H2.8a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM5.5 9.6h5M4.5 6.7h.1M6.8 6.7h.1M9.1 6.7h.1M11.4 6.7h.1",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="pb-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Its key, for the tooltip. */
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function IconButton({ icon, label, shortcut, pressed, children, ...button }: IconButtonProps): VNode {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button
      type="button"
      class="tn-button tn-ghost pb-tool"
      aria-label={label}
      aria-pressed={pressed}
      title={title}
      {...button}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}
