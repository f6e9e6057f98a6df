const REASONS = {
  running: {
    en: "This chat is still working. Wait for its turn to end, or stop it, and try again.",
    zh: "这个对话仍在运行。请等本轮结束或将其停止，然后重试。",
  },
  goal: {
    en: "This chat has an active goal, which would go on beside the new chat. Pause the goal and try again.",
    zh: "这个对话有进行中的目标，它会与新对话同时运行。请先暂停目标，然后重试。",
  },
  delegated: {
    en: "A subagent of this chat is still working, and will report back here. Wait for it, or stop it, and try again.",
    zh: "这个对话的子代理仍在运行，完成后会回到这里。请等它结束或将其停止，然后重试。",
  },
  empty: { en: "This chat has nothing to carry over yet.", zh: "这个对话还没有可交接的内容。" },
  subagent: {
    en: "A subagent's chat cannot be continued. Continue its parent.",
    zh: "子代理的对话无法接续，请接续它的父对话。",
  },
  permissions: {
    en: "This chat's permissions cannot be given to a new one. Choose a permission preset and try again.",
    zh: "无法把这个对话的权限原样交给新对话。请先选择一个权限预设，然后重试。",
  },
  version: {
    en:
      "This DSH version offers plugins no known way to open a chat. Open one yourself and ask it to recall the hand-over.",
    zh: "此 DSH 版本没有已知的供插件新建对话的接口。请手动新建对话，并让它回忆交接账本。",
  },
};

/** A hand-over that must not happen now. Nothing has been lost. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly wording: { en: string; zh: string };
  /** Whether it would be refused again once the chat has finished its work. */
  readonly isLasting: boolean;

  constructor(reason: keyof typeof REASONS) {
    super(REASONS[reason].en);
    this.wording = REASONS[reason];
    this.isLasting = reason === "permissions" || reason === "version";
  }
}
